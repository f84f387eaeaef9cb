// Generated from spec/tosa/transpose.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Puts the axes in another order.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `perms` | list of i32 | required | The input's axis that each of the output's is. |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, i16, u16 or i32 | pro-int |
/// | i64 | pro-int, int64 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input1 and output must have the same element type
/// 3. input1 and output must be \[..In\], \[..Out\]
/// 4. the length of perms must be rank(input1)
/// 5. `rank(input1) >= 1` must hold
/// 6. perms must hold each axis once
/// 7. ..Out must be In\[perms\]
/// 8. every dimension of every operand must be at least 1
/// 9. an operand may have at most 32 axes, or 6 at level 8K
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn transpose<'a>(input1: impl Into<rt::TensorView<'a>>, perms: &[i32]) -> rt::Result<rt::Tensor> {
	rt::call(&TRANSPOSE, &[Some(input1.into())], &[], &[Some(perms.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_into<'a>(input1: impl Into<rt::TensorView<'a>>, perms: &[i32], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TRANSPOSE, &[Some(input1.into())], &[], &[Some(perms.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Puts the axes in another order. See [`transpose()`].
	pub fn transpose(&mut self, input1: rt::Value, perms: &[i32]) -> rt::Result<rt::Value> {
		rt::add(&TRANSPOSE, &[Some(input1)], &[], &[Some(perms.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.transpose`, for graphs and registries.
pub static TRANSPOSE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T [..In]\noutput output: T [..Out]\nattribute perms: list of i32 (required)\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output[i[perms]] = input1[i];",
	],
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
	/// Rule 3: input1 and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of perms must be rank(input1)
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(8), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 5: `rank(input1) >= 1` must hold
	v.check(rt::rule(5), Known::typed(Le, &[Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 6: perms must hold each axis once
	v.check(rt::rule(6), v.of_lists(15));
	/// Rule 7: ..Out must be In\[perms\]
	v.derive_run(rt::rule(7));
	/// Rule 8: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(8), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 9: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(9), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 10: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.transpose",
	summary: "Puts the axes in another order.",
	opcode: Some(60),
	needs: &[
		Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
	],
	attributes: &[
		Attribute {
			length: Some(7),
			..Attribute::new("perms", AttributeType::List(I32), 0)
		},
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(Shapes, "input1 and output must be [..In], [..Out]"),
		Rule(Where(9), "the length of perms must be rank(input1)"),
		Rule(Where(11), "`rank(input1) >= 1` must hold"),
		Rule(Where(15), "perms must hold each axis once"),
		Rule(DeriveRun(1, 3), "..Out must be In[perms]"),
		Rule(Where(17), "every dimension of every operand must be at least 1"),
		Rule(Where(22), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(28), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Pick.of(&[1, 2], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[4, 2], Exact),
		Node(Load(Access::new(0, &[4], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[2], Exact),
		Eq.of(&[8, 7], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Le.of(&[10, 7], Fixed(Bool)),
		Axes.of(&[7], Exact),
		Count.of(&[2, 12], Exact),
		Eq.of(&[13, 10], Fixed(Bool)),
		Fold(Reduction::Min).of(&[14], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[10, 16], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 19, 20], Exact),
		Le.of(&[18, 21], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[16, 23], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 25, 26], Exact),
		Le.of(&[24, 27], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[5], 0), 6, None))],
	lines: &[(5, "transpose.yaml:14")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRANSPOSE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2), Int(0), Int(1)])],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[1, 2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[3, 1, 2], &[Int(1), Int(4), Int(2), Int(5), Int(3), Int(6)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3], &[Fp8E5M2], &[BF16]];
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
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
