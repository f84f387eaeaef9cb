// Generated from spec/tosa/conv2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Slides a bank of filters over images.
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
/// | `pad` | list of i32 | required | Before and after each spatial axis. |
/// | `stride` | list of i32 | required |  |
/// | `dilation` | list of i32 | required |  |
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
/// 21. the length of pad must be 4
/// 22. the length of stride must be 2
/// 23. the length of dilation must be 2
/// 24. acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
/// 25. `I == i8 \|\| input_zp == 0` must hold
/// 26. `W == i8 \|\| weight_zp == 0` must hold
/// 27. `all(stride >= 1)` must hold
/// 28. `BC == OC \|\| BC == 1` must hold
/// 29. `all(pad >= 0)` must hold
/// 30. `all(dilation >= 1)` must hold
/// 31. the last window must end where the padding does
/// 32. ..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) \* dilation) / stride + 1
/// 33. `all(stride <= MAX_STRIDE)` must hold (a limit)
/// 34. `all(dilation * Kernel <= MAX_KERNEL)` must hold (a limit)
/// 35. `all(pad <= MAX_KERNEL)` must hold (a limit)
/// 36. every dimension of every operand must be at least 1
/// 37. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn conv2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	pad: [i32; 4],
	stride: [i32; 2],
	dilation: [i32; 2],
	acc_type: super::AccType,
	options: Conv2dOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&CONV2D,
			&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
			&[],
			&[Some(pad.into()), Some(stride.into()), Some(dilation.into()), Some(acc_type.into()), Some(options.local_bound.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`conv2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn conv2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	pad: [i32; 4],
	stride: [i32; 2],
	dilation: [i32; 2],
	acc_type: super::AccType,
	options: Conv2dOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&CONV2D,
		&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
		&[],
		&[Some(pad.into()), Some(stride.into()), Some(dilation.into()), Some(acc_type.into()), Some(options.local_bound.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Slides a bank of filters over images. See [`conv2d()`].
	pub fn conv2d(
		&mut self,
		input: rt::Value,
		weight: rt::Value,
		bias: rt::Value,
		input_zp: rt::Value,
		weight_zp: rt::Value,
		pad: [i32; 4],
		stride: [i32; 2],
		dilation: [i32; 2],
		acc_type: super::AccType,
		options: Conv2dOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&CONV2D,
				&[Some(input), Some(weight), Some(bias), Some(input_zp), Some(weight_zp)],
				&[],
				&[Some(pad.into()), Some(stride.into()), Some(dilation.into()), Some(acc_type.into()), Some(options.local_bound.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// What `tosa.conv2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Conv2dOptions {
	/// The tighter bound is always met.
	pub local_bound: bool,
}
impl Default for Conv2dOptions {
	fn default() -> Self {
		Self { local_bound: false }
	}
}
/// The definition of `tosa.conv2d`, for graphs and registries.
pub static CONV2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [N, ..In(2), IC]\ninput weight: W [OC, ..Kernel(2), IC]\ninput bias: O [BC]\nconstant input input_zp: I [1]\nconstant input weight_zp: W [1]\noutput output: O [N, ..Out, OC]\nattribute pad: list of i32 (required)\nattribute stride: list of i32 (required)\nattribute dilation: list of i32 (required)\nattribute acc_type: INT32, FP16, FP32 or INT48 (required)\nattribute local_bound: bool (false)\ntype I: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype W: i4, i8, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: i32, i48, f16, bf16 or f32\ntype Acc: i32, i48 or f32",
		"let total = lib::convolve(|at, c| pixel(n, at, c), |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), window);\noutput[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;",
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
		pub const pad: usize = 0;
		pub const stride: usize = 1;
		pub const dilation: usize = 2;
		pub const acc_type: usize = 3;
		pub const local_bound: usize = 4;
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
	/// Rule 21: the length of pad must be 4
	v.check(rt::rule(21), Known::typed(Eq, &[v.of_lists(5), Known::int(4)], Bool));
	/// Rule 22: the length of stride must be 2
	v.check(rt::rule(22), Known::typed(Eq, &[v.of_lists(88), Known::int(2)], Bool));
	/// Rule 23: the length of dilation must be 2
	v.check(rt::rule(23), Known::typed(Eq, &[v.of_lists(90), Known::int(2)], Bool));
	/// Rule 24: acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
	v.check(
		rt::rule(24),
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
	/// Rule 25: `I == i8 \|\| input_zp == 0` must hold
	v.check(
		rt::rule(25),
		Known::typed(Or, &[v.type_is(types::I, &[I8]), Known::typed(Eq, &[v.element(tensors::input_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)], Bool),
	);
	/// Rule 26: `W == i8 \|\| weight_zp == 0` must hold
	v.check(
		rt::rule(26),
		Known::typed(
			Or,
			&[v.type_is(types::W, &[I8]), Known::typed(Eq, &[v.element(tensors::weight_zp), Known::Is(Int(0).cast(v.dtype(Var(1))))], Bool)],
			Bool,
		),
	);
	/// Rule 27: `all(stride >= 1)` must hold
	v.check(rt::rule(27), v.of_lists(117));
	/// Rule 28: `BC == OC \|\| BC == 1` must hold
	v.check(
		rt::rule(28),
		Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::BC), v.size(sizes::OC)], Bool), Known::typed(Eq, &[v.size(sizes::BC), Known::int(1)], Bool)], Bool),
	);
	/// Rule 29: `all(pad >= 0)` must hold
	v.check(rt::rule(29), v.of_lists(122));
	/// Rule 30: `all(dilation >= 1)` must hold
	v.check(rt::rule(30), v.of_lists(124));
	/// Rule 31: the last window must end where the padding does
	v.check(rt::rule(31), v.of_lists(127));
	/// Rule 32: ..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) \* dilation) / stride + 1
	v.derive_run(rt::rule(32));
	/// Rule 33: `all(stride <= MAX_STRIDE)` must hold
	v.check(rt::rule(33), v.of_lists(132));
	/// Rule 34: `all(dilation * Kernel <= MAX_KERNEL)` must hold
	v.check(rt::rule(34), v.of_lists(135));
	/// Rule 35: `all(pad <= MAX_KERNEL)` must hold
	v.check(rt::rule(35), v.of_lists(137));
	/// Rule 36: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(36), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 37: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(37),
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
/// From _shared.yaml, line 214: `let total = lib::convolve(|at, c| pixel(n, at, c), |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), win`
struct ChoiceKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ChoiceKernel_<Acc> {
	type Args = (bool, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, choice): Self::Args) -> Acc {
		rt::Lane::select(operand, choice, <Acc as rt::Lane>::from_i64(0))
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
/// From _shared.yaml, line 214: `let total = lib::convolve(|at, c| pixel(n, at, c), |k, c| centred(weight[oc, k, c], weight_zp), o, (In, Kernel, IC), win`
struct ProductKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ProductKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> Acc {
		rt::Number::mul(choice, choice_2)
	}
}
/// From _shared.yaml, line 215: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From _shared.yaml, line 215: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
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
struct ConditionKernel_<I>(::core::marker::PhantomData<I>);
impl<I: rt::Number> rt::Body for ConditionKernel_<I> {
	type Args = (I, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(input_zp, <I as rt::Lane>::from_i64(0)))
	}
}
/// From _shared.yaml, line 185: `- W == i8 || weight_zp == 0`
struct Condition2Kernel_<W>(::core::marker::PhantomData<W>);
impl<W: rt::Number> rt::Body for Condition2Kernel_<W> {
	type Args = (W, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((weight_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(weight_zp, <W as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "input",
		root: 41,
		args: &[38],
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
		root: 42,
		args: &[39],
		generics: &[Var(0), Var(3)],
		instances: &rt::Instances(
			&[rt::Instance::of::<InputZpKernel_<i8, i32>, 1>(&[I8, I32]), rt::Instance::of::<InputZpKernel_<i16, rt::I48>, 1>(&[I16, I48])],
		),
	},
	rt::Microkernel {
		name: "difference",
		root: 43,
		args: &[41, 42],
		generics: &[Var(3)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i32>, 2>(&[I32]), rt::Instance::of::<DifferenceKernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 46,
		args: &[35, 44],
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
		root: 51,
		args: &[49],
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
		root: 52,
		args: &[50],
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
		root: 53,
		args: &[51, 52],
		generics: &[Var(3)],
		instances: &rt::Instances(&[rt::Instance::of::<Difference2Kernel_<i32>, 2>(&[I32]), rt::Instance::of::<Difference2Kernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "product",
		root: 55,
		args: &[46, 54],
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
	rt::Microkernel { name: "bias", root: 60, args: &[59], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 85,
		args: &[56, 60],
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
		name: "condition",
		root: 111,
		args: &[39, 108],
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
		root: 115,
		args: &[50, 112],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Condition2Kernel_<rt::I4>, 3>(&[I4]),
				rt::Instance::of::<Condition2Kernel_<i8>, 3>(&[I8]),
				rt::Instance::of::<Condition2Kernel_<f32>, 3>(&[F32]),
			],
		),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.conv2d",
	summary: "Slides a bank of filters over images.",
	opcode: Some(2),
	mlir_name: Some("Conv2D"),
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
			length: Some(86),
			..Attribute::new("pad", AttributeType::List(I32), 0)
		},
		Attribute {
			length: Some(6),
			..Attribute::new("stride", AttributeType::List(I32), 1)
		},
		Attribute {
			length: Some(6),
			..Attribute::new("dilation", AttributeType::List(I32), 2)
		},
		Attribute {
			stored: Stored(4, &[("INT32", 5), ("INT48", 6), ("FP32", 7), ("FP16", 8)]),
			..Attribute::new("acc_type", AttributeType::Enum(&[("INT32", 1), ("FP16", 2), ("FP32", 3), ("INT48", 4)]), 4)
		},
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("local_bound", AttributeType::Number(Bool), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(6)), Dim::Size(1)])),
		Tensor::new("weight", Input, Var(1), Shape::Dims(&[Dim::Size(2), Dim::Run(1, Some(6)), Dim::Size(1)])),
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
		Rule(Where(87), "the length of pad must be 4"),
		Rule(Where(89), "the length of stride must be 2"),
		Rule(Where(91), "the length of dilation must be 2"),
		Rule(Where(107), "acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32"),
		Rule(Where(111), "`I == i8 || input_zp == 0` must hold"),
		Rule(Where(115), "`W == i8 || weight_zp == 0` must hold"),
		Rule(Where(117), "`all(stride >= 1)` must hold"),
		Rule(Where(120), "`BC == OC || BC == 1` must hold"),
		Rule(Where(122), "`all(pad >= 0)` must hold"),
		Rule(Where(124), "`all(dilation >= 1)` must hold"),
		Rule(Where(127), "the last window must end where the padding does"),
		Rule(DeriveRun(2, 22), "..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) * dilation) / stride + 1"),
		Rule(RuleKind::Limit(132), "`all(stride <= MAX_STRIDE)` must hold"),
		Rule(RuleKind::Limit(135), "`all(dilation * Kernel <= MAX_KERNEL)` must hold"),
		Rule(RuleKind::Limit(137), "`all(pad <= MAX_KERNEL)` must hold"),
		Rule(Where(139), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(144), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[
		Index("o", Range::Run(2)),
		Index("k", Range::Each(15)),
		Index("c", Range::Below(24)),
		Index("n", Range::Below(37)),
		Index("oc", Range::Below(48)),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Literal(Int(1)), Exact),
		Sub.of(&[1, 2], Exact),
		Node(Expr::Attribute(0), Exact),
		Length.of(&[4], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[5, 6], Exact),
		Axes.of(&[7], Exact),
		Mul.of(&[6, 8], Exact),
		Pick.of(&[4, 9], Exact),
		Add.of(&[3, 10], Exact),
		Add.of(&[9, 2], Exact),
		Pick.of(&[4, 12], Exact),
		Add.of(&[11, 13], Exact),
		Node(Expr::Run(1), Exact),
		Sub.of(&[15, 2], Exact),
		Node(Expr::Attribute(2), Exact),
		Mul.of(&[16, 17], Exact),
		Sub.of(&[14, 18], Exact),
		Node(Expr::Attribute(1), Exact),
		DivFloor.of(&[19, 20], Exact),
		Add.of(&[21, 2], Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(1), Exact),
		Node(Expr::Index(1), Exact),
		Node(Expr::Index(2), Exact),
		Node(Literal(Int(0)), Exact),
		Mul.of(&[23, 20], Exact),
		Sub.of(&[28, 10], Exact),
		Mul.of(&[25, 17], Exact),
		Add.of(&[29, 30], Exact),
		Le.of(&[27, 31], Fixed(Bool)),
		Lt.of(&[31, 1], Fixed(Bool)),
		And.of(&[32, 33], Fixed(Bool)),
		Fold(Reduction::Min).of(&[34], Fixed(Bool)),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[36, 31, 26], 5), Some(35)), Var(0)),
		Node(Load(Access::new(3, &[27], 0), None), Var(0)),
		Node(TypeIs(3, &[F32]), Fixed(Bool)),
		Cast.of(&[38], Var(3)),
		Cast.of(&[39], Var(3)),
		Sub.of(&[41, 42], Var(3)),
		Select.of(&[40, 41, 43], Var(3)),
		Node(Literal(Int(0)), Var(3)),
		Select.of(&[35, 44, 45], Var(3)),
		Node(Expr::Index(4), Exact),
		Node(Size(2), Exact),
		Node(Load(Access::new(1, &[47, 25, 26], 5), None), Var(1)),
		Node(Load(Access::new(4, &[27], 0), None), Var(1)),
		Cast.of(&[49], Var(3)),
		Cast.of(&[50], Var(3)),
		Sub.of(&[51, 52], Var(3)),
		Select.of(&[40, 51, 53], Var(3)),
		Mul.of(&[46, 54], Var(3)),
		Node(Reduce(Reduction::Sum, &[1, 2], 55), Var(3)),
		Node(Size(3), Exact),
		RemFloor.of(&[47, 57], Exact),
		Node(Load(Access::new(2, &[58], 1), None), Var(2)),
		Cast.of(&[59], Var(3)),
		Add.of(&[56, 60], Var(3)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(3, &[I32, I48]), Fixed(Bool)),
		And.of(&[62, 63], Fixed(Bool)),
		Cast.of(&[38], Exact),
		Cast.of(&[39], Exact),
		Sub.of(&[65, 66], Exact),
		Select.of(&[40, 65, 67], Exact),
		Select.of(&[35, 68, 27], Exact),
		Cast.of(&[49], Exact),
		Cast.of(&[50], Exact),
		Sub.of(&[70, 71], Exact),
		Select.of(&[40, 70, 72], Exact),
		Mul.of(&[69, 73], Exact),
		Node(Reduce(Reduction::Sum, &[1, 2], 74), Exact),
		Cast.of(&[59], Exact),
		Add.of(&[75, 76], Exact),
		Node(Lowest, Var(3)),
		Cast.of(&[78], Exact),
		Node(Highest, Var(3)),
		Cast.of(&[80], Exact),
		Le.of(&[79, 77], Fixed(Bool)),
		Le.of(&[77, 81], Fixed(Bool)),
		And.of(&[82, 83], Fixed(Bool)),
		Cast.of(&[61], Var(2)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[5, 86], Fixed(Bool)),
		Length.of(&[20], Exact),
		Eq.of(&[88, 6], Fixed(Bool)),
		Length.of(&[17], Exact),
		Eq.of(&[90, 6], Fixed(Bool)),
		Node(TypeIs(2, &[I32]), Fixed(Bool)),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[93, 2], Fixed(Bool)),
		Node(TypeIs(2, &[I48]), Fixed(Bool)),
		Eq.of(&[93, 86], Fixed(Bool)),
		Eq.of(&[93, 6], Fixed(Bool)),
		Node(TypeIs(2, &[F16]), Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[93, 99], Fixed(Bool)),
		Node(TypeIs(0, &[F16]), Fixed(Bool)),
		Not.of(&[98], Fixed(Bool)),
		Or.of(&[101, 102], Fixed(Bool)),
		And.of(&[100, 103], Fixed(Bool)),
		Select.of(&[97, 98, 104], Fixed(Bool)),
		Select.of(&[95, 96, 105], Fixed(Bool)),
		Select.of(&[92, 94, 106], Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[39, 109], Fixed(Bool)),
		Or.of(&[108, 110], Fixed(Bool)),
		Node(TypeIs(1, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(1)),
		Eq.of(&[50, 113], Fixed(Bool)),
		Or.of(&[112, 114], Fixed(Bool)),
		Le.of(&[2, 20], Fixed(Bool)),
		Fold(Reduction::Min).of(&[116], Fixed(Bool)),
		Eq.of(&[57, 48], Fixed(Bool)),
		Eq.of(&[57, 2], Fixed(Bool)),
		Or.of(&[118, 119], Fixed(Bool)),
		Le.of(&[27, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[121], Fixed(Bool)),
		Le.of(&[2, 17], Fixed(Bool)),
		Fold(Reduction::Min).of(&[123], Fixed(Bool)),
		RemFloor.of(&[19, 20], Exact),
		Eq.of(&[125, 27], Fixed(Bool)),
		Fold(Reduction::Min).of(&[126], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 128, 129], Exact),
		Le.of(&[20, 130], Fixed(Bool)),
		Fold(Reduction::Min).of(&[131], Fixed(Bool)),
		Mul.of(&[17, 15], Exact),
		Le.of(&[133, 130], Fixed(Bool)),
		Fold(Reduction::Min).of(&[134], Fixed(Bool)),
		Le.of(&[4, 130], Fixed(Bool)),
		Fold(Reduction::Min).of(&[136], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[2, 138], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[138, 140], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 129, 142], Exact),
		Le.of(&[141, 143], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(111, Message { pieces: &["`I == i8 || input_zp == 0` must hold"], values: &[], rule: Some(24), is_implied: false }),
		),
		Statement::new(
			&[],
			Action::Require(115, Message { pieces: &["`W == i8 || weight_zp == 0` must hold"], values: &[], rule: Some(25), is_implied: false }),
		),
		Statement {
			when: Some(64),
			..Statement::new(
				&[0, 3, 4],
				Action::Require(84, Message { pieces: &["the result ", " overflows its type"], values: &[77], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[3, 0, 4], Action::Store(Access::new(5, &[36, 23, 47], 5), 85, None)),
	],
	lines: &[(38, "_shared.yaml:203"), (56, "_shared.yaml:214"), (59, "_shared.yaml:215"), (111, "_shared.yaml:184"), (115, "_shared.yaml:185")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, CONV2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(1), Int(0)]),
				(Plain, &[Int(1), Int(2)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(3)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[F16, F16, F16, F32], &[BF16, BF16, BF16, F32], &[F32, F32, F32, F32]],
			tensors: &[
				(0, (&[1, 1, 3, 1], &[Int(1), Int(2), Int(3)])),
				(1, (&[1, 1, 2, 1], &[Int(10), Int(1)])),
				(2, (&[1], &[Float(0.5)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1, 1, 2, 1], &[Float(1.5), Float(23.5)])),
			],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[I8, I8, I32, I32]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(127), Int(127)])),
				(1, (&[1, 1, 1, 2], &[Int(127), Int(127)])),
				(2, (&[1], &[Int(0)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1, 1, 1, 1], &[Int(32258)])),
			],
		},
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(1), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[I8, I8, I32, I32]],
			tensors: &[
				(0, (&[1, 1, 1, 1], &[Int(5)])),
				(1, (&[1, 2, 1, 1], &[Int(7), Int(3)])),
				(2, (&[1], &[Int(100)])),
				(3, (&[1], &[Int(1)])),
				(4, (&[1], &[Int(-2)])),
				(5, (&[1, 1, 1, 1], &[Int(120)])),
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
	case!(refuses_rule_24 = broken_rule(23));
	case!(refuses_rule_27 = broken_rule(26));
	case!(refuses_rule_28 = broken_rule(27));
	case!(refuses_rule_29 = broken_rule(28));
	case!(refuses_rule_30 = broken_rule(29));
	case!(refuses_rule_31 = broken_rule(30));
	case!(refuses_rule_32 = broken_rule(31));
	case!(refuses_rule_33 = broken_rule(32));
	case!(refuses_rule_34 = broken_rule(33));
	case!(refuses_rule_35 = broken_rule(34));
	case!(refuses_rule_36 = broken_rule(35));
	case!(refuses_rule_37 = broken_rule(36));
}
