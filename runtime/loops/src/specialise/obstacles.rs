//! Says what keeps an op from a faster schedule.

use oploom_ir::{Bindings, Op};
use oploom_validator::Result;

use super::{Expansion, expand};
use crate::{Access, Check, Form, Schedule, Stage, Test};

impl Expansion {
    fn obstacle_in_access(&self, stage: &Stage, access: &Access) -> Option<String> {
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
        Some(format!("a subscript of `{}` {why}", self.buffers[access.buffer].name))
    }
}

fn obstacle_in_check(check: &Check) -> Option<String> {
    match check.test {
        Test::IsWithin { tensor, .. } => {
            Some(format!("a subscript of `{tensor}` cannot be proved in range, so it is checked"))
        }
        // A rule on a constant input is left for the run only because this use gives it no value.
        Test::IsTrue(message, _) if message.rule.is_some() => None,
        Test::IsTrue(..) | Test::WasWritten(_) => {
            Some("a `require!` is checked on every run; under `if strict` it would be free".to_owned())
        }
    }
}

/// The schedule of one use of an op on dense tensors, and each thing that slows it.
pub fn schedule_of_op(op: &Op, bindings: &Bindings) -> Result<(Schedule, Vec<String>)> {
    let expansion = expand(op, bindings)?;
    let of_reduction = |why| format!("a reduction is neither a contraction nor a window, since {why}");
    let mut found = Vec::from_iter(expansion.obstacles.iter().map(of_reduction));
    for (stage, _) in &expansion.stages {
        found.extend(stage.accesses().filter_map(|access| expansion.obstacle_in_access(stage, access)));
        found.extend(stage.checks.iter().filter_map(obstacle_in_check));
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|obstacle| seen.insert(obstacle.clone()));
    Ok((Schedule::of(expansion.stages.iter().map(|stage| &stage.0)), found))
}
