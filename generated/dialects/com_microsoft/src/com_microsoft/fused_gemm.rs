// Generated from spec/com_microsoft/fused_gemm.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes `alpha * a * b + beta * c` of matrices, and then an activation.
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
/// | `transA` | bool | false |  |
/// | `transB` | bool | false |  |
/// | `beta` | f32 | 1.0 |  |
/// | `activation` | Identity, Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid or Clip | Identity |  |
/// | `activation_alpha` | f32 | 0.0 |  |
/// | `activation_beta` | f32 | 0.0 |  |
/// | `activation_gamma` | f32 | 0.0 | None of these activations has it. |
///
/// | T |
/// | --- |
/// | f16 or f32 |
pub fn fused_gemm<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: FusedGemmOptions<rt::TensorView<'a>>,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&FUSED_GEMM,
			&[Some(a.into()), Some(b.into()), options.c],
			&[],
			&[
				Some(options.alpha.into()),
				Some(options.trans_a.into()),
				Some(options.trans_b.into()),
				Some(options.beta.into()),
				Some(options.activation.into()),
				Some(options.activation_alpha.into()),
				Some(options.activation_beta.into()),
				Some(options.activation_gamma.into()),
			],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`fused_gemm()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn fused_gemm_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	options: FusedGemmOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&FUSED_GEMM,
		&[Some(a.into()), Some(b.into()), options.c],
		&[],
		&[
			Some(options.alpha.into()),
			Some(options.trans_a.into()),
			Some(options.trans_b.into()),
			Some(options.beta.into()),
			Some(options.activation.into()),
			Some(options.activation_alpha.into()),
			Some(options.activation_beta.into()),
			Some(options.activation_gamma.into()),
		],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes `alpha * a * b + beta * c` of matrices, and then an activation. See [`fused_gemm()`].
	pub fn fused_gemm(&mut self, a: rt::Value, b: rt::Value, options: FusedGemmOptions) -> rt::Result<rt::Value> {
		rt::add(
				&FUSED_GEMM,
				&[Some(a), Some(b), options.c],
				&[],
				&[
					Some(options.alpha.into()),
					Some(options.trans_a.into()),
					Some(options.trans_b.into()),
					Some(options.beta.into()),
					Some(options.activation.into()),
					Some(options.activation_alpha.into()),
					Some(options.activation_beta.into()),
					Some(options.activation_gamma.into()),
				],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `com_microsoft.FusedGemm` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct FusedGemmOptions<T = rt::Value> {
	/// Without it, every element is -0.0.
	pub c: Option<T>,
	/// The attribute `alpha`.
	pub alpha: f32,
	/// The attribute `transA`.
	pub trans_a: bool,
	/// The attribute `transB`.
	pub trans_b: bool,
	/// The attribute `beta`.
	pub beta: f32,
	/// The attribute `activation`.
	pub activation: super::Activation,
	/// The attribute `activation_alpha`.
	pub activation_alpha: f32,
	/// The attribute `activation_beta`.
	pub activation_beta: f32,
	/// None of these activations has it.
	pub activation_gamma: f32,
}
impl<T> Default for FusedGemmOptions<T> {
	fn default() -> Self {
		Self {
			c: None,
			alpha: 1.0 as f32,
			trans_a: false,
			trans_b: false,
			beta: 1.0 as f32,
			activation: super::Activation::Identity,
			activation_alpha: 0.0 as f32,
			activation_beta: 0.0 as f32,
			activation_gamma: 0.0 as f32,
		}
	}
}
/// The definition of `com_microsoft.FusedGemm`, for graphs and registries.
pub static FUSED_GEMM: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input a: T [..A(2)]\ninput b: T [..B(2)]\noptional input c: T any\noutput output: T [M, N]\nattribute alpha: f32 (1.0)\nattribute transA: bool (false)\nattribute transB: bool (false)\nattribute beta: f32 (1.0)\nattribute activation: Identity, Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid or Clip (Identity)\nattribute activation_alpha: f32 (0.0)\nattribute activation_beta: f32 (0.0)\nattribute activation_gamma: f32 (0.0)\ntype T: f32 or f16",
		"let product = sum(|k: 0..Left[1]| times(a[turned([m, k], transA)], b[turned([k, n], transB)]));\noutput[m, n] = activated(alpha * product + times(beta, c), activation, activation_alpha, activation_beta) as T;",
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
	/// Rule 4: a must have as many columns as b has rows
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(15), v.of_lists(75)], Bool));
	/// Rule 5: M of output must follow from a and transA
	v.derive(rt::rule(5), v.of_lists(11));
	/// Rule 6: N of output must follow from b and transB
	v.derive(rt::rule(6), v.of_lists(12));
	/// Rule 7: c must be broadcastable to output
	v.broadcasts_to(rt::rule(7), tensors::c, tensors::output);
}
/// From fused_gemm.yaml, line 21: `output[m, n] = activated(alpha * product + times(beta, c), activation, activation_alpha, activation_beta) as T;`
struct SumKernel_;
impl rt::Body for SumKernel_ {
	type Args = (f32, f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((product, alpha, beta, c): Self::Args) -> f32 {
		rt::Number::add(rt::Number::mul(alpha, product), rt::Number::mul(beta, rt::Lane::cast::<f32>(c)))
	}
}
/// From _shared.yaml, line 28: `else if kind == Activation::Sigmoid { sigmoid(x) }`
struct QuotientKernel_;
impl rt::Body for QuotientKernel_ {
	type Args = (f32,);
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
	fn around<const FMA_: bool>((sum,): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = rt::Number::div(
			<f32 as rt::Lane>::from_i64(1),
			rt::Number::add(
				<f32 as rt::Lane>::from_i64(1),
				{
					argument_ = rt::Number::neg(sum);
					result_
				},
			),
		);
		(argument_, output_)
	}
}
/// From _shared.yaml, line 31: `else if kind == Activation::HardSigmoid { clamp(alpha * x + beta, 0, 1) }`
struct MinKernel_;
impl rt::Body for MinKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((activation_beta, product): Self::Args) -> f32 {
		rt::Lane::min(rt::Lane::max(rt::Number::add(product, activation_beta), <f32 as rt::Lane>::from_i64(0)), <f32 as rt::Lane>::from_i64(1))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "sum", root: 38, args: &[29, 32, 34, 35], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<SumKernel_, 6>(&[])]) },
	rt::Microkernel { name: "quotient", root: 50, args: &[38], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_, 0>(&[])]) },
	rt::Microkernel { name: "min", root: 63, args: &[41, 57], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<MinKernel_, 1>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "com_microsoft.FusedGemm",
	since: 1,
	summary: "Takes `alpha * a * b + beta * c` of matrices, and then an activation.",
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
			default: Some(&[Float(1.0)]),
			..Attribute::new("beta", AttributeType::Number(F32), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new(
				"activation",
				AttributeType::Enum(&[("Identity", 0), ("Relu", 1), ("Sigmoid", 2), ("Tanh", 3), ("LeakyRelu", 4), ("HardSigmoid", 5), ("Clip", 6)]),
				4,
			)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("activation_alpha", AttributeType::Number(F32), 5)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("activation_beta", AttributeType::Number(F32), 6)
		},
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("activation_gamma", AttributeType::Number(F32), 7)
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
		Rule(Where(76), "a must have as many columns as b has rows"),
		Rule(Derive(0, 11), "M of output must follow from a and transA"),
		Rule(Derive(1, 12), "N of output must follow from b and transB"),
		Rule(BroadcastsTo(2, 3), "c must be broadcastable to output"),
	],
	indices: &[Index("k", Range::Below(15)), Index("m", Range::Below(30)), Index("n", Range::Below(31))],
	nodes: &[
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(1), Fixed(Bool)),
		Node(Literal(Int(1)), Exact),
		Node(Literal(Int(0)), Exact),
		Join.of(&[2, 3], Exact),
		Pick.of(&[0, 4], Exact),
		Select.of(&[1, 5, 0], Exact),
		Node(Expr::Run(1), Exact),
		Node(Expr::Attribute(2), Fixed(Bool)),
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
		Mul.of(&[32, 29], Fixed(F32)),
		Node(Expr::Attribute(3), Fixed(F32)),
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
		Cast.of(&[35], Fixed(F32)),
		Mul.of(&[34, 36], Fixed(F32)),
		Add.of(&[33, 37], Fixed(F32)),
		Node(Expr::Attribute(4), Exact),
		Node(Expr::Attribute(5), Fixed(F32)),
		Node(Expr::Attribute(6), Fixed(F32)),
		Eq.of(&[39, 2], Fixed(Bool)),
		Node(Literal(Int(0)), Fixed(F32)),
		Max.of(&[38, 43], Fixed(F32)),
		Eq.of(&[39, 13], Fixed(Bool)),
		Neg.of(&[38], Fixed(F32)),
		Exp.of(&[46], Fixed(F32)),
		Node(Literal(Int(1)), Fixed(F32)),
		Add.of(&[48, 47], Fixed(F32)),
		Div.of(&[48, 49], Fixed(F32)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[39, 51], Fixed(Bool)),
		Tanh.of(&[38], Fixed(F32)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[39, 54], Fixed(Bool)),
		Lt.of(&[38, 43], Fixed(Bool)),
		Mul.of(&[40, 38], Fixed(F32)),
		Select.of(&[56, 57, 38], Fixed(F32)),
		Node(Literal(Int(5)), Exact),
		Eq.of(&[39, 59], Fixed(Bool)),
		Add.of(&[57, 41], Fixed(F32)),
		Max.of(&[61, 43], Fixed(F32)),
		Min.of(&[62, 48], Fixed(F32)),
		Node(Literal(Int(6)), Exact),
		Eq.of(&[39, 64], Fixed(Bool)),
		Max.of(&[38, 40], Fixed(F32)),
		Min.of(&[66, 41], Fixed(F32)),
		Select.of(&[65, 67, 38], Fixed(F32)),
		Select.of(&[60, 63, 68], Fixed(F32)),
		Select.of(&[55, 58, 69], Fixed(F32)),
		Select.of(&[52, 53, 70], Fixed(F32)),
		Select.of(&[45, 50, 71], Fixed(F32)),
		Select.of(&[42, 44, 72], Fixed(F32)),
		Cast.of(&[73], Var(0)),
		Pick.of(&[10, 3], Exact),
		Eq.of(&[15, 75], Fixed(Bool)),
	],
	statements: &[Statement::new(&[1, 2], Action::Store(Access::new(3, &[16, 21], 3), 74, None))],
	lines: &[(20, "fused_gemm.yaml:20"), (25, "fused_gemm.yaml:20"), (29, "fused_gemm.yaml:20")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FUSED_GEMM as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Float(2.0)]),
				(Plain, &[Int(0)]),
				(Plain, &[Int(1)]),
				(Plain, &[Float(1.0)]),
				(Plain, &[Int(4)]),
				(Plain, &[Float(0.5)]),
				(Plain, &[Float(0.0)]),
				(Plain, &[Float(0.0)]),
			],
			types: &[&[F32], &[F16]],
			tensors: &[
				(0, (&[1, 2], &[Int(1), Int(2)])),
				(1, (&[2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
				(2, (&[], &[Int(-1)])),
				(3, (&[1, 2], &[Int(1), Float(-0.5)])),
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
}
