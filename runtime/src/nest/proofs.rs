//! Drops the checks that can be made once, when a pass is planned, and those that only repeat others.

use oploom_ir::{DType, Func};

use super::{Check, Kind, LONGEST_TABLE, Pass, Test, ValueId};

impl Pass {
    pub(super) fn drop_proven_checks(&mut self) {
        let checks = std::mem::take(&mut self.checks);
        self.checks = checks.into_iter().filter(|check| !self.is_proven(check)).collect();
    }

    /// A pass that only checks need not go along an axis that nothing varies with, as where an operand is broadcast.
    pub(super) fn drop_repeated_checks(&mut self) {
        if self.store.is_none() {
            let varying = self.roots().fold(0, |axes, id| axes | self.values[id].axes);
            let steady = self.axes.iter_mut().enumerate().filter(|(at, _)| varying >> at & 1 == 0);
            steady.for_each(|(_, axis)| axis.extent = 1);
        }
    }

    /// Whether the subscript varies along one axis, and is in range wherever its guard's tests of that axis pass.
    fn is_proven(&self, check: &Check) -> bool {
        let (subject, &Test::IsWithin { size, .. }) = (&self.values[check.subject], &check.test) else { return false };
        if !subject.is_table() || self.table_length(check.subject) > LONGEST_TABLE {
            return false;
        }
        let mut is_safe = Vec::new();
        self.tabulate(check.subject, |_, value| is_safe.push((0..size as i128).contains(&value.int())));
        for test in self.conjuncts(check.guard) {
            if self.values[test].is_table() && self.values[test].axes == subject.axes {
                self.tabulate(test, |at, passes| is_safe[at] |= !passes.is_true());
            }
        }
        !is_safe.contains(&false)
    }

    fn conjuncts(&self, guard: Option<ValueId>) -> Vec<ValueId> {
        let mut all = Vec::from_iter(guard);
        let mut next = 0;
        while let Some(&id) = all.get(next) {
            let value = &self.values[self.plain(id)];
            if let (Kind::Apply(Func::And, args), DType::Bool) = (&value.kind, value.dtype) {
                all.extend(Vec::from_iter(args.iter().filter(|arg| !all.contains(arg))));
            }
            next += 1;
        }
        all
    }
}
