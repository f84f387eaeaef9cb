// Generated from spec/onnx/and.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Tells where both `a` and `b` are true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `b` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | T |
/// | --- |
/// | bool |
pub fn and<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&AND, &[Some(a.into()), Some(b.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`and()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn and_into<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&AND, &[Some(a.into()), Some(b.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Tells where both `a` and `b` are true. See [`and()`].
	pub fn and(&mut self, a: rt::Value, b: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&AND, &[Some(a), Some(b)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.And`, for graphs and registries.
pub static AND: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input a: T any\ninput b: T any\noutput output: T broadcast(a, b)\ntype T: bool", "output = a & b;"],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of a and b, broadcast together
	v.broadcast(rt::rule(3), tensors::output);
}
/// From and.yaml, line 7: `compute: output = a & b;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (bool, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> bool {
		rt::Bits::and(a, b)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 3, args: &[1, 2], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.And",
	since: 7,
	summary: "Tells where both `a` and `b` are true.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool] }],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be bool"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of a and b, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(2))],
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
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		And.of(&[1, 2], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 3, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, AND as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[Bool]],
			tensors: &[(0, (&[3], &[Int(1), Int(1), Int(0)])), (1, (&[3], &[Int(1), Int(0), Int(0)])), (2, (&[3], &[Int(1), Int(0), Int(0)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
