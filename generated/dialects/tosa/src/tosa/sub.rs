// Generated from spec/tosa/sub.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Subtracts the second tensor from the first.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | i32 | pro-int or pro-fp |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1, input2 and output must be i32, i64, f16, bf16 or f32
/// 2. input1, input2 and output must have the same element type
/// 3. `rank(input1) == rank(input2)` must hold
/// 4. output must have the shape of input1 and input2, broadcast together
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn sub<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&SUB, &[Some(input1.into()), Some(input2.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`sub()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn sub_into<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SUB, &[Some(input1.into()), Some(input2.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Subtracts the second tensor from the first. See [`sub()`].
	pub fn sub(&mut self, input1: rt::Value, input2: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&SUB, &[Some(input1), Some(input2)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.sub`, for graphs and registries.
pub static SUB: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\ntype T: i32, i64, f16, bf16 or f32",
		"output = checked(input1 - input2);",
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
/// From sub.yaml, line 7: `compute: output = checked(input1 - input2);`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> T {
		rt::Number::sub(input1, input2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 4,
		args: &[2, 3],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.sub",
	summary: "Subtracts the second tensor from the first.",
	opcode: Some(29),
	needs: &[
		Need(&[Condition::Type(0, &[I32])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I32, I64, F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(20), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(23), "every dimension of every operand must be at least 1"),
		Rule(Where(28), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(34), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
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
		Sub.of(&[2, 3], Var(0)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(0, &[I32, I64]), Fixed(Bool)),
		And.of(&[5, 6], Fixed(Bool)),
		Cast.of(&[2], Exact),
		Cast.of(&[3], Exact),
		Sub.of(&[8, 9], Exact),
		Node(Lowest, Var(0)),
		Cast.of(&[11], Exact),
		Node(Highest, Var(0)),
		Cast.of(&[13], Exact),
		Le.of(&[12, 10], Fixed(Bool)),
		Le.of(&[10, 14], Fixed(Bool)),
		And.of(&[15, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[18, 19], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[22, 21], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 25, 26], Exact),
		Le.of(&[24, 27], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[21, 29], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 31, 32], Exact),
		Le.of(&[30, 33], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(7),
			..Statement::new(
				&[0],
				Action::Require(17, Message { pieces: &["the result ", " overflows its type"], values: &[10], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 4, None)),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SUB as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2, 1], &[Int(1), Int(2)])), (1, (&[1, 2], &[Int(10), Int(20)])), (2, (&[2, 2], &[Int(-9), Int(-19), Int(-8), Int(-18)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
