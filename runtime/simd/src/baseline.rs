//! Vectors for any CPU: arrays, which the compiler vectorises as it can.

use std::array::from_fn;

use oploom_ir::{DType, FloatFormat};
use oploom_math::float::Cpu;
use oploom_math::{Real, Word, decode, encode};

use crate::{Plain, Simd, Span, SpanMut, Tail, recast};

/// The token of [`Isa::Baseline`](crate::Isa::Baseline).
#[derive(Clone, Copy)]
pub struct Baseline;

type Vector = [u32; 8];

const F16: FloatFormat = DType::F16.float_format().expect("the type is a float");

/// The bits of an `f16` as those of an `f32`.
#[inline(always)]
fn widened(bits: u32) -> u32 {
    decode(Word(Cpu::<false>, bits), F16).1.to_bits()
}

/// `combine` of each pair of lanes, of which there are `N`.
#[inline(always)]
fn each<T: Plain, const N: usize>(a: Vector, b: Vector, combine: impl Fn(T, T) -> T) -> Vector {
    let (a, b): ([T; N], [T; N]) = (recast(a), recast(b));
    recast::<[T; N], _>(from_fn(|lane| combine(a[lane], b[lane])))
}

macro_rules! lane_by_lane {
    ($($ty:ty, $count:literal: $($name:ident = $combine:expr),*;)*) => {$($(
        #[inline(always)]
        fn $name(self, a: Vector, b: Vector) -> Vector {
            each::<$ty, $count>(a, b, $combine)
        }
    )*)*};
}

macro_rules! inline {
    ($($function:item)*) => { $(#[inline(always)] $function)* };
}

impl Simd for Baseline {
    type Vector = Vector;
    const IS_NATIVE: bool = false;

    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    lane_by_lane! {
        f32, 8: add_floats = |a, b| a + b, sub_floats = |a, b| a - b, mul_floats = |a, b| a * b, div_floats = |a, b| a / b,
            lesser = |a, b| if a < b { a } else { b }, greater = |a, b| if a > b { a } else { b };
        i32, 8: add = i32::wrapping_add, sub = i32::wrapping_sub, mul = i32::wrapping_mul, min = Ord::min, max = Ord::max,
            and = |a, b| a & b, or = |a, b| a | b, shift_right = |a, b| a.wrapping_shr(b as u32);
        i64, 4: add_longs = i64::wrapping_add, even_products = |a, b| i64::from(a as i32) * i64::from(b as i32);
        u64, 4: shift_longs_left = |a, b| a.wrapping_shl(b as u32), shift_longs_right = |a, b| a.wrapping_shr(b as u32);
    }

    inline! {
        fn splat(self, bits: u32) -> Vector { [bits; 8] }
        fn splat_long(self, value: i64) -> Vector { recast([value; 4]) }
        fn load(self, from: Span<'_>, at: isize, _: Tail) -> Vector { from.read(at) }
        fn load_i8(self, from: Span<'_>, at: isize) -> Vector { from.read::<[i8; 8]>(at).map(|lane| lane as u32) }
        fn load_u8(self, from: Span<'_>, at: isize) -> Vector { from.read::<[u8; 8]>(at).map(u32::from) }
        fn load_i16(self, from: Span<'_>, at: isize) -> Vector { from.read::<[i16; 8]>(at).map(|lane| lane as u32) }
        fn load_f16(self, from: Span<'_>, at: isize) -> Vector { from.read::<[u16; 8]>(at).map(|lane| widened(lane.into())) }
        fn load_bf16(self, from: Span<'_>, at: isize) -> Vector { from.read::<[u16; 8]>(at).map(|lane| u32::from(lane) << 16) }
        fn as_floats(self, a: Vector) -> Vector { a.map(|lane| (lane as i32 as f32).to_bits()) }
        fn as_integers(self, a: Vector) -> Vector { a.map(|lane| f32::from_bits(lane) as i32 as u32) }
        fn round_even(self, a: Vector) -> Vector { a.map(|lane| f32::from_bits(lane).round_ties_even().to_bits()) }
        fn rounded_to_f16(self, a: Vector) -> Vector { a.map(|lane| widened(encode(Real(Cpu::<false>, f32::from_bits(lane)), F16).1)) }
        fn load_i8_pairs(self, from: Span<'_>, at: isize) -> Vector { recast(from.read::<[i8; 16]>(at).map(i16::from)) }
        fn store(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) { to.write(at, vector) }
        fn store_bytes(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) {
            to.write(at, vector.map(|lane| lane as u8));
        }
        fn store_halves(self, to: SpanMut<'_>, at: isize, _: Tail, vector: Vector) {
            to.write(at, vector.map(|lane| lane as u16));
        }
        fn mul_add(self, a: Vector, b: Vector, c: Vector) -> Vector {
            let [a, b, c]: [[f32; 8]; 3] = recast([a, b, c]);
            from_fn(|at| (a[at] * b[at] + c[at]).to_bits())
        }
        fn add_pair_products(self, sums: Vector, a: Vector, b: Vector) -> Vector {
            let [a, b]: [[[i16; 2]; 8]; 2] = recast([a, b]);
            let product = |lane: usize, term: usize| (i32::from(a[lane][term]) * i32::from(b[lane][term])) as u32;
            from_fn(|lane| sums[lane].wrapping_add(product(lane, 0).wrapping_add(product(lane, 1))))
        }
        fn odd_lanes(self, a: Vector) -> Vector { from_fn(|lane| a[lane | 1]) }
        fn interleave(self, even: Vector, odd: Vector) -> Vector { from_fn(|lane| [even, odd][lane % 2][lane]) }
        fn add_by_sign(self, longs: Vector, if_negative: Vector, otherwise: Vector) -> Vector {
            let [longs, if_negative, otherwise]: [[i64; 4]; 3] = recast([longs, if_negative, otherwise]);
            recast::<[i64; 4], _>(from_fn(|at| longs[at].wrapping_add(if longs[at] < 0 { if_negative } else { otherwise }[at])))
        }
    }
}
