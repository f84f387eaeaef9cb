//! Makes the formula of an op that is called part of its caller's. Its results and locals become the caller's locals, its
//! sizes are derived from its operands' shapes, and its rules are added to the caller's.

use oploom_ir::{
    Access, Action, Dim, Expr, Form, Func, IndexId, ListFunc, Measure, Members, Message, Node, NodeId, Range, Role,
    Rule, RuleKind, Shape, Statement, Tensor, TensorId, Ty,
};

use super::super::signature::MOST_TENSORS;
use super::super::{Checker, Declared, nodes};
use super::op_calls::{OpCall, Operand};
use super::{BOOL, Context};
use crate::error::{Place, Result};
use crate::yaml::{Kind, Yaml};
use crate::{leak, leak_text};

/// Where the parts of a callee are among its caller's.
struct Inlining {
    call: OpCall,
    place: Place,
    first_size: usize,
    first_run: usize,
    first_index: IndexId,
    nodes: Vec<NodeId>,
}

impl Inlining {
    fn ty(&self, ty: Ty) -> Ty {
        if let Ty::Var(var) = ty { self.call.types[var] } else { ty }
    }

    fn tensor(&self, tensor: TensorId) -> Option<TensorId> {
        if let Operand::Tensor(own) = self.call.operands[tensor] { Some(own) } else { None }
    }

    fn indices(&self, indices: &[IndexId]) -> &'static [IndexId] {
        leak(indices.iter().map(|index| self.first_index + index))
    }

    fn name_of(&self, dim: Dim) -> Declared {
        match dim {
            Dim::Size(size) => Declared::Size(self.first_size + size),
            Dim::Run(run, _) => Declared::Run(self.first_run + run),
        }
    }

    fn shape(&self, shape: Shape) -> Shape {
        let dim = |dim: &Dim| match *dim {
            Dim::Size(size) => Dim::Size(self.first_size + size),
            Dim::Run(run, _) => Dim::Run(self.first_run + run, None),
        };
        match shape {
            Shape::Broadcast(sources) => {
                Shape::Broadcast(leak(sources.iter().filter_map(|&source| self.tensor(source))))
            }
            _ => Shape::Dims(leak(shape.dims().iter().map(dim))),
        }
    }

    fn wording(&self, wording: &str) -> String {
        format!("in {}, {wording}", self.call.callee.name)
    }
}

impl Checker {
    /// Returns the callee's results.
    pub(super) fn inline_op(&mut self, call: OpCall, context: &Context) -> Result<Vec<TensorId>> {
        let (callee, place) = (call.callee, context.origin.place(call.at));
        let (first_size, first_run, first_index) = (self.sizes.len(), self.runs.len(), self.indices.len());
        let inlining = &mut Inlining { call, place, first_size, first_run, first_index, nodes: Vec::new() };
        self.sizes.extend(callee.sizes);
        self.runs.extend(callee.runs);
        for index in callee.indices {
            self.new_index(index.0, false, inlining.call.at, context)?;
        }
        self.add_locals(inlining)?;
        for &node in callee.nodes {
            let own = self.inlined_node(node, inlining);
            self.node_places.entry(own).or_insert_with(|| inlining.place.clone());
            inlining.nodes.push(own);
        }
        for (own, index) in self.indices[first_index..].iter_mut().zip(callee.indices) {
            own.explicit = true;
            own.range = Some(match index.1 {
                Range::Below(end) => Range::Below(inlining.nodes[end]),
                Range::Each(sizes) => Range::Each(inlining.nodes[sizes]),
                Range::Run(run) => Range::Run(first_run + run),
                // Nothing is written through the index of an output that is not there.
                Range::Whole(tensor) => Range::Whole(inlining.tensor(tensor).unwrap_or(0)),
            });
        }
        self.match_operands(inlining);
        callee.rules.iter().for_each(|rule| self.inherit_rule(rule, inlining));
        let first_statement = self.statements.len();
        callee
            .statements
            .iter()
            .for_each(|statement| self.inline_statement(statement, first_statement, inlining, context));
        Ok(callee.outputs().filter_map(|output| inlining.tensor(output)).collect())
    }

    fn add_locals(&mut self, inlining: &mut Inlining) -> Result<()> {
        let callee = inlining.call.callee;
        for tensor in &callee.tensors[callee.inputs().end..] {
            if let Members::If(attribute) = tensor.members {
                let flag = inlining.call.attributes[attribute].map(|flag| self.nodes.expr(flag));
                let Some(Expr::Literal(flag)) = flag else {
                    let name = callee.attributes[attribute].name;
                    return Err(inlining
                        .place
                        .error(format!("`{name}` decides what the results are, so it must be written out")));
                };
                if !flag.is_true() {
                    inlining.call.operands.push(Operand::Absent);
                    continue;
                }
            }
            if self.tensors.len() == MOST_TENSORS {
                return Err(inlining.place.too_large(format!(
                    "with those of the ops that it calls, an op may have at most {MOST_TENSORS} tensors"
                )));
            }
            let (name, ty, shape) = (
                leak_text(format!("{}'s {}", callee.name, tensor.name)),
                inlining.ty(tensor.ty),
                inlining.shape(tensor.shape),
            );
            let entry = Yaml { place: inlining.place.clone(), kind: Kind::Null };
            inlining.call.operands.push(Operand::Tensor(self.tensors.len()));
            self.tensors.push(Tensor::new(name, Role::Local, ty, shape));
            self.tensor_entries.push((entry.clone(), entry));
        }
        Ok(())
    }

    fn truth(&mut self, truth: bool) -> NodeId {
        self.nodes.typed(Expr::Literal(truth.into()), BOOL)
    }

    fn list_function<const N: usize>(&mut self, func: ListFunc, args: [NodeId; N]) -> NodeId {
        self.nodes.typed(Expr::List(func, leak(args)), Ty::Exact)
    }

    /// Whether the operand is there.
    fn is_present(&mut self, operand: Operand) -> NodeId {
        match operand {
            Operand::Tensor(own) if self.tensors[own].members != Members::One => self.nodes.typed(Expr::Has(own), BOOL),
            _ => self.truth(!matches!(operand, Operand::Absent)),
        }
    }

    /// A list of sizes, or else a tensor's shape.
    fn sizes_of(&mut self, operand: Operand) -> NodeId {
        match operand {
            Operand::Absent => self.list_function(ListFunc::Join, []),
            Operand::Tensor(own) => self.nodes.typed(Expr::Shape(own), Ty::Exact),
            Operand::List(list) => list,
        }
    }

    fn inlined_attribute(&mut self, id: usize, ty: Ty, inlining: &Inlining) -> NodeId {
        match inlining.call.attributes[id] {
            Some(node) if self.nodes.ty(node) == ty => node,
            Some(node) => self.function(Func::Cast, [node], ty),
            None if inlining.call.callee.attributes[id].ty.is_list() => {
                self.nodes.typed(Expr::List(ListFunc::Join, &[]), ty)
            }
            None => self.nodes.typed(Expr::Literal(0.into()), ty),
        }
    }

    /// Whether the attribute is given in this form. One that is passed on keeps its own.
    fn inlined_form(&mut self, id: usize, form: Form, inlining: &Inlining) -> NodeId {
        match inlining.call.attributes[id].map(|node| self.nodes.expr(node)) {
            Some(Expr::Attribute(own)) if self.attributes[own].other_form == Some(form) => {
                self.nodes.typed(Expr::FormIs(own, form), BOOL)
            }
            given => self.truth(given.is_none() && form == Form::Absent),
        }
    }

    /// A read of a tensor, or of its default where it is not there.
    fn inlined_read(
        &mut self,
        tensor: TensorId,
        read: impl Fn(TensorId) -> Expr,
        ty: Ty,
        inlining: &Inlining,
    ) -> NodeId {
        let members = inlining.call.callee.tensors[tensor].members;
        let default = self
            .nodes
            .typed(Expr::Literal(if let Members::Optional(default) = members { default } else { 0.into() }), ty);
        let Some(own) = inlining.tensor(tensor) else { return default };
        let read = self.nodes.typed(read(own), ty);
        if members == Members::One || self.tensors[own].members == Members::One {
            return read;
        }
        let is_given = self.is_present(Operand::Tensor(own));
        self.function(Func::Select, [is_given, read, default], ty)
    }

    fn inlined_node(&mut self, Node(expr, ty): Node, inlining: &Inlining) -> NodeId {
        let (ty, operands, index) =
            (inlining.ty(ty), &inlining.call.operands, |index: IndexId| inlining.first_index + index);
        let own = match nodes::with_operands(expr, &mut |node| inlining.nodes[node]) {
            Expr::Attribute(id) => return self.inlined_attribute(id, ty, inlining),
            Expr::FormIs(id, form) => return self.inlined_form(id, form, inlining),
            Expr::Has(tensor) => return self.is_present(operands[tensor]),
            Expr::Contents(tensor) | Expr::Shape(tensor) => return self.sizes_of(operands[tensor]),
            Expr::Load(access, guard) => {
                return self.inlined_read(
                    access.tensor,
                    |tensor| Expr::Load(Access { tensor, ..access }, guard),
                    ty,
                    inlining,
                );
            }
            Expr::Flat(tensor, offset) => {
                return self.inlined_read(tensor, |own| Expr::Flat(own, offset), ty, inlining);
            }
            Expr::Measure(measure, Some(tensor)) => match (operands[tensor], measure) {
                (Operand::Tensor(own), _) => Expr::Measure(measure, Some(own)),
                (Operand::List(list), Measure::Elements) => Expr::List(ListFunc::Length, leak([list])),
                (operand, _) => Expr::Literal(matches!(operand, Operand::List(_)).into()),
            },
            Expr::TypeIs(var, set) => match inlining.call.types[var] {
                Ty::Var(own) => Expr::TypeIs(own, set),
                fixed => Expr::Literal(set.contains(&fixed.resolve(&[])).into()),
            },
            Expr::Size(size) => Expr::Size(inlining.first_size + size),
            Expr::Run(run) => Expr::Run(inlining.first_run + run),
            Expr::Index(at) => Expr::Index(index(at)),
            Expr::Reduce(reduction, over, term) => Expr::Reduce(reduction, inlining.indices(over), term),
            Expr::SumTo(at, args) => Expr::SumTo(index(at), args),
            Expr::Nth(order, at, args) => Expr::Nth(order, index(at), args),
            Expr::State(at, part, first) => Expr::State(index(at), part, first),
            Expr::Scan(at, part, steps, last) => Expr::Scan(index(at), part, steps, last),
            other => other,
        };
        self.nodes.typed(own, ty)
    }

    /// Derives a size or a run from `node`; or gives the test that it is `node`, if it has a value already.
    fn bind_or_test(&mut self, name: Declared, node: NodeId, wording: &str, inlining: &Inlining) -> Option<NodeId> {
        let (own, kind, is_literal) = match name {
            Declared::Size(size) => {
                (Expr::Size(size), RuleKind::Derive(size, node), self.sizes[size].parse::<u32>().is_ok())
            }
            Declared::Run(run) => (Expr::Run(run), RuleKind::DeriveRun(run, node), false),
            _ => return None,
        };
        if !is_literal && !self.derived.contains_key(&name) {
            self.derived.insert(name, (node, Some(inlining.wording(wording)), inlining.place.clone()));
            self.callee_rules.push((kind, String::new()));
            return None;
        }
        let own = self.nodes.typed(own, Ty::Exact);
        let equal = self.function(Func::Eq, [own, node], BOOL);
        let all = Expr::List(ListFunc::Fold(oploom_ir::Reduction::Min), leak([equal]));
        Some(if let Declared::Run(_) = name { self.nodes.typed(all, BOOL) } else { equal })
    }

    /// Binds the names in the callee's patterns. An input that may be left out binds only what no other does.
    fn match_operands(&mut self, inlining: &Inlining) {
        let callee = &inlining.call.callee;
        let wording = callee.rules.iter().find(|rule| rule.0 == RuleKind::Shapes).map_or("", |rule| rule.1);
        let is_optional =
            |input: &TensorId| inlining.tensor(*input).is_some_and(|own| self.tensors[own].members != Members::One);
        let (optional, required): (Vec<_>, Vec<_>) = callee.inputs().partition(is_optional);
        let mut absent = 0;
        for input in required.into_iter().chain(optional) {
            let pattern = match (inlining.call.operands[input], callee.tensors[input].shape) {
                (Operand::Absent, _) => {
                    absent |= 1 << input;
                    continue;
                }
                (_, Shape::Dims(dims)) => dims.to_vec(),
                (_, Shape::Values(sizes)) => sizes.iter().copied().map(Dim::Size).collect(),
                _ => continue,
            };
            self.match_pattern(inlining.call.operands[input], &pattern, wording, inlining);
        }
        for dim in callee.unbound_dims(absent) {
            let nothing = if let Dim::Size(_) = dim { self.exact(0) } else { self.list_function(ListFunc::Join, []) };
            self.bind_or_test(inlining.name_of(dim), nothing, wording, inlining);
        }
    }

    /// The axes that a piece of a pattern takes; `None` for a run that takes the rest.
    fn known_length(&mut self, dim: Dim, inlining: &Inlining) -> Option<NodeId> {
        match (dim, inlining.name_of(dim)) {
            (Dim::Size(_), _) => Some(self.exact(1)),
            (Dim::Run(_, Some(length)), _) => Some(inlining.nodes[length]),
            (_, name @ Declared::Run(run)) if self.derived.contains_key(&name) => {
                let run = self.nodes.typed(Expr::Run(run), Ty::Exact);
                Some(self.list_function(ListFunc::Length, [run]))
            }
            _ => None,
        }
    }

    fn match_pattern(&mut self, operand: Operand, pattern: &[Dim], wording: &str, inlining: &Inlining) {
        let (sizes, mut start) = (self.sizes_of(operand), self.exact(0));
        let (rank, lengths) = (
            self.list_function(ListFunc::Length, [sizes]),
            Vec::from_iter(pattern.iter().map(|&dim| self.known_length(dim, inlining))),
        );
        let needed =
            lengths.iter().flatten().fold(start, |sum, &length| self.function(Func::Add, [sum, length], Ty::Exact));
        let has_rank = self.function(if lengths.contains(&None) { Func::Le } else { Func::Eq }, [needed, rank], BOOL);
        self.inherit_test(operand, has_rank, wording, inlining);
        let spare = self.function(Func::Sub, [rank, needed], Ty::Exact);
        for (&dim, length) in pattern.iter().zip(lengths) {
            let (length, mut at) = (length.unwrap_or(spare), start);
            if let Dim::Run(..) = dim {
                let axes = self.list_function(ListFunc::Axes, [length]);
                at = self.function(Func::Add, [axes, start], Ty::Exact);
            }
            let found = self.list_function(ListFunc::Pick, [sizes, at]);
            if let Some(agrees) = self.bind_or_test(inlining.name_of(dim), found, wording, inlining) {
                self.inherit_test(operand, agrees, wording, inlining);
            }
            start = self.function(Func::Add, [start, length], Ty::Exact);
        }
    }

    /// Adds a rule that holds of an operand if it is there.
    fn inherit_test(&mut self, operand: Operand, holds: NodeId, wording: &str, inlining: &Inlining) {
        let is_given = self.is_present(operand);
        let is_absent = self.function(Func::Not, [is_given], BOOL);
        let holds = self.function(Func::Or, [is_absent, holds], BOOL);
        self.callee_rules.push((RuleKind::Where(holds), inlining.wording(wording)));
    }

    /// What a callee asks of each operand is its dialect's own, and what reads data is among its statements too.
    fn inherit_rule(&mut self, &Rule(kind, wording): &Rule, inlining: &Inlining) {
        let is_own = |node: NodeId| {
            !inlining.call.callee.is_for_each_operand(node) && !self.nodes.dependence(inlining.nodes[node]).data
        };
        let own = match kind {
            RuleKind::Where(node) if is_own(node) => Some(RuleKind::Where(inlining.nodes[node])),
            RuleKind::Limit(node) if is_own(node) => Some(RuleKind::Limit(inlining.nodes[node])),
            RuleKind::Unsupported(node) if is_own(node) => Some(RuleKind::Unsupported(inlining.nodes[node])),
            RuleKind::BroadcastsTo(from, to) => {
                inlining.tensor(from).zip(inlining.tensor(to)).map(|(from, to)| RuleKind::BroadcastsTo(from, to))
            }
            RuleKind::Derive(size, node) => self
                .bind_or_test(inlining.name_of(Dim::Size(size)), inlining.nodes[node], wording, inlining)
                .map(RuleKind::Where),
            RuleKind::DeriveRun(run, node) => self
                .bind_or_test(inlining.name_of(Dim::Run(run, None)), inlining.nodes[node], wording, inlining)
                .map(RuleKind::Where),
            _ => None,
        };
        self.callee_rules.extend(own.map(|kind| (kind, inlining.wording(wording))));
    }

    fn inline_statement(
        &mut self,
        statement: &Statement,
        first_statement: usize,
        inlining: &Inlining,
        context: &Context,
    ) {
        let Statement { when, repeat, indices, action } =
            nodes::with_nodes(statement, &mut |node| inlining.nodes[node]);
        let action = match action {
            Action::Store(access, value, combined) => {
                let Some(tensor) = inlining.tensor(access.tensor) else { return };
                Action::Store(Access { tensor, ..access }, value, combined)
            }
            Action::Require(holds, message) => {
                Action::Require(holds, Message { rule: None, is_implied: true, ..message })
            }
            count => count,
        };
        let when =
            context.when.into_iter().chain(when).reduce(|outer, own| self.function(Func::And, [outer, own], BOOL));
        let repeat = repeat.map(|(first, turns)| (first_statement + first, turns)).or(self.repeat);
        self.statements.push(Statement { when, repeat, indices: inlining.indices(indices), action });
    }
}
