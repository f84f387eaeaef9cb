//! Takes passes out of a draft: copies that readers can see through, work on constants, and maps that fuse.

use std::collections::BTreeSet;

use oploom_ir::DType;
use oploom_validator::Result;

use super::draft::{Draft, Item, Traffic};
use super::outline::Home;
use crate::nest::{self, BufferId, Pass};
use crate::{DeviceKind, Tensor, cpu};

/// A shader takes fourteen.
const MOST_FUSED_BUFFERS: usize = 14;
/// This keeps the cost of fusing a chain linear in its length.
const MOST_FUSED_VALUES: usize = 300;
/// A folded tensor may be this many times the size of the constants that it is made from.
const MOST_GROWTH: usize = 8;
/// All that is folded may take this many times the bytes of the graph's constants, and this many bytes more.
const MOST_FOLDED: (usize, usize) = (32, 32 << 20);
/// Against that room, this many points of a pass count as a byte.
const POINTS_PER_BYTE: usize = 16;
/// Longer work is left to the device.
const MOST_FOLDED_POINTS: usize = 1 << 28;

impl Draft {
    pub fn simplify(&mut self) -> Result<()> {
        let given =
            self.constants.iter().map(|tensor| tensor.view().spanned_bytes().len()).fold(0, usize::saturating_add);
        let (traffic, room) =
            (&mut self.traffic(), &mut given.saturating_mul(MOST_FOLDED.0).saturating_add(MOST_FOLDED.1));
        for at in 0..self.items.len() {
            if self.is_proven_check(at) {
                self.drop_check(at);
            } else if self.see_through(at, traffic).is_none() {
                self.fold(at, traffic, room)?;
            }
        }
        let traffic = &mut self.traffic();
        (0..self.items.len()).for_each(|at| _ = self.fuse(at, traffic));
        Ok(())
    }

    /// Drops an item, and counts its ops as done by another.
    fn hand_over(&mut self, from: usize, to: usize) {
        if let (Some(gone), Some(heir)) = (self.items[from].take(), &mut self.items[to]) {
            heir.finished.extend(gone.finished);
        }
    }

    /// If the item is a reshape, a slice or the like, has its readers read its source.
    fn see_through(&mut self, at: usize, traffic: &mut Traffic) -> Option<()> {
        let (copy, buffer) = (&self.item(at)?.pass, self.sole_result(at, traffic)?);
        let (source, digits) =
            (copy.copied()?, copy.digits(&copy.store.as_ref()?.access, self.buffers[buffer].length)?);
        let rewritten = |&reader: &usize| {
            let pass = &self.item(reader)?.pass;
            let through = |load: &nest::Access| {
                if load.buffer == buffer { pass.read_through(load, &digits, source) } else { Some(load.clone()) }
            };
            // A pass may not come to read what it writes.
            pass.store.iter().all(|store| store.access.buffer != source.buffer).then_some(())?;
            Some((reader, pass.loads().map(through).collect::<Option<Vec<_>>>()?))
        };
        let (readers, source) =
            (traffic.readers[buffer].iter().map(rewritten).collect::<Option<Vec<_>>>()?, source.buffer);
        let last = readers.last()?.0;
        for (reader, loads) in readers {
            let pass = &mut self.items[reader].as_mut()?.pass;
            pass.accesses_mut().zip(loads).for_each(|(old, new)| *old = new);
            pass.refresh_dependences();
            traffic.add_reader(source, reader);
        }
        if matches!(self.homes[source], Some(Home::Constant(_))) {
            self.items[at] = None;
        }
        self.hand_over(at, traffic.writers[source].last().copied().unwrap_or(last));
        Some(())
    }

    /// The passes that make the item's buffer, if it is the last of them and they read only constants.
    fn foldable(&self, at: usize, traffic: &Traffic) -> Option<(BufferId, Vec<&Pass>)> {
        let last = self.item(at)?;
        let buffer = last.pass.store.as_ref()?.access.buffer;
        let (writers, mut read) = (&traffic.writers[buffer], 0usize);
        let is_early = |reader: &usize| *reader <= at && writers.binary_search(reader).is_err();
        (self.homes[buffer].is_none() && writers.last() == Some(&at) && !traffic.readers[buffer].iter().any(is_early))
            .then_some(())?;
        let mut pass_of = |&writer: &usize| {
            let item =
                self.item(writer).filter(|item| item.stretch == last.stretch && self.uses[item.owner].may_fold)?;
            for load in item.pass.loads().filter(|load| load.buffer != buffer) {
                matches!(self.homes[load.buffer], Some(Home::Constant(_))).then_some(())?;
                read = read.saturating_add(self.buffers[load.buffer].length);
            }
            (self.uses[item.owner].device == DeviceKind::Cpu || item.pass.reduction().is_none()).then_some(())?;
            Some(&item.pass).filter(|pass| pass.points(|_| true) <= MOST_FOLDED_POINTS)
        };
        let passes = writers.iter().map(&mut pass_of).collect::<Option<_>>()?;
        (self.buffers[buffer].length <= read.max(1024).saturating_mul(MOST_GROWTH)).then_some((buffer, passes))
    }

    fn constant_in(&self, buffer: BufferId) -> Option<&oploom_graph::Constant> {
        if let Some(Home::Constant(at)) = self.homes[buffer] { Some(&self.constants[at]) } else { None }
    }

    /// Runs a pass whose buffers are constants, but for the one that it writes.
    fn run_now(&self, pass: &Pass, target: &mut Tensor) -> Result<()> {
        let (mut pass, mut used) = (pass.clone(), Vec::new());
        pass.use_own_buffers(&mut used);
        let buffers = Vec::from_iter(used.iter().map(|&id| self.buffers[id].clone()));
        cpu::run_once(&pass, &buffers, &Vec::from_iter(used.iter().map(|&id| self.constant_in(id))), target)
    }

    /// Whether the item only checks constants, and they pass.
    fn is_proven_check(&self, at: usize) -> bool {
        let Some(Item { pass, .. }) = self.item(at) else { return false };
        pass.store.is_none()
            && pass.reduction().is_none()
            && pass.points(|_| true) <= MOST_FOLDED_POINTS
            && pass.loads().all(|load| self.constant_in(load.buffer).is_some())
            && Tensor::zeros(DType::Bool, &[0]).and_then(|mut nothing| self.run_now(pass, &mut nothing)).is_ok()
    }

    /// If the check is its op's last pass, the one before finishes the op.
    fn drop_check(&mut self, at: usize) {
        let owner = self.item(at).map(|item| item.owner);
        match at.checked_sub(1).filter(|&before| self.item(before).map(|item| item.owner) == owner) {
            Some(before) => self.hand_over(at, before),
            None => self.items[at] = None,
        }
    }

    /// `room` is the bytes that may still be folded.
    fn fold(&mut self, at: usize, traffic: &mut Traffic, room: &mut usize) -> Result<()> {
        let Some((buffer, passes)) = self.foldable(at, traffic) else { return Ok(()) };
        let points: usize = passes.iter().map(|pass| pass.points(|_| true)).sum();
        let Some(left) = room.checked_sub(self.buffers[buffer].bytes().max(points / POINTS_PER_BYTE)) else {
            return Ok(());
        };
        *room = left;
        let mut tensor = Tensor::zeros(self.buffers[buffer].dtype, &[self.buffers[buffer].length])?;
        for pass in passes {
            match self.run_now(pass, &mut tensor) {
                // A check that fails is left for the run, which reports it if it gets that far.
                Err(_) if !pass.checks.is_empty() => return Ok(()),
                outcome => outcome?,
            }
        }
        self.homes[buffer] = Some(Home::Constant(self.constants.len()));
        self.constants.push(oploom_graph::Constant::new(tensor));
        std::mem::take(&mut traffic.writers[buffer]).into_iter().for_each(|writer| self.items[writer] = None);
        Ok(())
    }

    /// Makes the item part of its one reader.
    fn fuse(&mut self, at: usize, traffic: &mut Traffic) -> Option<()> {
        let buffer = self.sole_result(at, traffic)?;
        let (&[into], nest::Buffer { dtype, length, .. }) = (&traffic.readers[buffer][..], &self.buffers[buffer])
        else {
            return None;
        };
        let (writer, reader) = (self.item(at)?, self.item(into)?);
        // Only a store rounds a narrow float.
        (writer.stretch == reader.stretch && reader.pass.checks.is_empty() && dtype.computed_as() == *dtype)
            .then_some(())?;
        let both = nest::inlined(&writer.pass, &reader.pass, buffer, *length)
            .or_else(|| nest::finished(&writer.pass, &reader.pass, buffer, *length))
            .or_else(|| nest::redirected(&writer.pass, &reader.pass, buffer, *length))?;
        let buffers = BTreeSet::from_iter(both.accesses().map(|access| access.buffer));
        (buffers.len() <= MOST_FUSED_BUFFERS && both.values.len() <= MOST_FUSED_VALUES).then_some(())?;
        for load in writer.pass.loads() {
            if let Ok(place) = traffic.readers[load.buffer].binary_search(&at) {
                traffic.readers[load.buffer].remove(place);
            }
            traffic.add_reader(load.buffer, into);
        }
        self.items[into].as_mut()?.pass = both;
        self.hand_over(at, into);
        Some(())
    }
}
