//! What a plan is made for: the layouts of its inputs and outputs.

use std::collections::HashMap;

use oploom_ir::DType;
use oploom_loops::{Signature, sizing_inputs};
use oploom_validator::{Error, Result, Shape, TensorType};

use crate::{Graph, Layout, TensorView, TensorViewMut};

fn are_dense(views: &[TensorViewMut<'_>]) -> bool {
    views.iter().all(|view| view.view().layout().is_dense())
}

impl Graph {
    /// Whether some size follows from the elements of each input.
    pub(super) fn sizing_inputs(&self) -> &[bool] {
        self.1.sizing_inputs.get_or_init(|| sizing_inputs(&self.0))
    }

    /// Fails if two sizes have one name and differ.
    pub(super) fn check_names(&self, signature: &Signature) -> Result<()> {
        let given = self.0.inputs.iter().zip(signature.inputs.iter().map(Layout::shape));
        let carried =
            self.0.carried.iter().zip(&signature.carried).map(|(carried, held)| (&carried.input, &held.shape[..]));
        let mut named = HashMap::new();
        for (input, shape) in given.chain(carried).filter(|(input, _)| !input.has_loose_names()) {
            for (name, &size) in
                shape.iter().enumerate().filter_map(|(axis, size)| Some((input.size_name(axis)?, size)))
            {
                let (first, wanted) = *named.entry(name).or_insert((&input.name, size));
                if size != wanted {
                    let message =
                        format!("size {name} is {wanted} in input {first}, but {size} in input {}", input.name);
                    return Err(Error::invalid("input-mismatch", message));
                }
            }
        }
        Ok(())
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

    /// What the graph itself says.
    pub(super) fn declared_signature(&self) -> Result<Signature> {
        let layout =
            |(input, decides_a_shape): (&crate::GraphInput, bool)| match (&input.layout, input.ty.shape.sizes()) {
                (Some(layout), _) if !decides_a_shape => Ok(layout.clone()),
                (_, Some(sizes)) if !decides_a_shape => Layout::dense(&sizes),
                _ => {
                    let message = format!("shapes depend on input {} ({}), so it must be given", input.name, input.ty);
                    Err(Error::usage("input-needed", message))
                }
            };
        let inputs =
            self.0.inputs.iter().zip(self.sizing_inputs().iter().copied()).map(layout).collect::<Result<_>>()?;
        Ok(Signature { inputs, size_lists: vec![None; self.0.inputs.len()], ..Signature::default() })
    }

    pub(super) fn signature_of(
        &self,
        inputs: &[TensorView<'_>],
        outputs: Option<&[TensorViewMut<'_>]>,
    ) -> Result<Signature> {
        self.check_inputs(inputs.iter().map(|view| (view.dtype(), view.shape())))?;
        let lists = inputs.iter().zip(self.sizing_inputs());
        Ok(Signature {
            inputs: inputs.iter().map(|view| view.layout().clone()).collect(),
            size_lists: lists.map(|(view, is_list)| is_list.then(|| view.short_contents()).flatten()).collect(),
            outputs: outputs
                .filter(|views| !are_dense(views))
                .map(|views| views.iter().map(|view| view.view().layout().clone()).collect()),
            ..Signature::default()
        })
    }

    /// Whether a plan for `signature` can run on these tensors as it is.
    pub(super) fn is_covered(
        &self,
        signature: &Signature,
        inputs: &[TensorView<'_>],
        outputs: Option<&[TensorViewMut<'_>]>,
    ) -> bool {
        let same_input = |(at, view): (usize, &TensorView<'_>)| {
            view.dtype() == self.0.inputs[at].ty.dtype
                && *view.layout() == signature.inputs[at]
                && signature.size_lists[at].as_ref().is_none_or(|list| view.short_contents().as_ref() == Some(list))
        };
        let same_outputs = match (&signature.outputs, outputs) {
            (Some(layouts), Some(views)) => {
                layouts.len() == views.len()
                    && layouts.iter().zip(views).all(|(layout, view)| layout == view.view().layout())
            }
            (Some(_), None) => false,
            (None, views) => are_dense(views.unwrap_or_default()),
        };
        inputs.len() == signature.inputs.len() && inputs.iter().enumerate().all(same_input) && same_outputs
    }
}
