//! The values that one use of an op gives to its names.

use crate::{
    Arithmetic, DType, Dim, Expr, Func, IndexId, Items, Level, Measure, Members, Node, NodeId, Op, Range, RuleKind,
    Scalar, Settings, Shape, TensorId, Ty,
};

/// An attribute's value: one number, or a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Given(pub Vec<Scalar>, pub Form);

/// How an attribute was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// As its type says.
    #[default]
    Plain,
    /// Not at all, though it has no default.
    Absent,
    /// As one number, though it is a list.
    Single,
}

impl Given {
    /// The value of an attribute that is not a list.
    pub fn scalar(&self) -> Scalar {
        self.0.first().copied().unwrap_or(Scalar::Int(0))
    }
}

impl From<Scalar> for Given {
    fn from(value: Scalar) -> Self {
        Given(vec![value], Form::Plain)
    }
}

impl From<&[Scalar]> for Given {
    fn from(items: &[Scalar]) -> Self {
        Given(items.to_vec(), Form::Plain)
    }
}

/// One use of an op, with nothing left unknown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings {
    /// Each type variable's type.
    pub types: Vec<DType>,
    /// Each attribute's value.
    pub attributes: Vec<Given>,
    /// Each size's value.
    pub sizes: Vec<i64>,
    /// Each run's dimensions.
    pub runs: Vec<Vec<usize>>,
    /// Each tensor's shape.
    pub shapes: Vec<Vec<usize>>,
    /// Those of all the members of a [list that is broadcast](Op::broadcast_list).
    pub broadcast_shapes: Vec<Vec<usize>>,
    /// The elements of each tensor that is a list of sizes, or a constant that rules may read.
    pub contents: Vec<Option<Vec<Scalar>>>,
    /// The member of the op's list of tensors that `sizes` and `shapes` describe.
    pub member: usize,
    /// The turn of a `for`.
    pub turn: usize,
    /// One bit for each optional tensor that is not there.
    pub absent: u64,
    /// How much is checked.
    pub settings: Settings,
}

impl Bindings {
    /// A tensor's element type.
    pub fn dtype(&self, op: &Op, tensor: TensorId) -> DType {
        op.tensors[tensor].ty.resolve(&self.types)
    }

    /// How many times `compute` runs: once for each member of the op's [list](Op::variadic), if it has one.
    pub fn members(&self, op: &Op) -> usize {
        op.variadic().map_or(1, |(_, _, run)| self.runs[run].len())
    }

    /// How many tensors an operand that is there stands for.
    pub fn members_of(&self, op: &Op, tensor: TensorId) -> usize {
        match op.tensors[tensor].members {
            Members::Like(_, run) => self.runs[run].len(),
            Members::Broadcast => self.broadcast_shapes.len(),
            _ => 1,
        }
    }

    /// The same use, with these values for the sizes that rest on data, and with all that follows from them.
    pub fn with_counts(&self, op: &Op, counts: &[i64]) -> Bindings {
        let mut bindings = self.clone();
        op.counted_sizes().zip(counts).for_each(|(size, &count)| bindings.sizes[size] = count);
        let as_size = |value: &Scalar| usize::try_from(value.int()).unwrap_or(0);
        for rule in op.rules.iter().filter(|_| !counts.is_empty()) {
            match rule.0 {
                RuleKind::Derive(size, node) => bindings.sizes[size] = bindings.uniform(op, node).int() as i64,
                RuleKind::DeriveRun(run, node) => {
                    bindings.runs[run] = bindings.uniform_items(op, node).as_slice().iter().map(as_size).collect();
                }
                _ => {}
            }
            for tensor in op.inputs().end..op.tensors.len() {
                bindings.shapes[tensor] = match op.tensors[tensor].shape {
                    Shape::Dims(pattern) => bindings.shape_of(pattern),
                    Shape::Broadcast(sources) => bindings.broadcast_of(op, sources).unwrap_or_default(),
                    _ => continue,
                };
            }
        }
        bindings
    }

    /// The shapes of some tensors, broadcast together; `None` if they cannot be.
    pub fn broadcast_of(&self, op: &Op, tensors: &[TensorId]) -> Option<Vec<usize>> {
        let mut all = Vec::new();
        for (_, mut shape) in tensors.iter().flat_map(|&tensor| self.spelled_out(op, tensor..tensor + 1)) {
            if shape.len() > all.len() {
                std::mem::swap(&mut shape, &mut all);
            }
            for (size, other) in all.iter_mut().rev().zip(shape.into_iter().rev()) {
                match (*size, other) {
                    (1, _) => *size = other,
                    (own, _) if own != other && other != 1 => return None,
                    _ => {}
                }
            }
        }
        Some(all)
    }

    fn shape_of(&self, pattern: &[Dim]) -> Vec<usize> {
        let sizes = |dim: &Dim| match *dim {
            Dim::Size(size) => vec![usize::try_from(self.sizes[size]).unwrap_or(0)],
            Dim::Run(run, _) => self.runs[run].clone(),
        };
        pattern.iter().flat_map(sizes).collect()
    }

    /// Whether a tensor is there.
    pub fn has(&self, tensor: TensorId) -> bool {
        self.absent >> tensor & 1 == 0
    }

    /// The positions of each block of statements that is in one `for`, or in none, with its number of turns.
    pub fn blocks(&self, op: &Op) -> Vec<(std::ops::Range<usize>, usize)> {
        let mut start = 0;
        Vec::from_iter(op.statements.chunk_by(|a, b| a.repeat == b.repeat).map(|block| {
            start += block.len();
            let turns =
                block[0].repeat.map_or(1, |(_, turns)| usize::try_from(self.uniform(op, turns).int()).unwrap_or(0));
            (start - block.len()..start, turns)
        }))
    }

    /// The position of each statement as it is reached, with its turn.
    pub fn statements(&self, op: &Op) -> impl Iterator<Item = (usize, usize)> + use<> {
        let blocks = self.blocks(op).into_iter();
        blocks.flat_map(|(block, turns)| (0..turns).flat_map(move |turn| block.clone().map(move |at| (at, turn))))
    }

    /// The same use, at another member of its list of tensors.
    pub fn at_member(&self, op: &Op, member: usize) -> Bindings {
        let mut bindings = Bindings { member, ..self.clone() };
        if let Some((tensor, size, run)) = op.variadic() {
            bindings.sizes[size] = self.runs[run][member] as i64;
            bindings.shapes[tensor] = bindings.shape_of(op.tensors[tensor].shape.dims());
        }
        bindings
    }

    /// The tensor and the shape of each of `tensors`, that is there, with a list spelled out member by member.
    pub fn spelled_out(&self, op: &Op, tensors: std::ops::Range<TensorId>) -> Vec<(TensorId, Vec<usize>)> {
        let members = |tensor: TensorId| match op.tensors[tensor].members {
            Members::Like(..) => (0..self.members(op))
                .map(|member| (tensor, self.at_member(op, member).shapes.swap_remove(tensor)))
                .collect(),
            Members::Broadcast => self.broadcast_shapes.iter().map(|shape| (tensor, shape.clone())).collect(),
            _ => vec![(tensor, self.shapes[tensor].clone())],
        };
        tensors.filter(|&tensor| self.has(tensor)).flat_map(members).collect()
    }

    /// A tensor's position among all of them, [spelled out](Bindings::spelled_out).
    pub fn position(&self, op: &Op, tensor: TensorId) -> usize {
        let earlier: usize = (0..tensor).filter(|&other| self.has(other)).map(|other| self.members_of(op, other)).sum();
        earlier + if let Members::Like(..) = op.tensors[tensor].members { self.member } else { 0 }
    }

    /// The value of a node that depends on no index and no data; zero for any other.
    pub fn uniform(&self, op: &Op, node: NodeId) -> Scalar {
        self.uniform_items(op, node).one().unwrap_or(Scalar::Int(0))
    }

    /// As [`Bindings::uniform`], for a node that may be a list.
    pub fn uniform_items(&self, op: &Op, node: NodeId) -> Items<Scalar> {
        Uniform::new(self, op, node, 0).value(node)
    }

    /// A rule's value as it is applied to `operand`; `None` if a size in it overflows or is divided by zero,
    /// or its lists do not fit together.
    pub fn rule_value(&self, op: &Op, node: NodeId, operand: TensorId) -> Option<Items<Scalar>> {
        let mut uniform = Uniform::new(self, op, node, operand);
        let value = uniform.value(node);
        (!uniform.is_undefined).then_some(value)
    }

    /// The dimensions that an index runs over.
    pub fn extents(&self, op: &Op, index: IndexId) -> Vec<usize> {
        match op.indices[index].1 {
            Range::Below(end) | Range::Each(end) => self
                .uniform_items(op, end)
                .as_slice()
                .iter()
                .map(|end| usize::try_from(end.int()).unwrap_or(0))
                .collect(),
            Range::Run(run) => self.runs[run].clone(),
            Range::Whole(tensor) => self.shapes[tensor].clone(),
        }
    }
}

/// Evaluates what rests only on a use's sizes, types and attributes.
struct Uniform<'a> {
    bindings: &'a Bindings,
    op: &'a Op,
    operand: TensorId,
    done: Vec<Option<Items<Scalar>>>,
    is_undefined: bool,
    lists: Option<Vec<bool>>,
}

impl Arithmetic for Uniform<'_> {
    type Value = Scalar;

    fn constant(&mut self, value: Scalar, _: Ty) -> Scalar {
        value
    }

    fn apply(&mut self, func: Func, args: &[Scalar], ty: Ty) -> Scalar {
        let dtype = ty.resolve(&self.bindings.types);
        let value = func.apply(args, dtype);
        let divides_by_zero = matches!(func, Func::DivFloor | Func::RemFloor) && !args[1].is_true();
        self.is_undefined |=
            ty == Ty::Exact && func != Func::Cast && (divides_by_zero || value != func.unrounded(args, dtype));
        value
    }

    fn dtype(&self, ty: Ty) -> DType {
        ty.resolve(&self.bindings.types)
    }

    fn settled(&self, value: Scalar) -> Option<i128> {
        Some(value.int())
    }
}

impl<'a> Uniform<'a> {
    fn new(bindings: &'a Bindings, op: &'a Op, root: NodeId, operand: TensorId) -> Self {
        Uniform { bindings, op, operand, done: vec![None; root + 1], is_undefined: false, lists: None }
    }

    fn is_list(&mut self, node: NodeId) -> bool {
        self.lists.get_or_insert_with(|| self.op.lists())[node]
    }

    fn value(&mut self, node: NodeId) -> Items<Scalar> {
        if let Some(value) = &self.done[node] {
            return value.clone();
        }
        let value = self.compute(node).unwrap_or_else(|| {
            self.is_undefined = true;
            Items::One(Scalar::Int(0))
        });
        self.done[node].insert(value).clone()
    }

    fn compute(&mut self, node: NodeId) -> Option<Items<Scalar>> {
        let (op, bindings, Node(expr, ty)) = (self.op, self.bindings, self.op.nodes[node]);
        let dtype = ty.resolve(&bindings.types);
        Some(Items::One(match expr {
            Expr::Literal(value) => value.cast(dtype),
            Expr::Lowest => Scalar::lowest(dtype),
            Expr::Highest => Scalar::highest(dtype),
            Expr::Identity(reduction) => reduction.identity(dtype),
            Expr::Attribute(id) if op.attributes[id].ty.is_list() => {
                return Some(Items::Many(bindings.attributes[id].0.clone()));
            }
            Expr::Attribute(id) => bindings.attributes[id].scalar().saturate(dtype),
            Expr::Size(id) => bindings.sizes[id].into(),
            Expr::Run(run) => return Some(Items::Many(bindings.runs[run].iter().map(|&size| size.into()).collect())),
            Expr::Shape(tensor) => {
                return Some(Items::Many(bindings.shapes[tensor].iter().map(|&size| size.into()).collect()));
            }
            Expr::Contents(tensor) if !bindings.has(tensor) => return Some(Items::Many(Vec::new())),
            Expr::Contents(tensor) => return bindings.contents[tensor].clone().map(Items::Many),
            Expr::Member => bindings.member.into(),
            Expr::Turn => bindings.turn.into(),
            Expr::Has(tensor) => bindings.has(tensor).into(),
            Expr::FormIs(id, form) => (bindings.attributes[id].1 == form).into(),
            Expr::Measure(Measure::Members, tensor) => bindings.members_of(op, tensor.unwrap_or(self.operand)).into(),
            Expr::Measure(measure, tensor) => {
                let tensor = tensor.unwrap_or(self.operand);
                Scalar::Int(measure.of(bindings.dtype(op, tensor), &bindings.shapes[tensor]))
            }
            Expr::Strict => bindings.settings.strict.into(),
            Expr::OpenSizes => bindings.settings.open_sizes.into(),
            Expr::Level8k => (bindings.settings.level == Level::EightK).into(),
            Expr::TypeIs(var, set) => set.contains(&bindings.types[var]).into(),
            Expr::Apply(func, args) => {
                // What a test passes over may well be undefined.
                match (func, self.value(args[0]).one().map(Scalar::is_true)) {
                    (Func::Select, Some(truth)) => return Some(self.value(args[if truth { 1 } else { 2 }])),
                    (Func::And | Func::Or, Some(truth))
                        if dtype == DType::Bool && truth == (func == Func::Or) && !self.is_list(node) =>
                    {
                        truth.into()
                    }
                    _ => {
                        let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg)));
                        return Items::zip(&args, |row| Some(self.apply(func, row, ty)));
                    }
                }
            }
            Expr::List(func, args) => {
                let args = Vec::from_iter(args.iter().map(|&arg| self.value(arg)));
                return func.apply(self, &args, ty);
            }
            Expr::Nesting
            | Expr::Index(_)
            | Expr::Load(..)
            | Expr::Flat(..)
            | Expr::Reduce(..)
            | Expr::SumTo(..)
            | Expr::State(..)
            | Expr::Scan(..)
            | Expr::Nth(..) => Scalar::Int(0).cast(dtype),
        }))
    }
}
