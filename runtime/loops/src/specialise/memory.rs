//! An op's buffers, and the loads and stores of its stages.

use oploom_graph::Size;
use oploom_ir::{DType, Scalar};
use oploom_validator::{Error, Result};

use super::{Expansion, Repeat};
use crate::{Access, Axis, AxisKind, Buffer, BufferId, Check, Linear, Stage, Store, Strided, Subscript, Test, ValueId};

/// A stage that copies buffer 0 to buffer 1.
pub(crate) fn copy(dtype: DType, from: &Strided, to: &Strided) -> Result<Expansion> {
    let mut memory = Memory::default();
    let (source, target) = (memory.add("source", dtype, from.clone()), memory.add("copy", dtype, to.clone()));
    memory.write_all(target, |memory, stage, coordinates| memory.load(stage, source, coordinates, None))?;
    Ok(memory.expansion)
}

/// A stage that gives each element of buffer 0 what `element` does for its row-major position.
pub(crate) fn listed(
    dtype: DType,
    layout: &Strided,
    element: impl FnOnce(&mut Stage, ValueId) -> ValueId,
) -> Result<Expansion> {
    let (mut memory, dense) = (Memory::default(), Strided::dense(&layout.shape)?);
    let target = memory.add("sizes", dtype, layout.clone());
    memory.write_all(target, |_, stage, coordinates| {
        let mut position = Linear::fixed(0, stage.axes.len());
        for (&coordinate, &stride) in coordinates.iter().zip(&dense.strides) {
            stage.linear(coordinate).into_iter().for_each(|coordinate| position.add(&coordinate, stride));
        }
        let position = stage.spell(&position);
        element(stage, position)
    })?;
    Ok(memory.expansion)
}

/// A stage that sets the flag in buffer 0.
pub(crate) fn mark_written() -> Result<Expansion> {
    let mut memory = Memory::default();
    let flag = memory.add("written", DType::Bool, Strided::dense(&[])?);
    memory.fill(flag, true.into())?;
    Ok(memory.expansion)
}

/// A stage that fails unless the flag in buffer 0 says that this variable has been written.
pub(crate) fn require_written(variable: &str) -> Result<Expansion> {
    let (mut memory, mut stage) = (Memory::default(), Stage::default());
    let flag = memory.add("written", DType::Bool, Strided::dense(&[])?);
    let subject = memory.load(&mut stage, flag, &[], None);
    stage.checks.push(Check::new(subject, Test::WasWritten(variable.into())));
    memory.finish(stage);
    Ok(memory.expansion)
}

/// The buffers, and the stages over them so far.
#[derive(Default)]
pub(super) struct Memory {
    pub expansion: Expansion,
    /// One for each buffer.
    pub layouts: Vec<Strided>,
    /// The loop that the next stage is in.
    pub repeat: Option<Repeat>,
}

impl Stage {
    /// Adds an axis for each extent above 1, and returns a coordinate for every extent.
    pub(super) fn loop_over(&mut self, extents: &[Size], kind: AxisKind) -> Result<Vec<ValueId>> {
        let mut coordinate = |&extent: &Size| {
            if extent == 1 {
                return Ok(self.constant(Scalar::Int(0), DType::I64));
            }
            // This bound also keeps the number of axes within the bits of a mask.
            let mut hints = self.axes.iter().map(|axis| axis.extent).chain([extent]).map(Size::hint);
            if hints.try_fold(1, i64::checked_mul).is_none() {
                return Err(Error::unsupported("too-large", "the op would take over 2^63 steps"));
            }
            self.axes.push(Axis::new(extent, kind));
            Ok(self.coordinate(self.axes.len() - 1))
        };
        extents.iter().map(&mut coordinate).collect()
    }
}

impl Memory {
    pub fn add(&mut self, name: &'static str, dtype: DType, layout: Strided) -> BufferId {
        self.expansion.buffers.push(Buffer::new(name, dtype, &layout));
        self.layouts.push(layout);
        self.layouts.len() - 1
    }

    pub fn finish(&mut self, mut stage: Stage) {
        stage.drop_proven_checks();
        if stage.store.is_none() {
            // A stage that only checks need not go along an axis that nothing varies with.
            let varying = stage.roots().fold(0, |axes, id| axes | stage.values[id].axes);
            let steady = stage.axes.iter_mut().enumerate().filter(|(at, _)| varying >> at & 1 == 0);
            steady.for_each(|(_, axis)| axis.extent = Size::ONE);
        }
        if stage.store.is_some() || !stage.checks.is_empty() {
            stage.settle();
            self.expansion.stages.push((stage, self.repeat));
        }
    }

    /// An element's position, with a check for each subscript that may be out of range.
    /// `None` if the buffer has no elements.
    fn access(
        &self,
        stage: &mut Stage,
        buffer: BufferId,
        subscripts: &[ValueId],
        guard: Option<ValueId>,
    ) -> Option<Access> {
        let layout = &self.layouts[buffer];
        let mut access = Access::at(buffer, Linear::fixed(layout.origin, stage.axes.len()));
        for (axis, &value) in subscripts.iter().enumerate() {
            let (size, stride) = (layout.shape[axis], layout.strides[axis]);
            stage.add_subscript(&mut access, Subscript { value, stride, size });
            let is_same = |check: &Check| {
                (check.subject, check.guard) == (value, guard)
                    && matches!(check.test, Test::IsWithin { size: checked, .. } if checked == size)
            };
            if !stage.is_within(value, size) && !stage.checks.iter().any(is_same) {
                let test = Test::IsWithin { size, tensor: self.expansion.buffers[buffer].name, axis };
                stage.checks.push(Check { guard, shown: vec![value], ..Check::new(value, test) });
            }
        }
        (layout.elements() != 0).then_some(access)
    }

    pub fn load(&self, stage: &mut Stage, buffer: BufferId, subscripts: &[ValueId], guard: Option<ValueId>) -> ValueId {
        let dtype = self.expansion.buffers[buffer].dtype;
        match self.access(stage, buffer, subscripts, guard) {
            Some(access) => stage.load(access, dtype),
            None => stage.constant(Scalar::Int(0), dtype),
        }
    }

    /// The element at a row-major offset. A strided buffer is copied first.
    pub fn load_flat(&mut self, stage: &mut Stage, mut buffer: BufferId, offset: ValueId) -> Result<ValueId> {
        let (Buffer { name, dtype, .. }, layout) =
            (self.expansion.buffers[buffer].clone(), self.layouts[buffer].clone());
        if !layout.is_dense {
            let source = std::mem::replace(&mut buffer, self.add(name, dtype, Strided::dense(&layout.shape)?));
            self.write_all(buffer, |memory, stage, coordinates| memory.load(stage, source, coordinates, None))?;
        }
        let own = std::mem::replace(&mut self.layouts[buffer], Strided::dense(&[layout.elements()])?);
        let value = self.load(stage, buffer, &[offset], None);
        self.layouts[buffer] = own;
        Ok(value)
    }

    pub fn store(&mut self, mut stage: Stage, buffer: BufferId, subscripts: &[ValueId], value: ValueId) {
        stage.store = self.access(&mut stage, buffer, subscripts, None).map(|access| Store { access, value });
        self.finish(stage);
    }

    pub fn write_all(
        &mut self,
        buffer: BufferId,
        value: impl FnOnce(&Self, &mut Stage, &[ValueId]) -> ValueId,
    ) -> Result<()> {
        if self.layouts[buffer].elements() != 0 && self.expansion.buffers[buffer].length != 0 {
            let mut stage = Stage::default();
            let coordinates = stage.loop_over(&self.layouts[buffer].shape, AxisKind::Parallel)?;
            let value = value(self, &mut stage, &coordinates);
            self.store(stage, buffer, &coordinates, value);
        }
        Ok(())
    }

    /// Copies one buffer to another of the same shape, as by `as`.
    pub fn convert(&mut self, from: BufferId, to: BufferId) -> Result<()> {
        self.write_all(to, |memory, stage, coordinates| {
            let element = memory.load(stage, from, coordinates, None);
            stage.cast(element, memory.expansion.buffers[to].dtype)
        })
    }

    pub fn fill(&mut self, buffer: BufferId, value: Scalar) -> Result<()> {
        self.write_all(buffer, |memory, stage, _| stage.constant(value, memory.expansion.buffers[buffer].dtype))
    }
}
