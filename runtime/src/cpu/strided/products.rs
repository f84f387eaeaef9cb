//! The ways in which a contraction's factors are held and multiplied.

use std::marker::PhantomData;

use super::VECTOR;
use crate::kernel::{Lane, Number};

/// In place of the offset of a term that is not there.
pub(super) const NO_TERM: isize = isize::MIN;

pub(super) trait Product {
    /// What one step reads of a row of the first factor.
    type Left: Copy;
    /// The same for a column of the second, as a panel holds it.
    type Right: Copy;
    type Sum: Number;
    /// Whether it is worth a tile of each shape.
    const IS_TUNED: bool;

    /// # Safety
    /// `column` has an element at each of the offsets that is a term's.
    unsafe fn right(column: *const u8, terms: [isize; 2]) -> Self::Right;

    /// # Safety
    /// If `FMA` is set on x86-64, the CPU has AVX2.
    unsafe fn add<const FMA: bool>(
        sums: [Self::Sum; VECTOR],
        left: Self::Left,
        right: [Self::Right; VECTOR],
    ) -> [Self::Sum; VECTOR];
}

/// One term at a step, with factors of type `T` and sums of type `S`.
pub(super) struct Single<T, S>(PhantomData<(T, S)>);

impl<T: Lane, S: Number> Product for Single<T, S> {
    type Left = T;
    type Right = T;
    type Sum = S;
    const IS_TUNED: bool = false;

    #[inline(always)]
    unsafe fn right(column: *const u8, terms: [isize; 2]) -> T {
        // SAFETY: the caller's promise.
        unsafe { T::read(column.offset(terms[0]).cast()) }
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool>(sums: [S; VECTOR], left: T, right: [T; VECTOR]) -> [S; VECTOR] {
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
    unsafe fn right(column: *const u8, terms: [isize; 2]) -> f32 {
        // SAFETY: the caller's promise.
        unsafe { Single::<f32, f32>::right(column, terms) }
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool>(sums: [f32; VECTOR], left: f32, right: [f32; VECTOR]) -> [f32; VECTOR] {
        #[cfg(target_arch = "x86_64")]
        if FMA {
            use std::arch::x86_64::{__m256, _mm256_fmadd_ps, _mm256_set1_ps};
            // SAFETY: the caller's promise. Left to find the vectors itself, the compiler reorders steps until sums spill.
            return unsafe {
                let [sums, right] = std::mem::transmute::<[[f32; VECTOR]; 2], [__m256; 2]>([sums, right]);
                std::mem::transmute::<__m256, [f32; VECTOR]>(_mm256_fmadd_ps(_mm256_set1_ps(left), right, sums))
            };
        }
        // SAFETY: the caller's promise.
        unsafe { Single::<f32, f32>::add::<FMA>(sums, left, right) }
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
    unsafe fn right(column: *const u8, terms: [isize; 2]) -> [T; 2] {
        // SAFETY: the caller's promise.
        terms.map(|term| if term == NO_TERM { 0 } else { unsafe { i16::read(column.offset(term).cast()) } }.cast())
    }

    #[inline(always)]
    unsafe fn add<const FMA: bool>(sums: [i32; VECTOR], left: [i16; 2], right: [[T; 2]; VECTOR]) -> [i32; VECTOR] {
        #[cfg(target_arch = "x86_64")]
        if FMA {
            use std::arch::x86_64::*;
            use std::mem::transmute;
            // SAFETY: the caller's promise; and each load is of the size of `right`.
            return unsafe {
                let right = match size_of::<T>() {
                    1 => _mm256_cvtepi8_epi16(_mm_loadu_si128(right.as_ptr().cast())),
                    _ => _mm256_loadu_si256(right.as_ptr().cast()),
                };
                let products = _mm256_madd_epi16(_mm256_set1_epi32(transmute::<[i16; 2], i32>(left)), right);
                transmute::<__m256i, [i32; VECTOR]>(_mm256_add_epi32(
                    transmute::<[i32; VECTOR], __m256i>(sums),
                    products,
                ))
            };
        }
        let product = |lane: usize, term: usize| i32::from(left[term]) * right[lane][term].cast::<i32>();
        std::array::from_fn(|lane| sums[lane].wrapping_add(product(lane, 0).wrapping_add(product(lane, 1))))
    }
}
