//! A graph in which some size rests on data is planned in parts. The host takes each part's results, and gives them to the next.

use std::sync::Arc;

use oploom_graph::{Detail, Feed, Node, Work};
use oploom_validator::{Error, Result};

use super::control::{RunRegion, Steering};
use super::{Outline, Plan};
use crate::{Device, DeviceKind, Graph, Layout, Tensor, TensorView};

/// A part, with graphs that keep their programs and their weights.
pub(crate) struct Part {
    /// Its own; or the regions of its `control`.
    graphs: Vec<Graph>,
    /// A branch or a loop that the host steers.
    control: Option<Node>,
    feeds: Vec<Feed>,
}

/// The parts before a plan's own, which is the last.
pub(super) struct Earlier {
    pub whole: Graph,
    /// One for each graph of each part.
    pub plans: Vec<Vec<Plan>>,
    /// The turns that loops took in the latest run.
    turns: u64,
}

/// What the earlier parts gave in one run.
pub(super) type Results = Vec<Vec<Tensor>>;

impl Part {
    fn new(part: oploom_graph::Part) -> Part {
        match part.work {
            Work::Ops(graph) => Part { graphs: vec![(*graph).into()], control: None, feeds: part.feeds },
            Work::Control(node) => {
                let graphs = node.detail.regions().iter().map(|region| Graph(Arc::clone(region), Arc::default()));
                Part { graphs: graphs.collect(), control: Some(*node), feeds: part.feeds }
            }
        }
    }

    /// `run` runs the one of its graphs that is at a position.
    fn run(&self, inputs: &[TensorView<'_>], turns: &mut u64, run: RunRegion<'_>) -> Result<Vec<Tensor>> {
        let Some(node @ Node { detail: Detail::Control(control), .. }) = &self.control else {
            return run(0, inputs).map(|(outputs, _)| outputs);
        };
        let settings = self.graphs.first().map(|region| region.0.settings).unwrap_or_default();
        let outputs = Steering { region: run, settings, turns }.run(control, inputs);
        outputs.map_err(|error| node.place.blame(error.in_op(node.op.name())))
    }
}

impl Graph {
    /// There are none unless some size rests on data.
    fn parts(&self) -> Result<&[Part]> {
        let split = || Ok(self.0.parts()?.into_iter().map(Part::new).collect());
        self.1.parts.get_or_init(split).as_deref().map_err(Clone::clone)
    }

    /// The inputs of the part after those that gave these results.
    fn next_inputs<'a>(&self, inputs: &[TensorView<'a>], results: &'a Results) -> Result<Vec<TensorView<'a>>> {
        let view = |feed: &Feed| match *feed {
            Feed::Input(at) => inputs[at].clone(),
            Feed::Result(part, at) => results[part][at].view(),
        };
        Ok(self.parts()?[results.len()].feeds.iter().map(view).collect())
    }

    /// The outline of each part, for the sizes that the CPU finds; of a region, that of its first run. `None` if the graph is
    /// in one piece.
    pub(super) fn outline_in_parts(&self, device: DeviceKind, inputs: &[TensorView<'_>]) -> Result<Option<Outline>> {
        let Some((last, earlier)) = self.parts()?.split_last() else { return Ok(None) };
        self.check_whole_inputs(inputs)?;
        let (mut outlines, mut results, mut turns) = (Vec::new(), Vec::new(), 0);
        for part in earlier {
            let mut plan = None;
            let outputs = part.run(&self.next_inputs(inputs, &results)?, &mut turns, &mut |at, inputs| {
                let plan = match &mut plan {
                    Some(plan) => plan,
                    None => {
                        outlines.extend(part.graphs[at].outline_for(device, inputs)?.into_parts());
                        plan.insert(Plan::new(part.graphs[at].clone(), &Device::cpu())?)
                    }
                };
                plan.run_as_region(inputs)
            })?;
            results.push(outputs);
        }
        Ok(Some(last.graphs[0].outline_for(device, &self.next_inputs(inputs, &results)?)?.after(outlines)))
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
        let Some((last, earlier)) = whole.parts()?.split_last() else { return Ok((None, whole)) };
        let plans_of = |part: &Part| part.graphs.iter().map(|graph| Plan::new(graph.clone(), device)).collect();
        let (plans, last) = (earlier.iter().map(plans_of).collect::<Result<_>>()?, last.graphs[0].clone());
        Ok((Some(Earlier { whole, plans, turns: 0 }), last))
    }

    /// The plan of the first part, unless that is a branch or a loop.
    pub fn first_plan(&mut self) -> Option<&mut Plan> {
        self.whole.parts().ok().filter(|parts| parts[0].control.is_none()).and(self.plans[0].first_mut())
    }

    /// The plan of each part that is no branch or loop.
    fn straight_plans(&mut self) -> impl Iterator<Item = &mut Plan> {
        let parts = self.whole.parts().unwrap_or_default();
        self.plans.iter_mut().zip(parts).filter(|(_, part)| part.control.is_none()).flat_map(|(plans, _)| plans)
    }

    /// Runs each part: by `run`, unless it is a branch or a loop.
    pub fn run(
        &mut self,
        inputs: &[TensorView<'_>],
        mut run: impl FnMut(&mut Plan, &[TensorView<'_>]) -> Result<Vec<Tensor>>,
    ) -> Result<Results> {
        self.whole.check_whole_inputs(inputs)?;
        let mut results = Vec::new();
        self.turns = 0;
        for (part, plans) in self.whole.parts()?.iter().zip(&mut self.plans) {
            let inputs = self.whole.next_inputs(inputs, &results)?;
            let outputs = part.run(&inputs, &mut self.turns, &mut |at, inputs| match part.control {
                Some(_) => plans[at].run_as_region(inputs),
                None => run(&mut plans[at], inputs).map(|outputs| (outputs, 0)),
            })?;
            results.push(outputs);
        }
        Ok(results)
    }
}

impl Plan {
    fn run_as_region(&mut self, inputs: &[TensorView<'_>]) -> Result<(Vec<Tensor>, u64)> {
        let outputs = self.run(inputs)?;
        Ok((outputs, self.earlier.as_ref().map_or(0, |earlier| earlier.turns)))
    }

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
        if let Some(earlier) = &mut self.earlier {
            let outlines = earlier.straight_plans().map(|plan| plan.outline.clone()).collect();
            self.outline = self.outline.clone().after(outlines);
        }
    }
}
