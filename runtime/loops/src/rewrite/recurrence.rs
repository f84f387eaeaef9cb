//! Splits a long recurrence: into chunks that run side by side if its step is associative, and else into pieces that follow
//! one another.

use oploom_graph::Size;
use oploom_ir::reference::MOST_STEPS_IN_ORDER;
use oploom_ir::{DType, Func, Reduction, Scalar};

use super::split::in_full_chunks;
use crate::{Access, Axis, AxisKind, Buffer, BufferId, Buffers, Import, Kind, Linear, Stage, Store, ValueId};

/// With this many recurrences side by side, splitting them would only add work.
const ENOUGH_LANES: usize = 1024;

/// How a step rests on its one state.
#[derive(Clone, Copy)]
enum Step {
    /// It combines the state with something else, by a function that has this identity.
    Combines(Func, Scalar),
    /// It multiplies the state by this value, and adds something else.
    Linear(ValueId),
}

/// Adds to the stage the number that `id` multiplies the state by. `None` unless it is linear in that.
fn slope(stage: &mut Stage, id: ValueId, state: ValueId, slopes: &[Option<ValueId>]) -> Option<ValueId> {
    let (kind, dtype) = (stage.values[id].kind.clone(), stage.values[state].dtype);
    if id == state {
        return Some(stage.constant(Scalar::Int(1), dtype));
    }
    let (Kind::Apply(func, args), zero) = (kind, stage.constant(Scalar::Int(0), dtype)) else { return None };
    let of = |at: usize| slopes[args[at]];
    let or_zero = |at: usize| of(at).unwrap_or(zero);
    let product = |stage: &mut Stage| match (of(0), of(1)) {
        (Some(slope), None) => Some(stage.apply(Func::Mul, vec![slope, args[1]], dtype)),
        (None, Some(slope)) => Some(stage.apply(Func::Mul, vec![args[0], slope], dtype)),
        (None, None) => Some(zero),
        (Some(_), Some(_)) => None,
    };
    match func {
        Func::Add if of(0).is_none() || of(1).is_none() => of(0).or(of(1)),
        Func::Neg | Func::Add | Func::Sub => Some(stage.apply(func, (0..args.len()).map(or_zero).collect(), dtype)),
        Func::Mul => product(stage),
        Func::MulAdd => product(stage).map(|product| stage.apply(Func::Add, vec![product, or_zero(2)], dtype)),
        Func::Div if dtype.is_float() && of(1).is_none() => Some(stage.apply(func, vec![or_zero(0), args[1]], dtype)),
        Func::Select if of(0).is_none() => Some(stage.apply(func, vec![args[0], or_zero(1), or_zero(2)], dtype)),
        _ => None,
    }
}

/// The stage, with what its step multiplies the state by if it is linear.
fn associative_step(stage: &Stage) -> Option<(Stage, Step)> {
    let &[[state, next]] = stage.recurrence() else { return None };
    let (dtype, mut extended) = (stage.values[state].dtype, stage.clone());
    let mut reads_state = Vec::new();
    for (id, value) in stage.values.iter().enumerate() {
        reads_state.push(id == state || value.kind.operands().iter().any(|&operand| reads_state[operand]));
    }
    if let Kind::Apply(func @ (Func::Min | Func::Max | Func::And | Func::Or | Func::Xor), args) =
        &stage.values[next].kind
    {
        let identity = match func {
            Func::Min => Reduction::Min.identity(dtype),
            Func::Max => Reduction::Max.identity(dtype),
            Func::And => Scalar::Int(-1).cast(dtype),
            _ => Scalar::Int(0),
        };
        let is_plain = args.contains(&state) && args.iter().any(|&arg| !reads_state[arg]);
        return is_plain.then_some((extended, Step::Combines(*func, identity)));
    }
    let (is_needed, mut slopes) = (stage.reachable([next]), Vec::new());
    for id in 0..=next {
        let is_in_step = is_needed[id] && reads_state[id];
        slopes.push(if is_in_step { Some(slope(&mut extended, id, state, &slopes)?) } else { None });
    }
    slopes[next].filter(|_| dtype.computed_as() == dtype).map(|slope| (extended, Step::Linear(slope)))
}

/// Whether the stage is a recurrence whose chunks can run side by side.
pub fn is_associative(stage: &Stage) -> bool {
    associative_step(stage).is_some()
}

/// A stage over some chunks of a recurrence's axis, with one more axis for the points of a chunk.
struct Chunks<'a> {
    source: &'a Stage,
    stage: Stage,
    import: Import<'a>,
    /// The source's axis, which here counts chunks.
    axis: usize,
}

impl<'a> Chunks<'a> {
    /// `count` chunks from `start` on, each of `length` points of this kind.
    fn new(source: &'a Stage, axis: usize, [start, count, length]: [Size; 3], kind: AxisKind) -> Self {
        let mut axes = source.axes.clone();
        axes[axis] = Axis::new(count, AxisKind::Parallel);
        axes.push(Axis::new(length, if length == 1 { AxisKind::Parallel } else { kind }));
        let mut coordinates = Linear::coordinates(axes.len());
        let mut within = coordinates.remove(axes.len() - 1).shifted(start);
        within.add(&coordinates[axis], length);
        coordinates[axis] = within;
        Chunks { source, stage: Stage::over(axes), import: Import::new(source, coordinates), axis }
    }

    /// Where each chunk's own element is, in a buffer whose first is for the chunk `-first`. Chunks are outermost there.
    fn place(&self, buffer: BufferId, first: Size) -> Access {
        let others = Vec::from_iter((0..self.source.axes.len()).filter(|&axis| axis != self.axis));
        let (mut position, lanes) = (Linear::dense(&self.stage.axes, &others), lanes(self.source));
        position.slopes[self.axis] = lanes * i64::from(self.stage.axes[self.axis].extent != 1);
        Access::at(buffer, position.shifted(first * lanes))
    }

    fn start_with(&mut self, part: usize, first: impl FnOnce(&mut Stage, DType) -> ValueId) {
        let state = self.source.recurrence()[part][0];
        let dtype = self.source.values[state].dtype;
        let first = first(&mut self.stage, dtype);
        self.import.give(state, self.stage.scanned(Kind::State(part, first), dtype));
    }

    fn start_from(&mut self, part: usize, buffer: BufferId, first: Size) {
        let place = self.place(buffer, first);
        self.start_with(part, |stage, dtype| stage.load(place, dtype));
    }

    /// Stores a part of the state at the end of each chunk.
    fn fold_into(mut self, part: usize, buffer: BufferId, makes_checks: bool) -> Stage {
        let steps =
            self.source.recurrence().iter().map(|step| step.map(|id| self.import.value(&mut self.stage, id))).collect();
        let dtype = self.source.values[self.source.recurrence()[part][0]].dtype;
        let value = self.stage.scanned(Kind::Recurrence(part, steps), dtype);
        self.import.checks(&mut self.stage, |_| makes_checks);
        self.store(buffer, value)
    }

    fn store(mut self, buffer: BufferId, value: ValueId) -> Stage {
        self.stage.store = Some(Store { access: self.place(buffer, Size::ZERO), value });
        self.stage.settle();
        self.stage
    }

    /// Does all that the source does at these points.
    fn finish(self) -> Stage {
        let mut stage = self.import.finish(self.stage);
        stage.settle();
        stage
    }
}

/// The number of recurrences that run side by side.
fn lanes(stage: &Stage) -> Size {
    stage.size_along(stage.all_axes() & !stage.axes_of(AxisKind::Scanned))
}

/// What each chunk does to a state; the state after each, by a recurrence over those; and then every chunk from its own start.
/// `None` unless the stage is a long recurrence with an associative step, and has few beside it.
pub fn split_recurrence(stage: &Stage, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let ((source, step), axis) = (associative_step(stage)?, stage.scanned_axis()?);
    let (extent, length) = (stage.axes[axis].extent, Size::from(MOST_STEPS_IN_ORDER));
    if lanes(stage).estimate() >= ENOUGH_LANES || extent.decide_at_most(length) {
        return None;
    }
    // The last chunk has none after it.
    let (count, is_fold) = ((extent - 1).div_floor(length).classed(), stage.revises_results());
    let dtype = stage.values[stage.recurrence()[0][0]].dtype;
    let [ends, scales, carried] =
        ["partials", "scales", "carries"].map(|name| buffers.add(Buffer::flat(name, dtype, count * lanes(stage))));
    let chunks = |start: Size, count: Size, length: Size, kind: AxisKind| {
        Chunks::new(&source, axis, [start, count, length], kind)
    };

    let mut alone = chunks(Size::ZERO, count, length, AxisKind::Scanned);
    alone.start_with(0, |stage, dtype| {
        stage.constant(if let Step::Combines(_, identity) = step { identity } else { 0.into() }, dtype)
    });
    let mut stages = vec![alone.fold_into(0, ends, is_fold)];
    let is_one = |slope: ValueId| source.constant_of(slope).is_some_and(|slope| slope.float() == 1.0);
    let func = match step {
        Step::Combines(func, _) => Some(func),
        Step::Linear(slope) if is_one(slope) => Some(Func::Add),
        Step::Linear(slope) => {
            let mut products = chunks(Size::ZERO, count, length, AxisKind::Reduced);
            let slope = products.import.value(&mut products.stage, slope);
            let product = products.stage.reduce(Reduction::Product, slope);
            stages.push(products.store(scales, product));
            None
        }
    };
    stages.push(carries(chunks(Size::ZERO, count, Size::ONE, AxisKind::Parallel), func, [ends, scales, carried]));

    let whole = if is_fold { count * length } else { in_full_chunks(extent, MOST_STEPS_IN_ORDER) };
    let mut parts = vec![[whole, Size::ONE, extent - whole]];
    if !is_fold {
        stages.push(chunks(Size::ZERO, Size::ONE, length, AxisKind::Scanned).finish());
        parts.insert(0, [length, (whole.div_floor(length) - 1).classed(), length]);
    }
    for [start, count, length] in parts.into_iter().filter(|part| part[1] != 0 && part[2] != 0) {
        let mut rest = chunks(start, count, length, AxisKind::Scanned);
        rest.start_from(0, carried, start.div_floor(MOST_STEPS_IN_ORDER) - 1);
        stages.push(rest.finish());
    }
    Some(stages)
}

/// The state after each chunk. `func` joins the state before it to its own end; with none, that state is scaled and added.
fn carries(mut chunks: Chunks<'_>, func: Option<Func>, [ends, scales, carried]: [BufferId; 3]) -> Stage {
    let state = &chunks.source.values[chunks.source.recurrence()[0][0]];
    let (dtype, [end, scale]) = (state.dtype, [ends, scales].map(|buffer| chunks.place(buffer, Size::ZERO)));
    let (stage, axis) = (&mut chunks.stage, chunks.axis);
    if stage.axes[axis].extent != 1 {
        stage.axes[axis].kind = AxisKind::Scanned;
    }
    let first = chunks.import.value(stage, state.kind.operands()[0]);
    let (state, end) = (stage.scanned(Kind::State(0, first), dtype), stage.load(end, dtype));
    let mut before = state;
    if func.is_none() {
        // A scale that has overflowed leaves nothing of a state that is zero.
        let (scale, zero) = (stage.load(scale, dtype), stage.constant(Scalar::Int(0), dtype));
        let (scaled, is_zero) =
            (stage.apply(Func::Mul, vec![scale, state], dtype), stage.apply(Func::Eq, vec![state, zero], DType::Bool));
        before = if dtype.is_float() { stage.apply(Func::Select, vec![is_zero, zero, scaled], dtype) } else { scaled };
    }
    let next = stage.apply(func.unwrap_or(Func::Add), vec![before, end], dtype);
    let value = stage.scanned(Kind::Recurrence(0, vec![[state, next]]), dtype);
    chunks.store(carried, value)
}

/// Pieces of at most `most_steps`, each of which starts from the state that the one before left. `None` unless the stage is a
/// longer recurrence.
pub fn cut_recurrence(stage: &Stage, most_steps: usize, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (axis, parts) = (stage.scanned_axis()?, stage.recurrence());
    let extent = stage.axes[axis].extent;
    if parts.is_empty() || most_steps == usize::MAX || extent.decide_at_most(most_steps) {
        return None;
    }
    let (mut stages, mut before, mut start) = (Vec::new(), Vec::new(), Size::ZERO);
    loop {
        let is_last = (extent - start).decide_at_most(most_steps);
        let length = if is_last { (extent - start).classed() } else { most_steps.into() };
        let piece = || {
            let mut piece = Chunks::new(stage, axis, [start, Size::ONE, length], AxisKind::Scanned);
            before.iter().enumerate().for_each(|(part, &buffer)| piece.start_from(part, buffer, Size::ZERO));
            piece
        };
        if is_last || !stage.revises_results() {
            stages.push(piece().finish());
        }
        if is_last {
            return Some(stages);
        }
        let mut after = Vec::new();
        for (part, &[state, _]) in parts.iter().enumerate() {
            after.push(buffers.add(Buffer::flat("carries", stage.values[state].dtype, lanes(stage))));
            stages.push(piece().fold_into(part, after[part], part == 0 && stage.revises_results()));
        }
        (before, start) = (after, start + most_steps);
    }
}
