//! What a run does and the memory that it uses, before a device is opened.

mod arena;
mod schedule;
mod sizing;
mod state;
mod step;

use std::ops::Range;

use oploom_graph::{Constant, Forms, Size, Symbols, Values, Variable};
use oploom_ir::{DType, Settings};
use oploom_validator::BroadcastStrategy;

use crate::{Blame, Kernel, Strided};
pub use schedule::Schedule;
pub use sizing::Sizing;
pub use state::{MOST_PROGRAMS, Move, grown_capacity, with_state_changed};
pub use step::Step;

/// Where a buffer's bytes are during a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    /// The input at this position.
    Input(usize),
    /// The output at this position.
    Output(usize),
    /// One of the program's constants.
    Constant(usize),
    /// One of its variables.
    Variable(usize),
    /// A slot for a carried tensor. Each has two: its own, and then one for its next value.
    Carried(usize),
    /// The temporary buffer at this position.
    Arena(usize),
    /// Only one kernel reaches it, and holds a tile of it at a time.
    Local,
}

impl Home {
    /// Whether it is a constant's.
    pub fn is_constant(self) -> bool {
        matches!(self, Home::Constant(_))
    }

    /// Whether a step may write it.
    pub fn is_writable(self) -> bool {
        !matches!(self, Home::Input(_) | Home::Constant(_))
    }
}

/// What a run does with a carried tensor.
#[derive(Clone)]
pub struct Carry {
    /// Where its next value is. It has the strides of the present one.
    pub next: (DType, Strided),
    /// Whether that is written over the present one, and not into the other slot.
    pub is_in_place: bool,
    /// Whether the present one is whole until the run ends.
    pub is_kept_whole: bool,
}

/// One use of an op, or a copy.
#[derive(Clone, Default)]
pub struct Use {
    /// The op, and its place in its file.
    pub blame: Blame,
    /// For a binary op, how its second operand is broadcast.
    pub broadcast: Option<BroadcastStrategy>,
    /// The uses whose results it reads.
    pub inputs: Vec<usize>,
    /// The type and shape of each result.
    pub outputs: Vec<(DType, Vec<Size>)>,
    /// Whether its work may be done at plan time.
    pub(crate) may_fold: bool,
}

/// Steps that a device runs with no word from the host. Between two segments, the host may read a value.
pub struct Segment {
    /// Their positions. Segments that end at the same jump share steps.
    pub steps: Range<usize>,
    /// `None` if the run ends here.
    pub branch: Option<Branch>,
}

/// Which segment comes next.
#[derive(Clone, Copy)]
pub struct Branch {
    /// The truth value that decides. With none, it is false.
    pub flag: Option<Home>,
    /// The next segment if it is true.
    pub if_true: usize,
    /// The next if it is false.
    pub otherwise: usize,
}

/// A graph's kernels, for one back end and for the layouts that pass its guards.
#[derive(Default)]
pub struct Program {
    /// In the graph's order.
    pub steps: Vec<Step>,
    /// A run starts at the first.
    pub segments: Vec<Segment>,
    /// Each input's type and layout.
    pub inputs: Vec<(DType, Strided)>,
    /// Each output's.
    pub outputs: Vec<(DType, Strided)>,
    /// Those that some step reads.
    pub constants: Vec<Constant>,
    /// The graph's variables, and their flags.
    pub variables: Vec<Variable>,
    /// One for each of the graph's carried tensors.
    pub carried: Vec<Carry>,
    /// The graph's ops.
    pub uses: Vec<Use>,
    /// Its open sizes, with its guards.
    pub symbols: Symbols,
    /// What has been made from the constants.
    pub forms: Forms,
    /// What each of a signature's arguments must be.
    pub(crate) arguments: Vec<Size>,
    /// The type and length of each buffer in the arena.
    pub(crate) temporaries: Vec<(DType, Size)>,
    /// In order, each of those as it starts to be needed, and again with `true` as it ends.
    pub(crate) lifetimes: Vec<(usize, bool)>,
    pub(crate) settings: Settings,
}

impl Program {
    /// The value of each open size, if the program serves a signature with these arguments.
    pub fn values_for(&self, arguments: &[i64]) -> Option<Values> {
        let is_other = |(wanted, &given): (&Size, &i64)| wanted.literal().is_some_and(|wanted| wanted != given);
        if arguments.len() != self.arguments.len() || self.arguments.iter().zip(arguments).any(is_other) {
            return None;
        }
        let values = self.symbols.evaluate(arguments)?;
        self.arguments.iter().zip(arguments).all(|(wanted, &given)| wanted.at(&values) == given).then_some(values)
    }

    /// Whether a kernel of this step changes what an earlier run left.
    pub(crate) fn changes_state(&self, step: &Step, kernel: &Kernel) -> bool {
        kernel.stages.iter().filter_map(crate::Stage::stored).any(|stored| match step.homes[stored.buffer] {
            Home::Variable(_) => true,
            Home::Carried(slot) => !self.carried[slot / 2].is_kept_whole,
            _ => false,
        })
    }
}
