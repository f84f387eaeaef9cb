//! Appends steps for a tile: scratch blocks, copies, and kernels with their arguments made ready.

use std::collections::HashMap;

use oploom_ir::DType;
use oploom_validator::{Error, Result};

use super::steps::{Action, Extent, Rows, Slot, Span, Step, View};
use super::tables::Tables;
use super::tiling::Tiling;
use super::{Isa, converts, moves};
use crate::kernel::{Form, Instance, LANES};
use crate::nest::BufferId;

/// What a slot points at when a pass starts.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Buffer(BufferId),
    Table(usize),
    /// An offset into the worker's scratch memory.
    Scratch(usize),
    /// Nothing, until a step sets it.
    Unset,
}

impl Origin {
    #[inline(always)]
    pub fn address(self, buffers: &[*mut u8], tables: &[crate::tensor::Storage], scratch: *mut u8) -> *mut u8 {
        match self {
            Origin::Buffer(buffer) => buffers[buffer],
            Origin::Table(table) => tables[table].bytes().as_ptr().cast_mut(),
            Origin::Scratch(offset) => scratch.wrapping_add(offset),
            Origin::Unset => std::ptr::null_mut(),
        }
    }
}

/// Narrower rows than this are packed end to end, so that vectors stay full.
const NARROWEST_ROW: usize = 2 * LANES;

pub(super) struct Emitter<'a> {
    pub tables: &'a mut Tables,
    pub tiling: Tiling,
    pub isa: Isa,
    pub steps: Vec<Step>,
    pub origins: Vec<Origin>,
    pub scratch_bytes: usize,
    pub strip_bytes: usize,
    packed: HashMap<(View, Option<Span>), View>,
}

pub(super) fn no_kernel() -> Error {
    Error::unsupported("no-kernel", "no CPU kernel was generated for these types")
}

impl<'a> Emitter<'a> {
    pub fn new(tiling: Tiling, isa: Isa, tables: &'a mut Tables) -> Self {
        Emitter {
            tables,
            tiling,
            isa,
            steps: Vec::new(),
            origins: Vec::new(),
            scratch_bytes: 0,
            strip_bytes: 0,
            packed: HashMap::new(),
        }
    }

    pub fn slot(&mut self, origin: Origin) -> Slot {
        self.origins.push(origin);
        self.origins.len() - 1
    }

    /// Rows at these offsets.
    pub fn listed(&mut self, offsets: impl IntoIterator<Item = isize>) -> Result<Rows> {
        let table = self.tables.of_bytes(&Vec::from_iter(offsets.into_iter().flat_map(isize::to_ne_bytes)))?;
        Ok(Rows::Listed(self.slot(Origin::Table(table))))
    }

    fn with_listed_rows(&mut self, view: View) -> Result<View> {
        let Rows::Stride(stride) = view.rows else { return Ok(view) };
        Ok(View { rows: self.listed((0..self.tiling.rows as isize).map(|row| row * stride))?, ..view })
    }

    /// A copy of the `count` rows, `stride` apart, that start at the view's, with no gaps between them.
    /// It lives in the second-level cache, so it does not count against the tile.
    pub fn strip(&mut self, view: View, count: usize, stride: isize) -> View {
        let (size, slot) = (view.dtype.size(), self.slot(Origin::Scratch(self.scratch_bytes)));
        let bytes = (count * self.tiling.width * size).next_multiple_of(64);
        (self.scratch_bytes, self.strip_bytes) = (self.scratch_bytes + bytes, self.strip_bytes + bytes);
        let strip = View { slot, rows: Rows::Stride((self.tiling.width * size) as isize), ..view };
        let action = Action::Plain(moves::copier(size, view.step, view.step, self.isa));
        self.push(action, Extent::Tall(count), vec![View { rows: Rows::Stride(stride), ..view }, strip], 1);
        View { slot, ..view }
    }

    /// `span` without a direction that the tile does not have.
    pub fn within_tile(&self, span: Span) -> Span {
        Span { rows: span.rows && self.tiling.rows > 1, columns: span.columns && self.tiling.width > 1 }
    }

    fn block(&mut self, dtype: DType, each_row: bool, width: usize, step: usize) -> View {
        let (slot, row_bytes) = (self.slot(Origin::Scratch(self.scratch_bytes)), width * dtype.size());
        let bytes = row_bytes * if each_row { self.tiling.rows } else { 1 };
        self.scratch_bytes += bytes.max(LANES * dtype.size()).next_multiple_of(64);
        View { slot, rows: Rows::Stride(if each_row { row_bytes as isize } else { 0 }), step: step as isize, dtype }
    }

    pub fn scratch(&mut self, dtype: DType, span: Span) -> View {
        let (width, step) = if span.columns { (self.tiling.width, dtype.size()) } else { (1, 0) };
        self.block(dtype, span.rows, width, step)
    }

    /// Adds a step that reads `views`, apart from the one at `output`. A step into scratch memory is
    /// skipped when nothing that it reads has changed.
    pub fn push(&mut self, action: Action, extent: Extent, views: Vec<View>, output: usize) {
        let reads =
            views.iter().enumerate().filter(|&(at, _)| at != output).flat_map(|(_, view)| view.slots()).collect();
        let writes = Some(views[output].slot).filter(|&slot| matches!(self.origins[slot], Origin::Scratch(_)));
        self.steps.push(Step { action, extent, views, reads, writes });
    }

    /// The view as one long row over `span`, if its elements are evenly spaced.
    pub fn flat(&self, view: View, span: Span) -> Option<View> {
        let size = view.dtype.size() as isize;
        let step = match (span.rows, span.columns, view.rows) {
            _ if view.span() == Span::default() && span != Span::default() => 0,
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

    fn is_dense(&self, view: View, span: Span) -> bool {
        self.flat(view, span).is_some_and(|flat| flat.step == view.dtype.size() as isize)
    }

    pub fn copy(&mut self, from: View, to: View, span: Span) {
        let size = from.dtype.size();
        let (from, to, extent) = match (self.flat(from, span), self.flat(to, span)) {
            (Some(from), Some(to)) => (from, to, Extent::Flat(span)),
            _ if span.columns => (from, to, Extent::Rows(span)),
            _ => (View { step: size as isize, ..from }, View { step: size as isize, ..to }, Extent::Rows(span)),
        };
        self.push(Action::Plain(moves::copier(size, from.step, to.step, self.isa)), extent, vec![from, to], 1);
    }

    /// The view with an element for every point of `span`, and no gaps but those after a partial row.
    pub fn dense(&mut self, view: View, span: Span) -> View {
        if self.is_dense(view, span) { view } else { self.in_block(view, span) }
    }

    /// The same, in scratch memory.
    fn in_block(&mut self, view: View, span: Span) -> View {
        if matches!(self.origins[view.slot], Origin::Scratch(_)) && view.span() == span {
            return view;
        }
        if let Some(&packed) = self.packed.get(&(view, Some(span))) {
            return packed;
        }
        let packed = self.scratch(view.dtype, span);
        self.copy(view, packed, span);
        self.packed.insert((view, Some(span)), packed);
        packed
    }

    /// The view with each row contiguous.
    pub fn contiguous(&mut self, view: View) -> View {
        match view.dtype.size() as isize {
            size if self.tiling.width == 1 => View { step: size, ..view },
            size if view.step == size => view,
            _ => self.dense(view, Span { columns: true, ..view.span() }),
        }
    }

    /// A view that has one value for each row, as [`LANES`] copies of it.
    fn splat(&mut self, view: View) -> View {
        let view = View { step: 0, ..view };
        if let Some(&packed) = self.packed.get(&(view, None)) {
            return packed;
        }
        let (size, each_row) = (view.dtype.size(), view.span().rows);
        let lanes = self.block(view.dtype, each_row, LANES, size);
        let action = Action::Plain(moves::copier(size, 0, size as isize, self.isa));
        self.push(action, if each_row { Extent::Wide(LANES) } else { Extent::Fixed(LANES) }, vec![view, lanes], 1);
        *self.packed.entry((view, None)).or_insert(View { step: 0, ..lanes })
    }

    /// Runs the best of `instances` on `args`. It writes straight to `target` if it can, and returns where it wrote.
    pub fn kernel(
        &mut self,
        instances: &[Instance],
        args: &[View],
        dtype: DType,
        target: Option<View>,
    ) -> Result<View> {
        if !instances.iter().all(|instance| instance.suits(args.iter().map(|arg| arg.dtype), dtype)) {
            return Err(no_kernel());
        } else if let [instance @ Instance { form: Form::AnyRows, .. }] = instances {
            return self.any_rows(instance, args, dtype, target);
        }
        let span = args.iter().fold(Span::default(), |span, arg| span.union(arg.span()));
        let target = target.filter(|target| target.dtype == dtype && span == self.within_tile(Span::ALL));
        let is_ready = |view: &View| view.span() == Span::default() || self.is_dense(*view, span);
        let width = self.tiling.width;
        // A short row that repeats is worth laying end to end once, where it would otherwise end in a part of a chunk.
        let is_pattern = |view: &View| !view.span().rows && !width.is_multiple_of(LANES) && width < 16 * LANES;
        let packs_cheaply = args.iter().all(|arg| is_ready(arg) || is_pattern(arg)) && target.iter().all(is_ready);
        let is_wide = width >= NARROWEST_ROW || width == LANES;
        let by_rows = span == Span::ALL && (self.tiling.width_varies || (is_wide && !packs_cheaply));

        // Too few elements for a kernel are computed in blocks of their own, which all have room for a group of lanes.
        let elements = if span.rows { self.tiling.rows } else { 1 } * if span.columns { width } else { 1 };
        let is_padded = !by_rows && elements < LANES;

        let is_single = |view: &View| if by_rows { view.step == 0 } else { view.span() == Span::default() };
        let singles: u32 = args.iter().enumerate().map(|(at, arg)| u32::from(is_single(arg)) << at).sum();
        // A long row of one value for all rows is worth laying out, to suit a form that reads the others once a row.
        let is_uniform = |at: usize| args[at].span() == Span::default() && width >= 16 * LANES;
        let suits = |scalars: u32| {
            by_rows && scalars & !singles == 0 && oploom_ir::bits((singles & !scalars).into()).all(is_uniform)
        };
        let fitting = instances.iter().filter(|instance| instance.form != Form::Listed || suits(instance.scalars));
        let instance = fitting
            .max_by_key(|instance| (instance.form == Form::Listed, instance.scalars.count_ones()))
            .ok_or_else(no_kernel)?;

        let mut views = Vec::new();
        for (at, &arg) in args.iter().enumerate() {
            views.push(match arg {
                _ if instance.scalars >> at & 1 == 1 => arg,
                _ if is_single(&arg) && instance.form != Form::Listed => self.splat(arg),
                _ if by_rows => self.contiguous(arg),
                _ => {
                    let dense = if is_padded { self.in_block(arg, span) } else { self.dense(arg, span) };
                    self.flat(dense, span).ok_or_else(no_kernel)?
                }
            });
        }
        let can_write =
            |target: &View| if by_rows { target.step == dtype.size() as isize } else { self.is_dense(*target, span) };
        let output =
            target.filter(|target| !is_padded && can_write(target)).unwrap_or_else(|| self.scratch(dtype, span));
        views.push(if by_rows { output } else { self.flat(output, span).ok_or_else(no_kernel)? });
        for view in views.iter_mut().filter(|_| instance.form == Form::Listed) {
            *view = self.with_listed_rows(*view)?;
        }
        let action = Action::Kernel { code: instance.code.get(self.isa), scalars: instance.scalars };
        let flat = if is_padded { Extent::Fixed(LANES) } else { Extent::Flat(span) };
        self.push(action, if by_rows { Extent::Rows(span) } else { flat }, views, args.len());
        Ok(output)
    }

    fn any_rows(&mut self, instance: &Instance, args: &[View], dtype: DType, target: Option<View>) -> Result<View> {
        let (span, size) = (self.within_tile(Span::ALL), dtype.size() as isize);
        let output = target.filter(|target| target.dtype == dtype && (target.step == size || !span.columns));
        let output = output.unwrap_or_else(|| self.scratch(dtype, span));
        let source = self.contiguous(args[0]);
        let views = [&[self.with_listed_rows(source)?], &args[1..], &[self.with_listed_rows(output)?]].concat();
        self.push(Action::Plain(instance.code.get(self.isa)), Extent::Rows(span), views, args.len());
        Ok(output)
    }

    pub fn convert(&mut self, view: View, dtype: DType, target: Option<View>) -> Result<View> {
        if view.dtype == dtype {
            return Ok(view);
        }
        self.kernel(&[converts::converter(view.dtype, dtype).ok_or_else(no_kernel)?], &[view], dtype, target)
    }
}
