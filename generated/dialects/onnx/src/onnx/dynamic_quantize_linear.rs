// Generated from spec/onnx/dynamic_quantize_linear.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Quantises to `u8`, by the scale and zero point that just cover the elements and zero.
///
/// If every element is zero, the scale is 1.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | f32 | `[..In]` |  |
/// | `y` | output | u8 | `[..In]` |  |
/// | `scale` | output | f32 | `[]` |  |
/// | `zero_point` | output | u8 | `[]` |  |
pub fn dynamic_quantize_linear<'a>(x: impl Into<rt::TensorView<'a>>,) -> rt::Result<(rt::Tensor, rt::Tensor, rt::Tensor)> {
	rt::call(&DYNAMIC_QUANTIZE_LINEAR, &[Some(x.into())], &[], &[], &[None, None, None])
		.and_then(rt::fixed)
		.map(|[y, scale, zero_point]| (y, scale, zero_point))
}
/// As [`dynamic_quantize_linear()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dynamic_quantize_linear_into<'a>(
	x: impl Into<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
	scale: impl Into<rt::TensorViewMut<'a>>,
	zero_point: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&DYNAMIC_QUANTIZE_LINEAR, &[Some(x.into())], &[], &[], &mut [y.into(), scale.into(), zero_point.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Quantises to `u8`, by the scale and zero point that just cover the elements and zero. See [`dynamic_quantize_linear()`].
	pub fn dynamic_quantize_linear(&mut self, x: rt::Value) -> rt::Result<(rt::Value, rt::Value, rt::Value)> {
		rt::add(
				&DYNAMIC_QUANTIZE_LINEAR,
				&[Some(x)],
				&[],
				&[],
				&[None, None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y, scale, zero_point]| (y, scale, zero_point))
	}
}
/// The definition of `onnx.DynamicQuantizeLinear`, for graphs and registries.
pub static DYNAMIC_QUANTIZE_LINEAR: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: f32 [..In]\noutput y: u8 [..In]\noutput scale: f32 []\noutput zero_point: u8 []",
		"let (low, high) = (min(min_of(|j| x[j]), 0), max(max_of(|j| x[j]), 0));\nscale = if low == high { 1.0 } else { (high - low) / 255 };\nzero_point = round_even(-low / scale) as u8;\ny[i] = (round_even(x[i] / scale) + zero_point as f32) as u8;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const x: usize = 0;
		pub const y: usize = 1;
		pub const scale: usize = 2;
		pub const zero_point: usize = 3;
	}
	v.fixed_type(rt::rule(1), tensors::x);
	v.fixed_type(rt::rule(2), tensors::y);
	v.fixed_type(rt::rule(3), tensors::scale);
	v.fixed_type(rt::rule(4), tensors::zero_point);
	v.infer_types();
	/// Rule 5: x, y, scale and zero_point must be \[..In\], \[..In\], \[\], \[\]
	v.shapes(rt::rule(5));
}
/// From dynamic_quantize_linear.yaml, line 14: `scale = if low == high { 1.0 } else { (high - low) / 255 };`
struct ScaleKernel_;
impl rt::Body for ScaleKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, max): Self::Args) -> f32 {
		let high = rt::Lane::max(max, <f32 as rt::Lane>::from_i64(0));
		rt::Lane::select(
			rt::Lane::eq(low, high),
			<f32 as rt::Lane>::from_f64(1.0),
			rt::Number::div(rt::Number::sub(high, low), <f32 as rt::Lane>::from_i64(255)),
		)
	}
}
/// From dynamic_quantize_linear.yaml, line 15: `zero_point = round_even(-low / scale) as u8;`
struct ZeroPointKernel_;
impl rt::Body for ZeroPointKernel_ {
	type Args = (f32, f32);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, scale): Self::Args) -> u8 {
		rt::Lane::cast::<
			u8,
		>(rt::float::round_even(rt::Number::div(rt::Number::neg(low), scale)))
	}
}
/// From dynamic_quantize_linear.yaml, line 16: `y[i] = (round_even(x[i] / scale) + zero_point as f32) as u8;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((scale, x, zero_point): Self::Args) -> u8 {
		rt::Lane::cast::<
			u8,
		>(rt::Number::add(rt::float::round_even(rt::Number::div(x, scale)), zero_point))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "scale", root: 15, args: &[4, 7], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ScaleKernel_, 3>(&[])]) },
	rt::Microkernel { name: "zero_point", root: 20, args: &[4, 17], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ZeroPointKernel_, 3>(&[])]) },
	rt::Microkernel { name: "y", root: 28, args: &[17, 22, 26], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 5>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.DynamicQuantizeLinear",
	since: 11,
	summary: "Quantises to `u8`, by the scale and zero point that just cover the elements and zero.",
	tensors: &[
		Tensor::new("x", Input, Fixed(F32), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("y", Output, Fixed(U8), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("scale", Output, Fixed(F32), Shape::Dims(&[])),
		Tensor::new("zero_point", Output, Fixed(U8), Shape::Dims(&[])),
	],
	runs: &["In"],
	rules: &[
		Rule(FixedType(0), "x must be f32"),
		Rule(FixedType(1), "y must be u8"),
		Rule(FixedType(2), "scale must be f32"),
		Rule(FixedType(3), "zero_point must be u8"),
		Rule(Shapes, "x, y, scale and zero_point must be [..In], [..In], [], []"),
	],
	indices: &[Index("j", Range::Run(0)), Index("j", Range::Run(0)), Index("element", Range::Whole(2)), Index("i", Range::Run(0))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Load(Access::new(0, &[0], 0), None), Fixed(F32)),
		Node(Reduce(Reduction::Min, &[0], 1), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Min.of(&[2, 3], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Node(Load(Access::new(0, &[5], 0), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[1], 6), Fixed(F32)),
		Max.of(&[7, 3], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Eq.of(&[4, 8], Fixed(Bool)),
		Sub.of(&[8, 4], Fixed(F32)),
		Node(Literal(Int(255)), Fixed(F32)),
		Div.of(&[11, 12], Fixed(F32)),
		Node(Literal(Float(1.0)), Fixed(F32)),
		Select.of(&[10, 14, 13], Fixed(F32)),
		Neg.of(&[4], Fixed(F32)),
		Node(Load(Access::new(2, &[], 0), None), Fixed(F32)),
		Div.of(&[16, 17], Fixed(F32)),
		RoundEven.of(&[18], Fixed(F32)),
		Cast.of(&[19], Fixed(U8)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[21], 0), None), Fixed(F32)),
		Div.of(&[22, 17], Fixed(F32)),
		RoundEven.of(&[23], Fixed(F32)),
		Node(Load(Access::new(3, &[], 0), None), Fixed(U8)),
		Cast.of(&[25], Fixed(F32)),
		Add.of(&[24, 26], Fixed(F32)),
		Cast.of(&[27], Fixed(U8)),
	],
	statements: &[
		Statement::new(&[2], Action::Store(Access::new(2, &[9], 0), 15, None)),
		Statement::new(&[2], Action::Store(Access::new(3, &[9], 0), 20, None)),
		Statement::new(&[3], Action::Store(Access::new(1, &[21], 0), 28, None)),
	],
	lines: &[(2, "dynamic_quantize_linear.yaml:13"), (7, "dynamic_quantize_linear.yaml:13")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DYNAMIC_QUANTIZE_LINEAR as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[]],
			tensors: &[
				(0, (&[4], &[Int(-10), Int(0), Float(5.5), Int(500)])),
				(1, (&[4], &[Int(0), Int(5), Int(8), Int(255)])),
				(2, (&[], &[Int(2)])),
				(3, (&[], &[Int(5)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random = random(Cpu, &[]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random = random(Vulkan, &[]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
}
