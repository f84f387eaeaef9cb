//! From places in a text to lines and columns.

use std::borrow::Cow;
use std::cell::Cell;

use oploom_validator::{Error, Location, Result};

/// The bytes as text, without a byte-order mark. They are UTF-8, unless that mark says UTF-16.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let place = Lines::new(&text).at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(
            Error::invalid("syntax", format!("the file is not {} text; save it as UTF-8", encoding.name())).at(place)
        );
    }
    Ok(text)
}

/// Counts from the last place asked for, so that going through a file roughly in order takes linear time.
pub(crate) struct Lines<'a> {
    text: &'a str,
    last: Cell<(usize, Location)>,
}

const START: (usize, Location) = (0, Location { line: 1, column: 1 });

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Lines<'a> {
        Lines { text, last: Cell::new(START) }
    }

    pub fn at(&self, offset: usize) -> Location {
        let (mut from, mut location) = self.last.get();
        if let Some(passed) = self.text.get(offset..from) {
            (from, location) = match passed.matches('\n').count() {
                0 => (offset, Location { column: location.column - passed.chars().count(), ..location }),
                lines => (
                    self.text[..offset].rfind('\n').map_or(0, |end| end + 1),
                    Location { line: location.line - lines, column: 1 },
                ),
            };
        }
        let Some(ahead) = self.text.get(from..offset) else { return location };
        for character in ahead.chars() {
            location = match character {
                '\n' => Location { line: location.line + 1, column: 1 },
                _ => Location { column: location.column + 1, ..location },
            };
        }
        self.last.set((offset, location));
        location
    }

    /// Where `part`, a slice of the text, starts.
    pub fn of(&self, part: &str) -> Location {
        self.at(part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr()).min(self.text.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_the_same_whatever_was_asked_before() {
        let text = "aé b\n\ncd é\ne";
        let offsets = || text.char_indices().map(|(at, _)| at).chain([text.len()]);
        for (before, offset) in offsets().flat_map(|before| offsets().map(move |offset| (before, offset))) {
            let lines = Lines::new(text);
            lines.at(before);
            assert_eq!(lines.at(offset), Lines::new(text).at(offset), "{before} and then {offset}");
        }
        assert_eq!(Lines::new(text).at(12), Location { line: 3, column: 5 });
    }
}
