// Generated from spec/onnx/concat.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Joins tensors along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `inputs` | list of inputs | T | `[..A(from_start(axis, rank(inputs))), K, ..B]` |  |
/// | `output` | output | T | `[..A, sum(Parts), ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | required |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn concat<'a>(inputs: &[rt::TensorView<'a>], axis: i64) -> rt::Result<rt::Tensor> {
	rt::call(&CONCAT, &[], inputs, &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`concat()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn concat_into<'a>(inputs: &[rt::TensorView<'a>], axis: i64, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CONCAT, &[], inputs, &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Joins tensors along an axis. See [`concat()`].
	pub fn concat(&mut self, inputs: &[rt::Value], axis: i64) -> rt::Result<rt::Value> {
		rt::add(&CONCAT, &[], inputs, &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Concat`, for graphs and registries.
pub static CONCAT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs inputs: T [..A(from_start(axis, rank(inputs))), K, ..B]\noutput output: T [..A, sum(Parts), ..B]\nattribute axis: i64 (required)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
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
	/// Rule 3: inputs and output must be \[..A(from_start(axis, rank(inputs))),K,..B\], \[..A,sum(Parts),..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::inputs))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(3));
	/// Rule 4: the size written `sum(Parts)` must have that value
	v.derive(rt::rule(4), v.of_lists(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Concat",
	since: 4,
	summary: "Joins tensors along an axis.",
	attributes: &[Attribute::new("axis", AttributeType::Number(I64), 0)],
	tensors: &[
		Tensor {
			members: Members::Like(0, 0),
			..Tensor::new("inputs", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(5)), Dim::Size(0), Dim::Run(2, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["K", "sum(Parts)"],
	runs: &["Parts", "A", "B"],
	rules: &[
		Rule(AllowedType(0), "inputs and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "inputs and output must have the same element type"),
		Rule(Shapes, "inputs and output must be [..A(from_start(axis, rank(inputs))),K,..B], [..A,sum(Parts),..B]"),
		Rule(Derive(1, 7), "the size written `sum(Parts)` must have that value"),
	],
	indices: &[Index("a", Range::Run(1)), Index("k", Range::Below(16)), Index("b", Range::Run(2))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Sum).of(&[6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Member, Exact),
		Axes.of(&[9], Exact),
		Pick.of(&[6, 10], Exact),
		Fold(Reduction::Sum).of(&[11], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[12, 13], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[8, 13, 15], 2), None), Var(0)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[8, 14, 15], 2), 17, None))],
	lines: &[(14, "concat.yaml:10")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONCAT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 1], &[Int(1), Int(2)])),
				(0, (&[2, 2], &[Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 3], &[Int(1), Int(3), Int(4), Int(2), Int(5), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[0], &[])), (0, (&[1], &[Int(7)])), (1, (&[1], &[Int(7)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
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
}
