//! From a kernel to its shader: its buffers, its schedule, and its grid.

use std::collections::BTreeSet;

use oploom_graph::{Size, Values};
use oploom_ir::{Bindings, DType, Op};
use oploom_loops::{Buffer, BufferId, Check, Kernel, Parameter, Stage, Step};
use oploom_validator::{Error, Result, TensorType};

use crate::addresses::{ALIGNMENT, Addresses, LONG_SCATTER_STEPS, MOST_BUFFERS};
use crate::builder::Builder;
use crate::rows::{self, Layout};
use crate::scope::Lowering;
use crate::tensors::Tensors;
use crate::tiling::Tiling;
use crate::{Grid, Interface, OpenValues, Operands, Shader, Target, Tuning, lower, scaling, tuner};

/// Shaders count in 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// How a kernel's points are shared among workgroups and invocations.
enum Schedule {
    /// For one stage.
    Tiles(Tiling),
    Rows(Layout),
}

/// A kernel as its shader computes it.
struct Scheduled {
    kernel: Kernel,
    schedule: Schedule,
}

impl Scheduled {
    fn new(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Scheduled {
        let mut kernel = rows::with_fewest_locals(kernel, buffers);
        kernel.stages.iter_mut().for_each(|stage| *stage = scaling::without_scalings(stage));
        let schedule = match &kernel.stages[..] {
            [only] if kernel.locals.is_empty() => Schedule::Tiles(tuner::tiling(only, target)),
            _ => Schedule::Rows(Layout::choose(&kernel, buffers, target)),
        };
        Scheduled { kernel, schedule }
    }

    /// The number of workgroups, and of invocations in each.
    fn size(&self) -> (Size, usize) {
        match &self.schedule {
            Schedule::Tiles(tiling) => (tiling.groups(&self.kernel.stages[0]), tiling.group_size()),
            Schedule::Rows(layout) => (self.kernel.row_count().div_ceil(layout.rows), layout.group_size()),
        }
    }

    /// How many times it is dispatched for each turn.
    fn steps(&self, buffers: &[Buffer]) -> usize {
        let scatters_longs = |stage: &Stage| {
            stage.may_write_twice() && stage.stored().is_some_and(|to| buffers[to.buffer].dtype.size() == 8)
        };
        if self.kernel.stages.iter().any(scatters_longs) { LONG_SCATTER_STEPS } else { 1 }
    }

    /// Each check, with the types of the values that it shows.
    fn checks(&self) -> Vec<(Check, Vec<DType>)> {
        let of_stage = |stage: &Stage| {
            let typed = |check: &Check| (check.clone(), check.shown.iter().map(|&id| stage.values[id].dtype).collect());
            Vec::from_iter(stage.checks.iter().map(typed))
        };
        self.kernel.stages.iter().flat_map(of_stage).collect()
    }

    fn build(&self, builder: &Builder, interface: &dyn Interface, buffers: &[Buffer], grid: Grid) {
        lower::entry_point(builder, self.size().1, || match &self.schedule {
            Schedule::Tiles(tiling) => {
                let stage = &self.kernel.stages[0];
                lower::body(Lowering { builder, stage, tiling, interface, chunk: None, first_check: 0 }, grid);
            }
            Schedule::Rows(layout) => rows::body(builder, interface, &self.kernel, buffers, *layout, grid),
        });
    }
}

/// A kernel's schedule, as text.
pub fn describe(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> String {
    let scheduled = Scheduled::new(kernel, buffers, target);
    let ((groups, size), kernel) = (scheduled.size(), &scheduled.kernel);
    let detail = match &scheduled.schedule {
        Schedule::Tiles(tiling) => tiling.describe(&kernel.stages[0]),
        Schedule::Rows(Layout { rows, team, .. }) => {
            let shared = Vec::from_iter(kernel.locals.iter().map(|&id| format!("{}#{id}", buffers[id].name)));
            format!(
                "{rows} row{} each, {team} for a row; in shared memory, {}",
                if *rows == 1 { "" } else { "s" },
                shared.join(", ")
            )
        }
    };
    format!("{}, {groups} workgroup{} of {size}: {detail}\n", target.tuning.name(), if groups == 1 { "" } else { "s" })
}

/// The buffers that a kernel's shader is given.
fn operands_of(kernel: &Kernel) -> Vec<BufferId> {
    let outside = kernel.accesses().map(|access| access.buffer).filter(|buffer| !kernel.locals.contains(buffer));
    Vec::from_iter(BTreeSet::from_iter(outside))
}

/// Fails unless a shader can count all of a kernel that has no open size.
pub fn check_sizes(kernel: &Kernel, buffers: &[Buffer]) -> Result<()> {
    let counts = kernel.stages.iter().flat_map(|stage| [stage.results(), stage.terms()]);
    let counts = counts.filter(|_| kernel.locals.is_empty()).chain([kernel.rows()]);
    let largest =
        operands_of(kernel).iter().map(|&buffer| buffers[buffer].length.count()).chain(counts).max().unwrap_or(0);
    if largest > MOST_ELEMENTS {
        return Err(Error::unsupported(
            "too-large",
            format!("a shader can count to {MOST_ELEMENTS}, but this needs {largest}"),
        ));
    }
    Ok(())
}

/// Whether a device holds two elements of a constant in a byte, the first in its low half.
pub fn is_held_in_pairs(dtype: DType) -> bool {
    dtype.bits() == 4
}

/// Moves the start of a buffer up to what the kernel reaches, and returns by how many bytes. Kernels that differ only
/// in where they start then share a shader.
fn rebase(kernel: &mut Kernel, id: BufferId, element_bits: usize) -> usize {
    let lowest_of =
        |stage: &Stage| stage.accesses().filter(|access| access.buffer == id).map(|access| stage.reach(access).0).min();
    let lowest = kernel.stages.iter().filter_map(lowest_of).min().unwrap_or(0) as i64;
    let start = lowest & -((8 * ALIGNMENT / element_bits) as i64);
    for access in kernel.stages.iter_mut().flat_map(Stage::accesses_mut).filter(|access| access.buffer == id) {
        access.base.constant += -start;
    }
    start as usize * element_bits / 8
}

/// What the shaders of one step have in common.
struct Common<'a> {
    name: &'static str,
    buffers: &'a [Buffer],
    /// Those that are [held in pairs](is_held_in_pairs).
    paired: &'a [BufferId],
    is_open: bool,
    target: &'a Target,
}

impl Common<'_> {
    fn lower(&self, kernel: &Kernel) -> Result<Shader> {
        let &Common { name, buffers, paired, is_open, target } = self;
        let (used, mut kernel) = (operands_of(kernel), kernel.clone());
        if !is_open {
            check_sizes(&kernel, buffers)?;
        }
        if target.operands == Operands::Addresses && used.len() > MOST_BUFFERS {
            let message = format!("a shader can take {MOST_BUFFERS} tensors, but this needs {}", used.len());
            return Err(Error::unsupported("too-many-tensors", message));
        }
        let offset = |id: &BufferId| match target.operands == Operands::Addresses && !is_open {
            true => rebase(&mut kernel, *id, if paired.contains(id) { 4 } else { 8 * buffers[*id].dtype.size() }),
            false => 0,
        };
        let offsets = used.iter().map(offset).collect();
        let (scheduled, builder) = (Scheduled::new(&kernel, buffers, target), Builder::new(*target));
        let grid = Grid::of(scheduled.size().0, target.limits.groups);
        if is_open {
            builder.open_values.replace(Some(OpenValues::default()));
        } else {
            grid.at(&Values::default(), target.limits.groups)?;
        }
        match target.operands {
            Operands::Addresses => {
                scheduled.build(&builder, &Addresses::new(&builder, &used, buffers, paired), buffers, grid)
            }
            Operands::Tensors => scheduled.build(&builder, &Tensors::new(&builder, &used, buffers), buffers, grid),
        }
        let ty = |buffer: &Buffer| {
            TensorType::new(buffer.dtype, &Vec::from_iter(buffer.shape.iter().map(|size| size.estimate())))
        };
        let operands = used.iter().map(|&id| (buffers[id].name, ty(&buffers[id]))).collect();
        let (steps, checks) = (scheduled.steps(buffers), scheduled.checks());
        let launch =
            crate::Launch { buffers: used, offsets, grid, open_values: builder.open_values.take(), steps, checks };
        let (module, names) = builder.finish();
        Ok(Shader { name, module, names, operands, launch })
    }
}

/// The shader of a kernel that belongs to the op `name`, and has no open size.
pub fn lower_kernel(name: &'static str, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Result<Shader> {
    Common { name, buffers, paired: &[], is_open: false, target }.lower(kernel)
}

/// The shader of each of a step's kernels, for a run. If the step is open, its program's symbols must be entered.
pub fn lower_step(step: &Step, target: &Target) -> Result<Vec<Shader>> {
    let (name, buffers) = (step.blame.op.unwrap_or("copy"), &step.buffers);
    let is_paired = |&id: &BufferId| step.homes[id].is_constant() && is_held_in_pairs(buffers[id].dtype);
    let paired = &Vec::from_iter((0..buffers.len()).filter(is_paired));
    let common = Common { name, buffers, paired, is_open: step.is_open, target };
    step.kernels.iter().map(|kernel| common.lower(kernel)).collect::<Result<_>>().map_err(|error| step.blame.on(error))
}

/// The kernel for one turn, as it is exported. With tensors there is no way to report a fault, so the checks are left out.
fn exported(kernel: &Kernel, turn: usize, target: &Target) -> Option<Kernel> {
    let mut kernel = kernel.clone();
    for stage in &mut kernel.stages {
        if stage.has_parameters() {
            *stage = stage.bound(Parameter::TURN, turn);
        }
        if target.operands == Operands::Tensors {
            stage.checks.clear();
        }
    }
    Some(kernel).filter(|kernel| kernel.stages.iter().any(|stage| stage.store.is_some() || !stage.checks.is_empty()))
}

/// A shader for each dispatch of a step. None of them takes a turn.
pub fn export(step: &Step, target: &Target) -> Result<Vec<Shader>> {
    let kernels = (0..step.turns.count())
        .flat_map(|turn| step.kernels.iter().filter_map(move |kernel| exported(kernel, turn, target)));
    let lower = |kernel: Kernel| lower_kernel(step.blame.op.unwrap_or("copy"), &kernel, &step.buffers, target);
    kernels.map(lower).collect::<Result<_>>().map_err(|error| step.blame.on(error))
}

/// The shaders of an op that has no generated code yet, on dense tensors.
#[doc(hidden)]
pub fn shaders_of_op(op: &Op, bindings: &Bindings) -> Result<Vec<Shader>> {
    let (expansion, target) =
        (oploom_loops::expand(op, bindings)?, Target::general(Operands::Addresses, Tuning::Plain));
    expansion
        .stages
        .into_iter()
        .map(|(stage, _)| lower_kernel(op.name, &Kernel::of(stage), &expansion.buffers, &target))
        .collect()
}
