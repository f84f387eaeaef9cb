//! What plans need of a device. Both back ends implement it.

mod cpu;
#[cfg(feature = "vulkan")]
mod vulkan;

use std::any::Any;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use oploom_loops::{Move, Sizing};
use oploom_validator::Result;

use crate::plan::Audience;
use crate::session::{Session, Sessions};
use crate::{DeviceKind, Tensor, TensorView, TensorViewMut};
pub(crate) use cpu::Cpu;
#[cfg(feature = "vulkan")]
pub(crate) use vulkan::Vulkan;

pub(crate) trait Backend: Any + Display + Send + Sync {
    fn kind(&self) -> DeviceKind;
    fn audience(&self) -> Audience;

    /// Its session among those of a graph.
    fn session(&self, sessions: &Arc<Sessions>) -> Arc<Session>;

    /// One that has no program yet.
    fn executor(&self) -> Result<Box<dyn Executor>>;
}

/// What one plan runs, and the memory that it has to itself. Tensors have the layouts that it was last prepared for.
///
/// A device with its own memory takes the inputs in [`Executor::upload`], and gives the outputs in
/// [`Executor::download`]. Any other uses them in [`Executor::execute`].
pub(crate) trait Executor: Any + Send + Sync {
    /// Makes ready for runs of one program at one set of sizes. Variables and carried tensors keep their values.
    fn prepare(&mut self, sizing: &Arc<Sizing>) -> Result<()>;

    /// Drops the variables, and gives the carried tensors these bytes. It must then be prepared again.
    fn reset(&mut self, carried: &[&[u8]]) -> Result<()>;

    /// Gives a carried tensor a slot of this many bytes, to which `moves` take its elements. It must then be prepared again.
    fn move_carried(&mut self, at: usize, bytes: usize, moves: &[Move]) -> Result<()>;

    /// Makes a carried tensor's next value its present one.
    fn swap_carried(&mut self, at: usize);

    /// Makes `moves` from a carried tensor's slot.
    fn read_carried(&mut self, at: usize, moves: &[Move], target: &mut [u8]) -> Result<()>;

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
