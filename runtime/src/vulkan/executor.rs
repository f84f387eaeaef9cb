//! A plan on a Vulkan device: its buffers, its pipelines, and commands that are recorded once.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oploom_ir::Scalar;
use oploom_validator::{Error, Result};

use super::buffer::Buffer;
use super::{Context, OrFail};
use crate::plan::Home;
use crate::shader::{self, FAULT_HEADER_WORDS, FIRST_ADDRESS, Shader, TERMS_PER_DISPATCH};
use crate::{Outline, Step, TensorView, TensorViewMut};

/// A tensor on the device, and the buffer that the host reaches it through.
struct Staged {
    device: Buffer,
    host: Buffer,
}

/// The Vulkan objects of a plan. Destroying a null handle does nothing, so a half-made one drops cleanly.
struct Objects {
    context: Arc<Context>,
    layout: vk::PipelineLayout,
    /// Identical shaders share one.
    pipelines: HashMap<Vec<u32>, vk::Pipeline>,
    pool: vk::CommandPool,
    fence: vk::Fence,
}

impl Drop for Objects {
    fn drop(&mut self) {
        let device = self.context.device();
        // SAFETY: every submission is waited for, so none uses these.
        unsafe {
            device.destroy_fence(self.fence, None);
            device.destroy_command_pool(self.pool, None);
            self.pipelines.values().for_each(|&pipeline| device.destroy_pipeline(pipeline, None));
            device.destroy_pipeline_layout(self.layout, None);
        }
    }
}

impl Objects {
    fn new(context: &Arc<Context>) -> Result<Objects> {
        let (layout, pool, fence) = Default::default();
        let mut objects = Objects { context: Arc::clone(context), layout, pipelines: HashMap::new(), pool, fence };
        let constants = [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::COMPUTE).size(128)];
        let layout = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&constants);
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(context.queue_family());
        // SAFETY: each description is alive and within the limits that every device has.
        unsafe {
            objects.layout =
                context.device().create_pipeline_layout(&layout, None).or_fail("make a pipeline layout")?;
            objects.pool = context.device().create_command_pool(&pool, None).or_fail("make a command pool")?;
            objects.fence = context.device().create_fence(&Default::default(), None).or_fail("make a fence")?;
        }
        Ok(objects)
    }

    fn pipeline(&mut self, shader: &Shader) -> Result<vk::Pipeline> {
        shader.capabilities.iter().try_for_each(|&capability| self.context.check_capability(capability))?;
        let (device, words) = (self.context.device(), shader.words());
        if let Some(&pipeline) = self.pipelines.get(&words) {
            return Ok(pipeline);
        }
        // SAFETY: the module is valid SPIR-V, and the device has its capabilities.
        let pipeline = unsafe {
            let module = device
                .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&words), None)
                .or_fail("load a shader")?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module)
                .name(c"main");
            let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(self.layout);
            let made = device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            device.destroy_shader_module(module, None);
            made.map_err(|(_, status)| status).or_fail("compile a shader")?[0]
        };
        self.pipelines.insert(words, pipeline);
        Ok(pipeline)
    }

    /// A command buffer that follows all earlier work, and whose writes the host can see afterwards.
    fn record(&self, commands: impl FnOnce(&Recorder<'_>)) -> Result<vk::CommandBuffer> {
        let device = self.context.device();
        let info = vk::CommandBufferAllocateInfo::default().command_pool(self.pool).command_buffer_count(1);
        // SAFETY: only this plan uses the pool, and the buffer is begun before it is written and ended after.
        unsafe {
            let buffer = device.allocate_command_buffers(&info).or_fail("make a command buffer")?[0];
            device.begin_command_buffer(buffer, &Default::default()).or_fail("record commands")?;
            let recorder = Recorder { device, buffer, layout: self.layout };
            recorder.barrier();
            commands(&recorder);
            recorder.barrier_to(Stage::HOST, Access::HOST_READ);
            device.end_command_buffer(buffer).or_fail("record commands")?;
            Ok(buffer)
        }
    }

    fn submit(&self, commands: vk::CommandBuffer) -> Result<()> {
        // SAFETY: each submission is waited for, and its caller keeps the buffers alive.
        unsafe { self.context.submit(commands, self.fence) }
    }
}

struct Recorder<'a> {
    device: &'a ash::Device,
    buffer: vk::CommandBuffer,
    layout: vk::PipelineLayout,
}

impl Recorder<'_> {
    fn barrier_to(&self, stage: Stage, access: Access) {
        let barrier = vk::MemoryBarrier::default()
            .src_access_mask(Access::SHADER_WRITE | Access::TRANSFER_WRITE)
            .dst_access_mask(access);
        let earlier = Stage::COMPUTE_SHADER | Stage::TRANSFER;
        // SAFETY: the buffer is recording.
        unsafe {
            self.device.cmd_pipeline_barrier(self.buffer, earlier, stage, Default::default(), &[barrier], &[], &[])
        };
    }

    fn barrier(&self) {
        let access = Access::SHADER_READ | Access::SHADER_WRITE | Access::TRANSFER_READ | Access::TRANSFER_WRITE;
        self.barrier_to(Stage::COMPUTE_SHADER | Stage::TRANSFER, access);
    }

    fn copy(&self, from: &Buffer, to: &Buffer) {
        if from.length > 0 {
            // SAFETY: the buffer is recording, and the two have the same length.
            unsafe {
                self.device.cmd_copy_buffer(
                    self.buffer,
                    from.handle,
                    to.handle,
                    &[vk::BufferCopy::default().size(from.length as u64)],
                )
            };
        }
    }

    /// Copies the byte at `offset` to the start of `to`.
    fn copy_byte(&self, from: vk::Buffer, offset: usize, to: &Buffer) {
        // SAFETY: the buffer is recording, the planner placed the byte within `from`, and no buffer is empty.
        unsafe {
            self.device.cmd_copy_buffer(
                self.buffer,
                from,
                to.handle,
                &[vk::BufferCopy::default().src_offset(offset as u64).size(1)],
            )
        };
    }

    fn clear(&self, buffer: &Buffer) {
        // SAFETY: the buffer is recording.
        unsafe { self.device.cmd_fill_buffer(self.buffer, buffer.handle, 0, vk::WHOLE_SIZE, 0) };
    }

    fn dispatch(&self, number: usize, dispatch: &Dispatch) {
        let mut constants = Vec::from_iter(
            [0; FIRST_ADDRESS].into_iter().chain(dispatch.addresses.iter().flat_map(|a| a.to_le_bytes())),
        );
        constants[..4].copy_from_slice(&(number as u32).to_le_bytes());
        for first_term in (0..dispatch.terms).step_by(TERMS_PER_DISPATCH) {
            constants[4..8].copy_from_slice(&(first_term as u32).to_le_bytes());
            self.barrier();
            // SAFETY: the buffer is recording, and the shader stays within the buffers at these addresses.
            unsafe {
                self.device.cmd_bind_pipeline(self.buffer, vk::PipelineBindPoint::COMPUTE, dispatch.pipeline);
                self.device.cmd_push_constants(self.buffer, self.layout, vk::ShaderStageFlags::COMPUTE, 0, &constants);
                self.device.cmd_dispatch(self.buffer, dispatch.grid.columns, dispatch.grid.rows, 1);
            }
        }
    }
}

/// One pass of one step.
struct Dispatch {
    step: usize,
    pipeline: vk::Pipeline,
    addresses: Vec<u64>,
    grid: shader::Grid,
    terms: usize,
}

pub(crate) struct Executor {
    objects: Objects,
    inputs: Vec<Staged>,
    outputs: Vec<Staged>,
    fault: Buffer,
    /// Where the host reads the flag of a jump.
    flag: Buffer,
    /// Where the flag of each jump is, by its step.
    flags: HashMap<usize, (vk::Buffer, usize)>,
    variables: Vec<Arc<Buffer>>,
    /// The constants and the arena, which only shaders touch.
    _resident: Vec<Buffer>,
    upload: vk::CommandBuffer,
    /// From each step that a run can start at or jump to, the commands up to the next jump, and that jump's step.
    stretches: HashMap<usize, (vk::CommandBuffer, Option<usize>)>,
    download: vk::CommandBuffer,
    /// If there is one for each step, a run submits each step alone and adds its time to it.
    pub times: Vec<std::time::Duration>,
    dispatches: Vec<Dispatch>,
    /// The commands of each step alone, once a run has been timed.
    alone: Vec<vk::CommandBuffer>,
}

impl Executor {
    /// It shares the variables of an `earlier` executor of the same graph.
    pub fn new(context: &Arc<Context>, outline: &Outline, earlier: Option<&Executor>) -> Result<Executor> {
        let mut objects = Objects::new(context)?;
        let staged = |bytes: usize, host: MemoryLocation| {
            Ok(Staged {
                device: Buffer::new(context, bytes, MemoryLocation::GpuOnly)?,
                host: Buffer::new(context, bytes, host)?,
            })
        };
        let all_staged = |tensors: &[(oploom_ir::DType, crate::Layout)], host| {
            tensors.iter().map(|(dtype, layout)| staged(layout.span() * dtype.size(), host)).collect::<Result<Vec<_>>>()
        };
        let inputs = all_staged(&outline.inputs, MemoryLocation::CpuToGpu)?;
        let outputs = all_staged(&outline.outputs, MemoryLocation::GpuToCpu)?;
        let uploaded = |bytes: &[u8]| {
            let mut both: Staged = staged(bytes.len(), MemoryLocation::CpuToGpu)?;
            both.host.mapped()?.copy_from_slice(bytes);
            objects.submit(objects.record(|commands| commands.copy(&both.host, &both.device))?).map(|()| both.device)
        };
        let mut resident = outline
            .constants
            .iter()
            .map(|constant| uploaded(constant.view().spanned_bytes()))
            .collect::<Result<Vec<_>>>()?;
        let variables = match earlier {
            Some(earlier) => earlier.variables.clone(),
            None => outline
                .variables
                .iter()
                .map(|variable| uploaded(variable.start()?.view().spanned_bytes()).map(Arc::new))
                .collect::<Result<_>>()?,
        };
        let flag = Buffer::new(context, 1, MemoryLocation::GpuToCpu)?;
        let arena =
            Buffer::new(context, outline.arena_bytes.saturating_add(outline.private_bytes), MemoryLocation::GpuOnly)?;
        let checks = outline.steps.iter().flat_map(|step| &step.program.passes).flat_map(|pass| &pass.checks);
        let most_shown = checks.map(|check| check.shown.len()).max().unwrap_or(0);
        let fault = Buffer::new(context, 4 * FAULT_HEADER_WORDS + 8 * most_shown, MemoryLocation::GpuToCpu)?;

        let place = |home: Home| match home {
            Home::Input(input) => (&inputs[input].device, 0),
            Home::Output(output) => (&outputs[output].device, 0),
            Home::Constant(constant) => (&resident[constant], 0),
            Home::Variable(variable) => (&*variables[variable], 0),
            Home::Arena(offset) => (&arena, offset),
            Home::Private(offset) => (&arena, outline.arena_bytes + offset),
        };
        let mut dispatches = Vec::new();
        for (at, step) in outline.steps.iter().enumerate() {
            let address = |(&buffer, start): (&usize, &usize)| {
                let (buffer, offset) = place(step.homes[buffer]);
                buffer.address + (offset + start) as u64
            };
            for shader in step.shaders(shader::Operands::Addresses)? {
                let addresses = [fault.address]
                    .into_iter()
                    .chain(shader.buffers.iter().zip(&shader.offsets).map(address))
                    .collect();
                let pipeline = objects.pipeline(&shader).map_err(|error| step.blame(error))?;
                dispatches.push(Dispatch { step: at, pipeline, addresses, grid: shader.grid, terms: shader.terms });
            }
        }
        let jumps = Vec::from_iter(outline.steps.iter().enumerate().filter_map(|(at, step)| Some((at, step.jump?))));
        let stretch = |start: usize| {
            (
                start,
                (vk::CommandBuffer::null(), jumps.get(jumps.partition_point(|jump| jump.0 < start)).map(|end| end.0)),
            )
        };
        let stretches =
            HashMap::from_iter(jumps.iter().flat_map(|(at, jump)| [at + 1, jump.to]).chain([0]).map(stretch));
        let flags = jumps
            .iter()
            .filter_map(|(at, jump)| jump.unless.map(place).map(|(buffer, offset)| (*at, (buffer.handle, offset))))
            .collect();
        resident.push(arena);

        let upload =
            objects.record(|commands| inputs.iter().for_each(|input| commands.copy(&input.host, &input.device)))?;
        let download =
            objects.record(|commands| outputs.iter().for_each(|output| commands.copy(&output.device, &output.host)))?;
        let mut executor = Executor {
            objects,
            flags,
            inputs,
            outputs,
            fault,
            flag,
            variables,
            _resident: resident,
            upload,
            stretches,
            download,
            times: Vec::new(),
            dispatches,
            alone: Vec::new(),
        };
        for (start, (_, end)) in executor.stretches.clone() {
            let commands = executor.record_steps(start..end.map_or(outline.steps.len(), |end| end + 1))?;
            executor.stretches.insert(start, (commands, end));
        }
        Ok(executor)
    }

    /// `inputs` have the layouts that were planned for.
    pub fn upload(&mut self, inputs: &[TensorView<'_>]) -> Result<()> {
        for (staged, view) in self.inputs.iter_mut().zip(inputs) {
            staged.host.mapped()?.copy_from_slice(view.spanned_bytes());
        }
        self.objects.submit(self.upload)
    }

    /// The commands of these steps. If the last is a jump, they leave its flag where the host can read it.
    fn record_steps(&self, steps: Range<usize>) -> Result<vk::CommandBuffer> {
        let first = self.dispatches.partition_point(|dispatch| dispatch.step < steps.start);
        let own = (first + 1..).zip(&self.dispatches[first..]).take_while(|(_, dispatch)| dispatch.step < steps.end);
        self.objects.record(|commands| {
            if self.stretches.contains_key(&steps.start) {
                commands.clear(&self.fault);
            }
            own.for_each(|(number, dispatch)| commands.dispatch(number, dispatch));
            if let Some(&(buffer, offset)) = steps.clone().last().and_then(|last| self.flags.get(&last)) {
                commands.barrier();
                commands.copy_byte(buffer, offset, &self.flag);
            }
        })
    }

    pub fn execute(&mut self, outline: &Outline) -> Result<()> {
        if !self.times.is_empty() && self.alone.is_empty() {
            self.alone = (0..outline.steps.len()).map(|at| self.record_steps(at..at + 1)).collect::<Result<_>>()?;
        }
        outline.follow(|start| {
            let (commands, end) = self.stretches[&start];
            let steps = start..end.map_or(outline.steps.len(), |end| end + 1);
            if self.times.is_empty() || steps.is_empty() {
                self.objects.submit(commands)?;
            } else {
                for at in steps {
                    let start = std::time::Instant::now();
                    self.objects.submit(self.alone[at])?;
                    self.times[at] += start.elapsed();
                }
            }
            fault_in(self.fault.mapped()?, &outline.steps).map_or(Ok(()), Err)?;
            let is_true = self.flag.mapped()?[0] != 0;
            Ok(end.map(|at| (at, is_true && outline.steps[at].jump.is_some_and(|jump| jump.unless.is_some()))))
        })
    }

    /// `outputs` have the shapes that were planned for.
    pub fn download(&mut self, outputs: &mut [TensorViewMut<'_>]) -> Result<()> {
        self.objects.submit(self.download)?;
        for (staged, view) in self.outputs.iter_mut().zip(outputs) {
            view.fill_from(staged.host.mapped()?);
        }
        Ok(())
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
