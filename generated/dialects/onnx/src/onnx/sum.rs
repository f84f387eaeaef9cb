// Generated from spec/onnx/sum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds any number of tensors element by element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `inputs` | list of inputs | T | `any` |  |
/// | `output` | output | T | `broadcast(inputs)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn sum<'a>(inputs: &[rt::TensorView<'a>]) -> rt::Result<rt::Tensor> {
	rt::call(&SUM, &[], inputs, &[], &[None]).and_then(rt::fixed).map(|[output]| output)
}
/// As [`sum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn sum_into<'a>(inputs: &[rt::TensorView<'a>], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SUM, &[], inputs, &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds any number of tensors element by element. See [`sum()`].
	pub fn sum(&mut self, inputs: &[rt::Value]) -> rt::Result<rt::Value> {
		rt::add(&SUM, &[], inputs, &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Sum`, for graphs and registries.
pub static SUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["list of inputs inputs: T any\noutput output: T broadcast(inputs)\ntype T: f32, f16 or bf16", "output = sum(inputs as f32) as T;"],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const inputs: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of inputs
	v.broadcast(rt::rule(3), tensors::output);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Sum",
	summary: "Adds any number of tensors element by element.",
	tensors: &[
		Tensor {
			members: Members::Broadcast,
			..Tensor::new("inputs", Input, Var(0), Shape::Any)
		},
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	rules: &[
		Rule(AllowedType(0), "inputs and output must be f32, f16 or bf16"),
		Rule(SameType(0), "inputs and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of inputs"),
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
		Fold(Reduction::Sum).of(&[2], Fixed(F32)),
		Cast.of(&[3], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 4, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2], &[Int(1), Int(8)])),
				(0, (&[2, 1], &[Int(2), Int(5)])),
				(0, (&[], &[Int(3)])),
				(1, (&[2, 2], &[Int(6), Int(13), Int(9), Int(16)])),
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
}
