//! The operands of a shader that this crate runs: push constants that hold buffer addresses, and the fault record.
//!
//! Each address is a multiple of [`ALIGNMENT`], and its buffer can be read up to the next such multiple.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use rspirv::dr::Operand;
use spirv::{AddressingModel, Capability, Decoration, MemoryAccess, MemoryModel, Op, Scope, StorageClass};

use crate::Interface;
use crate::arithmetic::Held;
use crate::builder::{Builder, Id, LONG, Type, WORD};
use crate::position::Position;
use crate::target::Tuning;
use oploom_loops::{Buffer, BufferId};

/// The size of the widest load.
pub const ALIGNMENT: usize = 16;
/// The words that one load or store can take.
const VECTORS: [usize; 2] = [4, 2];
/// The push constants start with two words: the dispatch's number, and its [`progress_word`].
/// Then comes the address of the fault record, or of the block of open sizes if there is one; and then each buffer's.
pub const FIRST_ADDRESS: usize = 8;
/// Every device has 128 bytes of push constants.
pub(crate) const MOST_BUFFERS: usize = (128 - FIRST_ADDRESS) / 8 - 1;
/// The fault record's words: the number of the dispatch that failed, or 0; which of its checks; and then
/// two for each value to show.
pub const FAULT_HEADER_WORDS: usize = 2;

/// A scatter of 64-bit elements takes this many dispatches.
pub(crate) const LONG_SCATTER_STEPS: usize = 2;

/// Tells a dispatch the turn of its `for`, and which step of a scatter it is.
pub fn progress_word(turn: usize, step: usize) -> u32 {
    (turn * LONG_SCATTER_STEPS + step) as u32
}

/// A shader's push constants.
#[derive(Default)]
pub(crate) struct Arguments {
    variable: Cell<Id>,
    /// The type of a pointer to a buffer, for each type that it is read as.
    pointers: RefCell<HashMap<Id, Id>>,
}

pub(crate) struct Addresses<'a> {
    builder: &'a Builder,
    /// Each buffer's member.
    buffers: HashMap<BufferId, (u32, &'a Buffer)>,
    /// Those that hold two elements in a byte, the first in its low half.
    paired: &'a [BufferId],
}

/// An element of a buffer.
struct Place {
    pointer: Id,
    ty: Type,
}

fn size_of(ty: Type) -> u32 {
    match ty {
        Type::Int(bits) => bits / 8,
        Type::Words(count) => 4 * count,
        _ => 4,
    }
}

impl Place {
    fn operands(&self, value: Option<Id>) -> impl Iterator<Item = Operand> {
        let aligned = [Operand::MemoryAccess(MemoryAccess::ALIGNED), Operand::LiteralBit32(size_of(self.ty))];
        [self.pointer].into_iter().chain(value).map(Operand::IdRef).chain(aligned)
    }

    fn read(&self, builder: &Builder) -> Id {
        builder.typed(builder.pure(Op::Load, builder.ty(self.ty), self.operands(None)), self.ty)
    }

    fn write(&self, builder: &Builder, value: Id) {
        builder.emit(Op::Store, None, self.operands(Some(value)));
    }

    /// The first operands of a relaxed atomic instruction. Each scope is valid only in its own memory model.
    fn atomic(&self, builder: &Builder) -> Vec<Operand> {
        let scope = if builder.target.has_memory_model { Scope::QueueFamily } else { Scope::Device };
        vec![Operand::IdRef(self.pointer), builder.scope(scope), Operand::IdMemorySemantics(builder.word(0))]
    }

    fn write_atomically(&self, builder: &Builder, value: Id) {
        builder.emit(Op::AtomicStore, None, self.atomic(builder).into_iter().chain([Operand::IdRef(value)]));
    }

    /// Writes `value` if the word is `expected`, and gives what it was.
    fn exchange(&self, builder: &Builder, expected: Id, value: Id) -> Id {
        let rest = [Operand::IdMemorySemantics(builder.word(0)), Operand::IdRef(value), Operand::IdRef(expected)];
        builder.emit(Op::AtomicCompareExchange, Some(builder.ty(WORD)), self.atomic(builder).into_iter().chain(rest))
    }
}

/// How many of the first positions fill a run of `length`: all of that, or one.
fn filled(positions: impl Iterator<Item = Position> + Clone, length: usize) -> usize {
    let first = positions.clone().next().filter(|first| first.within(length) == Some(0));
    let is_run = first.is_some_and(|first| positions.take(length).eq((0..length).map(|at| first.shifted(at as i64))));
    if is_run { length } else { 1 }
}

impl Builder {
    fn member(&self, member: u32, ty: Type, name: &str) -> Id {
        let pointer = self.pointer(StorageClass::PushConstant, self.ty(ty));
        let place =
            self.pure(Op::AccessChain, pointer, [self.arguments.variable.get(), self.word(member)].map(Operand::IdRef));
        self.named(self.op(Op::Load, ty, &[place]), name)
    }

    fn buffer_pointer(&self, ty: Type) -> Id {
        let (element, size) = (self.ty(ty), size_of(ty));
        *self.arguments.pointers.borrow_mut().entry(element).or_insert_with(|| {
            let array = self.named(self.with(|module| module.type_runtime_array(element)), format!("array{size}"));
            self.with(|module| module.decorate(array, Decoration::ArrayStride, [Operand::LiteralBit32(size)]));
            self.pointer(StorageClass::PhysicalStorageBuffer, self.block_type(&[(array, 0)], &format!("buffer{size}")))
        })
    }

    fn element(&self, address: Id, ty: Type, at: Position) -> Place {
        let array = self.pure(Op::Bitcast, self.buffer_pointer(ty), [Operand::IdRef(address)]);
        let pointer = self.pointer(StorageClass::PhysicalStorageBuffer, self.ty(ty));
        let path = [array, self.word(0), at.id(self)].map(Operand::IdRef);
        Place { pointer: self.pure(Op::AccessChain, pointer, path), ty }
    }

    /// An element of the block of open sizes. `at` counts in units of `ty`.
    pub fn in_block(&self, ty: Type, at: usize) -> Id {
        self.element(self.member(Addresses::FAULT, Type::Words(2), "sizes"), ty, Position::fixed(at as i64)).read(self)
    }
}

impl<'a> Addresses<'a> {
    const DISPATCH: u32 = 0;
    const PROGRESS: u32 = 1;
    const FAULT: u32 = 2;

    pub fn new(builder: &'a Builder, used: &[BufferId], all: &'a [Buffer], paired: &'a [BufferId]) -> Self {
        builder.require(Capability::PhysicalStorageBufferAddresses);
        let mut model = MemoryModel::GLSL450;
        if builder.target.has_memory_model {
            builder.require(Capability::VulkanMemoryModel);
            model = MemoryModel::Vulkan;
        }
        builder.with(|module| module.memory_model(AddressingModel::PhysicalStorageBuffer64, model));
        let (word, address) = (builder.ty(WORD), builder.ty(Type::Words(2)));
        let addresses = (0..=used.len()).map(|at| (address, (FIRST_ADDRESS + 8 * at) as u32));
        let block =
            builder.block_type(&Vec::from_iter([(word, 0), (word, 4)].into_iter().chain(addresses)), "Arguments");
        builder.arguments.variable.set(builder.global(StorageClass::PushConstant, block, "arguments"));
        let buffers =
            used.iter().zip(Self::FAULT + 1..).map(|(&buffer, member)| (buffer, (member, &all[buffer]))).collect();
        Addresses { builder, buffers, paired }
    }

    /// The quotient or the remainder that a [`progress_word`] holds.
    fn progress(&self, part: Op) -> Id {
        let word = self.builder.member(Self::PROGRESS, WORD, "progress");
        self.builder.op(part, WORD, &[word, self.builder.word(LONG_SCATTER_STEPS as u32)])
    }

    /// The address of the element at `at`, which counts in units of `ty`. The offset is added in 64 bits.
    fn address_at(&self, buffer: BufferId, ty: Type, at: Position) -> Id {
        let (builder, start) = (self.builder, self.start_of(buffer));
        let (index, shift) = (at.id(builder), size_of(ty).ilog2());
        let offset_low = builder.op(Op::ShiftLeftLogical, WORD, &[index, builder.word(shift)]);
        // A position is below 2^31, so a shift by 31 leaves nothing, as one by 32 should.
        let offset_high = builder.op(Op::ShiftRightLogical, WORD, &[index, builder.word((32 - shift).min(31))]);
        let low = builder.on_word_pair(Op::IAddCarry, builder.component(start, 0), offset_low);
        let high = builder.op(Op::IAdd, WORD, &[builder.component(start, 1), offset_high]);
        let high = builder.op(Op::IAdd, WORD, &[high, builder.component(low, 1)]);
        builder.op(Op::CompositeConstruct, Type::Words(2), &[builder.component(low, 0), high])
    }

    fn start_of(&self, buffer: BufferId) -> Id {
        let (member, buffer) = self.buffers[&buffer];
        self.builder.member(member, Type::Words(2), buffer.name)
    }

    /// `at` counts in units of `ty`.
    fn place(&self, buffer: BufferId, ty: Type, at: Position) -> Place {
        let held = self.buffers[&buffer].1;
        if held.length.most().saturating_mul(held.dtype.size()) as u64 > self.builder.target.limits.indexed_bytes {
            return self.builder.element(self.address_at(buffer, ty, at), ty, Position::fixed(0));
        }
        self.builder.element(self.start_of(buffer), ty, at)
    }

    /// Through a vector where it can, since the builder then loads that once for all its words.
    fn read_word(&self, buffer: BufferId, at: Position) -> Id {
        let builder = self.builder;
        let known = VECTORS.into_iter().find_map(|words| Some((words, at.within(words)?)));
        match known.filter(|_| builder.target.tuning != Tuning::Plain) {
            Some((words, lane)) => builder
                .component(self.place(buffer, Type::Words(words as u32), at.run(builder, words)).read(builder), lane),
            None => self.place(buffer, WORD, at).read(builder),
        }
    }

    /// The lowest bit of an element in its word.
    fn shift(&self, at: Position, bits: usize) -> Id {
        at.in_run(self.builder, 32 / bits).times(self.builder, bits).id(self.builder)
    }

    fn element_bits(&self, buffer: BufferId) -> usize {
        if self.paired.contains(&buffer) { 4 } else { 8 * self.buffers[&buffer].1.dtype.size() }
    }

    /// The word that an element is in, or all 64 bits of it.
    fn read_around(&self, buffer: BufferId, at: Position) -> Id {
        match self.element_bits(buffer) {
            64 => self.place(buffer, LONG, at).read(self.builder),
            bits => self.read_word(buffer, at.run(self.builder, 32 / bits)),
        }
    }

    /// Writes an element that shares its word with others.
    fn write_narrow(&self, buffer: BufferId, at: Position, value: Held) {
        let (builder, size, limits) = (self.builder, value.dtype.size(), self.builder.target.limits);
        if if size == 1 { limits.storage_8bit } else { limits.storage_16bit } {
            return self.place(buffer, Type::Int(8 * size as u32), at).write(builder, builder.narrow(value));
        }
        self.exchange_narrow(buffer, at, value);
    }

    /// The same, by an atomic exchange of its word.
    fn exchange_narrow(&self, buffer: BufferId, at: Position, value: Held) {
        let (builder, size) = (self.builder, value.dtype.size());
        let (place, field) = (self.place(buffer, WORD, at.run(builder, 4 / size)), self.shift(at, 8 * size));
        let (bits, width) = (builder.stored(value), builder.word(8 * size as u32));
        // Each turn tries with the word that the last one found.
        let start = [(Type::Bool, builder.constant(Type::Bool, 1)), (WORD, builder.word(0))];
        builder.repeat(
            &start,
            |carried| carried[0],
            |carried| {
                let found = place.exchange(
                    builder,
                    carried[1],
                    builder.op(Op::BitFieldInsert, WORD, &[carried[1], bits, field, width]),
                );
                vec![builder.test(Op::INotEqual, found, carried[1]), found]
            },
        );
    }

    /// Atomics have 32 bits, so one dispatch settles the high words. In the next, only a value with that high word
    /// writes its low one.
    fn scatter_long(&self, buffer: BufferId, at: Position, value: Held) {
        let (builder, address) = (self.builder, self.address_at(buffer, LONG, at));
        let [low_place, high_place] = [0, 1].map(|word| self.builder.element(address, WORD, Position::fixed(word)));
        let bits = builder.stored(value);
        let [low, high] = [bits, builder.op(Op::ShiftRightLogical, LONG, &[bits, builder.word(32)])]
            .map(|part| builder.op(Op::UConvert, WORD, &[part]));
        let is_first = builder.test(Op::IEqual, self.progress(Op::UMod), builder.word(0));
        builder.when(Some(is_first), || high_place.write_atomically(builder, high));
        builder.when(Some(builder.op(Op::LogicalNot, Type::Bool, &[is_first])), || {
            let has_won = builder.test(Op::IEqual, high_place.read(builder), high);
            builder.when(Some(has_won), || low_place.write_atomically(builder, low));
        });
    }

    fn write_words(&self, buffer: BufferId, mut words: &[(Position, Id)]) {
        let builder = self.builder;
        while let Some(&(at, word)) = words.first() {
            let run;
            let longest = VECTORS.map(|length| filled(words.iter().map(|word| word.0), length)).into_iter().max();
            (run, words) = words.split_at(longest.unwrap_or(1));
            if run.len() == 1 {
                self.place(buffer, WORD, at).write(builder, word);
            } else {
                let ty = Type::Words(run.len() as u32);
                let vector = builder.op(Op::CompositeConstruct, ty, &Vec::from_iter(run.iter().map(|word| word.1)));
                self.place(buffer, ty, at.run(builder, run.len())).write(builder, vector);
            }
        }
    }
}

impl Interface for Addresses<'_> {
    fn turn(&self) -> Id {
        self.builder.named(self.progress(Op::UDiv), "turn")
    }

    /// A float zero that the driver cannot see. Mesa 22 folds `x * 0` and `0 / x` to zero, whatever `x` is.
    fn zero(&self, is_negative: bool) -> Id {
        let builder = self.builder;
        let zero = builder.op(
            Op::ShiftRightLogical,
            WORD,
            &[self.builder.member(Self::DISPATCH, WORD, "dispatch"), builder.word(31)],
        );
        let bits = builder.op(Op::BitwiseOr, WORD, &[zero, builder.word(u32::from(is_negative) << 31)]);
        builder.named(builder.op(Op::Bitcast, Type::Float, &[bits]), "zero")
    }

    /// A narrow element is cut from its word, which needs no feature and lets neighbours share a load.
    fn load(&self, buffer: BufferId, at: Position) -> Held {
        let (builder, dtype) = (self.builder, self.buffers[&buffer].1.dtype);
        let (around, bits) = (self.read_around(buffer, at), self.element_bits(buffer));
        if bits >= 32 {
            return builder.loaded(around, dtype);
        }
        let element = match at.within(32 / bits) {
            Some(within) => builder.field(around, within, bits, dtype.is_signed()),
            None => builder.extract(around, self.shift(at, bits), bits, dtype.is_signed()),
        };
        builder.loaded(element, dtype)
    }

    fn prefetch(&self, buffer: BufferId, at: Position) {
        self.read_around(buffer, at);
    }

    fn store(&self, buffer: BufferId, values: &[(Position, Held)]) {
        let (builder, size, mut values) = (self.builder, self.buffers[&buffer].1.dtype.size(), values.to_vec());
        values.sort_by_key(|(at, _)| (at.moving, at.offset));
        let (per_word, mut rest, mut words) = ((4 / size).max(1), &values[..], Vec::new());
        while let Some(&(at, value)) = rest.first() {
            let run;
            (run, rest) = rest.split_at(filled(rest.iter().map(|value| value.0), per_word));
            if size == 8 {
                self.place(buffer, LONG, at).write(builder, builder.stored(value));
            } else if run.len() < per_word {
                self.write_narrow(buffer, at, value);
            } else {
                let parts = Vec::from_iter(run.iter().map(|value| builder.stored(value.1)));
                words.push((at.run(builder, per_word), builder.packed(&parts)));
            }
        }
        self.write_words(buffer, &words);
    }

    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]) {
        for &(at, value) in values {
            match value.dtype.size() {
                8 => self.scatter_long(buffer, at, value),
                4 => self.place(buffer, WORD, at).write_atomically(self.builder, self.builder.stored(value)),
                _ => self.exchange_narrow(buffer, at, value),
            }
        }
    }

    /// Fills the fault record, unless another invocation has.
    fn report(&self, check: usize, shown: &[Held]) {
        let (builder, zero) = (self.builder, self.builder.word(0));
        let is_open = builder.open_values.borrow().is_some();
        let record = if is_open {
            builder.in_block(Type::Words(2), 0)
        } else {
            builder.member(Self::FAULT, Type::Words(2), "fault")
        };
        let word = |at: usize| self.builder.element(record, WORD, Position::fixed(at as i64));
        let earlier = word(0).exchange(builder, zero, self.builder.member(Self::DISPATCH, WORD, "dispatch"));
        builder.when(Some(builder.test(Op::IEqual, earlier, zero)), || {
            word(1).write(builder, builder.word(check as u32));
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
                word(at).write(builder, low);
                word(at + 1).write(builder, high);
            }
        });
    }
}
