//! Windows: a few vectors of results stay in registers while every tap is combined into them.

use std::sync::Arc;

use oploom_ir::{DType, Reduction, Scalar};

use super::{Dimension, Offsets, VECTOR, moved, points};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, versions};
use crate::kernel::Number;
use crate::nest::MOST_BOUNDS;

/// Neighbouring pixels share each load of a weight.
const PIXELS: usize = 4;

const SUM: u8 = 0;
const PRODUCTS: u8 = 1;
const SCALED: u8 = 2;
const LEAST: u8 = 3;
const GREATEST: u8 = 4;

/// What a window combines.
pub(super) enum Terms {
    Plain(Reduction),
    /// Products, which are added.
    Products,
    /// The same, with one second factor for all the lanes.
    Scaled,
}

type Code = unsafe fn(&Window, [*mut u8; 3 + MOST_BOUNDS]);
/// A place in each factor and in the result.
type Places = [*mut u8; 3];

/// An axis that a tap can leave.
struct Bound {
    /// From the pixel at `first` on, one bit for each tap that is inside. The masks at the ends are empty.
    masks: Vec<u64>,
    first: isize,
}

impl Bound {
    fn new(taps: impl Iterator<Item = isize> + Clone, size: isize) -> Bound {
        let (first, last) = (-1 - taps.clone().max().unwrap_or(0), size - taps.clone().min().unwrap_or(0));
        let mask = |pixel: isize| {
            taps.clone().enumerate().map(|(at, tap)| u64::from((0..size).contains(&(pixel + tap))) << at).sum()
        };
        Bound { masks: (first..=last).map(mask).collect(), first }
    }
}

#[derive(Clone)]
pub(super) struct Taps {
    /// In each factor.
    offsets: Arc<[[isize; 2]]>,
    bounds: Arc<[Bound]>,
    /// The bits of what a tap outside reads, and of what each result starts as.
    outside: u64,
    identity: u64,
    pub code: Code,
}

impl Taps {
    /// `sizes` are those of the axes that a tap can leave.
    pub fn new(
        taps: &[Offsets],
        terms: Terms,
        sizes: &[usize],
        outside: Option<Scalar>,
        dtype: DType,
        isa: Isa,
    ) -> Taps {
        macro_rules! by_type {
            ($kind:ident: $($dtype:ident $ty:ty),*) => { match dtype { $(DType::$dtype => slide::<$ty, $kind>(),)* _ => slide::<f32, $kind>() } };
        }
        let code: Versions<Code> = match terms {
            Terms::Products => by_type!(PRODUCTS: I32 i32, I48 I48, I64 i64),
            Terms::Scaled => by_type!(SCALED: I32 i32, I48 I48, I64 i64),
            Terms::Plain(Reduction::Min) => by_type!(LEAST: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
            Terms::Plain(Reduction::Max) => by_type!(GREATEST: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
            Terms::Plain(_) => by_type!(SUM: I32 i32, I48 I48, I64 i64),
        };
        let reduction = if let Terms::Plain(reduction) = terms { reduction } else { Reduction::Sum };
        Taps {
            offsets: taps.iter().map(|tap| [tap[0], tap[1]]).collect(),
            bounds: (3..)
                .zip(sizes)
                .map(|(at, &size)| Bound::new(taps.iter().map(|tap| tap[at]), size as isize))
                .collect(),
            outside: outside.map_or(0, |value| value.to_bits(dtype)),
            identity: reduction.identity(dtype).to_bits(dtype),
            code: code.get(isa),
        }
    }

    /// One bit for each tap of the pixel that is inside. With no bounds there may be more taps, and all bits are set.
    #[inline(always)]
    fn inside(&self, pixel: &Offsets) -> u64 {
        let mask = |(bound, &at): (&Bound, &isize)| bound.masks.get((at - bound.first) as usize).copied().unwrap_or(0);
        self.bounds.iter().zip(&pixel[3..]).map(mask).fold(u64::MAX, |all, mask| all & mask)
    }
}

pub(super) struct Window {
    outer: Vec<Dimension>,
    pixels: Dimension,
    lanes: Dimension,
    pub taps: Taps,
}

impl Window {
    pub fn new(mut outer: Vec<Dimension>, taps: &Taps) -> Window {
        let [lanes, pixels] = [(); 2].map(|()| outer.pop().unwrap_or((1, Offsets::default())));
        Window { outer, pixels, lanes, taps: taps.clone() }
    }
}

#[inline(always)]
fn of_bits<T: Copy>(bits: u64) -> T {
    // SAFETY: each of the types is a number of at most eight bytes, and the target is little-endian.
    unsafe { std::mem::transmute_copy(&bits) }
}

/// A greatest value is held reversed, so that it is found as a least one is.
#[inline(always)]
fn held<T: Number, const KIND: u8>(values: [T; VECTOR]) -> [T; VECTOR] {
    if KIND == GREATEST { std::array::from_fn(|lane| T::reversed(values[lane])) } else { values }
}

/// # Safety
/// If `FMA` is set on x86-64, the CPU has AVX2.
#[inline(always)]
unsafe fn combined<const FMA: bool, T: Number, const KIND: u8>(
    results: [T; VECTOR],
    a: [T; VECTOR],
    b: [T; VECTOR],
) -> [T; VECTOR] {
    match KIND {
        SUM => std::array::from_fn(|lane| T::add(results[lane], a[lane])),
        PRODUCTS | SCALED => std::array::from_fn(|lane| T::mul_add::<FMA>(a[lane], b[lane], results[lane])),
        // SAFETY: the caller's promise.
        _ => unsafe { T::min_each::<FMA>(results, held::<T, KIND>(a)) },
    }
}

/// Computes `VECTORS` of each of `COUNT` pixels, from the lane `first` on.
///
/// # Safety
/// The block has these results; its lanes are neighbours; and the pixels have the same second factor and taps `inside`.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn tile<const FMA: bool, T: Number, const KIND: u8, const COUNT: usize, const VECTORS: usize>(
    work: &Window,
    places: Places,
    first: usize,
    mut inside: u64,
) {
    let (taps, steps) = (&work.taps, work.pixels.1);
    let place = |operand: usize, offset: isize, vector: usize| {
        places[operand]
            .cast::<T>()
            .wrapping_add(first + vector * VECTOR)
            .wrapping_byte_offset(offset)
            .cast::<[T; VECTOR]>()
    };
    let mut results = [[held::<T, KIND>([of_bits(taps.identity); VECTOR]); VECTORS]; COUNT];
    for tap in taps.offsets.iter() {
        let weight = |vector: usize| match KIND {
            PRODUCTS => place(1, tap[1], vector).read_unaligned(),
            SCALED => [T::read(places[1].offset(tap[1]).cast()); VECTOR],
            _ => [T::from_i32(0); VECTOR],
        };
        macro_rules! combine {
            (|$pixel:pat_param, $vector:ident| $value:expr) => {
                for $vector in 0..VECTORS {
                    let weight = weight($vector);
                    for pixel in 0..COUNT {
                        let $pixel = pixel;
                        results[pixel][$vector] = combined::<FMA, T, KIND>(results[pixel][$vector], $value, weight);
                    }
                }
            };
        }
        if inside & 1 == 1 {
            combine!(|pixel, vector| place(0, tap[0] + pixel as isize * steps[0], vector).read_unaligned());
        } else {
            // Without this, the compiler merges the two ways and keeps every value in a register.
            let outside = std::hint::black_box(taps.outside);
            combine!(|_, vector| [of_bits(outside); VECTOR]);
            std::hint::black_box(());
        }
        inside = inside.rotate_right(1);
    }
    for (pixel, results) in results.into_iter().enumerate() {
        for (vector, result) in results.into_iter().enumerate() {
            place(2, pixel as isize * steps[2], vector).write_unaligned(held::<T, KIND>(result));
        }
    }
}

/// Computes every lane of `COUNT` pixels. The last vector overlaps the one before it.
///
/// # Safety
/// As for [`tile`].
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn across<const FMA: bool, T: Number, const KIND: u8, const COUNT: usize>(
    work: &Window,
    places: Places,
    inside: u64,
) {
    let (width, mut done) = (work.lanes.0, 0);
    while COUNT == 1 && size_of::<T>() <= 4 && done + 8 * VECTOR <= width {
        tile::<FMA, T, KIND, 1, 8>(work, places, done, inside);
        done += 8 * VECTOR;
    }
    while done + 2 * VECTOR <= width {
        tile::<FMA, T, KIND, COUNT, 2>(work, places, done, inside);
        done += 2 * VECTOR;
    }
    while done < width {
        tile::<FMA, T, KIND, COUNT, 1>(work, places, Ord::min(done, width - VECTOR), inside);
        done += VECTOR;
    }
}

/// Computes the results at any places.
///
/// # Safety
/// The block has them.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn gathered<const FMA: bool, T: Number, const KIND: u8>(taps: &Taps, starts: Places, lanes: &[Offsets; VECTOR]) {
    let (mut results, inside) =
        (held::<T, KIND>([of_bits(taps.identity); VECTOR]), lanes.each_ref().map(|at| taps.inside(at)));
    for (number, tap) in taps.offsets.iter().enumerate() {
        let read = |operand: usize, lane: usize| {
            T::read(starts[operand].wrapping_offset(lanes[lane][operand] + tap[operand]).cast())
        };
        let values = std::array::from_fn(|lane| {
            if inside[lane] >> (number % 64) & 1 == 1 { read(0, lane) } else { of_bits(taps.outside) }
        });
        let weights =
            if matches!(KIND, PRODUCTS | SCALED) { std::array::from_fn(|lane| read(1, lane)) } else { values };
        results = combined::<FMA, T, KIND>(results, values, weights);
    }
    lanes
        .iter()
        .zip(held::<T, KIND>(results))
        .for_each(|(at, result)| starts[2].offset(at[2]).cast::<T>().write_unaligned(result));
}

versions! {
    fn slide[T: Number, const KIND: u8][T, KIND](work: &Window, starts: [*mut u8; 3 + MOST_BOUNDS]) {
        let origin: Offsets = std::array::from_fn(|at| if at < 3 { 0 } else { starts[at].addr() as isize });
        let (starts, size, (count, steps)) = ([starts[0], starts[1], starts[2]], size_of::<T>() as isize, work.pixels);
        let (width, [first, second, result, bounds @ ..]) = work.lanes;
        let rows = points(&work.outer).map(|row| moved(origin, row, 1));
        if width < VECTOR || [first, second, result] != [size, if KIND == SCALED { 0 } else { size }, size] || bounds != [0; MOST_BOUNDS] {
            // Each result waits here until there is one for each lane.
            let (mut lanes, mut waiting) = ([Offsets::default(); VECTOR], 0);
            let (all, mut done) = (super::count(&work.outer) * count * width, 0);
            for row in rows {
                for pixel in 0..count {
                    for lane in 0..width {
                        let at = moved(moved(row, steps, pixel), work.lanes.1, lane);
                        (lanes[waiting], waiting, done) = (at, waiting + 1, done + 1);
                        if waiting == VECTOR || done == all {
                            lanes[std::mem::take(&mut waiting)..].fill(at);
                            gathered::<FMA, T, KIND>(&work.taps, starts, &lanes);
                        }
                    }
                }
            }
            return;
        }
        // With no weights to share, a wide pixel is better read from end to end.
        let takes_several = if matches!(KIND, PRODUCTS | SCALED) { steps[1] == 0 } else { width < 8 * VECTOR };
        let whole = if work.taps.bounds.is_empty() { u64::MAX } else { u64::MAX >> (64 - work.taps.offsets.len()) };
        for row in rows {
            let (mut pixel, mut alike) = (0, 0);
            let (mut inside, mask) = (0, |pixel: usize| work.taps.inside(&moved(row, steps, pixel)));
            while pixel < count {
                // The pixels before `alike` have the same taps inside. Those that have them all are side by side.
                if pixel == alike {
                    inside = mask(pixel);
                    alike = match inside == whole {
                        true => (pixel..count).rfind(|&last| mask(last) == whole).unwrap_or(pixel) + 1,
                        false => (pixel + 1..count).find(|&next| mask(next) != inside).unwrap_or(count),
                    };
                }
                let places = std::array::from_fn(|at| starts[at].wrapping_offset(row[at] + pixel as isize * steps[at]));
                if takes_several && pixel + PIXELS <= alike {
                    across::<FMA, T, KIND, PIXELS>(work, places, inside);
                    pixel += PIXELS;
                } else {
                    across::<FMA, T, KIND, 1>(work, places, inside);
                    pixel += 1;
                }
            }
        }
    }
}
