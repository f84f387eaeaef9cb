//! Lines up the axes of stages that reach the same buffer.
//!
//! An access *covers* a buffer if its axes are the digits of the elements' positions. Any other access to that buffer
//! then says, digit by digit, which point of the covering stage it means.

use super::{Access, AxisKind, Linear, Stage};

/// An axis of a stage, as a digit of a position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Digit {
    pub stride: i64,
    pub extent: usize,
    pub axis: usize,
}

impl Digit {
    /// The stride of the next digit.
    pub fn end(self) -> i64 {
        self.stride * self.extent as i64
    }

    /// This digit of a distance, with that distance's sign.
    fn of(self, distance: i64) -> i64 {
        distance % self.end() / self.stride
    }
}

impl Stage {
    /// The axes that move `access`, finest first, if it covers the first `length` elements of its buffer.
    pub(crate) fn digits(&self, access: &Access, length: usize) -> Option<Vec<Digit>> {
        let digit = |axis: usize| Digit { stride: access.strides[axis], extent: self.axes[axis].extent, axis };
        let mut digits =
            Vec::from_iter((0..self.axes.len()).map(digit).filter(|digit| digit.stride != 0 && digit.extent > 1));
        digits.sort_unstable_by_key(|digit| digit.stride);
        let end = digits.iter().try_fold(1, |end, digit| (digit.stride == end).then(|| digit.end()))?;
        let covers = end == length as i64 && access.base.literal() == Some(0) && access.subscripts.is_empty();
        covers.then_some(digits)
    }

    /// The axis that would have to be split, and the extent of its inner part, for a digit to start at `stride`.
    pub(crate) fn cut_for(&self, access: &Access, stride: i64) -> Option<(usize, usize)> {
        let step = |axis: usize| access.strides[axis].abs();
        let end = |axis: usize| step(axis) * self.axes[axis].extent as i64;
        let axis = (0..self.axes.len()).find(|&axis| step(axis) < stride && stride < end(axis))?;
        // A value along one axis can be a table, and one along two cannot.
        let can_split = !self.reads_coordinate(axis) && self.axes[axis].kind != AxisKind::Scanned;
        (can_split && stride % step(axis) == 0 && end(axis) % stride == 0)
            .then(|| (axis, (stride / step(axis)) as usize))
    }

    /// Splits inner axes, where it can, so that each access to `buffer` has a digit at each of `strides`.
    pub(crate) fn split_at(&mut self, buffer: usize, strides: impl IntoIterator<Item = i64>) {
        for stride in strides {
            for at in 0..self.accesses().count() {
                let access = self.accesses().nth(at).filter(|access| access.buffer == buffer);
                let cut = access.and_then(|access| self.cut_for(access, stride));
                if let Some((axis, inner)) = cut.filter(|&(axis, _)| self.axes[axis].outer.is_none()) {
                    self.split_axis(axis, inner);
                }
            }
        }
    }

    /// For each axis of `covering`, whose access has these digits: its coordinate where it reaches the element that
    /// `access` does here. `None` if that is not linear.
    pub(crate) fn coordinates_of(&self, access: &Access, covering: &Stage, digits: &[Digit]) -> Option<Vec<Linear>> {
        if !access.subscripts.is_empty() {
            return None;
        }
        let mut coordinates = vec![Linear::fixed(0, self.axes.len()); covering.axes.len()];
        for &digit in digits {
            let slopes = access.strides.iter().map(|&stride| digit.of(stride)).collect();
            let coordinate = Linear { base: access.base.map(|distance| digit.of(distance)), slopes };
            // A coordinate that would leave its range carries into the next digit.
            if !coordinate.range(&self.axes).is_below(digit.extent) {
                return None;
            }
            coordinates[digit.axis] = coordinate;
        }
        Some(coordinates)
    }
}
