//! Sizes and positions as expressions, whose parameters get their values during a run.

use std::fmt;

/// The value of each parameter, by its slot.
pub type Arguments = [usize];

/// A number that a run supplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Parameter {
    /// Its place among the [`Arguments`].
    pub slot: usize,
    /// It is always below this.
    pub end: usize,
}

impl Parameter {
    /// The slot of the turn of a `for`.
    pub const TURN: usize = 0;
    /// The slot of the chunk that a kernel has reached.
    pub const CHUNK: usize = 1;
    /// The first of the slots that a back end may use for its own loops.
    pub const FIRST_FREE: usize = 2;
}

/// A constant, plus a multiple of each of some parameters. Its arithmetic wraps, so a sum is right whenever it fits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Its value where every parameter is zero.
    pub constant: i64,
    /// In order, and none is zero.
    multiples: Vec<(Parameter, i64)>,
}

impl Size {
    /// Each parameter that it depends on, with its factor.
    pub fn multiples(&self) -> &[(Parameter, i64)] {
        &self.multiples
    }

    /// Its value, if it depends on no parameter.
    pub fn literal(&self) -> Option<i64> {
        self.multiples.is_empty().then_some(self.constant)
    }

    /// Adds `times` another.
    pub fn add(&mut self, other: &Size, times: i64) {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(times));
        for &(parameter, factor) in &other.multiples {
            let more = factor.wrapping_mul(times);
            match self.multiples.binary_search_by_key(&parameter, |multiple| multiple.0) {
                Ok(at) => self.multiples[at].1 = self.multiples[at].1.wrapping_add(more),
                Err(at) => self.multiples.insert(at, (parameter, more)),
            }
        }
        self.multiples.retain(|multiple| multiple.1 != 0);
    }

    /// The same with `change` applied to its constant and to each factor.
    pub fn map(&self, change: impl Fn(i64) -> i64) -> Size {
        let multiples = self.multiples.iter().map(|&(parameter, factor)| (parameter, change(factor)));
        Size { constant: change(self.constant), multiples: multiples.filter(|multiple| multiple.1 != 0).collect() }
    }

    /// Its value in a run.
    #[inline]
    pub fn at(&self, arguments: &Arguments) -> i64 {
        let term = |&(parameter, factor): &(Parameter, i64)| factor.wrapping_mul(arguments[parameter.slot] as i64);
        self.multiples.iter().map(term).fold(self.constant, i64::wrapping_add)
    }

    /// The same, now that the parameter in `slot` has a value.
    pub fn bound(&self, slot: usize, value: usize) -> Size {
        let (bound, multiples): (Vec<(Parameter, i64)>, _) =
            self.multiples.iter().partition(|each| each.0.slot == slot);
        let added: i64 = bound.iter().map(|multiple| multiple.1.wrapping_mul(value as i64)).sum();
        Size { constant: self.constant.wrapping_add(added), multiples }
    }
}

impl From<i64> for Size {
    fn from(constant: i64) -> Size {
        Size { constant, multiples: Vec::new() }
    }
}

impl From<Parameter> for Size {
    fn from(parameter: Parameter) -> Size {
        Size { constant: 0, multiples: vec![(parameter, 1)] }
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.slot {
            Parameter::TURN => f.write_str("turn"),
            Parameter::CHUNK => f.write_str("chunk"),
            slot => write!(f, "p{slot}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_keep_each_parameter_once_and_drop_those_that_cancel() {
        let [turn, chunk] = [Parameter::TURN, Parameter::CHUNK].map(|slot| Size::from(Parameter { slot, end: 9 }));
        let mut size = Size::from(5);
        size.add(&chunk, 100);
        size.add(&turn, -2);
        assert_eq!((size.at(&[3, 2]), size.bound(Parameter::CHUNK, 2).at(&[3, 0]), size.literal()), (199, 199, None));
        size.add(&turn, 2);
        size.add(&chunk, -100);
        assert_eq!(size, Size::from(5));
    }
}
