// Generated from spec/tosa/reduce_all.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Is true where every element along an axis is.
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
/// | bool | pro-int or pro-fp |
///
/// ## Rules
///
/// 1. input and output must be bool
/// 2. input and output must have the same element type
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,1,..B\]
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn reduce_all<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32) -> rt::Result<rt::Tensor> {
	rt::call(&REDUCE_ALL, &[Some(input.into())], &[], &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_all()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_all_into<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&REDUCE_ALL, &[Some(input.into())], &[], &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Is true where every element along an axis is. See [`reduce_all()`].
	pub fn reduce_all(&mut self, input: rt::Value, axis: i32) -> rt::Result<rt::Value> {
		rt::add(&REDUCE_ALL, &[Some(input)], &[], &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.reduce_all`, for graphs and registries.
pub static REDUCE_ALL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: T [..A, 1, ..B]\nattribute axis: i32 (required)\ntype T: bool",
		"output[a, 0, b] = all(|k| input[a, k, b]);",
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
	name: "tosa.reduce_all",
	summary: "Is true where every element along an axis is.",
	opcode: Some(48),
	needs: &[Need(&[], Feature::Profile(&["pro-int", "pro-fp"])), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[Attribute::new("axis", AttributeType::Number(I32), 0)],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(1)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool] }],
	sizes: &["K", "1"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,1,..B]"),
		Rule(Where(13), "every dimension of every operand must be at least 1"),
		Rule(Where(18), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(24), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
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
		Cast.of(&[7], Fixed(Bool)),
		Node(Reduce(Reduction::Min, &[2], 8), Fixed(Bool)),
		Cast.of(&[9], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[12, 11], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 15, 16], Exact),
		Le.of(&[14, 17], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[11, 19], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 21, 22], Exact),
		Le.of(&[20, 23], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(1, &[2, 3, 4], 2), 10, None))],
	lines: &[(9, "reduce_all.yaml:8")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_ALL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[Bool]],
			tensors: &[(0, (&[3, 2], &[Int(1), Int(0), Int(1), Int(1), Int(0), Int(0)])), (1, (&[3, 1], &[Int(0), Int(1), Int(0)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
