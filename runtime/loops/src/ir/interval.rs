//! The ranges of integers: they prove subscripts in bounds, and let sizes use 32-bit lanes.

use oploom_ir::{DType, Func, Scalar};

/// The least and the greatest value.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Interval(pub i128, pub i128);

impl Interval {
    /// Whether all of it is in `other`.
    pub fn is_within(self, other: Interval) -> bool {
        other.0 <= self.0 && self.1 <= other.1
    }

    /// Every value of a type; for a float, a range that fits no integer type.
    pub fn of(dtype: DType) -> Interval {
        let (low, high) = if dtype.is_float() { (-(1 << 65), 1 << 65) } else { dtype.int_range() };
        Interval(low, high)
    }

    /// What `start` can reach by some steps, each a distance that is taken fewer than a number of times.
    pub fn reached(start: i64, steps: impl IntoIterator<Item = (i64, usize)>) -> Interval {
        let mut range = Interval(start.into(), start.into());
        for (step, count) in steps {
            let distance = i128::from(step) * i128::from((count as u64).wrapping_sub(1));
            range = Interval(range.0.saturating_add(distance.min(0)), range.1.saturating_add(distance.max(0)));
        }
        range
    }

    /// Whether the type holds all of it.
    pub fn fits(self, dtype: DType) -> bool {
        dtype.holds(self.0) && dtype.holds(self.1)
    }

    /// Whether all of it is in `0..size`.
    pub fn is_below(self, size: usize) -> bool {
        self.0 >= 0 && self.1 < size as i128
    }

    /// The least range that holds both.
    pub fn union(self, other: Interval) -> Interval {
        Interval(self.0.min(other.0), self.1.max(other.1))
    }

    /// What is in both.
    pub fn intersection(self, other: Interval) -> Interval {
        Interval(self.0.max(other.0), self.1.min(other.1))
    }

    /// The range of a fixed-point scaling, which is its quotient rounded down or one more.
    fn scaled(value: Interval, multiplier: Interval, shift: Interval) -> Option<Interval> {
        let product = Interval::apply(Func::Mul, &[value, multiplier], DType::I64)?;
        let is_exact = product.0 >= -(1 << 62) && product.1 <= 1 << 62 && shift.0 >= 1 && shift.1 <= 62;
        is_exact.then(|| Interval(product.0.min(0) >> shift.0, (product.1.max(0) >> shift.0) + 1))
    }

    fn excludes_zero(self) -> bool {
        self.0 > 0 || self.1 < 0
    }

    /// The range of `func` of integers in these ranges, if it is known and nothing wraps.
    pub fn apply(func: Func, args: &[Interval], dtype: DType) -> Option<Interval> {
        use Func::*;
        let (a, b) = (args[0], args[args.len().min(2) - 1]);
        let corners = || {
            let at = |x, y| func.unrounded(&[Scalar::Int(x), Scalar::Int(y)], dtype).int();
            let all = [at(a.0, b.0), at(a.0, b.1), at(a.1, b.0), at(a.1, b.1)];
            all.map(|value| Interval(value, value)).into_iter().reduce(Interval::union)
        };
        let is_count = b.0 >= 0 && b.1 < dtype.bits().min(62).into();
        let range = match func {
            _ if dtype.is_float() => None,
            Cast if dtype == DType::Bool => None,
            Cast => Some(a),
            Select => Some(b.union(args[2])),
            Mul if !a.fits(DType::I64) || !b.fits(DType::I64) => None,
            Neg | Not | Add | Sub | Mul | Min | Max | Lt | Le => corners(),
            And | Or if dtype == DType::Bool => corners(),
            Eq | Ne if a.1 < b.0 || b.1 < a.0 => corners(),
            // A size is left unbounded, so that it is counted in all of its 64 bits.
            LeadingZeros if dtype != DType::I64 => Some(Interval(0, dtype.bits().into())),
            Div | DivFloor if b.excludes_zero() => corners(),
            Shl | Shr if is_count => corners(),
            ScaleRound | ScaleDoubleRound => Interval::scaled(a, b, args[2]),
            Abs => Some(Interval(0, a.0.abs().max(a.1.abs()))),
            RemFloor if b.0 > 0 => Some(Interval(0, b.1 - 1)),
            Rem if b.0 > 0 => Some(Interval(if a.0 >= 0 { 0 } else { 1 - b.1 }, b.1 - 1)),
            And if a.0 >= 0 || b.0 >= 0 => Some(Interval(0, if b.0 >= 0 { b.1 } else { a.1 })),
            _ => None,
        };
        range.filter(|range| range.fits(dtype))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_lies_in_its_range() {
        use Func::*;
        let ranges = [Interval(-128, -100), Interval(-7, 5), Interval(0, 0), Interval(1, 6), Interval(90, 127)];
        for func in [Neg, Not, Abs, Add, Sub, Mul, Div, DivFloor, Rem, RemFloor, Min, Max, And, Shl, Shr, Lt, Le] {
            let dtype = if matches!(func, Lt | Le) { DType::Bool } else { DType::I8 };
            for (a, b) in ranges.iter().flat_map(|&a| ranges.map(|b| (a, b))) {
                let range = Interval::apply(func, &[a, b], dtype).unwrap_or(Interval::of(dtype));
                for (x, y) in (a.0..=a.1).flat_map(|x| (b.0..=b.1).map(move |y| (x, y))) {
                    let result = func.apply(&[Scalar::Int(x), Scalar::Int(y)], dtype).int();
                    assert!((range.0..=range.1).contains(&result), "{func:?}({x}, {y}) is outside {range:?}");
                }
            }
        }
    }

    #[test]
    fn every_scaling_lies_in_its_range() {
        let (values, multipliers) = (Interval(-40, 33), Interval((1 << 31) - 3, (1 << 31) - 1));
        for func in [Func::ScaleRound, Func::ScaleDoubleRound] {
            for least in [1, 30, 31, 32, 36, 60] {
                let range = Interval::apply(func, &[values, multipliers, Interval(least, 62)], DType::I64).unwrap();
                for (value, shift) in (values.0..=values.1).flat_map(|x| (least..=62).map(move |y| (x, y))) {
                    let result = func.apply(&[value, multipliers.1, shift].map(Scalar::Int), DType::I64).int();
                    assert!((range.0..=range.1).contains(&result), "{func:?}({value}, {shift}) is outside {range:?}");
                }
            }
        }
    }
}
