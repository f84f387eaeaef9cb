// Generated from spec/tosa/cond_if.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs one of two graphs.
///
/// In Rust, `Graph::apply_regions` adds one.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `condition` | input | bool | `any` |  |
/// | `input_list` | list of inputs | any | `any` | The inputs of either graph. |
/// | `output_list` | list of outputs | any | `any` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `then_graph` | graph | required |  |
/// | `else_graph` | graph | required |  |
///
/// | needs |
/// | --- |
/// | pro-int or pro-fp, controlflow |
///
/// ## Rules
///
/// 1. condition must be bool
/// 2. `nesting <= MAX_NESTING` must hold
/// 3. `elements(condition) == 1` must hold
/// 4. `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold (a limit)
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub static COND_IF: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input condition: bool any\nlist of inputs input_list: any any\nlist of outputs output_list: any any\nattribute then_graph: graph (required)\nattribute else_graph: graph (required)",
		"",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const condition: usize = 0;
		pub const input_list: usize = 1;
		pub const output_list: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::condition);
	v.infer_types();
	/// Rule 2: `nesting <= MAX_NESTING` must hold
	v.check(rt::rule(2), Known::typed(Le, &[v.nesting(), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(256)])], Bool));
	/// Rule 3: `elements(condition) == 1` must hold
	v.check(rt::rule(3), Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::condition)), Known::int(1)], Bool));
	/// Rule 4: `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold
	let term11 = Known::exact(Select, &[v.level_8k(), Known::int(64), Known::int(256)]);
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::input_list)), term11], Bool),
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::output_list)), term11], Bool),
			],
			Bool,
		),
	);
	/// Rule 5: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 6: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 7: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
	name: "tosa.cond_if",
	summary: "Runs one of two graphs.",
	opcode: Some(69),
	structure: Some(Structure::Branch),
	needs: &[Need(&[], Feature::Profile(&["pro-int", "pro-fp"])), Need(&[], Feature::Extension("controlflow")), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[Attribute::new("then_graph", AttributeType::Region, 0), Attribute::new("else_graph", AttributeType::Region, 1)],
	tensors: &[
		Tensor::new("condition", Input, Fixed(Bool), Shape::Any),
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
		Rule(FixedType(0), "condition must be bool"),
		Rule(Where(5), "`nesting <= MAX_NESTING` must hold"),
		Rule(Where(8), "`elements(condition) == 1` must hold"),
		Rule(RuleKind::Limit(15), "`members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold"),
		Rule(Where(17), "every dimension of every operand must be at least 1"),
		Rule(Where(21), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(27), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Nesting, Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(256)), Exact),
		Select.of(&[0, 2, 3], Exact),
		Le.of(&[1, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(0)), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[6, 7], Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(1)), Exact),
		Node(Literal(Int(64)), Exact),
		Select.of(&[0, 10, 3], Exact),
		Le.of(&[9, 11], Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(2)), Exact),
		Le.of(&[13, 11], Fixed(Bool)),
		And.of(&[12, 14], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[7, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 2, 19], Exact),
		Le.of(&[18, 20], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[16, 22], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 24, 25], Exact),
		Le.of(&[23, 26], Fixed(Bool)),
	],
	..Op::EMPTY
};
