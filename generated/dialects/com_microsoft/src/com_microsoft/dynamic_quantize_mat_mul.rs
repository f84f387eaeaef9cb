// Generated from spec/com_microsoft/dynamic_quantize_mat_mul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Quantises rows to bytes by their joint range, multiplies them by a matrix of bytes, and scales the sums to floats.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | f32 | `[..Rows, K]` |  |
/// | `b` | input | W | `[..Batch, K, N]` |  |
/// | `b_scale` | input | f32 | `any` |  |
/// | `b_zero_point` | optional input | W | `any` |  |
/// | `bias` | optional input | f32 | `[N]` |  |
/// | `output` | output | f32 | `[..Rows, N]` |  |
///
/// | W |
/// | --- |
/// | i8 or u8 |
pub fn dynamic_quantize_mat_mul<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: DynamicQuantizeMatMulOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DYNAMIC_QUANTIZE_MAT_MUL,
			&[Some(a.into()), Some(b.into()), Some(b_scale.into()), options.b_zero_point, options.bias],
			&[],
			&[],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`dynamic_quantize_mat_mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dynamic_quantize_mat_mul_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	b_scale: impl Into<rt::TensorView<'a>>,
	options: DynamicQuantizeMatMulOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&DYNAMIC_QUANTIZE_MAT_MUL,
		&[Some(a.into()), Some(b.into()), Some(b_scale.into()), options.b_zero_point, options.bias],
		&[],
		&[],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Quantises rows to bytes by their joint range, multiplies them by a matrix of bytes, and scales the sums to floats. See [`dynamic_quantize_mat_mul()`].
	pub fn dynamic_quantize_mat_mul(&mut self, a: rt::Value, b: rt::Value, b_scale: rt::Value, options: DynamicQuantizeMatMulOptions) -> rt::Result<rt::Value> {
		rt::add(
				&DYNAMIC_QUANTIZE_MAT_MUL,
				&[Some(a), Some(b), Some(b_scale), options.b_zero_point, options.bias],
				&[],
				&[],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.DynamicQuantizeMatMul` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DynamicQuantizeMatMulOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub b_zero_point: Option<T>,
	/// Without it, every element is -0.0.
	pub bias: Option<T>,
}
impl<T> Default for DynamicQuantizeMatMulOptions<T> {
	fn default() -> Self {
		Self { b_zero_point: None, bias: None }
	}
}
/// The definition of `com_microsoft.DynamicQuantizeMatMul`, for graphs and registries.
pub static DYNAMIC_QUANTIZE_MAT_MUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: f32 [..Rows, K]\ninput b: W [..Batch, K, N]\ninput b_scale: f32 any\noptional input b_zero_point: W any\noptional input bias: f32 [N]\noutput output: f32 [..Rows, N]\ntype W: u8 or i8",
		"let (low, high) = (min(min_of(|i, j| a[i, j]), 0), max(max_of(|i, j| a[i, j]), 0));\nlet scale = if high == low { 1 } else { (high - low) / 255 };\nlet zero = round_even(-low / scale) as u8;\nnarrow[r, c] = quantised(a[r, c], scale, zero) as u8;\nlet total = sum(|k| centred(narrow[r, k], zero) * centred(b[0 * Batch, k, n], weight_zero(n)));\noutput[r, n] = total as f32 * (scale * weight_scale(n)) + bias[n];",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const b_scale: usize = 2;
		pub const b_zero_point: usize = 3;
		pub const bias: usize = 4;
		pub const output: usize = 5;
		pub const narrow: usize = 6;
	}
	mod types {
		pub const W: usize = 0;
	}
	mod sizes {
		pub const K: usize = 0;
		pub const N: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::a);
	v.fixed_type(rt::rule(2), tensors::b_scale);
	v.fixed_type(rt::rule(3), tensors::bias);
	v.fixed_type(rt::rule(4), tensors::output);
	v.allowed_type(rt::rule(5), types::W);
	v.same_type(rt::rule(6), types::W);
	v.infer_types();
	/// Rule 7: a, b, bias and output must be \[..Rows,K\], \[..Batch,K,N\], \[N\], \[..Rows,N\]
	v.shapes(rt::rule(7));
	/// Rule 8: b must have one scale and zero point, or one for each column
	v.check(
		rt::rule(8),
		Known::typed(
			And,
			&[
				Known::typed(
					And,
					&[
						Known::typed(Le, &[v.of_lists(65), Known::int(1)], Bool),
						Known::typed(
							Or,
							&[Known::typed(Eq, &[v.of_lists(67), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(67), v.size(sizes::N)], Bool)],
							Bool,
						),
					],
					Bool,
				),
				Known::typed(
					Or,
					&[
						Known::typed(Not, &[v.has(tensors::b_zero_point)], Bool),
						Known::typed(
							And,
							&[
								Known::typed(Le, &[v.of_lists(73), Known::int(1)], Bool),
								Known::typed(
									Or,
									&[Known::typed(Eq, &[v.of_lists(75), Known::int(1)], Bool), Known::typed(Eq, &[v.of_lists(75), v.size(sizes::N)], Bool)],
									Bool,
								),
							],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 9: b must be one matrix
	v.check(rt::rule(9), Known::typed(Eq, &[v.of_lists(82), Known::int(0)], Bool));
}
/// From dynamic_quantize_mat_mul.yaml, line 20: `let scale = if high == low { 1 } else { (high - low) / 255 };`
struct ScaleKernel_;
impl rt::Body for ScaleKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, max): Self::Args) -> f32 {
		let high = rt::Lane::max(max, <f32 as rt::Lane>::from_i64(0));
		rt::Lane::select(rt::Lane::eq(high, low), <f32 as rt::Lane>::from_i64(1), rt::Number::div(rt::Number::sub(high, low), <f32 as rt::Lane>::from_i64(255)))
	}
}
/// From dynamic_quantize_mat_mul.yaml, line 21: `let zero = round_even(-low / scale) as u8;`
struct ZeroKernel_;
impl rt::Body for ZeroKernel_ {
	type Args = (f32, f32);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((low, scale): Self::Args) -> u8 {
		rt::Lane::cast::<
			u8,
		>(rt::float::round_even(rt::Number::div(rt::Number::neg(low), scale)))
	}
}
/// From dynamic_quantize_mat_mul.yaml, line 22: `narrow[r, c] = quantised(a[r, c], scale, zero) as u8;`
struct NarrowKernel_;
impl rt::Body for NarrowKernel_ {
	type Args = (f32, f32, f32);
	type Output = u8;
	#[inline(always)]
	fn lane<const FMA_: bool>((scale, a, zero): Self::Args) -> u8 {
		rt::Lane::cast::<
			u8,
		>(rt::Number::add(rt::float::round_even(rt::Number::div(a, scale)), zero))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "scale", root: 17, args: &[6, 10], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ScaleKernel_, 3>(&[])]) },
	rt::Microkernel { name: "zero", root: 21, args: &[6, 17], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ZeroKernel_, 3>(&[])]) },
	rt::Microkernel { name: "narrow", root: 29, args: &[17, 24, 27], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<NarrowKernel_, 5>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.DynamicQuantizeMatMul",
	since: 1,
	summary: "Quantises rows to bytes by their joint range, multiplies them by a matrix of bytes, and scales the sums to floats.",
	tensors: &[
		Tensor::new("a", Input, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, None), Dim::Size(0), Dim::Size(1)])),
		Tensor::new("b_scale", Input, Fixed(F32), Shape::Any),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("b_zero_point", Input, Var(0), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("bias", Input, Fixed(F32), Shape::Dims(&[Dim::Size(1)]))
		},
		Tensor::new("output", Output, Fixed(F32), Shape::Dims(&[Dim::Run(0, None), Dim::Size(1)])),
		Tensor::new("narrow", Local, Fixed(U8), Shape::Dims(&[Dim::Run(0, None), Dim::Size(0)])),
	],
	type_vars: &[TypeVar { name: "W", allowed: &[U8, I8] }],
	sizes: &["K", "N"],
	runs: &["Rows", "Batch"],
	rules: &[
		Rule(FixedType(0), "a must be f32"),
		Rule(FixedType(2), "b_scale must be f32"),
		Rule(FixedType(4), "bias must be f32"),
		Rule(FixedType(5), "output must be f32"),
		Rule(AllowedType(0), "b and b_zero_point must be u8 or i8"),
		Rule(SameType(0), "b and b_zero_point must have the same element type"),
		Rule(Shapes, "a, b, bias and output must be [..Rows,K], [..Batch,K,N], [N], [..Rows,N]"),
		Rule(RuleKind::Unsupported(81), "b must have one scale and zero point, or one for each column"),
		Rule(RuleKind::Unsupported(83), "b must be one matrix"),
	],
	indices: &[
		Index("i", Range::Run(0)),
		Index("j", Range::Below(2)),
		Index("i", Range::Run(0)),
		Index("j", Range::Below(2)),
		Index("r", Range::Run(0)),
		Index("c", Range::Below(2)),
		Index("k", Range::Below(2)),
		Index("n", Range::Below(39)),
	],
	nodes: &[
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[0, 1], 2), None), Fixed(F32)),
		Node(Reduce(Reduction::Min, &[0, 1], 3), Fixed(F32)),
		Node(Literal(Int(0)), Fixed(F32)),
		Min.of(&[4, 5], Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[7, 8], 2), None), Fixed(F32)),
		Node(Reduce(Reduction::Max, &[2, 3], 9), Fixed(F32)),
		Max.of(&[10, 5], Fixed(F32)),
		Eq.of(&[11, 6], Fixed(Bool)),
		Sub.of(&[11, 6], Fixed(F32)),
		Node(Literal(Int(255)), Fixed(F32)),
		Div.of(&[13, 14], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Select.of(&[12, 16, 15], Fixed(F32)),
		Neg.of(&[6], Fixed(F32)),
		Div.of(&[18, 17], Fixed(F32)),
		RoundEven.of(&[19], Fixed(F32)),
		Cast.of(&[20], Fixed(U8)),
		Node(Expr::Index(4), Exact),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(0, &[22, 23], 2), None), Fixed(F32)),
		Div.of(&[24, 17], Fixed(F32)),
		RoundEven.of(&[25], Fixed(F32)),
		Cast.of(&[21], Fixed(F32)),
		Add.of(&[26, 27], Fixed(F32)),
		Cast.of(&[28], Fixed(U8)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(6, &[22, 30], 2), None), Fixed(U8)),
		Cast.of(&[31], Fixed(I32)),
		Cast.of(&[21], Fixed(I32)),
		Sub.of(&[32, 33], Fixed(I32)),
		Node(Expr::Run(1), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[36, 35], Exact),
		Node(Expr::Index(7), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(1, &[37, 30, 38], 6), None), Var(0)),
		Node(Expr::Has(3), Fixed(Bool)),
		Not.of(&[41], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(3)), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[43, 44], Fixed(Bool)),
		Select.of(&[45, 36, 38], Exact),
		Node(Expr::Flat(3, 46), Var(0)),
		Cast.of(&[47], Fixed(I32)),
		Node(Literal(Int(0)), Fixed(I32)),
		Select.of(&[41, 48, 49], Fixed(I32)),
		Cast.of(&[40], Fixed(I32)),
		Sub.of(&[51, 50], Fixed(I32)),
		Mul.of(&[34, 52], Fixed(I32)),
		Node(Reduce(Reduction::Sum, &[6], 53), Fixed(I32)),
		Cast.of(&[54], Fixed(F32)),
		Node(Expr::Measure(Measure::Elements, Some(2)), Exact),
		Eq.of(&[56, 44], Fixed(Bool)),
		Select.of(&[57, 36, 38], Exact),
		Node(Expr::Flat(2, 58), Fixed(F32)),
		Mul.of(&[17, 59], Fixed(F32)),
		Mul.of(&[55, 60], Fixed(F32)),
		Node(Load(Access::new(4, &[38], 1), None), Fixed(F32)),
		Add.of(&[61, 62], Fixed(F32)),
		Node(Expr::Shape(2), Exact),
		Length.of(&[64], Exact),
		Le.of(&[65, 44], Fixed(Bool)),
		Fold(Reduction::Product).of(&[64], Exact),
		Eq.of(&[67, 44], Fixed(Bool)),
		Eq.of(&[67, 39], Fixed(Bool)),
		Or.of(&[68, 69], Fixed(Bool)),
		And.of(&[66, 70], Fixed(Bool)),
		Node(Expr::Shape(3), Exact),
		Length.of(&[72], Exact),
		Le.of(&[73, 44], Fixed(Bool)),
		Fold(Reduction::Product).of(&[72], Exact),
		Eq.of(&[75, 44], Fixed(Bool)),
		Eq.of(&[75, 39], Fixed(Bool)),
		Or.of(&[76, 77], Fixed(Bool)),
		And.of(&[74, 78], Fixed(Bool)),
		Or.of(&[42, 79], Fixed(Bool)),
		And.of(&[71, 80], Fixed(Bool)),
		Length.of(&[35], Exact),
		Eq.of(&[82, 36], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[4, 5], Action::Store(Access::new(6, &[22, 23], 2), 29, None)),
		Statement::new(&[4, 7], Action::Store(Access::new(5, &[22, 38], 2), 63, None)),
	],
	lines: &[
		(4, "dynamic_quantize_mat_mul.yaml:19"),
		(10, "dynamic_quantize_mat_mul.yaml:19"),
		(40, "dynamic_quantize_mat_mul.yaml:23"),
		(47, "_shared.yaml:133"),
		(54, "dynamic_quantize_mat_mul.yaml:23"),
		(59, "_shared.yaml:134"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DYNAMIC_QUANTIZE_MAT_MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8], &[I8]],
			tensors: &[
				(0, (&[2, 2], &[Int(-10), Int(500), Int(3), Int(5)])),
				(1, (&[2, 1], &[Int(1), Int(3)])),
				(2, (&[], &[Float(0.5)])),
				(3, (&[], &[Int(2)])),
				(4, (&[1], &[Int(1)])),
				(5, (&[2, 1], &[Int(256), Int(1)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
}
