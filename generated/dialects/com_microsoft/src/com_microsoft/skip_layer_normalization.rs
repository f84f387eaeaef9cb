// Generated from spec/com_microsoft/skip_layer_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds a skip connection and a bias, and normalises each row by its own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..Rows, C]` |  |
/// | `skip` | input | T | `[..Skipped, C]` | It may be the same for every batch. |
/// | `gamma` | input | T | `[C]` |  |
/// | `beta` | optional input | T | `[C]` | Added last. |
/// | `bias` | optional input | T | `[C]` | Added first. |
/// | `output` | output | T | `[..Rows, C]` |  |
/// | `mean` | output | f32 | `[..Rows, 1]` |  |
/// | `inv_std_var` | output | f32 | `[..Rows, 1]` | What each row is multiplied by. |
/// | `total` | output | T | `[..Rows, C]` | The sum of `input`, `skip` and `bias`. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-12 | Added to the variance. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn skip_layer_normalization<'a>(
	input: impl Into<rt::TensorView<'a>>,
	skip: impl Into<rt::TensorView<'a>>,
	gamma: impl Into<rt::TensorView<'a>>,
	options: SkipLayerNormalizationOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(
			&SKIP_LAYER_NORMALIZATION,
			&[Some(input.into()), Some(skip.into()), Some(gamma.into()), options.beta, options.bias],
			&[],
			&[Some(options.epsilon.into())],
			&[None, None, None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, mean, inv_std_var, total]| (output, mean, inv_std_var, total))
}
/// As [`skip_layer_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn skip_layer_normalization_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	skip: impl Into<rt::TensorView<'a>>,
	gamma: impl Into<rt::TensorView<'a>>,
	options: SkipLayerNormalizationOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	mean: impl Into<rt::TensorViewMut<'a>>,
	inv_std_var: impl Into<rt::TensorViewMut<'a>>,
	total: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&SKIP_LAYER_NORMALIZATION,
		&[Some(input.into()), Some(skip.into()), Some(gamma.into()), options.beta, options.bias],
		&[],
		&[Some(options.epsilon.into())],
		&mut [output.into(), mean.into(), inv_std_var.into(), total.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds a skip connection and a bias, and normalises each row by its own mean and variance. See [`skip_layer_normalization()`].
	pub fn skip_layer_normalization(
		&mut self,
		input: rt::Value,
		skip: rt::Value,
		gamma: rt::Value,
		options: SkipLayerNormalizationOptions,
	) -> rt::Result<(rt::Value, rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&SKIP_LAYER_NORMALIZATION,
				&[Some(input), Some(skip), Some(gamma), options.beta, options.bias],
				&[],
				&[Some(options.epsilon.into())],
				&[None, None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, mean, inv_std_var, total]| (output, mean, inv_std_var, total))
	}
}
/// What `com_microsoft.SkipLayerNormalization` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct SkipLayerNormalizationOptions<T = rt::Value> {
	/// Added last. Without it, every element is -0.0.
	pub beta: Option<T>,
	/// Added first. Without it, every element is -0.0.
	pub bias: Option<T>,
	/// Added to the variance.
	pub epsilon: f32,
}
impl<T> Default for SkipLayerNormalizationOptions<T> {
	fn default() -> Self {
		Self { beta: None, bias: None, epsilon: 9.999999960041972e-13 as f32 }
	}
}
/// The definition of `com_microsoft.SkipLayerNormalization`, for graphs and registries.
pub static SKIP_LAYER_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..Rows, C]\ninput skip: T [..Skipped, C]\ninput gamma: T [C]\noptional input beta: T [C]\noptional input bias: T [C]\noutput output: T [..Rows, C]\noutput mean: f32 [..Rows, 1]\noutput inv_std_var: f32 [..Rows, 1]\noutput total: T [..Rows, C]\nattribute epsilon: f32 (1e-12)\ntype T: f32, f16 or bf16",
		"total[r, c] = added(r, c) as T;\nlet centre = mean_of(|j| total[r, j] as f32);\nlet factor = inverse_deviation(|j| total[r, j] as f32, centre);\noutput[r, c] = ((total[r, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;\nmean[r, 0] = centre;\ninv_std_var[r, 0] = factor;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const skip: usize = 1;
		pub const gamma: usize = 2;
		pub const beta: usize = 3;
		pub const bias: usize = 4;
		pub const output: usize = 5;
		pub const mean: usize = 6;
		pub const inv_std_var: usize = 7;
		pub const total: usize = 8;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const epsilon: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::mean);
	v.fixed_type(rt::rule(2), tensors::inv_std_var);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, skip, gamma, beta, bias, output, mean, inv_std_var and total must be \[..Rows,C\], \[..Skipped,C\], \[C\], \[C\], \[C\], \[..Rows,C\], \[..Rows,1\], \[..Rows,1\], \[..Rows,C\]
	v.shapes(rt::rule(5));
	/// Rule 6: `epsilon >= 0` must hold
	v.check(rt::rule(6), Known::typed(Le, &[Known::Is(Int(0).cast(F32)), v.attribute(attributes::epsilon)], Bool));
	/// Rule 7: skip must broadcast to the shape of input
	v.check(rt::rule(7), Known::typed(And, &[Known::typed(Le, &[v.of_lists(3), v.of_lists(1)], Bool), v.of_lists(59)], Bool));
}
/// From skip_layer_normalization.yaml, line 11: `total[r, c] = added(r, c) as T;`
struct TotalKernel_;
impl rt::Body for TotalKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, skip, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::add(rt::Lane::cast::<f32>(input), rt::Lane::cast::<f32>(skip)), bias),)
	}
}
/// From _shared.yaml, line 55: `let inverse_deviation = |read, centre| rsqrt(mean_of(|j| (read(j) - centre) * (read(j) - centre)) + epsilon);`
struct FactorKernel_;
impl rt::Body for FactorKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, sum, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Number::div(sum, c), epsilon)))
	}
}
/// From skip_layer_normalization.yaml, line 14: `output[r, c] = ((total[r, c] as f32 - centre) * factor * gamma[c] as f32 + beta[c] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((centre, factor, total, gamma, beta): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(total), centre), factor), gamma), beta),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "total",
		root: 20,
		args: &[10, 14, 18],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<TotalKernel_, 0>(&[]), rt::Instance::for_rows::<TotalKernel_, 4>(&[])]),
	},
	rt::Microkernel { name: "factor", root: 39, args: &[26, 33, 35], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<FactorKernel_, 5>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 50,
		args: &[27, 39, 40, 45, 48],
		generics: &[],
		instances: &rt::Instances(
			&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 3>(&[]), rt::Instance::for_rows::<OutputKernel_, 24>(&[])],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.SkipLayerNormalization",
	since: 1,
	summary: "Adds a skip connection and a bias, and normalises each row by its own mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999960041972e-13)]),
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor::new("skip", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(0)])),
		Tensor::new("gamma", Input, Var(0), Shape::Dims(&[Dim::Size(0)])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("beta", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor::new("mean", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1)])),
		Tensor::new("inv_std_var", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1)])),
		Tensor::new("total", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["C", "1"],
	runs: &["Rows", "Skipped"],
	rules: &[
		Rule(FixedType(6), "mean must be f32"),
		Rule(FixedType(7), "inv_std_var must be f32"),
		Rule(AllowedType(0), "input, skip, gamma, beta, bias, output and total must be f32, f16 or bf16"),
		Rule(SameType(0), "input, skip, gamma, beta, bias, output and total must have the same element type"),
		Rule(
			Shapes,
			"input, skip, gamma, beta, bias, output, mean, inv_std_var and total must be [..Rows,C], [..Skipped,C], [C], [C], [C], [..Rows,C], [..Rows,1], [..Rows,1], [..Rows,C]",
		),
		Rule(Where(52), "`epsilon >= 0` must hold"),
		Rule(Where(60), "skip must broadcast to the shape of input"),
	],
	indices: &[Index("r", Range::Run(0)), Index("c", Range::Below(9)), Index("j", Range::Below(9)), Index("j", Range::Below(9))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Run(1), Exact),
		Length.of(&[2], Exact),
		Sub.of(&[1, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[4, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[7, 8], 2), None), Var(0)),
		Cast.of(&[10], Fixed(F32)),
		Pick.of(&[7, 6], Exact),
		RemFloor.of(&[12, 2], Exact),
		Node(Load(Access::new(1, &[13, 8], 2), None), Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Add.of(&[11, 15], Fixed(F32)),
		Node(Load(Access::new(4, &[8], 1), None), Var(0)),
		Cast.of(&[17], Fixed(F32)),
		Add.of(&[16, 18], Fixed(F32)),
		Cast.of(&[19], Var(0)),
		Node(Expr::Index(2), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(8, &[7, 21], 2), None), Var(0)),
		Cast.of(&[23], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 24), Fixed(F32)),
		Cast.of(&[9], Fixed(F32)),
		Div.of(&[25, 26], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(8, &[7, 28], 2), None), Var(0)),
		Cast.of(&[29], Fixed(F32)),
		Sub.of(&[30, 27], Fixed(F32)),
		Mul.of(&[31, 31], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 32), Fixed(F32)),
		Div.of(&[33, 26], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Add.of(&[34, 35], Fixed(F32)),
		Sqrt.of(&[36], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[38, 37], Fixed(F32)),
		Node(Load(Access::new(8, &[7, 8], 2), None), Var(0)),
		Cast.of(&[40], Fixed(F32)),
		Sub.of(&[41, 27], Fixed(F32)),
		Mul.of(&[42, 39], Fixed(F32)),
		Node(Load(Access::new(2, &[8], 1), None), Var(0)),
		Cast.of(&[44], Fixed(F32)),
		Mul.of(&[43, 45], Fixed(F32)),
		Node(Load(Access::new(3, &[8], 1), None), Var(0)),
		Cast.of(&[47], Fixed(F32)),
		Add.of(&[46, 48], Fixed(F32)),
		Cast.of(&[49], Var(0)),
		Node(Literal(Int(0)), Fixed(F32)),
		Le.of(&[51, 35], Fixed(Bool)),
		Le.of(&[3, 1], Fixed(Bool)),
		Pick.of(&[0, 6], Exact),
		Eq.of(&[2, 54], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[2, 56], Fixed(Bool)),
		Or.of(&[55, 57], Fixed(Bool)),
		Fold(Reduction::Min).of(&[58], Fixed(Bool)),
		And.of(&[53, 59], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Store(Access::new(8, &[7, 8], 2), 20, None)),
		Statement::new(&[0, 1], Action::Store(Access::new(5, &[7, 8], 2), 50, None)),
		Statement::new(&[0], Action::Store(Access::new(6, &[7, 22], 2), 27, None)),
		Statement::new(&[0], Action::Store(Access::new(7, &[7, 22], 2), 39, None)),
	],
	lines: &[(14, "_shared.yaml:70"), (25, "_shared.yaml:54"), (33, "_shared.yaml:54")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SKIP_LAYER_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(9.999999960041972e-13)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 1, 2], &[Int(1), Int(2), Int(5), Int(0)])),
				(1, (&[1, 2], &[Int(0), Int(1)])),
				(2, (&[2], &[Int(2), Int(3)])),
				(3, (&[2], &[Int(0), Int(1)])),
				(5, (&[2, 1, 2], &[Int(-2), Int(4), Int(2), Int(-2)])),
				(6, (&[2, 1, 1], &[Int(2), Int(3)])),
				(7, (&[2, 1, 1], &[Int(1), Float(0.5)])),
				(8, (&[2, 1, 2], &[Int(1), Int(3), Int(5), Int(1)])),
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
}
