// Generated from spec/onnx/simplified_layer_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// ONNX Runtime's name for `RMSNormalization`, which also gives the factor that normalises.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[..A(from_start(axis, rank(x))), ..B]` |  |
/// | `scale` | input | V | `any` |  |
/// | `y` | output | V | `[..A, ..B]` |  |
/// | `inv_std_var` | output | f32 | `[..A, ..Ones]` |  |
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
pub fn simplified_layer_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: SimplifiedLayerNormalizationOptions,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&SIMPLIFIED_LAYER_NORMALIZATION,
			&[Some(x.into()), Some(scale.into())],
			&[],
			&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, inv_std_var]| (y, inv_std_var))
}
/// As [`simplified_layer_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn simplified_layer_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	options: SimplifiedLayerNormalizationOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
	inv_std_var: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&SIMPLIFIED_LAYER_NORMALIZATION,
		&[Some(x.into()), Some(scale.into())],
		&[],
		&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
		&mut [y.into(), inv_std_var.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// ONNX Runtime's name for `RMSNormalization`, which also gives the factor that normalises. See [`simplified_layer_normalization()`].
	pub fn simplified_layer_normalization(
		&mut self,
		x: rt::Value,
		scale: rt::Value,
		options: SimplifiedLayerNormalizationOptions,
	) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&SIMPLIFIED_LAYER_NORMALIZATION,
				&[Some(x), Some(scale)],
				&[],
				&[Some(options.axis.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, inv_std_var]| (y, inv_std_var))
	}
}
/// What `onnx.SimplifiedLayerNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct SimplifiedLayerNormalizationOptions {
	/// The first of the axes to normalise over.
	pub axis: i64,
	/// The attribute `epsilon`.
	pub epsilon: f32,
	/// Ignored, as the mean is always taken in `f32`.
	pub stash_type: i64,
}
impl Default for SimplifiedLayerNormalizationOptions {
	fn default() -> Self {
		Self { axis: -1, epsilon: 9.999999747378752e-6 as f32, stash_type: 1 }
	}
}
/// The definition of `onnx.SimplifiedLayerNormalization`, for graphs and registries.
pub static SIMPLIFIED_LAYER_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [..A(from_start(axis, rank(x))), ..B]\ninput scale: V any\noutput y: V [..A, ..B]\noutput inv_std_var: f32 [..A, ..Ones]\nattribute axis: i64 (-1)\nattribute epsilon: f32 (1e-5)\nattribute stash_type: i64 (1)\ntype T: f32, f16 or bf16\ntype V: f32, f16 or bf16",
		"let factor = inverse(a);\ny[a, b] = (x[a, b] as f32 * factor * scale as f32) as V;\ninv_std_var[a, one] = factor;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const y: usize = 2;
		pub const inv_std_var: usize = 3;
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
		pub const Ones: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::inv_std_var);
	v.allowed_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::V);
	v.same_type(rt::rule(4), types::V);
	v.infer_types();
	/// Rule 5: x, y and inv_std_var must be \[..A(from_start(axis, rank(x))),..B\], \[..A,..B\], \[..A,..Ones\]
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
	/// Rule 6: Ones of inv_std_var must follow from x
	v.derive_run(rt::rule(6));
	/// Rule 7: scale must be broadcastable to y
	v.broadcasts_to(rt::rule(7), tensors::scale, tensors::y);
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
struct FactorKernel_;
impl rt::Body for FactorKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, operand, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Number::div(sum, operand), epsilon)))
	}
}
/// From simplified_layer_normalization.yaml, line 11: `y[a, b] = (x[a, b] as f32 * factor * scale as f32) as V;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((factor, x, scale): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::mul(rt::Number::mul(rt::Lane::cast::<f32>(x), factor), rt::Lane::cast::<f32>(scale)),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "product", root: 16, args: &[14], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
	rt::Microkernel { name: "factor", root: 25, args: &[17, 19, 21], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FactorKernel_, 6>(&[])]) },
	rt::Microkernel {
		name: "y",
		root: 33,
		args: &[25, 27, 30],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 1>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.SimplifiedLayerNormalization",
	since: 1,
	summary: "ONNX Runtime's name for `RMSNormalization`, which also gives the factor that normalises.",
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
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(11)), Dim::Run(1, None)])),
		Tensor::new("scale", Input, Var(1), Shape::Any),
		Tensor::new("y", Output, Var(1), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None)])),
		Tensor::new("inv_std_var", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "V", allowed: &[F32, F16, BF16] }],
	runs: &["A", "B", "Ones"],
	rules: &[
		Rule(FixedType(3), "inv_std_var must be f32"),
		Rule(AllowedType(0), "x must be f32, f16 or bf16"),
		Rule(AllowedType(1), "scale and y must be f32, f16 or bf16"),
		Rule(SameType(1), "scale and y must have the same element type"),
		Rule(Shapes, "x, y and inv_std_var must be [..A(from_start(axis, rank(x))),..B], [..A,..B], [..A,..Ones]"),
		Rule(DeriveRun(2, 6), "Ones of inv_std_var must follow from x"),
		Rule(BroadcastsTo(1, 2), "scale must be broadcastable to y"),
	],
	indices: &[Index("a", Range::Run(0)), Index("j", Range::Each(0)), Index("b", Range::Run(1)), Index("one", Range::Run(2))],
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
		Node(Load(Access::new(0, &[12, 13], 0), None), Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Mul.of(&[15, 15], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1], 16), Fixed(F32)),
		Fold(Reduction::Product).of(&[0], Exact),
		Cast.of(&[18], Fixed(F32)),
		Div.of(&[17, 19], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Add.of(&[20, 21], Fixed(F32)),
		Sqrt.of(&[22], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[24, 23], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[12, 26], 0), None), Var(0)),
		Cast.of(&[27], Fixed(F32)),
		Mul.of(&[28, 25], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[12, 26], 0)
				},
				None,
			),
			Var(1),
		),
		Cast.of(&[30], Fixed(F32)),
		Mul.of(&[29, 31], Fixed(F32)),
		Cast.of(&[32], Var(1)),
		Node(Expr::Index(3), Exact),
	],
	statements: &[
		Statement::new(&[0, 2], Action::Store(Access::new(2, &[12, 26], 0), 33, None)),
		Statement::new(&[0, 3], Action::Store(Access::new(3, &[12, 34], 0), 25, None)),
	],
	lines: &[(17, "_shared.yaml:435")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SIMPLIFIED_LAYER_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Float(0.0)]), (Plain, &[Int(1)])],
			types: &[&[F32, F32], &[F32, F16], &[F32, BF16], &[F16, F32], &[F16, F16], &[F16, BF16], &[BF16, F32], &[BF16, F16], &[BF16, BF16]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(7), Int(-2), Int(2)])),
				(1, (&[2], &[Int(5), Int(10)])),
				(2, (&[2, 2], &[Int(1), Int(14), Int(-5), Int(10)])),
				(3, (&[2, 1], &[Float(0.2), Float(0.5)])),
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
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
