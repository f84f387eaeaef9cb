// Generated from spec/onnx/conv.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Slides banks of filters over a signal, an image or a volume, one bank for each group of channels.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `w` | input | T | `[M, Group, ..Kernel(max(rank(x) - 2, 0))]` |  |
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
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn conv<'a>(x: impl Into<rt::TensorView<'a>>, w: impl Into<rt::TensorView<'a>>, options: ConvOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV,
			&[Some(x.into()), Some(w.into()), options.bias],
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
/// As [`conv()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	w: impl Into<rt::TensorView<'a>>,
	options: ConvOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV,
		&[Some(x.into()), Some(w.into()), options.bias],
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
	/// Slides banks of filters over a signal, an image or a volume, one bank for each group of channels. See [`conv()`].
	pub fn conv(&mut self, x: rt::Value, w: rt::Value, options: ConvOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONV,
				&[Some(x), Some(w), options.bias],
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
/// What `onnx.Conv` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvOptions<T = rt::Value> {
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
}
impl<T> Default for ConvOptions<T> {
	fn default() -> Self {
		Self { bias: None, strides: None, pads: None, dilations: None, auto_pad: super::AutoPad::Notset, group: 1, kernel_shape: None }
	}
}
/// The definition of `onnx.Conv`, for graphs and registries.
pub static CONV: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput w: T [M, Group, ..Kernel(max(rank(x) - 2, 0))]\noptional input bias: T [M]\noutput y: T [N, M, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute group: u32 (1)\nattribute kernel_shape: list of u32 (none)\ntype T: f32, f16 or bf16",
		"let (n, g, m, o) = results(Out);\nlet oc = g * (M / group) + m;\nlet total = convolve(|at, i| x[n, g * Group + i, at] as f32, |k, i| w[oc, i, k] as f32, o);\ny[n, oc, o] = (total + bias[oc] as f32) as T;",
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
		pub const Out: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x, w, bias and y must be \[N,C,..In\], \[M,Group,..Kernel(max(rank(x) - 2, 0))\], \[M\], \[N,M,..Out\]
	v.run_length(runs::Kernel, Known::exact(Max, &[Known::exact(Sub, &[v.measure(Measure::Rank, Some(tensors::x)), Known::int(2)]), Known::int(0)]));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of strides must be len(In)
	v.check(rt::rule(4), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(94), v.of_lists(1)], Bool)], Bool));
	/// Rule 5: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(98), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 6: the length of dilations must be len(In)
	v.check(rt::rule(6), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(102), v.of_lists(1)], Bool)], Bool));
	/// Rule 7: the length of kernel_shape must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::kernel_shape, Absent), Known::typed(Eq, &[v.of_lists(107), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: there must be a spatial axis
	v.check(rt::rule(8), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(113));
	/// Rule 10: `all(dilations >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(115));
	/// Rule 11: `group >= 1` must hold
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.attribute(attributes::group)], Bool));
	/// Rule 12: kernel_shape must be the spatial sizes of w
	v.check(
		rt::rule(12),
		Known::typed(Or, &[Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::kernel_shape, Absent)], Bool)], Bool), v.of_lists(120)], Bool),
	);
	/// Rule 13: w must have as many input channels as a group has
	v.check(rt::rule(13), Known::typed(Eq, &[Known::exact(Mul, &[v.size(sizes::Group), v.attribute(attributes::group)]), v.size(sizes::C)], Bool));
	/// Rule 14: group must divide the output channels
	v.check(rt::rule(14), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::M), v.attribute(attributes::group)]), Known::int(0)], Bool));
	/// Rule 15: the kernel must fit in the padded input
	v.check(rt::rule(15), v.of_lists(128));
	/// Rule 16: Out of y must follow from auto_pad, dilations, pads, strides, w and x
	v.derive_run(rt::rule(16));
}
/// From conv.yaml, line 12: `let oc = g * (M / group) + m;`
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
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, x): Self::Args) -> f32 {
		rt::Lane::select(operand, rt::Lane::cast::<f32>(x), <f32 as rt::Lane>::from_i64(0))
	}
}
/// From conv.yaml, line 14: `y[n, oc, o] = (total + bias[oc] as f32) as T;`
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
		name: "oc",
		root: 62,
		args: &[53, 57, 58],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OcKernel_<i32>, 1>(&[I32])]),
	},
	rt::Microkernel { name: "choice", root: 85, args: &[78, 82], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "y", root: 93, args: &[89, 90], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Conv",
	summary: "Slides banks of filters over a signal, an image or a volume, one bank for each group of channels.",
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
		Tensor::new("w", Input, Var(0), Shape::Dims(&[Dim::Size(2), Dim::Size(3), Dim::Run(1, Some(48))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C", "M", "Group"],
	runs: &["In", "Kernel", "Out"],
	rules: &[
		Rule(AllowedType(0), "x, w, bias and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x, w, bias and y must have the same element type"),
		Rule(Shapes, "x, w, bias and y must be [N,C,..In], [M,Group,..Kernel(max(rank(x) - 2, 0))], [M], [N,M,..Out]"),
		Rule(Where(97), "the length of strides must be len(In)"),
		Rule(Where(101), "the length of pads must be 2 * len(In)"),
		Rule(Where(105), "the length of dilations must be len(In)"),
		Rule(Where(110), "the length of kernel_shape must be len(In)"),
		Rule(Where(111), "there must be a spatial axis"),
		Rule(Where(113), "`all(strides >= 1)` must hold"),
		Rule(Where(115), "`all(dilations >= 1)` must hold"),
		Rule(Where(116), "`group >= 1` must hold"),
		Rule(Where(121), "kernel_shape must be the spatial sizes of w"),
		Rule(Where(123), "w must have as many input channels as a group has"),
		Rule(Where(125), "group must divide the output channels"),
		Rule(Where(128), "the kernel must fit in the padded input"),
		Rule(DeriveRun(2, 45), "Out of y must follow from auto_pad, dilations, pads, strides, w and x"),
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
		Node(Expr::Run(2), Exact),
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
		Cast.of(&[82], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Select.of(&[78, 83, 84], Fixed(F32)),
		Node(Load(Access::new(1, &[62, 70, 69], 3), None), Var(0)),
		Cast.of(&[86], Fixed(F32)),
		Mul.of(&[85, 87], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[1, 2], 88), Fixed(F32)),
		Node(Load(Access::new(2, &[62], 1), None), Var(0)),
		Cast.of(&[90], Fixed(F32)),
		Add.of(&[89, 91], Fixed(F32)),
		Cast.of(&[92], Var(0)),
		Length.of(&[3], Exact),
		Eq.of(&[94, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[96, 95], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[98, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[100, 99], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[102, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[104, 103], Fixed(Bool)),
		Node(Expr::Attribute(5), Exact),
		Length.of(&[106], Exact),
		Eq.of(&[107, 1], Fixed(Bool)),
		Node(Expr::FormIs(5, Absent), Fixed(Bool)),
		Or.of(&[109, 108], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[112], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[114], Fixed(Bool)),
		Le.of(&[6, 51], Fixed(Bool)),
		Not.of(&[109], Fixed(Bool)),
		Not.of(&[117], Fixed(Bool)),
		Eq.of(&[106, 28], Fixed(Bool)),
		Fold(Reduction::Min).of(&[119], Fixed(Bool)),
		Or.of(&[118, 120], Fixed(Bool)),
		Mul.of(&[63, 51], Exact),
		Eq.of(&[122, 81], Fixed(Bool)),
		RemFloor.of(&[52, 51], Exact),
		Eq.of(&[124, 4], Fixed(Bool)),
		Neg.of(&[9], Exact),
		Le.of(&[126, 43], Fixed(Bool)),
		Fold(Reduction::Min).of(&[127], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[56, 62, 60], 3), 93, None))],
	lines: &[
		(56, "_shared.yaml:362"),
		(60, "_shared.yaml:362"),
		(62, "conv.yaml:12"),
		(82, "conv.yaml:13"),
		(86, "conv.yaml:13"),
		(89, "_shared.yaml:370"),
		(90, "conv.yaml:14"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(0), Int(1), Int(0), Int(0)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Absent, &[]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 1, 1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 1, 1, 2], &[Int(10), Int(1)])),
				(2, (&[1], &[Float(0.5)])),
				(3, (&[1, 1, 1, 2], &[Float(1.5), Float(23.5)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Absent, &[]), (Absent, &[]), (Plain, &[Int(2)]), (Plain, &[Int(2)]), (Absent, &[])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 1, 2], &[Int(10), Int(1), Int(1), Int(10)])),
				(3, (&[1, 2, 2], &[Int(1), Int(12), Int(30), Int(43)])),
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
}
