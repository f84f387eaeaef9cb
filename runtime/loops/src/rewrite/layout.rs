//! Chooses the axis that a contraction's or a window's vectors run along, and lays buffers out to suit it.

use oploom_graph::Size;
use oploom_ir::bits;

use crate::{Access, Axis, AxisKind, Buffer, BufferId, Form, Linear, Stage};

/// Fewer channels than this would leave most of a vector empty.
const FEWEST_CHANNELS: usize = 8;
/// This many fill any vector.
const FULL_VECTOR: usize = 16;
/// A window that steps through rows this long one element at a time is quick as it is.
const LONG_ROW: usize = 64;

/// One dimension of a dense buffer.
#[derive(Clone, Copy)]
pub struct Channels {
    /// The distance from one to the next.
    pub stride: Size,
    /// Their number.
    pub count: Size,
}

impl Buffer {
    /// The dimensions of its shape that have more than one element, the innermost first.
    fn dimensions(&self) -> impl Iterator<Item = Channels> {
        let mut next = Size::ONE;
        self.shape.iter().rev().filter(|&&count| count != 1).map(move |&count| {
            let stride = next;
            next *= count;
            Channels { stride, count }
        })
    }
}

/// The stage, with this axis after its other free ones.
fn with_innermost(stage: &Stage, axis: usize) -> Stage {
    let mut order = Vec::from_iter(0..stage.axes.len());
    order.sort_by_key(|&each| (stage.axes[each].kind == AxisKind::Reduced, each == axis));
    let mut coordinates = Linear::coordinates(order.len());
    for (new, &old) in order.iter().enumerate() {
        coordinates[old] = Linear::coordinate(new, order.len());
    }
    stage.substituted(order.iter().map(|&old| stage.axes[old]).collect(), coordinates)
}

/// If just one factor is constant: the free axes that it varies along, and those of them that the other does not.
pub fn axes_of_weights(stage: &Stage, is_constant: impl Fn(BufferId) -> bool) -> Option<[u64; 2]> {
    let is_weights = |factor: usize| stage.loads_for(factor).all(|load| is_constant(load.1.buffer));
    let [a, b] = stage.factors()?;
    let [weights, data] = [[a, b], [b, a]].into_iter().find(|pair| is_weights(pair[0]) && !is_weights(pair[1]))?;
    let [weights, data] = [weights, data].map(|factor| stage.values[factor].axes & stage.free_axes());
    Some([weights, weights & !data])
}

/// Weights are packed once, so a contraction's vectors are best along an axis that only they have.
fn lanes_of_contraction(stage: &Stage, is_constant: impl Fn(BufferId) -> bool) -> Option<usize> {
    let [_, own] = axes_of_weights(stage, is_constant)?;
    let filled = |axis: usize| stage.axes[axis].extent.estimate().min(FULL_VECTOR);
    let best = bits(own).max_by_key(|&axis| filled(axis))?;
    (filled(best) >= filled(stage.lane_axis()?).min(FEWEST_CHANNELS)).then_some(best)
}

/// A window's vectors are best along an axis that it does not slide along, since they then never cross a border.
fn lanes_of_window(stage: &Stage, buffers: &[Buffer], is_constant: impl Fn(BufferId) -> bool) -> Option<usize> {
    let loads = stage.loads_for(stage.reduction()?.1).map(|load| load.1);
    let image = loads.filter(|load| !is_constant(load.buffer)).max_by_key(|load| buffers[load.buffer].bytes())?;
    let mut position = image.linear();
    for subscript in &image.subscripts {
        position.add(&stage.linear(subscript.value)?, subscript.stride);
    }
    let distance = |axis: usize| position.slopes[axis].hint().unsigned_abs() as usize;
    let extent = |axis: usize| stage.axes[axis].extent.estimate();
    let (free, taps) = (position.mask() & stage.free_axes(), position.mask() & stage.reduced_axes());
    let (nearest, farthest) = (bits(taps).map(distance).min()?, bits(taps).map(distance).max()?);
    if let Some(inside_taps) = bits(free).filter(|&axis| distance(axis) < nearest).min_by_key(|&axis| distance(axis)) {
        return Some(inside_taps).filter(|&axis| extent(axis) >= FEWEST_CHANNELS);
    } else if stage.lane_axis().is_some_and(|lanes| distance(lanes) == 1 && extent(lanes) >= LONG_ROW) {
        return None;
    }
    let beyond = buffers[image.buffer].dimensions().find(|dimension| dimension.stride.estimate() > farthest)?;
    bits(free).find(|&axis| position.slopes[axis] == beyond.stride && extent(axis) >= FEWEST_CHANNELS)
}

/// The contraction or the window with its vectors along its channels, if they are not there and would be better so.
pub fn with_lanes_on_channels(
    stage: &Stage,
    buffers: &[Buffer],
    is_constant: impl Fn(BufferId) -> bool,
) -> Option<Stage> {
    let lanes = match stage.form {
        Form::Plain => None,
        Form::Contraction => lanes_of_contraction(stage, is_constant),
        Form::Window => lanes_of_window(stage, buffers, is_constant),
    };
    lanes.filter(|&lanes| Some(lanes) != stage.lane_axis()).map(|lanes| with_innermost(stage, lanes))
}

impl Channels {
    /// The dimension of the buffer that an axis of the stage writes along, if that is not its innermost. It takes in the
    /// axes of `groups` that go on where it ends.
    pub fn written_along(stage: &Stage, axis: usize, groups: u64, buffer: &Buffer) -> Option<Channels> {
        let strides = &stage.stored()?.strides;
        let stride = Some(strides[axis]).filter(|stride| stride.hint() > 1)?;
        let whole = buffer.dimensions().find(|dimension| dimension.stride == stride);
        let mut count = whole.map_or(stage.axes[axis].extent, |dimension| dimension.count);
        while let Some(outer) = bits(groups).find(|&outer| outer != axis && strides[outer] == stride * count) {
            count *= stage.axes[outer].extent;
        }
        buffer.length.exact_div(stride * count).map(|_| Channels { stride, count })
    }

    /// The access, if these channels were the innermost dimension of its buffer. `None` if strides cannot say that.
    fn moved(self, access: &Access, axes: &[Axis]) -> Option<Access> {
        // A subscript moves the access as an axis of its size would.
        let (mut axes, mut inner) = (axes.to_vec(), access.linear());
        axes.extend(access.subscripts.iter().map(|subscript| Axis::new(subscript.size, AxisKind::Parallel)));
        inner.slopes.extend(access.subscripts.iter().map(|subscript| subscript.stride));
        let mut take = |stride: Size| {
            let digit = inner.map(|distance| distance.div_rem(stride).0);
            inner.add(&digit, -stride);
            digit
        };
        let (outer, mut position) = (take(self.stride * self.count), take(self.stride));
        if !position.is_within(&axes, self.count) || !inner.is_within(&axes, self.stride) {
            return None;
        }
        position.add(&inner, self.count);
        position.add(&outer, self.stride * self.count);
        let mut subscripts = access.subscripts.clone();
        for (subscript, stride) in subscripts.iter_mut().zip(position.slopes.split_off(access.strides.len())) {
            subscript.stride = stride;
        }
        Some(Access { subscripts, ..Access::at(access.buffer, position) })
    }

    /// The stage, if these channels were the innermost dimension of `buffer`.
    pub fn made_innermost(self, stage: &Stage, buffer: BufferId) -> Option<Stage> {
        let mut stage = stage.clone();
        stage.split_at(buffer, [self.stride, self.stride * self.count]);
        let axes = stage.axes.clone();
        for access in stage.accesses_mut().filter(|access| access.buffer == buffer) {
            *access = self.moved(access, &axes)?;
        }
        Some(stage)
    }
}
