// Generated from spec/onnx/conv_transpose.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Spreads each element over a window of the output, through banks of filters.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `w` | input | T | `[C, Group, ..Kernel(max(rank(x) - 2, 0))]` |  |
/// | `bias` | optional input | T | `[M]` |  |
/// | `y` | output | T | `[N, M, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET | In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before. |
/// | `group` | u32 | 1 |  |
/// | `kernel_shape` | list of u32 | none | The spatial sizes of `w`. |
/// | `output_padding` | list of u32 | none | Elements to add at the end of each spatial axis. |
/// | `output_shape` | list of u32 | none | The spatial sizes, from which the padding then follows. The batch and channels may come first. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn conv_transpose<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	options: ConvTransposeOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV_TRANSPOSE,
			&[Some(x.into()), Some(w.into()), options.bias],
			&[],
			&[
				options.strides.map(Into::into),
				options.pads.map(Into::into),
				options.dilations.map(Into::into),
				Some(options.auto_pad.into()),
				Some(options.group.into()),
				options.kernel_shape.map(Into::into),
				options.output_padding.map(Into::into),
				options.output_shape.map(Into::into),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`conv_transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv_transpose_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	options: ConvTransposeOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV_TRANSPOSE,
		&[Some(x.into()), Some(w.into()), options.bias],
		&[],
		&[
			options.strides.map(Into::into),
			options.pads.map(Into::into),
			options.dilations.map(Into::into),
			Some(options.auto_pad.into()),
			Some(options.group.into()),
			options.kernel_shape.map(Into::into),
			options.output_padding.map(Into::into),
			options.output_shape.map(Into::into),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Spreads each element over a window of the output, through banks of filters. See [`conv_transpose()`].
	pub fn conv_transpose(&mut self, x: rt::Value, w: rt::Value, options: ConvTransposeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONV_TRANSPOSE,
				&[Some(x), Some(w), options.bias],
				&[],
				&[
					options.strides.map(Into::into),
					options.pads.map(Into::into),
					options.dilations.map(Into::into),
					Some(options.auto_pad.into()),
					Some(options.group.into()),
					options.kernel_shape.map(Into::into),
					options.output_padding.map(Into::into),
					options.output_shape.map(Into::into),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.ConvTranspose` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvTransposeOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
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
	/// Elements to add at the end of each spatial axis.
	pub output_padding: Option<Vec<u32>>,
	/// The spatial sizes, from which the padding then follows. The batch and channels may come first.
	pub output_shape: Option<Vec<u32>>,
}
impl<T> Default for ConvTransposeOptions<T> {
	fn default() -> Self {
		Self {
			bias: None,
			strides: None,
			pads: None,
			dilations: None,
			auto_pad: super::AutoPad::Notset,
			group: 1,
			kernel_shape: None,
			output_padding: None,
			output_shape: None,
		}
	}
}
/// The definition of `onnx.ConvTranspose`, for graphs and registries.
pub static CONV_TRANSPOSE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput w: T [C, Group, ..Kernel(max(rank(x) - 2, 0))]\noptional input bias: T [M]\noutput y: T [N, M, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute group: u32 (1)\nattribute kernel_shape: list of u32 (none)\nattribute output_padding: list of u32 (none)\nattribute output_shape: list of u32 (none)\ntype T: f32, f16 or bf16",
		"let (n, g, m, o) = results(Out);\nlet channel = |i| g * (C / group) + i;\nlet pixel = |at, i| x[n, channel(i), at] as f32;\nlet total = lib::spread(pixel, |k, i| w[channel(i), m, k] as f32, o, (In, Kernel, C / group), (stride, dilation, front));\nlet oc = g * (M / group) + m;\ny[n, oc, o] = (total + bias[oc] as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const w: usize = 1;
		pub const bias: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const dilations: usize = 2;
		pub const auto_pad: usize = 3;
		pub const group: usize = 4;
		pub const kernel_shape: usize = 5;
		pub const output_padding: usize = 6;
		pub const output_shape: usize = 7;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const C: usize = 1;
		pub const Group: usize = 2;
		pub const M: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Kernel: usize = 1;
		pub const Out: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, w, bias and y must be \[N,C,..In\], \[C,Group,..Kernel(max(rank(x) - 2, 0))\], \[M\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of strides must be len(In)
	v.check(rt::rule(4), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(114), v.of_lists(1)], Bool)], Bool));
	/// Rule 5: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(118), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 6: the length of dilations must be len(In)
	v.check(rt::rule(6), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(122), v.of_lists(1)], Bool)], Bool));
	/// Rule 7: the length of kernel_shape must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::kernel_shape, Absent), Known::typed(Eq, &[v.of_lists(127), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: the length of output_padding must be len(In)
	v.check(rt::rule(8), Known::typed(Or, &[v.form_is(attributes::output_padding, Absent), Known::typed(Eq, &[v.of_lists(131), v.of_lists(1)], Bool)], Bool));
	/// Rule 9: there must be a spatial axis
	v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 10: `all(strides >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(137));
	/// Rule 11: `all(dilations >= 1)` must hold
	v.check(rt::rule(11), v.of_lists(139));
	/// Rule 12: `group >= 1` must hold
	v.check(rt::rule(12), Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool));
	/// Rule 13: kernel_shape must be the spatial sizes of w
	v.check(
		rt::rule(13),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(144)], Bool),
	);
	/// Rule 14: group must divide the input channels
	v.check(rt::rule(14), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::C), v.attribute(attributes::group)]), Known::int(0)], Bool));
	/// Rule 15: output_shape must have a size for each spatial axis
	v.check(
		rt::rule(15),
		Known::typed(
			Or,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::output_shape, Absent)], Bool)], Bool),
						Known::typed(Eq, &[v.of_lists(44), v.of_lists(1)], Bool),
					],
					Bool,
				),
				Known::typed(Eq, &[v.of_lists(44), v.measure(Measure::Rank, Some(tensors::x))], Bool),
			],
			Bool,
		),
	);
	/// Rule 16: the padding must not be more than the output
	v.check(rt::rule(16), v.of_lists(153));
	/// Rule 17: M must be Group \* group
	v.derive(rt::rule(17), Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)]));
	/// Rule 18: Out of y must follow from auto_pad, dilations, output_padding, output_shape, pads, strides, w and x
	v.derive_run(rt::rule(18));
}
/// From conv_transpose.yaml, line 31: `let channel = |i| g * (C / group) + i;`
struct SumKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for SumKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((g, quotient, c): Self::Args) -> Wide_ {
		rt::Number::add(rt::Number::mul(g, quotient), c)
	}
}
/// From conv_transpose.yaml, line 33: `let total = lib::spread(pixel, |k, i| w[channel(i), m, k] as f32, o, (In, Kernel, C / group), (stride, dilation, front))`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, x): Self::Args) -> f32 {
		rt::Lane::select(condition, rt::Lane::cast::<f32>(x), <f32 as rt::Lane>::from_i64(0))
	}
}
/// From conv_transpose.yaml, line 35: `y[n, oc, o] = (total + bias[oc] as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, bias): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::add(total, rt::Lane::cast::<f32>(bias)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "sum",
		root: 99,
		args: &[78, 83, 85],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_<i32>, 2>(&[I32]), rt::Instance::for_rows::<SumKernel_<i32>, 6>(&[I32])]),
	},
	rt::Microkernel { name: "choice", root: 103, args: &[97, 100], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "y", root: 113, args: &[107, 110], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ConvTranspose",
	summary: "Spreads each element over a window of the output, through banks of filters.",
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
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("output_padding", AttributeType::List(U32), 6)
		},
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("output_shape", AttributeType::List(U32), 7)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("w", Input, Var(0), Shape::Dims(&[Dim::Size(1), Dim::Size(2), Dim::Run(1, Some(70))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(3)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "Group", "M"],
	runs: &["In", "Kernel", "Out"],
	rules: &[
		Rule(AllowedType(0), "x, w, bias and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, w, bias and y must have the same element type"),
		Rule(Shapes, "x, w, bias and y must be [N,C,..In], [C,Group,..Kernel(max(rank(x) - 2, 0))], [M], [N,M,..Out]"),
		Rule(Where(117), "the length of strides must be len(In)"),
		Rule(Where(121), "the length of pads must be 2 * len(In)"),
		Rule(Where(125), "the length of dilations must be len(In)"),
		Rule(Where(130), "the length of kernel_shape must be len(In)"),
		Rule(Where(134), "the length of output_padding must be len(In)"),
		Rule(Where(135), "there must be a spatial axis"),
		Rule(Where(137), "`all(strides >= 1)` must hold"),
		Rule(Where(139), "`all(dilations >= 1)` must hold"),
		Rule(Where(140), "`group >= 1` must hold"),
		Rule(Where(145), "kernel_shape must be the spatial sizes of w"),
		Rule(Where(147), "group must divide the input channels"),
		Rule(Where(151), "output_shape must have a size for each spatial axis"),
		Rule(Where(153), "the padding must not be more than the output"),
		Rule(Derive(3, 67), "M must be Group * group"),
		Rule(DeriveRun(2, 56), "Out of y must follow from auto_pad, dilations, output_padding, output_shape, pads, strides, w and x"),
	],
	indices: &[Index("position", Range::Each(75)), Index("k", Range::Each(30)), Index("c", Range::Below(83))],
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
		Sub.of(&[0, 6], Exact),
		Mul.of(&[28, 9], Exact),
		Node(Expr::Run(1), Exact),
		Sub.of(&[30, 6], Exact),
		Mul.of(&[31, 23], Exact),
		Add.of(&[32, 6], Exact),
		Add.of(&[29, 33], Exact),
		Node(Expr::Attribute(6), Exact),
		Add.of(&[5, 4], Exact),
		Join.of(&[35, 36], Exact),
		Pick.of(&[37, 2], Exact),
		Add.of(&[34, 38], Exact),
		Node(Expr::FormIs(7, Absent), Fixed(Bool)),
		Not.of(&[40], Fixed(Bool)),
		Not.of(&[41], Fixed(Bool)),
		Node(Expr::Attribute(7), Exact),
		Length.of(&[43], Exact),
		Sub.of(&[44, 1], Exact),
		Add.of(&[45, 2], Exact),
		Pick.of(&[43, 46], Exact),
		Mul.of(&[0, 9], Exact),
		Min.of(&[48, 39], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[24, 50], Fixed(Bool)),
		Sub.of(&[39, 18], Exact),
		Sub.of(&[52, 20], Exact),
		Select.of(&[51, 39, 53], Exact),
		Select.of(&[27, 49, 54], Exact),
		Select.of(&[41, 47, 55], Exact),
		Eq.of(&[24, 4], Fixed(Bool)),
		And.of(&[57, 42], Fixed(Bool)),
		Sub.of(&[39, 56], Exact),
		Max.of(&[59, 4], Exact),
		Select.of(&[25, 4, 6], Exact),
		Add.of(&[60, 61], Exact),
		DivFloor.of(&[62, 11], Exact),
		Select.of(&[58, 18, 63], Exact),
		Node(Size(2), Exact),
		Node(Expr::Attribute(4), Exact),
		Mul.of(&[65, 66], Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Sub.of(&[68, 11], Exact),
		Max.of(&[69, 4], Exact),
		Node(Expr::Run(2), Exact),
		Node(Size(0), Exact),
		Node(Size(3), Exact),
		DivFloor.of(&[73, 66], Exact),
		Join.of(&[72, 66, 74, 71], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[76, 4], Exact),
		Pick.of(&[76, 6], Exact),
		Pick.of(&[76, 11], Exact),
		Add.of(&[50, 2], Exact),
		Pick.of(&[76, 80], Exact),
		Node(Size(1), Exact),
		DivFloor.of(&[82, 66], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[81, 64], Exact),
		Mul.of(&[84, 23], Exact),
		Sub.of(&[86, 87], Exact),
		RemFloor.of(&[88, 9], Exact),
		Eq.of(&[89, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[90], Fixed(Bool)),
		DivFloor.of(&[88, 9], Exact),
		Le.of(&[4, 92], Fixed(Bool)),
		Lt.of(&[92, 0], Fixed(Bool)),
		And.of(&[93, 94], Fixed(Bool)),
		Fold(Reduction::Min).of(&[95], Fixed(Bool)),
		And.of(&[91, 96], Fixed(Bool)),
		Mul.of(&[78, 83], Exact),
		Add.of(&[98, 85], Exact),
		Node(Load(Access::new(0, &[77, 99, 92], 3), Some(97)), Var(0)),
		Cast.of(&[100], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[97, 101, 102], Fixed(F32)),
		Node(Load(Access::new(1, &[99, 79, 84], 3), None), Var(0)),
		Cast.of(&[104], Fixed(F32)),
		Mul.of(&[103, 105], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 106), Fixed(F32)),
		Mul.of(&[78, 74], Exact),
		Add.of(&[108, 79], Exact),
		Node(Load(Access::new(2, &[109], 1), None), Var(0)),
		Cast.of(&[110], Fixed(F32)),
		Add.of(&[107, 111], Fixed(F32)),
		Cast.of(&[112], Var(0)),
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
		Length.of(&[35], Exact),
		Eq.of(&[131, 1], Fixed(Bool)),
		Node(Expr::FormIs(6, Absent), Fixed(Bool)),
		Or.of(&[133, 132], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[136], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[138], Fixed(Bool)),
		Le.of(&[6, 66], Fixed(Bool)),
		Not.of(&[129], Fixed(Bool)),
		Not.of(&[141], Fixed(Bool)),
		Eq.of(&[126, 30], Fixed(Bool)),
		Fold(Reduction::Min).of(&[143], Fixed(Bool)),
		Or.of(&[142, 144], Fixed(Bool)),
		RemFloor.of(&[82, 66], Exact),
		Eq.of(&[146, 4], Fixed(Bool)),
		Eq.of(&[44, 1], Fixed(Bool)),
		Or.of(&[42, 148], Fixed(Bool)),
		Eq.of(&[44, 68], Fixed(Bool)),
		Or.of(&[149, 150], Fixed(Bool)),
		Le.of(&[4, 56], Fixed(Bool)),
		Fold(Reduction::Min).of(&[152], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[77, 109, 81], 3), 113, None))],
	lines: &[
		(77, "_shared.yaml:362"),
		(81, "_shared.yaml:362"),
		(100, "conv_transpose.yaml:32"),
		(104, "conv_transpose.yaml:33"),
		(107, "conv_transpose.yaml:33"),
		(109, "conv_transpose.yaml:34"),
		(110, "conv_transpose.yaml:35"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV_TRANSPOSE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(1), Int(2)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
				(Plain, &[Int(0), Int(1)]),
				(Absent, &[]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(3, (&[1, 1, 1, 6], &[Int(1), Int(2), Int(13), Int(20), Int(30), Int(0)])),
			],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(2)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
				(Absent, &[]),
				(Plain, &[Int(4)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(3, (&[1, 1, 4], &[Int(2), Int(13), Int(20), Int(30)])),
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
}
