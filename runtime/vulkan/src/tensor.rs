//! Tensors that stay on a Vulkan device between calls.

use std::sync::Arc;

use ash::vk;

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

use super::Context;
use super::buffer::{Buffer, Span};
use super::commands::Commands;
use oploom_tensor::{Layout, Tensor, TensorView};

/// A dense tensor in a Vulkan device's memory.
pub struct DeviceTensor {
    pub(super) context: Arc<Context>,
    pub(super) span: Span,
    dtype: DType,
    layout: Layout,
    /// `None` if the buffer is the caller's.
    pub(super) owned: Option<Arc<Buffer>>,
}

impl DeviceTensor {
    /// A copy of `view` on the device.
    pub fn upload(context: &Arc<Context>, view: &TensorView<'_>) -> Result<DeviceTensor> {
        let (context, layout) = (Arc::clone(context), Layout::dense(view.shape())?);
        let dense = view.as_bytes().is_err().then(|| view.to_tensor()).transpose()?;
        let bytes = dense.as_ref().map_or_else(|| view.as_bytes(), |dense| dense.view().as_bytes())?;
        let buffer = Buffer::holding(&mut Commands::new(&context)?, bytes)?;
        Ok(DeviceTensor { context, span: buffer.span(), dtype: view.dtype(), layout, owned: Some(Arc::new(buffer)) })
    }

    /// A tensor in the caller's own buffer, from a byte offset that need not be aligned.
    ///
    /// # Safety
    /// As for `VulkanTensor::from_buffer`.
    pub unsafe fn from_buffer(
        context: &Arc<Context>,
        buffer: vk::Buffer,
        offset: u64,
        dtype: DType,
        shape: &[usize],
    ) -> Result<DeviceTensor> {
        let (context, layout) = (Arc::clone(context), Layout::dense(shape)?);
        let length = layout.elements().checked_mul(dtype.size());
        let length =
            length.ok_or_else(|| Error::unsupported("too-large", "the tensor would have over 2^64 bytes"))? as u64;
        Ok(DeviceTensor { context, span: Span { buffer, offset, length }, dtype, layout, owned: None })
    }

    /// A copy in the host's memory.
    pub fn download(&self) -> Result<Tensor> {
        let mut host = Commands::new(&self.context)?.read(self.span)?;
        Tensor::from_bytes_with(self.dtype, self.shape(), |bytes| {
            host.mapped().map(|found| bytes.copy_from_slice(found))
        })
    }

    /// Its buffer, and the offset of its first byte there.
    pub fn buffer(&self) -> (vk::Buffer, u64) {
        (self.span.buffer, self.span.offset)
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Its sizes.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }
}

impl std::fmt::Debug for DeviceTensor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} on {}", TensorType::new(self.dtype, self.shape()), self.context.name)
    }
}
