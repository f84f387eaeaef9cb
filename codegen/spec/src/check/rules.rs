//! The verifier's rules, in order and in words.

use std::collections::BTreeSet;

use oploom_ir::{
    Action, Condition, DType, Dim, Expr, Func, Implication, ListFunc, Members, Message, NodeId, Role, Rule, RuleKind,
    Shape, Statement, Tensor, TensorId, Ty, TypeVarId,
};
use oploom_validator::{AttributeValue, join};

use super::{Checker, Declared, Shared};
use crate::error::Result;
use crate::keys;
use crate::yaml::{Kind, Yaml};
use crate::{leak, leak_text};

fn name_of(dim: &Dim) -> Declared {
    match *dim {
        Dim::Size(size) => Declared::Size(size),
        Dim::Run(run, _) => Declared::Run(run),
    }
}

impl Checker {
    pub(super) fn read_rules(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        self.type_rules();
        self.shape_rules();
        let mut derived = BTreeSet::new();
        self.length_rules(spec, &mut derived)?;
        for entry in spec.items_of("unsupported") {
            self.attempt(|checker| checker.condition(entry, RuleKind::Unsupported, false, &mut derived));
        }
        for entry in spec.items_of("where") {
            self.attempt(|checker| checker.condition(entry, RuleKind::Where, false, &mut derived));
        }
        self.inherit_rules(&mut derived)?;
        for name in Vec::from_iter(self.derived.keys().copied()) {
            self.derivation(name, &mut derived, &mut Vec::new())?;
        }
        self.broadcast_rules();
        for entry in spec.items_of("limits") {
            self.attempt(|checker| checker.condition(entry, RuleKind::Limit, false, &mut derived));
        }
        spec.get("each_operand").map_or(Ok(()), |each| each.only_keys(&keys::names(keys::EACH_OPERAND)))?;
        let has_operands = self.op().operands().next().is_some();
        for (key, kind) in [("where", RuleKind::Where as fn(_) -> _), ("limits", RuleKind::Limit)] {
            let sections =
                shared.get("each_operand").into_iter().chain(spec.get("each_operand")).filter(|_| has_operands);
            for entry in sections.flat_map(|each| each.items_of(key)) {
                self.attempt(|checker| checker.condition(entry, kind, true, &mut derived));
            }
        }
        Ok(())
    }

    /// The rules of the ops that it calls, each after the sizes that it reads.
    fn inherit_rules(&mut self, derived: &mut BTreeSet<Declared>) -> Result<()> {
        for (kind, wording) in std::mem::take(&mut self.callee_rules) {
            let read = match kind {
                RuleKind::Derive(size, _) => vec![Declared::Size(size)],
                RuleKind::DeriveRun(run, _) => vec![Declared::Run(run)],
                RuleKind::BroadcastsTo(input, output) => {
                    [input, output].map(|tensor| self.names_in_shape(tensor)).concat()
                }
                RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) => self.names_read(node),
                _ => Vec::new(),
            };
            read.into_iter().try_for_each(|name| self.derivation(name, derived, &mut Vec::new()))?;
            if !matches!(kind, RuleKind::Derive(..) | RuleKind::DeriveRun(..)) {
                self.inherited_rules.push(self.rules.len());
                self.rule(kind, wording);
            }
        }
        Ok(())
    }

    /// The `length` of each attribute and input that is a list.
    fn length_rules(&mut self, spec: &Yaml, derived: &mut BTreeSet<Declared>) -> Result<()> {
        for (key, definition) in spec.entries_of("attributes")?.iter().chain(spec.entries_of("inputs")?) {
            let Some(formula) = definition.get("length") else { continue };
            let length = self.size_formula(formula, 0, false)?;
            let list = match self.names[&key.text()?] {
                Declared::Attribute(id) => {
                    self.attributes[id].length = Some(length);
                    Expr::Attribute(id)
                }
                Declared::Tensor(id) => {
                    self.tensors[id].shape = Shape::List(Some(length));
                    Expr::Contents(id)
                }
                _ => continue,
            };
            let ty = if let Expr::Contents(id) = list { self.tensors[id].ty } else { Ty::Exact };
            let list = self.nodes.typed(list, ty);
            let found = self.nodes.typed(Expr::List(ListFunc::Length, leak([list])), Ty::Exact);
            let mut holds = self.nodes.typed(Expr::Apply(Func::Eq, leak([found, length])), Ty::Fixed(DType::Bool));
            if let Expr::Attribute(id) = self.nodes.expr(list)
                && let Some(form) = self.attributes[id].other_form
            {
                let is_excused = self.nodes.typed(Expr::FormIs(id, form), Ty::Fixed(DType::Bool));
                holds = self.nodes.typed(Expr::Apply(Func::Or, leak([is_excused, holds])), Ty::Fixed(DType::Bool));
            }
            if let Expr::Contents(id) = self.nodes.expr(list)
                && self.tensors[id].members != oploom_ir::Members::One
            {
                let is_given = self.nodes.typed(Expr::Has(id), Ty::Fixed(DType::Bool));
                let is_excused = self.nodes.typed(Expr::Apply(Func::Not, leak([is_given])), Ty::Fixed(DType::Bool));
                holds = self.nodes.typed(Expr::Apply(Func::Or, leak([is_excused, holds])), Ty::Fixed(DType::Bool));
            }
            self.derive_what_is_read(holds, derived, &mut Vec::new())?;
            self.rule(RuleKind::Where(holds), format!("the length of {} must be {}", key.text()?, formula.text()?));
        }
        Ok(())
    }

    fn rule(&mut self, kind: RuleKind, wording: String) {
        self.rules.push(Rule(kind, leak_text(wording)));
    }

    fn operands(&self) -> impl Iterator<Item = &Tensor> + Clone {
        self.tensors.iter().filter(|tensor| tensor.role != Role::Local)
    }

    fn operands_of(&self, var: TypeVarId) -> Vec<&'static str> {
        self.operands().filter(|tensor| tensor.ty == Ty::Var(var)).map(|tensor| tensor.name).collect()
    }

    fn type_rules(&mut self) {
        for (id, tensor) in self.operands().copied().enumerate().collect::<Vec<_>>() {
            match tensor.ty {
                _ if tensor.members == Members::Mixed => {}
                Ty::Fixed(dtype) => self.rule(RuleKind::FixedType(id), format!("{} must be {dtype}", tensor.name)),
                Ty::Exact => self.rule(RuleKind::FixedType(id), format!("{} must hold integers", tensor.name)),
                Ty::Var(_) => {}
            }
        }
        for var in 0..self.type_vars.len() {
            let (operands, allowed) = (self.operands_of(var), self.type_vars[var].allowed);
            let names = join(&operands, "and");
            if !operands.is_empty() && allowed.len() < DType::ALL.len() {
                self.rule(RuleKind::AllowedType(var), format!("{names} must be {}", join(allowed, "or")));
            }
            if operands.len() > 1 {
                self.rule(RuleKind::SameType(var), format!("{names} must have the same element type"));
            }
        }
        for (id, Implication(conditions, var, allowed)) in self.implications.clone().into_iter().enumerate() {
            let conditions: Option<Vec<_>> =
                conditions.iter().map(|condition| self.spell_condition(condition)).collect();
            // An implication about a type that no operand has guides inference, and cannot be broken.
            if let (Some(conditions), operands @ [_, ..]) = (conditions, &*self.operands_of(var)) {
                let (conditions, names) = (join(conditions, "and"), join(operands, "and"));
                self.rule(
                    RuleKind::Implies(id),
                    format!("where {conditions}, {names} must be {}", join(allowed, "or")),
                );
            }
        }
    }

    fn spell_condition(&self, condition: &Condition) -> Option<String> {
        Some(match *condition {
            Condition::Type(var, set) => format!("{} is {}", self.operands_of(var).first()?, join(set, "or")),
            Condition::Attribute(id, set) => {
                let spell = |&value: &i128| {
                    AttributeValue::of(self.attributes[id].ty, &[oploom_ir::Scalar::Int(value)]).spelled()
                };
                format!("{} is {}", self.attributes[id].name, join(set.iter().map(spell), "or"))
            }
        })
    }

    fn shape_rules(&mut self) {
        let patterned =
            self.operands().filter(|tensor| matches!(tensor.shape, Shape::Dims(_) | Shape::Values(_) | Shape::List(_)));
        let patterns: Vec<_> = patterned.clone().map(|tensor| self.spell_shape(tensor, ",")).collect();
        if !patterns.is_empty() {
            let names = join(patterned.map(|tensor| tensor.name), "and");
            self.rule(RuleKind::Shapes, format!("{names} must be {}", patterns.join(", ")));
        }
    }

    fn broadcast_rules(&mut self) {
        for (id, tensor) in self.tensors.clone().into_iter().enumerate() {
            if let Shape::Broadcast(inputs) = tensor.shape {
                let names = join(inputs.iter().map(|&input| self.tensors[input].name), "and");
                let together = if inputs.len() > 1 { ", broadcast together" } else { "" };
                self.rule(RuleKind::Broadcast(id), format!("{} must have the shape of {names}{together}", tensor.name));
            }
        }
        for (read, written) in self.broadcasts.iter().copied().collect::<BTreeSet<_>>() {
            let (from, to) = (self.tensors[read], self.tensors[written]);
            let is_listed = matches!(to.shape, Shape::Broadcast(inputs) if inputs.contains(&read));
            if !is_listed && from.shape != to.shape && from.shape != Shape::Dims(&[]) {
                let wording = format!("{} must be broadcastable to {}", from.name, to.name);
                self.inherited_rules.extend((read >= self.declared_tensors).then_some(self.rules.len()));
                self.rule(RuleKind::BroadcastsTo(read, written), wording);
            }
        }
    }

    /// An entry of `where` or `limits`, after the derived sizes that it reads.
    fn condition(
        &mut self,
        entry: &Yaml,
        kind: fn(NodeId) -> RuleKind,
        of_each_operand: bool,
        derived: &mut BTreeSet<Declared>,
    ) -> Result<()> {
        let (formula, wording) = if let Kind::Map(_) = entry.kind {
            entry.only_keys(&keys::names(keys::RULE))?;
            (entry.require("check")?, entry.require("says")?.text()?)
        } else {
            (entry, format!("`{}` must hold", entry.text()?.trim()))
        };
        let node = self.condition_formula(formula, of_each_operand)?;
        self.derive_what_is_read(node, derived, &mut Vec::new())?;
        self.rule(kind(node), wording.split_whitespace().collect::<Vec<_>>().join(" "));
        if self.nodes.dependence(node).data {
            // An input that is not a constant after all is checked when the op runs.
            let (rule, earlier) = (
                self.rules.len() - 1,
                self.statements
                    .iter()
                    .filter(|s| matches!(s.action, Action::Require(_, Message { rule: Some(_), .. })))
                    .count(),
            );
            let message =
                Message { pieces: leak([self.rules[rule].1]), values: &[], rule: Some(rule), is_implied: false };
            self.statements.insert(
                earlier,
                Statement { when: None, repeat: None, indices: &[], action: Action::Require(node, message) },
            );
        }
        Ok(())
    }

    fn derive_what_is_read(
        &mut self,
        node: NodeId,
        done: &mut BTreeSet<Declared>,
        waiting: &mut Vec<Declared>,
    ) -> Result<()> {
        self.names_read(node).into_iter().try_for_each(|name| self.derivation(name, done, waiting))
    }

    /// The sizes and runs that a node rests on.
    fn names_read(&self, node: NodeId) -> Vec<Declared> {
        let names = |expr| match expr {
            Expr::Size(size) => vec![Declared::Size(size)],
            Expr::Run(run) => vec![Declared::Run(run)],
            Expr::Shape(tensor) | Expr::Measure(_, Some(tensor)) => self.names_in_shape(tensor),
            _ => Vec::new(),
        };
        self.nodes.reachable(node).flat_map(names).collect()
    }

    /// Those that give an output or a local its shape.
    fn names_in_shape(&self, tensor: TensorId) -> Vec<Declared> {
        let (mut names, mut seen, mut pending) = (Vec::new(), BTreeSet::new(), vec![tensor]);
        while let Some(tensor) = pending.pop() {
            match self.tensors[tensor].shape {
                _ if self.tensors[tensor].role == Role::Input || !seen.insert(tensor) => {}
                Shape::Broadcast(sources) => pending.extend(sources),
                shape => names.extend(shape.dims().iter().map(name_of)),
            }
        }
        names
    }

    fn derivation(&mut self, name: Declared, done: &mut BTreeSet<Declared>, waiting: &mut Vec<Declared>) -> Result<()> {
        let Some((node, wording, place)) = self.derived.get(&name).filter(|_| !done.contains(&name)).cloned() else {
            return Ok(());
        };
        let (spelled, kind) = match name {
            Declared::Run(run) => (self.runs[run], RuleKind::DeriveRun(run, node)),
            Declared::Size(size) => (self.sizes[size], RuleKind::Derive(size, node)),
            _ => return Ok(()),
        };
        if waiting.contains(&name) {
            return Err(place.error(format!("`{spelled}` is derived from itself")));
        }
        waiting.push(name);
        self.derive_what_is_read(node, done, waiting)?;
        done.insert(name);
        let wording = wording.unwrap_or_else(|| self.spell_derivation(name, spelled, node));
        self.rule(kind, wording.split_whitespace().collect::<Vec<_>>().join(" "));
        Ok(())
    }

    /// The first operand whose shape has this size or run.
    fn holder_of(&self, name: Declared) -> Option<&Tensor> {
        let has_it =
            |tensor: &&Tensor| matches!(tensor.shape, Shape::Dims(dims) if dims.iter().any(|dim| name_of(dim) == name));
        self.operands().find(has_it)
    }

    /// A derived size's rule, in terms of the operands and attributes that it rests on.
    fn spell_derivation(&self, name: Declared, spelled: &str, node: NodeId) -> String {
        let source = |expr| match expr {
            Expr::Size(size) => self.holder_of(Declared::Size(size)).map(|tensor| tensor.name),
            Expr::Run(run) => self.holder_of(Declared::Run(run)).map(|tensor| tensor.name),
            Expr::Contents(tensor) | Expr::Shape(tensor) | Expr::Measure(_, Some(tensor)) => {
                Some(self.tensors[tensor].name)
            }
            Expr::Attribute(id) => Some(self.attributes[id].name),
            _ => None,
        };
        let sources = BTreeSet::from_iter(self.nodes.reachable(node).filter_map(source));
        let subject = match self.holder_of(name) {
            Some(Tensor { name, shape: Shape::Dims([_]), .. }) => format!("the shape of {name}"),
            Some(tensor) => format!("{spelled} of {}", tensor.name),
            None => spelled.to_owned(),
        };
        if sources.is_empty() {
            return format!("{subject} must be what the op fixes it as");
        }
        format!("{subject} must follow from {}", join(sources, "and"))
    }
}
