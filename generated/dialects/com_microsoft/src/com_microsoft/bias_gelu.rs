// Generated from spec/com_microsoft/bias_gelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Adds a bias to each row, and takes the Gelu.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..Rows, C]` |  |
/// | `bias` | input | T | `[C]` |  |
/// | `output` | output | T | `[..Rows, C]` |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn bias_gelu<'a>(input: impl Into<rt::TensorView<'a>>, bias: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&BIAS_GELU, &[Some(input.into()), Some(bias.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`bias_gelu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn bias_gelu_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&BIAS_GELU, &[Some(input.into()), Some(bias.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Adds a bias to each row, and takes the Gelu. See [`bias_gelu()`].
	pub fn bias_gelu(&mut self, input: rt::Value, bias: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&BIAS_GELU, &[Some(input), Some(bias)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `com_microsoft.BiasGelu`, for graphs and registries.
pub static BIAS_GELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..Rows, C]\ninput bias: T [C]\noutput output: T [..Rows, C]\ntype T: f32, f16 or bf16",
		"output[r, c] = gelu(input[r, c] as f32 + bias[c] as f32) as T;",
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
/// From bias_gelu.yaml, line 6: `compute: output[r, c] = gelu(input[r, c] as f32 + bias[c] as f32) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	const LONG: ::core::option::Option<rt::Long> = ::core::option::Option::Some(rt::Long::NormalCdf);
	#[inline(always)]
	fn lane<const FMA_: bool>(args: Self::Args) -> f32 {
		Self::around::<
			FMA_,
		>(args, rt::float::normal_cdf::<FMA_>(Self::around::<FMA_>(args, 0.0).0))
			.1
	}
	#[inline(always)]
	fn around<const FMA_: bool>((input, bias): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let sum = rt::Number::add(rt::Lane::cast::<f32>(input), bias);
		let output_ = rt::Lane::cast::<
			f32,
		>(
			rt::Number::mul(
				sum,
				{
					argument_ = sum;
					result_
				},
			),
		);
		(argument_, output_)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 10, args: &[3, 6], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.BiasGelu",
	since: 1,
	summary: "Adds a bias to each row, and takes the Gelu.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor::new("bias", Input, Var(0), Shape::Dims(&[Dim::Size(0)])),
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
		NormalCdf.of(&[7], Fixed(F32)),
		Mul.of(&[7, 8], Fixed(F32)),
		Cast.of(&[9], Var(0)),
	],
	statements: &[Statement::new(&[0, 1], Action::Store(Access::new(2, &[0, 1], 2), 10, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, BIAS_GELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 2], &[Int(0), Int(1), Int(-2), Int(51)])),
				(1, (&[2], &[Int(1), Int(-1)])),
				(2, (&[2, 2], &[Float(0.8413447), Int(0), Float(-0.1586553), Int(50)])),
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
