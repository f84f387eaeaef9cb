//! A graph is planned once for a device, and then run many times.

mod bound;
mod carried;
mod control;
mod dot;
mod outline;
mod parts;
#[cfg(feature = "vulkan")]
mod resident;
mod signature;

use std::sync::Arc;

use oploom_ir::DType;
use oploom_loops::{Signature, Sizing};
use oploom_validator::{Error, Result, TensorType};

pub use bound::Bound;
pub(crate) use outline::Audience;
pub use outline::Outline;

use parts::Earlier;
pub(crate) use parts::Part;

use crate::backend::Executor;
use crate::session::Session;
use crate::{Device, DeviceKind, Graph, Tensor, TensorView, TensorViewMut};

/// A graph made ready for a device. It can be moved to another thread.
///
/// A plan takes any sizes that its graph leaves open, and any strides. It has its own working memory and variables, and
/// shares the rest with the graph's other plans for the device, so make one for each thread.
///
/// ```
/// # use oploom::{DType, webnn};
/// # let mut builder = webnn::GraphBuilder::new();
/// # let x = builder.input("x", DType::I32, &[2])?;
/// # let y = builder.neg(x)?;
/// # let negation = builder.build(&[("y", y)])?;
/// let mut plan = negation.plan(&oploom::Device::cpu())?;
/// assert_eq!(plan.run(&[[1, 2][..].into()])?[0].as_slice::<i32>()?, [-1, -2]);
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Plan {
    /// If some size rests on data, the rest is of the graph's last part.
    earlier: Option<Earlier>,
    // These three are dropped before their device.
    executor: Box<dyn Executor>,
    outline: Outline,
    session: Arc<Session>,
    graph: Graph,
    device: Device,
    /// That of the latest run, with the carried tensors as they are now.
    signature: Signature,
    /// Whether the executor is ready for that.
    is_prepared: bool,
}

impl Graph {
    /// Plans the graph for its declared inputs. If it leaves a size open, the first run finishes the planning.
    pub fn plan(&self, device: &Device) -> Result<Plan> {
        let mut plan = Plan::new(self.clone(), device)?;
        match &mut plan.earlier {
            Some(earlier) => earlier.first_plan().map_or(Ok(()), Plan::prepare_declared)?,
            None => plan.prepare_declared()?,
        }
        Ok(plan)
    }

    /// Plans the graph for tensors like these, so that the first run on them need not, unless a size rests on data.
    pub fn plan_for(&self, device: &Device, inputs: &[TensorView<'_>]) -> Result<Plan> {
        self.clone().into_plan(device, inputs, None)
    }

    pub(crate) fn into_plan(
        self,
        device: &Device,
        inputs: &[TensorView<'_>],
        outputs: Option<&[TensorViewMut<'_>]>,
    ) -> Result<Plan> {
        let mut plan = Plan::new(self, device)?;
        if plan.earlier.is_none() {
            plan.adapt(inputs, outputs)?;
        }
        Ok(plan)
    }

    /// What a run on the declared inputs would do.
    pub fn outline(&self, device: DeviceKind) -> Result<Outline> {
        self.check_is_whole()?;
        Outline::new(self, self.declared_signature()?, device.into())
    }

    /// What a run on tensors like these would do. If a size rests on data, the CPU runs what gives it.
    pub fn outline_for(&self, device: DeviceKind, inputs: &[TensorView<'_>]) -> Result<Outline> {
        match self.outline_in_parts(device, inputs)? {
            Some(outline) => Ok(outline),
            None => Outline::new(self, self.signature_of(inputs, None)?, device.into()),
        }
    }
}

impl Plan {
    fn new(graph: Graph, device: &Device) -> Result<Plan> {
        let (earlier, graph) = Earlier::of(graph, device)?;
        let mut plan = Plan {
            earlier,
            executor: device.0.executor()?,
            outline: Outline::of(&graph, Signature::default(), Sizing::default(), device.0.audience()),
            session: device.0.session(&graph.1),
            graph,
            device: device.clone(),
            signature: Signature::default(),
            is_prepared: false,
        };
        plan.reset_variables().map(|()| plan)
    }

    /// The steps and the memory of the latest run, or of the one that was planned for. It has no steps until every size is
    /// known.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Runs the graph and returns its outputs.
    pub fn run(&mut self, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
        let mut bound = self.bind(inputs)?;
        bound.execute()?;
        bound.into_outputs()
    }

    /// Runs the graph into the caller's buffers, which may be strided. On the CPU, a repeated call allocates nothing,
    /// unless a size rests on data.
    ///
    /// After an error, what the buffers hold is unspecified.
    pub fn run_into(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        let Some(earlier) = &mut self.earlier else { return self.run_own_into(inputs, outputs) };
        let results = earlier.run(inputs, Plan::run)?;
        let inputs = self.own_inputs(inputs, &results)?;
        self.run_own_into(&inputs, outputs).map(|()| self.outline_earlier())
    }

    fn run_own_into(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.adapt(inputs, Some(outputs))?;
        self.check_outputs(outputs.iter().map(|view| (view.dtype(), view.shape())))?;
        self.executor.run(inputs, outputs).map(|()| self.carry_on())
    }

    fn prepare_declared(&mut self) -> Result<()> {
        self.graph.declared_signature().map_or(Ok(()), |signature| self.prepare(signature))
    }

    fn adapt(&mut self, inputs: &[TensorView<'_>], outputs: Option<&[TensorViewMut<'_>]>) -> Result<()> {
        // Outputs are dense on a Vulkan device, and meet the caller's strides as they are read back.
        let outputs = outputs.filter(|_| self.device.kind() == DeviceKind::Cpu);
        if !self.is_prepared || !self.graph.is_covered(&self.signature, inputs, outputs) {
            self.prepare(self.graph.signature_of(inputs, outputs)?)?;
        }
        Ok(())
    }

    /// Finds or makes the program for a signature, with the carried tensors as they are now, and sizes it.
    fn prepare(&mut self, mut signature: Signature) -> Result<()> {
        signature.carried.clone_from(&self.signature.carried);
        self.graph.check_names(&signature)?;
        let audience = self.device.0.audience();
        let sizing = loop {
            let arguments = signature.arguments(&self.graph.0);
            let (program, values) =
                self.session.program_for(&arguments, |forms| audience.plan(&self.graph, &signature, forms))?;
            if !carried::make_room(&mut signature.carried, &program, &values) {
                break Sizing::new(program, arguments, values)?;
            }
        };
        self.is_prepared = false;
        self.move_carried(&signature.carried)?;
        (self.outline, self.signature) = (Outline::of(&self.graph, signature.clone(), sizing, audience), signature);
        self.executor.prepare(&self.outline.sizing)?;
        self.is_prepared = true;
        Ok(())
    }

    fn check_outputs<'s>(&self, views: impl ExactSizeIterator<Item = (DType, &'s [usize])>) -> Result<()> {
        if views.len() != self.outline.sizing.outputs.len() {
            let message =
                format!("the graph has {} outputs, but {} are given", self.outline.sizing.outputs.len(), views.len());
            return Err(Error::usage("output-count", message));
        }
        for ((view, (dtype, layout)), (name, _)) in views.zip(&self.outline.sizing.outputs).zip(&self.graph.0.outputs) {
            if view != (*dtype, layout.shape()) {
                let wanted = TensorType::new(*dtype, layout.shape());
                return Err(Error::invalid(
                    "output-mismatch",
                    format!("output {name} is {wanted}, but its buffer is {}", TensorType::new(view.0, view.1)),
                ));
            }
        }
        Ok(())
    }
}
