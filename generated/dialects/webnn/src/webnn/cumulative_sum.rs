// Generated from spec/webnn/cumulativeSum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives each element the sum up to it along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | required |  |
/// | `exclusive` | bool | false | Whether an element's own value is left out. |
/// | `reversed` | bool | false | Whether the sums start at the end. |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32 or u32
/// 2. input and output must have the same element type
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,K,..B\]
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn cumulative_sum<'a>(input: impl Into<rt::TensorView<'a>>, axis: u32, options: CumulativeSumOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CUMULATIVE_SUM,
			&[Some(input.into())],
			&[],
			&[Some(axis.into()), Some(options.exclusive.into()), Some(options.reversed.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`cumulative_sum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cumulative_sum_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	axis: u32,
	options: CumulativeSumOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CUMULATIVE_SUM,
		&[Some(input.into())],
		&[],
		&[Some(axis.into()), Some(options.exclusive.into()), Some(options.reversed.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives each element the sum up to it along an axis. See [`cumulative_sum()`].
	pub fn cumulative_sum(&mut self, input: rt::Value, axis: u32, options: CumulativeSumOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CUMULATIVE_SUM,
				&[Some(input)],
				&[],
				&[Some(axis.into()), Some(options.exclusive.into()), Some(options.reversed.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.cumulativeSum` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CumulativeSumOptions {
	/// Whether an element's own value is left out.
	pub exclusive: bool,
	/// Whether the sums start at the end.
	pub reversed: bool,
}
impl Default for CumulativeSumOptions {
	fn default() -> Self {
		Self { exclusive: false, reversed: false }
	}
}
/// The definition of `webnn.cumulativeSum`, for graphs and registries.
pub static CUMULATIVE_SUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: T [..A, K, ..B]\nattribute axis: u32 (required)\nattribute exclusive: bool (false)\nattribute reversed: bool (false)\ntype T: f32, f16, i64, u64, i32 or u32",
		"let place = |k| if reversed { K - 1 - k } else { k };\n// What no statement writes is zero.\nlet skipped = if exclusive { 1 } else { 0 };\nlet k = position(K - skipped);\noutput[a, place(k + skipped), b] = sum_to(k, |j: 0..K| input[a, place(j), b]);",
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
		pub const exclusive: usize = 1;
		pub const reversed: usize = 2;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,K,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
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
	name: "webnn.cumulativeSum",
	summary: "Gives each element the sum up to it along an axis.",
	attributes: &[
		Attribute::new("axis", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("exclusive", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("reversed", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(0)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32] }],
	sizes: &["K"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32 or u32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,K,..B]"),
		Rule(Where(24), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Below(6)), Index("a", Range::Run(0)), Index("b", Range::Run(1)), Index("j", Range::Below(2))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Size(0), Exact),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[1, 3, 4], Exact),
		Sub.of(&[2, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[7, 5], Exact),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Sub.of(&[2, 3], Exact),
		Sub.of(&[11, 9], Exact),
		Select.of(&[10, 12, 9], Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Sub.of(&[11, 15], Exact),
		Select.of(&[10, 16, 15], Exact),
		Node(Load(Access::new(0, &[8, 17, 14], 2), None), Var(0)),
		Node(Expr::SumTo(3, &[18, 7]), Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[3, 20], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[20, 22], Fixed(Bool)),
		And.of(&[21, 23], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 0, 2], Action::Store(Access::new(1, &[8, 13, 14], 2), 19, None))],
	lines: &[(13, "cumulativeSum.yaml:11"), (18, "cumulativeSum.yaml:15"), (19, "cumulativeSum.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CUMULATIVE_SUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32]],
			tensors: &[(0, (&[5], &[Int(1), Int(2), Int(3), Int(4), Int(5)])), (1, (&[5], &[Int(1), Int(3), Int(6), Int(10), Int(15)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])), (1, (&[2, 3], &[Int(8), Int(3), Int(0), Int(8), Int(6), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
