// Generated from spec/onnx/expand.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Broadcasts a tensor and a shape together.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn expand<'a>(data: impl Into<rt::TensorView<'a>>, shape: &[i64]) -> rt::Result<rt::Tensor> {
	rt::call(&EXPAND, &[Some(data.into()), Some(shape.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`expand()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn expand_into<'a>(data: impl Into<rt::TensorView<'a>>, shape: &[i64], output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&EXPAND, &[Some(data.into()), Some(shape.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Broadcasts a tensor and a shape together. See [`expand()`].
	pub fn expand(&mut self, data: rt::Value, shape: &[i64]) -> rt::Result<rt::Value> {
		rt::add(
				&EXPAND,
				&[Some(data), Some(self.sizes_(&shape[..])?)],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Expand`, for graphs and registries.
pub static EXPAND: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"output[o] = data[if In == 1 { 0 } else { o[len(Out) - len(In) + axes(len(In))] }];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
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
	/// Rule 4: data, shape and output must be \[..In\], \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: shape must broadcast with the shape of data
	v.check(rt::rule(5), v.of_lists(35));
	/// Rule 6: the shape of output must follow from data and shape
	v.derive_run(rt::rule(6));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Expand",
	since: 8,
	summary: "Broadcasts a tensor and a shape together.",
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("shape", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "shape must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, shape and output must be [..In], [any], [..Out]"),
		Rule(Where(35), "shape must broadcast with the shape of data"),
		Rule(DeriveRun(1, 18), "the shape of output must follow from data and shape"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Contents(1), Exact),
		Length.of(&[2], Exact),
		Max.of(&[1, 3], Exact),
		Sub.of(&[4, 1], Exact),
		Axes.of(&[5], Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[7, 6], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[8, 9], Exact),
		Join.of(&[10, 0], Exact),
		Sub.of(&[4, 3], Exact),
		Axes.of(&[12], Exact),
		Mul.of(&[7, 13], Exact),
		Add.of(&[14, 9], Exact),
		Join.of(&[15, 2], Exact),
		Eq.of(&[11, 9], Fixed(Bool)),
		Select.of(&[17, 16, 11], Exact),
		Node(Expr::Index(0), Exact),
		Eq.of(&[0, 9], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Length.of(&[21], Exact),
		Sub.of(&[22, 1], Exact),
		Axes.of(&[1], Exact),
		Add.of(&[23, 24], Exact),
		Pick.of(&[19, 25], Exact),
		Select.of(&[20, 7, 26], Exact),
		Node(Load(Access::new(0, &[27], 0), None), Var(0)),
		Le.of(&[7, 16], Fixed(Bool)),
		Eq.of(&[16, 9], Fixed(Bool)),
		Or.of(&[17, 30], Fixed(Bool)),
		Eq.of(&[11, 16], Fixed(Bool)),
		Or.of(&[31, 32], Fixed(Bool)),
		And.of(&[29, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[34], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[19], 0), 28, None))],
	lines: &[(28, "expand.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, EXPAND as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 1], &[Int(1), Int(2)])),
				(1, (&[3], &[Int(2), Int(1), Int(3)])),
				(2, (&[2, 2, 3], &[Int(1), Int(1), Int(1), Int(2), Int(2), Int(2), Int(1), Int(1), Int(1), Int(2), Int(2), Int(2)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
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
