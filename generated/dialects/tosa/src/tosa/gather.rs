// Generated from spec/tosa/gather.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks rows of `values` by index, batch by batch.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `values` | input | T | `[N, K, C]` | K rows of C elements in each batch. |
/// | `indices` | input | I | `[N, W]` | The rows to pick. One may be picked more than once. |
/// | `output` | output | T | `[N, W, C]` |  |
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
/// 1. values and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. values and output must have the same element type
/// 3. indices must be i32 or i64
/// 4. values, indices and output must be \[N,K,C\], \[N,W\], \[N,W,C\]
/// 5. every dimension of every operand must be at least 1
/// 6. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - index `k` is outside 0..`K`
pub fn gather<'a>(values: impl Into<rt::TensorView<'a>>, indices: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&GATHER, &[Some(values.into()), Some(indices.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gather()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_into<'a>(
	values: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&GATHER, &[Some(values.into()), Some(indices.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks rows of `values` by index, batch by batch. See [`gather()`].
	pub fn gather(&mut self, values: rt::Value, indices: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&GATHER, &[Some(values), Some(indices)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.gather`, for graphs and registries.
pub static GATHER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input values: T [N, K, C]\ninput indices: I [N, W]\noutput output: T [N, W, C]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype I: i32 or i64",
		"let k = indices[n, w];\nrequire!(0 <= k && k < K, \"index {k} is outside 0..{K}\");\noutput[n, w, c] = values[n, k, c];",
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
	/// Rule 4: values, indices and output must be \[N,K,C\], \[N,W\], \[N,W,C\]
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
/// From gather.yaml, line 16: `let k = indices[n, w];`
struct KKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for KKernel_<Wide_> {
	type Args = (i32,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((k,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(k)
	}
}
/// From gather.yaml, line 17: `require!(0 <= k && k < K, "index {k} is outside 0..{K}");`
struct ConditionKernel_<I, Wide_>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Wide_>);
impl<I: rt::Integer, Wide_: rt::Integer> rt::Body for ConditionKernel_<I, Wide_> {
	type Args = (I, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, k_2, k_3): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(<I as rt::Lane>::from_i64(0), k), rt::Lane::lt(k_3, k_2))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "k",
		root: 9,
		args: &[5],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<KKernel_<i32>, 0>(&[I32]), rt::Instance::of::<KKernel_<i64>, 0>(&[I64])]),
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
	name: "tosa.gather",
	summary: "Picks rows of `values` by index, batch by batch.",
	opcode: Some(61),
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
		Tensor::new("values", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Size(3)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Size(2)])),
	],
	type_vars: &[
		TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "I", allowed: &[I32, I64] },
	],
	sizes: &["N", "K", "C", "W"],
	rules: &[
		Rule(AllowedType(0), "values and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "values and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(Shapes, "values, indices and output must be [N,K,C], [N,W], [N,W,C]"),
		Rule(Where(17), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(23), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("n", Range::Below(2)), Index("w", Range::Below(4)), Index("c", Range::Below(13))],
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
		Node(Expr::Index(2), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[1, 9, 12], 7), None), Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[16, 15], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[15, 18], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 20, 21], Exact),
		Le.of(&[19, 22], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1], Action::Require(11, Message { pieces: &["index ", " is outside 0..", ""], values: &[5, 8], rule: None, is_implied: false })),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[1, 3, 12], 7), 14, None)),
	],
	lines: &[(11, "gather.yaml:17"), (14, "gather.yaml:18")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GATHER as OP_};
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
				(0, (&[2, 3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6), Int(7), Int(8), Int(9), Int(10), Int(11), Int(12)])),
				(1, (&[2, 2], &[Int(2), Int(0), Int(1), Int(1)])),
				(2, (&[2, 2, 2], &[Int(5), Int(6), Int(1), Int(2), Int(9), Int(10), Int(9), Int(10)])),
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
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
