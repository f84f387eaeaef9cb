// Generated from spec/onnx/conv_integer.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Convolves 8-bit integers, less their zero points, exactly.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `w` | input | W | `[M, Group, ..Kernel(max(rank(x) - 2, 0))]` |  |
/// | `x_zero_point` | optional input | T | `[..ZX]` |  |
/// | `w_zero_point` | optional input | W | `[..ZW]` |  |
/// | `y` | output | i32 | `[N, M, ..Out]` |  |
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
/// | T | W |
/// | --- | --- |
/// | i8 | i8 or u8 |
/// | u8 | i8 or u8 |
pub fn conv_integer<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	options: ConvIntegerOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV_INTEGER,
			&[Some(x.into()), Some(w.into()), options.x_zero_point, options.w_zero_point],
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
/// As [`conv_integer()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv_integer_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	options: ConvIntegerOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV_INTEGER,
		&[Some(x.into()), Some(w.into()), options.x_zero_point, options.w_zero_point],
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
	/// Convolves 8-bit integers, less their zero points, exactly. See [`conv_integer()`].
	pub fn conv_integer(&mut self, x: rt::Value, w: rt::Value, options: ConvIntegerOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONV_INTEGER,
				&[Some(x), Some(w), options.x_zero_point, options.w_zero_point],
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
/// What `onnx.ConvInteger` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvIntegerOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub x_zero_point: Option<T>,
	/// Without it, every element is 0.
	pub w_zero_point: Option<T>,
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
impl<T> Default for ConvIntegerOptions<T> {
	fn default() -> Self {
		Self {
			x_zero_point: None,
			w_zero_point: None,
			strides: None,
			pads: None,
			dilations: None,
			auto_pad: super::AutoPad::Notset,
			group: 1,
			kernel_shape: None,
		}
	}
}
/// The definition of `onnx.ConvInteger`, for graphs and registries.
pub static CONV_INTEGER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput w: W [M, Group, ..Kernel(max(rank(x) - 2, 0))]\noptional input x_zero_point: T [..ZX]\noptional input w_zero_point: W [..ZW]\noutput y: i32 [N, M, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute group: u32 (1)\nattribute kernel_shape: list of u32 (none)\ntype T: u8 or i8\ntype W: u8 or i8",
		"let (n, g, m, o) = results(Out);\nlet oc = g * (M / group) + m;\ny[n, oc, o] = total(n, g, oc, o);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const w: usize = 1;
		pub const x_zero_point: usize = 2;
		pub const w_zero_point: usize = 3;
		pub const y: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
		pub const W: usize = 1;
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
		pub const Kernel: usize = 1;
		pub const ZX: usize = 2;
		pub const ZW: usize = 3;
		pub const Out: usize = 4;
	}
	v.fixed_type(rt::rule(1), tensors::y);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.allowed_type(rt::rule(4), types::W);
	v.same_type(rt::rule(5), types::W);
	v.infer_types();
	/// Rule 6: x, w, x_zero_point, w_zero_point and y must be \[N,C,..In\], \[M,Group,..Kernel(max(rank(x) - 2, 0))\], \[..ZX\], \[..ZW\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(6));
	/// Rule 7: the length of strides must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(98), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(102), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 9: the length of dilations must be len(In)
	v.check(rt::rule(9), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(106), v.of_lists(1)], Bool)], Bool));
	/// Rule 10: the length of kernel_shape must be len(In)
	v.check(rt::rule(10), Known::typed(Or, &[v.form_is(attributes::kernel_shape, Absent), Known::typed(Eq, &[v.of_lists(111), v.of_lists(1)], Bool)], Bool));
	/// Rule 11: there must be a spatial axis
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 12: `all(strides >= 1)` must hold
	v.check(rt::rule(12), v.of_lists(117));
	/// Rule 13: `all(dilations >= 1)` must hold
	v.check(rt::rule(13), v.of_lists(119));
	/// Rule 14: `group >= 1` must hold
	v.check(rt::rule(14), Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool));
	/// Rule 15: kernel_shape must be the spatial sizes of w
	v.check(
		rt::rule(15),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(124)], Bool),
	);
	/// Rule 16: w must have as many input channels as a group has
	v.check(rt::rule(16), Known::typed(Eq, &[Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)]), v.size(sizes::C)], Bool));
	/// Rule 17: group must divide the output channels
	v.check(rt::rule(17), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::M), v.attribute(attributes::group)]), Known::int(0)], Bool));
	/// Rule 18: the kernel must fit in the padded input
	v.check(rt::rule(18), v.of_lists(132));
	/// Rule 19: x must have one zero point
	v.check(rt::rule(19), Known::typed(Eq, &[v.of_lists(134), Known::int(1)], Bool));
	/// Rule 20: w must have one zero point, or one for each output channel
	v.check(rt::rule(20), Known::typed(And, &[Known::typed(Le, &[v.of_lists(136), Known::int(1)], Bool), v.of_lists(141)], Bool));
	/// Rule 21: Out of y must follow from auto_pad, dilations, pads, strides, w and x
	v.derive_run(rt::rule(21));
}
/// From conv_integer.yaml, line 14: `let oc = g * (M / group) + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((quotient, g, m): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, quotient), m)
	}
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
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "oc",
		root: 62,
		args: &[53, 57, 58],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 88,
		args: &[78, 82, 85],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_<i8>, 4>(&[I8]), rt::Instance::of::<ChoiceKernel_<u8>, 4>(&[U8])]),
	},
	rt::Microkernel {
		name: "difference",
		root: 95,
		args: &[89, 94],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i8>, 0>(&[I8]), rt::Instance::of::<DifferenceKernel_<u8>, 0>(&[U8])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ConvInteger",
	since: 10,
	summary: "Convolves 8-bit integers, less their zero points, exactly.",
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
		Tensor::new("w", Input, Var(1), Shape::Dims(&[Dim::Size(2), Dim::Size(3), Dim::Run(1, Some(48))])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("x_zero_point", Input, Var(0), Shape::Dims(&[Dim::Run(2, None)]))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("w_zero_point", Input, Var(1), Shape::Dims(&[Dim::Run(3, None)]))
		},
		Tensor::new("y", Output, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(4, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[U8, I8] }, TypeVar { name: "W", allowed: &[U8, I8] }],
	sizes: &["N", "C", "M", "Group"],
	runs: &["In", "Kernel", "ZX", "ZW", "Out"],
	rules: &[
		Rule(FixedType(4), "y must be i32"),
		Rule(AllowedType(0), "x and x_zero_point must be u8 or i8"),
		Rule(SameType(0), "x and x_zero_point must have the same element type"),
		Rule(AllowedType(1), "w and w_zero_point must be u8 or i8"),
		Rule(SameType(1), "w and w_zero_point must have the same element type"),
		Rule(Shapes, "x, w, x_zero_point, w_zero_point and y must be [N,C,..In], [M,Group,..Kernel(max(rank(x) - 2, 0))], [..ZX], [..ZW], [N,M,..Out]"),
		Rule(Where(101), "the length of strides must be len(In)"),
		Rule(Where(105), "the length of pads must be 2 * len(In)"),
		Rule(Where(109), "the length of dilations must be len(In)"),
		Rule(Where(114), "the length of kernel_shape must be len(In)"),
		Rule(Where(115), "there must be a spatial axis"),
		Rule(Where(117), "`all(strides >= 1)` must hold"),
		Rule(Where(119), "`all(dilations >= 1)` must hold"),
		Rule(Where(120), "`group >= 1` must hold"),
		Rule(Where(125), "kernel_shape must be the spatial sizes of w"),
		Rule(Where(127), "w must have as many input channels as a group has"),
		Rule(Where(129), "group must divide the output channels"),
		Rule(Where(132), "the kernel must fit in the padded input"),
		Rule(Where(135), "x must have one zero point"),
		Rule(Where(142), "w must have one zero point, or one for each output channel"),
		Rule(DeriveRun(4, 45), "Out of y must follow from auto_pad, dilations, pads, strides, w and x"),
	],
	indices: &[Index("position", Range::Each(54)), Index("k", Range::Each(28)), Index("c", Range::Below(63))],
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
		Node(Expr::Run(1), Exact),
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
		Node(Expr::Run(4), Exact),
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
		Node(Size(3), Exact),
		Eq.of(&[24, 4], Fixed(Bool)),
		Select.of(&[26, 6, 4], Exact),
		Add.of(&[41, 65], Exact),
		DivFloor.of(&[66, 11], Exact),
		Select.of(&[64, 18, 67], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Mul.of(&[60, 9], Exact),
		Sub.of(&[71, 68], Exact),
		Mul.of(&[69, 23], Exact),
		Add.of(&[72, 73], Exact),
		Le.of(&[4, 74], Fixed(Bool)),
		Lt.of(&[74, 0], Fixed(Bool)),
		And.of(&[75, 76], Fixed(Bool)),
		Fold(Reduction::Min).of(&[77], Fixed(Bool)),
		Mul.of(&[57, 63], Exact),
		Add.of(&[79, 70], Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[56, 80, 74], 3), Some(78)), Var(0)),
		Cast.of(&[82], Fixed(I32)),
		Node(Expr::Flat(2, 4), Var(0)),
		Cast.of(&[84], Fixed(I32)),
		Sub.of(&[83, 85], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[78, 86, 87], Fixed(I32)),
		Node(Load(Access::new(1, &[62, 70, 69], 3), None), Var(1)),
		Cast.of(&[89], Fixed(I32)),
		Node(Expr::Run(3), Exact),
		RemFloor.of(&[62, 91], Exact),
		Node(Load(Access::new(3, &[92], 0), None), Var(1)),
		Cast.of(&[93], Fixed(I32)),
		Sub.of(&[90, 94], Fixed(I32)),
		Mul.of(&[88, 95], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 96), Fixed(I32)),
		Length.of(&[3], Exact),
		Eq.of(&[98, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[100, 99], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[102, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[104, 103], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[106, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[108, 107], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Length.of(&[110], Exact),
		Eq.of(&[111, 1], Fixed(Bool)),
		Node(Expr::FormIs(5, Absent), Fixed(Bool)),
		Or.of(&[113, 112], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[116], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[118], Fixed(Bool)),
		Le.of(&[6, 51], Fixed(Bool)),
		Not.of(&[113], Fixed(Bool)),
		Not.of(&[121], Fixed(Bool)),
		Eq.of(&[110, 28], Fixed(Bool)),
		Fold(Reduction::Min).of(&[123], Fixed(Bool)),
		Or.of(&[122, 124], Fixed(Bool)),
		Mul.of(&[63, 51], Exact),
		Eq.of(&[126, 81], Fixed(Bool)),
		RemFloor.of(&[52, 51], Exact),
		Eq.of(&[128, 4], Fixed(Bool)),
		Neg.of(&[9], Exact),
		Le.of(&[130, 43], Fixed(Bool)),
		Fold(Reduction::Min).of(&[131], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Fold(Reduction::Product).of(&[133], Exact),
		Eq.of(&[134, 6], Fixed(Bool)),
		Length.of(&[91], Exact),
		Le.of(&[136, 6], Fixed(Bool)),
		Eq.of(&[91, 6], Fixed(Bool)),
		Eq.of(&[91, 52], Fixed(Bool)),
		Or.of(&[138, 139], Fixed(Bool)),
		Fold(Reduction::Min).of(&[140], Fixed(Bool)),
		And.of(&[137, 141], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(4, &[56, 62, 60], 3), 97, None))],
	lines: &[
		(56, "_shared.yaml:362"),
		(60, "_shared.yaml:362"),
		(62, "conv_integer.yaml:14"),
		(82, "_shared.yaml:384"),
		(84, "_shared.yaml:384"),
		(89, "_shared.yaml:385"),
		(93, "_shared.yaml:385"),
		(97, "_shared.yaml:370"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV_INTEGER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Plain, &[Int(1), Int(0)]), (Absent, &[]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Absent, &[])],
			types: &[&[U8, U8], &[U8, I8], &[I8, U8], &[I8, I8]],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(2), Int(3)])),
				(1, (&[2, 1, 2], &[Int(10), Int(1), Int(1), Int(5)])),
				(2, (&[], &[Int(1)])),
				(3, (&[2], &[Int(0), Int(2)])),
				(4, (&[1, 2, 2], &[Int(1), Int(12), Int(3), Int(5)])),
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
}
