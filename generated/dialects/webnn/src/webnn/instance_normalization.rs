// Generated from spec/webnn/instanceNormalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises each channel of each image by its own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In(4)]` |  |
/// | `scale` | optional input | T | `[C]` |  |
/// | `bias` | optional input | T | `[C]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-5 | Added to the variance. |
/// | `layout` | nchw or nhwc | nchw |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, scale, bias and output must be f32 or f16
/// 2. input, scale, bias and output must have the same element type
/// 3. input, scale, bias and output must be \[..In(4)\], \[C\], \[C\], \[..In\]
/// 4. `is_finite(epsilon)` must hold
/// 5. the shape of scale must follow from input and layout
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn instance_normalization<'a>(input: impl Into<rt::TensorView<'a>>, options: InstanceNormalizationOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&INSTANCE_NORMALIZATION,
			&[Some(input.into()), options.scale, options.bias],
			&[],
			&[Some(options.epsilon.into()), Some(options.layout.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`instance_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn instance_normalization_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: InstanceNormalizationOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&INSTANCE_NORMALIZATION,
		&[Some(input.into()), options.scale, options.bias],
		&[],
		&[Some(options.epsilon.into()), Some(options.layout.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises each channel of each image by its own mean and variance. See [`instance_normalization()`].
	pub fn instance_normalization(&mut self, input: rt::Value, options: InstanceNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&INSTANCE_NORMALIZATION,
				&[Some(input), options.scale, options.bias],
				&[],
				&[Some(options.epsilon.into()), Some(options.layout.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.instanceNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct InstanceNormalizationOptions<T = rt::Value> {
	/// Without it, every element is 1.
	pub scale: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// Added to the variance.
	pub epsilon: f32,
	/// The attribute `layout`.
	pub layout: super::InputLayout,
}
impl<T> Default for InstanceNormalizationOptions<T> {
	fn default() -> Self {
		Self { scale: None, bias: None, epsilon: 9.999999747378752e-6 as f32, layout: super::InputLayout::Nchw }
	}
}
/// The definition of `webnn.instanceNormalization`, for graphs and registries.
pub static INSTANCE_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In(4)]\noptional input scale: T [C]\noptional input bias: T [C]\noutput output: T [..In]\nattribute epsilon: f32 (1e-5)\nattribute layout: nchw or nhwc (nchw)\ntype T: f32 or f16",
		"let is_kept = axes(4) == 0 || axes(4) == channel;\nlet Over = if is_kept { 1 } else { In };\nlet (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));\noutput[at + r] = (normal(at, r, Over) * scale[at[channel]] as f32 + bias[at[channel]] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const epsilon: usize = 0;
		pub const layout: usize = 1;
	}
	mod runs {
		pub const In: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, scale, bias and output must be \[..In(4)\], \[C\], \[C\], \[..In\]
	v.run_length(runs::In, Known::int(4));
	v.shapes(rt::rule(3));
	/// Rule 4: `is_finite(epsilon)` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::epsilon)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 5: the shape of scale must follow from input and layout
	v.derive(rt::rule(5), v.of_lists(6));
	/// Rule 6: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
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
/// From _shared.yaml, line 136: `let mean = sum(|r: Over| input[at + r] as f32) / product(Over) as f32;`
struct InputKernel_;
impl rt::Body for InputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From _shared.yaml, line 136: `let mean = sum(|r: Over| input[at + r] as f32) / product(Over) as f32;`
struct MeanKernel_;
impl rt::Body for MeanKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, operand): Self::Args) -> f32 {
		rt::Number::div(sum, operand)
	}
}
/// From _shared.yaml, line 137: `let square = |x| x * x;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, input): Self::Args) -> f32 {
		let difference = rt::Number::sub(rt::Lane::cast::<f32>(input), mean);
		rt::Number::mul(difference, difference)
	}
}
/// From _shared.yaml, line 127: `helpers:    let standard = |x, mean, variance| (x - mean) * rsqrt(variance + epsilon as T as f32);`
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
/// From instanceNormalization.yaml, line 19: `output[at + r] = (normal(at, r, Over) * scale[at[channel]] as f32 + bias[at[channel]] as f32) as T;`
struct ScaleKernel_;
impl rt::Body for ScaleKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((scale,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(scale)
	}
}
/// From instanceNormalization.yaml, line 19: `output[at + r] = (normal(at, r, Over) * scale[at[channel]] as f32 + bias[at[channel]] as f32) as T;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From instanceNormalization.yaml, line 19: `output[at + r] = (normal(at, r, Over) * scale[at[channel]] as f32 + bias[at[channel]] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, input, quotient, scale, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(input), mean), quotient), scale), bias),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "input", root: 21, args: &[20], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "mean", root: 25, args: &[22, 24], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MeanKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 31,
		args: &[25, 28],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "quotient",
		root: 43,
		args: &[24, 32, 39],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 5>(&[])]),
	},
	rt::Microkernel { name: "scale", root: 47, args: &[46], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ScaleKernel_, 0>(&[])]) },
	rt::Microkernel { name: "bias", root: 50, args: &[49], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 52,
		args: &[25, 34, 43, 47, 50],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 29>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.instanceNormalization",
	summary: "Normalises each channel of each image by its own mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("layout", AttributeType::Enum(&[("nchw", 0), ("nhwc", 1)]), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(7))])),
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["C"],
	runs: &["In"],
	rules: &[
		Rule(AllowedType(0), "input, scale, bias and output must be f32 or f16"),
		Rule(SameType(0), "input, scale, bias and output must have the same element type"),
		Rule(Shapes, "input, scale, bias and output must be [..In(4)], [C], [C], [..In]"),
		Rule(Where(55), "`is_finite(epsilon)` must hold"),
		Rule(Derive(0, 6), "the shape of scale must follow from input and layout"),
		Rule(Where(60), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(14)), Index("position", Range::Each(13)), Index("r", Range::Each(13)), Index("r", Range::Each(13))],
	nodes: &[
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[0, 1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Literal(Int(3)), Exact),
		Select.of(&[2, 4, 1], Exact),
		Pick.of(&[3, 5], Exact),
		Node(Literal(Int(4)), Exact),
		Axes.of(&[7], Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[8, 9], Fixed(Bool)),
		Eq.of(&[8, 5], Fixed(Bool)),
		Or.of(&[10, 11], Fixed(Bool)),
		Select.of(&[12, 1, 3], Exact),
		Select.of(&[12, 3, 1], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[15, 16], Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[15, 18], Exact),
		Node(Load(Access::new(0, &[19], 0), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 21), Fixed(F32)),
		Fold(Reduction::Product).of(&[13], Exact),
		Cast.of(&[23], Fixed(F32)),
		Div.of(&[22, 24], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Add.of(&[15, 26], Exact),
		Node(Load(Access::new(0, &[27], 0), None), Var(0)),
		Cast.of(&[28], Fixed(F32)),
		Sub.of(&[29, 25], Fixed(F32)),
		Mul.of(&[30, 30], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 31), Fixed(F32)),
		Div.of(&[32, 24], Fixed(F32)),
		Node(Load(Access::new(0, &[17], 0), None), Var(0)),
		Cast.of(&[34], Fixed(F32)),
		Sub.of(&[35, 25], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[37], Var(0)),
		Cast.of(&[38], Fixed(F32)),
		Add.of(&[33, 39], Fixed(F32)),
		Sqrt.of(&[40], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[42, 41], Fixed(F32)),
		Mul.of(&[36, 43], Fixed(F32)),
		Pick.of(&[15, 5], Exact),
		Node(Load(Access::new(1, &[45], 1), None), Var(0)),
		Cast.of(&[46], Fixed(F32)),
		Mul.of(&[44, 47], Fixed(F32)),
		Node(Load(Access::new(2, &[45], 1), None), Var(0)),
		Cast.of(&[49], Fixed(F32)),
		Add.of(&[48, 50], Fixed(F32)),
		Cast.of(&[51], Var(0)),
		Abs.of(&[37], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[53, 54], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[1, 56], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[56, 58], Fixed(Bool)),
		And.of(&[57, 59], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(3, &[17], 0), 52, None))],
	lines: &[
		(17, "instanceNormalization.yaml:19"),
		(20, "_shared.yaml:136"),
		(22, "_shared.yaml:136"),
		(28, "_shared.yaml:138"),
		(32, "_shared.yaml:138"),
		(34, "_shared.yaml:139"),
		(46, "instanceNormalization.yaml:19"),
		(49, "instanceNormalization.yaml:19"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, INSTANCE_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(0.0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 1, 2, 2], &[Int(1), Int(10), Int(3), Int(30)])),
				(1, (&[2], &[Int(1), Int(2)])),
				(3, (&[1, 1, 2, 2], &[Int(-1), Int(-2), Int(1), Int(2)])),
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
	case!(refuses_rule_6 = broken_rule(5));
}
