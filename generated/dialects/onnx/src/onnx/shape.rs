// Generated from spec/onnx/shape.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the sizes of some of a tensor's axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | output | i64 | `[R]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `start` | i64 | 0 | The first axis. |
/// | `end` | i64 | 9223372036854775807 | The axis after the last. |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn shape<'a>(data: impl Into<rt::TensorView<'a>>, options: ShapeOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&SHAPE,
			&[Some(data.into())],
			&[],
			&[Some(options.start.into()), Some(options.end.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[shape]| shape)
}
/// As [`shape()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn shape_into<'a>(data: impl Into<rt::TensorView<'a>>, options: ShapeOptions, shape: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SHAPE, &[Some(data.into())], &[], &[Some(options.start.into()), Some(options.end.into())], &mut [shape.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the sizes of some of a tensor's axes. See [`shape()`].
	pub fn shape(&mut self, data: rt::Value, options: ShapeOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SHAPE,
				&[Some(data)],
				&[],
				&[Some(options.start.into()), Some(options.end.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[shape]| shape)
	}
}
/// What `onnx.Shape` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeOptions {
	/// The first axis.
	pub start: i64,
	/// The axis after the last.
	pub end: i64,
}
impl Default for ShapeOptions {
	fn default() -> Self {
		Self { start: 0, end: 9223372036854775807 }
	}
}
/// The definition of `onnx.Shape`, for graphs and registries.
pub static SHAPE: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\noutput shape: i64 [R]\nattribute start: i64 (0)\nattribute end: i64 (9223372036854775807)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"shape[r] = item(In, within(start) + r) as i64;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const shape: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const start: usize = 0;
		pub const end: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::shape);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: data and shape must be \[..In\], \[R\]
	v.shapes(rt::rule(3));
	/// Rule 4: the shape of shape must follow from data, end and start
	let term3 = Known::exact(Neg, &[v.of_lists(2)]);
	let term5 = Known::exact(Min, &[Known::exact(Max, &[v.attribute(attributes::end), term3]), v.of_lists(2)]);
	let term12 = Known::exact(Min, &[Known::exact(Max, &[v.attribute(attributes::start), term3]), v.of_lists(2)]);
	v.derive(
		rt::rule(4),
		Known::exact(
			Max,
			&[
				Known::exact(
					Sub,
					&[
						Known::exact(Select, &[Known::typed(Lt, &[term5, Known::int(0)], Bool), Known::exact(Add, &[term5, v.of_lists(2)]), term5]),
						Known::exact(Select, &[Known::typed(Lt, &[term12, Known::int(0)], Bool), Known::exact(Add, &[term12, v.of_lists(2)]), term12]),
					],
				),
				Known::int(0),
			],
		),
	);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Shape",
	summary: "Gives the sizes of some of a tensor's axes.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("start", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(9223372036854775807)]),
			..Attribute::new("end", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])), Tensor::new("shape", Output, Fixed(I64), Shape::Dims(&[Dim::Size(0)]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	sizes: &["R"],
	runs: &["In"],
	rules: &[
		Rule(FixedType(1), "shape must be i64"),
		Rule(AllowedType(0), "data must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(Shapes, "data and shape must be [..In], [R]"),
		Rule(Derive(0, 17), "the shape of shape must follow from data, end and start"),
	],
	indices: &[Index("r", Range::Below(19))],
	nodes: &[
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[1], Exact),
		Neg.of(&[2], Exact),
		Max.of(&[0, 3], Exact),
		Min.of(&[4, 2], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[5, 6], Fixed(Bool)),
		Add.of(&[5, 2], Exact),
		Select.of(&[7, 8, 5], Exact),
		Node(Expr::Attribute(0), Exact),
		Max.of(&[10, 3], Exact),
		Min.of(&[11, 2], Exact),
		Lt.of(&[12, 6], Fixed(Bool)),
		Add.of(&[12, 2], Exact),
		Select.of(&[13, 14, 12], Exact),
		Sub.of(&[9, 15], Exact),
		Max.of(&[16, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Add.of(&[15, 18], Exact),
		Axes.of(&[2], Exact),
		Eq.of(&[21, 20], Fixed(Bool)),
		Select.of(&[22, 1, 6], Exact),
		Fold(Reduction::Sum).of(&[23], Exact),
		Cast.of(&[24], Fixed(I64)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[18], 1), 25, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SHAPE as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(9223372036854775807)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(0), Int(1), Int(0), Int(1), Int(0)])), (1, (&[2], &[Int(2), Int(3)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(9223372036854775807)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(0), Int(1), Int(0), Int(1), Int(0)])), (1, (&[1], &[Int(3)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Bool], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[1, 2], &[Int(1), Int(0)])), (1, (&[0], &[]))],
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
}
