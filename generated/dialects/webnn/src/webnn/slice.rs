// Generated from spec/webnn/slice.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes a block out of a tensor, or every so many of its elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `starts` | list of u32 | required |  |
/// | `sizes` | list of u32 | required | The block's sizes, before the strides thin it. |
/// | `strides` | list of u32 | none |  |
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
/// 4. the length of starts must be rank(input)
/// 5. the length of sizes must be rank(input)
/// 6. the length of strides must be rank(input)
/// 7. `all(strides >= 1)` must hold
/// 8. `all(starts + sizes <= In)` must hold
/// 9. the shape of output must follow from input, sizes and strides
/// 10. every operand must have from 1 to 2^31 - 1 elements
pub fn slice<'a>(input: impl Into<rt::TensorView<'a>>, starts: &[u32], sizes: &[u32], options: SliceOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&SLICE,
			&[Some(input.into())],
			&[],
			&[Some(starts.into()), Some(sizes.into()), options.strides.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`slice()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn slice_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	starts: &[u32],
	sizes: &[u32],
	options: SliceOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SLICE, &[Some(input.into())], &[], &[Some(starts.into()), Some(sizes.into()), options.strides.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes a block out of a tensor, or every so many of its elements. See [`slice()`].
	pub fn slice(&mut self, input: rt::Value, starts: &[u32], sizes: &[u32], options: SliceOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SLICE,
				&[Some(input)],
				&[],
				&[Some(starts.into()), Some(sizes.into()), options.strides.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.slice` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct SliceOptions {
	/// The attribute `strides`.
	pub strides: Option<Vec<u32>>,
}
impl Default for SliceOptions {
	fn default() -> Self {
		Self { strides: None }
	}
}
/// The definition of `webnn.slice`, for graphs and registries.
pub static SLICE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute starts: list of u32 (required)\nattribute sizes: list of u32 (required)\nattribute strides: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[o] = input[starts + o * step];",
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
		pub const starts: usize = 0;
		pub const sizes: usize = 1;
		pub const strides: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of starts must be rank(input)
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(21), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 5: the length of sizes must be rank(input)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(23), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 6: the length of strides must be rank(input)
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(25), v.measure(Measure::Rank, Some(tensors::input))], Bool)],
			Bool,
		),
	);
	/// Rule 7: `all(strides >= 1)` must hold
	v.check(rt::rule(7), v.of_lists(29));
	/// Rule 8: `all(starts + sizes <= In)` must hold
	v.check(rt::rule(8), v.of_lists(32));
	/// Rule 9: the shape of output must follow from input, sizes and strides
	v.derive_run(rt::rule(9));
	/// Rule 10: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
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
	name: "webnn.slice",
	summary: "Takes a block out of a tensor, or every so many of its elements.",
	attributes: &[
		Attribute {
			length: Some(20),
			..Attribute::new("starts", AttributeType::List(U32), 0)
		},
		Attribute {
			length: Some(20),
			..Attribute::new("sizes", AttributeType::List(U32), 1)
		},
		Attribute {
			length: Some(20),
			other_form: Some(Absent),
			..Attribute::new("strides", AttributeType::List(U32), 2)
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
		Rule(Where(22), "the length of starts must be rank(input)"),
		Rule(Where(24), "the length of sizes must be rank(input)"),
		Rule(Where(27), "the length of strides must be rank(input)"),
		Rule(Where(29), "`all(strides >= 1)` must hold"),
		Rule(Where(32), "`all(starts + sizes <= In)` must hold"),
		Rule(DeriveRun(1, 14), "the shape of output must follow from input, sizes and strides"),
		Rule(Where(37), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Axes.of(&[4], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[5, 6], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 8], Exact),
		Select.of(&[1, 2, 9], Exact),
		Node(Expr::Attribute(1), Exact),
		Add.of(&[11, 10], Exact),
		Sub.of(&[12, 8], Exact),
		DivFloor.of(&[13, 10], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Mul.of(&[15, 10], Exact),
		Add.of(&[16, 17], Exact),
		Node(Load(Access::new(0, &[18], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[16], Exact),
		Eq.of(&[21, 20], Fixed(Bool)),
		Length.of(&[11], Exact),
		Eq.of(&[23, 20], Fixed(Bool)),
		Length.of(&[2], Exact),
		Eq.of(&[25, 20], Fixed(Bool)),
		Or.of(&[0, 26], Fixed(Bool)),
		Le.of(&[8, 2], Fixed(Bool)),
		Fold(Reduction::Min).of(&[28], Fixed(Bool)),
		Add.of(&[16, 11], Exact),
		Le.of(&[30, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[31], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[8, 33], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[33, 35], Fixed(Bool)),
		And.of(&[34, 36], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[15], 0), 19, None))],
	lines: &[(19, "slice.yaml:16")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SLICE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(0)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(2)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[1, 2], &[Int(4), Int(6)]))],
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
	case!(refuses_rule_10 = broken_rule(9));
}
