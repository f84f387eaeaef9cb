//! Keeps channels innermost in the buffers between contractions and windows, whatever layout the graph names.

use super::draft::{Draft, Traffic};
use crate::rewrite::{self, Channels};
use crate::{BufferId, Form, Stage};

impl Draft {
    /// Goes through the graph in order, so a layout spreads from each product to all that is computed from it.
    pub fn choose_layouts(&mut self) {
        let (traffic, is_constant) = (&mut self.traffic(), self.constant_buffers());
        let is_constant = |buffer: BufferId| is_constant[buffer];
        let mut is_turned = vec![false; self.memory.buffers.len()];
        let mut has_changed = vec![false; self.items.len()];
        for at in 0..self.items.len() {
            let Some(item) = self.item(at) else { continue };
            if let Some(stage) = rewrite::with_lanes_on_channels(&item.stage, &self.memory.buffers, is_constant) {
                self.replace(at, stage, traffic);
                has_changed[at] = true;
            }
            let Some(stage) = self.item(at).map(|item| &item.stage).filter(|_| has_changed[at]) else { continue };
            let Some(buffer) = stage.stored().map(|access| access.buffer) else { continue };
            if is_turned[buffer] || self.memory.homes[buffer].is_some() {
                continue;
            }
            let groups = rewrite::axes_of_weights(stage, is_constant).map_or(0, |[all, _]| all);
            let channels = channel_axis(stage, &is_turned)
                .and_then(|axis| Channels::written_along(stage, axis, groups, &self.memory.buffers[buffer]));
            for user in channels.and_then(|channels| self.turn(buffer, channels, traffic)).into_iter().flatten() {
                (has_changed[user], is_turned[buffer]) = (true, true);
            }
        }
        let changed = self.items.iter_mut().zip(has_changed).filter(|(_, has_changed)| *has_changed);
        changed.filter_map(|(item, _)| item.as_mut()).for_each(|item| item.stage.settle());
    }

    /// Makes some channels innermost in a buffer, if every item that reaches it can follow. Returns those items.
    fn turn(&mut self, buffer: BufferId, channels: Channels, traffic: &mut Traffic) -> Option<Vec<usize>> {
        let users = Vec::from_iter(&traffic.readers[buffer] | &traffic.writers[buffer]);
        let turned = |&user: &usize| channels.made_innermost(&self.item(user)?.stage, buffer);
        let stages = users.iter().map(turned).collect::<Option<Vec<_>>>()?;
        users.iter().zip(stages).for_each(|(&user, stage)| self.replace(user, stage, traffic));
        let buffer = &mut self.memory.buffers[buffer];
        buffer.shape = vec![buffer.length];
        Some(users)
    }
}

/// The free axis along which the stage has its vectors, or reads the channels of a buffer that has been turned.
fn channel_axis(stage: &Stage, is_turned: &[bool]) -> Option<usize> {
    if stage.form != Form::Plain {
        return stage.lane_axis();
    }
    let mut turned = stage.loads().filter(|load| is_turned[load.buffer]);
    turned.find_map(|load| oploom_ir::bits(stage.free_axes()).find(|&axis| load.strides[axis] == 1))
}
