// Generated from spec/tosa/pad.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
use ::oploom::__private::{self as rt, ir::*};
/// Surrounds a tensor with one value.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `padding` | constant input | sizes | `[2 * rank(input1)]` | Before and after each axis. |
/// | `pad_const` | constant input | T | `[1]` |  |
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
/// 1. padding must hold integers
/// 2. input1, pad_const and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. input1, pad_const and output must have the same element type
/// 4. input1, padding, pad_const and output must be \[..In\], \[2 \* rank(input1)\], \[1\], \[..Out\]
/// 5. the length of padding must be 2 \* rank(input1)
/// 6. `rank(input1) >= 1` must hold
/// 7. `all(padding >= 0)` must hold
/// 8. ..Out must be before(padding) + In + after(padding)
/// 9. every dimension of every operand must be at least 1
/// 10. an operand may have at most 32 axes, or 6 at level 8K
/// 11. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn pad<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    padding: &[i64],
    pad_const: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    rt::call(
            &PAD,
            &[Some(input1.into()), Some(padding.into()), Some(pad_const.into())],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pad_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    padding: &[i64],
    pad_const: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    rt::call_into(
        &PAD,
        &[Some(input1.into()), Some(padding.into()), Some(pad_const.into())],
        &[],
        &[],
        &mut [output.into()],
    )
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Surrounds a tensor with one value. See [`pad()`].
    pub fn pad(&mut self, input1: rt::Value, padding: &[i64], pad_const: rt::Value) -> rt::Result<rt::Value> {
        rt::add(
                &PAD,
                &[Some(input1), Some(self.sizes_(&padding[..])?), Some(pad_const)],
                &[],
                &[],
                &[None],
                self,
            )
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.pad`, for graphs and registries.
pub static PAD: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T [..In]\nconstant input padding: sizes [2 * rank(input1)]\nconstant input pad_const: T [1]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        "output = pad_const;\noutput[before(padding) + i] = input1[i];",
    ],
    &[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
    mod tensors {
        pub const input1: usize = 0;
        pub const padding: usize = 1;
        pub const pad_const: usize = 2;
        pub const output: usize = 3;
    }
    mod types {
        pub const T: usize = 0;
    }
    /// Rule 1: padding must hold integers
    v.fixed_type(rt::rule(1), tensors::padding);
    /// Rule 2: input1, pad_const and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
    v.allowed_type(rt::rule(2), types::T);
    /// Rule 3: input1, pad_const and output must have the same element type
    v.same_type(rt::rule(3), types::T);
    v.infer_types();
    /// Rule 4: input1, padding, pad_const and output must be \[..In\], \[2 \* rank(input1)\], \[1\], \[..Out\]
    v.shapes(rt::rule(4));
    /// Rule 5: the length of padding must be 2 \* rank(input1)
    v.check(
        rt::rule(5),
        rt::Known::typed(
            Func::Eq,
            &[
                v.of_lists(2),
                rt::Known::exact(Func::Mul, &[rt::Known::int(2), v.measure(Measure::Rank, Some(tensors::input1))]),
            ],
            Bool,
        ),
    );
    /// Rule 6: `rank(input1) >= 1` must hold
    v.check(
        rt::rule(6),
        rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool),
    );
    /// Rule 7: `all(padding >= 0)` must hold
    v.check(rt::rule(7), v.of_lists(25));
    /// Rule 8: ..Out must be before(padding) + In + after(padding)
    v.derive_run(rt::rule(8));
    /// Rule 9: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(9),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 10: an operand may have at most 32 axes, or 6 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(10),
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
    /// Rule 11: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(11),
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
    name: "tosa.pad",
    since: 0,
    summary: "Surrounds a tensor with one value.",
    opcode: Some(55),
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
            name: "padding",
            role: Role::Input,
            ty: Exact,
            shape: Shape::List(Some(21)),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "pad_const",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0)]),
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
    sizes: &["1"],
    runs: &["In", "Out"],
    rules: &[
        Rule(RuleKind::FixedType(1), "padding must hold integers"),
        Rule(
            RuleKind::AllowedType(0),
            "input1, pad_const and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input1, pad_const and output must have the same element type"),
        Rule(
            RuleKind::Shapes,
            "input1, padding, pad_const and output must be [..In], [2 * rank(input1)], [1], [..Out]",
        ),
        Rule(RuleKind::Where(22), "the length of padding must be 2 * rank(input1)"),
        Rule(RuleKind::Where(23), "`rank(input1) >= 1` must hold"),
        Rule(RuleKind::Where(25), "`all(padding >= 0)` must hold"),
        Rule(RuleKind::DeriveRun(1, 13), "..Out must be before(padding) + In + after(padding)"),
        Rule(RuleKind::Where(27), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(32), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(38), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
    indices: &[Index("element", Range::Whole(3)), Index("i", Range::Run(0))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Contents(1), Exact),
        Node(Expr::List(ListFunc::Length, &[1]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::DivFloor, &[2, 3]), Exact),
        Node(Expr::List(ListFunc::Axes, &[4]), Exact),
        Node(Apply(Func::Mul, &[3, 5]), Exact),
        Node(Expr::List(ListFunc::Pick, &[1, 6]), Exact),
        Node(Expr::Run(0), Exact),
        Node(Apply(Func::Add, &[7, 8]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Add, &[6, 10]), Exact),
        Node(Expr::List(ListFunc::Pick, &[1, 11]), Exact),
        Node(Apply(Func::Add, &[9, 12]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[15], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[7, 17]), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[17], broadcast: false, singles: 0 }, None), Var(0)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Apply(Func::Mul, &[3, 20]), Exact),
        Node(Apply(Func::Eq, &[2, 21]), Fixed(Bool)),
        Node(Apply(Func::Le, &[10, 20]), Fixed(Bool)),
        Node(Apply(Func::Le, &[15, 1]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[24]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[10, 26]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 29, 30]), Exact),
        Node(Apply(Func::Le, &[28, 31]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[26, 33]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 35, 36]), Exact),
        Node(Apply(Func::Le, &[34, 37]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[14], broadcast: false, singles: 0 }, 16, None),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1],
            action: Action::Store(Access { tensor: 3, subscripts: &[18], broadcast: false, singles: 0 }, 19, None),
        },
    ],
    lines: &[(18, "pad.yaml:17")],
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
                (1, (&[4], &[Int(1), Int(0), Int(0), Int(1)])),
                (2, (&[1], &[Int(9)])),
                (3, (&[2, 3], &[Int(9), Int(9), Int(9), Int(1), Int(2), Int(9)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&PAD, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_bool() {
        testing::random(&PAD, Cpu, &[Bool]);
    }
    #[test]
    fn cpu_random_i8() {
        testing::random(&PAD, Cpu, &[I8]);
    }
    #[test]
    fn cpu_random_u8() {
        testing::random(&PAD, Cpu, &[U8]);
    }
    #[test]
    fn cpu_random_i16() {
        testing::random(&PAD, Cpu, &[I16]);
    }
    #[test]
    fn cpu_random_u16() {
        testing::random(&PAD, Cpu, &[U16]);
    }
    #[test]
    fn cpu_random_i32() {
        testing::random(&PAD, Cpu, &[I32]);
    }
    #[test]
    fn cpu_random_i64() {
        testing::random(&PAD, Cpu, &[I64]);
    }
    #[test]
    fn cpu_random_fp8e4m3() {
        testing::random(&PAD, Cpu, &[Fp8E4M3]);
    }
    #[test]
    fn cpu_random_fp8e5m2() {
        testing::random(&PAD, Cpu, &[Fp8E5M2]);
    }
    #[test]
    fn cpu_random_f16() {
        testing::random(&PAD, Cpu, &[F16]);
    }
    #[test]
    fn cpu_random_bf16() {
        testing::random(&PAD, Cpu, &[BF16]);
    }
    #[test]
    fn cpu_random_f32() {
        testing::random(&PAD, Cpu, &[F32]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&PAD, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_bool() {
        testing::random(&PAD, Vulkan, &[Bool]);
    }
    #[test]
    fn vulkan_random_i8() {
        testing::random(&PAD, Vulkan, &[I8]);
    }
    #[test]
    fn vulkan_random_u8() {
        testing::random(&PAD, Vulkan, &[U8]);
    }
    #[test]
    fn vulkan_random_i16() {
        testing::random(&PAD, Vulkan, &[I16]);
    }
    #[test]
    fn vulkan_random_u16() {
        testing::random(&PAD, Vulkan, &[U16]);
    }
    #[test]
    fn vulkan_random_i32() {
        testing::random(&PAD, Vulkan, &[I32]);
    }
    #[test]
    fn vulkan_random_i64() {
        testing::random(&PAD, Vulkan, &[I64]);
    }
    #[test]
    fn vulkan_random_fp8e4m3() {
        testing::random(&PAD, Vulkan, &[Fp8E4M3]);
    }
    #[test]
    fn vulkan_random_fp8e5m2() {
        testing::random(&PAD, Vulkan, &[Fp8E5M2]);
    }
    #[test]
    fn vulkan_random_f16() {
        testing::random(&PAD, Vulkan, &[F16]);
    }
    #[test]
    fn vulkan_random_bf16() {
        testing::random(&PAD, Vulkan, &[BF16]);
    }
    #[test]
    fn vulkan_random_f32() {
        testing::random(&PAD, Vulkan, &[F32]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&PAD, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&PAD, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&PAD, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&PAD, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&PAD, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&PAD, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&PAD, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&PAD, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&PAD, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&PAD, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&PAD, 10);
    }
}
