//! JSON that is parsed a piece at a time, so that each piece knows its place.

use std::collections::HashSet;

use oploom_validator::{Error, Location, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::lines::Lines;

/// Parses `text`, a slice of the file.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str, lines: &Lines<'_>) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let place = (0..=line_start + error.column().saturating_sub(1)).rev().find_map(|at| text.get(at..));
        let place = place.unwrap_or(text);
        // Python writes these bare.
        let is_bare = !error.is_data() && ["NaN", "Infinity"].iter().any(|word| place.starts_with(word));
        let message = if is_bare { r#"write "NaN", "Infinity" and "-Infinity" in quotes"# } else { message };
        let location: Location = lines.of(place);
        Error::invalid(if error.is_data() { "malformed-graph" } else { "syntax" }, message).at(location)
    })
}

/// The text with spaces in place of its comments and trailing commas, and all else on the same line as before.
pub(super) fn without_comments(text: &str) -> Result<String> {
    let mut bytes = text.as_bytes().to_vec();
    if json_strip_comments::strip_slice(&mut bytes).is_err() {
        let slash = bytes.iter().zip(text.bytes()).rposition(|(&now, before)| now != before).unwrap_or(0);
        return Err(Error::invalid("syntax", "a comment starts with `//` or `/*`").at(Lines::new(text).at(slash)));
    }
    Ok(text.char_indices().map(|(at, c)| if bytes[at] == b' ' && c != '\n' { ' ' } else { c }).collect())
}

/// An object's entries in order. A repeated key is an error, not a silent loss.
#[derive(Default)]
pub(super) struct Entries<'a>(pub Vec<(String, &'a RawValue)>);

impl<'de: 'a, 'a> Deserialize<'de> for Entries<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries::default())
    }
}

impl<'de: 'a, 'a> Visitor<'de> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut seen = HashSet::new();
        while let Some(key) = map.next_key::<String>()? {
            if !seen.insert(key.clone()) {
                return Err(serde::de::Error::custom(format!("{key:?} appears twice")));
            }
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}
