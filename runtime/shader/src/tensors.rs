//! The operands of a shader for export: one `SPV_ARM_tensors` tensor for each, in descriptor set 0.
//!
//! There is nowhere to report a fault, so none is. A subscript that is out of range is clamped.

use std::collections::BTreeMap;

use oploom_ir::DType;
use rspirv::dr::Operand;
use spirv::{AddressingModel, Capability, Decoration, FPEncoding, MemoryModel, Op, StorageClass};

use crate::Interface;
use crate::arithmetic::Held;
use crate::builder::{Builder, Id, Type, WORD};
use crate::position::Position;
use oploom_loops::{Buffer, BufferId, Interval};

struct Bound<'a> {
    buffer: &'a Buffer,
    variable: Id,
    ty: Id,
    element: Id,
    coordinates: Id,
}

pub(crate) struct Tensors<'a> {
    builder: &'a Builder,
    tensors: BTreeMap<BufferId, Bound<'a>>,
}

/// The type that a tensor's format calls for.
fn element_type(builder: &Builder, dtype: DType) -> Id {
    let bits = 8 * dtype.size() as u32;
    let (capability, encoding) = match dtype {
        DType::Bool => return builder.ty(Type::Bool),
        DType::F32 => return builder.ty(Type::Float),
        DType::F16 => (Capability::Float16, None),
        DType::BF16 => (Capability::BFloat16TypeKHR, Some(FPEncoding::BFloat16KHR)),
        DType::Fp8E4M3 => (Capability::Float8EXT, Some(FPEncoding::Float8E4M3EXT)),
        DType::Fp8E5M2 => (Capability::Float8EXT, Some(FPEncoding::Float8E5M2EXT)),
        _ => {
            return builder.named(builder.with(|module| module.type_int(bits, dtype.is_signed().into())), dtype.name());
        }
    };
    builder.require(capability);
    builder.named(builder.with(|module| module.type_float(bits, encoding)), dtype.name())
}

impl<'a> Tensors<'a> {
    /// The bindings count from 0, in the order of `used`.
    pub fn new(builder: &'a Builder, used: &[BufferId], all: &'a [Buffer]) -> Self {
        builder.require(Capability::TensorsARM);
        builder.with(|module| module.memory_model(AddressingModel::Logical, MemoryModel::GLSL450));
        let bind = |(&id, binding): (&BufferId, u32)| {
            let buffer = &all[id];
            let (element, word, rank) =
                (element_type(builder, buffer.dtype), builder.ty(WORD), builder.word(buffer.shape.len() as u32));
            let (ty, coordinates) = builder
                .with(|module| (module.type_tensor_arm(element, Some(rank), None), module.type_array(word, rank)));
            let variable = builder.global(StorageClass::UniformConstant, builder.named(ty, "tensor"), buffer.name);
            builder.with(|module| {
                module.decorate(variable, Decoration::DescriptorSet, [Operand::LiteralBit32(0)]);
                module.decorate(variable, Decoration::Binding, [Operand::LiteralBit32(binding)]);
                module.name(variable, buffer.name);
            });
            (id, Bound { buffer, variable, ty, element, coordinates })
        };
        Tensors { builder, tensors: used.iter().zip(0..).map(bind).collect() }
    }

    /// The tensor, and the coordinates of its element at this row-major position.
    fn place(&self, bound: &Bound<'_>, at: Position) -> [Operand; 2] {
        let (builder, mut index, mut coordinates) = (self.builder, at.id(self.builder), Vec::new());
        for &size in bound.buffer.shape[1..].iter().rev() {
            let args = [index, builder.size(size)];
            coordinates.push(builder.op(Op::UMod, WORD, &args));
            index = builder.op(Op::UDiv, WORD, &args);
        }
        let coordinates = coordinates.into_iter().chain([index]).rev().map(Operand::IdRef);
        let coordinates = builder.emit(Op::CompositeConstruct, Some(bound.coordinates), coordinates);
        [builder.emit(Op::Load, Some(bound.ty), [Operand::IdRef(bound.variable)]), coordinates].map(Operand::IdRef)
    }

    fn reinterpret(&self, id: Id, from: Id, to: Id) -> Id {
        if from == to { id } else { self.builder.emit(Op::Bitcast, Some(to), [Operand::IdRef(id)]) }
    }

    fn bits_type(&self, dtype: DType) -> Id {
        self.builder.ty(Type::Int(8 * dtype.size() as u32))
    }
}

impl Interface for Tensors<'_> {
    /// Each turn is exported as a shader of its own.
    fn turn(&self) -> Id {
        self.builder.word(0)
    }

    fn zero(&self, is_negative: bool) -> Id {
        self.builder.float(if is_negative { -0.0 } else { 0.0 })
    }

    fn load(&self, buffer: BufferId, at: Position) -> Held {
        let (builder, bound) = (self.builder, &self.tensors[&buffer]);
        let (id, dtype) =
            (builder.emit(Op::TensorReadARM, Some(bound.element), self.place(bound, at)), bound.buffer.dtype);
        if dtype == DType::Bool {
            return Held { id, carrier: Type::Bool, dtype, range: Interval::of(dtype) };
        }
        let bits = self.reinterpret(id, bound.element, self.bits_type(dtype));
        let extend = if dtype.is_signed() { Op::SConvert } else { Op::UConvert };
        builder.loaded(if dtype.size() < 4 { builder.op(extend, WORD, &[bits]) } else { bits }, dtype)
    }

    fn prefetch(&self, _: BufferId, _: Position) {}

    fn store(&self, buffer: BufferId, values: &[(Position, Held)]) {
        let bound = &self.tensors[&buffer];
        for &(at, value) in values {
            let id = match value.dtype {
                DType::Bool => value.id,
                dtype => self.reinterpret(self.builder.narrow(value), self.bits_type(dtype), bound.element),
            };
            self.builder.emit(Op::TensorWriteARM, None, self.place(bound, at).into_iter().chain([Operand::IdRef(id)]));
        }
    }

    /// A tensor has no atomic writes, but each write is of a whole element.
    fn scatter(&self, buffer: BufferId, values: &[(Position, Held)]) {
        self.store(buffer, values);
    }

    fn report(&self, _: usize, _: &[Held]) {}
}
