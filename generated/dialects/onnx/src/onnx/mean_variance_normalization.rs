// Generated from spec/onnx/mean_variance_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises over some axes by their own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..In]` |  |
/// | `y` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of i32 | [0, 2, 3] | An empty list means all. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn mean_variance_normalization<'a>(x: impl Into<rt::TensorView<'a>>, options: MeanVarianceNormalizationOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&MEAN_VARIANCE_NORMALIZATION,
			&[Some(x.into())],
			&[],
			&[Some(options.axes.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`mean_variance_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mean_variance_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	options: MeanVarianceNormalizationOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MEAN_VARIANCE_NORMALIZATION, &[Some(x.into())], &[], &[Some(options.axes.into())], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises over some axes by their own mean and variance. See [`mean_variance_normalization()`].
	pub fn mean_variance_normalization(&mut self, x: rt::Value, options: MeanVarianceNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MEAN_VARIANCE_NORMALIZATION,
				&[Some(x)],
				&[],
				&[Some(options.axes.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.MeanVarianceNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MeanVarianceNormalizationOptions {
	/// An empty list means all.
	pub axes: Vec<i32>,
}
impl Default for MeanVarianceNormalizationOptions {
	fn default() -> Self {
		Self { axes: vec![0, 2, 3] }
	}
}
/// The definition of `onnx.MeanVarianceNormalization`, for graphs and registries.
pub static MEAN_VARIANCE_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..In]\noutput y: T [..In]\nattribute axes: list of i32 ([0, 2, 3])\ntype T: f32, f16 or bf16",
		"let is_kept = len(axes) > 0 && count(from_start(axes, len(In)), axes(len(In))) == 0;\nlet Over = if is_kept { 1 } else { In };\nlet (at, r) = (positions(if is_kept { In } else { 1 }), positions(Over));\nlet mean = sum(|j: Over| x[at + j] as f32) / product(Over) as f32;\nlet variance = sum(|j: Over| squared(x[at + j] as f32 - mean)) / product(Over) as f32;\ny[at + r] = ((x[at + r] as f32 - mean) / (sqrt(variance) + 1e-9)) as T;",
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
	/// Rule 3: x and y must be \[..In\], \[..In\]
	v.shapes(rt::rule(3));
	/// Rule 4: axes must be axes of x
	v.check(rt::rule(4), v.of_lists(47));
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
/// From mean_variance_normalization.yaml, line 18: `y[at + r] = ((x[at + r] as f32 - mean) / (sqrt(variance) + 1e-9)) as T;`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, sum): Self::Args) -> f32 {
		let variance = rt::Number::div(sum, operand);
		rt::Number::add(rt::float::sqrt(variance), <f32 as rt::Lane>::from_f64(1e-9))
	}
}
/// From mean_variance_normalization.yaml, line 18: `y[at + r] = ((x[at + r] as f32 - mean) / (sqrt(variance) + 1e-9)) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, x, sum): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::div(rt::Number::sub(rt::Lane::cast::<f32>(x), mean), sum))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 31,
		args: &[25, 28],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "sum", root: 40, args: &[24, 32], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 1>(&[])]) },
	rt::Microkernel {
		name: "y",
		root: 42,
		args: &[25, 35, 40],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 5>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MeanVarianceNormalization",
	since: 9,
	summary: "Normalises over some axes by their own mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0), Int(2), Int(3)]),
			..Attribute::new("axes", AttributeType::List(I32), 0)
		},
	],
	tensors: &[Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])), Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["In"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x and y must be [..In], [..In]"),
		Rule(Where(47), "axes must be axes of x"),
	],
	indices: &[Index("position", Range::Each(15)), Index("position", Range::Each(14)), Index("j", Range::Each(14)), Index("j", Range::Each(14))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Length.of(&[0], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[4], Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 5], Exact),
		Select.of(&[6, 7, 0], Exact),
		Axes.of(&[5], Exact),
		Count.of(&[8, 9], Exact),
		Eq.of(&[10, 2], Fixed(Bool)),
		And.of(&[3, 11], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[12, 13, 4], Exact),
		Select.of(&[12, 4, 13], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[16, 18], Exact),
		Node(Load(Access::new(0, &[19], 0), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 21), Fixed(F32)),
		Fold(Reduction::Product).of(&[14], Exact),
		Cast.of(&[23], Fixed(F32)),
		Div.of(&[22, 24], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Add.of(&[16, 26], Exact),
		Node(Load(Access::new(0, &[27], 0), None), Var(0)),
		Cast.of(&[28], Fixed(F32)),
		Sub.of(&[29, 25], Fixed(F32)),
		Mul.of(&[30, 30], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 31), Fixed(F32)),
		Div.of(&[32, 24], Fixed(F32)),
		Add.of(&[16, 17], Exact),
		Node(Load(Access::new(0, &[34], 0), None), Var(0)),
		Cast.of(&[35], Fixed(F32)),
		Sub.of(&[36, 25], Fixed(F32)),
		Sqrt.of(&[33], Fixed(F32)),
		Node(Literal(Float(1e-9)), Fixed(F32)),
		Add.of(&[38, 39], Fixed(F32)),
		Div.of(&[37, 40], Fixed(F32)),
		Cast.of(&[41], Var(0)),
		Neg.of(&[5], Exact),
		Le.of(&[43, 0], Fixed(Bool)),
		Lt.of(&[0, 5], Fixed(Bool)),
		And.of(&[44, 45], Fixed(Bool)),
		Fold(Reduction::Min).of(&[46], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(1, &[34], 0), 42, None))],
	lines: &[
		(20, "mean_variance_normalization.yaml:16"),
		(22, "mean_variance_normalization.yaml:16"),
		(28, "mean_variance_normalization.yaml:17"),
		(32, "mean_variance_normalization.yaml:17"),
		(34, "mean_variance_normalization.yaml:18"),
		(35, "mean_variance_normalization.yaml:18"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MEAN_VARIANCE_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(30), Int(3), Int(10)])), (1, (&[2, 2], &[Int(-1), Int(1), Int(1), Int(-1)]))],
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
	case!(refuses_rule_4 = broken_rule(3));
}
