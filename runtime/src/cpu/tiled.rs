//! A pass as the steps of one tile, and the loop over its tiles.

use oploom_validator::Result;

use super::emit::Origin;
use super::steps::{Slot, Slots, Step};
use super::tiling::Tiling;
use crate::nest::BufferId;
use crate::tensor::Storage;

pub(super) struct Tiled {
    pub tiling: Tiling,
    pub steps: Vec<Step>,
    pub origins: Vec<Origin>,
    /// The origins that are buffers.
    pub buffer_slots: Vec<(Slot, BufferId)>,
    pub tables: Vec<Storage>,
    pub scratch_bytes: usize,
}

impl Tiled {
    pub fn tasks(&self) -> usize {
        self.tiling.counters[..self.tiling.parallel_counters].iter().map(|counter| counter.count()).product()
    }

    /// Points a worker's slots at their origins. Unless it `is_fresh`, what they made for this pass before is kept.
    pub fn start(&self, buffers: &[*mut u8], scratch: *mut u8, slots: &mut Slots, is_fresh: bool) {
        for &(slot, buffer) in &self.buffer_slots {
            slots.pointers[slot] = buffers[buffer];
        }
        if is_fresh {
            for (pointer, origin) in slots.pointers.iter_mut().zip(&self.origins) {
                *pointer = origin.address(buffers, &self.tables, scratch);
            }
            slots.changed[..self.origins.len()].fill(false);
            slots.kept = (0, 0);
        }
    }

    /// # Safety
    /// [`Tiled::start`] has set `slots` up, and no other thread runs these tasks.
    pub unsafe fn run_tasks(&self, slots: &mut Slots, tasks: std::ops::Range<usize>) -> Result<()> {
        let counters = &self.tiling.counters;
        if counters.is_empty() {
            let (tile, kept) = ((self.tiling.rows, self.tiling.width), std::mem::take(&mut slots.kept));
            // SAFETY: the caller's promise.
            return unsafe { slots.run_tile(&self.steps, &[], tile, tile != kept) }.map(|()| slots.kept = tile);
        }
        let (parallel, sequential) = counters.split_at(self.tiling.parallel_counters);
        let position = &mut [0; 64][..counters.len()];
        let mut rest = tasks.start;
        for (count, counter) in position.iter_mut().zip(parallel).rev() {
            (*count, rest) = (rest % counter.count(), rest / counter.count());
        }
        for _ in 0..tasks.len() * sequential.iter().map(|counter| counter.count()).product::<usize>() {
            // A failure leaves nothing that can be kept.
            let (tile, kept) = (self.tiling.tile_size(position), std::mem::take(&mut slots.kept));
            // SAFETY: the caller's promise.
            unsafe { slots.run_tile(&self.steps, position, tile, tile.0 > kept.0 || tile.1 > kept.1)? };
            slots.kept = tile;
            for (count, counter) in position.iter_mut().zip(counters).rev() {
                *count += 1;
                if *count * counter.step < counter.extent {
                    break;
                }
                *count = 0;
            }
        }
        Ok(())
    }
}
