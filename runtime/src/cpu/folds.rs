//! Combines a tile of terms into the running results of a reduction.

use oploom_ir::{DType, Reduction};

use super::isa::{Isa, Versions, versions};
use crate::kernel::{Code, Lane, Number, Stream};
use crate::{I4, I48, U4};

const VECTOR: usize = 8;

trait Combine<T: Copy> {
    fn combine(a: T, b: T) -> T;

    /// A vector of terms in the form that they are combined in. It is its own inverse.
    #[inline(always)]
    fn held(terms: [T; VECTOR]) -> [T; VECTOR] {
        terms
    }

    /// # Safety
    /// If `FMA` is set on x86-64, the CPU has AVX2.
    #[inline(always)]
    unsafe fn each<const FMA: bool>(a: [T; VECTOR], b: [T; VECTOR]) -> [T; VECTOR] {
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
    #[inline(always)]
    fn combine(a: T, b: T) -> T {
        if IS_GREATEST { Lane::max(a, b) } else { Lane::min(a, b) }
    }

    #[inline(always)]
    fn held(terms: [T; VECTOR]) -> [T; VECTOR] {
        if IS_GREATEST { std::array::from_fn(|lane| T::reversed(terms[lane])) } else { terms }
    }

    #[inline(always)]
    unsafe fn each<const FMA: bool>(a: [T; VECTOR], b: [T; VECTOR]) -> [T; VECTOR] {
        // SAFETY: the caller's promise.
        unsafe { T::min_each::<FMA>(a, b) }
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
unsafe fn along<const FMA: bool, T: Lane, C: Combine<T>>(count: usize, vector: impl Fn(usize) -> [T; VECTOR]) -> T {
    /// A long row has this many in hand, so that none waits for the one before.
    const IN_HAND: usize = 8;
    let (mut all, mut done) = (C::held(vector(0)), 1);
    if count >= 2 * IN_HAND {
        let mut parts = [all; IN_HAND];
        for (at, part) in parts.iter_mut().enumerate() {
            *part = C::held(vector(at));
        }
        done = count - count % IN_HAND;
        for first in (IN_HAND..done).step_by(IN_HAND) {
            for (at, part) in parts.iter_mut().enumerate() {
                *part = C::each::<FMA>(*part, C::held(vector(first + at)));
            }
        }
        for half in [4, 2, 1] {
            for at in 0..half {
                parts[at] = C::each::<FMA>(parts[at], parts[at + half]);
            }
        }
        all = parts[0];
    }
    for at in done..count {
        all = C::each::<FMA>(all, C::held(vector(at)));
    }
    // Seeing what follows, the compiler would make the loops above two lanes wide.
    let mut lanes = std::hint::black_box(C::held(all));
    for half in [4, 2, 1] {
        for lane in 0..half {
            lanes[lane] = C::combine(lanes[lane], lanes[lane + half]);
        }
    }
    lanes[0]
}

versions! {
    fn fold[T: Lane, C: Combine<T>][T, C](streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        for row in 0..rows {
            let (terms, results) = (from.row(row).cast::<T>(), to.row(row).cast::<T>());
            let vector = |start: *mut T, at: usize| start.cast::<[T; VECTOR]>().add(at);
            let mut count = width / VECTOR;
            if to.step == 0 && count > 0 {
                let all = along::<FMA, T, C>(count, |at| vector(terms, at).read_unaligned());
                results.write_unaligned(C::combine(T::read(results), all));
            } else if to.step == from.step {
                for at in 0..count {
                    let (earlier, next) = (vector(results, at).read_unaligned(), vector(terms, at).read_unaligned());
                    vector(results, at).write_unaligned(C::held(C::each::<FMA>(C::held(earlier), C::held(next))));
                }
            } else {
                count = 0;
            }
            for at in count * VECTOR..width {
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
            let (centre, count) = (f32::read(centre), width / VECTOR);
            let square = |at: usize| (f32::read(terms.add(at)) - centre) * (f32::read(terms.add(at)) - centre);
            let mut sum = if count > 0 { along::<FMA, f32, Sum>(count, |at| std::array::from_fn(|lane| square(at * VECTOR + lane))) } else { 0.0 };
            for at in count * VECTOR..width {
                sum += square(at);
            }
            result.write_unaligned(f32::read(result) + sum);
        }
    }
}
