//! Owned memory.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr::NonNull;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use oploom_validator::{Error, Result};

use super::guard::{Guard, Pages};
use super::{Element, Mapping};

const CACHE_LINE: usize = 64;
pub(crate) const HUGE_PAGE: usize = 2 << 20;
/// Less than this is not worth a share of a huge page.
#[cfg(target_os = "linux")]
const SMALLEST_PIECE: usize = 128 << 10;

/// Bytes that are aligned for the elements that they hold.
pub struct Storage {
    data: NonNull<u8>,
    length: usize,
    owner: Owner,
}

/// What is given back when the bytes are dropped.
#[expect(dead_code, reason = "some fields are only dropped")]
enum Owner {
    Heap(NonNull<u8>, Layout, Option<Claim>),
    Guarded(Pages),
    #[cfg(target_os = "linux")]
    Slab(super::slab::Piece, Claim),
    /// They are from this offset on, and cannot be written.
    Mapped(Arc<Mapping>, usize),
}

/// The bytes of all the large blocks that are alive.
static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// A share of the machine's memory. Linux grants more than it has, and ends the process when that is used.
struct Claim(usize);

impl Claim {
    fn new(bytes: usize) -> Option<Claim> {
        let (most, add) = (machine_bytes(), |claimed: usize| claimed.checked_add(bytes));
        CLAIMED
            .fetch_update(Relaxed, Relaxed, |claimed| add(claimed).filter(|&all| all <= most))
            .ok()
            .map(|_| Claim(bytes))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.0, Relaxed);
    }
}

/// Memory and swap together.
fn machine_bytes() -> usize {
    #[cfg(target_os = "linux")]
    // SAFETY: the record is plain numbers, and the call only fills it in.
    unsafe {
        let mut info: libc::sysinfo = std::mem::zeroed();
        if libc::sysinfo(&mut info) == 0 {
            return (info.totalram as usize)
                .saturating_add(info.totalswap as usize)
                .saturating_mul(info.mem_unit as usize);
        }
    }
    usize::MAX
}

// SAFETY: a `Storage` owns its bytes as a `Vec<u8>` does.
unsafe impl Send for Storage {}
// SAFETY: as above; a shared one only reads.
unsafe impl Sync for Storage {}

impl Storage {
    /// Zeros, aligned to a cache line.
    pub fn zeroed(length: usize) -> Result<Storage> {
        let out_of_memory = || Error::unsupported("out-of-memory", format!("cannot allocate {length} bytes"));
        if let Some(guard) = Guard::current() {
            let (pages, data) = Pages::around(length, guard).ok_or_else(out_of_memory)?;
            return Ok(Storage { data, length, owner: Owner::Guarded(pages) });
        }
        let claim = (length >= HUGE_PAGE).then(|| Claim::new(length).ok_or_else(out_of_memory)).transpose()?;
        // Aligning by hand keeps the request on `calloc`, which leaves fresh pages untouched.
        let alignment = if length >= HUGE_PAGE { HUGE_PAGE } else { CACHE_LINE };
        let padded = length.checked_add(alignment).ok_or_else(out_of_memory)?;
        let layout = Layout::from_size_align(padded, 1).map_err(|_| out_of_memory())?;
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or_else(out_of_memory)?;
        // SAFETY: the padding leaves room for this step.
        let data = unsafe { start.add(start.addr().get().wrapping_neg() % alignment) };
        #[cfg(target_os = "linux")]
        if alignment == HUGE_PAGE {
            // SAFETY: the range is ours, and the advice changes no contents. It spares gathers their TLB misses.
            unsafe { libc::madvise(data.as_ptr().cast(), length, libc::MADV_HUGEPAGE) };
        }
        Ok(Storage { data, length, owner: Owner::Heap(start, layout, claim) })
    }

    /// The same, for bytes that are all written at once and then kept, as packed weights are.
    pub fn lasting(length: usize) -> Result<Storage> {
        #[cfg(target_os = "linux")]
        if length >= SMALLEST_PIECE
            && Guard::current().is_none()
            && let Some(claim) = Claim::new(length)
            && let Some(piece) = super::slab::Piece::new(length)
            && let Some(data) = piece.address()
        {
            return Ok(Storage { data, length, owner: Owner::Slab(piece, claim) });
        }
        Storage::zeroed(length)
    }

    /// A copy of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Storage> {
        let mut copy = Storage::zeroed(bytes.len())?;
        copy.bytes_mut().copy_from_slice(bytes);
        Ok(copy)
    }

    /// Takes over a vector's memory.
    pub fn from_vec<T: Element>(elements: Vec<T>) -> Storage {
        let mut elements = std::mem::ManuallyDrop::new(elements);
        let data = NonNull::new(elements.as_mut_ptr()).unwrap_or(NonNull::dangling()).cast();
        let layout = Layout::array::<T>(elements.capacity()).expect("a vector's capacity has a layout");
        Storage { data, length: size_of_val(elements.as_slice()), owner: Owner::Heap(data, layout, None) }
    }

    #[cfg(test)]
    pub(crate) fn address(&self) -> *mut u8 {
        self.data.as_ptr()
    }

    /// Some of a file's bytes. `None` unless `bytes` are part of it.
    pub(crate) fn mapped(mapping: &Arc<Mapping>, bytes: &[u8]) -> Option<Storage> {
        let offset = bytes.as_ptr().addr().checked_sub(mapping.bytes().as_ptr().addr())?;
        let data = NonNull::from(mapping.bytes().get(offset..)?.get(..bytes.len())?).cast();
        Some(Storage { data, length: bytes.len(), owner: Owner::Mapped(Arc::clone(mapping), offset) })
    }

    /// The file that the bytes are in, and where.
    pub(crate) fn mapping(&self) -> Option<(&Mapping, std::ops::Range<usize>)> {
        if let Owner::Mapped(mapping, offset) = &self.owner {
            Some((mapping, *offset..offset + self.length))
        } else {
            None
        }
    }

    /// The bytes, to read.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: these bytes are ours and are initialised.
        unsafe { std::slice::from_raw_parts(self.data.as_ptr(), self.length) }
    }

    /// The bytes, to write.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        assert!(self.mapping().is_none(), "a mapped tensor is copied before it is written");
        // SAFETY: these bytes are ours alone and are initialised.
        unsafe { std::slice::from_raw_parts_mut(self.data.as_ptr(), self.length) }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Owner::Heap(start, layout, _) = self.owner
            && layout.size() != 0
        {
            // SAFETY: the global allocator gave this block for this layout.
            unsafe { dealloc(start.as_ptr(), layout) };
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn no_more_is_claimed_than_the_machine_has() {
        let most = Claim::new(machine_bytes() / 5 * 3);
        assert!(most.is_some() && Claim::new(machine_bytes() / 5 * 3).is_none());
        drop(most);
        assert!(Claim::new(machine_bytes() / 5 * 3).is_some());
    }
}
