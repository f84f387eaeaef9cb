//! The devices that a test runs on.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::{Mutex, OnceLock};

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

/// Says on standard error that a test could not do all its work or, with `OPLOOM_REQUIRE_VULKAN=1`, fails it.
pub fn report_missing(shortfall: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    assert!(std::env::var_os("OPLOOM_REQUIRE_VULKAN").is_none_or(|value| value != "1"), "{shortfall}");
    if SAID.lock().is_ok_and(|mut said| said.insert(shortfall.to_owned())) {
        // Written past the test runner's capture, which would hide it.
        _ = writeln!(std::io::stderr(), "warning: {shortfall}");
    }
}

/// The Vulkan device, with validation if the layer is installed. What is missing goes to [`report_missing`].
pub fn vulkan_device() -> Option<Device> {
    static DEVICE: OnceLock<(Option<Device>, Option<String>)> = OnceLock::new();
    let (device, shortfall) = DEVICE.get_or_init(|| {
        let open = |validation| {
            let mut options = VulkanOptions::default();
            options.validation = validation;
            Device::vulkan_with(options)
        };
        match open(true).map_err(|error| (error, open(false))) {
            Ok(device) => (Some(device), None),
            Err((error, Ok(device))) => {
                (Some(device), Some(format!("the Vulkan tests run without validation: {error}")))
            }
            Err((_, Err(error))) => {
                (None, Some(format!("the Vulkan tests DID NOT RUN, though listed as passed: {error}")))
            }
        }
    });
    shortfall.iter().for_each(|shortfall| report_missing(shortfall));
    device.clone()
}
