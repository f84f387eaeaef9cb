//! Records command buffers, runs them, and times them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oploom_validator::Result;

use super::buffer::{Buffer, Span};
use super::{Context, OrFail};

/// Destroying a null handle does nothing, so a half-made one drops cleanly.
pub(super) struct Commands {
    pub context: Arc<Context>,
    pool: vk::CommandPool,
    fence: vk::Fence,
    /// Null if the queue has no clock.
    timestamps: vk::QueryPool,
    /// The last command of a buffer sets this, since a wait may report success on a lost device.
    finished: Buffer,
}

impl Drop for Commands {
    fn drop(&mut self) {
        let device = self.context.device();
        // SAFETY: every submission is waited for, so none uses these.
        unsafe {
            device.destroy_fence(self.fence, None);
            device.destroy_command_pool(self.pool, None);
            device.destroy_query_pool(self.timestamps, None);
        }
    }
}

impl Commands {
    pub fn new(context: &Arc<Context>) -> Result<Commands> {
        let (device, finished) = (context.device(), Buffer::new(context, 4, MemoryLocation::GpuToCpu)?);
        let (pool, fence, timestamps) = Default::default();
        let mut commands = Commands { context: Arc::clone(context), pool, fence, timestamps, finished };
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(context.handles.queue_family);
        let timestamps = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::TIMESTAMP).query_count(2);
        // SAFETY: each description is alive.
        unsafe {
            commands.pool = device.create_command_pool(&pool, None).or_fail("make a command pool")?;
            commands.fence = device.create_fence(&Default::default(), None).or_fail("make a fence")?;
            if context.clock.0 > 0 {
                commands.timestamps = device.create_query_pool(&timestamps, None).or_fail("make a query pool")?;
            }
        }
        Ok(commands)
    }

    /// A command buffer that follows all earlier work on the queue, and whose writes the host can see afterwards.
    pub fn record(&self, is_timed: bool, commands: impl FnOnce(&Recorder<'_>)) -> Result<vk::CommandBuffer> {
        let (device, is_timed) = (self.context.device(), is_timed && self.context.clock.0 > 0);
        let info = vk::CommandBufferAllocateInfo::default().command_pool(self.pool).command_buffer_count(1);
        // SAFETY: only one thread has the pool, and the buffer is begun before it is written and ended after.
        unsafe {
            let buffer = device.allocate_command_buffers(&info).or_fail("make a command buffer")?[0];
            device.begin_command_buffer(buffer, &Default::default()).or_fail("record commands")?;
            let recorder = Recorder { context: &self.context, buffer };
            recorder.barrier_between(
                Stage::ALL_COMMANDS,
                Stage::ALL_COMMANDS,
                Access::MEMORY_READ | Access::MEMORY_WRITE,
            );
            if is_timed {
                device.cmd_reset_query_pool(buffer, self.timestamps, 0, 2);
                device.cmd_write_timestamp(buffer, Stage::BOTTOM_OF_PIPE, self.timestamps, 0);
            }
            commands(&recorder);
            if is_timed {
                device.cmd_write_timestamp(buffer, Stage::BOTTOM_OF_PIPE, self.timestamps, 1);
            }
            recorder.barrier_between(
                Stage::ALL_COMMANDS,
                Stage::ALL_COMMANDS,
                Access::MEMORY_READ | Access::MEMORY_WRITE,
            );
            device.cmd_fill_buffer(buffer, self.finished.handle, 0, 4, u32::MAX);
            recorder.barrier_between(Stage::ALL_COMMANDS, Stage::HOST, Access::HOST_READ);
            device.end_command_buffer(buffer).or_fail("record commands")?;
            Ok(buffer)
        }
    }

    /// Runs one of its buffers, all of whose operands the caller keeps alive, and waits for it.
    pub fn submit(&mut self, commands: vk::CommandBuffer) -> Result<()> {
        self.finished.mapped()?.fill(0);
        // SAFETY: each submission is waited for.
        unsafe { self.context.submit(commands, self.fence) }?;
        if self.finished.mapped()?[0] == 0 {
            self.context.lose();
        }
        self.context.check_present()
    }

    /// Submits a buffer that was recorded as timed, and gives its time by the device's clock, or else by the host's.
    pub fn time(&mut self, commands: vk::CommandBuffer) -> Result<Duration> {
        let ((bits, tick), start, mut stamps) = (self.context.clock, Instant::now(), [0u64; 2]);
        self.submit(commands)?;
        if bits == 0 {
            return Ok(start.elapsed());
        }
        // SAFETY: the buffer has written both queries.
        unsafe {
            self.context.device().get_query_pool_results(self.timestamps, 0, &mut stamps, vk::QueryResultFlags::TYPE_64)
        }
        .or_fail("read its clock")?;
        let ticks = stamps[1].wrapping_sub(stamps[0]) & (u64::MAX >> (64 - bits.min(64)));
        Ok(Duration::from_nanos((ticks as f64 * f64::from(tick)) as u64))
    }

    /// Copies each first span to its second, now.
    pub fn copy(&mut self, spans: impl IntoIterator<Item = [Span; 2]>) -> Result<()> {
        let commands =
            self.record(false, |recorder| spans.into_iter().for_each(|[from, to]| recorder.copy(from, to)))?;
        let outcome = self.submit(commands);
        self.free(commands);
        outcome
    }

    /// Gives back one of its buffers.
    pub fn free(&mut self, commands: vk::CommandBuffer) {
        // SAFETY: it is from this pool, and every submission is waited for.
        unsafe { self.context.device().free_command_buffers(self.pool, &[commands]) };
    }

    /// A copy of some bytes on the device.
    pub fn read(&mut self, span: Span) -> Result<Buffer> {
        let host = Buffer::new(&self.context, span.length as usize, MemoryLocation::GpuToCpu)?;
        self.copy([[span, host.span()]]).map(|()| host)
    }
}

pub(super) struct Recorder<'a> {
    pub context: &'a Context,
    pub buffer: vk::CommandBuffer,
}

impl Recorder<'_> {
    pub fn barrier_between(&self, earlier: Stage, later: Stage, access: Access) {
        let barrier = vk::MemoryBarrier::default().src_access_mask(Access::MEMORY_WRITE).dst_access_mask(access);
        // SAFETY: the buffer is recording.
        unsafe {
            self.context.device().cmd_pipeline_barrier(
                self.buffer,
                earlier,
                later,
                Default::default(),
                &[barrier],
                &[],
                &[],
            )
        };
    }

    pub fn copy(&self, from: Span, to: Span) {
        let region =
            vk::BufferCopy { src_offset: from.offset, dst_offset: to.offset, size: from.length.min(to.length) };
        if region.size > 0 {
            // SAFETY: the buffer is recording, and the region is within both spans.
            unsafe { self.context.device().cmd_copy_buffer(self.buffer, from.buffer, to.buffer, &[region]) };
        }
    }
}
