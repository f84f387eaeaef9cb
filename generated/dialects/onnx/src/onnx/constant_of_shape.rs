// Generated from spec/onnx/constant_of_shape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Makes a tensor whose elements are all the same.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `shape` | constant input | sizes | `[any]` |  |
/// | `value` | optional input | T | `any` | By default, an `f32` zero. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn constant_of_shape<'a>(shape: &[i64], options: ConstantOfShapeOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONSTANT_OF_SHAPE,
			&[Some(shape.into()), options.value],
			&[],
			&[],
			&[Some(options.output_data_type)],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`constant_of_shape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn constant_of_shape_into<'a>(
	shape: &[i64],
	options: ConstantOfShapeOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&CONSTANT_OF_SHAPE, &[Some(shape.into()), options.value], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Makes a tensor whose elements are all the same. See [`constant_of_shape()`].
	pub fn constant_of_shape(&mut self, shape: &[i64], options: ConstantOfShapeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CONSTANT_OF_SHAPE,
				&[Some(self.sizes_(&shape[..])?), options.value],
				&[],
				&[],
				&[Some(options.output_data_type)],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ConstantOfShape` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ConstantOfShapeOptions<T = rt::Value> {
	/// By default, an `f32` zero. Without it, every element is 0.
	pub value: Option<T>,
	/// The type of `output`.
	pub output_data_type: rt::DType,
}
impl<T> Default for ConstantOfShapeOptions<T> {
	fn default() -> Self {
		Self { value: None, output_data_type: F32 }
	}
}
/// The definition of `onnx.ConstantOfShape`, for graphs and registries.
pub static CONSTANT_OF_SHAPE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"constant input shape: sizes [any]\noptional input value: T any\noutput output: T [..Out]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output[o] = if given(value) { flat(value, 0) } else { 0 as T };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const shape: usize = 0;
		pub const value: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::shape);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: shape and output must be \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: no size may be negative
	v.check(rt::rule(5), v.of_lists(9));
	/// Rule 6: value must be one number
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.has(tensors::value)], Bool), Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::value)), Known::int(1)], Bool)],
			Bool,
		),
	);
	/// Rule 7: ..Out must be shape
	v.derive_run(rt::rule(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ConstantOfShape",
	since: 9,
	summary: "Makes a tensor whose elements are all the same.",
	tensors: &[
		Tensor {
			is_constant: true,
			..Tensor::new("shape", Input, Exact, Shape::List(None))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("value", Input, Var(0), Shape::Any)
		},
		Tensor {
			default_type: Some(F32),
			..Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)]))
		},
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["Out"],
	rules: &[
		Rule(FixedType(0), "shape must hold integers"),
		Rule(AllowedType(0), "value and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "value and output must have the same element type"),
		Rule(Shapes, "shape and output must be [any], [..Out]"),
		Rule(Where(9), "no size may be negative"),
		Rule(Where(13), "value must be one number"),
		Rule(DeriveRun(0, 0), "..Out must be shape"),
	],
	indices: &[Index("o", Range::Run(0))],
	nodes: &[
		Node(Expr::Contents(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Has(1), Fixed(Bool)),
		Not.of(&[2], Fixed(Bool)),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Flat(1, 4), Var(0)),
		Cast.of(&[4], Var(0)),
		Select.of(&[2, 5, 6], Var(0)),
		Le.of(&[4, 0], Fixed(Bool)),
		Fold(Reduction::Min).of(&[8], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(1)), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[10, 11], Fixed(Bool)),
		Or.of(&[3, 12], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[1], 0), 7, None))],
	lines: &[(5, "constant_of_shape.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONSTANT_OF_SHAPE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[1], &[Int(7)])), (2, (&[1, 2], &[Int(7), Int(7)]))],
		},
		rt::testing::Example { attributes: &[], types: &[&[F32]], tensors: &[(0, (&[0], &[])), (2, (&[], &[Int(0)]))] },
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
	case!(refuses_rule_7 = broken_rule(6));
}
