//! Splits a long float sum into a tree of chunks. In one chain its error would grow with the number of terms.
//!
//! The chunks follow from the pass alone, so no result depends on the threads.

use std::ops::Range;

use oploom_ir::{DType, Reduction, bits};
use oploom_validator::Result;

use super::{Access, Axis, BufferId, Interval, Kind, Order, Pass, Store};

/// Chunks grow so that there are no more partial sums than this, or than a few for each result.
const MOST_PARTIALS: usize = 1 << 24;
const MOST_PARTIALS_FOR_EACH: usize = 4;
/// A chunk is at most this many times shorter than is wanted.
const MOST_SHORTFALL: usize = 16;
/// In a row this long, each lane of a vector has a chain of its own.
const SHORTEST_ROW: usize = 64;

/// When a sum is split, and how finely.
#[derive(Clone, Copy)]
struct Chunking {
    most_unsplit: usize,
    terms: usize,
}

/// A contraction or a window loses its epilogue when it is split, so only a very deep one is.
const PRODUCTS: Chunking = Chunking { most_unsplit: 16 << 10, terms: 1 << 10 };
const ALONG_ROWS: Chunking = Chunking { most_unsplit: 16 << 10, terms: 4 << 10 };
const ACROSS_ROWS: Chunking = Chunking { most_unsplit: 1 << 10, terms: 256 };

/// A sum, as sums of chunks and a sum of those.
pub(super) struct Split {
    pub partials: BufferId,
    /// Together they write each partial sum once.
    pub chunks: Vec<Pass>,
    pub total: Pass,
}

/// Where the reduced axes are cut. A chunk has `length` points of `axis`, and the whole of those inside it.
#[derive(Clone, Copy)]
struct Cut {
    axis: usize,
    length: usize,
}

/// An axis of a pass over chunks: each of its points is `step` points further along the sum's axis `source`.
#[derive(Clone, Copy)]
struct ChunkAxis {
    axis: Axis,
    source: usize,
    step: usize,
    /// Its stride among the partial sums.
    stride: usize,
}

/// `None` if the pass is not a long float sum. `add_buffer` makes room for a number of partial sums.
pub(super) fn split(sum: &Pass, add_buffer: impl FnOnce(usize) -> Result<BufferId>) -> Result<Option<Split>> {
    let is_float_sum =
        |store: &&Store| store.combine == Some(Reduction::Sum) && sum.values[store.value].dtype == DType::F32;
    let Some(store) = sum.store.as_ref().filter(is_float_sum) else { return Ok(None) };
    let is_along_rows = sum.strided.is_none() && has_terms_in_rows(sum);
    let chunking = match sum.strided {
        Some(_) => PRODUCTS,
        None if is_along_rows => ALONG_ROWS,
        None => ACROSS_ROWS,
    };
    let (terms, results) = (sum.points(|order| order == Order::Reduced), sum.points(|order| order != Order::Reduced));
    if terms <= chunking.most_unsplit {
        return Ok(None);
    }
    let most_chunks = (MOST_PARTIALS / results).max(MOST_PARTIALS_FOR_EACH);
    let cut = choose_cut(sum, chunking.terms.max(terms.div_ceil(most_chunks)));
    cut.map(|cut| split_at(sum, store, cut, is_along_rows, add_buffer)).transpose()
}

fn has_terms_in_rows(sum: &Pass) -> bool {
    let is_row = |axis: usize| {
        sum.axes[axis].extent >= SHORTEST_ROW && sum.loads().all(|load| load.strides[axis].unsigned_abs() <= 1)
    };
    bits(sum.reduced_axes()).last().is_some_and(is_row)
}

/// A cut that leaves about `wanted` terms in a chunk. `None` if there would be only one chunk.
fn choose_cut(sum: &Pass, wanted: usize) -> Option<Cut> {
    let mut inside = 1;
    for axis in Vec::from_iter(bits(sum.reduced_axes())).into_iter().rev() {
        let (extent, most) = (sum.axes[axis].extent, (wanted / inside).max(1));
        if extent > most && !sum.reads_coordinate(axis) {
            // A length that divides the axis saves a pass for the rest.
            let length = (most.div_ceil(2)..=most).rev().find(|&length| extent.is_multiple_of(length));
            return Some(Cut { axis, length: length.unwrap_or(most) });
        }
        // A coordinate stays whole, since the tables that are made from it have one axis.
        if extent > most && most <= MOST_SHORTFALL {
            return Some(Cut { axis, length: 1 });
        }
        inside *= extent;
    }
    None
}

fn split_at(
    sum: &Pass,
    store: &Store,
    cut: Cut,
    is_along_rows: bool,
    add_buffer: impl FnOnce(usize) -> Result<BufferId>,
) -> Result<Split> {
    let extent = sum.axes[cut.axis].extent;
    let whole = |source: usize| ChunkAxis { axis: sum.axes[source], source, step: 1, stride: 0 };
    let along_cut = |extent, order, step| ChunkAxis { axis: Axis { extent, order }, source: cut.axis, step, stride: 0 };
    let (reduced, free): (Vec<_>, Vec<_>) = (0..sum.axes.len()).map(whole).partition(ChunkAxis::is_reduced);
    let inside = Vec::from_iter(reduced.iter().copied().filter(|axis| axis.source > cut.axis));
    let mut chunks = Vec::from_iter(reduced.iter().copied().filter(|axis| axis.source < cut.axis));
    chunks.push(along_cut(extent.div_ceil(cut.length), Order::Reduced, cut.length));

    // The partial sums lie as the terms do, so that their own sum runs the same way through memory.
    let mut outer = if is_along_rows { [free, chunks].concat() } else { [chunks, free].concat() };
    let mut length = 1;
    for axis in outer.iter_mut().rev() {
        axis.stride = length;
        length *= axis.axis.extent;
    }
    let partials = add_buffer(length)?;

    // The pass over a range of the cut axis, in chunks of one length.
    let pass_over = |range: Range<usize>, chunk_length: usize| {
        let (mut axes, mut base) = (outer.clone(), 0);
        for axis in &mut axes {
            axis.axis.order = Order::Parallel;
            if axis.source == cut.axis {
                axis.axis.extent = range.len() / chunk_length;
                base = range.start / cut.length * axis.stride;
            }
        }
        axes.push(along_cut(chunk_length, Order::Reduced, 1));
        axes.extend(&inside);
        let mut pass = with_axes(sum, &axes, cut.axis, range.start);
        pass.store = Some(Store { access: among_partials(partials, base, &axes), ..store.clone() });
        pass.settle_axes();
        pass
    };
    let in_full_chunks = extent - extent % cut.length;
    let mut chunks = vec![pass_over(0..in_full_chunks, cut.length)];
    if in_full_chunks < extent {
        chunks.push(pass_over(in_full_chunks..extent, extent - in_full_chunks));
    }
    Ok(Split { partials, chunks, total: sum_of_partials(store, partials, outer) })
}

impl ChunkAxis {
    fn is_reduced(&self) -> bool {
        self.axis.order == Order::Reduced
    }

    fn stride_in(&self, access: &Access) -> i64 {
        access.strides[self.source] * self.step as i64
    }
}

fn among_partials(buffer: BufferId, base: usize, axes: &[ChunkAxis]) -> Access {
    let strides = axes.iter().map(|axis| axis.stride as i64).collect();
    Access { buffer, base: base as i64, strides, terms: Vec::new() }
}

/// The sum's terms over other axes, from the point `start` of its axis `cut`.
fn with_axes(sum: &Pass, axes: &[ChunkAxis], cut: usize, start: usize) -> Pass {
    let mut pass = Pass { axes: axes.iter().map(|axis| axis.axis).collect(), ..sum.clone() };
    for value in &mut pass.values {
        match &mut value.kind {
            Kind::Load(access) => {
                access.base += access.strides[cut] * start as i64;
                access.strides = axes.iter().map(|axis| axis.stride_in(access)).collect();
            }
            Kind::Coordinate(read) => *read = axes.iter().position(|axis| axis.source == *read).unwrap_or_default(),
            _ => {}
        }
    }
    pass
}

/// `axes` are those of the partial sums, among which the chunks' are reduced.
fn sum_of_partials(store: &Store, buffer: BufferId, mut axes: Vec<ChunkAxis>) -> Pass {
    axes.sort_by_key(ChunkAxis::is_reduced);
    let mut pass = Pass { axes: axes.iter().map(|axis| axis.axis).collect(), ..Pass::default() };
    let value = pass.push(Kind::Load(among_partials(buffer, 0, &axes)), DType::F32, Interval::of(DType::F32));
    let strides = axes.iter().map(|axis| axis.stride_in(&store.access)).collect();
    pass.store = Some(Store { access: Access { strides, ..store.access.clone() }, value, combine: store.combine });
    pass.settle_axes();
    pass
}
