// Generated from spec/tosa/transpose.yaml by `cargo xtask regenerate`. Do not edit.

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
/// | `input1` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `perms` | list of i32 | required | The input's axis that each of the output's is. |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, i16, u16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input1 and output must have the same element type
/// 3. input1 and output must be \[..In\], \[..Out\]
/// 4. the length of perms must be rank(input1)
/// 5. `rank(input1) >= 1` must hold
/// 6. perms must hold each axis once
/// 7. ..Out must be In\[perms\]
/// 8. every dimension of every operand must be at least 1
/// 9. an operand may have at most 32 axes, or 6 at level 8K
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn transpose<'a>(input1: impl Into<rt::TensorView<'a>>, perms: &[i32]) -> rt::Result<rt::Tensor> {
    rt::call(&TRANSPOSE, &[Some(input1.into())], &[], &[Some(perms.into())], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    perms: &[i32],
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&TRANSPOSE, &[Some(input1.into())], &[], &[Some(perms.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Puts the axes in another order. See [`transpose()`].
    pub fn transpose(&mut self, input1: rt::Value, perms: &[i32]) -> rt::Result<rt::Value> {
        rt::add(&TRANSPOSE, &[Some(input1)], &[], &[Some(perms.into())], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.transpose`, for graphs and registries.
pub static TRANSPOSE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T [..In]\noutput output: T [..Out]\nattribute perms: list of i32 (required)\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output[i[perms]] = input1[i];",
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
    /// Rule 1: input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(1), types::T);
    /// Rule 2: input1 and output must have the same element type
    v.same_type(rt::rule(2), types::T);
    v.infer_types();
    /// Rule 3: input1 and output must be \[..In\], \[..Out\]
    v.shapes(rt::rule(3));
    /// Rule 4: the length of perms must be rank(input1)
    v.check(
        rt::rule(4),
        rt::Known::typed(Func::Eq, &[v.of_lists(8), v.measure(Measure::Rank, Some(tensors::input1))], Bool),
    );
    /// Rule 5: `rank(input1) >= 1` must hold
    v.check(
        rt::rule(5),
        rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool),
    );
    /// Rule 6: perms must hold each axis once
    v.check(rt::rule(6), v.of_lists(15));
    /// Rule 7: ..Out must be In\[perms\]
    v.derive_run(rt::rule(7));
    /// Rule 8: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(8),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 9: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(9),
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
    /// Rule 10: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(10),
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
    name: "tosa.transpose",
    since: 0,
    summary: "Puts the axes in another order.",
    opcode: Some(60),
    mlir_name: None,
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
        Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
        Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
    ],
    attributes: &[
        Attribute {
            name: "perms",
            ty: AttributeType::List(I32),
            default: None,
            length: Some(7),
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input1",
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
    type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
    implications: &[],
    sizes: &[],
    runs: &["In", "Out"],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input1 and output must have the same element type"),
        Rule(RuleKind::Shapes, "input1 and output must be [..In], [..Out]"),
        Rule(RuleKind::Where(9), "the length of perms must be rank(input1)"),
        Rule(RuleKind::Where(11), "`rank(input1) >= 1` must hold"),
        Rule(RuleKind::Where(15), "perms must hold each axis once"),
        Rule(RuleKind::DeriveRun(1, 3), "..Out must be In[perms]"),
        Rule(RuleKind::Where(17), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(22), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(28), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("i", Range::Run(0))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Run(0), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[1, 2]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Expr::List(ListFunc::Pick, &[4, 2]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[4], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Eq, &[8, 7]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[10, 7]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Axes, &[7]), Exact),
        Node(Expr::List(ListFunc::Count, &[2, 12]), Exact),
        Node(Apply(Func::Eq, &[13, 10]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[14]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[10, 16]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 19, 20]), Exact),
        Node(Apply(Func::Le, &[18, 21]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[16, 23]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 25, 26]), Exact),
        Node(Apply(Func::Le, &[24, 27]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 1, subscripts: &[5], broadcast: false, singles: 0 }, 6, None),
        },
    ],
    lines: &[(5, "transpose.yaml:14")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(2), Int(0), Int(1)])],
            types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[1, 2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
                (1, (&[3, 1, 2], &[Int(1), Int(4), Int(2), Int(5), Int(3), Int(6)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&TRANSPOSE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&TRANSPOSE, Cpu, &[Bool]);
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
    fn cpu_random_i16() {
        testing::random(&TRANSPOSE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&TRANSPOSE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&TRANSPOSE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&TRANSPOSE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&TRANSPOSE, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&TRANSPOSE, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&TRANSPOSE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&TRANSPOSE, Cpu, &[BF16]);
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
    fn vulkan_random_bool() {
        testing::random(&TRANSPOSE, Vulkan, &[Bool]);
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
    fn vulkan_random_i16() {
        testing::random(&TRANSPOSE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&TRANSPOSE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&TRANSPOSE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&TRANSPOSE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&TRANSPOSE, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&TRANSPOSE, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&TRANSPOSE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&TRANSPOSE, Vulkan, &[BF16]);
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
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&TRANSPOSE, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&TRANSPOSE, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&TRANSPOSE, 9);
    }
}
