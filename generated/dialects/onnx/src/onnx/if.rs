// Generated from spec/onnx/if.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs one of two graphs, which may give different shapes.
///
/// The ONNX reader adds it. Either graph may read any name of the graphs around it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `condition` | input | bool | `any` | It has one element. |
/// | `results` | list of outputs | any | `any` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `then_branch` | graph | required |  |
/// | `else_branch` | graph | required |  |
pub static IF: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input condition: bool any\nlist of outputs results: any any\nattribute then_branch: graph (required)\nattribute else_branch: graph (required)", ""],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const condition: usize = 0;
		pub const results: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::condition);
	v.infer_types();
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.If",
	summary: "Runs one of two graphs, which may give different shapes.",
	structure: Some(Structure::Branch),
	attributes: &[Attribute::new("then_branch", AttributeType::Region, 0), Attribute::new("else_branch", AttributeType::Region, 1)],
	tensors: &[
		Tensor::new("condition", Input, Fixed(Bool), Shape::Any),
		Tensor {
			members: Members::Mixed,
			..Tensor::new("results", Output, Fixed(Bool), Shape::Any)
		},
	],
	rules: &[Rule(FixedType(0), "condition must be bool")],
	..Op::EMPTY
};
