//! A plan on the CPU: its memory, and its steps made ready.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use oploom_ir::DType;
use oploom_validator::{Error, Result};

use super::CpuOptions;
use super::prepared::{Addresses, Operands, Prepared, Worker};
use crate::nest::{Buffer, Pass};
use crate::plan::Home;
use crate::tensor::Storage;
use crate::{Guard, Layout, Outline, Step, Tensor, TensorView};

fn bytes_of(tensor: &Tensor) -> &[u8] {
    tensor.view().spanned_bytes()
}

fn address_of(bytes: &[u8]) -> *mut u8 {
    bytes.as_ptr().cast_mut()
}

fn check_fit(fits: bool) -> Result<()> {
    if fits {
        Ok(())
    } else {
        Err(Error::unsupported("internal", "a tensor does not fit its plan; this is a bug in oploom"))
    }
}

/// Runs a pass now. Each of its buffers is a constant, or else is `target`.
pub(crate) fn run_once(
    pass: &Pass,
    buffers: &[Buffer],
    constants: &[Option<&oploom_graph::Constant>],
    target: &mut Tensor,
) -> Result<()> {
    pass.check_reach(buffers, |buffer| constants[buffer].is_none())?;
    let holds = |(buffer, constant): (&Buffer, &Option<&oploom_graph::Constant>)| {
        constant.map_or(bytes_of(target), |c| c.bytes()).len() >= buffer.bytes()
    };
    check_fit(buffers.len() == constants.len() && buffers.iter().zip(constants).all(holds))?;
    let (constants, is_private) =
        (Vec::from_iter(constants.iter().map(|tensor| tensor.map(|c| c.bytes()))), vec![false; buffers.len()]);
    let mut operands = Operands { buffers: buffers.to_vec(), constants, is_private, tables: Vec::new() };
    let prepared = Prepared::new(
        std::slice::from_ref(pass),
        &[],
        &mut operands,
        CpuOptions { threads: 1, ..CpuOptions::default() },
    )?;
    let (tables, target) = (
        operands.tables.iter().map(|table| address_of(table.bytes())),
        oploom_tensor::raw::tensor_bytes(target).as_mut_ptr(),
    );
    let addresses =
        Addresses(operands.constants.iter().map(|bytes| bytes.map_or(target, address_of)).chain(tables).collect());
    // SAFETY: the checks above show that the pass stays within these buffers, and writes only to the target.
    unsafe { prepared.run(&addresses, &mut Worker::team([&prepared].into_iter())?) }
}

/// The memory of the temporary buffers.
enum Arena {
    Shared(Storage),
    /// Under a [`Guard`], each has its own, by its offset and its bytes.
    Apart(HashMap<(usize, usize), Storage>),
}

impl Arena {
    fn address(&mut self, offset: usize, bytes: usize) -> Result<*mut u8> {
        match self {
            Arena::Shared(all) => check_fit(offset.saturating_add(bytes) <= all.bytes().len())
                .map(|()| all.address().wrapping_add(offset)),
            Arena::Apart(each) => Ok(each.entry((offset, bytes)).or_insert(Storage::zeroed(bytes)?).address()),
        }
    }
}

struct Ready {
    groups: Vec<Prepared>,
    /// The buffers that the CPU made for the groups.
    _tables: Vec<Storage>,
    /// Those of the step's buffers and then its tables; or that of a jump's flag.
    addresses: Addresses,
    /// The buffers whose addresses may differ from run to run.
    moving: Vec<(usize, Home)>,
}

impl Ready {
    fn new(step: &Step, outline: &Outline, arena: &mut Arena, options: CpuOptions) -> Result<Ready> {
        let constant =
            |home: &Home| if let Home::Constant(at) = *home { Some(outline.constants[at].bytes()) } else { None };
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
        let flag = step.jump.and_then(|jump| jump.unless).map(|home| (home, 1));
        let places =
            Vec::from_iter(step.homes.iter().copied().zip(step.program.buffers.iter().map(Buffer::bytes)).chain(flag));
        let fixed = |&(home, bytes): &(Home, usize)| match home {
            Home::Arena(offset) => arena.address(offset, bytes),
            Home::Private => Ok(std::ptr::null_mut()),
            _ => check_fit(bytes <= outline.bytes_at(home))
                .map(|()| constant(&home).map_or(std::ptr::null_mut(), address_of)),
        };
        let tables = operands.tables.iter().map(|table| Ok(address_of(table.bytes())));
        let addresses = Addresses(places.iter().map(fixed).chain(tables).collect::<Result<_>>()?);
        let moving = places
            .iter()
            .map(|place| place.0)
            .enumerate()
            .filter(|(_, home)| matches!(home, Home::Input(_) | Home::Output(_) | Home::Variable(_)));
        Ok(Ready { groups, _tables: operands.tables, addresses, moving: moving.collect() })
    }
}

pub(crate) struct Executor {
    /// If there is one for each step, a run adds that step's time to it.
    pub times: Vec<Duration>,
    outline: Arc<Outline>,
    variables: Vec<Tensor>,
    steps: Vec<Ready>,
    _arena: Arena,
    workers: Vec<Worker>,
    outputs: Addresses,
}

impl Executor {
    /// It takes the variables of an `earlier` executor of the same graph.
    pub fn new(outline: &Arc<Outline>, options: CpuOptions, earlier: Option<&mut Executor>) -> Result<Executor> {
        let mut arena = match Guard::current() {
            None => Arena::Shared(Storage::zeroed(outline.arena_bytes)?),
            Some(_) => Arena::Apart(HashMap::new()),
        };
        let steps = outline
            .steps
            .iter()
            .map(|step| Ready::new(step, outline, &mut arena, options).map_err(|error| step.blame(error)));
        let steps = steps.collect::<Result<Vec<_>>>()?;
        let workers = Worker::team(steps.iter().flat_map(|step| &step.groups))?;
        let variables = match earlier {
            Some(earlier) => {
                let sizes = (0..outline.variables.len()).map(|at| outline.bytes_at(Home::Variable(at)));
                check_fit(earlier.variables.iter().map(|variable| bytes_of(variable).len()).eq(sizes))?;
                std::mem::take(&mut earlier.variables)
            }
            None => outline.variables.iter().map(|variable| variable.start()).collect::<Result<_>>()?,
        };
        let (outline, outputs) = (Arc::clone(outline), Addresses::default());
        Ok(Executor { times: Vec::new(), outline, variables, steps, _arena: arena, workers, outputs })
    }

    /// The inputs, and the outputs' types and bytes, are read as having the layouts that were planned for.
    pub fn run<'t>(
        &mut self,
        inputs: &[TensorView<'_>],
        targets: impl Iterator<Item = (DType, &'t mut [u8])>,
    ) -> Result<()> {
        let Executor { times, outline, variables, steps, workers, outputs, .. } = self;
        let fits = |planned: &(DType, Layout), dtype: DType, bytes: &[u8]| {
            dtype == planned.0 && bytes.len() >= planned.1.span() * dtype.size()
        };
        outputs.0.clear();
        for ((dtype, bytes), planned) in targets.zip(&outline.outputs) {
            check_fit(fits(planned, dtype, bytes))?;
            outputs.0.push(bytes.as_mut_ptr());
        }
        check_fit(
            inputs.iter().zip(&outline.inputs).all(|(view, planned)| fits(planned, view.dtype(), view.spanned_bytes())),
        )?;
        outline.follow(|first| {
            for (at, (step, ready)) in outline.steps.iter().zip(&mut *steps).enumerate().skip(first) {
                let timed = times.get_mut(at).map(|time| (time, Instant::now()));
                for &(buffer, home) in &ready.moving {
                    let address = match home {
                        Home::Input(input) => address_of(inputs[input].spanned_bytes()),
                        Home::Output(output) => outputs.0[output],
                        Home::Variable(variable) => {
                            oploom_tensor::raw::tensor_bytes(&mut variables[variable]).as_mut_ptr()
                        }
                        _ => continue,
                    };
                    // An address that is left alone stays in the other threads' caches.
                    if ready.addresses.0[buffer] != address {
                        ready.addresses.0[buffer] = address;
                    }
                }
                if step.jump.is_some() {
                    // SAFETY: a jump's only address is that of its flag, which has a byte.
                    return Ok(Some((at, ready.addresses.0.first().is_some_and(|&flag| unsafe { *flag } != 0))));
                }
                for group in &ready.groups {
                    // SAFETY: an outline's passes stay within their buffers, and each buffer has been checked to fit its home.
                    unsafe { group.run(&ready.addresses, workers) }.map_err(|error| step.blame(error))?;
                }
                timed.into_iter().for_each(|(time, start)| *time += start.elapsed());
            }
            Ok(None)
        })
    }
}
