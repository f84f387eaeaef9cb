//! Coordinates and element positions, split so that an invocation's unrolled points share what they can.

use oploom_graph::Size;
use spirv::Op;

use crate::builder::{Builder, Id, WORD};

/// A number computed by the shader, plus a constant. The parts may wrap, but the sum does not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Position {
    pub moving: Option<Id>,
    /// How many of the low bits of `moving` are known to be zero.
    zeros: u32,
    pub offset: i64,
}

impl Position {
    pub fn fixed(offset: i64) -> Position {
        Position { moving: None, zeros: 32, offset }
    }

    pub fn any(id: Id) -> Position {
        Position { moving: Some(id), zeros: 0, offset: 0 }
    }

    pub fn shifted(self, by: i64) -> Position {
        Position { offset: self.offset.wrapping_add(by), ..self }
    }

    pub fn of(builder: &Builder, size: Size) -> Position {
        let (offset, rest) = (size.constant_part(), size - size.constant_part());
        Position {
            moving: (rest != 0).then(|| builder.size(rest)),
            zeros: rest.factored().0.trailing_zeros().min(32),
            offset,
        }
    }

    /// This, and `times` the other.
    pub fn plus(self, builder: &Builder, other: Position, times: impl Into<Size>) -> Position {
        let times = match times.into() {
            Size::Literal(times) => times,
            _ if other == Position::fixed(0) => return self,
            open => {
                let zeros = other.zeros.min(other.offset.trailing_zeros()) + open.factored().0.trailing_zeros();
                let product = builder.op(Op::IMul, WORD, &[other.id(builder), builder.size(open)]);
                return self.plus(builder, Position { moving: Some(product), zeros, offset: 0 }, 1);
            }
        };
        let sum = self.shifted(other.offset.wrapping_mul(times));
        let Some(more) = other.moving.filter(|_| times != 0) else { return sum };
        let more = if times == 1 { more } else { builder.op(Op::IMul, WORD, &[more, builder.word(times as u32)]) };
        let moving = sum.moving.map_or(more, |own| builder.op(Op::IAdd, WORD, &[own, more]));
        Position { moving: Some(moving), zeros: sum.zeros.min(other.zeros + times.trailing_zeros()), ..sum }
    }

    pub fn times(self, builder: &Builder, times: usize) -> Position {
        Position::fixed(0).plus(builder, self, times as i64)
    }

    pub fn id(self, builder: &Builder) -> Id {
        match (self.moving, self.offset as u32) {
            (Some(moving), 0) => moving,
            (Some(moving), offset) => builder.op(Op::IAdd, WORD, &[moving, builder.word(offset)]),
            (None, offset) => builder.word(offset),
        }
    }

    /// Where it is within a run of `length`, a power of two, if that is known.
    pub fn within(self, length: usize) -> Option<usize> {
        (self.zeros >= length.ilog2()).then(|| self.offset.rem_euclid(length as i64) as usize)
    }

    /// The same, whether or not it is known.
    pub fn in_run(self, builder: &Builder, length: usize) -> Position {
        match self.within(length) {
            Some(within) => Position::fixed(within as i64),
            None => {
                Position::any(builder.op(Op::BitwiseAnd, WORD, &[self.id(builder), builder.word(length as u32 - 1)]))
            }
        }
    }

    /// The remainder and the quotient of `number + done` by `base`. `number` is below `end`, `done` is a multiple of that, and
    /// both `end` and `base` are powers of two.
    pub fn digits(builder: &Builder, number: Id, end: usize, done: usize, base: usize) -> [Position; 2] {
        let number = Position::any(number);
        let own = if end <= base {
            [number, Position::fixed(0)]
        } else {
            [number.in_run(builder, base), number.run(builder, base)]
        };
        [own[0].shifted((done % base) as i64), own[1].shifted((done / base) as i64)]
    }

    /// Which run of `length` it is in.
    pub fn run(self, builder: &Builder, length: usize) -> Position {
        let bits = length.ilog2();
        let shift = |id| builder.op(Op::ShiftRightArithmetic, WORD, &[id, builder.word(bits)]);
        match self.within(length) {
            _ if length == 1 => self,
            Some(_) => {
                Position { moving: self.moving.map(shift), zeros: self.zeros - bits, offset: self.offset >> bits }
            }
            None => Position::any(shift(self.id(builder))),
        }
    }
}
