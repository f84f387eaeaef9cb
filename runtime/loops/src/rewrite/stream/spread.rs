//! Takes the chunks of each row side by side, for a device that few rows would leave idle.
//!
//! One kernel streams each chunk alone, and stores its peak and its sums. A second merges those as if it had streamed them.

use oploom_graph::Size;
use oploom_ir::{DType, Func, Reduction};

use super::{Streamer, binary, in_rows, over_results, ratio, row_value, sums_of, zero_unless_finite};
use crate::{
    Access, Axis, AxisKind, Buffer, BufferId, Buffers, Kernel, Kind, Linear, Offset, Parameter, Stage, ValueId,
};

/// What one local buffer came to in every chunk.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    buffer: BufferId,
    /// From one chunk's elements to the next's.
    stride: Size,
}

/// Those of the peak, of the shift, and of each running sum.
pub(super) struct Partials {
    peak: Partial,
    shift: Partial,
    sums: Vec<Partial>,
}

/// The stage with a new first axis, along which nothing varies yet.
fn with_first_axis(stage: &Stage, first: Axis) -> Stage {
    let axes = Vec::from_iter([first].into_iter().chain(stage.axes.iter().copied()));
    stage.substituted(axes.clone(), Linear::coordinates(axes.len()).split_off(1))
}

/// An empty stage that reduces over the chunks, for each of a map's points.
fn over_chunks(map: &Stage, chunks: Size) -> Stage {
    Stage::over(map.axes.iter().copied().chain([Axis::new(chunks, AxisKind::Reduced)]).collect())
}

impl Partial {
    /// Its element in a stage from [`over_chunks`], given where that is in one chunk.
    fn load(self, stage: &mut Stage, mut position: Linear) -> ValueId {
        position.slopes[stage.axes.len() - 1] = self.stride;
        stage.load(Access::at(self.buffer, position), DType::F32)
    }
}

impl Streamer<'_> {
    /// Adds a map over the results of `source` that copies a local to this chunk's part of a new buffer.
    fn keep(&mut self, source: &Stage, local: BufferId, counter: Parameter, buffers: &mut impl Buffers) -> Partial {
        let (mut stage, _) = over_results(source);
        let (from, stride) = (sums_of(&stage, local), self.lengths[&local]);
        let mut to =
            Access { buffer: buffers.add(Buffer::flat("partials", DType::F32, stride * counter.end)), ..from.clone() };
        to.base.add(&counter.into(), stride);
        let (value, buffer) = (stage.load(from, DType::F32), to.buffer);
        self.add(stage, to, value);
        Partial { buffer, stride }
    }

    /// The first kernel. Its locals must have room for every chunk.
    pub(super) fn each_chunk(mut self, counter: Parameter, buffers: &mut impl Buffers) -> Option<(Kernel, Partials)> {
        let mut offset = Offset::default();
        offset.add(&counter.into(), self.length);
        self.start();
        self.chunk(offset, self.length)?;
        let of_row = &self.kernel.stages[self.roles.peak];
        let [peak, shift] = [self.peak, self.shift].map(|local| self.keep(of_row, local, counter, buffers));
        let sums = self.sums().into_iter().map(|(sum, local, _)| self.keep(sum, local, counter, buffers)).collect();
        self.stages = self.stages.iter().map(|stage| self.with_chunks_as_axis(stage, counter.end)).collect();
        let mut kernel = self.into_kernel(None);
        kernel.outer.insert(0, counter.end);
        Some((kernel, Partials { peak, shift, sums }))
    }

    /// The stage with a new outermost axis in place of the chunk's number.
    fn with_chunks_as_axis(&self, stage: &Stage, chunks: Size) -> Stage {
        let mut stage = with_first_axis(stage, Axis::new(chunks, AxisKind::Parallel));
        stage.axes.iter_mut().for_each(|axis| axis.outer = axis.outer.map(|outer| outer + 1));
        stage.axes[0].outer = Some(0);
        for access in stage.accesses_mut() {
            let of_chunk = access.base.multiples().iter().find(|multiple| multiple.0.slot == Parameter::CHUNK);
            let stride = of_chunk.map(|multiple| multiple.1).or(self.lengths.get(&access.buffer).copied());
            (access.strides[0], access.base) = (stride.unwrap_or_default(), access.base.bound(Parameter::CHUNK, 0));
        }
        for value in &mut stage.values {
            if matches!(value.kind, Kind::Parameter(parameter) if parameter.slot == Parameter::CHUNK) {
                value.kind = Kind::Coordinate(0);
            }
        }
        stage.refresh_dependences();
        stage
    }

    /// Adds the stages that leave the peak and the sums as streaming this many chunks would have.
    pub(super) fn merge(&mut self, partials: &Partials, chunks: Size) -> Option<()> {
        let mut stage = over_chunks(&over_results(&self.kernel.stages[self.roles.peak]).0, chunks);
        let position = in_rows(&stage, 1, &[]);
        let each = partials.peak.load(&mut stage, position.clone());
        let greatest = stage.reduce(Reduction::Max, each);
        self.add(stage, Access::at(self.peak, position), greatest);
        self.add_row_map(self.shift, Self::next_shift)?;
        for ((sum, buffer, weight), partial) in self.sums().into_iter().zip(&partials.sums) {
            let mut stage = over_chunks(&over_results(sum).0, chunks);
            let (access, in_row) = (sums_of(&stage, buffer), in_rows(&stage, 1, &[]));
            let (own_shift, shift) = (partials.shift.load(&mut stage, in_row), row_value(&mut stage, self.shift));
            let mut decay = ratio(&mut stage, own_shift, shift);
            if weight.is_cleaned {
                decay = zero_unless_finite(&mut stage, decay);
            }
            let each = partial.load(&mut stage, access.linear());
            let term = binary(&mut stage, Func::Mul, each, decay);
            let total = stage.reduce(Reduction::Sum, term);
            self.add(stage, access, total);
        }
        Some(())
    }
}
