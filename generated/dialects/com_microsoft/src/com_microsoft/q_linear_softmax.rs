// Generated from spec/com_microsoft/q_linear_softmax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the softmax of a quantised tensor, and quantises it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `x_scale` | input | f32 | `[..XScale]` |  |
/// | `x_zero_point` | optional input | T | `[..XZero]` |  |
/// | `y_scale` | input | f32 | `[..YScale]` |  |
/// | `y_zero_point` | optional input | T | `[..YZero]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 |  |
/// | `opset` | u32 | required | Before 13, the shares add up to one over `axis` and all later axes together. |
///
/// | T |
/// | --- |
/// | i8 or u8 |
pub fn q_linear_softmax<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	opset: u32,
	options: QLinearSoftmaxOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_SOFTMAX,
			&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
			&[],
			&[Some(options.axis.into()), Some(opset.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_linear_softmax()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_softmax_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	opset: u32,
	options: QLinearSoftmaxOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_SOFTMAX,
		&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
		&[],
		&[Some(options.axis.into()), Some(opset.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the softmax of a quantised tensor, and quantises it. See [`q_linear_softmax()`].
	pub fn q_linear_softmax(
		&mut self,
		input: rt::Value,
		x_scale: rt::Value,
		y_scale: rt::Value,
		opset: u32,
		options: QLinearSoftmaxOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_SOFTMAX,
				&[Some(input), Some(x_scale), options.x_zero_point, Some(y_scale), options.y_zero_point],
				&[],
				&[Some(options.axis.into()), Some(opset.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QLinearSoftmax` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearSoftmaxOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub x_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub y_zero_point: Option<T>,
	/// The attribute `axis`.
	pub axis: i64,
}
impl<T> Default for QLinearSoftmaxOptions<T> {
	fn default() -> Self {
		Self { x_zero_point: None, y_zero_point: None, axis: -1 }
	}
}
/// The definition of `com_microsoft.QLinearSoftmax`, for graphs and registries.
pub static Q_LINEAR_SOFTMAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\ninput x_scale: f32 [..XScale]\noptional input x_zero_point: T [..XZero]\ninput y_scale: f32 [..YScale]\noptional input y_zero_point: T [..YZero]\noutput output: T [..In]\nattribute axis: i64 (-1)\nattribute opset: u32 (required)\ntype T: u8 or i8",
		"let past_axis = axes(len(In)) - from_start(axis, len(In));\nlet is_shared = past_axis == 0 || opset < 13 && past_axis > 0;\nlet Over = if is_shared { In } else { 1 };\nlet (at, r) = (positions(if is_shared { 1 } else { In }), positions(Over));\nweight[at + r] = exp(real(input[at + r]) - max_of(|j: Over| real(input[at + j])));\noutput[at + r] = stored(weight[at + r] * (1 / sum(|j: Over| weight[at + j])));",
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
		pub const weight: usize = 6;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const opset: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::x_scale);
	v.fixed_type(rt::rule(2), tensors::y_scale);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, x_scale, x_zero_point, y_scale, y_zero_point and output must be \[..In\], \[..XScale\], \[..XZero\], \[..YScale\], \[..YZero\], \[..In\]
	v.shapes(rt::rule(5));
	/// Rule 6: each scale and zero point must be one number
	v.check(rt::rule(6), v.of_lists(61));
	/// Rule 7: axis must be an axis of input
	v.check(
		rt::rule(7),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Neg, &[v.measure(Measure::Rank, Some(tensors::input))]), v.attribute(attributes::axis)], Bool),
				Known::typed(Lt, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))], Bool),
			],
			Bool,
		),
	);
}
/// From _shared.yaml, line 18: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for ProductKernel_<T> {
	type Args = (f32, i32, T);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, operand_2, input): Self::Args) -> f32 {
		rt::Number::mul(
			rt::Lane::cast::<
				f32,
			>(rt::Number::sub(rt::Lane::cast::<i32>(input), operand_2)),
			operand,
		)
	}
}
/// From q_linear_softmax.yaml, line 20: `weight[at + r] = exp(real(input[at + r]) - max_of(|j: Over| real(input[at + j])));`
struct WeightKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for WeightKernel_<T> {
	type Args = (T, f32, i32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input, operand, operand_2, max): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = rt::Number::sub(
				rt::Number::mul(
					rt::Lane::cast::<
						f32,
					>(rt::Number::sub(rt::Lane::cast::<i32>(input), operand_2)),
					operand,
				),
				max,
			);
			result_
		};
		(argument_, output_)
	}
}
/// From _shared.yaml, line 169: `let stored = |y| quantised(y, flat(y_scale, 0), flat(y_zero_point, 0)) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (f32, f32, f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight, quotient, operand, operand_2): Self::Args) -> T {
		rt::Lane::cast::<
			T,
		>(rt::Number::add(rt::float::round_even(rt::Number::div(rt::Number::mul(weight, quotient), operand)), operand_2),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "product",
		root: 36,
		args: &[23, 26, 32],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_<i8>, 3>(&[I8]), rt::Instance::of::<ProductKernel_<u8>, 3>(&[U8])]),
	},
	rt::Microkernel {
		name: "weight",
		root: 39,
		args: &[22, 23, 26, 37],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<WeightKernel_<i8>, 6>(&[I8]),
				rt::Instance::for_rows::<WeightKernel_<i8>, 14>(&[I8]),
				rt::Instance::of::<WeightKernel_<u8>, 6>(&[U8]),
				rt::Instance::for_rows::<WeightKernel_<u8>, 14>(&[U8]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 54,
		args: &[40, 46, 48, 52],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 12>(&[I8]),
				rt::Instance::for_rows::<OutputKernel_<i8>, 14>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 12>(&[U8]),
				rt::Instance::for_rows::<OutputKernel_<u8>, 14>(&[U8]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QLinearSoftmax",
	since: 1,
	summary: "Takes the softmax of a quantised tensor, and quantises it.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			tested_with: &[&[Int(11)], &[Int(13)]],
			..Attribute::new("opset", AttributeType::Number(U32), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("x_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("x_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor::new("y_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(3, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("y_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(4, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("weight", Local, Fixed(F32), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }],
	runs: &["In", "XScale", "XZero", "YScale", "YZero"],
	rules: &[
		Rule(FixedType(1), "x_scale must be f32"),
		Rule(FixedType(3), "y_scale must be f32"),
		Rule(AllowedType(0), "input, x_zero_point, y_zero_point and output must be u8 or i8"),
		Rule(SameType(0), "input, x_zero_point, y_zero_point and output must have the same element type"),
		Rule(Shapes, "input, x_scale, x_zero_point, y_scale, y_zero_point and output must be [..In], [..XScale], [..XZero], [..YScale], [..YZero], [..In]"),
		Rule(Where(61), "each scale and zero point must be one number"),
		Rule(Where(66), "axis must be an axis of input"),
	],
	indices: &[Index("position", Range::Each(18)), Index("position", Range::Each(17)), Index("j", Range::Each(17)), Index("j", Range::Each(17))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[3, 4], Fixed(Bool)),
		Add.of(&[3, 1], Exact),
		Select.of(&[5, 6, 3], Exact),
		Sub.of(&[2, 7], Exact),
		Eq.of(&[8, 4], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(13)), Exact),
		Lt.of(&[10, 11], Fixed(Bool)),
		Lt.of(&[4, 8], Fixed(Bool)),
		And.of(&[12, 13], Fixed(Bool)),
		Or.of(&[9, 14], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[15, 0, 16], Exact),
		Select.of(&[15, 16, 0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[19, 20], Exact),
		Node(Load(Access::new(0, &[21], 0), None), Var(0)),
		Node(Expr::Flat(1, 4), Fixed(F32)),
		Node(Expr::Flat(2, 4), Var(0)),
		Cast.of(&[22], Fixed(I32)),
		Cast.of(&[24], Fixed(I32)),
		Sub.of(&[25, 26], Fixed(I32)),
		Cast.of(&[27], Fixed(F32)),
		Mul.of(&[28, 23], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Add.of(&[19, 30], Exact),
		Node(Load(Access::new(0, &[31], 0), None), Var(0)),
		Cast.of(&[32], Fixed(I32)),
		Sub.of(&[33, 26], Fixed(I32)),
		Cast.of(&[34], Fixed(F32)),
		Mul.of(&[35, 23], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[2], 36), Fixed(F32)),
		Sub.of(&[29, 37], Fixed(F32)),
		Exp.of(&[38], Fixed(F32)),
		Node(Load(Access::new(6, &[21], 0), None), Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Add.of(&[19, 41], Exact),
		Node(Load(Access::new(6, &[42], 0), None), Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 43), Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[45, 44], Fixed(F32)),
		Mul.of(&[40, 46], Fixed(F32)),
		Node(Expr::Flat(3, 4), Fixed(F32)),
		Node(Expr::Flat(4, 4), Var(0)),
		Div.of(&[47, 48], Fixed(F32)),
		RoundEven.of(&[50], Fixed(F32)),
		Cast.of(&[49], Fixed(F32)),
		Add.of(&[51, 52], Fixed(F32)),
		Cast.of(&[53], Var(0)),
		Node(Expr::Run(1), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(4), Exact),
		Join.of(&[55, 56, 57, 58], Exact),
		Eq.of(&[59, 16], Fixed(Bool)),
		Fold(Reduction::Min).of(&[60], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Neg.of(&[62], Exact),
		Le.of(&[63, 3], Fixed(Bool)),
		Lt.of(&[3, 62], Fixed(Bool)),
		And.of(&[64, 65], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Store(Access::new(6, &[21], 0), 39, None)),
		Statement::new(&[0, 1], Action::Store(Access::new(5, &[21], 0), 54, None)),
	],
	lines: &[
		(21, "q_linear_softmax.yaml:20"),
		(22, "q_linear_softmax.yaml:20"),
		(23, "_shared.yaml:168"),
		(24, "_shared.yaml:168"),
		(32, "q_linear_softmax.yaml:20"),
		(37, "q_linear_softmax.yaml:20"),
		(40, "q_linear_softmax.yaml:21"),
		(43, "q_linear_softmax.yaml:21"),
		(44, "q_linear_softmax.yaml:21"),
		(48, "_shared.yaml:169"),
		(49, "_shared.yaml:169"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_SOFTMAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(13)])],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(1), Int(0), Int(2)])),
				(1, (&[], &[Float(0.5)])),
				(3, (&[], &[Float(0.01)])),
				(4, (&[], &[Int(0)])),
				(5, (&[2, 2], &[Int(50), Int(50), Int(27), Int(73)])),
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
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
