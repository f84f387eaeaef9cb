// Generated from spec/onnx/gather.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Picks slices along one axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `indices` | input | Tind | `[..W]` | A negative one counts from the end of the axis. |
/// | `output` | output | T | `[..A, ..W, ..B]` |  |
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
pub fn gather<'a>(data: impl Into<rt::TensorView<'a>>, indices: impl Into<rt::TensorView<'a>>, options: GatherOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&GATHER,
			&[Some(data.into()), Some(indices.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gather()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gather_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	options: GatherOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&GATHER, &[Some(data.into()), Some(indices.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Picks slices along one axis. See [`gather()`].
	pub fn gather(&mut self, data: rt::Value, indices: rt::Value, options: GatherOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GATHER,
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
/// What `onnx.Gather` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GatherOptions {
	/// The attribute `axis`.
	pub axis: i64,
}
impl Default for GatherOptions {
	fn default() -> Self {
		Self { axis: 0 }
	}
}
/// The definition of `onnx.Gather`, for graphs and registries.
pub static GATHER: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\ninput indices: Tind [..W]\noutput output: T [..A, ..W, ..B]\nattribute axis: i64 (0)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool\ntype Tind: i32 or i64",
		"let index = indices[w];\nrequire!(is_index(index, K), \"index {index} is outside an axis of size {K}\");\noutput[a, w, b] = data[a, index_from_start(index, K), b];",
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
		pub const W: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.allowed_type(rt::rule(3), types::Tind);
	v.infer_types();
	/// Rule 4: data, indices and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..W\], \[..A,..W,..B\]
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
	v.shapes(rt::rule(4));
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
		root: 13,
		args: &[8, 9, 10],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel {
		name: "min",
		root: 23,
		args: &[7, 8, 10, 21],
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
	name: "onnx.Gather",
	summary: "Picks slices along one axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(2, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(2, None), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }, TypeVar { name: "Tind", allowed: &[I32, I64] }],
	sizes: &["K"],
	runs: &["A", "B", "W"],
	rules: &[
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(Shapes, "data, indices and output must be [..A(from_start(axis, rank(data))),K,..B], [..W], [..A,..W,..B]"),
	],
	indices: &[Index("w", Range::Run(2)), Index("a", Range::Run(0)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(1, &[6], 0), None), Var(1)),
		Node(Size(0), Exact),
		Neg.of(&[8], Exact),
		Cast.of(&[7], Exact),
		Le.of(&[9, 10], Fixed(Bool)),
		Lt.of(&[10, 8], Fixed(Bool)),
		And.of(&[11, 12], Fixed(Bool)),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Literal(Int(0)), Var(1)),
		Lt.of(&[7, 16], Fixed(Bool)),
		Add.of(&[10, 8], Exact),
		Select.of(&[17, 18, 10], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[8, 20], Exact),
		Max.of(&[19, 2], Exact),
		Min.of(&[22, 21], Exact),
		Node(Load(Access::new(0, &[14, 23, 15], 2), None), Var(0)),
	],
	statements: &[
		Statement::new(
			&[0],
			Action::Require(13, Message { pieces: &["index ", " is outside an axis of size ", ""], values: &[7, 8], rule: None, is_implied: false }),
		),
		Statement::new(&[1, 0, 2], Action::Store(Access::new(2, &[14, 6, 15], 0), 24, None)),
	],
	lines: &[(13, "_shared.yaml:33"), (24, "gather.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GATHER as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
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
				(1, (&[2], &[Int(-1), Int(0)])),
				(2, (&[2, 2], &[Int(3), Int(1), Int(6), Int(4)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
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
			tensors: &[(0, (&[3], &[Int(7), Int(8), Int(9)])), (1, (&[], &[Int(1)])), (2, (&[], &[Int(8)]))],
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
}
