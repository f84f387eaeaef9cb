//! From a kernel to its shader: its buffers, its schedule, and its grid.

use std::collections::BTreeSet;

use oploom_graph::Parameter;
use oploom_ir::{Bindings, Op};
use oploom_loops::{Buffer, BufferId, Kernel, Stage, Step};
use oploom_validator::{Error, Result, TensorType};

use crate::addresses::{ALIGNMENT, Addresses, LONG_SCATTER_STEPS, MOST_BUFFERS};
use crate::builder::Builder;
use crate::rows::{self, Layout};
use crate::scope::Lowering;
use crate::tensors::Tensors;
use crate::tiling::Tiling;
use crate::{Grid, Interface, Operands, Shader, Target, Tuning, lower, scaling, tuner};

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
    fn size(&self) -> (usize, usize) {
        match &self.schedule {
            Schedule::Tiles(tiling) => (tiling.groups(&self.kernel.stages[0]), tiling.group_size()),
            Schedule::Rows(layout) => (self.kernel.rows().div_ceil(layout.rows), layout.group_size()),
        }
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

fn check_sizes(kernel: &Kernel, used: &[BufferId], buffers: &[Buffer], target: &Target) -> Result<()> {
    let counts = kernel.stages.iter().flat_map(|stage| [stage.results(), stage.terms()]);
    let counts = counts.filter(|_| kernel.locals.is_empty()).chain([kernel.rows()]);
    let largest = used.iter().map(|&buffer| buffers[buffer].length).chain(counts).max().unwrap_or(0);
    if largest > MOST_ELEMENTS {
        return Err(Error::unsupported(
            "too-large",
            format!("a shader can count to {MOST_ELEMENTS}, but this needs {largest}"),
        ));
    } else if target.operands == Operands::Addresses && used.len() > MOST_BUFFERS {
        let message = format!("a shader can take {MOST_BUFFERS} tensors, but this needs {}", used.len());
        return Err(Error::unsupported("too-many-tensors", message));
    }
    Ok(())
}

/// Moves the start of a buffer up to what the kernel reaches, and returns by how many bytes. Kernels that differ only
/// in where they start then share a shader.
fn rebase(kernel: &mut Kernel, id: BufferId, buffer: &Buffer) -> usize {
    let lowest_of =
        |stage: &Stage| stage.accesses().filter(|access| access.buffer == id).map(|access| stage.reach(access).0).min();
    let lowest = kernel.stages.iter().filter_map(lowest_of).min().unwrap_or(0) as i64;
    let start = lowest & -((ALIGNMENT / buffer.dtype.size()) as i64);
    for access in kernel.stages.iter_mut().flat_map(Stage::accesses_mut).filter(|access| access.buffer == id) {
        access.base.constant -= start;
    }
    start as usize * buffer.dtype.size()
}

/// The shader of a kernel that belongs to the op `name`.
pub fn lower_kernel(name: &'static str, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Result<Shader> {
    let outside = kernel.accesses().map(|access| access.buffer).filter(|buffer| !kernel.locals.contains(buffer));
    let (used, mut kernel) = (Vec::from_iter(BTreeSet::from_iter(outside)), kernel.clone());
    check_sizes(&kernel, &used, buffers, target)?;
    let offset =
        |&id: &BufferId| if target.operands == Operands::Addresses { rebase(&mut kernel, id, &buffers[id]) } else { 0 };
    let offsets = used.iter().map(offset).collect();

    let (scheduled, builder) = (Scheduled::new(&kernel, buffers, target), Builder::new(*target));
    let grid = Grid::of(scheduled.size().0, target.limits.groups)?;
    match target.operands {
        Operands::Addresses => scheduled.build(&builder, &Addresses::new(&builder, &used, buffers), buffers, grid),
        Operands::Tensors => scheduled.build(&builder, &Tensors::new(&builder, &used, buffers), buffers, grid),
    }
    let scatters_longs = |stage: &Stage| {
        stage.may_write_twice() && stage.stored().is_some_and(|to| buffers[to.buffer].dtype.size() == 8)
    };
    let steps = if kernel.stages.iter().any(scatters_longs) { LONG_SCATTER_STEPS } else { 1 };
    let checks = scheduled.kernel.stages.iter().flat_map(|stage| {
        stage.checks.iter().map(|check| (check.clone(), check.shown.iter().map(|&id| stage.values[id].dtype).collect()))
    });
    let operands =
        used.iter().map(|&id| (buffers[id].name, TensorType::new(buffers[id].dtype, &buffers[id].shape))).collect();
    let (module, names) = builder.finish();
    Ok(Shader {
        name,
        module,
        names,
        operands,
        launch: crate::Launch { buffers: used, offsets, grid, steps, checks: checks.collect() },
    })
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
    let kernels =
        (0..step.turns).flat_map(|turn| step.kernels.iter().filter_map(move |kernel| exported(kernel, turn, target)));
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
