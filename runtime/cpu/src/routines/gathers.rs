//! Loops over subscripts: gathers and scatters, sums of offsets, and the search for one that is out of range.

use oploom_ir::{DType, Reduction};
use oploom_simd::{Number, Plain, Span, Stream, Token, with_simd};

use super::by_size;
use super::folds::{Combine, Extreme, Product, Sum};

/// A subscript that is kept in range, and its stride in bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Scale {
    pub last: u64,
    pub stride: isize,
}

/// `i32` or `i64` subscripts, read as unsigned so that one comparison clamps both ends.
trait Subscript: Plain + Ord + Default + Into<u64> + TryFrom<u64> {
    const MAX: Self;

    /// `last` as this type, or the greatest subscript that is not negative.
    #[inline(always)]
    fn limit(last: u64) -> Self {
        Self::try_from(last).map_or(Self::MAX, |last| last.min(Self::MAX))
    }

    #[inline(always)]
    fn offset(self, last: Self, stride: isize) -> isize {
        (self.min(last).into() as isize).wrapping_mul(stride)
    }
}

impl Subscript for u32 {
    const MAX: u32 = i32::MAX as u32;
}

impl Subscript for u64 {
    const MAX: u64 = u64::MAX;
}

pub(crate) type IndexedCode = fn(Token, streams: &[Stream<'_>], rows: usize, width: usize, scale: Scale);

/// Copies from the first stream to the second. The third holds a subscript for each element of the
/// first or, if `scatters`, of the second.
pub(crate) fn indexed_copier(size: usize, subscript_size: usize, scatters: bool) -> IndexedCode {
    match (subscript_size, scatters) {
        (4, false) if size == 4 => gather_words,
        (4, false) => by_size!(size, indexed, u32, false),
        (4, true) => by_size!(size, indexed, u32, true),
        (_, false) => by_size!(size, indexed, u64, false),
        (_, true) => by_size!(size, indexed, u64, true),
    }
}

fn indexed<T: Plain, S: Subscript, const SCATTERS: bool>(
    _: Token,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
    scale: Scale,
) {
    let (from, to, subscripts, last) = (streams[0], streams[1], streams[2], S::limit(scale.last));
    let (source, target) = (from.region.span(), to.region.span_mut());
    for row in 0..rows {
        let (mut read, mut written) = (from.row_start(row), to.row_start(row));
        for subscript in subscripts.row(row, width * size_of::<S>()).values::<S>() {
            let offset = subscript.offset(last, scale.stride);
            let (read_at, write_at) = if SCATTERS { (0, offset) } else { (offset, 0) };
            target.write(written + write_at, source.read::<T>(read + read_at));
            (read, written) = (read + from.step, written + to.step);
        }
    }
}

/// Combines each element of the first stream, in order, into the one of the second that the third's subscript picks.
pub(crate) fn indexed_combiner(reduction: Reduction, dtype: DType, subscript_size: usize) -> IndexedCode {
    fn of<T: Number, S: Subscript>(reduction: Reduction) -> IndexedCode {
        match reduction {
            Reduction::Sum => combine::<T, S, Sum>,
            Reduction::Product => combine::<T, S, Product>,
            Reduction::Min => combine::<T, S, Extreme<false>>,
            Reduction::Max => combine::<T, S, Extreme<true>>,
        }
    }
    fn by_subscripts<T: Number>(reduction: Reduction, subscript_size: usize) -> IndexedCode {
        if subscript_size == 4 { of::<T, u32>(reduction) } else { of::<T, u64>(reduction) }
    }
    match dtype {
        DType::I32 => by_subscripts::<i32>(reduction, subscript_size),
        DType::U32 => by_subscripts::<u32>(reduction, subscript_size),
        DType::I48 => by_subscripts::<oploom_tensor::I48>(reduction, subscript_size),
        DType::I64 => by_subscripts::<i64>(reduction, subscript_size),
        DType::U64 => by_subscripts::<u64>(reduction, subscript_size),
        // Narrower elements are combined in a wider copy.
        _ => by_subscripts::<f32>(reduction, subscript_size),
    }
}

fn combine<T: Number, S: Subscript, C: Combine<T>>(
    _: Token,
    streams: &[Stream<'_>],
    rows: usize,
    width: usize,
    scale: Scale,
) {
    let (from, to, subscripts, last) = (streams[0], streams[1], streams[2], S::limit(scale.last));
    let (source, target) = (from.region.span(), to.region.span_mut());
    for row in 0..rows {
        let (mut read, mut written) = (from.row_start(row), to.row_start(row));
        for subscript in subscripts.row(row, width * size_of::<S>()).values::<S>() {
            let place = written + subscript.offset(last, scale.stride);
            target.write(place, C::combine(target.span().read(place), source.read(read)));
            (read, written) = (read + from.step, written + to.step);
        }
    }
}

/// [`indexed`] for four-byte elements and subscripts, eight at a time.
fn gather_words(token: Token, streams: &[Stream<'_>], rows: usize, width: usize, scale: Scale) {
    #[cfg(target_arch = "x86_64")]
    if let Token::Avx2(simd) = token.narrower() {
        let (from, to) = (streams[0], streams[1]);
        let reach = scale
            .last
            .saturating_mul(scale.stride as u64)
            .saturating_add((from.step as u64).saturating_mul(width as u64));
        if width >= 8 && to.step == 4 && reach < (u32::MAX - 4).into() && scale.stride >= 0 && from.step >= 0 {
            return oploom_simd::Simd::enter(
                simd,
                #[inline(always)]
                || gather_eights(simd, [from, to, streams[2]], rows, width, scale),
            );
        }
    }
    indexed::<u32, u32, false>(token, streams, rows, width, scale);
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn gather_eights(
    simd: oploom_simd::Avx2,
    [from, to, subscripts]: [Stream<'_>; 3],
    rows: usize,
    width: usize,
    scale: Scale,
) {
    use oploom_simd::{Simd, group_starts, recast};
    let (last, stride) = (simd.splat(scale.last as u32), simd.splat(scale.stride as u32));
    let lanes = simd.mul(recast([0u32, 1, 2, 3, 4, 5, 6, 7]), simd.splat(from.step as u32));
    let reach = scale.last as usize * scale.stride as usize + (width - 1) * from.step as usize + 4;
    for row in 0..rows {
        let (source, target, subscripts) =
            (from.row(row, reach), to.row_mut(row, 4 * width), subscripts.row(row, 4 * width));
        for at in group_starts(width, 8).map(|at| at as isize) {
            let picked = simd.mul(simd.min_unsigned(subscripts.read(4 * at), last), stride);
            let offsets = simd.add(picked, simd.add(lanes, simd.splat((at * from.step) as u32)));
            // Reads within a row come in no order, so the hardware cannot foresee the next row.
            source.prefetch_far(from.row_stride + at * (from.step + 4));
            target.write(4 * at, simd.gather(source, offsets));
        }
    }
}

/// Writes an offset for each element to the second stream: one of the first, plus a subscript of the third. If the first
/// has no step, its offsets are the multiples of its row stride. All are dense.
pub(crate) fn offset_adder(subscript_size: usize) -> IndexedCode {
    if subscript_size == 4 { add_offsets::<u32> } else { add_offsets::<u64> }
}

fn add_offsets<S: Subscript>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize, scale: Scale) {
    #[inline(always)]
    fn add<S: Subscript>(streams: &[Stream<'_>], count: usize, offset: impl Fn(S) -> isize) {
        let (base, bytes) = (streams[0], count * size_of::<isize>());
        let offsets = streams[2].row(0, count * size_of::<S>()).values::<S>().map(offset);
        let sums = streams[1].row_mut(0, bytes);
        if base.has_one_row() && base.step == 0 {
            sums.assign(offsets);
        } else if base.step == 0 {
            let even = |at: usize| (at as isize).wrapping_mul(base.row_stride);
            sums.assign(offsets.enumerate().map(|(at, offset)| offset.wrapping_add(even(at))));
        } else {
            sums.assign(offsets.zip(base.row(0, bytes).values()).map(|(offset, earlier)| offset.wrapping_add(earlier)));
        }
    }
    let (count, last) = (rows * width, S::limit(scale.last));
    with_simd!(token, |simd| match u32::try_from(scale.stride) {
        // A product of two words takes one instruction, and one of longs takes several.
        Ok(stride) if size_of::<S>() == 4 => add(streams, count, |each: S| each.offset(last, stride as isize)),
        _ => add(streams, count, |each: S| each.offset(last, scale.stride)),
    });
}

/// As [`offset_adder`], for subscripts and offsets of four bytes. The first stream adds nothing if it has no step.
pub(crate) fn add_word_offsets(token: Token, streams: &[Stream<'_>], rows: usize, width: usize, scale: Scale) {
    let (bytes, last) = (4 * rows * width, u32::limit(scale.last));
    with_simd!(token, |simd| {
        let offsets =
            streams[2].row(0, bytes).values::<u32>().map(|each| each.min(last).wrapping_mul(scale.stride as u32));
        match streams[0].step {
            0 => streams[1].row_mut(0, bytes).assign(offsets),
            _ => {
                let earlier = streams[0].row(0, bytes).values::<u32>();
                streams[1]
                    .row_mut(0, bytes)
                    .assign(offsets.zip(earlier).map(|(offset, earlier)| offset.wrapping_add(earlier)))
            }
        }
    });
}

/// Whether any subscript, of `element` bytes, is not below `size`; or, with no size, whether any truth value is false.
pub(crate) fn any_fails(token: Token, values: Span<'_>, element: usize, size: Option<u64>) -> bool {
    #[inline(always)]
    fn any_outside<S: Subscript>(values: Span<'_>, size: u64) -> bool {
        size == 0 || values.values::<S>().fold(S::default(), Ord::max) > S::limit(size - 1)
    }
    with_simd!(token, |simd| match size {
        None => values.values::<u8>().fold(u8::MAX, Ord::min) == 0,
        Some(size) if element == 4 => any_outside::<u32>(values, size),
        Some(size) => any_outside::<u64>(values, size),
    })
}
