// Generated from spec/tosa/arithmetic_right_shift.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Shifts bits down, and fills with the sign.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `round` | bool | required | Whether the last bit that is shifted out rounds the result up. |
///
/// | T | needs |
/// | --- | --- |
/// | i8, i16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
///
/// ## Rules
///
/// 1. input1, input2 and output must be i8, i16, i32 or i64
/// 2. input1, input2 and output must have the same element type
/// 3. `rank(input1) == rank(input2)` must hold
/// 4. output must have the shape of input1 and input2, broadcast together
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - a shift by `count` is out of range (strict runs only)
pub fn arithmetic_right_shift<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>, round: bool) -> rt::Result<rt::Tensor> {
	rt::call(
			&ARITHMETIC_RIGHT_SHIFT,
			&[Some(input1.into()), Some(input2.into())],
			&[],
			&[Some(round.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`arithmetic_right_shift()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn arithmetic_right_shift_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	round: bool,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&ARITHMETIC_RIGHT_SHIFT, &[Some(input1.into()), Some(input2.into())], &[], &[Some(round.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Shifts bits down, and fills with the sign. See [`arithmetic_right_shift()`].
	pub fn arithmetic_right_shift(&mut self, input1: rt::Value, input2: rt::Value, round: bool) -> rt::Result<rt::Value> {
		rt::add(
				&ARITHMETIC_RIGHT_SHIFT,
				&[Some(input1), Some(input2)],
				&[],
				&[Some(round.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.arithmetic_right_shift`, for graphs and registries.
pub static ARITHMETIC_RIGHT_SHIFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\nattribute round: bool (required)\ntype T: i8, i16, i32 or i64",
		"let count = places(input2);\nlet half = if count > 0 { input1 >> (count - 1) & 1 } else { 0 };\noutput = if round { (input1 >> count) + half } else { input1 >> count };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input2: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `rank(input1) == rank(input2)` must hold
	v.check(rt::rule(3), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))], Bool));
	/// Rule 4: output must have the shape of input1 and input2, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 6: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 7: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
/// From arithmetic_right_shift.yaml, line 12: `output = if round { (input1 >> count) + half } else { input1 >> count };`
struct ShrKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for ShrKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((count, input1): Self::Args) -> T {
		rt::Integer::shr(input1, count)
	}
}
/// From arithmetic_right_shift.yaml, line 12: `output = if round { (input1 >> count) + half } else { input1 >> count };`
struct SumKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for SumKernel_<T> {
	type Args = (T, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((count, input1, shr): Self::Args) -> T {
		let half = rt::Lane::select(
			rt::Lane::lt(<T as rt::Lane>::from_i64(0), count),
			rt::Bits::and(rt::Integer::shr(input1, rt::Number::sub(count, <T as rt::Lane>::from_i64(1))), <T as rt::Lane>::from_i64(1)),
			<T as rt::Lane>::from_i64(0),
		);
		rt::Number::add(shr, half)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "shr",
		root: 18,
		args: &[2, 11],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ShrKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<ShrKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<ShrKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<ShrKernel_<i64>, 0>(&[I64]),
			],
		),
	},
	rt::Microkernel {
		name: "sum",
		root: 19,
		args: &[2, 11, 18],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<SumKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<SumKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<SumKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<SumKernel_<i64>, 0>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.arithmetic_right_shift",
	summary: "Shifts bits down, and fills with the sign.",
	opcode: Some(15),
	needs: &[Need(&[], Feature::Profile(&["pro-int"])), Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64"))],
	attributes: &[Attribute::new("round", AttributeType::Number(Bool), 0)],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64] }],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be i8, i16, i32 or i64"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(23), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(26), "every dimension of every operand must be at least 1"),
		Rule(Where(31), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(37), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Strict, Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Le.of(&[4, 2], Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
		Cast.of(&[2], Exact),
		Lt.of(&[7, 6], Fixed(Bool)),
		And.of(&[5, 8], Fixed(Bool)),
		Lt.of(&[4, 2], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Literal(Int(1)), Var(0)),
		Sub.of(&[2, 12], Var(0)),
		Shr.of(&[11, 13], Var(0)),
		And.of(&[14, 12], Var(0)),
		Select.of(&[10, 15, 4], Var(0)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Shr.of(&[11, 2], Var(0)),
		Add.of(&[18, 16], Var(0)),
		Select.of(&[17, 19, 18], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[21, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[25, 24], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 28, 29], Exact),
		Le.of(&[27, 30], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[24, 32], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 34, 35], Exact),
		Le.of(&[33, 36], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(3),
			..Statement::new(&[0], Action::Require(9, Message { pieces: &["a shift by ", " is out of range"], values: &[2], rule: None, is_implied: false }))
		},
		Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 20, None)),
	],
	lines: &[(9, "_shared.yaml:120")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ARITHMETIC_RIGHT_SHIFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[I8], &[I16], &[I32], &[I64]],
			tensors: &[(0, (&[3], &[Int(7), Int(-7), Int(5)])), (1, (&[3], &[Int(1), Int(1), Int(0)])), (2, (&[3], &[Int(3), Int(-4), Int(5)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I8], &[I16], &[I32], &[I64]],
			tensors: &[(0, (&[3], &[Int(7), Int(-7), Int(5)])), (1, (&[3], &[Int(1), Int(1), Int(0)])), (2, (&[3], &[Int(4), Int(-3), Int(5)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_i16 = random(Cpu, &[I16]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
