// Generated from spec/webnn/convTranspose2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Spreads each pixel over a window of the output, through banks of filters.
///
/// The standard does not ask that `groups` divide the channels of `input`. Those left over are not used.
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
/// | `outputPadding` | list of u32 | [0, 0] | Rows and columns to add at the end. |
/// | `outputSizes` | list of u32 | none | In place of `outputPadding`. |
/// | `filterLayout` | iohw, hwoi or ohwi | iohw |  |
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
/// 7. the length of outputPadding must be 2
/// 8. the length of outputSizes must be 2
/// 9. `all(strides >= 1)` must hold
/// 10. `all(dilations >= 1)` must hold
/// 11. `groups >= 1` must hold
/// 12. the filter must have as many input channels as input has
/// 13. the output may gain less than one stride
/// 14. the shape of bias must follow from filter, filterLayout and groups
/// 15. the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides
/// 16. every operand must have from 1 to 2^31 - 1 elements
pub fn conv_transpose2d<'a>(
    input: impl Into<rt::TensorView<'a>>,
    filter: impl Into<rt::TensorView<'a>>,
    options: ConvTranspose2dOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &CONV_TRANSPOSE2D,
            &[Some(input.into()), Some(filter.into()), options.bias],
            &[],
            &[
                Some(options.padding.into()),
                Some(options.strides.into()),
                Some(options.dilations.into()),
                Some(options.groups.into()),
                Some(options.input_layout.into()),
                Some(options.output_padding.into()),
                options.output_sizes.map(Into::into),
                Some(options.filter_layout.into()),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`conv_transpose2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv_transpose2d_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    filter: impl Into<rt::TensorView<'a>>,
    options: ConvTranspose2dOptions<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &CONV_TRANSPOSE2D,
        &[Some(input.into()), Some(filter.into()), options.bias],
        &[],
        &[
            Some(options.padding.into()),
            Some(options.strides.into()),
            Some(options.dilations.into()),
            Some(options.groups.into()),
            Some(options.input_layout.into()),
            Some(options.output_padding.into()),
            options.output_sizes.map(Into::into),
            Some(options.filter_layout.into()),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Spreads each pixel over a window of the output, through banks of filters. See [`conv_transpose2d()`].
    pub fn conv_transpose2d(
        &mut self,
        input: rt::Value,
        filter: rt::Value,
        options: ConvTranspose2dOptions,
    ) -> rt::Result<rt::Value> {
        rt::add(
                &CONV_TRANSPOSE2D,
                &[Some(input), Some(filter), options.bias],
                &[],
                &[
                    Some(options.padding.into()),
                    Some(options.strides.into()),
                    Some(options.dilations.into()),
                    Some(options.groups.into()),
                    Some(options.input_layout.into()),
                    Some(options.output_padding.into()),
                    options.output_sizes.map(Into::into),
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
pub enum ConvTranspose2dFilterLayout {
    /// `iohw`
    Iohw = 0,
    /// `hwoi`
    Hwoi = 1,
    /// `ohwi`
    Ohwi = 2,
}
impl From<ConvTranspose2dFilterLayout> for ::oploom::__private::AttributeValue {
    fn from(value: ConvTranspose2dFilterLayout) -> Self {
        Self::Int(value as i128)
    }
}
/// What `webnn.convTranspose2d` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvTranspose2dOptions<T = rt::Value> {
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
    /// Rows and columns to add at the end.
    pub output_padding: [u32; 2],
    /// In place of `outputPadding`.
    pub output_sizes: Option<[u32; 2]>,
    /// The attribute `filterLayout`.
    pub filter_layout: ConvTranspose2dFilterLayout,
}
impl<T> Default for ConvTranspose2dOptions<T> {
    fn default() -> Self {
        Self {
            bias: None,
            padding: [0, 0, 0, 0],
            strides: [1, 1],
            dilations: [1, 1],
            groups: 1,
            input_layout: super::InputLayout::Nchw,
            output_padding: [0, 0],
            output_sizes: None,
            filter_layout: ConvTranspose2dFilterLayout::Iohw,
        }
    }
}
/// The definition of `webnn.convTranspose2d`, for graphs and registries.
pub static CONV_TRANSPOSE2D: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..X(4)]\ninput filter: T [..F(4)]\noptional input bias: T [OC]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute groups: u32 (1)\nattribute inputLayout: nchw or nhwc (nchw)\nattribute outputPadding: list of u32 ([0, 0])\nattribute outputSizes: list of u32 (none)\nattribute filterLayout: iohw, hwoi or ohwi (iohw)\ntype T: f32 or f16",
        "let (n, g, m, o) = results(Out);\nlet channel = |i| g * (IC / groups) + i;\nlet pixel = |at, i| input[image(n, channel(i), at)] as f32;\nlet weight = |k, i| filter[place(m, channel(i), k)] as f32;\nlet total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));\nlet oc = g * (OC / groups) + m;\noutput[image(n, oc, o)] = (total + bias[oc] as f32) as T;",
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
        pub const outputPadding: usize = 5;
        pub const outputSizes: usize = 6;
        pub const filterLayout: usize = 7;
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
    v.check(rt::rule(4), rt::Known::typed(Func::Eq, &[v.of_lists(36), rt::Known::int(4)], Bool));
    /// Rule 5: the length of strides must be 2
    v.check(rt::rule(5), rt::Known::typed(Func::Eq, &[v.of_lists(123), rt::Known::int(2)], Bool));
    /// Rule 6: the length of dilations must be 2
    v.check(rt::rule(6), rt::Known::typed(Func::Eq, &[v.of_lists(125), rt::Known::int(2)], Bool));
    /// Rule 7: the length of outputPadding must be 2
    v.check(rt::rule(7), rt::Known::typed(Func::Eq, &[v.of_lists(127), rt::Known::int(2)], Bool));
    /// Rule 8: the length of outputSizes must be 2
    v.check(
        rt::rule(8),
        rt::Known::typed(
            Func::Or,
            &[
                v.form_is(attributes::outputSizes, Form::Absent),
                rt::Known::typed(Func::Eq, &[v.of_lists(129), rt::Known::int(2)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 9: `all(strides >= 1)` must hold
    v.check(rt::rule(9), v.of_lists(133));
    /// Rule 10: `all(dilations >= 1)` must hold
    v.check(rt::rule(10), v.of_lists(135));
    /// Rule 11: `groups >= 1` must hold
    v.check(rt::rule(11), rt::Known::typed(Func::Le, &[rt::Known::int(1), v.attribute(attributes::groups)], Bool));
    /// Rule 12: the filter must have as many input channels as input has
    v.check(
        rt::rule(12),
        rt::Known::typed(
            Func::Eq,
            &[
                v.of_lists(139),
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
    /// Rule 13: the output may gain less than one stride
    v.check(rt::rule(13), v.of_lists(145));
    /// Rule 14: the shape of bias must follow from filter, filterLayout and groups
    v.derive(rt::rule(14), rt::Known::exact(Func::Mul, &[v.of_lists(53), v.attribute(attributes::groups)]));
    /// Rule 15: the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides
    v.derive_run(rt::rule(15));
    /// Rule 16: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(16),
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
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
    type Args = (bool, bool);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((operand, operand_2): Self::Args) -> bool {
        rt::Bits::and(operand, operand_2)
    }
}
/// From convTranspose2d.yaml, line 25: `let channel = |i| g * (IC / groups) + i;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((g, quotient, c): Self::Args) -> Wide_ {
        rt::Number::add(rt::Number::mul(g, quotient), c)
    }
}
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
    type Args = (bool, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((condition, input): Self::Args) -> f32 {
        rt::Lane::select(condition, rt::Lane::cast::<f32>(input), <f32 as rt::Lane>::from_i64(0))
    }
}
/// From convTranspose2d.yaml, line 27: `let weight = |k, i| filter[place(m, channel(i), k)] as f32;`
struct FilterKernel_;
impl rt::Body for FilterKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((filter,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(filter)
    }
}
/// From convTranspose2d.yaml, line 28: `let total = lib::spread(pixel, weight, o, (In, Kernel, IC / groups), (strides, dilations, before(padding)));`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((choice, filter): Self::Args) -> f32 {
        rt::Number::mul(choice, filter)
    }
}
/// From convTranspose2d.yaml, line 29: `let oc = g * (OC / groups) + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((quotient, g, m): Self::Args) -> Wide_ {
        rt::Number::add(rt::Number::mul(g, quotient), m)
    }
}
/// From convTranspose2d.yaml, line 30: `output[image(n, oc, o)] = (total + bias[oc] as f32) as T;`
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
        name: "condition",
        root: 94,
        args: &[88, 93],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "sum",
        root: 96,
        args: &[77, 80, 82],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<SumKernel_<i32>, 2>(&[I32]),
                rt::Instance::for_rows::<SumKernel_<i32>, 6>(&[I32]),
                rt::Instance::of::<SumKernel_<i64>, 2>(&[I64]),
                rt::Instance::for_rows::<SumKernel_<i64>, 6>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "choice",
        root: 103,
        args: &[94, 100],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "filter",
        root: 110,
        args: &[109],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<FilterKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "product",
        root: 111,
        args: &[103, 110],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "oc",
        root: 114,
        args: &[62, 77, 78],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32]), rt::Instance::of::<OcKernel_<i64>, 1>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "output",
        root: 121,
        args: &[112, 118],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.convTranspose2d",
    since: 0,
    summary: "Spreads each pixel over a window of the output, through banks of filters.",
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
            length: Some(61),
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
            name: "outputPadding",
            ty: AttributeType::List(U32),
            default: Some(&[Int(0), Int(0)]),
            length: Some(6),
            other_form: None,
            older: None,
            stored: Stored(5, &[]),
        },
        Attribute {
            name: "outputSizes",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(6),
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(6, &[]),
        },
        Attribute {
            name: "filterLayout",
            ty: AttributeType::Enum(&[("iohw", 0), ("hwoi", 1), ("ohwi", 2)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(7, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(61))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "filter",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(61))]),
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
            shape: Shape::Dims(&[Dim::Run(2, Some(61))]),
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
        Rule(RuleKind::Where(122), "the length of padding must be 4"),
        Rule(RuleKind::Where(124), "the length of strides must be 2"),
        Rule(RuleKind::Where(126), "the length of dilations must be 2"),
        Rule(RuleKind::Where(128), "the length of outputPadding must be 2"),
        Rule(RuleKind::Where(131), "the length of outputSizes must be 2"),
        Rule(RuleKind::Where(133), "`all(strides >= 1)` must hold"),
        Rule(RuleKind::Where(135), "`all(dilations >= 1)` must hold"),
        Rule(RuleKind::Where(136), "`groups >= 1` must hold"),
        Rule(RuleKind::Where(140), "the filter must have as many input channels as input has"),
        Rule(RuleKind::Where(145), "the output may gain less than one stride"),
        Rule(RuleKind::Derive(0, 55), "the shape of bias must follow from filter, filterLayout and groups"),
        Rule(
            RuleKind::DeriveRun(2, 60),
            "the shape of output must follow from bias, dilations, filter, filterLayout, input, inputLayout, outputPadding, outputSizes, padding and strides",
        ),
        Rule(RuleKind::Where(150), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("position", Range::Each(66)), Index("k", Range::Each(26)), Index("c", Range::Below(80))],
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
        Node(Expr::Attribute(7), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Eq, &[15, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Join, &[1, 16, 14]), Exact),
        Node(Apply(Func::Eq, &[15, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Join, &[14, 16, 1]), Exact),
        Node(Expr::List(ListFunc::Join, &[16, 14, 1]), Exact),
        Node(Apply(Func::Select, &[19, 20, 21]), Exact),
        Node(Apply(Func::Select, &[17, 18, 22]), Exact),
        Node(Expr::Run(1), Exact),
        Node(Apply(Func::Eq, &[23, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[24, 25]), Exact),
        Node(Apply(Func::Sub, &[13, 1]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Apply(Func::Mul, &[27, 28]), Exact),
        Node(Apply(Func::Sub, &[26, 1]), Exact),
        Node(Expr::Attribute(2), Exact),
        Node(Apply(Func::Mul, &[30, 31]), Exact),
        Node(Apply(Func::Add, &[29, 32]), Exact),
        Node(Apply(Func::Add, &[33, 1]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::List(ListFunc::Length, &[35]), Exact),
        Node(Apply(Func::DivFloor, &[36, 6]), Exact),
        Node(Expr::List(ListFunc::Axes, &[37]), Exact),
        Node(Apply(Func::Mul, &[6, 38]), Exact),
        Node(Expr::List(ListFunc::Pick, &[35, 39]), Exact),
        Node(Apply(Func::Sub, &[34, 40]), Exact),
        Node(Apply(Func::Add, &[39, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[35, 42]), Exact),
        Node(Apply(Func::Sub, &[41, 43]), Exact),
        Node(Expr::FormIs(6, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[45]), Fixed(Bool)),
        Node(Expr::Attribute(6), Exact),
        Node(Expr::Attribute(5), Exact),
        Node(Apply(Func::Add, &[44, 48]), Exact),
        Node(Apply(Func::Select, &[46, 47, 49]), Exact),
        Node(Apply(Func::Eq, &[23, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[24, 51]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[52]), Exact),
        Node(Expr::Attribute(3), Exact),
        Node(Apply(Func::Mul, &[53, 54]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 16]), Exact),
        Node(Size(0), Exact),
        Node(Expr::List(ListFunc::Join, &[56, 50, 57]), Exact),
        Node(Expr::List(ListFunc::Join, &[56, 57, 50]), Exact),
        Node(Apply(Func::Select, &[2, 58, 59]), Exact),
        Node(Literal(Int(4)), Exact),
        Node(Apply(Func::DivFloor, &[57, 54]), Exact),
        Node(Expr::List(ListFunc::Join, &[54, 62]), Exact),
        Node(Expr::List(ListFunc::Join, &[56, 50, 63]), Exact),
        Node(Expr::List(ListFunc::Join, &[56, 63, 50]), Exact),
        Node(Apply(Func::Select, &[2, 64, 65]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 16]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 4]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 61]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 7]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 6]), Exact),
        Node(Expr::List(ListFunc::Join, &[4, 61]), Exact),
        Node(Expr::List(ListFunc::Pick, &[67, 74]), Exact),
        Node(Apply(Func::Select, &[2, 68, 68]), Exact),
        Node(Apply(Func::Select, &[2, 69, 72]), Exact),
        Node(Apply(Func::Select, &[2, 70, 73]), Exact),
        Node(Apply(Func::Select, &[2, 71, 75]), Exact),
        Node(Apply(Func::DivFloor, &[12, 54]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Expr::Index(2), Exact),
        Node(Apply(Func::Add, &[79, 40]), Exact),
        Node(Apply(Func::Mul, &[81, 31]), Exact),
        Node(Apply(Func::Sub, &[83, 84]), Exact),
        Node(Apply(Func::RemFloor, &[85, 28]), Exact),
        Node(Apply(Func::Eq, &[86, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[87]), Fixed(Bool)),
        Node(Apply(Func::DivFloor, &[85, 28]), Exact),
        Node(Apply(Func::Le, &[16, 89]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[89, 13]), Fixed(Bool)),
        Node(Apply(Func::And, &[90, 91]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[92]), Fixed(Bool)),
        Node(Apply(Func::And, &[88, 93]), Fixed(Bool)),
        Node(Apply(Func::Mul, &[77, 80]), Exact),
        Node(Apply(Func::Add, &[95, 82]), Exact),
        Node(Expr::List(ListFunc::Join, &[76, 89, 96]), Exact),
        Node(Expr::List(ListFunc::Join, &[76, 96, 89]), Exact),
        Node(Apply(Func::Select, &[2, 97, 98]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[99], broadcast: false, singles: 0 }, Some(94)), Var(0)),
        Node(Apply(Func::Cast, &[100]), Fixed(F32)),
        Node(Literal(Int(0)), Fixed(F32)),
        Node(Apply(Func::Select, &[94, 101, 102]), Fixed(F32)),
        Node(Expr::List(ListFunc::Join, &[96, 78, 81]), Exact),
        Node(Expr::List(ListFunc::Join, &[81, 78, 96]), Exact),
        Node(Expr::List(ListFunc::Join, &[78, 81, 96]), Exact),
        Node(Apply(Func::Select, &[19, 105, 106]), Exact),
        Node(Apply(Func::Select, &[17, 104, 107]), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[108], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[109]), Fixed(F32)),
        Node(Apply(Func::Mul, &[103, 110]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[1, 2], 111), Fixed(F32)),
        Node(Apply(Func::Mul, &[77, 62]), Exact),
        Node(Apply(Func::Add, &[113, 78]), Exact),
        Node(Expr::List(ListFunc::Join, &[76, 79, 114]), Exact),
        Node(Expr::List(ListFunc::Join, &[76, 114, 79]), Exact),
        Node(Apply(Func::Select, &[2, 115, 116]), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[114], broadcast: false, singles: 1 }, None), Var(0)),
        Node(Apply(Func::Cast, &[118]), Fixed(F32)),
        Node(Apply(Func::Add, &[112, 119]), Fixed(F32)),
        Node(Apply(Func::Cast, &[120]), Var(0)),
        Node(Apply(Func::Eq, &[36, 61]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[28]), Exact),
        Node(Apply(Func::Eq, &[123, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[31]), Exact),
        Node(Apply(Func::Eq, &[125, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[48]), Exact),
        Node(Apply(Func::Eq, &[127, 6]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[47]), Exact),
        Node(Apply(Func::Eq, &[129, 6]), Fixed(Bool)),
        Node(Apply(Func::Or, &[45, 130]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 28]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[132]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 31]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[134]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 54]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[23, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[24, 137]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Sum), &[138]), Exact),
        Node(Apply(Func::Eq, &[139, 12]), Fixed(Bool)),
        Node(Apply(Func::Le, &[44, 50]), Fixed(Bool)),
        Node(Apply(Func::Add, &[44, 28]), Exact),
        Node(Apply(Func::Lt, &[50, 142]), Fixed(Bool)),
        Node(Apply(Func::And, &[141, 143]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[144]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[1, 146]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[146, 148]), Fixed(Bool)),
        Node(Apply(Func::And, &[147, 149]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[117], broadcast: false, singles: 0 }, 121, None),
        },
    ],
    lines: &[
        (100, "convTranspose2d.yaml:26"),
        (109, "convTranspose2d.yaml:27"),
        (112, "convTranspose2d.yaml:28"),
        (117, "_shared.yaml:179"),
        (118, "convTranspose2d.yaml:30"),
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
                (Form::Plain, &[Int(0), Int(0), Int(0), Int(0)]),
                (Form::Plain, &[Int(1), Int(2)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(0), Int(1)]),
                (Form::Absent, &[]),
                (Form::Plain, &[Int(0)]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
                (1, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
                (3, (&[1, 1, 1, 6], &[Int(1), Int(2), Int(13), Int(20), Int(30), Int(0)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&CONV_TRANSPOSE2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&CONV_TRANSPOSE2D, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&CONV_TRANSPOSE2D, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&CONV_TRANSPOSE2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&CONV_TRANSPOSE2D, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&CONV_TRANSPOSE2D, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 11);
    }
    #[test]
    fn refuses_rule_13() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 12);
    }
    #[test]
    fn refuses_rule_14() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 13);
    }
    #[test]
    fn refuses_rule_15() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 14);
    }
    #[test]
    fn refuses_rule_16() {
        testing::broken_rule(&CONV_TRANSPOSE2D, 15);
    }
}
