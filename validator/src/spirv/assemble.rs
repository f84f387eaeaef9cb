//! From assembly text, as SPIRV-Tools spells it, to words.

use std::collections::{HashMap, HashSet};

use rspirv::grammar::OperandKind as Kind;

use super::decode::GREATEST_BOUND;
use super::grammar::{self, Context, Extended, Source};
use super::literals::NumberType;
use super::module::{Class, HEADER_WORDS, MAGIC, Module, string_words};
use crate::{Location, Result};

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    location: Location,
}

/// Words and quoted strings, without comments. A string may span lines.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut location) = (Vec::new(), Location { line: 1, column: 1 });
    let (mut start, mut in_string, mut is_escaped, mut in_comment) = (None, false, false, false);
    for (at, c) in text.char_indices() {
        in_comment = (in_comment && !['\n', '\r'].contains(&c)) || (c == ';' && !in_string);
        if in_comment || (c.is_whitespace() && !in_string) {
            tokens.extend(start.take().map(|(start, location)| Token { text: &text[start..at], location }));
        } else {
            start.get_or_insert((at, location));
            in_string ^= c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
        }
        location = if c == '\n' {
            Location { line: location.line + 1, column: 1 }
        } else {
            Location { column: location.column + 1, ..location }
        };
    }
    tokens.extend(start.map(|(start, location)| Token { text: &text[start..], location }));
    tokens
}

fn unquote(text: &str) -> Option<String> {
    let (mut plain, mut rest) = (String::new(), text.strip_prefix('"')?.chars());
    loop {
        match rest.next()? {
            '"' => return (rest.next().is_none() && !plain.contains('\0')).then_some(plain),
            '\\' => plain.push(rest.next()?),
            c => plain.push(c),
        }
    }
}

/// An id written as a number keeps that number, so disassembling and assembling changes nothing.
#[derive(Default)]
struct Ids<'a> {
    named: HashMap<&'a str, u32>,
    taken: HashSet<u32>,
    last: u32,
}

fn numeric_id(text: &str) -> Option<u32> {
    text.strip_prefix('%')
        .filter(|digits| !digits.starts_with(['0', '+']))?
        .parse()
        .ok()
        .filter(|&id| id < GREATEST_BOUND)
}

impl<'a> Ids<'a> {
    fn get(&mut self, text: &'a str) -> Option<u32> {
        let name = text.strip_prefix('%').filter(|name| !name.is_empty())?;
        numeric_id(text).or_else(|| {
            Some(*self.named.entry(name).or_insert_with(|| {
                self.last = (self.last + 1..).find(|id| !self.taken.contains(id)).unwrap_or_default();
                self.last
            }))
        })
    }
}

struct Text<'a, 'b> {
    /// This instruction's operands that are still to be taken.
    operands: &'b [Token<'a>],
    result: Option<Token<'a>>,
    ids: &'b mut Ids<'a>,
    words: Vec<u32>,
    /// The place of the latest token.
    location: Location,
}

impl Source for Text<'_, '_> {
    fn is_done(&self) -> bool {
        self.operands.is_empty()
    }

    fn take(&mut self, kind: Kind, number: Option<NumberType>, set: &[Extended]) -> Result<(), String> {
        let token = match kind {
            Kind::IdResult => self.result.take().ok_or("it has a result, so it must start with `%name =`")?,
            _ => *self.operands.split_off_first().ok_or_else(|| format!("it ends where a {kind:?} is due"))?,
        };
        let Token { text, location } = token;
        self.location = location;
        let literal = |ty: NumberType| {
            let bits = text.strip_prefix('!').map_or_else(|| ty.parse(text), |raw| raw.parse().ok())?;
            Some([bits as u32, (bits >> 32) as u32][..ty.word_count()].to_vec())
        };
        let one = |word: Option<u32>| word.map(|word| vec![word]);
        let words = match kind {
            _ if kind == Kind::IdResult || grammar::is_id(kind) => one(self.ids.get(text)),
            Kind::LiteralString => unquote(text).as_deref().map(string_words),
            Kind::LiteralContextDependentNumber => literal(number.ok_or("its literal's type is not a number type")?),
            Kind::LiteralFloat => literal(NumberType::Float(oploom_ir::DType::F32)),
            Kind::LiteralExtInstInteger => {
                one(set.iter().find(|entry| entry.0 == text).map(|entry| entry.1)).or_else(|| literal(NumberType::WORD))
            }
            Kind::LiteralSpecConstantOpInteger => one(grammar::by_name(text).map(|inner| inner.opcode as u32)),
            _ if grammar::is_enumeration(kind) => one(grammar::parse_enumeration(kind, text)),
            _ => literal(NumberType::WORD),
        };
        self.words.extend(words.ok_or_else(|| format!("`{text:.60}` is not a {kind:?} that fits here"))?);
        Ok(())
    }

    fn words(&self) -> &[u32] {
        &self.words
    }
}

/// How many of `tokens` come before the next instruction.
fn operand_count(tokens: &[Token<'_>]) -> usize {
    let is_opcode =
        |text: &str| text.strip_prefix("Op").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_uppercase()));
    (0..tokens.len())
        .find(|&at| is_opcode(tokens[at].text) || tokens.get(at + 1).is_some_and(|next| next.text == "="))
        .unwrap_or(tokens.len())
}

/// A field of the comment that a disassembly starts with.
fn header_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.map_while(|line| line.strip_prefix(';')).find_map(|line| Some(line.trim().strip_prefix(name)?.trim()))
}

impl Module {
    /// Assembles text. The version is 1.6, unless the text starts with a comment such as `; Version: 1.5`.
    pub fn assemble(text: &str) -> Result<Module> {
        let tokens = tokens(text);
        let mut ids =
            Ids { taken: tokens.iter().filter_map(|token| numeric_id(token.text)).collect(), ..Ids::default() };
        let mut module = Module { words: vec![0; HEADER_WORDS], ..Module::default() };
        let (mut rest, mut context) = (&tokens[..], Context::default());
        while let Some(&first) = rest.first() {
            let (result, name, after) = match rest {
                [result, Token { text: "=", .. }, name, after @ ..] => (Some(*result), *name, after),
                _ => (None, first, &rest[1..]),
            };
            let fault = |why: String, at: Location| Class::Text.fault("syntax", why).at(at);
            let grammar = name.text.strip_prefix("Op").and_then(grammar::by_name);
            let grammar =
                grammar.ok_or_else(|| fault(format!("`{:.60}` is no instruction", name.text), name.location))?;
            let operands;
            (operands, rest) = after.split_at(operand_count(after));
            let mut source = Text { operands, result, ids: &mut ids, words: Vec::new(), location: name.location };
            context.walk(grammar, &mut source).map_err(|why| fault(why, source.location).in_op(name.text))?;
            if let Some(spare) = source.result.or(source.operands.first().copied()) {
                return Err(fault(format!("it has no place for `{:.60}`", spare.text), spare.location).in_op(name.text));
            }
            let count = u16::try_from(source.words.len() + 1)
                .map_err(|_| fault("it has over 65,535 words".to_owned(), name.location).in_op(name.text))?;
            module.words.push(u32::from(count) << 16 | grammar.opcode as u32);
            module.words.extend(source.words);
            module.locations.push(first.location);
        }
        let field = |name| header_field(text, name).and_then(|value| NumberType::WORD.parse(value)).unwrap_or(0) as u32;
        let minor = header_field(text, "Version: 1.").and_then(|minor| minor.parse::<u8>().ok()).unwrap_or(6);
        let bound = ids.taken.iter().fold(ids.last, |greatest, &id| greatest.max(id)) + 1;
        module.words[..HEADER_WORDS].copy_from_slice(&[
            MAGIC,
            0x1_0000 | u32::from(minor) << 8,
            field("Generator:"),
            bound.max(field("Bound:")),
            0,
        ]);
        module.names = ids.named.into_iter().map(|(name, id)| (id, name.to_owned())).collect();
        Module::decode(module)
    }
}
