//! Windows: a few vectors of results stay in registers while every tap is combined into them.

use std::sync::Arc;

use oploom_ir::{DType, Reduction, Scalar};

use super::{CHANNEL, Dimension, Finish, Offsets, Starts, moved, points};
use crate::I48;
use crate::cpu::isa::{Isa, Versions, one_turn_at_a_time, unrolled, versions};
use crate::kernel::Number;
use crate::nest::MOST_BOUNDS;

/// Neighbouring pixels share each load of a weight.
const PIXELS: usize = 4;

const SUM: u8 = 0;
const PRODUCTS: u8 = 1;
const SCALED: u8 = 2;
const LEAST: u8 = 3;
const GREATEST: u8 = 4;
const SHORT_PRODUCTS: u8 = 5;

/// What a window combines.
pub(super) enum Terms {
    Plain(Reduction),
    /// Products, which are added.
    Products {
        are_short: bool,
        finish: Option<Arc<Finish>>,
    },
    /// The same, with one second factor for all the lanes.
    Scaled,
}

type Code = unsafe fn(&Window, Starts);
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
    code: Versions<Code>,
    isa: Isa,
    finish: Option<Arc<Finish>>,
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
            Terms::Products { are_short: true, .. } if isa.has_vnni() => slide_with_vnni::<i32, SHORT_PRODUCTS>(),
            Terms::Products { are_short: true, .. } => slide::<i32, SHORT_PRODUCTS>(),
            Terms::Products { .. } => by_type!(PRODUCTS: I32 i32, I48 I48, I64 i64),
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
            code,
            isa,
            finish: if let Terms::Products { finish, .. } = terms { finish } else { None },
        }
    }

    /// One bit for each tap of a row's pixel that is inside. With no bounds there may be more taps, and all bits are set.
    #[inline(always)]
    fn inside(&self, row: &Offsets, steps: &Offsets, pixel: usize) -> u64 {
        let mut inside = u64::MAX;
        unrolled!(for at in MOST_BOUNDS {
            if let Some(bound) = self.bounds.get(at) {
                let place = row[3 + at] + pixel as isize * steps[3 + at] - bound.first;
                inside &= bound.masks.get(place as usize).copied().unwrap_or(0);
            }
        });
        inside
    }
}

pub(super) struct Window {
    outer: Vec<Dimension>,
    pixels: Dimension,
    lanes: Dimension,
    taps: Taps,
    pub code: Code,
}

impl Window {
    pub fn new(mut outer: Vec<Dimension>, taps: &Taps) -> Window {
        let [lanes, pixels] = [(); 2].map(|()| outer.pop().unwrap_or((1, Offsets::default())));
        Window { outer, pixels, lanes, taps: taps.clone(), code: taps.code.get(taps.isa.for_rows_of(lanes.0)) }
    }
}

#[inline(always)]
fn of_bits<T: Copy>(bits: u64) -> T {
    // SAFETY: each of the types is a number of at most eight bytes, and the target is little-endian.
    unsafe { std::mem::transmute_copy(&bits) }
}

/// A greatest value is held reversed, so that it is found as a least one is.
#[inline(always)]
fn held<const WIDTH: usize, T: Number, const KIND: u8>(values: [T; WIDTH]) -> [T; WIDTH] {
    if KIND == GREATEST { std::array::from_fn(|lane| T::reversed(values[lane])) } else { values }
}

/// # Safety
/// As for [`Lane::min_each`](crate::kernel::Lane::min_each).
#[inline(always)]
unsafe fn combined<const FMA: bool, const WIDTH: usize, T: Number, const KIND: u8>(
    results: [T; WIDTH],
    a: [T; WIDTH],
    b: [T; WIDTH],
) -> [T; WIDTH] {
    #[cfg(target_arch = "x86_64")]
    if const { FMA && KIND == SHORT_PRODUCTS } {
        use crate::kernel::recast;
        // SAFETY: the caller's promise; and the lanes are `i32`. As pairs, their upper halves add nothing.
        return unsafe {
            let b: [i32; WIDTH] = std::array::from_fn(|lane| b[lane].cast::<i32>() & 0xffff);
            recast(super::products::add_pairs::<WIDTH>(recast(results), recast(a), b))
        };
    }
    match KIND {
        SUM => std::array::from_fn(|lane| T::add(results[lane], a[lane])),
        PRODUCTS | SHORT_PRODUCTS | SCALED => {
            std::array::from_fn(|lane| T::mul_add::<FMA>(a[lane], b[lane], results[lane]))
        }
        // SAFETY: the caller's promise.
        _ => unsafe { T::min_each::<FMA, WIDTH>(results, held::<WIDTH, T, KIND>(a)) },
    }
}

/// Pixels that are computed together. They have the same second factor.
#[derive(Clone, Copy)]
struct Pixels<const COUNT: usize> {
    firsts: [*mut u8; COUNT],
    second: *mut u8,
    results: [*mut u8; COUNT],
    /// One bit for each tap of each that is inside.
    inside: [u64; COUNT],
}

/// The most lanes of one tile.
const WIDEST: usize = 64;

/// One block of a window, as it runs.
struct Slide<'a, T, const FMA: bool, const WIDTH: usize, const KIND: u8> {
    work: &'a Window,
    /// The channel of its first lane.
    channel: usize,
    /// What a tap outside reads.
    outside: &'a [T; WIDEST],
}

impl<T: Number, const FMA: bool, const WIDTH: usize, const KIND: u8> Slide<'_, T, FMA, WIDTH, KIND> {
    /// Computes `VECTORS` of each pixel, from the lane `first` on.
    ///
    /// # Safety
    /// The block has these results, and its lanes are neighbours. If `IS_INSIDE`, every tap is.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn tile<const COUNT: usize, const VECTORS: usize, const IS_INSIDE: bool>(
        &self,
        pixels: &Pixels<COUNT>,
        first: usize,
    ) {
        let taps = &self.work.taps;
        let vector_at = |start: *const u8, vector: usize| start.cast::<[T; WIDTH]>().add(vector).read_unaligned();
        let mut results = [[held::<WIDTH, T, KIND>([of_bits(taps.identity); WIDTH]); COUNT]; VECTORS];
        let mut bit = 1u64;
        for tap in taps.offsets.iter() {
            let [offset, weights] = [tap[0], tap[1]].map(|offset| offset + (first * size_of::<T>()) as isize);
            let mut sources = [self.outside.as_ptr().cast::<u8>(); COUNT];
            unrolled!(for pixel in COUNT {
                let (is_inside, source) =
                    (IS_INSIDE || pixels.inside[pixel] & bit != 0, pixels.firsts[pixel].wrapping_offset(offset));
                sources[pixel] = std::hint::select_unpredictable(is_inside, source, sources[pixel]);
            });
            unrolled!(for vector in VECTORS {
                let weight = match KIND {
                    PRODUCTS | SHORT_PRODUCTS => vector_at(pixels.second.wrapping_offset(weights), vector),
                    SCALED => [T::read(pixels.second.wrapping_offset(tap[1]).cast()); WIDTH],
                    _ => [T::from_i32(0); WIDTH],
                };
                unrolled!(for pixel in COUNT {
                    results[vector][pixel] = combined::<FMA, WIDTH, T, KIND>(
                        results[vector][pixel],
                        vector_at(sources[pixel], vector),
                        weight,
                    );
                });
            });
            bit = bit.rotate_left(1);
            one_turn_at_a_time();
        }
        if const { matches!(KIND, PRODUCTS | SHORT_PRODUCTS) }
            && let Some(finish) = &taps.finish
        {
            unrolled!(for vector in VECTORS {
                let lane = first + vector * WIDTH;
                let places = std::array::from_fn(|pixel| pixels.results[pixel].wrapping_add(lane * finish.size));
                finish.store::<FMA, WIDTH, T, COUNT>(self.channel + lane, results[vector], places, u16::MAX);
            });
            return;
        }
        unrolled!(for pixel in COUNT {
            unrolled!(for vector in VECTORS {
                let place = pixels.results[pixel].cast::<T>().add(first + vector * WIDTH);
                place.cast::<[T; WIDTH]>().write_unaligned(held::<WIDTH, T, KIND>(results[vector][pixel]));
            });
        });
    }

    /// Computes every lane of the pixels. The last vector overlaps the one before it.
    ///
    /// # Safety
    /// As for [`Slide::tile`].
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    unsafe fn across<const COUNT: usize, const IS_INSIDE: bool>(&self, pixels: &Pixels<COUNT>) {
        let (width, mut done) = (self.work.lanes.0, 0);
        while const { WIDTH == 8 && COUNT == 1 && size_of::<T>() <= 4 } && done + WIDEST <= width {
            self.tile::<COUNT, 8, IS_INSIDE>(pixels, done);
            done += WIDEST;
        }
        while const { WIDTH == 16 && size_of::<T>() <= 4 } && done + WIDEST <= width {
            self.tile::<COUNT, 4, IS_INSIDE>(pixels, done);
            done += WIDEST;
        }
        while done + 2 * WIDTH <= width {
            self.tile::<COUNT, 2, IS_INSIDE>(pixels, done);
            done += 2 * WIDTH;
        }
        while done < width {
            self.tile::<COUNT, 1, IS_INSIDE>(pixels, Ord::min(done, width - WIDTH));
            done += WIDTH;
        }
    }
}

/// Computes the results at any places.
///
/// # Safety
/// The block has them.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn gathered<const FMA: bool, const WIDTH: usize, T: Number, const KIND: u8>(
    taps: &Taps,
    starts: Places,
    lanes: &[Offsets; WIDTH],
) {
    let (mut results, inside) =
        (held::<WIDTH, T, KIND>([of_bits(taps.identity); WIDTH]), lanes.each_ref().map(|at| taps.inside(at, at, 0)));
    for (number, tap) in taps.offsets.iter().enumerate() {
        let read = |operand: usize, lane: usize| {
            T::read(starts[operand].wrapping_offset(lanes[lane][operand] + tap[operand]).cast())
        };
        let values = std::array::from_fn(|lane| {
            if inside[lane] >> (number % 64) & 1 == 1 { read(0, lane) } else { of_bits(taps.outside) }
        });
        let weights = if matches!(KIND, PRODUCTS | SHORT_PRODUCTS | SCALED) {
            std::array::from_fn(|lane| read(1, lane))
        } else {
            values
        };
        results = combined::<FMA, WIDTH, T, KIND>(results, values, weights);
    }
    lanes
        .iter()
        .zip(held::<WIDTH, T, KIND>(results))
        .for_each(|(at, result)| starts[2].offset(at[2]).cast::<T>().write_unaligned(result));
}

versions! {
    fn slide, slide_with_vnni[T: Number, const KIND: u8][T, KIND](work: &Window, starts: Starts) {
        let origin: Offsets = std::array::from_fn(|at| if at < 3 { 0 } else { starts[at].addr() as isize });
        let (starts, size, (count, steps)) = ([starts[0], starts[1], starts[2]], size_of::<T>() as isize, work.pixels);
        let (width, [first, second, result, bounds @ .., _]) = work.lanes;
        let stored = work.taps.finish.as_ref().map_or(size, |finish| finish.size as isize);
        let rows = points(&work.outer).map(|row| moved(origin, row, 1));
        if width < WIDTH || [first, second, result] != [size, if KIND == SCALED { 0 } else { size }, stored] || bounds != [0; MOST_BOUNDS] {
            assert!(work.taps.finish.is_none(), "a finish takes whole vectors");
            // Each result waits here until there is one for each lane.
            let (mut lanes, mut waiting) = ([Offsets::default(); WIDTH], 0);
            let (all, mut done) = (super::count(&work.outer) * count * width, 0);
            for row in rows {
                for pixel in 0..count {
                    for lane in 0..width {
                        let at = moved(moved(row, steps, pixel), work.lanes.1, lane);
                        (lanes[waiting], waiting, done) = (at, waiting + 1, done + 1);
                        if waiting == WIDTH || done == all {
                            lanes[std::mem::take(&mut waiting)..].fill(at);
                            gathered::<FMA, WIDTH, T, KIND>(&work.taps, starts, &lanes);
                        }
                    }
                }
            }
            return;
        }
        // With no weights to share, a wide pixel is better read from end to end.
        let shares = work.outer.iter().chain([&work.pixels]).all(|axis| axis.1[1] == 0);
        let takes_several = if matches!(KIND, PRODUCTS | SHORT_PRODUCTS | SCALED) { steps[1] == 0 } else { width < WIDEST };
        let whole = if work.taps.bounds.is_empty() { u64::MAX } else { u64::MAX >> (64 - work.taps.offsets.len()) };
        let outside = [of_bits(work.taps.outside); WIDEST];
        // Knowing what it holds, the compiler would branch around each load.
        let outside = std::hint::black_box(&outside);
        let slide = Slide::<T, FMA, WIDTH, KIND> { work, channel: origin[CHANNEL] as usize, outside };
        // Pixels at an edge wait here for others, from any row that has the same second factor.
        let mut edges = Pixels { firsts: [starts[0]; PIXELS], second: starts[1], results: [starts[2]; PIXELS], inside: [0; PIXELS] };
        let (mut waiting, mut rows_left) = (0, super::count(&work.outer));
        for row in rows {
            let mask = |pixel: usize| work.taps.inside(&row, &steps, pixel);
            let place = |at: usize, pixel: usize| starts[at].wrapping_offset(row[at] + pixel as isize * steps[at]);
            // The pixels that have every tap inside are side by side.
            let (mut pixel, end) = (0, (0..count).rfind(|&last| mask(last) == whole).map_or(0, |last| last + 1));
            rows_left -= 1;
            while pixel < count {
                let (inside, second) = (mask(pixel), place(1, pixel));
                while takes_several && inside == whole && pixel + PIXELS <= end {
                    let [firsts, results] = [0, 2].map(|at| std::array::from_fn(|next| place(at, pixel + next)));
                    slide.across::<PIXELS, true>(&Pixels { firsts, second, results, inside: [whole; PIXELS] });
                    pixel += PIXELS;
                }
                if pixel < count {
                    let inside = if pixel < end { inside } else { mask(pixel) };
                    (edges.firsts[waiting], edges.results[waiting], edges.inside[waiting]) = (place(0, pixel), place(2, pixel), inside);
                    (edges.second, waiting, pixel) = (second, waiting + 1, pixel + 1);
                }
                if waiting == PIXELS {
                    slide.across::<PIXELS, false>(&edges);
                    waiting = 0;
                } else if !takes_several || pixel == count && (rows_left == 0 || !shares) {
                    for at in 0..std::mem::take(&mut waiting) {
                        let (firsts, results, inside) = ([edges.firsts[at]], [edges.results[at]], [edges.inside[at]]);
                        slide.across::<1, false>(&Pixels { firsts, second: edges.second, results, inside });
                    }
                }
            }
        }
    }
}
