// Generated from spec/tosa/const_shape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives a constant list of sizes.
///
/// In Rust, `Graph::constant` adds one, as a tensor of any integer type.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `output` | output | sizes | `[any]` |  |
///
/// | needs |
/// | --- |
/// | pro-int or pro-fp |
///
/// ## Rules
///
/// 1. output must hold integers
/// 2. output must be \[any\]
pub static CONST_SHAPE: rt::OpDef = rt::OpDef::new(&STUB_, verify_, KERNELS_, ["output output: sizes [any]", ""], &[]);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const output: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::output);
	v.infer_types();
	/// Rule 2: output must be \[any\]
	v.shapes(rt::rule(2));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.const_shape",
	summary: "Gives a constant list of sizes.",
	opcode: Some(74),
	structure: Some(Structure::Constant),
	needs: &[Need(&[], Feature::Profile(&["pro-int", "pro-fp"])), Need(&[], Feature::Profile(&["pro-int"]))],
	tensors: &[Tensor::new("output", Output, Exact, Shape::List(None))],
	rules: &[Rule(FixedType(0), "output must hold integers"), Rule(Shapes, "output must be [any]")],
	..Op::EMPTY
};
