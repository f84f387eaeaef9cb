//! Functions whose every step waits for the one before. With AVX-512, several vectors go through them together, a step
//! at a time, so that the processor has other work while it waits.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::{Args, Body, LANES, Long, recast};
use crate::cpu::isa::unrolled;
use crate::math::{self, Machine, Real, RealOp, WordOp};

/// The groups of lanes that go together.
pub(super) const GROUPS: usize = 4;

/// Computes the [`GROUPS`] groups of lanes at the cursors.
///
/// # Safety
/// As for [`super::compute`], for each group; and the CPU has AVX-512.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
pub(super) unsafe fn compute<B: Body, const SCALARS: u32>(
    cursors: &<B::Args as Args>::Cursors,
    output: *mut B::Output,
) {
    let mut values = [[0.0; LANES]; GROUPS];
    unrolled!(for group in GROUPS {
        for (lane, value) in values[group].iter_mut().enumerate() {
            *value = B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), 0.0).0;
        }
    });
    macro_rules! among {
        ($($name:ident $function:ident),*) => {$(
            if const { matches!(B::LONG, Some(Long::$name)) } {
                values = recast(math::$function(Real(Abreast, recast(values))).1);
            }
        )*};
    }
    among!(Exp exp, Log log, Tanh tanh, Erf erf, Erfc erfc, NormalCdf normal_cdf);
    let mut chunks = [[MaybeUninit::<B::Output>::uninit(); LANES]; GROUPS];
    unrolled!(for group in GROUPS {
        for (lane, result) in chunks[group].iter_mut().enumerate() {
            result.write(B::around::<true>(B::Args::read::<SCALARS>(cursors, group, lane), values[group][lane]).1);
        }
    });
    output.cast::<[[MaybeUninit<B::Output>; LANES]; GROUPS]>().write_unaligned(chunks);
}

/// It gives the same bits as [`Cpu`](oploom_math::float::Cpu). Only [`compute`] makes one, so the CPU has AVX-512.
#[derive(Clone, Copy)]
struct Abreast;

/// Each function's body gives one vector of its result, from one of each argument after the semicolon.
macro_rules! for_each_vector {
    ($($name:ident($($shared:ident: $shared_ty:ty)?; $($arg:ident: $ty:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name(self, $($shared: $shared_ty,)? $($arg: [$ty; GROUPS]),*) -> [$result; GROUPS] {
            // SAFETY: zeros are a vector and a mask, and the CPU has AVX-512.
            unsafe {
                let mut results: [$result; GROUPS] = std::mem::zeroed();
                unrolled!(for group in GROUPS {
                    $(let $arg = $arg[group];)*
                    results[group] = $body;
                });
                results
            }
        }
    )*};
}

impl Machine for Abreast {
    const FUSES: bool = true;
    const SCALES: bool = true;
    type Real = [__m512; GROUPS];
    type Word = [__m512i; GROUPS];
    type Mask = [u16; GROUPS];

    for_each_vector! {
        real(value: f32;) -> __m512 { _mm512_set1_ps(value) }
        word(value: u32;) -> __m512i { _mm512_set1_epi32(value as i32) }
        real_op(op: RealOp; a: __m512, b: __m512) -> __m512 {
            match op {
                RealOp::Add => _mm512_add_ps(a, b),
                RealOp::Sub => _mm512_sub_ps(a, b),
                RealOp::Mul => _mm512_mul_ps(a, b),
                RealOp::Div => _mm512_div_ps(a, b),
            }
        }
        word_op(op: WordOp; a: __m512i, b: __m512i) -> __m512i {
            match op {
                WordOp::Add => _mm512_add_epi32(a, b),
                WordOp::Sub => _mm512_sub_epi32(a, b),
                WordOp::Mul => _mm512_mullo_epi32(a, b),
                WordOp::MulHigh => {
                    let odd = _mm512_mul_epu32(_mm512_srli_epi64::<32>(a), _mm512_srli_epi64::<32>(b));
                    _mm512_mask_shuffle_epi32::<0xf5>(odd, 0x5555, _mm512_mul_epu32(a, b))
                }
                WordOp::And => _mm512_and_si512(a, b),
                WordOp::Or => _mm512_or_si512(a, b),
                WordOp::Xor => _mm512_xor_si512(a, b),
                WordOp::Shl => _mm512_sllv_epi32(a, _mm512_and_si512(b, _mm512_set1_epi32(31))),
                WordOp::Shr => _mm512_srlv_epi32(a, _mm512_and_si512(b, _mm512_set1_epi32(31))),
            }
        }
        mul_add(; a: __m512, b: __m512, c: __m512) -> __m512 { _mm512_fmadd_ps(a, b, c) }
        to_bits(; a: __m512) -> __m512i { _mm512_castps_si512(a) }
        with_bits(; a: __m512i) -> __m512 { _mm512_castsi512_ps(a) }
        to_real(; a: __m512i) -> __m512 { _mm512_cvtepi32_ps(a) }
        real_less(; a: __m512, b: __m512) -> u16 { _mm512_cmp_ps_mask::<_CMP_LT_OQ>(a, b) }
        real_equal(; a: __m512, b: __m512) -> u16 { _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(a, b) }
        word_less(; a: __m512i, b: __m512i) -> u16 { _mm512_cmplt_epu32_mask(a, b) }
        and(; a: u16, b: u16) -> u16 { a & b }
        not(; a: u16) -> u16 { !a }
        select_real(; mask: u16, yes: __m512, no: __m512) -> __m512 { _mm512_mask_blend_ps(mask, no, yes) }
        select_word(; mask: u16, yes: __m512i, no: __m512i) -> __m512i { _mm512_mask_blend_epi32(mask, no, yes) }
        lesser(; a: __m512, b: __m512) -> __m512 { _mm512_min_ps(a, b) }
        greater(; a: __m512, b: __m512) -> __m512 { _mm512_max_ps(a, b) }
        times_power_of_two(; a: __m512, power: __m512) -> __m512 { _mm512_scalef_ps(a, power) }
    }
}
