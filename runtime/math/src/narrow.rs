//! Between `f32` and the bits of narrower floats.

use oploom_ir::FloatFormat;

use super::{INFINITY, Machine, Real, SIGN, Word};

/// The bits of 2^`exponent` as an `f32`.
const fn power_of_two(exponent: i32) -> u32 {
    ((127 + exponent) as u32) << 23
}

#[inline(always)]
pub fn decode<M: Machine>(bits: Word<M>, format: FloatFormat) -> Real<M> {
    let dropped = 23 - format.mantissa_bits;
    if format.exponent_bits == 8 {
        return (bits << dropped).real();
    }
    let magnitude = bits & (format.sign_mask() - 1);
    let normal = (magnitude << dropped) + power_of_two(-format.bias());
    let least = f32::from_bits(power_of_two(1 - format.bias() - format.mantissa_bits as i32));
    let finite = magnitude.lt(1 << format.mantissa_bits).pick_word((magnitude.signed_value() * least).bits(), normal);
    let value = magnitude.lt(format.overflow_bits()).pick_word(finite, (magnitude << dropped) | INFINITY);
    (value | ((bits & format.sign_mask()) << (31 - format.sign_mask().ilog2()))).real()
}

/// Rounds to nearest, ties to even.
#[inline(always)]
pub fn encode<M: Machine>(value: Real<M>, format: FloatFormat) -> Word<M> {
    let dropped = 23 - format.mantissa_bits;
    let magnitude = value.bits() & !SIGN;
    let half_or_under = ((magnitude >> dropped) & 1) + ((1 << (dropped - 1)) - 1);
    let mut rounded = (magnitude - power_of_two(-format.bias()) + half_or_under) >> dropped;
    if format.exponent_bits < 8 {
        // Adding this leaves a subnormal's steps in the low bits, rounded by the adder.
        let anchor = power_of_two(1 - format.bias() + dropped as i32);
        let subnormal = (magnitude.real() + f32::from_bits(anchor)).bits() - anchor;
        rounded = magnitude.lt(power_of_two(1 - format.bias())).pick_word(subnormal, rounded);
    }
    let finite = rounded.lt(format.overflow_bits()).pick_word(rounded, format.overflow_bits());
    let sign = (value.bits() & SIGN) >> (31 - format.sign_mask().ilog2());
    magnitude.lt(INFINITY + 1).pick_word(finite | sign, format.nan_bits())
}

#[cfg(test)]
mod tests {
    use oploom_ir::DType;

    use super::*;
    use crate::float::Cpu;

    #[test]
    fn both_ways_agree_with_the_exact_format() {
        for dtype in [DType::Fp8E4M3, DType::Fp8E5M2, DType::F16, DType::BF16] {
            let format = dtype.float_format().unwrap();
            for bits in 0..1 << dtype.bits() {
                let (found, exact) = (decode(Word(Cpu::<false>, bits), format).1, format.decode(bits) as f32);
                assert!(found.to_bits() == exact.to_bits() || (found.is_nan() && exact.is_nan()), "{dtype} {bits:#x}");
            }
            // Every tie of every format, and its two neighbours.
            for bits in (0..=u32::MAX).step_by(1 << 12).flat_map(|tie| [tie.wrapping_sub(1), tie, tie + 1]) {
                let value = f32::from_bits(bits);
                assert_eq!(
                    encode(Real(Cpu::<false>, value), format).1,
                    format.encode(value.into()),
                    "{dtype} {value:e}"
                );
            }
        }
    }
}
