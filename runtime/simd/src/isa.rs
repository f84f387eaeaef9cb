//! Instruction sets, and the tokens that prove them.

#[cfg(not(target_arch = "aarch64"))]
use crate::Baseline;
#[cfg(target_arch = "aarch64")]
use crate::Neon;
#[cfg(target_arch = "x86_64")]
use crate::{Avx2, Avx512};

/// An instruction set that kernels are compiled for. The best one is chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Isa {
    /// What every CPU of the target has: SSE2 on x86-64, NEON on 64-bit Arm. There it uses dot products where the CPU has them.
    Baseline,
    /// AVX2 with FMA and F16C.
    Avx2,
    /// AVX-512 F, BW, DQ and VL, and VNNI where the CPU has it.
    Avx512,
}

impl Isa {
    /// The instruction sets that this CPU has, the best last.
    pub fn available() -> impl Iterator<Item = Isa> {
        [Isa::Baseline, Isa::Avx2, Isa::Avx512].into_iter().filter(|isa| Token::new(*isa).is_some())
    }
}

/// Proof that this CPU has an instruction set. [`with_simd!`](crate::with_simd) runs code that is compiled for it.
#[derive(Clone, Copy)]
pub enum Token {
    /// For [`Isa::Baseline`].
    #[cfg(not(target_arch = "aarch64"))]
    Baseline(Baseline),
    /// For [`Isa::Baseline`].
    #[cfg(target_arch = "aarch64")]
    Neon(Neon<false>),
    /// For [`Isa::Avx2`].
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// For [`Isa::Avx512`].
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512<false>),
}

impl Token {
    /// `None` if this CPU lacks the instruction set.
    pub fn new(isa: Isa) -> Option<Token> {
        match isa {
            #[cfg(not(target_arch = "aarch64"))]
            Isa::Baseline => Some(Token::Baseline(Baseline)),
            #[cfg(target_arch = "aarch64")]
            Isa::Baseline => Some(Token::Neon(Neon::EVERYWHERE)),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => Avx2::detect().map(Token::Avx2),
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512 => Avx512::detect().map(Token::Avx512),
            #[cfg(not(target_arch = "x86_64"))]
            _ => None,
        }
    }

    /// The 32-bit lanes of a vector.
    pub fn width(self) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => 16,
            _ => 8,
        }
    }

    /// Whether part of a vector can be loaded and stored.
    pub fn has_masks(self) -> bool {
        self.width() == 16
    }

    /// The least and the greatest weight that it multiplies by bytes exactly, and faster than by wider integers.
    pub fn byte_weights(self) -> Option<[i8; 2]> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(simd) => simd.with_byte_products().map(|_| [i8::MIN, i8::MAX]),
            // Its instruction adds two products in 16 bits, and would saturate with larger weights.
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => Some([-64, 64]),
            #[cfg(target_arch = "aarch64")]
            Token::Neon(simd) => simd.with_byte_products().map(|_| [i8::MIN, i8::MAX]),
            #[cfg(not(target_arch = "aarch64"))]
            Token::Baseline(_) => None,
        }
    }

    /// The same, without AVX-512.
    pub fn narrower(self) -> Token {
        match self {
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(simd) => Token::Avx2(simd.narrower()),
            _ => self,
        }
    }

    /// This set, or a narrower one if rows of this many elements would not fill its vectors.
    pub fn for_rows_of(self, elements: usize) -> Token {
        if elements < self.width() { self.narrower() } else { self }
    }
}

impl std::fmt::Display for Isa {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Isa::Baseline => "baseline",
            Isa::Avx2 => "avx2",
            Isa::Avx512 => "avx512",
        })
    }
}

/// Evaluates an expression in code that is compiled for a [`Token`]'s instruction set. The expression sees a value that
/// implements [`Simd`](crate::Simd), and the constants `FMA`, `BYTES` and `WIDTH`. What it calls must be `#[inline(always)]`.
///
/// `with_simd!(bytes token, ...)` also uses the products of bytes that only some CPUs of a set have.
/// `BYTES` says whether the code has any.
#[macro_export]
macro_rules! with_simd {
    (@enter $simd:ident, $fuses:literal, $width:literal, $bytes:literal, $body:expr) => {{
        #[allow(dead_code)]
        const BYTES: bool = $bytes;
        #[allow(dead_code)]
        const FMA: bool = $fuses;
        #[allow(dead_code)]
        const WIDTH: usize = $width;
        $crate::Simd::enter($simd, #[inline(always)] || $body)
    }};
    (@plain $simd:ident, $width:literal, $body:expr) => {
        $crate::with_simd!(@enter $simd, true, $width, false, $body)
    };
    (@bytes $simd:ident, $width:literal, $body:expr) => {
        match $simd.with_byte_products() {
            Some($simd) => $crate::with_simd!(@enter $simd, true, $width, true, $body),
            None => $crate::with_simd!(@plain $simd, $width, $body),
        }
    };
    (@match $way:ident, $token:expr, $simd:ident, $body:expr) => {
        match $token {
            #[cfg(not(target_arch = "aarch64"))]
            $crate::Token::Baseline($simd) => $crate::with_simd!(@enter $simd, false, 8, false, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::Token::Neon($simd) => $crate::with_simd!(@$way $simd, 8, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::Token::Avx2($simd) => $crate::with_simd!(@enter $simd, true, 8, true, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::Token::Avx512($simd) => $crate::with_simd!(@$way $simd, 16, $body),
        }
    };
    (bytes $token:expr, |$simd:ident| $body:expr) => {
        $crate::with_simd!(@match bytes, $token, $simd, $body)
    };
    ($token:expr, |$simd:ident| $body:expr) => {
        $crate::with_simd!(@match plain, $token, $simd, $body)
    };
}

/// Runs the body for each number below a constant of at most eight, with no loop. An array of vectors stays in registers
/// only if every index is a constant, and the compiler gives up unrolling a large body.
#[cfg(not(debug_assertions))]
#[macro_export]
macro_rules! unrolled {
    (for $at:ident in $count:tt $body:block) => { $crate::unrolled!($at $count $body 0 1 2 3 4 5 6 7) };
    ($at:ident $count:tt $body:block $($number:literal)*) => {{$(
        if const { $number < $count } {
            let $at = std::convert::identity::<usize>($number);
            $body
        }
    )*}};
}

/// A debug build keeps the loop: unrolled with its checks, a tile takes minutes to compile.
#[cfg(debug_assertions)]
#[macro_export]
macro_rules! unrolled {
    (for $at:ident in $count:tt $body:block) => {{
        const { assert!($count <= 8) };
        #[allow(clippy::needless_range_loop)]
        for $at in 0..$count $body
    }};
}
