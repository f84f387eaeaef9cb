//! Where a plan runs.

use std::sync::Arc;

use oploom_validator::Result;

use crate::CpuOptions;
use crate::backend::{Backend, Cpu};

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
pub struct Device(pub(crate) Arc<dyn Backend>);

// A back end keeps what it changes behind locks, and uses a poisoned one as it is.
impl std::panic::UnwindSafe for Device {}
impl std::panic::RefUnwindSafe for Device {}

impl Device {
    /// The CPU, with every core and the best instruction set that it has.
    pub fn cpu() -> Device {
        Device(Arc::new(Cpu(CpuOptions::default())))
    }

    /// The CPU, with a given number of threads or instruction set.
    pub fn cpu_with(options: CpuOptions) -> Result<Device> {
        options.check()?;
        Ok(Device(Arc::new(Cpu(options))))
    }

    /// Whether it is the CPU or a Vulkan device.
    pub fn kind(&self) -> DeviceKind {
        self.0.kind()
    }
}

impl std::fmt::Display for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::fmt::Debug for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
