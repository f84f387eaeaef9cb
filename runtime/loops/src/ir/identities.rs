//! Spells a function in a cheaper way, where its arguments allow one.

use oploom_ir::{DType, Func, Scalar};

use super::{Interval, Stage, ValueId};

impl Stage {
    /// Adds the cheaper spelling of a function of these values, if it has one.
    pub(super) fn simplified(&mut self, func: Func, args: &[ValueId], dtype: DType) -> Option<ValueId> {
        match (func, args) {
            (Func::Cast, &[value]) if dtype.is_integer() => self.cast_back(value, dtype),
            (Func::Add | Func::Sub, &[value, amount]) if dtype.is_integer() => self.offset_once(func, value, amount),
            (Func::Div, &[value, divisor]) if dtype == DType::F32 => self.times_reciprocal(value, divisor),
            (Func::Pow, &[base, exponent]) if dtype == DType::F32 => self.small_power(base, exponent),
            _ => None,
        }
    }

    /// The integer of this type that was widened to give the value.
    fn cast_back(&self, value: ValueId, dtype: DType) -> Option<ValueId> {
        let ([narrow], wide) = (self.arguments_of(value, Func::Cast)?, self.values[value].dtype);
        (self.values[narrow].dtype == dtype && wide.is_integer() && Interval::of(dtype).fits(wide)).then_some(narrow)
    }

    /// The value that a constant is added to and then taken from, or the other way round.
    fn offset_once(&self, func: Func, value: ValueId, amount: ValueId) -> Option<ValueId> {
        let signed =
            |func: Func, id: ValueId| Some(self.constant_of(id)?.int() * if func == Func::Add { 1 } else { -1 });
        let is_undone = |earlier: Func| {
            let [start, first] = self.arguments_of(value, earlier)?;
            (signed(earlier, first)? + signed(func, amount)? == 0).then_some(start)
        };
        is_undone(Func::Add).or_else(|| is_undone(Func::Sub))
    }

    /// A power of two has an exact reciprocal.
    fn times_reciprocal(&mut self, value: ValueId, divisor: ValueId) -> Option<ValueId> {
        let divisor = self.constant_of(divisor)?.float() as f32;
        let is_exact = divisor.is_normal() && divisor.recip().is_normal() && divisor.to_bits() << 9 == 0;
        let reciprocal = is_exact.then(|| self.float(divisor.recip()))?;
        Some(self.apply(Func::Mul, vec![value, reciprocal], DType::F32))
    }

    /// A few products round less than `pow` may, and have the same special cases.
    fn small_power(&mut self, base: ValueId, exponent: ValueId) -> Option<ValueId> {
        let exponent = self.constant_of(exponent)?;
        let count = (1..=4u8).find(|&count| exponent == Scalar::Float(count.into()))?;
        Some((1..count).fold(base, |power, _| self.apply(Func::Mul, vec![power, base], DType::F32)))
    }
}
