//! The public face of the Vulkan back end: its devices, and tensors that stay on them.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_validator::{Error, Result};
use oploom_vulkan::ash::vk;
use oploom_vulkan::{Context, DeviceTensor};

use crate::backend::Vulkan;
use crate::{Device, Tensor, TensorView, VulkanHandles, VulkanOptions};

impl Device {
    /// The best Vulkan device: a discrete GPU, then an integrated one, then any other.
    pub fn vulkan() -> Result<Device> {
        Device::vulkan_with(VulkanOptions::default())
    }

    /// As [`Device::vulkan`], with options.
    pub fn vulkan_with(options: VulkanOptions) -> Result<Device> {
        Ok(Device(Arc::new(Vulkan::new(Context::open(options)?))))
    }

    /// Runs on the caller's own device, and never destroys it. The options `validation` and `index` are ignored.
    ///
    /// # Safety
    /// The handles are valid, and outlive this device with all its plans and tensors. The device was made with
    /// `bufferDeviceAddress`, and with each feature that it offers and `options.limits` leaves on;
    /// [`VulkanLimits::LEAST`](crate::VulkanLimits::LEAST) leaves none. Those that `options.extensions` names count only if it is set.
    /// `options.memory_model` is set if the device has
    /// `vulkanMemoryModel` enabled and not `vulkanMemoryModelDeviceScope`, and never without the first. Nothing else uses the queue during a call.
    pub unsafe fn from_vulkan(handles: VulkanHandles, options: VulkanOptions) -> Result<Device> {
        // SAFETY: the caller's promise.
        let context = unsafe { Context::adopt(handles, options) }?;
        Ok(Device(Arc::new(Vulkan::new(context))))
    }

    /// The objects behind a Vulkan device, which live as long as it does.
    pub fn vulkan_handles(&self) -> Option<&VulkanHandles> {
        self.vulkan_context().ok().map(|context| &context.handles)
    }

    /// Measures the bytes that a Vulkan device copies in a second, and the operations that it makes in one.
    #[doc(hidden)]
    pub fn vulkan_peaks(&self) -> Result<[f64; 2]> {
        oploom_vulkan::peaks(self.vulkan_context()?)
    }

    pub(crate) fn vulkan_context(&self) -> Result<&Arc<Context>> {
        let backend: &dyn std::any::Any = &*self.0;
        let wrong = || Error::usage("wrong-device", "this needs a Vulkan device, not the CPU");
        backend.downcast_ref::<Vulkan>().map(|vulkan| &vulkan.0).ok_or_else(wrong)
    }
}

/// A dense tensor in a Vulkan device's memory, for [`Plan::run_resident`](crate::Plan::run_resident).
pub struct VulkanTensor(pub(crate) DeviceTensor);

impl VulkanTensor {
    /// A copy of `view` on the device.
    pub fn upload(device: &Device, view: &TensorView<'_>) -> Result<VulkanTensor> {
        DeviceTensor::upload(device.vulkan_context()?, view).map(VulkanTensor)
    }

    /// A tensor of zeros on the device.
    pub fn zeros(device: &Device, dtype: DType, shape: &[usize]) -> Result<VulkanTensor> {
        VulkanTensor::upload(device, &Tensor::zeros(dtype, shape)?.view())
    }

    /// A tensor in the caller's own buffer, from a byte offset that need not be aligned.
    ///
    /// # Safety
    /// The buffer belongs to the device and its queue's family, has the usages `TRANSFER_SRC` and `TRANSFER_DST`,
    /// has room for the tensor, and outlives it. While a call has the tensor, no other queue or thread writes those
    /// bytes, or reads them if it is an output. An element of `bool`, `i4`, `u4` or `i48` is within its type's range.
    pub unsafe fn from_buffer(
        device: &Device,
        buffer: vk::Buffer,
        offset: u64,
        dtype: DType,
        shape: &[usize],
    ) -> Result<VulkanTensor> {
        // SAFETY: the caller's promise.
        unsafe { DeviceTensor::from_buffer(device.vulkan_context()?, buffer, offset, dtype, shape) }.map(VulkanTensor)
    }

    /// A copy in the host's memory.
    pub fn download(&self) -> Result<Tensor> {
        self.0.download()
    }

    /// Its buffer, and the offset of its first byte there.
    pub fn buffer(&self) -> (vk::Buffer, u64) {
        self.0.buffer()
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        self.0.dtype()
    }

    /// Its sizes.
    pub fn shape(&self) -> &[usize] {
        self.0.shape()
    }
}

impl std::fmt::Debug for VulkanTensor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
