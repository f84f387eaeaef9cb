//! TOSA graphs as their files state them. Each format is read to this and written from it.
//!
//! A [`Graph`] will not do for that: it knows more about types than the file says, and nothing of bindings.

use std::collections::HashSet;
use std::sync::Arc;

use oploom_ir::{Scalar, Settings};
use oploom_runtime::{Graph, OpDef, Tensor};
use oploom_validator::{AttributeValue, Error, Location, OutputType, Result, TensorType, resolve_attributes};

/// The dialect that these formats hold.
pub(crate) const DIALECT: &str = "tosa.";
/// Constants nest by axis, and are read and written by recursion. TOSA allows 32.
pub(crate) const MOST_AXES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Input,
    Constant(Arc<Tensor>),
    /// A constant with this number, supplied from outside the module.
    External(u32),
    /// Only its type is known.
    Opaque,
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
}

impl Use {
    pub fn attribute_values(&self) -> Result<Vec<Scalar>> {
        resolve_attributes(self.def.op(), &self.named_attributes())
    }

    fn named_attributes(&self) -> Vec<(&str, AttributeValue)> {
        self.attributes.iter().map(|(name, value)| (name.as_str(), value.clone())).collect()
    }

    fn blame(&self, error: Error) -> Error {
        match &self.instruction {
            Some((word, name)) => {
                error.about(name).at_word(*word).of_class(oploom_validator::spirv::Class::Data.name())
            }
            None => error,
        }
        .at(self.location)
    }
}

impl Listing {
    pub fn add(&mut self, name: Option<&str>, ty: TensorType, origin: Origin) -> usize {
        // A value's number is no name, and would be taken for a position.
        let name = name.filter(|name| !name.starts_with(|c: char| c.is_ascii_digit())).map(str::to_owned);
        self.values.push(Entry { name, ty, origin });
        self.values.len() - 1
    }

    pub fn inputs(&self) -> std::ops::Range<usize> {
        0..self.values.iter().take_while(|value| matches!(value.origin, Origin::Input)).count()
    }

    /// The inputs and then the outputs.
    pub fn interface(&self) -> Vec<usize> {
        self.inputs().chain(self.outputs.iter().copied()).collect()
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

    /// Verifies every op. What has no known value stands in the graph as an input.
    pub fn to_graph(&self, settings: Settings) -> Result<Graph> {
        let (mut graph, mut errors) = (Graph::with_settings(settings), Vec::new());
        let mut values = Vec::new();
        for (at, Entry { name, ty, origin }) in self.values.iter().enumerate() {
            values.push(match origin {
                Origin::Constant(tensor) => Some(graph.constant(Arc::clone(tensor))),
                Origin::Result => None,
                _ => Some(graph.input(name.clone().unwrap_or_else(|| format!("arg{at}")), ty.clone())?),
            });
        }
        for used in &self.uses {
            let inputs = Vec::from_iter(used.inputs.iter().filter_map(|&input| values[input]));
            let declared =
                Vec::from_iter(used.outputs.iter().map(|&output| OutputType::from(self.values[output].ty.clone())));
            let applied = graph.apply_typed(used.def, &inputs, &used.named_attributes(), &declared);
            let results = applied.map_err(|error| errors.push(used.blame(error))).unwrap_or_default();
            graph.locate_last(used.location, used.instruction.as_ref().map(|instruction| instruction.0));
            for (at, &output) in used.outputs.iter().enumerate() {
                // After a fault, the declared type lets the later ops be checked too.
                values[output] =
                    Some(results.get(at).copied().map_or_else(|| graph.input("", self.values[output].ty.clone()), Ok)?);
            }
        }
        Error::gather(errors)?;
        let mut taken = HashSet::new();
        for (at, &output) in self.outputs.iter().enumerate() {
            let name = self.values[output].name.clone().filter(|name| taken.insert(name.clone()));
            values[output]
                .into_iter()
                .try_for_each(|value| graph.output(name.clone().unwrap_or_else(|| format!("result{at}")), value))?;
        }
        Ok(graph)
    }
}
