//! Sizes that rest on data. A run finds them first, so nothing before the last of them may need one.

use oploom_ir::{Dim, Expr, NodeId, Range, Role, RuleKind, Shape, SizeId, TensorId};

use super::{Checker, Declared};
use crate::error::Result;
use crate::yaml::Yaml;

/// Whether each size, run and tensor rests on a count.
#[derive(PartialEq, Clone)]
struct Resting {
    sizes: Vec<bool>,
    runs: Vec<bool>,
    tensors: Vec<bool>,
}

impl Checker {
    /// `Found: { at_most: N }`
    pub(super) fn declare_count(&mut self, name: Declared, key: &Yaml, definition: &Yaml) -> Result<()> {
        definition.only_keys(&["at_most"])?;
        let Declared::Size(size) = name else { return Err(key.error("only one size can rest on data, not a run")) };
        let most = self.size_formula(definition.require("at_most")?, 0, false)?;
        self.counted.insert(size, (most, key.place.clone()));
        Ok(())
    }

    fn node_rests(&self, root: NodeId, resting: &Resting) -> bool {
        self.nodes.reachable(root).any(|expr| match expr {
            Expr::Size(size) => resting.sizes[size],
            Expr::Run(run) => resting.runs[run],
            Expr::Shape(tensor) | Expr::Measure(_, Some(tensor)) => resting.tensors[tensor],
            Expr::Index(index) => match self.indices[index].settled().map(|index| index.1) {
                Some(Range::Below(end) | Range::Each(end)) => self.node_rests(end, resting),
                Some(Range::Run(run)) => resting.runs[run],
                Some(Range::Whole(tensor)) => resting.tensors[tensor],
                None => false,
            },
            _ => expr.tensor_read().is_some_and(|tensor| resting.tensors[tensor]),
        })
    }

    fn tensor_rests(&self, tensor: TensorId, resting: &Resting) -> bool {
        match self.tensors[tensor].shape {
            Shape::Broadcast(sources) => sources.iter().any(|&source| resting.tensors[source]),
            shape => shape.dims().iter().any(|dim| match *dim {
                Dim::Size(size) => resting.sizes[size],
                Dim::Run(run, _) => resting.runs[run],
            }),
        }
    }

    fn resting_on(&self, count: SizeId) -> Resting {
        let sizes = (0..self.sizes.len()).map(|size| size == count).collect();
        let mut resting =
            Resting { sizes, runs: vec![false; self.runs.len()], tensors: vec![false; self.tensors.len()] };
        loop {
            let before = resting.clone();
            for (name, (node, ..)) in &self.derived {
                match *name {
                    Declared::Size(size) => resting.sizes[size] = self.node_rests(*node, &before),
                    Declared::Run(run) => resting.runs[run] = self.node_rests(*node, &before),
                    _ => {}
                }
            }
            resting.tensors = (0..self.tensors.len()).map(|tensor| self.tensor_rests(tensor, &before)).collect();
            if resting == before {
                return resting;
            }
        }
    }

    pub(super) fn check_counts(&mut self) {
        let op = self.op();
        for (&size, (_, place)) in &self.counted {
            let (name, resting) = (self.sizes[size], self.resting_on(size));
            let early = &op.statements[op.counting_statements()];
            let is_late = |tensor: TensorId| resting.tensors[tensor] || self.tensors[tensor].role == Role::Output;
            let is_condition = |rule: &oploom_ir::Rule| matches!(rule.0, RuleKind::Where(node) | RuleKind::Limit(node) | RuleKind::Unsupported(node) if self.node_rests(node, &resting));
            let why = if op.counted_sizes().filter(|&counted| counted == size).count() != 1 {
                format!("`compute` must count {name} once, as in `{name} = sum(...);`")
            } else if op.inputs().any(|input| resting.tensors[input]) || op.variadic().is_some() {
                format!("{name} rests on data, so no input may have it, and the op may have no list of tensors")
            } else if early.iter().flat_map(|each| each.operands()).any(|node| self.node_rests(node, &resting))
                || early.iter().filter_map(|each| each.stored()).any(|access| is_late(access.tensor))
            {
                format!("every count must come before the first statement that needs {name} or writes an output")
            } else if op.rules.iter().any(is_condition) {
                format!("{name} rests on data, so no rule may test it; use `require!` in `compute`")
            } else {
                continue;
            };
            self.errors.push(place.error(why));
        }
    }
}
