// Generated from spec/tosa/logical_right_shift.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Shifts bits down, and fills with zeros.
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
pub fn logical_right_shift<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&LOGICAL_RIGHT_SHIFT,
			&[Some(input1.into()), Some(input2.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`logical_right_shift()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn logical_right_shift_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&LOGICAL_RIGHT_SHIFT, &[Some(input1.into()), Some(input2.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Shifts bits down, and fills with zeros. See [`logical_right_shift()`].
	pub fn logical_right_shift(&mut self, input1: rt::Value, input2: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&LOGICAL_RIGHT_SHIFT,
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
/// The definition of `tosa.logical_right_shift`, for graphs and registries.
pub static LOGICAL_RIGHT_SHIFT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\ntype T: i8, i16, i32 or i64\ntype U: u8, u16, u32 or u64",
		"output = (input1 as U >> places(input2) as U) as T;",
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
		pub const U: usize = 1;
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
/// From logical_right_shift.yaml, line 13: `compute: output = (input1 as U >> places(input2) as U) as T;`
struct OutputKernel_<T, U>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<U>);
impl<T: rt::Integer, U: rt::Integer> rt::Body for OutputKernel_<T, U> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> T {
		rt::Lane::cast::<
			T,
		>(rt::Integer::shr(rt::Lane::cast::<U>(input1), rt::Lane::cast::<U>(input2)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 14,
		args: &[2, 4],
		generics: &[Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8, u8>, 0>(&[I8, U8]),
				rt::Instance::of::<OutputKernel_<i16, u16>, 0>(&[I16, U16]),
				rt::Instance::of::<OutputKernel_<i32, u32>, 0>(&[I32, U32]),
				rt::Instance::of::<OutputKernel_<i64, u64>, 0>(&[I64, U64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.logical_right_shift",
	summary: "Shifts bits down, and fills with zeros.",
	opcode: Some(22),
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
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64] }, TypeVar { name: "U", allowed: &[U8, U16, U32, U64] }],
	implications: &[
		Implication(&[Condition::Type(0, &[I8])], 1, &[U8]),
		Implication(&[Condition::Type(0, &[I16])], 1, &[U16]),
		Implication(&[Condition::Type(0, &[I32])], 1, &[U32]),
		Implication(&[Condition::Type(0, &[I64])], 1, &[U64]),
	],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be i8, i16, i32 or i64"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(17), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(20), "every dimension of every operand must be at least 1"),
		Rule(Where(25), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(31), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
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
		Cast.of(&[2], Var(1)),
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
		Le.of(&[6, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
		Cast.of(&[4], Exact),
		Lt.of(&[9, 8], Fixed(Bool)),
		And.of(&[7, 10], Fixed(Bool)),
		Cast.of(&[4], Var(1)),
		Shr.of(&[3, 12], Var(1)),
		Cast.of(&[13], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[15, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[19, 18], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 22, 23], Exact),
		Le.of(&[21, 24], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[18, 26], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 28, 29], Exact),
		Le.of(&[27, 30], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(5),
			..Statement::new(&[0], Action::Require(11, Message { pieces: &["a shift by ", " is out of range"], values: &[4], rule: None, is_implied: false }))
		},
		Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 14, None)),
	],
	lines: &[(11, "_shared.yaml:120")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LOGICAL_RIGHT_SHIFT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8, U8], &[I16, U16], &[I32, U32], &[I64, U64]],
			tensors: &[(0, (&[1], &[Int(13)])), (1, (&[1], &[Int(2)])), (2, (&[1], &[Int(3)]))],
		},
		rt::testing::Example { attributes: &[], types: &[&[I8, U8]], tensors: &[(0, (&[1], &[Int(-128)])), (1, (&[1], &[Int(1)])), (2, (&[1], &[Int(64)]))] },
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_i16_u16 = random(Cpu, &[I16, U16]));
	case!(cpu_random_i32_u32 = random(Cpu, &[I32, U32]));
	case!(cpu_random_i64_u64 = random(Cpu, &[I64, U64]));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_i16_u16 = random(Vulkan, &[I16, U16]));
	case!(vulkan_random_i32_u32 = random(Vulkan, &[I32, U32]));
	case!(vulkan_random_i64_u64 = random(Vulkan, &[I64, U64]));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
