//! Runs on tensors that stay on a Vulkan device.

use oploom_validator::{Error, Result};

use super::Plan;
use crate::{Layout, VulkanTensor};
use oploom_loops::Signature;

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
        let (inputs, outputs) = (
            Vec::from_iter(inputs.iter().map(|tensor| &tensor.0)),
            Vec::from_iter(outputs.iter().map(|tensor| &tensor.0)),
        );
        let executor: &mut dyn std::any::Any = &mut *self.executor;
        executor
            .downcast_mut::<oploom_vulkan::Executor>()
            .expect("the device is a Vulkan one")
            .run_resident(&inputs, &outputs)
    }
}
