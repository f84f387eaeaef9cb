// Generated from spec/webnn/layerNormalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises over some axes by their own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `scale` | optional input | T | `[..Layer]` | Its axes are in the order of `axes`. |
/// | `bias` | optional input | T | `[..Layer]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-5 | Added to the variance. |
/// | `axes` | list of u32 | none | By default, all but the first. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input, scale, bias and output must be f32 or f16
/// 2. input, scale, bias and output must have the same element type
/// 3. input, scale, bias and output must be \[..In\], \[..Layer\], \[..Layer\], \[..In\]
/// 4. `is_finite(epsilon)` must hold
/// 5. axes must hold different axes of input
/// 6. the shape of scale must follow from axes and input
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn layer_normalization<'a>(input: impl Into<rt::TensorView<'a>>, options: LayerNormalizationOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&LAYER_NORMALIZATION,
			&[Some(input.into()), options.scale, options.bias],
			&[],
			&[Some(options.epsilon.into()), options.axes.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`layer_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn layer_normalization_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: LayerNormalizationOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&LAYER_NORMALIZATION,
		&[Some(input.into()), options.scale, options.bias],
		&[],
		&[Some(options.epsilon.into()), options.axes.map(Into::into)],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises over some axes by their own mean and variance. See [`layer_normalization()`].
	pub fn layer_normalization(&mut self, input: rt::Value, options: LayerNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&LAYER_NORMALIZATION,
				&[Some(input), options.scale, options.bias],
				&[],
				&[Some(options.epsilon.into()), options.axes.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.layerNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerNormalizationOptions<T = rt::Value> {
	/// Its axes are in the order of `axes`. Without it, every element is 1.
	pub scale: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// Added to the variance.
	pub epsilon: f32,
	/// By default, all but the first.
	pub axes: Option<Vec<u32>>,
}
impl<T> Default for LayerNormalizationOptions<T> {
	fn default() -> Self {
		Self { scale: None, bias: None, epsilon: 9.999999747378752e-6 as f32, axes: None }
	}
}
/// The definition of `webnn.layerNormalization`, for graphs and registries.
pub static LAYER_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noptional input scale: T [..Layer]\noptional input bias: T [..Layer]\noutput output: T [..In]\nattribute epsilon: f32 (1e-5)\nattribute axes: list of u32 (none)\ntype T: f32 or f16",
		"let is_kept = count(chosen, axes(len(In))) == 0;\nlet Over = if is_kept { 1 } else { In };\nlet (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));\noutput[at + r] = (normal(at, r, Over) * scale[r[chosen]] as f32 + bias[r[chosen]] as f32) as T;",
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
		pub const axes: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, scale, bias and output must be \[..In\], \[..Layer\], \[..Layer\], \[..In\]
	v.shapes(rt::rule(3));
	/// Rule 4: `is_finite(epsilon)` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::epsilon)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 5: axes must hold different axes of input
	v.check(rt::rule(5), Known::typed(And, &[v.of_lists(60), v.of_lists(63)], Bool));
	/// Rule 6: the shape of scale must follow from axes and input
	v.derive_run(rt::rule(6));
	/// Rule 7: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
/// From layerNormalization.yaml, line 20: `output[at + r] = (normal(at, r, Over) * scale[r[chosen]] as f32 + bias[r[chosen]] as f32) as T;`
struct ScaleKernel_;
impl rt::Body for ScaleKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((scale,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(scale)
	}
}
/// From layerNormalization.yaml, line 20: `output[at + r] = (normal(at, r, Over) * scale[r[chosen]] as f32 + bias[r[chosen]] as f32) as T;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From layerNormalization.yaml, line 20: `output[at + r] = (normal(at, r, Over) * scale[r[chosen]] as f32 + bias[r[chosen]] as f32) as T;`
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
	rt::Microkernel { name: "input", root: 24, args: &[23], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "mean", root: 28, args: &[25, 27], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MeanKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 34,
		args: &[28, 31],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "quotient",
		root: 46,
		args: &[27, 35, 42],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 5>(&[])]),
	},
	rt::Microkernel { name: "scale", root: 50, args: &[49], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ScaleKernel_, 0>(&[])]) },
	rt::Microkernel { name: "bias", root: 53, args: &[52], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 55,
		args: &[28, 37, 46, 50, 53],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 5>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.layerNormalization",
	summary: "Normalises over some axes by their own mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(U32), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	runs: &["In", "Layer"],
	rules: &[
		Rule(AllowedType(0), "input, scale, bias and output must be f32 or f16"),
		Rule(SameType(0), "input, scale, bias and output must have the same element type"),
		Rule(Shapes, "input, scale, bias and output must be [..In], [..Layer], [..Layer], [..In]"),
		Rule(Where(58), "`is_finite(epsilon)` must hold"),
		Rule(Where(64), "axes must hold different axes of input"),
		Rule(DeriveRun(1, 12), "the shape of scale must follow from axes and input"),
		Rule(Where(69), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(17)), Index("position", Range::Each(16)), Index("r", Range::Each(16)), Index("r", Range::Each(16))],
	nodes: &[
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[4, 5], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[6, 7], Exact),
		Axes.of(&[8], Exact),
		Add.of(&[9, 5], Exact),
		Select.of(&[1, 2, 10], Exact),
		Pick.of(&[3, 11], Exact),
		Axes.of(&[4], Exact),
		Count.of(&[11, 13], Exact),
		Eq.of(&[14, 7], Fixed(Bool)),
		Select.of(&[15, 5, 3], Exact),
		Select.of(&[15, 3, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[18, 19], Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[18, 21], Exact),
		Node(Load(Access::new(0, &[22], 0), None), Var(0)),
		Cast.of(&[23], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 24), Fixed(F32)),
		Fold(Reduction::Product).of(&[16], Exact),
		Cast.of(&[26], Fixed(F32)),
		Div.of(&[25, 27], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Add.of(&[18, 29], Exact),
		Node(Load(Access::new(0, &[30], 0), None), Var(0)),
		Cast.of(&[31], Fixed(F32)),
		Sub.of(&[32, 28], Fixed(F32)),
		Mul.of(&[33, 33], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 34), Fixed(F32)),
		Div.of(&[35, 27], Fixed(F32)),
		Node(Load(Access::new(0, &[20], 0), None), Var(0)),
		Cast.of(&[37], Fixed(F32)),
		Sub.of(&[38, 28], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[40], Var(0)),
		Cast.of(&[41], Fixed(F32)),
		Add.of(&[36, 42], Fixed(F32)),
		Sqrt.of(&[43], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[45, 44], Fixed(F32)),
		Mul.of(&[39, 46], Fixed(F32)),
		Pick.of(&[19, 11], Exact),
		Node(Load(Access::new(1, &[48], 0), None), Var(0)),
		Cast.of(&[49], Fixed(F32)),
		Mul.of(&[47, 50], Fixed(F32)),
		Node(Load(Access::new(2, &[48], 0), None), Var(0)),
		Cast.of(&[52], Fixed(F32)),
		Add.of(&[51, 53], Fixed(F32)),
		Cast.of(&[54], Var(0)),
		Abs.of(&[40], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[56, 57], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[59], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[61, 5], Fixed(Bool)),
		Fold(Reduction::Min).of(&[62], Fixed(Bool)),
		And.of(&[60, 63], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[5, 65], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[65, 67], Fixed(Bool)),
		And.of(&[66, 68], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(3, &[20], 0), 55, None))],
	lines: &[
		(20, "layerNormalization.yaml:20"),
		(23, "_shared.yaml:136"),
		(25, "_shared.yaml:136"),
		(31, "_shared.yaml:138"),
		(35, "_shared.yaml:138"),
		(37, "_shared.yaml:139"),
		(49, "layerNormalization.yaml:20"),
		(52, "layerNormalization.yaml:20"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LAYER_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(0.0)]), (Absent, &[])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(3), Int(50), Int(10)])), (2, (&[2], &[Int(0), Int(5)])), (3, (&[2, 2], &[Int(-1), Int(6), Int(1), Int(4)]))],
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
	case!(refuses_rule_7 = broken_rule(6));
}
