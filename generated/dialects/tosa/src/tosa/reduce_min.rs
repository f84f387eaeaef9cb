// Generated from spec/tosa/reduce_min.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the least element along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, 1, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i32 | required |  |
/// | `nan_mode` | PROPAGATE or IGNORE | PROPAGATE | Whether a NaN wins a comparison or is passed over. |
///
/// | T | needs |
/// | --- | --- |
/// | i8, i16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input and output must be i8, i16, i32, i64, f16, bf16 or f32
/// 2. input and output must have the same element type
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,1,..B\]
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn reduce_min<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32, options: ReduceMinOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&REDUCE_MIN,
			&[Some(input.into())],
			&[],
			&[Some(axis.into()), Some(options.nan_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_min()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_min_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	axis: i32,
	options: ReduceMinOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&REDUCE_MIN, &[Some(input.into())], &[], &[Some(axis.into()), Some(options.nan_mode.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the least element along an axis. See [`reduce_min()`].
	pub fn reduce_min(&mut self, input: rt::Value, axis: i32, options: ReduceMinOptions) -> rt::Result<rt::Value> {
		rt::add(
				&REDUCE_MIN,
				&[Some(input)],
				&[],
				&[Some(axis.into()), Some(options.nan_mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.reduce_min` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceMinOptions {
	/// Whether a NaN wins a comparison or is passed over.
	pub nan_mode: super::NanMode,
}
impl Default for ReduceMinOptions {
	fn default() -> Self {
		Self { nan_mode: super::NanMode::Propagate }
	}
}
/// The definition of `tosa.reduce_min`, for graphs and registries.
pub static REDUCE_MIN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: T [..A, 1, ..B]\nattribute axis: i32 (required)\nattribute nan_mode: PROPAGATE or IGNORE (PROPAGATE)\ntype T: i8, i16, i32, i64, f16, bf16 or f32",
		"let least = min_of(|k| number_or(input[a, k, b], top()));\noutput[a, 0, b] = nan_if(all(|k| is_nan(input[a, k, b])), least);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const nan_mode: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,1,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 5: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 6: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From _shared.yaml, line 59: `let number_or = |x, other| if ignores_nan() { if is_nan(x) { other } else { x } } else { x };`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, choice): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::ne(input, input), choice, input)
	}
}
/// From reduce_min.yaml, line 10: `output[a, 0, b] = nan_if(all(|k| is_nan(input[a, k, b])), least);`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (f32,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> bool {
		rt::Lane::ne(input, input)
	}
}
/// From _shared.yaml, line 62: `let nan_if = |all_are_nan, x| if ignores_nan() { if all_are_nan { T::NAN } else { x } } else { x };`
struct Choice2Kernel_;
impl rt::Body for Choice2Kernel_ {
	type Args = (f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((least, min, operand): Self::Args) -> f32 {
		rt::Lane::select(min, operand, least)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 19, args: &[6, 13], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 2>(&[])]) },
	rt::Microkernel { name: "condition", root: 25, args: &[24], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "choice_2",
		root: 28,
		args: &[21, 26, 27],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Choice2Kernel_, 4>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.reduce_min",
	summary: "Takes the least element along an axis.",
	opcode: Some(51),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	attributes: &[
		Attribute::new("axis", AttributeType::Number(I32), 0),
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("nan_mode", AttributeType::Enum(&[("PROPAGATE", 1), ("IGNORE", 2)]), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(1)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64, F16, BF16, F32] }],
	sizes: &["K", "1"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be i8, i16, i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,1,..B]"),
		Rule(Where(32), "every dimension of every operand must be at least 1"),
		Rule(Where(37), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(43), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("k", Range::Below(4)), Index("a", Range::Run(0)), Index("b", Range::Run(1)), Index("k", Range::Below(4))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[3, 2, 5], 2), None), Var(0)),
		Node(TypeIs(0, &[F16, BF16, F32]), Fixed(Bool)),
		Node(TypeIs(0, &[Fp8E4M3]), Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		And.of(&[7, 9], Fixed(Bool)),
		Node(Literal(Float(f64::INFINITY)), Var(0)),
		Node(Highest, Var(0)),
		Select.of(&[10, 11, 12], Var(0)),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[14, 15], Fixed(Bool)),
		And.of(&[7, 16], Fixed(Bool)),
		Ne.of(&[6, 6], Fixed(Bool)),
		Select.of(&[18, 13, 6], Var(0)),
		Select.of(&[17, 19, 6], Var(0)),
		Node(Reduce(Reduction::Min, &[0], 20), Var(0)),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[3, 23, 5], 2), None), Var(0)),
		Ne.of(&[24, 24], Fixed(Bool)),
		Node(Reduce(Reduction::Min, &[3], 25), Fixed(Bool)),
		Node(Literal(Float(f64::NAN)), Var(0)),
		Select.of(&[26, 27, 21], Var(0)),
		Select.of(&[17, 28, 21], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[31, 30], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 34, 35], Exact),
		Le.of(&[33, 36], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[30, 38], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 40, 41], Exact),
		Le.of(&[39, 42], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2], Action::Store(Access::new(1, &[3, 22, 5], 2), 29, None))],
	lines: &[(21, "reduce_min.yaml:9"), (26, "reduce_min.yaml:10")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_MIN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[I8], &[I16], &[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])), (1, (&[1, 3], &[Int(1), Int(2), Int(3)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2], &[Int(1), Float(f64::NAN)])), (1, (&[1], &[Float(f64::NAN)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(2)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2, 2], &[Int(1), Float(f64::NAN), Float(f64::NAN), Float(f64::NAN)])), (1, (&[2, 1], &[Int(1), Float(f64::NAN)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_i16 = random(Cpu, &[I16]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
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
