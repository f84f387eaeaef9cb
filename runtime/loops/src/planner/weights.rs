//! Keeps weights in their own type. However many ops widen them, those become part of the contraction that reads them.

use std::collections::BTreeSet;

use oploom_ir::DType;

use super::draft::{Draft, Traffic, only};
use super::fusion::keeps_form;
use crate::rewrite::{self, FEWEST_NARROW_WEIGHTS};
use crate::{BufferId, Stage};

/// The most ops between weights and their contraction.
const LONGEST_PROLOGUE: usize = 16;
/// What has no more than an element for this many weights, as scales do, is folded by itself.
const WEIGHTS_PER_OPERAND: usize = 8;

pub(super) fn is_much_smaller(bytes: usize, other: usize) -> bool {
    bytes <= other / 4 * 3
}

/// The factors of a float contraction that follow from constants, and the number of weights in each.
fn weights(stage: &Stage, is_constant: &[bool]) -> Vec<(usize, usize)> {
    let factors = stage.contraction().into_iter().flat_map(|parts| parts.factors);
    let is_weights = |&factor: &usize| {
        stage.values[factor].dtype == DType::F32 && stage.loads_for(factor).all(|load| is_constant[load.1.buffer])
    };
    let counted = factors.filter(is_weights).map(|factor| (factor, stage.points_along(stage.values[factor].axes)));
    counted.filter(|&(_, count)| count >= FEWEST_NARROW_WEIGHTS).collect()
}

/// A contraction that picks its weights' scales by dividing a coordinate, with an axis for those blocks.
fn with_blocks_apart(stage: &Stage, is_constant: &[bool]) -> Option<Stage> {
    let is_narrow =
        |stage: &Stage| weights(stage, is_constant).iter().any(|&(factor, _)| stage.narrow_factor(factor).is_some());
    let is_worth_trying = !weights(stage, is_constant).is_empty() && !is_narrow(stage);
    is_worth_trying.then(|| rewrite::split_blocks(stage)).filter(is_narrow)
}

impl Draft {
    pub fn keep_weights_narrow(&mut self) {
        let (traffic, is_constant) = (&mut self.traffic(), self.constant_buffers());
        for at in 0..self.items.len() {
            if let Some(stage) = self.item(at).and_then(|item| with_blocks_apart(&item.stage, &is_constant)) {
                self.replace(at, stage, traffic);
            }
            if let Some(stage) = self.with_narrowest_weights(at, traffic, &is_constant) {
                self.replace(at, stage, traffic);
            }
        }
        self.drop_unread(traffic);
    }

    fn with_narrowest_weights(&self, at: usize, traffic: &Traffic, is_constant: &[bool]) -> Option<Stage> {
        let original = &self.item(at)?.stage;
        let bytes = |stage: &Stage| {
            let loads = weights(stage, is_constant).into_iter().flat_map(|(factor, _)| stage.loads_for(factor));
            let buffers = BTreeSet::from_iter(loads.map(|load| load.1.buffer));
            buffers.into_iter().map(|buffer| self.memory.buffers[buffer].bytes()).sum::<usize>()
        };
        let further = |stage: &Stage| {
            weights(stage, is_constant).into_iter().find_map(|(factor, count)| {
                let buffers = stage.loads_for(factor).map(|load| load.1.buffer);
                let is_large =
                    |&buffer: &BufferId| self.memory.buffers[buffer].length.estimate() > count / WEIGHTS_PER_OPERAND;
                buffers.filter(is_large).find_map(|buffer| self.with_writer_inlined(stage, buffer, traffic))
            })
        };
        let narrowest = std::iter::successors(further(original), further).take(LONGEST_PROLOGUE).min_by_key(bytes)?;
        is_much_smaller(bytes(&narrowest), bytes(original)).then_some(narrowest)
    }

    fn with_writer_inlined(&self, stage: &Stage, buffer: BufferId, traffic: &Traffic) -> Option<Stage> {
        let writer = &self.item(only(&traffic.writers[buffer])?).filter(|item| item.stage.checks.is_empty())?.stage;
        let mut both = rewrite::inline(&rewrite::split_blocks(writer), stage, self.memory.buffers[buffer].length)?;
        both.settle();
        keeps_form(stage, &both).then_some(both)
    }
}
