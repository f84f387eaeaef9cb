//! Where a plan runs.

use std::sync::Arc;

use oploom_validator::{Error, Result};

use crate::CpuOptions;
#[cfg(feature = "vulkan")]
use crate::{VulkanHandles, VulkanOptions, vulkan};

/// What an [`Outline`](crate::Outline) is made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceKind {
    /// The CPU.
    #[default]
    Cpu,
    /// Any Vulkan device.
    Vulkan,
}

/// The CPU, or a Vulkan device. It is cheap to clone, and clones share the device.
///
/// ```
/// let mut options = oploom::CpuOptions::default();
/// options.threads = 1;
/// assert_eq!(oploom::Device::cpu_with(options)?.kind(), oploom::DeviceKind::Cpu);
/// # Ok::<(), oploom::Error>(())
/// ```
#[derive(Clone)]
pub struct Device(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Cpu(CpuOptions),
    #[cfg(feature = "vulkan")]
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

    /// Whether it is the CPU or a Vulkan device.
    pub fn kind(&self) -> DeviceKind {
        match self.0 {
            Backend::Cpu(_) => DeviceKind::Cpu,
            #[cfg(feature = "vulkan")]
            Backend::Vulkan(_) => DeviceKind::Vulkan,
        }
    }
}

#[cfg(feature = "vulkan")]
impl Device {
    /// The best Vulkan device: a discrete GPU, then an integrated one, then any other.
    pub fn vulkan() -> Result<Device> {
        Device::vulkan_with(VulkanOptions::default())
    }

    /// As [`Device::vulkan`], with options.
    pub fn vulkan_with(options: VulkanOptions) -> Result<Device> {
        Ok(Device(Backend::Vulkan(Arc::new(vulkan::Context::open(options)?))))
    }

    /// The objects behind a Vulkan device, which live as long as it does.
    pub fn vulkan_handles(&self) -> Option<&VulkanHandles> {
        self.vulkan_context().ok().map(|context| &context.handles)
    }

    /// Measures the bytes that a Vulkan device copies in a second, and the operations that it makes in one.
    #[doc(hidden)]
    pub fn vulkan_peaks(&self) -> Result<[f64; 2]> {
        vulkan::peaks(self.vulkan_context()?)
    }

    pub(crate) fn vulkan_context(&self) -> Result<&Arc<vulkan::Context>> {
        match &self.0 {
            Backend::Vulkan(context) => Ok(context),
            Backend::Cpu(_) => Err(Error::usage("wrong-device", "this needs a Vulkan device, not the CPU")),
        }
    }
}

impl std::fmt::Display for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.0 {
            Backend::Cpu(options) => write!(f, "cpu ({}, {} threads)", options.isa, options.threads),
            #[cfg(feature = "vulkan")]
            Backend::Vulkan(context) => write!(f, "vulkan ({}, {} tuning)", context.name, context.target.tuning.name()),
        }
    }
}

impl std::fmt::Debug for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
