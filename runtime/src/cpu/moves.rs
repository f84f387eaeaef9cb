//! Copies between streams. They are written for each element size, not each type.
//!
//! Every function here is unsafe in the same way: each stream must hold `rows` rows of `width` elements,
//! and what is written must not overlap what is read.

use super::isa::{Isa, Versions, versions};
use crate::kernel::{Code, LANES, Stream, prefetch};

/// How far ahead of its store a scattered row is fetched.
const ROWS_AHEAD: usize = 16;

/// Calls `$function::<T, ...>()` with `T` an integer of `$size` bytes.
macro_rules! by_size {
    ($size:expr, $function:ident $(, $more:tt)*) => {
        match $size {
            1 => $function::<u8 $(, $more)*>(),
            2 => $function::<u16 $(, $more)*>(),
            4 => $function::<u32 $(, $more)*>(),
            _ => $function::<u64 $(, $more)*>(),
        }
    };
}

/// A copy from the first stream to the second, for streams with these steps.
pub(super) fn copier(size: usize, from_step: isize, to_step: isize, isa: Isa) -> Code {
    #[cfg(target_arch = "x86_64")]
    if size == 4 && to_step == 4 && ![0, 4].contains(&from_step) && isa != Isa::Baseline {
        return if isa == Isa::Avx512 { turn_wide_words } else { turn_words };
    }
    match (from_step, to_step == size as isize) {
        (0, true) => by_size!(size, splat),
        (_, true) if from_step == to_step => runs(),
        _ => by_size!(size, strided),
    }
    .get(isa)
}

#[inline(always)]
unsafe fn copy_block<const N: usize>(from: *const u8, to: *mut u8, at: usize) {
    // SAFETY: the caller's promise that both hold `N` bytes from `at`.
    unsafe { to.add(at).cast::<[u8; N]>().write_unaligned(from.add(at).cast::<[u8; N]>().read_unaligned()) }
}

/// Calls `$each(from, to)` on each row, from a loop of its own for each way that rows are addressed.
macro_rules! each_row {
    ($from:ident, $to:ident, $rows:ident, |$source:ident, $target:ident| $each:expr) => {{
        macro_rules! over {
            ($from_offset:expr, $to_offset:expr) => {
                for row in 0..$rows {
                    let $source = $from.start.wrapping_offset($from_offset(&$from, row));
                    let $target = $to.start.wrapping_offset($to_offset(&$to, row));
                    $each
                }
            };
        }
        let evenly = |stream: &Stream, row: usize| row as isize * stream.row_stride;
        let listed = |stream: &Stream, row: usize| *stream.offsets.add(row);
        // Stores that miss the cache wait for each other, but fetches do not.
        let fetching = |stream: &Stream, row: usize| {
            prefetch(stream.start.wrapping_offset(listed(stream, Ord::min(row + ROWS_AHEAD, $rows - 1))));
            listed(stream, row)
        };
        match ($from.offsets.is_null(), $to.offsets.is_null()) {
            (true, true) => over!(evenly, evenly),
            (false, true) => over!(listed, evenly),
            (true, false) => over!(evenly, fetching),
            (false, false) => over!(listed, listed),
        }
    }};
}

versions! {
    /// Rows that are contiguous on both sides. A short one is one block, or two that overlap.
    fn runs[][](streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        let bytes = width * from.step as usize;
        macro_rules! short {
            ($n:literal) => {
                if bytes == $n {
                    each_row!(from, to, rows, |source, target| copy_block::<$n>(source, target, 0))
                } else {
                    each_row!(from, to, rows, |source, target| {
                        copy_block::<$n>(source, target, 0);
                        copy_block::<$n>(source, target, bytes - $n);
                    })
                }
            };
        }
        #[cfg(target_arch = "x86_64")]
        if WIDTH == 16 && (3..16).contains(&bytes) && !bytes.is_power_of_two() {
            use std::arch::x86_64::{_mm_mask_storeu_epi8, _mm_maskz_loadu_epi8};
            let mask = (1 << bytes) - 1;
            return each_row!(from, to, rows, |source, target| {
                _mm_mask_storeu_epi8(target.cast(), mask, _mm_maskz_loadu_epi8(mask, source.cast()))
            });
        }
        match bytes {
            ..2 => short!(1),
            2..4 => short!(2),
            4..8 => short!(4),
            8..16 => short!(8),
            16..32 => short!(16),
            32..64 => short!(32),
            64..=2048 => each_row!(from, to, rows, |source, target| {
                for block in 0..bytes.div_ceil(64) {
                    copy_block::<64>(source, target, (block * 64).min(bytes - 64));
                }
            }),
            _ => each_row!(from, to, rows, |source, target| std::ptr::copy_nonoverlapping(source, target, bytes)),
        }
    }
}

#[inline(always)]
unsafe fn fill_block<T: Copy, const N: usize>(from: *const u8, to: *mut u8, at: usize) {
    // SAFETY: the caller's promise that `from` holds an element, and `to` holds `N` from `at`.
    unsafe { to.cast::<T>().add(at).cast::<[T; N]>().write_unaligned([from.cast::<T>().read_unaligned(); N]) }
}

versions! {
    /// Fills each row with one value.
    fn splat[T: Copy][T](streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        macro_rules! short {
            ($n:literal) => {
                for row in 0..rows {
                    fill_block::<T, $n>(from.row(row), to.row(row), 0);
                    fill_block::<T, $n>(from.row(row), to.row(row), width - $n);
                }
            };
        }
        match width {
            ..2 => short!(1),
            2..4 => short!(2),
            4..8 => short!(4),
            8..LANES => short!(8),
            _ => for row in 0..rows {
                let (value, target) = (from.row(row).cast::<T>().read_unaligned(), to.row(row));
                crate::kernel::chunk_starts(width).for_each(|at| fill_block::<T, LANES>((&raw const value).cast(), target, at));
            },
        }
    }
}

const fn strided<T: Copy>() -> Versions<Code> {
    unsafe fn copy<T: Copy>(streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        for row in 0..rows {
            // SAFETY: see the top of this module.
            unsafe {
                let (source, target) = (from.row(row), to.row(row));
                for at in 0..width as isize {
                    let value = source.offset(at * from.step).cast::<T>().read_unaligned();
                    target.offset(at * to.step).cast::<T>().write_unaligned(value);
                }
            }
        }
    }
    Versions([copy::<T>; 3])
}

/// [`strided`] for four-byte elements, in blocks of eight by eight where the source's columns are contiguous. The CPU
/// must have AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn turn_words(streams: &[Stream], rows: usize, width: usize) {
    use std::arch::x86_64::*;
    let (from, to) = (streams[0], streams[1]);
    // SAFETY: see the top of this module; the last block each way overlaps the one before it.
    unsafe {
        if rows < 8 || width < 8 || !from.offsets.is_null() || from.row_stride != 4 {
            return strided::<u32>().get(Isa::Avx2)(streams, rows, width);
        }
        let starts = |count: usize| (0..count.div_ceil(8)).map(move |block| (8 * block).min(count - 8));
        for row in starts(rows) {
            for column in starts(width) {
                for half in [row, row + 4] {
                    let source = |at: usize| from.row(half).offset((column + at) as isize * from.step).cast::<f32>();
                    let pair = |at: usize| _mm256_loadu2_m128(source(at + 4), source(at));
                    let (a, b, c, d) = (pair(0), pair(1), pair(2), pair(3));
                    let (low, high) = (
                        [_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d)],
                        [_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d)],
                    );
                    for (at, [first, second]) in [(0, low), (2, high)] {
                        _mm256_storeu_ps(
                            to.row(half + at).cast::<f32>().add(column),
                            _mm256_shuffle_ps::<0x44>(first, second),
                        );
                        _mm256_storeu_ps(
                            to.row(half + at + 1).cast::<f32>().add(column),
                            _mm256_shuffle_ps::<0xee>(first, second),
                        );
                    }
                }
            }
        }
    }
}

/// The same in blocks of sixteen by sixteen, which read and write whole cache lines. The CPU must have AVX-512.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
unsafe fn turn_wide_words(streams: &[Stream], rows: usize, width: usize) {
    use crate::kernel::chunk_starts;
    use std::arch::x86_64::*;
    let (from, to) = (streams[0], streams[1]);
    // SAFETY: as for `turn_words`.
    unsafe {
        if rows < LANES || width < LANES || !from.offsets.is_null() || from.row_stride != 4 {
            return turn_words(streams, rows, width);
        }
        let low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        let halves = [low, _mm512_add_epi32(low, _mm512_set1_epi32(8))];
        // Sixteen of the source's columns at a time are few enough for the hardware to fetch ahead in.
        for column in chunk_starts(width) {
            for row in chunk_starts(rows) {
                let mut block = [_mm512_setzero_ps(); LANES];
                for (at, vector) in block.iter_mut().enumerate() {
                    *vector = _mm512_loadu_ps(from.row(row).offset((column + at) as isize * from.step).cast());
                }
                // Four perfect shuffles swap the four bits of a row's number with those of a column's.
                super::isa::unrolled!(for _turn in 4 {
                    let before = block;
                    for (at, vector) in block.iter_mut().enumerate() {
                        *vector = _mm512_permutex2var_ps(before[at / 2], halves[at % 2], before[at / 2 + 8]);
                    }
                });
                for (at, vector) in block.into_iter().enumerate() {
                    _mm512_storeu_ps(to.row(row + at).cast::<f32>().add(column), vector);
                }
            }
        }
    }
}

/// A subscript that is kept in range, and its stride in bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Scale {
    pub last: u64,
    pub stride: isize,
}

/// `i32` or `i64` subscripts, read as unsigned so that one comparison clamps both ends.
pub(super) trait Subscript: Copy + Ord + Into<u64> + TryFrom<u64> {
    const MAX: Self;

    /// `last` as this type, or the greatest subscript that is not negative.
    #[inline(always)]
    fn limit(last: u64) -> Self {
        Self::try_from(last).map_or(Self::MAX, |last| last.min(Self::MAX))
    }
}

impl Subscript for u32 {
    const MAX: u32 = i32::MAX as u32;
}

impl Subscript for u64 {
    const MAX: u64 = u64::MAX;
}

pub(super) type IndexedCode = unsafe fn(streams: &[Stream], rows: usize, width: usize, scale: Scale);

/// Copies from the first stream to the second. The third holds a subscript for each element of the
/// first or, if `scatters`, of the second.
pub(super) fn indexed_copier(size: usize, subscript_size: usize, scatters: bool, isa: Isa) -> IndexedCode {
    #[cfg(target_arch = "x86_64")]
    if (size, subscript_size, scatters) == (4, 4, false) && isa != Isa::Baseline {
        return gather_words;
    }
    match (subscript_size, scatters) {
        (4, false) => by_size!(size, indexed, u32, false),
        (4, true) => by_size!(size, indexed, u32, true),
        (_, false) => by_size!(size, indexed, u64, false),
        (_, true) => by_size!(size, indexed, u64, true),
    }
    .get(isa)
}

versions! {
    fn indexed[T: Copy, S: Subscript, const SCATTERS: bool][T, S, SCATTERS](streams: &[Stream], rows: usize, width: usize, scale: Scale) {
        let (from, to, subscripts, last) = (streams[0], streams[1], streams[2], S::limit(scale.last));
        for row in 0..rows {
            let (source, target, subscripts) = (from.row(row), to.row(row), subscripts.row(row).cast::<S>());
            for at in 0..width as isize {
                let offset = (subscripts.offset(at).read_unaligned().min(last).into() as isize).wrapping_mul(scale.stride);
                let (read_at, write_at) = if SCATTERS { (0, offset) } else { (offset, 0) };
                let value = source.wrapping_offset(at * from.step + read_at).cast::<T>().read_unaligned();
                target.wrapping_offset(at * to.step + write_at).cast::<T>().write_unaligned(value);
            }
        }
    }
}

/// [`indexed`] for four-byte elements and subscripts, eight at a time. The CPU must have AVX2.
///
/// It broadcasts and blends: the gather instruction takes about twice as long on Zen 3.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn gather_words(streams: &[Stream], rows: usize, width: usize, scale: Scale) {
    use std::arch::x86_64::*;
    let (from, to, subscripts) = (streams[0], streams[1], streams[2]);
    let reach = scale.last.saturating_mul(scale.stride as u64).saturating_add((from.step as u64).saturating_mul(8));
    if width < 8 || to.step != 4 || reach > u32::MAX.into() || scale.stride < 0 || from.step < 0 {
        // SAFETY: the caller's promises are passed on.
        return unsafe { indexed::<u32, u32, false>().get(Isa::Avx2)(streams, rows, width, scale) };
    }
    let (last, stride) = (_mm256_set1_epi32(scale.last as i32), _mm256_set1_epi32(scale.stride as i32));
    let columns = _mm256_mullo_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(from.step as i32));
    for row in 0..rows {
        // SAFETY: see the top of this module; each subscript is clamped, and `reach` shows that no offset wraps.
        unsafe {
            let (source, target, subscripts) = (from.row(row), to.row(row), subscripts.row(row));

            for at in (0..width.div_ceil(8)).map(|group| (8 * group).min(width - 8)) {
                let clamped = _mm256_min_epu32(_mm256_loadu_si256(subscripts.add(4 * at).cast()), last);
                let offsets = _mm256_add_epi32(_mm256_mullo_epi32(clamped, stride), columns);
                let start = source.offset(at as isize * from.step);
                // Reads within a row come in no order, so the hardware cannot foresee the next row.
                _mm_prefetch::<_MM_HINT_T1>(start.wrapping_offset(from.row_stride).wrapping_add(4 * at).cast());
                let word = |offset: u32| _mm256_set1_ps(start.add(offset as usize).cast::<f32>().read_unaligned());
                let two = |pair: usize| {
                    // Volatile, so that the offsets go through memory: taking them out of the register is slower.
                    let both = (&raw const offsets).cast::<u64>().add(pair).read_volatile();
                    _mm256_blend_ps::<0xaa>(word(both as u32), word((both >> 32) as u32))
                };
                let (low, high) = (_mm256_blend_ps::<0xcc>(two(0), two(1)), _mm256_blend_ps::<0xcc>(two(2), two(3)));
                _mm256_storeu_ps(target.add(4 * at).cast(), _mm256_blend_ps::<0xf0>(low, high));
            }
        }
    }
}

/// Writes an offset for each element to the second stream: that of the same row in the first, plus a subscript of the third.
pub(super) fn offset_adder(subscript_size: usize, isa: Isa) -> IndexedCode {
    if subscript_size == 4 { add_offsets::<u32>() } else { add_offsets::<u64>() }.get(isa)
}

versions! {
    fn add_offsets[S: Subscript][S](streams: &[Stream], rows: usize, width: usize, scale: Scale) {
        let (base, last) = (streams[0], S::limit(scale.last));
        let (sums, subscripts) = (streams[1].start.cast::<isize>(), streams[2].start.cast::<S>());
        let term = |at: usize| (subscripts.add(at).read_unaligned().min(last).into() as isize).wrapping_mul(scale.stride);
        if base.offsets.is_null() {
            (0..rows * width).for_each(|at| *sums.add(at) = at as isize * base.row_stride + term(at));
        } else {
            (0..rows * width).for_each(|at| *sums.add(at) = *base.offsets.add(at) + term(at));
        }
    }
}

/// Whether any of `count` subscripts is not below `size`, or any truth value is false.
pub(super) type ScanCode = unsafe fn(start: *const u8, count: usize, size: u64) -> bool;

pub(super) fn scanner(element_size: usize, isa: Isa) -> ScanCode {
    match element_size {
        1 => any_false(),
        4 => any_outside::<u32>(),
        _ => any_outside::<u64>(),
    }
    .get(isa)
}

versions! {
    fn any_false[][](start: *const u8, count: usize, _size: u64) -> bool {
        (0..count).fold(u8::MAX, |least, at| least.min(*start.add(at))) == 0
    }
}

versions! {
    fn any_outside[S: Subscript][S](start: *const u8, count: usize, size: u64) -> bool {
        let first = start.cast::<S>().read_unaligned();
        let greatest = (0..count).fold(first, |greatest, at| greatest.max(start.cast::<S>().add(at).read_unaligned()));
        size == 0 || greatest > S::limit(size - 1)
    }
}
