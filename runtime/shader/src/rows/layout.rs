//! How a workgroup takes the rows of a kernel: how many at once, and with how many invocations for each.

use oploom_graph::Size;
use oploom_ir::bits;
use oploom_loops::{Buffer, Kernel, Stage};

use super::locals::{Place, places};
use crate::matmul::{Blocking, Product};
use crate::schedule::{GROUP_SIZE, LARGEST_GROUP, SOFTWARE_LANES};
use crate::target::{Target, Tuning, VulkanLimits};

/// The elements of a row that an invocation takes, if the team can be large enough.
const ELEMENTS_EACH: usize = 8;
/// The most that it holds in registers.
pub(super) const MOST_HELD: usize = 32;
/// The rows of a block and the invocations of its workgroup, the likeliest to be fastest first.
const BLOCKS: [(usize, usize); 5] = [(32, 128), (16, 128), (64, 256), (32, 256), (16, 64)];
/// lavapipe ends an invocation's loops after 65,535 turns in all. Half is left for those that write narrow elements.
const MOST_TURNS: usize = 32_000;
/// With this many rows, each can have a single invocation and still fill a GPU.
const PLENTY_OF_ROWS: usize = 16 << 10;
/// Neighbouring rows that are read together fill this many lanes.
const ROWS_ABREAST: usize = 16;

/// `rows` and `team` are powers of two.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    pub rows: usize,
    pub team: usize,
    /// Whether neighbouring invocations have neighbouring rows, and not neighbouring parts of one.
    pub is_across: bool,
    /// If its contractions are multiplied in blocks, one bit for each outer axis that a workgroup's rows lie along. Otherwise
    /// none, and they lie along all.
    pub block_axes: u64,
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

/// The outer axes along which rows share the wide factor of every contraction, as the queries of a head share its keys.
pub(crate) fn sharing_axes(kernel: &Kernel) -> u64 {
    let shared_in = |stage: &Stage| {
        let wide = stage.values[Product::factors_in_rows(stage)?[1]].axes;
        let is_shared = |&outer: &usize| stage.outer_axis(outer).is_some_and(|axis| wide >> axis & 1 == 0);
        Some((0..kernel.outer.len()).filter(is_shared).map(|outer| 1u64 << outer).sum::<u64>())
    };
    kernel.stages.iter().filter_map(shared_in).reduce(|a, b| a & b).unwrap_or(0)
}

/// The number of points along the outer axes of a mask.
pub(crate) fn rows_along(kernel: &Kernel, mask: u64) -> Size {
    bits(mask).map(|outer| kernel.outer[outer]).product()
}

/// Whether every reduction reads neighbouring rows from neighbouring places.
fn reads_across(kernel: &Kernel) -> bool {
    kernel.stages.iter().filter(|stage| stage.total().is_some()).all(|stage| {
        let is_row = |axis: usize| stage.axes[axis].outer.is_some();
        let mut loads = stage.loads().filter(|load| load.linear().mask() & stage.reduced_axes() != 0);
        loads.any(|load| load.linear().axes().any(|axis| is_row(axis) && load.strides[axis] == 1))
    })
}

impl Layout {
    pub fn group_size(self) -> usize {
        self.rows * self.team
    }

    pub fn is_blocked(self) -> bool {
        self.block_axes != 0
    }

    /// The outer axes that a workgroup's rows lie along, and the others.
    pub fn axes(self, kernel: &Kernel) -> [u64; 2] {
        let all = (0..kernel.outer.len()).map(|outer| 1 << outer).sum();
        if self.is_blocked() { [self.block_axes, all & !self.block_axes] } else { [all, 0] }
    }

    pub fn groups(self, kernel: &Kernel) -> Size {
        let [own, others] = self.axes(kernel).map(|mask| rows_along(kernel, mask));
        own.div_ceil(self.rows) * others
    }

    /// How a workgroup multiplies the stage, if it is a contraction that it takes in blocks.
    pub fn blocking(self, stage: &Stage, target: &Target) -> Option<(Product, Blocking)> {
        let product = Product::in_rows(stage, self.block_axes)?;
        let widest = product.sides[1].length.estimate().next_power_of_two().clamp(16, 64);
        let with_columns = |columns: usize| Blocking::new(&product, [self.rows, columns], self.group_size(), 1, target);
        // Stages share one array, so they must agree on its elements.
        let blocking = [widest, 2 * widest, 4 * widest]
            .into_iter()
            .filter_map(with_columns)
            .find(|blocking| blocking.vector_words() == 4)?;
        Some((product, blocking))
    }

    /// The vectors of shared memory that its blocked stages take turns with.
    pub fn slab_vectors(self, kernel: &Kernel, target: &Target) -> usize {
        let blockings = kernel.stages.iter().filter_map(|stage| self.blocking(stage, target));
        blockings.map(|(product, blocking)| blocking.shared_vectors(&product)).max().unwrap_or(0)
    }

    /// The layout that needs the least of a device. If this does not fit, none does.
    pub fn leanest(target: &Target) -> Layout {
        Layout {
            rows: 1,
            team: 1 << target.limits.group_size.min(VulkanLimits::LEAST.group_size).ilog2(),
            is_across: false,
            block_axes: 0,
        }
    }

    fn shared_bytes(self, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> usize {
        let of_local = |(local, place): (usize, Place)| match place {
            Place::Array(pitch) => pitch.saturating_mul(buffers[local].dtype.size().max(4)),
            Place::Register | Place::Over(..) => 0,
        };
        let in_locals = places(kernel, buffers, self)
            .into_iter()
            .map(of_local)
            .fold(0, usize::saturating_add)
            .saturating_mul(self.rows);
        let shared_totals = kernel.stages.iter().filter(|stage| shares_terms(stage, self.team)).count();
        in_locals.saturating_add(8 * self.group_size() * shared_totals + 16 * self.slab_vectors(kernel, target))
    }

    /// The most turns that an invocation's loops take in all.
    fn turns(self, kernel: &Kernel, target: &Target) -> usize {
        let of_stage = |(at, stage): (usize, &Stage)| {
            let [results, terms] = [stage.inner_axes() & stage.free_axes(), stage.reduced_axes()]
                .map(|axes| stage.size_along(axes).most());
            let once = match self.blocking(stage, target) {
                Some((_, blocking)) => {
                    results.div_ceil(blocking.block[1]).saturating_mul(terms / 2 + blocking.tile[0] + blocking.tile[1])
                }
                None if shares_terms(stage, self.team) => {
                    results.saturating_mul(terms.div_ceil(self.team) + self.team / 4)
                }
                None => results.div_ceil(self.team).saturating_mul(terms + 1),
            };
            once.saturating_mul(kernel.repeats(at).most())
        };
        kernel.stages.iter().enumerate().map(of_stage).fold(0, usize::saturating_add)
    }

    /// Whether it fits the device, and its driver's limit on loops.
    pub fn fits(self, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> bool {
        self.group_size() <= target.limits.group_size as usize
            && self.shared_bytes(kernel, buffers, target) <= target.limits.shared_bytes as usize
            && (!target.hardware.limits_loops || self.turns(kernel, target) <= MOST_TURNS)
    }

    /// The layouts in which every contraction is multiplied in blocks.
    pub fn blocked(kernel: &Kernel, target: &Target) -> Vec<Layout> {
        let block_axes = if target.is_desktop() { sharing_axes(kernel) } else { 0 };
        let is_complete = |layout: &Layout| {
            let mut contractions = kernel.stages.iter().filter(|stage| stage.contraction().is_some());
            layout.is_blocked()
                && layout.rows < 2 * rows_along(kernel, block_axes).estimate()
                && contractions.all(|stage| layout.blocking(stage, target).is_some())
        };
        let layouts =
            BLOCKS.map(|(rows, group_size)| Layout { rows, team: group_size / rows, is_across: false, block_axes });
        let mut layouts = Vec::from_iter(layouts.into_iter().filter(is_complete));
        // Shorter blocks make more workgroups.
        layouts.sort_by_key(|layout| {
            layout.rows > BLOCKS[1].0 && layout.groups(kernel).estimate() < target.compute_units()
        });
        layouts
    }

    /// The invocations for each row.
    fn usual_team(kernel: &Kernel, is_across: bool, target: &Target) -> usize {
        let (lean, rows) = (Layout::leanest(target).team, kernel.rows());
        let widest = kernel.stages.iter().map(width).max().unwrap_or(1).min(LARGEST_GROUP).next_power_of_two();
        let holds_row = |size: &usize| widest * ELEMENTS_EACH <= size * MOST_HELD && rows >= 4 * target.compute_units();
        match (target.tuning, target.subgroup_size().filter(holds_row)) {
            (Tuning::Software, _) if rows >= SOFTWARE_LANES => 1,
            (Tuning::Software, _) => widest.min(SOFTWARE_LANES).min(lean),
            _ if is_across && rows >= PLENTY_OF_ROWS => 1,
            _ if is_across => widest.min(lean / ROWS_ABREAST.min(rows.next_power_of_two())).max(1),
            // A team within a subgroup needs no barrier.
            (_, Some(subgroup)) => widest.min(subgroup),
            (_, None) => widest.min(1 << target.limits.group_size.ilog2()),
        }
    }

    /// Those that fit, the likeliest to be fastest first; or else the leanest.
    pub fn candidates(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Vec<Layout> {
        let (leanest, is_across) = (Layout::leanest(target), reads_across(kernel));
        let fits = |layout: &Layout| layout.fits(kernel, buffers, target);
        let with_team = |team: usize| {
            let group = if is_across { leanest.team } else { GROUP_SIZE.min(leanest.team) };
            let most = (group / team).clamp(1, kernel.rows().min(group).next_power_of_two());
            let fewest = (SOFTWARE_LANES / team).clamp(1, most);
            (fewest.ilog2()..=most.ilog2())
                .rev()
                .map(|bit| Layout { rows: 1 << bit, team, is_across, block_axes: 0 })
                .find(fits)
        };
        let usual = Layout::usual_team(kernel, is_across, target).ilog2();
        let teams = (usual..=LARGEST_GROUP.ilog2()).chain((usual.saturating_sub(2)..usual).rev()).map(|bit| 1 << bit);
        let mut all =
            Vec::from_iter(Layout::blocked(kernel, target).into_iter().filter(fits).chain(teams.filter_map(with_team)));
        all.extend(all.is_empty().then_some(leanest));
        all
    }

    pub fn describe(self, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> String {
        let Layout { rows, team, .. } = self;
        let mut parts = vec![format!("{rows} row{} each, {team} for a row", if rows == 1 { "" } else { "s" })];
        let shared = places(kernel, buffers, self).into_iter().filter(|local| local.1 != Place::Register);
        let shared = Vec::from_iter(shared.map(|(id, _)| format!("{}#{id}", buffers[id].name)));
        parts.extend((!shared.is_empty()).then(|| format!("in shared memory, {}", shared.join(", "))));
        parts.extend(
            kernel
                .stages
                .iter()
                .filter_map(|stage| self.blocking(stage, target))
                .map(|(_, blocking)| blocking.to_string()),
        );
        parts.dedup();
        parts.join("; ")
    }
}
