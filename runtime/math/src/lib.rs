//! Float functions, written once for both back ends.
//!
//! They are straight lines of `f32` and `u32` arithmetic over a [`Machine`]: the CPU's computes, and the
//! shader builder's emits instructions. None relies on a fused multiply-add or on a driver's library.
#![forbid(unsafe_code)]
#![expect(missing_docs, reason = "`oploom_ir::Func` defines each function")]

pub mod float;
mod functions;
mod narrow;
mod refine;
#[cfg(test)]
mod worst_device;

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

pub use functions::{cos, erf, erfc, exp, log, max, min, normal_cdf, pow, sin, tanh};
pub use narrow::{decode, encode};
pub use refine::{quotient, root, rounded};

#[derive(Clone, Copy)]
pub enum RealOp {
    Add,
    Sub,
    Mul,
    Div,
}

#[derive(Clone, Copy)]
pub enum WordOp {
    Add,
    Sub,
    Mul,
    MulHigh,
    And,
    Or,
    Xor,
    /// Counts are below 32.
    Shl,
    Shr,
}

/// The primitives that the functions are made of.
pub trait Machine: Copy {
    /// Whether `mul_add` is sure to round only once.
    const FUSES: bool = false;
    const SCALES: bool = false;
    /// Whether arithmetic and comparisons may take a subnormal number for zero.
    const FLUSHES: bool = false;
    type Real: Copy;
    type Word: Copy;
    type Mask: Copy;

    fn real(self, value: f32) -> Self::Real;
    fn word(self, value: u32) -> Self::Word;
    fn real_op(self, op: RealOp, a: Self::Real, b: Self::Real) -> Self::Real;
    fn word_op(self, op: WordOp, a: Self::Word, b: Self::Word) -> Self::Word;
    fn mul_add(self, a: Self::Real, b: Self::Real, c: Self::Real) -> Self::Real;
    fn to_bits(self, a: Self::Real) -> Self::Word;
    fn with_bits(self, a: Self::Word) -> Self::Real;
    /// The word as a signed integer.
    fn to_real(self, a: Self::Word) -> Self::Real;
    fn real_less(self, a: Self::Real, b: Self::Real) -> Self::Mask;
    fn real_equal(self, a: Self::Real, b: Self::Real) -> Self::Mask;
    /// Unsigned.
    fn word_less(self, a: Self::Word, b: Self::Word) -> Self::Mask;
    fn and(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn not(self, a: Self::Mask) -> Self::Mask;
    fn select_real(self, mask: Self::Mask, yes: Self::Real, no: Self::Real) -> Self::Real;
    fn select_word(self, mask: Self::Mask, yes: Self::Word, no: Self::Word) -> Self::Word;

    /// `a` if it is less than `b`, or else `b`.
    #[inline(always)]
    fn lesser(self, a: Self::Real, b: Self::Real) -> Self::Real {
        self.select_real(self.real_less(a, b), a, b)
    }

    /// `a` if it is greater than `b`, or else `b`.
    #[inline(always)]
    fn greater(self, a: Self::Real, b: Self::Real) -> Self::Real {
        self.select_real(self.real_less(b, a), a, b)
    }

    /// `a * 2^power`, for a whole `power`. Only a machine that `SCALES` is asked for it.
    fn times_power_of_two(self, _a: Self::Real, _power: Self::Real) -> Self::Real {
        unreachable!("this machine does not scale")
    }
}

#[derive(Clone, Copy)]
pub struct Real<M: Machine>(pub M, pub M::Real);
/// Its arithmetic wraps.
#[derive(Clone, Copy)]
pub struct Word<M: Machine>(pub M, pub M::Word);
#[derive(Clone, Copy)]
struct Mask<M: Machine>(M, M::Mask);

/// A value of the machine, or a Rust constant that becomes one.
pub trait Operand<M, T>: Copy {
    fn on(self, machine: M) -> T;
}

macro_rules! operators {
    ($wrapper:ident, $constant:ty, $make:ident, $apply:ident, $ops:ident: $($trait:ident $method:ident $op:ident),*) => {
        impl<M: Machine> Operand<M, $wrapper<M>> for $wrapper<M> {
            #[inline(always)]
            fn on(self, _: M) -> Self {
                self
            }
        }
        impl<M: Machine> Operand<M, $wrapper<M>> for $constant {
            #[inline(always)]
            fn on(self, machine: M) -> $wrapper<M> {
                $wrapper(machine, machine.$make(self))
            }
        }
        $(impl<M: Machine, O: Operand<M, Self>> $trait<O> for $wrapper<M> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: O) -> Self {
                $wrapper(self.0, self.0.$apply($ops::$op, self.1, other.on(self.0).1))
            }
        })*
    };
}
operators!(Real, f32, real, real_op, RealOp: Add add Add, Sub sub Sub, Mul mul Mul, Div div Div);
operators!(Word, u32, word, word_op, WordOp: Add add Add, Sub sub Sub, Mul mul Mul, BitAnd bitand And, BitOr bitor Or,
    BitXor bitxor Xor, Shl shl Shl, Shr shr Shr);

const SIGN: u32 = 1 << 31;
const INFINITY: u32 = 0x7f80_0000;

impl<M: Machine> Real<M> {
    #[inline(always)]
    fn constant(self, value: f32) -> Self {
        value.on(self.0)
    }

    #[inline(always)]
    fn mul_add(self, factor: impl Operand<M, Self>, term: impl Operand<M, Self>) -> Self {
        Real(self.0, self.0.mul_add(self.1, factor.on(self.0).1, term.on(self.0).1))
    }

    #[inline(always)]
    fn bits(self) -> Word<M> {
        Word(self.0, self.0.to_bits(self.1))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        (self.bits() & !SIGN).real()
    }

    #[inline(always)]
    fn lt(self, other: impl Operand<M, Self>) -> Mask<M> {
        Mask(self.0, self.0.real_less(self.1, other.on(self.0).1))
    }

    #[inline(always)]
    fn eq(self, other: impl Operand<M, Self>) -> Mask<M> {
        Mask(self.0, self.0.real_equal(self.1, other.on(self.0).1))
    }
}

impl<M: Machine> Neg for Real<M> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        (self.bits() ^ SIGN).real()
    }
}

impl<M: Machine> Word<M> {
    /// The float with these bits.
    #[inline(always)]
    fn real(self) -> Real<M> {
        Real(self.0, self.0.with_bits(self.1))
    }

    /// The float nearest to this word as a signed integer.
    #[inline(always)]
    fn signed_value(self) -> Real<M> {
        Real(self.0, self.0.to_real(self.1))
    }

    /// Unsigned.
    #[inline(always)]
    fn clamp(self, least: u32, most: u32) -> Self {
        self.lt(least).pick_word(least, self.lt(most).pick_word(self, most))
    }

    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        Word(self.0, self.0.word_op(WordOp::MulHigh, self.1, other.1))
    }

    #[inline(always)]
    fn lt(self, other: impl Operand<M, Self>) -> Mask<M> {
        Mask(self.0, self.0.word_less(self.1, other.on(self.0).1))
    }
}

impl<M: Machine> Mask<M> {
    #[inline(always)]
    fn pick(self, yes: impl Operand<M, Real<M>>, no: impl Operand<M, Real<M>>) -> Real<M> {
        Real(self.0, self.0.select_real(self.1, yes.on(self.0).1, no.on(self.0).1))
    }

    #[inline(always)]
    fn pick_word(self, yes: impl Operand<M, Word<M>>, no: impl Operand<M, Word<M>>) -> Word<M> {
        Word(self.0, self.0.select_word(self.1, yes.on(self.0).1, no.on(self.0).1))
    }
}

impl<M: Machine> BitAnd for Mask<M> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Mask(self.0, self.0.and(self.1, other.1))
    }
}

impl<M: Machine> Not for Mask<M> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Mask(self.0, self.0.not(self.1))
    }
}
