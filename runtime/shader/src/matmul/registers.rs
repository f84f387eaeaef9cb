//! A worker that is one invocation, with its sums in its own registers.

use spirv::Op;

use super::product::Elements;
use super::slab::Slab;
use super::{Block, Run, Worker};
use crate::builder::{Builder, Id, Type, WORD};
use crate::points::EACH_BYTE;
use crate::position::Position;

/// The words of a vector. A tile is made of runs this long, which lie a workgroup's width apart.
const RUN: usize = 4;
/// An epilogue that would unroll to more instructions than this is a loop over the tile's rows.
const LONGEST_UNROLLED: usize = 1200;

pub(super) struct Invocation<'a> {
    builder: &'a Builder,
    block: &'a Block<'a>,
    slabs: [Slab; 2],
    place: [Position; 2],
}

impl<'a> Invocation<'a> {
    pub fn new(block: &'a Block<'a>, slabs: [Slab; 2]) -> Self {
        Invocation { builder: block.scope.builder, block, slabs, place: block.place_of(block.lane) }
    }

    /// Where the tile's row or column with this number is in the block.
    fn in_block(&self, side: usize, at: Position) -> Position {
        let (builder, blocking) = (self.builder, self.block.blocking);
        let run = RUN.min(blocking.tile[side]);
        let first =
            self.place[side].times(builder, run).plus(builder, at.run(builder, run), run * blocking.workers(side));
        first.plus(builder, at.in_run(builder, run), 1)
    }

    fn runs_of_row(&self, row: Position, sums: &[Id]) -> Vec<Run> {
        let run = |(at, sums): (usize, &[Id])| Run {
            row: self.in_block(0, row),
            column: self.in_block(1, Position::fixed((at * RUN) as i64)),
            sums: sums.to_vec(),
        };
        sums.chunks(RUN).enumerate().map(run).collect()
    }
}

impl Worker for Invocation<'_> {
    fn fragments(&self) -> [usize; 2] {
        self.block.blocking.tile
    }

    fn zero(&self) -> (Type, Id) {
        let ty = if self.block.product.dtype.is_float() { Type::Float } else { WORD };
        (ty, self.builder.constant(ty, 0))
    }

    fn parts_in_step(&self) -> usize {
        RUN
    }

    fn load(&self, side: usize, at: usize, depth: Position, part: usize) -> Id {
        let (builder, slab, own) = (self.builder, self.slabs[side], self.in_block(side, Position::fixed(at as i64)));
        let depth = depth.shifted((part * self.block.blocking.elements.per_word()) as i64);
        let vector = self.block.shared.read_settled(builder, slab.index(builder, own, depth));
        let word = match if slab.is_along_depth { Some(part) } else { own.within(RUN) } {
            Some(within) => builder.component(vector, within),
            None => builder.op(Op::VectorExtractDynamic, WORD, &[vector, own.in_run(builder, RUN).id(builder)]),
        };
        if self.block.product.dtype.is_float() { builder.op(Op::Bitcast, Type::Float, &[word]) } else { word }
    }

    fn ones(&self, _: usize) -> Id {
        self.builder.word(EACH_BYTE)
    }

    fn add_product(&self, sum: Id, [a, b]: [Id; 2]) -> Id {
        let product = match self.block.blocking.elements {
            _ if self.block.product.dtype.is_float() => return self.builder.accumulate(sum, a, b),
            Elements::Bytes(_) => self.builder.dot([(a, true), (b, true)]),
            _ => self.builder.op(Op::IMul, WORD, &[a, b]),
        };
        self.builder.op(Op::IAdd, WORD, &[sum, product])
    }

    fn add_multiple(&self, sum: Id, other: Id, times: i128) -> Id {
        Position::any(sum).plus(self.builder, Position::any(other), times as i64).id(self.builder)
    }

    fn finish(&self, sums: &[Id]) {
        let (builder, [rows, columns]) = (self.builder, self.fragments());
        if sums.len() * crate::schedule::cost(self.block.scope.stage, &builder.target, false) <= LONGEST_UNROLLED {
            let runs = sums
                .chunks(columns)
                .enumerate()
                .flat_map(|(row, sums)| self.runs_of_row(Position::fixed(row as i64), sums));
            return Vec::from_iter(runs).chunks(RUN).for_each(|runs| self.block.finish_runs(runs));
        }
        // Registers cannot be indexed, so each turn takes the first row and moves the others up.
        let start = Vec::from_iter(sums.iter().map(|&sum| (self.zero().0, sum)));
        builder.count([builder.word(0), builder.size(rows)], 1, &start, |row, sums| {
            self.block.finish_runs(&self.runs_of_row(Position::any(row), &sums[..columns]));
            [&sums[columns..], &sums[sums.len() - columns..]].concat()
        });
    }
}
