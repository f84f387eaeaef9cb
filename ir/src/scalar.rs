//! One value of any element type.

use std::fmt;

use crate::DType;

/// A number wide enough for every element type. A `bool` is the integer 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Scalar {
    /// An integer or a truth value.
    Int(i128),
    /// A float.
    Float(f64),
}

impl Scalar {
    /// The value as an integer, truncated if it is a float.
    pub fn int(self) -> i128 {
        match self {
            Scalar::Int(value) => value,
            Scalar::Float(value) => value as i128,
        }
    }

    /// The value as a float.
    pub fn float(self) -> f64 {
        match self {
            // The same number, without a call to the slow routine for 128 bits.
            Scalar::Int(value) => i64::try_from(value).map_or_else(|_| wide_to_float(value), |value| value as f64),
            Scalar::Float(value) => value,
        }
    }

    /// Whether the value is not zero.
    pub fn is_true(self) -> bool {
        self.float() != 0.0
    }

    /// Converts as Rust's `as` does: integers wrap, floats round, and a float saturates to an integer.
    pub fn cast(self, to: DType) -> Scalar {
        match (self, to.float_format()) {
            // Going through f64 would round a 64-bit integer twice.
            (Scalar::Int(value), _) if to == DType::F32 => Scalar::Float((value as f32).into()),
            (Scalar::Float(value), _) if to == DType::F32 => Scalar::Float((value as f32).into()),
            (_, Some(format)) => Scalar::Float(format.round(self.float())),
            _ if to == DType::Bool => self.is_true().into(),
            (Scalar::Int(value), None) => Scalar::Int(to.wrap(value)),
            (Scalar::Float(_), None) => Scalar::Int(self.int().clamp(to.int_range().0, to.int_range().1)),
        }
    }

    /// As [`Scalar::cast`], but an integer saturates too.
    #[doc(hidden)]
    pub fn saturate(self, to: DType) -> Scalar {
        match self {
            Scalar::Int(value) if to.is_integer() => Scalar::Int(value.clamp(to.int_range().0, to.int_range().1)),
            _ => self.cast(to),
        }
    }

    /// The least finite value of a type.
    #[doc(hidden)]
    pub fn lowest(dtype: DType) -> Scalar {
        dtype.float_format().map_or(Scalar::Int(dtype.int_range().0), |format| Scalar::Float(-format.largest()))
    }

    /// The greatest finite value of a type.
    #[doc(hidden)]
    pub fn highest(dtype: DType) -> Scalar {
        dtype.float_format().map_or(Scalar::Int(dtype.int_range().1), |format| Scalar::Float(format.largest()))
    }

    /// The value's encoding as `dtype`, in the low bits.
    #[doc(hidden)]
    pub fn to_bits(self, dtype: DType) -> u64 {
        match dtype.float_format() {
            Some(format) => format.encode(self.float()).into(),
            None => self.cast(dtype).int() as u64,
        }
    }

    /// Reads an element of type `dtype` from the start of `bytes`.
    #[doc(hidden)]
    pub fn read(dtype: DType, bytes: &[u8]) -> Scalar {
        let mut word = [0; 8];
        word[..dtype.size()].copy_from_slice(&bytes[..dtype.size()]);
        let bits = u64::from_le_bytes(word);
        match dtype.float_format() {
            Some(format) => Scalar::Float(format.decode(bits as u32)),
            None => Scalar::Int(bits.into()).cast(dtype),
        }
    }

    /// Writes the value, as an element of type `dtype`, to the start of `bytes`.
    #[doc(hidden)]
    pub fn write(self, dtype: DType, bytes: &mut [u8]) {
        bytes[..dtype.size()].copy_from_slice(&self.to_bits(dtype).to_le_bytes()[..dtype.size()]);
    }
}

macro_rules! scalar_from {
    ($variant:ident: $($ty:ty),*) => {$(
        impl From<$ty> for Scalar {
            fn from(value: $ty) -> Self {
                Scalar::$variant(value.into())
            }
        }
    )*};
}

scalar_from!(Int: bool, i8, u8, i16, u16, i32, u32, i64, u64);
scalar_from!(Float: f32, f64);

impl From<usize> for Scalar {
    fn from(value: usize) -> Self {
        Scalar::Int(value as i128)
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Scalar::Int(value) => write!(f, "{value}"),
            Scalar::Float(value) if f64::from(value as f32) == value => write!(f, "{:?}", value as f32),
            Scalar::Float(value) => write!(f, "{value:?}"),
        }
    }
}

#[cold]
#[inline(never)]
fn wide_to_float(value: i128) -> f64 {
    value as f64
}
