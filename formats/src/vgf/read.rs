//! From a VGF file to one listing, with its segments laid end to end.

use std::collections::HashMap;
use std::sync::Arc;

use oploom_tensor::{Layout, Tensor};
use oploom_validator::{Error, Result, TensorType};

use super::{
    CONSTANTS_MAGIC, FORMATS, GRAPH, HEADER_BYTES, MAGIC, RECORD_BYTES, SECTIONS_AT, SPIRV, VERSION_AT, field,
};
use crate::flatbuffer::{File, Table};
use crate::listing::signs::is_unsigned;
use crate::listing::{Listing, Origin};
use crate::reading::Reading;

const OLDER_MAGIC: [u8; 4] = 0xf0e1_d2c3_u32.to_le_bytes();
const LATEST_MINOR_VERSION: u8 = 5;
/// The field of a constant's bytes, where the constants are a FlatBuffer too.
const OLDER_CONSTANT_BYTES: usize = 2;

fn malformed(why: impl Into<String>) -> Error {
    Error::invalid("invalid-vgf", why)
}

/// The number of eight bytes at `at`.
fn long(file: &File<'_>, at: usize) -> Result<usize> {
    file.slice(at, 8)
        .map(|bytes| bytes.iter().rev().fold(0usize, |all, &byte| all.saturating_mul(256).saturating_add(byte.into())))
}

/// The bytes of each constant.
fn constants<'a>(section: &'a File<'a>) -> Result<Vec<&'a [u8]>> {
    if section.bytes.is_empty() {
        return Ok(Vec::new());
    } else if !section.bytes.starts_with(CONSTANTS_MAGIC) {
        return section
            .table(0)?
            .tables(field::LIST)?
            .iter()
            .map(|constant| constant.vector(OLDER_CONSTANT_BYTES, 1))
            .collect();
    }
    let (count, first) = (long(section, 8)?, 16);
    let data = first + section.slice(first, count.saturating_mul(RECORD_BYTES))?.len();
    let bytes =
        |record: usize| section.slice(data.saturating_add(long(section, record + 16)?), long(section, record + 8)?);
    (first..data).step_by(RECORD_BYTES).map(bytes).collect()
}

fn tensor(bytes: &[u8], ty: &TensorType, reading: &Reading<'_>) -> Result<Tensor> {
    let sizes = ty.shape.sizes().ok_or_else(|| malformed("a constant's sizes must be known"))?;
    let wanted = Layout::dense(&sizes)?.elements().saturating_mul(ty.dtype.size());
    let bytes =
        bytes.get(..wanted).ok_or_else(|| malformed(format!("a constant of {ty} has only {} bytes", bytes.len())))?;
    reading.count_bytes(wanted).and_then(|()| Tensor::from_file(reading.mapping, ty.dtype, &sizes, bytes))
}

/// The resource in each of a list of slots.
fn resources(table: Table<'_>, list: usize) -> Result<Vec<u32>> {
    table.tables(list)?.iter().map(|slot| slot.word(field::slot::RESOURCE)).collect()
}

/// A segment's graph, with its constants' values.
fn graph_of(segment: Table<'_>, modules: &[Table<'_>], constants: &[&[u8]], reading: &Reading<'_>) -> Result<Listing> {
    let module = modules
        .get(segment.word(field::segment::MODULE)? as usize)
        .ok_or_else(|| malformed("its module is not in the file"))?;
    let code = module.table(field::module::CODE)?.filter(|_| module.byte(field::module::CODE_TAG) == Ok(SPIRV));
    let Some(code) = code.filter(|_| module.byte(field::module::TYPE) == Ok(GRAPH)) else {
        return Err(Error::unsupported(
            "unsupported-segment",
            "it is a shader, and only graphs of TOSA ops can be run",
        ));
    };
    let (code, entry_point, mut errors) = (
        crate::spirv::decode(code.vector(field::LIST, 4)?, reading)?,
        module.text(field::module::ENTRY_POINT)?,
        Vec::new(),
    );
    code.validate(reading.registry.rules())?;
    let graph = crate::spirv::read(&code, reading, &mut errors)?.into_iter().find(|graph| graph.name == entry_point);
    Error::gather(errors)?;
    let mut graph = graph.ok_or_else(|| malformed(format!("its module has no graph called {entry_point:?}")))?;
    let binding = |table: &Table<'_>| {
        Ok((table.word(field::constant_binding::GRAPH_ID)?, table.word(field::constant_binding::POSITION)?))
    };
    let positions: HashMap<_, _> =
        segment.tables(field::segment::CONSTANT_BINDINGS)?.iter().map(binding).collect::<Result<_>>()?;
    for entry in &mut graph.values {
        if let Origin::External(id) = entry.origin {
            let bytes = constants.get(*positions.get(&id).unwrap_or(&id) as usize);
            entry.origin = Origin::Constant(Arc::new(tensor(
                bytes.ok_or_else(|| malformed(format!("constant {id} is not in the file")))?,
                &entry.ty,
                reading,
            )?));
        }
    }
    graph.gap.take().map_or(Ok(graph), Err)
}

/// The whole model so far, and the value there of each resource.
struct Model {
    listing: Listing,
    values: HashMap<u32, usize>,
}

impl Model {
    fn append(&mut self, graph: Listing, inputs: &[u32], outputs: &[u32]) -> Result<()> {
        if (graph.inputs().len(), graph.outputs.len()) != (inputs.len(), outputs.len()) {
            return Err(malformed("it binds another number of inputs or outputs than its graph has"));
        }
        let mut places = Vec::new();
        for (at, entry) in graph.values.into_iter().enumerate() {
            let Some(resource) = inputs.get(at) else {
                places.push(self.listing.add(entry.name.as_deref(), entry.ty, entry.origin));
                continue;
            };
            let place =
                *self.values.get(resource).ok_or_else(|| malformed(format!("nothing gives its input {at} a value")))?;
            let ty = &self.listing.values[place].ty;
            if *ty != entry.ty {
                return Err(malformed(format!("its input {at} is {}, but is given {ty}", entry.ty)));
            }
            places.push(place);
        }
        for mut used in graph.uses {
            used.inputs.iter_mut().chain(&mut used.outputs).for_each(|value| *value = places[*value]);
            self.listing.uses.push(used);
        }
        self.values.extend(outputs.iter().zip(graph.outputs).map(|(&resource, output)| (resource, places[output])));
        Ok(())
    }
}

/// Makes unsigned each input and output whose resource is. `interface` has their resources.
fn keep_signs(listing: &mut Listing, section: &File<'_>, interface: &[u32]) -> Result<()> {
    let (all, mut unsigned) = (section.table(0)?.tables(field::LIST)?, Vec::new());
    for (value, &resource) in listing.interface().into_iter().zip(interface) {
        let resource =
            all.get(resource as usize).ok_or_else(|| malformed(format!("resource {resource} is not in the file")))?;
        let format = resource.word(field::resource::FORMAT)?;
        unsigned.extend(
            FORMATS.iter().find(|known| known.1 == format && is_unsigned(known.0)).map(|known| (value, known.0)),
        );
    }
    listing.has_unofficial_types = !unsigned.is_empty();
    listing.make_unsigned(unsigned)
}

pub(crate) fn read(bytes: &[u8], reading: &Reading<'_>) -> Result<Listing> {
    if bytes.len() < HEADER_BYTES || ![MAGIC, &OLDER_MAGIC].iter().any(|magic| bytes.starts_with(*magic)) {
        return Err(malformed("the file does not start as a VGF file"));
    } else if let &[major, minor, ..] = &bytes[VERSION_AT..]
        && (major, minor) > (0, LATEST_MINOR_VERSION)
    {
        let why = format!(
            "the file is VGF {major}.{minor}, and only versions up to 0.{LATEST_MINOR_VERSION} are implemented"
        );
        return Err(Error::unsupported("unsupported-version", why));
    }
    let file = File::new(bytes);
    let section = |at: usize| {
        file.slice(long(&file, SECTIONS_AT + 16 * at)?, long(&file, SECTIONS_AT + 16 * at + 8)?).map(File::new)
    };
    let (modules, sequence, constant_section) = (section(0)?, section(1)?, section(3)?);
    let (modules, sequence, constants) =
        (modules.table(0)?.tables(field::LIST)?, sequence.table(0)?, constants(&constant_section)?);

    let mut segments = Vec::new();
    for (at, segment) in sequence.tables(field::sequence::SEGMENTS)?.into_iter().enumerate() {
        let graph = graph_of(segment, &modules, &constants, reading)
            .map_err(|error| error.about(format_args!("segment {at}")))?;
        segments.push((
            graph,
            resources(segment, field::segment::INPUTS)?,
            resources(segment, field::segment::OUTPUTS)?,
        ));
    }
    let mut model = Model {
        listing: Listing { name: "main".to_owned(), lifts_scalars: true, ..Listing::default() },
        values: HashMap::new(),
    };
    let input_types =
        HashMap::<_, _>::from_iter(segments.iter().flat_map(|(graph, inputs, _)| inputs.iter().zip(&graph.values)));
    for resource in resources(sequence, field::sequence::INPUTS)? {
        let entry =
            input_types.get(&resource).ok_or_else(|| malformed("no segment reads one of the model's inputs"))?;
        model.values.insert(resource, model.listing.add(None, entry.ty.clone(), Origin::Input));
    }
    for (at, (graph, inputs, outputs)) in segments.into_iter().enumerate() {
        model.append(graph, &inputs, &outputs).map_err(|error| error.about(format_args!("segment {at}")))?;
    }
    let Model { mut listing, values } = model;
    let output = |resource| {
        values.get(&resource).copied().ok_or_else(|| malformed("no segment writes one of the model's outputs"))
    };
    listing.outputs = resources(sequence, field::sequence::OUTPUTS)?.into_iter().map(output).collect::<Result<_>>()?;
    let outputs = listing.outputs.clone().into_iter().zip(sequence.texts(field::sequence::OUTPUT_NAMES)?);
    for (value, name) in outputs
        .chain(listing.inputs().zip(sequence.texts(field::sequence::INPUT_NAMES)?))
        .filter(|pair| !pair.1.is_empty())
    {
        listing.values[value].name = Some(name.to_owned());
    }
    let interface =
        [resources(sequence, field::sequence::INPUTS)?, resources(sequence, field::sequence::OUTPUTS)?].concat();
    keep_signs(&mut listing, &section(2)?, &interface)?;
    Ok(listing)
}
