// Generated from spec/onnx/gather_elements.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks single elements along one axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `indices` | input | Tind | `[..C(from_start(axis, rank(data))), W, ..D]` | A negative one counts from the end of the axis. |
/// | `output` | output | T | `[..C, W, ..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
///
/// | T | Tind |
/// | --- | --- |
/// | bool | i32 or i64 |
/// | i8 | i32 or i64 |
/// | u8 | i32 or i64 |
/// | i16 | i32 or i64 |
/// | u16 | i32 or i64 |
/// | i32 | i32 or i64 |
/// | u32 | i32 or i64 |
/// | i64 | i32 or i64 |
/// | u64 | i32 or i64 |
/// | f16 | i32 or i64 |
/// | bf16 | i32 or i64 |
/// | f32 | i32 or i64 |
///
/// A run fails if:
///
/// - index `index` is outside an axis of size `K`
pub fn gather_elements<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	options: GatherElementsOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&GATHER_ELEMENTS,
			&[Some(data.into()), Some(indices.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gather_elements()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_elements_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	options: GatherElementsOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&GATHER_ELEMENTS, &[Some(data.into()), Some(indices.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks single elements along one axis. See [`gather_elements()`].
	pub fn gather_elements(&mut self, data: rt::Value, indices: rt::Value, options: GatherElementsOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GATHER_ELEMENTS,
				&[Some(data), Some(indices)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.GatherElements` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GatherElementsOptions {
	/// The attribute `axis`.
	pub axis: i64,
}
impl Default for GatherElementsOptions {
	fn default() -> Self {
		Self { axis: 0 }
	}
}
/// The definition of `onnx.GatherElements`, for graphs and registries.
pub static GATHER_ELEMENTS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\ninput indices: Tind [..C(from_start(axis, rank(data))), W, ..D]\noutput output: T [..C, W, ..D]\nattribute axis: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool\ntype Tind: i32 or i64",
		"let index = indices[c, w, d];\nrequire!(is_index(index, K), \"index {index} is outside an axis of size {K}\");\noutput[c, w, d] = data[c + 0, index_from_start(index, K), d + 0];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const indices: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
		pub const Tind: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const C: usize = 2;
		pub const D: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::Tind);
	v.infer_types();
	/// Rule 4: data, indices and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.run_length(
		runs::C,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::data))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(4));
	/// Rule 5: `rank(indices) == rank(data)` must hold
	v.check(rt::rule(5), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::indices)), v.measure(Measure::Rank, Some(tensors::data))], Bool));
	/// Rule 6: indices must be no larger than data, except along the axis
	v.check(rt::rule(6), Known::typed(And, &[v.of_lists(33), v.of_lists(37)], Bool));
}
/// From _shared.yaml, line 33: `let is_index = |index, size| -size <= index && index < size;`
struct ConditionKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ConditionKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, neg, index): Self::Args) -> bool {
		rt::Bits::and(rt::Lane::le(neg, index), rt::Lane::lt(index, k))
	}
}
/// From _shared.yaml, line 35: `let index_from_start = |index, size| clamp(from_start(index, size), 0, size - 1);`
struct MinKernel_<Tind, Wide_>(::core::marker::PhantomData<Tind>, ::core::marker::PhantomData<Wide_>);
impl<Tind: rt::Integer, Wide_: rt::Integer> rt::Body for MinKernel_<Tind, Wide_> {
	type Args = (Tind, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((index, k, index_2, difference): Self::Args) -> Wide_ {
		rt::Lane::min(
			rt::Lane::max(
				rt::Lane::select(rt::Lane::lt(index, <Tind as rt::Lane>::from_i64(0)), rt::Number::add(index_2, k), index_2),
				<Wide_ as rt::Lane>::from_i64(0),
			),
			difference,
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "condition",
		root: 16,
		args: &[11, 12, 13],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel {
		name: "min",
		root: 25,
		args: &[10, 11, 13, 23],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<MinKernel_<i32, i32>, 10>(&[I32, I32]),
				rt::Instance::of::<MinKernel_<i32, i64>, 10>(&[I32, I64]),
				rt::Instance::of::<MinKernel_<i64, i32>, 10>(&[I64, I32]),
				rt::Instance::of::<MinKernel_<i64, i64>, 10>(&[I64, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.GatherElements",
	since: 11,
	summary: "Picks single elements along one axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(2, Some(5)), Dim::Size(1), Dim::Run(3, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(2, None), Dim::Size(1), Dim::Run(3, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }, TypeVar { name: "Tind", allowed: &[I32, I64] }],
	sizes: &["K", "W"],
	runs: &["A", "B", "C", "D"],
	rules: &[
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(Shapes, "data, indices and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D]"),
		Rule(Where(29), "`rank(indices) == rank(data)` must hold"),
		Rule(Where(38), "indices must be no larger than data, except along the axis"),
	],
	indices: &[Index("c", Range::Run(2)), Index("w", Range::Below(8)), Index("d", Range::Run(3))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(1, &[6, 7, 9], 2), None), Var(1)),
		Node(Size(0), Exact),
		Neg.of(&[11], Exact),
		Cast.of(&[10], Exact),
		Le.of(&[12, 13], Fixed(Bool)),
		Lt.of(&[13, 11], Fixed(Bool)),
		And.of(&[14, 15], Fixed(Bool)),
		Add.of(&[6, 2], Exact),
		Node(Literal(Int(0)), Var(1)),
		Lt.of(&[10, 18], Fixed(Bool)),
		Add.of(&[13, 11], Exact),
		Select.of(&[19, 20, 13], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[11, 22], Exact),
		Max.of(&[21, 2], Exact),
		Min.of(&[24, 23], Exact),
		Add.of(&[9, 2], Exact),
		Node(Load(Access::new(0, &[17, 25, 26], 2), None), Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[28, 1], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(0), Exact),
		Le.of(&[30, 31], Fixed(Bool)),
		Fold(Reduction::Min).of(&[32], Fixed(Bool)),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(1), Exact),
		Le.of(&[34, 35], Fixed(Bool)),
		Fold(Reduction::Min).of(&[36], Fixed(Bool)),
		And.of(&[33, 37], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0, 1, 2],
			Action::Require(16, Message { pieces: &["index ", " is outside an axis of size ", ""], values: &[10, 11], rule: None, is_implied: false }),
		),
		Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[6, 7, 9], 2), 27, None)),
	],
	lines: &[(16, "_shared.yaml:33"), (27, "gather_elements.yaml:11")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GATHER_ELEMENTS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[
				&[F32, I32],
				&[F32, I64],
				&[F16, I32],
				&[F16, I64],
				&[BF16, I32],
				&[BF16, I64],
				&[I64, I32],
				&[I64, I64],
				&[U64, I32],
				&[U64, I64],
				&[I32, I32],
				&[I32, I64],
				&[U32, I32],
				&[U32, I64],
				&[I16, I32],
				&[I16, I64],
				&[U16, I32],
				&[U16, I64],
				&[I8, I32],
				&[I8, I64],
				&[U8, I32],
				&[U8, I64],
			],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1, 2], &[Int(-1), Int(0)])),
				(2, (&[1, 2], &[Int(3), Int(1)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I16, I32],
		&[I16, I64],
		&[U16, I32],
		&[U16, I64],
		&[U32, I32],
		&[U32, I64],
		&[U64, I32],
		&[U64, I64],
		&[BF16, I32],
		&[BF16, I64],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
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
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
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
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
