//! Places the tensors that live inside a run in one block of memory.

use std::collections::BTreeMap;

/// Keeps threads that write neighbouring tensors off each other's cache lines.
const ALIGNMENT: usize = 64;

#[derive(Default)]
pub(super) struct Arena {
    /// The start and end of each block in use.
    taken: BTreeMap<usize, usize>,
    pub size: usize,
}

impl Arena {
    /// The offset of the first gap that has room.
    pub fn take(&mut self, bytes: usize) -> usize {
        let bytes = bytes.max(1).next_multiple_of(ALIGNMENT);
        let mut offset = 0;
        for (&start, &end) in &self.taken {
            if start - offset >= bytes {
                break;
            }
            offset = end;
        }
        // A size that saturates is refused when the memory is asked for.
        let end = offset.saturating_add(bytes);
        self.taken.insert(offset, end);
        self.size = self.size.max(end);
        offset
    }

    pub fn release(&mut self, offset: usize) {
        self.taken.remove(&offset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_block_is_used_again_if_it_has_room() {
        let mut arena = Arena::default();
        let (first, second) = (arena.take(100), arena.take(1));
        arena.release(first);
        assert_eq!((second, arena.take(200), arena.take(128), arena.size), (128, 192, 0, 448));
    }
}
