//! A SPIR-V module under construction, with one function.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};

use rspirv::binary::Assemble;
use rspirv::dr::{self, InsertPoint, Instruction, Operand};
use spirv::{BuiltIn, Capability, CooperativeMatrixUse, Decoration, GlslStd450Op, Op, StorageClass};

use crate::addresses::Arguments;
use crate::halves::Origin;
use crate::{MatrixShape, OpenValues, Target};

pub(crate) type Id = spirv::Word;

/// Integers are unsigned to SPIR-V; each instruction says how it reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Bool,
    Float,
    Int(u32),
    /// A vector of words.
    Words(u32),
    /// An `f16`, which is only converted.
    Half,
    /// Two of those.
    Halves,
    /// An element of a cooperative matrix of integers, whose type says how it is read.
    Signed(u32),
    /// A cooperative matrix: of `f16` or bytes for a factor, and of 32 bits for sums.
    Matrix {
        is_float: bool,
        shape: MatrixShape,
        role: CooperativeMatrixUse,
    },
}

pub(crate) const WORD: Type = Type::Int(32);
pub(crate) const LONG: Type = Type::Int(64);

/// It is shared by every value that refers to it, so it changes through `&self`.
pub(crate) struct Builder {
    state: RefCell<State>,
    pub target: Target,
    /// What the shader has read from its block of open sizes, if it has one.
    pub open_values: RefCell<Option<OpenValues>>,
    pub arguments: Arguments,
    pub origins: RefCell<HashMap<Id, Origin>>,
    /// The size that the shader's subgroups must have, if it relies on one.
    pub subgroup_size: Cell<Option<usize>>,
}

#[derive(Default)]
struct State {
    module: dr::Builder,
    types: HashMap<Type, Id>,
    pointers: HashMap<(StorageClass, Id), Id>,
    constants: HashMap<(Type, u64), Id>,
    /// The results that the block being written can use, by their instructions' words, and the order they came in.
    results: HashMap<Vec<u32>, Id>,
    history: Vec<Vec<u32>>,
    exact: HashSet<Id>,
    /// Where the device has no 64-bit integers, the values that are pairs of words instead.
    pairs: Option<HashSet<Id>>,
    globals: Vec<Id>,
    built_ins: HashMap<BuiltIn, Id>,
    /// What the assembly text calls an id.
    names: BTreeMap<Id, String>,
    capabilities: Vec<Capability>,
    glsl: Option<Id>,
    /// The label of the block being written.
    block: Id,
}

impl Builder {
    pub fn new(target: Target) -> Builder {
        let mut state =
            State { module: dr::Builder::new(), pairs: (!target.limits.int64).then(HashSet::new), ..State::default() };
        state.module.set_version(1, 5);
        Builder {
            state: RefCell::new(state),
            target,
            open_values: RefCell::default(),
            arguments: Arguments::default(),
            origins: RefCell::default(),
            subgroup_size: Cell::default(),
        }
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut dr::Builder) -> T) -> T {
        change(&mut self.state.borrow_mut().module)
    }

    pub fn named(&self, id: Id, name: impl Into<String>) -> Id {
        self.state.borrow_mut().names.entry(id).or_insert_with(|| name.into());
        id
    }

    pub fn require(&self, capability: Capability) {
        let state = &mut *self.state.borrow_mut();
        if !state.capabilities.contains(&capability) {
            state.capabilities.push(capability);
            state.module.capability(capability);
            match capability {
                Capability::TensorsARM => state.module.extension("SPV_ARM_tensors"),
                Capability::BFloat16TypeKHR => state.module.extension("SPV_KHR_bfloat16"),
                Capability::Float8EXT => state.module.extension("SPV_EXT_float8"),
                Capability::DotProduct => state.module.extension("SPV_KHR_integer_dot_product"),
                Capability::CooperativeMatrixKHR => state.module.extension("SPV_KHR_cooperative_matrix"),
                Capability::FloatControls2 => state.module.extension("SPV_KHR_float_controls2"),
                _ => {}
            }
        }
    }

    fn is_paired(&self, ty: Type) -> bool {
        ty == LONG && self.state.borrow().pairs.is_some()
    }

    pub fn is_pair(&self, id: Id) -> bool {
        self.state.borrow().pairs.as_ref().is_some_and(|pairs| pairs.contains(&id))
    }

    /// Notes the type of a value that [`Builder::op`] did not make.
    pub fn typed(&self, id: Id, ty: Type) -> Id {
        self.state.borrow_mut().pairs.iter_mut().filter(|_| ty == LONG).for_each(|pairs| _ = pairs.insert(id));
        id
    }

    pub fn ty(&self, ty: Type) -> Id {
        let known = self.state.borrow().types.get(&ty).copied();
        let id = known.unwrap_or_else(|| self.declare(ty));
        *self.state.borrow_mut().types.entry(ty).or_insert(id)
    }

    pub fn has_declared(&self, ty: Type) -> bool {
        self.state.borrow().types.contains_key(&ty)
    }

    fn declare_matrix(&self, is_float: bool, shape: MatrixShape, role: CooperativeMatrixUse) -> Id {
        self.require(Capability::CooperativeMatrixKHR);
        let (factor, sum) = if is_float { (Type::Half, Type::Float) } else { (Type::Signed(8), Type::Signed(32)) };
        let (element, rows, columns) = match role {
            CooperativeMatrixUse::MatrixAKHR => (factor, shape.rows, shape.depth),
            CooperativeMatrixUse::MatrixBKHR => (factor, shape.depth, shape.columns),
            CooperativeMatrixUse::MatrixAccumulatorKHR => (sum, shape.rows, shape.columns),
        };
        let [scope, rows, columns, role] =
            [spirv::Scope::Subgroup as u32, rows as u32, columns as u32, role as u32].map(|number| self.word(number));
        let element = self.ty(element);
        self.named(
            self.with(|module| module.type_cooperative_matrix_khr(element, scope, rows, columns, role)),
            "matrix",
        )
    }

    fn declare(&self, ty: Type) -> Id {
        match ty {
            _ if self.is_paired(ty) => self.ty(Type::Words(2)),
            Type::Words(count) => {
                let word = self.ty(WORD);
                self.named(self.with(|module| module.type_vector(word, count)), format!("u32x{count}"))
            }
            Type::Matrix { is_float, shape, role } => self.declare_matrix(is_float, shape, role),
            Type::Half => {
                self.require(Capability::Float16);
                self.named(self.with(|module| module.type_float(16, None)), "f16")
            }
            Type::Halves => {
                let half = self.ty(Type::Half);
                self.named(self.with(|module| module.type_vector(half, 2)), "f16x2")
            }
            Type::Signed(bits) => {
                if bits == 8 {
                    self.require(Capability::Int8);
                }
                self.named(self.with(|module| module.type_int(bits, 1)), format!("i{bits}"))
            }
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
        if let Some(&id) = self.state.borrow().pointers.get(&(class, to)) {
            return id;
        }
        let name = format!("{}_ptr", self.state.borrow().names.get(&to).map_or("any", String::as_str));
        let id = self.named(self.with(|module| module.type_pointer(None, class, to)), name);
        *self.state.borrow_mut().pointers.entry((class, to)).or_insert(id)
    }

    /// A variable of the module.
    pub fn global(&self, class: StorageClass, ty: Id, name: &str) -> Id {
        let (pointer, id) = (self.pointer(class, ty), self.id());
        let variable = Instruction::new(Op::Variable, Some(pointer), Some(id), vec![Operand::StorageClass(class)]);
        self.with(|module| module.module_mut().types_global_values.push(variable));
        self.state.borrow_mut().globals.push(id);
        self.named(id, name)
    }

    pub fn built_in(&self, which: BuiltIn, ty: Type, name: &str) -> Id {
        let known = self.state.borrow().built_ins.get(&which).copied();
        let variable = known.unwrap_or_else(|| {
            let variable = self.global(StorageClass::Input, self.ty(ty), name);
            self.with(|module| module.decorate(variable, Decoration::BuiltIn, [Operand::BuiltIn(which)]));
            *self.state.borrow_mut().built_ins.entry(which).or_insert(variable)
        });
        self.op(Op::Load, ty, &[variable])
    }

    pub fn globals(&self) -> Vec<Id> {
        self.state.borrow().globals.clone()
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
        if let Some(&id) = self.state.borrow().constants.get(&(ty, bits)) {
            return id;
        }
        let type_id = self.ty(ty);
        let halves = self.is_paired(ty).then(|| [bits, bits >> 32].map(|half| self.word(half as u32)));
        let (id, name) = self.with(|module| match ty {
            Type::Bool if bits == 0 => (module.constant_false(type_id), "false".to_owned()),
            Type::Bool => (module.constant_true(type_id), "true".to_owned()),
            Type::Float => {
                (module.constant_bit32(type_id, bits as u32), format!("f32_{:?}", f32::from_bits(bits as u32)))
            }
            Type::Half => (module.constant_bit32(type_id, bits as u32), format!("f16_bits_{bits}")),
            LONG => match halves {
                Some(halves) => (module.constant_composite(type_id, halves), format!("pair_{}", bits as i64)),
                None => (module.constant_bit64(type_id, bits), format!("u64_{}", bits as i64)),
            },
            _ => (module.constant_bit32(type_id, bits as u32), format!("u32_{}", bits as i32)),
        });
        self.state.borrow_mut().constants.insert((ty, bits), id);
        self.named(self.typed(id, ty), name.replace('-', "n").replace('.', "_"))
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

    /// An instruction whose result depends on its operands alone. It is emitted once, however often it is asked for.
    pub fn pure(&self, op: Op, ty: Id, operands: impl IntoIterator<Item = Operand>) -> Id {
        let (operands, mut key) = (Vec::from_iter(operands), vec![op as u32, ty]);
        operands.iter().for_each(|operand| operand.assemble_into(&mut key));
        if let Some(&id) = self.state.borrow().results.get(&key) {
            return id;
        }
        let id = self.emit(op, Some(ty), operands);
        let state = &mut *self.state.borrow_mut();
        state.history.push(key.clone());
        state.results.insert(key, id);
        id
    }

    /// Emits code whose results what follows cannot use.
    pub fn scoped<T>(&self, body: impl FnOnce() -> T) -> T {
        let start = self.state.borrow().history.len();
        let result = body();
        let state = &mut *self.state.borrow_mut();
        state.history.drain(start..).for_each(|key| _ = state.results.remove(&key));
        result
    }

    pub fn op(&self, op: Op, ty: Type, args: &[Id]) -> Id {
        let has_pairs = self.is_paired(ty) || args.iter().any(|&arg| self.is_pair(arg));
        if let Some(id) = has_pairs.then(|| self.on_pairs(op, ty, args)).flatten() {
            return id;
        }
        let id = self.typed(self.pure(op, self.ty(ty), args.iter().copied().map(Operand::IdRef)), ty);
        if matches!(op, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv) { self.exactly(id) } else { id }
    }

    /// An instruction that gives a low word and a high one.
    pub fn on_word_pair(&self, op: Op, a: Id, b: Id) -> Id {
        let word = self.ty(WORD);
        let pair = self.named(self.with(|module| module.type_struct([word, word])), "u32_pair");
        self.pure(op, pair, [a, b].map(Operand::IdRef))
    }

    /// One word of a vector or a pair.
    pub fn component(&self, vector: Id, at: usize) -> Id {
        self.pure(Op::CompositeExtract, self.ty(WORD), [Operand::IdRef(vector), Operand::LiteralBit32(at as u32)])
    }

    /// Keeps the driver from rearranging an instruction: roundings stay where they are, and `x * 0` keeps a NaN.
    fn exactly(&self, id: Id) -> Id {
        // With those controls every instruction is exact, and the decoration is not allowed.
        if !self.target.limits.float_controls2 && self.state.borrow_mut().exact.insert(id) {
            self.with(|module| module.decorate(id, Decoration::NoContraction, []));
        }
        id
    }

    pub fn test(&self, op: Op, a: Id, b: Id) -> Id {
        self.op(op, Type::Bool, &[a, b])
    }

    pub fn select(&self, ty: Type, test: Id, yes: Id, no: Id) -> Id {
        self.op(Op::Select, ty, &[test, yes, no])
    }

    pub fn glsl(&self, op: GlslStd450Op, ty: Type, args: &[Id]) -> Id {
        if self.is_paired(ty) {
            return self.extreme_pair(op, args[0], args[1]);
        }
        let known = self.state.borrow().glsl;
        let set =
            known.unwrap_or_else(|| self.named(self.with(|module| module.ext_inst_import("GLSL.std.450")), "glsl"));
        self.state.borrow_mut().glsl = Some(set);
        let head = [Operand::IdRef(set), Operand::LiteralExtInstInteger(op as u32)];
        self.pure(Op::ExtInst, self.ty(ty), head.into_iter().chain(args.iter().copied().map(Operand::IdRef)))
    }

    /// Starts the block `label`, after the instruction that ended the one before.
    pub fn begin(&self, label: Id) {
        let state = &mut *self.state.borrow_mut();
        state
            .module
            .select_block(None)
            .and_then(|()| state.module.begin_block(Some(label)))
            .expect("a function is open");
        state.block = label;
    }

    pub fn current_block(&self) -> Id {
        self.state.borrow().block
    }

    pub fn finish(self) -> (dr::Module, BTreeMap<Id, String>) {
        let state = self.state.into_inner();
        (state.module.module(), state.names)
    }
}
