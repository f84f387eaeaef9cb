//! The memory that stages read and write.

use oploom_graph::Size;
use oploom_ir::DType;

use super::Strided;

/// A position in a list of buffers.
pub type BufferId = usize;

/// Elements of one type.
#[derive(Clone, Debug)]
pub struct Buffer {
    /// What its op calls it.
    pub name: &'static str,
    /// The type of its elements.
    pub dtype: DType,
    /// In elements.
    pub length: Size,
    /// Its shape if it is dense and has an axis; else its length.
    pub shape: Vec<Size>,
}

impl Buffer {
    /// A buffer for a tensor with this layout.
    pub fn new(name: &'static str, dtype: DType, layout: &Strided) -> Buffer {
        let has_shape = layout.is_dense && !layout.shape.is_empty();
        let shape = if has_shape { layout.shape.clone() } else { vec![layout.span] };
        Buffer { name, dtype, length: layout.span, shape }
    }

    /// A buffer of `length` elements in a row.
    pub fn flat(name: &'static str, dtype: DType, length: impl Into<Size>) -> Buffer {
        let length = length.into();
        Buffer { name, dtype, length, shape: vec![length] }
    }

    /// The memory that it takes; an [estimate](Size::estimate), if it is open.
    pub fn bytes(&self) -> usize {
        self.length.estimate().saturating_mul(self.dtype.size())
    }
}

/// A list of buffers that a rewrite may add to.
pub trait Buffers {
    /// Adds a buffer, and says where.
    fn add(&mut self, buffer: Buffer) -> BufferId;
}

impl Buffers for Vec<Buffer> {
    fn add(&mut self, buffer: Buffer) -> BufferId {
        self.push(buffer);
        self.len() - 1
    }
}
