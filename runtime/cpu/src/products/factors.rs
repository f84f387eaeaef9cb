//! The ways in which a contraction's factors are held and multiplied.

use std::marker::PhantomData;

use oploom_simd::{Lane, Number, Plain, Simd, Span, recast, unrolled};

use super::panels::PANEL;

/// In place of the offset of a term that is not there.
pub(super) const NO_TERM: isize = isize::MIN;

/// The offsets in the second factor of the terms that one step takes.
pub(super) type Sources = [isize; 4];

/// How a panel holds the second factor.
pub(super) trait Packing {
    /// An element of the factor, and what one step reads of a column.
    type Element: Plain;
    type Right: Plain;
    /// Whether a constant is added to the first factor. A panel then ends with a step that holds each column's share of
    /// that, as an `i32`.
    const HAS_OFFSET: bool = false;
    /// Whether a step is one element of the factor, unchanged.
    const IS_AS_IT_LIES: bool = false;

    /// A step of the column that starts at `column`.
    fn packed(factor: Span<'_>, column: isize, terms: Sources) -> Self::Right;

    /// That step of a panel's columns, which are neighbours.
    #[inline(always)]
    fn packed_across(factor: Span<'_>, first: isize, terms: Sources) -> [Self::Right; PANEL] {
        factor.read(first + terms[0])
    }

    /// The sum of a step's terms, if there is an offset to multiply it by.
    #[inline(always)]
    fn total(_right: Self::Right) -> i32 {
        0
    }
}

/// Products whose sums are the 32-bit lanes of a vector.
pub(super) trait Product: Packing {
    /// The bytes that one step reads of a row of the first factor.
    const LEFT_BYTES: usize = 4;
    const IS_FLOAT: bool = false;
    /// Whether it is worth a tile of each shape.
    const IS_TUNED: bool = true;
    const IS_OF_BYTES: bool = false;

    #[inline(always)]
    fn right<S: Simd>(_: S, panel: Span<'_>, at: isize) -> S::Vector {
        panel.read(at)
    }

    fn add<S: Simd>(simd: S, sums: S::Vector, left: S::Vector, right: S::Vector) -> S::Vector;
}

/// One term at a step.
pub(super) struct Single<T>(PhantomData<T>);

impl<T: Number> Packing for Single<T> {
    type Element = T;
    type Right = T;
    const IS_AS_IT_LIES: bool = true;

    #[inline(always)]
    fn packed(factor: Span<'_>, column: isize, terms: Sources) -> T {
        factor.read(column + terms[0])
    }
}

impl Product for Single<f32> {
    const IS_FLOAT: bool = true;

    #[inline(always)]
    fn add<S: Simd>(simd: S, sums: S::Vector, left: S::Vector, right: S::Vector) -> S::Vector {
        simd.mul_add(left, right, sums)
    }
}

impl Product for Single<i32> {
    const IS_TUNED: bool = false;

    #[inline(always)]
    fn add<S: Simd>(simd: S, sums: S::Vector, left: S::Vector, right: S::Vector) -> S::Vector {
        simd.add(sums, simd.mul(left, right))
    }
}

#[inline(always)]
fn term_or_zero<T: Number>(factor: Span<'_>, column: isize, term: isize) -> T {
    if term == NO_TERM { T::from_i32(0) } else { factor.read(column + term) }
}

#[inline(always)]
fn terms_or_zeros<T: Number>(factor: Span<'_>, first: isize, term: isize) -> [T; PANEL] {
    if term == NO_TERM { [T::from_i32(0); PANEL] } else { factor.read(first + term) }
}

/// One or two `TERMS` at a step, with factors of `i16` whose second is packed as `T`. Nothing saturates.
pub(super) struct Pairs<T, const TERMS: usize>(PhantomData<T>);

impl<T: Number, const TERMS: usize> Packing for Pairs<T, TERMS> {
    type Element = i16;
    type Right = [T; 2];

    #[inline(always)]
    fn packed(factor: Span<'_>, column: isize, terms: Sources) -> [T; 2] {
        [terms[0], terms[1]].map(|term| term_or_zero::<i16>(factor, column, term).cast())
    }

    #[inline(always)]
    fn packed_across(factor: Span<'_>, first: isize, terms: Sources) -> [[T; 2]; PANEL] {
        let (a, b) = (terms_or_zeros::<i16>(factor, first, terms[0]), terms_or_zeros::<i16>(factor, first, terms[1]));
        std::array::from_fn(|lane| [a[lane].cast(), b[lane].cast()])
    }
}

impl<T: Number, const TERMS: usize> Product for Pairs<T, TERMS> {
    const LEFT_BYTES: usize = 2 * TERMS;
    const IS_TUNED: bool = TERMS == 2;

    #[inline(always)]
    fn right<S: Simd>(simd: S, panel: Span<'_>, at: isize) -> S::Vector {
        if size_of::<T>() == 1 { simd.load_i8_pairs(panel, at) } else { panel.read(at) }
    }

    #[inline(always)]
    fn add<S: Simd>(simd: S, sums: S::Vector, left: S::Vector, right: S::Vector) -> S::Vector {
        simd.add_pair_products(sums, left, right)
    }
}

/// One or four `TERMS` at a step, with a first factor of `u8` plus an offset and a second of `i8`. Nothing saturates.
pub(super) struct Bytes<const TERMS: usize>;

impl<const TERMS: usize> Packing for Bytes<TERMS> {
    type Element = i8;
    type Right = [i8; 4];
    const HAS_OFFSET: bool = true;

    #[inline(always)]
    fn packed(factor: Span<'_>, column: isize, terms: Sources) -> [i8; 4] {
        terms.map(|term| term_or_zero(factor, column, term))
    }

    #[inline(always)]
    fn packed_across(factor: Span<'_>, first: isize, terms: Sources) -> [[i8; 4]; PANEL] {
        let mut words = [0u32; PANEL];
        unrolled!(for at in 4 {
            let bytes = terms_or_zeros::<u8>(factor, first, terms[at]);
            words = std::array::from_fn(|lane| words[lane] | u32::from(bytes[lane]) << (8 * at));
        });
        recast(words)
    }

    #[inline(always)]
    fn total(right: [i8; 4]) -> i32 {
        let word = recast::<_, i32>(right);
        (word << 24 >> 24) + (word << 16 >> 24) + (word << 8 >> 24) + (word >> 24)
    }
}

impl<const TERMS: usize> Product for Bytes<TERMS> {
    const LEFT_BYTES: usize = TERMS;
    const IS_TUNED: bool = TERMS == 4;
    const IS_OF_BYTES: bool = true;

    #[inline(always)]
    fn add<S: Simd>(simd: S, sums: S::Vector, left: S::Vector, right: S::Vector) -> S::Vector {
        simd.add_byte_products(sums, left, right)
    }
}
