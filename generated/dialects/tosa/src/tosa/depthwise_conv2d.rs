// Generated from spec/tosa/depthwise_conv2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Slides M filters over each channel of images.
///
/// Floats are summed in `f32`, whatever `acc_type` says.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | I | `[N, ..In(2), C]` |  |
/// | `weight` | input | W | `[..Kernel(2), C, M]` |  |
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
/// 20. input, weight, bias, input_zp, weight_zp and output must be \[N,..In(2),C\], \[..Kernel(2),C,M\], \[BC\], \[1\], \[1\], \[N,..Out,OC\]
/// 21. the length of pad must be 4
/// 22. the length of stride must be 2
/// 23. the length of dilation must be 2
/// 24. acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32
/// 25. `I == i8 \|\| input_zp == 0` must hold
/// 26. `W == i8 \|\| weight_zp == 0` must hold
/// 27. `all(stride >= 1)` must hold
/// 28. OC must be C \* M
/// 29. `BC == OC \|\| BC == 1` must hold
/// 30. `all(pad >= 0)` must hold
/// 31. `all(dilation >= 1)` must hold
/// 32. the last window must end where the padding does
/// 33. ..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) \* dilation) / stride + 1
/// 34. `all(stride <= MAX_STRIDE)` must hold (a limit)
/// 35. `all(dilation * Kernel <= MAX_KERNEL)` must hold (a limit)
/// 36. `all(pad <= MAX_KERNEL)` must hold (a limit)
/// 37. every dimension of every operand must be at least 1
/// 38. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn depthwise_conv2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	pad: [i32; 4],
	stride: [i32; 2],
	dilation: [i32; 2],
	acc_type: super::AccType,
	options: DepthwiseConv2dOptions,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&DEPTHWISE_CONV2D,
			&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
			&[],
			&[Some(pad.into()), Some(stride.into()), Some(dilation.into()), Some(acc_type.into()), Some(options.local_bound.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`depthwise_conv2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn depthwise_conv2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	weight: impl Into<rt::TensorView<'a>>,
	bias: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	weight_zp: impl Into<rt::TensorView<'a>>,
	pad: [i32; 4],
	stride: [i32; 2],
	dilation: [i32; 2],
	acc_type: super::AccType,
	options: DepthwiseConv2dOptions,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&DEPTHWISE_CONV2D,
		&[Some(input.into()), Some(weight.into()), Some(bias.into()), Some(input_zp.into()), Some(weight_zp.into())],
		&[],
		&[Some(pad.into()), Some(stride.into()), Some(dilation.into()), Some(acc_type.into()), Some(options.local_bound.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Slides M filters over each channel of images. See [`depthwise_conv2d()`].
	pub fn depthwise_conv2d(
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
		options: DepthwiseConv2dOptions,
	) -> rt::Result<rt::Value> {
		rt::add(
				&DEPTHWISE_CONV2D,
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
/// What `tosa.depthwise_conv2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct DepthwiseConv2dOptions {
	/// The tighter bound is always met.
	pub local_bound: bool,
}
impl Default for DepthwiseConv2dOptions {
	fn default() -> Self {
		Self { local_bound: false }
	}
}
/// The definition of `tosa.depthwise_conv2d`, for graphs and registries.
pub static DEPTHWISE_CONV2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: I [N, ..In(2), C]\ninput weight: W [..Kernel(2), C, M]\ninput bias: O [BC]\nconstant input input_zp: I [1]\nconstant input weight_zp: W [1]\noutput output: O [N, ..Out, OC]\nattribute pad: list of i32 (required)\nattribute stride: list of i32 (required)\nattribute dilation: list of i32 (required)\nattribute acc_type: INT32, FP16, FP32 or INT48 (required)\nattribute local_bound: bool (false)\ntype I: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype W: i4, i8, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype O: i32, i48, f16, bf16 or f32\ntype Acc: i32, i48 or f32",
		"let tap = |k| lib::padded(|at| pixel(n, at, c), lib::tap_at(o, k, window), In, 0);\nlet total = sum(|k| tap(k) * centred(weight[k, c, m], weight_zp));\nlet oc = c * M + m;\noutput[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;",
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
		pub const C: usize = 1;
		pub const M: usize = 2;
		pub const BC: usize = 3;
		pub const OC: usize = 4;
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
	/// Rule 20: input, weight, bias, input_zp, weight_zp and output must be \[N,..In(2),C\], \[..Kernel(2),C,M\], \[BC\], \[1\], \[1\], \[N,..Out,OC\]
	v.run_length(runs::In, Known::int(2));
	v.run_length(runs::Kernel, Known::int(2));
	v.shapes(rt::rule(20));
	/// Rule 21: the length of pad must be 4
	v.check(rt::rule(21), Known::typed(Eq, &[v.of_lists(5), Known::int(4)], Bool));
	/// Rule 22: the length of stride must be 2
	v.check(rt::rule(22), Known::typed(Eq, &[v.of_lists(92), Known::int(2)], Bool));
	/// Rule 23: the length of dilation must be 2
	v.check(rt::rule(23), Known::typed(Eq, &[v.of_lists(94), Known::int(2)], Bool));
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
	v.check(rt::rule(27), v.of_lists(121));
	/// Rule 28: OC must be C \* M
	v.derive(rt::rule(28), Known::exact(Mul, &[v.size(sizes::C), v.size(sizes::M)]));
	/// Rule 29: `BC == OC \|\| BC == 1` must hold
	v.check(
		rt::rule(29),
		Known::typed(Or, &[Known::typed(Eq, &[v.size(sizes::BC), v.size(sizes::OC)], Bool), Known::typed(Eq, &[v.size(sizes::BC), Known::int(1)], Bool)], Bool),
	);
	/// Rule 30: `all(pad >= 0)` must hold
	v.check(rt::rule(30), v.of_lists(126));
	/// Rule 31: `all(dilation >= 1)` must hold
	v.check(rt::rule(31), v.of_lists(128));
	/// Rule 32: the last window must end where the padding does
	v.check(rt::rule(32), v.of_lists(131));
	/// Rule 33: ..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) \* dilation) / stride + 1
	v.derive_run(rt::rule(33));
	/// Rule 34: `all(stride <= MAX_STRIDE)` must hold
	v.check(rt::rule(34), v.of_lists(136));
	/// Rule 35: `all(dilation * Kernel <= MAX_KERNEL)` must hold
	v.check(rt::rule(35), v.of_lists(139));
	/// Rule 36: `all(pad <= MAX_KERNEL)` must hold
	v.check(rt::rule(36), v.of_lists(141));
	/// Rule 37: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(37), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 38: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(38),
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
/// From depthwise_conv2d.yaml, line 14: `let tap = |k| lib::padded(|at| pixel(n, at, c), lib::tap_at(o, k, window), In, 0);`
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
/// From depthwise_conv2d.yaml, line 15: `let total = sum(|k| tap(k) * centred(weight[k, c, m], weight_zp));`
struct ProductKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ProductKernel_<Acc> {
	type Args = (Acc, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((choice, choice_2): Self::Args) -> Acc {
		rt::Number::mul(choice, choice_2)
	}
}
/// From depthwise_conv2d.yaml, line 16: `let oc = c * M + m;`
struct OcKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for OcKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((m, product): Self::Args) -> Wide_ {
		rt::Number::add(product, m)
	}
}
/// From depthwise_conv2d.yaml, line 17: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
struct RemFloorKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for RemFloorKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((oc, bc): Self::Args) -> Wide_ {
		rt::Integer::rem_floor(oc, bc)
	}
}
/// From depthwise_conv2d.yaml, line 17: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
struct BiasKernel_;
impl rt::Body for BiasKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((bias,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(bias)
	}
}
/// From depthwise_conv2d.yaml, line 17: `output[n, o, oc] = checked(total + bias[oc % BC] as Acc) as O;`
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
		root: 43,
		args: &[40],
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
		root: 44,
		args: &[41],
		generics: &[Var(0), Var(3)],
		instances: &rt::Instances(
			&[rt::Instance::of::<InputZpKernel_<i8, i32>, 1>(&[I8, I32]), rt::Instance::of::<InputZpKernel_<i16, rt::I48>, 1>(&[I16, I48])],
		),
	},
	rt::Microkernel {
		name: "difference",
		root: 45,
		args: &[43, 44],
		generics: &[Var(3)],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_<i32>, 2>(&[I32]), rt::Instance::of::<DifferenceKernel_<rt::I48>, 2>(&[I48])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 48,
		args: &[36, 46],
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
		args: &[48, 55],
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
	rt::Microkernel {
		name: "oc",
		root: 59,
		args: &[49, 58],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<OcKernel_<i32>, 0>(&[I32]), rt::Instance::for_rows::<OcKernel_<i32>, 2>(&[I32])]),
	},
	rt::Microkernel {
		name: "rem_floor",
		root: 62,
		args: &[59, 61],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<RemFloorKernel_<i32>, 2>(&[I32])]),
	},
	rt::Microkernel { name: "bias", root: 64, args: &[63], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<BiasKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "output",
		root: 89,
		args: &[57, 64],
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
		root: 115,
		args: &[41, 112],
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
		root: 119,
		args: &[51, 116],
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
	name: "tosa.depthwise_conv2d",
	summary: "Slides M filters over each channel of images.",
	opcode: Some(4),
	mlir_name: Some("DepthwiseConv2D"),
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
			length: Some(90),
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
		Tensor::new("weight", Input, Var(1), Shape::Dims(&[Dim::Run(1, Some(6)), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("bias", Input, Var(2), Shape::Dims(&[Dim::Size(3)])),
		Tensor {
			is_constant: true,
			..Tensor::new("input_zp", Input, Var(0), Shape::Dims(&[Dim::Size(5)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("weight_zp", Input, Var(1), Shape::Dims(&[Dim::Size(5)]))
		},
		Tensor::new("output", Output, Var(2), Shape::Dims(&[Dim::Size(0), Dim::Run(2, None), Dim::Size(4)])),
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
	sizes: &["N", "C", "M", "BC", "OC", "1"],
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
		Rule(Shapes, "input, weight, bias, input_zp, weight_zp and output must be [N,..In(2),C], [..Kernel(2),C,M], [BC], [1], [1], [N,..Out,OC]"),
		Rule(Where(91), "the length of pad must be 4"),
		Rule(Where(93), "the length of stride must be 2"),
		Rule(Where(95), "the length of dilation must be 2"),
		Rule(Where(111), "acc_type must be INT32 for i8, INT48 for i16, FP16 for fp8, FP16 or FP32 for f16, and else FP32"),
		Rule(Where(115), "`I == i8 || input_zp == 0` must hold"),
		Rule(Where(119), "`W == i8 || weight_zp == 0` must hold"),
		Rule(Where(121), "`all(stride >= 1)` must hold"),
		Rule(Derive(4, 25), "OC must be C * M"),
		Rule(Where(124), "`BC == OC || BC == 1` must hold"),
		Rule(Where(126), "`all(pad >= 0)` must hold"),
		Rule(Where(128), "`all(dilation >= 1)` must hold"),
		Rule(Where(131), "the last window must end where the padding does"),
		Rule(DeriveRun(2, 22), "..Out must be (In - 1 + before(pad) + after(pad) - (Kernel - 1) * dilation) / stride + 1"),
		Rule(RuleKind::Limit(136), "`all(stride <= MAX_STRIDE)` must hold"),
		Rule(RuleKind::Limit(139), "`all(dilation * Kernel <= MAX_KERNEL)` must hold"),
		Rule(RuleKind::Limit(141), "`all(pad <= MAX_KERNEL)` must hold"),
		Rule(Where(143), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(148), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("k", Range::Run(1)), Index("o", Range::Run(2)), Index("n", Range::Below(39)), Index("c", Range::Below(23)), Index("m", Range::Below(24))],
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
		Node(Size(1), Exact),
		Node(Size(2), Exact),
		Mul.of(&[23, 24], Exact),
		Node(Expr::Index(0), Exact),
		Node(Expr::Index(1), Exact),
		Mul.of(&[27, 20], Exact),
		Sub.of(&[28, 10], Exact),
		Mul.of(&[26, 17], Exact),
		Add.of(&[29, 30], Exact),
		Node(Literal(Int(0)), Exact),
		Le.of(&[32, 31], Fixed(Bool)),
		Lt.of(&[31, 1], Fixed(Bool)),
		And.of(&[33, 34], Fixed(Bool)),
		Fold(Reduction::Min).of(&[35], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(0), Exact),
		Node(Load(Access::new(0, &[37, 31, 38], 5), Some(36)), Var(0)),
		Node(Load(Access::new(3, &[32], 0), None), Var(0)),
		Node(TypeIs(3, &[F32]), Fixed(Bool)),
		Cast.of(&[40], Var(3)),
		Cast.of(&[41], Var(3)),
		Sub.of(&[43, 44], Var(3)),
		Select.of(&[42, 43, 45], Var(3)),
		Node(Literal(Int(0)), Var(3)),
		Select.of(&[36, 46, 47], Var(3)),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(1, &[26, 38, 49], 6), None), Var(1)),
		Node(Load(Access::new(4, &[32], 0), None), Var(1)),
		Cast.of(&[50], Var(3)),
		Cast.of(&[51], Var(3)),
		Sub.of(&[52, 53], Var(3)),
		Select.of(&[42, 52, 54], Var(3)),
		Mul.of(&[48, 55], Var(3)),
		Node(Reduce(Reduction::Sum, &[0], 56), Var(3)),
		Mul.of(&[38, 24], Exact),
		Add.of(&[58, 49], Exact),
		Node(Size(4), Exact),
		Node(Size(3), Exact),
		RemFloor.of(&[59, 61], Exact),
		Node(Load(Access::new(2, &[62], 1), None), Var(2)),
		Cast.of(&[63], Var(3)),
		Add.of(&[57, 64], Var(3)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(3, &[I32, I48]), Fixed(Bool)),
		And.of(&[66, 67], Fixed(Bool)),
		Cast.of(&[40], Exact),
		Cast.of(&[41], Exact),
		Sub.of(&[69, 70], Exact),
		Select.of(&[42, 69, 71], Exact),
		Select.of(&[36, 72, 32], Exact),
		Cast.of(&[50], Exact),
		Cast.of(&[51], Exact),
		Sub.of(&[74, 75], Exact),
		Select.of(&[42, 74, 76], Exact),
		Mul.of(&[73, 77], Exact),
		Node(Reduce(Reduction::Sum, &[0], 78), Exact),
		Cast.of(&[63], Exact),
		Add.of(&[79, 80], Exact),
		Node(Lowest, Var(3)),
		Cast.of(&[82], Exact),
		Node(Highest, Var(3)),
		Cast.of(&[84], Exact),
		Le.of(&[83, 81], Fixed(Bool)),
		Le.of(&[81, 85], Fixed(Bool)),
		And.of(&[86, 87], Fixed(Bool)),
		Cast.of(&[65], Var(2)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[5, 90], Fixed(Bool)),
		Length.of(&[20], Exact),
		Eq.of(&[92, 6], Fixed(Bool)),
		Length.of(&[17], Exact),
		Eq.of(&[94, 6], Fixed(Bool)),
		Node(TypeIs(2, &[I32]), Fixed(Bool)),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[97, 2], Fixed(Bool)),
		Node(TypeIs(2, &[I48]), Fixed(Bool)),
		Eq.of(&[97, 90], Fixed(Bool)),
		Eq.of(&[97, 6], Fixed(Bool)),
		Node(TypeIs(2, &[F16]), Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[97, 103], Fixed(Bool)),
		Node(TypeIs(0, &[F16]), Fixed(Bool)),
		Not.of(&[102], Fixed(Bool)),
		Or.of(&[105, 106], Fixed(Bool)),
		And.of(&[104, 107], Fixed(Bool)),
		Select.of(&[101, 102, 108], Fixed(Bool)),
		Select.of(&[99, 100, 109], Fixed(Bool)),
		Select.of(&[96, 98, 110], Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[41, 113], Fixed(Bool)),
		Or.of(&[112, 114], Fixed(Bool)),
		Node(TypeIs(1, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(1)),
		Eq.of(&[51, 117], Fixed(Bool)),
		Or.of(&[116, 118], Fixed(Bool)),
		Le.of(&[2, 20], Fixed(Bool)),
		Fold(Reduction::Min).of(&[120], Fixed(Bool)),
		Eq.of(&[61, 60], Fixed(Bool)),
		Eq.of(&[61, 2], Fixed(Bool)),
		Or.of(&[122, 123], Fixed(Bool)),
		Le.of(&[32, 4], Fixed(Bool)),
		Fold(Reduction::Min).of(&[125], Fixed(Bool)),
		Le.of(&[2, 17], Fixed(Bool)),
		Fold(Reduction::Min).of(&[127], Fixed(Bool)),
		RemFloor.of(&[19, 20], Exact),
		Eq.of(&[129, 32], Fixed(Bool)),
		Fold(Reduction::Min).of(&[130], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 132, 133], Exact),
		Le.of(&[20, 134], Fixed(Bool)),
		Fold(Reduction::Min).of(&[135], Fixed(Bool)),
		Mul.of(&[17, 15], Exact),
		Le.of(&[137, 134], Fixed(Bool)),
		Fold(Reduction::Min).of(&[138], Fixed(Bool)),
		Le.of(&[4, 134], Fixed(Bool)),
		Fold(Reduction::Min).of(&[140], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[2, 142], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[142, 144], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 133, 146], Exact),
		Le.of(&[145, 147], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(115, Message { pieces: &["`I == i8 || input_zp == 0` must hold"], values: &[], rule: Some(24), is_implied: false }),
		),
		Statement::new(
			&[],
			Action::Require(119, Message { pieces: &["`W == i8 || weight_zp == 0` must hold"], values: &[], rule: Some(25), is_implied: false }),
		),
		Statement {
			when: Some(68),
			..Statement::new(
				&[1, 2, 3, 4],
				Action::Require(88, Message { pieces: &["the result ", " overflows its type"], values: &[81], rule: None, is_implied: false }),
			)
		},
		Statement::new(&[2, 1, 3, 4], Action::Store(Access::new(5, &[37, 27, 59], 5), 89, None)),
	],
	lines: &[
		(40, "_shared.yaml:203"),
		(57, "depthwise_conv2d.yaml:15"),
		(59, "depthwise_conv2d.yaml:16"),
		(63, "depthwise_conv2d.yaml:17"),
		(115, "_shared.yaml:184"),
		(119, "_shared.yaml:185"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, DEPTHWISE_CONV2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[
				(Plain, &[Int(0), Int(0), Int(0), Int(0)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1), Int(1)]),
				(Plain, &[Int(1)]),
				(Plain, &[Int(0)]),
			],
			types: &[&[I8, I4, I32, I32], &[I8, I8, I32, I32]],
			tensors: &[
				(0, (&[1, 1, 1, 2], &[Int(1), Int(10)])),
				(1, (&[1, 1, 2, 2], &[Int(1), Int(2), Int(3), Int(4)])),
				(2, (&[4], &[Int(0), Int(0), Int(0), Int(5)])),
				(3, (&[1], &[Int(0)])),
				(4, (&[1], &[Int(0)])),
				(5, (&[1, 1, 1, 4], &[Int(1), Int(2), Int(30), Int(45)])),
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
	case!(refuses_rule_38 = broken_rule(37));
}
