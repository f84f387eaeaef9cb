// Generated from spec/com_microsoft/fused_mat_mul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices that may be transposed, and scales the product.
///
/// Batch axes are broadcast together. A vector is one row of `a`, or one column of `b`, whose axis the output lacks.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A]` |  |
/// | `b` | input | T | `[..B]` |  |
/// | `output` | output | T | `[..Out]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
/// | `transA` | bool | false |  |
/// | `transB` | bool | false |  |
/// | `transBatchA` | bool | false | Whether the first axis of `a` is moved to just before the last. |
/// | `transBatchB` | bool | false | The same for `b`. |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn fused_mat_mul<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, options: FusedMatMulOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&FUSED_MAT_MUL,
			&[Some(a.into()), Some(b.into())],
			&[],
			&[
				Some(options.alpha.into()),
				Some(options.trans_a.into()),
				Some(options.trans_b.into()),
				Some(options.trans_batch_a.into()),
				Some(options.trans_batch_b.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`fused_mat_mul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn fused_mat_mul_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: FusedMatMulOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&FUSED_MAT_MUL,
		&[Some(a.into()), Some(b.into())],
		&[],
		&[
			Some(options.alpha.into()),
			Some(options.trans_a.into()),
			Some(options.trans_b.into()),
			Some(options.trans_batch_a.into()),
			Some(options.trans_batch_b.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices that may be transposed, and scales the product. See [`fused_mat_mul()`].
	pub fn fused_mat_mul(&mut self, a: rt::Value, b: rt::Value, options: FusedMatMulOptions) -> rt::Result<rt::Value> {
		rt::add(
				&FUSED_MAT_MUL,
				&[Some(a), Some(b)],
				&[],
				&[
					Some(options.alpha.into()),
					Some(options.trans_a.into()),
					Some(options.trans_b.into()),
					Some(options.trans_batch_a.into()),
					Some(options.trans_batch_b.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.FusedMatMul` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct FusedMatMulOptions {
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `transA`.
	pub trans_a: bool,
	/// The attribute `transB`.
	pub trans_b: bool,
	/// Whether the first axis of `a` is moved to just before the last.
	pub trans_batch_a: bool,
	/// The same for `b`.
	pub trans_batch_b: bool,
}
impl Default for FusedMatMulOptions {
	fn default() -> Self {
		Self { alpha: 1.0 as f32, trans_a: false, trans_b: false, trans_batch_a: false, trans_batch_b: false }
	}
}
/// The definition of `com_microsoft.FusedMatMul`, for graphs and registries.
pub static FUSED_MAT_MUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A]\ninput b: T [..B]\noutput output: T [..Out]\nattribute alpha: f32 (1.0)\nattribute transA: bool (false)\nattribute transB: bool (false)\nattribute transBatchA: bool (false)\nattribute transBatchB: bool (false)\ntype T: f32, f16 or bf16",
		"let (o, m, n) = (positions(together(Left, Right)), positions(Rows), positions(Columns));\nlet placed = |at, order| at[find(order, axes(len(order)))];\nlet product = sum(|k: 0..K| times(a[placed([within(o, Left, Right), m, k], of_a)], b[placed([within(o, Right, Left), k, n], of_b)]));\noutput[[o, m, n]] = (alpha * product) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: a, b and output must be \[..A\], \[..B\], \[..Out\]
	v.shapes(rt::rule(3));
	/// Rule 4: `min(rank(a), rank(b)) >= 1` must hold
	v.check(
		rt::rule(4),
		Known::typed(Le, &[Known::int(1), Known::exact(Min, &[v.measure(Measure::Rank, Some(tensors::a)), v.measure(Measure::Rank, Some(tensors::b))])], Bool),
	);
	/// Rule 5: a must have as many columns as b has rows
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(56), v.of_lists(115)], Bool));
	/// Rule 6: the batch axes must broadcast together
	v.check(rt::rule(6), v.of_lists(121));
	/// Rule 7: the shape of output must follow from a, b, transA, transB, transBatchA and transBatchB
	v.derive_run(rt::rule(7));
}
/// From fused_mat_mul.yaml, line 40: `output[[o, m, n]] = (alpha * product) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((product, alpha): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::mul(alpha, product))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "output", root: 110, args: &[106, 108], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 2>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.FusedMatMul",
	since: 1,
	summary: "Multiplies matrices that may be transposed, and scales the product.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transA", AttributeType::Number(Bool), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transB", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transBatchA", AttributeType::Number(Bool), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transBatchB", AttributeType::Number(Bool), 4)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["A", "B", "Out"],
	rules: &[
		Rule(AllowedType(0), "a, b and output must be f32, f16 or bf16"),
		Rule(SameType(0), "a, b and output must have the same element type"),
		Rule(Shapes, "a, b and output must be [..A], [..B], [..Out]"),
		Rule(Where(114), "`min(rank(a), rank(b)) >= 1` must hold"),
		Rule(Where(116), "a must have as many columns as b has rows"),
		Rule(Where(121), "the batch axes must broadcast together"),
		Rule(DeriveRun(2, 78), "the shape of output must follow from a, b, transA, transB, transBatchA and transBatchB"),
	],
	indices: &[Index("position", Range::Each(77)), Index("position", Range::Each(58)), Index("position", Range::Each(62)), Index("k", Range::Below(56))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Length.of(&[0], Exact),
		Node(Expr::Attribute(3), Fixed(Bool)),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Axes.of(&[1], Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 5], Exact),
		Lt.of(&[4, 6], Fixed(Bool)),
		And.of(&[2, 7], Fixed(Bool)),
		Add.of(&[4, 5], Exact),
		Max.of(&[6, 5], Exact),
		RemFloor.of(&[9, 10], Exact),
		Select.of(&[8, 11, 4], Exact),
		Node(Literal(Int(2)), Exact),
		Le.of(&[13, 1], Fixed(Bool)),
		And.of(&[3, 14], Fixed(Bool)),
		Sub.of(&[1, 13], Exact),
		Le.of(&[16, 4], Fixed(Bool)),
		And.of(&[15, 17], Fixed(Bool)),
		Mul.of(&[13, 1], Exact),
		Node(Literal(Int(3)), Exact),
		Sub.of(&[19, 20], Exact),
		Sub.of(&[21, 4], Exact),
		Select.of(&[18, 22, 4], Exact),
		Pick.of(&[12, 23], Exact),
		Node(Expr::Run(1), Exact),
		Length.of(&[25], Exact),
		Node(Expr::Attribute(4), Fixed(Bool)),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Axes.of(&[26], Exact),
		Sub.of(&[26, 5], Exact),
		Lt.of(&[29, 30], Fixed(Bool)),
		And.of(&[27, 31], Fixed(Bool)),
		Add.of(&[29, 5], Exact),
		Max.of(&[30, 5], Exact),
		RemFloor.of(&[33, 34], Exact),
		Select.of(&[32, 35, 29], Exact),
		Le.of(&[13, 26], Fixed(Bool)),
		And.of(&[28, 37], Fixed(Bool)),
		Sub.of(&[26, 13], Exact),
		Le.of(&[39, 29], Fixed(Bool)),
		And.of(&[38, 40], Fixed(Bool)),
		Mul.of(&[13, 26], Exact),
		Sub.of(&[42, 20], Exact),
		Sub.of(&[43, 29], Exact),
		Select.of(&[41, 44, 29], Exact),
		Pick.of(&[36, 45], Exact),
		Pick.of(&[0, 24], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[16, 48], Exact),
		Axes.of(&[49], Exact),
		Pick.of(&[47, 50], Exact),
		Pick.of(&[25, 46], Exact),
		Max.of(&[39, 48], Exact),
		Axes.of(&[53], Exact),
		Pick.of(&[52, 54], Exact),
		Pick.of(&[47, 6], Exact),
		Eq.of(&[4, 16], Fixed(Bool)),
		Filter.of(&[47, 57], Exact),
		Length.of(&[55], Exact),
		Add.of(&[59, 5], Exact),
		Eq.of(&[29, 60], Fixed(Bool)),
		Filter.of(&[52, 61], Exact),
		Length.of(&[51], Exact),
		Sub.of(&[59, 63], Exact),
		Max.of(&[64, 48], Exact),
		Axes.of(&[65], Exact),
		Mul.of(&[48, 66], Exact),
		Add.of(&[67, 5], Exact),
		Join.of(&[68, 51], Exact),
		Eq.of(&[69, 5], Fixed(Bool)),
		Sub.of(&[63, 59], Exact),
		Max.of(&[71, 48], Exact),
		Axes.of(&[72], Exact),
		Mul.of(&[48, 73], Exact),
		Add.of(&[74, 5], Exact),
		Join.of(&[75, 55], Exact),
		Select.of(&[70, 76, 69], Exact),
		Join.of(&[77, 58, 62], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Axes.of(&[63], Exact),
		Add.of(&[65, 83], Exact),
		Pick.of(&[79, 84], Exact),
		RemFloor.of(&[85, 51], Exact),
		Join.of(&[86, 80, 82], Exact),
		Length.of(&[24], Exact),
		Axes.of(&[88], Exact),
		Find.of(&[24, 89], Exact),
		Pick.of(&[87, 90], Exact),
		Node(Load(Access::new(0, &[91], 0), None), Var(0)),
		Axes.of(&[59], Exact),
		Add.of(&[72, 93], Exact),
		Pick.of(&[79, 94], Exact),
		RemFloor.of(&[95, 55], Exact),
		Join.of(&[96, 82, 81], Exact),
		Length.of(&[46], Exact),
		Axes.of(&[98], Exact),
		Find.of(&[46, 99], Exact),
		Pick.of(&[97, 100], Exact),
		Node(Load(Access::new(1, &[101], 0), None), Var(0)),
		Cast.of(&[92], Fixed(F32)),
		Cast.of(&[102], Fixed(F32)),
		Mul.of(&[103, 104], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[3], 105), Fixed(F32)),
		Join.of(&[79, 80, 81], Exact),
		Node(Expr::Attribute(0), Fixed(F32)),
		Mul.of(&[108, 106], Fixed(F32)),
		Cast.of(&[109], Var(0)),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Expr::Measure(Measure::Rank, Some(1)), Exact),
		Min.of(&[111, 112], Exact),
		Le.of(&[5, 113], Fixed(Bool)),
		Pick.of(&[52, 59], Exact),
		Eq.of(&[56, 115], Fixed(Bool)),
		Eq.of(&[69, 76], Fixed(Bool)),
		Or.of(&[117, 70], Fixed(Bool)),
		Eq.of(&[76, 5], Fixed(Bool)),
		Or.of(&[118, 119], Fixed(Bool)),
		Fold(Reduction::Min).of(&[120], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[107], 0), 110, None))],
	lines: &[(92, "fused_mat_mul.yaml:39"), (102, "fused_mat_mul.yaml:39"), (106, "fused_mat_mul.yaml:39"), (107, "fused_mat_mul.yaml:40")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FUSED_MAT_MUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[
				(0, (&[2, 1, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
				(2, (&[2, 1, 2], &[Int(2), Int(0), Int(6), Int(4)])),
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
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
}
