// Generated from spec/onnx/asinh.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the inverse of the hyperbolic sine.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn asinh<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ASINH, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`asinh()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn asinh_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ASINH, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the inverse of the hyperbolic sine. See [`asinh()`].
	pub fn asinh(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ASINH, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Asinh`, for graphs and registries.
pub static ASINH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"let x = abs(input as f32);\n// The square of a large x would overflow.\nlet magnitude = if x > 1.0e9 { log(x) + 0.6931472 } else { log_1p(x + x * x / (1 + sqrt(1 + x * x))) };\noutput = (sign(input as f32) * magnitude) as T;",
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
/// From asinh.yaml, line 10: `output = (sign(input as f32) * magnitude) as T;`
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
		let product = rt::Number::mul(x, x);
		let sum = rt::Number::add(
			x,
			rt::Number::div(
				product,
				rt::Number::add(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(<f32 as rt::Lane>::from_i64(1), product))),
			),
		);
		let near = rt::Number::add(<f32 as rt::Lane>::from_i64(1), sum);
		let difference = rt::Number::sub(near, <f32 as rt::Lane>::from_i64(1));
		let magnitude = rt::Lane::select(
			rt::Lane::lt(<f32 as rt::Lane>::from_f64(1000000000.0), x),
			rt::Number::add(
				{
					argument_ = x;
					result_
				},
				<f32 as rt::Lane>::from_f64(0.6931472),
			),
			rt::Lane::select(
				rt::Lane::eq(near, <f32 as rt::Lane>::from_i64(1)),
				sum,
				rt::Number::mul(
					rt::float::log::<FMA_>(near),
					rt::Lane::select(rt::Lane::eq(difference, sum), <f32 as rt::Lane>::from_i64(1), rt::Number::div(sum, difference)),
				),
			),
		);
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Lane::select(
					rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), input_2),
					<f32 as rt::Lane>::from_i64(1),
					rt::Lane::select(rt::Lane::lt(input_2, <f32 as rt::Lane>::from_i64(0)), neg, rt::Number::mul(input_2, <f32 as rt::Lane>::from_i64(0))),
				),
				magnitude,
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 34, args: &[1, 30], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Asinh",
	since: 9,
	summary: "Takes the inverse of the hyperbolic sine.",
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
		Node(Literal(Float(1000000000.0)), Fixed(F32)),
		Lt.of(&[4, 3], Fixed(Bool)),
		Log.of(&[3], Fixed(F32)),
		Node(Literal(Float(0.6931472)), Fixed(F32)),
		Add.of(&[6, 7], Fixed(F32)),
		Mul.of(&[3, 3], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[10, 9], Fixed(F32)),
		Sqrt.of(&[11], Fixed(F32)),
		Add.of(&[10, 12], Fixed(F32)),
		Div.of(&[9, 13], Fixed(F32)),
		Add.of(&[3, 14], Fixed(F32)),
		Add.of(&[10, 15], Fixed(F32)),
		Eq.of(&[16, 10], Fixed(Bool)),
		Log.of(&[16], Fixed(F32)),
		Sub.of(&[16, 10], Fixed(F32)),
		Eq.of(&[19, 15], Fixed(Bool)),
		Div.of(&[15, 19], Fixed(F32)),
		Select.of(&[20, 10, 21], Fixed(F32)),
		Mul.of(&[18, 22], Fixed(F32)),
		Select.of(&[17, 15, 23], Fixed(F32)),
		Select.of(&[5, 8, 24], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[26, 2], Fixed(Bool)),
		Lt.of(&[2, 26], Fixed(Bool)),
		Mul.of(&[2, 26], Fixed(F32)),
		Neg.of(&[10], Fixed(F32)),
		Select.of(&[28, 30, 29], Fixed(F32)),
		Select.of(&[27, 10, 31], Fixed(F32)),
		Mul.of(&[32, 25], Fixed(F32)),
		Cast.of(&[33], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 34, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ASINH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[3], &[Int(0), Int(-1), Float(f64::INFINITY)])), (1, (&[3], &[Int(0), Float(-0.8813736), Float(f64::INFINITY)]))],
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
