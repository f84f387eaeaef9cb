//! The primitive functions and what each one means. Kernels and shaders are held to this.

use crate::{DType, Scalar};

/// A function of one, two or three values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`apply` is the definition; only the surprising ones have more to say")]
pub enum Func {
    /// To the result's type, as [`Scalar::cast`].
    Cast,
    /// The `i32` that has the bits of an `f32`.
    ToBits,
    /// The `f32` that has the bits of an `i32`.
    FromBits,
    Neg,
    Abs,
    /// Logical on `bool` and bitwise on integers, like `And`, `Or` and `Xor`.
    Not,
    LeadingZeros,
    Floor,
    Ceil,
    Trunc,
    RoundEven,
    Sqrt,
    Exp,
    Log,
    Tanh,
    Erf,
    /// `1 - erf(x)`, without the loss of digits.
    Erfc,
    /// The share of a standard normal distribution that is below the value. By `Erfc`, it would lose digits in its tail.
    NormalCdf,
    Sin,
    Cos,
    Add,
    Sub,
    Mul,
    /// Integers round towards zero. Every integer division or remainder by zero gives zero.
    Div,
    Rem,
    DivFloor,
    RemFloor,
    /// NaN if either is, like `Max`; -0 is less than +0.
    Min,
    Max,
    /// An integer to a negative power is rounded towards zero.
    Pow,
    And,
    Or,
    Xor,
    /// A count that is negative, or the width or more, shifts every bit out, as for `Shr`.
    Shl,
    Shr,
    Eq,
    Ne,
    Lt,
    Le,
    /// The second argument if the first is true, else the third.
    Select,
    /// `a * b + c`, rounded once or twice.
    MulAdd,
    /// `(a * b + (1 << (c - 1))) >> c`, in 64 bits: a fixed-point scaling that rounds a tie upwards.
    ScaleRound,
    /// The same, but where `c` is over 31, `1 << 30` is first added to the product, or taken from it if `a` is negative.
    ScaleDoubleRound,
}

use Func::*;

impl Func {
    /// The result as a value of type `to`.
    pub fn apply(self, args: &[Scalar], to: DType) -> Scalar {
        self.unrounded(args, to).cast(to)
    }

    /// The result before it is rounded or wrapped to the type `to`.
    pub fn unrounded(self, args: &[Scalar], to: DType) -> Scalar {
        let arg = |at: usize| args.get(at).copied().unwrap_or(Scalar::Int(0));
        let (a, b, c) = (arg(0), arg(1), arg(2));
        match self {
            Cast => a,
            ToBits => Scalar::Int((a.float() as f32).to_bits().cast_signed().into()),
            FromBits => Scalar::Float(f32::from_bits(a.int() as u32).into()),
            Select if a.is_true() => b,
            Select => c,
            Eq => (a == b).into(),
            Ne => (a != b).into(),
            Lt => (a < b).into(),
            Le => (a <= b).into(),
            _ if to.is_float() => Scalar::Float(self.on_floats(a.float(), b.float(), c.float())),
            _ => Scalar::Int(self.on_integers(a.int(), b.int(), c.int(), to)),
        }
    }

    fn on_floats(self, a: f64, b: f64, c: f64) -> f64 {
        match self {
            Neg => -a,
            Abs => a.abs(),
            Floor => a.floor(),
            Ceil => a.ceil(),
            Trunc => a.trunc(),
            RoundEven => a.round_ties_even(),
            Sqrt => a.sqrt(),
            Exp => libm::exp(a),
            Log => libm::log(a),
            Tanh => libm::tanh(a),
            Erf => libm::erf(a),
            Erfc => libm::erfc(a),
            NormalCdf => 0.5 * libm::erfc(-a * std::f64::consts::FRAC_1_SQRT_2),
            Sin => libm::sin(a),
            Cos => libm::cos(a),
            Add => a + b,
            Sub => a - b,
            Mul => a * b,
            Div => a / b,
            Min | Max if a.is_nan() || b.is_nan() => f64::NAN,
            Min => std::cmp::min_by(a, b, f64::total_cmp),
            Max => std::cmp::max_by(a, b, f64::total_cmp),
            Pow => libm::pow(a, b),
            MulAdd => a * b + c,
            _ => f64::NAN,
        }
    }

    fn on_integers(self, a: i128, b: i128, c: i128, to: DType) -> i128 {
        let count = u32::try_from(b).ok().filter(|&count| count < to.bits());
        let rounds_up = || a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
        match self {
            Neg => a.wrapping_neg(),
            Abs => a.wrapping_abs(),
            Not if to == DType::Bool => a ^ 1,
            Not => !a,
            LeadingZeros if a < 0 => 0,
            LeadingZeros => (a.leading_zeros() + to.bits() - 128).into(),
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mul => a.wrapping_mul(b),
            Div | Rem | DivFloor | RemFloor if b == 0 => 0,
            Div => a.wrapping_div(b),
            Rem => a.wrapping_rem(b),
            DivFloor => a.wrapping_div(b) - i128::from(rounds_up()),
            RemFloor => a.wrapping_rem(b) + if rounds_up() { b } else { 0 },
            Min => a.min(b),
            Max => a.max(b),
            Pow if b < 0 && a.unsigned_abs() != 1 => 0,
            Pow => wrapping_power(a, b.unsigned_abs()),
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            Shl => count.map_or(0, |count| a << count),
            Shr => a >> count.unwrap_or(127),
            MulAdd => a.wrapping_mul(b).wrapping_add(c),
            ScaleRound | ScaleDoubleRound => {
                let wrapped = |func: Func, a: i128, b: i128| func.apply(&[Scalar::Int(a), Scalar::Int(b)], to).int();
                let nudge = if self == ScaleDoubleRound && c > 31 { 1 << 30 } else { 0 };
                let rounding = wrapped(Shl, 1, wrapped(Sub, c, 1)) + if a < 0 { -nudge } else { nudge };
                wrapped(Shr, wrapped(Add, wrapped(Mul, a, b), rounding), c)
            }
            _ => a,
        }
    }
}

fn wrapping_power(mut base: i128, mut exponent: u128) -> i128 {
    let mut result = 1i128;
    while exponent != 0 {
        if exponent & 1 == 1 {
            result = result.wrapping_mul(base);
        }
        base = base.wrapping_mul(base);
        exponent >>= 1;
    }
    result
}

/// A way to combine many values into one. `any` and `all` are `Max` and `Min` on `bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Reduction {
    Sum,
    Product,
    Min,
    Max,
}

impl Reduction {
    /// The function that combines two values.
    pub fn func(self) -> Func {
        match self {
            Reduction::Sum => Add,
            Reduction::Product => Mul,
            Reduction::Min => Min,
            Reduction::Max => Max,
        }
    }

    /// The result for no values.
    pub fn identity(self, dtype: DType) -> Scalar {
        match self {
            Reduction::Sum => Scalar::Int(0).cast(dtype),
            Reduction::Product => Scalar::Int(1).cast(dtype),
            Reduction::Min if dtype.is_float() => Scalar::Float(f64::INFINITY),
            Reduction::Max if dtype.is_float() => Scalar::Float(f64::NEG_INFINITY),
            Reduction::Min => Scalar::highest(dtype),
            Reduction::Max => Scalar::lowest(dtype),
        }
    }
}

/// A way to put keys in order. Equal ones keep their places. NaN is above every number, and the two zeros are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Order {
    Ascending,
    Descending,
}

impl Order {
    /// Which of two keys of one type comes first.
    pub fn compare(self, a: Scalar, b: Scalar) -> std::cmp::Ordering {
        let ascending = a.partial_cmp(&b).unwrap_or_else(|| a.float().is_nan().cmp(&b.float().is_nan()));
        if self == Order::Ascending { ascending } else { ascending.reverse() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integer_edge_cases_are_defined() {
        for (func, a, b, dtype, want) in [
            (Div, -7, 2, DType::I8, -3),
            (DivFloor, -7, 2, DType::I64, -4),
            (RemFloor, -7, 2, DType::I64, 1),
            (RemFloor, 7, -2, DType::I64, -1),
            (Div, 5, 0, DType::I32, 0),
            (Div, -128, -1, DType::I8, -128),
            (Shl, 1, 8, DType::U8, 0),
            (Shr, -5, -1, DType::I32, -1),
            (Pow, -1, -3, DType::I32, -1),
            (Pow, 2, -1, DType::I32, 0),
            (Pow, 3, 5, DType::I8, -13),
            (Add, (1 << 47) - 1, 1, DType::I48, -(1 << 47)),
        ] {
            assert_eq!(func.apply(&[Scalar::Int(a), Scalar::Int(b)], dtype).int(), want, "{func:?} {a} {b}");
        }
    }

    #[test]
    fn a_float_saturates_to_an_integer() {
        let cast = |value| Scalar::Float(value).cast(DType::I32).int();
        assert_eq!([3e9, -3e9, -3.5, f64::NAN].map(cast), [2147483647, -2147483648, -3, 0]);
    }
}
