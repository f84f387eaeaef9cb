//! Where a plan runs.

use std::sync::Arc;

use oploom_validator::Result;

use crate::{CpuOptions, VulkanOptions, vulkan};

/// The CPU, or a Vulkan device. It is cheap to clone, and clones share the device.
#[derive(Clone)]
pub struct Device(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Cpu(CpuOptions),
    Vulkan(Arc<vulkan::Context>),
}

impl Device {
    /// The CPU, with every core and the best instruction set that it has.
    pub fn cpu() -> Device {
        Device(Backend::Cpu(CpuOptions::default()))
    }

    /// The CPU, with a given number of threads or instruction set.
    pub fn cpu_with(options: CpuOptions) -> Result<Device> {
        options.check()?;
        Ok(Device(Backend::Cpu(options)))
    }

    /// The best Vulkan device: a discrete GPU, then an integrated one, then any other.
    pub fn vulkan() -> Result<Device> {
        Device::vulkan_with(VulkanOptions::default())
    }

    /// As [`Device::vulkan`], with options.
    pub fn vulkan_with(options: VulkanOptions) -> Result<Device> {
        Ok(Device(Backend::Vulkan(Arc::new(vulkan::Context::open(options)?))))
    }
}

impl std::fmt::Display for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.0 {
            Backend::Cpu(options) => write!(f, "cpu ({}, {} threads)", options.isa, options.threads),
            Backend::Vulkan(context) => write!(f, "vulkan ({})", context.name),
        }
    }
}

impl std::fmt::Debug for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
