// Generated from spec/tosa/transpose_conv2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Spreads each pixel over a window of the output, through a bank of filters.
///
/// Floats are summed in `f32`, whatever `acc_type` says.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[N, ..In(2), IC]` |  |
/// | `weight` | input | W | `[OC, ..Kernel(2), IC]` |  |
/// | `bias` | input | O | `[BC]` | One for each output channel, or one for all. |
/// | `input_zp` | constant input | I | `[1]` |  |
/// | `weight_zp` | constant input | W | `[1]` |  |
/// | `output` | output | O | `[N, ..Out, OC]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `out_pad` | list of i32 | required | Top, bottom, left and right. A negative one crops. |
/// | `stride` | list of i32 | required |  |
/// | `acc_type` | INT32, FP16, FP32 or INT48 | required |  |
/// | `local_bound` | bool | false | The tighter bound is always met. |
///
/// | I | W | O | needs |
/// | --- | --- | --- | --- |
/// | i8 | i4 | i32 | pro-int, int4 |
/// | i8 | i8 | i32 | pro-int |
/// | i16 | i8 | i48 | pro-int, int16 |
/// | fp8e4m3 | fp8e4m3 | f16 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | fp8e5m2 | f16 | pro-fp, fp8e5m2 |
/// | f16 | f16 | f16 | pro-fp |
/// | bf16 | bf16 | bf16 | pro-fp, bf16 |
/// | f32 | f32 | f32 | pro-fp |
///
/// ## Rules
///
/// 1. input and input_zp must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input and input_zp must have the same element type
/// 3. weight and weight_zp must be i4, i8, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 4. weight and weight_zp must have the same element type
/// 5. bias and output must be i32, i48, f16, bf16 or f32
/// 6. bias and output must have the same element type
/// 7. where input is i8, weight and weight_zp must be i4 or i8
/// 8. where input is i8, bias and output must be i32
/// 9. where input is i16, weight and weight_zp must be i8
/// 10. where input is i16, bias and output must be i48
/// 11. where input is fp8e4m3 or fp8e5m2, bias and output must be f16
/// 12. where input is fp8e4m3, weight and weight_zp must be fp8e4m3
/// 13. where input is fp8e5m2, weight and weight_zp must be fp8e5m2
/// 14. where input is f16, weight and weight_zp must be f16
/// 15. where input is f16, bias and output must be f16
/// 16. where input is bf16, weight and weight_zp must be bf16
/// 17. where input is bf16, bias and output must be bf16
/// 18. where input is f32, weight and weight_zp must be f32
/// 19. where input is f32, bias and output must be f32
/// 20. input, weight, bias, input_zp, weight_zp and output must be \[N,..In(2),IC\], \[OC,..Kernel(2),IC\], \[BC\], \[1\], \[1\], \[N,..Out,OC\]
/// 21. the length of out_pad must be 4
/// 22. the length of stride must be 2
/// 23. acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
/// 24. `I == i8 \|\| input_zp == 0` must hold
/// 25. `W == i8 \|\| weight_zp == 0` must hold
/// 26. `all(stride >= 1)` must hold
/// 27. `BC == OC \|\| BC == 1` must hold
/// 28. `all(before(out_pad) > -Kernel && after(out_pad) > -Kernel)` must hold
/// 29. ..Out must be (In - 1) \* stride + before(out_pad) + after(out_pad) + Kernel
/// 30. `all(stride <= MAX_STRIDE)` must hold (a limit)
/// 31. `all(Kernel <= MAX_KERNEL)` must hold (a limit)
/// 32. `all(out_pad <= MAX_KERNEL)` must hold (a limit)
/// 33. every dimension of every operand must be at least 1
/// 34. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn transpose_conv2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	out_pad: [i32; 4],
	stride: [i32; 2],
	acc_type: super::AccType,
	options: TransposeConv2dOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&TRANSPOSE_CONV2D,
			&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
			&[],
			&[Some(out_pad.into()), Some(stride.into()), Some(acc_type.into()), Some(options.local_bound.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`transpose_conv2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn transpose_conv2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	out_pad: [i32; 4],
	stride: [i32; 2],
	acc_type: super::AccType,
	options: TransposeConv2dOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&TRANSPOSE_CONV2D,
		&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
		&[],
		&[Some(out_pad.into()), Some(stride.into()), Some(acc_type.into()), Some(options.local_bound.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Spreads each pixel over a window of the output, through a bank of filters. See [`transpose_conv2d()`].
	pub fn transpose_conv2d(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		bias: rt::Value,
		input_zp: rt::Value,
		weight_zp: rt::Value,
		out_pad: [i32; 4],
		stride: [i32; 2],
		acc_type: super::AccType,
		options: TransposeConv2dOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&TRANSPOSE_CONV2D,
				&[Some(input), Some(weight), Some(bias), Some(input_zp), Some(weight_zp)],
				&[],
				&[Some(out_pad.into()), Some(stride.into()), Some(acc_type.into()), Some(options.local_bound.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.transpose_conv2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct TransposeConv2dOptions {
	/// The tighter bound is always met.
	pub local_bound: bool,
}
impl Default for TransposeConv2dOptions {
	fn default() -> Self {
		Self { local_bound: false }
	}
}
/// The definition of `tosa.transpose_conv2d`, for graphs and registries.
pub static TRANSPOSE_CONV2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [N, ..In(2), IC]\ninput weight: W [OC, ..Kernel(2), IC]\ninput bias: O [BC]\nconstant input input_zp: I [1]\nconstant input weight_zp: W [1]\noutput output: O [N, ..Out, OC]\nattribute out_pad: list of i32 (required)\nattribute stride: list of i32 (required)\nattribute acc_type: INT32, FP16, FP32 or INT48 (required)\nattribute local_bound: bool (false)\ntype I: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype W: i4, i8, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: i32, i48, f16, bf16 or f32\ntype Acc: i32, i48 or f32",
		"let pixel = |at, c| centred(input[n, at, c], input_zp);\nlet total = lib::spread(pixel, |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), (stride, 1, -before(out_pad)));\noutput[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const weight: usize = 1;
		pub const bias: usize = 2;
		pub const input_zp: usize = 3;
		pub const weight_zp: usize = 4;
		pub const output: usize = 5;
	}
	mod types {
		pub const I: usize = 0;
		pub const W: usize = 1;
		pub const O: usize = 2;
		pub const Acc: usize = 3;
	}
	mod attributes {
		pub const out_pad: usize = 0;
		pub const stride: usize = 1;
		pub const acc_type: usize = 2;
		pub const local_bound: usize = 3;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const IC: usize = 1;
		pub const OC: usize = 2;
		pub const BC: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Kernel: usize = 1;
		pub const Out: usize = 2;
	}
	v.allowed_type(rt::rule(1), types::I);
	v.same_type(rt::rule(2), types::I);
	v.allowed_type(rt::rule(3), types::W);
	v.same_type(rt::rule(4), types::W);
	v.allowed_type(rt::rule(5), types::O);
	v.same_type(rt::rule(6), types::O);
	v.implies(rt::rule(7), 0);
	v.implies(rt::rule(8), 1);
	v.implies(rt::rule(9), 3);
	v.implies(rt::rule(10), 4);
	v.implies(rt::rule(11), 6);
	v.implies(rt::rule(12), 9);
	v.implies(rt::rule(13), 10);
	v.implies(rt::rule(14), 11);
	v.implies(rt::rule(15), 12);
	v.implies(rt::rule(16), 13);
	v.implies(rt::rule(17), 14);
	v.implies(rt::rule(18), 15);
	v.implies(rt::rule(19), 16);
	v.infer_types();
	/// Rule 20: input, weight, bias, input_zp, weight_zp and output must be \[N,..In(2),IC\], \[OC,..Kernel(2),IC\], \[BC\], \[1\], \[1\], \[N,..Out,OC\]
	v.run_length(runs::In, Known::int(2));
	v.run_length(runs::Kernel, Known::int(2));
	v.shapes(rt::rule(20));
	/// Rule 21: the length of out_pad must be 4
	v.check(rt::rule(21), Known::typed(Eq, &[v.of_lists(7), Known::int(4)], Bool));
	/// Rule 22: the length of stride must be 2
	v.check(rt::rule(22), Known::typed(Eq, &[v.of_lists(89), Known::int(2)], Bool));
	/// Rule 23: acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
	v.check(
		rt::rule(23),
		Known::typed(
			Select,
			&[
				v.type_is(types::O, &[I32]),
				Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(1)], Bool),
				Known::typed(
					Select,
					&[
						v.type_is(types::O, &[I48]),
						Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(4)], Bool),
						Known::typed(
							Select,
							&[
								Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(2)], Bool),
								v.type_is(types::O, &[F16]),
								Known::typed(
									And,
									&[
										Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(3)], Bool),
										Known::typed(Or, &[v.type_is(types::I, &[F16]), Known::typed(Not, &[v.type_is(types::O, &[F16])], Bool)], Bool),
									],
									Bool,
								),
							],
							Bool,
						),
					],
					Bool,
				),
			],
			Bool,
		),
	);
	/// Rule 24: `I == i8 \|\| input_zp == 0` must hold
	v.check(
		rt::rule(24),
		Known::typed(Or, &[v.type_is(types::I, &[I8]), Known::typed(Eq, &[v.element(tensors::input_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)], Bool),
	);
	/// Rule 25: `W == i8 \|\| weight_zp == 0` must hold
	v.check(
		rt::rule(25),
		Known::typed(
			Or,
			&[v.type_is(types::W, &[I8]), Known::typed(Eq, &[v.element(tensors::weight_zp), Known::Is(Int(0).cast(v.dtype(Var(1))))], Bool)],
			Bool,
		),
	);
	/// Rule 26: `all(stride >= 1)` must hold
	v.check(rt::rule(26), v.of_lists(116));
	/// Rule 27: `BC == OC \|\| BC == 1` must hold
	v.check(
		rt::rule(27),
		Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::BC), v.size(sizes::OC)], Bool), Known::typed(Eq, &[v.size(sizes::BC), Known::int(1)], Bool)], Bool),
	);
	/// Rule 28: `all(before(out_pad) > -Kernel && after(out_pad) > -Kernel)` must hold
	v.check(rt::rule(28), v.of_lists(124));
	/// Rule 29: ..Out must be (In - 1) \* stride + before(out_pad) + after(out_pad) + Kernel
	v.derive_run(rt::rule(29));
	/// Rule 30: `all(stride <= MAX_STRIDE)` must hold
	v.check(rt::rule(30), v.of_lists(129));
	/// Rule 31: `all(Kernel <= MAX_KERNEL)` must hold
	v.check(rt::rule(31), v.of_lists(131));
	/// Rule 32: `all(out_pad <= MAX_KERNEL)` must hold
	v.check(rt::rule(32), v.of_lists(133));
	/// Rule 33: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(33), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 34: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(34),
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
/// From transpose_conv2d.yaml, line 23: `let total = lib::spread(pixel, |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), (stride, 1, -before(out`
struct ConditionKernel_;
impl rt::Body for ConditionKernel_ {
	type Args = (bool, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, operand_2): Self::Args) -> bool {
		rt::Bits::and(operand, operand_2)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct InputKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Number, Acc: rt::Number> rt::Body for InputKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(input)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct InputZpKernel_<I, Acc>(::core::marker::PhantomData<I>, ::core::marker::PhantomData<Acc>);
impl<I: rt::Integer, Acc: rt::Integer> rt::Body for InputZpKernel_<I, Acc> {
	type Args = (I,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_zp,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(input_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct DifferenceKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Integer> rt::Body for DifferenceKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, input_zp): Self::Args) -> Acc {
		rt::Number::sub(input, input_zp)
	}
}
/// From transpose_conv2d.yaml, line 23: `let total = lib::spread(pixel, |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), (stride, 1, -before(out`
struct ChoiceKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ChoiceKernel_<Acc> {
	type Args = (bool, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((condition, choice): Self::Args) -> Acc {
		rt::Lane::select(condition, choice, <Acc as rt::Lane>::from_i64(0))
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct WeightKernel_<W, Acc>(::core::marker::PhantomData<W>, ::core::marker::PhantomData<Acc>);
impl<W: rt::Number, Acc: rt::Number> rt::Body for WeightKernel_<W, Acc> {
	type Args = (W,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(weight)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct WeightZpKernel_<W, Acc>(::core::marker::PhantomData<W>, ::core::marker::PhantomData<Acc>);
impl<W: rt::Integer, Acc: rt::Integer> rt::Body for WeightZpKernel_<W, Acc> {
	type Args = (W,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight_zp,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(weight_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct Difference2Kernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Integer> rt::Body for Difference2Kernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight, weight_zp): Self::Args) -> Acc {
		rt::Number::sub(weight, weight_zp)
	}
}
/// From transpose_conv2d.yaml, line 23: `let total = lib::spread(pixel, |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), (stride, 1, -before(out`
struct ProductKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ProductKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> Acc {
		rt::Number::mul(choice, choice_2)
	}
}
/// From transpose_conv2d.yaml, line 24: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From transpose_conv2d.yaml, line 24: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
struct OutputKernel_<Acc, O>(::core::marker::PhantomData<Acc>, ::core::marker::PhantomData<O>);
impl<Acc: rt::Number, O: rt::Number> rt::Body for OutputKernel_<Acc, O> {
	type Args = (Acc, Acc);
	type Output = O;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, bias): Self::Args) -> O {
		rt::Lane::cast::<O>(rt::Number::add(total, bias))
	}
}
/// From _shared.yaml, line 184: `- I == i8 || input_zp == 0`
struct Condition2Kernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Number> rt::Body for Condition2Kernel_<I> {
	type Args = (I, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(input_zp, <I as rt::Lane>::from_i64(0)))
	}
}
/// From _shared.yaml, line 185: `- W == i8 || weight_zp == 0`
struct Condition3Kernel_<W>(::core::marker::PhantomData<W>);
impl<W: rt::Number> rt::Body for Condition3Kernel_<W> {
	type Args = (W, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(weight_zp, <W as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel { name: "condition", root: 36, args: &[30, 35], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ConditionKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "input",
		root: 42,
		args: &[39],
		generics: &[Var(0), Var(3)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<InputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<InputKernel_<i16, rt::I48>, 0>(&[I16, I48]),
				rt::Instance::of::<InputKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "input_zp",
		root: 43,
		args: &[40],
		generics: &[Var(0), Var(3)],
		instances: &rt::Instances(
			&[rt::Instance::of::<InputZpKernel_<i8, i32>, 1>(&[I8, I32]), rt::Instance::of::<InputZpKernel_<i16, rt::I48>, 1>(&[I16, I48])],
		),
	},
	rt::Microkernel {
		name: "difference",
		root: 44,
		args: &[42, 43],
		generics: &[Var(3)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i32>, 2>(&[I32]), rt::Instance::of::<DifferenceKernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 47,
		args: &[36, 45],
		generics: &[Var(3)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i32>, 0>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<rt::I48>, 0>(&[I48]),
				rt::Instance::of::<ChoiceKernel_<f32>, 0>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "weight",
		root: 52,
		args: &[50],
		generics: &[Var(1), Var(3)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<WeightKernel_<rt::I4, i32>, 0>(&[I4, I32]),
				rt::Instance::of::<WeightKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<WeightKernel_<i8, rt::I48>, 0>(&[I8, I48]),
				rt::Instance::of::<WeightKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "weight_zp",
		root: 53,
		args: &[51],
		generics: &[Var(1), Var(3)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<WeightZpKernel_<rt::I4, i32>, 1>(&[I4, I32]),
				rt::Instance::of::<WeightZpKernel_<i8, i32>, 1>(&[I8, I32]),
				rt::Instance::of::<WeightZpKernel_<i8, rt::I48>, 1>(&[I8, I48]),
			],
		),
	},
	rt::Microkernel {
		name: "difference_2",
		root: 54,
		args: &[52, 53],
		generics: &[Var(3)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i32>, 2>(&[I32]), rt::Instance::of::<Difference2Kernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "product",
		root: 56,
		args: &[47, 55],
		generics: &[Var(3)],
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
	rt::Microkernel { name: "bias", root: 61, args: &[60], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 86,
		args: &[57, 61],
		generics: &[Var(3), Var(2)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputKernel_<i32, i32>, 0>(&[I32, I32]),
				rt::Instance::of::<OutputKernel_<rt::I48, rt::I48>, 0>(&[I48, I48]),
				rt::Instance::of::<OutputKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_2",
		root: 110,
		args: &[40, 107],
		generics: &[Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<i16>, 3>(&[I16]),
				rt::Instance::of::<Condition2Kernel_<f32>, 3>(&[F32]),
			],
		),
	},
	rt::Microkernel {
		name: "condition_3",
		root: 114,
		args: &[51, 111],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition3Kernel_<rt::I4>, 3>(&[I4]),
				rt::Instance::of::<Condition3Kernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<Condition3Kernel_<f32>, 3>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.transpose_conv2d",
	summary: "Spreads each pixel over a window of the output, through a bank of filters.",
	opcode: Some(9),
	mlir_name: Some("TransposeConv2D"),
	needs: &[
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(1, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[Condition::Type(2, &[F16, BF16, F32])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(1, &[I4])], Feature::Extension("int4")),
		Need(&[Condition::Type(2, &[I48])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(1, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(2, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(1, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[Condition::Type(1, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[], Feature::Varying("dynamic")),
	],
	attributes: &[
		Attribute {
			length: Some(87),
			..Attribute::new("out_pad", AttributeType::List(I32), 0)
		},
		Attribute {
			length: Some(8),
			..Attribute::new("stride", AttributeType::List(I32), 1)
		},
		Attribute {
			stored: Stored(3, &[("INT32", 5), ("INT48", 6), ("FP32", 7), ("FP16", 8)]),
			..Attribute::new("acc_type", AttributeType::Enum(&[("INT32", 1), ("FP16", 2), ("FP32", 3), ("INT48", 4)]), 3)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("local_bound", AttributeType::Number(Bool), 2)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(8)), Dim::Size(1)])),
		Tensor::new("weight", Input, Var(1), Shape::Dims(&[Dim::Size(2), Dim::Run(1, Some(8)), Dim::Size(1)])),
		Tensor::new("bias", Input, Var(2), Shape::Dims(&[Dim::Size(3)])),
		Tensor {
			is_constant: true,
			..Tensor::new("input_zp", Input, Var(0), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("weight_zp", Input, Var(1), Shape::Dims(&[Dim::Size(4)]))
		},
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Size(0), Dim::Run(2, None), Dim::Size(2)])),
	],
	type_vars: &[
		TypeVar { name: "I", allowed: &[I8, I16, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "W", allowed: &[I4, I8, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
		TypeVar { name: "O", allowed: &[I32, I48, F16, BF16, F32] },
		TypeVar { name: "Acc", allowed: &[I32, I48, F32] },
	],
	implications: &[
		Implication(&[Condition::Type(0, &[I8])], 1, &[I4, I8]),
		Implication(&[Condition::Type(0, &[I8])], 2, &[I32]),
		Implication(&[Condition::Type(0, &[I8])], 3, &[I32]),
		Implication(&[Condition::Type(0, &[I16])], 1, &[I8]),
		Implication(&[Condition::Type(0, &[I16])], 2, &[I48]),
		Implication(&[Condition::Type(0, &[I16])], 3, &[I48]),
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 2, &[F16]),
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2])], 3, &[F32]),
		Implication(&[Condition::Type(0, &[F16, BF16, F32])], 3, &[F32]),
		Implication(&[Condition::Type(0, &[Fp8E4M3])], 1, &[Fp8E4M3]),
		Implication(&[Condition::Type(0, &[Fp8E5M2])], 1, &[Fp8E5M2]),
		Implication(&[Condition::Type(0, &[F16])], 1, &[F16]),
		Implication(&[Condition::Type(0, &[F16])], 2, &[F16]),
		Implication(&[Condition::Type(0, &[BF16])], 1, &[BF16]),
		Implication(&[Condition::Type(0, &[BF16])], 2, &[BF16]),
		Implication(&[Condition::Type(0, &[F32])], 1, &[F32]),
		Implication(&[Condition::Type(0, &[F32])], 2, &[F32]),
	],
	sizes: &["N", "IC", "OC", "BC", "1"],
	runs: &["In", "Kernel", "Out"],
	rules: &[
		Rule(AllowedType(0), "input and input_zp must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input and input_zp must have the same element type"),
		Rule(AllowedType(1), "weight and weight_zp must be i4, i8, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(1), "weight and weight_zp must have the same element type"),
		Rule(AllowedType(2), "bias and output must be i32, i48, f16, bf16 or f32"),
		Rule(SameType(2), "bias and output must have the same element type"),
		Rule(Implies(0), "where input is i8, weight and weight_zp must be i4 or i8"),
		Rule(Implies(1), "where input is i8, bias and output must be i32"),
		Rule(Implies(3), "where input is i16, weight and weight_zp must be i8"),
		Rule(Implies(4), "where input is i16, bias and output must be i48"),
		Rule(Implies(6), "where input is fp8e4m3 or fp8e5m2, bias and output must be f16"),
		Rule(Implies(9), "where input is fp8e4m3, weight and weight_zp must be fp8e4m3"),
		Rule(Implies(10), "where input is fp8e5m2, weight and weight_zp must be fp8e5m2"),
		Rule(Implies(11), "where input is f16, weight and weight_zp must be f16"),
		Rule(Implies(12), "where input is f16, bias and output must be f16"),
		Rule(Implies(13), "where input is bf16, weight and weight_zp must be bf16"),
		Rule(Implies(14), "where input is bf16, bias and output must be bf16"),
		Rule(Implies(15), "where input is f32, weight and weight_zp must be f32"),
		Rule(Implies(16), "where input is f32, bias and output must be f32"),
		Rule(Shapes, "input, weight, bias, input_zp, weight_zp and output must be [N,..In(2),IC], [OC,..Kernel(2),IC], [BC], [1], [1], [N,..Out,OC]"),
		Rule(Where(88), "the length of out_pad must be 4"),
		Rule(Where(90), "the length of stride must be 2"),
		Rule(Where(106), "acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32"),
		Rule(Where(110), "`I == i8 || input_zp == 0` must hold"),
		Rule(Where(114), "`W == i8 || weight_zp == 0` must hold"),
		Rule(Where(116), "`all(stride >= 1)` must hold"),
		Rule(Where(119), "`BC == OC || BC == 1` must hold"),
		Rule(Where(124), "`all(before(out_pad) > -Kernel && after(out_pad) > -Kernel)` must hold"),
		Rule(DeriveRun(2, 18), "..Out must be (In - 1) * stride + before(out_pad) + after(out_pad) + Kernel"),
		Rule(RuleKind::Limit(129), "`all(stride <= MAX_STRIDE)` must hold"),
		Rule(RuleKind::Limit(131), "`all(Kernel <= MAX_KERNEL)` must hold"),
		Rule(RuleKind::Limit(133), "`all(out_pad <= MAX_KERNEL)` must hold"),
		Rule(Where(135), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(140), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[
		Index("o", Range::Run(2)),
		Index("k", Range::Each(17)),
		Index("c", Range::Below(20)),
		Index("n", Range::Below(38)),
		Index("oc", Range::Below(49)),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 2], Exact),
		Node(Expr::Attribute(1), Exact),
		Mul.of(&[3, 4], Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[6], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[7, 8], Exact),
		Axes.of(&[9], Exact),
		Mul.of(&[8, 10], Exact),
		Pick.of(&[6, 11], Exact),
		Add.of(&[5, 12], Exact),
		Add.of(&[11, 2], Exact),
		Pick.of(&[6, 14], Exact),
		Add.of(&[13, 15], Exact),
		Node(Expr::Run(1), Exact),
		Add.of(&[16, 17], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(1), Exact),
		Neg.of(&[12], Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Literal(Int(0)), Exact),
		Add.of(&[19, 21], Exact),
		Mul.of(&[22, 2], Exact),
		Sub.of(&[25, 26], Exact),
		RemFloor.of(&[27, 4], Exact),
		Eq.of(&[28, 24], Fixed(Bool)),
		Fold(Reduction::Min).of(&[29], Fixed(Bool)),
		DivFloor.of(&[27, 4], Exact),
		Le.of(&[24, 31], Fixed(Bool)),
		Lt.of(&[31, 1], Fixed(Bool)),
		And.of(&[32, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[34], Fixed(Bool)),
		And.of(&[30, 35], Fixed(Bool)),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[37, 31, 23], 5), Some(36)), Var(0)),
		Node(Load(Access::new(3, &[24], 0), None), Var(0)),
		Node(TypeIs(3, &[F32]), Fixed(Bool)),
		Cast.of(&[39], Var(3)),
		Cast.of(&[40], Var(3)),
		Sub.of(&[42, 43], Var(3)),
		Select.of(&[41, 42, 44], Var(3)),
		Node(Literal(Int(0)), Var(3)),
		Select.of(&[36, 45, 46], Var(3)),
		Node(Expr::Index(4), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(1, &[48, 22, 23], 5), None), Var(1)),
		Node(Load(Access::new(4, &[24], 0), None), Var(1)),
		Cast.of(&[50], Var(3)),
		Cast.of(&[51], Var(3)),
		Sub.of(&[52, 53], Var(3)),
		Select.of(&[41, 52, 54], Var(3)),
		Mul.of(&[47, 55], Var(3)),
		Node(Reduce(Reduction::Sum, &[1, 2], 56), Var(3)),
		Node(Size(3), Exact),
		RemFloor.of(&[48, 58], Exact),
		Node(Load(Access::new(2, &[59], 1), None), Var(2)),
		Cast.of(&[60], Var(3)),
		Add.of(&[57, 61], Var(3)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(3, &[I32, I48]), Fixed(Bool)),
		And.of(&[63, 64], Fixed(Bool)),
		Cast.of(&[39], Exact),
		Cast.of(&[40], Exact),
		Sub.of(&[66, 67], Exact),
		Select.of(&[41, 66, 68], Exact),
		Select.of(&[36, 69, 24], Exact),
		Cast.of(&[50], Exact),
		Cast.of(&[51], Exact),
		Sub.of(&[71, 72], Exact),
		Select.of(&[41, 71, 73], Exact),
		Mul.of(&[70, 74], Exact),
		Node(Reduce(Reduction::Sum, &[1, 2], 75), Exact),
		Cast.of(&[60], Exact),
		Add.of(&[76, 77], Exact),
		Node(Lowest, Var(3)),
		Cast.of(&[79], Exact),
		Node(Highest, Var(3)),
		Cast.of(&[81], Exact),
		Le.of(&[80, 78], Fixed(Bool)),
		Le.of(&[78, 82], Fixed(Bool)),
		And.of(&[83, 84], Fixed(Bool)),
		Cast.of(&[62], Var(2)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[7, 87], Fixed(Bool)),
		Length.of(&[4], Exact),
		Eq.of(&[89, 8], Fixed(Bool)),
		Node(TypeIs(2, &[I32]), Fixed(Bool)),
		Node(Expr::Attribute(2), Exact),
		Eq.of(&[92, 2], Fixed(Bool)),
		Node(TypeIs(2, &[I48]), Fixed(Bool)),
		Eq.of(&[92, 87], Fixed(Bool)),
		Eq.of(&[92, 8], Fixed(Bool)),
		Node(TypeIs(2, &[F16]), Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[92, 98], Fixed(Bool)),
		Node(TypeIs(0, &[F16]), Fixed(Bool)),
		Not.of(&[97], Fixed(Bool)),
		Or.of(&[100, 101], Fixed(Bool)),
		And.of(&[99, 102], Fixed(Bool)),
		Select.of(&[96, 97, 103], Fixed(Bool)),
		Select.of(&[94, 95, 104], Fixed(Bool)),
		Select.of(&[91, 93, 105], Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[40, 108], Fixed(Bool)),
		Or.of(&[107, 109], Fixed(Bool)),
		Node(TypeIs(1, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(1)),
		Eq.of(&[51, 112], Fixed(Bool)),
		Or.of(&[111, 113], Fixed(Bool)),
		Le.of(&[2, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[115], Fixed(Bool)),
		Eq.of(&[58, 49], Fixed(Bool)),
		Eq.of(&[58, 2], Fixed(Bool)),
		Or.of(&[117, 118], Fixed(Bool)),
		Neg.of(&[17], Exact),
		Lt.of(&[120, 12], Fixed(Bool)),
		Lt.of(&[120, 15], Fixed(Bool)),
		And.of(&[121, 122], Fixed(Bool)),
		Fold(Reduction::Min).of(&[123], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 125, 126], Exact),
		Le.of(&[4, 127], Fixed(Bool)),
		Fold(Reduction::Min).of(&[128], Fixed(Bool)),
		Le.of(&[17, 127], Fixed(Bool)),
		Fold(Reduction::Min).of(&[130], Fixed(Bool)),
		Le.of(&[6, 127], Fixed(Bool)),
		Fold(Reduction::Min).of(&[132], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[2, 134], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[134, 136], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 126, 138], Exact),
		Le.of(&[137, 139], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(110, Message { pieces: &["`I == i8 || input_zp == 0` must hold"], values: &[], rule: Some(23), is_implied: false }),
		),
		Statement::new(
			&[],
			Action::Require(114, Message { pieces: &["`W == i8 || weight_zp == 0` must hold"], values: &[], rule: Some(24), is_implied: false }),
		),
		Statement {
			when: Some(65),
			..Statement::new(
				&[0, 3, 4],
				Action::Require(85, Message { pieces: &["the result ", " overflows its type"], values: &[78], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[3, 0, 4], Action::Store(Access::new(5, &[37, 19, 48], 5), 86, None)),
	],
	lines: &[
		(39, "transpose_conv2d.yaml:22"),
		(57, "transpose_conv2d.yaml:23"),
		(60, "transpose_conv2d.yaml:24"),
		(110, "_shared.yaml:184"),
		(114, "_shared.yaml:185"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, TRANSPOSE_CONV2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0), Int(0), Int(0), Int(0)]), (Plain, &[Int(1), Int(2)]), (Plain, &[Int(3)]), (Plain, &[Int(0)])],
			types: &[&[F16, F16, F16, F32], &[BF16, BF16, BF16, F32], &[F32, F32, F32, F32]],
			tensors: &[
				(0, (&[1, 1, 2, 1], &[Int(1), Int(10)])),
				(1, (&[1, 1, 3, 1], &[Int(1), Int(2), Int(3)])),
				(2, (&[1], &[Int(0)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1, 1, 5, 1], &[Int(1), Int(2), Int(13), Int(20), Int(30)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3, Fp8E4M3, F16, F32], &[Fp8E5M2, Fp8E5M2, F16, F32], &[BF16, BF16, BF16, F32]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i4_i32_i32 = random(Cpu, &[I8, I4, I32, I32]));
	case!(cpu_random_i8_i8_i32_i32 = random(Cpu, &[I8, I8, I32, I32]));
	case!(cpu_random_i16_i8_i48_i48 = random(Cpu, &[I16, I8, I48, I48]));
	case!(cpu_random_f16_f16_f16_f32 = random(Cpu, &[F16, F16, F16, F32]));
	case!(cpu_random_f32_f32_f32_f32 = random(Cpu, &[F32, F32, F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i4_i32_i32 = random(Vulkan, &[I8, I4, I32, I32]));
	case!(vulkan_random_i8_i8_i32_i32 = random(Vulkan, &[I8, I8, I32, I32]));
	case!(vulkan_random_i16_i8_i48_i48 = random(Vulkan, &[I16, I8, I48, I48]));
	case!(vulkan_random_f16_f16_f16_f32 = random(Vulkan, &[F16, F16, F16, F32]));
	case!(vulkan_random_f32_f32_f32_f32 = random(Vulkan, &[F32, F32, F32, F32]));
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
	case!(refuses_rule_10 = broken_rule(9));
	case!(refuses_rule_11 = broken_rule(10));
	case!(refuses_rule_12 = broken_rule(11));
	case!(refuses_rule_13 = broken_rule(12));
	case!(refuses_rule_14 = broken_rule(13));
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
	case!(refuses_rule_20 = broken_rule(19));
	case!(refuses_rule_21 = broken_rule(20));
	case!(refuses_rule_22 = broken_rule(21));
	case!(refuses_rule_23 = broken_rule(22));
	case!(refuses_rule_26 = broken_rule(25));
	case!(refuses_rule_27 = broken_rule(26));
	case!(refuses_rule_28 = broken_rule(27));
	case!(refuses_rule_29 = broken_rule(28));
	case!(refuses_rule_30 = broken_rule(29));
	case!(refuses_rule_31 = broken_rule(30));
	case!(refuses_rule_32 = broken_rule(31));
	case!(refuses_rule_33 = broken_rule(32));
	case!(refuses_rule_34 = broken_rule(33));
}
