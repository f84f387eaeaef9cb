// Generated from spec/tosa/logical_left_shift.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Shifts bits up.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | i8, i16 or i32 | pro-int or pro-fp |
/// | i64 | pro-int or pro-fp, int64 |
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
/// - a shift by `value` is out of range (strict runs only)
pub fn logical_left_shift<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&LOGICAL_LEFT_SHIFT,
			&[Some(input1.into()), Some(input2.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`logical_left_shift()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn logical_left_shift_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&LOGICAL_LEFT_SHIFT, &[Some(input1.into()), Some(input2.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Shifts bits up. See [`logical_left_shift()`].
	pub fn logical_left_shift(&mut self, input1: rt::Value, input2: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&LOGICAL_LEFT_SHIFT,
				&[Some(input1), Some(input2)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.logical_left_shift`, for graphs and registries.
pub static LOGICAL_LEFT_SHIFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\ntype T: i8, i16, i32 or i64", "output = input1 << places(input2);"],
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
/// From logical_left_shift.yaml, line 7: `compute: output = input1 << places(input2);`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> T {
		rt::Integer::shl(input1, input2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 11,
		args: &[2, 3],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<OutputKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.logical_left_shift",
	summary: "Shifts bits up.",
	opcode: Some(21),
	needs: &[
		Need(&[], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64] }],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be i8, i16, i32 or i64"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(14), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(17), "every dimension of every operand must be at least 1"),
		Rule(Where(22), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(28), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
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
		Le.of(&[5, 3], Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
		Cast.of(&[3], Exact),
		Lt.of(&[8, 7], Fixed(Bool)),
		And.of(&[6, 9], Fixed(Bool)),
		Shl.of(&[2, 3], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[12, 13], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[16, 15], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 19, 20], Exact),
		Le.of(&[18, 21], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[15, 23], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 25, 26], Exact),
		Le.of(&[24, 27], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(4),
			..Statement::new(&[0], Action::Require(10, Message { pieces: &["a shift by ", " is out of range"], values: &[3], rule: None, is_implied: false }))
		},
		Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 11, None)),
	],
	lines: &[(10, "_shared.yaml:120")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LOGICAL_LEFT_SHIFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[I16], &[I32], &[I64]],
			tensors: &[(0, (&[2], &[Int(3), Int(-1)])), (1, (&[1], &[Int(2)])), (2, (&[2], &[Int(12), Int(-4)]))],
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
