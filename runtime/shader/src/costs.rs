//! What shaders ask of the planner. It does not depend on the tuning, so one program serves them all.

use std::collections::BTreeSet;

use oploom_loops::rewrite::Prologues;
use oploom_loops::{AxisKind, Buffer, Costs, Form, Kernel, Stage};

use crate::Target;
use crate::addresses::MOST_BUFFERS;
use crate::rows::{Layout, with_fewest_locals};

/// A chunk's scores and weights fit the shared memory of several rows.
const CHUNK_KEYS: usize = 128;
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
        let is_in_any_order = |stage: &Stage| stage.scan().is_none() && stage.axes_of(AxisKind::Scattered) == 0;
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

    fn chunk_keys(&self) -> usize {
        CHUNK_KEYS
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
