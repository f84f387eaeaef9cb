//! The elements that a pass can reach. Memory safety rests on this check, and not on the stages that made the pass.

use oploom_validator::{Error, Result};

use super::{Access, Buffer, BufferId, Interval, Pass};

impl Pass {
    /// The first and the last position, given that each term's subscript is clamped.
    fn reach(&self, access: &Access) -> Interval {
        let linear = access.strides.iter().zip(&self.axes).map(|(&stride, axis)| (stride, axis.extent));
        let steps = linear.chain(access.terms.iter().map(|term| (term.stride, term.size)));
        let distances = steps.map(|(stride, count)| i128::from(stride) * i128::from((count as u64).wrapping_sub(1)));
        distances.fold(Interval(access.base.into(), access.base.into()), |Interval(first, last), distance| {
            Interval(first.saturating_add(distance.min(0)), last.saturating_add(distance.max(0)))
        })
    }

    /// The position of the first element of `buffer` that the pass can reach.
    pub fn lowest_element(&self, buffer: BufferId) -> i64 {
        let own = self.accesses().filter(|access| access.buffer == buffer);
        own.map(|access| self.reach(access).0 as i64).min().unwrap_or(0)
    }

    /// Fails unless every access stays within its buffer, and the store is to one that may be written.
    pub fn check_reach(&self, buffers: &[Buffer], is_writable: impl Fn(BufferId) -> bool) -> Result<()> {
        let stray = self.accesses().find(|access| !self.reach(access).is_below(buffers[access.buffer].length));
        let misdirected = self.store.as_ref().map(|store| &store.access).filter(|access| !is_writable(access.buffer));
        stray.or(misdirected).map_or(Ok(()), |access| {
            let name = buffers[access.buffer].name;
            Err(Error::unsupported(
                "internal",
                format!("the plan would misuse the memory of {name}; this is a bug in oploom"),
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use oploom_ir::DType;

    use crate::Layout;

    #[test]
    fn an_access_that_leaves_its_buffer_is_refused() {
        let (backwards, dense) = (Layout::strided(&[2, 3], &[-4, 1]).unwrap(), Layout::dense(&[2, 3]).unwrap());
        let program = crate::nest::copy(DType::I8, &backwards, &dense).unwrap();
        let is_safe = |shift: i64, writable: usize| {
            let pass = program.passes[0].rebased(|buffer| if buffer == 0 { shift } else { 0 });
            pass.check_reach(&program.buffers, |buffer| buffer == writable).is_ok()
        };
        assert_eq!([is_safe(0, 1), is_safe(1, 1), is_safe(-1, 1), is_safe(0, 0)], [true, false, false, false]);
    }
}
