//! Integers that are linear in a stage's coordinates.

use oploom_graph::Size;
use oploom_ir::{DType, Func};

use super::{Axis, Interval, Kind, Offset, Stage, ValueId};

/// How many functions are visited in search of a linear form.
const SEARCH_STEPS: usize = 500;

/// A base, plus a multiple of each axis's coordinate. Its arithmetic wraps, so a sum is right whenever it fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    /// Its value at the first point.
    pub base: Offset,
    /// One for each axis.
    pub slopes: Vec<Size>,
}

impl Linear {
    /// The same at every point of this many axes.
    pub fn fixed(base: impl Into<Offset>, axes: usize) -> Linear {
        Linear { base: base.into(), slopes: vec![Size::ZERO; axes] }
    }

    /// The coordinate along one of this many axes.
    pub fn coordinate(axis: usize, axes: usize) -> Linear {
        Linear { base: Offset::default(), slopes: (0..axes).map(|other| i64::from(other == axis).into()).collect() }
    }

    /// Each coordinate of this many axes.
    pub fn coordinates(axes: usize) -> Vec<Linear> {
        (0..axes).map(|axis| Linear::coordinate(axis, axes)).collect()
    }

    /// The row-major position among the points of the axes in `order`.
    pub fn dense(axes: &[Axis], order: &[usize]) -> Linear {
        let (mut position, mut stride) = (Linear::fixed(0, axes.len()), Size::ONE);
        for &axis in order.iter().rev().filter(|&&axis| axes[axis].extent != 1) {
            position.slopes[axis] = stride;
            stride *= axes[axis].extent;
        }
        position
    }

    /// Adds `times` another.
    pub fn add(&mut self, other: &Linear, times: impl Into<Size>) {
        let times = times.into();
        self.base.add(&other.base, times);
        for (slope, more) in self.slopes.iter_mut().zip(&other.slopes) {
            *slope += *more * times;
        }
    }

    /// The same, with a constant added.
    pub fn shifted(mut self, by: impl Into<Size>) -> Linear {
        self.base.constant += by;
        self
    }

    /// The same with `change` applied to each part of its base, and to each slope.
    pub fn map(&self, change: impl Fn(Size) -> Size) -> Linear {
        Linear { base: self.base.map(&change), slopes: self.slopes.iter().copied().map(&change).collect() }
    }

    /// Its value among `axes` other axes, given each of its own coordinates there.
    pub fn through(&self, coordinates: &[Linear], axes: usize) -> Linear {
        let mut sum = Linear::fixed(self.base.clone(), axes);
        for axis in self.axes() {
            sum.add(&coordinates[axis], self.slopes[axis]);
        }
        sum
    }

    /// The axes that it varies along.
    pub fn axes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.slopes.len()).filter(|&axis| self.slopes[axis] != 0)
    }

    /// One bit for each of those.
    pub fn mask(&self) -> u64 {
        self.axes().map(|axis| 1 << axis).sum()
    }

    /// The slope and the number of points of each parameter, and then of each axis, that it varies with.
    pub fn steps(&self, axes: &[Axis]) -> Vec<(Size, Size)> {
        let parameters = self.base.multiples().iter().map(|&(parameter, factor)| (factor, parameter.end));
        parameters.chain(self.axes().map(|axis| (self.slopes[axis], axes[axis].extent))).collect()
    }

    /// Its least and greatest value. `None` if the sign of a slope is not known.
    pub fn bounds(&self, axes: &[Axis]) -> Option<[Size; 2]> {
        let mut ends = [self.base.constant; 2];
        for (slope, count) in self.steps(axes) {
            ends[usize::from(slope.abs()? == slope)] += slope * (count - 1);
        }
        Some(ends)
    }

    /// The same in wide numbers, unless a size is open.
    fn literal_range(&self, axes: &[Axis]) -> Option<Interval> {
        let step = |(slope, count): (Size, Size)| Some((slope.literal()?, count.literal()? as usize));
        let steps = self.steps(axes).into_iter().map(step).collect::<Option<Vec<_>>>()?;
        Some(Interval::reached(self.base.constant.literal()?, steps))
    }

    /// What it can be in any run.
    pub fn range(&self, axes: &[Axis]) -> Interval {
        let of_bounds = || self.bounds(axes).map(|[low, high]| Interval(low.range().0, high.range().1));
        self.literal_range(axes).or_else(of_bounds).unwrap_or(Interval::of(DType::I64))
    }

    /// Whether it is always in `0..size`.
    pub fn is_within(&self, axes: &[Axis], size: Size) -> bool {
        match self.literal_range(axes) {
            Some(range) => range.0 >= 0 && range.1 < size.range().0,
            None => self.bounds(axes).is_some_and(|[low, high]| Size::ZERO.is_at_most(low) && high.is_below(size)),
        }
    }
}

impl Stage {
    /// The value's linear form, if it has one.
    pub fn linear(&self, id: ValueId) -> Option<Linear> {
        let form = self.linear_within(id, &mut { SEARCH_STEPS })?;
        // A slope that has wrapped shows in the range. An open one never wraps.
        let (range, own) = (form.literal_range(&self.axes), self.values[id].range);
        (own.fits(DType::I64) && range.is_none_or(|range| range.intersection(own) == range)).then_some(form)
    }

    fn linear_within(&self, id: ValueId, steps: &mut usize) -> Option<Linear> {
        let (value, axes) = (&self.values[id], self.axes.len());
        let (func, args) = match &value.kind {
            _ if !value.dtype.is_integer() => return None,
            Kind::Constant(_) | Kind::Open(_) => return Some(Linear::fixed(self.size_of(id)?, axes)),
            Kind::Coordinate(axis) => return Some(Linear::coordinate(*axis, axes)),
            Kind::Parameter(parameter) => return Some(Linear::fixed(*parameter, axes)),
            Kind::Apply(func, args) => (*func, args),
            _ => return None,
        };
        *steps = steps.checked_sub(1)?;
        let factor = |at: usize| self.size_of(args[at]);
        let (plus, minus) = (Size::ONE, -Size::ONE);
        let parts = match func {
            Func::Cast => vec![(args[0], plus)],
            Func::Neg => vec![(args[0], minus)],
            Func::Add => vec![(args[0], plus), (args[1], plus)],
            Func::Sub => vec![(args[0], plus), (args[1], minus)],
            Func::Mul => vec![factor(0).map(|by| (args[1], by)).or(factor(1).map(|by| (args[0], by)))?],
            _ => return None,
        };
        // A step that can wrap is not linear.
        Interval::apply(func, &Vec::from_iter(args.iter().map(|&arg| self.values[arg].range)), value.dtype)?;
        let mut sum = Linear::fixed(0, axes);
        for (arg, by) in parts {
            sum.add(&self.linear_within(arg, steps)?, by);
        }
        Some(sum)
    }

    /// Adds the values that compute a linear form.
    pub fn spell(&mut self, form: &Linear) -> ValueId {
        let mut variables = Vec::from_iter(form.axes().map(|axis| (self.coordinate(axis), form.slopes[axis])));
        variables.extend(form.base.multiples().iter().map(|&(parameter, factor)| (self.parameter(parameter), factor)));
        let mut sum = self.size(form.base.constant);
        for (variable, slope) in variables {
            let slope = self.size(slope);
            let step = self.apply(Func::Mul, vec![variable, slope], DType::I64);
            sum = self.apply(Func::Add, vec![step, sum], DType::I64);
        }
        sum
    }
}
