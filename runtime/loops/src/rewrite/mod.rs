//! Rewrites: functions from IR to IR. Each keeps what is stored, apart from the order in which floats are added.

mod epilogue;
mod inline;
mod integers;
mod layout;
mod narrow;
mod phases;
mod prologue;
mod recurrence;
mod scan;
mod scatter;
mod sort;
mod split;
mod stream;
mod zero_points;

pub use epilogue::{fuse_checks, fuse_epilogue, separate_epilogue};
pub use inline::{inline, inline_in_place, read_through};
pub use integers::in_integers;
pub use layout::{Channels, axes_of_weights, with_lanes_on_channels};
pub use narrow::{FEWEST_NARROW_WEIGHTS, NarrowFactor, split_blocks};
pub use phases::split_phases;
pub use prologue::{MOST_BOUNDS, Prologues, StoredFactor, store_prologues};
pub use recurrence::{cut_recurrence, is_associative, split_recurrence};
pub use scan::split_scan;
pub use scatter::{cut_scatter, split_scatter};
pub use sort::merge_sort;
pub use split::{Chunking, Splitting, split_evenly, split_reduction};
pub use stream::{Streaming, stream};
pub use zero_points::in_bytes;

use crate::{Buffers, Stage};

/// The stages that take the place of one whose loop is too long, or is one that the device does not have.
pub fn split(stage: &Stage, splitting: &Splitting, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    if let Some(stages) =
        split_reduction(stage, splitting, buffers).or_else(|| split_scan(stage, splitting.scan_terms, buffers))
    {
        return Some(stages);
    }
    let stages = match stage.scan().map(|id| &stage.values[id].kind) {
        Some(crate::Kind::Sorted(..)) if !splitting.sorts => merge_sort(stage, buffers)?,
        Some(crate::Kind::Recurrence(..)) => match split_recurrence(stage, buffers) {
            Some(stages) => stages,
            None => return cut_recurrence(stage, splitting.serial_points, buffers),
        },
        _ => return split_scatter(stage, splitting, buffers).or_else(|| cut_scatter(stage, splitting.serial_points)),
    };
    Some(stages.into_iter().flat_map(|stage| split(&stage, splitting, buffers).unwrap_or(vec![stage])).collect())
}
