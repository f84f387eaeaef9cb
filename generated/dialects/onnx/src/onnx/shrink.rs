// Generated from spec/onnx/shrink.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Zeroes each element that is within `lambd` of zero, and moves the others towards it by `bias`.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `any` |  |
/// | `output` | output | T | `broadcast(input)` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `bias` | f32 | 0.0 |  |
/// | `lambd` | f32 | 0.5 |  |
///
/// | T |
/// | --- |
/// | i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16 or f32 |
pub fn shrink<'a>(input: impl Into<rt::TensorView<'a>>, options: ShrinkOptions) -> rt::Result<rt::Tensor> {
	rt::call(
			&SHRINK,
			&[Some(input.into())],
			&[],
			&[Some(options.bias.into()), Some(options.lambd.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`shrink()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn shrink_into<'a>(input: impl Into<rt::TensorView<'a>>, options: ShrinkOptions, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&SHRINK, &[Some(input.into())], &[], &[Some(options.bias.into()), Some(options.lambd.into())], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Zeroes each element that is within `lambd` of zero, and moves the others towards it by `bias`. See [`shrink()`].
	pub fn shrink(&mut self, input: rt::Value, options: ShrinkOptions) -> rt::Result<rt::Value> {
		rt::add(
				&SHRINK,
				&[Some(input)],
				&[],
				&[Some(options.bias.into()), Some(options.lambd.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `onnx.Shrink` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct ShrinkOptions {
	/// The attribute `bias`.
	pub bias: f32,
	/// The attribute `lambd`.
	pub lambd: f32,
}
impl Default for ShrinkOptions {
	fn default() -> Self {
		Self { bias: 0.0 as f32, lambd: 0.5 as f32 }
	}
}
/// The definition of `onnx.Shrink`, for graphs and registries.
pub static SHRINK: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T any\noutput output: T broadcast(input)\nattribute bias: f32 (0.0)\nattribute lambd: f32 (0.5)\ntype T: f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8",
		"let x = input as f32;\n// An integer may have more digits than an f32.\nlet moved = |by| if !is_float(T) && by == trunc(by) { input + by as i64 as T } else { (x + by) as T };\noutput = if x < -lambd { moved(bias) } else if x > lambd { moved(-bias) } else { 0 };",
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
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
}
/// From shrink.yaml, line 13: `let moved = |by| if !is_float(T) && by == trunc(by) { input + by as i64 as T } else { (x + by) as T };`
struct SumKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for SumKernel_<T> {
	type Args = (f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, bias): Self::Args) -> T {
		rt::Lane::cast::<T>(rt::Number::add(x, bias))
	}
}
/// From shrink.yaml, line 13: `let moved = |by| if !is_float(T) && by == trunc(by) { input + by as i64 as T } else { (x + by) as T };`
struct Sum2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Sum2Kernel_<T> {
	type Args = (f32, f32);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, neg): Self::Args) -> T {
		rt::Lane::cast::<T>(rt::Number::add(x, neg))
	}
}
/// From shrink.yaml, line 14: `output = if x < -lambd { moved(bias) } else if x > lambd { moved(-bias) } else { 0 };`
struct OutputKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for OutputKernel_<T> {
	type Args = (f32, f32, f32, T, T);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((x, lambd, neg, choice, choice_2): Self::Args) -> T {
		rt::Lane::select(rt::Lane::lt(x, neg), choice, rt::Lane::select(rt::Lane::lt(lambd, x), choice_2, <T as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "sum",
		root: 16,
		args: &[2, 6],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<SumKernel_<i8>, 2>(&[I8]),
				rt::Instance::of::<SumKernel_<u8>, 2>(&[U8]),
				rt::Instance::of::<SumKernel_<i32>, 2>(&[I32]),
				rt::Instance::of::<SumKernel_<i64>, 2>(&[I64]),
				rt::Instance::of::<SumKernel_<f32>, 2>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "sum_2",
		root: 27,
		args: &[2, 19],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Sum2Kernel_<i8>, 2>(&[I8]),
				rt::Instance::of::<Sum2Kernel_<u8>, 2>(&[U8]),
				rt::Instance::of::<Sum2Kernel_<i32>, 2>(&[I32]),
				rt::Instance::of::<Sum2Kernel_<i64>, 2>(&[I64]),
				rt::Instance::of::<Sum2Kernel_<f32>, 2>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "output",
		root: 31,
		args: &[2, 3, 4, 17, 28],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8>, 6>(&[I8]),
				rt::Instance::of::<OutputKernel_<u8>, 6>(&[U8]),
				rt::Instance::of::<OutputKernel_<i32>, 6>(&[I32]),
				rt::Instance::of::<OutputKernel_<i64>, 6>(&[I64]),
				rt::Instance::of::<OutputKernel_<f32>, 6>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "onnx.Shrink",
	since: 9,
	summary: "Zeroes each element that is within `lambd` of zero, and moves the others towards it by `bias`.",
	attributes: &[
		Attribute {
			default: Some(&[Float(0.0)]),
			..Attribute::new("bias", AttributeType::Number(F32), 0)
		},
		Attribute {
			default: Some(&[Float(0.5)]),
			..Attribute::new("lambd", AttributeType::Number(F32), 1)
		},
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(0), Shape::Broadcast(&[0]))],
	type_vars: &[TypeVar { name: "T", allowed: &[F32, F16, BF16, I64, U64, I32, U32, I16, U16, I8, U8] }],
	rules: &[
		Rule(AllowedType(0), "input and output must be f32, f16, bf16, i64, u64, i32, u32, i16, u16, i8 or u8"),
		Rule(SameType(0), "input and output must have the same element type"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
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
		Cast.of(&[1], Fixed(F32)),
		Node(Expr::Attribute(1), Fixed(F32)),
		Neg.of(&[3], Fixed(F32)),
		Lt.of(&[2, 4], Fixed(Bool)),
		Node(Expr::Attribute(0), Fixed(F32)),
		Node(TypeIs(0, &[F32, F16, BF16]), Fixed(Bool)),
		Not.of(&[7], Fixed(Bool)),
		Trunc.of(&[6], Fixed(F32)),
		Eq.of(&[6, 9], Fixed(Bool)),
		And.of(&[8, 10], Fixed(Bool)),
		Cast.of(&[6], Fixed(I64)),
		Cast.of(&[12], Var(0)),
		Add.of(&[1, 13], Var(0)),
		Add.of(&[2, 6], Fixed(F32)),
		Cast.of(&[15], Var(0)),
		Select.of(&[11, 14, 16], Var(0)),
		Lt.of(&[3, 2], Fixed(Bool)),
		Neg.of(&[6], Fixed(F32)),
		Trunc.of(&[19], Fixed(F32)),
		Eq.of(&[19, 20], Fixed(Bool)),
		And.of(&[8, 21], Fixed(Bool)),
		Cast.of(&[19], Fixed(I64)),
		Cast.of(&[23], Var(0)),
		Add.of(&[1, 24], Var(0)),
		Add.of(&[2, 19], Fixed(F32)),
		Cast.of(&[26], Var(0)),
		Select.of(&[22, 25, 27], Var(0)),
		Node(Literal(Int(0)), Var(0)),
		Select.of(&[18, 28, 29], Var(0)),
		Select.of(&[5, 17, 30], Var(0)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 31, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, SHRINK as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Float(1.0)]), (Plain, &[Float(2.0)])],
			types: &[&[F32], &[F16], &[BF16], &[I64], &[I32], &[I16], &[I8]],
			tensors: &[(0, (&[3], &[Int(-5), Int(2), Int(3)])), (1, (&[3], &[Int(-4), Int(0), Int(2)]))],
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
}
