//! Runs any stage: it is cut into tiles of rows and columns, and its formula becomes a list of steps for one tile.

mod calls;
mod emit;
mod lower;
mod run;
mod scans;
mod steps;
mod tiling;
mod values;

use std::fmt;

use crate::operands::Origin;
pub(crate) use lower::lower;
pub(crate) use run::Slots;
use steps::{Action, Step, View};
use tiling::Tiling;
pub(crate) use tiling::reduces_whole_rows;

/// The elements of a tile, which make the cost of each step's set-up small.
pub(crate) const USUAL_TILE: usize = 16 << 10;

/// A stage as the steps of one tile.
pub(crate) struct Tiled {
    tiling: Tiling,
    steps: Vec<Step>,
    /// If it has a live part: how many of the steps start the totals and find that part, and the views of its ends.
    live: Option<(usize, [View; 2])>,
    /// For each slot.
    origins: Vec<Origin>,
    /// The end of the scratch memory that it takes.
    pub scratch_end: usize,
}

impl Tiled {
    /// The most streams that one of its steps has.
    pub fn streams(&self) -> usize {
        self.steps.iter().map(|step| step.views.len()).max().unwrap_or(0)
    }

    /// The number of runs of tiles that threads may share.
    pub fn tasks(&self) -> usize {
        self.tiling.counters[..self.tiling.parallel_counters].iter().map(|counter| counter.count).product()
    }
}

impl fmt::Display for Tiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folds = self.steps.iter().any(|step| step.starts_totals);
        let name = |step: &Step| match &step.action {
            Action::Locate(_) => None,
            Action::Call(_, _, name) => Some(format!("call {name}")),
            Action::Chain(chain, _) => Some(chain.to_string()),
            Action::Loop(..) if step.starts_totals => None,
            Action::Loop(..) if step.writes.is_none() => Some(if folds { "fold" } else { "store" }.to_owned()),
            Action::Loop(..) => Some("arrange".to_owned()),
            Action::Indexed(..) => Some("index".to_owned()),
            Action::Check(..) => Some("check".to_owned()),
        };
        let steps = Vec::from_iter(self.steps.iter().filter_map(name));
        let part = if self.live.is_some() { " of the live part" } else { "" };
        write!(f, "tiles of {} by {}{part}: {}", self.tiling.rows, self.tiling.width, steps.join("; "))
    }
}
