//! Computes once what several stages would each compute from the same buffers.

use std::collections::HashMap;

use oploom_graph::Fingerprint;

use super::draft::{Draft, Traffic};
use crate::Stage;

impl Draft {
    /// Drops each stage that `is_candidate` and repeats an earlier one. Its readers read that one's result.
    pub fn share_results(&mut self, is_candidate: impl Fn(&Stage) -> bool) {
        let (traffic, mut firsts) = (&mut self.traffic(), HashMap::new());
        for at in 0..self.items.len() {
            if !self.item(at).is_some_and(|item| is_candidate(&item.stage)) {
                continue;
            }
            let Some(key) = self.what_it_computes(at, traffic) else { continue };
            let first = *firsts.entry(key).or_insert(at);
            let is_current = self.item(at).is_some_and(|item| !traffic.is_overwritten(&item.stage, first..=at));
            if first != at
                && is_current
                && let Some((own, earlier)) = self.sole_result(at, traffic).zip(self.sole_result(first, traffic))
            {
                self.hand_over(at, first, traffic);
                self.rename(own, earlier, traffic);
            }
        }
    }

    /// Items of one basic block have the same only if they do the same, each to a temporary buffer of its own.
    fn what_it_computes(&self, at: usize, traffic: &Traffic) -> Option<Fingerprint> {
        let item = self.item(at).filter(|item| item.stage.checks.is_empty() && item.scope.repeat.is_none())?;
        // A jump names its flag, and so cannot read another.
        let result = self.sole_result(at, traffic).filter(|&result| !traffic.readers[result].contains(&usize::MAX))?;
        let (mut stage, buffer) = (item.stage.clone(), &self.memory.buffers[result]);
        stage.store.as_mut()?.access.buffer = 0;
        Some(Fingerprint::of(&(stage, item.scope.block, buffer.dtype, buffer.length)))
    }
}
