//! Every result within a run, from a device or from the reference evaluator.

use std::collections::HashMap;

use oploom_ir::{Scalar, reference};
use oploom_validator::{Call, Error, Location, OutputType, Result, TensorType};

use super::{Detail, Node, Source};
use crate::{Device, Graph, Tensor, TensorView};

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
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(at, node)| node.outputs.iter().enumerate().map(move |output| (at, node, output)));
        let traced = |(at, node, (member, value)): (usize, &Node, (usize, &super::Value))| {
            let numbered =
                || format!("{at}-{}{}", node.op.name(), if member > 0 { format!("-{member}") } else { String::new() });
            let name = self.names.get(&value.0).cloned().unwrap_or_else(numbered);
            Some(Traced { name, op: node.op.name(), location: node.place.location, tensor: tensors.next()? })
        };
        results.map_while(traced).collect()
    }

    /// Runs the graph with nothing fused, and gives each op's results in order. A branch or a loop counts as one op.
    pub fn trace(&self, device: &Device, inputs: &[TensorView<'_>]) -> Result<Vec<Traced>> {
        let outputs = self.nodes.iter().flat_map(|node| &node.outputs).map(|&value| (String::new(), value)).collect();
        let results = Graph { outputs, ..self.clone() }.into_plan(device, inputs, None)?.run(inputs)?;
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
        for (at, node) in self.nodes.iter().enumerate() {
            progress(at, self.nodes.len());
            let mut results = Vec::from_iter(on_cpu.by_ref().take(node.outputs.len()).map(|traced| traced.tensor));
            if matches!(node.detail, Detail::Formula | Detail::Lifted) {
                let view = |value: &super::Value| match &self.values[value.0].1 {
                    Source::Input(input) => inputs[*input].clone(),
                    Source::Constant(tensor) => tensor.view(),
                    Source::Result => Tensor::view(&known[&value.0]),
                };
                let evaluated = self.evaluate(node, &Vec::from_iter(node.inputs.iter().map(view)), &results);
                results = evaluated.map_err(|error| node.place.blame(error.in_op(node.op.name())))?;
            }
            known.extend(node.outputs.iter().map(|value| value.0).zip(results));
        }
        Ok(self.traced(self.nodes.iter().flat_map(|node| &node.outputs).filter_map(|value| known.remove(&value.0))))
    }

    /// The node's results, which have the types of `like`.
    fn evaluate(&self, node: &Node, args: &[TensorView<'_>], like: &[Tensor]) -> Result<Vec<Tensor>> {
        let verified = node.op.verify(Call {
            inputs: &Vec::<TensorType>::from_iter(args.iter().map(TensorView::ty)),
            contents: &Vec::from_iter(args.iter().map(TensorView::short_contents)),
            outputs: &Vec::from_iter(like.iter().map(|result| OutputType::from(result.dtype()))),
            absent: node.absent,
            attributes: &node.attributes,
            nesting: 0,
            settings: self.settings,
        })?;
        let failed = |why: &dyn std::fmt::Debug| {
            Error::undefined("reference-fault", format!("the reference evaluator has no result: {why:?}"))
        };
        let bindings = verified.bindings.ok_or_else(|| failed(&"a size is unknown"))?;
        let results = reference::evaluate(
            node.op.op(),
            &bindings,
            &Vec::from_iter(args.iter().map(|arg| arg.scalars().collect())),
        );
        let tensor = |(elements, like): (Vec<reference::Bounded>, &Tensor)| {
            Tensor::from_scalars(
                like.dtype(),
                like.shape(),
                &Vec::<Scalar>::from_iter(elements.iter().map(|element| element.value)),
            )
        };
        results.map_err(|fault| failed(&fault))?.into_iter().zip(like).map(tensor).collect()
    }
}
