//! What a device says of its subgroups, its matrix units, its `f16` and its size.

use ash::vk::{
    self, ComponentTypeKHR as Component, PhysicalDeviceType as Kind, ShaderFloatControlsIndependence as Independence,
};
use ash::{amd, arm, ext, khr, nv};
use oploom_shader::{HalfModes, Hardware, MatrixShape, Target, Tuning, VulkanLimits};

use super::instance::has_extension;

/// What has been asked of a device already.
pub(super) struct Answers<'a> {
    pub instance: &'a ash::Instance,
    /// The loader that made the instance, if it is known.
    pub loader: Option<&'a ash::Entry>,
    pub handle: vk::PhysicalDevice,
    pub extensions: &'a [vk::ExtensionProperties],
    pub limits_11: vk::PhysicalDeviceVulkan11Properties<'a>,
    pub limits_12: vk::PhysicalDeviceVulkan12Properties<'a>,
    pub has_12: vk::PhysicalDeviceVulkan12Features<'a>,
}

pub(super) fn all(features: &[vk::Bool32]) -> bool {
    !features.contains(&vk::FALSE)
}

/// The instructions that a slow device of this kind gets through in a fraction of a second. Watchdogs allow about two.
fn submission_work(kind: Kind, tuning: Tuning) -> u64 {
    match (kind, tuning) {
        (Kind::DISCRETE_GPU | Kind::CPU, _) => 1 << 37,
        (_, Tuning::Mobile) => 1 << 31,
        _ => 1 << 34,
    }
}

impl Answers<'_> {
    /// Zeros, if the device lacks the extension.
    fn properties<T: Default + vk::ExtendsPhysicalDeviceProperties2>(&self, extension: &std::ffi::CStr) -> T {
        let mut answer = T::default();
        if has_extension(self.extensions, extension) {
            let mut query = vk::PhysicalDeviceProperties2::default().push_next(&mut answer);
            // SAFETY: the device has the extension, so it knows the structure.
            unsafe { self.instance.get_physical_device_properties2(self.handle, &mut query) };
        }
        answer
    }

    /// The same for features.
    fn features<T: Default + vk::ExtendsPhysicalDeviceFeatures2>(&self, extension: &std::ffi::CStr) -> T {
        let mut answer = T::default();
        if has_extension(self.extensions, extension) {
            let mut query = vk::PhysicalDeviceFeatures2::default().push_next(&mut answer);
            // SAFETY: as above.
            unsafe { self.instance.get_physical_device_features2(self.handle, &mut query) };
        }
        answer
    }

    fn compute_units(&self, kind: Kind, tuning: Tuning) -> u32 {
        let told = [
            self.properties::<vk::PhysicalDeviceShaderSMBuiltinsPropertiesNV>(nv::shader_sm_builtins::NAME)
                .shader_sm_count,
            self.properties::<vk::PhysicalDeviceShaderCoreProperties2AMD>(amd::shader_core_properties2::NAME)
                .active_compute_unit_count,
            self.properties::<vk::PhysicalDeviceShaderCoreBuiltinsPropertiesARM>(arm::shader_core_builtins::NAME)
                .shader_core_count,
        ];
        told.into_iter().find(|&count| count > 0).unwrap_or(match (kind, tuning) {
            (_, Tuning::Mobile) => Target::USUAL_COMPUTE_UNITS / 8,
            (Kind::INTEGRATED_GPU, _) => Target::USUAL_COMPUTE_UNITS / 4,
            _ => Target::USUAL_COMPUTE_UNITS,
        })
    }

    /// The device's usual size of subgroup and the most in a workgroup, if a pipeline can require that they are full.
    fn subgroups(&self) -> Option<(u32, u32)> {
        let has: vk::PhysicalDeviceSubgroupSizeControlFeatures = self.features(ext::subgroup_size_control::NAME);
        let sizes: vk::PhysicalDeviceSubgroupSizeControlProperties = self.properties(ext::subgroup_size_control::NAME);
        let is_usable = all(&[has.subgroup_size_control, has.compute_full_subgroups])
            && (sizes.required_subgroup_size_stages & self.limits_11.subgroup_supported_stages)
                .contains(vk::ShaderStageFlags::COMPUTE)
            && self
                .limits_11
                .subgroup_supported_operations
                .contains(vk::SubgroupFeatureFlags::BASIC | vk::SubgroupFeatureFlags::SHUFFLE);
        let size = self.limits_11.subgroup_size.max(sizes.min_subgroup_size).min(sizes.max_subgroup_size);
        (is_usable && size.is_power_of_two()).then_some((size, sizes.max_compute_workgroup_subgroups))
    }

    fn half_modes(&self) -> Option<HalfModes> {
        let modes = &self.limits_12;
        all(&[
            self.has_12.shader_float16,
            modes.shader_rounding_mode_rte_float16,
            modes.shader_signed_zero_inf_nan_preserve_float16,
        ])
        .then_some(())?;
        match [modes.denorm_behavior_independence, modes.rounding_mode_independence] {
            // lavapipe converts by the processor's instructions, which never flush. The tests try every value.
            _ if modes.driver_id == vk::DriverId::MESA_LLVMPIPE => Some(HalfModes::Unasked),
            _ if modes.shader_denorm_preserve_float16 == vk::FALSE => None,
            [Independence::ALL, Independence::ALL] => Some(HalfModes::Alone),
            // Subnormals would have to be kept in `f32` too, which is slow on some devices.
            [Independence::NONE, _] => None,
            _ => all(&[modes.shader_denorm_preserve_float64, modes.shader_rounding_mode_rte_float64])
                .then_some(HalfModes::WithDoubles),
        }
    }

    /// The shapes for `f16` and for bytes.
    fn matrices(&self) -> Option<[Option<MatrixShape>; 2]> {
        let has: vk::PhysicalDeviceCooperativeMatrixFeaturesKHR = self.features(khr::cooperative_matrix::NAME);
        let stages = self
            .properties::<vk::PhysicalDeviceCooperativeMatrixPropertiesKHR>(khr::cooperative_matrix::NAME)
            .cooperative_matrix_supported_stages;
        // lavapipe offers its matrices of 8 by 8 whatever the size of its subgroups, but they work only with eight invocations.
        let is_broken = self.limits_12.driver_id == vk::DriverId::MESA_LLVMPIPE && self.limits_11.subgroup_size != 8;
        let is_usable = !is_broken
            && all(&[has.cooperative_matrix, self.has_12.vulkan_memory_model])
            && stages.contains(vk::ShaderStageFlags::COMPUTE);
        let extension = khr::cooperative_matrix::Instance::new(self.loader.filter(|_| is_usable)?, self.instance);
        // SAFETY: the device has the extension.
        let offered = unsafe { extension.get_physical_device_cooperative_matrix_properties(self.handle) }.ok()?;
        Some(
            [[Component::FLOAT16, Component::FLOAT32], [Component::SINT8, Component::SINT32]]
                .map(|types| best_shape(&offered, types)),
        )
    }

    /// Sets the limits that depend on these.
    pub fn hardware(&self, kind: Kind, tuning: Tuning, limits: &mut VulkanLimits) -> Hardware {
        let (subgroups, half_modes, matrices) = (self.subgroups(), self.half_modes(), self.matrices());
        (limits.compute_units, limits.submission_work) =
            (self.compute_units(kind, tuning), submission_work(kind, tuning));
        (limits.subgroup_size_control, limits.float16) = (subgroups.is_some(), half_modes.is_some());
        limits.cooperative_matrix = matrices.is_some();
        let (subgroup_size, most_subgroups) = subgroups.unwrap_or((1, u32::MAX));
        limits.group_size = limits.group_size.min(subgroup_size.saturating_mul(most_subgroups));
        let [half_matrix, byte_matrix] = matrices.unwrap_or_default();
        let half_modes = half_modes.unwrap_or(HalfModes::Alone);
        Hardware {
            subgroup_size: subgroup_size as usize,
            half_matrix,
            byte_matrix,
            half_modes,
            limits_loops: kind == Kind::CPU,
        }
    }
}

/// The largest shape that shaders can use with factors and sums of these types.
fn best_shape(
    offered: &[vk::CooperativeMatrixPropertiesKHR<'_>],
    [factor, sum]: [Component; 2],
) -> Option<MatrixShape> {
    let is_usable = |each: &&vk::CooperativeMatrixPropertiesKHR<'_>| {
        [each.a_type, each.b_type, each.c_type, each.result_type] == [factor, factor, sum, sum]
            && (each.scope, each.saturating_accumulation) == (vk::ScopeKHR::SUBGROUP, vk::FALSE)
            && [each.m_size, each.n_size, each.k_size].iter().all(|size| [8, 16, 32].contains(size))
    };
    let best = offered
        .iter()
        .filter(is_usable)
        .max_by_key(|each| (each.m_size.max(each.n_size) <= 16, each.m_size * each.n_size, each.k_size))?;
    Some(MatrixShape { rows: best.m_size as usize, columns: best.n_size as usize, depth: best.k_size as usize })
}
