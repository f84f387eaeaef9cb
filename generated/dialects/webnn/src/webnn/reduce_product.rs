// Generated from spec/webnn/reduceProduct.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Multiplies the elements over some axes.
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
/// | i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32 or u32
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. axes must hold different axes of input
/// 5. the shape of output must follow from axes, input and keepDimensions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reduce_product<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReduceProductOptions,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &REDUCE_PRODUCT,
            &[Some(input.into())],
            &[],
            &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`reduce_product()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_product_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: ReduceProductOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &REDUCE_PRODUCT,
        &[Some(input.into())],
        &[],
        &[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Multiplies the elements over some axes. See [`reduce_product()`].
    pub fn reduce_product(&mut self, input: rt::Value, options: ReduceProductOptions) -> rt::Result<rt::Value> {
        rt::add(
                &REDUCE_PRODUCT,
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
/// What `webnn.reduceProduct` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceProductOptions {
    /// The axes to reduce; by default, all.
    pub axes: Option<Vec<u32>>,
    /// Whether each of them stays with size 1.
    pub keep_dimensions: bool,
}
impl Default for ReduceProductOptions {
    fn default() -> Self {
        Self { axes: None, keep_dimensions: false }
    }
}
/// The definition of `webnn.reduceProduct`, for graphs and registries.
pub static REDUCE_PRODUCT: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..Out]\nattribute axes: list of u32 (none)\nattribute keepDimensions: bool (false)\ntype T: f32, f16, i64, u64, i32 or u32",
        "output[squeezed(at)] = product(|r: Over| input[at + r]);",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input and output must be f32, f16, i64, u64, i32 or u32
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: axes must hold different axes of input
    v.check(rt::rule(4), rt::Known::typed(Func::And, &[v.of_lists(26), v.of_lists(29)], Bool));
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "webnn.reduceProduct",
    since: 0,
    summary: "Multiplies the elements over some axes.",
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32, f16, i64, u64, i32 or u32"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(30), "axes must hold different axes of input"),
        Rule(RuleKind::DeriveRun(1, 18), "the shape of output must follow from axes, input and keepDimensions"),
        Rule(RuleKind::Where(35), "every operand must have from 1 to 2^31 - 1 elements"),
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
        Node(Reduce(Reduction::Product, &[1], 23), Var(0)),
        Node(Apply(Func::Lt, &[2, 4]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[25]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[2, 2]), Exact),
        Node(Apply(Func::Eq, &[27, 12]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[28]), Fixed(Bool)),
        Node(Apply(Func::And, &[26, 29]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 31]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[31, 33]), Fixed(Bool)),
        Node(Apply(Func::And, &[32, 34]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[20], broadcast: false, singles: 0 }, 24, None),
        },
    ],
    lines: &[(20, "_shared.yaml:117"), (23, "reduceProduct.yaml:7"), (24, "reduceProduct.yaml:7")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(1)]), (Form::Plain, &[Int(0)])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])),
                (1, (&[2], &[Int(15), Int(48)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&REDUCE_PRODUCT, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&REDUCE_PRODUCT, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&REDUCE_PRODUCT, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&REDUCE_PRODUCT, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&REDUCE_PRODUCT, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&REDUCE_PRODUCT, 1);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&REDUCE_PRODUCT, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&REDUCE_PRODUCT, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&REDUCE_PRODUCT, 5);
    }
}
