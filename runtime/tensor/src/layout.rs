//! Where a tensor's elements lie in its buffer.

use oploom_validator::{Error, Result, Shape};

/// A shape, with the distance in elements between neighbours along each axis.
///
/// ```
/// let repeated = oploom::Layout::strided(&[4, 3], &[0, 1])?;
/// assert_eq!((repeated.elements(), repeated.span()), (12, 3));
/// # Ok::<(), oploom::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    shape: Vec<usize>,
    strides: Vec<isize>,
    origin: usize,
    span: usize,
}

fn too_large(shape: &[usize]) -> Error {
    Error::unsupported("too-large", format!("a tensor of shape {} is too large to address", Shape::fixed(shape)))
}

fn check_size(shape: &[usize]) -> Result<()> {
    let count = shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size.max(1)));
    count.filter(|&count| count <= Layout::MOST_ELEMENTS).map(drop).ok_or_else(|| too_large(shape))
}

impl Layout {
    /// A count of elements whose bytes still fit an `isize`.
    #[doc(hidden)]
    pub const MOST_ELEMENTS: usize = isize::MAX as usize / 8;

    /// Row-major order with no gaps.
    pub fn dense(shape: &[usize]) -> Result<Layout> {
        check_size(shape)?;
        let mut strides = vec![1; shape.len()];
        for axis in (1..shape.len()).rev() {
            strides[axis - 1] = strides[axis] * shape[axis] as isize;
        }
        Layout::strided(shape, &strides)
    }

    /// Any strides: zero repeats an element along its axis, and a negative one runs backwards.
    /// The element with the lowest address is the first of the buffer.
    pub fn strided(shape: &[usize], strides: &[isize]) -> Result<Layout> {
        if strides.len() != shape.len() {
            let message = format!("shape {} needs {} strides, not {}", Shape::fixed(shape), shape.len(), strides.len());
            return Err(Error::invalid("invalid-view", message));
        }
        check_size(shape)?;
        // The stride of an axis that is never stepped along means nothing.
        let is_empty = shape.contains(&0);
        let strides = Vec::from_iter(shape.iter().zip(strides).map(|(&n, &s)| if n == 1 || is_empty { 0 } else { s }));
        let (mut origin, mut span) = (0usize, usize::from(!is_empty));
        for (&size, &stride) in shape.iter().zip(&strides) {
            let reach = size.saturating_sub(1).saturating_mul(stride.unsigned_abs());
            span = span.saturating_add(reach);
            origin = origin.saturating_add(if stride < 0 { reach } else { 0 });
        }
        if span > Layout::MOST_ELEMENTS {
            return Err(Error::invalid("invalid-view", format!("strides {strides:?} reach past any buffer")));
        }
        Ok(Layout { shape: shape.to_vec(), strides, origin, span })
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The stride of each axis, in elements; 0 for an axis of size 1.
    pub fn strides(&self) -> &[isize] {
        &self.strides
    }

    /// The number of elements.
    pub fn elements(&self) -> usize {
        self.shape.iter().product()
    }

    /// The length that a buffer needs, in elements.
    pub fn span(&self) -> usize {
        self.span
    }

    /// Whether the elements are in row-major order with no gaps.
    pub fn is_dense(&self) -> bool {
        let mut step = 1;
        let is_next = |(&size, &stride): (&usize, &isize)| {
            let expected = if size == 1 { 0 } else { step };
            step *= size as isize;
            stride == expected
        };
        self.span == 0 || self.shape.iter().zip(&self.strides).rev().all(is_next)
    }

    /// The position in the buffer of the element whose coordinates are all zero.
    #[doc(hidden)]
    pub fn origin(&self) -> usize {
        self.origin
    }

    /// Each element's position in the buffer, in row-major order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = usize> + '_ {
        let (mut coordinates, mut next) = (vec![0; self.shape.len()], self.origin as isize);
        (0..self.elements()).map(move |_| {
            let position = next as usize;
            for axis in (0..self.shape.len()).rev() {
                coordinates[axis] += 1;
                next += self.strides[axis];
                if coordinates[axis] < self.shape[axis] {
                    break;
                }
                next -= self.strides[axis] * std::mem::take(&mut coordinates[axis]) as isize;
            }
            position
        })
    }

    pub(crate) fn check_buffer(&self, length: usize) -> Result<()> {
        if self.span <= length {
            return Ok(());
        }
        let (shape, Layout { strides, span, .. }) = (Shape::fixed(&self.shape), self);
        let message =
            format!("shape {shape} with strides {strides:?} needs {span} elements, but the buffer has {length}");
        Err(Error::invalid("invalid-view", message))
    }

    /// Whether two elements share a position.
    pub(crate) fn overlaps_itself(&self) -> bool {
        if self.elements() > self.span {
            return true;
        }
        let axes = self.strides.iter().map(|stride| stride.unsigned_abs()).zip(self.shape.iter().copied());
        let mut axes = Vec::from_iter(axes.filter(|&(_, size)| size > 1));
        axes.sort_unstable();
        let nests =
            |reach: usize, &(stride, size): &(usize, usize)| (stride > reach).then(|| reach + stride * (size - 1));
        if axes.iter().try_fold(0, nests).is_some() {
            return false;
        }
        // Axes that interleave can still miss each other, as strides 3 and 2 do over shape [2, 3].
        let mut seen = vec![false; self.span];
        self.positions().any(|position| std::mem::replace(&mut seen[position], true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn positions(shape: &[usize], strides: &[isize]) -> Vec<usize> {
        Layout::strided(shape, strides).unwrap().positions().collect()
    }

    #[test]
    fn strides_repeat_skip_and_reverse() {
        assert_eq!(positions(&[2, 3], &[3, 0]), [0, 0, 0, 3, 3, 3]);
        assert_eq!(positions(&[2, 2], &[1, -4]), [4, 0, 5, 1]);
        assert_eq!(positions(&[], &[]), [0]);
        assert_eq!(positions(&[2, 0], &[9, 9]), []);
    }

    #[test]
    fn the_stride_of_an_axis_of_one_means_nothing() {
        assert_eq!(Layout::strided(&[1, 3], &[isize::MAX, 1]).unwrap(), Layout::dense(&[1, 3]).unwrap());
    }

    #[test]
    fn overlap_is_decided_exactly() {
        let overlaps = |strides: &[isize]| Layout::strided(&[2, 3], strides).unwrap().overlaps_itself();
        assert!(overlaps(&[3, 0]) && overlaps(&[2, 1]) && overlaps(&[4, 2]));
        assert!(!overlaps(&[3, 1]) && !overlaps(&[1, -2]) && !overlaps(&[3, 2]));
    }

    #[test]
    fn sizes_that_overflow_are_refused() {
        assert!(Layout::dense(&[1 << 40, 1 << 40]).is_err());
        assert!(Layout::dense(&[1 << 40, 0, 1 << 40]).is_err());
        assert!(Layout::strided(&[3, 3], &[isize::MAX, isize::MIN]).is_err());
    }
}
