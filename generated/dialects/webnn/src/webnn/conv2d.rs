// Generated from spec/webnn/conv2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Slides banks of filters over images, one bank for each group of channels.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..X(4)]` |  |
/// | `filter` | input | T | `[..F(4)]` |  |
/// | `bias` | optional input | T | `[OC]` |  |
/// | `output` | output | T | `[..Y(4)]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `padding` | list of u32 | [0, 0, 0, 0] | Top, bottom, left and right. |
/// | `strides` | list of u32 | [1, 1] |  |
/// | `dilations` | list of u32 | [1, 1] |  |
/// | `groups` | u32 | 1 |  |
/// | `inputLayout` | nchw or nhwc | nchw |  |
/// | `filterLayout` | oihw, hwio, ohwi or ihwo | oihw |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, filter, bias and output must be f32 or f16
/// 2. input, filter, bias and output must have the same element type
/// 3. input, filter, bias and output must be \[..X(4)\], \[..F(4)\], \[OC\], \[..Y(4)\]
/// 4. the length of padding must be 4
/// 5. the length of strides must be 2
/// 6. the length of dilations must be 2
/// 7. `all(strides >= 1)` must hold
/// 8. `all(dilations >= 1)` must hold
/// 9. `groups >= 1` must hold
/// 10. the filter must have as many input channels as a group has
/// 11. the shape of bias must follow from filter and filterLayout
/// 12. `OC % groups == 0` must hold
/// 13. the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides
/// 14. every operand must have from 1 to 2^31 - 1 elements
pub fn conv2d<'a>(
    input: impl Into<rt::TensorView<'a>>,
    filter: impl Into<rt::TensorView<'a>>,
    options: Conv2dOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &CONV2D,
            &[Some(input.into()), Some(filter.into()), options.bias],
            &[],
            &[
                Some(options.padding.into()),
                Some(options.strides.into()),
                Some(options.dilations.into()),
                Some(options.groups.into()),
                Some(options.input_layout.into()),
                Some(options.filter_layout.into()),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`conv2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv2d_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    filter: impl Into<rt::TensorView<'a>>,
    options: Conv2dOptions<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &CONV2D,
        &[Some(input.into()), Some(filter.into()), options.bias],
        &[],
        &[
            Some(options.padding.into()),
            Some(options.strides.into()),
            Some(options.dilations.into()),
            Some(options.groups.into()),
            Some(options.input_layout.into()),
            Some(options.filter_layout.into()),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Slides banks of filters over images, one bank for each group of channels. See [`conv2d()`].
    pub fn conv2d(&mut self, input: rt::Value, filter: rt::Value, options: Conv2dOptions) -> rt::Result<rt::Value> {
        rt::add(
                &CONV2D,
                &[Some(input), Some(filter), options.bias],
                &[],
                &[
                    Some(options.padding.into()),
                    Some(options.strides.into()),
                    Some(options.dilations.into()),
                    Some(options.groups.into()),
                    Some(options.input_layout.into()),
                    Some(options.filter_layout.into()),
                ],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The attribute `filterLayout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Conv2dFilterLayout {
    /// `oihw`
    Oihw = 0,
    /// `hwio`
    Hwio = 1,
    /// `ohwi`
    Ohwi = 2,
    /// `ihwo`
    Ihwo = 3,
}
impl From<Conv2dFilterLayout> for ::oploom::__private::AttributeValue {
    fn from(value: Conv2dFilterLayout) -> Self {
        Self::Int(value as i128)
    }
}
/// What `webnn.conv2d` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Conv2dOptions<T = rt::Value> {
    /// Without it, every element is -0.0.
    pub bias: Option<T>,
    /// Top, bottom, left and right.
    pub padding: [u32; 4],
    /// The attribute `strides`.
    pub strides: [u32; 2],
    /// The attribute `dilations`.
    pub dilations: [u32; 2],
    /// The attribute `groups`.
    pub groups: u32,
    /// The attribute `inputLayout`.
    pub input_layout: super::InputLayout,
    /// The attribute `filterLayout`.
    pub filter_layout: Conv2dFilterLayout,
}
impl<T> Default for Conv2dOptions<T> {
    fn default() -> Self {
        Self {
            bias: None,
            padding: [0, 0, 0, 0],
            strides: [1, 1],
            dilations: [1, 1],
            groups: 1,
            input_layout: super::InputLayout::Nchw,
            filter_layout: Conv2dFilterLayout::Oihw,
        }
    }
}
/// The definition of `webnn.conv2d`, for graphs and registries.
pub static CONV2D: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..X(4)]\ninput filter: T [..F(4)]\noptional input bias: T [OC]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute groups: u32 (1)\nattribute inputLayout: nchw or nhwc (nchw)\nattribute filterLayout: oihw, hwio, ohwi or ihwo (oihw)\ntype T: f32 or f16",
        "let (n, g, m, o) = results(Out);\nlet oc = g * (OC / groups) + m;\nlet pixel = |at, i| input[image(n, g * Group + i, at)] as f32;\nlet weight = |k, i| filter[place(oc, i, k)] as f32;\nlet total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));\noutput[image(n, oc, o)] = (total + bias[oc] as f32) as T;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const padding: usize = 0;
        pub const strides: usize = 1;
        pub const dilations: usize = 2;
        pub const groups: usize = 3;
        pub const inputLayout: usize = 4;
        pub const filterLayout: usize = 5;
    }
    mod sizes {
        pub const OC: usize = 0;
    }
    mod runs {
        pub const X: usize = 0;
        pub const F: usize = 1;
        pub const Y: usize = 2;
    }
    /// Rule 1: input, filter, bias and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input, filter, bias and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input, filter, bias and output must be \[..X(4)\], \[..F(4)\], \[OC\], \[..Y(4)\]
    v.run_length(runs::X, rt::Known::int(4));
    v.run_length(runs::F, rt::Known::int(4));
    v.run_length(runs::Y, rt::Known::int(4));
    v.shapes(rt::rule(3));
    /// Rule 4: the length of padding must be 4
    v.check(rt::rule(4), rt::Known::typed(Func::Eq, &[v.of_lists(34), rt::Known::int(4)], Bool));
    /// Rule 5: the length of strides must be 2
    v.check(rt::rule(5), rt::Known::typed(Func::Eq, &[v.of_lists(119), rt::Known::int(2)], Bool));
    /// Rule 6: the length of dilations must be 2
    v.check(rt::rule(6), rt::Known::typed(Func::Eq, &[v.of_lists(121), rt::Known::int(2)], Bool));
    /// Rule 7: `all(strides >= 1)` must hold
    v.check(rt::rule(7), v.of_lists(124));
    /// Rule 8: `all(dilations >= 1)` must hold
    v.check(rt::rule(8), v.of_lists(126));
    /// Rule 9: `groups >= 1` must hold
    v.check(rt::rule(9), rt::Known::typed(Func::Le, &[rt::Known::int(1), v.attribute(attributes::groups)], Bool));
    /// Rule 10: the filter must have as many input channels as a group has
    v.check(
        rt::rule(10),
        rt::Known::typed(
            Func::Eq,
            &[
                rt::Known::exact(Func::Mul, &[v.of_lists(30), v.attribute(attributes::groups)]),
                rt::Known::exact(
                    Func::Select,
                    &[
                        rt::Known::typed(Func::Eq, &[v.attribute(attributes::inputLayout), rt::Known::int(1)], Bool),
                        v.of_lists(5),
                        v.of_lists(9),
                    ],
                ),
            ],
            Bool,
        ),
    );
    /// Rule 11: the shape of bias must follow from filter and filterLayout
    v.derive(rt::rule(11), v.of_lists(53));
    /// Rule 12: `OC % groups == 0` must hold
    v.check(
        rt::rule(12),
        rt::Known::typed(
            Func::Eq,
            &[
                rt::Known::exact(Func::RemFloor, &[v.size(sizes::OC), v.attribute(attributes::groups)]),
                rt::Known::int(0),
            ],
            Bool,
        ),
    );
    /// Rule 13: the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides
    v.derive_run(rt::rule(13));
    /// Rule 14: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(14),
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
/// From conv2d.yaml, line 24: `let oc = g * (OC / groups) + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((quotient, g, m): Self::Args) -> Wide_ {
        rt::Number::add(rt::Number::mul(g, quotient), m)
    }
}
/// From conv2d.yaml, line 25: `let pixel = |at, i| input[image(n, g * Group + i, at)] as f32;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((group, g, c): Self::Args) -> Wide_ {
        rt::Number::add(rt::Number::mul(g, group), c)
    }
}
/// From conv2d.yaml, line 27: `let total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
    type Args = (bool, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((operand, input): Self::Args) -> f32 {
        rt::Lane::select(operand, rt::Lane::cast::<f32>(input), <f32 as rt::Lane>::from_i64(0))
    }
}
/// From conv2d.yaml, line 26: `let weight = |k, i| filter[place(oc, i, k)] as f32;`
struct FilterKernel_;
impl rt::Body for FilterKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((filter,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(filter)
    }
}
/// From conv2d.yaml, line 27: `let total = lib::convolve(pixel, weight, o, (In, Kernel, Group), (strides, dilations, before(padding)));`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((choice, filter): Self::Args) -> f32 {
        rt::Number::mul(choice, filter)
    }
}
/// From conv2d.yaml, line 28: `output[image(n, oc, o)] = (total + bias[oc] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((total, bias): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(rt::Number::add(total, rt::Lane::cast::<f32>(bias)))
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "oc",
        root: 80,
        args: &[61, 76, 77],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32]), rt::Instance::of::<OcKernel_<i64>, 1>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "sum",
        root: 92,
        args: &[30, 76, 82],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<SumKernel_<i32>, 1>(&[I32]),
                rt::Instance::for_rows::<SumKernel_<i32>, 5>(&[I32]),
                rt::Instance::of::<SumKernel_<i64>, 1>(&[I64]),
                rt::Instance::for_rows::<SumKernel_<i64>, 5>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "choice",
        root: 99,
        args: &[90, 96],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "filter",
        root: 108,
        args: &[107],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<FilterKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "product",
        root: 109,
        args: &[99, 108],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 117,
        args: &[110, 114],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.conv2d",
    since: 0,
    summary: "Slides banks of filters over images, one bank for each group of channels.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "padding",
            ty: AttributeType::List(U32),
            default: Some(&[Int(0), Int(0), Int(0), Int(0)]),
            length: Some(59),
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "strides",
            ty: AttributeType::List(U32),
            default: Some(&[Int(1), Int(1)]),
            length: Some(6),
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "dilations",
            ty: AttributeType::List(U32),
            default: Some(&[Int(1), Int(1)]),
            length: Some(6),
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "groups",
            ty: AttributeType::Number(U32),
            default: Some(&[Int(1)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(3, &[]),
        },
        Attribute {
            name: "inputLayout",
            ty: AttributeType::Enum(&[("nchw", 0), ("nhwc", 1)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(4, &[]),
        },
        Attribute {
            name: "filterLayout",
            ty: AttributeType::Enum(&[("oihw", 0), ("hwio", 1), ("ohwi", 2), ("ihwo", 3)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(5, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(59))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "filter",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(59))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "bias",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0)]),
            is_constant: false,
            default_type: None,
            members: Members::Optional(Float(-0.0)),
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(2, Some(59))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &["OC"],
    runs: &["X", "F", "Y"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input, filter, bias and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "input, filter, bias and output must have the same element type"),
        Rule(RuleKind::Shapes, "input, filter, bias and output must be [..X(4)], [..F(4)], [OC], [..Y(4)]"),
        Rule(RuleKind::Where(118), "the length of padding must be 4"),
        Rule(RuleKind::Where(120), "the length of strides must be 2"),
        Rule(RuleKind::Where(122), "the length of dilations must be 2"),
        Rule(RuleKind::Where(124), "`all(strides >= 1)` must hold"),
        Rule(RuleKind::Where(126), "`all(dilations >= 1)` must hold"),
        Rule(RuleKind::Where(127), "`groups >= 1` must hold"),
        Rule(RuleKind::Where(129), "the filter must have as many input channels as a group has"),
        Rule(RuleKind::Derive(0, 53), "the shape of bias must follow from filter and filterLayout"),
        Rule(RuleKind::Where(131), "`OC % groups == 0` must hold"),
        Rule(
            RuleKind::DeriveRun(2, 58),
            "the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, padding and strides",
        ),
        Rule(RuleKind::Where(136), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("position", Range::Each(65)), Index("k", Range::Each(32)), Index("c", Range::Below(30))],
    nodes: &[
        Node(Expr::Attribute(4), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Eq, &[0, 1]), Fixed(Bool)),
        Node(Expr::Run(0), Exact),
        Node(Literal(Int(3)), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 4]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Expr::List(ListFunc::Join, &[1, 6]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 7]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 1]), Exact),
        Node(Expr::List(ListFunc::Join, &[6, 4]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 10]), Exact),
        Node(Apply(Func::Select, &[2, 5, 9]), Exact),
        Node(Apply(Func::Select, &[2, 8, 11]), Exact),
        Node(Expr::List(ListFunc::Join, &[6, 6]), Exact),
        Node(Expr::Attribute(5), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[15, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Join, &[16, 1, 14]), Exact),
        Node(Apply(Func::Eq, &[15, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Join, &[14, 1, 16]), Exact),
        Node(Apply(Func::Eq, &[15, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Join, &[16, 14, 1]), Exact),
        Node(Expr::List(ListFunc::Join, &[1, 14, 16]), Exact),
        Node(Apply(Func::Select, &[21, 22, 23]), Exact),
        Node(Apply(Func::Select, &[19, 20, 24]), Exact),
        Node(Apply(Func::Select, &[17, 18, 25]), Exact),
        Node(Expr::Run(1), Exact),
        Node(Apply(Func::Eq, &[26, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[27, 28]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[29]), Exact),
        Node(Apply(Func::Eq, &[26, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[27, 31]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::List(ListFunc::Length, &[33]), Exact),
        Node(Apply(Func::DivFloor, &[34, 6]), Exact),
        Node(Expr::List(ListFunc::Axes, &[35]), Exact),
        Node(Apply(Func::Mul, &[6, 36]), Exact),
        Node(Expr::List(ListFunc::Pick, &[33, 37]), Exact),
        Node(Apply(Func::Add, &[13, 38]), Exact),
        Node(Apply(Func::Add, &[37, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[33, 40]), Exact),
        Node(Apply(Func::Add, &[39, 41]), Exact),
        Node(Apply(Func::Sub, &[32, 1]), Exact),
        Node(Expr::Attribute(2), Exact),
        Node(Apply(Func::Mul, &[43, 44]), Exact),
        Node(Apply(Func::Sub, &[42, 45]), Exact),
        Node(Apply(Func::Sub, &[46, 1]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Apply(Func::DivFloor, &[47, 48]), Exact),
        Node(Apply(Func::Add, &[49, 1]), Exact),
        Node(Apply(Func::Eq, &[26, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[27, 51]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[52]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 16]), Exact),
        Node(Size(0), Exact),
        Node(Expr::List(ListFunc::Join, &[54, 50, 55]), Exact),
        Node(Expr::List(ListFunc::Join, &[54, 55, 50]), Exact),
        Node(Apply(Func::Select, &[2, 56, 57]), Exact),
        Node(Literal(Int(4)), Exact),
        Node(Expr::Attribute(3), Exact),
        Node(Apply(Func::DivFloor, &[55, 60]), Exact),
        Node(Expr::List(ListFunc::Join, &[60, 61]), Exact),
        Node(Expr::List(ListFunc::Join, &[54, 50, 62]), Exact),
        Node(Expr::List(ListFunc::Join, &[54, 62, 50]), Exact),
        Node(Apply(Func::Select, &[2, 63, 64]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 16]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 4]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 59]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 7]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 6]), Exact),
        Node(Expr::List(ListFunc::Join, &[4, 59]), Exact),
        Node(Expr::List(ListFunc::Pick, &[66, 73]), Exact),
        Node(Apply(Func::Select, &[2, 67, 67]), Exact),
        Node(Apply(Func::Select, &[2, 68, 71]), Exact),
        Node(Apply(Func::Select, &[2, 69, 72]), Exact),
        Node(Apply(Func::Select, &[2, 70, 74]), Exact),
        Node(Apply(Func::Mul, &[76, 61]), Exact),
        Node(Apply(Func::Add, &[79, 77]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Expr::Index(2), Exact),
        Node(Apply(Func::Mul, &[78, 48]), Exact),
        Node(Apply(Func::Sub, &[83, 38]), Exact),
        Node(Apply(Func::Mul, &[81, 44]), Exact),
        Node(Apply(Func::Add, &[84, 85]), Exact),
        Node(Apply(Func::Le, &[16, 86]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[86, 13]), Fixed(Bool)),
        Node(Apply(Func::And, &[87, 88]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[89]), Fixed(Bool)),
        Node(Apply(Func::Mul, &[76, 30]), Exact),
        Node(Apply(Func::Add, &[91, 82]), Exact),
        Node(Expr::List(ListFunc::Join, &[75, 86, 92]), Exact),
        Node(Expr::List(ListFunc::Join, &[75, 92, 86]), Exact),
        Node(Apply(Func::Select, &[2, 93, 94]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[95], broadcast: false, singles: 0 }, Some(90)), Var(0)),
        Node(Apply(Func::Cast, &[96]), Fixed(F32)),
        Node(Literal(Int(0)), Fixed(F32)),
        Node(Apply(Func::Select, &[90, 97, 98]), Fixed(F32)),
        Node(Expr::List(ListFunc::Join, &[80, 82, 81]), Exact),
        Node(Expr::List(ListFunc::Join, &[81, 82, 80]), Exact),
        Node(Expr::List(ListFunc::Join, &[80, 81, 82]), Exact),
        Node(Expr::List(ListFunc::Join, &[82, 81, 80]), Exact),
        Node(Apply(Func::Select, &[21, 102, 103]), Exact),
        Node(Apply(Func::Select, &[19, 101, 104]), Exact),
        Node(Apply(Func::Select, &[17, 100, 105]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[106], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[107]), Fixed(F32)),
        Node(Apply(Func::Mul, &[99, 108]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[1, 2], 109), Fixed(F32)),
        Node(Expr::List(ListFunc::Join, &[75, 78, 80]), Exact),
        Node(Expr::List(ListFunc::Join, &[75, 80, 78]), Exact),
        Node(Apply(Func::Select, &[2, 111, 112]), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[80], broadcast: false, singles: 1 }, None), Var(0)),
        Node(Apply(Func::Cast, &[114]), Fixed(F32)),
        Node(Apply(Func::Add, &[110, 115]), Fixed(F32)),
        Node(Apply(Func::Cast, &[116]), Var(0)),
        Node(Apply(Func::Eq, &[34, 59]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[48]), Exact),
        Node(Apply(Func::Eq, &[119, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[44]), Exact),
        Node(Apply(Func::Eq, &[121, 6]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 48]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[123]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 44]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[125]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 60]), Fixed(Bool)),
        Node(Apply(Func::Mul, &[30, 60]), Exact),
        Node(Apply(Func::Eq, &[128, 12]), Fixed(Bool)),
        Node(Apply(Func::RemFloor, &[55, 60]), Exact),
        Node(Apply(Func::Eq, &[130, 16]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[1, 132]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[132, 134]), Fixed(Bool)),
        Node(Apply(Func::And, &[133, 135]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[113], broadcast: false, singles: 0 }, 117, None),
        },
    ],
    lines: &[
        (96, "conv2d.yaml:25"),
        (107, "conv2d.yaml:26"),
        (110, "conv2d.yaml:27"),
        (113, "_shared.yaml:179"),
        (114, "conv2d.yaml:28"),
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
                (Form::Plain, &[Int(0), Int(0), Int(1), Int(0)]),
                (Form::Plain, &[Int(1), Int(2)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(0)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
                (1, (&[1, 1, 1, 2], &[Int(10), Int(1)])),
                (2, (&[1], &[Float(0.5)])),
                (3, (&[1, 1, 1, 2], &[Float(1.5), Float(23.5)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(0), Int(0), Int(0), Int(0)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(2)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(1)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
                (1, (&[1, 1, 1, 4], &[Int(1), Int(2), Int(3), Int(4)])),
                (3, (&[1, 1, 1, 4], &[Int(1), Int(2), Int(30), Int(40)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&CONV2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&CONV2D, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&CONV2D, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&CONV2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&CONV2D, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&CONV2D, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&CONV2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&CONV2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&CONV2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&CONV2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&CONV2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&CONV2D, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&CONV2D, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&CONV2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&CONV2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&CONV2D, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&CONV2D, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&CONV2D, 11);
    }
    #[test]
    fn refuses_rule_13() {
        testing::broken_rule(&CONV2D, 12);
    }
    #[test]
    fn refuses_rule_14() {
        testing::broken_rule(&CONV2D, 13);
    }
}
