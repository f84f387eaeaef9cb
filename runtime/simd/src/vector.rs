//! What every instruction set can do with a vector.

use crate::{Plain, Span, SpanMut};

/// What [`Simd::add_byte_products`] takes from each unsigned byte. Arm's instruction needs both factors signed.
pub const BYTE_BIAS: i32 = if cfg!(target_arch = "aarch64") { 128 } else { 0 };

/// The first few lanes of a vector.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only AVX-512 has masks"))]
pub struct Tail {
    count: u8,
    /// One bit for each of them.
    mask: u16,
}

impl Tail {
    /// Every lane, of any vector.
    pub const WHOLE: Tail = Tail::new(16);

    /// The first `count` lanes, or all if there are no more.
    #[inline(always)]
    pub const fn new(count: usize) -> Tail {
        let count = if count < 16 { count } else { 16 };
        Tail { count: count as u8, mask: ((1u32 << count) - 1) as u16 }
    }

    /// The bytes of this many elements of `size`, and the mask.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn bytes_and_mask(self, size: usize) -> (usize, u16) {
        (usize::from(self.count) * size, self.mask)
    }
}

/// A value of a type that implements this exists only on a CPU with its instructions, so they are safe to call.
///
/// A vector is 32-bit lanes, which each function takes as `f32` or as `i32`, or in pairs as *longs*. Only an instruction
/// set that [has masks](crate::Token::has_masks) heeds a [`Tail`]; the others load and store whole vectors.
#[expect(missing_docs, reason = "most names say it")]
pub trait Simd: Copy {
    type Vector: Plain;
    /// Whether its vectors are the CPU's own, and not arrays. Unrolled code on arrays is long, and slow to compile.
    const IS_NATIVE: bool = true;

    /// Runs `work`, as a function that is compiled for these instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The lanes that a load or a store with this tail reaches.
    #[inline(always)]
    fn lanes_in(self, _tail: Tail) -> usize {
        size_of::<Self::Vector>() / 4
    }

    fn splat(self, bits: u32) -> Self::Vector;
    fn splat_long(self, value: i64) -> Self::Vector;

    fn load(self, from: Span<'_>, at: isize, tail: Tail) -> Self::Vector;
    fn load_i8(self, from: Span<'_>, at: isize) -> Self::Vector;
    fn load_u8(self, from: Span<'_>, at: isize) -> Self::Vector;
    fn load_i16(self, from: Span<'_>, at: isize) -> Self::Vector;
    fn load_f16(self, from: Span<'_>, at: isize) -> Self::Vector;
    fn load_bf16(self, from: Span<'_>, at: isize) -> Self::Vector;
    /// A pair of `i16` in each lane, from as many bytes.
    fn load_i8_pairs(self, from: Span<'_>, at: isize) -> Self::Vector;
    fn store(self, to: SpanMut<'_>, at: isize, tail: Tail, vector: Self::Vector);
    /// Stores each lane, which fits an `i8` or a `u8`, as that.
    fn store_bytes(self, to: SpanMut<'_>, at: isize, tail: Tail, vector: Self::Vector);
    /// Stores each lane, which fits an `i16`, as that.
    fn store_halves(self, to: SpanMut<'_>, at: isize, tail: Tail, vector: Self::Vector);
    /// The same for two vectors, end to end. The tail is the second's.
    #[inline(always)]
    fn store_two_halves(self, to: SpanMut<'_>, at: isize, tail: Tail, [first, second]: [Self::Vector; 2]) {
        self.store_halves(to, at, Tail::WHOLE, first);
        self.store_halves(to, at + size_of::<Self::Vector>() as isize / 2, tail, second);
    }

    /// Each `i32` as the nearest float.
    fn as_floats(self, a: Self::Vector) -> Self::Vector;
    /// Each float, which is NaN or less than 2^30 in size, rounded towards zero as an `i32`. NaN gives 0.
    fn as_integers(self, a: Self::Vector) -> Self::Vector;
    /// Each float as the nearest whole number, with ties to even.
    fn round_even(self, a: Self::Vector) -> Self::Vector;
    /// Each float as the nearest that an `f16` holds.
    fn rounded_to_f16(self, a: Self::Vector) -> Self::Vector;
    fn add_floats(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub_floats(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul_floats(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div_floats(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a * b + c`, rounded once or twice.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    /// `a` if it is less than `b`, or else `b`.
    fn lesser(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a` if it is greater than `b`, or else `b`.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// It keeps the sign. Counts are below 32.
    fn shift_right(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    /// Adds to each sum the products of the two `i16` in its lane of `a` with those of `b`.
    fn add_pair_products(self, sums: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The same for four `u8` of `a`, each less [`BYTE_BIAS`], and four `i8` of `b`. Those must be among the token's
    /// [`byte_weights`](crate::Token::byte_weights).
    #[inline(always)]
    fn add_byte_products(self, sums: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        add_byte_products(sums, a, b)
    }

    /// The products of the even lanes, as longs.
    fn even_products(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Each odd lane, in the even lane before it. What the odd lanes then hold is open.
    fn odd_lanes(self, a: Self::Vector) -> Self::Vector;
    /// The even lanes of `even`, and the odd lanes of `odd`.
    fn interleave(self, even: Self::Vector, odd: Self::Vector) -> Self::Vector;
    /// The high halves of two vectors of longs, in turn.
    #[inline(always)]
    fn high_halves(self, even: Self::Vector, odd: Self::Vector) -> Self::Vector {
        self.interleave(self.odd_lanes(even), odd)
    }
    fn add_longs(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Counts are below 64, as for [`Simd::shift_longs_right`], which brings in zeros.
    fn shift_longs_left(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn shift_longs_right(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    /// Adds `if_negative` to each long that is negative, and `otherwise` to the rest.
    fn add_by_sign(self, longs: Self::Vector, if_negative: Self::Vector, otherwise: Self::Vector) -> Self::Vector;

    /// The least floats: NaN if either is, and -0 less than +0.
    #[inline(always)]
    fn least(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        self.or(self.lesser(a, b), self.lesser(b, a))
    }

    /// The vector, computed before whatever is loaded next. Left to itself, the compiler may do all of a tile's loads
    /// first, and then has too few registers for its sums.
    #[inline(always)]
    fn in_order(self, vector: Self::Vector) -> Self::Vector {
        vector
    }

    /// Marks a loop whose body is whole vectors already, so that the compiler does not gather lanes from several turns.
    #[inline(always)]
    fn one_turn_at_a_time(self) {}
}

/// [`Simd::add_byte_products`], one byte at a time.
pub(crate) fn add_byte_products<V: Plain>(mut sums: V, a: V, b: V) -> V {
    let (a, b) = (Span::of(std::slice::from_ref(&a)), Span::of(std::slice::from_ref(&b)));
    let lanes = SpanMut::of(std::slice::from_mut(&mut sums));
    for (at, (a, b)) in a.values::<u8>().zip(b.values::<i8>()).enumerate() {
        lanes.set(at / 4, lanes.span().get::<i32>(at / 4).wrapping_add((i32::from(a) - BYTE_BIAS) * i32::from(b)));
    }
    sums
}
