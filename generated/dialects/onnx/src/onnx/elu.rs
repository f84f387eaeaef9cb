// Generated from spec/onnx/elu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Replaces each negative element `x` by `alpha * (exp(x) - 1)`.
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
/// | f16, bf16 or f32 |
pub fn elu<'a>(input: impl Into<rt::TensorView<'a>>, options: EluOptions) -> rt::Result<rt::Tensor> {
	rt::call(&ELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`elu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn elu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: EluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Replaces each negative element `x` by `alpha * (exp(x) - 1)`. See [`elu()`].
	pub fn elu(&mut self, input: rt::Value, options: EluOptions) -> rt::Result<rt::Value> {
		rt::add(&ELU, &[Some(input)], &[], &[Some(options.alpha.into())], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Elu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct EluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
}
impl Default for EluOptions {
	fn default() -> Self {
		Self { alpha: 1.0 as f32 }
	}
}
/// The definition of `onnx.Elu`, for graphs and registries.
pub static ELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.0)\ntype T: f32, f16 or bf16",
		"output = if input < 0 { (alpha * exp_m1(input as f32)) as T } else { input };",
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
/// From elu.yaml, line 6: `compute: output = if input < 0 { (alpha * exp_m1(input as f32)) as T } else { input };`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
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
	fn around<const FMA_: bool>((input, alpha): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let t = {
			argument_ = rt::Number::mul(<f32 as rt::Lane>::from_f64(0.5), rt::Lane::cast::<f32>(input));
			result_
		};
		let output_ = rt::Lane::cast::<
			f32,
		>(rt::Number::mul(alpha, rt::Number::div(rt::Number::mul(<f32 as rt::Lane>::from_i64(2), t), rt::Number::sub(<f32 as rt::Lane>::from_i64(1), t))),);
		(argument_, output_)
	}
}
/// From elu.yaml, line 6: `compute: output = if input < 0 { (alpha * exp_m1(input as f32)) as T } else { input };`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, product): Self::Args) -> f32 {
		rt::Lane::select(rt::Lane::lt(input, <f32 as rt::Lane>::from_i64(0)), product, input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "product", root: 15, args: &[1, 4], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 2>(&[])]) },
	rt::Microkernel { name: "output", root: 16, args: &[1, 15], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Elu",
	summary: "Replaces each negative element `x` by `alpha * (exp(x) - 1)`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
	],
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
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[1, 2], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[1], Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Mul.of(&[6, 5], Fixed(F32)),
		Tanh.of(&[7], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[9, 8], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[11, 8], Fixed(F32)),
		Div.of(&[10, 12], Fixed(F32)),
		Mul.of(&[4, 13], Fixed(F32)),
		Cast.of(&[14], Var(0)),
		Select.of(&[3, 15, 1], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 16, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[3], &[Int(-1), Int(3), Float(-f64::INFINITY)])), (1, (&[3], &[Float(-1.2642411), Int(3), Int(-2)]))],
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
