//! Constants, which graphs and programs hold by handle.

use std::sync::Arc;

use oploom_tensor::{Tensor, TensorView};

/// A handle to a constant tensor. Its clones are equal, and no other handle is.
#[derive(Clone, Debug)]
pub struct Constant(Arc<Tensor>);

impl Constant {
    /// A handle to `tensor`.
    pub fn new(tensor: impl Into<Arc<Tensor>>) -> Constant {
        Constant(tensor.into())
    }

    /// Reads its elements.
    pub fn view(&self) -> TensorView<'_> {
        self.0.view()
    }

    /// Reads the bytes that it spans.
    pub fn bytes(&self) -> &[u8] {
        self.view().spanned_bytes()
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Constant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Constant {}

impl std::hash::Hash for Constant {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}
