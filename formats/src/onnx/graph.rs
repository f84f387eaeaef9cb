//! A graph's inputs, constants, nodes and outputs.

use std::collections::HashMap;

use oploom_graph::{Graph, GraphInput, Value};
use oploom_validator::{Error, Result};
use prost::bytes::Bytes;

use super::attributes::Attributes;
use super::operators::Opsets;
use super::proto::{self, decode};
use super::{Reader, order, types};
use crate::{defined_twice, malformed};

/// Where some nodes are: in a graph, or in a function that is written out in one.
pub(super) struct Scope<'a> {
    pub graph: &'a mut Graph,
    /// `None` for an input that a function's caller has left out.
    pub names: HashMap<String, Option<Value>>,
    pub opsets: &'a Opsets,
    /// The attributes of the function's caller.
    pub caller: &'a Attributes,
    /// How many graphs and functions are around it.
    pub depth: usize,
}

impl Scope<'_> {
    /// The value of a name, unless that stands for an operand that is left out.
    pub fn optional(&self, name: &str) -> Result<Option<Value>> {
        match self.names.get(name) {
            Some(&value) => Ok(value),
            None if name.is_empty() => Ok(None),
            None => Err(malformed(format!("{name} is used, but nothing defines it"))),
        }
    }

    pub fn value(&self, name: &str) -> Result<Value> {
        self.optional(name)?.ok_or_else(|| malformed("an operand that must be given is left out"))
    }

    /// An empty name stands for an output that is not wanted.
    pub fn define(&mut self, name: &str, value: Value) -> Result<()> {
        if !name.is_empty() && self.names.insert(name.to_owned(), Some(value)).is_some() {
            return Err(defined_twice(name));
        }
        Ok(())
    }
}

impl Reader<'_> {
    pub(super) fn main_graph(&mut self, proto: &proto::Graph, opsets: &Opsets) -> Result<Graph> {
        let mut graph = Graph::with_settings(self.reading.settings);
        let scope =
            &mut Scope { graph: &mut graph, names: HashMap::new(), opsets, caller: &Attributes::new(), depth: 0 };
        self.initializers(proto, scope)?;
        let constants = scope.names.clone();
        self.reading.check_ops(proto.input.len())?;
        for bytes in &proto.input {
            let info: proto::ValueInfo = decode(bytes)?;
            // Older files list every initializer as an input too.
            if !constants.contains_key(&info.name) {
                add_input(&info, scope).map_err(|error| error.about(format_args!("input {}", info.name)))?;
            }
        }
        self.nodes(&proto.node, scope)?;
        self.outputs(proto, scope)?;
        if graph.outputs.is_empty() { Err(malformed("the graph has no output")) } else { Ok(graph) }
    }

    pub(super) fn initializers(&mut self, proto: &proto::Graph, scope: &mut Scope<'_>) -> Result<()> {
        self.reading.count_ops(proto.initializer.len() + proto.sparse_initializer.len())?;
        let mut define = |name: &str, tensor: Result<_>| {
            let value = scope.graph.constant(tensor.map_err(|error| error.about(format_args!("initializer {name}")))?);
            scope.define(name, value)
        };
        for bytes in &proto.initializer {
            let dense: proto::Tensor = decode(bytes)?;
            define(&dense.name, self.tensor(&dense))?;
        }
        for bytes in &proto.sparse_initializer {
            let sparse: proto::SparseTensor = decode(bytes)?;
            define(sparse.values.as_ref().map_or("", |values| &values.name), self.sparse_tensor(&sparse))?;
        }
        Ok(())
    }

    pub(super) fn nodes(&mut self, list: &[Bytes], scope: &mut Scope<'_>) -> Result<()> {
        self.reading.check_nesting(scope.depth)?;
        self.reading.count_ops(list.len())?;
        let nodes = list.iter().map(decode).collect::<Result<Vec<proto::Node>>>()?;
        for at in order::sorted(&nodes, scope.depth, self.reading)? {
            let (node, first_new) = (&nodes[at], scope.graph.nodes.len());
            self.node(node, scope).map_err(|error| match node.name.as_str() {
                "" => error.about(format_args!("node {at}")),
                name => error.about(format_args!("node {at} ({name})")),
            })?;
            scope.graph.number_from(first_new, at);
        }
        Ok(())
    }

    pub(super) fn outputs(&self, proto: &proto::Graph, scope: &mut Scope<'_>) -> Result<()> {
        self.reading.check_ops(proto.output.len())?;
        for bytes in &proto.output {
            let info: proto::ValueInfo = decode(bytes)?;
            add_output(&info, scope).map_err(|error| error.about(format_args!("output {}", info.name)))?;
        }
        Ok(())
    }
}

fn add_input(info: &proto::ValueInfo, scope: &mut Scope<'_>) -> Result<()> {
    let input: GraphInput = types::declared(info)?.ok_or_else(|| malformed("it has no type"))?;
    if info.name.is_empty() {
        return Err(malformed("it has no name"));
    }
    let value = scope.graph.add_input(input)?;
    scope.define(&info.name, value)
}

fn add_output(info: &proto::ValueInfo, scope: &mut Scope<'_>) -> Result<()> {
    let value = scope.value(&info.name)?;
    if let Some(declared) = types::declared(info)? {
        let (wanted, found) = (declared.ty.dtype, scope.graph.type_of(value)?.dtype);
        if wanted != found {
            return Err(Error::invalid("type-mismatch", format!("it is declared as {wanted}, but it is {found}")));
        }
        scope.graph.describe(value, declared);
    }
    scope.graph.output(&info.name, value)
}
