// Generated from spec/onnx/dropout.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Copies a tensor, since elements are dropped only in training.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `data` | input | T | `[..S]` |  |
/// | `ratio` | optional input | R | `[]` | The share that training drops. |
/// | `training_mode` | optional input | bool | `[]` |  |
/// | `output` | output | T | `[..S]` |  |
/// | `mask` | output | bool | `[..S]` | Which elements are kept: all. |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `seed` | i64 | 0 | Ignored. |
///
/// | T | R |
/// | --- | --- |
/// | fp8e4m3 | f16, bf16 or f32 |
/// | fp8e5m2 | f16, bf16 or f32 |
/// | f16 | f16, bf16 or f32 |
/// | bf16 | f16, bf16 or f32 |
/// | f32 | f16, bf16 or f32 |
pub fn dropout<'a>(data: impl Into<rt::TensorView<'a>>, options: DropoutOptions<rt::TensorView<'a>>) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&DROPOUT,
			&[Some(data.into()), options.ratio, options.training_mode],
			&[],
			&[Some(options.seed.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[output, mask]| (output, mask))
}
/// As [`dropout()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn dropout_into<'a>(
	data: impl Into<rt::TensorView<'a>>,
	options: DropoutOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
	mask: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&DROPOUT, &[Some(data.into()), options.ratio, options.training_mode], &[], &[Some(options.seed.into())], &mut [output.into(), mask.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Copies a tensor, since elements are dropped only in training. See [`dropout()`].
	pub fn dropout(&mut self, data: rt::Value, options: DropoutOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&DROPOUT,
				&[Some(data), options.ratio, options.training_mode],
				&[],
				&[Some(options.seed.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output, mask]| (output, mask))
	}
}
/// What `onnx.Dropout` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct DropoutOptions<T = rt::Value> {
	/// The share that training drops. Without it, every element is 0.5.
	pub ratio: Option<T>,
	/// Without it, every element is 0.
	pub training_mode: Option<T>,
	/// Ignored.
	pub seed: i64,
}
impl<T> Default for DropoutOptions<T> {
	fn default() -> Self {
		Self { ratio: None, training_mode: None, seed: 0 }
	}
}
/// The definition of `onnx.Dropout`, for graphs and registries.
pub static DROPOUT: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input data: T [..S]\noptional input ratio: R []\noptional input training_mode: bool []\noutput output: T [..S]\noutput mask: bool [..S]\nattribute seed: i64 (0)\ntype T: f32, f16, bf16, fp8e4m3 or fp8e5m2\ntype R: f32, f16 or bf16",
		"output = data;\nmask = true;",
	],
	&[&version_7::DROPOUT],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const data: usize = 0;
		pub const ratio: usize = 1;
		pub const training_mode: usize = 2;
		pub const output: usize = 3;
		pub const mask: usize = 4;
	}
	mod types {
		pub const T: usize = 0;
		pub const R: usize = 1;
	}
	v.fixed_type(rt::rule(1), tensors::training_mode);
	v.fixed_type(rt::rule(2), tensors::mask);
	v.allowed_type(rt::rule(3), types::T);
	v.same_type(rt::rule(4), types::T);
	v.allowed_type(rt::rule(5), types::R);
	v.infer_types();
	/// Rule 6: data, ratio, training_mode, output and mask must be \[..S\], \[\], \[\], \[..S\], \[..S\]
	v.shapes(rt::rule(6));
	/// Rule 7: training must have a ratio of 0
	v.check(
		rt::rule(7),
		Known::typed(
			Or,
			&[
				Known::typed(Not, &[v.element(tensors::training_mode)], Bool),
				Known::typed(Eq, &[v.element(tensors::ratio), Known::Is(Int(0).cast(v.dtype(Var(1))))], Bool),
			],
			Bool,
		),
	);
}
/// From dropout.yaml, line 16: `- { check: "!training_mode || ratio == 0", says: training must have a ratio of 0 }`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (bool, f32);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((training_mode, ratio): Self::Args) -> bool {
		rt::Bits::or(rt::Bits::not(training_mode), rt::Lane::eq(ratio, <f32 as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "condition", root: 8, args: &[3, 5], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 3>(&[])]) },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Dropout",
	since: 10,
	summary: "Copies a tensor, since elements are dropped only in training.",
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("seed", AttributeType::Number(I64), 0)
		},
	],
	tensors: &[
		Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			is_constant: true,
			members: Members::Optional(Float(0.5)),
			..Tensor::new("ratio", Input, Var(1), Shape::Dims(&[]))
		},
		Tensor {
			is_constant: true,
			members: Members::Optional(Int(0)),
			..Tensor::new("training_mode", Input, Fixed(Bool), Shape::Dims(&[]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor::new("mask", Output, Fixed(Bool), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, Fp8E4M3, Fp8E5M2] }, TypeVar { name: "R", allowed: &[F32, F16, BF16] }],
	runs: &["S"],
	rules: &[
		Rule(FixedType(2), "training_mode must be bool"),
		Rule(FixedType(4), "mask must be bool"),
		Rule(AllowedType(0), "data and output must be f32, f16, bf16, fp8e4m3 or fp8e5m2"),
		Rule(SameType(0), "data and output must have the same element type"),
		Rule(AllowedType(1), "ratio must be f32, f16 or bf16"),
		Rule(Shapes, "data, ratio, training_mode, output and mask must be [..S], [], [], [..S], [..S]"),
		Rule(RuleKind::Unsupported(8), "training must have a ratio of 0"),
	],
	indices: &[Index("element", Range::Whole(3))],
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
		Node(Literal(Int(1)), Fixed(Bool)),
		Node(Load(Access::new(2, &[], 0), None), Fixed(Bool)),
		Not.of(&[3], Fixed(Bool)),
		Node(Load(Access::new(1, &[], 0), None), Var(1)),
		Node(Literal(Int(0)), Var(1)),
		Eq.of(&[5, 6], Fixed(Bool)),
		Or.of(&[4, 7], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[], Action::Require(8, Message { pieces: &["training must have a ratio of 0"], values: &[], rule: Some(6), is_implied: false })),
		Statement::new(&[0], Action::Store(Access::new(3, &[0], 0), 1, None)),
		Statement::new(&[0], Action::Store(Access::new(4, &[0], 0), 2, None)),
	],
	lines: &[(8, "dropout.yaml:16")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DROPOUT as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[
				&[F32, F32],
				&[F32, F16],
				&[F32, BF16],
				&[F16, F32],
				&[F16, F16],
				&[F16, BF16],
				&[BF16, F32],
				&[BF16, F16],
				&[BF16, BF16],
				&[Fp8E4M3, F32],
				&[Fp8E4M3, F16],
				&[Fp8E4M3, BF16],
				&[Fp8E5M2, F32],
				&[Fp8E5M2, F16],
				&[Fp8E5M2, BF16],
			],
			tensors: &[(0, (&[2], &[Int(1), Int(2)])), (1, (&[], &[Float(0.25)])), (3, (&[2], &[Int(1), Int(2)])), (4, (&[2], &[Int(1), Int(1)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[Fp8E4M3, F16],
		&[Fp8E4M3, BF16],
		&[Fp8E4M3, F32],
		&[Fp8E5M2, F16],
		&[Fp8E5M2, BF16],
		&[Fp8E5M2, F32],
		&[F16, BF16],
		&[BF16, F16],
		&[BF16, BF16],
		&[BF16, F32],
		&[F32, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
}
mod version_7 {
	use super::*;
	/// The definition of `onnx.Dropout@7`.
	pub static DROPOUT: rt::OpDef = rt::OpDef::new(
		&STUB_,
		verify_,
		KERNELS_,
		[
			"input data: T [..S]\noutput output: T [..S]\noutput mask: T [..S]\nattribute seed: i64 (0)\nattribute ratio: f32 (0.5)\ntype T: f32 or f16",
			"output = data;\nmask = 1;",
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
		/// Rule 3: data, output and mask must be \[..S\], \[..S\], \[..S\]
		v.shapes(rt::rule(3));
	}
	const KERNELS_: &[rt::Microkernel] = &[];
	/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
	/// it to CPU steps around the kernels above or to a SPIR-V shader.
	static STUB_: Op = Op {
		name: "onnx.Dropout@7",
		since: 7,
		summary: "Copies a tensor, since elements are dropped only in training.",
		attributes: &[
			Attribute {
				default: Some(&[Int(0)]),
				..Attribute::new("seed", AttributeType::Number(I64), 0)
			},
			Attribute {
				default: Some(&[Float(0.5)]),
				..Attribute::new("ratio", AttributeType::Number(F32), 1)
			},
		],
		tensors: &[
			Tensor::new("data", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
			Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
			Tensor::new("mask", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		],
		type_vars: &[TypeVar { name: "T", allowed: &[F32, F16] }],
		runs: &["S"],
		rules: &[
			Rule(AllowedType(0), "data, output and mask must be f32 or f16"),
			Rule(SameType(0), "data, output and mask must have the same element type"),
			Rule(Shapes, "data, output and mask must be [..S], [..S], [..S]"),
		],
		indices: &[Index("element", Range::Whole(1))],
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
			Node(Literal(Int(1)), Var(0)),
		],
		statements: &[
			Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 1, None)),
			Statement::new(&[0], Action::Store(Access::new(2, &[0], 0), 2, None)),
		],
		..Op::EMPTY
	};
	#[cfg(test)]
	mod tests {
		use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
		use super::{*, DROPOUT as OP_};
		case!(cpu_random_f16 = random(Cpu, &[F16]));
		case!(cpu_random_f32 = random(Cpu, &[F32]));
		case!(vulkan_random_f16 = random(Vulkan, &[F16]));
		case!(vulkan_random_f32 = random(Vulkan, &[F32]));
		case!(refuses_rule_1 = broken_rule(0));
		case!(refuses_rule_2 = broken_rule(1));
		case!(refuses_rule_3 = broken_rule(2));
	}
}
