//! Numbers in assembly text.

use oploom_ir::{DType, FloatFormat};
use spirv::{FPEncoding, Op};

/// The type of a literal number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NumberType {
    Int { bits: u32, is_signed: bool },
    Float(DType),
    Double,
}

/// The element type of an `OpTypeFloat` with these operands, if it is one.
pub(super) fn float_type(operands: &[u32]) -> Option<DType> {
    match (operands.first()?, operands.get(1).copied().and_then(FPEncoding::from_u32)) {
        (32, None) => Some(DType::F32),
        (16, None) => Some(DType::F16),
        (16, Some(FPEncoding::BFloat16KHR)) => Some(DType::BF16),
        (8, Some(FPEncoding::Float8E4M3EXT)) => Some(DType::Fp8E4M3),
        (8, Some(FPEncoding::Float8E5M2EXT)) => Some(DType::Fp8E5M2),
        _ => None,
    }
}

/// The sign, significand and exponent of a float such as `-0x1.8p+3`.
fn hexadecimal(text: &str) -> Option<(bool, f64, i32)> {
    let (digits, exponent) = text.trim_start_matches(['-', '+']).strip_prefix("0x")?.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let significand =
        u64::from_str_radix(&format!("{whole}{fraction}"), 16).ok()? as f64 / 16f64.powi(fraction.len() as i32);
    Some((text.starts_with('-'), significand, exponent.parse().ok()?))
}

impl NumberType {
    pub const WORD: NumberType = NumberType::Int { bits: 32, is_signed: false };

    pub fn of(opcode: Op, operands: &[u32]) -> Option<NumberType> {
        match (opcode, operands) {
            (Op::TypeInt, &[bits @ 1..=64, signedness]) => Some(NumberType::Int { bits, is_signed: signedness != 0 }),
            (Op::TypeFloat, [64]) => Some(NumberType::Double),
            (Op::TypeFloat, _) => float_type(operands).map(NumberType::Float),
            _ => None,
        }
    }

    pub fn word_count(self) -> usize {
        if matches!(self, NumberType::Double | NumberType::Int { bits: 33.., .. }) { 2 } else { 1 }
    }

    fn format(self) -> FloatFormat {
        let double = FloatFormat { exponent_bits: 11, mantissa_bits: 52, has_infinity: true };
        if let NumberType::Float(dtype) = self { dtype.float_format().unwrap_or(double) } else { double }
    }

    /// The exponent that assembly text gives to infinity and NaN.
    fn top_exponent(self) -> i32 {
        self.format().bias() + 1
    }

    pub fn parse(self, text: &str) -> Option<u64> {
        let NumberType::Int { bits, is_signed } = self else { return self.parse_float(text) };
        let (magnitude, sign) = text.strip_prefix('-').map_or((text, 1), |rest| (rest, -1));
        let hex = magnitude.strip_prefix("0x");
        let value =
            sign * i128::from(u64::from_str_radix(hex.unwrap_or(magnitude), if hex.is_some() { 16 } else { 10 }).ok()?);
        // Hexadecimal gives a signed type's bits, and they are extended like any other value's.
        let (low, high) =
            (if is_signed { -(1 << (bits - 1)) } else { 0 }, 1 << (bits - u32::from(is_signed && hex.is_none())));
        let extended = if is_signed { (value << (128 - bits)) >> (128 - bits) } else { value };
        (low..high).contains(&value).then_some(extended as u64 & (u64::MAX >> (64 - 32 * self.word_count())))
    }

    fn parse_float(self, text: &str) -> Option<u64> {
        let FloatFormat { exponent_bits, mantissa_bits, .. } = self.format();
        let value = match hexadecimal(text) {
            Some((is_negative, significand @ 1.0..2.0, exponent)) if exponent == self.top_exponent() => {
                let head = (u64::from(is_negative) << exponent_bits) | ((1 << exponent_bits) - 1);
                return Some(head << mantissa_bits | (significand.to_bits() << 12 >> (64 - mantissa_bits)));
            }
            Some((is_negative, significand, exponent)) => {
                (if is_negative { -significand } else { significand })
                    * 2f64.powi(exponent / 2)
                    * 2f64.powi(exponent - exponent / 2)
            }
            None if self == NumberType::Float(DType::F32) => text.parse::<f32>().ok()?.into(),
            None => text.parse().ok()?,
        };
        let (bits, rounded) = match self {
            NumberType::Double => (value.to_bits(), value),
            _ => (self.format().encode(value).into(), self.format().round(value)),
        };
        rounded.is_finite().then_some(bits)
    }

    /// Text that [`NumberType::parse`] reads back as the same bits, if there is any.
    pub fn spell(self, word: u64) -> Option<String> {
        let FloatFormat { exponent_bits, mantissa_bits, .. } = self.format();
        let float = f64::from_bits(word);
        let text = match self {
            NumberType::Int { bits, is_signed: true } => (((word as i64) << (64 - bits)) >> (64 - bits)).to_string(),
            NumberType::Int { .. } => word.to_string(),
            NumberType::Double if float.is_finite() => format!("{float:?}"),
            NumberType::Float(_) if self.format().decode(word as u32).is_finite() => {
                format!("{:?}", self.format().decode(word as u32) as f32)
            }
            _ => {
                let sign = if word >> (exponent_bits + mantissa_bits) & 1 == 1 { "-" } else { "" };
                let fraction = format!(".{:016x}", word << (64 - mantissa_bits));
                format!("{sign}0x1{}p+{}", fraction.trim_end_matches('0').trim_end_matches('.'), self.top_exponent())
            }
        };
        (self.parse(&text) == Some(word)).then_some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_narrow_float_has_a_spelling() {
        for dtype in [DType::Fp8E4M3, DType::Fp8E5M2, DType::F16, DType::BF16] {
            assert!((0..1 << dtype.bits()).all(|bits| NumberType::Float(dtype).spell(bits).is_some()), "{dtype}");
        }
        assert_eq!(NumberType::Float(DType::F32).spell(0xffc0_0000).unwrap(), "-0x1.8p+128");
        assert_eq!(NumberType::Double.spell(f64::INFINITY.to_bits()).unwrap(), "0x1p+1024");
    }

    #[test]
    fn integers_are_range_checked_and_extended() {
        let signed = NumberType::Int { bits: 8, is_signed: true };
        assert_eq!(
            ["-1", "0x80", "128", "x"].map(|text| signed.parse(text)),
            [Some(0xffff_ffff), Some(0xffff_ff80), None, None]
        );
        assert_eq!(NumberType::WORD.parse("-1"), None);
    }
}
