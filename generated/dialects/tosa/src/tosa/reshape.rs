// Generated from spec/tosa/reshape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the same elements, in row-major order, another shape.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input1` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` |  |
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
/// 1. shape must hold integers
/// 2. input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. input1 and output must have the same element type
/// 4. input1, shape and output must be \[..In\], \[any\], \[..Out\]
/// 5. shape must hold as many elements as input1
/// 6. the shape of output must follow from input1 and shape
/// 7. every dimension of every operand must be at least 1
/// 8. an operand may have at most 32 axes, or 6 at level 8K
/// 9. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn reshape<'a>(input1: impl Into<rt::TensorView<'a>>, shape: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(&RESHAPE, &[Some(input1.into()), Some(shape.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reshape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reshape_into<'a>(input1: impl Into<rt::TensorView<'a>>, shape: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&RESHAPE, &[Some(input1.into()), Some(shape.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the same elements, in row-major order, another shape. See [`reshape()`].
	pub fn reshape(&mut self, input1: rt::Value, shape: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&RESHAPE,
				&[Some(input1), Some(self.sizes_(&shape[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.reshape`, for graphs and registries.
pub static RESHAPE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input1: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\ntype T: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output[o] = flat(input1, offset(o, Out));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input1: usize = 0;
		pub const shape: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::shape);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input1, shape and output must be \[..In\], \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: shape must hold as many elements as input1
	v.check(
		rt::rule(5),
		Known::typed(And, &[Known::typed(Eq, &[v.of_lists(8), v.of_lists(19)], Bool), Known::typed(Le, &[v.of_lists(21), Known::int(1)], Bool)], Bool),
	);
	/// Rule 6: the shape of output must follow from input1 and shape
	v.derive_run(rt::rule(6));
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
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.reshape",
	summary: "Gives the same elements, in row-major order, another shape.",
	opcode: Some(56),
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
			..Tensor::new("shape", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "shape must hold integers"),
		Rule(AllowedType(0), "input1 and output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input1 and output must have the same element type"),
		Rule(Shapes, "input1, shape and output must be [..In], [any], [..Out]"),
		Rule(Where(23), "shape must hold as many elements as input1"),
		Rule(DeriveRun(1, 14), "the shape of output must follow from input1 and shape"),
		Rule(Where(25), "every dimension of every operand must be at least 1"),
		Rule(Where(30), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(36), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::OpenSizes, Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Expr::Contents(1), Exact),
		Node(Literal(Int(1)), Exact),
		Neg.of(&[4], Exact),
		Eq.of(&[3, 5], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Fold(Reduction::Product).of(&[7], Exact),
		Fold(Reduction::Product).of(&[3], Exact),
		Neg.of(&[9], Exact),
		Max.of(&[10, 4], Exact),
		DivFloor.of(&[8, 11], Exact),
		Select.of(&[6, 12, 3], Exact),
		Select.of(&[2, 3, 13], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(1), Exact),
		Offset.of(&[15, 16], Exact),
		Node(Expr::Flat(0, 17), Var(0)),
		Fold(Reduction::Product).of(&[14], Exact),
		Eq.of(&[8, 19], Fixed(Bool)),
		Count.of(&[3, 5], Exact),
		Le.of(&[21, 4], Fixed(Bool)),
		And.of(&[20, 22], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[4, 24], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 27, 28], Exact),
		Le.of(&[26, 29], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[24, 31], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 33, 34], Exact),
		Le.of(&[32, 35], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[15], 0), 18, None))],
	lines: &[(18, "reshape.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESHAPE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2], &[Int(3), Int(2)])),
				(2, (&[3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8], &[U8], &[I16], &[U16], &[I32], &[I64], &[Fp8E4M3], &[Fp8E5M2], &[F16], &[BF16], &[F32]],
			tensors: &[(0, (&[1, 1], &[Int(7)])), (1, (&[0], &[])), (2, (&[], &[Int(7)]))],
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
}
