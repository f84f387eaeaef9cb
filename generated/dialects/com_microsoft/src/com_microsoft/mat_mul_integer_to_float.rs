// Generated from spec/com_microsoft/mat_mul_integer_to_float.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices of bytes, exactly, and scales the sums to floats.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | X | `[..Left, M, K]` |  |
/// | `b` | input | W | `[..Right, K, N]` |  |
/// | `a_scale` | input | T | `[..AScale]` |  |
/// | `b_scale` | input | T | `any` |  |
/// | `a_zero_point` | optional input | X | `[..AZero]` |  |
/// | `b_zero_point` | optional input | W | `any` |  |
/// | `bias` | optional input | T | `[N]` |  |
/// | `output` | output | T | `[..Batch, M, N]` |  |
///
/// | X | W | T |
/// | --- | --- | --- |
/// | i8 | i8 | f16 or f32 |
/// | i8 | u8 | f16 or f32 |
/// | u8 | i8 | f16 or f32 |
/// | u8 | u8 | f16 or f32 |
pub fn mat_mul_integer_to_float<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: MatMulIntegerToFloatOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAT_MUL_INTEGER_TO_FLOAT,
			&[Some(a.into()), Some(b.into()), Some(a_scale.into()), Some(b_scale.into()), options.a_zero_point, options.b_zero_point, options.bias],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`mat_mul_integer_to_float()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mat_mul_integer_to_float_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: MatMulIntegerToFloatOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MAT_MUL_INTEGER_TO_FLOAT,
		&[Some(a.into()), Some(b.into()), Some(a_scale.into()), Some(b_scale.into()), options.a_zero_point, options.b_zero_point, options.bias],
		&[],
		&[],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices of bytes, exactly, and scales the sums to floats. See [`mat_mul_integer_to_float()`].
	pub fn mat_mul_integer_to_float(
		&mut self,
		a: rt::Value,
		b: rt::Value,
		a_scale: rt::Value,
		b_scale: rt::Value,
		options: MatMulIntegerToFloatOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&MAT_MUL_INTEGER_TO_FLOAT,
				&[Some(a), Some(b), Some(a_scale), Some(b_scale), options.a_zero_point, options.b_zero_point, options.bias],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.MatMulIntegerToFloat` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MatMulIntegerToFloatOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub a_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub b_zero_point: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
}
impl<T> Default for MatMulIntegerToFloatOptions<T> {
	fn default() -> Self {
		Self { a_zero_point: None, b_zero_point: None, bias: None }
	}
}
/// The definition of `com_microsoft.MatMulIntegerToFloat`, for graphs and registries.
pub static MAT_MUL_INTEGER_TO_FLOAT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: X [..Left, M, K]\ninput b: W [..Right, K, N]\ninput a_scale: T [..AScale]\ninput b_scale: T any\noptional input a_zero_point: X [..AZero]\noptional input b_zero_point: W any\noptional input bias: T [N]\noutput output: T [..Batch, M, N]\ntype X: u8 or i8\ntype W: u8 or i8\ntype T: f32 or f16",
		"let total = sum(|k| centred(a[within(o, Left, Right), m, k], flat(a_zero_point, 0)) * centred(b[within(o, Right, Left), k, n], weight_zero(n)));\noutput[o, m, n] = (total as f32 * times(flat(a_scale, 0), weight_scale(n)) + bias[n] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const a_scale: usize = 2;
		pub const b_scale: usize = 3;
		pub const a_zero_point: usize = 4;
		pub const b_zero_point: usize = 5;
		pub const bias: usize = 6;
		pub const output: usize = 7;
	}
	mod types {
		pub const X: usize = 0;
		pub const W: usize = 1;
		pub const T: usize = 2;
	}
	mod sizes {
		pub const M: usize = 0;
		pub const K: usize = 1;
		pub const N: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::X);
	v.same_type(rt::rule(2), types::X);
	v.allowed_type(rt::rule(3), types::W);
	v.same_type(rt::rule(4), types::W);
	v.allowed_type(rt::rule(5), types::T);
	v.same_type(rt::rule(6), types::T);
	v.infer_types();
	/// Rule 7: a, b, a_scale, a_zero_point, bias and output must be \[..Left,M,K\], \[..Right,K,N\], \[..AScale\], \[..AZero\], \[N\], \[..Batch,M,N\]
	v.shapes(rt::rule(7));
	/// Rule 8: b must have one scale and zero point, or one for each column
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.of_lists(69), Known::int(1)], Bool),
						Known::typed(
							Or,
							&[Known::typed(Eq, &[v.of_lists(71), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(71), v.size(sizes::N)], Bool)],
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
								Known::typed(Le, &[v.of_lists(77), Known::int(1)], Bool),
								Known::typed(
									Or,
									&[Known::typed(Eq, &[v.of_lists(79), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(79), v.size(sizes::N)], Bool)],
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
	/// Rule 9: a must have one scale and zero point
	v.check(rt::rule(9), v.of_lists(90));
	/// Rule 10: the batch axes must broadcast together
	v.check(rt::rule(10), v.of_lists(95));
	/// Rule 11: Batch of output must follow from a and b
	v.derive_run(rt::rule(11));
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
/// From mat_mul_integer_to_float.yaml, line 25: `output[o, m, n] = (total as f32 * times(flat(a_scale, 0), weight_scale(n)) + bias[n] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (i32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, product, bias): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(rt::Lane::cast::<f32>(total), product), bias))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "difference",
		root: 33,
		args: &[29, 32],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 2>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 2>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 51,
		args: &[40, 49],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i8>, 0>(&[I8]), rt::Instance::of::<Difference2Kernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel { name: "output", root: 67, args: &[53, 62, 65], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.MatMulIntegerToFloat",
	since: 1,
	summary: "Multiplies matrices of bytes, exactly, and scales the sums to floats.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Size(1)])),
		Tensor::new("b", Input, Var(1), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("a_scale", Input, Var(2), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("b_scale", Input, Var(2), Shape::Any),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("a_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("b_zero_point", Input, Var(1), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(2), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Run(4, None), Dim::Size(0), Dim::Size(2)])),
	],
	type_vars: &[TypeVar { name: "X", allowed: &[U8, I8] }, TypeVar { name: "W", allowed: &[U8, I8] }, TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["M", "K", "N"],
	runs: &["Left", "Right", "AScale", "AZero", "Batch"],
	rules: &[
		Rule(AllowedType(0), "a and a_zero_point must be u8 or i8"),
		Rule(SameType(0), "a and a_zero_point must have the same element type"),
		Rule(AllowedType(1), "b and b_zero_point must be u8 or i8"),
		Rule(SameType(1), "b and b_zero_point must have the same element type"),
		Rule(AllowedType(2), "a_scale, b_scale, bias and output must be f32 or f16"),
		Rule(SameType(2), "a_scale, b_scale, bias and output must have the same element type"),
		Rule(Shapes, "a, b, a_scale, a_zero_point, bias and output must be [..Left,M,K], [..Right,K,N], [..AScale], [..AZero], [N], [..Batch,M,N]"),
		Rule(RuleKind::Unsupported(85), "b must have one scale and zero point, or one for each column"),
		Rule(RuleKind::Unsupported(90), "a must have one scale and zero point"),
		Rule(Where(95), "the batch axes must broadcast together"),
		Rule(DeriveRun(4, 19), "Batch of output must follow from a and b"),
	],
	indices: &[Index("k", Range::Below(28)), Index("o", Range::Run(4)), Index("m", Range::Below(27)), Index("n", Range::Below(39))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Run(1), Exact),
		Length.of(&[1], Exact),
		Length.of(&[0], Exact),
		Sub.of(&[2, 3], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[4, 5], Exact),
		Axes.of(&[6], Exact),
		Mul.of(&[5, 7], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[8, 9], Exact),
		Join.of(&[10, 0], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Sub.of(&[3, 2], Exact),
		Max.of(&[13, 5], Exact),
		Axes.of(&[14], Exact),
		Mul.of(&[5, 15], Exact),
		Add.of(&[16, 9], Exact),
		Join.of(&[17, 1], Exact),
		Select.of(&[12, 18, 11], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Axes.of(&[3], Exact),
		Add.of(&[6, 22], Exact),
		Pick.of(&[21, 23], Exact),
		RemFloor.of(&[24, 0], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[25, 26, 20], 6), None), Var(0)),
		Node(Expr::Flat(4, 5), Var(0)),
		Cast.of(&[29], Fixed(I32)),
		Cast.of(&[30], Fixed(I32)),
		Sub.of(&[31, 32], Fixed(I32)),
		Axes.of(&[2], Exact),
		Add.of(&[14, 34], Exact),
		Pick.of(&[21, 35], Exact),
		RemFloor.of(&[36, 1], Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(1, &[37, 20, 38], 6), None), Var(1)),
		Node(Expr::Has(5), Fixed(Bool)),
		Not.of(&[41], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(5)), Exact),
		Eq.of(&[43, 9], Fixed(Bool)),
		Select.of(&[44, 5, 38], Exact),
		Node(Expr::Flat(5, 45), Var(1)),
		Cast.of(&[46], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[41, 47, 48], Fixed(I32)),
		Cast.of(&[40], Fixed(I32)),
		Sub.of(&[50, 49], Fixed(I32)),
		Mul.of(&[33, 51], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[0], 52), Fixed(I32)),
		Cast.of(&[53], Fixed(F32)),
		Node(Expr::Flat(2, 5), Var(2)),
		Node(Expr::Measure(Measure::Elements, Some(3)), Exact),
		Eq.of(&[56, 9], Fixed(Bool)),
		Select.of(&[57, 5, 38], Exact),
		Node(Expr::Flat(3, 58), Var(2)),
		Cast.of(&[59], Fixed(F32)),
		Cast.of(&[55], Fixed(F32)),
		Mul.of(&[61, 60], Fixed(F32)),
		Mul.of(&[54, 62], Fixed(F32)),
		Node(Load(Access::new(6, &[38], 1), None), Var(2)),
		Cast.of(&[64], Fixed(F32)),
		Add.of(&[63, 65], Fixed(F32)),
		Cast.of(&[66], Var(2)),
		Node(Expr::Shape(3), Exact),
		Length.of(&[68], Exact),
		Le.of(&[69, 9], Fixed(Bool)),
		Fold(Reduction::Product).of(&[68], Exact),
		Eq.of(&[71, 9], Fixed(Bool)),
		Eq.of(&[71, 39], Fixed(Bool)),
		Or.of(&[72, 73], Fixed(Bool)),
		And.of(&[70, 74], Fixed(Bool)),
		Node(Expr::Shape(5), Exact),
		Length.of(&[76], Exact),
		Le.of(&[77, 9], Fixed(Bool)),
		Fold(Reduction::Product).of(&[76], Exact),
		Eq.of(&[79, 9], Fixed(Bool)),
		Eq.of(&[79, 39], Fixed(Bool)),
		Or.of(&[80, 81], Fixed(Bool)),
		And.of(&[78, 82], Fixed(Bool)),
		Or.of(&[42, 83], Fixed(Bool)),
		And.of(&[75, 84], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Join.of(&[86, 87], Exact),
		Eq.of(&[88, 9], Fixed(Bool)),
		Fold(Reduction::Min).of(&[89], Fixed(Bool)),
		Eq.of(&[11, 18], Fixed(Bool)),
		Or.of(&[91, 12], Fixed(Bool)),
		Eq.of(&[18, 9], Fixed(Bool)),
		Or.of(&[92, 93], Fixed(Bool)),
		Fold(Reduction::Min).of(&[94], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2, 3], Action::Store(Access::new(7, &[21, 26, 38], 6), 67, None))],
	lines: &[
		(29, "mat_mul_integer_to_float.yaml:24"),
		(30, "mat_mul_integer_to_float.yaml:24"),
		(40, "mat_mul_integer_to_float.yaml:24"),
		(46, "_shared.yaml:133"),
		(53, "mat_mul_integer_to_float.yaml:24"),
		(55, "mat_mul_integer_to_float.yaml:25"),
		(59, "_shared.yaml:134"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAT_MUL_INTEGER_TO_FLOAT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8, U8, F32], &[U8, U8, F16], &[U8, I8, F32], &[U8, I8, F16], &[I8, U8, F32], &[I8, U8, F16], &[I8, I8, F32], &[I8, I8, F16]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(5)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(3), Int(4)])),
				(2, (&[], &[Int(2)])),
				(3, (&[2], &[Float(0.5), Int(1)])),
				(4, (&[], &[Int(2)])),
				(5, (&[2], &[Int(0), Int(1)])),
				(6, (&[2], &[Int(1), Int(0)])),
				(7, (&[1, 2], &[Int(9), Int(20)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8_f16 = random(Cpu, &[I8, I8, F16]));
	case!(cpu_random_i8_i8_f32 = random(Cpu, &[I8, I8, F32]));
	case!(cpu_random_i8_u8_f16 = random(Cpu, &[I8, U8, F16]));
	case!(cpu_random_i8_u8_f32 = random(Cpu, &[I8, U8, F32]));
	case!(cpu_random_u8_i8_f16 = random(Cpu, &[U8, I8, F16]));
	case!(cpu_random_u8_i8_f32 = random(Cpu, &[U8, I8, F32]));
	case!(cpu_random_u8_u8_f16 = random(Cpu, &[U8, U8, F16]));
	case!(cpu_random_u8_u8_f32 = random(Cpu, &[U8, U8, F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8_f16 = random(Vulkan, &[I8, I8, F16]));
	case!(vulkan_random_i8_i8_f32 = random(Vulkan, &[I8, I8, F32]));
	case!(vulkan_random_i8_u8_f16 = random(Vulkan, &[I8, U8, F16]));
	case!(vulkan_random_i8_u8_f32 = random(Vulkan, &[I8, U8, F32]));
	case!(vulkan_random_u8_i8_f16 = random(Vulkan, &[U8, I8, F16]));
	case!(vulkan_random_u8_i8_f32 = random(Vulkan, &[U8, I8, F32]));
	case!(vulkan_random_u8_u8_f16 = random(Vulkan, &[U8, U8, F16]));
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
}
