//! What the CPU asks of the planner.

use oploom_loops::rewrite::{Prologues, Splitting, Streaming};
use oploom_loops::{AxisKind, Buffer, Costs, Form, Kernel, Stage};

use crate::CpuOptions;

/// A kernel that gives up an outer axis must still have this many points to make blocks of.
const FEWEST_ROWS: usize = 32;
/// The most bytes of one buffer that the smallest block may hand on.
const LARGEST_ROW: usize = 128 << 10;
/// Weights that are larger than this are too costly to read again for every few rows.
const LIGHT_WEIGHTS: usize = 96 << 10;
/// A reduction of more terms than this is worth more read in order than it is joined to its reader.
const MOST_POINTS_OUT_OF_ORDER: usize = 64 << 10;
/// As many as a contraction packs at once, so that a chunk's sums stay in registers.
const CHUNK_KEYS: usize = crate::products::PANEL_STEPS;
/// With no more queries than this, packing the keys takes most of the time, so masked ones are skipped in smaller chunks.
const FEW_QUERIES: usize = 16;

/// Whether no block would have to read large weights whole.
fn spares_weights(kernel: &Kernel, buffers: &[Buffer]) -> bool {
    let is_cut = |stage: &Stage, axes: u64| {
        axes & !stage.inner_axes() != 0
            && stage.contraction().is_some_and(|parts| parts.batch & stage.inner_axes() == 0)
    };
    let mut contractions = kernel.stages.iter().filter(|stage| stage.form == Form::Contraction);
    contractions.all(|stage| {
        let mut factors = stage.factors().into_iter().flatten().filter_map(|factor| stage.stored_factor(factor));
        factors.all(|factor| {
            buffers[factor.access.buffer].bytes() <= LIGHT_WEIGHTS || is_cut(stage, factor.access.linear().mask())
        })
    })
}

/// Whether blocks would cut across the rows of a large reduction, which could have gone through memory in order.
fn is_cut_across(stage: &Stage) -> bool {
    let mut parallel = stage.axes.iter().filter(|axis| axis.kind == AxisKind::Parallel);
    let loses_outermost =
        parallel.next().is_some_and(|axis| axis.outer.is_none()) && parallel.any(|axis| axis.outer.is_some());
    loses_outermost && stage.form == Form::Plain && stage.total().is_some() && stage.points() > MOST_POINTS_OUT_OF_ORDER
}

impl Costs for CpuOptions {
    fn prologues(&self) -> Option<Prologues> {
        Some(Prologues { byte_weights: self.token().ok().and_then(crate::products::byte_weights) })
    }

    fn wants_channels_last(&self) -> bool {
        true
    }

    fn splitting(&self) -> Splitting {
        // Each thread repays its own copy of a scatter's tensor only with many more points than that has elements.
        let scatter_points = [32 << 10, 16];
        Splitting {
            scatter_points,
            serial_points: usize::MAX,
            keeps_live_parts: true,
            sorts: true,
            ..Splitting::default()
        }
    }

    fn streaming(&self, kernel: &Kernel) -> Streaming {
        let mut contractions = kernel.stages.iter().filter_map(|stage| Some((stage, stage.contraction()?)));
        let has_many_rows = contractions.any(|(stage, parts)| stage.points_along(parts.rows) > FEW_QUERIES);
        let skipped_keys = Some(if has_many_rows { CHUNK_KEYS / 2 } else { CHUNK_KEYS / 4 });
        Streaming { chunk_keys: CHUNK_KEYS, skipped_keys, ..Streaming::default() }
    }

    fn joins_siblings(&self) -> bool {
        true
    }

    fn accepts_streamed(&self, _: &Kernel, _: &[Buffer]) -> bool {
        true
    }

    fn prefers_joined(&self, joined: &Kernel, rest: &Kernel, buffers: &[Buffer]) -> bool {
        let first = &joined.stages[0];
        let rows_apart = rest.rows().max(first.points_along(first.axes_of(AxisKind::Parallel)));
        let handed_on = first.stored().map_or(0, |access| buffers[access.buffer].bytes());
        joined.rows() >= rows_apart.min(FEWEST_ROWS)
            && handed_on / joined.rows() <= LARGEST_ROW
            && spares_weights(joined, buffers)
            && !is_cut_across(first)
            // Blocks would leave a recurrence too few lanes.
            && joined.stages.iter().all(|stage| stage.recurrence().is_empty())
    }
}
