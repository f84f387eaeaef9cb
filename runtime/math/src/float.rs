//! The functions of one `f32`, on the CPU. Every float type is computed as that.

use crate::{self as math, Machine, Real, RealOp, WordOp};

/// The machine that computes one lane. `FMA` says whether it can fuse a multiply and an add.
#[derive(Clone, Copy)]
pub struct Cpu<const FMA: bool>;

macro_rules! inlined {
    ($($name:ident($($arg:ident: $ty:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($arg: $ty),*) -> $result $body
    )*};
}

impl<const FMA: bool> Machine for Cpu<FMA> {
    const FUSES: bool = FMA;
    type Real = f32;
    type Word = u32;
    type Mask = bool;

    inlined! {
        real(value: f32) -> f32 { value }
        word(value: u32) -> u32 { value }
        real_op(op: RealOp, a: f32, b: f32) -> f32 {
            match op {
                RealOp::Add => a + b,
                RealOp::Sub => a - b,
                RealOp::Mul => a * b,
                RealOp::Div => a / b,
            }
        }
        word_op(op: WordOp, a: u32, b: u32) -> u32 {
            match op {
                WordOp::Add => a.wrapping_add(b),
                WordOp::Sub => a.wrapping_sub(b),
                WordOp::Mul => a.wrapping_mul(b),
                WordOp::MulHigh => ((u64::from(a) * u64::from(b)) >> 32) as u32,
                WordOp::And => a & b,
                WordOp::Or => a | b,
                WordOp::Xor => a ^ b,
                WordOp::Shl => a.wrapping_shl(b),
                WordOp::Shr => a.wrapping_shr(b),
            }
        }
        mul_add(a: f32, b: f32, c: f32) -> f32 { if FMA { a.mul_add(b, c) } else { a * b + c } }
        to_bits(a: f32) -> u32 { a.to_bits() }
        with_bits(a: u32) -> f32 { f32::from_bits(a) }
        to_real(a: u32) -> f32 { a as i32 as f32 }
        real_less(a: f32, b: f32) -> bool { a < b }
        real_equal(a: f32, b: f32) -> bool { a == b }
        word_less(a: u32, b: u32) -> bool { a < b }
        and(a: bool, b: bool) -> bool { a & b }
        not(a: bool) -> bool { !a }
        select_real(mask: bool, yes: f32, no: f32) -> f32 { if mask { yes } else { no } }
        select_word(mask: bool, yes: u32, no: u32) -> u32 { if mask { yes } else { no } }
    }
}

macro_rules! native {
    ($($name:ident = $method:ident),*) => {$(
        #[inline(always)]
        pub fn $name(x: f32) -> f32 {
            x.$method()
        }
    )*};
}
native!(floor = floor, ceil = ceil, trunc = trunc, round_even = round_ties_even, sqrt = sqrt);

macro_rules! shared {
    ($($name:ident),*) => {$(
        #[inline(always)]
        pub fn $name<const FMA: bool>(x: f32) -> f32 {
            math::$name(Real(Cpu::<FMA>, x)).1
        }
    )*};
}
shared!(exp, log, tanh, erf, erfc, normal_cdf, sin, cos);

#[inline(always)]
pub fn min(a: f32, b: f32) -> f32 {
    math::min(Real(Cpu::<false>, a), Real(Cpu, b)).1
}

#[inline(always)]
pub fn max(a: f32, b: f32) -> f32 {
    math::max(Real(Cpu::<false>, a), Real(Cpu, b)).1
}

#[inline(always)]
pub fn pow<const FMA: bool>(a: f32, b: f32) -> f32 {
    math::pow(Real(Cpu::<FMA>, a), Real(Cpu, b)).1
}

#[inline(always)]
pub fn to_bits(x: f32) -> i32 {
    x.to_bits().cast_signed()
}

#[inline(always)]
pub fn from_bits(bits: i32) -> f32 {
    f32::from_bits(bits.cast_unsigned())
}
