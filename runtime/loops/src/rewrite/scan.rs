//! Splits a long running sum into chunks: each chunk's total, the running sum of those, and then each chunk's own.

use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::{Func, Reduction};

use super::split::in_full_chunks;
use crate::{Access, Axis, AxisKind, Buffer, BufferId, Buffers, Import, Interval, Kind, Linear, Stage, Store, ValueId};

/// A scan, whose axis is cut into chunks.
struct Chunked<'a> {
    stage: &'a Stage,
    scan: ValueId,
    term: ValueId,
    axis: usize,
    length: usize,
    /// The stage's axes, with one point of the scanned one for each chunk that has another after it.
    carries: Vec<Axis>,
}

/// Scans of at most `most_terms`, the last of which have the epilogue. `None` if the stage is not a longer scan.
pub fn split_scan(stage: &Stage, most_terms: usize, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (scan, axis) = (stage.scan()?, stage.scanned_axis()?);
    let Kind::Scan(term) = stage.values[scan].kind else { return None };
    let (extent, dtype) = (stage.axes[axis].extent, stage.values[scan].dtype);
    if extent.decide_at_most(most_terms) {
        return None;
    }
    let mut carries = stage.axes.clone();
    carries[axis].extent = (extent - 1).div_floor(most_terms).classed();
    let count: Size = carries.iter().map(|axis| axis.extent).product();
    let chunked = Chunked { stage, scan, term, axis, length: most_terms, carries };

    let totals = buffers.add(Buffer::flat("partials", dtype, count));
    let (mut stages, mut carried) = (vec![chunked.totals(totals)], totals);
    if chunked.carries[axis].extent != 1 {
        carried = buffers.add(Buffer::flat("carries", dtype, count));
        let running = chunked.running_totals(totals, carried);
        stages.extend(split_scan(&running, most_terms, buffers).unwrap_or(vec![running]));
    }
    let (length, in_full_chunks) = (Size::from(most_terms), in_full_chunks(extent, most_terms));
    let parts = [
        (Size::ZERO..length, length),
        (length..in_full_chunks, length),
        (in_full_chunks..extent, extent - in_full_chunks),
    ];
    let parts = parts.into_iter().filter(|(range, _)| range.start != range.end);
    stages.extend(parts.map(|(range, length)| chunked.scans(range, length, carried)));
    Some(stages)
}

impl Chunked<'_> {
    /// The place of a chunk's total, along the axes of `carries`.
    fn position(&self) -> Linear {
        Linear::dense(&self.carries, &Vec::from_iter(0..self.carries.len()))
    }

    /// An empty stage over a range of the scanned axis, with one more axis for the points of a chunk; the
    /// import to it; and the place of its chunk's total.
    fn over(&self, range: Range<Size>, within_chunk: Axis) -> (Stage, Import<'_>, Linear) {
        let mut axes = self.stage.axes.clone();
        axes[self.axis] = Axis::new((range.end - range.start).div_floor(within_chunk.extent), AxisKind::Parallel);
        axes.insert(self.axis + 1, within_chunk);
        let mut coordinates = Linear::coordinates(axes.len());
        let within = coordinates.remove(self.axis + 1);
        let chunk = coordinates[self.axis].clone().shifted(range.start.div_floor(self.length));
        coordinates[self.axis] = chunk.clone();
        let place = self.position().through(&coordinates, axes.len());
        coordinates[self.axis] = within;
        coordinates[self.axis].add(&chunk, self.length);
        (Stage::over(axes), Import::new(self.stage, coordinates), place)
    }

    fn totals(&self, buffer: BufferId) -> Stage {
        let (mut stage, mut import, place) = self
            .over(Size::ZERO..self.carries[self.axis].extent * self.length, Axis::new(self.length, AxisKind::Reduced));
        let term = import.value(&mut stage, self.term);
        stage.store = Some(Store { access: Access::at(buffer, place), value: stage.reduce(Reduction::Sum, term) });
        stage.settle();
        stage
    }

    fn running_totals(&self, totals: BufferId, carried: BufferId) -> Stage {
        let (mut stage, dtype) = (Stage::over(self.carries.clone()), self.stage.values[self.scan].dtype);
        let total = stage.load(Access::at(totals, self.position()), dtype);
        let value = stage.push(Kind::Scan(total), dtype, Interval::of(dtype));
        stage.store = Some(Store { access: Access::at(carried, self.position()), value });
        stage.settle();
        stage
    }

    fn scans(&self, range: Range<Size>, length: Size, carried: BufferId) -> Stage {
        let (is_first, dtype) = (range.start == 0, self.stage.values[self.scan].dtype);
        let (mut stage, mut import, place) = self.over(range, Axis::new(length, AxisKind::Scanned));
        let mut sum = import.value(&mut stage, self.term);
        if length != 1 {
            sum = stage.push(Kind::Scan(sum), dtype, Interval::of(dtype));
        }
        if !is_first {
            let before = stage.load(Access::at(carried, place.shifted(-self.position_step())), dtype);
            sum = stage.apply(Func::Add, vec![sum, before], dtype);
        }
        import.give(self.scan, sum);
        let mut stage = import.finish(stage);
        stage.settle();
        stage
    }

    /// The distance from one chunk's total to the next's.
    fn position_step(&self) -> Size {
        self.position().slopes[self.axis]
    }
}
