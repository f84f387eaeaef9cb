//! Lines up the axes of stages that reach the same buffer.
//!
//! An access *covers* a buffer if its axes are the digits of the elements' positions. Any other access to that buffer
//! then says, digit by digit, which point of the covering stage it means.

use oploom_graph::Size;

use super::{Access, AxisKind, Linear, Stage};

/// An axis of a stage, as a digit of a position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Digit {
    pub stride: Size,
    pub extent: Size,
    pub axis: usize,
}

impl Digit {
    /// The stride of the next digit.
    pub fn end(self) -> Size {
        self.stride * self.extent
    }
}

impl Stage {
    /// The axes that move `access`, finest first, if it covers the first `length` elements of its buffer.
    pub(crate) fn digits(&self, access: &Access, length: Size) -> Option<Vec<Digit>> {
        let digit = |axis: usize| Digit { stride: access.strides[axis], extent: self.axes[axis].extent, axis };
        let mut left =
            Vec::from_iter((0..self.axes.len()).map(digit).filter(|each| each.stride != 0 && each.extent != 1));
        let (mut digits, mut end) = (Vec::new(), Size::ONE);
        while !left.is_empty() {
            let next = left.swap_remove(left.iter().position(|digit| digit.stride == end)?);
            end = next.end();
            digits.push(next);
        }
        let covers = end == length && access.base.literal() == Some(0) && access.subscripts.is_empty();
        covers.then_some(digits)
    }

    /// The axis that would have to be split, and the extent of its inner part, for a digit to start at `stride`.
    pub(crate) fn cut_for(&self, access: &Access, stride: Size) -> Option<(usize, Size)> {
        let cut = |axis: usize| {
            let inner = stride.exact_div(access.strides[axis].abs()?).filter(|&inner| inner != 1)?;
            self.axes[axis].extent.exact_div(inner).filter(|&outer| outer != 1).map(|_| (axis, inner))
        };
        // A value along one axis can be a table, and one along two cannot.
        let can_split =
            |&(axis, _): &(usize, Size)| !self.reads_coordinate(axis) && self.axes[axis].kind != AxisKind::Scanned;
        (0..self.axes.len()).find_map(cut).filter(can_split)
    }

    /// Splits inner axes, where it can, so that each access to `buffer` has a digit at each of `strides`.
    pub(crate) fn split_at(&mut self, buffer: usize, strides: impl IntoIterator<Item = Size>) {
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
        let mut rest = access.linear();
        for &digit in digits.iter().rev() {
            let coordinate = rest.map(|distance| distance.div_rem(digit.stride).0);
            rest.add(&coordinate, -digit.stride);
            // A coordinate that would leave its range carries into the next digit.
            if !coordinate.is_within(&self.axes, digit.extent) {
                return None;
            }
            coordinates[digit.axis] = coordinate;
        }
        Some(coordinates)
    }
}
