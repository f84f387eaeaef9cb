// Generated from spec/onnx/gelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each element by the share of a normal distribution that is below it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `approximate` | none or tanh | none |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn gelu<'a>(input: impl Into<rt::TensorView<'a>>, options: GeluOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&GELU,
			&[Some(input.into())],
			&[],
			&[Some(options.approximate.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gelu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gelu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: GeluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&GELU, &[Some(input.into())], &[], &[Some(options.approximate.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each element by the share of a normal distribution that is below it. See [`gelu()`].
	pub fn gelu(&mut self, input: rt::Value, options: GeluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GELU,
				&[Some(input)],
				&[],
				&[Some(options.approximate.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The attribute `approximate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeluApproximate {
	/// `none`
	None = 0,
	/// `tanh`
	Tanh = 1,
}
impl From<GeluApproximate> for ::oploom::__private::AttributeValue {
	fn from(value: GeluApproximate) -> Self {
		Self::Int(value as i128)
	}
}
/// What `onnx.Gelu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct GeluOptions {
	/// The attribute `approximate`.
	pub approximate: GeluApproximate,
}
impl Default for GeluOptions {
	fn default() -> Self {
		Self { approximate: GeluApproximate::None }
	}
}
/// The definition of `onnx.Gelu`, for graphs and registries.
pub static GELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute approximate: none or tanh (none)\ntype T: f32, f16 or bf16",
		"let x = input as f32;\n// (1 + tanh(y)) / 2 is sigmoid(2 * y), and 1.5957691 is twice the root of 2 / PI.\nlet share = if approximate == none { normal_cdf(x) } else { sigmoid(1.5957691 * x * (1 + 0.044715 * x * x)) };\noutput = (x * share) as T;",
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
/// From gelu.yaml, line 10: `let share = if approximate == none { normal_cdf(x) } else { sigmoid(1.5957691 * x * (1 + 0.044715 * x * x)) };`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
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
	fn around<const FMA_: bool>((x,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(
						rt::Number::mul(
							rt::Number::mul(<f32 as rt::Lane>::from_f64(1.5957691), x),
							rt::Number::add(<f32 as rt::Lane>::from_i64(1), rt::Number::mul(rt::Number::mul(<f32 as rt::Lane>::from_f64(0.044715), x), x)),
						),
					);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From gelu.yaml, line 11: `output = (x * share) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, share): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::mul(x, share))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "quotient", root: 18, args: &[2], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "output", root: 21, args: &[2, 19], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Gelu",
	since: 20,
	summary: "Multiplies each element by the share of a normal distribution that is below it.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("approximate", AttributeType::Enum(&[("none", 0), ("tanh", 1)]), 0)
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
		Node(Expr::Attribute(0), Exact),
		Node(Literal(Int(0)), Exact),
		Eq.of(&[3, 4], Fixed(Bool)),
		NormalCdf.of(&[2], Fixed(F32)),
		Node(Literal(Float(1.5957691)), Fixed(F32)),
		Mul.of(&[7, 2], Fixed(F32)),
		Node(Literal(Float(0.044715)), Fixed(F32)),
		Mul.of(&[9, 2], Fixed(F32)),
		Mul.of(&[10, 2], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[12, 11], Fixed(F32)),
		Mul.of(&[8, 13], Fixed(F32)),
		Neg.of(&[14], Fixed(F32)),
		Exp.of(&[15], Fixed(F32)),
		Add.of(&[12, 16], Fixed(F32)),
		Div.of(&[12, 17], Fixed(F32)),
		Select.of(&[5, 6, 18], Fixed(F32)),
		Mul.of(&[2, 19], Fixed(F32)),
		Cast.of(&[20], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 21, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(-1), Int(50)])), (1, (&[4], &[Int(0), Float(0.8413447), Float(-0.1586553), Int(50)]))],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2], &[Int(1), Int(-1)])), (1, (&[2], &[Float(0.841192), Float(-0.158808)]))],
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
