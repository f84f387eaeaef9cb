//! Every result within a run, from a device or from the reference evaluator.

use std::collections::HashMap;

use oploom_ir::reference::{self, Bounded};
use oploom_ir::{Bindings, DType, Scalar};
use oploom_validator::{Call, Error, Location, OutputType, Result, TensorType};

use crate::{Device, Graph, Tensor, TensorView};
use oploom_graph::{Detail, Node, Source};

/// One result of one op.
///
/// ```
/// # use oploom::{DType, webnn};
/// # let mut builder = webnn::GraphBuilder::new();
/// # let x = builder.input("x", DType::I32, &[2])?;
/// # let y = builder.neg(x)?;
/// # let negation = builder.build(&[("y", y)])?;
/// let results = negation.trace(&oploom::Device::cpu(), &[[1, 2][..].into()])?;
/// assert_eq!((results[0].op, results[0].tensor.as_slice::<i32>()?), ("webnn.neg", &[-1, -2][..]));
/// # Ok::<(), oploom::Error>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Traced {
    /// Its name in the graph's file, or else the op's position and name.
    pub name: String,
    /// The op.
    pub op: &'static str,
    /// Where the op is in its file.
    pub location: Option<Location>,
    /// Its elements.
    pub tensor: Tensor,
}

impl Graph {
    fn traced(&self, mut tensors: impl Iterator<Item = Tensor>) -> Vec<Traced> {
        let results = self
            .0
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(at, node)| node.outputs.iter().enumerate().map(move |output| (at, node, output)));
        let traced = |(at, node, (member, value)): (usize, &Node, (usize, &super::Value))| {
            let numbered =
                || format!("{at}-{}{}", node.op.name(), if member > 0 { format!("-{member}") } else { String::new() });
            let name = self.0.names.get(&value.position()).cloned().unwrap_or_else(numbered);
            Some(Traced { name, op: node.op.name(), location: node.place.location, tensor: tensors.next()? })
        };
        results.map_while(traced).collect()
    }

    /// Runs the graph with nothing fused, and gives each op's results in order. A branch or a loop counts as one op.
    pub fn trace(&self, device: &Device, inputs: &[TensorView<'_>]) -> Result<Vec<Traced>> {
        self.0.check_files()?;
        let mut every_result = (*self.0).clone();
        every_result.outputs =
            self.0.nodes.iter().flat_map(|node| &node.outputs).map(|&value| (String::new(), value)).collect();
        let results = Graph::from(every_result).into_plan(device, inputs, None)?.run(inputs)?;
        Ok(self.traced(results.into_iter()))
    }

    /// As [`Graph::trace`], by the reference evaluator, which is slow. The results of branches, loops and variables are
    /// the CPU's. `progress` is told how many ops are done, and how many there are.
    pub fn trace_reference(
        &self,
        inputs: &[TensorView<'_>],
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Traced>> {
        let (mut on_cpu, mut known) = (self.trace(&Device::cpu(), inputs)?.into_iter(), HashMap::new());
        for (at, node) in self.0.nodes.iter().enumerate() {
            progress(at, self.0.nodes.len());
            let mut results = Vec::from_iter(on_cpu.by_ref().take(node.outputs.len()).map(|traced| traced.tensor));
            if matches!(node.detail, Detail::Formula | Detail::Lifted) {
                let view = |value: &super::Value| match &self.0.values[value.position()].1 {
                    Source::Input(input) => inputs[*input].clone(),
                    Source::Constant(tensor) => tensor.view(),
                    Source::Carried(at) => self.0.carried[*at].initial.view(),
                    Source::Result => Tensor::view(&known[&value.position()]),
                };
                let evaluated = self.evaluate(node, &Vec::from_iter(node.inputs.iter().map(view)), &results);
                results = evaluated.map_err(|error| node.place.blame(error.in_op(node.op.name())))?;
            }
            known.extend(node.outputs.iter().map(|value| value.position()).zip(results));
        }
        Ok(self.traced(
            self.0.nodes.iter().flat_map(|node| &node.outputs).filter_map(|value| known.remove(&value.position())),
        ))
    }

    /// The node's use, on these operands and with results of the types of `like`.
    fn bindings(&self, node: &Node, args: &[TensorView<'_>], like: &[DType]) -> Result<Bindings> {
        let verified = node.op.verify(Call {
            inputs: &Vec::<TensorType>::from_iter(args.iter().map(TensorView::ty)),
            contents: &Vec::from_iter(args.iter().map(TensorView::short_contents)),
            outputs: &Vec::from_iter(like.iter().copied().map(OutputType::from)),
            absent: node.absent,
            attributes: &node.attributes,
            counts: &vec![0; node.op.op().counted_sizes().count()],
            nesting: 0,
            settings: self.0.settings,
        })?;
        let (op, bindings) = (node.op.op(), verified.bindings.ok_or_else(|| no_result(&"a size is unknown"))?);
        if op.counting_statements().is_empty() {
            return Ok(bindings);
        }
        let counts = reference::counts(op, &bindings, &Vec::from_iter(args.iter().map(|arg| arg.scalars().collect())));
        Ok(bindings.with_counts(op, &counts.map_err(|fault| no_result(&fault))?))
    }

    /// The node's results, which have the types of `like`.
    fn evaluate(&self, node: &Node, args: &[TensorView<'_>], like: &[Tensor]) -> Result<Vec<Tensor>> {
        let bindings = self.bindings(node, args, &Vec::from_iter(like.iter().map(Tensor::dtype)))?;
        let results = reference::evaluate(
            node.op.op(),
            &bindings,
            &Vec::from_iter(args.iter().map(|arg| arg.scalars().collect())),
        );
        let tensor = |(elements, like): (Vec<Bounded>, &Tensor)| {
            Tensor::from_scalars(
                like.dtype(),
                like.shape(),
                &Vec::<Scalar>::from_iter(elements.iter().map(|element| element.value)),
            )
        };
        results.map_err(|fault| no_result(&fault))?.into_iter().zip(like).map(tensor).collect()
    }

    /// How far the elements of `traced[result]` that `is_wanted` marks could move, by rounding and by errors in their
    /// op's operands. `errors` gives those for an operand, which comes with its own position in `traced` if it has one.
    /// `None` if the op has no formula, or the evaluator cannot tell.
    #[doc(hidden)]
    pub fn error_bounds(
        &self,
        inputs: &[TensorView<'_>],
        traced: &[Traced],
        result: usize,
        is_wanted: &[bool],
        errors: impl Fn(&TensorView<'_>, Option<usize>) -> Vec<f64>,
    ) -> Option<Vec<f64>> {
        let results =
            Vec::from_iter(self.0.nodes.iter().flat_map(|node| node.outputs.iter().map(move |&value| (node, value))));
        let (node, value) = results[result];
        if !matches!(node.detail, Detail::Formula | Detail::Lifted) {
            return None;
        }
        let (mut args, mut bounded) = (Vec::new(), Vec::new());
        for &input in &node.inputs {
            let position = results.iter().position(|result| result.1 == input);
            let view = match &self.0.values[input.position()].1 {
                Source::Input(input) => inputs[*input].clone(),
                Source::Constant(tensor) => tensor.view(),
                Source::Carried(at) => self.0.carried[*at].initial.view(),
                Source::Result => traced[position?].tensor.view(),
            };
            let elements = view.scalars().zip(errors(&view, position));
            bounded.push(Vec::from_iter(elements.map(|(value, error)| Bounded { error, ..Bounded::exact(value) })));
            args.push(view);
        }
        let dtypes = Vec::from_iter(node.outputs.iter().map(|output| self.0.values[output.position()].0.dtype));
        let (bindings, output) =
            (self.bindings(node, &args, &dtypes).ok()?, node.outputs.iter().position(|&output| output == value)?);
        let elements = reference::evaluate_elements(node.op.op(), &bindings, bounded, output, is_wanted).ok()?;
        Some(elements.iter().map(|element| if element.contested { f64::INFINITY } else { element.error }).collect())
    }
}

fn no_result(why: &dyn std::fmt::Debug) -> Error {
    Error::undefined("reference-fault", format!("the reference evaluator has no result: {why:?}"))
}
