//! Views to and from `ndarray`, with no copy.

use ndarray::{
    ArrayBase, ArrayView, ArrayViewD, ArrayViewMut, Axis, Data, DataMut, Dimension, IxDyn, ShapeBuilder, SliceArg,
};
use oploom_validator::{Error, Result};

use super::{Element, Layout, Tensor, TensorView, TensorViewMut};

/// The gaps in an array's view may belong to another, so only their common owner can lend them.
fn has_gaps() -> Error {
    Error::usage(
        "not-dense",
        "the array's elements have gaps between them; pass the whole array and the slice to `sliced`",
    )
}

/// Where the lowest element of a part is in the whole, given where its first is.
fn start_of<T>(whole: *const T, first: *const T, shape: &[usize], strides: &[isize]) -> Result<usize> {
    let layout = Layout::strided(shape, strides)?;
    Ok(if layout.span() == 0 { 0 } else { (first.addr() - whole.addr()) / size_of::<T>() - layout.origin() })
}

/// The array may have its axes in any order, reversed or broadcast. For one with gaps, see [`TensorView::sliced`].
///
/// ```
/// use oploom::{TensorView, webnn};
///
/// let matrix = ndarray::array![[1, 2], [3, 4]];
/// let sum = webnn::add(TensorView::try_from(matrix.view())?, TensorView::try_from(matrix.t())?)?;
/// assert_eq!(sum.as_array::<i32>()?, ndarray::array![[2, 5], [5, 8]].into_dyn());
/// # Ok::<(), oploom::Error>(())
/// ```
impl<'a, T: Element, D: Dimension> TryFrom<ArrayView<'a, T, D>> for TensorView<'a> {
    type Error = Error;

    fn try_from(array: ArrayView<'a, T, D>) -> Result<Self> {
        let mut distinct = array.clone();
        for axis in (0..array.ndim()).filter(|&axis| array.strides()[axis] == 0 && array.shape()[axis] > 1) {
            distinct.collapse_axis(Axis(axis), 0);
        }
        let elements = if array.is_empty() { &[] } else { distinct.to_slice_memory_order().ok_or_else(has_gaps)? };
        TensorView::strided(elements, array.shape(), array.strides())
    }
}

/// The array may have its axes in any order, or reversed. For one with gaps, see [`TensorViewMut::sliced`].
impl<'a, T: Element, D: Dimension> TryFrom<ArrayViewMut<'a, T, D>> for TensorViewMut<'a> {
    type Error = Error;

    fn try_from(array: ArrayViewMut<'a, T, D>) -> Result<Self> {
        let (shape, strides) = (array.shape().to_vec(), array.strides().to_vec());
        let elements = if array.is_empty() { &mut [] } else { array.into_slice_memory_order().ok_or_else(has_gaps)? };
        TensorViewMut::strided(elements, &shape, &strides)
    }
}

impl<'a> TensorView<'a> {
    /// Any slice of an array that has no gaps itself. It panics where `array.slice(slice)` would.
    pub fn sliced<S: Data<Elem: Element>, D: Dimension>(
        array: &'a ArrayBase<S, D>,
        slice: impl SliceArg<D>,
    ) -> Result<Self> {
        let (whole, part) = (array.as_slice_memory_order().ok_or_else(has_gaps)?, array.slice(slice));
        let start = start_of(whole.as_ptr(), part.as_ptr(), part.shape(), part.strides())?;
        TensorView::strided(&whole[start..], part.shape(), part.strides())
    }

    /// The same elements as an array, if they are of type `T`.
    pub fn as_array<T: Element>(&self) -> Result<ArrayViewD<'a, T>> {
        let elements = self.spanned::<T>()?;
        let strides = Vec::from_iter(self.layout.strides().iter().map(|&stride| stride as usize));
        ArrayView::from_shape(IxDyn(self.shape()).strides(IxDyn(&strides)), elements)
            .map_err(|error| Error::invalid("invalid-view", format!("ndarray refuses the view: {error}")))
    }
}

impl<'a> TensorViewMut<'a> {
    /// Any slice of an array that has no gaps itself. It panics where `array.slice(slice)` would.
    ///
    /// ```
    /// use ndarray::{array, s};
    /// use oploom::{TensorView, TensorViewMut, webnn};
    ///
    /// let (from, mut to) = (array![[1, 2, 3], [4, 5, 6]], array![[0, 0], [0, 0]]);
    /// webnn::neg_into(TensorView::sliced(&from, s![1, ..;-2])?, TensorViewMut::sliced(&mut to, s![.., 1])?)?;
    /// assert_eq!(to, array![[0, -6], [0, -4]]);
    /// assert_eq!(TensorView::sliced(&from, s![..;-1, 1..])?.as_array::<i32>()?, array![[5, 6], [2, 3]].into_dyn());
    /// assert!(TensorView::try_from(from.column(0)).is_err());
    /// # Ok::<(), oploom::Error>(())
    /// ```
    pub fn sliced<S: DataMut<Elem: Element>, D: Dimension>(
        array: &'a mut ArrayBase<S, D>,
        slice: impl SliceArg<D>,
    ) -> Result<Self> {
        // This comes first, since it moves the elements of an array that shares them.
        let base = array.as_slice_memory_order_mut().ok_or_else(has_gaps)?.as_ptr();
        let part = array.slice(slice);
        let (shape, strides) = (part.shape().to_vec(), part.strides().to_vec());
        let start = start_of(base, part.as_ptr(), &shape, &strides)?;
        TensorViewMut::strided(&mut array.as_slice_memory_order_mut().ok_or_else(has_gaps)?[start..], &shape, &strides)
    }
}

impl Tensor {
    /// The same elements as an array, if they are of type `T`.
    pub fn as_array<T: Element>(&self) -> Result<ArrayViewD<'_, T>> {
        self.view().as_array()
    }
}
