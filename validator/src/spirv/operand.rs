//! What a rule can ask about an operand. Every question has an answer, even of an operand that is absent.

use std::fmt;

use oploom_ir::DType;
use rspirv::grammar::OperandKind;
use spirv::Op;

use super::grammar;
use super::literals::float_type;
use super::module::{Instruction, Module, string_in};

/// A count or an index. One that is unknown, such as a specialization constant, passes every test.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub Option<u64>);

impl From<u64> for Number {
    fn from(value: u64) -> Self {
        Number(Some(value))
    }
}

impl Number {
    fn test(self, other: impl Into<Number>, test: fn(&u64, &u64) -> bool) -> bool {
        self.0.zip(other.into().0).is_none_or(|(a, b)| test(&a, &b))
    }

    /// Equal, or unknown.
    pub fn agrees(self, other: impl Into<Number>) -> bool {
        self.test(other, u64::eq)
    }

    /// Less, or unknown.
    pub fn below(self, other: impl Into<Number>) -> bool {
        self.test(other, u64::lt)
    }

    /// Greater, or unknown.
    pub fn above(self, other: impl Into<Number>) -> bool {
        self.test(other, u64::gt)
    }

    /// Whether it is known, and is this.
    pub fn is(self, value: u64) -> bool {
        self.0 == Some(value)
    }

    /// Whether it is known.
    pub fn is_known(self) -> bool {
        self.0.is_some()
    }

    /// The sum.
    pub fn plus(self, other: impl Into<Number>) -> Number {
        Number(self.0.zip(other.into().0).and_then(|(a, b)| a.checked_add(b)))
    }

    /// The difference; unknown if it would be negative.
    pub fn minus(self, other: impl Into<Number>) -> Number {
        Number(self.0.zip(other.into().0).and_then(|(a, b)| a.checked_sub(b)))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => write!(f, "{value}"),
            None => f.write_str("unknown"),
        }
    }
}

/// An id, a literal, or nothing.
#[derive(Clone, Copy)]
pub struct Operand<'m> {
    module: &'m Module,
    kind: OperandKind,
    /// The first word, if the operand is present.
    word: Option<u32>,
    words: &'m [u32],
}

impl PartialEq for Operand<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.exists() && (self.word, self.is_id()) == (other.word, other.is_id())
    }
}

impl<'m> Operand<'m> {
    pub(super) fn id(module: &'m Module, word: Option<u32>) -> Self {
        Operand { module, kind: OperandKind::IdRef, word, words: &[] }
    }

    pub(super) fn of(module: &'m Module, kind: OperandKind, words: &'m [u32]) -> Self {
        Operand { module, kind, word: words.first().copied(), words }
    }

    fn nothing(self) -> Self {
        Operand::id(self.module, None)
    }

    pub(super) fn is_id(self) -> bool {
        self.exists() && grammar::is_id(self.kind)
    }

    /// Whether it is present.
    pub fn exists(self) -> bool {
        self.word.is_some()
    }

    /// The id's number, or a literal's first word; 0 if it is absent.
    pub fn word(self) -> u32 {
        self.word.unwrap_or(0)
    }

    /// A literal string.
    pub fn text(self) -> String {
        string_in(self.words)
    }

    /// The name that the module gives to the id.
    pub fn name(self) -> Option<&'m str> {
        self.module.names.get(&self.word?).map(String::as_str)
    }

    /// The instruction that defines the id.
    pub fn definition(self) -> Option<Instruction<'m>> {
        let position = *self.module.definitions.get(&self.word.filter(|_| self.is_id())?)?;
        Some(Instruction { module: self.module, position })
    }

    /// Whether this instruction defines it.
    pub fn is(self, opcode: Op) -> bool {
        self.definition().is_some_and(|definition| definition.opcode() == opcode)
    }

    /// Whether it is this instruction of an extended set whose name starts with `set`.
    pub fn is_extended(self, set: &str, number: u32) -> bool {
        self.definition()
            .is_some_and(|definition| definition.set().starts_with(set) && definition.operand(1).word() == number)
    }

    /// Whether an enumeration has this value, or a mask this bit.
    pub fn has(self, name: &str) -> bool {
        let wanted = grammar::parse_enumeration(self.kind, name);
        self.word
            .zip(wanted)
            .is_some_and(|(word, wanted)| if grammar::is_mask(self.kind) { word & wanted != 0 } else { word == wanted })
    }

    /// A value's type.
    pub fn ty(self) -> Self {
        self.definition().map_or(self.nothing(), Instruction::result_type)
    }

    /// An operand of its definition, counted from after the result.
    pub fn part(self, at: usize) -> Self {
        self.definition().map_or(self.nothing(), |definition| definition.operand(at))
    }

    /// The operands of its definition.
    pub fn parts(self) -> Vec<Self> {
        self.definition().into_iter().flat_map(Instruction::operands).collect()
    }

    /// How many operands its definition has.
    pub fn part_count(self) -> Number {
        Number(self.definition().map(|definition| definition.operands().len() as u64))
    }

    /// [`Operand::part`], at a number that may be unknown.
    pub fn part_at(self, at: Number) -> Self {
        at.0.and_then(|at| usize::try_from(at).ok()).map_or(self.nothing(), |at| self.part(at))
    }

    /// Whether a constant instruction, of any kind, defines it.
    pub fn is_constant(self) -> bool {
        self.definition().is_some_and(|definition| definition.opcode().is_constant()) && !self.is(Op::GraphConstantARM)
    }

    /// Whether it is a specialization constant.
    pub fn is_specialized(self) -> bool {
        self.definition().is_some_and(|definition| definition.record().grammar.opname.starts_with("SpecConstant"))
    }

    /// Whether it is the type of a truth value, an integer or a float.
    pub fn is_scalar_type(self) -> bool {
        self.is(Op::TypeBool) || self.is(Op::TypeInt) || self.is(Op::TypeFloat)
    }

    /// Whether it is an array type, of fixed or run-time length, whose elements are tensors.
    pub fn is_tensor_array(self) -> bool {
        (self.is(Op::TypeArray) || self.is(Op::TypeRuntimeArray)) && self.part(0).is(Op::TypeTensorARM)
    }

    /// Whether it is a 32-bit integer value.
    pub fn is_int32(self) -> bool {
        self.ty().is(Op::TypeInt) && self.ty().part(0).word() == 32
    }

    /// The element type of an array, a vector or a tensor; any other type itself.
    pub fn element(self) -> Self {
        let has_elements =
            [Op::TypeArray, Op::TypeRuntimeArray, Op::TypeVector, Op::TypeTensorARM].iter().any(|&op| self.is(op));
        if has_elements { self.part(0) } else { self }
    }

    fn part_of(self, opcode: Op, at: usize) -> Self {
        if self.is(opcode) { self.part(at) } else { self.nothing() }
    }

    /// An array type's length.
    pub fn length(self) -> Number {
        self.part_of(Op::TypeArray, 1).value()
    }

    /// A tensor type's rank operand.
    pub fn rank(self) -> Self {
        self.part_of(Op::TypeTensorARM, 1)
    }

    /// A tensor type's shape operand.
    pub fn shape(self) -> Self {
        self.part_of(Op::TypeTensorARM, 2)
    }

    /// A tensor type's size along an axis.
    pub fn size(self, axis: impl Into<Number>) -> Number {
        let is_replicated = self.shape().is(Op::ConstantCompositeReplicateEXT);
        if is_replicated { self.shape().part(0) } else { self.shape().part_at(axis.into()) }.value()
    }

    /// What a pointer type points at.
    pub fn pointee(self) -> Self {
        self.part_of(Op::TypePointer, 1)
    }

    /// How many inputs a graph type has.
    pub fn inputs(self) -> Number {
        self.part_of(Op::TypeGraphARM, 0).value()
    }

    /// How many outputs a graph type has.
    pub fn outputs(self) -> Number {
        self.part_count().minus(1).minus(self.inputs())
    }

    /// The type of a graph type's input; past the inputs, that of an output.
    pub fn input(self, index: impl Into<Number>) -> Self {
        if self.is(Op::TypeGraphARM) { self.part_at(index.into().plus(1)) } else { self.nothing() }
    }

    /// The type of a graph type's output.
    pub fn output(self, index: impl Into<Number>) -> Self {
        self.input(self.inputs().plus(index))
    }

    /// A literal's bits, or those of a scalar constant that is not specialized.
    pub fn bits(self) -> Option<u64> {
        match self.definition().map(Instruction::opcode) {
            _ if !self.is_id() => {
                self.word.map(|_| self.words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word)))
            }
            Some(Op::Constant) => self.part(0).bits(),
            Some(Op::ConstantNull | Op::ConstantFalse) if self.ty().is_scalar_type() => Some(0),
            Some(Op::ConstantTrue) => Some(1),
            _ => None,
        }
    }

    /// A literal, or an integer constant that is not specialized.
    pub fn value(self) -> Number {
        Number(self.bits().filter(|_| !self.is_id() || self.ty().is(Op::TypeInt)))
    }

    /// A scalar type as TOSA reads it: integers are signed, and 64 bits hold 48.
    pub fn dtype(self) -> Option<DType> {
        match (self.definition()?.opcode(), self.part(0).word()) {
            (Op::TypeBool, _) => Some(DType::Bool),
            (Op::TypeInt, 8) => Some(DType::I8),
            (Op::TypeInt, 16) => Some(DType::I16),
            (Op::TypeInt, 32) => Some(DType::I32),
            (Op::TypeInt, 64) => Some(DType::I48),
            (Op::TypeFloat, _) => float_type(&Vec::from_iter(self.parts().into_iter().map(Operand::word))),
            _ => None,
        }
    }

    /// A type in words, or the instruction that defines anything else.
    fn describe(self, depth: usize) -> String {
        let Some(definition) = self.definition() else { return "undefined".to_owned() };
        let element = || if depth == 0 { "...".to_owned() } else { self.part(0).describe(depth - 1) };
        match definition.opcode() {
            Op::TypeInt => format!("{}{}", if self.part(1).word() == 0 { 'u' } else { 'i' }, self.part(0).word()),
            Op::TypeFloat | Op::TypeBool => {
                self.dtype().map_or(format!("f{}", self.part(0).word()), |dtype| dtype.to_string())
            }
            Op::TypeArray => format!("array of {} {}", self.length(), element()),
            Op::TypeTensorARM if self.shape().exists() => {
                let sizes = (0..self.rank().value().0.unwrap_or(0).min(8)).map(|axis| self.size(axis).to_string());
                format!("tensor of {}[{}]", element(), Vec::from_iter(sizes).join(","))
            }
            Op::TypeTensorARM if self.rank().exists() => {
                format!("tensor of {} with rank {} and no shape", element(), self.rank().value())
            }
            Op::TypeTensorARM => format!("tensor of {} with no rank", element()),
            _ => definition.name(),
        }
    }
}

impl fmt::Display for Operand<'_> {
    /// An id's name and what it is, or a literal as assembly text has it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.word, self.kind) {
            (None, _) => f.write_str("nothing"),
            (Some(id), _) if self.is_id() => {
                write!(f, "%{:.80} ({})", self.name().map_or(id.to_string(), str::to_owned), self.describe(2))
            }
            (Some(word), kind) if grammar::is_enumeration(kind) => f.write_str(&grammar::spell_enumeration(kind, word)),
            (_, OperandKind::LiteralString) => write!(f, "{:?}", self.text()),
            _ => self.value().fmt(f),
        }
    }
}
