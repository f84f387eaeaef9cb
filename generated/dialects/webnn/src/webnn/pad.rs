// Generated from spec/webnn/pad.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Surrounds a tensor with one value, or with its own elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `beginningPadding` | list of u32 | required |  |
/// | `endingPadding` | list of u32 | required |  |
/// | `mode` | constant, edge, reflection or symmetric | constant |  |
/// | `value` | T | 0 |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. the length of beginningPadding must be rank(input)
/// 5. the length of endingPadding must be rank(input)
/// 6. a reflection must be narrower than its axis
/// 7. symmetric padding must not be wider than its axis
/// 8. ..Out must be beginningPadding + In + endingPadding
/// 9. every operand must have from 1 to 2^31 - 1 elements
pub fn pad<'a>(input: impl Into<rt::TensorView<'a>>, beginning_padding: &[u32], ending_padding: &[u32], options: PadOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&PAD,
			&[Some(input.into())],
			&[],
			&[Some(beginning_padding.into()), Some(ending_padding.into()), Some(options.mode.into()), Some(options.value.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pad_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	beginning_padding: &[u32],
	ending_padding: &[u32],
	options: PadOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&PAD,
		&[Some(input.into())],
		&[],
		&[Some(beginning_padding.into()), Some(ending_padding.into()), Some(options.mode.into()), Some(options.value.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Surrounds a tensor with one value, or with its own elements. See [`pad()`].
	pub fn pad(&mut self, input: rt::Value, beginning_padding: &[u32], ending_padding: &[u32], options: PadOptions) -> rt::Result<rt::Value> {
		rt::add(
				&PAD,
				&[Some(input)],
				&[],
				&[Some(beginning_padding.into()), Some(ending_padding.into()), Some(options.mode.into()), Some(options.value.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadMode {
	/// `constant`
	Constant = 0,
	/// `edge`
	Edge = 1,
	/// `reflection`
	Reflection = 2,
	/// `symmetric`
	Symmetric = 3,
}
impl From<PadMode> for ::oploom::__private::AttributeValue {
	fn from(value: PadMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `webnn.pad` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct PadOptions {
	/// The attribute `mode`.
	pub mode: PadMode,
	/// The attribute `value`.
	pub value: rt::Scalar,
}
impl Default for PadOptions {
	fn default() -> Self {
		Self { mode: PadMode::Constant, value: Int(0) }
	}
}
/// The definition of `webnn.pad`, for graphs and registries.
pub static PAD: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute beginningPadding: list of u32 (required)\nattribute endingPadding: list of u32 (required)\nattribute mode: constant, edge, reflection or symmetric (constant)\nattribute value: T (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"if mode == constant {\n    output = value;\n    output[beginningPadding + i] = input[i];\n} else {\n    let (at, repeat) = (o - beginningPadding, if mode == symmetric { 1 } else { 0 });\n    let mirrored = if at < 0 { -at - repeat } else if at >= In { 2 * (In - 1) + repeat - at } else { at };\n    output[o] = input[if mode == edge { clamp(at, 0, In - 1) } else { mirrored }];\n}",
	],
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
	mod attributes {
		pub const beginningPadding: usize = 0;
		pub const endingPadding: usize = 1;
		pub const mode: usize = 2;
		pub const value: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of beginningPadding must be rank(input)
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(39), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 5: the length of endingPadding must be rank(input)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(41), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 6: a reflection must be narrower than its axis
	v.check(
		rt::rule(6),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Eq, &[v.attribute(attributes::mode), Known::int(2)], Bool)], Bool), v.of_lists(46)], Bool),
	);
	/// Rule 7: symmetric padding must not be wider than its axis
	v.check(
		rt::rule(7),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Eq, &[v.attribute(attributes::mode), Known::int(3)], Bool)], Bool), v.of_lists(49)], Bool),
	);
	/// Rule 8: ..Out must be beginningPadding + In + endingPadding
	v.derive_run(rt::rule(8));
	/// Rule 9: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(9),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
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
	name: "webnn.pad",
	summary: "Surrounds a tensor with one value, or with its own elements.",
	attributes: &[
		Attribute {
			length: Some(38),
			..Attribute::new("beginningPadding", AttributeType::List(U32), 0)
		},
		Attribute {
			length: Some(38),
			..Attribute::new("endingPadding", AttributeType::List(U32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("constant", 0), ("edge", 1), ("reflection", 2), ("symmetric", 3)]), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("value", AttributeType::Element(0), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In], [..Out]"),
		Rule(Where(40), "the length of beginningPadding must be rank(input)"),
		Rule(Where(42), "the length of endingPadding must be rank(input)"),
		Rule(Where(47), "a reflection must be narrower than its axis"),
		Rule(Where(50), "symmetric padding must not be wider than its axis"),
		Rule(DeriveRun(1, 5), "..Out must be beginningPadding + In + endingPadding"),
		Rule(Where(55), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1)), Index("i", Range::Run(0)), Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Attribute(1), Exact),
		Max.of(&[0, 1], Exact),
		Node(Expr::Run(0), Exact),
		Add.of(&[0, 3], Exact),
		Add.of(&[4, 1], Exact),
		Node(Expr::Attribute(2), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[6, 7], Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(3), Var(0)),
		Node(Expr::Index(1), Exact),
		Add.of(&[0, 11], Exact),
		Node(Load(Access::new(0, &[11], 0), None), Var(0)),
		Not.of(&[8], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Sub.of(&[15, 0], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[6, 17], Fixed(Bool)),
		Not.of(&[18], Fixed(Bool)),
		Lt.of(&[16, 7], Fixed(Bool)),
		Neg.of(&[16], Exact),
		Node(Literal(Int(1)), Exact),
		Select.of(&[18, 22, 7], Exact),
		Sub.of(&[21, 23], Exact),
		Le.of(&[3, 16], Fixed(Bool)),
		Sub.of(&[3, 22], Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[27, 26], Exact),
		Add.of(&[28, 23], Exact),
		Sub.of(&[29, 16], Exact),
		Select.of(&[25, 30, 16], Exact),
		Select.of(&[20, 24, 31], Exact),
		Eq.of(&[6, 22], Fixed(Bool)),
		Max.of(&[16, 7], Exact),
		Min.of(&[34, 26], Exact),
		Select.of(&[33, 35, 32], Exact),
		Node(Load(Access::new(0, &[36], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[0], Exact),
		Eq.of(&[39, 38], Fixed(Bool)),
		Length.of(&[1], Exact),
		Eq.of(&[41, 38], Fixed(Bool)),
		Eq.of(&[6, 27], Fixed(Bool)),
		Not.of(&[43], Fixed(Bool)),
		Lt.of(&[2, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[45], Fixed(Bool)),
		Or.of(&[44, 46], Fixed(Bool)),
		Le.of(&[2, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[48], Fixed(Bool)),
		Or.of(&[19, 49], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[22, 51], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[51, 53], Fixed(Bool)),
		And.of(&[52, 54], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(8),
			..Statement::new(&[0], Action::Store(Access::new(1, &[9], 0), 10, None))
		},
		Statement {
			when: Some(8),
			..Statement::new(&[1], Action::Store(Access::new(1, &[12], 0), 13, None))
		},
		Statement {
			when: Some(14),
			..Statement::new(&[2], Action::Store(Access::new(1, &[15], 0), 37, None))
		},
	],
	lines: &[(12, "pad.yaml:20"), (37, "pad.yaml:24")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, PAD as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(9)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[6], &[Int(9), Int(9), Int(1), Int(2), Int(3), Int(9)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[6], &[Int(1), Int(1), Int(1), Int(2), Int(3), Int(3)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(2)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[6], &[Int(3), Int(2), Int(1), Int(2), Int(3), Int(2)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(3)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[6], &[Int(2), Int(1), Int(1), Int(2), Int(3), Int(3)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
}
