// Generated from spec/webnn/softmax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Turns the elements along an axis into shares that add up to one.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | required |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,K,..B\]
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn softmax<'a>(input: impl Into<rt::TensorView<'a>>, axis: u32) -> rt::Result<rt::Tensor> {
	rt::call(&SOFTMAX, &[Some(input.into())], &[], &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`softmax()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn softmax_into<'a>(input: impl Into<rt::TensorView<'a>>, axis: u32, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SOFTMAX, &[Some(input.into())], &[], &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Turns the elements along an axis into shares that add up to one. See [`softmax()`].
	pub fn softmax(&mut self, input: rt::Value, axis: u32) -> rt::Result<rt::Value> {
		rt::add(&SOFTMAX, &[Some(input)], &[], &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.softmax`, for graphs and registries.
pub static SOFTMAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: T [..A, K, ..B]\nattribute axis: u32 (required)\ntype T: f32 or f16",
		"weight[a, k, b] = exp(input[a, k, b] as f32 - max_of(|j| input[a, j, b] as f32));\noutput[a, k, b] = (weight[a, k, b] * (1 / sum(|j| weight[a, j, b]))) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,K,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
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
/// From softmax.yaml, line 10: `weight[a, k, b] = exp(input[a, k, b] as f32 - max_of(|j| input[a, j, b] as f32));`
struct InputKernel_;
impl rt::Body for InputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(input)
	}
}
/// From softmax.yaml, line 10: `weight[a, k, b] = exp(input[a, k, b] as f32 - max_of(|j| input[a, j, b] as f32));`
struct WeightKernel_;
impl rt::Body for WeightKernel_ {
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
	fn around<const FMA_: bool>((input, max): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = rt::Number::sub(rt::Lane::cast::<f32>(input), max);
			result_
		};
		(argument_, output_)
	}
}
/// From softmax.yaml, line 11: `output[a, k, b] = (weight[a, k, b] * (1 / sum(|j| weight[a, j, b]))) as T;`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Number::div(<f32 as rt::Lane>::from_i64(1), sum)
	}
}
/// From softmax.yaml, line 11: `output[a, k, b] = (weight[a, k, b] * (1 / sum(|j| weight[a, j, b]))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight, quotient): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::mul(weight, quotient))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "input", root: 9, args: &[8], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<InputKernel_, 0>(&[])]) },
	rt::Microkernel { name: "weight", root: 12, args: &[5, 10], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<WeightKernel_, 0>(&[])]) },
	rt::Microkernel { name: "quotient", root: 18, args: &[16], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "output", root: 20, args: &[13, 18], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.softmax",
	summary: "Turns the elements along an axis into shares that add up to one.",
	attributes: &[
		Attribute {
			older: Some(Older::Implied(2, Int(1))),
			..Attribute::new("axis", AttributeType::Number(U32), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(0)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("weight", Local, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["K"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,K,..B]"),
		Rule(Where(26), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(0)), Index("k", Range::Below(3)), Index("b", Range::Run(1)), Index("j", Range::Below(3)), Index("j", Range::Below(3))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[1, 2, 4], 2), None), Var(0)),
		Cast.of(&[5], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[1, 7, 4], 2), None), Var(0)),
		Cast.of(&[8], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[3], 9), Fixed(F32)),
		Sub.of(&[6, 10], Fixed(F32)),
		Exp.of(&[11], Fixed(F32)),
		Node(Load(Access::new(2, &[1, 2, 4], 2), None), Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(2, &[1, 14, 4], 2), None), Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 15), Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[17, 16], Fixed(F32)),
		Mul.of(&[13, 18], Fixed(F32)),
		Cast.of(&[19], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[22, 21], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[21, 24], Fixed(Bool)),
		And.of(&[23, 25], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[1, 2, 4], 2), 12, None)),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[1, 2, 4], 2), 20, None)),
	],
	lines: &[(10, "softmax.yaml:10"), (16, "softmax.yaml:11")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SOFTMAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[3], &[Int(-250), Int(378), Float(-292.5)])), (1, (&[3], &[Int(0), Int(1), Int(0)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(1), Int(0), Int(1)])), (1, (&[2, 2], &[Float(0.5), Float(0.5), Float(0.2689414), Float(0.7310586)]))],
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
}
