// Generated from spec/onnx/rms_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides by the root mean square over the last axes, and then scales.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..A(from_start(axis, rank(x))), ..B]` |  |
/// | `scale` | input | V | `any` |  |
/// | `y` | output | V | `[..A, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 | The first of the axes to normalise over. |
/// | `epsilon` | f32 | 1e-5 |  |
/// | `stash_type` | i64 | 1 | Ignored, as the mean is always taken in `f32`. |
///
/// | T | V |
/// | --- | --- |
/// | f16 | f16, bf16 or f32 |
/// | bf16 | f16, bf16 or f32 |
/// | f32 | f16, bf16 or f32 |
pub fn rms_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: RmsNormalizationOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&RMS_NORMALIZATION,
			&[Some(x.into()), Some(scale.into())],
			&[],
			&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`rms_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn rms_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: RmsNormalizationOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&RMS_NORMALIZATION,
		&[Some(x.into()), Some(scale.into())],
		&[],
		&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides by the root mean square over the last axes, and then scales. See [`rms_normalization()`].
	pub fn rms_normalization(&mut self, x: rt::Value, scale: rt::Value, options: RmsNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RMS_NORMALIZATION,
				&[Some(x), Some(scale)],
				&[],
				&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.RMSNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct RmsNormalizationOptions {
	/// The first of the axes to normalise over.
	pub axis: i64,
	/// The attribute `epsilon`.
	pub epsilon: f32,
	/// Ignored, as the mean is always taken in `f32`.
	pub stash_type: i64,
}
impl Default for RmsNormalizationOptions {
	fn default() -> Self {
		Self { axis: -1, epsilon: 9.999999747378752e-6 as f32, stash_type: 1 }
	}
}
/// The definition of `onnx.RMSNormalization`, for graphs and registries.
pub static RMS_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..A(from_start(axis, rank(x))), ..B]\ninput scale: V any\noutput y: V [..A, ..B]\nattribute axis: i64 (-1)\nattribute epsilon: f32 (1e-5)\nattribute stash_type: i64 (1)\ntype T: f32, f16 or bf16\ntype V: f32, f16 or bf16",
		"y[a, b] = (x[a, b] as f32 * inverse(a) * scale as f32) as V;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const y: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const V: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const epsilon: usize = 1;
		pub const stash_type: usize = 2;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.allowed_type(rt::rule(2), types::V);
	v.same_type(rt::rule(3), types::V);
	v.infer_types();
	/// Rule 4: x and y must be \[..A(from_start(axis, rank(x))),..B\], \[..A,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::x))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(4));
	/// Rule 5: scale must be broadcastable to y
	v.broadcasts_to(rt::rule(5), tensors::scale, tensors::y);
}
/// From _shared.yaml, line 70: `let squared = |x| x * x;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x,): Self::Args) -> f32 {
		let x_2 = rt::Lane::cast::<f32>(x);
		rt::Number::mul(x_2, x_2)
	}
}
/// From _shared.yaml, line 443: `helpers: let inverse = |a| rsqrt(average(|j| squared(x[a, j] as f32)) + epsilon);`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, operand, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Number::div(sum, operand), epsilon)))
	}
}
/// From rms_normalization.yaml, line 6: `compute: y[a, b] = (x[a, b] as f32 * inverse(a) * scale as f32) as V;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, quotient, scale): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::mul(rt::Number::mul(rt::Lane::cast::<f32>(x), quotient), rt::Lane::cast::<f32>(scale)),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "product", root: 14, args: &[12], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "quotient",
		root: 23,
		args: &[15, 17, 19],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 6>(&[])]),
	},
	rt::Microkernel {
		name: "y",
		root: 28,
		args: &[8, 23, 25],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 2>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.RMSNormalization",
	since: 23,
	summary: "Divides by the root mean square over the last axes, and then scales.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			tested_with: &[&[Float(9.999999747378752e-6)], &[Float(0.5)]],
			..Attribute::new("epsilon", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("stash_type", AttributeType::Number(I64), 2)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Run(1, None)])),
		Tensor::new("scale", Input, Var(1), Shape::Any),
		Tensor::new("y", Output, Var(1), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "V", allowed: &[F32, F16, BF16] }],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "x must be f32, f16 or bf16"),
		Rule(AllowedType(1), "scale and y must be f32, f16 or bf16"),
		Rule(SameType(1), "scale and y must have the same element type"),
		Rule(Shapes, "x and y must be [..A(from_start(axis, rank(x))),..B], [..A,..B]"),
		Rule(BroadcastsTo(1, 2), "scale must be broadcastable to y"),
	],
	indices: &[Index("a", Range::Run(0)), Index("b", Range::Run(1)), Index("j", Range::Each(11))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(0, &[6, 7], 0), None), Var(0)),
		Cast.of(&[8], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Node(Expr::Run(1), Exact),
		Node(Load(Access::new(0, &[6, 10], 0), None), Var(0)),
		Cast.of(&[12], Fixed(F32)),
		Mul.of(&[13, 13], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 14), Fixed(F32)),
		Fold(Reduction::Product).of(&[11], Exact),
		Cast.of(&[16], Fixed(F32)),
		Div.of(&[15, 17], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Add.of(&[18, 19], Fixed(F32)),
		Sqrt.of(&[20], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[22, 21], Fixed(F32)),
		Mul.of(&[9, 23], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[6, 7], 0)
				},
				None,
			),
			Var(1),
		),
		Cast.of(&[25], Fixed(F32)),
		Mul.of(&[24, 26], Fixed(F32)),
		Cast.of(&[27], Var(1)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(2, &[6, 7], 0), 28, None))],
	lines: &[(15, "_shared.yaml:435")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RMS_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Float(0.0)]), (Plain, &[Int(1)])],
			types: &[&[F32, F32], &[F32, F16], &[F32, BF16], &[F16, F32], &[F16, F16], &[F16, BF16], &[BF16, F32], &[BF16, F16], &[BF16, BF16]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(7), Int(-2), Int(2)])),
				(1, (&[2], &[Int(5), Int(10)])),
				(2, (&[2, 2], &[Int(1), Int(14), Int(-5), Int(10)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[F16, BF16], &[BF16, F16], &[BF16, BF16], &[BF16, F32], &[F32, BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
