//! Graphs of ops, and the definitions of ops. It knows no device. Use it through the `oploom` crate.
#![forbid(unsafe_code)]

mod constant;
mod graph;
mod limits;
mod needs;
mod op_def;
mod registry;
mod size;
mod structure;

pub use constant::Constant;
pub use graph::{Detail, Graph, GraphInput, Node, Place, Source, Value, present};
pub use needs::Requirement;
pub use op_def::{Microkernel, OpDef, OperandLimits};
pub use registry::Registry;
pub use size::{Arguments, Parameter, Size};
pub use structure::Variable;
