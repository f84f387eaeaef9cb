// Generated from spec/tosa/reduce_sum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds the elements along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, 1, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i32 | required |  |
///
/// | T | needs |
/// | --- | --- |
/// | i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input and output must be i32, i64, f16, bf16 or f32
/// 2. input and output must have the same element type
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,1,..B\]
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn reduce_sum<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32) -> rt::Result<rt::Tensor> {
	rt::call(&REDUCE_SUM, &[Some(input.into())], &[], &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_sum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_sum_into<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&REDUCE_SUM, &[Some(input.into())], &[], &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds the elements along an axis. See [`reduce_sum()`].
	pub fn reduce_sum(&mut self, input: rt::Value, axis: i32) -> rt::Result<rt::Value> {
		rt::add(&REDUCE_SUM, &[Some(input)], &[], &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.reduce_sum`, for graphs and registries.
pub static REDUCE_SUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: T [..A, 1, ..B]\nattribute axis: i32 (required)\ntype T: i32, i64, f16, bf16 or f32",
		"output[a, 0, b] = checked(sum(|k| input[a, k, b]));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,1,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.reduce_sum",
	summary: "Adds the elements along an axis.",
	opcode: Some(53),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	attributes: &[Attribute::new("axis", AttributeType::Number(I32), 0)],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(1)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I32, I64, F16, BF16, F32] }],
	sizes: &["K", "1"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,1,..B]"),
		Rule(Where(23), "every dimension of every operand must be at least 1"),
		Rule(Where(28), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(34), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("a", Range::Run(0)), Index("b", Range::Run(1)), Index("k", Range::Below(6))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[2, 5, 4], 2), None), Var(0)),
		Node(Reduce(Reduction::Sum, &[2], 7), Var(0)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(0, &[I32, I64]), Fixed(Bool)),
		And.of(&[9, 10], Fixed(Bool)),
		Cast.of(&[7], Exact),
		Node(Reduce(Reduction::Sum, &[2], 12), Exact),
		Node(Lowest, Var(0)),
		Cast.of(&[14], Exact),
		Node(Highest, Var(0)),
		Cast.of(&[16], Exact),
		Le.of(&[15, 13], Fixed(Bool)),
		Le.of(&[13, 17], Fixed(Bool)),
		And.of(&[18, 19], Fixed(Bool)),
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
			when: Some(11),
			..Statement::new(
				&[0, 1],
				Action::Require(20, Message { pieces: &["the result ", " overflows its type"], values: &[13], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0, 1], Action::Store(Access::new(1, &[2, 3, 4], 2), 8, None)),
	],
	lines: &[(8, "reduce_sum.yaml:7")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_SUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])), (1, (&[2, 1], &[Int(9), Int(12)]))],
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
}
