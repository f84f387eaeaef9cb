// Generated from spec/tosa/avg_pool2d.yaml by `cargo xtask regenerate`. Do not edit.

#![allow(
    clippy::style,
    clippy::complexity,
    clippy::approx_constant,
    non_camel_case_types
)]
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
        "let start = o * stride - before(pad);\nlet area = product(min(start + kernel, In) - max(start, 0));\nlet tap = |at| if is_inside(at, In) { centred(input[n, at, c], input_zp) } else { 0 };\nlet total = checked(sum(|k: kernel| tap(start + k)));\nif is_float(T) {\n    output[n, o, c] = (total / area as Acc) as T;\n} else {\n    let shift = 62 - leading_zeros((area - 1) as i32) as i64;\n    let mean = (total * ((0x4000_0001 << (shift - 30)) / area) + (1 << (shift - 1))) >> shift;\n    output[n, o, c] = clamp(mean + output_zp, T::MIN, T::MAX) as T;\n}",
    ],
);
/// Each step's first argument is its position in the definition's `rules`.
fn verify_(v: &mut rt::Verifier<'_>) {
    v.allowed_type(0, 0);
    v.same_type(1, 0);
    v.infer_types();
    v.run_length(0, rt::Known::int(2));
    v.shapes(2);
    v.check(3, rt::Known::typed(Func::Eq, &[v.of_lists(100), rt::Known::int(2)], Bool));
    v.check(4, rt::Known::typed(Func::Eq, &[v.of_lists(102), rt::Known::int(2)], Bool));
    v.check(5, rt::Known::typed(Func::Eq, &[v.of_lists(3), rt::Known::int(4)], Bool));
    v.check(6, v.of_lists(107));
    v.check(7, v.of_lists(109));
    v.check(8, v.of_lists(111));
    v.check(9, v.of_lists(115));
    v.check(10, v.of_lists(118));
    v.check(
        11,
        rt::Known::typed(
            Func::Select,
            &[
                rt::Known::typed(Func::Not, &[v.type_is(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32])], Bool),
                rt::Known::typed(Func::Eq, &[v.attribute(3), rt::Known::int(1)], Bool),
                rt::Known::typed(
                    Func::Or,
                    &[
                        rt::Known::typed(
                            Func::And,
                            &[
                                rt::Known::typed(
                                    Func::And,
                                    &[
                                        rt::Known::typed(Func::Eq, &[v.attribute(3), rt::Known::int(2)], Bool),
                                        rt::Known::typed(Func::Not, &[v.type_is(0, &[BF16])], Bool),
                                    ],
                                    Bool,
                                ),
                                rt::Known::typed(Func::Not, &[v.type_is(0, &[F32])], Bool),
                            ],
                            Bool,
                        ),
                        rt::Known::typed(
                            Func::And,
                            &[
                                rt::Known::typed(Func::Eq, &[v.attribute(3), rt::Known::int(3)], Bool),
                                rt::Known::typed(
                                    Func::Lt,
                                    &[rt::Known::int(8), v.measure(Measure::Bits, Some(0))],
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
    v.check(
        12,
        rt::Known::typed(
            Func::Or,
            &[
                v.type_is(0, &[I8]),
                rt::Known::typed(Func::Eq, &[v.element(1), rt::Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool),
            ],
            Bool,
        ),
    );
    v.check(
        13,
        rt::Known::typed(
            Func::Or,
            &[
                v.type_is(0, &[I8]),
                rt::Known::typed(Func::Eq, &[v.element(2), rt::Known::Is(Int(0).cast(v.dtype(Var(0))))], Bool),
            ],
            Bool,
        ),
    );
    v.derive_run(14);
    v.check(15, v.of_lists(146));
    v.check(16, v.of_lists(148));
    v.for_each_operand(|v| {
        v.check(17, rt::Known::typed(Func::Le, &[rt::Known::int(1), v.measure(Measure::Elements, None)], Bool));
    });
    v.for_each_operand(|v| {
        v.check(
            18,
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
struct Kernel41<T, Acc>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Acc>);
impl<T: rt::Number, Acc: rt::Number> rt::Body for Kernel41<T, Acc> {
    type Args = (T,);
    type Output = Acc;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> Acc {
        rt::Lane::cast::<Acc>(input)
    }
}
struct Kernel42<T>(::core::marker::PhantomData<T>);
impl<T: rt::Integer> rt::Body for Kernel42<T> {
    type Args = (T,);
    type Output = i32;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_zp,): Self::Args) -> i32 {
        rt::Lane::cast::<i32>(input_zp)
    }
}
struct Kernel43;
impl rt::Body for Kernel43 {
    type Args = (i32, i32);
    type Output = i32;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_41, value_42): Self::Args) -> i32 {
        rt::Number::sub(value_41, value_42)
    }
}
struct Kernel46<Acc>(::core::marker::PhantomData<Acc>);
impl<Acc: rt::Number> rt::Body for Kernel46<Acc> {
    type Args = (bool, Acc);
    type Output = Acc;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_33, value_44): Self::Args) -> Acc {
        rt::Lane::select(value_33, value_44, <Acc as rt::Lane>::from_i64(0))
    }
}
struct Kernel51<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Integer, Wide_: rt::Integer> rt::Body for Kernel51<T, Wide_> {
    type Args = (T,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((input,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(input)
    }
}
struct Kernel52<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Integer, Wide_: rt::Integer> rt::Body for Kernel52<T, Wide_> {
    type Args = (T,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_zp,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(input_zp)
    }
}
struct Kernel53<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel53<Wide_> {
    type Args = (Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_51, value_52): Self::Args) -> Wide_ {
        rt::Number::sub(value_51, value_52)
    }
}
struct Kernel55<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel55<Wide_> {
    type Args = (bool, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_33, value_54): Self::Args) -> Wide_ {
        rt::Lane::select(value_33, value_54, <Wide_ as rt::Lane>::from_i64(0))
    }
}
struct Kernel63<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel63<Wide_> {
    type Args = (Wide_, Wide_, Wide_);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((value_56, value_58, value_60): Self::Args) -> bool {
        rt::Bits::and(rt::Lane::le(value_58, value_56), rt::Lane::le(value_56, value_60))
    }
}
struct Kernel65<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel65<Wide_> {
    type Args = (Wide_,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((area,): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(area)
    }
}
struct Kernel67;
impl rt::Body for Kernel67 {
    type Args = (f32, f32);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA_: bool>((total, value_65): Self::Args) -> f32 {
        rt::Lane::cast::<f32>(rt::Number::div(total, value_65))
    }
}
struct Kernel74<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel74<Wide_> {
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
struct Kernel80<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel80<Wide_> {
    type Args = (Wide_, Wide_);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((area, shift): Self::Args) -> Wide_ {
        rt::Integer::div_floor(
            rt::Lane::cast::<
                Wide_,
            >(
                rt::Integer::shl(
                    <Wide_ as rt::Lane>::from_i64(1073741825),
                    rt::Number::sub(shift, <Wide_ as rt::Lane>::from_i64(30)),
                ),
            ),
            area,
        )
    }
}
struct Kernel86<Wide_>(::core::marker::PhantomData<Wide_>);
impl<Wide_: rt::Integer> rt::Body for Kernel86<Wide_> {
    type Args = (Wide_,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((shift,): Self::Args) -> Wide_ {
        rt::Lane::cast::<
            Wide_,
        >(
            rt::Integer::shl(
                <Wide_ as rt::Lane>::from_i64(1),
                rt::Number::sub(shift, <Wide_ as rt::Lane>::from_i64(1)),
            ),
        )
    }
}
struct Kernel91<T, Wide_>(::core::marker::PhantomData<T>, ::core::marker::PhantomData<Wide_>);
impl<T: rt::Integer, Wide_: rt::Integer> rt::Body for Kernel91<T, Wide_> {
    type Args = (T,);
    type Output = Wide_;
    #[inline(always)]
    fn lane<const FMA_: bool>((output_zp,): Self::Args) -> Wide_ {
        rt::Lane::cast::<Wide_>(output_zp)
    }
}
struct Kernel99<Wide_, T>(::core::marker::PhantomData<Wide_>, ::core::marker::PhantomData<T>);
impl<Wide_: rt::Integer, T: rt::Integer> rt::Body for Kernel99<Wide_, T> {
    type Args = (i32, Wide_, Wide_, Wide_, Wide_, Wide_, Wide_);
    type Output = T;
    #[inline(always)]
    fn lane<const FMA_: bool>((total, value_80, value_86, value_88, value_91, value_95, value_97): Self::Args,) -> T {
        let mean = rt::Integer::shr(
            rt::Number::add(rt::Number::mul(rt::Lane::cast::<Wide_>(total), value_80), value_86),
            value_88,
        );
        rt::Lane::cast::<
            T,
        >(rt::Lane::min(rt::Lane::max(rt::Number::add(mean, value_91), value_95), value_97),)
    }
}
struct Kernel139<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Kernel139<T> {
    type Args = (T, bool);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((input_zp, value_136): Self::Args) -> bool {
        rt::Bits::or(value_136, rt::Lane::eq(input_zp, <T as rt::Lane>::from_i64(0)))
    }
}
struct Kernel141<T>(::core::marker::PhantomData<T>);
impl<T: rt::Number> rt::Body for Kernel141<T> {
    type Args = (T, bool);
    type Output = bool;
    #[inline(always)]
    fn lane<const FMA_: bool>((output_zp, value_136): Self::Args) -> bool {
        rt::Bits::or(value_136, rt::Lane::eq(output_zp, <T as rt::Lane>::from_i64(0)))
    }
}
const KERNELS_: &[rt::Microkernel] = &[
    rt::Microkernel {
        name: "value",
        root: 41,
        args: &[38],
        generics: &[Var(0), Var(1)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel41<i8, i32>, 0>(&[I8, I32]),
                rt::Instance::of::<Kernel41<i16, i32>, 0>(&[I16, I32]),
                rt::Instance::of::<Kernel41<f32, f32>, 0>(&[F32, F32]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 42,
        args: &[39],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel42<i8>, 1>(&[I8]), rt::Instance::of::<Kernel42<i16>, 1>(&[I16])],
        ),
    },
    rt::Microkernel {
        name: "value_43",
        root: 43,
        args: &[41, 42],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel43, 2>(&[])]),
    },
    rt::Microkernel {
        name: "value_46",
        root: 46,
        args: &[33, 44],
        generics: &[Var(1)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel46<i32>, 0>(&[I32]),
                rt::Instance::listed::<Kernel46<i32>, 1>(&[I32]),
                rt::Instance::of::<Kernel46<f32>, 0>(&[F32]),
                rt::Instance::listed::<Kernel46<f32>, 1>(&[F32]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 51,
        args: &[38],
        generics: &[Var(0), Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel51<i8, i32>, 0>(&[I8, I32]),
                rt::Instance::of::<Kernel51<i8, i64>, 0>(&[I8, I64]),
                rt::Instance::of::<Kernel51<i16, i32>, 0>(&[I16, I32]),
                rt::Instance::of::<Kernel51<i16, i64>, 0>(&[I16, I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 52,
        args: &[39],
        generics: &[Var(0), Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel52<i8, i32>, 1>(&[I8, I32]),
                rt::Instance::of::<Kernel52<i8, i64>, 1>(&[I8, I64]),
                rt::Instance::of::<Kernel52<i16, i32>, 1>(&[I16, I32]),
                rt::Instance::of::<Kernel52<i16, i64>, 1>(&[I16, I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value_53",
        root: 53,
        args: &[51, 52],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel53<i32>, 2>(&[I32]), rt::Instance::of::<Kernel53<i64>, 2>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value_55",
        root: 55,
        args: &[33, 54],
        generics: &[Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel55<i32>, 0>(&[I32]),
                rt::Instance::listed::<Kernel55<i32>, 1>(&[I32]),
                rt::Instance::of::<Kernel55<i64>, 0>(&[I64]),
                rt::Instance::listed::<Kernel55<i64>, 1>(&[I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value_63",
        root: 63,
        args: &[56, 58, 60],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel63<i32>, 6>(&[I32]), rt::Instance::of::<Kernel63<i64>, 6>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 65,
        args: &[27],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel65<i32>, 0>(&[I32]), rt::Instance::of::<Kernel65<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value_67",
        root: 67,
        args: &[47, 65],
        generics: &[],
        instances: &rt::Instances(&[rt::Instance::of::<Kernel67, 0>(&[]), rt::Instance::listed::<Kernel67, 2>(&[])]),
    },
    rt::Microkernel {
        name: "shift",
        root: 74,
        args: &[27],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel74<i32>, 0>(&[I32]), rt::Instance::of::<Kernel74<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value_80",
        root: 80,
        args: &[27, 74],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel80<i32>, 0>(&[I32]), rt::Instance::of::<Kernel80<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value_86",
        root: 86,
        args: &[74],
        generics: &[Exact],
        instances: &rt::Instances(
            &[rt::Instance::of::<Kernel86<i32>, 0>(&[I32]), rt::Instance::of::<Kernel86<i64>, 0>(&[I64])],
        ),
    },
    rt::Microkernel {
        name: "value",
        root: 91,
        args: &[90],
        generics: &[Var(0), Exact],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel91<i8, i32>, 1>(&[I8, I32]),
                rt::Instance::of::<Kernel91<i8, i64>, 1>(&[I8, I64]),
                rt::Instance::of::<Kernel91<i16, i32>, 1>(&[I16, I32]),
                rt::Instance::of::<Kernel91<i16, i64>, 1>(&[I16, I64]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value_99",
        root: 99,
        args: &[47, 80, 86, 88, 91, 95, 97],
        generics: &[Exact, Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel99<i32, i8>, 112>(&[I32, I8]),
                rt::Instance::listed::<Kernel99<i32, i8>, 126>(&[I32, I8]),
                rt::Instance::of::<Kernel99<i32, i16>, 112>(&[I32, I16]),
                rt::Instance::listed::<Kernel99<i32, i16>, 126>(&[I32, I16]),
                rt::Instance::of::<Kernel99<i64, i8>, 112>(&[I64, I8]),
                rt::Instance::listed::<Kernel99<i64, i8>, 126>(&[I64, I8]),
                rt::Instance::of::<Kernel99<i64, i16>, 112>(&[I64, I16]),
                rt::Instance::listed::<Kernel99<i64, i16>, 126>(&[I64, I16]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value_139",
        root: 139,
        args: &[39, 136],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel139<i8>, 3>(&[I8]),
                rt::Instance::of::<Kernel139<i16>, 3>(&[I16]),
                rt::Instance::of::<Kernel139<f32>, 3>(&[F32]),
            ],
        ),
    },
    rt::Microkernel {
        name: "value_141",
        root: 141,
        args: &[90, 136],
        generics: &[Var(0)],
        instances: &rt::Instances(
            &[
                rt::Instance::of::<Kernel141<i8>, 3>(&[I8]),
                rt::Instance::of::<Kernel141<i16>, 3>(&[I16]),
                rt::Instance::of::<Kernel141<f32>, 3>(&[F32]),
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
    mlir_casts: &[],
    structure: None,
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
            name: "kernel",
            ty: AttributeType::List(I32),
            default: None,
            length: Some(4),
            other_form: None,
            older: None,
            stored: Stored(0, &[]),
        },
        Attribute {
            name: "stride",
            ty: AttributeType::List(I32),
            default: None,
            length: Some(4),
            other_form: None,
            older: None,
            stored: Stored(1, &[]),
        },
        Attribute {
            name: "pad",
            ty: AttributeType::List(I32),
            default: None,
            length: Some(104),
            other_form: None,
            older: None,
            stored: Stored(2, &[]),
        },
        Attribute {
            name: "acc_type",
            ty: AttributeType::Enum(&[("INT32", 1), ("FP16", 2), ("FP32", 3), ("INT48", 4)]),
            default: None,
            length: None,
            other_form: None,
            older: None,
            stored: Stored(3, &[("INT32", 5), ("INT48", 6), ("FP32", 7), ("FP16", 8)]),
        },
    ],
    tensors: &[
        Tensor {
            name: "input",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Run(0, Some(4)), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "input_zp",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2)]),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output_zp",
            role: Role::Input,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(2)]),
            is_constant: true,
            default_type: None,
            members: Members::One,
        },
        Tensor {
            name: "output",
            role: Role::Output,
            ty: Var(0),
            shape: Shape::Dims(&[Dim::Size(0), Dim::Run(1, None), Dim::Size(1)]),
            is_constant: false,
            default_type: None,
            members: Members::One,
        },
    ],
    type_vars: &[
        TypeVar { name: "T", allowed: &[I8, I16, Fp8E4M3, Fp8E5M2, F16, BF16, F32] },
        TypeVar { name: "Acc", allowed: &[I32, F32] },
    ],
    implications: &[
        Implication(&[Condition::Type(0, &[I8, I16])], 1, &[I32]),
        Implication(&[Condition::Type(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32])], 1, &[F32]),
    ],
    sizes: &["N", "C", "1"],
    runs: &["In", "Out"],
    rules: &[
        Rule(
            RuleKind::AllowedType(0),
            "input, input_zp, output_zp and output must be i8, i16, fp8e4m3, fp8e5m2, f16, bf16 or f32",
        ),
        Rule(RuleKind::SameType(0), "input, input_zp, output_zp and output must have the same element type"),
        Rule(RuleKind::Shapes, "input, input_zp, output_zp and output must be [N,..In(2),C], [1], [1], [N,..Out,C]"),
        Rule(RuleKind::Where(101), "the length of kernel must be 2"),
        Rule(RuleKind::Where(103), "the length of stride must be 2"),
        Rule(RuleKind::Where(105), "the length of pad must be 4"),
        Rule(RuleKind::Where(107), "`all(kernel >= 1)` must hold"),
        Rule(RuleKind::Where(109), "`all(stride >= 1)` must hold"),
        Rule(RuleKind::Where(111), "`all(pad >= 0)` must hold"),
        Rule(RuleKind::Where(115), "padding must be smaller than the kernel"),
        Rule(RuleKind::Where(118), "the last window must end where the padding does"),
        Rule(
            RuleKind::Where(135),
            "acc_type must be INT32 for integers, FP16 for fp8, FP16 or FP32 for f16, and else FP32",
        ),
        Rule(RuleKind::Where(139), "`T == i8 || input_zp == 0` must hold"),
        Rule(RuleKind::Where(141), "`T == i8 || output_zp == 0` must hold"),
        Rule(RuleKind::DeriveRun(1, 18), "..Out must be (In + before(pad) + after(pad) - kernel) / stride + 1"),
        Rule(RuleKind::Limit(146), "`all(kernel <= MAX_KERNEL)` must hold"),
        Rule(RuleKind::Limit(148), "`all(stride <= MAX_STRIDE)` must hold"),
        Rule(RuleKind::Where(150), "every dimension of every operand must be at least 1"),
        Rule(RuleKind::Limit(155), "an operand must have fewer than 2^63 bytes, or 2^31 at level 8K"),
    ],
    indices: &[
        Index("o", Range::Run(1)),
        Index("k", Range::Each(14)),
        Index("n", Range::Below(35)),
        Index("c", Range::Below(37)),
    ],
    nodes: &[
        Node(Level8k, Fixed(Bool)),
        Node(Expr::Run(0), Exact),
        Node(Expr::Attribute(2), Exact),
        Node(Expr::List(ListFunc::Length, &[2]), Exact),
        Node(Literal(Int(2)), Exact),
        Node(Apply(Func::DivFloor, &[3, 4]), Exact),
        Node(Expr::List(ListFunc::Axes, &[5]), Exact),
        Node(Apply(Func::Mul, &[4, 6]), Exact),
        Node(Expr::List(ListFunc::Pick, &[2, 7]), Exact),
        Node(Apply(Func::Add, &[1, 8]), Exact),
        Node(Literal(Int(1)), Exact),
        Node(Apply(Func::Add, &[7, 10]), Exact),
        Node(Expr::List(ListFunc::Pick, &[2, 11]), Exact),
        Node(Apply(Func::Add, &[9, 12]), Exact),
        Node(Expr::Attribute(0), Exact),
        Node(Apply(Func::Sub, &[13, 14]), Exact),
        Node(Expr::Attribute(1), Exact),
        Node(Apply(Func::DivFloor, &[15, 16]), Exact),
        Node(Apply(Func::Add, &[17, 10]), Exact),
        Node(Expr::Index(0), Exact),
        Node(Apply(Func::Mul, &[19, 16]), Exact),
        Node(Apply(Func::Sub, &[20, 8]), Exact),
        Node(Apply(Func::Add, &[21, 14]), Exact),
        Node(Apply(Func::Min, &[22, 1]), Exact),
        Node(Literal(Int(0)), Exact),
        Node(Apply(Func::Max, &[21, 24]), Exact),
        Node(Apply(Func::Sub, &[23, 25]), Exact),
        Node(Expr::List(ListFunc::Fold(Reduction::Product), &[26]), Exact),
        Node(Expr::Index(1), Exact),
        Node(Apply(Func::Add, &[21, 28]), Exact),
        Node(Apply(Func::Le, &[24, 29]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[29, 1]), Fixed(Bool)),
        Node(Apply(Func::And, &[30, 31]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[32]), Fixed(Bool)),
        Node(Expr::Index(2), Exact),
        Node(Size(0), Exact),
        Node(Expr::Index(3), Exact),
        Node(Size(1), Exact),
        Node(Load(Access { tensor: 0, subscripts: &[34, 29, 36], broadcast: false }, Some(33)), Var(0)),
        Node(Load(Access { tensor: 1, subscripts: &[24], broadcast: false }, None), Var(0)),
        Node(TypeIs(1, &[F32]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[38]), Var(1)),
        Node(Apply(Func::Cast, &[39]), Var(1)),
        Node(Apply(Func::Sub, &[41, 42]), Var(1)),
        Node(Apply(Func::Select, &[40, 41, 43]), Var(1)),
        Node(Literal(Int(0)), Var(1)),
        Node(Apply(Func::Select, &[33, 44, 45]), Var(1)),
        Node(Reduce(Reduction::Sum, &[1], 46), Var(1)),
        Node(Strict, Fixed(Bool)),
        Node(TypeIs(1, &[I32]), Fixed(Bool)),
        Node(Apply(Func::And, &[48, 49]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[38]), Exact),
        Node(Apply(Func::Cast, &[39]), Exact),
        Node(Apply(Func::Sub, &[51, 52]), Exact),
        Node(Apply(Func::Select, &[40, 51, 53]), Exact),
        Node(Apply(Func::Select, &[33, 54, 24]), Exact),
        Node(Reduce(Reduction::Sum, &[1], 55), Exact),
        Node(Lowest, Var(1)),
        Node(Apply(Func::Cast, &[57]), Exact),
        Node(Highest, Var(1)),
        Node(Apply(Func::Cast, &[59]), Exact),
        Node(Apply(Func::Le, &[58, 56]), Fixed(Bool)),
        Node(Apply(Func::Le, &[56, 60]), Fixed(Bool)),
        Node(Apply(Func::And, &[61, 62]), Fixed(Bool)),
        Node(TypeIs(0, &[Fp8E4M3, Fp8E5M2, F16, BF16, F32]), Fixed(Bool)),
        Node(Apply(Func::Cast, &[27]), Var(1)),
        Node(Apply(Func::Div, &[47, 65]), Var(1)),
        Node(Apply(Func::Cast, &[66]), Var(0)),
        Node(Apply(Func::Not, &[64]), Fixed(Bool)),
        Node(Apply(Func::Sub, &[27, 10]), Exact),
        Node(Apply(Func::Cast, &[69]), Fixed(I32)),
        Node(Apply(Func::LeadingZeros, &[70]), Fixed(I32)),
        Node(Apply(Func::Cast, &[71]), Fixed(I64)),
        Node(Literal(Int(62)), Fixed(I64)),
        Node(Apply(Func::Sub, &[73, 72]), Fixed(I64)),
        Node(Literal(Int(30)), Fixed(I64)),
        Node(Apply(Func::Sub, &[74, 75]), Fixed(I64)),
        Node(Literal(Int(1073741825)), Fixed(I64)),
        Node(Apply(Func::Shl, &[77, 76]), Fixed(I64)),
        Node(Apply(Func::Cast, &[78]), Exact),
        Node(Apply(Func::DivFloor, &[79, 27]), Exact),
        Node(Apply(Func::Cast, &[47]), Exact),
        Node(Apply(Func::Mul, &[81, 80]), Exact),
        Node(Literal(Int(1)), Fixed(I64)),
        Node(Apply(Func::Sub, &[74, 83]), Fixed(I64)),
        Node(Apply(Func::Shl, &[83, 84]), Fixed(I64)),
        Node(Apply(Func::Cast, &[85]), Exact),
        Node(Apply(Func::Add, &[82, 86]), Exact),
        Node(Apply(Func::Cast, &[74]), Exact),
        Node(Apply(Func::Shr, &[87, 88]), Exact),
        Node(Load(Access { tensor: 2, subscripts: &[24], broadcast: false }, None), Var(0)),
        Node(Apply(Func::Cast, &[90]), Exact),
        Node(Apply(Func::Add, &[89, 91]), Exact),
        Node(Lowest, Var(0)),
        Node(Highest, Var(0)),
        Node(Apply(Func::Cast, &[93]), Exact),
        Node(Apply(Func::Max, &[92, 95]), Exact),
        Node(Apply(Func::Cast, &[94]), Exact),
        Node(Apply(Func::Min, &[96, 97]), Exact),
        Node(Apply(Func::Cast, &[98]), Var(0)),
        Node(Expr::List(ListFunc::Length, &[14]), Exact),
        Node(Apply(Func::Eq, &[100, 4]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Length, &[16]), Exact),
        Node(Apply(Func::Eq, &[102, 4]), Fixed(Bool)),
        Node(Literal(Int(4)), Exact),
        Node(Apply(Func::Eq, &[3, 104]), Fixed(Bool)),
        Node(Apply(Func::Le, &[10, 14]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[106]), Fixed(Bool)),
        Node(Apply(Func::Le, &[10, 16]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[108]), Fixed(Bool)),
        Node(Apply(Func::Le, &[24, 2]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[110]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[8, 14]), Fixed(Bool)),
        Node(Apply(Func::Lt, &[12, 14]), Fixed(Bool)),
        Node(Apply(Func::And, &[112, 113]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[114]), Fixed(Bool)),
        Node(Apply(Func::RemFloor, &[15, 16]), Exact),
        Node(Apply(Func::Eq, &[116, 24]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[117]), Fixed(Bool)),
        Node(Expr::Attribute(3), Exact),
        Node(Apply(Func::Eq, &[119, 10]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[119, 4]), Fixed(Bool)),
        Node(TypeIs(0, &[BF16]), Fixed(Bool)),
        Node(Apply(Func::Not, &[122]), Fixed(Bool)),
        Node(Apply(Func::And, &[121, 123]), Fixed(Bool)),
        Node(TypeIs(0, &[F32]), Fixed(Bool)),
        Node(Apply(Func::Not, &[125]), Fixed(Bool)),
        Node(Apply(Func::And, &[124, 126]), Fixed(Bool)),
        Node(Literal(Int(3)), Exact),
        Node(Apply(Func::Eq, &[119, 128]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Bits, Some(0)), Exact),
        Node(Literal(Int(8)), Exact),
        Node(Apply(Func::Lt, &[131, 130]), Fixed(Bool)),
        Node(Apply(Func::And, &[129, 132]), Fixed(Bool)),
        Node(Apply(Func::Or, &[127, 133]), Fixed(Bool)),
        Node(Apply(Func::Select, &[68, 120, 134]), Fixed(Bool)),
        Node(TypeIs(0, &[I8]), Fixed(Bool)),
        Node(Literal(Int(0)), Var(0)),
        Node(Apply(Func::Eq, &[39, 137]), Fixed(Bool)),
        Node(Apply(Func::Or, &[136, 138]), Fixed(Bool)),
        Node(Apply(Func::Eq, &[90, 137]), Fixed(Bool)),
        Node(Apply(Func::Or, &[136, 140]), Fixed(Bool)),
        Node(Literal(Int(8192)), Exact),
        Node(Literal(Int(2147483647)), Exact),
        Node(Apply(Func::Select, &[0, 142, 143]), Exact),
        Node(Apply(Func::Le, &[14, 144]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[145]), Fixed(Bool)),
        Node(Apply(Func::Le, &[16, 144]), Fixed(Bool)),
        Node(Expr::List(ListFunc::Fold(Reduction::Min), &[147]), Fixed(Bool)),
        Node(Expr::Measure(Measure::Elements, None), Exact),
        Node(Apply(Func::Le, &[10, 149]), Fixed(Bool)),
        Node(Expr::Measure(Measure::ElementSize, None), Exact),
        Node(Apply(Func::Mul, &[149, 151]), Exact),
        Node(Literal(Int(9223372036854775807)), Exact),
        Node(Apply(Func::Select, &[0, 143, 153]), Exact),
        Node(Apply(Func::Le, &[152, 154]), Fixed(Bool)),
    ],
    statements: &[
        Statement {
            when: None,
            repeat: None,
            indices: &[],
            action: Action::Require(
                139,
                Message { pieces: &["`T == i8 || input_zp == 0` must hold"], values: &[], rule: Some(12) },
            ),
        },
        Statement {
            when: None,
            repeat: None,
            indices: &[],
            action: Action::Require(
                141,
                Message { pieces: &["`T == i8 || output_zp == 0` must hold"], values: &[], rule: Some(13) },
            ),
        },
        Statement {
            when: Some(50),
            repeat: None,
            indices: &[0, 2, 3],
            action: Action::Require(
                63,
                Message { pieces: &["the result ", " overflows its type"], values: &[56], rule: None },
            ),
        },
        Statement {
            when: Some(64),
            repeat: None,
            indices: &[2, 0, 3],
            action: Action::Store(Access { tensor: 3, subscripts: &[34, 19, 36], broadcast: false }, 67),
        },
        Statement {
            when: Some(68),
            repeat: None,
            indices: &[2, 0, 3],
            action: Action::Store(Access { tensor: 3, subscripts: &[34, 19, 36], broadcast: false }, 99),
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
            attributes: &[
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(0), Int(0), Int(1), Int(1)]),
                (Form::Plain, &[Int(3)]),
            ],
            types: &[&[F16, F32], &[BF16, F32], &[F32, F32]],
            tensors: &[
                (0, (&[1, 1, 4, 1], &[Int(-2), Int(-1), Int(0), Int(1)])),
                (1, (&[1], &[Int(0)])),
                (2, (&[1], &[Int(0)])),
                (3, (&[1, 1, 2, 1], &[Float(-1.5), Float(0.5)])),
            ],
        },
        testing::Example {
            attributes: &[
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(1), Int(3)]),
                (Form::Plain, &[Int(0), Int(0), Int(1), Int(1)]),
                (Form::Plain, &[Int(1)]),
            ],
            types: &[&[I8, I32]],
            tensors: &[
                (0, (&[1, 1, 4, 1], &[Int(-2), Int(-1), Int(0), Int(1)])),
                (1, (&[1], &[Int(-2)])),
                (2, (&[1], &[Int(10)])),
                (3, (&[1, 1, 2, 1], &[Int(11), Int(13)])),
            ],
        },
    ];
    #[test]
    fn cpu_examples() {
        testing::examples(&AVG_POOL2D, Cpu, EXAMPLES_);
    }
    #[test]
    fn cpu_random_i8_i32() {
        testing::random(&AVG_POOL2D, Cpu, &[I8, I32]);
    }
    #[test]
    fn cpu_random_i16_i32() {
        testing::random(&AVG_POOL2D, Cpu, &[I16, I32]);
    }
    #[test]
    fn cpu_random_fp8e4m3_f32() {
        testing::random(&AVG_POOL2D, Cpu, &[Fp8E4M3, F32]);
    }
    #[test]
    fn cpu_random_fp8e5m2_f32() {
        testing::random(&AVG_POOL2D, Cpu, &[Fp8E5M2, F32]);
    }
    #[test]
    fn cpu_random_f16_f32() {
        testing::random(&AVG_POOL2D, Cpu, &[F16, F32]);
    }
    #[test]
    fn cpu_random_bf16_f32() {
        testing::random(&AVG_POOL2D, Cpu, &[BF16, F32]);
    }
    #[test]
    fn cpu_random_f32_f32() {
        testing::random(&AVG_POOL2D, Cpu, &[F32, F32]);
    }
    #[test]
    fn cpu_refuses_require_1() {
        testing::broken_require(&AVG_POOL2D, Cpu, 0);
    }
    #[test]
    fn cpu_refuses_require_2() {
        testing::broken_require(&AVG_POOL2D, Cpu, 1);
    }
    #[test]
    fn cpu_refuses_require_3() {
        testing::broken_require(&AVG_POOL2D, Cpu, 2);
    }
    #[test]
    fn vulkan_examples() {
        testing::examples(&AVG_POOL2D, Vulkan, EXAMPLES_);
    }
    #[test]
    fn vulkan_random_i8_i32() {
        testing::random(&AVG_POOL2D, Vulkan, &[I8, I32]);
    }
    #[test]
    fn vulkan_random_i16_i32() {
        testing::random(&AVG_POOL2D, Vulkan, &[I16, I32]);
    }
    #[test]
    fn vulkan_random_fp8e4m3_f32() {
        testing::random(&AVG_POOL2D, Vulkan, &[Fp8E4M3, F32]);
    }
    #[test]
    fn vulkan_random_fp8e5m2_f32() {
        testing::random(&AVG_POOL2D, Vulkan, &[Fp8E5M2, F32]);
    }
    #[test]
    fn vulkan_random_f16_f32() {
        testing::random(&AVG_POOL2D, Vulkan, &[F16, F32]);
    }
    #[test]
    fn vulkan_random_bf16_f32() {
        testing::random(&AVG_POOL2D, Vulkan, &[BF16, F32]);
    }
    #[test]
    fn vulkan_random_f32_f32() {
        testing::random(&AVG_POOL2D, Vulkan, &[F32, F32]);
    }
    #[test]
    fn vulkan_refuses_require_1() {
        testing::broken_require(&AVG_POOL2D, Vulkan, 0);
    }
    #[test]
    fn vulkan_refuses_require_2() {
        testing::broken_require(&AVG_POOL2D, Vulkan, 1);
    }
    #[test]
    fn vulkan_refuses_require_3() {
        testing::broken_require(&AVG_POOL2D, Vulkan, 2);
    }
    #[test]
    fn refuses_rule_1() {
        testing::broken_rule(&AVG_POOL2D, 0);
    }
    #[test]
    fn refuses_rule_2() {
        testing::broken_rule(&AVG_POOL2D, 1);
    }
    #[test]
    fn refuses_rule_3() {
        testing::broken_rule(&AVG_POOL2D, 2);
    }
    #[test]
    fn refuses_rule_4() {
        testing::broken_rule(&AVG_POOL2D, 3);
    }
    #[test]
    fn refuses_rule_5() {
        testing::broken_rule(&AVG_POOL2D, 4);
    }
    #[test]
    fn refuses_rule_6() {
        testing::broken_rule(&AVG_POOL2D, 5);
    }
    #[test]
    fn refuses_rule_7() {
        testing::broken_rule(&AVG_POOL2D, 6);
    }
    #[test]
    fn refuses_rule_8() {
        testing::broken_rule(&AVG_POOL2D, 7);
    }
    #[test]
    fn refuses_rule_9() {
        testing::broken_rule(&AVG_POOL2D, 8);
    }
    #[test]
    fn refuses_rule_10() {
        testing::broken_rule(&AVG_POOL2D, 9);
    }
    #[test]
    fn refuses_rule_11() {
        testing::broken_rule(&AVG_POOL2D, 10);
    }
    #[test]
    fn refuses_rule_12() {
        testing::broken_rule(&AVG_POOL2D, 11);
    }
    #[test]
    fn refuses_rule_15() {
        testing::broken_rule(&AVG_POOL2D, 14);
    }
    #[test]
    fn refuses_rule_16() {
        testing::broken_rule(&AVG_POOL2D, 15);
    }
    #[test]
    fn refuses_rule_17() {
        testing::broken_rule(&AVG_POOL2D, 16);
    }
    #[test]
    fn refuses_rule_18() {
        testing::broken_rule(&AVG_POOL2D, 17);
    }
    #[test]
    fn refuses_rule_19() {
        testing::broken_rule(&AVG_POOL2D, 18);
    }
}
