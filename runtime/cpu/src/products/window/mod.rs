//! Windows: a few vectors of results stay in registers while every tap is combined into them.

mod slide;
mod taps;

use std::fmt;
use std::sync::Arc;

use oploom_ir::{DType, Reduction};
use oploom_loops::Stage;
use oploom_loops::rewrite::{MOST_BOUNDS, StoredFactor};
use oploom_simd::{Distances, Stream, Token, unrolled};
use oploom_tensor::I48;

use super::offsets::{BOUNDS, Dimension, FIRST, Offsets, SECOND};
use super::{Ending, Places, stored_factors};
use crate::routines::folds::{Extreme, Sum};
use taps::{Plain, Products, ShortProducts};

type Code = fn(&Window, &Places<'_>, operands: &[Stream<'_>]);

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
    /// The least of those in the first, and their distances from it.
    least: isize,
    distances: Distances,
    /// The distance between those in the second, if it is always the same and they go up.
    weight_step: Option<usize>,
    bounds: Arc<[Bound]>,
    /// The bits of what a tap outside reads, and of what each result starts as.
    outside: u64,
    identity: u64,
    code: Code,
    token: Token,
}

fn are_short(factors: &[StoredFactor<'_>]) -> bool {
    let is_short = |factor: &StoredFactor<'_>| {
        factor.dtype == DType::I32
            && factor.range.fits(DType::I16)
            && factor.outside.is_none_or(|fill| i16::try_from(fill.int()).is_ok())
    };
    factors.iter().all(is_short)
}

/// Whether the window's results pass through registers that a chain can take.
pub(super) fn takes_epilogue(stage: &Stage, lanes: usize) -> bool {
    let Some(factors) = stored_factors(stage).filter(|factors| factors.len() == 2) else { return false };
    let is_bounded = factors[0].access.subscripts.iter().any(|bound| stage.values[bound.value].axes >> lanes & 1 == 1);
    !is_bounded
        && factors.iter().all(|factor| factor.access.strides[lanes] == 1)
        && (factors[0].dtype == DType::F32 || are_short(&factors))
}

fn code_for(stage: &Stage, factors: &[StoredFactor<'_>], reduction: Reduction) -> Code {
    macro_rules! by_type {
        ($tap:ident<_, $kind:tt>: $($dtype:ident $ty:ty),*) => {
            match factors[0].dtype {
                $(DType::$dtype => slide::run::<$tap<$ty, $kind>>,)*
                _ => slide::run::<$tap<f32, $kind>>,
            }
        };
    }
    type Least = Extreme<false>;
    type Greatest = Extreme<true>;
    let is_shared =
        |weights: &StoredFactor<'_>| stage.lane_axis().is_some_and(|lanes| weights.access.strides[lanes] == 0);
    match (factors, reduction) {
        ([_, weights], _) if is_shared(weights) => by_type!(Products<_, true>: I32 i32, I48 I48, I64 i64),
        ([_, _], _) if are_short(factors) => slide::run::<ShortProducts>,
        ([_, _], _) => by_type!(Products<_, false>: I32 i32, I48 I48, I64 i64),
        (_, Reduction::Min) => by_type!(Plain<_, Least>: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
        (_, Reduction::Max) => by_type!(Plain<_, Greatest>: Bool u8, I8 i8, U8 u8, I16 i16, I32 i32),
        _ => by_type!(Plain<_, Sum>: I32 i32, I48 I48, I64 i64),
    }
}

impl Taps {
    pub fn new(stage: &Stage, factors: &[StoredFactor<'_>], taps: &[Offsets], token: Token) -> Option<Taps> {
        let (reduction, dtype, in_first) = (stage.reduction()?.0, factors[0].dtype, taps.iter().map(|tap| tap[FIRST]));
        let bounds = (BOUNDS..).zip(&factors[0].access.subscripts);
        let (least, step) = (in_first.clone().min()?, taps.get(1).map_or(0, |second| second[SECOND]));
        let is_even = (0..).zip(taps).all(|(at, tap)| tap[SECOND] == at * step);
        Some(Taps {
            offsets: taps.iter().map(|tap| [tap[FIRST], tap[SECOND]]).collect(),
            least,
            distances: in_first.map(|offset| offset.abs_diff(least)).collect(),
            weight_step: usize::try_from(step).ok().filter(|_| is_even),
            bounds: bounds
                .map(|(track, bound)| Bound::new(taps.iter().map(|tap| tap[track]), bound.size.get() as isize))
                .collect(),
            outside: factors[0].outside.map_or(0, |value| value.to_bits(dtype)),
            identity: reduction.identity(dtype).to_bits(dtype),
            code: code_for(stage, factors, reduction),
            token,
        })
    }

    /// The mask of a pixel whose taps are all inside.
    fn whole(&self) -> u64 {
        if self.bounds.is_empty() { u64::MAX } else { u64::MAX >> (64 - self.offsets.len()) }
    }

    /// One bit for each tap of a row's pixel that is inside. With no bounds there may be more taps, and all bits are set.
    #[inline(always)]
    fn inside(&self, row: &Offsets, steps: &Offsets, pixel: usize) -> u64 {
        let mut inside = u64::MAX;
        unrolled!(for at in MOST_BOUNDS {
            if let Some(bound) = self.bounds.get(at) {
                let place = row[BOUNDS + at] + pixel as isize * steps[BOUNDS + at] - bound.first;
                inside &= bound.masks.get(place as usize).copied().unwrap_or(0);
            }
        });
        inside
    }
}

/// One block of a window: rows of pixels, each of some lanes.
pub(super) struct Window {
    rows: Vec<Dimension>,
    pixels: Dimension,
    lanes: Dimension,
    taps: Taps,
    pub ending: Ending,
}

impl Window {
    pub fn new(mut rows: Vec<Dimension>, lanes: Dimension, taps: &Taps, ending: &Ending) -> Window {
        // An epilogue may read what it is about to write, so its vectors must not overlap.
        let fills_vectors = ending.chain.is_none() || lanes.extent.is_multiple_of(taps.token.width());
        let token = if fills_vectors { taps.token.for_rows_of(lanes.extent) } else { taps.token.narrower() };
        let pixels = rows.pop().unwrap_or(Dimension::POINT);
        Window { rows, pixels, lanes, taps: Taps { token, ..taps.clone() }, ending: ending.clone() }
    }

    pub fn run<'a>(&self, places: &Places<'a>, operands: &mut [Stream<'a>]) {
        places.set_operands(operands, &places.starts, &self.lanes);
        (self.taps.code)(self, places, operands);
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} taps over rows of {} pixels by {} lanes",
            self.taps.offsets.len(),
            self.pixels.extent,
            self.lanes.extent
        )
    }
}
