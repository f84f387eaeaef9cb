//! Readers and writers of graphs and tensors.
//!
//! A reader knows no op: it takes operand order and attribute names from the registry's definitions.
#![forbid(unsafe_code)]

mod document;
mod lines;
mod listing;
mod mlir;
pub mod npy;
mod spirv;
mod tosa;
mod webnn;

use std::path::Path;

use oploom_validator::{Error, Result};

pub use document::Document;

/// A way of writing a graph down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A WebNN graph as JSON: `.json`.
    WebnnJson,
    /// MLIR text with a `spirv.ARM.Graph` of `spirv.Tosa` ops: `.mlir`.
    Mlir,
    /// A SPIR-V module: `.spv`.
    Spirv,
    /// A SPIR-V module as assembly text: `.spvasm`.
    SpirvAssembly,
    /// A TOSA FlatBuffer: `.tosa`.
    Tosa,
}

impl Format {
    /// The format that a path's extension names.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Format> {
        let extension = path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "json" => Ok(Format::WebnnJson),
            "mlir" => Ok(Format::Mlir),
            "spv" => Ok(Format::Spirv),
            "spvasm" => Ok(Format::SpirvAssembly),
            "tosa" => Ok(Format::Tosa),
            "vgf" => Err(Error::unsupported("unsupported-format", format!(".{extension} files are not implemented"))),
            _ => Err(Error::usage("unknown-format", "a file's name must end in .tosa, .json, .mlir, .spv or .spvasm")),
        }
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::usage("unreadable-file", format!("cannot read the file: {error}"))
}

fn unknown_op(name: &str) -> Error {
    Error::unsupported("unknown-op", format!("no op called {name} is implemented"))
}
