// Generated from spec/tosa/fft2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the discrete Fourier transform of complex images.
///
/// Rows are transformed and then columns, each as a matrix product, so the work grows as H \* W \* (H + W).
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input_real` | input | f32 | `[N, H, W]` |  |
/// | `input_imag` | input | f32 | `[N, H, W]` |  |
/// | `output_real` | output | f32 | `[N, H, W]` |  |
/// | `output_imag` | output | f32 | `[N, H, W]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `inverse` | bool | required | Whether the angles change sign. The result is not scaled. |
/// | `local_bound` | bool | false | The tighter bound is always met. |
///
/// | needs |
/// | --- |
/// | pro-fp, fft |
///
/// ## Rules
///
/// 1. input_real must be f32
/// 2. input_imag must be f32
/// 3. output_real must be f32
/// 4. output_imag must be f32
/// 5. input_real, input_imag, output_real and output_imag must be \[N,H,W\], \[N,H,W\], \[N,H,W\], \[N,H,W\]
/// 6. H and W must be powers of two
/// 7. L must be max(H, W)
/// 8. `H <= MAX_KERNEL && W <= MAX_KERNEL` must hold (a limit)
/// 9. every dimension of every operand must be at least 1
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn fft2d<'a>(
	input_real: impl Into<rt::TensorView<'a>>,
	input_imag: impl Into<rt::TensorView<'a>>,
	inverse: bool,
	options: Fft2dOptions,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&FFT2D,
			&[Some(input_real.into()), Some(input_imag.into())],
			&[],
			&[Some(inverse.into()), Some(options.local_bound.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[output_real, output_imag]| (output_real, output_imag))
}
/// As [`fft2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn fft2d_into<'a>(
	input_real: impl Into<rt::TensorView<'a>>,
	input_imag: impl Into<rt::TensorView<'a>>,
	inverse: bool,
	options: Fft2dOptions,
	output_real: impl Into<rt::TensorViewMut<'a>>,
	output_imag: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(
		&FFT2D,
		&[Some(input_real.into()), Some(input_imag.into())],
		&[],
		&[Some(inverse.into()), Some(options.local_bound.into())],
		&mut [output_real.into(), output_imag.into()],
	)
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the discrete Fourier transform of complex images. See [`fft2d()`].
	pub fn fft2d(&mut self, input_real: rt::Value, input_imag: rt::Value, inverse: bool, options: Fft2dOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&FFT2D,
				&[Some(input_real), Some(input_imag)],
				&[],
				&[Some(inverse.into()), Some(options.local_bound.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output_real, output_imag]| (output_real, output_imag))
	}
}
/// What `tosa.fft2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Fft2dOptions {
	/// The tighter bound is always met.
	pub local_bound: bool,
}
impl Default for Fft2dOptions {
	fn default() -> Self {
		Self { local_bound: false }
	}
}
/// The definition of `tosa.fft2d`, for graphs and registries.
pub static FFT2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input_real: f32 [N, H, W]\ninput input_imag: f32 [N, H, W]\noutput output_real: f32 [N, H, W]\noutput output_imag: f32 [N, H, W]\nattribute inverse: bool (required)\nattribute local_bound: bool (false)",
		"sines[0, j] = cosine(j, L);\nsines[1, j] = sine(if inverse { -j } else { j }, L);\nre[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W)) + sum(|x| input_imag[n, y, x] * sin_of(x * u, W));\nim[n, y, u] = sum(|x| input_imag[n, y, x] * cos_of(x * u, W)) - sum(|x| input_real[n, y, x] * sin_of(x * u, W));\noutput_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));\noutput_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input_real: usize = 0;
		pub const input_imag: usize = 1;
		pub const output_real: usize = 2;
		pub const output_imag: usize = 3;
		pub const sines: usize = 4;
		pub const re: usize = 5;
		pub const im: usize = 6;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const H: usize = 1;
		pub const W: usize = 2;
		pub const L: usize = 3;
	}
	v.fixed_type(rt::rule(1), tensors::input_real);
	v.fixed_type(rt::rule(2), tensors::input_imag);
	v.fixed_type(rt::rule(3), tensors::output_real);
	v.fixed_type(rt::rule(4), tensors::output_imag);
	v.infer_types();
	/// Rule 5: input_real, input_imag, output_real and output_imag must be \[N,H,W\], \[N,H,W\], \[N,H,W\], \[N,H,W\]
	v.shapes(rt::rule(5));
	/// Rule 6: H and W must be powers of two
	v.check(
		rt::rule(6),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(And, &[v.size(sizes::H), Known::exact(Sub, &[v.size(sizes::H), Known::int(1)])]), Known::int(0)], Bool),
				Known::typed(Eq, &[Known::exact(And, &[v.size(sizes::W), Known::exact(Sub, &[v.size(sizes::W), Known::int(1)])]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 7: L must be max(H, W)
	v.derive(rt::rule(7), Known::exact(Max, &[v.size(sizes::H), v.size(sizes::W)]));
	/// Rule 8: `H <= MAX_KERNEL && W <= MAX_KERNEL` must hold
	let term129 = Known::exact(Select, &[v.level_8k(), Known::int(8192), Known::int(2147483647)]);
	v.check(
		rt::rule(8),
		Known::typed(And, &[Known::typed(Le, &[v.size(sizes::H), term129], Bool), Known::typed(Le, &[v.size(sizes::W), term129], Bool)], Bool),
	);
	/// Rule 9: every dimension of every operand must be at least 1
	v.for_each_operand(|v| {
		v.check(rt::rule(9), Known::typed(Le, &[Known::int(1), v.measure(Measure::Elements, None)], Bool));
	});
	/// Rule 10: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
	v.for_each_operand(|v| {
		v.check(
			rt::rule(10),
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
/// From _shared.yaml, line 225: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
struct AndKernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for AndKernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((u, x, quotient, difference): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(x, u), quotient), difference)
	}
}
/// From fft2d.yaml, line 18: `re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W)) + sum(|x| input_imag[n, y, x] * sin_of(x * u, W));`
struct ProductKernel_;
impl rt::Body for ProductKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_real, sines): Self::Args) -> f32 {
		rt::Number::mul(input_real, sines)
	}
}
/// From _shared.yaml, line 226: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
struct And2Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And2Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((u, quotient, difference, x): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(x, u), quotient), difference)
	}
}
/// From fft2d.yaml, line 18: `re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W)) + sum(|x| input_imag[n, y, x] * sin_of(x * u, W));`
struct Product2Kernel_;
impl rt::Body for Product2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_imag, sines): Self::Args) -> f32 {
		rt::Number::mul(input_imag, sines)
	}
}
/// From fft2d.yaml, line 18: `re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W)) + sum(|x| input_imag[n, y, x] * sin_of(x * u, W));`
struct ReKernel_;
impl rt::Body for ReKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, sum_2): Self::Args) -> f32 {
		rt::Number::add(sum, sum_2)
	}
}
/// From _shared.yaml, line 225: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
struct And3Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And3Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((u, quotient, difference, x): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(x, u), quotient), difference)
	}
}
/// From fft2d.yaml, line 19: `im[n, y, u] = sum(|x| input_imag[n, y, x] * cos_of(x * u, W)) - sum(|x| input_real[n, y, x] * sin_of(x * u, W));`
struct Product3Kernel_;
impl rt::Body for Product3Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_imag, sines): Self::Args) -> f32 {
		rt::Number::mul(input_imag, sines)
	}
}
/// From _shared.yaml, line 226: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
struct And4Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And4Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((u, quotient, difference, x): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(x, u), quotient), difference)
	}
}
/// From fft2d.yaml, line 19: `im[n, y, u] = sum(|x| input_imag[n, y, x] * cos_of(x * u, W)) - sum(|x| input_real[n, y, x] * sin_of(x * u, W));`
struct Product4Kernel_;
impl rt::Body for Product4Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_real, sines): Self::Args) -> f32 {
		rt::Number::mul(input_real, sines)
	}
}
/// From fft2d.yaml, line 19: `im[n, y, u] = sum(|x| input_imag[n, y, x] * cos_of(x * u, W)) - sum(|x| input_real[n, y, x] * sin_of(x * u, W));`
struct ImKernel_;
impl rt::Body for ImKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, sum_2): Self::Args) -> f32 {
		rt::Number::sub(sum, sum_2)
	}
}
/// From _shared.yaml, line 225: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
struct And5Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And5Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, y, quotient): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From fft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
struct Product5Kernel_;
impl rt::Body for Product5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
		rt::Number::mul(re, sines)
	}
}
/// From _shared.yaml, line 226: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
struct And6Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And6Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, quotient, y): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From fft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
struct Product6Kernel_;
impl rt::Body for Product6Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
		rt::Number::mul(im, sines)
	}
}
/// From fft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
struct OutputRealKernel_;
impl rt::Body for OutputRealKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, sum_2): Self::Args) -> f32 {
		rt::Number::add(sum, sum_2)
	}
}
/// From _shared.yaml, line 225: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
struct And7Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And7Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, quotient, y): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From fft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
struct Product7Kernel_;
impl rt::Body for Product7Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
		rt::Number::mul(im, sines)
	}
}
/// From _shared.yaml, line 226: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
struct And8Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And8Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, quotient, y): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From fft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
struct Product8Kernel_;
impl rt::Body for Product8Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
		rt::Number::mul(re, sines)
	}
}
/// From fft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
struct OutputImagKernel_;
impl rt::Body for OutputImagKernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum, sum_2): Self::Args) -> f32 {
		rt::Number::sub(sum, sum_2)
	}
}
const KERNELS_: &[rt::Microkernel] = &[
	rt::Microkernel {
		name: "and",
		root: 54,
		args: &[47, 48, 51, 53],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<AndKernel_<i32>, 12>(&[I32]), rt::Instance::for_rows::<AndKernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product",
		root: 56,
		args: &[49, 55],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "and_2",
		root: 62,
		args: &[47, 51, 53, 58],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And2Kernel_<i32>, 6>(&[I32]), rt::Instance::for_rows::<And2Kernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 64,
		args: &[59, 63],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "re", root: 66, args: &[57, 65], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ReKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "and_3",
		root: 71,
		args: &[47, 51, 53, 67],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And3Kernel_<i32>, 6>(&[I32]), rt::Instance::for_rows::<And3Kernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_3",
		root: 73,
		args: &[68, 72],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "and_4",
		root: 79,
		args: &[47, 51, 53, 75],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And4Kernel_<i32>, 6>(&[I32]), rt::Instance::for_rows::<And4Kernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_4",
		root: 81,
		args: &[76, 80],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product4Kernel_, 0>(&[]), rt::Instance::for_rows::<Product4Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "im", root: 83, args: &[74, 82], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ImKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "and_5",
		root: 90,
		args: &[53, 84, 85, 88],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And5Kernel_<i32>, 9>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_5",
		root: 92,
		args: &[86, 91],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "and_6",
		root: 98,
		args: &[53, 84, 88, 94],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And6Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_6",
		root: 100,
		args: &[95, 99],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "output_real",
		root: 102,
		args: &[93, 101],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputRealKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "and_7",
		root: 107,
		args: &[53, 84, 88, 103],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And7Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_7",
		root: 109,
		args: &[104, 108],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product7Kernel_, 0>(&[]), rt::Instance::for_rows::<Product7Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "and_8",
		root: 115,
		args: &[53, 84, 88, 111],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And8Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_8",
		root: 117,
		args: &[112, 116],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product8Kernel_, 0>(&[]), rt::Instance::for_rows::<Product8Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "output_imag",
		root: 119,
		args: &[110, 118],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputImagKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.fft2d",
	summary: "Takes the discrete Fourier transform of complex images.",
	opcode: Some(5),
	mlir_name: Some("FFT2D"),
	needs: &[Need(&[], Feature::Extension("fft")), Need(&[], Feature::Profile(&["pro-fp"])), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[
		Attribute::new("inverse", AttributeType::Number(Bool), 0),
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("local_bound", AttributeType::Number(Bool), 1)
		},
	],
	tensors: &[
		Tensor::new("input_real", Input, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("input_imag", Input, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("output_real", Output, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("output_imag", Output, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("sines", Local, Fixed(F32), Shape::Dims(&[Dim::Size(4), Dim::Size(3)])),
		Tensor::new("re", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("im", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
	],
	sizes: &["N", "H", "W", "L", "2"],
	rules: &[
		Rule(FixedType(0), "input_real must be f32"),
		Rule(FixedType(1), "input_imag must be f32"),
		Rule(FixedType(2), "output_real must be f32"),
		Rule(FixedType(3), "output_imag must be f32"),
		Rule(Shapes, "input_real, input_imag, output_real and output_imag must be [N,H,W], [N,H,W], [N,H,W], [N,H,W]"),
		Rule(Where(126), "H and W must be powers of two"),
		Rule(Derive(3, 3), "L must be max(H, W)"),
		Rule(RuleKind::Limit(132), "`H <= MAX_KERNEL && W <= MAX_KERNEL` must hold"),
		Rule(Where(134), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(139), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[
		Index("j", Range::Below(6)),
		Index("n", Range::Below(45)),
		Index("y", Range::Below(1)),
		Index("u", Range::Below(2)),
		Index("x", Range::Below(2)),
		Index("x", Range::Below(2)),
		Index("x", Range::Below(2)),
		Index("x", Range::Below(2)),
		Index("v", Range::Below(1)),
		Index("y", Range::Below(1)),
		Index("y", Range::Below(1)),
		Index("y", Range::Below(1)),
		Index("y", Range::Below(1)),
	],
	nodes: &[
		Node(Level8k, Fixed(Bool)),
		Node(Size(1), Exact),
		Node(Size(2), Exact),
		Max.of(&[1, 2], Exact),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(3), Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[7, 5], Exact),
		Add.of(&[8, 6], Exact),
		Mul.of(&[7, 6], Exact),
		Mul.of(&[7, 9], Exact),
		Add.of(&[11, 10], Exact),
		Mul.of(&[7, 10], Exact),
		RemFloor.of(&[12, 13], Exact),
		Node(Literal(Int(2)), Exact),
		Mul.of(&[15, 10], Exact),
		Sub.of(&[14, 16], Exact),
		Abs.of(&[17], Exact),
		Sub.of(&[10, 18], Exact),
		Cast.of(&[19], Fixed(F32)),
		Cast.of(&[10], Fixed(F32)),
		Div.of(&[20, 21], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[23, 24], Fixed(F32)),
		Mul.of(&[22, 25], Fixed(F32)),
		Sin.of(&[26], Fixed(F32)),
		Node(Literal(Int(1)), Exact),
		Node(Expr::Attribute(0), Fixed(Bool)),
		Neg.of(&[5], Exact),
		Select.of(&[29, 30, 5], Exact),
		Mul.of(&[7, 31], Exact),
		Add.of(&[32, 6], Exact),
		RemFloor.of(&[33, 10], Exact),
		Mul.of(&[15, 6], Exact),
		Sub.of(&[34, 35], Exact),
		Abs.of(&[36], Exact),
		Sub.of(&[6, 37], Exact),
		Cast.of(&[38], Fixed(F32)),
		Cast.of(&[6], Fixed(F32)),
		Div.of(&[39, 40], Fixed(F32)),
		Mul.of(&[41, 25], Fixed(F32)),
		Sin.of(&[42], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[44, 46, 48], 7), None), Fixed(F32)),
		Mul.of(&[48, 47], Exact),
		DivFloor.of(&[6, 2], Exact),
		Mul.of(&[50, 51], Exact),
		Sub.of(&[6, 28], Exact),
		And.of(&[52, 53], Exact),
		Node(Load(Access::new(4, &[4, 54], 3), None), Fixed(F32)),
		Mul.of(&[49, 55], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 56), Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(1, &[44, 46, 58], 7), None), Fixed(F32)),
		Mul.of(&[58, 47], Exact),
		Mul.of(&[60, 51], Exact),
		And.of(&[61, 53], Exact),
		Node(Load(Access::new(4, &[28, 62], 3), None), Fixed(F32)),
		Mul.of(&[59, 63], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5], 64), Fixed(F32)),
		Add.of(&[57, 65], Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Load(Access::new(1, &[44, 46, 67], 7), None), Fixed(F32)),
		Mul.of(&[67, 47], Exact),
		Mul.of(&[69, 51], Exact),
		And.of(&[70, 53], Exact),
		Node(Load(Access::new(4, &[4, 71], 3), None), Fixed(F32)),
		Mul.of(&[68, 72], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[6], 73), Fixed(F32)),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(0, &[44, 46, 75], 7), None), Fixed(F32)),
		Mul.of(&[75, 47], Exact),
		Mul.of(&[77, 51], Exact),
		And.of(&[78, 53], Exact),
		Node(Load(Access::new(4, &[28, 79], 3), None), Fixed(F32)),
		Mul.of(&[76, 80], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 81), Fixed(F32)),
		Sub.of(&[74, 82], Fixed(F32)),
		Node(Expr::Index(8), Exact),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(5, &[44, 85, 47], 7), None), Fixed(F32)),
		Mul.of(&[85, 84], Exact),
		DivFloor.of(&[6, 1], Exact),
		Mul.of(&[87, 88], Exact),
		And.of(&[89, 53], Exact),
		Node(Load(Access::new(4, &[4, 90], 3), None), Fixed(F32)),
		Mul.of(&[86, 91], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 92), Fixed(F32)),
		Node(Expr::Index(10), Exact),
		Node(Load(Access::new(6, &[44, 94, 47], 7), None), Fixed(F32)),
		Mul.of(&[94, 84], Exact),
		Mul.of(&[96, 88], Exact),
		And.of(&[97, 53], Exact),
		Node(Load(Access::new(4, &[28, 98], 3), None), Fixed(F32)),
		Mul.of(&[95, 99], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[10], 100), Fixed(F32)),
		Add.of(&[93, 101], Fixed(F32)),
		Node(Expr::Index(11), Exact),
		Node(Load(Access::new(6, &[44, 103, 47], 7), None), Fixed(F32)),
		Mul.of(&[103, 84], Exact),
		Mul.of(&[105, 88], Exact),
		And.of(&[106, 53], Exact),
		Node(Load(Access::new(4, &[4, 107], 3), None), Fixed(F32)),
		Mul.of(&[104, 108], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[11], 109), Fixed(F32)),
		Node(Expr::Index(12), Exact),
		Node(Load(Access::new(5, &[44, 111, 47], 7), None), Fixed(F32)),
		Mul.of(&[111, 84], Exact),
		Mul.of(&[113, 88], Exact),
		And.of(&[114, 53], Exact),
		Node(Load(Access::new(4, &[28, 115], 3), None), Fixed(F32)),
		Mul.of(&[112, 116], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[12], 117), Fixed(F32)),
		Sub.of(&[110, 118], Fixed(F32)),
		Sub.of(&[1, 28], Exact),
		And.of(&[1, 120], Exact),
		Eq.of(&[121, 4], Fixed(Bool)),
		Sub.of(&[2, 28], Exact),
		And.of(&[2, 123], Exact),
		Eq.of(&[124, 4], Fixed(Bool)),
		And.of(&[122, 125], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 127, 128], Exact),
		Le.of(&[1, 129], Fixed(Bool)),
		Le.of(&[2, 129], Fixed(Bool)),
		And.of(&[130, 131], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[28, 133], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[133, 135], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 128, 137], Exact),
		Le.of(&[136, 138], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(4, &[4, 5], 3), 27, None)),
		Statement::new(&[0], Action::Store(Access::new(4, &[28, 5], 3), 43, None)),
		Statement::new(&[1, 2, 3], Action::Store(Access::new(5, &[44, 46, 47], 7), 66, None)),
		Statement::new(&[1, 2, 3], Action::Store(Access::new(6, &[44, 46, 47], 7), 83, None)),
		Statement::new(&[1, 8, 3], Action::Store(Access::new(2, &[44, 84, 47], 7), 102, None)),
		Statement::new(&[1, 8, 3], Action::Store(Access::new(3, &[44, 84, 47], 7), 119, None)),
	],
	lines: &[
		(55, "_shared.yaml:225"),
		(57, "fft2d.yaml:18"),
		(63, "_shared.yaml:226"),
		(65, "fft2d.yaml:18"),
		(72, "_shared.yaml:225"),
		(74, "fft2d.yaml:19"),
		(80, "_shared.yaml:226"),
		(82, "fft2d.yaml:19"),
		(91, "_shared.yaml:225"),
		(93, "fft2d.yaml:20"),
		(99, "_shared.yaml:226"),
		(101, "fft2d.yaml:20"),
		(108, "_shared.yaml:225"),
		(110, "fft2d.yaml:21"),
		(116, "_shared.yaml:226"),
		(118, "fft2d.yaml:21"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, FFT2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)]), (Plain, &[Int(0)])],
			types: &[&[]],
			tensors: &[
				(0, (&[1, 1, 4], &[Int(0), Int(1), Int(0), Int(0)])),
				(1, (&[1, 1, 4], &[Int(0), Int(0), Int(0), Int(0)])),
				(2, (&[1, 1, 4], &[Int(1), Int(0), Int(-1), Int(0)])),
				(3, (&[1, 1, 4], &[Int(0), Int(-1), Int(0), Int(1)])),
			],
		},
		rt::testing::Example {
			attributes: &[(Plain, &[Int(1)]), (Plain, &[Int(0)])],
			types: &[&[]],
			tensors: &[
				(0, (&[1, 4, 1], &[Int(0), Int(0), Int(0), Int(0)])),
				(1, (&[1, 4, 1], &[Int(0), Int(1), Int(0), Int(0)])),
				(2, (&[1, 4, 1], &[Int(0), Int(-1), Int(0), Int(1)])),
				(3, (&[1, 4, 1], &[Int(1), Int(0), Int(-1), Int(0)])),
			],
		},
	];
	case!(cpu_examples = examples(Cpu, EXAMPLES_));
	case!(cpu_random = random(Cpu, &[]));
	case!(vulkan_examples = examples(Vulkan, EXAMPLES_));
	case!(vulkan_random = random(Vulkan, &[]));
	case!(refuses_rule_1 = broken_rule(0));
	case!(refuses_rule_2 = broken_rule(1));
	case!(refuses_rule_3 = broken_rule(2));
	case!(refuses_rule_4 = broken_rule(3));
	case!(refuses_rule_5 = broken_rule(4));
	case!(refuses_rule_6 = broken_rule(5));
	case!(refuses_rule_8 = broken_rule(7));
	case!(refuses_rule_9 = broken_rule(8));
	case!(refuses_rule_10 = broken_rule(9));
}
