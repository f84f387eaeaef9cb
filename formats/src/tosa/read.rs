//! From a FlatBuffer to a listing.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use oploom_graph::OpDef;
use oploom_ir::{AttributeType, DType, Structure};
use oploom_validator::{Error, Result, Shape, TensorType};

use super::data::{element_type, later, unpack};
use super::{IDENTIFIER, attributes, field};
use crate::flatbuffer::{File, Table};
use crate::listing::{DIALECT, Entry, Listing, Origin, Use};
use crate::malformed;
use crate::reading::Reading;

struct Reader<'a> {
    file: &'a File<'a>,
    reading: &'a Reading<'a>,
    ops: HashMap<usize, &'static OpDef>,
    /// The first block of each region, by the region's name; then every block by its own.
    blocks: HashMap<&'a str, Table<'a>>,
    /// Each with how deeply its own regions are nested; `None` while it is being read.
    regions: HashMap<String, Option<(Arc<Listing>, usize)>>,
    /// The depth that the region being read has reached.
    deepest: usize,
}

pub(crate) fn read(bytes: &[u8], reading: &Reading<'_>) -> Result<Listing> {
    if bytes.get(4..8) != Some(IDENTIFIER.as_bytes()) {
        return Err(Error::invalid("invalid-flatbuffer", "the file does not start as a TOSA FlatBuffer"));
    }
    let file = &File::new(bytes);
    let root = file.table(0)?;
    let version = root.table(field::graph::VERSION)?.ok_or_else(|| malformed("the file has no version"))?;
    let number = |field| version.scalar(field).map(|bytes| bytes.map_or(-1, i32::from_le_bytes));
    let (major, minor) = (number(0)?, number(1)?);
    if major != 1 || !(0..=1).contains(&minor) {
        return Err(Error::unsupported(
            "unsupported-version",
            format!("the file is TOSA {major}.{minor}, and only 1.0 is implemented"),
        ));
    }
    let mut reader = Reader {
        file,
        reading,
        ops: crate::listing::by_opcode(reading.registry),
        deepest: 0,
        blocks: HashMap::new(),
        regions: HashMap::new(),
    };
    let mut named = Vec::new();
    for region in root.tables(field::graph::REGIONS)? {
        for (at, block) in region.tables(field::region::BLOCKS)?.into_iter().enumerate() {
            named.extend((at == 0).then_some((false, region.text(field::region::NAME)?, block)));
            named.push((true, block.text(field::block::NAME)?, block));
        }
    }
    named.sort_by_key(|entry| entry.0);
    reader.blocks.extend(named.iter().rev().map(|&(_, name, block)| (name, block)));
    let first = named.first().ok_or_else(|| malformed("the file has no block"))?.1;
    let name = if reader.blocks.contains_key("main") { "main" } else { first };
    let listing = reader.block(name, 0)?;
    let features =
        root.table(field::graph::COMPATIBILITY)?.map_or(Ok(0), |table| table.long(field::compatibility::FEATURES))?;
    if features != 0 {
        return Err(later(format_args!("the set of features {features:#x} that the file asks for")));
    }
    Ok(Listing { is_of_later_version: minor > 0, has_unofficial_types: minor > 0, ..listing })
}

/// A block's tensors.
#[derive(Default)]
struct Tensors<'a> {
    listing: Listing,
    positions: HashMap<&'a str, usize>,
}

impl Tensors<'_> {
    fn find(&self, names: Vec<&str>) -> Result<Vec<usize>> {
        let find = |name: &str| {
            self.positions
                .get(name)
                .copied()
                .ok_or_else(|| Error::invalid("unknown-value", format!("no tensor is called {name:?}")))
        };
        names.into_iter().map(find).collect()
    }
}

impl<'a> Reader<'a> {
    fn region(&mut self, name: &str, depth: usize) -> Result<Arc<Listing>> {
        let (listing, height) = match self.regions.get(name) {
            Some(known) => known.clone().ok_or_else(|| malformed(format!("region {name} holds itself")))?,
            None => {
                self.reading.check_nesting(depth)?;
                let outer = std::mem::replace(&mut self.deepest, depth);
                let read = (Arc::new(self.block(name, depth)?), std::mem::replace(&mut self.deepest, outer) - depth);
                self.regions.insert(name.to_owned(), Some(read.clone()));
                read
            }
        };
        self.deepest = self.deepest.max(depth + height);
        self.reading.check_nesting(self.deepest).map(|()| listing)
    }

    fn block(&mut self, name: &str, depth: usize) -> Result<Listing> {
        let block = *self.blocks.get(name).ok_or_else(|| malformed(format!("no region is called {name:?}")))?;
        self.regions.insert(name.to_owned(), None);
        self.reading.count_ops(block.vector(field::block::OPERATORS, 4)?.len() / 4)?;
        let mut tensors = self.tensors(block)?;
        let (mut uses, mut faults) = (Vec::new(), Vec::new());
        for (at, operator) in block.tables(field::block::OPERATORS)?.into_iter().enumerate() {
            let label = format!("op {at} of {name}");
            match self.operator(operator, &tensors, depth) {
                Ok(used) => uses.push(Use { label: Some(label), ..used }),
                // Each of the later features that a file uses is worth naming.
                Err(error) if error.diagnostics()[0].code == "later-version" && depth == 0 => {
                    faults.push(error.about(label))
                }
                Err(error) => return Err(error.about(label)),
            }
        }
        Error::gather(faults)?;
        tensors.listing.outputs = tensors.find(block.texts(field::block::OUTPUTS)?)?;
        let uses = in_order(uses, &tensors.listing.values)?;
        Ok(Listing { name: name.to_owned(), uses, ..tensors.listing })
    }

    /// The inputs come first, and have no data whatever the file gives them.
    fn tensors(&self, block: Table<'a>) -> Result<Tensors<'a>> {
        let inputs = block.texts(field::block::INPUTS)?;
        let ranks = HashMap::<&str, usize>::from_iter(inputs.iter().copied().zip(0..));
        let mut declared = Vec::new();
        for (tables, is_shape) in
            [(block.tables(field::block::TENSORS)?, false), (block.tables(field::block::SHAPES)?, true)]
        {
            for table in tables {
                declared.push((
                    table.text(if is_shape { field::shape::NAME } else { field::tensor::NAME })?,
                    table,
                    is_shape,
                ));
            }
        }
        declared.sort_by_key(|entry| ranks.get(entry.0).copied().unwrap_or(usize::MAX));
        let mut tensors = Tensors::default();
        for (name, table, is_shape) in declared {
            let (ty, origin) = self
                .tensor(name, table, is_shape, ranks.contains_key(name))
                .map_err(|error| error.about(format_args!("tensor {name}")))?;
            if tensors.positions.insert(name, tensors.listing.values.len()).is_some() {
                return Err(malformed(format!("two tensors are called {name:?}")));
            }
            tensors.listing.values.push(Entry { name: Some(name.to_owned()), ty, origin });
        }
        if !tensors.find(inputs)?.into_iter().eq(tensors.listing.inputs()) {
            return Err(malformed("a tensor is an input twice"));
        }
        Ok(tensors)
    }

    fn tensor(&self, name: &str, table: Table<'a>, is_shape: bool, is_input: bool) -> Result<(TensorType, Origin)> {
        let (ty, mut data) = match is_shape {
            true => (
                TensorType::new(DType::I64, &[table.word(field::shape::LENGTH)? as usize]),
                table.vector(field::shape::DATA, 1)?,
            ),
            false => (tensor_type(table)?, table.vector(field::tensor::DATA, 1)?),
        };
        // The data of a large model follows the FlatBuffer.
        if !is_shape && data.is_empty() && table.long(field::tensor::OFFSET)? > 1 {
            let number = |field| table.long(field).map(|number| usize::try_from(number).unwrap_or(usize::MAX));
            data = self.file.slice(number(field::tensor::OFFSET)?, number(field::tensor::SIZE)?)?;
        }
        let is_empty = ty.shape.sizes().is_some_and(|sizes| sizes.contains(&0)) && ty.dtype == DType::I64;
        let is_variable = !is_shape && table.byte(field::tensor::IS_VARIABLE)? != 0;
        let mapping = self.reading.mapping.filter(|_| !is_variable);
        let contents = (!is_input && (is_empty || !data.is_empty()))
            .then(|| unpack(&ty, data, mapping).map(Arc::new))
            .transpose()?;
        let origin = match contents {
            _ if is_input => Origin::Input,
            _ if is_variable => Origin::Variable(
                Some(table.text(field::tensor::VARIABLE_NAME)?)
                    .filter(|own| !own.is_empty())
                    .unwrap_or(name)
                    .to_owned(),
                contents,
            ),
            Some(tensor) => Origin::Constant(tensor),
            None => Origin::Result,
        };
        Ok((ty, origin))
    }

    fn operator(&mut self, table: Table<'a>, tensors: &Tensors<'_>, depth: usize) -> Result<Use> {
        let number = table.word(field::operator::OP)? as usize;
        let Some(&def) = self.ops.get(&number.wrapping_sub(1)) else {
            let name = self.reading.registry.reserved(DIALECT, number.wrapping_sub(1));
            return Err(name.map_or_else(
                || Error::invalid("unknown-opcode", format!("no op has the number {number}")),
                |name| later(format_args!("the op {name}")),
            ));
        };
        let mut read = || {
            let (inputs, outputs) = (
                tensors.find(table.texts(field::operator::INPUTS)?)?,
                tensors.find(table.texts(field::operator::OUTPUTS)?)?,
            );
            let mut used = Use::new(def, inputs, outputs);
            match (usize::from(table.byte(field::operator::ATTRIBUTE_TAG)?), table.table(field::operator::ATTRIBUTES)?)
            {
                (tag, Some(attributes)) if tag == number => {
                    used.attributes = attributes::read(attributes, &used, &tensors.listing.values)?
                }
                (0, _) | (_, None) => {}
                // Arm's tools give a plain copy the tag of the variable op that it stands for.
                _ if def.op().attributes.is_empty() => {}
                _ => return Err(Error::invalid("invalid-attribute", "its attributes are those of another op")),
            }
            for (attribute, (_, name)) in def.op().attributes.iter().zip(&used.attributes) {
                if attribute.ty == AttributeType::Region {
                    used.regions.push(self.region(&name.spelled(), depth + 1)?);
                }
            }
            Ok(used)
        };
        read().map_err(|error| error.in_op(def.name()))
    }
}

fn tensor_type(table: Table<'_>) -> Result<TensorType> {
    let dtype = element_type(table.word(field::tensor::TYPE)?)?;
    let sizes = table.vector(field::tensor::SHAPE, 4)?.as_chunks().0;
    if table.word(field::tensor::SCALE_TYPE)? != 0 {
        return Err(later("a block-scaled type"));
    } else if table.byte(field::tensor::IS_UNRANKED)? != 0 {
        return Ok(TensorType { dtype, shape: Shape::UNRANKED });
    }
    let size = |&bytes| match i32::from_le_bytes(bytes) {
        -1 => Ok(None),
        size => {
            usize::try_from(size).map(Some).map_err(|_| Error::invalid("invalid-type", format!("{size} is not a size")))
        }
    };
    Ok(TensorType { dtype, shape: Shape::ranked(sizes.iter().map(size).collect::<Result<Vec<_>>>()?) })
}

/// The ops in the file's order, but each after those whose results it reads.
fn in_order(mut uses: Vec<Use>, values: &[Entry]) -> Result<Vec<Use>> {
    let is_constant = |used: &Use| used.def.op().structure == Some(Structure::Constant);
    // An input may still have the op that made it a constant.
    uses.retain(|used| {
        !(is_constant(used) && matches!(used.outputs[..], [only] if matches!(values[only].origin, Origin::Input)))
    });
    let mut maker = vec![None; values.len()];
    for (at, used) in uses.iter().enumerate() {
        for &output in &used.outputs {
            let why = match (&values[output].origin, is_constant(used)) {
                (Origin::Variable(..), false) => continue,
                (Origin::Result, false) | (Origin::Constant(_), true) if maker[output].replace(at).is_none() => {
                    continue;
                }
                (Origin::Result, true) => "has no data",
                _ => "already has a value",
            };
            let name = values[output].name.as_deref().unwrap_or_default();
            return Err(used.blame(malformed(format!("its output {name} {why}")).in_op(used.def.name())));
        }
    }
    let (mut waits, mut readers) = (vec![0; uses.len()], vec![Vec::new(); uses.len()]);
    for (at, used) in uses.iter().enumerate() {
        for source in used.inputs.iter().filter_map(|&input| maker[input]) {
            waits[at] += 1;
            readers[source].push(at);
        }
    }
    let mut ready = BinaryHeap::from_iter((0..uses.len()).filter(|&at| waits[at] == 0).map(Reverse));
    let (mut left, mut ordered) = (Vec::from_iter(uses.into_iter().map(Some)), Vec::new());
    while let Some(Reverse(at)) = ready.pop() {
        ordered.extend(left[at].take());
        for &reader in &readers[at] {
            waits[reader] -= 1;
            ready.extend((waits[reader] == 0).then_some(Reverse(reader)));
        }
    }
    match left.into_iter().flatten().next() {
        Some(used) => Err(used.blame(malformed("it waits on a cycle of ops").in_op(used.def.name()))),
        None => Ok(ordered),
    }
}
