//! Implicit GEMM. The first factor is read in place through tables of offsets, and the second is packed in panels:
//! once, if it is a constant.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_validator::Result;

use super::products::{Floats, NO_TERM, Pairs, Product, Single};
use super::{Dimension, Offsets, VECTOR, count, points};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, versions};
use crate::kernel::Lane;
use crate::tensor::Storage;

/// Six rows of two vectors fill twelve of AVX2's registers, and leave four for the factors.
const TILE_ROWS: usize = 6;
const PANEL: usize = 2 * VECTOR;
/// A panel of `f32` that is packed as it is needed takes half of a 32 KiB first-level cache.
const PANEL_STEPS: usize = 256;
/// With no more rows than this, reading the weights costs more than widening them does.
const FEW_ROWS: usize = 16;

type Code = unsafe fn(&Contraction, [*mut u8; 3], *mut u8);
type Packer = unsafe fn(panel: *mut u8, start: *const u8, columns: &[[isize; 2]], steps: &[[isize; 2]]);

/// The steps along the reduced axes, and the code that takes them.
#[derive(Clone)]
pub(super) struct Terms {
    left: Arc<[isize]>,
    right: Arc<[[isize; 2]]>,
    /// The axis of the panels, if they are packed already.
    packed_along: Option<usize>,
    is_paired: bool,
    /// Whether the steps come in fours that are neighbours in the first factor.
    is_in_fours: bool,
    isa: Isa,
    /// The bytes of one column at one step.
    size: usize,
    pub code: Code,
    pack: Packer,
}

/// Each step's offset in the first factor, and those of its two terms in the second. A term with no neighbour of its
/// own shares the one before it. `None` if it has none at all.
fn paired(terms: &[Offsets]) -> Option<Vec<(isize, [isize; 2])>> {
    let runs = terms.chunk_by(|a, b| b[0] - a[0] == size_of::<i16>() as isize);
    let steps = runs.flat_map(|run| {
        run.chunks(2).map(move |pair| match (pair, run) {
            ([first, second], _) => Some((first[0], [first[1], second[1]])),
            (_, [.., before, last]) => Some((before[0], [NO_TERM, last[1]])),
            _ => None,
        })
    });
    steps.collect()
}

impl Terms {
    pub fn new(terms: &[Offsets], dtype: DType, isa: Isa) -> Terms {
        let pairs = (dtype == DType::I16).then(|| paired(terms)).flatten();
        let is_paired = pairs.is_some();
        let (left, right): (Vec<_>, Vec<_>) = pairs
            .unwrap_or_else(|| terms.iter().map(|term| (term[0], [term[1], NO_TERM])).collect())
            .into_iter()
            .unzip();
        let (size, code, pack) = match dtype {
            DType::F32 => of::<Floats>(isa),
            DType::I16 if is_paired => of::<Pairs<i16>>(isa),
            DType::I16 => of::<Single<i16, i32>>(isa),
            DType::I32 => of::<Single<i32, i32>>(isa),
            DType::I48 => of::<Single<I48, I48>>(isa),
            _ => of::<Single<i64, i64>>(isa),
        };
        let is_in_fours = left.len().is_multiple_of(4)
            && left.chunks(4).all(|four| four.windows(2).all(|pair| pair[1] - pair[0] == 4));
        Terms {
            is_in_fours,
            left: left.into(),
            right: right.into(),
            packed_along: None,
            is_paired,
            isa,
            size,
            code,
            pack,
        }
    }

    pub fn scratch_bytes(&self) -> usize {
        if self.packed_along.is_some() { 0 } else { PANEL_STEPS * PANEL * self.size }
    }

    /// Packs a constant second factor, which starts at `start` in `bytes`, and gives `axes` the panels' strides.
    pub fn pack_once(
        &mut self,
        bytes: &[u8],
        start: isize,
        axes: &mut [Dimension],
        free: &[usize],
        lanes: usize,
    ) -> Result<Option<Storage>> {
        let (rows, outer): (Vec<_>, Vec<_>) =
            free.iter().copied().filter(|&axis| axis != lanes).partition(|&axis| axes[axis].1[1] == 0);
        let dimensions = |list: &[usize]| Vec::from_iter(list.iter().map(|&axis| axes[axis]));
        let (columns, batches) = (offsets(&[axes[lanes]], 1), dimensions(&outer));
        // Panels that are mostly empty, or that repeat what overlaps, are not worth keeping.
        let elements =
            count(&batches).saturating_mul(columns.len().next_multiple_of(PANEL)).saturating_mul(self.left.len());
        if elements > bytes.len().max(1 << 14)
            || (columns.len() < VECTOR && batches.iter().any(|batch| batch.1[0] == 0))
        {
            return Ok(None);
        }
        let is_narrow =
            || bytes.chunks_exact(2).all(|pair| i8::try_from(i16::from_ne_bytes([pair[0], pair[1]])).is_ok());
        if self.is_paired && count(&dimensions(&rows)) <= FEW_ROWS && is_narrow() {
            (self.size, self.code, self.pack) = of::<Pairs<i8>>(self.isa);
        }
        let (mut panels, column_bytes) = (Storage::zeroed(elements * self.size)?, self.left.len() * self.size);
        let sources =
            points(&batches).flat_map(|batch| columns.chunks(PANEL).map(move |columns| (start + batch[1], columns)));
        for (panel, (start, columns)) in panels.bytes_mut().chunks_exact_mut(PANEL * column_bytes).zip(sources) {
            // SAFETY: the planner proved the factor's accesses in bounds, and the panel has room for every step.
            unsafe { (self.pack)(panel.as_mut_ptr(), bytes.as_ptr().wrapping_offset(start), columns, &self.right) };
        }
        let mut stride = columns.len().next_multiple_of(PANEL) * column_bytes;
        for &axis in outer.iter().rev() {
            (axes[axis].1[1], stride) = (stride as isize, stride * axes[axis].0);
        }
        (axes[lanes].1[1], self.packed_along) = (column_bytes as isize, Some(lanes));
        Ok(Some(panels))
    }
}

fn of<P: Product>(isa: Isa) -> (usize, Code, Packer) {
    (size_of::<P::Right>(), multiply::<P>().get(isa), pack::<P>().get(isa))
}

/// Each point's offset in one factor, and in the result.
fn offsets(dimensions: &[Dimension], factor: usize) -> Vec<[isize; 2]> {
    points(dimensions).map(|point| [point[factor], point[2]]).collect()
}

/// Whether the columns are a whole vector of neighbours: in their factor, or else in the result.
#[inline(always)]
fn is_run(columns: &[[isize; 2]], of: usize, size: usize) -> bool {
    columns.len() == VECTOR && columns.windows(2).all(|pair| pair[1][of] - pair[0][of] == size as isize)
}

pub(super) struct Contraction {
    batches: Vec<Dimension>,
    rows: Vec<[isize; 2]>,
    columns: Vec<[isize; 2]>,
    /// For each vector of columns, whether they are neighbours in the result.
    writes_runs: Vec<bool>,
    pub terms: Terms,
}

impl Contraction {
    pub fn new(free: impl Iterator<Item = (usize, Dimension)>, terms: &Terms) -> Contraction {
        let [mut rows, mut columns, mut batches] = [const { Vec::new() }; 3];
        for (axis, dimension) in free {
            let is_column = terms.packed_along.map_or(dimension.1[0] == 0, |lanes| lanes == axis);
            if dimension.1[1] == 0 {
                &mut rows
            } else if is_column {
                &mut columns
            } else {
                &mut batches
            }
            .push(dimension);
        }
        let (columns, size) = (offsets(&columns, 1), terms.size.max(size_of::<i32>()));
        let writes_runs = columns.chunks(VECTOR).map(|columns| is_run(columns, 1, size)).collect();
        Contraction { batches, rows: offsets(&rows, 0), columns, writes_runs, terms: terms.clone() }
    }
}

versions! {
    /// Fills a panel. Spare lanes repeat the last column, so the tiles have no tails.
    fn pack[P: Product][P](panel: *mut u8, start: *const u8, columns: &[[isize; 2]], steps: &[[isize; 2]]) {
        for (half, columns) in columns.chunks(VECTOR).enumerate() {
            let lanes: [_; VECTOR] = std::array::from_fn(|lane| start.wrapping_offset(columns[Ord::min(lane, columns.len() - 1)][0]));
            let is_copy = is_run(columns, 0, size_of::<P::Right>()) && steps.iter().all(|step| step[1] == NO_TERM);
            for (at, &step) in steps.iter().enumerate() {
                panel.cast::<[P::Right; VECTOR]>().add(2 * at + half).write(match is_copy {
                    true => lanes[0].offset(step[0]).cast::<[P::Right; VECTOR]>().read_unaligned(),
                    false => lanes.map(|lane| P::right(lane, step)),
                });
            }
        }
    }
}

/// Some steps of one panel, or of several side by side, in one batch.
struct Strip<'a, P: Product> {
    work: &'a Contraction,
    left: *const u8,
    result: *mut u8,
    steps: &'a [isize],
    panel: *const [P::Right; VECTOR],
    /// The number of its first vector of columns.
    first: usize,
    /// Whether the result holds the sums of earlier steps.
    goes_on: bool,
}

impl<P: Product> Strip<'_, P> {
    /// Computes `rows`, which are at most `ROWS`, in the first `VECTORS` of the strip's columns.
    ///
    /// # Safety
    /// The strip has that many vectors, and its pointers are those of its block.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn tile<const FMA: bool, const ROWS: usize, const VECTORS: usize>(&self, rows: &[[isize; 2]]) {
        // Spare rows repeat the last, and write the same sums again.
        let offsets = |row: usize| rows.get_unchecked(Ord::min(row, rows.len() - 1));
        let columns = self.work.columns.get_unchecked(self.first * VECTOR..);
        let are_runs =
            self.work.writes_runs.get_unchecked(self.first..self.first + VECTORS).iter().all(|&is_run| is_run);
        let place = |row: usize, column: usize| {
            self.result.offset(offsets(row)[1] + columns.get_unchecked(column)[1]).cast::<P::Sum>()
        };
        let mut sums = [[[P::Sum::from_i32(0); VECTOR]; VECTORS]; ROWS];
        if self.goes_on {
            sums = std::array::from_fn(|row| {
                std::array::from_fn(|vector| match are_runs {
                    true => place(row, vector * VECTOR).cast::<[P::Sum; VECTOR]>().read_unaligned(),
                    false => std::array::from_fn(|lane| {
                        P::Sum::read(place(row, Ord::min(vector * VECTOR + lane, columns.len() - 1)))
                    }),
                })
            });
        }
        let starts: [_; ROWS] = std::array::from_fn(|row| self.left.wrapping_offset(offsets(row)[0]));
        macro_rules! step {
            ($at:expr, $offset:expr) => {
                let right: [_; VECTORS] = std::array::from_fn(|vector| {
                    self.panel.add(2 * (vector / 2 * self.steps.len() + $at) + vector % 2).read()
                });
                for row in 0..ROWS {
                    let left = starts[row].wrapping_offset($offset).cast::<P::Left>().read_unaligned();
                    for vector in 0..VECTORS {
                        sums[row][vector] = P::add::<FMA>(sums[row][vector], left, right[vector]);
                    }
                }
            };
        }
        if FMA && cfg!(target_arch = "x86_64") && P::IS_TUNED && self.work.terms.is_in_fours {
            for four in 0..self.steps.len() / 4 {
                let offset = *self.steps.get_unchecked(4 * four);
                step!(4 * four, offset);
                step!(4 * four + 1, offset + 4);
                step!(4 * four + 2, offset + 8);
                step!(4 * four + 3, offset + 12);
            }
        } else {
            for (at, &offset) in self.steps.iter().enumerate() {
                step!(at, offset);
            }
        }
        if are_runs {
            // A store could be to anything, so what it needs is read before the first.
            let (result, firsts): (_, [_; VECTORS]) =
                (self.result, std::array::from_fn(|vector| columns.get_unchecked(vector * VECTOR)[1]));
            for (row, sums) in sums.into_iter().enumerate() {
                let start = result.wrapping_offset(offsets(row)[1]);
                for vector in 0..VECTORS {
                    start.wrapping_offset(firsts[vector]).cast::<[P::Sum; VECTOR]>().write_unaligned(sums[vector]);
                }
            }
        } else {
            scatter(self.result, rows, columns, { sums }.as_flattened().as_flattened(), VECTORS * VECTOR);
        }
    }

    /// # Safety
    /// As for [`Strip::tile`].
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn all_rows<const FMA: bool>(&self) {
        let (mut rows, is_narrow) = (&self.work.rows[..], self.work.columns.len() <= (self.first + 1) * VECTOR);
        while !rows.is_empty() {
            // The last few tiles share what is left, so that none is nearly empty.
            let most = if P::IS_TUNED { TILE_ROWS } else { 4 };
            let tile;
            (tile, rows) = rows.split_at(if rows.len() > 4 * most {
                most
            } else {
                rows.len().div_ceil(rows.len().div_ceil(most))
            });
            match (tile.len(), is_narrow) {
                (_, true) if P::IS_TUNED => self.tile::<FMA, TILE_ROWS, 1>(tile),
                (_, true) => self.tile::<FMA, 4, 1>(tile),
                (6, _) if P::IS_TUNED => self.tile::<FMA, 6, 2>(tile),
                (5, _) if P::IS_TUNED => self.tile::<FMA, 5, 2>(tile),
                (1, _) if P::IS_TUNED => self.tile::<FMA, 1, 2>(tile),
                _ => self.tile::<FMA, 4, 2>(tile),
            }
        }
    }
}

/// Writes rows of `width` sums, one by one.
///
/// # Safety
/// The result has an element at each row and column.
#[inline(never)]
unsafe fn scatter<S: Copy>(result: *mut u8, rows: &[[isize; 2]], columns: &[[isize; 2]], sums: &[S], width: usize) {
    for (row, sums) in rows.iter().zip(sums.chunks_exact(width)) {
        // SAFETY: the caller's promise.
        columns
            .iter()
            .zip(sums)
            .for_each(|(column, &sum)| unsafe { result.offset(row[1] + column[1]).cast::<S>().write_unaligned(sum) });
    }
}

versions! {
    fn multiply[P: Product][P](work: &Contraction, starts: [*mut u8; 3], scratch: *mut u8) {
        /// One row has too few sums in a panel to keep the multipliers busy.
        const WIDE: usize = 4 * PANEL;
        let Terms { left: steps, right: sources, packed_along, pack, .. } = &work.terms;
        for batch in points(&work.batches) {
            let [left, right, result] = [0, 1, 2].map(|at| starts[at].wrapping_offset(batch[at]));
            let mut done = 0;
            while let columns @ [first, ..] = &work.columns[Ord::min(done, work.columns.len())..] {
                let (panel, is_packed) = (right.wrapping_offset(first[0]).cast_const().cast(), packed_along.is_some());
                let mut strip = Strip::<P> { work, left, result, steps, panel, first: done / VECTOR, goes_on: false };
                if P::IS_TUNED && is_packed && work.rows.len() == 1 && columns.len() >= WIDE {
                    strip.tile::<FMA, 1, { WIDE / VECTOR }>(&work.rows);
                    done += WIDE;
                    continue;
                }
                let length = if is_packed { steps.len() } else { PANEL_STEPS };
                for (steps, sources) in steps.chunks(length).zip(sources.chunks(length)) {
                    if !is_packed {
                        pack(scratch, right, &columns[..Ord::min(PANEL, columns.len())], sources);
                        (strip.panel, strip.steps) = (scratch.cast_const().cast(), steps);
                    }
                    strip.all_rows::<FMA>();
                    strip.goes_on = true;
                }
                done += PANEL;
            }
        }
    }
}
