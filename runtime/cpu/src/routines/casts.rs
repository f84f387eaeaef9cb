//! Casts between any two types, a step at a time, by way of `i32`, `i64` and `f32`.
//!
//! Narrow floats pass through these, so no op needs a microkernel of its own for them.

use std::marker::PhantomData;

use oploom_ir::{DType, FloatFormat};
use oploom_math::float::Cpu;
use oploom_math::{self as math, Real, Word};
use oploom_simd::{Body, Instance, Lane, Stream, Token};
use oploom_tensor::{self as tensor, Element, bf16, f16};

/// `Float` is the narrow type, and `Bits` the integer of its size.
struct Decode<Float, Bits>(PhantomData<(Float, Bits)>);
struct Encode<Float, Bits>(PhantomData<(Float, Bits)>);
struct As<From, To>(PhantomData<(From, To)>);

const fn format_of<Float: Element>() -> FloatFormat {
    Float::DTYPE.float_format().expect("the type is a float")
}

impl<Float: Element, Bits: Lane> Body for Decode<Float, Bits> {
    type Args = (Bits,);
    type Output = f32;
    #[inline(always)]
    fn lane<const FMA: bool>((bits,): (Bits,)) -> f32 {
        math::decode(Word(Cpu::<FMA>, bits.cast()), const { format_of::<Float>() }).1
    }
}

impl<Float: Element, Bits: Lane> Body for Encode<Float, Bits> {
    type Args = (f32,);
    type Output = Bits;
    #[inline(always)]
    fn lane<const FMA: bool>((value,): (f32,)) -> Bits {
        math::encode(Real(Cpu::<FMA>, value), const { format_of::<Float>() }).1.cast()
    }
}

impl<From: Lane, To: Lane> Body for As<From, To> {
    type Args = (From,);
    type Output = To;
    #[inline(always)]
    fn lane<const FMA: bool>((value,): (From,)) -> To {
        value.cast()
    }
}

/// One step of a cast, with the type that it gives.
pub(crate) enum Cast {
    /// The bits stay as they are.
    Free(DType),
    Through(Instance, DType),
}

fn through<From: Lane, To: Lane>(dtype: DType) -> Cast {
    Cast::Through(Instance::of::<As<From, To>, 0>(&[]), dtype)
}

fn decode<Float: Element, Bits: Lane>() -> Cast {
    Cast::Through(Instance::of::<Decode<Float, Bits>, 0>(&[]), DType::F32)
}

fn encode<Float: Element, Bits: Lane>() -> Cast {
    Cast::Through(Instance::of::<Encode<Float, Bits>, 0>(&[]), Float::DTYPE)
}

/// The first step from one type towards another.
pub(crate) fn next_step(from: DType, to: DType) -> Cast {
    use DType::*;
    let takes_any_bits = to.is_integer() && to.bits() as usize == 8 * to.size();
    match from {
        _ if !from.is_float() && takes_any_bits && from.size() == to.size() => Cast::Free(to),
        F16 => Cast::Through(Instance { code: convert_f16::<true>, ..Instance::of::<Decode<f16, u16>, 0>(&[]) }, F32),
        BF16 => decode::<bf16, u16>(),
        Fp8E4M3 => decode::<tensor::Fp8E4M3, u8>(),
        Fp8E5M2 => decode::<tensor::Fp8E5M2, u8>(),
        F32 => from_f32(to),
        I4 | I8 => through::<i8, i32>(I32),
        Bool | U4 | U8 => through::<u8, i32>(I32),
        I16 => through::<i16, i32>(I32),
        U16 => through::<u16, i32>(I32),
        I32 => from_i32(to),
        U32 => through::<u32, i64>(I64),
        U64 if to.is_float() => through::<u64, f32>(F32),
        I48 | U64 => Cast::Free(I64),
        I64 if to.is_float() => through::<i64, f32>(F32),
        I64 if to == Bool => through::<i64, bool>(to),
        I64 if to == I48 => through::<i64, tensor::I48>(to),
        _ => through::<i64, i32>(I32),
    }
}

fn from_i32(to: DType) -> Cast {
    use DType::*;
    match to {
        Bool => through::<i32, bool>(to),
        I4 => through::<i32, tensor::I4>(to),
        U4 => through::<i32, tensor::U4>(to),
        I8 | U8 => through::<i32, u8>(to),
        I16 | U16 => through::<i32, u16>(to),
        I48 | I64 | U64 => through::<i32, i64>(to),
        _ => through::<i32, f32>(F32),
    }
}

/// A float saturates at the ends of each integer type, so each has a step of its own.
fn from_f32(to: DType) -> Cast {
    use DType::*;
    match to {
        F16 => Cast::Through(Instance { code: convert_f16::<false>, ..Instance::of::<Encode<f16, u16>, 0>(&[]) }, F16),
        BF16 => encode::<bf16, u16>(),
        Fp8E4M3 => encode::<tensor::Fp8E4M3, u8>(),
        Fp8E5M2 => encode::<tensor::Fp8E5M2, u8>(),
        Bool => through::<f32, bool>(to),
        I4 => through::<f32, tensor::I4>(to),
        U4 => through::<f32, tensor::U4>(to),
        I8 => through::<f32, i8>(to),
        U8 => through::<f32, u8>(to),
        I16 => through::<f32, i16>(to),
        U16 => through::<f32, u16>(to),
        I32 => through::<f32, i32>(to),
        U32 => through::<f32, u32>(to),
        I48 => through::<f32, tensor::I48>(to),
        I64 => through::<f32, i64>(to),
        _ => through::<f32, u64>(to),
    }
}

/// By the CPU's own instructions, where it has them.
fn convert_f16<const DECODES: bool>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Token::Avx2(simd) = token.narrower() {
        return oploom_simd::Simd::enter(
            simd,
            #[inline(always)]
            || f16c::<DECODES>(simd, streams[0], streams[1], rows, width),
        );
    }
    let portable =
        if DECODES { Instance::of::<Decode<f16, u16>, 0>(&[]) } else { Instance::of::<Encode<f16, u16>, 0>(&[]) };
    (portable.code)(token, streams, rows, width);
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn f16c<const DECODES: bool>(simd: oploom_simd::Avx2, from: Stream<'_>, to: Stream<'_>, rows: usize, width: usize) {
    for row in 0..rows {
        let (source, target) = (from.row_start(row), to.row_mut(row, width * to.step as usize));
        for at in oploom_simd::group_starts(width, 8).map(|at| at as isize) {
            let place = source + at * from.step;
            if DECODES {
                target.write(4 * at, simd.widen_f16(from.region.span().read(place)));
            } else {
                target.write(2 * at, simd.narrow_f16(from.region.span().read(place)));
            }
        }
    }
}
