//! The steps of a run and the memory that they use, before a device is opened.

use std::fmt::Write;
use std::sync::{Arc, OnceLock};

use oploom_graph::Forms;
use oploom_loops::{Costs, Listing, Program, Signature, Sizing};
use oploom_shader::{Operands, Target};
use oploom_validator::{Error, Result};

use super::carried::make_room;
use crate::session::with_values;
use crate::{CpuOptions, Device, DeviceKind, Graph, Shader, Step, Tuning};

/// The back end that a program is planned for.
#[derive(Clone, Copy)]
pub(crate) enum Audience {
    Cpu(CpuOptions),
    Shaders(Target),
}

impl From<DeviceKind> for Audience {
    fn from(device: DeviceKind) -> Audience {
        match device {
            DeviceKind::Cpu => Audience::Cpu(CpuOptions::default()),
            DeviceKind::Vulkan => Audience::Shaders(Target::general(Operands::Addresses, Tuning::Desktop)),
        }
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
#[derive(Clone)]
pub struct Outline {
    /// If some size rests on data, those of the parts before the last, which the rest is of.
    pub(super) earlier: Vec<Outline>,
    pub(crate) sizing: Arc<Sizing>,
    /// A run does not need these, so they wait until they are asked for.
    steps: OnceLock<Vec<Step>>,
    audience: Audience,
    /// What it was planned from, so that it can be planned for another kind of GPU.
    source: (Arc<oploom_graph::Graph>, Signature),
}

impl Audience {
    pub fn plan(&self, graph: &Graph, signature: &Signature, forms: Forms) -> Result<Program> {
        let costs: &dyn Costs = match self {
            Audience::Cpu(options) => options,
            Audience::Shaders(target) => target,
        };
        oploom_loops::plan(&graph.0, signature, costs, oploom_cpu::run_once, forms)
    }
}

impl Outline {
    pub(crate) fn of(graph: &Graph, signature: Signature, sizing: Sizing, audience: Audience) -> Outline {
        Outline {
            earlier: Vec::new(),
            sizing: Arc::new(sizing),
            steps: OnceLock::new(),
            audience,
            source: (Arc::clone(&graph.0), signature),
        }
    }

    pub(super) fn after(self, earlier: Vec<Outline>) -> Outline {
        Outline { earlier, steps: OnceLock::new(), ..self }
    }

    /// The outline of each of its parts alone, in order.
    pub(super) fn into_parts(mut self) -> Vec<Outline> {
        let mut parts = std::mem::take(&mut self.earlier);
        parts.push(self.after(Vec::new()));
        parts
    }

    /// That of a program for this signature alone.
    pub(crate) fn new(graph: &Graph, signature: Signature, audience: Audience) -> Result<Outline> {
        Outline::closed(graph, Signature { carried: graph.first_carried(), ..signature }, audience)
    }

    fn closed(graph: &Graph, mut signature: Signature, audience: Audience) -> Result<Outline> {
        signature.is_closed = true;
        graph.check_names(&signature)?;
        loop {
            let arguments = signature.arguments(&graph.0);
            let (program, values) = with_values(audience.plan(graph, &signature, Forms::default())?, &arguments)?;
            if !make_room(&mut signature.carried, &program, &values) {
                return Ok(Outline::of(graph, signature, Sizing::new(program, arguments, values)?, audience));
            }
        }
    }

    /// That of the same run on one device of its kind.
    #[doc(hidden)]
    pub fn scheduled_for(self, device: &Device) -> Result<Outline> {
        match device.0.audience() {
            audience @ Audience::Cpu(_) => {
                let earlier = self.earlier.into_iter().map(|part| Outline { audience, ..part }).collect();
                Ok(Outline { audience, earlier, ..self })
            }
            audience => self.planned_for(audience),
        }
    }

    fn planned_for(&self, audience: Audience) -> Result<Outline> {
        let earlier = self.earlier.iter().map(|part| part.planned_for(audience)).collect::<Result<_>>()?;
        Ok(Outline::closed(&Graph(Arc::clone(&self.source.0), Arc::default()), self.source.1.clone(), audience)?
            .after(earlier))
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        self.steps.get_or_init(|| self.earlier.iter().chain([self]).flat_map(|part| part.sizing.steps()).collect())
    }

    /// The bytes of tensors that a run needs at once: inputs, outputs, constants, variables and the arena.
    pub fn peak_bytes(&self) -> usize {
        self.earlier.iter().chain([self]).map(|part| part.sizing.peak_bytes()).fold(0, usize::saturating_add)
    }

    /// The loop IR of the step at this position, with the schedule of each of its kernels. It is for people to read, and
    /// may change in any release.
    pub fn ir(&self, step: usize) -> Result<String> {
        let missing =
            || Error::usage("no-step", format!("there is no step {step}, as the outline has {}", self.steps().len()));
        let (mut at, step) = (step, self.steps().get(step).ok_or_else(missing)?);
        for part in &self.earlier {
            match at.checked_sub(part.steps().len()) {
                Some(later) => at = later,
                None => return part.ir(at),
            }
        }
        let schedules = match &self.audience {
            Audience::Cpu(options) => oploom_cpu::describe(&self.sizing, at, *options)?,
            Audience::Shaders(target) => {
                step.kernels.iter().map(|kernel| oploom_shader::describe(kernel, &step.buffers, target)).collect()
            }
        };
        let mut text = if step.turns != 1 { format!("for turn < {}\n", step.turns) } else { String::new() };
        for (kernel, schedule) in step.kernels.iter().zip(schedules) {
            _ = write!(text, "{}schedule for {schedule}", Listing(kernel, &step.buffers));
        }
        Ok(text)
    }

    /// The compute shaders that a run would dispatch, in order, on a Vulkan device with the common optional features.
    pub fn shaders(&self, tuning: Tuning) -> Result<Vec<Shader>> {
        self.shaders_for(&Target::general(Operands::Addresses, tuning))
    }

    /// The same for export, with an `SPV_ARM_tensors` tensor for each operand. These clamp an index that is
    /// out of range, since they have no way to report it.
    pub fn tensor_shaders(&self) -> Result<Vec<Shader>> {
        self.shaders_for(&Target::general(Operands::Tensors, Tuning::Plain))
    }

    fn shaders_for(&self, target: &Target) -> Result<Vec<Shader>> {
        match self.audience {
            Audience::Cpu(_) => return Err(Error::usage("wrong-device", "only an outline for Vulkan has shaders")),
            // How work is split and fused depends on the device.
            Audience::Shaders(own) if own != *target && !self.steps().is_empty() => {
                return self.planned_for(Audience::Shaders(*target))?.shaders_for(target);
            }
            Audience::Shaders(_) => {}
        }
        let mut shaders = Vec::new();
        for step in self.steps() {
            shaders.extend(oploom_shader::export(step, target)?);
        }
        Ok(shaders)
    }
}
