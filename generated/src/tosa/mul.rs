// Generated from spec/tosa/mul.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
use ::oploom::__private::{self as rt, ir::*};
/// Multiplies two tensors.
///
/// A product of `i32` is shifted down with rounding. With no shift, its low 32 bits are kept.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `shift` | constant input | i8 | `[1]` |  |
/// | `output` | output | O | `broadcast(input1, input2)` |  |
///
/// | T | O | needs |
/// | --- | --- | --- |
/// | i8 | i32 | pro-int |
/// | i16 | i32 | pro-int |
/// | i32 | i32 | pro-int or pro-fp |
/// | f16 | f16 | pro-fp |
/// | bf16 | bf16 | pro-fp, bf16 |
/// | f32 | f32 | pro-fp |
///
/// ## Rules
///
/// 1. shift must be i8
/// 2. input1 and input2 must be i8, i16, i32, f16, bf16 or f32
/// 3. input1 and input2 must have the same element type
/// 4. output must be i32, f16, bf16 or f32
/// 5. where input1 is i8, i16 or i32, output must be i32
/// 6. where input1 is f16, output must be f16
/// 7. where input1 is bf16, output must be bf16
/// 8. where input1 is f32, output must be f32
/// 9. shift must be \[1\]
/// 10. `rank(input1) == rank(input2)` must hold
/// 11. output must have the shape of input1 and input2, broadcast together
/// 12. every dimension of every operand must be at least 1
/// 13. an operand may have at most 32 axes, or 6 at level 8K
/// 14. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - a shift by `value` is out of range (strict runs only)
/// - the result `scaled` overflows i32 (strict runs only)
pub fn mul<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    input2: impl Into<rt::TensorView<'a>>,
    shift: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
    MUL.call(
            &[Some(input1.into()), Some(input2.into()), Some(shift.into())],
            &[],
            &[],
            &[None],
        )
        .and_then(rt::fixed)
        .map(|[output]| output)
}
/// As [`mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mul_into<'a>(
    input1: impl Into<rt::TensorView<'a>>,
    input2: impl Into<rt::TensorView<'a>>,
    shift: impl Into<rt::TensorView<'a>>,
    output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
    MUL.call_into(&[Some(input1.into()), Some(input2.into()), Some(shift.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
    /// Multiplies two tensors. See [`mul()`].
    pub fn mul(&mut self, input1: rt::Value, input2: rt::Value, shift: rt::Value) -> rt::Result<rt::Value> {
        MUL.add(&[Some(input1), Some(input2), Some(shift)], &[], &[], &[None], self)
            .and_then(rt::fixed)
            .map(|[output]| output)
    }
}
/// The definition of `tosa.mul`, for graphs and registries.
pub static MUL: rt::OpDef = rt::OpDef::new(
    &STUB_,
    verify_,
    KERNELS_,
    [
        "input input1: T any\ninput input2: T any\nconstant input shift: i8 [1]\noutput output: O broadcast(input1, input2)\ntype T: i8, i16, i32, f16, bf16 or f32\ntype O: i32, f16, bf16 or f32",
        "if strict { require!(0 <= shift && shift <= if T == i32 { 63 } else { 0 }, \"a shift by {shift} is out of range\"); }\nif T == i32 {\n    let count = shift as i64;\n    let scaled = (input1 as i64 * input2 as i64 + (1 << (count - 1))) >> count;\n    if strict { require!(shift == 0 || scaled as i32 as i64 == scaled, \"the result {scaled} overflows i32\"); }\n    output = scaled as O;\n} else {\n    output = input1 as O * input2 as O;\n}",
    ],
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.fixed_type(0, 2);
    v.allowed_type(1, 0);
    v.same_type(2, 0);
    v.allowed_type(3, 1);
    v.implies(4, 0);
    v.implies(5, 1);
    v.implies(6, 2);
    v.implies(7, 3);
    v.infer_types();
    v.shapes(8);
    v.check(
        9,
        rt::Known::typed(Func::Eq, &[v.measure(Measure::Rank, Some(0)), v.measure(Measure::Rank, Some(1))], Bool),
    );
    v.broadcast(10, 3);
    v.for_each_operand(|v| {
        v.check(11, rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool));
    });
    v.for_each_operand(|v| {
        v.check(
            12,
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
    v.for_each_operand(|v| {
        v.check(
            13,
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
struct Kernel11;
impl rt::Body for Kernel11 {
    type Args = (i8, i8);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((shift, value_9): Self::Args) -> bool {
        rt::Bits::and(rt::Lane::le(<i8 as rt::Lane>::from_i64(0), shift), rt::Lane::le(shift, value_9))
    }
}
struct Kernel12<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel12<Wide_> {
    type Args = (i8,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((shift,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(shift)
    }
}
struct Kernel21<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel21<Wide_> {
    type Args = (Wide_,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((count,): Self::Args) -> Wide_ {
        rt::Integer::shl(<Wide_ as rt::Lane>::from_i64(1), rt::Number::sub(count, <Wide_ as rt::Lane>::from_i64(1)))
    }
}
struct Kernel23<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel23<Wide_> {
    type Args = (Wide_, i32, i32, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((count, input1_14, input2_16, value_21): Self::Args,) -> Wide_ {
        rt::Integer::shr(
            rt::Number::add(
                rt::Number::mul(rt::Lane::cast::<Wide_>(input1_14), rt::Lane::cast::<Wide_>(input2_16)),
                value_21,
            ),
            count,
        )
    }
}
struct Kernel25;
impl rt::Body for Kernel25 {
    type Args = (i8,);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((shift,): Self::Args) -> bool {
        rt::Lane::eq(shift, <i8 as rt::Lane>::from_i64(0))
    }
}
struct Kernel29<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel29<Wide_> {
    type Args = (Wide_, bool);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((scaled, value_25): Self::Args) -> bool {
        rt::Bits::or(value_25, rt::Lane::eq(rt::Lane::cast::<Wide_>(rt::Lane::cast::<i32>(scaled)), scaled))
    }
}
struct Kernel30<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel30<Wide_> {
    type Args = (Wide_,);
    type Output = i32;
    #[inline(always)]
    fn lane<const FMA_: bool>((scaled,): Self::Args) -> i32 {
        rt::Lane::cast::<i32>(scaled)
    }
}
struct Kernel31<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Kernel31<T> {
    type Args = (T,);
    type Output = i32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input1_14,): Self::Args) -> i32 {
        rt::Lane::cast::<i32>(input1_14)
    }
}
struct Kernel32<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Kernel32<T> {
    type Args = (T,);
    type Output = i32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input2_16,): Self::Args) -> i32 {
        rt::Lane::cast::<i32>(input2_16)
    }
}
struct Kernel33<O>(::core::marker::PhantomData<O>);
impl<O: rt::Number> rt::Body for Kernel33<O> {
    type Args = (O, O);
    type Output = O;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_31, value_32): Self::Args) -> O {
        rt::Number::mul(value_31, value_32)
    }
}
const KERNELS_: &[rt::Kernel] = &[
    rt::Kernel { root: 11, args: &[3, 9], generics: &[], instances: &[rt::Instance::of::<Kernel11, 3>(&[])] },
    rt::Kernel {
        root: 12,
        args: &[3],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel12<i32>, 1>(&[I32]), rt::Instance::of::<Kernel12<i64>, 1>(&[I64])],
    },
    rt::Kernel {
        root: 21,
        args: &[12],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel21<i32>, 1>(&[I32]), rt::Instance::of::<Kernel21<i64>, 1>(&[I64])],
    },
    rt::Kernel {
        root: 23,
        args: &[12, 14, 16, 21],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel23<i32>, 9>(&[I32]), rt::Instance::of::<Kernel23<i64>, 9>(&[I64])],
    },
    rt::Kernel { root: 25, args: &[3], generics: &[], instances: &[rt::Instance::of::<Kernel25, 1>(&[])] },
    rt::Kernel {
        root: 29,
        args: &[23, 25],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel29<i32>, 2>(&[I32]), rt::Instance::of::<Kernel29<i64>, 2>(&[I64])],
    },
    rt::Kernel {
        root: 30,
        args: &[23],
        generics: &[Exact],
        instances: &[rt::Instance::of::<Kernel30<i32>, 0>(&[I32]), rt::Instance::of::<Kernel30<i64>, 0>(&[I64])],
    },
    rt::Kernel {
        root: 31,
        args: &[14],
        generics: &[Var(0)],
        instances: &[rt::Instance::of::<Kernel31<i8>, 0>(&[I8]), rt::Instance::of::<Kernel31<i16>, 0>(&[I16])],
    },
    rt::Kernel {
        root: 32,
        args: &[16],
        generics: &[Var(0)],
        instances: &[rt::Instance::of::<Kernel32<i8>, 0>(&[I8]), rt::Instance::of::<Kernel32<i16>, 0>(&[I16])],
    },
    rt::Kernel {
        root: 33,
        args: &[31, 32],
        generics: &[Var(1)],
        instances: &[rt::Instance::of::<Kernel33<i32>, 0>(&[I32]), rt::Instance::of::<Kernel33<f32>, 0>(&[F32])],
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.mul",
    summary: "Multiplies two tensors.",
    opcode: Some(27),
    mlir_name: None,
    structure: None,
    needs: &[
        Need(&[Condition::Type(0, &[I32])], Feature::Profile(&["pro-int", "pro-fp"])),
        Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
        Need(&[Condition::Type(1, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
        Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
        Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
        Need(&[], Feature::Varying("dynamic")),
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
            name: "input2",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Any,
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "shift",
            role: Role::Input,
            ty: Fixed(I8),
            shape: Shape::Dims(&[Dim::Size(0)]),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(1),
            shape: Shape::Broadcast(&[0, 1]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[
        TypeVar { name: "T", allowed: &[I8, I16, I32, F16, BF16, F32] },
        TypeVar { name: "O", allowed: &[I32, F16, BF16, F32] },
    ],
    implications: &[
        Implication(&[Condition::Type(0, &[I8, I16, I32])], 1, &[I32]),
        Implication(&[Condition::Type(0, &[F16])], 1, &[F16]),
        Implication(&[Condition::Type(0, &[BF16])], 1, &[BF16]),
        Implication(&[Condition::Type(0, &[F32])], 1, &[F32]),
    ],
    sizes: &["1"],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(2), "shift must be i8"),
        Rule(RuleKind::AllowedType(0), "input1 and input2 must be i8, i16, i32, f16, bf16 or f32"),
        Rule(RuleKind::SameType(0), "input1 and input2 must have the same element type"),
        Rule(RuleKind::AllowedType(1), "output must be i32, f16, bf16 or f32"),
        Rule(RuleKind::Implies(0), "where input1 is i8, i16 or i32, output must be i32"),
        Rule(RuleKind::Implies(1), "where input1 is f16, output must be f16"),
        Rule(RuleKind::Implies(2), "where input1 is bf16, output must be bf16"),
        Rule(RuleKind::Implies(3), "where input1 is f32, output must be f32"),
        Rule(RuleKind::Shapes, "shift must be [1]"),
        Rule(RuleKind::Where(36), "`rank(input1) == rank(input2)` must hold"),
        Rule(RuleKind::Broadcast(3), "output must have the shape of input1 and input2, broadcast together"),
        Rule(RuleKind::Where(39), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Where(44), "an operand may have at most 32 axes, or 6 at level 8K"),
        Rule(RuleKind::Limit(50), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    indices: &[Index("element", Range::Whole(3))],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Strict, Fixed(Bool)),
        Node(Literal(Int(0)), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[2], broadcast: false }, None), Fixed(I8)),
        Node(Literal(Int(0)), Fixed(I8)),
        Node(Apply(Func::Le, &[4, 3]), Fixed(Bool)),
        Node(TypeIs(0, &[I32]), Fixed(Bool)),
        Node(Apply(Func::Not, &[6]), Fixed(Bool)),
        Node(Literal(Int(63)), Fixed(I8)),
        Node(Apply(Func::Select, &[6, 8, 4]), Fixed(I8)),
        Node(Apply(Func::Le, &[3, 9]), Fixed(Bool)),
        Node(Apply(Func::And, &[5, 10]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[3]), Fixed(I64)),
        Node(Expr::Index(0), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[13], broadcast: true }, None), Var(0)),
        Node(Apply(Func::Cast, &[14]), Fixed(I64)),
        Node(Load(Access { tensor: 1, subscripts: &[13], broadcast: true }, None), Var(0)),
        Node(Apply(Func::Cast, &[16]), Fixed(I64)),
        Node(Apply(Func::Mul, &[15, 17]), Fixed(I64)),
        Node(Literal(Int(1)), Fixed(I64)),
        Node(Apply(Func::Sub, &[12, 19]), Fixed(I64)),
        Node(Apply(Func::Shl, &[19, 20]), Fixed(I64)),
        Node(Apply(Func::Add, &[18, 21]), Fixed(I64)),
        Node(Apply(Func::Shr, &[22, 12]), Fixed(I64)),
        Node(Apply(Func::And, &[6, 1]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[3, 4]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[23]), Fixed(I32)),
        Node(Apply(Func::Cast, &[26]), Fixed(I64)),
        Node(Apply(Func::Eq, &[27, 23]), Fixed(Bool)),
        Node(Apply(Func::Or, &[25, 28]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[23]), Var(1)),
        Node(Apply(Func::Cast, &[14]), Var(1)),
        Node(Apply(Func::Cast, &[16]), Var(1)),
        Node(Apply(Func::Mul, &[31, 32]), Var(1)),
        Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
        Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
        Node(Apply(Func::Eq, &[34, 35]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Le, &[38, 37]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Rank, None), Exact),
        Node(Literal(Int(6)), Exact),
        Node(Literal(Int(32)), Exact),
        Node(Apply(Func::Select, &[0, 41, 42]), Exact),
        Node(Apply(Func::Le, &[40, 43]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[37, 45]), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 47, 48]), Exact),
        Node(Apply(Func::Le, &[46, 49]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: Some(1),
            repeat: None,
            indices: &[],
            action: Action::Require(
                11,
                Message { pieces: &["a shift by ", " is out of range"], values: &[3], rule: None },
            ),
        },
        Statement {
            when: Some(24),
            repeat: None,
            indices: &[0],
            action: Action::Require(
                29,
                Message { pieces: &["the result ", " overflows i32"], values: &[23], rule: None },
            ),
        },
        Statement {
            when: Some(6),
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[13], broadcast: false }, 30),
        },
        Statement {
            when: Some(7),
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[13], broadcast: false }, 33),
        },
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[],
            types: &[&[I8, I32], &[I16, I32], &[I32, I32], &[F16, F16], &[BF16, BF16], &[F32, F32]],
            tensors: &[
                (0, (&[2], &[Int(-128), Int(3)])),
                (1, (&[2], &[Int(-128), Int(4)])),
                (2, (&[1], &[Int(0)])),
                (3, (&[2], &[Int(16384), Int(12)])),
            ],
        },
        testing::Example {
            attributes: &[],
            types: &[&[I32, I32]],
            tensors: &[
                (0, (&[2], &[Int(1073741824), Int(3)])),
                (1, (&[2], &[Int(6), Int(-1)])),
                (2, (&[1], &[Int(2)])),
                (3, (&[2], &[Int(1610612736), Int(-1)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&MUL, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8_i32() {
        testing::random(&MUL, Cpu, &[I8, I32]);
    }
    #[test]
    fn cpu_random_i16_i32() {
        testing::random(&MUL, Cpu, &[I16, I32]);
    }
    #[test]
    fn cpu_random_i32_i32() {
        testing::random(&MUL, Cpu, &[I32, I32]);
    }
    #[test]
    fn cpu_random_f16_f16() {
        testing::random(&MUL, Cpu, &[F16, F16]);
    }
    #[test]
    fn cpu_random_bf16_bf16() {
        testing::random(&MUL, Cpu, &[BF16, BF16]);
    }
    #[test]
    fn cpu_random_f32_f32() {
        testing::random(&MUL, Cpu, &[F32, F32]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&MUL, Cpu, 0);
    }
    #[test]
    fn cpu_refuses_require_2() {
        testing::broken_require(&MUL, Cpu, 1);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&MUL, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8_i32() {
        testing::random(&MUL, Vulkan, &[I8, I32]);
    }
    #[test]
    fn vulkan_random_i16_i32() {
        testing::random(&MUL, Vulkan, &[I16, I32]);
    }
    #[test]
    fn vulkan_random_i32_i32() {
        testing::random(&MUL, Vulkan, &[I32, I32]);
    }
    #[test]
    fn vulkan_random_f16_f16() {
        testing::random(&MUL, Vulkan, &[F16, F16]);
    }
    #[test]
    fn vulkan_random_bf16_bf16() {
        testing::random(&MUL, Vulkan, &[BF16, BF16]);
    }
    #[test]
    fn vulkan_random_f32_f32() {
        testing::random(&MUL, Vulkan, &[F32, F32]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&MUL, Vulkan, 0);
    }
    #[test]
    fn vulkan_refuses_require_2() {
        testing::broken_require(&MUL, Vulkan, 1);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&MUL, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&MUL, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&MUL, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&MUL, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&MUL, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&MUL, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&MUL, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&MUL, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&MUL, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&MUL, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&MUL, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&MUL, 11);
    }
    #[test]
    fn refuses_rule_13() {
        testing::broken_rule(&MUL, 12);
    }
    #[test]
    fn refuses_rule_14() {
        testing::broken_rule(&MUL, 13);
    }
}
