//! Places the tensors that live inside a run in one block of memory.

use std::collections::{BTreeMap, BTreeSet};

/// Keeps threads that write neighbouring tensors off each other's cache lines.
const ALIGNMENT: usize = 64;

#[derive(Default)]
pub(super) struct Arena {
    /// The start and length of each gap, and the same by length.
    gaps: BTreeMap<usize, usize>,
    by_length: BTreeSet<(usize, usize)>,
    /// The end of the last block in use.
    top: usize,
    pub size: usize,
}

fn padded(bytes: usize) -> usize {
    bytes.max(1).checked_next_multiple_of(ALIGNMENT).unwrap_or(usize::MAX)
}

impl Arena {
    fn close_gap(&mut self, start: usize) -> usize {
        let length = self.gaps.remove(&start).unwrap_or(0);
        self.by_length.remove(&(length, start));
        length
    }

    fn open_gap(&mut self, start: usize, length: usize) {
        if length > 0 {
            self.gaps.insert(start, length);
            self.by_length.insert((length, start));
        }
    }

    /// The offset of the smallest gap that has room.
    pub fn take(&mut self, bytes: usize) -> usize {
        let bytes = padded(bytes);
        if let Some(&(length, start)) = self.by_length.range((bytes, 0)..).next() {
            self.close_gap(start);
            self.open_gap(start + bytes, length - bytes);
            return start;
        }
        // A size that saturates is refused when the memory is asked for.
        let (start, end) = (self.top, self.top.saturating_add(bytes));
        (self.top, self.size) = (end, self.size.max(end));
        start
    }

    pub fn release(&mut self, mut start: usize, bytes: usize) {
        let mut end = start.saturating_add(padded(bytes));
        end += self.close_gap(end);
        if let Some((&before, _)) = self.gaps.range(..start).next_back().filter(|(at, length)| *at + *length == start) {
            start -= self.close_gap(before);
        }
        if end >= self.top { self.top = start } else { self.open_gap(start, end - start) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_blocks_merge_and_are_used_again() {
        let mut arena = Arena::default();
        let (first, second) = (arena.take(100), arena.take(1));
        arena.release(first, 100);
        assert_eq!((second, arena.take(200), arena.take(128), arena.size), (128, 192, 0, 448));
        arena.release(0, 128);
        arena.release(second, 1);
        assert_eq!((arena.take(192), arena.size), (0, 448));
    }
}
