//! Mistakes in specs, with their places.

use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const LONGEST_QUOTE: usize = 120;

/// A spec file's path and text.
#[derive(Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub text: String,
}

/// A place in a spec file. Both numbers count from 1.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub source: Rc<Source>,
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Its file's name, its line, and the start of what that says.
    pub fn quoted(&self) -> String {
        let (name, text) = (
            self.source.path.file_name().unwrap_or_default(),
            self.source.text.lines().nth(self.line.saturating_sub(1)),
        );
        let text = String::from_iter(
            text.unwrap_or_default().trim().chars().filter(|&c| !c.is_control() && c != '`').take(LONGEST_QUOTE),
        );
        format!("{}, line {}: `{text}`", name.to_string_lossy(), self.line)
    }

    /// Its file's name and its line.
    pub fn line_in_file(&self) -> String {
        format!("{}:{}", self.source.path.file_name().unwrap_or_default().to_string_lossy(), self.line)
    }

    /// Says that a spec is past one of the limits on its size.
    pub fn too_large(&self, message: impl Into<String>) -> SpecError {
        self.error(message).with_cause(Cause::Limit)
    }

    pub fn error(&self, message: impl Into<String>) -> SpecError {
        let text = self.source.text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        SpecError {
            position: Some((self.line, self.column)),
            text: text.to_owned(),
            ..SpecError::in_file(&self.source.path, message)
        }
    }
}

/// Why a spec is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    /// It is wrong.
    Mistake,
    /// It is too large, or nested too deeply.
    Limit,
    /// Its file cannot be read.
    Unreadable,
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpecError {
    /// The file.
    pub path: PathBuf,
    /// The line and column, from 1.
    pub position: Option<(usize, usize)>,
    /// What is wrong.
    pub message: String,
    /// What kind of fault that is.
    pub cause: Cause,
    text: String,
}

pub(crate) type Result<T, E = SpecError> = std::result::Result<T, E>;

impl SpecError {
    pub(crate) fn in_file(path: &Path, message: impl Into<String>) -> SpecError {
        SpecError {
            path: path.to_owned(),
            position: None,
            message: message.into(),
            cause: Cause::Mistake,
            text: String::new(),
        }
    }

    pub(crate) fn with_cause(self, cause: Cause) -> SpecError {
        SpecError { cause, ..self }
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        let Some((line, column)) = self.position else { return write!(f, "{}\n --> {path}", self.message) };
        // What was expected, or meant, goes beside the caret.
        let hint = ["; did you mean", "; expected"].iter().find_map(|start| self.message.find(start));
        let (message, hint) = hint.map_or((&*self.message, ""), |at| (&self.message[..at], &self.message[at + 1..]));
        let (margin, before) = (" ".repeat(line.to_string().len()), column.saturating_sub(1));
        let word = self.text.chars().skip(before).take_while(|&c| c.is_alphanumeric() || c == '_').count();
        writeln!(
            f,
            "{message}\n{margin}--> {path}:{line}:{column}\n{margin} |\n{line} | {}",
            self.text.replace('\t', " ")
        )?;
        write!(f, "{margin} | {}{}{hint}", " ".repeat(before), "^".repeat(word.max(1)))
    }
}

/// Every mistake that was found.
#[derive(Debug)]
pub struct SpecErrors(pub Vec<SpecError>);

impl SpecErrors {
    /// `Ok` if there are none. Ops of one family share their mistakes, so repeats are dropped.
    pub(crate) fn check(mut errors: Vec<SpecError>) -> Result<(), SpecErrors> {
        errors.sort();
        errors.dedup();
        if errors.is_empty() { Ok(()) } else { Err(SpecErrors(errors)) }
    }
}

impl From<SpecError> for SpecErrors {
    fn from(error: SpecError) -> Self {
        SpecErrors(vec![error])
    }
}

impl fmt::Display for SpecErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|error| format!("error: {error}")).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for SpecErrors {}

/// The one of `known` that `name` may be a slip for.
pub(crate) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().copied().min_by_key(|other| (distance(other), other.len()));
    nearest.filter(|other| distance(other) <= (name.len() + 1) / 3)
}

/// "unknown KIND `name`", with the nearest of `known` or, if none is near, a short list of them.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(name, &known) {
        Some(other) => format!("unknown {kind} `{name}`; did you mean `{other}`?"),
        None if (1..=16).contains(&known.len()) => {
            format!("unknown {kind} `{name}`; expected {}", oploom_validator::join(known, "or"))
        }
        None => format!("unknown {kind} `{name}`"),
    }
}
