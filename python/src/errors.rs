//! Turns errors and panics into the package's exceptions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use oploom::{Error, ErrorKind, Result};
use pyo3::prelude::*;

/// Does `work` without the GIL.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    // PyO3 would raise a panic as a `BaseException`, which `except Exception` lets through.
    match py.detach(|| catch_unwind(AssertUnwindSafe(work))) {
        Ok(outcome) => outcome.map_err(|error| exception(py, &error)),
        Err(panic) => {
            let said = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            let message = format!("{}; this is a bug in oploom", said.unwrap_or("a panic"));
            Err(of_class(py, "InternalError", &Error::unsupported("panic", message)))
        }
    }
}

pub fn exception(py: Python<'_>, error: &Error) -> PyErr {
    let class = match error.kind() {
        ErrorKind::Invalid => "InvalidError",
        ErrorKind::Usage => "UsageError",
        ErrorKind::Undefined => "UndefinedError",
        ErrorKind::Unsupported => "UnsupportedError",
        _ => "Error",
    };
    of_class(py, class, error)
}

fn of_class(py: Python<'_>, class: &str, error: &Error) -> PyErr {
    let make = || {
        let module = py.import("oploom._errors")?;
        let mut diagnostics = Vec::new();
        for each in error.diagnostics() {
            let (line, column) = each.location.map(|at| (at.line, at.column)).unzip();
            let fields = (each.code, &each.message, &each.op, each.rule, line, column, each.word);
            diagnostics.push(module.call_method1("Diagnostic", fields)?);
        }
        module.call_method1(class, (error.to_string(), diagnostics))
    };
    make().map_or_else(|failure| failure, PyErr::from_value)
}

/// For the tests, since no input is known to cause a panic.
#[cfg(debug_assertions)]
#[pyfunction]
pub fn panic_on_purpose(py: Python<'_>) -> PyResult<()> {
    detached(py, || panic!("on purpose"))
}
