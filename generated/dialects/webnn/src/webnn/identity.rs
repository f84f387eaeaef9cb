// Generated from spec/webnn/identity.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. output must have the shape of input
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn identity<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&IDENTITY, &[Some(input.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`identity()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn identity_into<'a>(
    input: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&IDENTITY, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Copies a tensor. See [`identity()`].
    pub fn identity(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&IDENTITY, &[Some(input)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `webnn.identity`, for graphs and registries.
pub static IDENTITY: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
        "output = input;",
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
    /// Rule 1: input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: output must have the shape of input
    v.broadcast(rt::rule(3), tensors::output);
    /// Rule 4: every operand must have from 1 to 2^31 - 1 elements
    v.for_each_operand(|v| {
        v.check(
            rt::rule(4),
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
    name: "webnn.identity",
    since: 0,
    summary: "Copies a tensor.",
    opcode: None,
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Broadcast(&[0]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(RuleKind::AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
        Rule(RuleKind::SameType(0), "input and output must have the same element type"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
        Rule(RuleKind::Where(7), "every operand must have from 1 to 2^31 - 1 elements"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[0], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[3, 2]), Fixed(Bool)),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Le, &[2, 5]), Fixed(Bool)),
        Node(Apply(Func::And, &[4, 6]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[0], broadcast: false, singles: 0 }, 1, None),
        },
    ],
    lines: &[],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
            tensors: &[(0, (&[2], &[Int(3), Int(7)])), (1, (&[2], &[Int(3), Int(7)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&IDENTITY, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&IDENTITY, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&IDENTITY, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&IDENTITY, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_u32() {
        testing::random(&IDENTITY, Cpu, &[U32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&IDENTITY, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_u64() {
        testing::random(&IDENTITY, Cpu, &[U64]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&IDENTITY, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&IDENTITY, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&IDENTITY, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&IDENTITY, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&IDENTITY, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&IDENTITY, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_u32() {
        testing::random(&IDENTITY, Vulkan, &[U32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&IDENTITY, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_u64() {
        testing::random(&IDENTITY, Vulkan, &[U64]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&IDENTITY, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&IDENTITY, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&IDENTITY, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&IDENTITY, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&IDENTITY, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&IDENTITY, 3);
    }
}
