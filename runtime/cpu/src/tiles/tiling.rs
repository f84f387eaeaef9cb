//! Cuts a stage into tiles of rows and columns, and orders the loops over them.

use oploom_ir::bits;
use oploom_loops::{Access, AxisKind, Kind, Stage};
use oploom_simd::LANES;

use super::lower::SMALLEST_TILE;
use crate::operands::Operands;

/// A strip of a gathered tensor should stay in a 512 KiB second-level cache. Narrow ones are slow:
/// each row of a strip is on a page of its own.
const STRIP_BYTES: usize = 384 << 10;

/// The lanes of a recurrence, where each is on a cache line of its own, and where they are neighbours.
const STRIDED_LANES: usize = 4 * LANES;
const NEIGHBOURING_LANES: usize = 32 * LANES;
/// The elements in a tile of a live part.
const LIVE_TILE: usize = 4 << 10;

/// A loop over tiles along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counter {
    pub axis: usize,
    /// The coordinates that one tile covers.
    pub step: usize,
    pub extent: usize,
    /// The number of tiles.
    pub count: usize,
}

impl Counter {
    fn new(axis: usize, step: usize, extent: usize) -> Counter {
        Counter { axis, step, extent, count: extent.div_ceil(step) }
    }
}

#[derive(Clone)]
pub(super) struct Tiling {
    pub column_axis: usize,
    pub width: usize,
    /// The axes that make up the rows, outermost first, with the coordinates of each that a tile covers.
    /// Only the first may be covered in part.
    pub row_axes: Vec<(usize, usize)>,
    pub rows: usize,
    /// Outermost first. Those that threads may share come before the others.
    pub counters: Vec<Counter>,
    pub parallel_counters: usize,
    /// Whether a tile can be narrower than `width`.
    pub width_varies: bool,
    /// A load whose source is packed, a strip of columns at a time.
    pub stripped: Option<Access>,
}

/// The size of the fewest equal pieces of `extent` that are at most `most`.
fn even_piece(extent: usize, most: usize) -> usize {
    extent.div_ceil(extent.div_ceil(most.max(1)))
}

/// The width of the fewest equal tiles, of whole vectors, that are about `widest` at most.
fn width_within(columns: usize, widest: usize) -> usize {
    if columns <= widest { columns } else { even_piece(columns, widest).next_multiple_of(LANES) }
}

/// Whether each total is taken along one row of one tile, however the other axes are cut.
pub(crate) fn reduces_whole_rows(stage: &Stage) -> bool {
    let last = stage.axes.len() - 1;
    let loads_by = |stride: i64| stage.loads().filter(|load| load.strides[last] == stride).count();
    stage.reduced_axes() == 1 << last
        && stage.live.is_none()
        && (2 * LANES..=SMALLEST_TILE).contains(&stage.axes[last].extent.count())
        && loads_by(1) > 0
        && loads_by(1) >= loads_by(0)
        && loads_by(1) + loads_by(0) == stage.loads().count()
}

/// The last axis; but a reduction may run along or across its rows, whichever reads memory in order.
fn column_axis(stage: &Stage, operands: &Operands<'_>) -> usize {
    let last = stage.axes.len() - 1;
    let sorts = stage.scan().is_some_and(|id| matches!(stage.values[id].kind, Kind::Sorted(..)));
    match stage.axes[last].kind {
        _ if sorts => stage.scanned_axis(),
        AxisKind::Reduced if reduces_whole_rows(stage) => None,
        AxisKind::Reduced => best_for_lanes(stage, operands, stage.all_axes()),
        _ => None,
    }
    .unwrap_or(last)
}

/// Of some axes, the one that is long enough for vectors, and along which most loads are in order.
fn best_for_lanes(stage: &Stage, operands: &Operands<'_>, axes: u64) -> Option<usize> {
    let merit = |&axis: &usize| {
        let in_order = stage
            .loads()
            .filter(|load| !operands.is_table(load.buffer))
            .map(|load| [1, 3].get(load.strides[axis].estimate()).unwrap_or(&0));
        (1 + in_order.sum::<usize>()) * stage.axes[axis].extent.count().min(LANES)
    };
    bits(axes).max_by_key(merit)
}

/// The width of the strips that suit `load`, if it picks a row for each element of a tensor that is too
/// large for the cache, and each strip would be read often enough to repay packing it.
fn strip_width(stage: &Stage, load: &Access, size: usize) -> Option<usize> {
    let (&[subscript], [.., rows, columns]) = (&load.subscripts[..], &stage.axes[..]) else { return None };
    let across_rows = load.strides.ends_with(&[0.into(), 1.into()])
        && stage.values[subscript.value].axes >> (stage.axes.len() - 2) == 0b11;
    let width = STRIP_BYTES / (subscript.size.count() * size) / LANES * LANES;
    let is_parallel = stage.axes.iter().all(|axis| axis.kind == AxisKind::Parallel);
    (across_rows
        && is_parallel
        && 4 * rows.extent.count() >= subscript.size.count()
        && (LANES..columns.extent.count() / 2).contains(&width))
    .then_some(width)
}

impl Tiling {
    /// Tiles of about `elements`. The number of threads plays no part, so it cannot change a result.
    pub fn new(stage: &Stage, operands: &Operands<'_>, elements: usize) -> Tiling {
        if let (Some(axis), false) = (stage.scanned_axis(), stage.recurrence().is_empty()) {
            return Tiling::of_recurrence(stage, operands, axis);
        } else if let Some((axis, ends)) = stage.live_axis().zip(stage.live) {
            return Tiling::of_live_part(
                stage,
                operands,
                axis,
                ends.iter().fold(0, |axes, &end| axes | stage.values[end].axes),
            );
        }
        let column_axis = column_axis(stage, operands);
        let columns = stage.axes[column_axis].extent.count();
        let mut others = Vec::from_iter((0..stage.axes.len()).filter(|&axis| axis != column_axis));
        // A tile holds the whole of a running sum, along its rows or down its columns.
        let scanned = stage.axes.iter().position(|axis| axis.kind == AxisKind::Scanned);
        others.sort_by_key(|&axis| Some(axis) == scanned);
        let is_ordered = !stage.may_write_twice();
        // A transposed operand is read in square blocks, so that each of its cache lines is used whole.
        let is_turned = |&axis: &usize| {
            let turns = |access: &Access| {
                access.strides[column_axis].estimate() >= LANES && access.strides[axis].estimate() == 1
            };
            is_ordered && stage.accesses().any(turns)
        };
        let fills_squares = |axis: &usize| stage.is_map() && stage.axes[*axis].extent.count() >= LANES / 2;
        let down_squares = others.iter().copied().filter(fills_squares).rfind(is_turned);
        others.sort_by_key(|&axis| Some(axis) == down_squares);
        let widest = if others.last().is_some_and(is_turned) { 4 * LANES } else { elements };
        let strip = stage
            .loads()
            .find_map(|load| Some((load, strip_width(stage, load, operands.buffers[load.buffer].dtype.size())?)));
        let widest = strip.map_or(widest, |(_, width)| width.min(widest));
        let widest = match scanned {
            Some(axis) if axis == column_axis => columns,
            Some(axis) => (elements / stage.axes[axis].extent.count() / LANES * LANES).max(LANES),
            None => widest,
        };
        let width = width_within(columns, widest);

        let (mut row_axes, mut rows) = (Vec::new(), 1);
        let mut counters = Vec::new();
        let down_columns = others.pop_if(|axis| Some(*axis) == scanned);
        if let Some(axis) = down_columns {
            rows = stage.axes[axis].extent.count();
            row_axes.push((axis, rows));
        }
        while let Some(&axis) = others.last().filter(|_| down_columns.is_none() && elements / (rows * width) >= 2) {
            let (extent, room) = (stage.axes[axis].extent.count(), elements / (rows * width));
            // Rows along a second axis need a table of offsets, which only a small tile is worth.
            if !row_axes.is_empty() && (rows * width >= 32 * LANES || down_squares.is_some()) {
                break;
            }
            let step = even_piece(extent, room);
            others.pop();
            row_axes.insert(0, (axis, step));
            rows *= step;
            if step < extent {
                counters.push(Counter::new(axis, step, extent));
                break;
            }
        }
        if width < columns {
            let at = if strip.is_some() { 0 } else { counters.len() };
            counters.insert(at, Counter::new(column_axis, width, columns));
        }

        // What a tile makes from tables along its own axes is kept while the loops inside them run.
        let is_tabled = |counter: &Counter| {
            stage.loads().any(|load| operands.is_table(load.buffer) && load.linear().mask() == 1 << counter.axis)
        };
        // So are subscripts that are the same for each point of the next axis, such as the places to sample for each channel.
        let is_shared = |counter: &Counter| {
            let mut subscripts =
                stage.loads().flat_map(|load| &load.subscripts).map(|each| stage.values[each.value].axes);
            others
                .last()
                .is_some_and(|&next| subscripts.any(|axes| axes >> counter.axis & 1 == 1 && axes >> next & 1 == 0))
        };
        let tiles_go_outside =
            is_ordered && counters.iter().any(|counter| is_tabled(counter) || (stage.is_map() && is_shared(counter)));
        let at = if tiles_go_outside { others.len().saturating_sub(1) } else { others.len() };
        let mut all = Vec::from_iter(others.iter().map(|&axis| Counter::new(axis, 1, stage.axes[axis].extent.count())));
        all.splice(at..at, counters);
        let is_parallel = |counter: &Counter| stage.axes[counter.axis].kind == AxisKind::Parallel;
        all.sort_by_key(|counter| !is_parallel(counter));
        let parallel_counters = all.partition_point(is_parallel);
        Tiling {
            column_axis,
            width,
            row_axes,
            rows,
            counters: all,
            parallel_counters,
            width_varies: !columns.is_multiple_of(width),
            stripped: strip.map(|(load, _)| load.clone()),
        }
    }

    /// Tiles with `columns` of one axis and perhaps rows along another, whose loop is innermost. The other axes go a point at a time.
    fn with_innermost(stage: &Stage, (column_axis, width): (usize, usize), rows: usize, innermost: Counter) -> Tiling {
        let step = |axis: usize| if axis == column_axis { width } else { 1 };
        let others = (0..stage.axes.len()).filter(|&axis| axis != innermost.axis);
        let mut counters =
            Vec::from_iter(others.map(|axis| Counter::new(axis, step(axis), stage.axes[axis].extent.count())));
        let is_parallel = |counter: &Counter| stage.axes[counter.axis].kind == AxisKind::Parallel;
        counters.sort_by_key(|counter| !is_parallel(counter));
        counters.push(innermost);
        Tiling {
            column_axis,
            width,
            row_axes: Vec::from_iter((rows > 1).then_some((innermost.axis, rows))),
            rows,
            parallel_counters: counters.partition_point(is_parallel),
            counters,
            width_varies: !stage.axes[column_axis].extent.count().is_multiple_of(width)
                || (column_axis == innermost.axis && width > 1),
            stripped: None,
        }
    }

    /// A tile is one step of some recurrences that go side by side.
    fn of_recurrence(stage: &Stage, operands: &Operands<'_>, axis: usize) -> Tiling {
        let columns = best_for_lanes(stage, operands, stage.all_axes() & !(1 << axis)).map_or((axis, 1), |lanes| {
            let are_neighbours = stage.accesses().all(|access| access.strides[lanes].estimate() <= 1);
            (
                lanes,
                width_within(
                    stage.axes[lanes].extent.count(),
                    if are_neighbours { NEIGHBOURING_LANES } else { STRIDED_LANES },
                ),
            )
        });
        Tiling::with_innermost(stage, columns, 1, Counter::new(axis, 1, stage.axes[axis].extent.count()))
    }

    /// The live part of `axis` is the same for a whole tile, so no tile spans the axes that it is `varying` along.
    fn of_live_part(stage: &Stage, operands: &Operands<'_>, axis: usize, varying: u64) -> Tiling {
        let column_axis = best_for_lanes(stage, operands, stage.all_axes() & !varying).unwrap_or(axis);
        let (width, extent) =
            (width_within(stage.axes[column_axis].extent.count(), LIVE_TILE), stage.axes[axis].extent.count());
        let rows = if column_axis == axis { 1 } else { (LIVE_TILE / width).clamp(1, extent) };
        Tiling::with_innermost(stage, (column_axis, width), rows, Counter { axis, step: 1, extent, count: 1 })
    }

    /// The rows and the width of the tile at these counts.
    pub fn tile_size(&self, position: &[usize]) -> (usize, usize) {
        let (mut rows, mut width) = (self.rows, self.width);
        for (counter, &count) in self.counters.iter().zip(position) {
            let left = counter.extent - count * counter.step;
            if left < counter.step && counter.axis == self.column_axis {
                width = left;
            } else if left < counter.step {
                rows = rows / counter.step * left;
            }
        }
        (rows, width)
    }

    /// Each row's offset, given each axis's stride.
    pub fn row_offsets(&self, strides: &[isize]) -> Vec<isize> {
        self.row_axes.iter().fold(vec![0], |outer, &(axis, covered)| {
            outer.iter().flat_map(|start| (0..covered as isize).map(move |at| start + at * strides[axis])).collect()
        })
    }

    /// The distance between rows, if it is always the same.
    pub fn row_stride(&self, strides: &[isize]) -> Option<isize> {
        let continues =
            |pair: &[(usize, usize)]| strides[pair[1].0].checked_mul(pair[1].1 as isize) == Some(strides[pair[0].0]);
        self.row_axes.windows(2).all(continues).then(|| self.row_axes.last().map_or(0, |&(axis, _)| strides[axis]))
    }
}
