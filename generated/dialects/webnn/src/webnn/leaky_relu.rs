// Generated from spec/webnn/leakyRelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each negative element by `alpha`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 0.01 |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. `is_finite(alpha)` must hold
/// 4. output must have the shape of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn leaky_relu<'a>(input: impl Into<rt::TensorView<'a>>, options: LeakyReluOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&LEAKY_RELU,
			&[Some(input.into())],
			&[],
			&[Some(options.alpha.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`leaky_relu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn leaky_relu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: LeakyReluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&LEAKY_RELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each negative element by `alpha`. See [`leaky_relu()`].
	pub fn leaky_relu(&mut self, input: rt::Value, options: LeakyReluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&LEAKY_RELU,
				&[Some(input)],
				&[],
				&[Some(options.alpha.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.leakyRelu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct LeakyReluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
}
impl Default for LeakyReluOptions {
	fn default() -> Self {
		Self { alpha: 0.009999999776482582 as f32 }
	}
}
/// The definition of `webnn.leakyRelu`, for graphs and registries.
pub static LEAKY_RELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (0.01)\ntype T: f32 or f16",
		"output = if input < 0 { alpha as T * input } else { input };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const alpha: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `is_finite(alpha)` must hold
	v.check(rt::rule(3), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::alpha)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 4: output must have the shape of input
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
/// From leakyRelu.yaml, line 6: `compute: output = if input < 0 { alpha as T * input } else { input };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, alpha): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::lt(input, <f32 as rt::Lane>::from_i64(0)), rt::Number::mul(alpha, input), input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 7, args: &[1, 5], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.leakyRelu",
	summary: "Multiplies each negative element by `alpha`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(0.009999999776482582)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Where(10), "`is_finite(alpha)` must hold"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(16), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[1, 2], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[4], Var(0)),
		Mul.of(&[5, 1], Var(0)),
		Select.of(&[3, 6, 1], Var(0)),
		Abs.of(&[4], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[8, 9], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[12, 11], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[11, 14], Fixed(Bool)),
		And.of(&[13, 15], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 7, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LEAKY_RELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(0.25)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[2], &[Int(-4), Int(1)])), (1, (&[2], &[Int(-1), Int(1)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
}
