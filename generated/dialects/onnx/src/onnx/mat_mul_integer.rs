// Generated from spec/onnx/mat_mul_integer.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices of 8-bit integers, less their zero points, exactly.
///
/// As in NumPy, the batch axes are broadcast together, and a vector is one row of `a` or one column of `b`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | TA | `[..A, ..M(clamp(rank(a) - 1, 0, 1)), K]` |  |
/// | `b` | input | TB | `[..B, K, ..N(clamp(rank(b) - 1, 0, 1))]` |  |
/// | `a_zero_point` | optional input | TA | `[..ZA]` |  |
/// | `b_zero_point` | optional input | TB | `[..ZB]` |  |
/// | `y` | output | i32 | `[..Batch, ..M, ..N]` |  |
///
/// | TA | TB |
/// | --- | --- |
/// | i8 | i8 or u8 |
/// | u8 | i8 or u8 |
pub fn mat_mul_integer<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: MatMulIntegerOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAT_MUL_INTEGER,
			&[Some(a.into()), Some(b.into()), options.a_zero_point, options.b_zero_point],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`mat_mul_integer()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mat_mul_integer_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: MatMulIntegerOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MAT_MUL_INTEGER, &[Some(a.into()), Some(b.into()), options.a_zero_point, options.b_zero_point], &[], &[], &mut [y.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices of 8-bit integers, less their zero points, exactly. See [`mat_mul_integer()`].
	pub fn mat_mul_integer(&mut self, a: rt::Value, b: rt::Value, options: MatMulIntegerOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MAT_MUL_INTEGER,
				&[Some(a), Some(b), options.a_zero_point, options.b_zero_point],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.MatMulInteger` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MatMulIntegerOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub a_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub b_zero_point: Option<T>,
}
impl<T> Default for MatMulIntegerOptions<T> {
	fn default() -> Self {
		Self { a_zero_point: None, b_zero_point: None }
	}
}
/// The definition of `onnx.MatMulInteger`, for graphs and registries.
pub static MAT_MUL_INTEGER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: TA [..A, ..M(clamp(rank(a) - 1, 0, 1)), K]\ninput b: TB [..B, K, ..N(clamp(rank(b) - 1, 0, 1))]\noptional input a_zero_point: TA [..ZA]\noptional input b_zero_point: TB [..ZB]\noutput y: i32 [..Batch, ..M, ..N]\ntype TA: u8 or i8\ntype TB: u8 or i8",
		"y[o, m, n] = total(o, m, n);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const a_zero_point: usize = 2;
		pub const b_zero_point: usize = 3;
		pub const y: usize = 4;
	}
	mod types {
		pub const TA: usize = 0;
		pub const TB: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const M: usize = 1;
		pub const B: usize = 2;
		pub const N: usize = 3;
		pub const ZA: usize = 4;
		pub const ZB: usize = 5;
		pub const Batch: usize = 6;
	}
	v.fixed_type(rt::rule(1), tensors::y);
	v.allowed_type(rt::rule(2), types::TA);
	v.same_type(rt::rule(3), types::TA);
	v.allowed_type(rt::rule(4), types::TB);
	v.same_type(rt::rule(5), types::TB);
	v.infer_types();
	/// Rule 6: a, b, a_zero_point, b_zero_point and y must be \[..A,..M(clamp(rank(a) - 1, 0, 1)),K\], \[..B,K,..N(clamp(rank(b) - 1, 0, 1))\], \[..ZA\], \[..ZB\], \[..Batch,..M,..N\]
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
	v.shapes(rt::rule(6));
	/// Rule 7: the batch axes must broadcast together
	v.check(rt::rule(7), v.of_lists(89));
	/// Rule 8: Batch of y must follow from a and b
	v.derive_run(rt::rule(8));
	/// Rule 9: a must have one zero point, or one for each row
	v.check(
		rt::rule(9),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(48), Known::int(1)], Bool),
				v.of_lists(93),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(48), v.of_lists(53)], Bool), v.of_lists(98)], Bool),
			],
			Bool,
		),
	);
	/// Rule 10: b must have one zero point, or one for each column
	v.check(
		rt::rule(10),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(74), Known::int(1)], Bool),
				v.of_lists(105),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(74), v.of_lists(73)], Bool), v.of_lists(110)], Bool),
			],
			Bool,
		),
	);
}
/// From _shared.yaml, line 305: `(a[broadcast_from(A, o, Batch), m, k] as i32 - a_zero_point[of_row(ZA, o, m)] as i32)`
struct DifferenceKernel_<TA>(::core::marker::PhantomData<TA>);
impl<TA: rt::Integer> rt::Body for DifferenceKernel_<TA> {
	type Args = (TA, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, a_zero_point): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(a), a_zero_point)
	}
}
/// From _shared.yaml, line 306: `* (b[broadcast_from(B, o, Batch), k, n] as i32 - b_zero_point[of_column(ZB, o, n)] as i32)`
struct Difference2Kernel_<TB>(::core::marker::PhantomData<TB>);
impl<TB: rt::Integer> rt::Body for Difference2Kernel_<TB> {
	type Args = (TB, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((b, b_zero_point): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(b), b_zero_point)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 62,
		args: &[45, 61],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 0>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 82,
		args: &[68, 81],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Difference2Kernel_<u8>, 0>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MatMulInteger",
	since: 10,
	summary: "Multiplies matrices of 8-bit integers, less their zero points, exactly.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, Some(29)), Dim::Size(0)])),
		Tensor::new("b", Input, Var(1), Shape::Dims(&[Dim::Run(2, None), Dim::Size(0), Dim::Run(3, Some(33))])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("a_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(4, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("b_zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(5, None)]))
		},
		Tensor::new("y", Output, Fixed(I32), Shape::Dims(&[Dim::Run(6, None), Dim::Run(1, None), Dim::Run(3, None)])),
	],
	type_vars: &[TypeVar { name: "TA", allowed: &[U8, I8] }, TypeVar { name: "TB", allowed: &[U8, I8] }],
	sizes: &["K"],
	runs: &["A", "M", "B", "N", "ZA", "ZB", "Batch"],
	rules: &[
		Rule(FixedType(4), "y must be i32"),
		Rule(AllowedType(0), "a and a_zero_point must be u8 or i8"),
		Rule(SameType(0), "a and a_zero_point must have the same element type"),
		Rule(AllowedType(1), "b and b_zero_point must be u8 or i8"),
		Rule(SameType(1), "b and b_zero_point must have the same element type"),
		Rule(
			Shapes,
			"a, b, a_zero_point, b_zero_point and y must be [..A,..M(clamp(rank(a) - 1, 0, 1)),K], [..B,K,..N(clamp(rank(b) - 1, 0, 1))], [..ZA], [..ZB], [..Batch,..M,..N]",
		),
		Rule(Where(89), "the batch axes must broadcast together"),
		Rule(DeriveRun(6, 25), "Batch of y must follow from a and b"),
		Rule(Where(100), "a must have one zero point, or one for each row"),
		Rule(Where(112), "b must have one zero point, or one for each column"),
	],
	indices: &[Index("o", Range::Run(6)), Index("m", Range::Run(1)), Index("n", Range::Run(3)), Index("k", Range::Below(44))],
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
		Node(Expr::Run(6), Exact),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[18], Exact),
		Join.of(&[17, 19, 9], Exact),
		Node(Expr::Run(3), Exact),
		Fold(Reduction::Product).of(&[21], Exact),
		Join.of(&[17, 9, 22], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Select.of(&[24, 16, 11], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[26, 9], Exact),
		Max.of(&[27, 7], Exact),
		Min.of(&[28, 9], Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Sub.of(&[30, 9], Exact),
		Max.of(&[31, 7], Exact),
		Min.of(&[32, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Length.of(&[17], Exact),
		Sub.of(&[38, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[39, 40], Exact),
		Pick.of(&[34, 41], Exact),
		RemFloor.of(&[42, 0], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[43, 35, 37], 4), None), Var(0)),
		Cast.of(&[45], Fixed(I32)),
		Node(Expr::Run(4), Exact),
		Length.of(&[47], Exact),
		Eq.of(&[48, 9], Fixed(Bool)),
		Fold(Reduction::Sum).of(&[35], Exact),
		RemFloor.of(&[50, 47], Exact),
		Join.of(&[34, 50, 7], Exact),
		Length.of(&[20], Exact),
		Sub.of(&[53, 48], Exact),
		Axes.of(&[48], Exact),
		Add.of(&[54, 55], Exact),
		Pick.of(&[52, 56], Exact),
		RemFloor.of(&[57, 47], Exact),
		Select.of(&[49, 51, 58], Exact),
		Node(Load(Access::new(2, &[59], 0), None), Var(0)),
		Cast.of(&[60], Fixed(I32)),
		Sub.of(&[46, 61], Fixed(I32)),
		Sub.of(&[38, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[63, 64], Exact),
		Pick.of(&[34, 65], Exact),
		RemFloor.of(&[66, 2], Exact),
		Node(Load(Access::new(1, &[67, 37, 36], 2), None), Var(1)),
		Cast.of(&[68], Fixed(I32)),
		Node(Expr::Run(5), Exact),
		Fold(Reduction::Sum).of(&[36], Exact),
		Join.of(&[34, 7, 71], Exact),
		Length.of(&[23], Exact),
		Length.of(&[70], Exact),
		Sub.of(&[73, 74], Exact),
		Axes.of(&[74], Exact),
		Add.of(&[75, 76], Exact),
		Pick.of(&[72, 77], Exact),
		RemFloor.of(&[78, 70], Exact),
		Node(Load(Access::new(3, &[79], 0), None), Var(1)),
		Cast.of(&[80], Fixed(I32)),
		Sub.of(&[69, 81], Fixed(I32)),
		Mul.of(&[62, 82], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[3], 83), Fixed(I32)),
		Eq.of(&[11, 16], Fixed(Bool)),
		Or.of(&[85, 24], Fixed(Bool)),
		Eq.of(&[16, 9], Fixed(Bool)),
		Or.of(&[86, 87], Fixed(Bool)),
		Fold(Reduction::Min).of(&[88], Fixed(Bool)),
		Eq.of(&[47, 9], Fixed(Bool)),
		Eq.of(&[47, 19], Fixed(Bool)),
		Or.of(&[90, 91], Fixed(Bool)),
		Fold(Reduction::Min).of(&[92], Fixed(Bool)),
		Le.of(&[48, 53], Fixed(Bool)),
		Pick.of(&[20, 56], Exact),
		Eq.of(&[47, 95], Fixed(Bool)),
		Or.of(&[90, 96], Fixed(Bool)),
		Fold(Reduction::Min).of(&[97], Fixed(Bool)),
		And.of(&[94, 98], Fixed(Bool)),
		Select.of(&[49, 93, 99], Fixed(Bool)),
		Eq.of(&[74, 9], Fixed(Bool)),
		Eq.of(&[70, 9], Fixed(Bool)),
		Eq.of(&[70, 22], Fixed(Bool)),
		Or.of(&[102, 103], Fixed(Bool)),
		Fold(Reduction::Min).of(&[104], Fixed(Bool)),
		Le.of(&[74, 73], Fixed(Bool)),
		Pick.of(&[23, 77], Exact),
		Eq.of(&[70, 107], Fixed(Bool)),
		Or.of(&[102, 108], Fixed(Bool)),
		Fold(Reduction::Min).of(&[109], Fixed(Bool)),
		And.of(&[106, 110], Fixed(Bool)),
		Select.of(&[101, 105, 111], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(4, &[34, 35, 36], 0), 84, None))],
	lines: &[(45, "_shared.yaml:305"), (60, "_shared.yaml:305"), (68, "_shared.yaml:306"), (80, "_shared.yaml:306"), (84, "_shared.yaml:304")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAT_MUL_INTEGER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8, U8], &[U8, I8], &[I8, U8], &[I8, I8]],
			tensors: &[(0, (&[1, 2], &[Int(127), Int(127)])), (1, (&[2, 1], &[Int(127), Int(127)])), (4, (&[1, 1], &[Int(32258)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8, U8], &[U8, I8], &[I8, U8], &[I8, I8]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 2], &[Int(5), Int(6), Int(7), Int(8)])),
				(2, (&[2], &[Int(1), Int(2)])),
				(3, (&[2], &[Int(5), Int(9)])),
				(4, (&[2, 2], &[Int(2), Int(-1), Int(4), Int(-5)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_u8_i8 = random(Cpu, &[U8, I8]));
	case!(cpu_random_u8_u8 = random(Cpu, &[U8, U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_u8_i8 = random(Vulkan, &[U8, I8]));
	case!(vulkan_random_u8_u8 = random(Vulkan, &[U8, U8]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
