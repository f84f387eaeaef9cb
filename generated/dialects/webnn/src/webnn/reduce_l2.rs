// Generated from spec/webnn/reduceL2.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Takes the root of the sum of the squares over some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | The axes to reduce; by default, all. |
/// | `keepDimensions` | bool | false | Whether each of them stays with size 1. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. axes must hold different axes of input
/// 5. the shape of output must follow from axes, input and keepDimensions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reduce_l2<'a>(input: impl Into<rt::TensorView<'a>>, options: ReduceL2Options) -> rt::Result<rt::Tensor> {
    rt::call(
            &REDUCE_L2,
            &[Some(input.into())],
            &[],
            &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reduce_l2()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_l2_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReduceL2Options,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &REDUCE_L2,
        &[Some(input.into())],
        &[],
        &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Takes the root of the sum of the squares over some axes. See [`reduce_l2()`].
    pub fn reduce_l2(&mut self, input: rt::Value, options: ReduceL2Options) -> rt::Result<rt::Value> {
        rt::add(
                &REDUCE_L2,
                &[Some(input)],
                &[],
                &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.reduceL2` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceL2Options {
    /// The axes to reduce; by default, all.
    pub axes: Option<Vec<u32>>,
    /// Whether each of them stays with size 1.
    pub keep_dimensions: bool,
}
impl Default for ReduceL2Options {
    fn default() -> Self {
        Self { axes: None, keep_dimensions: false }
    }
}
/// The definition of `webnn.reduceL2`, for graphs and registries.
pub static REDUCE_L2: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..Out]\nattribute axes: list of u32 (none)\nattribute keepDimensions: bool (false)\ntype T: f32 or f16",
        "output[squeezed(at)] = sqrt(sum(|r: Over| times(input[at + r], input[at + r]))) as T;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input and output must be f32 or f16
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: axes must hold different axes of input
    v.check(rt::rule(4), rt::Known::typed(Func::And, &[v.of_lists(30), v.of_lists(33)], Bool));
    /// Rule 5: the shape of output must follow from axes, input and keepDimensions
    v.derive_run(rt::rule(5));
    /// Rule 6: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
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
/// From _shared.yaml, line 29: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
        let input_2 = rt::Lane::cast::<f32>(input);
        rt::Number::mul(input_2, input_2)
    }
}
/// From reduceL2.yaml, line 7: `output[squeezed(at)] = sqrt(sum(|r: Over| times(input[at + r], input[at + r]))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
    type Args = (f32,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(rt::float::sqrt(sum))
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "product",
        root: 25,
        args: &[23],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "output",
        root: 28,
        args: &[26],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.reduceL2",
    since: 0,
    summary: "Takes the root of the sum of the squares over some axes.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "axes",
            ty: AttributeType::List(U32),
            default: None,
            length: None,
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "keepDimensions",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(0, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Run(1, None)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32 or f16"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(34), "axes must hold different axes of input"),
        Rule(RuleKind::DeriveRun(1, 18), "the shape of output must follow from axes, input and keepDimensions"),
        Rule(RuleKind::Where(39), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("position", Range::Each(13)), Index("r", Range::Each(14))],
    nodes: &[
        Node(Expr::FormIs(0, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[0]), Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[3]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Expr::List(ListFunc::Count, &[2, 5]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Lt, &[7, 6]), Fixed(Bool)),
        Node(Apply(Func::Le, &[7, 5]), Fixed(Bool)),
        Node(Apply(Func::Select, &[1, 8, 9]), Fixed(Bool)),
        Node(Apply(Func::Not, &[10]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Select, &[10, 12, 3]), Exact),
        Node(Apply(Func::Select, &[10, 3, 12]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::Attribute(1), Fixed(Bool)),
        Node(Expr::List(ListFunc::Filter, &[13, 11]), Exact),
        Node(Apply(Func::Select, &[16, 13, 17]), Exact),
        Node(Expr::List(ListFunc::Filter, &[15, 11]), Exact),
        Node(Apply(Func::Select, &[16, 15, 19]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[15, 21]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[22], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Apply(Func::Cast, &[23]), Fixed(F32)),
        Node(Apply(Func::Mul, &[24, 24]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[1], 25), Fixed(F32)),
        Node(Apply(Func::Sqrt, &[26]), Fixed(F32)),
        Node(Apply(Func::Cast, &[27]), Var(0)),
        Node(Apply(Func::Lt, &[2, 4]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[29]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[2, 2]), Exact),
        Node(Apply(Func::Eq, &[31, 12]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[32]), Fixed(Bool)),
        Node(Apply(Func::And, &[30, 33]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 35]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[35, 37]), Fixed(Bool)),
        Node(Apply(Func::And, &[36, 38]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[20], broadcast: false, singles: 0 }, 28, None),
        },
    ],
    lines: &[(20, "_shared.yaml:117"), (23, "reduceL2.yaml:7"), (26, "reduceL2.yaml:7")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Absent, &[]), (Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16]],
            tensors: &[(0, (&[2], &[Int(-300), Int(400)])), (1, (&[], &[Int(500)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&REDUCE_L2, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&REDUCE_L2, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&REDUCE_L2, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&REDUCE_L2, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&REDUCE_L2, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&REDUCE_L2, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&REDUCE_L2, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&REDUCE_L2, 1);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&REDUCE_L2, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&REDUCE_L2, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&REDUCE_L2, 5);
    }
}
