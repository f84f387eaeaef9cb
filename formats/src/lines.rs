//! From places in a text to lines and columns.

use std::cell::Cell;

use oploom_validator::{Error, Location, Result};

/// The bytes as text, without a byte-order mark.
pub(crate) fn text_of(bytes: &[u8]) -> Result<&str> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        Error::invalid("syntax", "the file is not UTF-8 text").at(Lines::new(&valid).at(valid.len()))
    })?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// Counts on from the last place asked for, so that going through a file in order takes linear time.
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
        let (from, mut location) = Some(self.last.get()).filter(|last| last.0 <= offset).unwrap_or(START);
        for character in self.text.get(from..offset).unwrap_or_default().chars() {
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
