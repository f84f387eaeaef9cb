// Generated from spec/webnn/transpose.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Puts the axes in another order.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `permutation` | list of u32 | none | By default, the reverse order. |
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
/// 4. the length of permutation must be rank(input)
/// 5. permutation must hold each axis once
/// 6. the shape of output must follow from input and permutation
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn transpose<'a>(input: impl Into<rt::TensorView<'a>>, options: TransposeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&TRANSPOSE,
			&[Some(input.into())],
			&[],
			&[options.permutation.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_into<'a>(input: impl Into<rt::TensorView<'a>>, options: TransposeOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TRANSPOSE, &[Some(input.into())], &[], &[options.permutation.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Puts the axes in another order. See [`transpose()`].
	pub fn transpose(&mut self, input: rt::Value, options: TransposeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&TRANSPOSE,
				&[Some(input)],
				&[],
				&[options.permutation.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.transpose` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TransposeOptions {
	/// By default, the reverse order.
	pub permutation: Option<Vec<u32>>,
}
impl Default for TransposeOptions {
	fn default() -> Self {
		Self { permutation: None }
	}
}
/// The definition of `webnn.transpose`, for graphs and registries.
pub static TRANSPOSE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute permutation: list of u32 (none)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[i[order]] = input[i];",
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
		pub const permutation: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of permutation must be rank(input)
	v.check(
		rt::rule(4),
		Known::typed(
			Or,
			&[v.form_is(attributes::permutation, Absent), Known::typed(Eq, &[v.of_lists(15), v.measure(Measure::Rank, Some(tensors::input))], Bool)],
			Bool,
		),
	);
	/// Rule 5: permutation must hold each axis once
	v.check(rt::rule(5), Known::typed(And, &[v.of_lists(19), v.of_lists(22)], Bool));
	/// Rule 6: the shape of output must follow from input and permutation
	v.derive_run(rt::rule(6));
	/// Rule 7: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
	name: "webnn.transpose",
	summary: "Puts the axes in another order.",
	attributes: &[
		Attribute {
			length: Some(14),
			other_form: Some(Absent),
			..Attribute::new("permutation", AttributeType::List(U32), 0)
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
		Rule(Where(17), "the length of permutation must be rank(input)"),
		Rule(Where(23), "permutation must hold each axis once"),
		Rule(DeriveRun(1, 10), "the shape of output must follow from input and permutation"),
		Rule(Where(28), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[4, 5], Exact),
		Axes.of(&[4], Exact),
		Sub.of(&[6, 7], Exact),
		Select.of(&[1, 2, 8], Exact),
		Pick.of(&[3, 9], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[11, 9], Exact),
		Node(Load(Access::new(0, &[11], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[2], Exact),
		Eq.of(&[15, 14], Fixed(Bool)),
		Or.of(&[0, 16], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[18], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[20, 5], Fixed(Bool)),
		Fold(Reduction::Min).of(&[21], Fixed(Bool)),
		And.of(&[19, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[5, 24], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[24, 26], Fixed(Bool)),
		And.of(&[25, 27], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[12], 0), 13, None))],
	lines: &[(12, "transpose.yaml:13")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRANSPOSE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[3, 2], &[Int(1), Int(4), Int(2), Int(5), Int(3), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2), Int(0), Int(1)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[2, 1, 2], &[Int(1), Int(3), Int(2), Int(4)]))],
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
}
