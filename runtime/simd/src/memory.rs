//! Bytes that loops read and write at any offset. Each access is checked, so a wrong offset panics.

use std::cell::Cell;
use std::marker::PhantomData;

use oploom_tensor::{I4, I48, U4};

/// A type that can be made of any bytes.
///
/// # Safety
/// It has no padding, and every pattern of bits is a value of it.
pub unsafe trait Plain: Copy {}

macro_rules! plain {
    ($($ty:ty),*) => {$(
        // SAFETY: it is a number, or a transparent wrapper of one.
        unsafe impl Plain for $ty {}
    )*};
}
plain!(i8, u8, i16, u16, i32, u32, i64, u64, isize, f32, I4, U4, I48);
#[cfg(target_arch = "x86_64")]
plain!(std::arch::x86_64::__m128i, std::arch::x86_64::__m256i, std::arch::x86_64::__m512i);
#[cfg(target_arch = "aarch64")]
const _: () = {
    use std::arch::aarch64::*;
    plain!(int8x8_t, uint8x8_t, int16x8_t, uint16x8_t, int32x4_t, float32x4_t, int64x2_t, uint64x2_t);
};

// SAFETY: an array has no padding between its items.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// The same bits as another type, such as an array of lanes as a vector. The sizes must be equal.
#[inline(always)]
pub fn recast<From: Plain, To: Plain>(value: From) -> To {
    assert!(size_of::<From>() == size_of::<To>());
    // SAFETY: the sizes are equal, and any bits are a `To`.
    unsafe { std::mem::transmute_copy(&value) }
}

#[cold]
#[inline(never)]
fn outside() -> ! {
    panic!("a loop would leave its buffer; this is a bug in oploom")
}

/// Bytes to read. A [`SpanMut`] of the same thread may change them meanwhile.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    start: *mut u8,
    length: usize,
    lifetime: PhantomData<&'a Cell<u8>>,
}

/// Bytes to read and write.
#[derive(Clone, Copy)]
pub struct SpanMut<'a>(Span<'a>);

/// The parts of a span that have one length.
#[derive(Clone, Copy)]
pub struct Windows<'a> {
    first: Span<'a>,
    /// The offset of the last.
    last: usize,
}

/// A whole buffer, which may or may not be written.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    span: Span<'a>,
    is_writable: bool,
}

impl<'a> Span<'a> {
    /// No bytes.
    pub const EMPTY: Span<'static> = Span { start: std::ptr::dangling_mut(), length: 0, lifetime: PhantomData };

    /// The bytes of some values.
    #[inline(always)]
    pub fn of<T: Plain>(values: &'a [T]) -> Span<'a> {
        Span { start: values.as_ptr().cast_mut().cast(), length: size_of_val(values), lifetime: PhantomData }
    }

    /// Its number of bytes.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.length
    }

    /// Whether it has none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub(crate) fn address(self) -> *mut u8 {
        self.start
    }

    /// # Safety
    /// What it was cut from has as many bytes at this distance too.
    #[inline(always)]
    pub(crate) unsafe fn moved(self, distance: usize) -> Span<'a> {
        Span { start: self.start.wrapping_add(distance), ..self }
    }

    /// `length` of its bytes, from `at` on.
    #[inline(always)]
    pub fn part(self, at: isize, length: usize) -> Span<'a> {
        // In this form, only the second test is left in a loop.
        if length > self.length || at as usize > self.length - length {
            outside();
        }
        Span { start: self.start.wrapping_offset(at), length, ..self }
    }

    /// The value at an offset in bytes.
    #[inline(always)]
    pub fn read<T: Plain>(self, at: isize) -> T {
        let place = self.part(at, size_of::<T>()).start.cast::<T>();
        // SAFETY: `part` has checked that these bytes are the span's, and any bytes are a `T`.
        unsafe { place.read_unaligned() }
    }

    /// The value at this position, among values of its type.
    #[inline(always)]
    pub fn get<T: Plain>(self, index: usize) -> T {
        self.read(index.wrapping_mul(size_of::<T>()) as isize)
    }

    /// Every whole value, with no check for each, so that a loop over them vectorises.
    #[inline(always)]
    pub fn values<T: Plain>(self) -> impl Iterator<Item = T> + use<'a, T> {
        // SAFETY: each position is below the number of whole values.
        (0..self.length / size_of::<T>()).map(move |at| unsafe { self.start.cast::<T>().add(at).read_unaligned() })
    }

    /// `count` parts of `length` bytes, `stride` apart from `at` on. Only the first and the last need a check.
    #[inline(always)]
    pub fn parts(self, at: isize, stride: isize, count: usize, length: usize) -> impl Iterator<Item = Span<'a>> {
        let last =
            isize::try_from(count.saturating_sub(1)).ok().and_then(|steps| stride.checked_mul(steps)?.checked_add(at));
        let (first, _) = (self.part(at, length), self.part(last.unwrap_or(-1), length));
        (0..count as isize).map(move |number| Span { start: first.start.wrapping_offset(number * stride), ..first })
    }

    /// As [`Span::prefetch`], into the second-level cache.
    #[inline(always)]
    pub fn prefetch_far(self, at: isize) {
        _ = at;
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch reads nothing, so any address will do.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(
                self.start.wrapping_offset(at).cast(),
            );
        }
    }

    /// Asks for the cache line at an offset, which need not be the span's.
    #[inline(always)]
    pub fn prefetch(self, at: isize) {
        prefetch(self.start.wrapping_offset(at));
    }

    /// Its parts of one length, for a loop that takes many.
    #[inline(always)]
    pub fn windows(self, length: usize) -> Windows<'a> {
        Windows { first: self.part(0, length), last: self.length - length }
    }
}

#[inline(always)]
pub(crate) fn prefetch(address: *const u8) {
    _ = address;
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing, so any address will do.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}

impl<'a> Windows<'a> {
    /// The part at an offset. It takes one comparison.
    #[inline(always)]
    pub fn at(self, at: isize) -> Span<'a> {
        if at as usize > self.last {
            outside();
        }
        Span { start: self.first.start.wrapping_offset(at), ..self.first }
    }
}

impl<'a> SpanMut<'a> {
    /// The bytes of some values.
    #[inline(always)]
    pub fn of<T: Plain>(values: &'a mut [T]) -> SpanMut<'a> {
        SpanMut(Span { length: size_of_val(values), start: values.as_mut_ptr().cast(), lifetime: PhantomData })
    }

    /// The same bytes, to read.
    #[inline(always)]
    pub fn span(self) -> Span<'a> {
        self.0
    }

    /// `length` of its bytes, from `at` on.
    #[inline(always)]
    pub fn part(self, at: isize, length: usize) -> SpanMut<'a> {
        SpanMut(self.0.part(at, length))
    }

    /// As [`Span::windows`] and then [`Windows::at`].
    #[inline(always)]
    pub fn windows(self, length: usize) -> impl Fn(isize) -> SpanMut<'a> + Copy {
        let windows = self.0.windows(length);
        move |at| SpanMut(windows.at(at))
    }

    /// As [`Span::parts`].
    #[inline(always)]
    pub fn parts(self, at: isize, stride: isize, count: usize, length: usize) -> impl Iterator<Item = SpanMut<'a>> {
        self.0.parts(at, stride, count, length).map(SpanMut)
    }

    /// Writes a value at an offset in bytes.
    #[inline(always)]
    pub fn write<T: Plain>(self, at: isize, value: T) {
        let place = self.0.part(at, size_of::<T>()).start.cast::<T>();
        // SAFETY: `part` has checked that these bytes are the span's, and no reference to them is alive.
        unsafe { place.write_unaligned(value) }
    }

    /// Writes the value at this position, among values of its type.
    #[inline(always)]
    pub fn set<T: Plain>(self, index: usize, value: T) {
        self.write(index.wrapping_mul(size_of::<T>()) as isize, value);
    }

    /// Writes as many of `values` as there is room for, with no check for each.
    #[inline(always)]
    pub fn assign<T: Plain>(self, values: impl Iterator<Item = T>) {
        for (at, value) in (0..self.0.length / size_of::<T>()).zip(values) {
            // SAFETY: the position is below the number of whole values, and no reference to them is alive.
            unsafe { self.0.start.cast::<T>().add(at).write_unaligned(value) }
        }
    }

    /// Moves the `count` least of its values to its start, the greatest of them last; or with `in_order`, all in order.
    pub fn select_least<T: Plain + Ord>(self, count: usize, in_order: bool) {
        let start = self.0.start.cast::<T>();
        assert!(start.is_aligned(), "the values are aligned");
        // SAFETY: the span may be written and holds this many values. No reference to them outlives a call on a span.
        let values = unsafe { std::slice::from_raw_parts_mut(start, self.0.length / size_of::<T>()) };
        let least = match count.checked_sub(1) {
            Some(last) if count < values.len() || !in_order => values.select_nth_unstable(last).0,
            Some(_) => values,
            None => return,
        };
        if in_order {
            least.sort_unstable();
        }
    }

    /// Copies all of `source` to its start.
    #[inline(always)]
    pub fn copy_from(self, source: Span<'_>) {
        let target = self.0.part(0, source.length);
        // SAFETY: both have this many bytes, and this copy allows them to overlap.
        unsafe { std::ptr::copy(source.start, target.start, source.length) }
    }
}

impl<'a> Region<'a> {
    /// No bytes.
    pub const EMPTY: Region<'static> = Region { span: Span::EMPTY, is_writable: false };

    /// Its bytes, to read.
    #[inline(always)]
    pub fn span(self) -> Span<'a> {
        self.span
    }

    /// Its bytes, to write.
    #[inline(always)]
    pub fn span_mut(self) -> SpanMut<'a> {
        if !self.is_writable {
            outside();
        }
        SpanMut(self.span)
    }
}

impl<'a> From<Span<'a>> for Region<'a> {
    #[inline(always)]
    fn from(span: Span<'a>) -> Region<'a> {
        Region { span, is_writable: false }
    }
}

impl<'a> From<SpanMut<'a>> for Region<'a> {
    #[inline(always)]
    fn from(span: SpanMut<'a>) -> Region<'a> {
        Region { span: span.0, is_writable: true }
    }
}

/// Regions that threads share, and that are kept from run to run without their lifetimes.
#[derive(Default)]
pub struct SharedRegions(Vec<Region<'static>>);

// SAFETY: nothing is read or written through them but by way of `regions`, whose caller answers for it.
unsafe impl Send for SharedRegions {}
// SAFETY: as above.
unsafe impl Sync for SharedRegions {}

impl SharedRegions {
    /// Puts a region at a position. One that is the same already is left alone, and so stays in other threads' caches.
    #[inline]
    pub fn set(&mut self, at: usize, Region { span, is_writable }: Region<'_>) {
        if self.0.len() <= at {
            self.0.resize(at + 1, Region::EMPTY);
        }
        let old = self.0[at];
        if (old.span.start, old.span.length, old.is_writable) != (span.start, span.length, is_writable) {
            self.0[at] =
                Region { span: Span { start: span.start, length: span.length, lifetime: PhantomData }, is_writable };
        }
    }

    /// The regions, for one thread.
    ///
    /// # Safety
    /// What each was made from is still there, and is not otherwise in use. No other thread reads or writes a byte
    /// that this one writes.
    #[inline]
    pub unsafe fn regions(&self) -> &[Region<'_>] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn an_access_outside_a_span_panics() {
        let reads = |at: isize| catch_unwind(|| Span::of(&[1u8, 2, 3, 4, 5]).read::<[u8; 4]>(at)).ok();
        assert_eq!([-1, 0, 1, 2, isize::MAX].map(reads), [None, Some([1, 2, 3, 4]), Some([2, 3, 4, 5]), None, None]);
        assert!(catch_unwind(|| Span::of(&[0u8; 3]).read::<u32>(0)).is_err());
        let fits =
            |(at, stride): (isize, isize)| catch_unwind(|| Span::of(&[0u8; 8]).parts(at, stride, 3, 2).count()).is_ok();
        assert_eq!([(0, 3), (1, 3), (6, -3), (5, -3), (0, isize::MIN)].map(fits), [true, false, true, false, false]);
    }

    #[test]
    fn what_is_only_lent_cannot_be_written() {
        assert!(catch_unwind(|| Region::from(Span::of(&[0u8; 4])).span_mut().write(0, 1u8)).is_err());
    }
}
