//! Implicit GEMM. The first factor is read in place through tables of offsets, and the second from panels.

use super::panels::{PANEL, PANEL_STEPS, Terms, is_run, offsets};
use super::products::Product;
use super::{Dimension, Starts, has_masks, points, store};
use crate::cpu::isa::{Versions, one_turn_at_a_time, unrolled, versions};
use crate::kernel::{Lane, Number};

pub(super) type Code = unsafe fn(&Contraction, Starts, *mut u8);

pub(super) struct Contraction {
    batches: Vec<Dimension>,
    rows: Vec<[isize; 2]>,
    columns: Vec<[isize; 2]>,
    /// For each vector of columns, a bit for each lane if one store can write them, or else none.
    masks: Vec<u16>,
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
        let (columns, size, width) = (offsets(&columns, 1), terms.method.size.max(size_of::<i32>()), terms.isa.width());
        let stored = terms.finish.as_ref().map_or(size, |finish| finish.size);
        let mask = |columns: &[[isize; 2]]| {
            let is_stored = is_run(columns, 1, stored) && (columns.len() == width || has_masks(width, size));
            if is_stored { u16::MAX >> (16 - columns.len()) } else { 0 }
        };
        let masks = columns.chunks(width).map(mask).collect();
        Contraction { batches, rows: offsets(&rows, 0), columns, masks, terms: terms.clone() }
    }
}

/// Some steps of one panel, or of several side by side, in one batch.
struct Strip<'a, P: Product, const FMA: bool, const WIDTH: usize> {
    work: &'a Contraction,
    left: *const u8,
    result: *mut u8,
    steps: &'a [isize],
    panels: *const P::Right,
    /// The number of its first vector of columns.
    first: usize,
    /// The channel of the block's first column.
    channel: usize,
    /// Whether the result holds the sums of earlier steps.
    goes_on: bool,
}

impl<P: Product, const FMA: bool, const WIDTH: usize> Strip<'_, P, FMA, WIDTH> {
    /// Computes `rows`, `ROWS` at a time, in the first `VECTORS` of the strip's columns.
    ///
    /// # Safety
    /// The strip has that many vectors, and its pointers are those of its block.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn tiles<const ROWS: usize, const VECTORS: usize>(&self, rows: &[[isize; 2]]) {
        // A store could be to anything, so what the tiles share is read before the first.
        let Strip { work, left, result, steps, panels, first, channel, goes_on } = *self;
        let columns = work.columns.get_unchecked(first * WIDTH..);
        let masks: [u16; VECTORS] = std::array::from_fn(|vector| *work.masks.get_unchecked(first + vector));
        let firsts: [_; VECTORS] =
            std::array::from_fn(|vector| result.wrapping_offset(columns.get_unchecked(vector * WIDTH)[1]));
        let (are_runs, is_in_fours) = (masks.iter().all(|&mask| mask != 0), work.terms.is_in_fours);
        let finish = work.terms.finish.as_deref();
        let place = |vector: usize, step: usize| {
            let (panel, column) = (vector * WIDTH / PANEL, vector * WIDTH % PANEL);
            panels.add((panel * (steps.len() + usize::from(P::HAS_OFFSET)) + step) * PANEL + column)
        };
        for rows in rows.chunks(ROWS) {
            // Spare rows repeat the last, and write the same sums again.
            let offsets = |row: usize| rows.get_unchecked(Ord::min(row, rows.len() - 1));
            let start: [_; VECTORS] = std::array::from_fn(|vector| match P::HAS_OFFSET {
                true => place(vector, steps.len()).cast::<[P::Sum; WIDTH]>().read(),
                false => [P::Sum::from_i32(0); WIDTH],
            });
            let mut sums = [start; ROWS];
            if goes_on {
                unrolled!(for row in ROWS {
                    let offset = offsets(row)[1];
                    unrolled!(for vector in VECTORS {
                        let earlier = match masks[vector] == u16::MAX >> (16 - WIDTH) {
                            true => firsts[vector].wrapping_offset(offset).cast::<[P::Sum; WIDTH]>().read_unaligned(),
                            false => gather(result.wrapping_offset(offset), columns.get_unchecked(vector * WIDTH..)),
                        };
                        sums[row][vector] = match P::HAS_OFFSET {
                            true => std::array::from_fn(|lane| P::Sum::add(start[vector][lane], earlier[lane])),
                            false => earlier,
                        };
                    });
                });
            }
            let starts: [_; ROWS] = std::array::from_fn(|row| left.wrapping_offset(offsets(row)[0]));
            macro_rules! step {
                ($at:expr, $offset:expr) => {
                    let right: [_; VECTORS] =
                        std::array::from_fn(|vector| place(vector, $at).cast::<[P::Right; WIDTH]>().read());
                    unrolled!(for row in ROWS {
                        let left = starts[row].wrapping_offset($offset).cast::<P::Left>().read_unaligned();
                        unrolled!(for vector in VECTORS {
                            sums[row][vector] = P::add::<FMA, WIDTH>(sums[row][vector], left, right[vector]);
                        });
                    });
                    one_turn_at_a_time();
                };
            }
            if FMA && cfg!(target_arch = "x86_64") && P::IS_TUNED && ROWS * VECTORS <= 16 && is_in_fours {
                for four in 0..steps.len() / 4 {
                    let offset = *steps.get_unchecked(4 * four);
                    step!(4 * four, offset);
                    step!(4 * four + 1, offset + 4);
                    step!(4 * four + 2, offset + 8);
                    step!(4 * four + 3, offset + 12);
                }
            } else {
                for (at, &offset) in steps.iter().enumerate() {
                    step!(at, offset);
                }
            }
            if let Some(finish) = finish {
                unrolled!(for vector in VECTORS {
                    let (mut column, mut places) = ([start[vector]; ROWS], [firsts[vector]; ROWS]);
                    unrolled!(for row in ROWS {
                        (column[row], places[row]) =
                            (sums[row][vector], firsts[vector].wrapping_offset(offsets(row)[1]));
                    });
                    finish.store::<FMA, WIDTH, _, ROWS>(
                        channel + (first + vector) * WIDTH,
                        column,
                        places,
                        masks[vector],
                    );
                });
            } else if are_runs {
                unrolled!(for row in ROWS {
                    let offset = offsets(row)[1];
                    unrolled!(for vector in VECTORS {
                        store(firsts[vector].wrapping_offset(offset), masks[vector], sums[row][vector]);
                    });
                });
            } else {
                // Lending `sums` itself would keep it in memory.
                let mut copy = [start; ROWS];
                unrolled!(for row in ROWS {
                    unrolled!(for vector in VECTORS {
                        copy[row][vector] = sums[row][vector];
                    });
                });
                scatter(result, rows, columns, copy.as_flattened().as_flattened(), VECTORS * WIDTH);
            }
        }
    }

    /// Computes every row of `VECTORS`, in tiles of `TALL` rows and then of four.
    ///
    /// # Safety
    /// As for [`Strip::tiles`].
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn all_rows<const TALL: usize, const VECTORS: usize>(&self) {
        let rows = &self.work.rows[..];
        if const { !P::IS_TUNED } {
            return self.tiles::<4, VECTORS>(rows);
        } else if rows.len() == 1 {
            return self.tiles::<1, VECTORS>(rows);
        }
        // The last rows go in the tiles that leave the fewest spare.
        let covered = |short: &usize| 4 * short + rows.len().saturating_sub(4 * short).next_multiple_of(TALL);
        let short = [0, 1, 2].into_iter().min_by_key(covered).unwrap_or(0);
        let (tall, short) = rows.split_at(Ord::min(covered(&short) - 4 * short, rows.len()));
        self.tiles::<TALL, VECTORS>(tall);
        self.tiles::<4, VECTORS>(short);
    }
}

/// Reads the sums of a row's first columns, one by one. Spare lanes repeat the last.
///
/// # Safety
/// The row has an element at each column, of which there is at least one.
#[inline(never)]
unsafe fn gather<S: Lane, const WIDTH: usize>(row: *const u8, columns: &[[isize; 2]]) -> [S; WIDTH] {
    // SAFETY: the caller's promise.
    std::array::from_fn(|lane| unsafe {
        S::read(row.wrapping_offset(columns[Ord::min(lane, columns.len() - 1)][1]).cast())
    })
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
    pub(super) fn multiply, multiply_with_vnni[P: Product][P](work: &Contraction, starts: Starts, scratch: *mut u8) {
        let Terms { left: steps, right: sources, offset, packed_along, method, .. } = &work.terms;
        let is_packed = packed_along.is_some();
        // A tile's sums take three quarters of the registers. One row needs more vectors to keep the multipliers busy.
        let widest = match P::IS_TUNED {
            true if is_packed && work.rows.len() == 1 => 8,
            true if WIDTH == 16 => 4,
            _ => PANEL / WIDTH,
        };
        for batch in points(&work.batches) {
            let [left, right, result] = [0, 1, 2].map(|at| starts[at].wrapping_offset(batch[at]));
            let mut first = 0;
            while first < work.masks.len() {
                let vectors = match Ord::min(widest, work.masks.len() - first) {
                    8 => 8,
                    4.. if WIDTH == 16 => 4,
                    left => Ord::min(left, 2),
                };
                let columns = &work.columns[first * WIDTH..Ord::min((first + vectors) * WIDTH, work.columns.len())];
                let panels = if is_packed { right.wrapping_offset(columns[0][0]) } else { scratch }.cast_const().cast();
                let length = if is_packed { steps.len() } else { PANEL_STEPS };
                let mut done = 0;
                while done < steps.len() {
                    let part = done..Ord::min(done + length, steps.len());
                    if !is_packed {
                        for (at, columns) in columns.chunks(PANEL).enumerate() {
                            (method.pack)(scratch.add(at * method.panel_bytes(part.len())), right, columns, &sources[part.clone()], *offset);
                        }
                    }
                    let strip = Strip::<P, FMA, WIDTH> { work, left, result, steps: &steps[part], panels, first, channel: starts[super::CHANNEL].addr(), goes_on: done > 0 };
                    if const { P::IS_TUNED } && vectors == 8 {
                        strip.tiles::<1, 8>(&work.rows);
                    } else if const { WIDTH == 8 } {
                        if vectors == 2 { strip.all_rows::<6, 2>() } else { strip.all_rows::<6, 1>() }
                    } else if const { P::IS_TUNED } && vectors > 1 {
                        if vectors == 4 { strip.all_rows::<6, 4>() } else { strip.all_rows::<8, 2>() }
                    } else {
                        strip.all_rows::<8, 1>();
                    }
                    done += length;
                }
                first += vectors;
            }
        }
    }
}
