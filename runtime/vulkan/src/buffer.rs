//! A buffer with its memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};
use oploom_validator::{Error, Result};

use super::commands::Commands;
use super::{Context, OrFail};
use oploom_shader::ALIGNMENT;

static SERIALS: AtomicU64 = AtomicU64::new(0);

/// Some bytes of a buffer.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub buffer: vk::Buffer,
    pub offset: u64,
    pub length: u64,
}

/// A buffer on the device and, unless the host can see that, a twin that it can.
pub(super) struct Staged {
    pub device: Buffer,
    host: Option<Buffer>,
}

impl Staged {
    /// `host` says which way the bytes go, for a device that needs no twin.
    pub fn new(context: &Arc<Context>, length: usize, host: MemoryLocation) -> Result<Staged> {
        if context.target.limits.unified_memory {
            return Ok(Staged { device: Buffer::new(context, length, host)?, host: None });
        }
        // `CpuToGpu` would take the part of video memory that the host can see. This is the host's own.
        let host = Some(Buffer::new(context, length, MemoryLocation::GpuToCpu)?);
        Ok(Staged { device: Buffer::new(context, length, MemoryLocation::GpuOnly)?, host })
    }

    pub fn mapped(&mut self) -> Result<&mut [u8]> {
        self.host.as_mut().unwrap_or(&mut self.device).mapped()
    }

    /// This many bytes of the host's and of the device's, if they are two.
    pub fn spans(&self, bytes: usize) -> Option<[Span; 2]> {
        self.host.as_ref().map(|host| [host.part(0, bytes), self.device.part(0, bytes)])
    }
}

pub(super) struct Buffer {
    context: Arc<Context>,
    allocation: Allocation,
    pub handle: vk::Buffer,
    pub address: u64,
    /// No other has the same, though a later one may have its handle and its address.
    pub serial: u64,
    /// In bytes. The Vulkan object is padded.
    pub length: usize,
}

impl Buffer {
    /// Vulkan has no empty buffers, and shaders read whole vectors.
    fn padded(length: usize) -> usize {
        length.max(1).checked_next_multiple_of(ALIGNMENT).unwrap_or(usize::MAX)
    }

    /// A buffer on the device, whose bytes `fill` writes.
    pub fn filled(commands: &mut Commands, length: usize, fill: impl FnOnce(&mut [u8])) -> Result<Buffer> {
        let mut staged = Staged::new(&commands.context, length, MemoryLocation::CpuToGpu)?;
        fill(staged.mapped()?);
        staged.spans(length).into_iter().try_for_each(|spans| commands.copy([spans]))?;
        Ok(staged.device)
    }

    /// A buffer on the device, with these bytes.
    pub fn holding(commands: &mut Commands, bytes: &[u8]) -> Result<Buffer> {
        Buffer::filled(commands, bytes.len(), |target| target.copy_from_slice(bytes))
    }

    pub fn span(&self) -> Span {
        self.part(0, self.length)
    }

    pub fn part(&self, offset: usize, length: usize) -> Span {
        assert!(offset + length <= self.length, "a copy would leave its buffer; this is a bug in oploom");
        Span { buffer: self.handle, offset: offset as u64, length: length as u64 }
    }

    /// Fails if the device can have no buffer of this length.
    pub fn check_length(context: &Context, length: usize) -> Result<()> {
        let (size, limits) = (Buffer::padded(length) as u64, context.target.limits);
        let bounds = [("maxMemoryAllocationSize", limits.allocation_bytes), ("maxBufferSize", limits.buffer_bytes)];
        if let Some((limit, most)) = bounds.into_iter().find(|bound| size > bound.1) {
            let message = format!("{limit} is {most} bytes on {}, but this needs {size}", context.name);
            return Err(Error::unsupported("too-large", message));
        }
        Ok(())
    }

    pub fn new(context: &Arc<Context>, length: usize, location: MemoryLocation) -> Result<Buffer> {
        use vk::BufferUsageFlags as Usage;
        Buffer::check_length(context, length)?;
        let (device, size) = (context.device(), Buffer::padded(length) as u64);
        let usage = Usage::STORAGE_BUFFER | Usage::SHADER_DEVICE_ADDRESS | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        // SAFETY: the size is not zero, and the memory that is bound meets the buffer's requirements.
        unsafe {
            let handle = device
                .create_buffer(&vk::BufferCreateInfo::default().size(size).usage(usage), None)
                .or_fail("make a buffer")?;
            let mut buffer = Buffer {
                context: Arc::clone(context),
                allocation: Allocation::default(),
                handle,
                address: 0,
                serial: SERIALS.fetch_add(1, Ordering::Relaxed),
                length,
            };
            let mut requirements = device.get_buffer_memory_requirements(handle);
            requirements.alignment = requirements.alignment.max(64);
            let allocation_scheme = AllocationScheme::GpuAllocatorManaged;
            let wanted =
                AllocationCreateDesc { name: "tensor", requirements, location, linear: true, allocation_scheme };
            let refused = |error| {
                Error::unsupported("out-of-memory", format!("cannot allocate {size} bytes on the device: {error}"))
            };
            let allocate = |location| context.allocator().allocate(&AllocationCreateDesc { location, ..wanted });
            // Shaders can reach the host's memory too, though more slowly.
            let elsewhere = |error| {
                if location == MemoryLocation::GpuToCpu { Err(error) } else { allocate(MemoryLocation::GpuToCpu) }
            };
            buffer.allocation = allocate(location).or_else(elsewhere).map_err(refused)?;
            device
                .bind_buffer_memory(handle, buffer.allocation.memory(), buffer.allocation.offset())
                .or_fail("bind memory")?;
            buffer.address = device.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(handle));
            if !buffer.address.is_multiple_of(ALIGNMENT as u64) {
                return Err(Error::unsupported(
                    "vulkan",
                    format!("{} gave a buffer that is not aligned to {ALIGNMENT} bytes", context.name),
                ));
            }
            Ok(buffer)
        }
    }

    /// The contents of a buffer that the host can see.
    pub fn mapped(&mut self) -> Result<&mut [u8]> {
        let bytes = self.allocation.mapped_slice_mut().map(|bytes| &mut bytes[..self.length]);
        bytes.ok_or_else(|| Error::unsupported("vulkan", "the device gave no memory that the host can see"))
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: every submission is waited for, so none uses the buffer.
        unsafe { self.context.device().destroy_buffer(self.handle, None) };
        // This fails only for an allocation that is not the allocator's.
        _ = self.context.allocator().free(std::mem::take(&mut self.allocation));
    }
}
