//! How a workgroup takes the rows of a kernel: how many at once, and with how many invocations for each.

use oploom_loops::{Buffer, Kernel, Stage};

use crate::target::{Target, Tuning, VulkanLimits};
use crate::tuner::{GROUP_SIZE, SOFTWARE_LANES};

/// The elements of a row that an invocation takes, if the team can be large enough.
const ELEMENTS_EACH: usize = 8;
/// lavapipe ends an invocation's loops after 65,535 turns in all. Half is left for those that write narrow elements.
const MOST_TURNS: usize = 32_000;
/// With this many rows, each can have a single invocation and still fill a GPU.
const PLENTY_OF_ROWS: usize = 16 << 10;
/// Neighbouring rows that are read together fill this many lanes.
const ROWS_ABREAST: usize = 16;

/// Both numbers are powers of two.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub rows: usize,
    pub team: usize,
    /// Whether neighbouring invocations have neighbouring rows, and not neighbouring parts of one.
    pub is_across: bool,
}

/// The results that a stage has in each row; an estimate, if they are open.
pub(super) fn results_in_row(stage: &Stage) -> usize {
    stage.points_along(stage.inner_axes() & stage.free_axes())
}

/// The most elements that a local buffer has for each row.
pub(super) fn room_in_row(kernel: &Kernel, local: &Buffer) -> usize {
    kernel.in_each_row(local.length).most()
}

/// Whether a team shares the terms of each result, and not the results.
pub(super) fn shares_terms(stage: &Stage, team: usize) -> bool {
    team > 1 && 4 * results_in_row(stage) <= team && stage.terms() > results_in_row(stage)
}

/// The most invocations that a stage could keep busy in one row.
fn width(stage: &Stage) -> usize {
    if results_in_row(stage) == 1 {
        stage.terms().div_ceil(ELEMENTS_EACH)
    } else if stage.total().is_some() {
        results_in_row(stage)
    } else {
        results_in_row(stage).div_ceil(ELEMENTS_EACH)
    }
}

impl Layout {
    pub fn group_size(self) -> usize {
        self.rows * self.team
    }

    /// The layout that needs the least of a device. If this does not fit, none does.
    pub fn leanest(target: &Target) -> Layout {
        Layout {
            rows: 1,
            team: 1 << target.limits.group_size.min(VulkanLimits::LEAST.group_size).ilog2(),
            is_across: false,
        }
    }

    /// Whether it fits the least shared memory that a device may have, and every driver's limit on loops.
    pub fn fits(self, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> bool {
        let of_local =
            |&local: &usize| room_in_row(kernel, &buffers[local]).saturating_mul(buffers[local].dtype.size().max(4));
        let in_locals = kernel.locals.iter().map(of_local).fold(0, usize::saturating_add).saturating_mul(self.rows);
        let shared_totals = kernel.stages.iter().filter(|stage| shares_terms(stage, self.team)).count();
        let turns = kernel.stages.iter().enumerate().map(|(at, stage)| {
            let [results, terms] = [stage.inner_axes() & stage.free_axes(), stage.reduced_axes()]
                .map(|axes| stage.size_along(axes).most());
            let in_stage = match shares_terms(stage, self.team) {
                true => results.saturating_mul(terms.div_ceil(self.team) + self.team / 4),
                false => results.div_ceil(self.team).saturating_mul(terms + 1),
            };
            in_stage.saturating_mul(kernel.repeats(at).most())
        });
        let room = target.limits.shared_bytes.min(VulkanLimits::LEAST.shared_bytes) as usize;
        in_locals.saturating_add(8 * self.group_size() * shared_totals) <= room
            && turns.fold(0, usize::saturating_add) <= MOST_TURNS
    }

    pub fn choose(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Layout {
        let (leanest, rows) = (Layout::leanest(target), kernel.rows());
        let is_across = kernel.stages.iter().filter(|stage| stage.total().is_some()).all(|stage| {
            let is_row = |axis: usize| stage.axes[axis].outer.is_some();
            let mut loads = stage.loads().filter(|load| load.linear().mask() & stage.reduced_axes() != 0);
            loads.any(|load| load.linear().axes().any(|axis| is_row(axis) && load.strides[axis] == 1))
        });
        let widest = kernel.stages.iter().map(width).max().unwrap_or(1).next_power_of_two().min(leanest.team);
        let team = match target.tuning {
            Tuning::Software if rows >= SOFTWARE_LANES => 1,
            Tuning::Software => widest.min(SOFTWARE_LANES),
            _ if is_across && rows >= PLENTY_OF_ROWS => 1,
            _ if is_across => widest.min(leanest.team / ROWS_ABREAST.min(rows.next_power_of_two())).max(1),
            _ => widest,
        };
        let larger_teams =
            std::iter::successors(Some(team), |team| Some(2 * team)).take_while(|&team| team <= leanest.team);
        let with_team = |team: usize| {
            let group = if is_across { leanest.team } else { GROUP_SIZE.min(leanest.team) };
            let most = (group / team).clamp(1, rows.next_power_of_two());
            let fewest = (SOFTWARE_LANES / team).clamp(1, most);
            (fewest.ilog2()..=most.ilog2()).rev().map(move |bit| Layout { rows: 1 << bit, team, is_across })
        };
        larger_teams.flat_map(with_team).find(|layout| layout.fits(kernel, buffers, target)).unwrap_or(leanest)
    }
}
