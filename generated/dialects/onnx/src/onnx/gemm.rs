// Generated from spec/onnx/gemm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes `alpha * a * b + beta * c` of matrices.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A(2)]` |  |
/// | `b` | input | T | `[..B(2)]` |  |
/// | `c` | optional input | T | `any` |  |
/// | `y` | output | T | `[M, N]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
/// | `beta` | f32 | 1.0 |  |
/// | `transA` | bool | false |  |
/// | `transB` | bool | false |  |
/// | `broadcast` | bool | true | From before opset 7. Ignored, as `c` is always broadcast. |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn gemm<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, options: GemmOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&GEMM,
			&[Some(a.into()), Some(b.into()), options.c],
			&[],
			&[
				Some(options.alpha.into()),
				Some(options.beta.into()),
				Some(options.trans_a.into()),
				Some(options.trans_b.into()),
				Some(options.broadcast.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[y]| y)
}
/// As [`gemm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gemm_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: GemmOptions<rt::TensorView<'a>>,
	y: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GEMM,
		&[Some(a.into()), Some(b.into()), options.c],
		&[],
		&[Some(options.alpha.into()), Some(options.beta.into()), Some(options.trans_a.into()), Some(options.trans_b.into()), Some(options.broadcast.into())],
		&mut [y.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes `alpha * a * b + beta * c` of matrices. See [`gemm()`].
	pub fn gemm(&mut self, a: rt::Value, b: rt::Value, options: GemmOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GEMM,
				&[Some(a), Some(b), options.c],
				&[],
				&[
					Some(options.alpha.into()),
					Some(options.beta.into()),
					Some(options.trans_a.into()),
					Some(options.trans_b.into()),
					Some(options.broadcast.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[y]| y)
	}
}
/// What `onnx.Gemm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GemmOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub c: Option<T>,
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `beta`.
	pub beta: f32,
	/// The attribute `transA`.
	pub trans_a: bool,
	/// The attribute `transB`.
	pub trans_b: bool,
	/// From before opset 7. Ignored, as `c` is always broadcast.
	pub broadcast: bool,
}
impl<T> Default for GemmOptions<T> {
	fn default() -> Self {
		Self { c: None, alpha: 1.0 as f32, beta: 1.0 as f32, trans_a: false, trans_b: false, broadcast: true }
	}
}
/// The definition of `onnx.Gemm`, for graphs and registries.
pub static GEMM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A(2)]\ninput b: T [..B(2)]\noptional input c: T any\noutput y: T [M, N]\nattribute alpha: f32 (1.0)\nattribute beta: f32 (1.0)\nattribute transA: bool (false)\nattribute transB: bool (false)\nattribute broadcast: bool (true)\ntype T: f32, f16, bf16, i32, u32, i64 or u64",
		"let left = |k| a[turned([m, k], transA)];\nlet right = |k| b[turned([k, n], transB)];\nif is_float(T) {\n    y[m, n] = (alpha * sum(|k: 0..Left[1]| left(k) as f32 * right(k) as f32) + beta * c as f32) as T;\n} else {\n    y[m, n] = alpha as i64 as T * sum(|k: 0..Left[1]| left(k) * right(k)) + beta as i64 as T * c;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const c: usize = 2;
		pub const y: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const alpha: usize = 0;
		pub const beta: usize = 1;
		pub const transA: usize = 2;
		pub const transB: usize = 3;
		pub const broadcast: usize = 4;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: a, b and y must be \[..A(2)\], \[..B(2)\], \[M,N\]
	v.run_length(runs::A, Known::int(2));
	v.run_length(runs::B, Known::int(2));
	v.shapes(rt::rule(3));
	/// Rule 4: for integers, alpha and beta must be whole
	v.check(
		rt::rule(4),
		Known::typed(
			Or,
			&[
				Known::typed(
					And,
					&[
						Known::typed(
							Eq,
							&[Known::typed(Cast, &[Known::typed(Cast, &[v.attribute(attributes::alpha)], I64)], F32), v.attribute(attributes::alpha)],
							Bool,
						),
						Known::typed(
							Eq,
							&[Known::typed(Cast, &[Known::typed(Cast, &[v.attribute(attributes::beta)], I64)], F32), v.attribute(attributes::beta)],
							Bool,
						),
					],
					Bool,
				),
				v.type_is(types::T, &[F32, F16, BF16]),
			],
			Bool,
		),
	);
	/// Rule 5: a must have as many columns as b has rows
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(21), v.of_lists(66)], Bool));
	/// Rule 6: M of y must follow from a and transA
	v.derive(rt::rule(6), v.of_lists(11));
	/// Rule 7: N of y must follow from b and transB
	v.derive(rt::rule(7), v.of_lists(12));
	/// Rule 8: c must be broadcastable to y
	v.broadcasts_to(rt::rule(8), tensors::c, tensors::y);
}
/// From gemm.yaml, line 31: `y[m, n] = (alpha * sum(|k: 0..Left[1]| left(k) as f32 * right(k) as f32) + beta * c as f32) as T;`
struct YKernel_;
impl rt::Body for YKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((alpha, sum, beta, c): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(alpha, sum), rt::Number::mul(beta, rt::Lane::cast::<f32>(c))),)
	}
}
/// From gemm.yaml, line 33: `y[m, n] = alpha as i64 as T * sum(|k: 0..Left[1]| left(k) * right(k)) + beta as i64 as T * c;`
struct Y2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Y2Kernel_<T> {
	type Args = (T, T, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((c, alpha, sum, beta): Self::Args) -> T {
		rt::Number::add(rt::Number::mul(alpha, sum), rt::Number::mul(beta, c))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "y", root: 40, args: &[19, 33, 35, 36], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<YKernel_, 5>(&[])]) },
	rt::Microkernel {
		name: "y_2",
		root: 59,
		args: &[36, 43, 54, 57],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<Y2Kernel_<i32>, 10>(&[I32]), rt::Instance::of::<Y2Kernel_<i64>, 10>(&[I64])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Gemm",
	summary: "Takes `alpha * a * b + beta * c` of matrices.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			tested_with: &[&[Float(1.0)], &[Float(2.0)], &[Float(0.5)]],
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			tested_with: &[&[Float(1.0)], &[Float(3.0)], &[Float(0.25)]],
			..Attribute::new("beta", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transA", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("transB", AttributeType::Number(Bool), 3)
		},
		Attribute {
			default: Some(&[Int(1)]),
			..Attribute::new("broadcast", AttributeType::Number(Bool), 4)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(13))])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(13))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("c", Input, Var(0), Shape::Any)
		},
		Tensor::new("y", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I32, U32, I64, U64] }],
	sizes: &["M", "N"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "a, b, c and y must be f32, f16, bf16, i32, u32, i64 or u64"),
		Rule(SameType(0), "a, b, c and y must have the same element type"),
		Rule(Shapes, "a, b and y must be [..A(2)], [..B(2)], [M,N]"),
		Rule(RuleKind::Unsupported(65), "for integers, alpha and beta must be whole"),
		Rule(Where(67), "a must have as many columns as b has rows"),
		Rule(Derive(0, 11), "M of y must follow from a and transA"),
		Rule(Derive(1, 12), "N of y must follow from b and transB"),
		Rule(BroadcastsTo(2, 3), "c must be broadcastable to y"),
	],
	indices: &[Index("m", Range::Below(16)), Index("n", Range::Below(18)), Index("k", Range::Below(21)), Index("k", Range::Below(21))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(2), Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Join.of(&[2, 3], Exact),
		Pick.of(&[0, 4], Exact),
		Select.of(&[1, 5, 0], Exact),
		Node(Expr::Run(1), Exact),
		Node(Expr::Attribute(3), Fixed(Bool)),
		Pick.of(&[7, 4], Exact),
		Select.of(&[8, 9, 7], Exact),
		Pick.of(&[6, 3], Exact),
		Pick.of(&[10, 2], Exact),
		Node(Literal(Int(2)), Exact),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Fixed(F32)),
		Node(Expr::Index(2), Exact),
		Pick.of(&[6, 2], Exact),
		Join.of(&[15, 20], Exact),
		Pick.of(&[22, 4], Exact),
		Select.of(&[1, 23, 22], Exact),
		Node(Load(Access::new(0, &[24], 0), None), Var(0)),
		Cast.of(&[25], Fixed(F32)),
		Join.of(&[20, 17], Exact),
		Pick.of(&[27, 4], Exact),
		Select.of(&[8, 28, 27], Exact),
		Node(Load(Access::new(1, &[29], 0), None), Var(0)),
		Cast.of(&[30], Fixed(F32)),
		Mul.of(&[26, 31], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[2], 32), Fixed(F32)),
		Mul.of(&[19, 33], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[15, 17], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[36], Fixed(F32)),
		Mul.of(&[35, 37], Fixed(F32)),
		Add.of(&[34, 38], Fixed(F32)),
		Cast.of(&[39], Var(0)),
		Not.of(&[14], Fixed(Bool)),
		Cast.of(&[19], Fixed(I64)),
		Cast.of(&[42], Var(0)),
		Node(Expr::Index(3), Exact),
		Join.of(&[15, 44], Exact),
		Pick.of(&[45, 4], Exact),
		Select.of(&[1, 46, 45], Exact),
		Node(Load(Access::new(0, &[47], 0), None), Var(0)),
		Join.of(&[44, 17], Exact),
		Pick.of(&[49, 4], Exact),
		Select.of(&[8, 50, 49], Exact),
		Node(Load(Access::new(1, &[51], 0), None), Var(0)),
		Mul.of(&[48, 52], Var(0)),
		Node(Reduce(Reduction::Sum, &[3], 53), Var(0)),
		Mul.of(&[43, 54], Var(0)),
		Cast.of(&[35], Fixed(I64)),
		Cast.of(&[56], Var(0)),
		Mul.of(&[57, 36], Var(0)),
		Add.of(&[55, 58], Var(0)),
		Cast.of(&[42], Fixed(F32)),
		Eq.of(&[60, 19], Fixed(Bool)),
		Cast.of(&[56], Fixed(F32)),
		Eq.of(&[62, 35], Fixed(Bool)),
		And.of(&[61, 63], Fixed(Bool)),
		Or.of(&[64, 14], Fixed(Bool)),
		Pick.of(&[10, 3], Exact),
		Eq.of(&[21, 66], Fixed(Bool)),
	],
	statements: &[
		Statement {
			when: Some(14),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[15, 17], 3), 40, None))
		},
		Statement {
			when: Some(41),
			..Statement::new(&[0, 1], Action::Store(Access::new(3, &[15, 17], 3), 59, None))
		},
	],
	lines: &[(25, "gemm.yaml:28"), (30, "gemm.yaml:29"), (33, "gemm.yaml:31"), (48, "gemm.yaml:28"), (52, "gemm.yaml:29"), (54, "gemm.yaml:33")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GEMM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)]), (Plain, &[Float(1.0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16], &[BF16], &[I32], &[U32], &[I64], &[U64]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(1)])),
				(2, (&[], &[Int(10)])),
				(3, (&[1, 2], &[Int(12), Int(18)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i32 = random(Vulkan, &[I32]));
	case!(vulkan_random_i64 = random(Vulkan, &[I64]));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
}
