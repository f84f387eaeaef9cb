// Generated from spec/webnn/batchNormalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises each channel by a given mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `mean` | input | T | `[K]` |  |
/// | `variance` | input | T | `[K]` |  |
/// | `scale` | optional input | T | `[K]` |  |
/// | `bias` | optional input | T | `[K]` |  |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | 1 | The axis of the channels. |
/// | `epsilon` | f32 | 1e-5 | Added to the variance. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, mean, variance, scale, bias and output must be f32 or f16
/// 2. input, mean, variance, scale, bias and output must have the same element type
/// 3. input, mean, variance, scale, bias and output must be \[..A(axis),K,..B\], \[K\], \[K\], \[K\], \[K\], \[..A,K,..B\]
/// 4. `is_finite(epsilon)` must hold
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn batch_normalization<'a>(
	input: impl Into<rt::TensorView<'a>>,
	mean: impl Into<rt::TensorView<'a>>,
	variance: impl Into<rt::TensorView<'a>>,
	options: BatchNormalizationOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&BATCH_NORMALIZATION,
			&[Some(input.into()), Some(mean.into()), Some(variance.into()), options.scale, options.bias],
			&[],
			&[Some(options.axis.into()), Some(options.epsilon.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`batch_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn batch_normalization_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	mean: impl Into<rt::TensorView<'a>>,
	variance: impl Into<rt::TensorView<'a>>,
	options: BatchNormalizationOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&BATCH_NORMALIZATION,
		&[Some(input.into()), Some(mean.into()), Some(variance.into()), options.scale, options.bias],
		&[],
		&[Some(options.axis.into()), Some(options.epsilon.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises each channel by a given mean and variance. See [`batch_normalization()`].
	pub fn batch_normalization(&mut self, input: rt::Value, mean: rt::Value, variance: rt::Value, options: BatchNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&BATCH_NORMALIZATION,
				&[Some(input), Some(mean), Some(variance), options.scale, options.bias],
				&[],
				&[Some(options.axis.into()), Some(options.epsilon.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.batchNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct BatchNormalizationOptions<T = rt::Value> {
	/// Without it, every element is 1.
	pub scale: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// The axis of the channels.
	pub axis: u32,
	/// Added to the variance.
	pub epsilon: f32,
}
impl<T> Default for BatchNormalizationOptions<T> {
	fn default() -> Self {
		Self { scale: None, bias: None, axis: 1, epsilon: 9.999999747378752e-6 as f32 }
	}
}
/// The definition of `webnn.batchNormalization`, for graphs and registries.
pub static BATCH_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\ninput mean: T [K]\ninput variance: T [K]\noptional input scale: T [K]\noptional input bias: T [K]\noutput output: T [..A, K, ..B]\nattribute axis: u32 (1)\nattribute epsilon: f32 (1e-5)\ntype T: f32 or f16",
		"let normal = standard(input[a, k, b] as f32, mean[k] as f32, variance[k] as f32);\noutput[a, k, b] = (normal * scale[k] as f32 + bias[k] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const epsilon: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, mean, variance, scale, bias and output must be \[..A(axis),K,..B\], \[K\], \[K\], \[K\], \[K\], \[..A,K,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: `is_finite(epsilon)` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::epsilon)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
/// From batchNormalization.yaml, line 14: `let normal = standard(input[a, k, b] as f32, mean[k] as f32, variance[k] as f32);`
struct MeanKernel_;
impl rt::Body for MeanKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(mean)
	}
}
/// From _shared.yaml, line 127: `helpers:    let standard = |x, mean, variance| (x - mean) * rsqrt(variance + epsilon as T as f32);`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((variance, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Lane::cast::<f32>(variance), epsilon)))
	}
}
/// From batchNormalization.yaml, line 15: `output[a, k, b] = (normal * scale[k] as f32 + bias[k] as f32) as T;`
struct ScaleKernel_;
impl rt::Body for ScaleKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((scale,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(scale)
	}
}
/// From batchNormalization.yaml, line 15: `output[a, k, b] = (normal * scale[k] as f32 + bias[k] as f32) as T;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From batchNormalization.yaml, line 15: `output[a, k, b] = (normal * scale[k] as f32 + bias[k] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, mean, quotient, scale, bias): Self::Args) -> f32 {
		let normal = rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(input), mean), quotient);
		rt::Lane::cast::<f32>(rt::Number::add(rt::Number::mul(normal, scale), bias))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "mean", root: 8, args: &[7], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MeanKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 18, args: &[9, 14], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 2>(&[])]) },
	rt::Microkernel { name: "scale", root: 21, args: &[20], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ScaleKernel_, 0>(&[])]) },
	rt::Microkernel { name: "bias", root: 24, args: &[23], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 26,
		args: &[5, 8, 18, 21, 24],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 30>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.batchNormalization",
	summary: "Normalises each channel by a given mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("axis", AttributeType::Number(U32), 0)
		},
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			..Attribute::new("epsilon", AttributeType::Number(F32), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(0)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("mean", Input, Var(0), Shape::Dims(&[Dim::Size(0)])),
		Tensor::new("variance", Input, Var(0), Shape::Dims(&[Dim::Size(0)])),
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["K"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input, mean, variance, scale, bias and output must be f32 or f16"),
		Rule(SameType(0), "input, mean, variance, scale, bias and output must have the same element type"),
		Rule(Shapes, "input, mean, variance, scale, bias and output must be [..A(axis),K,..B], [K], [K], [K], [K], [..A,K,..B]"),
		Rule(Where(29), "`is_finite(epsilon)` must hold"),
		Rule(Where(35), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(0)), Index("k", Range::Below(3)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[1, 2, 4], 2), None), Var(0)),
		Cast.of(&[5], Fixed(F32)),
		Node(Load(Access::new(1, &[2], 1), None), Var(0)),
		Cast.of(&[7], Fixed(F32)),
		Node(Load(Access::new(2, &[2], 1), None), Var(0)),
		Cast.of(&[9], Fixed(F32)),
		Sub.of(&[6, 8], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Cast.of(&[12], Var(0)),
		Cast.of(&[13], Fixed(F32)),
		Add.of(&[10, 14], Fixed(F32)),
		Sqrt.of(&[15], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[17, 16], Fixed(F32)),
		Mul.of(&[11, 18], Fixed(F32)),
		Node(Load(Access::new(3, &[2], 1), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Mul.of(&[19, 21], Fixed(F32)),
		Node(Load(Access::new(4, &[2], 1), None), Var(0)),
		Cast.of(&[23], Fixed(F32)),
		Add.of(&[22, 24], Fixed(F32)),
		Cast.of(&[25], Var(0)),
		Abs.of(&[12], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[27, 28], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[31, 30], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[30, 33], Fixed(Bool)),
		And.of(&[32, 34], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(5, &[1, 2, 4], 2), 26, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, BATCH_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Float(1.0)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 2], &[Int(3), Int(10)])),
				(1, (&[2], &[Int(1), Int(4)])),
				(2, (&[2], &[Int(3), Int(8)])),
				(4, (&[2], &[Int(0), Int(5)])),
				(5, (&[1, 2], &[Int(1), Int(7)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
