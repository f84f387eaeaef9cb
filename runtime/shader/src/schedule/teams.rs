//! Tilings for reductions that wait for memory, products of a matrix and a few vectors among them.
//!
//! Neighbouring invocations read neighbouring vectors of the largest operand, whichever way it lies. So weights need no
//! packing, and one copy of them serves these and blocked products alike. Teams then share the terms until the device is full.

use oploom_ir::bits;
use oploom_loops::ValueId;

use super::tiles::{Chooser, LARGEST_GROUP, SOFTWARE_LANES, last};
use crate::matmul::{THINNEST, distance, in_order_of, main_load};
use crate::tiling::{Spread, Team};

/// With no more terms than this, a result is not worth sharing.
const MOST_UNSHARED_TERMS: usize = 32;
/// This many neighbouring vectors fill a cache line.
const VECTORS_IN_LINE: usize = 8;
/// A team along a row is at least a usual subgroup, if the row is that long.
const ROW_TEAM: usize = 32;
/// An invocation that goes across rows has this many loads on their way at once.
const LOADS_IN_FLIGHT: usize = 4;
const MOST_RESULTS_IN_VECTOR: usize = 8;
const MOST_UNROLLED_STEPS: usize = 8;

impl Chooser<'_> {
    fn largest_team(&self) -> usize {
        let limits = self.target.limits;
        1 << LARGEST_GROUP.min(limits.group_size as usize).min(limits.shared_bytes as usize / 8).max(1).ilog2()
    }

    /// Gives each of very few results to a workgroup. Returns whether it did.
    pub(super) fn share_terms_in_software(&mut self) -> bool {
        let (reduced, most) = (self.stage.reduced_axes(), self.largest_team());
        if self.tiles(self.free()) < SOFTWARE_LANES && self.tiles(reduced) >= 4 * LARGEST_GROUP && most > 1 {
            self.along_terms(4);
            self.tiling.team = Team::whole_group(1 << most.min(self.tiles(reduced) / 4).ilog2());
            self.tiling.spreads = vec![Spread { axes: bits(self.free()).collect(), lanes: 1 }];
        }
        self.tiling.team.size > 1
    }

    /// Tiles a long reduction for a GPU. Returns whether it did.
    pub(super) fn share_terms(&mut self, term: ValueId) -> bool {
        let (stage, reduced) = (self.stage, self.stage.reduced_axes());
        let (Some((dtype, load)), Some(inner)) = (main_load(stage, term), last(reduced)) else { return false };
        if stage.terms() <= MOST_UNSHARED_TERMS {
            return false;
        }
        let (order, vector) =
            (in_order_of(stage, Some(load), self.free()), self.leaning.vector_bytes * 8 / dtype.bits().max(4) as usize);
        let across = order
            .last()
            .copied()
            .filter(|&axis| distance(stage, Some(load), axis) < distance(stage, Some(load), inner));
        match across {
            Some(axis) => {
                self.along_terms(LOADS_IN_FLIGHT);
                self.unroll(1 << axis, vector.min(MOST_RESULTS_IN_VECTOR));
            }
            None => self.along_terms(vector),
        }
        // The few rows of a thin product share each load of the matrix.
        let reusing = order.iter().filter(|&&axis| distance(stage, Some(load), axis) == usize::MAX);
        self.unroll(reusing.map(|axis| 1 << axis).sum(), THINNEST);

        let (results, steps, largest) = (self.tiles(self.free()), self.tiles(reduced), self.largest_team());
        let filling = self.filling_invocations().div_ceil(results).next_power_of_two();
        let size = match across {
            Some(_) => filling.min(largest / VECTORS_IN_LINE.min(results.next_power_of_two())),
            None => filling.max(ROW_TEAM).min(largest),
        };
        let size = size.clamp(1, 1 << steps.ilog2());
        let most_lanes = if size == 1 { self.spread(self.free()).lanes } else { largest / size };
        let lanes = most_lanes.min(results.next_power_of_two());
        self.tiling.team = Team { size, stride: if across.is_some() { lanes } else { 1 }, group: size * lanes };
        self.tiling.spreads = vec![Spread { axes: order, lanes }];
        if across.is_none() && self.tiling.factors.is_none() {
            self.tiling.most_unrolled_steps = MOST_UNROLLED_STEPS.min(self.room_to_unroll());
        }
        true
    }
}
