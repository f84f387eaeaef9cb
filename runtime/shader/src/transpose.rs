//! A map that reads along one axis and writes along another. A square of each such operand goes through shared memory, so
//! that the device's memory is read and written in rows.

use oploom_graph::Size;
use oploom_ir::bits;
use oploom_loops::{Stage, ValueId};

use crate::builder::WORD;
use crate::lower::{finish_tile, group_number};
use crate::points::{Line, Point};
use crate::position::Position;
use crate::scope::{Lowering, Scope};
use crate::{Grid, Target};

/// Along a shorter axis, most of a square would be empty.
const SHORTEST: usize = 16;
/// A row of a square should fill a cache line.
const ROW_BYTES: usize = 128;
const LONGEST_RUN: usize = 8;

pub(crate) struct Transpose {
    /// The axis along which the loads are neighbours in memory, and that along which the results are.
    lines: [Line; 2],
    loads: Vec<ValueId>,
    /// The points along each side of a square.
    pub side: usize,
    /// Those that an invocation reads or writes together.
    run: usize,
    pub group_size: usize,
}

/// The axis along which a map's results are neighbours; another along which some of its loads are; and those loads.
pub(crate) fn turned_loads(stage: &Stage) -> Option<(usize, usize, Vec<ValueId>)> {
    let stored = stage.stored().filter(|_| stage.is_map())?;
    let written = stored.strides.iter().position(|&stride| stride == 1)?;
    let read_along = |id: ValueId| {
        let load = stage.plain_load(id).filter(|load| load.strides[written].estimate() > 1)?;
        load.strides.iter().position(|&stride| stride == 1)
    };
    let read = (0..stage.values.len()).find_map(read_along)?;
    Some((written, read, (0..stage.values.len()).filter(|&id| read_along(id) == Some(read)).collect()))
}

impl Transpose {
    /// Those that fit the device, the likeliest to be fastest first.
    pub fn candidates(stage: &Stage, target: &Target) -> Vec<Transpose> {
        let Some((written, read, loads)) = turned_loads(stage) else { return Vec::new() };
        let (lines, size) =
            ([read, written].map(|axis| Line::new(stage, vec![axis])), stage.values[loads[0]].dtype.size());
        let shortest = lines[0].length.estimate().min(lines[1].length.estimate());
        if shortest < SHORTEST || loads.iter().any(|&id| stage.values[id].dtype.size() > 4) {
            return Vec::new();
        }
        let mut sides = [32, 64];
        if ROW_BYTES / size > sides[0] && shortest >= sides[1] {
            sides.reverse();
        }
        let run = (16 / size).min(LONGEST_RUN);
        let all = sides.into_iter().flat_map(|side| [256, 128, 64].map(|group_size| (side, group_size)));
        let fits = |&(side, group_size): &(usize, usize)| {
            4 * side * (side + 1) * loads.len() <= target.limits.shared_bytes as usize
                && group_size <= (side * side / run).min(target.limits.group_size as usize)
        };
        all.filter(fits)
            .map(|(side, group_size)| Transpose { lines: lines.clone(), loads: loads.clone(), side, run, group_size })
            .collect()
    }

    fn others(&self, stage: &Stage) -> Line {
        Line::new(
            stage,
            bits(stage.all_axes()).filter(|axis| self.lines.iter().all(|line| line.axes != [*axis])).collect(),
        )
    }

    pub fn groups(&self, stage: &Stage) -> Size {
        self.lines.iter().map(|line| line.length.div_ceil(self.side)).product::<Size>() * self.others(stage).length
    }

    pub fn body(&self, lowering: Lowering<'_>, grid: Grid) {
        let Lowering { builder, stage, .. } = lowering;
        let (lane, mut number) = (builder.lane(self.group_size, false), group_number(builder, grid));
        let is_live = (grid.rows != 1).then(|| builder.is_below(number, self.groups(stage)));
        let corner = [0, 1].map(|at| {
            builder.take_digit(&mut number, self.lines[at].length.div_ceil(self.side)).times(builder, self.side)
        });
        let (scope, tilings) = (
            Scope::new(lowering).moved(&self.others(stage).axes, number),
            [0, 1].map(|at| self.lines[at].in_runs(stage, self.run)),
        );
        // The invocation's points, in runs along one of the lines, each with its place in shared memory.
        let share = |along: usize| {
            let (origin, mut points) = (Point::first(scope.tiled_by(&tilings[along])), Vec::new());
            for done in (0..self.side * self.side / self.run).step_by(self.group_size) {
                let [run, across] = Position::digits(builder, lane, self.group_size, done, self.side / self.run);
                let row = origin.along(&self.lines[1 - along], across.plus(builder, corner[1 - along], 1), self.side);
                for within in (0..self.run).map(|at| run.times(builder, self.run).shifted(at as i64)) {
                    let [read, written] = if along == 0 { [within, across] } else { [across, within] };
                    // An odd pitch keeps a column out of its own banks.
                    let index = written.plus(builder, read, self.side + 1).id(builder);
                    points.push((
                        row.along(&self.lines[along], within.plus(builder, corner[along], 1), self.side),
                        index,
                    ));
                }
            }
            points
        };
        let squares =
            Vec::from_iter(self.loads.iter().map(|&load| (load, builder.shared(WORD, self.side * (self.side + 1)))));
        let mut read = share(0);
        read.iter_mut().for_each(|(point, _)| point.prefetch(self.loads.iter().copied()));
        for (mut point, index) in read {
            squares.iter().for_each(|(load, square)| {
                square.write(builder, index, builder.stored(point.scope.value(*load, &point.at)))
            });
        }
        builder.barrier();
        for tile in share(1).chunks(self.lines[1].run(&tilings[1])) {
            let Point { mut scope, is_inside, .. } = tile[0].0.clone();
            for ((point, index), (load, square)) in
                tile.iter().flat_map(|each| squares.iter().map(move |square| (each, square)))
            {
                scope.give(*load, &point.at, builder.loaded(square.read(builder, *index), stage.values[*load].dtype));
            }
            let points = Vec::from_iter(tile.iter().map(|each| each.0.at.clone()));
            builder.when(builder.both(is_live, is_inside), || finish_tile(&mut scope, &points, Vec::new(), None));
        }
    }
}
