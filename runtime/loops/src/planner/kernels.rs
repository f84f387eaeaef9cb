//! Gathers stages into kernels, so that what they hand on stays in a cache or in a workgroup.

use std::collections::BTreeSet;

use super::Costs;
use super::draft::{Draft, Item, Scope, Traffic};
use crate::{BufferId, Kernel};

const MOST_STAGES: usize = 12;

/// A kernel, and where it stands in the graph.
pub(super) struct Planned {
    pub kernel: Kernel,
    /// The use that its first stage comes from.
    pub owner: usize,
    /// The uses that are done once it has run.
    pub finished: Vec<usize>,
    pub scope: Scope,
}

/// A kernel as it grows backwards from its last stage.
struct Growing {
    planned: Planned,
    /// The positions of its items.
    members: BTreeSet<usize>,
}

impl Growing {
    fn add(&mut self, at: usize, item: Item) {
        self.planned.owner = item.owner;
        self.planned.finished.extend(item.finished);
        self.members.insert(at);
    }
}

impl Draft {
    /// Empties the draft's list of items into kernels.
    pub fn kernels(&mut self, costs: &dyn Costs) -> Vec<Planned> {
        let (all, mut kernels) = (self.traffic(), Vec::new());
        let mut waiting = all.clone();
        waiting.readers.iter_mut().for_each(|readers| _ = readers.remove(&usize::MAX));
        for last in (0..self.items.len()).rev() {
            let Some(Item { stage, owner, finished, scope, stream }) = self.withdraw(last, &mut waiting) else {
                continue;
            };
            let mut streamed = stream.map(|stream| std::mem::take(&mut self.streams[stream])).unwrap_or_default();
            let kernel = streamed.pop().unwrap_or_else(|| Kernel::of(stage));
            let mut growing =
                Growing { planned: Planned { kernel, owner, finished, scope }, members: BTreeSet::from([last]) };
            if stream.is_some() {
                self.take_streamed(&mut growing, last, stream, &mut waiting);
            }
            while let Some((at, grown)) = self.grown(&growing, &all, &waiting, costs).filter(|_| stream.is_none()) {
                growing.planned.kernel = grown;
                self.withdraw(at, &mut waiting).into_iter().for_each(|item| growing.add(at, item));
            }
            let owner = growing.planned.owner;
            kernels.push(growing.planned);
            kernels.extend(streamed.into_iter().rev().map(|kernel| Planned {
                kernel,
                owner,
                finished: Vec::new(),
                scope,
            }));
        }
        kernels.reverse();
        kernels
    }

    /// Takes out the other items that a streamed kernel stands for.
    fn take_streamed(&mut self, growing: &mut Growing, last: usize, stream: Option<usize>, waiting: &mut Traffic) {
        for at in (0..last).rev() {
            if self.item(at).is_some_and(|item| item.stream == stream) {
                self.withdraw(at, waiting).into_iter().for_each(|item| growing.add(at, item));
            }
        }
    }

    /// An item that could run just before the kernel's stages, and the kernel with it.
    fn grown(&self, growing: &Growing, all: &Traffic, waiting: &Traffic, costs: &dyn Costs) -> Option<(usize, Kernel)> {
        let (Planned { kernel, scope, .. }, &last) = (&growing.planned, growing.members.last()?);
        if kernel.stages.len() >= MOST_STAGES {
            return None;
        }
        let movable_writer = |buffer: BufferId| {
            let &at = waiting.writers[buffer].last()?;
            let item = self.item(at).filter(|item| item.scope == *scope && item.stream.is_none())?;
            let is_read_between = waiting.readers[buffer].last().is_some_and(|&reader| reader >= at);
            if is_read_between
                || all.is_overwritten(&item.stage, at..=last)
                || waiting.would_reorder_checks(&item.stage, at, last)
            {
                return None;
            }
            Some((at, &item.stage))
        };
        let sibling = || {
            let (at, stage) = movable_writer(kernel.stages[0].stored().filter(|_| costs.joins_siblings())?.buffer)?;
            let grown = kernel.with_sibling(stage)?;
            costs.prefers_joined(&grown, kernel, &self.memory.buffers).then_some((at, grown))
        };
        let product_beside = || {
            let input = kernel.multiplied().filter(|_| costs.joins_siblings())?.buffer;
            waiting.readers[input].iter().rev().take(MOST_STAGES).find_map(|&reader| {
                let (at, stage) = movable_writer(self.item(reader)?.stage.stored()?.buffer)?;
                let grown = kernel.with_product(stage)?;
                costs.prefers_joined(&grown, kernel, &self.memory.buffers).then_some((at, grown))
            })
        };
        let joined = |buffer: BufferId| {
            let (at, stage) = movable_writer(buffer)?;
            let mut grown = kernel.with_producer(stage, self.memory.buffers[buffer].length)?;
            let is_member = |user: &usize| *user == at || growing.members.contains(user);
            if self.memory.homes[buffer].is_none()
                && all.readers[buffer].iter().chain(&all.writers[buffer]).all(is_member)
            {
                grown.locals.insert(0, buffer);
            }
            costs.prefers_joined(&grown, kernel, &self.memory.buffers).then_some((at, grown))
        };
        let mut loads = kernel.stages.iter().rev().flat_map(crate::Stage::loads);
        loads.find_map(|load| joined(load.buffer)).or_else(sibling).or_else(product_beside)
    }
}
