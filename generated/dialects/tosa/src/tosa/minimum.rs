// Generated from spec/tosa/minimum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the lesser of two elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `nan_mode` | PROPAGATE or IGNORE | PROPAGATE | Whether a NaN wins a comparison or is passed over. |
///
/// | T | needs |
/// | --- | --- |
/// | i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1, input2 and output must be i32, i64, f16, bf16 or f32
/// 2. input1, input2 and output must have the same element type
/// 3. `rank(input1) == rank(input2)` must hold
/// 4. output must have the shape of input1 and input2, broadcast together
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn minimum<'a>(input1: impl Into<rt::TensorView<'a>>, input2: impl Into<rt::TensorView<'a>>, options: MinimumOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&MINIMUM,
			&[Some(input1.into()), Some(input2.into())],
			&[],
			&[Some(options.nan_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`minimum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn minimum_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	options: MinimumOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MINIMUM, &[Some(input1.into()), Some(input2.into())], &[], &[Some(options.nan_mode.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the lesser of two elements. See [`minimum()`].
	pub fn minimum(&mut self, input1: rt::Value, input2: rt::Value, options: MinimumOptions) -> rt::Result<rt::Value> {
		rt::add(
				&MINIMUM,
				&[Some(input1), Some(input2)],
				&[],
				&[Some(options.nan_mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.minimum` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct MinimumOptions {
	/// Whether a NaN wins a comparison or is passed over.
	pub nan_mode: super::NanMode,
}
impl Default for MinimumOptions {
	fn default() -> Self {
		Self { nan_mode: super::NanMode::Propagate }
	}
}
/// The definition of `tosa.minimum`, for graphs and registries.
pub static MINIMUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\ninput input2: T any\noutput output: T broadcast(input1, input2)\nattribute nan_mode: PROPAGATE or IGNORE (PROPAGATE)\ntype T: i32, i64, f16, bf16 or f32",
		"output = min(number_or(input1, input2), number_or(input2, input1));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input2: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `rank(input1) == rank(input2)` must hold
	v.check(rt::rule(3), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))], Bool));
	/// Rule 4: output must have the shape of input1 and input2, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 6: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 7: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::ne(input1, input1), input2, input1)
	}
}
/// From _shared.yaml, line 59: `let number_or = |x, other| if ignores_nan() { if is_nan(x) { other } else { x } } else { x };`
struct Choice2Kernel_;
impl rt::Body for Choice2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::ne(input2, input2), input1, input2)
	}
}
/// From minimum.yaml, line 6: `compute: output = min(number_or(input1, input2), number_or(input2, input1));`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> T {
		rt::Lane::min(choice, choice_2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 10, args: &[2, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
	rt::Microkernel { name: "choice_2", root: 13, args: &[2, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<Choice2Kernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 15,
		args: &[11, 14],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.minimum",
	summary: "Takes the lesser of two elements.",
	opcode: Some(26),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("nan_mode", AttributeType::Enum(&[("PROPAGATE", 1), ("IGNORE", 2)]), 0)
		},
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I32, I64, F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input1, input2 and output must be i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input1, input2 and output must have the same element type"),
		Rule(Where(18), "`rank(input1) == rank(input2)` must hold"),
		Rule(RuleKind::Broadcast(2), "output must have the shape of input1 and input2, broadcast together"),
		Rule(Where(21), "every dimension of every operand must be at least 1"),
		Rule(Where(26), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(32), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Node(TypeIs(0, &[F16, BF16, F32]), Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[5, 6], Fixed(Bool)),
		And.of(&[4, 7], Fixed(Bool)),
		Ne.of(&[2, 2], Fixed(Bool)),
		Select.of(&[9, 3, 2], Var(0)),
		Select.of(&[8, 10, 2], Var(0)),
		Ne.of(&[3, 3], Fixed(Bool)),
		Select.of(&[12, 2, 3], Var(0)),
		Select.of(&[8, 13, 3], Var(0)),
		Min.of(&[11, 14], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[16, 17], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[20, 19], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 23, 24], Exact),
		Le.of(&[22, 25], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[19, 27], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 29, 30], Exact),
		Le.of(&[28, 31], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 15, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MINIMUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[2], &[Int(2), Int(1)])), (2, (&[2], &[Int(1), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2], &[Float(f64::NAN), Int(1)])), (1, (&[2], &[Int(1), Float(f64::NAN)])), (2, (&[2], &[Float(f64::NAN), Float(f64::NAN)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[3], &[Float(f64::NAN), Int(1), Float(f64::NAN)])),
				(1, (&[3], &[Int(1), Float(f64::NAN), Float(f64::NAN)])),
				(2, (&[3], &[Int(1), Int(1), Float(f64::NAN)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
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
	case!(refuses_rule_7 = broken_rule(6));
}
