//! Graphs of ops, and the definitions of ops. It knows no device. Use it through the `oploom` crate.
#![forbid(unsafe_code)]

mod constant;
mod control;
mod forms;
mod graph;
mod limits;
mod needs;
mod on_host;
mod op_def;
mod open;
mod parts;
mod registry;
mod size;
mod structure;

pub use constant::{Constant, Elements};
pub use control::{Along, Control};
pub use forms::{Fingerprint, Forms};
pub use graph::{Detail, Graph, GraphInput, Node, Place, Source, Value};
pub use needs::Requirement;
pub use on_host::MOST_HOST_ELEMENTS;
pub use op_def::{Microkernel, OpDef, OperandLimits};
pub use open::{Carried, Dim};
pub use parts::{Feed, Part, Work};
pub use registry::Registry;
pub use size::{Class, Size, Symbol, Symbols, Term, Values};
pub use structure::Variable;
