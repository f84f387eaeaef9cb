//! SPIR-V modules: reading, assembling, disassembling and validating.
//!
//! Only module-wide structure is written here. The rules of each instruction are generated from
//! `spec/spirv`, as calls on a [`Subject`].

mod assemble;
mod decode;
mod disassemble;
mod grammar;
mod literals;
mod module;
mod operand;
mod rules;
mod structure;

pub use module::{Class, Instruction, Module, string_words};
pub use operand::{Number, Operand};
pub use rules::{InstructionRules, Subject};
pub use spirv::Op;

/// Whether `name`, such as `OpLoad`, is an instruction.
pub fn is_instruction(name: &str) -> bool {
    name.strip_prefix("Op").and_then(grammar::by_name).is_some()
}

/// A spec's frame with `example` in place of its line `... gap`, and without its other such lines.
pub fn fill_frame(frame: &str, gap: &str, example: &str) -> String {
    let line = |line| match str::strip_prefix(line, "...") {
        Some(name) => (name.trim() == gap).then_some(example),
        None => Some(line),
    };
    Vec::from_iter(frame.lines().filter_map(line)).join("\n")
}
