// Generated from spec/webnn/reduceProduct.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies the elements over some axes.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axes` | list of u32 | none | The axes to reduce; by default, all. |
/// | `keepDimensions` | bool | false | Whether each of them stays with size 1. |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32, f16, i64, u64, i32 or u32
/// 2. input and output must have the same element type
/// 3. input and output must be \[..In\], \[..Out\]
/// 4. axes must hold different axes of input
/// 5. the shape of output must follow from axes, input and keepDimensions
/// 6. every operand must have from 1 to 2^31 - 1 elements
pub fn reduce_product<'a>(input: impl Into<rt::TensorView<'a>>, options: ReduceProductOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&REDUCE_PRODUCT,
			&[Some(input.into())],
			&[],
			&[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`reduce_product()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn reduce_product_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: ReduceProductOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&REDUCE_PRODUCT, &[Some(input.into())], &[], &[options.axes.map(Into::into), Some(options.keep_dimensions.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies the elements over some axes. See [`reduce_product()`].
	pub fn reduce_product(&mut self, input: rt::Value, options: ReduceProductOptions) -> rt::Result<rt::Value> {
		rt::add(
				&REDUCE_PRODUCT,
				&[Some(input)],
				&[],
				&[options.axes.map(Into::into), Some(options.keep_dimensions.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.reduceProduct` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ReduceProductOptions {
	/// The axes to reduce; by default, all.
	pub axes: Option<Vec<u32>>,
	/// Whether each of them stays with size 1.
	pub keep_dimensions: bool,
}
impl Default for ReduceProductOptions {
	fn default() -> Self {
		Self { axes: None, keep_dimensions: false }
	}
}
/// The definition of `webnn.reduceProduct`, for graphs and registries.
pub static REDUCE_PRODUCT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\noutput output: T [..Out]\nattribute axes: list of u32 (none)\nattribute keepDimensions: bool (false)\ntype T: f32, f16, i64, u64, i32 or u32",
		"output[squeezed(at)] = product(|r: Over| input[at + r]);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..In\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: axes must hold different axes of input
	v.check(rt::rule(4), Known::typed(And, &[v.of_lists(26), v.of_lists(29)], Bool));
	/// Rule 5: the shape of output must follow from axes, input and keepDimensions
	v.derive_run(rt::rule(5));
	/// Rule 6: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(6),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.reduceProduct",
	summary: "Multiplies the elements over some axes.",
	attributes: &[
		Attribute {
			other_form: Some(Absent),
			..Attribute::new("axes", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("keepDimensions", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32] }],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, i64, u64, i32 or u32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..In], [..Out]"),
		Rule(Where(30), "axes must hold different axes of input"),
		Rule(DeriveRun(1, 18), "the shape of output must follow from axes, input and keepDimensions"),
		Rule(Where(35), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("position", Range::Each(13)), Index("r", Range::Each(14))],
	nodes: &[
		Node(Expr::FormIs(0, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Axes.of(&[4], Exact),
		Count.of(&[2, 5], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[7, 6], Fixed(Bool)),
		Le.of(&[7, 5], Fixed(Bool)),
		Select.of(&[1, 8, 9], Fixed(Bool)),
		Not.of(&[10], Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Select.of(&[10, 12, 3], Exact),
		Select.of(&[10, 3, 12], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Filter.of(&[13, 11], Exact),
		Select.of(&[16, 13, 17], Exact),
		Filter.of(&[15, 11], Exact),
		Select.of(&[16, 15, 19], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[15, 21], Exact),
		Node(Load(Access::new(0, &[22], 0), None), Var(0)),
		Node(Reduce(Reduction::Product, &[1], 23), Var(0)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[25], Fixed(Bool)),
		Count.of(&[2, 2], Exact),
		Eq.of(&[27, 12], Fixed(Bool)),
		Fold(Reduction::Min).of(&[28], Fixed(Bool)),
		And.of(&[26, 29], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[12, 31], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[31, 33], Fixed(Bool)),
		And.of(&[32, 34], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[20], 0), 24, None))],
	lines: &[(20, "_shared.yaml:118"), (23, "reduceProduct.yaml:7"), (24, "reduceProduct.yaml:7")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, REDUCE_PRODUCT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])), (1, (&[2], &[Int(15), Int(48)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
