// Generated from spec/onnx/lrn.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Divides each element by a power of the mean square over the channels near it.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `x` | input | T | `[N, C, ..D]` |  |
/// | `y` | output | T | `[N, C, ..D]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `size` | u32 | required | How many channels. An even number has one more after than before. |
/// | `alpha` | f32 | 0.0001 |  |
/// | `beta` | f32 | 0.75 |  |
/// | `bias` | f32 | 1.0 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn lrn<'a>(x: impl Into<rt::TensorView<'a>>, size: u32, options: LrnOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&LRN,
			&[Some(x.into())],
			&[],
			&[Some(size.into()), Some(options.alpha.into()), Some(options.beta.into()), Some(options.bias.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`lrn()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn lrn_into<'a>(x: impl Into<rt::TensorView<'a>>, size: u32, options: LrnOptions, y: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(
		&LRN,
		&[Some(x.into())],
		&[],
		&[Some(size.into()), Some(options.alpha.into()), Some(options.beta.into()), Some(options.bias.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Divides each element by a power of the mean square over the channels near it. See [`lrn()`].
	pub fn lrn(&mut self, x: rt::Value, size: u32, options: LrnOptions) -> rt::Result<rt::Value> {
		rt::add(
				&LRN,
				&[Some(x)],
				&[],
				&[Some(size.into()), Some(options.alpha.into()), Some(options.beta.into()), Some(options.bias.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.LRN` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct LrnOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `beta`.
	pub beta: f32,
	/// The attribute `bias`.
	pub bias: f32,
}
impl Default for LrnOptions {
	fn default() -> Self {
		Self { alpha: 9.999999747378752e-5 as f32, beta: 0.75 as f32, bias: 1.0 as f32 }
	}
}
/// The definition of `onnx.LRN`, for graphs and registries.
pub static LRN: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input x: T [N, C, ..D]\noutput y: T [N, C, ..D]\nattribute size: u32 (required)\nattribute alpha: f32 (0.0001)\nattribute beta: f32 (0.75)\nattribute bias: f32 (1.0)\ntype T: f32, f16 or bf16",
		"let near = sum(|k: 0..size| {\n    let at = c + k - (size - 1) / 2;\n    if 0 <= at && at < C { squared(x[n, at, d] as f32) } else { 0.0 }\n});\nlet base = bias + alpha / size as f32 * near;\n// Two roots cost far less than a power.\nlet divisor = if beta == 0.75 { sqrt(base) * sqrt(sqrt(base)) } else { pow(base, beta) };\ny[n, c, d] = (x[n, c, d] as f32 / divisor) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const size: usize = 0;
		pub const alpha: usize = 1;
		pub const beta: usize = 2;
		pub const bias: usize = 3;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: x and y must be \[N,C,..D\], \[N,C,..D\]
	v.shapes(rt::rule(3));
	/// Rule 4: `size >= 1` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::int(1), v.attribute(attributes::size)], Bool));
}
/// From lrn.yaml, line 17: `if 0 <= at && at < C { squared(x[n, at, d] as f32) } else { 0.0 }`
struct ChoiceKernel_;
impl rt::Body for ChoiceKernel_ {
	type Args = (bool, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, x): Self::Args) -> f32 {
		let x_2 = rt::Lane::cast::<f32>(x);
		rt::Lane::select(condition, rt::Number::mul(x_2, x_2), <f32 as rt::Lane>::from_f64(0.0))
	}
}
/// From lrn.yaml, line 21: `let divisor = if beta == 0.75 { sqrt(base) * sqrt(sqrt(base)) } else { pow(base, beta) };`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((base,): Self::Args) -> f32 {
		let sqrt = rt::float::sqrt(base);
		rt::Number::mul(sqrt, rt::float::sqrt(sqrt))
	}
}
/// From lrn.yaml, line 22: `y[n, c, d] = (x[n, c, d] as f32 / divisor) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((divisor, x): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::div(rt::Lane::cast::<f32>(x), divisor))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "choice",
		root: 21,
		args: &[13, 17],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ChoiceKernel_, 0>(&[]), rt::Instance::for_rows::<ChoiceKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "product", root: 34, args: &[28], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[])]) },
	rt::Microkernel { name: "y", root: 40, args: &[36, 37], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.LRN",
	summary: "Divides each element by a power of the mean square over the channels near it.",
	attributes: &[
		Attribute::new("size", AttributeType::Number(U32), 0),
		Attribute {
			default: Some(&[Float(9.999999747378752e-5)]),
			tested_with: &[&[Float(9.999999747378752e-5)], &[Float(0.5)]],
			..Attribute::new("alpha", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Float(0.75)]),
			tested_with: &[&[Float(0.75)], &[Float(0.5)], &[Float(1.0)]],
			..Attribute::new("beta", AttributeType::Number(F32), 2)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			tested_with: &[&[Float(1.0)], &[Float(2.0)]],
			..Attribute::new("bias", AttributeType::Number(F32), 3)
		},
	],
	tensors: &[
		Tensor::new("x", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	sizes: &["N", "C"],
	runs: &["D"],
	rules: &[
		Rule(AllowedType(0), "x and y must be f32, f16 or bf16"),
		Rule(SameType(0), "x and y must have the same element type"),
		Rule(Shapes, "x and y must be [N,C,..D], [N,C,..D]"),
		Rule(Where(41), "`size >= 1` must hold"),
	],
	indices: &[Index("k", Range::Below(2)), Index("c", Range::Below(11)), Index("n", Range::Below(15)), Index("d", Range::Run(0))],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[3, 0], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[2, 5], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[6, 7], Exact),
		Sub.of(&[4, 8], Exact),
		Le.of(&[1, 9], Fixed(Bool)),
		Node(Size(1), Exact),
		Lt.of(&[9, 11], Fixed(Bool)),
		And.of(&[10, 12], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[14, 9, 16], 3), Some(13)), Var(0)),
		Cast.of(&[17], Fixed(F32)),
		Mul.of(&[18, 18], Fixed(F32)),
		Node(Literal(Float(0.0)), Fixed(F32)),
		Select.of(&[13, 19, 20], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[0], 21), Fixed(F32)),
		Node(Expr::Attribute(3), Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Cast.of(&[2], Fixed(F32)),
		Div.of(&[24, 25], Fixed(F32)),
		Mul.of(&[26, 22], Fixed(F32)),
		Add.of(&[23, 27], Fixed(F32)),
		Node(Expr::Attribute(2), Fixed(F32)),
		Node(Literal(Float(0.75)), Fixed(F32)),
		Eq.of(&[29, 30], Fixed(Bool)),
		Sqrt.of(&[28], Fixed(F32)),
		Sqrt.of(&[32], Fixed(F32)),
		Mul.of(&[32, 33], Fixed(F32)),
		Pow.of(&[28, 29], Fixed(F32)),
		Select.of(&[31, 34, 35], Fixed(F32)),
		Node(Load(Access::new(0, &[14, 3, 16], 3), None), Var(0)),
		Cast.of(&[37], Fixed(F32)),
		Div.of(&[38, 36], Fixed(F32)),
		Cast.of(&[39], Var(0)),
		Le.of(&[5, 2], Fixed(Bool)),
	],
	statements: &[Statement::new(&[2, 1, 3], Action::Store(Access::new(1, &[14, 3, 16], 3), 40, None))],
	lines: &[(17, "lrn.yaml:17"), (22, "lrn.yaml:15")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LRN as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(2)]), (Plain, &[Float(2.0)]), (Plain, &[Float(0.5)]), (Plain, &[Float(0.0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[1, 2, 1], &[Int(3), Int(4)])), (1, (&[1, 2, 1], &[Float(0.6), Float(1.0)]))],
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
	case!(refuses_rule_4 = broken_rule(3));
}
