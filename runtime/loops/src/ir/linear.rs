//! Integers that are linear in a stage's coordinates.

use oploom_graph::Size;
use oploom_ir::{DType, Func, Scalar};

use super::{Axis, Interval, Kind, Stage, ValueId};

/// How many functions are visited in search of a linear form.
const SEARCH_STEPS: usize = 500;

/// A base, plus a multiple of each axis's coordinate. Its arithmetic wraps, so a sum is right whenever it fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    /// Its value at the first point.
    pub base: Size,
    /// One for each axis.
    pub slopes: Vec<i64>,
}

impl Linear {
    /// The same at every point of this many axes.
    pub fn fixed(base: impl Into<Size>, axes: usize) -> Linear {
        Linear { base: base.into(), slopes: vec![0; axes] }
    }

    /// The coordinate along one of this many axes.
    pub fn coordinate(axis: usize, axes: usize) -> Linear {
        Linear { base: Size::default(), slopes: (0..axes).map(|other| (other == axis).into()).collect() }
    }

    /// Each coordinate of this many axes.
    pub fn coordinates(axes: usize) -> Vec<Linear> {
        (0..axes).map(|axis| Linear::coordinate(axis, axes)).collect()
    }

    /// The row-major position among the points of the axes in `order`.
    pub fn dense(axes: &[Axis], order: &[usize]) -> Linear {
        let (mut position, mut stride) = (Linear::fixed(0, axes.len()), 1);
        for &axis in order.iter().rev().filter(|&&axis| axes[axis].extent > 1) {
            position.slopes[axis] = stride;
            stride *= axes[axis].extent as i64;
        }
        position
    }

    /// Adds `times` another.
    pub fn add(&mut self, other: &Linear, times: i64) {
        self.base.add(&other.base, times);
        for (slope, more) in self.slopes.iter_mut().zip(&other.slopes) {
            *slope = slope.wrapping_add(more.wrapping_mul(times));
        }
    }

    /// The same, with a constant added.
    pub fn shifted(mut self, by: i64) -> Linear {
        self.base.constant = self.base.constant.wrapping_add(by);
        self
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
    pub fn steps(&self, axes: &[Axis]) -> Vec<(i64, usize)> {
        let parameters = self.base.multiples().iter().map(|&(parameter, factor)| (factor, parameter.end));
        parameters.chain(self.axes().map(|axis| (self.slopes[axis], axes[axis].extent))).collect()
    }

    /// Its least and greatest value.
    pub fn range(&self, axes: &[Axis]) -> Interval {
        Interval::reached(self.base.constant, self.steps(axes))
    }
}

impl Stage {
    /// The value's linear form, if it has one.
    pub fn linear(&self, id: ValueId) -> Option<Linear> {
        let form = self.linear_within(id, &mut { SEARCH_STEPS })?;
        // A slope that has wrapped shows in the range.
        let (range, own) = (form.range(&self.axes), self.values[id].range);
        (own.fits(DType::I64) && range.intersection(own) == range).then_some(form)
    }

    fn linear_within(&self, id: ValueId, steps: &mut usize) -> Option<Linear> {
        let (value, axes) = (&self.values[id], self.axes.len());
        let (func, args) = match &value.kind {
            _ if !value.dtype.is_integer() => return None,
            Kind::Constant(constant) => return Some(Linear::fixed(i64::try_from(constant.int()).ok()?, axes)),
            Kind::Coordinate(axis) => return Some(Linear::coordinate(*axis, axes)),
            Kind::Parameter(parameter) => return Some(Linear::fixed(*parameter, axes)),
            Kind::Apply(func, args) => (*func, args),
            _ => return None,
        };
        *steps = steps.checked_sub(1)?;
        let factor = |at: usize| i64::try_from(self.constant_of(args[at])?.int()).ok();
        let parts = match func {
            Func::Cast => vec![(args[0], 1)],
            Func::Neg => vec![(args[0], -1)],
            Func::Add => vec![(args[0], 1), (args[1], 1)],
            Func::Sub => vec![(args[0], 1), (args[1], -1)],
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
        let mut sum = self.constant(Scalar::from(form.base.constant), DType::I64);
        for (variable, slope) in variables {
            let slope = self.constant(Scalar::from(slope), DType::I64);
            let step = self.apply(Func::Mul, vec![variable, slope], DType::I64);
            sum = self.apply(Func::Add, vec![step, sum], DType::I64);
        }
        sum
    }
}
