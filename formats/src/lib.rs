//! Readers and writers of graphs and tensors.
//!
//! A reader knows no op: it takes operand order and attribute names from the registry's definitions.
#![forbid(unsafe_code)]

mod lines;
mod mlir;
pub mod npy;
mod webnn;

use std::path::Path;

use oploom_ir::Settings;
use oploom_runtime::{Graph, Registry};
use oploom_validator::{Error, Result};

/// A way of writing a graph down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A WebNN graph as JSON: `.json`.
    WebnnJson,
    /// MLIR text with a `spirv.ARM.Graph` of `spirv.Tosa` ops: `.mlir`.
    Mlir,
}

impl Format {
    /// The format that a path's extension names.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Format> {
        let extension = path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "json" => Ok(Format::WebnnJson),
            "mlir" => Ok(Format::Mlir),
            "tosa" | "spv" | "spvasm" | "vgf" => Err(Error::unsupported(
                "unsupported-format",
                format!(".{extension} files cannot be read; .json and .mlir can"),
            )),
            _ => Err(Error::usage("unknown-format", "a graph's file name must end in .json or .mlir")),
        }
    }

    /// Reads and verifies a graph.
    pub fn read(self, bytes: &[u8], registry: &Registry, settings: Settings) -> Result<Graph> {
        let text = lines::text_of(bytes)?;
        match self {
            Format::WebnnJson => webnn::read(text, registry, settings),
            Format::Mlir => mlir::read(text, registry, settings),
        }
    }

    /// Reads and verifies the graph in a file, in the format of its extension.
    pub fn load(path: impl AsRef<Path>, registry: &Registry, settings: Settings) -> Result<Graph> {
        let format = Format::of_path(&path)?;
        format.read(&std::fs::read(path).map_err(unreadable)?, registry, settings)
    }
}

fn unreadable(error: std::io::Error) -> Error {
    Error::usage("unreadable-file", format!("cannot read the file: {error}"))
}

fn unknown_op(name: &str) -> Error {
    Error::unsupported("unknown-op", format!("no op called {name} is implemented"))
}
