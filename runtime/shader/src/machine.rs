//! The shared float functions, as SPIR-V instructions.

use spirv::Op;

use crate::builder::{Builder, Id, Type, WORD};
use oploom_math::{Machine, RealOp, WordOp};

impl Machine for &Builder {
    const FLUSHES: bool = true;
    type Real = Id;
    type Word = Id;
    type Mask = Id;

    fn real(self, value: f32) -> Id {
        self.float(value)
    }

    fn word(self, value: u32) -> Id {
        Builder::word(self, value)
    }

    fn real_op(self, op: RealOp, a: Id, b: Id) -> Id {
        let op = match op {
            RealOp::Add => Op::FAdd,
            RealOp::Sub => Op::FSub,
            RealOp::Mul => Op::FMul,
            RealOp::Div => Op::FDiv,
        };
        self.op(op, Type::Float, &[a, b])
    }

    fn word_op(self, op: WordOp, a: Id, b: Id) -> Id {
        let op = match op {
            WordOp::Add => Op::IAdd,
            WordOp::Sub => Op::ISub,
            WordOp::Mul => Op::IMul,
            WordOp::And => Op::BitwiseAnd,
            WordOp::Or => Op::BitwiseOr,
            WordOp::Xor => Op::BitwiseXor,
            WordOp::Shl => Op::ShiftLeftLogical,
            WordOp::Shr => Op::ShiftRightLogical,
            WordOp::MulHigh => return self.component(self.on_word_pair(Op::UMulExtended, a, b), 1),
        };
        self.op(op, WORD, &[a, b])
    }

    fn mul_add(self, a: Id, b: Id, c: Id) -> Id {
        self.product_and_sum(a, b, c)
    }

    fn to_bits(self, a: Id) -> Id {
        self.op(Op::Bitcast, WORD, &[a])
    }

    fn with_bits(self, a: Id) -> Id {
        self.op(Op::Bitcast, Type::Float, &[a])
    }

    fn to_real(self, a: Id) -> Id {
        self.op(Op::ConvertSToF, Type::Float, &[a])
    }

    fn real_less(self, a: Id, b: Id) -> Id {
        self.test(Op::FOrdLessThan, a, b)
    }

    fn real_equal(self, a: Id, b: Id) -> Id {
        self.test(Op::FOrdEqual, a, b)
    }

    fn word_less(self, a: Id, b: Id) -> Id {
        self.test(Op::ULessThan, a, b)
    }

    fn and(self, a: Id, b: Id) -> Id {
        self.test(Op::LogicalAnd, a, b)
    }

    fn not(self, a: Id) -> Id {
        self.op(Op::LogicalNot, Type::Bool, &[a])
    }

    fn select_real(self, mask: Id, yes: Id, no: Id) -> Id {
        self.select(Type::Float, mask, yes, no)
    }

    fn select_word(self, mask: Id, yes: Id, no: Id) -> Id {
        self.select(WORD, mask, yes, no)
    }
}
