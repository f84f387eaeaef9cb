//! A contraction in blocks. A workgroup takes both factors through its memory a *slab* of depth at a time, and loads the
//! next slab while it multiplies this one. Each *worker* keeps a tile of sums, in registers or in cooperative matrices.
//!
//! Factors are computed as they are fetched, so a convolution is a product whose first factor is never stored.

mod blocking;
mod matrices;
mod product;
mod registers;
mod slab;

use oploom_graph::Size;
use oploom_loops::{Interval, Stage};
use spirv::Op;

use crate::Grid;
use crate::arithmetic::Held;
use crate::builder::{Id, Type, WORD};
use crate::lower::{finish_tile, group_number};
use crate::points::Point;
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::shared::Shared;
pub(crate) use blocking::Blocking;
pub(crate) use product::{Product, THINNEST, distance, in_order_of, main_load};
use slab::Slab;

/// One invocation's part in one block.
pub(crate) struct Block<'a> {
    pub product: &'a Product,
    pub blocking: Blocking,
    /// It is at the block's batch.
    pub scope: Scope<'a>,
    /// The block's first row and first column.
    pub corner: [Position; 2],
    /// An axis of the stage that counts the block's rows, if it has one.
    pub row_axis: Option<usize>,
    pub lane: Id,
    pub shared: Shared,
}

/// How a worker multiplies. A *fragment* is its least part of a factor or of its sums: a number, or a matrix.
trait Worker {
    /// The fragments of its tile along each side.
    fn fragments(&self) -> [usize; 2];
    /// A fragment of sums at its start.
    fn zero(&self) -> (Type, Id);
    /// How many fragments of depth a step has.
    fn parts_in_step(&self) -> usize;
    /// A fragment of a slab, in the step that starts at this depth.
    fn load(&self, side: usize, at: usize, depth: Position, part: usize) -> Id;
    /// A fragment of bytes that are all one.
    fn ones(&self, side: usize) -> Id;
    fn add_product(&self, sums: Id, factors: [Id; 2]) -> Id;
    fn add_multiple(&self, sums: Id, other: Id, times: i128) -> Id;
    /// Takes its sums, row by row, through the epilogue.
    fn finish(&self, sums: &[Id]);
}

/// The sums of neighbouring results in one row of a block.
struct Run {
    row: Position,
    column: Position,
    sums: Vec<Id>,
}

pub(crate) fn groups(stage: &Stage, product: &Product, blocking: &Blocking) -> Size {
    product.batch(stage).length * blocking.blocks(product, 0) * blocking.blocks(product, 1)
}

/// A kernel that is one contraction, with a workgroup for each block.
pub(crate) fn body(lowering: Lowering<'_>, product: &Product, blocking: Blocking, grid: Grid) {
    let Lowering { builder, stage, .. } = lowering;
    let lane = builder.lane(blocking.group_size(), blocking.matrix.is_some());
    let (mut number, mut corner) = (group_number(builder, grid), [Position::fixed(0); 2]);
    let is_live = (grid.rows != 1).then(|| builder.is_below(number, groups(stage, product, &blocking)));
    for side in [1, 0] {
        corner[side] =
            builder.take_digit(&mut number, blocking.blocks(product, side)).times(builder, blocking.block[side]);
    }
    let scope = Scope::new(lowering).moved(&product.batch(stage).axes, number);
    let shared = builder.shared(Type::Words(blocking.vector_words() as u32), blocking.shared_vectors(product));
    builder.when(is_live, || Block { product, blocking, scope, corner, row_axis: None, lane, shared }.compute());
}

impl Block<'_> {
    /// Every invocation of the workgroup must get here. The shared memory is free again afterwards.
    pub fn compute(&self) {
        let slabs = Slab::both(self.product, &self.blocking);
        let worker: &dyn Worker = match self.blocking.matrix {
            Some(shape) => &matrices::Subgroup::new(self, slabs, shape),
            None => &registers::Invocation::new(self, slabs),
        };
        let (sums, centres) = (self.sums(worker, &slabs), self.blocking.elements.centres());
        let ([rows, columns], pitch) = (worker.fragments(), self.extents(worker)[1]);
        // With centres `c` and `d`, each product is `(a + c)(b + d) = ab + cb + da + cd`. The epilogue adds the last.
        let corrected = |at: usize| {
            let (row, column) = (at / columns, at % columns);
            let terms = [(rows * pitch + column, centres[0]), (row * pitch + columns, centres[1])];
            let terms = terms.into_iter().filter(|term| term.1 != 0);
            terms.fold(sums[row * pitch + column], |sum, (other, centre)| worker.add_multiple(sum, sums[other], centre))
        };
        worker.finish(&Vec::from_iter((0..rows * columns).map(corrected)));
    }

    /// The fragments along each side. One with a centre has a fragment of ones too, whose products sum the other factor.
    fn extents(&self, worker: &dyn Worker) -> [usize; 2] {
        [0, 1].map(|side| worker.fragments()[side] + usize::from(self.blocking.elements.centres()[side] != 0))
    }

    fn sums(&self, worker: &dyn Worker, slabs: &[Slab; 2]) -> Vec<Id> {
        let (builder, slab, depth) = (self.scope.builder, self.blocking.slab, self.product.depth.length);
        let tilings = slabs.map(|slab| slab.tiling(self));
        let start_fetching = |first: Position| {
            let mut all = Vec::from_iter((0..2).flat_map(|side| slabs[side].share(self, &tilings[side], first)));
            all.iter_mut().for_each(|fetch| fetch.start(self));
            all
        };
        start_fetching(Position::fixed(0)).into_iter().for_each(|fetch| fetch.finish(self));
        let (zeros, count) = (vec![worker.zero(); self.extents(worker).iter().product()], depth.div_ceil(slab));
        builder.count([builder.word(0), builder.size(count)], 1, &zeros, |number, sums| {
            builder.barrier();
            let next = Position::any(number).shifted(1);
            let fetches = if count == 1 { Vec::new() } else { start_fetching(next.times(builder, slab)) };
            let sums = self.multiply_slab(worker, slabs, sums);
            builder.barrier();
            let has_next = builder.is_below(next.id(builder), count);
            builder.when(Some(has_next), || fetches.into_iter().for_each(|fetch| fetch.finish(self)));
            sums
        })
    }

    fn multiply_slab(&self, worker: &dyn Worker, slabs: &[Slab; 2], sums: &[Id]) -> Vec<Id> {
        let (builder, step, [rows, columns]) = (self.scope.builder, self.blocking.step(), self.extents(worker));
        let mut order =
            Vec::from_iter((0..columns).flat_map(|column| (0..worker.parts_in_step()).map(move |part| (column, part))));
        // Each vector of the second factor is used up before the next is read, which saves registers.
        if !slabs[1].is_along_depth {
            order.sort_by_key(|&(_, part)| part);
        }
        let start = Vec::from_iter(sums.iter().map(|&sum| (worker.zero().0, sum)));
        builder.count([0, self.blocking.slab / step].map(|end| builder.size(end)), 1, &start, |number, sums| {
            let (depth, mut sums) = (Position::any(number).times(builder, step), sums.to_vec());
            let fragment = |side: usize, at: usize, part: usize| match at < worker.fragments()[side] {
                true => worker.load(side, at, depth, part),
                false => worker.ones(side),
            };
            for (column, part) in order {
                for row in 0..rows {
                    let sum = &mut sums[row * columns + column];
                    *sum = worker.add_product(*sum, [fragment(0, row, part), fragment(1, column, part)]);
                }
            }
            sums
        })
    }

    /// The point that is this far into the block along one side.
    fn along<'p>(&self, from: &Point<'p>, side: usize, within: Position) -> Point<'p> {
        let builder = self.scope.builder;
        let mut point = from.along(
            &self.product.sides[side],
            within.plus(builder, self.corner[side], 1),
            self.blocking.block[side],
        );
        if let Some(axis) = self.row_axis.filter(|_| side == 0) {
            point.scope = point.scope.moved(&[axis], within.id(builder));
        }
        point
    }

    /// The worker with this number, as its place along each side.
    fn place_of(&self, worker: Id) -> [Position; 2] {
        let [rows, columns] = [0, 1].map(|side| self.blocking.workers(side));
        let [column, row] = Position::digits(self.scope.builder, worker, rows * columns, 0, columns);
        [row, column]
    }

    /// A sum of the factors as they are held, as the stage's total.
    fn total(&self, mut sum: Id) -> Held {
        let (builder, dtype, [first, second]) =
            (self.scope.builder, self.product.dtype, self.blocking.elements.centres());
        if first != 0 && second != 0 {
            let each = builder.word(first.wrapping_mul(second) as u32);
            sum = builder.op(
                Op::IAdd,
                WORD,
                &[sum, builder.op(Op::IMul, WORD, &[each, builder.size(self.product.depth.length)])],
            );
        }
        Held { id: sum, carrier: if dtype.is_float() { Type::Float } else { WORD }, dtype, range: Interval::of(dtype) }
    }

    /// Computes and stores the results of runs that have one length. All their loads start before the first store.
    fn finish_runs(&self, runs: &[Run]) {
        let Lowering { builder, stage, .. } = *self.scope;
        let tiling = &self.product.sides[1].in_runs(stage, runs[0].sums.len());
        let (origin, length) = (Point::first(self.scope.tiled_by(tiling)), self.product.sides[1].run(tiling));
        let in_epilogue =
            |id: &usize| stage.plain_load(*id).is_some() && stage.values[*id].axes & stage.reduced_axes() == 0;
        let mut results = Vec::new();
        for run in runs {
            let row = self.along(&origin, 0, run.row);
            for (at, &sum) in run.sums.iter().enumerate() {
                let mut point = self.along(&row, 1, run.column.shifted(at as i64));
                point.prefetch((0..stage.values.len()).filter(in_epilogue));
                results.push((point, self.total(sum)));
            }
        }
        for tile in results.chunks(length) {
            let (Point { mut scope, is_inside, .. }, points) =
                (tile[0].0.clone(), Vec::from_iter(tile.iter().map(|each| each.0.at.clone())));
            builder
                .when(is_inside, || finish_tile(&mut scope, &points, tile.iter().map(|each| each.1).collect(), None));
        }
    }
}
