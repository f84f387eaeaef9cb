// Generated from spec/onnx/mat_mul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices.
///
/// As in NumPy, the batch axes are broadcast together, and a vector is one row of `a` or one column of `b`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A, ..M(clamp(rank(a) - 1, 0, 1)), K]` |  |
/// | `b` | input | T | `[..B, K, ..N(clamp(rank(b) - 1, 0, 1))]` |  |
/// | `y` | output | T | `[..Batch, ..M, ..N]` |  |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn mat_mul<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&MAT_MUL, &[Some(a.into()), Some(b.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`mat_mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mat_mul_into<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, y: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&MAT_MUL, &[Some(a.into()), Some(b.into())], &[], &[], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices. See [`mat_mul()`].
	pub fn mat_mul(&mut self, a: rt::Value, b: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&MAT_MUL, &[Some(a), Some(b)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The definition of `onnx.MatMul`, for graphs and registries.
pub static MAT_MUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A, ..M(clamp(rank(a) - 1, 0, 1)), K]\ninput b: T [..B, K, ..N(clamp(rank(b) - 1, 0, 1))]\noutput y: T [..Batch, ..M, ..N]\ntype T: f32, f16, bf16, i32, u32, i64 or u64",
		"let (left, right) = (broadcast_from(A, o, Batch), broadcast_from(B, o, Batch));\nif is_float(T) {\n    y[o, m, n] = sum(|k| a[left, m, k] as f32 * b[right, k, n] as f32) as T;\n} else {\n    y[o, m, n] = sum(|k| a[left, m, k] * b[right, k, n]);\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const y: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const M: usize = 1;
		pub const B: usize = 2;
		pub const N: usize = 3;
		pub const Batch: usize = 4;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: a, b and y must be \[..A,..M(clamp(rank(a) - 1, 0, 1)),K\], \[..B,K,..N(clamp(rank(b) - 1, 0, 1))\], \[..Batch,..M,..N\]
	v.run_length(
		runs::M,
		Known::exact(
			Min,
			&[Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::a)), Known::int(1)]), Known::int(0)]), Known::int(1)],
		),
	);
	v.run_length(
		runs::N,
		Known::exact(
			Min,
			&[Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::b)), Known::int(1)]), Known::int(0)]), Known::int(1)],
		),
	);
	v.shapes(rt::rule(3));
	/// Rule 4: the batch axes must broadcast together
	v.check(rt::rule(4), v.of_lists(62));
	/// Rule 5: Batch of y must follow from a and b
	v.derive_run(rt::rule(5));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MatMul",
	summary: "Multiplies matrices.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, Some(22)), Dim::Size(0)])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(2, None), Dim::Size(0), Dim::Run(3, Some(26))])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(4, None), Dim::Run(1, None), Dim::Run(3, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I32, U32, I64, U64] }],
	sizes: &["K"],
	runs: &["A", "M", "B", "N", "Batch"],
	rules: &[
		Rule(AllowedType(0), "a, b and y must be f32, f16, bf16, i32, u32, i64 or u64"),
		Rule(SameType(0), "a, b and y must have the same element type"),
		Rule(Shapes, "a, b and y must be [..A,..M(clamp(rank(a) - 1, 0, 1)),K], [..B,K,..N(clamp(rank(b) - 1, 0, 1))], [..Batch,..M,..N]"),
		Rule(Where(62), "the batch axes must broadcast together"),
		Rule(DeriveRun(4, 18), "Batch of y must follow from a and b"),
	],
	indices: &[Index("o", Range::Run(4)), Index("m", Range::Run(1)), Index("n", Range::Run(3)), Index("k", Range::Below(44)), Index("k", Range::Below(44))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Run(2), Exact),
		Length.of(&[2], Exact),
		Max.of(&[1, 3], Exact),
		Sub.of(&[4, 1], Exact),
		Axes.of(&[5], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[7, 6], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[8, 9], Exact),
		Join.of(&[10, 0], Exact),
		Sub.of(&[4, 3], Exact),
		Axes.of(&[12], Exact),
		Mul.of(&[7, 13], Exact),
		Add.of(&[14, 9], Exact),
		Join.of(&[15, 2], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Select.of(&[17, 16, 11], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[19, 9], Exact),
		Max.of(&[20, 7], Exact),
		Min.of(&[21, 9], Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Sub.of(&[23, 9], Exact),
		Max.of(&[24, 7], Exact),
		Min.of(&[25, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(4), Exact),
		Length.of(&[28], Exact),
		Sub.of(&[29, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[30, 31], Exact),
		Pick.of(&[27, 32], Exact),
		RemFloor.of(&[33, 0], Exact),
		Sub.of(&[29, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[35, 36], Exact),
		Pick.of(&[27, 37], Exact),
		RemFloor.of(&[38, 2], Exact),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[34, 41, 43], 4), None), Var(0)),
		Cast.of(&[45], Fixed(F32)),
		Node(Load(Access::new(1, &[39, 43, 42], 2), None), Var(0)),
		Cast.of(&[47], Fixed(F32)),
		Mul.of(&[46, 48], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 49), Fixed(F32)),
		Cast.of(&[50], Var(0)),
		Not.of(&[40], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[34, 41, 53], 4), None), Var(0)),
		Node(Load(Access::new(1, &[39, 53, 42], 2), None), Var(0)),
		Mul.of(&[54, 55], Var(0)),
		Node(Reduce(Reduction::Sum, &[4], 56), Var(0)),
		Eq.of(&[11, 16], Fixed(Bool)),
		Or.of(&[58, 17], Fixed(Bool)),
		Eq.of(&[16, 9], Fixed(Bool)),
		Or.of(&[59, 60], Fixed(Bool)),
		Fold(Reduction::Min).of(&[61], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(40),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[27, 41, 42], 0), 51, None))
		},
		Statement {
			when: Some(52),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[27, 41, 42], 0), 57, None))
		},
	],
	lines: &[
		(45, "mat_mul.yaml:14"),
		(47, "mat_mul.yaml:14"),
		(50, "mat_mul.yaml:14"),
		(54, "mat_mul.yaml:16"),
		(55, "mat_mul.yaml:16"),
		(57, "mat_mul.yaml:16"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAT_MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I32], &[U32], &[I64], &[U64]],
			tensors: &[
				(0, (&[2, 1, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(1)])),
				(2, (&[2, 1, 2], &[Int(5), Int(2), Int(11), Int(4)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I32], &[U32], &[I64], &[U64]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[2, 2, 1], &[Int(3), Int(4), Int(5), Int(6)])), (2, (&[2, 1], &[Int(11), Int(17)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
