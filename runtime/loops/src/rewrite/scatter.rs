//! Splits a write that combines. Its points that may share an element go in order, so no result depends on the threads.

use oploom_graph::Size;
use oploom_ir::bits;

use super::split::{Splitting, in_full_chunks, split_reduction};
use crate::{Access, Axis, AxisKind, Buffer, Buffers, Linear, Stage, Store};

/// The stage over `count` chunks of an axis from `start` on, each of `length` points. A new first axis counts them.
fn in_chunks(stage: &Stage, axis: usize, [start, count, length]: [Size; 3]) -> Stage {
    let mut axes = [&[Axis::new(count, AxisKind::Parallel)], &stage.axes[..]].concat();
    axes[axis + 1].extent = length;
    let mut coordinates = Linear::coordinates(axes.len());
    let chunk = coordinates.remove(0);
    coordinates[axis].add(&chunk, length);
    coordinates[axis].base.constant += start;
    stage.substituted(axes, coordinates)
}

/// The number of elements that the store can reach, if they are the first of its buffer and have no gaps.
fn reached(stage: &Stage, store: &Access) -> Option<Size> {
    let picked = store.subscripts.iter().map(|subscript| (subscript.stride, subscript.size));
    let (mut steps, mut length) = (Vec::from_iter(picked.chain(store.linear().steps(&stage.axes))), Size::ONE);
    steps.retain(|step| step.1 != 1);
    while !steps.is_empty() {
        length *= steps.swap_remove(steps.iter().position(|step| step.0 == length)?).1;
    }
    (store.base.literal() == Some(0)).then_some(length)
}

/// Gives each chunk of the points a copy of the tensor, so that they run side by side: the stages that fill the copies, write
/// to them and combine them, and one for the points left over. `None` unless the stage has many points for each element.
pub fn split_scatter(stage: &Stage, splitting: &Splitting, buffers: &mut impl Buffers) -> Option<Vec<Stage>> {
    let (reduction, Store { access, value }) = (stage.combines?, stage.store.as_ref()?);
    let (axis, elements, dtype) =
        (bits(stage.serial_axes()).next()?, reached(stage, access)?, stage.values[*value].dtype);
    let ([fewest_points, for_each_element], extent) = (splitting.scatter_points, stage.axes[axis].extent);
    let wanted = fewest_points.max(elements.estimate().saturating_mul(for_each_element));
    let length = wanted.div_ceil(stage.points_along(stage.all_axes() & !(1 << axis)));
    if extent.decide_at_most(length.saturating_mul(2).min(i64::MAX as usize)) {
        return None;
    }
    let whole = in_full_chunks(extent, length);
    let count = whole.div_floor(length);
    let copies = buffers.add(Buffer::flat("partials", dtype, count * elements));

    let mut fill = Stage::over(vec![Axis::new(count * elements, AxisKind::Parallel)]);
    let identity = fill.constant(reduction.identity(dtype), dtype);
    fill.store = Some(Store { access: Access::at(copies, Linear::coordinate(0, 1)), value: identity });

    let mut scatter = in_chunks(stage, axis, [Size::ZERO, count, length.into()]);
    let to = &mut scatter.store.as_mut()?.access;
    (to.buffer, to.strides[0]) = (copies, elements);
    scatter.settle();

    let mut total = Stage::over(vec![Axis::new(elements, AxisKind::Parallel), Axis::new(count, AxisKind::Reduced)]);
    let own = Access::at(access.buffer, Linear::coordinate(0, 2));
    let copy = total.load(Access::at(copies, Linear::dense(&total.axes, &[1, 0])), dtype);
    let (all, before) = (total.reduce(reduction, copy), total.load(own.clone(), dtype));
    total.store = Some(Store { access: own, value: total.apply(reduction.func(), vec![before, all], dtype) });
    total.settle();

    let mut stages = vec![fill];
    stages.extend(cut_scatter(&scatter, splitting.serial_points).unwrap_or(vec![scatter]));
    stages.extend(split_reduction(&total, splitting, buffers).unwrap_or(vec![total]));
    if whole != extent {
        let mut rest = in_chunks(stage, axis, [whole, Size::ONE, extent - whole]);
        rest.settle();
        stages.extend(cut_scatter(&rest, splitting.serial_points).unwrap_or(vec![rest]));
    }
    Some(stages)
}

/// Pieces that follow one another, in each of which at most `most_points` go in order. `None` unless the stage has more.
pub fn cut_scatter(stage: &Stage, most_points: usize) -> Option<Vec<Stage>> {
    let serial = stage.serial_axes();
    let axis = bits(serial).next().filter(|_| stage.combines.is_some() && most_points != usize::MAX)?;
    if stage.size_along(serial).decide_at_most(most_points) {
        return None;
    }
    let (extent, inner) = (stage.axes[axis].extent, stage.size_along(serial & !(1 << axis)).pin() as usize);
    let (length, mut start, mut stages) = ((most_points / inner).max(1), Size::ZERO, Vec::new());
    while start != extent {
        let length = if (extent - start).decide_at_most(length) { extent - start } else { length.into() };
        let mut piece = in_chunks(stage, axis, [start, Size::ONE, length.classed()]);
        piece.settle();
        stages.extend(cut_scatter(&piece, most_points).unwrap_or(vec![piece]));
        start += length;
    }
    Some(stages)
}
