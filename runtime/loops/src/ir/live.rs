//! Finds the part of an axis in which a test can hold, so that a loop can skip the rest.

use oploom_graph::Size;
use oploom_ir::{DType, Func, Scalar, bits};

use super::{Form, Stage, ValueId};

/// No coordinate is this far from zero, so arithmetic on what is within it cannot wrap.
const FAR: i64 = 1 << 61;

/// A part of an axis, from one value up to another. Both are within it.
pub(crate) struct Part {
    pub ends: [ValueId; 2],
    /// The comparisons that hold just there.
    tests: Vec<ValueId>,
}

impl Stage {
    /// The axis that [`Stage::live`] is a part of.
    pub fn live_axis(&self) -> Option<usize> {
        self.live.and(bits(self.reduced_axes()).next())
    }

    /// The test without which `id` is `nothing`, if it is a choice between that and something else.
    pub(crate) fn test_for_more_than(&self, id: ValueId, nothing: Scalar) -> Option<ValueId> {
        let is_nothing = |id: ValueId| self.constant_of(id) == Some(nothing);
        match (self.arguments_of(id, Func::Select), self.arguments_of(id, Func::Cast)) {
            (Some([test, _, no]), _) if is_nothing(no) => Some(test),
            (Some([test, yes, _]), _) if is_nothing(yes) => self.arguments_of(test, Func::Not).map(|[inside]| inside),
            (_, Some([from])) if self.values[from].dtype.is_float() && self.values[id].dtype.is_float() => {
                self.test_for_more_than(from, nothing)
            }
            _ => None,
        }
    }

    /// What a comparison puts the coordinate at or above; or with `true`, below. Nothing else in it may vary along `varying`.
    fn bound_from(&mut self, test: ValueId, axis: usize, varying: u64) -> Option<(bool, ValueId)> {
        let strict = self.arguments_of(test, Func::Lt).map(|args| (args, 0));
        let ([less, greater], slack) = strict.or(self.arguments_of(test, Func::Le).map(|args| (args, 1)))?;
        let is_end = self.values[less].axes >> axis & 1 == 1;
        let (own, limit) = if is_end { (less, greater) } else { (greater, less) };
        let mut rest = self.linear(own).filter(|form| form.slopes[axis] == 1)?;
        rest.slopes[axis] = Size::ZERO;
        let is_near = self.values[own].range.0.abs().max(self.values[own].range.1.abs()) < (FAR / 2).into();
        if (rest.mask() | self.values[limit].axes) & varying != 0
            || !self.values[limit].range.fits(DType::I64)
            || !is_near
        {
            return None;
        }
        let (limit, rest) =
            (self.cast(limit, DType::I64), self.spell(&rest.shifted(if is_end { -slack } else { slack - 1 })));
        let limit = self.clamped(limit, (-FAR).into(), FAR.into());
        Some((is_end, self.apply(Func::Sub, vec![limit, rest], DType::I64)))
    }

    pub(crate) fn clamped(&mut self, id: ValueId, least: Size, most: Size) -> ValueId {
        let [least, most] = [least, most].map(|end| self.size(end));
        let above = self.apply(Func::Max, vec![id, least], DType::I64);
        self.apply(Func::Min, vec![above, most], DType::I64)
    }

    /// Adds the ends of the part of an axis outside which a test fails. They do not vary along `varying`, which has that axis.
    pub(crate) fn part_passing(&mut self, test: ValueId, axis: usize, varying: u64) -> Option<Part> {
        let extent = self.axes[axis].extent;
        let mut part = Part { ends: [Size::ZERO, extent].map(|end| self.size(end)), tests: Vec::new() };
        for test in self.conjuncts(Some(test)) {
            let Some((is_end, bound)) = self.bound_from(test, axis, varying) else { continue };
            let (bound, end) = (self.clamped(bound, Size::ZERO, extent), &mut part.ends[usize::from(is_end)]);
            *end = self.apply(if is_end { Func::Min } else { Func::Max }, vec![bound, *end], DType::I64);
            part.tests.push(test);
        }
        Some(part).filter(|part| !part.tests.is_empty())
    }

    /// The stage with its [live](Stage::live) part, if some of its terms change nothing. With `is_exact`, the loop keeps to that
    /// part, and so the terms need no test.
    pub fn with_live_part(&self, is_exact: bool) -> Option<Stage> {
        let ((reduction, term), axis) =
            (self.reduction().filter(|_| self.form == Form::Plain)?, bits(self.reduced_axes()).next()?);
        let test = self.test_for_more_than(term, reduction.identity(self.values[term].dtype))?;
        let mut stage = self.clone();
        let Part { ends, tests } = stage.part_passing(test, axis, self.reduced_axes())?;
        let is_skipped_too = |check: &super::Check| tests.iter().all(|test| self.conjuncts(check.guard).contains(test));
        if !self.checks.iter().filter(|check| self.is_made_in_loop(check)).all(is_skipped_too) {
            return None;
        }
        stage.live = Some(ends);
        Some(stage.rewritten(|_, target, id| {
            (is_exact && tests.contains(&id)).then(|| target.constant(true.into(), DType::Bool))
        }))
    }
}
