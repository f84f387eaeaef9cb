//! The devices that a test runs on.

use std::io::Write;
use std::sync::OnceLock;

use oploom_runtime::{CpuOptions, Device, Isa, VulkanOptions};

/// A back end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The CPU, at each instruction set that it has.
    Cpu,
    /// The Vulkan device, under the validation layer.
    Vulkan,
}

impl Target {
    /// Groups of devices that must agree to the last bit: one thread and three.
    pub(crate) fn devices(self) -> Vec<Vec<Device>> {
        let cpu = |isa, threads| {
            let mut options = CpuOptions::default();
            (options.isa, options.threads) = (isa, threads);
            Device::cpu_with(options).expect("the CPU has the instruction set")
        };
        match self {
            Target::Cpu => Isa::available().map(|isa| vec![cpu(isa, 1), cpu(isa, 3)]).collect(),
            Target::Vulkan => vulkan_device().into_iter().map(|device| vec![device]).collect(),
        }
    }
}

/// The Vulkan device, with validation if the layer is installed.
///
/// Whatever is missing is said once on standard error or, with `OPLOOM_REQUIRE_VULKAN=1`, fails the test.
pub fn vulkan_device() -> Option<Device> {
    static DEVICE: OnceLock<(Option<Device>, Option<String>)> = OnceLock::new();
    let (device, shortfall) = DEVICE.get_or_init(|| {
        let open = |validation| {
            let mut options = VulkanOptions::default();
            options.validation = validation;
            Device::vulkan_with(options)
        };
        let (device, shortfall) = match open(true).map_err(|error| (error, open(false))) {
            Ok(device) => return (Some(device), None),
            Err((error, Ok(device))) => (Some(device), format!("the Vulkan tests run without validation: {error}")),
            Err((_, Err(error))) => {
                (None, format!("the Vulkan tests DID NOT RUN, although they are listed as passed: {error}"))
            }
        };
        // Written past the test runner's capture, which would hide it.
        _ = writeln!(std::io::stderr(), "warning: {shortfall}");
        (device, Some(shortfall))
    });
    if let Some(shortfall) = shortfall {
        assert!(std::env::var_os("OPLOOM_REQUIRE_VULKAN").is_none_or(|value| value != "1"), "{shortfall}");
    }
    device.clone()
}
