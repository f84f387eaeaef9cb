//! Tensors and views, graphs, the planner, CPU schedules, the shader builder and the Vulkan device.
//!
//! This crate meets ops only as [`OpDef`]s. Use it through the `oploom` crate.
#![deny(unsafe_code)]
#![cfg_attr(not(feature = "vulkan"), allow(dead_code, unused_imports))]

#[cfg(target_endian = "big")]
compile_error!("tensors, files and shaders are all little-endian");

mod cpu;
mod device;
mod graph;
#[allow(unsafe_code)]
pub mod kernel;
mod math;
mod nest;
mod op_def;
mod plan;
mod registry;
mod shader;
mod tensor;
#[cfg(feature = "vulkan")]
#[allow(unsafe_code)]
mod vulkan;

#[cfg(feature = "vulkan")]
pub use ash;
pub use cpu::{CpuOptions, Isa};
pub use device::{Device, DeviceKind};
pub use graph::{Graph, GraphInput, Requirement, Traced, Value};
pub use half::{bf16, f16};
pub use nest::{Schedule, schedule_of_op};
pub use op_def::{OpDef, OperandLimits, fixed};
pub use plan::{Bound, Outline, Plan, Step};
pub use registry::Registry;
pub use shader::{Shader, Tuning, VulkanLimits, shaders_of_op};
pub use tensor::{Element, Fp8E4M3, Fp8E5M2, Guard, I4, I48, Layout, Tensor, TensorView, TensorViewMut, U4};
#[cfg(feature = "vulkan")]
pub use vulkan::{VulkanHandles, VulkanInfo, VulkanOptions, VulkanTensor};
