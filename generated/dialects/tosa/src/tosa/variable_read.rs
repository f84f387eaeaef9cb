// Generated from spec/tosa/variable_read.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives a variable's value.
///
/// In Rust, `Graph::apply` adds one.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `output1` | output | T | `any` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `name` | text | required |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool, i8, u8, i16, u16 or i32 | pro-int, variable |
/// | i64 | pro-int, variable, int64 |
/// | f16 or f32 | pro-fp, variable |
/// | bf16 | pro-fp, bf16, variable |
///
/// ## Rules
///
/// 1. output1 must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32
/// 2. every dimension of every operand must be at least 1
/// 3. an operand may have at most 32 axes, or 6 at level 8K
/// 4. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub static VARIABLE_READ: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["output output1: T any\nattribute name: text (required)\ntype T: bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32", ""],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.infer_types();
	/// Rule 2: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(2), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 3: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(3), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 4: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.variable_read",
	summary: "Gives a variable's value.",
	opcode: Some(73),
	structure: Some(Structure::Read),
	needs: &[
		Need(&[], Feature::Extension("variable")),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	attributes: &[Attribute::new("name", AttributeType::Text, 0)],
	tensors: &[Tensor::new("output1", Output, Var(0), Shape::Any)],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, I16, I32, U8, U16, I64, F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "output1 must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32"),
		Rule(Where(3), "every dimension of every operand must be at least 1"),
		Rule(Where(8), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(14), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[2, 1], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 5, 6], Exact),
		Le.of(&[4, 7], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[1, 9], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 11, 12], Exact),
		Le.of(&[10, 13], Fixed(Bool)),
	],
	..Op::EMPTY
};
