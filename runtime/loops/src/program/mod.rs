//! What a run does and the memory that it uses, before a device is opened.

mod schedule;
mod step;

use std::ops::Range;

use oploom_graph::{Constant, Variable};
use oploom_ir::{DType, Limit, Settings};
use oploom_tensor::Layout;
use oploom_validator::{BroadcastStrategy, Result, TensorType, check_limit};

use crate::Blame;
pub use schedule::Schedule;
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
    /// An offset into the arena.
    Arena(usize),
    /// Only one kernel reaches it, and holds a tile of it at a time.
    Local,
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
    /// The types of its results.
    pub outputs: Vec<TensorType>,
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

/// A graph's kernels, for one back end and one set of layouts.
#[derive(Default)]
pub struct Program {
    /// In the graph's order.
    pub steps: Vec<Step>,
    /// A run starts at the first.
    pub segments: Vec<Segment>,
    /// Each input's type and layout.
    pub inputs: Vec<(DType, Layout)>,
    /// Each output's.
    pub outputs: Vec<(DType, Layout)>,
    /// Those that some step reads.
    pub constants: Vec<Constant>,
    /// All that outlives a run.
    pub variables: Vec<Variable>,
    /// The memory that the temporary buffers share.
    pub arena_bytes: usize,
    /// The graph's ops.
    pub uses: Vec<Use>,
    pub(crate) settings: Settings,
    /// The elements and terms that the steps before each go through, and then those that all do.
    pub(crate) work_before: Vec<u64>,
}

impl Program {
    /// The bytes of tensors that a run needs at once: inputs, outputs, constants, variables and the arena.
    pub fn peak_bytes(&self) -> usize {
        let kinds = [
            (Home::Input as fn(_) -> _, self.inputs.len()),
            (Home::Output, self.outputs.len()),
            (Home::Constant, self.constants.len()),
            (Home::Variable, self.variables.len()),
        ];
        let homes = kinds.into_iter().flat_map(|(home, count)| (0..count).map(home));
        homes.map(|home| self.bytes_at(home)).fold(self.arena_bytes, usize::saturating_add)
    }

    /// The bytes of an input, an output, a constant or a variable.
    pub fn bytes_at(&self, home: Home) -> usize {
        let spanned = |(dtype, layout): &(DType, Layout)| layout.span() * dtype.size();
        match home {
            Home::Input(at) => spanned(&self.inputs[at]),
            Home::Output(at) => spanned(&self.outputs[at]),
            Home::Constant(at) => self.constants[at].bytes().len(),
            Home::Variable(at) => self.variables[at].shape.iter().product::<usize>() * self.variables[at].dtype.size(),
            Home::Arena(_) | Home::Local => 0,
        }
    }

    /// The program, unless a run would pass a limit or a stage could leave its buffers.
    pub(crate) fn checked(mut self) -> Result<Program> {
        let (bytes, mut work) = (self.peak_bytes(), 0u64);
        check_limit(&self.settings, Limit::TotalBytes, bytes, || format!("a run needs {bytes} bytes at once"))?;
        self.work_before = vec![0];
        for step in &self.steps {
            let is_writable = |buffer: usize| !matches!(step.homes[buffer], Home::Input(_) | Home::Constant(_));
            let points = step.kernels.iter().map(crate::Kernel::points).fold(0, usize::saturating_add);
            work = work.saturating_add(points.saturating_mul(step.turns) as u64);
            self.check_work(work)
                .and_then(|()| step.stages().try_for_each(|stage| stage.check_reach(&step.buffers, is_writable)))
                .map_err(|error| step.blame.on(error))?;
            self.work_before.push(work);
        }
        Ok(self)
    }

    fn check_work(&self, work: u64) -> Result<()> {
        let subject = || format!("a run goes through {work} elements and terms by here");
        check_limit(&self.settings, Limit::Work, work, subject)
    }

    fn check_turns(&self, turns: u64) -> Result<()> {
        check_limit(&self.settings, Limit::LoopTurns, turns, || format!("the graph's loops have taken {turns} turns"))
    }

    /// Calls `run` on each segment that a run reaches. It returns whether that segment's flag is true.
    pub fn follow(&self, mut run: impl FnMut(&Segment) -> Result<bool>) -> Result<()> {
        let (mut segment, mut turns, mut work) = (&self.segments[0], 0, 0u64);
        loop {
            let is_true = run(segment)?;
            let (Some(branch), Range { start, end }) = (segment.branch, segment.steps.clone()) else { return Ok(()) };
            work = work.saturating_add(self.work_before[end] - self.work_before[start]);
            segment = &self.segments[if is_true { branch.if_true } else { branch.otherwise }];
            turns += u64::from(segment.steps.start < end);
            let within_limits = self.check_turns(turns).and_then(|()| self.check_work(work));
            within_limits.map_err(|error| self.steps[end - 1].blame.on(error))?;
        }
    }
}
