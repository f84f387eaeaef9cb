//! Combines a tile of terms into the running totals of a reduction.

use oploom_ir::{DType, Reduction};
use oploom_simd::{Code, Lane, Number, Simd, Span, Stream, Token, recast, unrolled, with_simd};

/// A long row has this many vectors in hand, so that none waits for the one before.
pub(super) const IN_HAND: usize = 8;
/// Each of those takes this many terms before they are merged, so that narrow vectors round no more than wide ones.
const LONGEST_CHAIN: usize = 16;
/// Across rows, this many are combined for each time that the totals are read and written.
pub(super) const ROWS_AT_ONCE: usize = 4;

/// A way to combine terms.
pub(crate) trait Combine<T: Number> {
    /// For the greatest or the least, which it is.
    const IS_GREATEST: Option<bool> = None;

    fn combine(a: T, b: T) -> T;

    /// A vector of terms in the form that they are combined in. It is its own inverse.
    #[inline(always)]
    fn held<const WIDTH: usize>(terms: [T; WIDTH]) -> [T; WIDTH] {
        terms
    }

    /// Combines two vectors that are held.
    #[inline(always)]
    fn each<const WIDTH: usize>(_: impl Simd, a: [T; WIDTH], b: [T; WIDTH]) -> [T; WIDTH] {
        std::array::from_fn(|lane| Self::combine(a[lane], b[lane]))
    }
}

macro_rules! combiners {
    ($($name:ident: $function:ident),*) => {$(
        pub(crate) struct $name;
        impl<T: Number> Combine<T> for $name {
            #[inline(always)]
            fn combine(a: T, b: T) -> T {
                T::$function(a, b)
            }
        }
    )*};
}
combiners!(Sum: add, Product: mul);

/// A greatest value is held reversed, so that it is found as a least one is.
pub(crate) struct Extreme<const IS_GREATEST: bool>;

impl<T: Number, const IS_GREATEST: bool> Combine<T> for Extreme<IS_GREATEST> {
    const IS_GREATEST: Option<bool> = Some(IS_GREATEST);

    #[inline(always)]
    fn combine(a: T, b: T) -> T {
        if IS_GREATEST { Lane::max(a, b) } else { Lane::min(a, b) }
    }

    #[inline(always)]
    fn held<const WIDTH: usize>(terms: [T; WIDTH]) -> [T; WIDTH] {
        if IS_GREATEST { std::array::from_fn(|lane| T::reversed(terms[lane])) } else { terms }
    }

    #[inline(always)]
    fn each<const WIDTH: usize>(simd: impl Simd, a: [T; WIDTH], b: [T; WIDTH]) -> [T; WIDTH] {
        if const { matches!(T::DTYPE, DType::F32) } {
            // The compiler would compare and blend, which takes twice as long.
            return recast(simd.least(recast(a), recast(b)));
        }
        std::array::from_fn(|lane| Lane::min(a[lane], b[lane]))
    }
}

/// Combines the first stream, whose rows are contiguous, into the second. Where the second's step is 0,
/// a whole row goes into one element.
pub(crate) fn folder(reduction: Reduction, dtype: DType) -> Code {
    fn of<T: Number>(reduction: Reduction) -> Code {
        match reduction {
            Reduction::Sum => fold::<T, Sum>,
            Reduction::Product => fold::<T, Product>,
            Reduction::Min => fold::<T, Extreme<false>>,
            Reduction::Max => fold::<T, Extreme<true>>,
        }
    }
    super::by_type!(dtype, of(reduction))
}

fn fold<T: Number, C: Combine<T>>(token: Token, streams: &[Stream<'_>], rows: usize, width: usize) {
    let (from, to) = (streams[0], streams[1]);
    let done = with_simd!(token, |simd| if to.step == 0 {
        along_rows::<WIDTH, T, C>(simd, from, to, rows, width / WIDTH) * WIDTH
    } else if to.step == from.step {
        across_rows::<WIDTH, T, C>(simd, from, to, rows, width / WIDTH) * WIDTH
    } else {
        0
    });
    if done == width {
        return;
    }
    let totals = to.region.span_mut();
    for row in 0..rows {
        let (terms, start) = (from.row(row, width * size_of::<T>()), to.row_start(row));
        for at in done..width {
            let place = start + at as isize * to.step;
            totals.write(place, C::combine(totals.span().read(place), terms.get(at)));
        }
    }
}

/// Combines `count` vectors of each row into its total, and returns that number.
#[inline(always)]
fn along_rows<const WIDTH: usize, T: Number, C: Combine<T>>(
    simd: impl Simd,
    from: Stream<'_>,
    to: Stream<'_>,
    rows: usize,
    count: usize,
) -> usize {
    for row in 0..if count > 0 { rows } else { 0 } {
        let (terms, total) = (from.row(row, count * size_of::<[T; WIDTH]>()), to.row_mut(row, size_of::<T>()));
        let all = match plain_extreme::<WIDTH, T, C>(simd, terms, count) {
            Some(extreme) => extreme,
            None => along::<WIDTH, T, C>(simd, terms, count),
        };
        total.set(0, C::combine(total.span().get(0), all));
    }
    count
}

/// Combines `count` vectors of each row into as many totals, and returns that number.
#[inline(always)]
fn across_rows<const WIDTH: usize, T: Number, C: Combine<T>>(
    simd: impl Simd,
    from: Stream<'_>,
    to: Stream<'_>,
    rows: usize,
    count: usize,
) -> usize {
    #[inline(always)]
    fn some<const WIDTH: usize, T: Number, C: Combine<T>, const ROWS: usize>(
        simd: impl Simd,
        [from, to]: [Stream<'_>; 2],
        first: usize,
        count: usize,
    ) {
        let bytes = count * size_of::<[T; WIDTH]>();
        let (totals, terms): (_, [_; ROWS]) =
            (to.row_mut(first, bytes), std::array::from_fn(|row| from.row(first + row, bytes)));
        for at in 0..count {
            let mut all = C::held::<WIDTH>(totals.span().get(at));
            unrolled!(for row in ROWS {
                all = C::each(simd, all, C::held(terms[row].get(at)));
            });
            totals.set(at, C::held(all));
            simd.one_turn_at_a_time();
        }
    }
    let together = if to.has_one_row() { rows - rows % ROWS_AT_ONCE } else { 0 };
    for first in (0..together).step_by(ROWS_AT_ONCE) {
        some::<WIDTH, T, C, ROWS_AT_ONCE>(simd, [from, to], first, count);
    }
    for row in together..rows {
        some::<WIDTH, T, C, 1>(simd, [from, to], row, count);
    }
    count
}

/// Combines `count` vectors, of which there is at least one, into one value.
#[inline(always)]
fn along<const WIDTH: usize, T: Number, C: Combine<T>>(simd: impl Simd, terms: Span<'_>, count: usize) -> T {
    let (mut all, mut done) = (C::held::<WIDTH>(terms.get(0)), 1);
    if count >= 2 * IN_HAND {
        let (size, groups) = (size_of::<[[T; WIDTH]; IN_HAND]>(), count / IN_HAND);
        for first in (0..groups).step_by(LONGEST_CHAIN) {
            let (start, mut parts) = (terms.part((first * size) as isize, size), [all; IN_HAND]);
            unrolled!(for at in IN_HAND {
                parts[at] = C::held(start.get(at));
            });
            for group in first + 1..Ord::min(groups, first + LONGEST_CHAIN) {
                let next = terms.part((group * size) as isize, size);
                unrolled!(for at in IN_HAND {
                    parts[at] = C::each(simd, parts[at], C::held(next.get(at)));
                });
                simd.one_turn_at_a_time();
            }
            let chains = merged::<WIDTH, T, C>(simd, parts);
            all = if first == 0 { chains } else { C::each(simd, all, chains) };
        }
        done = groups * IN_HAND;
    }
    for at in done..count {
        all = C::each(simd, all, C::held(terms.get(at)));
        simd.one_turn_at_a_time();
    }
    across_lanes::<WIDTH, T, C>(simd, all)
}

/// Combines the vectors in hand, in pairs.
#[inline(always)]
pub(crate) fn merged<const WIDTH: usize, T: Number, C: Combine<T>>(
    simd: impl Simd,
    mut parts: [[T; WIDTH]; IN_HAND],
) -> [T; WIDTH] {
    unrolled!(for level in 3 {
        unrolled!(for at in 4 {
            if at < 4 >> level {
                parts[at] = C::each(simd, parts[at], parts[at + (4 >> level)]);
            }
        });
    });
    parts[0]
}

/// Combines the lanes of a vector that is [held](Combine::held).
#[inline(always)]
pub(crate) fn across_lanes<const WIDTH: usize, T: Number, C: Combine<T>>(simd: impl Simd, all: [T; WIDTH]) -> T {
    // Seeing what follows, the compiler would make the loops before two lanes wide.
    let mut lanes = std::hint::black_box(all);
    unrolled!(for level in 4 {
        if 8 >> level < WIDTH {
            lanes = C::each(simd, lanes, std::array::from_fn(|lane| lanes[lane ^ (8 >> level)]));
        }
    });
    C::held(lanes)[0]
}

/// [`along`] for an extreme of `f32`, by plain comparisons, which take half as long. `None` where those may be wrong:
/// if the terms' sum shows that one may be NaN, or the result is a zero, whose sign they ignore.
#[inline(always)]
fn plain_extreme<const WIDTH: usize, T: Number, C: Combine<T>>(
    simd: impl Simd,
    terms: Span<'_>,
    count: usize,
) -> Option<T> {
    const HALF: usize = IN_HAND / 2;
    let is_greatest = C::IS_GREATEST.filter(|_| T::DTYPE == DType::F32 && count >= 2 * HALF)?;
    macro_rules! better {
        ($a:expr, $b:expr) => {
            if is_greatest { simd.greater($a, $b) } else { simd.lesser($a, $b) }
        };
    }
    let (mut best, mut sums) = ([terms.get(0); HALF], [simd.splat(0); HALF]);
    for first in oploom_simd::group_starts(count, HALF) {
        let next = terms.part((first * 4 * WIDTH) as isize, HALF * 4 * WIDTH);
        unrolled!(for at in HALF {
            (best[at], sums[at]) = (better!(best[at], next.get(at)), simd.add_floats(sums[at], next.get(at)));
        });
        simd.one_turn_at_a_time();
    }
    let sum = simd.add_floats(simd.add_floats(sums[0], sums[1]), simd.add_floats(sums[2], sums[3]));
    let best = better!(better!(best[0], best[1]), better!(best[2], best[3]));
    let (sum, best): ([f32; WIDTH], [f32; WIDTH]) = (recast(sum), recast(best));
    // A lane whose sum is NaN becomes NaN.
    let marked = std::array::from_fn(|lane| if sum[lane].is_nan() { sum[lane] } else { best[lane] }.cast());
    Some(across_lanes::<WIDTH, T, C>(simd, C::held(marked))).filter(|extreme| extreme.cast::<f32>().abs() > 0.0)
}
