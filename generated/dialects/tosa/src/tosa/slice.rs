// Generated from spec/tosa/slice.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes a block out of a tensor.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `start` | constant input | sizes | `[rank(input1)]` |  |
/// | `size` | constant input | sizes | `[rank(input1)]` |  |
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
/// 1. start must hold integers
/// 2. size must hold integers
/// 3. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 4. input1 and output must have the same element type
/// 5. input1, start, size and output must be \[..In\], \[rank(input1)\], \[rank(input1)\], \[..Out\]
/// 6. the length of start must be rank(input1)
/// 7. the length of size must be rank(input1)
/// 8. `rank(input1) >= 1` must hold
/// 9. `all(start >= 0)` must hold
/// 10. `all(start + size <= In)` must hold
/// 11. the shape of output must follow from input1, size and start
/// 12. every dimension of every operand must be at least 1
/// 13. an operand may have at most 32 axes, or 6 at level 8K
/// 14. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn slice<'a>(input1: impl Into<rt::TensorView<'a>>, start: &[i64], size: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(
			&SLICE,
			&[Some(input1.into()), Some(start.into()), Some(size.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`slice()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn slice_into<'a>(input1: impl Into<rt::TensorView<'a>>, start: &[i64], size: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SLICE, &[Some(input1.into()), Some(start.into()), Some(size.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes a block out of a tensor. See [`slice()`].
	pub fn slice(&mut self, input1: rt::Value, start: &[i64], size: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&SLICE,
				&[Some(input1), Some(self.sizes_(&start[..])?), Some(self.sizes_(&size[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.slice`, for graphs and registries.
pub static SLICE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T [..In]\nconstant input start: sizes [rank(input1)]\nconstant input size: sizes [rank(input1)]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output[o] = input1[start + o];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const start: usize = 1;
		pub const size: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::start);
	v.fixed_type(rt::rule(2), tensors::size);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input1, start, size and output must be \[..In\], \[rank(input1)\], \[rank(input1)\], \[..Out\]
	v.shapes(rt::rule(5));
	/// Rule 6: the length of start must be rank(input1)
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(15), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 7: the length of size must be rank(input1)
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(17), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 8: `rank(input1) >= 1` must hold
	v.check(rt::rule(8), Known::typed(Le, &[Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 9: `all(start >= 0)` must hold
	v.check(rt::rule(9), v.of_lists(22));
	/// Rule 10: `all(start + size <= In)` must hold
	v.check(rt::rule(10), v.of_lists(25));
	/// Rule 11: the shape of output must follow from input1, size and start
	v.derive_run(rt::rule(11));
	/// Rule 12: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(12), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 13: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(13), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 14: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(14),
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
	name: "tosa.slice",
	summary: "Takes a block out of a tensor.",
	opcode: Some(58),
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
			..Tensor::new("start", Input, Exact, Shape::List(Some(14)))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("size", Input, Exact, Shape::List(Some(14)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "start must hold integers"),
		Rule(FixedType(2), "size must hold integers"),
		Rule(AllowedType(0), "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(Shapes, "input1, start, size and output must be [..In], [rank(input1)], [rank(input1)], [..Out]"),
		Rule(Where(16), "the length of start must be rank(input1)"),
		Rule(Where(18), "the length of size must be rank(input1)"),
		Rule(Where(19), "`rank(input1) >= 1` must hold"),
		Rule(Where(22), "`all(start >= 0)` must hold"),
		Rule(Where(25), "`all(start + size <= In)` must hold"),
		Rule(DeriveRun(1, 10), "the shape of output must follow from input1, size and start"),
		Rule(Where(27), "every dimension of every operand must be at least 1"),
		Rule(Where(32), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(38), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::OpenSizes, Fixed(Bool)),
		Node(Expr::Contents(2), Exact),
		Node(Literal(Int(1)), Exact),
		Neg.of(&[3], Exact),
		Eq.of(&[2, 4], Fixed(Bool)),
		And.of(&[1, 5], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Contents(1), Exact),
		Sub.of(&[7, 8], Exact),
		Select.of(&[6, 9, 2], Exact),
		Node(Expr::Index(0), Exact),
		Add.of(&[8, 11], Exact),
		Node(Load(Access::new(0, &[12], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[8], Exact),
		Eq.of(&[15, 14], Fixed(Bool)),
		Length.of(&[2], Exact),
		Eq.of(&[17, 14], Fixed(Bool)),
		Le.of(&[3, 14], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Le.of(&[20, 8], Fixed(Bool)),
		Fold(Reduction::Min).of(&[21], Fixed(Bool)),
		Add.of(&[8, 2], Exact),
		Le.of(&[23, 7], Fixed(Bool)),
		Fold(Reduction::Min).of(&[24], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[3, 26], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 29, 30], Exact),
		Le.of(&[28, 31], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[26, 33], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 35, 36], Exact),
		Le.of(&[34, 37], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[11], 0), 13, None))],
	lines: &[(13, "slice.yaml:16")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SLICE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2], &[Int(1), Int(1)])),
				(2, (&[2], &[Int(1), Int(2)])),
				(3, (&[1, 2], &[Int(5), Int(6)])),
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
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
}
