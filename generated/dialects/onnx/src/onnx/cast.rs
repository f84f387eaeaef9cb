// Generated from spec/onnx/cast.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Converts each element to another type.
///
/// A float is rounded towards zero to give an integer. It saturates, except in 4 bits, where it wraps. An integer keeps its low bits. Any number but zero is true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[..S]` |  |
/// | `output` | output | O | `[..S]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `saturate` | bool | true | Whether what is too large for an 8-bit float becomes its largest number, and not infinity or NaN. |
/// | `round_mode` | up, down or nearest | up | Ignored: it is for a type that oploom lacks. |
/// | `to` | f32, u8, i8, u16, i16, i32, i64, bool, f16, u32, u64, bf16, fp8e4m3, fp8e5m2, u4 or i4 | required |  |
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
pub fn cast<'a>(input: impl Into<rt::TensorView<'a>>, to: CastTo, options: CastOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CAST,
			&[Some(input.into())],
			&[],
			&[Some(options.saturate.into()), Some(options.round_mode.into()), Some(to.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`cast()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cast_into<'a>(input: impl Into<rt::TensorView<'a>>, to: CastTo, options: CastOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CAST, &[Some(input.into())], &[], &[Some(options.saturate.into()), Some(options.round_mode.into()), Some(to.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Converts each element to another type. See [`cast()`].
	pub fn cast(&mut self, input: rt::Value, to: CastTo, options: CastOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CAST,
				&[Some(input)],
				&[],
				&[Some(options.saturate.into()), Some(options.round_mode.into()), Some(to.into())],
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
pub enum CastRoundMode {
	/// `up`
	Up = 0,
	/// `down`
	Down = 1,
	/// `nearest`
	Nearest = 2,
}
impl From<CastRoundMode> for ::oploom::__private::AttributeValue {
	fn from(value: CastRoundMode) -> Self {
		Self::Int(value as i128)
	}
}
/// The attribute `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastTo {
	/// `f32`
	F32 = 1,
	/// `u8`
	U8 = 2,
	/// `i8`
	I8 = 3,
	/// `u16`
	U16 = 4,
	/// `i16`
	I16 = 5,
	/// `i32`
	I32 = 6,
	/// `i64`
	I64 = 7,
	/// `bool`
	Bool = 9,
	/// `f16`
	F16 = 10,
	/// `u32`
	U32 = 12,
	/// `u64`
	U64 = 13,
	/// `bf16`
	Bf16 = 16,
	/// `fp8e4m3`
	Fp8e4m3 = 17,
	/// `fp8e5m2`
	Fp8e5m2 = 19,
	/// `u4`
	U4 = 21,
	/// `i4`
	I4 = 22,
}
impl From<CastTo> for ::oploom::__private::AttributeValue {
	fn from(value: CastTo) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Cast` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CastOptions {
	/// Whether what is too large for an 8-bit float becomes its largest number, and not infinity or NaN.
	pub saturate: bool,
	/// Ignored: it is for a type that oploom lacks.
	pub round_mode: CastRoundMode,
}
impl Default for CastOptions {
	fn default() -> Self {
		Self { saturate: true, round_mode: CastRoundMode::Up }
	}
}
/// The definition of `onnx.Cast`, for graphs and registries.
pub static CAST: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [..S]\noutput output: O [..S]\nattribute saturate: bool (true)\nattribute round_mode: up, down or nearest (up)\nattribute to: f32, u8, i8, u16, i16, i32, i64, bool, f16, u32, u64, bf16, fp8e4m3, fp8e5m2, u4 or i4 (required)\ntype I: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4\ntype O: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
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
	v.implies(rt::rule(3), 0);
	v.implies(rt::rule(4), 1);
	v.implies(rt::rule(5), 2);
	v.implies(rt::rule(6), 3);
	v.implies(rt::rule(7), 4);
	v.implies(rt::rule(8), 5);
	v.implies(rt::rule(9), 6);
	v.implies(rt::rule(10), 7);
	v.implies(rt::rule(11), 8);
	v.implies(rt::rule(12), 9);
	v.implies(rt::rule(13), 10);
	v.implies(rt::rule(14), 11);
	v.implies(rt::rule(15), 12);
	v.implies(rt::rule(16), 13);
	v.implies(rt::rule(17), 14);
	v.implies(rt::rule(18), 15);
	v.infer_types();
	/// Rule 19: input and output must be \[..S\], \[..S\]
	v.shapes(rt::rule(19));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Cast",
	since: 6,
	summary: "Converts each element to another type.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("saturate", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("round_mode", AttributeType::Enum(&[("up", 0), ("down", 1), ("nearest", 2)]), 1)
		},
		Attribute::new(
			"to",
			AttributeType::Enum(
				&[
					("f32", 1),
					("u8", 2),
					("i8", 3),
					("u16", 4),
					("i16", 5),
					("i32", 6),
					("i64", 7),
					("bool", 9),
					("f16", 10),
					("u32", 12),
					("u64", 13),
					("bf16", 16),
					("fp8e4m3", 17),
					("fp8e5m2", 19),
					("u4", 21),
					("i4", 22),
				],
			),
			2,
		),
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] },
		TypeVar { name: "O", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] },
	],
	implications: &[
		Implication(&[Condition::Attribute(2, &[1])], 1, &[F32]),
		Implication(&[Condition::Attribute(2, &[2])], 1, &[U8]),
		Implication(&[Condition::Attribute(2, &[3])], 1, &[I8]),
		Implication(&[Condition::Attribute(2, &[4])], 1, &[U16]),
		Implication(&[Condition::Attribute(2, &[5])], 1, &[I16]),
		Implication(&[Condition::Attribute(2, &[6])], 1, &[I32]),
		Implication(&[Condition::Attribute(2, &[7])], 1, &[I64]),
		Implication(&[Condition::Attribute(2, &[9])], 1, &[Bool]),
		Implication(&[Condition::Attribute(2, &[10])], 1, &[F16]),
		Implication(&[Condition::Attribute(2, &[12])], 1, &[U32]),
		Implication(&[Condition::Attribute(2, &[13])], 1, &[U64]),
		Implication(&[Condition::Attribute(2, &[16])], 1, &[BF16]),
		Implication(&[Condition::Attribute(2, &[17])], 1, &[Fp8E4M3]),
		Implication(&[Condition::Attribute(2, &[19])], 1, &[Fp8E5M2]),
		Implication(&[Condition::Attribute(2, &[21])], 1, &[U4]),
		Implication(&[Condition::Attribute(2, &[22])], 1, &[I4]),
	],
	runs: &["S"],
	rules: &[
		Rule(AllowedType(0), "input must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(AllowedType(1), "output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(Implies(0), "where to is f32, output must be f32"),
		Rule(Implies(1), "where to is u8, output must be u8"),
		Rule(Implies(2), "where to is i8, output must be i8"),
		Rule(Implies(3), "where to is u16, output must be u16"),
		Rule(Implies(4), "where to is i16, output must be i16"),
		Rule(Implies(5), "where to is i32, output must be i32"),
		Rule(Implies(6), "where to is i64, output must be i64"),
		Rule(Implies(7), "where to is bool, output must be bool"),
		Rule(Implies(8), "where to is f16, output must be f16"),
		Rule(Implies(9), "where to is u32, output must be u32"),
		Rule(Implies(10), "where to is u64, output must be u64"),
		Rule(Implies(11), "where to is bf16, output must be bf16"),
		Rule(Implies(12), "where to is fp8e4m3, output must be fp8e4m3"),
		Rule(Implies(13), "where to is fp8e5m2, output must be fp8e5m2"),
		Rule(Implies(14), "where to is u4, output must be u4"),
		Rule(Implies(15), "where to is i4, output must be i4"),
		Rule(Shapes, "input and output must be [..S], [..S]"),
	],
	indices: &[Index("element", Range::Whole(1))],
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
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 24, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CAST as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(22)])],
			types: &[&[F32, I4], &[F16, I4], &[BF16, I4]],
			tensors: &[(0, (&[3], &[Int(-2), Int(7), Int(9)])), (1, (&[3], &[Int(-2), Int(7), Int(-7)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(17)])],
			types: &[&[F32, Fp8E4M3], &[F16, Fp8E4M3], &[BF16, Fp8E4M3]],
			tensors: &[
				(0, (&[4], &[Float(1.5), Int(1024), Float(-f64::INFINITY), Float(f64::NAN)])),
				(1, (&[4], &[Float(1.5), Int(448), Int(-448), Float(f64::NAN)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(19)])],
			types: &[&[F32, Fp8E5M2]],
			tensors: &[(0, (&[1], &[Int(1000000)])), (1, (&[1], &[Float(f64::INFINITY)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
}
