//! Copies from one stream to another. They are written for each element size, not each type.

use oploom_simd::{Code, LANES, Plain, Span, SpanMut, Stream, Token, group_starts, with_simd};

use super::by_size;

/// How far ahead of its store a scattered row is fetched.
const ROWS_AHEAD: usize = 16;

/// A copy from the first stream to the second, for streams with these steps.
pub(crate) fn copier(size: usize, from_step: isize, to_step: isize) -> Code {
    match (from_step, to_step == size as isize) {
        (0, true) => by_size!(size, splat),
        (_, true) if from_step == to_step => runs,
        (_, true) if size == 4 => transpose_words,
        _ => by_size!(size, strided),
    }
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
        macro_rules! over {
            ($from_offsets:expr, $to_offsets:expr) => {
                for (from_offset, to_offset) in $from_offsets.zip($to_offsets) {
                    let $source = sources.part($from.start.wrapping_add(from_offset), $bytes);
                    let $target = targets.part($to.start.wrapping_add(to_offset), $bytes);
                    $each
                }
            };
        }
        let evenly = |stride: isize| (0..$rows as isize).map(move |row| row.wrapping_mul(stride));
        match ($from.offsets.is_empty(), $to.offsets.is_empty()) {
            (true, true) => over!(evenly($from.row_stride), evenly($to.row_stride)),
            (false, true) => over!(list(&$from).values::<isize>(), evenly($to.row_stride)),
            (false, false) => over!(list(&$from).values::<isize>(), list(&$to).values::<isize>()),
            (true, false) => {
                let offsets = list(&$to);
                // Stores that miss the cache wait for each other, but fetches do not.
                let fetching = (0..$rows).map(|row| {
                    targets.span().prefetch($to.start.wrapping_add(offsets.get(Ord::min(row + ROWS_AHEAD, $rows - 1))));
                    offsets.get::<isize>(row)
                });
                over!(evenly($from.row_stride), fetching)
            }
        }
    }};
}

/// Rows that are contiguous on both sides.
fn runs<'a>(token: Token, streams: &[Stream<'a>], rows: usize, width: usize) {
    let (from, to) = (streams[0], streams[1]);
    let bytes = width * from.step as usize;
    #[cfg(target_arch = "x86_64")]
    if let Token::Avx512(simd) = token
        && (3..16).contains(&bytes)
        && !bytes.is_power_of_two()
    {
        let tail = oploom_simd::Tail::new(bytes);
        return oploom_simd::Simd::enter(
            simd,
            #[inline(always)]
            move || each_row!(from, to, rows, bytes, |source, target| simd.copy_bytes(source, target, tail)),
        );
    }
    with_simd!(token, |simd| copy_runs(from, to, rows, bytes));
}

/// A short row is one block, or two that overlap.
#[inline(always)]
fn copy_runs<'a>(from: Stream<'a>, to: Stream<'a>, rows: usize, bytes: usize) {
    macro_rules! short {
        ($n:literal) => {
            if bytes == $n {
                each_row!(from, to, rows, $n, |source, target| copy_block::<$n>(source, target, 0))
            } else {
                each_row!(from, to, rows, bytes, |source, target| {
                    copy_block::<$n>(source, target, 0);
                    copy_block::<$n>(source, target, bytes - $n);
                })
            }
        };
    }
    match bytes {
        ..2 => short!(1),
        2..4 => short!(2),
        4..8 => short!(4),
        8..16 => short!(8),
        16..32 => short!(16),
        32..64 => short!(32),
        64..=2048 => each_row!(from, to, rows, bytes, |source, target| {
            for at in group_starts(bytes, 64) {
                copy_block::<64>(source, target, at);
            }
        }),
        _ => each_row!(from, to, rows, bytes, |source, target| target.copy_from(source)),
    }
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

fn strided<T: Plain>(_: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (from, to) = (streams[0], streams[1]);
    let (source, target) = (from.region.span(), to.region.span_mut());
    for row in 0..rows {
        let (read, written) = (from.row_start(row), to.row_start(row));
        for at in 0..width as isize {
            target.write(written + at * to.step, source.read::<T>(read + at * from.step));
        }
    }
}

/// [`strided`] for four-byte elements, in square blocks where the source's columns are contiguous.
fn transpose_words(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    #[cfg(target_arch = "x86_64")]
    if streams[0].offsets.is_empty() && streams[0].row_stride == 4 {
        let (from, to) = (streams[0], streams[1]);
        match token.for_rows_of(rows.min(width)) {
            Token::Avx512(simd) => {
                return oploom_simd::Simd::enter(
                    simd,
                    #[inline(always)]
                    || transpose_sixteens(simd, from, to, rows, width),
                );
            }
            Token::Avx2(simd) if rows >= 8 && width >= 8 => {
                return oploom_simd::Simd::enter(
                    simd,
                    #[inline(always)]
                    || transpose_eights(simd, from, to, rows, width),
                );
            }
            _ => {}
        }
    }
    strided::<u32>(token, streams, rows, width);
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn transpose_eights(simd: oploom_simd::Avx2, from: Stream<'_>, to: Stream<'_>, rows: usize, width: usize) {
    let (source, target) = (from.region.span(), to.region.span_mut());
    for row in group_starts(rows, 8) {
        for column in group_starts(width, 8) {
            for half in [row, row + 4] {
                let start = from.start + 4 * half as isize + column as isize * from.step;
                let mut columns = [source.read(start); 8];
                for (at, words) in (0..).zip(&mut columns) {
                    *words = source.read(start + at * from.step);
                }
                for (at, vector) in simd.transpose(columns).into_iter().enumerate() {
                    target.write(to.row_start(half + at) + 4 * column as isize, vector);
                }
            }
        }
    }
}

/// These blocks read and write whole cache lines.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn transpose_sixteens(simd: oploom_simd::Avx512<false>, from: Stream<'_>, to: Stream<'_>, rows: usize, width: usize) {
    let (source, target) = (from.region.span(), to.region.span_mut());
    // Sixteen of the source's columns at a time are few enough for the hardware to fetch ahead in.
    for column in group_starts(width, LANES) {
        for row in group_starts(rows, LANES) {
            let start = from.start + 4 * row as isize + column as isize * from.step;
            let mut columns = [source.read(start); LANES];
            for (at, vector) in (0..).zip(&mut columns) {
                *vector = source.read(start + at * from.step);
            }
            for (at, vector) in simd.transpose(columns).into_iter().enumerate() {
                target.write(to.row_start(row + at) + 4 * column as isize, vector);
            }
        }
    }
}
