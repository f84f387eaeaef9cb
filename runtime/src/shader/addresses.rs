//! The operands of a shader that this crate runs: push constants that hold buffer addresses, and the fault record.

use std::collections::{BTreeSet, HashMap};

use oploom_ir::DType;
use rspirv::dr::Operand;
use spirv::{AddressingModel, Capability, Decoration, MemoryAccess, MemoryModel, Op, Scope, StorageClass};

use super::Interface;
use super::arithmetic::Held;
use super::builder::{Builder, Id, LONG, Type, WORD};
use crate::nest::{Buffer, BufferId};

/// The push constants start with two words: the dispatch's number, and the first term of a reduction.
/// Then comes the fault record's address, and then each buffer's.
pub(crate) const FIRST_ADDRESS: usize = 8;
/// Every device has 128 bytes of push constants.
pub(super) const MOST_BUFFERS: usize = (128 - FIRST_ADDRESS) / 8 - 1;
/// The fault record's words: the number of the dispatch that failed, or 0; which of its checks; and then
/// two for each value to show.
pub(crate) const FAULT_HEADER_WORDS: usize = 2;

pub(super) struct Addresses<'a> {
    builder: &'a Builder,
    variable: Id,
    /// The type of an address in the push constants: two words.
    address: Id,
    /// The type of a pointer to a buffer, for each element size.
    pointers: HashMap<usize, Id>,
    /// Each buffer's member.
    buffers: HashMap<BufferId, (u32, &'a Buffer)>,
}

impl<'a> Addresses<'a> {
    const DISPATCH: u32 = 0;
    const FIRST_TERM: u32 = 1;
    const FAULT: u32 = 2;

    pub fn new(builder: &'a Builder, used: &[BufferId], all: &'a [Buffer]) -> Self {
        builder.require(Capability::PhysicalStorageBufferAddresses);
        builder.with(|module| module.memory_model(AddressingModel::PhysicalStorageBuffer64, MemoryModel::GLSL450));
        let pointer_for = |size: usize| {
            let element = builder.ty(Type::Int(8 * size as u32));
            let array = builder
                .named(builder.with(|module| module.type_runtime_array(element)), format!("u{}_array", 8 * size));
            builder
                .with(|module| module.decorate(array, Decoration::ArrayStride, [Operand::LiteralBit32(size as u32)]));
            let block = builder.block_type(&[(array, 0)], &format!("u{}_buffer", 8 * size));
            (size, builder.pointer(StorageClass::PhysicalStorageBuffer, block))
        };
        let sizes = BTreeSet::from_iter(used.iter().map(|&buffer| all[buffer].dtype.size()).chain([4]));
        let (pointers, word) = (sizes.into_iter().map(pointer_for).collect(), builder.ty(WORD));
        let address = builder.named(builder.with(|module| module.type_vector(word, 2)), "address");
        let addresses = (0..=used.len()).map(|at| (address, (FIRST_ADDRESS + 8 * at) as u32));
        let block =
            builder.block_type(&Vec::from_iter([(word, 0), (word, 4)].into_iter().chain(addresses)), "Arguments");
        let pointer = builder.pointer(StorageClass::PushConstant, block);
        let variable = builder.with(|module| module.variable(pointer, None, StorageClass::PushConstant, None));
        let buffers =
            used.iter().zip(Self::FAULT + 1..).map(|(&buffer, member)| (buffer, (member, &all[buffer]))).collect();
        Addresses { builder, variable: builder.named(variable, "arguments"), address, pointers, buffers }
    }

    fn member(&self, member: u32, ty: Id) -> Id {
        let builder = self.builder;
        let pointer = builder.pointer(StorageClass::PushConstant, ty);
        let place =
            builder.emit(Op::AccessChain, Some(pointer), [self.variable, builder.word(member)].map(Operand::IdRef));
        builder.emit(Op::Load, Some(ty), [Operand::IdRef(place)])
    }

    fn word(&self, member: u32, name: &str) -> Id {
        self.builder.named(self.member(member, self.builder.ty(WORD)), name)
    }

    fn array(&self, member: u32, size: usize, name: &str) -> Id {
        let address = Operand::IdRef(self.member(member, self.address));
        self.builder.named(self.builder.emit(Op::Bitcast, Some(self.pointers[&size]), [address]), name)
    }

    fn element(&self, array: Id, size: usize, index: Id) -> Id {
        let builder = self.builder;
        let pointer = builder.pointer(StorageClass::PhysicalStorageBuffer, builder.ty(Type::Int(8 * size as u32)));
        builder.emit(Op::AccessChain, Some(pointer), [array, builder.word(0), index].map(Operand::IdRef))
    }

    fn aligned(size: usize) -> [Operand; 2] {
        [Operand::MemoryAccess(MemoryAccess::ALIGNED), Operand::LiteralBit32(size as u32)]
    }

    fn write(&self, place: Id, size: usize, value: Id) {
        self.builder.emit(Op::Store, None, [place, value].map(Operand::IdRef).into_iter().chain(Self::aligned(size)));
    }

    fn place(&self, buffer: BufferId, index: Id) -> (Id, DType) {
        let (member, &Buffer { name, dtype, .. }) = self.buffers[&buffer];
        (self.element(self.array(member, dtype.size(), name), dtype.size(), index), dtype)
    }
}

impl Interface for Addresses<'_> {
    fn variables(&self) -> Vec<Id> {
        vec![self.variable]
    }

    fn first_term(&self) -> Option<Id> {
        Some(self.word(Self::FIRST_TERM, "first_term"))
    }

    /// A float zero that the driver cannot see. Mesa 22 folds `x * 0` and `0 / x` to zero, whatever `x` is.
    fn zero(&self, is_negative: bool) -> Id {
        let builder = self.builder;
        let zero = builder.op(Op::ShiftRightLogical, WORD, &[self.word(Self::DISPATCH, "dispatch"), builder.word(31)]);
        let bits = builder.op(Op::BitwiseOr, WORD, &[zero, builder.word(u32::from(is_negative) << 31)]);
        builder.named(builder.op(Op::Bitcast, Type::Float, &[bits]), "zero")
    }

    fn load(&self, buffer: BufferId, index: Id) -> Held {
        let (builder, (place, dtype)) = (self.builder, self.place(buffer, index));
        let stored = builder.ty(Type::Int(8 * dtype.size() as u32));
        let operands = [Operand::IdRef(place)].into_iter().chain(Self::aligned(dtype.size()));
        builder.widen(builder.emit(Op::Load, Some(stored), operands), dtype)
    }

    fn store(&self, buffer: BufferId, index: Id, value: Held) {
        self.write(self.place(buffer, index).0, value.dtype.size(), self.builder.narrow(value));
    }

    /// Fills the fault record, unless another invocation has.
    fn report(&self, check: usize, shown: &[Held]) {
        let (builder, record) = (self.builder, self.array(Self::FAULT, 4, "fault"));
        let word = |at: usize| self.element(record, 4, builder.word(at as u32));
        let (scope, zero) = (Operand::IdScope(builder.word(Scope::Device as u32)), builder.word(0));
        let relaxed = || Operand::IdMemorySemantics(zero);
        let (owner, dispatch) = (Operand::IdRef(word(0)), Operand::IdRef(self.word(Self::DISPATCH, "dispatch")));
        let operands = [owner, scope, relaxed(), relaxed(), dispatch, Operand::IdRef(zero)];
        let earlier = builder.emit(Op::AtomicCompareExchange, Some(builder.ty(WORD)), operands);
        builder.when(builder.test(Op::IEqual, earlier, zero), || {
            self.write(word(1), 4, builder.word(check as u32));
            for (at, &value) in (FAULT_HEADER_WORDS..).step_by(2).zip(shown) {
                let low = builder.carry(value, WORD);
                let high = match value.carrier {
                    LONG => builder.op(
                        Op::UConvert,
                        WORD,
                        &[builder.op(Op::ShiftRightLogical, LONG, &[value.id, builder.word(32)])],
                    ),
                    _ => builder.op(Op::ShiftRightArithmetic, WORD, &[low, builder.word(31)]),
                };
                self.write(word(at), 4, low);
                self.write(word(at + 1), 4, high);
            }
        });
    }
}
