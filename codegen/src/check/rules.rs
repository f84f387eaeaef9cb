//! The verifier's rules, in order and in words.

use std::collections::BTreeSet;

use oploom_ir::{
    AttributeType, Condition, DType, Dim, Expr, Implication, NodeId, Role, Rule, RuleKind, Shape, SizeId, Tensor, Ty,
    TypeVarId,
};
use oploom_validator::join;

use super::{Checker, Shared};
use crate::error::Result;
use crate::leak_text;
use crate::yaml::{Kind, Yaml};

impl Checker {
    pub(super) fn read_rules(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        self.type_rules();
        self.shape_rules();
        let mut derived = BTreeSet::new();
        for entry in spec.items_of("where") {
            self.attempt(|checker| checker.condition(entry, RuleKind::Where, false, &mut derived));
        }
        for size in 0..self.sizes.len() {
            self.derivation(size, &mut derived, &mut Vec::new())?;
        }
        self.broadcast_rules();
        for entry in spec.items_of("limits") {
            self.attempt(|checker| checker.condition(entry, RuleKind::Limit, false, &mut derived));
        }
        for (key, kind) in [("where", RuleKind::Where as fn(_) -> _), ("limits", RuleKind::Limit)] {
            for entry in shared.get("each_operand").map_or(&[][..], |each| each.items_of(key)) {
                self.attempt(|checker| checker.condition(entry, kind, true, &mut derived));
            }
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
                let spell = |&value: &i128| match self.attributes[id].ty {
                    AttributeType::Enum(variants) => variants.iter().filter(|v| v.1 == value).map(|v| v.0).collect(),
                    AttributeType::Number(DType::Bool) => (value != 0).to_string(),
                    AttributeType::Number(_) => value.to_string(),
                };
                format!("{} is {}", self.attributes[id].name, join(set.iter().map(spell), "or"))
            }
        })
    }

    fn shape_rules(&mut self) {
        let patterned = self.operands().filter(|tensor| matches!(tensor.shape, Shape::Dims(_) | Shape::Values(_)));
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
        derived: &mut BTreeSet<SizeId>,
    ) -> Result<()> {
        let (formula, wording) = if let Kind::Map(_) = entry.kind {
            entry.only_keys(&["check", "says"])?;
            (entry.require("check")?, entry.require("says")?.text()?)
        } else {
            (entry, format!("`{}` must hold", entry.text()?.trim()))
        };
        let node = self.condition_formula(formula, of_each_operand)?;
        for size in self.sizes_read(node) {
            self.derivation(size, derived, &mut Vec::new())?;
        }
        self.rule(kind(node), wording.split_whitespace().collect::<Vec<_>>().join(" "));
        Ok(())
    }

    fn sizes_read(&self, node: NodeId) -> Vec<SizeId> {
        let size_of = |dim: &Dim| if let Dim::Size(size) = *dim { Some(size) } else { None };
        let sizes = |expr| match expr {
            Expr::Size(size) => vec![size],
            Expr::Measure(_, Some(tensor)) if self.tensors[tensor].role != Role::Input => {
                match self.tensors[tensor].shape {
                    Shape::Dims(dims) => dims.iter().filter_map(size_of).collect(),
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        };
        self.nodes.reachable(node).flat_map(sizes).collect()
    }

    fn derivation(&mut self, size: SizeId, done: &mut BTreeSet<SizeId>, waiting: &mut Vec<SizeId>) -> Result<()> {
        let Some((node, wording, place)) = self.derived.get(&size).filter(|_| !done.contains(&size)).cloned() else {
            return Ok(());
        };
        if waiting.contains(&size) {
            return Err(place.error(format!("`{}` is derived from itself", self.sizes[size])));
        }
        waiting.push(size);
        for other in self.sizes_read(node) {
            self.derivation(other, done, waiting)?;
        }
        done.insert(size);
        self.rule(RuleKind::Derive(size, node), wording);
        Ok(())
    }
}
