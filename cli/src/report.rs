//! What is printed, and the exit status.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use oploom::{Diagnostic, Error, ErrorKind, Result};
use serde_json::{Value, json};

/// What a command has to say, in both forms.
pub struct Report {
    pub text: String,
    pub json: Value,
}

pub struct Reporter {
    json: bool,
    gravest: Option<ErrorKind>,
}

/// Names come from files, so none may send a terminal a command.
fn printable(text: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && !['\n', '\t'].contains(&c) { c.escape_default().to_string() } else { c.to_string() }
    };
    text.chars().map(shown).collect()
}

/// `file:line:column: error[code]: op: message`, with a word's offset where a module has no lines.
pub fn diagnostic_line(path: &Path, severity: &str, diagnostic: &Diagnostic) -> String {
    // For a folder of specs, the message names the file that the line is in.
    let line = diagnostic.location.filter(|_| !path.is_dir()).map(|at| format!(":{}:{}", at.line, at.column));
    let place = line.or(diagnostic.word.map(|word| format!(": word {word}"))).unwrap_or_default();
    let op = diagnostic.op.as_ref().map(|op| format!("{op}: ")).unwrap_or_default();
    format!("{}{place}: {severity}[{}]: {op}{}", path.display(), diagnostic.code, printable(&diagnostic.message))
}

pub fn diagnostic_json(diagnostic: &Diagnostic) -> Value {
    let mut fields = json!({
        "code": diagnostic.code,
        "class": diagnostic.class,
        "op": diagnostic.op,
        "rule": diagnostic.rule,
        "line": diagnostic.location.map(|location| location.line),
        "column": diagnostic.location.map(|location| location.column),
        "word": diagnostic.word,
        "message": diagnostic.message,
    });
    fields.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    fields
}

impl Reporter {
    pub fn new(json: bool) -> Reporter {
        Reporter { json, gravest: None }
    }

    pub fn print(&mut self, report: Report) {
        let text = if self.json { format!("{}\n", report.json) } else { printable(&report.text) };
        let mut stdout = std::io::stdout();
        // A reader that has left wants no more; any other failure has lost the report.
        if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
            && error.kind() != std::io::ErrorKind::BrokenPipe
        {
            _ = writeln!(std::io::stderr(), "error: cannot write to standard output: {error}");
            self.gravest.get_or_insert(ErrorKind::Usage);
        }
    }

    /// Prints what has no place in the JSON.
    pub fn print_text(&mut self, text: &str) {
        if !self.json {
            self.print(Report { text: text.to_owned(), json: Value::Null });
        }
    }

    /// Reports what came of one file.
    pub fn file(&mut self, path: &Path, outcome: Result<Report>) {
        crate::progress::clear();
        let mut fields = json!({ "ok": outcome.is_ok(), "file": path.to_string_lossy(), "diagnostics": [] });
        let text = match outcome {
            Ok(Report { text, json }) => {
                json.as_object().into_iter().flatten().for_each(|(key, value)| fields[key] = value.clone());
                text
            }
            Err(error) => {
                fields["diagnostics"] = error.diagnostics().iter().map(diagnostic_json).collect();
                self.fail(path, &error);
                String::new()
            }
        };
        self.print(Report { text, json: fields });
    }

    fn fail(&mut self, path: &Path, error: &Error) {
        self.gravest = Some(self.gravest.map_or(error.kind(), |kind| kind.min(error.kind())));
        for diagnostic in error.diagnostics().iter().filter(|_| !self.json) {
            _ = writeln!(std::io::stderr(), "{}", diagnostic_line(path, "error", diagnostic));
        }
    }

    pub fn status(&self) -> ExitCode {
        ExitCode::from(match self.gravest {
            None => 0,
            Some(ErrorKind::Invalid) => 1,
            Some(ErrorKind::Usage) => 2,
            Some(ErrorKind::Undefined) => 3,
            Some(_) => 4,
        })
    }
}
