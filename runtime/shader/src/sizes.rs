//! Open sizes in a shader. Each dispatch has a block of them, so one shader serves every run of its program.

use oploom_graph::{Size, Symbol, Values};
use oploom_ir::DType;
use oploom_loops::Interval;
use spirv::{GlslStd450Op, Op};

use crate::arithmetic::{Held, carrier};
use crate::builder::{Builder, Id, LONG, Type, WORD};
use crate::position::Position;

/// The numbers that a shader reads from its block. That starts with the address of the fault record, and has eight bytes
/// for each.
#[derive(Clone, Default)]
pub struct OpenValues(Vec<(Symbol, DType)>);

impl OpenValues {
    /// The bytes of the block.
    pub fn bytes(&self) -> usize {
        8 * (1 + self.0.len())
    }

    /// The block of one run.
    pub fn block(&self, fault: u64, values: &Values) -> impl Iterator<Item = u8> {
        // Integers are extended over all their bits, and floats are computed as `f32`.
        let bits = |&(symbol, dtype): &(Symbol, DType)| match dtype.is_float() {
            true => (values.of(symbol).float() as f32).to_bits().into(),
            false => values.of(symbol).int() as u64,
        };
        [fault].into_iter().chain(self.0.iter().map(bits)).flat_map(u64::to_le_bytes)
    }

    /// The position of a number in the block, which is added unless it is there already.
    fn position(&mut self, symbol: Symbol, dtype: DType) -> usize {
        let entry = (symbol, if dtype.is_float() { DType::F32 } else { DType::I64 });
        let known = self.0.iter().position(|other| *other == entry);
        self.0.extend(known.is_none().then_some(entry));
        1 + known.unwrap_or(self.0.len() - 1)
    }
}

impl Builder {
    /// A number that follows from open sizes.
    pub fn open_value(&self, symbol: Symbol, dtype: DType, range: Interval) -> Held {
        let at = self.open_values.borrow_mut().as_mut().expect("its kernel is open").position(symbol, dtype);
        let carrier = carrier(dtype, range);
        let id = match carrier {
            LONG => self.in_block(LONG, at),
            Type::Float => self.op(Op::Bitcast, Type::Float, &[self.in_block(WORD, 2 * at)]),
            Type::Bool => self.test(Op::INotEqual, self.in_block(WORD, 2 * at), self.word(0)),
            _ => self.in_block(WORD, 2 * at),
        };
        Held { id: self.named(id, symbol.to_string()), carrier, dtype, range }
    }

    /// The low word of a size.
    pub fn size(&self, size: impl Into<Size>) -> Id {
        match size.into() {
            Size::Literal(value) => self.word(value as u32),
            Size::Open(symbol) => self.open_value(symbol, DType::I32, Interval::of(DType::I32)).id,
        }
    }

    /// Takes the lowest digit off a number, and gives it.
    pub fn take_digit(&self, number: &mut Id, base: Size) -> Position {
        if base == 1 {
            return Position::fixed(0);
        }
        let args = [*number, self.size(base)];
        *number = self.op(Op::UDiv, WORD, &args);
        Position::any(self.op(Op::UMod, WORD, &args))
    }

    pub fn is_below(&self, word: Id, end: impl Into<Size>) -> Id {
        self.test(Op::ULessThan, word, self.size(end))
    }

    pub fn at_most(&self, word: Id, most: impl Into<Size>) -> Id {
        self.glsl(GlslStd450Op::UMin, WORD, &[word, self.size(most)])
    }
}
