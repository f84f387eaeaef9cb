// Generated from spec/onnx/instance_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises each channel of each item by its own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..D]` |  |
/// | `scale` | input | T | `[C]` |  |
/// | `bias` | input | T | `[C]` |  |
/// | `y` | output | T | `[N, C, ..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-5 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn instance_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	options: InstanceNormalizationOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&INSTANCE_NORMALIZATION,
			&[Some(x.into()), Some(scale.into()), Some(bias.into())],
			&[],
			&[Some(options.epsilon.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`instance_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn instance_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	options: InstanceNormalizationOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&INSTANCE_NORMALIZATION, &[Some(x.into()), Some(scale.into()), Some(bias.into())], &[], &[Some(options.epsilon.into())], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises each channel of each item by its own mean and variance. See [`instance_normalization()`].
	pub fn instance_normalization(&mut self, x: rt::Value, scale: rt::Value, bias: rt::Value, options: InstanceNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&INSTANCE_NORMALIZATION,
				&[Some(x), Some(scale), Some(bias)],
				&[],
				&[Some(options.epsilon.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.InstanceNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct InstanceNormalizationOptions {
	/// The attribute `epsilon`.
	pub epsilon: f32,
}
impl Default for InstanceNormalizationOptions {
	fn default() -> Self {
		Self { epsilon: 9.999999747378752e-6 as f32 }
	}
}
/// The definition of `onnx.InstanceNormalization`, for graphs and registries.
pub static INSTANCE_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..D]\ninput scale: T [C]\ninput bias: T [C]\noutput y: T [N, C, ..D]\nattribute epsilon: f32 (1e-5)\ntype T: f32, f16 or bf16",
		"let mean = sum(|j| x[n, c, j] as f32) / elements(D) as f32;\nlet variance = sum(|j| squared(x[n, c, j] as f32 - mean)) / elements(D) as f32;\ny[n, c, d] = ((x[n, c, d] as f32 - mean) * rsqrt(variance + epsilon) * scale[c] as f32 + bias[c] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, scale, bias and y must be \[N,C,..D\], \[C\], \[C\], \[N,C,..D\]
	v.shapes(rt::rule(3));
}
/// From _shared.yaml, line 70: `let squared = |x| x * x;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, x): Self::Args) -> f32 {
		let difference = rt::Number::sub(rt::Lane::cast::<f32>(x), mean);
		rt::Number::mul(difference, difference)
	}
}
/// From instance_normalization.yaml, line 16: `y[n, c, d] = ((x[n, c, d] as f32 - mean) * rsqrt(variance + epsilon) * scale[c] as f32 + bias[c] as f32) as T;`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, sum, epsilon): Self::Args) -> f32 {
		let variance = rt::Number::div(sum, operand);
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(variance, epsilon)))
	}
}
/// From instance_normalization.yaml, line 16: `y[n, c, d] = ((x[n, c, d] as f32 - mean) * rsqrt(variance + epsilon) * scale[c] as f32 + bias[c] as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, x, quotient, scale, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(x), mean), quotient), scale), bias),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 16,
		args: &[11, 13],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "quotient",
		root: 27,
		args: &[10, 17, 23],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 5>(&[])]),
	},
	rt::Microkernel {
		name: "y",
		root: 35,
		args: &[11, 20, 27, 30, 33],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 29>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.InstanceNormalization",
	since: 6,
	summary: "Normalises each channel of each item by its own mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			tested_with: &[&[Float(9.999999747378752e-6)], &[Float(0.5)]],
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C"],
	runs: &["D"],
	rules: &[
		Rule(AllowedType(0), "x, scale, bias and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, scale, bias and y must have the same element type"),
		Rule(Shapes, "x, scale, bias and y must be [N,C,..D], [C], [C], [N,C,..D]"),
	],
	indices: &[Index("j", Range::Run(0)), Index("n", Range::Below(2)), Index("c", Range::Below(4)), Index("j", Range::Run(0)), Index("d", Range::Run(0))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[1, 3, 0], 3), None), Var(0)),
		Cast.of(&[5], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[0], 6), Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[8], Exact),
		Cast.of(&[9], Fixed(F32)),
		Div.of(&[7, 10], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[1, 3, 12], 3), None), Var(0)),
		Cast.of(&[13], Fixed(F32)),
		Sub.of(&[14, 11], Fixed(F32)),
		Mul.of(&[15, 15], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 16), Fixed(F32)),
		Div.of(&[17, 10], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[1, 3, 19], 3), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Sub.of(&[21, 11], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Add.of(&[18, 23], Fixed(F32)),
		Sqrt.of(&[24], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[26, 25], Fixed(F32)),
		Mul.of(&[22, 27], Fixed(F32)),
		Node(Load(Access::new(1, &[3], 1), None), Var(0)),
		Cast.of(&[29], Fixed(F32)),
		Mul.of(&[28, 30], Fixed(F32)),
		Node(Load(Access::new(2, &[3], 1), None), Var(0)),
		Cast.of(&[32], Fixed(F32)),
		Add.of(&[31, 33], Fixed(F32)),
		Cast.of(&[34], Var(0)),
	],
	statements: &[Statement::new(&[1, 2, 4], Action::Store(Access::new(3, &[1, 3, 19], 3), 35, None))],
	lines: &[(7, "instance_normalization.yaml:14"), (17, "instance_normalization.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, INSTANCE_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(0.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 2], &[Int(1), Int(3), Int(30), Int(10)])),
				(1, (&[2], &[Int(1), Int(2)])),
				(2, (&[2], &[Int(0), Int(5)])),
				(3, (&[1, 2, 2], &[Int(-1), Int(1), Int(7), Int(3)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
