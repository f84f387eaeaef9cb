// Generated from spec/onnx/reshape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the same elements, in row-major order, another shape.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` | One size may be -1, and is then whatever is left. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `allowzero` | bool | false | Whether a 0 in `shape` is a size. Otherwise it keeps the input's size. |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn reshape<'a>(data: impl Into<rt::TensorView<'a>>, shape: &[i64], options: ReshapeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&RESHAPE,
			&[Some(data.into()), Some(shape.into())],
			&[],
			&[Some(options.allowzero.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reshape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reshape_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	shape: &[i64],
	options: ReshapeOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&RESHAPE, &[Some(data.into()), Some(shape.into())], &[], &[Some(options.allowzero.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the same elements, in row-major order, another shape. See [`reshape()`].
	pub fn reshape(&mut self, data: rt::Value, shape: &[i64], options: ReshapeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&RESHAPE,
				&[Some(data), Some(self.sizes_(&shape[..])?)],
				&[],
				&[Some(options.allowzero.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Reshape` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReshapeOptions {
	/// Whether a 0 in `shape` is a size. Otherwise it keeps the input's size.
	pub allowzero: bool,
}
impl Default for ReshapeOptions {
	fn default() -> Self {
		Self { allowzero: false }
	}
}
/// The definition of `onnx.Reshape`, for graphs and registries.
pub static RESHAPE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\nattribute allowzero: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"output[o] = flat(data, offset(o, Out));",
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
	mod attributes {
		pub const allowzero: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::shape);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, shape and output must be \[..In\], \[any\], \[..Out\]
	v.shapes(rt::rule(4));
	/// Rule 5: shape may have one -1, if no other size is 0, and no other negative size
	v.check(
		rt::rule(5),
		Known::typed(And, &[v.of_lists(27), Known::typed(Le, &[v.of_lists(28), Known::exact(Min, &[v.of_lists(17), Known::int(1)])], Bool)], Bool),
	);
	/// Rule 6: a 0 in shape must be at an axis that data has
	v.check(rt::rule(6), Known::typed(Or, &[v.attribute(attributes::allowzero), v.of_lists(36)], Bool));
	/// Rule 7: shape must hold as many elements as data
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(18), v.of_lists(38)], Bool));
	/// Rule 8: the shape of output must follow from allowzero, data and shape
	v.derive_run(rt::rule(8));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Reshape",
	summary: "Gives the same elements, in row-major order, another shape.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("allowzero", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("shape", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "shape must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, shape and output must be [..In], [any], [..Out]"),
		Rule(Where(31), "shape may have one -1, if no other size is 0, and no other negative size"),
		Rule(Where(37), "a 0 in shape must be at an axis that data has"),
		Rule(Where(39), "shape must hold as many elements as data"),
		Rule(DeriveRun(1, 21), "the shape of output must follow from allowzero, data and shape"),
	],
	indices: &[Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Contents(1), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[2, 1], Exact),
		Join.of(&[0, 3], Exact),
		Length.of(&[1], Exact),
		Axes.of(&[5], Exact),
		Pick.of(&[4, 6], Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		Eq.of(&[1, 2], Fixed(Bool)),
		And.of(&[9, 10], Fixed(Bool)),
		Select.of(&[11, 7, 1], Exact),
		Node(Literal(Int(1)), Exact),
		Neg.of(&[13], Exact),
		Eq.of(&[1, 14], Fixed(Bool)),
		Select.of(&[15, 13, 12], Exact),
		Fold(Reduction::Product).of(&[16], Exact),
		Fold(Reduction::Product).of(&[0], Exact),
		Max.of(&[17, 13], Exact),
		DivFloor.of(&[18, 19], Exact),
		Select.of(&[15, 20, 12], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Run(1), Exact),
		Offset.of(&[22, 23], Exact),
		Node(Expr::Flat(0, 24), Var(0)),
		Le.of(&[14, 1], Fixed(Bool)),
		Fold(Reduction::Min).of(&[26], Fixed(Bool)),
		Count.of(&[1, 14], Exact),
		Min.of(&[17, 13], Exact),
		Le.of(&[28, 29], Fixed(Bool)),
		And.of(&[27, 30], Fixed(Bool)),
		Ne.of(&[1, 2], Fixed(Bool)),
		Length.of(&[0], Exact),
		Lt.of(&[6, 33], Fixed(Bool)),
		Or.of(&[32, 34], Fixed(Bool)),
		Fold(Reduction::Min).of(&[35], Fixed(Bool)),
		Or.of(&[8, 36], Fixed(Bool)),
		Fold(Reduction::Product).of(&[21], Exact),
		Eq.of(&[18, 38], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[22], 0), 25, None))],
	lines: &[(25, "_shared.yaml:172")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RESHAPE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2], &[Int(3), Int(-1)])),
				(2, (&[3, 2], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[
				(0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[3], &[Int(0), Int(1), Int(-1)])),
				(2, (&[2, 1, 2], &[Int(1), Int(2), Int(3), Int(4)])),
			],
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
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
