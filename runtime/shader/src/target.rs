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
    /// As [`Tuning::Desktop`]. Shaders that are made with no device are for a large GPU, with subgroups of 32 and cooperative
    /// matrices of 16 by 16 by 16.
    Matrix,
}

impl Tuning {
    /// Every tuning.
    pub const ALL: &[Tuning] = &[Tuning::Desktop, Tuning::Mobile, Tuning::Software, Tuning::Plain, Tuning::Matrix];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Tuning::Desktop => "desktop",
            Tuning::Mobile => "mobile",
            Tuning::Software => "software",
            Tuning::Plain => "plain",
            Tuning::Matrix => "matrix",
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
    /// The workgroups that the device can run on cores of their own. It is an estimate unless the driver says.
    pub compute_units: u32,
    /// About how many simple instructions one submission may hold, so that no display's watchdog ends it.
    pub submission_work: u64,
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
    /// `shaderFloatControls2`.
    pub float_controls2: bool,
    /// `shaderFloat16`, with conversions that round to nearest and keep subnormals, infinities and NaN.
    pub float16: bool,
    /// `subgroupSizeControl` and `computeFullSubgroups`, with shuffles in compute shaders.
    pub subgroup_size_control: bool,
    /// `cooperativeMatrix` and `vulkanMemoryModel`.
    pub cooperative_matrix: bool,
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
            compute_units: u32::MAX,
            submission_work: u64::MAX,
            storage_8bit: true,
            storage_16bit: true,
            int64: true,
            dot_product: true,
            subgroup_arithmetic: true,
            float_controls2: true,
            float16: true,
            subgroup_size_control: true,
            cooperative_matrix: true,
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
        // Vulkan says nothing of these two.
        compute_units: u32::MAX,
        submission_work: u64::MAX,
        storage_8bit: false,
        storage_16bit: false,
        int64: false,
        dot_product: false,
        subgroup_arithmetic: false,
        float_controls2: false,
        float16: false,
        subgroup_size_control: false,
        cooperative_matrix: false,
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
            (self.float16, "shaderFloat16"),
            (self.subgroup_size_control, "subgroupSizeControl"),
            (self.cooperative_matrix, "cooperativeMatrix"),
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
            compute_units: self.compute_units.min(other.compute_units).max(1),
            submission_work: self.submission_work.min(other.submission_work).max(1),
            storage_8bit: self.storage_8bit && other.storage_8bit,
            storage_16bit: self.storage_16bit && other.storage_16bit,
            int64: self.int64 && other.int64,
            dot_product: self.dot_product && other.dot_product,
            subgroup_arithmetic: self.subgroup_arithmetic && other.subgroup_arithmetic,
            float_controls2: self.float_controls2 && other.float_controls2,
            float16: self.float16 && other.float16,
            subgroup_size_control: self.subgroup_size_control && other.subgroup_size_control,
            cooperative_matrix: self.cooperative_matrix && other.cooperative_matrix,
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

/// The sizes of a product of cooperative matrices. Each is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatrixShape {
    /// Those of the first factor and of the sums.
    pub rows: usize,
    /// Those of the second factor and of the sums.
    pub columns: usize,
    /// The terms of each sum.
    pub depth: usize,
}

/// How a shader asks for `f16`'s subnormals to be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HalfModes {
    /// For that width alone.
    Alone,
    /// For 64 bits too, since the device has one set of modes for both.
    WithDoubles,
    /// It cannot ask, but the driver keeps them.
    Unasked,
}

/// The form that a device's optional features take. Each counts only if the device has that feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hardware {
    /// The size that shaders give their subgroups.
    pub subgroup_size: usize,
    /// That for `f16`, with sums of `f32`.
    pub half_matrix: Option<MatrixShape>,
    /// That for signed bytes, with sums of `i32`.
    pub byte_matrix: Option<MatrixShape>,
    /// What its conversions of `f16` need.
    pub half_modes: HalfModes,
    /// Whether its driver may end a long loop early, as lavapipe does.
    pub limits_loops: bool,
}

impl Hardware {
    /// That of most GPUs. Their shaders can run on lavapipe too.
    pub const USUAL: Hardware = {
        let matrix = Some(MatrixShape { rows: 16, columns: 16, depth: 16 });
        Hardware {
            subgroup_size: 32,
            half_matrix: matrix,
            byte_matrix: matrix,
            half_modes: HalfModes::Alone,
            limits_loops: true,
        }
    };
}

/// What a shader is made for.
#[derive(Clone, Copy, PartialEq)]
pub struct Target {
    /// How it reaches its operands.
    pub operands: Operands,
    /// The kind of device.
    pub tuning: Tuning,
    /// What that offers.
    pub limits: VulkanLimits,
    /// In what form.
    pub hardware: Hardware,
    /// Whether the device was made with `vulkanMemoryModel`.
    pub has_memory_model: bool,
}

impl Target {
    /// What a desktop GPU is taken to have if its driver does not say.
    pub const USUAL_COMPUTE_UNITS: u32 = 64;

    /// For no device in particular: every common feature, within the limits that every device has. That of [`Tuning::Matrix`] is a
    /// large GPU.
    pub fn general(operands: Operands, tuning: Tuning) -> Target {
        let VulkanLimits { groups, group_size, shared_bytes, indexed_bytes, float_controls2, .. } = VulkanLimits::LEAST;
        let common = VulkanLimits { groups, indexed_bytes, float_controls2, ..Default::default() };
        let limits = match tuning {
            Tuning::Matrix => VulkanLimits { group_size: 1024, shared_bytes: 48 << 10, compute_units: 128, ..common },
            _ => VulkanLimits {
                group_size,
                shared_bytes,
                compute_units: Target::USUAL_COMPUTE_UNITS,
                float16: tuning != Tuning::Plain,
                subgroup_size_control: false,
                cooperative_matrix: false,
                ..common
            },
        };
        Target { operands, tuning, limits, hardware: Hardware::USUAL, has_memory_model: limits.cooperative_matrix }
    }

    /// Whether its shared memory is faster than its caches.
    pub fn is_desktop(&self) -> bool {
        matches!(self.tuning, Tuning::Desktop | Tuning::Matrix)
    }

    pub(crate) fn is_gpu(&self) -> bool {
        self.is_desktop() || self.tuning == Tuning::Mobile
    }

    pub(crate) fn compute_units(&self) -> usize {
        self.limits.compute_units as usize
    }

    /// The size that a shader can give its subgroups, if that is of any use.
    pub(crate) fn subgroup_size(&self) -> Option<usize> {
        (self.limits.subgroup_size_control && self.is_gpu()).then_some(self.hardware.subgroup_size)
    }

    fn has_matrices(&self) -> bool {
        self.limits.cooperative_matrix && self.has_memory_model && self.subgroup_size().is_some()
    }

    pub(crate) fn half_matrix(&self) -> Option<MatrixShape> {
        self.hardware.half_matrix.filter(|_| self.has_matrices() && self.limits.float16)
    }

    pub(crate) fn byte_matrix(&self) -> Option<MatrixShape> {
        self.hardware.byte_matrix.filter(|_| self.has_matrices() && self.limits.storage_8bit)
    }
}
