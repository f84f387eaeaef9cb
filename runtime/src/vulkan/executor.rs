//! A plan on a Vulkan device: commands that are recorded once, and run many times.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oploom_ir::Scalar;
use oploom_validator::{Error, Result};

use super::buffer::{Buffer, Span, Staged};
use super::commands::Commands;
use super::dispatch::Dispatch;
use super::memory::Memory;
use super::pipelines::in_parallel;
use super::{Context, VulkanTensor};
use crate::shader::FAULT_HEADER_WORDS;
use crate::{Outline, Step, TensorView, TensorViewMut};

pub(crate) struct Executor {
    commands: Commands,
    memory: Memory,
    fault: Buffer,
    /// Where the host reads the flag of a jump.
    flag: Buffer,
    dispatches: Vec<Dispatch>,
    /// Null where nothing is staged.
    upload: vk::CommandBuffer,
    download: vk::CommandBuffer,
    /// From each step that a run can start at or jump to, the step after the next jump.
    ends: HashMap<usize, usize>,
    /// The commands of each range of steps that has been run, with and without timestamps.
    recorded: HashMap<(Range<usize>, bool), vk::CommandBuffer>,
    /// A run adds its time to these: to each if there is one for each step, which it then submits alone.
    pub times: Vec<Duration>,
}

impl Executor {
    /// It shares the variables of an `earlier` executor of the same graph.
    pub fn new(context: &Arc<Context>, outline: &Outline, earlier: Option<&Executor>) -> Result<Executor> {
        context.check_present()?;
        let mut commands = Commands::new(context)?;
        let memory = Memory::new(&mut commands, outline, earlier.map(|earlier| &earlier.memory))?;
        let checks = outline.steps.iter().flat_map(|step| &step.program.passes).flat_map(|pass| &pass.checks);
        let most_shown = checks.map(|check| check.shown.len()).max().unwrap_or(0);
        let fault = Buffer::new(context, 4 * FAULT_HEADER_WORDS + 8 * most_shown, MemoryLocation::GpuToCpu)?;

        let lower = |&(at, step): &(usize, &Step)| {
            let place = |id: usize| {
                let (buffer, offset) = memory.place(step.homes[id]);
                let start = buffer.address + offset as u64;
                start..start + step.program.buffers[id].bytes() as u64
            };
            let shaders = step.program.passes.iter().zip(step.shaders(&context.target)?);
            Ok(Vec::from_iter(shaders.map(|(pass, shader)| Dispatch::new(at, pass, &shader, fault.address, place))))
        };
        let lowered = in_parallel(&Vec::from_iter(outline.steps.iter().enumerate()), lower);
        let mut dispatches = Vec::from_iter(lowered.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten());
        Dispatch::compile(context, &mut dispatches)?;

        let jumps = Vec::from_iter(outline.steps.iter().enumerate().filter_map(|(at, step)| Some((at, step.jump?))));
        let end = |start: usize| {
            jumps.get(jumps.partition_point(|jump| jump.0 < start)).map_or(outline.steps.len(), |jump| jump.0 + 1)
        };
        let starts = jumps.iter().flat_map(|(at, jump)| [at + 1, jump.to]).chain([0]);
        let transfer = |tensors: &[Staged], to: usize| {
            let spans = Vec::from_iter(tensors.iter().filter_map(Staged::spans));
            let record = || {
                commands.record(false, |recorder| spans.iter().for_each(|both| recorder.copy(both[1 - to], both[to])))
            };
            if spans.is_empty() { Ok(vk::CommandBuffer::null()) } else { record() }
        };
        Ok(Executor {
            upload: transfer(&memory.inputs, 1)?,
            download: transfer(&memory.outputs, 0)?,
            ends: starts.map(|start| (start, end(start))).collect(),
            flag: Buffer::new(context, 1, MemoryLocation::GpuToCpu)?,
            recorded: HashMap::new(),
            times: Vec::new(),
            commands,
            memory,
            fault,
            dispatches,
        })
    }

    fn transfer(&mut self, commands: vk::CommandBuffer) -> Result<()> {
        if commands == vk::CommandBuffer::null() {
            self.commands.context.check_present()
        } else {
            self.commands.submit(commands)
        }
    }

    /// `inputs` have the layouts that were planned for.
    pub fn upload(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        for (staged, view) in self.memory.inputs.iter_mut().zip(inputs) {
            staged.mapped()?.copy_from_slice(view.spanned_bytes());
        }
        self.transfer(self.upload)
    }

    /// `outputs` have the shapes that were planned for.
    pub fn download(&mut self, outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.transfer(self.download)?;
        for (staged, view) in self.memory.outputs.iter_mut().zip(outputs) {
            oploom_tensor::raw::fill_from(view, staged.mapped()?);
        }
        Ok(())
    }

    /// The tensors have the types that were planned for.
    pub fn run_resident(
        &mut self,
        outline: &Outline,
        inputs: &[&VulkanTensor],
        outputs: &[&mut VulkanTensor],
    ) -> Result<()> {
        let mut all = inputs.iter().copied().chain(outputs.iter().map(|output| &**output));
        if !all.all(|tensor| Arc::ptr_eq(&tensor.context, &self.commands.context)) {
            return Err(Error::usage("wrong-device", "a tensor is not on the plan's device"));
        }
        self.commands.copy(inputs.iter().zip(&self.memory.inputs).map(|(from, to)| [from.span, to.device.span()]))?;
        self.execute(outline)?;
        self.commands.copy(self.memory.outputs.iter().zip(outputs).map(|(from, to)| [from.device.span(), to.span]))
    }

    /// The commands of these steps. If the last is a jump, they leave its flag where the host can read it.
    fn record(&self, outline: &Outline, steps: Range<usize>, is_timed: bool) -> Result<vk::CommandBuffer> {
        let first = self.dispatches.partition_point(|dispatch| dispatch.step < steps.start);
        let flag = outline.steps[steps.clone()].last().and_then(|last| last.jump?.unless);
        self.commands.record(is_timed, |recorder| {
            recorder.dispatch(
                (first + 1..).zip(&self.dispatches[first..]).take_while(|(_, dispatch)| dispatch.step < steps.end),
            );
            if let Some((buffer, offset)) = flag.map(|flag| self.memory.place(flag)) {
                recorder.barrier_between(Stage::COMPUTE_SHADER, Stage::TRANSFER, Access::TRANSFER_READ);
                recorder.copy(Span { buffer: buffer.handle, offset: offset as u64, length: 1 }, self.flag.span());
            }
        })
    }

    /// Adds the time to the entry of `times` at `entry`, if there is one.
    fn run(&mut self, outline: &Outline, steps: Range<usize>, entry: usize) -> Result<()> {
        let key = (steps, entry < self.times.len());
        let commands = match self.recorded.get(&key) {
            Some(&commands) => commands,
            None => self.record(outline, key.0.clone(), key.1)?,
        };
        self.recorded.insert(key, commands);
        match self.times.get_mut(entry) {
            Some(total) => self.commands.time(commands).map(|time| *total += time),
            None => self.commands.submit(commands),
        }
    }

    pub fn execute(&mut self, outline: &Outline) -> Result<()> {
        self.fault.mapped()?.fill(0);
        outline.follow(|start| {
            let steps = start..self.ends[&start];
            if self.times.len() > 1 {
                steps.clone().try_for_each(|at| self.run(outline, at..at + 1, at))?;
            } else {
                self.run(outline, steps.clone(), 0)?;
            }
            fault_in(self.fault.mapped()?, &outline.steps).map_or(Ok(()), Err)?;
            let is_true = self.flag.mapped()?[0] != 0;
            Ok(steps.last().and_then(|at| Some((at, outline.steps[at].jump?.unless.is_some() && is_true))))
        })
    }
}

/// The error that a fault record tells of, if any.
fn fault_in(record: &[u8], steps: &[Step]) -> Option<Error> {
    let word = |at: usize| Scalar::read(oploom_ir::DType::U32, &record[4 * at..]).int() as usize;
    let mut passes = steps.iter().flat_map(|step| step.program.passes.iter().map(move |pass| (step, pass)));
    let (step, pass) = passes.nth(word(0).checked_sub(1)?)?;
    let check = pass.checks.get(word(1))?;
    let shown = check.shown.iter().zip(record[4 * FAULT_HEADER_WORDS..].chunks(8));
    let shown = Vec::from_iter(shown.map(|(&id, bytes)| Scalar::read(pass.values[id].dtype, bytes)));
    Some(step.blame(check.test.error(&shown)))
}
