//! The loops of a window.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use oploom_ir::DType;
use oploom_simd::{Lane, Plain, Simd, Span, SpanMut, Steps, Stream, Tail, recast, unrolled, with_simd};
use oploom_tensor::Element;

use super::taps::{Tap, Weights};
use super::{Taps, Window};
use crate::chain::{Chain, Finish, Tile};
use crate::products::Places;
use crate::products::offsets::{BOUNDS, FIRST, OPERANDS, Offsets, RESULT, SECOND, count, moved, point};

/// Neighbouring pixels share each load of a weight.
const PIXELS: usize = 4;
/// Pixels of one vector go in larger groups, which spread the cost of a tile.
const NARROW_PIXELS: usize = 8;
/// The most lanes of one tile.
const WIDEST: usize = 64;

type Results<T, const WIDTH: usize, const VECTORS: usize, const COUNT: usize> =
    [[[<T as Tap>::Lane; WIDTH]; VECTORS]; COUNT];

/// Pixels that are computed together, as their offsets. They have the same second factor.
#[derive(Clone, Copy)]
struct Pixels<const COUNT: usize> {
    firsts: [isize; COUNT],
    second: isize,
    results: [isize; COUNT],
    /// One bit for each tap of each that is inside.
    inside: [u64; COUNT],
    /// Whether all are known to be.
    are_inside: bool,
}

/// Pixels that wait for enough others to fill a tile.
struct Waiting {
    pixels: Pixels<PIXELS>,
    count: usize,
}

impl Waiting {
    #[inline(always)]
    fn new(are_inside: bool) -> Waiting {
        let pixels = Pixels { firsts: [0; PIXELS], second: 0, results: [0; PIXELS], inside: [0; PIXELS], are_inside };
        Waiting { pixels, count: 0 }
    }

    #[inline(always)]
    fn add(&mut self, [first, second, result]: [isize; 3], inside: u64) {
        let Waiting { pixels, count } = self;
        (pixels.firsts[*count], pixels.second, pixels.results[*count]) = (first, second, result);
        pixels.inside[*count] = inside;
        *count += 1;
    }
}

/// One block of a window, as it runs.
struct Slide<'a, S, T, const WIDTH: usize> {
    simd: S,
    work: &'a Window,
    /// These are copied from it.
    taps: &'a [[isize; 2]],
    least: isize,
    steps: Steps<'a>,
    weight_step: Option<usize>,
    identity: u64,
    chain: Option<&'a Chain>,
    size: usize,
    first: Span<'a>,
    second: Span<'a>,
    result: SpanMut<'a>,
    operands: &'a [Stream<'a>],
    /// What a tap outside reads, for [`WIDEST`] lanes.
    outside: Span<'a>,
    tap: PhantomData<T>,
}

#[inline(always)]
fn of_bits<T: Plain>(bits: u64) -> T {
    Span::of(&bits.to_le_bytes()).get(0)
}

pub(super) fn run<T: Tap>(work: &Window, places: &Places<'_>, operands: &[Stream<'_>]) {
    let outside = [of_bits::<T::Lane>(work.taps.outside); WIDEST];
    // Knowing what it holds, the compiler would branch around each load.
    let outside = Span::of(std::hint::black_box(&outside));
    let (first, second, result) =
        (places.regions[FIRST].span(), places.regions[SECOND].span(), places.regions[RESULT].span_mut());
    let Taps { offsets: ref taps, least, ref distances, weight_step, identity, .. } = work.taps;
    let steps = distances.steps(0..distances.len());
    let (chain, size) = (work.ending.chain.as_ref(), work.ending.size);
    macro_rules! slide {
        ($simd:ident) => {
            Slide::<_, T, WIDTH> {
                simd: $simd,
                work,
                taps,
                least,
                steps,
                weight_step,
                identity,
                chain,
                size,
                first,
                second,
                result,
                operands,
                outside,
                tap: PhantomData,
            }
        };
    }
    let (strides, step, token) = (&work.lanes.strides, size_of::<T::Lane>() as isize, work.taps.token);
    let are_lanes_neighbours = strides[FIRST] == step
        && (T::WEIGHTS != Weights::ForEachLane || strides[SECOND] == step)
        && strides[BOUNDS..OPERANDS].iter().all(|&stride| stride == 0);
    if !are_lanes_neighbours || work.lanes.extent < token.width() {
        with_simd!(token.narrower(), |simd| if const { WIDTH < 16 } {
            slide!(simd).by_lanes(&places.starts);
        });
    } else if const { T::GAINS_BY_VNNI && cfg!(target_arch = "x86_64") } {
        with_simd!(bytes token, |simd| slide!(simd).by_pixels(&places.starts));
    } else {
        with_simd!(token, |simd| slide!(simd).by_pixels(&places.starts));
    }
}

impl<S: Simd, T: Tap, const WIDTH: usize> Slide<'_, S, T, WIDTH> {
    const SIZE: usize = size_of::<T::Lane>();

    /// Combines one tap of each pixel into its results.
    #[inline(always)]
    fn add_tap<const COUNT: usize, const VECTORS: usize>(
        &self,
        results: &mut Results<T, WIDTH, VECTORS, COUNT>,
        sources: [Span<'_>; COUNT],
        weights: Span<'_>,
    ) {
        unrolled!(for vector in VECTORS {
            let weight = match T::WEIGHTS {
                Weights::ForEachLane => weights.get(vector),
                Weights::ForAllLanes => [weights.get(0); WIDTH],
                Weights::Absent => [of_bits(0); WIDTH],
            };
            unrolled!(for pixel in COUNT {
                results[pixel][vector] = T::add(self.simd, results[pixel][vector], sources[pixel].get(vector), weight);
            });
        });
        self.simd.one_turn_at_a_time();
    }

    /// Combines the taps for `VECTORS` of each pixel, from this lane on.
    #[inline(always)]
    fn combined<const COUNT: usize, const VECTORS: usize>(
        &self,
        pixels: &Pixels<COUNT>,
        lane: usize,
    ) -> Results<T, WIDTH, VECTORS, COUNT> {
        let (along, bytes) = ((lane * Self::SIZE) as isize, VECTORS * WIDTH * Self::SIZE);
        let mut results = [[T::held([of_bits(self.identity); WIDTH]); VECTORS]; COUNT];
        let (first_weight, weight_bytes) = match T::WEIGHTS {
            Weights::ForEachLane => (pixels.second + along, bytes),
            Weights::ForAllLanes => (pixels.second, Self::SIZE),
            Weights::Absent => (0, 0),
        };
        if const { COUNT > 1 || matches!(T::WEIGHTS, Weights::Absent) }
            && pixels.are_inside
            && let Some(weight_step) = self.weight_step
        {
            let mut starts = pixels.firsts;
            unrolled!(for pixel in COUNT {
                starts[pixel] += along + self.least;
            });
            let taps = self.first.walk(starts, bytes, self.steps);
            for (sources, [weights]) in taps.beside(self.second, [(first_weight, weight_bytes)], weight_step) {
                self.add_tap(&mut results, sources, weights);
            }
            return results;
        }
        let (outside, anywhere, mut bit) = (self.outside.part(0, bytes), self.first.windows(bytes), 1u64);
        for tap in self.taps {
            let mut sources = [outside; COUNT];
            unrolled!(for pixel in COUNT {
                let is_inside = pixels.inside[pixel] & bit != 0;
                let start = select_unpredictable(is_inside, pixels.firsts[pixel] + along + tap[0], 0);
                sources[pixel] = select_unpredictable(is_inside, anywhere.at(start), outside).part(0, bytes);
            });
            self.add_tap(&mut results, sources, self.second.part(first_weight + tap[1], weight_bytes));
            bit = bit.rotate_left(1);
        }
        results
    }

    /// Computes and stores `VECTORS` of each pixel, from this lane on.
    #[inline(always)]
    fn tile<const COUNT: usize, const VECTORS: usize>(&self, pixels: &Pixels<COUNT>, lane: usize) {
        let (along, bytes) = ((lane * Self::SIZE) as isize, VECTORS * WIDTH * Self::SIZE);
        let results = self.combined::<COUNT, VECTORS>(pixels, lane);
        if const { T::HAS_EPILOGUE } {
            return self.finish(results, pixels, lane);
        }
        unrolled!(for pixel in COUNT {
            let target = self.result.part(pixels.results[pixel] + along, bytes);
            unrolled!(for vector in VECTORS {
                target.set(vector, T::held(results[pixel][vector]));
            });
        });
    }

    /// Applies the epilogue to a tile's results, and stores them.
    #[inline(always)]
    fn finish<const COUNT: usize, const VECTORS: usize>(
        &self,
        results: Results<T, WIDTH, VECTORS, COUNT>,
        pixels: &Pixels<COUNT>,
        lane: usize,
    ) {
        let (simd, mut starts) = (self.simd, pixels.results);
        let mut tile = Tile {
            simd,
            vectors: [[simd.splat(0); VECTORS]; COUNT],
            rows: [0; COUNT],
            column: lane,
            tail: Tail::WHOLE,
        };
        unrolled!(for pixel in COUNT {
            starts[pixel] += (lane * self.size) as isize;
            unrolled!(for vector in VECTORS {
                tile.vectors[pixel][vector] = recast(results[pixel][vector]);
            });
        });
        let finish = Finish { chain: self.chain, streams: self.operands, target: self.result, size: self.size };
        if const { matches!(T::Lane::DTYPE, DType::F32) && COUNT > 1 } {
            finish.run::<S, true, true, COUNT, VECTORS>(tile, starts);
        } else if const { matches!(T::Lane::DTYPE, DType::F32) } {
            finish.run::<S, true, false, COUNT, VECTORS>(tile, starts);
        } else if const { COUNT > 1 } {
            finish.run::<S, false, true, COUNT, VECTORS>(tile, starts);
        } else {
            finish.run::<S, false, false, COUNT, VECTORS>(tile, starts);
        }
    }

    /// Computes every lane of the pixels, and of the next such groups along their row. The last vector overlaps the one
    /// before it.
    #[inline(never)]
    fn across<const COUNT: usize>(&self, pixels: &Pixels<COUNT>, groups: usize) {
        self.simd.enter(
            #[inline(always)]
            || {
                // A store could be to anything, so what the tiles share is copied first.
                let (this, mut pixels) = (Slide { ..*self }, *pixels);
                let (width, steps) = (self.work.lanes.extent, self.work.pixels.strides);
                for _ in 0..groups {
                    let mut done = 0;
                    while const { T::IS_TUNED && S::IS_NATIVE && (WIDTH == 16 || COUNT == 1) }
                        && done + 4 * WIDTH <= width
                    {
                        this.tile::<COUNT, 4>(&pixels, done);
                        done += 4 * WIDTH;
                    }
                    while const { T::IS_TUNED } && done + 2 * WIDTH <= width {
                        this.tile::<COUNT, 2>(&pixels, done);
                        done += 2 * WIDTH;
                    }
                    while done < width {
                        this.tile::<COUNT, 1>(&pixels, Ord::min(done, width - WIDTH));
                        done += WIDTH;
                    }
                    unrolled!(for pixel in COUNT {
                        pixels.firsts[pixel] += COUNT as isize * steps[FIRST];
                        pixels.results[pixel] += COUNT as isize * steps[RESULT];
                    });
                }
            },
        );
    }

    /// `COUNT` neighbouring pixels whose taps are all inside, from this far after the one at `start`.
    #[inline(always)]
    fn neighbours<const COUNT: usize>(&self, start: &Offsets, after: usize) -> Pixels<COUNT> {
        let steps = &self.work.pixels.strides;
        let mut pixels = Pixels {
            firsts: [0; COUNT],
            second: start[SECOND],
            results: [0; COUNT],
            inside: [u64::MAX; COUNT],
            are_inside: true,
        };
        unrolled!(for next in COUNT {
            let along = (after + next) as isize;
            (pixels.firsts[next], pixels.results[next]) =
                (start[FIRST] + along * steps[FIRST], start[RESULT] + along * steps[RESULT]);
        });
        pixels
    }

    /// Computes whole groups of the `count` pixels from `start` on, whose taps are all inside. Returns how many it took.
    #[inline(always)]
    fn inside_run(&self, start: &Offsets, count: usize) -> usize {
        if const { matches!(T::WEIGHTS, Weights::Absent) } && self.work.lanes.extent >= WIDEST {
            // With no weights to share, a wide pixel is better read from end to end.
            self.across::<1>(&self.neighbours(start, 0), count);
            return count;
        }
        let mut done = 0;
        while const { S::IS_NATIVE } && self.work.lanes.extent == WIDTH && done + NARROW_PIXELS <= count {
            self.tile::<NARROW_PIXELS, 1>(&self.neighbours(start, done), 0);
            done += NARROW_PIXELS;
        }
        let groups = (count - done) / PIXELS;
        if groups > 0 {
            self.across::<PIXELS>(&self.neighbours(start, done), groups);
        }
        done + groups * PIXELS
    }

    /// Runs a block whose lanes are neighbours.
    #[inline(always)]
    fn by_pixels(&self, starts: &Offsets) {
        let Window { rows, pixels, taps, .. } = self.work;
        let (steps, whole, row_count) = (&pixels.strides, taps.whole(), count(rows));
        let rows_share_weights = rows.iter().all(|axis| axis.strides[SECOND] == 0);
        let takes_several = T::IS_TUNED && (T::WEIGHTS == Weights::Absent || steps[SECOND] == 0);
        // Pixels wait for others from any row that has the same second factor: those at an edge, and those inside.
        let (mut edges, mut inner) = (Waiting::new(false), Waiting::new(true));
        for number in 0..row_count {
            let row = point(starts, rows, number);
            let mask = |pixel: usize| taps.inside(&row, steps, pixel);
            let place = |pixel: usize| {
                let at = |track: usize| row[track] + pixel as isize * steps[track];
                [at(FIRST), at(SECOND), at(RESULT)]
            };
            // The pixels that have every tap inside are side by side.
            let (mut pixel, end) =
                (0, (0..pixels.extent).rfind(|&last| mask(last) == whole).map_or(0, |last| last + 1));
            while pixel < pixels.extent {
                let inside = mask(pixel);
                if const { T::IS_TUNED } && takes_several && inside == whole && pixel + PIXELS <= end {
                    pixel += self.inside_run(&moved(&row, steps, pixel), end - pixel);
                    continue;
                }
                let waiting = if takes_several && inside == whole { &mut inner } else { &mut edges };
                waiting.add(place(pixel), inside);
                if waiting.count == PIXELS || !takes_several {
                    self.flush(waiting);
                }
                pixel += 1;
            }
            if number + 1 == row_count || !rows_share_weights {
                for at in 0..std::mem::take(&mut inner.count) {
                    edges.add([inner.pixels.firsts[at], inner.pixels.second, inner.pixels.results[at]], whole);
                    if edges.count == PIXELS {
                        self.flush(&mut edges);
                    }
                }
                self.flush(&mut edges);
            }
        }
    }

    /// Computes the pixels that wait: together if they fill a tile, and else one by one.
    #[inline(always)]
    fn flush(&self, waiting: &mut Waiting) {
        let (count, pixels) = (std::mem::take(&mut waiting.count), &waiting.pixels);
        if const { T::IS_TUNED } && count == PIXELS {
            return self.across(pixels, 1);
        }
        for at in 0..count {
            let (firsts, results, inside) = ([pixels.firsts[at]], [pixels.results[at]], [pixels.inside[at]]);
            self.across(&Pixels { firsts, second: pixels.second, results, inside, are_inside: false }, 1);
        }
    }

    /// Runs any block that has no epilogue. Each result waits until there is one for each lane.
    #[inline(always)]
    fn by_lanes(&self, starts: &Offsets) {
        let Window { rows, pixels, lanes, .. } = self.work;
        let (mut places, mut waiting) = ([*starts; WIDTH], 0);
        let mut left = count(rows) * pixels.extent * lanes.extent;
        for number in 0..count(rows) {
            let row = point(starts, rows, number);
            for pixel in (0..pixels.extent).map(|pixel| moved(&row, &pixels.strides, pixel)) {
                for lane in 0..lanes.extent {
                    let place = moved(&pixel, &lanes.strides, lane);
                    (places[waiting], waiting, left) = (place, waiting + 1, left - 1);
                    if waiting == WIDTH || left == 0 {
                        places[std::mem::take(&mut waiting)..].fill(place);
                        self.gathered(&places);
                    }
                }
            }
        }
    }

    /// Computes the results at any places.
    #[inline(always)]
    fn gathered(&self, places: &[Offsets; WIDTH]) {
        let taps = &self.work.taps;
        let (mut results, inside) =
            (T::held([of_bits(taps.identity); WIDTH]), places.each_ref().map(|at| taps.inside(at, at, 0)));
        for (number, tap) in taps.offsets.iter().enumerate() {
            let (mut values, mut weights) = ([of_bits(taps.outside); WIDTH], [T::Lane::from_i32(0); WIDTH]);
            for lane in 0..WIDTH {
                if inside[lane] >> (number % 64) & 1 == 1 {
                    values[lane] = self.first.read(places[lane][FIRST] + tap[0]);
                }
                if T::WEIGHTS != Weights::Absent {
                    weights[lane] = self.second.read(places[lane][SECOND] + tap[1]);
                }
            }
            results = T::add(self.simd, results, values, weights);
        }
        for (place, result) in places.iter().zip(T::held(results)) {
            self.result.write(place[RESULT], result);
        }
    }
}
