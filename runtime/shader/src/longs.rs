//! 64-bit integers as pairs of words, for devices without `shaderInt64`.

use spirv::{GlslStd450Op as Glsl, Op};

use crate::builder::{Builder, Id, LONG, Type, WORD};
use oploom_math::{Machine, WordOp};

/// The low word, and the high.
type Pair = [Id; 2];

const TWO_TO_32: f32 = 4_294_967_296.0;

impl Builder {
    fn halves(&self, id: Id) -> Pair {
        [0, 1].map(|at| self.component(id, at))
    }

    fn on_words(&self, op: Op, a: Id, b: Id) -> Id {
        self.op(op, WORD, &[a, b])
    }

    fn one_if(&self, test: Id) -> Id {
        self.select(WORD, test, self.word(1), self.word(0))
    }

    fn either(&self, test: Id, yes: Pair, no: Pair) -> Pair {
        [0, 1].map(|at| self.select(WORD, test, yes[at], no[at]))
    }

    fn sign_of(&self, word: Id) -> Id {
        self.on_words(Op::ShiftRightArithmetic, word, self.word(31))
    }

    fn sum(&self, a: Pair, b: Pair) -> Pair {
        let [low, high] = [0, 1].map(|at| self.on_words(Op::IAdd, a[at], b[at]));
        [low, self.on_words(Op::IAdd, high, self.one_if(self.word_less(low, a[0])))]
    }

    fn difference(&self, a: Pair, b: Pair) -> Pair {
        let [low, high] = [0, 1].map(|at| self.on_words(Op::ISub, a[at], b[at]));
        [low, self.on_words(Op::ISub, high, self.one_if(self.word_less(a[0], b[0])))]
    }

    fn negated_if(&self, test: Id, a: Pair) -> Pair {
        self.either(test, self.difference([self.word(0); 2], a), a)
    }

    fn product(&self, a: Pair, b: Pair) -> Pair {
        let crossed = self.on_words(Op::IAdd, self.on_words(Op::IMul, a[0], b[1]), self.on_words(Op::IMul, a[1], b[0]));
        [
            self.on_words(Op::IMul, a[0], b[0]),
            self.on_words(Op::IAdd, self.word_op(WordOp::MulHigh, a[0], b[0]), crossed),
        ]
    }

    /// `of_highs` compares the high words, and so says whether there is a sign.
    fn less(&self, of_highs: Op, a: Pair, b: Pair) -> Id {
        self.select(
            Type::Bool,
            self.test(Op::IEqual, a[1], b[1]),
            self.word_less(a[0], b[0]),
            self.test(of_highs, a[1], b[1]),
        )
    }

    /// `count` is below 64.
    fn shifted(&self, op: Op, [low, high]: Pair, count: Id) -> Pair {
        let (by, zero) = (self.on_words(Op::BitwiseAnd, count, self.word(31)), self.word(0));
        let is_short = self.word_less(count, self.word(32));
        // In two steps, since a shift by 32 is undefined.
        let rest = self.on_words(Op::BitwiseXor, by, self.word(31));
        let crossing = |back, word| self.on_words(back, self.on_words(back, word, self.word(1)), rest);
        if op == Op::ShiftLeftLogical {
            let raised = self.on_words(op, low, by);
            let upper = self.on_words(Op::BitwiseOr, self.on_words(op, high, by), crossing(Op::ShiftRightLogical, low));
            return self.either(is_short, [raised, upper], [zero, raised]);
        }
        let lowered = self.on_words(op, high, by);
        let lower = self.on_words(Op::ShiftRightLogical, low, by);
        let lower = self.on_words(Op::BitwiseOr, lower, crossing(Op::ShiftLeftLogical, high));
        let fill = if op == Op::ShiftRightArithmetic { self.sign_of(high) } else { zero };
        self.either(is_short, [lower, lowered], [lowered, fill])
    }

    /// The quotient and the remainder, a bit at a time.
    fn divided(&self, a: Pair, b: Pair) -> [Pair; 2] {
        let zero = self.word(0);
        let start = [a[0], a[1], zero, zero].map(|word| (WORD, word));
        let words = self.count([zero, self.word(64)], 1, &start, |_, words| {
            let top = |word| self.on_words(Op::ShiftRightLogical, word, self.word(31));
            let doubled = |word, bit| self.on_words(Op::BitwiseOr, self.on_words(Op::IAdd, word, word), bit);
            let rest = [doubled(words[2], top(words[1])), doubled(words[3], top(words[2]))];
            let is_short = self.and(self.test(Op::IEqual, top(words[3]), zero), self.less(Op::ULessThan, rest, b));
            let quotient = [doubled(words[0], self.one_if(self.not(is_short))), doubled(words[1], top(words[0]))];
            [quotient, self.either(is_short, rest, self.difference(rest, b))].concat()
        });
        [[words[0], words[1]], [words[2], words[3]]]
    }

    /// Keeps the top 32 bits, with the lowest set if any below are, so that there is one rounding.
    fn unsigned_to_float(&self, a: Pair) -> Id {
        let count = self.on_words(Op::IAdd, self.glsl(Glsl::FindUMsb, WORD, &[a[1]]), self.word(1));
        let kept = self.shifted(Op::ShiftRightLogical, a, count);
        let is_inexact = self.test(Op::INotEqual, self.shifted(Op::ShiftLeftLogical, kept, count)[0], a[0]);
        let rounded =
            self.op(Op::ConvertUToF, Type::Float, &[self.on_words(Op::BitwiseOr, kept[0], self.one_if(is_inexact))]);
        let scale = self.on_words(Op::ShiftLeftLogical, self.on_words(Op::IAdd, count, self.word(127)), self.word(23));
        self.op(Op::FMul, Type::Float, &[rounded, self.with_bits(scale)])
    }

    fn truncated(&self, value: Id) -> Pair {
        let real = |op, a, b| self.op(op, Type::Float, &[a, b]);
        let size = self.glsl(Glsl::FAbs, Type::Float, &[value]);
        let high = self.glsl(Glsl::Trunc, Type::Float, &[real(Op::FMul, size, self.float(TWO_TO_32.recip()))]);
        let low = real(Op::FSub, size, real(Op::FMul, high, self.float(TWO_TO_32)));
        self.negated_if(
            self.real_less(value, self.float(0.0)),
            [low, high].map(|part| self.op(Op::ConvertFToU, WORD, &[part])),
        )
    }

    /// An instruction that reads or gives a pair. `None` if it works on a vector of two words as it is.
    pub(crate) fn on_pairs(&self, op: Op, ty: Type, args: &[Id]) -> Option<Id> {
        let (a, b) = (|| self.halves(args[0]), || self.halves(args[1]));
        let pair = match op {
            Op::UConvert | Op::SConvert if ty == WORD => return Some(a()[0]),
            Op::UConvert => [args[0], self.word(0)],
            Op::SConvert => [args[0], self.sign_of(args[0])],
            Op::IAdd => self.sum(a(), b()),
            Op::ISub => self.difference(a(), b()),
            Op::SNegate => self.difference([self.word(0); 2], a()),
            Op::IMul => self.product(a(), b()),
            Op::UDiv | Op::UMod => self.divided(a(), b())[usize::from(op == Op::UMod)],
            Op::ShiftLeftLogical | Op::ShiftRightLogical | Op::ShiftRightArithmetic => {
                self.shifted(op, a(), if self.is_pair(args[1]) { b()[0] } else { args[1] })
            }
            Op::ConvertFToS | Op::ConvertFToU => self.truncated(args[0]),
            Op::ConvertUToF => return Some(self.unsigned_to_float(a())),
            Op::ConvertSToF => {
                let is_negative = self.test(Op::SLessThan, a()[1], self.word(0));
                let size = self.unsigned_to_float(self.negated_if(is_negative, a()));
                return Some(self.select_real(is_negative, self.op(Op::FNegate, Type::Float, &[size]), size));
            }
            Op::IEqual => return Some(self.and(self.test(op, a()[0], b()[0]), self.test(op, a()[1], b()[1]))),
            Op::INotEqual => return Some(self.not(self.test(Op::IEqual, args[0], args[1]))),
            Op::ULessThan | Op::SLessThan => return Some(self.less(op, a(), b())),
            Op::ULessThanEqual => return Some(self.not(self.less(Op::ULessThan, b(), a()))),
            Op::SLessThanEqual => return Some(self.not(self.less(Op::SLessThan, b(), a()))),
            Op::UGreaterThanEqual => return Some(self.not(self.less(Op::ULessThan, a(), b()))),
            _ => return None,
        };
        Some(self.op(Op::CompositeConstruct, LONG, &pair))
    }

    /// The least or the greatest of two pairs.
    pub(crate) fn extreme_pair(&self, op: Glsl, a: Id, b: Id) -> Id {
        let is_less =
            self.test(if matches!(op, Glsl::SMin | Glsl::SMax) { Op::SLessThan } else { Op::ULessThan }, a, b);
        if matches!(op, Glsl::SMin | Glsl::UMin) {
            self.select(LONG, is_less, a, b)
        } else {
            self.select(LONG, is_less, b, a)
        }
    }
}
