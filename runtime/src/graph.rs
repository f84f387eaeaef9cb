//! Graphs of ops. Each op is verified as it is added.

use std::sync::Arc;

use oploom_ir::{Scalar, Settings, Ty};
use oploom_validator::{AttributeValue, Call, Error, Location, OutputType, Result, TensorType, resolve_attributes};

use crate::{Layout, OpDef, Tensor};

/// A tensor of a [`Graph`]: an input, a constant or an op's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(crate) usize);

/// An input of a [`Graph`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphInput {
    /// Its name.
    pub name: String,
    /// Its type.
    pub ty: TensorType,
    /// The view that its data is expected in, if that is not dense.
    pub layout: Option<Layout>,
    /// The value that the file gives for when the caller has none.
    pub default: Option<Arc<Tensor>>,
}

impl GraphInput {
    /// A dense input with no default.
    pub fn new(name: impl Into<String>, ty: TensorType) -> GraphInput {
        GraphInput { name: name.into(), ty, layout: None, default: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Input(usize),
    Constant(Arc<Tensor>),
    Result,
}

/// Where an op is in its file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    location: Option<Location>,
    word: Option<usize>,
}

impl Place {
    pub fn blame(self, error: Error) -> Error {
        self.word.into_iter().fold(error.at(self.location), Error::at_word)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub op: &'static OpDef,
    pub inputs: Vec<Value>,
    pub attributes: Vec<Scalar>,
    pub outputs: Vec<Value>,
    pub place: Place,
}

/// Ops in the order in which they run, between named inputs and outputs.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub(crate) values: Vec<(TensorType, Source)>,
    pub(crate) inputs: Vec<GraphInput>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) outputs: Vec<(String, Value)>,
    pub(crate) settings: Settings,
}

impl Graph {
    /// An empty graph.
    pub fn new() -> Graph {
        Graph::default()
    }

    /// An empty graph that is checked, and runs, under `settings`.
    pub fn with_settings(settings: Settings) -> Graph {
        Graph { settings, ..Graph::default() }
    }

    fn value(&mut self, ty: TensorType, source: Source) -> Value {
        self.values.push((ty, source));
        Value(self.values.len() - 1)
    }

    /// Adds an input. Its unknown sizes are taken from the tensor that a run is given.
    pub fn input(&mut self, name: impl Into<String>, ty: TensorType) -> Result<Value> {
        self.add_input(GraphInput::new(name, ty))
    }

    /// Adds an input that may have strides or a default.
    pub fn add_input(&mut self, input: GraphInput) -> Result<Value> {
        let shapes = input.layout.iter().map(Layout::shape).chain(input.default.iter().map(|tensor| tensor.shape()));
        if shapes.into_iter().any(|shape| input.ty.shape.merge(&oploom_validator::Shape::fixed(shape)).is_none()) {
            return Err(Error::invalid(
                "shape-mismatch",
                format!("the layout or default of {} is not {}", input.name, input.ty),
            ));
        }
        let value = self.value(input.ty.clone(), Source::Input(self.inputs.len()));
        self.inputs.push(input);
        Ok(value)
    }

    /// Adds a constant.
    pub fn constant(&mut self, tensor: impl Into<Arc<Tensor>>) -> Value {
        let tensor = tensor.into();
        self.value(tensor.ty(), Source::Constant(tensor))
    }

    /// Adds an op and returns its results, or reports every rule that it breaks.
    pub fn apply(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        attributes: &[(&str, AttributeValue)],
    ) -> Result<Vec<Value>> {
        self.apply_typed(op, inputs, attributes, &[])
    }

    /// As [`Graph::apply`], with the results' types, as far as they are given, checked too.
    pub fn apply_typed(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        attributes: &[(&str, AttributeValue)],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        let attributes = resolve_attributes(op.op(), attributes)?;
        let types = inputs.iter().map(|&value| self.type_of(value).cloned()).collect::<Result<Vec<_>>>()?;
        let size_list = |(value, tensor): (&Value, &oploom_ir::Tensor)| match &self.values[value.0].1 {
            Source::Constant(constant) if tensor.ty == Ty::Exact => constant.view().size_list(),
            _ => None,
        };
        let size_lists: Vec<_> = inputs.iter().zip(op.op().tensors).map(size_list).collect();
        let call =
            Call { inputs: &types, size_lists: &size_lists, outputs, attributes: &attributes, settings: self.settings };
        let outputs = Vec::from_iter(op.verify(call)?.outputs.into_iter().map(|ty| self.value(ty, Source::Result)));
        self.nodes.push(Node {
            op,
            inputs: inputs.to_vec(),
            attributes,
            outputs: outputs.clone(),
            place: Place::default(),
        });
        Ok(outputs)
    }

    /// Says where in its file the latest op is, for the errors of later runs.
    #[doc(hidden)]
    pub fn locate_last(&mut self, location: Option<Location>, word: Option<usize>) {
        self.nodes.last_mut().into_iter().for_each(|node| node.place = Place { location, word });
    }

    /// Makes `value` the graph's next output.
    pub fn output(&mut self, name: impl Into<String>, value: Value) -> Result<()> {
        self.type_of(value)?;
        self.outputs.push((name.into(), value));
        Ok(())
    }

    /// A value's type.
    pub fn type_of(&self, value: Value) -> Result<&TensorType> {
        let found = self.values.get(value.0).map(|(ty, _)| ty);
        found.ok_or_else(|| Error::usage("unknown-value", "the value belongs to another graph"))
    }

    /// The inputs, in order.
    pub fn inputs(&self) -> &[GraphInput] {
        &self.inputs
    }

    /// The name and type of each output, in order.
    pub fn outputs(&self) -> impl ExactSizeIterator<Item = (&str, &TensorType)> + Clone {
        self.outputs.iter().map(|(name, value)| (name.as_str(), &self.values[value.0].0))
    }
}
