// Generated from spec/tosa/custom.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Calls the registered op `domain_name.operator_name`.
///
/// In the domain, each character that a name cannot hold reads as `_`, so `com.example` is the dialect `com_example`. `implementation_attrs` is empty, or a JSON object of the op's attributes. In Rust, apply that op itself.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input_list` | list of inputs | any | `any` |  |
/// | `output_list` | list of outputs | any | `any` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `operator_name` | text | required |  |
/// | `domain_name` | text | required |  |
/// | `implementation_attrs` | bytes | required |  |
///
/// | needs |
/// | --- |
/// | pro-int or pro-fp |
///
/// ## Rules
///
/// 1. `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold (a limit)
/// 2. every dimension of every operand must be at least 1
/// 3. an operand may have at most 32 axes, or 6 at level 8K
/// 4. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub static CUSTOM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs input_list: any any\nlist of outputs output_list: any any\nattribute operator_name: text (required)\nattribute domain_name: text (required)\nattribute implementation_attrs: bytes (required)",
		"",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input_list: usize = 0;
		pub const output_list: usize = 1;
	}
	v.infer_types();
	/// Rule 1: `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold
	let term4 = Known::exact(Select, &[v.level_8k(), Known::int(64), Known::int(256)]);
	v.check(
		rt::rule(1),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::input_list)), term4], Bool),
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::output_list)), term4], Bool),
			],
			Bool,
		),
	);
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
	name: "tosa.custom",
	summary: "Calls the registered op `domain_name.operator_name`.",
	opcode: Some(68),
	structure: Some(Structure::Call),
	needs: &[Need(&[], Feature::Profile(&["pro-int", "pro-fp"])), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[
		Attribute::new("operator_name", AttributeType::Text, 0),
		Attribute::new("domain_name", AttributeType::Text, 1),
		Attribute::new("implementation_attrs", AttributeType::Bytes, 2),
	],
	tensors: &[
		Tensor {
			members: Members::Mixed,
			..Tensor::new("input_list", Input, Fixed(Bool), Shape::Any)
		},
		Tensor {
			members: Members::Mixed,
			..Tensor::new("output_list", Output, Fixed(Bool), Shape::Any)
		},
	],
	rules: &[
		Rule(RuleKind::Limit(8), "`members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold"),
		Rule(Where(11), "every dimension of every operand must be at least 1"),
		Rule(Where(16), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(22), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(0)), Exact),
		Node(Literal(Int(64)), Exact),
		Node(Literal(Int(256)), Exact),
		Select.of(&[0, 2, 3], Exact),
		Le.of(&[1, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(1)), Exact),
		Le.of(&[6, 4], Fixed(Bool)),
		And.of(&[5, 7], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[10, 9], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 13, 14], Exact),
		Le.of(&[12, 15], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[9, 17], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 19, 20], Exact),
		Le.of(&[18, 21], Fixed(Bool)),
	],
	..Op::EMPTY
};
