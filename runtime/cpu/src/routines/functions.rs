//! A microkernel for each function and each type of lane. They serve whatever no generated microkernel computes.
//!
//! A narrow integer is computed in wider lanes, and wraps as it is narrowed again.

use std::marker::PhantomData;

use oploom_ir::{DType, Func};
use oploom_math::float;
use oploom_simd::{Bits, Body, Instance, Integer, Lane, Long, Number};

macro_rules! bodies {
    ($($name:ident: $bound:ident::$function:ident$(::<$fma:ident>)?($($arg:ident: $ty:ty),*) -> $output:ty;)*) => {$(
        struct $name<T>(PhantomData<T>);

        impl<T: $bound> Body for $name<T> {
            type Args = ($($ty,)*);
            type Output = $output;

            #[inline(always)]
            fn lane<const FMA: bool>(($($arg,)*): Self::Args) -> $output {
                $bound::$function$(::<$fma>)?($($arg),*)
            }
        }
    )*};
}

bodies! {
    Neg: Number::neg(a: T) -> T;
    Abs: Number::abs(a: T) -> T;
    Add: Number::add(a: T, b: T) -> T;
    Sub: Number::sub(a: T, b: T) -> T;
    Mul: Number::mul(a: T, b: T) -> T;
    Div: Number::div(a: T, b: T) -> T;
    Pow: Number::pow::<FMA>(a: T, b: T) -> T;
    MulAdd: Number::mul_add::<FMA>(a: T, b: T, c: T) -> T;
    LeadingZeros: Integer::leading_zeros(a: T) -> T;
    Rem: Integer::rem(a: T, b: T) -> T;
    DivFloor: Integer::div_floor(a: T, b: T) -> T;
    RemFloor: Integer::rem_floor(a: T, b: T) -> T;
    Shl: Integer::shl(a: T, count: T) -> T;
    Shr: Integer::shr(a: T, count: T) -> T;
    ScaleRound: Integer::scale_round(a: T, b: T, shift: T) -> T;
    ScaleDoubleRound: Integer::scale_double_round(a: T, b: T, shift: T) -> T;
    Min: Lane::min(a: T, b: T) -> T;
    Max: Lane::max(a: T, b: T) -> T;
    Eq: Lane::eq(a: T, b: T) -> bool;
    Ne: Lane::ne(a: T, b: T) -> bool;
    Lt: Lane::lt(a: T, b: T) -> bool;
    Le: Lane::le(a: T, b: T) -> bool;
    Select: Lane::select(test: bool, yes: T, no: T) -> T;
    Not: Bits::not(a: T) -> T;
    And: Bits::and(a: T, b: T) -> T;
    Or: Bits::or(a: T, b: T) -> T;
    Xor: Bits::xor(a: T, b: T) -> T;
}

macro_rules! float_bodies {
    ($($name:ident: $function:ident$(::<$fma:ident>)? $(, $long:ident)?;)*) => {$(
        struct $name<T>(PhantomData<T>);

        impl Body for $name<f32> {
            type Args = (f32,);
            type Output = f32;

            #[inline(always)]
            fn lane<const FMA: bool>((x,): (f32,)) -> f32 {
                float::$function$(::<$fma>)?(x)
            }

            $(
                const LONG: Option<Long> = Some(Long::$long);

                #[inline(always)]
                fn around<const FMA: bool>((x,): (f32,), result: f32) -> (f32, f32) {
                    (x, result)
                }
            )?
        }
    )*};
}

float_bodies! {
    Floor: floor;
    Ceil: ceil;
    Trunc: trunc;
    RoundEven: round_even;
    Sqrt: sqrt;
    Sin: sin::<FMA>;
    Cos: cos::<FMA>;
    Exp: exp::<FMA>, Exp;
    Log: log::<FMA>, Log;
    Tanh: tanh::<FMA>, Tanh;
    Erf: erf::<FMA>, Erf;
    Erfc: erfc::<FMA>, Erfc;
    NormalCdf: normal_cdf::<FMA>, NormalCdf;
}

struct ToBits;

impl Body for ToBits {
    type Args = (f32,);
    type Output = i32;

    #[inline(always)]
    fn lane<const FMA: bool>((x,): (f32,)) -> i32 {
        float::to_bits(x)
    }
}

struct FromBits;

impl Body for FromBits {
    type Args = (i32,);
    type Output = f32;

    #[inline(always)]
    fn lane<const FMA: bool>((bits,): (i32,)) -> f32 {
        float::from_bits(bits)
    }
}

/// A chain has one line of values, so it would take two passes over `a * b + c * d`.
struct TwoProducts<const SUBTRACTS: bool>;

impl<const SUBTRACTS: bool> Body for TwoProducts<SUBTRACTS> {
    type Args = (f32, f32, f32, f32);
    type Output = f32;

    #[inline(always)]
    fn lane<const FMA: bool>((a, b, c, d): Self::Args) -> f32 {
        if SUBTRACTS { a * b - c * d } else { a * b + c * d }
    }
}

/// The microkernels for `func` of two `f32` products, if it has any.
pub(crate) fn of_two_products(func: Func) -> Option<[Instance; 2]> {
    fn forms<B: Body>() -> [Instance; 2] {
        [Instance::of::<B, 0>(&[]), Instance::for_rows::<B, 0>(&[])]
    }
    match func {
        Func::Add => Some(forms::<TwoProducts<false>>()),
        Func::Sub => Some(forms::<TwoProducts<true>>()),
        _ => None,
    }
}

fn leading_zeros(dtype: DType) -> Option<Instance> {
    use oploom_tensor::{I4, I48, U4};
    macro_rules! among {
        ($($dtype:ident $ty:ty),*) => { match dtype { $(DType::$dtype => Some(Instance::of::<LeadingZeros<$ty>, 0>(&[])),)* _ => None } };
    }
    among!(I4 I4, U4 U4, I8 i8, U8 u8, I16 i16, U16 u16, I32 i32, U32 u32, I48 I48, I64 i64, U64 u64)
}

/// The lanes that `func` of this type is computed in, and its microkernel. `is_short` says that the operands and the
/// result all fit an `i32`.
pub(crate) fn shared(func: Func, dtype: DType, is_short: bool) -> Option<(DType, Instance)> {
    macro_rules! among {
        ($ty:ty: $($name:ident)*) => { match func { $(Func::$name => Some(Instance::of::<$name<$ty>, 0>(&[])),)* _ => None } };
    }
    macro_rules! among_integers {
        ($ty:ty) => {
            among!($ty: Neg Abs Add Sub Mul Div Pow MulAdd Rem DivFloor RemFloor Shl Shr ScaleRound ScaleDoubleRound Min Max Eq Ne Lt Le
                Select Not And Or Xor)
        };
    }
    let (lanes, instance) = match dtype {
        _ if func == Func::LeadingZeros => (dtype, leading_zeros(dtype)),
        _ if func == Func::ToBits => (dtype, Some(Instance::of::<ToBits, 0>(&[]))),
        _ if func == Func::FromBits => (dtype, Some(Instance::of::<FromBits, 0>(&[]))),
        DType::Bool => (dtype, among!(bool: Min Max Eq Ne Lt Le Select Not And Or Xor)),
        _ if dtype.is_float() => {
            let instance = among!(f32: Neg Abs Add Sub Mul Div Pow MulAdd Min Max Eq Ne Lt Le Select Floor Ceil Trunc RoundEven Sqrt
                Sin Cos Exp Log Tanh Erf Erfc NormalCdf);
            (DType::F32, instance)
        }
        DType::U64 => (dtype, among_integers!(u64)),
        DType::U32 | DType::I48 | DType::I64 if !is_short => (DType::I64, among_integers!(i64)),
        _ => (DType::I32, among_integers!(i32)),
    };
    instance.map(|instance| (lanes, instance))
}
