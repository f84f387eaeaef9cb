//! YAML values that know their places. This is the only module that meets a YAML library:
//! `serde_yaml` gives the values, and `saphyr-parser` their positions.

use std::collections::HashMap;
use std::rc::Rc;

use oploom_ir::Scalar;
use saphyr_parser::{Event, Parser};
use serde::de::DeserializeSeed;
use serde_yaml::Value;

use crate::error::{Cause, Place, Result, Source, SpecError, nearest, unknown};
use crate::size::Room;

/// The parser would refuse more too, but only after time that grows with their square.
const MOST_OPEN_BRACKETS: usize = 1024;
const QUOTE_THE_COLON: &str =
    "YAML reads `: ` as the end of a key; put a formula that has one in quotes, or below a `|`";
const QUOTE_THE_BANG: &str = "YAML reads a leading `!` as a tag; put this entry in quotes";

#[derive(Clone, Debug)]
pub(crate) struct Yaml {
    pub place: Place,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Null,
    Bool(bool),
    Number(Scalar),
    Text(String),
    List(Vec<Yaml>),
    Map(Vec<(Yaml, Yaml)>),
}

/// Where a value starts, and the same for its items, or for its keys and values in turn.
#[derive(Default)]
struct Marks {
    line: usize,
    column: usize,
    children: Vec<Rc<Marks>>,
}

fn marks(text: &str) -> Rc<Marks> {
    let mut open = vec![(Marks::default(), 0)];
    let mut anchors = HashMap::new();
    for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
        let here = Marks { line: span.start.line(), column: span.start.col() + 1, children: Vec::new() };
        let (finished, anchor) = match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((here, anchor));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop().map(|(done, id)| (Rc::new(done), id)).unwrap_or_default()
            }
            Event::Scalar(_, _, anchor, _) => (Rc::new(here), anchor),
            Event::Alias(anchor) => (anchors.get(&anchor).cloned().unwrap_or_else(|| Rc::new(here)), 0),
            _ => continue,
        };
        anchors.insert(anchor, Rc::clone(&finished));
        if let Some((parent, _)) = open.last_mut() {
            parent.children.push(finished);
        }
    }
    open.first().and_then(|(root, _)| root.children.first().cloned()).unwrap_or_default()
}

impl Yaml {
    pub fn parse(source: Source) -> Result<Yaml> {
        let start = Place { source: Rc::new(source), line: 1, column: 1 };
        let text = &start.source.text;
        let mut open = 0usize;
        for (line, c) in (1..).zip(text.lines()).flat_map(|(line, text)| text.chars().map(move |c| (line, c))) {
            open = (open + usize::from("[{".contains(c))).saturating_sub(usize::from("]}".contains(c)));
            if open > MOST_OPEN_BRACKETS {
                return Err(Place { line, ..start }.too_large("this is nested too deeply"));
            }
        }
        let room = Room::new();
        let measured = (&room).deserialize(serde_yaml::Deserializer::from_str(text));
        let value = measured.and_then(|()| serde_yaml::from_str(text)).map_err(|error| {
            let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
            let line_text = text.lines().nth(line - 1).unwrap_or_default();
            let has_tag = ["- !", ": !", "[!", ", !"].iter().any(|start| line_text.contains(start));
            let message = error.to_string();
            let message = message.split(" at line ").next().unwrap_or_default();
            let hint = match message.starts_with("mapping values") {
                true => format!(" ({QUOTE_THE_COLON})"),
                false if has_tag => format!(" ({QUOTE_THE_BANG})"),
                false => String::new(),
            };
            let cause = if room.is_exceeded() { Cause::Limit } else { Cause::Mistake };
            Place { line, column, ..start.clone() }.error(format!("{message}{hint}")).with_cause(cause)
        })?;
        Yaml::locate(&value, Some(&marks(&text.replace('\t', " "))), &start)
    }

    fn locate(value: &Value, marks: Option<&Rc<Marks>>, parent: &Place) -> Result<Yaml> {
        let marked = marks.filter(|marks| marks.line > 0);
        let place = marked.map_or(parent.clone(), |m| Place { line: m.line, column: m.column, ..parent.clone() });
        let child = |value, at: usize| Yaml::locate(value, marks.and_then(|marks| marks.children.get(at)), &place);
        let kind = match value {
            Value::Null => Kind::Null,
            Value::Bool(value) => Kind::Bool(*value),
            Value::Number(number) => {
                let whole = number.as_i64().map(i128::from).or(number.as_u64().map(i128::from));
                Kind::Number(whole.map_or(Scalar::Float(number.as_f64().unwrap_or(f64::NAN)), Scalar::Int))
            }
            Value::String(text) => Kind::Text(text.clone()),
            Value::Sequence(items) => {
                Kind::List(items.iter().enumerate().map(|(at, item)| child(item, at)).collect::<Result<_>>()?)
            }
            Value::Mapping(map) => {
                let entry = |(at, (key, value))| Ok((child(key, 2 * at)?, child(value, 2 * at + 1)?));
                Kind::Map(merge_keys(map.iter().enumerate().map(entry).collect::<Result<_>>()?)?)
            }
            Value::Tagged(_) => return Err(place.error(QUOTE_THE_BANG)),
        };
        Ok(Yaml { place, kind })
    }

    /// As [`Room`] counts them.
    pub fn bytes(&self) -> usize {
        1 + match &self.kind {
            Kind::Text(text) => text.len(),
            Kind::List(items) => items.iter().map(Yaml::bytes).sum(),
            Kind::Map(entries) => entries.iter().map(|(key, value)| key.bytes() + value.bytes()).sum(),
            _ => 0,
        }
    }

    pub fn error(&self, message: impl Into<String>) -> SpecError {
        self.place.error(message)
    }

    /// A scalar's text: a formula may well be a bare number.
    pub fn text(&self) -> Result<String> {
        match &self.kind {
            Kind::Text(text) => Ok(text.clone()),
            Kind::Bool(value) => Ok(value.to_string()),
            Kind::Number(value) => Ok(value.to_string()),
            Kind::Null => Err(self.error("a value is missing here")),
            _ => Err(self.error("expected text here; if it holds `: ` or starts with a bracket, put it in quotes")),
        }
    }

    pub fn is(&self, name: &str) -> bool {
        matches!(&self.kind, Kind::Text(text) if text == name)
    }

    /// A list's items. One value stands for a list of itself.
    pub fn items(&self) -> &[Yaml] {
        match &self.kind {
            Kind::List(items) => items,
            Kind::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Result<&[(Yaml, Yaml)]> {
        match &self.kind {
            Kind::Map(entries) => Ok(entries),
            Kind::Null => Ok(&[]),
            _ => Err(self.error("expected `key: value` pairs here")),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Yaml> {
        self.entries().ok()?.iter().find(|(name, _)| name.is(key)).map(|(_, value)| value)
    }

    pub fn require(&self, key: &str) -> Result<&Yaml> {
        self.entries()?;
        self.get(key).ok_or_else(|| self.error(format!("`{key}` is missing here")))
    }

    pub fn items_of(&self, key: &str) -> &[Yaml] {
        self.get(key).map_or(&[], Yaml::items)
    }

    pub fn entries_of(&self, key: &str) -> Result<&[(Yaml, Yaml)]> {
        self.get(key).map_or(Ok(&[]), Yaml::entries)
    }

    pub fn text_of(&self, key: &str) -> Result<String> {
        Ok(self.get(key).map(Yaml::text).transpose()?.unwrap_or_default().trim().to_owned())
    }

    /// Refuses any key that is not one of `known`.
    pub fn only_keys(&self, known: &[&str]) -> Result<()> {
        match self.entries()?.iter().find(|(key, _)| !known.iter().any(|name| key.is(name))) {
            Some((key, _)) => Err(key.error(unknown("key", &key.text()?, known.iter().copied()))),
            None => Ok(()),
        }
    }

    /// The map with each unknown key reported, and then dropped or taken as the key that was meant.
    pub fn with_keys_mended(&self, known: &[&str], errors: &mut Vec<SpecError>) -> Result<Yaml> {
        let mut entries = Vec::new();
        for (key, value) in self.entries()? {
            let mut name = Some(key.text()?);
            if let Some(wrong) = name.take_if(|name| !known.contains(&name.as_str())) {
                errors.push(key.error(unknown("key", &wrong, known.iter().copied())));
                name = nearest(&wrong, known).filter(|meant| self.get(meant).is_none()).map(str::to_owned);
            }
            entries.extend(name.map(|name| (Yaml { kind: Kind::Text(name), ..key.clone() }, value.clone())));
        }
        Ok(Yaml { place: self.place.clone(), kind: Kind::Map(entries) })
    }

    /// This map laid over `base`: maps are merged key by key, and anything else replaces the base's value.
    pub fn over(&self, base: &Yaml) -> Yaml {
        let (Kind::Map(own), Kind::Map(inherited)) = (&self.kind, &base.kind) else { return self.clone() };
        let mut entries = inherited.clone();
        for (key, value) in own {
            match entries.iter_mut().find(|(other, _)| other.text().ok() == key.text().ok()) {
                Some((_, old)) => *old = value.over(old),
                None => entries.push((key.clone(), value.clone())),
            }
        }
        Yaml { place: self.place.clone(), kind: Kind::Map(entries) }
    }

    /// The place in the file of a character of this scalar's text. Folding, indentation and quotes
    /// only add characters, so the text's visible characters are found in the file in order.
    pub fn place_in_text(&self, line: usize, column: usize) -> Place {
        let text = self.text().unwrap_or_default();
        let before = |(at, text): (usize, &str)| {
            text.chars().take(if at + 1 == line { column + 1 } else { usize::MAX }).collect::<Vec<_>>()
        };
        let wanted = text.lines().enumerate().take(line).flat_map(before).filter(|c| !c.is_whitespace());
        let Place { source, line: first_line, column: first_column } = &self.place;
        let mut file = (source.text.lines().zip(1..).skip(first_line - 1))
            .flat_map(|(text, line)| text.chars().zip(1..).map(move |(c, column)| (c, line, column)))
            .skip(first_column - 1);
        let found = wanted.map_while(|c| file.find(|in_file| in_file.0 == c)).last();
        found.map_or(self.place.clone(), |(_, line, column)| Place { line, column, source: Rc::clone(source) })
    }
}

/// Replaces YAML's `<<` key with the entries that it brings, where the map has none of that name.
fn merge_keys(entries: Vec<(Yaml, Yaml)>) -> Result<Vec<(Yaml, Yaml)>> {
    let mut merged: Vec<(Yaml, Yaml)> = Vec::new();
    let has = |entries: &[(Yaml, Yaml)], key: &Yaml| entries.iter().any(|(k, _)| k.text().ok() == key.text().ok());
    for (key, value) in &entries {
        if !key.is("<<") {
            merged.push((key.clone(), value.clone()));
            continue;
        }
        for base in value.items() {
            for entry in base.entries()? {
                if !has(&entries, &entry.0) && !has(&merged, &entry.0) {
                    merged.push(entry.clone());
                }
            }
        }
    }
    Ok(merged)
}
