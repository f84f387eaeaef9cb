//! SPIR-V's grammar, as `rspirv` holds it, and the walk over an instruction's operands that it drives.

use std::collections::HashMap;
use std::sync::LazyLock;

use rspirv::binary::Disassemble;
use rspirv::dr::Operand;
use rspirv::grammar::{self, LogicalOperand, OperandKind as Kind, OperandQuantifier as Quantifier};
use spirv::Op;

use super::literals::NumberType;
use super::module::string_in;

pub(super) type Grammar = grammar::Instruction<'static>;

pub(super) fn by_opcode(opcode: u32) -> Option<&'static Grammar> {
    static ALL: LazyLock<HashMap<u32, &Grammar>> =
        LazyLock::new(|| grammar::INSTRUCTION_TABLE.iter().map(|i| (i.opcode as u32, i)).collect());
    ALL.get(&opcode).copied()
}

/// `name` has no `Op` before it.
pub(super) fn by_name(name: &str) -> Option<&'static Grammar> {
    static ALL: LazyLock<HashMap<&str, &Grammar>> =
        LazyLock::new(|| grammar::INSTRUCTION_TABLE.iter().map(|i| (i.opname, i)).collect());
    ALL.get(name).copied()
}

pub(super) const GRAPH_DEBUG_INFO: &str = "NonSemantic.Graph.DebugInfo.";

/// The name, number and operands of an instruction of an extended set.
pub(super) type Extended = (&'static str, u32, &'static [LogicalOperand]);

const IDS: &[LogicalOperand] = &[LogicalOperand { kind: Kind::IdRef, quantifier: Quantifier::ZeroOrMore }];

/// Empty, if the set is unknown.
fn extended_set(name: &str) -> Vec<Extended> {
    let table = match name {
        "GLSL.std.450" => &grammar::GLSL_STD_450_INSTRUCTION_TABLE,
        "OpenCL.std" => &grammar::OPENCL_STD_100_INSTRUCTION_TABLE,
        "TOSA.001000.1" => &grammar::TOSA_001000_1_INSTRUCTION_TABLE,
        "Arm.MotionEngine.100" => &grammar::ARM_MOTION_ENGINE_100_INSTRUCTION_TABLE,
        "NonSemantic.DebugPrintf" => &grammar::NONSEMANTIC_DEBUGPRINTF_INSTRUCTION_TABLE,
        "NonSemantic.Shader.DebugInfo.100" => &grammar::NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE,
        _ if name.starts_with(GRAPH_DEBUG_INFO) => {
            return vec![("DebugGraph", 1, IDS), ("DebugOperation", 2, IDS), ("DebugTensor", 3, IDS)];
        }
        _ => return Vec::new(),
    };
    let is_all_ids = name.starts_with("NonSemantic.");
    table.iter().map(|i| (i.opname, i.opcode.into(), if is_all_ids { IDS } else { i.operands })).collect()
}

macro_rules! enumerations {
    (values: $($value:ident)*; masks: $($mask:ident)*) => {
        /// One value of an enumeration, or one bit of a mask: its name, and the operands that follow it.
        pub(super) fn enumerant(kind: Kind, word: u32) -> Option<(String, Vec<LogicalOperand>)> {
            match kind {
                $(Kind::$value => spirv::$value::from_u32(word).map(|v| (format!("{v:?}"), Operand::$value(v).additional_operands())),)*
                $(Kind::$mask => spirv::$mask::from_bits(word).map(|v| (v.disassemble(), Operand::$mask(v).additional_operands())),)*
                _ => None,
            }
        }

        fn named_value(kind: Kind, name: &str) -> Option<u32> {
            match kind {
                $(Kind::$value => name.parse::<spirv::$value>().ok().map(|value| value as u32),)*
                _ => (0..32).map(|bit| 1 << bit).find(|&bit| enumerant(kind, bit).is_some_and(|found| found.0 == name)),
            }
        }

        pub(super) fn is_mask(kind: Kind) -> bool {
            matches!(kind, $(Kind::$mask)|*)
        }

        pub(super) fn is_enumeration(kind: Kind) -> bool {
            is_mask(kind) || matches!(kind, $(Kind::$value)|*)
        }
    };
}
enumerations! {
    values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass Dim SamplerAddressingMode
        SamplerFilterMode ImageFormat ImageChannelOrder ImageChannelDataType FPRoundingMode FPDenormMode QuantizationModes
        FPOperationMode OverflowModes LinkageType AccessQualifier HostAccessQualifier FunctionParameterAttribute Decoration
        BuiltIn Scope GroupOperation KernelEnqueueFlags Capability RayQueryIntersection RayQueryCommittedIntersectionType
        RayQueryCandidateIntersectionType PackedVectorFormat CooperativeMatrixLayout CooperativeMatrixUse TensorClampMode
        InitializationModeQualifier LoadCacheControl StoreCacheControl NamedMaximumNumberOfRegisters FPEncoding
        CooperativeVectorMatrixLayout ComponentType;
    masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemorySemantics MemoryAccess
        KernelProfilingInfo RayFlags FragmentShadingRate RawAccessChainOperands CooperativeMatrixOperands
        CooperativeMatrixReduce TensorAddressingOperands MatrixMultiplyAccumulateOperands TensorOperands
}

/// The bits of a mask, or the one value of an enumeration.
fn parts(kind: Kind, word: u32) -> Vec<u32> {
    if is_mask(kind) { (0..32).map(|bit| 1 << bit).filter(|bit| word & bit != 0).collect() } else { vec![word] }
}

pub(super) fn parse_enumeration(kind: Kind, text: &str) -> Option<u32> {
    let one = |name: &str| match kind {
        Kind::Dim => named_value(kind, &format!("Dim{name}")),
        _ if is_mask(kind) && ["None", "NoneARM", "NoneKHR"].contains(&name) => Some(0),
        _ => named_value(kind, name).or_else(|| named_value(kind, name.strip_suffix("KHR")?)),
    };
    if is_mask(kind) { text.split('|').try_fold(0, |mask, name| Some(mask | one(name)?)) } else { one(text) }
}

pub(super) fn spell_enumeration(kind: Kind, word: u32) -> String {
    let names =
        Vec::from_iter(parts(kind, word).into_iter().filter_map(|part| enumerant(kind, part)).map(|found| found.0));
    match (kind, names.join("|")) {
        (Kind::Dim, name) => name.replacen("Dim", "", 1),
        (Kind::TensorOperands, _) if word == 0 => "NoneARM".to_owned(),
        (Kind::CooperativeMatrixOperands, _) if word == 0 => "NoneKHR".to_owned(),
        _ if names.is_empty() => "None".to_owned(),
        (_, name) => name,
    }
}

pub(super) fn is_id(kind: Kind) -> bool {
    matches!(kind, Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics | Kind::IdResultType)
}

/// What earlier instructions say about how later ones are read.
#[derive(Default)]
pub(super) struct Context {
    /// The number type of each type, and of each value that has one.
    numbers: HashMap<u32, NumberType>,
    sets: HashMap<u32, Vec<Extended>>,
}

/// Where an instruction's operands come from: words or text.
pub(super) trait Source {
    fn is_done(&self) -> bool;
    /// Takes one operand. `number` is the type of a literal whose width depends on one, and `set` holds the
    /// instructions of the set that was last named.
    fn take(&mut self, kind: Kind, number: Option<NumberType>, set: &[Extended]) -> Result<(), String>;
    /// The instruction's operand words so far.
    fn words(&self) -> &[u32];
}

impl Context {
    /// Takes the operands of one instruction from `source`.
    pub fn walk(&mut self, grammar: &Grammar, source: &mut impl Source) -> Result<(), String> {
        let one = |kind| LogicalOperand { kind, quantifier: Quantifier::One };
        let mut pending = Vec::from_iter(grammar.operands.iter().rev().cloned());
        while let Some(operand) = pending.pop() {
            match operand.quantifier {
                Quantifier::One => {}
                _ if source.is_done() => continue,
                Quantifier::ZeroOrMore => pending.push(operand.clone()),
                Quantifier::ZeroOrOne => {}
            }
            let (kind, second) = match operand.kind {
                Kind::PairLiteralIntegerIdRef => (Kind::LiteralContextDependentNumber, Some(Kind::IdRef)),
                Kind::PairIdRefLiteralInteger => (Kind::IdRef, Some(Kind::LiteralInteger)),
                Kind::PairIdRefIdRef => (Kind::IdRef, Some(Kind::IdRef)),
                kind => (kind, None),
            };
            pending.extend(second.map(one));
            let number = source.words().first().and_then(|id| self.numbers.get(id)).copied();
            let set = source.words().get(2).and_then(|id| self.sets.get(id)).map_or(&[][..], Vec::as_slice);
            source.take(kind, number, set)?;
            let word = source.words().last().copied().unwrap_or_default();
            match kind {
                Kind::LiteralExtInstInteger => {
                    pending = set
                        .iter()
                        .find(|entry| entry.1 == word)
                        .map_or(IDS, |entry| entry.2)
                        .iter()
                        .rev()
                        .cloned()
                        .collect();
                }
                Kind::LiteralSpecConstantOpInteger => {
                    let inner = by_opcode(word).ok_or_else(|| format!("{word} is no opcode"))?;
                    pending = inner.operands.iter().skip(2).rev().cloned().collect();
                }
                _ if is_enumeration(kind) => {
                    for part in parts(kind, word).into_iter().rev() {
                        let (_, following) = enumerant(kind, part).ok_or_else(|| format!("{part} is no {kind:?}"))?;
                        pending.extend(following.into_iter().rev());
                    }
                }
                _ => {}
            }
        }
        self.note(grammar, source.words());
        Ok(())
    }

    fn note(&mut self, grammar: &Grammar, words: &[u32]) {
        match (grammar.opcode, words) {
            (Op::TypeInt | Op::TypeFloat, &[id, ref rest @ ..]) => {
                self.numbers.extend(NumberType::of(grammar.opcode, rest).map(|ty| (id, ty)))
            }
            (Op::ExtInstImport, &[id, ref name @ ..]) => _ = self.sets.insert(id, extended_set(&string_in(name))),
            (_, &[ty, id, ..]) if grammar.operands[0].kind == Kind::IdResultType => {
                self.numbers.extend(self.numbers.get(&ty).map(|&ty| (id, ty)))
            }
            _ => {}
        }
    }
}
