// Generated from spec/webnn/reduceLogSumExp.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the logarithm of the sum of the exponentials over some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | The axes to reduce; by default, all. |
/// | `keepDimensions` | bool | false | Whether each of them stays with size 1. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. axes must hold different axes of input
/// 5. the shape of output must follow from axes, input and keepDimensions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reduce_log_sum_exp<'a>(input: impl Into<rt::TensorView<'a>>, options: ReduceLogSumExpOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&REDUCE_LOG_SUM_EXP,
			&[Some(input.into())],
			&[],
			&[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_log_sum_exp()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_log_sum_exp_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: ReduceLogSumExpOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&REDUCE_LOG_SUM_EXP, &[Some(input.into())], &[], &[options.axes.map(Into::into), Some(options.keep_dimensions.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the logarithm of the sum of the exponentials over some axes. See [`reduce_log_sum_exp()`].
	pub fn reduce_log_sum_exp(&mut self, input: rt::Value, options: ReduceLogSumExpOptions) -> rt::Result<rt::Value> {
		rt::add(
				&REDUCE_LOG_SUM_EXP,
				&[Some(input)],
				&[],
				&[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.reduceLogSumExp` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceLogSumExpOptions {
	/// The axes to reduce; by default, all.
	pub axes: Option<Vec<u32>>,
	/// Whether each of them stays with size 1.
	pub keep_dimensions: bool,
}
impl Default for ReduceLogSumExpOptions {
	fn default() -> Self {
		Self { axes: None, keep_dimensions: false }
	}
}
/// The definition of `webnn.reduceLogSumExp`, for graphs and registries.
pub static REDUCE_LOG_SUM_EXP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute axes: list of u32 (none)\nattribute keepDimensions: bool (false)\ntype T: f32 or f16",
		"let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);\noutput[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;",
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
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: axes must hold different axes of input
	v.check(rt::rule(4), Known::typed(And, &[v.of_lists(41), v.of_lists(44)], Bool));
	/// Rule 5: the shape of output must follow from axes, input and keepDimensions
	v.derive_run(rt::rule(5));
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
/// From reduceLogSumExp.yaml, line 7: `let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);`
struct InputKernel_;
impl rt::Body for InputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From reduceLogSumExp.yaml, line 7: `let peak = clamp(max_of(|r: Over| input[at + r] as f32), f32::MIN, f32::MAX);`
struct PeakKernel_;
impl rt::Body for PeakKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((max, lowest, highest): Self::Args) -> f32 {
		rt::Lane::min(rt::Lane::max(max, lowest), highest)
	}
}
/// From reduceLogSumExp.yaml, line 8: `output[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;`
struct ExpKernel_;
impl rt::Body for ExpKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((peak, input): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = rt::Number::sub(rt::Lane::cast::<f32>(input), peak);
			result_
		};
		(argument_, output_)
	}
}
/// From reduceLogSumExp.yaml, line 8: `output[squeezed(at)] = (peak + log(sum(|r: Over| exp(input[at + r] as f32 - peak)))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Log);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::log::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((peak, sum): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::add(
				peak,
				{
					argument_ = sum;
					result_
				},
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "input", root: 22, args: &[21], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "peak", root: 27, args: &[23, 24, 25], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<PeakKernel_, 6>(&[])]) },
	rt::Microkernel {
		name: "exp",
		root: 35,
		args: &[27, 32],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ExpKernel_, 0>(&[]), rt::Instance::for_rows::<ExpKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "output", root: 39, args: &[27, 36], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.reduceLogSumExp",
	summary: "Takes the logarithm of the sum of the exponentials over some axes.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("keepDimensions", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In], [..Out]"),
		Rule(Where(45), "axes must hold different axes of input"),
		Rule(DeriveRun(1, 18), "the shape of output must follow from axes, input and keepDimensions"),
		Rule(Where(50), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(13)), Index("r", Range::Each(14)), Index("r", Range::Each(14))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Axes.of(&[4], Exact),
		Count.of(&[2, 5], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[7, 6], Fixed(Bool)),
		Le.of(&[7, 5], Fixed(Bool)),
		Select.of(&[1, 8, 9], Fixed(Bool)),
		Not.of(&[10], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[10, 12, 3], Exact),
		Select.of(&[10, 3, 12], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Filter.of(&[13, 11], Exact),
		Select.of(&[16, 13, 17], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[15, 19], Exact),
		Node(Load(Access::new(0, &[20], 0), None), Var(0)),
		Cast.of(&[21], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[1], 22), Fixed(F32)),
		Node(Lowest, Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Max.of(&[23, 24], Fixed(F32)),
		Min.of(&[26, 25], Fixed(F32)),
		Filter.of(&[15, 11], Exact),
		Select.of(&[16, 15, 28], Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[15, 30], Exact),
		Node(Load(Access::new(0, &[31], 0), None), Var(0)),
		Cast.of(&[32], Fixed(F32)),
		Sub.of(&[33, 27], Fixed(F32)),
		Exp.of(&[34], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 35), Fixed(F32)),
		Log.of(&[36], Fixed(F32)),
		Add.of(&[27, 37], Fixed(F32)),
		Cast.of(&[38], Var(0)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[40], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[42, 12], Fixed(Bool)),
		Fold(Reduction::Min).of(&[43], Fixed(Bool)),
		And.of(&[41, 44], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[12, 46], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[46, 48], Fixed(Bool)),
		And.of(&[47, 49], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[29], 0), 39, None))],
	lines: &[
		(21, "reduceLogSumExp.yaml:7"),
		(23, "reduceLogSumExp.yaml:7"),
		(29, "_shared.yaml:118"),
		(32, "reduceLogSumExp.yaml:8"),
		(36, "reduceLogSumExp.yaml:8"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_LOG_SUM_EXP as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[2], &[Int(0), Int(0)])), (1, (&[], &[Float(0.6931472)]))],
		},
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[2], &[Int(1000), Int(-1000)])), (1, (&[], &[Int(1000)]))],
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
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
