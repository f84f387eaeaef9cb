//! Makes a package of this folder, so that the specs reach a crate whose own ops call them.

/// Where they are, while a crate is being built.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");

/// The helpers that any spec calls as `lib::name`.
pub const LIB: &str = include_str!("lib/_shared.yaml");
