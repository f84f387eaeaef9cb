// Generated from spec/webnn/matmul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices, whose batch axes are broadcast together.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A, M, K]` |  |
/// | `b` | input | T | `[..B, K, N]` |  |
/// | `output` | output | T | `[..Batch, M, N]` |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. a, b and output must be f32 or f16
/// 2. a, b and output must have the same element type
/// 3. a, b and output must be \[..A,M,K\], \[..B,K,N\], \[..Batch,M,N\]
/// 4. the batch axes must broadcast together
/// 5. Batch of output must follow from a and b
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn matmul<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&MATMUL, &[Some(a.into()), Some(b.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`matmul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn matmul_into<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&MATMUL, &[Some(a.into()), Some(b.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices, whose batch axes are broadcast together. See [`matmul()`].
	pub fn matmul(&mut self, a: rt::Value, b: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&MATMUL, &[Some(a), Some(b)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.matmul`, for graphs and registries.
pub static MATMUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A, M, K]\ninput b: T [..B, K, N]\noutput output: T [..Batch, M, N]\ntype T: f32 or f16",
		"let batch = |Sizes| o[last(len(Sizes), Batch)] % Sizes;\noutput[o, m, n] = sum(|k| times(a[batch(A), m, k], b[batch(B), k, n])) as T;",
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
	/// Rule 3: a, b and output must be \[..A,M,K\], \[..B,K,N\], \[..Batch,M,N\]
	v.shapes(rt::rule(3));
	/// Rule 4: the batch axes must broadcast together
	v.check(rt::rule(4), v.of_lists(49));
	/// Rule 5: Batch of output must follow from a and b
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
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct AKernel_;
impl rt::Body for AKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(a)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct BKernel_;
impl rt::Body for BKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((b,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(b)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> f32 {
		rt::Number::mul(a, b)
	}
}
/// From matmul.yaml, line 20: `output[o, m, n] = sum(|k| times(a[batch(A), m, k], b[batch(B), k, n])) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(sum)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "a", root: 40, args: &[33], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<AKernel_, 0>(&[])]) },
	rt::Microkernel { name: "b", root: 41, args: &[39], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 42,
		args: &[40, 41],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "output", root: 44, args: &[43], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.matmul",
	summary: "Multiplies matrices, whose batch axes are broadcast together.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(2, None), Dim::Size(0), Dim::Size(2)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["M", "K", "N"],
	runs: &["A", "B", "Batch"],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be f32 or f16"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(Shapes, "a, b and output must be [..A,M,K], [..B,K,N], [..Batch,M,N]"),
		Rule(Where(49), "the batch axes must broadcast together"),
		Rule(DeriveRun(2, 18), "Batch of output must follow from a and b"),
		Rule(Where(54), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("o", Range::Run(2)), Index("m", Range::Below(21)), Index("n", Range::Below(23)), Index("k", Range::Below(32))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Run(1), Exact),
		Length.of(&[2], Exact),
		Max.of(&[1, 3], Exact),
		Sub.of(&[4, 1], Exact),
		Axes.of(&[5], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[6, 7], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[8, 9], Exact),
		Join.of(&[10, 0], Exact),
		Sub.of(&[4, 3], Exact),
		Axes.of(&[12], Exact),
		Mul.of(&[13, 7], Exact),
		Add.of(&[14, 9], Exact),
		Join.of(&[15, 2], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Select.of(&[17, 16, 11], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Run(2), Exact),
		Length.of(&[25], Exact),
		Sub.of(&[26, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[27, 28], Exact),
		Pick.of(&[19, 29], Exact),
		RemFloor.of(&[30, 0], Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[31, 20, 24], 6), None), Var(0)),
		Sub.of(&[26, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[34, 35], Exact),
		Pick.of(&[19, 36], Exact),
		RemFloor.of(&[37, 2], Exact),
		Node(Load(Access::new(1, &[38, 24, 22], 6), None), Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Cast.of(&[39], Fixed(F32)),
		Mul.of(&[40, 41], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 42), Fixed(F32)),
		Cast.of(&[43], Var(0)),
		Eq.of(&[11, 16], Fixed(Bool)),
		Or.of(&[45, 17], Fixed(Bool)),
		Eq.of(&[16, 9], Fixed(Bool)),
		Or.of(&[46, 47], Fixed(Bool)),
		Fold(Reduction::Min).of(&[48], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[9, 50], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[50, 52], Fixed(Bool)),
		And.of(&[51, 53], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[19, 20, 22], 6), 44, None))],
	lines: &[(33, "matmul.yaml:20"), (39, "matmul.yaml:20"), (43, "matmul.yaml:20")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MATMUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[2, 1, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
				(2, (&[2, 1, 2], &[Int(5), Int(-2), Int(11), Int(-4)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
