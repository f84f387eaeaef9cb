//! The rules that concern a whole module: ids, layout, capabilities, and what must be unique.

use std::collections::{HashMap, HashSet};

use spirv::{Capability, Op};

use super::module::{Class, Instruction, Module};
use super::operand::Operand;
use crate::{Diagnostic, Error, Result};

/// The parts of a module, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Sources,
    Names,
    Processes,
    Annotations,
    Declarations,
    Functions,
    Graphs,
}

/// The section of an instruction that follows one in `current`.
fn section_of(instruction: Instruction<'_>, current: Section) -> Section {
    match instruction.opcode() {
        Op::Capability => Section::Capabilities,
        Op::Extension => Section::Extensions,
        Op::ExtInstImport => Section::Imports,
        Op::MemoryModel | Op::SamplerImageAddressingModeNV => Section::MemoryModel,
        Op::EntryPoint => Section::EntryPoints,
        Op::ExecutionMode | Op::ExecutionModeId => Section::ExecutionModes,
        Op::Source | Op::SourceContinued | Op::SourceExtension | Op::String => Section::Sources,
        Op::Name | Op::MemberName => Section::Names,
        Op::ModuleProcessed => Section::Processes,
        opcode if opcode.is_annotation() => Section::Annotations,
        opcode if opcode.is_type() || opcode.is_constant() || opcode == Op::GraphConstantARM => Section::Declarations,
        Op::GraphEntryPointARM | Op::GraphARM | Op::GraphInputARM | Op::GraphSetOutputARM | Op::GraphEndARM => {
            Section::Graphs
        }
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR | Op::CompositeExtract if current == Section::Graphs => current,
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR
            if !instruction.is_non_semantic() && !instruction.set().contains("DebugInfo") =>
        {
            Section::Functions
        }
        Op::Variable
        | Op::UntypedVariableKHR
        | Op::Undef
        | Op::Line
        | Op::NoLine
        | Op::ExtInst
        | Op::ExtInstWithForwardRefsKHR => current.clamp(Section::Declarations, Section::Functions),
        _ => Section::Functions,
    }
}

/// Every id is defined once and, among declarations and graphs, before it is used. So no type holds itself.
pub(super) fn check_ids(module: &Module) -> Result<()> {
    let forward_pointers = HashSet::<u32>::from_iter(module.all(Op::TypeForwardPointer).map(|i| i.operand(0).word()));
    let (mut errors, mut section, bound) = (Vec::new(), Section::Capabilities, module.words[3]);
    for instruction in module.instructions() {
        section = section_of(instruction, section);
        let mut fail = |code, why: String| errors.push(instruction.fault(Class::Id, code, why));
        let (result, ty) = (instruction.result(), instruction.result_type());
        if result.exists() && !(1..bound).contains(&result.word()) {
            fail("id-out-of-bound", format!("id {} is not between 0 and the module's bound, {bound}", result.word()));
        } else if result.definition().is_some_and(|first| first.position != instruction.position) {
            fail("id-redefined", format!("{result} is already defined"));
        }
        let may_look_ahead = !matches!(section, Section::Declarations | Section::Graphs)
            || matches!(instruction.opcode(), Op::GraphEntryPointARM | Op::ExtInstWithForwardRefsKHR);
        for used in instruction.operands().chain([ty]).filter(|operand| operand.is_id()) {
            match used.definition() {
                None => fail("id-undefined", format!("{used} is used, but nothing defines it")),
                Some(definition)
                    if definition.position >= instruction.position
                        && !may_look_ahead
                        && !forward_pointers.contains(&used.word()) =>
                {
                    fail("id-used-early", format!("{used} is used before its definition is complete"));
                }
                Some(definition) if used == ty && !definition.opcode().is_type() => {
                    fail("not-a-type", format!("the result type is {used}, which is not a type"))
                }
                Some(_) => {}
            }
        }
    }
    Error::gather(errors)
}

/// How far a graph's body has got.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Inputs,
    Body,
    Outputs,
}

/// The stage after `instruction`, or why it cannot stand here. `None` is outside any graph.
fn next_stage(instruction: Instruction<'_>, stage: Option<Stage>) -> Result<Option<Stage>, &'static str> {
    Ok(match (instruction.opcode(), stage) {
        (Op::GraphARM | Op::GraphEntryPointARM, Some(_)) => return Err("it cannot stand inside a graph"),
        (Op::GraphARM, None) => Some(Stage::Inputs),
        (Op::GraphEntryPointARM, None) => None,
        _ if instruction.is_non_semantic() => stage,
        (_, None) => return Err("it must stand inside a graph"),
        (Op::GraphInputARM, Some(Stage::Inputs)) => stage,
        (Op::GraphInputARM, _) => return Err("a graph's inputs must come before the rest of its body"),
        (Op::GraphSetOutputARM, _) => Some(Stage::Outputs),
        (Op::GraphEndARM, Some(Stage::Outputs)) => None,
        (Op::GraphEndARM, _) => return Err("a graph must set an output before it ends"),
        (_, Some(Stage::Outputs)) => return Err("only further outputs may follow a graph's first OpGraphSetOutputARM"),
        _ => Some(Stage::Body),
    })
}

/// Fills in the graph that each instruction is in. After a first fault, nothing more can be said.
fn check_layout(module: &Module, graphs: &mut [Option<u32>]) -> Result<()> {
    let (mut section, mut stage, mut graph, mut in_function) = (Section::Capabilities, None, None, false);
    for instruction in module.instructions() {
        let misplaced = |why: &str| instruction.fault(Class::Layout, "misplaced", why);
        let (own, opcode) = (section_of(instruction, section), instruction.opcode());
        if own < section {
            return Err(misplaced(&format!(
                "it belongs among the module's {own:?}, which come before its {section:?}"
            )));
        } else if own == Section::Graphs && !in_function {
            stage = next_stage(instruction, stage).map_err(misplaced)?;
            graph = if opcode == Op::GraphARM {
                Some(instruction.result().word())
            } else {
                graph.filter(|_| stage.is_some())
            };
        } else if own >= Section::Functions
            && !instruction.is_non_semantic()
            && !matches!(opcode, Op::Line | Op::NoLine)
        {
            if in_function == (opcode == Op::Function) || own == Section::Graphs {
                return Err(misplaced(if in_function {
                    "it cannot stand inside a function"
                } else {
                    "it must stand inside a function or a graph"
                }));
            }
            in_function = opcode != Op::FunctionEnd;
        }
        (section, graphs[instruction.position]) = (own, graph);
        let is_foreign = |used: &Operand<'_>| {
            used.definition().is_some_and(|d| {
                d.position < instruction.position
                    && d.opcode() != Op::GraphARM
                    && graphs[d.position].is_some_and(|g| Some(g) != graph)
            })
        };
        if let Some(used) =
            instruction.operands().find(is_foreign).filter(|_| graph.is_some() && !instruction.is_non_semantic())
        {
            return Err(instruction.fault(
                Class::Id,
                "id-of-another-graph",
                format!("{used} belongs to another graph"),
            ));
        }
    }
    let why = match module.all(Op::MemoryModel).count() {
        _ if stage.is_some() => "the module ends inside a graph: OpGraphEndARM is missing",
        _ if in_function => "the module ends inside a function: OpFunctionEnd is missing",
        1 => return Ok(()),
        _ => "a module must have exactly one OpMemoryModel",
    };
    Err(Class::Layout.fault("missing-instruction", why).at_word(module.words.len()))
}

fn check_capabilities(module: &Module, errors: &mut Vec<Error>) {
    let declared = HashSet::<u32>::from_iter(module.all(Op::Capability).map(|i| i.operand(0).word()));
    let has = |capability: Capability| declared.contains(&(capability as u32));
    for (capability, extension) in
        [(Capability::TensorsARM, "SPV_ARM_tensors"), (Capability::GraphARM, "SPV_ARM_graph")]
    {
        let (user, code) = match has(capability) {
            false => {
                (module.instructions().find(|i| i.record().grammar.capabilities == [capability]), "missing-capability")
            }
            true if module.all(Op::Extension).any(|i| i.operand(0).text() == extension) => continue,
            true => {
                (module.all(Op::Capability).find(|i| i.operand(0).word() == capability as u32), "missing-extension")
            }
        };
        let why = format!("the module must declare both OpCapability {capability:?} and OpExtension \"{extension}\"");
        errors.extend(user.map(|user| user.fault(Class::Capability, code, why)));
    }
    let why = match has(Capability::GraphARM) {
        true if module.all(Op::GraphEntryPointARM).next().is_none() => {
            "a module with the GraphARM capability needs an OpGraphEntryPointARM"
        }
        false if !has(Capability::Linkage) && module.all(Op::EntryPoint).next().is_none() => {
            "the module has no entry point"
        }
        _ => return,
    };
    errors.push(Class::Binary.fault("no-entry-point", why).at_word(module.words.len()));
}

fn check_uniqueness(module: &Module, graphs: &[Option<u32>], errors: &mut Vec<Error>) {
    let mut seen = HashMap::new();
    for instruction in module.instructions() {
        let (opcode, words) =
            (instruction.opcode(), || instruction.spans().iter().flat_map(|span| instruction.words_of(span)));
        let may_repeat = matches!(
            opcode,
            Op::TypeArray | Op::TypeRuntimeArray | Op::TypeStruct | Op::TypePointer | Op::TypeUntypedPointerKHR
        );
        let (key, code, what): (Vec<u64>, _, _) = match opcode {
            _ if opcode.is_type() && !may_repeat => {
                (words().map(|&word| word.into()).collect(), "duplicate-type", "type")
            }
            Op::GraphConstantARM => {
                (vec![instruction.operand(0).word().into()], "duplicate-constant-id", "constant ID")
            }
            Op::GraphEntryPointARM => {
                (instruction.operand(1).text().bytes().map(u64::from).collect(), "duplicate-entry-point", "name")
            }
            Op::GraphInputARM | Op::GraphSetOutputARM => {
                let indices = instruction
                    .operands()
                    .skip(usize::from(opcode == Op::GraphSetOutputARM))
                    .take(2)
                    .map(|index| index.value().0);
                let Some(key) = [graphs[instruction.position].map(u64::from)].into_iter().chain(indices).collect()
                else {
                    continue;
                };
                (key, "duplicate-index", "index")
            }
            _ => continue,
        };
        // Naming all of an array of tensors names each of its elements.
        let whole = (code == "duplicate-index").then(|| seen.get(&(opcode, key[..2].to_vec())).copied()).flatten();
        let first = whole.unwrap_or_else(|| *seen.entry((opcode, key)).or_insert(instruction));
        if first.position != instruction.position {
            let place =
                first.location().map_or(format!("word {}", first.record().offset), |at| format!("line {}", at.line));
            errors.push(instruction.fault(
                Class::Data,
                code,
                format!("the {} at {place} has the same {what}", first.name()),
            ));
        }
    }
}

/// The graph that each instruction is in, and the module-wide faults.
pub(super) fn check(module: &Module) -> (Vec<Option<u32>>, Vec<Error>) {
    let mut graphs = vec![None; module.records.len()];
    let mut errors = Vec::from_iter(check_layout(module, &mut graphs).err());
    check_capabilities(module, &mut errors);
    check_uniqueness(module, &graphs, &mut errors);
    (graphs, errors)
}

/// A resource without a descriptor set and a binding is valid SPIR-V, but Vulkan cannot use it.
pub(super) fn warnings(module: &Module) -> Vec<Diagnostic> {
    let with = |name| {
        HashSet::<u32>::from_iter(
            module.all(Op::Decorate).filter(|i| i.operand(1).has(name)).map(|i| i.operand(0).word()),
        )
    };
    let bound = &with("DescriptorSet") & &with("Binding");
    let is_resource = |variable: &Instruction<'_>| {
        ["UniformConstant", "Uniform", "StorageBuffer"].iter().any(|class| variable.operand(0).has(class))
    };
    let unbound =
        module.all(Op::Variable).filter(is_resource).filter(|variable| !bound.contains(&variable.result().word()));
    let warn = |v: Instruction<'_>| {
        v.fault(
            Class::Id,
            "unbound-resource",
            format!("{} needs a DescriptorSet and a Binding for Vulkan to use it", v.result()),
        )
    };
    unbound.flat_map(|variable| warn(variable).diagnostics().to_vec()).collect()
}
