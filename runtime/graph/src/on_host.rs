//! Which values the host will know while it plans a graph: a few numbers that follow from shapes, constants and short inputs.
//! Lists of sizes and the conditions of branches must be among them, or else the graph is cut into [parts](crate::Part).

use oploom_ir::{Action, Expr, Op};
use oploom_validator::TensorType;

use crate::{Control, Detail, Graph, Node, Source, Value};

/// The most elements of a value that the host computes.
pub const MOST_HOST_ELEMENTS: usize = 64;

fn elements(ty: &TensorType) -> Option<usize> {
    Some(ty.shape.sizes()?.into_iter().fold(1, usize::saturating_mul))
}

/// The host has no loops, scans, orders or writes that combine.
fn is_plain(op: &Op) -> bool {
    let is_plain_statement = |statement: &oploom_ir::Statement| {
        statement.repeat.is_none() && !matches!(statement.action, Action::Store(_, _, Some(_)) | Action::Count(..))
    };
    op.statements.iter().all(is_plain_statement)
        && !op.nodes.iter().any(|node| matches!(node.0, Expr::Scan(..) | Expr::Nth(..)))
}

impl Node {
    /// The inputs whose elements must be known when it is planned.
    pub(crate) fn needed_on_host(&self) -> Vec<Value> {
        match &self.detail {
            Detail::Control(Control::Branch(_)) => vec![self.inputs[0]],
            detail if detail.has_formula() => {
                let lists = self.operands().filter(|&(_, tensor)| self.op.op().tensors[tensor].is_list());
                lists.map(|(value, _)| value).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Whether the host knows each value of a graph, as far as its nodes have been added.
pub(crate) struct OnHost(Vec<bool>);

impl OnHost {
    pub fn new(graph: &Graph, is_input_known: impl Fn(usize) -> bool) -> OnHost {
        let is_known = |(_, source): &(TensorType, Source)| match source {
            Source::Input(at) => is_input_known(*at),
            Source::Constant(tensor) => tensor.view().layout().elements() <= MOST_HOST_ELEMENTS,
            Source::Carried(_) | Source::Result => false,
        };
        OnHost(graph.values.iter().map(is_known).collect())
    }

    /// That of a graph that is no region. The host reads the inputs that are short in every run.
    pub fn of_whole(graph: &Graph) -> OnHost {
        OnHost::new(graph, |at| elements(&graph.inputs[at].ty).is_some_and(|count| count <= MOST_HOST_ELEMENTS))
    }

    pub fn knows(&self, value: Value) -> bool {
        self.0[value.position()]
    }

    pub fn learn(&mut self, value: Value) {
        self.0[value.position()] = true;
    }

    /// Whether the host knows each result of a node. `None` if the node is not planned with those around it.
    pub fn results(&self, graph: &Graph, node: &Node) -> Option<Vec<bool>> {
        let op = node.op.op();
        let is_known = match &node.detail {
            Detail::Control(Control::Branch(sides)) => {
                let [yes, no] = sides.each_ref().map(|side| self.region_results(side, &node.inputs[1..]));
                return Some(yes?.into_iter().zip(no?).map(|(a, b)| a && b).collect());
            }
            Detail::Control(_) => return None,
            Detail::Formula | Detail::Lifted => {
                // A result whose size is not known yet is taken to be short, as those of shape arithmetic are.
                let is_short =
                    |value: &Value| elements(&graph.values[value.position()].0).unwrap_or(0) <= MOST_HOST_ELEMENTS;
                node.operands().all(|(value, tensor)| self.knows(value) || !op.reads(tensor))
                    && node.outputs.iter().all(is_short)
                    && is_plain(op)
            }
            _ => false,
        };
        Some(vec![is_known; node.outputs.len()])
    }

    /// Notes what the host knows of a node's results. Returns whether the node is planned with those around it.
    pub fn add(&mut self, graph: &Graph, node: &Node) -> bool {
        let Some(results) = self.results(graph, node) else { return false };
        // Cutting a graph adds values to it.
        self.0.resize(graph.values.len(), false);
        node.outputs.iter().zip(results).for_each(|(value, is_known)| self.0[value.position()] = is_known);
        true
    }

    /// The same for the outputs of one side of a branch. `None` if that would have to be cut into parts.
    fn region_results(&self, region: &Graph, inputs: &[Value]) -> Option<Vec<bool>> {
        let mut inner = OnHost::new(region, |at| self.knows(inputs[at]));
        for node in &region.nodes {
            let is_ready = node.needed_on_host().into_iter().all(|value| inner.knows(value));
            if !is_ready || node.op.op().counted_sizes().next().is_some() || !inner.add(region, node) {
                return None;
            }
        }
        Some(region.outputs.iter().map(|output| inner.knows(output.1)).collect())
    }
}
