//! An open device, its queue and its memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use oploom_validator::{Error, Result};

use super::cache::{Key, Shelf};
use super::instance::{Instance, loader};
use super::offer::Offer;
use super::pipelines::Pipelines;
use super::{OrFail, VulkanHandles, VulkanOptions};
use oploom_shader::Target;

/// A device, with its instance if this crate made them and so destroys them.
pub(super) struct Logical {
    pub raw: ash::Device,
    owner: Option<Instance>,
}

impl Drop for Logical {
    fn drop(&mut self) {
        if self.owner.is_some() {
            // SAFETY: everything made from the device holds this, so it has all been destroyed.
            unsafe { self.raw.destroy_device(None) };
        }
    }
}

/// An open device. The fields are dropped in this order.
pub struct Context {
    /// What its driver calls it.
    pub name: String,
    /// What its shaders are made for.
    pub target: Target,
    /// Its Vulkan objects.
    pub handles: VulkanHandles,
    /// How many bits a timestamp has, and the nanoseconds in one step of it.
    pub(super) clock: (u32, f32),
    schedules: Option<Shelf>,
    is_lost: AtomicBool,
    queue: Mutex<vk::Queue>,
    pub(super) pipelines: Pipelines,
    allocator: Mutex<Allocator>,
    device: Arc<Logical>,
}

impl Context {
    /// Opens a device of its own.
    pub fn open(options: VulkanOptions) -> Result<Context> {
        let instance = Instance::new(options.validation)?;
        let offer = Offer::choose(&instance.raw, options.index)?;
        let queue_family = offer.compute_family().unwrap_or_default();
        let device = offer.open(&instance.raw, queue_family, &offer.target(&options)?).or_fail("open the device")?;
        // SAFETY: one queue of this family was asked for.
        let queue = unsafe { device.get_device_queue(queue_family, 0) };
        let handles = VulkanHandles {
            instance: instance.raw.clone(),
            physical_device: offer.handle,
            device,
            queue_family,
            queue,
        };
        Context::new(handles, Some(instance), offer, options)
    }

    /// Uses the caller's device.
    ///
    /// # Safety
    /// As for `Device::from_vulkan`.
    pub unsafe fn adopt(handles: VulkanHandles, mut options: VulkanOptions) -> Result<Context> {
        // Vulkan cannot be asked what a device was made with, and few are made with these.
        let VulkanOptions { limits, extensions, memory_model, .. } = &mut options;
        for feature in [&mut limits.float_controls2, &mut limits.float16, &mut limits.subgroup_size_control] {
            *feature &= *extensions;
        }
        limits.cooperative_matrix &= *extensions && *memory_model;
        let loader = limits.cooperative_matrix.then(loader).transpose()?;
        let offer = Offer::of(&handles.instance, loader, handles.physical_device).usable()?;
        let family = offer.families.get(handles.queue_family as usize);
        if !family.is_some_and(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE)) {
            return Err(Error::usage(
                "wrong-queue",
                format!("queue family {} cannot run compute shaders", handles.queue_family),
            ));
        }
        Context::new(handles, None, offer, options)
    }

    fn new(handles: VulkanHandles, owner: Option<Instance>, offer: Offer, options: VulkanOptions) -> Result<Context> {
        let device = Arc::new(Logical { raw: handles.device.clone(), owner });
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: handles.instance.clone(),
            device: handles.device.clone(),
            physical_device: handles.physical_device,
            debug_settings: Default::default(),
            buffer_device_address: true,
            allocation_sizes: gpu_allocator::AllocationSizes::new(32 << 20, 32 << 20),
        });
        let allocator =
            allocator.map_err(|error| Error::unsupported("vulkan", format!("cannot manage device memory: {error}")))?;
        let shelf = |name: &str| options.cache_folder.map(|folder| Shelf::new(folder.join(name), &offer.identity));
        Ok(Context {
            schedules: shelf("schedules"),
            target: offer.target(&options)?,
            name: offer.info.name,
            clock: (offer.families[handles.queue_family as usize].timestamp_valid_bits, offer.tick),
            is_lost: AtomicBool::new(false),
            queue: Mutex::new(handles.queue),
            pipelines: Pipelines::new(&device, shelf("pipelines"))?,
            allocator: Mutex::new(allocator),
            device,
            handles,
        })
    }

    pub(super) fn device(&self) -> &ash::Device {
        &self.device.raw
    }

    pub(super) fn allocator(&self) -> MutexGuard<'_, Allocator> {
        self.allocator.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The schedule that tuning chose for the kernel whose usual shader has this key.
    pub(super) fn tuned_schedule(&self, key: Key) -> Option<String> {
        String::from_utf8(self.schedules.as_ref()?.read(key)?).ok()
    }

    pub(super) fn keep_schedule(&self, key: Key, description: &str) -> Result<()> {
        let Some(shelf) = &self.schedules else {
            return Err(Error::usage("no-cache", "there is no folder to keep schedules in; set OPLOOM_CACHE_DIR"));
        };
        let unwritable =
            |error| Error::usage("unwritable-file", format!("cannot write in {}: {error}", shelf.folder.display()));
        shelf.write(key, description.as_bytes()).map_err(unwritable)
    }

    /// Once a device is lost, nothing in its memory can be trusted.
    pub(super) fn check_present(&self) -> Result<()> {
        if self.is_lost.load(Ordering::Relaxed) {
            return Err(Error::unsupported(
                "device-lost",
                format!("{} has been lost; open it again and plan anew", self.name),
            ));
        }
        Ok(())
    }

    pub(super) fn lose(&self) {
        self.is_lost.store(true, Ordering::Relaxed);
    }

    /// Runs `commands`, each as a submission of its own, and waits for them.
    ///
    /// # Safety
    /// They are recorded and not pending, all that they use is alive, and `fence` is not in use.
    pub(super) unsafe fn submit(&self, commands: &[vk::CommandBuffer], fence: vk::Fence) -> Result<()> {
        self.check_present()?;
        let device = self.device();
        let queue = || self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let note = |status: &vk::Result| {
            _ = self.is_lost.fetch_or(*status == vk::Result::ERROR_DEVICE_LOST, Ordering::Relaxed)
        };
        // SAFETY: the caller's promise; and the lock gives this thread the queue.
        unsafe {
            device.reset_fences(&[fence]).or_fail("reset a fence")?;
            let submit = |(at, buffer): (usize, &vk::CommandBuffer)| {
                let info = vk::SubmitInfo::default().command_buffers(std::slice::from_ref(buffer));
                let fence = if at + 1 == commands.len() { fence } else { vk::Fence::null() };
                device.queue_submit(*queue(), &[info], fence).inspect_err(note).or_fail("submit work")
            };
            let wait =
                |()| device.wait_for_fences(&[fence], true, u64::MAX).inspect_err(note).or_fail("finish its work");
            let outcome = commands.iter().enumerate().try_for_each(submit).and_then(wait);
            // Some of the work may still be running, and the caller is about to free what it uses.
            if outcome.is_err() && device.queue_wait_idle(*queue()).is_err() {
                self.lose();
            }
            outcome?;
        }
        self.device.owner.iter().try_for_each(Instance::check_reports)
    }
}
