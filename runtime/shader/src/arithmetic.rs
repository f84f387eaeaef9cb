//! The primitive functions in SPIR-V, as `oploom_ir::Func` defines them.
//!
//! Shaders compute only in 32-bit words, `f32` and, where a range needs it, 64-bit words. Narrower
//! integers are kept extended, and narrower floats are converted, so no device needs to have them.

use oploom_ir::{DType, Func, Scalar};
use spirv::{GlslStd450Op as Glsl, Op};

use crate::builder::{Builder, Id, LONG, Type, WORD};
use oploom_loops::Interval;
use oploom_math::{self as math, Machine, Real};

/// A value in a shader. A float whose `carrier` is a word is still the bits that were loaded, so that
/// what is only moved is never changed.
#[derive(Clone, Copy)]
pub(crate) struct Held {
    pub id: Id,
    pub carrier: Type,
    pub dtype: DType,
    pub range: Interval,
}

/// How a value is held: a signed 64-bit integer in a word, if its range allows.
pub(crate) fn carrier(dtype: DType, range: Interval) -> Type {
    match dtype {
        DType::Bool => Type::Bool,
        _ if dtype.is_float() => Type::Float,
        _ if dtype.size() < 8 || (dtype.is_signed() && range.fits(DType::I32)) => WORD,
        _ => LONG,
    }
}

impl Builder {
    pub fn literal(&self, value: Scalar, dtype: DType, range: Interval) -> Held {
        let carrier = carrier(dtype, range);
        let id = if carrier == Type::Float {
            self.float(value.float() as f32)
        } else {
            self.constant(carrier, value.int() as u64)
        };
        Held { id, carrier, dtype, range }
    }

    /// The value as `to`, which must hold it.
    pub fn carry(&self, value: Held, to: Type) -> Id {
        match (value.carrier, to, value.dtype.float_format()) {
            (from, _, _) if from == to => value.id,
            (_, Type::Float, _) if value.dtype == DType::F32 => self.with_bits(value.id),
            (Type::Float, _, _) if value.dtype == DType::F32 => self.to_bits(value.id),
            (_, Type::Float, Some(_)) => self.decode(value.id, value.dtype),
            (Type::Float, _, Some(_)) => self.encode(value.id, value.dtype),
            (Type::Bool, _, _) => self.select(to, value.id, self.constant(to, 1), self.constant(to, 0)),
            (_, LONG, _) if value.dtype.is_signed() => self.op(Op::SConvert, to, &[value.id]),
            _ => self.op(Op::UConvert, to, &[value.id]),
        }
    }

    /// The value whose bits are `id`: a word that they are extended over, or 64 bits.
    pub fn loaded(&self, mut id: Id, dtype: DType) -> Held {
        let range = Interval::of(dtype);
        if dtype == DType::Bool {
            id = self.test(Op::INotEqual, id, self.word(0));
        }
        Held { id, carrier: if dtype.is_float() { WORD } else { carrier(dtype, range) }, dtype, range }
    }

    /// The value's bits, at the low end of a word or in 64 bits.
    pub fn stored(&self, value: Held) -> Id {
        self.carry(value, if value.dtype.size() == 8 { LONG } else { WORD })
    }

    /// The value's bits, as an integer as wide as an element.
    pub fn narrow(&self, value: Held) -> Id {
        let (size, id) = (value.dtype.size(), self.stored(value));
        if size < 4 { self.op(Op::UConvert, Type::Int(8 * size as u32), &[id]) } else { id }
    }

    /// Extends the low bits that `dtype` has over the rest of the carrier.
    pub fn wrap(&self, id: Id, carrier: Type, dtype: DType) -> Id {
        let Type::Int(width) = carrier else { return id };
        match width.saturating_sub(dtype.bits()) {
            0 => id,
            spare if dtype.is_signed() => {
                let raised = self.op(Op::ShiftLeftLogical, carrier, &[id, self.word(spare)]);
                self.op(Op::ShiftRightArithmetic, carrier, &[raised, self.word(spare)])
            }
            _ => self.op(Op::BitwiseAnd, carrier, &[id, self.constant(carrier, dtype.int_range().1 as u64)]),
        }
    }

    pub fn apply(&self, func: Func, args: &[Held], dtype: DType, range: Interval) -> Held {
        let result = carrier(dtype, range);
        let values = &args[usize::from(func == Func::Select)..];
        let working = match values[0].dtype {
            _ if func == Func::Cast => return self.cast(args[0], dtype, range),
            _ if matches!(func, Func::ToBits | Func::FromBits) => return self.loaded(self.stored(args[0]), dtype),
            of if of.is_float() && func == Func::Select && values.iter().all(|value| value.carrier == WORD) => WORD,
            of if of.is_float() => Type::Float,
            _ if result == LONG || values.iter().any(|value| value.carrier == LONG) => LONG,
            // A shift's count, which may be 32 or more, is measured against the type's own width.
            of if of.size() == 8 && matches!(func, Func::Shl | Func::Shr) && !values[1].range.is_below(32) => LONG,
            DType::Bool if !matches!(func, Func::Lt | Func::Le) => Type::Bool,
            _ => WORD,
        };
        let ids = Vec::from_iter(values.iter().map(|&value| self.carry(value, working)));
        let id = match working {
            _ if func == Func::Select => self.select(working, args[0].id, ids[0], ids[1]),
            Type::Bool => self.on_truths(func, &ids),
            Type::Float => self.on_floats(func, &ids),
            _ => self.on_integers(func, &ids, values, working),
        };
        let held = Held { id, carrier: if dtype == DType::Bool { Type::Bool } else { working }, dtype, range };
        if dtype.is_float() { held } else { Held { id: self.carry(held, result), carrier: result, ..held } }
    }

    fn on_truths(&self, func: Func, args: &[Id]) -> Id {
        let op = match func {
            Func::Not => Op::LogicalNot,
            Func::And | Func::Min => Op::LogicalAnd,
            Func::Or | Func::Max => Op::LogicalOr,
            Func::Eq => Op::LogicalEqual,
            _ => Op::LogicalNotEqual,
        };
        self.op(op, Type::Bool, args)
    }

    fn on_floats(&self, func: Func, args: &[Id]) -> Id {
        let (a, b) = (Real(self, args[0]), Real(self, args[args.len().min(2) - 1]));
        match func {
            Func::Neg => (-a).1,
            Func::Abs => a.abs().1,
            Func::Floor => self.rounding(Glsl::Floor, a.1),
            Func::Ceil => self.rounding(Glsl::Ceil, a.1),
            Func::Trunc => self.rounding(Glsl::Trunc, a.1),
            Func::RoundEven => self.rounding(Glsl::RoundEven, a.1),
            Func::Sqrt => math::root(a, |x| Real(self, self.glsl(Glsl::Sqrt, Type::Float, &[x.1]))).1,
            Func::Exp => math::exp(a).1,
            Func::Log => math::log(a).1,
            Func::Tanh => math::tanh(a).1,
            Func::Erf => math::erf(a).1,
            Func::Erfc => math::erfc(a).1,
            Func::NormalCdf => math::normal_cdf(a).1,
            Func::Sin => math::sin(a).1,
            Func::Cos => math::cos(a).1,
            Func::Add => (a + b).1,
            Func::Sub => (a - b).1,
            Func::Mul => (a * b).1,
            Func::Div => math::quotient(a, b).1,
            Func::Min => math::min(a, b).1,
            Func::Max => math::max(a, b).1,
            Func::Pow => math::pow(a, b).1,
            Func::MulAdd => self.product_and_sum(a.1, b.1, args[2]),
            Func::Eq => self.test(Op::FOrdEqual, a.1, b.1),
            Func::Ne => self.test(Op::FUnordNotEqual, a.1, b.1),
            Func::Lt => self.test(Op::FOrdLessThan, a.1, b.1),
            Func::Le => self.test(Op::FOrdLessThanEqual, a.1, b.1),
            _ => unreachable!("the checker allows {func:?} only on integers"),
        }
    }

    fn on_integers(&self, func: Func, args: &[Id], values: &[Held], ty: Type) -> Id {
        let (a, b, dtype) = (args[0], args[args.len().min(2) - 1], values[0].dtype);
        fn by_sign<T>(dtype: DType, signed: T, unsigned: T) -> T {
            if dtype.is_signed() { signed } else { unsigned }
        }
        let unwrapped = match func {
            Func::Eq => return self.test(Op::IEqual, a, b),
            Func::Ne => return self.test(Op::INotEqual, a, b),
            Func::Lt => return self.test(by_sign(dtype, Op::SLessThan, Op::ULessThan), a, b),
            Func::Le => return self.test(by_sign(dtype, Op::SLessThanEqual, Op::ULessThanEqual), a, b),
            Func::Min => return self.glsl(by_sign(dtype, Glsl::SMin, Glsl::UMin), ty, args),
            Func::Max => return self.glsl(by_sign(dtype, Glsl::SMax, Glsl::UMax), ty, args),
            Func::And => return self.op(Op::BitwiseAnd, ty, args),
            Func::Or => return self.op(Op::BitwiseOr, ty, args),
            Func::Xor => return self.op(Op::BitwiseXor, ty, args),
            Func::LeadingZeros => return self.leading_zeros(a, ty, dtype),
            Func::Neg => self.op(Op::SNegate, ty, args),
            Func::Not => self.op(Op::Not, ty, args),
            Func::Abs => self.magnitude(a, values[0], ty),
            Func::Add => self.op(Op::IAdd, ty, args),
            Func::Sub => self.op(Op::ISub, ty, args),
            Func::Mul => self.op(Op::IMul, ty, args),
            Func::MulAdd => self.op(Op::IAdd, ty, &[self.op(Op::IMul, ty, &[a, b]), args[2]]),
            Func::Div | Func::Rem | Func::DivFloor | Func::RemFloor => self.divide(func, [a, b], values, ty),
            Func::Pow => self.power([a, b], values, ty),
            Func::Shl | Func::Shr => {
                let op = if func == Func::Shl {
                    Op::ShiftLeftLogical
                } else {
                    by_sign(dtype, Op::ShiftRightArithmetic, Op::ShiftRightLogical)
                };
                let last = self.constant(ty, u64::from(dtype.bits() - 1));
                let is_within = values[1].range.is_below(dtype.bits() as usize);
                let shifted = self.op(op, ty, &[a, if is_within { b } else { self.glsl(Glsl::UMin, ty, &[b, last]) }]);
                match op {
                    _ if is_within => shifted,
                    Op::ShiftRightArithmetic => shifted,
                    _ => self.select(ty, self.test(Op::ULessThanEqual, b, last), shifted, self.constant(ty, 0)),
                }
            }
            _ => unreachable!("the checker allows {func:?} only on floats"),
        };
        self.wrap(unwrapped, ty, dtype)
    }

    /// The instruction takes only words, and gives -1 for zero.
    fn leading_zeros(&self, id: Id, ty: Type, dtype: DType) -> Id {
        let top_bit = |word: Id| self.glsl(Glsl::FindUMsb, WORD, &[word]);
        let top = if ty == LONG {
            let [low, high] = [id, self.op(Op::ShiftRightLogical, LONG, &[id, self.word(32)])]
                .map(|part| self.op(Op::UConvert, WORD, &[part]));
            self.select(
                WORD,
                self.test(Op::IEqual, high, self.word(0)),
                top_bit(low),
                self.op(Op::IAdd, WORD, &[top_bit(high), self.word(32)]),
            )
        } else {
            top_bit(id)
        };
        let count =
            self.glsl(Glsl::SMax, WORD, &[self.op(Op::ISub, WORD, &[self.word(dtype.bits() - 1), top]), self.word(0)]);
        if ty == LONG { self.op(Op::UConvert, LONG, &[count]) } else { count }
    }

    fn is_negative(&self, id: Id, value: Held, ty: Type) -> Id {
        if value.range.0 >= 0 {
            self.constant(Type::Bool, 0)
        } else {
            self.test(Op::SLessThan, id, self.constant(ty, 0))
        }
    }

    fn magnitude(&self, id: Id, value: Held, ty: Type) -> Id {
        if value.range.0 >= 0 {
            id
        } else if ty == LONG && value.carrier == WORD {
            // Mesa 22 would narrow this itself, and then extend the sign of 2^31.
            self.op(Op::UConvert, LONG, &[self.magnitude(value.id, value, WORD)])
        } else {
            self.select(ty, self.is_negative(id, value, ty), self.op(Op::SNegate, ty, &[id]), id)
        }
    }

    /// Divides the magnitudes, since SPIR-V leaves division by zero and `MIN / -1` undefined.
    fn divide(&self, func: Func, [a, b]: [Id; 2], values: &[Held], ty: Type) -> Id {
        let wants_quotient = matches!(func, Func::Div | Func::DivFloor);
        if values[0].range.0 >= 0 && values[1].range.0 > 0 {
            return self.op(if wants_quotient { Op::UDiv } else { Op::UMod }, ty, &[a, b]);
        }
        let (zero, one) = (self.constant(ty, 0), self.constant(ty, 1));
        let divisor = self.glsl(Glsl::UMax, ty, &[self.magnitude(b, values[1], ty), one]);
        let size = self.op(Op::UDiv, ty, &[self.magnitude(a, values[0], ty), divisor]);
        let signs_differ =
            self.test(Op::LogicalNotEqual, self.is_negative(a, values[0], ty), self.is_negative(b, values[1], ty));
        let mut quotient = self.select(ty, signs_differ, self.op(Op::SNegate, ty, &[size]), size);
        let remainder = |quotient| self.op(Op::ISub, ty, &[a, self.op(Op::IMul, ty, &[quotient, b])]);
        if matches!(func, Func::DivFloor | Func::RemFloor) {
            let rounded_up =
                self.test(Op::LogicalAnd, signs_differ, self.test(Op::INotEqual, remainder(quotient), zero));
            quotient = self.op(Op::ISub, ty, &[quotient, self.select(ty, rounded_up, one, zero)]);
        }
        let result = if wants_quotient { quotient } else { remainder(quotient) };
        if values[1].range.0 > 0 { result } else { self.select(ty, self.test(Op::IEqual, b, zero), zero, result) }
    }

    /// By squaring, with a step for each bit that the exponent can have.
    fn power(&self, [a, b]: [Id; 2], values: &[Held], ty: Type) -> Id {
        let (zero, one) = (self.constant(ty, 0), self.constant(ty, 1));
        let exponent = self.magnitude(b, values[1], ty);
        let greatest = values[1].range.0.abs().max(values[1].range.1.abs()).max(1);
        let (mut result, mut square) = (one, a);
        for bit in 0..=greatest.ilog2() {
            let is_set =
                self.test(Op::INotEqual, self.op(Op::BitwiseAnd, ty, &[exponent, self.constant(ty, 1 << bit)]), zero);
            result = self.select(ty, is_set, self.op(Op::IMul, ty, &[result, square]), result);
            square = self.op(Op::IMul, ty, &[square, square]);
        }
        let is_fraction = self.test(Op::INotEqual, self.magnitude(a, values[0], ty), one);
        self.select(ty, self.test(Op::LogicalAnd, self.is_negative(b, values[1], ty), is_fraction), zero, result)
    }

    fn cast(&self, value: Held, dtype: DType, range: Interval) -> Held {
        let to = carrier(dtype, range);
        let id = match (value.dtype.is_float(), to) {
            (true, Type::Bool) => self.test(Op::FUnordNotEqual, self.carry(value, Type::Float), self.float(0.0)),
            (true, Type::Float) => self.carry(value, to),
            (true, _) => self.saturate(self.carry(value, Type::Float), dtype, to),
            (false, Type::Bool) => self.test(Op::INotEqual, value.id, self.constant(value.carrier, 0)),
            (false, Type::Float) => {
                let integer = if value.carrier == Type::Bool { self.carry(value, WORD) } else { value.id };
                self.op(if value.dtype.is_signed() { Op::ConvertSToF } else { Op::ConvertUToF }, to, &[integer])
            }
            (false, _) if value.range.fits(dtype) => self.carry(value, to),
            (false, _) => self.wrap(self.carry(value, to), to, dtype),
        };
        let held = Held { id, carrier: to, dtype, range };
        if dtype.computed_as() == dtype { held } else { Held { id: self.carry(held, WORD), carrier: WORD, ..held } }
    }

    /// The instruction is undefined outside the integer's range, so it sees only values inside.
    fn saturate(&self, value: Id, dtype: DType, ty: Type) -> Id {
        let (least, greatest) = dtype.int_range();
        let (low, beyond) = (self.float(least as f32), self.float((greatest + 1) as f32));
        let is_inside = self.and(self.test(Op::FOrdLessThanEqual, low, value), self.real_less(value, beyond));
        let convert = if dtype.is_signed() { Op::ConvertFToS } else { Op::ConvertFToU };
        let inside = self.op(convert, ty, &[self.select_real(is_inside, value, self.float(0.0))]);
        let inside = self.select(ty, self.real_less(value, low), self.constant(ty, least as u64), inside);
        self.select(ty, self.test(Op::FOrdLessThanEqual, beyond, value), self.constant(ty, greatest as u64), inside)
    }
}
