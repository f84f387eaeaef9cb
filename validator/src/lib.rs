//! Types, shapes, constraints and diagnostics.
//!
//! An op's generated verifier is a straight line of calls on a [`Verifier`].
#![forbid(unsafe_code)]

mod attributes;
mod broadcast;
mod error;
mod known;
mod limits;
pub mod spirv;
mod tensor_type;
mod verifier;

pub use attributes::{AttributeValue, passed_attributes, resolve_attributes, spelled_attributes};
pub use broadcast::BroadcastStrategy;
pub use error::{Diagnostic, Error, ErrorKind, Location, Result, join};
pub use known::Known;
pub use limits::{check_limit, check_rank, check_tensor};
pub use tensor_type::{OutputType, Shape, TensorType};
pub use verifier::{Call, Verified, Verifier};
