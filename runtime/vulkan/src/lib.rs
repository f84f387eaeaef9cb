//! The Vulkan back end. The loader is opened at run time, so a machine without it runs everything else.

mod buffer;
mod cache;
mod commands;
mod compiled;
mod context;
mod dispatch;
mod executor;
mod hardware;
mod instance;
mod memory;
mod offer;
mod peaks;
mod pipelines;
mod tensor;

use std::path::Path;

pub use ash;
use ash::vk;
use oploom_shader::{Tuning, VulkanLimits};
use oploom_validator::{Error, Result};

pub use context::Context;
pub use executor::{Executor, Tuned};
pub use offer::VulkanInfo;
pub use peaks::peaks;
pub use tensor::DeviceTensor;

/// How a Vulkan device is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VulkanOptions {
    /// Turns on the Khronos validation layer with its synchronisation checks, and makes anything that it
    /// reports an error. By default, whether `OPLOOM_VULKAN_VALIDATION` is `1`.
    pub validation: bool,
    /// A position in [`VulkanInfo::list`]. By default, the preferred device.
    pub index: Option<usize>,
    /// By default, the one that `OPLOOM_VULKAN_TUNING` names, or else the one that suits the device.
    pub tuning: Option<Tuning>,
    /// The device is taken to offer no more than this.
    pub limits: VulkanLimits,
    /// Whether the device is made, or was made by the caller, with `vulkanMemoryModel`. Shaders then follow that model,
    /// and need no `vulkanMemoryModelDeviceScope`.
    pub memory_model: bool,
    /// Whether a device that the caller made has `shaderFloatControls2`, `shaderFloat16`, `subgroupSizeControl` with
    /// `computeFullSubgroups`, and `cooperativeMatrix`, as far as it offers them and `limits` leaves them on. Otherwise none is used.
    pub extensions: bool,
    /// Where compiled pipelines and tuned schedules are kept. By default, `OPLOOM_CACHE_DIR`, or else `oploom` in the user's folder
    /// for caches.
    pub cache_folder: Option<&'static Path>,
}

/// The Vulkan objects behind a `Device`.
#[derive(Clone)]
pub struct VulkanHandles {
    /// An instance of Vulkan 1.2 or later.
    pub instance: ash::Instance,
    /// What the device was made from.
    pub physical_device: vk::PhysicalDevice,
    /// The device.
    pub device: ash::Device,
    /// The family of the queue.
    pub queue_family: u32,
    /// A queue that can compute.
    pub queue: vk::Queue,
}

impl Default for VulkanOptions {
    fn default() -> Self {
        let is_set = |name, value: &str| std::env::var_os(name).is_some_and(|found| found == value);
        VulkanOptions {
            validation: is_set("OPLOOM_VULKAN_VALIDATION", "1"),
            index: None,
            tuning: Tuning::ALL.iter().copied().find(|tuning| is_set("OPLOOM_VULKAN_TUNING", tuning.name())),
            limits: VulkanLimits::default(),
            memory_model: false,
            extensions: false,
            cache_folder: cache::default_folder(),
        }
    }
}

trait OrFail<T> {
    /// Turns a driver's refusal into an error that says what was being done.
    fn or_fail(self, doing: &str) -> Result<T>;
}

impl<T> OrFail<T> for Result<T, vk::Result> {
    fn or_fail(self, doing: &str) -> Result<T> {
        self.map_err(|status| {
            let code = match status {
                vk::Result::ERROR_DEVICE_LOST => "device-lost",
                vk::Result::ERROR_OUT_OF_DEVICE_MEMORY | vk::Result::ERROR_OUT_OF_HOST_MEMORY => "out-of-memory",
                vk::Result::ERROR_INCOMPATIBLE_DRIVER => "no-device",
                _ => "vulkan",
            };
            Error::unsupported(code, format!("Vulkan could not {doing}: {status} ({status:?})"))
        })
    }
}
