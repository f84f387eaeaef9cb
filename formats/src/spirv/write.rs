//! From graphs to a module. Ids are given in order of first use, so equal listings give equal words.

use std::collections::{BTreeSet, HashMap};

use oploom_ir::{AttributeType, DType};
use oploom_tensor::Tensor;
use oploom_validator::spirv::{Module, Op, string_words};
use oploom_validator::{Error, Result, TensorType};
use spirv::{AddressingModel, Capability, Decoration, MemoryModel, StorageClass};

use super::TOSA_SET;
use super::constants::declaration;
use crate::listing::{Listing, Origin, Use, Variable};

const VERSION_1_5: u32 = 0x1_0500;
const TOSA_IMPORT: u32 = 1;

pub(super) fn inexpressible(what: impl std::fmt::Display) -> Error {
    Error::unsupported("not-convertible", format!("SPIR-V has no way to write {what}"))
}

fn emit(section: &mut Vec<u32>, op: Op, operands: &[u32]) -> Result<()> {
    let count = u16::try_from(operands.len() + 1)
        .map_err(|_| inexpressible(format!("an Op{op:?} with {} operands", operands.len())))?;
    section.push(u32::from(count) << 16 | op as u32);
    section.extend(operands);
    Ok(())
}

#[derive(Default)]
struct Writer {
    last_id: u32,
    capabilities: BTreeSet<u32>,
    extensions: BTreeSet<&'static str>,
    names: Vec<u32>,
    decorations: Vec<u32>,
    declarations: Vec<u32>,
    entry_points: Vec<u32>,
    graphs: Vec<u32>,
    /// The id of each declaration, by its opcode, type and operands.
    declared: HashMap<(Op, Option<u32>, Vec<u32>), u32>,
    variables: HashMap<String, u32>,
    named: BTreeSet<u32>,
}

pub(crate) fn write(mut listings: Vec<Listing>) -> Result<Module> {
    if listings.iter().all(|listing| listing.variables.is_none()) {
        listings.iter_mut().for_each(|listing| listing.bind((0..).map(|binding| Some((0, binding)))));
    }
    let mut writer = Writer { last_id: TOSA_IMPORT, ..Writer::default() };
    writer.capabilities.extend(
        [Capability::Shader, Capability::VulkanMemoryModel, Capability::TensorsARM, Capability::GraphARM]
            .map(|c| c as u32),
    );
    writer.extensions.extend(["SPV_ARM_tensors", "SPV_ARM_graph"]);
    listings.iter().try_for_each(|listing| writer.graph(listing))?;

    let mut words = vec![spirv::MAGIC_NUMBER, VERSION_1_5, 0, writer.last_id + 1, 0];
    writer.capabilities.iter().try_for_each(|&capability| emit(&mut words, Op::Capability, &[capability]))?;
    writer.extensions.iter().try_for_each(|extension| emit(&mut words, Op::Extension, &string_words(extension)))?;
    emit(&mut words, Op::ExtInstImport, &[vec![TOSA_IMPORT], string_words(TOSA_SET)].concat())?;
    emit(&mut words, Op::MemoryModel, &[AddressingModel::Logical as u32, MemoryModel::Vulkan as u32])?;
    Module::from_words(
        [words, writer.names, writer.decorations, writer.declarations, writer.entry_points, writer.graphs].concat(),
    )
}

/// The names of the capabilities and of the extensions that the graphs' module needs.
pub(crate) fn requirements(listings: &[Listing]) -> Result<(Vec<String>, Vec<String>)> {
    let module = write(listings.to_vec())?;
    let capabilities = module.all(Op::Capability).map(|instruction| instruction.operand(0).to_string());
    Ok((capabilities.collect(), module.all(Op::Extension).map(|instruction| instruction.operand(0).text()).collect()))
}

impl Writer {
    fn id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn name(&mut self, id: u32, name: Option<&str>) -> Result<u32> {
        let name = name.filter(|_| self.named.insert(id));
        name.map_or(Ok(()), |name| emit(&mut self.names, Op::Name, &[vec![id], string_words(name)].concat()))
            .map(|()| id)
    }

    fn declare(&mut self, op: Op, ty: Option<u32>, operands: Vec<u32>) -> Result<u32> {
        let key = (op, ty, operands);
        if let Some(&id) = self.declared.get(&key) {
            return Ok(id);
        }
        let id = self.id();
        emit(&mut self.declarations, op, &[ty.as_slice(), &[id], &key.2].concat())?;
        self.declared.insert(key, id);
        Ok(id)
    }

    fn element_type(&mut self, dtype: DType) -> Result<u32> {
        let (op, operands, capability, extension) =
            declaration(dtype).ok_or_else(|| inexpressible(format!("{dtype} in a TOSA graph")))?;
        self.capabilities.extend(capability.map(|capability| capability as u32));
        self.extensions.extend(extension);
        self.declare(op, None, operands)
    }

    /// The scalar with these little-endian bytes.
    fn scalar(&mut self, dtype: DType, bytes: &[u8]) -> Result<u32> {
        let ty = Some(self.element_type(dtype)?);
        let words = bytes.chunks(4).map(|word| word.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte)));
        match (dtype, bytes) {
            (DType::Bool, [0]) => self.declare(Op::ConstantFalse, ty, Vec::new()),
            (DType::Bool, _) => self.declare(Op::ConstantTrue, ty, Vec::new()),
            _ => self.declare(Op::Constant, ty, words.collect()),
        }
    }

    fn count(&mut self, value: usize) -> Result<u32> {
        self.scalar(
            DType::I32,
            &u32::try_from(value).map_err(|_| inexpressible(format!("the size {value}")))?.to_le_bytes(),
        )
    }

    fn tensor_type(&mut self, ty: &TensorType) -> Result<u32> {
        let mut operands = vec![self.element_type(ty.dtype)?];
        match (ty.shape.dims(), ty.shape.sizes()) {
            (Some([]), _) => return Err(inexpressible("a tensor of rank 0")),
            (Some(dims), None) if dims.iter().any(Option::is_some) => {
                return Err(inexpressible(format!(
                    "{ty}, which has only some of its sizes; fix the inputs' with `--shape`"
                )));
            }
            (Some(dims), _) => operands.push(self.count(dims.len())?),
            _ => {}
        }
        if let Some(sizes) = ty.shape.sizes() {
            let word = self.element_type(DType::I32)?;
            let array = self.declare(Op::TypeArray, None, vec![word, operands[1]])?;
            let sizes = sizes
                .into_iter()
                .map(|size| if size == 0 { Err(inexpressible("a size of 0")) } else { self.count(size) })
                .collect::<Result<_>>()?;
            operands.push(self.declare(Op::ConstantComposite, Some(array), sizes)?);
        }
        self.declare(Op::TypeTensorARM, None, operands)
    }

    /// A constant of this shape. `bytes` holds every element, or just one that fills it.
    fn slice(&mut self, dtype: DType, shape: &[usize], bytes: &[u8]) -> Result<u32> {
        let Some((&slices, inner)) = shape.split_first() else { return self.scalar(dtype, bytes) };
        let (ty, first) = (Some(self.tensor_type(&TensorType::new(dtype, shape))?), &bytes[..dtype.size()]);
        if bytes.iter().all(|&byte| byte == 0) {
            self.declare(Op::ConstantNull, ty, Vec::new())
        } else if shape.iter().any(|&size| size > 1) && bytes.chunks(first.len()).all(|element| element == first) {
            self.capabilities.insert(Capability::ReplicatedCompositesEXT as u32);
            self.extensions.insert("SPV_EXT_replicated_composites");
            let element = self.scalar(dtype, first)?;
            self.declare(Op::ConstantCompositeReplicateEXT, ty, vec![element])
        } else {
            let parts =
                bytes.chunks(bytes.len() / slices).map(|part| self.slice(dtype, inner, part)).collect::<Result<_>>()?;
            self.declare(Op::ConstantComposite, ty, parts)
        }
    }

    fn constant(&mut self, tensor: &Tensor) -> Result<u32> {
        self.tensor_type(&tensor.ty())?;
        self.slice(tensor.dtype(), tensor.shape(), tensor.view().spanned_bytes())
    }

    fn variable(&mut self, variable: &Variable, ty: u32) -> Result<u32> {
        if let Some(&id) = self.variables.get(&variable.name) {
            return Ok(id);
        }
        let storage = StorageClass::UniformConstant as u32;
        let (pointer, id) = (self.declare(Op::TypePointer, None, vec![storage, ty])?, self.id());
        emit(&mut self.declarations, Op::Variable, &[pointer, id, storage])?;
        if let Some((set, binding)) = variable.binding {
            emit(&mut self.decorations, Op::Decorate, &[id, Decoration::DescriptorSet as u32, set])?;
            emit(&mut self.decorations, Op::Decorate, &[id, Decoration::Binding as u32, binding])?;
        }
        self.variables.insert(variable.name.clone(), id);
        self.name(id, Some(&variable.name))
    }

    /// Adds an instruction with a result to the graph's body.
    fn compute(&mut self, op: Op, ty: u32, operands: &[u32], name: Option<&str>) -> Result<u32> {
        let id = self.id();
        emit(&mut self.graphs, op, &[&[ty, id], operands].concat())?;
        self.name(id, name)
    }

    /// The id of a value; a constant is declared where it is first used.
    fn value(&mut self, listing: &Listing, ids: &mut [u32], at: usize) -> Result<u32> {
        let value = &listing.values[at];
        ids[at] = match &value.origin {
            _ if ids[at] != 0 => return Ok(ids[at]),
            Origin::Constant(tensor) => self.constant(tensor)?,
            Origin::External(number) => {
                let ty = self.tensor_type(&value.ty)?;
                self.declare(Op::GraphConstantARM, Some(ty), vec![*number])?
            }
            _ => return Err(inexpressible("a value that nothing defines")),
        };
        self.name(ids[at], value.name.as_deref())
    }

    fn op(&mut self, listing: &Listing, ids: &mut [u32], used: &Use) -> Result<()> {
        let op = used.def.op();
        let mut operands = vec![TOSA_IMPORT, op.opcode.ok_or_else(|| inexpressible(op.name))? as u32];
        for (attribute, value) in op.attributes.iter().zip(used.attribute_values()?) {
            let dtype = match attribute.ty {
                AttributeType::List(dtype) => {
                    operands.push(self.constant(&Tensor::from_scalars(dtype, &[value.0.len()], &value.0)?)?);
                    continue;
                }
                AttributeType::Element(var) => used.type_of(var, &listing.values).unwrap_or(DType::I32),
                AttributeType::Number(dtype) if dtype.size() == 8 => DType::I48,
                AttributeType::Number(dtype) if !dtype.is_integer() => dtype,
                _ => DType::I32,
            };
            operands.push(
                self.scalar(dtype, &value.scalar().saturate(dtype).to_bits(dtype).to_le_bytes()[..dtype.size()])?,
            );
        }
        for &input in &used.inputs {
            operands.push(self.value(listing, ids, input)?);
        }
        let types =
            used.outputs.iter().map(|&at| self.tensor_type(&listing.values[at].ty)).collect::<Result<Vec<_>>>()?;
        if let [only] = used.outputs[..] {
            ids[only] = self.compute(Op::ExtInst, types[0], &operands, listing.values[only].name.as_deref())?;
            return Ok(());
        }
        let all = self.declare(Op::TypeStruct, None, types.clone())?;
        let results = self.compute(Op::ExtInst, all, &operands, None)?;
        for ((&at, ty), member) in used.outputs.iter().zip(types).zip(0..) {
            ids[at] = self.compute(Op::CompositeExtract, ty, &[results, member], listing.values[at].name.as_deref())?;
        }
        Ok(())
    }

    fn graph(&mut self, listing: &Listing) -> Result<()> {
        let types = listing
            .interface()
            .into_iter()
            .map(|at| self.tensor_type(&listing.values[at].ty))
            .collect::<Result<Vec<_>>>()?;
        let ty = self.declare(Op::TypeGraphARM, None, [&[listing.inputs().len() as u32], &types[..]].concat())?;
        let graph = self.compute(Op::GraphARM, ty, &[], Some(&listing.name))?;
        if let Some(variables) = &listing.variables {
            let variables = variables
                .iter()
                .zip(&types)
                .map(|(variable, &ty)| self.variable(variable, ty))
                .collect::<Result<_>>()?;
            emit(
                &mut self.entry_points,
                Op::GraphEntryPointARM,
                &[vec![graph], string_words(&listing.name), variables].concat(),
            )?;
        }
        let mut ids = vec![0; listing.values.len()];
        for at in listing.inputs() {
            let index = self.count(at)?;
            ids[at] = self.compute(Op::GraphInputARM, types[at], &[index], listing.values[at].name.as_deref())?;
        }
        listing.uses.iter().try_for_each(|used| self.op(listing, &mut ids, used))?;
        for (index, &at) in listing.outputs.iter().enumerate() {
            let operands = [self.value(listing, &mut ids, at)?, self.count(index)?];
            emit(&mut self.graphs, Op::GraphSetOutputARM, &operands)?;
        }
        emit(&mut self.graphs, Op::GraphEndARM, &[])
    }
}
