// Generated from spec/tosa/clamp.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps each element between two bounds.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `min_val` | T | required |  |
/// | `max_val` | T | required |  |
/// | `nan_mode` | PROPAGATE or IGNORE | PROPAGATE | Whether a NaN is kept or becomes `min_val`. |
///
/// | T | needs |
/// | --- | --- |
/// | i8 | pro-int |
/// | u8 or u16 | pro-int, more_types |
/// | i16 | pro-int, int16 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input and output must be i8, i16, u8, u16, f16, bf16 or f32
/// 2. input and output must have the same element type
/// 3. min_val must not be above max_val, and neither may be NaN
/// 4. output must have the shape of input
/// 5. every dimension of every operand must be at least 1
/// 6. an operand may have at most 32 axes, or 6 at level 8K
/// 7. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn clamp<'a>(
	input: impl Into<rt::TensorView<'a>>,
	min_val: impl Into<rt::Scalar>,
	max_val: impl Into<rt::Scalar>,
	options: ClampOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CLAMP,
			&[Some(input.into())],
			&[],
			&[Some(min_val.into().into()), Some(max_val.into().into()), Some(options.nan_mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`clamp()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn clamp_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	min_val: impl Into<rt::Scalar>,
	max_val: impl Into<rt::Scalar>,
	options: ClampOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CLAMP,
		&[Some(input.into())],
		&[],
		&[Some(min_val.into().into()), Some(max_val.into().into()), Some(options.nan_mode.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps each element between two bounds. See [`clamp()`].
	pub fn clamp(&mut self, input: rt::Value, min_val: impl Into<rt::Scalar>, max_val: impl Into<rt::Scalar>, options: ClampOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CLAMP,
				&[Some(input)],
				&[],
				&[Some(min_val.into().into()), Some(max_val.into().into()), Some(options.nan_mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.clamp` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ClampOptions {
	/// Whether a NaN is kept or becomes `min_val`.
	pub nan_mode: super::NanMode,
}
impl Default for ClampOptions {
	fn default() -> Self {
		Self { nan_mode: super::NanMode::Propagate }
	}
}
/// The definition of `tosa.clamp`, for graphs and registries.
pub static CLAMP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute min_val: T (required)\nattribute max_val: T (required)\nattribute nan_mode: PROPAGATE or IGNORE (PROPAGATE)\ntype T: i8, i16, u8, u16, f16, bf16 or f32",
		"output = clamp(number_or(input, min_val), min_val, max_val);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const min_val: usize = 0;
		pub const max_val: usize = 1;
		pub const nan_mode: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: min_val must not be above max_val, and neither may be NaN
	v.check(rt::rule(3), Known::typed(Le, &[v.attribute(attributes::min_val), v.attribute(attributes::max_val)], Bool));
	/// Rule 4: output must have the shape of input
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
	fn lane<const FMA_: bool>((input, min_val): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::ne(input, input), min_val, input)
	}
}
/// From clamp.yaml, line 17: `compute: output = clamp(number_or(input, min_val), min_val, max_val);`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((min_val, choice, max_val): Self::Args) -> T {
		rt::Lane::min(rt::Lane::max(choice, min_val), max_val)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 10, args: &[2, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 2>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 14,
		args: &[3, 11, 12],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 5>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 5>(&[U8]),
				rt::Instance::of::<OutputKernel_<i16>, 5>(&[I16]),
				rt::Instance::of::<OutputKernel_<u16>, 5>(&[U16]),
				rt::Instance::of::<OutputKernel_<f32>, 5>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.clamp",
	summary: "Keeps each element between two bounds.",
	opcode: Some(10),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[U8, U16])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	attributes: &[
		Attribute::new("min_val", AttributeType::Element(0), 0),
		Attribute::new("max_val", AttributeType::Element(0), 1),
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("nan_mode", AttributeType::Enum(&[("PROPAGATE", 1), ("IGNORE", 2)]), 2)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, U8, U16, F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be i8, i16, u8, u16, f16, bf16 or f32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Where(15), "min_val must not be above max_val, and neither may be NaN"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(18), "every dimension of every operand must be at least 1"),
		Rule(Where(23), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(29), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(1))],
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
		Node(Expr::Attribute(0), Var(0)),
		Node(TypeIs(0, &[F16, BF16, F32]), Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[5, 6], Fixed(Bool)),
		And.of(&[4, 7], Fixed(Bool)),
		Ne.of(&[2, 2], Fixed(Bool)),
		Select.of(&[9, 3, 2], Var(0)),
		Select.of(&[8, 10, 2], Var(0)),
		Node(Expr::Attribute(1), Var(0)),
		Max.of(&[11, 3], Var(0)),
		Min.of(&[13, 12], Var(0)),
		Le.of(&[3, 12], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[17, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 20, 21], Exact),
		Le.of(&[19, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[16, 24], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 26, 27], Exact),
		Le.of(&[25, 28], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 14, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CLAMP as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(6)]), (Plain, &[Int(1)])],
			types: &[&[I8], &[I16], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[3], &[Int(-5), Int(3), Int(9)])), (1, (&[3], &[Int(-1), Int(3), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1], &[Float(f64::NAN)])), (1, (&[1], &[Float(f64::NAN)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(2)])],
			types: &[&[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1], &[Float(f64::NAN)])), (1, (&[1], &[Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i16 = random(Cpu, &[I16]));
	case!(cpu_random_u16 = random(Cpu, &[U16]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
	case!(vulkan_random_u16 = random(Vulkan, &[U16]));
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
