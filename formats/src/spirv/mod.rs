//! TOSA graphs in SPIR-V modules.

mod constants;
mod prepare;
mod read;
mod write;

pub(crate) use prepare::{has_instruction, prepare};
pub(crate) use read::{assemble, check_only_graphs, decode, read};
pub(crate) use write::{requirements, write};

const TOSA_SET: &str = "TOSA.001000.1";
