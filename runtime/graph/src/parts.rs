//! Cuts a graph where a size rests on data, and around the branches and loops that the host steers. The host reads what one
//! part gives, and the next takes it as an input.

use std::collections::{BTreeSet, HashMap, HashSet};

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

use crate::on_host::OnHost;
use crate::{Detail, Graph, GraphInput, Node, Source, Value};

/// Where an input of a part comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feed {
    /// The whole graph's input at this position.
    Input(usize),
    /// An earlier part, and one of its outputs.
    Result(usize, usize),
}

/// What a part does.
pub enum Work {
    /// Ops that run with no word from the host about sizes.
    Ops(Box<Graph>),
    /// One branch or loop.
    Control(Box<Node>),
}

/// A piece of a graph. The last has ops, and the whole graph's outputs.
pub struct Part {
    /// What it does.
    pub work: Work,
    /// One for each of its inputs.
    pub feeds: Vec<Feed>,
}

/// The nodes of a part.
struct Group {
    nodes: Vec<Node>,
    is_control: bool,
}

/// Sorts a graph's nodes into groups, in order.
struct Grouping {
    on_host: OnHost,
    done: Vec<Group>,
    current: Vec<Node>,
    /// The results of those.
    fresh: HashSet<Value>,
    /// The nodes that will start the next group. Those that wait side by side share one cut.
    waiting: Vec<Node>,
    /// The results of those.
    late: HashSet<Value>,
}

impl Grouping {
    fn push(&mut self, graph: &Graph, node: Node) {
        node.needed_on_host().into_iter().for_each(|value| self.on_host.learn(value));
        self.on_host.add(graph, &node);
        self.fresh.extend(node.outputs.iter().copied());
        self.current.push(node);
    }

    fn defer(&mut self, node: Node) {
        self.late.extend(node.outputs.iter().copied());
        self.waiting.push(node);
    }

    fn end_group(&mut self) {
        self.done.push(Group { nodes: std::mem::take(&mut self.current), is_control: false });
        self.fresh.clear();
    }

    fn cut(&mut self, graph: &Graph) {
        self.end_group();
        self.late.clear();
        std::mem::take(&mut self.waiting).into_iter().for_each(|node| self.push(graph, node));
    }

    fn add(&mut self, graph: &mut Graph, node: Node) {
        if !self.waiting.is_empty() && (node.has_effects() || node.inputs.iter().any(|input| self.late.contains(input)))
        {
            self.cut(graph);
        }
        let is_on_device = |value: Value| self.fresh.contains(&value) && !self.on_host.knows(value);
        let must_wait = node.needed_on_host().into_iter().any(is_on_device);
        if self.on_host.results(graph, &node).is_none() {
            // One that has no inputs can run before the nodes so far.
            if !node.inputs.is_empty() {
                self.end_group();
            }
            self.done.push(Group { nodes: vec![node], is_control: true });
        } else if counts(&node) > 0 {
            if must_wait {
                self.cut(graph);
            }
            let list = graph.value(TensorType::new(DType::I64, &[counts(&node)]), Source::Result);
            let types = node.outputs.iter().map(|output| graph.values[output.position()].0.dtype).collect();
            self.push(graph, Node { outputs: vec![list], detail: Detail::Counting(types), ..node.clone() });
            self.defer(Node { inputs: [&node.inputs[..], &[list]].concat(), detail: Detail::Counted, ..node });
        } else if must_wait {
            self.defer(node);
        } else {
            self.push(graph, node);
        }
    }
}

/// The sizes that a node must count, unless it is already half of one that does.
fn counts(node: &Node) -> usize {
    if matches!(node.detail, Detail::Counting(_) | Detail::Counted) { 0 } else { node.op.op().counted_sizes().count() }
}

fn may_need_cut(graph: &Graph, node: &Node) -> bool {
    let is_result = |value: Value| matches!(graph.values[value.position()].1, Source::Result);
    counts(node) > 0 || matches!(node.detail, Detail::Control(_)) || node.needed_on_host().into_iter().any(is_result)
}

fn unsupported(node: &Node, why: &str) -> Error {
    node.place.blame(Error::unsupported("data-dependent-shape", why).in_op(node.op.name()))
}

impl Graph {
    /// Its parts, in order; none, if no size rests on data.
    pub fn parts(&self) -> Result<Vec<Part>> {
        if self.is_part || self.nodes.iter().all(|node| !may_need_cut(self, node)) {
            return Ok(Vec::new());
        }
        let mut whole = self.clone();
        let groups = whole.grouped_nodes();
        if groups.len() == 1 {
            return Ok(Vec::new());
        }
        whole.check_state_stays_in_one(&groups)?;
        // The counts differ from run to run.
        (whole.settings.open_sizes, whole.is_part) = (true, true);
        let last_reader = whole.last_readers(&groups);
        let (mut parts, mut made) = (Vec::new(), HashMap::new());
        for (at, Group { nodes, is_control }) in groups.iter().enumerate() {
            let is_read_later = |value: &Value| last_reader.get(&value.position()).is_some_and(|&reader| reader > at);
            let mut outputs = Vec::from_iter(nodes.iter().flat_map(|node| &node.outputs).copied());
            if *is_control {
                // A part of no ops gives it the constants that it takes.
                let is_constant = |value: &Value| matches!(whole.values[value.position()].1, Source::Constant(_));
                let constants = Vec::from_iter(nodes[0].inputs.iter().copied().filter(is_constant));
                let feed = |value: &Value| match (
                    &whole.values[value.position()].1,
                    constants.iter().position(|each| each == value),
                ) {
                    (_, Some(output)) => Feed::Result(parts.len(), output),
                    (&Source::Input(input), _) => Feed::Input(input),
                    _ => made[&value.position()],
                };
                let feeds = nodes[0].inputs.iter().map(feed).collect();
                if !constants.is_empty() {
                    parts.push(whole.part(&[], Some(&constants), &made));
                }
                parts.push(Part { work: Work::Control(Box::new(nodes[0].clone())), feeds });
            } else {
                outputs.retain(is_read_later);
                parts.push(whole.part(nodes, Some(&outputs[..]).filter(|_| at + 1 < groups.len()), &made));
            }
            made.extend(
                (0..).zip(outputs).map(|(output, value)| (value.position(), Feed::Result(parts.len() - 1, output))),
            );
        }
        Ok(parts)
    }

    /// The part that has these nodes and these outputs; or with none, those of the whole graph.
    fn part(&self, nodes: &[Node], outputs: Option<&[Value]>, made: &HashMap<usize, Feed>) -> Part {
        let mut graph = self.clone();
        graph.nodes = nodes.to_vec();
        if let Some(outputs) = outputs {
            (graph.outputs, graph.carried) =
                (outputs.iter().map(|&value| (String::new(), value)).collect(), Vec::new());
        }
        let feeds = graph.take_inputs(made);
        Part { work: Work::Ops(Box::new(graph)), feeds }
    }

    /// Takes its nodes, with each that counts as two. A group ends before the first node that needs the host to read what it gives.
    fn grouped_nodes(&mut self) -> Vec<Group> {
        let nodes = Vec::from_iter(self.live_nodes().into_iter().cloned());
        self.nodes.clear();
        let (fresh, late) = Default::default();
        let mut grouping = Grouping {
            on_host: OnHost::of_whole(self),
            done: Vec::new(),
            current: Vec::new(),
            fresh,
            waiting: Vec::new(),
            late,
        };
        nodes.into_iter().for_each(|node| grouping.add(self, node));
        if !grouping.waiting.is_empty() {
            grouping.cut(self);
        }
        grouping.done.retain(|group| !group.nodes.is_empty());
        grouping.end_group();
        grouping.done
    }

    /// Each part has variables of its own, and only the last carries tensors.
    fn check_state_stays_in_one(&self, groups: &[Group]) -> Result<()> {
        let has_variables = |node: &&Node| node.has_effects() || matches!(node.detail, Detail::Uses(_));
        if let Some(node) = groups.iter().filter_map(|group| group.nodes.iter().find(has_variables)).nth(1) {
            return Err(unsupported(node, "variables cannot be used both before and after a size that rests on data"));
        }
        let is_carried = |value: &Value| matches!(self.values[value.position()].1, Source::Carried(_));
        match groups[..groups.len() - 1]
            .iter()
            .flat_map(|group| &group.nodes)
            .find(|node| node.inputs.iter().any(is_carried))
        {
            Some(node) => Err(unsupported(node, "a carried tensor cannot be read before a size that rests on data")),
            None => Ok(()),
        }
    }

    /// The last group that reads each value.
    fn last_readers(&self, groups: &[Group]) -> HashMap<usize, usize> {
        let read = groups.iter().enumerate().flat_map(|(at, group)| {
            group.nodes.iter().flat_map(|node| &node.inputs).map(move |value| (value.position(), at))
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
