//! From a listing to a FlatBuffer.

use std::collections::HashSet;
use std::sync::Arc;

use flatbuffers::FlatBufferBuilder;
use oploom_graph::Registry;
use oploom_ir::DType;
use oploom_tensor::Tensor;
use oploom_validator::{Error, Result, TensorType};

use super::data::{pack, type_number};
use super::{IDENTIFIER, attributes, field};
use crate::flatbuffer::{Finished, Offset, slot, table};
use crate::listing::{Entry, Listing, Origin, Use};

const VERSION: [i32; 3] = [1, 0, 2];
/// A FlatBuffer's offsets have 31 bits, and its tables need some room too.
const MOST_DATA: usize = (2 << 30) - (256 << 20);

fn inexpressible(what: impl std::fmt::Display) -> Error {
    Error::unsupported("not-convertible", format!("a TOSA FlatBuffer has no way to hold {what}"))
}

/// A vector of bytes that starts at a multiple of eight, as the schema asks.
pub(super) fn aligned(builder: &mut FlatBufferBuilder<'_>, bytes: &[u8]) -> Offset {
    builder.push(0u64);
    (0..bytes.len().wrapping_neg() % 8).for_each(|_| _ = builder.push(0u8));
    builder.start_vector::<u8>(bytes.len());
    bytes.iter().rev().for_each(|&byte| _ = builder.push(byte));
    builder.end_vector::<u8>(bytes.len()).as_union_value()
}

struct Writer<'a> {
    builder: FlatBufferBuilder<'static>,
    registry: &'a Registry,
    data_bytes: usize,
}

pub(crate) fn write(listings: &[Listing], registry: &Registry) -> Result<Vec<u8>> {
    let [main] = listings else { return Err(inexpressible("more than one graph")) };
    let mut writer = Writer { builder: FlatBufferBuilder::new(), registry, data_bytes: 0 };
    let (mut regions, mut seen) = (vec![writer.region("main", main)?], HashSet::new());
    let mut pending = Vec::from_iter(main.uses.iter().rev().flat_map(|used| used.regions.iter().rev()));
    while let Some(region) = pending.pop() {
        if seen.insert(Arc::as_ptr(region)) {
            regions.push(writer.region(&region.name, region)?);
            pending.extend(region.uses.iter().rev().flat_map(|used| used.regions.iter().rev()));
        }
    }
    let (regions, builder) = (writer.tables(&regions), &mut writer.builder);
    let version = builder.start_table();
    VERSION.iter().enumerate().for_each(|(field, &number)| builder.push_slot_always(slot(field), number));
    builder.push_slot_always(slot(VERSION.len()), false);
    let version = builder.end_table(version).as_union_value();
    let root =
        table(&mut writer.builder, &[(field::graph::VERSION, version), (field::graph::REGIONS, regions)], &[], &[]);
    writer.builder.finish(root, Some(IDENTIFIER));
    Ok(writer.builder.finished_data().to_vec())
}

/// Each value's own name where that is unique, and else a new one.
fn names(values: &[Entry]) -> Vec<String> {
    let (own, mut taken) =
        (HashSet::<&str>::from_iter(values.iter().filter_map(|entry| entry.name.as_deref())), HashSet::new());
    let name = |(at, entry): (usize, &Entry)| {
        let fresh = || (0..).map(|count| format!("value{at}{}", "_".repeat(count))).find(|name| !own.contains(&**name));
        entry.name.clone().filter(|name| taken.insert(name.clone())).or_else(fresh).unwrap_or_default()
    };
    values.iter().enumerate().map(name).collect()
}

impl Writer<'_> {
    fn tables(&mut self, tables: &[Finished]) -> Offset {
        self.builder.create_vector(tables).as_union_value()
    }

    fn text(&mut self, text: &str) -> Offset {
        self.builder.create_string(text).as_union_value()
    }

    fn texts(&mut self, names: &[String], values: &[usize]) -> Offset {
        let texts = Vec::from_iter(values.iter().map(|&at| self.builder.create_string(&names[at])));
        self.builder.create_vector(&texts).as_union_value()
    }

    fn data(&mut self, tensor: Option<&Arc<Tensor>>) -> Result<Offset> {
        let bytes = tensor.map_or(0, |tensor| tensor.view().layout().elements() * tensor.dtype().size());
        self.data_bytes = self
            .data_bytes
            .checked_add(bytes)
            .filter(|&all| all <= MOST_DATA)
            .ok_or_else(|| inexpressible("this many bytes of constants"))?;
        // The builder doubles its memory, and cannot survive a refusal. So ask for as much first.
        let refused =
            |_| Error::unsupported("out-of-memory", format!("cannot allocate a file of {} bytes", self.data_bytes));
        if bytes > 1 << 20 {
            Vec::<u8>::new().try_reserve_exact(4 * self.data_bytes).map_err(refused)?;
        }
        Ok(aligned(&mut self.builder, &tensor.map_or(Ok(Vec::new()), |tensor| pack(tensor))?))
    }

    fn tensor(&mut self, name: &str, ty: &TensorType, origin: &Origin) -> Result<Finished> {
        use field::tensor::*;
        let (contents, variable) = match origin {
            Origin::Constant(tensor) => (Some(tensor), None),
            Origin::Variable(name, initial) => (initial.as_ref(), Some(name)),
            Origin::Input | Origin::Result => (None, None),
            Origin::External(_) | Origin::Opaque => {
                return Err(inexpressible("a constant whose value is not in the file"));
            }
        };
        let (name, data) = (self.text(name), self.data(contents)?);
        if let (DType::I64, Some(&[length])) = (ty.dtype, ty.shape.sizes().as_deref()) {
            return Ok(table(
                &mut self.builder,
                &[(field::shape::NAME, name), (field::shape::DATA, data)],
                &[(field::shape::LENGTH, length as u32)],
                &[],
            ));
        }
        let sizes = ty.shape.dims().unwrap_or_default().iter().map(|size| size.map_or(Ok(-1), i32::try_from));
        let sizes =
            sizes.collect::<Result<Vec<_>, _>>().ok().zip(type_number(ty.dtype).filter(|_| ty.dtype != DType::I64));
        let (sizes, number) = sizes.ok_or_else(|| inexpressible(ty))?;
        let mut offsets =
            vec![(NAME, name), (SHAPE, self.builder.create_vector(&sizes).as_union_value()), (DATA, data)];
        offsets.push((VARIABLE_NAME, self.text(variable.map_or("", |name| name))));
        Ok(table(
            &mut self.builder,
            &offsets,
            &[(TYPE, number)],
            &[(IS_VARIABLE, variable.is_some().into()), (IS_UNRANKED, ty.shape.dims().is_none().into())],
        ))
    }

    fn operator(&mut self, used: &Use, values: &[Entry], names: &[String]) -> Result<Finished> {
        use field::operator::*;
        let number = used
            .def
            .op()
            .opcode
            .and_then(|opcode| u8::try_from(opcode + 1).ok())
            .ok_or_else(|| inexpressible(used.def.name()))?;
        let attributes = attributes::write(&mut self.builder, used, values)?.as_union_value();
        let offsets = [
            (ATTRIBUTES, attributes),
            (INPUTS, self.texts(names, &used.inputs)),
            (OUTPUTS, self.texts(names, &used.outputs)),
        ];
        Ok(table(&mut self.builder, &offsets, &[(OP, number.into())], &[(ATTRIBUTE_TAG, number)]))
    }

    fn region(&mut self, name: &str, listing: &Listing) -> Result<Finished> {
        use field::block::*;
        let listing = listing.with_constant_ops(self.registry)?;
        let names = names(&listing.values);
        let operands = listing.uses.iter().flat_map(|used| used.inputs.iter().chain(&used.outputs)).copied();
        let used = HashSet::<usize>::from_iter(operands.chain(listing.interface()));
        let (mut tensors, mut shapes) = (Vec::new(), Vec::new());
        for (at, Entry { ty, origin, .. }) in listing.values.iter().enumerate() {
            if used.contains(&at) || matches!(origin, Origin::Variable(..)) {
                if ty.dtype == DType::I64 { &mut shapes } else { &mut tensors }
                    .push(self.tensor(&names[at], ty, origin)?);
            }
        }
        let operators =
            listing.uses.iter().map(|used| self.operator(used, &listing.values, &names)).collect::<Result<Vec<_>>>()?;
        let name = self.text(name);
        let offsets = [
            (NAME, name),
            (OPERATORS, self.tables(&operators)),
            (TENSORS, self.tables(&tensors)),
            (SHAPES, self.tables(&shapes)),
            (INPUTS, self.texts(&names, &Vec::from_iter(listing.inputs()))),
            (OUTPUTS, self.texts(&names, &listing.outputs)),
        ];
        let block = table(&mut self.builder, &offsets, &[], &[]);
        let blocks = self.tables(&[block]);
        Ok(table(&mut self.builder, &[(field::region::NAME, name), (field::region::BLOCKS, blocks)], &[], &[]))
    }
}
