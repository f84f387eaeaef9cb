// Generated from spec/com_microsoft/dequantize_linear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Subtracts a zero point and multiplies by a scale.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | Q | `[..In]` |  |
/// | `scale` | input | F | `[..Scales]` |  |
/// | `zero_point` | optional input | Q | `[..Zeros]` |  |
/// | `output` | output | F | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 1 | The axis that the scales run along, if there are several. |
///
/// | F | Q |
/// | --- | --- |
/// | f16 | i4, u4, i8, u8, i16, u16 or i32 |
/// | f32 | i4, u4, i8, u8, i16, u16 or i32 |
pub fn dequantize_linear<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: DequantizeLinearOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEQUANTIZE_LINEAR,
			&[Some(input.into()), Some(scale.into()), options.zero_point],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`dequantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dequantize_linear_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: DequantizeLinearOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&DEQUANTIZE_LINEAR, &[Some(input.into()), Some(scale.into()), options.zero_point], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Subtracts a zero point and multiplies by a scale. See [`dequantize_linear()`].
	pub fn dequantize_linear(&mut self, input: rt::Value, scale: rt::Value, options: DequantizeLinearOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DEQUANTIZE_LINEAR,
				&[Some(input), Some(scale), options.zero_point],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.DequantizeLinear` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DequantizeLinearOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub zero_point: Option<T>,
	/// The axis that the scales run along, if there are several.
	pub axis: i64,
}
impl<T> Default for DequantizeLinearOptions<T> {
	fn default() -> Self {
		Self { zero_point: None, axis: 1 }
	}
}
/// The definition of `com_microsoft.DequantizeLinear`, for graphs and registries.
pub static DEQUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: Q [..In]\ninput scale: F [..Scales]\noptional input zero_point: Q [..Zeros]\noutput output: F [..In]\nattribute axis: i64 (1)\ntype F: f32 or f16\ntype Q: u8, i8, u16, i16, u4, i4 or i32",
		"output[i] = dequantised(input[i], flat(scale, place(i, Scales)), flat(zero_point, place(i, Zeros))) as F;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const F: usize = 0;
		pub const Q: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::F);
	v.same_type(rt::rule(2), types::F);
	v.allowed_type(rt::rule(3), types::Q);
	v.same_type(rt::rule(4), types::Q);
	v.infer_types();
	/// Rule 5: input, scale, zero_point and output must be \[..In\], \[..Scales\], \[..Zeros\], \[..In\]
	v.shapes(rt::rule(5));
	/// Rule 6: scale and zero_point must be one number, or one for each place along axis
	v.check(
		rt::rule(6),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.of_lists(31), Known::int(1)], Bool),
						Known::typed(Or, &[Known::typed(Eq, &[v.of_lists(12), Known::int(1)], Bool), v.of_lists(35)], Bool),
					],
					Bool,
				),
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.of_lists(38), Known::int(1)], Bool),
						Known::typed(Or, &[Known::typed(Eq, &[v.of_lists(20), Known::int(1)], Bool), v.of_lists(42)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
}
/// From dequantize_linear.yaml, line 10: `compute: output[i] = dequantised(input[i], flat(scale, place(i, Scales)), flat(zero_point, place(i, Zeros))) as F;`
struct OutputKernel_<Q>(::core::marker::PhantomData<Q>);
impl<Q: rt::Integer> rt::Body for OutputKernel_<Q> {
	type Args = (Q, f32, Q);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, operand, operand_2): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Lane::cast::<
					f32,
				>(rt::Number::sub(rt::Lane::cast::<i32>(input), rt::Lane::cast::<i32>(operand_2)),),
				rt::Lane::cast::<f32>(operand),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 30,
		args: &[10, 18, 23],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<rt::I4>, 0>(&[I4]),
				rt::Instance::of::<OutputKernel_<rt::U4>, 0>(&[U4]),
				rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.DequantizeLinear",
	since: 1,
	summary: "Subtracts a zero point and multiplies by a scale.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "F", allowed: &[F32, F16] }, TypeVar { name: "Q", allowed: &[U8, I8, U16, I16, U4, I4, I32] }],
	runs: &["In", "Scales", "Zeros"],
	rules: &[
		Rule(AllowedType(0), "scale and output must be f32 or f16"),
		Rule(SameType(0), "scale and output must have the same element type"),
		Rule(AllowedType(1), "input and zero_point must be u8, i8, u16, i16, u4, i4 or i32"),
		Rule(SameType(1), "input and zero_point must have the same element type"),
		Rule(Shapes, "input, scale, zero_point and output must be [..In], [..Scales], [..Zeros], [..In]"),
		Rule(Where(45), "scale and zero_point must be one number, or one for each place along axis"),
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
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[9], 0), None), Var(1)),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[11], Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[12, 13], Fixed(Bool)),
		Filter.of(&[9, 8], Exact),
		Fold(Reduction::Sum).of(&[15], Exact),
		Select.of(&[14, 4, 16], Exact),
		Node(Expr::Flat(1, 17), Var(0)),
		Node(Expr::Run(2), Exact),
		Fold(Reduction::Product).of(&[19], Exact),
		Eq.of(&[20, 13], Fixed(Bool)),
		Select.of(&[21, 4, 16], Exact),
		Node(Expr::Flat(2, 22), Var(1)),
		Cast.of(&[10], Fixed(I32)),
		Cast.of(&[23], Fixed(I32)),
		Sub.of(&[24, 25], Fixed(I32)),
		Cast.of(&[26], Fixed(F32)),
		Cast.of(&[18], Fixed(F32)),
		Mul.of(&[27, 28], Fixed(F32)),
		Cast.of(&[29], Var(0)),
		Length.of(&[11], Exact),
		Le.of(&[31, 13], Fixed(Bool)),
		Eq.of(&[0, 12], Fixed(Bool)),
		And.of(&[8, 33], Fixed(Bool)),
		Fold(Reduction::Max).of(&[34], Fixed(Bool)),
		Or.of(&[14, 35], Fixed(Bool)),
		And.of(&[32, 36], Fixed(Bool)),
		Length.of(&[19], Exact),
		Le.of(&[38, 13], Fixed(Bool)),
		Eq.of(&[0, 20], Fixed(Bool)),
		And.of(&[8, 40], Fixed(Bool)),
		Fold(Reduction::Max).of(&[41], Fixed(Bool)),
		Or.of(&[21, 42], Fixed(Bool)),
		And.of(&[39, 43], Fixed(Bool)),
		And.of(&[37, 44], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[9], 0), 30, None))],
	lines: &[(18, "dequantize_linear.yaml:10"), (23, "dequantize_linear.yaml:10")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEQUANTIZE_LINEAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[
				&[F32, U8],
				&[F32, I8],
				&[F32, U16],
				&[F32, I16],
				&[F32, U4],
				&[F32, I4],
				&[F32, I32],
				&[F16, U8],
				&[F16, I8],
				&[F16, U16],
				&[F16, I16],
				&[F16, U4],
				&[F16, I4],
				&[F16, I32],
			],
			tensors: &[
				(0, (&[2, 2], &[Int(3), Int(2), Int(0), Int(7)])),
				(1, (&[2], &[Int(2), Float(0.5)])),
				(2, (&[2], &[Int(1), Int(0)])),
				(3, (&[2, 2], &[Int(4), Int(1), Int(-2), Float(3.5)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, I16], &[F16, U16], &[F32, I16], &[F32, U16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_i4 = random(Cpu, &[F16, I4]));
	case!(cpu_random_f16_u4 = random(Cpu, &[F16, U4]));
	case!(cpu_random_f16_i8 = random(Cpu, &[F16, I8]));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f32_i4 = random(Cpu, &[F32, I4]));
	case!(cpu_random_f32_u4 = random(Cpu, &[F32, U4]));
	case!(cpu_random_f32_i8 = random(Cpu, &[F32, I8]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_i4 = random(Vulkan, &[F16, I4]));
	case!(vulkan_random_f16_u4 = random(Vulkan, &[F16, U4]));
	case!(vulkan_random_f16_i8 = random(Vulkan, &[F16, I8]));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f32_i4 = random(Vulkan, &[F32, I4]));
	case!(vulkan_random_f32_u4 = random(Vulkan, &[F32, U4]));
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
}
