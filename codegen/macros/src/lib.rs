//! The `ops!` macro. Use it through the `oploom` crate's `macros` feature.

use std::path::PathBuf;

use proc_macro::TokenStream;

/// Turns a folder of YAML specs into ops: the same functions, verifiers, kernels, shaders and tests
/// that the built-in ops have.
///
/// The path is relative to the crate's `Cargo.toml`. Each folder that holds specs, the named one or
/// one just below it, becomes a dialect and a public module of that folder's name.
///
/// Editing a spec rebuilds the crate. To have a *new* file noticed too, give the crate a `build.rs`
/// that prints `cargo::rerun-if-changed=ops`.
#[proc_macro]
pub fn ops(input: TokenStream) -> TokenStream {
    let folder = syn::parse_macro_input!(input as syn::LitStr);
    let fail = |message: String| TokenStream::from(syn::Error::new(folder.span(), message).into_compile_error());
    let crate_root = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    // An error's span must be made before `expand` takes over the token library, or after it ends.
    match oploom_codegen::expand(&crate_root, folder.value().as_ref()) {
        Ok(code) => code.parse().unwrap_or_else(|error| fail(format!("the generated code is not Rust: {error}"))),
        Err(errors) => errors.0.iter().map(|error| fail(error.to_string())).collect(),
    }
}
