// Generated from spec/webnn/hardSigmoid.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes `alpha * input + beta`, kept between 0 and 1.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 0.2 |  |
/// | `beta` | f32 | 0.5 |  |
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
/// 4. `is_finite(beta)` must hold
/// 5. output must have the shape of input
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn hard_sigmoid<'a>(input: impl Into<rt::TensorView<'a>>, options: HardSigmoidOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&HARD_SIGMOID,
			&[Some(input.into())],
			&[],
			&[Some(options.alpha.into()), Some(options.beta.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`hard_sigmoid()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn hard_sigmoid_into<'a>(input: impl Into<rt::TensorView<'a>>, options: HardSigmoidOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&HARD_SIGMOID, &[Some(input.into())], &[], &[Some(options.alpha.into()), Some(options.beta.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes `alpha * input + beta`, kept between 0 and 1. See [`hard_sigmoid()`].
	pub fn hard_sigmoid(&mut self, input: rt::Value, options: HardSigmoidOptions) -> rt::Result<rt::Value> {
		rt::add(
				&HARD_SIGMOID,
				&[Some(input)],
				&[],
				&[Some(options.alpha.into()), Some(options.beta.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.hardSigmoid` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct HardSigmoidOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `beta`.
	pub beta: f32,
}
impl Default for HardSigmoidOptions {
	fn default() -> Self {
		Self { alpha: 0.20000000298023224 as f32, beta: 0.5 as f32 }
	}
}
/// The definition of `webnn.hardSigmoid`, for graphs and registries.
pub static HARD_SIGMOID: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (0.2)\nattribute beta: f32 (0.5)\ntype T: f32 or f16",
		"output = clamp(alpha as T * input + beta as T, 0, 1);",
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
		pub const beta: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `is_finite(alpha)` must hold
	v.check(rt::rule(3), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::alpha)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 4: `is_finite(beta)` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::beta)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 5: output must have the shape of input
	v.broadcast(rt::rule(5), tensors::output);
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
/// From hardSigmoid.yaml, line 6: `compute: output = clamp(alpha as T * input + beta as T, 0, 1);`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((alpha, input, beta): Self::Args) -> f32 {
		rt::Lane::min(rt::Lane::max(rt::Number::add(rt::Number::mul(alpha, input), beta), <f32 as rt::Lane>::from_i64(0)), <f32 as rt::Lane>::from_i64(1))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 11, args: &[2, 3, 6], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 5>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.hardSigmoid",
	summary: "Takes `alpha * input + beta`, kept between 0 and 1.",
	attributes: &[
		Attribute {
			default: Some(&[Float(0.20000000298023224)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(0.5)]),
			..Attribute::new("beta", AttributeType::Number(F32), 1)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Where(14), "`is_finite(alpha)` must hold"),
		Rule(Where(16), "`is_finite(beta)` must hold"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(22), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[1], Var(0)),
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
		Mul.of(&[2, 3], Var(0)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Cast.of(&[5], Var(0)),
		Add.of(&[4, 6], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Max.of(&[7, 8], Var(0)),
		Node(Literal(Int(1)), Var(0)),
		Min.of(&[9, 10], Var(0)),
		Abs.of(&[1], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[12, 13], Fixed(Bool)),
		Abs.of(&[5], Fixed(F32)),
		Le.of(&[15, 13], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[18, 17], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[17, 20], Fixed(Bool)),
		And.of(&[19, 21], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 11, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, HARD_SIGMOID as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(0.25)]), (Plain, &[Float(0.5)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[3], &[Int(-4), Int(1), Int(4)])), (1, (&[3], &[Int(0), Float(0.75), Int(1)]))],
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
	case!(refuses_rule_6 = broken_rule(5));
}
