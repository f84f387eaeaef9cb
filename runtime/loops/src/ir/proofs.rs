//! Drops the checks that can be made once, at plan time.

use oploom_graph::Size;
use oploom_ir::{DType, Func};

use super::{Check, Import, LONGEST_TABLE, Linear, Space, Stage, Test, ValueId};

impl Stage {
    pub(crate) fn drop_proven_checks(&mut self) {
        let checks = std::mem::take(&mut self.checks);
        self.checks = checks.into_iter().filter(|check| !self.is_proven(check)).collect();
    }

    fn is_proven(&self, check: &Check) -> bool {
        if check.guard.is_some_and(|guard| self.constant_of(guard) == Some(false.into())) {
            return true;
        }
        let subject = &self.values[check.subject];
        let Test::IsWithin { size, .. } = check.test else {
            return self.constant_of(check.subject) == Some(true.into());
        };
        let mut tests = self.conjuncts(check.guard);
        if self.is_within(check.subject, size)
            || self.is_tested(check.subject, size, &tests)
            || self.is_proven_by_tests(check.subject, size, &tests)
        {
            return true;
        }
        let Some(size) = size.literal().filter(|_| !subject.is_dynamic).map(|size| size as usize) else { return false };
        tests.retain(|&test| !self.values[test].is_dynamic && self.values[test].axes == subject.axes);
        if subject.is_table() {
            return self.is_proven_by_table(check.subject, size, &tests);
        }
        // A window's subscript varies along two axes, but along only one of its own space.
        let space = Space::of(self, &[&tests[..], &[check.subject]].concat());
        let (mut own, coordinates) = space.part(&space.whole());
        let mut import = Import::new(self, coordinates);
        let tests = Vec::from_iter(tests.iter().map(|&test| import.value(&mut own, test)));
        let subject = import.value(&mut own, check.subject);
        space.extents.len() == 1 && own.is_proven_by_table(subject, size, &tests)
    }

    /// The integer that a value is a wider copy of.
    fn unwidened(&self, id: ValueId) -> ValueId {
        let is_exact = |&[from]: &[ValueId; 1]| {
            self.values[from].dtype.is_integer() && self.values[from].range.fits(self.values[id].dtype)
        };
        self.arguments_of(id, Func::Cast)
            .filter(|_| self.values[id].dtype.is_integer())
            .filter(is_exact)
            .map_or(id, |[from]| self.unwidened(from))
    }

    /// Whether the tests compare the subscript itself with both of its ends.
    fn is_tested(&self, subject: ValueId, size: Size, tests: &[ValueId]) -> bool {
        let (mut is_above, mut is_below) =
            (self.values[subject].range.0 >= 0, self.values[subject].range.1 < size.range().0);
        for (func, gap) in [(Func::Le, 0), (Func::Lt, 1)] {
            for [less, greater] in tests.iter().filter_map(|&test| self.arguments_of(test, func)) {
                let is_subject = |id: ValueId| self.unwidened(id) == self.unwidened(subject);
                is_above |=
                    is_subject(greater) && self.size_of(less).is_some_and(|least| Size::ZERO.is_at_most(least + gap));
                is_below |= is_subject(less) && self.size_of(greater).is_some_and(|end| (end - gap).is_below(size));
            }
        }
        is_above && is_below
    }

    /// Whether a linear subscript is in range wherever all the tests pass.
    fn is_proven_by_tests(&self, subject: ValueId, size: Size, tests: &[ValueId]) -> bool {
        let Some(above_zero) = self.linear(subject) else { return false };
        let mut below_size = Linear::fixed(size - 1, self.axes.len());
        below_size.add(&above_zero, -1);
        let margins = Vec::from_iter(tests.iter().filter_map(|&test| self.margin_of(test)));
        let follows = |wanted: &Linear| {
            let follows_from = |margin: &Linear| {
                let mut spare = wanted.clone();
                spare.add(margin, -1);
                spare.range(&self.axes).0 >= 0
            };
            wanted.range(&self.axes).0 >= 0 || margins.iter().any(follows_from)
        };
        !margins.is_empty() && follows(&above_zero) && follows(&below_size)
    }

    /// The same for any subscript, by trying each coordinate. The tests vary along its one axis.
    fn is_proven_by_table(&self, subject: ValueId, size: usize, tests: &[ValueId]) -> bool {
        if self.table_length(subject) > LONGEST_TABLE {
            return false;
        }
        let mut is_safe = Vec::new();
        self.tabulate(subject, |_, value| is_safe.push((0..size as i128).contains(&value.int())));
        for &test in tests.iter().filter(|&&test| self.values[test].axes == self.values[subject].axes) {
            self.tabulate(test, |at, passes| is_safe[at] |= !passes.is_true());
        }
        !is_safe.contains(&false)
    }

    pub(crate) fn conjuncts(&self, guard: Option<ValueId>) -> Vec<ValueId> {
        let mut all = Vec::from_iter(guard);
        let mut next = 0;
        while let Some(&id) = all.get(next) {
            if let (Some(args), DType::Bool) = (self.arguments_of::<2>(id, Func::And), self.values[id].dtype) {
                all.extend(Vec::from_iter(args.into_iter().filter(|arg| !all.contains(arg))));
            }
            next += 1;
        }
        all
    }
}
