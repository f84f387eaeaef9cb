// Generated from spec/onnx/top_k.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the largest or the smallest elements along an axis, in order, and tells where they are.
///
/// Of equal elements, the first comes first. A NaN counts as greater than every number.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `k` | constant input | sizes | `[1]` | How many to take. |
/// | `values` | output | T | `[..A, Taken, ..B]` |  |
/// | `indices` | output | i64 | `[..A, Taken, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 |  |
/// | `largest` | bool | true |  |
/// | `sorted` | bool | true | Ignored: the results are always in order. |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn top_k<'a>(data: impl Into<rt::TensorView<'a>>, k: &[i64], options: TopKOptions) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&TOP_K,
			&[Some(data.into()), Some(k.into())],
			&[],
			&[Some(options.axis.into()), Some(options.largest.into()), Some(options.sorted.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[values, indices]| (values, indices))
}
/// As [`top_k()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn top_k_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	k: &[i64],
	options: TopKOptions,
	values: impl Into<rt::TensorViewMut<'a>>,
	indices: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&TOP_K,
		&[Some(data.into()), Some(k.into())],
		&[],
		&[Some(options.axis.into()), Some(options.largest.into()), Some(options.sorted.into())],
		&mut [values.into(), indices.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the largest or the smallest elements along an axis, in order, and tells where they are. See [`top_k()`].
	pub fn top_k(&mut self, data: rt::Value, k: &[i64], options: TopKOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&TOP_K,
				&[Some(data), Some(self.sizes_(&k[..])?)],
				&[],
				&[Some(options.axis.into()), Some(options.largest.into()), Some(options.sorted.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[values, indices]| (values, indices))
	}
}
/// What `onnx.TopK` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TopKOptions {
	/// The attribute `axis`.
	pub axis: i64,
	/// The attribute `largest`.
	pub largest: bool,
	/// Ignored: the results are always in order.
	pub sorted: bool,
}
impl Default for TopKOptions {
	fn default() -> Self {
		Self { axis: -1, largest: true, sorted: true }
	}
}
/// The definition of `onnx.TopK`, for graphs and registries.
pub static TOP_K: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\nconstant input k: sizes [1]\noutput values: T [..A, Taken, ..B]\noutput indices: i64 [..A, Taken, ..B]\nattribute axis: i64 (-1)\nattribute largest: bool (true)\nattribute sorted: bool (true)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"let at = if largest { nth_largest(t, |j| data[a, j, b]) } else { nth_smallest(t, |j| data[a, j, b]) };\nvalues[a, t, b] = data[a, at, b];\nindices[a, t, b] = at;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const k: usize = 1;
		pub const values: usize = 2;
		pub const indices: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const largest: usize = 1;
		pub const sorted: usize = 2;
	}
	mod sizes {
		pub const K: usize = 0;
		pub const Taken: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::k);
	v.fixed_type(rt::rule(2), tensors::indices);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: data, k, values and indices must be \[..A(from_start(axis, rank(data))),K,..B\], \[1\], \[..A,Taken,..B\], \[..A,Taken,..B\]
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
	v.shapes(rt::rule(5));
	/// Rule 6: the length of k must be 1
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(24), Known::int(1)], Bool));
	/// Rule 7: k must be from 0 to the size of the axis
	v.check(
		rt::rule(7),
		Known::typed(And, &[Known::typed(Le, &[Known::int(0), v.of_lists(2)], Bool), Known::typed(Le, &[v.of_lists(2), v.size(sizes::K)], Bool)], Bool),
	);
	/// Rule 8: Taken must be k\[0\]
	v.derive(rt::rule(8), v.of_lists(2));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.TopK",
	summary: "Takes the largest or the smallest elements along an axis, in order, and tells where they are.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("largest", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("sorted", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(7)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("k", Input, Exact, Shape::List(Some(23)))
		},
		Tensor::new("values", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
		Tensor::new("indices", Output, Fixed(I64), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	sizes: &["K", "Taken"],
	runs: &["A", "B"],
	rules: &[
		Rule(FixedType(1), "k must hold integers"),
		Rule(FixedType(3), "indices must be i64"),
		Rule(AllowedType(0), "data and values must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "data and values must have the same element type"),
		Rule(Shapes, "data, k, values and indices must be [..A(from_start(axis, rank(data))),K,..B], [1], [..A,Taken,..B], [..A,Taken,..B]"),
		Rule(Where(25), "the length of k must be 1"),
		Rule(Where(28), "k must be from 0 to the size of the axis"),
		Rule(Derive(1, 2), "Taken must be k[0]"),
	],
	indices: &[Index("j", Range::Below(11)), Index("a", Range::Run(0)), Index("b", Range::Run(1)), Index("t", Range::Below(20)), Index("j", Range::Below(11))],
	nodes: &[
		Node(Expr::Contents(1), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[0, 1], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Lt.of(&[3, 1], Fixed(Bool)),
		Add.of(&[3, 4], Exact),
		Select.of(&[5, 6, 3], Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[10, 9, 12], 2), None), Var(0)),
		Node(Expr::Index(3), Exact),
		Node(Expr::Nth(Order::Descending, 0, &[13, 14]), Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[10, 16, 12], 2), None), Var(0)),
		Node(Expr::Nth(Order::Ascending, 4, &[17, 14]), Exact),
		Select.of(&[8, 15, 18], Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[10, 19, 12], 2), None), Var(0)),
		Cast.of(&[19], Fixed(I64)),
		Node(Literal(Int(1)), Exact),
		Length.of(&[0], Exact),
		Eq.of(&[24, 23], Fixed(Bool)),
		Le.of(&[1, 2], Fixed(Bool)),
		Le.of(&[2, 11], Fixed(Bool)),
		And.of(&[26, 27], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[1, 3, 2], Action::Store(Access::new(2, &[10, 14, 12], 2), 21, None)),
		Statement::new(&[1, 3, 2], Action::Store(Access::new(3, &[10, 14, 12], 2), 22, None)),
	],
	lines: &[(15, "top_k.yaml:22"), (18, "top_k.yaml:22"), (21, "top_k.yaml:23")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TOP_K as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[1, 4], &[Int(2), Int(7), Int(1), Int(7)])),
				(1, (&[1], &[Int(3)])),
				(2, (&[1, 3], &[Int(7), Int(7), Int(2)])),
				(3, (&[1, 3], &[Int(1), Int(3), Int(0)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 2], &[Int(2), Int(7), Int(3), Int(1)])),
				(1, (&[1], &[Int(1)])),
				(2, (&[1, 2], &[Int(2), Int(1)])),
				(3, (&[1, 2], &[Int(0), Int(1)])),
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
}
