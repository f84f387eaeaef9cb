//! Completes an op's IR with one use's shapes, strides, types and attributes.

use std::collections::HashMap;

use oploom_ir::{
    self as ir, Action, Bindings, DType, Dependence, Expr, Func, IndexId, Node, NodeId, Op, Reduction, Role, Scalar,
    Statement, Ty,
};
use oploom_validator::{Error, Result};

use super::{
    Access, Axis, Buffer, BufferId, Check, Interval, KernelCall, Kind, Order, Pass, Program, Store, Term, Test, ValueId,
};
use crate::Layout;
use crate::kernel::Kernel;

/// The passes of one use of `op`, whose inputs and outputs have these layouts.
pub(crate) fn specialise(
    op: &Op,
    kernels: &'static [Kernel],
    bindings: &Bindings,
    operands: &[Layout],
) -> Result<Program> {
    let mut specialiser = Specialiser {
        op,
        kernels,
        bindings,
        dependences: op.dependences(),
        memory: Memory::default(),
        is_written: op.tensors.iter().map(|tensor| tensor.role == Role::Input).collect(),
        reductions: HashMap::new(),
    };
    for (id, tensor) in op.tensors.iter().enumerate() {
        let layout = operands.get(id).cloned().map_or_else(|| Layout::dense(&bindings.shapes[id]), Ok)?;
        specialiser.memory.add(tensor.name, bindings.dtype(op, id), layout);
    }
    for statement in op.statements {
        if statement.when.is_none_or(|when| bindings.uniform(op, when).is_true()) {
            specialiser.statement(statement)?;
        }
    }
    for tensor in op.outputs() {
        specialiser.ensure_written(tensor)?;
    }
    let Memory { mut buffers, passes, .. } = specialiser.memory;
    // A local that only a skipped branch writes takes no memory.
    buffers
        .iter_mut()
        .zip(specialiser.is_written)
        .for_each(|(buffer, is_written)| buffer.length *= usize::from(is_written));
    Ok(Program { buffers, passes })
}

/// A program that copies buffer 0 to buffer 1.
pub(crate) fn copy(dtype: DType, from: &Layout, to: &Layout) -> Result<Program> {
    let mut memory = Memory::default();
    let (source, target) = (memory.add("source", dtype, from.clone()), memory.add("copy", dtype, to.clone()));
    memory.write_all(target, |memory, pass, coordinates| memory.load(pass, source, coordinates, None))?;
    Ok(Program { buffers: memory.buffers, passes: memory.passes })
}

/// The buffers, and the passes over them so far.
#[derive(Default)]
struct Memory {
    buffers: Vec<Buffer>,
    layouts: Vec<Layout>,
    passes: Vec<Pass>,
}

impl Pass {
    /// Adds an axis for each extent above 1, and returns a coordinate for every extent.
    fn loop_over(&mut self, extents: &[usize], order: Order) -> Result<Vec<ValueId>> {
        let mut coordinate = |&extent: &usize| {
            if extent == 1 {
                return Ok(self.constant(Scalar::Int(0), DType::I64));
            }
            // This bound also keeps the number of axes within the bits of a mask.
            let points = self.points(|_| true).checked_mul(extent).filter(|&points| points <= isize::MAX as usize);
            points.ok_or_else(|| Error::unsupported("too-large", "the op would take over 2^63 steps"))?;
            self.axes.push(Axis { extent, order });
            Ok(self.push(Kind::Coordinate(self.axes.len() - 1), DType::I64, Interval(0, extent as i128 - 1)))
        };
        extents.iter().map(&mut coordinate).collect()
    }
}

impl Memory {
    fn add(&mut self, name: &'static str, dtype: DType, layout: Layout) -> BufferId {
        let shape =
            if layout.is_dense() && !layout.shape().is_empty() { layout.shape().to_vec() } else { vec![layout.span()] };
        self.buffers.push(Buffer { name, dtype, length: layout.span(), shape });
        self.layouts.push(layout);
        self.buffers.len() - 1
    }

    fn finish(&mut self, mut pass: Pass) {
        if pass.store.is_some() || !pass.checks.is_empty() {
            pass.settle_axes();
            self.passes.push(pass);
        }
    }

    /// An element's position, with a check for each subscript that may be out of range.
    /// `None` if the buffer has no elements.
    fn access(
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

    fn load(&self, pass: &mut Pass, buffer: BufferId, subscripts: &[ValueId], guard: Option<ValueId>) -> ValueId {
        let dtype = self.buffers[buffer].dtype;
        match self.access(pass, buffer, subscripts, guard) {
            Some(access) => pass.push(Kind::Load(access), dtype, Interval::of(dtype)),
            None => pass.constant(Scalar::Int(0), dtype),
        }
    }

    fn store(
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

    fn write_all(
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

    fn fill(&mut self, buffer: BufferId, value: Scalar) -> Result<()> {
        self.write_all(buffer, |memory, pass, _| pass.constant(value, memory.buffers[buffer].dtype))
    }
}

struct Specialiser<'a> {
    op: &'a Op,
    kernels: &'static [Kernel],
    bindings: &'a Bindings,
    dependences: Vec<Dependence>,
    memory: Memory,
    is_written: Vec<bool>,
    /// Each reduction's buffer, and the indices of its axes.
    reductions: HashMap<NodeId, (BufferId, Vec<IndexId>)>,
}

/// A pass being built.
#[derive(Default)]
struct Frame {
    pass: Pass,
    /// Each index, outermost first, with a coordinate for each of its dimensions.
    indices: Vec<(IndexId, Vec<ValueId>)>,
    values: HashMap<NodeId, ValueId>,
}

impl Frame {
    fn coordinates(&self, indices: &[IndexId]) -> Vec<ValueId> {
        let of = |index: &IndexId| {
            self.indices.iter().filter(|entry| entry.0 == *index).flat_map(|e| e.1.clone()).collect::<Vec<_>>()
        };
        indices.iter().flat_map(of).collect()
    }
}

impl Specialiser<'_> {
    fn extents(&self, indices: &[IndexId]) -> Vec<usize> {
        indices.iter().flat_map(|&index| self.bindings.extents(self.op, index)).collect()
    }

    fn loop_over(&self, frame: &mut Frame, indices: &[IndexId], order: Order) -> Result<()> {
        for &index in indices {
            frame.indices.push((index, frame.pass.loop_over(&self.extents(&[index]), order)?));
        }
        Ok(())
    }

    /// What no statement writes is zero.
    fn ensure_written(&mut self, tensor: BufferId) -> Result<()> {
        if std::mem::replace(&mut self.is_written[tensor], true) {
            Ok(())
        } else {
            self.memory.fill(tensor, Scalar::Int(0))
        }
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        if self.extents(statement.indices).contains(&0) {
            return Ok(());
        }
        let mut frame = Frame::default();
        match statement.action {
            Action::Require(condition, message) => {
                self.loop_over(&mut frame, statement.indices, Order::Parallel)?;
                let subject = self.value(&mut frame, condition)?;
                if frame.pass.constant_of(subject) != Some(true.into()) {
                    let shown = self.values(&mut frame, message.values)?;
                    frame.pass.checks.push(Check { subject, test: Test::IsTrue(message), guard: None, shown });
                }
                self.memory.finish(frame.pass);
            }
            Action::Store(access, value) => {
                self.loop_over(&mut frame, statement.indices, Order::Scattered)?;
                let (subscripts, value) = (self.subscripts(&mut frame, access)?, self.value(&mut frame, value)?);
                let mut pass = frame.pass;
                let shape = &self.bindings.shapes[access.tensor];
                let mut distinct_points = 1;
                for (&subscript, &size) in subscripts.iter().zip(shape) {
                    // An axis that has a subscript to itself never writes an element twice.
                    let linear = pass.linear(subscript).filter(|_| pass.values[subscript].range.is_below(size));
                    let slopes = linear.map(|linear| linear.slopes).unwrap_or_default();
                    if let [axis] = Vec::from_iter((0..slopes.len()).filter(|&axis| slopes[axis] != 0))[..]
                        && std::mem::replace(&mut pass.axes[axis].order, Order::Parallel) != Order::Parallel
                    {
                        distinct_points *= pass.axes[axis].extent;
                    }
                }
                self.is_written[access.tensor] |= distinct_points == shape.iter().product();
                self.ensure_written(access.tensor)?;
                self.memory.store(pass, access.tensor, &subscripts, value, None);
            }
        }
        Ok(())
    }

    fn subscripts(&mut self, frame: &mut Frame, access: ir::Access) -> Result<Vec<ValueId>> {
        let mut subscripts = Vec::new();
        for &node in access.subscripts {
            match self.op.nodes[node].0 {
                Expr::Index(index) => subscripts.extend(frame.coordinates(&[index])),
                _ => subscripts.push(self.value(frame, node)?),
            }
        }
        if access.broadcast {
            let shape = &self.bindings.shapes[access.tensor];
            let zero = frame.pass.constant(Scalar::Int(0), DType::I64);
            let aligned = subscripts[subscripts.len() - shape.len()..].iter().zip(shape);
            subscripts = aligned.map(|(&subscript, &size)| if size == 1 { zero } else { subscript }).collect();
        }
        Ok(subscripts)
    }

    fn values(&mut self, frame: &mut Frame, nodes: &[NodeId]) -> Result<Vec<ValueId>> {
        nodes.iter().map(|&node| self.value(frame, node)).collect()
    }

    fn value(&mut self, frame: &mut Frame, node: NodeId) -> Result<ValueId> {
        if let Some(&value) = frame.values.get(&node) {
            return Ok(value);
        }
        let Node(expr, ty) = self.op.nodes[node];
        let dtype = ty.resolve(&self.bindings.types);
        let value = match expr {
            Expr::Index(index) => frame.coordinates(&[index])[0],
            Expr::Load(access, guard) => {
                self.ensure_written(access.tensor)?;
                let guard = guard.map(|guard| self.value(frame, guard)).transpose()?;
                let subscripts = self.subscripts(frame, access)?;
                self.memory.load(&mut frame.pass, access.tensor, &subscripts, guard)
            }
            Expr::Apply(Func::Select, &[test, yes, no]) if self.dependences[test].is_uniform() => {
                self.value(frame, if self.bindings.uniform(self.op, test).is_true() { yes } else { no })?
            }
            Expr::Apply(func, args) if !self.dependences[node].is_uniform() => {
                let args = self.values(frame, args)?;
                let result = frame.pass.apply(func, args, dtype);
                frame.values.insert(node, result);
                self.through_kernel(frame, node, result)
            }
            Expr::Reduce(reduction, over, body) => self.reduce(frame, node, reduction, over, body)?,
            _ => frame.pass.constant(self.bindings.uniform(self.op, node), dtype),
        };
        frame.values.insert(node, value);
        Ok(value)
    }

    /// Notes the generated kernel that computes `root`, if it has one and still needs it.
    fn through_kernel(&self, frame: &mut Frame, root: NodeId, result: ValueId) -> ValueId {
        let Some(kernel) = self.kernels.iter().find(|kernel| kernel.root == root) else { return result };
        if frame.pass.values[result].is_table() || kernel.args.iter().any(|arg| frame.values[arg] == result) {
            return result;
        }
        let is_wide = |ty: Ty| ty == Ty::Exact || ty == Ty::Fixed(DType::I64);
        let (mut seen, mut pending, mut wide) = (Vec::new(), vec![root], DType::I32);
        while let Some(node) = pending.pop() {
            if is_wide(self.op.nodes[node].1) && !frame.pass.values[frame.values[&node]].range.fits(DType::I32) {
                wide = DType::I64;
            }
            if !kernel.args.contains(&node) && !seen.contains(&node) {
                seen.push(node);
                pending.extend(self.op.nodes[node].0.operands());
            }
        }
        let lane = |ty: Ty| if is_wide(ty) { wide } else { ty.resolve(&self.bindings.types).computed_as() };
        let call = KernelCall {
            kernel,
            key: kernel.generics.iter().map(|&ty| lane(ty)).collect(),
            args: kernel.args.iter().map(|arg| (frame.values[arg], lane(self.op.nodes[*arg].1))).collect(),
            output: lane(self.op.nodes[root].1),
        };
        let (dtype, range) = (frame.pass.values[result].dtype, frame.pass.values[result].range);
        frame.pass.push(Kind::Kernel { result, call }, dtype, range)
    }

    /// Computes the reduction into a buffer of its own, once, and reads it from there.
    fn reduce(
        &mut self,
        frame: &mut Frame,
        node: NodeId,
        reduction: Reduction,
        over: &[IndexId],
        body: NodeId,
    ) -> Result<ValueId> {
        let dtype = self.op.nodes[node].1.resolve(&self.bindings.types);
        if self.extents(over).contains(&0) {
            return Ok(frame.pass.constant(reduction.identity(dtype), dtype));
        }
        if !self.reductions.contains_key(&node) {
            let is_free = |index: &IndexId| self.dependences[node].indices >> index & 1 == 1;
            let free = Vec::from_iter(frame.indices.iter().map(|entry| entry.0).filter(is_free));
            let total = dtype.computed_as();
            let buffer = self.memory.add("reduction", total, Layout::dense(&self.extents(&free))?);
            let mut inner = Frame::default();
            self.loop_over(&mut inner, &free, Order::Parallel)?;
            self.loop_over(&mut inner, over, Order::Reduced)?;
            let term = self.value(&mut inner, body)?;
            let term = inner.pass.apply(Func::Cast, vec![term], total);
            let subscripts = inner.coordinates(&free);
            self.memory.fill(buffer, reduction.identity(total))?;
            self.memory.store(inner.pass, buffer, &subscripts, term, Some(reduction));
            self.reductions.insert(node, (buffer, free));
        }
        let (buffer, free) = &self.reductions[&node];
        let subscripts = frame.coordinates(free);
        let total = self.memory.load(&mut frame.pass, *buffer, &subscripts, None);
        Ok(frame.pass.apply(Func::Cast, vec![total], dtype))
    }
}
