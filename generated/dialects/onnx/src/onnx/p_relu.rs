// Generated from spec/onnx/prelu.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies each negative element by its slope.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..S]` |  |
/// | `slope` | input | T | `any` | It is broadcast to the shape of `input`. |
/// | `output` | output | T | `[..S]` |  |
///
/// | T |
/// | --- |
/// | i32, u32, i64, u64, f16, bf16 or f32 |
pub fn p_relu<'a>(input: impl Into<rt::TensorView<'a>>, slope: impl Into<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&P_RELU, &[Some(input.into()), Some(slope.into())], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`p_relu()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn p_relu_into<'a>(input: impl Into<rt::TensorView<'a>>, slope: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&P_RELU, &[Some(input.into()), Some(slope.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies each negative element by its slope. See [`p_relu()`].
	pub fn p_relu(&mut self, input: rt::Value, slope: rt::Value) -> rt::Result<rt::Value> {
		rt::add(&P_RELU, &[Some(input), Some(slope)], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `onnx.PRelu`, for graphs and registries.
pub static P_RELU: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..S]\ninput slope: T any\noutput output: T [..S]\ntype T: f32, f16, bf16, i64, u64, i32 or u32",
		"output = if input < 0 { slope * input } else { input };",
	],
	&[&version_1::P_RELU],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const slope: usize = 1;
		pub const output: usize = 2;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..S\], \[..S\]
	v.shapes(rt::rule(3));
	/// Rule 4: slope must be broadcastable to output
	v.broadcasts_to(rt::rule(4), tensors::slope, tensors::output);
}
/// From prelu.yaml, line 11: `compute: output = if input < 0 { slope * input } else { input };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, slope): Self::Args) -> T {
		rt::Lane::select(rt::Lane::lt(input, <T as rt::Lane>::from_i64(0)), rt::Number::mul(slope, input), input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 6,
		args: &[1, 4],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 0>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 0>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.PRelu",
	since: 7,
	summary: "Multiplies each negative element by its slope.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("slope", Input, Var(0), Shape::Any),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32] }],
	runs: &["S"],
	rules: &[
		Rule(AllowedType(0), "input, slope and output must be f32, f16, bf16, i64, u64, i32 or u32"),
		Rule(SameType(0), "input, slope and output must have the same element type"),
		Rule(Shapes, "input and output must be [..S], [..S]"),
		Rule(BroadcastsTo(1, 2), "slope must be broadcastable to output"),
	],
	indices: &[Index("element", Range::Whole(2))],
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
		Node(Literal(Int(0)), Var(0)),
		Lt.of(&[1, 2], Fixed(Bool)),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(1, &[0], 0)
				},
				None,
			),
			Var(0),
		),
		Mul.of(&[4, 1], Var(0)),
		Select.of(&[3, 5, 1], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 6, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, P_RELU as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[I32]],
			tensors: &[
				(0, (&[2, 2], &[Int(-1), Int(-1), Int(5), Int(-2)])),
				(1, (&[2], &[Int(2), Int(3)])),
				(2, (&[2, 2], &[Int(-2), Int(-3), Int(5), Int(-6)])),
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
}
mod version_1 {
	use super::*;
	/// The definition of `onnx.PRelu@1`.
	pub static P_RELU: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input input: T [N, C, ..S]\ninput slope: T [..Slopes]\noutput output: T [N, C, ..S]\ntype T: f32 or f16",
			"let x = input[n, c, s];\noutput[n, c, s] = if x < 0 { flat(slope, if elements(slope) == 1 { 0 } else { c }) * x } else { x };",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const input: usize = 0;
			pub const slope: usize = 1;
			pub const output: usize = 2;
		}
		mod types {
			pub const T: usize = 0;
		}
		mod sizes {
			pub const N: usize = 0;
			pub const C: usize = 1;
		}
		v.allowed_type(rt::rule(1), types::T);
		v.same_type(rt::rule(2), types::T);
		v.infer_types();
		/// Rule 3: input, slope and output must be \[N,C,..S\], \[..Slopes\], \[N,C,..S\]
		v.shapes(rt::rule(3));
		/// Rule 4: slope must have one element, or one for each channel
		v.check(
			rt::rule(4),
			Known::typed(
				Or,
				&[
					Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::slope)), Known::int(1)], Bool),
					Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::slope)), v.size(sizes::C)], Bool),
				],
				Bool,
			),
		);
	}
	/// From prelu.yaml, line 28: `output[n, c, s] = if x < 0 { flat(slope, if elements(slope) == 1 { 0 } else { c }) * x } else { x };`
	struct OutputKernel_;
	impl rt::Body for OutputKernel_ {
		type Args = (f32, f32);
		type Output = f32;
		#[inline(always)]
		fn lane<const FMA_: bool>((x, operand): Self::Args) -> f32 {
			rt::Lane::select(rt::Lane::lt(x, <f32 as rt::Lane>::from_i64(0)), rt::Number::mul(operand, x), x)
		}
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel {
			name: "output",
			root: 15,
			args: &[5, 13],
			generics: &[],
			instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 2>(&[])]),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.PRelu@1",
		since: 1,
		summary: "Multiplies each negative element by its slope.",
		tensors: &[
			Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
			Tensor::new("slope", Input, Var(0), Shape::Dims(&[Dim::Run(1, None)])),
			Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Run(0, None)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
		sizes: &["N", "C"],
		runs: &["S", "Slopes"],
		rules: &[
			Rule(AllowedType(0), "input, slope and output must be f32 or f16"),
			Rule(SameType(0), "input, slope and output must have the same element type"),
			Rule(Shapes, "input, slope and output must be [N,C,..S], [..Slopes], [N,C,..S]"),
			Rule(Where(17), "slope must have one element, or one for each channel"),
		],
		indices: &[Index("n", Range::Below(1)), Index("c", Range::Below(3)), Index("s", Range::Run(0))],
		nodes: &[
			Node(Expr::Index(0), Exact),
			Node(Size(0), Exact),
			Node(Expr::Index(1), Exact),
			Node(Size(1), Exact),
			Node(Expr::Index(2), Exact),
			Node(Load(Access::new(0, &[0, 2, 4], 3), None), Var(0)),
			Node(Literal(Int(0)), Var(0)),
			Lt.of(&[5, 6], Fixed(Bool)),
			Node(Expr::Measure(Measure::Elements, Some(1)), Exact),
			Node(Literal(Int(1)), Exact),
			Eq.of(&[8, 9], Fixed(Bool)),
			Node(Literal(Int(0)), Exact),
			Select.of(&[10, 11, 2], Exact),
			Node(Expr::Flat(1, 12), Var(0)),
			Mul.of(&[13, 5], Var(0)),
			Select.of(&[7, 14, 5], Var(0)),
			Eq.of(&[8, 3], Fixed(Bool)),
			Or.of(&[10, 16], Fixed(Bool)),
		],
		statements: &[Statement::new(&[0, 1, 2], Action::Store(Access::new(2, &[0, 2, 4], 3), 15, None))],
		lines: &[(13, "prelu.yaml:28")],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, P_RELU as OP_};
		const EXAMPLES_: &[rt::testing::Example] = &[
			rt::testing::Example {
				attributes: &[],
				types: &[&[F32], &[F16]],
				tensors: &[
					(0, (&[1, 2, 2], &[Int(-1), Int(-1), Int(5), Int(-2)])),
					(1, (&[2], &[Int(2), Int(3)])),
					(2, (&[1, 2, 2], &[Int(-2), Int(-2), Int(5), Int(-6)])),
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
	}
}
