//! The loop IR. A [`Kernel`] is some outer axes and a list of stages under them, and a [`Stage`] is one loop nest.

mod axes;
mod bounds;
mod buffer;
mod check;
mod contraction;
mod digits;
mod folding;
mod import;
mod interval;
mod kernel;
mod linear;
mod offset;
mod print;
mod proofs;
mod reach;
mod sized;
mod space;
mod stage;
mod strided;
mod tables;
mod tidy;

pub use buffer::{Buffer, BufferId, Buffers};
pub use check::{Blame, Check, Test};
pub use contraction::Contraction;
pub use import::Import;
pub use interval::Interval;
pub use kernel::{ChunkLoop, Kernel};
pub use linear::Linear;
pub use offset::{Arguments, Offset, Parameter};
pub use print::Listing;
pub(crate) use space::Space;
pub use stage::{Access, Axis, AxisKind, Call, Form, Kind, Stage, Store, Subscript, Value, ValueId};
pub use strided::Strided;
pub(crate) use strided::{hints, literals};
pub use tables::LONGEST_TABLE;
