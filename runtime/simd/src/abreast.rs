//! Functions whose every step waits for the one before. Several vectors go through them together, a step at a time, so
//! that the processor has other work while it waits.

use oploom_math::{self as math, Machine, Real, RealOp, WordOp};

use crate::{Long, Plain, Simd, unrolled};

/// The vectors that go together.
pub(crate) const GROUPS: usize = 4;

/// What the float functions need beyond [`Simd`].
pub(crate) trait Wide: Simd {
    /// A truth value for each lane.
    type Mask: Plain;
    /// Whether it has [`Wide::times_power_of_two`].
    const SCALES: bool = false;

    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn shift_in_zeros(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn even_products_unsigned(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn is_less_unsigned(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn is_less(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn is_equal(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn both(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn opposite(self, mask: Self::Mask) -> Self::Mask;
    fn select(self, mask: Self::Mask, yes: Self::Vector, no: Self::Vector) -> Self::Vector;

    /// The vector, computed no later than those that are pinned after it.
    #[inline(always)]
    fn pinned(self, vector: Self::Vector) -> Self::Vector {
        vector
    }

    fn times_power_of_two(self, _: Self::Vector, _: Self::Vector) -> Self::Vector {
        unreachable!("only a machine that scales is asked to")
    }
}

/// It gives the same bits as [`Cpu`](oploom_math::float::Cpu).
#[derive(Clone, Copy)]
struct Abreast<S>(S);

/// The function that `B` leaves out, of each lane.
#[inline(always)]
pub(crate) fn long_function<B: crate::Body, S: Wide>(simd: S, mut values: [S::Vector; GROUPS]) -> [S::Vector; GROUPS] {
    macro_rules! among {
        ($($name:ident $function:ident),*) => {$(
            if const { matches!(B::LONG, Some(Long::$name)) } {
                values = math::$function(Real(Abreast(simd), values)).1;
            }
        )*};
    }
    among!(Exp exp, Log log, Tanh tanh, Erf erf, Erfc erfc, NormalCdf normal_cdf);
    values
}

/// Each function's body gives one vector of its result, from one of each argument after the semicolon.
macro_rules! for_each_vector {
    ($simd:ident: $($name:ident($($shared:ident: $shared_ty:ty)?; $($arg:ident: $ty:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($shared: $shared_ty,)? $($arg: [$ty; GROUPS]),*) -> [$result; GROUPS] {
            #[allow(unused_variables)]
            let $simd = self.0;
            let mut results: [$result; GROUPS] = [crate::Span::of(&[0u8; 64]).get(0); GROUPS];
            unrolled!(for group in GROUPS {
                $(let $arg = $arg[group];)*
                results[group] = $body;
            });
            results
        }
    )*};
}

impl<S: Wide> Machine for Abreast<S> {
    const FUSES: bool = true;
    const SCALES: bool = S::SCALES;
    type Real = [S::Vector; GROUPS];
    type Word = [S::Vector; GROUPS];
    type Mask = [S::Mask; GROUPS];

    for_each_vector! { simd:
        real(value: f32;) -> S::Vector { simd.splat(value.to_bits()) }
        word(value: u32;) -> S::Vector { simd.splat(value) }
        real_op(op: RealOp; a: S::Vector, b: S::Vector) -> S::Vector {
            simd.pinned(match op {
                RealOp::Add => simd.add_floats(a, b),
                RealOp::Sub => simd.sub_floats(a, b),
                RealOp::Mul => simd.mul_floats(a, b),
                RealOp::Div => simd.div_floats(a, b),
            })
        }
        word_op(op: WordOp; a: S::Vector, b: S::Vector) -> S::Vector {
            match op {
                WordOp::Add => simd.add(a, b),
                WordOp::Sub => simd.sub(a, b),
                WordOp::Mul => simd.mul(a, b),
                WordOp::MulHigh => {
                    let odd = simd.even_products_unsigned(simd.odd_lanes(a), simd.odd_lanes(b));
                    simd.high_halves(simd.even_products_unsigned(a, b), odd)
                }
                WordOp::And => simd.and(a, b),
                WordOp::Or => simd.or(a, b),
                WordOp::Xor => simd.xor(a, b),
                WordOp::Shl => simd.shift_left(a, simd.and(b, simd.splat(31))),
                WordOp::Shr => simd.shift_in_zeros(a, simd.and(b, simd.splat(31))),
            }
        }
        mul_add(; a: S::Vector, b: S::Vector, c: S::Vector) -> S::Vector { simd.pinned(simd.mul_add(a, b, c)) }
        to_bits(; a: S::Vector) -> S::Vector { a }
        with_bits(; a: S::Vector) -> S::Vector { a }
        to_real(; a: S::Vector) -> S::Vector { simd.as_floats(a) }
        real_less(; a: S::Vector, b: S::Vector) -> S::Mask { simd.is_less(a, b) }
        real_equal(; a: S::Vector, b: S::Vector) -> S::Mask { simd.is_equal(a, b) }
        word_less(; a: S::Vector, b: S::Vector) -> S::Mask { simd.is_less_unsigned(a, b) }
        and(; a: S::Mask, b: S::Mask) -> S::Mask { simd.both(a, b) }
        not(; a: S::Mask) -> S::Mask { simd.opposite(a) }
        select_real(; mask: S::Mask, yes: S::Vector, no: S::Vector) -> S::Vector { simd.select(mask, yes, no) }
        select_word(; mask: S::Mask, yes: S::Vector, no: S::Vector) -> S::Vector { simd.select(mask, yes, no) }
        lesser(; a: S::Vector, b: S::Vector) -> S::Vector { simd.lesser(a, b) }
        greater(; a: S::Vector, b: S::Vector) -> S::Vector { simd.greater(a, b) }
        times_power_of_two(; a: S::Vector, power: S::Vector) -> S::Vector { simd.times_power_of_two(a, power) }
    }
}
