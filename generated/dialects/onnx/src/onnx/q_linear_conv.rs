// Generated from spec/onnx/q_linear_conv.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Convolves quantised tensors, and quantises the result.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `x_scale` | input | f32 | `[..SX]` |  |
/// | `x_zero_point` | input | T | `[..ZX]` |  |
/// | `w` | input | W | `[M, Group, ..Kernel(max(rank(x) - 2, 0))]` |  |
/// | `w_scale` | input | f32 | `[..SW]` |  |
/// | `w_zero_point` | input | W | `[..ZW]` |  |
/// | `y_scale` | input | f32 | `[..SY]` |  |
/// | `y_zero_point` | input | Y | `[..ZY]` |  |
/// | `bias` | optional input | i32 | `[M]` | In steps of `x_scale * w_scale`. |
/// | `y` | output | Y | `[N, M, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET | In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before. |
/// | `group` | u32 | 1 |  |
/// | `kernel_shape` | list of u32 | none | The spatial sizes of `w`. |
///
/// | T | W | Y |
/// | --- | --- | --- |
/// | i8 | i8 | i8 or u8 |
/// | i8 | u8 | i8 or u8 |
/// | u8 | i8 | i8 or u8 |
/// | u8 | u8 | i8 or u8 |
pub fn q_linear_conv<'a>(
	x: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	x_zero_point: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	w_scale: impl Into<rt::TensorView<'a>>,
	w_zero_point: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	y_zero_point: impl Into<rt::TensorView<'a>>,
	options: QLinearConvOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&Q_LINEAR_CONV,
			&[
				Some(x.into()),
				Some(x_scale.into()),
				Some(x_zero_point.into()),
				Some(w.into()),
				Some(w_scale.into()),
				Some(w_zero_point.into()),
				Some(y_scale.into()),
				Some(y_zero_point.into()),
				options.bias,
			],
			&[],
			&[
				options.strides.map(Into::into),
				options.pads.map(Into::into),
				options.dilations.map(Into::into),
				Some(options.auto_pad.into()),
				Some(options.group.into()),
				options.kernel_shape.map(Into::into),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`q_linear_conv()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn q_linear_conv_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	x_scale: impl Into<rt::TensorView<'a>>,
	x_zero_point: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	w_scale: impl Into<rt::TensorView<'a>>,
	w_zero_point: impl Into<rt::TensorView<'a>>,
	y_scale: impl Into<rt::TensorView<'a>>,
	y_zero_point: impl Into<rt::TensorView<'a>>,
	options: QLinearConvOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&Q_LINEAR_CONV,
		&[
			Some(x.into()),
			Some(x_scale.into()),
			Some(x_zero_point.into()),
			Some(w.into()),
			Some(w_scale.into()),
			Some(w_zero_point.into()),
			Some(y_scale.into()),
			Some(y_zero_point.into()),
			options.bias,
		],
		&[],
		&[
			options.strides.map(Into::into),
			options.pads.map(Into::into),
			options.dilations.map(Into::into),
			Some(options.auto_pad.into()),
			Some(options.group.into()),
			options.kernel_shape.map(Into::into),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Convolves quantised tensors, and quantises the result. See [`q_linear_conv()`].
	pub fn q_linear_conv(
		&mut self,
		x: rt::Value,
		x_scale: rt::Value,
		x_zero_point: rt::Value,
		w: rt::Value,
		w_scale: rt::Value,
		w_zero_point: rt::Value,
		y_scale: rt::Value,
		y_zero_point: rt::Value,
		options: QLinearConvOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&Q_LINEAR_CONV,
				&[Some(x), Some(x_scale), Some(x_zero_point), Some(w), Some(w_scale), Some(w_zero_point), Some(y_scale), Some(y_zero_point), options.bias],
				&[],
				&[
					options.strides.map(Into::into),
					options.pads.map(Into::into),
					options.dilations.map(Into::into),
					Some(options.auto_pad.into()),
					Some(options.group.into()),
					options.kernel_shape.map(Into::into),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.QLinearConv` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct QLinearConvOptions<T = rt::Value> {
	/// In steps of `x_scale * w_scale`. Without it, every element is 0.
	pub bias: Option<T>,
	/// By default, ones.
	pub strides: Option<Vec<u32>>,
	/// Before each spatial axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// By default, ones.
	pub dilations: Option<Vec<u32>>,
	/// In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before.
	pub auto_pad: super::AutoPad,
	/// The attribute `group`.
	pub group: u32,
	/// The spatial sizes of `w`.
	pub kernel_shape: Option<Vec<u32>>,
}
impl<T> Default for QLinearConvOptions<T> {
	fn default() -> Self {
		Self { bias: None, strides: None, pads: None, dilations: None, auto_pad: super::AutoPad::Notset, group: 1, kernel_shape: None }
	}
}
/// The definition of `onnx.QLinearConv`, for graphs and registries.
pub static Q_LINEAR_CONV: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput x_scale: f32 [..SX]\ninput x_zero_point: T [..ZX]\ninput w: W [M, Group, ..Kernel(max(rank(x) - 2, 0))]\ninput w_scale: f32 [..SW]\ninput w_zero_point: W [..ZW]\ninput y_scale: f32 [..SY]\ninput y_zero_point: Y [..ZY]\noptional input bias: i32 [M]\noutput y: Y [N, M, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute group: u32 (1)\nattribute kernel_shape: list of u32 (none)\ntype T: u8 or i8\ntype W: u8 or i8\ntype Y: u8 or i8",
		"let (n, g, m, o) = results(Out);\nlet oc = g * (M / group) + m;\nlet scale = flat(x_scale, 0) * w_scale[oc % SW] / flat(y_scale, 0);\ny[n, oc, o] = (round_even((total(n, g, oc, o) + bias[oc]) as f32 * scale) + flat(y_zero_point, 0) as f32) as Y;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const x_scale: usize = 1;
		pub const x_zero_point: usize = 2;
		pub const w: usize = 3;
		pub const w_scale: usize = 4;
		pub const w_zero_point: usize = 5;
		pub const y_scale: usize = 6;
		pub const y_zero_point: usize = 7;
		pub const bias: usize = 8;
		pub const y: usize = 9;
	}
	mod types {
		pub const T: usize = 0;
		pub const W: usize = 1;
		pub const Y: usize = 2;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const dilations: usize = 2;
		pub const auto_pad: usize = 3;
		pub const group: usize = 4;
		pub const kernel_shape: usize = 5;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const M: usize = 2;
		pub const Group: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const SX: usize = 1;
		pub const ZX: usize = 2;
		pub const Kernel: usize = 3;
		pub const SW: usize = 4;
		pub const ZW: usize = 5;
		pub const SY: usize = 6;
		pub const ZY: usize = 7;
		pub const Out: usize = 8;
	}
	v.fixed_type(rt::rule(1), tensors::x_scale);
	v.fixed_type(rt::rule(2), tensors::w_scale);
	v.fixed_type(rt::rule(3), tensors::y_scale);
	v.fixed_type(rt::rule(4), tensors::bias);
	v.allowed_type(rt::rule(5), types::T);
	v.same_type(rt::rule(6), types::T);
	v.allowed_type(rt::rule(7), types::W);
	v.same_type(rt::rule(8), types::W);
	v.allowed_type(rt::rule(9), types::Y);
	v.same_type(rt::rule(10), types::Y);
	v.infer_types();
	/// Rule 11: x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, bias and y must be \[N,C,..In\], \[..SX\], \[..ZX\], \[M,Group,..Kernel(max(rank(x) - 2, 0))\], \[..SW\], \[..ZW\], \[..SY\], \[..ZY\], \[M\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(11));
	/// Rule 12: the length of strides must be len(In)
	v.check(rt::rule(12), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(114), v.of_lists(1)], Bool)], Bool));
	/// Rule 13: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(13),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(118), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 14: the length of dilations must be len(In)
	v.check(rt::rule(14), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(122), v.of_lists(1)], Bool)], Bool));
	/// Rule 15: the length of kernel_shape must be len(In)
	v.check(rt::rule(15), Known::typed(Or, &[v.form_is(attributes::kernel_shape, Absent), Known::typed(Eq, &[v.of_lists(127), v.of_lists(1)], Bool)], Bool));
	/// Rule 16: there must be a spatial axis
	v.check(rt::rule(16), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 17: `all(strides >= 1)` must hold
	v.check(rt::rule(17), v.of_lists(133));
	/// Rule 18: `all(dilations >= 1)` must hold
	v.check(rt::rule(18), v.of_lists(135));
	/// Rule 19: `group >= 1` must hold
	v.check(rt::rule(19), Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool));
	/// Rule 20: kernel_shape must be the spatial sizes of w
	v.check(
		rt::rule(20),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(140)], Bool),
	);
	/// Rule 21: w must have as many input channels as a group has
	v.check(rt::rule(21), Known::typed(Eq, &[Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)]), v.size(sizes::C)], Bool));
	/// Rule 22: group must divide the output channels
	v.check(rt::rule(22), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::M), v.attribute(attributes::group)]), Known::int(0)], Bool));
	/// Rule 23: the kernel must fit in the padded input
	v.check(rt::rule(23), v.of_lists(148));
	/// Rule 24: x must have one zero point
	v.check(rt::rule(24), Known::typed(Eq, &[v.of_lists(150), Known::int(1)], Bool));
	/// Rule 25: w must have one zero point, or one for each output channel
	v.check(rt::rule(25), Known::typed(And, &[Known::typed(Le, &[v.of_lists(152), Known::int(1)], Bool), v.of_lists(157)], Bool));
	/// Rule 26: x and y must each have one scale and zero point
	v.check(
		rt::rule(26),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[Known::typed(Eq, &[v.of_lists(160), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(163), Known::int(1)], Bool)],
					Bool,
				),
				Known::typed(Eq, &[v.of_lists(167), Known::int(1)], Bool),
			],
			Bool,
		),
	);
	/// Rule 27: w must have one scale, or one for each output channel
	v.check(rt::rule(27), Known::typed(And, &[Known::typed(Le, &[v.of_lists(170), Known::int(1)], Bool), v.of_lists(175)], Bool));
	/// Rule 28: Out of y must follow from auto_pad, dilations, pads, strides, w and x
	v.derive_run(rt::rule(28));
}
/// From _shared.yaml, line 370: `helpers: let convolve = |pixel, weight, o| lib::convolve(pixel, weight, o, (In, Kernel, Group), (stride, dilation, front`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for ChoiceKernel_<T> {
	type Args = (bool, T, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, x, operand_2): Self::Args) -> i32 {
		rt::Lane::select(operand, rt::Number::sub(rt::Lane::cast::<i32>(x), operand_2), <i32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 385: `convolve(pixel, |k, i| w[oc, i, k] as i32 - w_zero_point[oc % ZW] as i32, o)`
struct DifferenceKernel_<W>(::core::marker::PhantomData<W>);
impl<W: rt::Integer> rt::Body for DifferenceKernel_<W> {
	type Args = (W, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((w, w_zero_point): Self::Args) -> i32 {
		rt::Number::sub(rt::Lane::cast::<i32>(w), w_zero_point)
	}
}
/// From q_linear_conv.yaml, line 25: `y[n, oc, o] = (round_even((total(n, g, oc, o) + bias[oc]) as f32 * scale) + flat(y_zero_point, 0) as f32) as Y;`
struct YKernel_<Y>(::core::marker::PhantomData<Y>);
impl<Y: rt::Integer> rt::Body for YKernel_<Y> {
	type Args = (f32, f32, f32, i32, i32, f32);
	type Output = Y;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, w_scale, operand_2, sum, bias, operand_3): Self::Args,) -> Y {
		let scale = rt::Number::div(rt::Number::mul(operand, w_scale), operand_2);
		rt::Lane::cast::<
			Y,
		>(rt::Number::add(rt::float::round_even(rt::Number::mul(rt::Lane::cast::<f32>(rt::Number::add(sum, bias)), scale)), operand_3),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 95,
		args: &[85, 89, 92],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_<i8>, 4>(&[I8]), rt::Instance::of::<ChoiceKernel_<u8>, 4>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference",
		root: 102,
		args: &[96, 101],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 0>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 0>(&[U8])]),
	},
	rt::Microkernel {
		name: "y",
		root: 113,
		args: &[63, 66, 68, 104, 105, 111],
		generics: &[Var(2)],
		instances: &rt::Instances(&[rt::Instance::of::<YKernel_<i8>, 37>(&[I8]), rt::Instance::of::<YKernel_<u8>, 37>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.QLinearConv",
	since: 10,
	summary: "Convolves quantised tensors, and quantises the result.",
	attributes: &[
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("strides", AttributeType::List(U32), 0)
		},
		Attribute {
			length: Some(12),
			other_form: Some(Absent),
			..Attribute::new("pads", AttributeType::List(U32), 1)
		},
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("dilations", AttributeType::List(U32), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("auto_pad", AttributeType::Enum(&[("NOTSET", 0), ("SAME_UPPER", 1), ("SAME_LOWER", 2), ("VALID", 3)]), 3)
		},
		Attribute {
			default: Some(&[Int(1)]),
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("group", AttributeType::Number(U32), 4)
		},
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("kernel_shape", AttributeType::List(U32), 5)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("x_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("x_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("w", Input, Var(1), Shape::Dims(&[Dim::Size(2), Dim::Size(3), Dim::Run(3, Some(48))])),
		Tensor::new("w_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(4, None)])),
		Tensor::new("w_zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(5, None)])),
		Tensor::new("y_scale", Input, Fixed(F32), Shape::Dims(&[Dim::Run(6, None)])),
		Tensor::new("y_zero_point", Input, Var(2), Shape::Dims(&[Dim::Run(7, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("bias", Input, Fixed(I32), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor::new("y", Output, Var(2), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(8, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }, TypeVar { name: "W", allowed: &[U8, I8] }, TypeVar { name: "Y", allowed: &[U8, I8] }],
	sizes: &["N", "C", "M", "Group"],
	runs: &["In", "SX", "ZX", "Kernel", "SW", "ZW", "SY", "ZY", "Out"],
	rules: &[
		Rule(FixedType(1), "x_scale must be f32"),
		Rule(FixedType(4), "w_scale must be f32"),
		Rule(FixedType(6), "y_scale must be f32"),
		Rule(FixedType(8), "bias must be i32"),
		Rule(AllowedType(0), "x and x_zero_point must be u8 or i8"),
		Rule(SameType(0), "x and x_zero_point must have the same element type"),
		Rule(AllowedType(1), "w and w_zero_point must be u8 or i8"),
		Rule(SameType(1), "w and w_zero_point must have the same element type"),
		Rule(AllowedType(2), "y_zero_point and y must be u8 or i8"),
		Rule(SameType(2), "y_zero_point and y must have the same element type"),
		Rule(
			Shapes,
			"x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, bias and y must be [N,C,..In], [..SX], [..ZX], [M,Group,..Kernel(max(rank(x) - 2, 0))], [..SW], [..ZW], [..SY], [..ZY], [M], [N,M,..Out]",
		),
		Rule(Where(117), "the length of strides must be len(In)"),
		Rule(Where(121), "the length of pads must be 2 * len(In)"),
		Rule(Where(125), "the length of dilations must be len(In)"),
		Rule(Where(130), "the length of kernel_shape must be len(In)"),
		Rule(Where(131), "there must be a spatial axis"),
		Rule(Where(133), "`all(strides >= 1)` must hold"),
		Rule(Where(135), "`all(dilations >= 1)` must hold"),
		Rule(Where(136), "`group >= 1` must hold"),
		Rule(Where(141), "kernel_shape must be the spatial sizes of w"),
		Rule(Where(143), "w must have as many input channels as a group has"),
		Rule(Where(145), "group must divide the output channels"),
		Rule(Where(148), "the kernel must fit in the padded input"),
		Rule(Where(151), "x must have one zero point"),
		Rule(Where(158), "w must have one zero point, or one for each output channel"),
		Rule(Where(169), "x and y must each have one scale and zero point"),
		Rule(Where(176), "w must have one scale, or one for each output channel"),
		Rule(DeriveRun(8, 45), "Out of y must follow from auto_pad, dilations, pads, strides, w and x"),
	],
	indices: &[Index("position", Range::Each(54)), Index("k", Range::Each(28)), Index("c", Range::Below(70))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[4, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[5, 6], Exact),
		Join.of(&[3, 7], Exact),
		Pick.of(&[8, 2], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[11, 1], Exact),
		Axes.of(&[12], Exact),
		Mul.of(&[4, 13], Exact),
		Add.of(&[14, 4], Exact),
		Join.of(&[10, 15], Exact),
		Pick.of(&[16, 13], Exact),
		Pick.of(&[17, 2], Exact),
		Add.of(&[1, 2], Exact),
		Pick.of(&[17, 19], Exact),
		Node(Expr::Attribute(2), Exact),
		Join.of(&[21, 7], Exact),
		Pick.of(&[22, 2], Exact),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[24, 6], Fixed(Bool)),
		Eq.of(&[24, 11], Fixed(Bool)),
		Or.of(&[25, 26], Fixed(Bool)),
		Node(Expr::Run(3), Exact),
		Sub.of(&[28, 6], Exact),
		Mul.of(&[29, 23], Exact),
		Add.of(&[30, 6], Exact),
		Sub.of(&[31, 6], Exact),
		Sub.of(&[0, 6], Exact),
		RemFloor.of(&[33, 9], Exact),
		Sub.of(&[32, 34], Exact),
		Max.of(&[35, 4], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[24, 37], Fixed(Bool)),
		Add.of(&[18, 20], Exact),
		Select.of(&[38, 5, 39], Exact),
		Select.of(&[27, 36, 40], Exact),
		Add.of(&[0, 41], Exact),
		Sub.of(&[42, 31], Exact),
		DivFloor.of(&[43, 9], Exact),
		Add.of(&[44, 6], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[46, 11], Exact),
		Max.of(&[47, 4], Exact),
		Node(Expr::Run(8), Exact),
		Node(Size(0), Exact),
		Node(Expr::Attribute(4), Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[52, 51], Exact),
		Join.of(&[50, 51, 53, 49], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[55, 4], Exact),
		Pick.of(&[55, 6], Exact),
		Pick.of(&[55, 11], Exact),
		Add.of(&[37, 2], Exact),
		Pick.of(&[55, 59], Exact),
		Mul.of(&[57, 53], Exact),
		Add.of(&[61, 58], Exact),
		Node(Expr::Flat(1, 4), Fixed(F32)),
		Node(Expr::Run(4), Exact),
		RemFloor.of(&[62, 64], Exact),
		Node(Load(Access::new(4, &[65], 0), None), Fixed(F32)),
		Mul.of(&[63, 66], Fixed(F32)),
		Node(Expr::Flat(6, 4), Fixed(F32)),
		Div.of(&[67, 68], Fixed(F32)),
		Node(Size(3), Exact),
		Eq.of(&[24, 4], Fixed(Bool)),
		Select.of(&[26, 6, 4], Exact),
		Add.of(&[41, 72], Exact),
		DivFloor.of(&[73, 11], Exact),
		Select.of(&[71, 18, 74], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Mul.of(&[60, 9], Exact),
		Sub.of(&[78, 75], Exact),
		Mul.of(&[76, 23], Exact),
		Add.of(&[79, 80], Exact),
		Le.of(&[4, 81], Fixed(Bool)),
		Lt.of(&[81, 0], Fixed(Bool)),
		And.of(&[82, 83], Fixed(Bool)),
		Fold(Reduction::Min).of(&[84], Fixed(Bool)),
		Mul.of(&[57, 70], Exact),
		Add.of(&[86, 77], Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[56, 87, 81], 3), Some(85)), Var(0)),
		Cast.of(&[89], Fixed(I32)),
		Node(Expr::Flat(2, 4), Var(0)),
		Cast.of(&[91], Fixed(I32)),
		Sub.of(&[90, 92], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[85, 93, 94], Fixed(I32)),
		Node(Load(Access::new(3, &[62, 77, 76], 3), None), Var(1)),
		Cast.of(&[96], Fixed(I32)),
		Node(Expr::Run(5), Exact),
		RemFloor.of(&[62, 98], Exact),
		Node(Load(Access::new(5, &[99], 0), None), Var(1)),
		Cast.of(&[100], Fixed(I32)),
		Sub.of(&[97, 101], Fixed(I32)),
		Mul.of(&[95, 102], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 103), Fixed(I32)),
		Node(Load(Access::new(8, &[62], 1), None), Fixed(I32)),
		Add.of(&[104, 105], Fixed(I32)),
		Cast.of(&[106], Fixed(F32)),
		Mul.of(&[107, 69], Fixed(F32)),
		RoundEven.of(&[108], Fixed(F32)),
		Node(Expr::Flat(7, 4), Var(2)),
		Cast.of(&[110], Fixed(F32)),
		Add.of(&[109, 111], Fixed(F32)),
		Cast.of(&[112], Var(2)),
		Length.of(&[3], Exact),
		Eq.of(&[114, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[116, 115], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[118, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[120, 119], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[122, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[124, 123], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Length.of(&[126], Exact),
		Eq.of(&[127, 1], Fixed(Bool)),
		Node(Expr::FormIs(5, Absent), Fixed(Bool)),
		Or.of(&[129, 128], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[132], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[134], Fixed(Bool)),
		Le.of(&[6, 51], Fixed(Bool)),
		Not.of(&[129], Fixed(Bool)),
		Not.of(&[137], Fixed(Bool)),
		Eq.of(&[126, 28], Fixed(Bool)),
		Fold(Reduction::Min).of(&[139], Fixed(Bool)),
		Or.of(&[138, 140], Fixed(Bool)),
		Mul.of(&[70, 51], Exact),
		Eq.of(&[142, 88], Fixed(Bool)),
		RemFloor.of(&[52, 51], Exact),
		Eq.of(&[144, 4], Fixed(Bool)),
		Neg.of(&[9], Exact),
		Le.of(&[146, 43], Fixed(Bool)),
		Fold(Reduction::Min).of(&[147], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Fold(Reduction::Product).of(&[149], Exact),
		Eq.of(&[150, 6], Fixed(Bool)),
		Length.of(&[98], Exact),
		Le.of(&[152, 6], Fixed(Bool)),
		Eq.of(&[98, 6], Fixed(Bool)),
		Eq.of(&[98, 52], Fixed(Bool)),
		Or.of(&[154, 155], Fixed(Bool)),
		Fold(Reduction::Min).of(&[156], Fixed(Bool)),
		And.of(&[153, 157], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[159], Exact),
		Eq.of(&[160, 6], Fixed(Bool)),
		Node(Expr::Run(6), Exact),
		Fold(Reduction::Product).of(&[162], Exact),
		Eq.of(&[163, 6], Fixed(Bool)),
		And.of(&[161, 164], Fixed(Bool)),
		Node(Expr::Run(7), Exact),
		Fold(Reduction::Product).of(&[166], Exact),
		Eq.of(&[167, 6], Fixed(Bool)),
		And.of(&[165, 168], Fixed(Bool)),
		Length.of(&[64], Exact),
		Le.of(&[170, 6], Fixed(Bool)),
		Eq.of(&[64, 6], Fixed(Bool)),
		Eq.of(&[64, 52], Fixed(Bool)),
		Or.of(&[172, 173], Fixed(Bool)),
		Fold(Reduction::Min).of(&[174], Fixed(Bool)),
		And.of(&[171, 175], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(9, &[56, 62, 60], 3), 113, None))],
	lines: &[
		(56, "_shared.yaml:362"),
		(60, "_shared.yaml:362"),
		(62, "q_linear_conv.yaml:23"),
		(63, "q_linear_conv.yaml:24"),
		(66, "q_linear_conv.yaml:24"),
		(68, "q_linear_conv.yaml:24"),
		(89, "_shared.yaml:384"),
		(91, "_shared.yaml:384"),
		(96, "_shared.yaml:385"),
		(100, "_shared.yaml:385"),
		(104, "_shared.yaml:370"),
		(105, "q_linear_conv.yaml:25"),
		(110, "q_linear_conv.yaml:25"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, Q_LINEAR_CONV as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(1), Int(0)]), (Absent, &[]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Absent, &[])],
			types: &[&[U8, U8, U8], &[U8, U8, I8], &[U8, I8, U8], &[U8, I8, I8], &[I8, U8, U8], &[I8, U8, I8], &[I8, I8, U8], &[I8, I8, I8]],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(2), Int(3)])),
				(1, (&[], &[Float(0.5)])),
				(2, (&[], &[Int(1)])),
				(3, (&[2, 1, 2], &[Int(10), Int(1), Int(1), Int(5)])),
				(4, (&[2], &[Int(1), Int(4)])),
				(5, (&[2], &[Int(0), Int(2)])),
				(6, (&[], &[Int(1)])),
				(7, (&[], &[Int(10)])),
				(8, (&[2], &[Int(0), Int(1)])),
				(9, (&[1, 2, 2], &[Int(10), Int(16), Int(18), Int(22)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8_i8 = random(Cpu, &[I8, I8, I8]));
	case!(cpu_random_i8_i8_u8 = random(Cpu, &[I8, I8, U8]));
	case!(cpu_random_i8_u8_i8 = random(Cpu, &[I8, U8, I8]));
	case!(cpu_random_i8_u8_u8 = random(Cpu, &[I8, U8, U8]));
	case!(cpu_random_u8_i8_i8 = random(Cpu, &[U8, I8, I8]));
	case!(cpu_random_u8_i8_u8 = random(Cpu, &[U8, I8, U8]));
	case!(cpu_random_u8_u8_i8 = random(Cpu, &[U8, U8, I8]));
	case!(cpu_random_u8_u8_u8 = random(Cpu, &[U8, U8, U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8_i8 = random(Vulkan, &[I8, I8, I8]));
	case!(vulkan_random_i8_i8_u8 = random(Vulkan, &[I8, I8, U8]));
	case!(vulkan_random_i8_u8_i8 = random(Vulkan, &[I8, U8, I8]));
	case!(vulkan_random_i8_u8_u8 = random(Vulkan, &[I8, U8, U8]));
	case!(vulkan_random_u8_i8_i8 = random(Vulkan, &[U8, I8, I8]));
	case!(vulkan_random_u8_i8_u8 = random(Vulkan, &[U8, I8, U8]));
	case!(vulkan_random_u8_u8_i8 = random(Vulkan, &[U8, U8, I8]));
	case!(vulkan_random_u8_u8_u8 = random(Vulkan, &[U8, U8, U8]));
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
	case!(refuses_rule_19 = broken_rule(18));
	case!(refuses_rule_20 = broken_rule(19));
	case!(refuses_rule_21 = broken_rule(20));
	case!(refuses_rule_22 = broken_rule(21));
	case!(refuses_rule_23 = broken_rule(22));
	case!(refuses_rule_24 = broken_rule(23));
	case!(refuses_rule_25 = broken_rule(24));
	case!(refuses_rule_26 = broken_rule(25));
	case!(refuses_rule_27 = broken_rule(26));
	case!(refuses_rule_28 = broken_rule(27));
}
