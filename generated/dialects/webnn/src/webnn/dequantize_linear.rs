// Generated from spec/webnn/dequantizeLinear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Subtracts a zero point and multiplies by a scale.
///
/// `scale` and `zeroPoint` are aligned with `input` at the last axis. Each of their sizes divides its size, and each of their elements serves one block.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | Q | `[..In]` |  |
/// | `scale` | input | F | `[..Blocks]` |  |
/// | `zeroPoint` | input | Q | `[..Blocks]` |  |
/// | `output` | output | F | `[..In]` |  |
///
/// | F | Q |
/// | --- | --- |
/// | f16 | i4, u4, i8, u8, i32 or u32 |
/// | f32 | i4, u4, i8, u8, i32 or u32 |
///
/// ## Rules
///
/// 1. scale and output must be f32 or f16
/// 2. scale and output must have the same element type
/// 3. input and zeroPoint must be i4, u4, i8, u8, i32 or u32
/// 4. input and zeroPoint must have the same element type
/// 5. input, scale, zeroPoint and output must be \[..In\], \[..Blocks\], \[..Blocks\], \[..In\]
/// 6. `rank(scale) <= rank(input)` must hold
/// 7. each size of scale must divide that of input
/// 8. every operand must have from 1 to 2^31 - 1 elements
pub fn dequantize_linear<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	zero_point: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEQUANTIZE_LINEAR,
			&[Some(input.into()), Some(scale.into()), Some(zero_point.into())],
			&[],
			&[],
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
	zero_point: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&DEQUANTIZE_LINEAR, &[Some(input.into()), Some(scale.into()), Some(zero_point.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Subtracts a zero point and multiplies by a scale. See [`dequantize_linear()`].
	pub fn dequantize_linear(&mut self, input: rt::Value, scale: rt::Value, zero_point: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&DEQUANTIZE_LINEAR,
				&[Some(input), Some(scale), Some(zero_point)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.dequantizeLinear`, for graphs and registries.
pub static DEQUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: Q [..In]\ninput scale: F [..Blocks]\ninput zeroPoint: Q [..Blocks]\noutput output: F [..In]\ntype F: f32 or f16\ntype Q: i4, u4, i8, u8, i32 or u32",
		"output[i] = ((input[i] as i64 - zeroPoint[block(i)] as i64) as f32 * scale[block(i)] as f32) as F;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const scale: usize = 1;
		pub const zeroPoint: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const F: usize = 0;
		pub const Q: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::F);
	v.same_type(rt::rule(2), types::F);
	v.allowed_type(rt::rule(3), types::Q);
	v.same_type(rt::rule(4), types::Q);
	v.infer_types();
	/// Rule 5: input, scale, zeroPoint and output must be \[..In\], \[..Blocks\], \[..Blocks\], \[..In\]
	v.shapes(rt::rule(5));
	/// Rule 6: `rank(scale) <= rank(input)` must hold
	v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, Some(tensors::scale)), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 7: each size of scale must divide that of input
	v.check(rt::rule(7), v.of_lists(28));
	/// Rule 8: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(8),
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
/// From dequantizeLinear.yaml, line 8: `compute: output[i] = ((input[i] as i64 - zeroPoint[block(i)] as i64) as f32 * scale[block(i)] as f32) as F;`
struct OutputKernel_<Q, Wide_>(::core::marker::PhantomData<Q>, ::core::marker::PhantomData<Wide_>);
impl<Q: rt::Integer, Wide_: rt::Integer> rt::Body for OutputKernel_<Q, Wide_> {
	type Args = (Q, Q, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, zero_point, scale): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Lane::cast::<
					f32,
				>(rt::Number::sub(rt::Lane::cast::<Wide_>(input), rt::Lane::cast::<Wide_>(zero_point)),),
				rt::Lane::cast::<f32>(scale),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 21,
		args: &[8, 14, 18],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<rt::I4, i32>, 0>(&[I4, I32]),
				rt::Instance::of::<OutputKernel_<rt::I4, i64>, 0>(&[I4, I64]),
				rt::Instance::of::<OutputKernel_<rt::U4, i32>, 0>(&[U4, I32]),
				rt::Instance::of::<OutputKernel_<rt::U4, i64>, 0>(&[U4, I64]),
				rt::Instance::of::<OutputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<OutputKernel_<i8, i64>, 0>(&[I8, I64]),
				rt::Instance::of::<OutputKernel_<u8, i32>, 0>(&[U8, I32]),
				rt::Instance::of::<OutputKernel_<u8, i64>, 0>(&[U8, I64]),
				rt::Instance::of::<OutputKernel_<i32, i32>, 0>(&[I32, I32]),
				rt::Instance::of::<OutputKernel_<i32, i64>, 0>(&[I32, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.dequantizeLinear",
	summary: "Subtracts a zero point and multiplies by a scale.",
	tensors: &[
		Tensor::new("input", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("zeroPoint", Input, Var(1), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "F", allowed: &[F32, F16] }, TypeVar { name: "Q", allowed: &[I4, U4, I8, U8, I32, U32] }],
	runs: &["In", "Blocks"],
	rules: &[
		Rule(AllowedType(0), "scale and output must be f32 or f16"),
		Rule(SameType(0), "scale and output must have the same element type"),
		Rule(AllowedType(1), "input and zeroPoint must be i4, u4, i8, u8, i32 or u32"),
		Rule(SameType(1), "input and zeroPoint must have the same element type"),
		Rule(Shapes, "input, scale, zeroPoint and output must be [..In], [..Blocks], [..Blocks], [..In]"),
		Rule(Where(24), "`rank(scale) <= rank(input)` must hold"),
		Rule(Where(28), "each size of scale must divide that of input"),
		Rule(Where(34), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(1), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[2], Exact),
		Sub.of(&[3, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[4, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[7], 0), None), Var(1)),
		Cast.of(&[8], Fixed(I64)),
		Pick.of(&[7, 6], Exact),
		Pick.of(&[2, 6], Exact),
		DivFloor.of(&[11, 0], Exact),
		DivFloor.of(&[10, 12], Exact),
		Node(Load(Access::new(2, &[13], 0), None), Var(1)),
		Cast.of(&[14], Fixed(I64)),
		Sub.of(&[9, 15], Fixed(I64)),
		Cast.of(&[16], Fixed(F32)),
		Node(Load(Access::new(1, &[13], 0), None), Var(0)),
		Cast.of(&[18], Fixed(F32)),
		Mul.of(&[17, 19], Fixed(F32)),
		Cast.of(&[20], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Le.of(&[22, 23], Fixed(Bool)),
		RemFloor.of(&[11, 0], Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[25, 26], Fixed(Bool)),
		Fold(Reduction::Min).of(&[27], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[30, 29], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[29, 32], Fixed(Bool)),
		And.of(&[31, 33], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[7], 0), 21, None))],
	lines: &[(14, "dequantizeLinear.yaml:8"), (18, "dequantizeLinear.yaml:8")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEQUANTIZE_LINEAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[
				&[F32, I4],
				&[F32, U4],
				&[F32, I8],
				&[F32, U8],
				&[F32, I32],
				&[F32, U32],
				&[F16, I4],
				&[F16, U4],
				&[F16, I8],
				&[F16, U8],
				&[F16, I32],
				&[F16, U32],
			],
			tensors: &[
				(0, (&[4], &[Int(3), Int(0), Int(2), Int(4)])),
				(1, (&[2], &[Int(2), Float(0.5)])),
				(2, (&[2], &[Int(1), Int(0)])),
				(3, (&[4], &[Int(4), Int(-2), Int(1), Int(2)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, U32], &[F32, U32]];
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
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
