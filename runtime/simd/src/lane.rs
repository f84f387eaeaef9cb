//! The arithmetic of one lane, as `oploom_ir::Func` defines it. It is free of branches, so that it vectorises.
#![expect(missing_docs, reason = "`oploom_ir::Func` defines each function")]

use oploom_math::Machine;
use oploom_math::float::{self, Cpu};
use oploom_tensor::{Element, I4, I48, U4};

use crate::Plain;

/// Marks every function in an `impl` for inlining: a call would stop the loop from vectorising.
macro_rules! inline {
    ($($function:item)*) => { $(#[inline(always)] $function)* };
}

pub trait Lane: Element + PartialOrd {
    /// How it lies in memory, where a padding lane may hold any bits.
    type Stored: Plain;

    fn from_stored(stored: Self::Stored) -> Self;
    fn from_i32(value: i32) -> Self;
    fn from_i64(value: i64) -> Self;
    fn from_u64(value: u64) -> Self;
    fn from_f32(value: f32) -> Self;
    fn cast<To: Lane>(self) -> To;

    inline! {
        fn from_f64(value: f64) -> Self { Self::from_f32(value as f32) }
        fn eq(a: Self, b: Self) -> bool { a == b }
        fn ne(a: Self, b: Self) -> bool { a != b }
        fn lt(a: Self, b: Self) -> bool { a < b }
        fn le(a: Self, b: Self) -> bool { a <= b }
        fn min(a: Self, b: Self) -> Self { if b < a { b } else { a } }
        fn max(a: Self, b: Self) -> Self { if a < b { b } else { a } }
        fn select(test: bool, yes: Self, no: Self) -> Self { if test { yes } else { no } }
        /// Takes the greatest to the least, and is its own inverse.
        fn reversed(a: Self) -> Self { Self::from_i64(!a.cast::<i64>()) }
    }
}

pub trait Number: Lane + Plain {
    fn neg(a: Self) -> Self;
    fn abs(a: Self) -> Self;
    fn add(a: Self, b: Self) -> Self;
    fn sub(a: Self, b: Self) -> Self;
    fn mul(a: Self, b: Self) -> Self;
    fn div(a: Self, b: Self) -> Self;
    fn pow<const FMA: bool>(a: Self, b: Self) -> Self;
    inline! {
        fn mul_add<const FMA: bool>(a: Self, b: Self, c: Self) -> Self { Self::add(Self::mul(a, b), c) }
    }
}

pub trait Bits: Lane {
    fn not(a: Self) -> Self;
    fn and(a: Self, b: Self) -> Self;
    fn or(a: Self, b: Self) -> Self;
    fn xor(a: Self, b: Self) -> Self;
}

pub trait Integer: Number + Bits {
    fn leading_zeros(a: Self) -> Self;
    fn rem(a: Self, b: Self) -> Self;
    fn shl(a: Self, count: Self) -> Self;
    fn shr(a: Self, count: Self) -> Self;
    inline! {
        fn div_floor(a: Self, b: Self) -> Self { Self::sub(Self::div(a, b), rounds_up(a, b).cast()) }
        fn rem_floor(a: Self, b: Self) -> Self {
            Self::add(Self::rem(a, b), Self::select(rounds_up(a, b), b, Self::from_i32(0)))
        }
        fn scale_round(value: Self, multiplier: Self, shift: Self) -> Self {
            scaled(value.cast(), multiplier.cast(), shift.cast(), 0).cast()
        }
        fn scale_double_round(value: Self, multiplier: Self, shift: Self) -> Self {
            let (value, shift) = (value.cast::<i64>(), shift.cast::<i64>());
            let nudge = if shift > 31 { 1 << 30 } else { 0 };
            scaled(value, multiplier.cast(), shift, if value < 0 { -nudge } else { nudge }).cast()
        }
    }
}

#[inline(always)]
fn scaled(value: i64, multiplier: i64, shift: i64, nudge: i64) -> i64 {
    let half = Integer::shl(1i64, shift.wrapping_sub(1));
    Integer::shr(value.wrapping_mul(multiplier).wrapping_add(half).wrapping_add(nudge), shift)
}

#[inline(always)]
fn rounds_up<T: Integer>(a: T, b: T) -> bool {
    let zero = T::from_i32(0);
    (T::rem(a, b) != zero) & ((a < zero) != (b < zero))
}

macro_rules! bits {
    ($($ty:ty),*) => {$(
        impl Bits for $ty {
            inline! {
                fn not(a: Self) -> Self { !a }
                fn and(a: Self, b: Self) -> Self { a & b }
                fn or(a: Self, b: Self) -> Self { a | b }
                fn xor(a: Self, b: Self) -> Self { a ^ b }
            }
        }
    )*};
}
bits!(bool, i8, u8, i16, u16, i32, u32, i64, u64);

/// The nearest float in a range that holds zero, or zero for NaN. It has no choice that could become a branch.
#[inline(always)]
fn bounded(value: f32, low: f32, high: f32) -> f32 {
    let is_number = u32::from(!value.is_nan()).wrapping_neg();
    let machine = Cpu::<false>;
    machine.lesser(machine.greater(f32::from_bits(value.to_bits() & is_number), low), high)
}

/// [`bounded`], rounded towards zero. An `i32` holds both ends.
#[inline(always)]
fn truncated_within(value: f32, low: f32, high: f32) -> i32 {
    #[allow(unsafe_code)]
    // SAFETY: what is converted is finite and within the type's range.
    unsafe {
        bounded(value, low, high).to_int_unchecked()
    }
}

macro_rules! integers {
    ($($ty:ty: $via:ident),*) => {$(
        impl Lane for $ty {
            type Stored = Self;
            inline! {
                fn from_stored(stored: Self) -> Self { stored }
                fn from_i32(value: i32) -> Self { value as Self }
                fn from_i64(value: i64) -> Self { value as Self }
                fn from_u64(value: u64) -> Self { value as Self }
                fn from_f32(value: f32) -> Self {
                    if const { Self::BITS < 32 } {
                        return truncated_within(value, Self::MIN as f32, Self::MAX as f32) as Self;
                    }
                    // The same as `value as Self`, which the compiler does not vectorise.
                    let (low, beyond) = (Self::MIN as f32, (Self::MAX as i128 + 1) as f32);
                    #[allow(unsafe_code)]
                    // SAFETY: what is converted is finite and within the type's range.
                    let inside: Self = unsafe { bounded(value, low, beyond.next_down()).to_int_unchecked() };
                    inside | (Self::MAX & Self::from(value >= beyond).wrapping_neg())
                }
                fn cast<To: Lane>(self) -> To { To::$via(self.into()) }
            }
        }

        impl Number for $ty {
            inline! {
                fn neg(a: Self) -> Self { a.wrapping_neg() }
                fn abs(a: Self) -> Self { if Lane::lt(a, 0) { a.wrapping_neg() } else { a } }
                fn add(a: Self, b: Self) -> Self { a.wrapping_add(b) }
                fn sub(a: Self, b: Self) -> Self { a.wrapping_sub(b) }
                fn mul(a: Self, b: Self) -> Self { a.wrapping_mul(b) }
                fn div(a: Self, b: Self) -> Self { if b == 0 { 0 } else { a.wrapping_div(b) } }
                fn pow<const FMA: bool>(a: Self, b: Self) -> Self {
                    let power = wrapping_power(a as u64, Number::abs(b) as u64) as Self;
                    if Lane::lt(b, 0) && Number::abs(a) != 1 { 0 } else { power }
                }
            }
        }

        impl Integer for $ty {
            inline! {
                fn leading_zeros(a: Self) -> Self { a.leading_zeros() as Self }
                fn rem(a: Self, b: Self) -> Self { if b == 0 { 0 } else { a.wrapping_rem(b) } }
                fn shl(a: Self, count: Self) -> Self {
                    if (count as u64) < Self::BITS.into() { a.wrapping_shl(count as u32) } else { 0 }
                }
                fn shr(a: Self, count: Self) -> Self {
                    if (count as u64) < Self::BITS.into() { a.wrapping_shr(count as u32) } else { a >> (Self::BITS - 1) >> 1 }
                }
            }
        }
    )*};
}
integers!(i8: from_i32, u8: from_i32, i16: from_i32, u16: from_i32, i32: from_i32, u32: from_i64, i64: from_i64, u64: from_u64);

/// The low bits of a product depend only on the low bits of its factors, so this serves every width.
#[inline(never)]
fn wrapping_power(mut base: u64, mut exponent: u64) -> u64 {
    let mut result = 1u64;
    while exponent != 0 {
        result = if exponent & 1 == 1 { result.wrapping_mul(base) } else { result };
        (base, exponent) = (base.wrapping_mul(base), exponent >> 1);
    }
    result
}

impl Lane for bool {
    type Stored = u8;
    inline! {
        fn from_stored(stored: u8) -> bool { stored != 0 }
        fn from_i32(value: i32) -> bool { value != 0 }
        fn from_i64(value: i64) -> bool { value != 0 }
        fn from_u64(value: u64) -> bool { value != 0 }
        fn from_f32(value: f32) -> bool { value != 0.0 }
        fn cast<To: Lane>(self) -> To { To::from_i32(self.into()) }
    }
}

impl Lane for f32 {
    type Stored = f32;
    inline! {
        fn from_stored(stored: f32) -> f32 { stored }
        fn from_i32(value: i32) -> f32 { value as f32 }
        fn from_i64(value: i64) -> f32 { value as f32 }
        fn from_u64(value: u64) -> f32 { value as f32 }
        fn from_f32(value: f32) -> f32 { value }
        fn cast<To: Lane>(self) -> To { To::from_f32(self) }
        fn min(a: f32, b: f32) -> f32 { float::min(a, b) }
        fn max(a: f32, b: f32) -> f32 { float::max(a, b) }
        fn reversed(a: f32) -> f32 { -a }
    }
}

impl Number for f32 {
    inline! {
        fn neg(a: f32) -> f32 { -a }
        fn abs(a: f32) -> f32 { a.abs() }
        fn add(a: f32, b: f32) -> f32 { a + b }
        fn sub(a: f32, b: f32) -> f32 { a - b }
        fn mul(a: f32, b: f32) -> f32 { a * b }
        fn div(a: f32, b: f32) -> f32 { a / b }
        fn pow<const FMA: bool>(a: f32, b: f32) -> f32 { float::pow::<FMA>(a, b) }
        fn mul_add<const FMA: bool>(a: f32, b: f32, c: f32) -> f32 { Cpu::<FMA>.mul_add(a, b, c) }
    }
}

/// Each function of a short integer is that of the type that holds it, wrapped.
macro_rules! wrapped {
    ($trait:ident: $($name:ident($($arg:ident),*)),*) => {
        inline! { $(fn $name($($arg: Self),*) -> Self { Self::wrapping($trait::$name($($arg.get()),*)) })* }
    };
}

macro_rules! short_integers {
    ($($ty:ident($holder:ty)),*) => {$(
        impl Lane for $ty {
            type Stored = Self;
            inline! {
                fn from_stored(stored: Self) -> Self { stored }
                fn from_i32(value: i32) -> Self { Self::wrapping(value as $holder) }
                fn from_i64(value: i64) -> Self { Self::wrapping(value as $holder) }
                fn from_u64(value: u64) -> Self { Self::wrapping(value as $holder) }
                fn from_f32(value: f32) -> Self {
                    let (low, high) = const { Self::DTYPE.int_range() };
                    Self::wrapping(<$holder>::from_f32(value).clamp(low as $holder, high as $holder))
                }
                fn cast<To: Lane>(self) -> To { self.get().cast() }
            }
        }

        impl Number for $ty {
            wrapped!(Number: neg(a), abs(a), add(a, b), sub(a, b), mul(a, b), div(a, b));
            inline! {
                fn pow<const FMA: bool>(a: Self, b: Self) -> Self { Self::wrapping(Number::pow::<FMA>(a.get(), b.get())) }
            }
        }

        impl Bits for $ty {
            wrapped!(Bits: not(a), and(a, b), or(a, b), xor(a, b));
        }

        impl Integer for $ty {
            wrapped!(Integer: rem(a, b), shl(a, count), shr(a, count));
            inline! {
                fn leading_zeros(a: Self) -> Self {
                    Self::wrapping(a.get().leading_zeros().saturating_sub(<$holder>::BITS - Self::DTYPE.bits()) as $holder)
                }
            }
        }
    )*};
}

short_integers!(I4(i8), U4(u8), I48(i64));
