//! The Rust types that a tensor's elements can have.

use half::{bf16, f16};
use oploom_ir::{DType, Scalar};
use oploom_validator::{Error, Result};

use super::TensorView;

mod sealed {
    pub trait Sealed {}
}

/// A Rust type that is laid out as an element type.
pub trait Element: sealed::Sealed + Copy + Send + Sync + 'static {
    /// The element type.
    const DTYPE: DType;
}

macro_rules! elements {
    ($($ty:ty => $dtype:ident),*) => {$(
        impl sealed::Sealed for $ty {}
        impl Element for $ty {
            const DTYPE: DType = DType::$dtype;
        }
    )*};
}
elements!(bool => Bool, I4 => I4, U4 => U4, i8 => I8, u8 => U8, i16 => I16, u16 => U16, i32 => I32, u32 => U32, I48 => I48, i64 => I64,
    u64 => U64, Fp8E4M3 => Fp8E4M3, Fp8E5M2 => Fp8E5M2, f16 => F16, bf16 => BF16, f32 => F32);

macro_rules! short_integer {
    ($(#[$about:meta])* $name:ident($holder:ty), $bits:literal) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name($holder);

        impl $name {
            /// The integer with the same low bits as `value`.
            #[inline(always)]
            pub const fn wrapping(value: $holder) -> Self {
                Self((value << (<$holder>::BITS - $bits)) >> (<$holder>::BITS - $bits))
            }

            /// The value.
            #[inline(always)]
            pub const fn get(self) -> $holder {
                self.0
            }
        }
    };
}

short_integer!(
/// A signed integer of 4 bits, held in an `i8`.
I4(i8), 4);
short_integer!(
/// An unsigned integer of 4 bits, held in a `u8`.
U4(u8), 4);
short_integer!(
/// A signed integer of 48 bits, held in an `i64`.
I48(i64), 48);

macro_rules! eight_bit_float {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default)]
        #[repr(transparent)]
        pub struct $name(pub u8);

        impl $name {
            /// The nearest value, ties to even.
            pub fn from_f32(value: f32) -> Self {
                Self(Scalar::Float(value.into()).to_bits(Self::DTYPE) as u8)
            }

            /// The value, exactly.
            pub fn to_f32(self) -> f32 {
                Scalar::read(Self::DTYPE, &[self.0]).float() as f32
            }
        }
    };
}
eight_bit_float!(
    /// The bits of an OCP 8-bit float with four exponent bits.
    Fp8E4M3
);
eight_bit_float!(
    /// The bits of an OCP 8-bit float with five exponent bits.
    Fp8E5M2
);

pub(crate) fn bytes_of<T: Element>(elements: &[T]) -> &[u8] {
    // SAFETY: no element type has padding.
    unsafe { std::slice::from_raw_parts(elements.as_ptr().cast(), size_of_val(elements)) }
}

/// The caller must write only valid elements, which matters for `bool`.
pub(crate) fn bytes_of_mut<T: Element>(elements: &mut [T]) -> &mut [u8] {
    // SAFETY: no element type has padding, and this crate writes a `bool` only as 0 or 1.
    unsafe { std::slice::from_raw_parts_mut(elements.as_mut_ptr().cast(), size_of_val(elements)) }
}

impl<'a> TensorView<'a> {
    /// Only a graph's constant that is still in its file may not be.
    #[doc(hidden)]
    pub fn is_aligned(&self) -> bool {
        self.spanned_bytes().as_ptr().addr().is_multiple_of(self.dtype.size())
    }

    /// The elements that the layout spans, if they are of type `T`.
    pub(crate) fn spanned<T: Element>(&self) -> Result<&'a [T]> {
        if T::DTYPE != self.dtype {
            return Err(Error::usage("wrong-type", format!("the tensor holds {}, not {}", self.dtype, T::DTYPE)));
        }
        if !self.is_aligned() {
            return Err(Error::usage(
                "unaligned",
                "the tensor lies in a file, and is not aligned there; copy it first",
            ));
        }
        // SAFETY: the bytes are aligned, and every way of making a view leaves them valid elements of its type.
        Ok(unsafe { std::slice::from_raw_parts(self.spanned_bytes().as_ptr().cast(), self.layout.span()) })
    }
}
