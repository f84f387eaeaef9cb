//! The values that go along a scanned axis. A tile holds the whole of a running sum or an order, and one step of a recurrence.

use oploom_ir::{DType, Order};
use oploom_loops::{AxisKind, ValueId};
use oploom_validator::Result;

use super::lower::Lowering;
use super::steps::{Action, Extent, Spread, Step, View};
use crate::routines::{scans, sorts};

impl Lowering<'_, '_> {
    pub fn running_sum(&mut self, term: ValueId, target: Option<View>) -> Result<View> {
        let (dtype, all) = (self.stage.values[term].dtype, self.out.within_tile(Spread::ALL));
        let is_along_rows = self.stage.axes[self.out.tiling.column_axis].kind == AxisKind::Scanned;
        let terms = self.value(term, dtype, None)?;
        let target = target.filter(|target| target.step == dtype.size() as isize);
        let sums = target.unwrap_or_else(|| self.out.scratch(dtype, all));
        let views = vec![self.out.contiguous(terms), sums];
        self.out.push(Action::Loop(scans::scanner(dtype, is_along_rows), self.out.token), Extent::Rows(all), views, 1);
        Ok(sums)
    }

    pub fn sorted(&mut self, order: Order, [key, wanted]: [ValueId; 2], target: Option<View>) -> Result<View> {
        let (dtype, all) = (sorts::key_type(self.stage.values[key].dtype), self.out.within_tile(Spread::ALL));
        let (keys, wanted) = (self.value(key, dtype, None)?, self.value(wanted, DType::I32, None)?);
        let target = target.filter(|target| target.dtype == DType::I32 && target.step == 4);
        let positions = target.unwrap_or_else(|| self.out.scratch(DType::I32, all));
        let entries = self.out.room(self.out.tiling.width * sorts::entry_bytes(dtype));
        let views = vec![self.out.contiguous(keys), wanted, entries, positions];
        self.out.push(Action::Loop(sorts::sorter(dtype, order), self.out.token), Extent::Rows(all), views, 3);
        Ok(positions)
    }

    /// A block that has the first state for the first tile of each line, and then what the tile before left there.
    pub fn state(&mut self, first: ValueId, dtype: DType) -> Result<View> {
        let (first, all) = (self.value(first, dtype, None)?, self.out.within_tile(Spread::ALL));
        let state = self.out.scratch(dtype, all);
        self.out.copy(first, state, all);
        // Since it reads itself, it counts as changed for every tile.
        self.out.change_last(|step| Step { reads: vec![state.slot], starts_totals: true, ..step });
        Ok(state)
    }

    pub fn recurrence(&mut self, part: usize, steps: &[[ValueId; 2]]) -> Result<View> {
        let (all, mut views) = (self.out.within_tile(Spread::ALL), Vec::new());
        for &[state, next] in steps {
            let dtype = self.stage.values[state].dtype;
            views.push([self.value(state, dtype, None)?, self.value(next, dtype, None)?]);
        }
        for &[state, mut next] in &views {
            // A part that takes another's value must not see it change.
            if views.iter().any(|[other, _]| other.slot == next.slot) {
                let kept = std::mem::replace(&mut next, self.out.scratch(state.dtype, all));
                self.out.copy(kept, next, all);
            }
            self.next_states.push([state, next]);
        }
        Ok(self.next_states[part][1])
    }

    /// Gives the states their next values, once nothing else in the tile reads them.
    pub fn end_step(&mut self) {
        for [state, next] in std::mem::take(&mut self.next_states) {
            self.out.copy(next, state, self.out.within_tile(Spread::ALL));
            self.out.change_last(|step| Step { writes: None, ..step });
        }
    }
}
