//! The devices that a test runs on.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Mutex;

use oploom_runtime::{CpuOptions, Device, Isa};
#[cfg(feature = "vulkan")]
use oploom_runtime::{Tuning, VulkanLimits, VulkanOptions};

/// A back end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The CPU, at each instruction set that it has.
    Cpu,
    /// The Vulkan device under the validation layer, as each of [`vulkan_devices`].
    Vulkan,
}

impl Target {
    /// Groups of devices that must agree to the last bit: one thread, and three or as many as there are cores.
    pub(crate) fn devices(self) -> Vec<Vec<Device>> {
        let cpu = |isa, threads| {
            let mut options = CpuOptions::default();
            (options.isa, options.threads) = (isa, threads);
            Device::cpu_with(options).expect("the CPU has the instruction set")
        };
        match self {
            Target::Cpu => Isa::available().map(|isa| vec![cpu(isa, 1), cpu(isa, 3)]).collect(),
            Target::Vulkan => vulkan_devices().iter().map(|device| vec![device.clone()]).collect(),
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

/// The Vulkan device with these options, and with validation if the layer is installed. What is missing goes to
/// [`report_missing`].
#[cfg(feature = "vulkan")]
pub fn vulkan_device_with(mut options: VulkanOptions) -> Option<Device> {
    let mut open = |validation| {
        options.validation = validation;
        Device::vulkan_with(options)
    };
    let (device, shortfall) = match open(true).map_err(|error| (error, open(false))) {
        Ok(device) => return Some(device),
        Err((error, Ok(device))) => (Some(device), format!("the Vulkan tests run without validation: {error}")),
        Err((_, Err(error))) => (None, format!("the Vulkan tests DID NOT RUN, though listed as passed: {error}")),
    };
    report_missing(&shortfall);
    device
}

/// The Vulkan device under each tuning that it might be given. The mobile one has no optional feature.
#[cfg(feature = "vulkan")]
pub fn vulkan_devices() -> &'static [Device] {
    static DEVICES: std::sync::OnceLock<Vec<Device>> = std::sync::OnceLock::new();
    let open = |(tuning, limits)| {
        let mut options = VulkanOptions::default();
        // What the user has tuned must not change what is tested.
        (options.tuning, options.limits, options.cache_folder) = (Some(tuning), limits, None);
        vulkan_device_with(options)
    };
    let all = VulkanLimits::default();
    let kinds = [(Tuning::Software, all), (Tuning::Desktop, all), (Tuning::Mobile, VulkanLimits::LEAST)];
    DEVICES.get_or_init(|| kinds.into_iter().filter_map(open).collect())
}

/// None, with a report of that.
#[cfg(not(feature = "vulkan"))]
pub fn vulkan_devices() -> &'static [Device] {
    report_missing("the Vulkan tests DID NOT RUN, though listed as passed: oploom's feature `vulkan` is off");
    &[]
}

/// The first of [`vulkan_devices`].
pub fn vulkan_device() -> Option<Device> {
    vulkan_devices().first().cloned()
}
