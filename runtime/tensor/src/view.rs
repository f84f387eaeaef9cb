//! Tensors that borrow their elements.

use std::borrow::Cow;

use oploom_ir::{DType, Scalar};
use oploom_validator::{Error, Result, Shape, TensorType};

use super::element::{bytes_of, bytes_of_mut};
use super::{Element, Layout, Tensor};

/// A tensor over a borrowed slice.
///
/// ```
/// let transposed = oploom::TensorView::strided(&[1, 2, 3, 4], &[2, 2], &[1, 2])?;
/// assert_eq!(transposed.to_vec::<i32>()?, [1, 3, 2, 4]);
/// # Ok::<(), oploom::Error>(())
/// ```
#[derive(Clone)]
pub struct TensorView<'a> {
    pub(crate) dtype: DType,
    pub(crate) layout: Cow<'a, Layout>,
    /// At least the layout's span.
    pub(crate) bytes: &'a [u8],
}

/// A tensor over a borrowed slice that an op may write.
///
/// ```
/// let mut buffer = [0; 3];
/// oploom::webnn::neg_into(&[1, 2][..], oploom::TensorViewMut::strided(&mut buffer, &[2], &[2])?)?;
/// assert_eq!(buffer, [-1, 0, -2]);
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct TensorViewMut<'a> {
    pub(crate) dtype: DType,
    /// It does not overlap itself.
    pub(crate) layout: Cow<'a, Layout>,
    pub(crate) bytes: &'a mut [u8],
}

pub(crate) fn dense_over(shape: &[usize], length: usize) -> Result<Layout> {
    let layout = Layout::dense(shape)?;
    if layout.span() != length {
        let message =
            format!("shape {} has {} elements, but the buffer has {length}", Shape::fixed(shape), layout.span());
        return Err(Error::invalid("invalid-view", message));
    }
    Ok(layout)
}

pub(crate) fn check_writable(layout: &Layout) -> Result<()> {
    if layout.overlaps_itself() {
        let (shape, strides) = (Shape::fixed(layout.shape()), layout.strides());
        return Err(Error::invalid(
            "invalid-view",
            format!("an output of shape {shape} with strides {strides:?} overlaps itself"),
        ));
    }
    Ok(())
}

impl<'a> TensorView<'a> {
    /// A view of `elements` in row-major order.
    pub fn new<T: Element>(elements: &'a [T], shape: &[usize]) -> Result<Self> {
        Self::with_layout(elements, dense_over(shape, elements.len())?)
    }

    /// A view with any strides, in elements. See [`Layout::strided`].
    pub fn strided<T: Element>(buffer: &'a [T], shape: &[usize], strides: &[isize]) -> Result<Self> {
        Self::with_layout(buffer, Layout::strided(shape, strides)?)
    }

    fn with_layout<T: Element>(buffer: &'a [T], layout: Layout) -> Result<Self> {
        layout.check_buffer(buffer.len())?;
        Ok(TensorView { dtype: T::DTYPE, layout: Cow::Owned(layout), bytes: bytes_of(buffer) })
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }

    /// The shape and strides.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The element type and shape.
    pub fn ty(&self) -> TensorType {
        TensorType::new(self.dtype, self.shape())
    }

    /// The elements in row-major order, whatever their type.
    pub fn scalars(&self) -> impl Iterator<Item = Scalar> + '_ {
        self.layout.positions().map(|position| Scalar::read(self.dtype, &self.bytes[position * self.dtype.size()..]))
    }

    /// A copy of the elements in row-major order.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        self.spanned::<T>()?;
        Ok(self.to_tensor()?.as_slice()?.to_vec())
    }

    /// A dense copy.
    pub fn to_tensor(&self) -> Result<Tensor> {
        let mut copy = Tensor::zeros(self.dtype, self.shape())?;
        let size = self.dtype.size();
        if self.layout.is_dense() {
            copy.storage.bytes_mut().copy_from_slice(self.spanned_bytes());
            return Ok(copy);
        }
        for (to, from) in copy.storage.bytes_mut().chunks_exact_mut(size).zip(self.layout.positions()) {
            to.copy_from_slice(&self.bytes[from * size..][..size]);
        }
        Ok(copy)
    }

    /// The elements' little-endian bytes in row-major order, if the view is dense.
    pub fn as_bytes(&self) -> Result<&'a [u8]> {
        if !self.layout.is_dense() {
            return Err(Error::usage("not-dense", "the tensor is strided; `TensorView::to_tensor` makes a dense copy"));
        }
        Ok(self.spanned_bytes())
    }

    /// The bytes that the layout spans.
    #[doc(hidden)]
    pub fn spanned_bytes(&self) -> &'a [u8] {
        &self.bytes[..self.layout.span() * self.dtype.size()]
    }

    /// The elements of a tensor that the host may read: a few numbers, or a short list of integers.
    #[doc(hidden)]
    pub fn short_contents(&self) -> Option<Vec<Scalar>> {
        let is_list = self.dtype.is_integer() && self.shape().len() == 1 && self.layout.elements() <= 1024;
        (is_list || self.layout.elements() <= 64).then(|| self.scalars().collect())
    }
}

impl<'a> TensorViewMut<'a> {
    /// A view of `elements` in row-major order.
    pub fn new<T: Element>(elements: &'a mut [T], shape: &[usize]) -> Result<Self> {
        let layout = dense_over(shape, elements.len())?;
        Self::with_layout(elements, layout)
    }

    /// A view with any strides that give each element a place of its own. The gaps are left alone.
    pub fn strided<T: Element>(buffer: &'a mut [T], shape: &[usize], strides: &[isize]) -> Result<Self> {
        Self::with_layout(buffer, Layout::strided(shape, strides)?)
    }

    fn with_layout<T: Element>(buffer: &'a mut [T], layout: Layout) -> Result<Self> {
        layout.check_buffer(buffer.len())?;
        check_writable(&layout)?;
        Ok(TensorViewMut { dtype: T::DTYPE, layout: Cow::Owned(layout), bytes: bytes_of_mut(buffer) })
    }

    /// The same elements, to read.
    pub fn view(&self) -> TensorView<'_> {
        TensorView { dtype: self.dtype, layout: Cow::Borrowed(&self.layout), bytes: self.bytes }
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Its sizes.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }
}

impl<'a> From<&'a Tensor> for TensorView<'a> {
    fn from(tensor: &'a Tensor) -> Self {
        tensor.view()
    }
}

impl<'a> From<&'a TensorView<'_>> for TensorView<'a> {
    fn from(view: &'a TensorView<'_>) -> Self {
        TensorView { dtype: view.dtype, layout: Cow::Borrowed(&view.layout), bytes: view.bytes }
    }
}

/// A slice is a tensor of rank 1.
impl<'a, T: Element> From<&'a [T]> for TensorView<'a> {
    fn from(elements: &'a [T]) -> Self {
        TensorView::new(elements, &[elements.len()]).expect("a slice is as long as itself")
    }
}

impl<'a> From<&'a mut TensorViewMut<'_>> for TensorViewMut<'a> {
    fn from(view: &'a mut TensorViewMut<'_>) -> Self {
        TensorViewMut { dtype: view.dtype, layout: Cow::Borrowed(&view.layout), bytes: view.bytes }
    }
}

impl std::fmt::Debug for TensorView<'_> {
    /// The type and the first elements.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        const SHOWN: usize = 12;
        let first: Vec<_> = self.scalars().take(SHOWN).map(|value| value.to_string()).collect();
        let more = if self.layout.elements() > SHOWN { ", ..." } else { "" };
        write!(f, "{} [{}{more}]", self.ty(), first.join(", "))
    }
}

impl std::fmt::Debug for TensorViewMut<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.view().fmt(f)
    }
}
