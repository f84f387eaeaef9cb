// Generated from spec/webnn/hardSwish.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each element by a ramp from 0 at -3 to 1 at 3.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. output must have the shape of input
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn hard_swish<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&HARD_SWISH, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`hard_swish()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn hard_swish_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&HARD_SWISH, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each element by a ramp from 0 at -3 to 1 at 3. See [`hard_swish()`].
	pub fn hard_swish(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&HARD_SWISH, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.hardSwish`, for graphs and registries.
pub static HARD_SWISH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	["input input: T any\noutput output: T broadcast(input)\ntype T: f32 or f16", "output = (input as f32 * (clamp(input as f32 + 3, 0, 6) / 6)) as T;"],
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
	/// Rule 4: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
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
/// From hardSwish.yaml, line 5: `compute: output = (input as f32 * (clamp(input as f32 + 3, 0, 6) / 6)) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> f32 {
		let input_2 = rt::Lane::cast::<f32>(input);
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				input_2,
				rt::Number::div(
					rt::Lane::min(
						rt::Lane::max(rt::Number::add(input_2, <f32 as rt::Lane>::from_i64(3)), <f32 as rt::Lane>::from_i64(0)),
						<f32 as rt::Lane>::from_i64(6),
					),
					<f32 as rt::Lane>::from_i64(6),
				),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 11, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.hardSwish",
	summary: "Multiplies each element by a ramp from 0 at -3 to 1 at 3.",
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(17), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[1], Fixed(F32)),
		Node(Literal(Int(3)), Fixed(F32)),
		Add.of(&[2, 3], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[4, 5], Fixed(F32)),
		Node(Literal(Int(6)), Fixed(F32)),
		Min.of(&[6, 7], Fixed(F32)),
		Div.of(&[8, 7], Fixed(F32)),
		Mul.of(&[2, 9], Fixed(F32)),
		Cast.of(&[10], Var(0)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[13, 12], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[12, 15], Fixed(Bool)),
		And.of(&[14, 16], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 11, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, HARD_SWISH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[3], &[Int(-4), Float(1.5), Int(4)])), (1, (&[3], &[Int(0), Float(1.125), Int(4)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
