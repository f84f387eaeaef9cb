//! A program at the sizes of one run: its layouts, its places in the arena, and its cost against the limits.

use std::ops::Range;
use std::sync::Arc;

use oploom_graph::Values;
use oploom_ir::{DType, Limit};
use oploom_tensor::Layout;
use oploom_validator::{Result, check_limit};

use super::arena::Arena;
use super::{Home, Program, Segment, Step};
use crate::{Kernel, Strided};

/// A program, and all that follows from one set of sizes.
#[derive(Default)]
pub struct Sizing {
    /// The program.
    pub program: Arc<Program>,
    /// Those of the signature that it is for.
    pub arguments: Vec<i64>,
    /// The value of each open size.
    pub values: Values,
    /// Each input's type and layout.
    pub inputs: Vec<(DType, Layout)>,
    /// Each output's.
    pub outputs: Vec<(DType, Layout)>,
    /// Where each temporary buffer is in the arena.
    pub offsets: Vec<usize>,
    /// The memory that those share.
    pub arena_bytes: usize,
    /// Each open step that is its own twin, at these sizes.
    sized: Vec<Option<Step>>,
    /// The elements and terms that the steps before each go through, and then those that all do.
    work_before: Vec<u64>,
}

impl Sizing {
    /// Fails if a run would pass a limit, or a stage could leave its buffers.
    pub fn new(program: Arc<Program>, arguments: Vec<i64>, values: Values) -> Result<Sizing> {
        let layouts = |all: &[(DType, Strided)]| {
            all.iter().map(|(dtype, layout)| Ok((*dtype, layout.at(&values)?))).collect::<Result<_>>()
        };
        let sized = |(at, step): (usize, &Step)| (step.is_open && step.twin == at).then(|| step.sized(&values));
        let (inputs, outputs) = (layouts(&program.inputs)?, layouts(&program.outputs)?);
        let sized = program.steps.iter().enumerate().map(sized).collect();
        let mut sizing = Sizing { program, arguments, values, inputs, outputs, sized, ..Sizing::default() };
        sizing.place_temporaries();
        let bytes = sizing.peak_bytes();
        check_limit(&sizing.program.settings, Limit::TotalBytes, bytes, || {
            format!("a run needs {bytes} bytes at once")
        })?;
        sizing.work_before = sizing.check_steps()?;
        Ok(sizing)
    }

    fn place_temporaries(&mut self) {
        let (mut arena, mut offsets) = (Arena::default(), vec![0; self.program.temporaries.len()]);
        for &(temporary, ends) in &self.program.lifetimes {
            match (self.bytes_at(Home::Arena(temporary)), ends) {
                (bytes, true) => arena.release(offsets[temporary], bytes),
                (bytes, false) => offsets[temporary] = arena.take(bytes),
            }
        }
        (self.offsets, self.arena_bytes) = (offsets, arena.size);
    }

    /// Returns the work before each step, and after the last.
    fn check_steps(&self) -> Result<Vec<u64>> {
        let mut work_before = vec![0u64];
        for (at, own) in self.program.steps.iter().enumerate() {
            let work = match own.twin == at {
                true => self.checked_work(self.step(at)).map_err(|error| own.blame.on(error))?,
                false => work_before[own.twin + 1] - work_before[own.twin],
            };
            work_before.push(work_before[at].saturating_add(work));
            self.check_work(work_before[at + 1]).map_err(|error| own.blame.on(error))?;
        }
        Ok(work_before)
    }

    fn checked_work(&self, step: &Step) -> Result<u64> {
        if let Some(&work) = step.checked_work.get() {
            return Ok(work);
        }
        step.stages()
            .try_for_each(|stage| stage.check_reach(&step.buffers, |buffer| step.homes[buffer].is_writable()))?;
        if step.turns != 1 {
            self.check_turns(step.turns.get() as u64)?;
        }
        let points = step.kernels.iter().map(Kernel::points).fold(0, usize::saturating_add);
        Ok(*step.checked_work.get_or_init(|| points.saturating_mul(step.turns.count()) as u64))
    }

    /// The kernels, buffers and turns of the step at this position, with no size open. The rest may be its twin's.
    pub fn step(&self, at: usize) -> &Step {
        let step = &self.program.steps[at];
        self.sized[step.twin].as_ref().unwrap_or(step)
    }

    /// Every step, as if it had been planned for these sizes.
    pub fn steps(&self) -> Vec<Step> {
        self.program.steps.iter().map(|step| step.sized(&self.values).refolded()).collect()
    }

    /// The bytes of tensors that a run needs at once: inputs, outputs, constants, state and the arena.
    pub fn peak_bytes(&self) -> usize {
        let kinds = [
            (Home::Input as fn(_) -> _, self.inputs.len()),
            (Home::Output, self.outputs.len()),
            (Home::Constant, self.program.constants.len()),
            (Home::Variable, self.program.variables.len()),
            (Home::Carried, 2 * self.program.carried.len()),
        ];
        let homes = kinds.into_iter().flat_map(|(home, count)| (0..count).map(home));
        homes.map(|home| self.bytes_at(home)).fold(self.arena_bytes, usize::saturating_add)
    }

    /// The bytes that a home needs.
    pub fn bytes_at(&self, home: Home) -> usize {
        let program = &self.program;
        let (dtype, length) = match home {
            Home::Input(at) => (self.inputs[at].0, self.inputs[at].1.span()),
            Home::Output(at) => (self.outputs[at].0, self.outputs[at].1.span()),
            Home::Constant(at) => return program.constants[at].bytes(),
            Home::Variable(at) => (program.variables[at].dtype, program.variables[at].shape.iter().product()),
            Home::Carried(slot) if slot % 2 == 1 && program.carried[slot / 2].is_in_place => return 0,
            Home::Carried(slot) => {
                let (dtype, layout) = &program.carried[slot / 2].next;
                (*dtype, layout.span.at(&self.values) as usize)
            }
            Home::Arena(at) => (program.temporaries[at].0, program.temporaries[at].1.at(&self.values) as usize),
            Home::Local => return 0,
        };
        length.saturating_mul(dtype.size())
    }

    fn check_work(&self, work: u64) -> Result<()> {
        let subject = || format!("a run goes through {work} elements and terms by here");
        check_limit(&self.program.settings, Limit::Work, work, subject)
    }

    fn check_turns(&self, turns: u64) -> Result<()> {
        let subject = || format!("the graph's loops take {turns} turns by here");
        check_limit(&self.program.settings, Limit::LoopTurns, turns, subject)
    }

    /// Calls `run` on each segment that a run reaches. It returns whether that segment's flag is true.
    pub fn follow(&self, mut run: impl FnMut(&Segment) -> Result<bool>) -> Result<()> {
        let Program { segments, steps, .. } = &*self.program;
        let (mut segment, mut turns, mut work) = (&segments[0], 0, 0u64);
        loop {
            let is_true = run(segment)?;
            let (Some(branch), Range { start, end }) = (segment.branch, segment.steps.clone()) else { return Ok(()) };
            work = work.saturating_add(self.work_before[end] - self.work_before[start]);
            segment = &segments[if is_true { branch.if_true } else { branch.otherwise }];
            turns += u64::from(segment.steps.start < end);
            let within_limits = self.check_turns(turns).and_then(|()| self.check_work(work));
            within_limits.map_err(|error| steps[end - 1].blame.on(error))?;
        }
    }
}
