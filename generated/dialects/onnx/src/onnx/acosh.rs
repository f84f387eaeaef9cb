// Generated from spec/onnx/acosh.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the inverse of the hyperbolic cosine.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn acosh<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ACOSH, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`acosh()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn acosh_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ACOSH, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the inverse of the hyperbolic cosine. See [`acosh()`].
	pub fn acosh(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ACOSH, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Acosh`, for graphs and registries.
pub static ACOSH: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"let x = input as f32;\n// Twice a large x would overflow.\noutput = (if x > 1.0e9 { log(x) + 0.6931472 } else { log_1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)) }) as T;",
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
/// From acosh.yaml, line 9: `output = (if x > 1.0e9 { log(x) + 0.6931472 } else { log_1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)) }) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((input,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let x = rt::Lane::cast::<f32>(input);
		let difference = rt::Number::sub(x, <f32 as rt::Lane>::from_i64(1));
		let sum = rt::Number::add(
			difference,
			rt::Number::mul(rt::float::sqrt(difference), rt::float::sqrt(rt::Number::add(x, <f32 as rt::Lane>::from_i64(1)))),
		);
		let near = rt::Number::add(<f32 as rt::Lane>::from_i64(1), sum);
		let difference_2 = rt::Number::sub(near, <f32 as rt::Lane>::from_i64(1));
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Lane::select(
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
						rt::Lane::select(rt::Lane::eq(difference_2, sum), <f32 as rt::Lane>::from_i64(1), rt::Number::div(sum, difference_2)),
					),
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 25, args: &[1], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Acosh",
	since: 9,
	summary: "Takes the inverse of the hyperbolic cosine.",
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
		Node(Literal(Float(1000000000.0)), Fixed(F32)),
		Lt.of(&[3, 2], Fixed(Bool)),
		Log.of(&[2], Fixed(F32)),
		Node(Literal(Float(0.6931472)), Fixed(F32)),
		Add.of(&[5, 6], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[2, 8], Fixed(F32)),
		Sqrt.of(&[9], Fixed(F32)),
		Add.of(&[2, 8], Fixed(F32)),
		Sqrt.of(&[11], Fixed(F32)),
		Mul.of(&[10, 12], Fixed(F32)),
		Add.of(&[9, 13], Fixed(F32)),
		Add.of(&[8, 14], Fixed(F32)),
		Eq.of(&[15, 8], Fixed(Bool)),
		Log.of(&[15], Fixed(F32)),
		Sub.of(&[15, 8], Fixed(F32)),
		Eq.of(&[18, 14], Fixed(Bool)),
		Div.of(&[14, 18], Fixed(F32)),
		Select.of(&[19, 8, 20], Fixed(F32)),
		Mul.of(&[17, 21], Fixed(F32)),
		Select.of(&[16, 14, 22], Fixed(F32)),
		Select.of(&[4, 7, 23], Fixed(F32)),
		Cast.of(&[24], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 25, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ACOSH as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[3], &[Int(1), Int(2), Float(0.5)])), (1, (&[3], &[Int(0), Float(1.3169579), Float(f64::NAN)]))],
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
