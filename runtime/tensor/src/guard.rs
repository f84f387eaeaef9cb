//! Memory that lies against a page which cannot be touched, so that a test's stray access ends its process.

use std::cell::Cell;
use std::ptr::NonNull;

/// The end of a buffer that meets the page. Only a whole number of pages could meet one at both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// Just before its first byte.
    Before,
    /// Just after its last.
    After,
}

thread_local! {
    static CURRENT: Cell<Option<Guard>> = const { Cell::new(None) };
}

impl Guard {
    /// On Linux, guards each tensor, table and block of scratch memory that this thread makes during `work`. A plan
    /// then gives each temporary buffer memory of its own.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Guard>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _earlier = Restore(CURRENT.replace(Some(self)));
        work()
    }

    /// The guard that this thread is under.
    pub fn current() -> Option<Guard> {
        CURRENT.get().filter(|_| cfg!(target_os = "linux"))
    }
}

/// Zeroed pages, of which the first and the last cannot be touched.
pub(crate) struct Pages {
    start: NonNull<u8>,
    length: usize,
}

#[cfg(target_os = "linux")]
impl Pages {
    /// With the address of `bytes` bytes against the guard. At the end, that is aligned as far as `bytes` is.
    pub fn around(bytes: usize, guard: Guard) -> Option<(Pages, NonNull<u8>)> {
        // SAFETY: the mapping is new, and each offset is within it.
        unsafe {
            let page = usize::try_from(libc::sysconf(libc::_SC_PAGESIZE)).ok()?;
            let inner = bytes.checked_next_multiple_of(page)?;
            let (length, flags) = (inner.checked_add(2 * page)?, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
            let start = libc::mmap(std::ptr::null_mut(), length, libc::PROT_NONE, flags, -1, 0);
            let pages = Pages { start: NonNull::new(start).filter(|_| start != libc::MAP_FAILED)?.cast(), length };
            let first = pages.start.add(page);
            // QEMU refuses a length of 0.
            (inner == 0 || libc::mprotect(first.as_ptr().cast(), inner, libc::PROT_READ | libc::PROT_WRITE) == 0)
                .then_some(())?;
            Some((pages, if guard == Guard::After { first.add(inner - bytes) } else { first }))
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Pages {
    pub fn around(_: usize, _: Guard) -> Option<(Pages, NonNull<u8>)> {
        None
    }
}

#[cfg(target_os = "linux")]
impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: this is the whole of a mapping that is ours.
        unsafe { libc::munmap(self.start.as_ptr().cast(), self.length) };
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::fd::AsRawFd;

    use super::*;
    use crate::Storage;

    #[test]
    fn the_byte_beyond_the_guarded_end_cannot_be_read() {
        let (_reader, writer) = std::io::pipe().unwrap();
        for (guard, inside, outside) in [(Guard::Before, 0, -1), (Guard::After, 99, 100)] {
            let storage = guard.during(|| Storage::zeroed(100)).unwrap();
            // SAFETY: the kernel checks the address, and fails where a read would fault.
            let can_read =
                |at| unsafe { libc::write(writer.as_raw_fd(), storage.address().wrapping_offset(at).cast(), 1) == 1 };
            assert!(can_read(inside) && !can_read(outside), "{guard:?}");
        }
    }
}
