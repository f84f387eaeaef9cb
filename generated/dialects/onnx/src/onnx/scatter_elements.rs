// Generated from spec/onnx/scatter_elements.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, with single elements updated along one axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `indices` | input | Tind | `[..C(from_start(axis, rank(data))), W, ..D]` | A negative one counts from the end of the axis. |
/// | `updates` | input | T | `[..C, W, ..D]` | Of several that replace one element, the CPU keeps the last and Vulkan any. |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
/// | `reduction` | none, add, mul, max or min | none | How an update is combined with what is there. |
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
pub fn scatter_elements<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterElementsOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&SCATTER_ELEMENTS,
			&[Some(data.into()), Some(indices.into()), Some(updates.into())],
			&[],
			&[Some(options.axis.into()), Some(options.reduction.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`scatter_elements()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn scatter_elements_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	indices: impl Into<rt::TensorView<'a>>,
	updates: impl Into<rt::TensorView<'a>>,
	options: ScatterElementsOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&SCATTER_ELEMENTS,
		&[Some(data.into()), Some(indices.into()), Some(updates.into())],
		&[],
		&[Some(options.axis.into()), Some(options.reduction.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, with single elements updated along one axis. See [`scatter_elements()`].
	pub fn scatter_elements(&mut self, data: rt::Value, indices: rt::Value, updates: rt::Value, options: ScatterElementsOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SCATTER_ELEMENTS,
				&[Some(data), Some(indices), Some(updates)],
				&[],
				&[Some(options.axis.into()), Some(options.reduction.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.ScatterElements` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ScatterElementsOptions {
	/// The attribute `axis`.
	pub axis: i64,
	/// How an update is combined with what is there.
	pub reduction: super::ScatterReduction,
}
impl Default for ScatterElementsOptions {
	fn default() -> Self {
		Self { axis: 0, reduction: super::ScatterReduction::None }
	}
}
/// The definition of `onnx.ScatterElements`, for graphs and registries.
pub static SCATTER_ELEMENTS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\ninput indices: Tind [..C(from_start(axis, rank(data))), W, ..D]\ninput updates: T [..C, W, ..D]\noutput output: T [..A, K, ..B]\nattribute axis: i64 (0)\nattribute reduction: none, add, mul, max or min (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool\ntype Tind: i32 or i64",
		"let (index, update) = (indices[c, w, d], updates[c, w, d]);\nrequire!(is_index(index, K), \"index {index} is outside an axis of size {K}\");\nlet at = index_from_start(index, K);\noutput[a, k, b] = data[a, k, b];\nif T == bool || reduction == none {\n    output[c + 0, at, d + 0] = update;\n} else if reduction == add {\n    output[c + 0, at, d + 0] += update;\n} else if reduction == mul {\n    output[c + 0, at, d + 0] *= update;\n} else if reduction == ScatterReduction::max {\n    output[c + 0, at, d + 0] max= update;\n} else {\n    output[c + 0, at, d + 0] min= update;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const indices: usize = 1;
		pub const updates: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
		pub const Tind: usize = 1;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const reduction: usize = 1;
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
	/// Rule 4: data, indices, updates and output must be \[..A(from_start(axis, rank(data))),K,..B\], \[..C(from_start(axis, rank(data))),W,..D\], \[..C,W,..D\], \[..A,K,..B\]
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
	/// Rule 5: booleans can only be replaced
	v.check(
		rt::rule(5),
		Known::typed(
			Or,
			&[Known::typed(Not, &[v.type_is(types::T, &[Bool])], Bool), Known::typed(Eq, &[v.attribute(attributes::reduction), Known::int(0)], Bool)],
			Bool,
		),
	);
	/// Rule 6: `rank(indices) == rank(data)` must hold
	v.check(rt::rule(6), Known::typed(Eq, &[v.measure(Measure::Rank, Some(tensors::indices)), v.measure(Measure::Rank, Some(tensors::data))], Bool));
	/// Rule 7: indices must be no larger than data, except along the axis
	v.check(rt::rule(7), Known::typed(And, &[v.of_lists(58), v.of_lists(62)], Bool));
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
struct AtKernel_<Tind, Wide_>(::core::marker::PhantomData<Tind>, ::core::marker::PhantomData<Wide_>);
impl<Tind: rt::Integer, Wide_: rt::Integer> rt::Body for AtKernel_<Tind, Wide_> {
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
		root: 17,
		args: &[12, 13, 14],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_<i32>, 3>(&[I32]), rt::Instance::of::<ConditionKernel_<i64>, 3>(&[I64])]),
	},
	rt::Microkernel {
		name: "at",
		root: 25,
		args: &[10, 12, 14, 23],
		generics: &[Var(1), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<AtKernel_<i32, i32>, 10>(&[I32, I32]),
				rt::Instance::of::<AtKernel_<i32, i64>, 10>(&[I32, I64]),
				rt::Instance::of::<AtKernel_<i64, i32>, 10>(&[I64, I32]),
				rt::Instance::of::<AtKernel_<i64, i64>, 10>(&[I64, I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.ScatterElements",
	since: 11,
	summary: "Copies a tensor, with single elements updated along one axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("reduction", AttributeType::Enum(&[("none", 0), ("add", 1), ("mul", 2), ("max", 3), ("min", 4)]), 1)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor::new("indices", Input, Var(1), Shape::Dims(&[Dim::Run(2, Some(5)), Dim::Size(1), Dim::Run(3, None)])),
		Tensor::new("updates", Input, Var(0), Shape::Dims(&[Dim::Run(2, None), Dim::Size(1), Dim::Run(3, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }, TypeVar { name: "Tind", allowed: &[I32, I64] }],
	sizes: &["K", "W"],
	runs: &["A", "B", "C", "D"],
	rules: &[
		Rule(AllowedType(0), "data, updates and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data, updates and output must have the same element type"),
		Rule(AllowedType(1), "indices must be i32 or i64"),
		Rule(
			Shapes,
			"data, indices, updates and output must be [..A(from_start(axis, rank(data))),K,..B], [..C(from_start(axis, rank(data))),W,..D], [..C,W,..D], [..A,K,..B]",
		),
		Rule(RuleKind::Unsupported(52), "booleans can only be replaced"),
		Rule(Where(54), "`rank(indices) == rank(data)` must hold"),
		Rule(Where(63), "indices must be no larger than data, except along the axis"),
	],
	indices: &[
		Index("c", Range::Run(2)),
		Index("w", Range::Below(8)),
		Index("d", Range::Run(3)),
		Index("a", Range::Run(0)),
		Index("k", Range::Below(12)),
		Index("b", Range::Run(1)),
	],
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
		Node(Load(Access::new(2, &[6, 7, 9], 2), None), Var(0)),
		Node(Size(0), Exact),
		Neg.of(&[12], Exact),
		Cast.of(&[10], Exact),
		Le.of(&[13, 14], Fixed(Bool)),
		Lt.of(&[14, 12], Fixed(Bool)),
		And.of(&[15, 16], Fixed(Bool)),
		Node(Literal(Int(0)), Var(1)),
		Lt.of(&[10, 18], Fixed(Bool)),
		Add.of(&[14, 12], Exact),
		Select.of(&[19, 20, 14], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[12, 22], Exact),
		Max.of(&[21, 2], Exact),
		Min.of(&[24, 23], Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(0, &[26, 27, 28], 2), None), Var(0)),
		Node(TypeIs(0, &[Bool]), Fixed(Bool)),
		Not.of(&[30], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[32, 2], Fixed(Bool)),
		Or.of(&[30, 33], Fixed(Bool)),
		Add.of(&[6, 2], Exact),
		Add.of(&[9, 2], Exact),
		Not.of(&[34], Fixed(Bool)),
		Eq.of(&[32, 22], Fixed(Bool)),
		And.of(&[37, 38], Fixed(Bool)),
		Not.of(&[38], Fixed(Bool)),
		And.of(&[37, 40], Fixed(Bool)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[32, 42], Fixed(Bool)),
		And.of(&[41, 43], Fixed(Bool)),
		Not.of(&[43], Fixed(Bool)),
		And.of(&[41, 45], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[32, 47], Fixed(Bool)),
		And.of(&[46, 48], Fixed(Bool)),
		Not.of(&[48], Fixed(Bool)),
		And.of(&[46, 50], Fixed(Bool)),
		Or.of(&[31, 33], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Eq.of(&[53, 1], Fixed(Bool)),
		Node(Expr::Run(2), Exact),
		Node(Expr::Run(0), Exact),
		Le.of(&[55, 56], Fixed(Bool)),
		Fold(Reduction::Min).of(&[57], Fixed(Bool)),
		Node(Expr::Run(3), Exact),
		Node(Expr::Run(1), Exact),
		Le.of(&[59, 60], Fixed(Bool)),
		Fold(Reduction::Min).of(&[61], Fixed(Bool)),
		And.of(&[58, 62], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[0, 1, 2],
			Action::Require(17, Message { pieces: &["index ", " is outside an axis of size ", ""], values: &[10, 12], rule: None, is_implied: false }),
		),
		Statement::new(&[3, 4, 5], Action::Store(Access::new(3, &[26, 27, 28], 2), 29, None)),
		Statement {
			when: Some(34),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[35, 25, 36], 2), 11, None))
		},
		Statement {
			when: Some(39),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[35, 25, 36], 2), 11, Some(Reduction::Sum)))
		},
		Statement {
			when: Some(44),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[35, 25, 36], 2), 11, Some(Reduction::Product)))
		},
		Statement {
			when: Some(49),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[35, 25, 36], 2), 11, Some(Reduction::Max)))
		},
		Statement {
			when: Some(51),
			..Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[35, 25, 36], 2), 11, Some(Reduction::Min)))
		},
	],
	lines: &[(17, "_shared.yaml:33"), (25, "_shared.yaml:35"), (35, "scatter_elements.yaml:12"), (36, "scatter_elements.yaml:12")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SCATTER_ELEMENTS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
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
				(1, (&[2, 1], &[Int(-1), Int(0)])),
				(2, (&[2, 1], &[Int(8), Int(9)])),
				(3, (&[2, 3], &[Int(1), Int(2), Int(8), Int(9), Int(5), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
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
				(0, (&[3], &[Int(1), Int(2), Int(3)])),
				(1, (&[2], &[Int(1), Int(1)])),
				(2, (&[2], &[Int(10), Int(20)])),
				(3, (&[3], &[Int(1), Int(32), Int(3)])),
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
	case!(refuses_rule_7 = broken_rule(6));
}
