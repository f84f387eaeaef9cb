//! From a stage to the steps of one tile: its loads, its checks and its store.

use std::collections::HashMap;

use oploom_ir::{DType, Func, Reduction};
use oploom_loops::{Access, Check, Kind, Stage, Store, Subscript, ValueId};
use oploom_simd::{LANES, Token};
use oploom_validator::Result;

use super::Tiled;
use super::emit::Emitter;
use super::steps::{Action, Extent, Locate, Rows, Spread, Step, View};
use super::tiling::Tiling;
use crate::operands::{Operands, Origin, Source};
use crate::routines::gathers::{self, Scale};
use crate::routines::{folds, moves, sums};

/// Below this, short runs of output cost more than scratch blocks in the second-level cache do.
pub(super) const SMALLEST_TILE: usize = 4 << 10;
/// A tile's scratch blocks should stay in a 32 KiB first-level cache, beside the data that streams through.
const SCRATCH_BUDGET: usize = 20 << 10;

/// `locals` says where each local buffer is, and the stage's own scratch memory starts at `scratch`. If the stage has
/// a total, that is what it stores. A tile has at most `elements`.
pub(crate) fn lower(
    stage: &Stage,
    mut elements: usize,
    operands: &mut Operands<'_>,
    locals: &[Option<usize>],
    scratch: usize,
    token: Token,
) -> Result<Tiled> {
    loop {
        let out = Emitter::new(Tiling::new(stage, operands, elements), token, operands, scratch);
        let mut lowering =
            Lowering { stage, locals, out, views: HashMap::new(), offsets: HashMap::new(), next_states: Vec::new() };
        let live = lowering.all_steps()?;
        let Emitter { tiling, steps, origins, scratch_end, strip_bytes, .. } = lowering.out;
        let tile_bytes = scratch_end - scratch - strip_bytes;
        if tile_bytes <= SCRATCH_BUDGET || elements == SMALLEST_TILE {
            return Ok(Tiled { tiling, steps, live, origins, scratch_end });
        }
        let fitting = (tiling.rows * tiling.width).min(elements) * SCRATCH_BUDGET / tile_bytes;
        elements = fitting.min(elements * 7 / 8).max(SMALLEST_TILE);
    }
}

pub(super) struct Lowering<'a, 'c> {
    pub stage: &'a Stage,
    locals: &'a [Option<usize>],
    pub out: Emitter<'a, 'c>,
    /// Each value as first computed (`None`), and as converted to other types.
    pub views: HashMap<(ValueId, Option<DType>), View>,
    offsets: HashMap<(Rows, View, Scale, DType), View>,
    /// Each state of a recurrence, with its next value.
    pub next_states: Vec<[View; 2]>,
}

/// An access, as the tile sees it.
struct Located {
    view: View,
    /// What is added to each element's address, where that differs along a row.
    subscripts: Option<(View, Scale)>,
}

impl Lowering<'_, '_> {
    /// If the stage has a live part, returns the number of steps that come before its loop, and its ends.
    fn all_steps(&mut self) -> Result<Option<(usize, [View; 2])>> {
        let stage = self.stage;
        if let (Some([start, end]), Some(store), Some((reduction, term))) =
            (stage.live, &stage.store, stage.reduction())
        {
            let (ends, totals) = (
                [self.value(start, DType::I64, None)?, self.value(end, DType::I64, None)?],
                self.locate(&store.access)?.view,
            );
            self.start_totals(reduction, totals)?;
            let head = self.out.steps.len();
            stage.checks.iter().try_for_each(|check| self.check(check))?;
            return self.fold_in_two_levels(reduction, term, totals).map(|()| Some((head, ends)));
        }
        stage.checks.iter().try_for_each(|check| self.check(check))?;
        stage.store.iter().try_for_each(|store| self.store(store))?;
        self.end_step();
        Ok(None)
    }

    fn subscript(&mut self, id: ValueId) -> Result<View> {
        self.value(id, if self.stage.values[id].range.fits(DType::I32) { DType::I32 } else { DType::I64 }, None)
    }

    fn locate(&mut self, access: &Access) -> Result<Located> {
        let dtype = self.out.operands.buffers[access.buffer].dtype;
        let size = dtype.size() as isize;
        let strides = Vec::from_iter(access.strides.iter().map(|stride| stride.get() as isize * size));
        let mut all = Vec::new();
        for &Subscript { value, stride, size: length } in &access.subscripts {
            all.push((
                self.subscript(value)?,
                Scale { last: length.get() as u64 - 1, stride: stride.get() as isize * size },
            ));
        }
        let with_spread =
            |keep: fn(Spread) -> bool| Vec::from_iter(all.iter().copied().filter(|each| keep(each.0.spread())));

        let origin = Origin::of(access.buffer, self.locals);
        let (slot, mut rows) = (self.out.slot(origin), self.out.rows_along(&strides)?);
        let (tiling, mut base) = (&self.out.tiling, access.base.map(|distance| distance * size as i64));
        base.constant += origin.start() as i64;
        let per_count = tiling.counters.iter().map(|counter| strides[counter.axis] * counter.step as isize).collect();
        let step = if tiling.width > 1 { strides[tiling.column_axis] } else { 0 };
        let (views, scales) = with_spread(|spread| spread == Spread::default()).into_iter().unzip();
        let action =
            Action::Locate(Locate { base, per_count, scales, is_volatile: matches!(origin, Origin::Scratch(_)) });
        let extent = Extent::Flat(Spread::default());
        self.out.steps.push(Step {
            action,
            extent,
            views,
            reads: Vec::new(),
            writes: Some(slot),
            starts_totals: false,
        });

        for (subscripts, scale) in with_spread(|spread| spread == Spread::ROWS) {
            rows = Rows::Listed(self.add_offsets(rows, (subscripts, scale), Spread::ROWS, DType::I64).slot);
        }
        let subscripts = self.along_row(&with_spread(|spread| spread.columns));
        Ok(Located { view: View { slot, rows, step, dtype }, subscripts })
    }

    /// One subscript in place of all those that vary along a row.
    fn along_row(&mut self, subscripts: &[(View, Scale)]) -> Option<(View, Scale)> {
        let (&(first, scale), others) = subscripts.split_first()?;
        if others.is_empty() {
            return Some((self.out.contiguous(first), scale));
        }
        let spread = subscripts.iter().fold(Spread::default(), |spread, each| spread.union(each.0.spread()));
        let reach_of = |&(view, scale): &(View, Scale)| {
            u64::try_from(scale.stride).ok().filter(|_| view.dtype == DType::I32)?.checked_mul(scale.last)
        };
        // Offsets that fit in words are gathered by vectors.
        let reach = subscripts.iter().try_fold(0u64, |sum, each| sum.checked_add(reach_of(each)?));
        let reach = reach.filter(|&reach| reach <= i32::MAX as u64);
        let dtype = if reach.is_some() { DType::I32 } else { DType::I64 };
        let mut sum = self.add_offsets(Rows::Stride(0), (first, scale), spread, dtype);
        for &next in others {
            sum = self.add_offsets(Rows::Listed(sum.slot), next, spread, dtype);
        }
        Some((sum, Scale { last: reach.unwrap_or(u64::MAX), stride: 1 }))
    }

    /// An offset for each point of `spread`: that of `base`, plus a scaled subscript.
    fn add_offsets(&mut self, base: Rows, (subscripts, scale): (View, Scale), spread: Spread, dtype: DType) -> View {
        let subscripts = self.out.dense(subscripts, spread);
        if let Some(&sums) = self.offsets.get(&(base, subscripts, scale, dtype)) {
            return sums;
        }
        let sums = self.out.scratch(dtype, spread);
        // Whole rows of a block are summed even where a tile is narrow: what is spare is clamped, and never used.
        let extent = if spread == Spread::ALL { Extent::Wide(self.out.tiling.width) } else { Extent::Flat(spread) };
        let earlier = match base {
            Rows::Listed(slot) => View { slot, rows: Rows::Stride(0), step: 1, dtype },
            Rows::Stride(_) => View { rows: base, step: 0, ..sums },
        };
        let code = if dtype == DType::I32 {
            gathers::add_word_offsets
        } else {
            gathers::offset_adder(subscripts.dtype.size())
        };
        let action = Action::Indexed(code, scale, self.out.token);
        self.out.push(action, extent, vec![earlier, sums, subscripts], 1);
        self.offsets.insert((base, subscripts, scale, dtype), sums);
        sums
    }

    pub fn load(&mut self, access: &Access, target: Option<View>) -> Result<View> {
        let Located { mut view, subscripts } = self.locate(access)?;
        if let Source::Counting = self.out.operands.sources[access.buffer] {
            let numbers = self.out.scratch(view.dtype, view.spread());
            let action = Action::Loop(moves::counter(view.dtype.size()), self.out.token);
            self.out.push(action, Extent::Rows(view.spread()), vec![view, numbers], 1);
            return Ok(numbers);
        }
        let Some((subscripts, mut scale)) = subscripts else { return Ok(view) };
        if self.out.tiling.stripped.as_ref() == Some(access) && !view.spread().rows {
            view = self.out.strip(view, scale.last as usize + 1, scale.stride);
            scale.stride = view.step * self.out.tiling.width as isize;
        }
        let spread = view.spread().union(subscripts.spread());
        let target = target.filter(|target| target.dtype == view.dtype && spread == self.out.within_tile(Spread::ALL));
        let output = target.unwrap_or_else(|| self.out.scratch(view.dtype, spread));
        let code = gathers::indexed_copier(view.dtype.size(), subscripts.dtype.size(), false);
        self.out.push(
            Action::Indexed(code, scale, self.out.token),
            Extent::Rows(spread),
            vec![view, output, subscripts],
            1,
        );
        Ok(output)
    }

    fn check(&mut self, check: &Check) -> Result<()> {
        let subject = match self.stage.values[check.subject].dtype {
            DType::Bool => self.value(check.subject, DType::Bool, None)?,
            _ => self.subscript(check.subject)?,
        };
        let guard = match check.guard {
            Some(guard) => self.value(guard, DType::Bool, None)?,
            None => self.out.constant(true.into(), DType::Bool)?,
        };
        let mut views = vec![subject, guard];
        for &id in &check.shown {
            let dtype = self.stage.values[id].dtype;
            views.push(if dtype == DType::I64 { self.subscript(id)? } else { self.value(id, dtype, None)? });
        }
        let spread = views.iter().fold(Spread::default(), |spread, view| spread.union(view.spread()));
        views[0] = self.out.dense(subject, spread);
        let (action, reads) =
            (Action::Check(check.clone(), self.out.token), views.iter().flat_map(View::slots).collect());
        let writes = Some(self.out.slot(Origin::Scratch(0)));
        self.out.steps.push(Step { action, extent: Extent::Rows(spread), views, reads, writes, starts_totals: false });
        Ok(())
    }

    fn store(&mut self, store: &Store) -> Result<()> {
        let Located { view: target, subscripts } = self.locate(&store.access)?;
        if let Kind::Total(reduction, term) = self.stage.values[store.value].kind {
            return self.start_totals(reduction, target).and_then(|()| self.fold(reduction, term, target));
        } else if let Some(reduction) = self.stage.combines {
            return self.combine(reduction, store.value, target, subscripts);
        }
        let all = self.out.within_tile(Spread::ALL);
        // A microkernel computes the end of a row twice, so it must not write over what it reads.
        let is_direct = subscripts.is_none()
            && target.spread() == all
            && !self.stage.is_in_place()
            && self.stage.recurrence().is_empty();
        let value = self.value(store.value, target.dtype, is_direct.then_some(target))?;
        if let Some((subscripts, scale)) = subscripts {
            let code = gathers::indexed_copier(target.dtype.size(), subscripts.dtype.size(), true);
            self.out.push(
                Action::Indexed(code, scale, self.out.token),
                Extent::Rows(all),
                vec![value, target, subscripts],
                1,
            );
        } else if value != target {
            let is_kept = matches!(value.rows, Rows::Listed(_)) && self.repeats_short_rows(store.value);
            let value = if is_kept { self.out.dense(value, all) } else { value };
            self.out.copy(value, target, all);
        }
        Ok(())
    }

    /// Whether it is a gather of short rows, which the next tile will often gather again.
    fn repeats_short_rows(&self, id: ValueId) -> bool {
        let (Kind::Load(load), Some(fastest)) = (&self.stage.values[id].kind, self.out.tiling.counters.last()) else {
            return false;
        };
        let repeats = |subscript: &Subscript| {
            self.stage.values[subscript.value].axes == 1 << fastest.axis && 2 * subscript.size.count() <= fastest.extent
        };
        fastest.step == 1 && self.out.tiling.width < LANES / 2 && load.subscripts.iter().any(repeats)
    }

    /// A write that combines. Its rows go in order.
    fn combine(
        &mut self,
        reduction: Reduction,
        value: ValueId,
        target: View,
        subscripts: Option<(View, Scale)>,
    ) -> Result<()> {
        let (terms, all) = (self.value(value, target.dtype, None)?, Extent::Rows(self.out.within_tile(Spread::ALL)));
        let (action, views) = match subscripts {
            Some((subscripts, scale)) => {
                let code = gathers::indexed_combiner(reduction, target.dtype, subscripts.dtype.size());
                (Action::Indexed(code, scale, self.out.token), vec![terms, target, subscripts])
            }
            None => (
                Action::Loop(folds::folder(reduction, target.dtype), self.out.token),
                vec![self.out.contiguous(terms), target],
            ),
        };
        self.out.push(action, all, views, 1);
        Ok(())
    }

    fn start_totals(&mut self, reduction: Reduction, totals: View) -> Result<()> {
        let identity = self.out.constant(reduction.identity(totals.dtype), totals.dtype)?;
        self.out.copy(identity, totals, totals.spread());
        self.out.change_last(|step| Step { starts_totals: true, ..step });
        Ok(())
    }

    /// A live part is not split into chunks, so a float sum across rows takes each tile's total apart.
    fn fold_in_two_levels(&mut self, reduction: Reduction, term: ValueId, totals: View) -> Result<()> {
        if totals.step == 0 || (reduction, totals.dtype) != (Reduction::Sum, DType::F32) {
            return self.fold(reduction, term, totals);
        }
        let (zero, own) = (self.out.constant(0.into(), DType::F32)?, self.out.scratch(DType::F32, totals.spread()));
        self.out.copy(zero, own, own.spread());
        self.fold(reduction, term, own)?;
        let add = Action::Loop(folds::folder(reduction, DType::F32), self.out.token);
        self.out.push(add, Extent::Rows(own.spread()), vec![own, totals], 1);
        Ok(())
    }

    /// Sums rows that are each multiplied by one number, if that is what the terms are. Returns whether it did.
    fn add_weighted_rows(&mut self, reduction: Reduction, term: ValueId, totals: View) -> Result<bool> {
        let is_one_row = totals.step == 4 && totals.rows == Rows::Stride(0) && self.out.tiling.width >= LANES;
        let sums_floats =
            (reduction, totals.dtype, self.stage.values[term].dtype) == (Reduction::Sum, DType::F32, DType::F32);
        let varies = |id: ValueId| self.stage.values[id].axes >> self.out.tiling.column_axis & 1 == 1;
        let (rows, weights) = match self.stage.arguments_of(term, Func::Mul).filter(|_| is_one_row && sums_floats) {
            Some([a, b]) if varies(a) && !varies(b) => (a, b),
            Some([a, b]) if varies(b) && !varies(a) => (b, a),
            _ => return Ok(false),
        };
        let (rows, weights) = (self.value(rows, DType::F32, None)?, self.value(weights, DType::F32, None)?);
        let (views, extent) =
            (vec![self.out.contiguous(rows), weights, totals], Extent::Rows(self.out.within_tile(Spread::ALL)));
        self.out.push(Action::Loop(sums::add_weighted_rows, self.out.token), extent, views, 2);
        Ok(true)
    }

    /// Sums the squares along each row, less one number for the row, if that is what the terms are. Returns whether it did.
    fn add_squares(&mut self, term: ValueId, totals: View) -> Result<bool> {
        let (stage, is_long) = (self.stage, self.out.tiling.width >= 2 * LANES);
        let varies = |id: ValueId| stage.values[id].axes >> self.out.tiling.column_axis & 1 == 1;
        let root = match stage.arguments_of(term, Func::Mul).filter(|_| is_long) {
            Some([a, b]) if a == b && varies(a) && stage.values[term].dtype == DType::F32 => a,
            _ => return Ok(false),
        };
        let (rows, centres) = match stage.arguments_of(root, Func::Sub).filter(|&[_, centre]| !varies(centre)) {
            Some([rows, centre]) => (rows, self.value(centre, DType::F32, None)?),
            None => (root, self.out.constant(0.into(), DType::F32)?),
        };
        let rows = self.value(rows, DType::F32, None)?;
        let (views, extent) =
            (vec![self.out.contiguous(rows), centres, totals], Extent::Rows(self.out.within_tile(Spread::ALL)));
        self.out.push(Action::Loop(sums::add_squares, self.out.token), extent, views, 2);
        Ok(true)
    }

    /// Combines a tile of terms into their totals.
    fn fold(&mut self, reduction: Reduction, term: ValueId, totals: View) -> Result<()> {
        let is_along_rows = totals.step == 0 && (reduction, totals.dtype) == (Reduction::Sum, DType::F32);
        let is_done = match is_along_rows {
            true => self.add_squares(term, totals)? || self.sum_in_chain(term, totals)?,
            false => self.add_weighted_rows(reduction, term, totals)?,
        };
        if is_done {
            return Ok(());
        }
        let terms = self.value(term, totals.dtype, None)?;
        let (views, token) =
            (vec![self.out.contiguous(terms), totals], self.out.token.for_rows_of(self.out.tiling.width / 2));
        let extent = Extent::Rows(self.out.within_tile(Spread::ALL));
        self.out.push(Action::Loop(folds::folder(reduction, totals.dtype), token), extent, views, 1);
        Ok(())
    }
}
