//! A graph is planned once for a device, and then run many times.

mod arena;
mod bound;
mod dot;
mod draft;
mod groups;
mod outline;
mod planner;
#[cfg(feature = "vulkan")]
mod resident;
mod signature;
mod simplify;
mod steps;

use std::sync::Arc;

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

pub use bound::Bound;
pub(crate) use outline::Home;
pub use outline::{Outline, Step};
use signature::Signature;

use crate::device::Backend;
use crate::{CpuOptions, Device, DeviceKind, Graph, Tensor, TensorView, TensorViewMut, cpu};

/// A graph made ready for a device. It can be moved to another thread.
///
/// A plan is made for one shape and one set of strides of each input and output. Given others, it
/// plans again, so keep one plan for each set that recurs.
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
    graph: Graph,
    device: Device,
    signature: Signature,
    outline: Arc<Outline>,
    executor: Executor,
}

enum Executor {
    Cpu(Box<cpu::Executor>),
    #[cfg(feature = "vulkan")]
    Vulkan(Box<crate::vulkan::Executor>),
}

impl Graph {
    /// Plans the graph for its declared inputs. If a size is unknown, use [`Graph::plan_for`].
    pub fn plan(&self, device: &Device) -> Result<Plan> {
        Plan::new(self.clone(), device, Signature::declared(self)?)
    }

    /// Plans the graph for tensors like these.
    pub fn plan_for(&self, device: &Device, inputs: &[TensorView<'_>]) -> Result<Plan> {
        self.clone().into_plan(device, inputs, None)
    }

    pub(crate) fn into_plan(
        self,
        device: &Device,
        inputs: &[TensorView<'_>],
        outputs: Option<&[TensorViewMut<'_>]>,
    ) -> Result<Plan> {
        let signature = Signature::of(&self, inputs, outputs)?;
        Plan::new(self, device, signature)
    }

    /// What a run on the declared inputs would do.
    pub fn outline(&self, device: DeviceKind) -> Result<Outline> {
        planner::outline(&self.0, &Signature::declared(self)?, device, CpuOptions::default().isa)
    }

    /// What a run on tensors like these would do.
    pub fn outline_for(&self, device: DeviceKind, inputs: &[TensorView<'_>]) -> Result<Outline> {
        planner::outline(&self.0, &Signature::of(self, inputs, None)?, device, CpuOptions::default().isa)
    }
}

impl Plan {
    fn new(graph: Graph, device: &Device, signature: Signature) -> Result<Plan> {
        let (outline, executor) = Plan::prepare(&graph, device, &signature, None)?;
        Ok(Plan { graph, device: device.clone(), signature, outline, executor })
    }

    /// The variables of an `earlier` executor keep their values.
    fn prepare(
        graph: &Graph,
        device: &Device,
        signature: &Signature,
        earlier: Option<&mut Executor>,
    ) -> Result<(Arc<Outline>, Executor)> {
        Ok(match &device.0 {
            Backend::Cpu(options) => {
                let outline = Arc::new(planner::outline(&graph.0, signature, device.kind(), options.isa)?);
                let earlier = if let Some(Executor::Cpu(earlier)) = earlier { Some(&mut **earlier) } else { None };
                let executor = cpu::Executor::new(&outline, *options, earlier)?;
                (outline, Executor::Cpu(Box::new(executor)))
            }
            #[cfg(feature = "vulkan")]
            Backend::Vulkan(context) => {
                // Outputs are dense on the device, and meet the caller's strides as they are read back.
                let outline = planner::outline(
                    &graph.0,
                    &Signature { outputs: None, ..signature.clone() },
                    device.kind(),
                    crate::Isa::Baseline,
                )?;
                let earlier = if let Some(Executor::Vulkan(earlier)) = earlier { Some(&**earlier) } else { None };
                let executor = crate::vulkan::Executor::new(context, &outline, earlier)?;
                (Arc::new(outline), Executor::Vulkan(Box::new(executor)))
            }
        })
    }

    /// Gives each variable its first value again.
    pub fn reset_variables(&mut self) -> Result<()> {
        (self.outline, self.executor) = Plan::prepare(&self.graph, &self.device, &self.signature, None)?;
        Ok(())
    }

    /// The plan's steps and memory.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Runs the graph and returns its outputs.
    pub fn run(&mut self, inputs: &[TensorView<'_>]) -> Result<Vec<Tensor>> {
        let mut bound = self.bind(inputs)?;
        bound.execute()?;
        bound.into_outputs()
    }

    /// Runs the graph into the caller's buffers, which may be strided. On the CPU, a repeated call allocates nothing.
    ///
    /// After an error, what the buffers hold is unspecified.
    pub fn run_into(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.adapt(inputs, Some(outputs))?;
        self.check_outputs(outputs.iter().map(|view| (view.dtype(), view.shape())))?;
        match &mut self.executor {
            Executor::Cpu(cpu) => {
                cpu.run(inputs, outputs.iter_mut().map(|view| (view.dtype(), oploom_tensor::raw::view_bytes(view))))
            }
            #[cfg(feature = "vulkan")]
            Executor::Vulkan(vulkan) => {
                vulkan.upload(inputs)?;
                vulkan.execute(&self.outline)?;
                vulkan.download(outputs)
            }
        }
    }

    fn adapt(&mut self, inputs: &[TensorView<'_>], outputs: Option<&[TensorViewMut<'_>]>) -> Result<()> {
        if !self.signature.covers(&self.graph, inputs, outputs) {
            self.plan_again(Signature::of(&self.graph, inputs, outputs)?)?;
        }
        Ok(())
    }

    fn plan_again(&mut self, signature: Signature) -> Result<()> {
        (self.outline, self.executor) = Plan::prepare(&self.graph, &self.device, &signature, Some(&mut self.executor))?;
        self.signature = signature;
        Ok(())
    }

    fn check_outputs<'s>(&self, views: impl ExactSizeIterator<Item = (DType, &'s [usize])>) -> Result<()> {
        if views.len() != self.outline.outputs.len() {
            let message =
                format!("the graph has {} outputs, but {} are given", self.outline.outputs.len(), views.len());
            return Err(Error::usage("output-count", message));
        }
        for ((view, (dtype, layout)), (name, _)) in views.zip(&self.outline.outputs).zip(&self.graph.0.outputs) {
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
