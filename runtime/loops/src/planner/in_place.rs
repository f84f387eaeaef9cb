//! Updates state where it is. An op that changes part of a tensor first copies the whole, and that copy is dropped where
//! nothing needs the old value.

use oploom_graph::Size;

use super::draft::{Draft, Traffic};
use crate::{Access, BufferId, Carry, Home, Stage, Strided};

/// A carried tensor's buffers, and its layout before the run.
pub(super) struct Slots {
    pub present: BufferId,
    pub next: BufferId,
    pub layout: Strided,
}

impl Draft {
    /// The buffers between which the item copies this many elements, each to the position that it had.
    fn straight_copy(&self, at: usize, elements: Option<Size>) -> Option<[BufferId; 2]> {
        let item = self.item(at).filter(|item| item.scope.repeat.is_none() && item.stage.is_map())?;
        let (from, to) = (item.stage.copied()?, item.stage.stored()?);
        let length = self.memory.buffers[from.buffer].length;
        let is_straight =
            Access { buffer: to.buffer, ..from.clone() } == *to && length == self.memory.buffers[to.buffer].length;
        (is_straight && item.stage.size_along(item.stage.all_axes()) == elements.unwrap_or(length))
            .then_some([from.buffer, to.buffer])
    }

    /// Whether a run reaches all of these items, if it reaches one.
    fn are_in_one_block<'a>(&self, items: impl IntoIterator<Item = &'a usize>) -> bool {
        let blocks = Vec::from_iter(items.into_iter().map(|&at| self.item(at).map(|item| item.scope.block)));
        blocks.iter().all(|block| block.is_some() && *block == blocks[0])
    }

    /// Takes out a copy, and counts its ops as done by the last item that still writes the buffer.
    fn drop_copy(&mut self, at: usize, buffer: BufferId, traffic: &mut Traffic) {
        match traffic.writers[buffer].iter().rfind(|&&writer| writer != at) {
            Some(&last) => self.hand_over(at, last, traffic),
            None => _ = self.withdraw(at, traffic),
        }
    }

    pub fn update_in_place(&mut self, slots: &[Slots], carried: &mut [Carry]) {
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            self.reuse_temporary(at, traffic);
            self.update_variable(at, traffic);
        }
        for (slots, carry) in slots.iter().zip(carried) {
            self.update_carried(slots, carry, traffic);
        }
    }

    /// If the item copies a temporary buffer that is not needed again, only for the copy to be changed, makes the two one.
    fn reuse_temporary(&mut self, at: usize, traffic: &mut Traffic) {
        let Some([from, to]) = self.straight_copy(at, None) else { return };
        let (readers, writers, homes) = (&traffic.readers, &traffic.writers, &self.memory.homes);
        let is_spent = homes[from].is_none() && readers[from].last() == Some(&at) && writers[from].last() < Some(&at);
        let is_changed =
            writers[to].first() == Some(&at) && writers[to].len() > 1 && readers[to].range(..=at).next().is_none();
        // What is made by one stage is better fused into the copy.
        let was_changed = writers[from].len() > 1;
        let can_move = matches!(homes[to], None | Some(Home::Carried(_)))
            && self.are_in_one_block(writers[from].iter().chain([&at]));
        if is_spent && is_changed && was_changed && can_move {
            self.drop_copy(at, to, traffic);
            self.rename(from, to, traffic);
        }
    }

    /// If the item writes back to a variable a changed copy of it, has the changes made to the variable itself.
    fn update_variable(&mut self, at: usize, traffic: &mut Traffic) {
        let Some([changed, variable]) = self.straight_copy(at, None) else { return };
        let (readers, writers, homes) = (&traffic.readers, &traffic.writers, &self.memory.homes);
        let (Some(&first), Some(&last_read)) = (writers[changed].first(), readers[changed].last()) else { return };
        let is_own_copy = matches!((homes[changed], homes[variable]), (None, Some(Home::Variable(_))))
            && self.straight_copy(first, None) == Some([variable, changed])
            && writers[changed].last() < Some(&at)
            && self.are_in_one_block(writers[changed].iter().chain(&readers[changed]));
        if is_own_copy
            && readers[variable].range(first + 1..at).next().is_none()
            && writers[variable].range(first..=last_read).all(|&writer| writer == at)
        {
            self.drop_copy(first, changed, traffic);
            self.drop_copy(at, changed, traffic);
            self.rename(changed, variable, traffic);
        }
    }

    /// If a carried tensor's next value starts as a copy of it, gives the two one slot.
    fn update_carried(&mut self, Slots { present, next, layout }: &Slots, carry: &mut Carry, traffic: &mut Traffic) {
        let (mut changes, readers) = (traffic.writers[*next].clone(), &traffic.readers[*present]);
        let is_in_one_block = self.are_in_one_block(&changes);
        let copy = (layout.elements() != 0).then(|| changes.pop_first()).flatten();
        let starts_as_copy =
            copy.is_some_and(|at| self.straight_copy(at, Some(layout.elements())) == Some([*present, *next]));
        let stages = || changes.iter().filter_map(|&at| self.item(at)).map(|item| &item.stage);
        let only_appends = layout.elements() == 0 || stages().all(|stage| is_appended(stage, layout, &carry.next.1));
        let is_read_later = changes.first().is_some_and(|first| readers.last() >= Some(first));
        let is_clear = changes.is_disjoint(readers) && (only_appends || !is_read_later);
        if (starts_as_copy || layout.elements() == 0) && is_in_one_block && is_clear {
            copy.into_iter().for_each(|at| self.drop_copy(at, *next, traffic));
            self.rename(*present, *next, traffic);
            self.memory.homes[*next] = self.memory.homes[*present];
            (carry.is_in_place, carry.is_kept_whole) = (true, only_appends);
        }
    }
}

/// Whether the stage writes only past the end of some axis of the tensor as it was.
fn is_appended(stage: &Stage, before: &Strided, after: &Strided) -> bool {
    stage.stored().is_some_and(|to| {
        let starts_at_end = |(&size, &stride): (&Size, &Size)| stride != 0 && to.base.fixed() == Some(size * stride);
        let goes_forwards = to.subscripts.is_empty() && to.strides.iter().all(|&stride| Size::ZERO.is_at_most(stride));
        let mut grown = before.shape.iter().zip(&after.strides).zip(&after.shape).filter(|((old, _), new)| old != new);
        goes_forwards && grown.any(|(axis, _)| starts_at_end(axis))
    })
}
