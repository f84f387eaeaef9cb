//! Gives each reduction a stage and a buffer of its own.

use oploom_graph::Size;
use oploom_ir::{IndexId, NodeId, Reduction};
use oploom_validator::Result;

use super::{Frame, Specialiser};
use crate::{AxisKind, BufferId, Strided, ValueId};

impl Specialiser<'_> {
    pub(super) fn varies_with(&self, node: NodeId, index: IndexId) -> bool {
        self.dependences[node].indices >> index & 1 == 1
    }

    /// Computes the reduction into a buffer of its own, once, and reads it from there.
    pub(super) fn reduce(
        &mut self,
        frame: &mut Frame,
        node: NodeId,
        reduction: Reduction,
        over: &[IndexId],
        body: NodeId,
    ) -> Result<ValueId> {
        let dtype = self.op.nodes[node].1.resolve(&self.shapes.bindings.types);
        if self.extents(over).contains(&Size::ZERO) {
            return Ok(frame.stage.constant(reduction.identity(dtype), dtype));
        }
        if !self.reductions.contains_key(&node) {
            let outer = frame.indices.iter().map(|entry| entry.0);
            let free = Vec::from_iter(outer.filter(|&index| self.varies_with(node, index)));
            let buffer = self.totals(node, reduction, &free, over, body)?;
            self.reductions.insert(node, (buffer, free));
        }
        let (buffer, free) = &self.reductions[&node];
        let subscripts = frame.coordinates(free);
        let total = self.memory.load(&mut frame.stage, *buffer, &subscripts, None);
        Ok(frame.stage.cast(total, dtype))
    }

    /// A buffer with a total for each value of the `free` indices.
    fn totals(
        &mut self,
        node: NodeId,
        reduction: Reduction,
        free: &[IndexId],
        over: &[IndexId],
        body: NodeId,
    ) -> Result<BufferId> {
        let dtype = self.op.nodes[body].1.resolve(&self.shapes.bindings.types).computed_as();
        let mut inner = Frame::default();
        self.loop_over(&mut inner, free, AxisKind::Parallel)?;
        self.loop_over(&mut inner, over, AxisKind::Reduced)?;
        let (body, subscripts) = (self.value(&mut inner, body)?, inner.coordinates(free));
        let mut stage = inner.stage;
        let is_constant = |buffer: BufferId| self.constants.get(buffer) == Some(&true);
        let term = stage.recognise(reduction, body, dtype, is_constant).unwrap_or_else(|why| {
            self.memory
                .expansion
                .obstacles
                .push((node, format!("a reduction is neither a contraction nor a window, since {why}")));
            stage.cast(body, dtype)
        });
        let total = match (stage.terms(), stage.form) {
            (1, crate::Form::Plain) => stage.total_of_one(reduction, term),
            _ => stage.reduce(reduction, term),
        };
        let buffer = self.memory.add("totals", dtype, Strided::dense(&self.extents(free))?);
        self.memory.store(stage, buffer, &subscripts, total);
        Ok(self.earlier_twin(buffer).unwrap_or(buffer))
    }

    /// If an earlier reduction gave what the latest stage puts in `buffer`, drops that stage and gives the earlier
    /// buffer. A helper that holds a reduction is expanded anew for each index that it is called with.
    fn earlier_twin(&mut self, buffer: BufferId) -> Option<BufferId> {
        // In a `for`, what the two read may have been written between them.
        if self.op.statements.iter().any(|statement| statement.repeat.is_some()) {
            return None;
        }
        let ((latest, _), earlier) = self.memory.expansion.stages.split_last()?;
        let store = latest.store.as_ref().filter(|store| store.access.buffer == buffer && latest.checks.is_empty())?;
        let twin_of = |(stage, _): &(crate::Stage, _)| {
            let other = stage.store.as_ref().filter(|_| stage.total().is_some() && stage.axes == latest.axes)?;
            let is_twin = self.memory.layouts[other.access.buffer] == self.memory.layouts[buffer]
                && other.access.strides == store.access.strides
                && latest.is_same_value(store.value, stage, other.value);
            is_twin.then_some(other.access.buffer)
        };
        let twin = earlier.iter().rev().take(MOST_COMPARED).find_map(twin_of)?;
        self.memory.expansion.stages.pop();
        Some(twin)
    }
}

/// This keeps the cost of an op linear in its stages.
const MOST_COMPARED: usize = 32;
