//! From a statement to a stage.

use oploom_graph::Size;
use oploom_ir::{Action, IndexId, Message, NodeId, RuleKind, Scalar, Statement};
use oploom_validator::Result;

use super::{Frame, Specialiser};
use crate::{AxisKind, BufferId, Check, Test};

impl Specialiser<'_> {
    pub(super) fn extents(&self, indices: &[IndexId]) -> Vec<Size> {
        indices.iter().flat_map(|&index| self.shapes.extents(index)).collect()
    }

    pub(super) fn loop_over(&self, frame: &mut Frame, indices: &[IndexId], kind: AxisKind) -> Result<()> {
        for &index in indices {
            frame.indices.push((index, frame.stage.loop_over(&self.extents(&[index]), kind)?));
        }
        Ok(())
    }

    /// Ends the writes that come before a read. What none of them reaches is zero.
    pub(super) fn complete(&mut self, buffer: BufferId) -> Result<()> {
        let end = self.memory.expansion.stages.len();
        let Some(first_write) = self.coverage[buffer].close(self.memory.layouts[buffer].elements(), end) else {
            return Ok(());
        };
        // The zeros are written once, before any loop that the first write or this read is in.
        let (repeat, stages) = (self.memory.repeat.take(), &self.memory.expansion.stages);
        let around = stages.get(first_write).map_or(repeat, |stage| stage.1);
        let in_loop = stages[..first_write].iter().rev().take_while(|stage| around.is_some() && stage.1 == around);
        let place = first_write - in_loop.count();
        self.memory.fill(buffer, Scalar::Int(0))?;
        self.memory.repeat = repeat;
        let added = self.memory.expansion.stages.len() - end;
        self.memory.expansion.stages[place..].rotate_right(added);
        self.coverage.iter_mut().for_each(|other| other.shift(place, added));
        Ok(())
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Result<()> {
        if self.extents(statement.indices).contains(&Size::ZERO) {
            return Ok(());
        }
        match statement.action {
            Action::Require(condition, message) => self.require(statement.indices, condition, message),
            Action::Store(access, _) if !self.shapes.bindings.has(access.tensor) => Ok(()),
            Action::Store(access, value) => self.store(statement.indices, access, value),
        }
    }

    fn require(&mut self, indices: &[IndexId], condition: NodeId, message: Message) -> Result<()> {
        let mut frame = Frame::default();
        self.loop_over(&mut frame, indices, AxisKind::Parallel)?;
        let subject = self.value(&mut frame, condition)?;
        if frame.stage.constant_of(subject) == Some(true.into()) {
            frame.stage.checks.retain(|check| frame.stage.values[check.subject].is_dynamic);
        } else {
            let shown = message.values.iter().map(|&node| self.value(&mut frame, node)).collect::<Result<_>>()?;
            let breaks_a_rule = message.rule.is_some_and(|rule| matches!(self.op.rules[rule].0, RuleKind::Where(_)));
            frame.stage.checks.push(Check { shown, ..Check::new(subject, Test::IsTrue(message, breaks_a_rule)) });
        }
        self.memory.finish(frame.stage);
        Ok(())
    }

    fn store(&mut self, indices: &[IndexId], access: oploom_ir::Access, value: NodeId) -> Result<()> {
        let mut frame = Frame::default();
        self.loop_over(&mut frame, indices, AxisKind::Scattered)?;
        let (subscripts, value) = (self.subscripts(&mut frame, access, None)?, self.value(&mut frame, value)?);
        let buffer = self.shapes.bindings.position(self.op, access.tensor);
        let written = frame.stage.order_writes(&subscripts, &self.shapes.shapes[access.tensor]);
        self.coverage[buffer].add(written, self.memory.expansion.stages.len());
        self.memory.store(frame.stage, buffer, &subscripts, value);
        Ok(())
    }
}
