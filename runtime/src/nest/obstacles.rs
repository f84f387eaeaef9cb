//! Says what keeps a program from a faster schedule.

use oploom_ir::{Bindings, Op};
use oploom_validator::Result;

use super::{Access, Pass, Program, Schedule, Test, specialise};
use crate::DeviceKind;

impl Program {
    fn obstacles(&self, pass: &Pass) -> Vec<String> {
        let of_access = |access: &Access| {
            let (name, mut values) =
                (self.buffers[access.buffer].name, access.terms.iter().map(|term| &pass.values[term.value]));
            Some(
                match values
                    .clone()
                    .next()
                    .filter(|_| pass.strided.is_none())
                    .map(|_| values.clone().any(|value| value.reads_data))?
                {
                    true => format!("a subscript of `{name}` comes from data, so it is not a stride"),
                    false if values.all(|value| value.is_table()) => format!(
                        "a subscript of `{name}` is not an index times a constant, or may be out of range, so it is a table and not a stride"
                    ),
                    false => format!(
                        "a subscript of `{name}` mixes indices and is not a stride that is sure to be in range, so each element is found alone"
                    ),
                },
            )
        };
        let of_check = |check: &super::Check| match check.test {
            Test::IsWithin { tensor, .. } => {
                format!(
                    "a subscript of `{tensor}` cannot be proved in range, so it is checked, and that statement does not fuse"
                )
            }
            Test::IsTrue(..) | Test::WasWritten(_) => {
                "a `require!` is checked on every run, and does not fuse; under `if strict` it would be free".to_owned()
            }
        };
        let of_reduction =
            pass.obstacle.map(|why| format!("a reduction is neither a contraction nor a window, since {why}"));
        // A rule on a constant input is left for the run only because this use gives it no value.
        let checks = pass
            .checks
            .iter()
            .filter(|check| !matches!(check.test, Test::IsTrue(message, _) if message.rule.is_some()));
        of_reduction.into_iter().chain(pass.accesses().filter_map(of_access)).chain(checks.map(of_check)).collect()
    }
}

/// The schedule of one use of an op on dense tensors, and each thing that slows it.
#[doc(hidden)]
pub fn schedule_of_op(op: &Op, bindings: &Bindings) -> Result<(Schedule, Vec<String>)> {
    let (program, mut all) = (specialise(op, &[], bindings, &[], &[], DeviceKind::Cpu, false)?, Vec::new());
    for obstacle in program.passes.iter().flat_map(|pass| program.obstacles(pass)) {
        if !all.contains(&obstacle) {
            all.push(obstacle);
        }
    }
    Ok((program.schedule(), all))
}
