// Generated from spec/webnn/reverse.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Reverses the order along some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | By default, all. |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..In\]
/// 4. axes must hold different axes of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn reverse<'a>(input: impl Into<rt::TensorView<'a>>, options: ReverseOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&REVERSE,
			&[Some(input.into())],
			&[],
			&[options.axes.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reverse()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reverse_into<'a>(input: impl Into<rt::TensorView<'a>>, options: ReverseOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&REVERSE, &[Some(input.into())], &[], &[options.axes.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Reverses the order along some axes. See [`reverse()`].
	pub fn reverse(&mut self, input: rt::Value, options: ReverseOptions) -> rt::Result<rt::Value> {
		rt::add(
				&REVERSE,
				&[Some(input)],
				&[],
				&[options.axes.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.reverse` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReverseOptions {
	/// By default, all.
	pub axes: Option<Vec<u32>>,
}
impl Default for ReverseOptions {
	fn default() -> Self {
		Self { axes: None }
	}
}
/// The definition of `webnn.reverse`, for graphs and registries.
pub static REVERSE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..In]\nattribute axes: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[i] = input[if !given(axes) || count(axes, axes(len(In))) > 0 { In - 1 - i } else { i }];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..In\]
	v.shapes(rt::rule(3));
	/// Rule 4: axes must hold different axes of input
	v.check(rt::rule(4), Known::typed(And, &[v.of_lists(18), v.of_lists(21)], Bool));
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
	name: "webnn.reverse",
	summary: "Reverses the order along some axes.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(U32), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	runs: &["In"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In], [..In]"),
		Rule(Where(22), "axes must hold different axes of input"),
		Rule(Where(27), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Not.of(&[2], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[5], Exact),
		Axes.of(&[6], Exact),
		Count.of(&[4, 7], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[9, 8], Fixed(Bool)),
		Or.of(&[3, 10], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[5, 12], Exact),
		Sub.of(&[13, 0], Exact),
		Select.of(&[11, 14, 0], Exact),
		Node(Load(Access::new(0, &[15], 0), None), Var(0)),
		Lt.of(&[4, 6], Fixed(Bool)),
		Fold(Reduction::Min).of(&[17], Fixed(Bool)),
		Count.of(&[4, 4], Exact),
		Eq.of(&[19, 12], Fixed(Bool)),
		Fold(Reduction::Min).of(&[20], Fixed(Bool)),
		And.of(&[18, 21], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[12, 23], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[23, 25], Fixed(Bool)),
		And.of(&[24, 26], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 16, None))],
	lines: &[(16, "reverse.yaml:10")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REVERSE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2, 3], &[Int(6), Int(5), Int(4), Int(3), Int(2), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2, 3], &[Int(4), Int(5), Int(6), Int(1), Int(2), Int(3)]))],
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
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
