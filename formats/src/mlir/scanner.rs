//! The tokens of MLIR text.

use oploom_validator::{Error, Location, Result};

use crate::lines::Lines;

pub(super) struct Scanner<'a> {
    /// It starts at a token, or is empty.
    rest: &'a str,
    token: &'a str,
    lines: Lines<'a>,
    /// The text's length, and where in it the last token ended.
    whole: usize,
    end_of_last: usize,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '.')
}

/// The length of the token at the start of `text`.
fn token_length(text: &str) -> usize {
    let run = |from: usize, keep: &dyn Fn(char) -> bool| {
        text[from..].find(|c| !keep(c)).map_or(text.len(), |length| from + length)
    };
    let string = |from: usize| {
        let mut is_escaped = false;
        let is_end = |c: char| {
            let is_plain = !is_escaped;
            is_escaped = is_plain && c == '\\';
            is_plain && c == '"'
        };
        text[from + 1..].find(is_end).map_or(text.len(), |length| from + length + 2)
    };
    match text.as_bytes() {
        [] => 0,
        [b'-', b'>', ..] => 2,
        [b'"', ..] => string(0),
        [b'@', b'"', ..] => string(1),
        [b'%', ..] => run(1, &|c| is_word(c) || c == '-' || c == '#'),
        [b'@' | b'#' | b'!' | b'^', ..] => run(1, &is_word),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let end = run(1, &is_word);
            let has_signed_exponent = text[..end].ends_with(['e', 'E']) && text[end..].starts_with(['+', '-']);
            if has_signed_exponent { run(end + 1, &|c| c.is_ascii_digit()) } else { end }
        }
        _ => run(0, &is_word).max(text.chars().next().map_or(0, char::len_utf8)),
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        let mut scanner = Scanner { rest: text, token: "", lines: Lines::new(text), whole: text.len(), end_of_last: 0 };
        scanner.advance(0);
        scanner
    }

    fn advance(&mut self, length: usize) {
        self.end_of_last = self.whole - self.rest.len() + length;
        self.rest = self.rest[length..].trim_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest[self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())..].trim_start();
        }
        self.token = &self.rest[..token_length(self.rest)];
    }

    /// The next token; empty at the end.
    pub fn peek(&self) -> &'a str {
        self.token
    }

    pub fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.advance(token.len());
        token
    }

    /// All that are left.
    pub fn tokens(mut self) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || Some(self.next()).filter(|token| !token.is_empty()))
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.next();
        }
        is_next
    }

    pub fn here(&self) -> Location {
        self.lines.of(self.rest)
    }

    pub fn place_of(&self, token: &str) -> Location {
        self.lines.of(token)
    }

    pub fn expected(&self, what: &str) -> Error {
        let found =
            if self.rest.is_empty() { "the end of the file".to_owned() } else { format!("`{:.40}`", self.peek()) };
        Error::invalid("syntax", format!("expected {what}, found {found}")).at(self.here())
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// The next token, which must start with `sigil`.
    pub fn name(&mut self, sigil: char, what: &str) -> Result<&'a str> {
        if self.peek().starts_with(sigil) && self.peek().len() > 1 { Ok(self.next()) } else { Err(self.expected(what)) }
    }

    /// The text up to the next `end`, which is passed over too.
    pub fn until(&mut self, end: char) -> Result<&'a str> {
        let (before, _) =
            self.rest.split_once(end).ok_or_else(|| self.expected(&format!("something that ends with `{end}`")))?;
        self.advance(before.len() + 1);
        Ok(before)
    }

    /// One item or more, with commas between.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list between brackets, which may be empty.
    pub fn enclosed<T>(&mut self, open: &str, close: &str, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect(open)?;
        let items = if self.peek() == close { Vec::new() } else { self.list(item)? };
        self.expect(close).map(|()| items)
    }

    /// Passes over one token or, if that opens a bracket, all up to where it closes.
    pub fn skip(&mut self) -> Result<()> {
        let mut open = Vec::new();
        loop {
            match self.peek() {
                "(" => open.push(")"),
                "[" => open.push("]"),
                "{" => open.push("}"),
                "<" => open.push(">"),
                close @ (")" | "]" | "}" | ">" | "") if open.last() != Some(&close) => {
                    return Err(self.expected(&open.last().map_or("more".to_owned(), |close| format!("`{close}`"))));
                }
                ")" | "]" | "}" | ">" => _ = open.pop(),
                _ => {}
            }
            self.next();
            if open.is_empty() {
                return Ok(());
            }
        }
    }

    /// The text within the brackets that come next, which start with `open`.
    pub fn bracketed(&mut self, open: &str) -> Result<&'a str> {
        let start = self.rest;
        if self.peek() != open {
            return Err(self.expected(&format!("`{open}`")));
        }
        self.skip()?;
        Ok(&start[1..self.end_of_last - (self.whole - start.len()) - 1])
    }

    /// Passes over an attribute dictionary and a source location, where they are present.
    pub fn skip_annotations(&mut self) -> Result<()> {
        if self.peek() == "{" {
            self.skip()?;
        }
        self.skip_location()
    }

    /// As [`Scanner::skip_annotations`], and returns the text that was passed over.
    pub fn annotations(&mut self) -> Result<&'a str> {
        let start = self.rest;
        self.skip_annotations().map(|()| &start[..start.len() - self.rest.len()])
    }

    pub fn skip_location(&mut self) -> Result<()> {
        if self.eat("loc") { self.skip() } else { Ok(()) }
    }
}
