//! Formulas: a graph of nodes, and the statements that use them.

use std::collections::BTreeSet;

use crate::{
    AttributeId, DType, Form, Func, IndexId, ListFunc, NodeId, Order, Reduction, RunId, Scalar, SizeId, TensorId,
    TypeVarId,
};

/// The type of a node or a tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    /// A size, an index or an integer attribute: signed, 64 bits.
    Exact,
    /// One element type.
    Fixed(DType),
    /// Whichever element type the variable takes.
    Var(TypeVarId),
}

impl Ty {
    /// Whether it is a size or an `i64`. A kernel takes both as `i32` where the planner proves that they fit.
    pub fn is_wide(self) -> bool {
        self == Ty::Exact || self == Ty::Fixed(DType::I64)
    }

    /// The element type, given each type variable's.
    pub fn resolve(self, types: &[DType]) -> DType {
        match self {
            Ty::Exact => DType::I64,
            Ty::Fixed(dtype) => dtype,
            Ty::Var(var) => types[var],
        }
    }
}

/// An expression and its type. It refers only to earlier nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node(pub Expr, pub Ty);

impl Func {
    /// The node that applies it.
    pub const fn of(self, args: &'static [NodeId], ty: Ty) -> Node {
        Node(Expr::Apply(self, args), ty)
    }
}

impl ListFunc {
    /// The node that applies it.
    pub const fn of(self, args: &'static [NodeId], ty: Ty) -> Node {
        Node(Expr::List(self, args), ty)
    }
}

/// One step of a formula.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expr {
    /// A number, to be cast to the node's type.
    Literal(Scalar),
    /// The least finite value of the node's type.
    Lowest,
    /// The greatest finite value of the node's type.
    Highest,
    /// What a reduction gives for no terms.
    Identity(Reduction),
    /// An attribute's value.
    Attribute(AttributeId),
    /// A named size.
    Size(SizeId),
    /// A run's sizes, as a list.
    Run(RunId),
    /// A tensor's sizes, as a list.
    Shape(TensorId),
    /// The values of an input that is a list of sizes.
    Contents(TensorId),
    /// The position of the current member of the op's list of tensors.
    Member,
    /// The number of the current turn of a `for`.
    Turn,
    /// Whether an attribute was given in this form.
    FormIs(AttributeId, Form),
    /// Whether an optional tensor is there.
    Has(TensorId),
    /// How deeply the op's regions are nested, counting itself.
    Nesting,
    /// A figure of one tensor or, with `None`, of the operand that a rule is being applied to.
    Measure(Measure, Option<TensorId>),
    /// Whether strict checks were asked for.
    Strict,
    /// Whether TOSA's level 8K was asked for.
    Level8k,
    /// Whether -1 may stand for a size.
    OpenSizes,
    /// Whether a type variable is one of these.
    TypeIs(TypeVarId, &'static [DType]),
    /// An index's current value. That of an index over several dimensions is a list.
    Index(IndexId),
    /// An element; or a list of them, if a list is the subscript of one dimension or the tensor stands for several.
    /// Where the guard is false, the subscripts may be out of range and the value is not used.
    Load(Access, Option<NodeId>),
    /// The element at a row-major offset.
    Flat(TensorId, NodeId),
    /// A primitive function. Of lists, it is taken item by item.
    Apply(Func, &'static [NodeId]),
    /// A function of whole lists.
    List(ListFunc, &'static [NodeId]),
    /// A node's values, over every value of some indices, combined.
    Reduce(Reduction, &'static [IndexId], NodeId),
    /// The sum of the first node's values, as an index runs up to the second node's value and includes it.
    SumTo(IndexId, &'static [NodeId]),
    /// The part with this number of a scan's state, before the step at an index. It starts as the node.
    State(IndexId, usize, NodeId),
    /// That part after the step at the last node's value or, with none, after every step. The nodes between are each
    /// part's [`Expr::State`], followed by its next value.
    Scan(IndexId, usize, &'static [NodeId], Option<NodeId>),
    /// The value of an index that comes at some place, if its values are put in order by a key. The nodes are the key
    /// and the place.
    Nth(Order, IndexId, &'static [NodeId]),
}

impl Expr {
    /// The nodes that this one reads.
    pub fn operands(&self) -> impl Iterator<Item = NodeId> + use<> {
        let (many, one) = match *self {
            Expr::Load(access, guard) => (access.subscripts, guard),
            Expr::Apply(_, args) | Expr::List(_, args) | Expr::SumTo(_, args) | Expr::Nth(_, _, args) => (args, None),
            Expr::Scan(_, _, steps, last) => (steps, last),
            Expr::Reduce(_, _, body) | Expr::Flat(_, body) | Expr::State(_, _, body) => (&[][..], Some(body)),
            _ => (&[][..], None),
        };
        many.iter().copied().chain(one)
    }

    /// The indices that it goes through for itself. What does so is finished before its first value is read.
    pub fn bound_indices(&self) -> &[IndexId] {
        match self {
            Expr::Reduce(_, indices, _) => indices,
            Expr::SumTo(index, _) | Expr::Scan(index, ..) | Expr::Nth(_, index, _) => std::slice::from_ref(index),
            _ => &[],
        }
    }

    /// The tensor whose elements it reads.
    pub fn tensor_read(&self) -> Option<TensorId> {
        match *self {
            Expr::Load(Access { tensor, .. }, _) | Expr::Flat(tensor, _) => Some(tensor),
            _ => None,
        }
    }
}

/// The nodes that `roots` read, and those themselves.
pub fn reachable(nodes: &[Node], roots: impl IntoIterator<Item = NodeId>) -> BTreeSet<NodeId> {
    let (mut seen, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
    while let Some(node) = pending.pop() {
        if seen.insert(node) {
            pending.extend(nodes[node].0.operands());
        }
    }
    seen
}

/// A figure of a tensor's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The number of dimensions.
    Rank,
    /// The number of elements.
    Elements,
    /// The bytes that one element takes.
    ElementSize,
    /// The bits that hold one element.
    Bits,
    /// The number of tensors in a list of them.
    Members,
}

impl Measure {
    /// The figure of one tensor, saturating far beyond any tensor that exists.
    pub fn of(self, dtype: DType, shape: &[usize]) -> i128 {
        let sizes = shape.iter().map(|&size| size as i128);
        match self {
            Measure::Rank => shape.len() as i128,
            Measure::Elements => sizes.fold(1, i128::saturating_mul).min(1 << 100),
            Measure::ElementSize => dtype.size() as i128,
            Measure::Bits => dtype.bits().into(),
            Measure::Members => 1,
        }
    }
}

/// A place in a tensor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Access {
    /// The tensor.
    pub tensor: TensorId,
    /// One node for each dimension or run.
    pub subscripts: &'static [NodeId],
    /// Whether the subscripts are those of a larger tensor that this one is broadcast to.
    pub broadcast: bool,
    /// One bit for each subscript that is for one dimension.
    pub singles: u64,
}

impl Access {
    /// One that is not broadcast.
    pub const fn new(tensor: TensorId, subscripts: &'static [NodeId], singles: u64) -> Access {
        Access { tensor, subscripts, broadcast: false, singles }
    }

    /// The position of the first subscript that is a list, though it is for one dimension.
    pub fn listed_subscript(&self, is_list: &[bool]) -> Option<usize> {
        crate::bits(self.singles).find(|&at| is_list[self.subscripts[at]])
    }
}

/// A loop variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Index(pub &'static str, pub Range);

/// What an index runs over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// From zero up to this node's value.
    Below(NodeId),
    /// Every position among the sizes in this node's list.
    Each(NodeId),
    /// Every position in a run of dimensions.
    Run(RunId),
    /// Every position in a tensor.
    Whole(TensorId),
}

/// A step of `compute`. It runs once for every value of its indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statement {
    /// A condition that is known before any data is read.
    pub when: Option<NodeId>,
    /// The `for` that it is in: the position of that loop's first statement, and its number of turns.
    pub repeat: Option<(usize, NodeId)>,
    /// The free indices, outermost first.
    pub indices: &'static [IndexId],
    /// What is done.
    pub action: Action,
}

/// What a statement does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Writes a node's value, or combines it with what is there.
    Store(Access, NodeId, Option<Reduction>),
    /// Gives a size the first node's value, which rests on data. It may be no more than the second's.
    Count(SizeId, NodeId, NodeId),
    /// Fails unless a node is true.
    Require(NodeId, Message),
}

impl Statement {
    /// One that always runs, once.
    pub const fn new(indices: &'static [IndexId], action: Action) -> Statement {
        Statement { when: None, repeat: None, indices, action }
    }

    /// The nodes that the statement writes, tests or reports.
    pub fn values(&self) -> impl Iterator<Item = NodeId> + use<> {
        let (one, other, many) = match self.action {
            Action::Store(_, value, _) => (value, None, &[][..]),
            Action::Count(_, count, most) => (count, Some(most), &[][..]),
            Action::Require(condition, message) => (condition, None, message.values),
        };
        many.iter().copied().chain(other).chain([one])
    }

    /// Where it writes.
    pub fn stored(&self) -> Option<Access> {
        if let Action::Store(access, ..) = self.action { Some(access) } else { None }
    }

    /// The nodes that the statement reads when it runs: its values and its subscripts.
    pub fn operands(&self) -> impl Iterator<Item = NodeId> + use<> {
        let subscripts = self.stored().map_or(&[][..], |access| access.subscripts);
        subscripts.iter().copied().chain(self.values())
    }
}

/// Text with values in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message {
    /// The text around the values: one piece more than there are values.
    pub pieces: &'static [&'static str],
    /// The values.
    pub values: &'static [NodeId],
    /// The rule that this checks, for a use in which the verifier could not read the data.
    pub rule: Option<usize>,
    /// Whether the spec does not state the check itself, so that there may be no data that fails it.
    pub is_implied: bool,
}

impl Message {
    /// The text with `values` in their places.
    pub fn render(&self, values: &[Scalar]) -> String {
        let value = |at: usize| values.get(at).map(Scalar::to_string).unwrap_or_default();
        self.pieces.iter().enumerate().map(|(at, piece)| format!("{piece}{}", value(at))).collect()
    }
}

/// What a node's value varies with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dependence {
    /// One bit for each free index.
    pub indices: u64,
    /// Whether it can be known only by running the op: it reads a tensor or holds a reduction.
    pub data: bool,
}

impl Dependence {
    /// The dependence of `expr`, given that of every earlier node.
    pub fn of(expr: &Expr, earlier: &[Dependence]) -> Dependence {
        let mut all = Dependence::default();
        for operand in expr.operands() {
            all.indices |= earlier[operand].indices;
            all.data |= earlier[operand].data;
        }
        match *expr {
            Expr::Index(index) => all.indices = 1 << index,
            Expr::Load(..) | Expr::Flat(..) => all.data = true,
            Expr::State(index, ..) => all = Dependence { indices: all.indices | 1 << index, data: true },
            _ => {}
        }
        for bound in expr.bound_indices() {
            all = Dependence { indices: all.indices & !(1 << bound), data: true };
        }
        all
    }

    /// Whether the value follows from shapes, types and attributes alone.
    pub fn is_uniform(self) -> bool {
        self == Dependence::default()
    }
}
