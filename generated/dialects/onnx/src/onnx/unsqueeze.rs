// Generated from spec/onnx/unsqueeze.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds axes of size 1.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `axes` | constant input | sizes | `[any]` | Their positions in the output. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn unsqueeze<'a>(data: impl Into<rt::TensorView<'a>>, axes: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(&UNSQUEEZE, &[Some(data.into()), Some(axes.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`unsqueeze()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn unsqueeze_into<'a>(data: impl Into<rt::TensorView<'a>>, axes: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&UNSQUEEZE, &[Some(data.into()), Some(axes.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds axes of size 1. See [`unsqueeze()`].
	pub fn unsqueeze(&mut self, data: rt::Value, axes: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&UNSQUEEZE,
				&[Some(data), Some(self.sizes_(&axes[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Unsqueeze`, for graphs and registries.
pub static UNSQUEEZE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input axes: sizes [any]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output[o] = flat(data, offset(o, Out));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const axes: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::axes);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, axes and output must be \[..In\], \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: axes must be distinct axes of the output
	v.check(rt::rule(5), Known::typed(And, &[v.of_lists(25), v.of_lists(28)], Bool));
	/// Rule 6: the shape of output must follow from axes and data
	v.derive_run(rt::rule(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Unsqueeze",
	summary: "Adds axes of size 1.",
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("axes", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "axes must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, axes and output must be [..In], [any], [..Out]"),
		Rule(Where(29), "axes must be distinct axes of the output"),
		Rule(DeriveRun(1, 16), "the shape of output must follow from axes and data"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Contents(1), Exact),
		Length.of(&[2], Exact),
		Add.of(&[1, 3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 5], Fixed(Bool)),
		Add.of(&[2, 4], Exact),
		Select.of(&[6, 7, 2], Exact),
		Axes.of(&[4], Exact),
		Count.of(&[8, 9], Exact),
		Eq.of(&[10, 5], Fixed(Bool)),
		Filter.of(&[9, 11], Exact),
		Node(Literal(Int(1)), Exact),
		Join.of(&[0, 13], Exact),
		Find.of(&[12, 9], Exact),
		Pick.of(&[14, 15], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(1), Exact),
		Offset.of(&[17, 18], Exact),
		Node(Expr::Flat(0, 19), Var(0)),
		Neg.of(&[4], Exact),
		Le.of(&[21, 2], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		And.of(&[22, 23], Fixed(Bool)),
		Fold(Reduction::Min).of(&[24], Fixed(Bool)),
		Count.of(&[8, 8], Exact),
		Eq.of(&[26, 13], Fixed(Bool)),
		Fold(Reduction::Min).of(&[27], Fixed(Bool)),
		And.of(&[25, 28], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[17], 0), 20, None))],
	lines: &[(20, "_shared.yaml:172")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, UNSQUEEZE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[2], &[Int(-1), Int(0)])), (2, (&[1, 2, 1], &[Int(1), Int(2)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[], &[Int(7)])), (1, (&[1], &[Int(0)])), (2, (&[1], &[Int(7)]))],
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
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
