// Generated from spec/com_microsoft by `cargo xtask regenerate`. Do not edit.

//! The `com_microsoft` ops. Use them through the `oploom` crate.

// An op's code is the same here as in a user's crate, where it names `oploom`.
extern crate self as oploom;

pub mod com_microsoft;

/// What generated code needs. None of it is part of the public API.
#[doc(hidden)]
pub mod __private {
    pub use oploom_ir::{DType, Scalar};
    pub use oploom_runtime::calls::*;
    pub use oploom_runtime::microkernels::*;
    pub use oploom_runtime::{
        Dim, Element, Graph, GraphInput, I4, I48, Microkernel, OpDef, Tensor, TensorView, TensorViewMut, U4, Value,
    };
    #[cfg(test)]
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
