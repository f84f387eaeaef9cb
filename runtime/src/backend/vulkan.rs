//! A Vulkan device as a back end.

use std::fmt;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use oploom_loops::{Move, Sizing};
use oploom_validator::Result;
use oploom_vulkan::Context;

use super::{Backend, Executor};
use crate::plan::Audience;
use crate::session::{Key, Session, Sessions, lock};
use crate::{DeviceKind, Tensor, TensorView, TensorViewMut};

/// A device, and the graphs that have weights on it.
pub(crate) struct Vulkan(pub Arc<Context>, Mutex<Vec<Weak<Sessions>>>);

impl Vulkan {
    pub fn new(context: Context) -> Vulkan {
        Vulkan(Arc::new(context), Mutex::default())
    }

    fn key(&self) -> Key {
        Key::Vulkan(Arc::as_ptr(&self.0).addr())
    }
}

/// A graph may outlive the caller's own device, so it must keep nothing there.
impl Drop for Vulkan {
    fn drop(&mut self) {
        lock(&self.1).iter().filter_map(Weak::upgrade).for_each(|sessions| sessions.close(self.key()));
    }
}

impl Backend for Vulkan {
    fn kind(&self) -> DeviceKind {
        DeviceKind::Vulkan
    }

    fn audience(&self) -> Audience {
        Audience::Shaders(self.0.target)
    }

    fn session(&self, sessions: &Arc<Sessions>) -> Arc<Session> {
        let mut users = lock(&self.1);
        users.retain(|user| user.strong_count() > 0 && user.as_ptr() != Arc::as_ptr(sessions));
        users.push(Arc::downgrade(sessions));
        sessions.on(self.key())
    }

    fn executor(&self) -> Result<Box<dyn Executor>> {
        Ok(Box::new(oploom_vulkan::Executor::new(&self.0)?))
    }
}

impl fmt::Display for Vulkan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "vulkan ({}, {} tuning)", self.0.name, self.0.target.tuning.name())
    }
}

impl Executor for oploom_vulkan::Executor {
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
        self.read_carried(at, moves, target)
    }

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
