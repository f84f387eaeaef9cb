// Generated from spec/webnn/concat.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Joins tensors along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `inputs` | list of inputs | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, sum(Parts), ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | required |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. inputs and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. inputs and output must have the same element type
/// 3. inputs and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
/// 4. `members(inputs) <= 8192` must hold
/// 5. the size written `sum(Parts)` must have that value
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn concat<'a>(inputs: &[rt::TensorView<'a>], axis: u32) -> rt::Result<rt::Tensor> {
	rt::call(&CONCAT, &[], inputs, &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`concat()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn concat_into<'a>(inputs: &[rt::TensorView<'a>], axis: u32, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CONCAT, &[], inputs, &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Joins tensors along an axis. See [`concat()`].
	pub fn concat(&mut self, inputs: &[rt::Value], axis: u32) -> rt::Result<rt::Value> {
		rt::add(&CONCAT, &[], inputs, &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.concat`, for graphs and registries.
pub static CONCAT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs inputs: T [..A(axis), K, ..B]\noutput output: T [..A, sum(Parts), ..B]\nattribute axis: u32 (required)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[a, sum(Parts[axes(member)]) + k, b] = inputs[a, k, b];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const inputs: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const Parts: usize = 0;
		pub const A: usize = 1;
		pub const B: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: inputs and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: `members(inputs) <= 8192` must hold
	v.check(rt::rule(4), Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::inputs)), Known::int(8192)], Bool));
	/// Rule 5: the size written `sum(Parts)` must have that value
	v.derive(rt::rule(5), v.of_lists(2));
	/// Rule 6: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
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
	name: "webnn.concat",
	summary: "Joins tensors along an axis.",
	attributes: &[Attribute::new("axis", AttributeType::Number(U32), 0)],
	tensors: &[
		Tensor {
			members: Members::Like(0, 0),
			..Tensor::new("inputs", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(0)), Dim::Size(0), Dim::Run(2, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	sizes: &["K", "sum(Parts)"],
	runs: &["Parts", "A", "B"],
	rules: &[
		Rule(AllowedType(0), "inputs and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "inputs and output must have the same element type"),
		Rule(Shapes, "inputs and output must be [..A(axis),K,..B], [..A,sum(Parts),..B]"),
		Rule(Where(15), "`members(inputs) <= 8192` must hold"),
		Rule(Derive(1, 2), "the size written `sum(Parts)` must have that value"),
		Rule(Where(21), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(1)), Index("k", Range::Below(11)), Index("b", Range::Run(2))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Sum).of(&[1], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Member, Exact),
		Axes.of(&[4], Exact),
		Pick.of(&[1, 5], Exact),
		Fold(Reduction::Sum).of(&[6], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[7, 8], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[3, 8, 10], 2), None), Var(0)),
		Node(Expr::Measure(Measure::Members, Some(0)), Exact),
		Node(Literal(Int(8192)), Exact),
		Le.of(&[13, 14], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[17, 16], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[16, 19], Fixed(Bool)),
		And.of(&[18, 20], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[3, 9, 10], 2), 12, None))],
	lines: &[(9, "concat.yaml:11")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONCAT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 1], &[Int(1), Int(2)])),
				(0, (&[2, 2], &[Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 3], &[Int(1), Int(3), Int(4), Int(2), Int(5), Int(6)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
