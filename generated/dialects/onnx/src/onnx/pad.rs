// Generated from spec/onnx/pad.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Surrounds a tensor with one value, or with its own elements.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..In]` |  |
/// | `pads` | constant input | sizes | `[any]` | How much to add before each of `axes`, and then after each. A negative amount is cut off first. |
/// | `value` | optional input | T | `any` | By default, zero. |
/// | `axes` | optional input | sizes | `[any]` | By default, all. |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `mode` | constant, reflect, edge or wrap | constant |  |
///
/// | T |
/// | --- |
/// | bool, i4, u4, i8, u8, i16, u16, i32, u32, i64, u64, fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn pad<'a>(data: impl Into<rt::TensorView<'a>>, pads: &[i64], options: PadOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&PAD,
			&[Some(data.into()), Some(pads.into()), options.value, options.axes],
			&[],
			&[Some(options.mode.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`pad()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn pad_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	pads: &[i64],
	options: PadOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&PAD, &[Some(data.into()), Some(pads.into()), options.value, options.axes], &[], &[Some(options.mode.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Surrounds a tensor with one value, or with its own elements. See [`pad()`].
	pub fn pad(&mut self, data: rt::Value, pads: &[i64], options: PadOptions) -> rt::Result<rt::Value> {
		rt::add(
				&PAD,
				&[Some(data), Some(self.sizes_(&pads[..])?), options.value, options.axes],
				&[],
				&[Some(options.mode.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadMode {
	/// `constant`
	Constant = 0,
	/// `reflect`
	Reflect = 1,
	/// `edge`
	Edge = 2,
	/// `wrap`
	Wrap = 3,
}
impl From<PadMode> for ::oploom::__private::AttributeValue {
	fn from(value: PadMode) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Pad` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct PadOptions<T = rt::Value> {
	/// By default, zero. Without it, every element is 0.
	pub value: Option<T>,
	/// By default, all. It is a list of `i64`.
	pub axes: Option<T>,
	/// The attribute `mode`.
	pub mode: PadMode,
}
impl<T> Default for PadOptions<T> {
	fn default() -> Self {
		Self { value: None, axes: None, mode: PadMode::Constant }
	}
}
/// The definition of `onnx.Pad`, for graphs and registries.
pub static PAD: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..In]\nconstant input pads: sizes [any]\noptional input value: T any\noptional input axes: sizes [any]\noutput output: T [..Out]\nattribute mode: constant, reflect, edge or wrap (constant)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4",
		"if mode == constant {\n    let i = positions(max(Kept, 0));\n    output = if given(value) { flat(value, 0) } else { 0 as T };\n    output[ahead + i] = data[cut + i];\n} else {\n    let (at, last) = (o - ahead, Kept - 1);\n    // Only padding that is wider than its axis needs a division.\n    let folded = if max(ahead, behind) <= last { abs(at) } else { at % max(2 * last, 1) };\n    let mirrored = min(folded, 2 * last - folded);\n    let source = if mode == edge { clamp(at, 0, last) } else if mode == wrap { at % max(Kept, 1) } else { mirrored };\n    output[o] = data[cut + if ahead + behind == 0 { o } else { source }];\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const pads: usize = 1;
		pub const value: usize = 2;
		pub const axes: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const mode: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::pads);
	v.fixed_type(rt::rule(2), tensors::axes);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: data, pads, axes and output must be \[..In\], \[any\], \[any\], \[..Out\]
	v.shapes(rt::rule(5));
	/// Rule 6: axes must be distinct axes of data
	v.check(rt::rule(6), Known::typed(And, &[v.of_lists(80), v.of_lists(83)], Bool));
	/// Rule 7: pads must have two amounts for each axis
	v.check(rt::rule(7), Known::typed(Eq, &[v.of_lists(85), Known::exact(Mul, &[Known::int(2), v.of_lists(11)])], Bool));
	/// Rule 8: value must be one number
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.has(tensors::value)], Bool), Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::value)), Known::int(1)], Bool)],
			Bool,
		),
	);
	/// Rule 9: the shape of output must follow from axes, data and pads
	v.derive_run(rt::rule(9));
	/// Rule 10: pads must leave no size negative, and only a constant can pad an empty axis
	v.check(
		rt::rule(10),
		Known::typed(
			And,
			&[v.of_lists(93), Known::typed(Or, &[Known::typed(Eq, &[v.attribute(attributes::mode), Known::int(0)], Bool), v.of_lists(97)], Bool)],
			Bool,
		),
	);
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Pad",
	since: 2,
	summary: "Surrounds a tensor with one value, or with its own elements.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("mode", AttributeType::Enum(&[("constant", 0), ("reflect", 1), ("edge", 2), ("wrap", 3)]), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			..Tensor::new("pads", Input, Exact, Shape::List(None))
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("value", Input, Var(0), Shape::Any)
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("axes", Input, Exact, Shape::List(None))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool, Fp8E4M3, Fp8E5M2, I4, U4] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(FixedType(1), "pads must hold integers"),
		Rule(FixedType(3), "axes must hold integers"),
		Rule(AllowedType(0), "data, value and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8, bool, fp8e4m3, fp8e5m2, i4 or u4"),
		Rule(SameType(0), "data, value and output must have the same element type"),
		Rule(Shapes, "data, pads, axes and output must be [..In], [any], [any], [..Out]"),
		Rule(Where(84), "axes must be distinct axes of data"),
		Rule(Where(87), "pads must have two amounts for each axis"),
		Rule(Where(90), "value must be one number"),
		Rule(DeriveRun(1, 34), "the shape of output must follow from axes, data and pads"),
		Rule(Where(99), "pads must leave no size negative, and only a constant can pad an empty axis"),
	],
	indices: &[Index("position", Range::Each(37)), Index("element", Range::Whole(4)), Index("o", Range::Run(1))],
	nodes: &[
		Node(Expr::Has(3), Fixed(Bool)),
		Node(Expr::Contents(3), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[2], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[1, 4], Fixed(Bool)),
		Add.of(&[1, 3], Exact),
		Select.of(&[5, 6, 1], Exact),
		Axes.of(&[3], Exact),
		Select.of(&[0, 7, 8], Exact),
		Node(Expr::Contents(1), Exact),
		Length.of(&[9], Exact),
		Mul.of(&[4, 11], Exact),
		Axes.of(&[11], Exact),
		Add.of(&[12, 13], Exact),
		Pick.of(&[10, 14], Exact),
		Join.of(&[15, 4], Exact),
		Find.of(&[9, 8], Exact),
		Pick.of(&[16, 17], Exact),
		Max.of(&[18, 4], Exact),
		Node(Literal(Int(1)), Exact),
		Mul.of(&[20, 11], Exact),
		Add.of(&[21, 13], Exact),
		Pick.of(&[10, 22], Exact),
		Join.of(&[23, 4], Exact),
		Pick.of(&[24, 17], Exact),
		Max.of(&[25, 4], Exact),
		Neg.of(&[18], Exact),
		Max.of(&[27, 4], Exact),
		Sub.of(&[2, 28], Exact),
		Neg.of(&[25], Exact),
		Max.of(&[30, 4], Exact),
		Sub.of(&[29, 31], Exact),
		Add.of(&[19, 32], Exact),
		Add.of(&[33, 26], Exact),
		Node(Expr::Attribute(0), Exact),
		Eq.of(&[35, 4], Fixed(Bool)),
		Max.of(&[32, 4], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Has(2), Fixed(Bool)),
		Not.of(&[40], Fixed(Bool)),
		Node(Expr::Flat(2, 4), Var(0)),
		Cast.of(&[4], Var(0)),
		Select.of(&[40, 42, 43], Var(0)),
		Add.of(&[19, 38], Exact),
		Add.of(&[28, 38], Exact),
		Node(Load(Access::new(0, &[46], 0), None), Var(0)),
		Not.of(&[36], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Sub.of(&[49, 19], Exact),
		Sub.of(&[32, 20], Exact),
		Max.of(&[19, 26], Exact),
		Le.of(&[52, 51], Fixed(Bool)),
		Abs.of(&[50], Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[55, 51], Exact),
		Max.of(&[56, 20], Exact),
		RemFloor.of(&[50, 57], Exact),
		Select.of(&[53, 54, 58], Exact),
		Sub.of(&[56, 59], Exact),
		Min.of(&[59, 60], Exact),
		Eq.of(&[35, 55], Fixed(Bool)),
		Max.of(&[50, 4], Exact),
		Min.of(&[63, 51], Exact),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[35, 65], Fixed(Bool)),
		Max.of(&[32, 20], Exact),
		RemFloor.of(&[50, 67], Exact),
		Select.of(&[66, 68, 61], Exact),
		Select.of(&[62, 64, 69], Exact),
		Add.of(&[19, 26], Exact),
		Eq.of(&[71, 4], Fixed(Bool)),
		Select.of(&[72, 49, 70], Exact),
		Add.of(&[28, 73], Exact),
		Node(Load(Access::new(0, &[74], 0), None), Var(0)),
		Neg.of(&[3], Exact),
		Le.of(&[76, 1], Fixed(Bool)),
		Lt.of(&[1, 3], Fixed(Bool)),
		And.of(&[77, 78], Fixed(Bool)),
		Fold(Reduction::Min).of(&[79], Fixed(Bool)),
		Count.of(&[9, 9], Exact),
		Eq.of(&[81, 20], Fixed(Bool)),
		Fold(Reduction::Min).of(&[82], Fixed(Bool)),
		And.of(&[80, 83], Fixed(Bool)),
		Length.of(&[10], Exact),
		Mul.of(&[55, 11], Exact),
		Eq.of(&[85, 86], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(2)), Exact),
		Eq.of(&[88, 20], Fixed(Bool)),
		Or.of(&[41, 89], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Le.of(&[4, 91], Fixed(Bool)),
		Fold(Reduction::Min).of(&[92], Fixed(Bool)),
		Le.of(&[20, 32], Fixed(Bool)),
		Eq.of(&[91, 4], Fixed(Bool)),
		Or.of(&[94, 95], Fixed(Bool)),
		Fold(Reduction::Min).of(&[96], Fixed(Bool)),
		Or.of(&[36, 97], Fixed(Bool)),
		And.of(&[93, 98], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(36),
			..Statement::new(&[1], Action::Store(Access::new(4, &[39], 0), 44, None))
		},
		Statement {
			when: Some(36),
			..Statement::new(&[0], Action::Store(Access::new(4, &[45], 0), 47, None))
		},
		Statement {
			when: Some(48),
			..Statement::new(&[2], Action::Store(Access::new(4, &[49], 0), 75, None))
		},
	],
	lines: &[(42, "pad.yaml:31"), (45, "pad.yaml:32"), (47, "pad.yaml:32"), (75, "pad.yaml:39")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, PAD as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[
				(0, (&[1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[2], &[Int(2), Int(-1)])),
				(2, (&[], &[Int(7)])),
				(3, (&[1], &[Int(-1)])),
				(4, (&[1, 4], &[Int(7), Int(7), Int(1), Int(2)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[
				(0, (&[3], &[Int(1), Int(2), Int(3)])),
				(1, (&[2], &[Int(4), Int(1)])),
				(4, (&[8], &[Int(1), Int(2), Int(3), Int(2), Int(1), Int(2), Int(3), Int(2)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[2], &[Int(2), Int(1)])), (4, (&[6], &[Int(1), Int(1), Int(1), Int(2), Int(3), Int(3)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(3)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8], &[Fp8E4M3], &[Fp8E5M2], &[I4], &[U4]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Int(3)])), (1, (&[2], &[Int(2), Int(1)])), (4, (&[6], &[Int(2), Int(3), Int(1), Int(2), Int(3), Int(1)]))],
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
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
