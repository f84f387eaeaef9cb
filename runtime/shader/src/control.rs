//! Branches and loops.

use rspirv::dr::{InsertPoint, Instruction, Operand};
use spirv::{LoopControl, Op, SelectionControl};

use crate::builder::{Builder, Id, Type, WORD};

impl Builder {
    fn branch(&self, to: Id) {
        self.emit(Op::Branch, None, [Operand::IdRef(to)]);
    }

    /// Emits `body` to run only where `test`, if there is one, is true.
    pub fn when(&self, test: Option<Id>, body: impl FnOnce()) {
        let Some(test) = test else { return body() };
        let (inside, after) = (self.id(), self.id());
        self.emit(Op::SelectionMerge, None, [Operand::IdRef(after), Operand::SelectionControl(SelectionControl::NONE)]);
        self.emit(Op::BranchConditional, None, [test, inside, after].map(Operand::IdRef));
        self.begin(inside);
        self.scoped(body);
        self.branch(after);
        self.begin(after);
    }

    /// Where both hold. `None` holds everywhere.
    pub fn both(&self, a: Option<Id>, b: Option<Id>) -> Option<Id> {
        a.into_iter().chain(b).reduce(|a, b| self.test(Op::LogicalAnd, a, b))
    }

    /// A loop that carries values from turn to turn, and gives their last.
    pub fn repeat(
        &self,
        start: &[(Type, Id)],
        goes_on: impl FnOnce(&[Id]) -> Id,
        turn: impl FnOnce(&[Id]) -> Vec<Id>,
    ) -> Vec<Id> {
        let before = self.current_block();
        let [header, body, latch, after] = [(); 4].map(|()| self.id());
        let next = Vec::from_iter(start.iter().map(|&(ty, _)| (self.ty(ty), self.id())));
        self.branch(header);
        self.begin(header);
        let phi = |(&(ty, first), &(type_id, next)): (&(Type, Id), &(Id, Id))| {
            self.typed(self.emit(Op::Phi, Some(type_id), [first, before, next, latch].map(Operand::IdRef)), ty)
        };
        let carried = Vec::from_iter(start.iter().zip(&next).map(phi));
        let test = goes_on(&carried);
        self.emit(
            Op::LoopMerge,
            None,
            [Operand::IdRef(after), Operand::IdRef(latch), Operand::LoopControl(LoopControl::NONE)],
        );
        self.emit(Op::BranchConditional, None, [test, body, after].map(Operand::IdRef));
        self.begin(body);
        let results = self.scoped(|| turn(&carried));
        self.branch(latch);
        self.begin(latch);
        for ((ty, id), result) in next.into_iter().zip(results) {
            let copy = Instruction::new(Op::CopyObject, Some(ty), Some(id), vec![Operand::IdRef(result)]);
            self.with(|module| module.insert_into_block(InsertPoint::End, copy)).expect("a block is open");
        }
        self.branch(header);
        self.begin(after);
        carried
    }

    /// As [`Builder::repeat`], with a counter that goes up in steps of `by`.
    pub fn count(
        &self,
        [first, end]: [Id; 2],
        by: usize,
        start: &[(Type, Id)],
        turn: impl FnOnce(Id, &[Id]) -> Vec<Id>,
    ) -> Vec<Id> {
        let turn = |carried: &[Id]| {
            let results = turn(self.named(carried[0], "step"), &carried[1..]);
            [vec![self.op(Op::IAdd, WORD, &[carried[0], self.word(by as u32)])], results].concat()
        };
        let goes_on = |carried: &[Id]| self.test(Op::ULessThan, carried[0], end);
        self.repeat(&[&[(WORD, first)], start].concat(), goes_on, turn).split_off(1)
    }
}
