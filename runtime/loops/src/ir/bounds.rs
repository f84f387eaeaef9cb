//! Bounds on integers in terms of open sizes. An [`Interval`] holds for a whole class of sizes, so it cannot show that
//! a coordinate is below its own extent.

use oploom_graph::Size;
use oploom_ir::{DType, Func};

use super::{Interval, Kind, Linear, Stage, ValueId};

/// How deep a formula is searched.
const SEARCH_DEPTH: usize = 6;

/// The lesser and the greater, if it is known which is which.
fn ordered(a: Size, b: Size) -> Option<[Size; 2]> {
    if a.is_at_most(b) { Some([a, b]) } else { b.is_at_most(a).then_some([b, a]) }
}

impl Stage {
    /// Whether the value is always in `0..size`.
    pub fn is_within(&self, id: ValueId, size: Size) -> bool {
        let (range, least_size) = (self.values[id].range, size.range().0);
        if range.0 >= 0 && range.1 < least_size {
            return true;
        }
        let is_within = |[low, high]: [Size; 2]| (range.0 >= 0 || Size::ZERO.is_at_most(low)) && high.is_below(size);
        (size.is_open() || self.has_open_axes()) && self.bounds(id, SEARCH_DEPTH).is_some_and(is_within)
    }

    /// A count of at least one that the value is always below.
    pub(crate) fn count_above(&self, id: ValueId) -> Option<Size> {
        let [_, most] = self
            .bounds(id, SEARCH_DEPTH)
            .filter(|[_, most]| Size::ZERO.is_at_most(*most) && most.range().1 < i64::MAX.into())?;
        Some(most + 1)
    }

    pub(super) fn has_open_axes(&self) -> bool {
        self.axes.iter().any(|axis| axis.extent.is_open())
    }

    /// Bounds that the value is never outside.
    fn bounds(&self, id: ValueId, depth: usize) -> Option<[Size; 2]> {
        let (value, of_form) = (&self.values[id], self.linear(id).and_then(|form| form.bounds(&self.axes)));
        let of_range =
            value.range.fits(DType::I64).then(|| [value.range.0, value.range.1].map(|end| (end as i64).into()));
        let of_function = || match &value.kind {
            Kind::Apply(func, args) if value.dtype == DType::I64 => {
                self.function_bounds(*func, args, depth.checked_sub(1)?)
            }
            _ => None,
        };
        of_form.or_else(of_function).or(of_range)
    }

    fn function_bounds(&self, func: Func, args: &[ValueId], depth: usize) -> Option<[Size; 2]> {
        let of = |at: usize| self.bounds(args[at], depth);
        let divisor = || self.size_of(args[1]).filter(|&divisor| Size::ZERO.is_below(divisor));
        let ranges = Vec::from_iter(args.iter().map(|&arg| self.values[arg].range));
        Interval::apply(func, &ranges, DType::I64)?;
        match func {
            Func::RemFloor => Some([Size::ZERO, divisor()? - 1]),
            Func::DivFloor => divisor().zip(of(0)).map(|(divisor, ends)| ends.map(|end| end.div_floor(divisor))),
            Func::Add => of(0).zip(of(1)).map(|(a, b)| [a[0] + b[0], a[1] + b[1]]),
            Func::Sub => of(0).zip(of(1)).map(|(a, b)| [a[0] - b[1], a[1] - b[0]]),
            // Either argument bounds the result on one side. The second is usually the limit that it is clamped to.
            Func::Min => of(0)
                .zip(of(1))
                .and_then(|(a, b)| Some([ordered(a[0], b[0])?[0], ordered(a[1], b[1]).map_or(b[1], |ends| ends[0])])),
            Func::Max => of(0)
                .zip(of(1))
                .and_then(|(a, b)| Some([ordered(a[0], b[0]).map_or(b[0], |ends| ends[1]), ordered(a[1], b[1])?[1]])),
            _ => None,
        }
    }

    /// What is at least zero just where a comparison of linear integers holds.
    pub(crate) fn margin(&self, func: Func, args: &[ValueId]) -> Option<Linear> {
        let (Func::Lt | Func::Le, &[less, greater]) = (func, args) else { return None };
        let mut margin = self.linear(greater).filter(|_| self.values[less].dtype == DType::I64)?;
        let are_small =
            args.iter().all(|&arg| self.values[arg].range.0 > -(1 << 62) && self.values[arg].range.1 < 1 << 62);
        margin.add(&self.linear(less).filter(|_| are_small)?, -1);
        Some(margin.shifted(-i64::from(func == Func::Lt)))
    }

    /// That of a value, if it is such a comparison.
    pub(crate) fn margin_of(&self, id: ValueId) -> Option<Linear> {
        if let Kind::Apply(func, args) = &self.values[id].kind { self.margin(*func, args) } else { None }
    }

    /// The outcome of a comparison, if open sizes settle it.
    pub(super) fn settled_comparison(&self, func: Func, args: &[ValueId]) -> Option<bool> {
        let is_open = matches!(func, Func::Lt | Func::Le) && (self.has_open_axes() || self.has_open_values());
        let range = is_open.then(|| self.margin(func, args)).flatten()?.range(&self.axes);
        (range.0 >= 0 || range.1 < 0).then_some(range.0 >= 0)
    }

    /// The quotient and the remainder of a linear size, if both are linear too.
    pub(super) fn divided(&self, dividend: ValueId, divisor: ValueId) -> Option<[Linear; 2]> {
        let divisor = self.size_of(divisor).filter(|&divisor| Size::ZERO.is_below(divisor))?;
        let mut rest = self.linear(dividend)?;
        let quotient = rest.map(|part| part.div_rem(divisor).0);
        rest.add(&quotient, -divisor);
        rest.is_within(&self.axes, divisor).then_some([quotient, rest])
    }
}
