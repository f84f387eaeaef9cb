//! From checked specs to Rust and reference pages.
//!
//! `cargo xtask regenerate` calls [`load`]; the `ops!` macro calls [`expand`].
//! Both emit an op through the same function.
#![forbid(unsafe_code)]

mod emit;
mod regions;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use oploom_spec::{Callees, Checked, Tree, unknown, with_own_tokens};
pub use oploom_spec::{Dialect, Spec, SpecError, SpecErrors, is_name};

/// What a tree of specs holds, and what is generated from it.
pub struct Loaded {
    /// The ops.
    pub dialects: Vec<Dialect>,
    /// How many specs of each kind there are, in words.
    pub contents: String,
    /// The files of the `oploom` crate and of each dialect's, apart from the sample shaders.
    pub files: BTreeMap<PathBuf, String>,
}

fn checked(root: &Path, folder: &Path) -> Result<Checked, SpecErrors> {
    Tree::read(root, folder)?.check(Callees::Specs(oploom_builtin_specs::FOLDER.into()))
}

/// Reads and checks every spec in `folder` and the folders just below it. `folder` is relative to
/// `root`, and so are the paths in errors and generated comments.
pub fn load(root: &Path, folder: &Path) -> Result<Loaded, SpecErrors> {
    with_own_tokens(|| {
        let Checked { dialects, sets } = checked(root, folder)?;
        let counts = dialects.iter().map(|d| format!("{} {} ops", d.specs.len(), d.name));
        let counts = counts.chain(sets.iter().map(|set| format!("{} {} instruction specs", set.specs.len(), set.name)));
        Ok(Loaded { contents: Vec::from_iter(counts).join(", "), files: emit::crate_files(&dialects, &sets), dialects })
    })
}

/// As [`load`], but generates nothing.
pub fn check(root: &Path, folder: &Path) -> Result<Vec<Dialect>, SpecErrors> {
    with_own_tokens(|| Ok(checked(root, folder)?.dialects))
}

/// The items of a crate that holds only the op with this full name, and its tests. The crate calls itself `oploom`.
pub fn alone(root: &Path, dialects: &[Dialect], op: &str) -> Result<String, String> {
    let all = || dialects.iter().flat_map(|dialect| dialect.specs.iter().map(move |spec| (dialect, spec)));
    let (dialect, spec) = all()
        .find(|(_, spec)| spec.op.name == op)
        .ok_or_else(|| unknown("op", op, all().map(|(_, spec)| spec.op.name)))?;
    with_own_tokens(|| Ok(emit::alone(root, dialect, spec))).map_err(|errors| errors.to_string())
}

/// The Rust for every spec in `folder`, as one module for each dialect.
pub fn expand(root: &Path, folder: &Path) -> Result<String, SpecErrors> {
    with_own_tokens(|| Ok(emit::inline_modules(root, &checked(root, folder)?.only_ops()?)))
}
