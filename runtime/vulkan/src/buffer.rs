//! A buffer with its memory.

use std::sync::Arc;

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};
use oploom_validator::{Error, Result};

use super::commands::Commands;
use super::{Context, OrFail};
use oploom_shader::ALIGNMENT;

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
    pub fn new(context: &Arc<Context>, length: usize, host: MemoryLocation) -> Result<Staged> {
        let host = Buffer::new(context, length, host)?;
        Ok(match context.target.limits.unified_memory {
            true => Staged { device: host, host: None },
            false => Staged { device: Buffer::new(context, length, MemoryLocation::GpuOnly)?, host: Some(host) },
        })
    }

    pub fn mapped(&mut self) -> Result<&mut [u8]> {
        self.host.as_mut().unwrap_or(&mut self.device).mapped()
    }

    /// The host's and the device's, if they are two.
    pub fn spans(&self) -> Option<[Span; 2]> {
        self.host.as_ref().map(|host| [host.span(), self.device.span()])
    }
}

pub(super) struct Buffer {
    context: Arc<Context>,
    allocation: Allocation,
    pub handle: vk::Buffer,
    pub address: u64,
    /// In bytes. The Vulkan object is padded.
    pub length: usize,
}

impl Buffer {
    /// Vulkan has no empty buffers, and shaders read whole vectors.
    pub fn padded(length: usize) -> usize {
        length.max(1).checked_next_multiple_of(ALIGNMENT).unwrap_or(usize::MAX)
    }

    /// A buffer on the device, with these bytes at these rising offsets.
    pub fn holding(commands: &mut Commands, pieces: &[(usize, &[u8])]) -> Result<Buffer> {
        let length = pieces.last().map_or(0, |(offset, bytes)| offset + bytes.len());
        let mut staged = Staged::new(&commands.context, length, MemoryLocation::CpuToGpu)?;
        let mapped = staged.mapped()?;
        pieces.iter().for_each(|&(offset, bytes)| mapped[offset..][..bytes.len()].copy_from_slice(bytes));
        staged.spans().into_iter().try_for_each(|spans| commands.copy([spans]))?;
        Ok(staged.device)
    }

    pub fn span(&self) -> Span {
        Span { buffer: self.handle, offset: 0, length: self.length as u64 }
    }

    pub fn new(context: &Arc<Context>, length: usize, location: MemoryLocation) -> Result<Buffer> {
        use vk::BufferUsageFlags as Usage;
        let (device, size) = (context.device(), Buffer::padded(length) as u64);
        let limits = context.target.limits;
        let bounds = [("maxMemoryAllocationSize", limits.allocation_bytes), ("maxBufferSize", limits.buffer_bytes)];
        if let Some((limit, most)) = bounds.into_iter().find(|bound| size > bound.1) {
            let message = format!("{limit} is {most} bytes on {}, but this needs {size}", context.name);
            return Err(Error::unsupported("too-large", message));
        }
        let usage = Usage::STORAGE_BUFFER | Usage::SHADER_DEVICE_ADDRESS | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        // SAFETY: the size is not zero, and the memory that is bound meets the buffer's requirements.
        unsafe {
            let handle = device
                .create_buffer(&vk::BufferCreateInfo::default().size(size).usage(usage), None)
                .or_fail("make a buffer")?;
            let mut buffer =
                Buffer { context: Arc::clone(context), allocation: Allocation::default(), handle, address: 0, length };
            let mut requirements = device.get_buffer_memory_requirements(handle);
            requirements.alignment = requirements.alignment.max(64);
            let allocation_scheme = AllocationScheme::GpuAllocatorManaged;
            let wanted =
                AllocationCreateDesc { name: "tensor", requirements, location, linear: true, allocation_scheme };
            let refused = |error| {
                Error::unsupported("out-of-memory", format!("cannot allocate {size} bytes on the device: {error}"))
            };
            buffer.allocation = context.allocator().allocate(&wanted).map_err(refused)?;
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
