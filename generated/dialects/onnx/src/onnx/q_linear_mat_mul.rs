// Generated from spec/onnx/q_linear_mat_mul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies quantised matrices, and quantises the result.
///
/// As in NumPy, the batch axes are broadcast together, and a vector is one row of `a` or one column of `b`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | TA | `[..A, ..M(clamp(rank(a) - 1, 0, 1)), K]` |  |
/// | `a_scale` | input | F | `[..SA]` |  |
/// | `a_zero_point` | input | TA | `[..ZA]` |  |
/// | `b` | input | TB | `[..B, K, ..N(clamp(rank(b) - 1, 0, 1))]` |  |
/// | `b_scale` | input | F | `[..SB]` |  |
/// | `b_zero_point` | input | TB | `[..ZB]` |  |
/// | `y_scale` | input | F | `[..SY]` |  |
/// | `y_zero_point` | input | TY | `[..ZY]` |  |
/// | `y` | output | TY | `[..Batch, ..M, ..N]` |  |
///
/// | TA | TB | TY | F |
/// | --- | --- | --- | --- |
/// | i8 | i8 | i8 | f16, bf16 or f32 |
/// | i8 | i8 | u8 | f16, bf16 or f32 |
/// | i8 | u8 | i8 | f16, bf16 or f32 |
/// | i8 | u8 | u8 | f16, bf16 or f32 |
/// | u8 | i8 | i8 | f16, bf16 or f32 |
/// | u8 | i8 | u8 | f16, bf16 or f32 |
/// | u8 | u8 | i8 | f16, bf16 or f32 |
/// | u8 | u8 | u8 | f16, bf16 or f32 |
pub fn q_linear_mat_mul<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	a_zero_point: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	b_zero_point: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	y_zero_point: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_MAT_MUL,
			&[
				Some(a.into()),
				Some(a_scale.into()),
				Some(a_zero_point.into()),
				Some(b.into()),
				Some(b_scale.into()),
				Some(b_zero_point.into()),
				Some(y_scale.into()),
				Some(y_zero_point.into()),
			],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`q_linear_mat_mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_mat_mul_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	a_zero_point: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	b_zero_point: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	y_zero_point: impl Into<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_MAT_MUL,
		&[
			Some(a.into()),
			Some(a_scale.into()),
			Some(a_zero_point.into()),
			Some(b.into()),
			Some(b_scale.into()),
			Some(b_zero_point.into()),
			Some(y_scale.into()),
			Some(y_zero_point.into()),
		],
		&[],
		&[],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies quantised matrices, and quantises the result. See [`q_linear_mat_mul()`].
	pub fn q_linear_mat_mul(
		&mut self,
		a: rt::Value,
		a_scale: rt::Value,
		a_zero_point: rt::Value,
		b: rt::Value,
		b_scale: rt::Value,
		b_zero_point: rt::Value,
		y_scale: rt::Value,
		y_zero_point: rt::Value,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_MAT_MUL,
				&[Some(a), Some(a_scale), Some(a_zero_point), Some(b), Some(b_scale), Some(b_zero_point), Some(y_scale), Some(y_zero_point)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// The definition of `onnx.QLinearMatMul`, for graphs and registries.
pub static Q_LINEAR_MAT_MUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: TA [..A, ..M(clamp(rank(a) - 1, 0, 1)), K]\ninput a_scale: F [..SA]\ninput a_zero_point: TA [..ZA]\ninput b: TB [..B, K, ..N(clamp(rank(b) - 1, 0, 1))]\ninput b_scale: F [..SB]\ninput b_zero_point: TB [..ZB]\ninput y_scale: F [..SY]\ninput y_zero_point: TY [..ZY]\noutput y: TY [..Batch, ..M, ..N]\ntype TA: u8 or i8\ntype TB: u8 or i8\ntype TY: u8 or i8\ntype F: f32, f16 or bf16",
		"let scale = a_scale[of_row(SA, o, m)] as f32 * b_scale[of_column(SB, o, n)] as f32 / y_scale[of_row(SY, o, m)] as f32;\ny[o, m, n] = (round_even(total(o, m, n) as f32 * scale) + y_zero_point[of_row(ZY, o, m)] as f32) as TY;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const a_scale: usize = 1;
		pub const a_zero_point: usize = 2;
		pub const b: usize = 3;
		pub const b_scale: usize = 4;
		pub const b_zero_point: usize = 5;
		pub const y_scale: usize = 6;
		pub const y_zero_point: usize = 7;
		pub const y: usize = 8;
	}
	mod types {
		pub const TA: usize = 0;
		pub const TB: usize = 1;
		pub const TY: usize = 2;
		pub const F: usize = 3;
	}
	mod runs {
		pub const A: usize = 0;
		pub const M: usize = 1;
		pub const SA: usize = 2;
		pub const ZA: usize = 3;
		pub const B: usize = 4;
		pub const N: usize = 5;
		pub const SB: usize = 6;
		pub const ZB: usize = 7;
		pub const SY: usize = 8;
		pub const ZY: usize = 9;
		pub const Batch: usize = 10;
	}
	v.allowed_type(rt::rule(1), types::TA);
	v.same_type(rt::rule(2), types::TA);
	v.allowed_type(rt::rule(3), types::TB);
	v.same_type(rt::rule(4), types::TB);
	v.allowed_type(rt::rule(5), types::TY);
	v.same_type(rt::rule(6), types::TY);
	v.allowed_type(rt::rule(7), types::F);
	v.same_type(rt::rule(8), types::F);
	v.infer_types();
	/// Rule 9: a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point and y must be \[..A,..M(clamp(rank(a) - 1, 0, 1)),K\], \[..SA\], \[..ZA\], \[..B,K,..N(clamp(rank(b) - 1, 0, 1))\], \[..SB\], \[..ZB\], \[..SY\], \[..ZY\], \[..Batch,..M,..N\]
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
	v.shapes(rt::rule(9));
	/// Rule 10: the batch axes must broadcast together
	v.check(rt::rule(10), v.of_lists(141));
	/// Rule 11: Batch of y must follow from a and b
	v.derive_run(rt::rule(11));
	/// Rule 12: a must have one zero point, or one for each row
	v.check(
		rt::rule(12),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(89), Known::int(1)], Bool),
				v.of_lists(145),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(89), v.of_lists(42)], Bool), v.of_lists(150)], Bool),
			],
			Bool,
		),
	);
	/// Rule 13: b must have one zero point, or one for each column
	v.check(
		rt::rule(13),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(109), Known::int(1)], Bool),
				v.of_lists(157),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(109), v.of_lists(55)], Bool), v.of_lists(162)], Bool),
			],
			Bool,
		),
	);
	/// Rule 14: a must have one scale, or one for each row
	v.check(
		rt::rule(14),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(37), Known::int(1)], Bool),
				v.of_lists(168),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(37), v.of_lists(42)], Bool), v.of_lists(173)], Bool),
			],
			Bool,
		),
	);
	/// Rule 15: b must have one scale, or one for each column
	v.check(
		rt::rule(15),
		Known::typed(
			Select,
			&[
				Known::typed(Eq, &[v.of_lists(56), Known::int(1)], Bool),
				v.of_lists(180),
				Known::typed(And, &[Known::typed(Le, &[v.of_lists(56), v.of_lists(55)], Bool), v.of_lists(185)], Bool),
			],
			Bool,
		),
	);
	/// Rule 16: y must have one scale and zero point, or one for each row
	v.check(
		rt::rule(16),
		Known::typed(
			And,
			&[
				Known::typed(
					Select,
					&[
						Known::typed(Eq, &[v.of_lists(66), Known::int(1)], Bool),
						v.of_lists(191),
						Known::typed(And, &[Known::typed(Le, &[v.of_lists(66), v.of_lists(42)], Bool), v.of_lists(196)], Bool),
					],
					Bool,
				),
				Known::typed(
					Select,
					&[
						Known::typed(Eq, &[v.of_lists(124), Known::int(1)], Bool),
						v.of_lists(202),
						Known::typed(And, &[Known::typed(Le, &[v.of_lists(124), v.of_lists(42)], Bool), v.of_lists(207)], Bool),
					],
					Bool,
				),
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
/// From q_linear_mat_mul.yaml, line 24: `y[o, m, n] = (round_even(total(o, m, n) as f32 * scale) + y_zero_point[of_row(ZY, o, m)] as f32) as TY;`
struct YKernel_<TY>(::core::marker::PhantomData<TY>);
impl<TY: rt::Integer> rt::Body for YKernel_<TY> {
	type Args = (f32, f32, f32, i32, f32);
	type Output = TY;
	#[inline(always)]
	fn lane<const FMA_: bool>((a_scale, b_scale, y_scale, sum, y_zero_point): Self::Args,) -> TY {
		let scale = rt::Number::div(rt::Number::mul(a_scale, b_scale), y_scale);
		rt::Lane::cast::<
			TY,
		>(rt::Number::add(rt::float::round_even(rt::Number::mul(rt::Lane::cast::<f32>(sum), scale)), y_zero_point),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 100,
		args: &[86, 99],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 0>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 117,
		args: &[106, 116],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Difference2Kernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel {
		name: "y",
		root: 136,
		args: &[50, 63, 76, 119, 134],
		generics: &[Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<YKernel_<i8>, 0>(&[I8]),
				rt::Instance::for_rows::<YKernel_<i8>, 21>(&[I8]),
				rt::Instance::of::<YKernel_<u8>, 0>(&[U8]),
				rt::Instance::for_rows::<YKernel_<u8>, 21>(&[U8]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.QLinearMatMul",
	since: 10,
	summary: "Multiplies quantised matrices, and quantises the result.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, Some(29)), Dim::Size(0)])),
		Tensor::new("a_scale", Input, Var(3), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("a_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)])),
		Tensor::new("b", Input, Var(1), Shape::Dims(&[Dim::Run(4, None), Dim::Size(0), Dim::Run(5, Some(33))])),
		Tensor::new("b_scale", Input, Var(3), Shape::Dims(&[Dim::Run(6, None)])),
		Tensor::new("b_zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(7, None)])),
		Tensor::new("y_scale", Input, Var(3), Shape::Dims(&[Dim::Run(8, None)])),
		Tensor::new("y_zero_point", Input, Var(2), Shape::Dims(&[Dim::Run(9, None)])),
		Tensor::new("y", Output, Var(2), Shape::Dims(&[Dim::Run(10, None), Dim::Run(1, None), Dim::Run(5, None)])),
	],
	type_vars: &[
		TypeVar { name: "TA", allowed: &[U8, I8] },
		TypeVar { name: "TB", allowed: &[U8, I8] },
		TypeVar { name: "TY", allowed: &[U8, I8] },
		TypeVar { name: "F", allowed: &[F32, F16, BF16] },
	],
	sizes: &["K"],
	runs: &["A", "M", "SA", "ZA", "B", "N", "SB", "ZB", "SY", "ZY", "Batch"],
	rules: &[
		Rule(AllowedType(0), "a and a_zero_point must be u8 or i8"),
		Rule(SameType(0), "a and a_zero_point must have the same element type"),
		Rule(AllowedType(1), "b and b_zero_point must be u8 or i8"),
		Rule(SameType(1), "b and b_zero_point must have the same element type"),
		Rule(AllowedType(2), "y_zero_point and y must be u8 or i8"),
		Rule(SameType(2), "y_zero_point and y must have the same element type"),
		Rule(AllowedType(3), "a_scale, b_scale and y_scale must be f32, f16 or bf16"),
		Rule(SameType(3), "a_scale, b_scale and y_scale must have the same element type"),
		Rule(
			Shapes,
			"a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point and y must be [..A,..M(clamp(rank(a) - 1, 0, 1)),K], [..SA], [..ZA], [..B,K,..N(clamp(rank(b) - 1, 0, 1))], [..SB], [..ZB], [..SY], [..ZY], [..Batch,..M,..N]",
		),
		Rule(Where(141), "the batch axes must broadcast together"),
		Rule(DeriveRun(10, 25), "Batch of y must follow from a and b"),
		Rule(Where(152), "a must have one zero point, or one for each row"),
		Rule(Where(164), "b must have one zero point, or one for each column"),
		Rule(Where(175), "a must have one scale, or one for each row"),
		Rule(Where(187), "b must have one scale, or one for each column"),
		Rule(Where(210), "y must have one scale and zero point, or one for each row"),
	],
	indices: &[Index("o", Range::Run(10)), Index("m", Range::Run(1)), Index("n", Range::Run(5)), Index("k", Range::Below(85))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Run(4), Exact),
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
		Node(Expr::Run(10), Exact),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[18], Exact),
		Join.of(&[17, 19, 9], Exact),
		Node(Expr::Run(5), Exact),
		Fold(Reduction::Product).of(&[21], Exact),
		Join.of(&[17, 9, 22], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Select.of(&[24, 16, 11], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[26, 9], Exact),
		Max.of(&[27, 7], Exact),
		Min.of(&[28, 9], Exact),
		Node(Expr::Measure(Measure::Rank, Some(3)), Exact),
		Sub.of(&[30, 9], Exact),
		Max.of(&[31, 7], Exact),
		Min.of(&[32, 9], Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Length.of(&[34], Exact),
		Eq.of(&[37, 9], Fixed(Bool)),
		Fold(Reduction::Sum).of(&[36], Exact),
		RemFloor.of(&[39, 34], Exact),
		Join.of(&[35, 39, 7], Exact),
		Length.of(&[20], Exact),
		Sub.of(&[42, 37], Exact),
		Axes.of(&[37], Exact),
		Add.of(&[43, 44], Exact),
		Pick.of(&[41, 45], Exact),
		RemFloor.of(&[46, 34], Exact),
		Select.of(&[38, 40, 47], Exact),
		Node(Load(Access::new(1, &[48], 0), None), Var(3)),
		Cast.of(&[49], Fixed(F32)),
		Node(Expr::Run(6), Exact),
		Node(Expr::Index(2), Exact),
		Fold(Reduction::Sum).of(&[52], Exact),
		Join.of(&[35, 7, 53], Exact),
		Length.of(&[23], Exact),
		Length.of(&[51], Exact),
		Sub.of(&[55, 56], Exact),
		Axes.of(&[56], Exact),
		Add.of(&[57, 58], Exact),
		Pick.of(&[54, 59], Exact),
		RemFloor.of(&[60, 51], Exact),
		Node(Load(Access::new(4, &[61], 0), None), Var(3)),
		Cast.of(&[62], Fixed(F32)),
		Mul.of(&[50, 63], Fixed(F32)),
		Node(Expr::Run(8), Exact),
		Length.of(&[65], Exact),
		Eq.of(&[66, 9], Fixed(Bool)),
		RemFloor.of(&[39, 65], Exact),
		Sub.of(&[42, 66], Exact),
		Axes.of(&[66], Exact),
		Add.of(&[69, 70], Exact),
		Pick.of(&[41, 71], Exact),
		RemFloor.of(&[72, 65], Exact),
		Select.of(&[67, 68, 73], Exact),
		Node(Load(Access::new(6, &[74], 0), None), Var(3)),
		Cast.of(&[75], Fixed(F32)),
		Div.of(&[64, 76], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Length.of(&[17], Exact),
		Sub.of(&[79, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[80, 81], Exact),
		Pick.of(&[35, 82], Exact),
		RemFloor.of(&[83, 0], Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[84, 36, 78], 4), None), Var(0)),
		Cast.of(&[86], Fixed(I32)),
		Node(Expr::Run(3), Exact),
		Length.of(&[88], Exact),
		Eq.of(&[89, 9], Fixed(Bool)),
		RemFloor.of(&[39, 88], Exact),
		Sub.of(&[42, 89], Exact),
		Axes.of(&[89], Exact),
		Add.of(&[92, 93], Exact),
		Pick.of(&[41, 94], Exact),
		RemFloor.of(&[95, 88], Exact),
		Select.of(&[90, 91, 96], Exact),
		Node(Load(Access::new(2, &[97], 0), None), Var(0)),
		Cast.of(&[98], Fixed(I32)),
		Sub.of(&[87, 99], Fixed(I32)),
		Sub.of(&[79, 3], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[101, 102], Exact),
		Pick.of(&[35, 103], Exact),
		RemFloor.of(&[104, 2], Exact),
		Node(Load(Access::new(3, &[105, 78, 52], 2), None), Var(1)),
		Cast.of(&[106], Fixed(I32)),
		Node(Expr::Run(7), Exact),
		Length.of(&[108], Exact),
		Sub.of(&[55, 109], Exact),
		Axes.of(&[109], Exact),
		Add.of(&[110, 111], Exact),
		Pick.of(&[54, 112], Exact),
		RemFloor.of(&[113, 108], Exact),
		Node(Load(Access::new(5, &[114], 0), None), Var(1)),
		Cast.of(&[115], Fixed(I32)),
		Sub.of(&[107, 116], Fixed(I32)),
		Mul.of(&[100, 117], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[3], 118), Fixed(I32)),
		Cast.of(&[119], Fixed(F32)),
		Mul.of(&[120, 77], Fixed(F32)),
		RoundEven.of(&[121], Fixed(F32)),
		Node(Expr::Run(9), Exact),
		Length.of(&[123], Exact),
		Eq.of(&[124, 9], Fixed(Bool)),
		RemFloor.of(&[39, 123], Exact),
		Sub.of(&[42, 124], Exact),
		Axes.of(&[124], Exact),
		Add.of(&[127, 128], Exact),
		Pick.of(&[41, 129], Exact),
		RemFloor.of(&[130, 123], Exact),
		Select.of(&[125, 126, 131], Exact),
		Node(Load(Access::new(7, &[132], 0), None), Var(2)),
		Cast.of(&[133], Fixed(F32)),
		Add.of(&[122, 134], Fixed(F32)),
		Cast.of(&[135], Var(2)),
		Eq.of(&[11, 16], Fixed(Bool)),
		Or.of(&[137, 24], Fixed(Bool)),
		Eq.of(&[16, 9], Fixed(Bool)),
		Or.of(&[138, 139], Fixed(Bool)),
		Fold(Reduction::Min).of(&[140], Fixed(Bool)),
		Eq.of(&[88, 9], Fixed(Bool)),
		Eq.of(&[88, 19], Fixed(Bool)),
		Or.of(&[142, 143], Fixed(Bool)),
		Fold(Reduction::Min).of(&[144], Fixed(Bool)),
		Le.of(&[89, 42], Fixed(Bool)),
		Pick.of(&[20, 94], Exact),
		Eq.of(&[88, 147], Fixed(Bool)),
		Or.of(&[142, 148], Fixed(Bool)),
		Fold(Reduction::Min).of(&[149], Fixed(Bool)),
		And.of(&[146, 150], Fixed(Bool)),
		Select.of(&[90, 145, 151], Fixed(Bool)),
		Eq.of(&[109, 9], Fixed(Bool)),
		Eq.of(&[108, 9], Fixed(Bool)),
		Eq.of(&[108, 22], Fixed(Bool)),
		Or.of(&[154, 155], Fixed(Bool)),
		Fold(Reduction::Min).of(&[156], Fixed(Bool)),
		Le.of(&[109, 55], Fixed(Bool)),
		Pick.of(&[23, 112], Exact),
		Eq.of(&[108, 159], Fixed(Bool)),
		Or.of(&[154, 160], Fixed(Bool)),
		Fold(Reduction::Min).of(&[161], Fixed(Bool)),
		And.of(&[158, 162], Fixed(Bool)),
		Select.of(&[153, 157, 163], Fixed(Bool)),
		Eq.of(&[34, 9], Fixed(Bool)),
		Eq.of(&[34, 19], Fixed(Bool)),
		Or.of(&[165, 166], Fixed(Bool)),
		Fold(Reduction::Min).of(&[167], Fixed(Bool)),
		Le.of(&[37, 42], Fixed(Bool)),
		Pick.of(&[20, 45], Exact),
		Eq.of(&[34, 170], Fixed(Bool)),
		Or.of(&[165, 171], Fixed(Bool)),
		Fold(Reduction::Min).of(&[172], Fixed(Bool)),
		And.of(&[169, 173], Fixed(Bool)),
		Select.of(&[38, 168, 174], Fixed(Bool)),
		Eq.of(&[56, 9], Fixed(Bool)),
		Eq.of(&[51, 9], Fixed(Bool)),
		Eq.of(&[51, 22], Fixed(Bool)),
		Or.of(&[177, 178], Fixed(Bool)),
		Fold(Reduction::Min).of(&[179], Fixed(Bool)),
		Le.of(&[56, 55], Fixed(Bool)),
		Pick.of(&[23, 59], Exact),
		Eq.of(&[51, 182], Fixed(Bool)),
		Or.of(&[177, 183], Fixed(Bool)),
		Fold(Reduction::Min).of(&[184], Fixed(Bool)),
		And.of(&[181, 185], Fixed(Bool)),
		Select.of(&[176, 180, 186], Fixed(Bool)),
		Eq.of(&[65, 9], Fixed(Bool)),
		Eq.of(&[65, 19], Fixed(Bool)),
		Or.of(&[188, 189], Fixed(Bool)),
		Fold(Reduction::Min).of(&[190], Fixed(Bool)),
		Le.of(&[66, 42], Fixed(Bool)),
		Pick.of(&[20, 71], Exact),
		Eq.of(&[65, 193], Fixed(Bool)),
		Or.of(&[188, 194], Fixed(Bool)),
		Fold(Reduction::Min).of(&[195], Fixed(Bool)),
		And.of(&[192, 196], Fixed(Bool)),
		Select.of(&[67, 191, 197], Fixed(Bool)),
		Eq.of(&[123, 9], Fixed(Bool)),
		Eq.of(&[123, 19], Fixed(Bool)),
		Or.of(&[199, 200], Fixed(Bool)),
		Fold(Reduction::Min).of(&[201], Fixed(Bool)),
		Le.of(&[124, 42], Fixed(Bool)),
		Pick.of(&[20, 129], Exact),
		Eq.of(&[123, 204], Fixed(Bool)),
		Or.of(&[199, 205], Fixed(Bool)),
		Fold(Reduction::Min).of(&[206], Fixed(Bool)),
		And.of(&[203, 207], Fixed(Bool)),
		Select.of(&[125, 202, 208], Fixed(Bool)),
		And.of(&[198, 209], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(8, &[35, 36, 52], 0), 136, None))],
	lines: &[
		(49, "q_linear_mat_mul.yaml:23"),
		(62, "q_linear_mat_mul.yaml:23"),
		(75, "q_linear_mat_mul.yaml:23"),
		(86, "_shared.yaml:305"),
		(98, "_shared.yaml:305"),
		(106, "_shared.yaml:306"),
		(115, "_shared.yaml:306"),
		(119, "_shared.yaml:304"),
		(133, "q_linear_mat_mul.yaml:24"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_MAT_MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[
				&[U8, U8, U8, F32],
				&[U8, U8, U8, F16],
				&[U8, U8, U8, BF16],
				&[U8, U8, I8, F32],
				&[U8, U8, I8, F16],
				&[U8, U8, I8, BF16],
				&[U8, I8, U8, F32],
				&[U8, I8, U8, F16],
				&[U8, I8, U8, BF16],
				&[U8, I8, I8, F32],
				&[U8, I8, I8, F16],
				&[U8, I8, I8, BF16],
				&[I8, U8, U8, F32],
				&[I8, U8, U8, F16],
				&[I8, U8, U8, BF16],
				&[I8, U8, I8, F32],
				&[I8, U8, I8, F16],
				&[I8, U8, I8, BF16],
				&[I8, I8, U8, F32],
				&[I8, I8, U8, F16],
				&[I8, I8, U8, BF16],
				&[I8, I8, I8, F32],
				&[I8, I8, I8, F16],
				&[I8, I8, I8, BF16],
			],
			tensors: &[
				(0, (&[1, 2], &[Int(2), Int(3)])),
				(1, (&[], &[Float(0.5)])),
				(2, (&[], &[Int(1)])),
				(3, (&[2, 2], &[Int(1), Int(2), Int(2), Int(4)])),
				(4, (&[2], &[Int(1), Int(4)])),
				(5, (&[1], &[Int(0)])),
				(6, (&[], &[Int(1)])),
				(7, (&[], &[Int(10)])),
				(8, (&[1, 2], &[Int(12), Int(30)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I8, I8, I8, BF16],
		&[I8, I8, U8, BF16],
		&[I8, U8, I8, BF16],
		&[I8, U8, U8, BF16],
		&[U8, I8, I8, BF16],
		&[U8, I8, U8, BF16],
		&[U8, U8, I8, BF16],
		&[U8, U8, U8, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8_i8_f16 = random(Cpu, &[I8, I8, I8, F16]));
	case!(cpu_random_i8_i8_i8_f32 = random(Cpu, &[I8, I8, I8, F32]));
	case!(cpu_random_i8_i8_u8_f16 = random(Cpu, &[I8, I8, U8, F16]));
	case!(cpu_random_i8_i8_u8_f32 = random(Cpu, &[I8, I8, U8, F32]));
	case!(cpu_random_i8_u8_i8_f16 = random(Cpu, &[I8, U8, I8, F16]));
	case!(cpu_random_i8_u8_i8_f32 = random(Cpu, &[I8, U8, I8, F32]));
	case!(cpu_random_i8_u8_u8_f16 = random(Cpu, &[I8, U8, U8, F16]));
	case!(cpu_random_i8_u8_u8_f32 = random(Cpu, &[I8, U8, U8, F32]));
	case!(cpu_random_u8_i8_i8_f16 = random(Cpu, &[U8, I8, I8, F16]));
	case!(cpu_random_u8_i8_i8_f32 = random(Cpu, &[U8, I8, I8, F32]));
	case!(cpu_random_u8_i8_u8_f16 = random(Cpu, &[U8, I8, U8, F16]));
	case!(cpu_random_u8_i8_u8_f32 = random(Cpu, &[U8, I8, U8, F32]));
	case!(cpu_random_u8_u8_i8_f16 = random(Cpu, &[U8, U8, I8, F16]));
	case!(cpu_random_u8_u8_i8_f32 = random(Cpu, &[U8, U8, I8, F32]));
	case!(cpu_random_u8_u8_u8_f16 = random(Cpu, &[U8, U8, U8, F16]));
	case!(cpu_random_u8_u8_u8_f32 = random(Cpu, &[U8, U8, U8, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8_i8_f16 = random(Vulkan, &[I8, I8, I8, F16]));
	case!(vulkan_random_i8_i8_i8_f32 = random(Vulkan, &[I8, I8, I8, F32]));
	case!(vulkan_random_i8_i8_u8_f16 = random(Vulkan, &[I8, I8, U8, F16]));
	case!(vulkan_random_i8_i8_u8_f32 = random(Vulkan, &[I8, I8, U8, F32]));
	case!(vulkan_random_i8_u8_i8_f16 = random(Vulkan, &[I8, U8, I8, F16]));
	case!(vulkan_random_i8_u8_i8_f32 = random(Vulkan, &[I8, U8, I8, F32]));
	case!(vulkan_random_i8_u8_u8_f16 = random(Vulkan, &[I8, U8, U8, F16]));
	case!(vulkan_random_i8_u8_u8_f32 = random(Vulkan, &[I8, U8, U8, F32]));
	case!(vulkan_random_u8_i8_i8_f16 = random(Vulkan, &[U8, I8, I8, F16]));
	case!(vulkan_random_u8_i8_i8_f32 = random(Vulkan, &[U8, I8, I8, F32]));
	case!(vulkan_random_u8_i8_u8_f16 = random(Vulkan, &[U8, I8, U8, F16]));
	case!(vulkan_random_u8_i8_u8_f32 = random(Vulkan, &[U8, I8, U8, F32]));
	case!(vulkan_random_u8_u8_i8_f16 = random(Vulkan, &[U8, U8, I8, F16]));
	case!(vulkan_random_u8_u8_i8_f32 = random(Vulkan, &[U8, U8, I8, F32]));
	case!(vulkan_random_u8_u8_u8_f16 = random(Vulkan, &[U8, U8, U8, F16]));
	case!(vulkan_random_u8_u8_u8_f32 = random(Vulkan, &[U8, U8, U8, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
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
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
}
