// Generated from spec/onnx/softmax_cross_entropy_loss.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes `NegativeLogLikelihoodLoss` of the `LogSoftmax` of scores.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, C, ..D]` |  |
/// | `target` | input | I | `[N, ..D]` |  |
/// | `weight` | optional input | T | `[C]` |  |
/// | `loss` | output | T | `[..Out]` |  |
/// | `log_prob` | output | T | `[N, C, ..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `reduction` | none, sum or mean | mean | A mean is over the weights. |
/// | `ignore_index` | i64 | none | A target that has no loss and no weight. |
///
/// | T | I |
/// | --- | --- |
/// | f16 | i32 or i64 |
/// | bf16 | i32 or i64 |
/// | f32 | i32 or i64 |
///
/// A run fails if:
///
/// - a target is outside `C` classes
pub fn softmax_cross_entropy_loss<'a>(
	input: impl Into<rt::TensorView<'a>>,
	target: impl Into<rt::TensorView<'a>>,
	options: SoftmaxCrossEntropyLossOptions<rt::TensorView<'a>>,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&SOFTMAX_CROSS_ENTROPY_LOSS,
			&[Some(input.into()), Some(target.into()), options.weight],
			&[],
			&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[loss, log_prob]| (loss, log_prob))
}
/// As [`softmax_cross_entropy_loss()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn softmax_cross_entropy_loss_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	target: impl Into<rt::TensorView<'a>>,
	options: SoftmaxCrossEntropyLossOptions<rt::TensorView<'a>>,
	loss: impl Into<rt::TensorViewMut<'a>>,
	log_prob: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&SOFTMAX_CROSS_ENTROPY_LOSS,
		&[Some(input.into()), Some(target.into()), options.weight],
		&[],
		&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
		&mut [loss.into(), log_prob.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes `NegativeLogLikelihoodLoss` of the `LogSoftmax` of scores. See [`softmax_cross_entropy_loss()`].
	pub fn softmax_cross_entropy_loss(
		&mut self,
		input: rt::Value,
		target: rt::Value,
		options: SoftmaxCrossEntropyLossOptions,
	) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&SOFTMAX_CROSS_ENTROPY_LOSS,
				&[Some(input), Some(target), options.weight],
				&[],
				&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[loss, log_prob]| (loss, log_prob))
	}
}
/// What `onnx.SoftmaxCrossEntropyLoss` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct SoftmaxCrossEntropyLossOptions<T = rt::Value> {
	/// Without it, every element is 1.
	pub weight: Option<T>,
	/// A mean is over the weights.
	pub reduction: super::LossReduction,
	/// A target that has no loss and no weight.
	pub ignore_index: Option<i64>,
}
impl<T> Default for SoftmaxCrossEntropyLossOptions<T> {
	fn default() -> Self {
		Self { weight: None, reduction: super::LossReduction::Mean, ignore_index: None }
	}
}
/// The definition of `onnx.SoftmaxCrossEntropyLoss`, for graphs and registries.
pub static SOFTMAX_CROSS_ENTROPY_LOSS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, C, ..D]\ninput target: I [N, ..D]\noptional input weight: T [C]\noutput loss: T [..Out]\noutput log_prob: T [N, C, ..D]\nattribute reduction: none, sum or mean (mean)\nattribute ignore_index: i64 (none)\ntype T: f32, f16 or bf16\ntype I: i32 or i64",
		"require!(is_valid(n, d), \"a target is outside {C} classes\");\ntop[n, d] = max_of(|j| input[n, j, d] as f32);\nlog_total[n, d] = log(sum(|j| exp(input[n, j, d] as f32 - top[n, d])));\nlet log_probability = |n, c, d| input[n, c, d] as f32 - top[n, d] - log_total[n, d];\nloss[o] = reduced(log_probability, o) as T;\nlog_prob[n, c, d] = log_probability(n, c, d) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
		pub const I: usize = 1;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::I);
	v.infer_types();
	/// Rule 4: input, target, weight, loss and log_prob must be \[N,C,..D\], \[N,..D\], \[C\], \[..Out\], \[N,C,..D\]
	v.shapes(rt::rule(4));
	/// Rule 5: there must be a class
	v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.size(sizes::C)], Bool));
	/// Rule 6: ..Out must be \[N, D\]\[axes(if reduction == none { 1 + len(D) } else { 0 })\]
	v.derive_run(rt::rule(6));
}
/// From _shared.yaml, line 482: `let is_valid = |n, d| is_ignored(n, d) || 0 <= target[n, d] && target[n, d] < C;`
struct ConditionKernel_<I, Wide_>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Wide_>);
impl<I: rt::Integer, Wide_: rt::Integer> rt::Body for ConditionKernel_<I, Wide_> {
	type Args = (bool, I, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, target, ignore_index, c): Self::Args) -> bool {
		rt::Bits::or(
			rt::Bits::and(condition, rt::Lane::eq(rt::Lane::cast::<Wide_>(rt::Lane::cast::<Wide_>(target)), ignore_index)),
			rt::Bits::and(rt::Lane::le(<I as rt::Lane>::from_i64(0), target), rt::Lane::lt(rt::Lane::cast::<Wide_>(target), c)),
		)
	}
}
/// From _shared.yaml, line 481: `let is_ignored = |n, d| given(ignore_index) && target[n, d] as i64 == ignore_index;`
struct Condition2Kernel_<Wide_, I>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<I>);
impl<Wide_: rt::Integer, I: rt::Integer> rt::Body for Condition2Kernel_<Wide_, I> {
	type Args = (bool, Wide_, I);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, ignore_index, target): Self::Args) -> bool {
		rt::Bits::and(condition, rt::Lane::eq(rt::Lane::cast::<Wide_>(rt::Lane::cast::<Wide_>(target)), ignore_index))
	}
}
/// From _shared.yaml, line 486: `let one = |n, d| if is_ignored(n, d) { 0.0 } else { -log_probability(n, class(n, d), d) * share(n, d) };`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32, f32, f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, input, top, log_total, condition_2, weight): Self::Args,) -> f32 {
		rt::Lane::select(
			condition,
			<f32 as rt::Lane>::from_f64(0.0),
			rt::Number::mul(
				rt::Number::neg(rt::Number::sub(rt::Number::sub(rt::Lane::cast::<f32>(input), top), log_total)),
				rt::Lane::select(condition_2, <f32 as rt::Lane>::from_f64(0.0), rt::Lane::cast::<f32>(weight)),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 28,
		args: &[15, 16, 18, 24],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i32, i32>, 13>(&[I32, I32]),
				rt::Instance::of::<ConditionKernel_<i32, i64>, 13>(&[I32, I64]),
				rt::Instance::of::<ConditionKernel_<i64, i32>, 13>(&[I64, I32]),
				rt::Instance::of::<ConditionKernel_<i64, i64>, 13>(&[I64, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 48,
		args: &[15, 18, 44],
		generics: &[Exact, Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<i32, i32>, 3>(&[I32, I32]),
				rt::Instance::of::<Condition2Kernel_<i32, i64>, 3>(&[I32, I64]),
				rt::Instance::of::<Condition2Kernel_<i64, i32>, 3>(&[I64, I32]),
				rt::Instance::of::<Condition2Kernel_<i64, i64>, 3>(&[I64, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "choice",
		root: 117,
		args: &[89, 96, 98, 100, 105, 113],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.SoftmaxCrossEntropyLoss",
	since: 12,
	summary: "Takes `NegativeLogLikelihoodLoss` of the `LogSoftmax` of scores.",
	attributes: &[
		Attribute {
			default: Some(&[Int(2)]),
			..Attribute::new("reduction", AttributeType::Enum(&[("none", 0), ("sum", 1), ("mean", 2)]), 0)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("ignore_index", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("target", Input, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("weight", Input, Var(0), Shape::Dims(&[Dim::Size(1)]))
		},
		Tensor::new("loss", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("log_prob", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("top", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None)])),
		Tensor::new("log_total", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "I", allowed: &[I32, I64] }],
	sizes: &["N", "C"],
	runs: &["D", "Out"],
	rules: &[
		Rule(AllowedType(0), "input, weight, loss and log_prob must be f32, f16 or bf16"),
		Rule(SameType(0), "input, weight, loss and log_prob must have the same element type"),
		Rule(AllowedType(1), "target must be i32 or i64"),
		Rule(Shapes, "input, target, weight, loss and log_prob must be [N,C,..D], [N,..D], [C], [..Out], [N,C,..D]"),
		Rule(Where(148), "there must be a class"),
		Rule(DeriveRun(1, 11), "..Out must be [N, D][axes(if reduction == none { 1 + len(D) } else { 0 })]"),
	],
	indices: &[
		Index("n", Range::Below(0)),
		Index("d", Range::Run(0)),
		Index("j", Range::Below(24)),
		Index("j", Range::Below(24)),
		Index("o", Range::Run(1)),
		Index("m", Range::Below(0)),
		Index("e", Range::Each(1)),
		Index("m", Range::Below(0)),
		Index("e", Range::Each(1)),
		Index("c", Range::Below(24)),
	],
	nodes: &[
		Node(Size(0), Exact),
		Node(Expr::Run(0), Exact),
		Join.of(&[0, 1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[3, 4], Fixed(Bool)),
		Length.of(&[1], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 6], Exact),
		Select.of(&[5, 8, 4], Exact),
		Axes.of(&[9], Exact),
		Pick.of(&[2, 10], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Not.of(&[14], Fixed(Bool)),
		Node(Load(Access::new(1, &[12, 13], 1), None), Var(1)),
		Cast.of(&[16], Fixed(I64)),
		Node(Expr::Attribute(1), Exact),
		Cast.of(&[17], Exact),
		Eq.of(&[19, 18], Fixed(Bool)),
		And.of(&[15, 20], Fixed(Bool)),
		Node(Literal(Int(0)), Var(1)),
		Le.of(&[22, 16], Fixed(Bool)),
		Node(Size(1), Exact),
		Cast.of(&[16], Exact),
		Lt.of(&[25, 24], Fixed(Bool)),
		And.of(&[23, 26], Fixed(Bool)),
		Or.of(&[21, 27], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[12, 29, 13], 3), None), Var(0)),
		Cast.of(&[30], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[2], 31), Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[12, 33, 13], 3), None), Var(0)),
		Cast.of(&[34], Fixed(F32)),
		Node(Load(Access::new(5, &[12, 13], 1), None), Fixed(F32)),
		Sub.of(&[35, 36], Fixed(F32)),
		Exp.of(&[37], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 38), Fixed(F32)),
		Log.of(&[39], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(1, &[42, 43], 1), None), Var(1)),
		Cast.of(&[44], Fixed(I64)),
		Cast.of(&[45], Exact),
		Eq.of(&[46, 18], Fixed(Bool)),
		And.of(&[15, 47], Fixed(Bool)),
		Not.of(&[48], Fixed(Bool)),
		Node(Load(Access::new(1, &[42, 43], 1), Some(49)), Var(1)),
		Cast.of(&[50], Fixed(I64)),
		Sub.of(&[24, 7], Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Max.of(&[51, 53], Fixed(I64)),
		Cast.of(&[54], Exact),
		Min.of(&[55, 52], Exact),
		Node(Load(Access::new(0, &[42, 56, 43], 3), Some(49)), Var(0)),
		Cast.of(&[57], Fixed(F32)),
		Node(Load(Access::new(5, &[42, 43], 1), Some(49)), Fixed(F32)),
		Sub.of(&[58, 59], Fixed(F32)),
		Node(Load(Access::new(6, &[42, 43], 1), Some(49)), Fixed(F32)),
		Sub.of(&[60, 61], Fixed(F32)),
		Neg.of(&[62], Fixed(F32)),
		Cast.of(&[51], Exact),
		Eq.of(&[64, 18], Fixed(Bool)),
		And.of(&[15, 65], Fixed(Bool)),
		Not.of(&[66], Fixed(Bool)),
		And.of(&[49, 67], Fixed(Bool)),
		Node(Load(Access::new(1, &[42, 43], 1), Some(68)), Var(1)),
		Cast.of(&[69], Fixed(I64)),
		Max.of(&[70, 53], Fixed(I64)),
		Cast.of(&[71], Exact),
		Min.of(&[72, 52], Exact),
		Node(Load(Access::new(2, &[73], 1), Some(68)), Var(0)),
		Cast.of(&[74], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[66, 76, 75], Fixed(F32)),
		Mul.of(&[63, 77], Fixed(F32)),
		Select.of(&[48, 76, 78], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5, 6], 79), Fixed(F32)),
		Pick.of(&[41, 4], Exact),
		Axes.of(&[6], Exact),
		Add.of(&[7, 82], Exact),
		Pick.of(&[41, 83], Exact),
		Node(Load(Access::new(1, &[81, 84], 1), None), Var(1)),
		Cast.of(&[85], Fixed(I64)),
		Cast.of(&[86], Exact),
		Eq.of(&[87, 18], Fixed(Bool)),
		And.of(&[15, 88], Fixed(Bool)),
		Not.of(&[89], Fixed(Bool)),
		Node(Load(Access::new(1, &[81, 84], 1), Some(90)), Var(1)),
		Cast.of(&[91], Fixed(I64)),
		Max.of(&[92, 53], Fixed(I64)),
		Cast.of(&[93], Exact),
		Min.of(&[94, 52], Exact),
		Node(Load(Access::new(0, &[81, 95, 84], 3), Some(90)), Var(0)),
		Cast.of(&[96], Fixed(F32)),
		Node(Load(Access::new(5, &[81, 84], 1), Some(90)), Fixed(F32)),
		Sub.of(&[97, 98], Fixed(F32)),
		Node(Load(Access::new(6, &[81, 84], 1), Some(90)), Fixed(F32)),
		Sub.of(&[99, 100], Fixed(F32)),
		Neg.of(&[101], Fixed(F32)),
		Cast.of(&[92], Exact),
		Eq.of(&[103, 18], Fixed(Bool)),
		And.of(&[15, 104], Fixed(Bool)),
		Not.of(&[105], Fixed(Bool)),
		And.of(&[90, 106], Fixed(Bool)),
		Node(Load(Access::new(1, &[81, 84], 1), Some(107)), Var(1)),
		Cast.of(&[108], Fixed(I64)),
		Max.of(&[109, 53], Fixed(I64)),
		Cast.of(&[110], Exact),
		Min.of(&[111, 52], Exact),
		Node(Load(Access::new(2, &[112], 1), Some(107)), Var(0)),
		Cast.of(&[113], Fixed(F32)),
		Select.of(&[105, 76, 114], Fixed(F32)),
		Mul.of(&[102, 115], Fixed(F32)),
		Select.of(&[89, 76, 116], Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[3, 118], Fixed(Bool)),
		Node(Expr::Index(7), Exact),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(1, &[120, 121], 1), None), Var(1)),
		Cast.of(&[122], Fixed(I64)),
		Cast.of(&[123], Exact),
		Eq.of(&[124, 18], Fixed(Bool)),
		And.of(&[15, 125], Fixed(Bool)),
		Not.of(&[126], Fixed(Bool)),
		Node(Load(Access::new(1, &[120, 121], 1), Some(127)), Var(1)),
		Cast.of(&[128], Fixed(I64)),
		Max.of(&[129, 53], Fixed(I64)),
		Cast.of(&[130], Exact),
		Min.of(&[131, 52], Exact),
		Node(Load(Access::new(2, &[132], 1), Some(127)), Var(0)),
		Cast.of(&[133], Fixed(F32)),
		Select.of(&[126, 76, 134], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7, 8], 135), Fixed(F32)),
		Div.of(&[80, 136], Fixed(F32)),
		Select.of(&[119, 137, 80], Fixed(F32)),
		Select.of(&[5, 117, 138], Fixed(F32)),
		Cast.of(&[139], Var(0)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(0, &[12, 141, 13], 3), None), Var(0)),
		Cast.of(&[142], Fixed(F32)),
		Sub.of(&[143, 36], Fixed(F32)),
		Node(Load(Access::new(6, &[12, 13], 1), None), Fixed(F32)),
		Sub.of(&[144, 145], Fixed(F32)),
		Cast.of(&[146], Var(0)),
		Le.of(&[7, 24], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Require(28, Message { pieces: &["a target is outside ", " classes"], values: &[24], rule: None, is_implied: false })),
		Statement::new(&[0, 1], Action::Store(Access::new(5, &[12, 13], 1), 32, None)),
		Statement::new(&[0, 1], Action::Store(Access::new(6, &[12, 13], 1), 40, None)),
		Statement::new(&[4], Action::Store(Access::new(3, &[41], 0), 140, None)),
		Statement::new(&[0, 9, 1], Action::Store(Access::new(4, &[12, 141, 13], 3), 147, None)),
	],
	lines: &[
		(28, "_shared.yaml:482"),
		(32, "softmax_cross_entropy_loss.yaml:13"),
		(39, "softmax_cross_entropy_loss.yaml:14"),
		(57, "softmax_cross_entropy_loss.yaml:15"),
		(74, "_shared.yaml:484"),
		(80, "_shared.yaml:487"),
		(85, "_shared.yaml:481"),
		(91, "_shared.yaml:483"),
		(96, "softmax_cross_entropy_loss.yaml:15"),
		(98, "softmax_cross_entropy_loss.yaml:15"),
		(100, "softmax_cross_entropy_loss.yaml:15"),
		(108, "_shared.yaml:483"),
		(113, "_shared.yaml:484"),
		(133, "_shared.yaml:484"),
		(136, "_shared.yaml:489"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SOFTMAX_CROSS_ENTROPY_LOSS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Absent, &[])],
			types: &[&[F32, I32], &[F32, I64], &[F16, I32], &[F16, I64], &[BF16, I32], &[BF16, I64]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(1), Int(-64), Int(64)])),
				(1, (&[2], &[Int(1), Int(0)])),
				(3, (&[2], &[Float(0.6931472), Int(128)])),
				(4, (&[2, 2], &[Float(-0.6931472), Float(-0.6931472), Int(-128), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16, I32], &[BF16, I64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
