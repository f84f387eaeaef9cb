// Generated from spec/onnx/col2_im.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds up columns, each of which is one position of a sliding block, into an image.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, Rows, L]` |  |
/// | `image_shape` | constant input | sizes | `[any]` |  |
/// | `block_shape` | constant input | sizes | `[len(image_shape)]` |  |
/// | `output` | output | T | `[N, C, ..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `strides` | list of u32 | none | By default, ones. |
/// | `pads` | list of u32 | none | Before each spatial axis, and then after each. |
/// | `dilations` | list of u32 | none | By default, ones. |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn col2_im<'a>(input: impl Into<rt::TensorView<'a>>, image_shape: &[i64], block_shape: &[i64], options: Col2ImOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&COL2_IM,
			&[Some(input.into()), Some(image_shape.into()), Some(block_shape.into())],
			&[],
			&[options.strides.map(Into::into), options.pads.map(Into::into), options.dilations.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`col2_im()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn col2_im_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	image_shape: &[i64],
	block_shape: &[i64],
	options: Col2ImOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&COL2_IM,
		&[Some(input.into()), Some(image_shape.into()), Some(block_shape.into())],
		&[],
		&[options.strides.map(Into::into), options.pads.map(Into::into), options.dilations.map(Into::into)],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds up columns, each of which is one position of a sliding block, into an image. See [`col2_im()`].
	pub fn col2_im(&mut self, input: rt::Value, image_shape: &[i64], block_shape: &[i64], options: Col2ImOptions) -> rt::Result<rt::Value> {
		rt::add(
				&COL2_IM,
				&[Some(input), Some(self.sizes_(&image_shape[..])?), Some(self.sizes_(&block_shape[..])?)],
				&[],
				&[options.strides.map(Into::into), options.pads.map(Into::into), options.dilations.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Col2Im` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Col2ImOptions {
	/// By default, ones.
	pub strides: Option<Vec<u32>>,
	/// Before each spatial axis, and then after each.
	pub pads: Option<Vec<u32>>,
	/// By default, ones.
	pub dilations: Option<Vec<u32>>,
}
impl Default for Col2ImOptions {
	fn default() -> Self {
		Self { strides: None, pads: None, dilations: None }
	}
}
/// The definition of `onnx.Col2Im`, for graphs and registries.
pub static COL2_IM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, Rows, L]\nconstant input image_shape: sizes [any]\nconstant input block_shape: sizes [len(image_shape)]\noutput output: T [N, C, ..In]\nattribute strides: list of u32 (none)\nattribute pads: list of u32 (none)\nattribute dilations: list of u32 (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"let total = |widen| sum(|k: block_shape| {\n    let at = o + pads_before - k * dilation;\n    let row = c * product(block_shape) + offset(k, block_shape);\n    widen(if all(at % stride == 0) && is_inside(at / stride, Blocks) { input[n, row, offset(at / stride, Blocks)] } else { 0 })\n});\nif is_float(T) { output[n, c, o] = total(|x| x as f32) as T; } else { output[n, c, o] = total(|x| x); }",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const image_shape: usize = 1;
		pub const block_shape: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const strides: usize = 0;
		pub const pads: usize = 1;
		pub const dilations: usize = 2;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const Rows: usize = 1;
		pub const L: usize = 2;
		pub const C: usize = 3;
	}
	v.fixed_type(rt::rule(1), tensors::image_shape);
	v.fixed_type(rt::rule(2), tensors::block_shape);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: input, image_shape, block_shape and output must be \[N,Rows,L\], \[any\], \[len(image_shape)\], \[N,C,..In\]
	v.shapes(rt::rule(5));
	/// Rule 6: ..In must be image_shape
	v.derive_run(rt::rule(6));
	/// Rule 7: the length of strides must be len(In)
	v.check(rt::rule(7), Known::typed(Or, &[v.form_is(attributes::strides, Absent), Known::typed(Eq, &[v.of_lists(86), v.of_lists(1)], Bool)], Bool));
	/// Rule 8: the length of pads must be 2 \* len(In)
	v.check(
		rt::rule(8),
		Known::typed(
			Or,
			&[v.form_is(attributes::pads, Absent), Known::typed(Eq, &[v.of_lists(90), Known::exact(Mul, &[Known::int(2), v.of_lists(1)])], Bool)],
			Bool,
		),
	);
	/// Rule 9: the length of dilations must be len(In)
	v.check(rt::rule(9), Known::typed(Or, &[v.form_is(attributes::dilations, Absent), Known::typed(Eq, &[v.of_lists(94), v.of_lists(1)], Bool)], Bool));
	/// Rule 10: the length of block_shape must be len(image_shape)
	v.check(rt::rule(10), Known::typed(Eq, &[v.of_lists(99), v.of_lists(98)], Bool));
	/// Rule 11: there must be a spatial axis
	v.check(rt::rule(11), Known::typed(Le, &[Known::int(1), v.of_lists(1)], Bool));
	/// Rule 12: `all(strides >= 1)` must hold
	v.check(rt::rule(12), v.of_lists(103));
	/// Rule 13: `all(dilations >= 1)` must hold
	v.check(rt::rule(13), v.of_lists(105));
	/// Rule 14: a block must not be empty, and no size may be negative
	v.check(rt::rule(14), v.of_lists(109));
	/// Rule 15: a column must hold one block for each channel
	v.check(rt::rule(15), Known::typed(Eq, &[Known::exact(RemFloor, &[v.size(sizes::Rows), v.of_lists(35)]), Known::int(0)], Bool));
	/// Rule 16: there must be one column for each position of the block
	v.check(rt::rule(16), Known::typed(And, &[v.of_lists(113), Known::typed(Eq, &[v.size(sizes::L), v.of_lists(114)], Bool)], Bool));
	/// Rule 17: C must be Rows / product(block_shape)
	v.derive(rt::rule(17), Known::exact(DivFloor, &[v.size(sizes::Rows), v.of_lists(35)]));
}
/// From col2_im.yaml, line 27: `if is_float(T) { output[n, c, o] = total(|x| x as f32) as T; } else { output[n, c, o] = total(|x| x); }`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, input): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Lane::select(condition, input, <f32 as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "choice", root: 64, args: &[58, 61], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Col2Im",
	since: 18,
	summary: "Adds up columns, each of which is one position of a sliding block, into an image.",
	attributes: &[
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("strides", AttributeType::List(U32), 0)
		},
		Attribute {
			length: Some(12),
			other_form: Some(Absent),
			..Attribute::new("pads", AttributeType::List(U32), 1)
		},
		Attribute {
			length: Some(1),
			other_form: Some(Absent),
			..Attribute::new("dilations", AttributeType::List(U32), 2)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor {
			is_constant: true,
			..Tensor::new("image_shape", Input, Exact, Shape::List(None))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("block_shape", Input, Exact, Shape::List(Some(98)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(3), Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	sizes: &["N", "Rows", "L", "C"],
	runs: &["In"],
	rules: &[
		Rule(FixedType(1), "image_shape must hold integers"),
		Rule(FixedType(2), "block_shape must hold integers"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input, image_shape, block_shape and output must be [N,Rows,L], [any], [len(image_shape)], [N,C,..In]"),
		Rule(DeriveRun(0, 24), "..In must be image_shape"),
		Rule(Where(89), "the length of strides must be len(In)"),
		Rule(Where(93), "the length of pads must be 2 * len(In)"),
		Rule(Where(97), "the length of dilations must be len(In)"),
		Rule(Where(100), "the length of block_shape must be len(image_shape)"),
		Rule(Where(101), "there must be a spatial axis"),
		Rule(Where(103), "`all(strides >= 1)` must hold"),
		Rule(Where(105), "`all(dilations >= 1)` must hold"),
		Rule(Where(109), "a block must not be empty, and no size may be negative"),
		Rule(Where(111), "a column must hold one block for each channel"),
		Rule(Where(116), "there must be one column for each position of the block"),
		Rule(Derive(3, 36), "C must be Rows / product(block_shape)"),
	],
	indices: &[Index("n", Range::Below(39)), Index("c", Range::Below(41)), Index("o", Range::Run(0)), Index("k", Range::Each(27)), Index("k", Range::Each(27))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Axes.of(&[1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[4, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[5, 6], Exact),
		Join.of(&[3, 7], Exact),
		Pick.of(&[8, 2], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[11, 1], Exact),
		Axes.of(&[12], Exact),
		Mul.of(&[4, 13], Exact),
		Add.of(&[14, 4], Exact),
		Join.of(&[10, 15], Exact),
		Pick.of(&[16, 13], Exact),
		Pick.of(&[17, 2], Exact),
		Add.of(&[1, 2], Exact),
		Pick.of(&[17, 19], Exact),
		Node(Expr::Attribute(2), Exact),
		Join.of(&[21, 7], Exact),
		Pick.of(&[22, 2], Exact),
		Node(Expr::Contents(1), Exact),
		Add.of(&[24, 18], Exact),
		Add.of(&[25, 20], Exact),
		Node(Expr::Contents(2), Exact),
		Sub.of(&[27, 6], Exact),
		Mul.of(&[28, 23], Exact),
		Add.of(&[29, 6], Exact),
		Sub.of(&[26, 30], Exact),
		DivFloor.of(&[31, 9], Exact),
		Add.of(&[32, 6], Exact),
		Node(Size(1), Exact),
		Fold(Reduction::Product).of(&[27], Exact),
		DivFloor.of(&[34, 35], Exact),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Add.of(&[42, 18], Exact),
		Mul.of(&[43, 23], Exact),
		Sub.of(&[44, 45], Exact),
		Mul.of(&[40, 35], Exact),
		Offset.of(&[43, 27], Exact),
		Add.of(&[47, 48], Exact),
		RemFloor.of(&[46, 9], Exact),
		Eq.of(&[50, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[51], Fixed(Bool)),
		DivFloor.of(&[46, 9], Exact),
		Le.of(&[4, 53], Fixed(Bool)),
		Lt.of(&[53, 33], Fixed(Bool)),
		And.of(&[54, 55], Fixed(Bool)),
		Fold(Reduction::Min).of(&[56], Fixed(Bool)),
		And.of(&[52, 57], Fixed(Bool)),
		Offset.of(&[53, 33], Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[38, 49, 59], 7), Some(58)), Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[58, 61, 62], Var(0)),
		Cast.of(&[63], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 64), Fixed(F32)),
		Cast.of(&[65], Var(0)),
		Not.of(&[37], Fixed(Bool)),
		Node(Expr::Index(4), Exact),
		Mul.of(&[68, 23], Exact),
		Sub.of(&[44, 69], Exact),
		Offset.of(&[68, 27], Exact),
		Add.of(&[47, 71], Exact),
		RemFloor.of(&[70, 9], Exact),
		Eq.of(&[73, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[74], Fixed(Bool)),
		DivFloor.of(&[70, 9], Exact),
		Le.of(&[4, 76], Fixed(Bool)),
		Lt.of(&[76, 33], Fixed(Bool)),
		And.of(&[77, 78], Fixed(Bool)),
		Fold(Reduction::Min).of(&[79], Fixed(Bool)),
		And.of(&[75, 80], Fixed(Bool)),
		Offset.of(&[76, 33], Exact),
		Node(Load(Access::new(0, &[38, 72, 82], 7), Some(81)), Var(0)),
		Select.of(&[81, 83, 62], Var(0)),
		Node(Reduce(Reduction::Sum, &[4], 84), Var(0)),
		Length.of(&[3], Exact),
		Eq.of(&[86, 1], Fixed(Bool)),
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Or.of(&[88, 87], Fixed(Bool)),
		Length.of(&[10], Exact),
		Eq.of(&[90, 12], Fixed(Bool)),
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Or.of(&[92, 91], Fixed(Bool)),
		Length.of(&[21], Exact),
		Eq.of(&[94, 1], Fixed(Bool)),
		Node(Expr::FormIs(2, Absent), Fixed(Bool)),
		Or.of(&[96, 95], Fixed(Bool)),
		Length.of(&[24], Exact),
		Length.of(&[27], Exact),
		Eq.of(&[99, 98], Fixed(Bool)),
		Le.of(&[6, 1], Fixed(Bool)),
		Le.of(&[6, 3], Fixed(Bool)),
		Fold(Reduction::Min).of(&[102], Fixed(Bool)),
		Le.of(&[6, 21], Fixed(Bool)),
		Fold(Reduction::Min).of(&[104], Fixed(Bool)),
		Le.of(&[4, 24], Fixed(Bool)),
		Le.of(&[6, 27], Fixed(Bool)),
		And.of(&[106, 107], Fixed(Bool)),
		Fold(Reduction::Min).of(&[108], Fixed(Bool)),
		RemFloor.of(&[34, 35], Exact),
		Eq.of(&[110, 4], Fixed(Bool)),
		Le.of(&[6, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[112], Fixed(Bool)),
		Fold(Reduction::Product).of(&[33], Exact),
		Eq.of(&[60, 114], Fixed(Bool)),
		And.of(&[113, 115], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(37),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[38, 40, 42], 3), 66, None))
		},
		Statement {
			when: Some(67),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[38, 40, 42], 3), 85, None))
		},
	],
	lines: &[(61, "col2_im.yaml:25"), (65, "col2_im.yaml:22"), (83, "col2_im.yaml:25"), (85, "col2_im.yaml:22")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, COL2_IM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Absent, &[]), (Absent, &[]), (Absent, &[])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 2, 2], &[Int(1), Int(2), Int(10), Int(20)])),
				(1, (&[2], &[Int(1), Int(3)])),
				(2, (&[2], &[Int(1), Int(2)])),
				(3, (&[1, 1, 1, 3], &[Int(1), Int(12), Int(20)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
}
