//! A scaling's parameters as whole vectors, for sums that are still in registers.

use super::kernel::{TableShape, WORDS};
use super::{avx2, avx512};
use crate::cpu::Isa;
use crate::cpu::isa::unrolled;
use crate::kernel::recast;

/// All but the bias, in the vectors of one instruction set: for each vector of channels, or once for all.
pub(crate) struct Unpacked {
    narrow: Vec<avx2::Vectors>,
    wide: Vec<avx512::Vectors>,
}

impl Unpacked {
    /// With each channel's bias. `None` unless the CPU has `isa`, and that has such vectors.
    pub fn new(table: &[i32], shape: TableShape, isa: Isa) -> Option<(Unpacked, &[i32])> {
        (isa != Isa::Baseline && isa.is_available() && table.len() == WORDS * shape.channels).then_some(())?;
        let (mut unpacked, width) = (Unpacked { narrow: Vec::new(), wide: Vec::new() }, isa.width());
        for first in (0..if shape.varying > 1 { shape.channels } else { 1 }).step_by(width) {
            let row = |row: &[i32]| Vec::from_iter((first..first + width).map(|at| row[at.min(row.len() - 1)]));
            let words = Vec::from_iter(table.chunks(shape.channels).flat_map(row));
            let whole = TableShape { channels: width, varying: u16::MAX };
            // SAFETY: the CPU has the instructions, and `words` has a whole vector for each row.
            unsafe {
                match isa {
                    Isa::Avx512 => unpacked.wide.push(avx512::Vectors::read(words.as_ptr(), whole, 0, u16::MAX)),
                    _ => unpacked.narrow.push(avx2::Vectors::read(words.as_ptr(), width, true)),
                }
            }
        }
        Some((unpacked, &table[..shape.channels]))
    }

    /// Scales rows of the vector of channels with this number, which have their bias, to elements of `size` bytes.
    ///
    /// # Safety
    /// `WIDTH` is that of its instruction set. Each place has room for `lanes`, which are all unless that is AVX-512.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    pub unsafe fn store<const WIDTH: usize, const ROWS: usize>(
        &self,
        vector: usize,
        rows: [[i32; WIDTH]; ROWS],
        (places, size, lanes): ([*mut u8; ROWS], usize, u16),
    ) {
        if const { WIDTH == 8 } {
            let vectors = &self.narrow[vector.min(self.narrow.len() - 1)];
            unrolled!(for row in ROWS {
                avx2::store(places[row], size, vectors.scaled(recast(rows[row])));
            });
            return;
        }
        // A copy, since a store could be to anything.
        let vectors = *self.wide.get_unchecked(vector.min(self.wide.len() - 1));
        let mut results = [std::arch::x86_64::_mm512_setzero_si512(); ROWS];
        if vectors.is_usual() {
            unrolled!(for row in ROWS {
                results[row] = vectors.scaled(recast(rows[row]), true);
            });
        } else {
            unrolled!(for row in ROWS {
                results[row] = vectors.scaled(recast(rows[row]), false);
            });
        }
        unrolled!(for row in ROWS {
            avx512::store(places[row], size, lanes, results[row]);
        });
    }
}
