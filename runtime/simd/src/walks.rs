//! Walks through several spans side by side. Their bounds are checked once, so the loop that takes the steps has no test.

use std::ops::Range;
use std::sync::Arc;

use crate::Span;

/// Distances in bytes, with the greatest of them.
#[derive(Clone, Default)]
pub struct Distances {
    list: Arc<[usize]>,
    most: usize,
}

/// Some of a list of [`Distances`].
#[derive(Clone, Copy)]
pub struct Steps<'a> {
    list: &'a [usize],
    /// None is greater.
    most: usize,
}

impl FromIterator<usize> for Distances {
    fn from_iter<I: IntoIterator<Item = usize>>(distances: I) -> Self {
        let list = Arc::<[usize]>::from_iter(distances);
        Distances { most: list.iter().copied().max().unwrap_or(0), list }
    }
}

impl std::ops::Deref for Distances {
    type Target = [usize];

    #[inline(always)]
    fn deref(&self) -> &[usize] {
        &self.list
    }
}

impl Distances {
    /// Those at these positions.
    #[inline(always)]
    pub fn steps(&self, range: Range<usize>) -> Steps<'_> {
        Steps { list: &self.list[range], most: self.most }
    }
}

impl std::ops::Deref for Steps<'_> {
    type Target = [usize];

    #[inline(always)]
    fn deref(&self) -> &[usize] {
        self.list
    }
}

/// Several places in one span that move together.
pub struct Walk<'a, 's, const N: usize> {
    firsts: [Span<'a>; N],
    steps: std::slice::Iter<'s, usize>,
}

impl<'a, const N: usize> Iterator for Walk<'a, '_, N> {
    type Item = [Span<'a>; N];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (&distance, mut parts) = (self.steps.next()?, self.firsts);
        crate::unrolled!(for at in N {
            // SAFETY: `Span::walk` has checked each part at the greatest distance, and at none.
            parts[at] = unsafe { parts[at].moved(distance) };
        });
        Some(parts)
    }
}

/// Several places in one span that move together, by equal steps.
struct March<'a, const N: usize> {
    firsts: [Span<'a>; N],
    distance: usize,
    stride: usize,
}

impl<'a, const N: usize> March<'a, N> {
    /// # Safety
    /// It has taken fewer steps than it was checked for.
    #[inline(always)]
    unsafe fn step(&mut self) -> [Span<'a>; N] {
        let mut parts = self.firsts;
        crate::unrolled!(for at in N {
            // SAFETY: the caller's promise.
            parts[at] = unsafe { parts[at].moved(self.distance) };
        });
        self.distance = self.distance.wrapping_add(self.stride);
        parts
    }
}

/// A [`Walk`], beside parts of another span that move by equal steps.
pub struct Paired<'a, 's, const N: usize, const M: usize>(Walk<'a, 's, N>, March<'a, M>);

impl<'a, const N: usize, const M: usize> Iterator for Paired<'a, '_, N, M> {
    type Item = ([Span<'a>; N], [Span<'a>; M]);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        // SAFETY: the march was checked for as many steps as the walk has.
        self.0.next().map(|parts| (parts, unsafe { self.1.step() }))
    }
}

impl<'a, 's, const N: usize> Walk<'a, 's, N> {
    /// Each step, with parts of `other` that have these starts and lengths at the first, and then move by `stride`.
    #[inline(always)]
    pub fn beside<const M: usize>(
        self,
        other: Span<'a>,
        parts: [(isize, usize); M],
        stride: usize,
    ) -> Paired<'a, 's, N, M> {
        let (most, mut firsts) = (self.steps.len().saturating_sub(1).saturating_mul(stride), [Span::EMPTY; M]);
        crate::unrolled!(for at in M {
            firsts[at] = other.movable(parts[at].0, parts[at].1, most);
        });
        Paired(self, March { firsts, distance: 0, stride })
    }
}

impl<'a> Span<'a> {
    /// A part that is still inside when it has moved up to `most` bytes on.
    #[inline(always)]
    fn movable(self, start: isize, length: usize, most: usize) -> Span<'a> {
        self.part(start, most.saturating_add(length)).part(0, length)
    }

    /// For each step, the `length` bytes at that distance from each start.
    #[inline(always)]
    pub fn walk<'s, const N: usize>(self, starts: [isize; N], length: usize, steps: Steps<'s>) -> Walk<'a, 's, N> {
        let mut firsts = [Span::EMPTY; N];
        crate::unrolled!(for at in N {
            firsts[at] = self.movable(starts[at], length, steps.most);
        });
        Walk { firsts, steps: steps.list.iter() }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn a_walk_that_would_leave_its_span_panics_before_its_first_step() {
        let walked = |start: isize, stride: usize| {
            catch_unwind(|| {
                let (distances, span) = (Distances::from_iter([2, 0, 3]), Span::of(&[0u8, 1, 2, 3, 4, 5]));
                let both = span.walk([0, start], 2, distances.steps(0..3)).beside(span, [(1, 1)], stride);
                Vec::from_iter(both.map(|([_, own], [other])| [own.get::<u8>(1), other.get(0)]))
            })
            .ok()
        };
        assert_eq!(walked(1, 2), Some(vec![[4, 1], [2, 3], [5, 5]]));
        assert_eq!([walked(2, 2), walked(-1, 2), walked(1, 3), walked(1, usize::MAX)], [None, None, None, None]);
    }
}
