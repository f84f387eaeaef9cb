// Generated from spec/onnx/acos.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the angle, in radians, whose cosine each element is.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn acos<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ACOS, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`acos()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn acos_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ACOS, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the angle, in radians, whose cosine each element is. See [`acos()`].
	pub fn acos(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ACOS, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Acos`, for graphs and registries.
pub static ACOS: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"let x = input as f32;\nlet acute = angle_of(abs(x), sqrt((1 - x) * (1 + x)));\noutput = (if x < 0 { PI - acute } else { acute }) as T;",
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
/// From acos.yaml, line 9: `output = (if x < 0 { PI - acute } else { acute }) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>(
		(input, quotient, quotient_2, quotient_3, quotient_4, quotient_5, quotient_6, quotient_7, quotient_8, quotient_9, quotient_10): Self::Args,
	) -> f32 {
		let x = rt::Lane::cast::<f32>(input);
		let abs = rt::Number::abs(x);
		let sqrt = rt::float::sqrt(rt::Number::mul(rt::Number::sub(<f32 as rt::Lane>::from_i64(1), x), rt::Number::add(<f32 as rt::Lane>::from_i64(1), x)));
		let slope = rt::Number::div(rt::Lane::min(abs, sqrt), rt::Lane::max(abs, sqrt));
		let t = rt::Number::div(
			slope,
			rt::Number::add(<f32 as rt::Lane>::from_i64(1), rt::float::sqrt(rt::Number::add(<f32 as rt::Lane>::from_i64(1), rt::Number::mul(slope, slope)))),
		);
		let product = rt::Number::mul(t, t);
		let nearer = rt::Number::mul(
			rt::Number::mul(<f32 as rt::Lane>::from_i64(2), t),
			rt::Number::sub(
				quotient_9,
				rt::Number::mul(
					product,
					rt::Number::sub(
						quotient_8,
						rt::Number::mul(
							product,
							rt::Number::sub(
								quotient_7,
								rt::Number::mul(
									product,
									rt::Number::sub(
										quotient_6,
										rt::Number::mul(
											product,
											rt::Number::sub(
												quotient_5,
												rt::Number::mul(
													product,
													rt::Number::sub(
														quotient_4,
														rt::Number::mul(
															product,
															rt::Number::sub(
																quotient_3,
																rt::Number::mul(
																	product,
																	rt::Number::sub(
																		quotient_2,
																		rt::Number::mul(
																			product,
																			rt::Number::sub(quotient, rt::Number::mul(product, <f32 as rt::Lane>::from_i64(0))),
																		),
																	),
																),
															),
														),
													),
												),
											),
										),
									),
								),
							),
						),
					),
				),
			),
		);
		let acute = rt::Lane::select(rt::Lane::lt(abs, sqrt), rt::Number::sub(quotient_10, nearer), nearer);
		rt::Lane::cast::<
			f32,
		>(rt::Lane::select(rt::Lane::lt(x, <f32 as rt::Lane>::from_i64(0)), rt::Number::sub(<f32 as rt::Lane>::from_f64(3.141592653589793), acute), acute),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 75,
		args: &[1, 21, 28, 33, 38, 43, 48, 53, 58, 63, 69],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2046>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Acos",
	since: 7,
	summary: "Gives the angle, in radians, whose cosine each element is.",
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
		Node(Literal(Int(1)), Fixed(F32)),
		Sub.of(&[4, 2], Fixed(F32)),
		Add.of(&[4, 2], Fixed(F32)),
		Mul.of(&[5, 6], Fixed(F32)),
		Sqrt.of(&[7], Fixed(F32)),
		Min.of(&[3, 8], Fixed(F32)),
		Max.of(&[3, 8], Fixed(F32)),
		Div.of(&[9, 10], Fixed(F32)),
		Mul.of(&[11, 11], Fixed(F32)),
		Add.of(&[4, 12], Fixed(F32)),
		Sqrt.of(&[13], Fixed(F32)),
		Add.of(&[4, 14], Fixed(F32)),
		Div.of(&[11, 15], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[17, 16], Fixed(F32)),
		Node(Literal(Int(17)), Exact),
		Cast.of(&[19], Fixed(F32)),
		Div.of(&[4, 20], Fixed(F32)),
		Mul.of(&[16, 16], Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Mul.of(&[22, 23], Fixed(F32)),
		Sub.of(&[21, 24], Fixed(F32)),
		Node(Literal(Int(15)), Exact),
		Cast.of(&[26], Fixed(F32)),
		Div.of(&[4, 27], Fixed(F32)),
		Mul.of(&[22, 25], Fixed(F32)),
		Sub.of(&[28, 29], Fixed(F32)),
		Node(Literal(Int(13)), Exact),
		Cast.of(&[31], Fixed(F32)),
		Div.of(&[4, 32], Fixed(F32)),
		Mul.of(&[22, 30], Fixed(F32)),
		Sub.of(&[33, 34], Fixed(F32)),
		Node(Literal(Int(11)), Exact),
		Cast.of(&[36], Fixed(F32)),
		Div.of(&[4, 37], Fixed(F32)),
		Mul.of(&[22, 35], Fixed(F32)),
		Sub.of(&[38, 39], Fixed(F32)),
		Node(Literal(Int(9)), Exact),
		Cast.of(&[41], Fixed(F32)),
		Div.of(&[4, 42], Fixed(F32)),
		Mul.of(&[22, 40], Fixed(F32)),
		Sub.of(&[43, 44], Fixed(F32)),
		Node(Literal(Int(7)), Exact),
		Cast.of(&[46], Fixed(F32)),
		Div.of(&[4, 47], Fixed(F32)),
		Mul.of(&[22, 45], Fixed(F32)),
		Sub.of(&[48, 49], Fixed(F32)),
		Node(Literal(Int(5)), Exact),
		Cast.of(&[51], Fixed(F32)),
		Div.of(&[4, 52], Fixed(F32)),
		Mul.of(&[22, 50], Fixed(F32)),
		Sub.of(&[53, 54], Fixed(F32)),
		Node(Literal(Int(3)), Exact),
		Cast.of(&[56], Fixed(F32)),
		Div.of(&[4, 57], Fixed(F32)),
		Mul.of(&[22, 55], Fixed(F32)),
		Sub.of(&[58, 59], Fixed(F32)),
		Node(Literal(Int(1)), Exact),
		Cast.of(&[61], Fixed(F32)),
		Div.of(&[4, 62], Fixed(F32)),
		Mul.of(&[22, 60], Fixed(F32)),
		Sub.of(&[63, 64], Fixed(F32)),
		Mul.of(&[18, 65], Fixed(F32)),
		Lt.of(&[3, 8], Fixed(Bool)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Div.of(&[68, 17], Fixed(F32)),
		Sub.of(&[69, 66], Fixed(F32)),
		Select.of(&[67, 70, 66], Fixed(F32)),
		Lt.of(&[2, 23], Fixed(Bool)),
		Sub.of(&[68, 71], Fixed(F32)),
		Select.of(&[72, 73, 71], Fixed(F32)),
		Cast.of(&[74], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 75, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ACOS as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[4], &[Int(1), Float(0.5), Int(-1), Int(2)])), (1, (&[4], &[Int(0), Float(1.0471976), Float(3.1415927), Float(f64::NAN)]))],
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
