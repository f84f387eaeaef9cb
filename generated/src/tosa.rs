// Generated from spec/tosa by `cargo xtask regenerate`. Do not edit.

//! Operators of TOSA 1.0.2, Arm's Tensor Operator Set Architecture.
mod gather;
pub use self::gather::{gather, gather_into, GATHER};
mod resize;
pub use self::resize::{resize, resize_into, RESIZE, ResizeMode};
mod scatter;
pub use self::scatter::{scatter, scatter_into, SCATTER};
/// Every op of this dialect.
pub static OPS: &[&::oploom::__private::OpDef] = &[&GATHER, &RESIZE, &SCATTER];
