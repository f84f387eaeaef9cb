//! Tensors and views, graphs, the planner, CPU schedules, the shader builder and the Vulkan device.
//!
//! This crate meets ops only as [`OpDef`]s. Use it through the `oploom` crate.
#![deny(unsafe_code)]
#![cfg_attr(not(feature = "vulkan"), allow(dead_code, unused_imports))]

pub mod calls;
mod cpu;
mod device;
mod graph;
#[allow(unsafe_code)]
pub mod kernel;
mod nest;
mod plan;
mod shader;
mod trace;
#[cfg(feature = "vulkan")]
#[allow(unsafe_code)]
mod vulkan;

#[cfg(feature = "vulkan")]
pub use ash;
pub use cpu::{CpuOptions, Isa};
pub use device::{Device, DeviceKind};
pub use graph::Graph;
pub use nest::{Schedule, schedule_of_op};
pub use oploom_graph::{GraphInput, Microkernel, OpDef, OperandLimits, Registry, Requirement, Value};
use oploom_math as math;
use oploom_tensor as tensor;
pub use oploom_tensor::{
    Element, Fp8E4M3, Fp8E5M2, Guard, I4, I48, Layout, Tensor, TensorView, TensorViewMut, U4, bf16, f16,
};
pub use plan::{Bound, Outline, Plan, Step};
pub use shader::{Shader, Tuning, VulkanLimits, shaders_of_op};
pub use trace::Traced;
#[cfg(feature = "vulkan")]
pub use vulkan::{VulkanHandles, VulkanInfo, VulkanOptions, VulkanTensor};
