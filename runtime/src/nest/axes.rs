//! Settles a pass's axes: in the output's memory order, with neighbours merged.

use std::cmp::Reverse;

use oploom_ir::Scalar;

use super::{Access, Axis, Kind, Order, Pass};

impl Pass {
    pub(super) fn settle_axes(&mut self) {
        self.drop_unused_values();
        let mut order = Vec::from_iter(0..self.axes.len());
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
        for id in 0..self.values.len() {
            match &mut self.values[id].kind {
                Kind::Load(access) => renumber(access),
                Kind::Coordinate(axis) => *axis = merged.iter().position(|&(_, old)| old == *axis).unwrap_or_default(),
                _ => {}
            }
            self.values[id].axes = self.dependence(&self.values[id].kind).0;
        }
        self.axes = merged.into_iter().map(|(axis, _)| axis).collect();
        self.axes.resize(self.axes.len().max(1), Axis { extent: 1, order: Order::Parallel });
    }

    fn can_merge(&self, outer: usize, inner: usize) -> bool {
        let is_read = |axis| self.values.iter().any(|value| matches!(value.kind, Kind::Coordinate(a) if a == axis));
        let continues = |access: &Access| {
            access.strides[inner].checked_mul(self.axes[inner].extent as i64) == Some(access.strides[outer])
        };
        self.axes[outer].order == self.axes[inner].order
            && !is_read(outer)
            && !is_read(inner)
            && self.accesses().all(continues)
    }

    /// Blanks the values that nothing reads, such as coordinates that became strides.
    fn drop_unused_values(&mut self) {
        let mut is_used = vec![false; self.values.len()];
        self.roots().for_each(|id| is_used[id] = true);
        for id in (0..self.values.len()).rev() {
            if is_used[id] {
                self.values[id].kind.operands().into_iter().for_each(|operand| is_used[operand] = true);
            } else {
                self.values[id].kind = Kind::Constant(Scalar::Int(0));
            }
        }
    }
}
