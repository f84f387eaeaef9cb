//! What shaders ask of the planner.

use std::collections::BTreeSet;

use oploom_loops::rewrite::{Prologues, Streaming};
use oploom_loops::{AxisKind, Buffer, Costs, Form, Kernel, Stage};

use crate::Target;
use crate::addresses::MOST_BUFFERS;
use crate::matmul::Product;
use crate::rows::{Layout, rows_along, sharing_axes, with_fewest_locals};
use crate::schedule::Schedule;

/// A chunk's scores and weights fit the shared memory of several rows.
const CHUNK_KEYS: usize = 128;
/// The same for a block of rows.
const BLOCKED_CHUNK_KEYS: usize = 64;
/// With no more queries than this for each set of keys, their chunks' sums are few enough to store.
const FEW_QUERIES: usize = 16;
/// The side of the smallest block that multiplies at a good share of a device's speed.
const GOOD_BLOCK: usize = 64;
/// A shorter reduction does not repay a second dispatch, and nor do shorter chunks.
const FEWEST_SPLIT_TERMS: usize = 1024;
const FEWEST_CHUNK_TERMS: usize = 256;
const FEWEST_SPLIT_POINTS: usize = 1 << 20;
/// A workgroup for each of this many rows keeps a GPU busy.
const FEWEST_ROWS: usize = 64;
/// With fewer rows, one is worth a workgroup if its points take less time than more dispatches would.
const MOST_POINTS_IN_ROW: usize = 64 << 10;
/// Streaming also saves the memory of the scores.
const MOST_STREAMED_POINTS_IN_ROW: usize = 1 << 20;

impl Target {
    /// Whether a kernel of several stages can be one shader.
    fn can_run_in_rows(&self, kernel: &Kernel, buffers: &[Buffer]) -> bool {
        let is_outside = |buffer: &usize| !kernel.locals.contains(buffer);
        let outside = BTreeSet::from_iter(kernel.accesses().map(|access| access.buffer).filter(is_outside));
        let is_in_any_order = |stage: &Stage| {
            stage.scan().is_none() && stage.axes_of(AxisKind::Scattered) == 0 && stage.combines.is_none()
        };
        kernel.stages.iter().all(is_in_any_order)
            && !kernel.handed_on().iter().any(is_outside)
            && outside.len() <= MOST_BUFFERS
            && Layout::leanest(self).fits(&with_fewest_locals(kernel, buffers), buffers, self)
    }
}

fn fills_device(kernel: &Kernel, most_points_in_row: usize) -> bool {
    kernel.rows() >= FEWEST_ROWS || kernel.points() / kernel.rows() <= most_points_in_row
}

impl Costs for Target {
    fn prologues(&self) -> Option<Prologues> {
        None
    }

    fn filling_chunk(&self, stage: &Stage) -> Option<usize> {
        // A reduction of many rows is left for a kernel of rows to take.
        let is_alone = stage.factors().is_some() || stage.results() < FEWEST_ROWS;
        if !self.is_gpu() || !is_alone || stage.terms() < FEWEST_SPLIT_TERMS || stage.points() < FEWEST_SPLIT_POINTS {
            return None;
        }
        let groups = match Product::of(stage) {
            Some(product) => product.sides.iter().fold(product.batch(stage).length.estimate(), |groups, side| {
                groups.saturating_mul(side.length.estimate().div_ceil(GOOD_BLOCK))
            }),
            None => {
                let kernel = Kernel::of(stage.clone());
                Schedule::usual(&kernel, &[], self).groups(&kernel).estimate()
            }
        };
        (groups <= self.compute_units() / 2)
            .then(|| (stage.terms() / self.compute_units().div_ceil(groups)).max(FEWEST_CHUNK_TERMS))
    }

    fn takes_columns(&self, stage: &Stage) -> bool {
        self.is_desktop() && Product::of(stage).is_some()
    }

    fn streaming(&self, kernel: &Kernel) -> Streaming {
        let (queries, is_blocked) =
            (rows_along(kernel, sharing_axes(kernel)).estimate(), !Layout::blocked(kernel, self).is_empty());
        let groups = if is_blocked { kernel.rows() / queries } else { kernel.rows() };
        let spreads_chunks = self.is_gpu() && queries <= FEW_QUERIES && groups < 2 * self.compute_units();
        Streaming {
            chunk_keys: if is_blocked && !spreads_chunks { BLOCKED_CHUNK_KEYS } else { CHUNK_KEYS },
            rounds_weights: is_blocked && self.half_matrix().is_some(),
            spreads_chunks,
            skipped_keys: None,
        }
    }

    fn accepts_streamed(&self, kernel: &Kernel, buffers: &[Buffer]) -> bool {
        fills_device(kernel, MOST_STREAMED_POINTS_IN_ROW) && self.can_run_in_rows(kernel, buffers)
    }

    fn prefers_joined(&self, joined: &Kernel, _: &Kernel, buffers: &[Buffer]) -> bool {
        // A reduction with several results in a row is better spread over the whole device.
        let suits_a_team =
            |stage: &Stage| stage.form == Form::Plain && (stage.total().is_none() || stage.results() == joined.rows());
        joined.stages.iter().all(suits_a_team)
            && joined.stages.iter().any(|stage| stage.total().is_some())
            && fills_device(joined, MOST_POINTS_IN_ROW)
            && self.can_run_in_rows(joined, buffers)
    }
}
