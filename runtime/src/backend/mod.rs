//! What plans need of a device. Both back ends implement it.

mod cpu;
#[cfg(feature = "vulkan")]
mod vulkan;

use std::any::Any;
use std::fmt::Display;
use std::time::Duration;

use oploom_loops::Signature;
use oploom_validator::Result;

use crate::plan::Audience;
use crate::{DeviceKind, Graph, Outline, Tensor, TensorView, TensorViewMut};
pub(crate) use cpu::Cpu;
#[cfg(feature = "vulkan")]
pub(crate) use vulkan::Vulkan;

pub(crate) trait Backend: Any + Display + Send + Sync {
    fn kind(&self) -> DeviceKind;
    fn audience(&self) -> Audience;

    /// Plans a graph, and makes it ready to run. The variables of an `earlier` executor keep their values.
    fn prepare(
        &self,
        graph: &Graph,
        signature: &Signature,
        earlier: Option<&mut dyn Any>,
    ) -> Result<(Outline, Box<dyn Executor>)>;
}

/// A program that is ready to run. Its tensors have the layouts that were planned for.
///
/// A device with its own memory takes the inputs in [`Executor::upload`], and gives the outputs in
/// [`Executor::download`]. Any other uses them in [`Executor::execute`].
pub(crate) trait Executor: Any + Send + Sync {
    fn upload(&mut self, inputs: &[TensorView<'_>]) -> Result<()>;
    fn execute(&mut self, inputs: &[TensorView<'_>], outputs: &mut [Tensor]) -> Result<()>;
    fn download(&mut self, outputs: &mut [Tensor]) -> Result<()>;

    /// All three, into the caller's views.
    fn run(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()>;

    /// An execution adds each step's time to these, if there is one for each.
    fn times(&mut self) -> &mut Vec<Duration>;

    /// Whether it also times a whole execution by its own clock, given just one.
    fn has_clock(&self) -> bool;
}
