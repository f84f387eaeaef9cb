//! Remembers arithmetic on open sizes. A network asks the same few questions in each of its layers.

use oploom_ir::Func;

use super::Size;
use super::symbols::{Symbols, with_symbols};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Question {
    Combined(Func, Size, Size),
    IsAtMost(Size, Size),
    DecideAtMost(Size, Size),
    DecideEqual(Size, Size),
    Factored(Size),
    DivRem(Size, Size),
}

/// Up to two sizes.
pub(super) type Answer = [Option<Size>; 2];

impl Question {
    /// What `work` gives. It is not called if it has been since the last guard, which may have changed the answer.
    pub fn answer(self, work: impl FnOnce(&mut Symbols) -> Answer) -> Answer {
        with_symbols(|symbols| {
            symbols.answers.get(&self).copied().unwrap_or_else(|| {
                let answer = work(symbols);
                symbols.answers.insert(self, answer);
                answer
            })
        })
    }

    pub fn truth(self, work: impl FnOnce(&mut Symbols) -> bool) -> bool {
        self.answer(|symbols| [work(symbols).then_some(Size::ONE), None])[0].is_some()
    }

    pub fn pair(self, work: impl FnOnce(&mut Symbols) -> [Size; 2]) -> (Size, Size) {
        self.answer(|symbols| work(symbols).map(Some)).map(Option::unwrap_or_default).into()
    }
}
