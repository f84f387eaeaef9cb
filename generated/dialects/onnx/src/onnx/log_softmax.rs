// Generated from spec/onnx/log_softmax.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the logarithm of `Softmax`, without underflow.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..A(from_start(axis, rank(input))), ..K(1), ..B]` |  |
/// | `output` | output | T | `[..A, ..K, ..B]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `axis` | i64 | -1 |  |
///
/// | T |
/// | --- |
/// | f16, bf16 or f32 |
pub fn log_softmax<'a>(input: impl Into<rt::TensorView<'a>>, options: LogSoftmaxOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&LOG_SOFTMAX,
			&[Some(input.into())],
			&[],
			&[Some(options.axis.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`log_softmax()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn log_softmax_into<'a>(input: impl Into<rt::TensorView<'a>>, options: LogSoftmaxOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&LOG_SOFTMAX, &[Some(input.into())], &[], &[Some(options.axis.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the logarithm of `Softmax`, without underflow. See [`log_softmax()`].
	pub fn log_softmax(&mut self, input: rt::Value, options: LogSoftmaxOptions) -> rt::Result<rt::Value> {
		rt::add(
				&LOG_SOFTMAX,
				&[Some(input)],
				&[],
				&[Some(options.axis.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.LogSoftmax` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct LogSoftmaxOptions {
	/// The attribute `axis`.
	pub axis: i64,
}
impl Default for LogSoftmaxOptions {
	fn default() -> Self {
		Self { axis: -1 }
	}
}
/// The definition of `onnx.LogSoftmax`, for graphs and registries.
pub static LOG_SOFTMAX: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..A(from_start(axis, rank(input))), ..K(1), ..B]\noutput output: T [..A, ..K, ..B]\nattribute axis: i64 (-1)\ntype T: f32, f16 or bf16",
		"let top = max_of(|j| input[a, j, b] as f32);\noutput[a, k, b] = (input[a, k, b] as f32 - top - log(sum(|j| exp(input[a, j, b] as f32 - top)))) as T;",
	],
	&[&version_1::LOG_SOFTMAX],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const output: usize = 1;
	}
	mod types {
		pub const T: usize = 0;
	}
	mod attributes {
		pub const axis: usize = 0;
	}
	mod runs {
		pub const A: usize = 0;
		pub const K: usize = 1;
		pub const B: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..A(from_start(axis, rank(input))),..K(1),..B\], \[..A,..K,..B\]
	v.run_length(
		runs::A,
		Known::exact(
			Select,
			&[
				Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
				Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
				v.attribute(attributes::axis),
			],
		),
	);
	v.run_length(runs::K, Known::int(1));
	v.shapes(rt::rule(3));
}
/// From log_softmax.yaml, line 8: `output[a, k, b] = (input[a, k, b] as f32 - top - log(sum(|j| exp(input[a, j, b] as f32 - top)))) as T;`
struct ExpKernel_;
impl rt::Body for ExpKernel_ {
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
	fn around<const FMA_: bool>((top, input): Self::Args, result_: f32) -> (f32, f32) {
		let argument_;
		let output_ = {
			argument_ = rt::Number::sub(rt::Lane::cast::<f32>(input), top);
			result_
		};
		(argument_, output_)
	}
}
/// From log_softmax.yaml, line 8: `output[a, k, b] = (input[a, k, b] as f32 - top - log(sum(|j| exp(input[a, j, b] as f32 - top)))) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((top, input, log): Self::Args) -> f32 {
		rt::Lane::cast::<
			f32,
		>(rt::Number::sub(rt::Number::sub(rt::Lane::cast::<f32>(input), top), log))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "exp",
		root: 21,
		args: &[12, 18],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ExpKernel_, 0>(&[]), rt::Instance::for_rows::<ExpKernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "output", root: 25, args: &[12, 14, 23], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.LogSoftmax",
	since: 13,
	summary: "Takes the logarithm of `Softmax`, without underflow.",
	attributes: &[
		Attribute {
			default: Some(&[Int(-1)]),
			..Attribute::new("axis", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Run(1, Some(6)), Dim::Run(2, None)])),
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None), Dim::Run(2, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
	runs: &["A", "K", "B"],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(Shapes, "input and output must be [..A(from_start(axis, rank(input))),..K(1),..B], [..A,..K,..B]"),
	],
	indices: &[Index("j", Range::Run(1)), Index("a", Range::Run(0)), Index("b", Range::Run(2)), Index("k", Range::Run(1)), Index("j", Range::Run(1))],
	nodes: &[
		Node(Expr::Attribute(0), Exact),
		Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
		Node(Literal(Int(0)), Exact),
		Lt.of(&[0, 2], Fixed(Bool)),
		Add.of(&[0, 1], Exact),
		Select.of(&[3, 4, 0], Exact),
		Node(Literal(Int(1)), Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Load(Access::new(0, &[8, 7, 9], 0), None), Var(0)),
		Cast.of(&[10], Fixed(F32)),
		Node(Reduce(Reduction::Max, &[0], 11), Fixed(F32)),
		Node(Expr::Index(3), Exact),
		Node(Load(Access::new(0, &[8, 13, 9], 0), None), Var(0)),
		Cast.of(&[14], Fixed(F32)),
		Sub.of(&[15, 12], Fixed(F32)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[8, 17, 9], 0), None), Var(0)),
		Cast.of(&[18], Fixed(F32)),
		Sub.of(&[19, 12], Fixed(F32)),
		Exp.of(&[20], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 21), Fixed(F32)),
		Log.of(&[22], Fixed(F32)),
		Sub.of(&[16, 23], Fixed(F32)),
		Cast.of(&[24], Var(0)),
	],
	statements: &[Statement::new(&[1, 3, 2], Action::Store(Access::new(1, &[8, 13, 9], 0), 25, None))],
	lines: &[(12, "log_softmax.yaml:7"), (22, "log_softmax.yaml:8")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, LOG_SOFTMAX as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(-1)])],
			types: &[&[F32], &[F16], &[BF16]],
			tensors: &[(0, (&[2, 2], &[Int(1), Int(1), Int(-128), Int(128)])), (1, (&[2, 2], &[Float(-0.6931472), Float(-0.6931472), Int(-256), Int(0)]))],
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
mod version_1 {
	use super::*;
	/// The definition of `onnx.LogSoftmax@1`.
	pub static LOG_SOFTMAX: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input input: T [..A(from_start(axis, rank(input))), ..K, ..B(0)]\noutput output: T [..A, ..K, ..B]\nattribute axis: i64 (1)\ntype T: f32, f16 or bf16",
			"let top = max_of(|j| input[a, j, b] as f32);\noutput[a, k, b] = (input[a, k, b] as f32 - top - log(sum(|j| exp(input[a, j, b] as f32 - top)))) as T;",
		],
		&[],
	);
	#[allow(dead_code, non_upper_case_globals)]
	fn verify_(v: &mut rt::Verifier<'_>) {
		mod tensors {
			pub const input: usize = 0;
			pub const output: usize = 1;
		}
		mod types {
			pub const T: usize = 0;
		}
		mod attributes {
			pub const axis: usize = 0;
		}
		mod runs {
			pub const A: usize = 0;
			pub const K: usize = 1;
			pub const B: usize = 2;
		}
		v.allowed_type(rt::rule(1), types::T);
		v.same_type(rt::rule(2), types::T);
		v.infer_types();
		/// Rule 3: input and output must be \[..A(from_start(axis, rank(input))),..K,..B(0)\], \[..A,..K,..B\]
		v.run_length(
			runs::A,
			Known::exact(
				Select,
				&[
					Known::typed(Lt, &[v.attribute(attributes::axis), Known::int(0)], Bool),
					Known::exact(Add, &[v.attribute(attributes::axis), v.measure(Measure::Rank, Some(tensors::input))]),
					v.attribute(attributes::axis),
				],
			),
		);
		v.run_length(runs::B, Known::int(0));
		v.shapes(rt::rule(3));
	}
	const KERNELS_: &[rt::Microkernel] = &[
		rt::Microkernel {
			name: "exp",
			root: 20,
			args: &[11, 17],
			generics: &[],
			instances: &rt::Instances(&[rt::Instance::of::<ExpKernel_, 0>(&[]), rt::Instance::for_rows::<ExpKernel_, 1>(&[])]),
		},
		rt::Microkernel {
			name: "output",
			root: 24,
			args: &[11, 13, 22],
			generics: &[],
			instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]),
		},
	];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.LogSoftmax@1",
		since: 1,
		summary: "Takes the logarithm of `Softmax`, without underflow.",
		attributes: &[
			Attribute {
				default: Some(&[Int(1)]),
				..Attribute::new("axis", AttributeType::Number(I64), 0)
			},
		],
		tensors: &[
			Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, Some(5)), Dim::Run(1, None), Dim::Run(2, Some(2))])),
			Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None), Dim::Run(1, None), Dim::Run(2, None)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16] }],
		runs: &["A", "K", "B"],
		rules: &[
			Rule(AllowedType(0), "input and output must be f32, f16 or bf16"),
			Rule(SameType(0), "input and output must have the same element type"),
			Rule(Shapes, "input and output must be [..A(from_start(axis, rank(input))),..K,..B(0)], [..A,..K,..B]"),
		],
		indices: &[Index("j", Range::Run(1)), Index("a", Range::Run(0)), Index("b", Range::Run(2)), Index("k", Range::Run(1)), Index("j", Range::Run(1))],
		nodes: &[
			Node(Expr::Attribute(0), Exact),
			Node(Expr::Measure(Measure::Rank, Some(0)), Exact),
			Node(Literal(Int(0)), Exact),
			Lt.of(&[0, 2], Fixed(Bool)),
			Add.of(&[0, 1], Exact),
			Select.of(&[3, 4, 0], Exact),
			Node(Expr::Index(0), Exact),
			Node(Expr::Index(1), Exact),
			Node(Expr::Index(2), Exact),
			Node(Load(Access::new(0, &[7, 6, 8], 0), None), Var(0)),
			Cast.of(&[9], Fixed(F32)),
			Node(Reduce(Reduction::Max, &[0], 10), Fixed(F32)),
			Node(Expr::Index(3), Exact),
			Node(Load(Access::new(0, &[7, 12, 8], 0), None), Var(0)),
			Cast.of(&[13], Fixed(F32)),
			Sub.of(&[14, 11], Fixed(F32)),
			Node(Expr::Index(4), Exact),
			Node(Load(Access::new(0, &[7, 16, 8], 0), None), Var(0)),
			Cast.of(&[17], Fixed(F32)),
			Sub.of(&[18, 11], Fixed(F32)),
			Exp.of(&[19], Fixed(F32)),
			Node(Reduce(Reduction::Sum, &[4], 20), Fixed(F32)),
			Log.of(&[21], Fixed(F32)),
			Sub.of(&[15, 22], Fixed(F32)),
			Cast.of(&[23], Var(0)),
		],
		statements: &[Statement::new(&[1, 3, 2], Action::Store(Access::new(1, &[7, 12, 8], 0), 24, None))],
		lines: &[(11, "log_softmax.yaml:7"), (21, "log_softmax.yaml:8")],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, LOG_SOFTMAX as OP_};
		const EXAMPLES_: &[rt::testing::Example] = &[
			rt::testing::Example {
				attributes: &[(Plain, &[Int(1)])],
				types: &[&[F32], &[F16], &[BF16]],
				tensors: &[(0, (&[1, 2, 1], &[Int(1), Int(1)])), (1, (&[1, 2, 1], &[Float(-0.6931472), Float(-0.6931472)]))],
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
}
