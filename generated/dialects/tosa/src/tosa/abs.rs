// Generated from spec/tosa/abs.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the magnitude of each element.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1)` |  |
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
/// 1. input1 and output must be i32, i64, f16, bf16 or f32
/// 2. input1 and output must have the same element type
/// 3. output must have the shape of input1
/// 4. every dimension of every operand must be at least 1
/// 5. an operand may have at most 32 axes, or 6 at level 8K
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn abs<'a>(input1: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ABS, &[Some(input1.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`abs()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn abs_into<'a>(input1: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ABS, &[Some(input1.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the magnitude of each element. See [`abs()`].
	pub fn abs(&mut self, input1: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ABS, &[Some(input1)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.abs`, for graphs and registries.
pub static ABS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input1: T any\noutput output: T broadcast(input1)\ntype T: i32, i64, f16, bf16 or f32", "output = checked(abs(input1));"],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input1
	v.broadcast(rt::rule(3), tensors::output);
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
/// From abs.yaml, line 7: `compute: output = checked(abs(input1));`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1,): Self::Args) -> T {
		rt::Number::abs(input1)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 3,
		args: &[2],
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
	name: "tosa.abs",
	summary: "Takes the magnitude of each element.",
	opcode: Some(31),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	tensors: &[Tensor::new("input1", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[I32, I64, F16, BF16, F32] }],
	rules: &[
		Rule(AllowedType(0), "input1 and output must be i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input1"),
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
		Abs.of(&[2], Var(0)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(0, &[I32, I64]), Fixed(Bool)),
		And.of(&[4, 5], Fixed(Bool)),
		Cast.of(&[2], Exact),
		Abs.of(&[7], Exact),
		Node(Lowest, Var(0)),
		Cast.of(&[9], Exact),
		Node(Highest, Var(0)),
		Cast.of(&[11], Exact),
		Le.of(&[10, 8], Fixed(Bool)),
		Le.of(&[8, 12], Fixed(Bool)),
		And.of(&[13, 14], Fixed(Bool)),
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
	statements: &[
		Statement {
			when: Some(6),
			..Statement::new(
				&[0],
				Action::Require(15, Message { pieces: &["the result ", " overflows its type"], values: &[8], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 3, None)),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ABS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[3], &[Int(-3), Int(0), Int(7)])), (1, (&[3], &[Int(3), Int(0), Int(7)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
