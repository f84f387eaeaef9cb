// Generated from spec/tosa/avg_pool2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Averages each window.
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input` | input | T | `[N, ..In(2), C]` |  |
/// | `input_zp` | constant input | T | `[1]` |  |
/// | `output_zp` | constant input | T | `[1]` |  |
/// | `output` | output | T | `[N, ..Out, C]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `kernel` | list of i32 | required | The window's height and width. |
/// | `stride` | list of i32 | required |  |
/// | `pad` | list of i32 | required | Top, bottom, left and right. Padding is not data. |
/// | `acc_type` | INT32, FP16, FP32 or INT48 | required |  |
///
/// | T | needs |
/// | --- | --- |
/// | i8 | pro-int |
/// | i16 | pro-int, int16 |
/// | fp8e4m3 | pro-fp, fp8e4m3 |
/// | fp8e5m2 | pro-fp, fp8e5m2 |
/// | f16 or f32 | pro-fp |
/// | bf16 | pro-fp, bf16 |
///
/// ## Rules
///
/// 1. input, input_zp, output_zp and output must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32
/// 2. input, input_zp, output_zp and output must have the same element type
/// 3. input, input_zp, output_zp and output must be \[N,..In(2),C\], \[1\], \[1\], \[N,..Out,C\]
/// 4. the length of kernel must be 2
/// 5. the length of stride must be 2
/// 6. the length of pad must be 4
/// 7. `all(kernel >= 1)` must hold
/// 8. `all(stride >= 1)` must hold
/// 9. `all(pad >= 0)` must hold
/// 10. padding must be smaller than the kernel
/// 11. the last window must end where the padding does
/// 12. acc_type must be INT32 for integers, FP16 for fp8, FP16 or FP32 for f16, and else FP32
/// 13. `T == i8 \|\| input_zp == 0` must hold
/// 14. `T == i8 \|\| output_zp == 0` must hold
/// 15. ..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1
/// 16. `all(kernel <= MAX_KERNEL)` must hold (a limit)
/// 17. `all(stride <= MAX_STRIDE)` must hold (a limit)
/// 18. every dimension of every operand must be at least 1
/// 19. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
///
/// A run fails if:
///
/// - the result `value` overflows its type (strict runs only)
pub fn avg_pool2d<'a>(
	input: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
	kernel: [i32; 2],
	stride: [i32; 2],
	pad: [i32; 4],
	acc_type: super::AccType,
) -> rt::Result<rt::Tensor> {
	rt::call(
			&AVG_POOL2D,
			&[Some(input.into()), Some(input_zp.into()), Some(output_zp.into())],
			&[],
			&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(acc_type.into())],
			&[None],
		)
		.and_then(rt::fixed)
		.map(|[output]| output)
}
/// As [`avg_pool2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn avg_pool2d_into<'a>(
	input: impl Into<rt::TensorView<'a>>,
	input_zp: impl Into<rt::TensorView<'a>>,
	output_zp: impl Into<rt::TensorView<'a>>,
	kernel: [i32; 2],
	stride: [i32; 2],
	pad: [i32; 4],
	acc_type: super::AccType,
	output: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&AVG_POOL2D,
		&[Some(input.into()), Some(input_zp.into()), Some(output_zp.into())],
		&[],
		&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(acc_type.into())],
		&mut [output.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Averages each window. See [`avg_pool2d()`].
	pub fn avg_pool2d(
		&mut self,
		input: rt::Value,
		input_zp: rt::Value,
		output_zp: rt::Value,
		kernel: [i32; 2],
		stride: [i32; 2],
		pad: [i32; 4],
		acc_type: super::AccType,
	) -> rt::Result<rt::Value> {
		rt::add(
				&AVG_POOL2D,
				&[Some(input), Some(input_zp), Some(output_zp)],
				&[],
				&[Some(kernel.into()), Some(stride.into()), Some(pad.into()), Some(acc_type.into())],
				&[None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output]| output)
	}
}
/// The definition of `tosa.avg_pool2d`, for graphs and registries.
pub static AVG_POOL2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input: T [N, ..In(2), C]\nconstant input input_zp: T [1]\nconstant input output_zp: T [1]\noutput output: T [N, ..Out, C]\nattribute kernel: list of i32 (required)\nattribute stride: list of i32 (required)\nattribute pad: list of i32 (required)\nattribute acc_type: INT32, FP16, FP32 or INT48 (required)\ntype T: i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32\ntype Acc: i32 or f32",
		"let start = o * stride - before(pad);\nlet area = product(min(start + kernel, In) - max(start, 0));\nlet tap = |at| if is_inside(at, In) { centred(input[n, at, c], input_zp) } else { 0 };\nlet total = checked(sum(|k: kernel| tap(start + k)));\nif is_float(T) {\n    output[n, o, c] = (total / area as Acc) as T;\n} else {\n    let shift = 62 - leading_zeros((area - 1) as i32) as i64;\n    let mean = scale_round(total, (0x4000_0001 << (shift - 30)) / area, shift);\n    output[n, o, c] = clamp(mean + output_zp, T::MIN, T::MAX) as T;\n}",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input: usize = 0;
		pub const input_zp: usize = 1;
		pub const output_zp: usize = 2;
		pub const output: usize = 3;
	}
	mod types {
		pub const T: usize = 0;
		pub const Acc: usize = 1;
	}
	mod attributes {
		pub const kernel: usize = 0;
		pub const stride: usize = 1;
		pub const pad: usize = 2;
		pub const acc_type: usize = 3;
	}
	mod runs {
		pub const In: usize = 0;
		pub const Out: usize = 1;
	}
	v.allowed_type(rt::rule(1), types::T);
	v.same_type(rt::rule(2), types::T);
	v.infer_types();
	/// Rule 3: input, input_zp, output_zp and output must be \[N,..In(2),C\], \[1\], \[1\], \[N,..Out,C\]
	v.run_length(runs::In, Known::int(2));
	v.shapes(rt::rule(3));
	/// Rule 4: the length of kernel must be 2
	v.check(rt::rule(4), Known::typed(Eq, &[v.of_lists(94), Known::int(2)], Bool));
	/// Rule 5: the length of stride must be 2
	v.check(rt::rule(5), Known::typed(Eq, &[v.of_lists(96), Known::int(2)], Bool));
	/// Rule 6: the length of pad must be 4
	v.check(rt::rule(6), Known::typed(Eq, &[v.of_lists(3), Known::int(4)], Bool));
	/// Rule 7: `all(kernel >= 1)` must hold
	v.check(rt::rule(7), v.of_lists(101));
	/// Rule 8: `all(stride >= 1)` must hold
	v.check(rt::rule(8), v.of_lists(103));
	/// Rule 9: `all(pad >= 0)` must hold
	v.check(rt::rule(9), v.of_lists(105));
	/// Rule 10: padding must be smaller than the kernel
	v.check(rt::rule(10), v.of_lists(109));
	/// Rule 11: the last window must end where the padding does
	v.check(rt::rule(11), v.of_lists(112));
	/// Rule 12: acc_type must be INT32 for integers, FP16 for fp8, FP16 or FP32 for f16, and else FP32
	v.check(
		rt::rule(12),
		Known::typed(
			Select,
			&[
				Known::typed(Not, &[v.type_is(types::T, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32])], Bool),
				Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(1)], Bool),
				Known::typed(
					Or,
					&[
						Known::typed(
							And,
							&[
								Known::typed(
									And,
									&[
										Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(2)], Bool),
										Known::typed(Not, &[v.type_is(types::T, &[BF16])], Bool),
									],
									Bool,
								),
								Known::typed(Not, &[v.type_is(types::T, &[F32])], Bool),
							],
							Bool,
						),
						Known::typed(
							And,
							&[
								Known::typed(Eq, &[v.attribute(attributes::acc_type), Known::int(3)], Bool),
								Known::typed(Lt, &[Known::int(8), v.measure(Measure::Bits, Some(tensors::input))], Bool),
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
	/// Rule 13: `T == i8 \|\| input_zp == 0` must hold
	v.check(
		rt::rule(13),
		Known::typed(Or, &[v.type_is(types::T, &[I8]), Known::typed(Eq, &[v.element(tensors::input_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)], Bool),
	);
	/// Rule 14: `T == i8 \|\| output_zp == 0` must hold
	v.check(
		rt::rule(14),
		Known::typed(
			Or,
			&[v.type_is(types::T, &[I8]), Known::typed(Eq, &[v.element(tensors::output_zp), Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool)],
			Bool,
		),
	);
	/// Rule 15: ..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1
	v.derive_run(rt::rule(15));
	/// Rule 16: `all(kernel <= MAX_KERNEL)` must hold
	v.check(rt::rule(16), v.of_lists(140));
	/// Rule 17: `all(stride <= MAX_STRIDE)` must hold
	v.check(rt::rule(17), v.of_lists(142));
	/// Rule 18: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(18), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 19: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(19),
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
struct InputKernel_<T, Acc>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Acc>);
impl<T: rt::Number, Acc: rt::Number> rt::Body for InputKernel_<T, Acc> {
	type Args = (T,);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((input,): Self::Args) -> Acc {
		rt::Lane::cast::<Acc>(input)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct InputZpKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for InputZpKernel_<T> {
	type Args = (T,);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_zp,): Self::Args) -> i32 {
		rt::Lane::cast::<i32>(input_zp)
	}
}
/// From _shared.yaml, line 55: `let centred = |x, zero| if is_float(Acc) { x as Acc } else { x as Acc - zero as Acc };`
struct DifferenceKernel_;
impl rt::Body for DifferenceKernel_ {
	type Args = (i32, i32);
	type Output = i32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input, input_zp): Self::Args) -> i32 {
		rt::Number::sub(input, input_zp)
	}
}
/// From avg_pool2d.yaml, line 27: `let tap = |at| if is_inside(at, In) { centred(input[n, at, c], input_zp) } else { 0 };`
struct ChoiceKernel_<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for ChoiceKernel_<Acc> {
	type Args = (bool, Acc);
	type Output = Acc;
	#[inline(always)]
	fn lane<const FMA_: bool>((operand, choice): Self::Args) -> Acc {
		rt::Lane::select(operand, choice, <Acc as rt::Lane>::from_i64(0))
	}
}
/// From avg_pool2d.yaml, line 30: `output[n, o, c] = (total / area as Acc) as T;`
struct AreaKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for AreaKernel_<Wide_> {
	type Args = (Wide_,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((area,): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(area)
	}
}
/// From avg_pool2d.yaml, line 30: `output[n, o, c] = (total / area as Acc) as T;`
struct OutputKernel_;
impl rt::Body for OutputKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, area): Self::Args) -> f32 {
		rt::Lane::cast::<f32>(rt::Number::div(total, area))
	}
}
/// From avg_pool2d.yaml, line 32: `let shift = 62 - leading_zeros((area - 1) as i32) as i64;`
struct ShiftKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for ShiftKernel_<Wide_> {
	type Args = (Wide_,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((area,): Self::Args) -> Wide_ {
		rt::Number::sub(
			<Wide_ as rt::Lane>::from_i64(62),
			rt::Lane::cast::<
				Wide_,
			>(
				rt::Integer::leading_zeros(
					rt::Lane::cast::<
						i32,
					>(rt::Number::sub(area, <Wide_ as rt::Lane>::from_i64(1))),
				),
			),
		)
	}
}
/// From avg_pool2d.yaml, line 33: `let mean = scale_round(total, (0x4000_0001 << (shift - 30)) / area, shift);`
struct QuotientKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for QuotientKernel_<Wide_> {
	type Args = (Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((area, shift): Self::Args) -> Wide_ {
		rt::Integer::div_floor(
			rt::Lane::cast::<
				Wide_,
			>(rt::Integer::shl(<Wide_ as rt::Lane>::from_i64(1073741825), rt::Number::sub(shift, <Wide_ as rt::Lane>::from_i64(30))),),
			area,
		)
	}
}
/// From avg_pool2d.yaml, line 34: `output[n, o, c] = clamp(mean + output_zp, T::MIN, T::MAX) as T;`
struct OutputZpKernel_<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Integer, Wide_: rt::Integer> rt::Body for OutputZpKernel_<T, Wide_> {
	type Args = (T,);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((output_zp,): Self::Args) -> Wide_ {
		rt::Lane::cast::<Wide_>(output_zp)
	}
}
/// From avg_pool2d.yaml, line 34: `output[n, o, c] = clamp(mean + output_zp, T::MIN, T::MAX) as T;`
struct Output2Kernel_<Wide_, T>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<T>);
impl<Wide_: rt::Integer, T: rt::Integer> rt::Body for Output2Kernel_<Wide_, T> {
	type Args = (i32, Wide_, Wide_, Wide_, Wide_, Wide_);
	type Output = T;
	#[inline(always)]
	fn lane<const FMA_: bool>((total, quotient, shift, output_zp, lowest, highest): Self::Args,) -> T {
		let mean = rt::Integer::scale_round(rt::Lane::cast::<Wide_>(total), quotient, shift);
		rt::Lane::cast::<
			T,
		>(rt::Lane::min(rt::Lane::max(rt::Number::add(mean, output_zp), lowest), highest),)
	}
}
/// From avg_pool2d.yaml, line 21: `- T == i8 || input_zp == 0`
struct ConditionKernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for ConditionKernel_<T> {
	type Args = (T, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(input_zp, <T as rt::Lane>::from_i64(0)))
	}
}
/// From avg_pool2d.yaml, line 22: `- T == i8 || output_zp == 0`
struct Condition2Kernel_<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Condition2Kernel_<T> {
	type Args = (T, bool);
	type Output = bool;
	#[inline(always)]
	fn lane<const FMA_: bool>((output_zp, operand): Self::Args) -> bool {
		rt::Bits::or(operand, rt::Lane::eq(output_zp, <T as rt::Lane>::from_i64(0)))
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "input",
		root: 41,
		args: &[38],
		generics: &[Var(0), Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<InputKernel_<i8, i32>, 0>(&[I8, I32]),
				rt::Instance::of::<InputKernel_<i16, i32>, 0>(&[I16, I32]),
				rt::Instance::of::<InputKernel_<f32, f32>, 0>(&[F32, F32]),
			],
		),
	},
	rt::Microkernel {
		name: "input_zp",
		root: 42,
		args: &[39],
		generics: &[Var(0)],
		instances: &rt::Instances(&[rt::Instance::of::<InputZpKernel_<i8>, 1>(&[I8]), rt::Instance::of::<InputZpKernel_<i16>, 1>(&[I16])]),
	},
	rt::Microkernel {
		name: "difference",
		root: 43,
		args: &[41, 42],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<DifferenceKernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "choice",
		root: 46,
		args: &[33, 44],
		generics: &[Var(1)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<ChoiceKernel_<i32>, 0>(&[I32]),
				rt::Instance::for_rows::<ChoiceKernel_<i32>, 1>(&[I32]),
				rt::Instance::of::<ChoiceKernel_<f32>, 0>(&[F32]),
				rt::Instance::for_rows::<ChoiceKernel_<f32>, 1>(&[F32]),
			],
		),
	},
	rt::Microkernel { name: "area", root: 65, args: &[27], generics: &[Exact], instances: &rt::Instances(&[rt::Instance::of::<AreaKernel_<i32>, 0>(&[I32])]) },
	rt::Microkernel {
		name: "output",
		root: 67,
		args: &[47, 65],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputKernel_, 0>(&[]), rt::Instance::for_rows::<OutputKernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "shift",
		root: 74,
		args: &[27],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<ShiftKernel_<i32>, 0>(&[I32])]),
	},
	rt::Microkernel {
		name: "quotient",
		root: 80,
		args: &[27, 74],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<QuotientKernel_<i32>, 0>(&[I32])]),
	},
	rt::Microkernel {
		name: "output_zp",
		root: 85,
		args: &[84],
		generics: &[Var(0), Exact],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<OutputZpKernel_<i8, i32>, 1>(&[I8, I32]),
				rt::Instance::of::<OutputZpKernel_<i8, i64>, 1>(&[I8, I64]),
				rt::Instance::of::<OutputZpKernel_<i16, i32>, 1>(&[I16, I32]),
				rt::Instance::of::<OutputZpKernel_<i16, i64>, 1>(&[I16, I64]),
			],
		),
	},
	rt::Microkernel {
		name: "output_2",
		root: 93,
		args: &[47, 80, 82, 85, 89, 91],
		generics: &[Exact, Var(0)],
		instances: &rt::Instances(
			&[
				rt::Instance::of::<Output2Kernel_<i32, i8>, 56>(&[I32, I8]),
				rt::Instance::for_rows::<Output2Kernel_<i32, i8>, 62>(&[I32, I8]),
				rt::Instance::of::<Output2Kernel_<i32, i16>, 56>(&[I32, I16]),
				rt::Instance::for_rows::<Output2Kernel_<i32, i16>, 62>(&[I32, I16]),
				rt::Instance::of::<Output2Kernel_<i64, i8>, 56>(&[I64, I8]),
				rt::Instance::for_rows::<Output2Kernel_<i64, i8>, 62>(&[I64, I8]),
				rt::Instance::of::<Output2Kernel_<i64, i16>, 56>(&[I64, I16]),
				rt::Instance::for_rows::<Output2Kernel_<i64, i16>, 62>(&[I64, I16]),
			],
		),
	},
	rt::Microkernel {
		name: "condition",
		root: 133,
		args: &[39, 130],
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
		root: 135,
		args: &[84, 130],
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
	name: "tosa.avg_pool2d",
	summary: "Averages each window.",
	opcode: Some(1),
	mlir_name: Some("AvgPool2D"),
	needs: &[
		Need(&[Condition::Type(0, &[I16])], Feature::Extension("int16")),
		Need(&[Condition::Type(0, &[F16, BF16, F32, Fp8E4M3, Fp8E5M2])], Feature::Profile(&["pro-fp"])),
		Need(&[], Feature::Profile(&["pro-int"])),
		Need(&[Condition::Type(0, &[BF16])], Feature::Extension("bf16")),
		Need(&[Condition::Type(0, &[Fp8E4M3])], Feature::Extension("fp8e4m3")),
		Need(&[Condition::Type(0, &[Fp8E5M2])], Feature::Extension("fp8e5m2")),
		Need(&[], Feature::Varying("dynamic")),
	],
	attributes: &[
		Attribute {
			length: Some(4),
			..Attribute::new("kernel", AttributeType::List(I32), 0)
		},
		Attribute {
			length: Some(4),
			..Attribute::new("stride", AttributeType::List(I32), 1)
		},
		Attribute {
			length: Some(98),
			..Attribute::new("pad", AttributeType::List(I32), 2)
		},
		Attribute {
			stored: Stored(3, &[("INT32", 5), ("INT48", 6), ("FP32", 7), ("FP16", 8)]),
			..Attribute::new("acc_type", AttributeType::Enum(&[("INT32", 1), ("FP16", 2), ("FP32", 3), ("INT48", 4)]), 3)
		},
	],
	tensors: &[
		Tensor::new("input", Input, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(4)), Dim::Size(1)])),
		Tensor {
			is_constant: true,
			..Tensor::new("input_zp", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor {
			is_constant: true,
			..Tensor::new("output_zp", Input, Var(0), Shape::Dims(&[Dim::Size(2)]))
		},
		Tensor::new("output", Output, Var(0), Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(1)])),
	],
	type_vars: &[TypeVar { name: "T", allowed: &[I8, I16, Fp8E4M3, Fp8E5M2, F16, BF16, F32] }, TypeVar { name: "Acc", allowed: &[I32, F32] }],
	implications: &[
		Implication(&[Condition::Type(0, &[I8, I16])], 1, &[I32]),
		Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32])], 1, &[F32]),
	],
	sizes: &["N", "C", "1"],
	runs: &["In", "Out"],
	rules: &[
		Rule(AllowedType(0), "input, input_zp, output_zp and output must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32"),
		Rule(SameType(0), "input, input_zp, output_zp and output must have the same element type"),
		Rule(Shapes, "input, input_zp, output_zp and output must be [N,..In(2),C], [1], [1], [N,..Out,C]"),
		Rule(Where(95), "the length of kernel must be 2"),
		Rule(Where(97), "the length of stride must be 2"),
		Rule(Where(99), "the length of pad must be 4"),
		Rule(Where(101), "`all(kernel >= 1)` must hold"),
		Rule(Where(103), "`all(stride >= 1)` must hold"),
		Rule(Where(105), "`all(pad >= 0)` must hold"),
		Rule(Where(109), "padding must be smaller than the kernel"),
		Rule(Where(112), "the last window must end where the padding does"),
		Rule(Where(129), "acc_type must be INT32 for integers, FP16 for fp8, FP16 or FP32 for f16, and else FP32"),
		Rule(Where(133), "`T == i8 || input_zp == 0` must hold"),
		Rule(Where(135), "`T == i8 || output_zp == 0` must hold"),
		Rule(DeriveRun(1, 18), "..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1"),
		Rule(RuleKind::Limit(140), "`all(kernel <= MAX_KERNEL)` must hold"),
		Rule(RuleKind::Limit(142), "`all(stride <= MAX_STRIDE)` must hold"),
		Rule(Where(144), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(149), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[Index("o", Range::Run(1)), Index("k", Range::Each(14)), Index("n", Range::Below(35)), Index("c", Range::Below(37))],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Expr::Run(0), Exact),
		Node(Expr::Attribute(2), Exact),
		Length.of(&[2], Exact),
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[3, 4], Exact),
		Axes.of(&[5], Exact),
		Mul.of(&[4, 6], Exact),
		Pick.of(&[2, 7], Exact),
		Add.of(&[1, 8], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[7, 10], Exact),
		Pick.of(&[2, 11], Exact),
		Add.of(&[9, 12], Exact),
		Node(Expr::Attribute(0), Exact),
		Sub.of(&[13, 14], Exact),
		Node(Expr::Attribute(1), Exact),
		DivFloor.of(&[15, 16], Exact),
		Add.of(&[17, 10], Exact),
		Node(Expr::Index(0), Exact),
		Mul.of(&[19, 16], Exact),
		Sub.of(&[20, 8], Exact),
		Add.of(&[21, 14], Exact),
		Min.of(&[22, 1], Exact),
		Node(Literal(Int(0)), Exact),
		Max.of(&[21, 24], Exact),
		Sub.of(&[23, 25], Exact),
		Fold(Reduction::Product).of(&[26], Exact),
		Node(Expr::Index(1), Exact),
		Add.of(&[21, 28], Exact),
		Le.of(&[24, 29], Fixed(Bool)),
		Lt.of(&[29, 1], Fixed(Bool)),
		And.of(&[30, 31], Fixed(Bool)),
		Fold(Reduction::Min).of(&[32], Fixed(Bool)),
		Node(Expr::Index(2), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(1), Exact),
		Node(Load(Access::new(0, &[34, 29, 36], 5), Some(33)), Var(0)),
		Node(Load(Access::new(1, &[24], 0), None), Var(0)),
		Node(TypeIs(1, &[F32]), Fixed(Bool)),
		Cast.of(&[38], Var(1)),
		Cast.of(&[39], Var(1)),
		Sub.of(&[41, 42], Var(1)),
		Select.of(&[40, 41, 43], Var(1)),
		Node(Literal(Int(0)), Var(1)),
		Select.of(&[33, 44, 45], Var(1)),
		Node(Reduce(Reduction::Sum, &[1], 46), Var(1)),
		Node(Strict, Fixed(Bool)),
		Node(TypeIs(1, &[I32]), Fixed(Bool)),
		And.of(&[48, 49], Fixed(Bool)),
		Cast.of(&[38], Exact),
		Cast.of(&[39], Exact),
		Sub.of(&[51, 52], Exact),
		Select.of(&[40, 51, 53], Exact),
		Select.of(&[33, 54, 24], Exact),
		Node(Reduce(Reduction::Sum, &[1], 55), Exact),
		Node(Lowest, Var(1)),
		Cast.of(&[57], Exact),
		Node(Highest, Var(1)),
		Cast.of(&[59], Exact),
		Le.of(&[58, 56], Fixed(Bool)),
		Le.of(&[56, 60], Fixed(Bool)),
		And.of(&[61, 62], Fixed(Bool)),
		Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
		Cast.of(&[27], Var(1)),
		Div.of(&[47, 65], Var(1)),
		Cast.of(&[66], Var(0)),
		Not.of(&[64], Fixed(Bool)),
		Sub.of(&[27, 10], Exact),
		Cast.of(&[69], Fixed(I32)),
		LeadingZeros.of(&[70], Fixed(I32)),
		Cast.of(&[71], Fixed(I64)),
		Node(Literal(Int(62)), Fixed(I64)),
		Sub.of(&[73, 72], Fixed(I64)),
		Node(Literal(Int(30)), Fixed(I64)),
		Sub.of(&[74, 75], Fixed(I64)),
		Node(Literal(Int(1073741825)), Fixed(I64)),
		Shl.of(&[77, 76], Fixed(I64)),
		Cast.of(&[78], Exact),
		DivFloor.of(&[79, 27], Exact),
		Cast.of(&[47], Exact),
		Cast.of(&[74], Exact),
		ScaleRound.of(&[81, 80, 82], Exact),
		Node(Load(Access::new(2, &[24], 0), None), Var(0)),
		Cast.of(&[84], Exact),
		Add.of(&[83, 85], Exact),
		Node(Lowest, Var(0)),
		Node(Highest, Var(0)),
		Cast.of(&[87], Exact),
		Max.of(&[86, 89], Exact),
		Cast.of(&[88], Exact),
		Min.of(&[90, 91], Exact),
		Cast.of(&[92], Var(0)),
		Length.of(&[14], Exact),
		Eq.of(&[94, 4], Fixed(Bool)),
		Length.of(&[16], Exact),
		Eq.of(&[96, 4], Fixed(Bool)),
		Node(Literal(Int(4)), Exact),
		Eq.of(&[3, 98], Fixed(Bool)),
		Le.of(&[10, 14], Fixed(Bool)),
		Fold(Reduction::Min).of(&[100], Fixed(Bool)),
		Le.of(&[10, 16], Fixed(Bool)),
		Fold(Reduction::Min).of(&[102], Fixed(Bool)),
		Le.of(&[24, 2], Fixed(Bool)),
		Fold(Reduction::Min).of(&[104], Fixed(Bool)),
		Lt.of(&[8, 14], Fixed(Bool)),
		Lt.of(&[12, 14], Fixed(Bool)),
		And.of(&[106, 107], Fixed(Bool)),
		Fold(Reduction::Min).of(&[108], Fixed(Bool)),
		RemFloor.of(&[15, 16], Exact),
		Eq.of(&[110, 24], Fixed(Bool)),
		Fold(Reduction::Min).of(&[111], Fixed(Bool)),
		Node(Expr::Attribute(3), Exact),
		Eq.of(&[113, 10], Fixed(Bool)),
		Eq.of(&[113, 4], Fixed(Bool)),
		Node(TypeIs(0, &[BF16]), Fixed(Bool)),
		Not.of(&[116], Fixed(Bool)),
		And.of(&[115, 117], Fixed(Bool)),
		Node(TypeIs(0, &[F32]), Fixed(Bool)),
		Not.of(&[119], Fixed(Bool)),
		And.of(&[118, 120], Fixed(Bool)),
		Node(Literal(Int(3)), Exact),
		Eq.of(&[113, 122], Fixed(Bool)),
		Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
		Node(Literal(Int(8)), Exact),
		Lt.of(&[125, 124], Fixed(Bool)),
		And.of(&[123, 126], Fixed(Bool)),
		Or.of(&[121, 127], Fixed(Bool)),
		Select.of(&[68, 114, 128], Fixed(Bool)),
		Node(TypeIs(0, &[I8]), Fixed(Bool)),
		Node(Literal(Int(0)), Var(0)),
		Eq.of(&[39, 131], Fixed(Bool)),
		Or.of(&[130, 132], Fixed(Bool)),
		Eq.of(&[84, 131], Fixed(Bool)),
		Or.of(&[130, 134], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 136, 137], Exact),
		Le.of(&[14, 138], Fixed(Bool)),
		Fold(Reduction::Min).of(&[139], Fixed(Bool)),
		Le.of(&[16, 138], Fixed(Bool)),
		Fold(Reduction::Min).of(&[141], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[10, 143], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[143, 145], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 137, 147], Exact),
		Le.of(&[146, 148], Fixed(Bool)),
	],
	statements: &[
		Statement::new(
			&[],
			Action::Require(133, Message { pieces: &["`T == i8 || input_zp == 0` must hold"], values: &[], rule: Some(12), is_implied: false }),
		),
		Statement::new(
			&[],
			Action::Require(135, Message { pieces: &["`T == i8 || output_zp == 0` must hold"], values: &[], rule: Some(13), is_implied: false }),
		),
		Statement {
			when: Some(50),
			..Statement::new(
				&[0, 2, 3],
				Action::Require(63, Message { pieces: &["the result ", " overflows its type"], values: &[56], rule: None, is_implied: false }),
			)
		},
		Statement {
			when: Some(64),
			..Statement::new(&[2, 0, 3], Action::Store(Access::new(3, &[34, 19, 36], 5), 67, None))
		},
		Statement {
			when: Some(68),
			..Statement::new(&[2, 0, 3], Action::Store(Access::new(3, &[34, 19, 36], 5), 93, None))
		},
	],
	lines: &[(38, "avg_pool2d.yaml:27"), (47, "avg_pool2d.yaml:28"), (133, "avg_pool2d.yaml:21"), (135, "avg_pool2d.yaml:22")],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, AVG_POOL2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(0), Int(0), Int(1), Int(1)]), (Plain, &[Int(3)])],
			types: &[&[F16, F32], &[BF16, F32], &[F32, F32]],
			tensors: &[
				(0, (&[1, 1, 4, 1], &[Int(-2), Int(-1), Int(0), Int(1)])),
				(1, (&[1], &[Int(0)])),
				(2, (&[1], &[Int(0)])),
				(3, (&[1, 1, 2, 1], &[Float(-1.5), Float(0.5)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1), Int(3)]), (Plain, &[Int(1), Int(3)]), (Plain, &[Int(0), Int(0), Int(1), Int(1)]), (Plain, &[Int(1)])],
			types: &[&[I8, I32]],
			tensors: &[
				(0, (&[1, 1, 4, 1], &[Int(-2), Int(-1), Int(0), Int(1)])),
				(1, (&[1], &[Int(-2)])),
				(2, (&[1], &[Int(10)])),
				(3, (&[1, 1, 2, 1], &[Int(11), Int(13)])),
			],
		},
	];
	const RARE_TYPES_: &[&[DType]] = &[&[Fp8E4M3, F32], &[Fp8E5M2, F32], &[BF16, F32]];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random_i8_i32 = random(Cpu, &[I8, I32]));
	case!(cpu_random_i16_i32 = random(Cpu, &[I16, I32]));
	case!(cpu_random_f16_f32 = random(Cpu, &[F16, F32]));
	case!(cpu_random_f32_f32 = random(Cpu, &[F32, F32]));
	case!(cpu_random_rare_types = random_each(Cpu, RARE_TYPES_));
	case!(cpu_refuses_require_1 = broken_require(Cpu, 0));
	case!(cpu_refuses_require_2 = broken_require(Cpu, 1));
	case!(cpu_refuses_require_3 = broken_require(Cpu, 2));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random_i8_i32 = random(Vulkan, &[I8, I32]));
	case!(vulkan_random_i16_i32 = random(Vulkan, &[I16, I32]));
	case!(vulkan_random_f16_f32 = random(Vulkan, &[F16, F32]));
	case!(vulkan_random_f32_f32 = random(Vulkan, &[F32, F32]));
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
	case!(refuses_rule_15 = broken_rule(14));
	case!(refuses_rule_16 = broken_rule(15));
	case!(refuses_rule_17 = broken_rule(16));
	case!(refuses_rule_18 = broken_rule(17));
	case!(refuses_rule_19 = broken_rule(18));
}
