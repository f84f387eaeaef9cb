//! A worker that is a subgroup, with its sums in cooperative matrices.

use rspirv::dr::Operand;
use spirv::{
    BuiltIn, CooperativeMatrixLayout as Order, CooperativeMatrixOperands as Signs, CooperativeMatrixUse as Use, Op,
};

use super::slab::Slab;
use super::{Block, Run, Worker};
use crate::builder::{Builder, Id, Type, WORD};
use crate::position::Position;
use crate::target::MatrixShape;

/// The results that an invocation finishes at a time. As `f16` they fill a vector.
const LONGEST_RUN: usize = 8;

pub(super) struct Subgroup<'a> {
    builder: &'a Builder,
    block: &'a Block<'a>,
    slabs: [Slab; 2],
    shape: MatrixShape,
    number: Id,
    /// Its tile's first row and column in the block.
    corner: [Position; 2],
}

impl<'a> Subgroup<'a> {
    pub fn new(block: &'a Block<'a>, slabs: [Slab; 2], shape: MatrixShape) -> Self {
        let builder = block.scope.builder;
        let number = builder.built_in(BuiltIn::SubgroupId, WORD, "subgroup");
        let corner = [0, 1].map(|side| block.place_of(number)[side].times(builder, block.blocking.tile[side]));
        Subgroup { builder, block, slabs, shape, number, corner }
    }

    fn matrix(&self, role: Use) -> Type {
        Type::Matrix { is_float: self.block.product.dtype.is_float(), shape: self.shape, role }
    }

    fn factor(&self, side: usize) -> Type {
        self.matrix([Use::MatrixAKHR, Use::MatrixBKHR][side])
    }

    fn sums(&self) -> Type {
        self.matrix(Use::MatrixAccumulatorKHR)
    }

    fn signed(&self, bits: u32, value: i128) -> Id {
        let word = self.builder.word(value as u32);
        self.builder.op(if bits == 32 { Op::Bitcast } else { Op::SConvert }, Type::Signed(bits), &[word])
    }

    /// The last operands of a load or a store.
    fn layout(&self, is_by_rows: bool, pitch: usize) -> impl Iterator<Item = Operand> {
        let order = if is_by_rows { Order::RowMajorKHR } else { Order::ColumnMajorKHR };
        let ids = [order as u32, pitch as u32].map(|number| Operand::IdRef(self.builder.word(number)));
        ids.into_iter().chain(self.builder.shared_access())
    }

    /// The vector of the subgroup's own memory that holds this sum of a row of its matrices.
    fn index(&self, row: Position, column: Position) -> Id {
        let (builder, blocking) = (self.builder, self.block.blocking);
        let row = row.plus(builder, Position::any(self.number), self.shape.rows);
        column.run(builder, blocking.vector_words()).plus(builder, row, blocking.sums_pitch()).id(builder)
    }

    /// Finishes the row of matrices that is in the subgroup's memory, and starts at this row of the block.
    fn finish_stored(&self, first_row: Position) {
        let (builder, blocking) = (self.builder, self.block.blocking);
        let (length, words) = (LONGEST_RUN.min(blocking.tile[1]), blocking.vector_words());
        let member = builder.built_in(BuiltIn::SubgroupLocalInvocationId, WORD, "member");
        let runs = self.shape.rows * blocking.tile[1] / length;
        builder.count([member, builder.size(runs)], blocking.worker_size, &[], |number, _| {
            let [run, row] =
                Position::digits(builder, builder.at_most(number, runs - 1), runs, 0, blocking.tile[1] / length);
            let column = run.times(builder, length);
            let sum = |at: usize| {
                let vector = self.block.shared.read_settled(builder, self.index(row, column.shifted(at as i64)));
                let word = builder.component(vector, at % words);
                if self.block.product.dtype.is_float() { builder.op(Op::Bitcast, Type::Float, &[word]) } else { word }
            };
            let (row, column, sums) = (
                row.plus(builder, first_row, 1),
                column.plus(builder, self.corner[1], 1),
                (0..length).map(sum).collect(),
            );
            self.block.finish_runs(&[Run { row, column, sums }]);
            Vec::new()
        });
    }
}

impl Worker for Subgroup<'_> {
    fn fragments(&self) -> [usize; 2] {
        let [rows, columns] = self.block.blocking.tile;
        [rows / self.shape.rows, columns / self.shape.columns]
    }

    fn zero(&self) -> (Type, Id) {
        let zero = if self.block.product.dtype.is_float() { self.builder.float(0.0) } else { self.signed(32, 0) };
        (self.sums(), self.builder.op(Op::CompositeConstruct, self.sums(), &[zero]))
    }

    fn parts_in_step(&self) -> usize {
        1
    }

    fn load(&self, side: usize, at: usize, depth: Position, _: usize) -> Id {
        let (builder, slab) = (self.builder, self.slabs[side]);
        let own = self.corner[side].shifted((at * [self.shape.rows, self.shape.columns][side]) as i64);
        let pointer = self.block.shared.place(builder, slab.index(builder, own, depth));
        let operands = [pointer].into_iter().chain(self.layout(slab.is_along_depth == (side == 0), slab.pitch));
        builder.pure(Op::CooperativeMatrixLoadKHR, builder.ty(self.factor(side)), operands)
    }

    fn ones(&self, side: usize) -> Id {
        self.builder.op(Op::CompositeConstruct, self.factor(side), &[self.signed(8, 1)])
    }

    fn add_product(&self, sums: Id, [a, b]: [Id; 2]) -> Id {
        let signs = Operand::CooperativeMatrixOperands(Signs::all() - Signs::SATURATING_ACCUMULATION_KHR);
        let operands =
            [a, b, sums].map(Operand::IdRef).into_iter().chain((!self.block.product.dtype.is_float()).then_some(signs));
        self.builder.emit(Op::CooperativeMatrixMulAddKHR, Some(self.builder.ty(self.sums())), operands)
    }

    fn add_multiple(&self, sums: Id, other: Id, times: i128) -> Id {
        let multiple = self.builder.op(Op::MatrixTimesScalar, self.sums(), &[other, self.signed(32, times)]);
        self.builder.op(Op::IAdd, self.sums(), &[sums, multiple])
    }

    /// Only the driver knows which invocation has which sum, so they go through shared memory, a row of matrices at a time.
    fn finish(&self, sums: &[Id]) {
        let (builder, [rows, columns]) = (self.builder, self.fragments());
        let store = |(at, &matrix): (usize, &Id)| {
            let index = self.index(Position::fixed(0), Position::fixed((at * self.shape.columns) as i64));
            let operands = [self.block.shared.place(builder, index), Operand::IdRef(matrix)];
            builder.emit(
                Op::CooperativeMatrixStoreKHR,
                None,
                operands.into_iter().chain(self.layout(true, self.block.blocking.sums_pitch())),
            );
        };
        builder.count([builder.word(0), builder.size(rows)], 1, &[], |turn, _| {
            for (row, matrices) in sums.chunks(columns).enumerate() {
                builder.when(Some(builder.test(Op::IEqual, turn, builder.size(row))), || {
                    matrices.iter().enumerate().for_each(store)
                });
            }
            builder.barrier();
            self.finish_stored(self.corner[0].plus(builder, Position::any(turn), self.shape.rows));
            builder.barrier();
            Vec::new()
        });
    }
}
