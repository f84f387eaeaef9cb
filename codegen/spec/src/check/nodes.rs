//! The growing list of an op's nodes.

use std::collections::{BTreeMap, HashMap};

use oploom_ir::{
    Access, Action, Attribute, Dependence, Dim, Expr, Index, Message, Node, NodeId, Op, Range, Rule, RuleKind, Shape,
    Statement, Tensor, Ty, reachable,
};

use crate::error::Place;
use crate::{leak, leak_text};

/// Whether a node has a type of its own. A loose one takes the type that its use needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Typing {
    LooseInt,
    LooseFloat,
    Typed,
}

#[derive(Default)]
pub(super) struct Nodes {
    nodes: Vec<Node>,
    typings: Vec<Typing>,
    dependences: Vec<Dependence>,
    depths: Vec<usize>,
    known: HashMap<String, NodeId>,
}

impl Nodes {
    /// The node's id; equal nodes share one, so a repeated term is computed once.
    pub fn add(&mut self, expr: Expr, ty: Ty, typing: Typing) -> NodeId {
        *self.known.entry(format!("{expr:?}{ty:?}{typing:?}")).or_insert_with(|| {
            self.dependences.push(Dependence::of(&expr, &self.dependences));
            self.depths.push(1 + expr.operands().map(|operand| self.depths[operand]).max().unwrap_or(0));
            self.typings.push(typing);
            self.nodes.push(Node(expr, ty));
            self.nodes.len() - 1
        })
    }

    pub fn typed(&mut self, expr: Expr, ty: Ty) -> NodeId {
        self.add(expr, ty, Typing::Typed)
    }

    pub fn all(&self) -> &[Node] {
        &self.nodes
    }

    pub fn expr(&self, node: NodeId) -> Expr {
        self.nodes[node].0
    }

    pub fn ty(&self, node: NodeId) -> Ty {
        self.nodes[node].1
    }

    pub fn typing(&self, node: NodeId) -> Typing {
        self.typings[node]
    }

    pub fn dependence(&self, node: NodeId) -> Dependence {
        self.dependences[node]
    }

    pub fn depth(&self, node: NodeId) -> usize {
        self.depths[node]
    }

    /// The expressions of `root` and of all that it reads.
    pub fn reachable(&self, root: NodeId) -> impl Iterator<Item = Expr> {
        reachable(&self.nodes, [root]).into_iter().map(|node| self.expr(node))
    }
}

/// Drops the nodes that nothing reads, such as literals from before they had a type. Also gives those that are kept.
pub(super) fn without_unused(op: Op) -> (Op, Vec<NodeId>) {
    let mut roots = Vec::new();
    renumber(op, &[], &mut |node| {
        roots.push(node);
        node
    });
    let kept: Vec<NodeId> = reachable(op.nodes, roots).into_iter().collect();
    (renumber(op, &kept, &mut |node| kept.partition_point(|&other| other < node)), kept)
}

/// What is known of each node that is kept, by its new number.
pub(super) fn of_kept<T: Clone>(known: &BTreeMap<NodeId, T>, kept: &[NodeId]) -> BTreeMap<NodeId, T> {
    known.iter().filter_map(|(node, fact)| Some((kept.binary_search(node).ok()?, fact.clone()))).collect()
}

/// The line of each node that `explain` may have to point at: a loop, a test, and a load or subscript that is not plain.
pub(super) fn lines(op: &Op, places: &BTreeMap<NodeId, Place>) -> &'static [(NodeId, &'static str)] {
    let is_computed = |&node: &NodeId| !matches!(op.nodes[node].0, Expr::Index(_) | Expr::Literal(_));
    let in_statement = |node: NodeId| {
        op.statements.iter().any(|statement| match statement.action {
            Action::Store(access, ..) => access.subscripts.contains(&node),
            Action::Require(condition, _) => condition == node,
            Action::Count(..) => false,
        })
    };
    let is_notable = |node: NodeId| match op.nodes[node].0 {
        Expr::Load(access, _) if access.subscripts.iter().any(is_computed) => true,
        expr => matches!(expr, Expr::Flat(..)) || !expr.bound_indices().is_empty() || in_statement(node),
    };
    leak(
        places
            .iter()
            .filter(|entry| is_notable(*entry.0))
            .map(|(&node, place)| (node, leak_text(place.line_in_file()))),
    )
}

/// The expression, with each node that it reads passed through `new`.
pub(super) fn with_operands(expr: Expr, new: &mut dyn FnMut(NodeId) -> NodeId) -> Expr {
    let mut list = |nodes: &[NodeId]| leak(nodes.iter().map(|&node| new(node)));
    match expr {
        Expr::Load(access, guard) => {
            Expr::Load(Access { subscripts: list(access.subscripts), ..access }, guard.map(new))
        }
        Expr::Apply(func, args) => Expr::Apply(func, list(args)),
        Expr::List(func, args) => Expr::List(func, list(args)),
        Expr::SumTo(index, args) => Expr::SumTo(index, list(args)),
        Expr::Nth(order, index, args) => Expr::Nth(order, index, list(args)),
        Expr::Scan(index, part, steps, last) => Expr::Scan(index, part, list(steps), last.map(new)),
        Expr::State(index, part, first) => Expr::State(index, part, new(first)),
        Expr::Flat(tensor, offset) => Expr::Flat(tensor, new(offset)),
        Expr::Reduce(reduction, indices, body) => Expr::Reduce(reduction, indices, new(body)),
        leaf => leaf,
    }
}

/// The same for a statement.
pub(super) fn with_nodes(statement: &Statement, new: &mut dyn FnMut(NodeId) -> NodeId) -> Statement {
    let mut list = |nodes: &[NodeId]| leak(nodes.iter().map(|&node| new(node)));
    let action = match statement.action {
        Action::Store(access, value, combined) => {
            Action::Store(Access { subscripts: list(access.subscripts), ..access }, new(value), combined)
        }
        Action::Count(size, count, most) => Action::Count(size, new(count), new(most)),
        Action::Require(holds, message) => {
            let message = Message { values: list(message.values), ..message };
            Action::Require(new(holds), message)
        }
    };
    let repeat = statement.repeat.map(|(first, turns)| (first, new(turns)));
    Statement { when: statement.when.map(new), repeat, action, ..*statement }
}

/// The op with only the `kept` nodes, and every mention of a node passed through `new`.
fn renumber(op: Op, kept: &[NodeId], new: &mut dyn FnMut(NodeId) -> NodeId) -> Op {
    let nodes = leak(kept.iter().map(|&node| Node(with_operands(op.nodes[node].0, new), op.nodes[node].1)));
    let statements = leak(op.statements.iter().map(|statement| with_nodes(statement, new)));
    let rules = leak(op.rules.iter().map(|&Rule(kind, wording)| match kind {
        RuleKind::Derive(size, node) => Rule(RuleKind::Derive(size, new(node)), wording),
        RuleKind::DeriveRun(run, node) => Rule(RuleKind::DeriveRun(run, new(node)), wording),
        RuleKind::Where(node) => Rule(RuleKind::Where(new(node)), wording),
        RuleKind::Limit(node) => Rule(RuleKind::Limit(new(node)), wording),
        RuleKind::Unsupported(node) => Rule(RuleKind::Unsupported(new(node)), wording),
        _ => Rule(kind, wording),
    }));
    let indices = leak(op.indices.iter().map(|&index| match index {
        Index(name, Range::Below(end)) => Index(name, Range::Below(new(end))),
        Index(name, Range::Each(sizes)) => Index(name, Range::Each(new(sizes))),
        _ => index,
    }));
    let tensors = leak(op.tensors.iter().map(|&tensor| {
        let dims = match tensor.shape {
            Shape::Dims(dims) => dims,
            Shape::List(length) => return Tensor { shape: Shape::List(length.map(&mut *new)), ..tensor },
            _ => return tensor,
        };
        let dim =
            |&dim: &Dim| if let Dim::Run(run, Some(length)) = dim { Dim::Run(run, Some(new(length))) } else { dim };
        Tensor { shape: Shape::Dims(leak(dims.iter().map(dim))), ..tensor }
    }));
    let attributes =
        leak(op.attributes.iter().map(|&attribute| Attribute { length: attribute.length.map(&mut *new), ..attribute }));
    Op { nodes, attributes, statements, rules, indices, tensors, ..op }
}
