// Generated from spec/onnx/center_crop_pad.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Crops a tensor, or pads it with zeros, to a shape that has the same centre.
///
/// Where the difference is odd, more is cut or added at the end.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `shape` | constant input | sizes | `[any]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of i64 | none | Those that `shape` is for; by default, all. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn center_crop_pad<'a>(data: impl Into<rt::TensorView<'a>>, shape: &[i64], options: CenterCropPadOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CENTER_CROP_PAD,
			&[Some(data.into()), Some(shape.into())],
			&[],
			&[options.axes.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`center_crop_pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn center_crop_pad_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	shape: &[i64],
	options: CenterCropPadOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&CENTER_CROP_PAD, &[Some(data.into()), Some(shape.into())], &[], &[options.axes.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Crops a tensor, or pads it with zeros, to a shape that has the same centre. See [`center_crop_pad()`].
	pub fn center_crop_pad(&mut self, data: rt::Value, shape: &[i64], options: CenterCropPadOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CENTER_CROP_PAD,
				&[Some(data), Some(self.sizes_(&shape[..])?)],
				&[],
				&[options.axes.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.CenterCropPad` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CenterCropPadOptions {
	/// Those that `shape` is for; by default, all.
	pub axes: Option<Vec<i64>>,
}
impl Default for CenterCropPadOptions {
	fn default() -> Self {
		Self { axes: None }
	}
}
/// The definition of `onnx.CenterCropPad`, for graphs and registries.
pub static CENTER_CROP_PAD: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input shape: sizes [any]\noutput output: T [..Out]\nattribute axes: list of i64 (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"// What no statement writes is zero.\nlet i = positions(min(In, Out));\noutput[max(Out - In, 0) / 2 + i] = data[max(In - Out, 0) / 2 + i];",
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
	/// Rule 5: axes must be distinct axes of data
	v.check(rt::rule(5), Known::typed(And, &[v.of_lists(35), v.of_lists(39)], Bool));
	/// Rule 6: shape must have a size, not negative, for each axis
	v.check(rt::rule(6), Known::typed(And, &[Known::typed(Eq, &[v.of_lists(41), v.of_lists(42)], Bool), v.of_lists(45)], Bool));
	/// Rule 7: the shape of output must follow from axes, data and shape
	v.derive_run(rt::rule(7));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.CenterCropPad",
	since: 18,
	summary: "Crops a tensor, or pads it with zeros, to a shape that has the same centre.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(I64), 0)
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
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "shape must hold integers"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(Shapes, "data, shape and output must be [..In], [any], [..Out]"),
		Rule(Where(40), "axes must be distinct axes of data"),
		Rule(Where(46), "shape must have a size, not negative, for each axis"),
		Rule(DeriveRun(1, 17), "the shape of output must follow from axes, data and shape"),
	],
	indices: &[Index("position", Range::Each(19))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[2, 5], Fixed(Bool)),
		Add.of(&[2, 4], Exact),
		Select.of(&[6, 7, 2], Exact),
		Axes.of(&[4], Exact),
		Select.of(&[1, 8, 9], Exact),
		Count.of(&[10, 9], Exact),
		Lt.of(&[5, 11], Fixed(Bool)),
		Node(Expr::Contents(1), Exact),
		Join.of(&[13, 5], Exact),
		Find.of(&[10, 9], Exact),
		Pick.of(&[14, 15], Exact),
		Select.of(&[12, 16, 3], Exact),
		Node(Expr::Run(1), Exact),
		Min.of(&[3, 18], Exact),
		Node(Expr::Index(0), Exact),
		Sub.of(&[18, 3], Exact),
		Max.of(&[21, 5], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[22, 23], Exact),
		Add.of(&[24, 20], Exact),
		Sub.of(&[3, 18], Exact),
		Max.of(&[26, 5], Exact),
		DivFloor.of(&[27, 23], Exact),
		Add.of(&[28, 20], Exact),
		Node(Load(Access::new(0, &[29], 0), None), Var(0)),
		Neg.of(&[4], Exact),
		Le.of(&[31, 2], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		And.of(&[32, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[34], Fixed(Bool)),
		Count.of(&[10, 10], Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[36, 37], Fixed(Bool)),
		Fold(Reduction::Min).of(&[38], Fixed(Bool)),
		And.of(&[35, 39], Fixed(Bool)),
		Length.of(&[13], Exact),
		Length.of(&[10], Exact),
		Eq.of(&[41, 42], Fixed(Bool)),
		Le.of(&[5, 13], Fixed(Bool)),
		Fold(Reduction::Min).of(&[44], Fixed(Bool)),
		And.of(&[43, 45], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[25], 0), 30, None))],
	lines: &[(25, "center_crop_pad.yaml:21"), (30, "center_crop_pad.yaml:21")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CENTER_CROP_PAD as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 5], &[Int(1), Int(2), Int(3), Int(4), Int(5)])),
				(1, (&[2], &[Int(4), Int(2)])),
				(2, (&[4, 2], &[Int(0), Int(0), Int(2), Int(3), Int(0), Int(0), Int(0), Int(0)])),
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
	case!(refuses_rule_7 = broken_rule(6));
}
