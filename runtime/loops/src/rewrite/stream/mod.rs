//! Streams a row through the sums that weigh it by `exp(score - peak)`, where `peak` is its greatest score.
//!
//! The row goes by in chunks. Each is weighed against the peak so far, and the sums are scaled down when that rises. What
//! the weights were to be multiplied or divided by, such as their own sum, is applied at the end. So attention never holds
//! more than a chunk of its scores. The roundings of narrow floats between the scores and the sums are skipped,
//! unless a back end asks for the last.

mod masks;
mod roles;
mod spread;

use std::collections::{BTreeMap, HashMap};

use oploom_graph::Size;
use oploom_ir::{DType, Func, Reduction};

use super::split::in_full_chunks;
use crate::{
    Access, Axis, AxisKind, Buffer, BufferId, Buffers, ChunkLoop, Form, Import, Kernel, Kind, Linear, Offset,
    Parameter, Stage, Store, ValueId,
};
use roles::{Part, Role, Roles, Weight};

/// A chunk is a whole number of vectors.
const GRAIN: usize = 16;

/// Fewer chunks than this are not worth a second kernel.
const FEWEST_SPREAD_CHUNKS: usize = 4;

/// How a back end wants rows streamed.
#[derive(Clone, Copy, Default)]
pub struct Streaming {
    /// The most keys in a chunk.
    pub chunk_keys: usize,
    /// Whether weights that the formula multiplies as `f16` are rounded to that, for units that take nothing wider.
    pub rounds_weights: bool,
    /// Whether a row's chunks are taken side by side, and merged by a second kernel.
    pub spreads_chunks: bool,
    /// If it can skip the last chunks of some rows, whose scores are all masked: the most keys in a chunk where it does.
    pub skipped_keys: Option<usize>,
}

/// The kernels that take the kernel's rows a chunk at a time. `None` unless its stages are scores, their peak, weights, and
/// sums of those.
pub fn stream(kernel: &Kernel, wishes: Streaming, buffers: &mut impl Buffers) -> Option<Vec<Kernel>> {
    let roles = Roles::of(kernel)?;
    let skipping = wishes.skipped_keys.zip(masks::End::of(kernel, &roles));
    let most_keys = skipping.as_ref().map_or(wishes.chunk_keys, |skipping| skipping.0);
    let (keys, length) = (roles.keys, chunk_length(roles.keys, most_keys));
    let in_full_chunks = length.literal().map_or(keys, |length| in_full_chunks(keys, length as usize));
    let counter = Parameter { slot: Parameter::CHUNK, end: in_full_chunks.div_floor(length) };
    let mut streamer = Streamer::new(kernel, roles.clone(), wishes, [length, Size::ONE], buffers);
    let (mut kernels, mut chunks) = (Vec::new(), None);
    if wishes.spreads_chunks && !counter.end.is_below(FEWEST_SPREAD_CHUNKS) {
        let (first, partials) =
            Streamer::new(kernel, roles, wishes, [length, counter.end], buffers).each_chunk(counter, buffers)?;
        kernels.push(first);
        streamer.merge(&partials, counter.end)?;
    } else {
        streamer.start();
        let needed = skipping.filter(|_| counter.end != 1).map(|(_, end)| streamer.count_needed_chunks(&end, buffers));
        let (first, mut offset) = (streamer.stages.len(), Offset::default());
        offset.add(&counter.into(), if counter.end == 1 { Size::ZERO } else { length });
        streamer.chunk(offset, length)?;
        chunks = (counter.end != 1).then_some(ChunkLoop { stages: first..streamer.stages.len(), counter, needed });
    }
    if in_full_chunks != keys {
        streamer.chunk(in_full_chunks.into(), keys - in_full_chunks)?;
    }
    streamer.finish()?;
    kernels.push(streamer.into_kernel(chunks));
    Some(kernels)
}

/// The keys of a whole chunk.
fn chunk_length(keys: Size, most_keys: usize) -> Size {
    if keys.decide_at_most(most_keys) {
        return keys;
    }
    let even = keys.literal().map(|keys| (keys as usize).div_ceil((keys as usize).div_ceil(most_keys)));
    even.map_or(most_keys, |even| even.next_multiple_of(GRAIN).min(most_keys)).into()
}

struct Streamer<'a> {
    kernel: &'a Kernel,
    roles: Roles,
    /// The keys of a whole chunk.
    length: Size,
    /// For each row: the peak so far; what the weights are measured from; and what the sums are scaled by for a chunk.
    peak: BufferId,
    shift: BufferId,
    decay: BufferId,
    /// What takes the place of each stage's own buffer: room for a chunk, or for its running sums.
    replacements: HashMap<BufferId, (BufferId, DType)>,
    stages: Vec<Stage>,
    /// Each local that streaming adds, with its elements for all the rows.
    lengths: BTreeMap<BufferId, Size>,
    rounds_weights: bool,
}

/// The position in a buffer that has `size` elements for each row, along which `inner` runs.
fn in_rows(stage: &Stage, size: impl Into<Size>, inner: &[usize]) -> Linear {
    let mut outer = Vec::from_iter((0..stage.axes.len()).filter(|&axis| stage.axes[axis].outer.is_some()));
    outer.sort_by_key(|&axis| stage.axes[axis].outer);
    let mut position = Linear::dense(&stage.axes, inner);
    position.add(&Linear::dense(&stage.axes, &outer), size);
    position
}

fn row_value(stage: &mut Stage, buffer: BufferId) -> ValueId {
    stage.load(Access::at(buffer, in_rows(stage, 1, &[])), DType::F32)
}

/// Where a stage's running sums are.
fn sums_of(stage: &Stage, buffer: BufferId) -> Access {
    let inner = stage.inner_axes() & stage.free_axes();
    Access::at(buffer, in_rows(stage, stage.size_along(inner), &Vec::from_iter(oploom_ir::bits(inner))))
}

fn binary(stage: &mut Stage, func: Func, a: ValueId, b: ValueId) -> ValueId {
    stage.apply(func, vec![a, b], DType::F32)
}

/// `exp(a - b)`.
fn ratio(stage: &mut Stage, a: ValueId, b: ValueId) -> ValueId {
    let difference = binary(stage, Func::Sub, a, b);
    stage.apply(Func::Exp, vec![difference], DType::F32)
}

/// Zero in place of what is infinite or NaN.
fn zero_unless_finite(stage: &mut Stage, value: ValueId) -> ValueId {
    let (size, infinity, zero) =
        (stage.apply(Func::Abs, vec![value], DType::F32), stage.float(f32::INFINITY), stage.float(0.0));
    let is_finite = stage.apply(Func::Lt, vec![size, infinity], DType::Bool);
    stage.apply(Func::Select, vec![is_finite, value, zero], DType::F32)
}

/// An empty map over a stage's results, and the stage's coordinates there.
fn over_results(stage: &Stage) -> (Stage, Vec<Linear>) {
    let (mut axes, coordinates) = stage.without_axes(stage.reduced_axes());
    if axes.is_empty() {
        axes.push(Axis::new(1, AxisKind::Parallel));
        return (Stage::over(axes), vec![Linear::fixed(0, 1); stage.axes.len()]);
    }
    (Stage::over(axes), coordinates)
}

/// The coordinates of `source` at the first point of each row of `target`.
fn same_row(source: &Stage, target: &Stage) -> Vec<Linear> {
    let count = target.axes.len();
    let place = |axis: &Axis| axis.outer.and_then(|outer| target.outer_axis(outer));
    source
        .axes
        .iter()
        .map(|axis| place(axis).map_or(Linear::fixed(0, count), |at| Linear::coordinate(at, count)))
        .collect()
}

impl<'a> Streamer<'a> {
    /// A chunk has `length` keys, and each local has room for `abreast` chunks.
    fn new(
        kernel: &'a Kernel,
        roles: Roles,
        wishes: Streaming,
        [length, abreast]: [Size; 2],
        buffers: &mut impl Buffers,
    ) -> Self {
        let mut lengths = BTreeMap::new();
        let mut local = |name, dtype, size: Size| {
            let local = buffers.add(Buffer::flat(name, dtype, size * kernel.row_count() * abreast));
            lengths.insert(local, size * kernel.row_count());
            local
        };
        let [peak, shift, decay] = ["peak", "shift", "decay"].map(|name| local(name, DType::F32, Size::ONE));
        let mut replacements = HashMap::new();
        for (stage, part) in kernel.stages.iter().zip(&roles.parts) {
            let Some(Store { access, value }) = &stage.store else { continue };
            let (name, dtype, size) = match part {
                Part::Scores => ("scores", stage.values[*value].dtype, length),
                Part::Weights => ("weights", DType::F32, length),
                Part::Sum(_) => ("sums", DType::F32, stage.size_along(stage.inner_axes() & stage.free_axes())),
                Part::Peak | Part::Row => continue,
            };
            replacements.insert(access.buffer, (local(name, dtype, size), dtype));
        }
        Streamer {
            kernel,
            roles,
            length,
            peak,
            shift,
            decay,
            replacements,
            stages: Vec::new(),
            lengths,
            rounds_weights: wishes.rounds_weights,
        }
    }

    fn into_kernel(self, chunks: Option<ChunkLoop>) -> Kernel {
        let mut kernel = Kernel { outer: self.kernel.outer.clone(), stages: self.stages, locals: Vec::new(), chunks };
        let locals = self.lengths.keys().chain(&self.kernel.locals).copied();
        kernel.locals = locals.filter(|&local| kernel.accesses().any(|each| each.buffer == local)).collect();
        kernel
    }

    fn add(&mut self, mut stage: Stage, access: Access, value: ValueId) {
        stage.store = Some(Store { access, value });
        stage.tidy();
        self.stages.push(stage);
    }

    /// Adds a map that stores one value for each row.
    fn add_row_map(
        &mut self,
        buffer: BufferId,
        value: impl FnOnce(&Self, &mut Stage) -> Option<ValueId>,
    ) -> Option<()> {
        let (mut stage, _) = over_results(&self.kernel.stages[self.roles.peak]);
        let (value, position) = (value(self, &mut stage)?, in_rows(&stage, 1, &[]));
        self.add(stage, Access::at(buffer, position), value);
        Some(())
    }

    /// Each sum's stage, with its running sums and its weights.
    fn sums(&self) -> Vec<(&'a Stage, BufferId, Weight)> {
        let sum = |(stage, part): (&'a Stage, &Part)| match part {
            Part::Sum(weight) => Some((stage, self.replacements[&stage.stored()?.buffer].0, weight.clone())),
            _ => None,
        };
        self.kernel.stages.iter().zip(&self.roles.parts).filter_map(sum).collect()
    }

    fn start(&mut self) {
        self.add_row_map(self.peak, |_, stage| Some(stage.float(f32::NEG_INFINITY)));
        self.add_row_map(self.shift, |_, stage| Some(stage.float(f32::MIN)));
        for (sum, buffer, _) in self.sums() {
            let (mut stage, _) = over_results(sum);
            let (zero, access) = (stage.float(0.0), sums_of(&stage, buffer));
            self.add(stage, access, zero);
        }
    }

    /// What the peak's stage would store if the peak so far were the last.
    fn stored_peak(&self, target: &mut Stage) -> Option<ValueId> {
        let source = &self.kernel.stages[self.roles.peak];
        let mut import = Import::new(source, same_row(source, target));
        import.give(source.total()?, row_value(target, self.peak));
        let stored = import.value(target, source.store.as_ref()?.value);
        let stored = target.round(stored);
        Some(target.cast(stored, DType::F32))
    }

    /// The same, but finite while every score so far is masked, so that their weights are zero and not NaN.
    fn next_shift(&self, target: &mut Stage) -> Option<ValueId> {
        let (peak, least) = (self.stored_peak(target)?, target.float(f32::MIN));
        Some(binary(target, Func::Max, peak, least))
    }

    /// Adds the stages for the keys from `offset` on.
    fn chunk(&mut self, offset: Offset, keys: Size) -> Option<()> {
        let mut replacements = self.replacements.clone();
        for (at, source) in self.kernel.stages.iter().enumerate() {
            let Some(key) = self.roles.key_axes[at] else { continue };
            let (mut stage, mut coordinates) = (source.emptied(), Linear::coordinates(source.axes.len()));
            stage.axes[key].extent = keys;
            coordinates[key].base = offset.clone();
            let mut import = Import::new(source, coordinates);
            let Store { access, value: stored } = source.store.as_ref()?;
            let in_chunk = in_rows(&stage, self.length, &[key]);
            self.translate(at, &mut import, &mut stage, &in_chunk, &replacements);
            match self.roles.parts[at].clone() {
                Part::Scores | Part::Weights => {
                    let value = import.value(&mut stage, *stored);
                    match stage.plain_load(value).filter(|load| self.lengths.contains_key(&load.buffer)) {
                        // All that the stage did has been put off until the end.
                        Some(load) => _ = replacements.insert(access.buffer, (load.buffer, stage.values[value].dtype)),
                        None => self.add(stage, Access::at(replacements[&access.buffer].0, in_chunk), value),
                    }
                }
                Part::Peak => {
                    let greatest = import.value(&mut stage, source.total()?);
                    self.raise_peak(stage, greatest)?;
                }
                Part::Sum(weight) => {
                    if self.rounds_weights {
                        self.round_weights(at, &mut import, &mut stage);
                    }
                    let term = import.value(&mut stage, source.reduction()?.1);
                    self.accumulate(stage, term, replacements[&access.buffer].0, &weight);
                }
                Part::Row => {}
            }
        }
        Some(())
    }

    /// Tells `import` what stands for each value of the stage at `at` that streaming changes.
    fn translate(
        &self,
        at: usize,
        import: &mut Import<'_>,
        target: &mut Stage,
        in_chunk: &Linear,
        replacements: &HashMap<BufferId, (BufferId, DType)>,
    ) {
        let (source, roles) = (&self.kernel.stages[at], &self.roles.values[at]);
        for (id, value) in source.values.iter().enumerate() {
            let replacement = match (&value.kind, &roles[id]) {
                (_, Role::Row | Role::Other) => continue,
                (Kind::Load(_), Role::Peak) => row_value(target, self.shift),
                (Kind::Load(load), _) => match replacements.get(&load.buffer) {
                    Some(&(buffer, dtype)) => target.load(Access::at(buffer, in_chunk.clone()), dtype),
                    None => continue,
                },
                (_, Role::Free) => continue,
                (Kind::Round(operand), _) => import.value(target, *operand),
                (Kind::Apply(func, args), role) => {
                    let kept = Vec::from_iter(args.iter().copied().filter(|&arg| roles[arg] != Role::Row));
                    let is_unchanged = value.operands().iter().all(|&operand| roles[operand] != Role::Row)
                        && args.iter().chain([&id]).all(|&each| is_wide_or_no_float(source.values[each].dtype));
                    if is_unchanged {
                        continue;
                    }
                    let widened = |&arg: &ValueId| {
                        let copy = import.value(target, arg);
                        if target.values[copy].dtype.is_float() { target.cast(copy, DType::F32) } else { copy }
                    };
                    let operands = Vec::from_iter(kept.iter().map(widened));
                    match role {
                        _ if kept.len() < args.len() => operands[0],
                        Role::IsNan(_) => target.apply(*func, operands, value.dtype),
                        _ => target.apply(*func, operands, DType::F32),
                    }
                }
                _ => continue,
            };
            import.give(id, replacement);
        }
    }

    /// Rounds a contraction's weights to `f16`, if they had that type. None is above one, so none overflows.
    fn round_weights(&self, at: usize, import: &mut Import<'_>, target: &mut Stage) {
        let source = &self.kernel.stages[at];
        for factor in source.contraction().into_iter().flat_map(|parts| parts.factors) {
            let was_half =
                source.arguments_of(factor, Func::Cast).is_some_and(|[from]| source.values[from].dtype == DType::F16);
            if was_half && matches!(&self.roles.values[at][factor], Role::Weight(weight) if !weight.is_mixed) {
                let wide = import.value(target, factor);
                let half = target.cast(wide, DType::F16);
                import.give(factor, target.cast(half, DType::F32));
            }
        }
    }

    /// Takes a chunk's greatest score into the peak, and works out what that does to the weights so far.
    fn raise_peak(&mut self, mut stage: Stage, greatest: ValueId) -> Option<()> {
        let before = row_value(&mut stage, self.peak);
        let (peak, position) = (binary(&mut stage, Func::Max, greatest, before), in_rows(&stage, 1, &[]));
        self.add(stage, Access::at(self.peak, position), peak);
        self.add_row_map(self.decay, |this, stage| {
            let (before, next) = (row_value(stage, this.shift), this.next_shift(stage)?);
            Some(ratio(stage, before, next))
        })?;
        self.add_row_map(self.shift, Self::next_shift)
    }

    /// Scales a stage's running sums down, and adds a chunk's terms to them.
    fn accumulate(&mut self, mut stage: Stage, term: ValueId, buffer: BufferId, weight: &Weight) {
        let decayed = |stage: &mut Stage| {
            let (sums, mut decay) = (stage.load(sums_of(stage, buffer), DType::F32), row_value(stage, self.decay));
            if weight.is_cleaned {
                decay = zero_unless_finite(stage, decay);
            }
            binary(stage, Func::Mul, sums, decay)
        };
        let before = if stage.form == Form::Plain {
            decayed(&mut stage)
        } else {
            // An epilogue that only adds what is in memory stays in registers.
            let (mut scaling, _) = over_results(&stage);
            let (value, access) = (decayed(&mut scaling), sums_of(&scaling, buffer));
            self.add(scaling, access, value);
            stage.load(sums_of(&stage, buffer), DType::F32)
        };
        let total = stage.reduce(Reduction::Sum, term);
        let (value, access) = (binary(&mut stage, Func::Add, total, before), sums_of(&stage, buffer));
        self.add(stage, access, value);
    }

    /// Adds the epilogues, now that the totals are known.
    fn finish(&mut self) -> Option<()> {
        let kernel = self.kernel;
        let mut finished = Vec::new();
        for (source, part) in kernel.stages.iter().zip(&self.roles.parts) {
            let (mut stage, coordinates) = over_results(source);
            let total = match part {
                Part::Scores | Part::Weights => continue,
                Part::Row => None,
                Part::Peak => Some(row_value(&mut stage, self.peak)),
                Part::Sum(weight) => Some(self.final_sum(&mut stage, source.stored()?.buffer, weight)?),
            };
            let mut import = Import::new(source, coordinates);
            source.total().zip(total).into_iter().for_each(|(id, total)| import.give(id, total));
            finished.push(import.finish(stage));
        }
        let is_needed = |stage: &&Stage| {
            let is_read = |buffer: BufferId| finished.iter().flat_map(Stage::loads).any(|load| load.buffer == buffer);
            stage.stored().is_some_and(|stored| !kernel.locals.contains(&stored.buffer) || is_read(stored.buffer))
        };
        self.stages.extend(finished.iter().filter(is_needed).cloned());
        Some(())
    }

    /// A running sum, with what was put off applied to it.
    fn final_sum(&self, stage: &mut Stage, original: BufferId, weight: &Weight) -> Option<ValueId> {
        // This is one, unless every score is masked. The sums are then NaN, as their formula says.
        let (shift, peak) = (row_value(stage, self.shift), self.stored_peak(stage)?);
        let mut scale = ratio(stage, shift, peak);
        for &(func, at, value) in &weight.scalings {
            let source = &self.kernel.stages[at];
            let factor = Import::new(source, same_row(source, stage)).value(stage, value);
            let factor = stage.cast(factor, DType::F32);
            scale = binary(stage, func, scale, factor);
        }
        if weight.is_cleaned {
            scale = zero_unless_finite(stage, scale);
        }
        let sums = stage.load(sums_of(stage, self.replacements[&original].0), DType::F32);
        Some(binary(stage, Func::Mul, sums, scale))
    }
}

fn is_wide_or_no_float(dtype: DType) -> bool {
    dtype.computed_as() == dtype
}
