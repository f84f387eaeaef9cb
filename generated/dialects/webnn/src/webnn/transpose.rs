// Generated from spec/webnn/transpose.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Puts the axes in another order.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `permutation` | list of u32 | none | By default, the reverse order. |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. the length of permutation must be rank(input)
/// 5. permutation must hold each axis once
/// 6. the shape of output must follow from input and permutation
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn transpose<'a>(input: impl Into<rt::TensorView<'a>>, options: TransposeOptions) -> rt::Result<rt::Tensor> {
    rt::call(
            &TRANSPOSE,
            &[Some(input.into())],
            &[],
            &[options.permutation.map(Into::into)],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    options: TransposeOptions,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&TRANSPOSE, &[Some(input.into())], &[], &[options.permutation.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Puts the axes in another order. See [`transpose()`].
    pub fn transpose(&mut self, input: rt::Value, options: TransposeOptions) -> rt::Result<rt::Value> {
        rt::add(
                &TRANSPOSE,
                &[Some(input)],
                &[],
                &[options.permutation.map(Into::into)],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// What `webnn.transpose` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TransposeOptions {
    /// By default, the reverse order.
    pub permutation: Option<Vec<u32>>,
}
impl Default for TransposeOptions {
    fn default() -> Self {
        Self { permutation: None }
    }
}
/// The definition of `webnn.transpose`, for graphs and registries.
pub static TRANSPOSE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T [..In]\noutput output: T [..Out]\nattribute permutation: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "output[i[order]] = input[i];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input: usize = 0;
        pub const output: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    mod attributes {
        pub const permutation: usize = 0;
    }
    /// Rule 1: input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: the length of permutation must be rank(input)
    v.check(
        rt::rule(4),
        rt::Known::typed(
            Func::Or,
            &[
                v.form_is(attributes::permutation, Form::Absent),
                rt::Known::typed(Func::Eq, &[v.of_lists(15), v.measure(Measure::Rank, Some(tensors::input))], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 5: permutation must hold each axis once
    v.check(rt::rule(5), rt::Known::typed(Func::And, &[v.of_lists(19), v.of_lists(22)], Bool));
    /// Rule 6: the shape of output must follow from input and permutation
    v.derive_run(rt::rule(6));
    /// Rule 7: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(7),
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
    name: "webnn.transpose",
    since: 0,
    summary: "Puts the axes in another order.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[
        Attribute {
            name: "permutation",
            ty: AttributeType::List(U32),
            default: None,
            length: Some(14),
            other_form: Some(Form::Absent),
            older: None,
            stored: Stored(0, &[]),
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
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Shapes, "input and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(17), "the length of permutation must be rank(input)"),
        Rule(RuleKind::Where(23), "permutation must hold each axis once"),
        Rule(RuleKind::DeriveRun(1, 10), "the shape of output must follow from input and permutation"),
        Rule(RuleKind::Where(28), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("i", Range::Run(0))],
    nodes: &[
        Node(Expr::FormIs(0, Form::Absent), Fixed(Bool)),
        Node(Apply(Func::Not, &[0]), Fixed(Bool)),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::Run(0), Exact),
        Node(Expr::List(ListFunc::Length, &[3]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Sub, &[4, 5]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Apply(Func::Sub, &[6, 7]), Exact),
        Node(Apply(Func::Select, &[1, 2, 8]), Exact),
        Node(Expr::List(ListFunc::Pick, &[3, 9]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[11, 9]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[11], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Eq, &[15, 14]), Fixed(Bool)),
        Node(Apply(Func::Or, &[0, 16]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[2, 4]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[18]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Count, &[2, 2]), Exact),
        Node(Apply(Func::Eq, &[20, 5]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[21]), Fixed(Bool)),
        Node(Apply(Func::And, &[19, 22]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[5, 24]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[24, 26]), Fixed(Bool)),
        Node(Apply(Func::And, &[25, 27]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[12], broadcast: false, singles: 0 }, 13, None),
        },
    ],
    lines: &[(12, "transpose.yaml:13")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Absent, &[])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[3, 2], &[Int(1), Int(4), Int(2), Int(5), Int(3), Int(6)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(2), Int(0), Int(1)])],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[
                (0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
                (1, (&[2, 1, 2], &[Int(1), Int(3), Int(2), Int(4)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&TRANSPOSE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&TRANSPOSE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&TRANSPOSE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&TRANSPOSE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&TRANSPOSE, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&TRANSPOSE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&TRANSPOSE, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&TRANSPOSE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&TRANSPOSE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&TRANSPOSE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&TRANSPOSE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&TRANSPOSE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&TRANSPOSE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&TRANSPOSE, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&TRANSPOSE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&TRANSPOSE, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&TRANSPOSE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&TRANSPOSE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&TRANSPOSE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&TRANSPOSE, 1);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&TRANSPOSE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&TRANSPOSE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&TRANSPOSE, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&TRANSPOSE, 6);
    }
}
