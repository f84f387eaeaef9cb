//! Implicit GEMM. The first factor is read in place through tables of offsets, and the second from panels.

use std::fmt;
use std::ops::Range;

use oploom_simd::{Span, SpanMut, Stream, Tail};

use super::narrow::Narrow;
use super::offsets::{Dimension, FIRST, OPERANDS, Offsets, RESULT, SECOND, TRACKS, count, listed, point};
use super::panels::{PANEL, PANEL_STEPS, Terms, Unpacked};
use super::strips::{Ahead, Panels, SHORT_ROWS, Shape, Strip, TALLEST};
use super::{Ending, Places};

/// The most panels of a strip that is packed as it is needed.
const MOST_UNPACKED: usize = 4;
/// Tiles take this many steps of a strip at a time, so that those and the next stay in a 512 KiB second-level cache.
const CACHED_STEPS: usize = 1024;
/// Packing is not repaid by fewer rows than this, nor where a strip would stay in a first-level cache of this size as it is.
const FEWEST_ROWS_TO_PACK: usize = 24;
const FIRST_LEVEL: usize = 32 << 10;

/// Where tiles find the second factor.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// In panels that were packed once.
    Packed,
    /// As it lies, with this distance between its steps.
    InPlace(usize),
    /// In panels that are packed or widened into scratch memory.
    Scratch,
}

/// Some neighbouring columns, which one shape of tile takes.
struct Columns {
    range: Range<usize>,
    shape: Shape,
    /// The lanes of its last vector.
    tail: Tail,
    /// The rows that go in tall tiles.
    tall_rows: usize,
    /// Whether tiles cannot store the sums, which are then copied.
    is_copied: bool,
    reading: Reading,
    /// The steps that tiles take at a time.
    steps: usize,
    /// The [`Ahead::pace`] at which its tiles fetch all of the next packed steps between them.
    pace: usize,
}

/// One block of a contraction.
pub(super) struct Contraction {
    batches: Vec<Dimension>,
    row_count: usize,
    /// Each row's offset in the first factor, and in the result. Like the next, it is [`padded`].
    rows: Vec<[isize; 2]>,
    /// For each operand of the epilogue, each row's offset; or none, if they are all zero.
    operand_rows: Vec<Vec<isize>>,
    lanes: Dimension,
    /// Each column's offset in a second factor that is not packed once. In the result they are neighbours.
    columns: Vec<isize>,
    strips: Vec<Columns>,
    terms: Terms,
    pub ending: Ending,
    /// The scratch memory for panels, and for sums that are not finished.
    panels: Range<usize>,
    kept: Range<usize>,
}

/// The rows that go in tiles of `tall`, so that the short tiles after them leave the fewest spare.
fn tall_rows(rows: usize, tall: usize) -> usize {
    let in_tall = |short_tiles: usize| rows.saturating_sub(SHORT_ROWS * short_tiles).next_multiple_of(tall);
    let short_tiles = (0..=2).min_by_key(|&count| SHORT_ROWS * count + in_tall(count)).unwrap_or(0);
    in_tall(short_tiles).min(rows)
}

/// A list of rows, with the last repeated to fill any tile.
fn padded<T: Copy>(mut rows: Vec<T>) -> Vec<T> {
    rows.extend([rows[rows.len() - 1]; TALLEST]);
    rows
}

/// Takes from `batches` the axes that go on where `lanes` ends, in all but the second factor. Outermost first.
fn take_columns(batches: &mut Vec<Dimension>, lanes: Dimension) -> Vec<Dimension> {
    let mut columns = vec![lanes];
    loop {
        let width = count(&columns) as isize;
        let goes_on = |axis: &Dimension| {
            (0..TRACKS).all(|track| track == SECOND || axis.strides[track] == lanes.strides[track] * width)
        };
        match batches.iter().position(goes_on) {
            Some(at) => columns.insert(0, batches.remove(at)),
            None => return columns,
        }
    }
}

impl Columns {
    /// The strips of a block, the widest first. `offsets` are those of its columns, if they are not packed once.
    fn all(columns: usize, offsets: &[isize], rows: usize, terms: &Terms) -> Vec<Columns> {
        let (token, method, is_wide) = (terms.token, terms.method, terms.is_packed && terms.narrow.is_none());
        let most_vectors = if is_wide { usize::MAX } else { MOST_UNPACKED * PANEL / token.width() };
        let (mut strips, mut first, depth) = (Vec::new(), 0, terms.left.len());
        while first < columns {
            let vectors = (columns - first).div_ceil(token.width());
            let widening = terms.narrow.and_then(|_| Narrow::one_row(vectors)).filter(|_| rows == 1);
            let shape = widening.unwrap_or_else(|| (method.shapes)(token, vectors.min(most_vectors), rows == 1));
            let range = first..columns.min(first + shape.vectors * token.width());
            let is_copied = method.sum_size > 4 || !(token.has_masks() || range.len().is_multiple_of(token.width()));
            let whole_vectors = (shape.vectors - 1).min((range.len() - 1) / token.width());
            let tail = Tail::new(range.len() - whole_vectors * token.width());
            let can_stay = |&step: &usize| {
                // Lines that are a power of two apart compete for the same few places in a cache.
                let crowding = 1usize << step.trailing_zeros().min(12);
                let is_compact = crowding.max(range.len() * method.size).saturating_mul(depth) <= FIRST_LEVEL;
                method.reads_in_place
                    && !is_copied
                    && whole_vectors + 1 == shape.vectors
                    && (rows < FEWEST_ROWS_TO_PACK || is_compact)
                    && offsets[range.clone()].windows(2).all(|pair| pair[1] - pair[0] == method.size as isize)
            };
            let (reading, steps) = match terms.right_step.filter(can_stay) {
                Some(step) => (Reading::InPlace(step), depth),
                None if widening.is_some() || (is_wide && rows == 1) => (Reading::Packed, depth),
                None if is_wide => (Reading::Packed, depth.div_ceil(depth.div_ceil(CACHED_STEPS)).next_multiple_of(4)),
                None => (Reading::Scratch, PANEL_STEPS),
            };
            first = range.end;
            let tall_rows = tall_rows(rows, shape.tall.1);
            let turns = rows.div_ceil(shape.tall.1) / range.len().div_ceil(2 * PANEL);
            let pace = (PANEL * method.size).div_ceil(turns.max(1));
            strips.push(Columns { range, shape, tail, tall_rows, is_copied, reading, steps, pace });
        }
        strips
    }
}

impl Contraction {
    /// `others` are its free axes, apart from `lanes`.
    pub fn new(
        others: Vec<Dimension>,
        lanes: Dimension,
        terms: &Terms,
        ending: &Ending,
        scratch: usize,
    ) -> Contraction {
        let (rows, mut batches): (Vec<_>, Vec<_>) = others.into_iter().partition(|axis| axis.strides[SECOND] == 0);
        let columns = if terms.is_packed { Vec::new() } else { listed(&take_columns(&mut batches, lanes), SECOND) };
        let (token, method, row_count) = (terms.token, terms.method, count(&rows));
        let strips =
            Columns::all(if terms.is_packed { lanes.extent } else { columns.len() }, &columns, row_count, terms);
        let widest = (strips[0].shape.vectors * token.width()).next_multiple_of(PANEL);
        let is_direct = strips.iter().all(|strip| strip.reading != Reading::Scratch);
        let panel_bytes = if is_direct { 0 } else { method.panel_bytes(terms.left.len().min(PANEL_STEPS)) };
        let panels = scratch..scratch + (widest / PANEL * panel_bytes).next_multiple_of(64);
        let keeps = strips.iter().any(|strip| strip.is_copied || strip.steps < terms.left.len());
        let kept = panels.end..panels.end + if keeps { (row_count + TALLEST) * widest * method.sum_size } else { 0 };
        let operand_rows = (OPERANDS..OPERANDS + ending.operands).map(|track| {
            if rows.iter().all(|axis| axis.strides[track] == 0) { Vec::new() } else { padded(listed(&rows, track)) }
        });
        Contraction {
            batches,
            operand_rows: operand_rows.collect(),
            row_count,
            rows: padded(listed(&rows, FIRST).into_iter().zip(listed(&rows, RESULT)).map(Into::into).collect()),
            lanes,
            columns,
            strips,
            terms: terms.clone(),
            ending: ending.clone(),
            panels,
            kept,
        }
    }

    pub fn scratch_end(&self) -> usize {
        self.kept.end
    }

    pub fn run<'a>(&'a self, places: &Places<'a>, operands: &mut [Stream<'a>], scratch: SpanMut<'_>) {
        for batch in 0..count(&self.batches) {
            let starts = point(&places.starts, &self.batches, batch);
            places.set_operands(operands, &starts, &self.lanes);
            for (operand, rows) in operands.iter_mut().zip(&self.operand_rows) {
                operand.offsets = Span::of(rows);
            }
            for columns in &self.strips {
                self.run_strip(columns, places, &starts, operands, scratch);
            }
        }
    }

    /// Packs or widens some steps of some columns into scratch memory.
    fn fill_panels<'a>(
        &self,
        columns: &Columns,
        steps: Range<usize>,
        factor: Span<'a>,
        start: isize,
        scratch: SpanMut<'a>,
    ) -> Span<'a> {
        let (terms, bytes) = (&self.terms, self.terms.method.panel_bytes(steps.len()));
        let (first, count) = (columns.range.start / PANEL, columns.range.len().div_ceil(PANEL));
        let packed = |panels: Range<usize>| {
            factor.part(
                start + (panels.start * terms.packed_panel_bytes()) as isize,
                panels.len() * terms.packed_panel_bytes(),
            )
        };
        let panels = scratch.part(self.panels.start as isize, self.panels.len());
        if let Some(narrow) = terms.narrow {
            for at in 0..count {
                narrow.expand(
                    terms.token,
                    packed(first + at..first + at + 1),
                    steps.clone(),
                    panels.part((at * bytes) as isize, bytes),
                );
            }
            return panels.span();
        }
        for (at, columns) in self.columns[columns.range.clone()].chunks(PANEL).enumerate() {
            let source = Unpacked { factor, start, columns, steps: &terms.right[steps.clone()], offset: terms.offset };
            (terms.method.pack)(terms.token, source, panels.part((at * bytes) as isize, bytes));
        }
        panels.span()
    }

    /// The part of a factor that is not packed once which follows `done` steps of some columns. After the last columns,
    /// that is a guess at what the next block reads.
    fn ahead<'a>(&self, columns: &Columns, done: usize, factor: Span<'a>, start: isize) -> Ahead<'a> {
        let (terms, size) = (&self.terms, self.terms.method.size);
        let mut ahead = Ahead { span: factor, start: 0, apart: PANEL * size, pace: 0, is_shared: false };
        let Some(step) = terms.right_step.filter(|_| terms.method.reads_in_place) else { return ahead };
        let (corner, own) = (start + terms.right[0][0], self.columns[columns.range.start]);
        let ends_rows = columns.range.end == self.columns.len() && step == self.columns.len() * size;
        let next = if done < terms.left.len() {
            own + (done * step) as isize
        } else if ends_rows {
            self.columns[0] + (done * step) as isize
        } else {
            own + (columns.range.len() * size) as isize
        };
        (ahead.start, ahead.pace) = ((corner + next).max(0) as usize, step);
        ahead
    }

    /// Where tiles find some steps of some columns.
    #[inline(always)]
    fn panels<'a>(
        &self,
        columns: &Columns,
        steps: Range<usize>,
        factor: Span<'a>,
        start: isize,
        scratch: SpanMut<'a>,
    ) -> Panels<'a> {
        let (terms, step_bytes) = (&self.terms, PANEL * self.terms.method.size);
        let from = |at: isize| factor.part(at, factor.len().saturating_sub(at as usize));
        match columns.reading {
            Reading::Packed => {
                let (apart, skipped) = (terms.packed_panel_bytes(), steps.start * step_bytes);
                let (first, count) = (columns.range.start / PANEL, columns.range.len().div_ceil(PANEL));
                let is_last = steps.end == terms.left.len();
                let span = from(start + (first * apart + skipped) as isize);
                let next = if is_last { count * apart - skipped } else { steps.len() * step_bytes };
                let ahead = Ahead { span, start: next, apart, pace: columns.pace, is_shared: true };
                let share = (steps.start == 0).then_some(terms.left.len() * step_bytes);
                Panels { span, apart, step: step_bytes, share, ahead }
            }
            Reading::InPlace(step) => {
                let span = from(start + self.columns[columns.range.start] + terms.right[steps.start][0]);
                Panels {
                    span,
                    apart: step_bytes,
                    step,
                    share: None,
                    ahead: self.ahead(columns, steps.end, factor, start),
                }
            }
            Reading::Scratch => {
                let (apart, share) = (terms.method.panel_bytes(steps.len()), Some(steps.len() * step_bytes));
                let ahead = self.ahead(columns, steps.end, factor, start);
                let span = self.fill_panels(columns, steps, factor, start, scratch);
                Panels { span, apart, step: step_bytes, share, ahead }
            }
        }
    }

    fn run_strip(
        &self,
        columns: &Columns,
        places: &Places<'_>,
        starts: &Offsets,
        operands: &[Stream<'_>],
        scratch: SpanMut<'_>,
    ) {
        let (terms, Columns { range, shape, tail, tall_rows, is_copied, .. }) = (&self.terms, columns);
        let (result, kept) =
            (places.regions[RESULT].span_mut(), scratch.part(self.kept.start as isize, self.kept.len()));
        let result_start = starts[RESULT] + (range.start * self.ending.size) as isize;
        let (depth, width) = (terms.left.len(), terms.token.width());
        let mut done = 0;
        while done < depth {
            let steps = done..depth.min(done + columns.steps);
            let second = places.regions[SECOND].span();
            let strip = Strip {
                left: places.regions[FIRST].span(),
                left_start: starts[FIRST] + terms.least,
                rows: &self.rows,
                steps: terms.left.steps(steps.clone()),
                panels: self.panels(columns, steps.clone(), second, starts[SECOND], scratch),
                tile_rows: shape.tall.1,
                narrow: terms.narrow,
                kept,
                goes_on: done > 0,
                keeps: *is_copied || steps.end < depth,
                result,
                result_start,
                result_size: self.ending.size,
                column: range.start,
                tail: *tail,
                chain: self.ending.chain.as_ref(),
                operands,
            };
            for (code, rows) in [(shape.tall.0, 0..*tall_rows), (shape.short, *tall_rows..self.row_count)] {
                if !rows.is_empty() {
                    code(terms.token, &strip, rows);
                }
            }
            done = steps.end;
        }
        if *is_copied {
            let (row_bytes, bytes) = (shape.vectors * width * self.ending.size, range.len() * self.ending.size);
            for (at, row) in self.rows[..self.row_count].iter().enumerate() {
                result.part(result_start + row[1], bytes).copy_from(kept.span().part((at * row_bytes) as isize, bytes));
            }
        }
    }
}

impl fmt::Display for Contraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, rows, columns) =
            (self.strips[0].shape, self.row_count, self.strips[self.strips.len() - 1].range.end);
        let packed = match (self.strips[0].reading, self.terms.narrow) {
            (Reading::InPlace(_), _) => "read in place",
            (Reading::Scratch, None) => "packed for each block",
            (Reading::Packed, None) => "packed once",
            (Reading::Packed, Some(_)) => "packed once and widened in registers",
            (Reading::Scratch, Some(_)) => "packed once and widened for each block",
        };
        write!(f, "{rows} by {columns} in tiles of {} rows by {} vectors, {packed}", shape.tall.1, shape.vectors)
    }
}
