//! Instruction sets, and functions that are compiled once for each.

/// An instruction set that kernels are compiled for. The best one is chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Isa {
    /// What every CPU of the target has: SSE2 on x86-64, NEON on 64-bit Arm.
    Baseline,
    /// AVX2 with FMA and F16C.
    Avx2,
    /// AVX-512 F, BW, DQ and VL.
    Avx512,
}

impl Isa {
    /// The instruction sets that this CPU has, the best last.
    pub fn available() -> impl Iterator<Item = Isa> {
        [Isa::Baseline, Isa::Avx2, Isa::Avx512].into_iter().filter(|isa| isa.is_available())
    }

    pub(super) fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("fma") && has!("f16c");
            match self {
                Isa::Baseline => true,
                Isa::Avx2 => avx2,
                Isa::Avx512 => avx2 && has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl"),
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
/// names in brackets. The body is unsafe code, and may read the constant `FMA`.
macro_rules! versions {
    ($(#[$about:meta])* $vis:vis fn $name:ident[$($generics:tt)*][$($names:tt)*]($($arg:ident: $ty:ty),*) $(-> $result:ty)? $body:block) => {
        $(#[$about])*
        $vis const fn $name<$($generics)*>() -> Versions<unsafe fn($($ty),*) $(-> $result)?> {
            #[inline(always)]
            #[allow(unsafe_op_in_unsafe_fn)]
            unsafe fn body<const FMA: bool, $($generics)*>($($arg: $ty),*) $(-> $result)? $body

            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,fma,f16c")]
                unsafe fn avx2<$($generics)*>($($arg: $ty),*) $(-> $result)? {
                    // SAFETY: the caller's promises are passed on.
                    unsafe { body::<true, $($names)*>($($arg),*) }
                }
                #[target_feature(enable = "avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
                unsafe fn avx512<$($generics)*>($($arg: $ty),*) $(-> $result)? {
                    // SAFETY: the caller's promises are passed on.
                    unsafe { body::<true, $($names)*>($($arg),*) }
                }
                Versions([body::<false, $($names)*>, avx2::<$($names)*>, avx512::<$($names)*>])
            }
            #[cfg(not(target_arch = "x86_64"))]
            {
                Versions([body::<{ cfg!(target_arch = "aarch64") }, $($names)*>; 3])
            }
        }
    };
}
pub(crate) use versions;
