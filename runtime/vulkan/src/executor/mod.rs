//! A plan on a Vulkan device: commands that are recorded once for a set of sizes, and run many times.

mod tune;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use ash::vk::{AccessFlags as Access, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oploom_loops::{Home, MOST_PROGRAMS, Move, Segment, Sizing, with_state_changed};
use oploom_tensor::{TensorView, TensorViewMut};
use oploom_validator::{Error, Result};

use super::buffer::{Buffer, Span};
use super::commands::{Commands, Recording};
use super::compiled::Compiled;
use super::dispatch::Dispatch;
use super::memory::{Memory, Port};
use super::{Context, DeviceTensor};
pub use tune::Tuned;

/// The most sets of buffers that commands are kept for. A caller may take turns with a few.
const MOST_BINDINGS: usize = 4;

/// The commands of each range of steps that has been run, with and without timestamps.
type Recordings = HashMap<(Range<usize>, bool), Recording>;

/// What one plan runs on a Vulkan device, and the memory that it has to itself.
pub struct Executor {
    /// A run adds its time to these: to each if there is one for each step, which it then submits alone.
    pub times: Vec<Duration>,
    commands: Commands,
    memory: Memory,
    /// Where the host reads the flag of a jump.
    flag: Buffer,
    /// What the next run does.
    current: Option<(Compiled, Arc<Sizing>)>,
    /// The programs before that, the latest last.
    others: Vec<Compiled>,
    /// At the present sizes, by the [serials](Memory::serials) of their buffers.
    recorded: HashMap<Vec<u64>, Recordings>,
}

fn unprepared() -> Error {
    Error::unsupported("internal", "a plan is run before it is prepared; this is a bug in oploom")
}

impl Executor {
    /// One that has no program yet.
    pub fn new(context: &Arc<Context>) -> Result<Executor> {
        context.check_present()?;
        Ok(Executor {
            times: Vec::new(),
            commands: Commands::new(context)?,
            memory: Memory::default(),
            flag: Buffer::new(context, 1, MemoryLocation::GpuToCpu)?,
            current: None,
            others: Vec::new(),
            recorded: HashMap::new(),
        })
    }

    fn forget_commands(&mut self) {
        self.recorded.drain().flat_map(|(_, all)| all.into_values()).for_each(|each| self.commands.free(each));
    }

    /// Makes ready for runs of one program at one set of sizes.
    pub fn prepare(&mut self, sizing: &Arc<Sizing>) -> Result<()> {
        self.commands.context.check_present()?;
        self.forget_commands();
        self.others.extend(self.current.take().map(|current| current.0));
        let mut compiled = match self.others.iter().position(|other| Arc::ptr_eq(&other.program, &sizing.program)) {
            Some(at) => self.others.remove(at),
            None => Compiled::new(&mut self.commands, &sizing.program)?,
        };
        self.others.drain(..self.others.len().saturating_sub(MOST_PROGRAMS - 1));
        compiled.resize(&self.commands.context, sizing)?;
        self.memory.make_room(&mut self.commands, sizing)?;
        self.current = Some((compiled, Arc::clone(sizing)));
        Ok(())
    }

    /// Drops the variables, and gives the carried tensors these bytes. It must then be prepared again.
    pub fn reset(&mut self, carried: &[&[u8]]) -> Result<()> {
        self.memory.reset(&mut self.commands, carried)
    }

    /// Gives a carried tensor a slot of this many bytes, to which `moves` take its elements.
    pub fn move_carried(&mut self, at: usize, bytes: usize, moves: &[Move]) -> Result<()> {
        self.memory.move_carried(&mut self.commands, at, bytes, moves)
    }

    /// Makes a carried tensor's next value its present one.
    pub fn swap_carried(&mut self, at: usize) {
        self.memory.carried[at].reverse();
    }

    /// Makes `moves` from a carried tensor's slot to the host's memory.
    pub fn read_carried(&mut self, at: usize, moves: &[Move], target: &mut [u8]) -> Result<()> {
        let slot = self.memory.carried[at][0].as_ref().ok_or_else(unprepared)?.span();
        self.commands.read(slot)?.mapped().map(|bytes| Move::apply(moves, bytes, target))
    }

    fn sizing(&self) -> Result<Arc<Sizing>> {
        self.current.as_ref().map(|current| Arc::clone(&current.1)).ok_or_else(unprepared)
    }

    fn copy(&mut self, spans: Vec<[Span; 2]>) -> Result<()> {
        if spans.is_empty() { self.commands.context.check_present() } else { self.commands.copy(spans) }
    }

    /// `inputs` have the layouts that were prepared for. The outputs will be where the host can take them.
    pub fn put_inputs(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        let (sizing, context, mut uploads) = (self.sizing()?, &self.commands.context, Vec::new());
        for (port, bytes) in self.memory.inputs.iter_mut().zip(inputs.iter().map(TensorView::spanned_bytes)) {
            let staged = port.stage(context, bytes.len(), MemoryLocation::CpuToGpu)?;
            staged.mapped()?[..bytes.len()].copy_from_slice(bytes);
            uploads.extend(staged.spans(bytes.len()));
        }
        for (at, port) in self.memory.outputs.iter_mut().enumerate() {
            port.stage(context, sizing.bytes_at(Home::Output(at)), MemoryLocation::GpuToCpu)?;
        }
        self.copy(uploads)
    }

    /// `outputs` have the shapes that were prepared for.
    pub fn take_outputs(&mut self, outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        let sizing = self.sizing()?;
        let bytes = |at: usize| sizing.bytes_at(Home::Output(at));
        let download =
            |(at, port): (usize, &Port)| port.staged.as_ref()?.spans(bytes(at)).map(|[host, device]| [device, host]);
        self.copy(self.memory.outputs.iter().enumerate().filter_map(download).collect())?;
        for (at, (port, view)) in self.memory.outputs.iter_mut().zip(outputs).enumerate() {
            oploom_tensor::raw::fill_from(view, &port.staged.as_mut().ok_or_else(unprepared)?.mapped()?[..bytes(at)]);
        }
        Ok(())
    }

    /// The tensors have the types that were prepared for. Only those in the caller's own buffers are copied, since those
    /// need not have an address.
    pub fn run_resident(&mut self, inputs: &[&DeviceTensor], outputs: &[&DeviceTensor]) -> Result<()> {
        let context = &Arc::clone(&self.commands.context);
        if !inputs.iter().chain(outputs).all(|tensor| Arc::ptr_eq(&tensor.context, context)) {
            return Err(Error::usage("wrong-device", "a tensor is not on the plan's device"));
        }
        // Gives the caller's span and the plan's, for each tensor that is copied.
        let attach = |ports: &mut [Port], tensors: &[&DeviceTensor], host: MemoryLocation| {
            let mut spans = Vec::new();
            for (port, tensor) in ports.iter_mut().zip(tensors) {
                port.resident.clone_from(&tensor.owned);
                if port.resident.is_none() {
                    spans.push([tensor.span, port.stage(context, tensor.span.length as usize, host)?.device.span()]);
                }
            }
            Ok::<_, Error>(spans)
        };
        let before = attach(&mut self.memory.inputs, inputs, MemoryLocation::CpuToGpu)?;
        let after = attach(&mut self.memory.outputs, outputs, MemoryLocation::GpuToCpu)?;
        let outcome = self.copy(before).and_then(|()| self.run_program());
        self.memory.inputs.iter_mut().chain(&mut self.memory.outputs).for_each(|port| port.resident = None);
        outcome.and_then(|()| self.copy(after.into_iter().map(|[theirs, ours]| [ours, theirs]).collect()))
    }

    /// Those of one turn of a step, each with the number by which it reports a fault.
    fn dispatches(&self, step: usize) -> Result<Vec<(usize, Dispatch)>> {
        let (compiled, sizing) = self.current.as_ref().ok_or_else(unprepared)?;
        let addresses = |home: Home| {
            let (buffer, offset, bytes) = self.memory.place(home, &compiled.constants, sizing);
            buffer.address + offset as u64..buffer.address + (offset + bytes) as u64
        };
        Ok(compiled.dispatches(sizing, step, addresses))
    }

    /// The commands of these steps. They leave the flag, if there is one, where the host can read it.
    fn record(&self, steps: Range<usize>, flag: Option<Home>, is_timed: bool) -> Result<Recording> {
        let (compiled, sizing) = self.current.as_ref().ok_or_else(unprepared)?;
        let steps =
            steps.map(|at| Ok((self.dispatches(at)?, sizing.step(at).turns.count()))).collect::<Result<Vec<_>>>()?;
        self.commands.record(is_timed, |recorder| {
            recorder.dispatch(steps.iter().flat_map(|(dispatches, turns)| {
                (0..*turns)
                    .flat_map(move |turn| dispatches.iter().map(move |(number, dispatch)| (*number, dispatch, turn)))
            }))?;
            let Some((buffer, offset, _)) = flag.map(|flag| self.memory.place(flag, &compiled.constants, sizing))
            else {
                return Ok(());
            };
            recorder.barrier_between(Stage::COMPUTE_SHADER, Stage::TRANSFER, Access::TRANSFER_READ);
            recorder.copy(buffer.part(offset, 1), self.flag.span())
        })
    }

    /// Runs some of a segment's steps. Adds the time to the entry of `times` at `entry`, if there is one.
    fn run_steps(
        &mut self,
        recordings: &mut Recordings,
        segment: &Segment,
        steps: Range<usize>,
        entry: usize,
    ) -> Result<()> {
        let flag = segment.branch.and_then(|branch| branch.flag).filter(|_| steps.end == segment.steps.end);
        let key = (steps, entry < self.times.len());
        let commands = match recordings.entry(key.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(self.record(key.0, flag, key.1)?),
        };
        match self.times.get_mut(entry) {
            Some(total) => self.commands.time(commands).map(|time| *total += time),
            None => self.commands.submit(commands),
        }
    }

    /// Returns whether the segment's flag is true.
    fn run_segment(&mut self, recordings: &mut Recordings, segment: &Segment) -> Result<bool> {
        if self.times.len() > 1 {
            segment.steps.clone().try_for_each(|at| self.run_steps(recordings, segment, at..at + 1, at))?;
        } else {
            self.run_steps(recordings, segment, segment.steps.clone(), 0)?;
        }
        self.current.iter_mut().try_for_each(|current| current.0.check_fault())?;
        self.is_flag_true(segment)
    }

    fn is_flag_true(&mut self, segment: &Segment) -> Result<bool> {
        Ok(segment.branch.is_some_and(|branch| branch.flag.is_some()) && self.flag.mapped()?[0] != 0)
    }

    /// Runs the program on the inputs that are on the device, and waits for it.
    pub fn run_program(&mut self) -> Result<()> {
        let (sizing, serials) = (self.sizing()?, self.memory.serials());
        self.current.iter_mut().try_for_each(|current| current.0.clear_fault())?;
        let (mut recordings, mut has_changed_state) = (self.recorded.remove(&serials).unwrap_or_default(), false);
        if self.recorded.len() >= MOST_BINDINGS {
            self.forget_commands();
        }
        let outcome = sizing.follow(|segment| {
            // A fault does not stop the dispatches after it.
            has_changed_state |=
                sizing.program.steps[segment.steps.clone()].iter().any(|step| step.first_change.is_some());
            self.run_segment(&mut recordings, segment)
        });
        self.recorded.insert(serials, recordings);
        outcome.map_err(|error| if has_changed_state { with_state_changed(error) } else { error })
    }
}
