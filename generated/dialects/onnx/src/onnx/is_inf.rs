// Generated from spec/onnx/is_inf.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Tells which elements are infinite.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | bool | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `detect_negative` | bool | true |  |
/// | `detect_positive` | bool | true |  |
///
/// | T |
/// | --- |
/// | fp8e4m3, fp8e5m2, f16, bf16 or f32 |
pub fn is_inf<'a>(input: impl Into<rt::TensorView<'a>>, options: IsInfOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&IS_INF,
			&[Some(input.into())],
			&[],
			&[Some(options.detect_negative.into()), Some(options.detect_positive.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`is_inf()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn is_inf_into<'a>(input: impl Into<rt::TensorView<'a>>, options: IsInfOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&IS_INF, &[Some(input.into())], &[], &[Some(options.detect_negative.into()), Some(options.detect_positive.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Tells which elements are infinite. See [`is_inf()`].
	pub fn is_inf(&mut self, input: rt::Value, options: IsInfOptions) -> rt::Result<rt::Value> {
		rt::add(
				&IS_INF,
				&[Some(input)],
				&[],
				&[Some(options.detect_negative.into()), Some(options.detect_positive.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.IsInf` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct IsInfOptions {
	/// The attribute `detect_negative`.
	pub detect_negative: bool,
	/// The attribute `detect_positive`.
	pub detect_positive: bool,
}
impl Default for IsInfOptions {
	fn default() -> Self {
		Self { detect_negative: true, detect_positive: true }
	}
}
/// The definition of `onnx.IsInf`, for graphs and registries.
pub static IS_INF: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: bool broadcast(input)\nattribute detect_negative: bool (true)\nattribute detect_positive: bool (true)\ntype T: f32, f16, bf16, fp8e4m3 or fp8e5m2",
		"output = (detect_positive && input as f32 == f32::INFINITY) || (detect_negative && input as f32 == f32::NEG_INFINITY);",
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
	v.fixed_type(rt::rule(1), tensors::output);
	v.allowed_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
}
/// From is_inf.yaml, line 9: `compute: output = (detect_positive && input as f32 == f32::INFINITY) || (detect_negative && input as f32 == f32::NEG_INF`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (bool, f32, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((detect_positive, input, detect_negative): Self::Args,) -> bool {
		let input_2 = rt::Lane::cast::<f32>(input);
		rt::Bits::or(
			rt::Bits::and(detect_positive, rt::Lane::eq(input_2, <f32 as rt::Lane>::from_f64(f64::INFINITY))),
			rt::Bits::and(detect_negative, rt::Lane::eq(input_2, <f32 as rt::Lane>::from_f64(-f64::INFINITY))),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 11, args: &[1, 2, 7], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 5>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.IsInf",
	since: 10,
	summary: "Tells which elements are infinite.",
	attributes: &[
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("detect_negative", AttributeType::Number(Bool), 0)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("detect_positive", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Fixed(Bool), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, Fp8E4M3, Fp8E5M2] }],
	rules: &[
		Rule(FixedType(1), "output must be bool"),
		Rule(AllowedType(0), "input must be f32, f16, bf16, fp8e4m3 or fp8e5m2"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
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
		Cast.of(&[2], Fixed(F32)),
		Node(Literal(Float(f64::INFINITY)), Fixed(F32)),
		Eq.of(&[3, 4], Fixed(Bool)),
		And.of(&[1, 5], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Node(Literal(Float(-f64::INFINITY)), Fixed(F32)),
		Eq.of(&[3, 8], Fixed(Bool)),
		And.of(&[7, 9], Fixed(Bool)),
		Or.of(&[6, 10], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 11, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, IS_INF as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Float(f64::NAN), Float(f64::INFINITY), Float(-f64::INFINITY), Int(1)])), (1, (&[4], &[Int(0), Int(1), Int(0), Int(0)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3], &[Fp8E5M2], &[BF16]];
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
