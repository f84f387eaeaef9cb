//! Readers and writers of graphs and tensors.
//!
//! A reader knows no op: it takes operand order and attribute names from the registry's definitions.
#![forbid(unsafe_code)]

mod document;
mod flatbuffer;
mod lines;
mod listing;
mod mlir;
pub mod npy;
mod onnx;
mod reading;
pub mod safetensors;
mod spirv;
mod tosa;
mod vgf;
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
    /// MLIR text: `.mlir`. It is read in either dialect, and written as a `spirv.ARM.Graph` of `spirv.Tosa` ops.
    Mlir,
    /// The same, but written as a function of the `tosa` dialect: `.tosa.mlir`.
    TosaMlir,
    /// A SPIR-V module: `.spv`.
    Spirv,
    /// A SPIR-V module as assembly text: `.spvasm`.
    SpirvAssembly,
    /// A TOSA FlatBuffer: `.tosa`.
    Tosa,
    /// Arm's container of SPIR-V graphs and their constants: `.vgf`.
    Vgf,
    /// An ONNX model: `.onnx`. It can be read, but not written.
    Onnx,
}

impl Format {
    /// The format that a path's extension names.
    pub fn of_path(path: impl AsRef<Path>) -> Result<Format> {
        let extension = path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "json" => Ok(Format::WebnnJson),
            "mlir"
                if path
                    .as_ref()
                    .with_extension("")
                    .extension()
                    .is_some_and(|inner| inner.eq_ignore_ascii_case("tosa")) =>
            {
                Ok(Format::TosaMlir)
            }
            "mlir" => Ok(Format::Mlir),
            "spv" => Ok(Format::Spirv),
            "spvasm" => Ok(Format::SpirvAssembly),
            "tosa" => Ok(Format::Tosa),
            "vgf" => Ok(Format::Vgf),
            "onnx" => Ok(Format::Onnx),
            "mlirbc" => Err(bytecode()),
            "tflite" => Err(Error::unsupported(
                "unsupported-format",
                "a LiteRT model is not read or written; convert one with `tosa-converter-for-tflite FILE.tflite --text -o FILE.mlir`",
            )),
            _ => Err(Error::usage(
                "unknown-format",
                "a file's name must end in .onnx, .tosa, .json, .mlir, .vgf, .spv or .spvasm",
            )),
        }
    }
}

fn bytecode() -> Error {
    Error::unsupported(
        "unsupported-format",
        "MLIR bytecode is not read or written; convert it to text with `tosa-opt FILE -o FILE.mlir`, or with `mlir-opt`",
    )
}

fn unreadable(error: std::io::Error) -> Error {
    let message = format!("cannot read the file: {error}");
    if error.kind() == std::io::ErrorKind::OutOfMemory {
        Error::unsupported("out-of-memory", message)
    } else {
        Error::usage("unreadable-file", message)
    }
}

fn unknown_op(name: &str) -> Error {
    Error::unsupported("unknown-op", format!("no op called {name} is implemented"))
}

fn malformed(why: impl Into<String>) -> Error {
    Error::invalid("malformed-graph", why)
}

fn defined_twice(name: &str) -> Error {
    malformed(format!("{name} is defined twice"))
}
