//! A buffer with its memory.

use std::sync::Arc;

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme};
use oploom_validator::{Error, Result};

use super::{Context, OrFail};

pub(super) struct Buffer {
    context: Arc<Context>,
    allocation: Allocation,
    pub handle: vk::Buffer,
    pub address: u64,
    /// In bytes. The Vulkan object is never empty, so it may be longer.
    pub length: usize,
}

impl Buffer {
    pub fn new(context: &Arc<Context>, length: usize, location: MemoryLocation) -> Result<Buffer> {
        use vk::BufferUsageFlags as Usage;
        let (device, size) = (context.device(), length.max(8) as u64);
        context.check_allocation(size)?;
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
