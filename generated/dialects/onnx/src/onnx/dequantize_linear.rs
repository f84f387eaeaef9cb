// Generated from spec/onnx/dequantize_linear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Subtracts a zero point and multiplies by a scale.
///
/// A scale and a zero point serve the whole tensor, one position along `axis`, or one block along it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | Q | `[..In]` |  |
/// | `scale` | input | F | `[..Parts]` |  |
/// | `zero_point` | optional input | Q | `[..Z]` |  |
/// | `y` | output | F | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 1 |  |
/// | `block_size` | u32 | 0 |  |
/// | `output_dtype` | i64 | 0 | ONNX's number for the type of `y`. |
///
/// | F | Q |
/// | --- | --- |
/// | f16 | i4, u4, i8, u8, i16, u16, i32, fp8e4m3 or fp8e5m2 |
/// | bf16 | i4, u4, i8, u8, i16, u16, i32, fp8e4m3 or fp8e5m2 |
/// | f32 | i4, u4, i8, u8, i16, u16, i32, fp8e4m3 or fp8e5m2 |
pub fn dequantize_linear<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: DequantizeLinearOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEQUANTIZE_LINEAR,
			&[Some(x.into()), Some(scale.into()), options.zero_point],
			&[],
			&[Some(options.axis.into()), Some(options.block_size.into()), Some(options.output_dtype.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`dequantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dequantize_linear_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: DequantizeLinearOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&DEQUANTIZE_LINEAR,
		&[Some(x.into()), Some(scale.into()), options.zero_point],
		&[],
		&[Some(options.axis.into()), Some(options.block_size.into()), Some(options.output_dtype.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Subtracts a zero point and multiplies by a scale. See [`dequantize_linear()`].
	pub fn dequantize_linear(&mut self, x: rt::Value, scale: rt::Value, options: DequantizeLinearOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DEQUANTIZE_LINEAR,
				&[Some(x), Some(scale), options.zero_point],
				&[],
				&[Some(options.axis.into()), Some(options.block_size.into()), Some(options.output_dtype.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.DequantizeLinear` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DequantizeLinearOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub zero_point: Option<T>,
	/// The attribute `axis`.
	pub axis: i64,
	/// The attribute `block_size`.
	pub block_size: u32,
	/// ONNX's number for the type of `y`.
	pub output_dtype: i64,
}
impl<T> Default for DequantizeLinearOptions<T> {
	fn default() -> Self {
		Self { zero_point: None, axis: 1, block_size: 0, output_dtype: 0 }
	}
}
/// The definition of `onnx.DequantizeLinear`, for graphs and registries.
pub static DEQUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: Q [..In]\ninput scale: F [..Parts]\noptional input zero_point: Q [..Z]\noutput y: F [..In]\nattribute axis: i64 (1)\nattribute block_size: u32 (0)\nattribute output_dtype: i64 (0)\ntype F: f32, f16 or bf16\ntype Q: u8, i8, u4, i4, u16, i16, fp8e4m3, fp8e5m2 or i32",
		"let steps = if is_float(Q) { x[i] as f32 - zero(i) as f32 } else { (x[i] as i32 - zero(i) as i32) as f32 };\ny[i] = (steps * scale[part(i)] as f32) as F;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const zero_point: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const F: usize = 0;
		pub const Q: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const block_size: usize = 1;
		pub const output_dtype: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::F);
	v.same_type(rt::rule(2), types::F);
	v.allowed_type(rt::rule(3), types::Q);
	v.same_type(rt::rule(4), types::Q);
	v.infer_types();
	/// Rule 5: x, scale, zero_point and y must be \[..In\], \[..Parts\], \[..Z\], \[..In\]
	v.shapes(rt::rule(5));
	/// Rule 6: output_dtype must be the type of scale
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.attribute(attributes::output_dtype), Known::int(0)], Bool),
				Known::typed(
					Eq,
					&[
						v.attribute(attributes::output_dtype),
						Known::exact(
							Select,
							&[v.type_is(types::F, &[F32]), Known::int(1), Known::exact(Select, &[v.type_is(types::F, &[F16]), Known::int(10), Known::int(16)])],
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 7: scale must be one number, or have one for each position along axis
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(
					And,
					&[Known::typed(Lt, &[Known::int(0), v.attribute(attributes::block_size)], Bool), Known::typed(Lt, &[Known::int(0), v.of_lists(12)], Bool)],
					Bool,
				),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(12), Known::int(1)], Bool), v.of_lists(63)], Bool),
			],
			Bool,
		),
	);
	/// Rule 8: scale must have the shape of x, but with one element for each block along axis
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[
				Known::typed(
					Not,
					&[
						Known::typed(
							And,
							&[
								Known::typed(Lt, &[Known::int(0), v.attribute(attributes::block_size)], Bool),
								Known::typed(Lt, &[Known::int(0), v.of_lists(12)], Bool),
							],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					And,
					&[Known::typed(And, &[v.of_lists(57), Known::typed(Eq, &[v.of_lists(12), v.of_lists(1)], Bool)], Bool), v.of_lists(72)],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 9: zero_point must have the shape of scale
	v.check(
		rt::rule(9),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::zero_point)], Bool),
				Known::typed(
					Select,
					&[
						Known::typed(Eq, &[v.of_lists(23), v.of_lists(12)], Bool),
						v.of_lists(78),
						Known::typed(
							And,
							&[Known::typed(Eq, &[v.of_lists(79), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(81), Known::int(1)], Bool)],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
}
/// From dequantize_linear.yaml, line 16: `let steps = if is_float(Q) { x[i] as f32 - zero(i) as f32 } else { (x[i] as i32 - zero(i) as i32) as f32 };`
struct DifferenceKernel_<Q>(::core::marker::PhantomData<Q>);
impl<Q: rt::Integer> rt::Body for DifferenceKernel_<Q> {
	type Args = (Q, Q);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, zero_point): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::sub(rt::Lane::cast::<i32>(x), rt::Lane::cast::<i32>(zero_point)))
	}
}
/// From dequantize_linear.yaml, line 17: `y[i] = (steps * scale[part(i)] as f32) as F;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((steps, scale): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::mul(steps, rt::Lane::cast::<f32>(scale)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 39,
		args: &[20, 33],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<DifferenceKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<DifferenceKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<DifferenceKernel_<i32>, 0>(&[I32]),
			],
		),
	},
	rt::Microkernel { name: "y", root: 44, args: &[40, 41], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.DequantizeLinear",
	since: 10,
	summary: "Subtracts a zero point and multiplies by a scale.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)], &[Int(0)], &[Int(2)], &[Int(3)]],
			..Attribute::new("block_size", AttributeType::Number(U32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)]],
			..Attribute::new("output_dtype", AttributeType::Number(I64), 2)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "F", allowed: &[F32, F16, BF16] }, TypeVar { name: "Q", allowed: &[U8, I8, U4, I4, U16, I16, Fp8E4M3, Fp8E5M2, I32] }],
	runs: &["In", "Parts", "Z"],
	rules: &[
		Rule(AllowedType(0), "scale and y must be f32, f16 or bf16"),
		Rule(SameType(0), "scale and y must have the same element type"),
		Rule(AllowedType(1), "x and zero_point must be u8, i8, u4, i4, u16, i16, fp8e4m3, fp8e5m2 or i32"),
		Rule(SameType(1), "x and zero_point must have the same element type"),
		Rule(Shapes, "x, scale, zero_point and y must be [..In], [..Parts], [..Z], [..In]"),
		Rule(RuleKind::Unsupported(54), "output_dtype must be the type of scale"),
		Rule(Where(65), "scale must be one number, or have one for each position along axis"),
		Rule(Where(74), "scale must have the shape of x, but with one element for each block along axis"),
		Rule(Where(85), "zero_point must have the shape of scale"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[3, 4], Fixed(Bool)),
		Add.of(&[3, 1], Exact),
		Select.of(&[5, 6, 3], Exact),
		Eq.of(&[2, 7], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Lt.of(&[4, 9], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Length.of(&[11], Exact),
		Lt.of(&[4, 12], Fixed(Bool)),
		And.of(&[10, 13], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Max.of(&[9, 15], Exact),
		Select.of(&[8, 16, 15], Exact),
		Node(TypeIs(1, &[Fp8E4M3, Fp8E5M2]), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[19], 0), None), Var(1)),
		Cast.of(&[20], Fixed(F32)),
		Node(Expr::Run(2), Exact),
		Length.of(&[22], Exact),
		Eq.of(&[23, 12], Fixed(Bool)),
		Not.of(&[14], Fixed(Bool)),
		DivFloor.of(&[19, 17], Exact),
		Filter.of(&[19, 8], Exact),
		Fold(Reduction::Sum).of(&[27], Exact),
		RemFloor.of(&[28, 11], Exact),
		Select.of(&[14, 26, 29], Exact),
		Mul.of(&[4, 22], Exact),
		Select.of(&[24, 30, 31], Exact),
		Node(Load(Access::new(2, &[32], 0), None), Var(1)),
		Cast.of(&[33], Fixed(F32)),
		Sub.of(&[21, 34], Fixed(F32)),
		Cast.of(&[20], Fixed(I32)),
		Cast.of(&[33], Fixed(I32)),
		Sub.of(&[36, 37], Fixed(I32)),
		Cast.of(&[38], Fixed(F32)),
		Select.of(&[18, 35, 39], Fixed(F32)),
		Node(Load(Access::new(1, &[30], 0), None), Var(0)),
		Cast.of(&[41], Fixed(F32)),
		Mul.of(&[40, 42], Fixed(F32)),
		Cast.of(&[43], Var(0)),
		Node(Expr::Attribute(2), Exact),
		Eq.of(&[45, 4], Fixed(Bool)),
		Node(TypeIs(0, &[F32]), Fixed(Bool)),
		Node(TypeIs(0, &[F16]), Fixed(Bool)),
		Node(Literal(Int(10)), Exact),
		Node(Literal(Int(16)), Exact),
		Select.of(&[48, 49, 50], Exact),
		Select.of(&[47, 15, 51], Exact),
		Eq.of(&[45, 52], Fixed(Bool)),
		Or.of(&[46, 53], Fixed(Bool)),
		Le.of(&[12, 15], Fixed(Bool)),
		Eq.of(&[11, 15], Fixed(Bool)),
		Fold(Reduction::Max).of(&[8], Fixed(Bool)),
		Filter.of(&[0, 8], Exact),
		Fold(Reduction::Sum).of(&[58], Exact),
		Eq.of(&[11, 59], Fixed(Bool)),
		And.of(&[57, 60], Fixed(Bool)),
		Or.of(&[56, 61], Fixed(Bool)),
		Fold(Reduction::Min).of(&[62], Fixed(Bool)),
		And.of(&[55, 63], Fixed(Bool)),
		Or.of(&[14, 64], Fixed(Bool)),
		Eq.of(&[12, 1], Fixed(Bool)),
		And.of(&[57, 66], Fixed(Bool)),
		Add.of(&[0, 17], Exact),
		Sub.of(&[68, 15], Exact),
		DivFloor.of(&[69, 17], Exact),
		Eq.of(&[11, 70], Fixed(Bool)),
		Fold(Reduction::Min).of(&[71], Fixed(Bool)),
		And.of(&[67, 72], Fixed(Bool)),
		Or.of(&[25, 73], Fixed(Bool)),
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[75], Fixed(Bool)),
		Eq.of(&[22, 11], Fixed(Bool)),
		Fold(Reduction::Min).of(&[77], Fixed(Bool)),
		Fold(Reduction::Product).of(&[22], Exact),
		Eq.of(&[79, 15], Fixed(Bool)),
		Fold(Reduction::Product).of(&[11], Exact),
		Eq.of(&[81, 15], Fixed(Bool)),
		And.of(&[80, 82], Fixed(Bool)),
		Select.of(&[24, 78, 83], Fixed(Bool)),
		Or.of(&[76, 84], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[19], 0), 44, None))],
	lines: &[(33, "_shared.yaml:461"), (41, "dequantize_linear.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEQUANTIZE_LINEAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[
				&[F32, U8],
				&[F32, I8],
				&[F32, U4],
				&[F32, I4],
				&[F32, U16],
				&[F32, I16],
				&[F32, Fp8E4M3],
				&[F32, Fp8E5M2],
				&[F32, I32],
				&[F16, U8],
				&[F16, I8],
				&[F16, U4],
				&[F16, I4],
				&[F16, U16],
				&[F16, I16],
				&[F16, Fp8E4M3],
				&[F16, Fp8E5M2],
				&[F16, I32],
				&[BF16, U8],
				&[BF16, I8],
				&[BF16, U4],
				&[BF16, I4],
				&[BF16, U16],
				&[BF16, I16],
				&[BF16, Fp8E4M3],
				&[BF16, Fp8E5M2],
				&[BF16, I32],
			],
			tensors: &[
				(0, (&[2, 2], &[Int(3), Int(0), Int(2), Int(4)])),
				(1, (&[2], &[Int(2), Float(0.5)])),
				(2, (&[2], &[Int(1), Int(0)])),
				(3, (&[2, 2], &[Int(4), Int(0), Int(2), Int(2)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(2)]), (Plain, &[Int(0)])],
			types: &[
				&[F32, U8],
				&[F32, I8],
				&[F32, U4],
				&[F32, I4],
				&[F32, U16],
				&[F32, I16],
				&[F32, Fp8E4M3],
				&[F32, Fp8E5M2],
				&[F32, I32],
				&[F16, U8],
				&[F16, I8],
				&[F16, U4],
				&[F16, I4],
				&[F16, U16],
				&[F16, I16],
				&[F16, Fp8E4M3],
				&[F16, Fp8E5M2],
				&[F16, I32],
				&[BF16, U8],
				&[BF16, I8],
				&[BF16, U4],
				&[BF16, I4],
				&[BF16, U16],
				&[BF16, I16],
				&[BF16, Fp8E4M3],
				&[BF16, Fp8E5M2],
				&[BF16, I32],
			],
			tensors: &[(0, (&[1, 3], &[Int(1), Int(2), Int(3)])), (1, (&[1, 2], &[Int(2), Int(10)])), (3, (&[1, 3], &[Int(2), Int(4), Int(30)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[F16, I4],
		&[F16, U4],
		&[F16, I16],
		&[F16, U16],
		&[F16, Fp8E4M3],
		&[F16, Fp8E5M2],
		&[BF16, I4],
		&[BF16, U4],
		&[BF16, I8],
		&[BF16, U8],
		&[BF16, I16],
		&[BF16, U16],
		&[BF16, I32],
		&[BF16, Fp8E4M3],
		&[BF16, Fp8E5M2],
		&[F32, I4],
		&[F32, U4],
		&[F32, I16],
		&[F32, U16],
		&[F32, Fp8E4M3],
		&[F32, Fp8E5M2],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_i8 = random(Cpu, &[F16, I8]));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f32_i8 = random(Cpu, &[F32, I8]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_i8 = random(Vulkan, &[F16, I8]));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f32_i8 = random(Vulkan, &[F32, I8]));
	case!(vulkan_random_f32_u8 = random(Vulkan, &[F32, U8]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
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
}
