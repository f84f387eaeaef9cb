//! A checked spec: its IR, and the text that only documentation needs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use oploom_ir::{DType, Given, NodeId, Op, Scalar, TensorId};

use crate::cases::Case;

/// What a tree of specs holds, and what is generated from it.
pub struct Loaded {
    /// The ops.
    pub dialects: Vec<Dialect>,
    /// How many specs of each kind there are, in words.
    pub contents: String,
    /// The files of the `oploom` crate and of each dialect's, apart from the sample shaders.
    pub files: BTreeMap<PathBuf, String>,
}

/// The ops of one folder.
pub struct Dialect {
    /// The folder's name.
    pub name: String,
    /// The ops, by file name.
    pub specs: Vec<Spec>,
    pub(crate) summary: String,
    /// Whether it is behind the cargo feature of its name.
    pub(crate) is_optional: bool,
    pub(crate) reserved: Vec<(i128, &'static str)>,
    pub(crate) enums: Vec<crate::check::SharedEnum>,
    pub(crate) files: Vec<PathBuf>,
}

impl Dialect {
    /// The name of its crate.
    pub fn package(&self) -> String {
        format!("oploom-dialect-{}", crate::emit::names::file_name(&self.name))
    }
}

/// One op.
pub struct Spec {
    /// The op's IR.
    pub op: Op,
    /// Its name without the dialect.
    pub name: String,
    pub(crate) path: PathBuf,
    pub(crate) description: String,
    /// The `doc` of each attribute and tensor, by name.
    pub(crate) docs: BTreeMap<&'static str, String>,
    /// The dialect's enum of each attribute that has one.
    pub(crate) shared_enums: BTreeMap<&'static str, &'static str>,
    /// Each tensor's shape as written.
    pub(crate) shapes: Vec<String>,
    pub(crate) compute: String,
    pub(crate) examples: Vec<Example>,
    pub(crate) cases: Vec<Case>,
    /// The names that `let` gave to nodes.
    pub(crate) node_names: BTreeMap<NodeId, String>,
    /// The line that each function is on, quoted.
    pub(crate) node_lines: BTreeMap<NodeId, String>,
}

/// A worked case.
pub(crate) struct Example {
    pub attributes: Vec<Given>,
    /// The choices of types that it is run with.
    pub types: Vec<Vec<DType>>,
    /// The shape and the elements of each input and output, with a list of tensors spelled out.
    pub tensors: Vec<(TensorId, Vec<usize>, Vec<Scalar>)>,
}
