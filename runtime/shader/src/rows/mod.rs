//! A kernel of several stages as one shader. A team of invocations takes each row through every stage, with a barrier
//! wherever they have used shared memory. In attention, the whole workgroup multiplies its block of rows together.

mod layout;
mod locals;

use oploom_ir::{DType, bits};
use oploom_loops::{Axis, AxisKind, Buffer, Kernel, Stage};
use spirv::Op;

use crate::builder::{Builder, Id, Type};
use crate::lower::{finish_tile, group_number};
use crate::matmul::{Block, Blocking, Product};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::shared::Shared;
use crate::target::Tuning;
use crate::tiling::{Factors, Team, Tiling};
use crate::{Grid, Interface, reduce};
pub(crate) use layout::{Layout, rows_along, sharing_axes};
use layout::{MOST_HELD, results_in_row, shares_terms};
use locals::Locals;
pub(crate) use locals::with_fewest_locals;

/// The words of a vector load.
const VECTOR: usize = 4;
/// In a stage with more instructions than this for each point, nothing is unrolled.
const COSTLIEST_UNROLLED: usize = 200;

/// One invocation's part in a kernel.
#[derive(Clone, Copy)]
struct Rows<'a> {
    builder: &'a Builder,
    locals: &'a Locals<'a>,
    kernel: &'a Kernel,
    buffers: &'a [Buffer],
    layout: Layout,
    /// Its workgroup's first row, and its number along the outer axes that rows do not lie along.
    first_row: Position,
    batch: Id,
    /// Its row among its workgroup's, and where that is not a spare that repeats the last.
    in_group: Id,
    is_live: Option<Id>,
    /// Its place in its team, and in its workgroup.
    member: Id,
    lane: Id,
    /// The memory for the factors of blocked stages.
    slabs: Option<Shared>,
}

fn team_of(layout: Layout) -> Team {
    Team { size: layout.team, stride: if layout.is_across { layout.rows } else { 1 }, group: layout.group_size() }
}

pub(crate) fn body(
    builder: &Builder,
    outside: &dyn Interface,
    kernel: &Kernel,
    buffers: &[Buffer],
    layout: Layout,
    grid: Grid,
) {
    let (lane, mut batch) = (builder.lane(layout.group_size(), layout.team > 1), group_number(builder, grid));
    let ([member, in_group], count) =
        (team_of(layout).place_of(builder, lane), rows_along(kernel, layout.axes(kernel)[0]));
    let is_in_grid = (grid.rows != 1).then(|| builder.is_below(batch, layout.groups(kernel)));
    let block = if layout.is_blocked() {
        builder.take_digit(&mut batch, count.div_ceil(layout.rows))
    } else {
        Position::any(batch)
    };
    let first_row = block.times(builder, layout.rows);
    let is_live = (!count.is_multiple_of(layout.rows))
        .then(|| builder.is_below(Position::any(in_group).plus(builder, first_row, 1).id(builder), count));
    let slabs =
        layout.is_blocked().then(|| builder.shared(Type::Words(4), layout.slab_vectors(kernel, &builder.target)));
    let locals = &Locals::new(builder, outside, kernel, buffers, layout);
    let rows =
        Rows { builder, locals, kernel, buffers, layout, first_row, batch, in_group, is_live, member, lane, slabs };
    builder.when(is_in_grid, || rows.all_stages());
}

impl Rows<'_> {
    fn all_stages(&self) {
        let Rows { builder, kernel, .. } = *self;
        let Some(chunks) = &kernel.chunks else { return (0..kernel.stages.len()).for_each(|at| self.stage(at, None)) };
        (0..chunks.stages.start).for_each(|at| self.stage(at, None));
        builder.count([builder.word(0), builder.size(chunks.counter.end)], 1, &[], |chunk, _| {
            let chunk = builder.at_most(chunk, chunks.counter.end - 1);
            chunks.stages.clone().for_each(|at| self.stage(at, Some(chunk)));
            Vec::new()
        });
        (chunks.stages.end..kernel.stages.len()).for_each(|at| self.stage(at, None));
    }

    /// The stage with its locals as the workgroup holds them. A new last axis counts the workgroup's rows, and only they move along it.
    fn within_group(&self, at: usize) -> Stage {
        let (mut stage, Layout { rows, team, is_across, .. }) = (self.kernel.stages[at].clone(), self.layout);
        let outer = Vec::from_iter(
            bits(!stage.inner_axes() & stage.free_axes()).map(|axis| (axis, stage.axes[axis].extent, 1)),
        );
        stage.axes.push(Axis { extent: rows.into(), kind: AxisKind::Parallel, outer: Some(self.kernel.outer.len()) });
        for access in stage.accesses_mut() {
            let mut pitch = 0;
            if self.kernel.locals.contains(&access.buffer) {
                access.shrink(&outer, self.buffers[access.buffer].length);
                outer.iter().for_each(|&(axis, ..)| access.strides[axis] = 0.into());
                pitch = self.locals.pitch(access.buffer).unwrap_or(0);
            }
            // Neighbouring invocations reach neighbouring words.
            if pitch > 0 && (is_across || team == 1) {
                access.strides.iter_mut().for_each(|stride| *stride *= rows);
                (access.base, pitch) = (access.base.map(|distance| distance * rows), 1);
            }
            access.strides.push(pitch.into());
        }
        stage
    }

    /// The elements of a row that an invocation takes together. Stages agree on it, so that they share their loads.
    fn vector(&self) -> usize {
        let along_rows = self
            .kernel
            .stages
            .iter()
            .flat_map(|stage| stage.loads().filter(|load| load.linear().mask() & stage.inner_axes() != 0));
        let are_narrow = along_rows.map(|load| self.buffers[load.buffer].dtype).all(|dtype| dtype.size() <= 2);
        if are_narrow && self.builder.target.is_gpu() { 2 * VECTOR } else { VECTOR }
    }

    fn tiling(&self, stage: &Stage) -> Tiling {
        let (target, mut tiling) = (&self.builder.target, Tiling::plain(stage));
        if shares_terms(stage, self.layout.team) {
            tiling.team = team_of(self.layout);
        }
        let is_cheap = stage.values.iter().map(|value| value.cost()).sum::<usize>() <= COSTLIEST_UNROLLED;
        if target.tuning == Tuning::Plain || !is_cheap {
            return tiling;
        }
        if let Some(axis) = bits(if stage.total().is_some() { stage.reduced_axes() } else { stage.inner_axes() }).last()
        {
            tiling.tile[axis] = [self.vector(), VECTOR]
                .into_iter()
                .find(|&size| stage.axes[axis].extent.is_multiple_of(size))
                .unwrap_or(1);
        }
        let factors = stage
            .contraction()
            .map(|parts| parts.factors)
            .filter(|factors| stage.values[factors[0]].dtype == DType::F32);
        tiling.factors = factors.map(|values| Factors { values, bytes: None });
        if target.tuning != Tuning::Software && tiling.factors.is_none() {
            tiling.most_unrolled_steps = MOST_HELD / self.vector();
        }
        tiling
    }

    fn stage(&self, at: usize, chunk: Option<Id>) {
        let Rows { builder, locals, kernel, layout, .. } = *self;
        let (stage, blocking) = (&self.within_group(at), layout.blocking(&kernel.stages[at], &builder.target));
        let tiling = &if blocking.is_some() { Tiling::plain(stage) } else { self.tiling(stage) };
        let first_check = kernel.stages[..at].iter().map(|earlier| earlier.checks.len()).sum();
        let [own, others] =
            layout.axes(kernel).map(|mask| Vec::from_iter(bits(mask).filter_map(|outer| stage.outer_axis(outer))));
        let scope = Scope::new(Lowering { builder, stage, tiling, interface: locals, chunk, first_check })
            .moved(&others, self.batch);
        match blocking.zip(self.slabs) {
            Some(((product, blocking), slabs)) => self.in_blocks(scope, &product, blocking, slabs),
            None => {
                let row = Position::any(self.in_group).plus(builder, self.first_row, 1).id(builder);
                self.by_teams(scope.moved(&own, row).moved(&[stage.axes.len() - 1], self.in_group));
            }
        }
        let uses_shared_memory = stage.accesses().any(|access| locals.pitch(access.buffer).is_some());
        if layout.team > 1 && uses_shared_memory && (at + 1 < kernel.stages.len() || chunk.is_some()) {
            builder.barrier();
        }
    }

    fn in_blocks(&self, scope: Scope<'_>, product: &Product, blocking: Blocking, shared: Shared) {
        let (builder, row_axis) = (self.builder, Some(scope.stage.axes.len() - 1));
        builder.count([builder.word(0), builder.size(blocking.blocks(product, 1))], 1, &[], |number, _| {
            let corner = [self.first_row, Position::any(number).times(builder, blocking.block[1])];
            Block { product, blocking, scope, corner, row_axis, lane: self.lane, shared }.compute();
            Vec::new()
        });
    }

    fn by_teams(&self, in_row: Scope<'_>) {
        let (Rows { builder, kernel, member, lane, layout, .. }, Lowering { stage, tiling, .. }) = (*self, *in_row);
        let inner = Vec::from_iter(bits(stage.inner_axes() & stage.free_axes()));
        let (tiles, points) = (tiling.tiles(stage, &inner), tiling.points(stage.free_axes()));
        // A spare row fills its own locals too, so that its checks fail only where the last row's do.
        let is_live =
            self.is_live.filter(|_| stage.stored().is_some_and(|stored| !kernel.locals.contains(&stored.buffer)));
        let tile = |number: Id, is_own: Option<Id>| {
            let mut scope = in_row.moved(&inner, number);
            let totals = reduce::totals(&scope, &points, member, lane);
            finish_tile(&mut scope, &points, totals, builder.both(is_live, is_own));
        };
        if stage.stored().is_some_and(|stored| self.locals.is_register(stored.buffer)) {
            return tile(builder.word(0), None);
        }
        // Every invocation takes the same number of turns, since there may be barriers in them.
        let (first, step, is_first) = match tiling.team.size > 1 {
            true => (Position::fixed(0), 1, Some(builder.test(Op::IEqual, member, builder.word(0)))),
            false => (if layout.team > 1 { Position::any(member) } else { Position::fixed(0) }, layout.team, None),
        };
        let turn = |number: Position, may_pass_end: bool| {
            let number = number.id(builder);
            tile(number, builder.both(is_first, may_pass_end.then(|| builder.is_below(number, tiles))));
        };
        let most_unrolled =
            if results_in_row(stage) > 1 && stage.total().is_some() { 1 } else { tiling.most_unrolled_steps };
        if let Some(tiles) =
            tiles.literal().map(|tiles| tiles as usize).filter(|tiles| tiles.div_ceil(step) <= most_unrolled)
        {
            (0..tiles).step_by(step).for_each(|done| turn(first.shifted(done as i64), done + step > tiles));
        } else {
            builder.count([builder.word(0), builder.size(tiles)], step, &[], |done, _| {
                turn(first.plus(builder, Position::any(done), 1), !tiles.is_multiple_of(step));
                Vec::new()
            });
        }
    }
}
