// Generated from spec/webnn/cast.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Converts each element to another type.
///
/// A float is rounded towards zero and saturates; NaN gives 0. An integer keeps its low bits.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `any` |  |
/// | `output` | output | O | `broadcast(input)` |  |
///
/// | I | O |
/// | --- | --- |
/// | i8 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | u8 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | i32 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | u32 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | i64 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | u64 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | f16 | i8, u8, i32, u32, i64, u64, f16 or f32 |
/// | f32 | i8, u8, i32, u32, i64, u64, f16 or f32 |
///
/// ## Rules
///
/// 1. input must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 2. output must be f32, f16, i64, u64, i32, u32, i8 or u8
/// 3. output must have the shape of input
/// 4. every operand must have from 1 to 2^31 - 1 elements
pub fn cast<'a>(input: impl Into<rt::TensorView<'a>>, output_data_type: rt::DType) -> rt::Result<rt::Tensor> {
	rt::call(&CAST, &[Some(input.into())], &[], &[], &[Some(output_data_type)])
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`cast()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn cast_into<'a>(input: impl Into<rt::TensorView<'a>>, output: impl Into<rt::TensorViewMut<'a>>) -> rt::Result<()> {
	rt::call_into(&CAST, &[Some(input.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Converts each element to another type. See [`cast()`].
	pub fn cast(&mut self, input: rt::Value, output_data_type: rt::DType) -> rt::Result<rt::Value> {
		rt::add(&CAST, &[Some(input)], &[], &[], &[Some(output_data_type)], self)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `webnn.cast`, for graphs and registries.
pub static CAST: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I any\noutput output: O broadcast(input)\ntype I: f32, f16, i64, u64, i32, u32, i8 or u8\ntype O: f32, f16, i64, u64, i32, u32, i8 or u8",
		"output = input as O;",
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
		pub const I: usize = 0;
		pub const O: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.allowed_type(rt::rule(2), types::O);
	v.infer_types();
	/// Rule 3: output must have the shape of input
	v.broadcast(rt::rule(3), tensors::output);
	/// Rule 4: every operand must have from 1 to 2^31 - 1 elements
	v.for_each_operand(|v| {
		v.check(
			rt::rule(4),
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
/// From cast.yaml, line 9: `compute: output = input as O;`
struct OutputKernel_<I, O>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<O>);
impl<I: rt::Number, O: rt::Number> rt::Body for OutputKernel_<I, O> {
	type Args = (I,);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> O {
		rt::Lane::cast::<O>(input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "output",
		root: 2,
		args: &[1],
		generics: &[Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i8, u8>, 0>(&[I8, U8]),
				rt::Instance::of::<OutputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<OutputKernel_<i8, i64>, 0>(&[I8, I64]),
				rt::Instance::of::<OutputKernel_<i8, f32>, 0>(&[I8, F32]),
				rt::Instance::of::<OutputKernel_<u8, i8>, 0>(&[U8, I8]),
				rt::Instance::of::<OutputKernel_<u8, i32>, 0>(&[U8, I32]),
				rt::Instance::of::<OutputKernel_<u8, i64>, 0>(&[U8, I64]),
				rt::Instance::of::<OutputKernel_<u8, f32>, 0>(&[U8, F32]),
				rt::Instance::of::<OutputKernel_<i32, i8>, 0>(&[I32, I8]),
				rt::Instance::of::<OutputKernel_<i32, u8>, 0>(&[I32, U8]),
				rt::Instance::of::<OutputKernel_<i32, i64>, 0>(&[I32, I64]),
				rt::Instance::of::<OutputKernel_<i32, f32>, 0>(&[I32, F32]),
				rt::Instance::of::<OutputKernel_<i64, i8>, 0>(&[I64, I8]),
				rt::Instance::of::<OutputKernel_<i64, u8>, 0>(&[I64, U8]),
				rt::Instance::of::<OutputKernel_<i64, i32>, 0>(&[I64, I32]),
				rt::Instance::of::<OutputKernel_<i64, f32>, 0>(&[I64, F32]),
				rt::Instance::of::<OutputKernel_<f32, i8>, 0>(&[F32, I8]),
				rt::Instance::of::<OutputKernel_<f32, u8>, 0>(&[F32, U8]),
				rt::Instance::of::<OutputKernel_<f32, i32>, 0>(&[F32, I32]),
				rt::Instance::of::<OutputKernel_<f32, i64>, 0>(&[F32, I64]),
				rt::Instance::of::<OutputKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "webnn.cast",
	summary: "Converts each element to another type.",
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(1), Shape::Broadcast(&[0]))],
	type_vars: &[
		TypeVar { name: "I", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] },
		TypeVar { name: "O", allowed: &[F32, F16, I64, U64, I32, U32, I8, U8] },
	],
	rules: &[
		Rule(AllowedType(0), "input must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(AllowedType(1), "output must be f32, f16, i64, u64, i32, u32, i8 or u8"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(8), "every operand must have from 1 to 2^31 - 1 elements"),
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
		Cast.of(&[1], Var(1)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[4, 3], Fixed(Bool)),
		Node(Literal(Int(2147483647)), Exact),
		Le.of(&[3, 6], Fixed(Bool)),
		And.of(&[5, 7], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[0], 0), 2, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CAST as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32, I32], &[F32, I8], &[F16, I32], &[F16, I8]],
			tensors: &[(0, (&[2], &[Float(3.5), Float(-2.75)])), (1, (&[2], &[Int(3), Int(-2)]))],
		},
		rt::testing::Example { attributes: &[], types: &[&[I32, U8]], tensors: &[(0, (&[2], &[Int(257), Int(-1)])), (1, (&[2], &[Int(1), Int(255)]))] },
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[I8, U32],
		&[I8, U64],
		&[U8, U32],
		&[U8, U64],
		&[I32, U32],
		&[I32, U64],
		&[U32, I8],
		&[U32, U8],
		&[U32, I32],
		&[U32, U32],
		&[U32, I64],
		&[U32, U64],
		&[U32, F16],
		&[U32, F32],
		&[I64, U32],
		&[I64, U64],
		&[U64, I8],
		&[U64, U8],
		&[U64, I32],
		&[U64, U32],
		&[U64, I64],
		&[U64, U64],
		&[U64, F16],
		&[U64, F32],
		&[F16, U32],
		&[F16, U64],
		&[F32, U32],
		&[F32, U64],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_i8_f16 = random(Cpu, &[I8, F16]));
	case!(cpu_random_i8_f32 = random(Cpu, &[I8, F32]));
	case!(cpu_random_u8_i8 = random(Cpu, &[U8, I8]));
	case!(cpu_random_u8_u8 = random(Cpu, &[U8, U8]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_u8_f16 = random(Cpu, &[U8, F16]));
	case!(cpu_random_u8_f32 = random(Cpu, &[U8, F32]));
	case!(cpu_random_i32_i8 = random(Cpu, &[I32, I8]));
	case!(cpu_random_i32_u8 = random(Cpu, &[I32, U8]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_i8 = random(Cpu, &[I64, I8]));
	case!(cpu_random_i64_u8 = random(Cpu, &[I64, U8]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_i8 = random(Cpu, &[F16, I8]));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_i8 = random(Cpu, &[F32, I8]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_i8_f16 = random(Vulkan, &[I8, F16]));
	case!(vulkan_random_i8_f32 = random(Vulkan, &[I8, F32]));
	case!(vulkan_random_u8_i8 = random(Vulkan, &[U8, I8]));
	case!(vulkan_random_u8_u8 = random(Vulkan, &[U8, U8]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_u8_f16 = random(Vulkan, &[U8, F16]));
	case!(vulkan_random_u8_f32 = random(Vulkan, &[U8, F32]));
	case!(vulkan_random_i32_i8 = random(Vulkan, &[I32, I8]));
	case!(vulkan_random_i32_u8 = random(Vulkan, &[I32, U8]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_i8 = random(Vulkan, &[I64, I8]));
	case!(vulkan_random_i64_u8 = random(Vulkan, &[I64, U8]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_i8 = random(Vulkan, &[F16, I8]));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_i8 = random(Vulkan, &[F32, I8]));
	case!(vulkan_random_f32_u8 = random(Vulkan, &[F32, U8]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
}
