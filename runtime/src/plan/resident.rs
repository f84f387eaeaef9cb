//! Runs on tensors that stay on a Vulkan device.

use oploom_validator::{Error, Result};

use super::{Executor, Plan, Signature};
use crate::{Layout, VulkanTensor};

impl Plan {
    /// Runs a Vulkan plan on tensors that stay on its device. Nothing passes through the host's memory.
    ///
    /// After an error, what the outputs hold is unspecified.
    pub fn run_resident(&mut self, inputs: &[&VulkanTensor], outputs: &mut [&mut VulkanTensor]) -> Result<()> {
        self.device.vulkan_context()?;
        self.graph.check_inputs(inputs.iter().map(|tensor| (tensor.dtype(), tensor.shape())))?;
        if let Some(at) = self.signature.size_lists.iter().position(Option::is_some) {
            let message =
                format!("shapes depend on input {}, so it must be in the host's memory", self.graph.0.inputs[at].name);
            return Err(Error::usage("input-needed", message));
        }
        let layouts = inputs.iter().map(|tensor| Layout::dense(tensor.shape())).collect::<Result<Vec<_>>>()?;
        if layouts != self.signature.inputs {
            self.plan_again(Signature { inputs: layouts, size_lists: vec![None; inputs.len()], outputs: None })?;
        }
        self.check_outputs(outputs.iter().map(|tensor| (tensor.dtype(), tensor.shape())))?;
        match &mut self.executor {
            Executor::Vulkan(vulkan) => vulkan.run_resident(&self.outline, inputs, outputs),
            Executor::Cpu(_) => unreachable!("the device is a Vulkan one"),
        }
    }
}
