//! A plan with its inputs in place, to be executed and timed.

use std::time::{Duration, Instant};

use oploom_validator::{Error, Result};

use super::{Outline, Plan};
use crate::{Tensor, TensorView};

impl Plan {
    /// Puts `inputs` in the device's memory, so that executions can be timed without transfers.
    pub fn bind<'a>(&'a mut self, inputs: &'a [TensorView<'a>]) -> Result<Bound<'a>> {
        let mut bound = Bound { plan: self, inputs, outputs: Vec::new(), has_results: false };
        bound.put_inputs().map(|()| bound)
    }
}

/// A plan whose inputs are in the device's memory.
///
/// ```
/// # use oploom::{DType, webnn};
/// # let mut builder = webnn::GraphBuilder::new();
/// # let x = builder.input("x", DType::I32, &[2])?;
/// # let y = builder.neg(x)?;
/// # let negation = builder.build(&[("y", y)])?;
/// let (mut plan, inputs) = (negation.plan(&oploom::Device::cpu())?, [[1, 2][..].into()]);
/// let mut bound = plan.bind(&inputs)?;
/// println!("one run takes {:?}", bound.time()?);
/// assert_eq!(bound.into_outputs()?[0].as_slice::<i32>()?, [-1, -2]);
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Bound<'a> {
    plan: &'a mut Plan,
    inputs: &'a [TensorView<'a>],
    outputs: Vec<Tensor>,
    has_results: bool,
}

impl Bound<'_> {
    fn put_inputs(&mut self) -> Result<()> {
        self.has_results = false;
        self.plan.adapt(self.inputs, None)?;
        let zeros = |(dtype, layout): &(_, crate::Layout)| Tensor::zeros(*dtype, layout.shape());
        self.outputs = self.plan.outline.sizing.outputs.iter().map(zeros).collect::<Result<_>>()?;
        self.plan.executor.upload(self.inputs)
    }

    /// A carried tensor that has grown changes the sizes of the next execution.
    fn follow_sizes(&mut self) -> Result<()> {
        if self.plan.is_prepared { Ok(()) } else { self.put_inputs() }
    }

    /// Runs every step and waits for the last. Only variables and carried tensors are kept from an earlier execution.
    pub fn execute(&mut self) -> Result<()> {
        self.follow_sizes()?;
        let result = self.plan.executor.execute(self.inputs, &mut self.outputs);
        self.has_results = result.is_ok();
        result.map(|()| self.plan.carry_on())
    }

    /// As [`Bound::execute`], and gives the time that it took. On Vulkan that is by the device's own clock.
    pub fn time(&mut self) -> Result<Duration> {
        let start = Instant::now();
        if self.plan.executor.has_clock() {
            self.timed(1).map(|times| times[0])
        } else {
            self.execute().map(|()| start.elapsed())
        }
    }

    /// As [`Bound::time`], for each step of the outline. On Vulkan each is submitted alone.
    pub fn profile(&mut self) -> Result<Vec<Duration>> {
        self.follow_sizes()?;
        self.timed(self.plan.outline.sizing.program.steps.len())
    }

    fn timed(&mut self, count: usize) -> Result<Vec<Duration>> {
        *self.plan.executor.times() = vec![Duration::ZERO; count];
        let outcome = self.execute();
        let times = std::mem::take(self.plan.executor.times());
        outcome.map(|()| times)
    }

    /// As [`Bound::execute`], on a Vulkan device, while timing each kernel's candidate schedules on these inputs. The fastest
    /// that gives the same results is kept in [the cache](crate::VulkanOptions::cache_folder), where later plans find it.
    ///
    /// `progress` is told the position of each step as it is reached.
    #[cfg(feature = "vulkan")]
    pub fn tune(&mut self, mut progress: impl FnMut(usize)) -> Result<Vec<crate::Tuned>> {
        self.follow_sizes()?;
        let tuned = self.plan.vulkan_executor()?.tune(&mut progress);
        self.has_results = tuned.is_ok();
        tuned.inspect(|_| self.plan.carry_on())
    }

    /// The plan's steps and memory.
    pub fn outline(&self) -> &Outline {
        &self.plan.outline
    }

    /// The outputs of the latest execution, which must have succeeded.
    pub fn into_outputs(mut self) -> Result<Vec<Tensor>> {
        if !self.has_results {
            return Err(Error::usage("not-executed", "there are no outputs until an execution succeeds"));
        }
        self.plan.executor.download(&mut self.outputs)?;
        Ok(self.outputs)
    }
}
