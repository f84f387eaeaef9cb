//! A kernel that is ready to run, and how threads share it.

use std::fmt;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use oploom_loops::{Kernel, Parameter, grown_capacity};
use oploom_simd::{MOST_STREAMS, Region, SharedRegions, SpanMut, Stream};
use oploom_tensor::Storage;
use oploom_validator::{Error, Result};

use crate::blocks::{Arguments, Blocks, Progress};
use crate::operands::{Memory, Operands};
use crate::schedule::Schedule;
use crate::tiles::{self, Slots, Tiled};
use crate::{CpuOptions, pool};

/// A thread claims about this many batches of its share of the tasks.
const BATCHES_PER_THREAD: usize = 64;
/// Most kernels need room for no more streams than this, which is quicker to make than room for any.
const FEW_STREAMS: usize = 5;

/// One thread's memory, and the share of the tasks that it starts on.
pub(crate) struct Worker {
    next_task: AtomicUsize,
    state: OwnLines<Mutex<State>>,
}

/// Keeps what one thread writes off the cache lines that others do.
#[repr(align(128))]
struct OwnLines<T>(T);

struct State {
    slots: Slots,
    progress: Progress,
    scratch: Storage,
}

impl Worker {
    /// Makes `team` as large as the busiest of `kernels` needs, and gives each member room for any of them.
    pub fn make_room<'a>(team: &mut Vec<Worker>, kernels: impl Iterator<Item = &'a Prepared> + Clone) -> Result<()> {
        for _ in team.len()..kernels.clone().map(|kernel| kernel.threads).max().unwrap_or(0) {
            let state = State { slots: Slots::default(), progress: Progress::default(), scratch: Storage::zeroed(0)? };
            team.push(Worker { next_task: AtomicUsize::new(0), state: OwnLines(Mutex::new(state)) });
        }
        for worker in team {
            let (state, mut bytes) = (worker.state.0.get_mut().unwrap_or_else(PoisonError::into_inner), 0);
            for kernel in kernels.clone() {
                bytes = bytes.max(match &kernel.work {
                    Work::Tiled(tiled) => {
                        state.slots.fit(tiled);
                        tiled.scratch_end
                    }
                    Work::Blocks(blocks) => {
                        blocks.fit(&mut state.progress);
                        blocks.scratch_end
                    }
                });
            }
            if state.scratch.bytes().len() < bytes {
                state.scratch = Storage::zeroed(grown_capacity(state.scratch.bytes().len(), bytes))?;
            }
        }
        Ok(())
    }
}

#[expect(clippy::large_enum_variant, reason = "there is one for each kernel, and a box would cost each run a load")]
enum Work {
    Tiled(Tiled),
    Blocks(Blocks),
}

pub(crate) struct Prepared {
    work: Work,
    tasks: usize,
    streams: usize,
    threads: usize,
}

impl Prepared {
    pub fn new(kernel: &Kernel, operands: &mut Operands<'_>, options: CpuOptions) -> Result<Prepared> {
        let token = options.token()?;
        let Schedule { members, looped, cuts, threads } = Schedule::new(kernel, operands, token, options.threads)?;
        let (tasks, streams, work) = match cuts {
            Some(cuts) => Blocks::new(members, cuts, looped, operands, token)
                .map(|blocks| (blocks.count(), blocks.streams(), Work::Blocks(blocks)))?,
            None => tiles::lower(&members[0].stage, members[0].tile_elements(options.threads), operands, &[], 0, token)
                .map(|tiled| (tiled.tasks(), tiled.streams(), Work::Tiled(tiled)))?,
        };
        Ok(Prepared { work, tasks, streams, threads: threads.min(tasks).clamp(1, options.threads) })
    }

    /// Runs it for one turn of its `for`. `workers` are a team for it.
    ///
    /// # Safety
    /// What `buffers` were made from is still there, and nothing else uses it meanwhile.
    pub unsafe fn run(&self, buffers: &SharedRegions, turn: usize, workers: &mut [Worker]) -> Result<()> {
        // SAFETY: the caller's promise; and tasks differ only along parallel axes, so they write different elements.
        let regions = move || unsafe { buffers.regions() };
        let (&Prepared { tasks, threads, .. }, workers) = (self, &mut workers[..self.threads]);
        if let [worker] = workers {
            let state = worker.state.0.get_mut().unwrap_or_else(PoisonError::into_inner);
            return self.run_batches(regions(), turn, state, std::iter::once(0..tasks)).map_err(|fault| fault.1);
        }
        // Each thread starts on the same share in every run, so it finds that share in its own cache.
        // When it has finished, it helps with the others'.
        let share_start = move |thread: usize| tasks / threads * thread + thread.min(tasks % threads);
        let batch = tasks.div_ceil(threads * BATCHES_PER_THREAD);
        workers.iter_mut().enumerate().for_each(|(thread, worker)| *worker.next_task.get_mut() = share_start(thread));
        // The fault of the first task that has one.
        let fault = Mutex::new(None::<(usize, Error)>);
        // The job holds copies, since each reference would be one more cache line for a worker to wait for.
        let (workers, first_fault) = (&*workers, &fault);
        pool::run(threads, &move |thread| {
            let mut state = workers[thread].state.0.lock().unwrap_or_else(PoisonError::into_inner);
            for owner in (thread..threads).chain(0..thread) {
                let end = share_start(owner + 1);
                let claimed = std::iter::repeat_with(|| workers[owner].next_task.fetch_add(batch, Relaxed));
                let mut batches =
                    claimed.take_while(|&first| first < end).map(|first| first..end.min(first + batch)).peekable();
                if batches.peek().is_some()
                    && let Err(found) = self.run_batches(regions(), turn, &mut state, batches)
                {
                    let mut fault = first_fault.lock().unwrap_or_else(PoisonError::into_inner);
                    *fault = fault.take().filter(|earlier| earlier.0 < found.0).or(Some(found));
                }
            }
        });
        fault.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(()), |fault| Err(fault.1))
    }

    /// Stops at a fault, and gives it with the first task of its batch.
    fn run_batches(
        &self,
        buffers: &[Region<'_>],
        turn: usize,
        State { slots, progress, scratch }: &mut State,
        batches: impl Iterator<Item = Range<usize>>,
    ) -> Result<(), (usize, Error)> {
        let memory = Memory { buffers, scratch: SpanMut::of(scratch.bytes_mut()).into() };
        let streams: &mut [Stream<'_>] = if self.streams <= FEW_STREAMS {
            &mut [Stream::EMPTY; FEW_STREAMS]
        } else {
            &mut [Stream::EMPTY; MOST_STREAMS]
        };
        let mut arguments = Arguments::default();
        arguments[Parameter::TURN] = turn;
        match &self.work {
            Work::Tiled(tiled) => slots.start(tiled),
            Work::Blocks(_) => progress.variant = None,
        }
        for mut tasks in batches {
            let first = tasks.start;
            let outcome = match &self.work {
                Work::Tiled(tiled) => tiled.run(&memory, &arguments, slots, streams, tasks),
                Work::Blocks(blocks) => {
                    tasks.try_for_each(|block| blocks.run(block, &memory, &mut arguments, progress, streams))
                }
            };
            outcome.map_err(|error| (first, error))?;
        }
        Ok(())
    }
}

impl fmt::Display for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cpu, {} thread{}: ", self.threads, if self.threads == 1 { "" } else { "s" })?;
        match &self.work {
            Work::Tiled(tiled) => writeln!(f, "{tiled}"),
            Work::Blocks(blocks) => write!(f, "{blocks}"),
        }
    }
}
