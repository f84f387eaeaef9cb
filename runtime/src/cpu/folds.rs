//! Combines a tile of terms into the running results of a reduction.

use oploom_ir::{DType, Reduction};

use super::isa::{Isa, Versions, versions};
use crate::kernel::{Code, LANES, Lane, Number, Stream};
use crate::{I4, I48, U4};

trait Combine<T> {
    fn combine(a: T, b: T) -> T;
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
combiners!(Sum: Number::add, Product: Number::mul, Least: Lane::min, Greatest: Lane::max);

/// Combines the first stream, whose rows are contiguous, into the second. Where the second's step is 0,
/// a whole row goes into one element.
pub(super) fn folder(reduction: Reduction, dtype: DType, isa: Isa) -> Code {
    fn of<T: Number>(reduction: Reduction) -> Versions<Code> {
        match reduction {
            Reduction::Sum => fold::<T, Sum>(),
            Reduction::Product => fold::<T, Product>(),
            Reduction::Min => fold::<T, Least>(),
            Reduction::Max => fold::<T, Greatest>(),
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

#[inline(always)]
fn both<T: Lane, C: Combine<T>>(mut a: [T; LANES], b: [T; LANES]) -> [T; LANES] {
    for lane in 0..LANES {
        a[lane] = C::combine(a[lane], b[lane]);
    }
    a
}

versions! {
    fn fold[T: Lane, C: Combine<T>][T, C](streams: &[Stream], rows: usize, width: usize) {
        let (from, to) = (streams[0], streams[1]);
        for row in 0..rows {
            let (terms, results) = (from.row(row).cast::<T>(), to.row(row).cast::<T>());
            let chunk = |start: *const T, at: usize| start.add(at).cast::<[T; LANES]>().read_unaligned();
            let mut done = width - width % LANES;
            if to.step == 0 && done > 0 {
                // A long row has four chunks in hand, so that none waits for the one before.
                let (mut lanes, wide) = (chunk(terms, 0), if done >= 8 * LANES { done - done % (4 * LANES) } else { LANES });
                if wide > LANES {
                    let mut four = [lanes, chunk(terms, LANES), chunk(terms, 2 * LANES), chunk(terms, 3 * LANES)];
                    for at in (4 * LANES..wide).step_by(4 * LANES) {
                        for (part, lanes) in four.iter_mut().enumerate() {
                            *lanes = both::<T, C>(*lanes, chunk(terms, at + part * LANES));
                        }
                    }
                    lanes = both::<T, C>(both::<T, C>(four[0], four[1]), both::<T, C>(four[2], four[3]));
                }
                for at in (wide..done).step_by(LANES) {
                    lanes = both::<T, C>(lanes, chunk(terms, at));
                }
                // Seeing what follows, the compiler would make the loops above two lanes wide.
                lanes = std::hint::black_box(lanes);
                for half in [8, 4, 2, 1] {
                    for lane in 0..half {
                        lanes[lane] = C::combine(lanes[lane], lanes[lane + half]);
                    }
                }
                results.write_unaligned(C::combine(T::read(results), lanes[0]));
            } else if to.step == from.step {
                for at in (0..done).step_by(LANES) {
                    results.add(at).cast::<[T; LANES]>().write_unaligned(both::<T, C>(chunk(results, at), chunk(terms, at)));
                }
            } else {
                done = 0;
            }
            for at in done..width {
                let result = results.byte_offset(at as isize * to.step);
                result.write_unaligned(C::combine(T::read(result), T::read(terms.add(at))));
            }
        }
    }
}
