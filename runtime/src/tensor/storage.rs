//! Owned memory.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr::NonNull;

use oploom_validator::{Error, Result};

use super::Element;

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

/// Bytes that are aligned for the elements that they hold.
pub(crate) struct Storage {
    data: NonNull<u8>,
    length: usize,
    /// What to give back to the allocator.
    allocation: (NonNull<u8>, Layout),
}

// SAFETY: a `Storage` owns its bytes as a `Vec<u8>` does.
unsafe impl Send for Storage {}
// SAFETY: as above; a shared one only reads.
unsafe impl Sync for Storage {}

impl Storage {
    /// Zeros, aligned to a cache line.
    pub fn zeroed(length: usize) -> Result<Storage> {
        let out_of_memory = || Error::unsupported("out-of-memory", format!("cannot allocate {length} bytes"));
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
        Ok(Storage { data, length, allocation: (start, layout) })
    }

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
        Storage { data, length: size_of_val(elements.as_slice()), allocation: (data, layout) }
    }

    /// For reads and writes that no borrow covers.
    pub fn address(&self) -> *mut u8 {
        self.data.as_ptr()
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: these bytes are ours and are initialised.
        unsafe { std::slice::from_raw_parts(self.data.as_ptr(), self.length) }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: these bytes are ours alone and are initialised.
        unsafe { std::slice::from_raw_parts_mut(self.data.as_ptr(), self.length) }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        let (start, layout) = self.allocation;
        if layout.size() != 0 {
            // SAFETY: the global allocator gave this block for this layout.
            unsafe { dealloc(start.as_ptr(), layout) };
        }
    }
}
