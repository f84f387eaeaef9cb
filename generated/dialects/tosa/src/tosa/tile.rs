// Generated from spec/tosa/tile.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Repeats a tensor along each axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `multiples` | constant input | sizes | `[rank(input1)]` |  |
/// | `output` | output | T | `[..Out]` |  |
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
/// 1. multiples must hold integers
/// 2. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. input1 and output must have the same element type
/// 4. input1, multiples and output must be \[..In\], \[rank(input1)\], \[..Out\]
/// 5. the length of multiples must be rank(input1)
/// 6. `rank(input1) >= 1` must hold
/// 7. ..Out must be In \* multiples
/// 8. every dimension of every operand must be at least 1
/// 9. an operand may have at most 32 axes, or 6 at level 8K
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn tile<'a>(input1: impl Into<rt::TensorView<'a>>, multiples: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(&TILE, &[Some(input1.into()), Some(multiples.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`tile()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn tile_into<'a>(input1: impl Into<rt::TensorView<'a>>, multiples: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TILE, &[Some(input1.into()), Some(multiples.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Repeats a tensor along each axis. See [`tile()`].
	pub fn tile(&mut self, input1: rt::Value, multiples: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&TILE,
				&[Some(input1), Some(self.sizes_(&multiples[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.tile`, for graphs and registries.
pub static TILE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T [..In]\nconstant input multiples: sizes [rank(input1)]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output[positions(multiples) * In + i] = input1[i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const multiples: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::multiples);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input1, multiples and output must be \[..In\], \[rank(input1)\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of multiples must be rank(input1)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(10), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 6: `rank(input1) >= 1` must hold
	v.check(rt::rule(6), Known::typed(Le, &[Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 7: ..Out must be In \* multiples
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
	name: "tosa.tile",
	summary: "Repeats a tensor along each axis.",
	opcode: Some(59),
	needs: &[
		Need(&[Condition::Type(0, &[Bool])], Feature::Profile(&["pro-int", "pro-fp"])),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[], Feature::Varying("dynamic")),
	],
	tensors: &[
		Tensor::new("input1", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("multiples", Input, Exact, Shape::List(Some(9)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "multiples must hold integers"),
		Rule(AllowedType(0), "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(Shapes, "input1, multiples and output must be [..In], [rank(input1)], [..Out]"),
		Rule(Where(11), "the length of multiples must be rank(input1)"),
		Rule(Where(13), "`rank(input1) >= 1` must hold"),
		Rule(DeriveRun(1, 3), "..Out must be In * multiples"),
		Rule(Where(15), "every dimension of every operand must be at least 1"),
		Rule(Where(20), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(26), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("position", Range::Each(2)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Contents(1), Exact),
		Mul.of(&[1, 2], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[4, 1], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[5, 6], Exact),
		Node(Load(Access::new(0, &[6], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[2], Exact),
		Eq.of(&[10, 9], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Le.of(&[12, 9], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[12, 14], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 17, 18], Exact),
		Le.of(&[16, 19], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[14, 21], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 23, 24], Exact),
		Le.of(&[22, 25], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(2, &[7], 0), 8, None))],
	lines: &[(7, "tile.yaml:13")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TILE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[2], &[Int(2), Int(2)])),
				(2, (&[2, 4], &[Int(1), Int(2), Int(1), Int(2), Int(1), Int(2), Int(1), Int(2)])),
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
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
