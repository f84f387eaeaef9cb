//! A SPIR-V module under construction, with one function.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use rspirv::dr::{self, InsertPoint, Instruction, Operand};
use spirv::{Capability, Decoration, GlslStd450Op, Op, StorageClass};

pub(super) type Id = spirv::Word;

/// Integers are unsigned to SPIR-V; each instruction says how it reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Type {
    Bool,
    Float,
    Int(u32),
}

pub(super) const WORD: Type = Type::Int(32);
pub(super) const LONG: Type = Type::Int(64);

/// It is shared by every value that refers to it, so it changes through `&self`.
pub(super) struct Builder(RefCell<State>);

struct State {
    module: dr::Builder,
    constants: HashMap<(Type, u64), Id>,
    /// What the assembly text calls an id.
    names: BTreeMap<Id, String>,
    capabilities: Vec<Capability>,
    glsl: Option<Id>,
    /// The label of the block being written.
    block: Id,
}

impl Builder {
    pub fn new() -> Builder {
        let mut module = dr::Builder::new();
        module.set_version(1, 5);
        let state = State {
            module,
            constants: HashMap::new(),
            names: BTreeMap::new(),
            capabilities: Vec::new(),
            glsl: None,
            block: 0,
        };
        Builder(RefCell::new(state))
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut dr::Builder) -> T) -> T {
        change(&mut self.0.borrow_mut().module)
    }

    pub fn named(&self, id: Id, name: impl Into<String>) -> Id {
        self.0.borrow_mut().names.entry(id).or_insert_with(|| name.into());
        id
    }

    pub fn require(&self, capability: Capability) {
        let state = &mut *self.0.borrow_mut();
        if !state.capabilities.contains(&capability) {
            state.capabilities.push(capability);
            state.module.capability(capability);
            match capability {
                Capability::TensorsARM => state.module.extension("SPV_ARM_tensors"),
                Capability::BFloat16TypeKHR => state.module.extension("SPV_KHR_bfloat16"),
                Capability::Float8EXT => state.module.extension("SPV_EXT_float8"),
                _ => {}
            }
        }
    }

    pub fn ty(&self, ty: Type) -> Id {
        match ty {
            Type::Bool => self.named(self.with(|module| module.type_bool()), "bool"),
            Type::Float => self.named(self.with(|module| module.type_float(32, None)), "f32"),
            Type::Int(bits) => {
                // Nothing is computed in 8 or 16 bits, but validators want those capabilities for a pointer to such elements.
                let needed: &[_] = match bits {
                    8 => &[Capability::StorageBuffer8BitAccess, Capability::Int8],
                    16 => &[Capability::StorageBuffer16BitAccess, Capability::Int16],
                    64 => &[Capability::Int64],
                    _ => &[],
                };
                needed.iter().for_each(|&capability| self.require(capability));
                self.named(self.with(|module| module.type_int(bits, 0)), format!("u{bits}"))
            }
        }
    }

    pub fn pointer(&self, class: StorageClass, to: Id) -> Id {
        let name = format!("{}_ptr", self.0.borrow().names.get(&to).map_or("any", String::as_str));
        self.named(self.with(|module| module.type_pointer(None, class, to)), name)
    }

    /// A struct type of its own, as a block whose members are at these offsets.
    pub fn block_type(&self, members: &[(Id, u32)], name: &str) -> Id {
        let id = self.with(|module| {
            let id = module.id();
            module.type_struct_id(Some(id), members.iter().map(|member| member.0));
            module.decorate(id, Decoration::Block, []);
            for (member, &(_, offset)) in (0..).zip(members) {
                module.member_decorate(id, member, Decoration::Offset, [Operand::LiteralBit32(offset)]);
            }
            id
        });
        self.named(id, name)
    }

    pub fn constant(&self, ty: Type, bits: u64) -> Id {
        let bits = if ty == LONG { bits } else { bits & u64::from(u32::MAX) };
        if let Some(&id) = self.0.borrow().constants.get(&(ty, bits)) {
            return id;
        }
        let type_id = self.ty(ty);
        let (id, name) = self.with(|module| match ty {
            Type::Bool if bits == 0 => (module.constant_false(type_id), "false".to_owned()),
            Type::Bool => (module.constant_true(type_id), "true".to_owned()),
            Type::Float => {
                (module.constant_bit32(type_id, bits as u32), format!("f32_{:?}", f32::from_bits(bits as u32)))
            }
            LONG => (module.constant_bit64(type_id, bits), format!("u64_{}", bits as i64)),
            Type::Int(_) => (module.constant_bit32(type_id, bits as u32), format!("u32_{}", bits as i32)),
        });
        self.0.borrow_mut().constants.insert((ty, bits), id);
        self.named(id, name.replace('-', "n").replace('.', "_"))
    }

    pub fn word(&self, value: u32) -> Id {
        self.constant(WORD, value.into())
    }

    pub fn float(&self, value: f32) -> Id {
        // Assembly text has no plain spelling for the others.
        if value.is_finite() {
            self.constant(Type::Float, value.to_bits().into())
        } else {
            self.op(Op::Bitcast, Type::Float, &[self.word(value.to_bits())])
        }
    }

    pub fn id(&self) -> Id {
        self.with(dr::Builder::id)
    }

    /// Appends an instruction, and returns its result's id if it has a type.
    pub fn emit(&self, op: Op, ty: Option<Id>, operands: impl IntoIterator<Item = Operand>) -> Id {
        let result = ty.map(|_| self.id());
        let instruction = Instruction::new(op, ty, result, operands.into_iter().collect());
        self.with(|module| module.insert_into_block(InsertPoint::End, instruction)).expect("a block is open");
        result.unwrap_or_default()
    }

    pub fn op(&self, op: Op, ty: Type, args: &[Id]) -> Id {
        let id = self.emit(op, Some(self.ty(ty)), args.iter().copied().map(Operand::IdRef));
        if matches!(op, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv) { self.exactly(id) } else { id }
    }

    /// Keeps the driver from rearranging an instruction: roundings stay where they are, and `x * 0` keeps a NaN.
    pub fn exactly(&self, id: Id) -> Id {
        self.with(|module| module.decorate(id, Decoration::NoContraction, []));
        id
    }

    pub fn test(&self, op: Op, a: Id, b: Id) -> Id {
        self.op(op, Type::Bool, &[a, b])
    }

    pub fn select(&self, ty: Type, test: Id, yes: Id, no: Id) -> Id {
        self.op(Op::Select, ty, &[test, yes, no])
    }

    pub fn glsl(&self, op: GlslStd450Op, ty: Type, args: &[Id]) -> Id {
        let known = self.0.borrow().glsl;
        let set =
            known.unwrap_or_else(|| self.named(self.with(|module| module.ext_inst_import("GLSL.std.450")), "glsl"));
        self.0.borrow_mut().glsl = Some(set);
        let head = [Operand::IdRef(set), Operand::LiteralExtInstInteger(op as u32)];
        self.emit(Op::ExtInst, Some(self.ty(ty)), head.into_iter().chain(args.iter().copied().map(Operand::IdRef)))
    }

    /// Starts the block `label`, after the instruction that ended the one before.
    pub fn begin(&self, label: Id) {
        let state = &mut *self.0.borrow_mut();
        state
            .module
            .select_block(None)
            .and_then(|()| state.module.begin_block(Some(label)))
            .expect("a function is open");
        state.block = label;
    }

    pub fn current_block(&self) -> Id {
        self.0.borrow().block
    }

    pub fn branch(&self, to: Id) {
        self.emit(Op::Branch, None, [Operand::IdRef(to)]);
    }

    /// Emits `body` to run only where `test` is true.
    pub fn when(&self, test: Id, body: impl FnOnce()) {
        let (inside, after) = (self.id(), self.id());
        self.emit(
            Op::SelectionMerge,
            None,
            [Operand::IdRef(after), Operand::SelectionControl(spirv::SelectionControl::NONE)],
        );
        self.emit(Op::BranchConditional, None, [test, inside, after].map(Operand::IdRef));
        self.begin(inside);
        body();
        self.branch(after);
        self.begin(after);
    }

    pub fn finish(self) -> (dr::Module, BTreeMap<Id, String>, Vec<Capability>) {
        let state = self.0.into_inner();
        (state.module.module(), state.names, state.capabilities)
    }
}
