//! What a plan is made for: the layouts of its inputs and outputs.

use oploom_ir::{DType, Scalar, Ty};
use oploom_validator::{Error, Result, Shape, TensorType};

use crate::{Graph, Layout, TensorView, TensorViewMut};
use oploom_graph::Source;

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub inputs: Vec<Layout>,
    /// The values of each input that some op reads as a list of sizes.
    pub size_lists: Vec<Option<Vec<Scalar>>>,
    /// `None` if all are dense.
    pub outputs: Option<Vec<Layout>>,
}

impl Graph {
    /// Whether each input's values decide a shape.
    fn size_list_inputs(&self) -> Vec<bool> {
        let mut decides = vec![false; self.0.inputs.len()];
        for (value, tensor) in self
            .0
            .nodes
            .iter()
            .flat_map(|node| node.inputs.iter().zip(oploom_graph::present(node.op.op().tensors, node.absent)))
        {
            if let (Source::Input(input), Ty::Exact) = (&self.0.values[value.position()].1, tensor.ty) {
                decides[*input] = true;
            }
        }
        decides
    }

    pub(super) fn check_inputs<'s>(&self, views: impl ExactSizeIterator<Item = (DType, &'s [usize])>) -> Result<()> {
        if views.len() != self.0.inputs.len() {
            let message = format!("the graph has {} inputs, but {} are given", self.0.inputs.len(), views.len());
            return Err(Error::usage("input-count", message));
        }
        let fault = |(input, (dtype, shape)): (&crate::GraphInput, (DType, &[usize]))| {
            let fits = input.ty.dtype == dtype && input.ty.shape.merge(&Shape::fixed(shape)).is_some();
            let message =
                || format!("input {} must be {}, but it is {}", input.name, input.ty, TensorType::new(dtype, shape));
            (!fits).then(|| Error::invalid("input-mismatch", message()))
        };
        Error::gather(self.0.inputs.iter().zip(views).filter_map(fault))
    }
}

impl Signature {
    /// What the graph itself says.
    pub fn declared(graph: &Graph) -> Result<Signature> {
        let layout =
            |(input, decides_a_shape): (&crate::GraphInput, bool)| match (&input.layout, input.ty.shape.sizes()) {
                (Some(layout), _) if !decides_a_shape => Ok(layout.clone()),
                (_, Some(sizes)) if !decides_a_shape => Layout::dense(&sizes),
                _ => {
                    let message = format!("shapes depend on input {} ({}), so it must be given", input.name, input.ty);
                    Err(Error::usage("input-needed", message))
                }
            };
        let inputs = graph.0.inputs.iter().zip(graph.size_list_inputs()).map(layout).collect::<Result<_>>()?;
        Ok(Signature { inputs, size_lists: vec![None; graph.0.inputs.len()], outputs: None })
    }

    pub fn of(graph: &Graph, inputs: &[TensorView<'_>], outputs: Option<&[TensorViewMut<'_>]>) -> Result<Signature> {
        graph.check_inputs(inputs.iter().map(|view| (view.dtype(), view.shape())))?;
        let lists = inputs.iter().zip(graph.size_list_inputs());
        Ok(Signature {
            inputs: inputs.iter().map(|view| view.layout().clone()).collect(),
            size_lists: lists.map(|(view, is_list)| is_list.then(|| view.short_contents()).flatten()).collect(),
            outputs: outputs.map(|views| views.iter().map(|view| view.view().layout().clone()).collect()),
        })
    }

    /// Whether a plan for this signature can run on these tensors as it is.
    pub fn covers(&self, graph: &Graph, inputs: &[TensorView<'_>], outputs: Option<&[TensorViewMut<'_>]>) -> bool {
        let same_input = |(at, view): (usize, &TensorView<'_>)| {
            view.dtype() == graph.0.inputs[at].ty.dtype
                && *view.layout() == self.inputs[at]
                && self.size_lists[at].as_ref().is_none_or(|list| view.short_contents().as_ref() == Some(list))
        };
        let same_outputs = match (&self.outputs, outputs) {
            (Some(layouts), Some(views)) => {
                layouts.len() == views.len()
                    && layouts.iter().zip(views).all(|(layout, view)| layout == view.view().layout())
            }
            (Some(layouts), None) => layouts.iter().all(Layout::is_dense),
            (None, views) => views.unwrap_or_default().iter().all(|view| view.view().layout().is_dense()),
        };
        inputs.len() == self.inputs.len() && inputs.iter().enumerate().all(same_input) && same_outputs
    }
}
