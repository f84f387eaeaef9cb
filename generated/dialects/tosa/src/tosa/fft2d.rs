// Generated from spec/tosa/fft2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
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
    pub fn fft2d(
        &mut self,
        input_real: rt::Value,
        input_imag: rt::Value,
        inverse: bool,
        options: Fft2dOptions,
    ) -> rt::Result<(rt::Value, rt::Value)> {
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
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.fixed_type(0, 0);
    v.fixed_type(1, 1);
    v.fixed_type(2, 2);
    v.fixed_type(3, 3);
    v.infer_types();
    v.shapes(4);
    v.check(
        5,
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(
                    Func::Eq,
                    &[
                        rt::Known::exact(
                            Func::And,
                            &[v.size(1), rt::Known::exact(Func::Sub, &[v.size(1), rt::Known::int(1)])],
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
                            &[v.size(2), rt::Known::exact(Func::Sub, &[v.size(2), rt::Known::int(1)])],
                        ),
                        rt::Known::int(0),
                    ],
                    Bool,
                ),
            ],
            Bool,
        ),
    );
    v.derive(6, rt::Known::exact(Func::Max, &[v.size(1), v.size(2)]));
    let term129 = rt::Known::exact(Func::Select, &[v.level_8k(), rt::Known::int(8192), rt::Known::int(2147483647)]);
    v.check(
        7,
        rt::Known::typed(
            Func::And,
            &[
                rt::Known::typed(Func::Le, &[v.size(1), term129], Bool),
                rt::Known::typed(Func::Le, &[v.size(2), term129], Bool),
            ],
            Bool,
        ),
    );
    v.for_each_operand(|v| {
        v.check(8, rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool));
    });
    v.for_each_operand(|v| {
        v.check(
            9,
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
struct Kernel54<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel54<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_47, value_48, value_51, value_53): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_48, value_47), value_51), value_53)
    }
}
struct Kernel56;
impl rt::Body for Kernel56 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_real, sines): Self::Args) -> f32 {
        rt::Number::mul(input_real, sines)
    }
}
struct Kernel62<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel62<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_47, value_51, value_53, value_58): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_58, value_47), value_51), value_53)
    }
}
struct Kernel64;
impl rt::Body for Kernel64 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_imag, sines): Self::Args) -> f32 {
        rt::Number::mul(input_imag, sines)
    }
}
struct Kernel66;
impl rt::Body for Kernel66 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_57, value_65): Self::Args) -> f32 {
        rt::Number::add(value_57, value_65)
    }
}
struct Kernel71<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel71<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_47, value_51, value_53, value_67): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_67, value_47), value_51), value_53)
    }
}
struct Kernel73;
impl rt::Body for Kernel73 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_imag, sines): Self::Args) -> f32 {
        rt::Number::mul(input_imag, sines)
    }
}
struct Kernel79<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel79<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_47, value_51, value_53, value_75): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_75, value_47), value_51), value_53)
    }
}
struct Kernel81;
impl rt::Body for Kernel81 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_real, sines): Self::Args) -> f32 {
        rt::Number::mul(input_real, sines)
    }
}
struct Kernel83;
impl rt::Body for Kernel83 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_74, value_82): Self::Args) -> f32 {
        rt::Number::sub(value_74, value_82)
    }
}
struct Kernel90<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel90<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_53, value_84, value_85, value_88): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_85, value_84), value_88), value_53)
    }
}
struct Kernel92;
impl rt::Body for Kernel92 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
        rt::Number::mul(re, sines)
    }
}
struct Kernel98<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel98<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_53, value_84, value_88, value_94): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_94, value_84), value_88), value_53)
    }
}
struct Kernel100;
impl rt::Body for Kernel100 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
        rt::Number::mul(im, sines)
    }
}
struct Kernel102;
impl rt::Body for Kernel102 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_93, value_101): Self::Args) -> f32 {
        rt::Number::add(value_93, value_101)
    }
}
struct Kernel107<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel107<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_53, value_84, value_88, value_103): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_103, value_84), value_88), value_53)
    }
}
struct Kernel109;
impl rt::Body for Kernel109 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((im, sines): Self::Args) -> f32 {
        rt::Number::mul(im, sines)
    }
}
struct Kernel115<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel115<Wide_> {
    type Args = (Wide_, Wide_, Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_53, value_84, value_88, value_111): Self::Args,) -> Wide_ {
        rt::Bits::and(rt::Number::mul(rt::Number::mul(value_111, value_84), value_88), value_53)
    }
}
struct Kernel117;
impl rt::Body for Kernel117 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((re, sines): Self::Args) -> f32 {
        rt::Number::mul(re, sines)
    }
}
struct Kernel119;
impl rt::Body for Kernel119 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_110, value_118): Self::Args) -> f32 {
        rt::Number::sub(value_110, value_118)
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "value_54",
        root: 54,
        args: &[47, 48, 51, 53],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel54<i32>, 12>(&[I32]),
                rt::Instance::listed::<Kernel54<i32>, 14>(&[I32]),
                rt::Instance::of::<Kernel54<i64>, 12>(&[I64]),
                rt::Instance::listed::<Kernel54<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 56,
        args: &[49, 55],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel56, 0>(&[]), rt::Instance::listed::<Kernel56, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_62",
        root: 62,
        args: &[47, 51, 53, 58],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel62<i32>, 6>(&[I32]),
                rt::Instance::listed::<Kernel62<i32>, 14>(&[I32]),
                rt::Instance::of::<Kernel62<i64>, 6>(&[I64]),
                rt::Instance::listed::<Kernel62<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 64,
        args: &[59, 63],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel64, 0>(&[]), rt::Instance::listed::<Kernel64, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_66",
        root: 66,
        args: &[57, 65],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel66, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_71",
        root: 71,
        args: &[47, 51, 53, 67],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel71<i32>, 6>(&[I32]),
                rt::Instance::listed::<Kernel71<i32>, 14>(&[I32]),
                rt::Instance::of::<Kernel71<i64>, 6>(&[I64]),
                rt::Instance::listed::<Kernel71<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 73,
        args: &[68, 72],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel73, 0>(&[]), rt::Instance::listed::<Kernel73, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_79",
        root: 79,
        args: &[47, 51, 53, 75],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel79<i32>, 6>(&[I32]),
                rt::Instance::listed::<Kernel79<i32>, 14>(&[I32]),
                rt::Instance::of::<Kernel79<i64>, 6>(&[I64]),
                rt::Instance::listed::<Kernel79<i64>, 14>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 81,
        args: &[76, 80],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel81, 0>(&[]), rt::Instance::listed::<Kernel81, 1>(&[])]),
    },
    rt::Microkernel {
        name: "value_83",
        root: 83,
        args: &[74, 82],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel83, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_90",
        root: 90,
        args: &[53, 84, 85, 88],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel90<i32>, 9>(&[I32]), rt::Instance::of::<Kernel90<i64>, 9>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 92,
        args: &[86, 91],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel92, 0>(&[]), rt::Instance::listed::<Kernel92, 2>(&[])]),
    },
    rt::Microkernel {
        name: "value_98",
        root: 98,
        args: &[53, 84, 88, 94],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel98<i32>, 5>(&[I32]), rt::Instance::of::<Kernel98<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 100,
        args: &[95, 99],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel100, 0>(&[]), rt::Instance::listed::<Kernel100, 2>(&[])]),
    },
    rt::Microkernel {
        name: "value_102",
        root: 102,
        args: &[93, 101],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel102, 0>(&[])]),
    },
    rt::Microkernel {
        name: "value_107",
        root: 107,
        args: &[53, 84, 88, 103],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel107<i32>, 5>(&[I32]), rt::Instance::of::<Kernel107<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 109,
        args: &[104, 108],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel109, 0>(&[]), rt::Instance::listed::<Kernel109, 2>(&[])]),
    },
    rt::Microkernel {
        name: "value_115",
        root: 115,
        args: &[53, 84, 88, 111],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel115<i32>, 5>(&[I32]), rt::Instance::of::<Kernel115<i64>, 5>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 117,
        args: &[112, 116],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel117, 0>(&[]), rt::Instance::listed::<Kernel117, 2>(&[])]),
    },
    rt::Microkernel {
        name: "value_119",
        root: 119,
        args: &[110, 118],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel119, 0>(&[])]),
    },
];
/// The op with its shapes, types and attributes left open. The planner completes it, and lowers
/// it to CPU steps around the kernels above or to a SPIR-V shader.
static STUB_: Op = Op {
    name: "tosa.fft2d",
    summary: "Takes the discrete Fourier transform of complex images.",
    opcode: Some(5),
    mlir_name: Some("FFT2D"),
    mlir_casts: &[],
    structure: None,
    needs: &[
        Need(&[], Feature::Extension("fft")),
        Need(&[], Feature::Profile(&["pro-fp"])),
        Need(&[], Feature::Profile(&["pro-int"])),
    ],
    attributes: &[
        Attribute {
            name: "inverse",
            ty: AttributeType::Number(Bool),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "local_bound",
            ty: AttributeType::Number(Bool),
            default: Some(&[Int(0)]),
            length: None,
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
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
            name: "input_imag",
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
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output_imag",
            role: Role::Output,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "sines",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(4), Dim::Size(3)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "re",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "im",
            role: Role::Local,
            ty: Fixed(F32),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Size(1), Dim::Size(2)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[],
    implications: &[],
    sizes: &["N", "H", "W", "L", "2"],
    runs: &[],
    rules: &[
        Rule(RuleKind::FixedType(0), "input_real must be f32"),
        Rule(RuleKind::FixedType(1), "input_imag must be f32"),
        Rule(RuleKind::FixedType(2), "output_real must be f32"),
        Rule(RuleKind::FixedType(3), "output_imag must be f32"),
        Rule(
            RuleKind::Shapes,
            "input_real, input_imag, output_real and output_imag must be [N,H,W], [N,H,W], [N,H,W], [N,H,W]",
        ),
        Rule(RuleKind::Where(126), "H and W must be powers of two"),
        Rule(RuleKind::Derive(3, 3), "L must be max(H, W)"),
        Rule(RuleKind::Limit(132), "`H <= MAX_KERNEL && W <= MAX_KERNEL` must hold"),
        Rule(RuleKind::Where(134), "every dimension of every operand must be at least 1"),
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
        Node(Apply(Func::Max, &[1, 2]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Expr::Index(0), Exact),
        Node(Size(3), Exact),
        Node(Literal(Int(4)), Exact),
        Node(Apply(Func::Mul, &[7, 5]), Exact),
        Node(Apply(Func::Add, &[8, 6]), Exact),
        Node(Apply(Func::Mul, &[7, 6]), Exact),
        Node(Apply(Func::Mul, &[7, 9]), Exact),
        Node(Apply(Func::Add, &[11, 10]), Exact),
        Node(Apply(Func::Mul, &[7, 10]), Exact),
        Node(Apply(Func::RemFloor, &[12, 13]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::Mul, &[15, 10]), Exact),
        Node(Apply(Func::Sub, &[14, 16]), Exact),
        Node(Apply(Func::Abs, &[17]), Exact),
        Node(Apply(Func::Sub, &[10, 18]), Exact),
        Node(Apply(Func::Cast, &[19]), Fixed(F32)),
        Node(Apply(Func::Cast, &[10]), Fixed(F32)),
        Node(Apply(Func::Div, &[20, 21]), Fixed(F32)),
        Node(Literal(Float(3.141592653589793)), Fixed(F32)),
        Node(Literal(Int(2)), Fixed(F32)),
        Node(Apply(Func::Div, &[23, 24]), Fixed(F32)),
        Node(Apply(Func::Mul, &[22, 25]), Fixed(F32)),
        Node(Apply(Func::Sin, &[26]), Fixed(F32)),
        Node(Literal(Int(1)), Exact),
        Node(Expr::Attribute(0), Fixed(Bool)),
        Node(Apply(Func::Neg, &[5]), Exact),
        Node(Apply(Func::Select, &[29, 30, 5]), Exact),
        Node(Apply(Func::Mul, &[7, 31]), Exact),
        Node(Apply(Func::Add, &[32, 6]), Exact),
        Node(Apply(Func::RemFloor, &[33, 10]), Exact),
        Node(Apply(Func::Mul, &[15, 6]), Exact),
        Node(Apply(Func::Sub, &[34, 35]), Exact),
        Node(Apply(Func::Abs, &[36]), Exact),
        Node(Apply(Func::Sub, &[6, 37]), Exact),
        Node(Apply(Func::Cast, &[38]), Fixed(F32)),
        Node(Apply(Func::Cast, &[6]), Fixed(F32)),
        Node(Apply(Func::Div, &[39, 40]), Fixed(F32)),
        Node(Apply(Func::Mul, &[41, 25]), Fixed(F32)),
        Node(Apply(Func::Sin, &[42]), Fixed(F32)),
        Node(Expr::Index(1), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(2), Exact),
        Node(Expr::Index(3), Exact),
        Node(Expr::Index(4), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[44, 46, 48], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[48, 47]), Exact),
        Node(Apply(Func::DivFloor, &[6, 2]), Exact),
        Node(Apply(Func::Mul, &[50, 51]), Exact),
        Node(Apply(Func::Sub, &[6, 28]), Exact),
        Node(Apply(Func::And, &[52, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[4, 54], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[49, 55]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[4], 56), Fixed(F32)),
        Node(Expr::Index(5), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[44, 46, 58], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[58, 47]), Exact),
        Node(Apply(Func::Mul, &[60, 51]), Exact),
        Node(Apply(Func::And, &[61, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[28, 62], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[59, 63]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[5], 64), Fixed(F32)),
        Node(Apply(Func::Add, &[57, 65]), Fixed(F32)),
        Node(Expr::Index(6), Exact),
        Node(Load(Access { tensor: 1, subscripts: &[44, 46, 67], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[67, 47]), Exact),
        Node(Apply(Func::Mul, &[69, 51]), Exact),
        Node(Apply(Func::And, &[70, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[4, 71], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[68, 72]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[6], 73), Fixed(F32)),
        Node(Expr::Index(7), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[44, 46, 75], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[75, 47]), Exact),
        Node(Apply(Func::Mul, &[77, 51]), Exact),
        Node(Apply(Func::And, &[78, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[28, 79], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[76, 80]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[7], 81), Fixed(F32)),
        Node(Apply(Func::Sub, &[74, 82]), Fixed(F32)),
        Node(Expr::Index(8), Exact),
        Node(Expr::Index(9), Exact),
        Node(Load(Access { tensor: 5, subscripts: &[44, 85, 47], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[85, 84]), Exact),
        Node(Apply(Func::DivFloor, &[6, 1]), Exact),
        Node(Apply(Func::Mul, &[87, 88]), Exact),
        Node(Apply(Func::And, &[89, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[4, 90], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[86, 91]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[9], 92), Fixed(F32)),
        Node(Expr::Index(10), Exact),
        Node(Load(Access { tensor: 6, subscripts: &[44, 94, 47], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[94, 84]), Exact),
        Node(Apply(Func::Mul, &[96, 88]), Exact),
        Node(Apply(Func::And, &[97, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[28, 98], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[95, 99]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[10], 100), Fixed(F32)),
        Node(Apply(Func::Add, &[93, 101]), Fixed(F32)),
        Node(Expr::Index(11), Exact),
        Node(Load(Access { tensor: 6, subscripts: &[44, 103, 47], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[103, 84]), Exact),
        Node(Apply(Func::Mul, &[105, 88]), Exact),
        Node(Apply(Func::And, &[106, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[4, 107], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[104, 108]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[11], 109), Fixed(F32)),
        Node(Expr::Index(12), Exact),
        Node(Load(Access { tensor: 5, subscripts: &[44, 111, 47], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[111, 84]), Exact),
        Node(Apply(Func::Mul, &[113, 88]), Exact),
        Node(Apply(Func::And, &[114, 53]), Exact),
        Node(Load(Access { tensor: 4, subscripts: &[28, 115], broadcast: false }, None), Fixed(F32)),
        Node(Apply(Func::Mul, &[112, 116]), Fixed(F32)),
        Node(Reduce(Reduction::Sum, &[12], 117), Fixed(F32)),
        Node(Apply(Func::Sub, &[110, 118]), Fixed(F32)),
        Node(Apply(Func::Sub, &[1, 28]), Exact),
        Node(Apply(Func::And, &[1, 120]), Exact),
        Node(Apply(Func::Eq, &[121, 4]), Fixed(Bool)),
        Node(Apply(Func::Sub, &[2, 28]), Exact),
        Node(Apply(Func::And, &[2, 123]), Exact),
        Node(Apply(Func::Eq, &[124, 4]), Fixed(Bool)),
        Node(Apply(Func::And, &[122, 125]), Fixed(Bool)),
        Node(Literal(Int(8192)), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Select, &[0, 127, 128]), Exact),
        Node(Apply(Func::Le, &[1, 129]), Fixed(Bool)),
        Node(Apply(Func::Le, &[2, 129]), Fixed(Bool)),
        Node(Apply(Func::And, &[130, 131]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[28, 133]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[133, 135]), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 128, 137]), Exact),
        Node(Apply(Func::Le, &[136, 138]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 4, subscripts: &[4, 5], broadcast: false }, 27),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[0],
            action: Action::Store(Access { tensor: 4, subscripts: &[28, 5], broadcast: false }, 43),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 3],
            action: Action::Store(Access { tensor: 5, subscripts: &[44, 46, 47], broadcast: false }, 66),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 2, 3],
            action: Action::Store(Access { tensor: 6, subscripts: &[44, 46, 47], broadcast: false }, 83),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 8, 3],
            action: Action::Store(Access { tensor: 2, subscripts: &[44, 84, 47], broadcast: false }, 102),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[1, 8, 3],
            action: Action::Store(Access { tensor: 3, subscripts: &[44, 84, 47], broadcast: false }, 119),
        },
    ],
    accuracy: Accuracy::Derived,
};
#[cfg(test)]
mod tests {
    use ::oploom::__private::testing::{self, Target::{Cpu, Vulkan}};
    use super::*;
    const EXAMPLES_: &[testing::Example] = &[
        testing::Example {
            attributes: &[(Form::Plain, &[Int(0)]), (Form::Plain, &[Int(0)])],
            types: &[&[]],
            tensors: &[
                (0, (&[1, 1, 4], &[Int(0), Int(1), Int(0), Int(0)])),
                (1, (&[1, 1, 4], &[Int(0), Int(0), Int(0), Int(0)])),
                (2, (&[1, 1, 4], &[Int(1), Int(0), Int(-1), Int(0)])),
                (3, (&[1, 1, 4], &[Int(0), Int(-1), Int(0), Int(1)])),
            ],
        },
        testing::Example {
            attributes: &[(Form::Plain, &[Int(1)]), (Form::Plain, &[Int(0)])],
            types: &[&[]],
            tensors: &[
                (0, (&[1, 4, 1], &[Int(0), Int(0), Int(0), Int(0)])),
                (1, (&[1, 4, 1], &[Int(0), Int(1), Int(0), Int(0)])),
                (2, (&[1, 4, 1], &[Int(0), Int(-1), Int(0), Int(1)])),
                (3, (&[1, 4, 1], &[Int(1), Int(0), Int(-1), Int(0)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&FFT2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random() {
        testing::random(&FFT2D, Cpu, &[]);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&FFT2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random() {
        testing::random(&FFT2D, Vulkan, &[]);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&FFT2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&FFT2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&FFT2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&FFT2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&FFT2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&FFT2D, 5);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&FFT2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&FFT2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&FFT2D, 9);
    }
}
