//! A graph that has been read, with the device that it is for.

use std::path::PathBuf;
use std::sync::Arc;

use numpy::PyUntypedArray;
use oploom::{DeviceKind, Document, Error, Format, Registry, Result, Settings, TensorType};
use pyo3::prelude::*;

use crate::arrays::Lent;
use crate::device::{Device, Held, on};
use crate::errors::exception;
use crate::plan::Plan;

/// Each size with its name, if the rank is known.
type Sizes<'a> = Option<Vec<(Option<usize>, Option<&'a str>)>>;

/// A name, an element type, the sizes, and whether there is a default.
type Description<'a> = (&'a str, &'static str, Sizes<'a>, bool);

fn sizes<'a>(ty: &TensorType, name: impl Fn(usize) -> Option<&'a str>) -> Sizes<'a> {
    ty.shape.dims().map(|dims| dims.iter().enumerate().map(|(axis, &size)| (size, name(axis))).collect())
}

#[pyclass(frozen, module = "oploom._native")]
pub struct Graph {
    graph: Held<oploom::Graph>,
    device: Held<oploom::Device>,
}

impl Graph {
    fn new(graph: oploom::Graph, device: &oploom::Device) -> Graph {
        Graph { graph: Held::new(graph, device.kind()), device: Held::new(device.clone(), device.kind()) }
    }

    /// The graph that `read` gives with the ops of these folders, and its warnings.
    fn read(
        py: Python<'_>,
        ops: &[PathBuf],
        device: &Device,
        read: impl FnOnce(&Registry) -> Result<Document> + Send,
    ) -> PyResult<(Graph, Vec<String>)> {
        on(py, DeviceKind::Cpu, || {
            let document = read(&ops.iter().try_fold(oploom::registry(), oploom::load_ops)?)?;
            let warnings = document.warnings().iter().map(ToString::to_string).collect();
            let graph = document.into_graph()?;
            graph.check_input_sizes()?;
            Ok((Graph::new(graph, &device.0), warnings))
        })
    }
}

#[pymethods]
impl Graph {
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf, ops: Vec<PathBuf>, device: &Device) -> PyResult<(Graph, Vec<String>)> {
        Graph::read(py, &ops, device, |registry| Document::load(path, registry, Settings::default()))
    }

    #[staticmethod]
    fn from_onnx(py: Python<'_>, bytes: &[u8], ops: Vec<PathBuf>, device: &Device) -> PyResult<(Graph, Vec<String>)> {
        Graph::read(py, &ops, device, |registry| Document::read(Format::Onnx, bytes, registry, Settings::default()))
    }

    fn inputs(&self) -> Vec<Description<'_>> {
        let inputs = self.graph.inputs().iter().map(|input| {
            let sizes = sizes(&input.ty, |axis| input.size_name(axis));
            (input.name.as_str(), input.ty.dtype.long_name(), sizes, input.default.is_some())
        });
        inputs.collect()
    }

    fn outputs(&self) -> Vec<Description<'_>> {
        let outputs = self.graph.outputs().enumerate().map(|(at, (name, ty))| {
            (name, ty.dtype.long_name(), sizes(ty, |axis| self.graph.output_size_name(at, axis)), false)
        });
        outputs.collect()
    }

    fn has_variables(&self) -> bool {
        self.graph.as_ref().nodes.iter().any(|node| node.has_effects())
    }

    /// The same graph with each output carried to its input, from a copy of the array or else from the input's default.
    fn carrying(
        &self,
        py: Python<'_>,
        links: Vec<(String, usize, Option<Bound<'_, PyUntypedArray>>)>,
    ) -> PyResult<Graph> {
        let mut lent = Vec::new();
        for (output, at, initial) in &links {
            let unknown = || exception(py, &Error::usage("unknown-tensor", format!("the graph has no input {at}")));
            let input = self.graph.inputs().get(*at).ok_or_else(unknown)?;
            let initial = initial.as_ref().map(|array| Lent::new(array, input.ty.dtype));
            lent.push((output, input, initial));
        }
        on(py, self.device.kind(), || {
            let mut graph = oploom::Graph::clone(&self.graph);
            for (output, input, initial) in lent {
                let missing = || Error::usage("input-needed", format!("input {} needs a first value", input.name));
                let initial = match initial {
                    Some(lent) => Arc::new(lent?.check()?.view().to_tensor()?),
                    None => input.default.clone().ok_or_else(missing)?,
                };
                graph.carry(output, &input.name, initial)?;
            }
            Ok(Graph::new(graph, &self.device))
        })
    }

    fn plan(&self, py: Python<'_>) -> PyResult<Plan> {
        on(py, self.device.kind(), || Plan::new(&self.graph, &self.device))
    }
}
