//! From YAML specs to the IR of their ops. The generator, the `ops!` macro and the loader all read specs through here.
#![forbid(unsafe_code)]

pub mod cases;
mod check;
mod describe;
mod error;
pub mod instructions;
pub mod keys;
mod library;
pub mod names;
mod size;
mod spec;
mod test_list;
mod tree;
mod yaml;

use std::path::Path;

pub use check::is_name;
pub use describe::Row;
pub use error::{Cause, SpecError, SpecErrors, unknown};
pub use library::Callees;
pub use spec::{Checked, Dialect, Example, Spec};
pub use test_list::{Device, Test};
pub use tree::Tree;

/// Runs what checks specs. Inside a macro the compiler's tokens have no positions within a string, so it gets the library's
/// own. Its thread gives `syn`, which recurses, room for the longest formula that is accepted.
pub fn with_own_tokens<T: Send>(work: impl FnOnce() -> Result<T, SpecErrors> + Send) -> Result<T, SpecErrors> {
    proc_macro2::fallback::force();
    let result = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, work);
        let thread = thread.map_err(|error| SpecError::in_file(Path::new(""), format!("cannot start: {error}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    proc_macro2::fallback::unforce();
    result
}

/// The IR is static data.
fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    items.into_iter().collect::<Vec<_>>().leak()
}

fn leak_text(text: impl Into<String>) -> &'static str {
    text.into().leak()
}
