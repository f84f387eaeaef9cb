//! The order in which to read a graph's nodes. ONNX wants each after those that it reads, but some tools write them in any order.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use oploom_validator::Result;

use super::proto::{self, decode};
use crate::malformed;
use crate::reading::Reading;

/// The graphs among a node's attributes.
pub(super) fn subgraphs(node: &proto::Node) -> Result<Vec<proto::Graph>> {
    let mut graphs = Vec::new();
    for bytes in &node.attribute {
        graphs.extend(decode::<proto::Attribute>(bytes)?.g.as_ref().map(decode).transpose()?);
    }
    Ok(graphs)
}

/// The names that a graph at this depth reads from the graphs around it.
pub(super) fn outer_names(graph: &proto::Graph, depth: usize, reading: &Reading<'_>) -> Result<BTreeSet<String>> {
    reading.check_nesting(depth)?;
    let (mut read, mut own) = (BTreeSet::new(), vec![String::new()]);
    for bytes in &graph.node {
        let node = decode(bytes)?;
        read.extend(names_read(&node, depth, reading)?);
        own.extend(node.output);
    }
    for bytes in &graph.output {
        read.insert(decode::<proto::ValueInfo>(bytes)?.name);
    }
    for bytes in &graph.input {
        own.push(decode::<proto::ValueInfo>(bytes)?.name);
    }
    for bytes in &graph.initializer {
        own.push(decode::<proto::Tensor>(bytes)?.name);
    }
    for bytes in &graph.sparse_initializer {
        own.extend(decode::<proto::SparseTensor>(bytes)?.values.map(|values| values.name));
    }
    own.iter().for_each(|name| _ = read.remove(name));
    Ok(read)
}

fn names_read(node: &proto::Node, depth: usize, reading: &Reading<'_>) -> Result<Vec<String>> {
    let mut names = node.input.clone();
    for graph in subgraphs(node)? {
        names.extend(outer_names(&graph, depth + 1, reading)?);
    }
    Ok(names)
}

/// The positions of the nodes, each after those whose outputs it reads, and otherwise as they are written.
pub(super) fn sorted(nodes: &[proto::Node], depth: usize, reading: &Reading<'_>) -> Result<Vec<usize>> {
    let outputs = nodes.iter().enumerate().flat_map(|(at, node)| node.output.iter().map(move |name| (name, at)));
    let maker: HashMap<_, _> = outputs.filter(|(name, _)| !name.is_empty()).collect();
    let (mut readers, mut waits_for) = (vec![Vec::new(); nodes.len()], vec![0; nodes.len()]);
    for (at, node) in nodes.iter().enumerate() {
        for &source in names_read(node, depth, reading)?.iter().filter_map(|name| maker.get(name)) {
            readers[source].push(at);
            waits_for[at] += 1;
        }
    }
    let mut ready = BinaryHeap::from_iter((0..nodes.len()).filter(|&at| waits_for[at] == 0).map(Reverse));
    let mut order = Vec::new();
    while let Some(Reverse(at)) = ready.pop() {
        order.push(at);
        for &reader in &readers[at] {
            waits_for[reader] -= 1;
            ready.extend((waits_for[reader] == 0).then_some(Reverse(reader)));
        }
    }
    match waits_for.iter().position(|&count| count > 0) {
        Some(at) => Err(malformed(format!("the graph has a cycle, which node {at} is in or after"))),
        None => Ok(order),
    }
}
