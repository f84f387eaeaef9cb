//! A module as a flat list of instructions.

use std::collections::HashMap;

use rspirv::grammar::OperandKind;
use spirv::Op;

use super::grammar::Grammar;
use super::operand::Operand;
use crate::{Error, Location};

pub(super) const MAGIC: u32 = 0x0723_0203;
pub(super) const HEADER_WORDS: usize = 5;

/// The kind of a fault in a module, as SPIRV-Tools classes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`name` spells each")]
pub enum Class {
    Binary,
    Text,
    Id,
    Data,
    Layout,
    Capability,
}

impl Class {
    /// Such as `invalid-id`.
    pub fn name(self) -> &'static str {
        match self {
            Class::Binary => "invalid-binary",
            Class::Text => "invalid-text",
            Class::Id => "invalid-id",
            Class::Data => "invalid-data",
            Class::Layout => "invalid-layout",
            Class::Capability => "invalid-capability",
        }
    }

    /// A fault of this class.
    pub fn fault(self, code: &'static str, message: impl Into<String>) -> Error {
        Error::invalid(code, message).of_class(self.name())
    }
}

/// The text in some words, up to its terminator.
pub(super) fn string_in(words: &[u32]) -> String {
    String::from_utf8_lossy(&Vec::from_iter(
        words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0),
    ))
    .into_owned()
}

/// Text as an operand's words.
pub fn string_words(text: &str) -> Vec<u32> {
    let mut words = vec![0; text.len() / 4 + 1];
    text.bytes().enumerate().for_each(|(at, byte)| words[at / 4] |= u32::from(byte) << (8 * (at % 4)));
    words
}

/// An operand's kind, and where its words are in the module.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub kind: OperandKind,
    pub start: u32,
    pub length: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub grammar: &'static Grammar,
    /// In words, from the start of the module.
    pub offset: usize,
    pub result_type: Option<u32>,
    pub result: Option<u32>,
    /// Its other operands, in [`Module::spans`].
    pub operands: std::ops::Range<usize>,
}

/// A SPIR-V module whose instructions follow the grammar. It need not be valid.
#[derive(Clone, Debug, Default)]
pub struct Module {
    pub(super) words: Vec<u32>,
    pub(super) records: Vec<Record>,
    pub(super) spans: Vec<Span>,
    /// The first instruction that defines each id.
    pub(super) definitions: HashMap<u32, usize>,
    /// From `OpName`, or else from the assembly text.
    pub(super) names: HashMap<u32, String>,
    /// Where each instruction is in the assembly text, if there was any.
    pub(super) locations: Vec<Location>,
}

/// An instruction of a module.
#[derive(Clone, Copy)]
pub struct Instruction<'m> {
    pub(super) module: &'m Module,
    /// Its position in the module.
    pub position: usize,
}

impl Module {
    /// The binary form, little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// Every instruction, in order.
    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> + Clone {
        (0..self.records.len()).map(|position| Instruction { module: self, position })
    }

    /// The instructions with this opcode.
    pub fn all(&self, opcode: Op) -> impl Iterator<Item = Instruction<'_>> + Clone {
        self.instructions().filter(move |instruction| instruction.opcode() == opcode)
    }
}

impl<'m> Instruction<'m> {
    pub(super) fn record(self) -> &'m Record {
        &self.module.records[self.position]
    }

    pub(super) fn spans(self) -> &'m [Span] {
        &self.module.spans[self.record().operands.clone()]
    }

    pub(super) fn words_of(self, span: &Span) -> &'m [u32] {
        &self.module.words[span.start as usize..][..span.length.into()]
    }

    /// Its opcode.
    pub fn opcode(self) -> Op {
        self.record().grammar.opcode
    }

    /// Its name, such as `OpLoad`.
    pub fn name(self) -> String {
        format!("Op{}", self.record().grammar.opname)
    }

    /// Its result, which may be absent.
    pub fn result(self) -> Operand<'m> {
        Operand::id(self.module, self.record().result)
    }

    /// Its result's type, which may be absent.
    pub fn result_type(self) -> Operand<'m> {
        Operand::id(self.module, self.record().result_type)
    }

    /// Its operands after the result.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Operand<'m>> + Clone {
        self.spans().iter().map(move |span| Operand::of(self.module, span.kind, self.words_of(span)))
    }

    /// One of [`Instruction::operands`]; an absent one past the end.
    pub fn operand(self, at: usize) -> Operand<'m> {
        self.spans()
            .get(at)
            .map_or(Operand::id(self.module, None), |span| Operand::of(self.module, span.kind, self.words_of(span)))
    }

    /// The name of the set that an `OpExtInst` is from; empty for any other instruction.
    pub fn set(self) -> String {
        let is_extended = matches!(self.opcode(), Op::ExtInst | Op::ExtInstWithForwardRefsKHR);
        if is_extended && self.operand(0).is(Op::ExtInstImport) {
            self.operand(0).part(0).text()
        } else {
            String::new()
        }
    }

    /// Whether it is from a set that has no effect on results.
    pub fn is_non_semantic(self) -> bool {
        self.set().starts_with("NonSemantic.")
    }

    /// Where it is in the assembly text, if there was any.
    pub fn location(self) -> Option<Location> {
        self.module.locations.get(self.position).copied()
    }

    /// Where it is in the module, in words.
    pub fn offset(self) -> usize {
        self.record().offset
    }

    /// Says that `error` is about this instruction.
    pub fn blame(self, error: Error) -> Error {
        error.in_op(&self.name()).of_class(Class::Data.name()).at(self.location()).at_word(self.record().offset)
    }

    pub(super) fn fault(self, class: Class, code: &'static str, message: impl Into<String>) -> Error {
        self.blame(class.fault(code, message))
    }
}
