//! Chooses the size of a kernel's blocks: small enough for the cache and the threads, with the least read twice.

use std::collections::BTreeMap;

use oploom_graph::Size;
use oploom_loops::{Access, Offset, Parameter, Stage};
use oploom_simd::LANES;

use super::Member;
use crate::operands::Operands;
use crate::products;

/// What a block hands on should stay in the first-level cache, or not far beyond.
const RESIDENT_BYTES: f64 = 48e3;
/// What is only read again may stay in the second-level cache, which is at least this many times as large.
const SECOND_LEVEL: f64 = 4.0;
/// Where each block packs a factor anew, blocks of up to this size are worth their second-level cache.
const LARGEST_REPACKING_BYTES: f64 = 160e3;
/// Packing a factor costs as much as reading it this many times.
const PACKING_COST: f64 = 3.0;
/// Widening an element costs as much as moving this many bytes.
const WIDENING_COST: f64 = 8.0;
/// Starting a member, and starting a row, cost about as much as moving this many bytes.
const MEMBER_COST: f64 = 4e3;
const ROW_COST: f64 = 64.0;
const BYTES_PER_CYCLE: f64 = 16.0;
/// The share of the time that twice as many blocks may add.
const SPARE_SHARE: f64 = 0.03;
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
        let near = (half * 2 / 3..=half * 4 / 3).rev().take(1 << 12);
        let divisors = near.filter(|&step| {
            step > 0 && step < self.step && step.is_multiple_of(grain) && self.extent.is_multiple_of(step)
        });
        Some(Cut { step: divisors.min_by_key(|step| step.abs_diff(half)).unwrap_or(half), ..self })
            .filter(|cut| cut.step < self.step)
    }
}

pub(super) struct Shaper<'a> {
    pub outer: &'a [Size],
    pub members: &'a [Member],
    pub operands: &'a Operands<'a>,
}

/// The extent of each axis of a stage, within a whole block.
pub(crate) fn extents(stage: &Stage, cuts: &[Cut]) -> Vec<usize> {
    let step = |axis: &oploom_loops::Axis| cuts.iter().find(|cut| Some(cut.axis) == axis.outer).map(|cut| cut.step);
    stage.axes.iter().map(|axis| step(axis).unwrap_or(axis.extent.count())).collect()
}

impl Shaper<'_> {
    /// The bytes that an access reaches, and the rows that they are in.
    fn footprint(&self, stage: &Stage, access: &Access, extents: &[usize]) -> (f64, f64) {
        let picked = access.subscripts.iter().fold(0, |all, subscript| all | stage.values[subscript.value].axes);
        let moving = (0..extents.len()).filter(|&axis| access.strides[axis] != 0 || picked >> axis & 1 == 1);
        let mut elements: f64 = moving.map(|axis| extents[axis] as f64).product();
        let mut steps = Vec::from_iter(access.strides.iter().map(|stride| stride.estimate() as f64).zip(extents));
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        if access.subscripts.is_empty() {
            elements =
                elements.min(1.0 + steps.iter().map(|&(stride, &extent)| stride * (extent - 1) as f64).sum::<f64>());
        }
        let row =
            steps.iter().fold(1.0, |row, &(stride, &extent)| if stride == row { row * extent as f64 } else { row });
        (elements * self.operands.buffers[access.buffer].dtype.size() as f64, elements / row)
    }

    /// The factor of a contraction that each block packs or widens for itself, and what that costs for each of its bytes.
    fn repacked<'s>(&self, stage: &'s Stage) -> Option<(&'s Access, f64)> {
        let parts = stage.contraction()?;
        let second = stage.stored_factor(parts.factors[1])?;
        match second.narrow {
            Some(_) => (stage.points_along(parts.rows) > 1)
                .then(|| (second.access, WIDENING_COST / second.dtype.size() as f64)),
            None => (!products::is_packed_once(stage, self.operands)).then_some((second.access, PACKING_COST)),
        }
    }

    /// The cost of all the blocks, and the bytes that one needs to keep.
    fn weigh(&self, cuts: &[Cut]) -> (f64, f64) {
        let (mut cost, mut kept) = (0.0, BTreeMap::new());
        for (at, Member { stage, repeats, .. }) in self.members.iter().enumerate() {
            let (extents, mut own) = (extents(stage, cuts), MEMBER_COST);
            let reread = stage.contraction().and_then(|parts| stage.stored_factor(parts.factors[0]));
            let repacked = self.repacked(stage);
            for access in stage.accesses() {
                let (bytes, rows) = self.footprint(stage, access, &extents);
                let repacked = repacked.filter(|factor| factor.0 == access);
                own += bytes * repacked.map_or(1.0, |factor| factor.1) + rows * ROW_COST;
                let mut earlier = self.members[..at].iter().flat_map(|member| member.stage.accesses());
                let held = if self.operands.is_local(access.buffer) {
                    bytes
                } else if repacked.is_some() {
                    continue;
                } else if reread.is_some_and(|factor| factor.access == access)
                    || earlier.any(|other| other.buffer == access.buffer)
                {
                    bytes / SECOND_LEVEL
                } else {
                    continue;
                };
                let most = kept.entry(access.buffer).or_insert(held);
                *most = held.max(*most);
            }
            cost += own * *repeats as f64;
        }
        (cost * cuts.iter().map(|cut| cut.count() as f64).product::<f64>(), kept.values().sum())
    }

    /// An axis that vectors run along is cut only between them.
    fn grain(&self, outer: usize) -> usize {
        let is_lanes = |Member { stage, .. }: &Member| {
            let Some(axis) = stage.outer_axis(outer) else { return false };
            let is_row = stage.stored().is_some_and(|access| access.strides[axis] == 1);
            stage.lane_axis() == Some(axis) || (is_row && stage.total().is_none() && stage.loads().next().is_some())
        };
        if self.members.iter().any(is_lanes) { LANES } else { 1 }
    }

    /// The cuts with about twice as many blocks along one axis.
    fn halved(&self, cuts: &[Cut], axis: usize) -> Option<Vec<Cut>> {
        let (mut cuts, extent) = (cuts.to_vec(), self.outer[axis].count());
        match cuts.iter_mut().find(|cut| cut.axis == axis) {
            Some(cut) => *cut = cut.halved(self.grain(axis))?,
            None => cuts.push(Cut { axis, extent, step: extent }.halved(self.grain(axis))?),
        }
        Some(cuts)
            .filter(|cuts| cuts.len() <= MOST_CUTS && cuts.iter().filter(|cut| cut.is_ragged()).count() <= MOST_RAGGED)
    }

    /// The cuts, the cheapest first, for `least` blocks; and for up to `most`, if they add little to this many cycles.
    pub fn cuts(&self, [least, most]: [usize; 2], cycles: f64) -> Vec<Cut> {
        let repacks = self.members.iter().any(|member| self.repacked(&member.stage).is_some());
        let mut cuts: Vec<Cut> = Vec::new();
        loop {
            let ((before, kept), count) = (self.weigh(&cuts), cuts.iter().map(Cut::count).product::<usize>());
            let further = |axis: usize| {
                let cuts = self.halved(&cuts, axis)?;
                let (cost, now_kept) = self.weigh(&cuts);
                let is_cheap = cost - before < SPARE_SHARE * (before + cycles * BYTES_PER_CYCLE);
                let is_too_large = kept > if repacks && !is_cheap { LARGEST_REPACKING_BYTES } else { RESIDENT_BYTES };
                // A few blocks that the threads cannot share evenly are worse than fewer that they can.
                let finer = cuts.iter().map(Cut::count).product::<usize>();
                let is_even = finer.is_multiple_of(least.max(1)) || finer > 3 * least;
                let helps = count < least
                    || (is_cheap && is_even && 2 * count <= most)
                    || (is_too_large && now_kept < 0.9 * kept);
                helps.then_some((cost, cuts))
            };
            match (0..self.outer.len()).filter_map(further).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, better)) => cuts = better,
                None => return cuts,
            }
        }
    }
}
