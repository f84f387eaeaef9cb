// Generated from spec/onnx/split.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Cuts a tensor into parts along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..A(from_start(axis, rank(data))), K, ..B]` |  |
/// | `split` | optional input | sizes | `[any]` | The size of each part. |
/// | `outputs` | list of outputs | T | `[..A, P, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | 0 |  |
/// | `num_outputs` | i64 | none | The number of parts. Without `split` they are equal, but the last may be smaller. |
///
/// | T |
/// | --- |
/// | bool, i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn split<'a>(data: impl Into<rt::TensorView<'a>>, options: SplitOptions<rt::TensorView<'a>>) -> rt::Result<Vec<rt::Tensor>> {
	rt::call(&SPLIT, &[Some(data.into()), options.split], &[], &[Some(options.axis.into()), options.num_outputs.map(Into::into)], &[None])
}
/// As [`split()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn split_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	options: SplitOptions<rt::TensorView<'a>>,
	outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
	rt::call_into(&SPLIT, &[Some(data.into()), options.split], &[], &[Some(options.axis.into()), options.num_outputs.map(Into::into)], outputs_)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Cuts a tensor into parts along an axis. See [`split()`].
	pub fn split(&mut self, data: rt::Value, options: SplitOptions) -> rt::Result<Vec<rt::Value>> {
		rt::add(&SPLIT, &[Some(data), options.split], &[], &[Some(options.axis.into()), options.num_outputs.map(Into::into)], &[None], self)
	}
}
/// What `onnx.Split` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitOptions<T = rt::Value> {
	/// The size of each part. It is a list of `i64`.
	pub split: Option<T>,
	/// The attribute `axis`.
	pub axis: i64,
	/// The number of parts. Without `split` they are equal, but the last may be smaller.
	pub num_outputs: Option<i64>,
}
impl<T> Default for SplitOptions<T> {
	fn default() -> Self {
		Self { split: None, axis: 0, num_outputs: None }
	}
}
/// The definition of `onnx.Split`, for graphs and registries.
pub static SPLIT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..A(from_start(axis, rank(data))), K, ..B]\noptional input split: sizes [any]\nlist of outputs outputs: T [..A, P, ..B]\nattribute axis: i64 (0)\nattribute num_outputs: i64 (none)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool",
		"outputs[a, p, b] = data[a, sum(Parts[axes(member)]) + p, b];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const split: usize = 1;
		pub const outputs: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
		pub const num_outputs: usize = 1;
	}
	mod sizes {
		pub const K: usize = 0;
		pub const P: usize = 1;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const Parts: usize = 2;
	}
	v.fixed_type(rt::rule(1), tensors::split);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: data, split and outputs must be \[..A(from_start(axis, rank(data))),K,..B\], \[any\], \[..A,P,..B\]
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
	/// Rule 5: there must be from 1 to 65536 parts
	let term5 = Known::exact(
		Select,
		&[Known::typed(Not, &[v.form_is(attributes::num_outputs, Absent)], Bool), v.attribute(attributes::num_outputs), v.of_lists(4)],
	);
	v.check(rt::rule(5), Known::typed(And, &[Known::typed(Le, &[Known::int(1), term5], Bool), Known::typed(Le, &[term5, Known::int(65536)], Bool)], Bool));
	/// Rule 6: split must have a size for each output
	v.check(
		rt::rule(6),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.has(tensors::split)], Bool),
				Known::typed(
					Eq,
					&[
						v.of_lists(4),
						Known::exact(
							Select,
							&[Known::typed(Not, &[v.form_is(attributes::num_outputs, Absent)], Bool), v.attribute(attributes::num_outputs), v.of_lists(4)],
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 7: Parts must follow from data, num_outputs and split
	v.derive_run(rt::rule(7));
	/// Rule 8: the parts must add up to the axis, and none be negative
	v.check(rt::rule(8), Known::typed(And, &[v.of_lists(42), Known::typed(Eq, &[v.of_lists(43), v.size(sizes::K)], Bool)], Bool));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Split",
	since: 2,
	summary: "Cuts a tensor into parts along an axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			other_form: Some(Absent),
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("num_outputs", AttributeType::Number(I64), 1)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(23)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("split", Input, Exact, Shape::List(None))
		},
		Tensor {
			members: Members::Like(1, 2),
			..Tensor::new("outputs", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)]))
		},
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8, Bool] }],
	sizes: &["K", "P"],
	runs: &["A", "B", "Parts"],
	rules: &[
		Rule(FixedType(1), "split must hold integers"),
		Rule(AllowedType(0), "data and outputs must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8, u8 or bool"),
		Rule(SameType(0), "data and outputs must have the same element type"),
		Rule(Shapes, "data, split and outputs must be [..A(from_start(axis, rank(data))),K,..B], [any], [..A,P,..B]"),
		Rule(Where(38), "there must be from 1 to 65536 parts"),
		Rule(Where(40), "split must have a size for each output"),
		Rule(DeriveRun(2, 17), "Parts must follow from data, num_outputs and split"),
		Rule(Where(45), "the parts must add up to the axis, and none be negative"),
	],
	indices: &[Index("a", Range::Run(0)), Index("p", Range::Below(26)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::FormIs(1, Absent), Fixed(Bool)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Contents(1), Exact),
		Length.of(&[3], Exact),
		Select.of(&[1, 2, 4], Exact),
		Node(Size(0), Exact),
		Add.of(&[6, 5], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[7, 8], Exact),
		DivFloor.of(&[9, 5], Exact),
		Node(Expr::Has(1), Fixed(Bool)),
		Not.of(&[11], Fixed(Bool)),
		Axes.of(&[5], Exact),
		Mul.of(&[13, 10], Exact),
		Sub.of(&[6, 14], Exact),
		Min.of(&[15, 10], Exact),
		Select.of(&[11, 3, 16], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[18, 20], Fixed(Bool)),
		Add.of(&[18, 19], Exact),
		Select.of(&[21, 22, 18], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Member, Exact),
		Axes.of(&[29], Exact),
		Pick.of(&[28, 30], Exact),
		Fold(Reduction::Sum).of(&[31], Exact),
		Add.of(&[32, 25], Exact),
		Node(Load(Access::new(0, &[24, 33, 27], 2), None), Var(0)),
		Le.of(&[8, 5], Fixed(Bool)),
		Node(Literal(Int(65536)), Exact),
		Le.of(&[5, 36], Fixed(Bool)),
		And.of(&[35, 37], Fixed(Bool)),
		Eq.of(&[4, 5], Fixed(Bool)),
		Or.of(&[12, 39], Fixed(Bool)),
		Le.of(&[20, 28], Fixed(Bool)),
		Fold(Reduction::Min).of(&[41], Fixed(Bool)),
		Fold(Reduction::Sum).of(&[28], Exact),
		Eq.of(&[43, 6], Fixed(Bool)),
		And.of(&[42, 44], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[24, 25, 27], 2), 34, None))],
	lines: &[(34, "split.yaml:21")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SPLIT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(3)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[5], &[Int(1), Int(2), Int(3), Int(4), Int(5)])),
				(2, (&[2], &[Int(1), Int(2)])),
				(2, (&[2], &[Int(3), Int(4)])),
				(2, (&[1], &[Int(5)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Absent, &[])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2], &[Int(2), Int(1)])),
				(2, (&[2, 2], &[Int(1), Int(2), Int(4), Int(5)])),
				(2, (&[2, 1], &[Int(3), Int(6)])),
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
	case!(refuses_rule_8 = broken_rule(7));
}
