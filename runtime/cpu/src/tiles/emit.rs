//! Appends steps for a tile: scratch blocks and copies.

use std::collections::HashMap;

use oploom_ir::DType;
use oploom_simd::{LANES, Token};
use oploom_validator::Result;

use super::steps::{Action, Extent, Rows, Slot, Spread, Step, View};
use super::tiling::Tiling;
use crate::operands::{Operands, Origin};
use crate::routines::moves;

pub(super) struct Emitter<'a, 'c> {
    pub operands: &'a mut Operands<'c>,
    pub tiling: Tiling,
    pub token: Token,
    pub steps: Vec<Step>,
    /// For each slot.
    pub origins: Vec<Origin>,
    /// The end of the scratch memory that is taken.
    pub scratch_end: usize,
    pub strip_bytes: usize,
    /// The slots of the blocks that the tile has for itself.
    blocks: Vec<Slot>,
    packed: HashMap<(View, Option<Spread>), View>,
}

impl<'a, 'c> Emitter<'a, 'c> {
    /// Its blocks start at `scratch`.
    pub fn new(tiling: Tiling, token: Token, operands: &'a mut Operands<'c>, scratch: usize) -> Self {
        let (steps, origins, blocks, packed) = Default::default();
        Emitter { operands, tiling, token, steps, origins, scratch_end: scratch, strip_bytes: 0, blocks, packed }
    }

    fn reserve(&mut self, bytes: usize) -> Slot {
        let slot = self.slot(Origin::Scratch(self.scratch_end));
        self.scratch_end += bytes.next_multiple_of(64);
        self.blocks.push(slot);
        slot
    }

    /// Memory for a step's own use, which does not count against the tile.
    pub fn room(&mut self, bytes: usize) -> View {
        self.strip_bytes += bytes.next_multiple_of(64);
        View { slot: self.reserve(bytes), rows: Rows::Stride(0), step: 1, dtype: DType::U8 }
    }

    pub fn change_last(&mut self, change: impl FnOnce(Step) -> Step) {
        let last = self.steps.pop();
        self.steps.extend(last.map(change));
    }

    /// One number for the whole tile.
    pub fn constant(&mut self, value: oploom_ir::Scalar, dtype: DType) -> Result<View> {
        // With a copy for each lane, it needs no splat.
        let table = self.operands.table_of(&value.to_bits(dtype).to_le_bytes()[..dtype.size()].repeat(LANES), dtype)?;
        let view = View { slot: self.slot(Origin::Buffer(table)), rows: Rows::Stride(0), step: 0, dtype };
        self.packed.insert((view, None), view);
        Ok(view)
    }

    pub fn slot(&mut self, origin: Origin) -> Slot {
        self.operands.reach(origin);
        self.origins.push(origin);
        self.origins.len() - 1
    }

    /// Rows at these offsets.
    pub fn listed(&mut self, offsets: impl IntoIterator<Item = isize>) -> Result<Rows> {
        let table =
            self.operands.table_of(&Vec::from_iter(offsets.into_iter().flat_map(isize::to_ne_bytes)), DType::I64)?;
        Ok(Rows::Listed(self.slot(Origin::Buffer(table))))
    }

    /// A copy of the `count` rows, `stride` apart, that start at the view's, with no gaps between them.
    /// It lives in the second-level cache, so it does not count against the tile.
    pub fn strip(&mut self, view: View, count: usize, stride: isize) -> View {
        let size = view.dtype.size();
        let bytes = (count * self.tiling.width * size).next_multiple_of(64);
        let slot = self.reserve(bytes);
        self.strip_bytes += bytes;
        let strip = View { slot, rows: Rows::Stride((self.tiling.width * size) as isize), ..view };
        let action = Action::Loop(moves::copier(size, view.step, view.step), self.token);
        self.push(action, Extent::Tall(count), vec![View { rows: Rows::Stride(stride), ..view }, strip], 1);
        View { slot, ..view }
    }

    /// `count` copies of a row that is the same for the whole tile, as one row.
    pub fn repeated(&mut self, view: View, count: usize) -> View {
        let size = view.dtype.size();
        let row = self.block(view.dtype, false, count * self.tiling.width, size);
        let copies = View { rows: Rows::Stride((self.tiling.width * size) as isize), ..row };
        let action = Action::Loop(moves::copier(size, view.step, row.step), self.token);
        self.push(action, Extent::Tall(count), vec![view, copies], 1);
        row
    }

    /// `spread` without a direction that the tile does not have.
    pub fn within_tile(&self, spread: Spread) -> Spread {
        Spread { rows: spread.rows && self.tiling.rows > 1, columns: spread.columns && self.tiling.width > 1 }
    }

    fn block(&mut self, dtype: DType, each_row: bool, width: usize, step: usize) -> View {
        let row_bytes = width * dtype.size();
        let bytes = row_bytes * if each_row { self.tiling.rows } else { 1 };
        let slot = self.reserve(bytes.max(LANES * dtype.size()));
        View { slot, rows: Rows::Stride(if each_row { row_bytes as isize } else { 0 }), step: step as isize, dtype }
    }

    pub fn scratch(&mut self, dtype: DType, spread: Spread) -> View {
        let (width, step) = if spread.columns { (self.tiling.width, dtype.size()) } else { (1, 0) };
        self.block(dtype, spread.rows, width, step)
    }

    /// Adds a step that reads `views`, apart from the one at `output`. A step into scratch memory is
    /// skipped when nothing that it reads has changed.
    pub fn push(&mut self, action: Action, extent: Extent, views: Vec<View>, output: usize) {
        // A step that counted its own block among its inputs would never be skipped.
        let inputs = views.iter().enumerate().filter(|&(at, _)| at != output).flat_map(|(_, view)| view.slots());
        let reads = inputs.filter(|&slot| slot != views[output].slot).collect();
        let writes = Some(views[output].slot).filter(|slot| self.blocks.contains(slot));
        self.steps.push(Step { action, extent, views, reads, writes, starts_totals: false });
    }

    /// The view as one long row over `spread`, if its elements are evenly spaced.
    pub fn flat(&self, view: View, spread: Spread) -> Option<View> {
        let size = view.dtype.size() as isize;
        let step = match (spread.rows, spread.columns, view.rows) {
            _ if view.spread() == Spread::default() && spread != Spread::default() => 0,
            (false, false, _) => size,
            (false, true, _) => view.step,
            (true, false, Rows::Stride(stride)) => stride,
            (true, true, Rows::Stride(stride))
                if stride == view.step * self.tiling.width as isize && !self.tiling.width_varies =>
            {
                view.step
            }
            _ => return None,
        };
        Some(View { rows: Rows::Stride(0), step, ..view })
    }

    pub fn is_dense(&self, view: View, spread: Spread) -> bool {
        self.flat(view, spread).is_some_and(|flat| flat.step == view.dtype.size() as isize)
    }

    pub fn copy(&mut self, from: View, to: View, spread: Spread) {
        let size = from.dtype.size();
        let (from, to, extent) = match (self.flat(from, spread), self.flat(to, spread)) {
            (Some(from), Some(to)) => (from, to, Extent::Flat(spread)),
            _ if spread.columns => (from, to, Extent::Rows(spread)),
            _ => (View { step: size as isize, ..from }, View { step: size as isize, ..to }, Extent::Rows(spread)),
        };
        self.push(Action::Loop(moves::copier(size, from.step, to.step), self.token), extent, vec![from, to], 1);
    }

    /// The view with an element for every point of `spread`, and no gaps but those after a partial row.
    pub fn dense(&mut self, view: View, spread: Spread) -> View {
        if self.is_dense(view, spread) { view } else { self.in_block(view, spread) }
    }

    /// The same, in scratch memory.
    pub fn in_block(&mut self, view: View, spread: Spread) -> View {
        if self.blocks.contains(&view.slot) && view.spread() == spread {
            return view;
        }
        if let Some(&packed) = self.packed.get(&(view, Some(spread))) {
            return packed;
        }
        let packed = self.scratch(view.dtype, spread);
        self.copy(view, packed, spread);
        self.packed.insert((view, Some(spread)), packed);
        packed
    }

    /// The view with each row contiguous.
    pub fn contiguous(&mut self, view: View) -> View {
        match view.dtype.size() as isize {
            size if self.tiling.width == 1 => View { step: size, ..view },
            size if view.step == size => view,
            _ => self.dense(view, Spread { columns: true, ..view.spread() }),
        }
    }

    /// A view that has one value for each row, as [`LANES`] copies of it.
    pub fn splat(&mut self, view: View) -> View {
        let view = View { step: 0, ..view };
        if let Some(&packed) = self.packed.get(&(view, None)) {
            return packed;
        }
        let (size, each_row) = (view.dtype.size(), view.spread().rows);
        let lanes = self.block(view.dtype, each_row, LANES, size);
        let action = Action::Loop(moves::copier(size, 0, size as isize), self.token);
        self.push(action, if each_row { Extent::Wide(LANES) } else { Extent::Fixed(LANES) }, vec![view, lanes], 1);
        *self.packed.entry((view, None)).or_insert(View { step: 0, ..lanes })
    }
}
