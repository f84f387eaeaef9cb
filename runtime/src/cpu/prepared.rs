//! A group of passes that is ready to run, and how threads share it.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use oploom_ir::DType;
use oploom_validator::{Error, Result};

use super::blocks::{Blocks, Progress};
use super::steps::Slots;
use super::tiled::Tiled;
use super::{CpuOptions, clamps, lower, pool, scales};
use crate::nest::{Buffer, BufferId, Pass};
use crate::tensor::Storage;

/// A thread is worth its hand-off from about this many elements.
const ELEMENTS_PER_THREAD: usize = 16 << 10;

/// The buffers of some passes, as far as they are known at plan time.
pub(super) struct Operands<'a> {
    pub buffers: Vec<Buffer>,
    pub constants: Vec<Option<&'a [u8]>>,
    /// Whether each is held for one block at a time.
    pub is_private: Vec<bool>,
    /// The last of the buffers, which the CPU made for itself.
    pub tables: Vec<Storage>,
}

impl<'a> Operands<'a> {
    pub fn constant(&self, buffer: BufferId) -> Option<&'a [u8]> {
        *self.constants.get(buffer)?
    }

    /// The same, or one of the tables.
    pub fn contents(&self, buffer: BufferId) -> Option<&[u8]> {
        self.constant(buffer).or_else(|| Some(self.tables.get(buffer.checked_sub(self.constants.len())?)?.bytes()))
    }

    pub fn add(&mut self, table: Storage, dtype: DType) -> BufferId {
        let length = table.bytes().len() / dtype.size();
        self.buffers.push(Buffer { name: "table", dtype, length, shape: vec![length] });
        self.is_private.push(false);
        self.tables.push(table);
        self.buffers.len() - 1
    }
}

/// One thread's memory, and the share of the tasks that it starts on.
pub(super) struct Worker {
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
    /// As many as the busiest of `groups` uses, each with room for any.
    pub fn team<'a>(groups: impl Iterator<Item = &'a Prepared> + Clone) -> Result<Vec<Worker>> {
        let worker = |_| {
            let (mut slots, mut progress, mut bytes) = (Slots::default(), Progress::default(), 0);
            for group in groups.clone() {
                bytes = bytes.max(match &group.work {
                    Work::Tiled(tiled) => {
                        slots.fit(tiled.origins.len());
                        tiled.scratch_bytes
                    }
                    Work::Blocks(blocks) => {
                        blocks.fit(&mut progress);
                        blocks.scratch_bytes
                    }
                });
            }
            let state = State { slots, progress, scratch: Storage::zeroed(bytes)? };
            Ok(Worker { next_task: AtomicUsize::new(0), state: OwnLines(Mutex::new(state)) })
        };
        (0..groups.clone().map(|group| group.threads).max().unwrap_or(0)).map(worker).collect()
    }
}

enum Work {
    Tiled(Tiled),
    Blocks(Blocks),
}

pub(super) struct Prepared {
    work: Work,
    tasks: usize,
    threads: usize,
}

/// The address of each buffer.
#[derive(Default)]
pub(super) struct Addresses(pub Vec<*mut u8>);

// SAFETY: each address is of the plan's own memory, or is set afresh for a run and used only while that borrows it.
unsafe impl Send for Addresses {}
// SAFETY: threads write different elements through them: tasks differ only along parallel axes.
unsafe impl Sync for Addresses {}

impl Prepared {
    /// `axes` are those that the passes share, as their numbers in each.
    pub fn new(
        passes: &[Pass],
        axes: &[Vec<usize>],
        operands: &mut Operands<'_>,
        options: CpuOptions,
    ) -> Result<Prepared> {
        let passes = passes
            .iter()
            .map(|pass| scales::with_scalings(&clamps::with_clamps(pass), operands))
            .collect::<Result<Vec<_>>>()?;
        if let [pass @ Pass { strided: None, .. }] = &passes[..] {
            let tiled = lower::lower(pass, &operands.buffers, options.isa)?;
            let threads = (pass.points(|_| true) / ELEMENTS_PER_THREAD).min(tiled.tasks()).clamp(1, options.threads);
            return Ok(Prepared { tasks: tiled.tasks(), threads, work: Work::Tiled(tiled) });
        }
        let blocks = Blocks::new(passes, axes, operands, options)?;
        Ok(Prepared { tasks: blocks.count(), threads: blocks.threads, work: Work::Blocks(blocks) })
    }

    /// # Safety
    /// `addresses` holds the buffers that the group was planned for, and `workers` are a team for it.
    pub unsafe fn run(&self, addresses: &Addresses, workers: &mut [Worker]) -> Result<()> {
        let (&Prepared { tasks, threads, .. }, workers) = (self, &mut workers[..self.threads]);
        if let [worker] = workers {
            let state = worker.state.0.get_mut().unwrap_or_else(PoisonError::into_inner);
            self.start(addresses, state);
            // SAFETY: the caller's promise.
            return unsafe { self.run_tasks(addresses, state, 0..tasks) };
        }
        // Each thread starts on the same share in every run, so it finds that share in its own cache.
        // When it has finished, it helps with the others'.
        let share_start = |thread: usize| tasks / threads * thread + thread.min(tasks % threads);
        let batch = tasks.div_ceil(threads * 64);
        workers.iter_mut().enumerate().for_each(|(thread, worker)| *worker.next_task.get_mut() = share_start(thread));
        // The fault of the first task that has one.
        let fault = Mutex::new(None::<(usize, Error)>);
        pool::run(threads, &|thread| {
            let mut state = workers[thread].state.0.lock().unwrap_or_else(PoisonError::into_inner);
            self.start(addresses, &mut state);
            for owner in (thread..threads).chain(0..thread) {
                let end = share_start(owner + 1);
                while let Some(first) =
                    Some(workers[owner].next_task.fetch_add(batch, Relaxed)).filter(|&first| first < end)
                {
                    // SAFETY: the caller's promise; and no other thread has claimed these tasks.
                    if let Err(error) = unsafe { self.run_tasks(addresses, &mut state, first..end.min(first + batch)) }
                    {
                        let mut fault = fault.lock().unwrap_or_else(PoisonError::into_inner);
                        *fault = fault.take().filter(|earlier| earlier.0 < first).or(Some((first, error)));
                        break;
                    }
                }
            }
        });
        fault.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(()), |fault| Err(fault.1))
    }

    fn start(&self, addresses: &Addresses, State { slots, progress, scratch }: &mut State) {
        match &self.work {
            Work::Tiled(tiled) => tiled.start(&addresses.0, scratch.address(), slots, true),
            Work::Blocks(_) => progress.variant = None,
        }
    }

    /// # Safety
    /// As for [`Prepared::run`]; `state` has been started, and no other thread runs these tasks.
    unsafe fn run_tasks(&self, addresses: &Addresses, state: &mut State, mut tasks: Range<usize>) -> Result<()> {
        let State { slots, progress, scratch } = state;
        // SAFETY: the caller's promise.
        unsafe {
            match &self.work {
                Work::Tiled(tiled) => tiled.run_tasks(slots, tasks),
                Work::Blocks(blocks) => {
                    tasks.try_for_each(|block| blocks.run(block, &addresses.0, scratch.address(), progress))
                }
            }
        }
    }
}
