// Generated from spec/webnn/scatterElements.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, with single elements replaced along one axis.
///
/// A negative index counts from the end of the axis, and one that is out of range is clamped.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `indices` | input | I | `[..A, W, ..B]` |  |
/// | `updates` | input | T | `[..A, W, ..B]` | Of several for one place, the CPU keeps the last and Vulkan any. |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | u32 | 0 | The axis that the indices run along. |
///
/// | T | I |
/// | --- | --- |
/// | i8 | i32, u32 or i64 |
/// | u8 | i32, u32 or i64 |
/// | i32 | i32, u32 or i64 |
/// | u32 | i32, u32 or i64 |
/// | i64 | i32, u32 or i64 |
/// | u64 | i32, u32 or i64 |
/// | f16 | i32, u32 or i64 |
/// | f32 | i32, u32 or i64 |
///
/// ## Rules
///
/// 1. input, updates and output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input, updates and output must have the same element type
/// 3. indices must be i32, u32 or i64
/// 4. input, indices, updates and output must be \[..A(axis),K,..B\], \[..A,W,..B\], \[..A,W,..B\], \[..A,K,..B\]
/// 5. every operand must have from 1 to 2^31 - 1 elements
pub fn scatter_elements<'a>(
	input: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterElementsOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER_ELEMENTS,
			&[Some(input.into()), Some(indices.into()), Some(updates.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`scatter_elements()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_elements_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterElementsOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&SCATTER_ELEMENTS, &[Some(input.into()), Some(indices.into()), Some(updates.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, with single elements replaced along one axis. See [`scatter_elements()`].
	pub fn scatter_elements(&mut self, input: rt::Value, indices: rt::Value, updates: rt::Value, options: ScatterElementsOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER_ELEMENTS,
				&[Some(input), Some(indices), Some(updates)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.scatterElements` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ScatterElementsOptions {
	/// The axis that the indices run along.
	pub axis: u32,
}
impl Default for ScatterElementsOptions {
	fn default() -> Self {
		Self { axis: 0 }
	}
}
/// The definition of `webnn.scatterElements`, for graphs and registries.
pub static SCATTER_ELEMENTS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\ninput indices: I [..A, W, ..B]\ninput updates: T [..A, W, ..B]\noutput output: T [..A, K, ..B]\nattribute axis: u32 (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8\ntype I: i32, u32 or i64",
		"output[a, k, b] = input[a, k, b];\noutput[a, within(indices[a, w, b], K), b] = updates[a, w, b];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
		pub const I: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::I);
	v.infer_types();
	/// Rule 4: input, indices, updates and output must be \[..A(axis),K,..B\], \[..A,W,..B\], \[..A,W,..B\], \[..A,K,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(4));
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
/// From _shared.yaml, line 28: `if at < 0 { at + size } else { at }`
struct ChoiceKernel_<Wide_, I>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<I>);
impl<Wide_: rt::Integer, I: rt::Integer> rt::Body for ChoiceKernel_<Wide_, I> {
	type Args = (Wide_, I, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, indices, neg, difference): Self::Args) -> Wide_ {
		let at = rt::Lane::min(rt::Lane::max(rt::Lane::cast::<Wide_>(indices), neg), difference);
		rt::Lane::select(rt::Lane::lt(at, <Wide_ as rt::Lane>::from_i64(0)), rt::Number::add(at, k), at)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 18,
		args: &[3, 8, 9, 11],
		generics: &[Exact, Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i32, i32>, 13>(&[I32, I32]),
				rt::Instance::of::<ChoiceKernel_<i32, i64>, 13>(&[I32, I64]),
				rt::Instance::of::<ChoiceKernel_<i64, i32>, 13>(&[I64, I32]),
				rt::Instance::of::<ChoiceKernel_<i64, i64>, 13>(&[I64, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.scatterElements",
	summary: "Copies a tensor, with single elements replaced along one axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(U32), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(0)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
		Tensor::new("updates", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }, TypeVar { name: "I", allowed: &[I32, U32, I64] }],
	sizes: &["K", "W"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "input, updates and output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input, updates and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32, u32 or i64"),
		Rule(Shapes, "input, indices, updates and output must be [..A(axis),K,..B], [..A,W,..B], [..A,W,..B], [..A,K,..B]"),
		Rule(Where(24), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(0)), Index("k", Range::Below(3)), Index("b", Range::Run(1)), Index("w", Range::Below(7))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[1, 2, 4], 2), None), Var(0)),
		Node(Expr::Index(3), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(1, &[1, 6, 4], 2), None), Var(1)),
		Neg.of(&[3], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[3, 10], Exact),
		Cast.of(&[8], Exact),
		Max.of(&[12, 9], Exact),
		Min.of(&[13, 11], Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[14, 15], Fixed(Bool)),
		Add.of(&[14, 3], Exact),
		Select.of(&[16, 17, 14], Exact),
		Node(Load(Access::new(2, &[1, 6, 4], 2), None), Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[10, 20], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[20, 22], Fixed(Bool)),
		And.of(&[21, 23], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[1, 2, 4], 2), 5, None)),
		Statement::new(&[0, 2, 3], Action::Store(Access::new(3, &[1, 18, 4], 2), 19, None)),
	],
	lines: &[(18, "_shared.yaml:28")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER_ELEMENTS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[
				&[F32, I32],
				&[F32, I64],
				&[F16, I32],
				&[F16, I64],
				&[I64, I32],
				&[I64, I64],
				&[U64, I32],
				&[U64, I64],
				&[I32, I32],
				&[I32, I64],
				&[U32, I32],
				&[U32, I64],
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
			],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 1], &[Int(-1), Int(0)])),
				(2, (&[2, 1], &[Int(8), Int(9)])),
				(3, (&[2, 3], &[Int(1), Int(2), Int(8), Int(9), Int(5), Int(6)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I8, U32],
		&[U8, U32],
		&[I32, U32],
		&[U32, I32],
		&[U32, U32],
		&[U32, I64],
		&[I64, U32],
		&[U64, I32],
		&[U64, U32],
		&[U64, I64],
		&[F16, U32],
		&[F32, U32],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
