//! Chooses a tiling from a stage's structure and the kind of device.

use oploom_graph::Size;
use oploom_ir::{DType, bits};

use crate::target::{Target, Tuning};
use crate::tiling::{Bytes, Factors, STAGE_PADDING, Spread, Team, Tiling};
use oploom_loops::{AxisKind, Kind, Stage};

/// A smaller stage does not repay the longer shader.
const FEWEST_TILED_POINTS: usize = 1 << 10;
/// About how many instructions may be unrolled, in the loop and again after it.
const MOST_UNROLLED: usize = 1200;
/// A multiple of every GPU's subgroup size.
pub(crate) const GROUP_SIZE: usize = 64;
const LARGEST_TEAM: usize = 256;
/// Fewer invocations than this leave a GPU idle.
const FEWEST_GPU_INVOCATIONS: usize = 4096;
/// A software driver runs this many invocations as one vector.
pub(crate) const SOFTWARE_LANES: usize = 8;
/// A window with no more taps is unrolled whole, so that neighbouring results share loads.
const MOST_UNROLLED_TAPS: usize = 9;

struct Tuner<'a> {
    stage: &'a Stage,
    target: &'a Target,
    /// The size of the narrowest element that is read or written.
    narrowest: usize,
    tiling: Tiling,
}

pub(crate) fn tiling(stage: &Stage, target: &Target) -> Tiling {
    let moved = stage.values.iter().filter(|value| matches!(value.kind, Kind::Load(_)) && value.axes != 0);
    let stored = stage.store.iter().map(|store| &stage.values[store.value]);
    let narrowest = moved.chain(stored).map(|value| value.dtype.size()).min().unwrap_or(4);
    let mut tuner = Tuner { stage, target, narrowest, tiling: Tiling::plain(stage) };
    if target.tuning != Tuning::Plain && stage.points() >= FEWEST_TILED_POINTS && stage.scan().is_none() {
        tuner.tune();
    }
    if tuner.tiling.spreads.is_empty() {
        tuner.tiling.spreads.push(tuner.spread(tuner.free()));
    }
    tuner.tiling
}

/// The largest divisor of `extent` that is at most `most`; one of whole words or vectors if there is one.
fn divisor(extent: Size, most: usize) -> usize {
    (1..=most.max(1)).filter(|&size| extent.is_multiple_of(size)).max_by_key(|size| (size % 4 == 0, *size)).unwrap_or(1)
}

fn last(mask: u64) -> Option<usize> {
    mask.checked_ilog2().map(|axis| axis as usize)
}

impl Tuner<'_> {
    fn is_software(&self) -> bool {
        self.target.tuning == Tuning::Software
    }

    /// The axes that invocations share out.
    fn free(&self) -> u64 {
        self.stage.free_axes() & !self.stage.axes_of(AxisKind::Scanned)
    }

    /// An estimate, if they are open.
    fn tiles(&self, mask: u64) -> usize {
        let along = |axis: usize| self.stage.axes[axis].extent.estimate().div_ceil(self.tiling.tile[axis]);
        bits(mask).map(along).fold(1, usize::saturating_mul)
    }

    /// The axis along which results are neighbours in memory.
    fn row(&self) -> u64 {
        let is_row = |&axis: &usize| self.stage.store.as_ref().is_some_and(|store| store.access.strides[axis] == 1);
        bits(self.free()).filter(is_row).last().map_or(0, |axis| 1 << axis)
    }

    /// About how many instructions a point takes in the loop, or else after it.
    fn cost(&self, is_in_loop: bool) -> usize {
        let cost = |value: &oploom_loops::Value| match value.kind {
            _ if value.cost() > 1 => value.cost(),
            Kind::Apply(..) if value.dtype.size() == 8 && !self.target.limits.int64 => 8,
            Kind::Apply(..) | Kind::Load(_) | Kind::Round(_) if value.dtype.computed_as() != value.dtype => 20,
            Kind::Apply(..) | Kind::Load(_) => 1,
            _ => 0,
        };
        let is_counted = |value: &&oploom_loops::Value| (value.axes & self.stage.reduced_axes() != 0) == is_in_loop;
        1 + self.stage.values.iter().filter(is_counted).map(cost).sum::<usize>() + 20 * self.stage.checks.len()
    }

    /// Unrolls up to `most` points along the last axis of a mask, as far as the shader's length allows.
    fn unroll(&mut self, mask: u64, most: usize) {
        let Some(axis) = last(mask).filter(|&axis| self.stage.axes[axis].kind != AxisKind::Scattered) else { return };
        let unrolled = |mask| bits(mask).map(|axis| self.tiling.tile[axis]).product::<usize>();
        let (points, terms) = (unrolled(self.free()), unrolled(self.stage.reduced_axes()));
        // A factor is computed once for all the products that it is in.
        let in_loop = if self.tiling.factors.is_some() { 2 + self.cost(true) / 8 } else { self.cost(true) };
        let extent = self.stage.axes[axis].extent;
        let most = most.min(MOST_UNROLLED / (points * terms * in_loop));
        if self.stage.axes[axis].kind == AxisKind::Reduced {
            self.tiling.tile[axis] = divisor(extent, most);
            return;
        }
        let most = most.min(MOST_UNROLLED / (points * self.cost(false))).max(1);
        let (even, extent) = (divisor(extent, most), extent.estimate());
        self.tiling.tile[axis] = if 2 * even >= most.min(extent) { even } else { most.min(extent) };
    }

    /// The axes of a mask, over as many invocations as a workgroup should have.
    fn spread(&self, mask: u64) -> Spread {
        let (tiles, most) = (self.tiles(mask), GROUP_SIZE.min(self.target.limits.group_size as usize));
        // In software a spare invocation costs as much as any other.
        let is_wasteful = |lanes: usize| {
            self.is_software() && lanes > SOFTWARE_LANES && 8 * tiles.next_multiple_of(lanes) > 9 * tiles
        };
        let lanes = (0..=most.ilog2()).map(|bit| most >> bit).find(|&lanes| !is_wasteful(lanes));
        Spread { axes: bits(mask).collect(), lanes: lanes.unwrap_or(1) }
    }

    /// Gives all of a workgroup the same tile along the axes of `uniform`.
    fn share(&mut self, uniform: u64) {
        self.tiling.spreads =
            vec![Spread { axes: bits(uniform).collect(), lanes: 1 }, self.spread(self.free() & !uniform)];
    }

    fn tune(&mut self) {
        let stage = self.stage;
        if stage.total().is_none() {
            return self.along_rows();
        }
        let parts = stage.contraction();
        let factors = parts.map(|parts| parts.factors).or(stage.factors()).filter(|factors| {
            matches!(stage.values[factors[0]].dtype, DType::F32 | DType::I32)
                && !stage.checks.iter().any(|check| stage.is_made_in_loop(check))
        });
        if let Some(values) = factors {
            let inner = last(stage.reduced_axes()).map_or(Size::ONE, |axis| stage.axes[axis].extent);
            let has_dots = self.target.limits.dot_product && !self.is_software() && inner.is_multiple_of(4);
            let bytes = Bytes::of(stage.values[values[0]].range).zip(Bytes::of(stage.values[values[1]].range));
            self.tiling.factors = Some(Factors { values, bytes: bytes.filter(|_| has_dots).map(Into::into) });
            let own = parts.map_or([0, 0], |parts| [parts.rows & stage.values[values[0]].axes, parts.columns]);
            if own[0] != 0 && own[1] != 0 {
                return self.as_matrices(own);
            }
        }
        if !self.as_team() {
            self.along_terms(4);
            self.along_rows();
        }
    }

    fn along_terms(&mut self, most: usize) {
        let reduced = self.stage.reduced_axes();
        if self.tiling.factors.is_some_and(|factors| factors.bytes.is_some()) {
            last(reduced).into_iter().for_each(|axis| self.tiling.tile[axis] = 4);
        } else if self.tiles(reduced) <= MOST_UNROLLED_TAPS && most > 1 {
            bits(reduced).for_each(|axis| self.unroll(1 << axis, MOST_UNROLLED_TAPS));
        } else {
            self.unroll(reduced, most);
        }
    }

    /// Maps, windows, and reductions with many results: each invocation takes a word or a vector of a row.
    fn along_rows(&mut self) {
        let (row, reads) =
            (self.row(), || self.stage.values.iter().filter(|value| matches!(value.kind, Kind::Load(_))));
        let has_row_constants = reads().any(|load| load.axes & self.free() == row);
        if !self.is_software() {
            let is_busy = self.tiles(self.free()) >= 4 * FEWEST_GPU_INVOCATIONS;
            self.unroll(row, if is_busy { 4 } else { 4 / self.narrowest });
        } else {
            self.unroll(row, 4);
            if row != 0 && has_row_constants && self.tiles(self.free() & !row) >= SOFTWARE_LANES {
                self.share(row);
            }
        }
    }

    /// Gives each result to a workgroup, if there are few or their terms are neighbours in memory.
    fn as_team(&mut self) -> bool {
        let (reduced, limits) = (self.stage.reduced_axes(), self.target.limits);
        let (results, terms) = (self.tiles(self.free()), self.tiles(reduced));
        let is_along_terms = last(reduced).is_some_and(|axis| {
            self.stage
                .loads()
                .any(|load| load.strides[axis] == 1 && bits(self.free()).any(|free| load.strides[free] != 0))
        });
        let is_wanted = match self.is_software() {
            true => results < SOFTWARE_LANES && terms >= 4 * LARGEST_TEAM,
            false => terms >= GROUP_SIZE && (is_along_terms || results < GROUP_SIZE),
        };
        let most = LARGEST_TEAM.min(limits.group_size as usize).min(limits.shared_bytes as usize / 8);
        if is_wanted && most > 1 {
            self.along_terms(4);
            self.tiling.team = Team::whole_group(1 << most.min((self.tiles(reduced) / 4).max(GROUP_SIZE / 2)).ilog2());
            self.tiling.spreads = vec![Spread { axes: bits(self.free()).collect(), lanes: 1 }];
        }
        self.tiling.team.size > 1
    }

    /// Each factor has axes of its own, so a tile's products far outnumber its loads.
    fn as_matrices(&mut self, mut own: [u64; 2]) {
        // The first factor is the one along the results' rows, unless that would leave a vector's lanes empty.
        let is_second = own[1] & self.row() != 0;
        if is_second != (self.is_software() && self.tiles(own[usize::from(!is_second)]) < SOFTWARE_LANES) {
            own.reverse();
            for factors in self.tiling.factors.iter_mut() {
                factors.values.reverse();
                factors.bytes.iter_mut().for_each(|bytes| bytes.reverse());
            }
        }
        if self.is_software() {
            self.unroll(own[0], 16);
            self.along_terms(4);
            // The first factor also varies along a batch, so lanes span that only if they would otherwise be empty.
            let fills_lanes = self.tiles(own[1]) >= SOFTWARE_LANES;
            return self.share(if fills_lanes { self.free() & !own[1] } else { own[0] });
        }
        let side = self.stage_side(own);
        self.along_terms(if side.is_some() { 1 } else { 4 });
        self.unroll(own[0], 4);
        if side.is_some() || self.tiles(self.free()) >= FEWEST_GPU_INVOCATIONS {
            self.unroll(own[1], 4);
        }
        if let Some(side) = side {
            let spread = |(mask, lanes)| Spread { axes: bits(mask).collect(), lanes };
            self.tiling.spreads =
                [(own[0], side), (own[1], side), (self.free() & !own[0] & !own[1], 1)].map(spread).into();
            self.tiling.is_staged = true;
        }
    }

    /// The side of a square workgroup that tiles of 4 by 4 would fill, if factors should go through shared memory.
    fn stage_side(&self, own: [u64; 2]) -> Option<usize> {
        let limits = self.target.limits;
        let fits = |&side: &usize| {
            side * side <= limits.group_size as usize
                && 2 * 4 * side * (4 * side + STAGE_PADDING) <= limits.shared_bytes as usize
                && own.iter().all(|&axes| self.tiles(axes) >= 4 * side)
                && self.tiles(self.stage.reduced_axes()) >= side
        };
        [16, 8].into_iter().find(fits).filter(|_| self.target.tuning == Tuning::Desktop)
    }
}
