//! The ops that every command knows: the built-in ones, and those of `--ops` and `OPLOOM_OPS`.

use std::path::PathBuf;
use std::sync::OnceLock;

use oploom::Registry;

use crate::report::Reporter;

static REGISTRY: OnceLock<Registry> = OnceLock::new();

pub fn registry() -> &'static Registry {
    REGISTRY.get_or_init(oploom::registry)
}

/// Loads the folders of `OPLOOM_OPS` and then those given. Returns whether all were loaded.
pub fn load(given: &[PathBuf], reporter: &mut Reporter) -> bool {
    let variable = std::env::var_os("OPLOOM_OPS").unwrap_or_default();
    let from_variable = std::env::split_paths(&variable).filter(|folder| !folder.as_os_str().is_empty());
    let mut registry = oploom::registry();
    for folder in from_variable.chain(given.iter().cloned()) {
        registry = match oploom::load_ops(registry, &folder) {
            Ok(registry) => registry,
            Err(error) => {
                reporter.file(&folder, Err(error));
                return false;
            }
        };
    }
    REGISTRY.set(registry).is_ok()
}
