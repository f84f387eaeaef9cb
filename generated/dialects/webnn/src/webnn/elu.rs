// Generated from spec/webnn/elu.yaml by `cargo xtask regenerate`. Do not edit.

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
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. input and output must be f32 or f16
/// 2. input and output must have the same element type
/// 3. `is_finite(alpha)` must hold
/// 4. output must have the shape of input
/// 5. every operand must have from 1 to 2^31 - 1 elements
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
/// What `webnn.elu` need not be given.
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
/// The definition of `webnn.elu`, for graphs and registries.
pub static ELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.0)\ntype T: f32 or f16",
		"// This form of exp(x) - 1 keeps its digits near zero.\nlet t = tanh(0.5 * input as f32);\noutput = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };",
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
		pub const alpha: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: `is_finite(alpha)` must hold
	v.check(rt::rule(3), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::alpha)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 4: output must have the shape of input
	v.broadcast(rt::rule(4), tensors::output);
	/// Rule 5: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(5),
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
/// From elu.yaml, line 8: `output = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };`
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
/// From elu.yaml, line 8: `output = if input < 0 { (alpha as T as f32 * (2 * t / (1 - t))) as T } else { input };`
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
	rt::Microkernel { name: "product", root: 17, args: &[1, 10], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 2>(&[])]) },
	rt::Microkernel { name: "output", root: 18, args: &[1, 17], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.elu",
	summary: "Replaces each negative element `x` by `alpha * (exp(x) - 1)`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32 or f16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Where(21), "`is_finite(alpha)` must hold"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(27), "every operand must have from 1 to 2^31 - 1 elements"),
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
		Node(Literal(Float(0.5)), Fixed(F32)),
		Mul.of(&[3, 2], Fixed(F32)),
		Tanh.of(&[4], Fixed(F32)),
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[1, 6], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[8], Var(0)),
		Cast.of(&[9], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[11, 5], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[13, 5], Fixed(F32)),
		Div.of(&[12, 14], Fixed(F32)),
		Mul.of(&[10, 15], Fixed(F32)),
		Cast.of(&[16], Var(0)),
		Select.of(&[7, 17, 1], Var(0)),
		Abs.of(&[8], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[19, 20], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[23, 22], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[22, 25], Fixed(Bool)),
		And.of(&[24, 26], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 18, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)])],
			types: &[&[F32], &[F16]],
			tensors: &[(0, (&[3], &[Int(-1), Int(3), Float(-f64::INFINITY)])), (1, (&[3], &[Float(-1.2642411), Int(3), Int(-2)]))],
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
	case!(refuses_rule_5 = broken_rule(4));
}
