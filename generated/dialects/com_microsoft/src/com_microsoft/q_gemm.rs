// Generated from spec/com_microsoft/q_gemm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices of bytes and adds integers, exactly, and scales the sums to bytes or floats.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | X | `[..A(2)]` |  |
/// | `a_scale` | input | f32 | `[..AScale]` |  |
/// | `a_zero_point` | input | X | `[..AZero]` |  |
/// | `b` | input | W | `[..B(2)]` |  |
/// | `b_scale` | input | f32 | `any` |  |
/// | `b_zero_point` | optional input | W | `any` |  |
/// | `c` | optional input | i32 | `any` |  |
/// | `y_scale` | optional input | f32 | `[..YScale]` |  |
/// | `y_zero_point` | optional input | Y | `[..YZero]` | Without it the output is `f32`. |
/// | `output` | output | Y | `[M, N]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
/// | `transA` | bool | false |  |
/// | `transB` | bool | false |  |
///
/// | X | W | Y |
/// | --- | --- | --- |
/// | i8 | i8 | i8, u8 or f32 |
/// | i8 | u8 | i8, u8 or f32 |
/// | u8 | i8 | i8, u8 or f32 |
/// | u8 | u8 | i8, u8 or f32 |
pub fn q_gemm<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	a_zero_point: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: QGemmOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_GEMM,
			&[
				Some(a.into()),
				Some(a_scale.into()),
				Some(a_zero_point.into()),
				Some(b.into()),
				Some(b_scale.into()),
				options.b_zero_point,
				options.c,
				options.y_scale,
				options.y_zero_point,
			],
			&[],
			&[Some(options.alpha.into()), Some(options.trans_a.into()), Some(options.trans_b.into())],
			&[Some(options.output_data_type)],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_gemm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_gemm_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	a_zero_point: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: QGemmOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_GEMM,
		&[
			Some(a.into()),
			Some(a_scale.into()),
			Some(a_zero_point.into()),
			Some(b.into()),
			Some(b_scale.into()),
			options.b_zero_point,
			options.c,
			options.y_scale,
			options.y_zero_point,
		],
		&[],
		&[Some(options.alpha.into()), Some(options.trans_a.into()), Some(options.trans_b.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices of bytes and adds integers, exactly, and scales the sums to bytes or floats. See [`q_gemm()`].
	pub fn q_gemm(
		&mut self,
		a: rt::Value,
		a_scale: rt::Value,
		a_zero_point: rt::Value,
		b: rt::Value,
		b_scale: rt::Value,
		options: QGemmOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_GEMM,
				&[Some(a), Some(a_scale), Some(a_zero_point), Some(b), Some(b_scale), options.b_zero_point, options.c, options.y_scale, options.y_zero_point],
				&[],
				&[Some(options.alpha.into()), Some(options.trans_a.into()), Some(options.trans_b.into())],
				&[Some(options.output_data_type)],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QGemm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QGemmOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub b_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub c: Option<T>,
	/// Without it, every element is 1.
	pub y_scale: Option<T>,
	/// Without it the output is `f32`. Without it, every element is 0.
	pub y_zero_point: Option<T>,
	/// The type of `output`.
	pub output_data_type: rt::DType,
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `transA`.
	pub trans_a: bool,
	/// The attribute `transB`.
	pub trans_b: bool,
}
impl<T> Default for QGemmOptions<T> {
	fn default() -> Self {
		Self { b_zero_point: None, c: None, y_scale: None, y_zero_point: None, output_data_type: F32, alpha: 1.0 as f32, trans_a: false, trans_b: false }
	}
}
/// The definition of `com_microsoft.QGemm`, for graphs and registries.
pub static Q_GEMM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: X [..A(2)]\ninput a_scale: f32 [..AScale]\ninput a_zero_point: X [..AZero]\ninput b: W [..B(2)]\ninput b_scale: f32 any\noptional input b_zero_point: W any\noptional input c: i32 any\noptional input y_scale: f32 [..YScale]\noptional input y_zero_point: Y [..YZero]\noutput output: Y [M, N]\nattribute alpha: f32 (1.0)\nattribute transA: bool (false)\nattribute transB: bool (false)\ntype X: u8 or i8\ntype W: u8 or i8\ntype Y: f32, u8 or i8",
		"let term = |k| centred(a[turned([m, k], transA)], flat(a_zero_point, 0)) * centred(b[turned([k, n], transB)], weight_zero(n));\nlet real = (sum(|k: 0..Left[1]| term(k)) + c) as f32 * (alpha * flat(a_scale, 0) * weight_scale(n) / flat(y_scale, 0));\nlet zero = if given(y_zero_point) { flat(y_zero_point, 0) as f32 } else { 0 };\noutput[m, n] = (if Y == f32 { real } else { round_even(real) + zero }) as Y;",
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
		pub const c: usize = 6;
		pub const y_scale: usize = 7;
		pub const y_zero_point: usize = 8;
		pub const output: usize = 9;
	}
	mod types {
		pub const X: usize = 0;
		pub const W: usize = 1;
		pub const Y: usize = 2;
	}
	mod sizes {
		pub const M: usize = 0;
		pub const N: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const AScale: usize = 1;
		pub const AZero: usize = 2;
		pub const B: usize = 3;
		pub const YScale: usize = 4;
		pub const YZero: usize = 5;
	}
	v.fixed_type(rt::rule(1), tensors::a_scale);
	v.fixed_type(rt::rule(2), tensors::b_scale);
	v.fixed_type(rt::rule(3), tensors::c);
	v.fixed_type(rt::rule(4), tensors::y_scale);
	v.allowed_type(rt::rule(5), types::X);
	v.same_type(rt::rule(6), types::X);
	v.allowed_type(rt::rule(7), types::W);
	v.same_type(rt::rule(8), types::W);
	v.allowed_type(rt::rule(9), types::Y);
	v.same_type(rt::rule(10), types::Y);
	v.infer_types();
	/// Rule 11: a, a_scale, a_zero_point, b, y_scale, y_zero_point and output must be \[..A(2)\], \[..AScale\], \[..AZero\], \[..B(2)\], \[..YScale\], \[..YZero\], \[M,N\]
	v.run_length(runs::A, Known::int(2));
	v.run_length(runs::B, Known::int(2));
	v.shapes(rt::rule(11));
	/// Rule 12: N of output must follow from b and transB
	v.derive(rt::rule(12), v.of_lists(12));
	/// Rule 13: b must have one scale and zero point, or one for each column
	v.check(
		rt::rule(13),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.of_lists(70), Known::int(1)], Bool),
						Known::typed(
							Or,
							&[Known::typed(Eq, &[v.of_lists(72), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(72), v.size(sizes::N)], Bool)],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					Or,
					&[
						Known::typed(Not, &[v.has(tensors::b_zero_point)], Bool),
						Known::typed(
							And,
							&[
								Known::typed(Le, &[v.of_lists(78), Known::int(1)], Bool),
								Known::typed(
									Or,
									&[Known::typed(Eq, &[v.of_lists(80), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(80), v.size(sizes::N)], Bool)],
									Bool,
								),
							],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 14: a must have as many columns as b has rows
	v.check(rt::rule(14), Known::typed(Eq, &[v.of_lists(15), v.of_lists(87)], Bool));
	/// Rule 15: a must have one scale and zero point
	v.check(rt::rule(15), v.of_lists(93));
	/// Rule 16: the output must have one scale and zero point
	v.check(rt::rule(16), v.of_lists(98));
	/// Rule 17: M of output must follow from a and transA
	v.derive(rt::rule(17), v.of_lists(11));
	/// Rule 18: c must be broadcastable to output
	v.broadcasts_to(rt::rule(18), tensors::c, tensors::output);
}
/// From _shared.yaml, line 22: `let centred = |x, zero| x as i32 - zero as i32;`
struct DifferenceKernel_<X>(::core::marker::PhantomData<X>);
impl<X: rt::Integer> rt::Body for DifferenceKernel_<X> {
	type Args = (X, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, operand): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(a), operand)
	}
}
/// From _shared.yaml, line 22: `let centred = |x, zero| x as i32 - zero as i32;`
struct Difference2Kernel_<W>(::core::marker::PhantomData<W>);
impl<W: rt::Integer> rt::Body for Difference2Kernel_<W> {
	type Args = (W, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((b, choice): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(b), choice)
	}
}
/// From q_gemm.yaml, line 24: `let real = (sum(|k: 0..Left[1]| term(k)) + c) as f32 * (alpha * flat(a_scale, 0) * weight_scale(n) / flat(y_scale, 0));`
struct RealKernel_;
impl rt::Body for RealKernel_ {
	type Args = (i32, i32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, c, quotient): Self::Args) -> f32 {
		rt::Number::mul(rt::Lane::cast::<f32>(rt::Number::add(sum, c)), quotient)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 24,
		args: &[20, 23],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 2>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 2>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 40,
		args: &[29, 38],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Difference2Kernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel { name: "real", root: 58, args: &[42, 45, 57], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<RealKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QGemm",
	since: 1,
	summary: "Multiplies matrices of bytes and adds integers, exactly, and scales the sums to bytes or floats.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transA", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transB", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(13))])),
		Tensor::new("a_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("a_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("b", Input, Var(1), Shape::Dims(&[Dim::Run(3, Some(13))])),
		Tensor::new("b_scale", Input, Fixed(F32), Shape::Any),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("b_zero_point", Input, Var(1), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("c", Input, Fixed(I32), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("y_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(4, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("y_zero_point", Input, Var(2), Shape::Dims(&[Dim::Run(5, None)]))
		},
		Tensor {
			default_type: Some(F32),
			..Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Size(0), Dim::Size(1)]))
		},
	],
	type_vars: &[TypeVar { name: "X", allowed: &[U8, I8] }, TypeVar { name: "W", allowed: &[U8, I8] }, TypeVar { name: "Y", allowed: &[F32, U8, I8] }],
	sizes: &["M", "N"],
	runs: &["A", "AScale", "AZero", "B", "YScale", "YZero"],
	rules: &[
		Rule(FixedType(1), "a_scale must be f32"),
		Rule(FixedType(4), "b_scale must be f32"),
		Rule(FixedType(6), "c must be i32"),
		Rule(FixedType(7), "y_scale must be f32"),
		Rule(AllowedType(0), "a and a_zero_point must be u8 or i8"),
		Rule(SameType(0), "a and a_zero_point must have the same element type"),
		Rule(AllowedType(1), "b and b_zero_point must be u8 or i8"),
		Rule(SameType(1), "b and b_zero_point must have the same element type"),
		Rule(AllowedType(2), "y_zero_point and output must be f32, u8 or i8"),
		Rule(SameType(2), "y_zero_point and output must have the same element type"),
		Rule(
			Shapes,
			"a, a_scale, a_zero_point, b, y_scale, y_zero_point and output must be [..A(2)], [..AScale], [..AZero], [..B(2)], [..YScale], [..YZero], [M,N]",
		),
		Rule(Derive(1, 12), "N of output must follow from b and transB"),
		Rule(RuleKind::Unsupported(86), "b must have one scale and zero point, or one for each column"),
		Rule(Where(88), "a must have as many columns as b has rows"),
		Rule(Where(93), "a must have one scale and zero point"),
		Rule(Where(98), "the output must have one scale and zero point"),
		Rule(Derive(0, 11), "M of output must follow from a and transA"),
		Rule(BroadcastsTo(6, 9), "c must be broadcastable to output"),
	],
	indices: &[Index("k", Range::Below(15)), Index("m", Range::Below(43)), Index("n", Range::Below(44))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Join.of(&[2, 3], Exact),
		Pick.of(&[0, 4], Exact),
		Select.of(&[1, 5, 0], Exact),
		Node(Expr::Run(3), Exact),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Pick.of(&[7, 4], Exact),
		Select.of(&[8, 9, 7], Exact),
		Pick.of(&[6, 3], Exact),
		Pick.of(&[10, 2], Exact),
		Node(Literal(Int(2)), Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[6, 2], Exact),
		Node(Expr::Index(1), Exact),
		Join.of(&[16, 14], Exact),
		Pick.of(&[17, 4], Exact),
		Select.of(&[1, 18, 17], Exact),
		Node(Load(Access::new(0, &[19], 0), None), Var(0)),
		Node(Expr::Flat(2, 3), Var(0)),
		Cast.of(&[20], Fixed(I32)),
		Cast.of(&[21], Fixed(I32)),
		Sub.of(&[22, 23], Fixed(I32)),
		Node(Expr::Index(2), Exact),
		Join.of(&[14, 25], Exact),
		Pick.of(&[26, 4], Exact),
		Select.of(&[8, 27, 26], Exact),
		Node(Load(Access::new(3, &[28], 0), None), Var(1)),
		Node(Expr::Has(5), Fixed(Bool)),
		Not.of(&[30], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(5)), Exact),
		Eq.of(&[32, 2], Fixed(Bool)),
		Select.of(&[33, 3, 25], Exact),
		Node(Expr::Flat(5, 34), Var(1)),
		Cast.of(&[35], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[30, 36, 37], Fixed(I32)),
		Cast.of(&[29], Fixed(I32)),
		Sub.of(&[39, 38], Fixed(I32)),
		Mul.of(&[24, 40], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[0], 41), Fixed(I32)),
		Node(Size(0), Exact),
		Node(Size(1), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(6, &[16, 25], 0)
				},
				None,
			),
			Fixed(I32),
		),
		Add.of(&[42, 45], Fixed(I32)),
		Cast.of(&[46], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Node(Expr::Flat(1, 3), Fixed(F32)),
		Mul.of(&[48, 49], Fixed(F32)),
		Node(Expr::Measure(Measure::Elements, Some(4)), Exact),
		Eq.of(&[51, 2], Fixed(Bool)),
		Select.of(&[52, 3, 25], Exact),
		Node(Expr::Flat(4, 53), Fixed(F32)),
		Mul.of(&[50, 54], Fixed(F32)),
		Node(Expr::Flat(7, 3), Fixed(F32)),
		Div.of(&[55, 56], Fixed(F32)),
		Mul.of(&[47, 57], Fixed(F32)),
		Node(Expr::Has(8), Fixed(Bool)),
		Node(Expr::Flat(8, 3), Var(2)),
		Cast.of(&[60], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[59, 61, 62], Fixed(F32)),
		Node(TypeIs(2, &[F32]), Fixed(Bool)),
		RoundEven.of(&[58], Fixed(F32)),
		Add.of(&[65, 63], Fixed(F32)),
		Select.of(&[64, 58, 66], Fixed(F32)),
		Cast.of(&[67], Var(2)),
		Node(Expr::Shape(4), Exact),
		Length.of(&[69], Exact),
		Le.of(&[70, 2], Fixed(Bool)),
		Fold(Reduction::Product).of(&[69], Exact),
		Eq.of(&[72, 2], Fixed(Bool)),
		Eq.of(&[72, 44], Fixed(Bool)),
		Or.of(&[73, 74], Fixed(Bool)),
		And.of(&[71, 75], Fixed(Bool)),
		Node(Expr::Shape(5), Exact),
		Length.of(&[77], Exact),
		Le.of(&[78, 2], Fixed(Bool)),
		Fold(Reduction::Product).of(&[77], Exact),
		Eq.of(&[80, 2], Fixed(Bool)),
		Eq.of(&[80, 44], Fixed(Bool)),
		Or.of(&[81, 82], Fixed(Bool)),
		And.of(&[79, 83], Fixed(Bool)),
		Or.of(&[31, 84], Fixed(Bool)),
		And.of(&[76, 85], Fixed(Bool)),
		Pick.of(&[10, 3], Exact),
		Eq.of(&[15, 87], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Node(Expr::Run(2), Exact),
		Join.of(&[89, 90], Exact),
		Eq.of(&[91, 2], Fixed(Bool)),
		Fold(Reduction::Min).of(&[92], Fixed(Bool)),
		Node(Expr::Run(4), Exact),
		Node(Expr::Run(5), Exact),
		Join.of(&[94, 95], Exact),
		Eq.of(&[96, 2], Fixed(Bool)),
		Fold(Reduction::Min).of(&[97], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2], Action::Store(Access::new(9, &[16, 25], 3), 68, None))],
	lines: &[
		(20, "q_gemm.yaml:23"),
		(21, "q_gemm.yaml:23"),
		(29, "q_gemm.yaml:23"),
		(35, "_shared.yaml:133"),
		(42, "q_gemm.yaml:24"),
		(49, "q_gemm.yaml:24"),
		(54, "_shared.yaml:134"),
		(56, "q_gemm.yaml:24"),
		(60, "q_gemm.yaml:25"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_GEMM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[U8, U8, U8], &[U8, I8, U8], &[I8, U8, U8], &[I8, I8, U8]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(5)])),
				(1, (&[], &[Int(2)])),
				(2, (&[], &[Int(2)])),
				(3, (&[2, 2], &[Int(1), Int(3), Int(0), Int(100)])),
				(4, (&[2], &[Float(0.5), Int(2)])),
				(5, (&[2], &[Int(0), Int(1)])),
				(6, (&[2], &[Int(2), Int(0)])),
				(7, (&[], &[Int(4)])),
				(8, (&[], &[Int(10)])),
				(9, (&[1, 2], &[Int(12), Int(255)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8_i8 = random(Cpu, &[I8, I8, I8]));
	case!(cpu_random_i8_i8_u8 = random(Cpu, &[I8, I8, U8]));
	case!(cpu_random_i8_i8_f32 = random(Cpu, &[I8, I8, F32]));
	case!(cpu_random_i8_u8_i8 = random(Cpu, &[I8, U8, I8]));
	case!(cpu_random_i8_u8_u8 = random(Cpu, &[I8, U8, U8]));
	case!(cpu_random_i8_u8_f32 = random(Cpu, &[I8, U8, F32]));
	case!(cpu_random_u8_i8_i8 = random(Cpu, &[U8, I8, I8]));
	case!(cpu_random_u8_i8_u8 = random(Cpu, &[U8, I8, U8]));
	case!(cpu_random_u8_i8_f32 = random(Cpu, &[U8, I8, F32]));
	case!(cpu_random_u8_u8_i8 = random(Cpu, &[U8, U8, I8]));
	case!(cpu_random_u8_u8_u8 = random(Cpu, &[U8, U8, U8]));
	case!(cpu_random_u8_u8_f32 = random(Cpu, &[U8, U8, F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8_i8 = random(Vulkan, &[I8, I8, I8]));
	case!(vulkan_random_i8_i8_u8 = random(Vulkan, &[I8, I8, U8]));
	case!(vulkan_random_i8_i8_f32 = random(Vulkan, &[I8, I8, F32]));
	case!(vulkan_random_i8_u8_i8 = random(Vulkan, &[I8, U8, I8]));
	case!(vulkan_random_i8_u8_u8 = random(Vulkan, &[I8, U8, U8]));
	case!(vulkan_random_i8_u8_f32 = random(Vulkan, &[I8, U8, F32]));
	case!(vulkan_random_u8_i8_i8 = random(Vulkan, &[U8, I8, I8]));
	case!(vulkan_random_u8_i8_u8 = random(Vulkan, &[U8, I8, U8]));
	case!(vulkan_random_u8_i8_f32 = random(Vulkan, &[U8, I8, F32]));
	case!(vulkan_random_u8_u8_i8 = random(Vulkan, &[U8, U8, I8]));
	case!(vulkan_random_u8_u8_u8 = random(Vulkan, &[U8, U8, U8]));
	case!(vulkan_random_u8_u8_f32 = random(Vulkan, &[U8, U8, F32]));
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
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
}
