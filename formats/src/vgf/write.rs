//! From a listing to a VGF file of one segment.

use std::collections::HashSet;

use flatbuffers::FlatBufferBuilder;
use oploom_validator::{Error, Result, TensorType};

use super::{CONSTANTS_MAGIC, FORMATS, GRAPH, HEADER_BYTES, MAGIC, SECTIONS_AT, SPIRV, VERSION_AT, field};
use crate::flatbuffer::{Finished, Offset, table};
use crate::listing::{Listing, Origin};

/// The last version in which a constant's number in its graph is its position in the file. Later readers take it too.
const VERSION: [u8; 3] = [0, 4, 3];
/// Smaller constants stay in the module.
const FEWEST_ELEMENTS: usize = 17;
const TENSOR_DESCRIPTOR: u32 = 1_000_460_000;
const NO_DESCRIPTOR: u32 = u32::MAX;
const NOT_SPARSE: i32 = -1;
const INPUT: u8 = 0;
const OUTPUT: u8 = 1;
const CONSTANT: u8 = 3;

fn inexpressible(what: impl std::fmt::Display) -> Error {
    Error::unsupported("not-convertible", format!("a VGF file has no way to hold {what}"))
}

type Builder = FlatBufferBuilder<'static>;

/// A FlatBuffer with the root that `build` makes.
fn section(build: impl FnOnce(&mut Builder) -> Result<Finished>) -> Result<Vec<u8>> {
    let mut builder = Builder::new();
    let root = build(&mut builder)?;
    builder.finish_minimal(root);
    Ok(builder.finished_data().to_vec())
}

fn holding(builder: &mut Builder, items: &[Finished]) -> Finished {
    let list = builder.create_vector(items).as_union_value();
    table(builder, &[(field::LIST, list)], &[], &[])
}

fn modules(builder: &mut Builder, name: &str, bytes: &[u8]) -> Finished {
    use field::module::*;
    let words =
        Vec::from_iter(bytes.chunks_exact(4).map(|word| u32::from_le_bytes([word[0], word[1], word[2], word[3]])));
    let (name, words) = (builder.create_string(name).as_union_value(), builder.create_vector(&words).as_union_value());
    let code = table(builder, &[(field::LIST, words)], &[], &[]).as_union_value();
    let module =
        table(builder, &[(NAME, name), (ENTRY_POINT, name), (CODE, code)], &[], &[(TYPE, GRAPH), (CODE_TAG, SPIRV)]);
    holding(builder, &[module])
}

fn resource(builder: &mut Builder, ty: &TensorType, category: u8) -> Result<Finished> {
    use field::resource::*;
    let format = FORMATS.iter().find(|known| known.0 == ty.dtype).map(|known| known.1);
    let (sizes, format) = ty.shape.sizes().zip(format).ok_or_else(|| inexpressible(ty))?;
    let sizes = builder.create_vector(&Vec::from_iter(sizes.into_iter().map(|size| size as i64))).as_union_value();
    let strides = builder.create_vector::<i64>(&[]).as_union_value();
    let description =
        table(builder, &[(field::description::SHAPE, sizes), (field::description::STRIDES, strides)], &[], &[]);
    let descriptor = if category == CONSTANT { NO_DESCRIPTOR } else { TENSOR_DESCRIPTOR };
    Ok(table(
        builder,
        &[(DESCRIPTION, description.as_union_value())],
        &[(DESCRIPTOR_TYPE, descriptor), (FORMAT, format)],
        &[(CATEGORY, category)],
    ))
}

/// The resources are the constants, and then the inputs and outputs in the order of their bindings.
fn sequence(builder: &mut Builder, listing: &Listing, constants: u32) -> Finished {
    let (interface, inputs) = (listing.interface(), listing.inputs().len());
    let slot = |binding: u32| {
        table(builder, &[], &[(field::slot::BINDING, binding), (field::slot::RESOURCE, constants + binding)], &[])
    };
    let slots = Vec::from_iter((0..interface.len() as u32).map(slot));
    let name = |(at, &value): (usize, &usize)| {
        let numbered = || if at < inputs { format!("input_{at}") } else { format!("output_{}", at - inputs) };
        builder.create_string(&listing.values[value].name.clone().unwrap_or_else(numbered))
    };
    let names = Vec::from_iter(interface.iter().enumerate().map(name));
    let set = holding(builder, &slots);
    let [sets, input_slots, output_slots, none]: [Offset; 4] =
        [&[set], &slots[..inputs], &slots[inputs..], &[]].map(|list| builder.create_vector(list).as_union_value());
    let [input_names, output_names] =
        [&names[..inputs], &names[inputs..]].map(|list| builder.create_vector(list).as_union_value());
    let [numbers, shape] =
        [Vec::from_iter(0..constants), vec![0; 3]].map(|list| builder.create_vector(&list).as_union_value());
    let segment = {
        use field::segment::*;
        let name = builder.create_string(&listing.name).as_union_value();
        let lists = [
            (NAME, name),
            (SETS, sets),
            (INPUTS, input_slots),
            (OUTPUTS, output_slots),
            (CONSTANTS, numbers),
            (DISPATCH_SHAPE, shape),
            (PUSH_CONSTANTS, none),
        ];
        table(builder, &lists, &[], &[(TYPE, GRAPH)])
    };
    use field::sequence::*;
    let segments = builder.create_vector(&[segment]).as_union_value();
    table(
        builder,
        &[
            (SEGMENTS, segments),
            (INPUTS, input_slots),
            (OUTPUTS, output_slots),
            (INPUT_NAMES, input_names),
            (OUTPUT_NAMES, output_names),
        ],
        &[],
        &[],
    )
}

fn pad(bytes: &mut Vec<u8>) {
    bytes.resize(bytes.len().next_multiple_of(8), 0);
}

/// `listings` are ready for SPIR-V.
pub(crate) fn write(listings: Vec<Listing>) -> Result<Vec<u8>> {
    let Ok([mut listing]) = <[_; 1]>::try_from(listings) else { return Err(inexpressible("more than one graph")) };
    let interface_types = Vec::from_iter(listing.interface().into_iter().map(|value| listing.values[value].ty.clone()));
    listing.make_signed()?;
    let sizes = listing.size_lists();
    let read = HashSet::<usize>::from_iter(listing.uses.iter().flat_map(|used| &used.inputs).copied());
    let (mut resources, mut records, mut data) = (Vec::new(), Vec::new(), Vec::new());
    for (at, entry) in listing.values.iter_mut().enumerate() {
        let bytes = match &entry.origin {
            Origin::External(_) => return Err(inexpressible("a constant whose value is not in the file")),
            Origin::Constant(tensor)
                if read.contains(&at) && !sizes.contains(&at) && tensor.view().layout().is_dense() =>
            {
                tensor.view().spanned_bytes()
            }
            _ => continue,
        };
        if bytes.len() >= FEWEST_ELEMENTS * entry.ty.dtype.size() {
            let number = resources.len() as u32;
            records.extend([number.to_le_bytes(), NOT_SPARSE.to_le_bytes()].concat());
            records.extend([bytes.len(), data.len()].map(|figure| (figure as u64).to_le_bytes()).concat());
            data.extend(bytes);
            pad(&mut data);
            resources.push((entry.ty.clone(), CONSTANT));
            entry.origin = Origin::External(number);
        }
    }
    let (constants, inputs) = (resources.len(), listing.inputs().len());
    let category = |at: usize| if at < inputs { INPUT } else { OUTPUT };
    resources.extend(interface_types.into_iter().enumerate().map(|(at, ty)| (ty, category(at))));
    listing.bind((0..).map(|binding| Some((0, binding))));

    let module = crate::spirv::write(vec![listing.clone()])?.to_bytes();
    let all_resources = |builder: &mut Builder| {
        let all =
            resources.iter().map(|(ty, category)| resource(builder, ty, *category)).collect::<Result<Vec<_>>>()?;
        Ok(holding(builder, &all))
    };
    let sections = [
        section(|builder| Ok(modules(builder, &listing.name, &module)))?,
        section(|builder| Ok(sequence(builder, &listing, constants as u32)))?,
        section(all_resources)?,
        [&CONSTANTS_MAGIC[..], &(constants as u64).to_le_bytes(), &records, &data].concat(),
    ];
    let mut file = vec![0; HEADER_BYTES];
    file[..MAGIC.len()].copy_from_slice(MAGIC);
    file[VERSION_AT..][..VERSION.len()].copy_from_slice(&VERSION);
    for (at, section) in sections.iter().enumerate() {
        pad(&mut file);
        let entry = [file.len(), section.len()].map(|figure| (figure as u64).to_le_bytes()).concat();
        file[SECTIONS_AT + 16 * at..][..16].copy_from_slice(&entry);
        file.extend(section);
    }
    Ok(file)
}
