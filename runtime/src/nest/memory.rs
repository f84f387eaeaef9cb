//! A program's buffers, and the loads and stores of its passes.

use oploom_ir::{DType, Reduction, Scalar};
use oploom_validator::{Error, Result};

use super::{Access, Axis, Buffer, BufferId, Check, Interval, Kind, Order, Pass, Program, Store, Term, Test, ValueId};
use crate::Layout;

/// A program that copies buffer 0 to buffer 1.
pub(crate) fn copy(dtype: DType, from: &Layout, to: &Layout) -> Result<Program> {
    let mut memory = Memory::default();
    let (source, target) = (memory.add("source", dtype, from.clone()), memory.add("copy", dtype, to.clone()));
    memory.write_all(target, |memory, pass, coordinates| memory.load(pass, source, coordinates, None))?;
    Ok(Program { buffers: memory.buffers, passes: memory.passes })
}

/// A program that sets the flag in buffer 0.
pub(crate) fn mark_written() -> Result<Program> {
    let mut memory = Memory::default();
    let flag = memory.add("written", DType::Bool, Layout::dense(&[])?);
    memory.fill(flag, true.into())?;
    Ok(Program { buffers: memory.buffers, passes: memory.passes })
}

/// A program that fails unless the flag in buffer 0 says that this variable has been written.
pub(crate) fn require_written(variable: &str) -> Result<Program> {
    let (mut memory, mut pass) = (Memory::default(), Pass::default());
    let flag = memory.add("written", DType::Bool, Layout::dense(&[])?);
    let subject = memory.load(&mut pass, flag, &[], None);
    pass.checks.push(Check { subject, test: Test::WasWritten(variable.into()), guard: None, shown: Vec::new() });
    memory.finish(pass);
    Ok(Program { buffers: memory.buffers, passes: memory.passes })
}

/// The buffers, and the passes over them so far.
#[derive(Default)]
pub(super) struct Memory {
    pub buffers: Vec<Buffer>,
    pub layouts: Vec<Layout>,
    pub passes: Vec<Pass>,
    /// The working buffers of this turn of a `for`, and those of earlier turns that are free again.
    in_turn: Vec<BufferId>,
    spare: Vec<BufferId>,
}

impl Pass {
    /// Adds an axis for each extent above 1, and returns a coordinate for every extent.
    pub(super) fn loop_over(&mut self, extents: &[usize], order: Order) -> Result<Vec<ValueId>> {
        let mut coordinate = |&extent: &usize| {
            if extent == 1 {
                return Ok(self.constant(Scalar::Int(0), DType::I64));
            }
            // This bound also keeps the number of axes within the bits of a mask.
            let points = self.points(|_| true).checked_mul(extent).filter(|&points| points <= isize::MAX as usize);
            points.ok_or_else(|| Error::unsupported("too-large", "the op would take over 2^63 steps"))?;
            self.axes.push(Axis { extent, order });
            Ok(self.coordinate(self.axes.len() - 1))
        };
        extents.iter().map(&mut coordinate).collect()
    }
}

impl Memory {
    pub(super) fn add(&mut self, name: &'static str, dtype: DType, layout: Layout) -> BufferId {
        if let Some(at) =
            self.spare.iter().position(|&id| self.buffers[id].dtype == dtype && self.layouts[id] == layout)
        {
            self.in_turn.push(self.spare.remove(at));
            return self.in_turn[self.in_turn.len() - 1];
        }
        self.in_turn.push(self.buffers.len());
        self.buffers.push(Buffer::new(name, dtype, &layout));
        self.layouts.push(layout);
        self.buffers.len() - 1
    }

    /// What is there so far outlives the turns to come.
    pub(super) fn start_turns(&mut self) {
        self.in_turn.clear();
    }

    /// Lets the next turn use this one's working buffers.
    pub(super) fn recycle(&mut self) {
        self.spare.splice(..0, self.in_turn.drain(..));
    }

    pub(super) fn finish(&mut self, mut pass: Pass) {
        pass.drop_proven_checks();
        if pass.store.is_some() || !pass.checks.is_empty() {
            pass.drop_repeated_checks();
            pass.settle_axes();
            self.passes.push(pass);
        }
    }

    /// An element's position, with a check for each subscript that may be out of range.
    /// `None` if the buffer has no elements.
    pub(super) fn access(
        &self,
        pass: &mut Pass,
        buffer: BufferId,
        subscripts: &[ValueId],
        guard: Option<ValueId>,
    ) -> Option<Access> {
        let layout = &self.layouts[buffer];
        let strides = vec![0; pass.axes.len()];
        let mut access = Access { buffer, base: layout.origin() as i64, strides, terms: Vec::new() };
        for (axis, &value) in subscripts.iter().enumerate() {
            let (size, stride) = (layout.shape()[axis], layout.strides()[axis] as i64);
            let is_proven = pass.values[value].range.is_below(size);
            if let Some(linear) = pass.linear(value).filter(|_| is_proven) {
                access.base += linear.constant as i64 * stride;
                access.strides.iter_mut().zip(linear.slopes).for_each(|(sum, slope)| *sum += slope as i64 * stride);
                continue;
            }
            if stride != 0 {
                access.terms.push(Term { value, stride, size });
            }
            let is_same = |check: &Check| {
                (check.subject, check.guard) == (value, guard)
                    && matches!(check.test, Test::IsWithin { size: s, .. } if s == size)
            };
            let is_skipped = guard.is_some_and(|guard| pass.constant_of(guard) == Some(false.into()));
            if !is_proven && !is_skipped && !pass.checks.iter().any(is_same) {
                let test = Test::IsWithin { size, tensor: self.buffers[buffer].name, axis };
                pass.checks.push(Check { subject: value, test, guard, shown: vec![value] });
            }
        }
        (layout.span() > 0).then_some(access)
    }

    pub(super) fn load(
        &self,
        pass: &mut Pass,
        buffer: BufferId,
        subscripts: &[ValueId],
        guard: Option<ValueId>,
    ) -> ValueId {
        let dtype = self.buffers[buffer].dtype;
        match self.access(pass, buffer, subscripts, guard) {
            Some(access) => pass.push(Kind::Load(access), dtype, Interval::of(dtype)),
            None => pass.constant(Scalar::Int(0), dtype),
        }
    }

    /// The element at a row-major offset. A strided buffer is copied first.
    pub(super) fn load_flat(&mut self, pass: &mut Pass, mut buffer: BufferId, offset: ValueId) -> Result<ValueId> {
        let (Buffer { name, dtype, .. }, layout) = (self.buffers[buffer].clone(), self.layouts[buffer].clone());
        if !layout.is_dense() {
            let source = std::mem::replace(&mut buffer, self.add(name, dtype, Layout::dense(layout.shape())?));
            self.write_all(buffer, |memory, pass, coordinates| memory.load(pass, source, coordinates, None))?;
        }
        let own = std::mem::replace(&mut self.layouts[buffer], Layout::dense(&[layout.elements()])?);
        let value = self.load(pass, buffer, &[offset], None);
        self.layouts[buffer] = own;
        Ok(value)
    }

    pub(super) fn store(
        &mut self,
        mut pass: Pass,
        buffer: BufferId,
        subscripts: &[ValueId],
        value: ValueId,
        combine: Option<Reduction>,
    ) {
        pass.store = self.access(&mut pass, buffer, subscripts, None).map(|access| Store { access, value, combine });
        self.finish(pass);
    }

    pub(super) fn write_all(
        &mut self,
        buffer: BufferId,
        value: impl FnOnce(&Self, &mut Pass, &[ValueId]) -> ValueId,
    ) -> Result<()> {
        if self.buffers[buffer].length > 0 {
            let mut pass = Pass::default();
            let coordinates = pass.loop_over(self.layouts[buffer].shape(), Order::Parallel)?;
            let value = value(self, &mut pass, &coordinates);
            self.store(pass, buffer, &coordinates, value, None);
        }
        Ok(())
    }

    pub(super) fn fill(&mut self, buffer: BufferId, value: Scalar) -> Result<()> {
        self.write_all(buffer, |memory, pass, _| pass.constant(value, memory.buffers[buffer].dtype))
    }
}
