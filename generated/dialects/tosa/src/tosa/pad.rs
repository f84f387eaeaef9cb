// Generated from spec/tosa/pad.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Surrounds a tensor with one value.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `padding` | constant input | sizes | `[2 * rank(input1)]` | Before and after each axis. |
/// | `pad_const` | constant input | T | `[1]` |  |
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
/// 1. padding must hold integers
/// 2. input1, pad_const and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. input1, pad_const and output must have the same element type
/// 4. input1, padding, pad_const and output must be \[..In\], \[2 \* rank(input1)\], \[1\], \[..Out\]
/// 5. the length of padding must be 2 \* rank(input1)
/// 6. `rank(input1) >= 1` must hold
/// 7. `all(padding >= 0)` must hold
/// 8. ..Out must be before(padding) + In + after(padding)
/// 9. every dimension of every operand must be at least 1
/// 10. an operand may have at most 32 axes, or 6 at level 8K
/// 11. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn pad<'a>(input1: impl Into<rt::TensorView<'a>>, padding: &[i64], pad_const: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&PAD,
			&[Some(input1.into()), Some(padding.into()), Some(pad_const.into())],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pad_into<'a>(
	input1: impl Into<rt::TensorView<'a>>,
	padding: &[i64],
	pad_const: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&PAD, &[Some(input1.into()), Some(padding.into()), Some(pad_const.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Surrounds a tensor with one value. See [`pad()`].
	pub fn pad(&mut self, input1: rt::Value, padding: &[i64], pad_const: rt::Value) -> rt::Result<rt::Value> {
		rt::add(
				&PAD,
				&[Some(input1), Some(self.sizes_(&padding[..])?), Some(pad_const)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.pad`, for graphs and registries.
pub static PAD: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T [..In]\nconstant input padding: sizes [2 * rank(input1)]\nconstant input pad_const: T [1]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output = pad_const;\noutput[before(padding) + i] = input1[i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const padding: usize = 1;
		pub const pad_const: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::padding);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input1, padding, pad_const and output must be \[..In\], \[2 \* rank(input1)\], \[1\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of padding must be 2 \* rank(input1)
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(2), Known::exact(Mul, &[Known::int(2), v.measure(Measure::Rank, Some(tensors::input1))])], Bool));
	/// Rule 6: `rank(input1) >= 1` must hold
	v.check(rt::rule(6), Known::typed(Le, &[Known::int(1), v.measure(Measure::Rank, Some(tensors::input1))], Bool));
	/// Rule 7: `all(padding >= 0)` must hold
	v.check(rt::rule(7), v.of_lists(25));
	/// Rule 8: ..Out must be before(padding) + In + after(padding)
	v.derive_run(rt::rule(8));
	/// Rule 9: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 10: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(10), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 11: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(11),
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
	name: "tosa.pad",
	summary: "Surrounds a tensor with one value.",
	opcode: Some(55),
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
			..Tensor::new("padding", Input, Exact, Shape::List(Some(21)))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("pad_const", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	sizes: &["1"],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "padding must hold integers"),
		Rule(AllowedType(0), "input1, pad_const and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1, pad_const and output must have the same element type"),
		Rule(Shapes, "input1, padding, pad_const and output must be [..In], [2 * rank(input1)], [1], [..Out]"),
		Rule(Where(22), "the length of padding must be 2 * rank(input1)"),
		Rule(Where(23), "`rank(input1) >= 1` must hold"),
		Rule(Where(25), "`all(padding >= 0)` must hold"),
		Rule(DeriveRun(1, 13), "..Out must be before(padding) + In + after(padding)"),
		Rule(Where(27), "every dimension of every operand must be at least 1"),
		Rule(Where(32), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(38), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(3)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Contents(1), Exact),
		Length.of(&[1], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[2, 3], Exact),
		Axes.of(&[4], Exact),
		Mul.of(&[3, 5], Exact),
		Pick.of(&[1, 6], Exact),
		Node(Expr::Run(0), Exact),
		Add.of(&[7, 8], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[6, 10], Exact),
		Pick.of(&[1, 11], Exact),
		Add.of(&[9, 12], Exact),
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(2, &[15], 0), None), Var(0)),
		Node(Expr::Index(1), Exact),
		Add.of(&[7, 17], Exact),
		Node(Load(Access::new(0, &[17], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Mul.of(&[3, 20], Exact),
		Eq.of(&[2, 21], Fixed(Bool)),
		Le.of(&[10, 20], Fixed(Bool)),
		Le.of(&[15, 1], Fixed(Bool)),
		Fold(Reduction::Min).of(&[24], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[10, 26], Fixed(Bool)),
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
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(3, &[14], 0), 16, None)),
		Statement::new(&[1], Action::Store(Access::new(3, &[18], 0), 19, None)),
	],
	lines: &[(18, "pad.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, PAD as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[4], &[Int(1), Int(0), Int(0), Int(1)])),
				(2, (&[1], &[Int(9)])),
				(3, (&[2, 3], &[Int(9), Int(9), Int(9), Int(1), Int(2), Int(9)])),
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
}
