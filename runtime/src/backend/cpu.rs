//! The CPU as a back end.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use oploom_loops::{Move, Sizing};
use oploom_tensor::raw::{tensor_bytes, view_bytes};
use oploom_validator::Result;

use super::{Backend, Executor};
use crate::plan::Audience;
use crate::session::{Key, Session, Sessions};
use crate::{CpuOptions, DeviceKind, Tensor, TensorView, TensorViewMut};

pub(crate) struct Cpu(pub CpuOptions);

impl Backend for Cpu {
    fn kind(&self) -> DeviceKind {
        DeviceKind::Cpu
    }

    fn audience(&self) -> Audience {
        Audience::Cpu(self.0)
    }

    fn session(&self, sessions: &Arc<Sessions>) -> Arc<Session> {
        sessions.on(Key::Cpu(self.0.isa))
    }

    fn executor(&self) -> Result<Box<dyn Executor>> {
        Ok(Box::new(oploom_cpu::Executor::new(self.0)))
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cpu ({}, {} threads)", self.0.isa, self.0.threads)
    }
}

impl Executor for oploom_cpu::Executor {
    fn prepare(&mut self, sizing: &Arc<Sizing>) -> Result<()> {
        self.prepare(sizing)
    }

    fn reset(&mut self, carried: &[&[u8]]) -> Result<()> {
        self.reset(carried)
    }

    fn move_carried(&mut self, at: usize, bytes: usize, moves: &[Move]) -> Result<()> {
        self.move_carried(at, bytes, moves)
    }

    fn swap_carried(&mut self, at: usize) {
        self.swap_carried(at);
    }

    fn read_carried(&mut self, at: usize, moves: &[Move], target: &mut [u8]) -> Result<()> {
        Move::apply(moves, self.carried(at), target);
        Ok(())
    }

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
