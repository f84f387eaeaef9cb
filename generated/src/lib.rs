// Generated from spec by `cargo xtask regenerate`. Do not edit.

//! Tensor ops for the CPU and Vulkan, each generated from one YAML file.
//!
//! Each dialect is a module with two functions for each op: one returns new tensors, and its `_into`
//! form writes to the caller's buffers. Both run at once, on the CPU. To run many times, or on Vulkan,
//! build or [`load`] a [`Graph`] and [`plan`](Graph::plan) it.
//!
//! Wherever a tensor is read, a [`TensorView`] of the caller's own slice will do, with any strides.
//!
//! The features `tosa`, `webnn`, `onnx`, `vulkan`, `formats` and `load` are on by default. `macros` adds `ops!`, which
//! compiles a crate's own ops; `explain` adds `explain`; and `ndarray` adds views to and from arrays.

extern crate self as oploom;

#[cfg(feature = "com_microsoft")]
#[doc(inline)]
pub use oploom_dialect_com_microsoft::com_microsoft;
#[cfg(feature = "onnx")]
#[doc(inline)]
pub use oploom_dialect_onnx::onnx;
#[cfg(feature = "tosa")]
#[doc(inline)]
pub use oploom_dialect_tosa::tosa;
#[cfg(feature = "webnn")]
#[doc(inline)]
pub use oploom_dialect_webnn::webnn;
#[cfg(feature = "formats")]
mod spirv_rules;

#[cfg(feature = "formats")]
pub use oploom_formats::{Format, npy, safetensors};
pub use oploom_ir::{DType, Level, Limit, Scalar, Settings};
#[cfg(feature = "load")]
pub use oploom_loader::load_ops;
#[cfg(feature = "macros")]
pub use oploom_macros::ops;
pub use oploom_runtime::{
    Bound, CpuOptions, Device, DeviceKind, Dim, Element, Fp8E4M3, Fp8E5M2, Graph, GraphInput, I4, I48, Isa, Layout, OpDef,
    OperandLimits, Outline, Plan, Registry, Requirement, Schedule, Shader, Step, Tensor, TensorView, TensorViewMut,
    Traced, Tuning, U4, Value, bf16, f16,
};
#[cfg(feature = "vulkan")]
pub use oploom_runtime::{Tuned, VulkanHandles, VulkanInfo, VulkanLimits, VulkanOptions, VulkanTensor, ash};
#[cfg(feature = "explain")]
pub use oploom_testing::{Explanation, explain};
pub use oploom_validator::{
    AttributeValue, BroadcastStrategy, Diagnostic, Error, ErrorKind, Location, OutputType, Result, Shape, TensorType,
};

/// The contents of a file that breaks no rule. It may hold a [`Graph`] to run, and it can be written in another format.
#[cfg(feature = "formats")]
pub type Document = oploom_formats::Document<Graph>;

/// A registry of the built-in ops. Add a crate's own with [`Registry::with`].
///
/// ```
/// assert!(oploom::registry().ops().all(|op| op.name().contains('.')));
/// ```
#[allow(clippy::let_and_return)]
pub fn registry() -> Registry {
    let registry = Registry::default();
    #[cfg(feature = "com_microsoft")]
    let registry = registry.with(com_microsoft::OPS);
    #[cfg(feature = "onnx")]
    let registry = registry.with(onnx::OPS);
    #[cfg(feature = "tosa")]
    let registry = registry.with(tosa::OPS).with_reserved(&[
        (75, "tosa.MATMUL_T_BLOCK_SCALED"),
        (76, "tosa.CAST_FROM_BLOCK_SCALED"),
        (77, "tosa.CAST_TO_BLOCK_SCALED"),
        (78, "tosa.DIM"),
        (79, "tosa.CONCAT_SHAPE"),
        (80, "tosa.ADD_SHAPE"),
        (81, "tosa.SUB_SHAPE"),
        (82, "tosa.MUL_SHAPE"),
        (83, "tosa.SLICE_SHAPE"),
        (84, "tosa.EXP2_SHAPE"),
        (85, "tosa.LOG2_CEIL_SHAPE"),
        (86, "tosa.LOG2_FLOOR_SHAPE"),
        (87, "tosa.MAX_SHAPE"),
        (88, "tosa.MIN_SHAPE"),
        (89, "tosa.MOD_SHAPE"),
        (90, "tosa.DIV_CEIL_SHAPE"),
        (91, "tosa.DIV_FLOOR_SHAPE"),
        (92, "tosa.ASSERT_EQUAL_SHAPE"),
        (93, "tosa.CONV2D_BLOCK_SCALED"),
        (94, "tosa.MAX_POOL2D_ADAPTIVE"),
        (95, "tosa.AVG_POOL2D_ADAPTIVE"),
        (96, "tosa.RESHAPE_BLOCK_SCALED"),
        (97, "tosa.ROW_GATHER_BLOCK_SCALED"),
        (98, "tosa.ROW_GATHER"),
        (99, "tosa.MATMUL_T"),
        (100, "tosa.ARGMIN"),
    ]);
    #[cfg(feature = "webnn")]
    let registry = registry.with(webnn::OPS);
    #[cfg(feature = "formats")]
    let registry = registry.with_rules(spirv_rules::RULES);
    registry
}

/// Reads and verifies a graph of built-in ops, in the format of the file's extension.
///
/// A [`Document`] takes other ops and settings, or bytes in place of a file, and converts between formats.
#[cfg(feature = "formats")]
pub fn load(path: impl AsRef<std::path::Path>) -> Result<Graph> {
    Document::load(path, &registry(), Settings::default())?.into_graph()
}

/// Tests the Rust in the manual.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../README.md"), include_str!("../../docs/crate.md"))]
#[doc = include_str!("../../docs/models.md")]
#[doc = concat!(include_str!("../../docs/vulkan.md"), include_str!("../../docs/webnn.md"))]
struct Manual;

/// What generated code needs. None of it is part of the public API.
#[doc(hidden)]
pub mod __private {
    pub use oploom_ir::{DType, Scalar};
    pub use oploom_runtime::calls::*;
    pub use oploom_runtime::microkernels::*;
    pub use oploom_runtime::{
        Dim, Element, Graph, GraphInput, I4, I48, Microkernel, OpDef, Tensor, TensorView, TensorViewMut, U4, Value,
    };
    #[cfg(any(test, feature = "explain"))]
    pub use oploom_testing as testing;
    pub use oploom_validator::{AttributeValue, Known, Result, Verifier, spirv};

    pub mod ir {
        pub use oploom_ir::DType::*;
        pub use oploom_ir::Expr::{Apply, Highest, Level8k, List, Literal, Load, Lowest, Reduce, Size, Strict, TypeIs};
        pub use oploom_ir::Form::*;
        pub use oploom_ir::Func::*;
        pub use oploom_ir::ListFunc::*;
        pub use oploom_ir::Role::*;
        pub use oploom_ir::RuleKind::{AllowedType, BroadcastsTo, Derive, DeriveRun, FixedType, Implies, SameType, Shapes, Where};
        pub use oploom_ir::Scalar::{Float, Int};
        pub use oploom_ir::Ty::{Exact, Fixed, Var};
        pub use oploom_ir::*;
        pub use oploom_validator::Known;
    }
}
