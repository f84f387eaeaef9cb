//! An open device, its queue and its memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use ash::vk;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use oploom_validator::{Error, Result};
use spirv::Capability;

use super::instance::Instance;
use super::{OrFail, VulkanOptions};

/// What a physical device offers.
struct Candidate {
    handle: vk::PhysicalDevice,
    name: String,
    preference: u8,
    queue_family: u32,
    largest_allocation: u64,
    int8: bool,
    int16: bool,
    int64: bool,
    storage_8bit: bool,
    storage_16bit: bool,
}

impl Candidate {
    /// The device's offer, or what it lacks.
    fn examine(instance: &ash::Instance, handle: vk::PhysicalDevice) -> Result<Candidate, String> {
        // SAFETY: the handle is from this instance.
        let basic = unsafe { instance.get_physical_device_properties(handle) };
        let name = basic.device_name_as_c_str().unwrap_or_default().to_string_lossy().into_owned();
        if basic.api_version < vk::API_VERSION_1_2 {
            return Err(format!("{name} lacks Vulkan 1.2"));
        }
        let (mut limits_11, mut limits_12) =
            (vk::PhysicalDeviceVulkan11Properties::default(), vk::PhysicalDeviceVulkan12Properties::default());
        let (mut has_11, mut has_12) =
            (vk::PhysicalDeviceVulkan11Features::default(), vk::PhysicalDeviceVulkan12Features::default());
        let mut limits = vk::PhysicalDeviceProperties2::default().push_next(&mut limits_11).push_next(&mut limits_12);
        let mut has = vk::PhysicalDeviceFeatures2::default().push_next(&mut has_11).push_next(&mut has_12);
        // SAFETY: the device has Vulkan 1.2, so it knows these structures.
        let families = unsafe {
            instance.get_physical_device_properties2(handle, &mut limits);
            instance.get_physical_device_features2(handle, &mut has);
            instance.get_physical_device_queue_family_properties(handle)
        };
        let (int16, int64) = (has.features.shader_int16 == vk::TRUE, has.features.shader_int64 == vk::TRUE);
        if has_12.buffer_device_address != vk::TRUE {
            return Err(format!("{name} lacks bufferDeviceAddress"));
        } else if limits_12.shader_signed_zero_inf_nan_preserve_float32 != vk::TRUE {
            return Err(format!("{name} lacks shaderSignedZeroInfNanPreserveFloat32"));
        }
        let family = families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE));
        Ok(Candidate {
            handle,
            queue_family: family.ok_or_else(|| format!("{name} lacks a compute queue"))? as u32,
            name,
            preference: match basic.device_type {
                vk::PhysicalDeviceType::DISCRETE_GPU => 0,
                vk::PhysicalDeviceType::INTEGRATED_GPU => 1,
                vk::PhysicalDeviceType::CPU => 3,
                _ => 2,
            },
            largest_allocation: limits_11.max_memory_allocation_size,
            int8: has_12.shader_int8 == vk::TRUE,
            int16,
            int64,
            storage_8bit: has_12.storage_buffer8_bit_access == vk::TRUE,
            storage_16bit: has_11.storage_buffer16_bit_access == vk::TRUE,
        })
    }

    fn best(instance: &ash::Instance) -> Result<Candidate> {
        // SAFETY: the instance is alive.
        let handles = unsafe { instance.enumerate_physical_devices() }.unwrap_or_default();
        let offers = Vec::from_iter(handles.into_iter().map(|handle| Candidate::examine(instance, handle)));
        let lacks: String =
            offers.iter().filter_map(|offer| offer.as_ref().err()).map(|why| format!("; {why}")).collect();
        let best = offers.into_iter().flatten().min_by_key(|candidate| candidate.preference);
        best.ok_or_else(|| Error::unsupported("no-device", format!("there is no usable Vulkan device{lacks}")))
    }
}

/// Destroys the device after the allocator that uses it.
struct OwnedDevice(ash::Device);

impl Drop for OwnedDevice {
    fn drop(&mut self) {
        // SAFETY: everything made from the device holds the context, so it has all been destroyed.
        unsafe { self.0.destroy_device(None) };
    }
}

/// The fields are dropped in this order.
pub(crate) struct Context {
    pub name: String,
    offer: Candidate,
    queue: Mutex<vk::Queue>,
    allocator: Mutex<Allocator>,
    device: OwnedDevice,
    instance: Instance,
}

impl Context {
    pub fn open(options: VulkanOptions) -> Result<Context> {
        let instance = Instance::new(options.validation)?;
        let offer = Candidate::best(&instance.raw)?;
        let queues =
            [vk::DeviceQueueCreateInfo::default().queue_family_index(offer.queue_family).queue_priorities(&[1.0])];
        let basic = vk::PhysicalDeviceFeatures::default().shader_int16(offer.int16).shader_int64(offer.int64);
        let mut from_11 =
            vk::PhysicalDeviceVulkan11Features::default().storage_buffer16_bit_access(offer.storage_16bit);
        let mut from_12 = vk::PhysicalDeviceVulkan12Features::default()
            .buffer_device_address(true)
            .shader_int8(offer.int8)
            .storage_buffer8_bit_access(offer.storage_8bit);
        let info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_features(&basic)
            .push_next(&mut from_11)
            .push_next(&mut from_12);
        // SAFETY: the device has the queue family and every feature that is asked for.
        let device =
            OwnedDevice(unsafe { instance.raw.create_device(offer.handle, &info, None) }.or_fail("open the device")?);
        // SAFETY: one queue of this family was asked for.
        let queue = unsafe { device.0.get_device_queue(offer.queue_family, 0) };
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.raw.clone(),
            device: device.0.clone(),
            physical_device: offer.handle,
            debug_settings: Default::default(),
            buffer_device_address: true,
            allocation_sizes: gpu_allocator::AllocationSizes::new(32 << 20, 32 << 20),
        });
        let allocator =
            allocator.map_err(|error| Error::unsupported("vulkan", format!("cannot manage device memory: {error}")))?;
        Ok(Context {
            name: offer.name.clone(),
            offer,
            queue: Mutex::new(queue),
            allocator: Mutex::new(allocator),
            device,
            instance,
        })
    }

    pub(super) fn device(&self) -> &ash::Device {
        &self.device.0
    }

    pub(super) fn queue_family(&self) -> u32 {
        self.offer.queue_family
    }

    pub(super) fn allocator(&self) -> MutexGuard<'_, Allocator> {
        self.allocator.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn check_allocation(&self, bytes: u64) -> Result<()> {
        let largest = self.offer.largest_allocation;
        if bytes > largest {
            return Err(Error::unsupported(
                "too-large",
                format!("{} can allocate {largest} bytes at once, but this needs {bytes}", self.name),
            ));
        }
        Ok(())
    }

    pub(super) fn check_capability(&self, capability: Capability) -> Result<()> {
        let missing = match capability {
            Capability::Int8 if !self.offer.int8 => "shaderInt8",
            Capability::Int16 if !self.offer.int16 => "shaderInt16",
            Capability::Int64 if !self.offer.int64 => "shaderInt64",
            Capability::StorageBuffer8BitAccess if !self.offer.storage_8bit => "storageBuffer8BitAccess",
            Capability::StorageBuffer16BitAccess if !self.offer.storage_16bit => "storageBuffer16BitAccess",
            _ => return Ok(()),
        };
        Err(Error::unsupported("missing-feature", format!("this needs {missing}, which {} lacks", self.name)))
    }

    /// Runs `commands` and waits for them.
    ///
    /// # Safety
    /// They are recorded and not pending, all that they use is alive, and `fence` is not in use.
    pub(super) unsafe fn submit(&self, commands: vk::CommandBuffer, fence: vk::Fence) -> Result<()> {
        let (device, commands) = (self.device(), [commands]);
        // SAFETY: the caller's promise; and the lock gives this thread the queue.
        unsafe {
            device.reset_fences(&[fence]).or_fail("reset a fence")?;
            let queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
            device
                .queue_submit(*queue, &[vk::SubmitInfo::default().command_buffers(&commands)], fence)
                .or_fail("submit work")?;
            drop(queue);
            device.wait_for_fences(&[fence], true, u64::MAX).or_fail("finish its work")?;
        }
        self.instance.check_reports()
    }
}
