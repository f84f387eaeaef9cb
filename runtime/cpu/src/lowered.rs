//! A step's kernels at one set of sizes, and the constants and tables that they read.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use oploom_graph::{Constant, Elements};
use oploom_loops::{BufferId, Home, Kernel, Program, Sizing, Stage, Step};
use oploom_simd::{SharedRegions, Span};
use oploom_tensor::Guard;
use oploom_validator::Result;

use crate::operands::{Constants, Operands, Source};
use crate::team::Prepared;
use crate::{CpuOptions, pool};

pub(crate) struct Lowered {
    pub kernels: Vec<Prepared>,
    sources: Vec<Source>,
    reached: Vec<BufferId>,
    /// Whether it serves the step's twins too, which have other constants.
    pub serves_twins: bool,
}

/// Lowered kernels, with the constants of one step.
pub(crate) struct Bound {
    pub lowered: Arc<Lowered>,
    /// Those of the step's buffers and then of its tables; or that of a branch's flag.
    pub regions: SharedRegions,
    /// What some of those are in.
    _forms: Vec<Arc<dyn Any + Send + Sync>>,
}

/// The constant that each of a step's buffers is.
pub(crate) fn constants_of<'a>(step: &Step, program: &'a Program) -> Vec<Option<&'a Constant>> {
    let constant = |home: &Home| if let Home::Constant(at) = *home { Some(&program.constants[at]) } else { None };
    step.homes.iter().map(constant).collect()
}

/// The steps at these positions, made ready. Threads share the lowering, which is most of what a new size costs, and
/// the packing, which is most of what loading does.
pub(crate) fn bind_steps(sizing: &Sizing, positions: &[usize], options: CpuOptions) -> Result<Vec<Bound>> {
    let program = &*sizing.program;
    let lower = |at: usize| {
        let constants = Constants { of_buffer: &constants_of(&program.steps[at], program), forms: &program.forms };
        Lowered::of_step(&program.steps[at], sizing.step(at), constants, options).map(Arc::new)
    };
    let firsts = Vec::from_iter(positions.iter().copied().filter(|&at| program.steps[at].twin == at));
    // A guard covers only the tables that its own thread makes.
    let threads = if Guard::current().is_some() { 1 } else { options.threads };
    let lowered = pool::map(threads, &firsts, |&at| lower(at)).into_iter().collect::<Result<Vec<_>>>()?;
    let of_first = HashMap::<_, _>::from_iter(firsts.into_iter().zip(lowered));
    let bind = |&at: &usize| {
        let step = &program.steps[at];
        let shared = of_first.get(&step.twin).filter(|first| step.twin == at || first.serves_twins);
        let lowered = shared.map_or_else(|| lower(at), |first| Ok(Arc::clone(first)))?;
        let constants = Constants { of_buffer: &constants_of(step, program), forms: &program.forms };
        lowered.bind(constants, Constant::load).map_err(|error| step.blame.on(error))
    };
    // Weights are held twice while they are packed, so the largest go first, when the least else is in memory.
    let heaviest =
        |at: usize| constants_of(&program.steps[at], program).into_iter().flatten().map(Constant::bytes).max();
    let mut order = Vec::from_iter(positions.iter().copied());
    order.sort_by_cached_key(|&at| std::cmp::Reverse(heaviest(at)));
    let mut bound = HashMap::<_, _>::from_iter(order.iter().copied().zip(pool::map(threads, &order, bind)));
    positions.iter().filter_map(|at| bound.remove(at)).collect()
}

impl Lowered {
    pub fn new(kernels: &[Kernel], mut operands: Operands<'_>, options: CpuOptions) -> Result<Lowered> {
        let kernels =
            kernels.iter().map(|kernel| Prepared::new(kernel, &mut operands, options)).collect::<Result<_>>()?;
        let Operands { sources, mut reached, rests_on_contents, .. } = operands;
        reached.sort_unstable();
        reached.dedup();
        Ok(Lowered { kernels, sources, reached, serves_twins: !rests_on_contents })
    }

    /// `sized` is the step, or its twin, at the sizes of a run.
    pub fn of_step(step: &Step, sized: &Step, constants: Constants<'_>, options: CpuOptions) -> Result<Lowered> {
        let is_steady = |buffer: BufferId| {
            let in_stage = |stage: &Stage| stage.loads().all(|load| load.buffer != buffer || stage.is_steady(load));
            !step.is_open || step.stages().all(in_stage)
        };
        let source = |(buffer, home): (BufferId, &Home)| match home {
            Home::Constant(_) => Source::Constant { is_steady: is_steady(buffer) },
            Home::Local => Source::Local,
            _ => Source::Run,
        };
        let operands = Operands {
            is_open: step.is_open,
            has_open_values: step.stages().any(Stage::has_open_values),
            ..Operands::new(sized.buffers.clone(), step.homes.iter().enumerate().map(source).collect(), constants)
        };
        let lowered = match step.is_open {
            true => Lowered::new(&sized.refolded().kernels, operands, options),
            false => Lowered::new(&sized.kernels, operands, options),
        };
        lowered.map_err(|error| step.blame.on(error))
    }

    /// Makes each table that is not made yet. `elements` gives those of a constant that a loop reads as it is.
    pub fn bind(
        self: Arc<Self>,
        constants: Constants<'_>,
        elements: fn(&Constant) -> Result<Elements>,
    ) -> Result<Bound> {
        let (mut regions, mut forms) = (SharedRegions::default(), Vec::<Arc<dyn Any + Send + Sync>>::new());
        for &buffer in &self.reached {
            match (&self.sources[buffer], constants.of_buffer.get(buffer)) {
                (Source::Table(table), _) => regions.set(buffer, Span::of(table.bytes()).into()),
                (Source::Made(recipe), _) => {
                    let table = constants.table(recipe)?;
                    regions.set(buffer, Span::of(table.bytes()).into());
                    forms.push(table);
                }
                (_, Some(Some(constant))) => {
                    let held = constants.forms.get(&[constant], &(), || elements(constant))?;
                    regions.set(buffer, Span::of(&held[..]).into());
                    forms.push(held);
                }
                _ => regions.set(buffer, Span::EMPTY.into()),
            }
        }
        Ok(Bound { lowered: self, regions, _forms: forms })
    }
}
