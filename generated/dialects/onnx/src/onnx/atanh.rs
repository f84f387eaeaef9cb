// Generated from spec/onnx/atanh.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the inverse of the hyperbolic tangent.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn atanh<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ATANH, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`atanh()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn atanh_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ATANH, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the inverse of the hyperbolic tangent. See [`atanh()`].
	pub fn atanh(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ATANH, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Atanh`, for graphs and registries.
pub static ATANH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"let x = abs(input as f32);\noutput = (0.5 * sign(input as f32) * log_1p(2 * x / (1 - x))) as T;",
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
/// From atanh.yaml, line 8: `output = (0.5 * sign(input as f32) * log_1p(2 * x / (1 - x))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Log);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::log::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input, neg): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let input_2 = rt::Lane::cast::<f32>(input);
		let x = rt::Number::abs(input_2);
		let quotient = rt::Number::div(rt::Number::mul(<f32 as rt::Lane>::from_i64(2), x), rt::Number::sub(<f32 as rt::Lane>::from_i64(1), x));
		let near = rt::Number::add(<f32 as rt::Lane>::from_i64(1), quotient);
		let difference = rt::Number::sub(near, <f32 as rt::Lane>::from_i64(1));
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Number::mul(
					<f32 as rt::Lane>::from_f64(0.5),
					rt::Lane::select(
						rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), input_2),
						<f32 as rt::Lane>::from_i64(1),
						rt::Lane::select(rt::Lane::lt(input_2, <f32 as rt::Lane>::from_i64(0)), neg, rt::Number::mul(input_2, <f32 as rt::Lane>::from_i64(0))),
					),
				),
				rt::Lane::select(
					rt::Lane::eq(near, <f32 as rt::Lane>::from_i64(1)),
					quotient,
					rt::Number::mul(
						{
							argument_ = near;
							result_
						},
						rt::Lane::select(rt::Lane::eq(difference, quotient), <f32 as rt::Lane>::from_i64(1), rt::Number::div(quotient, difference)),
					),
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 28, args: &[1, 9], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Atanh",
	since: 9,
	summary: "Takes the inverse of the hyperbolic tangent.",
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
		Abs.of(&[2], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[4, 2], Fixed(Bool)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Mul.of(&[2, 4], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[8], Fixed(F32)),
		Select.of(&[6, 9, 7], Fixed(F32)),
		Select.of(&[5, 8, 10], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Mul.of(&[12, 11], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[14, 3], Fixed(F32)),
		Sub.of(&[8, 3], Fixed(F32)),
		Div.of(&[15, 16], Fixed(F32)),
		Add.of(&[8, 17], Fixed(F32)),
		Eq.of(&[18, 8], Fixed(Bool)),
		Log.of(&[18], Fixed(F32)),
		Sub.of(&[18, 8], Fixed(F32)),
		Eq.of(&[21, 17], Fixed(Bool)),
		Div.of(&[17, 21], Fixed(F32)),
		Select.of(&[22, 8, 23], Fixed(F32)),
		Mul.of(&[20, 24], Fixed(F32)),
		Select.of(&[19, 17, 25], Fixed(F32)),
		Mul.of(&[13, 26], Fixed(F32)),
		Cast.of(&[27], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 28, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ATANH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Int(0), Float(-0.5), Int(1), Int(2)])), (1, (&[4], &[Int(0), Float(-0.5493061), Float(f64::INFINITY), Float(f64::NAN)]))],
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
