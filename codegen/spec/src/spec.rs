//! A checked spec: its IR, and the text that only documentation needs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use oploom_ir::{DType, Given, NodeId, Op, Scalar, TensorId};

use crate::cases::Case;
use crate::error::{SpecError, SpecErrors};
use crate::instructions::InstructionSet;

/// What a tree of specs holds.
#[derive(Default)]
pub struct Checked {
    /// The ops.
    pub dialects: Vec<Dialect>,
    /// The rules of SPIR-V instructions.
    pub sets: Vec<InstructionSet>,
}

impl Checked {
    /// The ops, where nothing else can be used.
    pub fn only_ops(self) -> Result<Vec<Dialect>, SpecErrors> {
        match self.sets.iter().flat_map(|set| &set.specs).next() {
            Some(spec) => {
                Err(SpecError::in_file(&spec.path, "only ops can be added, not the rules of SPIR-V instructions")
                    .into())
            }
            None => Ok(self.dialects),
        }
    }
}

/// The ops of one folder.
pub struct Dialect {
    /// The folder's name.
    pub name: String,
    /// The ops, by file name.
    pub specs: Vec<Spec>,
    /// One sentence on it.
    pub summary: String,
    /// Whether it is behind the cargo feature of its name.
    pub is_optional: bool,
    /// The opcode and name of each op that only a later version of its standard has.
    pub reserved: Vec<(i128, &'static str)>,
    /// Each enum that its ops share, with the name and number of each variant.
    pub enums: Vec<crate::check::SharedEnum>,
    /// The files that it is read from.
    pub files: Vec<PathBuf>,
}

impl Dialect {
    /// The name of its crate.
    pub fn package(&self) -> String {
        format!("oploom-dialect-{}", crate::names::file_name(&self.name))
    }
}

/// One op, or one earlier version of it.
pub struct Spec {
    /// The op's IR.
    pub op: Op,
    /// Its name without the dialect or the version.
    pub name: String,
    /// Its earlier versions, the latest first.
    pub earlier: Vec<Spec>,
    /// Its file.
    pub path: PathBuf,
    /// The paragraphs after its summary.
    pub description: String,
    /// The `doc` of each attribute and tensor, by name.
    pub docs: BTreeMap<&'static str, String>,
    /// The dialect's enum of each attribute that has one.
    pub shared_enums: BTreeMap<&'static str, &'static str>,
    /// Each tensor's shape as written.
    pub shapes: Vec<String>,
    /// Its formula as written.
    pub compute: String,
    /// Its worked cases.
    pub examples: Vec<Example>,
    /// The choices of types that it allows.
    pub cases: Vec<Case>,
    /// Whether its dialect is so large that less is generated for each op.
    pub is_compact: bool,
    /// The types that its dialect's users seldom have.
    pub rare_types: &'static [DType],
    /// The names that `let` gave to nodes.
    pub node_names: BTreeMap<NodeId, String>,
    /// The line that each function is on, quoted.
    pub node_lines: BTreeMap<NodeId, String>,
    /// An error that points at its name, and has no message yet.
    pub(crate) at_name: SpecError,
}

impl Spec {
    /// Whether a choice of types has a rare one. Those share one test for each device, and have no microkernels.
    pub fn is_rare(&self, types: &[DType]) -> bool {
        let is_rare = |types: &[DType]| types.iter().any(|dtype| self.rare_types.contains(dtype));
        is_rare(types) && !self.cases.iter().all(|case| is_rare(&case.types))
    }

    /// An error that points at its name.
    pub fn error(&self, message: String) -> SpecError {
        let mut error = self.at_name.clone();
        error.message = message;
        error
    }
}

/// A worked case.
pub struct Example {
    /// Each attribute's value.
    pub attributes: Vec<Given>,
    /// The choices of types that it is run with.
    pub types: Vec<Vec<DType>>,
    /// The shape and the elements of each input and output, with a list of tensors spelled out.
    pub tensors: Vec<(TensorId, Vec<usize>, Vec<Scalar>)>,
}
