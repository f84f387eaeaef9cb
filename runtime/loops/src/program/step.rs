//! One step of a program.

use std::sync::OnceLock;

use oploom_graph::{Size, Values};
use oploom_ir::Func;
use oploom_validator::BroadcastStrategy;

use crate::{Blame, Buffer, Form, Home, Kernel, Kind, Schedule, Stage, Value};

/// One step of a run.
#[derive(Clone, Default)]
pub struct Step {
    /// The op that its errors name, unless they come from a check.
    #[doc(hidden)]
    pub blame: Blame,
    pub(crate) ops: Vec<&'static str>,
    /// The same, as positions in the program's list of uses.
    #[doc(hidden)]
    pub uses: Vec<usize>,
    pub(crate) broadcast: Option<BroadcastStrategy>,
    /// A step that only chooses the next has none.
    #[doc(hidden)]
    pub kernels: Vec<Kernel>,
    /// How many times they run.
    #[doc(hidden)]
    pub turns: Size,
    /// Those that they name.
    #[doc(hidden)]
    pub buffers: Vec<Buffer>,
    /// The home of each.
    #[doc(hidden)]
    pub homes: Vec<Home>,
    /// Whether it depends on an open size.
    #[doc(hidden)]
    pub is_open: bool,
    /// The position of the first step that differs from it only in its homes and its ops, which may be its own.
    #[doc(hidden)]
    pub twin: usize,
    /// The first of its kernels that changes what an earlier run left. A failure from there on leaves that half changed.
    #[doc(hidden)]
    pub first_change: Option<usize>,
    /// The elements and terms that it goes through, once it has been checked, unless it is open.
    pub(crate) checked_work: OnceLock<u64>,
}

fn operations(stage: &Stage) -> u64 {
    let is_counted =
        |value: &&Value| value.is_dynamic && matches!(value.kind, Kind::Apply(func, _) if func != Func::Cast);
    let (of_terms, of_results): (Vec<_>, Vec<_>) =
        stage.values.iter().filter(is_counted).partition(|value| value.axes & stage.reduced_axes() != 0);
    let for_each_term = match stage.form {
        Form::Contraction | Form::Window => 1 + usize::from(stage.factors().is_some()),
        Form::Plain => of_terms.len() + usize::from(stage.total().or(stage.scan()).is_some()),
    };
    let in_loop = (stage.points() as u64).saturating_mul(for_each_term as u64);
    in_loop.saturating_add((stage.results() as u64).saturating_mul(of_results.len() as u64))
}

impl Step {
    /// The ops that are fused in the step. None, if it copies an input or a constant to an output.
    pub fn ops(&self) -> &[&'static str] {
        &self.ops
    }

    /// How it runs them.
    pub fn schedule(&self) -> Schedule {
        if self.kernels.is_empty() { Schedule::Control } else { Schedule::of(self.stages()) }
    }

    /// For a binary op, how its second operand is broadcast to its output.
    pub fn broadcast(&self) -> Option<BroadcastStrategy> {
        self.broadcast
    }

    /// Its arithmetic: two for each term of a sum of products, and one for each other function of each element.
    pub fn operations(&self) -> u64 {
        let mut all = 0u64;
        for kernel in &self.kernels {
            for (at, stage) in kernel.stages.iter().enumerate() {
                all = all.saturating_add(operations(stage).saturating_mul(kernel.repeats(at).count() as u64));
            }
        }
        all.saturating_mul(self.turns.count() as u64)
    }

    /// The bytes of the tensors that it reads and writes, apart from those that are fused away.
    pub fn bytes(&self) -> usize {
        let kept = self.buffers.iter().zip(&self.homes).filter(|(_, home)| **home != Home::Local);
        kept.map(|(buffer, _)| buffer.bytes()).fold(0, usize::saturating_add)
    }

    /// The same step in one run.
    pub(crate) fn sized(&self, values: &Values) -> Step {
        Step {
            kernels: self.kernels.iter().map(|kernel| kernel.sized(values)).collect(),
            buffers: self.buffers.iter().map(|buffer| buffer.sized(values)).collect(),
            turns: self.turns.bound(values),
            ops: self.ops.clone(),
            uses: self.uses.clone(),
            homes: self.homes.clone(),
            checked_work: OnceLock::new(),
            ..*self
        }
    }

    /// The same, with its sizes folded into its stages.
    #[doc(hidden)]
    pub fn refolded(&self) -> Step {
        let mut step = self.clone();
        if self.is_open {
            step.kernels.iter_mut().flat_map(|kernel| &mut kernel.stages).for_each(|stage| *stage = stage.refolded());
        }
        step
    }

    #[doc(hidden)]
    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        self.kernels.iter().flat_map(|kernel| &kernel.stages)
    }
}
