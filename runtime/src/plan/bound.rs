//! A plan with its inputs in place, to be executed and timed.

use std::time::{Duration, Instant};

use oploom_validator::{Error, Result};

use super::{Outline, Plan};
use crate::{Tensor, TensorView};

impl Plan {
    /// Puts `inputs` in the device's memory, so that executions can be timed without transfers. If a size rests on data, each
    /// execution makes them all the same.
    pub fn bind<'a>(&'a mut self, inputs: &'a [TensorView<'a>]) -> Result<Bound<'a>> {
        let mut bound = Bound { plan: self, inputs, outputs: Vec::new(), has_results: false };
        if bound.plan.earlier.is_none() {
            bound.put_inputs(inputs)?;
        }
        Ok(bound)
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
    fn put_inputs(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        self.has_results = false;
        self.plan.adapt(inputs, None)?;
        let wanted = &self.plan.outline.sizing.outputs;
        if !self.outputs.iter().map(Tensor::shape).eq(wanted.iter().map(|(_, layout)| layout.shape())) {
            self.outputs =
                wanted.iter().map(|(dtype, layout)| Tensor::zeros(*dtype, layout.shape())).collect::<Result<_>>()?;
        }
        self.plan.executor.upload(inputs)
    }

    /// Does `act` for each part of the plan, with that part's inputs in place.
    fn each_part(&mut self, act: &mut dyn FnMut(&mut Bound<'_>, &[TensorView<'_>]) -> Result<()>) -> Result<()> {
        let Some(earlier) = &mut self.plan.earlier else {
            // A carried tensor that has grown changes the sizes of the next execution.
            if !self.plan.is_prepared {
                self.put_inputs(self.inputs)?;
            }
            return act(self, self.inputs);
        };
        self.has_results = false;
        let results = earlier.run(self.inputs, |plan, inputs| {
            let mut bound = plan.bind(inputs)?;
            act(&mut bound, inputs).and_then(|()| bound.into_outputs())
        })?;
        let inputs = self.plan.own_inputs(self.inputs, &results)?;
        self.put_inputs(&inputs)?;
        self.plan.outline_earlier();
        act(self, &inputs)
    }

    fn execute_part(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        let result = self.plan.executor.execute(inputs, &mut self.outputs);
        self.has_results = result.is_ok();
        result.map(|()| self.plan.carry_on())
    }

    /// Runs every step and waits for the last. Only variables and carried tensors are kept from an earlier execution.
    pub fn execute(&mut self) -> Result<()> {
        self.each_part(&mut |part, inputs| part.execute_part(inputs))
    }

    /// As [`Bound::execute`], and gives the time that it took. On Vulkan that is by the device's own clock, unless a size rests
    /// on data.
    pub fn time(&mut self) -> Result<Duration> {
        let start = Instant::now();
        if self.plan.executor.has_clock() && self.plan.earlier.is_none() {
            self.timed(|_| 1).map(|times| times[0])
        } else {
            self.execute().map(|()| start.elapsed())
        }
    }

    /// As [`Bound::time`], for each step of the outline. On Vulkan each is submitted alone.
    pub fn profile(&mut self) -> Result<Vec<Duration>> {
        self.timed(|plan| plan.outline.sizing.program.steps.len())
    }

    fn timed(&mut self, count: fn(&Plan) -> usize) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        self.each_part(&mut |part, inputs| {
            *part.plan.executor.times() = vec![Duration::ZERO; count(part.plan)];
            let outcome = part.execute_part(inputs);
            times.append(part.plan.executor.times());
            outcome
        })?;
        Ok(times)
    }

    /// As [`Bound::execute`], on a Vulkan device, while timing each kernel's candidate schedules on these inputs. The fastest
    /// that gives the same results is kept in [the cache](crate::VulkanOptions::cache_folder), where later plans find it.
    ///
    /// `progress` is told the position of each step as it is reached.
    #[cfg(feature = "vulkan")]
    pub fn tune(&mut self, mut progress: impl FnMut(usize)) -> Result<Vec<crate::Tuned>> {
        let (mut all, mut earlier_steps) = (Vec::new(), 0);
        self.each_part(&mut |part, _| {
            let tuned = part.plan.vulkan_executor()?.tune(&mut |step| progress(earlier_steps + step));
            part.has_results = tuned.is_ok();
            for mut kernel in tuned? {
                kernel.step += earlier_steps;
                all.push(kernel);
            }
            earlier_steps += part.plan.outline.sizing.program.steps.len();
            part.plan.carry_on();
            Ok(())
        })?;
        Ok(all)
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
