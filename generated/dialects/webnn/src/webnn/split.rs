// Generated from spec/webnn/split.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Cuts a tensor into parts along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(axis), K, ..B]` |  |
/// | `outputs` | list of outputs | T | `[..A, P, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `splits` | u32, or a list of them | required | The size of each part, or the number of equal parts. |
/// | `axis` | u32 | 0 |  |
///
/// | T |
/// | --- |
/// | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input and outputs must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. input and outputs must have the same element type
/// 3. input and outputs must be \[..A(axis),K,..B\], \[..A,P,..B\]
/// 4. there must be from 1 to 8192 parts
/// 5. Parts must follow from input and splits
/// 6. the parts must add up to the axis
/// 7. every operand must have from 1 to 2^31 - 1 elements
pub fn split<'a>(input: impl Into<rt::TensorView<'a>>, splits: impl Into<rt::AttributeValue>, options: SplitOptions) -> rt::Result<Vec<rt::Tensor>> {
	rt::call(&SPLIT, &[Some(input.into())], &[], &[Some(splits.into()), Some(options.axis.into())], &[None])
}
/// As [`split()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn split_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	splits: impl Into<rt::AttributeValue>,
	options: SplitOptions,
	outputs_: &mut [rt::TensorViewMut<'a>],
) -> rt::Result<()> {
	rt::call_into(&SPLIT, &[Some(input.into())], &[], &[Some(splits.into()), Some(options.axis.into())], outputs_)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Cuts a tensor into parts along an axis. See [`split()`].
	pub fn split(&mut self, input: rt::Value, splits: impl Into<rt::AttributeValue>, options: SplitOptions) -> rt::Result<Vec<rt::Value>> {
		rt::add(&SPLIT, &[Some(input)], &[], &[Some(splits.into()), Some(options.axis.into())], &[None], self)
	}
}
/// What `webnn.split` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitOptions {
	/// The attribute `axis`.
	pub axis: u32,
}
impl Default for SplitOptions {
	fn default() -> Self {
		Self { axis: 0 }
	}
}
/// The definition of `webnn.split`, for graphs and registries.
pub static SPLIT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(axis), K, ..B]\nlist of outputs outputs: T [..A, P, ..B]\nattribute splits: u32, or a list of them (required)\nattribute axis: u32 (0)\ntype T: f32, f16, i64, u64, i32, u32, i8 or u8",
		"outputs[a, p, b] = input[a, sum(Parts[axes(member)]) + p, b];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const splits: usize = 0;
		pub const axis: usize = 1;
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and outputs must be \[..A(axis),K,..B\], \[..A,P,..B\]
	v.run_length(runs::A, v.attribute(attributes::axis));
	v.shapes(rt::rule(3));
	/// Rule 4: there must be from 1 to 8192 parts
	let term5 = Known::exact(Select, &[v.form_is(attributes::splits, Single), v.of_lists(3), v.of_lists(4)]);
	v.check(rt::rule(4), Known::typed(And, &[Known::typed(Le, &[Known::int(1), term5], Bool), Known::typed(Le, &[term5, Known::int(8192)], Bool)], Bool));
	/// Rule 5: Parts must follow from input and splits
	v.derive_run(rt::rule(5));
	/// Rule 6: the parts must add up to the axis
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(30), v.size(sizes::K)], Bool));
	/// Rule 7: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(7),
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
	name: "webnn.split",
	summary: "Cuts a tensor into parts along an axis.",
	attributes: &[
		Attribute {
			other_form: Some(Single),
			..Attribute::new("splits", AttributeType::List(U32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("axis", AttributeType::Number(U32), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(14)), Dim::Size(0), Dim::Run(1, None)])),
		Tensor {
			members: Members::Like(1, 2),
			..Tensor::new("outputs", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1), Dim::Run(1, None)]))
		},
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] }],
	sizes: &["K", "P"],
	runs: &["A", "B", "Parts"],
	rules: &[
		Rule(AllowedType(0), "input and outputs must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(SameType(0), "input and outputs must have the same element type"),
		Rule(Shapes, "input and outputs must be [..A(axis),K,..B], [..A,P,..B]"),
		Rule(Where(29), "there must be from 1 to 8192 parts"),
		Rule(DeriveRun(2, 13), "Parts must follow from input and splits"),
		Rule(Where(31), "the parts must add up to the axis"),
		Rule(Where(36), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("a", Range::Run(0)), Index("p", Range::Below(17)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::FormIs(0, Single), Fixed(Bool)),
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[1, 2], Exact),
		Length.of(&[1], Exact),
		Select.of(&[0, 3, 4], Exact),
		Axes.of(&[5], Exact),
		Mul.of(&[6, 2], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 8], Exact),
		Node(Size(0), Exact),
		DivFloor.of(&[10, 5], Exact),
		Mul.of(&[9, 11], Exact),
		Select.of(&[0, 12, 1], Exact),
		Node(Expr::Attribute(1), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Run(2), Exact),
		Node(Expr::Member, Exact),
		Axes.of(&[20], Exact),
		Pick.of(&[19, 21], Exact),
		Fold(Reduction::Sum).of(&[22], Exact),
		Add.of(&[23, 16], Exact),
		Node(Load(Access::new(0, &[15, 24, 18], 2), None), Var(0)),
		Le.of(&[8, 5], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Le.of(&[5, 27], Fixed(Bool)),
		And.of(&[26, 28], Fixed(Bool)),
		Fold(Reduction::Sum).of(&[19], Exact),
		Eq.of(&[30, 10], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[8, 32], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[32, 34], Fixed(Bool)),
		And.of(&[33, 35], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(1, &[15, 16, 18], 2), 25, None))],
	lines: &[(25, "split.yaml:17")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SPLIT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Single, &[Int(2)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[1, 3], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 3], &[Int(4), Int(5), Int(6)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2), Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[I64], &[U64], &[I32], &[U32], &[I8], &[U8]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(2), Int(3), Int(4), Int(5), Int(6)])),
				(1, (&[2, 2], &[Int(1), Int(2), Int(4), Int(5)])),
				(1, (&[2, 1], &[Int(3), Int(6)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64]];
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
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
