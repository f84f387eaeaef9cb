// Generated from spec/onnx/global_max_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the greatest element of each channel.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `y` | output | T | `[N, C, ..Ones]` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn global_max_pool<'a>(x: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&GLOBAL_MAX_POOL, &[Some(x.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`global_max_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn global_max_pool_into<'a>(x: impl Into<rt::TensorView<'a>>, y: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&GLOBAL_MAX_POOL, &[Some(x.into())], &[], &[], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the greatest element of each channel. See [`global_max_pool()`].
	pub fn global_max_pool(&mut self, x: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&GLOBAL_MAX_POOL, &[Some(x)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The definition of `onnx.GlobalMaxPool`, for graphs and registries.
pub static GLOBAL_MAX_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input x: T [N, C, ..In]\noutput y: T [N, C, ..Ones]\ntype T: f32, f16 or bf16", "y[n, c, o] = max_of(|i| x[n, c, i]);"],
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
	/// Rule 3: x and y must be \[N,C,..In\], \[N,C,..Ones\]
	v.shapes(rt::rule(3));
	/// Rule 4: Ones of y must follow from x
	v.derive_run(rt::rule(4));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GlobalMaxPool",
	summary: "Takes the greatest element of each channel.",
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C"],
	runs: &["In", "Ones"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x and y must be [N,C,..In], [N,C,..Ones]"),
		Rule(DeriveRun(1, 6), "Ones of y must follow from x"),
	],
	indices: &[Index("n", Range::Below(8)), Index("c", Range::Below(10)), Index("o", Range::Run(1)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[3, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[4, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[7, 9, 12], 3), None), Var(0)),
		Node(Reduce(Reduction::Max, &[3], 13), Var(0)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[7, 9, 11], 3), 14, None))],
	lines: &[(14, "global_max_pool.yaml:5")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GLOBAL_MAX_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(-3), Int(-6)])), (1, (&[1, 2, 1], &[Int(2), Int(-3)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
