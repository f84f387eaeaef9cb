// Generated from spec/onnx/hard_sigmoid.yaml by `cargo xtask regenerate`. Do not edit.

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
/// | f16, bf16 or f32 |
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
/// What `onnx.HardSigmoid` need not be given.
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
/// The definition of `onnx.HardSigmoid`, for graphs and registries.
pub static HARD_SIGMOID: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (0.2)\nattribute beta: f32 (0.5)\ntype T: f32, f16 or bf16",
		"output = clamp(alpha * input as f32 + beta, 0, 1) as T;",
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
}
/// From hard_sigmoid.yaml, line 8: `compute: output = clamp(alpha * input as f32 + beta, 0, 1) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((alpha, input, beta): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(
			rt::Lane::min(
				rt::Lane::max(rt::Number::add(rt::Number::mul(alpha, rt::Lane::cast::<f32>(input)), beta), <f32 as rt::Lane>::from_i64(0)),
				<f32 as rt::Lane>::from_i64(1),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 11, args: &[1, 2, 5], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 5>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.HardSigmoid",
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
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(0), Fixed(F32)),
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
		Cast.of(&[2], Fixed(F32)),
		Mul.of(&[1, 3], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Add.of(&[4, 5], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[6, 7], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Min.of(&[8, 9], Fixed(F32)),
		Cast.of(&[10], Var(0)),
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
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[3], &[Int(-4), Int(1), Int(4)])), (1, (&[3], &[Int(0), Float(0.75), Int(1)]))],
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
}
