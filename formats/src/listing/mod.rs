//! TOSA graphs as their files state them. Each format is read to this and written from it.
//!
//! A `Graph` will not do for that: it knows more about types than the file says, and nothing of bindings.

mod graph;
pub(crate) mod signs;
mod sizes;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use oploom_graph::{OpDef, Registry};
use oploom_ir::{DType, Given, Scalar, Structure, Ty, TypeVarId};
use oploom_tensor::Tensor;
use oploom_validator::{AttributeValue, Error, Location, Result, TensorType, resolve_attributes};

/// The dialect that these formats hold.
pub(crate) const DIALECT: &str = "tosa.";
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Input,
    Constant(Arc<Tensor>),
    /// A constant with this number, supplied from outside the module.
    External(u32),
    /// Only its type is known.
    Opaque,
    /// A variable with this name, and its first value.
    Variable(String, Option<Arc<Tensor>>),
    Result,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: Option<String>,
    pub ty: TensorType,
    pub origin: Origin,
}

/// One op. Its inputs and outputs are positions in [`Listing::values`].
#[derive(Clone, Debug)]
pub(crate) struct Use {
    pub def: &'static OpDef,
    pub attributes: Vec<(String, AttributeValue)>,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    pub location: Option<Location>,
    /// In a SPIR-V module: the instruction's offset, and its result's name.
    pub instruction: Option<(usize, String)>,
    /// Where it is, in a format that has neither lines nor words.
    pub label: Option<String>,
    pub regions: Vec<Arc<Listing>>,
}

/// The dialect's ops that have numbers.
pub(crate) fn by_opcode(registry: &Registry) -> HashMap<usize, &'static OpDef> {
    registry
        .ops()
        .filter(|def| def.name().starts_with(DIALECT))
        .filter_map(|def| Some((def.op().opcode?, def)))
        .collect()
}

/// The dialect's op that plays this part, for a tensor or for a list of sizes.
pub(crate) fn structural(registry: &Registry, structure: Structure, of_sizes: bool) -> Result<&'static OpDef> {
    let is_it = |def: &&OpDef| {
        def.op().structure == Some(structure)
            && def.op().tensors.iter().any(|tensor| tensor.ty == Ty::Exact) == of_sizes
    };
    let found = registry.ops().filter(|def| def.name().starts_with(DIALECT)).find(is_it);
    found.ok_or_else(|| {
        Error::unsupported("unknown-op", format!("no op with the structure {structure:?} is registered"))
    })
}

/// A value's number, as in `7` or `7#1`, is no name, and would be taken for a position.
pub(crate) fn own_name(name: &str) -> Option<String> {
    (!name.chars().all(|c| c.is_ascii_digit() || c == '#')).then(|| name.to_owned())
}

/// The items of a list of sizes. One value can fill a list of any length, so that is checked first.
pub(crate) fn sizes_in(list: &Tensor) -> Result<Vec<Scalar>> {
    const LONGEST: usize = 1 << 16;
    if list.view().layout().elements() > LONGEST {
        return Err(Error::unsupported(
            "too-large",
            format!("a list of sizes may have {LONGEST} items, but this is {}", list.ty()),
        ));
    }
    Ok(list.view().scalars().collect())
}

/// The value of an attribute that holds bytes.
pub(crate) fn bytes_of(value: &AttributeValue) -> Vec<u8> {
    let items = if let AttributeValue::List(items) = value { &items[..] } else { &[] };
    items
        .iter()
        .filter_map(|item| if let AttributeValue::Int(byte) = item { Some(*byte as u8) } else { None })
        .collect()
}

/// A variable of an entry point.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub name: String,
    /// The descriptor set and the binding.
    pub binding: Option<(u32, u32)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub name: String,
    /// The inputs come first.
    pub values: Vec<Entry>,
    pub uses: Vec<Use>,
    pub outputs: Vec<usize>,
    /// One for each input and output, if the graph is an entry point.
    pub variables: Option<Vec<Variable>>,
    /// Why this says less than the file did, so that it can be neither run nor converted.
    pub gap: Option<Error>,
    /// Whether its format writes a result of rank 0 with the shape `[1]`.
    pub lifts_scalars: bool,
    /// Whether its file claims a version that allows more types.
    pub is_of_later_version: bool,
    /// Whether its ops may have the types of an unofficial extension.
    pub has_unofficial_types: bool,
    /// Whether -1 may stand for a size even though every input's are known.
    pub has_open_sizes: bool,
}

impl Use {
    pub fn new(def: &'static OpDef, inputs: Vec<usize>, outputs: Vec<usize>) -> Use {
        Use {
            def,
            attributes: Vec::new(),
            inputs,
            outputs,
            location: None,
            instruction: None,
            label: None,
            regions: Vec::new(),
        }
    }

    /// The type that an operand gives to one of the op's type variables.
    pub fn type_of(&self, var: TypeVarId, values: &[Entry]) -> Option<DType> {
        let (op, inputs) = (self.def.op(), self.def.op().inputs().zip(&self.inputs));
        inputs
            .chain(op.outputs().zip(&self.outputs))
            .find(|(tensor, _)| op.tensors[*tensor].ty == Ty::Var(var))
            .map(|(_, &at)| values[at].ty.dtype)
    }

    /// Each input and output, with the op's tensor that it is. The last of each kind may stand for several.
    pub fn operands(&self) -> impl Iterator<Item = (&'static oploom_ir::Tensor, usize)> {
        let op = self.def.op();
        let tensors =
            |ids: std::ops::Range<usize>| ids.clone().chain(ids.last().into_iter().cycle()).map(|id| &op.tensors[id]);
        tensors(op.inputs())
            .zip(self.inputs.iter().copied())
            .chain(tensors(op.outputs()).zip(self.outputs.iter().copied()))
    }

    pub fn attribute_values(&self) -> Result<Vec<Given>> {
        resolve_attributes(self.def.op(), &self.named_attributes())
    }

    fn named_attributes(&self) -> Vec<(&str, AttributeValue)> {
        self.attributes.iter().map(|(name, value)| (name.as_str(), value.clone())).collect()
    }

    pub fn blame(&self, error: Error) -> Error {
        match &self.instruction {
            Some((word, name)) => {
                error.about(name).at_word(*word).of_class(oploom_validator::spirv::Class::Data.name())
            }
            None => self.label.iter().fold(error, Error::about),
        }
        .at(self.location)
    }
}

impl Listing {
    pub fn add(&mut self, name: Option<&str>, ty: TensorType, origin: Origin) -> usize {
        self.values.push(Entry { name: name.and_then(own_name), ty, origin });
        self.values.len() - 1
    }

    pub fn inputs(&self) -> std::ops::Range<usize> {
        0..self.values.iter().take_while(|value| matches!(value.origin, Origin::Input)).count()
    }

    /// The inputs and then the outputs.
    pub fn interface(&self) -> Vec<usize> {
        self.inputs().chain(self.outputs.iter().copied()).collect()
    }

    /// The values that are lists of sizes, and not tensors.
    pub fn size_lists(&self) -> HashSet<usize> {
        let operands = self.uses.iter().flat_map(Use::operands);
        operands.filter(|(tensor, _)| tensor.ty == Ty::Exact).map(|(_, value)| value).collect()
    }

    /// Makes these values, which no op gives, the last inputs.
    pub fn append_inputs(&mut self, added: &[usize]) {
        let (inputs, is_added) = (self.inputs(), HashSet::<&usize>::from_iter(added));
        added.iter().for_each(|&value| self.values[value].origin = Origin::Input);
        let others = (inputs.end..self.values.len()).filter(|value| !is_added.contains(value));
        let order = Vec::from_iter(inputs.chain(added.iter().copied()).chain(others));
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &value)| places[value] = place);
        self.values = order.iter().map(|&value| self.values[value].clone()).collect();
        let operands = self.uses.iter_mut().flat_map(|used| used.inputs.iter_mut().chain(&mut used.outputs));
        operands.chain(&mut self.outputs).for_each(|value| *value = places[*value]);
    }

    /// Makes the graph an entry point, with these bindings for its inputs and then its outputs.
    pub fn bind(&mut self, bindings: impl IntoIterator<Item = Option<(u32, u32)>>) {
        let mut bindings = bindings.into_iter();
        let (inputs, graph) = (self.inputs().len(), &self.name);
        let name =
            |at: usize| if at < inputs { format!("{graph}_arg_{at}") } else { format!("{graph}_res_{}", at - inputs) };
        self.variables = Some(
            (0..self.interface().len())
                .map(|at| Variable { name: name(at), binding: bindings.next().flatten() })
                .collect(),
        );
    }

    /// Why the graph cannot be run, if it cannot.
    pub fn obstacle(&self) -> Option<Error> {
        let external =
            self.values.iter().find_map(|value| if let Origin::External(id) = value.origin { Some(id) } else { None });
        let missing = |id| {
            Error::unsupported("external-constant", format!("graph constant {id} is supplied from outside the file"))
        };
        self.gap.clone().or(external.map(missing))
    }
}
