//! Chooses a tiling from a stage's structure and the kind of device.

use oploom_graph::Size;
use oploom_ir::{DType, bits};
use oploom_loops::{AxisKind, Form, Kind, Stage};

use super::cost;
use crate::matmul::THINNEST;
use crate::target::{Target, Tuning};
use crate::tiling::{Bytes, Factors, Spread, Tiling};
use crate::transpose::turned_loads;

/// About how many instructions may be unrolled, in the loop and again after it.
const MOST_UNROLLED: usize = 1200;
/// A multiple of every GPU's subgroup size.
pub(crate) const GROUP_SIZE: usize = 64;
pub(crate) const LARGEST_GROUP: usize = 256;
/// A compute unit needs about this many invocations to keep its memory busy.
const FILLING_INVOCATIONS: usize = 1024;
/// A software driver runs this many invocations as one vector.
pub(crate) const SOFTWARE_LANES: usize = 8;
/// A window with no more taps is unrolled whole, so that neighbouring results share loads.
const MOST_UNROLLED_TAPS: usize = 9;

/// What tells one candidate from another.
#[derive(Clone, Copy)]
pub(super) struct Leaning {
    /// What an invocation takes of a row.
    pub vector_bytes: usize,
    /// The largest workgroup of invocations that work alone.
    group_size: usize,
    /// The invocations that each compute unit should have.
    invocations: usize,
}

impl Leaning {
    const USUAL: Leaning = Leaning { vector_bytes: 16, group_size: LARGEST_GROUP, invocations: FILLING_INVOCATIONS };
    pub const ALL: [Leaning; 6] = [
        Leaning::USUAL,
        Leaning { vector_bytes: 8, ..Leaning::USUAL },
        Leaning { vector_bytes: 32, ..Leaning::USUAL },
        Leaning { group_size: GROUP_SIZE, ..Leaning::USUAL },
        Leaning { invocations: FILLING_INVOCATIONS / 4, ..Leaning::USUAL },
        Leaning { invocations: FILLING_INVOCATIONS * 4, ..Leaning::USUAL },
    ];
}

pub(super) struct Chooser<'a> {
    pub stage: &'a Stage,
    pub target: &'a Target,
    pub leaning: Leaning,
    pub tiling: Tiling,
}

/// A point for each invocation.
pub(super) fn plain(stage: &Stage, target: &Target) -> Tiling {
    Chooser { stage, target, leaning: Leaning::USUAL, tiling: Tiling::plain(stage) }.finish()
}

pub(super) fn tuned(stage: &Stage, target: &Target, leaning: Leaning) -> Tiling {
    let mut chooser = Chooser { stage, target, leaning, tiling: Tiling::plain(stage) };
    chooser.choose();
    chooser.finish()
}

/// The largest divisor of `extent` that is at most `most`; one of whole words or vectors if there is one.
fn divisor(extent: Size, most: usize) -> usize {
    (1..=most.max(1)).filter(|&size| extent.is_multiple_of(size)).max_by_key(|size| (size % 4 == 0, *size)).unwrap_or(1)
}

pub(super) fn last(mask: u64) -> Option<usize> {
    mask.checked_ilog2().map(|axis| axis as usize)
}

impl Chooser<'_> {
    fn is_software(&self) -> bool {
        self.target.tuning == Tuning::Software
    }

    /// The axes that invocations share out.
    pub fn free(&self) -> u64 {
        self.stage.free_axes() & !self.stage.serial_axes()
    }

    /// An estimate, if they are open.
    pub fn tiles(&self, mask: u64) -> usize {
        let along = |axis: usize| self.stage.axes[axis].extent.estimate().div_ceil(self.tiling.tile[axis]);
        bits(mask).map(along).fold(1, usize::saturating_mul)
    }

    /// The axis along which results are neighbours in memory.
    fn row(&self) -> u64 {
        let is_row = |&axis: &usize| self.stage.store.as_ref().is_some_and(|store| store.access.strides[axis] == 1);
        bits(self.free()).filter(is_row).last().map_or(0, |axis| 1 << axis)
    }

    /// The size of the narrowest element that is read or written.
    fn narrowest(&self) -> usize {
        let moved = self.stage.values.iter().filter(|value| matches!(value.kind, Kind::Load(_)) && value.axes != 0);
        let stored = self.stage.store.iter().map(|store| &self.stage.values[store.value]);
        moved.chain(stored).map(|value| value.dtype.size()).min().unwrap_or(4)
    }

    pub fn filling_invocations(&self) -> usize {
        self.target.compute_units() * self.leaning.invocations
    }

    /// Whether a quarter as many tiles would still give every compute unit a workgroup.
    fn has_tiles_to_spare(&self) -> bool {
        self.tiles(self.free()) >= self.filling_invocations() / 4
    }

    fn unrolled(&self, mask: u64) -> usize {
        bits(mask).map(|axis| self.tiling.tile[axis]).product()
    }

    /// How many more times the loop's body can be unrolled.
    pub fn room_to_unroll(&self) -> usize {
        let each = cost(self.stage, self.target, true);
        // A factor is computed once for all the products that it is in.
        let each = if self.tiling.factors.is_some() { 2 + each / 8 } else { each };
        MOST_UNROLLED / (self.unrolled(self.stage.all_axes()) * each)
    }

    fn finish(mut self) -> Tiling {
        if self.tiling.spreads.is_empty() {
            self.tiling.spreads.push(self.spread(self.free()));
        }
        self.tiling
    }

    /// Unrolls up to `most` points along the last axis of a mask, as far as the shader's length allows.
    pub fn unroll(&mut self, mask: u64, most: usize) {
        let Some(axis) = last(mask).filter(|&axis| self.stage.axes[axis].kind != AxisKind::Scattered) else { return };
        let (extent, most) = (self.stage.axes[axis].extent, most.min(self.room_to_unroll()));
        if self.stage.axes[axis].kind == AxisKind::Reduced {
            self.tiling.tile[axis] = divisor(extent, most);
            return;
        }
        let most = most.min(MOST_UNROLLED / (self.unrolled(self.free()) * cost(self.stage, self.target, false))).max(1);
        let (even, extent) = (divisor(extent, most), extent.estimate());
        self.tiling.tile[axis] = if 2 * even >= most.min(extent) { even } else { most.min(extent) };
    }

    /// The axes of a mask, over as many invocations as a workgroup should have.
    pub fn spread(&self, mask: u64) -> Spread {
        let tiles = self.tiles(mask);
        let is_large = self.target.is_desktop() && tiles >= self.filling_invocations();
        let most =
            if is_large { self.leaning.group_size } else { GROUP_SIZE }.min(self.target.limits.group_size as usize);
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

    fn choose(&mut self) {
        let stage = self.stage;
        let Some((_, term)) = stage.reduction() else { return self.along_rows() };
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
            let fewest = if self.is_software() { 1 } else { THINNEST };
            if own.iter().all(|&axes| stage.points_along(axes) > fewest) {
                return self.as_matrices(own);
            }
        }
        let is_shared = if self.is_software() { self.share_terms_in_software() } else { self.share_terms(term) };
        if !is_shared {
            self.along_terms(4);
            self.along_rows();
        }
    }

    pub fn along_terms(&mut self, most: usize) {
        let reduced = self.stage.reduced_axes();
        if self.tiling.factors.is_some_and(|factors| factors.bytes.is_some()) {
            last(reduced)
                .into_iter()
                .for_each(|axis| self.tiling.tile[axis] = divisor(self.stage.axes[axis].extent, most.max(4)));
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
            let bytes = if self.has_tiles_to_spare() { self.leaning.vector_bytes } else { 4 };
            self.unroll(row, bytes / self.narrowest());
            if self.has_tiles_to_spare() {
                self.unroll(self.sharing_loads() & !row, 4);
            }
        } else {
            self.unroll(row, 4);
            if row != 0 && has_row_constants && self.tiles(self.free() & !row) >= SOFTWARE_LANES {
                self.share(row);
            }
        }
    }

    /// The axes along which neighbouring results read the same vectors: those that a window slides along, as in a depthwise
    /// convolution, or the one along which a transposed operand lies.
    fn sharing_loads(&self) -> u64 {
        let stage = self.stage;
        if stage.form != Form::Window {
            return turned_loads(stage).map_or(0, |(_, read, _)| 1 << read);
        }
        let sliding = |load: &oploom_loops::Access| {
            let by_subscripts = load
                .subscripts
                .iter()
                .map(|each| stage.values[each.value].axes)
                .filter(|axes| axes & stage.reduced_axes() != 0);
            let by_strides = load
                .linear()
                .axes()
                .filter(|&axis| bits(stage.reduced_axes()).any(|tap| load.strides[tap] == load.strides[axis]))
                .map(|axis| 1 << axis)
                .sum();
            by_subscripts.fold(by_strides, |all: u64, axes| all | axes)
        };
        stage.loads().map(sliding).fold(0, |all, axes| all | axes) & self.free()
    }

    /// Each factor has axes of its own, so a tile's products far outnumber its loads. The tile stays in one invocation's registers.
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
        self.along_terms(4);
        self.unroll(own[0], 4);
        if self.tiles(self.free()) >= self.filling_invocations() / 16 {
            self.unroll(own[1], 4);
        }
    }
}
