//! Inputs with open sizes, and outputs that are carried into the next run.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_tensor::Tensor;
use oploom_validator::{Error, Result, Shape, TensorType};

use crate::{Graph, GraphInput, Source, Value};

/// The size of one axis of an input.
///
/// ```
/// let input = oploom::GraphInput::with_dims("ids", oploom::DType::I64, &["batch".into(), 128.into()]);
/// assert_eq!(input.ty.to_string(), "i64[?,128]");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dim {
    /// The same in every run.
    Fixed(usize),
    /// Any size, which must be the same wherever the graph's inputs have this name.
    Named(String),
    /// Any size.
    Unknown,
}

impl From<usize> for Dim {
    fn from(size: usize) -> Dim {
        Dim::Fixed(size)
    }
}

impl From<&str> for Dim {
    fn from(name: &str) -> Dim {
        Dim::Named(name.to_owned())
    }
}

impl GraphInput {
    /// A dense input whose sizes may be open.
    pub fn with_dims(name: impl Into<String>, dtype: DType, dims: &[Dim]) -> GraphInput {
        let size = |dim: &Dim| if let Dim::Fixed(size) = dim { Some(*size) } else { None };
        let size_name = |dim: &Dim| if let Dim::Named(name) = dim { Some(name.clone()) } else { None };
        let input = GraphInput::new(name, TensorType { dtype, shape: Shape::ranked(dims.iter().map(size)) });
        GraphInput { size_names: dims.iter().map(size_name).collect(), ..input }
    }

    /// The same, but sizes that have one name are only likely to be equal. Exporters reuse names carelessly.
    #[doc(hidden)]
    pub fn with_loose_names(self) -> GraphInput {
        GraphInput { has_loose_names: true, ..self }
    }

    #[doc(hidden)]
    pub fn has_loose_names(&self) -> bool {
        self.has_loose_names
    }

    /// Whether a run may give this axis any size.
    #[doc(hidden)]
    pub fn is_open_along(&self, axis: usize) -> bool {
        self.ty.shape.dims().is_none_or(|dims| dims.get(axis) == Some(&None))
    }

    /// The name of the size of an axis, if it has one.
    pub fn size_name(&self, axis: usize) -> Option<&str> {
        self.size_names.get(axis)?.as_deref()
    }
}

/// An input that each run takes from an output of the run before.
#[derive(Clone, Debug)]
pub struct Carried {
    /// The input.
    pub input: GraphInput,
    /// What it is in the first run.
    pub initial: Arc<Tensor>,
    /// The output's name, and its value.
    pub output: (String, Value),
}

impl Graph {
    /// Keeps what a file says of an output, to be shown. No run is held to it, since files are often wrong about that.
    #[doc(hidden)]
    pub fn describe(&mut self, value: Value, mut declared: GraphInput) {
        if let Some(shape) = self.values[value.position()].0.shape.merge(&declared.ty.shape) {
            declared.ty.shape = shape;
            self.described.insert(value.position(), declared);
        }
    }

    /// The name that the graph's file gives to the size of an axis of the output at this position, if it gives one.
    pub fn output_size_name(&self, output: usize, axis: usize) -> Option<&str> {
        self.described.get(&self.outputs.get(output)?.1.position())?.size_name(axis)
    }

    /// Makes an output the value of an input in the next run. Neither is then among the graph's inputs and outputs.
    pub fn carry(&mut self, output: &str, input: &str, initial: Arc<Tensor>) -> Result<()> {
        let unknown =
            |what: &str, name: &str| Error::usage("unknown-tensor", format!("the graph has no {what} {name}"));
        let from = self.outputs.iter().position(|each| each.0 == output).ok_or_else(|| unknown("output", output))?;
        let to = self.inputs.iter().position(|each| each.name == input).ok_or_else(|| unknown("input", input))?;
        let wanted = &self.inputs[to].ty;
        for (what, ty) in [(output, self.type_of(self.outputs[from].1)?), ("its first value", &initial.ty())] {
            if ty.dtype != wanted.dtype || ty.shape.merge(&wanted.shape).is_none() {
                return Err(Error::invalid(
                    "input-mismatch",
                    format!("input {input} must be {wanted}, but {what} is {ty}"),
                ));
            }
        }
        for (_, source) in &mut self.values {
            match source {
                Source::Input(at) if *at == to => *source = Source::Carried(self.carried.len()),
                Source::Input(at) if *at > to => *at -= 1,
                _ => {}
            }
        }
        self.carried.push(Carried { input: self.inputs.remove(to), initial, output: self.outputs.remove(from) });
        Ok(())
    }
}
