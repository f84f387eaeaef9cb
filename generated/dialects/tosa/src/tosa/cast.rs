// Generated from spec/tosa/cast.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Converts each element to another type.
///
/// A float becomes the nearest integer, ties to even, and saturates. An integer keeps its low bits. What is too large for a float becomes infinity, or NaN in fp8e4m3. Any number but zero is true.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `any` |  |
/// | `output` | output | O | `broadcast(input)` |  |
///
/// | I | O | needs |
/// | --- | --- | --- |
/// | bool | bool, u8 or u16 | pro-int, more_types |
/// | bool | i8, i16 or i32 | pro-int |
/// | bool | i64 | pro-int, int64 |
/// | bool | f16 or f32 | pro-fp, more_types |
/// | bool | bf16 | pro-fp, bf16, more_types |
/// | i8 | bool, i16 or i32 | pro-int |
/// | i8 | i8, u8 or u16 | pro-int, more_types |
/// | i8 | i64 | pro-int, int64 |
/// | i8 | f16 or f32 | pro-fp |
/// | i8 | bf16 | pro-fp, bf16 |
/// | u8 | bool, i8, u8, i16, u16 or i32 | pro-int, more_types |
/// | u8 | i64 | pro-int, int64, more_types |
/// | u8 | f16 or f32 | pro-fp, more_types |
/// | u8 | bf16 | pro-fp, bf16, more_types |
/// | i16 | bool, i8 or i32 | pro-int |
/// | i16 | u8, i16 or u16 | pro-int, more_types |
/// | i16 | i64 | pro-int, int64 |
/// | i16 | f16 or f32 | pro-fp |
/// | i16 | bf16 | pro-fp, bf16 |
/// | u16 | bool, i8, u8, i16, u16 or i32 | pro-int, more_types |
/// | u16 | i64 | pro-int, int64, more_types |
/// | u16 | f16 or f32 | pro-fp, more_types |
/// | u16 | bf16 | pro-fp, bf16, more_types |
/// | i32 | bool, i8 or i16 | pro-int |
/// | i32 | u8, u16 or i32 | pro-int, more_types |
/// | i32 | i64 | pro-int, int64 |
/// | i32 | f16 or f32 | pro-fp |
/// | i32 | bf16 | pro-fp, bf16 |
/// | i64 | bool, i8, i16, i32 or i64 | pro-int, int64 |
/// | i64 | u8 or u16 | pro-int, int64, more_types |
/// | i64 | f16 or f32 | pro-fp, int64 |
/// | i64 | bf16 | pro-fp, bf16, int64 |
/// | fp8e4m3 | f16 or f32 | pro-fp, fp8e4m3 |
/// | fp8e4m3 | bf16 | pro-fp, bf16, fp8e4m3 |
/// | fp8e5m2 | f16 or f32 | pro-fp, fp8e5m2 |
/// | fp8e5m2 | bf16 | pro-fp, bf16, fp8e5m2 |
/// | f16 | bool, u8, u16 or f16 | pro-fp, more_types |
/// | f16 | i8, i16, i32 or f32 | pro-fp |
/// | f16 | i64 | pro-fp, int64 |
/// | f16 | fp8e4m3 | pro-fp, fp8e4m3 |
/// | f16 | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 | bf16 | pro-fp, bf16, more_types |
/// | bf16 | bool, u8, u16, f16 or bf16 | pro-fp, bf16, more_types |
/// | bf16 | i8, i16, i32 or f32 | pro-fp, bf16 |
/// | bf16 | i64 | pro-fp, bf16, int64 |
/// | bf16 | fp8e4m3 | pro-fp, bf16, fp8e4m3 |
/// | bf16 | fp8e5m2 | pro-fp, bf16, fp8e5m2 |
/// | f32 | bool, u8, u16 or f32 | pro-fp, more_types |
/// | f32 | i8, i16, i32 or f16 | pro-fp |
/// | f32 | i64 | pro-fp, int64 |
/// | f32 | fp8e4m3 | pro-fp, fp8e4m3 |
/// | f32 | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f32 | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 3. where input is fp8e4m3 or fp8e5m2, output must be f16, bf16 or f32
/// 4. where output is fp8e4m3 or fp8e5m2, input must be f16, bf16 or f32
/// 5. output must have the shape of input
/// 6. every dimension of every operand must be at least 1
/// 7. an operand may have at most 32 axes, or 6 at level 8K
/// 8. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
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
/// The definition of `tosa.cast`, for graphs and registries.
pub static CAST: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I any\noutput output: O broadcast(input)\ntype I: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32",
		"output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };",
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
	v.implies(rt::rule(3), 0);
	v.implies(rt::rule(4), 1);
	v.infer_types();
	/// Rule 5: output must have the shape of input
	v.broadcast(rt::rule(5), tensors::output);
	/// Rule 6: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(6), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 7: an operand may have at most 32 axes, or 6 at level 8K
	v.for_each_operand(|v| {
		v.check(rt::rule(7), Known::typed(Le, &[v.measure(Measure::Rank, None), Known::exact(Select, &[v.level_8k(), Known::int(6), Known::int(32)])], Bool));
	});
	/// Rule 8: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(8),
			Known::typed(
				Le,
				&[
					Known::exact(Mul, &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)]),
					Known::exact(Select, &[v.level_8k(), Known::int(2147483647), Known::int(9223372036854775807)]),
				],
				Bool,
			),
		);
	});
}
/// From cast.yaml, line 27: `compute: output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };`
struct RoundEvenKernel_<O>(::core::marker::PhantomData<O>);
impl<O: rt::Integer> rt::Body for RoundEvenKernel_<O> {
	type Args = (f32,);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> O {
		rt::Lane::cast::<O>(rt::float::round_even(input))
	}
}
/// From cast.yaml, line 27: `compute: output = if is_float(I) && !is_float(O) && O != bool { round_even(input) as O } else { input as O };`
struct InputKernel_<I, O>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<O>);
impl<I: rt::Lane, O: rt::Lane> rt::Body for InputKernel_<I, O> {
	type Args = (I,);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> O {
		rt::Lane::cast::<O>(input)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "round_even",
		root: 11,
		args: &[9],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<RoundEvenKernel_<i8>, 0>(&[I8]),
				rt::Instance::of::<RoundEvenKernel_<u8>, 0>(&[U8]),
				rt::Instance::of::<RoundEvenKernel_<i16>, 0>(&[I16]),
				rt::Instance::of::<RoundEvenKernel_<u16>, 0>(&[U16]),
				rt::Instance::of::<RoundEvenKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<RoundEvenKernel_<i64>, 0>(&[I64]),
			],
		),
	},
	rt::Microkernel {
		name: "input",
		root: 12,
		args: &[9],
		generics: &[Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<InputKernel_<bool, i8>, 0>(&[Bool, I8]),
				rt::Instance::of::<InputKernel_<bool, u8>, 0>(&[Bool, U8]),
				rt::Instance::of::<InputKernel_<bool, i16>, 0>(&[Bool, I16]),
				rt::Instance::of::<InputKernel_<bool, u16>, 0>(&[Bool, U16]),
				rt::Instance::of::<InputKernel_<bool, i32>, 0>(&[Bool, I32]),
				rt::Instance::of::<InputKernel_<bool, i64>, 0>(&[Bool, I64]),
				rt::Instance::of::<InputKernel_<bool, f32>, 0>(&[Bool, F32]),
				rt::Instance::of::<InputKernel_<i8, bool>, 0>(&[I8, Bool]),
				rt::Instance::of::<InputKernel_<i8, u8>, 0>(&[I8, U8]),
				rt::Instance::of::<InputKernel_<i8, i16>, 0>(&[I8, I16]),
				rt::Instance::of::<InputKernel_<i8, u16>, 0>(&[I8, U16]),
				rt::Instance::of::<InputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<InputKernel_<i8, i64>, 0>(&[I8, I64]),
				rt::Instance::of::<InputKernel_<i8, f32>, 0>(&[I8, F32]),
				rt::Instance::of::<InputKernel_<u8, bool>, 0>(&[U8, Bool]),
				rt::Instance::of::<InputKernel_<u8, i8>, 0>(&[U8, I8]),
				rt::Instance::of::<InputKernel_<u8, i16>, 0>(&[U8, I16]),
				rt::Instance::of::<InputKernel_<u8, u16>, 0>(&[U8, U16]),
				rt::Instance::of::<InputKernel_<u8, i32>, 0>(&[U8, I32]),
				rt::Instance::of::<InputKernel_<u8, i64>, 0>(&[U8, I64]),
				rt::Instance::of::<InputKernel_<u8, f32>, 0>(&[U8, F32]),
				rt::Instance::of::<InputKernel_<i16, bool>, 0>(&[I16, Bool]),
				rt::Instance::of::<InputKernel_<i16, i8>, 0>(&[I16, I8]),
				rt::Instance::of::<InputKernel_<i16, u8>, 0>(&[I16, U8]),
				rt::Instance::of::<InputKernel_<i16, u16>, 0>(&[I16, U16]),
				rt::Instance::of::<InputKernel_<i16, i32>, 0>(&[I16, I32]),
				rt::Instance::of::<InputKernel_<i16, i64>, 0>(&[I16, I64]),
				rt::Instance::of::<InputKernel_<i16, f32>, 0>(&[I16, F32]),
				rt::Instance::of::<InputKernel_<u16, bool>, 0>(&[U16, Bool]),
				rt::Instance::of::<InputKernel_<u16, i8>, 0>(&[U16, I8]),
				rt::Instance::of::<InputKernel_<u16, u8>, 0>(&[U16, U8]),
				rt::Instance::of::<InputKernel_<u16, i16>, 0>(&[U16, I16]),
				rt::Instance::of::<InputKernel_<u16, i32>, 0>(&[U16, I32]),
				rt::Instance::of::<InputKernel_<u16, i64>, 0>(&[U16, I64]),
				rt::Instance::of::<InputKernel_<u16, f32>, 0>(&[U16, F32]),
				rt::Instance::of::<InputKernel_<i32, bool>, 0>(&[I32, Bool]),
				rt::Instance::of::<InputKernel_<i32, i8>, 0>(&[I32, I8]),
				rt::Instance::of::<InputKernel_<i32, u8>, 0>(&[I32, U8]),
				rt::Instance::of::<InputKernel_<i32, i16>, 0>(&[I32, I16]),
				rt::Instance::of::<InputKernel_<i32, u16>, 0>(&[I32, U16]),
				rt::Instance::of::<InputKernel_<i32, i64>, 0>(&[I32, I64]),
				rt::Instance::of::<InputKernel_<i32, f32>, 0>(&[I32, F32]),
				rt::Instance::of::<InputKernel_<i64, bool>, 0>(&[I64, Bool]),
				rt::Instance::of::<InputKernel_<i64, i8>, 0>(&[I64, I8]),
				rt::Instance::of::<InputKernel_<i64, u8>, 0>(&[I64, U8]),
				rt::Instance::of::<InputKernel_<i64, i16>, 0>(&[I64, I16]),
				rt::Instance::of::<InputKernel_<i64, u16>, 0>(&[I64, U16]),
				rt::Instance::of::<InputKernel_<i64, i32>, 0>(&[I64, I32]),
				rt::Instance::of::<InputKernel_<i64, f32>, 0>(&[I64, F32]),
				rt::Instance::of::<InputKernel_<f32, bool>, 0>(&[F32, Bool]),
				rt::Instance::of::<InputKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.cast",
	summary: "Converts each element to another type.",
	opcode: Some(64),
	mlir_casts: &["arith.extsi", "arith.trunci"],
	needs: &[
		Need(&[Condition::Type(0, &[U8, U16])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(1, &[U8, U16])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[Bool, F16, BF16, F32]), Condition::Type(1, &[Bool])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[Bool]), Condition::Type(1, &[F16, BF16, F32])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16]), Condition::Type(1, &[F16, BF16])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[I8]), Condition::Type(1, &[I8])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[I16]), Condition::Type(1, &[I16])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[I32]), Condition::Type(1, &[I32])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F32]), Condition::Type(1, &[F32])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(1, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(1, &[I64])], Feature::Unofficial("int64")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(1, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[Condition::Type(1, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
	],
	tensors: &[Tensor::new("input", Input, Var(0), Shape::Any), Tensor::new("output", Output, Var(1), Shape::Broadcast(&[0]))],
	type_vars: &[
		TypeVar { name: "I", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "O", allowed: &[Bool, I8, U8, I16, U16, I32, I64, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
	],
	implications: &[
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 1, &[F16, BF16, F32]),
		Implication(&[Condition::Type(1, &[Fp8E4M3, Fp8E5M2])], 0, &[F16, BF16, F32]),
	],
	rules: &[
		Rule(AllowedType(0), "input must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(AllowedType(1), "output must be bool, i8, u8, i16, u16, i32, i64, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(Implies(0), "where input is fp8e4m3 or fp8e5m2, output must be f16, bf16 or f32"),
		Rule(Implies(1), "where output is fp8e4m3 or fp8e5m2, input must be f16, bf16 or f32"),
		Rule(RuleKind::Broadcast(1), "output must have the shape of input"),
		Rule(Where(16), "every dimension of every operand must be at least 1"),
		Rule(Where(21), "an operand may have at most 32 axes, or 6 at level 8K"),
		Rule(RuleKind::Limit(27), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("element", Range::Whole(1))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
		Node(TypeIs(1, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
		Not.of(&[3], Fixed(Bool)),
		And.of(&[2, 4], Fixed(Bool)),
		Node(TypeIs(1, &[Bool]), Fixed(Bool)),
		Not.of(&[6], Fixed(Bool)),
		And.of(&[5, 7], Fixed(Bool)),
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
		RoundEven.of(&[9], Var(0)),
		Cast.of(&[10], Var(1)),
		Cast.of(&[9], Var(1)),
		Select.of(&[8, 11, 12], Var(1)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[15, 14], Fixed(Bool)),
		Node(Expr::Measure(Measure::Rank, None), Exact),
		Node(Literal(Int(6)), Exact),
		Node(Literal(Int(32)), Exact),
		Select.of(&[0, 18, 19], Exact),
		Le.of(&[17, 20], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[14, 22], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 24, 25], Exact),
		Le.of(&[23, 26], Fixed(Bool)),
	],
	statements: &[Statement::new(&[0], Action::Store(Access::new(1, &[1], 0), 13, None))],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CAST as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[&[F16, I8], &[F16, I16], &[F16, I32], &[BF16, I8], &[BF16, I16], &[BF16, I32], &[F32, I8], &[F32, I16], &[F32, I32]],
			tensors: &[(0, (&[3], &[Float(2.5), Float(3.5), Float(-0.75)])), (1, (&[3], &[Int(2), Int(4), Int(-1)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F32, I32]],
			tensors: &[(0, (&[2], &[Float(3000000000.0), Float(-3000000000.0)])), (1, (&[2], &[Int(2147483647), Int(-2147483648)]))],
		},
		rt::testing::Example { attributes: &[], types: &[&[I16, I8]], tensors: &[(0, (&[2], &[Int(257), Int(128)])), (1, (&[2], &[Int(1), Int(-128)]))] },
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8, Bool], &[I16, Bool], &[I32, Bool]],
			tensors: &[(0, (&[2], &[Int(0), Int(-3)])), (1, (&[2], &[Int(0), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[F16, Bool], &[BF16, Bool], &[F32, Bool]],
			tensors: &[(0, (&[3], &[Float(0.25), Float(-0.0), Float(f64::NAN)])), (1, (&[3], &[Int(1), Int(0), Int(1)]))],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[U8, I32], &[U8, F32]],
			tensors: &[(0, (&[2], &[Int(200), Int(10)])), (1, (&[2], &[Int(200), Int(10)]))],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[
		&[Bool, BF16],
		&[I8, BF16],
		&[U8, BF16],
		&[I16, BF16],
		&[U16, BF16],
		&[I32, BF16],
		&[I64, BF16],
		&[Fp8E4M3, F16],
		&[Fp8E4M3, BF16],
		&[Fp8E4M3, F32],
		&[Fp8E5M2, F16],
		&[Fp8E5M2, BF16],
		&[Fp8E5M2, F32],
		&[F16, Fp8E4M3],
		&[F16, Fp8E5M2],
		&[F16, BF16],
		&[BF16, Bool],
		&[BF16, I8],
		&[BF16, U8],
		&[BF16, I16],
		&[BF16, U16],
		&[BF16, I32],
		&[BF16, I64],
		&[BF16, Fp8E4M3],
		&[BF16, Fp8E5M2],
		&[BF16, F16],
		&[BF16, BF16],
		&[BF16, F32],
		&[F32, Fp8E4M3],
		&[F32, Fp8E5M2],
		&[F32, BF16],
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_bool_bool = random(Cpu, &[Bool, Bool]));
	case!(cpu_random_bool_i8 = random(Cpu, &[Bool, I8]));
	case!(cpu_random_bool_u8 = random(Cpu, &[Bool, U8]));
	case!(cpu_random_bool_i16 = random(Cpu, &[Bool, I16]));
	case!(cpu_random_bool_u16 = random(Cpu, &[Bool, U16]));
	case!(cpu_random_bool_i32 = random(Cpu, &[Bool, I32]));
	case!(cpu_random_bool_i64 = random(Cpu, &[Bool, I64]));
	case!(cpu_random_bool_f16 = random(Cpu, &[Bool, F16]));
	case!(cpu_random_bool_f32 = random(Cpu, &[Bool, F32]));
	case!(cpu_random_i8_bool = random(Cpu, &[I8, Bool]));
	case!(cpu_random_i8_i8 = random(Cpu, &[I8, I8]));
	case!(cpu_random_i8_u8 = random(Cpu, &[I8, U8]));
	case!(cpu_random_i8_i16 = random(Cpu, &[I8, I16]));
	case!(cpu_random_i8_u16 = random(Cpu, &[I8, U16]));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i8_i64 = random(Cpu, &[I8, I64]));
	case!(cpu_random_i8_f16 = random(Cpu, &[I8, F16]));
	case!(cpu_random_i8_f32 = random(Cpu, &[I8, F32]));
	case!(cpu_random_u8_bool = random(Cpu, &[U8, Bool]));
	case!(cpu_random_u8_i8 = random(Cpu, &[U8, I8]));
	case!(cpu_random_u8_u8 = random(Cpu, &[U8, U8]));
	case!(cpu_random_u8_i16 = random(Cpu, &[U8, I16]));
	case!(cpu_random_u8_u16 = random(Cpu, &[U8, U16]));
	case!(cpu_random_u8_i32 = random(Cpu, &[U8, I32]));
	case!(cpu_random_u8_i64 = random(Cpu, &[U8, I64]));
	case!(cpu_random_u8_f16 = random(Cpu, &[U8, F16]));
	case!(cpu_random_u8_f32 = random(Cpu, &[U8, F32]));
	case!(cpu_random_i16_bool = random(Cpu, &[I16, Bool]));
	case!(cpu_random_i16_i8 = random(Cpu, &[I16, I8]));
	case!(cpu_random_i16_u8 = random(Cpu, &[I16, U8]));
	case!(cpu_random_i16_i16 = random(Cpu, &[I16, I16]));
	case!(cpu_random_i16_u16 = random(Cpu, &[I16, U16]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_random_i16_i64 = random(Cpu, &[I16, I64]));
	case!(cpu_random_i16_f16 = random(Cpu, &[I16, F16]));
	case!(cpu_random_i16_f32 = random(Cpu, &[I16, F32]));
	case!(cpu_random_u16_bool = random(Cpu, &[U16, Bool]));
	case!(cpu_random_u16_i8 = random(Cpu, &[U16, I8]));
	case!(cpu_random_u16_u8 = random(Cpu, &[U16, U8]));
	case!(cpu_random_u16_i16 = random(Cpu, &[U16, I16]));
	case!(cpu_random_u16_u16 = random(Cpu, &[U16, U16]));
	case!(cpu_random_u16_i32 = random(Cpu, &[U16, I32]));
	case!(cpu_random_u16_i64 = random(Cpu, &[U16, I64]));
	case!(cpu_random_u16_f16 = random(Cpu, &[U16, F16]));
	case!(cpu_random_u16_f32 = random(Cpu, &[U16, F32]));
	case!(cpu_random_i32_bool = random(Cpu, &[I32, Bool]));
	case!(cpu_random_i32_i8 = random(Cpu, &[I32, I8]));
	case!(cpu_random_i32_u8 = random(Cpu, &[I32, U8]));
	case!(cpu_random_i32_i16 = random(Cpu, &[I32, I16]));
	case!(cpu_random_i32_u16 = random(Cpu, &[I32, U16]));
	case!(cpu_random_i32_i32 = random(Cpu, &[I32, I32]));
	case!(cpu_random_i32_i64 = random(Cpu, &[I32, I64]));
	case!(cpu_random_i32_f16 = random(Cpu, &[I32, F16]));
	case!(cpu_random_i32_f32 = random(Cpu, &[I32, F32]));
	case!(cpu_random_i64_bool = random(Cpu, &[I64, Bool]));
	case!(cpu_random_i64_i8 = random(Cpu, &[I64, I8]));
	case!(cpu_random_i64_u8 = random(Cpu, &[I64, U8]));
	case!(cpu_random_i64_i16 = random(Cpu, &[I64, I16]));
	case!(cpu_random_i64_u16 = random(Cpu, &[I64, U16]));
	case!(cpu_random_i64_i32 = random(Cpu, &[I64, I32]));
	case!(cpu_random_i64_i64 = random(Cpu, &[I64, I64]));
	case!(cpu_random_i64_f16 = random(Cpu, &[I64, F16]));
	case!(cpu_random_i64_f32 = random(Cpu, &[I64, F32]));
	case!(cpu_random_f16_bool = random(Cpu, &[F16, Bool]));
	case!(cpu_random_f16_i8 = random(Cpu, &[F16, I8]));
	case!(cpu_random_f16_u8 = random(Cpu, &[F16, U8]));
	case!(cpu_random_f16_i16 = random(Cpu, &[F16, I16]));
	case!(cpu_random_f16_u16 = random(Cpu, &[F16, U16]));
	case!(cpu_random_f16_i32 = random(Cpu, &[F16, I32]));
	case!(cpu_random_f16_i64 = random(Cpu, &[F16, I64]));
	case!(cpu_random_f16_f16 = random(Cpu, &[F16, F16]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_bool = random(Cpu, &[F32, Bool]));
	case!(cpu_random_f32_i8 = random(Cpu, &[F32, I8]));
	case!(cpu_random_f32_u8 = random(Cpu, &[F32, U8]));
	case!(cpu_random_f32_i16 = random(Cpu, &[F32, I16]));
	case!(cpu_random_f32_u16 = random(Cpu, &[F32, U16]));
	case!(cpu_random_f32_i32 = random(Cpu, &[F32, I32]));
	case!(cpu_random_f32_i64 = random(Cpu, &[F32, I64]));
	case!(cpu_random_f32_f16 = random(Cpu, &[F32, F16]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_bool_bool = random(Vulkan, &[Bool, Bool]));
	case!(vulkan_random_bool_i8 = random(Vulkan, &[Bool, I8]));
	case!(vulkan_random_bool_u8 = random(Vulkan, &[Bool, U8]));
	case!(vulkan_random_bool_i16 = random(Vulkan, &[Bool, I16]));
	case!(vulkan_random_bool_u16 = random(Vulkan, &[Bool, U16]));
	case!(vulkan_random_bool_i32 = random(Vulkan, &[Bool, I32]));
	case!(vulkan_random_bool_i64 = random(Vulkan, &[Bool, I64]));
	case!(vulkan_random_bool_f16 = random(Vulkan, &[Bool, F16]));
	case!(vulkan_random_bool_f32 = random(Vulkan, &[Bool, F32]));
	case!(vulkan_random_i8_bool = random(Vulkan, &[I8, Bool]));
	case!(vulkan_random_i8_i8 = random(Vulkan, &[I8, I8]));
	case!(vulkan_random_i8_u8 = random(Vulkan, &[I8, U8]));
	case!(vulkan_random_i8_i16 = random(Vulkan, &[I8, I16]));
	case!(vulkan_random_i8_u16 = random(Vulkan, &[I8, U16]));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i8_i64 = random(Vulkan, &[I8, I64]));
	case!(vulkan_random_i8_f16 = random(Vulkan, &[I8, F16]));
	case!(vulkan_random_i8_f32 = random(Vulkan, &[I8, F32]));
	case!(vulkan_random_u8_bool = random(Vulkan, &[U8, Bool]));
	case!(vulkan_random_u8_i8 = random(Vulkan, &[U8, I8]));
	case!(vulkan_random_u8_u8 = random(Vulkan, &[U8, U8]));
	case!(vulkan_random_u8_i16 = random(Vulkan, &[U8, I16]));
	case!(vulkan_random_u8_u16 = random(Vulkan, &[U8, U16]));
	case!(vulkan_random_u8_i32 = random(Vulkan, &[U8, I32]));
	case!(vulkan_random_u8_i64 = random(Vulkan, &[U8, I64]));
	case!(vulkan_random_u8_f16 = random(Vulkan, &[U8, F16]));
	case!(vulkan_random_u8_f32 = random(Vulkan, &[U8, F32]));
	case!(vulkan_random_i16_bool = random(Vulkan, &[I16, Bool]));
	case!(vulkan_random_i16_i8 = random(Vulkan, &[I16, I8]));
	case!(vulkan_random_i16_u8 = random(Vulkan, &[I16, U8]));
	case!(vulkan_random_i16_i16 = random(Vulkan, &[I16, I16]));
	case!(vulkan_random_i16_u16 = random(Vulkan, &[I16, U16]));
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_random_i16_i64 = random(Vulkan, &[I16, I64]));
	case!(vulkan_random_i16_f16 = random(Vulkan, &[I16, F16]));
	case!(vulkan_random_i16_f32 = random(Vulkan, &[I16, F32]));
	case!(vulkan_random_u16_bool = random(Vulkan, &[U16, Bool]));
	case!(vulkan_random_u16_i8 = random(Vulkan, &[U16, I8]));
	case!(vulkan_random_u16_u8 = random(Vulkan, &[U16, U8]));
	case!(vulkan_random_u16_i16 = random(Vulkan, &[U16, I16]));
	case!(vulkan_random_u16_u16 = random(Vulkan, &[U16, U16]));
	case!(vulkan_random_u16_i32 = random(Vulkan, &[U16, I32]));
	case!(vulkan_random_u16_i64 = random(Vulkan, &[U16, I64]));
	case!(vulkan_random_u16_f16 = random(Vulkan, &[U16, F16]));
	case!(vulkan_random_u16_f32 = random(Vulkan, &[U16, F32]));
	case!(vulkan_random_i32_bool = random(Vulkan, &[I32, Bool]));
	case!(vulkan_random_i32_i8 = random(Vulkan, &[I32, I8]));
	case!(vulkan_random_i32_u8 = random(Vulkan, &[I32, U8]));
	case!(vulkan_random_i32_i16 = random(Vulkan, &[I32, I16]));
	case!(vulkan_random_i32_u16 = random(Vulkan, &[I32, U16]));
	case!(vulkan_random_i32_i32 = random(Vulkan, &[I32, I32]));
	case!(vulkan_random_i32_i64 = random(Vulkan, &[I32, I64]));
	case!(vulkan_random_i32_f16 = random(Vulkan, &[I32, F16]));
	case!(vulkan_random_i32_f32 = random(Vulkan, &[I32, F32]));
	case!(vulkan_random_i64_bool = random(Vulkan, &[I64, Bool]));
	case!(vulkan_random_i64_i8 = random(Vulkan, &[I64, I8]));
	case!(vulkan_random_i64_u8 = random(Vulkan, &[I64, U8]));
	case!(vulkan_random_i64_i16 = random(Vulkan, &[I64, I16]));
	case!(vulkan_random_i64_u16 = random(Vulkan, &[I64, U16]));
	case!(vulkan_random_i64_i32 = random(Vulkan, &[I64, I32]));
	case!(vulkan_random_i64_i64 = random(Vulkan, &[I64, I64]));
	case!(vulkan_random_i64_f16 = random(Vulkan, &[I64, F16]));
	case!(vulkan_random_i64_f32 = random(Vulkan, &[I64, F32]));
	case!(vulkan_random_f16_bool = random(Vulkan, &[F16, Bool]));
	case!(vulkan_random_f16_i8 = random(Vulkan, &[F16, I8]));
	case!(vulkan_random_f16_u8 = random(Vulkan, &[F16, U8]));
	case!(vulkan_random_f16_i16 = random(Vulkan, &[F16, I16]));
	case!(vulkan_random_f16_u16 = random(Vulkan, &[F16, U16]));
	case!(vulkan_random_f16_i32 = random(Vulkan, &[F16, I32]));
	case!(vulkan_random_f16_i64 = random(Vulkan, &[F16, I64]));
	case!(vulkan_random_f16_f16 = random(Vulkan, &[F16, F16]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_bool = random(Vulkan, &[F32, Bool]));
	case!(vulkan_random_f32_i8 = random(Vulkan, &[F32, I8]));
	case!(vulkan_random_f32_u8 = random(Vulkan, &[F32, U8]));
	case!(vulkan_random_f32_i16 = random(Vulkan, &[F32, I16]));
	case!(vulkan_random_f32_u16 = random(Vulkan, &[F32, U16]));
	case!(vulkan_random_f32_i32 = random(Vulkan, &[F32, I32]));
	case!(vulkan_random_f32_i64 = random(Vulkan, &[F32, I64]));
	case!(vulkan_random_f32_f16 = random(Vulkan, &[F32, F16]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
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
