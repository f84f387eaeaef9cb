//! Vectors of AVX-512.

use std::arch::x86_64::*;

use crate::abreast::Wide;
use crate::avx2::{TO_EVEN, binary, on_registers};
use crate::{Avx2, Simd, Span, SpanMut, Tail, unrolled};

const ODD_LANES: u16 = 0xaaaa;

/// The token of [`Isa::Avx512`](crate::Isa::Avx512), with VNNI or without.
#[derive(Clone, Copy)]
pub struct Avx512<const VNNI: bool> {
    has_vnni: bool,
}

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

#[inline]
#[target_feature(enable = "avx512f")]
fn pinned(mut vector: __m512i) -> __m512i {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(zmm_reg) vector, options(nomem, nostack, preserves_flags)) };
    vector
}

impl Avx512<false> {
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        let is_there =
            Avx2::detect().is_some() && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
        is_there.then(|| Avx512 { has_vnni: has!("avx512vnni") })
    }

    /// The token with VNNI, if the CPU has that.
    #[inline(always)]
    pub fn with_byte_products(self) -> Option<Avx512<true>> {
        self.has_vnni.then_some(Avx512 { has_vnni: true })
    }
}

/// Methods that store a [`Tail`] of elements of some size, by a masked instruction.
macro_rules! masked_stores {
    ($($name:ident: $size:literal, $store:ident($($narrow:ident)?);)*) => {$(
        #[inline(always)]
        fn $name(self, to: SpanMut<'_>, at: isize, tail: Tail, vector: __m512i) {
            let (bytes, mask) = tail.bytes_and_mask($size);
            let place = to.span().part(at, bytes).address();
            // SAFETY: the token shows that the CPU has the instructions, and the mask keeps them to the checked bytes.
            unsafe { $store(place.cast(), mask, $($narrow)?(vector)) }
        }
    )*};
}

impl<const VNNI: bool> Avx512<VNNI> {
    /// The token of AVX2, which every such CPU has.
    #[inline(always)]
    pub fn narrower(self) -> Avx2 {
        Avx2(())
    }

    on_registers! {
        /// Sixteen columns of sixteen words, as rows.
        pub fn transpose(self, columns: [__m512i; 16]) -> [__m512i; 16] {
            let low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            let (halves, mut block) = ([low, _mm512_add_epi32(low, _mm512_set1_epi32(8))], columns);
            // Four perfect shuffles swap the four bits of a row's number with those of a column's.
            unrolled!(for _turn in 4 {
                let before = block;
                for (at, vector) in block.iter_mut().enumerate() {
                    *vector = _mm512_permutex2var_epi32(before[at / 2], halves[at % 2], before[at / 2 + 8]);
                }
            });
            block
        }
    }
}

impl<const VNNI: bool> Wide for Avx512<VNNI> {
    /// One bit for each lane.
    type Mask = u16;
    const SCALES: bool = true;

    #[inline(always)]
    fn both(self, a: u16, b: u16) -> u16 {
        a & b
    }

    #[inline(always)]
    fn opposite(self, mask: u16) -> u16 {
        !mask
    }

    on_registers! {
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn shift_left(self, a: __m512i, counts: __m512i) -> __m512i { _mm512_sllv_epi32(a, counts) }
        fn shift_in_zeros(self, a: __m512i, counts: __m512i) -> __m512i { _mm512_srlv_epi32(a, counts) }
        fn even_products_unsigned(self, a: __m512i, b: __m512i) -> __m512i { _mm512_mul_epu32(a, b) }
        fn is_less_unsigned(self, a: __m512i, b: __m512i) -> u16 { _mm512_cmplt_epu32_mask(a, b) }
        fn is_less(self, a: __m512i, b: __m512i) -> u16 {
            _mm512_cmp_ps_mask::<_CMP_LT_OQ>(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b))
        }
        fn is_equal(self, a: __m512i, b: __m512i) -> u16 {
            _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b))
        }
        fn select(self, mask: u16, yes: __m512i, no: __m512i) -> __m512i { _mm512_mask_blend_epi32(mask, no, yes) }
        fn times_power_of_two(self, a: __m512i, power: __m512i) -> __m512i {
            _mm512_castps_si512(_mm512_scalef_ps(_mm512_castsi512_ps(a), _mm512_castsi512_ps(power)))
        }
    }
}

impl<const VNNI: bool> Simd for Avx512<VNNI> {
    type Vector = __m512i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
        fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]
        fn compiled_with_vnni<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the token shows that the CPU has them.
        unsafe { if const { VNNI } { compiled_with_vnni(work) } else { compiled(work) } }
    }

    binary!(__m512i: add = _mm512_add_epi32, sub = _mm512_sub_epi32, mul = _mm512_mullo_epi32, min = _mm512_min_epi32,
        max = _mm512_max_epi32, and = _mm512_and_si512, or = _mm512_or_si512, shift_right = _mm512_srav_epi32,
        even_products = even_products, add_longs = _mm512_add_epi64, shift_longs_left = _mm512_sllv_epi64,
        shift_longs_right = _mm512_srlv_epi64);
    binary!(__m512i, _mm512_castsi512_ps, _mm512_castps_si512: add_floats = _mm512_add_ps, sub_floats = _mm512_sub_ps,
        mul_floats = _mm512_mul_ps, div_floats = _mm512_div_ps, lesser = _mm512_min_ps, greater = _mm512_max_ps);

    on_registers! {
        fn splat(self, bits: u32) -> __m512i { _mm512_set1_epi32(bits as i32) }
        fn splat_long(self, value: i64) -> __m512i { _mm512_set1_epi64(value) }
        fn load_i8(self, from: Span<'_>, at: isize) -> __m512i { _mm512_cvtepi8_epi32(from.read(at)) }
        fn load_u8(self, from: Span<'_>, at: isize) -> __m512i { _mm512_cvtepu8_epi32(from.read(at)) }
        fn load_i16(self, from: Span<'_>, at: isize) -> __m512i { _mm512_cvtepi16_epi32(from.read(at)) }
        fn load_f16(self, from: Span<'_>, at: isize) -> __m512i { _mm512_castps_si512(_mm512_cvtph_ps(from.read(at))) }
        fn load_bf16(self, from: Span<'_>, at: isize) -> __m512i { _mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(from.read(at))) }
        fn as_floats(self, a: __m512i) -> __m512i { _mm512_castps_si512(_mm512_cvtepi32_ps(a)) }
        fn as_integers(self, a: __m512i) -> __m512i {
            let floats = _mm512_castsi512_ps(a);
            _mm512_maskz_cvttps_epi32(_mm512_cmp_ps_mask::<_CMP_ORD_Q>(floats, floats), floats)
        }
        fn round_even(self, a: __m512i) -> __m512i {
            _mm512_castps_si512(_mm512_roundscale_ps::<TO_EVEN>(_mm512_castsi512_ps(a)))
        }
        fn rounded_to_f16(self, a: __m512i) -> __m512i {
            _mm512_castps_si512(_mm512_cvtph_ps(_mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm512_castsi512_ps(a))))
        }
        fn load_i8_pairs(self, from: Span<'_>, at: isize) -> __m512i { _mm512_cvtepi8_epi16(from.read(at)) }
        fn mul_add(self, a: __m512i, b: __m512i, c: __m512i) -> __m512i {
            _mm512_castps_si512(_mm512_fmadd_ps(_mm512_castsi512_ps(a), _mm512_castsi512_ps(b), _mm512_castsi512_ps(c)))
        }
        fn add_pair_products(self, sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
            if VNNI { _mm512_dpwssd_epi32(sums, a, b) } else { _mm512_add_epi32(sums, _mm512_madd_epi16(a, b)) }
        }
        fn add_byte_products(self, sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
            if VNNI { _mm512_dpbusd_epi32(sums, a, b) } else { crate::vector::add_byte_products(sums, a, b) }
        }
        fn odd_lanes(self, a: __m512i) -> __m512i { _mm512_shuffle_epi32::<0xf5>(a) }
        fn interleave(self, even: __m512i, odd: __m512i) -> __m512i { _mm512_mask_blend_epi32(ODD_LANES, even, odd) }
        fn high_halves(self, even: __m512i, odd: __m512i) -> __m512i {
            _mm512_mask_shuffle_epi32::<0xf5>(odd, !ODD_LANES, even)
        }
        fn add_by_sign(self, longs: __m512i, if_negative: __m512i, otherwise: __m512i) -> __m512i {
            let is_negative = _mm512_cmplt_epi64_mask(longs, _mm512_setzero_si512());
            _mm512_mask_add_epi64(_mm512_add_epi64(longs, otherwise), is_negative, longs, if_negative)
        }
        fn in_order(self, vector: __m512i) -> __m512i { pinned(vector) }
        fn one_turn_at_a_time(self) { std::arch::asm!("", options(nomem, nostack, preserves_flags)) }
    }

    masked_stores! {
        store: 4, _mm512_mask_storeu_epi32();
        store_halves: 2, _mm256_mask_storeu_epi16(_mm512_cvtepi32_epi16);
        store_bytes: 1, _mm_mask_storeu_epi8(_mm512_cvtepi32_epi8);
    }

    #[inline(always)]
    fn lanes_in(self, tail: Tail) -> usize {
        tail.bytes_and_mask(1).0
    }

    #[inline(always)]
    fn load(self, from: Span<'_>, at: isize, tail: Tail) -> __m512i {
        let (bytes, mask) = tail.bytes_and_mask(4);
        let place = from.part(at, bytes).address();
        // SAFETY: the token shows that the CPU has the instruction, and the mask keeps it to the checked bytes.
        unsafe { _mm512_maskz_loadu_epi32(mask, place.cast()) }
    }
}
