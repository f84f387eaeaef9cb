//! Exact encoding and decoding of binary floats of 32 bits or fewer.

/// A sign bit, a biased exponent and a mantissa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatFormat {
    /// The width of the exponent.
    pub exponent_bits: u32,
    /// The width of the stored mantissa.
    pub mantissa_bits: u32,
    /// If false, the top exponent holds ordinary numbers and only the all-ones pattern is NaN.
    pub has_infinity: bool,
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

impl FloatFormat {
    /// What is subtracted from the stored exponent.
    pub const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// The sign bit.
    pub const fn sign_mask(self) -> u32 {
        1 << (self.exponent_bits + self.mantissa_bits)
    }

    /// What a magnitude too large for the format becomes: infinity, or NaN where there is none.
    pub const fn overflow_bits(self) -> u32 {
        if self.has_infinity { self.sign_mask() - (1 << self.mantissa_bits) } else { self.sign_mask() - 1 }
    }

    /// A quiet NaN.
    pub const fn nan_bits(self) -> u32 {
        self.overflow_bits() | 1 << (self.mantissa_bits - 1)
    }

    /// The greatest finite value.
    pub fn largest(self) -> f64 {
        self.decode(self.overflow_bits() - 1)
    }

    fn exponent_of(self, value: f64) -> i32 {
        let unbiased = (value.to_bits() >> 52 & 0x7ff) as i32 - 1023;
        unbiased.clamp(1 - self.bias(), self.bias() + 2)
    }

    /// The distance between neighbouring values around `value`.
    pub fn ulp(self, value: f64) -> f64 {
        power_of_two(self.exponent_of(value) - self.mantissa_bits as i32)
    }

    /// The value that `bits` stand for.
    pub fn decode(self, bits: u32) -> f64 {
        let magnitude = bits & (self.sign_mask() - 1);
        let exponent = (magnitude >> self.mantissa_bits) as i32;
        let mantissa = magnitude & ((1 << self.mantissa_bits) - 1);
        let value = if magnitude == self.overflow_bits() && self.has_infinity {
            f64::INFINITY
        } else if magnitude >= self.overflow_bits() {
            f64::NAN
        } else {
            let significand = mantissa | u32::from(exponent != 0) << self.mantissa_bits;
            f64::from(significand) * power_of_two(exponent.max(1) - self.bias() - self.mantissa_bits as i32)
        };
        if bits & self.sign_mask() == 0 { value } else { -value }
    }

    /// The bits of the nearest value, ties to even.
    pub fn encode(self, value: f64) -> u32 {
        if value.is_nan() {
            return self.nan_bits();
        }
        // The hidden bit of `steps` carries into the exponent field, as does rounding up.
        let steps = (value.abs() / self.ulp(value)).round_ties_even() as u64;
        let below = ((self.exponent_of(value) + self.bias() - 1) as u64) << self.mantissa_bits;
        let magnitude = below.saturating_add(steps).min(self.overflow_bits().into()) as u32;
        magnitude | if value.is_sign_negative() { self.sign_mask() } else { 0 }
    }

    /// The nearest value of this format.
    pub fn round(self, value: f64) -> f64 {
        self.decode(self.encode(value))
    }
}

#[cfg(test)]
mod tests {
    use crate::DType;

    #[test]
    fn single_precision_agrees_with_the_hardware() {
        let format = DType::F32.float_format().unwrap();
        for value in
            [0.0, -0.0, 0.1, 1e-45, 7e-46, -1e-39, 3.4028235e38, 3.4028236e38, 1e300, 16777217.0, f64::INFINITY]
        {
            assert_eq!(format.encode(value), (value as f32).to_bits(), "{value}");
            assert_eq!(format.round(value), f64::from(value as f32), "{value}");
        }
    }

    #[test]
    fn every_narrow_value_survives_a_round_trip() {
        for dtype in [DType::Fp8E4M3, DType::Fp8E5M2, DType::F16, DType::BF16] {
            let format = dtype.float_format().unwrap();
            for bits in (0..1 << dtype.bits()).filter(|&bits| !format.decode(bits).is_nan()) {
                assert_eq!(format.encode(format.decode(bits)), bits, "{dtype}");
            }
        }
    }

    #[test]
    fn eight_bit_floats_end_where_the_ocp_formats_do() {
        let (e4m3, e5m2) = (DType::Fp8E4M3.float_format().unwrap(), DType::Fp8E5M2.float_format().unwrap());
        assert_eq!((e4m3.largest(), e5m2.largest()), (448.0, 57344.0));
        assert_eq!(e4m3.round(464.0), 448.0);
        assert!(e4m3.round(465.0).is_nan());
        assert_eq!(e5m2.round(1e6), f64::INFINITY);
    }
}
