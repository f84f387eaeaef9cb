//! Lets plain `cargo build` link the module on macOS, where the interpreter's symbols must be marked as coming later.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
