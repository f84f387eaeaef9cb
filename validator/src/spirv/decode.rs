//! From words to instructions.

use rspirv::grammar::OperandKind as Kind;
use spirv::Op;

use super::grammar::{self, Context, Extended, Source};
use super::literals::NumberType;
use super::module::{Class, HEADER_WORDS, MAGIC, Module, Record, Span};
use crate::{Location, Result};

/// SPIR-V's own limit.
pub(super) const GREATEST_BOUND: u32 = 0x3f_ffff;

struct Words<'a> {
    operands: &'a [u32],
    taken: usize,
    /// The position in the module of the first operand.
    start: usize,
    record: Record,
    spans: &'a mut Vec<Span>,
}

impl Source for Words<'_> {
    fn is_done(&self) -> bool {
        self.taken == self.operands.len()
    }

    fn take(&mut self, kind: Kind, number: Option<NumberType>, _: &[Extended]) -> Result<(), String> {
        let rest = &self.operands[self.taken..];
        let length = match kind {
            Kind::LiteralString => 1 + rest.iter().take_while(|word| !word.to_le_bytes().contains(&0)).count(),
            Kind::LiteralContextDependentNumber => {
                number.ok_or("its literal's type is not a number type")?.word_count()
            }
            _ => 1,
        };
        match kind {
            _ if length > rest.len() => return Err(format!("it ends where a {kind:?} is due")),
            Kind::IdResultType => self.record.result_type = Some(rest[0]),
            Kind::IdResult => self.record.result = Some(rest[0]),
            _ => self.spans.push(Span { kind, start: (self.start + self.taken) as u32, length: length as u16 }),
        }
        self.taken += length;
        Ok(())
    }

    fn words(&self) -> &[u32] {
        &self.operands[..self.taken]
    }
}

impl Module {
    /// Reads the binary form, in either byte order.
    pub fn from_bytes(bytes: &[u8]) -> Result<Module> {
        let (words, rest) = bytes.as_chunks();
        let mut words = Vec::from_iter(words.iter().map(|&word| u32::from_le_bytes(word)));
        if words.first() == Some(&MAGIC.swap_bytes()) {
            words.iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        if words.first() == Some(&MAGIC) && !rest.is_empty() {
            return Err(Class::Binary.fault("truncated", "the file ends in the middle of a word").at_word(words.len()));
        }
        Module::from_words(words)
    }

    /// How many instructions of the binary form have this opcode. It allocates nothing, and checks nothing.
    pub fn count_in(bytes: &[u8], opcode: Op) -> usize {
        let (words, is_swapped) = (bytes.as_chunks().0, bytes.starts_with(&MAGIC.to_be_bytes()));
        let (mut offset, mut count) = (HEADER_WORDS, 0);
        while let Some(&head) = words.get(offset) {
            let head = if is_swapped { u32::from_be_bytes(head) } else { u32::from_le_bytes(head) };
            count += usize::from(head & 0xffff == opcode as u32);
            offset += (head as usize >> 16).max(1);
        }
        count
    }

    /// Reads the binary form.
    pub fn from_words(words: Vec<u32>) -> Result<Module> {
        Module::decode(Module { words, ..Module::default() })
    }

    fn check_header(&self) -> Result<()> {
        let (at, code, why) = match self.words[..] {
            [first, ..] if first != MAGIC => {
                (0, "not-spirv", format!("a module starts with {MAGIC:#010x}, not {first:#010x}"))
            }
            [_, version, _, _, _, ..] if !(0x1_0000..=0x1_0600).contains(&version) || version & 0xff != 0 => {
                (1, "bad-header", format!("{version:#x} is no version of SPIR-V from 1.0 to 1.6"))
            }
            [_, _, _, bound, _, ..] if bound > GREATEST_BOUND => {
                (3, "bad-header", format!("the id bound is {bound}, and may be at most {GREATEST_BOUND}"))
            }
            [_, _, _, _, schema, ..] if schema != 0 => (4, "bad-header", "the header's last word must be 0".to_owned()),
            _ if self.words.len() < HEADER_WORDS => {
                (self.words.len(), "truncated", "the file ends inside the header".to_owned())
            }
            _ if self.words.len() > u32::MAX as usize => (0, "too-large", "the module has over 2^32 words".to_owned()),
            _ => return Ok(()),
        };
        Err(Class::Binary.fault(code, why).at_word(at))
    }

    /// Fills in the instructions of a module that has only its words, and any names and places from its text.
    pub(super) fn decode(mut module: Module) -> Result<Module> {
        module.check_header()?;
        let (mut offset, mut context) = (HEADER_WORDS, Context::default());
        while let Some(&head) = module.words.get(offset) {
            let (count, opcode, left) = (head as usize >> 16, head & 0xffff, module.words.len() - offset);
            let location: Option<Location> = module.locations.get(module.records.len()).copied();
            let fault = |code, why: String| Class::Binary.fault(code, why).at(location).at_word(offset);
            let grammar =
                grammar::by_opcode(opcode).ok_or_else(|| fault("unknown-opcode", format!("{opcode} is no opcode")))?;
            let fault = |code, why: String| fault(code, why).in_op(&format!("Op{}", grammar.opname));
            if count == 0 || count > left {
                return Err(fault("truncated", format!("it says that it has {count} words, and {left} are left")));
            }
            let first = module.spans.len();
            let record = Record { grammar, offset, result_type: None, result: None, operands: first..first };
            let mut source = Words {
                operands: &module.words[offset + 1..offset + count],
                taken: 0,
                start: offset + 1,
                record,
                spans: &mut module.spans,
            };
            context.walk(grammar, &mut source).map_err(|why| fault("bad-operand", why))?;
            if !source.is_done() {
                return Err(fault(
                    "bad-operand",
                    format!("it has {count} words, but its operands end after {}", source.taken + 1),
                ));
            }
            let record = Record { operands: first..source.spans.len(), ..source.record };
            record.result.into_iter().for_each(|id| _ = module.definitions.entry(id).or_insert(module.records.len()));
            module.records.push(record);
            offset += count;
        }
        let given = Vec::from_iter(module.all(Op::Name).map(|name| (name.operand(0).word(), name.operand(1).text())));
        module.names.extend(given.into_iter().filter(|(_, name)| !name.is_empty()));
        Ok(module)
    }
}
