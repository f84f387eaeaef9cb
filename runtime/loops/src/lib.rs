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
pub use planner::{CarriedShape, Costs, Folder, Signature, plan, sizing_inputs};
pub use program::{
    Branch, Carry, Home, MOST_PROGRAMS, Move, Program, Schedule, Segment, Sizing, Step, Use, grown_capacity,
    with_state_changed,
};
pub use specialise::{Expansion, expand, multiply_adds, schedule_of_op};
