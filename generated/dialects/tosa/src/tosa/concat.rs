// Generated from spec/tosa/concat.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Joins tensors along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | list of inputs | T | `[..A(axis), K, ..B]` |  |
/// | `output` | output | T | `[..A, sum(Parts), ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i32 | required |  |
///
/// | T | needs |
/// | --- | --- |
/// | bool | pro-int or pro-fp |
/// | i8, u8, u16 or i32 | pro-int |
/// | i16 | pro-int, int16 |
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
/// 3. input1 and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
/// 4. the size written `sum(Parts)` must have that value
/// 5. `members(input1) <= MAX_LIST` must hold (a limit)
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn concat<'a>(input1: &[rt::TensorView<'a>], axis: i32) -> rt::Result<rt::Tensor> {
	rt::call(&CONCAT, &[], input1, &[Some(axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`concat()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn concat_into<'a>(input1: &[rt::TensorView<'a>], axis: i32, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CONCAT, &[], input1, &[Some(axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Joins tensors along an axis. See [`concat()`].
	pub fn concat(&mut self, input1: &[rt::Value], axis: i32) -> rt::Result<rt::Value> {
		rt::add(&CONCAT, &[], input1, &[Some(axis.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.concat`, for graphs and registries.
pub static CONCAT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"list of inputs input1: T [..A(axis), K, ..B]\noutput output: T [..A, sum(Parts), ..B]\nattribute axis: i32 (required)\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output[a, sum(Parts[axes(member)]) + k, b] = input1[a, k, b];",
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
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const Parts: usize = 0;
		pub const A: usize = 1;
		pub const B: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input1 and output must be \[..A(axis),K,..B\], \[..A,sum(Parts),..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: the size written `sum(Parts)` must have that value
	v.derive(rt::rule(4), v.of_lists(3));
	/// Rule 5: `members(input1) <= MAX_LIST` must hold
	v.check(
		rt::rule(5),
		Known::typed(Le, &[v.measure(Measure::Members, Some(tensors::input1)), Known::exact(Select, &[v.level_8k(), Known::int(64), Known::int(256)])], Bool),
	);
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.concat",
	summary: "Joins tensors along an axis.",
	opcode: Some(54),
	needs: &[
		Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
	],
	attributes: &[Attribute::new("axis", AttributeType::Number(I32), 0)],
	tensors: &[
		Tensor {
			members: Members::Like(0, 0),
			..Tensor::new("input1", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(1)), Dim::Size(0), Dim::Run(2, None)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(1), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	sizes: &["K", "sum(Parts)"],
	runs: &["Parts", "A", "B"],
	rules: &[
		Rule(AllowedType(0), "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(Shapes, "input1 and output must be [..A(axis),K,..B], [..A,sum(Parts),..B]"),
		Rule(Derive(1, 3), "the size written `sum(Parts)` must have that value"),
		Rule(RuleKind::Limit(18), "`members(input1) <= MAX_LIST` must hold"),
		Rule(Where(21), "every dimension of every operand must be at least 1"),
		Rule(Where(26), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(32), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("a", Range::Run(1)), Index("k", Range::Below(12)), Index("b", Range::Run(2))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Sum).of(&[2], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Member, Exact),
		Axes.of(&[5], Exact),
		Pick.of(&[2, 6], Exact),
		Fold(Reduction::Sum).of(&[7], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[8, 9], Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[4, 9, 11], 2), None), Var(0)),
		Node(Expr::Measure(Measure::Members, Some(0)), Exact),
		Node(Literal(Int(64)), Exact),
		Node(Literal(Int(256)), Exact),
		Select.of(&[0, 15, 16], Exact),
		Le.of(&[14, 17], Fixed(Bool)),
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
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[4, 10, 11], 2), 13, None))],
	lines: &[(10, "concat.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONCAT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[2, 1], &[Int(1), Int(2)])),
				(0, (&[2, 2], &[Int(3), Int(4), Int(5), Int(6)])),
				(0, (&[2, 1], &[Int(7), Int(8)])),
				(1, (&[2, 4], &[Int(1), Int(3), Int(4), Int(7), Int(2), Int(5), Int(6), Int(8)])),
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
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
