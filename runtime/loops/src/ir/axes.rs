//! Orders, merges and splits a stage's axes.

use std::cmp::Reverse;

use oploom_graph::Size;

use super::{Access, Axis, AxisKind, Form, Kind, Linear, Stage};

impl Stage {
    /// Whether a value is the coordinate along this axis.
    pub fn reads_coordinate(&self, axis: usize) -> bool {
        self.values.iter().any(|value| value.kind == Kind::Coordinate(axis))
    }

    /// Tidies the stage, puts a map's axes in its result's memory order, and merges neighbours.
    pub fn settle(&mut self) {
        self.tidy();
        let mut order = Vec::from_iter((0..self.axes.len()).filter(|&axis| self.axes[axis].extent != 1));
        if let Some(stored) = self.stored().filter(|_| self.is_map()) {
            order.sort_by_key(|&axis| Reverse(stored.strides[axis].estimate()));
        }
        // Each new axis, and the innermost old axis in it, whose strides it keeps.
        let mut merged: Vec<(Axis, usize)> = Vec::new();
        for inner in order {
            match merged.last_mut() {
                Some((axis, outer)) if self.can_merge(*outer, inner) => {
                    axis.extent *= self.axes[inner].extent;
                    *outer = inner;
                }
                _ => merged.push((self.axes[inner], inner)),
            }
        }
        for access in self.accesses_mut() {
            access.strides = merged.iter().map(|&(_, old)| access.strides[old]).collect();
            access.strides.resize(merged.len().max(1), Size::ZERO);
        }
        for value in &mut self.values {
            if let Kind::Coordinate(axis) = &mut value.kind {
                *axis = merged.iter().position(|&(_, old)| old == *axis).unwrap_or_default();
            }
        }
        self.axes = merged.into_iter().map(|(axis, _)| axis).collect();
        self.axes.resize(self.axes.len().max(1), Axis::new(1, AxisKind::Parallel));
        self.refresh_dependences();
        if self.total().is_none() {
            self.form = Form::Plain;
        }
    }

    fn can_merge(&self, outer: usize, inner: usize) -> bool {
        let continues = |access: &Access| access.strides[inner] * self.axes[inner].extent == access.strides[outer];
        let is_plain = |axis: usize| {
            self.axes[axis].outer.is_none() && !self.reads_coordinate(axis) && self.live_axis() != Some(axis)
        };
        self.axes[outer].kind == self.axes[inner].kind
            && is_plain(outer)
            && is_plain(inner)
            && self.accesses().all(continues)
    }

    /// Makes two axes of one whose coordinate is not read. The second has the extent `inner`.
    pub(crate) fn split_axis(&mut self, axis: usize, inner: Size) {
        self.axes[axis].extent = self.axes[axis].extent.div_rem(inner).0;
        self.axes.insert(axis + 1, Axis { extent: inner, ..self.axes[axis] });
        for access in self.accesses_mut() {
            access.strides.insert(axis, access.strides[axis] * inner);
        }
        for value in &mut self.values {
            if let Kind::Coordinate(read) = &mut value.kind {
                *read += usize::from(*read > axis);
            }
        }
        self.refresh_dependences();
    }

    /// The stage's axes without those of a mask, and each of its own coordinates among them.
    pub fn without_axes(&self, mask: u64) -> (Vec<Axis>, Vec<Linear>) {
        let kept = Vec::from_iter((0..self.axes.len()).filter(|axis| mask >> axis & 1 == 0));
        let coordinate = |axis: usize| match kept.binary_search(&axis) {
            Ok(place) => Linear::coordinate(place, kept.len()),
            Err(_) => Linear::fixed(0, kept.len()),
        };
        (kept.iter().map(|&axis| self.axes[axis]).collect(), (0..self.axes.len()).map(coordinate).collect())
    }
}
