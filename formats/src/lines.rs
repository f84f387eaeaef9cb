//! From places in a text to lines and columns.

use std::borrow::Cow;
use std::cell::Cell;

use oploom_validator::{Error, Location, Result};

/// The bytes as text, without a byte-order mark. They are UTF-8, unless that mark says UTF-16.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, odd) = rest.as_chunks();
        let text = String::from_utf16(&Vec::from_iter(units.iter().copied().map(unit))).ok().filter(|_| odd.is_empty());
        text.map(Cow::Owned).ok_or_else(|| Error::invalid("syntax", "the file starts as UTF-16 text, but is not"))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => std::str::from_utf8(rest).map(Cow::Borrowed).map_err(|error| {
            let valid = String::from_utf8_lossy(&rest[..error.valid_up_to()]);
            Error::invalid("syntax", "the file is not UTF-8 text; save it as that")
                .at(Lines::new(&valid).at(valid.len()))
        }),
    }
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
