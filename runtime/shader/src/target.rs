//! What shaders are made for: a kind of GPU, and what it offers.

/// A kind of Vulkan device. It decides how work is shared among invocations, and changes no integer result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tuning {
    /// Discrete GPUs and their integrated kin: matrix products go through shared memory.
    Desktop,
    /// Tile-based GPUs, whose shared memory is no faster than their cache: tiles stay in registers.
    Mobile,
    /// Drivers that run on the CPU, where a load is cheap only if all invocations share its address.
    Software,
    /// One element for each invocation, which gives the shortest shaders.
    Plain,
}

impl Tuning {
    /// Every tuning.
    pub const ALL: &[Tuning] = &[Tuning::Desktop, Tuning::Mobile, Tuning::Software, Tuning::Plain];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Tuning::Desktop => "desktop",
            Tuning::Mobile => "mobile",
            Tuning::Software => "software",
            Tuning::Plain => "plain",
        }
    }
}

/// The limits and optional features of a Vulkan device that oploom cares about.
///
/// Every feature has a fallback. The default rules nothing out.
///
/// ```
/// let mut options = oploom::VulkanOptions::default();
/// options.limits.int64 = false;
/// assert_eq!(options.limits.lacks(), ["shaderInt64"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VulkanLimits {
    /// `maxComputeWorkGroupCount`, along the first two axes.
    pub groups: u32,
    /// `maxComputeWorkGroupInvocations`.
    pub group_size: u32,
    /// `maxComputeSharedMemorySize`.
    pub shared_bytes: u32,
    /// `maxMemoryAllocationSize`.
    pub allocation_bytes: u64,
    /// `maxBufferSize`.
    pub buffer_bytes: u64,
    /// The largest tensor whose elements are found by a 32-bit offset. In a larger one, each takes a 64-bit addition.
    pub indexed_bytes: u64,
    /// `storageBuffer8BitAccess` and `shaderInt8`.
    pub storage_8bit: bool,
    /// `storageBuffer16BitAccess` and `shaderInt16`.
    pub storage_16bit: bool,
    /// `shaderInt64`.
    pub int64: bool,
    /// `shaderIntegerDotProduct`.
    pub dot_product: bool,
    /// Basic and arithmetic subgroup operations in compute shaders.
    pub subgroup_arithmetic: bool,
    /// `shaderFloatControls2`. It is never used on a device that the caller made.
    pub float_controls2: bool,
    /// Whether the device's memory is the host's too, so that nothing is staged.
    pub unified_memory: bool,
}

impl Default for VulkanLimits {
    fn default() -> Self {
        VulkanLimits {
            groups: u32::MAX,
            group_size: u32::MAX,
            shared_bytes: u32::MAX,
            allocation_bytes: u64::MAX,
            buffer_bytes: u64::MAX,
            indexed_bytes: u64::MAX,
            storage_8bit: true,
            storage_16bit: true,
            int64: true,
            dot_product: true,
            subgroup_arithmetic: true,
            float_controls2: true,
            unified_memory: true,
        }
    }
}

impl VulkanLimits {
    /// The least that Vulkan 1.2 lets a device offer.
    pub const LEAST: VulkanLimits = VulkanLimits {
        groups: 65_535,
        group_size: 128,
        shared_bytes: 16 << 10,
        allocation_bytes: 1 << 30,
        buffer_bytes: 1 << 30,
        // An access chain has 32 bits of range, and a driver may take them as signed.
        indexed_bytes: 1 << 31,
        storage_8bit: false,
        storage_16bit: false,
        int64: false,
        dot_product: false,
        subgroup_arithmetic: false,
        float_controls2: false,
        unified_memory: false,
    };

    /// The Vulkan names of the features that are absent.
    pub fn lacks(&self) -> Vec<&'static str> {
        let all = [
            (self.storage_8bit, "storageBuffer8BitAccess"),
            (self.storage_16bit, "storageBuffer16BitAccess"),
            (self.int64, "shaderInt64"),
            (self.dot_product, "shaderIntegerDotProduct"),
            (self.subgroup_arithmetic, "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT"),
            (self.float_controls2, "shaderFloatControls2"),
        ];
        all.into_iter().filter(|feature| !feature.0).map(|feature| feature.1).collect()
    }

    /// What both allow.
    #[doc(hidden)]
    pub fn and(self, other: VulkanLimits) -> VulkanLimits {
        VulkanLimits {
            groups: self.groups.min(other.groups).max(1),
            group_size: self.group_size.min(other.group_size).max(1),
            shared_bytes: self.shared_bytes.min(other.shared_bytes),
            allocation_bytes: self.allocation_bytes.min(other.allocation_bytes),
            buffer_bytes: self.buffer_bytes.min(other.buffer_bytes),
            indexed_bytes: self.indexed_bytes.min(other.indexed_bytes),
            storage_8bit: self.storage_8bit && other.storage_8bit,
            storage_16bit: self.storage_16bit && other.storage_16bit,
            int64: self.int64 && other.int64,
            dot_product: self.dot_product && other.dot_product,
            subgroup_arithmetic: self.subgroup_arithmetic && other.subgroup_arithmetic,
            float_controls2: self.float_controls2 && other.float_controls2,
            unified_memory: self.unified_memory && other.unified_memory,
        }
    }
}

/// How a shader reaches its operands.
#[derive(Clone, Copy, PartialEq)]
pub enum Operands {
    /// By their addresses, in push constants.
    Addresses,
    /// As tensors of `SPV_ARM_tensors`.
    Tensors,
}

/// What a shader is made for.
#[derive(Clone, Copy)]
pub struct Target {
    /// How it reaches its operands.
    pub operands: Operands,
    /// The kind of device.
    pub tuning: Tuning,
    /// What that offers.
    pub limits: VulkanLimits,
    /// Whether the device was made with `vulkanMemoryModel`.
    pub has_memory_model: bool,
}

impl Target {
    /// For no device in particular: every common feature, within the limits that every device has.
    pub fn general(operands: Operands, tuning: Tuning) -> Target {
        let VulkanLimits { groups, group_size, shared_bytes, indexed_bytes, float_controls2, .. } = VulkanLimits::LEAST;
        let limits =
            VulkanLimits { groups, group_size, shared_bytes, indexed_bytes, float_controls2, ..Default::default() };
        Target { operands, tuning, limits, has_memory_model: false }
    }
}
