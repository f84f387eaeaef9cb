//! Constants, which graphs and programs hold by handle. A handle can be read again, so what is made from one need not
//! keep its elements in memory.

use std::fmt;
use std::ops::Deref;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use oploom_ir::DType;
use oploom_tensor::Tensor;
use oploom_validator::Result;

/// A handle to a constant tensor. Handles to one tensor are equal, and no others are.
#[derive(Clone)]
pub struct Constant(Origin);

#[derive(Clone)]
enum Origin {
    Tensor(Arc<Tensor>),
    Derived(Arc<Derived>),
}

/// One that is computed from others each time that it is read.
struct Derived {
    dtype: DType,
    length: usize,
    compute: Box<dyn Fn() -> Result<Tensor> + Send + Sync>,
}

// It only reads other constants, which never change.
impl UnwindSafe for Derived {}
impl RefUnwindSafe for Derived {}

/// A constant's elements, while they are in use. Those of a mapped file leave memory afterwards.
pub struct Elements(Arc<Tensor>);

impl Elements {
    fn copied(self) -> Result<Elements> {
        Tensor::from_bytes(DType::U8, &[self.len()], &self).map(|copy| Elements(Arc::new(copy)))
    }
}

impl Deref for Elements {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0.view().spanned_bytes()
    }
}

impl Drop for Elements {
    fn drop(&mut self) {
        self.0.release_pages();
    }
}

impl Constant {
    /// A handle to `tensor`.
    pub fn new(tensor: impl Into<Arc<Tensor>>) -> Constant {
        Constant(Origin::Tensor(tensor.into()))
    }

    /// A handle to the `length` elements that `compute` gives.
    pub fn derived(
        dtype: DType,
        length: usize,
        compute: impl Fn() -> Result<Tensor> + Send + Sync + 'static,
    ) -> Constant {
        Constant(Origin::Derived(Arc::new(Derived { dtype, length, compute: Box::new(compute) })))
    }

    /// The type of its elements.
    pub fn dtype(&self) -> DType {
        match &self.0 {
            Origin::Tensor(tensor) => tensor.dtype(),
            Origin::Derived(derived) => derived.dtype,
        }
    }

    /// The bytes that it spans.
    pub fn bytes(&self) -> usize {
        match &self.0 {
            Origin::Tensor(tensor) => tensor.view().spanned_bytes().len(),
            Origin::Derived(derived) => derived.length * derived.dtype.size(),
        }
    }

    /// Those bytes, if they are in memory anyway.
    pub fn in_memory(&self) -> Option<&[u8]> {
        match &self.0 {
            Origin::Tensor(tensor) if !tensor.is_mapped() => Some(tensor.view().spanned_bytes()),
            _ => None,
        }
    }

    /// Reads those bytes. A file need not have aligned them.
    pub fn read(&self) -> Result<Elements> {
        match &self.0 {
            Origin::Tensor(tensor) => {
                tensor.check_file()?;
                Ok(Elements(Arc::clone(tensor)))
            }
            Origin::Derived(derived) => (derived.compute)().map(|tensor| Elements(Arc::new(tensor))),
        }
    }

    /// The same, in the process's own memory, which no change to a file can reach.
    pub fn load(&self) -> Result<Elements> {
        let elements = self.read()?;
        if elements.0.is_mapped() { elements.copied() } else { Ok(elements) }
    }

    fn address(&self) -> usize {
        match &self.0 {
            Origin::Tensor(tensor) => Arc::as_ptr(tensor).addr(),
            Origin::Derived(derived) => Arc::as_ptr(derived).addr(),
        }
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Constant) -> bool {
        self.address() == other.address()
    }
}

impl Eq for Constant {}

impl std::hash::Hash for Constant {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

impl fmt::Debug for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes of {}", self.bytes(), self.dtype())
    }
}
