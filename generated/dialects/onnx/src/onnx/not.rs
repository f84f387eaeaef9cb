// Generated from spec/onnx/not.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Negates each boolean.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | bool |
pub fn not<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&NOT, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`not()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn not_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&NOT, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Negates each boolean. See [`not()`].
	pub fn not(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&NOT, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Not`, for graphs and registries.
pub static NOT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input: T any\noutput output: T broadcast(input)\ntype T: bool", "output = !input;"],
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
/// From not.yaml, line 6: `compute: output = !input;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (bool,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> bool {
		rt::Bits::not(input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 2, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Not",
	summary: "Negates each boolean.",
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be bool"),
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
		Not.of(&[1], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 2, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, NOT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example { attributes: &[], types: &[&[Bool]], tensors: &[(0, (&[2], &[Int(1), Int(0)])), (1, (&[2], &[Int(0), Int(1)]))] },
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
