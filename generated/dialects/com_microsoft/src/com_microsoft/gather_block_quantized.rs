// Generated from spec/com_microsoft/gather_block_quantized.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks slices of a table that is quantised block by block, and dequantises them.
///
/// An index that is out of range gives zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | Q | `[..Stored]` |  |
/// | `indices` | input | I | `[..W]` |  |
/// | `scales` | input | T | `[..Blocks]` |  |
/// | `zero_points` | optional input | Q | `[..Zeros]` | Packed as `data` is. By default 0, or for `u8` half the range. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `gather_axis` | i64 | 0 |  |
/// | `quantize_axis` | i64 | 1 |  |
/// | `block_size` | u32 | 128 |  |
/// | `bits` | u32 | 4 | A `u8` holds 8 / `bits` numbers of the last axis, lowest first. |
///
/// | Q | I | T |
/// | --- | --- | --- |
/// | i4 | i32 | f16, bf16 or f32 |
/// | i4 | i64 | f16, bf16 or f32 |
/// | u4 | i32 | f16, bf16 or f32 |
/// | u4 | i64 | f16, bf16 or f32 |
/// | u8 | i32 | f16, bf16 or f32 |
/// | u8 | i64 | f16, bf16 or f32 |
pub fn gather_block_quantized<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	scales: impl Into<rt::TensorView<'a>>,
	options: GatherBlockQuantizedOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&GATHER_BLOCK_QUANTIZED,
			&[Some(data.into()), Some(indices.into()), Some(scales.into()), options.zero_points],
			&[],
			&[Some(options.gather_axis.into()), Some(options.quantize_axis.into()), Some(options.block_size.into()), Some(options.bits.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gather_block_quantized()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_block_quantized_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	scales: impl Into<rt::TensorView<'a>>,
	options: GatherBlockQuantizedOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GATHER_BLOCK_QUANTIZED,
		&[Some(data.into()), Some(indices.into()), Some(scales.into()), options.zero_points],
		&[],
		&[Some(options.gather_axis.into()), Some(options.quantize_axis.into()), Some(options.block_size.into()), Some(options.bits.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks slices of a table that is quantised block by block, and dequantises them. See [`gather_block_quantized()`].
	pub fn gather_block_quantized(
		&mut self,
		data: rt::Value,
		indices: rt::Value,
		scales: rt::Value,
		options: GatherBlockQuantizedOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&GATHER_BLOCK_QUANTIZED,
				&[Some(data), Some(indices), Some(scales), options.zero_points],
				&[],
				&[Some(options.gather_axis.into()), Some(options.quantize_axis.into()), Some(options.block_size.into()), Some(options.bits.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.GatherBlockQuantized` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GatherBlockQuantizedOptions<T = rt::Value> {
	/// Packed as `data` is. By default 0, or for `u8` half the range. Without it, every element is 0.
	pub zero_points: Option<T>,
	/// The attribute `gather_axis`.
	pub gather_axis: i64,
	/// The attribute `quantize_axis`.
	pub quantize_axis: i64,
	/// The attribute `block_size`.
	pub block_size: u32,
	/// A `u8` holds 8 / `bits` numbers of the last axis, lowest first.
	pub bits: u32,
}
impl<T> Default for GatherBlockQuantizedOptions<T> {
	fn default() -> Self {
		Self { zero_points: None, gather_axis: 0, quantize_axis: 1, block_size: 128, bits: 4 }
	}
}
/// The definition of `com_microsoft.GatherBlockQuantized`, for graphs and registries.
pub static GATHER_BLOCK_QUANTIZED: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: Q [..Stored]\ninput indices: I [..W]\ninput scales: T [..Blocks]\noptional input zero_points: Q [..Zeros]\noutput output: T [..Out]\nattribute gather_axis: i64 (0)\nattribute quantize_axis: i64 (1)\nattribute block_size: u32 (128)\nattribute bits: u32 (4)\ntype Q: u8, u4 or i4\ntype I: i32 or i64\ntype T: f32, f16 or bf16",
		"let (a, b, index, K) = (positions(Before), positions(After), indices[w], In[gathered]);\nlet at = [a, clamp(from_start(index, K), 0, K - 1), b];\nlet number = |read, at| if Q == u8 { unpacked(read(at / Packing), at[last] % per_byte, bits) } else { read(at) as i32 };\nlet zero = if given(zero_points) { number(|i| zero_points[i], at / Block) } else if Q == u8 { (1 << (bits - 1)) as i32 } else { 0 };\noutput[[a, w, b]] = if -K <= index && index < K { dequantised(number(|i| data[i], at), scales[at / Block], zero) as T } else { 0 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const Q: usize = 0;
		pub const I: usize = 1;
		pub const T: usize = 2;
	}
	mod attributes {
		pub const gather_axis: usize = 0;
		pub const quantize_axis: usize = 1;
		pub const block_size: usize = 2;
		pub const bits: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::Q);
	v.same_type(rt::rule(2), types::Q);
	v.allowed_type(rt::rule(3), types::I);
	v.allowed_type(rt::rule(4), types::T);
	v.same_type(rt::rule(5), types::T);
	v.infer_types();
	/// Rule 6: data, indices, scales, zero_points and output must be \[..Stored\], \[..W\], \[..Blocks\], \[..Zeros\], \[..Out\]
	v.shapes(rt::rule(6));
	/// Rule 7: `bits == 2 \|\| bits == 4 \|\| bits == 8` must hold
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(2)], Bool),
						Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(4)], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[v.attribute(attributes::bits), Known::int(8)], Bool),
			],
			Bool,
		),
	);
	/// Rule 8: block_size must be a power of two, from 16
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::int(16), v.attribute(attributes::block_size)], Bool),
				Known::typed(
					Eq,
					&[
						Known::exact(And, &[v.attribute(attributes::block_size), Known::exact(Sub, &[v.attribute(attributes::block_size), Known::int(1)])]),
						Known::int(0),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 9: gather_axis and quantize_axis must be axes of data
	v.check(rt::rule(9), v.of_lists(117));
	/// Rule 10: the shape of scales must follow from bits, block_size, data and quantize_axis
	v.derive_run(rt::rule(10));
	/// Rule 11: the shape of zero_points must follow from bits, data and scales
	v.derive_run(rt::rule(11));
	/// Rule 12: the shape of output must follow from bits, data, gather_axis and indices
	v.derive_run(rt::rule(12));
}
/// From _shared.yaml, line 21: `let unpacked = |byte, place, width| (byte as i32 >> (place * width) as i32) & ((1 << width) - 1) as i32;`
struct AndKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for AndKernel_<Wide_> {
	type Args = (Wide_, Wide_, u8, Wide_, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bits, per_byte, zero_points, operand, difference): Self::Args,) -> i32 {
		rt::Bits::and(
			rt::Integer::shr(
				rt::Lane::cast::<i32>(zero_points),
				rt::Lane::cast::<
					i32,
				>(rt::Number::mul(rt::Integer::rem_floor(operand, per_byte), bits)),
			),
			difference,
		)
	}
}
/// From _shared.yaml, line 21: `let unpacked = |byte, place, width| (byte as i32 >> (place * width) as i32) & ((1 << width) - 1) as i32;`
struct And2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And2Kernel_<Wide_> {
	type Args = (Wide_, Wide_, i32, u8, Wide_);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bits, per_byte, difference, data, operand): Self::Args,) -> i32 {
		rt::Bits::and(
			rt::Integer::shr(
				rt::Lane::cast::<i32>(data),
				rt::Lane::cast::<
					i32,
				>(rt::Number::mul(rt::Integer::rem_floor(operand, per_byte), bits)),
			),
			difference,
		)
	}
}
/// From gather_block_quantized.yaml, line 40: `output[[a, w, b]] = if -K <= index && index < K { dequantised(number(|i| data[i], at), scales[at / Block], zero) as T } `
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (i32, i32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((zero, choice, scales): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::mul(rt::Lane::cast::<f32>(rt::Number::sub(choice, zero)), rt::Lane::cast::<f32>(scales)),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "and",
		root: 65,
		args: &[15, 18, 55, 56, 64],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<AndKernel_<i32>, 19>(&[I32]), rt::Instance::of::<AndKernel_<i64>, 19>(&[I64])]),
	},
	rt::Microkernel {
		name: "and_2",
		root: 88,
		args: &[15, 18, 64, 81, 82],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And2Kernel_<i32>, 7>(&[I32]), rt::Instance::of::<And2Kernel_<i64>, 7>(&[I64])]),
	},
	rt::Microkernel { name: "product", root: 97, args: &[74, 91, 92], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.GatherBlockQuantized",
	since: 1,
	summary: "Picks slices of a table that is quantised block by block, and dequantises them.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("gather_axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("quantize_axis", AttributeType::Number(I64), 1)
		},
		Attribute {
			default: Some(&[Int(128)]),
			tested_with: &[&[Int(16)], &[Int(32)]],
			..Attribute::new("block_size", AttributeType::Number(U32), 2)
		},
		Attribute {
			default: Some(&[Int(4)]),
			tested_with: &[&[Int(2)], &[Int(4)], &[Int(8)]],
			..Attribute::new("bits", AttributeType::Number(U32), 3)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("scales", Input, Var(2), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("zero_points", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Run(4, None)])),
	],
	type_vars: &[TypeVar { name: "Q", allowed: &[U8, U4, I4] }, TypeVar { name: "I", allowed: &[I32, I64] }, TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["Stored", "W", "Blocks", "Zeros", "Out"],
	rules: &[
		Rule(AllowedType(0), "data and zero_points must be u8, u4 or i4"),
		Rule(SameType(0), "data and zero_points must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(AllowedType(2), "scales and output must be f32, f16 or bf16"),
		Rule(SameType(2), "scales and output must have the same element type"),
		Rule(Shapes, "data, indices, scales, zero_points and output must be [..Stored], [..W], [..Blocks], [..Zeros], [..Out]"),
		Rule(Where(106), "`bits == 2 || bits == 4 || bits == 8` must hold"),
		Rule(Where(112), "block_size must be a power of two, from 16"),
		Rule(Where(117), "gather_axis and quantize_axis must be axes of data"),
		Rule(DeriveRun(2, 31), "the shape of scales must follow from bits, block_size, data and quantize_axis"),
		Rule(DeriveRun(3, 35), "the shape of zero_points must follow from bits, data and scales"),
		Rule(DeriveRun(4, 37), "the shape of output must follow from bits, data, gather_axis and indices"),
	],
	indices: &[Index("position", Range::Each(26)), Index("position", Range::Each(28)), Index("w", Range::Run(1))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 3], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[5, 6], Fixed(Bool)),
		Add.of(&[5, 1], Exact),
		Select.of(&[7, 8, 5], Exact),
		Node(Expr::Attribute(1), Exact),
		Lt.of(&[10, 6], Fixed(Bool)),
		Add.of(&[10, 1], Exact),
		Select.of(&[11, 12, 10], Exact),
		Node(TypeIs(0, &[U8]), Fixed(Bool)),
		Node(Expr::Attribute(3), Exact),
		Node(Literal(Int(8)), Exact),
		DivFloor.of(&[16, 15], Exact),
		Select.of(&[14, 17, 3], Exact),
		Eq.of(&[2, 4], Fixed(Bool)),
		Select.of(&[19, 18, 3], Exact),
		Eq.of(&[2, 13], Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Select.of(&[21, 22, 3], Exact),
		Mul.of(&[0, 20], Exact),
		Lt.of(&[2, 9], Fixed(Bool)),
		Filter.of(&[24, 25], Exact),
		Lt.of(&[9, 2], Fixed(Bool)),
		Filter.of(&[24, 27], Exact),
		Add.of(&[24, 23], Exact),
		Sub.of(&[29, 3], Exact),
		DivFloor.of(&[30, 23], Exact),
		Node(Expr::Run(2), Exact),
		Add.of(&[32, 20], Exact),
		Sub.of(&[33, 3], Exact),
		DivFloor.of(&[34, 20], Exact),
		Node(Expr::Run(1), Exact),
		Join.of(&[26, 36, 28], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(1, &[40], 0), None), Var(1)),
		Pick.of(&[24, 9], Exact),
		Node(Literal(Int(0)), Var(1)),
		Lt.of(&[41, 43], Fixed(Bool)),
		Cast.of(&[41], Exact),
		Add.of(&[45, 42], Exact),
		Select.of(&[44, 46, 45], Exact),
		Sub.of(&[42, 3], Exact),
		Max.of(&[47, 6], Exact),
		Min.of(&[49, 48], Exact),
		Join.of(&[38, 50, 39], Exact),
		Node(Expr::Has(3), Fixed(Bool)),
		DivFloor.of(&[51, 23], Exact),
		DivFloor.of(&[53, 20], Exact),
		Node(Load(Access::new(3, &[54], 0), None), Var(0)),
		Pick.of(&[53, 4], Exact),
		RemFloor.of(&[56, 18], Exact),
		Cast.of(&[55], Fixed(I32)),
		Mul.of(&[57, 15], Exact),
		Cast.of(&[59], Fixed(I32)),
		Shr.of(&[58, 60], Fixed(I32)),
		Shl.of(&[3, 15], Exact),
		Sub.of(&[62, 3], Exact),
		Cast.of(&[63], Fixed(I32)),
		And.of(&[61, 64], Fixed(I32)),
		Node(Load(Access::new(3, &[53], 0), None), Var(0)),
		Cast.of(&[66], Fixed(I32)),
		Select.of(&[14, 65, 67], Fixed(I32)),
		Sub.of(&[15, 3], Exact),
		Shl.of(&[3, 69], Exact),
		Cast.of(&[70], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[14, 71, 72], Fixed(I32)),
		Select.of(&[52, 68, 73], Fixed(I32)),
		Join.of(&[38, 40, 39], Exact),
		Neg.of(&[42], Exact),
		Le.of(&[76, 45], Fixed(Bool)),
		Lt.of(&[45, 42], Fixed(Bool)),
		And.of(&[77, 78], Fixed(Bool)),
		DivFloor.of(&[51, 20], Exact),
		Node(Load(Access::new(0, &[80], 0), Some(79)), Var(0)),
		Pick.of(&[51, 4], Exact),
		RemFloor.of(&[82, 18], Exact),
		Cast.of(&[81], Fixed(I32)),
		Mul.of(&[83, 15], Exact),
		Cast.of(&[85], Fixed(I32)),
		Shr.of(&[84, 86], Fixed(I32)),
		And.of(&[87, 64], Fixed(I32)),
		Node(Load(Access::new(0, &[51], 0), Some(79)), Var(0)),
		Cast.of(&[89], Fixed(I32)),
		Select.of(&[14, 88, 90], Fixed(I32)),
		Node(Load(Access::new(2, &[53], 0), Some(79)), Var(2)),
		Sub.of(&[91, 74], Fixed(I32)),
		Cast.of(&[93], Fixed(F32)),
		Cast.of(&[92], Fixed(F32)),
		Mul.of(&[94, 95], Fixed(F32)),
		Cast.of(&[96], Var(2)),
		Node(Literal(Int(0)), Var(2)),
		Select.of(&[79, 97, 98], Var(2)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[15, 100], Fixed(Bool)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[15, 102], Fixed(Bool)),
		Or.of(&[101, 103], Fixed(Bool)),
		Eq.of(&[15, 16], Fixed(Bool)),
		Or.of(&[104, 105], Fixed(Bool)),
		Node(Literal(Int(16)), Exact),
		Le.of(&[107, 22], Fixed(Bool)),
		Sub.of(&[22, 3], Exact),
		And.of(&[22, 109], Exact),
		Eq.of(&[110, 6], Fixed(Bool)),
		And.of(&[108, 111], Fixed(Bool)),
		Join.of(&[9, 13], Exact),
		Le.of(&[6, 113], Fixed(Bool)),
		Le.of(&[113, 4], Fixed(Bool)),
		And.of(&[114, 115], Fixed(Bool)),
		Fold(Reduction::Min).of(&[116], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(4, &[75], 0), 99, None))],
	lines: &[
		(55, "gather_block_quantized.yaml:39"),
		(66, "gather_block_quantized.yaml:39"),
		(75, "gather_block_quantized.yaml:40"),
		(81, "gather_block_quantized.yaml:40"),
		(89, "gather_block_quantized.yaml:40"),
		(92, "gather_block_quantized.yaml:40"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GATHER_BLOCK_QUANTIZED as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(128)]), (Plain, &[Int(4)])],
			types: &[&[U8, I32, F32], &[U8, I32, F16], &[U8, I32, BF16], &[U8, I64, F32], &[U8, I64, F16], &[U8, I64, BF16]],
			tensors: &[
				(0, (&[2, 1], &[Int(154), Int(15)])),
				(1, (&[3], &[Int(-1), Int(0), Int(2)])),
				(2, (&[2, 1], &[Float(0.5), Int(2)])),
				(4, (&[3, 2], &[Int(14), Int(-16), Int(1), Float(0.5), Int(0), Int(0)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(128)]), (Plain, &[Int(4)])],
			types: &[&[I4, I32, F32], &[I4, I32, F16], &[I4, I32, BF16], &[I4, I64, F32], &[I4, I64, F16], &[I4, I64, BF16]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(-8), Int(2), Int(7)])),
				(1, (&[], &[Int(1)])),
				(2, (&[1, 2], &[Int(1), Int(2)])),
				(3, (&[1, 2], &[Int(0), Int(-1)])),
				(4, (&[2], &[Int(-14), Int(16)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I4, I32, BF16], &[I4, I64, BF16], &[U4, I32, BF16], &[U4, I64, BF16], &[U8, I32, BF16], &[U8, I64, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i4_i32_f16 = random(Cpu, &[I4, I32, F16]));
	case!(cpu_random_i4_i32_f32 = random(Cpu, &[I4, I32, F32]));
	case!(cpu_random_i4_i64_f16 = random(Cpu, &[I4, I64, F16]));
	case!(cpu_random_i4_i64_f32 = random(Cpu, &[I4, I64, F32]));
	case!(cpu_random_u4_i32_f16 = random(Cpu, &[U4, I32, F16]));
	case!(cpu_random_u4_i32_f32 = random(Cpu, &[U4, I32, F32]));
	case!(cpu_random_u4_i64_f16 = random(Cpu, &[U4, I64, F16]));
	case!(cpu_random_u4_i64_f32 = random(Cpu, &[U4, I64, F32]));
	case!(cpu_random_u8_i32_f16 = random(Cpu, &[U8, I32, F16]));
	case!(cpu_random_u8_i32_f32 = random(Cpu, &[U8, I32, F32]));
	case!(cpu_random_u8_i64_f16 = random(Cpu, &[U8, I64, F16]));
	case!(cpu_random_u8_i64_f32 = random(Cpu, &[U8, I64, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i4_i32_f16 = random(Vulkan, &[I4, I32, F16]));
	case!(vulkan_random_i4_i32_f32 = random(Vulkan, &[I4, I32, F32]));
	case!(vulkan_random_i4_i64_f16 = random(Vulkan, &[I4, I64, F16]));
	case!(vulkan_random_i4_i64_f32 = random(Vulkan, &[I4, I64, F32]));
	case!(vulkan_random_u4_i32_f16 = random(Vulkan, &[U4, I32, F16]));
	case!(vulkan_random_u4_i32_f32 = random(Vulkan, &[U4, I32, F32]));
	case!(vulkan_random_u4_i64_f16 = random(Vulkan, &[U4, I64, F16]));
	case!(vulkan_random_u4_i64_f32 = random(Vulkan, &[U4, I64, F32]));
	case!(vulkan_random_u8_i32_f16 = random(Vulkan, &[U8, I32, F16]));
	case!(vulkan_random_u8_i32_f32 = random(Vulkan, &[U8, I32, F32]));
	case!(vulkan_random_u8_i64_f16 = random(Vulkan, &[U8, I64, F16]));
	case!(vulkan_random_u8_i64_f32 = random(Vulkan, &[U8, I64, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
}
