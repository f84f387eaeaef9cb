// Generated from spec/onnx/one_hot.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Turns each index into a row in which only that position is on.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `indices` | input | I | `[..A(from_start(axis, rank(indices) + 1)), ..B]` | A negative one counts from the end, and one that is out of range turns nothing on. |
/// | `depth` | constant input | D | `[1]` | The length of a row. |
/// | `values` | input | T | `[2]` | The value for off, and that for on. |
/// | `output` | output | T | `[..A, K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 | The axis of the output that the rows run along. |
///
/// | I | D | T |
/// | --- | --- | --- |
/// | i32 | i32 | i32, i64, f16 or f32 |
/// | i32 | i64 | i32, i64, f16 or f32 |
/// | i32 | f32 | i32, i64, f16 or f32 |
/// | i64 | i32 | i32, i64, f16 or f32 |
/// | i64 | i64 | i32, i64, f16 or f32 |
/// | i64 | f32 | i32, i64, f16 or f32 |
/// | f32 | i32 | i32, i64, f16 or f32 |
/// | f32 | i64 | i32, i64, f16 or f32 |
/// | f32 | f32 | i32, i64, f16 or f32 |
pub fn one_hot<'a>(
	indices: impl Into<rt::TensorView<'a>>,
	depth: impl Into<rt::TensorView<'a>>,
	values: impl Into<rt::TensorView<'a>>,
	options: OneHotOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&ONE_HOT,
			&[Some(indices.into()), Some(depth.into()), Some(values.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`one_hot()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn one_hot_into<'a>(
	indices: impl Into<rt::TensorView<'a>>,
	depth: impl Into<rt::TensorView<'a>>,
	values: impl Into<rt::TensorView<'a>>,
	options: OneHotOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&ONE_HOT, &[Some(indices.into()), Some(depth.into()), Some(values.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Turns each index into a row in which only that position is on. See [`one_hot()`].
	pub fn one_hot(&mut self, indices: rt::Value, depth: rt::Value, values: rt::Value, options: OneHotOptions) -> rt::Result<rt::Value> {
		rt::add(
				&ONE_HOT,
				&[Some(indices), Some(depth), Some(values)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.OneHot` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct OneHotOptions {
	/// The axis of the output that the rows run along.
	pub axis: i64,
}
impl Default for OneHotOptions {
	fn default() -> Self {
		Self { axis: -1 }
	}
}
/// The definition of `onnx.OneHot`, for graphs and registries.
pub static ONE_HOT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input indices: I [..A(from_start(axis, rank(indices) + 1)), ..B]\nconstant input depth: D [1]\ninput values: T [2]\noutput output: T [..A, K, ..B]\nattribute axis: i64 (-1)\ntype I: i64, i32 or f32\ntype D: i64, i32 or f32\ntype T: f32, f16, i64 or i32",
		"output[a, k, b] = if from_start(indices[a, b] as i64, K) == k { values[1] } else { values[0] };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const indices: usize = 0;
		pub const depth: usize = 1;
		pub const values: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const I: usize = 0;
		pub const D: usize = 1;
		pub const T: usize = 2;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.allowed_type(rt::rule(2), types::D);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.infer_types();
	/// Rule 5: indices, depth, values and output must be \[..A(from_start(axis, rank(indices) + 1)),..B\], \[1\], \[2\], \[..A,K,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), Known::exact(Add, &[v.measure(Measure::Rank, Some(tensors::indices)), Known::int(1)])]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.shapes(rt::rule(5));
	/// Rule 6: the length of depth must be 1
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(28), Known::int(1)], Bool));
	/// Rule 7: depth must be at least 1
	v.check(rt::rule(7), Known::typed(Le, &[Known::Is(Int(1).cast(v.dtype(Var(1)))), v.of_lists(2)], Bool));
	/// Rule 8: K must be depth\[0\] as i64
	v.derive(rt::rule(8), Known::exact(Cast, &[Known::typed(Cast, &[v.of_lists(2)], I64)]));
}
/// From _shared.yaml, line 30: `let from_start = |at, length| if at < 0 { at + length } else { at };`
struct ChoiceKernel_<Wide_, I>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<I>);
impl<Wide_: rt::Integer, I: rt::Number> rt::Body for ChoiceKernel_<Wide_, I> {
	type Args = (Wide_, I);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((k, indices): Self::Args) -> Wide_ {
		let indices_2 = rt::Lane::cast::<Wide_>(indices);
		let indices_3 = rt::Lane::cast::<Wide_>(indices_2);
		rt::Lane::select(rt::Lane::lt(indices_2, <Wide_ as rt::Lane>::from_i64(0)), rt::Number::add(indices_3, k), indices_3)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 22,
		args: &[14, 16],
		generics: &[Exact, Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i32, i32>, 1>(&[I32, I32]),
				rt::Instance::of::<ChoiceKernel_<i32, i64>, 1>(&[I32, I64]),
				rt::Instance::of::<ChoiceKernel_<i32, f32>, 1>(&[I32, F32]),
				rt::Instance::of::<ChoiceKernel_<i64, i32>, 1>(&[I64, I32]),
				rt::Instance::of::<ChoiceKernel_<i64, i64>, 1>(&[I64, I64]),
				rt::Instance::of::<ChoiceKernel_<i64, f32>, 1>(&[I64, F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.OneHot",
	since: 9,
	summary: "Turns each index into a row in which only that position is on.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("indices", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(11)), Dim::Run(1, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("depth", Input, Var(1), Shape::List(Some(7)))
		},
		Tensor::new("values", Input, Var(2), Shape::Dims(&[Dim::Size(1)])),
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0), Dim::Run(1, None)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[I64, I32, F32] },
		TypeVar { name: "D", allowed: &[I64, I32, F32] },
		TypeVar { name: "T", allowed: &[F32, F16, I64, I32] },
	],
	sizes: &["K", "2"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "indices must be i64, i32 or f32"),
		Rule(AllowedType(1), "depth must be i64, i32 or f32"),
		Rule(AllowedType(2), "values and output must be f32, f16, i64 or i32"),
		Rule(SameType(2), "values and output must have the same element type"),
		Rule(Shapes, "indices, depth, values and output must be [..A(from_start(axis, rank(indices) + 1)),..B], [1], [2], [..A,K,..B]"),
		Rule(Where(29), "the length of depth must be 1"),
		Rule(Where(31), "depth must be at least 1"),
		Rule(Derive(0, 4), "K must be depth[0] as i64"),
	],
	indices: &[Index("a", Range::Run(0)), Index("k", Range::Below(14)), Index("b", Range::Run(1))],
	nodes: &[
		Node(Expr::Contents(1), Var(1)),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[0, 1], Var(1)),
		Cast.of(&[2], Fixed(I64)),
		Cast.of(&[3], Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[6, 7], Exact),
		Lt.of(&[5, 1], Fixed(Bool)),
		Add.of(&[5, 8], Exact),
		Select.of(&[9, 10, 5], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[12, 15], 0), None), Var(0)),
		Cast.of(&[16], Fixed(I64)),
		Node(Literal(Int(0)), Fixed(I64)),
		Lt.of(&[17, 18], Fixed(Bool)),
		Cast.of(&[17], Exact),
		Add.of(&[20, 14], Exact),
		Select.of(&[19, 21, 20], Exact),
		Eq.of(&[22, 13], Fixed(Bool)),
		Not.of(&[23], Fixed(Bool)),
		Node(Load(Access::new(2, &[7], 1), Some(23)), Var(2)),
		Node(Load(Access::new(2, &[1], 1), Some(24)), Var(2)),
		Select.of(&[23, 25, 26], Var(2)),
		Length.of(&[0], Exact),
		Eq.of(&[28, 7], Fixed(Bool)),
		Node(Literal(Int(1)), Var(1)),
		Le.of(&[30, 2], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(3, &[12, 13, 15], 2), 27, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ONE_HOT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[
				&[I64, I64, F32],
				&[I64, I64, F16],
				&[I64, I64, I64],
				&[I64, I64, I32],
				&[I64, I32, F32],
				&[I64, I32, F16],
				&[I64, I32, I64],
				&[I64, I32, I32],
				&[I64, F32, F32],
				&[I64, F32, F16],
				&[I64, F32, I64],
				&[I64, F32, I32],
				&[I32, I64, F32],
				&[I32, I64, F16],
				&[I32, I64, I64],
				&[I32, I64, I32],
				&[I32, I32, F32],
				&[I32, I32, F16],
				&[I32, I32, I64],
				&[I32, I32, I32],
				&[I32, F32, F32],
				&[I32, F32, F16],
				&[I32, F32, I64],
				&[I32, F32, I32],
				&[F32, I64, F32],
				&[F32, I64, F16],
				&[F32, I64, I64],
				&[F32, I64, I32],
				&[F32, I32, F32],
				&[F32, I32, F16],
				&[F32, I32, I64],
				&[F32, I32, I32],
				&[F32, F32, F32],
				&[F32, F32, F16],
				&[F32, F32, I64],
				&[F32, F32, I32],
			],
			tensors: &[
				(0, (&[3], &[Int(0), Int(-1), Int(3)])),
				(1, (&[], &[Int(3)])),
				(2, (&[2], &[Int(2), Int(5)])),
				(3, (&[3, 3], &[Int(5), Int(2), Int(2), Int(2), Int(2), Int(5), Int(2), Int(2), Int(2)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32_i32_i32 = random(Cpu, &[I32, I32, I32]));
	case!(cpu_random_i32_i32_i64 = random(Cpu, &[I32, I32, I64]));
	case!(cpu_random_i32_i32_f16 = random(Cpu, &[I32, I32, F16]));
	case!(cpu_random_i32_i32_f32 = random(Cpu, &[I32, I32, F32]));
	case!(cpu_random_i32_i64_i32 = random(Cpu, &[I32, I64, I32]));
	case!(cpu_random_i32_i64_i64 = random(Cpu, &[I32, I64, I64]));
	case!(cpu_random_i32_i64_f16 = random(Cpu, &[I32, I64, F16]));
	case!(cpu_random_i32_i64_f32 = random(Cpu, &[I32, I64, F32]));
	case!(cpu_random_i32_f32_i32 = random(Cpu, &[I32, F32, I32]));
	case!(cpu_random_i32_f32_i64 = random(Cpu, &[I32, F32, I64]));
	case!(cpu_random_i32_f32_f16 = random(Cpu, &[I32, F32, F16]));
	case!(cpu_random_i32_f32_f32 = random(Cpu, &[I32, F32, F32]));
	case!(cpu_random_i64_i32_i32 = random(Cpu, &[I64, I32, I32]));
	case!(cpu_random_i64_i32_i64 = random(Cpu, &[I64, I32, I64]));
	case!(cpu_random_i64_i32_f16 = random(Cpu, &[I64, I32, F16]));
	case!(cpu_random_i64_i32_f32 = random(Cpu, &[I64, I32, F32]));
	case!(cpu_random_i64_i64_i32 = random(Cpu, &[I64, I64, I32]));
	case!(cpu_random_i64_i64_i64 = random(Cpu, &[I64, I64, I64]));
	case!(cpu_random_i64_i64_f16 = random(Cpu, &[I64, I64, F16]));
	case!(cpu_random_i64_i64_f32 = random(Cpu, &[I64, I64, F32]));
	case!(cpu_random_i64_f32_i32 = random(Cpu, &[I64, F32, I32]));
	case!(cpu_random_i64_f32_i64 = random(Cpu, &[I64, F32, I64]));
	case!(cpu_random_i64_f32_f16 = random(Cpu, &[I64, F32, F16]));
	case!(cpu_random_i64_f32_f32 = random(Cpu, &[I64, F32, F32]));
	case!(cpu_random_f32_i32_i32 = random(Cpu, &[F32, I32, I32]));
	case!(cpu_random_f32_i32_i64 = random(Cpu, &[F32, I32, I64]));
	case!(cpu_random_f32_i32_f16 = random(Cpu, &[F32, I32, F16]));
	case!(cpu_random_f32_i32_f32 = random(Cpu, &[F32, I32, F32]));
	case!(cpu_random_f32_i64_i32 = random(Cpu, &[F32, I64, I32]));
	case!(cpu_random_f32_i64_i64 = random(Cpu, &[F32, I64, I64]));
	case!(cpu_random_f32_i64_f16 = random(Cpu, &[F32, I64, F16]));
	case!(cpu_random_f32_i64_f32 = random(Cpu, &[F32, I64, F32]));
	case!(cpu_random_f32_f32_i32 = random(Cpu, &[F32, F32, I32]));
	case!(cpu_random_f32_f32_i64 = random(Cpu, &[F32, F32, I64]));
	case!(cpu_random_f32_f32_f16 = random(Cpu, &[F32, F32, F16]));
	case!(cpu_random_f32_f32_f32 = random(Cpu, &[F32, F32, F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32_i32_i32 = random(Vulkan, &[I32, I32, I32]));
	case!(vulkan_random_i32_i32_i64 = random(Vulkan, &[I32, I32, I64]));
	case!(vulkan_random_i32_i32_f16 = random(Vulkan, &[I32, I32, F16]));
	case!(vulkan_random_i32_i32_f32 = random(Vulkan, &[I32, I32, F32]));
	case!(vulkan_random_i32_i64_i32 = random(Vulkan, &[I32, I64, I32]));
	case!(vulkan_random_i32_i64_i64 = random(Vulkan, &[I32, I64, I64]));
	case!(vulkan_random_i32_i64_f16 = random(Vulkan, &[I32, I64, F16]));
	case!(vulkan_random_i32_i64_f32 = random(Vulkan, &[I32, I64, F32]));
	case!(vulkan_random_i32_f32_i32 = random(Vulkan, &[I32, F32, I32]));
	case!(vulkan_random_i32_f32_i64 = random(Vulkan, &[I32, F32, I64]));
	case!(vulkan_random_i32_f32_f16 = random(Vulkan, &[I32, F32, F16]));
	case!(vulkan_random_i32_f32_f32 = random(Vulkan, &[I32, F32, F32]));
	case!(vulkan_random_i64_i32_i32 = random(Vulkan, &[I64, I32, I32]));
	case!(vulkan_random_i64_i32_i64 = random(Vulkan, &[I64, I32, I64]));
	case!(vulkan_random_i64_i32_f16 = random(Vulkan, &[I64, I32, F16]));
	case!(vulkan_random_i64_i32_f32 = random(Vulkan, &[I64, I32, F32]));
	case!(vulkan_random_i64_i64_i32 = random(Vulkan, &[I64, I64, I32]));
	case!(vulkan_random_i64_i64_i64 = random(Vulkan, &[I64, I64, I64]));
	case!(vulkan_random_i64_i64_f16 = random(Vulkan, &[I64, I64, F16]));
	case!(vulkan_random_i64_i64_f32 = random(Vulkan, &[I64, I64, F32]));
	case!(vulkan_random_i64_f32_i32 = random(Vulkan, &[I64, F32, I32]));
	case!(vulkan_random_i64_f32_i64 = random(Vulkan, &[I64, F32, I64]));
	case!(vulkan_random_i64_f32_f16 = random(Vulkan, &[I64, F32, F16]));
	case!(vulkan_random_i64_f32_f32 = random(Vulkan, &[I64, F32, F32]));
	case!(vulkan_random_f32_i32_i32 = random(Vulkan, &[F32, I32, I32]));
	case!(vulkan_random_f32_i32_i64 = random(Vulkan, &[F32, I32, I64]));
	case!(vulkan_random_f32_i32_f16 = random(Vulkan, &[F32, I32, F16]));
	case!(vulkan_random_f32_i32_f32 = random(Vulkan, &[F32, I32, F32]));
	case!(vulkan_random_f32_i64_i32 = random(Vulkan, &[F32, I64, I32]));
	case!(vulkan_random_f32_i64_i64 = random(Vulkan, &[F32, I64, I64]));
	case!(vulkan_random_f32_i64_f16 = random(Vulkan, &[F32, I64, F16]));
	case!(vulkan_random_f32_i64_f32 = random(Vulkan, &[F32, I64, F32]));
	case!(vulkan_random_f32_f32_i32 = random(Vulkan, &[F32, F32, I32]));
	case!(vulkan_random_f32_f32_i64 = random(Vulkan, &[F32, F32, I64]));
	case!(vulkan_random_f32_f32_f16 = random(Vulkan, &[F32, F32, F16]));
	case!(vulkan_random_f32_f32_f32 = random(Vulkan, &[F32, F32, F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
