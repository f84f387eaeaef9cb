//! The distances that the loops of a contraction or a window keep track of.

use oploom_loops::rewrite::MOST_BOUNDS;

/// The most operands of an epilogue.
pub(super) const MOST_OPERANDS: usize = 6;

/// The positions in [`Offsets`].
pub(super) const FIRST: usize = 0;
pub(super) const SECOND: usize = 1;
pub(super) const RESULT: usize = 2;
pub(super) const BOUNDS: usize = 3;
pub(super) const OPERANDS: usize = BOUNDS + MOST_BOUNDS;
pub(super) const TRACKS: usize = OPERANDS + MOST_OPERANDS;

/// A distance in bytes within each factor and within the result; then one along each axis that a window can leave; and
/// then one in bytes within each operand of the epilogue.
pub(super) type Offsets = [isize; TRACKS];

/// An axis, and how far one step along it goes.
#[derive(Clone, Copy)]
pub(super) struct Dimension {
    pub extent: usize,
    pub strides: Offsets,
}

impl Dimension {
    pub const POINT: Dimension = Dimension { extent: 1, strides: [0; TRACKS] };
}

#[inline(always)]
pub(super) fn moved(start: &Offsets, strides: &Offsets, by: usize) -> Offsets {
    std::array::from_fn(|track| start[track] + strides[track] * by as isize)
}

pub(super) fn count(dimensions: &[Dimension]) -> usize {
    dimensions.iter().map(|dimension| dimension.extent).product()
}

/// The offsets of the point at this row-major position.
#[inline(always)]
pub(super) fn point(start: &Offsets, dimensions: &[Dimension], mut position: usize) -> Offsets {
    let mut offsets = *start;
    for dimension in dimensions.iter().rev() {
        offsets = moved(&offsets, &dimension.strides, position % dimension.extent);
        position /= dimension.extent;
    }
    offsets
}

/// The offsets of every point.
pub(super) fn points(dimensions: &[Dimension]) -> impl Iterator<Item = Offsets> {
    (0..count(dimensions)).map(|position| point(&[0; TRACKS], dimensions, position))
}

/// One of the offsets of every point.
pub(super) fn listed(dimensions: &[Dimension], track: usize) -> Vec<isize> {
    offsets_along(dimensions.iter().map(|dimension| (dimension.extent, dimension.strides[track])))
}

/// The offset of every point of some axes, each an extent and a stride.
pub(super) fn offsets_along(axes: impl IntoIterator<Item = (usize, isize)>) -> Vec<isize> {
    axes.into_iter().fold(vec![0], |outer, (extent, stride)| {
        let mut offsets = Vec::with_capacity(outer.len() * extent);
        outer.iter().for_each(|start| offsets.extend((0..extent as isize).map(|at| start + at * stride)));
        offsets
    })
}
