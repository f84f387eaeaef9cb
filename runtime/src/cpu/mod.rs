//! The CPU back end: each pass is cut into tiles, and threads share the tiles.

mod converts;
mod emit;
mod folds;
pub(crate) mod isa;
mod lower;
mod moves;
mod pool;
mod primitives;
mod steps;
mod strided;
mod tables;
mod tiling;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, PoisonError};

use oploom_validator::{Error, Result};

pub use isa::Isa;

use crate::plan::Home;
use crate::tensor::Storage;
use crate::{Outline, Tensor, TensorView};
use emit::Origin;
use lower::Tiled;
use steps::Slots;
use strided::Strided;

/// A thread is worth its hand-off from about this many elements.
const ELEMENTS_PER_THREAD: usize = 16 << 10;
const MOST_THREADS: usize = 1024;

/// How the CPU is used. Neither setting changes an integer result, and `threads` changes no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CpuOptions {
    /// The most threads that a run uses, the caller's included. By default, one for each core.
    pub threads: usize,
    /// By default, the best that the CPU has.
    pub isa: Isa,
}

impl Default for CpuOptions {
    fn default() -> Self {
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        CpuOptions { threads: CORES.min(MOST_THREADS), isa: Isa::available().last().unwrap_or(Isa::Baseline) }
    }
}

impl CpuOptions {
    pub(crate) fn check(&self) -> Result<()> {
        if !(1..=MOST_THREADS).contains(&self.threads) {
            return Err(Error::usage(
                "thread-count",
                format!("the number of threads must be from 1 to {MOST_THREADS}"),
            ));
        } else if !self.isa.is_available() {
            return Err(Error::unsupported("missing-feature", format!("this CPU does not have {}", self.isa)));
        }
        Ok(())
    }
}

/// One thread's memory, and the share of the tasks that it starts on.
#[repr(align(128))]
struct Worker {
    next_task: AtomicUsize,
    state: Mutex<State>,
}

struct State {
    slots: Slots,
    scratch: Storage,
    /// The first fault that this thread met, and its task.
    fault: Option<(usize, Error)>,
}

/// The addresses of a run's tensors.
#[derive(Default)]
struct Addresses {
    inputs: Vec<*mut u8>,
    outputs: Vec<*mut u8>,
    /// Those of the current step's buffers.
    buffers: Vec<*mut u8>,
}

// SAFETY: the addresses are set afresh for each run, and used only while it borrows their tensors.
unsafe impl Send for Addresses {}
// SAFETY: threads write different elements through them: tasks differ only along parallel axes.
unsafe impl Sync for Addresses {}

/// A pass, ready to run.
enum Prepared {
    Tiled(Tiled),
    Strided(Strided),
}

pub(crate) struct Executor {
    pub variables: Vec<Tensor>,
    /// Each step's passes, with the threads that each is worth.
    steps: Vec<Vec<(Prepared, usize)>>,
    arena: Storage,
    workers: Vec<Worker>,
    addresses: Addresses,
}

impl Executor {
    pub fn new(outline: &Outline, options: CpuOptions) -> Result<Executor> {
        let mut steps = Vec::new();
        for step in &outline.steps {
            let prepare = |pass: &crate::nest::Pass| {
                let buffers = &step.program.buffers;
                let prepared = match Strided::new(pass, buffers, options.isa) {
                    Some(strided) => Prepared::Strided(strided),
                    None => Prepared::Tiled(lower::lower(pass, buffers, options.isa)?),
                };
                let threads =
                    (pass.points(|_| true) / ELEMENTS_PER_THREAD).min(prepared.tasks()).clamp(1, options.threads);
                Ok((prepared, threads))
            };
            steps.push(step.program.passes.iter().map(prepare).collect::<Result<Vec<_>>>().map_err(|e| step.blame(e))?);
        }
        let most = |of: fn(&(Prepared, usize)) -> usize| steps.iter().flatten().map(of).max().unwrap_or(0);
        let worker = |_| {
            let count = most(|pass| if let Prepared::Tiled(tiled) = &pass.0 { tiled.origins.len() } else { 0 });
            let slots = Slots { pointers: vec![std::ptr::null_mut(); count], changed: vec![false; count] };
            let state = State { slots, scratch: Storage::zeroed(most(|pass| pass.0.scratch_bytes()))?, fault: None };
            Ok(Worker { next_task: AtomicUsize::new(0), state: Mutex::new(state) })
        };
        let workers = (0..most(|pass| pass.1)).map(worker).collect::<Result<_>>()?;
        let variables = outline.variables.iter().map(|variable| variable.start()).collect::<Result<_>>()?;
        Ok(Executor {
            variables,
            steps,
            arena: Storage::zeroed(outline.arena_bytes)?,
            workers,
            addresses: Addresses::default(),
        })
    }

    /// # Safety
    /// `outline` is the one that this was made from. The inputs have its types and layouts, and each
    /// output points at memory for its layout that nothing else uses.
    pub unsafe fn run(
        &mut self,
        outline: &Outline,
        inputs: &[TensorView<'_>],
        outputs: impl Iterator<Item = *mut u8>,
    ) -> Result<()> {
        let Executor { variables, steps, arena, workers, addresses } = self;
        addresses.inputs.clear();
        addresses.inputs.extend(inputs.iter().map(|view| view.spanned_bytes().as_ptr().cast_mut()));
        addresses.outputs.clear();
        addresses.outputs.extend(outputs);
        let arena = arena.bytes_mut().as_mut_ptr();
        outline.follow(|first| {
            for (at, (step, passes)) in outline.steps.iter().zip(&*steps).enumerate().skip(first) {
                let Addresses { inputs, outputs, buffers } = addresses;
                let mut address = |home: Home| match home {
                    Home::Input(input) => inputs[input],
                    Home::Output(output) => outputs[output],
                    Home::Constant(constant) => outline.constants[constant].view().spanned_bytes().as_ptr().cast_mut(),
                    Home::Variable(variable) => variables[variable].as_mut_ptr(),
                    Home::Arena(offset) => arena.wrapping_add(offset),
                };
                if let Some(jump) = step.jump {
                    // SAFETY: the planner checked that the flag has one element.
                    return Ok(Some((at, jump.unless.is_some_and(|flag| unsafe { *address(flag) } != 0))));
                }
                buffers.clear();
                buffers.extend(step.homes.iter().copied().map(address));
                for (pass, threads) in passes {
                    // SAFETY: the caller's promise.
                    unsafe { pass.run(addresses, &mut workers[..*threads]) }.map_err(|error| step.blame(error))?;
                }
            }
            Ok(None)
        })
    }
}

impl Prepared {
    fn tasks(&self) -> usize {
        match self {
            Prepared::Tiled(Tiled { tiling, .. }) => {
                tiling.counters[..tiling.parallel_counters].iter().map(|counter| counter.count()).product()
            }
            Prepared::Strided(strided) => strided.tasks(),
        }
    }

    fn scratch_bytes(&self) -> usize {
        match self {
            Prepared::Tiled(tiled) => tiled.scratch_bytes,
            Prepared::Strided(strided) => strided.scratch_bytes(),
        }
    }

    /// # Safety
    /// `addresses` holds the buffers that the pass was planned for.
    unsafe fn run(&self, addresses: &Addresses, workers: &mut [Worker]) -> Result<()> {
        // Each thread starts on the same share in every run, so it finds that share in its own cache.
        // When it has finished, it helps with the others'.
        let (tasks, threads) = (self.tasks(), workers.len());
        let share_start = |thread: usize| (tasks as u128 * thread as u128 / threads as u128) as usize;
        let batch = if threads == 1 { tasks } else { tasks.div_ceil(threads * 64) };
        workers.iter_mut().enumerate().for_each(|(thread, worker)| *worker.next_task.get_mut() = share_start(thread));
        pool::run(threads, &|thread| {
            let mut state = workers[thread].state.lock().unwrap_or_else(PoisonError::into_inner);
            if let Prepared::Tiled(tiled) = self {
                tiled.start(addresses, &mut state);
            }
            // The size of the tile that the scratch memory holds.
            let mut kept = (0, 0);
            for owner in (thread..threads).chain(0..thread) {
                let end = share_start(owner + 1);
                while let Some(first) =
                    Some(workers[owner].next_task.fetch_add(batch, Relaxed)).filter(|&first| first < end)
                {
                    let claimed = first..end.min(first + batch);
                    // SAFETY: the caller's promise; and no other thread has claimed these tasks.
                    let outcome = unsafe {
                        match self {
                            Prepared::Tiled(tiled) => tiled.run_tasks(&mut state.slots, claimed, &mut kept),
                            Prepared::Strided(strided) => {
                                claimed.for_each(|task| {
                                    strided.run(task, &addresses.buffers, state.scratch.bytes_mut().as_mut_ptr())
                                });
                                Ok(())
                            }
                        }
                    };
                    if let Err(error) = outcome {
                        state.fault = state.fault.take().filter(|earlier| earlier.0 < first).or(Some((first, error)));
                        kept = (0, 0);
                        break;
                    }
                }
            }
        });
        let faults =
            workers.iter_mut().filter_map(|w| w.state.get_mut().unwrap_or_else(PoisonError::into_inner).fault.take());
        faults.min_by_key(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }
}

impl Tiled {
    /// Points a worker's slots at their origins.
    fn start(&self, addresses: &Addresses, state: &mut State) {
        let scratch = state.scratch.bytes_mut().as_mut_ptr();
        for (pointer, origin) in state.slots.pointers.iter_mut().zip(&self.origins) {
            *pointer = match *origin {
                Origin::Buffer(buffer) => addresses.buffers[buffer],
                Origin::Table(table) => self.tables[table].bytes().as_ptr().cast_mut(),
                Origin::Scratch(offset) => scratch.wrapping_add(offset),
                Origin::Unset => std::ptr::null_mut(),
            };
        }
        state.slots.changed[..self.origins.len()].fill(false);
    }

    /// # Safety
    /// [`Tiled::start`] has set `slots` up, and `kept` is the size of the last tile that they ran.
    unsafe fn run_tasks(
        &self,
        slots: &mut Slots,
        tasks: std::ops::Range<usize>,
        kept: &mut (usize, usize),
    ) -> Result<()> {
        let counters = &self.tiling.counters;
        let (parallel, sequential) = counters.split_at(self.tiling.parallel_counters);
        let position = &mut [0; 64][..counters.len()];
        let mut rest = tasks.start;
        for (count, counter) in position.iter_mut().zip(parallel).rev() {
            (*count, rest) = (rest % counter.count(), rest / counter.count());
        }
        for _ in 0..tasks.len() * sequential.iter().map(|counter| counter.count()).product::<usize>() {
            let tile = self.tiling.tile_size(position);
            // SAFETY: the caller's promise.
            unsafe { slots.run_tile(&self.steps, position, tile, tile.0 > kept.0 || tile.1 > kept.1)? };
            *kept = tile;
            for (count, counter) in position.iter_mut().zip(counters).rev() {
                *count += 1;
                if *count * counter.step < counter.extent {
                    break;
                }
                *count = 0;
            }
        }
        Ok(())
    }
}
