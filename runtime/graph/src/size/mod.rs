//! Sizes as expressions in the sizes that a graph leaves open.
//!
//! A program is planned with the first sizes that it meets as *hints*. A question about an open size is answered in one
//! of three ways:
//!
//! - `is_` methods say yes only if that holds for every size that the program serves;
//! - `decide_` methods answer for the hints, and record that answer as a *guard* on the program;
//! - [`Size::estimate`] is for choices that are right either way.

mod answers;
mod polynomial;
mod ranges;
mod symbols;
mod term;

use std::fmt;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub};

use oploom_ir::{DType, Func, Scalar};

use answers::Question;
use polynomial::Polynomial;
use symbols::with_symbols;
pub use symbols::{Class, Symbol, Symbols, Values};
pub use term::Term;

/// A size, a stride or a position. Equal expressions compare equal.
///
/// Arithmetic on an open one needs its [`Symbols`] to be [entered](Symbols::enter). That on literals wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// A number.
    Literal(i64),
    /// An expression, whose value each run supplies.
    Open(Symbol),
}

use Size::{Literal, Open};

impl Size {
    /// Zero.
    pub const ZERO: Size = Literal(0);
    /// One.
    pub const ONE: Size = Literal(1);

    /// The argument at this position, which is `hint` in this run. The program is guarded to its class.
    pub fn parameter(position: usize, hint: i64, class: Class) -> Size {
        with_symbols(|symbols| symbols.parameter(position, hint, class))
    }

    /// Its value, unless it is open.
    #[inline]
    pub fn literal(self) -> Option<i64> {
        if let Literal(value) = self { Some(value) } else { None }
    }

    /// Whether it depends on the run.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Open(_))
    }

    /// The value of one that has been [bound](Size::bound).
    #[inline]
    pub fn get(self) -> i64 {
        self.literal().expect("an open size is bound before it is used")
    }

    /// The same, of one that counts something.
    #[inline]
    pub fn count(self) -> usize {
        self.get() as usize
    }

    /// Its value in a run.
    #[inline]
    pub fn at(self, values: &Values) -> i64 {
        match self {
            Literal(value) => value,
            Open(symbol) => values.of(symbol).int() as i64,
        }
    }

    /// The same, as a literal.
    pub fn bound(self, values: &Values) -> Size {
        Literal(self.at(values))
    }

    /// Its value in the run that is being planned for. Nothing may rest on that without a guard.
    pub fn hint(self) -> i64 {
        Term::from(self).hint().int() as i64
    }

    /// The least and the greatest value that it has in any run of the program.
    pub fn range(self) -> (i128, i128) {
        match self {
            Literal(value) => (value.into(), value.into()),
            Open(symbol) => with_symbols(|symbols| symbols.range(symbol)),
        }
    }

    /// The greatest, of one that counts something.
    pub fn most(self) -> usize {
        self.range().1.clamp(0, i64::MAX.into()) as usize
    }

    /// Its usual magnitude. That of an open size follows from the classes alone, and is at least 2.
    #[inline]
    pub fn estimate(self) -> usize {
        match self {
            Literal(value) => value.unsigned_abs() as usize,
            Open(symbol) => {
                with_symbols(|symbols| symbols.typical(symbol)).unsigned_abs().clamp(2, i64::MAX as u128) as usize
            }
        }
    }

    /// Whether it is never more than `other`.
    pub fn is_at_most(self, other: impl Into<Size>) -> bool {
        match (self, other.into()) {
            (Literal(a), Literal(b)) => a <= b,
            (a, b) => Question::IsAtMost(a, b).truth(|symbols| symbols.range_of(&symbols.difference(b, a)).0 >= 0),
        }
    }

    /// Whether it is always less than `other`.
    pub fn is_below(self, other: impl Into<Size>) -> bool {
        match (self, other.into()) {
            (Literal(a), Literal(b)) => a < b,
            (a, b) => (a + 1).is_at_most(b),
        }
    }

    /// Whether it is always a multiple of `divisor`.
    pub fn is_multiple_of(self, divisor: usize) -> bool {
        self.factored().0.unsigned_abs().is_multiple_of(divisor as u64)
    }

    /// Whether it is at most `other` in this run, and so in every run of the program.
    pub fn decide_at_most(self, other: impl Into<Size>) -> bool {
        match (self, other.into()) {
            (Literal(a), Literal(b)) => a <= b,
            (a, b) => {
                Question::DecideAtMost(a, b).truth(|symbols| symbols.decide_not_negative(symbols.difference(b, a)))
            }
        }
    }

    /// Whether it equals `other` in this run, and so in every run of the program.
    pub fn decide_equal(self, other: impl Into<Size>) -> bool {
        match (self, other.into()) {
            (Literal(a), Literal(b)) => a == b,
            (a, b) => Question::DecideEqual(a, b).truth(|symbols| symbols.decide_zero(symbols.difference(a, b))),
        }
    }

    /// Its value in this run. The program then serves no other.
    pub fn pin(self) -> i64 {
        let hint = self.hint();
        self.decide_equal(hint);
        hint
    }

    /// A count as a literal if it is 0 or 1, which formulas treat apart. Otherwise it is guarded to be more.
    pub fn classed(self) -> Size {
        if self.decide_at_most(1) { Literal(self.pin()) } else { self }
    }

    /// The same, in terms of fewer parameters where guards have shown some to follow from others.
    pub fn resolved(self) -> Size {
        with_symbols(|symbols| symbols.intern(symbols.resolved(&symbols.polynomial(self))))
    }

    /// A number and an expression with no common factor, whose product it is. That of a literal is 1.
    pub fn factored(self) -> (i64, Size) {
        match self {
            Literal(value) => (value, Size::ONE),
            Open(_) => {
                let (factor, rest) = Question::Factored(self).pair(|symbols| {
                    let (factor, rest) = symbols.polynomial(self).factored();
                    [Literal(factor as i64), symbols.intern(rest)]
                });
                (factor.get(), rest)
            }
        }
    }

    /// The number that is added to the rest of it.
    pub fn constant_part(self) -> i64 {
        self.literal().unwrap_or_else(|| with_symbols(|symbols| symbols.polynomial(self).constant() as i64))
    }

    /// Its magnitude, if its sign is known.
    pub fn abs(self) -> Option<Size> {
        if Size::ZERO.is_at_most(self) { Some(self) } else { self.is_at_most(0).then(|| -self) }
    }

    /// A quotient, rounded towards zero term by term, and what is left. `divisor` is positive.
    pub fn div_rem(self, divisor: Size) -> (Size, Size) {
        match (self, divisor) {
            (Literal(a), Literal(b)) => (Literal(a / b), Literal(a % b)),
            _ if self.abs().is_some_and(|magnitude| magnitude.is_below(divisor)) => (Size::ZERO, self),
            _ => Question::DivRem(self, divisor).pair(|symbols| {
                let (quotient, rest) = symbols.polynomial(self).div_rem(&symbols.polynomial(divisor));
                [symbols.intern(quotient), symbols.intern(rest)]
            }),
        }
    }

    /// The quotient, if there is never a remainder.
    pub fn exact_div(self, divisor: Size) -> Option<Size> {
        let (quotient, rest) = (divisor != 0).then(|| self.div_rem(divisor))?;
        (rest == 0).then_some(quotient)
    }

    /// The quotient, rounded down. `divisor` is positive.
    pub fn div_floor(self, divisor: impl Into<Size>) -> Size {
        match (self, divisor.into()) {
            (Literal(a), Literal(b)) => Literal(a.div_euclid(b)),
            (_, divisor) => {
                let (quotient, rest) = self.div_rem(divisor);
                let more = || Term::opaque(Func::DivFloor, &[rest.into(), divisor.into()], DType::I64).size();
                if rest == 0 { quotient } else { quotient + more() }
            }
        }
    }

    /// The quotient, rounded up.
    pub fn div_ceil(self, divisor: impl Into<Size>) -> Size {
        let divisor = divisor.into();
        self.exact_div(divisor).unwrap_or_else(|| (self - 1).div_floor(divisor) + 1)
    }

    fn combined(self, other: Size, func: Func, exactly: fn(&Polynomial, &Polynomial) -> Polynomial) -> Size {
        let [result, _] = Question::Combined(func, self, other).answer(|symbols| {
            let result = exactly(&symbols.polynomial(self), &symbols.polynomial(other));
            [result.is_tame().then(|| symbols.intern(result)), None]
        });
        result.unwrap_or_else(|| Term::opaque(func, &[self.into(), other.into()], DType::I64).size())
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident: $wrapping:ident, $exactly:ident;)*) => {$(
        impl<T: Into<Size>> $trait<T> for Size {
            type Output = Size;

            #[inline]
            fn $method(self, other: T) -> Size {
                match (self, other.into()) {
                    (Literal(a), Literal(b)) => Literal(a.$wrapping(b)),
                    (a, b) => a.combined(b, Func::$trait, Polynomial::$exactly),
                }
            }
        }
    )*};
}
operators! {
    Add add: wrapping_add, plus;
    Sub sub: wrapping_sub, minus;
    Mul mul: wrapping_mul, times;
}

impl<T: Into<Size>> AddAssign<T> for Size {
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<T: Into<Size>> MulAssign<T> for Size {
    fn mul_assign(&mut self, other: T) {
        *self = *self * other;
    }
}

impl Neg for Size {
    type Output = Size;

    fn neg(self) -> Size {
        Size::ZERO - self
    }
}

impl std::iter::Sum for Size {
    fn sum<I: Iterator<Item = Size>>(sizes: I) -> Size {
        sizes.fold(Size::ZERO, Add::add)
    }
}

impl std::iter::Product for Size {
    fn product<I: Iterator<Item = Size>>(sizes: I) -> Size {
        sizes.fold(Size::ONE, Mul::mul)
    }
}

macro_rules! from_numbers {
    ($($ty:ty),*) => {$(
        impl From<$ty> for Size {
            #[inline]
            fn from(value: $ty) -> Size {
                Literal(value as i64)
            }
        }
    )*};
}
from_numbers!(i32, i64, isize, usize);

impl PartialEq<i64> for Size {
    #[inline]
    fn eq(&self, other: &i64) -> bool {
        *self == Literal(*other)
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::ZERO
    }
}

impl From<Size> for Term {
    fn from(size: Size) -> Term {
        match size {
            Literal(value) => Term::Literal(Scalar::from(value)),
            Open(symbol) => Term::Open(symbol),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Literal(value) => value.fmt(f),
            Open(symbol) => symbol.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests;
