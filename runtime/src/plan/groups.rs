//! Gathers passes into groups that can run block by block, so that what they hand on stays in the cache.

use std::collections::BTreeSet;

use super::draft::{Draft, Item, Traffic};
use crate::DeviceKind;
use crate::nest::{Access, BufferId, Order, Pass, Schedule};

const MOST_MEMBERS: usize = 12;
/// A group that gives up an axis must still have this many blocks to choose from.
const FEWEST_BLOCKS: usize = 32;
/// The most bytes of one buffer that the smallest block may hand on.
const LARGEST_BLOCK: usize = 128 << 10;
/// Weights that are larger than this are too costly to read again for every few rows.
const LIGHT_WEIGHTS: usize = 96 << 10;

/// Passes in the order in which they run.
pub(super) struct Group {
    pub items: Vec<Item>,
    /// For each axis that blocks may be cut along, its number in each pass.
    pub axes: Vec<Vec<usize>>,
    /// The buffers that nothing outside it reaches.
    pub private: Vec<BufferId>,
}

/// A group as it grows backwards: the last pass comes first.
#[derive(Clone)]
struct Growing {
    passes: Vec<Pass>,
    axes: Vec<Vec<usize>>,
}

fn stored(pass: &Pass) -> Option<&Access> {
    pass.store.as_ref().map(|store| &store.access)
}

/// The loops of a contraction or a window can start anywhere, but a table cannot.
fn can_cut(pass: &Pass, axis: usize) -> bool {
    pass.axes[axis].order == Order::Parallel
        && pass.axes[axis].extent > 1
        && (pass.strided.is_some() || !pass.reads_coordinate(axis))
}

impl Growing {
    fn new(pass: Pass) -> Growing {
        let axes = (0..pass.axes.len()).filter(|&axis| can_cut(&pass, axis)).map(|axis| vec![axis]).collect();
        Growing { passes: vec![pass], axes }
    }

    fn extent(&self, axis: &[usize]) -> usize {
        self.passes[0].axes[axis[0]].extent
    }

    fn blocks(&self) -> usize {
        self.axes.iter().map(|axis| self.extent(axis)).product()
    }

    fn accesses(&self, buffer: BufferId) -> impl Iterator<Item = (usize, &Access)> {
        let all = self.passes.iter().enumerate().flat_map(|(at, pass)| pass.accesses().map(move |access| (at, access)));
        all.filter(move |(_, access)| access.buffer == buffer)
    }

    /// Splits one of the group's axes, if it can, so that one starts at `stride` in `buffer`.
    fn split_at(&mut self, buffer: BufferId, stride: i64) -> Option<()> {
        let (member, access) = self.accesses(buffer).next()?;
        let (own, inner) = self.passes[member].cut_for(access, stride)?;
        let at = self.axes.iter().position(|axis| axis[member] == own)?;
        let outer = self.axes[at].clone();
        self.passes.iter().zip(&outer).all(|(pass, &axis)| !pass.reads_coordinate(axis)).then_some(())?;
        self.passes.iter_mut().zip(&outer).for_each(|(pass, &axis)| pass.split_axis(axis, inner));
        self.axes
            .iter_mut()
            .flat_map(|axis| axis.iter_mut().zip(&outer))
            .for_each(|(axis, split)| *axis += usize::from(*axis > *split));
        self.axes.insert(at + 1, outer.iter().map(|axis| axis + 1).collect());
        Some(())
    }

    /// The group with `writer` before it, and only the axes along which a block reads just what it has written.
    fn with(&self, writer: &Pass, length: usize) -> Option<Growing> {
        let buffer = stored(writer)?.buffer;
        let digits = writer.digits(stored(writer)?, length)?;
        self.accesses(buffer).all(|(at, access)| self.passes[at].digits(access, length).is_some()).then_some(())?;
        let (mut grown, mut writer) = (self.clone(), writer.clone());
        digits.iter().for_each(|digit| _ = grown.split_at(buffer, digit.stride));
        let shared = |axis: &Vec<usize>| {
            let strides = BTreeSet::from_iter(grown.accesses(buffer).map(|(at, access)| access.strides[axis[at]]));
            let stride = *strides.first().filter(|&&stride| stride > 0 && strides.len() == 1)?;
            Some((axis.clone(), stride, grown.extent(axis)))
        };
        let wanted = Vec::from_iter(grown.axes.iter().filter_map(shared));
        writer.split_at(stored, wanted.iter().flat_map(|&(_, stride, extent)| [stride, stride * extent as i64]));
        let digits = writer.digits(stored(&writer)?, length)?;
        let matched = |(axis, stride, extent): (Vec<usize>, i64, usize)| {
            let digit = digits
                .iter()
                .find(|digit| (digit.stride, digit.extent) == (stride, extent) && can_cut(&writer, digit.axis))?;
            Some([axis, vec![digit.axis]].concat())
        };
        grown.axes = wanted.into_iter().filter_map(matched).collect();
        grown.passes.push(writer);
        Some(grown)
    }
}

impl Draft {
    /// Whether no block would have to read large weights whole.
    fn spares_weights(&self, group: &Growing) -> bool {
        let mut contractions =
            group.passes.iter().enumerate().filter(|(_, pass)| pass.strided == Some(Schedule::Contraction));
        contractions.all(|(member, pass)| {
            pass.loads().all(|load| {
                let buffer = &self.buffers[load.buffer];
                buffer.length * buffer.dtype.size() <= LIGHT_WEIGHTS
                    || group.axes.iter().any(|axis| load.strides[axis[member]] != 0)
            })
        })
    }

    /// An item that could run just before the group, and the group with it.
    fn grow(&self, group: &Growing, stretch: usize, all: &Traffic, waiting: &Traffic) -> Option<(usize, Growing)> {
        let joined = |buffer: BufferId| {
            let at = *waiting.writers[buffer].last()?;
            let item = self.item(at).filter(|item| item.stretch == stretch && all.may_run_later(&item.pass, at))?;
            waiting.readers[buffer].last().is_none_or(|&reader| reader < at).then_some(())?;
            let (length, size) = (self.buffers[buffer].length, self.buffers[buffer].dtype.size());
            let grown = group.with(&item.pass, length)?;
            let is_divisible = grown.blocks()
                >= group.blocks().max(Growing::new(item.pass.clone()).blocks()).min(FEWEST_BLOCKS)
                && length / grown.blocks() * size <= LARGEST_BLOCK;
            (is_divisible && self.spares_weights(&grown)).then_some((at, grown))
        };
        let may_grow =
            self.device == DeviceKind::Cpu && group.passes.len() < MOST_MEMBERS && group.passes[0].checks.is_empty();
        group.passes.iter().flat_map(Pass::loads).filter(|_| may_grow).find_map(|load| joined(load.buffer))
    }

    /// Takes an item out of the draft and out of the lists of those that are still to be placed.
    fn withdraw(&mut self, at: usize, waiting: &mut Traffic) -> Option<Item> {
        let item = self.items[at].take()?;
        let remove = |list: &mut Vec<usize>| _ = list.binary_search(&at).map(|place| list.remove(place));
        item.pass.loads().for_each(|load| remove(&mut waiting.readers[load.buffer]));
        stored(&item.pass).into_iter().for_each(|access| remove(&mut waiting.writers[access.buffer]));
        Some(item)
    }

    /// Empties the draft's list of items into groups.
    pub fn groups(&mut self) -> Vec<Group> {
        let (all, mut waiting, mut groups) = (self.traffic(), self.traffic(), Vec::new());
        waiting.readers.iter_mut().for_each(|readers| _ = readers.pop_if(|reader| *reader == usize::MAX));
        for last in (0..self.items.len()).rev() {
            let Some(item) = self.withdraw(last, &mut waiting) else { continue };
            let (mut group, mut members, mut items) = (Growing::new(item.pass.clone()), vec![last], vec![item]);
            while let Some((at, grown)) = self.grow(&group, items[0].stretch, &all, &waiting) {
                items.extend(self.withdraw(at, &mut waiting));
                members.push(at);
                group = grown;
            }
            let is_private = |&buffer: &BufferId| {
                self.homes[buffer].is_none()
                    && all.readers[buffer].iter().chain(&all.writers[buffer]).all(|item| members.contains(item))
            };
            let handed_on = group.passes[1..].iter().filter_map(stored).map(|access| access.buffer);
            let private = Vec::from_iter(BTreeSet::from_iter(handed_on.filter(is_private)));
            let items = items.into_iter().zip(group.passes).map(|(item, pass)| Item { pass, ..item }).rev().collect();
            group.axes.iter_mut().for_each(|axis| axis.reverse());
            groups.push(Group { items, axes: group.axes, private });
        }
        groups.reverse();
        groups
    }
}
