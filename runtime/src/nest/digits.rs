//! Lines up the axes of passes that reach the same buffer.
//!
//! An access *covers* a buffer if its axes are the digits of the elements' positions. Two passes that cover one
//! buffer have the same axes once each is split where the other's digits start.

use super::{Access, Axis, Kind, Pass};

/// An axis of a pass, as a digit of a position.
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
}

impl Pass {
    /// The axes that move `access`, finest first, if it covers the first `length` elements of its buffer.
    pub fn digits(&self, access: &Access, length: usize) -> Option<Vec<Digit>> {
        let all = self.axes.iter().zip(&access.strides).enumerate();
        let all = all.map(|(axis, (&Axis { extent, .. }, &stride))| Digit { stride, extent, axis });
        let mut digits = Vec::from_iter(all.filter(|digit| digit.stride != 0 && digit.extent > 1));
        digits.sort_unstable_by_key(|digit| digit.stride);
        let end = digits.iter().try_fold(1, |end, digit| (digit.stride == end).then(|| digit.end()))?;
        (end == length as i64 && access.base == 0 && access.terms.is_empty()).then_some(digits)
    }

    pub fn reads_coordinate(&self, axis: usize) -> bool {
        self.values.iter().any(|value| matches!(value.kind, Kind::Coordinate(read) if read == axis))
    }

    /// The axis that would have to be split, and the extent of its inner part, for a digit to start at `stride`.
    pub fn cut_for(&self, access: &Access, stride: i64) -> Option<(usize, usize)> {
        let end = |axis: usize| access.strides[axis] * self.axes[axis].extent as i64;
        let axis = (0..self.axes.len()).find(|&axis| access.strides[axis] < stride && stride < end(axis))?;
        (stride % access.strides[axis] == 0 && end(axis) % stride == 0 && !self.reads_coordinate(axis))
            .then(|| (axis, (stride / access.strides[axis]) as usize))
    }

    /// Makes two axes of one whose coordinate is not read. The second has the extent `inner`.
    pub fn split_axis(&mut self, axis: usize, inner: usize) {
        self.axes[axis].extent /= inner;
        self.axes.insert(axis + 1, Axis { extent: inner, ..self.axes[axis] });
        for access in self.accesses_mut() {
            access.strides.insert(axis, access.strides[axis] * inner as i64);
        }
        for value in &mut self.values {
            if let Kind::Coordinate(read) = &mut value.kind {
                *read += usize::from(*read > axis);
            }
        }
        self.refresh_dependences();
    }

    /// Splits axes, where it can, so that the access that `pick` gives has a digit at each of `strides`.
    pub fn split_at(&mut self, pick: impl Fn(&Pass) -> Option<&Access>, strides: impl IntoIterator<Item = i64>) {
        for stride in strides {
            if let Some((axis, inner)) = pick(self).and_then(|access| self.cut_for(access, stride)) {
                self.split_axis(axis, inner);
            }
        }
    }

    /// `read` as an access to `source`, given that the buffer it reads is a copy of `source` with these digits.
    pub fn read_through(&self, read: &Access, digits: &[Digit], source: &Access) -> Option<Access> {
        let mut through = Access { buffer: source.buffer, base: source.base + read.base, ..read.clone() };
        if digits.iter().all(|digit| source.strides[digit.axis] == digit.stride) {
            return Some(through);
        }
        // A copy that turns rows into columns is worth making.
        (read.terms.is_empty() && source.strides[digits.first()?.axis] == 1).then_some(())?;
        let figure = |position: i64, digit: &Digit| position % digit.end() / digit.stride;
        let moved = |position: i64| digits.iter().map(|d| figure(position, d) * source.strides[d.axis]).sum::<i64>();
        let never_carries = |digit: &Digit| {
            let steps =
                read.strides.iter().zip(&self.axes).map(|(&by, axis)| figure(by, digit) * (axis.extent as i64 - 1));
            figure(read.base, digit) + steps.sum::<i64>() < digit.extent as i64
        };
        (read.strides.iter().all(|&stride| stride >= 0) && digits.iter().all(never_carries)).then_some(())?;
        through.base = source.base + moved(read.base);
        through.strides.iter_mut().for_each(|stride| *stride = moved(*stride));
        Some(through)
    }
}
