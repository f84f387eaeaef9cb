// Generated from spec/tosa/clz.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Counts the zeros above the highest set bit.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | i32 | pro-int |
/// | i64 | pro-int, int64 |
///
/// ## Rules
///
/// 1. input1 and output must be i32 or i64
/// 2. input1 and output must have the same element type
/// 3. output must have the shape of input1
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn clz<'a>(input1: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&CLZ, &[Some(input1.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`clz()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn clz_into<'a>(input1: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CLZ, &[Some(input1.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Counts the zeros above the highest set bit. See [`clz()`].
	pub fn clz(&mut self, input1: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&CLZ, &[Some(input1)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.clz`, for graphs and registries.
pub static CLZ: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input1: T any\noutput output: T broadcast(input1)\ntype T: i32 or i64", "output = leading_zeros(input1);"],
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input1
	v.broadcast(rt::rule(3), tensors::output);
	/// Rule 4: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 5: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 6: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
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
/// From clz.yaml, line 7: `compute: output = leading_zeros(input1);`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (T,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1,): Self::Args) -> T {
		rt::Integer::leading_zeros(input1)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 3,
		args: &[2],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.clz",
	summary: "Counts the zeros above the highest set bit.",
	opcode: Some(34),
	needs: &[Need(&[], Feature::Profile(&["pro-int"])), Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64"))],
	tensors: &[Tensor::new("input1", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[I32, I64] }],
	rules: &[
		Rule(AllowedType(0), "input1 and output must be i32 or i64"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input1"),
		Rule(Where(6), "every dimension of every operand must be at least 1"),
		Rule(Where(11), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(17), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(1))],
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
		LeadingZeros.of(&[2], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[5, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 8, 9], Exact),
		Le.of(&[7, 10], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[4, 12], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 14, 15], Exact),
		Le.of(&[13, 16], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 3, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CLZ as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I32]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(65536), Int(-1)])), (1, (&[4], &[Int(32), Int(31), Int(15), Int(0)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[I64]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(4294967296), Int(-1)])), (1, (&[4], &[Int(64), Int(63), Int(31), Int(0)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
