//! Between the type that a value is stored in and the one that a kernel takes.
//!
//! Narrow floats pass through these shared blocks, so no op needs a kernel of its own for them.

use std::marker::PhantomData;

use oploom_ir::{DType, FloatFormat};

use crate::kernel::{Body, Instance, Lane};
use crate::math::{self, Real, Word};
use crate::{Element, Fp8E4M3, Fp8E5M2, bf16, f16};
use oploom_math::float::Cpu;

/// `Float` is the narrow type, and `Bits` the integer of its size.
struct Decode<Float, Bits>(PhantomData<(Float, Bits)>);
struct Encode<Float, Bits>(PhantomData<(Float, Bits)>);
struct Resize<From, To>(PhantomData<(From, To)>);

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

impl<From: Lane, To: Lane> Body for Resize<From, To> {
    type Args = (From,);
    type Output = To;
    #[inline(always)]
    fn lane<const FMA: bool>((value,): (From,)) -> To {
        value.cast()
    }
}

pub(super) fn converter(from: DType, to: DType) -> Option<Instance> {
    use DType::*;
    let instance = match (from, to) {
        (I32, I64) => Instance::of::<Resize<i32, i64>, 0>(&[]),
        (I8, I64) => Instance::of::<Resize<i8, i64>, 0>(&[]),
        (U8, I64) => Instance::of::<Resize<u8, i64>, 0>(&[]),
        (I16, I64) => Instance::of::<Resize<i16, i64>, 0>(&[]),
        (U16, I64) => Instance::of::<Resize<u16, i64>, 0>(&[]),
        (U32, I64) => Instance::of::<Resize<u32, i64>, 0>(&[]),
        (I32, I16) => Instance::of::<Resize<i32, i16>, 0>(&[]),
        (I32, I8 | U8) => Instance::of::<Resize<i32, u8>, 0>(&[]),
        (I64, I32) => Instance::of::<Resize<i64, i32>, 0>(&[]),
        (F16, F32) => Instance::of::<Decode<f16, u16>, 0>(&[]),
        (F32, F16) => Instance::of::<Encode<f16, u16>, 0>(&[]),
        (BF16, F32) => Instance::of::<Decode<bf16, u16>, 0>(&[]),
        (F32, BF16) => Instance::of::<Encode<bf16, u16>, 0>(&[]),
        (Fp8E4M3, F32) => Instance::of::<Decode<self::Fp8E4M3, u8>, 0>(&[]),
        (F32, Fp8E4M3) => Instance::of::<Encode<self::Fp8E4M3, u8>, 0>(&[]),
        (Fp8E5M2, F32) => Instance::of::<Decode<self::Fp8E5M2, u8>, 0>(&[]),
        (F32, Fp8E5M2) => Instance::of::<Encode<self::Fp8E5M2, u8>, 0>(&[]),
        _ => return None,
    };
    #[cfg(target_arch = "x86_64")]
    if from == F16 || to == F16 {
        let code = if from == F16 { f16c::<true> } else { f16c::<false> };
        return Some(Instance { code: super::isa::Versions([instance.code.0[0], code, code]), ..instance });
    }
    Some(instance)
}

/// # Safety
/// As for any kernel; and the CPU has F16C.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,f16c")]
unsafe fn f16c<const DECODES: bool>(streams: &[crate::kernel::Stream], rows: usize, width: usize) {
    use std::arch::x86_64::*;
    let (from, to) = (streams[0], streams[1]);
    for row in 0..rows {
        for at in crate::kernel::chunk_starts(width).flat_map(|start| [start, start + 8]) {
            // SAFETY: both rows hold eight elements from `at`; a source that does not move holds eight from its start.
            unsafe {
                let (source, target) =
                    (from.row(row).add(at * from.step as usize), to.row(row).add(at * to.step as usize));
                if DECODES {
                    _mm256_storeu_ps(target.cast(), _mm256_cvtph_ps(_mm_loadu_si128(source.cast())));
                } else {
                    _mm_storeu_si128(
                        target.cast(),
                        _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm256_loadu_ps(source.cast())),
                    );
                }
            }
        }
    }
}
