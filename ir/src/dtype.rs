//! Element types.

use std::fmt;

use crate::FloatFormat;

/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DType {
    /// One byte: 0 or 1.
    Bool,
    /// Signed, 4 bits, stored sign-extended in a byte.
    I4,
    /// Unsigned, 4 bits, stored in a byte.
    U4,
    /// Signed, 8 bits.
    I8,
    /// Unsigned, 8 bits.
    U8,
    /// Signed, 16 bits.
    I16,
    /// Unsigned, 16 bits.
    U16,
    /// Signed, 32 bits.
    I32,
    /// Unsigned, 32 bits.
    U32,
    /// Signed, 48 bits, stored sign-extended in eight bytes.
    I48,
    /// Signed, 64 bits.
    I64,
    /// Unsigned, 64 bits.
    U64,
    /// OCP 8-bit float with four exponent bits and no infinity.
    Fp8E4M3,
    /// OCP 8-bit float with five exponent bits.
    Fp8E5M2,
    /// IEEE 754 half precision.
    F16,
    /// bfloat16.
    BF16,
    /// IEEE 754 single precision.
    F32,
}

use DType::*;

impl DType {
    /// Every element type.
    pub const ALL: &[DType] =
        &[Bool, I4, U4, I8, U8, I16, U16, I32, U32, I48, I64, U64, Fp8E4M3, Fp8E5M2, F16, BF16, F32];

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Bool => ("bool", "bool"),
            I4 => ("i4", "int4"),
            U4 => ("u4", "uint4"),
            I8 => ("i8", "int8"),
            U8 => ("u8", "uint8"),
            I16 => ("i16", "int16"),
            U16 => ("u16", "uint16"),
            I32 => ("i32", "int32"),
            U32 => ("u32", "uint32"),
            I48 => ("i48", "int48"),
            I64 => ("i64", "int64"),
            U64 => ("u64", "uint64"),
            Fp8E4M3 => ("fp8e4m3", "float8e4m3"),
            Fp8E5M2 => ("fp8e5m2", "float8e5m2"),
            F16 => ("f16", "float16"),
            BF16 => ("bf16", "bfloat16"),
            F32 => ("f32", "float32"),
        }
    }

    /// The name used in specs and messages, such as `f32`.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The name used in JSON, such as `float32`.
    pub const fn long_name(self) -> &'static str {
        self.names().1
    }

    /// The type whose [`name`](Self::name) this is.
    pub fn from_name(name: &str) -> Option<DType> {
        Self::ALL.iter().copied().find(|dtype| dtype.name() == name)
    }

    /// The bytes that one element takes in memory.
    pub const fn size(self) -> usize {
        match self {
            Bool | I4 | U4 | I8 | U8 | Fp8E4M3 | Fp8E5M2 => 1,
            I16 | U16 | F16 | BF16 => 2,
            I32 | U32 | F32 => 4,
            I48 | I64 | U64 => 8,
        }
    }

    /// The bits that hold a value.
    pub const fn bits(self) -> u32 {
        match self {
            Bool => 1,
            I4 | U4 => 4,
            I48 => 48,
            _ => 8 * self.size() as u32,
        }
    }

    /// Whether this is a floating-point type.
    pub const fn is_float(self) -> bool {
        self.float_format().is_some()
    }

    /// Whether this is an integer type; `bool` is not one.
    pub const fn is_integer(self) -> bool {
        !self.is_float() && !matches!(self, Bool)
    }

    /// Whether this is a signed integer type.
    pub const fn is_signed(self) -> bool {
        matches!(self, I4 | I8 | I16 | I32 | I48 | I64)
    }

    /// The encoding of a floating-point type.
    #[doc(hidden)]
    pub const fn float_format(self) -> Option<FloatFormat> {
        let (exponent_bits, mantissa_bits) = match self {
            Fp8E4M3 => (4, 3),
            Fp8E5M2 => (5, 2),
            F16 => (5, 10),
            BF16 => (8, 7),
            F32 => (8, 23),
            _ => return None,
        };
        Some(FloatFormat { exponent_bits, mantissa_bits, has_infinity: !matches!(self, Fp8E4M3) })
    }

    /// The least and the greatest value of an integer type or `bool`.
    #[doc(hidden)]
    pub const fn int_range(self) -> (i128, i128) {
        if self.is_signed() {
            (-(1 << (self.bits() - 1)), (1 << (self.bits() - 1)) - 1)
        } else {
            (0, (1 << self.bits()) - 1)
        }
    }

    /// Whether this integer type holds `value`.
    #[doc(hidden)]
    pub const fn holds(self, value: i128) -> bool {
        self.int_range().0 <= value && value <= self.int_range().1
    }

    /// The value of this integer type that has the same low bits as `value`.
    #[doc(hidden)]
    pub const fn wrap(self, value: i128) -> i128 {
        let spare = 128 - self.bits();
        if self.is_signed() { (value << spare) >> spare } else { value & self.int_range().1 }
    }

    /// The type that kernels compute in: `f32` for every float.
    #[doc(hidden)]
    pub const fn computed_as(self) -> DType {
        if self.is_float() { F32 } else { self }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
