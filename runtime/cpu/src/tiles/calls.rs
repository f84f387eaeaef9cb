//! Appends a call of a microkernel or a chain, with its arguments laid out as it takes them.

use oploom_ir::DType;
use oploom_simd::{Instance, LANES};
use oploom_validator::Result;

use super::emit::Emitter;
use super::steps::{Action, Extent, Rows, Spread, View};
use crate::chain::RowChain;
use crate::no_microkernel;
use crate::routines::casts::{self, Cast};

/// Narrower rows than this are packed end to end, so that vectors stay full.
const NARROWEST_ROW: usize = 2 * LANES;

/// A short row that repeats is laid end to end up to about this many elements, which stay in the first-level cache.
const PATTERN: usize = 1024;

/// How a call goes over the tile.
#[derive(Clone, Copy)]
struct Walk {
    spread: Spread,
    /// Row by row, and not as one long row.
    by_rows: bool,
    /// If not by rows, it takes each run of this many as one long row, and not the whole tile.
    run: Option<usize>,
    /// Where it writes, if it can.
    target: Option<View>,
    /// Too few elements for a microkernel are computed in blocks of their own, which have room for a group of lanes.
    is_padded: bool,
    /// One bit for each argument that has one value for all of what the call takes as a row.
    singles: u32,
}

fn is_same_for_each_row(view: &View) -> bool {
    view.spread() == Spread { rows: false, columns: true }
}

impl Emitter<'_, '_> {
    fn walk(&self, args: &[View], dtype: DType, target: Option<View>) -> Walk {
        let spread = args.iter().fold(Spread::default(), |spread, arg| spread.union(arg.spread()));
        let target = target.filter(|target| target.dtype == dtype && spread == self.within_tile(Spread::ALL));
        let is_ready = |view: &View| view.spread() == Spread::default() || self.is_dense(*view, spread);
        let width = self.tiling.width;
        // A short row that repeats is worth laying end to end once, where it would otherwise end in a part of a group.
        let is_pattern = |view: &View| !view.spread().rows && !width.is_multiple_of(LANES) && width < 16 * LANES;
        let packs_cheaply = args.iter().all(|arg| is_ready(arg) || is_pattern(arg)) && target.iter().all(is_ready);
        let is_wide = width >= NARROWEST_ROW || width == LANES;
        let by_rows = spread == Spread::ALL && (self.tiling.width_varies || (is_wide && !packs_cheaply));
        let elements = if spread.rows { self.tiling.rows } else { 1 } * if spread.columns { width } else { 1 };
        let is_single = |view: &View| if by_rows { view.step == 0 } else { view.spread() == Spread::default() };
        let singles = args.iter().enumerate().map(|(at, arg)| u32::from(is_single(arg)) << at).sum();
        let whole_groups = LANES >> width.trailing_zeros().min(LANES.trailing_zeros());
        let run = (PATTERN / width).max(1).next_multiple_of(whole_groups);
        let repeats = !by_rows && spread == Spread::ALL && args.iter().any(is_same_for_each_row);
        let run = Some(run).filter(|run| repeats && 2 * run <= self.tiling.rows);
        Walk { spread, by_rows, run, target, is_padded: !by_rows && elements < LANES, singles }
    }

    /// An argument with an element for each of the call's.
    fn laid_out(&mut self, arg: View, walk: Walk) -> Result<View> {
        if walk.by_rows {
            return Ok(self.contiguous(arg));
        }
        if let Some(run) = walk.run.filter(|_| is_same_for_each_row(&arg)) {
            return Ok(self.repeated(arg, run));
        }
        let dense = if walk.is_padded { self.in_block(arg, walk.spread) } else { self.dense(arg, walk.spread) };
        self.joined(dense, walk)
    }

    /// A dense view, as the long rows of a call that does not go row by row.
    fn joined(&self, view: View, walk: Walk) -> Result<View> {
        let flat = self.flat(view, walk.spread).ok_or_else(no_microkernel)?;
        Ok(View {
            rows: Rows::Stride(walk.run.map_or(0, |run| (run * self.tiling.width) as isize * flat.step)),
            ..flat
        })
    }

    /// Adds the step, and returns where it writes.
    fn add_call(&mut self, action: Action, walk: Walk, mut views: Vec<View>, dtype: DType) -> Result<View> {
        let Walk { spread, by_rows, is_padded, .. } = walk;
        let can_write = |target: &View| {
            !is_padded && if by_rows { target.step == dtype.size() as isize } else { self.is_dense(*target, spread) }
        };
        let output = walk.target.filter(can_write).unwrap_or_else(|| self.scratch(dtype, spread));
        views.push(if by_rows { output } else { self.joined(output, walk)? });
        let extent = match (by_rows, is_padded) {
            (true, _) => Extent::Rows(spread),
            (false, true) => Extent::Fixed(LANES),
            (false, false) => walk.run.map_or(Extent::Flat(spread), Extent::Joined),
        };
        let at = views.len() - 1;
        self.push(action, extent, views, at);
        Ok(output)
    }

    /// Runs the best of `instances` on `args`. It writes straight to `target` if it can, and returns where it wrote.
    pub fn call(
        &mut self,
        (name, instances): (&str, &[Instance]),
        args: &[View],
        dtype: DType,
        target: Option<View>,
    ) -> Result<View> {
        let walk = self.walk(args, dtype, target);
        // A long row of one value for all rows is worth laying out, to suit a form that reads the others once a row.
        let is_uniform = |at: usize| args[at].spread() == Spread::default() && self.tiling.width >= 16 * LANES;
        let suits = |instance: &&Instance| {
            let others = oploom_ir::bits((walk.singles & !instance.scalars).into());
            instance.suits(args.iter().map(|arg| arg.dtype), dtype)
                && instance.scalars & !walk.singles == 0
                && (!instance.is_for_rows || (walk.by_rows && others.clone().all(is_uniform)))
        };
        let best =
            instances.iter().filter(suits).max_by_key(|instance| (instance.is_for_rows, instance.scalars.count_ones()));
        let instance = best.ok_or_else(no_microkernel)?;
        let mut views = Vec::new();
        for (at, &arg) in args.iter().enumerate() {
            views.push(match (instance.scalars >> at & 1 == 1, walk.singles >> at & 1 == 1) {
                (true, _) if matches!(arg.rows, Rows::Listed(_)) => View { step: 0, ..self.dense(arg, Spread::ROWS) },
                (true, _) => arg,
                (false, true) if !instance.is_for_rows => self.splat(arg),
                _ => self.laid_out(arg, walk)?,
            });
        }
        self.add_call(Action::Call(instance.code, self.token, name.to_owned()), walk, views, dtype)
    }

    /// Runs a chain on its source and then its operands.
    pub fn chain(&mut self, chain: RowChain, args: &[View], dtype: DType, target: Option<View>) -> Result<View> {
        let (walk, mut views) = (self.walk(args, dtype, target), Vec::new());
        for (at, &arg) in args.iter().enumerate() {
            let is_scalar = at > 0 && walk.singles >> at & 1 == 1;
            views.push(if is_scalar { arg } else { self.laid_out(arg, walk)? });
        }
        self.add_call(Action::Chain(chain, self.token), walk, views, dtype)
    }

    /// Adds what a chain gives for each row to that row's total.
    pub fn summed_chain(&mut self, chain: RowChain, args: &[View], totals: View) {
        let mut views = Vec::new();
        for (at, &arg) in args.iter().enumerate() {
            views.push(if at > 0 && arg.step == 0 { arg } else { self.contiguous(arg) });
        }
        views.push(totals);
        self.push(Action::Chain(chain, self.token), Extent::Rows(self.within_tile(Spread::ALL)), views, args.len());
    }

    /// The view's elements as another type, as by `as`.
    pub fn convert(&mut self, mut view: View, dtype: DType, target: Option<View>) -> Result<View> {
        while view.dtype != dtype {
            view = match casts::next_step(view.dtype, dtype) {
                Cast::Free(dtype) => View { dtype, ..view },
                Cast::Through(instance, next) => {
                    self.call(("cast", &[instance]), &[view], next, target.filter(|_| next == dtype))?
                }
            };
        }
        Ok(view)
    }

    /// Where the tile's rows are, given each axis's stride.
    pub fn rows_along(&mut self, strides: &[isize]) -> Result<Rows> {
        match self.tiling.row_stride(strides) {
            Some(stride) => Ok(Rows::Stride(if self.tiling.rows > 1 { stride } else { 0 })),
            None => self.listed(self.tiling.row_offsets(strides)),
        }
    }
}
