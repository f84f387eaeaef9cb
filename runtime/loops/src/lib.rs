//! The loop IR, its rewrites, and the planner that takes a graph to a [`Program`] of kernels.
//!
//! It knows no device. A back end says what it would rather have through [`Costs`], and makes its own schedules.
#![forbid(unsafe_code)]

mod ir;
mod planner;
mod program;
pub mod rewrite;
mod specialise;

pub use ir::*;
pub use planner::{Costs, Folder, Signature, plan};
pub use program::{Branch, Home, Program, Schedule, Segment, Step, Use};
pub use specialise::{Expansion, expand, multiply_adds, schedule_of_op};
