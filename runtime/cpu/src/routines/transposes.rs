//! Copies whose source has its neighbours down the columns, and not along the rows.

use oploom_simd::{Code, Plain, Stream, Token};
#[cfg(target_arch = "x86_64")]
use oploom_simd::{LANES, Span, SpanMut, group_starts, unrolled};

/// A copy to contiguous rows of elements of this size. It goes in square blocks where the source's columns are contiguous.
pub(crate) fn transposer(size: usize) -> Code {
    match size {
        1 => transpose_narrow::<u8, 16>,
        2 => transpose_narrow::<u16, 8>,
        4 => transpose_words,
        _ => strided::<u64>,
    }
}

/// One element at a time, for any steps.
pub(super) fn strided<T: Plain>(_: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (from, to) = (streams[0], streams[1]);
    let (source, target) = (from.region.span(), to.region.span_mut());
    for row in 0..rows {
        let (read, written) = (from.row_start(row), to.row_start(row));
        for at in 0..width as isize {
            target.write(written + at * to.step, source.read::<T>(read + at * from.step));
        }
    }
}

/// `SIDE` elements make sixteen bytes.
fn transpose_narrow<T: Plain, const SIDE: usize>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Token::Avx2(simd) = token.narrower()
        && streams[0].offsets.is_empty()
        && streams[0].row_stride == size_of::<T>() as isize
        && rows.min(width) >= SIDE
    {
        return oploom_simd::Simd::enter(
            simd,
            #[inline(always)]
            || zip_lines::<SIDE>(simd, streams[0], streams[1], rows, width),
        );
    }
    strided::<T>(token, streams, rows, width);
}

/// Takes whole cache lines in and out by way of the stack, since those of a power-of-two stride would evict each other.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn zip_lines<const SIDE: usize>(simd: oploom_simd::Avx2, from: Stream<'_>, to: Stream<'_>, rows: usize, width: usize) {
    type Line = [u8; 64];
    let (size, side) = (16 / SIDE, 4 * SIDE);
    if rows.min(width) < side {
        return zip_squares::<SIDE>(simd, from, to, rows, width);
    }
    let (mut read, mut turned) = ([[0u8; 64]; 64], [[0u8; 64]; 64]);
    let (read, turned) = (SpanMut::of(&mut read), SpanMut::of(&mut turned));
    for column in group_starts(width, side) {
        for row in group_starts(rows, side) {
            let start = from.start + (size * row) as isize + column as isize * from.step;
            for (at, line) in from.region.span().parts(start, from.step, side, 64).enumerate() {
                read.set::<Line>(at, line.get(0));
            }
            let source = Stream { region: read.into(), step: 64, ..Stream::EMPTY };
            zip_squares::<SIDE>(
                simd,
                source,
                Stream { region: turned.into(), row_stride: 64, ..Stream::EMPTY },
                side,
                side,
            );
            for at in 0..side {
                to.region
                    .span_mut()
                    .write::<Line>(to.row_start(row + at) + (size * column) as isize, turned.span().get(at));
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn zip_squares<const SIDE: usize>(
    simd: oploom_simd::Avx2,
    from: Stream<'_>,
    to: Stream<'_>,
    rows: usize,
    width: usize,
) {
    let (source, target, size) = (from.region.span(), to.region.span_mut(), 16 / SIDE);
    for column in group_starts(width, SIDE) {
        for row in group_starts(rows, SIDE) {
            let start = from.start + (size * row) as isize + column as isize * from.step;
            let mut square = [source.read(start); SIDE];
            for (vector, part) in square.iter_mut().zip(source.parts(start, from.step, SIDE, 16)) {
                *vector = part.get(0);
            }
            // Each perfect shuffle moves one bit of a row's number into its column's.
            unrolled!(for turn in 4 {
                let before = square;
                unrolled!(for at in 8 {
                    if 1 << turn < SIDE && at < SIDE / 2 {
                        [square[2 * at], square[2 * at + 1]] = simd.zip(before[at], before[at + SIDE / 2], size);
                    }
                });
            });
            for (at, vector) in square.into_iter().enumerate() {
                target.write(to.row_start(row + at) + (size * column) as isize, vector);
            }
        }
    }
}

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
    // Four squares read and write whole cache lines. Their columns are few enough for the hardware to fetch ahead in.
    for left in (0..width).step_by(LANES) {
        for top in (0..rows).step_by(LANES) {
            for column in (left..width.min(left + LANES)).step_by(8) {
                for row in (top..rows.min(top + LANES)).step_by(8) {
                    transpose_square(simd, from, to, row.min(rows - 8), column.min(width - 8));
                }
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn transpose_square(simd: oploom_simd::Avx2, from: Stream<'_>, to: Stream<'_>, row: usize, column: usize) {
    let (source, target) = (from.region.span(), to.region.span_mut().windows(32));
    let start = from.start + 4 * row as isize + column as isize * from.step;
    let (mut parts, mut columns) = (source.parts(start, from.step, 8, 32), [Span::EMPTY; 8]);
    unrolled!(for at in 8 {
        columns[at] = parts.next().unwrap_or(Span::EMPTY);
    });
    unrolled!(for half in 2 {
        let mut words = [columns[0].get(half); 8];
        unrolled!(for at in 8 {
            words[at] = columns[at].get(half);
        });
        let vectors = simd.transpose(words);
        unrolled!(for at in 4 {
            target(to.row_start(row + 4 * half + at) + 4 * column as isize).write(0, vectors[at]);
        });
    });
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
