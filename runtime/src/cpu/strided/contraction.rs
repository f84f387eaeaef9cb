//! Implicit GEMM. The first factor is read in place through tables of offsets, and the second is packed in panels.

use oploom_ir::DType;

use super::{Dimension, Offsets, count, point, points};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, versions};
use crate::kernel::{LANES, Number};

/// Six rows of sixteen `f32` sums fill twelve of AVX2's registers, and leave four for the factors.
const TILE_ROWS: usize = 6;
/// A panel of this many terms takes half of a 32 KiB first-level cache.
const PANEL_TERMS: usize = 256;
/// Enough rows to repay packing a panel, and few enough to stay in the second-level cache.
const TASK_ROWS: usize = 32 * TILE_ROWS;
pub(super) const SCRATCH_BYTES: usize = PANEL_TERMS * LANES * size_of::<i64>();

pub(super) struct Contraction {
    batches: Vec<Dimension>,
    rows: Vec<Offsets>,
    columns: Vec<Offsets>,
    terms: Vec<Offsets>,
    pub code: unsafe fn(&Contraction, usize, [*mut u8; 3], *mut u8),
}

impl Contraction {
    pub fn new(free: &[Dimension], terms: Vec<Offsets>, dtype: DType, isa: Isa) -> Contraction {
        let (rows, others): (Vec<_>, Vec<_>) = free.iter().partition(|dimension| dimension.1[1] == 0);
        let (columns, batches): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|dimension: &Dimension| dimension.1[0] == 0);
        let code = match dtype {
            DType::F32 => multiply::<f32>(),
            DType::I32 => multiply::<i32>(),
            DType::I48 => multiply::<I48>(),
            _ => multiply::<i64>(),
        };
        Contraction { batches, rows: points(&rows), columns: points(&columns), terms, code: code.get(isa) }
    }

    pub fn tasks(&self) -> usize {
        count(&self.batches) * self.rows.len().div_ceil(TASK_ROWS) * self.columns.len().div_ceil(LANES)
    }

    /// A task's batch, rows and columns.
    fn task(&self, task: usize) -> (Offsets, &[Offsets], &[Offsets]) {
        let (panels, bands) = (self.columns.len().div_ceil(LANES), self.rows.len().div_ceil(TASK_ROWS));
        let (rows, columns) = (&self.rows[task / panels % bands * TASK_ROWS..], &self.columns[task % panels * LANES..]);
        (
            point(&self.batches, task / panels / bands),
            &rows[..rows.len().min(TASK_ROWS)],
            &columns[..columns.len().min(LANES)],
        )
    }
}

/// # Safety
/// Each row has an element at each term's offset, and the panel has a row for each term.
#[inline(always)]
unsafe fn tile<const FMA: bool, T: Number>(
    rows: [*const T; TILE_ROWS],
    terms: &[Offsets],
    panel: *const [T; LANES],
) -> [[T; LANES]; TILE_ROWS] {
    let mut sums = [[T::from_i32(0); LANES]; TILE_ROWS];
    for (at, term) in terms.iter().enumerate() {
        // SAFETY: the caller's promise.
        let right = unsafe { panel.add(at).read() };
        for row in 0..TILE_ROWS {
            // SAFETY: the caller's promise.
            let left = unsafe { T::read(rows[row].offset(term[0])) };
            for lane in 0..LANES {
                sums[row][lane] = T::mul_add::<FMA>(left, right[lane], sums[row][lane]);
            }
        }
    }
    sums
}

versions! {
    fn multiply[T: Number][T](work: &Contraction, task: usize, starts: [*mut u8; 3], scratch: *mut u8) {
        let (batch, rows, columns) = work.task(task);
        let [left, right, result] = [0, 1, 2].map(|at| starts[at].cast::<T>().wrapping_offset(batch[at]));
        // Spare lanes and rows repeat the last real one, so the loops have no tails.
        let lanes: [isize; LANES] = std::array::from_fn(|lane| columns[Ord::min(lane, columns.len() - 1)][1]);
        let runs_on = |at: usize| columns.len() == LANES && columns.windows(2).all(|pair| pair[1][at] == pair[0][at] + 1);
        let (reads_a_run, writes_a_run, panel) = (runs_on(1), runs_on(2), scratch.cast::<[T; LANES]>());
        for terms in work.terms.chunks(PANEL_TERMS) {
            for (at, term) in terms.iter().enumerate() {
                let start = right.wrapping_offset(term[1]);
                panel.add(at).write(match reads_a_run {
                    true => start.offset(lanes[0]).cast::<[T; LANES]>().read_unaligned(),
                    false => lanes.map(|lane| T::read(start.offset(lane))),
                });
            }
            for rows in rows.chunks(TILE_ROWS) {
                let starts = std::array::from_fn(|row| left.wrapping_offset(rows[Ord::min(row, rows.len() - 1)][0]).cast_const());
                let sums = tile::<FMA, T>(starts, terms, panel);
                for (row, sums) in rows.iter().zip(&sums) {
                    let start = result.offset(row[2]);
                    if writes_a_run {
                        let run = start.offset(columns[0][2]).cast::<[T; LANES]>();
                        let earlier = run.read_unaligned();
                        run.write_unaligned(std::array::from_fn(|lane| T::add(earlier[lane], sums[lane])));
                        continue;
                    }
                    for (column, &sum) in columns.iter().zip(sums) {
                        let place = start.offset(column[2]);
                        place.write_unaligned(T::add(T::read(place), sum));
                    }
                }
            }
        }
    }
}
