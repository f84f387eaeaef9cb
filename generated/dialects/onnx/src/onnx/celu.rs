// Generated from spec/onnx/celu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Replaces each negative element `x` by `alpha * (exp(x / alpha) - 1)`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
///
/// | T |
/// | --- |
/// | f32 |
pub fn celu<'a>(input: impl Into<rt::TensorView<'a>>, options: CeluOptions) -> rt::Result<rt::Tensor> {
	rt::call(&CELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`celu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn celu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: CeluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Replaces each negative element `x` by `alpha * (exp(x / alpha) - 1)`. See [`celu()`].
	pub fn celu(&mut self, input: rt::Value, options: CeluOptions) -> rt::Result<rt::Value> {
		rt::add(&CELU, &[Some(input)], &[], &[Some(options.alpha.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Celu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct CeluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
}
impl Default for CeluOptions {
	fn default() -> Self {
		Self { alpha: 1.0 as f32 }
	}
}
/// The definition of `onnx.Celu`, for graphs and registries.
pub static CELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.0)\ntype T: f32",
		"let x = input / alpha;\n// This form of exp(x) - 1 keeps its digits for either sign.\noutput = if input < 0 { alpha * tanh(0.5 * x) * (exp(x) + 1) } else { input };",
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
/// From celu.yaml, line 11: `output = if input < 0 { alpha * tanh(0.5 * x) * (exp(x) + 1) } else { input };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::Tanh);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::tanh::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input, alpha, alpha_2): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let x = rt::Number::div(input, alpha_2);
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Lane::select(
				rt::Lane::lt(input, <f32 as rt::Lane>::from_i64(0)),
				rt::Number::mul(
					rt::Number::mul(
						alpha,
						rt::Lane::cast::<
							f32,
						>({
							argument_ = rt::Number::mul(<f32 as rt::Lane>::from_f64(0.5), x);
							result_
						}),
					),
					rt::Lane::cast::<
						f32,
					>(rt::Number::add(rt::float::exp::<FMA_>(x), <f32 as rt::Lane>::from_i64(1)),),
				),
				rt::Lane::cast::<f32>(input),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 19, args: &[1, 2, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 6>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Celu",
	since: 12,
	summary: "Replaces each negative element `x` by `alpha * (exp(x / alpha) - 1)`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32"),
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
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[2], Var(0)),
		Div.of(&[1, 3], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[1, 5], Fixed(Bool)),
		Node(Literal(Float(0.5)), Var(0)),
		Mul.of(&[7, 4], Var(0)),
		Tanh.of(&[8], Var(0)),
		Cast.of(&[9], Fixed(F32)),
		Mul.of(&[2, 10], Fixed(F32)),
		Exp.of(&[4], Var(0)),
		Node(Literal(Int(1)), Var(0)),
		Add.of(&[12, 13], Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Mul.of(&[11, 15], Fixed(F32)),
		Cast.of(&[1], Fixed(F32)),
		Select.of(&[6, 16, 17], Fixed(F32)),
		Cast.of(&[18], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 19, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)])],
			types: &[&[F32]],
			tensors: &[(0, (&[2], &[Int(-2), Int(3)])), (1, (&[2], &[Float(-1.2642411), Int(3)]))],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
}
