//! Vectors of NEON. Each is two registers, so that it has as many lanes as one of AVX2.

use std::arch::aarch64::*;
use std::arch::asm;

use crate::{Simd, Span, SpanMut, Tail, recast};

type Vector = [int32x4_t; 2];

/// The token of [`Isa::Baseline`](crate::Isa::Baseline) on 64-bit Arm, with the dot products of bytes or without.
#[derive(Clone, Copy)]
pub struct Neon<const DOTS: bool>(());

impl Neon<false> {
    pub(crate) const EVERYWHERE: Self = Neon(());

    /// The token with dot products, if the CPU has those.
    #[inline(always)]
    pub fn with_byte_products(self) -> Option<Neon<true>> {
        std::arch::is_aarch64_feature_detected!("dotprod").then_some(Neon(()))
    }
}

/// `vdotq_s32`, which is not stable.
#[inline]
#[target_feature(enable = "dotprod")]
fn dot(mut sums: int32x4_t, a: int32x4_t, b: int32x4_t) -> int32x4_t {
    // SAFETY: the instruction is this feature's, and touches only these registers.
    unsafe {
        asm!("sdot {:v}.4s, {:v}.16b, {:v}.16b", inout(vreg) sums, in(vreg) a, in(vreg) b, options(pure, nomem, nostack, preserves_flags))
    };
    sums
}

/// Four `f16` as `f32`.
#[inline(always)]
fn widen_f16(halves: u64) -> int32x4_t {
    let floats;
    // SAFETY: the instruction is NEON's, and touches only these registers.
    unsafe { asm!("fcvtl {:v}.4s, {:v}.4h", lateout(vreg) floats, in(vreg) halves, options(pure, nomem, nostack)) };
    floats
}

/// Four `f32`, rounded to `f16`.
#[inline(always)]
fn narrow_f16(floats: int32x4_t) -> u64 {
    let halves;
    // SAFETY: the instruction is NEON's, and touches only these registers.
    unsafe { asm!("fcvtn {:v}.4h, {:v}.4s", lateout(vreg) halves, in(vreg) floats, options(pure, nomem, nostack)) };
    halves
}

#[inline(always)]
fn pinned(mut register: int32x4_t) -> int32x4_t {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {:v} */", inout(vreg) register, options(nomem, nostack, preserves_flags)) };
    register
}

/// Methods whose body gives one register of the result from one of each argument, which it sees as the named type.
macro_rules! each_register {
    ($($name:ident($($arg:ident: $ty:ty),*) $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($arg: Vector),*) -> Vector {
            let mut result = self.splat(0);
            for half in 0..2 {
                $(let $arg: $ty = recast($arg[half]);)*
                // SAFETY: this module is compiled only where every CPU has NEON, and the body touches no memory.
                result[half] = recast(unsafe { $body });
            }
            result
        }
    )*};
}

/// Methods whose bodies reach memory only through spans.
macro_rules! whole_vector {
    ($(fn $name:ident($token:ident $(, $arg:tt: $ty:ty)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($token $(, $arg: $ty)*) $(-> $result)? {
            // SAFETY: this module is compiled only where every CPU has NEON, and its instructions touch no memory.
            unsafe { $body }
        }
    )*};
}

impl<const DOTS: bool> Neon<DOTS> {
    whole_vector! {
        fn widened(self, halves: int16x8_t) -> Vector { [vmovl_s16(vget_low_s16(halves)), vmovl_high_s16(halves)] }
        fn halves(self, vector: Vector) -> int16x8_t { vmovn_high_s32(vmovn_s32(vector[0]), vector[1]) }
    }
}

impl<const DOTS: bool> Simd for Neon<DOTS> {
    type Vector = Vector;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "dotprod")]
        fn with_dots<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[inline(never)]
        fn plain<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the token shows that the CPU has the feature.
        if const { DOTS } { unsafe { with_dots(work) } } else { plain(work) }
    }

    each_register! {
        as_floats(a: int32x4_t) { vcvtq_f32_s32(a) }
        as_integers(a: float32x4_t) { vcvtq_s32_f32(a) }
        round_even(a: float32x4_t) { vrndnq_f32(a) }
        add_floats(a: float32x4_t, b: float32x4_t) { vaddq_f32(a, b) }
        sub_floats(a: float32x4_t, b: float32x4_t) { vsubq_f32(a, b) }
        mul_floats(a: float32x4_t, b: float32x4_t) { vmulq_f32(a, b) }
        div_floats(a: float32x4_t, b: float32x4_t) { vdivq_f32(a, b) }
        mul_add(a: float32x4_t, b: float32x4_t, c: float32x4_t) { vfmaq_f32(c, a, b) }
        lesser(a: float32x4_t, b: float32x4_t) { vbslq_f32(vcltq_f32(a, b), a, b) }
        greater(a: float32x4_t, b: float32x4_t) { vbslq_f32(vcgtq_f32(a, b), a, b) }
        least(a: float32x4_t, b: float32x4_t) { vminq_f32(a, b) }

        add(a: int32x4_t, b: int32x4_t) { vaddq_s32(a, b) }
        sub(a: int32x4_t, b: int32x4_t) { vsubq_s32(a, b) }
        mul(a: int32x4_t, b: int32x4_t) { vmulq_s32(a, b) }
        min(a: int32x4_t, b: int32x4_t) { vminq_s32(a, b) }
        max(a: int32x4_t, b: int32x4_t) { vmaxq_s32(a, b) }
        and(a: int32x4_t, b: int32x4_t) { vandq_s32(a, b) }
        or(a: int32x4_t, b: int32x4_t) { vorrq_s32(a, b) }
        shift_right(a: int32x4_t, counts: int32x4_t) { vshlq_s32(a, vnegq_s32(counts)) }
        add_pair_products(sums: int32x4_t, a: int16x8_t, b: int16x8_t) {
            vaddq_s32(sums, vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)))
        }

        even_products(a: int64x2_t, b: int64x2_t) { vmull_s32(vmovn_s64(a), vmovn_s64(b)) }
        odd_lanes(a: int32x4_t) { vtrn2q_s32(a, a) }
        interleave(even: int32x4_t, odd: int32x4_t) { vtrn1q_s32(even, vtrn2q_s32(odd, odd)) }
        high_halves(even: int32x4_t, odd: int32x4_t) { vtrn2q_s32(even, odd) }
        add_longs(a: int64x2_t, b: int64x2_t) { vaddq_s64(a, b) }
        shift_longs_left(a: int64x2_t, counts: int64x2_t) { vshlq_s64(a, counts) }
        shift_longs_right(a: uint64x2_t, counts: int64x2_t) { vshlq_u64(a, vnegq_s64(counts)) }
        add_by_sign(longs: int64x2_t, if_negative: int64x2_t, otherwise: int64x2_t) {
            vaddq_s64(longs, vbslq_s64(vcltzq_s64(longs), if_negative, otherwise))
        }
    }

    whole_vector! {
        fn splat(self, bits: u32) -> Vector { [vdupq_n_s32(bits as i32); 2] }
        fn splat_long(self, value: i64) -> Vector { recast([vdupq_n_s64(value); 2]) }
        fn load_i8(self, from: Span<'_>, at: isize) -> Vector { self.widened(vmovl_s8(from.read(at))) }
        fn load_u8(self, from: Span<'_>, at: isize) -> Vector { self.widened(recast(vmovl_u8(from.read(at)))) }
        fn load_bf16(self, from: Span<'_>, at: isize) -> Vector {
            let halves = from.read(at);
            [vshll_n_s16::<16>(vget_low_s16(halves)), vshll_high_n_s16::<16>(halves)]
        }
        fn load_i8_pairs(self, from: Span<'_>, at: isize) -> Vector {
            let [low, high] = from.read(at);
            recast([vmovl_s8(low), vmovl_s8(high)])
        }
        fn store_bytes(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) { to.write(at, vmovn_s16(self.halves(vector))) }
        fn one_turn_at_a_time(self) { asm!("", options(nomem, nostack, preserves_flags)) }
    }

    #[inline(always)]
    fn load(self, from: Span<'_>, at: isize, _: Tail) -> Vector {
        from.read(at)
    }

    #[inline(always)]
    fn load_i16(self, from: Span<'_>, at: isize) -> Vector {
        self.widened(from.read(at))
    }

    #[inline(always)]
    fn load_f16(self, from: Span<'_>, at: isize) -> Vector {
        let [low, high] = from.read(at);
        [widen_f16(low), widen_f16(high)]
    }

    #[inline(always)]
    fn store(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) {
        to.write(at, vector);
    }

    #[inline(always)]
    fn store_halves(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) {
        to.write(at, self.halves(vector));
    }

    #[inline(always)]
    fn rounded_to_f16(self, [low, high]: Vector) -> Vector {
        [widen_f16(narrow_f16(low)), widen_f16(narrow_f16(high))]
    }

    #[inline(always)]
    fn add_byte_products(self, sums: Vector, a: Vector, b: Vector) -> Vector {
        if const { !DOTS } {
            return crate::vector::add_byte_products(sums, a, b);
        }
        // SAFETY: the token shows that the CPU has the instructions, and they touch no memory.
        unsafe {
            // The instruction takes signed bytes on both sides, and this takes `BYTE_BIAS` from each of `a`.
            let signs = vdupq_n_s32(0x8080_8080u32 as i32);
            [dot(sums[0], veorq_s32(a[0], signs), b[0]), dot(sums[1], veorq_s32(a[1], signs), b[1])]
        }
    }

    #[inline(always)]
    fn in_order(self, [low, high]: Vector) -> Vector {
        [pinned(low), pinned(high)]
    }
}
