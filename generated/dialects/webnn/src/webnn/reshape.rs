// Generated from spec/webnn/reshape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the same elements, in row-major order, another shape.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `newShape` | list of u32 | required |  |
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
/// 4. `elements(In) == product(newShape)` must hold
/// 5. ..Out must be newShape
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reshape<'a>(input: impl Into<rt::TensorView<'a>>, new_shape: &[u32]) -> rt::Result<rt::Tensor> {
	rt::call(&RESHAPE, &[Some(input.into())], &[], &[Some(new_shape.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reshape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reshape_into<'a>(input: impl Into<rt::TensorView<'a>>, new_shape: &[u32], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&RESHAPE, &[Some(input.into())], &[], &[Some(new_shape.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the same elements, in row-major order, another shape. See [`reshape()`].
	pub fn reshape(&mut self, input: rt::Value, new_shape: &[u32]) -> rt::Result<rt::Value> {
		rt::add(&RESHAPE, &[Some(input)], &[], &[Some(new_shape.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.reshape`, for graphs and registries.
pub static RESHAPE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute newShape: list of u32 (required)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output[o] = flat(input, offset(o, Out));",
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
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: `elements(In) == product(newShape)` must hold
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(6), v.of_lists(7)], Bool));
	/// Rule 5: ..Out must be newShape
	v.derive_run(rt::rule(5));
	/// Rule 6: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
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
	name: "webnn.reshape",
	summary: "Gives the same elements, in row-major order, another shape.",
	attributes: &[Attribute::new("newShape", AttributeType::List(U32), 0)],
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
		Rule(Where(8), "`elements(In) == product(newShape)` must hold"),
		Rule(DeriveRun(1, 0), "..Out must be newShape"),
		Rule(Where(14), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(1), Exact),
		Offset.of(&[1, 2], Exact),
		Node(Expr::Flat(0, 3), Var(0)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[5], Exact),
		Fold(Reduction::Product).of(&[0], Exact),
		Eq.of(&[6, 7], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[10, 9], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[9, 12], Fixed(Bool)),
		And.of(&[11, 13], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 4, None))],
	lines: &[(4, "reshape.yaml:11")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESHAPE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(3), Int(2)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)]))],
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
}
