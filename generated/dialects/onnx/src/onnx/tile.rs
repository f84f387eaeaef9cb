// Generated from spec/onnx/tile.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Repeats a tensor along each axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `repeats` | constant input | sizes | `[rank(data)]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn tile<'a>(data: impl Into<rt::TensorView<'a>>, repeats: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(&TILE, &[Some(data.into()), Some(repeats.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`tile()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tile_into<'a>(data: impl Into<rt::TensorView<'a>>, repeats: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TILE, &[Some(data.into()), Some(repeats.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Repeats a tensor along each axis. See [`tile()`].
	pub fn tile(&mut self, data: rt::Value, repeats: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&TILE,
				&[Some(data), Some(self.sizes_(&repeats[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Tile`, for graphs and registries.
pub static TILE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input repeats: sizes [rank(data)]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"output[positions(repeats) * In + i] = data[i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const repeats: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::repeats);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, repeats and output must be \[..In\], \[rank(data)\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of repeats must be rank(data)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(9), v.measure(Measure::Rank, Some(tensors::data))], Bool));
	/// Rule 6: no number of repeats may be negative
	v.check(rt::rule(6), v.of_lists(13));
	/// Rule 7: ..Out must be In \* repeats
	v.derive_run(rt::rule(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Tile",
	since: 6,
	summary: "Repeats a tensor along each axis.",
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("repeats", Input, Exact, Shape::List(Some(8)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "repeats must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, repeats and output must be [..In], [rank(data)], [..Out]"),
		Rule(Where(10), "the length of repeats must be rank(data)"),
		Rule(Where(13), "no number of repeats may be negative"),
		Rule(DeriveRun(1, 2), "..Out must be In * repeats"),
	],
	indices: &[Index("position", Range::Each(1)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Contents(1), Exact),
		Mul.of(&[0, 1], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[3, 0], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[4, 5], Exact),
		Node(Load(Access::new(0, &[5], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[1], Exact),
		Eq.of(&[9, 8], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Le.of(&[11, 1], Fixed(Bool)),
		Fold(Reduction::Min).of(&[12], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(2, &[6], 0), 7, None))],
	lines: &[(6, "tile.yaml:13")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TILE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[2], &[Int(2), Int(2)])),
				(2, (&[2, 4], &[Int(1), Int(2), Int(1), Int(2), Int(1), Int(2), Int(1), Int(2)])),
			],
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
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
