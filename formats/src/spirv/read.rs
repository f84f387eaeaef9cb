//! From a valid module to its graphs.

use std::collections::HashMap;
use std::sync::Arc;

use oploom_graph::OpDef;
use oploom_ir::{AttributeType, DType, Limit, Scalar};
use oploom_validator::spirv::{Class, Instruction, Module, Op, Operand};
use oploom_validator::{AttributeValue, Error, Result, check_limit};

use super::TOSA_SET;
use super::constants::{scalar, tensor, tensor_type};
use crate::listing::{Listing, Origin, Use, Variable, own_name};
use crate::reading::Reading;

/// The longest attribute that is a list.
const MOST_ITEMS: usize = 1024;

fn unsupported(instruction: Instruction<'_>, code: &'static str, why: String) -> Error {
    instruction.blame(Error::unsupported(code, why))
}

fn label(value: Operand<'_>) -> String {
    format!("%{}", value.name().map_or(value.word().to_string(), str::to_owned))
}

struct Reader<'a> {
    reading: &'a Reading<'a>,
    ops: &'a HashMap<usize, &'static OpDef>,
    errors: &'a mut Vec<Error>,
    listing: Listing,
    /// Each id's position among the listing's values; for an op with several results, the first's.
    values: HashMap<u32, usize>,
    outputs: Vec<Option<usize>>,
}

/// A module, unless its words hold too many ops.
pub(crate) fn decode(bytes: &[u8], reading: &Reading<'_>) -> Result<Module> {
    reading.check_ops(Module::count_in(bytes, Op::ExtInst)).and_then(|()| Module::from_bytes(bytes))
}

/// The same, from text.
pub(crate) fn assemble(text: &str, reading: &Reading<'_>) -> Result<Module> {
    let is_whole = |rest: &&str| rest.starts_with(char::is_whitespace);
    reading.check_ops(text.split("OpExtInst").skip(1).filter(is_whole).count()).and_then(|()| Module::assemble(text))
}

/// Each graph, entry points first. Faults in TOSA instructions that no op's verifier would see go to `errors`.
pub(crate) fn read(module: &Module, reading: &Reading<'_>, errors: &mut Vec<Error>) -> Result<Vec<Listing>> {
    let has_graphs = module.all(Op::GraphARM).next().is_some();
    for ty in module.all(Op::TypeTensorARM).filter(|_| has_graphs) {
        let rank = ty.result().rank().value().0.unwrap_or(0);
        check_limit(&reading.settings, Limit::Rank, rank, || format!("it has {rank} axes"))
            .map_err(|error| ty.blame(error))?;
    }
    let ops = crate::listing::by_opcode(reading.registry);
    let (mut graphs, mut instructions) = (Vec::new(), module.instructions());
    while let Some(start) = instructions.find(|instruction| instruction.opcode() == Op::GraphARM) {
        // Graphs may share a type, so their inputs count as ops.
        reading.count_ops(start.result_type().part_count().0.unwrap_or(0) as usize)?;
        let mut reader = Reader {
            reading,
            ops: &ops,
            errors,
            listing: Listing { lifts_scalars: true, ..Listing::default() },
            values: HashMap::new(),
            outputs: Vec::new(),
        };
        reader.start(start);
        instructions
            .by_ref()
            .take_while(|instruction| instruction.opcode() != Op::GraphEndARM)
            .for_each(|next| reader.instruction(next));
        graphs.push((start.result().word(), reader.finish(start)));
    }
    let decorations = |name| {
        HashMap::<u32, u32>::from_iter(
            module
                .all(Op::Decorate)
                .filter(|i| i.operand(1).has(name))
                .map(|i| (i.operand(0).word(), i.operand(2).word())),
        )
    };
    let (sets, bindings) = (decorations("DescriptorSet"), decorations("Binding"));
    let variable = |id: Operand<'_>| Variable {
        name: id.name().map_or_else(|| format!("variable{}", id.word()), str::to_owned),
        binding: sets.get(&id.word()).copied().zip(bindings.get(&id.word()).copied()),
    };
    let positions = HashMap::<u32, usize>::from_iter(graphs.iter().map(|graph| graph.0).zip(0..));
    let mut listings = Vec::new();
    for entry in module.all(Op::GraphEntryPointARM) {
        let Some(&at) = positions.get(&entry.operand(0).word()) else { continue };
        let variables = Some(entry.operands().skip(2).map(variable).collect());
        reading.count_ops(graphs[at].1.uses.len())?;
        listings.push(Listing { name: entry.operand(1).text(), variables, ..graphs[at].1.clone() });
        graphs[at].0 = 0;
    }
    listings.extend(graphs.into_iter().filter(|graph| graph.0 != 0).map(|graph| graph.1));
    Ok(listings)
}

/// Fails if the module holds something that a listing has no place for.
pub(crate) fn check_only_graphs(module: &Module) -> Result<()> {
    let other =
        module.instructions().find(|instruction| instruction.opcode() == Op::Function || instruction.is_non_semantic());
    other.map_or(Ok(()), |other| {
        Err(unsupported(other, "not-convertible", "this has no place in that format, and would be lost".to_owned()))
    })
}

impl Reader<'_> {
    fn note_gap(&mut self, instruction: Instruction<'_>, why: String) {
        self.listing.gap.get_or_insert_with(|| unsupported(instruction, "unsupported-graph", why));
    }

    fn start(&mut self, graph: Instruction<'_>) {
        let ty = graph.result_type();
        self.listing.name =
            graph.result().name().map_or_else(|| format!("graph{}", graph.result().word()), str::to_owned);
        self.outputs = vec![None; ty.outputs().0.unwrap_or(0) as usize];
        for at in 0..ty.inputs().0.unwrap_or(0) {
            match tensor_type(ty.input(at)) {
                Some(input) => _ = self.listing.add(None, input, Origin::Input),
                None => self.note_gap(
                    graph,
                    format!("input {at} is {}, and only tensors of TOSA's types can be run", ty.input(at)),
                ),
            }
        }
    }

    fn finish(mut self, graph: Instruction<'_>) -> Listing {
        if let Some(at) = self.outputs.iter().position(Option::is_none) {
            self.note_gap(graph, format!("output {at} is not set to one tensor"));
        }
        Listing { outputs: self.outputs.into_iter().flatten().collect(), ..self.listing }
    }

    /// The position of a tensor, which is added if it comes from outside the graph's ops.
    fn value(&mut self, value: Operand<'_>) -> Option<usize> {
        let (ty, definition) = (Some(value.ty()).filter(|ty| ty.is(Op::TypeTensorARM))?, value.definition()?);
        if let Some(&known) = self.values.get(&value.word()) {
            return Some(known);
        }
        let ty = tensor_type(ty)?;
        let origin = match tensor(value, &ty, self.reading) {
            _ if value.is(Op::GraphConstantARM) => Origin::External(value.part(0).word()),
            Some(tensor) => Origin::Constant(Arc::new(tensor)),
            None => {
                self.note_gap(
                    definition,
                    format!("{value} is not an input, a plain constant of a modest size, or a TOSA op's result"),
                );
                Origin::Opaque
            }
        };
        let position = self.listing.add(value.name(), ty, origin);
        self.values.insert(value.word(), position);
        Some(position)
    }

    fn alias(&mut self, result: Operand<'_>, position: usize) {
        self.values.insert(result.word(), position);
        self.listing.values[position].name = result.name().and_then(own_name);
    }

    fn instruction(&mut self, instruction: Instruction<'_>) {
        let (result, operands) = (instruction.result(), Vec::from_iter(instruction.operands()));
        let index = |operand: Operand<'_>| operand.value().0.map(|index| index as usize);
        match (instruction.opcode(), &operands[..]) {
            (Op::GraphInputARM, &[at]) if self.listing.gap.is_none() => {
                index(at).into_iter().for_each(|at| self.alias(result, at))
            }
            (Op::GraphSetOutputARM, &[value, at]) => {
                let value = self.value(value);
                index(at).and_then(|at| self.outputs.get_mut(at)).into_iter().for_each(|output| *output = value);
            }
            (Op::CompositeExtract, &[results, at])
                if results.ty().is(Op::TypeStruct) && results.ty().part(at.word() as usize) == result.ty() =>
            {
                self.values
                    .get(&results.word())
                    .copied()
                    .into_iter()
                    .for_each(|first| self.alias(result, first + at.word() as usize));
            }
            (Op::ExtInst, [_, number, operands @ ..]) if instruction.set() == TOSA_SET => {
                let outcome = self.tosa(instruction, number.word() as usize, operands);
                self.errors.extend(outcome.err().map(|error| instruction.blame(error.about(label(result)))));
            }
            _ => {}
        }
    }

    fn tosa(&mut self, instruction: Instruction<'_>, number: usize, operands: &[Operand<'_>]) -> Result<()> {
        let name = u32::try_from(number).ok().and_then(spirv::Tosa0010001Op::from_u32).map(|name| format!("{name:?}"));
        let name = name
            .ok_or_else(|| Class::Binary.fault("unknown-opcode", format!("{TOSA_SET} has no instruction {number}")))?;
        let def = *self.ops.get(&number).ok_or_else(|| crate::unknown_op(&name))?;
        let fault = |code, why: String| Class::Data.fault(code, why).in_op(def.name());
        let (op, result) = (def.op(), instruction.result());
        let (given, tensors) = operands.split_at(op.attributes.len().min(operands.len()));

        let attribute =
            |(attribute, &operand): (&oploom_ir::Attribute, &Operand<'_>)| match (attribute.ty, scalar(operand)) {
                (AttributeType::Number(DType::Bool), Some(value)) if operand.ty().is(Op::TypeBool) => {
                    Ok(AttributeValue::Bool(value.is_true()))
                }
                (AttributeType::Number(dtype), Some(Scalar::Int(_))) if dtype.is_integer() && !dtype.is_signed() => {
                    Ok(operand.bits().unwrap_or(0).into())
                }
                (AttributeType::List(_), _) => {
                    let list = tensor_type(operand.ty())
                        .filter(|ty| ty.shape.sizes().is_some_and(|sizes| matches!(sizes[..], [..=MOST_ITEMS])))
                        .and_then(|ty| tensor(operand, &ty, self.reading));
                    let wrong = || {
                        fault(
                            "invalid-attribute",
                            format!(
                                "{} must be a short constant tensor of rank 1, but it is {operand}",
                                attribute.name
                            ),
                        )
                    };
                    Ok(Vec::from_iter(list.ok_or_else(wrong)?.view().scalars()).into())
                }
                (_, Some(value)) => Ok(value.into()),
                _ if operand.is_specialized() => Err(Error::unsupported(
                    "specialized-attribute",
                    format!("{} is {operand}, so it cannot be checked", attribute.name),
                )),
                _ => Err(fault(
                    "invalid-attribute",
                    format!("{} must be a scalar constant, but it is {operand}", attribute.name),
                )),
            };
        let attributes = op.attributes.iter().zip(given).map(attribute).collect::<Result<Vec<_>>>()?;
        let not_a_tensor = |ty: Operand<'_>, what: &str| {
            fault("not-a-tensor", format!("{what} must be a tensor of one of TOSA's types, but its type is {ty}"))
        };
        let inputs =
            tensors.iter().map(|&value| self.value(value).ok_or_else(|| not_a_tensor(value.ty(), &label(value))));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let types = if result.ty().is(Op::TypeStruct) && op.outputs().len() > 1 {
            result.ty().parts()
        } else {
            vec![result.ty()]
        };
        let types = types
            .into_iter()
            .map(|ty| tensor_type(ty).ok_or_else(|| not_a_tensor(ty, "the result")))
            .collect::<Result<Vec<_>>>()?;

        self.values.insert(result.word(), self.listing.values.len());
        let name = result.name().filter(|_| types.len() == 1);
        let outputs = types.into_iter().map(|ty| self.listing.add(name, ty, Origin::Result)).collect();
        let attributes = op.attributes.iter().map(|attribute| attribute.name.to_owned()).zip(attributes).collect();
        let place = Some((instruction.offset(), label(result)));
        self.listing.uses.push(Use {
            attributes,
            location: instruction.location(),
            instruction: place,
            ..Use::new(def, inputs, outputs)
        });
        Ok(())
    }
}
