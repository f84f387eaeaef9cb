// Generated from spec/onnx/max_unpool.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Puts each element back where `MaxPool` found it, among zeros.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..In]` |  |
/// | `indices` | input | i64 | `[N, C, ..In]` | Row-major offsets in `y`. |
/// | `output_shape` | optional input | sizes | `[rank(x)]` |  |
/// | `y` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `kernel_shape` | list of u32 | required |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
///
/// A run fails if:
///
/// - index `index` is outside the output
pub fn max_unpool<'a>(
	x: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: MaxUnpoolOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MAX_UNPOOL,
			&[Some(x.into()), Some(indices.into()), options.output_shape],
			&[],
			&[options.strides.map(Into::into), options.pads.map(Into::into), Some(kernel_shape.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`max_unpool()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn max_unpool_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	kernel_shape: &[u32],
	options: MaxUnpoolOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&MAX_UNPOOL,
		&[Some(x.into()), Some(indices.into()), options.output_shape],
		&[],
		&[options.strides.map(Into::into), options.pads.map(Into::into), Some(kernel_shape.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Puts each element back where `MaxPool` found it, among zeros. See [`max_unpool()`].
	pub fn max_unpool(&mut self, x: rt::Value, indices: rt::Value, kernel_shape: &[u32], options: MaxUnpoolOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MAX_UNPOOL,
				&[Some(x), Some(indices), options.output_shape],
				&[],
				&[options.strides.map(Into::into), options.pads.map(Into::into), Some(kernel_shape.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.MaxUnpool` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MaxUnpoolOptions<T = rt::Value> {
	/// It is a list of `i64`.
	pub output_shape: Option<T>,
	/// By default, ones.
	pub strides: Option<Vec<u32>>,
	/// Before each spatial axis, and then after each.
	pub pads: Option<Vec<u32>>,
}
impl<T> Default for MaxUnpoolOptions<T> {
	fn default() -> Self {
		Self { output_shape: None, strides: None, pads: None }
	}
}
/// The definition of `onnx.MaxUnpool`, for graphs and registries.
pub static MAX_UNPOOL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..In]\ninput indices: i64 [N, C, ..In]\noptional input output_shape: sizes [rank(x)]\noutput y: T [..Out]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute kernel_shape: list of u32 (required)\ntype T: f32, f16 or bf16",
		"let index = indices[n, c, i];\nrequire!(0 <= index && index < elements(Out), \"index {index} is outside the output\");\ny[unravel(clamp(index, 0, elements(Out) - 1), max(Out, 1))] = x[n, c, i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const indices: usize = 1;
		pub const output_shape: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const kernel_shape: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::indices);
	v.fixed_type(rt::rule(2), tensors::output_shape);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: x, indices, output_shape and y must be \[N,C,..In\], \[N,C,..In\], \[rank(x)\], \[..Out\]
	v.shapes(rt::rule(5));
	/// Rule 6: the length of strides must be len(In)
	v.check(rt::rule(6), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(52), v.of_lists(1)], Bool)], Bool));
	/// Rule 7: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(56), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 8: the length of kernel_shape must be len(In)
	v.check(rt::rule(8), Known::typed(Eq, &[v.of_lists(60), v.of_lists(1)], Bool));
	/// Rule 9: the length of output_shape must be rank(x)
	v.check(
		rt::rule(9),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.has(tensors::output_shape)], Bool), Known::typed(Eq, &[v.of_lists(63), v.measure(Measure::Rank, Some(tensors::x))], Bool)],
			Bool,
		),
	);
	/// Rule 10: there must be a spatial axis
	v.check(rt::rule(10), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 11: `all(strides >= 1)` must hold
	v.check(rt::rule(11), v.of_lists(68));
	/// Rule 12: no size of the output may be negative
	v.check(rt::rule(12), v.of_lists(70));
	/// Rule 13: the shape of y must follow from kernel_shape, output_shape, pads, strides and x
	v.derive_run(rt::rule(13));
}
/// From max_unpool.yaml, line 21: `require!(0 <= index && index < elements(Out), "index {index} is outside the output");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((index, operand): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), index), rt::Lane::lt(rt::Lane::cast::<Wide_>(index), operand))
	}
}
/// From max_unpool.yaml, line 22: `y[unravel(clamp(index, 0, elements(Out) - 1), max(Out, 1))] = x[n, c, i];`
struct MinKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for MinKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((index, difference): Self::Args) -> Wide_ {
		rt::Lane::min(
			rt::Lane::cast::<
				Wide_,
			>(rt::Lane::max(index, <Wide_ as rt::Lane>::from_i64(0))),
			difference,
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 44,
		args: &[37, 41],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 2>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 2>(&[I64])]),
	},
	rt::Microkernel {
		name: "min",
		root: 48,
		args: &[37, 45],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<MinKernel_<i32>, 2>(&[I32]), rt::Instance::of::<MinKernel_<i64>, 2>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.MaxUnpool",
	since: 9,
	summary: "Puts each element back where `MaxPool` found it, among zeros.",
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
			..Attribute::new("kernel_shape", AttributeType::List(U32), 2)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("indices", Input, Fixed(I64), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("output_shape", Input, Exact, Shape::List(Some(62)))
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C"],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "indices must be i64"),
		Rule(FixedType(2), "output_shape must hold integers"),
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x, indices, output_shape and y must be [N,C,..In], [N,C,..In], [rank(x)], [..Out]"),
		Rule(Where(55), "the length of strides must be len(In)"),
		Rule(Where(59), "the length of pads must be 2 * len(In)"),
		Rule(Where(61), "the length of kernel_shape must be len(In)"),
		Rule(Where(65), "the length of output_shape must be rank(x)"),
		Rule(Where(66), "there must be a spatial axis"),
		Rule(Where(68), "`all(strides >= 1)` must hold"),
		Rule(Where(70), "no size of the output may be negative"),
		Rule(DeriveRun(1, 33), "the shape of y must follow from kernel_shape, output_shape, pads, strides and x"),
	],
	indices: &[Index("n", Range::Below(24)), Index("c", Range::Below(25)), Index("i", Range::Run(0))],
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
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[21], Fixed(Bool)),
		Node(Expr::Contents(2), Exact),
		Node(Size(0), Exact),
		Node(Size(1), Exact),
		Sub.of(&[0, 6], Exact),
		Mul.of(&[26, 9], Exact),
		Node(Expr::Attribute(2), Exact),
		Add.of(&[27, 28], Exact),
		Sub.of(&[29, 18], Exact),
		Sub.of(&[30, 20], Exact),
		Join.of(&[24, 25, 31], Exact),
		Select.of(&[21, 23, 32], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(1, &[34, 35, 36], 3), None), Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[38, 37], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Fold(Reduction::Product).of(&[40], Exact),
		Cast.of(&[37], Exact),
		Lt.of(&[42, 41], Fixed(Bool)),
		And.of(&[39, 43], Fixed(Bool)),
		Sub.of(&[41, 6], Exact),
		Max.of(&[37, 38], Fixed(I64)),
		Cast.of(&[46], Exact),
		Min.of(&[47, 45], Exact),
		Max.of(&[40, 6], Exact),
		Unravel.of(&[48, 49], Exact),
		Node(Load(Access::new(0, &[34, 35, 36], 3), None), Var(0)),
		Length.of(&[3], Exact),
		Eq.of(&[52, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[54, 53], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[56, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[58, 57], Fixed(Bool)),
		Length.of(&[28], Exact),
		Eq.of(&[60, 1], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[23], Exact),
		Eq.of(&[63, 62], Fixed(Bool)),
		Or.of(&[22, 64], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[67], Fixed(Bool)),
		Le.of(&[4, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[69], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0, 1, 2],
			Action::Require(44, Message { pieces: &["index ", " is outside the output"], values: &[37], rule: None, is_implied: false }),
		),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[50], 0), 51, None)),
	],
	lines: &[(44, "max_unpool.yaml:21"), (50, "max_unpool.yaml:22")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MAX_UNPOOL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Absent, &[]), (Plain, &[Int(2)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[1, 2, 1], &[Int(5), Int(6)])),
				(1, (&[1, 2, 1], &[Int(1), Int(3)])),
				(2, (&[3], &[Int(1), Int(2), Int(3)])),
				(3, (&[1, 2, 3], &[Int(0), Int(5), Int(0), Int(6), Int(0), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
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
