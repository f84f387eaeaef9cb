//! From a pass to the steps of one tile.

use std::collections::HashMap;

use oploom_ir::{DType, Func, Reduction, bits};
use oploom_validator::Result;

use super::emit::{Emitter, Origin, no_kernel};
use super::moves::{self, Scale};
use super::steps::{Action, Extent, Rows, Span, Step, View};
use super::tables::Tables;
use super::tiled::Tiled;
use super::tiling::Tiling;
use super::{Isa, folds, primitives};
use crate::nest::{Access, Buffer, Check, KernelCall, Kind, Pass, Store, Term, Value, ValueId};

/// The most elements in a tile: enough to make the cost of each step's set-up vanish.
const LARGEST_TILE: usize = 16 << 10;
/// Below this, short runs of output cost more than scratch blocks in the second-level cache do.
const SMALLEST_TILE: usize = 4 << 10;
/// A tile's scratch blocks should stay in a 32 KiB first-level cache, beside the data that streams through.
const SCRATCH_BUDGET: usize = 20 << 10;

pub(super) fn lower(pass: &Pass, buffers: &[Buffer], isa: Isa) -> Result<Tiled> {
    let (mut elements, mut tables) = (LARGEST_TILE, Tables::default());
    loop {
        let out = Emitter::new(Tiling::new(pass, buffers, elements), isa, &mut tables);
        let mut lowering = Lowering { pass, buffers, out, views: HashMap::new(), offsets: HashMap::new() };
        pass.checks.iter().try_for_each(|check| lowering.check(check))?;
        pass.store.iter().try_for_each(|store| lowering.store(store))?;
        let Emitter { tiling, steps, origins, scratch_bytes, strip_bytes, .. } = lowering.out;
        let tile_bytes = scratch_bytes - strip_bytes;
        if tile_bytes <= SCRATCH_BUDGET || elements == SMALLEST_TILE {
            let buffer = |(slot, origin): (usize, &Origin)| {
                if let Origin::Buffer(buffer) = *origin { Some((slot, buffer)) } else { None }
            };
            let buffer_slots = origins.iter().enumerate().filter_map(buffer).collect();
            return Ok(Tiled { tiling, steps, origins, buffer_slots, tables: tables.all, scratch_bytes });
        }
        let fitting = (tiling.rows * tiling.width).min(elements) * SCRATCH_BUDGET / tile_bytes;
        elements = fitting.min(elements * 7 / 8).max(SMALLEST_TILE);
    }
}

struct Lowering<'a> {
    pass: &'a Pass,
    buffers: &'a [Buffer],
    out: Emitter<'a>,
    /// Each value as first computed (`None`), and as converted to other types.
    views: HashMap<(ValueId, Option<DType>), View>,
    offsets: HashMap<(Rows, View, Scale), View>,
}

/// An access, as the tile sees it.
struct Located {
    view: View,
    /// What is added to each element's address, where that differs along a row.
    subscripts: Option<(View, Scale)>,
}

impl Lowering<'_> {
    /// The value, held as `dtype`: its own type, `f32` for a narrower float, or `i32` for a size that fits.
    fn value(&mut self, id: ValueId, dtype: DType, target: Option<View>) -> Result<View> {
        if let Some(&view) = self.views.get(&(id, Some(dtype))) {
            return Ok(view);
        }
        let view = if self.pass.values[id].is_table() {
            let table = self.out.tables.of_value(self.pass, id, dtype)?;
            let mut strides = vec![0; self.pass.axes.len()];
            bits(self.pass.values[id].axes).for_each(|axis| strides[axis] = 1);
            self.locate(Origin::Table(table), dtype, &Access { buffer: 0, base: 0, strides, terms: Vec::new() })?.view
        } else {
            let computed = match self.views.get(&(id, None)) {
                Some(&view) => view,
                None => self.compute(id, target.filter(|_| dtype == self.pass.values[id].dtype))?,
            };
            self.views.insert((id, None), computed);
            self.out.convert(computed, dtype, target)?
        };
        self.views.insert((id, Some(dtype)), view);
        Ok(view)
    }

    fn compute(&mut self, id: ValueId, target: Option<View>) -> Result<View> {
        let value = &self.pass.values[id];
        match &value.kind {
            Kind::Load(access) => self.load(access, target),
            Kind::Kernel { result, call } => match &self.pass.values[*result].kind {
                // An `i32` that is made a size stays as it is.
                Kind::Apply(Func::Cast, args) if call.args == [(args[0], DType::I32)] && value.dtype == DType::I64 => {
                    self.value(args[0], DType::I32, None)
                }
                _ => self.call(call, *result, target),
            },
            // Around a reduction, which keeps its total in `f32`.
            Kind::Apply(Func::Cast, args) if value.dtype.is_float() && self.pass.values[args[0]].dtype.is_float() => {
                let wide = self.value(args[0], DType::F32, None)?;
                self.out.convert(wide, value.dtype, target)
            }
            // An item of a list of elements, as a size.
            Kind::Apply(Func::Cast, args) if value.dtype == DType::I64 => {
                let view = self.value(args[0], self.pass.values[args[0]].dtype, None)?;
                if view.dtype == DType::I32 { Ok(view) } else { self.out.convert(view, DType::I64, target) }
            }
            // A factor that is packed in part of its width.
            Kind::Apply(Func::Cast, args)
                if self.pass.values[args[0]].dtype == DType::I32
                    && matches!(value.dtype, DType::I16 | DType::I8 | DType::U8) =>
            {
                let wide = self.value(args[0], DType::I32, None)?;
                self.out.convert(wide, value.dtype, target)
            }
            Kind::Apply(func, args) => self.primitive(*func, args, id, target),
            _ => Err(no_kernel()),
        }
    }

    fn primitive(&mut self, func: Func, args: &[ValueId], id: ValueId, target: Option<View>) -> Result<View> {
        let values = &self.pass.values;
        let is_wide = |&id: &ValueId| values[id].dtype == DType::I64 && !values[id].range.fits(DType::I32);
        let wide = if args.iter().chain([&id]).any(is_wide) { DType::I64 } else { DType::I32 };
        let lane = |id: ValueId| if values[id].dtype == DType::I64 { wide } else { values[id].dtype };
        let instance = args.last().and_then(|&last| primitives::primitive(func, lane(last))).ok_or_else(no_kernel)?;
        let views = args.iter().map(|&arg| self.value(arg, lane(arg), None)).collect::<Result<Vec<_>>>()?;
        self.out.kernel(&[instance], &views, lane(id), target)
    }

    fn call(&mut self, call: &KernelCall, result: ValueId, target: Option<View>) -> Result<View> {
        let args = call.args.iter().map(|&(arg, dtype)| self.value(arg, dtype, None)).collect::<Result<Vec<_>>>()?;
        let instances = Vec::from_iter(
            call.kernel
                .instances
                .downcast_ref::<crate::kernel::Instances>()
                .ok_or_else(no_kernel)?
                .0
                .iter()
                .filter(|instance| instance.key == call.key)
                .copied(),
        );
        let output = self.out.kernel(&instances, &args, call.output, target)?;
        match &self.pass.values[result] {
            // A cast to a narrow float must round. Other arithmetic may keep the bits that `f32` gave it.
            value if value.dtype.is_float() && matches!(value.kind, Kind::Apply(Func::Cast, _)) => {
                self.out.convert(output, value.dtype, target)
            }
            _ => Ok(output),
        }
    }

    fn subscript(&mut self, id: ValueId) -> Result<View> {
        self.value(id, if self.pass.values[id].range.fits(DType::I32) { DType::I32 } else { DType::I64 }, None)
    }

    fn locate(&mut self, origin: Origin, dtype: DType, access: &Access) -> Result<Located> {
        let size = dtype.size() as isize;
        let strides = Vec::from_iter(access.strides.iter().map(|&stride| stride as isize * size));
        let mut terms = Vec::new();
        for &Term { value, stride, size: length } in &access.terms {
            terms.push((self.subscript(value)?, Scale { last: length as u64 - 1, stride: stride as isize * size }));
        }
        let with_span =
            |keep: fn(Span) -> bool| Vec::from_iter(terms.iter().copied().filter(|term| keep(term.0.span())));

        let (buffer, slot) = (self.out.slot(origin), self.out.slot(Origin::Unset));
        let tiling = &self.out.tiling;
        let per_count = tiling.counters.iter().map(|counter| strides[counter.axis] * counter.step as isize).collect();
        let step = if tiling.width > 1 { strides[tiling.column_axis] } else { 0 };
        let mut rows = match tiling.row_stride(&strides) {
            Some(stride) => Rows::Stride(if tiling.rows > 1 { stride } else { 0 }),
            None => self.out.listed(tiling.row_offsets(&strides))?,
        };
        let (views, scales) = with_span(|span| span == Span::default()).into_iter().unzip();
        let action = Action::Locate { buffer, base: access.base as isize * size, per_count, scales };
        self.out.steps.push(Step {
            action,
            extent: Extent::Flat(Span::default()),
            views,
            reads: Vec::new(),
            writes: Some(slot),
        });

        for (subscripts, scale) in with_span(|span| span == Span::ROWS) {
            rows = Rows::Listed(self.add_offsets(rows, subscripts, scale, Span::ROWS).slot);
        }
        let subscripts = match with_span(|span| span.columns)[..] {
            [] => None,
            [(subscripts, scale)] => Some((self.out.contiguous(subscripts), scale)),
            ref several => {
                let span = several.iter().fold(Span::default(), |span, term| span.union(term.0.span()));
                let first = self.add_offsets(Rows::Stride(0), several[0].0, several[0].1, span);
                let sum = several[1..]
                    .iter()
                    .fold(first, |sum, term| self.add_offsets(Rows::Listed(sum.slot), term.0, term.1, span));
                Some((sum, Scale { last: u64::MAX, stride: 1 }))
            }
        };
        Ok(Located { view: View { slot, rows, step, dtype }, subscripts })
    }

    /// An offset for each point of `span`: that of `base`, plus a scaled subscript.
    fn add_offsets(&mut self, base: Rows, subscripts: View, scale: Scale, span: Span) -> View {
        let subscripts = self.out.dense(subscripts, span);
        if let Some(&sums) = self.offsets.get(&(base, subscripts, scale)) {
            return sums;
        }
        let sums = self.out.scratch(DType::I64, span);
        // Whole rows of a block are summed even where a tile is narrow: what is spare is clamped, and never used.
        let extent = if span == Span::ALL { Extent::Wide(self.out.tiling.width) } else { Extent::Flat(span) };
        let action = Action::Indexed(moves::offset_adder(subscripts.dtype.size(), self.out.isa), scale);
        self.out.push(action, extent, vec![View { rows: base, ..subscripts }, sums, subscripts], 1);
        self.offsets.insert((base, subscripts, scale), sums);
        sums
    }

    fn load(&mut self, access: &Access, target: Option<View>) -> Result<View> {
        let dtype = self.buffers[access.buffer].dtype;
        let Located { mut view, subscripts } = self.locate(Origin::Buffer(access.buffer), dtype, access)?;
        let Some((subscripts, mut scale)) = subscripts else { return Ok(view) };
        if self.out.tiling.stripped.as_ref() == Some(access) && !view.span().rows {
            view = self.out.strip(view, scale.last as usize + 1, scale.stride);
            scale.stride = view.step * self.out.tiling.width as isize;
        }
        let span = view.span().union(subscripts.span());
        let output =
            target.filter(|_| span == self.out.within_tile(Span::ALL)).unwrap_or_else(|| self.out.scratch(dtype, span));
        let code = moves::indexed_copier(dtype.size(), subscripts.dtype.size(), false, self.out.isa);
        self.out.push(Action::Indexed(code, scale), Extent::Rows(span), vec![view, output, subscripts], 1);
        Ok(output)
    }

    fn check(&mut self, check: &Check) -> Result<()> {
        let subject = match self.pass.values[check.subject].dtype {
            DType::Bool => self.value(check.subject, DType::Bool, None)?,
            _ => self.subscript(check.subject)?,
        };
        let guard = match check.guard {
            Some(guard) => self.value(guard, DType::Bool, None)?,
            None => {
                let table = self.out.tables.of_bytes(&[1])?;
                let slot = self.out.slot(Origin::Table(table));
                View { slot, rows: Rows::Stride(0), step: 0, dtype: DType::Bool }
            }
        };
        let mut views = vec![subject, guard];
        for &id in &check.shown {
            let dtype = self.pass.values[id].dtype;
            views.push(if dtype == DType::I64 { self.subscript(id)? } else { self.value(id, dtype, None)? });
        }
        let span = views.iter().fold(Span::default(), |span, view| span.union(view.span()));
        views[0] = self.out.dense(subject, span);
        let action =
            Action::Check { scan: moves::scanner(subject.dtype.size(), self.out.isa), test: check.test.clone() };
        let reads = views.iter().flat_map(View::slots).collect();
        let writes = Some(self.out.slot(Origin::Unset));
        self.out.steps.push(Step { action, extent: Extent::Rows(span), views, reads, writes });
        Ok(())
    }

    /// If the store adds up the squares of differences from a value that does not vary along a row: those two values.
    fn squares(&self, store: &Store) -> Option<[ValueId; 2]> {
        let [root, again] =
            self.pass.binary(store.value, Func::Mul).filter(|_| store.combine == Some(Reduction::Sum))?;
        let [term, centre] = self.pass.binary(root, Func::Sub).filter(|_| root == again)?;
        let is_at_hand = |id: ValueId| {
            matches!(self.pass.values[id], Value { kind: Kind::Load(_) | Kind::Kernel { .. }, dtype: DType::F32, .. })
        };
        (is_at_hand(term)
            && is_at_hand(centre)
            && self.pass.values[centre].axes >> self.out.tiling.column_axis & 1 == 0)
            .then_some([term, centre])
    }

    fn store(&mut self, store: &Store) -> Result<()> {
        let (dtype, isa, all) =
            (self.buffers[store.access.buffer].dtype, self.out.isa, self.out.within_tile(Span::ALL));
        let Located { view: target, subscripts } =
            self.locate(Origin::Buffer(store.access.buffer), dtype, &store.access)?;
        let folding_isa = isa.for_rows_of(self.out.tiling.width / 2);
        let is_plain = subscripts.is_none() && store.combine.is_none() && target.span() == all;
        if let Some([term, centre]) = self.squares(store).filter(|_| target.step == 0 && all.columns) {
            let term = self.value(term, dtype, None)?;
            let views = vec![self.out.contiguous(term), target, self.value(centre, dtype, None)?];
            self.out.push(Action::Plain(folds::squares().get(folding_isa)), Extent::Rows(all), views, 1);
            return Ok(());
        }
        let value = self.value(store.value, dtype, is_plain.then_some(target))?;
        if let Some(reduction) = store.combine {
            let views = vec![self.out.contiguous(value), target];
            self.out.push(Action::Plain(folds::folder(reduction, dtype, folding_isa)), Extent::Rows(all), views, 1);
        } else if let Some((subscripts, scale)) = subscripts {
            let code = moves::indexed_copier(dtype.size(), subscripts.dtype.size(), true, isa);
            self.out.push(Action::Indexed(code, scale), Extent::Rows(all), vec![value, target, subscripts], 1);
        } else if value != target {
            self.out.copy(value, target, all);
        }
        Ok(())
    }
}
