// Generated from spec/onnx/average_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Averages each window.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `y` | output | T | `[N, C, ..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET | In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before. |
/// | `kernel_shape` | list of u32 | required |  |
/// | `ceil_mode` | bool | false | Whether a last window may pass the padding, if it starts before the input ends. |
/// | `count_include_pad` | bool | false | Whether padding counts as zeros. What `ceil_mode` adds never does. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn average_pool<'a>(x: impl Into<rt::TensorView<'a>>, kernel_shape: &[u32], options: AveragePoolOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&AVERAGE_POOL,
			&[Some(x.into())],
			&[],
			&[
				options.strides.map(Into::into),
				options.pads.map(Into::into),
				options.dilations.map(Into::into),
				Some(options.auto_pad.into()),
				Some(kernel_shape.into()),
				Some(options.ceil_mode.into()),
				Some(options.count_include_pad.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`average_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn average_pool_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: AveragePoolOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&AVERAGE_POOL,
		&[Some(x.into())],
		&[],
		&[
			options.strides.map(Into::into),
			options.pads.map(Into::into),
			options.dilations.map(Into::into),
			Some(options.auto_pad.into()),
			Some(kernel_shape.into()),
			Some(options.ceil_mode.into()),
			Some(options.count_include_pad.into()),
		],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Averages each window. See [`average_pool()`].
	pub fn average_pool(&mut self, x: rt::Value, kernel_shape: &[u32], options: AveragePoolOptions) -> rt::Result<rt::Value> {
		rt::add(
				&AVERAGE_POOL,
				&[Some(x)],
				&[],
				&[
					options.strides.map(Into::into),
					options.pads.map(Into::into),
					options.dilations.map(Into::into),
					Some(options.auto_pad.into()),
					Some(kernel_shape.into()),
					Some(options.ceil_mode.into()),
					Some(options.count_include_pad.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.AveragePool` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct AveragePoolOptions {
	/// By default, ones.
	pub strides: Option<Vec<u32>>,
	/// Before each spatial axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// By default, ones.
	pub dilations: Option<Vec<u32>>,
	/// In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before.
	pub auto_pad: super::AutoPad,
	/// Whether a last window may pass the padding, if it starts before the input ends.
	pub ceil_mode: bool,
	/// Whether padding counts as zeros. What `ceil_mode` adds never does.
	pub count_include_pad: bool,
}
impl Default for AveragePoolOptions {
	fn default() -> Self {
		Self { strides: None, pads: None, dilations: None, auto_pad: super::AutoPad::Notset, ceil_mode: false, count_include_pad: false }
	}
}
/// The definition of `onnx.AveragePool`, for graphs and registries.
pub static AVERAGE_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\noutput y: T [N, C, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute kernel_shape: list of u32 (required)\nattribute ceil_mode: bool (false)\nattribute count_include_pad: bool (false)\ntype T: f32, f16 or bf16",
		"// How many taps of a window that starts at `first` are among `Sizes`.\nlet taps = |first, Sizes| product(max(min(kernel_shape - 1, (Sizes - 1 - first) / dilation) - max(-(first / dilation), 0) + 1, 0));\nlet counted = if count_include_pad { taps(o * stride, In + all_padding(kernel_shape)) } else { taps(start(o), In) };\ny[n, c, o] = (sum(|k: kernel_shape| tap(n, c, o, k, 0 as T) as f32) / max(counted, 1) as f32) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const dilations: usize = 2;
		pub const auto_pad: usize = 3;
		pub const kernel_shape: usize = 4;
		pub const ceil_mode: usize = 5;
		pub const count_include_pad: usize = 6;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x and y must be \[N,C,..In\], \[N,C,..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of strides must be len(In)
	v.check(rt::rule(4), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(107), v.of_lists(1)], Bool)], Bool));
	/// Rule 5: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(111), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 6: the length of dilations must be len(In)
	v.check(rt::rule(6), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(115), v.of_lists(1)], Bool)], Bool));
	/// Rule 7: the length of kernel_shape must be len(In)
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(119), v.of_lists(1)], Bool));
	/// Rule 8: there must be a spatial axis
	v.check(rt::rule(8), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 9: `all(strides >= 1)` must hold
	v.check(rt::rule(9), v.of_lists(123));
	/// Rule 10: `all(dilations >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(125));
	/// Rule 11: `all(kernel_shape >= 1)` must hold
	v.check(rt::rule(11), v.of_lists(127));
	/// Rule 12: the kernel must fit in the padded input
	v.check(rt::rule(12), v.of_lists(130));
	/// Rule 13: Out of y must follow from auto_pad, ceil_mode, dilations, kernel_shape, pads, strides and x
	v.derive_run(rt::rule(13));
}
/// From average_pool.yaml, line 12: `y[n, c, o] = (sum(|k: kernel_shape| tap(n, c, o, k, 0 as T) as f32) / max(counted, 1) as f32) as T;`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, operand_2, x): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Lane::select(operand_2, x, operand))
	}
}
/// From average_pool.yaml, line 12: `y[n, c, o] = (sum(|k: kernel_shape| tap(n, c, o, k, 0 as T) as f32) / max(counted, 1) as f32) as T;`
struct MaxKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for MaxKernel_<Wide_> {
	type Args = (Wide_,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((counted,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Lane::max(counted, <Wide_ as rt::Lane>::from_i64(1)))
	}
}
/// From average_pool.yaml, line 12: `y[n, c, o] = (sum(|k: kernel_shape| tap(n, c, o, k, 0 as T) as f32) / max(counted, 1) as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, max): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::div(sum, max))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 101, args: &[92, 98, 99], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 1>(&[])]) },
	rt::Microkernel { name: "max", root: 104, args: &[86], generics: &[Exact], instances: &rt::Instances(&[rt::Instance::of::<MaxKernel_<i32>, 0>(&[I32])]) },
	rt::Microkernel { name: "y", root: 106, args: &[102, 104], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.AveragePool",
	summary: "Averages each window.",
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
			length: Some(1),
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
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C"],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x and y must be [N,C,..In], [N,C,..Out]"),
		Rule(Where(110), "the length of strides must be len(In)"),
		Rule(Where(114), "the length of pads must be 2 * len(In)"),
		Rule(Where(118), "the length of dilations must be len(In)"),
		Rule(Where(120), "the length of kernel_shape must be len(In)"),
		Rule(Where(121), "there must be a spatial axis"),
		Rule(Where(123), "`all(strides >= 1)` must hold"),
		Rule(Where(125), "`all(dilations >= 1)` must hold"),
		Rule(Where(127), "`all(kernel_shape >= 1)` must hold"),
		Rule(Where(130), "the kernel must fit in the padded input"),
		Rule(DeriveRun(1, 60), "Out of y must follow from auto_pad, ceil_mode, dilations, kernel_shape, pads, strides and x"),
	],
	indices: &[Index("o", Range::Run(1)), Index("n", Range::Below(88)), Index("c", Range::Below(90)), Index("k", Range::Each(29))],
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
		Node(Expr::Attribute(5), Fixed(Bool)),
		Node(Expr::Attribute(4), Exact),
		Sub.of(&[29, 6], Exact),
		Mul.of(&[30, 23], Exact),
		Add.of(&[31, 6], Exact),
		Sub.of(&[32, 6], Exact),
		Sub.of(&[0, 6], Exact),
		RemFloor.of(&[34, 9], Exact),
		Sub.of(&[33, 35], Exact),
		Max.of(&[36, 4], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[24, 38], Fixed(Bool)),
		Add.of(&[18, 20], Exact),
		Select.of(&[39, 5, 40], Exact),
		Select.of(&[27, 37, 41], Exact),
		Add.of(&[0, 42], Exact),
		Sub.of(&[43, 32], Exact),
		Add.of(&[44, 9], Exact),
		Sub.of(&[45, 6], Exact),
		DivFloor.of(&[46, 9], Exact),
		DivFloor.of(&[44, 9], Exact),
		Select.of(&[28, 47, 48], Exact),
		Mul.of(&[49, 9], Exact),
		Eq.of(&[24, 4], Fixed(Bool)),
		Select.of(&[26, 6, 4], Exact),
		Add.of(&[42, 52], Exact),
		DivFloor.of(&[53, 11], Exact),
		Select.of(&[51, 18, 54], Exact),
		Sub.of(&[50, 55], Exact),
		Le.of(&[0, 56], Fixed(Bool)),
		Add.of(&[49, 6], Exact),
		Select.of(&[57, 49, 58], Exact),
		Select.of(&[28, 59, 58], Exact),
		Node(Expr::Attribute(6), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Mul.of(&[62, 9], Exact),
		Sub.of(&[43, 6], Exact),
		Sub.of(&[64, 63], Exact),
		DivFloor.of(&[65, 23], Exact),
		Min.of(&[30, 66], Exact),
		DivFloor.of(&[63, 23], Exact),
		Neg.of(&[68], Exact),
		Max.of(&[69, 4], Exact),
		Sub.of(&[67, 70], Exact),
		Add.of(&[71, 6], Exact),
		Max.of(&[72, 4], Exact),
		Fold(Reduction::Product).of(&[73], Exact),
		Sub.of(&[63, 55], Exact),
		Sub.of(&[34, 75], Exact),
		DivFloor.of(&[76, 23], Exact),
		Min.of(&[30, 77], Exact),
		DivFloor.of(&[75, 23], Exact),
		Neg.of(&[79], Exact),
		Max.of(&[80, 4], Exact),
		Sub.of(&[78, 81], Exact),
		Add.of(&[82, 6], Exact),
		Max.of(&[83, 4], Exact),
		Fold(Reduction::Product).of(&[84], Exact),
		Select.of(&[61, 74, 85], Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(3), Exact),
		Cast.of(&[4], Var(0)),
		Mul.of(&[91, 23], Exact),
		Add.of(&[75, 93], Exact),
		Le.of(&[4, 94], Fixed(Bool)),
		Lt.of(&[94, 0], Fixed(Bool)),
		And.of(&[95, 96], Fixed(Bool)),
		Fold(Reduction::Min).of(&[97], Fixed(Bool)),
		Node(Load(Access::new(0, &[87, 89, 94], 3), Some(98)), Var(0)),
		Select.of(&[98, 99, 92], Var(0)),
		Cast.of(&[100], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 101), Fixed(F32)),
		Max.of(&[86, 6], Exact),
		Cast.of(&[103], Fixed(F32)),
		Div.of(&[102, 104], Fixed(F32)),
		Cast.of(&[105], Var(0)),
		Length.of(&[3], Exact),
		Eq.of(&[107, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[109, 108], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[111, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[113, 112], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[115, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[117, 116], Fixed(Bool)),
		Length.of(&[29], Exact),
		Eq.of(&[119, 1], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[122], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[124], Fixed(Bool)),
		Le.of(&[6, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[126], Fixed(Bool)),
		Neg.of(&[6], Exact),
		Le.of(&[128, 49], Fixed(Bool)),
		Fold(Reduction::Min).of(&[129], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2, 0], Action::Store(Access::new(1, &[87, 89, 62], 3), 106, None))],
	lines: &[(99, "_shared.yaml:400"), (102, "average_pool.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, AVERAGE_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(3)]),
				(Plain, &[Int(1), Int(1)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(3)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[1, 1, 4], &[Int(-2), Int(-1), Int(0), Int(1)])), (1, (&[1, 1, 2], &[Float(-1.5), Float(0.5)]))],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(3)]),
				(Plain, &[Int(1), Int(0)]),
				(Absent, &[]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(3)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(1)]),
			],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[1, 1, 4], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[1, 1, 2], &[Int(1), Float(3.5)]))],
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
}
