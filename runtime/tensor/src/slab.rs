//! Memory for weights. They share huge pages, which are quicker to get and to read through than small ones.

use std::cell::RefCell;
use std::ptr::NonNull;
use std::sync::{Arc, Weak};

use memmap2::{Advice, MmapMut, MmapRaw, UncheckedAdvice};

use super::storage::HUGE_PAGE;

/// Only what has been written takes memory, so a slab may be large.
const SLAB_BYTES: usize = 64 << 20;

thread_local! {
    /// The slab that this thread takes pieces from, and where the next starts.
    static OPEN: RefCell<(Weak<MmapRaw>, usize)> = RefCell::default();
}

/// Zeroed bytes of a slab. They are never handed out again, but leave memory when this is dropped.
pub(crate) struct Piece {
    slab: Arc<MmapRaw>,
    start: usize,
    length: usize,
}

impl Piece {
    pub fn new(bytes: usize) -> Option<Piece> {
        // SAFETY: it has no conditions.
        let page = usize::try_from(unsafe { libc::sysconf(libc::_SC_PAGESIZE) }).ok()?;
        let length = bytes.checked_next_multiple_of(page)?;
        OPEN.with_borrow_mut(|(open, next)| {
            let slab = match open.upgrade().filter(|slab| slab.len() - *next >= length) {
                Some(slab) => slab,
                None => {
                    let slab = MmapRaw::from(MmapMut::map_anon(length.max(SLAB_BYTES).checked_add(HUGE_PAGE)?).ok()?);
                    _ = slab.advise(Advice::HugePage);
                    *next = slab.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
                    Arc::new(slab)
                }
            };
            *open = Arc::downgrade(&slab);
            Some(Piece { slab, start: std::mem::replace(next, *next + length), length })
        })
    }

    pub fn address(&self) -> Option<NonNull<u8>> {
        NonNull::new(self.slab.as_mut_ptr().wrapping_add(self.start))
    }
}

impl Drop for Piece {
    fn drop(&mut self) {
        // SAFETY: these are whole pages that only this piece had, and nothing reads them again.
        _ = unsafe { self.slab.unchecked_advise_range(UncheckedAdvice::DontNeed, self.start, self.length) };
    }
}

#[cfg(test)]
mod tests {
    use crate::Storage;

    #[test]
    fn a_piece_starts_as_zeros_and_outlives_its_neighbours() {
        let filled = |value: u8| {
            let mut storage = Storage::lasting(300_001).unwrap();
            assert!(storage.bytes().iter().all(|&byte| byte == 0));
            storage.bytes_mut().fill(value);
            storage
        };
        let [first, second, third] = [1, 2, 3].map(filled);
        drop((first, third));
        drop(filled(4));
        assert_eq!(second.bytes(), vec![2; 300_001]);
    }
}
