// Generated from spec/onnx/max_pool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the greatest element of each window, and tells where it is.
///
/// Padding is not data. A window that holds nothing else gives the least value of the type, and the index -1.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `y` | output | T | `[N, C, ..Out]` |  |
/// | `indices` | output | i64 | `[N, C, ..Out]` | The offset in `x` of the first such element. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
/// | `auto_pad` | NOTSET, SAME_UPPER, SAME_LOWER or VALID | NOTSET | In place of `pads`. SAME_UPPER puts an odd element after, and SAME_LOWER before. |
/// | `kernel_shape` | list of u32 | required |  |
/// | `ceil_mode` | bool | false | Whether a last window may pass the padding, if it starts before the input ends. |
/// | `storage_order` | bool | false | Whether `indices` counts the spatial axes in column-major order. |
///
/// | T |
/// | --- |
/// | i8, u8, f16, bf16 or f32 |
pub fn max_pool<'a>(x: impl Into<rt::TensorView<'a>>, kernel_shape: &[u32], options: MaxPoolOptions) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&MAX_POOL,
			&[Some(x.into())],
			&[],
			&[
				options.strides.map(Into::into),
				options.pads.map(Into::into),
				options.dilations.map(Into::into),
				Some(options.auto_pad.into()),
				Some(kernel_shape.into()),
				Some(options.ceil_mode.into()),
				Some(options.storage_order.into()),
			],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[y, indices]| (y, indices))
}
/// As [`max_pool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn max_pool_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: MaxPoolOptions,
	y: impl Into<rt::TensorViewMut<'a>>,
	indices: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MAX_POOL,
		&[Some(x.into())],
		&[],
		&[
			options.strides.map(Into::into),
			options.pads.map(Into::into),
			options.dilations.map(Into::into),
			Some(options.auto_pad.into()),
			Some(kernel_shape.into()),
			Some(options.ceil_mode.into()),
			Some(options.storage_order.into()),
		],
		&mut [y.into(), indices.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the greatest element of each window, and tells where it is. See [`max_pool()`].
	pub fn max_pool(&mut self, x: rt::Value, kernel_shape: &[u32], options: MaxPoolOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&MAX_POOL,
				&[Some(x)],
				&[],
				&[
					options.strides.map(Into::into),
					options.pads.map(Into::into),
					options.dilations.map(Into::into),
					Some(options.auto_pad.into()),
					Some(kernel_shape.into()),
					Some(options.ceil_mode.into()),
					Some(options.storage_order.into()),
				],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, indices]| (y, indices))
	}
}
/// What `onnx.MaxPool` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MaxPoolOptions {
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
	/// Whether `indices` counts the spatial axes in column-major order.
	pub storage_order: bool,
}
impl Default for MaxPoolOptions {
	fn default() -> Self {
		Self { strides: None, pads: None, dilations: None, auto_pad: super::AutoPad::Notset, ceil_mode: false, storage_order: false }
	}
}
/// The definition of `onnx.MaxPool`, for graphs and registries.
pub static MAX_POOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\noutput y: T [N, C, ..Out]\noutput indices: i64 [N, C, ..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\nattribute auto_pad: NOTSET, SAME_UPPER, SAME_LOWER or VALID (NOTSET)\nattribute kernel_shape: list of u32 (required)\nattribute ceil_mode: bool (false)\nattribute storage_order: bool (false)\ntype T: f32, f16, bf16, u8 or i8",
		"let bottom = if is_float(T) { T::NEG_INFINITY } else { T::MIN };\ny[n, c, o] = max_of(|k: kernel_shape| tap(n, c, o, k, bottom));\n\nlet first = min_of(|k: kernel_shape| {\n    let at = start(o) + k * dilation;\n    if is_inside(at, In) && (x[n, c, at] == y[n, c, o] || is_nan(x[n, c, at])) { offset(at, In) } else { elements(In) }\n});\nlet backwards = len(In) - 1 - spatial;\nlet within = if storage_order { offset(unravel(first, max(In, 1))[backwards], In[backwards]) } else { first };\nindices[n, c, o] = if first < elements(In) { ((n * C + c) * elements(In) + within) as i64 } else { -1 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const y: usize = 1;
		pub const indices: usize = 2;
	}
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
		pub const storage_order: usize = 6;
	}
	v.fixed_type(rt::rule(1), tensors::indices);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: x, y and indices must be \[N,C,..In\], \[N,C,..Out\], \[N,C,..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of strides must be len(In)
	v.check(rt::rule(5), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(120), v.of_lists(1)], Bool)], Bool));
	/// Rule 6: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(124), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 7: the length of dilations must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(128), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: the length of kernel_shape must be len(In)
	v.check(rt::rule(8), Known::typed(Eq, &[v.of_lists(132), v.of_lists(1)], Bool));
	/// Rule 9: there must be a spatial axis
	v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 10: `all(strides >= 1)` must hold
	v.check(rt::rule(10), v.of_lists(136));
	/// Rule 11: `all(dilations >= 1)` must hold
	v.check(rt::rule(11), v.of_lists(138));
	/// Rule 12: `all(kernel_shape >= 1)` must hold
	v.check(rt::rule(12), v.of_lists(140));
	/// Rule 13: the kernel must fit in the padded input
	v.check(rt::rule(13), v.of_lists(143));
	/// Rule 14: Out of y must follow from auto_pad, ceil_mode, dilations, kernel_shape, pads, strides and x
	v.derive_run(rt::rule(14));
}
/// From max_pool.yaml, line 18: `if is_inside(at, In) && (x[n, c, at] == y[n, c, o] || is_nan(x[n, c, at])) { offset(at, In) } else { elements(In) }`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (bool, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, condition): Self::Args) -> bool {
		rt::Bits::and(operand, rt::Bits::not(condition))
	}
}
/// From max_pool.yaml, line 18: `if is_inside(at, In) && (x[n, c, at] == y[n, c, o] || is_nan(x[n, c, at])) { offset(at, In) } else { elements(In) }`
struct ChoiceKernel_<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Number, Wide_: rt::Integer> rt::Body for ChoiceKernel_<T, Wide_> {
	type Args = (bool, bool, T, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, condition, x, operand_2, operand_3): Self::Args,) -> Wide_ {
		rt::Lane::select(rt::Bits::and(operand, rt::Bits::or(condition, rt::Lane::ne(x, x))), operand_2, operand_3)
	}
}
/// From max_pool.yaml, line 22: `indices[n, c, o] = if first < elements(In) { ((n * C + c) * elements(In) + within) as i64 } else { -1 };`
struct IndicesKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for IndicesKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, first, within, product, neg): Self::Args,) -> Wide_ {
		rt::Lane::select(rt::Lane::lt(first, operand), rt::Lane::cast::<Wide_>(rt::Number::add(product, within)), neg)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "condition", root: 93, args: &[88, 91], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "choice",
		root: 100,
		args: &[88, 91, 94, 98, 99],
		generics: &[Var(0), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i8, i32>, 16>(&[I8, I32]),
				rt::Instance::of::<ChoiceKernel_<i8, i64>, 16>(&[I8, I64]),
				rt::Instance::of::<ChoiceKernel_<u8, i32>, 16>(&[U8, I32]),
				rt::Instance::of::<ChoiceKernel_<u8, i64>, 16>(&[U8, I64]),
				rt::Instance::of::<ChoiceKernel_<f32, i32>, 16>(&[F32, I32]),
				rt::Instance::of::<ChoiceKernel_<f32, i64>, 16>(&[F32, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "indices",
		root: 119,
		args: &[99, 101, 110, 114, 118],
		generics: &[Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<IndicesKernel_<i32>, 17>(&[I32]),
				rt::Instance::for_rows::<IndicesKernel_<i32>, 25>(&[I32]),
				rt::Instance::of::<IndicesKernel_<i64>, 17>(&[I64]),
				rt::Instance::for_rows::<IndicesKernel_<i64>, 25>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MaxPool",
	summary: "Takes the greatest element of each window, and tells where it is.",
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
			..Attribute::new("storage_order", AttributeType::Number(Bool), 6)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None)])),
		Tensor::new("indices", Output, Fixed(I64), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, U8, I8] }],
	sizes: &["N", "C"],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(2), "indices must be i64"),
		Rule(AllowedType(0), "x and y must be f32, f16, bf16, u8 or i8"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x, y and indices must be [N,C,..In], [N,C,..Out], [N,C,..Out]"),
		Rule(Where(123), "the length of strides must be len(In)"),
		Rule(Where(127), "the length of pads must be 2 * len(In)"),
		Rule(Where(131), "the length of dilations must be len(In)"),
		Rule(Where(133), "the length of kernel_shape must be len(In)"),
		Rule(Where(134), "there must be a spatial axis"),
		Rule(Where(136), "`all(strides >= 1)` must hold"),
		Rule(Where(138), "`all(dilations >= 1)` must hold"),
		Rule(Where(140), "`all(kernel_shape >= 1)` must hold"),
		Rule(Where(143), "the kernel must fit in the padded input"),
		Rule(DeriveRun(1, 60), "Out of y must follow from auto_pad, ceil_mode, dilations, kernel_shape, pads, strides and x"),
	],
	indices: &[Index("n", Range::Below(66)), Index("c", Range::Below(68)), Index("o", Range::Run(1)), Index("k", Range::Each(29)), Index("k", Range::Each(29))],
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
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Var(0)),
		Node(Lowest, Var(0)),
		Select.of(&[61, 62, 63], Var(0)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Mul.of(&[69, 9], Exact),
		Sub.of(&[71, 55], Exact),
		Mul.of(&[70, 23], Exact),
		Add.of(&[72, 73], Exact),
		Le.of(&[4, 74], Fixed(Bool)),
		Lt.of(&[74, 0], Fixed(Bool)),
		And.of(&[75, 76], Fixed(Bool)),
		Fold(Reduction::Min).of(&[77], Fixed(Bool)),
		Node(Load(Access::new(0, &[65, 67, 74], 3), Some(78)), Var(0)),
		Select.of(&[78, 79, 64], Var(0)),
		Node(Reduce(Reduction::Max, &[3], 80), Var(0)),
		Node(Expr::Index(4), Exact),
		Mul.of(&[82, 23], Exact),
		Add.of(&[72, 83], Exact),
		Le.of(&[4, 84], Fixed(Bool)),
		Lt.of(&[84, 0], Fixed(Bool)),
		And.of(&[85, 86], Fixed(Bool)),
		Fold(Reduction::Min).of(&[87], Fixed(Bool)),
		Node(Load(Access::new(0, &[65, 67, 84], 3), Some(88)), Var(0)),
		Node(Load(Access::new(1, &[65, 67, 69], 3), None), Var(0)),
		Eq.of(&[89, 90], Fixed(Bool)),
		Not.of(&[91], Fixed(Bool)),
		And.of(&[88, 92], Fixed(Bool)),
		Node(Load(Access::new(0, &[65, 67, 84], 3), Some(93)), Var(0)),
		Ne.of(&[94, 94], Fixed(Bool)),
		Or.of(&[91, 95], Fixed(Bool)),
		And.of(&[88, 96], Fixed(Bool)),
		Offset.of(&[84, 0], Exact),
		Fold(Reduction::Product).of(&[0], Exact),
		Select.of(&[97, 98, 99], Exact),
		Node(Reduce(Reduction::Min, &[4], 100), Exact),
		Sub.of(&[1, 6], Exact),
		Sub.of(&[102, 2], Exact),
		Node(Expr::Attribute(6), Fixed(Bool)),
		Max.of(&[0, 6], Exact),
		Unravel.of(&[101, 105], Exact),
		Pick.of(&[106, 103], Exact),
		Pick.of(&[0, 103], Exact),
		Offset.of(&[107, 108], Exact),
		Select.of(&[104, 109, 101], Exact),
		Lt.of(&[101, 99], Fixed(Bool)),
		Mul.of(&[65, 68], Exact),
		Add.of(&[112, 67], Exact),
		Mul.of(&[113, 99], Exact),
		Add.of(&[114, 110], Exact),
		Cast.of(&[115], Fixed(I64)),
		Node(Literal(Int(1)), Fixed(I64)),
		Neg.of(&[117], Fixed(I64)),
		Select.of(&[111, 116, 118], Fixed(I64)),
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
		Length.of(&[29], Exact),
		Eq.of(&[132, 1], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[135], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[137], Fixed(Bool)),
		Le.of(&[6, 29], Fixed(Bool)),
		Fold(Reduction::Min).of(&[139], Fixed(Bool)),
		Neg.of(&[6], Exact),
		Le.of(&[141, 49], Fixed(Bool)),
		Fold(Reduction::Min).of(&[142], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[65, 67, 69], 3), 81, None)),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[65, 67, 69], 3), 119, None)),
	],
	lines: &[(79, "_shared.yaml:400"), (81, "max_pool.yaml:14"), (89, "max_pool.yaml:18"), (94, "max_pool.yaml:18"), (101, "max_pool.yaml:16")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAX_POOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Absent, &[]), (Absent, &[]), (Plain, &[Int(0)]), (Plain, &[Int(2)]), (Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[U8], &[I8]],
			tensors: &[
				(0, (&[1, 2, 3], &[Int(1), Int(2), Int(3), Int(5), Int(5), Int(4)])),
				(1, (&[1, 2, 2], &[Int(2), Int(3), Int(5), Int(4)])),
				(2, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(5)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Absent, &[]), (Absent, &[]), (Plain, &[Int(0)]), (Plain, &[Int(2), Int(2)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[U8], &[I8]],
			tensors: &[
				(0, (&[1, 1, 2, 3], &[Int(1), Int(9), Int(3), Int(4), Int(5), Int(10)])),
				(1, (&[1, 1, 1, 2], &[Int(9), Int(10)])),
				(2, (&[1, 1, 1, 2], &[Int(2), Int(5)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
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
}
