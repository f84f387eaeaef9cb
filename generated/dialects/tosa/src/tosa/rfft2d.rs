// Generated from spec/tosa/rfft2d.yaml by `cargo xtask regenerate`. Do not edit.

use ::oploom::__private::{self as rt, ir::*};
/// Takes the half of the discrete Fourier transform of real images that determines the rest.
///
/// Rows are transformed and then columns, each as a matrix product, so the work grows as H \* W \* (H + W).
///
/// | operand | role | type | shape | notes |
/// | --- | --- | --- | --- | --- |
/// | `input_real` | input | f32 | `[N, H, W]` |  |
/// | `output_real` | output | f32 | `[N, H, U]` |  |
/// | `output_imag` | output | f32 | `[N, H, U]` |  |
///
/// | attribute | type | default | notes |
/// | --- | --- | --- | --- |
/// | `local_bound` | bool | false | The tighter bound is always met. |
///
/// | needs |
/// | --- |
/// | pro-fp, fft |
///
/// ## Rules
///
/// 1. input_real must be f32
/// 2. output_real must be f32
/// 3. output_imag must be f32
/// 4. input_real, output_real and output_imag must be \[N,H,W\], \[N,H,U\], \[N,H,U\]
/// 5. H and W must be powers of two
/// 6. U must be W / 2 + 1
/// 7. L must be max(H, W)
/// 8. `H <= MAX_KERNEL && W <= MAX_KERNEL` must hold (a limit)
/// 9. every dimension of every operand must be at least 1
/// 10. an operand must have fewer than 2^63 bytes, or 2^31 at level 8K (a limit)
pub fn rfft2d<'a>(input_real: impl Into<rt::TensorView<'a>>, options: Rfft2dOptions) -> rt::Result<(rt::Tensor, rt::Tensor)> {
	rt::call(
			&RFFT2D,
			&[Some(input_real.into())],
			&[],
			&[Some(options.local_bound.into())],
			&[None, None],
		)
		.and_then(rt::fixed)
		.map(|[output_real, output_imag]| (output_real, output_imag))
}
/// As [`rfft2d()`], but writes to the caller's buffers, which may be strided.
///
/// After an error, what they hold is unspecified.
pub fn rfft2d_into<'a>(
	input_real: impl Into<rt::TensorView<'a>>,
	options: Rfft2dOptions,
	output_real: impl Into<rt::TensorViewMut<'a>>,
	output_imag: impl Into<rt::TensorViewMut<'a>>,
) -> rt::Result<()> {
	rt::call_into(&RFFT2D, &[Some(input_real.into())], &[], &[Some(options.local_bound.into())], &mut [output_real.into(), output_imag.into()])
}
impl<G: ::core::borrow::BorrowMut<rt::Graph>> super::GraphBuilder<G> {
	/// Takes the half of the discrete Fourier transform of real images that determines the rest. See [`rfft2d()`].
	pub fn rfft2d(&mut self, input_real: rt::Value, options: Rfft2dOptions) -> rt::Result<(rt::Value, rt::Value)> {
		rt::add(
				&RFFT2D,
				&[Some(input_real)],
				&[],
				&[Some(options.local_bound.into())],
				&[None, None],
				self,
			)
			.and_then(rt::fixed)
			.map(|[output_real, output_imag]| (output_real, output_imag))
	}
}
/// What `tosa.rfft2d` need not be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Rfft2dOptions {
	/// The tighter bound is always met.
	pub local_bound: bool,
}
impl Default for Rfft2dOptions {
	fn default() -> Self {
		Self { local_bound: false }
	}
}
/// The definition of `tosa.rfft2d`, for graphs and registries.
pub static RFFT2D: rt::OpDef = rt::OpDef::new(
	&STUB_,
	verify_,
	KERNELS_,
	[
		"input input_real: f32 [N, H, W]\noutput output_real: f32 [N, H, U]\noutput output_imag: f32 [N, H, U]\nattribute local_bound: bool (false)",
		"sines[0, j] = cosine(j, L);\nsines[1, j] = sine(j, L);\nre[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W));\nim[n, y, u] = -sum(|x| input_real[n, y, x] * sin_of(x * u, W));\noutput_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));\noutput_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));",
	],
	&[],
);
#[allow(dead_code, non_upper_case_globals)]
fn verify_(v: &mut rt::Verifier<'_>) {
	mod tensors {
		pub const input_real: usize = 0;
		pub const output_real: usize = 1;
		pub const output_imag: usize = 2;
		pub const sines: usize = 3;
		pub const re: usize = 4;
		pub const im: usize = 5;
	}
	mod sizes {
		pub const N: usize = 0;
		pub const H: usize = 1;
		pub const W: usize = 2;
		pub const U: usize = 3;
		pub const L: usize = 4;
	}
	v.fixed_type(rt::rule(1), tensors::input_real);
	v.fixed_type(rt::rule(2), tensors::output_real);
	v.fixed_type(rt::rule(3), tensors::output_imag);
	v.infer_types();
	/// Rule 4: input_real, output_real and output_imag must be \[N,H,W\], \[N,H,U\], \[N,H,U\]
	v.shapes(rt::rule(4));
	/// Rule 5: H and W must be powers of two
	v.check(
		rt::rule(5),
		Known::typed(
			And,
			&[
				Known::typed(Eq, &[Known::exact(And, &[v.size(sizes::H), Known::exact(Sub, &[v.size(sizes::H), Known::int(1)])]), Known::int(0)], Bool),
				Known::typed(Eq, &[Known::exact(And, &[v.size(sizes::W), Known::exact(Sub, &[v.size(sizes::W), Known::int(1)])]), Known::int(0)], Bool),
			],
			Bool,
		),
	);
	/// Rule 6: U must be W / 2 + 1
	v.derive(rt::rule(6), Known::exact(Add, &[Known::exact(DivFloor, &[v.size(sizes::W), Known::int(2)]), Known::int(1)]));
	/// Rule 7: L must be max(H, W)
	v.derive(rt::rule(7), Known::exact(Max, &[v.size(sizes::H), v.size(sizes::W)]));
	/// Rule 8: `H <= MAX_KERNEL && W <= MAX_KERNEL` must hold
	let term110 = Known::exact(Select, &[v.level_8k(), Known::int(8192), Known::int(2147483647)]);
	v.check(
		rt::rule(8),
		Known::typed(And, &[Known::typed(Le, &[v.size(sizes::H), term110], Bool), Known::typed(Le, &[v.size(sizes::W), term110], Bool)], Bool),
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
/// From rfft2d.yaml, line 18: `re[n, y, u] = sum(|x| input_real[n, y, x] * cos_of(x * u, W));`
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
/// From rfft2d.yaml, line 19: `im[n, y, u] = -sum(|x| input_real[n, y, x] * sin_of(x * u, W));`
struct Product2Kernel_;
impl rt::Body for Product2Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((input_real, sines): Self::Args) -> f32 {
		rt::Number::mul(input_real, sines)
	}
}
/// From rfft2d.yaml, line 19: `im[n, y, u] = -sum(|x| input_real[n, y, x] * sin_of(x * u, W));`
struct ImKernel_;
impl rt::Body for ImKernel_ {
	type Args = (f32,);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((sum,): Self::Args) -> f32 {
		rt::Number::neg(sum)
	}
}
/// From _shared.yaml, line 225: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
struct And3Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And3Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, y, quotient): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From rfft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
struct Product3Kernel_;
impl rt::Body for Product3Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
		rt::Number::mul(re, sines)
	}
}
/// From _shared.yaml, line 226: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
struct And4Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And4Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, quotient, y): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From rfft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
struct Product4Kernel_;
impl rt::Body for Product4Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
		rt::Number::mul(im, sines)
	}
}
/// From rfft2d.yaml, line 20: `output_real[n, v, u] = sum(|y| re[n, y, u] * cos_of(y * v, H)) + sum(|y| im[n, y, u] * sin_of(y * v, H));`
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
struct And5Kernel_<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for And5Kernel_<Wide_> {
	type Args = (Wide_, Wide_, Wide_, Wide_);
	type Output = Wide_;
	#[inline(always)]
	fn lane<const FMA_: bool>((difference, v, quotient, y): Self::Args) -> Wide_ {
		rt::Bits::and(rt::Number::mul(rt::Number::mul(y, v), quotient), difference)
	}
}
/// From rfft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
struct Product5Kernel_;
impl rt::Body for Product5Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
		rt::Number::mul(im, sines)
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
/// From rfft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
struct Product6Kernel_;
impl rt::Body for Product6Kernel_ {
	type Args = (f32, f32);
	type Output = f32;
	#[inline(always)]
	fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
		rt::Number::mul(re, sines)
	}
}
/// From rfft2d.yaml, line 21: `output_imag[n, v, u] = sum(|y| im[n, y, u] * cos_of(y * v, H)) - sum(|y| re[n, y, u] * sin_of(y * v, H));`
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
		root: 52,
		args: &[44, 46, 49, 51],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<AndKernel_<i32>, 12>(&[I32]), rt::Instance::for_rows::<AndKernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product",
		root: 54,
		args: &[47, 53],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])]),
	},
	rt::Microkernel {
		name: "and_2",
		root: 60,
		args: &[44, 49, 51, 56],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And2Kernel_<i32>, 6>(&[I32]), rt::Instance::for_rows::<And2Kernel_<i32>, 14>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_2",
		root: 62,
		args: &[57, 61],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])]),
	},
	rt::Microkernel { name: "im", root: 64, args: &[63], generics: &[], instances: &rt::Instances(&[rt::Instance::of::<ImKernel_, 0>(&[])]) },
	rt::Microkernel {
		name: "and_3",
		root: 71,
		args: &[51, 65, 66, 69],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And3Kernel_<i32>, 9>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_3",
		root: 73,
		args: &[67, 72],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "and_4",
		root: 79,
		args: &[51, 65, 69, 75],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And4Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_4",
		root: 81,
		args: &[76, 80],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product4Kernel_, 0>(&[]), rt::Instance::for_rows::<Product4Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "output_real",
		root: 83,
		args: &[74, 82],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputRealKernel_, 0>(&[])]),
	},
	rt::Microkernel {
		name: "and_5",
		root: 88,
		args: &[51, 65, 69, 84],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And5Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_5",
		root: 90,
		args: &[85, 89],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "and_6",
		root: 96,
		args: &[51, 65, 69, 92],
		generics: &[Exact],
		instances: &rt::Instances(&[rt::Instance::of::<And6Kernel_<i32>, 5>(&[I32])]),
	},
	rt::Microkernel {
		name: "product_6",
		root: 98,
		args: &[93, 97],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 2>(&[])]),
	},
	rt::Microkernel {
		name: "output_imag",
		root: 100,
		args: &[91, 99],
		generics: &[],
		instances: &rt::Instances(&[rt::Instance::of::<OutputImagKernel_, 0>(&[])]),
	},
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
	name: "tosa.rfft2d",
	summary: "Takes the half of the discrete Fourier transform of real images that determines the rest.",
	opcode: Some(8),
	mlir_name: Some("RFFT2D"),
	needs: &[Need(&[], Feature::Extension("fft")), Need(&[], Feature::Profile(&["pro-fp"])), Need(&[], Feature::Profile(&["pro-int"]))],
	attributes: &[
		Attribute {
			default: Some(&[Int(0)]),
			..Attribute::new("local_bound", AttributeType::Number(Bool), 0)
		},
	],
	tensors: &[
		Tensor::new("input_real", Input, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)])),
		Tensor::new("output_real", Output, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
		Tensor::new("output_imag", Output, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
		Tensor::new("sines", Local, Fixed(F32), Shape::Dims(&[Dim::Size(5), Dim::Size(4)])),
		Tensor::new("re", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
		Tensor::new("im", Local, Fixed(F32), Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)])),
	],
	sizes: &["N", "H", "W", "U", "L", "2"],
	rules: &[
		Rule(FixedType(0), "input_real must be f32"),
		Rule(FixedType(1), "output_real must be f32"),
		Rule(FixedType(2), "output_imag must be f32"),
		Rule(Shapes, "input_real, output_real and output_imag must be [N,H,W], [N,H,U], [N,H,U]"),
		Rule(Where(107), "H and W must be powers of two"),
		Rule(Derive(3, 7), "U must be W / 2 + 1"),
		Rule(Derive(4, 3), "L must be max(H, W)"),
		Rule(RuleKind::Limit(113), "`H <= MAX_KERNEL && W <= MAX_KERNEL` must hold"),
		Rule(Where(115), "every dimension of every operand must be at least 1"),
		Rule(RuleKind::Limit(120), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
	],
	indices: &[
		Index("j", Range::Below(10)),
		Index("n", Range::Below(42)),
		Index("y", Range::Below(1)),
		Index("u", Range::Below(45)),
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
		Node(Literal(Int(2)), Exact),
		DivFloor.of(&[2, 4], Exact),
		Node(Literal(Int(1)), Exact),
		Add.of(&[5, 6], Exact),
		Node(Literal(Int(0)), Exact),
		Node(Expr::Index(0), Exact),
		Node(Size(4), Exact),
		Node(Literal(Int(4)), Exact),
		Mul.of(&[11, 9], Exact),
		Add.of(&[12, 10], Exact),
		Mul.of(&[11, 10], Exact),
		Mul.of(&[11, 13], Exact),
		Add.of(&[15, 14], Exact),
		Mul.of(&[11, 14], Exact),
		RemFloor.of(&[16, 17], Exact),
		Mul.of(&[4, 14], Exact),
		Sub.of(&[18, 19], Exact),
		Abs.of(&[20], Exact),
		Sub.of(&[14, 21], Exact),
		Cast.of(&[22], Fixed(F32)),
		Cast.of(&[14], Fixed(F32)),
		Div.of(&[23, 24], Fixed(F32)),
		Node(Literal(Float(3.141592653589793)), Fixed(F32)),
		Node(Literal(Int(2)), Fixed(F32)),
		Div.of(&[26, 27], Fixed(F32)),
		Mul.of(&[25, 28], Fixed(F32)),
		Sin.of(&[29], Fixed(F32)),
		RemFloor.of(&[13, 14], Exact),
		Mul.of(&[4, 10], Exact),
		Sub.of(&[31, 32], Exact),
		Abs.of(&[33], Exact),
		Sub.of(&[10, 34], Exact),
		Cast.of(&[35], Fixed(F32)),
		Cast.of(&[10], Fixed(F32)),
		Div.of(&[36, 37], Fixed(F32)),
		Mul.of(&[38, 28], Fixed(F32)),
		Sin.of(&[39], Fixed(F32)),
		Node(Expr::Index(1), Exact),
		Node(Size(0), Exact),
		Node(Expr::Index(2), Exact),
		Node(Expr::Index(3), Exact),
		Node(Size(3), Exact),
		Node(Expr::Index(4), Exact),
		Node(Load(Access::new(0, &[41, 43, 46], 7), None), Fixed(F32)),
		Mul.of(&[46, 44], Exact),
		DivFloor.of(&[10, 2], Exact),
		Mul.of(&[48, 49], Exact),
		Sub.of(&[10, 6], Exact),
		And.of(&[50, 51], Exact),
		Node(Load(Access::new(3, &[8, 52], 3), None), Fixed(F32)),
		Mul.of(&[47, 53], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[4], 54), Fixed(F32)),
		Node(Expr::Index(5), Exact),
		Node(Load(Access::new(0, &[41, 43, 56], 7), None), Fixed(F32)),
		Mul.of(&[56, 44], Exact),
		Mul.of(&[58, 49], Exact),
		And.of(&[59, 51], Exact),
		Node(Load(Access::new(3, &[6, 60], 3), None), Fixed(F32)),
		Mul.of(&[57, 61], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[5], 62), Fixed(F32)),
		Neg.of(&[63], Fixed(F32)),
		Node(Expr::Index(6), Exact),
		Node(Expr::Index(7), Exact),
		Node(Load(Access::new(4, &[41, 66, 44], 7), None), Fixed(F32)),
		Mul.of(&[66, 65], Exact),
		DivFloor.of(&[10, 1], Exact),
		Mul.of(&[68, 69], Exact),
		And.of(&[70, 51], Exact),
		Node(Load(Access::new(3, &[8, 71], 3), None), Fixed(F32)),
		Mul.of(&[67, 72], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[7], 73), Fixed(F32)),
		Node(Expr::Index(8), Exact),
		Node(Load(Access::new(5, &[41, 75, 44], 7), None), Fixed(F32)),
		Mul.of(&[75, 65], Exact),
		Mul.of(&[77, 69], Exact),
		And.of(&[78, 51], Exact),
		Node(Load(Access::new(3, &[6, 79], 3), None), Fixed(F32)),
		Mul.of(&[76, 80], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[8], 81), Fixed(F32)),
		Add.of(&[74, 82], Fixed(F32)),
		Node(Expr::Index(9), Exact),
		Node(Load(Access::new(5, &[41, 84, 44], 7), None), Fixed(F32)),
		Mul.of(&[84, 65], Exact),
		Mul.of(&[86, 69], Exact),
		And.of(&[87, 51], Exact),
		Node(Load(Access::new(3, &[8, 88], 3), None), Fixed(F32)),
		Mul.of(&[85, 89], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[9], 90), Fixed(F32)),
		Node(Expr::Index(10), Exact),
		Node(Load(Access::new(4, &[41, 92, 44], 7), None), Fixed(F32)),
		Mul.of(&[92, 65], Exact),
		Mul.of(&[94, 69], Exact),
		And.of(&[95, 51], Exact),
		Node(Load(Access::new(3, &[6, 96], 3), None), Fixed(F32)),
		Mul.of(&[93, 97], Fixed(F32)),
		Node(Reduce(Reduction::Sum, &[10], 98), Fixed(F32)),
		Sub.of(&[91, 99], Fixed(F32)),
		Sub.of(&[1, 6], Exact),
		And.of(&[1, 101], Exact),
		Eq.of(&[102, 8], Fixed(Bool)),
		Sub.of(&[2, 6], Exact),
		And.of(&[2, 104], Exact),
		Eq.of(&[105, 8], Fixed(Bool)),
		And.of(&[103, 106], Fixed(Bool)),
		Node(Literal(Int(8192)), Exact),
		Node(Literal(Int(2147483647)), Exact),
		Select.of(&[0, 108, 109], Exact),
		Le.of(&[1, 110], Fixed(Bool)),
		Le.of(&[2, 110], Fixed(Bool)),
		And.of(&[111, 112], Fixed(Bool)),
		Node(Expr::Measure(Measure::Elements, None), Exact),
		Le.of(&[6, 114], Fixed(Bool)),
		Node(Expr::Measure(Measure::ElementSize, None), Exact),
		Mul.of(&[114, 116], Exact),
		Node(Literal(Int(9223372036854775807)), Exact),
		Select.of(&[0, 109, 118], Exact),
		Le.of(&[117, 119], Fixed(Bool)),
	],
	statements: &[
		Statement::new(&[0], Action::Store(Access::new(3, &[8, 9], 3), 30, None)),
		Statement::new(&[0], Action::Store(Access::new(3, &[6, 9], 3), 40, None)),
		Statement::new(&[1, 2, 3], Action::Store(Access::new(4, &[41, 43, 44], 7), 55, None)),
		Statement::new(&[1, 2, 3], Action::Store(Access::new(5, &[41, 43, 44], 7), 64, None)),
		Statement::new(&[1, 6, 3], Action::Store(Access::new(1, &[41, 65, 44], 7), 83, None)),
		Statement::new(&[1, 6, 3], Action::Store(Access::new(2, &[41, 65, 44], 7), 100, None)),
	],
	lines: &[
		(53, "_shared.yaml:225"),
		(55, "rfft2d.yaml:18"),
		(61, "_shared.yaml:226"),
		(63, "rfft2d.yaml:19"),
		(72, "_shared.yaml:225"),
		(74, "rfft2d.yaml:20"),
		(80, "_shared.yaml:226"),
		(82, "rfft2d.yaml:20"),
		(89, "_shared.yaml:225"),
		(91, "rfft2d.yaml:21"),
		(97, "_shared.yaml:226"),
		(99, "rfft2d.yaml:21"),
	],
	..Op::EMPTY
};
#[cfg(test)]
mod tests {
	use ::oploom::__private::testing::{case, Target::{Cpu, Vulkan}};
	use super::{*, RFFT2D as OP_};
	const EXAMPLES_: &[rt::testing::Example] = &[
		rt::testing::Example {
			attributes: &[(Plain, &[Int(0)])],
			types: &[&[]],
			tensors: &[
				(0, (&[1, 2, 4], &[Int(0), Int(1), Int(0), Int(0), Int(0), Int(0), Int(0), Int(0)])),
				(1, (&[1, 2, 3], &[Int(1), Int(0), Int(-1), Int(1), Int(0), Int(-1)])),
				(2, (&[1, 2, 3], &[Int(0), Int(-1), Int(0), Int(0), Int(-1), Int(0)])),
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
