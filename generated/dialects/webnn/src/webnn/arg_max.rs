// Generated from spec/webnn/argMax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Finds the position of the first greatest element along an axis.
///
/// A NaN counts as beyond every number.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | O | `[..A, ..Kept, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | required |  |
/// | `keepDimensions` | bool | false |  |
///
/// | T | O |
/// | --- | --- |
/// | i8 | i32 or i64 |
/// | u8 | i32 or i64 |
/// | i32 | i32 or i64 |
/// | u32 | i32 or i64 |
/// | i64 | i32 or i64 |
/// | u64 | i32 or i64 |
/// | f16 | i32 or i64 |
/// | f32 | i32 or i64 |
///
/// ## Rules
///
/// 1. input must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. output must be i32 or i64
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,..Kept,..B\]
/// 4. Kept of output must follow from keepDimensions
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn arg_max<'a>(input: impl Into<rt::TensorView<'a>>, axis: u32, options: ArgMaxOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&ARG_MAX,
			&[Some(input.into())],
			&[],
			&[Some(axis.into()), Some(options.keep_dimensions.into())],
			&[Some(options.output_data_type)],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`arg_max()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn arg_max_into<'a>(input: impl Into<rt::TensorView<'a>>, axis: u32, options: ArgMaxOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ARG_MAX, &[Some(input.into())], &[], &[Some(axis.into()), Some(options.keep_dimensions.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Finds the position of the first greatest element along an axis. See [`arg_max()`].
	pub fn arg_max(&mut self, input: rt::Value, axis: u32, options: ArgMaxOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ARG_MAX,
				&[Some(input)],
				&[],
				&[Some(axis.into()), Some(options.keep_dimensions.into())],
				&[Some(options.output_data_type)],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.argMax` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ArgMaxOptions {
	/// The type of `output`.
	pub output_data_type: rt::DType,
	/// The attribute `keepDimensions`.
	pub keep_dimensions: bool,
}
impl Default for ArgMaxOptions {
	fn default() -> Self {
		Self { output_data_type: I32, keep_dimensions: false }
	}
}
/// The definition of `webnn.argMax`, for graphs and registries.
pub static ARG_MAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: O [..A, ..Kept, ..B]\nattribute axis: u32 (required)\nattribute keepDimensions: bool (false)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8\ntype O: i32 or i64",
		"output[a, kept, b] = first(a, b, max_of(|k| input[a, k, b])) as O;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
		pub const O: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const keepDimensions: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const Kept: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.allowed_type(rt::rule(2), types::O);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,..Kept,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: Kept of output must follow from keepDimensions
	v.derive_run(rt::rule(4));
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
/// From _shared.yaml, line 107: `if input[a, k, b] == best || (is_nan(input[a, k, b]) && is_nan(best)) { k as i32 } else { K as i32 }`
struct ConditionKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ConditionKernel_<T> {
	type Args = (T,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((max,): Self::Args) -> bool {
		rt::Lane::ne(max, max)
	}
}
/// From _shared.yaml, line 107: `if input[a, k, b] == best || (is_nan(input[a, k, b]) && is_nan(best)) { k as i32 } else { K as i32 }`
struct ChoiceKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ChoiceKernel_<T> {
	type Args = (T, T, bool, i32, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((max, input, condition, k, k_2): Self::Args) -> i32 {
		rt::Lane::select(rt::Bits::or(rt::Lane::eq(input, max), rt::Bits::and(rt::Lane::ne(input, input), condition)), k, k_2)
	}
}
/// From argMax.yaml, line 5: `compute: output[a, kept, b] = first(a, b, max_of(|k| input[a, k, b])) as O;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (i32,);
	type Output = i64;
	#[inline(always)]
	fn lane<const FMA_: bool>((min,): Self::Args) -> i64 {
		rt::Lane::cast::<i64>(min)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 19,
		args: &[14],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<ConditionKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<ConditionKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<ConditionKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<ConditionKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "choice",
		root: 24,
		args: &[14, 16, 19, 22, 23],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i8>, 16>(&[I8]),
				rt::Instance::for_rows::<ChoiceKernel_<i8>, 21>(&[I8]),
				rt::Instance::for_rows::<ChoiceKernel_<i8>, 24>(&[I8]),
				rt::Instance::of::<ChoiceKernel_<u8>, 16>(&[U8]),
				rt::Instance::for_rows::<ChoiceKernel_<u8>, 21>(&[U8]),
				rt::Instance::for_rows::<ChoiceKernel_<u8>, 24>(&[U8]),
				rt::Instance::of::<ChoiceKernel_<i32>, 16>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 21>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 24>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<i64>, 16>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 21>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 24>(&[I64]),
				rt::Instance::of::<ChoiceKernel_<f32>, 16>(&[F32]),
				rt::Instance::for_rows::<ChoiceKernel_<f32>, 21>(&[F32]),
				rt::Instance::for_rows::<ChoiceKernel_<f32>, 24>(&[F32]),
			],
		),
	},
	rt::Microkernel { name: "output", root: 26, args: &[25], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.argMax",
	summary: "Finds the position of the first greatest element along an axis.",
	attributes: &[
		Attribute::new("axis", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("keepDimensions", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(7)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor {
			default_type: Some(I32),
			..Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None), Dim::Run(1, None)]))
		},
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }, TypeVar { name: "O", allowed: &[I32, I64] }],
	sizes: &["K"],
	runs: &["A", "B", "Kept"],
	rules: &[
		Rule(AllowedType(0), "input must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(AllowedType(1), "output must be i32 or i64"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,..Kept,..B]"),
		Rule(DeriveRun(2, 6), "Kept of output must follow from keepDimensions"),
		Rule(Where(31), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(0)), Index("kept", Range::Run(2)), Index("b", Range::Run(1)), Index("k", Range::Below(12)), Index("k", Range::Below(12))],
	nodes: &[
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Select.of(&[0, 1, 2], Exact),
		Axes.of(&[3], Exact),
		Mul.of(&[4, 2], Exact),
		Add.of(&[5, 1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[8, 11, 10], 2), None), Var(0)),
		Node(Reduce(Reduction::Max, &[3], 13), Var(0)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[8, 15, 10], 2), None), Var(0)),
		Eq.of(&[16, 14], Fixed(Bool)),
		Ne.of(&[16, 16], Fixed(Bool)),
		Ne.of(&[14, 14], Fixed(Bool)),
		And.of(&[18, 19], Fixed(Bool)),
		Or.of(&[17, 20], Fixed(Bool)),
		Cast.of(&[15], Fixed(I32)),
		Cast.of(&[12], Fixed(I32)),
		Select.of(&[21, 22, 23], Fixed(I32)),
		Node(Reduce(Reduction::Min, &[4], 24), Fixed(I32)),
		Cast.of(&[25], Var(1)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[1, 27], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[27, 29], Fixed(Bool)),
		And.of(&[28, 30], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[8, 9, 10], 0), 26, None))],
	lines: &[(14, "argMax.yaml:5"), (25, "_shared.yaml:106")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ARG_MAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[
				&[F32, I32],
				&[F32, I64],
				&[F16, I32],
				&[F16, I64],
				&[I64, I32],
				&[I64, I64],
				&[U64, I32],
				&[U64, I64],
				&[I32, I32],
				&[I32, I64],
				&[U32, I32],
				&[U32, I64],
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
			],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(5), Int(4), Int(2), Int(2)])), (1, (&[2], &[Int(1), Int(0)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32, I32], &[F32, I64], &[F16, I32], &[F16, I64]],
			tensors: &[(0, (&[3], &[Int(1), Float(f64::NAN), Int(3)])), (1, (&[1], &[Int(1)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32, I32], &[U32, I64], &[U64, I32], &[U64, I64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
