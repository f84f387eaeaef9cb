// Generated from spec/onnx/transpose.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Puts the axes in another order.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `perm` | list of i64 | none | By default, the reverse order. |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn transpose<'a>(data: impl Into<rt::TensorView<'a>>, options: TransposeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&TRANSPOSE,
			&[Some(data.into())],
			&[],
			&[options.perm.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`transpose()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_into<'a>(data: impl Into<rt::TensorView<'a>>, options: TransposeOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&TRANSPOSE, &[Some(data.into())], &[], &[options.perm.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Puts the axes in another order. See [`transpose()`].
	pub fn transpose(&mut self, data: rt::Value, options: TransposeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&TRANSPOSE,
				&[Some(data)],
				&[],
				&[options.perm.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Transpose` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TransposeOptions {
	/// By default, the reverse order.
	pub perm: Option<Vec<i64>>,
}
impl Default for TransposeOptions {
	fn default() -> Self {
		Self { perm: None }
	}
}
/// The definition of `onnx.Transpose`, for graphs and registries.
pub static TRANSPOSE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\noutput output: T [..Out]\nattribute perm: list of i64 (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output[i[order]] = data[i];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const perm: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: data and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: the length of perm must be rank(data)
	v.check(
		rt::rule(4),
		Known::typed(
			Or,
			&[v.form_is(attributes::perm, Absent), Known::typed(Eq, &[v.of_lists(15), v.measure(Measure::Rank, Some(tensors::data))], Bool)],
			Bool,
		),
	);
	/// Rule 5: perm must hold each axis once
	v.check(rt::rule(5), Known::typed(And, &[v.of_lists(22), v.of_lists(25)], Bool));
	/// Rule 6: the shape of output must follow from data and perm
	v.derive_run(rt::rule(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Transpose",
	summary: "Puts the axes in another order.",
	attributes: &[
		Attribute {
			length: Some(14),
			other_form: Some(Absent),
			..Attribute::new("perm", AttributeType::List(I64), 0)
		},
	],
	tensors: &[Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])), Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data and output must be [..In], [..Out]"),
		Rule(Where(17), "the length of perm must be rank(data)"),
		Rule(Where(26), "perm must hold each axis once"),
		Rule(DeriveRun(1, 10), "the shape of output must follow from data and perm"),
	],
	indices: &[Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[4, 5], Exact),
		Axes.of(&[4], Exact),
		Sub.of(&[6, 7], Exact),
		Select.of(&[1, 2, 8], Exact),
		Pick.of(&[3, 9], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[11, 9], Exact),
		Node(Load(Access::new(0, &[11], 0), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Length.of(&[2], Exact),
		Eq.of(&[15, 14], Fixed(Bool)),
		Or.of(&[0, 16], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Le.of(&[18, 2], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		And.of(&[19, 20], Fixed(Bool)),
		Fold(Reduction::Min).of(&[21], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[23, 5], Fixed(Bool)),
		Fold(Reduction::Min).of(&[24], Fixed(Bool)),
		And.of(&[22, 25], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[12], 0), 13, None))],
	lines: &[(12, "transpose.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRANSPOSE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[3, 2], &[Int(1), Int(4), Int(2), Int(5), Int(3), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2), Int(0), Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[2, 1, 2], &[Int(1), Int(3), Int(2), Int(4)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I4], &[U4], &[I16], &[U16], &[U32], &[U64], &[Fp8E4M3], &[Fp8E5M2], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool = random(Cpu, &[Bool]));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool = random(Vulkan, &[Bool]));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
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
}
