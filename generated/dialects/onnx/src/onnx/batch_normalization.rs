// Generated from spec/onnx/batch_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises each channel by a given mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, ..C(rank(scale)), ..D]` |  |
/// | `scale` | input | S | `[..C]` |  |
/// | `bias` | input | S | `[..C]` |  |
/// | `mean` | input | U | `[..C]` |  |
/// | `variance` | input | U | `[..C]` |  |
/// | `y` | output | T | `[N, ..C, ..D]` |  |
/// | `running_mean` | optional output | U | `[..C]` |  |
/// | `running_variance` | optional output | U | `[..C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `epsilon` | f32 | 1e-5 |  |
/// | `momentum` | f32 | 0.9 | Only for training. |
/// | `training_mode` | bool | false |  |
/// | `is_test` | bool | true | The opposite of `training_mode`, in opset 6. |
/// | `spatial` | bool | true | Before opset 9, false lets the statistics differ by position too. |
///
/// | T | S | U |
/// | --- | --- | --- |
/// | f16 | f16 | f16 or f32 |
/// | f16 | f32 | f16 or f32 |
/// | bf16 | bf16 | bf16 or f32 |
/// | bf16 | f32 | bf16 or f32 |
/// | f32 | f32 | f32 |
pub fn batch_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	mean: impl Into<rt::TensorView<'a>>,
	variance: impl Into<rt::TensorView<'a>>,
	options: BatchNormalizationOptions,
) -> rt::Result<Vec<rt::Tensor>> {
	rt::call(
		&BATCH_NORMALIZATION,
		&[Some(x.into()), Some(scale.into()), Some(bias.into()), Some(mean.into()), Some(variance.into())],
		&[],
		&[
			Some(options.epsilon.into()),
			Some(options.momentum.into()),
			Some(options.training_mode.into()),
			Some(options.is_test.into()),
			Some(options.spatial.into()),
		],
		&[None, None, None],
	)
}
/// As [`batch_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn batch_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	mean: impl Into<rt::TensorView<'a>>,
	variance: impl Into<rt::TensorView<'a>>,
	options: BatchNormalizationOptions,
	outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
	rt::call_into(
		&BATCH_NORMALIZATION,
		&[Some(x.into()), Some(scale.into()), Some(bias.into()), Some(mean.into()), Some(variance.into())],
		&[],
		&[
			Some(options.epsilon.into()),
			Some(options.momentum.into()),
			Some(options.training_mode.into()),
			Some(options.is_test.into()),
			Some(options.spatial.into()),
		],
		outputs_,
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises each channel by a given mean and variance. See [`batch_normalization()`].
	pub fn batch_normalization(
		&mut self,
		x: rt::Value,
		scale: rt::Value,
		bias: rt::Value,
		mean: rt::Value,
		variance: rt::Value,
		options: BatchNormalizationOptions,
	) -> rt::Result<Vec<rt::Value>> {
		rt::add(
			&BATCH_NORMALIZATION,
			&[Some(x), Some(scale), Some(bias), Some(mean), Some(variance)],
			&[],
			&[
				Some(options.epsilon.into()),
				Some(options.momentum.into()),
				Some(options.training_mode.into()),
				Some(options.is_test.into()),
				Some(options.spatial.into()),
			],
			&[None, None, None],
			self,
		)
	}
}
/// What `onnx.BatchNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct BatchNormalizationOptions {
	/// The attribute `epsilon`.
	pub epsilon: f32,
	/// Only for training.
	pub momentum: f32,
	/// The attribute `training_mode`.
	pub training_mode: bool,
	/// The opposite of `training_mode`, in opset 6.
	pub is_test: bool,
	/// Before opset 9, false lets the statistics differ by position too.
	pub spatial: bool,
}
impl Default for BatchNormalizationOptions {
	fn default() -> Self {
		Self { epsilon: 9.999999747378752e-6 as f32, momentum: 0.8999999761581421 as f32, training_mode: false, is_test: true, spatial: true }
	}
}
/// The definition of `onnx.BatchNormalization`, for graphs and registries.
pub static BATCH_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, ..C(rank(scale)), ..D]\ninput scale: S [..C]\ninput bias: S [..C]\ninput mean: U [..C]\ninput variance: U [..C]\noutput y: T [N, ..C, ..D]\noptional output running_mean: U [..C]\noptional output running_variance: U [..C]\nattribute epsilon: f32 (1e-5)\nattribute momentum: f32 (0.9)\nattribute training_mode: bool (false)\nattribute is_test: bool (true)\nattribute spatial: bool (true)\ntype T: f32, f16 or bf16\ntype S: f32, f16 or bf16\ntype U: f32, f16 or bf16",
		"let normal = (x[n, c, d] as f32 - mean[c] as f32) * rsqrt(variance[c] as f32 + epsilon);\ny[n, c, d] = (normal * scale[c] as f32 + bias[c] as f32) as T;\nrunning_mean = mean;\nrunning_variance = variance;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const scale: usize = 1;
		pub const bias: usize = 2;
		pub const mean: usize = 3;
		pub const variance: usize = 4;
		pub const y: usize = 5;
		pub const running_mean: usize = 6;
		pub const running_variance: usize = 7;
	}
	mod types {
		pub const T: usize = 0;
		pub const S: usize = 1;
		pub const U: usize = 2;
	}
	mod attributes {
		pub const epsilon: usize = 0;
		pub const momentum: usize = 1;
		pub const training_mode: usize = 2;
		pub const is_test: usize = 3;
		pub const spatial: usize = 4;
	}
	mod runs {
		pub const C: usize = 0;
		pub const D: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::S);
	v.same_type(rt::rule(4), types::S);
	v.allowed_type(rt::rule(5), types::U);
	v.same_type(rt::rule(6), types::U);
	v.implies(rt::rule(7), 0);
	v.implies(rt::rule(8), 1);
	v.implies(rt::rule(9), 2);
	v.implies(rt::rule(10), 3);
	v.implies(rt::rule(11), 4);
	v.implies(rt::rule(12), 5);
	v.infer_types();
	/// Rule 13: x, scale, bias, mean, variance, y, running_mean and running_variance must be \[N,..C(rank(scale)),..D\], \[..C\], \[..C\], \[..C\], \[..C\], \[N,..C,..D\], \[..C\], \[..C\]
	v.run_length(runs::C, v.measure(Measure::Rank, Some(tensors::scale)));
	v.shapes(rt::rule(13));
	/// Rule 14: training is not implemented
	v.check(rt::rule(14), Known::typed(And, &[v.attribute(attributes::is_test), Known::typed(Not, &[v.attribute(attributes::training_mode)], Bool)], Bool));
	/// Rule 15: scale must have one element for each channel
	v.check(
		rt::rule(15),
		Known::typed(
			Or,
			&[
				Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::scale)), Known::int(1)], Bool),
				Known::typed(Not, &[v.attribute(attributes::spatial)], Bool),
			],
			Bool,
		),
	);
}
/// From batch_normalization.yaml, line 32: `let normal = (x[n, c, d] as f32 - mean[c] as f32) * rsqrt(variance[c] as f32 + epsilon);`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((variance, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Lane::cast::<f32>(variance), epsilon)))
	}
}
/// From batch_normalization.yaml, line 33: `y[n, c, d] = (normal * scale[c] as f32 + bias[c] as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, mean, quotient, scale, bias): Self::Args) -> f32 {
		let normal = rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(x), mean), quotient);
		rt::Lane::cast::<f32>(rt::Number::add(rt::Number::mul(normal, scale), bias))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "quotient", root: 16, args: &[10, 12], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "y",
		root: 24,
		args: &[5, 8, 16, 19, 22],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 30>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.BatchNormalization",
	since: 6,
	summary: "Normalises each channel by a given mean and variance.",
	attributes: &[
		Attribute {
			default: Some(&[Float(9.999999747378752e-6)]),
			tested_with: &[&[Float(9.999999747378752e-6)], &[Float(0.5)]],
			..Attribute::new("epsilon", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(0.8999999761581421)]),
			..Attribute::new("momentum", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("training_mode", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("is_test", AttributeType::Number(Bool), 3)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("spatial", AttributeType::Number(Bool), 4)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(0)), Dim::Run(1, None)])),
		Tensor::new("scale", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("bias", Input, Var(1), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("mean", Input, Var(2), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("variance", Input, Var(2), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None), Dim::Run(1, None)])),
		Tensor {
			members: Members::If(2),
			..Tensor::new("running_mean", Output, Var(2), Shape::Dims(&[Dim::Run(0, None)]))
		},
		Tensor {
			members: Members::If(2),
			..Tensor::new("running_variance", Output, Var(2), Shape::Dims(&[Dim::Run(0, None)]))
		},
	],
	type_vars: &[
		TypeVar { name: "T", allowed: &[F32, F16, BF16] },
		TypeVar { name: "S", allowed: &[F32, F16, BF16] },
		TypeVar { name: "U", allowed: &[F32, F16, BF16] },
	],
	implications: &[
		Implication(&[Condition::Type(0, &[F32])], 1, &[F32]),
		Implication(&[Condition::Type(0, &[F32])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[F16])], 1, &[F16, F32]),
		Implication(&[Condition::Type(0, &[F16])], 2, &[F16, F32]),
		Implication(&[Condition::Type(0, &[BF16])], 1, &[BF16, F32]),
		Implication(&[Condition::Type(0, &[BF16])], 2, &[BF16, F32]),
	],
	sizes: &["N"],
	runs: &["C", "D"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(AllowedType(1), "scale and bias must be f32, f16 or bf16"),
		Rule(SameType(1), "scale and bias must have the same element type"),
		Rule(AllowedType(2), "mean, variance, running_mean and running_variance must be f32, f16 or bf16"),
		Rule(SameType(2), "mean, variance, running_mean and running_variance must have the same element type"),
		Rule(Implies(0), "where x is f32, scale and bias must be f32"),
		Rule(Implies(1), "where x is f32, mean, variance, running_mean and running_variance must be f32"),
		Rule(Implies(2), "where x is f16, scale and bias must be f16 or f32"),
		Rule(Implies(3), "where x is f16, mean, variance, running_mean and running_variance must be f16 or f32"),
		Rule(Implies(4), "where x is bf16, scale and bias must be bf16 or f32"),
		Rule(Implies(5), "where x is bf16, mean, variance, running_mean and running_variance must be bf16 or f32"),
		Rule(
			Shapes,
			"x, scale, bias, mean, variance, y, running_mean and running_variance must be [N,..C(rank(scale)),..D], [..C], [..C], [..C], [..C], [N,..C,..D], [..C], [..C]",
		),
		Rule(RuleKind::Unsupported(31), "training is not implemented"),
		Rule(Where(36), "scale must have one element for each channel"),
	],
	indices: &[Index("n", Range::Below(2)), Index("c", Range::Run(0)), Index("d", Range::Run(1)), Index("element", Range::Whole(6))],
	nodes: &[
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[1, 3, 4], 1), None), Var(0)),
		Cast.of(&[5], Fixed(F32)),
		Node(Load(Access::new(3, &[3], 0), None), Var(2)),
		Cast.of(&[7], Fixed(F32)),
		Sub.of(&[6, 8], Fixed(F32)),
		Node(Load(Access::new(4, &[3], 0), None), Var(2)),
		Cast.of(&[10], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Add.of(&[11, 12], Fixed(F32)),
		Sqrt.of(&[13], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[15, 14], Fixed(F32)),
		Mul.of(&[9, 16], Fixed(F32)),
		Node(Load(Access::new(1, &[3], 0), None), Var(1)),
		Cast.of(&[18], Fixed(F32)),
		Mul.of(&[17, 19], Fixed(F32)),
		Node(Load(Access::new(2, &[3], 0), None), Var(1)),
		Cast.of(&[21], Fixed(F32)),
		Add.of(&[20, 22], Fixed(F32)),
		Cast.of(&[23], Var(0)),
		Node(Expr::Index(3), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(3, &[25], 0)
				},
				None,
			),
			Var(2),
		),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(4, &[25], 0)
				},
				None,
			),
			Var(2),
		),
		Node(Expr::Attribute(3), Fixed(Bool)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Not.of(&[29], Fixed(Bool)),
		And.of(&[28, 30], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[0, 32], Fixed(Bool)),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Not.of(&[34], Fixed(Bool)),
		Or.of(&[33, 35], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(5, &[1, 3, 4], 1), 24, None)),
		Statement::new(&[3], Action::Store(Access::new(6, &[25], 0), 26, None)),
		Statement::new(&[3], Action::Store(Access::new(7, &[25], 0), 27, None)),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, BATCH_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.0)]), (Plain, &[Float(0.8999999761581421)]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[
				&[F32, F32, F32],
				&[F16, F32, F32],
				&[F16, F32, F16],
				&[F16, F16, F32],
				&[F16, F16, F16],
				&[BF16, F32, F32],
				&[BF16, F32, BF16],
				&[BF16, BF16, F32],
				&[BF16, BF16, BF16],
			],
			tensors: &[
				(0, (&[1, 2], &[Int(3), Int(10)])),
				(1, (&[2], &[Int(1), Int(2)])),
				(2, (&[2], &[Int(0), Int(5)])),
				(3, (&[2], &[Int(1), Int(4)])),
				(4, (&[2], &[Int(3), Int(8)])),
				(5, (&[1, 2], &[Int(1), Int(9)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16, BF16, BF16], &[BF16, BF16, F32], &[BF16, F32, BF16], &[BF16, F32, F32]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_f16_f16 = random(Cpu, &[F16, F16, F16]));
	case!(cpu_random_f16_f16_f32 = random(Cpu, &[F16, F16, F32]));
	case!(cpu_random_f16_f32_f16 = random(Cpu, &[F16, F32, F16]));
	case!(cpu_random_f16_f32_f32 = random(Cpu, &[F16, F32, F32]));
	case!(cpu_random_f32_f32_f32 = random(Cpu, &[F32, F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_f16_f16 = random(Vulkan, &[F16, F16, F16]));
	case!(vulkan_random_f16_f16_f32 = random(Vulkan, &[F16, F16, F32]));
	case!(vulkan_random_f16_f32_f16 = random(Vulkan, &[F16, F32, F16]));
	case!(vulkan_random_f16_f32_f32 = random(Vulkan, &[F16, F32, F32]));
	case!(vulkan_random_f32_f32_f32 = random(Vulkan, &[F32, F32, F32]));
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
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
}
