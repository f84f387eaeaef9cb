//! Which elements a statement writes: whether it may write one twice, and whether any are left for zeros.

use super::{Interval, Order, Pass, ValueId};

/// A range along each axis of a tensor.
type Block = Vec<Interval>;

impl Pass {
    /// Marks the axes that never write an element twice. Returns the block that is written, if it has no gaps.
    pub(super) fn order_writes(&mut self, subscripts: &[ValueId], shape: &[usize]) -> Option<Block> {
        let mut is_solid = true;
        for (&subscript, &size) in subscripts.iter().zip(shape) {
            let Some(linear) = self.linear(subscript).filter(|_| self.values[subscript].range.is_below(size)) else {
                is_solid = false;
                continue;
            };
            let mut steps = Vec::from_iter(linear.axes().map(|axis| (linear.slopes[axis].abs(), axis)));
            steps.sort_unstable();
            // Like the digits of a number, each axis must step past all that the finer ones reach.
            let past = |reach: i128, &(slope, axis): &(i128, usize)| {
                (slope > reach).then(|| reach + slope * (self.axes[axis].extent as i128 - 1))
            };
            let (reach, range) = (steps.iter().try_fold(0, past), self.values[subscript].range);
            let points: usize = steps.iter().map(|step| self.axes[step.1].extent).product();
            is_solid &= reach.is_some() && range.1 - range.0 + 1 == points as i128;
            for &(_, axis) in steps.iter().filter(|_| reach.is_some()) {
                is_solid &= std::mem::replace(&mut self.axes[axis].order, Order::Parallel) != Order::Parallel;
            }
        }
        is_solid.then(|| subscripts.iter().map(|&subscript| self.values[subscript].range).collect())
    }
}

/// What has been written of a tensor.
pub(super) struct Coverage {
    is_closed: bool,
    first_pass: Option<usize>,
    /// None of them overlap.
    blocks: Vec<Block>,
}

fn elements(block: &Block) -> i128 {
    block.iter().map(|range| range.1 - range.0 + 1).product()
}

impl Coverage {
    pub fn new(is_closed: bool) -> Coverage {
        Coverage { is_closed, first_pass: None, blocks: Vec::new() }
    }

    pub fn is_used(&self) -> bool {
        self.is_closed || self.first_pass.is_some()
    }

    pub fn add(&mut self, block: Option<Block>, pass: usize) {
        self.first_pass.get_or_insert(pass);
        let Some(block) = block else { return };
        let overlaps = |other: &Block| block.iter().zip(other).all(|(a, b)| a.0 <= b.1 && b.0 <= a.1);
        if self.blocks.iter().filter(|other| overlaps(other)).map(elements).sum::<i128>() < elements(&block) {
            self.blocks.retain(|other| !overlaps(other));
            self.blocks.push(block);
        }
    }

    /// Ends the writes. If some of the `count` elements may have none, returns the pass before which to zero them.
    pub fn close(&mut self, count: usize, passes: usize) -> Option<usize> {
        let has_gaps = !std::mem::replace(&mut self.is_closed, true)
            && self.blocks.iter().map(elements).sum::<i128>() < count as i128;
        has_gaps.then(|| self.first_pass.unwrap_or(passes))
    }

    /// Follows the insertion of `count` passes at `at`.
    pub fn shift(&mut self, at: usize, count: usize) {
        self.first_pass = self.first_pass.map(|pass| if pass >= at { pass + count } else { pass });
    }
}
