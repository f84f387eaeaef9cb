//! Combines a tile of terms into the running results of a reduction.

use oploom_ir::{DType, Reduction};

use super::isa::{Isa, Versions, one_turn_at_a_time, unrolled, versions};
use crate::kernel::{Code, Lane, Number, Stream};
use crate::{I4, I48, U4};

/// A long row has this many vectors in hand, so that none waits for the one before.
const IN_HAND: usize = 8;

trait Combine<T: Copy> {
    /// For the greatest or the least, which it is.
    const IS_GREATEST: Option<bool> = None;

    fn combine(a: T, b: T) -> T;

    /// A vector of terms in the form that they are combined in. It is its own inverse.
    #[inline(always)]
    fn held<const WIDTH: usize>(terms: [T; WIDTH]) -> [T; WIDTH] {
        terms
    }

    /// # Safety
    /// As for [`Lane::min_each`].
    #[inline(always)]
    unsafe fn each<const FMA: bool, const WIDTH: usize>(a: [T; WIDTH], b: [T; WIDTH]) -> [T; WIDTH] {
        std::array::from_fn(|lane| Self::combine(a[lane], b[lane]))
    }
}

macro_rules! combiners {
    ($($name:ident: $trait:ident::$function:ident),*) => {$(
        struct $name;
        impl<T: $trait> Combine<T> for $name {
            #[inline(always)]
            fn combine(a: T, b: T) -> T {
                $trait::$function(a, b)
            }
        }
    )*};
}
combiners!(Sum: Number::add, Product: Number::mul);

struct Extreme<const IS_GREATEST: bool>;

impl<T: Lane, const IS_GREATEST: bool> Combine<T> for Extreme<IS_GREATEST> {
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
    unsafe fn each<const FMA: bool, const WIDTH: usize>(a: [T; WIDTH], b: [T; WIDTH]) -> [T; WIDTH] {
        // SAFETY: the caller's promise.
        unsafe { T::min_each::<FMA, WIDTH>(a, b) }
    }
}

/// Combines the first stream, whose rows are contiguous, into the second. Where the second's step is 0,
/// a whole row goes into one element.
pub(super) fn folder(reduction: Reduction, dtype: DType, isa: Isa) -> Code {
    fn of<T: Number>(reduction: Reduction) -> Versions<Code> {
        match reduction {
            Reduction::Sum => fold::<T, Sum>(),
            Reduction::Product => fold::<T, Product>(),
            Reduction::Min => fold::<T, Extreme<false>>(),
            Reduction::Max => fold::<T, Extreme<true>>(),
        }
    }
    match dtype {
        DType::Bool | DType::U8 => of::<u8>(reduction),
        DType::I4 => of::<I4>(reduction),
        DType::U4 => of::<U4>(reduction),
        DType::I8 => of::<i8>(reduction),
        DType::I16 => of::<i16>(reduction),
        DType::U16 => of::<u16>(reduction),
        DType::I32 => of::<i32>(reduction),
        DType::U32 => of::<u32>(reduction),
        DType::I48 => of::<I48>(reduction),
        DType::I64 => of::<i64>(reduction),
        DType::U64 => of::<u64>(reduction),
        _ => of::<f32>(reduction),
    }
    .get(isa)
}

/// Combines `count` vectors, of which there is at least one, into one value.
///
/// # Safety
/// As for [`Combine::each`].
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn along<const FMA: bool, const WIDTH: usize, T: Lane, C: Combine<T>>(
    count: usize,
    vector: impl Fn(usize) -> [T; WIDTH],
) -> T {
    let (mut all, mut done) = (C::held(vector(0)), 1);
    if count >= 2 * IN_HAND {
        let mut parts = [all; IN_HAND];
        unrolled!(for at in IN_HAND {
            parts[at] = C::held(vector(at));
        });
        done = count - count % IN_HAND;
        for first in (IN_HAND..done).step_by(IN_HAND) {
            unrolled!(for at in IN_HAND {
                parts[at] = C::each::<FMA, WIDTH>(parts[at], C::held(vector(first + at)));
            });
            one_turn_at_a_time();
        }
        all = merged::<FMA, WIDTH, T, C>(parts);
    }
    for at in done..count {
        all = C::each::<FMA, WIDTH>(all, C::held(vector(at)));
        one_turn_at_a_time();
    }
    across::<FMA, WIDTH, T, C>(all)
}

/// Combines the vectors in hand, in pairs.
///
/// # Safety
/// As for [`Combine::each`].
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn merged<const FMA: bool, const WIDTH: usize, T: Lane, C: Combine<T>>(
    mut parts: [[T; WIDTH]; IN_HAND],
) -> [T; WIDTH] {
    unrolled!(for level in 3 {
        unrolled!(for at in 4 {
            if at < 4 >> level {
                parts[at] = C::each::<FMA, WIDTH>(parts[at], parts[at + (4 >> level)]);
            }
        });
    });
    parts[0]
}

/// Combines the lanes of a vector that is [held](Combine::held).
///
/// # Safety
/// As for [`Combine::each`].
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn across<const FMA: bool, const WIDTH: usize, T: Lane, C: Combine<T>>(all: [T; WIDTH]) -> T {
    // Seeing what follows, the compiler would make the loops before two lanes wide.
    let mut lanes = std::hint::black_box(all);
    unrolled!(for level in 4 {
        if 8 >> level < WIDTH {
            lanes = C::each::<FMA, WIDTH>(lanes, std::array::from_fn(|lane| lanes[lane ^ (8 >> level)]));
        }
    });
    C::held(lanes)[0]
}

/// [`along`] for an extreme of `f32`, by plain comparisons, which take half as long. `None` where those may be wrong:
/// if the terms' sum shows that one may be NaN, or the result is a zero, whose sign they ignore.
///
/// # Safety
/// As for [`Combine::each`]; and there are `count` vectors at `terms`.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn plain_extreme<const FMA: bool, const WIDTH: usize, T: Lane, C: Combine<T>>(
    terms: *const [f32; WIDTH],
    count: usize,
) -> Option<T> {
    const HALF: usize = IN_HAND / 2;
    let is_greatest = C::IS_GREATEST.filter(|_| T::DTYPE == DType::F32 && count >= 2 * HALF)?;
    let better = |a: f32, b: f32| if if is_greatest { a > b } else { a < b } { a } else { b };
    let (mut best, mut sums) = ([terms.read_unaligned(); HALF], [[0.0; WIDTH]; HALF]);
    for group in 0..count.div_ceil(HALF) {
        unrolled!(for at in HALF {
            let next = terms.add(Ord::min(group * HALF, count - HALF) + at).read_unaligned();
            for lane in 0..WIDTH {
                (best[at][lane], sums[at][lane]) = (better(best[at][lane], next[lane]), sums[at][lane] + next[lane]);
            }
        });
        one_turn_at_a_time();
    }
    // A lane whose sum is NaN becomes NaN.
    let marked: [T; WIDTH] = std::array::from_fn(|lane| {
        let sum = (sums[0][lane] + sums[1][lane]) + (sums[2][lane] + sums[3][lane]);
        let best = better(better(best[0][lane], best[1][lane]), better(best[2][lane], best[3][lane]));
        if sum.is_nan() { sum } else { best }.cast()
    });
    Some(across::<FMA, WIDTH, T, C>(C::held(marked))).filter(|extreme| extreme.cast::<f32>().abs() > 0.0)
}

versions! {
    fn fold[T: Lane, C: Combine<T>][T, C](streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        for row in 0..rows {
            let (terms, results) = (from.row(row).cast::<T>(), to.row(row).cast::<T>());
            let vector = |start: *mut T, at: usize| start.cast::<[T; WIDTH]>().add(at);
            let mut count = width / WIDTH;
            if to.step == 0 && count > 0 {
                let all = match plain_extreme::<FMA, WIDTH, T, C>(terms.cast(), count) {
                    Some(extreme) => extreme,
                    None => along::<FMA, WIDTH, T, C>(count, |at| vector(terms, at).read_unaligned()),
                };
                results.write_unaligned(C::combine(T::read(results), all));
            } else if to.step == from.step {
                for at in 0..count {
                    let (earlier, next) = (vector(results, at).read_unaligned(), vector(terms, at).read_unaligned());
                    vector(results, at).write_unaligned(C::held(C::each::<FMA, WIDTH>(C::held(earlier), C::held(next))));
                    one_turn_at_a_time();
                }
            } else {
                count = 0;
            }
            for at in count * WIDTH..width {
                let result = results.byte_offset(at as isize * to.step);
                result.write_unaligned(C::combine(T::read(result), T::read(terms.add(at))));
            }
        }
    }
}

versions! {
    /// Adds to each row's element of the second stream the squares of the first's differences from the third's.
    pub(super) fn squares[][](streams: &[Stream], rows: usize, width: usize) {
        for row in 0..rows {
            let [terms, result, centre] = [streams[0].row(row), streams[1].row(row), streams[2].row(row)].map(<*mut u8>::cast::<f32>);
            let (centre, count) = (f32::read(centre), width / WIDTH);
            let plus_square = |sum: f32, term: f32| Number::mul_add::<FMA>(term - centre, term - centre, sum);
            let plus_squares = |sums: [f32; WIDTH], at: usize| -> [f32; WIDTH] {
                let next = terms.cast::<[f32; WIDTH]>().add(at).read_unaligned();
                std::array::from_fn(|lane| plus_square(sums[lane], next[lane]))
            };
            let mut parts = [[0.0; WIDTH]; IN_HAND];
            for group in 0..count / IN_HAND {
                unrolled!(for at in IN_HAND {
                    parts[at] = plus_squares(parts[at], group * IN_HAND + at);
                });
                one_turn_at_a_time();
            }
            let mut all = merged::<FMA, WIDTH, f32, Sum>(parts);
            for at in count - count % IN_HAND..count {
                all = plus_squares(all, at);
                one_turn_at_a_time();
            }
            let mut sum = across::<FMA, WIDTH, f32, Sum>(all);
            for at in count * WIDTH..width {
                sum = plus_square(sum, f32::read(terms.add(at)));
            }
            result.write_unaligned(f32::read(result) + sum);
        }
    }
}
