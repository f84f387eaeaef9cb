//! What the invocations of a workgroup have in common: its memory, its barriers and its subgroups.

use rspirv::dr::Operand;
use spirv::{BuiltIn, Capability, MemoryAccess, MemorySemantics, Op, Scope, StorageClass};

use crate::builder::{Builder, Id, Type, WORD};
use crate::position::Position;

/// An array in a workgroup's memory.
#[derive(Clone, Copy)]
pub(crate) struct Shared {
    variable: Id,
    element: Type,
}

impl Builder {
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

    /// In Vulkan's memory model, a barrier orders only the accesses that are marked.
    pub fn shared_access(&self) -> Option<Operand> {
        self.target.has_memory_model.then_some(Operand::MemoryAccess(MemoryAccess::NON_PRIVATE_POINTER))
    }

    /// The invocation's number in a workgroup of this size.
    ///
    /// If the shader `wants_subgroups` and the device can fix their size, each subgroup has consecutive numbers. Vulkan
    /// does not promise that of `LocalInvocationIndex`.
    pub fn lane(&self, group_size: usize, wants_subgroups: bool) -> Id {
        self.subgroup_size
            .set(self.target.subgroup_size().filter(|&size| wants_subgroups && group_size.is_multiple_of(size)));
        let Some(size) = self.subgroup_size.get() else {
            return self.built_in(BuiltIn::LocalInvocationIndex, WORD, "lane");
        };
        self.require(Capability::GroupNonUniform);
        let member = Position::any(self.built_in(BuiltIn::SubgroupLocalInvocationId, WORD, "member"));
        self.named(
            member.plus(self, Position::any(self.built_in(BuiltIn::SubgroupId, WORD, "subgroup")), size).id(self),
            "lane",
        )
    }
}

impl Shared {
    pub fn place(self, builder: &Builder, index: Id) -> Operand {
        let pointer = builder.pointer(StorageClass::Workgroup, builder.ty(self.element));
        Operand::IdRef(builder.pure(Op::AccessChain, pointer, [self.variable, index].map(Operand::IdRef)))
    }

    pub fn read(self, builder: &Builder, index: Id) -> Id {
        let operands = [self.place(builder, index)].into_iter().chain(builder.shared_access());
        builder.typed(builder.emit(Op::Load, Some(builder.ty(self.element)), operands), self.element)
    }

    /// The same for an element that is not written again in this turn of the innermost loop, so that one load serves every read.
    pub fn read_settled(self, builder: &Builder, index: Id) -> Id {
        let operands = [self.place(builder, index)].into_iter().chain(builder.shared_access());
        builder.typed(builder.pure(Op::Load, builder.ty(self.element), operands), self.element)
    }

    pub fn write(self, builder: &Builder, index: Id, value: Id) {
        let operands = [self.place(builder, index), Operand::IdRef(value)];
        builder.emit(Op::Store, None, operands.into_iter().chain(builder.shared_access()));
    }
}
