//! Which elements a statement writes: whether it may write one twice, and whether any are left for zeros.

use oploom_graph::Size;

use crate::{AxisKind, Stage, ValueId};

/// The first and last coordinate along each axis of a tensor, all of which a statement writes.
pub(super) struct Written {
    ranges: Vec<[Size; 2]>,
    /// Whether that is so only after every turn of a loop.
    takes_every_turn: bool,
}

/// Whether, like the digits of a number, each step passes all that the finer ones reach.
fn are_digits(steps: &[(Size, Size)]) -> bool {
    let mut steps = steps.to_vec();
    steps.sort_unstable_by_key(|step| step.0.estimate());
    let further = |reach: Size, &(slope, count): &(Size, Size)| {
        slope.abs().filter(|&slope| reach.is_below(slope)).map(|slope| reach + slope * (count - 1))
    };
    steps.iter().try_fold(Size::ZERO, further).is_some()
}

impl Stage {
    /// Marks the axes that never write an element twice. Returns what is written, if it has no gaps.
    pub(super) fn order_writes(&mut self, subscripts: &[ValueId], shape: &[Size]) -> Option<Written> {
        let (mut is_solid, mut with_turn, mut ranges) = (true, 0, Vec::new());
        for (&subscript, &size) in subscripts.iter().zip(shape) {
            let linear = self.linear(subscript).filter(|_| self.is_within(subscript, size));
            let Some(([low, high], linear)) = linear.and_then(|linear| Some((linear.bounds(&self.axes)?, linear)))
            else {
                is_solid = false;
                continue;
            };
            let steps = linear.steps(&self.axes);
            ranges.push([low, high]);
            with_turn += linear.base.multiples().len();
            is_solid &= are_digits(&steps) && high - low + 1 == steps.iter().map(|step| step.1).product::<Size>();
            if are_digits(&steps[linear.base.multiples().len()..]) {
                for axis in linear.axes() {
                    is_solid &= std::mem::replace(&mut self.axes[axis].kind, AxisKind::Parallel) != AxisKind::Parallel;
                }
            }
        }
        (is_solid && with_turn <= 1).then_some(Written { ranges, takes_every_turn: with_turn > 0 })
    }
}

impl Written {
    fn elements(&self) -> Size {
        self.ranges.iter().map(|&[low, high]| high - low + 1).product()
    }

    /// Whether it may.
    fn overlaps(&self, other: &Written) -> bool {
        self.ranges.iter().zip(&other.ranges).all(|(a, b)| !b[1].is_below(a[0]) && !a[1].is_below(b[0]))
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
        let replaced: Size = self.parts.iter().filter(|other| other.overlaps(&written)).map(Written::elements).sum();
        if replaced == 0 || replaced.estimate() < written.elements().estimate() {
            self.parts.retain(|other| !other.overlaps(&written));
            self.parts.push(written);
        }
    }

    pub fn end_loop(&mut self) {
        std::mem::take(&mut self.pending).into_iter().for_each(|written| self.count(written));
    }

    /// Ends the writes. If some of the `count` elements may have none, returns the stage before which to zero them.
    pub fn close(&mut self, count: Size, stages: usize) -> Option<usize> {
        let has_gaps = !std::mem::replace(&mut self.is_closed, true)
            && !count.is_at_most(self.parts.iter().map(Written::elements).sum::<Size>());
        has_gaps.then(|| self.first_stage.unwrap_or(stages))
    }

    /// Follows the insertion of `count` stages at `at`.
    pub fn shift(&mut self, at: usize, count: usize) {
        self.first_stage = self.first_stage.map(|stage| if stage >= at { stage + count } else { stage });
    }
}
