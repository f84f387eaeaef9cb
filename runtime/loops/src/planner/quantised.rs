//! Has a product of two dequantised tensors read their integers, however many ops stand between.

use super::draft::{Draft, Traffic, only};
use super::fusion::keeps_form;
use crate::{BufferId, Form, Stage, rewrite};

/// The most copies, such as transposes, between a factor and what dequantises it.
const MOST_COPIES: usize = 4;

impl Draft {
    pub fn multiply_in_integers(&mut self) {
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            // A zero point that is a number gives its factor a narrower range.
            if self.item(at).is_some_and(|item| item.stage.dequantises()) {
                self.spell_out_scalars(at, traffic);
            }
            if let Some(stage) = self.with_integer_factors(at, traffic) {
                self.replace(at, stage, traffic);
            }
        }
        self.drop_unread(traffic);
    }

    fn with_integer_factors(&self, at: usize, traffic: &Traffic) -> Option<Stage> {
        let original = &self.item(at).filter(|item| item.stage.form != Form::Plain)?.stage;
        let mut writers = Vec::new();
        for factor in original.factors()? {
            let buffer = original.loads_for(factor).map(|load| load.1.buffer).next()?;
            writers.extend(self.dequantising_writers(buffer, at, traffic)?);
        }
        let mut stage = original.clone();
        for writer in writers {
            let length = self.memory.buffers[writer.stored()?.buffer].length;
            stage =
                rewrite::inline_in_place(writer, &stage, length).or_else(|| rewrite::inline(writer, &stage, length))?;
        }
        let mut stage = rewrite::in_integers(&stage)?;
        stage.settle();
        keeps_form(original, &stage).then_some(stage)
    }

    /// The copies that lead back from a buffer, and last the map that dequantises it. Each could run at `reader` instead.
    fn dequantising_writers(&self, mut buffer: BufferId, reader: usize, traffic: &Traffic) -> Option<Vec<&Stage>> {
        let mut writers = Vec::new();
        while writers.len() <= MOST_COPIES {
            let at = only(&traffic.writers[buffer]).filter(|&at| at < reader)?;
            let writer = self.item(at).filter(|item| Some(item.scope) == self.item(reader).map(|item| item.scope))?;
            if !writer.stage.checks.is_empty() || traffic.is_overwritten(&writer.stage, at..=reader) {
                return None;
            }
            writers.push(&writer.stage);
            if writer.stage.dequantises() {
                return Some(writers);
            }
            buffer = writer.stage.copied()?.buffer;
        }
        None
    }
}
