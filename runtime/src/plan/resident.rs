//! Runs on tensors that stay on a Vulkan device.

use oploom_validator::{Error, Result};

use super::Plan;
use crate::{Layout, VulkanTensor};
use oploom_loops::Signature;

impl Plan {
    /// Runs a Vulkan plan on tensors that stay on its device. Shaders read and write them where they are, apart from
    /// those [in the caller's own buffers](VulkanTensor::from_buffer), which are copied on the device.
    ///
    /// After an error, what the outputs hold is unspecified.
    pub fn run_resident(&mut self, inputs: &[&VulkanTensor], outputs: &mut [&mut VulkanTensor]) -> Result<()> {
        self.device.vulkan_context()?;
        self.earlier.iter().try_for_each(|earlier| earlier.whole.check_is_whole())?;
        self.graph.check_inputs(inputs.iter().map(|tensor| (tensor.dtype(), tensor.shape())))?;
        let layouts = inputs.iter().map(|tensor| Layout::dense(tensor.shape())).collect::<Result<Vec<_>>>()?;
        if !self.is_prepared
            || layouts != self.signature.inputs
            || self.signature.size_lists.iter().any(Option::is_some)
        {
            if let Some(at) = self.graph.sizing_inputs().iter().position(|&is_sizing| is_sizing) {
                let message = format!(
                    "shapes depend on input {}, so it must be in the host's memory",
                    self.graph.0.inputs[at].name
                );
                return Err(Error::usage("input-needed", message));
            }
            self.prepare(Signature { inputs: layouts, size_lists: vec![None; inputs.len()], ..Signature::default() })?;
        }
        self.check_outputs(outputs.iter().map(|tensor| (tensor.dtype(), tensor.shape())))?;
        let (inputs, outputs) = (
            Vec::from_iter(inputs.iter().map(|tensor| &tensor.0)),
            Vec::from_iter(outputs.iter().map(|tensor| &tensor.0)),
        );
        self.vulkan_executor()?.run_resident(&inputs, &outputs)?;
        self.carry_on();
        Ok(())
    }

    pub(super) fn vulkan_executor(&mut self) -> Result<&mut oploom_vulkan::Executor> {
        self.device.vulkan_context()?;
        let executor: &mut dyn std::any::Any = &mut *self.executor;
        Ok(executor.downcast_mut().expect("the device is a Vulkan one"))
    }
}
