// Generated from spec/onnx/size.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Counts a tensor's elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `size` | output | i64 | `[]` |  |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn size<'a>(data: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&SIZE, &[Some(data.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[size]| size)
}
/// As [`size()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn size_into<'a>(data: impl Into<rt::TensorView<'a>>, size: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SIZE, &[Some(data.into())], &[], &[], &mut [size.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Counts a tensor's elements. See [`size()`].
	pub fn size(&mut self, data: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&SIZE, &[Some(data)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[size]| size)
	}
}
/// The definition of `onnx.Size`, for graphs and registries.
pub static SIZE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\noutput size: i64 []\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"size = elements(In) as i64;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const size: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::size);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: data and size must be \[..In\], \[\]
	v.shapes(rt::rule(3));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Size",
	summary: "Counts a tensor's elements.",
	tensors: &[Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])), Tensor::new("size", Output, Fixed(I64), Shape::Dims(&[]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In"],
	rules: &[
		Rule(FixedType(1), "size must be i64"),
		Rule(AllowedType(0), "data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(Shapes, "data and size must be [..In], []"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[Node(Expr::Index(0), Exact), Node(Expr::Run(0), Exact), Fold(Reduction::Product).of(&[1], Exact), Cast.of(&[2], Fixed(I64))],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 3, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SIZE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(0), Int(1), Int(0), Int(1), Int(0)])), (1, (&[], &[Int(6)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I4], &[U4], &[I16], &[U16], &[U32], &[U64], &[Fp8E4M3], &[Fp8E5M2], &[BF16]];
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
}
