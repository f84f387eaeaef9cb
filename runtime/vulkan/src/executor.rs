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
use super::{Context, DeviceTensor};
use oploom_loops::{Home, Kernel, Program, Segment, Step};
use oploom_shader::{FAULT_HEADER_WORDS, lower_kernel};
use oploom_tensor::{TensorView, TensorViewMut};

/// A program that is ready to run on a Vulkan device.
pub struct Executor {
    program: Arc<Program>,
    commands: Commands,
    memory: Memory,
    fault: Buffer,
    /// Where the host reads the flag of a jump.
    flag: Buffer,
    dispatches: Vec<Dispatch>,
    /// Null where nothing is staged.
    upload: vk::CommandBuffer,
    download: vk::CommandBuffer,
    /// The commands of each range of steps that has been run, with and without timestamps.
    recorded: HashMap<(Range<usize>, bool), vk::CommandBuffer>,
    /// A run adds its time to these: to each if there is one for each step, which it then submits alone.
    pub times: Vec<Duration>,
}

impl Executor {
    /// It shares the variables of an `earlier` executor of the same graph.
    pub fn new(context: &Arc<Context>, program: &Arc<Program>, earlier: Option<&Executor>) -> Result<Executor> {
        context.check_present()?;
        let mut commands = Commands::new(context)?;
        let memory = Memory::new(&mut commands, program, earlier.map(|earlier| &earlier.memory))?;
        let checks = program
            .steps
            .iter()
            .flat_map(|step| &step.kernels)
            .flat_map(|kernel| &kernel.stages)
            .flat_map(|stage| &stage.checks);
        let most_shown = checks.map(|check| check.shown.len()).max().unwrap_or(0);
        let fault = Buffer::new(context, 4 * FAULT_HEADER_WORDS + 8 * most_shown, MemoryLocation::GpuToCpu)?;

        let lower = |&(at, step): &(usize, &Step)| {
            let place = |id: usize| {
                let (buffer, offset) = memory.place(step.homes[id]);
                let start = buffer.address + offset as u64;
                start..start + step.buffers[id].bytes() as u64
            };
            let dispatch = |kernel: &Kernel| {
                let shader = lower_kernel(step.blame.op.unwrap_or("copy"), kernel, &step.buffers, &context.target)?;
                Ok(Dispatch::new(at, kernel, &shader, fault.address, place))
            };
            step.kernels.iter().map(dispatch).collect::<Result<Vec<_>>>().map_err(|error| step.blame.on(error))
        };
        let lowered = in_parallel(&Vec::from_iter(program.steps.iter().enumerate()), lower);
        let mut dispatches = Vec::from_iter(lowered.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten());
        Dispatch::compile(context, &mut dispatches)?;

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
            program: Arc::clone(program),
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
    pub fn put_inputs(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        for (staged, view) in self.memory.inputs.iter_mut().zip(inputs) {
            staged.mapped()?.copy_from_slice(view.spanned_bytes());
        }
        self.transfer(self.upload)
    }

    /// `outputs` have the shapes that were planned for.
    pub fn take_outputs(&mut self, outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.transfer(self.download)?;
        for (staged, view) in self.memory.outputs.iter_mut().zip(outputs) {
            oploom_tensor::raw::fill_from(view, staged.mapped()?);
        }
        Ok(())
    }

    /// The tensors have the types that were planned for.
    pub fn run_resident(&mut self, inputs: &[&DeviceTensor], outputs: &[&DeviceTensor]) -> Result<()> {
        let mut all = inputs.iter().chain(outputs);
        if !all.all(|tensor| Arc::ptr_eq(&tensor.context, &self.commands.context)) {
            return Err(Error::usage("wrong-device", "a tensor is not on the plan's device"));
        }
        self.commands.copy(inputs.iter().zip(&self.memory.inputs).map(|(from, to)| [from.span, to.device.span()]))?;
        self.run_program()?;
        self.commands.copy(self.memory.outputs.iter().zip(outputs).map(|(from, to)| [from.device.span(), to.span]))
    }

    /// The commands of these steps. They leave the flag, if there is one, where the host can read it.
    fn record(&self, steps: Range<usize>, flag: Option<Home>, is_timed: bool) -> Result<vk::CommandBuffer> {
        let first_of = |step: usize| self.dispatches.partition_point(|dispatch| dispatch.step < step);
        let of_step = |step: usize| {
            let own = first_of(step)..first_of(step + 1);
            let of_turn = move |turn: usize| own.clone().map(move |at| (at + 1, &self.dispatches[at], turn));
            (0..self.program.steps[step].turns).flat_map(of_turn)
        };
        self.commands.record(is_timed, |recorder| {
            recorder.dispatch(steps.clone().flat_map(of_step));
            if let Some((buffer, offset)) = flag.map(|flag| self.memory.place(flag)) {
                recorder.barrier_between(Stage::COMPUTE_SHADER, Stage::TRANSFER, Access::TRANSFER_READ);
                recorder.copy(Span { buffer: buffer.handle, offset: offset as u64, length: 1 }, self.flag.span());
            }
        })
    }

    /// Runs some of a segment's steps. Adds the time to the entry of `times` at `entry`, if there is one.
    fn run_steps(&mut self, segment: &Segment, steps: Range<usize>, entry: usize) -> Result<()> {
        let flag = segment.branch.and_then(|branch| branch.flag).filter(|_| steps.end == segment.steps.end);
        let key = (steps, entry < self.times.len());
        let commands = match self.recorded.get(&key) {
            Some(&commands) => commands,
            None => self.record(key.0.clone(), flag, key.1)?,
        };
        self.recorded.insert(key, commands);
        match self.times.get_mut(entry) {
            Some(total) => self.commands.time(commands).map(|time| *total += time),
            None => self.commands.submit(commands),
        }
    }

    /// Runs the program on the inputs that are on the device, and waits for it.
    pub fn run_program(&mut self) -> Result<()> {
        self.fault.mapped()?.fill(0);
        Arc::clone(&self.program).follow(|segment| {
            if self.times.len() > 1 {
                segment.steps.clone().try_for_each(|at| self.run_steps(segment, at..at + 1, at))?;
            } else {
                self.run_steps(segment, segment.steps.clone(), 0)?;
            }
            fault_in(self.fault.mapped()?, &self.dispatches).map_or(Ok(()), Err)?;
            Ok(segment.branch.is_some_and(|branch| branch.flag.is_some()) && self.flag.mapped()?[0] != 0)
        })
    }
}

/// The error that a fault record tells of, if any.
fn fault_in(record: &[u8], dispatches: &[Dispatch]) -> Option<Error> {
    let word = |at: usize| Scalar::read(oploom_ir::DType::U32, &record[4 * at..]).int() as usize;
    let (check, dtypes) = dispatches.get(word(0).checked_sub(1)?)?.launch.checks.get(word(1))?;
    let shown = dtypes.iter().zip(record[4 * FAULT_HEADER_WORDS..].chunks(8));
    Some(check.error(&Vec::from_iter(shown.map(|(&dtype, bytes)| Scalar::read(dtype, bytes)))))
}
