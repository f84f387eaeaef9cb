//! The types of tensors, whose shapes may be partly unknown.

use std::fmt;

use oploom_ir::DType;

/// A shape whose sizes, or even whose rank, may be unknown.
///
/// ```
/// assert_eq!(oploom::Shape::fixed(&[2, 3]).sizes(), Some(vec![2, 3]));
/// assert_eq!(oploom::Shape::UNRANKED.sizes(), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(Option<Vec<Option<usize>>>);

impl Shape {
    /// A shape of which nothing is known.
    pub const UNRANKED: Shape = Shape(None);

    /// A shape of known rank, with `None` for each unknown size.
    pub fn ranked(dims: impl IntoIterator<Item = Option<usize>>) -> Shape {
        Shape(Some(dims.into_iter().collect()))
    }

    /// A shape that is wholly known.
    pub fn fixed(sizes: &[usize]) -> Shape {
        Shape::ranked(sizes.iter().copied().map(Some))
    }

    /// Each size, if the rank is known.
    pub fn dims(&self) -> Option<&[Option<usize>]> {
        self.0.as_deref()
    }

    /// The sizes, if all are known.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        self.dims()?.iter().copied().collect()
    }

    /// What is known from both shapes, or `None` if they disagree.
    #[doc(hidden)]
    pub fn merge(&self, other: &Shape) -> Option<Shape> {
        let (Some(ours), Some(theirs)) = (self.dims(), other.dims()) else {
            return Some(Shape(self.0.clone().or_else(|| other.0.clone())));
        };
        let agree = ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.or(*b) == b.or(*a));
        agree.then(|| Shape::ranked(ours.iter().zip(theirs).map(|(a, b)| a.or(*b))))
    }

    /// The two shapes broadcast together as in NumPy, or `None` if they cannot be.
    pub fn broadcast(&self, other: &Shape) -> Option<Shape> {
        let (Some(ours), Some(theirs)) = (self.dims(), other.dims()) else { return Some(Shape::UNRANKED) };
        let from_end =
            |dims: &[Option<usize>], back: usize| dims.len().checked_sub(back).map_or(Some(1), |at| dims[at]);
        let combine = |back| match (from_end(ours, back), from_end(theirs, back)) {
            (Some(1), size) | (size, Some(1)) => Some(size),
            (Some(a), Some(b)) if a != b => None,
            (a, b) => Some(a.or(b)),
        };
        (1..=ours.len().max(theirs.len())).rev().map(combine).collect::<Option<Vec<_>>>().map(Shape::ranked)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(dims) = self.dims() else { return f.write_str("[..]") };
        let sizes: Vec<_> = dims.iter().map(|dim| dim.map_or("?".to_owned(), |size| size.to_string())).collect();
        write!(f, "[{}]", sizes.join(","))
    }
}

/// A tensor's element type and shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    /// The element type.
    pub dtype: DType,
    /// The shape.
    pub shape: Shape,
}

impl TensorType {
    /// A type whose sizes are all known.
    pub fn new(dtype: DType, sizes: &[usize]) -> TensorType {
        TensorType { dtype, shape: Shape::fixed(sizes) }
    }
}

impl fmt::Display for TensorType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.dtype, self.shape)
    }
}

/// What a caller says of an op's output. The verifier checks that and infers the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputType {
    /// The element type, if it is given.
    pub dtype: Option<DType>,
    /// The shape, as far as it is given.
    pub shape: Shape,
}

impl From<TensorType> for OutputType {
    fn from(ty: TensorType) -> Self {
        OutputType { dtype: Some(ty.dtype), shape: ty.shape }
    }
}

impl From<DType> for OutputType {
    fn from(dtype: DType) -> Self {
        OutputType { dtype: Some(dtype), shape: Shape::UNRANKED }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unknown_sizes_agree_with_anything() {
        let partial = Shape::ranked([None, Some(3)]);
        assert_eq!(partial.merge(&Shape::fixed(&[2, 3])), Some(Shape::fixed(&[2, 3])));
        assert_eq!(partial.merge(&Shape::UNRANKED), Some(partial.clone()));
        assert_eq!(partial.merge(&Shape::fixed(&[2, 4])), None);
        assert_eq!(partial.merge(&Shape::fixed(&[3])), None);
    }

    #[test]
    fn broadcasting_aligns_the_last_axes() {
        let partial = Shape::ranked([None, None, Some(3)]);
        let both = partial.broadcast(&Shape::fixed(&[4, 1, 5, 1])).unwrap();
        assert_eq!(both.to_string(), "[4,?,5,3]");
        assert_eq!(partial.broadcast(&Shape::fixed(&[2])), None);
    }
}
