//! A kernel of several stages as one shader. A team of invocations takes each row through every stage, with a barrier
//! between one stage and the next.

mod layout;
mod locals;

use oploom_ir::{DType, bits};
use oploom_loops::{Buffer, Kernel, Stage};
use spirv::{BuiltIn, Op};

use crate::builder::{Builder, Id, WORD};
use crate::lower::{finish_tile, group_number};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::target::Tuning;
use crate::tiling::{Factors, Team, Tiling};
use crate::{Grid, Interface, reduce};
pub(crate) use layout::Layout;
use layout::{results_in_row, shares_terms};
use locals::Locals;
pub(crate) use locals::with_fewest_locals;

/// The elements of a vector load.
const VECTOR: usize = 4;
/// An invocation holds up to this many tiles of a row in registers.
const MOST_HELD_TILES: usize = 4;
/// In a stage with more instructions than this for each point, nothing is unrolled.
const COSTLIEST_UNROLLED: usize = 200;

/// One invocation's part in a kernel.
#[derive(Clone, Copy)]
struct Rows<'a> {
    builder: &'a Builder,
    interface: &'a dyn Interface,
    kernel: &'a Kernel,
    buffers: &'a [Buffer],
    layout: Layout,
    /// Its row, and where that is not a spare that repeats the last.
    row: Id,
    is_live: Option<Id>,
    /// Its place in its team, and in its workgroup.
    member: Id,
    lane: Id,
}

pub(crate) fn body(
    builder: &Builder,
    outside: &dyn Interface,
    kernel: &Kernel,
    buffers: &[Buffer],
    layout: Layout,
    grid: Grid,
) {
    let lane = builder.built_in(BuiltIn::LocalInvocationIndex, WORD, "lane");
    let fastest = builder.word(if layout.is_across { layout.rows } else { layout.team } as u32);
    let [low, high] = [Op::UMod, Op::UDiv].map(|op| builder.op(op, WORD, &[lane, fastest]));
    let (in_group, member) = if layout.is_across { (low, high) } else { (high, low) };
    let in_group = if layout.rows > 1 { Position::any(in_group) } else { Position::fixed(0) };
    let row = in_group.plus(builder, Position::any(group_number(builder, grid)), layout.rows as i64).id(builder);
    let has_spares = grid.rows != 1 || !kernel.row_count().is_multiple_of(layout.rows);
    let is_live = has_spares.then(|| builder.is_below(row, kernel.row_count()));
    let interface = &Locals::new(builder, outside, kernel, buffers, layout, in_group);
    let rows = Rows { builder, interface, kernel, buffers, layout, row, is_live, member, lane };

    let Some(chunks) = &kernel.chunks else { return (0..kernel.stages.len()).for_each(|at| rows.stage(at, None)) };
    (0..chunks.stages.start).for_each(|at| rows.stage(at, None));
    builder.count([builder.word(0), builder.size(chunks.counter.end)], 1, &[], |chunk, _| {
        let chunk = builder.at_most(chunk, chunks.counter.end - 1);
        chunks.stages.clone().for_each(|at| rows.stage(at, Some(chunk)));
        Vec::new()
    });
    (chunks.stages.end..kernel.stages.len()).for_each(|at| rows.stage(at, None));
}

impl Rows<'_> {
    /// The stage, with each local buffer as one row of it.
    fn within_row(&self, at: usize) -> Stage {
        let mut stage = self.kernel.stages[at].clone();
        let rows = Vec::from_iter(
            bits(!stage.inner_axes() & stage.free_axes()).map(|axis| (axis, stage.axes[axis].extent, 1)),
        );
        for access in stage.accesses_mut().filter(|access| self.kernel.locals.contains(&access.buffer)) {
            access.shrink(&rows, self.buffers[access.buffer].length);
            rows.iter().for_each(|&(axis, ..)| access.strides[axis] = 0.into());
        }
        stage
    }

    fn tiling(&self, stage: &Stage) -> Tiling {
        let (target, mut tiling) = (&self.builder.target, Tiling::plain(stage));
        if shares_terms(stage, self.layout.team) {
            let Layout { rows, team, is_across } = self.layout;
            tiling.team = Team { size: team, stride: if is_across { rows } else { 1 }, group: rows * team };
        }
        let is_cheap = stage.values.iter().map(|value| value.cost()).sum::<usize>() <= COSTLIEST_UNROLLED;
        if target.tuning == Tuning::Plain || !is_cheap {
            return tiling;
        }
        let along = if stage.total().is_some() { stage.reduced_axes() } else { stage.inner_axes() };
        if let Some(axis) = bits(along).last().filter(|&axis| stage.axes[axis].extent.is_multiple_of(VECTOR)) {
            tiling.tile[axis] = VECTOR;
        }
        let factors = stage
            .contraction()
            .map(|parts| parts.factors)
            .filter(|factors| stage.values[factors[0]].dtype == DType::F32);
        tiling.factors = factors.map(|values| Factors { values, bytes: None });
        if target.tuning != Tuning::Software && tiling.factors.is_none() {
            tiling.most_unrolled_steps = MOST_HELD_TILES;
        }
        tiling
    }

    fn stage(&self, at: usize, chunk: Option<Id>) {
        let Rows { builder, interface, kernel, member, lane, layout, .. } = *self;
        let stage = &self.within_row(at);
        let (tiling, first_check) =
            (&self.tiling(stage), kernel.stages[..at].iter().map(|earlier| earlier.checks.len()).sum());
        let outer = Vec::from_iter((0..kernel.outer.len()).filter_map(|outer| stage.outer_axis(outer)));
        let in_row =
            Scope::new(Lowering { builder, stage, tiling, interface, chunk, first_check }).moved(&outer, self.row);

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
        if layout.team > 1 && (at + 1 < kernel.stages.len() || chunk.is_some()) {
            builder.barrier();
        }
    }
}
