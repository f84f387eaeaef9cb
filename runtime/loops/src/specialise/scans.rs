//! Gives each running sum, scan and order a stage of its own, which stores a whole line of its values.

use oploom_graph::Size;
use oploom_ir::{DType, Expr, IndexId, NodeId, Order};
use oploom_validator::{Error, Result};

use super::{Frame, Specialiser};
use crate::{AxisKind, BufferId, Interval, Kind, Stage, Strided, ValueId, rewrite};

impl Specialiser<'_> {
    /// Computes the node's lines into a buffer, once, and reads its value from there.
    pub(super) fn along_line(&mut self, frame: &mut Frame, node: NodeId) -> Result<ValueId> {
        let (expr, dtype) = (self.op.nodes[node].0, self.op.nodes[node].1.resolve(&self.shapes.bindings.types));
        let (index, operands, place) = match expr {
            Expr::SumTo(index, args) | Expr::Nth(_, index, args) => (index, &args[..1], Some(args[1])),
            Expr::Scan(index, _, steps, last) => (index, steps, last),
            _ => unreachable!("nothing else has a line"),
        };
        let extent = self.extents(&[index])[0];
        if let (Expr::Scan(_, part, steps, None), true) = (expr, extent == 0) {
            return self
                .value(frame, self.op.nodes[steps[2 * part]].0.operands().next().expect("a state has a first value"));
        }
        let at = place.map(|place| self.value(frame, place)).transpose()?;
        if !self.reductions.contains_key(&node) {
            let varies = |&free: &IndexId| operands.iter().any(|&operand| self.varies_with(operand, free));
            let outer = frame.indices.iter().map(|entry| entry.0);
            // The line goes where the index that picks from it is, so that memory is read in order.
            let is_picker = |&free: &IndexId| {
                !matches!(expr, Expr::Nth(..)) && place.is_some_and(|place| self.varies_with(place, free))
            };
            let before = outer.clone().take_while(|free| !is_picker(free)).filter(varies).count();
            let mut indices = Vec::from_iter(outer.filter(varies));
            indices.insert(before, index);
            let wanted = at.and_then(|at| frame.stage.count_above(at)).filter(|_| matches!(expr, Expr::Nth(..)));
            let buffer =
                self.lines(node, &indices, wanted.filter(|wanted| wanted.decide_at_most(extent)).unwrap_or(extent))?;
            self.reductions.insert(node, (buffer, indices));
        }
        let (buffer, indices) = &self.reductions[&node];
        let subscripts_of =
            |&other: &IndexId| if other == index { Vec::from_iter(at) } else { frame.coordinates(&[other]) };
        let subscripts = Vec::from_iter(indices.iter().flat_map(subscripts_of));
        let value = self.memory.load(&mut frame.stage, *buffer, &subscripts, None);
        if let (Expr::Nth(..), Kind::Load(_)) = (expr, &frame.stage.values[value].kind) {
            frame.stage.values[value].range = positions(extent);
        }
        Ok(frame.stage.cast(value, dtype))
    }

    /// A buffer with a line for each value of the other `indices`, or for a fold, with its end. Of an order, only so many places
    /// are `wanted`.
    fn lines(&mut self, node: NodeId, indices: &[IndexId], wanted: Size) -> Result<BufferId> {
        let (expr, own) = (self.op.nodes[node].0, self.op.nodes[node].1.resolve(&self.shapes.bindings.types));
        let (name, dtype) = match expr {
            Expr::SumTo(..) => ("sums", own.computed_as()),
            Expr::Nth(..) => ("order", DType::I32),
            _ => ("states", own),
        };
        let (line, is_fold) = (expr.bound_indices()[0], matches!(expr, Expr::Scan(.., None)));
        let stored = Vec::from_iter(indices.iter().copied().filter(|&index| !is_fold || index != line));
        let buffer = self.memory.add(name, dtype, Strided::dense(&self.extents(&stored))?);
        if self.extents(indices).contains(&Size::ZERO) {
            return Ok(buffer);
        }
        let mut frame = Frame::default();
        for &index in indices {
            self.loop_over(&mut frame, &[index], if index == line { AxisKind::Scanned } else { AxisKind::Parallel })?;
        }
        let value = match expr {
            Expr::Scan(_, part, steps, _) => self.recurrence(&mut frame, node, part, steps, dtype)?,
            Expr::Nth(order, _, args) => {
                let key = self.value(&mut frame, args[0])?;
                sorted(&mut frame.stage, order, key, wanted)?
            }
            _ => {
                let term = self.value(&mut frame, expr.operands().next().expect("a sum has terms"))?;
                let term = frame.stage.cast(term, dtype);
                frame.stage.scanned(Kind::Scan(term), dtype)
            }
        };
        let subscripts = frame.coordinates(&stored);
        self.memory.store(frame.stage, buffer, &subscripts, value);
        Ok(buffer)
    }

    fn recurrence(
        &mut self,
        frame: &mut Frame,
        node: NodeId,
        part: usize,
        steps: &[NodeId],
        dtype: DType,
    ) -> Result<ValueId> {
        let mut own = Vec::new();
        for step in steps.chunks(2) {
            let (state, next) = (self.value(frame, step[0])?, self.value(frame, step[1])?);
            own.push([state, frame.stage.round(next)]);
        }
        let value = frame.stage.scanned(Kind::Recurrence(part, own), dtype);
        if frame.stage.scanned_axis().is_some() && !rewrite::is_associative(&frame.stage) {
            let why = "a scan takes its steps one after another, since its step is not linear in one state, and is not the \
                       `min`, `max`, `&`, `|` or `^` of that state and something else";
            self.memory.expansion.obstacles.push((node, why.to_owned()));
        }
        Ok(value)
    }
}

fn positions(extent: Size) -> Interval {
    Interval(0, extent.most().min(i32::MAX as usize) as i128 - 1)
}

fn sorted(stage: &mut Stage, order: Order, key: ValueId, wanted: Size) -> Result<ValueId> {
    let Some(extent) = stage.scanned_axis().map(|axis| stage.axes[axis].extent) else {
        return Ok(stage.constant(0.into(), DType::I32));
    };
    if !extent.decide_at_most(i64::from(i32::MAX / 2)) {
        return Err(Error::unsupported("too-large", format!("at most {} keys can be put in order", i32::MAX / 2)));
    }
    let (key, wanted) = (stage.round(key), stage.size(wanted));
    Ok(stage.push(Kind::Sorted(order, [key, wanted]), DType::I32, positions(extent)))
}
