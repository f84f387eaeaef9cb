// Generated from spec/tosa/negate.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Changes the sign of each element, about its zero points.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `any` |  |
/// | `input1_zp` | constant input | T | `[1]` |  |
/// | `output_zp` | constant input | T | `[1]` |  |
/// | `output` | output | T | `broadcast(input1)` |  |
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
/// 1. input1, input1_zp, output_zp and output must be i8, i16, i32, i64, f16, bf16 or f32
/// 2. input1, input1_zp, output_zp and output must have the same element type
/// 3. input1_zp and output_zp must be \[1\], \[1\]
/// 4. `T == i8 \|\| input1_zp == 0` must hold
/// 5. `T == i8 \|\| output_zp == 0` must hold
/// 6. output must have the shape of input1
/// 7. every dimension of every operand must be at least 1
/// 8. an operand may have at most 32 axes, or 6 at level 8K
/// 9. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn negate<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input1_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&NEGATE,
			&[Some(input1.into()), Some(input1_zp.into()), Some(output_zp.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`negate()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn negate_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	input1_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&NEGATE, &[Some(input1.into()), Some(input1_zp.into()), Some(output_zp.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Changes the sign of each element, about its zero points. See [`negate()`].
	pub fn negate(&mut self, input1: rt::Value, input1_zp: rt::Value, output_zp: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&NEGATE,
				&[Some(input1), Some(input1_zp), Some(output_zp)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.negate`, for graphs and registries.
pub static NEGATE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T any\nconstant input input1_zp: T [1]\nconstant input output_zp: T [1]\noutput output: T broadcast(input1)\ntype T: i8, i16, i32, i64, f16, bf16 or f32",
		"if T == i8 || T == i16 {\n    output = clamp(output_zp as i32 + input1_zp as i32 - input1 as i32, T::MIN as i32, T::MAX as i32) as T;\n} else {\n    output = checked(-input1);\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const input1_zp: usize = 1;
		pub const output_zp: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input1_zp and output_zp must be \[1\], \[1\]
	v.shapes(rt::rule(3));
	/// Rule 4: `T == i8 \|\| input1_zp == 0` must hold
	v.check(
		rt::rule(4),
		Known::typed(
			Or,
			&[v.type_is(types::T, &[I8]), Known::typed(Eq, &[v.element(tensors::input1_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)],
			Bool,
		),
	);
	/// Rule 5: `T == i8 \|\| output_zp == 0` must hold
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[v.type_is(types::T, &[I8]), Known::typed(Eq, &[v.element(tensors::output_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)],
			Bool,
		),
	);
	/// Rule 6: output must have the shape of input1
	v.broadcast(rt::rule(6), tensors::output);
	/// Rule 7: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(7), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 8: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(8), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 9: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(9),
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
/// From negate.yaml, line 16: `output = clamp(output_zp as i32 + input1_zp as i32 - input1 as i32, T::MIN as i32, T::MAX as i32) as T;`
struct SumKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for SumKernel_<T> {
	type Args = (T, T);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((output_zp, input1_zp): Self::Args) -> i32 {
		rt::Number::add(rt::Lane::cast::<i32>(output_zp), rt::Lane::cast::<i32>(input1_zp))
	}
}
/// From negate.yaml, line 16: `output = clamp(output_zp as i32 + input1_zp as i32 - input1 as i32, T::MIN as i32, T::MAX as i32) as T;`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for OutputKernel_<T> {
	type Args = (i32, T, i32, i32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, input1, lowest, highest): Self::Args) -> T {
		rt::Lane::cast::<
			T,
		>(rt::Lane::min(rt::Lane::max(rt::Number::sub(sum, rt::Lane::cast::<i32>(input1)), lowest), highest),)
	}
}
/// From negate.yaml, line 18: `output = checked(-input1);`
struct Output2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Output2Kernel_<T> {
	type Args = (T,);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input1,): Self::Args) -> T {
		rt::Number::neg(input1)
	}
}
/// From negate.yaml, line 11: `- T == i8 || input1_zp == 0`
struct ConditionKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ConditionKernel_<T> {
	type Args = (bool, T);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, input1_zp): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(input1_zp, <T as rt::Lane>::from_i64(0)))
	}
}
/// From negate.yaml, line 12: `- T == i8 || output_zp == 0`
struct Condition2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Condition2Kernel_<T> {
	type Args = (bool, T);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, output_zp): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(output_zp, <T as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "sum",
		root: 10,
		args: &[6, 8],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<SumKernel_<i8>, 3>(&[I8]), rt::Instance::of::<SumKernel_<i16>, 3>(&[I16])]),
	},
	rt::Microkernel {
		name: "output",
		root: 20,
		args: &[10, 11, 15, 17],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_<i8>, 13>(&[I8]), rt::Instance::of::<OutputKernel_<i16>, 13>(&[I16])]),
	},
	rt::Microkernel {
		name: "output_2",
		root: 22,
		args: &[11],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Output2Kernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<Output2Kernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<Output2Kernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition",
		root: 36,
		args: &[1, 8],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<ConditionKernel_<i16>, 3>(&[I16]),
				rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]),
				rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64]),
				rt::Instance::of::<ConditionKernel_<f32>, 3>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 38,
		args: &[1, 6],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<i16>, 3>(&[I16]),
				rt::Instance::of::<Condition2Kernel_<i32>, 3>(&[I32]),
				rt::Instance::of::<Condition2Kernel_<i64>, 3>(&[I64]),
				rt::Instance::of::<Condition2Kernel_<f32>, 3>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.negate",
	summary: "Changes the sign of each element, about its zero points.",
	opcode: Some(40),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[], Feature::Varying("dynamic")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Any),
		Tensor {
			is_constant: true,
			..Tensor::new("input1_zp", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("output_zp", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, I32, I64, F16, BF16, F32] }],
	sizes: &["1"],
	rules: &[
		Rule(AllowedType(0), "input1, input1_zp, output_zp and output must be i8, i16, i32, i64, f16, bf16 or f32"),
		Rule(SameType(0), "input1, input1_zp, output_zp and output must have the same element type"),
		Rule(Shapes, "input1_zp and output_zp must be [1], [1]"),
		Rule(Where(36), "`T == i8 || input1_zp == 0` must hold"),
		Rule(Where(38), "`T == i8 || output_zp == 0` must hold"),
		Rule(RuleKind::Broadcast(3), "output must have the shape of input1"),
		Rule(Where(41), "every dimension of every operand must be at least 1"),
		Rule(Where(46), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(52), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(3))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(TypeIs(0, &[I16]), Fixed(Bool)),
		Or.of(&[1, 2], Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(2, &[5], 0), None), Var(0)),
		Cast.of(&[6], Fixed(I32)),
		Node(Load(Access::new(1, &[5], 0), None), Var(0)),
		Cast.of(&[8], Fixed(I32)),
		Add.of(&[7, 9], Fixed(I32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[4], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[11], Fixed(I32)),
		Sub.of(&[10, 12], Fixed(I32)),
		Node(Lowest, Var(0)),
		Cast.of(&[14], Fixed(I32)),
		Node(Highest, Var(0)),
		Cast.of(&[16], Fixed(I32)),
		Max.of(&[13, 15], Fixed(I32)),
		Min.of(&[18, 17], Fixed(I32)),
		Cast.of(&[19], Var(0)),
		Not.of(&[3], Fixed(Bool)),
		Neg.of(&[11], Var(0)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(0, &[I8, I16, I32, I64]), Fixed(Bool)),
		And.of(&[23, 24], Fixed(Bool)),
		And.of(&[25, 21], Fixed(Bool)),
		Cast.of(&[11], Exact),
		Neg.of(&[27], Exact),
		Cast.of(&[14], Exact),
		Cast.of(&[16], Exact),
		Le.of(&[29, 28], Fixed(Bool)),
		Le.of(&[28, 30], Fixed(Bool)),
		And.of(&[31, 32], Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[8, 34], Fixed(Bool)),
		Or.of(&[1, 35], Fixed(Bool)),
		Eq.of(&[6, 34], Fixed(Bool)),
		Or.of(&[1, 37], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[40, 39], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 43, 44], Exact),
		Le.of(&[42, 45], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[39, 47], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 49, 50], Exact),
		Le.of(&[48, 51], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[], Action::Require(36, Message { pieces: &["`T == i8 || input1_zp == 0` must hold"], values: &[], rule: Some(3), is_implied: false })),
		Statement::new(&[], Action::Require(38, Message { pieces: &["`T == i8 || output_zp == 0` must hold"], values: &[], rule: Some(4), is_implied: false })),
		Statement {
			when: Some(3),
			..Statement::new(&[0], Action::Store(Access::new(3, &[4], 0), 20, None))
		},
		Statement {
			when: Some(26),
			..Statement::new(
				&[0],
				Action::Require(33, Message { pieces: &["the result ", " overflows its type"], values: &[28], rule: None, is_implied: false }),
			)
		},
		Statement {
			when: Some(21),
			..Statement::new(&[0], Action::Store(Access::new(3, &[4], 0), 22, None))
		},
	],
	lines: &[(36, "negate.yaml:11"), (38, "negate.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, NEGATE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[I16], &[I32], &[I64], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[2], &[Int(-3), Int(8)])), (1, (&[1], &[Int(0)])), (2, (&[1], &[Int(0)])), (3, (&[2], &[Int(3), Int(-8)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8]],
			tensors: &[(0, (&[2], &[Int(-128), Int(20)])), (1, (&[1], &[Int(10)])), (2, (&[1], &[Int(5)])), (3, (&[2], &[Int(127), Int(-5)]))],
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
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 3));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_i16 = random(Vulkan, &[I16]));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(vulkan_refuses_require_3 = broken_require(Vulkan, 3));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
}
