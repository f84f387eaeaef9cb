//! Copies from one stream to another. They are written for each element size, not each type.

use oploom_simd::{Code, LANES, Number, Plain, Span, SpanMut, Stream, Token, group_starts, with_simd};

use super::by_size;
use super::transposes::{self, strided};

/// How far ahead of its store a scattered row is fetched.
const ROWS_AHEAD: usize = 16;

/// A copy from the first stream to the second, for streams with these steps.
pub(crate) fn copier(size: usize, from_step: isize, to_step: isize) -> Code {
    match (from_step, to_step == size as isize) {
        (0, true) => by_size!(size, splat),
        (_, true) if from_step == to_step => runs,
        (_, true) => transposes::transposer(size),
        _ => by_size!(size, strided),
    }
}

/// Fills the second stream with the position of each element of the first, which is not read.
pub(crate) fn counter(size: usize) -> Code {
    if size == 4 { count::<i32> } else { count::<i64> }
}

fn count<T: Number>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (from, to, size) = (streams[0], streams[1], size_of::<T>() as isize);
    let step = T::from_i64((from.step / size) as i64);
    with_simd!(token, |simd| for row in 0..rows {
        let first = T::from_i64((from.row_start(row) / size) as i64);
        let positions = (0..width as i32).map(|at| T::add(first, T::mul(T::from_i32(at), step)));
        to.row_mut(row, width * size_of::<T>()).assign(positions);
    });
}

#[inline(always)]
fn copy_block<const N: usize>(from: Span<'_>, to: SpanMut<'_>, at: usize) {
    to.write(at as isize, from.read::<[u8; N]>(at as isize));
}

/// Calls `$each` on `$bytes` of each row, from a loop of its own for each way that rows are addressed.
macro_rules! each_row {
    ($from:ident, $to:ident, $rows:ident, $bytes:expr, |$source:ident, $target:ident| $each:expr) => {{
        let (sources, targets) = ($from.region.span(), $to.region.span_mut());
        let list = |stream: &Stream<'a>| stream.offsets.part(0, $rows * size_of::<isize>());
        let (source_windows, target_windows) = (sources.windows($bytes), targets.windows($bytes));
        let source_at = |offset: isize| source_windows.at($from.start.wrapping_add(offset));
        let target_at = |offset: isize| target_windows($to.start.wrapping_add(offset));
        macro_rules! over {
            ($source_rows:expr, $target_rows:expr) => {
                for ($source, $target) in $source_rows.zip($target_rows) {
                    $each
                }
            };
        }
        let even_sources = || sources.parts($from.start, $from.row_stride, $rows, $bytes);
        let even_targets = || targets.parts($to.start, $to.row_stride, $rows, $bytes);
        match ($from.offsets.is_empty(), $to.offsets.is_empty()) {
            (true, true) => over!(even_sources(), even_targets()),
            (false, true) => over!(list(&$from).values().map(source_at), even_targets()),
            (false, false) => over!(list(&$from).values().map(source_at), list(&$to).values().map(target_at)),
            (true, false) => {
                let offsets = list(&$to);
                // Stores that miss the cache wait for each other, but fetches do not.
                let ahead = Ord::min(ROWS_AHEAD, $rows) * size_of::<isize>();
                let later = offsets.part(ahead as isize, offsets.len() - ahead).values::<isize>();
                let fetching = offsets.values().zip(later).map(|(offset, later)| {
                    targets.span().prefetch($to.start.wrapping_add(later));
                    target_at(offset)
                });
                over!(even_sources(), fetching);
                let done = (offsets.len() - ahead) / size_of::<isize>();
                over!(even_sources().skip(done), offsets.values().skip(done).map(target_at))
            }
        }
    }};
}

/// Rows that are contiguous on both sides.
fn runs<'a>(token: Token, streams: &[Stream<'a>], rows: usize, width: usize) {
    let (from, to) = (streams[0], streams[1]);
    let bytes = width * from.step as usize;
    let is_packing = !from.offsets.is_empty() && to.offsets.is_empty() && to.row_stride == bytes as isize && rows > 1;
    match bytes {
        3 if is_packing => pack_widened::<3, 4>(from, to, rows),
        12 if is_packing => pack_widened::<12, 16>(from, to, rows),
        ..2 => copy_exactly::<1>(from, to, rows),
        2 => copy_exactly::<2>(from, to, rows),
        3 => copy_exactly::<3>(from, to, rows),
        4 => copy_exactly::<4>(from, to, rows),
        5..8 => copy_overlapping::<4>(from, to, rows, bytes),
        8 => copy_exactly::<8>(from, to, rows),
        12 => copy_exactly::<12>(from, to, rows),
        9..16 => copy_overlapping::<8>(from, to, rows, bytes),
        16 => copy_exactly::<16>(from, to, rows),
        17..=32 => copy_overlapping::<16>(from, to, rows, bytes),
        33..64 => copy_overlapping::<32>(from, to, rows, bytes),
        64..=2048 => with_simd!(token, |simd| each_row!(from, to, rows, bytes, |source, target| {
            for at in group_starts(bytes, 64) {
                copy_block::<64>(source, target, at);
            }
        })),
        _ => (0..rows).for_each(|row| to.row_mut(row, bytes).copy_from(from.row(row, bytes))),
    }
}

/// Rows of `N` bytes. Like the next, it is a function of its own so that its loops keep to registers.
#[inline(never)]
fn copy_exactly<'a, const N: usize>(from: Stream<'a>, to: Stream<'a>, rows: usize) {
    each_row!(from, to, rows, N, |source, target| copy_block::<N>(source, target, 0));
}

/// Listed rows of `N` bytes, laid end to end. Each is copied as one block of `WIDE`, whose spare bytes the next row overwrites.
#[inline(never)]
fn pack_widened<const N: usize, const WIDE: usize>(from: Stream<'_>, to: Stream<'_>, rows: usize) {
    let (source, targets) = (from.region.span(), to.region.span_mut().parts(to.start, N as isize, rows - 1, WIDE));
    for (offset, target) in from.offsets.part(0, rows * size_of::<isize>()).values::<isize>().zip(targets) {
        let at = from.start.wrapping_add(offset);
        if source.len() >= WIDE && at as usize <= source.len() - WIDE {
            target.write(0, source.read::<[u8; WIDE]>(at));
        } else {
            target.write(0, source.read::<[u8; N]>(at));
        }
    }
    copy_block::<N>(from.row(rows - 1, N), to.row_mut(rows - 1, N), 0);
}

/// Rows that two blocks of `N` bytes cover.
#[inline(never)]
fn copy_overlapping<'a, const N: usize>(from: Stream<'a>, to: Stream<'a>, rows: usize, bytes: usize) {
    assert!((N..=2 * N).contains(&bytes));
    each_row!(from, to, rows, bytes, |source, target| {
        copy_block::<N>(source, target, 0);
        copy_block::<N>(source, target, bytes - N);
    });
}

/// Fills each row with one value.
fn splat<T: Plain>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    #[inline(always)]
    fn in_blocks<T: Plain, const N: usize>(from: Stream<'_>, to: Stream<'_>, rows: usize, width: usize) {
        for row in 0..rows {
            let block = [from.row(row, size_of::<T>()).get::<T>(0); N];
            let target = to.row_mut(row, width * size_of::<T>());
            target.write(0, block);
            for at in (N..width.saturating_sub(N)).step_by(N) {
                target.write((at * size_of::<T>()) as isize, block);
            }
            target.write(((width - N) * size_of::<T>()) as isize, block);
        }
    }
    let (from, to) = (streams[0], streams[1]);
    with_simd!(token, |simd| match width {
        ..2 => in_blocks::<T, 1>(from, to, rows, 1),
        2..4 => in_blocks::<T, 2>(from, to, rows, width),
        4..8 => in_blocks::<T, 4>(from, to, rows, width),
        8..LANES => in_blocks::<T, 8>(from, to, rows, width),
        _ => in_blocks::<T, LANES>(from, to, rows, width),
    });
}
