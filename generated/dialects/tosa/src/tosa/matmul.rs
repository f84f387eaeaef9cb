// Generated from spec/tosa/matmul.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Multiplies matrices, batch by batch.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `A` | input | I | `[N, H, C]` |  |
/// | `B` | input | I | `[N, C, W]` |  |
/// | `A_zp` | constant input | I | `[1]` |  |
/// | `B_zp` | constant input | I | `[1]` |  |
/// | `output` | output | O | `[N, H, W]` |  |
///
/// | I | O | needs |
/// | --- | --- | --- |
/// | i8 | i32 | pro-int |
/// | i16 | i48 | pro-int, int16 |
/// | fp8e4m3 | f16 | pro-fp, fp8e4m3 |
/// | fp8e4m3 | f32 | pro-fp, fp8e4m3, more_types |
/// | fp8e5m2 | f16 | pro-fp, fp8e5m2 |
/// | fp8e5m2 | f32 | pro-fp, fp8e5m2, more_types |
/// | f16 | f16 or f32 | pro-fp |
/// | bf16 | f32 | pro-fp, bf16 |
/// | f32 | f32 | pro-fp |
///
/// ## Rules
///
/// 1. A, B, A_zp and B_zp must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. A, B, A_zp and B_zp must have the same element type
/// 3. output must be i32, i48, f16 or f32
/// 4. where A is i8, output must be i32
/// 5. where A is i16, output must be i48
/// 6. where A is fp8e4m3 or fp8e5m2, output must be f16 or f32
/// 7. where A is f16, output must be f16 or f32
/// 8. where A is bf16 or f32, output must be f32
/// 9. A, B, A_zp, B_zp and output must be \[N,H,C\], \[N,C,W\], \[1\], \[1\], \[N,H,W\]
/// 10. `I == i8 \|\| A_zp == 0` must hold
/// 11. `I == i8 \|\| B_zp == 0` must hold
/// 12. every dimension of every operand must be at least 1
/// 13. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn matmul<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	a_zp: impl Into<rt::TensorView<'a>>,
	b_zp: impl Into<rt::TensorView<'a>>,
	output_data_type: rt::DType,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&MATMUL,
			&[Some(a.into()), Some(b.into()), Some(a_zp.into()), Some(b_zp.into())],
			&[],
			&[],
			&[Some(output_data_type)],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`matmul()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn matmul_into<'a>(
	a: impl Into<rt::TensorView<'a>>,
	b: impl Into<rt::TensorView<'a>>,
	a_zp: impl Into<rt::TensorView<'a>>,
	b_zp: impl Into<rt::TensorView<'a>>,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&MATMUL, &[Some(a.into()), Some(b.into()), Some(a_zp.into()), Some(b_zp.into())], &[], &[], &mut [output.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Multiplies matrices, batch by batch. See [`matmul()`].
	pub fn matmul(&mut self, a: rt::Value, b: rt::Value, a_zp: rt::Value, b_zp: rt::Value, output_data_type: rt::DType) -> rt::Result<rt::Value> {
		rt::add(
				&MATMUL,
				&[Some(a), Some(b), Some(a_zp), Some(b_zp)],
				&[],
				&[],
				&[Some(output_data_type)],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.matmul`, for graphs and registries.
pub static MATMUL: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input A: I [N, H, C]\ninput B: I [N, C, W]\nconstant input A_zp: I [1]\nconstant input B_zp: I [1]\noutput output: O [N, H, W]\ntype I: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: i32, i48, f16 or f32\ntype Acc: i32, i48 or f32",
		"output[n, h, w] = checked(sum(|c| centred(A[n, h, c], A_zp) * centred(B[n, c, w], B_zp))) as O;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const A: usize = 0;
		pub const B: usize = 1;
		pub const A_zp: usize = 2;
		pub const B_zp: usize = 3;
		pub const output: usize = 4;
	}
	mod types {
		pub const I: usize = 0;
		pub const O: usize = 1;
		pub const Acc: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.same_type(rt::rule(2), types::I);
	v.allowed_type(rt::rule(3), types::O);
	v.implies(rt::rule(4), 0);
	v.implies(rt::rule(5), 2);
	v.implies(rt::rule(6), 4);
	v.implies(rt::rule(7), 6);
	v.implies(rt::rule(8), 8);
	v.infer_types();
	/// Rule 9: A, B, A_zp, B_zp and output must be \[N,H,C\], \[N,C,W\], \[1\], \[1\], \[N,H,W\]
	v.shapes(rt::rule(9));
	/// Rule 10: `I == i8 \|\| A_zp == 0` must hold
	v.check(
		rt::rule(10),
		Known::typed(Or, &[v.type_is(types::I, &[I8]), Known::typed(Eq, &[v.element(tensors::A_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)], Bool),
	);
	/// Rule 11: `I == i8 \|\| B_zp == 0` must hold
	v.check(
		rt::rule(11),
		Known::typed(Or, &[v.type_is(types::I, &[I8]), Known::typed(Eq, &[v.element(tensors::B_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)], Bool),
	);
	/// Rule 12: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(12), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 13: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(13),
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
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct AKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Number, Acc: rt::Number> rt::Body for AKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((a,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(a)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct AZpKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Integer, Acc: rt::Integer> rt::Body for AZpKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((a_zp,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(a_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct DifferenceKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Integer> rt::Body for DifferenceKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((a, a_zp): Self::Args) -> Acc {
		rt::Number::sub(a, a_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct BKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Number, Acc: rt::Number> rt::Body for BKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((b,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(b)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct BZpKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Integer, Acc: rt::Integer> rt::Body for BZpKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((b_zp,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(b_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct Difference2Kernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Integer> rt::Body for Difference2Kernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((b, b_zp): Self::Args) -> Acc {
		rt::Number::sub(b, b_zp)
	}
}
/// From matmul.yaml, line 25: `compute: output[n, h, w] = checked(sum(|c| centred(A[n, h, c], A_zp) * centred(B[n, c, w], B_zp))) as O;`
struct ProductKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ProductKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> Acc {
		rt::Number::mul(choice, choice_2)
	}
}
/// From matmul.yaml, line 25: `compute: output[n, h, w] = checked(sum(|c| centred(A[n, h, c], A_zp) * centred(B[n, c, w], B_zp))) as O;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(sum)
	}
}
/// From matmul.yaml, line 22: `- I == i8 || A_zp == 0`
struct ConditionKernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Number> rt::Body for ConditionKernel_<I> {
	type Args = (I, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((a_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(a_zp, <I as rt::Lane>::from_i64(0)))
	}
}
/// From matmul.yaml, line 23: `- I == i8 || B_zp == 0`
struct Condition2Kernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Number> rt::Body for Condition2Kernel_<I> {
	type Args = (I, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((b_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(b_zp, <I as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "a",
		root: 13,
		args: &[9],
		generics: &[Var(0), Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<AKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<AKernel_<i16, rt::I48>, 0>(&[I16, I48]),
				rt::Instance::of::<AKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "a_zp",
		root: 14,
		args: &[11],
		generics: &[Var(0), Var(2)],
		instances: &rt::Instances(&[rt::Instance::of::<AZpKernel_<i8, i32>, 1>(&[I8, I32]), rt::Instance::of::<AZpKernel_<i16, rt::I48>, 1>(&[I16, I48])]),
	},
	rt::Microkernel {
		name: "difference",
		root: 15,
		args: &[13, 14],
		generics: &[Var(2)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i32>, 2>(&[I32]), rt::Instance::of::<DifferenceKernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "b",
		root: 19,
		args: &[17],
		generics: &[Var(0), Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<BKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<BKernel_<i16, rt::I48>, 0>(&[I16, I48]),
				rt::Instance::of::<BKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "b_zp",
		root: 20,
		args: &[18],
		generics: &[Var(0), Var(2)],
		instances: &rt::Instances(&[rt::Instance::of::<BZpKernel_<i8, i32>, 1>(&[I8, I32]), rt::Instance::of::<BZpKernel_<i16, rt::I48>, 1>(&[I16, I48])]),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 21,
		args: &[19, 20],
		generics: &[Var(2)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i32>, 2>(&[I32]), rt::Instance::of::<Difference2Kernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "product",
		root: 23,
		args: &[16, 22],
		generics: &[Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ProductKernel_<i32>, 0>(&[I32]),
				rt::Instance::for_rows::<ProductKernel_<i32>, 1>(&[I32]),
				rt::Instance::of::<ProductKernel_<rt::I48>, 0>(&[I48]),
				rt::Instance::for_rows::<ProductKernel_<rt::I48>, 1>(&[I48]),
				rt::Instance::of::<ProductKernel_<f32>, 0>(&[F32]),
				rt::Instance::for_rows::<ProductKernel_<f32>, 1>(&[F32]),
			],
		),
	},
	rt::Microkernel { name: "output", root: 45, args: &[24], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "condition",
		root: 49,
		args: &[11, 46],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ConditionKernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<ConditionKernel_<i16>, 3>(&[I16]),
				rt::Instance::of::<ConditionKernel_<f32>, 3>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 51,
		args: &[18, 46],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<i16>, 3>(&[I16]),
				rt::Instance::of::<Condition2Kernel_<f32>, 3>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.matmul",
	summary: "Multiplies matrices, batch by batch.",
	opcode: Some(6),
	mlir_name: Some("MatMul"),
	needs: &[
		Need(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2]), Condition::Type(1, &[F32])], Feature::Unofficial("more_types")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(1, &[F16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(1, &[I48])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[], Feature::Varying("dynamic")),
	],
	tensors: &[
		Tensor::new("A", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("B", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Size(2), Dim::Size(3)])),
		Tensor {
			is_constant: true,
			..Tensor::new("A_zp", Input, Var(0), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("B_zp", Input, Var(0), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor::new("output", Output, Var(1), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[I8, I16, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "O", allowed: &[I32, I48, F16, F32] },
		TypeVar { name: "Acc", allowed: &[I32, I48, F32] },
	],
	implications: &[
		Implication(&[Condition::Type(0, &[I8])], 1, &[I32]),
		Implication(&[Condition::Type(0, &[I8])], 2, &[I32]),
		Implication(&[Condition::Type(0, &[I16])], 1, &[I48]),
		Implication(&[Condition::Type(0, &[I16])], 2, &[I48]),
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 1, &[F16, F32]),
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[F16])], 1, &[F16, F32]),
		Implication(&[Condition::Type(0, &[F16])], 2, &[F32]),
		Implication(&[Condition::Type(0, &[BF16, F32])], 1, &[F32]),
		Implication(&[Condition::Type(0, &[BF16, F32])], 2, &[F32]),
	],
	sizes: &["N", "H", "C", "W", "1"],
	rules: &[
		Rule(AllowedType(0), "A, B, A_zp and B_zp must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "A, B, A_zp and B_zp must have the same element type"),
		Rule(AllowedType(1), "output must be i32, i48, f16 or f32"),
		Rule(Implies(0), "where A is i8, output must be i32"),
		Rule(Implies(2), "where A is i16, output must be i48"),
		Rule(Implies(4), "where A is fp8e4m3 or fp8e5m2, output must be f16 or f32"),
		Rule(Implies(6), "where A is f16, output must be f16 or f32"),
		Rule(Implies(8), "where A is bf16 or f32, output must be f32"),
		Rule(Shapes, "A, B, A_zp, B_zp and output must be [N,H,C], [N,C,W], [1], [1], [N,H,W]"),
		Rule(Where(49), "`I == i8 || A_zp == 0` must hold"),
		Rule(Where(51), "`I == i8 || B_zp == 0` must hold"),
		Rule(Where(54), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(60), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("n", Range::Below(2)), Index("h", Range::Below(4)), Index("w", Range::Below(6)), Index("c", Range::Below(8))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Index(0), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(1), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(0, &[1, 3, 7], 7), None), Var(0)),
		Node(Literal(Int(0)), Exact),
		Node(Load(Access::new(2, &[10], 0), None), Var(0)),
		Node(TypeIs(2, &[F32]), Fixed(Bool)),
		Cast.of(&[9], Var(2)),
		Cast.of(&[11], Var(2)),
		Sub.of(&[13, 14], Var(2)),
		Select.of(&[12, 13, 15], Var(2)),
		Node(Load(Access::new(1, &[1, 7, 5], 7), None), Var(0)),
		Node(Load(Access::new(3, &[10], 0), None), Var(0)),
		Cast.of(&[17], Var(2)),
		Cast.of(&[18], Var(2)),
		Sub.of(&[19, 20], Var(2)),
		Select.of(&[12, 19, 21], Var(2)),
		Mul.of(&[16, 22], Var(2)),
		Node(Reduce(Reduction::Sum, &[3], 23), Var(2)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(2, &[I32, I48]), Fixed(Bool)),
		And.of(&[25, 26], Fixed(Bool)),
		Cast.of(&[9], Exact),
		Cast.of(&[11], Exact),
		Sub.of(&[28, 29], Exact),
		Select.of(&[12, 28, 30], Exact),
		Cast.of(&[17], Exact),
		Cast.of(&[18], Exact),
		Sub.of(&[32, 33], Exact),
		Select.of(&[12, 32, 34], Exact),
		Mul.of(&[31, 35], Exact),
		Node(Reduce(Reduction::Sum, &[3], 36), Exact),
		Node(Lowest, Var(2)),
		Cast.of(&[38], Exact),
		Node(Highest, Var(2)),
		Cast.of(&[40], Exact),
		Le.of(&[39, 37], Fixed(Bool)),
		Le.of(&[37, 41], Fixed(Bool)),
		And.of(&[42, 43], Fixed(Bool)),
		Cast.of(&[24], Var(1)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[11, 47], Fixed(Bool)),
		Or.of(&[46, 48], Fixed(Bool)),
		Eq.of(&[18, 47], Fixed(Bool)),
		Or.of(&[46, 50], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Node(Literal(Int(1)), Exact),
		Le.of(&[53, 52], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[52, 55], Exact),
		Node(Literal(Int(2147483647)), Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 57, 58], Exact),
		Le.of(&[56, 59], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[], Action::Require(49, Message { pieces: &["`I == i8 || A_zp == 0` must hold"], values: &[], rule: Some(9), is_implied: false })),
		Statement::new(&[], Action::Require(51, Message { pieces: &["`I == i8 || B_zp == 0` must hold"], values: &[], rule: Some(10), is_implied: false })),
		Statement {
			when: Some(27),
			..Statement::new(
				&[0, 1, 2],
				Action::Require(44, Message { pieces: &["the result ", " overflows its type"], values: &[37], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[0, 1, 2], Action::Store(Access::new(4, &[1, 3, 5], 7), 45, None)),
	],
	lines: &[(24, "matmul.yaml:25"), (49, "matmul.yaml:22"), (51, "matmul.yaml:23")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, MATMUL as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[],
			types: &[
				&[I8, I32, I32],
				&[I16, I48, I48],
				&[Fp8E4M3, F16, F32],
				&[Fp8E4M3, F32, F32],
				&[Fp8E5M2, F16, F32],
				&[Fp8E5M2, F32, F32],
				&[F16, F16, F32],
				&[F16, F32, F32],
				&[BF16, F32, F32],
				&[F32, F32, F32],
			],
			tensors: &[
				(0, (&[1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(1, (&[1, 2, 2], &[Int(1), Int(0), Int(2), Int(-1)])),
				(2, (&[1], &[Int(0)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1, 2, 2], &[Int(5), Int(-2), Int(11), Int(-4)])),
			],
		},
		rt::testing::Example {
			attributes: &[],
			types: &[&[I8, I32, I32]],
			tensors: &[
				(0, (&[1, 1, 2], &[Int(127), Int(127)])),
				(1, (&[1, 2, 1], &[Int(127), Int(127)])),
				(2, (&[1], &[Int(-128)])),
				(3, (&[1], &[Int(-128)])),
				(4, (&[1, 1, 1], &[Int(130050)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3, F16, F32], &[Fp8E4M3, F32, F32], &[Fp8E5M2, F16, F32], &[Fp8E5M2, F32, F32], &[BF16, F32, F32]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32_i32 = random(Cpu, &[I8, I32, I32]));
	case!(cpu_random_i16_i48_i48 = random(Cpu, &[I16, I48, I48]));
	case!(cpu_random_f16_f16_f32 = random(Cpu, &[F16, F16, F32]));
	case!(cpu_random_f16_f32_f32 = random(Cpu, &[F16, F32, F32]));
	case!(cpu_random_f32_f32_f32 = random(Cpu, &[F32, F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32_i32 = random(Vulkan, &[I8, I32, I32]));
	case!(vulkan_random_i16_i48_i48 = random(Vulkan, &[I16, I48, I48]));
	case!(vulkan_random_f16_f16_f32 = random(Vulkan, &[F16, F16, F32]));
	case!(vulkan_random_f16_f32_f32 = random(Vulkan, &[F16, F32, F32]));
	case!(vulkan_random_f32_f32_f32 = random(Vulkan, &[F32, F32, F32]));
	case!(vulkan_random_rare_types = random_each(Vulkan, RARE_TYPES_));
	case!(vulkan_refuses_require_1 = broken_require(Vulkan, 0));
	case!(vulkan_refuses_require_2 = broken_require(Vulkan, 1));
	case!(vulkan_refuses_require_3 = broken_require(Vulkan, 2));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_7 = broken_rule(6));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
}
