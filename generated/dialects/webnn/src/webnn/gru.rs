// Generated from spec/webnn/gru.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
use ::oploom::__private::{self as rt, ir::*};
/// Runs a gated recurrent unit along a sequence.
///
/// Each step is that of `gruCell`. The state is held in `f32`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[S, B, I]` |  |
/// | `weight` | input | T | `[D, G, I]` |  |
/// | `recurrentWeight` | input | T | `[D, G, H]` |  |
/// | `bias` | optional input | T | `[D, G]` |  |
/// | `recurrentBias` | optional input | T | `[D, G]` |  |
/// | `initialHiddenState` | optional input | T | `[D, B, H]` |  |
/// | `hidden` | output | T | `[D, B, H]` |  |
/// | `sequence` | optional output | T | `[S, D, B, H]` | The state after each element of the input. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `steps` | u32 | required |  |
/// | `hiddenSize` | u32 | required |  |
/// | `returnSequence` | bool | false |  |
/// | `direction` | forward, backward or both | forward |  |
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
/// 1. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be f32 or f16
/// 2. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must have the same element type
/// 3. input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be \[S,B,I\], \[D,G,I\], \[D,G,H\], \[D,G\], \[D,G\], \[D,B,H\], \[D,B,H\], \[S,D,B,H\]
/// 4. the length of activations must be 2
/// 5. S must be steps
/// 6. D must be if direction == both { 2 } else { 1 }
/// 7. G must be 3 \* hiddenSize
/// 8. H must be hiddenSize
/// 9. every operand must have from 1 to 2^31 - 1 elements
pub fn gru<'a>(
    input: impl Into<rt::TensorView<'a>>,
    weight: impl Into<rt::TensorView<'a>>,
    recurrent_weight: impl Into<rt::TensorView<'a>>,
    steps: u32,
    hidden_size: u32,
    options: GruOptions<rt::TensorView<'a>>,
) -> rt::Result<Vec<rt::Tensor>> {
    rt::call(
        &GRU,
        &[
            Some(input.into()),
            Some(weight.into()),
            Some(recurrent_weight.into()),
            options.bias,
            options.recurrent_bias,
            options.initial_hidden_state,
        ],
        &[],
        &[
            Some(steps.into()),
            Some(hidden_size.into()),
            Some(options.return_sequence.into()),
            Some(options.direction.into()),
            Some(options.reset_after.into()),
            Some(options.layout.into()),
            Some(options.activations.into()),
        ],
        &[None, None],
    )
}
/// As [`gru()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gru_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    weight: impl Into<rt::TensorView<'a>>,
    recurrent_weight: impl Into<rt::TensorView<'a>>,
    steps: u32,
    hidden_size: u32,
    options: GruOptions<rt::TensorView<'a>>,
    outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
    rt::call_into(
        &GRU,
        &[
            Some(input.into()),
            Some(weight.into()),
            Some(recurrent_weight.into()),
            options.bias,
            options.recurrent_bias,
            options.initial_hidden_state,
        ],
        &[],
        &[
            Some(steps.into()),
            Some(hidden_size.into()),
            Some(options.return_sequence.into()),
            Some(options.direction.into()),
            Some(options.reset_after.into()),
            Some(options.layout.into()),
            Some(options.activations.into()),
        ],
        outputs_,
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Runs a gated recurrent unit along a sequence. See [`gru()`].
    pub fn gru(
        &mut self,
        input: rt::Value,
        weight: rt::Value,
        recurrent_weight: rt::Value,
        steps: u32,
        hidden_size: u32,
        options: GruOptions,
    ) -> rt::Result<Vec<rt::Value>> {
        rt::add(
            &GRU,
            &[
                Some(input),
                Some(weight),
                Some(recurrent_weight),
                options.bias,
                options.recurrent_bias,
                options.initial_hidden_state,
            ],
            &[],
            &[
                Some(steps.into()),
                Some(hidden_size.into()),
                Some(options.return_sequence.into()),
                Some(options.direction.into()),
                Some(options.reset_after.into()),
                Some(options.layout.into()),
                Some(options.activations.into()),
            ],
            &[None, None],
            self,
        )
    }
}
/// What `webnn.gru` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GruOptions<T = rt::Value> {
    /// Without it, every element is 0.
    pub bias: Option<T>,
    /// Without it, every element is 0.
    pub recurrent_bias: Option<T>,
    /// Without it, every element is 0.
    pub initial_hidden_state: Option<T>,
    /// The attribute `returnSequence`.
    pub return_sequence: bool,
    /// The attribute `direction`.
    pub direction: super::Direction,
    /// Whether the reset gate scales the product and not the state.
    pub reset_after: bool,
    /// The order of the update (z), reset and new gates.
    pub layout: super::GruLayout,
    /// The attribute `activations`.
    pub activations: [super::Activation; 2],
}
impl<T> Default for GruOptions<T> {
    fn default() -> Self {
        Self {
            bias: None,
            recurrent_bias: None,
            initial_hidden_state: None,
            return_sequence: false,
            direction: super::Direction::Forward,
            reset_after: true,
            layout: super::GruLayout::Zrn,
            activations: [super::Activation::Sigmoid, super::Activation::Tanh],
        }
    }
}
/// The definition of `webnn.gru`, for graphs and registries.
pub static GRU: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [S, B, I]\ninput weight: T [D, G, I]\ninput recurrentWeight: T [D, G, H]\noptional input bias: T [D, G]\noptional input recurrentBias: T [D, G]\noptional input initialHiddenState: T [D, B, H]\noutput hidden: T [D, B, H]\noptional output sequence: T [S, D, B, H]\nattribute steps: u32 (required)\nattribute hiddenSize: u32 (required)\nattribute returnSequence: bool (false)\nattribute direction: forward, backward or both (forward)\nattribute resetAfter: bool (true)\nattribute layout: zrn or rzn (zrn)\nattribute activations: list of relu, sigmoid or tanh ([\"sigmoid\", \"tanh\"])\ntype T: f32 or f16",
        "fed[s, d, b, g] = sum(|i| times(input[s, b, i], weight[d, g, i])) + bias[d, g] as f32;\nstate[d, b, h] = initialHiddenState[d, b, h] as f32;\nfor step in 0..S {\n    let t = time(step, d);\n    let gate = |first| fed[t, d, b, first + h] + kept(d, b, first + h);\n    let reset = activate(0, gate(RESET));\n    if !resetAfter { damped[d, b, h] = reset * state[d, b, h]; }\n    let past = if resetAfter { reset * kept(d, b, NEW + h) } else {\n        sum(|j| damped[d, b, j] * recurrentWeight[d, NEW + h, j] as f32) + recurrentBias[d, NEW + h] as f32\n    };\n    next[d, b, h] = blend(gate(UPDATE), fed[t, d, b, NEW + h] + past, state[d, b, h]);\n    state[d, b, h] = next[d, b, h];\n    sequence[t, d, b, h] = next[d, b, h] as T;\n}\nhidden[d, b, h] = state[d, b, h] as T;",
    ],
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.allowed_type(0, 0);
    v.same_type(1, 0);
    v.infer_types();
    v.shapes(2);
    v.check(3, rt::Known::typed(Func::Eq, &[v.of_lists(137), rt::Known::int(2)], Bool));
    v.derive(4, v.attribute(0));
    v.derive(
        5,
        rt::Known::exact(
            Func::Select,
            &[
                rt::Known::typed(Func::Eq, &[v.attribute(3), rt::Known::int(2)], Bool),
                rt::Known::int(2),
                rt::Known::int(1),
            ],
        ),
    );
    v.derive(6, rt::Known::exact(Func::Mul, &[rt::Known::int(3), v.attribute(1)]));
    v.derive(7, v.attribute(1));
    v.for_each_operand(|v| {
        v.check(
            8,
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
struct Kernel29;
impl rt::Body for Kernel29 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(input)
    }
}
struct Kernel30;
impl rt::Body for Kernel30 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(weight)
    }
}
struct Kernel31;
impl rt::Body for Kernel31 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_29, value_30): Self::Args) -> f32 {
        rt::Number::mul(value_29, value_30)
    }
}
struct Kernel34;
impl rt::Body for Kernel34 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(bias)
    }
}
struct Kernel35;
impl rt::Body for Kernel35 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_32, value_34): Self::Args) -> f32 {
        rt::Number::add(value_32, value_34)
    }
}
struct Kernel38;
impl rt::Body for Kernel38 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((initial_hidden_state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(initial_hidden_state)
    }
}
struct Kernel53;
impl rt::Body for Kernel53 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel54;
impl rt::Body for Kernel54 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((state, value_53): Self::Args) -> f32 {
        rt::Number::mul(state, value_53)
    }
}
struct Kernel57;
impl rt::Body for Kernel57 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel59;
impl rt::Body for Kernel59 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((fed, value_55, value_57): Self::Args) -> f32 {
        rt::Number::add(fed, rt::Number::add(value_55, value_57))
    }
}
struct Kernel64;
impl rt::Body for Kernel64 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_59,): Self::Args) -> f32 {
        rt::Lane::max(value_59, <f32 as rt::Lane>::from_i64(0))
    }
}
struct Kernel70;
impl rt::Body for Kernel70 {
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
    fn around<const FMA_: bool>((value_59,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Number::div(
            <f32 as rt::Lane>::from_i64(1),
            rt::Number::add(
                <f32 as rt::Lane>::from_i64(1),
                {
                    argument_ = rt::Number::neg(value_59);
                    result_
                },
            ),
        );
        (argument_, output_)
    }
}
struct Kernel71;
impl rt::Body for Kernel71 {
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
    fn around<const FMA_: bool>((value_59,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = value_59;
            result_
        };
        (argument_, output_)
    }
}
struct Kernel77;
impl rt::Body for Kernel77 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((reset, state): Self::Args) -> f32 {
        rt::Number::mul(reset, state)
    }
}
struct Kernel82;
impl rt::Body for Kernel82 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel83;
impl rt::Body for Kernel83 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((state, value_82): Self::Args) -> f32 {
        rt::Number::mul(state, value_82)
    }
}
struct Kernel86;
impl rt::Body for Kernel86 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel88;
impl rt::Body for Kernel88 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((reset, value_84, value_86): Self::Args) -> f32 {
        rt::Number::mul(reset, rt::Number::add(value_84, value_86))
    }
}
struct Kernel92;
impl rt::Body for Kernel92 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel93;
impl rt::Body for Kernel93 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((damped, value_92): Self::Args) -> f32 {
        rt::Number::mul(damped, value_92)
    }
}
struct Kernel95;
impl rt::Body for Kernel95 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_86, value_94): Self::Args) -> f32 {
        rt::Number::add(value_94, value_86)
    }
}
struct Kernel102;
impl rt::Body for Kernel102 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_weight,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_weight)
    }
}
struct Kernel103;
impl rt::Body for Kernel103 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((state, value_102): Self::Args) -> f32 {
        rt::Number::mul(state, value_102)
    }
}
struct Kernel106;
impl rt::Body for Kernel106 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((recurrent_bias,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(recurrent_bias)
    }
}
struct Kernel108;
impl rt::Body for Kernel108 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((fed, value_104, value_106): Self::Args) -> f32 {
        rt::Number::add(fed, rt::Number::add(value_104, value_106))
    }
}
struct Kernel110;
impl rt::Body for Kernel110 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((past, fed): Self::Args) -> f32 {
        rt::Number::add(fed, past)
    }
}
struct Kernel111;
impl rt::Body for Kernel111 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_108,): Self::Args) -> f32 {
        rt::Lane::max(value_108, <f32 as rt::Lane>::from_i64(0))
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
    fn around<const FMA_: bool>((value_108,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = rt::Number::div(
            <f32 as rt::Lane>::from_i64(1),
            rt::Number::add(
                <f32 as rt::Lane>::from_i64(1),
                {
                    argument_ = rt::Number::neg(value_108);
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
    fn around<const FMA_: bool>((value_108,): Self::Args, result_: f32) -> (f32, f32) {
        let argument_;
        let output_ = {
            argument_ = value_108;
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
struct Kernel133;
impl rt::Body for Kernel133 {
    type Args = (f32, f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((state, z, value_130): Self::Args) -> f32 {
        rt::Number::add(
            rt::Number::mul(z, state),
            rt::Number::mul(value_130, rt::Number::sub(<f32 as rt::Lane>::from_i64(1), z)),
        )
    }
}
struct Kernel135;
impl rt::Body for Kernel135 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((next,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(next)
    }
}
struct Kernel136;
impl rt::Body for Kernel136 {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((state,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(state)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "value",
        root: 29,
        args: &[27],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel29, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 30,
        args: &[28],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel30, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_31",
        root: 31,
        args: &[29, 30],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel31, 0>(&[]), rt::Instance::listed::<Kernel31, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 34,
        args: &[33],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel34, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_35",
        root: 35,
        args: &[32, 34],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel35, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 38,
        args: &[37],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel38, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 53,
        args: &[52],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel53, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_54",
        root: 54,
        args: &[51, 53],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel54, 0>(&[]), rt::Instance::listed::<Kernel54, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 57,
        args: &[56],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel57, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_59",
        root: 59,
        args: &[49, 55, 57],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel59, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_64",
        root: 64,
        args: &[59],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel64, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_70",
        root: 70,
        args: &[59],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel70, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_71",
        root: 71,
        args: &[59],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel71, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 77,
        args: &[73, 76],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel77, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 82,
        args: &[81],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel82, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_83",
        root: 83,
        args: &[80, 82],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel83, 0>(&[]), rt::Instance::listed::<Kernel83, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 86,
        args: &[85],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel86, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_88",
        root: 88,
        args: &[73, 84, 86],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel88, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 92,
        args: &[91],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel92, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_93",
        root: 93,
        args: &[90, 92],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel93, 0>(&[]), rt::Instance::listed::<Kernel93, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_95",
        root: 95,
        args: &[86, 94],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel95, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 102,
        args: &[101],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel102, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_103",
        root: 103,
        args: &[100, 102],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel103, 0>(&[]), rt::Instance::listed::<Kernel103, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 106,
        args: &[105],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel106, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_108",
        root: 108,
        args: &[98, 104, 106],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel108, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 110,
        args: &[96, 109],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel110, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_111",
        root: 111,
        args: &[108],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel111, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_115",
        root: 115,
        args: &[108],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel115, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_116",
        root: 116,
        args: &[108],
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
        name: "value_133",
        root: 133,
        args: &[76, 118, 130],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel133, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 135,
        args: &[134],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel135, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value",
        root: 136,
        args: &[76],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel136, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.gru",
    summary: "Runs a gated recurrent unit along a sequence.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "steps",
            ty: AttributeType::Number(U32),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "hiddenSize",
            ty: AttributeType::Number(U32),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "returnSequence",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "direction",
            ty: AttributeType::Enum(&[("forward", 0), ("backward", 1), ("both", 2)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(3, &[]),
        },
        Attribute {
            name: "resetAfter",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(1)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(4, &[]),
        },
        Attribute {
            name: "layout",
            ty: AttributeType::Enum(&[("zrn", 0), ("rzn", 1)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(5, &[]),
        },
        Attribute {
            name: "activations",
            ty: AttributeType::Enums(&[("relu", 0), ("sigmoid", 1), ("tanh", 2)]),
            default: Some(&[Int(1), Int(2)]),
            length: Some(4),
            other_form: None,
            older: None,
            stored: Stored(6, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "weight",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(4), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "recurrentWeight",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(4), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "bias",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(4)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "recurrentBias",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(4)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "initialHiddenState",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Int(0)),
        },
        Tensor {
            name: "hidden",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "sequence",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::If(2),
        },
        Tensor {
            name: "fed",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(1), Dim::Size(4)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "state",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "damped",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "next",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(3), Dim::Size(1), Dim::Size(5)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &["S", "B", "I", "D", "G", "H"],
    runs: &[],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be f32 or f16",
        ),
        Rule(
            RuleKind::SameType(0),
            "input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must have the same element type",
        ),
        Rule(
            RuleKind::Shapes,
            "input, weight, recurrentWeight, bias, recurrentBias, initialHiddenState, hidden and sequence must be [S,B,I], [D,G,I], [D,G,H], [D,G], [D,G], [D,B,H], [D,B,H], [S,D,B,H]",
        ),
        Rule(RuleKind::Where(138), "the length of activations must be 2"),
        Rule(RuleKind::Derive(0, 9), "S must be steps"),
        Rule(RuleKind::Derive(3, 13), "D must be if direction == both { 2 } else { 1 }"),
        Rule(RuleKind::Derive(4, 16), "G must be 3 * hiddenSize"),
        Rule(RuleKind::Derive(5, 14), "H must be hiddenSize"),
        Rule(RuleKind::Where(143), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    indices: &[
        Index("s", Range::Below(18)),
        Index("d", Range::Below(20)),
        Index("b", Range::Below(22)),
        Index("g", Range::Below(24)),
        Index("i", Range::Below(26)),
        Index("h", Range::Below(3)),
        Index("j", Range::Below(3)),
        Index("j", Range::Below(3)),
        Index("j", Range::Below(3)),
        Index("j", Range::Below(3)),
    ],
    nodes: &[
        Node(Expr::Attribute(5), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[0, 1]), Fixed(Bool)),
        Node(Size(5), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::Mul, &[4, 3]), Exact),
        Node(Apply(Func::Select, &[2, 1, 3]), Exact),
        Node(Apply(Func::Select, &[2, 3, 1]), Exact),
        Node(Apply(Func::Select, &[2, 5, 5]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Attribute(3), Exact),
        Node(Apply(Func::Eq, &[10, 4]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Select, &[11, 4, 12]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Literal(Int(3)), Exact),
        Node(Apply(Func::Mul, &[15, 14]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(1), Exact),
        Node(Size(3), Exact),
        Node(Expr::Index(2), Exact),
        Node(Size(1), Exact),
        Node(Expr::Index(3), Exact),
        Node(Size(4), Exact),
        Node(Expr::Index(4), Exact),
        Node(Size(2), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[17, 21, 25], broadcast: false }, None), Var(0)),
        Node(Load(Access { tensor: 1, subscripts: &[19, 23, 25], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[27]), Fixed(F32)),
        Node(Apply(Func::Cast, &[28]), Fixed(F32)),
        Node(Apply(Func::Mul, &[29, 30]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[4], 31), Fixed(F32)),
        Node(Load(Access { tensor: 3, subscripts: &[19, 23], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[33]), Fixed(F32)),
        Node(Apply(Func::Add, &[32, 34]), Fixed(F32)),
        Node(Expr::Index(5), Exact),
        Node(Load(Access { tensor: 5, subscripts: &[19, 21, 36], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[37]), Fixed(F32)),
        Node(Expr::Turn, Exact),
        Node(Apply(Func::Eq, &[10, 12]), Fixed(Bool)),
        Node(Apply(Func::Sub, &[18, 12]), Exact),
        Node(Apply(Func::Sub, &[41, 39]), Exact),
        Node(Apply(Func::Mul, &[4, 39]), Exact),
        Node(Apply(Func::Sub, &[41, 43]), Exact),
        Node(Apply(Func::Mul, &[19, 44]), Exact),
        Node(Apply(Func::Add, &[39, 45]), Exact),
        Node(Apply(Func::Select, &[40, 42, 46]), Exact),
        Node(Apply(Func::Add, &[7, 36]), Exact),
        Node(Load(Access { tensor: 8, subscripts: &[47, 19, 21, 48], broadcast: false }, None), Fixed(F32)),
        Node(Expr::Index(6), Exact),
        Node(Load(Access { tensor: 9, subscripts: &[19, 21, 50], broadcast: false }, None), Fixed(F32)),
        Node(Load(Access { tensor: 2, subscripts: &[19, 48, 50], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[52]), Fixed(F32)),
        Node(Apply(Func::Mul, &[51, 53]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[6], 54), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[19, 48], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[56]), Fixed(F32)),
        Node(Apply(Func::Add, &[55, 57]), Fixed(F32)),
        Node(Apply(Func::Add, &[49, 58]), Fixed(F32)),
        Node(Expr::Attribute(6), Exact),
        Node(Expr::List(ListFunc::Pick, &[60, 1]), Exact),
        Node(Apply(Func::Eq, &[61, 1]), Fixed(Bool)),
        Node(Literal(Int(0)), Fixed(F32)),
        Node(Apply(Func::Max, &[59, 63]), Fixed(F32)),
        Node(Apply(Func::Eq, &[61, 12]), Fixed(Bool)),
        Node(Apply(Func::Neg, &[59]), Fixed(F32)),
        Node(Apply(Func::Exp, &[66]), Fixed(F32)),
        Node(Literal(Int(1)), Fixed(F32)),
        Node(Apply(Func::Add, &[68, 67]), Fixed(F32)),
        Node(Apply(Func::Div, &[68, 69]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[59]), Fixed(F32)),
        Node(Apply(Func::Select, &[65, 70, 71]), Fixed(F32)),
        Node(Apply(Func::Select, &[62, 64, 72]), Fixed(F32)),
        Node(Expr::Attribute(4), Fixed(Bool)),
        Node(Apply(Func::Not, &[74]), Fixed(Bool)),
        Node(Load(Access { tensor: 9, subscripts: &[19, 21, 36], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[73, 76]), Fixed(F32)),
        Node(Apply(Func::Add, &[8, 36]), Exact),
        Node(Expr::Index(7), Exact),
        Node(Load(Access { tensor: 9, subscripts: &[19, 21, 79], broadcast: false }, None), Fixed(F32)),
        Node(Load(Access { tensor: 2, subscripts: &[19, 78, 79], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[81]), Fixed(F32)),
        Node(Apply(Func::Mul, &[80, 82]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[7], 83), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[19, 78], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[85]), Fixed(F32)),
        Node(Apply(Func::Add, &[84, 86]), Fixed(F32)),
        Node(Apply(Func::Mul, &[73, 87]), Fixed(F32)),
        Node(Expr::Index(8), Exact),
        Node(Load(Access { tensor: 10, subscripts: &[19, 21, 89], broadcast: false }, None), Fixed(F32)),
        Node(Load(Access { tensor: 2, subscripts: &[19, 78, 89], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[91]), Fixed(F32)),
        Node(Apply(Func::Mul, &[90, 92]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[8], 93), Fixed(F32)),
        Node(Apply(Func::Add, &[94, 86]), Fixed(F32)),
        Node(Apply(Func::Select, &[74, 88, 95]), Fixed(F32)),
        Node(Apply(Func::Add, &[6, 36]), Exact),
        Node(Load(Access { tensor: 8, subscripts: &[47, 19, 21, 97], broadcast: false }, None), Fixed(F32)),
        Node(Expr::Index(9), Exact),
        Node(Load(Access { tensor: 9, subscripts: &[19, 21, 99], broadcast: false }, None), Fixed(F32)),
        Node(Load(Access { tensor: 2, subscripts: &[19, 97, 99], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[101]), Fixed(F32)),
        Node(Apply(Func::Mul, &[100, 102]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[9], 103), Fixed(F32)),
        Node(Load(Access { tensor: 4, subscripts: &[19, 97], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[105]), Fixed(F32)),
        Node(Apply(Func::Add, &[104, 106]), Fixed(F32)),
        Node(Apply(Func::Add, &[98, 107]), Fixed(F32)),
        Node(Load(Access { tensor: 8, subscripts: &[47, 19, 21, 78], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Add, &[109, 96]), Fixed(F32)),
        Node(Apply(Func::Max, &[108, 63]), Fixed(F32)),
        Node(Apply(Func::Neg, &[108]), Fixed(F32)),
        Node(Apply(Func::Exp, &[112]), Fixed(F32)),
        Node(Apply(Func::Add, &[68, 113]), Fixed(F32)),
        Node(Apply(Func::Div, &[68, 114]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[108]), Fixed(F32)),
        Node(Apply(Func::Select, &[65, 115, 116]), Fixed(F32)),
        Node(Apply(Func::Select, &[62, 111, 117]), Fixed(F32)),
        Node(Apply(Func::Mul, &[118, 76]), Fixed(F32)),
        Node(Expr::List(ListFunc::Pick, &[60, 12]), Exact),
        Node(Apply(Func::Eq, &[120, 1]), Fixed(Bool)),
        Node(Apply(Func::Max, &[110, 63]), Fixed(F32)),
        Node(Apply(Func::Eq, &[120, 12]), Fixed(Bool)),
        Node(Apply(Func::Neg, &[110]), Fixed(F32)),
        Node(Apply(Func::Exp, &[124]), Fixed(F32)),
        Node(Apply(Func::Add, &[68, 125]), Fixed(F32)),
        Node(Apply(Func::Div, &[68, 126]), Fixed(F32)),
        Node(Apply(Func::Tanh, &[110]), Fixed(F32)),
        Node(Apply(Func::Select, &[123, 127, 128]), Fixed(F32)),
        Node(Apply(Func::Select, &[121, 122, 129]), Fixed(F32)),
        Node(Apply(Func::Sub, &[68, 118]), Fixed(F32)),
        Node(Apply(Func::Mul, &[130, 131]), Fixed(F32)),
        Node(Apply(Func::Add, &[119, 132]), Fixed(F32)),
        Node(Load(Access { tensor: 11, subscripts: &[19, 21, 36], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Cast, &[134]), Var(0)),
        Node(Apply(Func::Cast, &[76]), Var(0)),
        Node(Expr::List(ListFunc::Length, &[60]), Exact),
        Node(Apply(Func::Eq, &[137, 4]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 139]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[139, 141]), Fixed(Bool)),
        Node(Apply(Func::And, &[140, 142]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1, 2, 3],
            action: Action::Store(Access { tensor: 8, subscripts: &[17, 19, 21, 23], broadcast: false }, 35),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 9, subscripts: &[19, 21, 36], broadcast: false }, 38),
        },
        Statement {
            when: Some(75),
            repeat: Some((2, 18)),
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 10, subscripts: &[19, 21, 36], broadcast: false }, 77),
        },
        Statement {
            when: None,
            repeat: Some((2, 18)),
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 11, subscripts: &[19, 21, 36], broadcast: false }, 133),
        },
        Statement {
            when: None,
            repeat: Some((2, 18)),
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 9, subscripts: &[19, 21, 36], broadcast: false }, 134),
        },
        Statement {
            when: None,
            repeat: Some((2, 18)),
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 7, subscripts: &[47, 19, 21, 36], broadcast: false }, 135),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 5],
            action: Action::Store(Access { tensor: 6, subscripts: &[19, 21, 36], broadcast: false }, 136),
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
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(0), Int(0)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[2, 1, 1], &[Int(1), Int(2)])),
                (1, (&[1, 3, 1], &[Int(0), Int(1), Int(1)])),
                (2, (&[1, 3, 1], &[Int(0), Int(0), Int(3)])),
                (6, (&[1, 1, 1], &[Int(7)])),
                (7, (&[2, 1, 1, 1], &[Int(7), Int(2)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&GRU, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&GRU, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&GRU, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&GRU, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&GRU, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&GRU, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&GRU, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&GRU, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&GRU, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&GRU, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&GRU, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&GRU, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&GRU, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&GRU, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&GRU, 8);
    }
}
