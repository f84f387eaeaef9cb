//! The one error type of the public API.

use std::fmt;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed or breaks a rule of its op.
    Invalid,
    /// The call is wrong, whatever the input holds: an unknown name, a file that cannot be opened.
    Usage,
    /// The standard leaves the result undefined: data breaks a `require!`, or a level's limit is passed.
    Undefined,
    /// The input may be valid, but cannot be handled here.
    Unsupported,
}

impl ErrorKind {
    /// That of a use which breaks such a rule.
    #[doc(hidden)]
    pub fn of_rule(rule: oploom_ir::RuleKind) -> ErrorKind {
        match rule {
            oploom_ir::RuleKind::Limit(_) => ErrorKind::Undefined,
            oploom_ir::RuleKind::Unsupported(_) => ErrorKind::Unsupported,
            _ => ErrorKind::Invalid,
        }
    }
}

/// A place in a text file. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The column, in characters.
    pub column: usize,
}

/// One fault.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What kind of fault it is.
    pub kind: ErrorKind,
    /// A stable name for it, such as `shape-mismatch`.
    pub code: &'static str,
    /// What is wrong, for people.
    pub message: String,
    /// The op at fault, such as `tosa.gather`.
    pub op: Option<String>,
    /// The number of the broken rule on the op's reference page.
    pub rule: Option<usize>,
    /// Where the fault is in the file that was read.
    pub location: Option<Location>,
    /// In a SPIR-V module: the offset of the instruction at fault, in words.
    pub word: Option<usize>,
    /// In a SPIR-V module: the class of the fault, such as `invalid-id`.
    pub class: Option<&'static str>,
}

/// Every fault that was found. There is at least one.
///
/// ```
/// let error = oploom::webnn::add(&[1, 2][..], &[1, 2, 3][..]).unwrap_err();
/// assert_eq!(error.kind(), oploom::ErrorKind::Invalid);
/// assert_eq!(error.diagnostics()[0].op.as_deref(), Some("webnn.add"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// The kind of the gravest fault: an invalid input outranks the other kinds.
    pub fn kind(&self) -> ErrorKind {
        self.diagnostics.iter().map(|diagnostic| diagnostic.kind).min().unwrap_or(ErrorKind::Invalid)
    }

    /// The faults, in the order in which they were found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

#[doc(hidden)]
impl Error {
    pub fn new(kind: ErrorKind, code: &'static str, message: impl Into<String>) -> Error {
        let message = message.into();
        Error {
            diagnostics: vec![Diagnostic {
                kind,
                code,
                message,
                op: None,
                rule: None,
                location: None,
                word: None,
                class: None,
            }],
        }
    }

    pub fn invalid(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Invalid, code, message)
    }

    pub fn usage(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Usage, code, message)
    }

    pub fn undefined(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Undefined, code, message)
    }

    pub fn unsupported(code: &'static str, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Unsupported, code, message)
    }

    /// One error that holds the faults of all, or `Ok` if there are none.
    pub fn gather(errors: impl IntoIterator<Item = Error>) -> Result<()> {
        let diagnostics: Vec<_> = errors.into_iter().flat_map(|error| error.diagnostics).collect();
        if diagnostics.is_empty() { Ok(()) } else { Err(Error { diagnostics }) }
    }

    fn each(mut self, change: impl FnMut(&mut Diagnostic)) -> Error {
        self.diagnostics.iter_mut().for_each(change);
        self
    }

    /// Names the op in the faults that name none.
    pub fn in_op(self, op: &str) -> Error {
        self.each(|diagnostic| _ = diagnostic.op.get_or_insert_with(|| op.to_owned()))
    }

    /// Places the faults that have no place yet.
    pub fn at(self, location: impl Into<Option<Location>>) -> Error {
        let location = location.into();
        self.each(|diagnostic| diagnostic.location = diagnostic.location.or(location))
    }

    /// Places the faults in a SPIR-V module.
    pub fn at_word(self, word: usize) -> Error {
        self.each(|diagnostic| _ = diagnostic.word.get_or_insert(word))
    }

    pub fn of_class(self, class: &'static str) -> Error {
        self.each(|diagnostic| _ = diagnostic.class.get_or_insert(class))
    }

    /// Says what each message is about.
    pub fn about(self, subject: impl fmt::Display) -> Error {
        self.each(|diagnostic| diagnostic.message = format!("{subject}: {}", diagnostic.message))
    }

    /// Turns the faults with these codes into ones that may be no fault of the input's.
    pub fn doubted(self, codes: &[&str], why: &str) -> Error {
        self.each(|diagnostic| {
            if codes.contains(&diagnostic.code) {
                (diagnostic.kind, diagnostic.message) =
                    (ErrorKind::Unsupported, format!("{}; {why}", diagnostic.message));
            }
        })
    }

    pub fn of_rule(self, number: usize) -> Error {
        self.each(|diagnostic| diagnostic.rule = Some(number))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { line, column }) = self.location {
            write!(f, "{line}:{column}: ")?;
        } else if let Some(word) = self.word {
            write!(f, "word {word}: ")?;
        }
        if let Some(op) = &self.op {
            write!(f, "{op}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// A list in words: `a, b and c`, where `last` is `and`.
pub fn join(items: impl IntoIterator<Item = impl fmt::Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((final_item, others)) if !others.is_empty() => format!("{} {last} {final_item}", others.join(", ")),
        _ => items.concat(),
    }
}
