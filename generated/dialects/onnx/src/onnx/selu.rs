// Generated from spec/onnx/selu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Replaces each negative element `x` by `alpha * (exp(x) - 1)`, and multiplies all by `gamma`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.6732632 |  |
/// | `gamma` | f32 | 1.050701 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn selu<'a>(input: impl Into<rt::TensorView<'a>>, options: SeluOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&SELU,
			&[Some(input.into())],
			&[],
			&[Some(options.alpha.into()), Some(options.gamma.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`selu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn selu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: SeluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SELU, &[Some(input.into())], &[], &[Some(options.alpha.into()), Some(options.gamma.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Replaces each negative element `x` by `alpha * (exp(x) - 1)`, and multiplies all by `gamma`. See [`selu()`].
	pub fn selu(&mut self, input: rt::Value, options: SeluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SELU,
				&[Some(input)],
				&[],
				&[Some(options.alpha.into()), Some(options.gamma.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Selu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct SeluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `gamma`.
	pub gamma: f32,
}
impl Default for SeluOptions {
	fn default() -> Self {
		Self { alpha: 1.6732631921768188 as f32, gamma: 1.0507010221481323 as f32 }
	}
}
/// The definition of `onnx.Selu`, for graphs and registries.
pub static SELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.6732632)\nattribute gamma: f32 (1.050701)\ntype T: f32, f16 or bf16",
		"let x = input as f32;\noutput = (gamma * if x < 0 { alpha * exp_m1(x) } else { x }) as T;",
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
/// From selu.yaml, line 11: `output = (gamma * if x < 0 { alpha * exp_m1(x) } else { x }) as T;`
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
	fn around<const FMA_: bool>((input, gamma, alpha): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let x = rt::Lane::cast::<f32>(input);
		let t = {
			argument_ = rt::Number::mul(<f32 as rt::Lane>::from_f64(0.5), x);
			result_
		};
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				gamma,
				rt::Lane::select(
					rt::Lane::lt(x, <f32 as rt::Lane>::from_i64(0)),
					rt::Number::mul(
						alpha,
						rt::Number::div(rt::Number::mul(<f32 as rt::Lane>::from_i64(2), t), rt::Number::sub(<f32 as rt::Lane>::from_i64(1), t)),
					),
					x,
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 18, args: &[1, 3, 6], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 6>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Selu",
	since: 6,
	summary: "Replaces each negative element `x` by `alpha * (exp(x) - 1)`, and multiplies all by `gamma`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.6732631921768188)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(1.0507010221481323)]),
			..Attribute::new("gamma", AttributeType::Number(F32), 1)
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
		Cast.of(&[1], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Node(Literal(Float(0.5)), Fixed(F32)),
		Mul.of(&[7, 2], Fixed(F32)),
		Tanh.of(&[8], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[10, 9], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[12, 9], Fixed(F32)),
		Div.of(&[11, 13], Fixed(F32)),
		Mul.of(&[6, 14], Fixed(F32)),
		Select.of(&[5, 15, 2], Fixed(F32)),
		Mul.of(&[3, 16], Fixed(F32)),
		Cast.of(&[17], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 18, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.6732631921768188)]), (Plain, &[Float(1.0507010221481323)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2], &[Int(-1), Int(2)])), (1, (&[2], &[Float(-1.1113307), Float(2.101402)]))],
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
