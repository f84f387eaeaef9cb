//! Cuts a kernel's outer axes into the blocks that it is estimated to be quickest with.

use oploom_graph::Size;
use oploom_loops::{Offset, Parameter, Stage};

use super::estimate::Estimator;

/// The search gives up once halving has made the estimate this many times the best.
const HOPELESS: f64 = 1.1;
/// Each axis that ends in a smaller block doubles the work of planning.
const MOST_RAGGED: usize = 2;
/// Each cut takes a parameter.
pub(crate) const MOST_CUTS: usize = 6;

/// One of a kernel's outer axes, cut into blocks.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub axis: usize,
    pub extent: usize,
    pub step: usize,
}

impl Cut {
    pub fn count(&self) -> usize {
        self.extent.div_ceil(self.step)
    }

    pub fn is_ragged(&self) -> bool {
        !self.extent.is_multiple_of(self.step)
    }

    /// How far a block's first point is from the stage's, given the stride of each axis. Each cut has a parameter.
    pub fn block_start(cuts: &[Cut], stage: &Stage, stride: impl Fn(usize) -> i64) -> Offset {
        let mut start = Offset::default();
        for (slot, cut) in (Parameter::FIRST_FREE..).zip(cuts) {
            let stride = stage.outer_axis(cut.axis).map_or(0, &stride);
            start.add(&Parameter { slot, end: cut.count().into() }.into(), stride * cut.step as i64);
        }
        start
    }

    /// About twice as many blocks, of a multiple of `grain` that divides the extent if there is one.
    fn halved(self, grain: usize) -> Option<Cut> {
        let half = self.step.div_ceil(2).next_multiple_of(grain);
        let counts = (self.extent.div_ceil(half * 4 / 3)..=self.extent / (half * 2 / 3).max(1)).take(1 << 8);
        let steps = counts.filter(|&count| self.extent.is_multiple_of(count)).map(|count| self.extent / count);
        let divisors = steps.filter(|&step| step < self.step && step.is_multiple_of(grain));
        Some(Cut { step: divisors.min_by_key(|step| step.abs_diff(half)).unwrap_or(half), ..self })
            .filter(|cut| cut.step < self.step)
    }
}

/// The extent of each axis of a stage, within a whole block.
pub(crate) fn extents(stage: &Stage, cuts: &[Cut]) -> Vec<usize> {
    let step = |axis: &oploom_loops::Axis| cuts.iter().find(|cut| Some(cut.axis) == axis.outer).map(|cut| cut.step);
    stage.axes.iter().map(|axis| step(axis).unwrap_or(axis.extent.count())).collect()
}

/// The cuts with about twice as many blocks along one axis.
fn halved(cuts: &[Cut], axis: usize, extent: usize, grain: usize) -> Option<Vec<Cut>> {
    let mut cuts = cuts.to_vec();
    match cuts.iter_mut().find(|cut| cut.axis == axis) {
        Some(cut) => *cut = cut.halved(grain)?,
        None => cuts.push(Cut { axis, extent, step: extent }.halved(grain)?),
    }
    Some(cuts)
        .filter(|cuts| cuts.len() <= MOST_CUTS && cuts.iter().filter(|cut| cut.is_ragged()).count() <= MOST_RAGGED)
}

/// Halves the blocks again and again, each time in the best way, and gives the best cuts that it met.
pub(super) fn choose(outer: &[Size], estimator: &Estimator) -> Vec<Cut> {
    let (mut cuts, mut best) = (Vec::new(), (estimator.cycles(&[]), Vec::new()));
    loop {
        let ways = (0..outer.len()).flat_map(|axis| estimator.grains(axis).map(move |grain| (axis, grain)));
        let finer = ways.filter_map(|(axis, grain)| halved(&cuts, axis, outer[axis].count(), grain));
        match finer.map(|cuts| (estimator.cycles(&cuts), cuts)).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((cycles, finer)) if cycles < HOPELESS * best.0 => {
                if cycles < best.0 {
                    best = (cycles, finer.clone());
                }
                cuts = finer;
            }
            _ => return best.1,
        }
    }
}
