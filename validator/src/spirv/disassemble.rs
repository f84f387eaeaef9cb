//! From a module to assembly text that assembles to the same words.

use rspirv::grammar::OperandKind as Kind;

use super::grammar::{self, Context, Extended, Source};
use super::literals::NumberType;
use super::module::{Instruction, Module, string_in, string_words};

/// Walks an instruction that has been decoded, writing each operand.
struct Printer<'m> {
    instruction: Instruction<'m>,
    operands: &'m [u32],
    taken: usize,
    spans_taken: usize,
    text: String,
}

impl Source for Printer<'_> {
    fn is_done(&self) -> bool {
        self.taken == self.operands.len()
    }

    fn take(&mut self, kind: Kind, number: Option<NumberType>, set: &[Extended]) -> Result<(), String> {
        let mut words = &self.operands[self.taken..=self.taken];
        if !matches!(kind, Kind::IdResult | Kind::IdResultType) {
            words = self.instruction.words_of(&self.instruction.spans()[self.spans_taken]);
            self.spans_taken += 1;
        }
        self.taken += words.len();
        let literal = |ty: NumberType| {
            let bits = words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word));
            ty.spell(bits).unwrap_or_else(|| format!("!{bits}"))
        };
        let text = match kind {
            Kind::IdResult => return Ok(()),
            _ if grammar::is_id(kind) => format!("%{}", words[0]),
            Kind::LiteralString => format!("\"{}\"", string_in(words).replace('\\', "\\\\").replace('"', "\\\"")),
            Kind::LiteralContextDependentNumber => literal(number.unwrap_or(NumberType::WORD)),
            Kind::LiteralFloat => literal(NumberType::Float(oploom_ir::DType::F32)),
            Kind::LiteralExtInstInteger => {
                set.iter().find(|entry| entry.1 == words[0]).map_or(words[0].to_string(), |entry| entry.0.to_owned())
            }
            Kind::LiteralSpecConstantOpInteger => {
                grammar::by_opcode(words[0]).map_or("", |inner| inner.opname).to_owned()
            }
            _ if grammar::is_enumeration(kind) => grammar::spell_enumeration(kind, words[0]),
            _ => words[0].to_string(),
        };
        self.text.extend([" ", &text]);
        Ok(())
    }

    fn words(&self) -> &[u32] {
        &self.operands[..self.taken]
    }
}

impl Module {
    /// Whether assembly text can spell every string exactly.
    pub fn has_plain_strings(&self) -> bool {
        let strings = self.spans.iter().filter(|span| span.kind == Kind::LiteralString);
        strings
            .map(|span| &self.words[span.start as usize..][..span.length.into()])
            .all(|words| string_words(&string_in(words)) == words)
    }

    /// The assembly text. Ids keep their numbers, and the header is in the opening comment.
    pub fn disassemble(&self) -> String {
        let (minor, generator, bound) = (self.words[1] >> 8 & 0xff, self.words[2], self.words[3]);
        let mut text =
            format!("; SPIR-V\n; Version: 1.{minor}\n; Generator: {generator:#010x}\n; Bound: {bound}\n; Schema: 0\n");
        let mut context = Context::default();
        for instruction in self.instructions() {
            let record = instruction.record();
            let operands = &self.words[record.offset + 1..record.offset + (self.words[record.offset] as usize >> 16)];
            let mut printer = Printer { instruction, operands, taken: 0, spans_taken: 0, text: instruction.name() };
            context.walk(record.grammar, &mut printer).expect("the same walk decoded it");
            let result = record.result.map(|id| format!("%{id} = ")).unwrap_or_default();
            text.extend([&format!("{result:>8}"), &printer.text, "\n"]);
        }
        text
    }
}
