// Generated from spec/onnx/reverse_sequence.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Reverses the start of each sequence in a batch.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[P, Q, ..Rest]` |  |
/// | `sequence_lens` | input | i64 | `[Batch]` | How many steps of each are reversed. |
/// | `output` | output | T | `[P, Q, ..Rest]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `batch_axis` | i64 | 1 |  |
/// | `time_axis` | i64 | 0 |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
///
/// A run fails if:
///
/// - a length of `length` is outside 0 to `Steps`
pub fn reverse_sequence<'a>(
	input: impl Into<rt::TensorView<'a>>,
	sequence_lens: impl Into<rt::TensorView<'a>>,
	options: ReverseSequenceOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&REVERSE_SEQUENCE,
			&[Some(input.into()), Some(sequence_lens.into())],
			&[],
			&[Some(options.batch_axis.into()), Some(options.time_axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reverse_sequence()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reverse_sequence_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	sequence_lens: impl Into<rt::TensorView<'a>>,
	options: ReverseSequenceOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&REVERSE_SEQUENCE,
		&[Some(input.into()), Some(sequence_lens.into())],
		&[],
		&[Some(options.batch_axis.into()), Some(options.time_axis.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Reverses the start of each sequence in a batch. See [`reverse_sequence()`].
	pub fn reverse_sequence(&mut self, input: rt::Value, sequence_lens: rt::Value, options: ReverseSequenceOptions) -> rt::Result<rt::Value> {
		rt::add(
				&REVERSE_SEQUENCE,
				&[Some(input), Some(sequence_lens)],
				&[],
				&[Some(options.batch_axis.into()), Some(options.time_axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ReverseSequence` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReverseSequenceOptions {
	/// The attribute `batch_axis`.
	pub batch_axis: i64,
	/// The attribute `time_axis`.
	pub time_axis: i64,
}
impl Default for ReverseSequenceOptions {
	fn default() -> Self {
		Self { batch_axis: 1, time_axis: 0 }
	}
}
/// The definition of `onnx.ReverseSequence`, for graphs and registries.
pub static REVERSE_SEQUENCE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [P, Q, ..Rest]\ninput sequence_lens: i64 [Batch]\noutput output: T [P, Q, ..Rest]\nattribute batch_axis: i64 (1)\nattribute time_axis: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"let (length, t) = (sequence_lens[n], position(Steps));\nrequire!(0 <= length && length <= Steps, \"a length of {length} is outside 0 to {Steps}\");\nlet (to, from) = (ordered(n + 0, t), ordered(n + 0, if t < length { min(length, Steps) - 1 - t } else { t }));\noutput[to[0], to[1], r] = input[from[0], from[1], r];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const sequence_lens: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const batch_axis: usize = 0;
		pub const time_axis: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::sequence_lens);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, sequence_lens and output must be \[P,Q,..Rest\], \[Batch\], \[P,Q,..Rest\]
	v.shapes(rt::rule(4));
	/// Rule 5: one of batch_axis and time_axis must be 0, and the other 1
	v.check(
		rt::rule(5),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(Min, &[v.attribute(attributes::batch_axis), v.attribute(attributes::time_axis)]), Known::int(0)], Bool),
				Known::typed(Eq, &[Known::exact(Max, &[v.attribute(attributes::batch_axis), v.attribute(attributes::time_axis)]), Known::int(1)], Bool),
			],
			Bool,
		),
	);
	/// Rule 6: the shape of sequence_lens must follow from batch_axis and input
	v.derive(rt::rule(6), v.of_lists(8));
	/// Rule 7: Steps must follow from batch_axis and input
	v.derive(rt::rule(7), v.of_lists(10));
}
/// From reverse_sequence.yaml, line 24: `require!(0 <= length && length <= Steps, "a length of {length} is outside 0 to {Steps}");`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((length, steps, length_2): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<Wide_ as rt::Lane>::from_i64(0), length), rt::Lane::le(length_2, steps))
	}
}
/// From reverse_sequence.yaml, line 25: `let (to, from) = (ordered(n + 0, t), ordered(n + 0, if t < length { min(length, Steps) - 1 - t } else { t }));`
struct DifferenceKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for DifferenceKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((steps, length): Self::Args) -> Wide_ {
		rt::Number::sub(rt::Lane::min(length, steps), <Wide_ as rt::Lane>::from_i64(1))
	}
}
/// From reverse_sequence.yaml, line 25: `let (to, from) = (ordered(n + 0, t), ordered(n + 0, if t < length { min(length, Steps) - 1 - t } else { t }));`
struct ChoiceKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ChoiceKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((t, length, difference): Self::Args) -> Wide_ {
		rt::Lane::select(rt::Lane::lt(t, length), rt::Number::sub(difference, t), t)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 20,
		args: &[13, 14, 18],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 2>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 2>(&[I64])]),
	},
	rt::Microkernel {
		name: "difference",
		root: 27,
		args: &[14, 18],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i32>, 1>(&[I32]), rt::Instance::of::<DifferenceKernel_<i64>, 1>(&[I64])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 29,
		args: &[15, 18, 27],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_<i32>, 0>(&[I32]), rt::Instance::of::<ChoiceKernel_<i64>, 0>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ReverseSequence",
	since: 10,
	summary: "Reverses the start of each sequence in a batch.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			tested_with: &[&[Int(0)], &[Int(1)]],
			..Attribute::new("batch_axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			tested_with: &[&[Int(0)], &[Int(1)]],
			..Attribute::new("time_axis", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("sequence_lens", Input, Fixed(I64), Shape::Dims(&[Dim::Size(2)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["P", "Q", "Batch", "Steps"],
	runs: &["Rest"],
	rules: &[
		Rule(FixedType(1), "sequence_lens must be i64"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input, sequence_lens and output must be [P,Q,..Rest], [Batch], [P,Q,..Rest]"),
		Rule(Where(44), "one of batch_axis and time_axis must be 0, and the other 1"),
		Rule(Derive(2, 8), "the shape of sequence_lens must follow from batch_axis and input"),
		Rule(Derive(3, 10), "Steps must follow from batch_axis and input"),
	],
	indices: &[Index("n", Range::Below(12)), Index("position", Range::Below(14)), Index("r", Range::Run(0))],
	nodes: &[
		Node(Size(0), Exact),
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[2, 3], Fixed(Bool)),
		Join.of(&[0, 1], Exact),
		Join.of(&[1, 0], Exact),
		Select.of(&[4, 5, 6], Exact),
		Pick.of(&[7, 3], Exact),
		Node(Literal(Int(1)), Exact),
		Pick.of(&[7, 9], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(1, &[11], 1), None), Fixed(I64)),
		Node(Size(3), Exact),
		Node(Expr::Index(1), Exact),
		Node(Literal(Int(0)), Fixed(I64)),
		Le.of(&[16, 13], Fixed(Bool)),
		Cast.of(&[13], Exact),
		Le.of(&[18, 14], Fixed(Bool)),
		And.of(&[17, 19], Fixed(Bool)),
		Add.of(&[11, 3], Exact),
		Join.of(&[21, 15], Exact),
		Join.of(&[15, 21], Exact),
		Select.of(&[4, 22, 23], Exact),
		Lt.of(&[15, 18], Fixed(Bool)),
		Min.of(&[18, 14], Exact),
		Sub.of(&[26, 9], Exact),
		Sub.of(&[27, 15], Exact),
		Select.of(&[25, 28, 15], Exact),
		Join.of(&[21, 29], Exact),
		Join.of(&[29, 21], Exact),
		Select.of(&[4, 30, 31], Exact),
		Pick.of(&[24, 3], Exact),
		Pick.of(&[24, 9], Exact),
		Node(Expr::Index(2), Exact),
		Pick.of(&[32, 3], Exact),
		Pick.of(&[32, 9], Exact),
		Node(Load(Access::new(0, &[36, 37, 35], 3), None), Var(0)),
		Node(Expr::Attribute(1), Exact),
		Min.of(&[2, 39], Exact),
		Eq.of(&[40, 3], Fixed(Bool)),
		Max.of(&[2, 39], Exact),
		Eq.of(&[42, 9], Fixed(Bool)),
		And.of(&[41, 43], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(20, Message { pieces: &["a length of ", " is outside 0 to ", ""], values: &[13, 14], rule: None, is_implied: false }),
		),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[33, 34, 35], 3), 38, None)),
	],
	lines: &[(20, "reverse_sequence.yaml:24"), (33, "reverse_sequence.yaml:26"), (34, "reverse_sequence.yaml:26"), (38, "reverse_sequence.yaml:26")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REVERSE_SEQUENCE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2], &[Int(2), Int(3)])),
				(2, (&[2, 3], &[Int(2), Int(1), Int(3), Int(6), Int(5), Int(4)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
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
}
