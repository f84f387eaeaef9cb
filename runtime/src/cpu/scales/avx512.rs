//! The kernel of a fixed-point scaling, in AVX-512.

use std::arch::x86_64::*;

use super::kernel::{TableShape, WORDS};
use crate::kernel::{Lane, Stream};

const LANES: usize = 16;
const ODD_LANES: u16 = 0xaaaa;

/// `_mm512_mul_epi32`, which the compiler makes a slow 64-bit multiplication of once a factor is hoisted out of a loop.
#[inline]
#[target_feature(enable = "avx512f")]
fn even_products(a: __m512i, b: __m512i) -> __m512i {
    let products;
    // SAFETY: the instruction is AVX-512's, and touches only these registers.
    unsafe {
        std::arch::asm!("vpmuldq {}, {}, {}", lateout(zmm_reg) products, in(zmm_reg) a, in(zmm_reg) b, options(pure, nomem, nostack, preserves_flags))
    };
    products
}

/// The parameters of sixteen channels. A pair holds the even channels and the odd ones, in 64-bit lanes.
#[derive(Clone, Copy)]
pub(super) struct Vectors {
    bias: __m512i,
    multipliers: [__m512i; 2],
    roundings: [__m512i; 2],
    /// For negative products.
    other_roundings: [__m512i; 2],
    has_one_rounding: bool,
    /// Whether every shift is of 32 places or more. The first of `shifts` is then the places past 32, in 32-bit lanes.
    has_long_shifts: bool,
    shifts: [__m512i; 2],
    low: __m512i,
    high: __m512i,
    offset: __m512i,
}

impl Vectors {
    /// # Safety
    /// Each row of the table has a word at `start` and, if it varies, those of `lanes` from `at` on.
    #[inline]
    #[target_feature(enable = "avx512f,avx512dq")]
    pub unsafe fn read(start: *const i32, shape: TableShape, at: usize, lanes: u16) -> Vectors {
        let mut words = [_mm512_setzero_si512(); WORDS];
        for (word, vector) in words.iter_mut().enumerate() {
            // SAFETY: the caller's promise. Reading one word of a row that does not vary spares the cache.
            *vector = unsafe {
                let first = start.add(word * shape.channels);
                match shape.varying >> word & 1 {
                    1 => _mm512_maskz_loadu_epi32(lanes, first.add(at)),
                    _ => _mm512_set1_epi32(*first),
                }
            };
        }
        let [bias, multiplier, a, b, c, d, shift, low, high, offset] = words;
        let joined = |lower, upper| {
            [
                _mm512_mask_shuffle_epi32::<0xa0>(lower, ODD_LANES, upper),
                _mm512_mask_shuffle_epi32::<0xf5>(upper, !ODD_LANES, lower),
            ]
        };
        let rest = _mm512_sub_epi32(shift, _mm512_set1_epi32(32));
        let has_long_shifts = _mm512_movepi32_mask(rest) & lanes == 0;
        Vectors {
            bias,
            multipliers: [multiplier, _mm512_srli_epi64::<32>(multiplier)],
            roundings: joined(a, b),
            other_roundings: joined(c, d),
            has_one_rounding: _mm512_mask_cmpneq_epi32_mask(lanes, a, c) | _mm512_mask_cmpneq_epi32_mask(lanes, b, d)
                == 0,
            has_long_shifts,
            shifts: if has_long_shifts { [rest; 2] } else { joined(shift, _mm512_setzero_si512()) },
            low,
            high,
            offset,
        }
    }

    /// Whether it is of the usual kind, which takes fewer steps.
    #[inline(always)]
    pub fn is_usual(&self) -> bool {
        self.has_one_rounding && self.has_long_shifts
    }

    /// Scales values that have their bias.
    ///
    /// # Safety
    /// The CPU has AVX-512.
    #[inline(always)]
    #[allow(unsafe_op_in_unsafe_fn)]
    pub unsafe fn scaled(&self, values: __m512i, is_usual: bool) -> __m512i {
        let products = [
            even_products(values, self.multipliers[0]),
            even_products(_mm512_shuffle_epi32::<0xf5>(values), self.multipliers[1]),
        ];
        let mut sums =
            [_mm512_add_epi64(products[0], self.roundings[0]), _mm512_add_epi64(products[1], self.roundings[1])];
        if !is_usual && !self.has_one_rounding {
            for half in 0..2 {
                let is_negative = _mm512_cmplt_epi64_mask(products[half], _mm512_setzero_si512());
                sums[half] = _mm512_mask_add_epi64(sums[half], is_negative, products[half], self.other_roundings[half]);
            }
        }
        let scaled = if is_usual || self.has_long_shifts {
            _mm512_srav_epi32(_mm512_mask_shuffle_epi32::<0xf5>(sums[1], !ODD_LANES, sums[0]), self.shifts[0])
        } else {
            let (even, odd) = (_mm512_srav_epi64(sums[0], self.shifts[0]), _mm512_srav_epi64(sums[1], self.shifts[1]));
            _mm512_mask_shuffle_epi32::<0xa0>(even, ODD_LANES, odd)
        };
        _mm512_add_epi32(_mm512_min_epi32(_mm512_max_epi32(scaled, self.low), self.high), self.offset)
    }

    /// # Safety
    /// Each address has the elements of `lanes`.
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw,avx512vl")]
    unsafe fn apply<From, To>(&self, from: *const From, to: *mut To, lanes: u16) {
        // SAFETY: the caller's promise.
        unsafe {
            let values = match size_of::<From>() {
                1 => _mm512_cvtepi8_epi32(_mm_maskz_loadu_epi8(lanes, from.cast())),
                2 => _mm512_cvtepi16_epi32(_mm256_maskz_loadu_epi16(lanes, from.cast())),
                _ => _mm512_maskz_loadu_epi32(lanes, from.cast()),
            };
            store(to.cast(), size_of::<To>(), lanes, self.scaled(_mm512_add_epi32(values, self.bias), false));
        }
    }
}

/// Stores the low `size` bytes of each of `lanes`.
///
/// # Safety
/// There is room for them, and the CPU has AVX-512.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
pub(super) unsafe fn store(to: *mut u8, size: usize, lanes: u16, results: __m512i) {
    match size {
        1 => _mm_mask_storeu_epi8(to.cast(), lanes, _mm512_cvtepi32_epi8(results)),
        2 => _mm256_mask_storeu_epi16(to.cast(), lanes, _mm512_cvtepi32_epi16(results)),
        _ => _mm512_mask_storeu_epi32(to.cast(), lanes, results),
    }
}

/// # Safety
/// As for [`portable`](super::kernel::portable); and the CPU has AVX-512.
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
pub(super) unsafe fn scale<From: Lane, To: Lane>(streams: &[Stream], rows: usize, width: usize) {
    let &[from, table, shape, to] = streams else { return };
    // SAFETY: the caller's promise; no lane lies past the end of its row.
    unsafe {
        let shape = TableShape::read(shape);
        let source = |row: usize| from.start.wrapping_offset(*from.offsets.add(row)).cast::<From>();
        let target = |row: usize| to.start.wrapping_offset(*to.offsets.add(row)).cast::<To>();
        let lanes = |at: usize| u16::MAX >> (at + LANES).saturating_sub(width);
        if table.step == 0 {
            let of_row =
                |row: usize| Vectors::read(table.row(row).cast(), TableShape { varying: 0, ..shape }, 0, u16::MAX);
            let mut vectors = of_row(0);
            for row in 0..rows {
                if shape.varying != 0 {
                    vectors = of_row(row);
                }
                let (source, target, whole) = (source(row), target(row), width - width % LANES);
                for at in (0..whole).step_by(LANES) {
                    vectors.apply(source.add(at), target.add(at), u16::MAX);
                }
                if whole < width {
                    vectors.apply(source.add(whole), target.add(whole), lanes(whole));
                }
            }
            return;
        }
        for at in (0..width).step_by(LANES) {
            let vectors = Vectors::read(table.start.cast(), shape, at, lanes(at));
            for row in 0..rows {
                vectors.apply(source(row).add(at), target(row).add(at), lanes(at));
            }
        }
    }
}
