//! The Vulkan back end. The loader is opened at run time, so a machine without it runs everything else.

mod buffer;
mod context;
mod executor;
mod instance;

use ash::vk;
use oploom_validator::{Error, Result};

pub(crate) use context::Context;
pub(crate) use executor::Executor;

/// How a Vulkan device is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VulkanOptions {
    /// Turns on the Khronos validation layer with its synchronisation checks, and makes anything that it
    /// reports an error. By default, whether `OPLOOM_VULKAN_VALIDATION` is `1`.
    pub validation: bool,
}

impl Default for VulkanOptions {
    fn default() -> Self {
        VulkanOptions { validation: std::env::var_os("OPLOOM_VULKAN_VALIDATION").is_some_and(|value| value == "1") }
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
