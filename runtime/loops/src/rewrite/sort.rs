//! Puts rows in order by maps alone, for a device on which no invocation should go through a whole row.
//!
//! Runs that are in order are merged in pairs, and each element of the result finds its source by a binary search. A run keeps
//! only as many as are wanted, so the first few of a long row cost little more than reading it.

use oploom_graph::Size;
use oploom_ir::{DType, Func, Order, Scalar};

use crate::{
    Access, Axis, AxisKind, Buffer, BufferId, Buffers, Import, Interval, Kind, Linear, Stage, Store, Subscript, ValueId,
};

/// The rows of a stage that sorts, once their keys are in a buffer.
struct Rows {
    count: Size,
    length: Size,
    keys: BufferId,
    dtype: DType,
    order: Order,
}

/// The positions in each row, in runs that are in order. A position past the row stands for nothing, and comes last.
#[derive(Clone, Copy)]
struct Runs {
    /// `None` while each run is one position.
    buffer: Option<BufferId>,
    count: Size,
    length: Size,
}

/// The position, among the rows of a stage that sorts, of its point's row.
fn row_of(stage: &Stage, axis: usize) -> Linear {
    Linear::dense(&stage.axes, &Vec::from_iter((0..stage.axes.len()).filter(|&other| other != axis)))
}

fn in_row(stage: &Stage, axis: usize, buffer: BufferId, length: Size) -> Access {
    let mut position = Linear::coordinate(axis, stage.axes.len());
    position.slopes[axis] *= i64::from(stage.axes[axis].extent != 1);
    position.add(&row_of(stage, axis), length);
    Access::at(buffer, position)
}

/// Stages with no order of their own, the last of which has the epilogue. `None` unless the stage sorts.
pub fn merge_sort(stage: &Stage, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (sorted, axis) = (stage.scan()?, stage.scanned_axis()?);
    let Kind::Sorted(order, [key, wanted]) = stage.values[sorted].kind else { return None };
    let (length, dtype, wanted) = (stage.axes[axis].extent, stage.values[key].dtype, stage.size_of(wanted)?);
    let count = stage.size_along(stage.all_axes() & !(1 << axis));
    let rows = Rows { count, length, keys: buffers.add(Buffer::flat("keys", dtype, count * length)), dtype, order };
    let is_in_epilogue = |check: &crate::Check| stage.reachable(check.operands())[sorted];
    let map = |extent: Size| {
        let mut axes = stage.axes.clone();
        axes[axis] = Axis::new(extent, AxisKind::Parallel);
        (Stage::over(axes), Import::unchanged(stage))
    };

    let (mut keys, mut import) = map(length);
    import.checks(&mut keys, |check| !is_in_epilogue(check));
    keys.store = Some(Store { access: in_row(&keys, axis, rows.keys, length), value: import.value(&mut keys, key) });
    let mut stages = vec![keys];
    let runs = if dtype == DType::Bool {
        rows.partition(&mut stages, buffers)
    } else {
        rows.merge(wanted, &mut stages, buffers)
    };

    let (mut last, mut import) = map(wanted);
    let position = Kind::Load(in_row(&last, axis, runs.buffer?, runs.length));
    import.give(sorted, last.push(position, DType::I32, stage.values[sorted].range));
    import.checks(&mut last, is_in_epilogue);
    import.store(&mut last);
    stages.push(last);
    stages.iter_mut().for_each(Stage::settle);
    Some(stages)
}

/// A stage whose first axis is the rows, with short names for its arithmetic on positions.
struct Builder<'a>(Stage, &'a Rows);

impl Builder<'_> {
    fn number(&mut self, size: impl Into<Size>) -> ValueId {
        let size = self.0.size(size.into());
        self.0.cast(size, DType::I32)
    }

    fn coordinate(&mut self, axis: usize) -> ValueId {
        let coordinate = self.0.coordinate(axis);
        self.0.cast(coordinate, DType::I32)
    }

    fn integer(&mut self, func: Func, a: ValueId, b: ValueId) -> ValueId {
        self.0.apply(func, vec![a, b], DType::I32)
    }

    fn test(&mut self, func: Func, a: ValueId, b: ValueId) -> ValueId {
        self.0.apply(func, vec![a, b], DType::Bool)
    }

    fn choose(&mut self, test: ValueId, yes: ValueId, no: ValueId) -> ValueId {
        self.0.apply(Func::Select, vec![test, yes, no], DType::I32)
    }

    /// The element of this row that some subscripts pick, each below its size.
    fn place<const N: usize>(&mut self, buffer: BufferId, subscripts: [(ValueId, Size); N]) -> Access {
        let (mut access, mut stride) = (Access::at(buffer, Linear::fixed(0, self.0.axes.len())), Size::ONE);
        for (value, size) in subscripts.into_iter().rev() {
            let value = self.0.cast(value, DType::I64);
            self.0.add_subscript(&mut access, Subscript { value, stride, size });
            stride *= size;
        }
        access.strides[0] = stride * i64::from(self.1.count != 1);
        access
    }

    fn key(&mut self, position: ValueId) -> ValueId {
        let place = self.place(self.1.keys, [(position, self.1.length)]);
        self.0.load(place, self.1.dtype)
    }

    fn entry(&mut self, runs: Runs, run: ValueId, at: ValueId) -> ValueId {
        let [count, length, nothing] = [runs.count, runs.length, self.1.length].map(|size| self.number(size));
        let (has_run, has_entry) = (self.test(Func::Lt, run, count), self.test(Func::Lt, at, length));
        let entry = runs.buffer.map_or(run, |buffer| {
            let place = self.place(buffer, [(run, runs.count), (at, runs.length)]);
            self.0.load(place, DType::I32)
        });
        let is_there = self.test(Func::And, has_run, has_entry);
        self.choose(is_there, entry, nothing)
    }

    /// Whether the position `later`, which is further along the row, must pass `earlier`.
    fn overtakes(&mut self, later: ValueId, earlier: ValueId) -> ValueId {
        let (ahead, behind) = (self.key(later), self.key(earlier));
        let (less, greater) = if self.1.order == Order::Ascending { (ahead, behind) } else { (behind, ahead) };
        let mut passes = self.test(Func::Lt, less, greater);
        if self.1.dtype.is_float() {
            let (is_number, is_nan) = (self.test(Func::Eq, less, less), self.test(Func::Ne, greater, greater));
            let only_one_is = self.test(Func::And, is_number, is_nan);
            passes = self.test(Func::Or, passes, only_one_is);
        }
        let end = self.number(self.1.length);
        let (is_there, passes_nothing) = (self.test(Func::Lt, later, end), self.test(Func::Le, end, earlier));
        let passes = self.test(Func::Or, passes, passes_nothing);
        self.test(Func::And, is_there, passes)
    }

    /// The entry at each place of each pair of runs, once they are merged.
    fn merged(&mut self, runs: Runs, most_entries: usize) -> ValueId {
        let ([pair, place], [one, length]) =
            ([1, 2].map(|axis| self.coordinate(axis)), [Size::ONE, runs.length].map(|size| self.number(size)));
        let first = self.integer(Func::Add, pair, pair);
        let second = self.integer(Func::Add, first, one);
        // How many of the entries before this place come from the first run.
        let (most, beyond, zero) =
            (self.integer(Func::Min, place, length), self.integer(Func::Sub, place, length), self.number(0));
        let mut taken = self.integer(Func::Max, beyond, zero);
        for step in (0..=most_entries.ilog2()).rev() {
            let step = self.number(1usize << step);
            let more = self.integer(Func::Add, taken, step);
            let (last, next) = (self.integer(Func::Sub, more, one), self.integer(Func::Sub, place, more));
            let (last, next) = (self.entry(runs, first, last), self.entry(runs, second, next));
            let (is_too_many, is_overtaken) = (self.test(Func::Lt, most, more), self.overtakes(next, last));
            let stays = self.test(Func::Or, is_too_many, is_overtaken);
            taken = self.choose(stays, taken, more);
        }
        let rest = self.integer(Func::Sub, place, taken);
        let (earlier, later) = (self.entry(runs, first, taken), self.entry(runs, second, rest));
        let is_overtaken = self.overtakes(later, earlier);
        self.choose(is_overtaken, later, earlier)
    }

    fn store(mut self, access: Access, value: ValueId, stages: &mut Vec<Stage>) {
        self.0.store = Some(Store { access, value });
        stages.push(self.0);
    }
}

impl Rows {
    fn over<const N: usize>(&self, axes: [(Size, AxisKind); N]) -> Builder<'_> {
        let axes = [(self.count, AxisKind::Parallel)].into_iter().chain(axes);
        Builder(Stage::over(axes.map(|(extent, kind)| Axis::new(extent, kind)).collect()), self)
    }

    fn merge(&self, wanted: Size, stages: &mut Vec<Stage>, buffers: &mut impl Buffers) -> Runs {
        let (mut runs, mut span) = (Runs { buffer: None, count: self.length, length: Size::ONE }, 1);
        loop {
            let is_last = self.length.decide_at_most(2 * span);
            let count = if is_last { Size::ONE } else { self.length.div_ceil(2 * span) };
            let length = if is_last || wanted.decide_at_most(2 * span) { wanted } else { Size::from(2 * span) };
            let buffer = buffers.add(Buffer::flat("order", DType::I32, self.count * count * length));
            let mut level = self.over([(count, AxisKind::Parallel), (length, AxisKind::Parallel)]);
            let (entry, place) =
                (level.merged(runs, span.min(runs.length.most())), Linear::dense(&level.0.axes, &[0, 1, 2]));
            level.store(Access::at(buffer, place), entry, stages);
            (runs, span) = (Runs { buffer: Some(buffer), count, length }, 2 * span);
            if is_last {
                return runs;
            }
        }
    }

    /// Truth values need only a running count of those that come first.
    fn partition(&self, stages: &mut Vec<Stage>, buffers: &mut impl Buffers) -> Runs {
        let [counts, order] =
            ["counts", "order"].map(|name| buffers.add(Buffer::flat(name, DType::I32, self.count * self.length)));
        let comes_first = |rows: &mut Builder<'_>| {
            let (key, first) =
                (rows.0.load(in_row(&rows.0, 1, self.keys, self.length), DType::Bool), self.order == Order::Descending);
            let first = rows.0.constant(Scalar::from(first), DType::Bool);
            rows.test(Func::Eq, key, first)
        };
        let mut counting = self.over([(self.length, AxisKind::Scanned)]);
        let is_first = comes_first(&mut counting);
        let one = counting.0.cast(is_first, DType::I32);
        let (count, place) = (
            counting.0.push(Kind::Scan(one), DType::I32, Interval::of(DType::I32)),
            in_row(&counting.0, 1, counts, self.length),
        );
        counting.store(place, count, stages);

        let mut moving = self.over([(self.length, AxisKind::Scattered)]);
        let (position, [one, last]) =
            (moving.coordinate(1), [Size::ONE, self.length - 1].map(|size| moving.number(size)));
        let [so_far, all] = [position, last].map(|at| {
            let place = moving.place(counts, [(at, self.length)]);
            moving.0.load(place, DType::I32)
        });
        let (among_first, others_before) =
            (moving.integer(Func::Sub, so_far, one), moving.integer(Func::Sub, position, so_far));
        let (among_rest, is_first) = (moving.integer(Func::Add, all, others_before), comes_first(&mut moving));
        let to = moving.choose(is_first, among_first, among_rest);
        let place = moving.place(order, [(to, self.length)]);
        moving.store(place, position, stages);
        Runs { buffer: Some(order), count: Size::ONE, length: self.length }
    }
}
