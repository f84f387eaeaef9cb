// Generated from spec/onnx/deform_conv.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Convolves with each tap moved by an offset of its own, interpolating between elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `w` | input | T | `[M, Group, ..Kernel(max(rank(x) - 2, 0))]` |  |
/// | `offsets` | input | T | `[N, Moves, ..Out]` | Its channels run over groups, taps and then spatial axes. |
/// | `bias` | optional input | T | `[M]` |  |
/// | `mask` | optional input | T | `[N, Taps, ..Out]` | A factor for each tap. |
/// | `y` | output | T | `[N, M, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
/// | `group` | u32 | 1 |  |
/// | `kernel_shape` | list of u32 | none | The spatial sizes of `w`. |
/// | `offset_group` | u32 | 1 | How many groups of input channels have offsets of their own. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn deform_conv<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	offsets: impl Into<rt::TensorView<'a>>,
	options: DeformConvOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEFORM_CONV,
			&[Some(x.into()), Some(w.into()), Some(offsets.into()), options.bias, options.mask],
			&[],
			&[
				options.strides.map(Into::into),
				options.pads.map(Into::into),
				options.dilations.map(Into::into),
				Some(options.group.into()),
				options.kernel_shape.map(Into::into),
				Some(options.offset_group.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`deform_conv()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn deform_conv_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	offsets: impl Into<rt::TensorView<'a>>,
	options: DeformConvOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&DEFORM_CONV,
		&[Some(x.into()), Some(w.into()), Some(offsets.into()), options.bias, options.mask],
		&[],
		&[
			options.strides.map(Into::into),
			options.pads.map(Into::into),
			options.dilations.map(Into::into),
			Some(options.group.into()),
			options.kernel_shape.map(Into::into),
			Some(options.offset_group.into()),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Convolves with each tap moved by an offset of its own, interpolating between elements. See [`deform_conv()`].
	pub fn deform_conv(&mut self, x: rt::Value, w: rt::Value, offsets: rt::Value, options: DeformConvOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DEFORM_CONV,
				&[Some(x), Some(w), Some(offsets), options.bias, options.mask],
				&[],
				&[
					options.strides.map(Into::into),
					options.pads.map(Into::into),
					options.dilations.map(Into::into),
					Some(options.group.into()),
					options.kernel_shape.map(Into::into),
					Some(options.offset_group.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.DeformConv` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DeformConvOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
	/// A factor for each tap. Without it, every element is 1.
	pub mask: Option<T>,
	/// By default, ones.
	pub strides: Option<Vec<u32>>,
	/// Before each spatial axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// By default, ones.
	pub dilations: Option<Vec<u32>>,
	/// The attribute `group`.
	pub group: u32,
	/// The spatial sizes of `w`.
	pub kernel_shape: Option<Vec<u32>>,
	/// How many groups of input channels have offsets of their own.
	pub offset_group: u32,
}
impl<T> Default for DeformConvOptions<T> {
	fn default() -> Self {
		Self { bias: None, mask: None, strides: None, pads: None, dilations: None, group: 1, kernel_shape: None, offset_group: 1 }
	}
}
/// The definition of `onnx.DeformConv`, for graphs and registries.
pub static DEFORM_CONV: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput w: T [M, Group, ..Kernel(max(rank(x) - 2, 0))]\ninput offsets: T [N, Moves, ..Out]\noptional input bias: T [M]\noptional input mask: T [N, Taps, ..Out]\noutput y: T [N, M, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute group: u32 (1)\nattribute kernel_shape: list of u32 (none)\nattribute offset_group: u32 (1)\ntype T: f32, f16 or bf16",
		"let tap = c / max(C / offset_group, 1) * elements(Kernel) + offset(t, Kernel);\nlet moved = clamp(offsets[b, tap * len(In) + spatial, p] as f32, -1e9, 1e9);\nlet corner = lib::tap_at(p, t, (stride, dilation, pads_before)) + floor(moved) as i32 as i64;\nsampled[b, c, t, p] = mask[b, tap, p] as f32 * sum(|k: copies(2, len(In))| {\n    let share = if k == 0 { 1 - (moved - floor(moved)) } else { moved - floor(moved) };\n    product(share) * lib::padded(|at| x[b, c, at] as f32, corner + k, In, 0.0)\n});\n\nlet (n, g, m, o) = results(Out);\nlet oc = g * (M / group) + m;\ny[n, oc, o] = (sum(|i: 0..Group, k: Kernel| sampled[n, g * Group + i, k, o] * w[oc, i, k] as f32) + bias[oc] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const w: usize = 1;
		pub const offsets: usize = 2;
		pub const bias: usize = 3;
		pub const mask: usize = 4;
		pub const y: usize = 5;
		pub const sampled: usize = 6;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const dilations: usize = 2;
		pub const group: usize = 3;
		pub const kernel_shape: usize = 4;
		pub const offset_group: usize = 5;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const M: usize = 2;
		pub const Group: usize = 3;
		pub const Moves: usize = 4;
		pub const Taps: usize = 5;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Kernel: usize = 1;
		pub const Out: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, w, offsets, bias, mask and y must be \[N,C,..In\], \[M,Group,..Kernel(max(rank(x) - 2, 0))\], \[N,Moves,..Out\], \[M\], \[N,Taps,..Out\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of strides must be len(In)
	v.check(rt::rule(4), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(120), v.of_lists(1)], Bool)], Bool));
	/// Rule 5: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(124), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 6: the length of dilations must be len(In)
	v.check(rt::rule(6), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(128), v.of_lists(1)], Bool)], Bool));
	/// Rule 7: the length of kernel_shape must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::kernel_shape, Absent), Known::typed(Eq, &[v.of_lists(133), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: there must be a spatial axis
	v.check(rt::rule(8), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(139));
	/// Rule 10: `all(dilations >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(141));
	/// Rule 11: `group >= 1` must hold
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool));
	/// Rule 12: kernel_shape must be the spatial sizes of w
	v.check(
		rt::rule(12),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(146)], Bool),
	);
	/// Rule 13: w must have as many input channels as a group has
	v.check(rt::rule(13), Known::typed(Eq, &[Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)]), v.size(sizes::C)], Bool));
	/// Rule 14: group must divide the output channels
	v.check(rt::rule(14), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::M), v.attribute(attributes::group)]), Known::int(0)], Bool));
	/// Rule 15: offset_group must divide the input channels
	v.check(
		rt::rule(15),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::int(1), v.attribute(attributes::offset_group)], Bool),
				Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::C), v.attribute(attributes::offset_group)]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 16: the kernel must fit in the padded input
	v.check(rt::rule(16), v.of_lists(157));
	/// Rule 17: Taps must be offset_group \* elements(Kernel)
	v.derive(rt::rule(17), Known::exact(Mul, &[v.attribute(attributes::offset_group), v.of_lists(26)]));
	/// Rule 18: Moves must be Taps \* len(In)
	v.derive(rt::rule(18), Known::exact(Mul, &[v.size(sizes::Taps), v.of_lists(1)]));
	/// Rule 19: Out of offsets must follow from dilations, pads, strides, w and x
	v.derive_run(rt::rule(19));
}
/// From deform_conv.yaml, line 32: `product(share) * lib::padded(|at| x[b, c, at] as f32, corner + k, In, 0.0)`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, x): Self::Args) -> f32 {
		rt::Lane::select(operand, rt::Lane::cast::<f32>(x), <f32 as rt::Lane>::from_f64(0.0))
	}
}
/// From deform_conv.yaml, line 30: `sampled[b, c, t, p] = mask[b, tap, p] as f32 * sum(|k: copies(2, len(In))| {`
struct SampledKernel_;
impl rt::Body for SampledKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((mask, sum): Self::Args) -> f32 {
		rt::Number::mul(rt::Lane::cast::<f32>(mask), sum)
	}
}
/// From deform_conv.yaml, line 37: `y[n, oc, o] = (sum(|i: 0..Group, k: Kernel| sampled[n, g * Group + i, k, o] * w[oc, i, k] as f32) + bias[oc] as f32) as `
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, bias): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(sum, rt::Lane::cast::<f32>(bias)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 88, args: &[84, 85], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "sampled", root: 91, args: &[70, 90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SampledKernel_, 0>(&[])]) },
	rt::Microkernel { name: "y", root: 119, args: &[115, 116], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.DeformConv",
	since: 19,
	summary: "Convolves with each tap moved by an offset of its own, interpolating between elements.",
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
			default: Some(&[Int(1)]),
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("group", AttributeType::Number(U32), 3)
		},
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("kernel_shape", AttributeType::List(U32), 4)
		},
		Attribute {
			default: Some(&[Int(1)]),
			tested_with: &[&[Int(1)], &[Int(2)]],
			..Attribute::new("offset_group", AttributeType::Number(U32), 5)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("w", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3), Dim::Run(1, Some(40))])),
		Tensor::new("offsets", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(4), Dim::Run(2, None)])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			members: Members::Optional(Int(1)),
			..Tensor::new("mask", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(5), Dim::Run(2, None)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(2, None)])),
		Tensor::new("sampled", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "M", "Group", "Moves", "Taps"],
	runs: &["In", "Kernel", "Out"],
	rules: &[
		Rule(AllowedType(0), "x, w, offsets, bias, mask and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, w, offsets, bias, mask and y must have the same element type"),
		Rule(
			Shapes,
			"x, w, offsets, bias, mask and y must be [N,C,..In], [M,Group,..Kernel(max(rank(x) - 2, 0))], [N,Moves,..Out], [M], [N,Taps,..Out], [N,M,..Out]",
		),
		Rule(Where(123), "the length of strides must be len(In)"),
		Rule(Where(127), "the length of pads must be 2 * len(In)"),
		Rule(Where(131), "the length of dilations must be len(In)"),
		Rule(Where(136), "the length of kernel_shape must be len(In)"),
		Rule(Where(137), "there must be a spatial axis"),
		Rule(Where(139), "`all(strides >= 1)` must hold"),
		Rule(Where(141), "`all(dilations >= 1)` must hold"),
		Rule(Where(142), "`group >= 1` must hold"),
		Rule(Where(147), "kernel_shape must be the spatial sizes of w"),
		Rule(Where(149), "w must have as many input channels as a group has"),
		Rule(Where(151), "group must divide the output channels"),
		Rule(Where(155), "offset_group must divide the input channels"),
		Rule(Where(157), "the kernel must fit in the padded input"),
		Rule(Derive(5, 27), "Taps must be offset_group * elements(Kernel)"),
		Rule(Derive(4, 29), "Moves must be Taps * len(In)"),
		Rule(DeriveRun(2, 37), "Out of offsets must follow from dilations, pads, strides, w and x"),
	],
	indices: &[
		Index("c", Range::Below(42)),
		Index("t", Range::Run(1)),
		Index("b", Range::Below(51)),
		Index("p", Range::Run(2)),
		Index("k", Range::Each(73)),
		Index("position", Range::Each(96)),
		Index("i", Range::Below(107)),
		Index("k", Range::Each(25)),
	],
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
		Node(Expr::Attribute(5), Exact),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[25], Exact),
		Mul.of(&[24, 26], Exact),
		Node(Size(5), Exact),
		Mul.of(&[28, 1], Exact),
		Add.of(&[0, 18], Exact),
		Add.of(&[30, 20], Exact),
		Sub.of(&[25, 6], Exact),
		Mul.of(&[32, 23], Exact),
		Add.of(&[33, 6], Exact),
		Sub.of(&[31, 34], Exact),
		DivFloor.of(&[35, 9], Exact),
		Add.of(&[36, 6], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[38, 11], Exact),
		Max.of(&[39, 4], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(1), Exact),
		DivFloor.of(&[42, 24], Exact),
		Max.of(&[43, 6], Exact),
		DivFloor.of(&[41, 44], Exact),
		Mul.of(&[45, 26], Exact),
		Node(Expr::Index(1), Exact),
		Offset.of(&[47, 25], Exact),
		Add.of(&[46, 48], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Mul.of(&[49, 1], Exact),
		Add.of(&[52, 2], Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(2, &[50, 53, 54], 3), None), Var(0)),
		Cast.of(&[55], Fixed(F32)),
		Node(Literal(Float(1000000000.0)), Fixed(F32)),
		Neg.of(&[57], Fixed(F32)),
		Max.of(&[56, 58], Fixed(F32)),
		Min.of(&[59, 57], Fixed(F32)),
		Mul.of(&[54, 9], Exact),
		Sub.of(&[61, 18], Exact),
		Mul.of(&[47, 23], Exact),
		Add.of(&[62, 63], Exact),
		Floor.of(&[60], Fixed(F32)),
		Cast.of(&[65], Fixed(I32)),
		Cast.of(&[66], Fixed(I64)),
		Cast.of(&[67], Exact),
		Add.of(&[64, 68], Exact),
		Node(Load(Access::new(4, &[50, 49, 54], 3), None), Var(0)),
		Cast.of(&[70], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Add.of(&[5, 11], Exact),
		Eq.of(&[72, 4], Fixed(Bool)),
		Sub.of(&[60, 65], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[76, 75], Fixed(F32)),
		Select.of(&[74, 77, 75], Fixed(F32)),
		Fold(Reduction::Product).of(&[78], Fixed(F32)),
		Add.of(&[69, 72], Exact),
		Le.of(&[4, 80], Fixed(Bool)),
		Lt.of(&[80, 0], Fixed(Bool)),
		And.of(&[81, 82], Fixed(Bool)),
		Fold(Reduction::Min).of(&[83], Fixed(Bool)),
		Node(Load(Access::new(0, &[50, 41, 80], 3), Some(84)), Var(0)),
		Cast.of(&[85], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[84, 86, 87], Fixed(F32)),
		Mul.of(&[79, 88], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 89), Fixed(F32)),
		Mul.of(&[71, 90], Fixed(F32)),
		Node(Expr::Run(2), Exact),
		Node(Expr::Attribute(3), Exact),
		Node(Size(2), Exact),
		DivFloor.of(&[94, 93], Exact),
		Join.of(&[51, 93, 95, 92], Exact),
		Node(Expr::Index(5), Exact),
		Pick.of(&[97, 4], Exact),
		Pick.of(&[97, 6], Exact),
		Pick.of(&[97, 11], Exact),
		Node(Literal(Int(3)), Exact),
		Add.of(&[101, 2], Exact),
		Pick.of(&[97, 102], Exact),
		Mul.of(&[99, 95], Exact),
		Add.of(&[104, 100], Exact),
		Node(Expr::Index(6), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(7), Exact),
		Mul.of(&[99, 107], Exact),
		Add.of(&[109, 106], Exact),
		Node(Load(Access::new(6, &[98, 110, 108, 103], 3), None), Fixed(F32)),
		Node(Load(Access::new(1, &[105, 106, 108], 3), None), Var(0)),
		Cast.of(&[112], Fixed(F32)),
		Mul.of(&[111, 113], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6, 7], 114), Fixed(F32)),
		Node(Load(Access::new(3, &[105], 1), None), Var(0)),
		Cast.of(&[116], Fixed(F32)),
		Add.of(&[115, 117], Fixed(F32)),
		Cast.of(&[118], Var(0)),
		Length.of(&[3], Exact),
		Eq.of(&[120, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[122, 121], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[124, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[126, 125], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[128, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[130, 129], Fixed(Bool)),
		Node(Expr::Attribute(4), Exact),
		Length.of(&[132], Exact),
		Eq.of(&[133, 1], Fixed(Bool)),
		Node(Expr::FormIs(4, Absent), Fixed(Bool)),
		Or.of(&[135, 134], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[138], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[140], Fixed(Bool)),
		Le.of(&[6, 93], Fixed(Bool)),
		Not.of(&[135], Fixed(Bool)),
		Not.of(&[143], Fixed(Bool)),
		Eq.of(&[132, 25], Fixed(Bool)),
		Fold(Reduction::Min).of(&[145], Fixed(Bool)),
		Or.of(&[144, 146], Fixed(Bool)),
		Mul.of(&[107, 93], Exact),
		Eq.of(&[148, 42], Fixed(Bool)),
		RemFloor.of(&[94, 93], Exact),
		Eq.of(&[150, 4], Fixed(Bool)),
		Le.of(&[6, 24], Fixed(Bool)),
		RemFloor.of(&[42, 24], Exact),
		Eq.of(&[153, 4], Fixed(Bool)),
		And.of(&[152, 154], Fixed(Bool)),
		Le.of(&[34, 31], Fixed(Bool)),
		Fold(Reduction::Min).of(&[156], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[2, 0, 1, 3], Action::Store(Access::new(6, &[50, 41, 47, 54], 3), 91, None)),
		Statement::new(&[5], Action::Store(Access::new(5, &[98, 105, 103], 3), 119, None)),
	],
	lines: &[
		(55, "deform_conv.yaml:28"),
		(70, "deform_conv.yaml:30"),
		(85, "deform_conv.yaml:32"),
		(90, "deform_conv.yaml:30"),
		(98, "_shared.yaml:362"),
		(103, "_shared.yaml:362"),
		(105, "deform_conv.yaml:36"),
		(111, "deform_conv.yaml:37"),
		(112, "deform_conv.yaml:37"),
		(115, "deform_conv.yaml:37"),
		(116, "deform_conv.yaml:37"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEFORM_CONV as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Absent, &[]), (Absent, &[]), (Plain, &[Int(1)]), (Absent, &[]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(2), Int(4)])),
				(1, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
				(2, (&[1, 4, 1, 1], &[Int(0), Float(0.5), Float(-0.5), Int(0)])),
				(5, (&[1, 1, 1, 1], &[Int(23)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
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
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
}
