// Generated from spec/onnx/hardmax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives 1 for the first greatest element along an axis, and 0 for the others.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(from_start(axis, rank(input))), ..K(1), ..B]` |  |
/// | `output` | output | T | `[..A, ..K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn hardmax<'a>(input: impl Into<rt::TensorView<'a>>, options: HardmaxOptions) -> rt::Result<rt::Tensor> {
	rt::call(&HARDMAX, &[Some(input.into())], &[], &[Some(options.axis.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`hardmax()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn hardmax_into<'a>(input: impl Into<rt::TensorView<'a>>, options: HardmaxOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&HARDMAX, &[Some(input.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives 1 for the first greatest element along an axis, and 0 for the others. See [`hardmax()`].
	pub fn hardmax(&mut self, input: rt::Value, options: HardmaxOptions) -> rt::Result<rt::Value> {
		rt::add(
				&HARDMAX,
				&[Some(input)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Hardmax` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct HardmaxOptions {
	/// The attribute `axis`.
	pub axis: i64,
}
impl Default for HardmaxOptions {
	fn default() -> Self {
		Self { axis: -1 }
	}
}
/// The definition of `onnx.Hardmax`, for graphs and registries.
pub static HARDMAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(from_start(axis, rank(input))), ..K(1), ..B]\noutput output: T [..A, ..K, ..B]\nattribute axis: i64 (-1)\ntype T: f32, f16 or bf16",
		"let top = max_of(|j| input[a, j, b]);\nlet first = min_of(|j| if input[a, j, b] == top || is_nan(input[a, j, b]) { offset(j, K) } else { elements(K) });\noutput[a, k, b] = if offset(k, K) == first { 1 } else { 0 };",
	],
	&[&version_1::HARDMAX],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const K: usize = 1;
		pub const B: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(from_start(axis, rank(input))),..K(1),..B\], \[..A,..K,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.run_length(runs::K, Known::int(1));
	v.shapes(rt::rule(3));
}
/// From hardmax.yaml, line 8: `let first = min_of(|j| if input[a, j, b] == top || is_nan(input[a, j, b]) { offset(j, K) } else { elements(K) });`
struct ChoiceKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ChoiceKernel_<Wide_> {
	type Args = (f32, f32, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((top, input, operand, operand_2): Self::Args) -> Wide_ {
		rt::Lane::select(rt::Bits::or(rt::Lane::eq(input, top), rt::Lane::ne(input, input)), operand, operand_2)
	}
}
/// From hardmax.yaml, line 9: `output[a, k, b] = if offset(k, K) == first { 1 } else { 0 };`
struct OutputKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OutputKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((first, operand): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::eq(operand, first), <f32 as rt::Lane>::from_i64(1), <f32 as rt::Lane>::from_i64(0))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 20,
		args: &[11, 13, 18, 19],
		generics: &[Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i32>, 8>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 9>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 12>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<i64>, 8>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 9>(&[I64]),
				rt::Instance::for_rows::<ChoiceKernel_<i64>, 12>(&[I64]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 27,
		args: &[21, 23],
		generics: &[Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::for_rows::<OutputKernel_<i32>, 2>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
				rt::Instance::for_rows::<OutputKernel_<i64>, 2>(&[I64]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Hardmax",
	since: 13,
	summary: "Gives 1 for the first greatest element along an axis, and 0 for the others.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Run(1, Some(6)), Dim::Run(2, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["A", "K", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(from_start(axis, rank(input))),..K(1),..B], [..A,..K,..B]"),
	],
	indices: &[Index("j", Range::Run(1)), Index("a", Range::Run(0)), Index("b", Range::Run(2)), Index("j", Range::Run(1)), Index("k", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Literal(Int(1)), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[8, 7, 9], 0), None), Var(0)),
		Node(Reduce(Reduction::Max, &[0], 10), Var(0)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[8, 12, 9], 0), None), Var(0)),
		Eq.of(&[13, 11], Fixed(Bool)),
		Ne.of(&[13, 13], Fixed(Bool)),
		Or.of(&[14, 15], Fixed(Bool)),
		Node(Expr::Run(1), Exact),
		Offset.of(&[12, 17], Exact),
		Fold(Reduction::Product).of(&[17], Exact),
		Select.of(&[16, 18, 19], Exact),
		Node(Reduce(Reduction::Min, &[3], 20), Exact),
		Node(Expr::Index(4), Exact),
		Offset.of(&[22, 17], Exact),
		Eq.of(&[23, 21], Fixed(Bool)),
		Node(Literal(Int(1)), Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[24, 25, 26], Var(0)),
	],
	statements: &[Statement::new(&[1, 4, 2], Action::Store(Access::new(1, &[8, 22, 9], 0), 27, None))],
	lines: &[(11, "hardmax.yaml:7"), (21, "hardmax.yaml:8")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, HARDMAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2, 3], &[Int(1), Int(3), Int(3), Int(2), Int(0), Int(1)])), (1, (&[2, 3], &[Int(0), Int(1), Int(0), Int(1), Int(0), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
mod version_1 {
	use super::*;
	/// The definition of `onnx.Hardmax@1`.
	pub static HARDMAX: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input input: T [..A(from_start(axis, rank(input))), ..K, ..B(0)]\noutput output: T [..A, ..K, ..B]\nattribute axis: i64 (1)\ntype T: f32, f16 or bf16",
			"let top = max_of(|j| input[a, j, b]);\nlet first = min_of(|j| if input[a, j, b] == top || is_nan(input[a, j, b]) { offset(j, K) } else { elements(K) });\noutput[a, k, b] = if offset(k, K) == first { 1 } else { 0 };",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const input: usize = 0;
			pub const output: usize = 1;
		}
		mod types {
			pub const T: usize = 0;
		}
		mod attributes {
			pub const axis: usize = 0;
		}
		mod runs {
			pub const A: usize = 0;
			pub const K: usize = 1;
			pub const B: usize = 2;
		}
		v.allowed_type(rt::rule(1), types::T);
		v.same_type(rt::rule(2), types::T);
		v.infer_types();
		/// Rule 3: input and output must be \[..A(from_start(axis, rank(input))),..K,..B(0)\], \[..A,..K,..B\]
		v.run_length(
			runs::A,
			Known::exact(
				Select,
				&[
					Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
					Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
					v.attribute(attributes::axis),
				],
			),
		);
		v.run_length(runs::B, Known::int(0));
		v.shapes(rt::rule(3));
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel {
			name: "choice",
			root: 19,
			args: &[10, 12, 17, 18],
			generics: &[Exact],
			instances: &rt::Instances(
				&[
					rt::Instance::of::<ChoiceKernel_<i32>, 8>(&[I32]),
					rt::Instance::for_rows::<ChoiceKernel_<i32>, 9>(&[I32]),
					rt::Instance::for_rows::<ChoiceKernel_<i32>, 12>(&[I32]),
					rt::Instance::of::<ChoiceKernel_<i64>, 8>(&[I64]),
					rt::Instance::for_rows::<ChoiceKernel_<i64>, 9>(&[I64]),
					rt::Instance::for_rows::<ChoiceKernel_<i64>, 12>(&[I64]),
				],
			),
		},
		rt::Microkernel {
			name: "output",
			root: 26,
			args: &[20, 22],
			generics: &[Exact],
			instances: &rt::Instances(
				&[
					rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
					rt::Instance::for_rows::<OutputKernel_<i32>, 2>(&[I32]),
					rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
					rt::Instance::for_rows::<OutputKernel_<i64>, 2>(&[I64]),
				],
			),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.Hardmax@1",
		since: 1,
		summary: "Gives 1 for the first greatest element along an axis, and 0 for the others.",
		attributes: &[
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("axis", AttributeType::Number(I64), 0)
			},
		],
		tensors: &[
			Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Run(1, None), Dim::Run(2, Some(2))])),
			Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None), Dim::Run(2, None)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
		runs: &["A", "K", "B"],
		rules: &[
			Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
			Rule(SameType(0), "input and output must have the same element type"),
			Rule(Shapes, "input and output must be [..A(from_start(axis, rank(input))),..K,..B(0)], [..A,..K,..B]"),
		],
		indices: &[Index("j", Range::Run(1)), Index("a", Range::Run(0)), Index("b", Range::Run(2)), Index("j", Range::Run(1)), Index("k", Range::Run(1))],
		nodes: &[
			Node(Expr::Attribute(0), Exact),
			Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
			Node(Literal(Int(0)), Exact),
			Lt.of(&[0, 2], Fixed(Bool)),
			Add.of(&[0, 1], Exact),
			Select.of(&[3, 4, 0], Exact),
			Node(Expr::Index(0), Exact),
			Node(Expr::Index(1), Exact),
			Node(Expr::Index(2), Exact),
			Node(Load(Access::new(0, &[7, 6, 8], 0), None), Var(0)),
			Node(Reduce(Reduction::Max, &[0], 9), Var(0)),
			Node(Expr::Index(3), Exact),
			Node(Load(Access::new(0, &[7, 11, 8], 0), None), Var(0)),
			Eq.of(&[12, 10], Fixed(Bool)),
			Ne.of(&[12, 12], Fixed(Bool)),
			Or.of(&[13, 14], Fixed(Bool)),
			Node(Expr::Run(1), Exact),
			Offset.of(&[11, 16], Exact),
			Fold(Reduction::Product).of(&[16], Exact),
			Select.of(&[15, 17, 18], Exact),
			Node(Reduce(Reduction::Min, &[3], 19), Exact),
			Node(Expr::Index(4), Exact),
			Offset.of(&[21, 16], Exact),
			Eq.of(&[22, 20], Fixed(Bool)),
			Node(Literal(Int(1)), Var(0)),
			Node(Literal(Int(0)), Var(0)),
			Select.of(&[23, 24, 25], Var(0)),
		],
		statements: &[Statement::new(&[1, 4, 2], Action::Store(Access::new(1, &[7, 21, 8], 0), 26, None))],
		lines: &[(10, "hardmax.yaml:7"), (20, "hardmax.yaml:8")],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, HARDMAX as OP_};
		const EXAMPLES_: &[rt::testing::Example] = &[
			rt::testing::Example {
				attributes: &[(Plain, &[Int(1)])],
				types: &[&[F32], &[F16], &[BF16]],
				tensors: &[(0, (&[1, 2, 2], &[Int(1), Int(2), Int(4), Int(3)])), (1, (&[1, 2, 2], &[Int(0), Int(0), Int(1), Int(0)]))],
			},
		];
		const RARE_TYPES_: &[&[DType]] = &[&[BF16]];
		case!(cpu_examples = examples(Cpu, EXAMPLES_));
		case!(cpu_random_f16 = random(Cpu, &[F16]));
		case!(cpu_random_f32 = random(Cpu, &[F32]));
		case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
		case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
		case!(vulkan_random_f16 = random(Vulkan, &[F16]));
		case!(vulkan_random_f32 = random(Vulkan, &[F32]));
		case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
		case!(refuses_rule_1 = broken_rule(0));
		case!(refuses_rule_2 = broken_rule(1));
		case!(refuses_rule_3 = broken_rule(2));
	}
}
