// Generated from spec/onnx/reduce_l1.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds the magnitudes over some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `axes` | optional input | sizes | `[any]` | The axes to reduce. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `keepdims` | bool | true | Whether each reduced axis stays, with size 1. |
/// | `noop_with_empty_axes` | bool | false | Whether no `axes` means none, and not all. |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn reduce_l1<'a>(data: impl Into<rt::TensorView<'a>>, options: ReduceL1Options<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&REDUCE_L1,
			&[Some(data.into()), options.axes],
			&[],
			&[Some(options.keepdims.into()), Some(options.noop_with_empty_axes.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_l1()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_l1_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	options: ReduceL1Options<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&REDUCE_L1,
		&[Some(data.into()), options.axes],
		&[],
		&[Some(options.keepdims.into()), Some(options.noop_with_empty_axes.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds the magnitudes over some axes. See [`reduce_l1()`].
	pub fn reduce_l1(&mut self, data: rt::Value, options: ReduceL1Options) -> rt::Result<rt::Value> {
		rt::add(
				&REDUCE_L1,
				&[Some(data), options.axes],
				&[],
				&[Some(options.keepdims.into()), Some(options.noop_with_empty_axes.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ReduceL1` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceL1Options<T = rt::Value> {
	/// The axes to reduce. It is a list of `i64`.
	pub axes: Option<T>,
	/// Whether each reduced axis stays, with size 1.
	pub keepdims: bool,
	/// Whether no `axes` means none, and not all.
	pub noop_with_empty_axes: bool,
}
impl<T> Default for ReduceL1Options<T> {
	fn default() -> Self {
		Self { axes: None, keepdims: true, noop_with_empty_axes: false }
	}
}
/// The definition of `onnx.ReduceL1`, for graphs and registries.
pub static REDUCE_L1: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\noptional input axes: sizes [any]\noutput output: T [..Out]\nattribute keepdims: bool (true)\nattribute noop_with_empty_axes: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32 or u32",
		"output[squeezed(at)] = sum(|r: Over| abs(data[at + r]));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const axes: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::axes);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, axes and output must be \[..In\], \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: axes must hold axes of data
	v.check(rt::rule(5), v.of_lists(35));
	/// Rule 6: the shape of output must follow from axes, data, keepdims and noop_with_empty_axes
	v.derive_run(rt::rule(6));
}
/// From reduce_l1.yaml, line 6: `output[squeezed(at)] = sum(|r: Over| abs(data[at + r]));`
struct AbsKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for AbsKernel_<T> {
	type Args = (T,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((data,): Self::Args) -> T {
		rt::Number::abs(data)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "abs",
		root: 29,
		args: &[28],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[rt::Instance::of::<AbsKernel_<i32>, 0>(&[I32]), rt::Instance::of::<AbsKernel_<i64>, 0>(&[I64]), rt::Instance::of::<AbsKernel_<f32>, 0>(&[F32])],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ReduceL1",
	summary: "Adds the magnitudes over some axes.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("keepdims", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("noop_with_empty_axes", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("axes", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "axes must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32 or u32"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, axes and output must be [..In], [any], [..Out]"),
		Rule(Where(35), "axes must hold axes of data"),
		Rule(DeriveRun(1, 23), "the shape of output must follow from axes, data, keepdims and noop_with_empty_axes"),
	],
	indices: &[Index("position", Range::Each(18)), Index("r", Range::Each(19))],
	nodes: &[
		Node(Expr::Contents(1), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[1], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 3], Fixed(Bool)),
		Add.of(&[0, 2], Exact),
		Select.of(&[4, 5, 0], Exact),
		Axes.of(&[2], Exact),
		Count.of(&[6, 7], Exact),
		Lt.of(&[3, 8], Fixed(Bool)),
		Length.of(&[0], Exact),
		Eq.of(&[10, 3], Fixed(Bool)),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Not.of(&[12], Fixed(Bool)),
		And.of(&[11, 13], Fixed(Bool)),
		Or.of(&[9, 14], Fixed(Bool)),
		Not.of(&[15], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[15, 17, 1], Exact),
		Select.of(&[15, 1, 17], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Filter.of(&[18, 16], Exact),
		Select.of(&[21, 18, 22], Exact),
		Filter.of(&[20, 16], Exact),
		Select.of(&[21, 20, 24], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[20, 26], Exact),
		Node(Load(Access::new(0, &[27], 0), None), Var(0)),
		Abs.of(&[28], Var(0)),
		Node(Reduce(Reduction::Sum, &[1], 29), Var(0)),
		Neg.of(&[2], Exact),
		Le.of(&[31, 0], Fixed(Bool)),
		Lt.of(&[0, 2], Fixed(Bool)),
		And.of(&[32, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[34], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[25], 0), 30, None))],
	lines: &[(25, "_shared.yaml:242"), (28, "reduce_l1.yaml:6"), (30, "reduce_l1.yaml:6")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_L1 as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[I32]],
			tensors: &[(0, (&[2], &[Int(-3), Int(4)])), (2, (&[1], &[Int(7)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
