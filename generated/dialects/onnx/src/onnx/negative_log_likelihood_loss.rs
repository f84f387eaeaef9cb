// Generated from spec/onnx/negative_log_likelihood_loss.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the weighted, negated log-probability of each target's class.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, C, ..D]` |  |
/// | `target` | input | I | `[N, ..D]` |  |
/// | `weight` | optional input | T | `[C]` |  |
/// | `loss` | output | T | `[..Out]` |  |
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
pub fn negative_log_likelihood_loss<'a>(
	input: impl Into<rt::TensorView<'a>>,
	target: impl Into<rt::TensorView<'a>>,
	options: NegativeLogLikelihoodLossOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&NEGATIVE_LOG_LIKELIHOOD_LOSS,
			&[Some(input.into()), Some(target.into()), options.weight],
			&[],
			&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[loss]| loss)
}
/// As [`negative_log_likelihood_loss()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn negative_log_likelihood_loss_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	target: impl Into<rt::TensorView<'a>>,
	options: NegativeLogLikelihoodLossOptions<rt::TensorView<'a>>,
	loss: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&NEGATIVE_LOG_LIKELIHOOD_LOSS,
		&[Some(input.into()), Some(target.into()), options.weight],
		&[],
		&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
		&mut [loss.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the weighted, negated log-probability of each target's class. See [`negative_log_likelihood_loss()`].
	pub fn negative_log_likelihood_loss(&mut self, input: rt::Value, target: rt::Value, options: NegativeLogLikelihoodLossOptions) -> rt::Result<rt::Value> {
		rt::add(
				&NEGATIVE_LOG_LIKELIHOOD_LOSS,
				&[Some(input), Some(target), options.weight],
				&[],
				&[Some(options.reduction.into()), options.ignore_index.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[loss]| loss)
	}
}
/// What `onnx.NegativeLogLikelihoodLoss` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct NegativeLogLikelihoodLossOptions<T = rt::Value> {
	/// Without it, every element is 1.
	pub weight: Option<T>,
	/// A mean is over the weights.
	pub reduction: super::LossReduction,
	/// A target that has no loss and no weight.
	pub ignore_index: Option<i64>,
}
impl<T> Default for NegativeLogLikelihoodLossOptions<T> {
	fn default() -> Self {
		Self { weight: None, reduction: super::LossReduction::Mean, ignore_index: None }
	}
}
/// The definition of `onnx.NegativeLogLikelihoodLoss`, for graphs and registries.
pub static NEGATIVE_LOG_LIKELIHOOD_LOSS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, C, ..D]\ninput target: I [N, ..D]\noptional input weight: T [C]\noutput loss: T [..Out]\nattribute reduction: none, sum or mean (mean)\nattribute ignore_index: i64 (none)\ntype T: f32, f16 or bf16\ntype I: i32 or i64",
		"require!(is_valid(n, d), \"a target is outside {C} classes\");\nloss[o] = reduced(|n, c, d| input[n, c, d] as f32, o) as T;",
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
	/// Rule 4: input, target, weight and loss must be \[N,C,..D\], \[N,..D\], \[C\], \[..Out\]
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
	type Args = (bool, f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, input, condition_2, weight): Self::Args,) -> f32 {
		rt::Lane::select(
			condition,
			<f32 as rt::Lane>::from_f64(0.0),
			rt::Number::mul(
				rt::Number::neg(rt::Lane::cast::<f32>(input)),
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
		root: 36,
		args: &[15, 18, 32],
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
		root: 97,
		args: &[73, 80, 85, 93],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.NegativeLogLikelihoodLoss",
	since: 12,
	summary: "Takes the weighted, negated log-probability of each target's class.",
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
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }, TypeVar { name: "I", allowed: &[I32, I64] }],
	sizes: &["N", "C"],
	runs: &["D", "Out"],
	rules: &[
		Rule(AllowedType(0), "input, weight and loss must be f32, f16 or bf16"),
		Rule(SameType(0), "input, weight and loss must have the same element type"),
		Rule(AllowedType(1), "target must be i32 or i64"),
		Rule(Shapes, "input, target, weight and loss must be [N,C,..D], [N,..D], [C], [..Out]"),
		Rule(Where(121), "there must be a class"),
		Rule(DeriveRun(1, 11), "..Out must be [N, D][axes(if reduction == none { 1 + len(D) } else { 0 })]"),
	],
	indices: &[
		Index("n", Range::Below(0)),
		Index("d", Range::Run(0)),
		Index("o", Range::Run(1)),
		Index("m", Range::Below(0)),
		Index("e", Range::Each(1)),
		Index("m", Range::Below(0)),
		Index("e", Range::Each(1)),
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
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(1, &[30, 31], 1), None), Var(1)),
		Cast.of(&[32], Fixed(I64)),
		Cast.of(&[33], Exact),
		Eq.of(&[34, 18], Fixed(Bool)),
		And.of(&[15, 35], Fixed(Bool)),
		Not.of(&[36], Fixed(Bool)),
		Node(Load(Access::new(1, &[30, 31], 1), Some(37)), Var(1)),
		Cast.of(&[38], Fixed(I64)),
		Sub.of(&[24, 7], Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Max.of(&[39, 41], Fixed(I64)),
		Cast.of(&[42], Exact),
		Min.of(&[43, 40], Exact),
		Node(Load(Access::new(0, &[30, 44, 31], 3), Some(37)), Var(0)),
		Cast.of(&[45], Fixed(F32)),
		Neg.of(&[46], Fixed(F32)),
		Cast.of(&[39], Exact),
		Eq.of(&[48, 18], Fixed(Bool)),
		And.of(&[15, 49], Fixed(Bool)),
		Not.of(&[50], Fixed(Bool)),
		And.of(&[37, 51], Fixed(Bool)),
		Node(Load(Access::new(1, &[30, 31], 1), Some(52)), Var(1)),
		Cast.of(&[53], Fixed(I64)),
		Max.of(&[54, 41], Fixed(I64)),
		Cast.of(&[55], Exact),
		Min.of(&[56, 40], Exact),
		Node(Load(Access::new(2, &[57], 1), Some(52)), Var(0)),
		Cast.of(&[58], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[50, 60, 59], Fixed(F32)),
		Mul.of(&[47, 61], Fixed(F32)),
		Select.of(&[36, 60, 62], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3, 4], 63), Fixed(F32)),
		Pick.of(&[29, 4], Exact),
		Axes.of(&[6], Exact),
		Add.of(&[7, 66], Exact),
		Pick.of(&[29, 67], Exact),
		Node(Load(Access::new(1, &[65, 68], 1), None), Var(1)),
		Cast.of(&[69], Fixed(I64)),
		Cast.of(&[70], Exact),
		Eq.of(&[71, 18], Fixed(Bool)),
		And.of(&[15, 72], Fixed(Bool)),
		Not.of(&[73], Fixed(Bool)),
		Node(Load(Access::new(1, &[65, 68], 1), Some(74)), Var(1)),
		Cast.of(&[75], Fixed(I64)),
		Max.of(&[76, 41], Fixed(I64)),
		Cast.of(&[77], Exact),
		Min.of(&[78, 40], Exact),
		Node(Load(Access::new(0, &[65, 79, 68], 3), Some(74)), Var(0)),
		Cast.of(&[80], Fixed(F32)),
		Neg.of(&[81], Fixed(F32)),
		Cast.of(&[76], Exact),
		Eq.of(&[83, 18], Fixed(Bool)),
		And.of(&[15, 84], Fixed(Bool)),
		Not.of(&[85], Fixed(Bool)),
		And.of(&[74, 86], Fixed(Bool)),
		Node(Load(Access::new(1, &[65, 68], 1), Some(87)), Var(1)),
		Cast.of(&[88], Fixed(I64)),
		Max.of(&[89, 41], Fixed(I64)),
		Cast.of(&[90], Exact),
		Min.of(&[91, 40], Exact),
		Node(Load(Access::new(2, &[92], 1), Some(87)), Var(0)),
		Cast.of(&[93], Fixed(F32)),
		Select.of(&[85, 60, 94], Fixed(F32)),
		Mul.of(&[82, 95], Fixed(F32)),
		Select.of(&[73, 60, 96], Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[3, 98], Fixed(Bool)),
		Node(Expr::Index(5), Exact),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(1, &[100, 101], 1), None), Var(1)),
		Cast.of(&[102], Fixed(I64)),
		Cast.of(&[103], Exact),
		Eq.of(&[104, 18], Fixed(Bool)),
		And.of(&[15, 105], Fixed(Bool)),
		Not.of(&[106], Fixed(Bool)),
		Node(Load(Access::new(1, &[100, 101], 1), Some(107)), Var(1)),
		Cast.of(&[108], Fixed(I64)),
		Max.of(&[109, 41], Fixed(I64)),
		Cast.of(&[110], Exact),
		Min.of(&[111, 40], Exact),
		Node(Load(Access::new(2, &[112], 1), Some(107)), Var(0)),
		Cast.of(&[113], Fixed(F32)),
		Select.of(&[106, 60, 114], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5, 6], 115), Fixed(F32)),
		Div.of(&[64, 116], Fixed(F32)),
		Select.of(&[99, 117, 64], Fixed(F32)),
		Select.of(&[5, 97, 118], Fixed(F32)),
		Cast.of(&[119], Var(0)),
		Le.of(&[7, 24], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Require(28, Message { pieces: &["a target is outside ", " classes"], values: &[24], rule: None, is_implied: false })),
		Statement::new(&[2], Action::Store(Access::new(3, &[29], 0), 120, None)),
	],
	lines: &[
		(28, "_shared.yaml:482"),
		(45, "negative_log_likelihood_loss.yaml:8"),
		(58, "_shared.yaml:484"),
		(64, "_shared.yaml:487"),
		(69, "_shared.yaml:481"),
		(75, "_shared.yaml:483"),
		(80, "negative_log_likelihood_loss.yaml:8"),
		(88, "_shared.yaml:483"),
		(93, "_shared.yaml:484"),
		(113, "_shared.yaml:484"),
		(116, "_shared.yaml:489"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, NEGATIVE_LOG_LIKELIHOOD_LOSS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(-1)])],
			types: &[&[F32, I32], &[F32, I64], &[F16, I32], &[F16, I64], &[BF16, I32], &[BF16, I64]],
			tensors: &[
				(0, (&[3, 2], &[Int(-1), Int(-2), Int(-3), Int(-6), Int(-5), Int(-7)])),
				(1, (&[3], &[Int(0), Int(1), Int(-1)])),
				(2, (&[2], &[Int(3), Int(1)])),
				(3, (&[], &[Float(2.25)])),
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
