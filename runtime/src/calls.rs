//! What an op's generated functions do: add it to a graph, or run it at once. Each has an entry for every input but
//! a list, every attribute and every output.

use std::ops::Range;

use oploom_graph::{OpDef, Value};
use oploom_ir::DType;
use oploom_tensor::{Tensor, TensorView, TensorViewMut};
use oploom_validator::{AttributeValue, Error, OutputType, Result};

use crate::{Device, Graph};

/// The results of an op that always has `N`.
pub fn fixed<T, const N: usize>(results: Vec<T>) -> Result<[T; N]> {
    results.try_into().map_err(|_| Error::usage("operand-count", "the op has another number of outputs"))
}

/// Adds the op to `graph`.
pub fn add(
    op: &'static OpDef,
    inputs: &[Option<Value>],
    list: &[Value],
    attributes: &[Option<AttributeValue>],
    dtypes: &[Option<DType>],
    graph: &mut Graph,
) -> Result<Vec<Value>> {
    let inputs = Vec::from_iter(inputs.iter().copied().chain(list.iter().copied().map(Some)));
    graph.apply_optional(op, &inputs, &named(op, attributes), &typed_outputs(dtypes))
}

/// Runs the op on the CPU.
pub fn call<'a>(
    op: &'static OpDef,
    inputs: &[Option<TensorView<'a>>],
    list: &[TensorView<'a>],
    attributes: &[Option<AttributeValue>],
    dtypes: &[Option<DType>],
) -> Result<Vec<Tensor>> {
    let (graph, views) = graph_of(op, inputs, list, attributes, &typed_outputs(dtypes))?;
    graph.into_plan(&Device::cpu(), &views, None)?.run(&views)
}

/// Runs the op on the CPU, into the caller's buffers.
pub fn call_into<'a>(
    op: &'static OpDef,
    inputs: &[Option<TensorView<'a>>],
    list: &[TensorView<'a>],
    attributes: &[Option<AttributeValue>],
    outputs: &mut [TensorViewMut<'_>],
) -> Result<()> {
    let types = Vec::from_iter(outputs.iter().map(|output| output.view().ty().into()));
    let (graph, views) = graph_of(op, inputs, list, attributes, &types)?;
    graph.into_plan(&Device::cpu(), &views, Some(outputs))?.run_into(&views, outputs)
}

fn named(op: &OpDef, values: &[Option<AttributeValue>]) -> Vec<(&'static str, AttributeValue)> {
    let all = op.op().attributes.iter().zip(values);
    all.filter_map(|(attribute, value)| Some((attribute.name, value.clone()?))).collect()
}

/// What is said of the outputs: nothing, unless one has a type.
fn typed_outputs(dtypes: &[Option<DType>]) -> Vec<OutputType> {
    if dtypes.iter().all(Option::is_none) {
        return Vec::new();
    }
    dtypes.iter().map(|&dtype| dtype.map_or_else(OutputType::default, OutputType::from)).collect()
}

/// A graph of one op, and its inputs.
fn graph_of<'a>(
    def: &'static OpDef,
    inputs: &[Option<TensorView<'a>>],
    list: &[TensorView<'a>],
    attributes: &[Option<AttributeValue>],
    outputs: &[OutputType],
) -> Result<(Graph, Vec<TensorView<'a>>)> {
    let (mut graph, op) = (Graph::new(), def.op());
    let views = Vec::from_iter(inputs.iter().cloned().chain(list.iter().cloned().map(Some)));
    let name = |tensors: Range<usize>, at: usize| op.tensors[(tensors.start + at).min(tensors.end - 1)].name;
    let mut values = Vec::new();
    for (at, view) in views.iter().enumerate() {
        values.push(view.as_ref().map(|view| graph.input(name(op.inputs(), at), view.ty())).transpose()?);
    }
    let results = graph.apply_optional(def, &values, &named(def, attributes), outputs)?;
    for (at, value) in results.into_iter().enumerate() {
        graph.output(name(op.outputs(), at), value)?;
    }
    Ok((graph, views.into_iter().flatten().collect()))
}

/// The position of the rule that the docs give this number.
pub const fn rule(number: usize) -> usize {
    number - 1
}
