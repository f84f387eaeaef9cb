//! The kernel of a fixed-point scaling, in AVX2.

use std::arch::x86_64::*;

use super::kernel::{TableShape, WORDS, portable};
use crate::kernel::{Lane, Stream};

const LANES: usize = 8;

/// `_mm256_mul_epi32`, which the compiler makes three multiplications of once a factor is hoisted out of a loop.
#[inline]
#[target_feature(enable = "avx2")]
fn even_products(a: __m256i, b: __m256i) -> __m256i {
    let products;
    // SAFETY: the instruction is AVX2's, and touches only these registers.
    unsafe {
        std::arch::asm!("vpmuldq {}, {}, {}", lateout(ymm_reg) products, in(ymm_reg) a, in(ymm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    products
}

/// The parameters of eight channels. A pair holds the even channels and the odd ones, in 64-bit lanes.
#[derive(Clone, Copy)]
pub(super) struct Vectors {
    bias: __m256i,
    multipliers: [__m256i; 2],
    roundings: [[__m256d; 2]; 2],
    /// Up to 32 places of the shift, which leave each result in its own half of a lane; and the other places.
    shifts: [__m256i; 2],
    rest: __m256i,
    low: __m256i,
    high: __m256i,
    offset: __m256i,
}

impl Vectors {
    /// # Safety
    /// Each row of the table has eight words from `start` or, unless it `varies`, one.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub unsafe fn read(start: *const i32, channels: usize, varies: bool) -> Vectors {
        let mut words = [_mm256_setzero_si256(); WORDS];
        for (word, vector) in words.iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            *vector = unsafe {
                let first = start.add(word * channels);
                if varies { _mm256_loadu_si256(first.cast()) } else { _mm256_set1_epi32(*first) }
            };
        }
        let [bias, multiplier, a, b, c, d, shift, low, high, offset] = words;
        let even =
            |lower, upper| _mm256_castsi256_pd(_mm256_blend_epi32::<0xaa>(lower, _mm256_slli_epi64::<32>(upper)));
        let odd = |lower, upper| _mm256_castsi256_pd(_mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(lower), upper));
        let first = _mm256_min_epi32(shift, _mm256_set1_epi32(32));
        let up = _mm256_srli_epi64::<32>(_mm256_sub_epi32(_mm256_set1_epi32(32), first));
        Vectors {
            bias,
            multipliers: [multiplier, _mm256_srli_epi64::<32>(multiplier)],
            roundings: [[even(a, b), even(c, d)], [odd(a, b), odd(c, d)]],
            shifts: [_mm256_blend_epi32::<0xaa>(first, _mm256_setzero_si256()), up],
            rest: _mm256_sub_epi32(shift, first),
            low,
            high,
            offset,
        }
    }

    /// Scales values that have their bias.
    ///
    /// # Safety
    /// The CPU has AVX2.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    pub unsafe fn scaled(&self, values: __m256i) -> __m256i {
        let mut sums = [values, _mm256_shuffle_epi32::<0xf5>(values)];
        for (half, sum) in sums.iter_mut().enumerate() {
            let (product, [other, negative]) = (even_products(*sum, self.multipliers[half]), self.roundings[half]);
            let rounding = _mm256_blendv_pd(other, negative, _mm256_castsi256_pd(product));
            *sum = _mm256_add_epi64(product, _mm256_castpd_si256(rounding));
        }
        let (even, odd) = (_mm256_srlv_epi64(sums[0], self.shifts[0]), _mm256_sllv_epi64(sums[1], self.shifts[1]));
        let scaled = _mm256_srav_epi32(_mm256_blend_epi32::<0xaa>(even, odd), self.rest);
        _mm256_add_epi32(_mm256_min_epi32(_mm256_max_epi32(scaled, self.low), self.high), self.offset)
    }

    /// # Safety
    /// There are eight elements at each address.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn apply<From, To>(&self, from: *const From, to: *mut To) {
        // SAFETY: the caller's promise.
        unsafe {
            let values = match size_of::<From>() {
                1 => _mm256_cvtepi8_epi32(_mm_loadl_epi64(from.cast())),
                2 => _mm256_cvtepi16_epi32(_mm_loadu_si128(from.cast())),
                _ => _mm256_loadu_si256(from.cast()),
            };
            store(to.cast(), size_of::<To>(), self.scaled(_mm256_add_epi32(values, self.bias)));
        }
    }
}

/// Stores the low `size` bytes of each lane.
///
/// # Safety
/// There is room for them, and the CPU has AVX2.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
pub(super) unsafe fn store(to: *mut u8, size: usize, results: __m256i) {
    if size == 4 {
        return _mm256_storeu_si256(to.cast(), results);
    }
    let halves = _mm_packs_epi32(_mm256_castsi256_si128(results), _mm256_extracti128_si256::<1>(results));
    match size {
        1 => _mm_storel_epi64(to.cast(), _mm_shuffle_epi8(halves, _mm_set1_epi64x(0x0e0c_0a08_0604_0200))),
        _ => _mm_storeu_si128(to.cast(), halves),
    }
}

/// # Safety
/// As for [`portable`]; and the CPU has AVX2.
#[target_feature(enable = "avx2")]
pub(super) unsafe fn scale<From: Lane, To: Lane>(streams: &[Stream], rows: usize, width: usize) {
    let &[from, table, shape, to] = streams else { return };
    // SAFETY: the caller's promise; the last vector of a row overlaps the one before it.
    unsafe {
        if width < LANES {
            return portable::<From, To>(streams, rows, width);
        }
        let channels = TableShape::read(shape).channels;
        let source = |row: usize| from.start.wrapping_offset(*from.offsets.add(row)).cast::<From>();
        let target = |row: usize| to.start.wrapping_offset(*to.offsets.add(row)).cast::<To>();
        if table.step == 0 {
            for row in 0..rows {
                let (vectors, source, target) =
                    (Vectors::read(table.row(row).cast(), channels, false), source(row), target(row));
                for chunk in 0..width.div_ceil(LANES) {
                    let at = Ord::min(chunk * LANES, width - LANES);
                    vectors.apply(source.add(at), target.add(at));
                }
            }
            return;
        }
        for chunk in 0..width.div_ceil(LANES) {
            let at = Ord::min(chunk * LANES, width - LANES);
            let vectors = Vectors::read(table.start.cast::<i32>().add(at), channels, true);
            for row in 0..rows {
                vectors.apply(source(row).add(at), target(row).add(at));
            }
        }
    }
}
