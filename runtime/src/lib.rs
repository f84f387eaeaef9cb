//! Devices and plans, over the crates for each layer: tensors, graphs, the loop IR, and the two back ends.
//!
//! These meet ops only as [`OpDef`]s. Use them through the `oploom` crate.
#![deny(unsafe_code)]

mod backend;
pub mod calls;
mod device;
mod graph;
mod plan;
mod session;
mod trace;
#[cfg(feature = "vulkan")]
#[allow(unsafe_code)]
mod vulkan;

pub use device::{Device, DeviceKind};
pub use graph::Graph;
pub use oploom_cpu::CpuOptions;
pub use oploom_graph::{Dim, GraphInput, Microkernel, OpDef, OperandLimits, Registry, Requirement, Value};
pub use oploom_loops::{Schedule, Step, schedule_of_op};
pub use oploom_shader::{Shader, Tuning, VulkanLimits, shaders_of_op};
pub use oploom_simd::Isa;
pub use oploom_tensor::{
    Element, Fp8E4M3, Fp8E5M2, Guard, I4, I48, Layout, Tensor, TensorView, TensorViewMut, U4, bf16, f16,
};
#[cfg(feature = "vulkan")]
pub use oploom_vulkan::{Tuned, VulkanHandles, VulkanInfo, VulkanOptions, ash};
pub use plan::{Bound, Outline, Plan};
pub use trace::Traced;
#[cfg(feature = "vulkan")]
pub use vulkan::VulkanTensor;

/// What generated microkernels are written with.
#[doc(hidden)]
pub mod microkernels {
    pub use oploom_math::float;
    pub use oploom_simd::{Args, Bits, Body, Instance, Instances, Integer, Lane, Long, Number};
}
