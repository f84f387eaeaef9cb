//! Finds the stages that lie between a row's scores and a weighted sum over it, and has them streamed.

use std::collections::BTreeSet;

use oploom_graph::Size;
use oploom_ir::Reduction;

use super::Costs;
use super::draft::{Draft, Traffic, only};
use crate::{Kernel, Kind, Stage, rewrite};

const MOST_STAGES: usize = 12;

impl Draft {
    pub fn find_streams(&mut self, costs: &dyn Costs) {
        let traffic = self.traffic();
        for at in 0..self.items.len() {
            let Some(members) = self.members(at, &traffic, costs) else { continue };
            let Some(kernel) = self.kernel_of(&members, &traffic) else { continue };
            let streamed = rewrite::stream(&kernel, costs.streaming(&kernel), &mut self.memory);
            let is_accepted = |kernel: &Kernel| costs.accepts_streamed(kernel, &self.memory.buffers);
            if let Some(streamed) = streamed.filter(|kernels| kernels.iter().all(is_accepted)) {
                for &member in &members {
                    self.items[member].iter_mut().for_each(|item| item.stream = Some(self.streams.len()));
                }
                self.streams.push(streamed);
            }
        }
    }

    /// If the item finds peaks: it, the items that make its scores, and those up to a sum with several results for a row.
    fn members(&self, at: usize, traffic: &Traffic, costs: &dyn Costs) -> Option<BTreeSet<usize>> {
        let peak = &self.item(at)?.stage;
        if peak.form != crate::Form::Plain || peak.reduction()?.0 != Reduction::Max {
            return None;
        }
        let (mut members, mut waiting) = (BTreeSet::new(), BTreeSet::from([at]));
        loop {
            let next = waiting.pop_first().filter(|_| members.len() < MOST_STAGES)?;
            let stage = &self.item(next)?.stage;
            members.insert(next);
            if stage.total().is_some() && stage.results() > peak.results() {
                break;
            }
            waiting.extend(traffic.readers[stage.stored()?.buffer].range(next + 1..));
        }
        let mut next = Some(at);
        while let Some(reader) = next.filter(|_| members.len() < MOST_STAGES) {
            let scores = self.writers_of_rows(&self.item(reader)?.stage, peak.size_along(peak.all_axes()), traffic);
            let is_only_for_members = |&writer: &usize| {
                let buffer = self.sole_result(writer, traffic);
                let is_short =
                    self.item(writer).is_some_and(|item| item.stage.terms() <= costs.splitting().products.most_unsplit);
                is_short && buffer.is_some_and(|buffer| traffic.readers[buffer].is_subset(&members))
            };
            let found = Vec::from_iter(scores.into_iter().filter(is_only_for_members));
            members.extend(found);
            next = members.range(..reader).next_back().copied();
        }
        Some(members)
    }

    /// The items that write what the stage reads one element of for each of `scores` points.
    fn writers_of_rows(&self, stage: &Stage, scores: Size, traffic: &Traffic) -> Vec<usize> {
        let factor_axes = if stage.size_along(stage.all_axes()) == scores { 0 } else { stage.reduced_axes() };
        let writer = |value: &crate::Value| match &value.kind {
            Kind::Load(load) if value.axes & factor_axes == 0 && self.memory.buffers[load.buffer].length == scores => {
                only(&traffic.writers[load.buffer])
            }
            _ => None,
        };
        let can_join = |&at: &usize| {
            self.item(at).is_some_and(|item| {
                item.stage.checks.is_empty() && item.stage.scan().is_none() && item.stream.is_none()
            })
        };
        stage.values.iter().filter_map(writer).filter(can_join).collect()
    }

    /// The items as one kernel, if they can all run where the last does.
    fn kernel_of(&self, members: &BTreeSet<usize>, traffic: &Traffic) -> Option<Kernel> {
        let &last = members.last()?;
        let end = self.item(last).filter(|item| item.stream.is_none() && !item.stage.is_in_place())?;
        let mut kernel = Kernel::of(end.stage.clone());
        for &at in members.iter().rev().skip(1) {
            let (item, buffer) = (self.item(at)?, self.sole_result(at, traffic)?);
            let is_read_between = traffic.readers[buffer].range(..last).any(|reader| !members.contains(reader));
            if item.scope != end.scope
                || item.stream.is_some()
                || is_read_between
                || traffic.is_overwritten(&item.stage, at..=last)
            {
                return None;
            }
            kernel = kernel.with_producer(&item.stage, self.memory.buffers[buffer].length)?;
            kernel.locals.extend(traffic.readers[buffer].is_subset(members).then_some(buffer));
        }
        Some(kernel)
    }
}
