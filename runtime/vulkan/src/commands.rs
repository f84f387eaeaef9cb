//! Records command buffers, runs them, and times them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ash::vk::{self, AccessFlags as Access, PipelineStageFlags as Stage};
use gpu_allocator::MemoryLocation;
use oploom_validator::Result;

use super::buffer::{Buffer, Span};
use super::{Context, OrFail};

/// What copying a byte takes of a device's time, in simple instructions, if it crosses a bus.
const BYTE_WORK: u64 = 64;

/// Command buffers, each of which is short enough to be one submission.
pub(super) struct Recording(Vec<vk::CommandBuffer>);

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

    /// Commands that follow all earlier work on the queue, and whose writes the host can see afterwards.
    pub fn record(&self, is_timed: bool, commands: impl FnOnce(&mut Recorder<'_>) -> Result<()>) -> Result<Recording> {
        let (device, is_timed) = (self.context.device(), is_timed && self.context.clock.0 > 0);
        let everything = Access::MEMORY_READ | Access::MEMORY_WRITE;
        let mut recorder = Recorder {
            context: &self.context,
            pool: self.pool,
            buffer: vk::CommandBuffer::null(),
            all: Vec::new(),
            work: 0,
        };
        recorder.begin()?;
        // SAFETY: the recorder's buffer is recording until it is ended here.
        unsafe {
            recorder.barrier_between(Stage::ALL_COMMANDS, Stage::ALL_COMMANDS, everything);
            if is_timed {
                device.cmd_reset_query_pool(recorder.buffer, self.timestamps, 0, 2);
                device.cmd_write_timestamp(recorder.buffer, Stage::BOTTOM_OF_PIPE, self.timestamps, 0);
            }
            commands(&mut recorder)?;
            if is_timed {
                device.cmd_write_timestamp(recorder.buffer, Stage::BOTTOM_OF_PIPE, self.timestamps, 1);
            }
            recorder.barrier_between(Stage::ALL_COMMANDS, Stage::ALL_COMMANDS, everything);
            device.cmd_fill_buffer(recorder.buffer, self.finished.handle, 0, 4, u32::MAX);
            recorder.barrier_between(Stage::ALL_COMMANDS, Stage::HOST, Access::HOST_READ);
            device.end_command_buffer(recorder.buffer).or_fail("record commands")?;
        }
        Ok(Recording(recorder.all))
    }

    /// Runs one of its recordings, all of whose operands the caller keeps alive, and waits for it.
    pub fn submit(&mut self, commands: &Recording) -> Result<()> {
        self.finished.mapped()?.fill(0);
        // SAFETY: each submission is waited for.
        unsafe { self.context.submit(&commands.0, self.fence) }?;
        if self.finished.mapped()?[0] == 0 {
            self.context.lose();
        }
        self.context.check_present()
    }

    /// Submits a recording that is timed, and gives its time by the device's clock, or else by the host's.
    pub fn time(&mut self, commands: &Recording) -> Result<Duration> {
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
            self.record(false, |recorder| spans.into_iter().try_for_each(|[from, to]| recorder.copy(from, to)))?;
        let outcome = self.submit(&commands);
        self.free(commands);
        outcome
    }

    /// Gives back one of its recordings.
    pub fn free(&mut self, commands: Recording) {
        // SAFETY: it is from this pool, and every submission is waited for.
        unsafe { self.context.device().free_command_buffers(self.pool, &commands.0) };
    }

    /// A copy of some bytes on the device.
    pub fn read(&mut self, span: Span) -> Result<Buffer> {
        let host = Buffer::new(&self.context, span.length as usize, MemoryLocation::GpuToCpu)?;
        self.copy([[span, host.span()]]).map(|()| host)
    }
}

pub(super) struct Recorder<'a> {
    pub context: &'a Context,
    pool: vk::CommandPool,
    /// The one that is recording, which is the last of `all`.
    pub buffer: vk::CommandBuffer,
    all: Vec<vk::CommandBuffer>,
    /// The instructions in it so far.
    work: u64,
}

impl Recorder<'_> {
    fn begin(&mut self) -> Result<()> {
        let (device, info) = (
            self.context.device(),
            vk::CommandBufferAllocateInfo::default().command_pool(self.pool).command_buffer_count(1),
        );
        // SAFETY: only one thread has the pool, and the buffer is new.
        unsafe {
            self.buffer = device.allocate_command_buffers(&info).or_fail("make a command buffer")?[0];
            self.all.push(self.buffer);
            device.begin_command_buffer(self.buffer, &Default::default()).or_fail("record commands")
        }
    }

    /// Goes on in another buffer, unless this one has room for that many more instructions. Barriers reach from one to the next.
    pub fn make_room(&mut self, work: u64) -> Result<()> {
        if self.work > 0 && self.work.saturating_add(work) > self.context.target.limits.submission_work {
            // SAFETY: the buffer is recording.
            unsafe { self.context.device().end_command_buffer(self.buffer) }.or_fail("record commands")?;
            self.begin()?;
            self.work = 0;
        }
        self.work = self.work.saturating_add(work);
        Ok(())
    }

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

    pub fn copy(&mut self, from: Span, to: Span) -> Result<()> {
        let (length, longest) =
            (from.length.min(to.length), self.context.target.limits.submission_work.div_ceil(BYTE_WORK));
        for done in (0..length.div_ceil(longest)).map(|piece| piece * longest) {
            let region = vk::BufferCopy {
                src_offset: from.offset + done,
                dst_offset: to.offset + done,
                size: longest.min(length - done),
            };
            self.make_room(region.size * BYTE_WORK)?;
            // SAFETY: the buffer is recording, and the region is within both spans.
            unsafe { self.context.device().cmd_copy_buffer(self.buffer, from.buffer, to.buffer, &[region]) };
        }
        Ok(())
    }
}
