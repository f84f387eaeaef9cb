//! From a kernel to its shader: its buffers, its schedule, and its grid.

use std::collections::BTreeSet;

use oploom_graph::Values;
use oploom_ir::{Bindings, DType, Op};
use oploom_loops::{Buffer, BufferId, Check, Expansion, Kernel, Parameter, Stage, Step, rewrite};
use oploom_validator::{Error, Result, TensorType};

use crate::addresses::{ALIGNMENT, Addresses, LONG_SCATTER_STEPS, MOST_BUFFERS};
use crate::builder::Builder;
use crate::schedule::Schedule;

use crate::tensors::Tensors;

use crate::{Grid, Interface, OpenValues, Operands, Shader, Target, Tuning, rows, scaling};

/// Shaders count in 32 bits.
const MOST_ELEMENTS: usize = i32::MAX as usize;

/// A kernel as its shader computes it.
fn prepared(kernel: &Kernel, buffers: &[Buffer]) -> Kernel {
    let mut kernel = rows::with_fewest_locals(kernel, buffers);
    kernel.stages.iter_mut().for_each(|stage| *stage = scaling::without_scalings(stage));
    for stage in &mut kernel.stages {
        // A team or a tile may pass the ends of a live part, so its terms keep their test.
        if let Some(shortened) = stage.with_live_part(false) {
            *stage = shortened;
        }
    }
    kernel
}

/// How many times a kernel is dispatched for each turn.
fn dispatches(kernel: &Kernel, buffers: &[Buffer]) -> usize {
    let scatters_longs = |stage: &Stage| {
        stage.may_write_twice()
            && stage.combines.is_none()
            && stage.stored().is_some_and(|to| buffers[to.buffer].dtype.size() == 8)
    };
    if kernel.stages.iter().any(scatters_longs) { LONG_SCATTER_STEPS } else { 1 }
}

/// Each check, with the types of the values that it shows.
fn checks(kernel: &Kernel) -> Vec<(Check, Vec<DType>)> {
    let of_stage = |stage: &Stage| {
        let typed = |check: &Check| (check.clone(), check.shown.iter().map(|&id| stage.values[id].dtype).collect());
        Vec::from_iter(stage.checks.iter().map(typed))
    };
    kernel.stages.iter().flat_map(of_stage).collect()
}

/// A kernel's usual schedule, as text.
pub fn describe(kernel: &Kernel, buffers: &[Buffer], target: &Target) -> String {
    let kernel = &prepared(kernel, buffers);
    let schedule = Schedule::usual(kernel, buffers, target);
    let (groups, detail) = (schedule.groups(kernel), schedule.describe(kernel, buffers, target));
    format!("{}, {groups} workgroup{} {detail}\n", target.tuning.name(), if groups == 1 { "" } else { "s" })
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

/// A kernel that is ready for any of its schedules.
struct Source<'a> {
    name: &'static str,
    kernel: Kernel,
    buffers: &'a [Buffer],
    /// Those that its shader is given, and how many bytes into each its address is.
    used: Vec<BufferId>,
    offsets: Vec<usize>,
    /// Those that are [held in pairs](is_held_in_pairs).
    paired: Vec<BufferId>,
    is_open: bool,
    target: &'a Target,
}

impl<'a> Source<'a> {
    fn new(
        name: &'static str,
        kernel: &Kernel,
        buffers: &'a [Buffer],
        paired: Vec<BufferId>,
        is_open: bool,
        target: &'a Target,
    ) -> Result<Self> {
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
        Ok(Source { name, kernel: prepared(&kernel, buffers), buffers, used, offsets, paired, is_open, target })
    }

    fn in_step(step: &'a Step, kernel: &Kernel, target: &'a Target) -> Result<Self> {
        let is_paired = |&id: &BufferId| step.homes[id].is_constant() && is_held_in_pairs(step.buffers[id].dtype);
        let paired = (0..step.buffers.len()).filter(is_paired).collect();
        Source::new(step.blame.op.unwrap_or("copy"), kernel, &step.buffers, paired, step.is_open, target)
    }

    fn lower_as_usual(self) -> Result<Shader> {
        self.lower(&Schedule::usual(&self.kernel, self.buffers, self.target))
    }

    fn lower(&self, schedule: &Schedule) -> Result<Shader> {
        let &Source { name, ref kernel, buffers, ref used, target, .. } = self;
        let (builder, grid) = (Builder::new(*target), Grid::of(schedule.groups(kernel), target.limits.groups));
        if self.is_open {
            builder.open_values.replace(Some(OpenValues::default()));
        } else {
            grid.at(&Values::default(), target.limits.groups)?;
        }
        let interface: &dyn Interface = match target.operands {
            Operands::Addresses => &Addresses::new(&builder, used, buffers, &self.paired),
            Operands::Tensors => &Tensors::new(&builder, used, buffers),
        };
        schedule.build(&builder, interface, kernel, buffers, grid);
        let ty = |buffer: &Buffer| {
            TensorType::new(buffer.dtype, &Vec::from_iter(buffer.shape.iter().map(|size| size.estimate())))
        };
        let operands = used.iter().map(|&id| (buffers[id].name, ty(&buffers[id]))).collect();
        let launch = crate::Launch {
            buffers: used.clone(),
            offsets: self.offsets.clone(),
            grid,
            open_values: builder.open_values.take(),
            subgroup_size: builder.subgroup_size.get().map(|size| size as u32),
            point_work: schedule.point_work(kernel, target),
            steps: dispatches(kernel, buffers),
            checks: checks(kernel),
        };
        let (module, names) = builder.finish();
        Ok(Shader { name, module, names, operands, launch })
    }
}

/// The shader of a kernel that belongs to the op `name`, and has no open size.
pub fn lower_kernel(name: &'static str, kernel: &Kernel, buffers: &[Buffer], target: &Target) -> Result<Shader> {
    Source::new(name, kernel, buffers, Vec::new(), false, target)?.lower_as_usual()
}

/// The shader of each of a step's kernels, for a run. If the step is open, its program's symbols must be entered.
pub fn lower_step(step: &Step, target: &Target) -> Result<Vec<Shader>> {
    let lower = |kernel: &Kernel| Source::in_step(step, kernel, target)?.lower_as_usual();
    step.kernels.iter().map(lower).collect::<Result<_>>().map_err(|error| step.blame.on(error))
}

/// The same for the kernel at this position, under each of its schedules whose description `is_wanted`. The usual one is first.
pub fn candidates(step: &Step, at: usize, target: &Target, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Shader)> {
    let Ok(source) = Source::in_step(step, &step.kernels[at], target) else { return Vec::new() };
    let mut seen = BTreeSet::new();
    let lower = |schedule: Schedule| {
        let description = format!("workgroups {}", schedule.describe(&source.kernel, source.buffers, target));
        let is_new = is_wanted(&description) && seen.insert(description.clone());
        Some((description, is_new.then(|| source.lower(&schedule))?.ok()?))
    };
    Schedule::candidates(&source.kernel, source.buffers, target).filter_map(lower).collect()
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
    let Expansion { stages, mut buffers, .. } = oploom_loops::expand(op, bindings)?;
    let without_orders = |(stage, _)| rewrite::merge_sort(&stage, &mut buffers).unwrap_or(vec![stage]);
    let (stages, target) = (
        Vec::from_iter(stages.into_iter().flat_map(without_orders)),
        Target::general(Operands::Addresses, Tuning::Plain),
    );
    stages.into_iter().map(|stage| lower_kernel(op.name, &Kernel::of(stage), &buffers, &target)).collect()
}
