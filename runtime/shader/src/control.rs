//! Branches, loops, barriers, and the variables that a workgroup has.

use rspirv::dr::{InsertPoint, Instruction, Operand};
use spirv::{LoopControl, MemoryAccess, MemorySemantics, Op, Scope, SelectionControl, StorageClass};

use crate::builder::{Builder, Id, Type, WORD};

/// An array in a workgroup's memory.
#[derive(Clone, Copy)]
pub(crate) struct Shared {
    variable: Id,
    element: Type,
}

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

    pub fn shared(&self, element: Type, length: usize) -> Shared {
        let (ty, length) = (self.ty(element), self.word(length as u32));
        let array = self.with(|module| module.type_array(ty, length));
        Shared { variable: self.global(StorageClass::Workgroup, array, "shared"), element }
    }

    pub fn scope(&self, scope: Scope) -> Operand {
        Operand::IdScope(self.word(scope as u32))
    }

    /// Waits for the whole workgroup, and for what it wrote to its memory.
    pub fn barrier(&self) {
        let mut semantics = MemorySemantics::ACQUIRE_RELEASE | MemorySemantics::WORKGROUP_MEMORY;
        if self.target.has_memory_model {
            semantics |= MemorySemantics::MAKE_AVAILABLE | MemorySemantics::MAKE_VISIBLE;
        }
        let semantics = self.word(semantics.bits());
        let group = self.scope(Scope::Workgroup);
        self.emit(Op::ControlBarrier, None, [group.clone(), group, Operand::IdMemorySemantics(semantics)]);
    }
}

impl Shared {
    fn place(self, builder: &Builder, index: Id) -> Operand {
        let pointer = builder.pointer(StorageClass::Workgroup, builder.ty(self.element));
        Operand::IdRef(builder.pure(Op::AccessChain, pointer, [self.variable, index].map(Operand::IdRef)))
    }

    /// In Vulkan's memory model, a barrier orders only the accesses that are marked.
    fn access(builder: &Builder) -> Option<Operand> {
        builder.target.has_memory_model.then_some(Operand::MemoryAccess(MemoryAccess::NON_PRIVATE_POINTER))
    }

    pub fn read(self, builder: &Builder, index: Id) -> Id {
        let operands = [self.place(builder, index)].into_iter().chain(Shared::access(builder));
        builder.typed(builder.emit(Op::Load, Some(builder.ty(self.element)), operands), self.element)
    }

    /// The same for an element that is not written again, so that one load serves every read.
    pub fn read_settled(self, builder: &Builder, index: Id) -> Id {
        let operands = [self.place(builder, index)].into_iter().chain(Shared::access(builder));
        builder.typed(builder.pure(Op::Load, builder.ty(self.element), operands), self.element)
    }

    pub fn write(self, builder: &Builder, index: Id, value: Id) {
        let operands = [self.place(builder, index), Operand::IdRef(value)];
        builder.emit(Op::Store, None, operands.into_iter().chain(Shared::access(builder)));
    }
}
