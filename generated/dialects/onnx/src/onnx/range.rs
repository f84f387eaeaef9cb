// Generated from spec/onnx/range.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Counts from `start` up or down to just before `limit`, in steps of `delta`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `start` | constant input | T | `[1]` |  |
/// | `limit` | constant input | T | `[1]` |  |
/// | `delta` | constant input | T | `[1]` |  |
/// | `output` | output | T | `[N]` |  |
///
/// | T |
/// | --- |
/// | i16, i32, i64 or f32 |
pub fn range<'a>(start: impl Into<rt::TensorView<'a>>, limit: impl Into<rt::TensorView<'a>>, delta: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&RANGE,
			&[Some(start.into()), Some(limit.into()), Some(delta.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`range()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn range_into<'a>(
	start: impl Into<rt::TensorView<'a>>,
	limit: impl Into<rt::TensorView<'a>>,
	delta: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&RANGE, &[Some(start.into()), Some(limit.into()), Some(delta.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Counts from `start` up or down to just before `limit`, in steps of `delta`. See [`range()`].
	pub fn range(&mut self, start: rt::Value, limit: rt::Value, delta: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&RANGE,
				&[Some(start), Some(limit), Some(delta)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Range`, for graphs and registries.
pub static RANGE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"constant input start: T [1]\nconstant input limit: T [1]\nconstant input delta: T [1]\noutput output: T [N]\ntype T: f32, i64, i32 or i16",
		"output[n] = start[0] as T + n as T * delta[0] as T;",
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
	/// Rule 3: start, limit, delta and output must be \[1\], \[1\], \[1\], \[N\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of start must be 1
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(13), Known::int(1)], Bool));
	/// Rule 5: the length of limit must be 1
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(18), Known::int(1)], Bool));
	/// Rule 6: the length of delta must be 1
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(24), Known::int(1)], Bool));
	/// Rule 7: delta must not be 0
	v.check(rt::rule(7), Known::typed(Ne, &[v.of_lists(8), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool));
	/// Rule 8: the shape of output must follow from delta, limit and start
	v.derive(
		rt::rule(8),
		Known::exact(
			Max,
			&[
				Known::exact(
					Select,
					&[
						v.type_is(types::T, &[F32]),
						Known::exact(
							Cast,
							&[
								Known::typed(
									Cast,
									&[
										Known::typed(
											Ceil,
											&[
												Known::typed(
													Div,
													&[Known::typed(Sub, &[v.of_lists(3), v.of_lists(5)], v.dtype(Var(0))), v.of_lists(8)],
													v.dtype(Var(0)),
												),
											],
											v.dtype(Var(0)),
										),
									],
									I64,
								),
							],
						),
						Known::exact(
							Neg,
							&[
								Known::exact(
									DivFloor,
									&[
										Known::exact(
											Sub,
											&[
												Known::exact(
													Add,
													&[
														Known::exact(Cast, &[Known::typed(Cast, &[v.of_lists(5)], I64)]),
														Known::exact(Mul, &[Known::int(0), v.of_lists(13)]),
													],
												),
												Known::exact(
													Add,
													&[
														Known::exact(Cast, &[Known::typed(Cast, &[v.of_lists(3)], I64)]),
														Known::exact(Mul, &[Known::int(0), v.of_lists(18)]),
													],
												),
											],
										),
										Known::exact(
											Add,
											&[
												Known::exact(Cast, &[Known::typed(Cast, &[v.of_lists(8)], I64)]),
												Known::exact(Mul, &[Known::int(0), v.of_lists(24)]),
											],
										),
									],
								),
							],
						),
					],
				),
				Known::int(0),
			],
		),
	);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Range",
	since: 11,
	summary: "Counts from `start` up or down to just before `limit`, in steps of `delta`.",
	tensors: &[
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("start", Input, Var(0), Shape::List(Some(38)))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("limit", Input, Var(0), Shape::List(Some(38)))
		},
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("delta", Input, Var(0), Shape::List(Some(38)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, I64, I32, I16] }],
	sizes: &["N"],
	rules: &[
		Rule(AllowedType(0), "start, limit, delta and output must be f32, i64, i32 or i16"),
		Rule(SameType(0), "start, limit, delta and output must have the same element type"),
		Rule(Shapes, "start, limit, delta and output must be [1], [1], [1], [N]"),
		Rule(Where(39), "the length of start must be 1"),
		Rule(Where(40), "the length of limit must be 1"),
		Rule(Where(41), "the length of delta must be 1"),
		Rule(Where(43), "delta must not be 0"),
		Rule(Derive(0, 32), "the shape of output must follow from delta, limit and start"),
	],
	indices: &[Index("n", Range::Below(34))],
	nodes: &[
		Node(TypeIs(0, &[F32]), Fixed(Bool)),
		Node(Expr::Contents(1), Var(0)),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[1, 2], Var(0)),
		Node(Expr::Contents(0), Var(0)),
		Pick.of(&[4, 2], Var(0)),
		Sub.of(&[3, 5], Var(0)),
		Node(Expr::Contents(2), Var(0)),
		Pick.of(&[7, 2], Var(0)),
		Div.of(&[6, 8], Var(0)),
		Ceil.of(&[9], Var(0)),
		Cast.of(&[10], Fixed(I64)),
		Cast.of(&[5], Fixed(I64)),
		Length.of(&[4], Exact),
		Mul.of(&[2, 13], Exact),
		Cast.of(&[12], Exact),
		Add.of(&[15, 14], Exact),
		Cast.of(&[3], Fixed(I64)),
		Length.of(&[1], Exact),
		Mul.of(&[2, 18], Exact),
		Cast.of(&[17], Exact),
		Add.of(&[20, 19], Exact),
		Sub.of(&[16, 21], Exact),
		Cast.of(&[8], Fixed(I64)),
		Length.of(&[7], Exact),
		Mul.of(&[2, 24], Exact),
		Cast.of(&[23], Exact),
		Add.of(&[26, 25], Exact),
		DivFloor.of(&[22, 27], Exact),
		Neg.of(&[28], Exact),
		Cast.of(&[11], Exact),
		Select.of(&[0, 30, 29], Exact),
		Max.of(&[31, 2], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Cast.of(&[33], Var(0)),
		Mul.of(&[35, 8], Var(0)),
		Add.of(&[5, 36], Var(0)),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[13, 38], Fixed(Bool)),
		Eq.of(&[18, 38], Fixed(Bool)),
		Eq.of(&[24, 38], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Ne.of(&[8, 42], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[33], 1), 37, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RANGE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[I64], &[I32], &[I16]],
			tensors: &[(0, (&[], &[Int(10)])), (1, (&[], &[Int(3)])), (2, (&[], &[Int(-3)])), (3, (&[3], &[Int(10), Int(7), Int(4)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32]],
			tensors: &[(0, (&[], &[Int(1)])), (1, (&[], &[Float(2.25)])), (2, (&[], &[Float(0.5)])), (3, (&[3], &[Int(1), Float(1.5), Int(2)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[I64], &[I32], &[I16]],
			tensors: &[(0, (&[], &[Int(3)])), (1, (&[], &[Int(1)])), (2, (&[], &[Int(1)])), (3, (&[0], &[]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
