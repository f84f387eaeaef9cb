// Generated from spec/onnx/flatten.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Reshapes a tensor to a matrix.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 1 | The axes before this one make the rows. |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn flatten<'a>(data: impl Into<rt::TensorView<'a>>, options: FlattenOptions) -> rt::Result<rt::Tensor> {
	rt::call(&FLATTEN, &[Some(data.into())], &[], &[Some(options.axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`flatten()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn flatten_into<'a>(data: impl Into<rt::TensorView<'a>>, options: FlattenOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&FLATTEN, &[Some(data.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Reshapes a tensor to a matrix. See [`flatten()`].
	pub fn flatten(&mut self, data: rt::Value, options: FlattenOptions) -> rt::Result<rt::Value> {
		rt::add(
				&FLATTEN,
				&[Some(data)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Flatten` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct FlattenOptions {
	/// The axes before this one make the rows.
	pub axis: i64,
}
impl Default for FlattenOptions {
	fn default() -> Self {
		Self { axis: 1 }
	}
}
/// The definition of `onnx.Flatten`, for graphs and registries.
pub static FLATTEN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\noutput output: T [..Out]\nattribute axis: i64 (1)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output[o] = flat(data, offset(o, Out));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: data and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: axis must be from minus the rank of data to its rank
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(Le, &[Known::exact(Neg, &[v.of_lists(1)]), v.attribute(attributes::axis)], Bool),
				Known::typed(Le, &[v.attribute(attributes::axis), v.of_lists(1)], Bool),
			],
			Bool,
		),
	);
	/// Rule 5: the shape of output must follow from axis and data
	v.derive_run(rt::rule(5));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Flatten",
	summary: "Reshapes a tensor to a matrix.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])), Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data and output must be [..In], [..Out]"),
		Rule(Where(22), "axis must be from minus the rank of data to its rank"),
		Rule(DeriveRun(1, 14), "the shape of output must follow from axis and data"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[3, 4], Fixed(Bool)),
		Add.of(&[3, 1], Exact),
		Select.of(&[5, 6, 3], Exact),
		Lt.of(&[2, 7], Fixed(Bool)),
		Filter.of(&[0, 8], Exact),
		Fold(Reduction::Product).of(&[9], Exact),
		Not.of(&[8], Fixed(Bool)),
		Filter.of(&[0, 11], Exact),
		Fold(Reduction::Product).of(&[12], Exact),
		Join.of(&[10, 13], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(1), Exact),
		Offset.of(&[15, 16], Exact),
		Node(Expr::Flat(0, 17), Var(0)),
		Neg.of(&[1], Exact),
		Le.of(&[19, 3], Fixed(Bool)),
		Le.of(&[3, 1], Fixed(Bool)),
		And.of(&[20, 21], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[15], 0), 18, None))],
	lines: &[(18, "_shared.yaml:172")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FLATTEN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[], &[Int(7)])), (1, (&[1, 1], &[Int(7)]))],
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
}
