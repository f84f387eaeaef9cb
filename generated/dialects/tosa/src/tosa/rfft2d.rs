// Generated from spec/tosa/rfft2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types,
    unused_doc_comments
)]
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
pub fn rfft2d<'a>(
    input_real: impl Into<rt::TensorView<'a>>,
    options: Rfft2dOptions,
) -> rt::Result<(rt::Tensor, rt::Tensor)> {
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
    rt::call_into(
        &RFFT2D,
        &[Some(input_real.into())],
        &[],
        &[Some(options.local_bound.into())],
        &mut [output_real.into(), output_imag.into()],
    )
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
    /// Rule 1: input_real must be f32
    v.fixed_type(rt::rule(1), tensors::input_real);
    /// Rule 2: output_real must be f32
    v.fixed_type(rt::rule(2), tensors::output_real);
    /// Rule 3: output_imag must be f32
    v.fixed_type(rt::rule(3), tensors::output_imag);
    v.infer_types();
    /// Rule 4: input_real, output_real and output_imag must be \[N,H,W\], \[N,H,U\], \[N,H,U\]
    v.shapes(rt::rule(4));
    /// Rule 5: H and W must be powers of two
    v.check(
        rt::rule(5),
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(
                    Func::Eq,
                    &[
                        rt::Known::exact(
                            Func::And,
                            &[v.size(sizes::H), rt::Known::exact(Func::Sub, &[v.size(sizes::H), rt::Known::int(1)])],
                        ),
                        rt::Known::int(0),
                    ],
                    Bool,
                ),
                rt::Known::typed(
                    Func::Eq,
                    &[
                        rt::Known::exact(
                            Func::And,
                            &[v.size(sizes::W), rt::Known::exact(Func::Sub, &[v.size(sizes::W), rt::Known::int(1)])],
                        ),
                        rt::Known::int(0),
                    ],
                    Bool,
                ),
            ],
            Bool,
        ),
    );
    /// Rule 6: U must be W / 2 + 1
    v.derive(
        rt::rule(6),
        rt::Known::exact(
            Func::Add,
            &[rt::Known::exact(Func::DivFloor, &[v.size(sizes::W), rt::Known::int(2)]), rt::Known::int(1)],
        ),
    );
    /// Rule 7: L must be max(H, W)
    v.derive(rt::rule(7), rt::Known::exact(Func::Max, &[v.size(sizes::H), v.size(sizes::W)]));
    /// Rule 8: `H <= MAX_KERNEL && W <= MAX_KERNEL` must hold
    let term110 = rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(8192), rt::Known::int(2147483647)]);
    v.check(
        rt::rule(8),
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(Func::Le, &[v.size(sizes::H), term110], Bool),
                rt::Known::typed(Func::Le, &[v.size(sizes::W), term110], Bool),
            ],
            Bool,
        ),
    );
    /// Rule 9: every dimension of every operand must be at least 1
    v.for_each_operand(|v| {
        v.check(
            rt::rule(9),
            rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool),
        );
    });
    /// Rule 10: an operand must have fewer than 2^63 bytes, or 2^31 at level 8K
    v.for_each_operand(|v| {
        v.check(
            rt::rule(10),
            rt::Known::typed(
                Func::Le,
                &[
                    rt::Known::exact(
                        Func::Mul,
                        &[v.measure(Measure::Elements, None), v.measure(Measure::ElementSize, None)],
                    ),
                    rt::Known::exact(
                        Func::Select,
                        &[v.level_8k(), rt::Known::int(2147483647), rt::Known::int(9223372036854775807)],
                    ),
                ],
                Bool,
            ),
        );
    });
}
/// From _shared.yaml, line 224: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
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
/// From _shared.yaml, line 225: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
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
/// From _shared.yaml, line 224: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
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
/// From _shared.yaml, line 225: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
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
/// From _shared.yaml, line 224: `let cos_of = |k, n| sines[0, k * (L / n) & (L - 1)];`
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
/// From _shared.yaml, line 225: `let sin_of = |k, n| sines[1, k * (L / n) & (L - 1)];`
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
        instances: &rt::Instances(
            &[
                rt::Instance::of::<AndKernel_<i32>, 12>(&[I32]),
                rt::Instance::for_rows::<AndKernel_<i32>, 14>(&[I32]),
                rt::Instance::of::<AndKernel_<i64>, 12>(&[I64]),
                rt::Instance::for_rows::<AndKernel_<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "product",
        root: 54,
        args: &[47, 53],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<ProductKernel_, 0>(&[]), rt::Instance::for_rows::<ProductKernel_, 1>(&[])],
        ),
    },
    rt::Microkernel {
        name: "and_2",
        root: 60,
        args: &[44, 49, 51, 56],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<And2Kernel_<i32>, 6>(&[I32]),
                rt::Instance::for_rows::<And2Kernel_<i32>, 14>(&[I32]),
                rt::Instance::of::<And2Kernel_<i64>, 6>(&[I64]),
                rt::Instance::for_rows::<And2Kernel_<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "product_2",
        root: 62,
        args: &[57, 61],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<Product2Kernel_, 0>(&[]), rt::Instance::for_rows::<Product2Kernel_, 1>(&[])],
        ),
    },
    rt::Microkernel {
        name: "im",
        root: 64,
        args: &[63],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<ImKernel_, 0>(&[])]),
    },
    rt::Microkernel {
        name: "and_3",
        root: 71,
        args: &[51, 65, 66, 69],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<And3Kernel_<i32>, 9>(&[I32]), rt::Instance::of::<And3Kernel_<i64>, 9>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "product_3",
        root: 73,
        args: &[67, 72],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<Product3Kernel_, 0>(&[]), rt::Instance::for_rows::<Product3Kernel_, 2>(&[])],
        ),
    },
    rt::Microkernel {
        name: "and_4",
        root: 79,
        args: &[51, 65, 69, 75],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<And4Kernel_<i32>, 5>(&[I32]), rt::Instance::of::<And4Kernel_<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "product_4",
        root: 81,
        args: &[76, 80],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<Product4Kernel_, 0>(&[]), rt::Instance::for_rows::<Product4Kernel_, 2>(&[])],
        ),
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
        instances: &rt::Instances(
            &[rt::Instance::of::<And5Kernel_<i32>, 5>(&[I32]), rt::Instance::of::<And5Kernel_<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "product_5",
        root: 90,
        args: &[85, 89],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<Product5Kernel_, 0>(&[]), rt::Instance::for_rows::<Product5Kernel_, 2>(&[])],
        ),
    },
    rt::Microkernel {
        name: "and_6",
        root: 96,
        args: &[51, 65, 69, 92],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<And6Kernel_<i32>, 5>(&[I32]), rt::Instance::of::<And6Kernel_<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "product_6",
        root: 98,
        args: &[93, 97],
        generics: &[],
        instances: &rt::Instances(
            &[rt::Instance::of::<Product6Kernel_, 0>(&[]), rt::Instance::for_rows::<Product6Kernel_, 2>(&[])],
        ),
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
    since: 0,
    summary: "Takes the half of the discrete Fourier transform of real images that determines the rest.",
    opcode: Some(8),
    mlir_name: Some("RFFT2D"),
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[], Feature::Extension("fft")),
        Need(&[], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
    ],
    attributes: &[
        Attribute {
            name: "local_bound",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input_real",
            role: Role::Input,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output_real",
            role: Role::Output,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output_imag",
            role: Role::Output,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "sines",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(5), Dim::Size(4)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "re",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "im",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[],
    implications: &[],
    sizes: &["N", "H", "W", "U", "L", "2"],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(0), "input_real must be f32"),
        Rule(RuleKind::FixedType(1), "output_real must be f32"),
        Rule(RuleKind::FixedType(2), "output_imag must be f32"),
        Rule(RuleKind::Shapes, "input_real, output_real and output_imag must be [N,H,W], [N,H,U], [N,H,U]"),
        Rule(RuleKind::Where(107), "H and W must be powers of two"),
        Rule(RuleKind::Derive(3, 7), "U must be W / 2 + 1"),
        Rule(RuleKind::Derive(4, 3), "L must be max(H, W)"),
        Rule(RuleKind::Limit(113), "`H <= MAX_KERNEL && W <= MAX_KERNEL` must hold"),
        Rule(RuleKind::Where(115), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Limit(120), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    inherited_rules: &[],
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
        Node(Apply(Func::Max, &[1, 2]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::DivFloor, &[2, 4]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Add, &[5, 6]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Expr::Index(0), Exact),
        Node(Size(4), Exact),
        Node(Literal(Int(4)), Exact),
        Node(Apply(Func::Mul, &[11, 9]), Exact),
        Node(Apply(Func::Add, &[12, 10]), Exact),
        Node(Apply(Func::Mul, &[11, 10]), Exact),
        Node(Apply(Func::Mul, &[11, 13]), Exact),
        Node(Apply(Func::Add, &[15, 14]), Exact),
        Node(Apply(Func::Mul, &[11, 14]), Exact),
        Node(Apply(Func::RemFloor, &[16, 17]), Exact),
        Node(Apply(Func::Mul, &[4, 14]), Exact),
        Node(Apply(Func::Sub, &[18, 19]), Exact),
        Node(Apply(Func::Abs, &[20]), Exact),
        Node(Apply(Func::Sub, &[14, 21]), Exact),
        Node(Apply(Func::Cast, &[22]), Fixed(F32)),
        Node(Apply(Func::Cast, &[14]), Fixed(F32)),
        Node(Apply(Func::Div, &[23, 24]), Fixed(F32)),
        Node(Literal(Float(3.141592653589793)), Fixed(F32)),
        Node(Literal(Int(2)), Fixed(F32)),
        Node(Apply(Func::Div, &[26, 27]), Fixed(F32)),
        Node(Apply(Func::Mul, &[25, 28]), Fixed(F32)),
        Node(Apply(Func::Sin, &[29]), Fixed(F32)),
        Node(Apply(Func::RemFloor, &[13, 14]), Exact),
        Node(Apply(Func::Mul, &[4, 10]), Exact),
        Node(Apply(Func::Sub, &[31, 32]), Exact),
        Node(Apply(Func::Abs, &[33]), Exact),
        Node(Apply(Func::Sub, &[10, 34]), Exact),
        Node(Apply(Func::Cast, &[35]), Fixed(F32)),
        Node(Apply(Func::Cast, &[10]), Fixed(F32)),
        Node(Apply(Func::Div, &[36, 37]), Fixed(F32)),
        Node(Apply(Func::Mul, &[38, 28]), Fixed(F32)),
        Node(Apply(Func::Sin, &[39]), Fixed(F32)),
        Node(Expr::Index(1), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(2), Exact),
        Node(Expr::Index(3), Exact),
        Node(Size(3), Exact),
        Node(Expr::Index(4), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[41, 43, 46], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[46, 44]), Exact),
        Node(Apply(Func::DivFloor, &[10, 2]), Exact),
        Node(Apply(Func::Mul, &[48, 49]), Exact),
        Node(Apply(Func::Sub, &[10, 6]), Exact),
        Node(Apply(Func::And, &[50, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[8, 52], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[47, 53]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[4], 54), Fixed(F32)),
        Node(Expr::Index(5), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[41, 43, 56], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[56, 44]), Exact),
        Node(Apply(Func::Mul, &[58, 49]), Exact),
        Node(Apply(Func::And, &[59, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[6, 60], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[57, 61]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[5], 62), Fixed(F32)),
        Node(Apply(Func::Neg, &[63]), Fixed(F32)),
        Node(Expr::Index(6), Exact),
        Node(Expr::Index(7), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[41, 66, 44], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[66, 65]), Exact),
        Node(Apply(Func::DivFloor, &[10, 1]), Exact),
        Node(Apply(Func::Mul, &[68, 69]), Exact),
        Node(Apply(Func::And, &[70, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[8, 71], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[67, 72]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[7], 73), Fixed(F32)),
        Node(Expr::Index(8), Exact),
        Node(Load(Access { tensor: 5, subscripts: &[41, 75, 44], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[75, 65]), Exact),
        Node(Apply(Func::Mul, &[77, 69]), Exact),
        Node(Apply(Func::And, &[78, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[6, 79], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[76, 80]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[8], 81), Fixed(F32)),
        Node(Apply(Func::Add, &[74, 82]), Fixed(F32)),
        Node(Expr::Index(9), Exact),
        Node(Load(Access { tensor: 5, subscripts: &[41, 84, 44], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[84, 65]), Exact),
        Node(Apply(Func::Mul, &[86, 69]), Exact),
        Node(Apply(Func::And, &[87, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[8, 88], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[85, 89]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[9], 90), Fixed(F32)),
        Node(Expr::Index(10), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[41, 92, 44], broadcast: false, singles: 7 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[92, 65]), Exact),
        Node(Apply(Func::Mul, &[94, 69]), Exact),
        Node(Apply(Func::And, &[95, 51]), Exact),
        Node(Load(Access { tensor: 3, subscripts: &[6, 96], broadcast: false, singles: 3 }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[93, 97]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[10], 98), Fixed(F32)),
        Node(Apply(Func::Sub, &[91, 99]), Fixed(F32)),
        Node(Apply(Func::Sub, &[1, 6]), Exact),
        Node(Apply(Func::And, &[1, 101]), Exact),
        Node(Apply(Func::Eq, &[102, 8]), Fixed(Bool)),
        Node(Apply(Func::Sub, &[2, 6]), Exact),
        Node(Apply(Func::And, &[2, 104]), Exact),
        Node(Apply(Func::Eq, &[105, 8]), Fixed(Bool)),
        Node(Apply(Func::And, &[103, 106]), Fixed(Bool)),
        Node(Literal(Int(8192)), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Select, &[0, 108, 109]), Exact),
        Node(Apply(Func::Le, &[1, 110]), Fixed(Bool)),
        Node(Apply(Func::Le, &[2, 110]), Fixed(Bool)),
        Node(Apply(Func::And, &[111, 112]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[6, 114]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[114, 116]), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 109, 118]), Exact),
        Node(Apply(Func::Le, &[117, 119]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[8, 9], broadcast: false, singles: 3 }, 30, None),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 3, subscripts: &[6, 9], broadcast: false, singles: 3 }, 40, None),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 3],
            action: Action::Store(
                Access { tensor: 4, subscripts: &[41, 43, 44], broadcast: false, singles: 7 },
                55,
                None,
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 3],
            action: Action::Store(
                Access { tensor: 5, subscripts: &[41, 43, 44], broadcast: false, singles: 7 },
                64,
                None,
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 6, 3],
            action: Action::Store(
                Access { tensor: 1, subscripts: &[41, 65, 44], broadcast: false, singles: 7 },
                83,
                None,
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 6, 3],
            action: Action::Store(
                Access { tensor: 2, subscripts: &[41, 65, 44], broadcast: false, singles: 7 },
                100,
                None,
            ),
        },
    ],
    lines: &[
        (53, "_shared.yaml:224"),
        (55, "rfft2d.yaml:18"),
        (61, "_shared.yaml:225"),
        (63, "rfft2d.yaml:19"),
        (72, "_shared.yaml:224"),
        (74, "rfft2d.yaml:20"),
        (80, "_shared.yaml:225"),
        (82, "rfft2d.yaml:20"),
        (89, "_shared.yaml:224"),
        (91, "rfft2d.yaml:21"),
        (97, "_shared.yaml:225"),
        (99, "rfft2d.yaml:21"),
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)])],
            types: &[&[]],
            tensors: &[
                (0, (&[1, 2, 4], &[Int(0), Int(1), Int(0), Int(0), Int(0), Int(0), Int(0), Int(0)])),
                (1, (&[1, 2, 3], &[Int(1), Int(0), Int(-1), Int(1), Int(0), Int(-1)])),
                (2, (&[1, 2, 3], &[Int(0), Int(-1), Int(0), Int(0), Int(-1), Int(0)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&RFFT2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random() {
        testing::random(&RFFT2D, Cpu, &[]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&RFFT2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random() {
        testing::random(&RFFT2D, Vulkan, &[]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&RFFT2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&RFFT2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&RFFT2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&RFFT2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&RFFT2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&RFFT2D, 5);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&RFFT2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&RFFT2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&RFFT2D, 9);
    }
}
