//! What each node's operator is: an op of the registry, or one of the model's functions.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use oploom_graph::OpDef;
use oploom_validator::{Error, Result};
use prost::bytes::Bytes;

use super::order::subgraphs;
use super::proto::{self, decode};
use crate::malformed;
use crate::reading::Reading;

/// The dialect of ONNX's own domain.
pub(super) const STANDARD: &str = "onnx";

pub(super) enum Operator {
    Constant,
    Op(&'static OpDef),
    Function(Rc<proto::Function>),
    /// With its name, as a spec would have it.
    Missing(String),
}

/// A domain as a dialect's name, as `com_microsoft` is of `com.microsoft`.
fn dialect(domain: &str) -> String {
    match domain {
        "" | "ai.onnx" => STANDARD.to_owned(),
        _ => domain.replace(|c: char| !c.is_ascii_alphanumeric(), "_"),
    }
}

/// The version of each dialect that some nodes are written for.
#[derive(Clone, Default)]
pub(super) struct Opsets(HashMap<String, i64>);

impl Opsets {
    /// These, with more added or replaced.
    pub fn with(&self, imports: &[proto::Opset]) -> Opsets {
        let mut all = self.clone();
        all.0.extend(imports.iter().map(|opset| (dialect(&opset.domain), opset.version)));
        all
    }

    pub fn of(&self, dialect: &str) -> Option<i64> {
        self.0.get(dialect).copied()
    }
}

pub(super) struct Operators<'a> {
    reading: &'a Reading<'a>,
    /// By dialect, name and overload.
    functions: HashMap<[String; 3], Rc<proto::Function>>,
}

/// The operators that a model lacks, as far as it has been searched.
#[derive(Default)]
struct Search {
    /// How many nodes use each.
    missing: BTreeMap<String, usize>,
    seen_functions: HashSet<*const proto::Function>,
}

impl<'a> Operators<'a> {
    pub fn new(functions: &[Bytes], reading: &'a Reading<'a>) -> Result<Operators<'a>> {
        reading.check_ops(functions.len())?;
        let keyed = |bytes| {
            let function: proto::Function = decode(bytes)?;
            Ok(([dialect(&function.domain), function.name.clone(), function.overload.clone()], Rc::new(function)))
        };
        Ok(Operators { reading, functions: functions.iter().map(keyed).collect::<Result<_>>()? })
    }

    /// An op comes before a function of its name, so that a spec can take the place of one.
    pub fn of(&self, node: &proto::Node, opsets: &Opsets) -> Result<Operator> {
        let dialect = dialect(&node.domain);
        let name = format!("{dialect}.{}", node.op_type);
        let version = match opsets.of(&dialect) {
            Some(version) => u32::try_from(version).map_err(|_| malformed(format!("{version} is no opset")))?,
            None if dialect == STANDARD => return Err(malformed("the model names no opset; it may be cut short")),
            None => 1,
        };
        let latest = self.reading.registry.get(&name).filter(|_| !name.contains('@'));
        if let Some(op) = latest.and_then(|op| op.at_version(version)) {
            return Ok(Operator::Op(op));
        } else if dialect == STANDARD && node.op_type == "Constant" {
            return Ok(Operator::Constant);
        }
        Ok(match self.functions.get(&[dialect, node.op_type.clone(), node.overload.clone()]) {
            Some(function) => Operator::Function(Rc::clone(function)),
            None if latest.is_some() => Operator::Missing(format!("{name}@{version}")),
            None => Operator::Missing(name),
        })
    }

    /// Fails, and names them all, if some nodes have operators that are not implemented.
    pub fn check_all(&self, nodes: &[Bytes], opsets: &Opsets) -> Result<()> {
        let mut search = Search::default();
        self.search(nodes, opsets, 0, &mut search)?;
        let last = search.missing.len().saturating_sub(1);
        Error::gather(search.missing.iter().enumerate().map(|(at, (name, &count))| {
            let users = if count == 1 { "1 node uses".to_owned() } else { format!("{count} nodes use") };
            let help = "; a YAML spec can supply any op, in a folder named for its dialect: see `--ops`";
            let message = format!("{users} this op, which is not implemented{}", if at == last { help } else { "" });
            Error::unsupported("unknown-op", message).in_op(name)
        }))
    }

    fn search(&self, nodes: &[Bytes], opsets: &Opsets, depth: usize, search: &mut Search) -> Result<()> {
        self.reading.check_nesting(depth)?;
        self.reading.check_ops(nodes.len())?;
        for bytes in nodes {
            let node: proto::Node = decode(bytes)?;
            match self.of(&node, opsets)? {
                Operator::Missing(name) => *search.missing.entry(name).or_default() += 1,
                Operator::Function(function) if search.seen_functions.insert(Rc::as_ptr(&function)) => {
                    self.search(&function.node, &opsets.with(&function.opset_import), depth + 1, search)?;
                }
                _ => {}
            }
            subgraphs(&node)?.iter().try_for_each(|graph| self.search(&graph.node, opsets, depth + 1, search))?;
        }
        Ok(())
    }
}
