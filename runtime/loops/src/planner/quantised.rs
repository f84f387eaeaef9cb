//! Has a product of two dequantised tensors read their integers, however many ops stand between.

use oploom_ir::{DType, Func, Scalar};

use super::draft::{Draft, Traffic, only};
use super::fusion::keeps_form;
use crate::{BufferId, Form, Interval, Kind, Stage, rewrite};

/// The most copies, such as transposes, between a factor and what dequantises it.
const MOST_COPIES: usize = 4;
/// A larger constant is not searched for being one number throughout.
const MOST_ZERO_POINTS: usize = 64 << 10;

impl Draft {
    pub fn multiply_in_integers(&mut self) {
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            // A zero point that is a number gives its factor a narrower range.
            if let Some(stage) = self.with_zero_points_spelled(at) {
                self.replace(at, stage, traffic);
            }
            if let Some(stage) = self.with_integer_factors(at, traffic) {
                self.replace(at, stage, traffic);
            }
        }
        self.drop_unread(traffic);
    }

    /// Gives this range to each contraction's load of `i8` weights that all lie in it. Quantisers offer such weights for
    /// processors whose products of bytes would otherwise saturate.
    pub fn note_weights_within(&mut self, range: Interval) {
        if range == Interval::of(DType::I8) {
            return;
        }
        let traffic = &mut self.traffic();
        for at in 0..self.items.len() {
            if let Some(stage) = self.item(at).and_then(|item| self.with_weights_within(&item.stage, range)) {
                self.replace(at, stage, traffic);
            }
        }
    }

    fn with_weights_within(&self, stage: &Stage, range: Interval) -> Option<Stage> {
        let mut weights = stage.contraction().filter(|_| stage.form == Form::Contraction)?.factors[1];
        while let Some([narrower]) = stage.arguments_of(weights, Func::Cast) {
            weights = narrower;
        }
        let load = stage.plain_load(weights).filter(|_| stage.values[weights].dtype == DType::I8)?;
        let is_integer = stage.values[stage.total()?].dtype == DType::I32;
        let bytes = self.memory.constant_in(load.buffer).filter(|_| is_integer)?.read().ok()?;
        let (least, span) = (range.0 as u8, (range.1 - range.0) as u8);
        // Unlike `all`, this is vectorised within each chunk.
        let fits = |chunk: &[u8]| chunk.iter().fold(0, |most, byte| byte.wrapping_sub(least).max(most)) <= span;
        bytes.chunks(4096).all(fits).then(|| {
            stage.rewritten(|_, target, id| {
                (id == weights).then(|| target.push(Kind::Load(load.clone()), DType::I8, range))
            })
        })
    }

    /// The one number that a small constant of integers holds throughout.
    fn only_integer_in(&self, id: BufferId) -> Option<Scalar> {
        let (constant, dtype) = (self.memory.constant_in(id)?, self.memory.buffers[id].dtype);
        let bytes = (dtype.is_integer() && constant.bytes() <= MOST_ZERO_POINTS).then(|| constant.read().ok())??;
        let first = bytes.get(..dtype.size())?;
        bytes.chunks_exact(dtype.size()).all(|element| element == first).then(|| Scalar::read(dtype, first))
    }

    /// The item's stage, with a number for each list of zero points that are all alike.
    fn with_zero_points_spelled(&self, at: usize) -> Option<Stage> {
        let stage = &self.item(at)?.stage;
        let sums_integers = stage.form != Form::Plain && stage.values[stage.total()?].dtype.is_integer();
        if !sums_integers && !stage.dequantises() {
            return None;
        }
        let differences = (0..stage.values.len()).filter_map(|id| stage.arguments_of(id, Func::Sub));
        let is_subtracted = stage.reachable(differences.map(|[_, zero]| zero));
        let number = |id: usize| match &stage.values[id].kind {
            Kind::Load(load) if is_subtracted[id] => self.only_integer_in(load.buffer),
            _ => None,
        };
        let numbers = Vec::from_iter((0..stage.values.len()).map(number));
        numbers.iter().flatten().next()?;
        let mut spelled = stage.rewritten(|_, target, id| Some(target.constant(numbers[id]?, stage.values[id].dtype)));
        spelled.settle();
        keeps_form(stage, &spelled).then_some(spelled)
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
