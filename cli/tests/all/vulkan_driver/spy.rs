//! A device whose driver's calls are counted, and can be made to fail.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

use oploom::ash::{self, vk};
use oploom::{Device, VulkanOptions};

pub(super) type Pointer = *const c_void;

#[derive(Default)]
pub struct Log {
    pub calls: BTreeMap<&'static str, usize>,
    /// Objects made, less objects destroyed.
    pub live: isize,
    /// After this many more calls that can fail, one does.
    pub failure: Option<(usize, vk::Result)>,
    /// Makes submissions and waits do nothing, and report success.
    pub is_deaf: bool,
    pub(super) real: BTreeMap<&'static str, usize>,
}

pub fn log() -> MutexGuard<'static, Log> {
    static LOG: Mutex<Log> =
        Mutex::new(Log { calls: BTreeMap::new(), live: 0, failure: None, is_deaf: false, real: BTreeMap::new() });
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The driver's own function, or what to answer in its place.
fn enter(name: &'static str, can_fail: bool) -> Result<usize, vk::Result> {
    let mut log = log();
    *log.calls.entry(name).or_default() += 1;
    match log.failure {
        _ if log.is_deaf && matches!(name, "vkQueueSubmit" | "vkWaitForFences") => return Err(vk::Result::SUCCESS),
        Some((0, status)) if can_fail => {
            log.failure = None;
            return Err(status);
        }
        Some((count, status)) if can_fail => log.failure = Some((count - 1, status)),
        _ => {}
    }
    Ok(log.real[name])
}

/// Stands in for a function: `=>` for one that can fail, `;` for one that cannot. Then the objects that it adds.
macro_rules! shim {
    ($name:literal, ($($arg:ident: $ty:ty),*) => $made:expr) => {{
        unsafe extern "system" fn shim($($arg: $ty),*) -> vk::Result {
            // SAFETY: this is the function's signature, and the arguments are the caller's.
            let call = |real| unsafe { std::mem::transmute::<usize, unsafe extern "system" fn($($ty),*) -> vk::Result>(real)($($arg),*) };
            let status = enter($name, true).map_or_else(|status| status, call);
            log().live += if status == vk::Result::SUCCESS { $made } else { 0 };
            status
        }
        ($name, shim as Pointer)
    }};
    ($name:literal, ($($arg:ident: $ty:ty),*); $made:expr) => {{
        unsafe extern "system" fn shim($($arg: $ty),*) {
            // SAFETY: as above.
            let call = |real| unsafe { std::mem::transmute::<usize, unsafe extern "system" fn($($ty),*)>(real)($($arg),*) };
            _ = enter($name, false).map(call);
            log().live += $made;
        }
        ($name, shim as Pointer)
    }};
}

macro_rules! objects {
    ($($make:literal $destroy:literal),*) => {
        [$(
            shim!($make, (device: Pointer, info: Pointer, allocator: Pointer, made: Pointer) => 1),
            shim!($destroy, (device: Pointer, handle: u64, allocator: Pointer); -isize::from(handle != 0)),
        )*]
    };
}

fn shims() -> Vec<(&'static str, Pointer)> {
    let objects = objects!(
        "vkCreateBuffer" "vkDestroyBuffer",
        "vkAllocateMemory" "vkFreeMemory",
        "vkCreateCommandPool" "vkDestroyCommandPool",
        "vkCreateFence" "vkDestroyFence",
        "vkCreateQueryPool" "vkDestroyQueryPool",
        "vkCreateShaderModule" "vkDestroyShaderModule",
        "vkCreatePipelineLayout" "vkDestroyPipelineLayout"
    );
    let others = [
        shim!("vkCreateComputePipelines", (a: Pointer, b: u64, c: u32, d: Pointer, e: Pointer, f: Pointer) => 1),
        shim!("vkDestroyPipeline", (a: Pointer, b: u64, c: Pointer); -1),
        shim!("vkBindBufferMemory", (a: Pointer, b: u64, c: u64, d: u64) => 0),
        shim!("vkMapMemory", (a: Pointer, b: u64, c: u64, d: u64, e: u32, f: Pointer) => 0),
        shim!("vkAllocateCommandBuffers", (a: Pointer, b: Pointer, c: Pointer) => 0),
        shim!("vkBeginCommandBuffer", (a: Pointer, b: Pointer) => 0),
        shim!("vkEndCommandBuffer", (a: Pointer) => 0),
        shim!("vkResetFences", (a: Pointer, b: u32, c: Pointer) => 0),
        shim!("vkQueueSubmit", (a: Pointer, b: u32, c: Pointer, d: u64) => 0),
        shim!("vkWaitForFences", (a: Pointer, b: u32, c: Pointer, d: u32, e: u64) => 0),
        shim!("vkCmdCopyBuffer", (a: Pointer, b: u64, c: u64, d: u32, e: Pointer); 0),
        shim!("vkCmdPipelineBarrier", (a: Pointer, b: u32, c: u32, d: u32, e: u32, f: Pointer, g: u32, h: Pointer, i: u32, j: Pointer); 0),
    ];
    objects.into_iter().chain(others).collect()
}

/// Has the log to itself, and keeps the real device alive.
pub struct Spy {
    owner: Device,
    _turn: MutexGuard<'static, ()>,
}

impl Spy {
    pub fn on(owner: Device) -> Spy {
        static TURN: Mutex<()> = Mutex::new(());
        let spy = Spy { owner, _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) };
        *log() = Log::default();
        spy
    }

    /// The real device, handed over with the shims in its table of functions. It must be dropped before the spy.
    pub fn device(&self, is_staged: bool) -> oploom::Result<Device> {
        self.device_with(Vec::new(), |options| options.limits.unified_memory = !is_staged)
    }

    /// The same with more shims, for the instance too, which come before the usual ones.
    pub fn device_with(
        &self,
        more: Vec<(&'static str, Pointer)>,
        change: impl FnOnce(&mut VulkanOptions),
    ) -> oploom::Result<Device> {
        let (mut handles, shims, mut options) =
            (self.owner.vulkan_handles().unwrap().clone(), [more, shims()].concat(), VulkanOptions::default());
        options.cache_folder = None;
        change(&mut options);
        let (instance, device) = (handles.instance.clone(), handles.device.handle());
        // SAFETY: each shim has its function's signature, and the owner has every feature and outlives the result.
        unsafe {
            let shimmed = |name: &std::ffi::CStr, real: vk::PFN_vkVoidFunction| {
                let real = real.map_or(std::ptr::null(), |real| real as Pointer);
                let shim = shims.iter().find(|shim| shim.0.as_bytes() == name.to_bytes());
                shim.inspect(|shim| _ = log().real.insert(shim.0, real as usize)).map_or(real, |shim| shim.1)
            };
            let loader = ash::Entry::load().unwrap();
            handles.instance = ash::Instance::load_with(
                |name| shimmed(name, loader.get_instance_proc_addr(instance.handle(), name.as_ptr())),
                instance.handle(),
            );
            handles.device = ash::Device::load_with(
                |name| shimmed(name, instance.get_device_proc_addr(device, name.as_ptr())),
                device,
            );
            Device::from_vulkan(handles, options)
        }
    }
}
