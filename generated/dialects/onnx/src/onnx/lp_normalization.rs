// Generated from spec/onnx/lp_normalization.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides the elements along an axis by their `p`-norm, unless that is zero.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(from_start(axis, rank(input))), ..K(1), ..B]` |  |
/// | `output` | output | T | `[..A, ..K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 |  |
/// | `p` | u32 | 2 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn lp_normalization<'a>(input: impl Into<rt::TensorView<'a>>, options: LpNormalizationOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&LP_NORMALIZATION,
			&[Some(input.into())],
			&[],
			&[Some(options.axis.into()), Some(options.p.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`lp_normalization()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn lp_normalization_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: LpNormalizationOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&LP_NORMALIZATION, &[Some(input.into())], &[], &[Some(options.axis.into()), Some(options.p.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides the elements along an axis by their `p`-norm, unless that is zero. See [`lp_normalization()`].
	pub fn lp_normalization(&mut self, input: rt::Value, options: LpNormalizationOptions) -> rt::Result<rt::Value> {
		rt::add(
				&LP_NORMALIZATION,
				&[Some(input)],
				&[],
				&[Some(options.axis.into()), Some(options.p.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.LpNormalization` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct LpNormalizationOptions {
	/// The attribute `axis`.
	pub axis: i64,
	/// The attribute `p`.
	pub p: u32,
}
impl Default for LpNormalizationOptions {
	fn default() -> Self {
		Self { axis: -1, p: 2 }
	}
}
/// The definition of `onnx.LpNormalization`, for graphs and registries.
pub static LP_NORMALIZATION: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(from_start(axis, rank(input))), ..K(1), ..B]\noutput output: T [..A, ..K, ..B]\nattribute axis: i64 (-1)\nattribute p: u32 (2)\ntype T: f32, f16 or bf16",
		"let norm = root(sum(|j| raised(input[a, j, b] as f32)));\noutput[a, k, b] = (if norm == 0 { 0.0 } else { input[a, k, b] as f32 / norm }) as T;",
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
		pub const p: usize = 1;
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
	/// Rule 4: `p >= 1` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.attribute(attributes::p)], Bool));
}
/// From lp_normalization.yaml, line 7: `output[a, k, b] = (if norm == 0 { 0.0 } else { input[a, k, b] as f32 / norm }) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((norm, condition, input): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Lane::select(condition, <f32 as rt::Lane>::from_f64(0.0), rt::Number::div(rt::Lane::cast::<f32>(input), norm)),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 37, args: &[28, 31, 32], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.LpNormalization",
	summary: "Divides the elements along an axis by their `p`-norm, unless that is zero.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
		Attribute {
			default: Some(&[Int(2)]),
			tested_with: &[&[Int(1)], &[Int(2)], &[Int(3)]],
			..Attribute::new("p", AttributeType::Number(U32), 1)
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
		Rule(Where(38), "`p >= 1` must hold"),
	],
	indices: &[Index("j", Range::Run(1)), Index("a", Range::Run(0)), Index("b", Range::Run(2)), Index("k", Range::Run(1))],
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
		Cast.of(&[10], Fixed(F32)),
		Node(Expr::Attribute(1), Exact),
		Eq.of(&[12, 6], Fixed(Bool)),
		Abs.of(&[11], Fixed(F32)),
		Node(Literal(Int(2)), Exact),
		Eq.of(&[12, 15], Fixed(Bool)),
		Mul.of(&[11, 11], Fixed(F32)),
		Cast.of(&[12], Fixed(F32)),
		Pow.of(&[14, 18], Fixed(F32)),
		Select.of(&[16, 17, 19], Fixed(F32)),
		Select.of(&[13, 14, 20], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[0], 21), Fixed(F32)),
		Sqrt.of(&[22], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Div.of(&[24, 18], Fixed(F32)),
		Pow.of(&[22, 25], Fixed(F32)),
		Select.of(&[16, 23, 26], Fixed(F32)),
		Select.of(&[13, 22, 27], Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Literal(Int(0)), Fixed(F32)),
		Eq.of(&[28, 30], Fixed(Bool)),
		Node(Load(Access::new(0, &[8, 29, 9], 0), None), Var(0)),
		Cast.of(&[32], Fixed(F32)),
		Div.of(&[33, 28], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[31, 35, 34], Fixed(F32)),
		Cast.of(&[36], Var(0)),
		Le.of(&[6, 12], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 3, 2], Action::Store(Access::new(1, &[8, 29, 9], 0), 37, None))],
	lines: &[(22, "lp_normalization.yaml:6")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LP_NORMALIZATION as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(-3), Int(0), Int(0)])), (1, (&[2, 2], &[Float(0.25), Float(-0.75), Int(0), Int(0)]))],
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
	case!(refuses_rule_4 = broken_rule(3));
}
