// Generated from spec/onnx/scan.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a graph on each slice of some tensors in turn.
///
/// The ONNX reader adds it. The body takes the carried tensors and a slice of each scanned one. It gives the carried tensors, and any others, which are stacked. In opset 8 every operand has a batch axis first, and `sequence_lens` is not implemented.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `operands` | list of inputs | any | `any` | The carried tensors, and then the scanned ones. |
/// | `results` | list of outputs | any | `any` | The carried tensors, and then the stacked ones. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `body` | graph | required |  |
/// | `num_scan_inputs` | u32 | required | How many of the inputs, at the end, are scanned. |
/// | `scan_input_axes` | list of i32 | none |  |
/// | `scan_input_directions` | list of i32 | none | 1 for an input that is read backwards. |
/// | `scan_output_axes` | list of i32 | none |  |
/// | `scan_output_directions` | list of i32 | none | 1 for an output whose last turn comes first. |
pub static SCAN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs operands: any any\nlist of outputs results: any any\nattribute body: graph (required)\nattribute num_scan_inputs: u32 (required)\nattribute scan_input_axes: list of i32 (none)\nattribute scan_input_directions: list of i32 (none)\nattribute scan_output_axes: list of i32 (none)\nattribute scan_output_directions: list of i32 (none)",
		"",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	v.infer_types();
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Scan",
	since: 8,
	summary: "Runs a graph on each slice of some tensors in turn.",
	structure: Some(Structure::Loop),
	attributes: &[
		Attribute::new("body", AttributeType::Region, 0),
		Attribute::new("num_scan_inputs", AttributeType::Number(U32), 1),
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("scan_input_axes", AttributeType::List(I32), 2)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("scan_input_directions", AttributeType::List(I32), 3)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("scan_output_axes", AttributeType::List(I32), 4)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("scan_output_directions", AttributeType::List(I32), 5)
		},
	],
	tensors: &[
		Tensor {
			members: Members::Mixed,
			..Tensor::new("operands", Input, Fixed(Bool), Shape::Any)
		},
		Tensor {
			members: Members::Mixed,
			..Tensor::new("results", Output, Fixed(Bool), Shape::Any)
		},
	],
	..Op::EMPTY
};
