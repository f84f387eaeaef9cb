//! Runs the generated rules of each instruction, after the module's structure has been checked.

use std::collections::HashMap;

use spirv::Op;

use super::module::{Class, Instruction, Module};
use super::operand::{Number, Operand};
use super::structure;
use crate::{Diagnostic, Error, Result};

/// The generated verifier of one spec in `spec/spirv`.
#[derive(Debug)]
pub struct InstructionRules {
    /// The instructions that it is for.
    pub opcodes: &'static [Op],
    /// Fails at the first rule that is broken, since each rule may rely on those before it.
    pub verify: fn(&Subject<'_>) -> Result<()>,
}

/// An instruction that is being verified.
pub struct Subject<'m> {
    /// The instruction.
    pub instruction: Instruction<'m>,
    /// The graph that each instruction of the module is in.
    graphs: &'m [Option<u32>],
}

impl<'m> Subject<'m> {
    /// The `OpGraphARM` whose body holds this instruction.
    pub fn graph(&self) -> Operand<'m> {
        Operand::id(self.instruction.module, self.graphs[self.instruction.position])
    }

    /// The `OpGraphARM` whose body defines `value`.
    pub fn graph_of(&self, value: Operand<'m>) -> Operand<'m> {
        Operand::id(self.instruction.module, value.definition().and_then(|definition| self.graphs[definition.position]))
    }

    /// The instruction's operands from this one on.
    pub fn operands_from(&self, first: usize) -> Vec<Operand<'m>> {
        self.instruction.operands().skip(first).collect()
    }

    /// How many there are.
    pub fn count(&self, operands: &[Operand<'m>]) -> Number {
        Number(Some(operands.len() as u64))
    }

    /// The error for the broken rule with this number.
    pub fn refuse(&self, rule: usize, class: Class, code: &'static str, message: String) -> Error {
        self.instruction.fault(class, code, message).of_rule(rule)
    }
}

impl Module {
    /// Checks the module's structure, and each instruction that has rules. Returns the warnings.
    pub fn validate(&self, rules: &[&InstructionRules]) -> Result<Vec<Diagnostic>> {
        structure::check_ids(self)?;
        let (graphs, mut errors) = structure::check(self);
        let mut by_opcode: HashMap<Op, Vec<&InstructionRules>> = HashMap::new();
        for (&opcode, &rules) in rules.iter().flat_map(|rules| rules.opcodes.iter().map(move |opcode| (opcode, rules)))
        {
            by_opcode.entry(opcode).or_default().push(rules);
        }
        for instruction in self.instructions() {
            let (subject, rules) = (Subject { instruction, graphs: &graphs }, by_opcode.get(&instruction.opcode()));
            errors.extend(rules.into_iter().flatten().filter_map(|rules| (rules.verify)(&subject).err()));
        }
        errors.sort_by_key(|error| error.diagnostics()[0].word.unwrap_or(usize::MAX));
        Error::gather(errors).map(|()| structure::warnings(self))
    }
}
