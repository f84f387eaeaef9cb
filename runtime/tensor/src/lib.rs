//! Tensors, owned and borrowed. Use it through the `oploom` crate.
#![deny(unsafe_code)]

#[cfg(target_endian = "big")]
compile_error!("tensors, files and shaders are all little-endian");

#[cfg(feature = "ndarray")]
mod arrays;
#[allow(unsafe_code)]
mod element;
#[allow(unsafe_code)]
mod guard;
mod layout;
pub mod raw;
#[allow(unsafe_code)]
mod storage;
mod view;

use std::borrow::Cow;

use oploom_ir::{DType, Scalar};
use oploom_validator::{Error, Result, TensorType};

pub use element::{Element, Fp8E4M3, Fp8E5M2, I4, I48, U4};
pub use guard::Guard;
pub use half::{bf16, f16};
pub use layout::Layout;
pub use storage::Storage;
pub use view::{TensorView, TensorViewMut};

/// A tensor that owns its elements.
///
/// ```
/// let tensor = oploom::Tensor::from_vec(vec![1, 2, 3, 4], &[2, 2])?;
/// assert_eq!((tensor.shape(), tensor.as_slice::<i32>()?), (&[2, 2][..], &[1, 2, 3, 4][..]));
/// # Ok::<(), oploom::Error>(())
/// ```
pub struct Tensor {
    dtype: DType,
    layout: Layout,
    storage: Storage,
}

impl Tensor {
    /// A tensor of `elements` in row-major order. They are not copied.
    pub fn from_vec<T: Element>(elements: Vec<T>, shape: &[usize]) -> Result<Tensor> {
        let layout = view::dense_over(shape, elements.len())?;
        Ok(Tensor { dtype: T::DTYPE, layout, storage: Storage::from_vec(elements) })
    }

    /// A tensor of zeros.
    pub fn zeros(dtype: DType, shape: &[usize]) -> Result<Tensor> {
        let layout = Layout::dense(shape)?;
        Ok(Tensor { dtype, storage: Storage::zeroed(layout.span() * dtype.size())?, layout })
    }

    /// A tensor of `values` in row-major order, each converted to `dtype` as by `as`.
    pub fn from_scalars(dtype: DType, shape: &[usize], values: &[Scalar]) -> Result<Tensor> {
        view::dense_over(shape, values.len())?;
        let mut tensor = Tensor::zeros(dtype, shape)?;
        for (element, value) in tensor.storage.bytes_mut().chunks_exact_mut(dtype.size()).zip(values) {
            value.cast(dtype).write(dtype, element);
        }
        Ok(tensor)
    }

    /// A tensor of a copy of these little-endian bytes, in row-major order.
    pub fn from_bytes(dtype: DType, shape: &[usize], bytes: &[u8]) -> Result<Tensor> {
        let wanted = Layout::dense(shape)?.span() * dtype.size();
        if bytes.len() != wanted {
            return Err(Error::invalid(
                "invalid-data",
                format!("{} takes {wanted} bytes, not {}", TensorType::new(dtype, shape), bytes.len()),
            ));
        }
        Tensor::from_bytes_with(dtype, shape, |elements| {
            elements.copy_from_slice(bytes);
            Ok(())
        })
    }

    /// A tensor whose little-endian bytes, in row-major order, `fill` writes.
    pub fn from_bytes_with(
        dtype: DType,
        shape: &[usize],
        fill: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<Tensor> {
        let mut tensor = Tensor::zeros(dtype, shape)?;
        fill(tensor.storage.bytes_mut())?;
        let stored_as = match dtype {
            DType::Bool | DType::U4 => DType::U8,
            DType::I4 => DType::I8,
            DType::I48 => DType::I64,
            _ => return Ok(tensor),
        };
        let mut values = tensor.storage.bytes().chunks_exact(dtype.size()).map(|bytes| Scalar::read(stored_as, bytes));
        match values.find(|value| !dtype.holds(value.int())) {
            Some(value) => Err(Error::invalid("invalid-data", format!("{value} is not a value of type {dtype}"))),
            None => Ok(tensor),
        }
    }

    /// The same buffer, seen through another shape and strides.
    pub fn with_layout(self, layout: Layout) -> Result<Tensor> {
        layout.check_buffer(self.storage.bytes().len() / self.dtype.size())?;
        Ok(Tensor { layout, ..self })
    }

    /// Its first element, as every element of a tensor of this shape.
    #[doc(hidden)]
    pub fn filling(self, shape: &[usize]) -> Result<Tensor> {
        self.with_layout(Layout::strided(shape, &vec![0; shape.len()])?)
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }

    /// The element type and shape.
    pub fn ty(&self) -> TensorType {
        self.view().ty()
    }

    /// The elements in row-major order, if the tensor holds `T` and is dense, as every op's result is.
    pub fn as_slice<T: Element>(&self) -> Result<&[T]> {
        let elements = self.view().spanned()?;
        self.view().as_bytes().map(|_| elements)
    }

    /// Borrows the tensor.
    pub fn view(&self) -> TensorView<'_> {
        TensorView { dtype: self.dtype, layout: Cow::Borrowed(&self.layout), bytes: self.storage.bytes() }
    }

    /// Borrows the tensor for an op to write, unless it overlaps itself.
    pub fn view_mut(&mut self) -> Result<TensorViewMut<'_>> {
        if !self.layout.is_dense() {
            view::check_writable(&self.layout)?;
        }
        Ok(TensorViewMut { dtype: self.dtype, layout: Cow::Borrowed(&self.layout), bytes: self.storage.bytes_mut() })
    }
}

impl std::fmt::Debug for Tensor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.view().fmt(f)
    }
}
