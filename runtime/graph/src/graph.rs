//! Graphs of ops. Each op is verified as it is added.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use oploom_ir::{Given, Members, Settings, Structure};
use oploom_validator::{
    AttributeValue, Call, Error, Location, OutputType, Result, TensorType, Verified, check_rank, resolve_attributes,
};

use oploom_tensor::{Layout, Tensor};

use crate::{Carried, Control, OpDef, Requirement, Variable};

/// A tensor of a [`Graph`]: an input, a constant or an op's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(crate) usize, Owner);

impl Value {
    /// Its position among its graph's values.
    #[doc(hidden)]
    pub fn position(self) -> usize {
        self.0
    }
}

/// Tells one graph's values from another's. A clone of a graph has the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Owner(u64);

impl Default for Owner {
    fn default() -> Owner {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Owner(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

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
    /// The name of each size that has one.
    pub(crate) size_names: Vec<Option<String>>,
    pub(crate) has_loose_names: bool,
}

impl GraphInput {
    /// A dense input with no default.
    pub fn new(name: impl Into<String>, ty: TensorType) -> GraphInput {
        GraphInput {
            name: name.into(),
            ty,
            layout: None,
            default: None,
            size_names: Vec::new(),
            has_loose_names: false,
        }
    }
}

/// Where a value comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The input at this position.
    Input(usize),
    /// A constant.
    Constant(Arc<Tensor>),
    /// The carried tensor at this position.
    Carried(usize),
    /// An op.
    Result,
}

/// Where an op is in its file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// Its line and column.
    pub location: Option<Location>,
    word: Option<usize>,
    /// Its position among its graph's nodes, in a format that has no lines.
    pub node: Option<usize>,
}

impl Place {
    /// Says that `error` comes from here.
    pub fn blame(self, error: Error) -> Error {
        let error = self.node.into_iter().fold(error, |error, node| error.about(format_args!("node {node}")));
        self.word.into_iter().fold(error.at(self.location), Error::at_word)
    }
}

/// One use of an op.
#[derive(Clone, Debug)]
pub struct Node {
    /// The op.
    pub op: &'static OpDef,
    /// The inputs that are there.
    pub inputs: Vec<Value>,
    /// A value for each of the op's attributes.
    pub attributes: Vec<Given>,
    /// Its results.
    pub outputs: Vec<Value>,
    /// One bit for each optional input that is left out.
    pub absent: u64,
    /// Where it is in its file.
    pub place: Place,
    /// The rest.
    pub detail: Detail,
}

/// What a node has beside its operands and attributes.
#[derive(Clone, Debug)]
pub enum Detail {
    /// Nothing: its op computes its results.
    Formula,
    /// A formula whose results have rank 0, and are given the shape `[1]`.
    Lifted,
    /// The start of a formula whose sizes rest on data, and whose results have these types. It gives the list of those sizes.
    Counting(Vec<oploom_ir::DType>),
    /// That formula, given that list as one more input.
    Counted,
    /// The sides of a branch, or a loop's condition and body.
    Regions([Arc<Graph>; 2]),
    /// A branch or a loop whose shapes may change.
    Control(Control),
    /// The variable that it declares.
    Declares(Variable),
    /// The name of the variable that it reads or writes.
    Uses(String),
}

impl Detail {
    /// The graphs inside the node.
    pub fn regions(&self) -> &[Arc<Graph>] {
        match self {
            Detail::Regions(regions) => regions,
            Detail::Control(control) => control.regions(),
            _ => &[],
        }
    }

    /// Whether the node computes its results by its op's formula.
    pub fn has_formula(&self) -> bool {
        matches!(self, Detail::Formula | Detail::Lifted | Detail::Counting(_) | Detail::Counted)
    }
}

/// The tensors that are not `absent`.
fn present(tensors: &[oploom_ir::Tensor], absent: u64) -> impl Iterator<Item = &oploom_ir::Tensor> + Clone {
    tensors.iter().enumerate().filter(move |(id, _)| absent >> id & 1 == 0).map(|(_, tensor)| tensor)
}

impl Node {
    /// Each input, with the tensor of its op that it is.
    pub fn operands(&self) -> impl Iterator<Item = (Value, oploom_ir::TensorId)> {
        let tensors = self.op.op().inputs();
        let last = tensors.end.saturating_sub(1);
        let own = self.inputs.len() - usize::from(matches!(self.detail, Detail::Counted));
        self.inputs[..own]
            .iter()
            .copied()
            .zip(tensors.filter(|id| self.absent >> id & 1 == 0).chain(std::iter::repeat(last)))
    }

    /// Whether it must run even if nothing reads its results.
    pub fn has_effects(&self) -> bool {
        match &self.detail {
            Detail::Regions(regions) => regions.iter().any(|region| region.has_effects),
            _ => matches!(self.op.op().structure, Some(Structure::Declare | Structure::Write)),
        }
    }
}

/// Ops in the order in which they run, between named inputs and outputs.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// Each value, by its position.
    pub values: Vec<(TensorType, Source)>,
    /// The inputs, in order.
    pub inputs: Vec<GraphInput>,
    /// The ops, each after those whose results it reads.
    pub nodes: Vec<Node>,
    /// The outputs, in order.
    pub outputs: Vec<(String, Value)>,
    /// The inputs that are outputs of the run before.
    pub carried: Vec<Carried>,
    /// What it is checked, and runs, under.
    pub settings: Settings,
    pub(crate) variables: HashMap<String, Variable>,
    /// What the file called each result.
    pub names: HashMap<usize, String>,
    /// What the file says of some outputs.
    pub(crate) described: HashMap<usize, GraphInput>,
    /// Whether it has been cut from another, and needs no more cuts.
    pub(crate) is_part: bool,
    pub(crate) needs: Vec<Requirement>,
    /// How many of `needs` have been given their place in a file.
    located_needs: usize,
    /// How deeply its regions are nested.
    pub(crate) nesting: usize,
    /// Its ops, with its regions laid out in line.
    pub(crate) op_count: u64,
    pub(crate) has_effects: bool,
    owner: Owner,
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

    pub(crate) fn value(&mut self, ty: TensorType, source: Source) -> Value {
        self.values.push((ty, source));
        Value(self.values.len() - 1, self.owner)
    }

    /// Adds an input. Its unknown sizes are taken from the tensor that a run is given.
    pub fn input(&mut self, name: impl Into<String>, ty: TensorType) -> Result<Value> {
        self.add_input(GraphInput::new(name, ty))
    }

    /// Adds an input whose name must be new and not empty.
    #[doc(hidden)]
    pub fn named_input(&mut self, input: GraphInput) -> Result<Value> {
        let name = &input.name;
        if name.is_empty() || self.inputs.iter().any(|other| other.name == *name) {
            return Err(Error::invalid(
                "malformed-graph",
                format!("an input needs a name of its own, and {name:?} is not one"),
            ));
        }
        self.add_input(input)
    }

    /// Adds one output or more, whose names must be new and not empty.
    #[doc(hidden)]
    pub fn name_outputs(&mut self, outputs: &[(&str, Value)]) -> Result<()> {
        for &(name, value) in outputs {
            if name.is_empty() || self.outputs.iter().any(|output| output.0 == name) {
                return Err(Error::invalid(
                    "malformed-graph",
                    format!("an output needs a name of its own, and {name:?} is not one"),
                ));
            }
            self.output(name, value)?;
        }
        if self.outputs.is_empty() { Err(Error::invalid("malformed-graph", "the graph has no output")) } else { Ok(()) }
    }

    /// Adds an input that may have strides or a default.
    pub fn add_input(&mut self, input: GraphInput) -> Result<Value> {
        check_rank(&self.settings, &input.ty.shape)?;
        let shapes = input.layout.iter().map(Layout::shape).chain(input.default.iter().map(|tensor| tensor.shape()));
        if shapes.into_iter().any(|shape| input.ty.shape.merge(&oploom_validator::Shape::fixed(shape)).is_none()) {
            return Err(Error::invalid(
                "shape-mismatch",
                format!("the layout or default of {} is not {}", input.name, input.ty),
            ));
        }
        self.settings.open_sizes |= input.ty.shape.sizes().is_none();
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
        self.apply_optional(op, &Vec::from_iter(inputs.iter().copied().map(Some)), attributes, outputs)
    }

    /// As [`Graph::apply_typed`], with `None` for an optional input that is left out. Those at the end need no entry.
    pub fn apply_optional(
        &mut self,
        op: &'static OpDef,
        inputs: &[Option<Value>],
        attributes: &[(&str, AttributeValue)],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        let (tensors, mut absent) = (op.op().tensors, 0);
        for id in op.op().inputs().filter(|&id| inputs.get(id).is_none_or(Option::is_none)) {
            if let Members::Optional(_) = tensors[id].members {
                absent |= 1 << id;
            } else if id < inputs.len() {
                return Err(
                    Error::invalid("operand-count", format!("{} must be given", tensors[id].name)).in_op(op.name())
                );
            }
        }
        let inputs = &Vec::from_iter(inputs.iter().flatten().copied());
        if op.op().structure.is_some() {
            return self.apply_structure(op, inputs, attributes, outputs);
        }
        let (attributes, types) = (resolve_attributes(op.op(), attributes)?, self.types_of(inputs)?);
        let constant = |value: &Value, tensor: &oploom_ir::Tensor| match &self.values[value.0].1 {
            Source::Constant(constant) if tensor.is_constant => Some(constant.view()),
            _ => None,
        };
        let operands = inputs.iter().zip(present(tensors, absent));
        let varies = operands.clone().any(|(value, tensor)| tensor.is_constant && constant(value, tensor).is_none());
        let contents = Vec::from_iter(operands.map(|(value, tensor)| constant(value, tensor)?.short_contents()));
        let call = Call {
            inputs: &types,
            contents: &contents,
            absent,
            outputs,
            attributes: &attributes,
            counts: &[],
            nesting: 0,
            settings: self.settings,
        };
        let verified = op.verify(call)?;
        let features = op.op().features(&verified.types, &attributes, varies);
        let results = self.add_node(op, inputs, attributes, verified.outputs, Detail::Formula)?;
        self.need(op.name(), features);
        self.nodes.last_mut().into_iter().for_each(|node| node.absent = absent);
        Ok(results)
    }

    pub(crate) fn types_of(&self, values: &[Value]) -> Result<Vec<TensorType>> {
        let checked = |ty: &TensorType| check_rank(&self.settings, &ty.shape).map(|()| ty.clone());
        values.iter().map(|&value| self.type_of(value).and_then(checked)).collect()
    }

    /// Verifies an op that has a structure.
    pub(crate) fn verify(
        &mut self,
        op: &OpDef,
        inputs: &[TensorType],
        attributes: &[Given],
        outputs: &[OutputType],
        nesting: usize,
    ) -> Result<Verified> {
        let verified = op.verify(Call {
            inputs,
            contents: &[],
            absent: 0,
            outputs,
            attributes,
            counts: &[],
            nesting,
            settings: self.settings,
        })?;
        self.need(op.name(), op.op().features(&verified.types, attributes, false));
        Ok(verified)
    }

    pub(crate) fn add_node(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        attributes: Vec<Given>,
        results: Vec<TensorType>,
        detail: Detail,
    ) -> Result<Vec<Value>> {
        self.admit(&results, &detail).map_err(|error| error.in_op(op.name()))?;
        let outputs = Vec::from_iter(results.into_iter().map(|ty| self.value(ty, Source::Result)));
        self.nodes.push(Node {
            op,
            inputs: inputs.to_vec(),
            attributes,
            outputs: outputs.clone(),
            absent: 0,
            place: Place::default(),
            detail,
        });
        Ok(outputs)
    }

    /// Says where in its file the latest op is, for the errors of later runs.
    #[doc(hidden)]
    pub fn locate_last(&mut self, location: Option<Location>, word: Option<usize>) {
        let needs = self.needs[self.located_needs..].iter_mut().map(|need| &mut need.place);
        for place in
            needs.chain(self.nodes.last_mut().map(|node| &mut node.place)).filter(|place| **place == Place::default())
        {
            *place = Place { location, word, node: None };
        }
        self.located_needs = self.needs.len();
    }

    /// Says that the nodes from `first` on come from the one at this position in their file.
    #[doc(hidden)]
    pub fn number_from(&mut self, first: usize, position: usize) {
        self.nodes[first..].iter_mut().for_each(|node| node.place.node = Some(position));
    }

    /// The nodes that its outputs, its carried tensors and its variables need, in order.
    pub fn live_nodes(&self) -> Vec<&Node> {
        let mut is_read = vec![false; self.values.len()];
        self.results().for_each(|value| is_read[value.0] = true);
        let mut live = Vec::new();
        for node in self.nodes.iter().rev() {
            if node.has_effects() || node.outputs.iter().any(|value| is_read[value.0]) {
                node.inputs.iter().for_each(|value| is_read[value.0] = true);
                live.push(node);
            }
        }
        live.reverse();
        live
    }

    /// What it gives its caller and its next run.
    pub fn results(&self) -> impl Iterator<Item = Value> {
        self.outputs.iter().chain(self.carried.iter().map(|carried| &carried.output)).map(|output| output.1)
    }

    /// Gives a result the name that a trace calls it by.
    #[doc(hidden)]
    pub fn name_value(&mut self, value: Value, name: &str) {
        self.names.insert(value.0, name.to_owned());
    }

    /// Gives the shape `[1]` to the latest op's results, which have rank 0.
    #[doc(hidden)]
    pub fn lift_last(&mut self) {
        if let Some(node @ Node { detail: Detail::Formula, .. }) = self.nodes.last_mut() {
            node.detail = Detail::Lifted;
            node.outputs.iter().for_each(|value| self.values[value.0].0.shape = oploom_validator::Shape::fixed(&[1]));
        }
    }

    /// Makes `value` the graph's next output.
    pub fn output(&mut self, name: impl Into<String>, value: Value) -> Result<()> {
        self.type_of(value)?;
        self.outputs.push((name.into(), value));
        Ok(())
    }

    /// A value's type.
    pub fn type_of(&self, value: Value) -> Result<&TensorType> {
        let found = self.values.get(value.0).filter(|_| value.1 == self.owner).map(|(ty, _)| ty);
        found.ok_or_else(|| Error::usage("unknown-value", "the value belongs to another graph"))
    }

    /// Fails if a constant is in a file that has been written since it was loaded.
    #[doc(hidden)]
    pub fn check_files(&self) -> Result<()> {
        for (_, source) in &self.values {
            if let Source::Constant(tensor) = source {
                tensor.check_file()?;
            }
        }
        self.nodes.iter().flat_map(|node| node.detail.regions()).try_for_each(|region| region.check_files())
    }

    /// The inputs, in order.
    pub fn inputs(&self) -> &[GraphInput] {
        &self.inputs
    }

    /// The name and type of each output, in order.
    pub fn outputs(&self) -> impl ExactSizeIterator<Item = (&str, &TensorType)> + Clone {
        let ty = |value: &Value| self.described.get(&value.0).map_or(&self.values[value.0].0, |output| &output.ty);
        self.outputs.iter().map(move |(name, value)| (name.as_str(), ty(value)))
    }
}
