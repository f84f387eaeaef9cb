// Generated from spec/com_microsoft/q_linear_average_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Averages each window of quantised images, and quantises the mean.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, ..X]` |  |
/// | `x_scale` | input | f32 | `[..XScale]` |  |
/// | `x_zero_point` | optional input | T | `[..XZero]` |  |
/// | `y_scale` | input | f32 | `[..YScale]` |  |
/// | `y_zero_point` | optional input | T | `[..YZero]` |  |
/// | `output` | output | T | `[N, ..Y]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `channels_last` | bool | false |  |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET |  |
/// | `pads` | list of u32 | none | Before each axis, and then after each. |
/// | `strides` | list of u32 | none |  |
/// | `kernel_shape` | list of u32 | required |  |
/// | `ceil_mode` | bool | false | Whether a last window may pass the end of the padding. |
/// | `count_include_pad` | bool | false | Whether what is outside the image counts as zeros. |
///
/// | T |
/// | --- |
/// | i8 or u8 |
pub fn q_linear_average_pool<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: QLinearAveragePoolOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_AVERAGE_POOL,
			&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
			&[],
			&[
				Some(options.channels_last.into()),
				Some(options.auto_pad.into()),
				options.pads.map(Into::into),
				options.strides.map(Into::into),
				Some(kernel_shape.into()),
				Some(options.ceil_mode.into()),
				Some(options.count_include_pad.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`q_linear_average_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_average_pool_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: QLinearAveragePoolOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_AVERAGE_POOL,
		&[Some(input.into()), Some(x_scale.into()), options.x_zero_point, Some(y_scale.into()), options.y_zero_point],
		&[],
		&[
			Some(options.channels_last.into()),
			Some(options.auto_pad.into()),
			options.pads.map(Into::into),
			options.strides.map(Into::into),
			Some(kernel_shape.into()),
			Some(options.ceil_mode.into()),
			Some(options.count_include_pad.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Averages each window of quantised images, and quantises the mean. See [`q_linear_average_pool()`].
	pub fn q_linear_average_pool(
		&mut self,
		input: rt::Value,
		x_scale: rt::Value,
		y_scale: rt::Value,
		kernel_shape: &[u32],
		options: QLinearAveragePoolOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_AVERAGE_POOL,
				&[Some(input), Some(x_scale), options.x_zero_point, Some(y_scale), options.y_zero_point],
				&[],
				&[
					Some(options.channels_last.into()),
					Some(options.auto_pad.into()),
					options.pads.map(Into::into),
					options.strides.map(Into::into),
					Some(kernel_shape.into()),
					Some(options.ceil_mode.into()),
					Some(options.count_include_pad.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QLinearAveragePool` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearAveragePoolOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub x_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub y_zero_point: Option<T>,
	/// The attribute `channels_last`.
	pub channels_last: bool,
	/// The attribute `auto_pad`.
	pub auto_pad: super::AutoPad,
	/// Before each axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// The attribute `strides`.
	pub strides: Option<Vec<u32>>,
	/// Whether a last window may pass the end of the padding.
	pub ceil_mode: bool,
	/// Whether what is outside the image counts as zeros.
	pub count_include_pad: bool,
}
impl<T> Default for QLinearAveragePoolOptions<T> {
	fn default() -> Self {
		Self {
			x_zero_point: None,
			y_zero_point: None,
			channels_last: false,
			auto_pad: super::AutoPad::Notset,
			pads: None,
			strides: None,
			ceil_mode: false,
			count_include_pad: false,
		}
	}
}
/// The definition of `com_microsoft.QLinearAveragePool`, for graphs and registries.
pub static Q_LINEAR_AVERAGE_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, ..X]\ninput x_scale: f32 [..XScale]\noptional input x_zero_point: T [..XZero]\ninput y_scale: f32 [..YScale]\noptional input y_zero_point: T [..YZero]\noutput output: T [N, ..Y]\nattribute channels_last: bool (false)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute pads: list of u32 (none)\nattribute strides: list of u32 (none)\nattribute kernel_shape: list of u32 (required)\nattribute ceil_mode: bool (false)\nattribute count_include_pad: bool (false)\ntype T: u8 or i8",
		"let start = y[spatial] * step - Before;\nlet tap = |k| lib::padded(|at| centred(input[n, image(y[channel], at)], flat(x_zero_point, 0)), start + k, In, 0);\nlet taps = if count_include_pad { kernel_shape } else { max(min(start + kernel_shape, In) - max(start, 0), 0) };\noutput[n, y] = averaged(sum(|k: kernel_shape| tap(k)), product(taps));",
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
	mod attributes {
		pub const channels_last: usize = 0;
		pub const auto_pad: usize = 1;
		pub const pads: usize = 2;
		pub const strides: usize = 3;
		pub const kernel_shape: usize = 4;
		pub const ceil_mode: usize = 5;
		pub const count_include_pad: usize = 6;
	}
	v.fixed_type(rt::rule(1), tensors::x_scale);
	v.fixed_type(rt::rule(2), tensors::y_scale);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, x_scale, x_zero_point, y_scale, y_zero_point and output must be \[N,..X\], \[..XScale\], \[..XZero\], \[..YScale\], \[..YZero\], \[N,..Y\]
	v.shapes(rt::rule(5));
	/// Rule 6: the length of kernel_shape must be rank(input) - 2
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(116), Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::input)), Known::int(2)])], Bool));
	/// Rule 7: each scale and zero point must be one number
	v.check(rt::rule(7), v.of_lists(124));
	/// Rule 8: `rank(input) >= 3` must hold
	v.check(rt::rule(8), Known::typed(Le, &[Known::int(3), v.measure(Measure::Rank, Some(tensors::input))], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(127));
	/// Rule 10: pads must have two items for each spatial axis
	v.check(
		rt::rule(10),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::pads, Absent)], Bool)], Bool),
				Known::typed(Eq, &[v.of_lists(23), Known::exact(Mul, &[Known::int(2), v.of_lists(12)])], Bool),
			],
			Bool,
		),
	);
	/// Rule 11: a window must fit in the padded image
	v.check(rt::rule(11), v.of_lists(136));
	/// Rule 12: Y of output must follow from auto_pad, ceil_mode, channels_last, input, kernel_shape, pads and strides
	v.derive_run(rt::rule(12));
}
/// From q_linear_average_pool.yaml, line 24: `let tap = |k| lib::padded(|at| centred(input[n, image(y[channel], at)], flat(x_zero_point, 0)), start + k, In, 0);`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for ChoiceKernel_<T> {
	type Args = (bool, T, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, input, operand_2): Self::Args) -> i32 {
		rt::Lane::select(operand, rt::Number::sub(rt::Lane::cast::<i32>(input), operand_2), <i32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 183: `let averaged = |total, count| stored(times(total, flat(x_scale, 0)) / max(count, 1) as f32);`
struct MaxKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for MaxKernel_<Wide_> {
	type Args = (Wide_,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Lane::max(operand, <Wide_ as rt::Lane>::from_i64(1)))
	}
}
/// From _shared.yaml, line 169: `let stored = |y| quantised(y, flat(y_scale, 0), flat(y_zero_point, 0)) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (i32, f32, f32, f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, operand, max, operand_2, operand_3): Self::Args,) -> T {
		rt::Lane::cast::<
			T,
		>(
			rt::Number::add(
				rt::float::round_even(rt::Number::div(rt::Number::div(rt::Number::mul(rt::Lane::cast::<f32>(sum), operand), max), operand_2)),
				operand_3,
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 98,
		args: &[87, 92, 95],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_<i8>, 4>(&[I8]), rt::Instance::of::<ChoiceKernel_<u8>, 4>(&[U8])]),
	},
	rt::Microkernel { name: "max", root: 105, args: &[100], generics: &[Exact], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_<i32>, 0>(&[I32])]) },
	rt::Microkernel {
		name: "output",
		root: 113,
		args: &[99, 101, 105, 107, 111],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i8>, 26>(&[I8]), rt::Instance::of::<OutputKernel_<u8>, 26>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QLinearAveragePool",
	since: 1,
	summary: "Averages each window of quantised images, and quantises the mean.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("channels_last", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("auto_pad", AttributeType::Enum(&[("NOTSET", 0), ("SAME_UPPER", 1), ("SAME_LOWER", 2), ("VALID", 3)]), 1)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("pads", AttributeType::List(U32), 2)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("strides", AttributeType::List(U32), 3)
		},
		Attribute {
			length: Some(115),
			..Attribute::new("kernel_shape", AttributeType::List(U32), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("ceil_mode", AttributeType::Number(Bool), 5)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("count_include_pad", AttributeType::Number(Bool), 6)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, None)])),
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
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(5, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }],
	sizes: &["N"],
	runs: &["X", "XScale", "XZero", "YScale", "YZero", "Y"],
	rules: &[
		Rule(FixedType(1), "x_scale must be f32"),
		Rule(FixedType(3), "y_scale must be f32"),
		Rule(AllowedType(0), "input, x_zero_point, y_zero_point and output must be u8 or i8"),
		Rule(SameType(0), "input, x_zero_point, y_zero_point and output must have the same element type"),
		Rule(Shapes, "input, x_scale, x_zero_point, y_scale, y_zero_point and output must be [N,..X], [..XScale], [..XZero], [..YScale], [..YZero], [N,..Y]"),
		Rule(Where(117), "the length of kernel_shape must be rank(input) - 2"),
		Rule(Where(124), "each scale and zero point must be one number"),
		Rule(Where(125), "`rank(input) >= 3` must hold"),
		Rule(Where(127), "`all(strides >= 1)` must hold"),
		Rule(Where(132), "pads must have two items for each spatial axis"),
		Rule(Where(136), "a window must fit in the padded image"),
		Rule(DeriveRun(5, 68), "Y of output must follow from auto_pad, ceil_mode, channels_last, input, kernel_shape, pads and strides"),
	],
	indices: &[Index("y", Range::Run(5)), Index("n", Range::Below(81)), Index("k", Range::Each(19))],
	nodes: &[
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Length.of(&[1], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[2, 3], Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[0, 4, 5], Exact),
		Axes.of(&[2], Exact),
		Ne.of(&[7, 6], Fixed(Bool)),
		Filter.of(&[7, 8], Exact),
		Pick.of(&[1, 9], Exact),
		Node(Expr::Attribute(3), Exact),
		Length.of(&[10], Exact),
		Length.of(&[11], Exact),
		Lt.of(&[5, 13], Fixed(Bool)),
		Axes.of(&[12], Exact),
		Mul.of(&[5, 15], Exact),
		Add.of(&[16, 3], Exact),
		Select.of(&[14, 11, 17], Exact),
		Node(Expr::Attribute(4), Exact),
		Node(Expr::Attribute(2), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[21, 12], Exact),
		Length.of(&[20], Exact),
		Lt.of(&[5, 23], Fixed(Bool)),
		Axes.of(&[22], Exact),
		Mul.of(&[5, 25], Exact),
		Add.of(&[26, 5], Exact),
		Select.of(&[24, 20, 27], Exact),
		Sub.of(&[10, 3], Exact),
		DivFloor.of(&[29, 18], Exact),
		Mul.of(&[30, 18], Exact),
		Add.of(&[31, 19], Exact),
		Sub.of(&[32, 10], Exact),
		Max.of(&[33, 5], Exact),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[35, 3], Fixed(Bool)),
		DivFloor.of(&[34, 21], Exact),
		Sub.of(&[34, 37], Exact),
		Eq.of(&[35, 21], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[35, 40], Fixed(Bool)),
		Mul.of(&[5, 10], Exact),
		Pick.of(&[28, 15], Exact),
		Add.of(&[12, 15], Exact),
		Pick.of(&[28, 44], Exact),
		Select.of(&[41, 42, 43], Exact),
		Select.of(&[41, 42, 45], Exact),
		Select.of(&[39, 38, 46], Exact),
		Select.of(&[39, 37, 47], Exact),
		Select.of(&[36, 37, 48], Exact),
		Select.of(&[36, 38, 49], Exact),
		Add.of(&[50, 10], Exact),
		Add.of(&[52, 51], Exact),
		Sub.of(&[53, 19], Exact),
		Node(Expr::Attribute(5), Fixed(Bool)),
		Add.of(&[54, 18], Exact),
		Sub.of(&[56, 3], Exact),
		Sub.of(&[52, 3], Exact),
		Min.of(&[57, 58], Exact),
		DivFloor.of(&[59, 18], Exact),
		Add.of(&[60, 3], Exact),
		DivFloor.of(&[54, 18], Exact),
		Add.of(&[62, 3], Exact),
		Select.of(&[55, 61, 63], Exact),
		Pick.of(&[1, 6], Exact),
		Join.of(&[64, 65], Exact),
		Join.of(&[65, 64], Exact),
		Select.of(&[0, 66, 67], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[69, 9], Exact),
		Mul.of(&[70, 18], Exact),
		Sub.of(&[71, 50], Exact),
		Node(Expr::Attribute(6), Fixed(Bool)),
		Add.of(&[72, 19], Exact),
		Min.of(&[74, 10], Exact),
		Max.of(&[72, 5], Exact),
		Sub.of(&[75, 76], Exact),
		Max.of(&[77, 5], Exact),
		Select.of(&[73, 19, 78], Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[72, 82], Exact),
		Le.of(&[5, 83], Fixed(Bool)),
		Lt.of(&[83, 10], Fixed(Bool)),
		And.of(&[84, 85], Fixed(Bool)),
		Fold(Reduction::Min).of(&[86], Fixed(Bool)),
		Pick.of(&[69, 6], Exact),
		Join.of(&[83, 88], Exact),
		Join.of(&[88, 83], Exact),
		Select.of(&[0, 89, 90], Exact),
		Node(Load(Access::new(0, &[80, 91], 1), Some(87)), Var(0)),
		Node(Expr::Flat(2, 5), Var(0)),
		Cast.of(&[92], Fixed(I32)),
		Cast.of(&[93], Fixed(I32)),
		Sub.of(&[94, 95], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[87, 96, 97], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[2], 98), Fixed(I32)),
		Fold(Reduction::Product).of(&[79], Exact),
		Node(Expr::Flat(1, 5), Fixed(F32)),
		Cast.of(&[99], Fixed(F32)),
		Mul.of(&[102, 101], Fixed(F32)),
		Max.of(&[100, 3], Exact),
		Cast.of(&[104], Fixed(F32)),
		Div.of(&[103, 105], Fixed(F32)),
		Node(Expr::Flat(3, 5), Fixed(F32)),
		Node(Expr::Flat(4, 5), Var(0)),
		Div.of(&[106, 107], Fixed(F32)),
		RoundEven.of(&[109], Fixed(F32)),
		Cast.of(&[108], Fixed(F32)),
		Add.of(&[110, 111], Fixed(F32)),
		Cast.of(&[112], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[114, 21], Exact),
		Length.of(&[19], Exact),
		Eq.of(&[116, 115], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(4), Exact),
		Join.of(&[118, 119, 120, 121], Exact),
		Eq.of(&[122, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[123], Fixed(Bool)),
		Le.of(&[40, 114], Fixed(Bool)),
		Le.of(&[3, 11], Fixed(Bool)),
		Fold(Reduction::Min).of(&[126], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Not.of(&[128], Fixed(Bool)),
		Not.of(&[129], Fixed(Bool)),
		Eq.of(&[23, 22], Fixed(Bool)),
		Or.of(&[130, 131], Fixed(Bool)),
		Le.of(&[3, 19], Fixed(Bool)),
		Le.of(&[5, 54], Fixed(Bool)),
		And.of(&[133, 134], Fixed(Bool)),
		Fold(Reduction::Min).of(&[135], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 0], Action::Store(Access::new(5, &[80, 69], 1), 113, None))],
	lines: &[
		(92, "q_linear_average_pool.yaml:24"),
		(93, "q_linear_average_pool.yaml:24"),
		(99, "q_linear_average_pool.yaml:26"),
		(101, "_shared.yaml:183"),
		(107, "_shared.yaml:169"),
		(108, "_shared.yaml:169"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_AVERAGE_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(3)]),
				(Plain, &[Int(3)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[1, 1, 4], &[Int(0), Int(2), Int(4), Int(10)])),
				(1, (&[], &[Int(2)])),
				(2, (&[], &[Int(2)])),
				(3, (&[], &[Int(1)])),
				(4, (&[], &[Int(5)])),
				(5, (&[1, 1, 2], &[Int(3), Int(15)])),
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
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
}
