// Generated from spec/com_microsoft/q_linear_mul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies quantised tensors, element by element, and quantises the product.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `any` |  |
/// | `a_scale` | input | f32 | `[..AScale]` |  |
/// | `a_zero_point` | optional input | T | `[..AZero]` |  |
/// | `b` | input | T | `any` |  |
/// | `b_scale` | input | f32 | `[..BScale]` |  |
/// | `b_zero_point` | optional input | T | `[..BZero]` |  |
/// | `c_scale` | input | f32 | `[..CScale]` |  |
/// | `c_zero_point` | optional input | T | `[..CZero]` |  |
/// | `output` | output | T | `broadcast(a, b)` |  |
///
/// | T |
/// | --- |
/// | i8 or u8 |
pub fn q_linear_mul<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	c_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearMulOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_MUL,
			&[
				Some(a.into()),
				Some(a_scale.into()),
				options.a_zero_point,
				Some(b.into()),
				Some(b_scale.into()),
				options.b_zero_point,
				Some(c_scale.into()),
				options.c_zero_point,
			],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_linear_mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_mul_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	a_scale: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	c_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearMulOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_MUL,
		&[
			Some(a.into()),
			Some(a_scale.into()),
			options.a_zero_point,
			Some(b.into()),
			Some(b_scale.into()),
			options.b_zero_point,
			Some(c_scale.into()),
			options.c_zero_point,
		],
		&[],
		&[],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies quantised tensors, element by element, and quantises the product. See [`q_linear_mul()`].
	pub fn q_linear_mul(
		&mut self,
		a: rt::Value,
		a_scale: rt::Value,
		b: rt::Value,
		b_scale: rt::Value,
		c_scale: rt::Value,
		options: QLinearMulOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_MUL,
				&[Some(a), Some(a_scale), options.a_zero_point, Some(b), Some(b_scale), options.b_zero_point, Some(c_scale), options.c_zero_point],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QLinearMul` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearMulOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub a_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub b_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub c_zero_point: Option<T>,
}
impl<T> Default for QLinearMulOptions<T> {
	fn default() -> Self {
		Self { a_zero_point: None, b_zero_point: None, c_zero_point: None }
	}
}
/// The definition of `com_microsoft.QLinearMul`, for graphs and registries.
pub static Q_LINEAR_MUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T any\ninput a_scale: f32 [..AScale]\noptional input a_zero_point: T [..AZero]\ninput b: T any\ninput b_scale: f32 [..BScale]\noptional input b_zero_point: T [..BZero]\ninput c_scale: f32 [..CScale]\noptional input c_zero_point: T [..CZero]\noutput output: T broadcast(a, b)\ntype T: u8 or i8",
		"output = stored(left(a) * right(b));",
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
		pub const c_scale: usize = 6;
		pub const c_zero_point: usize = 7;
		pub const output: usize = 8;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::a_scale);
	v.fixed_type(rt::rule(2), tensors::b_scale);
	v.fixed_type(rt::rule(3), tensors::c_scale);
	v.allowed_type(rt::rule(4), types::T);
	v.same_type(rt::rule(5), types::T);
	v.infer_types();
	/// Rule 6: a_scale, a_zero_point, b_scale, b_zero_point, c_scale and c_zero_point must be \[..AScale\], \[..AZero\], \[..BScale\], \[..BZero\], \[..CScale\], \[..CZero\]
	v.shapes(rt::rule(6));
	/// Rule 7: a must have one scale and zero point
	v.check(rt::rule(7), v.of_lists(31));
	/// Rule 8: b must have one scale and zero point
	v.check(rt::rule(8), v.of_lists(36));
	/// Rule 9: the output must have one scale and zero point
	v.check(rt::rule(9), v.of_lists(41));
	/// Rule 10: output must have the shape of a and b, broadcast together
	v.broadcast(rt::rule(10), tensors::output);
}
/// From _shared.yaml, line 201: `let stored = |y| quantised(y, flat(c_scale, 0), flat(c_zero_point, 0)) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (T, f32, i32, T, f32, i32, f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, operand, operand_2, b, operand_3, operand_4, operand_5, operand_6): Self::Args,) -> T {
		rt::Lane::cast::<
			T,
		>(
			rt::Number::add(
				rt::float::round_even(
					rt::Number::div(
						rt::Number::mul(
							rt::Number::mul(
								rt::Lane::cast::<
									f32,
								>(rt::Number::sub(rt::Lane::cast::<i32>(a), operand_2)),
								operand,
							),
							rt::Number::mul(
								rt::Lane::cast::<
									f32,
								>(rt::Number::sub(rt::Lane::cast::<i32>(b), operand_4)),
								operand_3,
							),
						),
						operand_5,
					),
				),
				operand_6,
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 25,
		args: &[1, 3, 6, 10, 11, 14, 19, 23],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i8>, 246>(&[I8]), rt::Instance::of::<OutputKernel_<u8>, 246>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QLinearMul",
	since: 1,
	summary: "Multiplies quantised tensors, element by element, and quantises the product.",
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Any),
		Tensor::new("a_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("a_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor::new("b", Input, Var(0), Shape::Any),
		Tensor::new("b_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("b_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor::new("c_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(4, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("c_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(5, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 3])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }],
	runs: &["AScale", "AZero", "BScale", "BZero", "CScale", "CZero"],
	rules: &[
		Rule(FixedType(1), "a_scale must be f32"),
		Rule(FixedType(4), "b_scale must be f32"),
		Rule(FixedType(6), "c_scale must be f32"),
		Rule(AllowedType(0), "a, a_zero_point, b, b_zero_point, c_zero_point and output must be u8 or i8"),
		Rule(SameType(0), "a, a_zero_point, b, b_zero_point, c_zero_point and output must have the same element type"),
		Rule(
			Shapes,
			"a_scale, a_zero_point, b_scale, b_zero_point, c_scale and c_zero_point must be [..AScale], [..AZero], [..BScale], [..BZero], [..CScale], [..CZero]",
		),
		Rule(Where(31), "a must have one scale and zero point"),
		Rule(Where(36), "b must have one scale and zero point"),
		Rule(Where(41), "the output must have one scale and zero point"),
		Rule(RuleKind::Broadcast(8), "output must have the shape of a and b, broadcast together"),
	],
	indices: &[Index("element", Range::Whole(8))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Flat(1, 2), Fixed(F32)),
		Node(Expr::Flat(2, 2), Var(0)),
		Cast.of(&[1], Fixed(I32)),
		Cast.of(&[4], Fixed(I32)),
		Sub.of(&[5, 6], Fixed(I32)),
		Cast.of(&[7], Fixed(F32)),
		Mul.of(&[8, 3], Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(3, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Expr::Flat(4, 2), Fixed(F32)),
		Node(Expr::Flat(5, 2), Var(0)),
		Cast.of(&[10], Fixed(I32)),
		Cast.of(&[12], Fixed(I32)),
		Sub.of(&[13, 14], Fixed(I32)),
		Cast.of(&[15], Fixed(F32)),
		Mul.of(&[16, 11], Fixed(F32)),
		Mul.of(&[9, 17], Fixed(F32)),
		Node(Expr::Flat(6, 2), Fixed(F32)),
		Node(Expr::Flat(7, 2), Var(0)),
		Div.of(&[18, 19], Fixed(F32)),
		RoundEven.of(&[21], Fixed(F32)),
		Cast.of(&[20], Fixed(F32)),
		Add.of(&[22, 23], Fixed(F32)),
		Cast.of(&[24], Var(0)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Run(1), Exact),
		Join.of(&[26, 27], Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[28, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[30], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Join.of(&[32, 33], Exact),
		Eq.of(&[34, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[35], Fixed(Bool)),
		Node(Expr::Run(4), Exact),
		Node(Expr::Run(5), Exact),
		Join.of(&[37, 38], Exact),
		Eq.of(&[39, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[40], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(8, &[0], 0), 25, None))],
	lines: &[
		(3, "_shared.yaml:199"),
		(4, "_shared.yaml:199"),
		(11, "_shared.yaml:200"),
		(12, "_shared.yaml:200"),
		(19, "_shared.yaml:201"),
		(20, "_shared.yaml:201"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[2, 1], &[Int(1), Int(9)])),
				(1, (&[], &[Float(0.5)])),
				(2, (&[], &[Int(3)])),
				(3, (&[2], &[Int(0), Int(4)])),
				(4, (&[], &[Int(2)])),
				(5, (&[], &[Int(0)])),
				(6, (&[], &[Int(4)])),
				(7, (&[], &[Int(10)])),
				(8, (&[2, 2], &[Int(10), Int(8), Int(10), Int(16)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
