//! Elements that share a word, and the device's own conversions of `f16`.
//!
//! The builder remembers where such an element came from. So one that is only moved is never taken out of its word, and
//! one that is converted is never put into a word of its own.

use rspirv::dr::Operand;
use spirv::Op;

use oploom_ir::DType;
use oploom_math::{self as math, Real, Word};

use crate::builder::{Builder, Id, Type, WORD};

/// What the low bits of a word are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// The part at this position, among those of this many bits, of another word.
    Field { word: Id, at: usize, bits: usize },
    /// An `f16`.
    Half(Id),
}

impl Builder {
    /// The part of a word at a known position, extended over a word.
    pub fn field(&self, word: Id, at: usize, bits: usize, is_signed: bool) -> Id {
        let field = self.extract(word, self.word((at * bits) as u32), bits, is_signed);
        self.origins.borrow_mut().insert(field, Origin::Field { word, at, bits });
        field
    }

    /// The same, from any lowest bit.
    pub fn extract(&self, word: Id, lowest: Id, bits: usize, is_signed: bool) -> Id {
        let op = if is_signed { Op::BitFieldSExtract } else { Op::BitFieldUExtract };
        self.op(op, WORD, &[word, lowest, self.word(bits as u32)])
    }

    fn origin(&self, id: Id) -> Option<Origin> {
        self.origins.borrow().get(&id).copied()
    }

    /// A word that is shared evenly by the low bits of these.
    pub fn packed(&self, parts: &[Id]) -> Id {
        let bits = 32 / parts.len();
        if let Some(Origin::Field { word, .. }) = self.origin(parts[0])
            && parts.iter().enumerate().all(|(at, &part)| self.origin(part) == Some(Origin::Field { word, at, bits }))
        {
            return word;
        }
        if let &[low, high] = parts
            && parts.iter().all(|&part| matches!(self.origin(part), Some(Origin::Half(_))))
        {
            return self.word_of_halves(self.half(low), self.half(high));
        }
        (1..).zip(&parts[1..]).fold(parts[0], |word, (at, &part)| {
            self.op(Op::BitFieldInsert, WORD, &[word, part, self.word(at * bits as u32), self.word(bits as u32)])
        })
    }

    fn word_of_halves(&self, low: Id, high: Id) -> Id {
        self.op(Op::Bitcast, WORD, &[self.op(Op::CompositeConstruct, Type::Halves, &[low, high])])
    }

    /// The `f16` in the low bits of a word.
    fn half(&self, bits: Id) -> Id {
        let (word, at) = match self.origin(bits) {
            Some(Origin::Half(half)) => return half,
            Some(Origin::Field { word, at, bits: 16 }) => (word, at),
            _ => (bits, 0),
        };
        let halves = Operand::IdRef(self.op(Op::Bitcast, Type::Halves, &[word]));
        self.pure(Op::CompositeExtract, self.ty(Type::Half), [halves, Operand::LiteralBit32(at as u32)])
    }

    fn converts(&self, dtype: DType) -> bool {
        dtype == DType::F16 && self.target.limits.float16
    }

    /// The value of a narrow float with these bits.
    pub fn decode(&self, bits: Id, dtype: DType) -> Id {
        match dtype.float_format().filter(|_| !self.converts(dtype)) {
            Some(format) => math::decode(Word(self, bits), format).1,
            None => self.op(Op::FConvert, Type::Float, &[self.half(bits)]),
        }
    }

    /// The bits of the narrow float that is nearest to a value.
    pub fn encode(&self, value: Id, dtype: DType) -> Id {
        if let Some(format) = dtype.float_format().filter(|_| !self.converts(dtype)) {
            return math::encode(Real(self, value), format).1;
        }
        let half = self.op(Op::FConvert, Type::Half, &[value]);
        let bits = self.word_of_halves(half, self.constant(Type::Half, 0));
        self.origins.borrow_mut().insert(bits, Origin::Half(half));
        bits
    }
}
