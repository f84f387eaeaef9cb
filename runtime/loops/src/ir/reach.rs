//! The elements that a stage can reach. A shader's memory safety rests on this check, and not on the rewrites.

use oploom_validator::{Error, Result};

use super::{Access, Buffer, BufferId, Interval, Stage};

impl Stage {
    /// The first and the last position in a stage that is not open, given that each subscript is clamped.
    pub fn reach(&self, access: &Access) -> Interval {
        let subscripts = access.subscripts.iter().map(|subscript| (subscript.stride, subscript.size));
        let parameters = access.base.multiples().iter().map(|&(parameter, factor)| (factor, parameter.end));
        let axes = access.strides.iter().zip(&self.axes).map(|(&stride, axis)| (stride, axis.extent));
        let steps = parameters.chain(axes).filter(|step| step.0 != 0).chain(subscripts);
        Interval::reached(access.base.constant.get(), steps.map(|(stride, count)| (stride.get(), count.count())))
    }

    /// Fails unless every access stays within its buffer, and the store is to one that may be written.
    pub fn check_reach(&self, buffers: &[Buffer], is_writable: impl Fn(BufferId) -> bool) -> Result<()> {
        let stray = self.accesses().find(|access| !self.reach(access).is_below(buffers[access.buffer].length.count()));
        let Some(access) = stray.or(self.stored().filter(|access| !is_writable(access.buffer))) else { return Ok(()) };
        let name = buffers[access.buffer].name;
        Err(Error::unsupported(
            "internal",
            format!("the plan would misuse the memory of {name}; this is a bug in oploom"),
        ))
    }
}

#[cfg(test)]
mod tests {
    use oploom_ir::DType;
    use oploom_tensor::Layout;

    #[test]
    fn an_access_that_leaves_its_buffer_is_refused() {
        let (backwards, dense) = (Layout::strided(&[2, 3], &[-4, 1]).unwrap(), Layout::dense(&[2, 3]).unwrap());
        let copy = crate::specialise::copy(DType::I8, &(&backwards).into(), &(&dense).into()).unwrap();
        let is_safe = |shift: i64, writable: usize| {
            let mut stage = copy.stages[0].0.clone();
            stage.accesses_mut().next().unwrap().base.constant += shift;
            stage.check_reach(&copy.buffers, |buffer| buffer == writable).is_ok()
        };
        assert_eq!([is_safe(0, 1), is_safe(1, 1), is_safe(-1, 1), is_safe(0, 0)], [true, false, false, false]);
    }
}
