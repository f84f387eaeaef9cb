//! YAML to IR to Rust and reference pages.
//!
//! `cargo xtask regenerate` calls [`load`]; the `ops!` macro calls [`expand`].
//! Both emit an op through the same function.
#![forbid(unsafe_code)]

mod cases;
mod check;
mod emit;
mod error;
mod folder;
mod instructions;
mod keys;
mod regions;
mod size;
mod spec;
mod yaml;

use std::path::Path;

pub use check::is_name;
pub use error::{SpecError, SpecErrors};
pub use spec::{Dialect, Loaded, Spec};

/// Reads and checks every spec in `folder` and the folders just below it. `folder` is relative to
/// `root`, and so are the paths in errors and generated comments.
pub fn load(root: &Path, folder: &Path) -> Result<Loaded, SpecErrors> {
    with_own_tokens(|| {
        let (dialects, sets) = folder::load(root, folder)?;
        let counts = dialects.iter().map(|d| format!("{} {} ops", d.specs.len(), d.name));
        let counts = counts.chain(sets.iter().map(|set| format!("{} {} instruction specs", set.specs.len(), set.name)));
        Ok(Loaded { contents: Vec::from_iter(counts).join(", "), files: emit::crate_files(&dialects, &sets), dialects })
    })
}

/// As [`load`], but generates nothing.
pub fn check(root: &Path, folder: &Path) -> Result<Vec<Dialect>, SpecErrors> {
    with_own_tokens(|| Ok(folder::load(root, folder)?.0))
}

/// The items of a crate that holds only the op with this full name, and its tests. The crate calls itself `oploom`.
pub fn alone(root: &Path, dialects: &[Dialect], op: &str) -> Result<String, String> {
    let all = || dialects.iter().flat_map(|dialect| dialect.specs.iter().map(move |spec| (dialect, spec)));
    let (dialect, spec) = all()
        .find(|(_, spec)| spec.op.name == op)
        .ok_or_else(|| error::unknown("op", op, all().map(|(_, spec)| spec.op.name)))?;
    with_own_tokens(|| Ok(emit::alone(root, dialect, spec))).map_err(|errors| errors.to_string())
}

/// The Rust for every spec in `folder`, as one module for each dialect.
pub fn expand(root: &Path, folder: &Path) -> Result<String, SpecErrors> {
    with_own_tokens(|| match folder::load(root, folder)? {
        (dialects, sets) if sets.is_empty() => Ok(emit::inline_modules(root, &dialects)),
        _ => Err(SpecError::in_file(folder, "the macro takes ops, not the rules of SPIR-V instructions").into()),
    })
}

/// Inside a macro the compiler's tokens have no positions within a string, so use the library's own.
/// The thread gives `syn`, which recurses, room for the longest formula that is accepted.
fn with_own_tokens<T: Send>(work: impl FnOnce() -> Result<T, SpecErrors> + Send) -> Result<T, SpecErrors> {
    proc_macro2::fallback::force();
    let result = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, work);
        let thread = thread.map_err(|error| SpecError::in_file(Path::new(""), format!("cannot start: {error}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    proc_macro2::fallback::unforce();
    result
}

/// The IR is static data, and the generator runs once and exits.
fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    items.into_iter().collect::<Vec<_>>().leak()
}

fn leak_text(text: impl Into<String>) -> &'static str {
    text.into().leak()
}
