//! What Vulkan's own instructions leave open, and TOSA does not. A quotient or a root may be a few steps off, a large
//! divisor may give anything, and a subnormal number may become zero at any step.

use super::functions::{leading, with_sign_of};
use super::{INFINITY, Machine, Real, Word};

/// `total - a * b`, with the product taken exactly, for a product that is near `total`.
fn residue<M: Machine>(total: Real<M>, a: Real<M>, b: Real<M>) -> Real<M> {
    let (a_high, b_high) = (leading(a), leading(b));
    let (a_low, b_low) = (a - a_high, b - b_high);
    total - a_high * b_high - a_high * b_low - a_low * b_high - a_low * b_low
}

/// `rough + step`, unless the step is not small, as where something overflowed or is not finite.
fn corrected<M: Machine>(rough: Real<M>, step: Real<M>) -> Real<M> {
    step.abs().lt(rough.abs() * 1e-5).pick(rough + step, rough)
}

/// The power of two whose biased exponent this is.
fn power<M: Machine>(exponent: Word<M>) -> Real<M> {
    (exponent << 23).real()
}

/// A biased exponent, and `x` over that power of two: from 1 to 4, unless `x` is zero, subnormal or not finite.
fn normalised<M: Machine>(x: Real<M>) -> (Word<M>, Real<M>) {
    let exponent = (x.abs().bits() >> 23).clamp(1, 253);
    (exponent, x * power((exponent ^ 255) - 1))
}

/// `a / b`. Only numbers near 1 are divided, so that neither the quotient nor its correction is near an end of the range.
pub fn quotient<M: Machine>(a: Real<M>, b: Real<M>) -> Real<M> {
    let ((a_exponent, a), (b_exponent, b)) = (normalised(a), normalised(b));
    let rough = a / b;
    let near_one = corrected(rough, residue(a, rough, b) / b);
    // In two steps, since one float cannot hold every such power.
    let both = a_exponent + 254 - b_exponent;
    near_one * power(both >> 1) * power(both - (both >> 1))
}

/// The square root of `x`. `rough` is used only for a positive, finite number.
pub fn root<M: Machine>(x: Real<M>, rough: impl Fn(Real<M>) -> Real<M>) -> Real<M> {
    const TWO_TO_24: f32 = 16_777_216.0;
    // This keeps the parts of the residue clear of the subnormal numbers.
    let is_small = x.lt(1e-20);
    let lifted = x * is_small.pick(TWO_TO_24 * TWO_TO_24, 1.0);
    let first = rough(lifted);
    let refined =
        corrected(first, residue(lifted, first, first) / (first + first)) * is_small.pick(1.0 / TWO_TO_24, 1.0);
    let is_ordinary = (lifted.bits() - 1).lt(INFINITY - 1);
    is_ordinary.pick(refined, x.lt(0.0).pick(f32::NAN, lifted))
}

/// `x` as a whole number, given an instruction's result that may be wrong for NaN, infinity and the sign of zero.
pub fn rounded<M: Machine>(x: Real<M>, rough: Real<M>) -> Real<M> {
    const ALL_ARE_WHOLE: f32 = 8_388_608.0;
    x.abs().lt(ALL_ARE_WHOLE).pick(with_sign_of(rough.abs(), x), x)
}
