//! The CPU back end: each pass is cut into tiles, or each group of passes into blocks, and threads share them.

mod blocks;
mod clamps;
mod converts;
mod emit;
mod folds;
pub(crate) mod isa;
mod lower;
mod moves;
mod pool;
mod prepared;
mod primitives;
mod scales;
mod steps;
mod strided;
mod tables;
mod tiled;
mod tiling;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use oploom_validator::{Error, Result};

pub use isa::Isa;

use crate::nest::{Buffer, Pass};
use crate::plan::Home;
use crate::tensor::Storage;
use crate::{Outline, Step, Tensor, TensorView};
use prepared::{Addresses, Operands, Prepared, Worker};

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

fn bytes_of(tensor: &Tensor) -> &[u8] {
    tensor.view().spanned_bytes()
}

fn address_of(bytes: &[u8]) -> *mut u8 {
    bytes.as_ptr().cast_mut()
}

/// Runs a pass now. Each of its buffers is a constant, or else is `target`.
pub(crate) fn run_once(
    pass: &Pass,
    buffers: &[Buffer],
    constants: &[Option<&Tensor>],
    target: &mut Tensor,
) -> Result<()> {
    let (constants, is_private) =
        (Vec::from_iter(constants.iter().map(|tensor| tensor.map(bytes_of))), vec![false; buffers.len()]);
    let mut operands = Operands { buffers: buffers.to_vec(), constants, is_private, tables: Vec::new() };
    let prepared = Prepared::new(
        std::slice::from_ref(pass),
        &[],
        &mut operands,
        CpuOptions { threads: 1, ..CpuOptions::default() },
    )?;
    let (tables, target) = (operands.tables.iter().map(|table| address_of(table.bytes())), target.as_mut_ptr());
    let addresses =
        Addresses(operands.constants.iter().map(|bytes| bytes.map_or(target, address_of)).chain(tables).collect());
    // SAFETY: these are the pass's buffers, and it writes only to the target.
    unsafe { prepared.run(&addresses, &mut Worker::team([&prepared].into_iter())?) }
}

struct Ready {
    groups: Vec<Prepared>,
    /// The buffers that the CPU made for the groups.
    _tables: Vec<Storage>,
    addresses: Addresses,
    /// The buffers whose addresses may differ from run to run.
    moving: Vec<(usize, Home)>,
}

impl Ready {
    fn new(step: &Step, outline: &Outline, arena: *mut u8, options: CpuOptions) -> Result<Ready> {
        let constant =
            |home: &Home| if let Home::Constant(at) = *home { Some(bytes_of(&outline.constants[at])) } else { None };
        let mut operands = Operands {
            buffers: step.program.buffers.clone(),
            constants: step.homes.iter().map(constant).collect(),
            is_private: step.homes.iter().map(|home| matches!(home, Home::Private)).collect(),
            tables: Vec::new(),
        };
        let groups = step.groups.iter().map(|group| {
            Prepared::new(&step.program.passes[group.passes.clone()], &group.axes, &mut operands, options)
        });
        let groups = groups.collect::<Result<_>>()?;
        let fixed = |home: &Home| match *home {
            Home::Arena(offset) => arena.wrapping_add(offset),
            _ => constant(home).map_or(std::ptr::null_mut(), address_of),
        };
        let addresses = Addresses(
            step.homes.iter().map(fixed).chain(operands.tables.iter().map(|table| address_of(table.bytes()))).collect(),
        );
        let moving = step
            .homes
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, home)| matches!(home, Home::Input(_) | Home::Output(_) | Home::Variable(_)));
        Ok(Ready { groups, _tables: operands.tables, addresses, moving: moving.collect() })
    }
}

pub(crate) struct Executor {
    pub variables: Vec<Tensor>,
    /// If there is one for each step, a run adds that step's time to it.
    pub times: Vec<Duration>,
    steps: Vec<Ready>,
    arena: Storage,
    workers: Vec<Worker>,
    outputs: Addresses,
}

impl Executor {
    pub fn new(outline: &Outline, options: CpuOptions) -> Result<Executor> {
        let arena = Storage::zeroed(outline.arena_bytes)?;
        let steps = outline
            .steps
            .iter()
            .map(|step| Ready::new(step, outline, arena.address(), options).map_err(|error| step.blame(error)));
        let steps = steps.collect::<Result<Vec<_>>>()?;
        Ok(Executor {
            variables: outline.variables.iter().map(|variable| variable.start()).collect::<Result<_>>()?,
            times: Vec::new(),
            arena,
            workers: Worker::team(steps.iter().flat_map(|step| &step.groups))?,
            steps,
            outputs: Addresses::default(),
        })
    }

    /// # Safety
    /// `outline` is the one that this was made from. The inputs have its types and layouts, and each
    /// output points at memory for its layout that nothing else uses.
    pub unsafe fn run(
        &mut self,
        outline: &Outline,
        inputs: &[TensorView<'_>],
        targets: impl Iterator<Item = *mut u8>,
    ) -> Result<()> {
        let Executor { variables, times, steps, arena, workers, outputs } = self;
        outputs.0.clear();
        outputs.0.extend(targets);
        let arena = arena.address();
        outline.follow(|first| {
            for (at, (step, ready)) in outline.steps.iter().zip(&mut *steps).enumerate().skip(first) {
                let mut address = |home: Home| match home {
                    Home::Input(input) => address_of(inputs[input].spanned_bytes()),
                    Home::Output(output) => outputs.0[output],
                    Home::Constant(constant) => address_of(bytes_of(&outline.constants[constant])),
                    Home::Variable(variable) => variables[variable].as_mut_ptr(),
                    Home::Arena(offset) => arena.wrapping_add(offset),
                    Home::Private => std::ptr::null_mut(),
                };
                if let Some(jump) = step.jump {
                    // SAFETY: the planner checked that the flag has one element.
                    return Ok(Some((at, jump.unless.is_some_and(|flag| unsafe { *address(flag) } != 0))));
                }
                let timed = times.get_mut(at).map(|time| (time, Instant::now()));
                for &(buffer, home) in &ready.moving {
                    // An address that is left alone stays in the other threads' caches.
                    let (new, old) = (address(home), &mut ready.addresses.0[buffer]);
                    if *old != new {
                        *old = new;
                    }
                }
                for group in &ready.groups {
                    // SAFETY: the caller's promise.
                    unsafe { group.run(&ready.addresses, workers) }.map_err(|error| step.blame(error))?;
                }
                timed.into_iter().for_each(|(time, start)| *time += start.elapsed());
            }
            Ok(None)
        })
    }
}
