// Generated from spec/tosa/tile.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Repeats a tensor along each axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `multiples` | constant input | sizes | `[rank(input1)]` |  |
/// | `output` | output | T | `[..Out]` |  |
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
/// 1. multiples must hold integers
/// 2. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. input1 and output must have the same element type
/// 4. input1, multiples and output must be \[..In\], \[rank(input1)\], \[..Out\]
/// 5. the length of multiples must be rank(input1)
/// 6. `rank(input1) >= 1` must hold
/// 7. ..Out must be In \* multiples
/// 8. every dimension of every operand must be at least 1
/// 9. an operand may have at most 32 axes, or 6 at level 8K
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn tile<'a>(input1: impl Into<rt::TensorView<'a>>, multiples: &[i64]) -> rt::Result<rt::Tensor> {
    rt::call(&TILE, &[Some(input1.into()), Some(multiples.into())], &[], &[], &[None])
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`tile()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tile_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    multiples: &[i64],
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(&TILE, &[Some(input1.into()), Some(multiples.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Repeats a tensor along each axis. See [`tile()`].
    pub fn tile(&mut self, input1: rt::Value, multiples: &[i64]) -> rt::Result<rt::Value> {
        rt::add(
                &TILE,
                &[Some(input1), Some(self.sizes_(&multiples[..])?)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.tile`, for graphs and registries.
pub static TILE: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T [..In]\nconstant input multiples: sizes [rank(input1)]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output[positions(multiples) * In + i] = input1[i];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const multiples: usize = 1;
        pub const output: usize = 2;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: multiples must hold integers
    v.fixed_type(rt::rule(1), tensors::multiples);
    /// Rule 2: input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: input1 and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: input1, multiples and output must be \[..In\], \[rank(input1)\], \[..Out\]
    v.shapes(rt::rule(4));
    /// Rule 5: the length of multiples must be rank(input1)
    v.check(
        rt::rule(5),
        rt::Known::typed(Func::Eq, &[v.of_lists(10), v.measure(Measure::Rank, Some(tensors::input1))], Bool),
    );
    /// Rule 6: `rank(input1) >= 1` must hold
    v.check(
        rt::rule(6),
        rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool),
    );
    /// Rule 7: ..Out must be In \* multiples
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
    name: "tosa.tile",
    since: 0,
    summary: "Repeats a tensor along each axis.",
    opcode: Some(59),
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
        Need(&[], Feature::Varying("dynamic")),
    ],
    attributes: &[],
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
            name: "multiples",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(Some(9)),
            is_constant: true,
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
        Rule(RuleKind::FixedType(1), "multiples must hold integers"),
        Rule(
            RuleKind::AllowedType(0),
            "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input1 and output must have the same element type"),
        Rule(RuleKind::Shapes, "input1, multiples and output must be [..In], [rank(input1)], [..Out]"),
        Rule(RuleKind::Where(11), "the length of multiples must be rank(input1)"),
        Rule(RuleKind::Where(13), "`rank(input1) >= 1` must hold"),
        Rule(RuleKind::DeriveRun(1, 3), "..Out must be In * multiples"),
        Rule(RuleKind::Where(15), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(20), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(26), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("position", Range::Each(2)), Index("i", Range::Run(0))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Run(0), Exact),
        Node(Expr::Contents(1), Exact),
        Node(Apply(Func::Mul, &[1, 2]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Apply(Func::Mul, &[4, 1]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[5, 6]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[6], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Apply(Func::Eq, &[10, 9]), Fixed(Bool)),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[12, 9]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[12, 14]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 17, 18]), Exact),
        Node(Apply(Func::Le, &[16, 19]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[14, 21]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 23, 24]), Exact),
        Node(Apply(Func::Le, &[22, 25]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0, 1],
            action: Action::Store(Access { tensor: 2, subscripts: &[7], broadcast: false, singles: 0 }, 8, None),
        },
    ],
    lines: &[(7, "tile.yaml:13")],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
            tensors: &[
                (0, (&[1, 2], &[Int(1), Int(2)])),
                (1, (&[2], &[Int(2), Int(2)])),
                (2, (&[2, 4], &[Int(1), Int(2), Int(1), Int(2), Int(1), Int(2), Int(1), Int(2)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&TILE, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&TILE, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&TILE, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&TILE, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&TILE, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&TILE, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&TILE, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&TILE, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&TILE, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&TILE, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&TILE, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&TILE, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&TILE, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&TILE, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&TILE, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&TILE, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&TILE, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&TILE, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&TILE, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&TILE, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&TILE, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&TILE, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&TILE, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&TILE, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&TILE, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&TILE, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&TILE, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&TILE, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&TILE, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&TILE, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&TILE, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&TILE, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&TILE, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&TILE, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&TILE, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&TILE, 9);
    }
}
