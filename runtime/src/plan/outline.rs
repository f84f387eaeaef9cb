//! The steps of a run and the memory that they use, before a device is opened.

use oploom_ir::{DType, Limit, Settings};
use oploom_validator::{BroadcastStrategy, Error, Result, check_limit};

use crate::nest::{self, Kind, Pass, Program};
use crate::shader::{Operands, Target};
use crate::{DeviceKind, Layout, Schedule, Shader, Tuning, shader};
use oploom_graph::{Place, Variable};

/// Where a buffer's bytes are during a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Home {
    Input(usize),
    Output(usize),
    Constant(usize),
    Variable(usize),
    /// An offset into the arena.
    Arena(usize),
    /// Only one group reaches it. The CPU holds a block of it at a time.
    Private,
}

/// A step that only says which comes next.
#[derive(Clone, Copy)]
pub(crate) struct Jump {
    pub to: usize,
    /// A truth value that keeps the jump from being taken.
    pub unless: Option<Home>,
}

/// Passes that the CPU runs block by block.
pub(crate) struct Blocked {
    pub passes: std::ops::Range<usize>,
    /// For each axis that blocks may be cut along, its number in each pass.
    pub axes: Vec<Vec<usize>>,
}

/// One step of a run.
pub struct Step {
    /// The op that its errors name.
    pub(super) op: Option<&'static str>,
    pub(super) ops: Vec<&'static str>,
    /// The same, as positions in the outline's list of uses.
    pub(super) uses: Vec<usize>,
    pub(super) place: Place,
    pub(crate) jump: Option<Jump>,
    pub(super) broadcast: Option<BroadcastStrategy>,
    pub(crate) program: Program,
    pub(crate) groups: Vec<Blocked>,
    /// The home of each of the program's buffers.
    pub(crate) homes: Vec<Home>,
}

impl Step {
    /// The ops that are fused in the step. None, if it copies an input or a constant to an output.
    pub fn ops(&self) -> &[&'static str] {
        &self.ops
    }

    /// How it runs them.
    pub fn schedule(&self) -> Schedule {
        if self.jump.is_some() { Schedule::Control } else { self.program.schedule() }
    }

    /// For a binary op, how its second operand is broadcast to its output.
    pub fn broadcast(&self) -> Option<BroadcastStrategy> {
        self.broadcast
    }

    /// Its arithmetic: two for each term of a sum of products, and one for each other function of each element.
    pub fn operations(&self) -> u64 {
        let of_pass = |pass: &Pass| {
            let is_counted = |value: &&nest::Value| {
                value.reads_data && matches!(value.kind, Kind::Apply(func, _) if func != oploom_ir::Func::Cast)
            };
            let (is_term, all) = (|value: &&nest::Value| value.axes & pass.reduced_axes() != 0, pass.values.iter());
            let (terms, results) = (pass.points(|_| true), pass.points(|order| order != nest::Order::Reduced));
            let for_each_term = match pass.reduction() {
                Some((_, term)) if pass.strided.is_some() => {
                    1 + usize::from(matches!(pass.values[term].kind, Kind::Apply(oploom_ir::Func::Mul, _)))
                }
                Some(_) => 1 + all.clone().filter(is_counted).filter(is_term).count(),
                None => 0,
            };
            let for_each_result = all.filter(is_counted).filter(|value| !is_term(value)).count();
            (terms as u64)
                .saturating_mul(for_each_term as u64)
                .saturating_add((results as u64).saturating_mul(for_each_result as u64))
        };
        self.program.passes.iter().map(of_pass).fold(0, u64::saturating_add)
    }

    /// The bytes of the tensors that it reads and writes, apart from those that are fused away.
    pub fn bytes(&self) -> usize {
        let kept = self.program.buffers.iter().zip(&self.homes).filter(|(_, home)| !matches!(home, Home::Private));
        kept.map(|(buffer, _)| buffer.bytes()).fold(0, usize::saturating_add)
    }

    /// One shader for each pass.
    pub(crate) fn shaders(&self, target: &Target) -> Result<Vec<Shader>> {
        shader::lower_all(self.op.unwrap_or("copy"), &self.program, target).map_err(|error| self.blame(error))
    }

    /// Says that `error` comes from this step.
    pub(crate) fn blame(&self, error: Error) -> Error {
        self.place.blame(self.op.into_iter().fold(error, Error::in_op))
    }
}

/// What a run of a graph would do. Making one needs no device, and allocates only the constants that it folds.
///
/// ```
/// # use oploom::{DType, webnn};
/// # let mut builder = webnn::GraphBuilder::new();
/// # let x = builder.input("x", DType::I32, &[2])?;
/// # let y = builder.neg(x)?;
/// # let negation = builder.build(&[("y", y)])?;
/// let outline = negation.outline(oploom::DeviceKind::Cpu)?;
/// assert_eq!(outline.steps()[0].ops(), ["webnn.neg"]);
/// assert_eq!(outline.steps()[0].schedule(), oploom::Schedule::Map);
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Outline {
    pub(crate) steps: Vec<Step>,
    pub(crate) inputs: Vec<(DType, Layout)>,
    pub(crate) outputs: Vec<(DType, Layout)>,
    pub(crate) constants: Vec<oploom_graph::Constant>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) arena_bytes: usize,
    pub(super) device: DeviceKind,
    pub(super) uses: Vec<super::draft::Use>,
    pub(super) settings: Settings,
    /// The elements and terms that the steps before each go through, and then those that all do.
    pub(super) work_before: Vec<u64>,
}

impl Outline {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The bytes of tensors that a run needs at once: inputs, outputs, constants, variables and the arena.
    pub fn peak_bytes(&self) -> usize {
        let kinds = [
            (Home::Input as fn(_) -> _, self.inputs.len()),
            (Home::Output, self.outputs.len()),
            (Home::Constant, self.constants.len()),
            (Home::Variable, self.variables.len()),
        ];
        let homes = kinds.into_iter().flat_map(|(home, count)| (0..count).map(home));
        homes.map(|home| self.bytes_at(home)).fold(self.arena_bytes, usize::saturating_add)
    }

    /// The bytes of an input, an output, a constant or a variable.
    pub(crate) fn bytes_at(&self, home: Home) -> usize {
        let spanned = |(dtype, layout): &(DType, Layout)| layout.span() * dtype.size();
        match home {
            Home::Input(at) => spanned(&self.inputs[at]),
            Home::Output(at) => spanned(&self.outputs[at]),
            Home::Constant(at) => self.constants[at].view().spanned_bytes().len(),
            Home::Variable(at) => self.variables[at].shape.iter().product::<usize>() * self.variables[at].dtype.size(),
            Home::Arena(_) | Home::Private => 0,
        }
    }

    /// The outline, unless a run would pass a limit or a pass could leave its buffers.
    pub(super) fn checked(mut self) -> Result<Outline> {
        let (bytes, mut work) = (self.peak_bytes(), 0u64);
        check_limit(&self.settings, Limit::TotalBytes, bytes, || format!("a run needs {bytes} bytes at once"))?;
        self.work_before = vec![0];
        for step in &self.steps {
            let is_writable = |buffer: usize| !matches!(step.homes[buffer], Home::Input(_) | Home::Constant(_));
            for pass in &step.program.passes {
                work = work.saturating_add(pass.points(|_| true) as u64);
                self.check_work(work)
                    .and_then(|()| pass.check_reach(&step.program.buffers, is_writable))
                    .map_err(|error| step.blame(error))?;
            }
            self.work_before.push(work);
        }
        Ok(self)
    }

    fn check_work(&self, work: u64) -> Result<()> {
        check_limit(&self.settings, Limit::Work, work, || {
            format!("a run goes through {work} elements and terms by here")
        })
    }

    /// The compute shaders that a run would dispatch, in order, on a Vulkan device with every optional feature.
    pub fn shaders(&self, tuning: Tuning) -> Result<Vec<Shader>> {
        self.shaders_for(&Target::general(Operands::Addresses, tuning))
    }

    /// The same for export, with an `SPV_ARM_tensors` tensor for each operand. These clamp an index that is
    /// out of range, since they have no way to report it.
    pub fn tensor_shaders(&self) -> Result<Vec<Shader>> {
        self.shaders_for(&Target::general(Operands::Tensors, Tuning::Plain))
    }

    fn shaders_for(&self, target: &Target) -> Result<Vec<Shader>> {
        if self.device != DeviceKind::Vulkan {
            return Err(Error::usage("wrong-device", "only an outline for Vulkan has shaders"));
        }
        Ok(self
            .steps
            .iter()
            .map(|step| step.shaders(target))
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    }

    /// Calls `run` on the steps from each position that a run reaches. It returns the position of the jump that
    /// it stopped at, if any, and whether that jump's flag is true.
    pub(crate) fn follow(&self, mut run: impl FnMut(usize) -> Result<Option<(usize, bool)>>) -> Result<()> {
        let (mut next, mut turns, mut work) = (0, 0, 0u64);
        while let Some((at, flag)) = run(next)? {
            work = work.saturating_add(self.work_before[at] - self.work_before[next]);
            next = self.steps[at].jump.filter(|_| !flag).map_or(at + 1, |jump| jump.to);
            turns += u64::from(next <= at);
            let subject = || format!("the graph's loops have taken {turns} turns");
            check_limit(&self.settings, Limit::LoopTurns, turns, subject)
                .and_then(|()| self.check_work(work))
                .map_err(|error| self.steps[at].blame(error))?;
        }
        Ok(())
    }
}
