//! Vectors of AVX2.

use std::arch::x86_64::*;

use crate::abreast::Wide;
use crate::{Simd, Span, SpanMut, Tail};

pub(crate) const TO_EVEN: i32 = _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC;

/// The token of [`Isa::Avx2`](crate::Isa::Avx2). Only [`Avx2::detect`] and a wider token make one.
#[derive(Clone, Copy)]
pub struct Avx2(pub(crate) ());

/// Methods of a token whose bodies use its instructions, on registers alone.
macro_rules! on_registers {
    ($($(#[$about:meta])* $vis:vis fn $name:ident($token:ident $(, $arg:ident: $ty:ty)*) $(-> $result:ty)? $body:block)*) => {$(
        $(#[$about])*
        #[inline(always)]
        $vis fn $name($token $(, $arg: $ty)*) $(-> $result)? {
            // SAFETY: the token shows that the CPU has the instructions, and they touch no memory.
            unsafe { $body }
        }
    )*};
}
pub(crate) use on_registers;

/// Methods that are one instruction on two vectors: of integers, or else of what `$into` makes and `$back` takes.
macro_rules! binary {
    ($vector:ty: $($name:ident = $instruction:ident),*) => {
        $crate::avx2::on_registers! { $(fn $name(self, a: $vector, b: $vector) -> $vector { $instruction(a, b) })* }
    };
    ($vector:ty, $into:ident, $back:ident: $($name:ident = $instruction:ident),*) => {
        $crate::avx2::on_registers! {
            $(fn $name(self, a: $vector, b: $vector) -> $vector { $back($instruction($into(a), $into(b))) })*
        }
    };
}
pub(crate) use binary;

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

/// Short of registers, the compiler would finish one vector before it starts the next, and each step would wait.
#[inline]
#[target_feature(enable = "avx2")]
fn pinned(mut vector: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(ymm_reg) vector, options(nomem, nostack, preserves_flags)) };
    vector
}

/// `_mm256_add_epi32`. The compiler would regroup a run of those, and then keep more sums than there are registers.
#[inline]
#[target_feature(enable = "avx2")]
fn add_in_order(mut sums: __m256i, terms: __m256i) -> __m256i {
    // SAFETY: the instruction is AVX2's, and touches only these registers.
    unsafe {
        std::arch::asm!("vpaddd {0}, {0}, {1}", inout(ymm_reg) sums, in(ymm_reg) terms, options(nomem, nostack, preserves_flags))
    };
    sums
}

impl Avx2 {
    pub(crate) fn detect() -> Option<Avx2> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx2") && has!("fma") && has!("f16c")).then_some(Avx2(()))
    }

    on_registers! {
        /// The least of each pair of lanes, as unsigned.
        pub fn min_unsigned(self, a: __m256i, b: __m256i) -> __m256i { _mm256_min_epu32(a, b) }
        /// Eight `f16` as `f32`.
        pub fn widen_f16(self, halves: __m128i) -> __m256i { _mm256_castps_si256(_mm256_cvtph_ps(halves)) }
        /// Eight `f32`, rounded to `f16`.
        pub fn narrow_f16(self, floats: __m256i) -> __m128i {
            _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm256_castsi256_ps(floats))
        }
        /// Eight columns of four words, as four rows of eight.
        pub fn transpose(self, columns: [__m128i; 8]) -> [__m256i; 4] {
            let [a, b, c, d, e, f, g, h] = columns;
            let (a, b, c, d) = (_mm256_set_m128i(e, a), _mm256_set_m128i(f, b), _mm256_set_m128i(g, c), _mm256_set_m128i(h, d));
            let (low, high) = ([_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d)], [_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d)]);
            [
                _mm256_unpacklo_epi64(low[0], low[1]),
                _mm256_unpackhi_epi64(low[0], low[1]),
                _mm256_unpacklo_epi64(high[0], high[1]),
                _mm256_unpackhi_epi64(high[0], high[1]),
            ]
        }
        /// The elements of two vectors in turn, as two vectors. An element has one byte, or else two.
        pub fn zip(self, a: __m128i, b: __m128i, size: usize) -> [__m128i; 2] {
            match size {
                1 => [_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)],
                _ => [_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)],
            }
        }
        /// Lanes that fit an `i16`, as that.
        fn halves(self, vector: __m256i) -> __m128i {
            _mm_packs_epi32(_mm256_castsi256_si128(vector), _mm256_extracti128_si256::<1>(vector))
        }
    }

    /// The word at each offset in bytes, or the span's last word where that would be outside it.
    ///
    /// It broadcasts and blends: the gather instruction takes about twice as long on Zen 3.
    #[inline(always)]
    pub fn gather(self, from: Span<'_>, offsets: __m256i) -> __m256i {
        let last = from.len().saturating_sub(4).min(u32::MAX as usize);
        let start = from.part(0, last + 4).address();
        let offsets = self.min_unsigned(offsets, self.splat(last as u32));
        let mut pairs = [self.splat(0); 4];
        // SAFETY: the token shows that the CPU has the instructions, and no offset passes that of the last word.
        unsafe {
            for (at, pair) in pairs.iter_mut().enumerate() {
                // Volatile, so that the offsets go through memory: taking them out of the register is slower.
                let both = (&raw const offsets).cast::<u64>().add(at).read_volatile();
                let [even, odd] = [start.add(both as u32 as usize), start.add((both >> 32) as usize)];
                let (even, odd) = (even.cast::<i32>().read_unaligned(), odd.cast::<i32>().read_unaligned());
                *pair = _mm256_blend_epi32::<0xaa>(_mm256_set1_epi32(even), _mm256_set1_epi32(odd));
            }
            let [a, b, c, d] = pairs;
            _mm256_blend_epi32::<0xf0>(_mm256_blend_epi32::<0xcc>(a, b), _mm256_blend_epi32::<0xcc>(c, d))
        }
    }
}

impl Wide for Avx2 {
    /// All of a lane's bits are set, or none.
    type Mask = __m256i;

    binary!(__m256i: xor = _mm256_xor_si256, shift_left = _mm256_sllv_epi32, shift_in_zeros = _mm256_srlv_epi32,
        even_products_unsigned = _mm256_mul_epu32, both = _mm256_and_si256);

    on_registers! {
        fn is_less_unsigned(self, a: __m256i, b: __m256i) -> __m256i {
            let sign = self.splat(1 << 31);
            _mm256_cmpgt_epi32(self.xor(b, sign), self.xor(a, sign))
        }
        fn is_less(self, a: __m256i, b: __m256i) -> __m256i {
            _mm256_castps_si256(_mm256_cmp_ps::<_CMP_LT_OQ>(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b)))
        }
        fn is_equal(self, a: __m256i, b: __m256i) -> __m256i {
            _mm256_castps_si256(_mm256_cmp_ps::<_CMP_EQ_OQ>(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b)))
        }
        fn pinned(self, vector: __m256i) -> __m256i { pinned(vector) }
        fn opposite(self, mask: __m256i) -> __m256i { _mm256_xor_si256(mask, _mm256_set1_epi32(-1)) }
        fn select(self, mask: __m256i, yes: __m256i, no: __m256i) -> __m256i {
            let (mask, yes, no) = (_mm256_castsi256_ps(mask), _mm256_castsi256_ps(yes), _mm256_castsi256_ps(no));
            _mm256_castps_si256(_mm256_blendv_ps(no, yes, mask))
        }
    }
}

impl Simd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,fma,f16c")]
        fn compiled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the token shows that the CPU has them.
        unsafe { compiled(work) }
    }

    binary!(__m256i: add = _mm256_add_epi32, sub = _mm256_sub_epi32, mul = _mm256_mullo_epi32, min = _mm256_min_epi32,
        max = _mm256_max_epi32, and = _mm256_and_si256, or = _mm256_or_si256, shift_right = _mm256_srav_epi32,
        even_products = even_products, add_longs = _mm256_add_epi64, shift_longs_left = _mm256_sllv_epi64,
        shift_longs_right = _mm256_srlv_epi64);
    binary!(__m256i, _mm256_castsi256_ps, _mm256_castps_si256: add_floats = _mm256_add_ps, sub_floats = _mm256_sub_ps,
        mul_floats = _mm256_mul_ps, div_floats = _mm256_div_ps, lesser = _mm256_min_ps, greater = _mm256_max_ps);

    on_registers! {
        fn splat(self, bits: u32) -> __m256i { _mm256_set1_epi32(bits as i32) }
        fn splat_long(self, value: i64) -> __m256i { _mm256_set1_epi64x(value) }
        fn load_i8(self, from: Span<'_>, at: isize) -> __m256i { _mm256_cvtepi8_epi32(_mm_cvtsi64_si128(from.read(at))) }
        fn load_u8(self, from: Span<'_>, at: isize) -> __m256i { _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(from.read(at))) }
        fn load_i16(self, from: Span<'_>, at: isize) -> __m256i { _mm256_cvtepi16_epi32(from.read(at)) }
        fn load_f16(self, from: Span<'_>, at: isize) -> __m256i { _mm256_castps_si256(_mm256_cvtph_ps(from.read(at))) }
        fn load_bf16(self, from: Span<'_>, at: isize) -> __m256i { _mm256_slli_epi32::<16>(_mm256_cvtepu16_epi32(from.read(at))) }
        fn as_floats(self, a: __m256i) -> __m256i { _mm256_castps_si256(_mm256_cvtepi32_ps(a)) }
        fn as_integers(self, a: __m256i) -> __m256i {
            _mm256_cvttps_epi32(_mm256_castsi256_ps(self.and(a, self.is_equal(a, a))))
        }
        fn round_even(self, a: __m256i) -> __m256i { _mm256_castps_si256(_mm256_round_ps::<TO_EVEN>(_mm256_castsi256_ps(a))) }
        fn rounded_to_f16(self, a: __m256i) -> __m256i { _mm256_castps_si256(_mm256_cvtph_ps(self.narrow_f16(a))) }
        fn load_i8_pairs(self, from: Span<'_>, at: isize) -> __m256i { _mm256_cvtepi8_epi16(from.read(at)) }
        fn store_bytes(self, to: SpanMut<'_>, at: isize, _tail: Tail, vector: __m256i) {
            let low_bytes = _mm_cvtsi64_si128(0x0e0c_0a08_0604_0200);
            to.write(at, _mm_cvtsi128_si64(_mm_shuffle_epi8(self.halves(vector), low_bytes)))
        }
        fn store_two_halves(self, to: SpanMut<'_>, at: isize, _tail: Tail, pair: [__m256i; 2]) {
            to.write(at, _mm256_permute4x64_epi64::<0xd8>(_mm256_packs_epi32(pair[0], pair[1])))
        }
        fn mul_add(self, a: __m256i, b: __m256i, c: __m256i) -> __m256i {
            _mm256_castps_si256(_mm256_fmadd_ps(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b), _mm256_castsi256_ps(c)))
        }
        fn add_pair_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            add_in_order(sums, _mm256_madd_epi16(a, b))
        }
        fn add_byte_products(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            self.add_pair_products(sums, _mm256_maddubs_epi16(a, b), _mm256_set1_epi16(1))
        }
        fn odd_lanes(self, a: __m256i) -> __m256i { _mm256_shuffle_epi32::<0xf5>(a) }
        fn interleave(self, even: __m256i, odd: __m256i) -> __m256i { _mm256_blend_epi32::<0xaa>(even, odd) }
        fn add_by_sign(self, longs: __m256i, if_negative: __m256i, otherwise: __m256i) -> __m256i {
            let picked = _mm256_blendv_pd(_mm256_castsi256_pd(otherwise), _mm256_castsi256_pd(if_negative), _mm256_castsi256_pd(longs));
            _mm256_add_epi64(longs, _mm256_castpd_si256(picked))
        }
        fn in_order(self, vector: __m256i) -> __m256i { pinned(vector) }
        fn one_turn_at_a_time(self) { std::arch::asm!("", options(nomem, nostack, preserves_flags)) }
    }

    #[inline(always)]
    fn load(self, from: Span<'_>, at: isize, _: Tail) -> __m256i {
        from.read(at)
    }

    #[inline(always)]
    fn store(self, to: SpanMut<'_>, at: isize, _: Tail, vector: __m256i) {
        to.write(at, vector);
    }

    #[inline(always)]
    fn store_halves(self, to: SpanMut<'_>, at: isize, _: Tail, vector: __m256i) {
        to.write(at, self.halves(vector));
    }
}
