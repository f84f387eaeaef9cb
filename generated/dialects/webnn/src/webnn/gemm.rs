// Generated from spec/webnn/gemm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes `alpha * a * b + beta * c` of matrices.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `a` | input | T | `[..A(2)]` |  |
/// | `b` | input | T | `[..B(2)]` |  |
/// | `c` | optional input | T | `any` |  |
/// | `output` | output | T | `[M, N]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `alpha` | f32 | 1.0 |  |
/// | `beta` | f32 | 1.0 |  |
/// | `aTranspose` | bool | false |  |
/// | `bTranspose` | bool | false |  |
///
/// | T |
/// | --- |
/// | f16 or f32 |
///
/// ## Rules
///
/// 1. a, b, c and output must be f32 or f16
/// 2. a, b, c and output must have the same element type
/// 3. a, b and output must be \[..A(2)\], \[..B(2)\], \[M,N\]
/// 4. `is_finite(alpha)` must hold
/// 5. `is_finite(beta)` must hold
/// 6. a must have as many columns as b has rows
/// 7. M of output must follow from a and aTranspose
/// 8. N of output must follow from b and bTranspose
/// 9. c must be broadcastable to output
/// 10. every operand must have from 1 to 2^31 - 1 elements
pub fn gemm<'a>(a: impl Into<rt::TensorView<'a>>, b: impl Into<rt::TensorView<'a>>, options: GemmOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(
			&GEMM,
			&[Some(a.into()), Some(b.into()), options.c],
			&[],
			&[Some(options.alpha.into()), Some(options.beta.into()), Some(options.a_transpose.into()), Some(options.b_transpose.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`gemm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn gemm_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: GemmOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&GEMM,
		&[Some(a.into()), Some(b.into()), options.c],
		&[],
		&[Some(options.alpha.into()), Some(options.beta.into()), Some(options.a_transpose.into()), Some(options.b_transpose.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes `alpha * a * b + beta * c` of matrices. See [`gemm()`].
	pub fn gemm(&mut self, a: rt::Value, b: rt::Value, options: GemmOptions) -> rt::Result<rt::Value> {
		rt::add(
				&GEMM,
				&[Some(a), Some(b), options.c],
				&[],
				&[Some(options.alpha.into()), Some(options.beta.into()), Some(options.a_transpose.into()), Some(options.b_transpose.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `webnn.gemm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct GemmOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub c: Option<T>,
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `beta`.
	pub beta: f32,
	/// The attribute `aTranspose`.
	pub a_transpose: bool,
	/// The attribute `bTranspose`.
	pub b_transpose: bool,
}
impl<T> Default for GemmOptions<T> {
	fn default() -> Self {
		Self { c: None, alpha: 1.0 as f32, beta: 1.0 as f32, a_transpose: false, b_transpose: false }
	}
}
/// The definition of `webnn.gemm`, for graphs and registries.
pub static GEMM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A(2)]\ninput b: T [..B(2)]\noptional input c: T any\noutput output: T [M, N]\nattribute alpha: f32 (1.0)\nattribute beta: f32 (1.0)\nattribute aTranspose: bool (false)\nattribute bTranspose: bool (false)\ntype T: f32 or f16",
		"let product = sum(|k: 0..Left[1]| times(a[turned([m, k], aTranspose)], b[turned([k, n], bTranspose)]));\noutput[m, n] = (times(alpha as T, product) + times(beta as T, c)) as T;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const a: usize = 0;
		pub const b: usize = 1;
		pub const c: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const alpha: usize = 0;
		pub const beta: usize = 1;
		pub const aTranspose: usize = 2;
		pub const bTranspose: usize = 3;
	}
	mod runs {
		pub const A: usize = 0;
		pub const B: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: a, b and output must be \[..A(2)\], \[..B(2)\], \[M,N\]
	v.run_length(runs::A, Known::int(2));
	v.run_length(runs::B, Known::int(2));
	v.shapes(rt::rule(3));
	/// Rule 4: `is_finite(alpha)` must hold
	v.check(rt::rule(4), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::alpha)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 5: `is_finite(beta)` must hold
	v.check(rt::rule(5), Known::typed(Le, &[Known::typed(Abs, &[v.attribute(attributes::beta)], F32), Known::Is(Scalar::highest(F32))], Bool));
	/// Rule 6: a must have as many columns as b has rows
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(15), v.of_lists(49)], Bool));
	/// Rule 7: M of output must follow from a and aTranspose
	v.derive(rt::rule(7), v.of_lists(11));
	/// Rule 8: N of output must follow from b and bTranspose
	v.derive(rt::rule(8), v.of_lists(12));
	/// Rule 9: c must be broadcastable to output
	v.broadcasts_to(rt::rule(9), tensors::c, tensors::output);
	/// Rule 10: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
			Known::typed(
				And,
				&[
					Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool),
					Known::typed(Le, &[v.measure(Measure::Elements, None), Known::int(2147483647)], Bool),
				],
				Bool,
			),
		);
	});
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct AKernel_;
impl rt::Body for AKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(a)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct BKernel_;
impl rt::Body for BKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((b,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(b)
	}
}
/// From _shared.yaml, line 30: `let times = |a, b| a as f32 * b as f32;`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, b): Self::Args) -> f32 {
		rt::Number::mul(a, b)
	}
}
/// From gemm.yaml, line 24: `output[m, n] = (times(alpha as T, product) + times(beta as T, c)) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((product, alpha, c, beta): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::add(rt::Number::mul(alpha, product), rt::Number::mul(beta, rt::Lane::cast::<f32>(c))),)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "a", root: 26, args: &[20], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<AKernel_, 0>(&[])]) },
	rt::Microkernel { name: "b", root: 27, args: &[25], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "product",
		root: 28,
		args: &[26, 27],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "output",
		root: 43,
		args: &[29, 34, 38, 39],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 10>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.gemm",
	summary: "Takes `alpha * a * b + beta * c` of matrices.",
	attributes: &[
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("alpha", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(1.0)]),
			..Attribute::new("beta", AttributeType::Number(F32), 1)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("aTranspose", AttributeType::Number(Bool), 2)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("bTranspose", AttributeType::Number(Bool), 3)
		},
	],
	tensors: &[
		Tensor::new("a", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(13))])),
		Tensor::new("b", Input, Var(0), Shape::Dims(&[Dim::Run(1, Some(13))])),
		Tensor {
			members: Members::Optional(Float(-0.0)),
			..Tensor::new("c", Input, Var(0), Shape::Any)
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
	sizes: &["M", "N"],
	runs: &["A", "B"],
	rules: &[
		Rule(AllowedType(0), "a, b, c and output must be f32 or f16"),
		Rule(SameType(0), "a, b, c and output must have the same element type"),
		Rule(Shapes, "a, b and output must be [..A(2)], [..B(2)], [M,N]"),
		Rule(Where(46), "`is_finite(alpha)` must hold"),
		Rule(Where(48), "`is_finite(beta)` must hold"),
		Rule(Where(50), "a must have as many columns as b has rows"),
		Rule(Derive(0, 11), "M of output must follow from a and aTranspose"),
		Rule(Derive(1, 12), "N of output must follow from b and bTranspose"),
		Rule(BroadcastsTo(2, 3), "c must be broadcastable to output"),
		Rule(Where(55), "every operand must have from 1 to 2^31 - 1 elements"),
	],
	indices: &[Index("k", Range::Below(15)), Index("m", Range::Below(30)), Index("n", Range::Below(31))],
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
		Node(Expr::Index(0), Exact),
		Pick.of(&[6, 2], Exact),
		Node(Expr::Index(1), Exact),
		Join.of(&[16, 14], Exact),
		Pick.of(&[17, 4], Exact),
		Select.of(&[1, 18, 17], Exact),
		Node(Load(Access::new(0, &[19], 0), None), Var(0)),
		Node(Expr::Index(2), Exact),
		Join.of(&[14, 21], Exact),
		Pick.of(&[22, 4], Exact),
		Select.of(&[8, 23, 22], Exact),
		Node(Load(Access::new(1, &[24], 0), None), Var(0)),
		Cast.of(&[20], Fixed(F32)),
		Cast.of(&[25], Fixed(F32)),
		Mul.of(&[26, 27], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[0], 28), Fixed(F32)),
		Node(Size(0), Exact),
		Node(Size(1), Exact),
		Node(Expr::Attribute(0), Fixed(F32)),
		Cast.of(&[32], Var(0)),
		Cast.of(&[33], Fixed(F32)),
		Mul.of(&[34, 29], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Cast.of(&[36], Var(0)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(2, &[16, 21], 0)
				},
				None,
			),
			Var(0),
		),
		Cast.of(&[37], Fixed(F32)),
		Cast.of(&[38], Fixed(F32)),
		Mul.of(&[39, 40], Fixed(F32)),
		Add.of(&[35, 41], Fixed(F32)),
		Cast.of(&[42], Var(0)),
		Abs.of(&[32], Fixed(F32)),
		Node(Highest, Fixed(F32)),
		Le.of(&[44, 45], Fixed(Bool)),
		Abs.of(&[36], Fixed(F32)),
		Le.of(&[47, 45], Fixed(Bool)),
		Pick.of(&[10, 3], Exact),
		Eq.of(&[15, 49], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[2, 51], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[51, 53], Fixed(Bool)),
		And.of(&[52, 54], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2], Action::Store(Access::new(3, &[16, 21], 3), 43, None))],
	lines: &[(20, "gemm.yaml:23"), (25, "gemm.yaml:23"), (29, "gemm.yaml:23")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, GEMM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(2.0)]), (Plain, &[Float(1.0)]), (Plain, &[Int(0)]), (Plain, &[Int(1)])],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
				(2, (&[], &[Int(10)])),
				(3, (&[1, 2], &[Int(12), Int(10)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16 = random(Vulkan, &[F16]));
	case!(vulkan_random_f32 = random(Vulkan, &[F32]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
