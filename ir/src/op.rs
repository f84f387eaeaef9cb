//! An op's signature and rules.

use crate::{
    AttributeId, DType, Dependence, Index, Node, NodeId, RunId, Scalar, SizeId, Statement, TensorId, Ty, TypeVarId,
};

/// Everything that a spec says, with every name resolved.
#[derive(Clone, Copy, Debug)]
pub struct Op {
    /// `dialect.name`.
    pub name: &'static str,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// Its number in its dialect's SPIR-V instruction set, if it is there. Its operands there are its
    /// attributes and then its inputs.
    pub opcode: Option<usize>,
    /// The attributes, in the spec's order.
    pub attributes: &'static [Attribute],
    /// The inputs, then the outputs, then the locals.
    pub tensors: &'static [Tensor],
    /// The type variables.
    pub type_vars: &'static [TypeVar],
    /// The implications between types.
    pub implications: &'static [Implication],
    /// The name of each size.
    pub sizes: &'static [&'static str],
    /// The name of each run of dimensions.
    pub runs: &'static [&'static str],
    /// The rules, in the order in which they are checked.
    pub rules: &'static [Rule],
    /// The loop variables.
    pub indices: &'static [Index],
    /// The expressions of rules and statements.
    pub nodes: &'static [Node],
    /// The computation.
    pub statements: &'static [Statement],
    /// How close a float result must be.
    pub accuracy: Accuracy,
}

impl Op {
    fn with_role(&self, role: Role) -> std::ops::Range<TensorId> {
        self.tensors.partition_point(|t| t.role < role)..self.tensors.partition_point(|t| t.role <= role)
    }

    /// The inputs' positions in [`Op::tensors`].
    pub fn inputs(&self) -> std::ops::Range<TensorId> {
        self.with_role(Role::Input)
    }

    /// The outputs' positions in [`Op::tensors`].
    pub fn outputs(&self) -> std::ops::Range<TensorId> {
        self.with_role(Role::Output)
    }

    /// The inputs and outputs that hold elements, not sizes.
    pub fn operands(&self) -> impl Iterator<Item = TensorId> + use<> {
        let tensors = self.tensors;
        (0..self.outputs().end).filter(move |&id| tensors[id].ty != Ty::Exact)
    }

    /// The dependence of each node.
    pub fn dependences(&self) -> Vec<Dependence> {
        let mut all = Vec::with_capacity(self.nodes.len());
        for node in self.nodes {
            all.push(Dependence::of(&node.0, &all));
        }
        all
    }

    /// Every choice of types that the implications allow and that agrees with the `known` ones.
    pub fn type_choices(&self, known: &[Option<DType>], attributes: &[Scalar]) -> Vec<Vec<DType>> {
        let mut choices = vec![Vec::new()];
        for (var, known) in self.type_vars.iter().zip(known) {
            let allowed = var.allowed.iter().filter(|&&dtype| known.is_none_or(|known| known == dtype));
            let extend = |choice: &Vec<DType>, dtype| [choice.as_slice(), &[dtype]].concat();
            choices = choices.iter().flat_map(|choice| allowed.clone().map(|&dtype| extend(choice, dtype))).collect();
        }
        choices.retain(|types| self.implications.iter().all(|rule| rule.holds(types, attributes)));
        choices
    }
}

/// A setting of an op, fixed when the graph is built.
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    /// Its name.
    pub name: &'static str,
    /// The values that it takes.
    pub ty: AttributeType,
    /// Its value when none is given.
    pub default: Option<Scalar>,
}

/// The values that an attribute takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttributeType {
    /// A number or a truth value.
    Number(DType),
    /// One of some names, each with its number.
    Enum(&'static [(&'static str, i128)]),
}

/// What a tensor is to its op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Given by the caller.
    Input,
    /// Returned to the caller.
    Output,
    /// Working space.
    Local,
}

/// An input, an output or a local.
#[derive(Clone, Copy, Debug)]
pub struct Tensor {
    /// Its name.
    pub name: &'static str,
    /// What it is to the op.
    pub role: Role,
    /// Its element type. [`Ty::Exact`] marks a list of sizes, of any integer type.
    pub ty: Ty,
    /// Its shape.
    pub shape: Shape,
}

/// The shapes that a tensor may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Any.
    Any,
    /// Those that match a pattern.
    Dims(&'static [Dim]),
    /// That of these inputs, broadcast together as in NumPy.
    Broadcast(&'static [TensorId]),
    /// One dimension, whose elements are these sizes.
    Values(&'static [SizeId]),
}

/// A piece of a shape pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dim {
    /// One dimension.
    Size(SizeId),
    /// Any number of dimensions, or as many as the node says.
    Run(RunId, Option<NodeId>),
}

/// A name for an element type.
#[derive(Clone, Copy, Debug)]
pub struct TypeVar {
    /// Its name.
    pub name: &'static str,
    /// The types that it ranges over.
    pub allowed: &'static [DType],
}

/// If all the conditions hold, a type variable is one of some types.
#[derive(Clone, Copy, Debug)]
pub struct Implication(pub &'static [Condition], pub TypeVarId, pub &'static [DType]);

impl Implication {
    /// Whether the conditions hold.
    pub fn applies(&self, types: &[DType], attributes: &[Scalar]) -> bool {
        self.0.iter().all(|condition| match *condition {
            Condition::Type(var, set) => set.contains(&types[var]),
            Condition::Attribute(id, set) => set.contains(&attributes[id].int()),
        })
    }

    /// Whether the implication is kept.
    pub fn holds(&self, types: &[DType], attributes: &[Scalar]) -> bool {
        !self.applies(types, attributes) || self.2.contains(&types[self.1])
    }
}

/// A test in the `if` of an implication.
#[derive(Clone, Copy, Debug)]
pub enum Condition {
    /// A type variable is one of these.
    Type(TypeVarId, &'static [DType]),
    /// An attribute is one of these.
    Attribute(AttributeId, &'static [i128]),
}

/// Something that the verifier checks, and its wording.
#[derive(Clone, Copy, Debug)]
pub struct Rule(pub RuleKind, pub &'static str);

/// What a rule checks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleKind {
    /// An operand has the one type that its spec gives.
    FixedType(TensorId),
    /// The operands of a type variable have a type in its set.
    AllowedType(TypeVarId),
    /// The operands of a type variable have the same type.
    SameType(TypeVarId),
    /// An entry of [`Op::implications`].
    Implies(usize),
    /// The operands match their shape patterns.
    Shapes,
    /// An output has the shape of its inputs, broadcast together.
    Broadcast(TensorId),
    /// An input can be broadcast to an output.
    BroadcastsTo(TensorId, TensorId),
    /// A size equals a node.
    Derive(SizeId, NodeId),
    /// A condition holds; otherwise the op is invalid.
    Where(NodeId),
    /// A condition holds; otherwise the standard leaves the result undefined.
    Limit(NodeId),
}

/// How far a float result may be from the reference's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// By the bound that the reference evaluator carries through the formula.
    Derived,
    /// By this many steps between neighbouring values.
    Ulp(f64),
    /// By this much.
    Absolute(f64),
}
