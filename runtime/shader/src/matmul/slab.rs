//! The part of one factor that a workgroup holds in its memory, and how its invocations fetch that.
//!
//! A slab lies in the same direction as its factor does, so both the loads and the writes are of whole vectors.

use spirv::Op;

use super::Block;
use super::blocking::Blocking;
use super::product::{Elements, Product};
use crate::builder::{Builder, Id, Type, WORD};
use crate::points::{Point, packed_bytes, packed_halves};
use crate::position::Position;
use crate::tiling::Tiling;

/// Where a slab is, in vectors of the workgroup's memory.
#[derive(Clone, Copy)]
pub(super) struct Slab {
    side: usize,
    /// Whether each vector holds neighbours along the depth. A *line* is then one row or column, and otherwise one term.
    pub is_along_depth: bool,
    /// The elements of a vector.
    pub vector: usize,
    lines: usize,
    vectors_in_line: usize,
    start: usize,
    pub pitch: usize,
    /// Whether a spare vector follows every fourth line. Invocations that read lines four apart then meet different banks.
    is_skewed: bool,
}

/// A vector that an invocation fetches.
pub(super) struct Fetch<'a> {
    side: usize,
    points: Vec<Point<'a>>,
    index: Id,
    /// Where the invocation has one to fetch.
    is_own: Option<Id>,
}

impl Slab {
    pub fn both(product: &Product, blocking: &Blocking) -> [Slab; 2] {
        let first = Slab::new(product, blocking, 0, 0);
        [first, Slab::new(product, blocking, 1, first.end())]
    }

    fn new(product: &Product, blocking: &Blocking, side: usize, start: usize) -> Slab {
        let (has_matrices, vector) =
            (blocking.matrix.is_some(), blocking.vector_words() * blocking.elements.per_word());
        // A dot product takes its bytes along the depth.
        let is_along_depth = product.lies_along_depth[side] || (!has_matrices && blocking.elements != Elements::Words);
        let (lines, length) =
            if is_along_depth { (blocking.block[side], blocking.slab) } else { (blocking.slab, blocking.block[side]) };
        // Sixteen spare bytes keep a matrix's lines out of each other's banks.
        let pitch = length / vector + if has_matrices { 4 / blocking.vector_words() } else { 0 };
        Slab {
            side,
            is_along_depth,
            vector,
            lines,
            vectors_in_line: length / vector,
            start,
            pitch,
            is_skewed: is_along_depth && !has_matrices,
        }
    }

    pub fn end(&self) -> usize {
        self.start + self.lines * self.pitch + if self.is_skewed { self.lines / 4 } else { 0 }
    }

    /// The vector that holds the element of this row or column, at this depth.
    pub fn index(&self, builder: &Builder, own: Position, depth: Position) -> Id {
        let (line, within) = if self.is_along_depth { (own, depth) } else { (depth, own) };
        let skew = if self.is_skewed { line.run(builder, 4) } else { Position::fixed(0) };
        let first = skew.plus(builder, line, self.pitch).shifted(self.start as i64);
        first.plus(builder, within.run(builder, self.vector), 1).id(builder)
    }

    pub fn tiling(&self, block: &Block<'_>) -> Tiling {
        let line = if self.is_along_depth { &block.product.depth } else { &block.product.sides[self.side] };
        line.in_runs(block.scope.stage, self.vector)
    }

    /// The invocation's share of the slab that starts at this depth.
    pub fn share<'a>(&self, block: &Block<'a>, tiling: &'a Tiling, first: Position) -> Vec<Fetch<'a>> {
        let (builder, group_size) = (block.scope.builder, block.blocking.group_size());
        let (all, origin) = (self.lines * self.vectors_in_line, Point::first(block.scope.tiled_by(tiling)));
        // Neighbouring invocations fetch neighbours in memory.
        let follows_lines = self.is_along_depth == block.product.lies_along_depth[self.side];
        let fetch = |done: usize| {
            let [fast, slow] = Position::digits(
                builder,
                block.lane,
                group_size,
                done,
                if follows_lines { self.vectors_in_line } else { self.lines },
            );
            let (line, within) = if follows_lines { (slow, fast) } else { (fast, slow) };
            let within = within.times(builder, self.vector);
            let (own, depth) = if self.is_along_depth { (line, within) } else { (within, line) };
            let point = |at: usize| {
                let [across, deeper] = if self.is_along_depth { [0, at as i64] } else { [at as i64, 0] };
                // A row past the end gives sums that are not stored. Only terms past the end need to be zero.
                let point = Point { is_inside: None, ..block.along(&origin, self.side, own.shifted(across)) };
                point.along(&block.product.depth, depth.plus(builder, first, 1).shifted(deeper), block.blocking.slab)
            };
            let is_own = (all < group_size).then(|| builder.is_below(block.lane, all));
            Fetch {
                side: self.side,
                points: (0..self.vector).map(point).collect(),
                index: self.index(builder, own, depth),
                is_own,
            }
        };
        (0..all).step_by(group_size).map(fetch).collect()
    }
}

/// A word of a factor at these points, with zeros for those that are past the end of the depth.
fn word_at(block: &Block<'_>, side: usize, points: &mut [Point<'_>]) -> Id {
    let (builder, factor) = (block.scope.builder, block.product.factors[side]);
    let word = match (block.blocking.elements, &mut *points) {
        (Elements::Halves, _) => packed_halves(points, factor),
        (Elements::Bytes(centres), _) => packed_bytes(points, factor, -centres[side]),
        (Elements::Words, [only, ..]) => builder.stored(only.scope.value(factor, &only.at)),
        (Elements::Words, []) => unreachable!("a word has a point"),
    };
    let kept = |point: &Point<'_>, word: Id| {
        point.is_inside.map_or(word, |test| builder.select(WORD, test, word, builder.word(0)))
    };
    if points.iter().all(|point| point.is_inside == points[0].is_inside) {
        return kept(&points[0], word);
    }
    let mask = builder.packed(&Vec::from_iter(points.iter().map(|point| kept(point, builder.word(u32::MAX)))));
    builder.op(Op::BitwiseAnd, WORD, &[word, mask])
}

impl Fetch<'_> {
    /// Starts its loads.
    pub fn start(&mut self, block: &Block<'_>) {
        let is_read = block.scope.stage.reachable([block.product.factors[self.side]]);
        self.points.iter_mut().for_each(|point| point.prefetch((0..is_read.len()).filter(|&id| is_read[id])));
    }

    /// Computes the factor's prologue, and writes the vector.
    pub fn finish(mut self, block: &Block<'_>) {
        let builder = block.scope.builder;
        let words =
            self.points.chunks_mut(block.blocking.elements.per_word()).map(|points| word_at(block, self.side, points));
        let vector = builder.op(
            Op::CompositeConstruct,
            Type::Words(block.blocking.vector_words() as u32),
            &Vec::from_iter(words),
        );
        builder.when(self.is_own, || block.shared.write(builder, self.index, vector));
    }
}
