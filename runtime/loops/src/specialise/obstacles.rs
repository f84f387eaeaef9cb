//! Says what keeps an op from a faster schedule, and on which line of its spec.

use oploom_ir::{Action, Bindings, Expr, NodeId, Op};
use oploom_validator::Result;

use super::{Expansion, expand};
use crate::{Access, Check, Form, Schedule, Stage, Test};

/// A node that is to blame, if one is known, and why.
type Obstacle = (Option<NodeId>, String);

/// A load of the tensor, or a subscript that it is written at, that is more than plain indices.
fn computed_access(op: &Op, tensor: &str) -> Option<NodeId> {
    let stores = op.statements.iter().filter_map(|statement| statement.stored());
    let subscripts = Vec::from_iter(
        stores.filter(|access| op.tensors[access.tensor].name == tensor).flat_map(|access| access.subscripts),
    );
    let reaches_it = |node: &NodeId| match op.nodes[*node].0 {
        _ if subscripts.contains(&node) => true,
        Expr::SumTo(..) => tensor == "sums",
        Expr::Scan(..) => tensor == "states",
        Expr::Nth(..) => tensor == "order",
        expr => expr.tensor_read().is_some_and(|read| op.tensors[read].name == tensor),
    };
    op.lines.iter().map(|line| line.0).find(reaches_it)
}

impl Expansion {
    fn obstacle_in_access(&self, op: &Op, stage: &Stage, access: &Access) -> Option<Obstacle> {
        let mut subscripts = access.subscripts.iter().map(|subscript| &stage.values[subscript.value]);
        let why = if stage.form != Form::Plain || access.subscripts.is_empty() {
            return None;
        } else if subscripts.clone().any(|value| value.is_dynamic) {
            "comes from data, so it is not a stride"
        } else if subscripts.all(|value| value.is_table()) {
            "is not an index times a constant, or may be out of range, so it is a table and not a stride"
        } else {
            "mixes indices and is not a stride that is sure to be in range, so each element is found alone"
        };
        let tensor = self.buffers[access.buffer].name;
        Some((computed_access(op, tensor), format!("a subscript of `{tensor}` {why}")))
    }
}

fn obstacle_in_check(op: &Op, check: &Check) -> Option<Obstacle> {
    match check.test {
        Test::IsWithin { tensor, .. } => Some((
            computed_access(op, tensor),
            format!("a subscript of `{tensor}` cannot be proved in range, so it is checked"),
        )),
        // A rule on a constant input is left for the run only because this use gives it no value.
        Test::IsTrue(message, _) if message.rule.is_none() && !message.is_implied => {
            let condition = op.statements.iter().find_map(|statement| match statement.action {
                Action::Require(condition, own) if own == message => Some(condition),
                _ => None,
            });
            Some((condition, "a `require!` is checked on every run; under `if strict` it would be free".to_owned()))
        }
        Test::IsTrue(..) | Test::WasWritten(_) => None,
    }
}

/// The schedule of one use of an op on dense tensors, and each thing that slows it.
pub fn schedule_of_op(op: &Op, bindings: &Bindings) -> Result<(Schedule, Vec<String>)> {
    let expansion = expand(op, bindings)?;
    let mut obstacles = Vec::from_iter(expansion.obstacles.iter().map(|(node, why)| (Some(*node), why.clone())));
    for (stage, _) in &expansion.stages {
        obstacles.extend(stage.accesses().filter_map(|access| expansion.obstacle_in_access(op, stage, access)));
        obstacles.extend(stage.checks.iter().filter_map(|check| obstacle_in_check(op, check)));
    }
    let located = |(node, why): Obstacle| match op.lines.iter().find(|line| Some(line.0) == node) {
        Some((_, line)) => format!("{line}: {why}"),
        None => why,
    };
    let (mut found, mut seen) = (Vec::from_iter(obstacles.into_iter().map(located)), std::collections::HashSet::new());
    found.retain(|obstacle| seen.insert(obstacle.clone()));
    Ok((Schedule::of(expansion.stages.iter().map(|stage| &stage.0)), found))
}
