//! The ways in which a window combines a tap into its results.

use std::marker::PhantomData;

use oploom_ir::DType;
use oploom_simd::{Number, Simd, recast};

use crate::routines::folds::Combine;

/// What the second factor is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weights {
    Absent,
    ForEachLane,
    ForAllLanes,
}

pub(super) trait Tap {
    type Lane: Number;
    const WEIGHTS: Weights;
    /// Whether a chain can take its results.
    const HAS_EPILOGUE: bool = false;
    const GAINS_BY_VNNI: bool = false;
    /// Whether it is worth a tile of each shape.
    const IS_TUNED: bool = size_of::<Self::Lane>() <= 4;

    /// Results in the form that they are combined in. It is its own inverse.
    #[inline(always)]
    fn held<const WIDTH: usize>(results: [Self::Lane; WIDTH]) -> [Self::Lane; WIDTH] {
        results
    }

    fn add<const WIDTH: usize>(
        simd: impl Simd,
        results: [Self::Lane; WIDTH],
        values: [Self::Lane; WIDTH],
        weights: [Self::Lane; WIDTH],
    ) -> [Self::Lane; WIDTH];
}

/// Terms with no weights.
pub(super) struct Plain<T, C>(PhantomData<(T, C)>);

impl<T: Number, C: Combine<T>> Tap for Plain<T, C> {
    type Lane = T;
    const WEIGHTS: Weights = Weights::Absent;
    const IS_TUNED: bool = size_of::<T>() <= 4 && !matches!(C::IS_GREATEST, Some(false));

    #[inline(always)]
    fn held<const WIDTH: usize>(results: [T; WIDTH]) -> [T; WIDTH] {
        C::held(results)
    }

    #[inline(always)]
    fn add<const WIDTH: usize>(simd: impl Simd, results: [T; WIDTH], values: [T; WIDTH], _: [T; WIDTH]) -> [T; WIDTH] {
        C::each(simd, results, C::held(values))
    }
}

/// Products, whose weight is the same for all the lanes if `IS_SHARED`.
pub(super) struct Products<T, const IS_SHARED: bool>(PhantomData<T>);

impl<T: Number, const IS_SHARED: bool> Tap for Products<T, IS_SHARED> {
    type Lane = T;
    const WEIGHTS: Weights = if IS_SHARED { Weights::ForAllLanes } else { Weights::ForEachLane };
    const HAS_EPILOGUE: bool = !IS_SHARED && matches!(T::DTYPE, DType::F32);
    const IS_TUNED: bool = matches!(T::DTYPE, DType::F32) || (IS_SHARED && size_of::<T>() <= 4);

    #[inline(always)]
    fn add<const WIDTH: usize>(
        simd: impl Simd,
        results: [T; WIDTH],
        values: [T; WIDTH],
        weights: [T; WIDTH],
    ) -> [T; WIDTH] {
        if const { matches!(T::DTYPE, DType::F32) } {
            return recast(simd.mul_add(recast(values), recast(weights), recast(results)));
        }
        std::array::from_fn(|lane| T::add(results[lane], T::mul(values[lane], weights[lane])))
    }
}

/// Products of `i32` that would fit 16 bits, which are quicker as pairs.
pub(super) struct ShortProducts;

impl Tap for ShortProducts {
    type Lane = i32;
    const WEIGHTS: Weights = Weights::ForEachLane;
    const HAS_EPILOGUE: bool = true;
    const GAINS_BY_VNNI: bool = true;

    #[inline(always)]
    fn add<const WIDTH: usize>(
        simd: impl Simd,
        results: [i32; WIDTH],
        values: [i32; WIDTH],
        weights: [i32; WIDTH],
    ) -> [i32; WIDTH] {
        let low_halves = simd.and(recast(weights), simd.splat(0xffff));
        recast(simd.add_pair_products(recast(results), recast(values), low_halves))
    }
}
