// Generated from spec/com_microsoft/fast_gelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds a bias to each row, and takes the approximation of Gelu that uses `tanh`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..Rows, C]` |  |
/// | `bias` | optional input | T | `[C]` |  |
/// | `output` | output | T | `[..Rows, C]` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn fast_gelu<'a>(input: impl Into<rt::TensorView<'a>>, options: FastGeluOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&FAST_GELU, &[Some(input.into()), options.bias], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`fast_gelu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn fast_gelu_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: FastGeluOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&FAST_GELU, &[Some(input.into()), options.bias], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds a bias to each row, and takes the approximation of Gelu that uses `tanh`. See [`fast_gelu()`].
	pub fn fast_gelu(&mut self, input: rt::Value, options: FastGeluOptions) -> rt::Result<rt::Value> {
		rt::add(&FAST_GELU, &[Some(input), options.bias], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.FastGelu` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct FastGeluOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
}
impl<T> Default for FastGeluOptions<T> {
	fn default() -> Self {
		Self { bias: None }
	}
}
/// The definition of `com_microsoft.FastGelu`, for graphs and registries.
pub static FAST_GELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..Rows, C]\noptional input bias: T [C]\noutput output: T [..Rows, C]\ntype T: f32, f16 or bf16",
		"let x = input[r, c] as f32 + bias[c] as f32;\n// (1 + tanh(y)) / 2 is sigmoid(2 * y), which does not cancel in the tail.\noutput[r, c] = (x * sigmoid(x * (1.5957691216 + 0.0713548163 * x * x))) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, bias and output must be \[..Rows,C\], \[C\], \[..Rows,C\]
	v.shapes(rt::rule(3));
}
/// From fast_gelu.yaml, line 11: `output[r, c] = (x * sigmoid(x * (1.5957691216 + 0.0713548163 * x * x))) as T;`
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
	fn around<const FMA_: bool>((input, bias): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let x = rt::Number::add(rt::Lane::cast::<f32>(input), bias);
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				x,
				rt::Number::div(
					<f32 as rt::Lane>::from_i64(1),
					rt::Number::add(
						<f32 as rt::Lane>::from_i64(1),
						{
							argument_ = rt::Number::neg(
								rt::Number::mul(
									x,
									rt::Number::add(
										<f32 as rt::Lane>::from_f64(1.5957691216),
										rt::Number::mul(rt::Number::mul(<f32 as rt::Lane>::from_f64(0.0713548163), x), x),
									),
								),
							);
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
	rt::Microkernel { name: "output", root: 20, args: &[3, 6], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.FastGelu",
	since: 1,
	summary: "Adds a bias to each row, and takes the approximation of Gelu that uses `tanh`.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["C"],
	runs: &["Rows"],
	rules: &[
		Rule(AllowedType(0), "input, bias and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input, bias and output must have the same element type"),
		Rule(Shapes, "input, bias and output must be [..Rows,C], [C], [..Rows,C]"),
	],
	indices: &[Index("r", Range::Run(0)), Index("c", Range::Below(2))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[0, 1], 2), None), Var(0)),
		Cast.of(&[3], Fixed(F32)),
		Node(Load(Access::new(1, &[1], 1), None), Var(0)),
		Cast.of(&[5], Fixed(F32)),
		Add.of(&[4, 6], Fixed(F32)),
		Node(Literal(Float(0.0713548163)), Fixed(F32)),
		Mul.of(&[8, 7], Fixed(F32)),
		Mul.of(&[9, 7], Fixed(F32)),
		Node(Literal(Float(1.5957691216)), Fixed(F32)),
		Add.of(&[11, 10], Fixed(F32)),
		Mul.of(&[7, 12], Fixed(F32)),
		Neg.of(&[13], Fixed(F32)),
		Exp.of(&[14], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[16, 15], Fixed(F32)),
		Div.of(&[16, 17], Fixed(F32)),
		Mul.of(&[7, 18], Fixed(F32)),
		Cast.of(&[19], Var(0)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(2, &[0, 1], 2), 20, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FAST_GELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[5], &[Int(0), Int(1), Int(-1), Int(-50), Int(50)])), (2, (&[5], &[Int(0), Float(0.841192), Float(-0.158808), Int(0), Int(50)]))],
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
