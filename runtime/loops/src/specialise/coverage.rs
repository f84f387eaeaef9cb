//! Which elements a statement writes: whether it may write one twice, and whether any are left for zeros.

use crate::{AxisKind, Interval, Stage, ValueId};

/// A range along each axis of a tensor, all of which a statement writes.
pub(super) struct Written {
    ranges: Vec<Interval>,
    /// Whether that is so only after every turn of a loop.
    takes_every_turn: bool,
}

/// How far some steps reach if, like the digits of a number, each passes all that the finer ones do.
fn reach_of_digits(mut steps: Vec<(i64, usize)>) -> Option<i128> {
    steps.sort_unstable_by_key(|step| step.0.unsigned_abs());
    steps.iter().try_fold(0, |reach: i128, &(slope, count)| {
        let slope = i128::from(slope).abs();
        (slope > reach).then(|| reach + slope * (count as i128 - 1))
    })
}

impl Stage {
    /// Marks the axes that never write an element twice. Returns what is written, if it has no gaps.
    pub(super) fn order_writes(&mut self, subscripts: &[ValueId], shape: &[usize]) -> Option<Written> {
        let (mut is_solid, mut with_turn) = (true, 0);
        for (&subscript, &size) in subscripts.iter().zip(shape) {
            let range = self.values[subscript].range;
            let Some(linear) = self.linear(subscript).filter(|_| range.is_below(size)) else {
                is_solid = false;
                continue;
            };
            let steps = linear.steps(&self.axes);
            let points: i128 = steps.iter().map(|step| step.1 as i128).product();
            with_turn += linear.base.multiples().len();
            let of_axes = steps[linear.base.multiples().len()..].to_vec();
            is_solid &= reach_of_digits(steps).is_some() && range.1 - range.0 + 1 == points;
            if reach_of_digits(of_axes).is_some() {
                for axis in linear.axes() {
                    is_solid &= std::mem::replace(&mut self.axes[axis].kind, AxisKind::Parallel) != AxisKind::Parallel;
                }
            }
        }
        let ranges = subscripts.iter().map(|&subscript| self.values[subscript].range).collect();
        (is_solid && with_turn <= 1).then_some(Written { ranges, takes_every_turn: with_turn > 0 })
    }
}

impl Written {
    fn elements(&self) -> i128 {
        self.ranges.iter().map(|range| range.1 - range.0 + 1).product()
    }

    fn overlaps(&self, other: &Written) -> bool {
        self.ranges.iter().zip(&other.ranges).all(|(a, b)| a.0 <= b.1 && b.0 <= a.1)
    }
}

/// What has been written of a tensor.
pub(super) struct Coverage {
    is_closed: bool,
    first_stage: Option<usize>,
    /// None of them overlap.
    parts: Vec<Written>,
    /// What the current loop will have written when it ends.
    pending: Vec<Written>,
}

impl Coverage {
    pub fn new(is_closed: bool) -> Coverage {
        Coverage { is_closed, first_stage: None, parts: Vec::new(), pending: Vec::new() }
    }

    pub fn is_used(&self) -> bool {
        self.is_closed || self.first_stage.is_some()
    }

    pub fn add(&mut self, written: Option<Written>, stage: usize) {
        self.first_stage.get_or_insert(stage);
        match written {
            Some(written) if written.takes_every_turn => self.pending.push(written),
            Some(written) => self.count(written),
            None => {}
        }
    }

    fn count(&mut self, written: Written) {
        let replaced: i128 = self.parts.iter().filter(|other| other.overlaps(&written)).map(Written::elements).sum();
        if replaced < written.elements() {
            self.parts.retain(|other| !other.overlaps(&written));
            self.parts.push(written);
        }
    }

    pub fn end_loop(&mut self) {
        std::mem::take(&mut self.pending).into_iter().for_each(|written| self.count(written));
    }

    /// Ends the writes. If some of the `count` elements may have none, returns the stage before which to zero them.
    pub fn close(&mut self, count: usize, stages: usize) -> Option<usize> {
        let has_gaps = !std::mem::replace(&mut self.is_closed, true)
            && self.parts.iter().map(Written::elements).sum::<i128>() < count as i128;
        has_gaps.then(|| self.first_stage.unwrap_or(stages))
    }

    /// Follows the insertion of `count` stages at `at`.
    pub fn shift(&mut self, at: usize, count: usize) {
        self.first_stage = self.first_stage.map(|stage| if stage >= at { stage + count } else { stage });
    }
}
