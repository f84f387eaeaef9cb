// Generated from spec/onnx/bit_cast.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Reads the bits of each element as another type of the same width.
///
/// Floats narrower than `f32` are not supported, nor is a result of `bool`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `any` |  |
/// | `output` | output | O | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `to` | f32, u8, i8, u16, i16, i32, i64, u32, u64, u4 or i4 | required |  |
///
/// | I | O |
/// | --- | --- |
/// | bool | i8 or u8 |
/// | i4 | i4 or u4 |
/// | u4 | i4 or u4 |
/// | i8 | i8 or u8 |
/// | u8 | i8 or u8 |
/// | i16 | i16 or u16 |
/// | u16 | i16 or u16 |
/// | i32 | i32, u32 or f32 |
/// | u32 | i32, u32 or f32 |
/// | i64 | i64 or u64 |
/// | u64 | i64 or u64 |
/// | f32 | i32, u32 or f32 |
pub fn bit_cast<'a>(input: impl Into<rt::TensorView<'a>>, to: BitCastTo) -> rt::Result<rt::Tensor> {
	rt::call(&BIT_CAST, &[Some(input.into())], &[], &[Some(to.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`bit_cast()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn bit_cast_into<'a>(input: impl Into<rt::TensorView<'a>>, to: BitCastTo, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&BIT_CAST, &[Some(input.into())], &[], &[Some(to.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Reads the bits of each element as another type of the same width. See [`bit_cast()`].
	pub fn bit_cast(&mut self, input: rt::Value, to: BitCastTo) -> rt::Result<rt::Value> {
		rt::add(&BIT_CAST, &[Some(input)], &[], &[Some(to.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BitCastTo {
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
	/// `u32`
	U32 = 12,
	/// `u64`
	U64 = 13,
	/// `u4`
	U4 = 21,
	/// `i4`
	I4 = 22,
}
impl From<BitCastTo> for ::oploom::__private::AttributeValue {
	fn from(value: BitCastTo) -> Self {
		Self::Int(value as i128)
	}
}
/// The definition of `onnx.BitCast`, for graphs and registries.
pub static BIT_CAST: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I any\noutput output: O broadcast(input)\nattribute to: f32, u8, i8, u16, i16, i32, i64, u32, u64, u4 or i4 (required)\ntype I: f32, i64, u64, i32, u32, i16, u16, i8, u8, i4, u4 or bool\ntype O: f32, i64, u64, i32, u32, i16, u16, i8, u8, i4 or u4",
		"output = if I == f32 && O != f32 {\n    to_bits(input) as O\n} else if I != f32 && O == f32 {\n    from_bits(input as i32) as O\n} else {\n    input as O\n};",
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
	/// Rule 19: output must have the shape of input
	v.broadcast(rt::rule(19), tensors::output);
}
/// From bit_cast.yaml, line 21: `to_bits(input) as O`
struct ToBitsKernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Integer> rt::Body for ToBitsKernel_<O> {
	type Args = (f32,);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> O {
		rt::Lane::cast::<O>(rt::float::to_bits(rt::Lane::cast::<f32>(input)))
	}
}
/// From bit_cast.yaml, line 23: `from_bits(input as i32) as O`
struct FromBitsKernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Integer> rt::Body for FromBitsKernel_<I> {
	type Args = (I,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::float::from_bits(rt::Lane::cast::<i32>(input)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "to_bits",
		root: 8,
		args: &[5],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<ToBitsKernel_<i32>, 0>(&[I32])]),
	},
	rt::Microkernel {
		name: "from_bits",
		root: 13,
		args: &[5],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<FromBitsKernel_<i32>, 0>(&[I32])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.BitCast",
	since: 26,
	summary: "Reads the bits of each element as another type of the same width.",
	attributes: &[
		Attribute::new(
			"to",
			AttributeType::Enum(
				&[("f32", 1), ("u8", 2), ("i8", 3), ("u16", 4), ("i16", 5), ("i32", 6), ("i64", 7), ("u32", 12), ("u64", 13), ("u4", 21), ("i4", 22)],
			),
			0,
		),
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(1), Shape::Broadcast(&[0]))],
	type_vars: &[
		TypeVar { name: "I", allowed: &[F32, I64, U64, I32, U32, I16, U16, I8, U8, I4, U4, Bool] },
		TypeVar { name: "O", allowed: &[F32, I64, U64, I32, U32, I16, U16, I8, U8, I4, U4] },
	],
	implications: &[
		Implication(&[Condition::Attribute(0, &[1])], 1, &[F32]),
		Implication(&[Condition::Attribute(0, &[2])], 1, &[U8]),
		Implication(&[Condition::Attribute(0, &[3])], 1, &[I8]),
		Implication(&[Condition::Attribute(0, &[4])], 1, &[U16]),
		Implication(&[Condition::Attribute(0, &[5])], 1, &[I16]),
		Implication(&[Condition::Attribute(0, &[6])], 1, &[I32]),
		Implication(&[Condition::Attribute(0, &[7])], 1, &[I64]),
		Implication(&[Condition::Attribute(0, &[12])], 1, &[U32]),
		Implication(&[Condition::Attribute(0, &[13])], 1, &[U64]),
		Implication(&[Condition::Attribute(0, &[21])], 1, &[U4]),
		Implication(&[Condition::Attribute(0, &[22])], 1, &[I4]),
		Implication(&[Condition::Type(0, &[I64, U64])], 1, &[I64, U64]),
		Implication(&[Condition::Type(0, &[F32, I32, U32])], 1, &[F32, I32, U32]),
		Implication(&[Condition::Type(0, &[I16, U16])], 1, &[I16, U16]),
		Implication(&[Condition::Type(0, &[I8, U8, Bool])], 1, &[I8, U8]),
		Implication(&[Condition::Type(0, &[I4, U4])], 1, &[I4, U4]),
	],
	rules: &[
		Rule(AllowedType(0), "input must be f32, i64, u64, i32, u32, i16, u16, i8, u8, i4, u4 or bool"),
		Rule(AllowedType(1), "output must be f32, i64, u64, i32, u32, i16, u16, i8, u8, i4 or u4"),
		Rule(Implies(0), "where to is f32, output must be f32"),
		Rule(Implies(1), "where to is u8, output must be u8"),
		Rule(Implies(2), "where to is i8, output must be i8"),
		Rule(Implies(3), "where to is u16, output must be u16"),
		Rule(Implies(4), "where to is i16, output must be i16"),
		Rule(Implies(5), "where to is i32, output must be i32"),
		Rule(Implies(6), "where to is i64, output must be i64"),
		Rule(Implies(7), "where to is u32, output must be u32"),
		Rule(Implies(8), "where to is u64, output must be u64"),
		Rule(Implies(9), "where to is u4, output must be u4"),
		Rule(Implies(10), "where to is i4, output must be i4"),
		Rule(Implies(11), "where input is i64 or u64, output must be i64 or u64"),
		Rule(Implies(12), "where input is f32, i32 or u32, output must be f32, i32 or u32"),
		Rule(Implies(13), "where input is i16 or u16, output must be i16 or u16"),
		Rule(Implies(14), "where input is i8, u8 or bool, output must be i8 or u8"),
		Rule(Implies(15), "where input is i4 or u4, output must be i4 or u4"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(TypeIs(0, &[F32]), Fixed(Bool)),
		Node(TypeIs(1, &[F32]), Fixed(Bool)),
		Not.of(&[2], Fixed(Bool)),
		And.of(&[1, 3], Fixed(Bool)),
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
		Cast.of(&[5], Fixed(F32)),
		ToBits.of(&[6], Fixed(I32)),
		Cast.of(&[7], Var(1)),
		Not.of(&[1], Fixed(Bool)),
		And.of(&[9, 2], Fixed(Bool)),
		Cast.of(&[5], Fixed(I32)),
		FromBits.of(&[11], Fixed(F32)),
		Cast.of(&[12], Var(1)),
		Cast.of(&[5], Var(1)),
		Select.of(&[10, 13, 14], Var(1)),
		Select.of(&[4, 8, 15], Var(1)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 16, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, BIT_CAST as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(6)])],
			types: &[&[F32, I32]],
			tensors: &[(0, (&[2], &[Int(1), Float(-2.5)])), (1, (&[2], &[Int(1065353216), Int(-1071644672)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I4, I4],
		&[I4, U4],
		&[U4, I4],
		&[U4, U4],
		&[I16, I16],
		&[I16, U16],
		&[U16, I16],
		&[U16, U16],
		&[I32, U32],
		&[U32, I32],
		&[U32, U32],
		&[U32, F32],
		&[I64, U64],
		&[U64, I64],
		&[U64, U64],
		&[F32, U32],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_i8 = random(Cpu, &[Bool, I8]));
	case!(cpu_random_bool_u8 = random(Cpu, &[Bool, U8]));
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_u8_i8 = random(Cpu, &[U8, I8]));
	case!(cpu_random_u8_u8 = random(Cpu, &[U8, U8]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_i8 = random(Vulkan, &[Bool, I8]));
	case!(vulkan_random_bool_u8 = random(Vulkan, &[Bool, U8]));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_u8_i8 = random(Vulkan, &[U8, I8]));
	case!(vulkan_random_u8_u8 = random(Vulkan, &[U8, U8]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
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
