// Generated from spec/tosa/select.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes each element from the second tensor where the first is true, and else from the third.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | bool | `any` |  |
/// | `input2` | input | T | `any` |  |
/// | `input3` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input1, input2, input3)` |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, i16, u16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 must be bool
/// 2. input2, input3 and output must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32
/// 3. input2, input3 and output must have the same element type
/// 4. `rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold
/// 5. output must have the shape of input1, input2 and input3, broadcast together
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn select<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	input3: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SELECT,
			&[Some(input1.into()), Some(input2.into()), Some(input3.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`select()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn select_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input2: impl Into<rt::TensorView<'a>>,
	input3: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SELECT, &[Some(input1.into()), Some(input2.into()), Some(input3.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes each element from the second tensor where the first is true, and else from the third. See [`select()`].
	pub fn select(&mut self, input1: rt::Value, input2: rt::Value, input3: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&SELECT,
				&[Some(input1), Some(input2), Some(input3)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.select`, for graphs and registries.
pub static SELECT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: bool any\ninput input2: T any\ninput input3: T any\noutput output: T broadcast(input1, input2, input3)\ntype T: bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32",
		"output = if input1 { input2 } else { input3 };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input2: usize = 1;
		pub const input3: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::input1);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: `rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input2))], Bool),
				Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::input1)), v.measure(Measure::Rank, Some(tensors::input3))], Bool),
			],
			Bool,
		),
	);
	/// Rule 5: output must have the shape of input1, input2 and input3, broadcast together
	v.broadcast(rt::rule(5), tensors::output);
	/// Rule 6: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 7: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(7), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 8: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(8),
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
/// From select.yaml, line 13: `compute: output = if input1 { input2 } else { input3 };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Lane> rt::Body for OutputKernel_<T> {
	type Args = (bool, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1, input2, input3): Self::Args) -> T {
		rt::Lane::select(input1, input2, input3)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 5,
		args: &[2, 3, 4],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<bool>, 0>(&[Bool]),
				rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<OutputKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<OutputKernel_<u16>, 0>(&[U16]),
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
	name: "tosa.select",
	summary: "Takes each element from the second tensor where the first is true, and else from the third.",
	opcode: Some(44),
	needs: &[
		Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
	],
	tensors: &[
		Tensor::new("input1", Input, Fixed(Bool), Shape::Any),
		Tensor::new("input2", Input, Var(0), Shape::Any),
		Tensor::new("input3", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1, 2])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, I16, I32, U8, U16, I64, F16, BF16, F32] }],
	rules: &[
		Rule(FixedType(0), "input1 must be bool"),
		Rule(AllowedType(0), "input2, input3 and output must be bool, i8, i16, i32, u8, u16, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input2, input3 and output must have the same element type"),
		Rule(Where(11), "`rank(input1) == rank(input2) && rank(input1) == rank(input3)` must hold"),
		Rule(RuleKind::Broadcast(3), "output must have the shape of input1, input2 and input3, broadcast together"),
		Rule(Where(14), "every dimension of every operand must be at least 1"),
		Rule(Where(19), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(25), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(3))],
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
			Fixed(Bool),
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
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Select.of(&[2, 3, 4], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[6, 7], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(2)), Exact),
		Eq.of(&[6, 9], Fixed(Bool)),
		And.of(&[8, 10], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[13, 12], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 16, 17], Exact),
		Le.of(&[15, 18], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[12, 20], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 22, 23], Exact),
		Le.of(&[21, 24], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[1], 0), 5, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SELECT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[I16], &[I32], &[U8], &[U16], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2], &[Int(1), Int(0)])), (1, (&[2], &[Int(1), Int(2)])), (2, (&[1], &[Int(9)])), (3, (&[2], &[Int(1), Int(9)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i16 = random(Cpu, &[I16]));
	case!(cpu_random_u16 = random(Cpu, &[U16]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
	case!(vulkan_random_u16 = random(Vulkan, &[U16]));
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
	case!(refuses_rule_8 = broken_rule(7));
}
