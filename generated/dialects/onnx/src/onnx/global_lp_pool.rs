// Generated from spec/onnx/global_lp_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the `p`-norm of each channel.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `y` | output | T | `[N, C, ..Ones]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `p` | u32 | 2 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn global_lp_pool<'a>(x: impl Into<rt::TensorView<'a>>, options: GlobalLpPoolOptions) -> rt::Result<rt::Tensor> {
	rt::call(&GLOBAL_LP_POOL, &[Some(x.into())], &[], &[Some(options.p.into())], &[None])
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`global_lp_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn global_lp_pool_into<'a>(x: impl Into<rt::TensorView<'a>>, options: GlobalLpPoolOptions, y: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&GLOBAL_LP_POOL, &[Some(x.into())], &[], &[Some(options.p.into())], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the `p`-norm of each channel. See [`global_lp_pool()`].
	pub fn global_lp_pool(&mut self, x: rt::Value, options: GlobalLpPoolOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GLOBAL_LP_POOL,
				&[Some(x)],
				&[],
				&[Some(options.p.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.GlobalLpPool` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GlobalLpPoolOptions {
	/// The attribute `p`.
	pub p: u32,
}
impl Default for GlobalLpPoolOptions {
	fn default() -> Self {
		Self { p: 2 }
	}
}
/// The definition of `onnx.GlobalLpPool`, for graphs and registries.
pub static GLOBAL_LP_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\noutput y: T [N, C, ..Ones]\nattribute p: u32 (2)\ntype T: f32, f16 or bf16",
		"y[n, c, o] = root(sum(|i| raised(x[n, c, i] as f32))) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const p: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x and y must be \[N,C,..In\], \[N,C,..Ones\]
	v.shapes(rt::rule(3));
	/// Rule 4: `p >= 1` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.attribute(attributes::p)], Bool));
	/// Rule 5: Ones of y must follow from x
	v.derive_run(rt::rule(5));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GlobalLpPool",
	since: 2,
	summary: "Takes the `p`-norm of each channel.",
	attributes: &[
		Attribute {
			default: Some(&[Int(2)]),
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("p", AttributeType::Number(U32), 0)
		},
	],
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
		Rule(Where(33), "`p >= 1` must hold"),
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
		Cast.of(&[13], Fixed(F32)),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[15, 5], Fixed(Bool)),
		Abs.of(&[14], Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[15, 18], Fixed(Bool)),
		Mul.of(&[14, 14], Fixed(F32)),
		Cast.of(&[15], Fixed(F32)),
		Pow.of(&[17, 21], Fixed(F32)),
		Select.of(&[19, 20, 22], Fixed(F32)),
		Select.of(&[16, 17, 23], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 24), Fixed(F32)),
		Sqrt.of(&[25], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[27, 21], Fixed(F32)),
		Pow.of(&[25, 28], Fixed(F32)),
		Select.of(&[19, 26, 29], Fixed(F32)),
		Select.of(&[16, 25, 30], Fixed(F32)),
		Cast.of(&[31], Var(0)),
		Le.of(&[5, 15], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[7, 9, 11], 3), 32, None))],
	lines: &[(25, "global_lp_pool.yaml:6")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GLOBAL_LP_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(-3), Int(6)])), (1, (&[1, 2, 1], &[Int(3), Int(9)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
}
