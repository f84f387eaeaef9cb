//! Devices, and the rule that Vulkan belongs to the process that first used it.

use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use oploom::{CpuOptions, DeviceKind, Error, Result, VulkanInfo, VulkanOptions};
use pyo3::prelude::*;

use crate::errors::detached;
use crate::fork;

/// The process that has used Vulkan, or 0. Its children have the driver's objects, but not the driver's threads.
static VULKAN_PROCESS: AtomicU32 = AtomicU32::new(0);

fn has_inherited_vulkan() -> bool {
    let user = VULKAN_PROCESS.load(Relaxed);
    user != 0 && user != std::process::id()
}

fn claim_vulkan() -> Result<()> {
    if has_inherited_vulkan() {
        let why = "this process was forked from one that had used Vulkan, so it cannot use it; \
                   use the CPU here, or start processes by multiprocessing's \"spawn\" method";
        return Err(Error::unsupported("forked-process", why));
    }
    VULKAN_PROCESS.store(std::process::id(), Relaxed);
    Ok(())
}

/// Does `work` for a device without the GIL, and in step with forks.
pub fn on<T: Send>(py: Python<'_>, kind: DeviceKind, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    detached(py, || {
        if kind != DeviceKind::Cpu {
            return claim_vulkan().and_then(|()| work());
        }
        let _fork = fork::postpone();
        work()
    })
}

/// What may hold Vulkan objects. A child leaks it, since the driver would wait for threads that are gone.
pub struct Held<T>(ManuallyDrop<T>, DeviceKind);

impl<T> Held<T> {
    pub fn new(value: T, kind: DeviceKind) -> Held<T> {
        Held(ManuallyDrop::new(value), kind)
    }

    pub fn kind(&self) -> DeviceKind {
        self.1
    }
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        if self.1 == DeviceKind::Cpu || !has_inherited_vulkan() {
            // SAFETY: it is dropped only here.
            unsafe { ManuallyDrop::drop(&mut self.0) };
        }
    }
}

#[pyclass(frozen, module = "oploom._native")]
pub struct Device(pub Held<oploom::Device>);

#[pymethods]
impl Device {
    #[staticmethod]
    fn cpu(py: Python<'_>, threads: Option<usize>) -> PyResult<Device> {
        on(py, DeviceKind::Cpu, || {
            let mut options = CpuOptions::default();
            options.threads = threads.unwrap_or(options.threads);
            Ok(Device(Held::new(oploom::Device::cpu_with(options)?, DeviceKind::Cpu)))
        })
    }

    #[staticmethod]
    fn vulkan(py: Python<'_>, index: Option<usize>) -> PyResult<Device> {
        on(py, DeviceKind::Vulkan, || {
            let mut options = VulkanOptions::default();
            options.index = index;
            Ok(Device(Held::new(oploom::Device::vulkan_with(options)?, DeviceKind::Vulkan)))
        })
    }

    #[staticmethod]
    fn has_vulkan(py: Python<'_>) -> PyResult<bool> {
        let list = || claim_vulkan().and_then(|()| VulkanInfo::list());
        detached(py, || Ok(list().is_ok_and(|all| all.iter().any(|info| info.obstacle.is_none()))))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
