// Generated from spec/tosa/while_loop.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Runs a graph on its own outputs for as long as another gives true.
///
/// In Rust, `Graph::apply_regions` adds one.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input_list` | list of inputs | any | `any` |  |
/// | `output_list` | list of outputs | any | `any` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `cond_graph` | graph | required | Gives one bool. |
/// | `body_graph` | graph | required | Gives tensors like its inputs. |
///
/// | needs |
/// | --- |
/// | pro-int or pro-fp, controlflow |
///
/// ## Rules
///
/// 1. `nesting <= MAX_NESTING` must hold
/// 2. `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold (a limit)
/// 3. every dimension of every operand must be at least 1
/// 4. an operand may have at most 32 axes, or 6 at level 8K
/// 5. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub static WHILE_LOOP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs input_list: any any\nlist of outputs output_list: any any\nattribute cond_graph: graph (required)\nattribute body_graph: graph (required)",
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
	/// Rule 1: `nesting <= MAX_NESTING` must hold
	v.check(rt::rule(1), Known::typed(Le, &[v.nesting(), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(256)])], Bool));
	/// Rule 2: `members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold
	let term8 = Known::exact(Select, &[v.level_8k(), Known::int(64), Known::int(256)]);
	v.check(
		rt::rule(2),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::input_list)), term8], Bool),
				Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::output_list)), term8], Bool),
			],
			Bool,
		),
	);
	/// Rule 3: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(3), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 4: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(4), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 5: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
	name: "tosa.while_loop",
	summary: "Runs a graph on its own outputs for as long as another gives true.",
	opcode: Some(70),
	structure: Some(Structure::Loop),
	needs: &[Need(&[], Feature::Profile(&["pro-int", "pro-fp"])), Need(&[], Feature::Extension("controlflow")), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[Attribute::new("cond_graph", AttributeType::Region, 0), Attribute::new("body_graph", AttributeType::Region, 1)],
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
		Rule(Where(5), "`nesting <= MAX_NESTING` must hold"),
		Rule(RuleKind::Limit(12), "`members(input_list) <= MAX_LIST && members(output_list) <= MAX_LIST` must hold"),
		Rule(Where(15), "every dimension of every operand must be at least 1"),
		Rule(Where(19), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(25), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Nesting, Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(256)), Exact),
		Select.of(&[0, 2, 3], Exact),
		Le.of(&[1, 4], Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(0)), Exact),
		Node(Literal(Int(64)), Exact),
		Select.of(&[0, 7, 3], Exact),
		Le.of(&[6, 8], Fixed(Bool)),
		Node(Expr::Measure(Measure::Members, Some(1)), Exact),
		Le.of(&[10, 8], Fixed(Bool)),
		And.of(&[9, 11], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[14, 13], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 2, 17], Exact),
		Le.of(&[16, 18], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[13, 20], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 22, 23], Exact),
		Le.of(&[21, 24], Fixed(Bool)),
	],
	..Op::EMPTY
};
