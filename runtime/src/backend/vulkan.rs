//! A Vulkan device as a back end.

use std::any::Any;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use oploom_loops::Signature;
use oploom_validator::Result;
use oploom_vulkan::Context;

use super::{Backend, Executor};
use crate::plan::Audience;
use crate::{DeviceKind, Graph, Outline, Tensor, TensorView, TensorViewMut};

pub(crate) struct Vulkan(pub Arc<Context>);

impl Backend for Vulkan {
    fn kind(&self) -> DeviceKind {
        DeviceKind::Vulkan
    }

    fn audience(&self) -> Audience {
        Audience::Shaders(self.0.target)
    }

    fn prepare(
        &self,
        graph: &Graph,
        signature: &Signature,
        earlier: Option<&mut dyn Any>,
    ) -> Result<(Outline, Box<dyn Executor>)> {
        // Outputs are dense on the device, and meet the caller's strides as they are read back.
        let signature = Signature { outputs: None, ..signature.clone() };
        let outline = Outline::new(graph, &signature, self.audience())?;
        let executor = oploom_vulkan::Executor::new(
            &self.0,
            &outline.program,
            earlier.and_then(|earlier| earlier.downcast_ref()),
        )?;
        Ok((outline, Box::new(executor)))
    }
}

impl fmt::Display for Vulkan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "vulkan ({}, {} tuning)", self.0.name, self.0.target.tuning.name())
    }
}

impl Executor for oploom_vulkan::Executor {
    fn upload(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        self.put_inputs(inputs)
    }

    fn execute(&mut self, _: &[TensorView<'_>], _: &mut [Tensor]) -> Result<()> {
        self.run_program()
    }

    fn download(&mut self, outputs: &mut [Tensor]) -> Result<()> {
        self.take_outputs(&mut outputs.iter_mut().map(Tensor::view_mut).collect::<Result<Vec<_>>>()?)
    }

    fn run(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.put_inputs(inputs)?;
        self.run_program()?;
        self.take_outputs(outputs)
    }

    fn times(&mut self) -> &mut Vec<Duration> {
        &mut self.times
    }

    fn has_clock(&self) -> bool {
        true
    }
}
