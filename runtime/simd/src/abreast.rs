//! Functions whose every step waits for the one before. With AVX-512, several vectors go through them together, a step
//! at a time, so that the processor has other work while it waits.

use std::arch::x86_64::__m512i as Vector;

use oploom_math::{self as math, Machine, Real, RealOp, WordOp};

use crate::{Avx512, Long, Simd, unrolled};

/// The vectors that go together.
pub(crate) const GROUPS: usize = 4;

/// It gives the same bits as [`Cpu`](oploom_math::float::Cpu).
#[derive(Clone, Copy)]
struct Abreast(Avx512<false>);

/// The function that `B` leaves out, of each lane.
#[inline(always)]
pub(crate) fn long_function<B: crate::Body>(simd: Avx512<false>, mut values: [Vector; GROUPS]) -> [Vector; GROUPS] {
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
            let mut results: [$result; GROUPS] = crate::recast([0u8; GROUPS * size_of::<$result>()]);
            unrolled!(for group in GROUPS {
                $(let $arg = $arg[group];)*
                results[group] = $body;
            });
            results
        }
    )*};
}

impl Machine for Abreast {
    const FUSES: bool = true;
    const SCALES: bool = true;
    type Real = [Vector; GROUPS];
    type Word = [Vector; GROUPS];
    type Mask = [u16; GROUPS];

    for_each_vector! { simd:
        real(value: f32;) -> Vector { simd.splat(value.to_bits()) }
        word(value: u32;) -> Vector { simd.splat(value) }
        real_op(op: RealOp; a: Vector, b: Vector) -> Vector {
            match op {
                RealOp::Add => simd.add_floats(a, b),
                RealOp::Sub => simd.sub_floats(a, b),
                RealOp::Mul => simd.mul_floats(a, b),
                RealOp::Div => simd.div_floats(a, b),
            }
        }
        word_op(op: WordOp; a: Vector, b: Vector) -> Vector {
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
        mul_add(; a: Vector, b: Vector, c: Vector) -> Vector { simd.mul_add(a, b, c) }
        to_bits(; a: Vector) -> Vector { a }
        with_bits(; a: Vector) -> Vector { a }
        to_real(; a: Vector) -> Vector { simd.as_floats(a) }
        real_less(; a: Vector, b: Vector) -> u16 { simd.is_less(a, b) }
        real_equal(; a: Vector, b: Vector) -> u16 { simd.is_equal(a, b) }
        word_less(; a: Vector, b: Vector) -> u16 { simd.is_less_unsigned(a, b) }
        and(; a: u16, b: u16) -> u16 { a & b }
        not(; a: u16) -> u16 { !a }
        select_real(; mask: u16, yes: Vector, no: Vector) -> Vector { simd.select(mask, yes, no) }
        select_word(; mask: u16, yes: Vector, no: Vector) -> Vector { simd.select(mask, yes, no) }
        lesser(; a: Vector, b: Vector) -> Vector { simd.lesser(a, b) }
        greater(; a: Vector, b: Vector) -> Vector { simd.greater(a, b) }
        times_power_of_two(; a: Vector, power: Vector) -> Vector { simd.times_power_of_two(a, power) }
    }
}
