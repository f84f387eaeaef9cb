//! The public graph: that of `oploom_graph`, with the methods that need a device.

use std::sync::Arc;

use oploom_graph::{GraphInput, OpDef, Requirement, Value};
use oploom_ir::Settings;
use oploom_tensor::Tensor;
use oploom_validator::{AttributeValue, OutputType, Result, TensorType};

use crate::session::Sessions;

/// Ops in the order in which they run, between named inputs and outputs.
///
/// ```
/// use oploom::{DType, Graph, TensorType, webnn};
///
/// let mut graph = Graph::new();
/// let x = graph.input("x", TensorType::new(DType::F32, &[2, 3]))?;
/// let y = graph.apply(&webnn::SOFTMAX, &[x], &[("axis", 1u32.into())])?[0];
/// assert_eq!(graph.type_of(y)?.to_string(), "f32[2,3]");
/// graph.output("y", y)?;
/// # Ok::<(), oploom::Error>(())
/// ```
///
/// It is cheap to clone. Its plans for one device share their programs and their weights, on any number of threads.
#[derive(Clone, Default)]
pub struct Graph(pub(crate) Arc<oploom_graph::Graph>, pub(crate) Arc<Sessions>);

impl std::fmt::Debug for Graph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[doc(hidden)]
impl From<oploom_graph::Graph> for Graph {
    fn from(graph: oploom_graph::Graph) -> Graph {
        Graph(Arc::new(graph), Arc::default())
    }
}

#[doc(hidden)]
impl AsRef<oploom_graph::Graph> for Graph {
    fn as_ref(&self) -> &oploom_graph::Graph {
        &self.0
    }
}

impl Graph {
    /// An empty graph.
    pub fn new() -> Graph {
        Graph::default()
    }

    /// An empty graph that is checked, and runs, under `settings`.
    pub fn with_settings(settings: Settings) -> Graph {
        oploom_graph::Graph::with_settings(settings).into()
    }

    /// Plans and regions share a graph until it is changed.
    fn edit(&mut self) -> &mut oploom_graph::Graph {
        self.1 = Arc::default();
        Arc::make_mut(&mut self.0)
    }

    /// Adds an input. Its unknown sizes are taken from the tensor that a run is given.
    pub fn input(&mut self, name: impl Into<String>, ty: TensorType) -> Result<Value> {
        self.edit().input(name, ty)
    }

    /// Adds an input that may have named sizes, strides or a default.
    pub fn add_input(&mut self, input: GraphInput) -> Result<Value> {
        self.edit().add_input(input)
    }

    /// Adds a constant.
    pub fn constant(&mut self, tensor: impl Into<Arc<Tensor>>) -> Value {
        self.edit().constant(tensor)
    }

    /// Adds an op and returns its results, or reports every rule that it breaks.
    pub fn apply(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        attributes: &[(&str, AttributeValue)],
    ) -> Result<Vec<Value>> {
        self.edit().apply(op, inputs, attributes)
    }

    /// As [`Graph::apply`], with the results' types, as far as they are given, checked too.
    pub fn apply_typed(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        attributes: &[(&str, AttributeValue)],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        self.edit().apply_typed(op, inputs, attributes, outputs)
    }

    /// As [`Graph::apply_typed`], with `None` for an optional input that is left out. Those at the end need no entry.
    pub fn apply_optional(
        &mut self,
        op: &'static OpDef,
        inputs: &[Option<Value>],
        attributes: &[(&str, AttributeValue)],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        self.edit().apply_optional(op, inputs, attributes, outputs)
    }

    /// Adds a branch, whose regions are its two sides, or a loop, whose regions are its condition and its body.
    /// A region's inputs bind by position, and it may use any variable that is declared before it.
    pub fn apply_regions(
        &mut self,
        op: &'static OpDef,
        inputs: &[Value],
        regions: [Arc<Graph>; 2],
        outputs: &[OutputType],
    ) -> Result<Vec<Value>> {
        self.edit().apply_regions(op, inputs, regions.map(|region| Arc::clone(&region.0)), outputs)
    }

    /// Declares a variable, which the dialect's ops then read and write by name. Each plan has its own copy, and
    /// keeps it from run to run. One with no `initial` value must be written before it is read.
    pub fn declare_variable(
        &mut self,
        op: &'static OpDef,
        name: &str,
        ty: TensorType,
        initial: Option<Arc<Tensor>>,
    ) -> Result<()> {
        self.edit().declare_variable(op, name, ty, initial)
    }

    /// Makes `value` the graph's next output.
    pub fn output(&mut self, name: impl Into<String>, value: Value) -> Result<()> {
        self.edit().output(name, value)
    }

    /// Makes an output the value of an input in the next run, as for a decoder's cache. Neither is then among the graph's
    /// inputs and outputs. Each plan keeps the tensor on its device, from `initial` on. If the output only appends to the
    /// input or changes part of it, a run writes only that part.
    pub fn carry(&mut self, output: &str, input: &str, initial: impl Into<Arc<Tensor>>) -> Result<()> {
        self.edit().carry(output, input, initial.into())
    }

    /// A value's type.
    pub fn type_of(&self, value: Value) -> Result<&TensorType> {
        self.0.type_of(value)
    }

    /// The inputs, in order.
    pub fn inputs(&self) -> &[GraphInput] {
        self.0.inputs()
    }

    /// The name and type of each output, in order.
    pub fn outputs(&self) -> impl ExactSizeIterator<Item = (&str, &TensorType)> + Clone {
        self.0.outputs()
    }

    /// The name that the graph's file gives to the size of an axis of the output at this position, if it gives one.
    pub fn output_size_name(&self, output: usize, axis: usize) -> Option<&str> {
        self.0.output_size_name(output, axis)
    }

    /// The profiles and then the extensions that the graph needs. None follows from another.
    pub fn requirements(&self) -> Vec<Requirement> {
        self.0.requirements()
    }

    /// Fails unless an implementation with just these profiles and extensions can run the graph.
    pub fn check_requirements(&self, profiles: &[&str], extensions: &[&str]) -> Result<()> {
        self.0.check_requirements(profiles, extensions)
    }
}

/// For the generated builders and the command.
#[doc(hidden)]
impl Graph {
    pub fn named_input(&mut self, input: GraphInput) -> Result<Value> {
        self.edit().named_input(input)
    }

    pub fn name_outputs(&mut self, outputs: &[(&str, Value)]) -> Result<()> {
        self.edit().name_outputs(outputs)
    }

    pub fn check_input_sizes(&self) -> Result<()> {
        self.0.check_input_sizes()
    }
}
