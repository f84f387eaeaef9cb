// Generated from spec/onnx/cast_like.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Converts each element to the type of another tensor.
///
/// A float is rounded towards zero to give an integer. It saturates, except in 4 bits, where it wraps. An integer keeps its low bits. Any number but zero is true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[..S]` |  |
/// | `target_type` | input | O | `any` | Its elements are not used. |
/// | `output` | output | O | `[..S]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `saturate` | bool | true | Whether what is too large for an 8-bit float becomes its largest number, and not infinity or NaN. |
/// | `round_mode` | up, down or nearest | up | Ignored: it is for a type that oploom lacks. |
///
/// | I | O |
/// | --- | --- |
/// | bool | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | i4 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | u4 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | i8 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | u8 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | i16 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | u16 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | i32 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | u32 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | i64 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | u64 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | fp8e4m3 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | fp8e5m2 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | f16 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | bf16 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
/// | f32 | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn cast_like<'a>(input: impl Into<rt::TensorView<'a>>, target_type: impl Into<rt::TensorView<'a>>, options: CastLikeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CAST_LIKE,
			&[Some(input.into()), Some(target_type.into())],
			&[],
			&[Some(options.saturate.into()), Some(options.round_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`cast_like()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cast_like_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	target_type: impl Into<rt::TensorView<'a>>,
	options: CastLikeOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CAST_LIKE,
		&[Some(input.into()), Some(target_type.into())],
		&[],
		&[Some(options.saturate.into()), Some(options.round_mode.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Converts each element to the type of another tensor. See [`cast_like()`].
	pub fn cast_like(&mut self, input: rt::Value, target_type: rt::Value, options: CastLikeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CAST_LIKE,
				&[Some(input), Some(target_type)],
				&[],
				&[Some(options.saturate.into()), Some(options.round_mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// Ignored: it is for a type that oploom lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastLikeRoundMode {
	/// `up`
	Up = 0,
	/// `down`
	Down = 1,
	/// `nearest`
	Nearest = 2,
}
impl From<CastLikeRoundMode> for ::oploom::__private::AttributeValue {
	fn from(value: CastLikeRoundMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.CastLike` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CastLikeOptions {
	/// Whether what is too large for an 8-bit float becomes its largest number, and not infinity or NaN.
	pub saturate: bool,
	/// Ignored: it is for a type that oploom lacks.
	pub round_mode: CastLikeRoundMode,
}
impl Default for CastLikeOptions {
	fn default() -> Self {
		Self { saturate: true, round_mode: CastLikeRoundMode::Up }
	}
}
/// The definition of `onnx.CastLike`, for graphs and registries.
pub static CAST_LIKE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [..S]\ninput target_type: O any\noutput output: O [..S]\nattribute saturate: bool (true)\nattribute round_mode: up, down or nearest (up)\ntype I: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4\ntype O: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output = if (O == fp8e4m3 || O == fp8e5m2) && saturate {\n    clamp(input as f32, O::MIN as f32, O::MAX as f32) as O\n} else if (O == i4 || O == u4) && is_float(I) {\n    input as i32 as O\n} else {\n    input as O\n};",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const I: usize = 0;
		pub const O: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.allowed_type(rt::rule(2), types::O);
	v.same_type(rt::rule(3), types::O);
	v.infer_types();
	/// Rule 4: input and output must be \[..S\], \[..S\]
	v.shapes(rt::rule(4));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.CastLike",
	since: 15,
	summary: "Converts each element to the type of another tensor.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("saturate", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("round_mode", AttributeType::Enum(&[("up", 0), ("down", 1), ("nearest", 2)]), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("target_type", Input, Var(1), Shape::Any),
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] },
		TypeVar { name: "O", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] },
	],
	runs: &["S"],
	rules: &[
		Rule(AllowedType(0), "input must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(AllowedType(1), "target_type and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(1), "target_type and output must have the same element type"),
		Rule(Shapes, "input and output must be [..S], [..S]"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(TypeIs(1, &[Fp8E4M3]), Fixed(Bool)),
		Node(TypeIs(1, &[Fp8E5M2]), Fixed(Bool)),
		Or.of(&[1, 2], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		And.of(&[3, 4], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[6], Fixed(F32)),
		Node(Lowest, Var(1)),
		Cast.of(&[8], Fixed(F32)),
		Node(Highest, Var(1)),
		Cast.of(&[10], Fixed(F32)),
		Max.of(&[7, 9], Fixed(F32)),
		Min.of(&[12, 11], Fixed(F32)),
		Cast.of(&[13], Var(1)),
		Node(TypeIs(1, &[I4]), Fixed(Bool)),
		Node(TypeIs(1, &[U4]), Fixed(Bool)),
		Or.of(&[15, 16], Fixed(Bool)),
		Node(TypeIs(0, &[F32, F16, BF16, Fp8E4M3, Fp8E5M2]), Fixed(Bool)),
		And.of(&[17, 18], Fixed(Bool)),
		Cast.of(&[6], Fixed(I32)),
		Cast.of(&[20], Var(1)),
		Cast.of(&[6], Var(1)),
		Select.of(&[19, 21, 22], Var(1)),
		Select.of(&[5, 14, 23], Var(1)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 24, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CAST_LIKE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32, I64], &[F32, I8], &[F16, I64], &[F16, I8], &[BF16, I64], &[BF16, I8]],
			tensors: &[(0, (&[2], &[Float(3.5), Float(-2.75)])), (1, (&[], &[Int(0)])), (2, (&[2], &[Int(3), Int(-2)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[Bool, I4],
		&[Bool, U4],
		&[Bool, I16],
		&[Bool, U16],
		&[Bool, U32],
		&[Bool, U64],
		&[Bool, Fp8E4M3],
		&[Bool, Fp8E5M2],
		&[Bool, BF16],
		&[I4, Bool],
		&[I4, I4],
		&[I4, U4],
		&[I4, I8],
		&[I4, U8],
		&[I4, I16],
		&[I4, U16],
		&[I4, I32],
		&[I4, U32],
		&[I4, I64],
		&[I4, U64],
		&[I4, Fp8E4M3],
		&[I4, Fp8E5M2],
		&[I4, F16],
		&[I4, BF16],
		&[I4, F32],
		&[U4, Bool],
		&[U4, I4],
		&[U4, U4],
		&[U4, I8],
		&[U4, U8],
		&[U4, I16],
		&[U4, U16],
		&[U4, I32],
		&[U4, U32],
		&[U4, I64],
		&[U4, U64],
		&[U4, Fp8E4M3],
		&[U4, Fp8E5M2],
		&[U4, F16],
		&[U4, BF16],
		&[U4, F32],
		&[I8, I4],
		&[I8, U4],
		&[I8, I16],
		&[I8, U16],
		&[I8, U32],
		&[I8, U64],
		&[I8, Fp8E4M3],
		&[I8, Fp8E5M2],
		&[I8, BF16],
		&[U8, I4],
		&[U8, U4],
		&[U8, I16],
		&[U8, U16],
		&[U8, U32],
		&[U8, U64],
		&[U8, Fp8E4M3],
		&[U8, Fp8E5M2],
		&[U8, BF16],
		&[I16, Bool],
		&[I16, I4],
		&[I16, U4],
		&[I16, I8],
		&[I16, U8],
		&[I16, I16],
		&[I16, U16],
		&[I16, I32],
		&[I16, U32],
		&[I16, I64],
		&[I16, U64],
		&[I16, Fp8E4M3],
		&[I16, Fp8E5M2],
		&[I16, F16],
		&[I16, BF16],
		&[I16, F32],
		&[U16, Bool],
		&[U16, I4],
		&[U16, U4],
		&[U16, I8],
		&[U16, U8],
		&[U16, I16],
		&[U16, U16],
		&[U16, I32],
		&[U16, U32],
		&[U16, I64],
		&[U16, U64],
		&[U16, Fp8E4M3],
		&[U16, Fp8E5M2],
		&[U16, F16],
		&[U16, BF16],
		&[U16, F32],
		&[I32, I4],
		&[I32, U4],
		&[I32, I16],
		&[I32, U16],
		&[I32, U32],
		&[I32, U64],
		&[I32, Fp8E4M3],
		&[I32, Fp8E5M2],
		&[I32, BF16],
		&[U32, Bool],
		&[U32, I4],
		&[U32, U4],
		&[U32, I8],
		&[U32, U8],
		&[U32, I16],
		&[U32, U16],
		&[U32, I32],
		&[U32, U32],
		&[U32, I64],
		&[U32, U64],
		&[U32, Fp8E4M3],
		&[U32, Fp8E5M2],
		&[U32, F16],
		&[U32, BF16],
		&[U32, F32],
		&[I64, I4],
		&[I64, U4],
		&[I64, I16],
		&[I64, U16],
		&[I64, U32],
		&[I64, U64],
		&[I64, Fp8E4M3],
		&[I64, Fp8E5M2],
		&[I64, BF16],
		&[U64, Bool],
		&[U64, I4],
		&[U64, U4],
		&[U64, I8],
		&[U64, U8],
		&[U64, I16],
		&[U64, U16],
		&[U64, I32],
		&[U64, U32],
		&[U64, I64],
		&[U64, U64],
		&[U64, Fp8E4M3],
		&[U64, Fp8E5M2],
		&[U64, F16],
		&[U64, BF16],
		&[U64, F32],
		&[Fp8E4M3, Bool],
		&[Fp8E4M3, I4],
		&[Fp8E4M3, U4],
		&[Fp8E4M3, I8],
		&[Fp8E4M3, U8],
		&[Fp8E4M3, I16],
		&[Fp8E4M3, U16],
		&[Fp8E4M3, I32],
		&[Fp8E4M3, U32],
		&[Fp8E4M3, I64],
		&[Fp8E4M3, U64],
		&[Fp8E4M3, Fp8E4M3],
		&[Fp8E4M3, Fp8E5M2],
		&[Fp8E4M3, F16],
		&[Fp8E4M3, BF16],
		&[Fp8E4M3, F32],
		&[Fp8E5M2, Bool],
		&[Fp8E5M2, I4],
		&[Fp8E5M2, U4],
		&[Fp8E5M2, I8],
		&[Fp8E5M2, U8],
		&[Fp8E5M2, I16],
		&[Fp8E5M2, U16],
		&[Fp8E5M2, I32],
		&[Fp8E5M2, U32],
		&[Fp8E5M2, I64],
		&[Fp8E5M2, U64],
		&[Fp8E5M2, Fp8E4M3],
		&[Fp8E5M2, Fp8E5M2],
		&[Fp8E5M2, F16],
		&[Fp8E5M2, BF16],
		&[Fp8E5M2, F32],
		&[F16, I4],
		&[F16, U4],
		&[F16, I16],
		&[F16, U16],
		&[F16, U32],
		&[F16, U64],
		&[F16, Fp8E4M3],
		&[F16, Fp8E5M2],
		&[F16, BF16],
		&[BF16, Bool],
		&[BF16, I4],
		&[BF16, U4],
		&[BF16, I8],
		&[BF16, U8],
		&[BF16, I16],
		&[BF16, U16],
		&[BF16, I32],
		&[BF16, U32],
		&[BF16, I64],
		&[BF16, U64],
		&[BF16, Fp8E4M3],
		&[BF16, Fp8E5M2],
		&[BF16, F16],
		&[BF16, BF16],
		&[BF16, F32],
		&[F32, I4],
		&[F32, U4],
		&[F32, I16],
		&[F32, U16],
		&[F32, U32],
		&[F32, U64],
		&[F32, Fp8E4M3],
		&[F32, Fp8E5M2],
		&[F32, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_bool = random(Cpu, &[Bool, Bool]));
	case!(cpu_random_bool_i8 = random(Cpu, &[Bool, I8]));
	case!(cpu_random_bool_u8 = random(Cpu, &[Bool, U8]));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
	case!(cpu_random_bool_f16 = random(Cpu, &[Bool, F16]));
	case!(cpu_random_bool_f32 = random(Cpu, &[Bool, F32]));
	case!(cpu_random_i8_bool = random(Cpu, &[I8, Bool]));
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_i8_f16 = random(Cpu, &[I8, F16]));
	case!(cpu_random_i8_f32 = random(Cpu, &[I8, F32]));
	case!(cpu_random_u8_bool = random(Cpu, &[U8, Bool]));
	case!(cpu_random_u8_i8 = random(Cpu, &[U8, I8]));
	case!(cpu_random_u8_u8 = random(Cpu, &[U8, U8]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_u8_f16 = random(Cpu, &[U8, F16]));
	case!(cpu_random_u8_f32 = random(Cpu, &[U8, F32]));
	case!(cpu_random_i32_bool = random(Cpu, &[I32, Bool]));
	case!(cpu_random_i32_i8 = random(Cpu, &[I32, I8]));
	case!(cpu_random_i32_u8 = random(Cpu, &[I32, U8]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_bool = random(Cpu, &[I64, Bool]));
	case!(cpu_random_i64_i8 = random(Cpu, &[I64, I8]));
	case!(cpu_random_i64_u8 = random(Cpu, &[I64, U8]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_bool = random(Cpu, &[F16, Bool]));
	case!(cpu_random_f16_i8 = random(Cpu, &[F16, I8]));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_bool = random(Cpu, &[F32, Bool]));
	case!(cpu_random_f32_i8 = random(Cpu, &[F32, I8]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_bool = random(Vulkan, &[Bool, Bool]));
	case!(vulkan_random_bool_i8 = random(Vulkan, &[Bool, I8]));
	case!(vulkan_random_bool_u8 = random(Vulkan, &[Bool, U8]));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
	case!(vulkan_random_bool_f16 = random(Vulkan, &[Bool, F16]));
	case!(vulkan_random_bool_f32 = random(Vulkan, &[Bool, F32]));
	case!(vulkan_random_i8_bool = random(Vulkan, &[I8, Bool]));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_i8_f16 = random(Vulkan, &[I8, F16]));
	case!(vulkan_random_i8_f32 = random(Vulkan, &[I8, F32]));
	case!(vulkan_random_u8_bool = random(Vulkan, &[U8, Bool]));
	case!(vulkan_random_u8_i8 = random(Vulkan, &[U8, I8]));
	case!(vulkan_random_u8_u8 = random(Vulkan, &[U8, U8]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_u8_f16 = random(Vulkan, &[U8, F16]));
	case!(vulkan_random_u8_f32 = random(Vulkan, &[U8, F32]));
	case!(vulkan_random_i32_bool = random(Vulkan, &[I32, Bool]));
	case!(vulkan_random_i32_i8 = random(Vulkan, &[I32, I8]));
	case!(vulkan_random_i32_u8 = random(Vulkan, &[I32, U8]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_bool = random(Vulkan, &[I64, Bool]));
	case!(vulkan_random_i64_i8 = random(Vulkan, &[I64, I8]));
	case!(vulkan_random_i64_u8 = random(Vulkan, &[I64, U8]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_bool = random(Vulkan, &[F16, Bool]));
	case!(vulkan_random_f16_i8 = random(Vulkan, &[F16, I8]));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_bool = random(Vulkan, &[F32, Bool]));
	case!(vulkan_random_f32_i8 = random(Vulkan, &[F32, I8]));
	case!(vulkan_random_f32_u8 = random(Vulkan, &[F32, U8]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
