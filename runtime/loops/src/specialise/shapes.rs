//! One use of an op, with its sizes as expressions.
//!
//! The verifier has passed the use at its hints. Here its rules are followed again on expressions, and what they decide
//! becomes the program's guards. So sizes that would break a rule fit no program, and meet the verifier themselves.

use std::ops::Range;

use oploom_graph::{Size, Term};
use oploom_ir::{self as ir, Bindings, Dim, IndexId, Items, Members, NodeId, Op, RuleKind, Scalar, TensorId};

use super::uniform::Uniform;
use crate::literals;

/// What is known of an input.
pub(crate) struct Operand<'a> {
    pub shape: &'a [Size],
    pub contents: Option<&'a [Term]>,
    /// Whether those contents may stand in for a load.
    pub is_on_host: bool,
}

/// [`Bindings`] whose sizes may be open.
#[derive(Clone)]
pub(crate) struct Shapes<'a> {
    pub op: &'a Op,
    /// The same at the hints.
    pub bindings: Bindings,
    pub sizes: Vec<Size>,
    pub runs: Vec<Vec<Size>>,
    pub shapes: Vec<Vec<Size>>,
    pub broadcast_shapes: Vec<Vec<Size>>,
    pub contents: Vec<Option<Vec<Term>>>,
    is_open: bool,
}

/// The names that an input or a rule has given a value so far. The others have those of the hints.
struct Found {
    sizes: Vec<bool>,
    runs: Vec<bool>,
}

fn agree(a: &[Size], b: &[Size]) {
    a.iter().zip(b).for_each(|(a, &b)| _ = a.decide_equal(b));
}

/// Two shapes that are known to broadcast together.
fn broadcast(a: &[Size], b: &[Size]) -> Vec<Size> {
    let (longer, shorter) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut both = longer.to_vec();
    for (size, &other) in both.iter_mut().rev().zip(shorter.iter().rev()) {
        if *size == 1 || (other != 1 && size.decide_equal(other) && !other.is_open()) {
            *size = other;
        }
    }
    both
}

impl<'a> Shapes<'a> {
    pub fn literal(op: &'a Op, bindings: Bindings) -> Shapes<'a> {
        let terms = |items: &Vec<Scalar>| items.iter().copied().map(Term::Literal).collect();
        Shapes {
            op,
            sizes: bindings.sizes.iter().map(|&size| size.into()).collect(),
            runs: bindings.runs.iter().map(|run| literals(run)).collect(),
            shapes: bindings.shapes.iter().map(|shape| literals(shape)).collect(),
            broadcast_shapes: bindings.broadcast_shapes.iter().map(|shape| literals(shape)).collect(),
            contents: bindings.contents.iter().map(|items| items.as_ref().map(terms)).collect(),
            bindings,
            is_open: false,
        }
    }

    /// `inputs` are those that are there, with a list spelled out. `counts` are the sizes that rest on data.
    pub fn infer(op: &'a Op, bindings: Bindings, inputs: &[Operand<'_>], counts: &[Term]) -> Shapes<'a> {
        let mut shapes = Shapes::literal(op, bindings);
        for tensor in op.inputs().filter(|&tensor| shapes.bindings.has(tensor)) {
            let input = &inputs[shapes.bindings.position(op, tensor)];
            let is_seen =
                shapes.contents[tensor].is_some() || (input.is_on_host && op.tensors[tensor].members == Members::One);
            shapes.contents[tensor] = input.contents.filter(|_| is_seen).map(<[_]>::to_vec);
            shapes.shapes[tensor] = input.shape.to_vec();
        }
        if let Some(list) = op.broadcast_list() {
            shapes.broadcast_shapes =
                inputs[shapes.bindings.position(op, list)..].iter().map(|input| input.shape.to_vec()).collect();
        }
        shapes.is_open = inputs.iter().flat_map(|input| input.shape).any(|size| size.is_open())
            || shapes.contents.iter().flatten().flatten().chain(counts).any(|term| matches!(term, Term::Open(_)));
        if shapes.is_open {
            shapes.follow_rules(inputs, counts);
        }
        shapes
    }

    fn follow_rules(&mut self, inputs: &[Operand<'_>], counts: &[Term]) {
        let op = self.op;
        let is_literal = |size| op.literal_size(size).is_some();
        let found =
            &mut Found { sizes: (0..op.sizes.len()).map(is_literal).collect(), runs: vec![false; op.runs.len()] };
        for tensor in op.inputs().filter(|&tensor| self.bindings.has(tensor)).collect::<Vec<_>>() {
            self.match_input(tensor, &inputs[self.bindings.position(op, tensor)..], found);
        }
        for (size, count) in op.counted_sizes().zip(counts) {
            self.give_size(size, count.size().classed(), found);
        }
        for dim in op.unbound_dims(self.bindings.absent) {
            match dim {
                Dim::Size(size) => found.sizes[size] = true,
                Dim::Run(run, _) => found.runs[run] = true,
            }
        }
        self.instantiate(found);
        for rule in op.rules {
            match rule.0 {
                RuleKind::Shapes => self.pin_run_lengths(),
                RuleKind::Derive(size, node) => {
                    let derived = self.uniform(node).size();
                    self.give_size(size, if self.is_dimension(size) { derived.classed() } else { derived }, found);
                    self.instantiate(found);
                }
                RuleKind::DeriveRun(run, node) => {
                    let derived = self.uniform_items(node).map(|item| item.size().classed());
                    self.give_run(run, derived.as_slice(), found);
                    self.instantiate(found);
                }
                RuleKind::BroadcastsTo(input, output) if self.bindings.has(input) => {
                    self.broadcast_of(&[input, output]);
                }
                _ => {}
            }
        }
        // A condition may read a size that only a later rule derives, if the caller gave the output that has it.
        for rule in op.rules {
            if let RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) = rule.0 {
                self.decide_condition(node);
            }
        }
    }

    fn is_dimension(&self, size: ir::SizeId) -> bool {
        self.op
            .tensors
            .iter()
            .any(|tensor| matches!(tensor.shape, ir::Shape::Dims(dims) if dims.contains(&Dim::Size(size))))
    }

    fn give_size(&mut self, size: ir::SizeId, value: Size, found: &mut Found) {
        match std::mem::replace(&mut found.sizes[size], true) {
            true => _ = self.sizes[size].decide_equal(value),
            false => self.sizes[size] = value,
        }
    }

    fn give_run(&mut self, run: ir::RunId, dims: &[Size], found: &mut Found) {
        match std::mem::replace(&mut found.runs[run], true) {
            true => agree(&self.runs[run], dims),
            false => self.runs[run] = dims.to_vec(),
        }
    }

    /// Binds the names in an input's pattern. If it is a list, `members` are its tensors; else the first is.
    fn match_input(&mut self, tensor: TensorId, members: &[Operand<'_>], found: &mut Found) {
        let own = if let Members::Like(size, run) = self.op.tensors[tensor].members { Some((size, run)) } else { None };
        let mut own_sizes = Vec::new();
        for member in &members[..if own.is_some() { members.len() } else { 1 }] {
            match self.op.tensors[tensor].shape {
                ir::Shape::Dims(pattern) => own_sizes.extend(self.match_pattern(pattern, member.shape, own, found)),
                ir::Shape::Values(sizes) => {
                    for (&size, value) in sizes.iter().zip(member.contents.unwrap_or_default()) {
                        self.give_size(size, value.size(), found);
                    }
                }
                ir::Shape::Any | ir::Shape::Broadcast(_) | ir::Shape::List(_) => {}
            }
        }
        if let Some((size, run)) = own {
            self.give_run(run, &own_sizes, found);
            self.give_size(size, own_sizes[0], found);
        }
    }

    /// Returns the value of the size that is a member's `own`.
    fn match_pattern(
        &mut self,
        pattern: &[Dim],
        mut shape: &[Size],
        own: Option<(usize, usize)>,
        found: &mut Found,
    ) -> Option<Size> {
        let mut own_size = None;
        for dim in pattern {
            let dims;
            (dims, shape) = shape.split_at(if let Dim::Run(run, _) = dim { self.runs[*run].len() } else { 1 });
            match *dim {
                Dim::Size(size) if own.is_some_and(|own| own.0 == size) => own_size = Some(dims[0]),
                Dim::Size(size) => self.give_size(size, dims[0], found),
                Dim::Run(run, _) => self.give_run(run, dims, found),
            }
        }
        own_size
    }

    fn pin_run_lengths(&self) {
        for tensor in self.op.tensors {
            let dims = if let ir::Shape::Dims(dims) = tensor.shape { dims } else { &[] };
            let lengths = dims.iter().filter_map(|dim| if let Dim::Run(_, length) = dim { *length } else { None });
            lengths.for_each(|length| _ = self.uniform(length).size().pin());
        }
    }

    fn shape_of_pattern(&self, pattern: &[Dim]) -> Vec<Size> {
        let sizes = |dim: &Dim| match *dim {
            Dim::Size(size) => vec![self.sizes[size].classed()],
            Dim::Run(run, _) => self.runs[run].clone(),
        };
        pattern.iter().flat_map(sizes).collect()
    }

    fn broadcast_of(&self, tensors: &[TensorId]) -> Vec<Size> {
        let members = tensors.iter().flat_map(|&tensor| self.spelled_out(tensor..tensor + 1));
        members.fold(Vec::new(), |all, (_, shape)| broadcast(&all, &shape))
    }

    /// Gives the outputs and the locals their shapes, from the names so far.
    fn instantiate(&mut self, found: &Found) {
        if let Some((_, size, run)) = self.op.variadic() {
            self.sizes[size] = self.runs[run].get(self.bindings.member).copied().unwrap_or(self.sizes[size]);
        }
        let is_found = |dim: &Dim| match *dim {
            Dim::Size(size) => found.sizes[size],
            Dim::Run(run, _) => found.runs[run],
        };
        // Broadcasting compares sizes, so it waits for its sources. An output may have a local for one.
        let mut is_known = Vec::from_iter(self.op.tensors.iter().map(|tensor| tensor.role == ir::Role::Input));
        for tensor in (self.op.outputs().end..self.op.tensors.len()).chain(self.op.outputs()) {
            match self.op.tensors[tensor].shape {
                ir::Shape::Dims(pattern) => {
                    (self.shapes[tensor], is_known[tensor]) =
                        (self.shape_of_pattern(pattern), pattern.iter().all(is_found))
                }
                ir::Shape::Broadcast(sources) if sources.iter().all(|&source| is_known[source]) => {
                    (self.shapes[tensor], is_known[tensor]) = (self.broadcast_of(sources), true);
                }
                _ => {}
            }
        }
    }

    fn decide_condition(&self, node: NodeId) {
        if !self.op.is_for_each_operand(node) {
            Uniform::new(self, node, 0).value(node);
            return;
        }
        for operand in self.op.operands().filter(|&operand| self.bindings.has(operand)) {
            for (member, (_, shape)) in self.spelled_out(operand..operand + 1).into_iter().enumerate() {
                let is_listed = matches!(self.op.tensors[operand].members, Members::Like(..));
                let mut shapes = if is_listed { self.at_member(member) } else { self.clone() };
                shapes.shapes[operand] = shape;
                Uniform::new(&shapes, node, operand).value(node);
            }
        }
    }

    pub fn members(&self) -> usize {
        self.bindings.members(self.op)
    }

    /// The same use, at another member of its list of tensors.
    pub fn at_member(&self, member: usize) -> Shapes<'a> {
        let mut shapes = Shapes { bindings: self.bindings.at_member(self.op, member), ..self.clone() };
        if let Some((tensor, size, run)) = self.op.variadic()
            && let ir::Shape::Dims(pattern) = self.op.tensors[tensor].shape
        {
            shapes.sizes[size] = self.runs[run][member];
            shapes.shapes[tensor] = shapes.shape_of_pattern(pattern);
        }
        shapes
    }

    /// As [`Bindings::spelled_out`].
    pub fn spelled_out(&self, tensors: Range<TensorId>) -> Vec<(TensorId, Vec<Size>)> {
        let members = |tensor: TensorId| match self.op.tensors[tensor].members {
            Members::Like(..) => {
                (0..self.members()).map(|member| (tensor, self.at_member(member).shapes.swap_remove(tensor))).collect()
            }
            Members::Broadcast => self.broadcast_shapes.iter().map(|shape| (tensor, shape.clone())).collect(),
            _ => vec![(tensor, self.shapes[tensor].clone())],
        };
        tensors.filter(|&tensor| self.bindings.has(tensor)).flat_map(members).collect()
    }

    /// The value of a node that depends on no index and no data.
    pub fn uniform_items(&self, node: NodeId) -> Items<Term> {
        match self.is_open {
            true => Uniform::new(self, node, 0).value(node),
            false => self.bindings.uniform_items(self.op, node).map(|&item| Term::Literal(item)),
        }
    }

    /// The same, of one that is not a list.
    pub fn uniform(&self, node: NodeId) -> Term {
        self.uniform_items(node).one().unwrap_or(Term::Literal(Scalar::Int(0)))
    }

    /// Whether such a node, which is a truth value, is true.
    pub fn holds(&self, node: NodeId) -> bool {
        self.uniform(node).hint().is_true()
    }

    /// The number of points from zero up to a value.
    pub fn count_to(end: Term) -> Size {
        if end.size().decide_at_most(0) { Size::ZERO } else { end.size().classed() }
    }

    /// The dimensions that an index runs over.
    pub fn extents(&self, index: IndexId) -> Vec<Size> {
        match self.op.indices[index].1 {
            ir::Range::Below(end) | ir::Range::Each(end) => {
                self.uniform_items(end).as_slice().iter().copied().map(Shapes::count_to).collect()
            }
            ir::Range::Run(run) => self.runs[run].clone(),
            ir::Range::Whole(tensor) => self.shapes[tensor].clone(),
        }
    }
}
