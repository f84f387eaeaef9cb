// Generated from spec/com_microsoft/q_linear_sigmoid.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the sigmoid of a quantised tensor, and quantises it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `x_scale` | input | f32 | `[..XScale]` |  |
/// | `x_zero_point` | optional input | T | `[..XZero]` |  |
/// | `y_scale` | input | f32 | `[..YScale]` |  |
/// | `y_zero_point` | optional input | T | `[..YZero]` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | i8 or u8 |
pub fn q_linear_sigmoid<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearSigmoidOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_SIGMOID,
			&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_linear_sigmoid()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_sigmoid_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	options: QLinearSigmoidOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_SIGMOID,
		&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
		&[],
		&[],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the sigmoid of a quantised tensor, and quantises it. See [`q_linear_sigmoid()`].
	pub fn q_linear_sigmoid(&mut self, input: rt::Value, x_scale: rt::Value, y_scale: rt::Value, options: QLinearSigmoidOptions) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_SIGMOID,
				&[Some(input), Some(x_scale), options.x_zero_point, Some(y_scale), options.y_zero_point],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QLinearSigmoid` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearSigmoidOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub x_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub y_zero_point: Option<T>,
}
impl<T> Default for QLinearSigmoidOptions<T> {
	fn default() -> Self {
		Self { x_zero_point: None, y_zero_point: None }
	}
}
/// The definition of `com_microsoft.QLinearSigmoid`, for graphs and registries.
pub static Q_LINEAR_SIGMOID: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\ninput x_scale: f32 [..XScale]\noptional input x_zero_point: T [..XZero]\ninput y_scale: f32 [..YScale]\noptional input y_zero_point: T [..YZero]\noutput output: T broadcast(input)\ntype T: u8 or i8",
		"output = stored(sigmoid(real(input)));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const x_scale: usize = 1;
		pub const x_zero_point: usize = 2;
		pub const y_scale: usize = 3;
		pub const y_zero_point: usize = 4;
		pub const output: usize = 5;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::x_scale);
	v.fixed_type(rt::rule(2), tensors::y_scale);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: x_scale, x_zero_point, y_scale and y_zero_point must be \[..XScale\], \[..XZero\], \[..YScale\], \[..YZero\]
	v.shapes(rt::rule(5));
	/// Rule 6: each scale and zero point must be one number
	v.check(rt::rule(6), v.of_lists(29));
	/// Rule 7: output must have the shape of input
	v.broadcast(rt::rule(7), tensors::output);
}
/// From _shared.yaml, line 169: `let stored = |y| quantised(y, flat(y_scale, 0), flat(y_zero_point, 0)) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (T, f32, i32, f32, f32);
	type Output = T;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> T {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input, operand, operand_2, operand_3, operand_4): Self::Args, result_: f32) -> (f32, T) {
		let argument_;
		let output_ = rt::Lane::cast::<
			T,
		>(
			rt::Number::add(
				rt::float::round_even(
					rt::Number::div(
						rt::Number::div(
							<f32 as rt::Lane>::from_i64(1),
							rt::Number::add(
								<f32 as rt::Lane>::from_i64(1),
								{
									argument_ = rt::Number::neg(
										rt::Number::mul(
											rt::Lane::cast::<
												f32,
											>(rt::Number::sub(rt::Lane::cast::<i32>(input), operand_2)),
											operand,
										),
									);
									result_
								},
							),
						),
						operand_3,
					),
				),
				operand_4,
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 21,
		args: &[1, 3, 6, 15, 19],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i8>, 30>(&[I8]), rt::Instance::of::<OutputKernel_<u8>, 30>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QLinearSigmoid",
	since: 1,
	summary: "Takes the sigmoid of a quantised tensor, and quantises it.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Any),
		Tensor::new("x_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("x_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)]))
		},
		Tensor::new("y_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("y_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }],
	runs: &["XScale", "XZero", "YScale", "YZero"],
	rules: &[
		Rule(FixedType(1), "x_scale must be f32"),
		Rule(FixedType(3), "y_scale must be f32"),
		Rule(AllowedType(0), "input, x_zero_point, y_zero_point and output must be u8 or i8"),
		Rule(SameType(0), "input, x_zero_point, y_zero_point and output must have the same element type"),
		Rule(Shapes, "x_scale, x_zero_point, y_scale and y_zero_point must be [..XScale], [..XZero], [..YScale], [..YZero]"),
		Rule(Where(29), "each scale and zero point must be one number"),
		Rule(RuleKind::Broadcast(5), "output must have the shape of input"),
	],
	indices: &[Index("element", Range::Whole(5))],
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
		Neg.of(&[9], Fixed(F32)),
		Exp.of(&[10], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[12, 11], Fixed(F32)),
		Div.of(&[12, 13], Fixed(F32)),
		Node(Expr::Flat(3, 2), Fixed(F32)),
		Node(Expr::Flat(4, 2), Var(0)),
		Div.of(&[14, 15], Fixed(F32)),
		RoundEven.of(&[17], Fixed(F32)),
		Cast.of(&[16], Fixed(F32)),
		Add.of(&[18, 19], Fixed(F32)),
		Cast.of(&[20], Var(0)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Run(1), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Join.of(&[22, 23, 24, 25], Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[26, 27], Fixed(Bool)),
		Fold(Reduction::Min).of(&[28], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(5, &[0], 0), 21, None))],
	lines: &[(3, "_shared.yaml:168"), (4, "_shared.yaml:168"), (15, "_shared.yaml:169"), (16, "_shared.yaml:169")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_SIGMOID as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[4], &[Int(0), Int(20), Int(22), Int(120)])),
				(1, (&[], &[Float(0.5)])),
				(2, (&[], &[Int(20)])),
				(3, (&[], &[Float(0.01)])),
				(5, (&[4], &[Int(0), Int(50), Int(73), Int(100)])),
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
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
