//! Vulkan lets a quotient or a root be a few steps off, and TOSA does not. One correction mends that.

use super::functions::leading;
use super::{Machine, Real};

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

/// A factor that keeps the parts of a residue of `total` clear of the subnormal numbers, which a device may flush.
fn lift<M: Machine>(total: Real<M>, by: f32) -> Real<M> {
    total.abs().lt(1e-20).pick(by, 1.0)
}

const TWO_TO_24: f32 = 16_777_216.0;

/// `a / b`, given a `rough` quotient.
pub(crate) fn refine_quotient<M: Machine>(a: Real<M>, b: Real<M>, rough: Real<M>) -> Real<M> {
    let (up, down) = (lift(a, TWO_TO_24 * TWO_TO_24), lift(a, 1.0 / (TWO_TO_24 * TWO_TO_24)));
    corrected(rough, residue(a * up, rough * up, b) / b * down)
}

/// The square root of `x`, given a `rough` one.
pub(crate) fn refine_root<M: Machine>(x: Real<M>, rough: Real<M>) -> Real<M> {
    let (up, down) = (lift(x, TWO_TO_24 * TWO_TO_24), lift(x, 1.0 / (TWO_TO_24 * TWO_TO_24)));
    corrected(rough, residue(x * up, rough * up, rough) / (rough + rough) * down)
}

#[cfg(test)]
mod tests {
    use oploom_ir::DType;

    use super::*;
    use crate::kernel::float::Cpu;

    #[test]
    fn a_result_three_steps_off_is_brought_within_about_half_a_step() {
        let real = |value: f32| Real(Cpu::<false>, value);
        for (bits, off) in (0x0100_0000..0x7d00_0000u32).step_by(9973).zip([-3, -2, -1, 0, 1, 2, 3].into_iter().cycle())
        {
            let (x, nudged) =
                (f32::from_bits(bits), |value: f32| real(f32::from_bits(value.to_bits().wrapping_add_signed(off))));
            for (found, exact) in [
                (refine_quotient(real(1.0), real(x), nudged(1.0 / x)), 1.0 / f64::from(x)),
                (refine_quotient(real(x), real(0.7), nudged(x / 0.7)), f64::from(x) / f64::from(0.7f32)),
                (refine_root(real(x), nudged(x.sqrt())), f64::from(x).sqrt()),
            ] {
                let steps = (f64::from(found.1) - exact).abs() / DType::F32.float_format().unwrap().ulp(exact);
                assert!(steps <= if exact > 1e-34 { 0.501 } else { 1.0 }, "{x:e} gives {:e}, not {exact:e}", found.1);
            }
        }
    }

    #[test]
    fn zeros_and_infinities_are_left_alone() {
        for (a, b) in [(1.0, 0.0), (-0.0, 3.0), (1.0, f32::NEG_INFINITY), (f32::MAX, 0.5), (f32::INFINITY, 2.0)] {
            let [a, b] = [a, b].map(|value| Real(Cpu::<false>, value));
            assert_eq!(refine_quotient(a, b, a / b).1.to_bits(), (a.1 / b.1).to_bits());
        }
    }
}
