// Generated from spec/onnx/group_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Normalises each group of channels of each item by its own mean and variance.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..D]` |  |
/// | `scale` | input | T | `[K]` | For each channel or, as before opset 21, for each group. |
/// | `bias` | input | T | `[K]` |  |
/// | `y` | output | T | `[N, C, ..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `num_groups` | u32 | required |  |
/// | `epsilon` | f32 | 1e-5 |  |
/// | `stash_type` | i64 | 1 | Ignored, as the statistics are always taken in `f32`. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn group_normalization<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	num_groups: u32,
	options: GroupNormalizationOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&GROUP_NORMALIZATION,
			&[Some(x.into()), Some(scale.into()), Some(bias.into())],
			&[],
			&[Some(num_groups.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`group_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn group_normalization_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	scale: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	num_groups: u32,
	options: GroupNormalizationOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GROUP_NORMALIZATION,
		&[Some(x.into()), Some(scale.into()), Some(bias.into())],
		&[],
		&[Some(num_groups.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Normalises each group of channels of each item by its own mean and variance. See [`group_normalization()`].
	pub fn group_normalization(
		&mut self,
		x: rt::Value,
		scale: rt::Value,
		bias: rt::Value,
		num_groups: u32,
		options: GroupNormalizationOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&GROUP_NORMALIZATION,
				&[Some(x), Some(scale), Some(bias)],
				&[],
				&[Some(num_groups.into()), Some(options.epsilon.into()), Some(options.stash_type.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.GroupNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupNormalizationOptions {
	/// The attribute `epsilon`.
	pub epsilon: f32,
	/// Ignored, as the statistics are always taken in `f32`.
	pub stash_type: i64,
}
impl Default for GroupNormalizationOptions {
	fn default() -> Self {
		Self { epsilon: 9.999999747378752e-6 as f32, stash_type: 1 }
	}
}
/// The definition of `onnx.GroupNormalization`, for graphs and registries.
pub static GROUP_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..D]\ninput scale: T [K]\ninput bias: T [K]\noutput y: T [N, C, ..D]\nattribute num_groups: u32 (required)\nattribute epsilon: f32 (1e-5)\nattribute stash_type: i64 (1)\ntype T: f32, f16 or bf16",
		"let (g, m) = (position(num_groups), position(Group));\nlet c = g * Group + m;\nlet average = |total| sum(|i: 0..Group| total(i)) / (Group * elements(D)) as f32;\n// Each channel is summed alone, since a sum over `g * Group + i` would be scheduled as a window.\ntotals[n, g, m] = sum(|j| x[n, c, j] as f32);\nlet mean = average(|i| totals[n, g, i]);\nsquares[n, g, m] = sum(|j| squared(x[n, c, j] as f32 - mean));\nlet inverse = rsqrt(average(|i| squares[n, g, i]) + epsilon);\nlet k = if K == C { c } else { g };\ny[n, c, d] = ((x[n, c, d] as f32 - mean) * inverse * scale[k] as f32 + bias[k] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const num_groups: usize = 0;
		pub const epsilon: usize = 1;
		pub const stash_type: usize = 2;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const K: usize = 2;
		pub const Group: usize = 3;
		pub const num_groups: usize = 4;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, scale, bias and y must be \[N,C,..D\], \[K\], \[K\], \[N,C,..D\]
	v.shapes(rt::rule(3));
	/// Rule 4: num_groups must divide the channels
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::int(1), v.attribute(attributes::num_groups)], Bool),
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::C), v.attribute(attributes::num_groups)]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 5: scale must have one element for each channel, or for each group
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[Known::typed(Eq, &[v.size(sizes::K), v.size(sizes::C)], Bool), Known::typed(Eq, &[v.size(sizes::K), v.attribute(attributes::num_groups)], Bool)],
			Bool,
		),
	);
	/// Rule 6: Group must be C / num_groups
	v.derive(rt::rule(6), Known::exact(DivFloor, &[v.size(sizes::C), v.attribute(attributes::num_groups)]));
	/// Rule 7: the size written `num_groups` must have that value
	v.derive(rt::rule(7), v.attribute(attributes::num_groups));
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
/// From group_normalization.yaml, line 31: `let inverse = rsqrt(average(|i| squares[n, g, i]) + epsilon);`
struct InverseKernel_;
impl rt::Body for InverseKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((product, sum, epsilon): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(rt::Number::div(sum, product), epsilon)))
	}
}
/// From group_normalization.yaml, line 33: `y[n, c, d] = ((x[n, c, d] as f32 - mean) * inverse * scale[k] as f32 + bias[k] as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mean, inverse, x, scale, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Number::mul(rt::Number::sub(rt::Lane::cast::<f32>(x), mean), inverse), scale), bias),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 27,
		args: &[22, 24],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "inverse", root: 37, args: &[21, 31, 33], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InverseKernel_, 5>(&[])]) },
	rt::Microkernel {
		name: "y",
		root: 52,
		args: &[22, 37, 42, 47, 50],
		generics: &[],
		instances: &rt::Instances(
			&[rt::Instance::of::<YKernel_, 0>(&[]), rt::Instance::for_rows::<YKernel_, 3>(&[]), rt::Instance::for_rows::<YKernel_, 27>(&[])],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GroupNormalization",
	since: 18,
	summary: "Normalises each group of channels of each item by its own mean and variance.",
	attributes: &[
		Attribute {
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("num_groups", AttributeType::Number(U32), 0)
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
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("scale", Input, Var(0), Shape::Dims(&[Dim::Size(2)])),
		Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("totals", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(3)])),
		Tensor::new("squares", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Size(3)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "K", "Group", "num_groups"],
	runs: &["D"],
	rules: &[
		Rule(AllowedType(0), "x, scale, bias and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, scale, bias and y must have the same element type"),
		Rule(Shapes, "x, scale, bias and y must be [N,C,..D], [K], [K], [N,C,..D]"),
		Rule(Where(57), "num_groups must divide the channels"),
		Rule(Where(59), "scale must have one element for each channel, or for each group"),
		Rule(Derive(3, 2), "Group must be C / num_groups"),
		Rule(Derive(4, 1), "the size written `num_groups` must have that value"),
	],
	indices: &[
		Index("position", Range::Below(1)),
		Index("position", Range::Below(4)),
		Index("n", Range::Below(9)),
		Index("j", Range::Run(0)),
		Index("i", Range::Below(4)),
		Index("j", Range::Run(0)),
		Index("i", Range::Below(4)),
		Index("d", Range::Run(0)),
	],
	nodes: &[
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Exact),
		DivFloor.of(&[0, 1], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[3, 4], Exact),
		Add.of(&[6, 5], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[8, 7, 10], 3), None), Var(0)),
		Cast.of(&[11], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 12), Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(4, &[8, 3, 14], 7), None), Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 16), Fixed(F32)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[18], Exact),
		Mul.of(&[4, 19], Exact),
		Cast.of(&[20], Fixed(F32)),
		Div.of(&[17, 21], Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(0, &[8, 7, 23], 3), None), Var(0)),
		Cast.of(&[24], Fixed(F32)),
		Sub.of(&[25, 22], Fixed(F32)),
		Mul.of(&[26, 26], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5], 27), Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(5, &[8, 3, 29], 7), None), Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 30), Fixed(F32)),
		Div.of(&[31, 21], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Add.of(&[32, 33], Fixed(F32)),
		Sqrt.of(&[34], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[36, 35], Fixed(F32)),
		Node(Size(2), Exact),
		Eq.of(&[38, 0], Fixed(Bool)),
		Select.of(&[39, 7, 3], Exact),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(0, &[8, 7, 41], 3), None), Var(0)),
		Cast.of(&[42], Fixed(F32)),
		Sub.of(&[43, 22], Fixed(F32)),
		Mul.of(&[44, 37], Fixed(F32)),
		Node(Load(Access::new(1, &[40], 1), None), Var(0)),
		Cast.of(&[46], Fixed(F32)),
		Mul.of(&[45, 47], Fixed(F32)),
		Node(Load(Access::new(2, &[40], 1), None), Var(0)),
		Cast.of(&[49], Fixed(F32)),
		Add.of(&[48, 50], Fixed(F32)),
		Cast.of(&[51], Var(0)),
		Node(Literal(Int(1)), Exact),
		Le.of(&[53, 1], Fixed(Bool)),
		RemFloor.of(&[0, 1], Exact),
		Eq.of(&[55, 15], Fixed(Bool)),
		And.of(&[54, 56], Fixed(Bool)),
		Eq.of(&[38, 1], Fixed(Bool)),
		Or.of(&[39, 58], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[2, 0, 1], Action::Store(Access::new(4, &[8, 3, 5], 7), 13, None)),
		Statement::new(&[2, 0, 1], Action::Store(Access::new(5, &[8, 3, 5], 7), 28, None)),
		Statement::new(&[2, 0, 1, 7], Action::Store(Access::new(3, &[8, 7, 41], 3), 52, None)),
	],
	lines: &[
		(7, "group_normalization.yaml:25"),
		(11, "group_normalization.yaml:28"),
		(13, "group_normalization.yaml:28"),
		(17, "group_normalization.yaml:26"),
		(24, "group_normalization.yaml:30"),
		(28, "group_normalization.yaml:30"),
		(31, "group_normalization.yaml:26"),
		(42, "group_normalization.yaml:33"),
		(46, "group_normalization.yaml:33"),
		(49, "group_normalization.yaml:33"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GROUP_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Float(0.0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 4, 1], &[Int(1), Int(3), Int(30), Int(10)])),
				(1, (&[4], &[Int(1), Int(2), Int(3), Int(4)])),
				(2, (&[4], &[Int(0), Int(0), Int(0), Int(5)])),
				(3, (&[1, 4, 1], &[Int(-1), Int(2), Int(3), Int(1)])),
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
}
