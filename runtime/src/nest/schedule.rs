//! Names the way in which a program runs.

use super::{Kind, Pass, Program};

/// How an op is run. It follows from the structure of the op's formula, never from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Schedule {
    /// Elements are copied, not computed.
    Move,
    /// Each element is computed from those at the same place.
    Map,
    /// Elements are read through a table for each axis.
    Sample,
    /// Many elements are combined into one.
    Reduce,
    /// Anything else.
    General,
    /// Each result combines the elements of a window that slides over the input.
    Window,
    /// Sums of products, as in a matrix product.
    Contraction,
    /// The step computes nothing, but chooses the next.
    Control,
}

impl Schedule {
    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Schedule::Move => "move",
            Schedule::Map => "map",
            Schedule::Sample => "sample",
            Schedule::Reduce => "reduce",
            Schedule::General => "general",
            Schedule::Window => "window",
            Schedule::Contraction => "contraction",
            Schedule::Control => "control",
        }
    }
}

impl Pass {
    fn schedule(&self) -> Option<Schedule> {
        let store = self.store.as_ref()?;
        let mut terms = self.accesses().flat_map(|access| &access.terms).peekable();
        let has_terms = terms.peek().is_some();
        Some(match &self.values[store.value].kind {
            _ if self.reduction().is_some() => self.strided.unwrap_or(Schedule::Reduce),
            _ if has_terms && terms.all(|term| self.values[term.value].is_table()) => Schedule::Sample,
            Kind::Load(_) | Kind::Constant(_) => Schedule::Move,
            _ if has_terms => Schedule::General,
            _ => Schedule::Map,
        })
    }
}

impl Program {
    /// The schedule of the most demanding pass.
    pub fn schedule(&self) -> Schedule {
        self.passes.iter().filter_map(Pass::schedule).max().unwrap_or(Schedule::Move)
    }
}
