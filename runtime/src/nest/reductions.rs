//! Gives each reduction and each running sum passes and a buffer of its own.

use oploom_ir::{DType, Func, IndexId, NodeId, Reduction};
use oploom_validator::Result;

use super::specialise::{Frame, Specialiser};
use super::split::{Split, split};
use super::{BufferId, Interval, Kind, Order, Pass, Store, ValueId};
use crate::shader::TERMS_PER_DISPATCH;
use crate::{DeviceKind, Layout};

impl Specialiser<'_> {
    /// Computes every running sum into a buffer, once, and reads the one up to `last` from there.
    pub(super) fn sum_to(
        &mut self,
        frame: &mut Frame,
        node: NodeId,
        index: IndexId,
        body: NodeId,
        last: NodeId,
    ) -> Result<ValueId> {
        let dtype = self.op.nodes[node].1.resolve(&self.bindings.types);
        // The axis of the sums goes where the index that picks one is, so that memory is read in order.
        let is_in = |node: NodeId, index: IndexId| self.dependences[node].indices >> index & 1 == 1;
        let (mut indices, mut place) = (Vec::new(), None);
        for &(free, _) in &frame.indices {
            if is_in(last, free) {
                place.get_or_insert(indices.len());
            }
            indices.extend(is_in(body, free).then_some(free));
        }
        indices.insert(place.unwrap_or(indices.len()), index);
        if !self.reductions.contains_key(&node) {
            let buffer = self.memory.add("sums", dtype.computed_as(), Layout::dense(&self.extents(&indices))?);
            if self.memory.buffers[buffer].length > 0 {
                let mut inner = Frame::default();
                self.loop_over(&mut inner, &indices, Order::Parallel)?;
                let (term, subscripts) = (self.value(&mut inner, body)?, inner.coordinates(&indices));
                let term = inner.pass.apply(Func::Cast, vec![term], dtype.computed_as());
                self.memory.store(inner.pass, buffer, &subscripts, term, None);
                self.memory.scan(buffer, self.extents(&indices[..place.unwrap_or(indices.len() - 1)]).len())?;
            }
            self.reductions.insert(node, (buffer, indices));
        }
        let (last, (buffer, indices)) = (self.value(frame, last)?, &self.reductions[&node]);
        let subscripts = Vec::from_iter(
            indices.iter().flat_map(|&other| if other == index { vec![last] } else { frame.coordinates(&[other]) }),
        );
        let total = self.memory.load(&mut frame.pass, *buffer, &subscripts, None);
        Ok(frame.pass.apply(Func::Cast, vec![total], dtype))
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
            let term = self
                .strided_term(&mut inner, reduction, body, total)?
                .unwrap_or_else(|| inner.pass.apply(Func::Cast, vec![term], total));
            let subscripts = inner.coordinates(&free);
            let mut pass = inner.pass;
            let access = self.memory.access(&mut pass, buffer, &subscripts, None);
            pass.store = access.map(|access| Store { access, value: term, combine: Some(reduction) });
            pass.drop_proven_checks();
            pass.settle_axes();
            self.add_reduction(pass, buffer, reduction)?;
            self.reductions.insert(node, (buffer, free));
        }
        let (buffer, free) = &self.reductions[&node];
        let subscripts = frame.coordinates(free);
        let total = self.memory.load(&mut frame.pass, *buffer, &subscripts, None);
        Ok(frame.pass.apply(Func::Cast, vec![total], dtype))
    }

    /// Adds a pass that combines its terms into `buffer`, as a tree of passes if it is long.
    fn add_reduction(&mut self, mut pass: Pass, buffer: BufferId, reduction: Reduction) -> Result<()> {
        while let Some(Split { partials, chunks, total }) =
            split(&pass, |length| Ok(self.memory.add("partial sums", DType::F32, Layout::dense(&[length])?)))?
        {
            self.add_combining(chunks, partials, reduction)?;
            pass = total;
        }
        self.add_combining(vec![pass], buffer, reduction)
    }

    /// Adds passes that each combine their terms into a part of `buffer`.
    fn add_combining(&mut self, mut passes: Vec<Pass>, buffer: BufferId, reduction: Reduction) -> Result<()> {
        let dtype = self.memory.buffers[buffer].dtype;
        for pass in &mut passes {
            let is_one_dispatch =
                self.device == DeviceKind::Vulkan && pass.points(|order| order == Order::Reduced) <= TERMS_PER_DISPATCH;
            if let Some(store) = pass.store.take_if(|_| is_one_dispatch) {
                let value = pass.push(Kind::Total(reduction, store.value), dtype, Interval::of(dtype));
                pass.store = Some(Store { value, combine: None, ..store });
            }
        }
        if passes.iter().any(|pass| pass.total().is_none() && !pass.starts_afresh()) {
            self.memory.fill(buffer, reduction.identity(dtype))?;
        }
        passes.into_iter().for_each(|pass| self.memory.finish(pass));
        Ok(())
    }
}
