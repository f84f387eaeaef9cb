// Generated from spec/webnn/quantizeLinear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides by a scale, rounds ties to even, adds a zero point and saturates.
///
/// `scale` and `zeroPoint` are aligned with `input` at the last axis. Each of their sizes divides its size, and each of their elements serves one block.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | F | `[..In]` |  |
/// | `scale` | input | F | `[..Blocks]` |  |
/// | `zeroPoint` | input | Q | `[..Blocks]` |  |
/// | `output` | output | Q | `[..In]` |  |
///
/// | F | Q |
/// | --- | --- |
/// | f16 | i4, u4, i8, u8, i32 or u32 |
/// | f32 | i4, u4, i8, u8, i32 or u32 |
///
/// ## Rules
///
/// 1. input and scale must be f32 or f16
/// 2. input and scale must have the same element type
/// 3. zeroPoint and output must be i4, u4, i8, u8, i32 or u32
/// 4. zeroPoint and output must have the same element type
/// 5. input, scale, zeroPoint and output must be \[..In\], \[..Blocks\], \[..Blocks\], \[..In\]
/// 6. `rank(scale) <= rank(input)` must hold
/// 7. each size of scale must divide that of input
/// 8. every operand must have from 1 to 2^31 - 1 elements
pub fn quantize_linear<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	zero_point: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&QUANTIZE_LINEAR,
			&[Some(input.into()), Some(scale.into()), Some(zero_point.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`quantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn quantize_linear_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	zero_point: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&QUANTIZE_LINEAR, &[Some(input.into()), Some(scale.into()), Some(zero_point.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides by a scale, rounds ties to even, adds a zero point and saturates. See [`quantize_linear()`].
	pub fn quantize_linear(&mut self, input: rt::Value, scale: rt::Value, zero_point: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&QUANTIZE_LINEAR,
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
/// The definition of `webnn.quantizeLinear`, for graphs and registries.
pub static QUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: F [..In]\ninput scale: F [..Blocks]\ninput zeroPoint: Q [..Blocks]\noutput output: Q [..In]\ntype F: f32 or f16\ntype Q: i4, u4, i8, u8, i32 or u32",
		"let (steps, zero) = (round_even(input[i] as f32 / scale[block(i)] as f32), zeroPoint[block(i)]);\nif Q == i32 || Q == u32 {\n    output[i] = clamp(clamp(steps, -1e10, 1e10) as i64 + zero as i64, Q::MIN as i64, Q::MAX as i64) as Q;\n} else {\n    output[i] = (steps + zero as f32) as Q;\n}",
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
	v.check(rt::rule(7), v.of_lists(46));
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
/// From quantizeLinear.yaml, line 9: `let (steps, zero) = (round_even(input[i] as f32 / scale[block(i)] as f32), zeroPoint[block(i)]);`
struct StepsKernel_;
impl rt::Body for StepsKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, scale): Self::Args) -> f32 {
		rt::float::round_even(rt::Number::div(rt::Lane::cast::<f32>(input), rt::Lane::cast::<f32>(scale)))
	}
}
/// From quantizeLinear.yaml, line 11: `output[i] = clamp(clamp(steps, -1e10, 1e10) as i64 + zero as i64, Q::MIN as i64, Q::MAX as i64) as Q;`
struct OutputKernel_<Q, Wide_>(::core::marker::PhantomData<Q>, ::core::marker::PhantomData<Wide_>);
impl<Q: rt::Integer, Wide_: rt::Integer> rt::Body for OutputKernel_<Q, Wide_> {
	type Args = (f32, Q, f32, Wide_, Wide_);
	type Output = Q;
	#[inline(always)]
	fn lane<const FMA_: bool>((steps, zero, neg, lowest, highest): Self::Args) -> Q {
		rt::Lane::cast::<
			Q,
		>(
			rt::Lane::min(
				rt::Lane::max(
					rt::Number::add(
						rt::Lane::cast::<
							Wide_,
						>(rt::Lane::min(rt::Lane::max(steps, neg), <f32 as rt::Lane>::from_f64(10000000000.0)),),
						rt::Lane::cast::<Wide_>(zero),
					),
					lowest,
				),
				highest,
			),
		)
	}
}
/// From quantizeLinear.yaml, line 13: `output[i] = (steps + zero as f32) as Q;`
struct Output2Kernel_<Q>(::core::marker::PhantomData<Q>);
impl<Q: rt::Integer> rt::Body for Output2Kernel_<Q> {
	type Args = (f32, Q);
	type Output = Q;
	#[inline(always)]
	fn lane<const FMA_: bool>((steps, zero): Self::Args) -> Q {
		rt::Lane::cast::<Q>(rt::Number::add(steps, rt::Lane::cast::<f32>(zero)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "steps", root: 17, args: &[8, 14], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<StepsKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 35,
		args: &[17, 18, 23, 30, 32],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[rt::Instance::of::<OutputKernel_<i32, i32>, 28>(&[I32, I32]), rt::Instance::of::<OutputKernel_<i32, i64>, 28>(&[I32, I64])],
		),
	},
	rt::Microkernel {
		name: "output_2",
		root: 39,
		args: &[17, 18],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Output2Kernel_<rt::I4>, 0>(&[I4]),
				rt::Instance::of::<Output2Kernel_<rt::U4>, 0>(&[U4]),
				rt::Instance::of::<Output2Kernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<Output2Kernel_<u8>, 0>(&[U8]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.quantizeLinear",
	summary: "Divides by a scale, rounds ties to even, adds a zero point and saturates.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("zeroPoint", Input, Var(1), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "F", allowed: &[F32, F16] }, TypeVar { name: "Q", allowed: &[I4, U4, I8, U8, I32, U32] }],
	runs: &["In", "Blocks"],
	rules: &[
		Rule(AllowedType(0), "input and scale must be f32 or f16"),
		Rule(SameType(0), "input and scale must have the same element type"),
		Rule(AllowedType(1), "zeroPoint and output must be i4, u4, i8, u8, i32 or u32"),
		Rule(SameType(1), "zeroPoint and output must have the same element type"),
		Rule(Shapes, "input, scale, zeroPoint and output must be [..In], [..Blocks], [..Blocks], [..In]"),
		Rule(Where(42), "`rank(scale) <= rank(input)` must hold"),
		Rule(Where(46), "each size of scale must divide that of input"),
		Rule(Where(52), "every operand must have from 1 to 2^31 - 1 elements"),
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
		Node(Load(Access::new(0, &[7], 0), None), Var(0)),
		Cast.of(&[8], Fixed(F32)),
		Pick.of(&[7, 6], Exact),
		Pick.of(&[2, 6], Exact),
		DivFloor.of(&[11, 0], Exact),
		DivFloor.of(&[10, 12], Exact),
		Node(Load(Access::new(1, &[13], 0), None), Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Div.of(&[9, 15], Fixed(F32)),
		RoundEven.of(&[16], Fixed(F32)),
		Node(Load(Access::new(2, &[13], 0), None), Var(1)),
		Node(TypeIs(1, &[I32]), Fixed(Bool)),
		Node(TypeIs(1, &[U32]), Fixed(Bool)),
		Or.of(&[19, 20], Fixed(Bool)),
		Node(Literal(Float(10000000000.0)), Fixed(F32)),
		Neg.of(&[22], Fixed(F32)),
		Max.of(&[17, 23], Fixed(F32)),
		Min.of(&[24, 22], Fixed(F32)),
		Cast.of(&[25], Fixed(I64)),
		Cast.of(&[18], Fixed(I64)),
		Add.of(&[26, 27], Fixed(I64)),
		Node(Lowest, Var(1)),
		Cast.of(&[29], Fixed(I64)),
		Node(Highest, Var(1)),
		Cast.of(&[31], Fixed(I64)),
		Max.of(&[28, 30], Fixed(I64)),
		Min.of(&[33, 32], Fixed(I64)),
		Cast.of(&[34], Var(1)),
		Not.of(&[21], Fixed(Bool)),
		Cast.of(&[18], Fixed(F32)),
		Add.of(&[17, 37], Fixed(F32)),
		Cast.of(&[38], Var(1)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Le.of(&[40, 41], Fixed(Bool)),
		RemFloor.of(&[11, 0], Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[43, 44], Fixed(Bool)),
		Fold(Reduction::Min).of(&[45], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[48, 47], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[47, 50], Fixed(Bool)),
		And.of(&[49, 51], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(21),
			..Statement::new(&[0], Action::Store(Access::new(3, &[7], 0), 35, None))
		},
		Statement {
			when: Some(36),
			..Statement::new(&[0], Action::Store(Access::new(3, &[7], 0), 39, None))
		},
	],
	lines: &[(14, "quantizeLinear.yaml:9"), (18, "quantizeLinear.yaml:9")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, QUANTIZE_LINEAR as OP_};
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
				(0, (&[4], &[Int(5), Int(7), Int(1), Int(2)])),
				(1, (&[2], &[Int(2), Float(0.5)])),
				(2, (&[2], &[Int(1), Int(0)])),
				(3, (&[4], &[Int(3), Int(5), Int(2), Int(4)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32, I4], &[F16, I4]],
			tensors: &[(0, (&[2], &[Int(100), Int(-100)])), (1, (&[], &[Int(1)])), (2, (&[], &[Int(3)])), (3, (&[2], &[Int(7), Int(-8)]))],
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
