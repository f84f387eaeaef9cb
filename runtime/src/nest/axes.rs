//! Settles a pass's axes: in the output's memory order, with neighbours merged.

use std::cmp::Reverse;

use super::{Access, Axis, Kind, Order, Pass};

impl Pass {
    /// The pass over the first points of each axis. An axis that is cut must not have its coordinate read.
    pub fn over(&self, extents: &[usize]) -> Pass {
        let mut pass = self.clone();
        pass.axes.iter_mut().zip(extents).for_each(|(axis, &extent)| axis.extent = extent);
        pass.settle_axes();
        pass
    }

    pub fn refresh_dependences(&mut self) {
        for id in 0..self.values.len() {
            (self.values[id].axes, self.values[id].reads_data) = self.dependence(&self.values[id].kind);
        }
    }

    pub(super) fn settle_axes(&mut self) {
        self.drop_unused_values();
        let mut order = Vec::from_iter((0..self.axes.len()).filter(|&axis| self.axes[axis].extent > 1));
        if let Some(store) = self.store.as_ref().filter(|_| self.axes.iter().all(|axis| axis.order == Order::Parallel))
        {
            order.sort_by_key(|&axis| Reverse(store.access.strides[axis].unsigned_abs()));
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
        let renumber = |access: &mut Access| {
            access.strides = merged.iter().map(|&(_, old)| access.strides[old]).collect();
            access.strides.resize(merged.len().max(1), 0);
        };
        self.store.iter_mut().for_each(|store| renumber(&mut store.access));
        for value in &mut self.values {
            match &mut value.kind {
                Kind::Load(access) => renumber(access),
                Kind::Coordinate(axis) => *axis = merged.iter().position(|&(_, old)| old == *axis).unwrap_or_default(),
                _ => {}
            }
        }
        self.axes = merged.into_iter().map(|(axis, _)| axis).collect();
        self.axes.resize(self.axes.len().max(1), Axis { extent: 1, order: Order::Parallel });
        self.refresh_dependences();
    }

    fn can_merge(&self, outer: usize, inner: usize) -> bool {
        let continues = |access: &Access| {
            access.strides[inner].checked_mul(self.axes[inner].extent as i64) == Some(access.strides[outer])
        };
        self.axes[outer].order == self.axes[inner].order
            && !self.reads_coordinate(outer)
            && !self.reads_coordinate(inner)
            && self.accesses().all(continues)
    }

    pub(super) fn used_values(&self) -> Vec<bool> {
        let mut is_used = vec![false; self.values.len()];
        self.roots().for_each(|id| is_used[id] = true);
        for id in (0..self.values.len()).rev() {
            if is_used[id] {
                self.values[id].kind.operands().into_iter().for_each(|operand| is_used[operand] = true);
            }
        }
        is_used
    }

    /// Drops the values that nothing reads, such as coordinates that became strides.
    pub fn drop_unused_values(&mut self) {
        self.rebuild(Vec::new(), |_, value, values, _| super::appended(value, values));
    }
}
