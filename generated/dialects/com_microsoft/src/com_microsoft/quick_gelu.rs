// Generated from spec/com_microsoft/quick_gelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each element by the sigmoid of a multiple of it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.702 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn quick_gelu<'a>(input: impl Into<rt::TensorView<'a>>, options: QuickGeluOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&QUICK_GELU,
			&[Some(input.into())],
			&[],
			&[Some(options.alpha.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`quick_gelu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn quick_gelu_into<'a>(input: impl Into<rt::TensorView<'a>>, options: QuickGeluOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&QUICK_GELU, &[Some(input.into())], &[], &[Some(options.alpha.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each element by the sigmoid of a multiple of it. See [`quick_gelu()`].
	pub fn quick_gelu(&mut self, input: rt::Value, options: QuickGeluOptions) -> rt::Result<rt::Value> {
		rt::add(
				&QUICK_GELU,
				&[Some(input)],
				&[],
				&[Some(options.alpha.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.QuickGelu` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct QuickGeluOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
}
impl Default for QuickGeluOptions {
	fn default() -> Self {
		Self { alpha: 1.7020000219345093 as f32 }
	}
}
/// The definition of `com_microsoft.QuickGelu`, for graphs and registries.
pub static QUICK_GELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute alpha: f32 (1.702)\ntype T: f32, f16 or bf16",
		"output = (input as f32 * sigmoid(alpha * input as f32)) as T;",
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
/// From quick_gelu.yaml, line 8: `compute: output = (input as f32 * sigmoid(alpha * input as f32)) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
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
	fn around<const FMA_: bool>((input, alpha): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let input_2 = rt::Lane::cast::<f32>(input);
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				input_2,
				rt::Number::div(
					<f32 as rt::Lane>::from_i64(1),
					rt::Number::add(
						<f32 as rt::Lane>::from_i64(1),
						{
							argument_ = rt::Number::neg(rt::Number::mul(alpha, input_2));
							result_
						},
					),
				),
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 11, args: &[1, 3], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.QuickGelu",
	since: 1,
	summary: "Multiplies each element by the sigmoid of a multiple of it.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.7020000219345093)]),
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
		Cast.of(&[1], Fixed(F32)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Mul.of(&[3, 2], Fixed(F32)),
		Neg.of(&[4], Fixed(F32)),
		Exp.of(&[5], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[7, 6], Fixed(F32)),
		Div.of(&[7, 8], Fixed(F32)),
		Mul.of(&[2, 9], Fixed(F32)),
		Cast.of(&[10], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 11, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, QUICK_GELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.7020000219345093)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Int(0), Int(1), Int(-1), Int(50)])), (1, (&[4], &[Int(0), Float(0.845796), Float(-0.154204), Int(50)]))],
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
