//! A plan on the CPU: its memory, and the steps of its programs made ready.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use oploom_graph::{Constant, Forms};
use oploom_ir::DType;
use oploom_loops::{
    Buffer, Home, Kernel, MOST_PROGRAMS, Move, Program, Sizing, Stage, grown_capacity, with_state_changed,
};
use oploom_simd::{Region, Span, SpanMut};
use oploom_tensor::raw::tensor_bytes;
use oploom_tensor::{Guard, Storage, Tensor, TensorView};
use oploom_validator::{Error, Result};

use crate::CpuOptions;
use crate::lowered::{Bound, Lowered, bind_steps, constants_of};
use crate::operands::{Constants, Operands, Source};
use crate::team::{Prepared, Worker};

/// Runs a stage now. Each of its buffers is a constant, or else is `target`.
pub fn run_once(stage: &Stage, buffers: &[Buffer], constants: &[Option<&Constant>], target: &mut Tensor) -> Result<()> {
    let source =
        |constant: &Option<_>| if constant.is_some() { Source::Constant { is_steady: true } } else { Source::Run };
    let given = Constants { of_buffer: constants, forms: &Forms::default() };
    let operands = Operands::new(buffers.to_vec(), constants.iter().map(source).collect(), given);
    let lowered =
        Lowered::new(&[Kernel::of(stage.clone())], operands, CpuOptions { threads: 1, ..CpuOptions::default() })?;
    let (mut bound, target) = (Arc::new(lowered).bind(given, Constant::read)?, SpanMut::of(tensor_bytes(target)));
    for buffer in (0..constants.len()).filter(|&buffer| constants[buffer].is_none()) {
        bound.regions.set(buffer, target.into());
    }
    let (kernel, mut workers) = (&bound.lowered.kernels[0], Vec::new());
    Worker::make_room(&mut workers, [kernel].into_iter())?;
    // SAFETY: `bound` holds what it reads, and the target is borrowed until this returns.
    unsafe { kernel.run(&bound.regions, 0, &mut workers) }
}

/// The schedule of each kernel of the step at this position, as text.
pub fn describe(sizing: &Sizing, at: usize, options: CpuOptions) -> Result<Vec<String>> {
    let (program, step) = (&sizing.program, &sizing.program.steps[at]);
    let constants = Constants { of_buffer: &constants_of(step, program), forms: &program.forms };
    Ok(Lowered::of_step(step, sizing.step(at), constants, options)?.kernels.iter().map(Prepared::to_string).collect())
}

/// A position among the regions of a step.
#[derive(Clone, Copy)]
struct Place {
    step: usize,
    buffer: usize,
}

/// A program, with its steps at one set of sizes.
struct Ready {
    sizing: Arc<Sizing>,
    steps: Vec<Bound>,
    /// Where each input, each output, each variable and then each slot of a carried tensor is used.
    uses: Vec<Vec<Place>>,
    /// Where each temporary buffer is.
    temporaries: Vec<(Place, usize)>,
}

/// Each use of a buffer or of a flag, with its home.
fn places(program: &Program) -> Vec<(Place, Home)> {
    let mut places = Vec::new();
    for (at, step) in program.steps.iter().enumerate() {
        places.extend(step.homes.iter().enumerate().map(|(buffer, &home)| (Place { step: at, buffer }, home)));
    }
    for segment in &program.segments {
        let flag = segment.branch.and_then(|branch| branch.flag);
        places.extend(flag.map(|flag| (Place { step: segment.steps.end - 1, buffer: 0 }, flag)));
    }
    places
}

impl Ready {
    fn new(sizing: &Arc<Sizing>, options: CpuOptions) -> Result<Ready> {
        let program = &sizing.program;
        let mut steps = bind_steps(sizing, &Vec::from_iter(0..program.steps.len()), options)?;
        let first_output = program.inputs.len();
        let first_variable = first_output + program.outputs.len();
        let first_slot = first_variable + program.variables.len();
        let (mut uses, mut temporaries) = (vec![Vec::new(); first_slot + 2 * program.carried.len()], Vec::new());
        for (place, home) in places(program) {
            match home {
                Home::Input(at) => uses[at].push(place),
                Home::Output(at) => uses[first_output + at].push(place),
                Home::Variable(at) => uses[first_variable + at].push(place),
                Home::Carried(slot) => uses[first_slot + slot].push(place),
                Home::Arena(at) => temporaries.push((place, at)),
                // The program holds a flag, which is too small to be left in a file.
                Home::Constant(at) if program.steps[place.step].kernels.is_empty() => {
                    let flag = program.constants[at].in_memory().unwrap_or_default();
                    steps[place.step].regions.set(place.buffer, Span::of(flag).into());
                }
                Home::Constant(_) | Home::Local => {}
            }
        }
        Ok(Ready { sizing: Arc::clone(sizing), steps, uses, temporaries })
    }

    /// The same program at other sizes. Only the steps that depend on those are lowered again.
    fn resized(mut self, sizing: &Arc<Sizing>, options: CpuOptions) -> Result<Ready> {
        if self.sizing.arguments != sizing.arguments {
            let open = Vec::from_iter((0..self.steps.len()).filter(|&at| sizing.program.steps[at].is_open));
            for (&at, step) in open.iter().zip(bind_steps(sizing, &open, options)?) {
                self.steps[at] = step;
            }
        }
        Ok(Ready { sizing: Arc::clone(sizing), ..self })
    }

    /// Makes `arena` large enough, and points the steps at it. Under a [`Guard`], each buffer has a piece of its own.
    fn place_temporaries(&mut self, arena: &mut Vec<Storage>) -> Result<()> {
        let (sizing, is_guarded) = (&self.sizing, Guard::current().is_some());
        let held = arena.first().map_or(0, |whole| whole.bytes().len());
        if is_guarded || arena.len() != 1 || held < sizing.arena_bytes {
            arena.clear();
            if !is_guarded {
                arena.push(Storage::zeroed(grown_capacity(held, sizing.arena_bytes))?);
            }
        }
        let (mut pieces, whole) = (HashMap::new(), arena.first_mut().map(|whole| SpanMut::of(whole.bytes_mut())));
        for &(place, at) in &self.temporaries {
            let (offset, bytes) = (sizing.offsets[at], sizing.bytes_at(Home::Arena(at)));
            match whole {
                Some(whole) => {
                    self.steps[place.step].regions.set(place.buffer, whole.part(offset as isize, bytes).into())
                }
                None => pieces.entry((offset, bytes)).or_insert_with(Vec::new).push(place),
            }
        }
        for ((_, bytes), users) in pieces {
            let mut piece = Storage::zeroed(bytes)?;
            let region = SpanMut::of(piece.bytes_mut()).into();
            users.iter().for_each(|place| self.steps[place.step].regions.set(place.buffer, region));
            arena.push(piece);
        }
        Ok(())
    }
}

/// What one plan runs on the CPU, and the memory that it has to itself.
#[derive(Default)]
pub struct Executor {
    /// If there is one for each step, a run adds that step's time to it.
    pub times: Vec<Duration>,
    options: CpuOptions,
    /// What the next run does. Only its temporary buffers are sure to be in the arena.
    current: Option<Ready>,
    /// The programs before that, the latest last.
    others: Vec<Ready>,
    variables: Vec<Tensor>,
    /// The two slots of each carried tensor.
    carried: Vec<[Storage; 2]>,
    arena: Vec<Storage>,
    workers: Vec<Worker>,
}

impl Executor {
    /// One that has no program yet.
    pub fn new(options: CpuOptions) -> Executor {
        Executor { options, ..Executor::default() }
    }

    /// Makes ready for runs of one program at one set of sizes.
    pub fn prepare(&mut self, sizing: &Arc<Sizing>) -> Result<()> {
        self.others.extend(self.current.take());
        let mut ready = match self.others.iter().position(|other| Arc::ptr_eq(&other.sizing.program, &sizing.program)) {
            Some(at) => self.others.remove(at).resized(sizing, self.options)?,
            None => Ready::new(sizing, self.options)?,
        };
        self.others.drain(..self.others.len().saturating_sub(MOST_PROGRAMS - 1));
        ready.place_temporaries(&mut self.arena)?;
        Worker::make_room(&mut self.workers, ready.steps.iter().flat_map(|step| &step.lowered.kernels))?;
        if self.variables.is_empty() {
            self.variables = sizing.program.variables.iter().map(|variable| variable.start()).collect::<Result<_>>()?;
        }
        for (at, [_, next]) in self.carried.iter_mut().enumerate() {
            let bytes = sizing.bytes_at(Home::Carried(2 * at + 1));
            if next.bytes().len() < bytes {
                *next = Storage::zeroed(bytes)?;
            }
        }
        self.current = Some(ready);
        Ok(())
    }

    /// Drops the variables, and gives the carried tensors these bytes. It must then be prepared again.
    pub fn reset(&mut self, carried: &[&[u8]]) -> Result<()> {
        let slots = |bytes: &&[u8]| Ok([Storage::from_bytes(bytes)?, Storage::zeroed(0)?]);
        self.carried = carried.iter().map(slots).collect::<Result<_>>()?;
        self.variables.clear();
        Ok(())
    }

    /// Gives a carried tensor a slot of this many bytes, to which `moves` take its elements.
    pub fn move_carried(&mut self, at: usize, bytes: usize, moves: &[Move]) -> Result<()> {
        let mut slot = Storage::zeroed(bytes)?;
        Move::apply(moves, self.carried[at][0].bytes(), slot.bytes_mut());
        self.carried[at][0] = slot;
        Ok(())
    }

    /// Makes a carried tensor's next value its present one.
    pub fn swap_carried(&mut self, at: usize) {
        self.carried[at].reverse();
    }

    /// The bytes of a carried tensor's slot.
    pub fn carried(&self, at: usize) -> &[u8] {
        self.carried[at][0].bytes()
    }

    /// The inputs, and the outputs' types and bytes, are read as having the layouts that were prepared for.
    pub fn run_on<'t>(
        &mut self,
        inputs: &[TensorView<'_>],
        outputs: impl Iterator<Item = (DType, &'t mut [u8])>,
    ) -> Result<()> {
        let misfit = || Error::unsupported("internal", "a tensor does not fit its plan; this is a bug in oploom");
        let Executor { times, current, variables, carried, workers, .. } = self;
        let Ready { sizing, steps, uses, .. } = current.as_mut().ok_or_else(misfit)?;
        let inputs = inputs.iter().map(|view| (view.dtype(), Region::from(Span::of(view.spanned_bytes()))));
        let outputs = outputs.map(|(dtype, bytes)| (dtype, Region::from(SpanMut::of(bytes))));
        let mut planned = sizing.inputs.iter().chain(&sizing.outputs).map(|tensor| tensor.0);
        let (mut uses, mut fits) = (uses.iter(), true);
        let mut give = |region: Region<'_>| match uses.next() {
            Some(places) => places.iter().for_each(|place| steps[place.step].regions.set(place.buffer, region)),
            None => fits = false,
        };
        let mut are_planned_types = true;
        for (dtype, region) in inputs.chain(outputs) {
            are_planned_types &= planned.next() == Some(dtype);
            give(region);
        }
        variables.iter_mut().for_each(|variable| give(SpanMut::of(tensor_bytes(variable)).into()));
        carried.iter_mut().flatten().for_each(|slot| give(SpanMut::of(slot.bytes_mut()).into()));
        if !fits || !are_planned_types || uses.next().is_some() {
            return Err(misfit());
        }
        let mut has_changed_state = false;
        let outcome = sizing.follow(|segment| {
            for at in segment.steps.clone() {
                let (step, timed) = (&steps[at], times.get_mut(at).map(|time| (time, Instant::now())));
                let first_change = sizing.program.steps[at].first_change.unwrap_or(usize::MAX);
                for turn in 0..sizing.step(at).turns.count() {
                    for (number, kernel) in step.lowered.kernels.iter().enumerate() {
                        has_changed_state |= number >= first_change;
                        // SAFETY: each region is of the executor's own memory, or was set above from what this call borrows.
                        unsafe { kernel.run(&step.regions, turn, workers) }?;
                    }
                }
                timed.into_iter().for_each(|(time, start)| *time += start.elapsed());
            }
            let has_flag = segment.branch.is_some_and(|branch| branch.flag.is_some());
            // SAFETY: as above, and no other thread is at work.
            Ok(has_flag && unsafe { steps[segment.steps.end - 1].regions.regions() }[0].span().get::<u8>(0) != 0)
        });
        outcome.map_err(|error| if has_changed_state { with_state_changed(error) } else { error })
    }
}
