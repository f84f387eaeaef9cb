//! Works out, at plan time, the values that vary along one axis.

use oploom_ir::Scalar;

use super::{Access, Kind, Stage, ValueId};

/// No longer table is worked out, so that planning does not follow the size of the data.
pub const LONGEST_TABLE: usize = 1 << 14;

impl Stage {
    /// The number of entries that [`Stage::tabulate`] gives. If that is open, it is more than any.
    pub fn table_length(&self, id: ValueId) -> usize {
        self.size_along(self.values[id].axes).literal().map_or(usize::MAX, |length| length as usize)
    }

    /// A [table](super::Value::is_table) at each coordinate of its axis, or a constant once.
    pub fn tabulate(&self, id: ValueId, each: impl FnMut(usize, Scalar)) {
        self.tabulate_with(id, |_, _| Scalar::Int(0), each);
    }

    /// The same for a value that also loads along that axis. `element` gives what a load finds at a coordinate.
    pub fn tabulate_with(
        &self,
        id: ValueId,
        element: impl Fn(&Access, usize) -> Scalar,
        mut each: impl FnMut(usize, Scalar),
    ) {
        let is_needed = self.reachable([id]);
        let needed = Vec::from_iter((0..=id).filter(|&at| is_needed[at]));
        let mut results = vec![Scalar::Int(0); id + 1];
        for coordinate in 0..self.table_length(id) {
            for &at in &needed {
                results[at] = match &self.values[at].kind {
                    Kind::Constant(value) => *value,
                    Kind::Apply(func, args) => {
                        let args: [_; 3] = std::array::from_fn(|n| results[args[n.min(args.len() - 1)]]);
                        func.apply(&args, self.values[at].dtype)
                    }
                    Kind::Round(operand) => results[*operand],
                    Kind::Load(access) => element(access, coordinate),
                    _ => coordinate.into(),
                };
            }
            each(coordinate, results[id]);
        }
    }
}
