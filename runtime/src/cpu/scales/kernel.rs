//! The kernel of a fixed-point scaling. Its streams are the values, a table of parameters, the length of that
//! table's rows, and the results.

use oploom_ir::DType::{self, I8, I16, I32};

use crate::cpu::isa::Versions;
use crate::kernel::{Code, Form, Instance, Kernel, Lane, Stream};
use crate::nest::Interval;

/// The rows of the table.
pub(super) const WORDS: usize = 10;

/// What differs from channel to channel.
#[derive(Clone, Copy)]
pub(super) struct Parameters {
    bias: i32,
    multiplier: i32,
    /// For a product that is not negative, and for one that is.
    roundings: [i64; 2],
    shift: u32,
}

impl Parameters {
    /// `None` if the sum could overflow, or the product's sign would not be the value's where that matters.
    pub fn new(bias: i128, multiplier: i128, roundings: [i128; 2], shift: i128) -> Option<Parameters> {
        let (multiplier, shift) =
            (i32::try_from(multiplier).ok()?, u32::try_from(shift).ok().filter(|&shift| shift < 64)?);
        let keeps_sign = multiplier > 0
            || roundings[0] == roundings[1]
            || (multiplier == 0 && roundings[0] >> shift == roundings[1] >> shift);
        let fits = roundings.iter().all(|rounding| rounding.unsigned_abs() < 1 << 62);
        (keeps_sign && fits).then(|| Parameters {
            bias: bias as i32,
            multiplier,
            roundings: roundings.map(|rounding| rounding as i64),
            shift,
        })
    }

    /// What the values in `range`, with their bias, are scaled to.
    pub fn range(&self, range: Interval) -> Interval {
        let scaled =
            |value: i128, rounding: i64| (value * i128::from(self.multiplier) + i128::from(rounding)) >> self.shift;
        let ends =
            [range.0, range.1].into_iter().flat_map(|value| self.roundings.map(|rounding| scaled(value, rounding)));
        ends.fold(Interval(i128::MAX, i128::MIN), |all, end| all.union(Interval(end, end)))
    }

    pub fn words(&self, bounds: Interval, offset: i128) -> [i32; WORDS] {
        let [[a, b], [c, d]] = self.roundings.map(|rounding| [rounding as i32, (rounding >> 32) as i32]);
        [self.bias, self.multiplier, a, b, c, d, self.shift as i32, bounds.0 as i32, bounds.1 as i32, offset as i32]
    }
}

pub(super) fn takes(dtype: DType) -> bool {
    matches!(dtype, I8 | I16 | I32)
}

macro_rules! instances {
    ($($from:ident $from_type:ty => $to:ident $to_type:ty),*) => {
        &[$(Instance {
            key: &[$from, $to],
            args: &[$from, I32, I32],
            output: $to,
            scalars: 0,
            form: Form::AnyRows,
            code: versions::<$from_type, $to_type>(),
        }),*]
    };
}

pub(super) static KERNEL: Kernel = Kernel {
    root: 0,
    args: &[],
    generics: &[],
    instances: instances!(
        I8 i8 => I8 i8, I8 i8 => I16 i16, I8 i8 => I32 i32, I16 i16 => I8 i8, I16 i16 => I16 i16, I16 i16 => I32 i32,
        I32 i32 => I8 i8, I32 i32 => I16 i16, I32 i32 => I32 i32
    ),
};

const fn versions<From: Lane, To: Lane>() -> Versions<Code> {
    #[cfg(target_arch = "x86_64")]
    return Versions([portable::<From, To>, avx2::scale::<From, To>, avx2::scale::<From, To>]);
    #[cfg(not(target_arch = "x86_64"))]
    Versions([portable::<From, To>; 3])
}

/// # Safety
/// Each stream has `rows` rows of `width` elements, and those of the values and the results are listed and contiguous.
unsafe fn portable<From: Lane, To: Lane>(streams: &[Stream], rows: usize, width: usize) {
    let &[from, table, channels, to] = streams else { return };
    // SAFETY: the caller's promise; the table has a row for each word.
    unsafe {
        let channels = i32::read(channels.start.cast()) as usize;
        for row in 0..rows {
            let (values, table, results, step) =
                (from.row(row).cast::<From>(), table.row(row), to.row(row).cast::<To>(), table.step);
            for at in 0..width {
                let words = table.offset(at as isize * step).cast::<i32>();
                let [bias, multiplier, a, b, c, d, shift, low, high, offset] =
                    std::array::from_fn(|word| *words.add(word * channels));
                let product =
                    i64::from(From::read(values.add(at)).cast::<i32>().wrapping_add(bias)) * i64::from(multiplier);
                let (lower, upper) = if product < 0 { (c, d) } else { (a, b) };
                let scaled = ((product + (i64::from(upper) << 32 | i64::from(lower as u32))) >> shift) as i32;
                results.add(at).write_unaligned(Ord::min(Ord::max(scaled, low), high).wrapping_add(offset).cast());
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::*;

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
    struct Vectors {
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
        unsafe fn read(start: *const i32, channels: usize, varies: bool) -> Vectors {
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
            let odd =
                |lower, upper| _mm256_castsi256_pd(_mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(lower), upper));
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

        /// # Safety
        /// There are eight elements at each address.
        #[inline]
        #[target_feature(enable = "avx2")]
        unsafe fn apply<From, To>(&self, from: *const From, to: *mut To) {
            // SAFETY: the caller's promise.
            let values = unsafe {
                match size_of::<From>() {
                    1 => _mm256_cvtepi8_epi32(_mm_loadl_epi64(from.cast())),
                    2 => _mm256_cvtepi16_epi32(_mm_loadu_si128(from.cast())),
                    _ => _mm256_loadu_si256(from.cast()),
                }
            };
            let values = _mm256_add_epi32(values, self.bias);
            let rounded = |values, half: usize| {
                let (product, [other, negative]) =
                    (even_products(values, self.multipliers[half]), self.roundings[half]);
                _mm256_add_epi64(
                    product,
                    _mm256_castpd_si256(_mm256_blendv_pd(other, negative, _mm256_castsi256_pd(product))),
                )
            };
            let even = _mm256_srlv_epi64(rounded(values, 0), self.shifts[0]);
            let odd = _mm256_sllv_epi64(rounded(_mm256_shuffle_epi32::<0xf5>(values), 1), self.shifts[1]);
            let scaled = _mm256_srav_epi32(_mm256_blend_epi32::<0xaa>(even, odd), self.rest);
            let results =
                _mm256_add_epi32(_mm256_min_epi32(_mm256_max_epi32(scaled, self.low), self.high), self.offset);
            let halves = _mm_packs_epi32(_mm256_castsi256_si128(results), _mm256_extracti128_si256::<1>(results));
            // SAFETY: the caller's promise.
            unsafe {
                match size_of::<To>() {
                    1 => _mm_storel_epi64(to.cast(), _mm_packs_epi16(halves, halves)),
                    2 => _mm_storeu_si128(to.cast(), halves),
                    _ => _mm256_storeu_si256(to.cast(), results),
                }
            }
        }
    }

    /// # Safety
    /// As for [`portable`]; and the CPU has AVX2.
    #[target_feature(enable = "avx2")]
    pub unsafe fn scale<From: Lane, To: Lane>(streams: &[Stream], rows: usize, width: usize) {
        let &[from, table, channels, to] = streams else { return };
        // SAFETY: the caller's promise; the last vector of a row overlaps the one before it.
        unsafe {
            if width < LANES {
                return portable::<From, To>(streams, rows, width);
            }
            let channels = i32::read(channels.start.cast()) as usize;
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
}
