//! Makes one stage of two, where that saves more memory traffic than it repeats work.

use oploom_graph::Size;

use super::Costs;
use super::draft::{Draft, Traffic, only};
use crate::rewrite::{self, Prologues};
use crate::{BufferId, Form, Stage};

/// A shader takes fourteen.
const MOST_FUSED_BUFFERS: usize = 14;
/// This keeps the cost of fusing a chain linear in its length.
const MOST_FUSED_VALUES: usize = 300;
/// What storing an element and loading it again costs, in the instructions that [`Value::cost`](crate::Value::cost) counts.
const TRAFFIC_COST: usize = 2;
/// A contraction's lanes are not cut into shorter runs than this.
const FEWEST_LANES: usize = 16;

fn is_small_enough(stage: &Stage) -> bool {
    let buffers = std::collections::BTreeSet::from_iter(stage.accesses().map(|access| access.buffer));
    buffers.len() <= MOST_FUSED_BUFFERS && stage.values.len() <= MOST_FUSED_VALUES
}

/// Whether the stage reads the buffer for each of its terms.
fn reads_in_loop(stage: &Stage, buffer: BufferId) -> bool {
    let is_in_term = stage.reachable(stage.reduction().map(|reduction| reduction.1));
    let mut read = (0..stage.values.len()).filter(|&id| is_in_term[id]);
    read.any(|id| matches!(&stage.values[id].kind, crate::Kind::Load(load) if load.buffer == buffer))
}

/// Whether `reader` would repeat less of the map `writer`'s work than it would save.
fn repays_inlining(writer: &Stage, reader: &Stage, buffer: BufferId) -> bool {
    let points = if reads_in_loop(reader, buffer) { reader.points() } else { reader.results() };
    let evaluations = reader.loads().filter(|load| load.buffer == buffer).count().saturating_mul(points);
    let cost: usize = writer.values.iter().map(crate::Value::cost).sum();
    evaluations.saturating_sub(writer.points()).saturating_mul(cost) <= TRAFFIC_COST.saturating_mul(writer.points())
}

/// Whether an epilogue has left a contraction or a window its long runs of results.
fn keeps_lanes(before: &Stage, after: &Stage) -> bool {
    let lanes = |stage: &Stage| stage.lane_axis().map_or(Size::ONE, |axis| stage.axes[axis].extent);
    lanes(after) == lanes(before) || lanes(after).is_multiple_of(FEWEST_LANES)
}

impl Draft {
    /// Gives each factor of a contraction or a window a buffer.
    pub fn store_prologues(&mut self, wishes: Prologues) {
        let is_constant = self.constant_buffers();
        self.expand_items(|item, memory| {
            rewrite::store_prologues(&item.stage, wishes, |buffer| is_constant[buffer], memory)
        });
    }

    /// If the item is a reshape, a slice or the like, has its readers read its source. Returns whether it did.
    pub fn see_through(&mut self, at: usize, traffic: &mut Traffic, costs: &dyn Costs) -> bool {
        let Some((source, readers)) = self.readers_through(at, traffic, costs) else { return false };
        let Some(last) = readers.last().map(|reader| reader.0) else { return false };
        readers.into_iter().for_each(|(reader, stage)| self.replace(reader, stage, traffic));
        match (self.memory.constant_in(source), traffic.writers[source].last()) {
            (Some(_), _) => _ = self.withdraw(at, traffic),
            (None, Some(&writer)) if writer < at => self.hand_over(at, writer, traffic),
            (None, _) => self.hand_over(at, last, traffic),
        }
        true
    }

    /// The buffer that the item copies, and each of its readers as it would be if it read that.
    fn readers_through(
        &self,
        at: usize,
        traffic: &Traffic,
        costs: &dyn Costs,
    ) -> Option<(BufferId, Vec<(usize, Stage)>)> {
        let (copy, buffer) = (self.item(at)?, self.sole_result(at, traffic)?);
        let source = copy.stage.copied()?.buffer;
        let through = |&at_reader: &usize| {
            let reader = self.item(at_reader).filter(|reader| reader.stream.is_none())?;
            let is_same_source = match reader.scope == copy.scope {
                true => !traffic.is_overwritten(&copy.stage, at..=at_reader),
                false => !traffic.is_overwritten(&copy.stage, at..=usize::MAX) && !copy.stage.has_parameters(),
            };
            let (length, takes_columns) = (self.memory.buffers[buffer].length, costs.takes_columns(&reader.stage));
            let stage = rewrite::read_through(&copy.stage, &reader.stage, length, takes_columns)?;
            (is_same_source && keeps_form(&reader.stage, &stage)).then_some((at_reader, stage))
        };
        Some((source, traffic.readers[buffer].iter().map(through).collect::<Option<_>>()?))
    }

    /// `has_stored_prologues` keeps maps out of the loops of contractions and windows.
    pub fn fuse(&mut self, has_stored_prologues: bool) {
        let traffic = &mut self.traffic();
        (0..self.items.len()).for_each(|at| self.fuse_checks(at, traffic));
        // A buffer may be left with one reader only once its readers have fused with each other.
        for _ in 0..2 {
            for at in 0..self.items.len() {
                if let Some((reader, both)) = self.fused(at, traffic, has_stored_prologues) {
                    // An epilogue belongs to the op whose reduction it follows.
                    let reducer = self.item(at).filter(|writer| !writer.stage.is_map()).map(|writer| writer.owner);
                    self.items[reader].iter_mut().for_each(|item| item.owner = reducer.unwrap_or(item.owner));
                    self.replace(reader, both, traffic);
                    self.hand_over(at, reader, traffic);
                }
            }
        }
    }

    /// If the item only checks, has the last stage whose result it reads make its checks.
    fn fuse_checks(&mut self, at: usize, traffic: &mut Traffic) {
        let Some(checker) = self.item(at).filter(|item| item.stage.store.is_none()) else { return };
        let writers = checker.stage.loads().filter_map(|load| traffic.writers[load.buffer].range(..at).next_back());
        let Some((at_writer, writer)) = writers.max().and_then(|&last| Some((last, self.item(last)?))) else { return };
        if writer.scope != checker.scope || traffic.would_reorder_checks(&checker.stage, at_writer, at) {
            return;
        }
        let length = writer.stage.stored().map_or(Size::ZERO, |access| self.memory.buffers[access.buffer].length);
        let both = rewrite::fuse_checks(&writer.stage, &checker.stage, length);
        if let Some(mut both) = both.filter(|both| is_small_enough(both) && keeps_lanes(&writer.stage, both)) {
            both.settle();
            self.replace(at_writer, both, traffic);
            self.hand_over(at, at_writer, traffic);
        }
    }

    /// The position of the item's one reader, and that with the item as part of it.
    fn fused(&self, at: usize, traffic: &Traffic, has_stored_prologues: bool) -> Option<(usize, Stage)> {
        let buffer = self.sole_result(at, traffic)?;
        let (at_reader, length) = (only(&traffic.readers[buffer])?, self.memory.buffers[buffer].length);
        let (writer, reader) = (self.item(at)?, self.item(at_reader)?);
        if writer.scope != reader.scope
            || traffic.is_overwritten(&writer.stage, at..=at_reader)
            || traffic.would_reorder_checks(&writer.stage, at, at_reader)
        {
            return None;
        }
        let (writer, reader) = (&writer.stage, &reader.stage);
        let is_prologue = reader.form != Form::Plain && reads_in_loop(reader, buffer);
        let both = if !writer.is_map() {
            rewrite::fuse_epilogue(writer, reader, length).filter(|both| keeps_lanes(writer, both))
        } else if is_prologue && (has_stored_prologues || !writer.checks.is_empty()) {
            None
        } else if repays_inlining(writer, reader, buffer) {
            rewrite::inline(writer, reader, length).filter(|both| keeps_form(reader, both))
        } else {
            None
        };
        let mut both = both.filter(is_small_enough)?;
        both.settle();
        Some((at_reader, both))
    }
}

/// Whether a contraction or a window still has its lanes, and reads them as it did.
pub(super) fn keeps_form(before: &Stage, after: &Stage) -> bool {
    let varies_along_lanes = |stage: &Stage| {
        let lanes = stage.lane_axis()?;
        Some(stage.factors()?.map(|factor| stage.values[factor].axes >> lanes & 1))
    };
    keeps_lanes(before, after) && varies_along_lanes(before) == varies_along_lanes(after)
}
