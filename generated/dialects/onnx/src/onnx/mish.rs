// Generated from spec/onnx/mish.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each element `x` by `tanh(log(1 + exp(x)))`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn mish<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&MISH, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`mish()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn mish_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&MISH, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each element `x` by `tanh(log(1 + exp(x)))`. See [`mish()`].
	pub fn mish(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&MISH, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Mish`, for graphs and registries.
pub static MISH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"// That factor is a quotient in exp(x), and is 1 long before exp(x) overflows.\nlet e = exp(min(input as f32, 20));\nlet n = e * (e + 2);\noutput = (input as f32 * (n / (n + 2))) as T;",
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
}
/// From mish.yaml, line 10: `output = (input as f32 * (n / (n + 2))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Exp);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::exp::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let input_2 = rt::Lane::cast::<f32>(input);
		let e = {
			argument_ = rt::Lane::min(input_2, <f32 as rt::Lane>::from_i64(20));
			result_
		};
		let n = rt::Number::mul(e, rt::Number::add(e, <f32 as rt::Lane>::from_i64(2)));
		let output_ = rt::Lane::cast::<
			f32,
		>(rt::Number::mul(input_2, rt::Number::div(n, rt::Number::add(n, <f32 as rt::Lane>::from_i64(2)))),);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 12, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Mish",
	since: 18,
	summary: "Multiplies each element `x` by `tanh(log(1 + exp(x)))`.",
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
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
		Node(Literal(Int(20)), Fixed(F32)),
		Min.of(&[2, 3], Fixed(F32)),
		Exp.of(&[4], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Add.of(&[5, 6], Fixed(F32)),
		Mul.of(&[5, 7], Fixed(F32)),
		Add.of(&[8, 6], Fixed(F32)),
		Div.of(&[8, 9], Fixed(F32)),
		Mul.of(&[2, 10], Fixed(F32)),
		Cast.of(&[11], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 12, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MISH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(-1), Int(200)])), (1, (&[4], &[Int(0), Float(0.8650984), Float(-0.3034015), Int(200)]))],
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
