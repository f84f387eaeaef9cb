//! Reads ONNX models. It knows graph structure (constants, functions, `If`, `Loop` and `Scan`), and no other op.

mod attributes;
mod control;
mod external;
mod graph;
mod node;
mod operators;
mod order;
mod proto;
mod tensors;
mod types;

use std::path::Path;
use std::sync::Arc;

use oploom_graph::Graph;
use oploom_tensor::Mapping;
use oploom_validator::{Diagnostic, Error, Result};
use prost::bytes::Bytes;

use crate::reading::Reading;
use external::Files;
use operators::{Operators, Opsets, STANDARD};
use proto::decode;

/// The latest opset of `ai.onnx` that `spec/onnx` is written for.
const LATEST_OPSET: i64 = 26;

/// The faults that would come of using what a later version has added to an op.
const ADDITIONS: &[&str] = &["unknown-attribute", "invalid-attribute", "operand-count"];

struct Reader<'a> {
    reading: &'a Reading<'a>,
    operators: Operators<'a>,
    files: Files<'a>,
}

struct MappedFile(Arc<Mapping>);

impl AsRef<[u8]> for MappedFile {
    fn as_ref(&self) -> &[u8] {
        self.0.bytes()
    }
}

fn check_is_no_pointer(bytes: &[u8]) -> Result<()> {
    if bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(b"version https://git-lfs") {
        let why = "the file is a Git LFS pointer, not the data that it points to; fetch that with `git lfs pull`";
        return Err(Error::invalid("lfs-pointer", why));
    }
    Ok(())
}

/// The model's graph, and any warnings. `path` is the model's own file, if it has one.
pub(crate) fn read(bytes: &[u8], path: Option<&Path>, reading: &Reading<'_>) -> Result<(Graph, Vec<Diagnostic>)> {
    check_is_no_pointer(bytes)?;
    let model: proto::Model = decode(&match reading.mapping {
        Some(mapping) => Bytes::from_owner(MappedFile(Arc::clone(mapping))),
        None => Bytes::copy_from_slice(bytes),
    })?;
    let why = if bytes.is_empty() { "the file is empty" } else { "the model has no graph; it may be cut short" };
    let main: proto::Graph = decode(&model.graph.ok_or_else(|| Error::invalid("invalid-onnx", why))?)?;

    let (operators, opsets) = (Operators::new(&model.functions, reading)?, Opsets::default().with(&model.opset_import));
    operators.check_all(&main.node, &opsets)?;
    let graph = Reader { reading, operators, files: Files::new(path, reading) }.main_graph(&main, &opsets);
    reading.mapping.iter().for_each(|mapping| mapping.release_all());

    let Some(opset) = opsets.of(STANDARD).filter(|&opset| opset > LATEST_OPSET) else {
        return Ok((graph?, Vec::new()));
    };
    let doubt = format!("the model has opset {opset}, and its ops are read as opset {LATEST_OPSET} has them");
    let graph = graph.map_err(|error| error.doubted(ADDITIONS, &doubt))?;
    Ok((graph, Error::unsupported("later-opset", doubt).diagnostics().to_vec()))
}
