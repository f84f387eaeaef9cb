// Generated from spec/onnx/thresholded_relu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Replaces each element that is not above `alpha` by zero.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn thresholded_relu<'a>(input: impl Into<rt::TensorView<'a>>, options: ThresholdedReluOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&THRESHOLDED_RELU,
			&[Some(input.into())],
			&[],
			&[Some(options.alpha.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`thresholded_relu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn thresholded_relu_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: ThresholdedReluOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&THRESHOLDED_RELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Replaces each element that is not above `alpha` by zero. See [`thresholded_relu()`].
	pub fn thresholded_relu(&mut self, input: rt::Value, options: ThresholdedReluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&THRESHOLDED_RELU,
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
/// What `onnx.ThresholdedRelu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ThresholdedReluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
}
impl Default for ThresholdedReluOptions {
	fn default() -> Self {
		Self { alpha: 1.0 as f32 }
	}
}
/// The definition of `onnx.ThresholdedRelu`, for graphs and registries.
pub static THRESHOLDED_RELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.0)\ntype T: f32, f16 or bf16",
		"output = if input as f32 > alpha { input } else { 0 };",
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
/// From thresholded_relu.yaml, line 7: `compute: output = if input as f32 > alpha { input } else { 0 };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, alpha): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::lt(alpha, rt::Lane::cast::<f32>(input)), input, <f32 as rt::Lane>::from_i64(0))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 6, args: &[1, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ThresholdedRelu",
	since: 10,
	summary: "Replaces each element that is not above `alpha` by zero.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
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
		Cast.of(&[1], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Lt.of(&[3, 2], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[4, 1, 5], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 6, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, THRESHOLDED_RELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[3], &[Int(-4), Int(1), Float(1.5)])), (1, (&[3], &[Int(0), Int(0), Float(1.5)]))],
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
