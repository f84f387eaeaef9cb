//! The CPU as a back end.

use std::any::Any;
use std::fmt;
use std::time::Duration;

use oploom_loops::Signature;
use oploom_tensor::raw::{tensor_bytes, view_bytes};
use oploom_validator::Result;

use super::{Backend, Executor};
use crate::plan::Audience;
use crate::{CpuOptions, DeviceKind, Graph, Outline, Tensor, TensorView, TensorViewMut};

pub(crate) struct Cpu(pub CpuOptions);

impl Backend for Cpu {
    fn kind(&self) -> DeviceKind {
        DeviceKind::Cpu
    }

    fn audience(&self) -> Audience {
        Audience::Cpu(self.0)
    }

    fn prepare(
        &self,
        graph: &Graph,
        signature: &Signature,
        earlier: Option<&mut dyn Any>,
    ) -> Result<(Outline, Box<dyn Executor>)> {
        let outline = Outline::new(graph, signature, self.audience())?;
        let executor = oploom_cpu::Executor::new(&outline.program, self.0, earlier.and_then(<dyn Any>::downcast_mut))?;
        Ok((outline, Box::new(executor)))
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cpu ({}, {} threads)", self.0.isa, self.0.threads)
    }
}

impl Executor for oploom_cpu::Executor {
    fn upload(&mut self, _: &[TensorView<'_>]) -> Result<()> {
        Ok(())
    }

    fn execute(&mut self, inputs: &[TensorView<'_>], outputs: &mut [Tensor]) -> Result<()> {
        self.run_on(inputs, outputs.iter_mut().map(|tensor| (tensor.dtype(), tensor_bytes(tensor))))
    }

    fn download(&mut self, _: &mut [Tensor]) -> Result<()> {
        Ok(())
    }

    fn run(&mut self, inputs: &[TensorView<'_>], outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.run_on(inputs, outputs.iter_mut().map(|view| (view.dtype(), view_bytes(view))))
    }

    fn times(&mut self) -> &mut Vec<Duration> {
        &mut self.times
    }

    fn has_clock(&self) -> bool {
        false
    }
}
