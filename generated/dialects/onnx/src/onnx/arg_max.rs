// Generated from spec/onnx/arg_max.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Finds the position of the greatest element along an axis.
///
/// A NaN counts as beyond every number.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `output` | output | i64 | `[..A, ..Kept, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
/// | `keepdims` | bool | true | Whether the axis stays, with size 1. |
/// | `select_last_index` | bool | false | Whether the last of equal elements wins, and not the first. |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn arg_max<'a>(data: impl Into<rt::TensorView<'a>>, options: ArgMaxOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&ARG_MAX,
			&[Some(data.into())],
			&[],
			&[Some(options.axis.into()), Some(options.keepdims.into()), Some(options.select_last_index.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`arg_max()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn arg_max_into<'a>(data: impl Into<rt::TensorView<'a>>, options: ArgMaxOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&ARG_MAX,
		&[Some(data.into())],
		&[],
		&[Some(options.axis.into()), Some(options.keepdims.into()), Some(options.select_last_index.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Finds the position of the greatest element along an axis. See [`arg_max()`].
	pub fn arg_max(&mut self, data: rt::Value, options: ArgMaxOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ARG_MAX,
				&[Some(data)],
				&[],
				&[Some(options.axis.into()), Some(options.keepdims.into()), Some(options.select_last_index.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ArgMax` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ArgMaxOptions {
	/// The attribute `axis`.
	pub axis: i64,
	/// Whether the axis stays, with size 1.
	pub keepdims: bool,
	/// Whether the last of equal elements wins, and not the first.
	pub select_last_index: bool,
}
impl Default for ArgMaxOptions {
	fn default() -> Self {
		Self { axis: 0, keepdims: true, select_last_index: false }
	}
}
/// The definition of `onnx.ArgMax`, for graphs and registries.
pub static ARG_MAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\noutput output: i64 [..A, ..Kept, ..B]\nattribute axis: i64 (0)\nattribute keepdims: bool (true)\nattribute select_last_index: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"output[a, kept, b] = position_of(a, b, max_of(|k| data[a, k, b])) as i64;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const keepdims: usize = 1;
		pub const select_last_index: usize = 2;
	}
	mod sizes {
		pub const K: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const Kept: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::output);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: data and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..A,..Kept,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(3));
	/// Rule 4: the axis must have fewer than 2^31 elements
	v.check(rt::rule(4), Known::typed(Le, &[v.size(sizes::K), Known::int(2147483647)], Bool));
	/// Rule 5: the axis must not be empty
	v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.size(sizes::K)], Bool));
	/// Rule 6: ..Kept must be axes(if keepdims { 1 } else { 0 }) + 1
	v.derive_run(rt::rule(6));
}
/// From _shared.yaml, line 226: `max_of(|k| if is_best(k) { k as i32 } else { 0 })`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ChoiceKernel_<T> {
	type Args = (T, T, bool, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((max, data, condition, k): Self::Args) -> i32 {
		rt::Lane::select(rt::Bits::or(rt::Lane::eq(data, max), rt::Bits::and(rt::Lane::ne(data, data), condition)), k, <i32 as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 228: `min_of(|k| if is_best(k) { k as i32 } else { K as i32 })`
struct Choice2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Choice2Kernel_<T> {
	type Args = (T, bool, T, i32, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((max, condition, data, k, k_2): Self::Args) -> i32 {
		rt::Lane::select(rt::Bits::or(rt::Lane::eq(data, max), rt::Bits::and(rt::Lane::ne(data, data), condition)), k, k_2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 28,
		args: &[17, 20, 23, 26],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i8>, 0>(&[I8]),
				rt::Instance::for_rows::<ChoiceKernel_<i8>, 5>(&[I8]),
				rt::Instance::for_rows::<ChoiceKernel_<i8>, 8>(&[I8]),
				rt::Instance::of::<ChoiceKernel_<u8>, 0>(&[U8]),
				rt::Instance::for_rows::<ChoiceKernel_<u8>, 5>(&[U8]),
				rt::Instance::for_rows::<ChoiceKernel_<u8>, 8>(&[U8]),
				rt::Instance::of::<ChoiceKernel_<i32>, 0>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 5>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 8>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<i64>, 0>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 5>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 8>(&[I64]),
				rt::Instance::of::<ChoiceKernel_<f32>, 0>(&[F32]),
				rt::Instance::for_rows::<ChoiceKernel_<f32>, 5>(&[F32]),
				rt::Instance::for_rows::<ChoiceKernel_<f32>, 8>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "choice_2",
		root: 38,
		args: &[17, 23, 31, 36, 37],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Choice2Kernel_<i8>, 16>(&[I8]),
				rt::Instance::for_rows::<Choice2Kernel_<i8>, 19>(&[I8]),
				rt::Instance::for_rows::<Choice2Kernel_<i8>, 24>(&[I8]),
				rt::Instance::of::<Choice2Kernel_<u8>, 16>(&[U8]),
				rt::Instance::for_rows::<Choice2Kernel_<u8>, 19>(&[U8]),
				rt::Instance::for_rows::<Choice2Kernel_<u8>, 24>(&[U8]),
				rt::Instance::of::<Choice2Kernel_<i32>, 16>(&[I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i32>, 19>(&[I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i32>, 24>(&[I32]),
				rt::Instance::of::<Choice2Kernel_<i64>, 16>(&[I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i64>, 19>(&[I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i64>, 24>(&[I64]),
				rt::Instance::of::<Choice2Kernel_<f32>, 16>(&[F32]),
				rt::Instance::for_rows::<Choice2Kernel_<f32>, 19>(&[F32]),
				rt::Instance::for_rows::<Choice2Kernel_<f32>, 24>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ArgMax",
	summary: "Finds the position of the greatest element along an axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("keepdims", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("select_last_index", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(10)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Fixed(I64), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	sizes: &["K"],
	runs: &["A", "B", "Kept"],
	rules: &[
		Rule(FixedType(1), "output must be i64"),
		Rule(AllowedType(0), "data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(Shapes, "data and output must be [..A(from_start(axis, rank(data))),K,..B], [..A,..Kept,..B]"),
		Rule(RuleKind::Unsupported(43), "the axis must have fewer than 2^31 elements"),
		Rule(Where(44), "the axis must not be empty"),
		Rule(DeriveRun(2, 5), "..Kept must be axes(if keepdims { 1 } else { 0 }) + 1"),
	],
	indices: &[
		Index("a", Range::Run(0)),
		Index("kept", Range::Run(2)),
		Index("b", Range::Run(1)),
		Index("k", Range::Below(15)),
		Index("k", Range::Below(15)),
		Index("k", Range::Below(15)),
	],
	nodes: &[
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[0, 1, 2], Exact),
		Axes.of(&[3], Exact),
		Add.of(&[4, 1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Lt.of(&[6, 2], Fixed(Bool)),
		Add.of(&[6, 7], Exact),
		Select.of(&[8, 9, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[11, 14, 13], 2), None), Var(0)),
		Node(Reduce(Reduction::Max, &[3], 16), Var(0)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[11, 19, 13], 2), None), Var(0)),
		Eq.of(&[20, 17], Fixed(Bool)),
		Ne.of(&[20, 20], Fixed(Bool)),
		Ne.of(&[17, 17], Fixed(Bool)),
		And.of(&[22, 23], Fixed(Bool)),
		Or.of(&[21, 24], Fixed(Bool)),
		Cast.of(&[19], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[25, 26, 27], Fixed(I32)),
		Node(Reduce(Reduction::Max, &[4], 28), Fixed(I32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(0, &[11, 30, 13], 2), None), Var(0)),
		Eq.of(&[31, 17], Fixed(Bool)),
		Ne.of(&[31, 31], Fixed(Bool)),
		And.of(&[33, 23], Fixed(Bool)),
		Or.of(&[32, 34], Fixed(Bool)),
		Cast.of(&[30], Fixed(I32)),
		Cast.of(&[15], Fixed(I32)),
		Select.of(&[35, 36, 37], Fixed(I32)),
		Node(Reduce(Reduction::Min, &[5], 38), Fixed(I32)),
		Select.of(&[18, 29, 39], Fixed(I32)),
		Cast.of(&[40], Fixed(I64)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[15, 42], Fixed(Bool)),
		Le.of(&[1, 15], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[11, 12, 13], 0), 41, None))],
	lines: &[(17, "arg_max.yaml:5"), (29, "_shared.yaml:226"), (39, "_shared.yaml:228")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ARG_MAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(5), Int(4), Int(2), Int(2)])), (1, (&[2, 1], &[Int(1), Int(0)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(5), Int(4), Int(2), Int(2)])), (1, (&[2], &[Int(2), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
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
