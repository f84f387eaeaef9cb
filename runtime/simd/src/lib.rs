//! What the CPU's loops are written against: vectors behind a token that proves their instruction set, memory whose
//! bounds are checked, and the driver of microkernels. With these, the loops themselves are safe code.
#![deny(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod abreast;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
#[cfg(not(target_arch = "aarch64"))]
mod baseline;
mod isa;
mod lane;
#[allow(unsafe_code)]
mod memory;
#[allow(unsafe_code)]
mod microkernel;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod stream;
mod vector;
#[allow(unsafe_code)]
mod walks;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_arch = "x86_64")]
pub use avx512::Avx512;
#[cfg(not(target_arch = "aarch64"))]
pub use baseline::Baseline;
pub use isa::{Isa, Token};
pub use lane::{Bits, Integer, Lane, Number};
pub use memory::{Plain, Region, SharedRegions, Span, SpanMut, Windows, recast};
pub use microkernel::{Args, Body, Instance, Instances, LITTLE_WAY, Long, MOST_STREAMS};
#[cfg(target_arch = "aarch64")]
pub use neon::Neon;
pub use stream::{Code, LANES, Stream, group_starts};
pub use vector::{BYTE_BIAS, Simd, Tail};
pub use walks::{Distances, Paired, Steps, Walk};
