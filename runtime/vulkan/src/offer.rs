//! What each physical device offers, and which to take.

use ash::ext::subgroup_size_control;
use ash::khr::{
    cooperative_matrix, maintenance4, portability_subset, shader_float_controls2 as float_controls2,
    shader_integer_dot_product as dot_product,
};
use ash::vk::{self, PhysicalDeviceType as Kind};
use oploom_validator::{Error, Result};

use super::hardware::{Answers, all};
use super::instance::{Instance, has_extension, loader};
use crate::VulkanOptions;
use oploom_shader::{Hardware, Operands, Target, Tuning, VulkanLimits};

/// The vendors of tile-based GPUs: Arm, Qualcomm, Imagination and Broadcom.
const MOBILE_VENDORS: [u32; 4] = [0x13b5, 0x5143, 0x1010, 0x14e4];

/// A Vulkan device of this machine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VulkanInfo {
    /// What its driver calls it.
    pub name: String,
    /// `discrete`, `integrated`, `virtual`, `software` or `other`.
    pub kind: &'static str,
    /// The driver's name and version.
    pub driver: String,
    /// Something that it lacks and that oploom cannot do without.
    pub obstacle: Option<&'static str>,
    /// What it offers.
    pub limits: VulkanLimits,
    /// The tuning that suits it.
    pub tuning: Tuning,
}

impl VulkanInfo {
    /// Every device, in the order that [`VulkanOptions::index`] counts in.
    pub fn list() -> Result<Vec<VulkanInfo>> {
        Ok(Offer::all(&Instance::new(false)?.raw).into_iter().map(|offer| offer.info).collect())
    }

    /// The position of the one that is taken by default: a usable GPU before any software driver.
    pub fn preferred(list: &[VulkanInfo]) -> Option<usize> {
        let rank = |info: &VulkanInfo| {
            ["discrete", "integrated", "virtual", "other", "software"].iter().position(|kind| *kind == info.kind)
        };
        (0..list.len()).filter(|&at| list[at].obstacle.is_none()).min_by_key(|&at| rank(&list[at]))
    }
}

pub(super) struct Offer {
    pub handle: vk::PhysicalDevice,
    pub info: VulkanInfo,
    pub families: Vec<vk::QueueFamilyProperties>,
    /// The nanoseconds in one step of a timestamp.
    pub tick: f32,
    /// What tells it and its driver from any other.
    pub identity: String,
    hardware: Hardware,
    has_memory_model: bool,
    /// Whether it has `VK_KHR_portability_subset`, which must then be enabled.
    is_portability_subset: bool,
}

fn text(text: Result<&std::ffi::CStr, impl Sized>) -> String {
    text.unwrap_or_default().to_string_lossy().into_owned()
}

impl Offer {
    /// Without the `loader` that made the instance, it offers no matrices.
    pub fn of(instance: &ash::Instance, loader: Option<&ash::Entry>, handle: vk::PhysicalDevice) -> Offer {
        // SAFETY: the handle is from this instance.
        let (basic, families) = unsafe {
            (
                instance.get_physical_device_properties(handle),
                instance.get_physical_device_queue_family_properties(handle),
            )
        };
        let (kind, tuning) = match basic.device_type {
            Kind::CPU => ("software", Tuning::Software),
            Kind::DISCRETE_GPU => ("discrete", Tuning::Desktop),
            Kind::INTEGRATED_GPU if MOBILE_VENDORS.contains(&basic.vendor_id) => ("integrated", Tuning::Mobile),
            Kind::INTEGRATED_GPU => ("integrated", Tuning::Desktop),
            Kind::VIRTUAL_GPU => ("virtual", Tuning::Desktop),
            _ => ("other", Tuning::Desktop),
        };
        let (name, limits) = (text(basic.device_name_as_c_str()), VulkanLimits::LEAST);
        let info = VulkanInfo { name, kind, driver: String::new(), obstacle: Some("Vulkan 1.2"), limits, tuning };
        let mut offer = Offer {
            handle,
            info,
            families,
            tick: basic.limits.timestamp_period,
            identity: format!(
                "{:?}",
                (basic.vendor_id, basic.device_id, basic.driver_version, basic.pipeline_cache_uuid)
            ),
            hardware: Hardware::USUAL,
            has_memory_model: false,
            is_portability_subset: false,
        };
        if basic.api_version >= vk::API_VERSION_1_2 {
            offer.examine(instance, loader, &basic);
        }
        offer
    }

    fn examine(&mut self, instance: &ash::Instance, loader: Option<&ash::Entry>, basic: &vk::PhysicalDeviceProperties) {
        // SAFETY: the handle is from this instance.
        let (extensions, memory) = unsafe {
            (
                instance.enumerate_device_extension_properties(self.handle).unwrap_or_default(),
                instance.get_physical_device_memory_properties(self.handle),
            )
        };
        let (mut limits_11, mut limits_12) =
            (vk::PhysicalDeviceVulkan11Properties::default(), vk::PhysicalDeviceVulkan12Properties::default());
        let (mut has_11, mut has_12) =
            (vk::PhysicalDeviceVulkan11Features::default(), vk::PhysicalDeviceVulkan12Features::default());
        let mut dots = vk::PhysicalDeviceShaderIntegerDotProductFeatures::default();
        let mut controls = vk::PhysicalDeviceShaderFloatControls2FeaturesKHR::default();
        // Without the extension, a buffer has no limit of its own.
        let mut sizes = vk::PhysicalDeviceMaintenance4Properties::default().max_buffer_size(u64::MAX);
        let mut limits = vk::PhysicalDeviceProperties2::default().push_next(&mut limits_11).push_next(&mut limits_12);
        let mut has = vk::PhysicalDeviceFeatures2::default().push_next(&mut has_11).push_next(&mut has_12);
        if has_extension(&extensions, dot_product::NAME) {
            has = has.push_next(&mut dots);
        }
        if has_extension(&extensions, float_controls2::NAME) {
            has = has.push_next(&mut controls);
        }
        if has_extension(&extensions, maintenance4::NAME) {
            limits = limits.push_next(&mut sizes);
        }
        // SAFETY: the device has Vulkan 1.2, so it knows these structures.
        unsafe {
            instance.get_physical_device_properties2(self.handle, &mut limits);
            instance.get_physical_device_features2(self.handle, &mut has);
        }
        let has = has.features;
        let needs = [
            (all(&[has_12.buffer_device_address]), "bufferDeviceAddress"),
            (all(&[limits_12.shader_signed_zero_inf_nan_preserve_float32]), "shaderSignedZeroInfNanPreserveFloat32"),
            (all(&[limits_12.shader_rounding_mode_rte_float32]), "shaderRoundingModeRTEFloat32"),
            (self.compute_family().is_some(), "a compute queue"),
        ];
        let shared = vk::MemoryPropertyFlags::DEVICE_LOCAL
            | vk::MemoryPropertyFlags::HOST_VISIBLE
            | vk::MemoryPropertyFlags::HOST_COHERENT;
        let arithmetic = vk::SubgroupFeatureFlags::BASIC | vk::SubgroupFeatureFlags::ARITHMETIC;
        let [columns, rows, _] = basic.limits.max_compute_work_group_count;
        self.info.obstacle = needs.into_iter().find(|need| !need.0).map(|need| need.1);
        self.has_memory_model = all(&[has_12.vulkan_memory_model]);
        self.is_portability_subset = has_extension(&extensions, portability_subset::NAME);
        self.info.driver =
            format!("{} {}", text(limits_12.driver_name_as_c_str()), text(limits_12.driver_info_as_c_str()));
        let limits = &mut self.info.limits;
        limits.groups = columns.min(rows);
        limits.group_size =
            basic.limits.max_compute_work_group_invocations.min(basic.limits.max_compute_work_group_size[0]);
        limits.shared_bytes = basic.limits.max_compute_shared_memory_size;
        limits.allocation_bytes = limits_11.max_memory_allocation_size;
        limits.buffer_bytes = sizes.max_buffer_size;
        limits.indexed_bytes = VulkanLimits::LEAST.indexed_bytes;
        limits.storage_8bit = all(&[has_12.storage_buffer8_bit_access, has_12.shader_int8]);
        limits.storage_16bit = all(&[has_11.storage_buffer16_bit_access, has.shader_int16]);
        limits.int64 = all(&[has.shader_int64]);
        limits.dot_product = all(&[dots.shader_integer_dot_product]);
        limits.subgroup_arithmetic = limits_11.subgroup_supported_operations.contains(arithmetic)
            && limits_11.subgroup_supported_stages.contains(vk::ShaderStageFlags::COMPUTE);
        limits.float_controls2 = all(&[controls.shader_float_controls2]);
        // A discrete GPU may show the host its memory too, but only across a slow bus.
        limits.unified_memory = matches!(basic.device_type, Kind::CPU | Kind::INTEGRATED_GPU)
            && memory.memory_types_as_slice().iter().any(|kind| kind.property_flags.contains(shared));
        let answers =
            Answers { instance, loader, handle: self.handle, extensions: &extensions, limits_11, limits_12, has_12 };
        self.hardware = answers.hardware(basic.device_type, self.info.tuning, limits);
        self.identity += &self.info.driver;
    }

    pub fn compute_family(&self) -> Option<u32> {
        (0..)
            .zip(&self.families)
            .find(|(_, family)| family.queue_flags.contains(vk::QueueFlags::COMPUTE))
            .map(|found| found.0)
    }

    fn all(instance: &ash::Instance) -> Vec<Offer> {
        // SAFETY: the instance is alive.
        let handles = unsafe { instance.enumerate_physical_devices() }.unwrap_or_default();
        handles.into_iter().map(|handle| Offer::of(instance, loader().ok(), handle)).collect()
    }

    fn shortfall(&self) -> Option<String> {
        self.info.obstacle.map(|obstacle| format!("{} lacks {obstacle}", self.info.name))
    }

    pub fn usable(self) -> Result<Offer> {
        self.shortfall().map_or(Ok(self), |why| Err(Error::unsupported("missing-feature", why)))
    }

    pub fn choose(instance: &ash::Instance, index: Option<usize>) -> Result<Offer> {
        let mut offers = Offer::all(instance);
        let why = match index
            .or_else(|| VulkanInfo::preferred(&Vec::from_iter(offers.iter().map(|offer| offer.info.clone()))))
        {
            Some(at) if at < offers.len() => return offers.swap_remove(at).usable(),
            Some(at) => {
                let known = offers.iter().enumerate().map(|(at, offer)| format!("; {at} is {}", offer.info.name));
                format!("there is no Vulkan device {at}{}", String::from_iter(known))
            }
            None => {
                let lacks = offers.iter().filter_map(Offer::shortfall).map(|why| format!("; {why}"));
                format!("there is no usable Vulkan device{}", String::from_iter(lacks))
            }
        };
        Err(Error::unsupported("no-device", why))
    }

    /// What shaders for this device may use.
    pub fn target(&self, options: &VulkanOptions) -> Result<Target> {
        if options.memory_model && !self.has_memory_model {
            return Err(Error::unsupported("missing-feature", format!("{} lacks vulkanMemoryModel", self.info.name)));
        }
        let (tuning, limits) = (options.tuning.unwrap_or(self.info.tuning), self.info.limits.and(options.limits));
        let mut target = Target {
            operands: Operands::Addresses,
            tuning,
            limits,
            hardware: self.hardware,
            has_memory_model: options.memory_model,
        };
        target.limits.cooperative_matrix &= target.is_desktop() && limits.subgroup_size_control;
        // Cooperative matrices exist only in that model.
        target.has_memory_model |= target.limits.cooperative_matrix;
        Ok(target)
    }

    /// Opens the device with one queue and the features of `target`, which it must have.
    pub fn open(&self, instance: &ash::Instance, family: u32, target: &Target) -> Result<ash::Device, vk::Result> {
        let limits = target.limits;
        let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
        let basic = vk::PhysicalDeviceFeatures::default().shader_int16(limits.storage_16bit).shader_int64(limits.int64);
        let mut from_11 =
            vk::PhysicalDeviceVulkan11Features::default().storage_buffer16_bit_access(limits.storage_16bit);
        let mut from_12 = vk::PhysicalDeviceVulkan12Features::default()
            .buffer_device_address(true)
            .vulkan_memory_model(target.has_memory_model)
            .shader_float16(limits.float16)
            .shader_int8(limits.storage_8bit)
            .storage_buffer8_bit_access(limits.storage_8bit);
        let mut dots = vk::PhysicalDeviceShaderIntegerDotProductFeatures::default().shader_integer_dot_product(true);
        let mut controls = vk::PhysicalDeviceShaderFloatControls2FeaturesKHR::default().shader_float_controls2(true);
        let mut subgroups = vk::PhysicalDeviceSubgroupSizeControlFeatures::default()
            .subgroup_size_control(true)
            .compute_full_subgroups(true);
        let mut matrices = vk::PhysicalDeviceCooperativeMatrixFeaturesKHR::default().cooperative_matrix(true);
        let mut extensions = Vec::new();
        let mut info = vk::DeviceCreateInfo::default()
            .queue_create_infos(&queues)
            .enabled_features(&basic)
            .push_next(&mut from_11)
            .push_next(&mut from_12);
        if limits.dot_product {
            extensions.push(dot_product::NAME.as_ptr());
            info = info.push_next(&mut dots);
        }
        if limits.float_controls2 {
            extensions.push(float_controls2::NAME.as_ptr());
            info = info.push_next(&mut controls);
        }
        if limits.subgroup_size_control {
            extensions.push(subgroup_size_control::NAME.as_ptr());
            info = info.push_next(&mut subgroups);
        }
        if limits.cooperative_matrix {
            extensions.push(cooperative_matrix::NAME.as_ptr());
            info = info.push_next(&mut matrices);
        }
        if self.is_portability_subset {
            extensions.push(portability_subset::NAME.as_ptr());
        }
        let info = info.enabled_extension_names(&extensions);
        // SAFETY: the device has the queue family and every feature that is asked for.
        unsafe { instance.create_device(self.handle, &info, None) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usable_gpu_is_preferred() {
        let info = |(kind, obstacle)| {
            let (name, driver) = Default::default();
            VulkanInfo { name, kind, driver, obstacle, limits: VulkanLimits::LEAST, tuning: Tuning::Plain }
        };
        let list =
            [("software", None), ("discrete", Some("Vulkan 1.2")), ("integrated", None), ("discrete", None)].map(info);
        assert_eq!(
            [0, 1, 2, 3, 4].map(|count| VulkanInfo::preferred(&list[..count])),
            [None, Some(0), Some(0), Some(2), Some(3)]
        );
    }
}
