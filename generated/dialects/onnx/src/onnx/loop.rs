// Generated from spec/onnx/loop.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a graph until a count is reached or a condition is false.
///
/// The ONNX reader adds it. The body takes the turn's number, the condition and the carried tensors, whose shapes may change. It gives the next condition, the carried tensors, and any others, which are stacked along a new first axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `turns` | optional input | i64 | `any` | The most turns to take. |
/// | `condition` | optional input | bool | `any` | Without it, the body's own is not heeded. |
/// | `carried` | list of inputs | any | `any` |  |
/// | `results` | list of outputs | any | `any` | The carried tensors, and then the stacked ones. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `body` | graph | required |  |
pub static LOOP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"optional input turns: i64 any\noptional input condition: bool any\nlist of inputs carried: any any\nlist of outputs results: any any\nattribute body: graph (required)",
		"",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const turns: usize = 0;
		pub const condition: usize = 1;
		pub const carried: usize = 2;
		pub const results: usize = 3;
	}
	v.fixed_type(rt::rule(1), tensors::turns);
	v.fixed_type(rt::rule(2), tensors::condition);
	v.infer_types();
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Loop",
	summary: "Runs a graph until a count is reached or a condition is false.",
	structure: Some(Structure::Loop),
	attributes: &[Attribute::new("body", AttributeType::Region, 0)],
	tensors: &[
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("turns", Input, Fixed(I64), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("condition", Input, Fixed(Bool), Shape::Any)
		},
		Tensor {
			members: Members::Mixed,
			..Tensor::new("carried", Input, Fixed(Bool), Shape::Any)
		},
		Tensor {
			members: Members::Mixed,
			..Tensor::new("results", Output, Fixed(Bool), Shape::Any)
		},
	],
	rules: &[Rule(FixedType(0), "turns must be i64"), Rule(FixedType(1), "condition must be bool")],
	..Op::EMPTY
};
