//! Tensors as bytes, for the back ends and for bindings. They must write only valid elements, so `oploom` does not pass
//! these on.

use std::borrow::Cow;

use oploom_ir::DType;
use oploom_validator::{Error, Result};

use crate::{Layout, Tensor, TensorView, TensorViewMut, check_values};

/// Elements from another language's array, each of which is a value of its type.
pub enum Foreign<'a> {
    /// They are where they were.
    Borrowed(TensorView<'a>),
    /// There are none, or the gaps between them held other bytes, which no view may span.
    Copied(Tensor),
}

impl<'a> Foreign<'a> {
    /// Checks the elements that `layout` places in `bytes`.
    pub fn new(dtype: DType, layout: Layout, bytes: &'a [u8]) -> Result<Foreign<'a>> {
        layout.check_buffer(bytes.len() / dtype.size())?;
        if layout.span() == 0 {
            return Tensor::zeros(dtype, layout.shape()).map(Foreign::Copied);
        }
        if !bytes.as_ptr().addr().is_multiple_of(dtype.size()) {
            return Err(Error::invalid("invalid-view", format!("the elements are not aligned for {dtype}")));
        }
        let view = TensorView { dtype, layout: Cow::Owned(layout), bytes };
        if check_values(dtype, view.spanned_bytes()).is_ok() {
            return Ok(Foreign::Borrowed(view));
        }
        let copy = view.to_tensor()?;
        check_values(dtype, copy.storage.bytes()).map(|()| Foreign::Copied(copy))
    }

    /// The elements, wherever they are.
    pub fn view(&self) -> TensorView<'_> {
        match self {
            Foreign::Borrowed(view) => view.into(),
            Foreign::Copied(tensor) => tensor.view(),
        }
    }
}

/// The whole of a tensor's buffer.
pub fn tensor_bytes(tensor: &mut Tensor) -> &mut [u8] {
    tensor.storage.bytes_mut()
}

/// The whole of a view's buffer.
pub fn view_bytes<'a>(view: &'a mut TensorViewMut<'_>) -> &'a mut [u8] {
    view.bytes
}

/// Copies into `view` the elements that `dense` holds in row-major order.
pub fn fill_from(view: &mut TensorViewMut<'_>, dense: &[u8]) {
    let size = view.dtype.size();
    if view.layout.is_dense() {
        return view.bytes[..dense.len()].copy_from_slice(dense);
    }
    for (from, to) in dense.chunks_exact(size).zip(view.layout.positions()) {
        view.bytes[to * size..][..size].copy_from_slice(from);
    }
}
