//! Chooses the size of a group's blocks: small enough for the cache and the threads, with the least read twice.

use std::collections::HashMap;

use crate::cpu::strided;
use crate::kernel::LANES;
use crate::nest::{Access, Buffer, Pass, Schedule};

/// What a block hands on should stay in the first-level cache, or not far beyond.
const RESIDENT_BYTES: f64 = 48e3;
/// What is only read again may stay in the second-level cache, which is at least this many times as large.
const SECOND_LEVEL: f64 = 4.0;
/// Starting a pass, and starting a row, cost about as much as moving this many bytes.
const PASS_COST: f64 = 4e3;
const ROW_COST: f64 = 64.0;
const BYTES_PER_CYCLE: f64 = 16.0;
/// The share of the time that twice as many blocks may add.
const SPARE_SHARE: f64 = 0.03;
/// Each axis that ends in a smaller block doubles the work of planning.
const MOST_RAGGED: usize = 2;

/// One of a group's axes, cut into blocks.
#[derive(Clone, Copy)]
pub(super) struct Cut {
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
    pub passes: &'a [Pass],
    pub axes: &'a [Vec<usize>],
    pub buffers: &'a [Buffer],
    pub is_private: &'a [bool],
}

impl Shaper<'_> {
    /// The extent of each axis of one pass, within a whole block.
    pub fn extents(&self, member: usize, cuts: &[Cut]) -> Vec<usize> {
        let mut extents = Vec::from_iter(self.passes[member].axes.iter().map(|axis| axis.extent));
        cuts.iter().for_each(|cut| extents[self.axes[cut.axis][member]] = cut.step);
        extents
    }

    /// The bytes that an access reaches, and the rows that they are in.
    fn footprint(&self, pass: &Pass, access: &Access, extents: &[usize]) -> (f64, f64) {
        let picked = access.terms.iter().fold(0, |all, term| all | pass.values[term.value].axes);
        let moving = (0..extents.len()).filter(|&axis| access.strides[axis] != 0 || picked >> axis & 1 == 1);
        let mut elements: f64 = moving.map(|axis| extents[axis] as f64).product();
        let mut steps = Vec::from_iter(access.strides.iter().map(|stride| stride.unsigned_abs() as f64).zip(extents));
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        if access.terms.is_empty() {
            elements =
                elements.min(1.0 + steps.iter().map(|&(stride, &extent)| stride * (extent - 1) as f64).sum::<f64>());
        }
        let row =
            steps.iter().fold(1.0, |row, &(stride, &extent)| if stride == row { row * extent as f64 } else { row });
        (elements * self.buffers[access.buffer].dtype.size() as f64, elements / row)
    }

    /// The cost of all the blocks, and the bytes that one needs to keep.
    fn weigh(&self, cuts: &[Cut]) -> (f64, f64) {
        let (mut cost, mut kept) = (0.0, HashMap::new());
        for (member, pass) in self.passes.iter().enumerate() {
            let extents = self.extents(member, cuts);
            let reread = (pass.strided == Some(Schedule::Contraction))
                .then(|| strided::factors(pass))
                .flatten()
                .map(|[left, _]| left);
            for access in pass.accesses() {
                let (bytes, rows) = self.footprint(pass, access, &extents);
                cost += bytes + rows * ROW_COST;
                let is_shared =
                    || self.passes[..member].iter().flat_map(Pass::accesses).any(|other| other.buffer == access.buffer);
                if self.is_private[access.buffer] {
                    kept.insert(access.buffer, bytes);
                } else if reread == Some(access) || is_shared() {
                    kept.insert(access.buffer, bytes / SECOND_LEVEL);
                }
            }
            cost += PASS_COST;
        }
        let mut kept = Vec::from_iter(kept);
        kept.sort_by_key(|entry| entry.0);
        (cost * cuts.iter().map(|cut| cut.count() as f64).product::<f64>(), kept.iter().map(|entry| entry.1).sum())
    }

    /// An axis that vectors run along is cut only between them.
    fn grain(&self, axis: usize) -> usize {
        let is_lanes = |(pass, &axis): (&Pass, &usize)| {
            strided::lane_axis(pass) == Some(axis)
                || pass.store.iter().any(|store| {
                    store.combine.is_none() && store.access.strides[axis] == 1 && pass.loads().next().is_some()
                })
        };
        if self.passes.iter().zip(&self.axes[axis]).any(is_lanes) { LANES } else { 1 }
    }

    /// The cuts, the cheapest first, for `least` blocks; and for up to `most`, if they add little to this many cycles.
    pub fn cuts(&self, [least, most]: [usize; 2], cycles: f64) -> Vec<Cut> {
        let mut cuts: Vec<Cut> = Vec::new();
        loop {
            let ((before, kept), count) = (self.weigh(&cuts), cuts.iter().map(Cut::count).product::<usize>());
            let is_too_large = kept > RESIDENT_BYTES;
            if !is_too_large && count >= least && 2 * count > most {
                return cuts;
            }
            let further = |axis: usize| {
                let (mut cuts, extent) = (cuts.clone(), self.passes[0].axes[self.axes[axis][0]].extent);
                match cuts.iter_mut().find(|cut| cut.axis == axis) {
                    Some(cut) => *cut = cut.halved(self.grain(axis))?,
                    None => cuts.push(Cut { axis, extent, step: extent }.halved(self.grain(axis))?),
                }
                let (cost, now_kept) = self.weigh(&cuts);
                let is_cheap = 2 * count <= most && cost - before < SPARE_SHARE * (before + cycles * BYTES_PER_CYCLE);
                let helps = count < least || is_cheap || (is_too_large && now_kept < 0.9 * kept);
                (helps && cuts.iter().filter(|cut| cut.is_ragged()).count() <= MOST_RAGGED).then_some((cost, cuts))
            };
            match (0..self.axes.len()).filter_map(further).min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, better)) => cuts = better,
                None => return cuts,
            }
        }
    }
}
