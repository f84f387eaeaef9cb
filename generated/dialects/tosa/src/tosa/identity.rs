// Generated from spec/tosa/identity.yaml by `cargo xtask regenerate`. Do not edit.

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
/// | `input1` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool, i8, i16 or i32 | pro-int or pro-fp |
/// | i4 | pro-int, int4 |
/// | u8 or u16 | pro-int |
/// | i48 | pro-int, int16 |
/// | i64 | pro-int, int64 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 and output must be bool, i4, i8, u8, i16, u16, i32, i48, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input1 and output must have the same element type
/// 3. output must have the shape of input1
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn identity<'a>(input1: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
    rt::call(&IDENTITY, &[Some(input1.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`identity()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn identity_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&IDENTITY, &[Some(input1.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Copies a tensor. See [`identity()`].
    pub fn identity(&mut self, input1: rt::Value) -> rt::Result<rt::Value> {
        rt::add(&IDENTITY, &[Some(input1)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.identity`, for graphs and registries.
pub static IDENTITY: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T any\noutput output: T broadcast(input1)\ntype T: bool, i4, i8, u8, i16, u16, i32, i48, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output = input1;",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const output: usize = 1;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: input1 and output must be bool, i4, i8, u8, i16, u16, i32, i48, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input1 and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: output must have the shape of input1
    v.broadcast(rt::rule(3), tensors::output);
    /// Rule 4: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(4),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 5: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(5),
            rt::Known::typed(
                Func::Le,
                &[
                    v.measure(Measure::Rank, None),
                    rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(6), rt::Known::int(32)]),
                ],
                Bool,
            ),
        );
    });
    /// Rule 6: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(6),
            rt::Known::typed(
                Func::Le,
                &[
                    rt::Known::exact(
                        Func::Mul,
                        &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)],
                    ),
                    rt::Known::exact(
                        Func::Select,
                        &[v.level_8k(), rt::Known::int(2147483647), rt::Known::int(9223372036854775807)],
                    ),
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
    name: "tosa.identity",
    since: 0,
    summary: "Copies a tensor.",
    opcode: Some(67),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[Bool, I8, I16, I32])], Feature::Profile(&["pro-int", "pro-fp"])),
        Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[I4])], Feature::Extension("int4")),
        Need(&[Condition::Type(0, &[I48])], Feature::Extension("int16")),
        Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
    ],
    attributes: &[],
    tensors: &[
        Tensor {
            name: "input1",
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
    type_vars: &[
        TypeVar { name: "T", allowed: &[Bool, I4, I8, U8, I16, U16, I32, I48, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
    ],
    implications: &[],
    sizes: &[],
    runs: &[],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input1 and output must be bool, i4, i8, u8, i16, u16, i32, i48, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input1 and output must have the same element type"),
        Rule(RuleKind::Broadcast(1), "output must have the shape of input1"),
        Rule(RuleKind::Where(5), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(10), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(16), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(1))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[1], broadcast: true, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[4, 3]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 7, 8]), Exact),
        Node(Apply(Func::Le, &[6, 9]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[3, 11]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 13, 14]), Exact),
        Node(Apply(Func::Le, &[12, 15]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[1], broadcast: false, singles: 0 }, 2, None),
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
            types: &[
                &[Bool],
                &[I4],
                &[I8],
                &[U8],
                &[I16],
                &[U16],
                &[I32],
                &[I48],
                &[I64],
                &[Fp8E4M3],
                &[Fp8E5M2],
                &[F16],
                &[BF16],
                &[F32],
            ],
            tensors: &[(0, (&[2], &[Int(0), Int(1)])), (1, (&[2], &[Int(0), Int(1)]))],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&IDENTITY, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&IDENTITY, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i4() {
        testing::random(&IDENTITY, Cpu, &[I4]);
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
    fn cpu_random_i16() {
        testing::random(&IDENTITY, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&IDENTITY, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&IDENTITY, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i48() {
        testing::random(&IDENTITY, Cpu, &[I48]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&IDENTITY, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&IDENTITY, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&IDENTITY, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&IDENTITY, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&IDENTITY, Cpu, &[BF16]);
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
    fn vulkan_random_bool() {
        testing::random(&IDENTITY, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i4() {
        testing::random(&IDENTITY, Vulkan, &[I4]);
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
    fn vulkan_random_i16() {
        testing::random(&IDENTITY, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&IDENTITY, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&IDENTITY, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i48() {
        testing::random(&IDENTITY, Vulkan, &[I48]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&IDENTITY, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&IDENTITY, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&IDENTITY, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&IDENTITY, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&IDENTITY, Vulkan, &[BF16]);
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
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&IDENTITY, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&IDENTITY, 5);
    }
}
