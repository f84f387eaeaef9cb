// Generated from spec/webnn/gruCell.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes one step of a gated recurrent unit.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[B, I]` |  |
/// | `weight` | input | T | `[G, I]` |  |
/// | `recurrentWeight` | input | T | `[G, H]` |  |
/// | `hiddenState` | input | T | `[B, H]` |  |
/// | `bias` | optional input | T | `[G]` |  |
/// | `recurrentBias` | optional input | T | `[G]` |  |
/// | `output` | output | T | `[B, H]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `hiddenSize` | u32 | required |  |
/// | `resetAfter` | bool | true | Whether the reset gate scales the product and not the state. |
/// | `layout` | zrn or rzn | zrn | The order of the update (z), reset and new gates. |
/// | `activations` | list of relu, sigmoid or tanh | ["sigmoid", "tanh"] |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be f32 or f16
/// 2. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must have the same element type
/// 3. input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be \[B,I\], \[G,I\], \[G,H\], \[B,H\], \[G\], \[G\], \[B,H\]
/// 4. the length of activations must be 2
/// 5. G must be 3 \* hiddenSize
/// 6. H must be hiddenSize
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn gru_cell<'a>(
    input: impl Into<rt::TensorView<'a>>,
    weight: impl Into<rt::TensorView<'a>>,
    recurrent_weight: impl Into<rt::TensorView<'a>>,
    hidden_state: impl Into<rt::TensorView<'a>>,
    hidden_size: u32,
    options: GruCellOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &GRU_CELL,
            &[
                Some(input.into()),
                Some(weight.into()),
                Some(recurrent_weight.into()),
                Some(hidden_state.into()),
                options.bias,
                options.recurrent_bias,
            ],
            &[],
            &[
                Some(hidden_size.into()),
                Some(options.reset_after.into()),
                Some(options.layout.into()),
                Some(options.activations.into()),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`gru_cell()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gru_cell_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    weight: impl Into<rt::TensorView<'a>>,
    recurrent_weight: impl Into<rt::TensorView<'a>>,
    hidden_state: impl Into<rt::TensorView<'a>>,
    hidden_size: u32,
    options: GruCellOptions<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &GRU_CELL,
        &[
            Some(input.into()),
            Some(weight.into()),
            Some(recurrent_weight.into()),
            Some(hidden_state.into()),
            options.bias,
            options.recurrent_bias,
        ],
        &[],
        &[
            Some(hidden_size.into()),
            Some(options.reset_after.into()),
            Some(options.layout.into()),
            Some(options.activations.into()),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes one step of a gated recurrent unit. See [`gru_cell()`].
    pub fn gru_cell(
        &mut self,
        input: rt::Value,
        weight: rt::Value,
        recurrent_weight: rt::Value,
        hidden_state: rt::Value,
        hidden_size: u32,
        options: GruCellOptions,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &GRU_CELL,
                &[
                    Some(input),
                    Some(weight),
                    Some(recurrent_weight),
                    Some(hidden_state),
                    options.bias,
                    options.recurrent_bias,
                ],
                &[],
                &[
                    Some(hidden_size.into()),
                    Some(options.reset_after.into()),
                    Some(options.layout.into()),
                    Some(options.activations.into()),
                ],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.gruCell` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GruCellOptions<T = rt::Value> {
    /// Without it, every element is 0.
    pub bias: Option<T>,
    /// Without it, every element is 0.
    pub recurrent_bias: Option<T>,
    /// Whether the reset gate scales the product and not the state.
    pub reset_after: bool,
    /// The order of the update (z), reset and new gates.
    pub layout: super::GruLayout,
    /// The attribute `activations`.
    pub activations: [super::Activation; 2],
}
impl<T> Default for GruCellOptions<T> {
    fn default() -> Self {
        Self {
            bias: None,
            recurrent_bias: None,
            reset_after: true,
            layout: super::GruLayout::Zrn,
            activations: [super::Activation::Sigmoid, super::Activation::Tanh],
        }
    }
}
/// The definition of `webnn.gruCell`, for graphs and registries.
pub static GRU_CELL: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [B, I]\ninput weight: T [G, I]\ninput recurrentWeight: T [G, H]\ninput hiddenState: T [B, H]\noptional input bias: T [G]\noptional input recurrentBias: T [G]\noutput output: T [B, H]\nattribute hiddenSize: u32 (required)\nattribute resetAfter: bool (true)\nattribute layout: zrn or rzn (zrn)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\"])\ntype T: f32 or f16",
        "let (old, reset) = (hiddenState[b, h] as f32, activate(0, fed(b, RESET + h) + kept(b, RESET + h)));\nif !resetAfter { damped[b, h] = reset * old; }\nlet past = if resetAfter { reset * kept(b, NEW + h) } else {\n    sum(|j| damped[b, j] * recurrentWeight[NEW + h, j] as f32) + recurrentBias[NEW + h] as f32\n};\noutput[b, h] = blend(fed(b, UPDATE + h) + kept(b, UPDATE + h), fed(b, NEW + h) + past, old) as T;",
    ],
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.allowed_type(0, 0);
    v.same_type(1, 0);
    v.infer_types();
    v.shapes(2);
    v.check(3, rt::Known::typed(Func::Eq, &[v.of_lists(135), rt::Known::int(2)], Bool));
    v.derive(4, rt::Known::exact(Func::Mul, &[rt::Known::int(3), v.attribute(0)]));
    v.derive(5, v.attribute(0));
    v.for_each_operand(|v| {
        v.check(
            6,
            rt::Known::typed(
                Func::And,
                &[
                    rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
                    rt::Known::typed(Func::Le, &[v.measure(Measure::Elements, None), rt::Known::int(2147483647)], Bool),
                ],
                Bool,
            ),
        );
    });
}
struct Kernel16;
impl rt::Body for Kernel16 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(hidden_state)
    }
}
struct Kernel22;
impl rt::Body for Kernel22 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(input)
    }
}
struct Kernel23;
impl rt::Body for Kernel23 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(weight)
    }
}
struct Kernel24;
impl rt::Body for Kernel24 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_22, value_23): Self::Args) -> f32 {
        rt::Number::mul(value_22, value_23)
    }
}
struct Kernel27;
impl rt::Body for Kernel27 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(bias)
    }
}
struct Kernel32;
impl rt::Body for Kernel32 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(hidden_state)
    }
}
struct Kernel33;
impl rt::Body for Kernel33 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel34;
impl rt::Body for Kernel34 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_32, value_33): Self::Args) -> f32 {
        rt::Number::mul(value_32, value_33)
    }
}
struct Kernel37;
impl rt::Body for Kernel37 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel39;
impl rt::Body for Kernel39 {
    type Args = (f32, f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_25, value_27, value_35, value_37): Self::Args,) -> f32 {
        rt::Number::add(rt::Number::add(value_25, value_27), rt::Number::add(value_35, value_37))
    }
}
struct Kernel44;
impl rt::Body for Kernel44 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_39,): Self::Args) -> f32 {
        rt::Lane::max(value_39, <f32 as rt::Lane>::from_i64(0))
    }
}
struct Kernel51;
impl rt::Body for Kernel51 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_39,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Number::div(
            <f32 as rt::Lane>::from_i64(1),
            rt::Number::add(
                <f32 as rt::Lane>::from_i64(1),
                {
                    argument_ = rt::Number::neg(value_39);
                    result_
                },
            ),
        );
        (argument_, output_)
    }
}
struct Kernel52;
impl rt::Body for Kernel52 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_39,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = value_39;
            result_
        };
        (argument_, output_)
    }
}
struct Kernel57;
impl rt::Body for Kernel57 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((old, reset): Self::Args) -> f32 {
        rt::Number::mul(reset, old)
    }
}
struct Kernel62;
impl rt::Body for Kernel62 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(hidden_state)
    }
}
struct Kernel63;
impl rt::Body for Kernel63 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel64;
impl rt::Body for Kernel64 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_62, value_63): Self::Args) -> f32 {
        rt::Number::mul(value_62, value_63)
    }
}
struct Kernel67;
impl rt::Body for Kernel67 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel69;
impl rt::Body for Kernel69 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((reset, value_65, value_67): Self::Args) -> f32 {
        rt::Number::mul(reset, rt::Number::add(value_65, value_67))
    }
}
struct Kernel73;
impl rt::Body for Kernel73 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel74;
impl rt::Body for Kernel74 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((damped, value_73): Self::Args) -> f32 {
        rt::Number::mul(damped, value_73)
    }
}
struct Kernel76;
impl rt::Body for Kernel76 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_67, value_75): Self::Args) -> f32 {
        rt::Number::add(value_75, value_67)
    }
}
struct Kernel82;
impl rt::Body for Kernel82 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(input)
    }
}
struct Kernel83;
impl rt::Body for Kernel83 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(weight)
    }
}
struct Kernel84;
impl rt::Body for Kernel84 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_82, value_83): Self::Args) -> f32 {
        rt::Number::mul(value_82, value_83)
    }
}
struct Kernel87;
impl rt::Body for Kernel87 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(bias)
    }
}
struct Kernel92;
impl rt::Body for Kernel92 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((hidden_state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(hidden_state)
    }
}
struct Kernel93;
impl rt::Body for Kernel93 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel94;
impl rt::Body for Kernel94 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_92, value_93): Self::Args) -> f32 {
        rt::Number::mul(value_92, value_93)
    }
}
struct Kernel97;
impl rt::Body for Kernel97 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel99;
impl rt::Body for Kernel99 {
    type Args = (f32, f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_85, value_87, value_95, value_97): Self::Args,) -> f32 {
        rt::Number::add(rt::Number::add(value_85, value_87), rt::Number::add(value_95, value_97))
    }
}
struct Kernel103;
impl rt::Body for Kernel103 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(input)
    }
}
struct Kernel104;
impl rt::Body for Kernel104 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(weight)
    }
}
struct Kernel105;
impl rt::Body for Kernel105 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_103, value_104): Self::Args) -> f32 {
        rt::Number::mul(value_103, value_104)
    }
}
struct Kernel108;
impl rt::Body for Kernel108 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(bias)
    }
}
struct Kernel110;
impl rt::Body for Kernel110 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((past, value_106, value_108): Self::Args) -> f32 {
        rt::Number::add(rt::Number::add(value_106, value_108), past)
    }
}
struct Kernel111;
impl rt::Body for Kernel111 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_99,): Self::Args) -> f32 {
        rt::Lane::max(value_99, <f32 as rt::Lane>::from_i64(0))
    }
}
struct Kernel115;
impl rt::Body for Kernel115 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_99,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Number::div(
            <f32 as rt::Lane>::from_i64(1),
            rt::Number::add(
                <f32 as rt::Lane>::from_i64(1),
                {
                    argument_ = rt::Number::neg(value_99);
                    result_
                },
            ),
        );
        (argument_, output_)
    }
}
struct Kernel116;
impl rt::Body for Kernel116 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_99,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = value_99;
            result_
        };
        (argument_, output_)
    }
}
struct Kernel122;
impl rt::Body for Kernel122 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_110,): Self::Args) -> f32 {
        rt::Lane::max(value_110, <f32 as rt::Lane>::from_i64(0))
    }
}
struct Kernel127;
impl rt::Body for Kernel127 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_110,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Number::div(
            <f32 as rt::Lane>::from_i64(1),
            rt::Number::add(
                <f32 as rt::Lane>::from_i64(1),
                {
                    argument_ = rt::Number::neg(value_110);
                    result_
                },
            ),
        );
        (argument_, output_)
    }
}
struct Kernel128;
impl rt::Body for Kernel128 {
    type Args = (f32,);
    type Output = f32;
    const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
    #[inline(always)]
    fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
        Self::around::<
            FMA_,
        >(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
            .1
    }
    #[inline(always)]
    fn around<const FMA_: bool>((value_110,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = value_110;
            result_
        };
        (argument_, output_)
    }
}
struct Kernel134;
impl rt::Body for Kernel134 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((old, z, value_130): Self::Args) -> f32 {
        rt::Lane::cast::<
            f32,
        >(
            rt::Number::add(
                rt::Number::mul(z, old),
                rt::Number::mul(value_130, rt::Number::sub(<f32 as rt::Lane>::from_i64(1), z)),
            ),
        )
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "old",
        root: 16,
        args: &[15],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel16, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 22,
        args: &[20],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel22, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 23,
        args: &[21],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel23, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_24",
        root: 24,
        args: &[22, 23],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel24, 0>(&[]), rt::Instance::listed::<Kernel24, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 27,
        args: &[26],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel27, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 32,
        args: &[30],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel32, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 33,
        args: &[31],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel33, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_34",
        root: 34,
        args: &[32, 33],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel34, 0>(&[]), rt::Instance::listed::<Kernel34, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 37,
        args: &[36],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel37, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_39",
        root: 39,
        args: &[25, 27, 35, 37],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel39, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_44",
        root: 44,
        args: &[39],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel44, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_51",
        root: 51,
        args: &[39],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel51, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_52",
        root: 52,
        args: &[39],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel52, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 57,
        args: &[16, 54],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel57, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 62,
        args: &[60],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel62, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 63,
        args: &[61],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel63, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_64",
        root: 64,
        args: &[62, 63],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel64, 0>(&[]), rt::Instance::listed::<Kernel64, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 67,
        args: &[66],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel67, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_69",
        root: 69,
        args: &[54, 65, 67],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel69, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 73,
        args: &[72],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel73, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_74",
        root: 74,
        args: &[71, 73],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel74, 0>(&[]), rt::Instance::listed::<Kernel74, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_76",
        root: 76,
        args: &[67, 75],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel76, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 82,
        args: &[80],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel82, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 83,
        args: &[81],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel83, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_84",
        root: 84,
        args: &[82, 83],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel84, 0>(&[]), rt::Instance::listed::<Kernel84, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 87,
        args: &[86],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel87, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 92,
        args: &[90],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel92, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 93,
        args: &[91],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel93, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_94",
        root: 94,
        args: &[92, 93],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel94, 0>(&[]), rt::Instance::listed::<Kernel94, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 97,
        args: &[96],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel97, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_99",
        root: 99,
        args: &[85, 87, 95, 97],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel99, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 103,
        args: &[101],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel103, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 104,
        args: &[102],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel104, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_105",
        root: 105,
        args: &[103, 104],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel105, 0>(&[]), rt::Instance::listed::<Kernel105, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 108,
        args: &[107],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel108, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_110",
        root: 110,
        args: &[77, 106, 108],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel110, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_111",
        root: 111,
        args: &[99],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel111, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_115",
        root: 115,
        args: &[99],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel115, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_116",
        root: 116,
        args: &[99],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel116, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_122",
        root: 122,
        args: &[110],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel122, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_127",
        root: 127,
        args: &[110],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel127, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_128",
        root: 128,
        args: &[110],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel128, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_134",
        root: 134,
        args: &[16, 118, 130],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel134, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.gruCell",
    summary: "Takes one step of a gated recurrent unit.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "hiddenSize",
            ty: AttributeType::Number(U32),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "resetAfter",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(1)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "layout",
            ty: AttributeType::Enum(&[("zrn", 0), ("rzn", 1)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "activations",
            ty: AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]),
            default: Some(&[Int(1), Int(2)]),
            length: Some(4),
            other_form: None,
            older: None,
            stored: Stored(3, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "weight",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "recurrentWeight",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "hiddenState",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "bias",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "recurrentBias",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "damped",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &["B", "I", "G", "H"],
    runs: &[],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be f32 or f16",
        ),
        Rule(
            RuleKind::SameType(0),
            "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must have the same element type",
        ),
        Rule(
            RuleKind::Shapes,
            "input, weight, recurrentWeight, hiddenState, bias, recurrentBias and output must be [B,I], [G,I], [G,H], [B,H], [G], [G], [B,H]",
        ),
        Rule(RuleKind::Where(136), "the length of activations must be 2"),
        Rule(RuleKind::Derive(2, 11), "G must be 3 * hiddenSize"),
        Rule(RuleKind::Derive(3, 9), "H must be hiddenSize"),
        Rule(RuleKind::Where(141), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    indices: &[
        Index("b", Range::Below(13)),
        Index("h", Range::Below(3)),
        Index("i", Range::Below(19)),
        Index("j", Range::Below(3)),
        Index("j", Range::Below(3)),
        Index("j", Range::Below(3)),
        Index("i", Range::Below(19)),
        Index("j", Range::Below(3)),
        Index("i", Range::Below(19)),
    ],
    nodes: &[
        Node(Expr::Attribute(2), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[0, 1]), Fixed(Bool)),
        Node(Size(3), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::Mul, &[4, 3]), Exact),
        Node(Apply(Func::Select, &[2, 1, 3]), Exact),
        Node(Apply(Func::Select, &[2, 3, 1]), Exact),
        Node(Apply(Func::Select, &[2, 5, 5]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Literal(Int(3)), Exact),
        Node(Apply(Func::Mul, &[10, 9]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(1), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[12, 14], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[15]), Fixed(F32)),
        Node(Apply(Func::Add, &[7, 14]), Exact),
        Node(Expr::Index(2), Exact),
        Node(Size(1), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[12, 18], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 1, subscripts: &[17, 18], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[20]), Fixed(F32)),
        Node(Apply(Func::Cast, &[21]), Fixed(F32)),
        Node(Apply(Func::Mul, &[22, 23]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[2], 24), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[17], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[26]), Fixed(F32)),
        Node(Apply(Func::Add, &[25, 27]), Fixed(F32)),
        Node(Expr::Index(3), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[12, 29], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[17, 29], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[30]), Fixed(F32)),
        Node(Apply(Func::Cast, &[31]), Fixed(F32)),
        Node(Apply(Func::Mul, &[32, 33]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[3], 34), Fixed(F32)),
        Node(Load(Access { tensor: 5, subscripts: &[17], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[36]), Fixed(F32)),
        Node(Apply(Func::Add, &[35, 37]), Fixed(F32)),
        Node(Apply(Func::Add, &[28, 38]), Fixed(F32)),
        Node(Expr::Attribute(3), Exact),
        Node(Expr::List(ListFunc::Pick, &[40, 1]), Exact),
        Node(Apply(Func::Eq, &[41, 1]), Fixed(Bool)),
        Node(Literal(Int(0)), Fixed(F32)),
        Node(Apply(Func::Max, &[39, 43]), Fixed(F32)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Eq, &[41, 45]), Fixed(Bool)),
        Node(Apply(Func::Neg, &[39]), Fixed(F32)),
        Node(Apply(Func::Exp, &[47]), Fixed(F32)),
        Node(Literal(Int(1)), Fixed(F32)),
        Node(Apply(Func::Add, &[49, 48]), Fixed(F32)),
        Node(Apply(Func::Div, &[49, 50]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[39]), Fixed(F32)),
        Node(Apply(Func::Select, &[46, 51, 52]), Fixed(F32)),
        Node(Apply(Func::Select, &[42, 44, 53]), Fixed(F32)),
        Node(Expr::Attribute(1), Fixed(Bool)),
        Node(Apply(Func::Not, &[55]), Fixed(Bool)),
        Node(Apply(Func::Mul, &[54, 16]), Fixed(F32)),
        Node(Apply(Func::Add, &[8, 14]), Exact),
        Node(Expr::Index(4), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[12, 59], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[58, 59], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[60]), Fixed(F32)),
        Node(Apply(Func::Cast, &[61]), Fixed(F32)),
        Node(Apply(Func::Mul, &[62, 63]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[4], 64), Fixed(F32)),
        Node(Load(Access { tensor: 5, subscripts: &[58], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[66]), Fixed(F32)),
        Node(Apply(Func::Add, &[65, 67]), Fixed(F32)),
        Node(Apply(Func::Mul, &[54, 68]), Fixed(F32)),
        Node(Expr::Index(5), Exact),
        Node(Load(Access { tensor: 7, subscripts: &[12, 70], broadcast: false }, None), Fixed(F32)),
        Node(Load(Access { tensor: 2, subscripts: &[58, 70], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[72]), Fixed(F32)),
        Node(Apply(Func::Mul, &[71, 73]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[5], 74), Fixed(F32)),
        Node(Apply(Func::Add, &[75, 67]), Fixed(F32)),
        Node(Apply(Func::Select, &[55, 69, 76]), Fixed(F32)),
        Node(Apply(Func::Add, &[6, 14]), Exact),
        Node(Expr::Index(6), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[12, 79], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 1, subscripts: &[78, 79], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[80]), Fixed(F32)),
        Node(Apply(Func::Cast, &[81]), Fixed(F32)),
        Node(Apply(Func::Mul, &[82, 83]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[6], 84), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[78], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[86]), Fixed(F32)),
        Node(Apply(Func::Add, &[85, 87]), Fixed(F32)),
        Node(Expr::Index(7), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[12, 89], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 2, subscripts: &[78, 89], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[90]), Fixed(F32)),
        Node(Apply(Func::Cast, &[91]), Fixed(F32)),
        Node(Apply(Func::Mul, &[92, 93]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[7], 94), Fixed(F32)),
        Node(Load(Access { tensor: 5, subscripts: &[78], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[96]), Fixed(F32)),
        Node(Apply(Func::Add, &[95, 97]), Fixed(F32)),
        Node(Apply(Func::Add, &[88, 98]), Fixed(F32)),
        Node(Expr::Index(8), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[12, 100], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 1, subscripts: &[58, 100], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[101]), Fixed(F32)),
        Node(Apply(Func::Cast, &[102]), Fixed(F32)),
        Node(Apply(Func::Mul, &[103, 104]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[8], 105), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[58], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[107]), Fixed(F32)),
        Node(Apply(Func::Add, &[106, 108]), Fixed(F32)),
        Node(Apply(Func::Add, &[109, 77]), Fixed(F32)),
        Node(Apply(Func::Max, &[99, 43]), Fixed(F32)),
        Node(Apply(Func::Neg, &[99]), Fixed(F32)),
        Node(Apply(Func::Exp, &[112]), Fixed(F32)),
        Node(Apply(Func::Add, &[49, 113]), Fixed(F32)),
        Node(Apply(Func::Div, &[49, 114]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[99]), Fixed(F32)),
        Node(Apply(Func::Select, &[46, 115, 116]), Fixed(F32)),
        Node(Apply(Func::Select, &[42, 111, 117]), Fixed(F32)),
        Node(Apply(Func::Mul, &[118, 16]), Fixed(F32)),
        Node(Expr::List(ListFunc::Pick, &[40, 45]), Exact),
        Node(Apply(Func::Eq, &[120, 1]), Fixed(Bool)),
        Node(Apply(Func::Max, &[110, 43]), Fixed(F32)),
        Node(Apply(Func::Eq, &[120, 45]), Fixed(Bool)),
        Node(Apply(Func::Neg, &[110]), Fixed(F32)),
        Node(Apply(Func::Exp, &[124]), Fixed(F32)),
        Node(Apply(Func::Add, &[49, 125]), Fixed(F32)),
        Node(Apply(Func::Div, &[49, 126]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[110]), Fixed(F32)),
        Node(Apply(Func::Select, &[123, 127, 128]), Fixed(F32)),
        Node(Apply(Func::Select, &[121, 122, 129]), Fixed(F32)),
        Node(Apply(Func::Sub, &[49, 118]), Fixed(F32)),
        Node(Apply(Func::Mul, &[130, 131]), Fixed(F32)),
        Node(Apply(Func::Add, &[119, 132]), Fixed(F32)),
        Node(Apply(Func::Cast, &[133]), Var(0)),
        Node(Expr::List(ListFunc::Length, &[40]), Exact),
        Node(Apply(Func::Eq, &[135, 4]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[45, 137]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[137, 139]), Fixed(Bool)),
        Node(Apply(Func::And, &[138, 140]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: Some(56),
            repeat: None,
            indices: &[0, 1],
            action: Action::Store(Access { tensor: 7, subscripts: &[12, 14], broadcast: false }, 57),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1],
            action: Action::Store(Access { tensor: 6, subscripts: &[12, 14], broadcast: false }, 134),
        },
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(0), Int(0)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1], &[Int(1)])),
                (1, (&[3, 1], &[Float(0.25), Int(2), Int(1)])),
                (2, (&[3, 1], &[Int(0), Int(0), Int(3)])),
                (3, (&[1, 1], &[Int(4)])),
                (5, (&[3], &[Int(0), Int(0), Int(1)])),
                (6, (&[1, 1], &[Float(21.25)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0), Int(0)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1], &[Int(1)])),
                (1, (&[3, 1], &[Int(2), Float(0.25), Int(1)])),
                (2, (&[3, 1], &[Int(0), Int(0), Int(3)])),
                (3, (&[1, 1], &[Int(4)])),
                (5, (&[3], &[Int(0), Int(0), Int(1)])),
                (6, (&[1, 1], &[Float(20.5)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&GRU_CELL, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&GRU_CELL, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&GRU_CELL, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&GRU_CELL, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&GRU_CELL, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&GRU_CELL, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&GRU_CELL, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&GRU_CELL, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&GRU_CELL, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&GRU_CELL, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&GRU_CELL, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&GRU_CELL, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&GRU_CELL, 6);
    }
}
