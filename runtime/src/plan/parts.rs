//! A graph in which some size rests on data is planned in parts. The host takes each part's results, and gives them to the next.

use oploom_graph::Feed;
use oploom_validator::{Error, Result};

use super::{Outline, Plan};
use crate::{Device, DeviceKind, Graph, Layout, Tensor, TensorView};

/// The parts before a plan's own, which is the last.
pub(super) struct Earlier {
    pub whole: Graph,
    pub plans: Vec<Plan>,
}

/// What the earlier parts gave in one run.
pub(super) type Results = Vec<Vec<Tensor>>;

impl Graph {
    /// Each with where its inputs come from. There are none unless some size rests on data.
    pub(super) fn parts(&self) -> Result<&[(Graph, Vec<Feed>)]> {
        let split = || Ok(self.0.parts()?.into_iter().map(|part| (part.graph.into(), part.feeds)).collect());
        self.1.parts.get_or_init(split).as_deref().map_err(Clone::clone)
    }

    /// The inputs of the part after those that gave these results.
    pub(super) fn next_inputs<'a>(
        &self,
        inputs: &[TensorView<'a>],
        results: &'a Results,
    ) -> Result<Vec<TensorView<'a>>> {
        let view = |feed: &Feed| match *feed {
            Feed::Input(at) => inputs[at].clone(),
            Feed::Result(part, at) => results[part][at].view(),
        };
        Ok(self.parts()?[results.len()].1.iter().map(view).collect())
    }

    /// The outline of each part, for the sizes that the CPU finds. `None` if the graph is in one piece.
    pub(super) fn outline_in_parts(&self, device: DeviceKind, inputs: &[TensorView<'_>]) -> Result<Option<Outline>> {
        let Some(((last, _), earlier)) = self.parts()?.split_last() else { return Ok(None) };
        self.check_whole_inputs(inputs)?;
        let (mut outlines, mut results) = (Vec::new(), Vec::new());
        for (part, _) in earlier {
            let inputs = self.next_inputs(inputs, &results)?;
            outlines.push(part.outline_for(device, &inputs)?);
            let outputs = part.plan_for(&Device::cpu(), &inputs)?.run(&inputs)?;
            results.push(outputs);
        }
        Ok(Some(last.outline_for(device, &self.next_inputs(inputs, &results)?)?.after(outlines)))
    }

    /// Fails if it has parts, since only a run on data can plan those.
    pub(super) fn check_is_whole(&self) -> Result<()> {
        match self.parts()? {
            [] => Ok(()),
            _ => Err(Error::usage(
                "input-needed",
                "a size rests on data, so the inputs must be given, in the host's memory",
            )),
        }
    }

    fn check_whole_inputs(&self, inputs: &[TensorView<'_>]) -> Result<()> {
        self.check_inputs(inputs.iter().map(|view| (view.dtype(), view.shape())))?;
        let inputs: Vec<Layout> = inputs.iter().map(|view| view.layout().clone()).collect();
        self.check_names(&oploom_loops::Signature { inputs, ..Default::default() })
    }
}

impl Earlier {
    /// The earlier parts of a graph, if it has any, and the graph of the last.
    pub fn of(whole: Graph, device: &Device) -> Result<(Option<Earlier>, Graph)> {
        let Some(((last, _), earlier)) = whole.parts()?.split_last() else { return Ok((None, whole)) };
        let (plans, last) =
            (earlier.iter().map(|(part, _)| Plan::new(part.clone(), device)).collect::<Result<_>>()?, last.clone());
        Ok((Some(Earlier { whole, plans }), last))
    }

    /// Runs each part by `run`.
    pub fn run(
        &mut self,
        inputs: &[TensorView<'_>],
        mut run: impl FnMut(&mut Plan, &[TensorView<'_>]) -> Result<Vec<Tensor>>,
    ) -> Result<Results> {
        self.whole.check_whole_inputs(inputs)?;
        let mut results = Vec::new();
        for plan in &mut self.plans {
            let outputs = run(plan, &self.whole.next_inputs(inputs, &results)?)?;
            results.push(outputs);
        }
        Ok(results)
    }
}

impl Plan {
    /// The inputs of its own part, given what the earlier ones have made of the whole graph's.
    pub(super) fn own_inputs<'a>(
        &self,
        inputs: &[TensorView<'a>],
        results: &'a Results,
    ) -> Result<Vec<TensorView<'a>>> {
        match &self.earlier {
            Some(earlier) => earlier.whole.next_inputs(inputs, results),
            None => Ok(inputs.to_vec()),
        }
    }

    /// Puts the steps of the earlier parts' latest runs before its own.
    pub(super) fn outline_earlier(&mut self) {
        if let Some(earlier) = &self.earlier {
            self.outline = self.outline.clone().after(earlier.plans.iter().map(|plan| plan.outline.clone()).collect());
        }
    }
}
