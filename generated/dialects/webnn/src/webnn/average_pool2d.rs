// Generated from spec/webnn/averagePool2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Averages each window.
///
/// Padding is not data, and a window that holds nothing else gives 0.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..X(4)]` |  |
/// | `output` | output | T | `[..Y(4)]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `padding` | list of u32 | [0, 0, 0, 0] | Top, bottom, left and right. |
/// | `strides` | list of u32 | [1, 1] |  |
/// | `dilations` | list of u32 | [1, 1] |  |
/// | `windowDimensions` | list of u32 | none | By default, the whole image. |
/// | `layout` | nchw or nhwc | nchw |  |
/// | `outputShapeRounding` | floor or ceil | floor |  |
/// | `outputSizes` | list of u32 | none | The sizes that one of the roundings gives. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. input and output must be \[..X(4)\], \[..Y(4)\]
/// 4. the length of padding must be 4
/// 5. the length of strides must be 2
/// 6. the length of dilations must be 2
/// 7. the length of windowDimensions must be 2
/// 8. the length of outputSizes must be 2
/// 9. `all(strides >= 1)` must hold
/// 10. `all(dilations >= 1)` must hold
/// 11. `all(windowDimensions >= 1)` must hold
/// 12. outputSizes must be the sizes rounded down, or rounded up
/// 13. the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions
/// 14. every operand must have from 1 to 2^31 - 1 elements
pub fn average_pool2d<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: AveragePool2dOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &AVERAGE_POOL2D,
            &[Some(input.into())],
            &[],
            &[
                Some(options.padding.into()),
                Some(options.strides.into()),
                Some(options.dilations.into()),
                options.window_dimensions.map(Into::into),
                Some(options.layout.into()),
                Some(options.output_shape_rounding.into()),
                options.output_sizes.map(Into::into),
            ],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`average_pool2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn average_pool2d_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: AveragePool2dOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &AVERAGE_POOL2D,
        &[Some(input.into())],
        &[],
        &[
            Some(options.padding.into()),
            Some(options.strides.into()),
            Some(options.dilations.into()),
            options.window_dimensions.map(Into::into),
            Some(options.layout.into()),
            Some(options.output_shape_rounding.into()),
            options.output_sizes.map(Into::into),
        ],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Averages each window. See [`average_pool2d()`].
    pub fn average_pool2d(&mut self, input: rt::Value, options: AveragePool2dOptions) -> rt::Result<rt::Value> {
        rt::add(
                &AVERAGE_POOL2D,
                &[Some(input)],
                &[],
                &[
                    Some(options.padding.into()),
                    Some(options.strides.into()),
                    Some(options.dilations.into()),
                    options.window_dimensions.map(Into::into),
                    Some(options.layout.into()),
                    Some(options.output_shape_rounding.into()),
                    options.output_sizes.map(Into::into),
                ],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.averagePool2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct AveragePool2dOptions {
    /// Top, bottom, left and right.
    pub padding: [u32; 4],
    /// The attribute `strides`.
    pub strides: [u32; 2],
    /// The attribute `dilations`.
    pub dilations: [u32; 2],
    /// By default, the whole image.
    pub window_dimensions: Option<[u32; 2]>,
    /// The attribute `layout`.
    pub layout: super::InputLayout,
    /// The attribute `outputShapeRounding`.
    pub output_shape_rounding: super::RoundingType,
    /// The sizes that one of the roundings gives.
    pub output_sizes: Option<[u32; 2]>,
}
impl Default for AveragePool2dOptions {
    fn default() -> Self {
        Self {
            padding: [0, 0, 0, 0],
            strides: [1, 1],
            dilations: [1, 1],
            window_dimensions: None,
            layout: super::InputLayout::Nchw,
            output_shape_rounding: super::RoundingType::Floor,
            output_sizes: None,
        }
    }
}
/// The definition of `webnn.averagePool2d`, for graphs and registries.
pub static AVERAGE_POOL2D: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..X(4)]\noutput output: T [..Y(4)]\nattribute padding: list of u32 ([0, 0, 0, 0])\nattribute strides: list of u32 ([1, 1])\nattribute dilations: list of u32 ([1, 1])\nattribute windowDimensions: list of u32 (none)\nattribute layout: nchw or nhwc (nchw)\nattribute outputShapeRounding: floor or ceil (floor)\nattribute outputSizes: list of u32 (none)\ntype T: f32 or f16",
        "output[y] = (sum(|k: Window| tap(y, k, 0 as T) as f32) / max(taps(y), 1) as f32) as T;",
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
        pub const windowDimensions: usize = 3;
        pub const layout: usize = 4;
        pub const outputShapeRounding: usize = 5;
        pub const outputSizes: usize = 6;
    }
    mod runs {
        pub const X: usize = 0;
        pub const Y: usize = 1;
    }
    /// Rule 1: input and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..X(4)\], \[..Y(4)\]
    v.run_length(runs::X, rt::Known::int(4));
    v.run_length(runs::Y, rt::Known::int(4));
    v.shapes(rt::rule(3));
    /// Rule 4: the length of padding must be 4
    v.check(rt::rule(4), rt::Known::typed(Func::Eq, &[v.of_lists(15), rt::Known::int(4)], Bool));
    /// Rule 5: the length of strides must be 2
    v.check(rt::rule(5), rt::Known::typed(Func::Eq, &[v.of_lists(89), rt::Known::int(2)], Bool));
    /// Rule 6: the length of dilations must be 2
    v.check(rt::rule(6), rt::Known::typed(Func::Eq, &[v.of_lists(91), rt::Known::int(2)], Bool));
    /// Rule 7: the length of windowDimensions must be 2
    v.check(
        rt::rule(7),
        rt::Known::typed(
            Func::Or,
            &[
                v.form_is(attributes::windowDimensions, Form::Absent),
                rt::Known::typed(Func::Eq, &[v.of_lists(93), rt::Known::int(2)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 8: the length of outputSizes must be 2
    v.check(
        rt::rule(8),
        rt::Known::typed(
            Func::Or,
            &[
                v.form_is(attributes::outputSizes, Form::Absent),
                rt::Known::typed(Func::Eq, &[v.of_lists(96), rt::Known::int(2)], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 9: `all(strides >= 1)` must hold
    v.check(rt::rule(9), v.of_lists(100));
    /// Rule 10: `all(dilations >= 1)` must hold
    v.check(rt::rule(10), v.of_lists(102));
    /// Rule 11: `all(windowDimensions >= 1)` must hold
    v.check(rt::rule(11), v.of_lists(104));
    /// Rule 12: outputSizes must be the sizes rounded down, or rounded up
    v.check(
        rt::rule(12),
        rt::Known::typed(
            Func::Or,
            &[
                rt::Known::typed(
                    Func::Or,
                    &[
                        rt::Known::typed(
                            Func::Not,
                            &[rt::Known::typed(Func::Not, &[v.form_is(attributes::outputSizes, Form::Absent)], Bool)],
                            Bool,
                        ),
                        v.of_lists(106),
                    ],
                    Bool,
                ),
                v.of_lists(109),
            ],
            Bool,
        ),
    );
    /// Rule 13: the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions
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
/// From averagePool2d.yaml, line 7: `output[y] = (sum(|k: Window| tap(y, k, 0 as T) as f32) / max(taps(y), 1) as f32) as T;`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
    type Args = (f32, bool, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((operand, operand_2, input): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(rt::Lane::select(operand_2, input, operand))
    }
}
/// From averagePool2d.yaml, line 7: `output[y] = (sum(|k: Window| tap(y, k, 0 as T) as f32) / max(taps(y), 1) as f32) as T;`
struct OutputKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OutputKernel_<Wide_> {
    type Args = (f32, Wide_);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((sum, operand): Self::Args) -> f32 {
        rt::Lane::cast::<
            f32,
        >(
            rt::Number::div(
                sum,
                rt::Lane::cast::<
                    f32,
                >(rt::Lane::max(operand, <Wide_ as rt::Lane>::from_i64(1))),
            ),
        )
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "choice",
        root: 71,
        args: &[54, 63, 69],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 1>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 87,
        args: &[72, 83],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64])],
        ),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.averagePool2d",
    since: 0,
    summary: "Averages each window.",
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
            length: Some(51),
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "strides",
            ty: AttributeType::List(U32),
            default: Some(&[Int(1), Int(1)]),
            length: Some(3),
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "dilations",
            ty: AttributeType::List(U32),
            default: Some(&[Int(1), Int(1)]),
            length: Some(3),
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "windowDimensions",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(3),
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(3, &[]),
        },
        Attribute {
            name: "layout",
            ty: AttributeType::Enum(&[("nchw", 0), ("nhwc", 1)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(4, &[]),
        },
        Attribute {
            name: "outputShapeRounding",
            ty: AttributeType::Enum(&[("floor", 0), ("ceil", 1)]),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: Some(Older::Name("roundingType")),
            stored: Stored(5, &[]),
        },
        Attribute {
            name: "outputSizes",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(3),
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(6, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, Some(51))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, Some(51))]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &[],
    runs: &["X", "Y"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..X(4)], [..Y(4)]"),
        Rule(RuleKind::Where(88), "the length of padding must be 4"),
        Rule(RuleKind::Where(90), "the length of strides must be 2"),
        Rule(RuleKind::Where(92), "the length of dilations must be 2"),
        Rule(RuleKind::Where(95), "the length of windowDimensions must be 2"),
        Rule(RuleKind::Where(98), "the length of outputSizes must be 2"),
        Rule(RuleKind::Where(100), "`all(strides >= 1)` must hold"),
        Rule(RuleKind::Where(102), "`all(dilations >= 1)` must hold"),
        Rule(RuleKind::Where(104), "`all(windowDimensions >= 1)` must hold"),
        Rule(RuleKind::Where(110), "outputSizes must be the sizes rounded down, or rounded up"),
        Rule(
            RuleKind::DeriveRun(1, 50),
            "the shape of output must follow from dilations, input, layout, outputShapeRounding, outputSizes, padding, strides and windowDimensions",
        ),
        Rule(RuleKind::Where(115), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("y", Range::Run(1)), Index("k", Range::Each(13))],
    nodes: &[
        Node(Expr::Attribute(4), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Eq, &[0, 1]), Fixed(Bool)),
        Node(Literal(Int(2)), Exact),
        Node(Expr::List(ListFunc::Join, &[1, 3]), Exact),
        Node(Literal(Int(3)), Exact),
        Node(Expr::List(ListFunc::Join, &[3, 5]), Exact),
        Node(Apply(Func::Select, &[2, 4, 6]), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[8, 7]), Exact),
        Node(Expr::FormIs(3, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[10]), Fixed(Bool)),
        Node(Expr::Attribute(3), Exact),
        Node(Apply(Func::Select, &[11, 12, 9]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::List(ListFunc::Length, &[14]), Exact),
        Node(Apply(Func::DivFloor, &[15, 3]), Exact),
        Node(Expr::List(ListFunc::Axes, &[16]), Exact),
        Node(Apply(Func::Mul, &[3, 17]), Exact),
        Node(Expr::List(ListFunc::Pick, &[14, 18]), Exact),
        Node(Apply(Func::Add, &[9, 19]), Exact),
        Node(Apply(Func::Add, &[18, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[14, 21]), Exact),
        Node(Apply(Func::Add, &[20, 22]), Exact),
        Node(Apply(Func::Sub, &[13, 1]), Exact),
        Node(Expr::Attribute(2), Exact),
        Node(Apply(Func::Mul, &[24, 25]), Exact),
        Node(Apply(Func::Sub, &[23, 26]), Exact),
        Node(Apply(Func::Sub, &[27, 1]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Apply(Func::DivFloor, &[28, 29]), Exact),
        Node(Apply(Func::Add, &[30, 1]), Exact),
        Node(Apply(Func::Add, &[28, 29]), Exact),
        Node(Apply(Func::Sub, &[32, 1]), Exact),
        Node(Apply(Func::DivFloor, &[33, 29]), Exact),
        Node(Apply(Func::Add, &[34, 1]), Exact),
        Node(Expr::FormIs(6, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[36]), Fixed(Bool)),
        Node(Apply(Func::Not, &[37]), Fixed(Bool)),
        Node(Expr::Attribute(6), Exact),
        Node(Expr::Attribute(5), Exact),
        Node(Apply(Func::Eq, &[40, 1]), Fixed(Bool)),
        Node(Apply(Func::Select, &[41, 35, 31]), Exact),
        Node(Apply(Func::Select, &[37, 39, 42]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Expr::List(ListFunc::Pick, &[8, 44]), Exact),
        Node(Apply(Func::Select, &[2, 5, 1]), Exact),
        Node(Expr::List(ListFunc::Pick, &[8, 46]), Exact),
        Node(Expr::List(ListFunc::Join, &[45, 43, 47]), Exact),
        Node(Expr::List(ListFunc::Join, &[45, 47, 43]), Exact),
        Node(Apply(Func::Select, &[2, 48, 49]), Exact),
        Node(Literal(Int(4)), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Cast, &[44]), Var(0)),
        Node(Expr::List(ListFunc::Pick, &[52, 7]), Exact),
        Node(Apply(Func::Mul, &[55, 29]), Exact),
        Node(Apply(Func::Sub, &[56, 19]), Exact),
        Node(Apply(Func::Mul, &[53, 25]), Exact),
        Node(Apply(Func::Add, &[57, 58]), Exact),
        Node(Apply(Func::Le, &[44, 59]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[59, 9]), Fixed(Bool)),
        Node(Apply(Func::And, &[60, 61]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[62]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Pick, &[52, 44]), Exact),
        Node(Expr::List(ListFunc::Pick, &[52, 46]), Exact),
        Node(Expr::List(ListFunc::Join, &[64, 59, 65]), Exact),
        Node(Expr::List(ListFunc::Join, &[64, 65, 59]), Exact),
        Node(Apply(Func::Select, &[2, 66, 67]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[68], broadcast: false, singles: 0 }, Some(63)), Var(0)),
        Node(Apply(Func::Select, &[63, 69, 54]), Var(0)),
        Node(Apply(Func::Cast, &[70]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[1], 71), Fixed(F32)),
        Node(Apply(Func::Sub, &[9, 1]), Exact),
        Node(Apply(Func::Sub, &[73, 57]), Exact),
        Node(Apply(Func::DivFloor, &[74, 25]), Exact),
        Node(Apply(Func::Min, &[24, 75]), Exact),
        Node(Apply(Func::DivFloor, &[57, 25]), Exact),
        Node(Apply(Func::Neg, &[77]), Exact),
        Node(Apply(Func::Max, &[78, 44]), Exact),
        Node(Apply(Func::Sub, &[76, 79]), Exact),
        Node(Apply(Func::Add, &[80, 1]), Exact),
        Node(Apply(Func::Max, &[81, 44]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Product), &[82]), Exact),
        Node(Apply(Func::Max, &[83, 1]), Exact),
        Node(Apply(Func::Cast, &[84]), Fixed(F32)),
        Node(Apply(Func::Div, &[72, 85]), Fixed(F32)),
        Node(Apply(Func::Cast, &[86]), Var(0)),
        Node(Apply(Func::Eq, &[15, 51]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[29]), Exact),
        Node(Apply(Func::Eq, &[89, 3]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[25]), Exact),
        Node(Apply(Func::Eq, &[91, 3]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[12]), Exact),
        Node(Apply(Func::Eq, &[93, 3]), Fixed(Bool)),
        Node(Apply(Func::Or, &[10, 94]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[39]), Exact),
        Node(Apply(Func::Eq, &[96, 3]), Fixed(Bool)),
        Node(Apply(Func::Or, &[36, 97]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 29]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[99]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 25]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[101]), Fixed(Bool)),
        Node(Apply(Func::Le, &[1, 12]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[103]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[43, 31]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[105]), Fixed(Bool)),
        Node(Apply(Func::Or, &[38, 106]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[43, 35]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[108]), Fixed(Bool)),
        Node(Apply(Func::Or, &[107, 109]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[1, 111]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[111, 113]), Fixed(Bool)),
        Node(Apply(Func::And, &[112, 114]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[52], broadcast: false, singles: 0 }, 87, None),
        },
    ],
    lines: &[(69, "_shared.yaml:204"), (72, "averagePool2d.yaml:7")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(0), Int(0), Int(1), Int(1)]),
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(0)]),
                (Form::Plain, &[Int(0)]),
                (Form::Absent, &[]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1, 1, 4], &[Int(-2), Int(-1), Int(0), Int(1)])),
                (1, (&[1, 1, 1, 2], &[Float(-1.5), Float(0.5)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(0), Int(0), Int(0), Int(0)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Plain, &[Int(1), Int(1)]),
                (Form::Absent, &[]),
                (Form::Plain, &[Int(1)]),
                (Form::Plain, &[Int(0)]),
                (Form::Absent, &[]),
            ],
            types: &[&[F32], &[F16]],
            tensors: &[
                (0, (&[1, 1, 2, 2], &[Int(1), Int(10), Int(3), Int(30)])),
                (1, (&[1, 1, 1, 2], &[Int(2), Int(20)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&AVERAGE_POOL2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&AVERAGE_POOL2D, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&AVERAGE_POOL2D, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&AVERAGE_POOL2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&AVERAGE_POOL2D, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&AVERAGE_POOL2D, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&AVERAGE_POOL2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&AVERAGE_POOL2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&AVERAGE_POOL2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&AVERAGE_POOL2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&AVERAGE_POOL2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&AVERAGE_POOL2D, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&AVERAGE_POOL2D, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&AVERAGE_POOL2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&AVERAGE_POOL2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&AVERAGE_POOL2D, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&AVERAGE_POOL2D, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&AVERAGE_POOL2D, 11);
    }
    #[test]
    fn refuses_rule_13() {
        testing::broken_rule(&AVERAGE_POOL2D, 12);
    }
    #[test]
    fn refuses_rule_14() {
        testing::broken_rule(&AVERAGE_POOL2D, 13);
    }
}
