//! How the back ends write tensors. They must write only valid elements, so `oploom` does not pass these on.

use crate::{Tensor, TensorViewMut};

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
