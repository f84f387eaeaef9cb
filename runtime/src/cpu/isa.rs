//! Instruction sets, and functions that are compiled once for each.

/// An instruction set that kernels are compiled for. The best one is chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Isa {
    /// What every CPU of the target has: SSE2 on x86-64, NEON on 64-bit Arm.
    Baseline,
    /// AVX2 with FMA and F16C.
    Avx2,
    /// AVX-512 F, BW, DQ and VL, and VNNI where the CPU has it.
    Avx512,
}

impl Isa {
    /// The instruction sets that this CPU has, the best last.
    pub fn available() -> impl Iterator<Item = Isa> {
        [Isa::Baseline, Isa::Avx2, Isa::Avx512].into_iter().filter(|isa| isa.is_available())
    }

    /// The 32-bit lanes of the vectors that its loops are written in.
    pub(super) fn width(self) -> usize {
        if self == Isa::Avx512 { 16 } else { 8 }
    }

    /// This set, or a narrower one if rows of this many elements would not fill its vectors.
    pub(super) fn for_rows_of(self, elements: usize) -> Isa {
        if self == Isa::Avx512 && elements < self.width() { Isa::Avx2 } else { self }
    }

    /// Whether VNNI may be used, which multiplies bytes faster than wider integers.
    pub(crate) fn has_vnni(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self == Isa::Avx512 {
            return std::arch::is_x86_feature_detected!("avx512vnni");
        }
        false
    }

    pub(super) fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("fma") && has!("f16c");
            let avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
            match self {
                Isa::Baseline => true,
                Isa::Avx2 => avx2,
                Isa::Avx512 => avx2 && avx512,
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            self == Isa::Baseline
        }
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

/// A function for each [`Isa`], in order.
#[derive(Clone, Copy)]
pub(crate) struct Versions<F>(pub [F; 3]);

impl<F: Copy> Versions<F> {
    pub fn get(&self, isa: Isa) -> F {
        self.0[isa as usize]
    }
}

/// Defines `const fn name<...>() -> Versions<unsafe fn(...)>`, given the generic parameters and then their
/// names in brackets. The body is unsafe code, and may read the constants `FMA` and `WIDTH`, which is
/// [`Isa::width`]. On x86-64, `FMA` promises AVX2, and a `WIDTH` of 16 promises AVX-512.
///
/// `fn name, second[...]` also defines `second`, whose AVX-512 version needs [`Isa::has_vnni`].
macro_rules! versions {
    ($vis:vis fn $name:ident, $with_vnni:ident $($rest:tt)*) => {
        $crate::cpu::isa::versions! { $vis fn $name $($rest)* }
        $crate::cpu::isa::versions! { @"avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni" $vis fn $with_vnni $($rest)* }
    };
    (@$widest:literal $(#[$about:meta])* $vis:vis fn $name:ident[$($generics:tt)*][$($names:tt)*]($($arg:ident: $ty:ty),*) $(-> $result:ty)? $body:block) => {
        $(#[$about])*
        $vis const fn $name<$($generics)*>() -> Versions<unsafe fn($($ty),*) $(-> $result)?> {
            #[inline(always)]
            #[allow(unsafe_op_in_unsafe_fn)]
            unsafe fn body<const FMA: bool, const WIDTH: usize, $($generics)*>($($arg: $ty),*) $(-> $result)? $body

            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,fma,f16c")]
                unsafe fn avx2<$($generics)*>($($arg: $ty),*) $(-> $result)? {
                    // SAFETY: the caller's promises are passed on.
                    unsafe { body::<true, 8, $($names)*>($($arg),*) }
                }
                #[target_feature(enable = $widest)]
                unsafe fn avx512<$($generics)*>($($arg: $ty),*) $(-> $result)? {
                    // SAFETY: the caller's promises are passed on.
                    unsafe { body::<true, 16, $($names)*>($($arg),*) }
                }
                Versions([body::<false, 8, $($names)*>, avx2::<$($names)*>, avx512::<$($names)*>])
            }
            #[cfg(not(target_arch = "x86_64"))]
            {
                Versions([body::<{ cfg!(target_arch = "aarch64") }, 8, $($names)*>; 3])
            }
        }
    };
    ($(#[$about:meta])* $vis:vis fn $($rest:tt)*) => {
        $crate::cpu::isa::versions! { @"avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl" $(#[$about])* $vis fn $($rest)* }
    };
}
pub(crate) use versions;

/// Runs the body for each number below a constant of at most eight, with no loop. An array of vectors stays in registers
/// only if every index is a constant, and the compiler gives up unrolling a large body.
#[cfg(not(debug_assertions))]
macro_rules! unrolled {
    (for $at:ident in $count:tt $body:block) => { $crate::cpu::isa::unrolled!($at $count $body 0 1 2 3 4 5 6 7) };
    ($at:ident $count:tt $body:block $($number:literal)*) => {{$(
        if const { $number < $count } {
            let $at = std::convert::identity::<usize>($number);
            $body
        }
    )*}};
}

/// A debug build keeps the loop: unrolled with its checks, a tile takes minutes to compile.
#[cfg(debug_assertions)]
macro_rules! unrolled {
    (for $at:ident in $count:tt $body:block) => {{
        const { assert!($count <= 8) };
        #[allow(clippy::needless_range_loop)]
        for $at in 0..$count $body
    }};
}
pub(crate) use unrolled;

/// Marks a loop whose body is whole vectors already. With AVX-512, the compiler would gather lanes from several turns.
#[inline(always)]
pub(crate) fn one_turn_at_a_time() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is no instruction.
    unsafe {
        std::arch::asm!("", options(nomem, nostack, preserves_flags));
    }
}
