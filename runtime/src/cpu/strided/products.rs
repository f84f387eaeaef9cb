//! The ways in which a contraction's factors are held and multiplied.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::marker::PhantomData;

#[cfg(target_arch = "x86_64")]
use crate::kernel::recast;
use crate::kernel::{Lane, Number};

/// In place of the offset of a term that is not there.
pub(super) const NO_TERM: isize = isize::MIN;

/// The offsets in the second factor of the terms that one step takes.
pub(super) type Sources = [isize; 4];

pub(super) trait Product {
    /// What one step reads of a row of the first factor.
    type Left: Copy;
    /// The same for a column of the second, as a panel holds it.
    type Right: Copy;
    type Sum: Number;
    /// Whether it is worth a tile of each shape.
    const IS_TUNED: bool;
    /// Whether a constant is added to the first factor. A panel then ends with a step that holds each column's share of
    /// that, as a `Sum`.
    const HAS_OFFSET: bool = false;

    /// # Safety
    /// `column` has an element at each of the offsets that is a term's.
    unsafe fn right(column: *const u8, terms: Sources) -> Self::Right;

    /// The sum of a step's terms, if there is an offset to multiply it by.
    #[inline(always)]
    fn total(_right: Self::Right) -> i32 {
        0
    }

    /// # Safety
    /// On x86-64, the CPU has AVX2 if `FMA` is set, and AVX-512 if `WIDTH` is 16: for [`Bytes`], with VNNI.
    unsafe fn add<const FMA: bool, const WIDTH: usize>(
        sums: [Self::Sum; WIDTH],
        left: Self::Left,
        right: [Self::Right; WIDTH],
    ) -> [Self::Sum; WIDTH];
}

/// One term at a step, with factors of type `T` and sums of type `S`.
pub(super) struct Single<T, S>(PhantomData<(T, S)>);

impl<T: Lane, S: Number> Product for Single<T, S> {
    type Left = T;
    type Right = T;
    type Sum = S;
    const IS_TUNED: bool = false;

    #[inline(always)]
    unsafe fn right(column: *const u8, terms: Sources) -> T {
        // SAFETY: the caller's promise.
        unsafe { T::read(column.offset(terms[0]).cast()) }
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool, const WIDTH: usize>(sums: [S; WIDTH], left: T, right: [T; WIDTH]) -> [S; WIDTH] {
        std::array::from_fn(|lane| S::mul_add::<FMA>(left.cast(), right[lane].cast(), sums[lane]))
    }
}

/// The same for `f32`.
pub(super) struct Floats;

impl Product for Floats {
    type Left = f32;
    type Right = f32;
    type Sum = f32;
    const IS_TUNED: bool = true;

    #[inline(always)]
    unsafe fn right(column: *const u8, terms: Sources) -> f32 {
        // SAFETY: the caller's promise.
        unsafe { Single::<f32, f32>::right(column, terms) }
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool, const WIDTH: usize>(
        sums: [f32; WIDTH],
        left: f32,
        right: [f32; WIDTH],
    ) -> [f32; WIDTH] {
        #[cfg(target_arch = "x86_64")]
        if FMA {
            // SAFETY: the caller's promise. Left to find the vectors itself, the compiler reorders steps until sums spill.
            return unsafe {
                match WIDTH {
                    16 => recast(_mm512_fmadd_ps(_mm512_set1_ps(left), recast(right), recast(sums))),
                    _ => recast(_mm256_fmadd_ps(_mm256_set1_ps(left), recast(right), recast(sums))),
                }
            };
        }
        // SAFETY: the caller's promise.
        unsafe { Single::<f32, f32>::add::<FMA, WIDTH>(sums, left, right) }
    }
}

/// The element at `term`, or zero for [`NO_TERM`].
///
/// # Safety
/// As for [`Product::right`].
#[inline(always)]
unsafe fn term_or_zero<T: Lane>(column: *const u8, term: isize) -> T {
    // SAFETY: the caller's promise.
    if term == NO_TERM { T::from_i32(0) } else { unsafe { T::read(column.offset(term).cast()) } }
}

/// Adds to each sum the products of the two `i16` in its lane of `a` with those of `b`.
///
/// # Safety
/// The CPU has AVX2, and AVX-512 if `WIDTH` is 16.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) unsafe fn add_pairs<const WIDTH: usize>(
    sums: [i32; WIDTH],
    a: [i32; WIDTH],
    b: [i32; WIDTH],
) -> [i32; WIDTH] {
    // SAFETY: the caller's promise. With VNNI, the compiler makes one instruction of the two.
    unsafe {
        match WIDTH {
            16 => recast(_mm512_add_epi32(recast(sums), _mm512_madd_epi16(recast(a), recast(b)))),
            _ => recast(_mm256_add_epi32(recast(sums), _mm256_madd_epi16(recast(a), recast(b)))),
        }
    }
}

/// Two terms at a step, with factors of `i16` whose second is packed as `T`. Each product is made in 32 bits, so
/// nothing saturates.
pub(super) struct Pairs<T>(PhantomData<T>);

impl<T: Lane> Product for Pairs<T> {
    type Left = [i16; 2];
    type Right = [T; 2];
    type Sum = i32;
    const IS_TUNED: bool = true;

    #[inline(always)]
    unsafe fn right(column: *const u8, terms: Sources) -> [T; 2] {
        // SAFETY: the caller's promise.
        [terms[0], terms[1]].map(|term| unsafe { term_or_zero::<i16>(column, term) }.cast())
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool, const WIDTH: usize>(
        sums: [i32; WIDTH],
        left: [i16; 2],
        right: [[T; 2]; WIDTH],
    ) -> [i32; WIDTH] {
        #[cfg(target_arch = "x86_64")]
        if FMA {
            // SAFETY: the caller's promise.
            return unsafe {
                let right = match (size_of::<T>(), WIDTH) {
                    (1, 16) => recast(_mm512_cvtepi8_epi16(recast(right))),
                    (1, _) => recast(_mm256_cvtepi8_epi16(recast(right))),
                    _ => recast(right),
                };
                add_pairs(sums, [recast(left); WIDTH], right)
            };
        }
        let product = |lane: usize, term: usize| i32::from(left[term]) * right[lane][term].cast::<i32>();
        std::array::from_fn(|lane| sums[lane].wrapping_add(product(lane, 0).wrapping_add(product(lane, 1))))
    }
}

/// `TERMS` at a step, up to four, with a first factor of `u8` plus an offset and a second of `i8`. Nothing saturates.
pub(super) struct Bytes<const TERMS: usize>;

impl<const TERMS: usize> Product for Bytes<TERMS> {
    type Left = [u8; TERMS];
    type Right = [i8; 4];
    type Sum = i32;
    const IS_TUNED: bool = TERMS == 4;
    const HAS_OFFSET: bool = true;

    #[inline(always)]
    unsafe fn right(column: *const u8, terms: Sources) -> [i8; 4] {
        // SAFETY: the caller's promise.
        terms.map(|term| unsafe { term_or_zero(column, term) })
    }

    #[inline(always)]
    fn total(right: [i8; 4]) -> i32 {
        right.into_iter().map(i32::from).sum()
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool, const WIDTH: usize>(
        sums: [i32; WIDTH],
        left: [u8; TERMS],
        right: [[i8; 4]; WIDTH],
    ) -> [i32; WIDTH] {
        let mut four = [0; 4];
        four[..TERMS].copy_from_slice(&left);
        #[cfg(target_arch = "x86_64")]
        if WIDTH == 16 {
            // SAFETY: the caller's promise.
            return unsafe {
                recast(_mm512_dpbusd_epi32(recast(sums), _mm512_set1_epi32(recast(four)), recast(right)))
            };
        }
        let products = |lane: usize| (0..4).map(|term| i32::from(four[term]) * i32::from(right[lane][term])).sum();
        std::array::from_fn(|lane| sums[lane].wrapping_add(products(lane)))
    }
}
