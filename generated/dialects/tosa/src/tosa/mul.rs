// Generated from spec/tosa/mul.yaml by `cargo xtask regenerate`. Do not edit.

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
/// | i64 | i64 | pro-int, int64 |
/// | f16 | f16 | pro-fp |
/// | bf16 | bf16 | pro-fp, bf16 |
/// | f32 | f32 | pro-fp |
///
/// ## Rules
///
/// 1. shift must be i8
/// 2. input1 and input2 must be i8, i16, i32, i64, f16, bf16 or f32
/// 3. input1 and input2 must have the same element type
/// 4. output must be i32, i64, f16, bf16 or f32
/// 5. where input1 is i8, i16 or i32, output must be i32
/// 6. where input1 is i64, output must be i64
/// 7. where input1 is f16, output must be f16
/// 8. where input1 is bf16, output must be bf16
/// 9. where input1 is f32, output must be f32
/// 10. shift must be \[1\]
/// 11. `rank(input1) == rank(input2)` must hold
/// 12. output must have the shape of input1 and input2, broadcast together
/// 13. shift must be from 0 to 63 for i32, and 0 for any other type (a limit)
/// 14. every dimension of every operand must be at least 1
/// 15. an operand may have at most 32 axes, or 6 at level 8K
/// 16. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `scaled` overflows i32 (strict runs only)
pub fn mul<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>, shift: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&MUL,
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
	rt::call_into(&MUL, &[Some(input1.into()), Some(input2.into()), Some(shift.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies two tensors. See [`mul()`].
	pub fn mul(&mut self, input1: rt::Value, input2: rt::Value, shift: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&MUL,
				&[Some(input1), Some(input2), Some(shift)],
				&[],
				&[],
				&[None],
				self,
			)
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
		"input input1: T any\ninput input2: T any\nconstant input shift: i8 [1]\noutput output: O broadcast(input1, input2)\ntype T: i8, i16, i32, i64, f16, bf16 or f32\ntype O: i32, i64, f16, bf16 or f32",
		"if T == i32 {\n    let count = shift as i64;\n    let scaled = scale_round(input1, input2, count);\n    if strict { require!(shift == 0 || scaled as i32 as i64 == scaled, \"the result {scaled} overflows i32\"); }\n    output = scaled as O;\n} else {\n    output = input1 as O * input2 as O;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input2: usize = 1;
		pub const shift: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
		pub const O: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::shift);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.allowed_type(rt::rule(4), types::O);
	v.implies(rt::rule(5), 0);
	v.implies(rt::rule(6), 1);
	v.implies(rt::rule(7), 2);
	v.implies(rt::rule(8), 3);
	v.implies(rt::rule(9), 4);
	v.infer_types();
	/// Rule 10: shift must be \[1\]
	v.shapes(rt::rule(10));
	/// Rule 11: `rank(input1) == rank(input2)` must hold
	v.check(rt::rule(11), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))], Bool));
	/// Rule 12: output must have the shape of input1 and input2, broadcast together
	v.broadcast(rt::rule(12), tensors::output);
	/// Rule 13: shift must be from 0 to 63 for i32, and 0 for any other type
	v.check(
		rt::rule(13),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::Is(Int(0).cast(I8)), v.element(tensors::shift)], Bool),
				Known::typed(
					Le,
					&[
						v.element(tensors::shift),
						Known::typed(Select, &[v.type_is(types::T, &[I32]), Known::Is(Int(63).cast(I8)), Known::Is(Int(0).cast(I8))], I8),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 14: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(14), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 15: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(15), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 16: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(16),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From mul.yaml, line 20: `let count = shift as i64;`
struct CountKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for CountKernel_<Wide_> {
	type Args = (i8,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((shift,): Self::Args) -> Wide_ {
		let count = rt::Lane::cast::<Wide_>(shift);
		rt::Lane::cast::<Wide_>(count)
	}
}
/// From mul.yaml, line 21: `let scaled = scale_round(input1, input2, count);`
struct ScaledKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ScaledKernel_<Wide_> {
	type Args = (i32, i32, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2, count): Self::Args) -> Wide_ {
		rt::Integer::scale_round(rt::Lane::cast::<Wide_>(input1), rt::Lane::cast::<Wide_>(input2), count)
	}
}
/// From mul.yaml, line 23: `output = scaled as O;`
struct OutputKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OutputKernel_<Wide_> {
	type Args = (Wide_,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((scaled,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(scaled)
	}
}
/// From mul.yaml, line 25: `output = input1 as O * input2 as O;`
struct Input1Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Input1Kernel_<T> {
	type Args = (T,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(input1)
	}
}
/// From mul.yaml, line 25: `output = input1 as O * input2 as O;`
struct Input2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Input2Kernel_<T> {
	type Args = (T,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input2,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(input2)
	}
}
/// From mul.yaml, line 25: `output = input1 as O * input2 as O;`
struct Output2Kernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Number> rt::Body for Output2Kernel_<O> {
	type Args = (O, O);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> O {
		rt::Number::mul(input1, input2)
	}
}
/// From mul.yaml, line 15: `- check: 0 <= shift && shift <= if T == i32 { 63 } else { 0 }`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (i8, i8);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((shift, choice): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<i8 as rt::Lane>::from_i64(0), shift), rt::Lane::le(shift, choice))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "count",
		root: 10,
		args: &[3],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<CountKernel_<i32>, 1>(&[I32]), rt::Instance::of::<CountKernel_<i64>, 1>(&[I64])]),
	},
	rt::Microkernel {
		name: "scaled",
		root: 11,
		args: &[6, 7, 10],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ScaledKernel_<i32>, 4>(&[I32]), rt::Instance::of::<ScaledKernel_<i64>, 4>(&[I64])]),
	},
	rt::Microkernel {
		name: "output",
		root: 21,
		args: &[11],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "input1",
		root: 23,
		args: &[6],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<Input1Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Input1Kernel_<i16>, 0>(&[I16])]),
	},
	rt::Microkernel {
		name: "input2",
		root: 24,
		args: &[7],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<Input2Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Input2Kernel_<i16>, 0>(&[I16])]),
	},
	rt::Microkernel {
		name: "output_2",
		root: 25,
		args: &[23, 24],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Output2Kernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<Output2Kernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<Output2Kernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel { name: "condition", root: 33, args: &[3, 31], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 3>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.mul",
	summary: "Multiplies two tensors.",
	opcode: Some(27),
	needs: &[
		Need(&[Condition::Type(0, &[I32])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(1, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(1, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
		Need(&[], Feature::Varying("dynamic")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor {
			is_constant: true,
			..Tensor::new("shift", Input, Fixed(I8), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(1), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64, F16, BF16, F32] }, TypeVar { name: "O", allowed: &[I32, I64, F16, BF16, F32] }],
	implications: &[
		Implication(&[Condition::Type(0, &[I8, I16, I32])], 1, &[I32]),
		Implication(&[Condition::Type(0, &[I64])], 1, &[I64]),
		Implication(&[Condition::Type(0, &[F16])], 1, &[F16]),
		Implication(&[Condition::Type(0, &[BF16])], 1, &[BF16]),
		Implication(&[Condition::Type(0, &[F32])], 1, &[F32]),
	],
	sizes: &["1"],
	rules: &[
		Rule(FixedType(2), "shift must be i8"),
		Rule(AllowedType(0), "input1 and input2 must be i8, i16, i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and input2 must have the same element type"),
		Rule(AllowedType(1), "output must be i32, i64, f16, bf16 or f32"),
		Rule(Implies(0), "where input1 is i8, i16 or i32, output must be i32"),
		Rule(Implies(1), "where input1 is i64, output must be i64"),
		Rule(Implies(2), "where input1 is f16, output must be f16"),
		Rule(Implies(3), "where input1 is bf16, output must be bf16"),
		Rule(Implies(4), "where input1 is f32, output must be f32"),
		Rule(Shapes, "shift must be [1]"),
		Rule(Where(28), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(3), "output must have the shape of input1 and input2, broadcast together"),
		Rule(RuleKind::Limit(33), "shift must be from 0 to 63 for i32, and 0 for any other type"),
		Rule(Where(36), "every dimension of every operand must be at least 1"),
		Rule(Where(41), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(47), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(3))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(TypeIs(0, &[I32]), Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(2, &[2], 0), None), Fixed(I8)),
		Cast.of(&[3], Fixed(I64)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[5], 0)
				},
				None,
			),
			Var(0),
		),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[5], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[6], Exact),
		Cast.of(&[7], Exact),
		Cast.of(&[4], Exact),
		ScaleRound.of(&[8, 9, 10], Exact),
		Node(Strict, Fixed(Bool)),
		And.of(&[1, 12], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(I8)),
		Eq.of(&[3, 14], Fixed(Bool)),
		Cast.of(&[11], Fixed(I32)),
		Cast.of(&[16], Fixed(I64)),
		Cast.of(&[17], Exact),
		Eq.of(&[18, 11], Fixed(Bool)),
		Or.of(&[15, 19], Fixed(Bool)),
		Cast.of(&[11], Var(1)),
		Not.of(&[1], Fixed(Bool)),
		Cast.of(&[6], Var(1)),
		Cast.of(&[7], Var(1)),
		Mul.of(&[23, 24], Var(1)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[26, 27], Fixed(Bool)),
		Le.of(&[14, 3], Fixed(Bool)),
		Node(Literal(Int(63)), Fixed(I8)),
		Select.of(&[1, 30, 14], Fixed(I8)),
		Le.of(&[3, 31], Fixed(Bool)),
		And.of(&[29, 32], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[35, 34], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 38, 39], Exact),
		Le.of(&[37, 40], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[34, 42], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 44, 45], Exact),
		Le.of(&[43, 46], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(
				33,
				Message { pieces: &["shift must be from 0 to 63 for i32, and 0 for any other type"], values: &[], rule: Some(12), is_implied: false },
			),
		),
		Statement {
			when: Some(13),
			..Statement::new(&[0], Action::Require(20, Message { pieces: &["the result ", " overflows i32"], values: &[11], rule: None, is_implied: false }))
		},
		Statement {
			when: Some(1),
			..Statement::new(&[0], Action::Store(Access::new(3, &[5], 0), 21, None))
		},
		Statement {
			when: Some(22),
			..Statement::new(&[0], Action::Store(Access::new(3, &[5], 0), 25, None))
		},
	],
	lines: &[(20, "mul.yaml:22"), (33, "mul.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8, I32], &[I16, I32], &[I32, I32], &[I64, I64], &[F16, F16], &[BF16, BF16], &[F32, F32]],
			tensors: &[(0, (&[2], &[Int(-128), Int(3)])), (1, (&[2], &[Int(-128), Int(4)])), (2, (&[1], &[Int(0)])), (3, (&[2], &[Int(16384), Int(12)]))],
		},
		rt::testing::Example {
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
	const RARE_TYPES_: &[&[DType]] = &[&[BF16, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
}
