// Generated from spec/tosa/argmax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Finds the position of the first greatest element along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | O | `[..A, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i32 | required |  |
/// | `nan_mode` | PROPAGATE or IGNORE | PROPAGATE | Whether a NaN wins a comparison or is passed over. |
///
/// | T | O | needs |
/// | --- | --- | --- |
/// | i8 | i32 | pro-int |
/// | i8 | i64 | pro-int, int64 |
/// | i16 | i32 | pro-int, int16 |
/// | i16 | i64 | pro-int, int16, int64 |
/// | i32 | i32 | pro-int, more_types |
/// | i32 | i64 | pro-int, int64, more_types |
/// | i64 | i32 or i64 | pro-int, int64 |
/// | fp8e4m3 | i32 | pro-fp, fp8e4m3 |
/// | fp8e4m3 | i64 | pro-fp, fp8e4m3, int64 |
/// | fp8e5m2 | i32 | pro-fp, fp8e5m2 |
/// | fp8e5m2 | i64 | pro-fp, fp8e5m2, int64 |
/// | f16 | i32 | pro-fp |
/// | f16 | i64 | pro-fp, int64 |
/// | bf16 | i32 | pro-fp, bf16 |
/// | bf16 | i64 | pro-fp, bf16, int64 |
/// | f32 | i32 | pro-fp |
/// | f32 | i64 | pro-fp, int64 |
///
/// ## Rules
///
/// 1. input must be i8, i16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. output must be i32 or i64
/// 3. input and output must be \[..A(axis),K,..B\], \[..A,..B\]
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn argmax<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32, options: ArgmaxOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&ARGMAX,
			&[Some(input.into())],
			&[],
			&[Some(axis.into()), Some(options.nan_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`argmax()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn argmax_into<'a>(input: impl Into<rt::TensorView<'a>>, axis: i32, options: ArgmaxOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ARGMAX, &[Some(input.into())], &[], &[Some(axis.into()), Some(options.nan_mode.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Finds the position of the first greatest element along an axis. See [`argmax()`].
	pub fn argmax(&mut self, input: rt::Value, axis: i32, options: ArgmaxOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ARGMAX,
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
/// What `tosa.argmax` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ArgmaxOptions {
	/// Whether a NaN wins a comparison or is passed over.
	pub nan_mode: super::NanMode,
}
impl Default for ArgmaxOptions {
	fn default() -> Self {
		Self { nan_mode: super::NanMode::Propagate }
	}
}
/// The definition of `tosa.argmax`, for graphs and registries.
pub static ARGMAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\noutput output: O [..A, ..B]\nattribute axis: i32 (required)\nattribute nan_mode: PROPAGATE or IGNORE (PROPAGATE)\ntype T: i8, i16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: i32 or i64",
		"let best = max_of(|k| number_or(input[a, k, b], bottom()));\nlet is_best = |x| x == best || (is_nan(x) && is_nan(best));\n// If every element is a NaN that is ignored, none is found, and the result is 0.\noutput[a, b] = min_of(|k| if is_best(input[a, k, b]) { k as O } else { K as O }) % K as O;",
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
		pub const nan_mode: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.allowed_type(rt::rule(2), types::O);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(axis),K,..B\], \[..A,..B\]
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
/// From argmax.yaml, line 15: `let is_best = |x| x == best || (is_nan(x) && is_nan(best));`
struct ConditionKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ConditionKernel_<T> {
	type Args = (T,);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((best,): Self::Args) -> bool {
		rt::Lane::ne(best, best)
	}
}
/// From argmax.yaml, line 17: `output[a, b] = min_of(|k| if is_best(input[a, k, b]) { k as O } else { K as O }) % K as O;`
struct Choice2Kernel_<T, O>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<O>);
impl<T: rt::Number, O: rt::Integer> rt::Body for Choice2Kernel_<T, O> {
	type Args = (T, T, bool, O, O);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((best, input, condition, k, k_2): Self::Args) -> O {
		rt::Lane::select(rt::Bits::or(rt::Lane::eq(input, best), rt::Bits::and(rt::Lane::ne(input, input), condition)), k, k_2)
	}
}
/// From argmax.yaml, line 17: `output[a, b] = min_of(|k| if is_best(input[a, k, b]) { k as O } else { K as O }) % K as O;`
struct OutputKernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Integer> rt::Body for OutputKernel_<O> {
	type Args = (O, O);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, min): Self::Args) -> O {
		rt::Integer::rem(min, k)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 19, args: &[6, 13], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "condition",
		root: 26,
		args: &[21],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<ConditionKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<ConditionKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<ConditionKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<ConditionKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "choice_2",
		root: 31,
		args: &[21, 23, 26, 29, 30],
		generics: &[Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Choice2Kernel_<i8, i32>, 16>(&[I8, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i8, i32>, 21>(&[I8, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i8, i32>, 24>(&[I8, I32]),
				rt::Instance::of::<Choice2Kernel_<i8, i64>, 16>(&[I8, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i8, i64>, 21>(&[I8, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i8, i64>, 24>(&[I8, I64]),
				rt::Instance::of::<Choice2Kernel_<i16, i32>, 16>(&[I16, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i16, i32>, 21>(&[I16, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i16, i32>, 24>(&[I16, I32]),
				rt::Instance::of::<Choice2Kernel_<i16, i64>, 16>(&[I16, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i16, i64>, 21>(&[I16, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i16, i64>, 24>(&[I16, I64]),
				rt::Instance::of::<Choice2Kernel_<i32, i32>, 16>(&[I32, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i32, i32>, 21>(&[I32, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i32, i32>, 24>(&[I32, I32]),
				rt::Instance::of::<Choice2Kernel_<i32, i64>, 16>(&[I32, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i32, i64>, 21>(&[I32, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i32, i64>, 24>(&[I32, I64]),
				rt::Instance::of::<Choice2Kernel_<i64, i32>, 16>(&[I64, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i64, i32>, 21>(&[I64, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<i64, i32>, 24>(&[I64, I32]),
				rt::Instance::of::<Choice2Kernel_<i64, i64>, 16>(&[I64, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i64, i64>, 21>(&[I64, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<i64, i64>, 24>(&[I64, I64]),
				rt::Instance::of::<Choice2Kernel_<f32, i32>, 16>(&[F32, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<f32, i32>, 21>(&[F32, I32]),
				rt::Instance::for_rows::<Choice2Kernel_<f32, i32>, 24>(&[F32, I32]),
				rt::Instance::of::<Choice2Kernel_<f32, i64>, 16>(&[F32, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<f32, i64>, 21>(&[F32, I64]),
				rt::Instance::for_rows::<Choice2Kernel_<f32, i64>, 24>(&[F32, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 33,
		args: &[30, 32],
		generics: &[Var(1)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i32>, 1>(&[I32]), rt::Instance::of::<OutputKernel_<i64>, 1>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.argmax",
	summary: "Finds the position of the first greatest element along an axis.",
	opcode: Some(0),
	mlir_name: Some("ArgMax"),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[I32])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(1, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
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
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }, TypeVar { name: "O", allowed: &[I32, I64] }],
	sizes: &["K"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input must be i8, i16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(AllowedType(1), "output must be i32 or i64"),
		Rule(Shapes, "input and output must be [..A(axis),K,..B], [..A,..B]"),
		Rule(Where(36), "every dimension of every operand must be at least 1"),
		Rule(Where(41), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(47), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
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
		Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
		Node(TypeIs(0, &[Fp8E4M3]), Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		And.of(&[7, 9], Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Var(0)),
		Node(Lowest, Var(0)),
		Select.of(&[10, 11, 12], Var(0)),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[14, 15], Fixed(Bool)),
		And.of(&[7, 16], Fixed(Bool)),
		Ne.of(&[6, 6], Fixed(Bool)),
		Select.of(&[18, 13, 6], Var(0)),
		Select.of(&[17, 19, 6], Var(0)),
		Node(Reduce(Reduction::Max, &[0], 20), Var(0)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[3, 22, 5], 2), None), Var(0)),
		Eq.of(&[23, 21], Fixed(Bool)),
		Ne.of(&[23, 23], Fixed(Bool)),
		Ne.of(&[21, 21], Fixed(Bool)),
		And.of(&[25, 26], Fixed(Bool)),
		Or.of(&[24, 27], Fixed(Bool)),
		Cast.of(&[22], Var(1)),
		Cast.of(&[4], Var(1)),
		Select.of(&[28, 29, 30], Var(1)),
		Node(Reduce(Reduction::Min, &[3], 31), Var(1)),
		Rem.of(&[32, 30], Var(1)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[35, 34], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 38, 39], Exact),
		Le.of(&[37, 40], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[34, 42], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 44, 45], Exact),
		Le.of(&[43, 46], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2], Action::Store(Access::new(1, &[3, 5], 0), 33, None))],
	lines: &[(21, "argmax.yaml:14"), (32, "argmax.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ARGMAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[
				&[I8, I32],
				&[I8, I64],
				&[I16, I32],
				&[I16, I64],
				&[I32, I32],
				&[I32, I64],
				&[I64, I32],
				&[I64, I64],
				&[Fp8E4M3, I32],
				&[Fp8E4M3, I64],
				&[Fp8E5M2, I32],
				&[Fp8E5M2, I64],
				&[F16, I32],
				&[F16, I64],
				&[BF16, I32],
				&[BF16, I64],
				&[F32, I32],
				&[F32, I64],
			],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(5), Int(4), Int(2), Int(3)])), (1, (&[2], &[Int(1), Int(0)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[
				&[Fp8E4M3, I32],
				&[Fp8E4M3, I64],
				&[Fp8E5M2, I32],
				&[Fp8E5M2, I64],
				&[F16, I32],
				&[F16, I64],
				&[BF16, I32],
				&[BF16, I64],
				&[F32, I32],
				&[F32, I64],
			],
			tensors: &[(0, (&[3], &[Int(1), Float(f64::NAN), Int(3)])), (1, (&[], &[Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(2)])],
			types: &[
				&[Fp8E4M3, I32],
				&[Fp8E4M3, I64],
				&[Fp8E5M2, I32],
				&[Fp8E5M2, I64],
				&[F16, I32],
				&[F16, I64],
				&[BF16, I32],
				&[BF16, I64],
				&[F32, I32],
				&[F32, I64],
			],
			tensors: &[(0, (&[2, 3], &[Int(1), Float(f64::NAN), Int(3), Float(f64::NAN), Float(f64::NAN), Float(f64::NAN)])), (1, (&[2], &[Int(2), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3, I32], &[Fp8E4M3, I64], &[Fp8E5M2, I32], &[Fp8E5M2, I64], &[BF16, I32], &[BF16, I64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_random_i16_i64 = random(Cpu, &[I16, I64]));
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
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_random_i16_i64 = random(Vulkan, &[I16, I64]));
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
	case!(refuses_rule_6 = broken_rule(5));
}
