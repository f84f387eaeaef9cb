//! From a statement to a stage.

use oploom_graph::Size;
use oploom_ir::{Access, Action, DType, Func, IndexId, Message, NodeId, Reduction, Scalar, SizeId, Statement};
use oploom_validator::{ErrorKind, Result};

use super::expressions::Pick;
use super::{Frame, Phase, Specialiser};
use crate::{AxisKind, BufferId, Check, Stage, Strided, Test, ValueId};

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
            Action::Count(..) if self.phase == Phase::Results => Ok(()),
            Action::Count(size, count, most) => self.count(size, count, most),
            Action::Store(access, ..) if !self.shapes.bindings.has(access.tensor) => Ok(()),
            Action::Store(access, value, combined) => self.store(statement.indices, access, value, combined),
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
            let kind = message.rule.map_or(ErrorKind::Undefined, |rule| ErrorKind::of_rule(self.op.rules[rule].0));
            frame.stage.checks.push(Check { shown, ..Check::new(subject, Test::IsTrue(message, kind)) });
        }
        self.memory.finish(frame.stage);
        Ok(())
    }

    fn count(&mut self, size: SizeId, count: NodeId, most: NodeId) -> Result<()> {
        let mut frame = Frame::default();
        let (count, most, stage) = (self.value(&mut frame, count)?, self.value(&mut frame, most)?, &mut frame.stage);
        let [zero, place] =
            [0, self.op.counted_sizes().position(|other| other == size).unwrap_or(0)].map(|at| stage.size(at.into()));
        let sides = [[zero, count], [count, most]].map(|pair| stage.apply(Func::Le, pair.into(), DType::Bool));
        let holds = stage.apply(Func::And, sides.into(), DType::Bool);
        let pieces = &["a size that rests on data is ", ", which is outside 0..=", ""];
        let message = Message { pieces, values: &[], rule: None, is_implied: true };
        stage
            .checks
            .push(Check { shown: vec![count, most], ..Check::new(holds, Test::IsTrue(message, ErrorKind::Undefined)) });
        self.memory.store(frame.stage, self.memory.expansion.counts, &[place], count);
        Ok(())
    }

    fn store(&mut self, indices: &[IndexId], access: Access, value: NodeId, combined: Option<Reduction>) -> Result<()> {
        let mut frame = Frame::default();
        self.loop_over(&mut frame, indices, AxisKind::Scattered)?;
        let (subscripts, mut value) =
            (self.subscripts(&mut frame, access, Pick::default())?, self.value(&mut frame, value)?);
        let (buffer, mut stage) = (self.shapes.bindings.position(self.op, access.tensor), frame.stage);
        let written = stage.order_writes(&subscripts, &self.shapes.shapes[access.tensor]);
        let dtype = stage.values[value].dtype;
        match combined {
            None => {}
            Some(reduction) if stage.may_write_twice() => {
                return self.combine(stage, buffer, &subscripts, value, reduction);
            }
            Some(reduction) => {
                let is_blank = !self.coverage[buffer].is_used() && self.memory.repeat.is_none();
                if !is_blank {
                    self.complete(buffer)?;
                }
                let before = if is_blank {
                    stage.constant(Scalar::Int(0), dtype)
                } else {
                    self.memory.load(&mut stage, buffer, &subscripts, None)
                };
                value = stage.apply(reduction.func(), vec![before, value], dtype);
            }
        }
        self.coverage[buffer].add(written, self.memory.expansion.stages.len());
        self.memory.store(stage, buffer, &subscripts, value);
        Ok(())
    }

    /// A write that combines, some of whose points may share an element. Narrow elements are combined in a copy that has words.
    fn combine(
        &mut self,
        mut stage: Stage,
        buffer: BufferId,
        subscripts: &[ValueId],
        value: ValueId,
        reduction: Reduction,
    ) -> Result<()> {
        self.complete(buffer)?;
        let (name, dtype) = (self.memory.expansion.buffers[buffer].name, self.memory.expansion.buffers[buffer].dtype);
        stage.combines = Some(reduction);
        if dtype.size() >= 4 {
            self.memory.store(stage, buffer, subscripts, value);
            return Ok(());
        }
        let wide = if dtype.is_float() { DType::F32 } else { DType::I32 };
        let copy = self.memory.add(name, wide, Strided::dense(&self.memory.layouts[buffer].shape)?);
        self.memory.convert(buffer, copy)?;
        let value = stage.cast(value, wide);
        self.memory.store(stage, copy, subscripts, value);
        self.memory.convert(copy, buffer)
    }
}
