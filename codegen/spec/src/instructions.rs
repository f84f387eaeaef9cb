//! Specs of SPIR-V instructions: a folder whose `_shared.yaml` says `kind: instructions`.
//!
//! Their checks are Rust expressions over `oploom_validator::spirv::Operand`. Syntax and names are
//! checked here, where errors can point at the YAML; the compiler checks the rest.
#![expect(missing_docs, reason = "a field with no more to say holds the key of its name")]

use std::path::PathBuf;

use oploom_validator::spirv::{Class, Module, fill_frame, is_instruction};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::quote;

use crate::check::is_name;
use crate::error::{Result, SpecErrors, unknown};
use crate::yaml::Yaml;

const CLASSES: [Class; 3] = [Class::Id, Class::Data, Class::Layout];
/// The functions that ask about the instruction's surroundings.
const CONTEXT: [&str; 3] = ["graph", "graph_of", "count"];

/// The instruction specs of one folder.
pub struct InstructionSet {
    pub name: String,
    pub summary: String,
    pub specs: Vec<InstructionSpec>,
    pub frames: Frames,
}

pub struct InstructionSpec {
    /// The file's stem.
    pub name: String,
    pub path: PathBuf,
    pub instructions: Vec<String>,
    pub summary: String,
    /// Each operand's name, and whether it stands for all the rest.
    pub operands: Vec<(String, bool)>,
    pub applies: Option<TokenStream>,
    pub lets: Vec<(Ident, TokenStream)>,
    pub rules: Vec<InstructionRule>,
    /// The frame of the examples, and the line in it that they replace.
    pub frame: (String, String),
    pub accepts: String,
}

pub struct InstructionRule {
    pub code: String,
    pub class: Class,
    /// Each loop's variable and list, outermost first.
    pub loops: Vec<(Ident, TokenStream)>,
    pub check: TokenStream,
    /// The message as written, as a format string, and the values for that.
    pub says: (String, String, Vec<TokenStream>),
    pub refuses: String,
}

/// The frames of a set, by name.
pub type Frames = Vec<(String, String)>;

impl InstructionSet {
    pub(crate) fn read(name: String, shared: &Yaml, files: Vec<Result<Yaml>>) -> Result<InstructionSet, SpecErrors> {
        shared.only_keys(&["kind", "summary", "frames"])?;
        let frames = shared.entries_of("frames")?.iter().map(|(name, text)| Ok((name.text()?, text.text()?)));
        let frames = frames.collect::<Result<Frames>>()?;
        let (mut specs, mut errors) = (Vec::new(), Vec::new());
        for file in files {
            file.and_then(|yaml| read_spec(&yaml, &frames))
                .map_or_else(|error| errors.push(error), |spec| specs.push(spec));
        }
        SpecErrors::check(errors)?;
        Ok(InstructionSet { name, summary: shared.text_of("summary")?, specs, frames })
    }
}

/// Checks an expression's names against `known`, and sends the context's functions to the subject.
fn resolve(tokens: TokenStream, known: &mut Vec<String>) -> Result<TokenStream, String> {
    let tokens = Vec::from_iter(tokens);
    let is_punct = |at: usize, c: char| matches!(tokens.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == c);
    let mut one = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            Ok(TokenTree::from(Group::new(group.delimiter(), resolve(group.stream(), known)?)).into())
        }
        TokenTree::Ident(ident) if !is_punct(at.wrapping_sub(1), '.') => match ident.to_string() {
            name if at == 1 && is_punct(0, '|') => {
                // A closure's parameter.
                known.push(name);
                Ok(quote!(#ident))
            }
            name if known.contains(&name) || ["if", "else", "true", "false"].contains(&&*name) => Ok(quote!(#ident)),
            name if CONTEXT.contains(&&*name) => Ok(quote!(subject.#ident)),
            name if is_instruction(&format!("Op{name}")) => Ok(quote!(rt::Op::#ident)),
            name => Err(unknown("name", &name, known.iter().map(String::as_str).chain(CONTEXT))),
        },
        _ => Ok(quote!(#token)),
    };
    tokens.iter().enumerate().map(&mut one).collect()
}

fn expression(text: &str, at: &Yaml, known: &[String]) -> Result<TokenStream> {
    let parsed: syn::Expr = syn::parse_str(text).map_err(|error| at.error(error.to_string()))?;
    resolve(quote!(#parsed), &mut known.to_vec()).map_err(|why| at.error(why))
}

fn variable(name: &str, at: &Yaml, known: &mut Vec<String>) -> Result<Ident> {
    known.push(name.to_owned());
    syn::parse_str(name)
        .ok()
        .filter(|_| is_name(name) && name != "subject")
        .ok_or_else(|| at.error(format!("`{name}` cannot be a name")))
}

fn message(yaml: &Yaml, known: &[String]) -> Result<(String, String, Vec<TokenStream>)> {
    let (written, mut format, mut values) = (yaml.text()?, String::new(), Vec::new());
    let mut pieces = written.split('{');
    format += &pieces.next().unwrap_or_default().replace('}', "}}");
    for piece in pieces {
        let (value, after) = piece.split_once('}').ok_or_else(|| yaml.error("a `{` here is not closed"))?;
        values.push(expression(value, yaml, known)?);
        format += &format!("{{}}{}", after.replace('}', "}}"));
    }
    Ok((written, format, values))
}

/// The example, once it is known to assemble inside its frame.
fn example(yaml: &Yaml, frame: &str, gap: &str) -> Result<String> {
    let text = yaml.text()?.trim().to_owned();
    let whole = fill_frame(frame, gap, &text);
    Module::assemble(&whole)
        .map(|_| text)
        .map_err(|error| yaml.error(format!("this does not assemble: {}", error.diagnostics()[0].message)))
}

fn read_rule(yaml: &Yaml, mut known: Vec<String>, frame: &str, gap: &str) -> Result<InstructionRule> {
    yaml.only_keys(&["code", "class", "for", "check", "says", "refuses"])?;
    let class = yaml.require("class")?;
    let class = CLASSES
        .into_iter()
        .find(|known| class.is(known.name()))
        .ok_or_else(|| class.error(unknown("class", &class.text().unwrap_or_default(), CLASSES.map(Class::name))))?;
    let mut loops = Vec::new();
    for entry in yaml.items_of("for") {
        let text = entry.text()?;
        let (name, list) = text.split_once(" in ").ok_or_else(|| entry.error("expected `name in list`"))?;
        let list = expression(list, entry, &known)?;
        loops.push((variable(name, entry, &mut known)?, list));
        known.push("position".to_owned());
    }
    let check = yaml.require("check")?;
    Ok(InstructionRule {
        code: yaml.require("code")?.text()?,
        class,
        loops,
        check: expression(&check.text()?, check, &known)?,
        says: message(yaml.require("says")?, &known)?,
        refuses: example(yaml.require("refuses")?, frame, gap)?,
    })
}

fn read_spec(yaml: &Yaml, frames: &Frames) -> Result<InstructionSpec> {
    yaml.only_keys(&["instruction", "summary", "operands", "applies", "let", "rules", "frame", "accepts"])?;
    let path = yaml.place.source.path.clone();
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    variable(&name, yaml, &mut Vec::new())?;
    let instruction = |entry: &Yaml| {
        entry.text().and_then(|name| {
            if is_instruction(&name) {
                Ok(name)
            } else {
                Err(entry.error(format!("`{name}` is no SPIR-V instruction")))
            }
        })
    };
    let instructions = yaml.require("instruction")?.items().iter().map(instruction).collect::<Result<_>>()?;

    let (mut known, mut operands, mut lets) =
        (vec!["result".to_owned(), "result_type".to_owned()], Vec::new(), Vec::new());
    for entry in yaml.items_of("operands") {
        let text = entry.text()?;
        let name = text.trim_start_matches("..");
        if name != "_" {
            variable(name, entry, &mut known)?;
        }
        operands.push((name.to_owned(), name != text));
    }
    let applies = yaml.get("applies").map(|entry| expression(&entry.text()?, entry, &known)).transpose()?;
    for (key, value) in yaml.entries_of("let")? {
        let value = expression(&value.text()?, value, &known)?;
        lets.push((variable(&key.text()?, key, &mut known)?, value));
    }

    let written = yaml.require("frame")?.text()?;
    let (frame_name, gap) = written.split_once(' ').unwrap_or((&written, ""));
    let frame = frames.iter().find(|frame| {
        frame.0 == frame_name && frame.1.lines().any(|line| line.strip_prefix("...").map(str::trim) == Some(gap))
    });
    let (_, frame) = frame.ok_or_else(|| {
        yaml.get("frame").unwrap_or(yaml).error("`frames` has no such frame, or it has no such `...` line")
    })?;
    Ok(InstructionSpec {
        name,
        path,
        instructions,
        summary: yaml.require("summary")?.text()?,
        operands,
        applies,
        lets,
        rules: yaml
            .require("rules")?
            .items()
            .iter()
            .map(|rule| read_rule(rule, known.clone(), frame, gap))
            .collect::<Result<_>>()?,
        accepts: example(yaml.require("accepts")?, frame, gap)?,
        frame: (frame_name.to_owned(), gap.to_owned()),
    })
}
