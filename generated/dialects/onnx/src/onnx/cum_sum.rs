// Generated from spec/onnx/cum_sum.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives each element the sum up to it along an axis.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..In]` |  |
/// | `axis` | constant input | sizes | `[1]` |  |
/// | `output` | output | T | `[..In]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `exclusive` | bool | false | Whether an element's own value is left out. |
/// | `reverse` | bool | false | Whether to start at the end of the axis. |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn cum_sum<'a>(input: impl Into<rt::TensorView<'a>>, axis: &[i64], options: CumSumOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&CUM_SUM,
			&[Some(input.into()), Some(axis.into())],
			&[],
			&[Some(options.exclusive.into()), Some(options.reverse.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`cum_sum()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cum_sum_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	axis: &[i64],
	options: CumSumOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CUM_SUM,
		&[Some(input.into()), Some(axis.into())],
		&[],
		&[Some(options.exclusive.into()), Some(options.reverse.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives each element the sum up to it along an axis. See [`cum_sum()`].
	pub fn cum_sum(&mut self, input: rt::Value, axis: &[i64], options: CumSumOptions) -> rt::Result<rt::Value> {
		rt::add(
				&CUM_SUM,
				&[Some(input), Some(self.sizes_(&axis[..])?)],
				&[],
				&[Some(options.exclusive.into()), Some(options.reverse.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.CumSum` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CumSumOptions {
	/// Whether an element's own value is left out.
	pub exclusive: bool,
	/// Whether to start at the end of the axis.
	pub reverse: bool,
}
impl Default for CumSumOptions {
	fn default() -> Self {
		Self { exclusive: false, reverse: false }
	}
}
/// The definition of `onnx.CumSum`, for graphs and registries.
pub static CUM_SUM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..In]\nconstant input axis: sizes [1]\noutput output: T [..In]\nattribute exclusive: bool (false)\nattribute reverse: bool (false)\ntype T: f32, f16, bf16, i64, u64, i32 or u32",
		"// What no statement writes is zero.\nlet k = position(K - skipped);\noutput[[a, place(k + skipped), b]] = sum_to(k, |j: 0..K| input[[a, place(j), b]]);",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const axis: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.fixed_type(rt::rule(1), tensors::axis);
	v.allowed_type(rt::rule(2), types::T);
	v.same_type(rt::rule(3), types::T);
	v.infer_types();
	/// Rule 4: input, axis and output must be \[..In\], \[1\], \[..In\]
	v.shapes(rt::rule(4));
	/// Rule 5: the length of axis must be 1
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(37), Known::int(1)], Bool));
	/// Rule 6: axis must be an axis of input
	v.check(rt::rule(6), v.of_lists(43));
}
const KERNELS_: &[rt::Microkernel] = &[];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.CumSum",
	since: 11,
	summary: "Gives each element the sum up to it along an axis.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("exclusive", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("reverse", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			may_be_scalar: true,
			..Tensor::new("axis", Input, Exact, Shape::List(Some(12)))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32] }],
	runs: &["In"],
	rules: &[
		Rule(FixedType(1), "axis must hold integers"),
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32 or u32"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input, axis and output must be [..In], [1], [..In]"),
		Rule(Where(38), "the length of axis must be 1"),
		Rule(Where(43), "axis must be an axis of input"),
	],
	indices: &[Index("position", Range::Each(9)), Index("position", Range::Each(18)), Index("position", Range::Below(23)), Index("j", Range::Below(11))],
	nodes: &[
		Node(Expr::Contents(1), Exact),
		Node(Literal(Int(0)), Exact),
		Pick.of(&[0, 1], Exact),
		Node(Expr::Run(0), Exact),
		Length.of(&[3], Exact),
		Lt.of(&[2, 1], Fixed(Bool)),
		Add.of(&[2, 4], Exact),
		Select.of(&[5, 6, 2], Exact),
		Axes.of(&[7], Exact),
		Pick.of(&[3, 8], Exact),
		Node(Expr::Index(0), Exact),
		Pick.of(&[3, 7], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 12], Exact),
		Sub.of(&[4, 7], Exact),
		Sub.of(&[14, 12], Exact),
		Axes.of(&[15], Exact),
		Add.of(&[13, 16], Exact),
		Pick.of(&[3, 17], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Min.of(&[11, 12], Exact),
		Select.of(&[20, 21, 1], Exact),
		Sub.of(&[11, 22], Exact),
		Node(Expr::Index(2), Exact),
		Add.of(&[24, 22], Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Sub.of(&[11, 12], Exact),
		Sub.of(&[27, 25], Exact),
		Select.of(&[26, 28, 25], Exact),
		Join.of(&[10, 29, 19], Exact),
		Node(Expr::Index(3), Exact),
		Sub.of(&[27, 31], Exact),
		Select.of(&[26, 32, 31], Exact),
		Join.of(&[10, 33, 19], Exact),
		Node(Load(Access::new(0, &[34], 0), None), Var(0)),
		Node(Expr::SumTo(3, &[35, 24]), Var(0)),
		Length.of(&[0], Exact),
		Eq.of(&[37, 12], Fixed(Bool)),
		Neg.of(&[4], Exact),
		Le.of(&[39, 0], Fixed(Bool)),
		Lt.of(&[0, 4], Fixed(Bool)),
		And.of(&[40, 41], Fixed(Bool)),
		Fold(Reduction::Min).of(&[42], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[30], 0), 36, None))],
	lines: &[(30, "cum_sum.yaml:9"), (35, "cum_sum.yaml:9"), (36, "cum_sum.yaml:9")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CUM_SUM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32]],
			tensors: &[(0, (&[4], &[Int(1), Int(2), Int(3), Int(4)])), (1, (&[], &[Int(0)])), (2, (&[4], &[Int(1), Int(3), Int(6), Int(10)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32]],
			tensors: &[
				(0, (&[2, 3], &[Int(1), Int(5), Int(3), Int(4), Int(2), Int(6)])),
				(1, (&[], &[Int(-1)])),
				(2, (&[2, 3], &[Int(8), Int(3), Int(0), Int(8), Int(6), Int(0)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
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
}
