//! A program on the CPU: its memory, and its steps made ready.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use oploom_graph::Constant;
use oploom_ir::DType;
use oploom_loops::{Buffer, Home, Kernel, Program, Stage, Step};
use oploom_simd::{Region, SharedRegions, Span, SpanMut};
use oploom_tensor::raw::tensor_bytes;
use oploom_tensor::{Guard, Storage, Tensor, TensorView};
use oploom_validator::{Error, Result};

use crate::CpuOptions;
use crate::operands::{Operands, Source};
use crate::team::{Prepared, Worker};

/// The regions of the constants and the tables among some operands.
fn fixed_regions(operands: &Operands<'_>) -> SharedRegions {
    let mut regions = SharedRegions::default();
    for buffer in 0..operands.buffers.len() {
        regions.set(buffer, operands.contents(buffer).map_or(Region::EMPTY, |bytes| Span::of(bytes).into()));
    }
    regions
}

/// Runs a stage now. Each of its buffers is a constant, or else is `target`.
pub fn run_once(stage: &Stage, buffers: &[Buffer], constants: &[Option<&Constant>], target: &mut Tensor) -> Result<()> {
    let sources =
        constants.iter().map(|constant| constant.map_or(Source::Run, |constant| Source::Constant(constant.bytes())));
    let mut operands = Operands { buffers: buffers.to_vec(), sources: sources.collect() };
    let prepared =
        Prepared::new(&Kernel::of(stage.clone()), &mut operands, CpuOptions { threads: 1, ..CpuOptions::default() })?;
    let (mut regions, target) = (fixed_regions(&operands), SpanMut::of(tensor_bytes(target)));
    for buffer in (0..constants.len()).filter(|&buffer| constants[buffer].is_none()) {
        regions.set(buffer, target.into());
    }
    // SAFETY: the operands and the target are borrowed until this returns.
    unsafe { prepared.run(&regions, 0, &mut Worker::team([&prepared].into_iter())?) }
}

fn prepare<'a>(step: &Step, program: &'a Program, options: CpuOptions) -> Result<(Vec<Prepared>, Operands<'a>)> {
    let source = |home: &Home| match *home {
        Home::Constant(at) => Source::Constant(program.constants[at].bytes()),
        Home::Local => Source::Local,
        _ => Source::Run,
    };
    let mut operands = Operands { buffers: step.buffers.clone(), sources: step.homes.iter().map(source).collect() };
    let kernels =
        step.kernels.iter().map(|kernel| Prepared::new(kernel, &mut operands, options)).collect::<Result<_>>();
    Ok((kernels.map_err(|error| step.blame.on(error))?, operands))
}

/// The schedule of each of a step's kernels, as text.
pub fn describe(step: &Step, program: &Program, options: CpuOptions) -> Result<Vec<String>> {
    Ok(prepare(step, program, options)?.0.iter().map(Prepared::to_string).collect())
}

struct Ready {
    kernels: Vec<Prepared>,
    /// What the CPU worked out for them.
    _tables: Vec<Storage>,
    /// Those of the step's buffers and then of its tables; or that of a branch's flag.
    regions: SharedRegions,
}

/// A position among the regions of a step.
#[derive(Clone, Copy)]
struct Place {
    step: usize,
    buffer: usize,
}

/// A program that is ready to run on the CPU.
pub struct Executor {
    /// If there is one for each step, a run adds that step's time to it.
    pub times: Vec<Duration>,
    program: Arc<Program>,
    variables: Vec<Tensor>,
    steps: Vec<Ready>,
    /// Where each input, each output and then each variable is used.
    uses: Vec<Vec<Place>>,
    _arena: Vec<Storage>,
    workers: Vec<Worker>,
}

/// Each use of a buffer or of a flag, with its home and its bytes.
fn places(program: &Program) -> Vec<(Place, Home, usize)> {
    let mut places = Vec::new();
    for (at, step) in program.steps.iter().enumerate() {
        let buffers = step.homes.iter().zip(&step.buffers).enumerate();
        places.extend(buffers.map(|(buffer, (&home, held))| (Place { step: at, buffer }, home, held.bytes())));
    }
    for segment in &program.segments {
        let flag = segment.branch.and_then(|branch| branch.flag);
        places.extend(flag.map(|flag| (Place { step: segment.steps.end - 1, buffer: 0 }, flag, 1)));
    }
    places
}

/// Makes the memory of the temporary buffers, and points the steps at it. Under a [`Guard`], each has its own.
fn arena(program: &Program, steps: &mut [Ready]) -> Result<Vec<Storage>> {
    let mut pieces = HashMap::<_, Vec<_>>::new();
    for (place, home, bytes) in places(program) {
        let Home::Arena(offset) = home else { continue };
        let (piece, within) =
            if Guard::current().is_some() { ((offset, bytes), 0) } else { ((0, program.arena_bytes), offset) };
        pieces.entry(piece).or_default().push((place, within, bytes));
    }
    let mut arena = Vec::new();
    for ((_, length), users) in pieces {
        let mut storage = Storage::zeroed(length)?;
        let whole = SpanMut::of(storage.bytes_mut());
        for (place, offset, bytes) in users {
            steps[place.step].regions.set(place.buffer, whole.part(offset as isize, bytes).into());
        }
        arena.push(storage);
    }
    Ok(arena)
}

impl Executor {
    /// It takes the variables of an `earlier` executor of the same graph.
    pub fn new(program: &Arc<Program>, options: CpuOptions, earlier: Option<&mut Executor>) -> Result<Executor> {
        let mut steps = Vec::new();
        for step in &program.steps {
            let (kernels, operands) = prepare(step, program, options)?;
            steps.push(Ready { kernels, regions: fixed_regions(&operands), _tables: operands.into_tables() });
        }
        let (inputs, outputs) = (program.inputs.len(), program.outputs.len());
        let mut uses = vec![Vec::new(); inputs + outputs + program.variables.len()];
        for (place, home, _) in places(program) {
            match home {
                Home::Input(at) => uses[at].push(place),
                Home::Output(at) => uses[inputs + at].push(place),
                Home::Variable(at) => uses[inputs + outputs + at].push(place),
                Home::Constant(at) => {
                    steps[place.step].regions.set(place.buffer, Span::of(program.constants[at].bytes()).into())
                }
                Home::Arena(_) | Home::Local => {}
            }
        }
        let _arena = arena(program, &mut steps)?;
        let workers = Worker::team(steps.iter().flat_map(|step| &step.kernels))?;
        let variables = match earlier {
            Some(earlier) => std::mem::take(&mut earlier.variables),
            None => program.variables.iter().map(|variable| variable.start()).collect::<Result<_>>()?,
        };
        Ok(Executor { times: Vec::new(), program: Arc::clone(program), variables, steps, uses, _arena, workers })
    }

    /// The inputs, and the outputs' types and bytes, are read as having the layouts that were planned for.
    pub fn run_on<'t>(
        &mut self,
        inputs: &[TensorView<'_>],
        outputs: impl Iterator<Item = (DType, &'t mut [u8])>,
    ) -> Result<()> {
        let Executor { times, program, variables, steps, uses, workers, .. } = self;
        let inputs = inputs.iter().map(|view| (view.dtype(), Region::from(Span::of(view.spanned_bytes()))));
        let outputs = outputs.map(|(dtype, bytes)| (dtype, Region::from(SpanMut::of(bytes))));
        let mut planned = program.inputs.iter().chain(&program.outputs).map(|tensor| tensor.0);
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
        if !fits || !are_planned_types || uses.next().is_some() {
            return Err(Error::unsupported("internal", "a tensor does not fit its plan; this is a bug in oploom"));
        }
        program.follow(|segment| {
            for at in segment.steps.clone() {
                let (ready, timed) = (&steps[at], times.get_mut(at).map(|time| (time, Instant::now())));
                for turn in 0..program.steps[at].turns {
                    // SAFETY: each region is of the executor's own memory, or was set above from what this call borrows.
                    ready.kernels.iter().try_for_each(|kernel| unsafe { kernel.run(&ready.regions, turn, workers) })?;
                }
                timed.into_iter().for_each(|(time, start)| *time += start.elapsed());
            }
            let has_flag = segment.branch.is_some_and(|branch| branch.flag.is_some());
            // SAFETY: as above, and no other thread is at work.
            Ok(has_flag && unsafe { steps[segment.steps.end - 1].regions.regions() }[0].span().get::<u8>(0) != 0)
        })
    }
}
