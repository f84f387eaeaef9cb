// Generated from spec/tosa/scatter.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies `values_in`, with the rows that `indices` names replaced by those of `input`.
///
/// TOSA leaves the result open if an index repeats within a batch. A strict run reports that. Otherwise the CPU keeps the last such row, and Vulkan takes each element from one of them.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `values_in` | input | T | `[N, K, C]` |  |
/// | `indices` | input | I | `[N, W]` | Where each row of `input` goes. |
/// | `input` | input | T | `[N, W, C]` |  |
/// | `values_out` | output | T | `[N, K, C]` |  |
///
/// | T | I | needs |
/// | --- | --- | --- |
/// | bool | i32 | pro-int, more_types |
/// | bool | i64 | pro-int, int64, more_types |
/// | i8 | i32 | pro-int |
/// | i8 | i64 | pro-int, int64 |
/// | u8 | i32 | pro-int |
/// | u8 | i64 | pro-int, int64 |
/// | i16 | i32 | pro-int |
/// | i16 | i64 | pro-int, int64 |
/// | u16 | i32 | pro-int |
/// | u16 | i64 | pro-int, int64 |
/// | i32 | i32 | pro-int |
/// | i32 | i64 | pro-int, int64 |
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
/// 1. values_in, input and values_out must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. values_in, input and values_out must have the same element type
/// 3. indices must be i32 or i64
/// 4. values_in, indices, input and values_out must be \[N,K,C\], \[N,W\], \[N,W,C\], \[N,K,C\]
/// 5. every dimension of every operand must be at least 1
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - index `at` is outside 0..`K`
/// - index `at` is repeated in batch `n` (strict runs only)
pub fn scatter<'a>(
	values_in: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	input: impl Into<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER,
			&[Some(values_in.into()), Some(indices.into()), Some(input.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[values_out]| values_out)
}
/// As [`scatter()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_into<'a>(
	values_in: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	input: impl Into<rt::TensorView<'a>>,
	values_out: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SCATTER, &[Some(values_in.into()), Some(indices.into()), Some(input.into())], &[], &[], &mut [values_out.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies `values_in`, with the rows that `indices` names replaced by those of `input`. See [`scatter()`].
	pub fn scatter(&mut self, values_in: rt::Value, indices: rt::Value, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER,
				&[Some(values_in), Some(indices), Some(input)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[values_out]| values_out)
	}
}
/// The definition of `tosa.scatter`, for graphs and registries.
pub static SCATTER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input values_in: T [N, K, C]\ninput indices: I [N, W]\ninput input: T [N, W, C]\noutput values_out: T [N, K, C]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype I: i32 or i64",
		"let at = indices[n, w];\nrequire!(0 <= at && at < K, \"index {at} is outside 0..{K}\");\nif strict {\n    writer[n, at] = w;\n    require!(writer[n, at] == w, \"index {at} is repeated in batch {n}\");\n}\nvalues_out[n, k, c] = values_in[n, k, c];\nvalues_out[n, at, c] = input[n, w, c];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
		pub const I: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::I);
	v.infer_types();
	/// Rule 4: values_in, indices, input and values_out must be \[N,K,C\], \[N,W\], \[N,W,C\], \[N,K,C\]
	v.shapes(rt::rule(4));
	/// Rule 5: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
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
/// From scatter.yaml, line 22: `let at = indices[n, w];`
struct AtKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for AtKernel_<Wide_> {
	type Args = (i32,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((at,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(at)
	}
}
/// From scatter.yaml, line 23: `require!(0 <= at && at < K, "index {at} is outside 0..{K}");`
struct ConditionKernel_<I, Wide_>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Wide_>);
impl<I: rt::Integer, Wide_: rt::Integer> rt::Body for ConditionKernel_<I, Wide_> {
	type Args = (I, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((at, k, at_2): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<I as rt::Lane>::from_i64(0), at), rt::Lane::lt(at_2, k))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "at",
		root: 9,
		args: &[5],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<AtKernel_<i32>, 0>(&[I32]), rt::Instance::of::<AtKernel_<i64>, 0>(&[I64])]),
	},
	rt::Microkernel {
		name: "condition",
		root: 11,
		args: &[5, 8, 9],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i32, i32>, 2>(&[I32, I32]),
				rt::Instance::of::<ConditionKernel_<i32, i64>, 2>(&[I32, I64]),
				rt::Instance::of::<ConditionKernel_<i64, i32>, 2>(&[I64, I32]),
				rt::Instance::of::<ConditionKernel_<i64, i64>, 2>(&[I64, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.scatter",
	summary: "Copies `values_in`, with the rows that `indices` names replaced by those of `input`.",
	opcode: Some(62),
	needs: &[
		Need(&[Condition::Type(0, &[Bool])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(1, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
	],
	tensors: &[
		Tensor::new("values_in", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(2)])),
		Tensor::new("values_out", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("writer", Local, Fixed(I32), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[
		TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "I", allowed: &[I32, I64] },
	],
	sizes: &["N", "K", "C", "W"],
	rules: &[
		Rule(AllowedType(0), "values_in, input and values_out must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "values_in, input and values_out must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(Shapes, "values_in, indices, input and values_out must be [N,K,C], [N,W], [N,W,C], [N,K,C]"),
		Rule(Where(24), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(30), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("n", Range::Below(2)), Index("w", Range::Below(4)), Index("k", Range::Below(8)), Index("c", Range::Below(19))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(3), Exact),
		Node(Load(Access::new(1, &[1, 3], 3), None), Var(1)),
		Node(Literal(Int(0)), Var(1)),
		Le.of(&[6, 5], Fixed(Bool)),
		Node(Size(1), Exact),
		Cast.of(&[5], Exact),
		Lt.of(&[9, 8], Fixed(Bool)),
		And.of(&[7, 10], Fixed(Bool)),
		Node(Strict, Fixed(Bool)),
		Cast.of(&[3], Fixed(I32)),
		Node(Load(Access::new(4, &[1, 9], 3), None), Fixed(I32)),
		Cast.of(&[14], Exact),
		Eq.of(&[15, 3], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[1, 17, 18], 7), None), Var(0)),
		Node(Load(Access::new(2, &[1, 3, 18], 7), None), Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[23, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[22, 25], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 27, 28], Exact),
		Le.of(&[26, 29], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Require(11, Message { pieces: &["index ", " is outside 0..", ""], values: &[5, 8], rule: None, is_implied: false })),
		Statement {
			when: Some(12),
			..Statement::new(&[0, 1], Action::Store(Access::new(4, &[1, 9], 3), 13, None))
		},
		Statement {
			when: Some(12),
			..Statement::new(
				&[0, 1],
				Action::Require(16, Message { pieces: &["index ", " is repeated in batch ", ""], values: &[5, 1], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0, 2, 3], Action::Store(Access::new(3, &[1, 17, 18], 7), 20, None)),
		Statement::new(&[0, 1, 3], Action::Store(Access::new(3, &[1, 9, 18], 7), 21, None)),
	],
	lines: &[(11, "scatter.yaml:23"), (14, "scatter.yaml:26"), (16, "scatter.yaml:26")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
				&[I16, I32],
				&[I16, I64],
				&[U16, I32],
				&[U16, I64],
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
			tensors: &[
				(0, (&[1, 3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1, 2], &[Int(2), Int(0)])),
				(2, (&[1, 2, 2], &[Int(7), Int(8), Int(9), Int(10)])),
				(3, (&[1, 3, 2], &[Int(9), Int(10), Int(3), Int(4), Int(7), Int(8)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3, I32], &[Fp8E4M3, I64], &[Fp8E5M2, I32], &[Fp8E5M2, I64], &[BF16, I32], &[BF16, I64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_random_i16_i64 = random(Cpu, &[I16, I64]));
	case!(cpu_random_u16_i32 = random(Cpu, &[U16, I32]));
	case!(cpu_random_u16_i64 = random(Cpu, &[U16, I64]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_random_i16_i64 = random(Vulkan, &[I16, I64]));
	case!(vulkan_random_u16_i32 = random(Vulkan, &[U16, I32]));
	case!(vulkan_random_u16_i64 = random(Vulkan, &[U16, I64]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 2));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
