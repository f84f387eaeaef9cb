// Generated from spec/webnn/where.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `condition` | input | u8 | `any` |  |
/// | `trueValue` | input | T | `any` |  |
/// | `falseValue` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(condition, trueValue, falseValue)` |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. condition must be u8
/// 2. trueValue, falseValue and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 3. trueValue, falseValue and output must have the same element type
/// 4. output must have the shape of condition, trueValue and falseValue, broadcast together
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn r#where<'a>(
	condition: impl Into<rt::TensorView<'a>>,
	true_value: impl Into<rt::TensorView<'a>>,
	false_value: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&WHERE,
			&[Some(condition.into()), Some(true_value.into()), Some(false_value.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`where()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn where_into<'a>(
	condition: impl Into<rt::TensorView<'a>>,
	true_value: impl Into<rt::TensorView<'a>>,
	false_value: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&WHERE, &[Some(condition.into()), Some(true_value.into()), Some(false_value.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`. See [`where()`].
	pub fn r#where(&mut self, condition: rt::Value, true_value: rt::Value, false_value: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&WHERE,
				&[Some(condition), Some(true_value), Some(false_value)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.where`, for graphs and registries.
pub static WHERE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input condition: u8 any\ninput trueValue: T any\ninput falseValue: T any\noutput output: T broadcast(condition, trueValue, falseValue)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output = if condition != 0 { trueValue } else { falseValue };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const condition: usize = 0;
		pub const trueValue: usize = 1;
		pub const falseValue: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::condition);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: output must have the shape of condition, trueValue and falseValue, broadcast together
	v.broadcast(rt::rule(4), tensors::output);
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
/// From where.yaml, line 8: `compute: output = if condition != 0 { trueValue } else { falseValue };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (u8, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, true_value, false_value): Self::Args) -> T {
		rt::Lane::select(rt::Lane::ne(condition, <u8 as rt::Lane>::from_i64(0)), true_value, false_value)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 6,
		args: &[1, 4, 5],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 0>(&[U8]),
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
	name: "webnn.where",
	summary: "Takes each element from `trueValue` where `condition` is not zero, and else from `falseValue`.",
	tensors: &[
		Tensor::new("condition", Input, Fixed(U8), Shape::Any),
		Tensor::new("trueValue", Input, Var(0), Shape::Any),
		Tensor::new("falseValue", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0, 1, 2])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	rules: &[
		Rule(FixedType(0), "condition must be u8"),
		Rule(AllowedType(0), "trueValue, falseValue and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "trueValue, falseValue and output must have the same element type"),
		Rule(RuleKind::Broadcast(3), "output must have the shape of condition, trueValue and falseValue, broadcast together"),
		Rule(Where(12), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(3))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Fixed(U8),
		),
		Node(Literal(Int(0)), Fixed(U8)),
		Ne.of(&[1, 2], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Select.of(&[3, 4, 5], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[8, 7], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[7, 10], Fixed(Bool)),
		And.of(&[9, 11], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[0], 0), 6, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, WHERE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[(0, (&[2], &[Int(2), Int(0)])), (1, (&[2], &[Int(1), Int(2)])), (2, (&[], &[Int(9)])), (3, (&[2], &[Int(1), Int(9)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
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
}
