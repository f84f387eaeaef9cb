//! Positions that move with the loops around a stage.

use std::fmt;

use oploom_graph::Size;

/// The value of each parameter, by its slot.
pub type Arguments = [usize];

/// The counter of a loop around a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    /// Its place among the [`Arguments`].
    pub slot: usize,
    /// It is always below this.
    pub end: Size,
}

impl Parameter {
    /// The slot of the turn of a `for`.
    pub const TURN: usize = 0;
    /// The slot of the chunk that a kernel has reached.
    pub const CHUNK: usize = 1;
    /// The first of the slots that a back end may use for its own loops.
    pub const FIRST_FREE: usize = 2;
}

/// A size, plus a multiple of each of some parameters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Its value where every parameter is zero.
    pub constant: Size,
    /// In the order of their slots, and none is zero.
    multiples: Vec<(Parameter, Size)>,
}

impl Offset {
    /// Each parameter that it depends on, with its factor.
    pub fn multiples(&self) -> &[(Parameter, Size)] {
        &self.multiples
    }

    /// Its value, if it depends on no parameter.
    pub fn fixed(&self) -> Option<Size> {
        self.multiples.is_empty().then_some(self.constant)
    }

    /// Its value, if it depends on no open size either.
    pub fn literal(&self) -> Option<i64> {
        self.fixed()?.literal()
    }

    /// Adds `times` another.
    pub fn add(&mut self, other: &Offset, times: impl Into<Size>) {
        let times = times.into();
        self.constant += other.constant * times;
        for &(parameter, factor) in &other.multiples {
            match self.multiples.binary_search_by_key(&parameter.slot, |multiple| multiple.0.slot) {
                Ok(at) => self.multiples[at].1 += factor * times,
                Err(at) => self.multiples.insert(at, (parameter, factor * times)),
            }
        }
        self.multiples.retain(|multiple| multiple.1 != 0);
    }

    /// The same with `change` applied to its constant and to each factor.
    pub fn map(&self, change: impl Fn(Size) -> Size) -> Offset {
        let multiples = self.multiples.iter().map(|&(parameter, factor)| (parameter, change(factor)));
        Offset { constant: change(self.constant), multiples: multiples.filter(|multiple| multiple.1 != 0).collect() }
    }

    /// Each size in it.
    pub(crate) fn sizes_mut(&mut self) -> impl Iterator<Item = &mut Size> {
        let multiples = self.multiples.iter_mut().flat_map(|(parameter, factor)| [&mut parameter.end, factor]);
        multiples.chain([&mut self.constant])
    }

    /// Its value in one turn of its loops. None of its sizes is open.
    #[inline]
    pub fn at(&self, arguments: &Arguments) -> i64 {
        let term =
            |(parameter, factor): &(Parameter, Size)| factor.get().wrapping_mul(arguments[parameter.slot] as i64);
        self.multiples.iter().map(term).fold(self.constant.get(), i64::wrapping_add)
    }

    /// The same, now that the parameter in `slot` has a value.
    pub fn bound(&self, slot: usize, value: usize) -> Offset {
        let (bound, multiples): (Vec<(Parameter, Size)>, _) =
            self.multiples.iter().partition(|each| each.0.slot == slot);
        Offset { constant: self.constant + bound.iter().map(|multiple| multiple.1 * value).sum::<Size>(), multiples }
    }
}

impl From<Size> for Offset {
    fn from(constant: Size) -> Offset {
        Offset { constant, multiples: Vec::new() }
    }
}

impl From<i64> for Offset {
    fn from(constant: i64) -> Offset {
        Size::from(constant).into()
    }
}

impl From<Parameter> for Offset {
    fn from(parameter: Parameter) -> Offset {
        Offset { constant: Size::ZERO, multiples: vec![(parameter, Size::ONE)] }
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
        let [turn, chunk] =
            [Parameter::TURN, Parameter::CHUNK].map(|slot| Offset::from(Parameter { slot, end: 9.into() }));
        let mut sum = Offset::from(5);
        sum.add(&chunk, 100);
        sum.add(&turn, -2);
        assert_eq!((sum.at(&[3, 2]), sum.bound(Parameter::CHUNK, 2).at(&[3, 0]), sum.literal()), (199, 199, None));
        sum.add(&turn, 2);
        sum.add(&chunk, -100);
        assert_eq!(sum, Offset::from(5));
    }
}
