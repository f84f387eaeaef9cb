// Generated from spec/onnx/clip.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Keeps each element between two bounds.
///
/// If `min` is above `max`, every element becomes `max`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[..S]` |  |
/// | `min` | optional input | T | `any` |  |
/// | `max` | optional input | T | `any` |  |
/// | `output` | output | T | `[..S]` |  |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn clip<'a>(input: impl Into<rt::TensorView<'a>>, options: ClipOptions<rt::TensorView<'a>>) -> rt::Result<rt::Tensor> {
	rt::call(&CLIP, &[Some(input.into()), options.min, options.max], &[], &[], &[None])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`clip()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn clip_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	options: ClipOptions<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&CLIP, &[Some(input.into()), options.min, options.max], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Keeps each element between two bounds. See [`clip()`].
	pub fn clip(&mut self, input: rt::Value, options: ClipOptions) -> rt::Result<rt::Value> {
		rt::add(&CLIP, &[Some(input), options.min, options.max], &[], &[], &[None], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Clip` need not be given. `T` is a graph's value, or a view for an op that runs at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ClipOptions<T = rt::Value> {
	/// Without it, every element is 0.
	pub min: Option<T>,
	/// Without it, every element is 0.
	pub max: Option<T>,
}
impl<T> Default for ClipOptions<T> {
	fn default() -> Self {
		Self { min: None, max: None }
	}
}
/// The definition of `onnx.Clip`, for graphs and registries.
pub static CLIP: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [..S]\noptional input min: T any\noptional input max: T any\noutput output: T [..S]\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"let raised = if given(min) && input < flat(min, 0) { flat(min, 0) } else { input };\noutput = if given(max) && raised > flat(max, 0) { flat(max, 0) } else { raised };",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const min: usize = 1;
		pub const max: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input and output must be \[..S\], \[..S\]
	v.shapes(rt::rule(3));
	/// Rule 4: min and max must each be one number
	v.check(
		rt::rule(4),
		Known::typed(
			And,
			&[
				Known::typed(
					Or,
					&[
						Known::typed(Not, &[v.has(tensors::min)], Bool),
						Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::min)), Known::int(1)], Bool),
					],
					Bool,
				),
				Known::typed(
					Or,
					&[
						Known::typed(Not, &[v.has(tensors::max)], Bool),
						Known::typed(Eq, &[v.measure(Measure::Elements, Some(tensors::max)), Known::int(1)], Bool),
					],
					Bool,
				),
			],
			Bool,
		),
	);
}
/// From clip.yaml, line 19: `output = if given(max) && raised > flat(max, 0) { flat(max, 0) } else { raised };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (bool, T, T, bool, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, input, operand_2, operand_3, operand_4): Self::Args,) -> T {
		let raised = rt::Lane::select(rt::Bits::and(operand, rt::Lane::lt(input, operand_2)), operand_2, input);
		rt::Lane::select(rt::Bits::and(operand_3, rt::Lane::lt(operand_4, raised)), operand_4, raised)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 12,
		args: &[0, 2, 4, 8, 9],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 29>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 29>(&[U8]),
				rt::Instance::of::<OutputKernel_<i32>, 29>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 29>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 29>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Clip",
	since: 6,
	summary: "Keeps each element between two bounds.",
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("min", Input, Var(0), Shape::Any)
		},
		Tensor {
			members: Members::Optional(Int(0)),
			..Tensor::new("max", Input, Var(0), Shape::Any)
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Run(0, None)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	runs: &["S"],
	rules: &[
		Rule(AllowedType(0), "input, min, max and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "input, min, max and output must have the same element type"),
		Rule(Shapes, "input and output must be [..S], [..S]"),
		Rule(Where(22), "min and max must each be one number"),
	],
	indices: &[Index("element", Range::Whole(3))],
	nodes: &[
		Node(Expr::Has(1), Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(
			Load(
				Access {
					broadcast: true,
					..Access::new(0, &[1], 0)
				},
				None,
			),
			Var(0),
		),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Flat(1, 3), Var(0)),
		Lt.of(&[2, 4], Fixed(Bool)),
		And.of(&[0, 5], Fixed(Bool)),
		Select.of(&[6, 4, 2], Var(0)),
		Node(Expr::Has(2), Fixed(Bool)),
		Node(Expr::Flat(2, 3), Var(0)),
		Lt.of(&[9, 7], Fixed(Bool)),
		And.of(&[8, 10], Fixed(Bool)),
		Select.of(&[11, 9, 7], Var(0)),
		Not.of(&[0], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(1)), Exact),
		Node(Literal(Int(1)), Exact),
		Eq.of(&[14, 15], Fixed(Bool)),
		Or.of(&[13, 16], Fixed(Bool)),
		Not.of(&[8], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, Some(2)), Exact),
		Eq.of(&[19, 15], Fixed(Bool)),
		Or.of(&[18, 20], Fixed(Bool)),
		And.of(&[17, 21], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(3, &[1], 0), 12, None))],
	lines: &[(4, "clip.yaml:18"), (9, "clip.yaml:19")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CLIP as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[3], &[Int(1), Int(3), Int(9)])), (2, (&[], &[Int(6)])), (3, (&[3], &[Int(1), Int(3), Int(6)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[U64], &[I32], &[U32], &[I16], &[U16], &[I8], &[U8]],
			tensors: &[(0, (&[2], &[Int(1), Int(9)])), (1, (&[], &[Int(5)])), (2, (&[], &[Int(2)])), (3, (&[2], &[Int(2), Int(2)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[I16], &[U16], &[U32], &[U64], &[BF16]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8 = random(Cpu, &[I8]));
	case!(cpu_random_u8 = random(Cpu, &[U8]));
	case!(cpu_random_i32 = random(Cpu, &[I32]));
	case!(cpu_random_i64 = random(Cpu, &[I64]));
	case!(cpu_random_f16 = random(Cpu, &[F16]));
	case!(cpu_random_f32 = random(Cpu, &[F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8 = random(Vulkan, &[I8]));
	case!(vulkan_random_u8 = random(Vulkan, &[U8]));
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
