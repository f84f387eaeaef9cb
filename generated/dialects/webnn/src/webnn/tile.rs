// Generated from spec/webnn/tile.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Repeats a tensor along each axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `repetitions` | list of u32 | required |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. the length of repetitions must be rank(input)
/// 5. ..Out must be In \* repetitions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn tile<'a>(input: impl Into<rt::TensorView<'a>>, repetitions: &[u32]) -> rt::Result<rt::Tensor> {
	rt::call(&TILE, &[Some(input.into())], &[], &[Some(repetitions.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`tile()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tile_into<'a>(input: impl Into<rt::TensorView<'a>>, repetitions: &[u32], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TILE, &[Some(input.into())], &[], &[Some(repetitions.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Repeats a tensor along each axis. See [`tile()`].
	pub fn tile(&mut self, input: rt::Value, repetitions: &[u32]) -> rt::Result<rt::Value> {
		rt::add(&TILE, &[Some(input)], &[], &[Some(repetitions.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.tile`, for graphs and registries.
pub static TILE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute repetitions: list of u32 (required)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[positions(repetitions) * In + i] = input[i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of repetitions must be rank(input)
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(9), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 5: ..Out must be In \* repetitions
	v.derive_run(rt::rule(5));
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
	name: "webnn.tile",
	summary: "Repeats a tensor along each axis.",
	attributes: &[
		Attribute {
			length: Some(8),
			..Attribute::new("repetitions", AttributeType::List(U32), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In], [..Out]"),
		Rule(Where(10), "the length of repetitions must be rank(input)"),
		Rule(DeriveRun(1, 2), "..Out must be In * repetitions"),
		Rule(Where(16), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(1)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Mul.of(&[0, 1], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[3, 0], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[4, 5], Exact),
		Node(Load(Access::new(0, &[5], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[1], Exact),
		Eq.of(&[9, 8], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[12, 11], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[11, 14], Fixed(Bool)),
		And.of(&[13, 15], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(1, &[6], 0), 7, None))],
	lines: &[(6, "tile.yaml:9")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TILE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2), Int(2)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[1, 2], &[Int(1), Int(2)])), (1, (&[2, 4], &[Int(1), Int(2), Int(1), Int(2), Int(1), Int(2), Int(1), Int(2)]))],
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
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
