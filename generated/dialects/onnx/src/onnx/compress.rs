// Generated from spec/onnx/compress.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps the slices along an axis for which a condition is true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `condition` | input | bool | `[C]` | Slices past its end are dropped. |
/// | `output` | output | T | `[..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }), Found, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | none | Without it, `input` is flattened. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn compress<'a>(input: impl Into<rt::TensorView<'a>>, condition: impl Into<rt::TensorView<'a>>, options: CompressOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&COMPRESS,
			&[Some(input.into()), Some(condition.into())],
			&[],
			&[options.axis.map(Into::into)],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`compress()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn compress_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	condition: impl Into<rt::TensorView<'a>>,
	options: CompressOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&COMPRESS, &[Some(input.into()), Some(condition.into())], &[], &[options.axis.map(Into::into)], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps the slices along an axis for which a condition is true. See [`compress()`].
	pub fn compress(&mut self, input: rt::Value, condition: rt::Value, options: CompressOptions) -> rt::Result<rt::Value> {
		rt::add(
				&COMPRESS,
				&[Some(input), Some(condition)],
				&[],
				&[options.axis.map(Into::into)],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Compress` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CompressOptions {
	/// Without it, `input` is flattened.
	pub axis: Option<i64>,
}
impl Default for CompressOptions {
	fn default() -> Self {
		Self { axis: None }
	}
}
/// The definition of `onnx.Compress`, for graphs and registries.
pub static COMPRESS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\ninput condition: bool [C]\noutput output: T [..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }), Found, ..B]\nattribute axis: i64 (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"Found = sum(|c: 0..min(C, K)| condition[c + 0] as i64);\noutput[a, f, b] = element(a, nth_where(f, |c: 0..min(C, K)| condition[c + 0]), b);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const condition: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const In: usize = 0;
		pub const A: usize = 1;
		pub const B: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::condition);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, condition and output must be \[..In\], \[C\], \[..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }),Found,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Not, &[v.form_is(attributes::axis, Absent)], Bool),
				Known::exact(
					Select,
					&[
						Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
						Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
						v.attribute(attributes::axis),
					],
				),
				Known::int(0),
			],
		),
	);
	v.shapes(rt::rule(4));
	/// Rule 5: axis must be an axis of input
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[Known::typed(Not, &[v.form_is(attributes::axis, Absent)], Bool)], Bool),
				Known::typed(
					And,
					&[
						Known::typed(Le, &[Known::exact(Neg, &[v.of_lists(5)]), v.attribute(attributes::axis)], Bool),
						Known::typed(Lt, &[v.attribute(attributes::axis), v.of_lists(5)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 6: K must follow from axis and input
	v.derive(rt::rule(6), v.of_lists(16));
	/// Rule 7: A of output must follow from axis and input
	v.derive_run(rt::rule(7));
	/// Rule 8: B of output must follow from axis and input
	v.derive_run(rt::rule(8));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Compress",
	since: 9,
	summary: "Keeps the slices along an axis for which a condition is true.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("condition", Input, Fixed(Bool), Shape::Dims(&[Dim::Size(0)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, Some(29)), Dim::Size(1), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["C", "Found", "K"],
	runs: &["In", "A", "B"],
	rules: &[
		Rule(FixedType(1), "condition must be bool"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input, condition and output must be [..In], [C], [..A(if given(axis) { from_start(axis, rank(input)) } else { 0 }),Found,..B]"),
		Rule(Where(54), "axis must be an axis of input"),
		Rule(Derive(2, 16), "K must follow from axis and input"),
		Rule(DeriveRun(1, 15), "A of output must follow from axis and input"),
		Rule(DeriveRun(2, 24), "B of output must follow from axis and input"),
	],
	indices: &[Index("c", Range::Below(32)), Index("a", Range::Run(1)), Index("f", Range::Below(40)), Index("b", Range::Run(2)), Index("c", Range::Below(32))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Not.of(&[1], Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[3], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[4, 6], Fixed(Bool)),
		Add.of(&[4, 5], Exact),
		Select.of(&[7, 8, 4], Exact),
		Fold(Reduction::Product).of(&[3], Exact),
		Join.of(&[10], Exact),
		Select.of(&[1, 3, 11], Exact),
		Select.of(&[1, 9, 6], Exact),
		Axes.of(&[13], Exact),
		Pick.of(&[12, 14], Exact),
		Pick.of(&[12, 13], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[13, 17], Exact),
		Length.of(&[12], Exact),
		Sub.of(&[19, 13], Exact),
		Sub.of(&[20, 17], Exact),
		Axes.of(&[21], Exact),
		Add.of(&[18, 22], Exact),
		Pick.of(&[12, 23], Exact),
		Node(Size(2), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Add.of(&[4, 26], Exact),
		Select.of(&[7, 27, 4], Exact),
		Select.of(&[1, 28, 6], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Min.of(&[31, 25], Exact),
		Add.of(&[30, 6], Exact),
		Node(Load(Access::new(1, &[33], 1), None), Fixed(Bool)),
		Cast.of(&[34], Fixed(I64)),
		Node(Reduce(Reduction::Sum, &[0], 35), Fixed(I64)),
		Cast.of(&[36], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Add.of(&[42, 6], Exact),
		Node(Load(Access::new(1, &[43], 1), None), Fixed(Bool)),
		Node(Expr::Nth(Order::Descending, 4, &[44, 39]), Exact),
		Join.of(&[38, 45, 41], Exact),
		Node(Load(Access::new(0, &[46], 0), None), Var(0)),
		Node(Expr::Flat(0, 45), Var(0)),
		Select.of(&[1, 47, 48], Var(0)),
		Neg.of(&[5], Exact),
		Le.of(&[50, 4], Fixed(Bool)),
		Lt.of(&[4, 5], Fixed(Bool)),
		And.of(&[51, 52], Fixed(Bool)),
		Or.of(&[2, 53], Fixed(Bool)),
	],
	statements: &[Statement::new(&[], Action::Count(1, 37, 25)), Statement::new(&[1, 2, 3], Action::Store(Access::new(2, &[38, 39, 41], 2), 49, None))],
	lines: &[
		(34, "compress.yaml:9"),
		(36, "compress.yaml:9"),
		(44, "compress.yaml:10"),
		(45, "compress.yaml:10"),
		(47, "_shared.yaml:272"),
		(48, "_shared.yaml:272"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, COMPRESS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])), (1, (&[2], &[Int(0), Int(1)])), (2, (&[2, 1], &[Int(2), Int(5)]))],
		},
		rt::testing::Example {
			attributes: &[(Absent, &[])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[3], &[Int(1), Int(0), Int(1)])), (2, (&[2], &[Int(1), Int(3)]))],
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
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
