//! Splits a long reduction into a tree of chunks. That bounds a float sum's error, and lets threads share the terms.
//!
//! The chunks follow from the stage alone, so no result depends on the threads.

use std::ops::Range;

use oploom_graph::Size;
use oploom_ir::{DType, Reduction, bits};

use crate::{Access, Axis, AxisKind, Buffer, BufferId, Buffers, Form, Import, Linear, Stage, Store};

/// Chunks grow so that there are no more partial totals than this, or than a few for each result.
const MOST_PARTIALS: usize = 1 << 24;
const MOST_PARTIALS_FOR_EACH: usize = 4;
/// This many results keep the threads busy, and most of their chunks could be empty.
const FEWEST_LIVE_RESULTS: usize = 64;
/// In a row this long, each lane of a vector has a chain of its own.
const SHORTEST_ROW: usize = 64;

/// When a loop is split, and how finely.
#[derive(Clone, Copy)]
pub struct Chunking {
    /// One of no more terms stays whole.
    pub most_unsplit: usize,
    /// The terms of a chunk.
    pub terms: usize,
}

/// The chunks of each kind of loop.
#[derive(Clone, Copy)]
pub struct Splitting {
    /// Contractions and windows.
    pub products: Chunking,
    /// Float sums whose terms are neighbours in memory, and reductions that round nothing.
    pub along_rows: Chunking,
    /// Other float sums.
    pub across_rows: Chunking,
    /// The longest running sum.
    pub scan_terms: usize,
    /// The fewest points of a write that combines for which a chunk of them gets a copy of the tensor, and how many it needs for
    /// each element of that.
    pub scatter_points: [usize; 2],
    /// The most points that may go one after another.
    pub serial_points: usize,
    /// Whether a reduction that skips most of its terms keeps its error small without being split.
    pub keeps_live_parts: bool,
    /// Whether the device puts a row in order by itself.
    pub sorts: bool,
}

impl Default for Splitting {
    fn default() -> Splitting {
        Splitting {
            products: Chunking { most_unsplit: 16 << 10, terms: 1 << 10 },
            along_rows: Chunking { most_unsplit: 16 << 10, terms: 4 << 10 },
            across_rows: Chunking { most_unsplit: 1 << 10, terms: 256 },
            scan_terms: 256,
            scatter_points: [64, 1],
            // lavapipe ends a shader's loops after 65,535 turns in all, and any driver ends a dispatch that takes seconds.
            serial_points: 8 << 10,
            keeps_live_parts: false,
            sorts: false,
        }
    }
}

/// Where the reduced axes are cut. A chunk has `length` points of `axis`, and the whole of the reduced axes inside it.
#[derive(Clone, Copy)]
struct Cut {
    axis: usize,
    length: usize,
}

/// The stages of a tree, the last of which has the epilogue. `None` if the stage is not a long reduction.
pub fn split_reduction(stage: &Stage, splitting: &Splitting, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (reduction, term) = stage.reduction()?;
    let dtype = stage.values[term].dtype;
    let is_along_rows = stage.form == Form::Plain && has_terms_in_rows(stage);
    let chunking = match stage.form {
        Form::Plain if is_along_rows || (reduction, dtype) != (Reduction::Sum, DType::F32) => splitting.along_rows,
        Form::Plain => splitting.across_rows,
        Form::Contraction | Form::Window => splitting.products,
    };
    if stage.size_along(stage.reduced_axes()).decide_at_most(chunking.most_unsplit) {
        return None;
    }
    if splitting.keeps_live_parts && stage.results() >= FEWEST_LIVE_RESULTS && stage.with_live_part(false).is_some() {
        return None;
    }
    let most_chunks = (MOST_PARTIALS / stage.results()).max(MOST_PARTIALS_FOR_EACH);
    let longest = splitting.along_rows.most_unsplit.min((stage.terms() / 2).max(chunking.most_unsplit / 2));
    let cut = choose_cut(stage, chunking.terms.max(stage.terms().div_ceil(most_chunks)).min(longest))?;
    let partials = Partials::new(stage, cut, is_along_rows, dtype, buffers);

    let extent = stage.axes[cut.axis].extent;
    let in_full_chunks = in_full_chunks(extent, cut.length);
    let mut stages = vec![partials.chunks(Size::ZERO..in_full_chunks, cut.length.into())?];
    if in_full_chunks != extent {
        stages.push(partials.chunks(in_full_chunks..extent, extent - in_full_chunks)?);
    }
    let total = partials.total()?;
    stages.extend(split_reduction(&total, splitting, buffers).unwrap_or(vec![total]));
    Some(stages)
}

/// The points of an extent that go in whole chunks. What is left of an open one may be a whole chunk too, and so is never
/// empty in some runs and not in others.
pub(super) fn in_full_chunks(extent: Size, length: usize) -> Size {
    let may_end_in_full_chunk = extent.is_open() && !extent.is_multiple_of(length);
    (extent - i64::from(may_end_in_full_chunk)).div_floor(length) * length
}

/// The chunks of a reduction that one device would rather have apart, and then their total. Each has at most `terms` terms.
/// `None` unless they can all have one length.
pub fn split_evenly(stage: &Stage, terms: usize, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (_, term) = stage.reduction().filter(|_| !stage.size_along(stage.reduced_axes()).is_open())?;
    let cut = choose_cut(stage, terms).filter(|cut| stage.axes[cut.axis].extent.is_multiple_of(cut.length))?;
    let is_along_rows = stage.form == Form::Plain && has_terms_in_rows(stage);
    let partials = Partials::new(stage, cut, is_along_rows, stage.values[term].dtype, buffers);
    Some(vec![partials.chunks(Size::ZERO..stage.axes[cut.axis].extent, cut.length.into())?, partials.total()?])
}

fn has_terms_in_rows(stage: &Stage) -> bool {
    let is_row = |axis: usize| {
        stage.axes[axis].extent.estimate() >= SHORTEST_ROW
            && stage.loads().all(|load| load.strides[axis].estimate() <= 1)
    };
    bits(stage.reduced_axes()).last().is_some_and(is_row)
}

/// A cut that leaves about `wanted` terms in a chunk.
fn choose_cut(stage: &Stage, wanted: usize) -> Option<Cut> {
    let mut inside = 1;
    for axis in Vec::from_iter(bits(stage.reduced_axes())).into_iter().rev() {
        let (extent, most) = (stage.axes[axis].extent, (wanted / inside).max(1));
        if !extent.decide_at_most(most) {
            // A length that divides the axis saves a stage for the rest.
            let length = (most / 2 + 1..=most).rev().find(|&length| extent.is_multiple_of(length));
            return Some(Cut { axis, length: length.unwrap_or(most) });
        }
        inside *= extent.most().min(most);
    }
    None
}

/// The totals of the chunks.
struct Partials<'a> {
    stage: &'a Stage,
    cut: Cut,
    buffer: BufferId,
    /// The stage's axes that tell one from another, in their order in memory. The cut axis counts chunks.
    order: Vec<usize>,
}

impl<'a> Partials<'a> {
    fn new(stage: &'a Stage, cut: Cut, is_along_rows: bool, dtype: DType, buffers: &mut impl Buffers) -> Self {
        let (free, chunks) = (bits(stage.free_axes()), bits(stage.reduced_axes()).filter(|&axis| axis <= cut.axis));
        // They lie as the terms do, so that their own reduction runs the same way through memory.
        let order = if is_along_rows { free.chain(chunks).collect() } else { chunks.chain(free).collect() };
        let mut partials = Partials { stage, cut, buffer: 0, order };
        let length: Size = partials.axes().iter().map(|axis| axis.extent).product();
        partials.buffer = buffers.add(Buffer::flat("partials", dtype, length));
        partials
    }

    /// One for each of `order`.
    fn axes(&self) -> Vec<Axis> {
        let length = |axis: usize| if axis == self.cut.axis { self.cut.length } else { 1usize };
        let counted =
            |&axis: &usize| Axis::new(self.stage.axes[axis].extent.div_ceil(length(axis)), self.stage.axes[axis].kind);
        self.order.iter().map(counted).collect()
    }

    fn position(&self) -> Linear {
        Linear::dense(&self.axes(), &Vec::from_iter(0..self.order.len()))
    }

    /// The stage over a range of the cut axis, in chunks of one length.
    fn chunks(&self, range: Range<Size>, length: Size) -> Option<Stage> {
        let (stage, cut) = (self.stage, self.cut);
        let inside = Vec::from_iter(bits(stage.reduced_axes()).filter(|&axis| axis > cut.axis));
        let (counter, within) = (self.order.iter().position(|&axis| axis == cut.axis)?, self.order.len());
        let mut axes = Vec::from_iter(self.axes().iter().map(|axis| Axis::new(axis.extent, AxisKind::Parallel)));
        axes[counter].extent = (range.end - range.start).exact_div(length)?;
        axes.push(Axis::new(length, AxisKind::Reduced));
        axes.extend(inside.iter().map(|&axis| stage.axes[axis]));

        let mut coordinates = vec![Linear::fixed(0, axes.len()); stage.axes.len()];
        for (place, &axis) in self.order.iter().chain([&cut.axis]).chain(&inside).enumerate() {
            coordinates[axis].slopes[place] = if place == counter { length } else { Size::ONE };
        }
        coordinates[cut.axis].base = range.start.into();
        let mut position = self.position();
        position = position.clone().shifted(position.slopes[counter] * range.start.div_floor(cut.length));
        position.slopes.resize(within + 1 + inside.len(), Size::ZERO);

        let (mut chunks, mut import) =
            (Stage { form: stage.form, ..Stage::over(axes) }, Import::new(stage, coordinates));
        import.checks(&mut chunks, |check| stage.is_made_in_loop(check));
        let value = import.value(&mut chunks, stage.total()?);
        chunks.store = Some(Store { access: Access::at(self.buffer, position), value });
        chunks.settle();
        Some(chunks)
    }

    /// The reduction of the partial totals, with the stage's epilogue.
    fn total(&self) -> Option<Stage> {
        let (stage, own) = (self.stage, self.axes());
        let mut places = Vec::from_iter(0..own.len());
        places.sort_by_key(|&place| own[place].kind == AxisKind::Reduced);
        let mut total = Stage::over(places.iter().map(|&place| own[place]).collect());
        let (mut coordinates, position) = (vec![Linear::fixed(0, own.len()); stage.axes.len()], self.position());
        for (axis, &place) in places.iter().enumerate().filter(|&(_, &place)| own[place].kind != AxisKind::Reduced) {
            coordinates[self.order[place]].slopes[axis] = Size::ONE;
        }
        let read = Linear { slopes: places.iter().map(|&place| position.slopes[place]).collect(), ..position };

        let ((reduction, term), mut import) = (stage.reduction()?, Import::new(stage, coordinates));
        let partial = total.load(Access::at(self.buffer, read), stage.values[term].dtype);
        import.give(stage.total()?, total.reduce(reduction, partial));
        import.checks(&mut total, |check| !stage.is_made_in_loop(check));
        import.store(&mut total);
        total.settle();
        Some(total)
    }
}
