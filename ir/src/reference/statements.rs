//! What each kind of statement does.

use std::collections::BTreeMap;

use super::{Bounded, Fault, Machine, Pick};
use crate::{Access, Action, IndexId, NodeId, Reduction};

impl Machine<'_> {
    /// Gives the size that the statement counts, if it counts one.
    pub(super) fn run(&mut self, position: usize) -> Result<Option<i64>, Fault> {
        let statement = self.op.statements[position];
        if statement.when.is_some_and(|when| !self.bindings.uniform(self.op, when).is_true()) {
            return Ok(None);
        }
        match statement.action {
            Action::Count(_, count, most) => return self.count(count, most).map(Some),
            Action::Require(condition, _) => {
                self.for_each(statement.indices, &mut |machine| match machine.value(condition)? {
                    holds if !holds.is_exact() => Err(Fault::Undecided),
                    holds if holds.value.is_true() => Ok(()),
                    _ => Err(Fault::Require(position)),
                })?;
            }
            Action::Store(access, ..) if !self.bindings.has(access.tensor) => {}
            Action::Store(access, value, None) => self.store(statement.indices, access, value)?,
            Action::Store(access, value, Some(reduction)) => {
                self.combine(statement.indices, access, value, reduction)?
            }
        }
        Ok(None)
    }

    fn count(&mut self, count: NodeId, most: NodeId) -> Result<i64, Fault> {
        let (count, most) = (self.value(count)?, self.value(most)?.value.int());
        if !count.is_exact() || count.contested {
            return Err(Fault::Undecided);
        }
        if (0..=most).contains(&count.value.int()) { Ok(count.value.int() as i64) } else { Err(Fault::Count) }
    }

    /// The position of the element that is written, unless nothing wants it.
    fn target(&mut self, access: Access) -> Result<Option<usize>, Fault> {
        let at = self.locate(access, Pick::default())?.ok_or(Fault::Undecided)?;
        let is_wanted =
            self.wanted.is_none_or(|wanted| wanted.place != self.places[access.tensor] || wanted.elements[at]);
        Ok(is_wanted.then_some(at))
    }

    fn store(&mut self, indices: &[IndexId], access: Access, value: NodeId) -> Result<(), Fault> {
        let place = self.places[access.tensor];
        let mut written = vec![false; self.tensors[place].len()];
        self.for_each(indices, &mut |machine| {
            let Some(at) = machine.target(access)? else { return Ok(()) };
            let mut value = machine.value(value)?;
            let element = &mut machine.tensors[place][at];
            if std::mem::replace(&mut written[at], true) && value != *element {
                // The language names no winner when one statement writes an element twice.
                value.contested = true;
            }
            *element = value;
            Ok(())
        })
    }

    fn combine(
        &mut self,
        indices: &[IndexId],
        access: Access,
        value: NodeId,
        reduction: Reduction,
    ) -> Result<(), Fault> {
        let (place, dtype) = (self.places[access.tensor], self.bindings.dtype(self.op, access.tensor));
        let mut terms = BTreeMap::new();
        self.for_each(indices, &mut |machine| {
            if let Some(at) = machine.target(access)? {
                let term = machine.term(reduction, value)?;
                terms.entry(at).or_insert_with(|| vec![machine.tensors[place][at]]).push(term);
            }
            Ok(())
        })?;
        for (at, terms) in terms {
            self.tensors[place][at] = Bounded::reduce(reduction, &terms, dtype);
        }
        Ok(())
    }
}
