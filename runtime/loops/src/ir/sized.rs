//! Gives the open sizes of the IR the values of one run.

use oploom_graph::{Size, Values};

use super::{Access, Axis, AxisKind, Buffer, Kernel, Kind, Linear, Stage, Test};

impl Stage {
    /// Each size in it, apart from those that are values.
    fn sizes_mut(&mut self, mut visit: impl FnMut(&mut Size)) {
        self.axes.iter_mut().for_each(|axis| visit(&mut axis.extent));
        for access in self.accesses_mut() {
            let subscripts = access.subscripts.iter_mut().flat_map(|each| [&mut each.stride, &mut each.size]);
            access.base.sizes_mut().chain(&mut access.strides).chain(subscripts).for_each(&mut visit);
        }
        for value in &mut self.values {
            if let Kind::Parameter(parameter) = &mut value.kind {
                visit(&mut parameter.end);
            }
        }
        for check in &mut self.checks {
            if let Test::IsWithin { size, .. } = &mut check.test {
                visit(size);
            }
        }
    }

    /// Whether it depends on an open size.
    pub fn is_open(&self) -> bool {
        let mut is_open = self.has_open_values();
        self.clone().sizes_mut(|size| is_open |= size.is_open());
        is_open
    }

    /// Whether an access reaches the same elements, in the same order, whatever the open sizes are.
    pub fn is_steady(&self, access: &Access) -> bool {
        let steps = access.linear().steps(&self.axes);
        !access.base.constant.is_open() && steps.iter().all(|(stride, count)| !stride.is_open() && !count.is_open())
    }

    /// Whether it computes with an open size.
    pub fn has_open_values(&self) -> bool {
        self.values.iter().any(|value| matches!(value.kind, Kind::Open(_)))
    }

    /// The same stage in one run. Its ranges are still those of any run.
    fn sized(&self, values: &Values) -> Stage {
        let mut stage = self.clone();
        stage.sizes_mut(|size| *size = size.bound(values));
        for value in &mut stage.values {
            if let Kind::Open(symbol) = value.kind {
                value.kind = Kind::Constant(values.of(symbol));
            }
        }
        stage
    }

    /// A [sized](Kernel::sized) stage as if it had been planned for those sizes: what they settle is folded, and an axis
    /// of one point is gone.
    pub fn refolded(&self) -> Stage {
        let single = (0..self.axes.len()).filter(|&axis| self.axes[axis].extent == 1);
        let (mut axes, mut coordinates) = self.without_axes(single.map(|axis| 1 << axis).sum());
        if axes.is_empty() {
            axes.push(Axis::new(1, AxisKind::Parallel));
            coordinates.fill(Linear::fixed(0, 1));
        }
        self.substituted(axes, coordinates)
    }
}

impl Kernel {
    /// The same kernel in one run.
    pub fn sized(&self, values: &Values) -> Kernel {
        let mut chunks = self.chunks.clone();
        chunks.iter_mut().for_each(|chunks| chunks.counter.end = chunks.counter.end.bound(values));
        Kernel {
            outer: self.outer.iter().map(|extent| extent.bound(values)).collect(),
            stages: self.stages.iter().map(|stage| stage.sized(values)).collect(),
            locals: self.locals.clone(),
            chunks,
        }
    }
}

impl Buffer {
    /// Whether it depends on an open size. Its shape may, though a reshape has fixed its length.
    pub fn is_open(&self) -> bool {
        self.length.is_open() || self.shape.iter().any(|size| size.is_open())
    }

    /// The same buffer in one run.
    pub fn sized(&self, values: &Values) -> Buffer {
        let shape = self.shape.iter().map(|size| size.bound(values)).collect();
        Buffer { length: self.length.bound(values), shape, ..*self }
    }
}
