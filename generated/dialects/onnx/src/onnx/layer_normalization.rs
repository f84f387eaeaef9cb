// Generated from spec/onnx/layer_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises over the last axes by their own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..A(from_start(axis, rank(x))), ..B]` |  |
/// | `scale` | input | T | `any` |  |
/// | `bias` | optional input | T | `any` |  |
/// | `y` | output | T | `[..A, ..B]` |  |
/// | `mean` | output | f32 | `[..A, ..Ones]` |  |
/// | `inv_std_dev` | output | f32 | `[..A, ..Ones]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 | The first of the axes to normalise over. |
/// | `epsilon` | f32 | 1e-5 |  |
/// | `stash_type` | i64 | 1 | ONNX's number for the type of the statistics. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn layer_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: LayerNormalizationOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&LAYER_NORMALIZATION,
			&[Some(x.into()), Some(scale.into()), options.bias],
			&[],
			&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
			&[None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, mean, inv_std_dev]| (y, mean, inv_std_dev))
}
/// As [`layer_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn layer_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: LayerNormalizationOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
	mean: impl Into<rt::TensorViewMut<'a>>,
	inv_std_dev: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&LAYER_NORMALIZATION,
		&[Some(x.into()), Some(scale.into()), options.bias],
		&[],
		&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
		&mut [y.into(), mean.into(), inv_std_dev.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises over the last axes by their own mean and variance. See [`layer_normalization()`].
	pub fn layer_normalization(&mut self, x: rt::Value, scale: rt::Value, options: LayerNormalizationOptions) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&LAYER_NORMALIZATION,
				&[Some(x), Some(scale), options.bias],
				&[],
				&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, mean, inv_std_dev]| (y, mean, inv_std_dev))
	}
}
/// What `onnx.LayerNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerNormalizationOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// The first of the axes to normalise over.
	pub axis: i64,
	/// The attribute `epsilon`.
	pub epsilon: f32,
	/// ONNX's number for the type of the statistics.
	pub stash_type: i64,
}
impl<T> Default for LayerNormalizationOptions<T> {
	fn default() -> Self {
		Self { bias: None, axis: -1, epsilon: 9.999999747378752e-6 as f32, stash_type: 1 }
	}
}
/// The definition of `onnx.LayerNormalization`, for graphs and registries.
pub static LAYER_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..A(from_start(axis, rank(x))), ..B]\ninput scale: T any\noptional input bias: T any\noutput y: T [..A, ..B]\noutput mean: f32 [..A, ..Ones]\noutput inv_std_dev: f32 [..A, ..Ones]\nattribute axis: i64 (-1)\nattribute epsilon: f32 (1e-5)\nattribute stash_type: i64 (1)\ntype T: f32, f16 or bf16",
		"let centre = average(|j| x[a, j] as f32);\nlet inverse = rsqrt(average(|j| squared(x[a, j] as f32 - centre)) + epsilon);\ny[a, b] = ((x[a, b] as f32 - centre) * inverse * scale as f32 + bias as f32) as T;\nmean[a, one] = centre;\ninv_std_dev[a, one] = inverse;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const bias: usize = 2;
		pub const y: usize = 3;
		pub const mean: usize = 4;
		pub const inv_std_dev: usize = 5;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const epsilon: usize = 1;
		pub const stash_type: usize = 2;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const Ones: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::mean);
	v.fixed_type(rt::rule(2), tensors::inv_std_dev);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: x, y, mean and inv_std_dev must be \[..A(from_start(axis, rank(x))),..B\], \[..A,..B\], \[..A,..Ones\], \[..A,..Ones\]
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
	v.shapes(rt::rule(5));
	/// Rule 6: the statistics must be f32
	v.check(rt::rule(6), Known::typed(Eq, &[v.attribute(attributes::stash_type), Known::int(1)], Bool));
	/// Rule 7: Ones of mean must follow from x
	v.derive_run(rt::rule(7));
	/// Rule 8: scale must be broadcastable to y
	v.broadcasts_to(rt::rule(8), tensors::scale, tensors::y);
	/// Rule 9: bias must be broadcastable to y
	v.broadcasts_to(rt::rule(9), tensors::bias, tensors::y);
}
/// From _shared.yaml, line 70: `let squared = |x| x * x;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((centre, x): Self::Args) -> f32 {
		let difference = rt::Number::sub(rt::Lane::cast::<f32>(x), centre);
		rt::Number::mul(difference, difference)
	}
}
/// From layer_normalization.yaml, line 20: `let inverse = rsqrt(average(|j| squared(x[a, j] as f32 - centre)) + epsilon);`
struct InverseKernel_;
impl rt::Body for InverseKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, sum, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Number::div(sum, operand), epsilon)))
	}
}
/// From layer_normalization.yaml, line 21: `y[a, b] = ((x[a, b] as f32 - centre) * inverse * scale as f32 + bias as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((centre, inverse, x, scale, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::add(
				rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(x), centre), inverse), rt::Lane::cast::<f32>(scale)),
				rt::Lane::cast::<f32>(bias),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 24,
		args: &[19, 21],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "inverse", root: 31, args: &[18, 25, 27], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InverseKernel_, 5>(&[])]) },
	rt::Microkernel {
		name: "y",
		root: 43,
		args: &[19, 31, 33, 37, 40],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 3>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.LayerNormalization",
	since: 1,
	summary: "Normalises over the last axes by their own mean and variance.",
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
			tested_with: &[&[Int(1)]],
			..Attribute::new("stash_type", AttributeType::Number(I64), 2)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(11)), Dim::Run(1, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Any),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Any)
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None)])),
		Tensor::new("mean", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None)])),
		Tensor::new("inv_std_dev", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["A", "B", "Ones"],
	rules: &[
		Rule(FixedType(4), "mean must be f32"),
		Rule(FixedType(5), "inv_std_dev must be f32"),
		Rule(AllowedType(0), "x, scale, bias and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, scale, bias and y must have the same element type"),
		Rule(Shapes, "x, y, mean and inv_std_dev must be [..A(from_start(axis, rank(x))),..B], [..A,..B], [..A,..Ones], [..A,..Ones]"),
		Rule(RuleKind::Unsupported(46), "the statistics must be f32"),
		Rule(DeriveRun(2, 6), "Ones of mean must follow from x"),
		Rule(BroadcastsTo(1, 3), "scale must be broadcastable to y"),
		Rule(BroadcastsTo(2, 3), "bias must be broadcastable to y"),
	],
	indices: &[Index("j", Range::Each(0)), Index("a", Range::Run(0)), Index("j", Range::Each(0)), Index("b", Range::Run(1)), Index("one", Range::Run(2))],
	nodes: &[
		Node(Expr::Run(1), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[3, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[4, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Lt.of(&[7, 3], Fixed(Bool)),
		Add.of(&[7, 8], Exact),
		Select.of(&[9, 10, 7], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(0, &[13, 12], 0), None), Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[0], 15), Fixed(F32)),
		Fold(Reduction::Product).of(&[0], Exact),
		Cast.of(&[17], Fixed(F32)),
		Div.of(&[16, 18], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[13, 20], 0), None), Var(0)),
		Cast.of(&[21], Fixed(F32)),
		Sub.of(&[22, 19], Fixed(F32)),
		Mul.of(&[23, 23], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 24), Fixed(F32)),
		Div.of(&[25, 18], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Add.of(&[26, 27], Fixed(F32)),
		Sqrt.of(&[28], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[30, 29], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[13, 32], 0), None), Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Sub.of(&[34, 19], Fixed(F32)),
		Mul.of(&[35, 31], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[13, 32], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[37], Fixed(F32)),
		Mul.of(&[36, 38], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[13, 32], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[40], Fixed(F32)),
		Add.of(&[39, 41], Fixed(F32)),
		Cast.of(&[42], Var(0)),
		Node(Expr::Index(4), Exact),
		Node(Expr::Attribute(2), Exact),
		Eq.of(&[45, 5], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[1, 3], Action::Store(Access::new(3, &[13, 32], 0), 43, None)),
		Statement::new(&[1, 4], Action::Store(Access::new(4, &[13, 44], 0), 19, None)),
		Statement::new(&[1, 4], Action::Store(Access::new(5, &[13, 44], 0), 31, None)),
	],
	lines: &[(16, "_shared.yaml:435"), (25, "_shared.yaml:435")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LAYER_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Float(0.0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(3), Int(18), Int(10)])),
				(1, (&[2], &[Int(1), Int(2)])),
				(2, (&[2], &[Int(0), Int(5)])),
				(3, (&[2, 2], &[Int(-1), Int(7), Int(1), Int(3)])),
				(4, (&[2, 1], &[Int(2), Int(14)])),
				(5, (&[2, 1], &[Int(1), Float(0.25)])),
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
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
}
