//! An op's signature and rules.

use crate::{
    Action, AttributeId, DType, Dependence, Expr, Given, Index, Need, Node, NodeId, Range, RunId, Scalar, SizeId,
    Statement, TensorId, Ty, TypeVarId,
};

/// Everything that a spec says, with every name resolved.
#[derive(Clone, Copy, Debug)]
pub struct Op {
    /// `dialect.name`, and for an earlier version `@` and its `since`.
    pub name: &'static str,
    /// The first version of its standard that has it in this form.
    pub since: u32,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// Its number in its dialect's binary formats. In SPIR-V, its operands are its attributes and then its inputs.
    pub opcode: Option<usize>,
    /// Its name in `spirv.Tosa` MLIR, if that is not its own in camel case.
    pub mlir_name: Option<&'static str>,
    /// The conversions of other MLIR dialects that are read as this op.
    pub mlir_casts: &'static [&'static str],
    /// What it does to a graph, if it has no statements.
    pub structure: Option<Structure>,
    /// The profiles and extensions that it needs.
    pub needs: &'static [Need],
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
    /// The positions of those that come from the ops that it calls. Its own may leave no way to break them.
    pub inherited_rules: &'static [usize],
    /// The loop variables.
    pub indices: &'static [Index],
    /// The expressions of rules and statements.
    pub nodes: &'static [Node],
    /// The computation.
    pub statements: &'static [Statement],
    /// The file and line of each node that can keep it from a fast schedule.
    pub lines: &'static [(NodeId, &'static str)],
    /// How close a float result must be.
    pub accuracy: Accuracy,
}

impl Op {
    /// One with nothing in it, from which others say how they differ.
    pub const EMPTY: Op = Op {
        name: "",
        since: 0,
        summary: "",
        opcode: None,
        mlir_name: None,
        mlir_casts: &[],
        structure: None,
        needs: &[],
        attributes: &[],
        tensors: &[],
        type_vars: &[],
        implications: &[],
        sizes: &[],
        runs: &[],
        rules: &[],
        inherited_rules: &[],
        indices: &[],
        nodes: &[],
        statements: &[],
        lines: &[],
        accuracy: Accuracy::Derived,
    };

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

    /// The tensor that stands for a list of like ones, the size that they differ in, and the run of those sizes.
    pub fn variadic(&self) -> Option<(TensorId, SizeId, RunId)> {
        self.tensors.iter().enumerate().find_map(|(id, tensor)| match tensor.members {
            Members::Like(size, run) => Some((id, size, run)),
            _ => None,
        })
    }

    /// The value of a size that is written as a number.
    pub fn literal_size(&self, size: SizeId) -> Option<i64> {
        self.sizes[size].parse().ok()
    }

    /// The input that stands for any number of tensors, which are broadcast together.
    pub fn broadcast_list(&self) -> Option<TensorId> {
        self.tensors.iter().position(|tensor| tensor.members == Members::Broadcast)
    }

    /// The sizes that rest on data, in the order in which they are counted.
    pub fn counted_sizes(&self) -> impl Iterator<Item = SizeId> + use<> {
        let counted =
            |statement: &Statement| if let Action::Count(size, ..) = statement.action { Some(size) } else { None };
        self.statements.iter().filter_map(counted)
    }

    /// The statements up to its last count. None of them needs a size that rests on data.
    pub fn counting_statements(&self) -> std::ops::Range<usize> {
        0..self.statements.iter().rposition(|each| matches!(each.action, Action::Count(..))).map_or(0, |last| last + 1)
    }

    /// The parts of the inputs' patterns that nothing gives a value to, if the tensors of this mask are left out.
    pub fn unbound_dims(&self, absent: u64) -> impl Iterator<Item = Dim> {
        let is_same = |a: Dim, b: Dim| a == b || matches!((a, b), (Dim::Run(a, _), Dim::Run(b, _)) if a == b);
        let gives = move |input: TensorId, dim: Dim| match self.tensors[input].shape {
            Shape::Values(sizes) => sizes.iter().any(|&size| dim == Dim::Size(size)),
            shape => shape.dims().iter().any(|&other| is_same(dim, other)),
        };
        let derives = move |rule: &Rule, dim: Dim| match rule.0 {
            RuleKind::Derive(size, _) => dim == Dim::Size(size),
            RuleKind::DeriveRun(run, _) => is_same(dim, Dim::Run(run, None)),
            _ => false,
        };
        let is_bound = move |dim: Dim| {
            matches!(dim, Dim::Size(size) if self.literal_size(size).is_some())
                || self.inputs().any(|input| absent >> input & 1 == 0 && gives(input, dim))
                || self.rules.iter().any(|rule| derives(rule, dim))
        };
        let left_out = self.inputs().filter(move |input| absent >> input & 1 == 1);
        left_out.flat_map(|input| self.tensors[input].shape.dims()).copied().filter(move |&dim| !is_bound(dim))
    }

    /// Whether its formula reads the tensor's elements, and not just its shape.
    pub fn reads(&self, tensor: TensorId) -> bool {
        self.tensors[tensor].is_list() || self.nodes.iter().any(|node| node.0.tensor_read() == Some(tensor))
    }

    /// Whether a condition is applied to each operand in turn.
    pub fn is_for_each_operand(&self, condition: NodeId) -> bool {
        crate::reachable(self.nodes, [condition])
            .iter()
            .any(|&node| matches!(self.nodes[node].0, Expr::Measure(_, None)))
    }

    /// Whether each node is a list.
    pub fn lists(&self) -> Vec<bool> {
        let mut all: Vec<bool> = Vec::with_capacity(self.nodes.len());
        for node in self.nodes {
            all.push(match node.0 {
                Expr::Run(_) | Expr::Shape(_) | Expr::Contents(_) => true,
                Expr::Attribute(id) => self.attributes[id].ty.is_list(),
                Expr::Load(access, _) => {
                    self.tensors[access.tensor].members == Members::Broadcast || access.listed_subscript(&all).is_some()
                }
                Expr::Index(index) => !matches!(self.indices[index].1, Range::Below(_)),
                Expr::Apply(_, args) => args.iter().any(|&arg| all[arg]),
                Expr::List(func, args) => func.gives_list(args.last().is_some_and(|&arg| all[arg])),
                _ => false,
            });
        }
        all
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
    pub fn type_choices(&self, known: &[Option<DType>], attributes: &[Given]) -> Vec<Vec<DType>> {
        let mut choices = vec![Vec::new()];
        for (var, known) in self.type_vars.iter().zip(known) {
            let allowed = var.allowed.iter().filter(|&&dtype| known.is_none_or(|known| known == dtype));
            let extend = |choice: &Vec<DType>, dtype| [choice.as_slice(), &[dtype]].concat();
            choices = choices.iter().flat_map(|choice| allowed.clone().map(|&dtype| extend(choice, dtype))).collect();
        }
        choices.retain(|types| self.implications.iter().all(|rule| rule.holds(types, attributes)));
        choices
    }

    /// Narrows some choices of types where nothing else has: to each output's default, and to the first type of an input that is
    /// left out.
    pub fn keep_default_types(&self, choices: &mut Vec<Vec<DType>>) {
        let is_optional = |tensor: &Tensor| matches!(tensor.members, Members::Optional(_));
        let operands = &self.tensors[..self.outputs().end];
        for tensor in operands {
            let is_unseen = operands.iter().all(|other| other.ty != tensor.ty || is_optional(other));
            let first = choices.first().filter(|_| is_unseen).map(|first| tensor.ty.resolve(first));
            let has_default = |choice: &Vec<DType>| tensor.default_type.or(first) == Some(tensor.ty.resolve(choice));
            if choices.iter().any(has_default) {
                choices.retain(has_default);
            }
        }
    }
}

/// The part that an op plays in a graph's structure, in place of a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    /// Its output is a constant.
    Constant,
    /// It runs the first of two regions if its first input is true, and else the second.
    Branch,
    /// It runs its second region for as long as its first gives true.
    Loop,
    /// It stands for the op that its first two attributes name: the op, and its dialect.
    Call,
    /// It declares the variable that its attribute names.
    Declare,
    /// It reads the variable that its attribute names.
    Read,
    /// It writes the variable that its attribute names.
    Write,
}

/// A setting of an op, fixed when the graph is built.
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    /// Its name.
    pub name: &'static str,
    /// The values that it takes.
    pub ty: AttributeType,
    /// Its value when none is given.
    pub default: Option<&'static [Scalar]>,
    /// For a list, the length that a rule gives it.
    pub length: Option<NodeId>,
    /// A form that it may have beside its plain one.
    pub other_form: Option<crate::Form>,
    /// How older graphs spell it.
    pub older: Option<Older>,
    /// Values for its tests that chance would not find.
    pub tested_with: &'static [&'static [Scalar]],
    /// How a FlatBuffer holds it.
    pub stored: Stored,
}

impl Attribute {
    /// One that must be given, at this position among its op's.
    pub const fn new(name: &'static str, ty: AttributeType, position: usize) -> Attribute {
        let stored = Stored(position, &[]);
        Attribute { name, ty, default: None, length: None, other_form: None, older: None, tested_with: &[], stored }
    }
}

/// An attribute's spelling in an older version of its standard.
#[derive(Clone, Copy, Debug)]
pub enum Older {
    /// It had this name.
    Name(&'static str),
    /// It could be left out if the first input had this rank, and then had this value.
    Implied(usize, Scalar),
}

/// An attribute's field in its table and, if they differ from its own, the numbers of its variants there.
#[derive(Clone, Copy, Debug)]
pub struct Stored(pub usize, pub &'static [(&'static str, i128)]);

/// The values that an attribute takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AttributeType {
    /// A number or a truth value.
    Number(DType),
    /// One of some names, each with its number.
    Enum(&'static [(&'static str, i128)]),
    /// A list of numbers.
    List(DType),
    /// A list of such names.
    Enums(&'static [(&'static str, i128)]),
    /// A number that is taken as the nearest value of an element type.
    Element(TypeVarId),
    /// Text. A formula reads it as the list of its bytes.
    Text,
    /// Bytes that are kept but not read. Only an op with a [`Structure`] has them.
    Bytes,
    /// A graph. Only an op with a [`Structure`] has one.
    Region,
}

impl AttributeType {
    /// Whether its value is a list.
    pub fn is_list(self) -> bool {
        matches!(self, AttributeType::List(_) | AttributeType::Enums(_) | AttributeType::Text)
    }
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
    /// Whether its standard wants it to be a constant. If it is one, rules and kernels see its value.
    pub is_constant: bool,
    /// For a list, whether a scalar may be given as a list of one.
    pub may_be_scalar: bool,
    /// For an output, its type when none is given.
    pub default_type: Option<DType>,
    /// How many tensors it stands for.
    pub members: Members,
}

impl Tensor {
    /// One that is always there, and has no other trait.
    pub const fn new(name: &'static str, role: Role, ty: Ty, shape: Shape) -> Tensor {
        let members = Members::One;
        Tensor { name, role, ty, shape, is_constant: false, may_be_scalar: false, default_type: None, members }
    }

    /// Whether it is a list whose items must be known when a graph is planned, as sizes must.
    pub fn is_list(&self) -> bool {
        self.ty == Ty::Exact || matches!(self.shape, Shape::List(_))
    }

    /// What each of its elements reads as, where it is left out.
    pub fn filler(&self) -> Scalar {
        if let Members::Optional(value) = self.members { value } else { Scalar::Int(0) }
    }
}

/// How many tensors an operand stands for. A list is the last of the inputs or of the outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Members {
    /// One.
    One,
    /// An input that may be left out, and then has this value everywhere.
    Optional(Scalar),
    /// An output that is there only if this attribute is true.
    If(AttributeId),
    /// One or more, which differ only in this size. The run lists it, and `compute` runs for each.
    Like(SizeId, RunId),
    /// One or more inputs of any shapes. A formula reads them as a list, with an element of each.
    Broadcast,
    /// Any number, of any types. Only an op with a [`Structure`] has them.
    Mixed,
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
    /// One dimension, whose elements are a list. A rule gives it the node's length.
    List(Option<NodeId>),
}

impl Shape {
    /// Its pattern, which is empty if it has none.
    pub fn dims(self) -> &'static [Dim] {
        if let Shape::Dims(dims) = self { dims } else { &[] }
    }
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
    pub fn applies(&self, types: &[DType], attributes: &[Given]) -> bool {
        self.0.iter().all(|condition| condition.holds(types, attributes))
    }

    /// Whether the implication is kept.
    pub fn holds(&self, types: &[DType], attributes: &[Given]) -> bool {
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

impl Condition {
    /// Whether the test passes.
    pub fn holds(&self, types: &[DType], attributes: &[Given]) -> bool {
        match *self {
            Condition::Type(var, set) => set.contains(&types[var]),
            Condition::Attribute(id, set) => set.contains(&attributes[id].scalar().int()),
        }
    }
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
    /// A run's sizes equal a list.
    DeriveRun(RunId, NodeId),
    /// A condition holds; otherwise the op is invalid.
    Where(NodeId),
    /// A condition holds; otherwise the standard leaves the result undefined.
    Limit(NodeId),
    /// A condition holds; otherwise the use may be valid, but the spec does not say what it gives.
    Unsupported(NodeId),
}

impl RuleKind {
    /// Such rules come first, and the types that they leave open are then inferred.
    pub fn is_about_types(self) -> bool {
        matches!(self, RuleKind::FixedType(_) | RuleKind::AllowedType(_) | RuleKind::SameType(_) | RuleKind::Implies(_))
    }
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
