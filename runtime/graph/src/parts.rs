//! Cuts a graph where a size rests on data. The host reads that size, and the next part takes it as an input.

use std::collections::{BTreeSet, HashMap, HashSet};

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

use crate::{Detail, Graph, GraphInput, Node, Source, Value};

/// Where an input of a part comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feed {
    /// The whole graph's input at this position.
    Input(usize),
    /// An earlier part, and one of its outputs.
    Result(usize, usize),
}

/// Ops that run with no word from the host about sizes. The last part has the whole graph's outputs.
pub struct Part {
    /// Its ops.
    pub graph: Graph,
    /// One for each of its inputs.
    pub feeds: Vec<Feed>,
}

/// The sizes that a node must count, unless it is already half of one that does.
fn counts(node: &Node) -> usize {
    if matches!(node.detail, Detail::Counting(_) | Detail::Counted) { 0 } else { node.op.op().counted_sizes().count() }
}

fn unsupported(node: &Node, why: &str) -> Error {
    node.place.blame(Error::unsupported("data-dependent-shape", why).in_op(node.op.name()))
}

impl Graph {
    /// Its parts, in order; none, if no size rests on data.
    pub fn parts(&self) -> Result<Vec<Part>> {
        if self.nodes.iter().all(|node| counts(node) == 0) {
            return Ok(Vec::new());
        }
        let mut whole = self.clone();
        let groups = whole.grouped_nodes();
        whole.check_state_stays_in_one(&groups)?;
        // The counts differ from run to run.
        whole.settings.open_sizes = true;
        let last_reader = whole.last_readers(&groups);
        let (mut parts, mut made) = (Vec::new(), HashMap::new());
        for (at, nodes) in groups.iter().enumerate() {
            let mut graph = whole.clone();
            graph.nodes.clone_from(nodes);
            if at + 1 < groups.len() {
                let is_read_later =
                    |value: &&Value| last_reader.get(&value.position()).is_some_and(|&reader| reader > at);
                let results = nodes.iter().flat_map(|node| &node.outputs).filter(is_read_later);
                (graph.outputs, graph.carried) = (results.map(|&value| (String::new(), value)).collect(), Vec::new());
            }
            let feeds = graph.take_inputs(&made);
            made.extend(
                graph
                    .outputs
                    .iter()
                    .enumerate()
                    .map(|(output, (_, value))| (value.position(), Feed::Result(at, output))),
            );
            parts.push(Part { graph, feeds });
        }
        Ok(parts)
    }

    /// Takes its nodes, with each that counts as two. A group ends before the first node that needs one of its counts.
    fn grouped_nodes(&mut self) -> Vec<Vec<Node>> {
        let (mut groups, mut waiting, mut late) = (vec![Vec::new()], Vec::new(), HashSet::new());
        for node in std::mem::take(&mut self.nodes) {
            // Ops that count side by side share one cut.
            if !waiting.is_empty() && (node.has_effects() || node.inputs.iter().any(|input| late.contains(input))) {
                groups.push(std::mem::take(&mut waiting));
                late.clear();
            }
            let group = groups.last_mut().expect("there is a first");
            if counts(&node) == 0 {
                group.push(node);
                continue;
            }
            let list = self.value(TensorType::new(DType::I64, &[counts(&node)]), Source::Result);
            let types = node.outputs.iter().map(|output| self.values[output.position()].0.dtype).collect();
            group.push(Node { outputs: vec![list], detail: Detail::Counting(types), ..node.clone() });
            late.extend(node.outputs.iter().copied());
            waiting.push(Node { inputs: [&node.inputs[..], &[list]].concat(), detail: Detail::Counted, ..node });
        }
        groups.extend(Some(waiting).filter(|waiting| !waiting.is_empty()));
        groups
    }

    /// Each part has variables of its own, and only the last carries tensors.
    fn check_state_stays_in_one(&self, groups: &[Vec<Node>]) -> Result<()> {
        let has_variables = |node: &&Node| node.has_effects() || matches!(node.detail, Detail::Uses(_));
        if let Some(node) = groups.iter().filter_map(|nodes| nodes.iter().find(has_variables)).nth(1) {
            return Err(unsupported(node, "variables cannot be used both before and after a size that rests on data"));
        }
        let is_carried = |value: &Value| matches!(self.values[value.position()].1, Source::Carried(_));
        match groups[..groups.len() - 1].iter().flatten().find(|node| node.inputs.iter().any(is_carried)) {
            Some(node) => Err(unsupported(node, "a carried tensor cannot be read before a size that rests on data")),
            None => Ok(()),
        }
    }

    /// What it gives its caller and its next run.
    fn results(&self) -> impl Iterator<Item = Value> {
        self.outputs.iter().chain(self.carried.iter().map(|carried| &carried.output)).map(|output| output.1)
    }

    /// The last group that reads each value.
    fn last_readers(&self, groups: &[Vec<Node>]) -> HashMap<usize, usize> {
        let read = groups.iter().enumerate().flat_map(|(at, nodes)| {
            nodes.iter().flat_map(|node| &node.inputs).map(move |value| (value.position(), at))
        });
        read.chain(self.results().map(|value| (value.position(), groups.len() - 1))).collect()
    }

    /// Makes inputs of the values that it reads and earlier parts have `made`, and drops the inputs that it does not read.
    fn take_inputs(&mut self, made: &HashMap<usize, Feed>) -> Vec<Feed> {
        let read = self.nodes.iter().flat_map(|node| node.inputs.iter().copied()).chain(self.results());
        let (read, given, mut feeds) =
            (BTreeSet::from_iter(read.map(Value::position)), std::mem::take(&mut self.inputs), Vec::new());
        for (position, (ty, source)) in self.values.iter_mut().enumerate() {
            let (feed, input) = match (&*source, made.get(&position)) {
                (&Source::Input(at), _) => (Feed::Input(at), given[at].clone()),
                (_, Some(&feed)) => {
                    (feed, GraphInput::new(self.names.get(&position).cloned().unwrap_or_default(), ty.clone()))
                }
                _ => continue,
            };
            *source = if read.contains(&position) { Source::Input(feeds.len()) } else { Source::Result };
            if read.contains(&position) {
                feeds.push(feed);
                self.inputs.push(input);
            }
        }
        feeds
    }
}
