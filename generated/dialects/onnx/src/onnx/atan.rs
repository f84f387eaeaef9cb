// Generated from spec/onnx/atan.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Gives the angle, in radians, whose tangent each element is.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn atan<'a>(input: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&ATAN, &[Some(input.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`atan()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn atan_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&ATAN, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Gives the angle, in radians, whose tangent each element is. See [`atan()`].
	pub fn atan(&mut self, input: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&ATAN, &[Some(input)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.Atan`, for graphs and registries.
pub static ATAN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\ntype T: f32, f16 or bf16",
		"let x = input as f32;\noutput = (sign(x) * angle_of(1 as f32, abs(x))) as T;",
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
/// From atan.yaml, line 8: `output = (sign(x) * angle_of(1 as f32, abs(x))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>(
		(
			input,
			neg,
			operand,
			quotient,
			quotient_2,
			quotient_3,
			quotient_4,
			quotient_5,
			quotient_6,
			quotient_7,
			quotient_8,
			quotient_9,
			quotient_10,
		): Self::Args,
	) -> f32 {
		let x = rt::Lane::cast::<f32>(input);
		let abs = rt::Number::abs(x);
		let slope = rt::Number::div(rt::Lane::min(operand, abs), rt::Lane::max(operand, abs));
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
		rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				rt::Lane::select(
					rt::Lane::lt(<f32 as rt::Lane>::from_i64(0), x),
					<f32 as rt::Lane>::from_i64(1),
					rt::Lane::select(rt::Lane::lt(x, <f32 as rt::Lane>::from_i64(0)), neg, rt::Number::mul(x, <f32 as rt::Lane>::from_i64(0))),
				),
				rt::Lane::select(rt::Lane::lt(operand, abs), rt::Number::sub(quotient_10, nearer), nearer),
			),
		)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 75,
		args: &[1, 8, 12, 26, 32, 37, 42, 47, 52, 57, 62, 65, 71],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 8190>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Atan",
	since: 7,
	summary: "Gives the angle, in radians, whose tangent each element is.",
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
		Node(Literal(Int(0)), Fixed(F32)),
		Lt.of(&[3, 2], Fixed(Bool)),
		Lt.of(&[2, 3], Fixed(Bool)),
		Mul.of(&[2, 3], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Neg.of(&[7], Fixed(F32)),
		Select.of(&[5, 8, 6], Fixed(F32)),
		Select.of(&[4, 7, 9], Fixed(F32)),
		Node(Literal(Int(1)), Exact),
		Cast.of(&[11], Fixed(F32)),
		Abs.of(&[2], Fixed(F32)),
		Min.of(&[12, 13], Fixed(F32)),
		Max.of(&[12, 13], Fixed(F32)),
		Div.of(&[14, 15], Fixed(F32)),
		Mul.of(&[16, 16], Fixed(F32)),
		Add.of(&[7, 17], Fixed(F32)),
		Sqrt.of(&[18], Fixed(F32)),
		Add.of(&[7, 19], Fixed(F32)),
		Div.of(&[16, 20], Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Mul.of(&[22, 21], Fixed(F32)),
		Node(Literal(Int(17)), Exact),
		Cast.of(&[24], Fixed(F32)),
		Div.of(&[7, 25], Fixed(F32)),
		Mul.of(&[21, 21], Fixed(F32)),
		Mul.of(&[27, 3], Fixed(F32)),
		Sub.of(&[26, 28], Fixed(F32)),
		Node(Literal(Int(15)), Exact),
		Cast.of(&[30], Fixed(F32)),
		Div.of(&[7, 31], Fixed(F32)),
		Mul.of(&[27, 29], Fixed(F32)),
		Sub.of(&[32, 33], Fixed(F32)),
		Node(Literal(Int(13)), Exact),
		Cast.of(&[35], Fixed(F32)),
		Div.of(&[7, 36], Fixed(F32)),
		Mul.of(&[27, 34], Fixed(F32)),
		Sub.of(&[37, 38], Fixed(F32)),
		Node(Literal(Int(11)), Exact),
		Cast.of(&[40], Fixed(F32)),
		Div.of(&[7, 41], Fixed(F32)),
		Mul.of(&[27, 39], Fixed(F32)),
		Sub.of(&[42, 43], Fixed(F32)),
		Node(Literal(Int(9)), Exact),
		Cast.of(&[45], Fixed(F32)),
		Div.of(&[7, 46], Fixed(F32)),
		Mul.of(&[27, 44], Fixed(F32)),
		Sub.of(&[47, 48], Fixed(F32)),
		Node(Literal(Int(7)), Exact),
		Cast.of(&[50], Fixed(F32)),
		Div.of(&[7, 51], Fixed(F32)),
		Mul.of(&[27, 49], Fixed(F32)),
		Sub.of(&[52, 53], Fixed(F32)),
		Node(Literal(Int(5)), Exact),
		Cast.of(&[55], Fixed(F32)),
		Div.of(&[7, 56], Fixed(F32)),
		Mul.of(&[27, 54], Fixed(F32)),
		Sub.of(&[57, 58], Fixed(F32)),
		Node(Literal(Int(3)), Exact),
		Cast.of(&[60], Fixed(F32)),
		Div.of(&[7, 61], Fixed(F32)),
		Mul.of(&[27, 59], Fixed(F32)),
		Sub.of(&[62, 63], Fixed(F32)),
		Div.of(&[7, 12], Fixed(F32)),
		Mul.of(&[27, 64], Fixed(F32)),
		Sub.of(&[65, 66], Fixed(F32)),
		Mul.of(&[23, 67], Fixed(F32)),
		Lt.of(&[12, 13], Fixed(Bool)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Div.of(&[70, 22], Fixed(F32)),
		Sub.of(&[71, 68], Fixed(F32)),
		Select.of(&[69, 72, 68], Fixed(F32)),
		Mul.of(&[10, 73], Fixed(F32)),
		Cast.of(&[74], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 75, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, ATAN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[4], &[Int(0), Int(1), Int(-3), Float(f64::INFINITY)])),
				(1, (&[4], &[Int(0), Float(0.7853982), Float(-1.2490458), Float(1.570796)])),
			],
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
