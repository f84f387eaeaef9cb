//! A chain: a few primitives that are applied, one after another, to a tile of vectors while it stays in registers.
//!
//! Each takes the result of the one before, and operands from memory. It is how a contraction's epilogue begins, and how
//! several cheap functions of a map become one pass.

mod finish;
mod held;
mod links;
mod registers;
mod rows;

use std::fmt;

pub(crate) use finish::Finish;
pub(crate) use held::Held;
pub(crate) use links::{Spine, spine_to, spines_from};
pub(crate) use registers::Tile;
pub(crate) use rows::{Ending, RowChain};

/// The most streams that a chain reads its operands from.
pub(crate) const MOST_OPERANDS: usize = 8;

#[derive(Clone)]
pub(crate) struct Chain {
    /// Its lanes start as `f32`, or else as `i32`.
    pub is_float: bool,
    primitives: Vec<Primitive>,
}

/// A number in each lane.
#[derive(Clone, Copy, PartialEq)]
enum Operand {
    /// Its bits.
    Constant(u32),
    /// A position among the chain's streams.
    Stream(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Primitive {
    Add(Operand),
    Subtract(Operand),
    SubtractFrom(Operand),
    Multiply(Operand),
    Divide(Operand),
    Square,
    /// An integer has `offset` added first. A float has it added last: +0 if that is the lower bound, so that -0 is
    /// raised to it, and otherwise -0. NaN stays.
    Clamp {
        low: u32,
        high: u32,
        offset: u32,
    },
    Scale(Scaling),
    RoundEven,
    /// The lanes are floats from here on.
    ToFloat,
    /// They are integers from here on, within these floats. NaN gives 0.
    ToInteger {
        low: u32,
        high: u32,
    },
}

/// A fixed-point scaling whose multipliers are not negative, and whose results fit their lanes.
#[derive(Clone, Copy, PartialEq)]
struct Scaling {
    multiplier: Operand,
    shift: Operand,
    rounds_twice: bool,
    /// Whether negative values need a rounding of their own.
    follows_sign: bool,
    /// Whether every shift is of 32 places or more.
    has_long_shifts: bool,
}

impl Chain {
    /// The streams of its scalings, which must be the same for all the rows of a tile.
    pub fn scaling_streams(&self) -> impl Iterator<Item = usize> {
        let operands = |primitive: &Primitive| match primitive {
            Primitive::Scale(scaling) => Some([scaling.multiplier, scaling.shift]),
            _ => None,
        };
        let all = self.primitives.iter().filter_map(operands).flatten();
        all.filter_map(|operand| if let Operand::Stream(at) = operand { Some(at) } else { None })
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |primitive: &Primitive| match primitive {
            Primitive::Add(_) => "add",
            Primitive::Subtract(_) | Primitive::SubtractFrom(_) => "subtract",
            Primitive::Multiply(_) => "multiply",
            Primitive::Divide(_) => "divide",
            Primitive::Square => "square",
            Primitive::Clamp { .. } => "clamp",
            Primitive::Scale(_) => "scale",
            Primitive::RoundEven => "round",
            Primitive::ToFloat | Primitive::ToInteger { .. } => "cast",
        };
        write!(f, "chain({})", Vec::from_iter(self.primitives.iter().map(name)).join(", "))
    }
}
