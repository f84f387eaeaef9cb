//! The elementary functions. Their polynomials are Taylor series unless a comment says otherwise, and
//! the test below holds each to the error that the reference evaluator allows it.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, FRAC_PI_4, LOG2_E};

use super::{INFINITY, Machine, Real, SIGN, Word};

/// ln 2 in two parts. The first has so few bits that its product with any exponent is exact.
const LN_2: (f32, f32) = (0.693_359_4, -2.121_944_4e-4);
/// Adding this rounds a small float to an integer, which is then in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// `coefficients[0] + coefficients[1] * x + ...`
#[inline(always)]
fn polynomial<M: Machine, const N: usize>(x: Real<M>, coefficients: [f32; N]) -> Real<M> {
    let mut sum = x.constant(coefficients[N - 1]);
    for at in (0..N - 1).rev() {
        sum = sum.mul_add(x, coefficients[at]);
    }
    sum
}

/// The same, as a polynomial in `x²` of pairs of terms. It rounds a little more, and waits half as long.
#[inline(always)]
fn paired_polynomial<M: Machine, const N: usize>(x: Real<M>, coefficients: [f32; N]) -> Real<M> {
    let (square, mut sum) = (x * x, x.mul_add(coefficients[N - 1], coefficients[N - 2]));
    for pair in (0..N / 2 - 1).rev() {
        sum = sum.mul_add(square, x.mul_add(coefficients[2 * pair + 1], coefficients[2 * pair]));
    }
    sum
}

#[inline(always)]
pub(crate) fn with_sign_of<M: Machine>(magnitude: Real<M>, x: Real<M>) -> Real<M> {
    (magnitude.bits() | (x.bits() & SIGN)).real()
}

/// The top 12 bits of the significand: products of two such are exact.
#[inline(always)]
pub(crate) fn leading<M: Machine>(x: Real<M>) -> Real<M> {
    (x.bits() & 0xffff_f000).real()
}

#[inline(always)]
pub fn min<M: Machine>(a: Real<M>, b: Real<M>) -> Real<M> {
    if M::FLUSHES {
        // Subnormals may compare as equal, so the bits decide. Beside a negative number, more is less.
        let (ours, theirs) = (a.bits(), b.bits());
        let flip = (ours | theirs).lt(SIGN).pick_word(0, u32::MAX);
        let least = (ours ^ flip).lt(theirs ^ flip).pick_word(ours, theirs);
        return (a.eq(a) & b.eq(b)).pick_word(least, ours | theirs).real();
    }
    // Where neither is less, the two picks differ, and their union is -0 or NaN if either is.
    (a.lt(b).pick(a, b).bits() | b.lt(a).pick(b, a).bits()).real()
}

#[inline(always)]
pub fn max<M: Machine>(a: Real<M>, b: Real<M>) -> Real<M> {
    -min(-a, -b)
}

/// The coefficients of `(exp(r) - 1 - r) / r²`. The shorter are a minimax fit, for where only `exp(r)` must be close.
const TAIL: [f32; 6] = [1.0 / 2.0, 1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0, 1.0 / 5040.0];
const SHORT_TAIL: [f32; 4] = [0.4999923, 0.16667116, 0.041890234, 0.0083124405];

/// `n` and `m` such that `exp(high + low)` is `2^n * (1 + m)`, for `high` within 110 of zero.
#[inline(always)]
fn exp_parts<M: Machine, const N: usize>(high: Real<M>, low: Option<Real<M>>, tail: [f32; N]) -> (Word<M>, Real<M>) {
    let (shifted, m) = shifted_exp_parts(high, low, tail);
    (shifted.bits() - ROUNDER.to_bits(), m)
}

/// The same, with `n + ROUNDER` for `n`.
#[inline(always)]
fn shifted_exp_parts<M: Machine, const N: usize>(
    high: Real<M>,
    low: Option<Real<M>>,
    tail: [f32; N],
) -> (Real<M>, Real<M>) {
    let shifted = if let Some(low) = low { high + low } else { high }.mul_add(LOG2_E, ROUNDER);
    let n = shifted - ROUNDER;
    let r = n.mul_add(-LN_2.0, high);
    let r = if let Some(low) = low { r + n.mul_add(-LN_2.1, low) } else { n.mul_add(-LN_2.1, r) };
    let tail = polynomial(r, tail);
    (shifted, (r * r).mul_add(tail, r))
}

/// `2^n * (1 + m)`, in two steps so that it overflows and underflows as it should.
#[inline(always)]
fn scale<M: Machine>((n, m): (Word<M>, Real<M>)) -> Real<M> {
    let both = n + 254;
    let half = both >> 1;
    let first = (half << 23).real();
    m.mul_add(first, first) * ((both - half) << 23).real()
}

/// Leaves a NaN as it is.
#[inline(always)]
fn within<M: Machine>(x: Real<M>, limit: f32) -> Real<M> {
    let (machine, below) = (x.0, x.0.lesser(x.0.real(limit), x.1));
    Real(machine, machine.greater(machine.real(-limit), below))
}

/// The size of `x`, or `limit` if that is less. Leaves a NaN as it is.
#[inline(always)]
fn size_within<M: Machine>(x: Real<M>, limit: f32) -> Real<M> {
    Real(x.0, x.0.lesser(x.0.real(limit), x.abs().1))
}

#[inline(always)]
pub fn exp<M: Machine>(x: Real<M>) -> Real<M> {
    let (shifted, m) = shifted_exp_parts(within(x, 110.0), None, SHORT_TAIL);
    if M::SCALES {
        return Real(x.0, x.0.times_power_of_two((m + 1.0).1, (shifted - ROUNDER).1));
    }
    scale((shifted.bits() - ROUNDER.to_bits(), m))
}

#[inline(always)]
pub fn tanh<M: Machine>(x: Real<M>) -> Real<M> {
    let (n, m) = exp_parts(size_within(x, 10.0) * 2.0, None, TAIL);
    let power = ((n + 127) << 23).real();
    let exp_minus_one = m.mul_add(power, power - 1.0);
    with_sign_of(exp_minus_one / (exp_minus_one + 2.0), x)
}

/// `e` and `m` such that a positive, finite `x` is `2^e * m`, with `m` between √½ and √2.
#[inline(always)]
fn split<M: Machine>(x: Real<M>) -> (Real<M>, Real<M>) {
    const ROOT_HALF: u32 = 0x3f35_04f3;
    // A subnormal's bits are its value in units of 2^-149; converting them survives flush-to-zero.
    let is_subnormal = x.bits().lt(1 << 23);
    let bits = is_subnormal.pick(x.bits().signed_value(), x).bits() + (1f32.to_bits() - ROOT_HALF);
    let exponent = (bits >> 23).signed_value() - is_subnormal.pick(127.0 + 149.0, 127.0);
    (exponent, ((bits & 0x007f_ffff) + ROOT_HALF).real())
}

/// With `s = (m - 1) / (m + 1)`, `ln m` is `2 s + s * log_tail(s)`.
#[inline(always)]
fn log_tail<M: Machine>(s: Real<M>) -> Real<M> {
    let z = s * s;
    z * polynomial(z, [2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0])
}

#[inline(always)]
pub fn log<M: Machine>(x: Real<M>) -> Real<M> {
    let (e, m) = split(x);
    let f = m - 1.0;
    let s = f / (f + 2.0);
    let finite = e.mul_add(LN_2.0, f + s.mul_add(log_tail(s) - f, e * LN_2.1));
    let positive = x.bits().lt(INFINITY).pick(finite, x.bits().lt(INFINITY + 1).pick(x, f32::NAN));
    (x.bits() << 1).lt(1).pick(f32::NEG_INFINITY, positive)
}

/// `ln x` to about 30 bits, as a 12-bit part and the rest, for a positive, finite `x`.
#[inline(always)]
fn precise_log<M: Machine>(x: Real<M>) -> (Real<M>, Real<M>) {
    let (e, m) = split(x);
    let (above, below) = (m - 1.0, m + 1.0);
    let (s_high, below_high) = (leading(above / below), leading(below));
    let below_low = m - (below_high - 1.0);
    let s_low = (above - s_high * below_high - s_high * below_low) / below;
    let s = s_high + s_low;
    let (first, second, rest) = (e * LN_2.0, s_high * 2.0, s.mul_add(log_tail(s), e.mul_add(LN_2.1, s_low * 2.0)));
    let high = leading(first + second + rest);
    (high, first - high + second + rest)
}

/// With the special cases of C's `pow`.
#[inline(always)]
pub fn pow<M: Machine>(x: Real<M>, y: Real<M>) -> Real<M> {
    let base = x.abs();
    let (log_high, log_low) = precise_log(base);
    let is_ordinary = (base.bits() - 1).lt(INFINITY - 1);
    let rough = y * is_ordinary.pick(log_high, base.bits().lt(1).pick(f32::NEG_INFINITY, base));
    let in_range = rough.abs().lt(109.0);
    let high = in_range.pick(leading(y) * log_high, within(rough, 110.0));
    let low = in_range.pick((y - leading(y)).mul_add(log_high, y * log_low), 0.0);
    let magnitude = (base.eq(1.0) & y.eq(y)).pick(1.0, scale(exp_parts(high, Some(low), TAIL)));

    // From 2^23 on, floats are integers with the units in the lowest bit; from 2^24 on, they are even.
    const INTEGERS: f32 = 8_388_608.0;
    let (size, is_small) = (y.abs(), y.abs().lt(INTEGERS));
    let units = is_small.pick(size + INTEGERS, size);
    let is_fraction = is_small & !(units - INTEGERS).eq(size);
    let odd_sign = (size.lt(2.0 * INTEGERS) & !is_fraction).pick_word(units.bits() << 31, 0);
    let signed = (magnitude.bits() | (x.bits() & odd_sign)).real();
    let has_no_root = is_fraction & is_ordinary & !x.bits().lt(SIGN);
    (!y.eq(0.0) & !x.eq(1.0)).pick(has_no_root.pick(f32::NAN, signed), 1.0)
}

/// `1 - erfc(x)`, which keeps its accuracy near zero because it is taken as `-expm1(ln(erfc(x)))`.
#[inline(always)]
pub fn erf<M: Machine>(x: Real<M>) -> Real<M> {
    /// A minimax fit of `ln(erfc(x)) / x + 1` on 0..4, weighted by its effect on the result.
    const FIT: [f32; 8] =
        [-0.12837921, -0.6366164, -0.10281497, 0.019323235, -0.0002077476, -0.0012503427, 0.00038052286, -4.0644918e-5];
    let size = size_within(x, 4.0);
    let logarithm = size * (paired_polynomial(size, FIT) - 1.0);
    // Where `n` is large the result is nearly 1, so one part of ln 2 is enough.
    let shifted = logarithm.mul_add(LOG2_E, ROUNDER + 127.0);
    let r = (shifted - (ROUNDER + 127.0)).mul_add(-std::f32::consts::LN_2, logarithm);
    let (m, power) = ((r * r).mul_add(paired_polynomial(r, TAIL), r), (shifted.bits() << 23).real());
    with_sign_of(m.mul_add(power, power - 1.0).abs(), x)
}

/// `factor * erfc(z)`, for `z` in 0..10.2 whose square is `weight * size²`. `weight` and `factor` are powers of two.
///
/// The result is very steep in that square, so it is taken exactly; `z` itself may have been rounded.
#[inline(always)]
fn gaussian_tail<M: Machine>(z: Real<M>, size: Real<M>, weight: f32, factor: f32) -> Real<M> {
    /// A minimax fit of `erfc(x) exp(x²)` on 0..10.2, as a quotient.
    const ABOVE: [f32; 5] = [1.0, 1.2372704, 0.7303054, 0.22855672, 0.032639448];
    const BELOW: [f32; 6] = [1.0, 2.36565, 2.3996477, 1.322925, 0.40513277, 0.057851218];
    /// The decay is 2^64 times too large until the last step, so that only that can underflow.
    const LIFT: u32 = 64;
    let (exponent, lost) = if M::FUSES {
        let exponent = size * -weight * size;
        (exponent, (size * -weight).mul_add(size, -exponent))
    } else {
        let high = leading(size);
        (high * -weight * high, (high - size) * weight * (high + size))
    };
    let (n, m) = exp_parts(exponent, Some(lost), SHORT_TAIL);
    let power = ((n + 127 + LIFT) << 23).real();
    let lowered = ABOVE.map(|coefficient| coefficient * factor * f32::from_bits((127 - LIFT) << 23));
    m.mul_add(power, power) * (polynomial(z, lowered) / polynomial(z, BELOW))
}

#[inline(always)]
pub fn erfc<M: Machine>(x: Real<M>) -> Real<M> {
    let size = size_within(x, 10.2);
    let tail = gaussian_tail(size, size, 1.0, 1.0);
    x.lt(0.0).pick(x.constant(2.0) - tail, tail)
}

#[inline(always)]
pub fn normal_cdf<M: Machine>(x: Real<M>) -> Real<M> {
    let size = size_within(x, 14.4);
    let tail = gaussian_tail(size * FRAC_1_SQRT_2, size, 0.5, 0.5);
    x.lt(0.0).pick(tail, x.constant(1.0) - tail)
}

/// The nearest number of quarter turns to a finite `x` of π/4 or more, and the angle that is left.
#[inline(always)]
fn quarter_turns<M: Machine>(x: Real<M>) -> (Word<M>, Real<M>) {
    /// The bits of 1/2π, from 32 places before the point.
    const TURNS: [u32; 8] =
        [0, 0x28be_60db, 0x9391_054a, 0x7f09_d5f4, 0x7d4d_3770, 0x36d8_a566, 0x4f10_e410, 0x7f94_58ea];
    // `x` is an integer times 2^e. Only the bits of 2^e/2π after the point can change the angle.
    let integer = (x.bits() & 0x007f_ffff) | (1 << 23);
    let start = (x.bits() >> 23) + 32 - 150;
    let mut words = [start; 4];
    for (at, word) in words.iter_mut().enumerate() {
        for first in (0..5).rev() {
            *word = start.lt(32 * (first as u32 + 1)).pick_word(TURNS[first + at], *word);
        }
    }
    let (up, down) = (start & 31, (start & 31) ^ 31);
    let window = |at: usize| (words[at] << up) | ((words[at + 1] >> 1) >> down);
    let carried = integer.mul_high(window(2));
    let low = integer * window(1) + carried;
    let high = integer * window(0) + integer.mul_high(window(1)) + low.lt(carried).pick_word(1, 0);

    let quarters = (high + (1 << 29)) >> 30;
    let rest = high - (quarters << 30);
    // Each part converts exactly, so an angle near a multiple of π/2 keeps its bits.
    let (coarse, fine) = ((rest + 128) & !255, (low >> 8).signed_value() + (low & 255).signed_value() * (1.0 / 256.0));
    let fine = fine.mul_add(1.0 / 16_777_216.0, (rest - coarse).signed_value());
    (quarters, (coarse.signed_value() + fine) * (FRAC_PI_2 / 1_073_741_824.0))
}

/// The sine of `|x|` plus some quarter turns.
#[inline(always)]
fn shifted_sine<M: Machine>(x: Real<M>, shift: u32) -> Real<M> {
    let (size, is_small) = (x.abs(), x.abs().lt(FRAC_PI_4));
    let (quarters, r) = quarter_turns(size);
    let (quarters, r) = (is_small.pick_word(0, quarters) + shift, is_small.pick(size, r));
    let z = r * r;
    let sine = (r * z).mul_add(polynomial(z, [-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0]), r);
    let cosine = polynomial(z, [1.0, -1.0 / 2.0, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0]);
    let value = (quarters & 1).lt(1).pick(sine, cosine).bits() ^ ((quarters & 2) << 30);
    size.bits().lt(INFINITY).pick(value.real(), f32::NAN)
}

#[inline(always)]
pub fn sin<M: Machine>(x: Real<M>) -> Real<M> {
    (shifted_sine(x, 0).bits() ^ (x.bits() & SIGN)).real()
}

#[inline(always)]
pub fn cos<M: Machine>(x: Real<M>) -> Real<M> {
    shifted_sine(x, 1)
}

#[cfg(test)]
mod tests {
    use oploom_ir::DType;

    use crate::float;

    const SPECIAL: [f32; 14] = [
        0.0,
        1e-45,
        1e-20,
        0.5,
        1.0,
        1.0000001,
        2.0,
        2.5,
        3.0,
        8388609.0,
        16777218.0,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];

    fn special() -> impl Iterator<Item = f32> + Clone {
        SPECIAL.into_iter().flat_map(|value| [value, -value])
    }

    fn ulps(found: f32, exact: f64) -> f64 {
        let rounded = exact as f32;
        match exact {
            _ if found.to_bits() == rounded.to_bits() || (found.is_nan() && exact.is_nan()) => 0.0,
            _ if !found.is_finite() || !exact.is_finite() || exact == 0.0 => f64::INFINITY,
            _ => (f64::from(found) - exact).abs() / DType::F32.float_format().unwrap().ulp(exact),
        }
    }

    fn check_unary<const FMA: bool>(stride: usize) {
        type Case = (&'static str, fn(f32) -> f32, fn(f64) -> f64);
        let cases: [Case; 6] = [
            ("exp", float::exp::<FMA>, libm::exp),
            ("log", float::log::<FMA>, libm::log),
            ("tanh", float::tanh::<FMA>, libm::tanh),
            ("erf", float::erf::<FMA>, libm::erf),
            ("sin", float::sin::<FMA>, libm::sin),
            ("cos", float::cos::<FMA>, libm::cos),
        ];
        for (name, ours, exact) in cases {
            for x in (0..=u32::MAX).step_by(stride).map(f32::from_bits).chain(special()) {
                let error = ulps(ours(x), exact(x.into()));
                assert!(error <= 4.0, "{name}({x:e}) is {}, {error} ULP from {}", ours(x), exact(x.into()));
            }
        }
    }

    #[test]
    fn unary_functions_are_within_four_ulps() {
        check_unary::<false>(4099);
        check_unary::<true>(4099);
    }

    #[test]
    #[ignore = "tries every f32, which takes about an hour"]
    fn unary_functions_are_within_four_ulps_everywhere() {
        check_unary::<false>(1);
        check_unary::<true>(1);
    }

    #[test]
    fn gaussian_tails_are_within_eight_ulps() {
        type Case = (&'static str, [fn(f32) -> f32; 2], fn(f64) -> f64);
        let cases: [Case; 2] = [
            ("erfc", [float::erfc::<false>, float::erfc::<true>], libm::erfc),
            ("normal_cdf", [float::normal_cdf::<false>, float::normal_cdf::<true>], |x| {
                libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0
            }),
        ];
        for (name, forms, exact) in cases {
            for x in (0..=u32::MAX).step_by(2053).map(f32::from_bits).chain(special()) {
                for found in forms.map(|form| form(x)) {
                    let error = ulps(found, exact(x.into()));
                    assert!(error <= 8.0, "{name}({x:e}) is {found:e}, {error} ULP off");
                }
            }
        }
    }

    #[test]
    fn pow_is_within_eight_ulps() {
        let bases = (1..0x7f80_0000).step_by(40_009).chain((0x3f00_0000..0x4000_0000).step_by(499)).map(f32::from_bits);
        // Exponents that put the result all over the range, where an error in the logarithm shows most.
        let pairs = bases.flat_map(|x| [-103.0, -87.0, -9.0, 0.3, 40.0, 88.0].map(|log| (x, log / x.ln())));
        for (x, y) in pairs.chain(special().flat_map(|x| special().map(move |y| (x, y)))) {
            for found in [float::pow::<false>(x, y), float::pow::<true>(x, y)] {
                let error = ulps(found, libm::pow(x.into(), y.into()));
                assert!(error <= 8.0, "pow({x:e}, {y:e}) is {found:e}, {error} ULP off");
            }
        }
    }

    #[test]
    fn extremes_keep_nan_and_order_the_zeros() {
        for (a, b) in special().flat_map(|a| special().map(move |b| (a, b))) {
            let (low, high) = (float::min(a, b), float::max(a, b));
            if a.is_nan() || b.is_nan() {
                assert!(low.is_nan() && high.is_nan(), "{a} {b}");
            } else {
                let ordered = if a.total_cmp(&b).is_le() { [a, b] } else { [b, a] };
                assert_eq!([low, high].map(f32::to_bits), ordered.map(f32::to_bits));
            }
        }
    }
}
