//! A graph is planned once for a device, and then run many times.

mod bound;
mod dot;
mod outline;
#[cfg(feature = "vulkan")]
mod resident;
mod signature;

use oploom_ir::DType;
use oploom_loops::Signature;
use oploom_validator::{Error, Result, TensorType};

pub use bound::Bound;
pub(crate) use outline::Audience;
pub use outline::Outline;

use crate::backend::Executor;
use crate::{Device, DeviceKind, Graph, Tensor, TensorView, TensorViewMut};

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
    outline: Outline,
    executor: Box<dyn Executor>,
}

impl Graph {
    /// Plans the graph for its declared inputs. If a size is unknown, use [`Graph::plan_for`].
    pub fn plan(&self, device: &Device) -> Result<Plan> {
        Plan::new(self.clone(), device, self.declared_signature()?)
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
        let signature = self.signature_of(inputs, outputs)?;
        Plan::new(self, device, signature)
    }

    /// What a run on the declared inputs would do.
    pub fn outline(&self, device: DeviceKind) -> Result<Outline> {
        Outline::new(self, &self.declared_signature()?, device.into())
    }

    /// What a run on tensors like these would do.
    pub fn outline_for(&self, device: DeviceKind, inputs: &[TensorView<'_>]) -> Result<Outline> {
        Outline::new(self, &self.signature_of(inputs, None)?, device.into())
    }
}

impl Plan {
    fn new(graph: Graph, device: &Device, signature: Signature) -> Result<Plan> {
        let (outline, executor) = device.0.prepare(&graph, &signature, None)?;
        Ok(Plan { graph, device: device.clone(), signature, outline, executor })
    }

    /// Gives each variable its first value again.
    pub fn reset_variables(&mut self) -> Result<()> {
        (self.outline, self.executor) = self.device.0.prepare(&self.graph, &self.signature, None)?;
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
        self.executor.run(inputs, outputs)
    }

    fn adapt(&mut self, inputs: &[TensorView<'_>], outputs: Option<&[TensorViewMut<'_>]>) -> Result<()> {
        if !self.graph.is_covered(&self.signature, inputs, outputs) {
            self.plan_again(self.graph.signature_of(inputs, outputs)?)?;
        }
        Ok(())
    }

    fn plan_again(&mut self, signature: Signature) -> Result<()> {
        (self.outline, self.executor) = self.device.0.prepare(&self.graph, &signature, Some(&mut *self.executor))?;
        self.signature = signature;
        Ok(())
    }

    fn check_outputs<'s>(&self, views: impl ExactSizeIterator<Item = (DType, &'s [usize])>) -> Result<()> {
        if views.len() != self.outline.program.outputs.len() {
            let message =
                format!("the graph has {} outputs, but {} are given", self.outline.program.outputs.len(), views.len());
            return Err(Error::usage("output-count", message));
        }
        for ((view, (dtype, layout)), (name, _)) in views.zip(&self.outline.program.outputs).zip(&self.graph.0.outputs)
        {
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
