// Generated from spec/webnn/scatterND.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, with slices replaced by their positions along the first axes.
///
/// A negative index counts from the end of its axis, and one that is out of range is clamped.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `indices` | input | I | `[..B, K]` | Positions along the first K axes. |
/// | `updates` | input | T | `[..B, ..Rest]` | Of several for one place, the CPU keeps the last and Vulkan any. |
/// | `output` | output | T | `[..In]` |  |
///
/// | T | I |
/// | --- | --- |
/// | i8 | i32, u32 or i64 |
/// | u8 | i32, u32 or i64 |
/// | i32 | i32, u32 or i64 |
/// | u32 | i32, u32 or i64 |
/// | i64 | i32, u32 or i64 |
/// | u64 | i32, u32 or i64 |
/// | f16 | i32, u32 or i64 |
/// | f32 | i32, u32 or i64 |
///
/// ## Rules
///
/// 1. input, updates and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input, updates and output must have the same element type
/// 3. indices must be i32, u32 or i64
/// 4. input, indices, updates and output must be \[..In\], \[..B,K\], \[..B,..Rest\], \[..In\]
/// 5. `K <= rank(input)` must hold
/// 6. Rest of updates must follow from indices and input
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn scatter_nd<'a>(
	input: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER_ND,
			&[Some(input.into()), Some(indices.into()), Some(updates.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`scatter_nd()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_nd_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SCATTER_ND, &[Some(input.into()), Some(indices.into()), Some(updates.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, with slices replaced by their positions along the first axes. See [`scatter_nd()`].
	pub fn scatter_nd(&mut self, input: rt::Value, indices: rt::Value, updates: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER_ND,
				&[Some(input), Some(indices), Some(updates)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.scatterND`, for graphs and registries.
pub static SCATTER_ND: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\ninput indices: I [..B, K]\ninput updates: T [..B, ..Rest]\noutput output: T [..In]\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8\ntype I: i32, u32 or i64",
		"output[i] = input[i];\noutput[place(b, r)] = updates[b, r];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const indices: usize = 1;
		pub const updates: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
		pub const I: usize = 1;
	}
	mod sizes {
		pub const K: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::I);
	v.infer_types();
	/// Rule 4: input, indices, updates and output must be \[..In\], \[..B,K\], \[..B,..Rest\], \[..In\]
	v.shapes(rt::rule(4));
	/// Rule 5: `K <= rank(input)` must hold
	v.check(rt::rule(5), Known::typed(Le, &[v.size(sizes::K), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 6: Rest of updates must follow from indices and input
	v.derive_run(rt::rule(6));
	/// Rule 7: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
	name: "webnn.scatterND",
	summary: "Copies a tensor, with slices replaced by their positions along the first axes.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(1, None), Dim::Size(0)])),
		Tensor::new("updates", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Run(2, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }, TypeVar { name: "I", allowed: &[I32, U32, I64] }],
	sizes: &["K"],
	runs: &["In", "B", "Rest"],
	rules: &[
		Rule(AllowedType(0), "input, updates and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input, updates and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32, u32 or i64"),
		Rule(Shapes, "input, indices, updates and output must be [..In], [..B,K], [..B,..Rest], [..In]"),
		Rule(Where(28), "`K <= rank(input)` must hold"),
		Rule(DeriveRun(2, 7), "Rest of updates must follow from indices and input"),
		Rule(Where(33), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("i", Range::Run(0)), Index("b", Range::Run(1)), Index("r", Range::Run(2))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Size(0), Exact),
		Sub.of(&[1, 2], Exact),
		Sub.of(&[1, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[4, 5], Exact),
		Pick.of(&[0, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[8], 0), None), Var(0)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Axes.of(&[2], Exact),
		Node(Load(Access::new(1, &[10, 12], 2), None), Var(1)),
		Pick.of(&[0, 12], Exact),
		Neg.of(&[14], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[14, 16], Exact),
		Cast.of(&[13], Exact),
		Max.of(&[18, 15], Exact),
		Min.of(&[19, 17], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[20, 21], Fixed(Bool)),
		Add.of(&[20, 14], Exact),
		Select.of(&[22, 23, 20], Exact),
		Join.of(&[24, 11], Exact),
		Node(Load(Access::new(2, &[10, 11], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Le.of(&[2, 27], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[16, 29], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[29, 31], Fixed(Bool)),
		And.of(&[30, 32], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(3, &[8], 0), 9, None)),
		Statement::new(&[1, 2], Action::Store(Access::new(3, &[25], 0), 26, None)),
	],
	lines: &[(13, "_shared.yaml:94"), (25, "_shared.yaml:94")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER_ND as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[
				&[F32, I32],
				&[F32, I64],
				&[F16, I32],
				&[F16, I64],
				&[I64, I32],
				&[I64, I64],
				&[U64, I32],
				&[U64, I64],
				&[I32, I32],
				&[I32, I64],
				&[U32, I32],
				&[U32, I64],
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
			],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 2], &[Int(1), Int(-1), Int(0), Int(0)])),
				(2, (&[2], &[Int(8), Int(9)])),
				(3, (&[2, 3], &[Int(9), Int(2), Int(3), Int(4), Int(5), Int(8)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I8, U32],
		&[U8, U32],
		&[I32, U32],
		&[U32, I32],
		&[U32, U32],
		&[U32, I64],
		&[I64, U32],
		&[U64, I32],
		&[U64, U32],
		&[U64, I64],
		&[F16, U32],
		&[F32, U32],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
