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
#[allow(unsafe_code)]
mod mapping;
pub mod raw;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod slab;
#[allow(unsafe_code)]
mod storage;
mod view;

use std::borrow::Cow;
use std::sync::Arc;

use oploom_ir::{DType, Scalar};
use oploom_validator::{Error, Result, TensorType};

pub use element::{Element, Fp8E4M3, Fp8E5M2, I4, I48, U4};
pub use guard::Guard;
pub use half::{bf16, f16};
pub use layout::Layout;
pub use mapping::Mapping;
pub use storage::Storage;
pub use view::{TensorView, TensorViewMut};

/// Fails unless each element is within its type, where that does not fill its bytes.
fn check_values(dtype: DType, bytes: &[u8]) -> Result<()> {
    let stray = match dtype {
        DType::Bool | DType::U4 | DType::I4 => {
            let (least, most) = dtype.int_range();
            let is_stray = |byte: &u8| byte.wrapping_sub(least as u8) > (most - least) as u8;
            // A search that cannot stop early is vectorised.
            let has_stray = bytes.iter().fold(false, |found, byte| found | is_stray(byte));
            let found = has_stray.then(|| bytes.iter().position(is_stray)).flatten();
            found.map(|at| Scalar::read(if dtype.is_signed() { DType::I8 } else { DType::U8 }, &bytes[at..]))
        }
        DType::I48 => {
            bytes.chunks_exact(8).map(|bytes| Scalar::read(DType::I64, bytes)).find(|value| !dtype.holds(value.int()))
        }
        _ => None,
    };
    stray.map_or(Ok(()), |value| Err(Error::invalid("invalid-data", format!("{value} is not a value of type {dtype}"))))
}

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

    /// As [`Tensor::from_bytes`]; but if they are many, and are part of a mapped file, they stay there.
    #[doc(hidden)]
    pub fn from_file(mapping: Option<&Arc<Mapping>>, dtype: DType, shape: &[usize], bytes: &[u8]) -> Result<Tensor> {
        let tensor = Tensor::constant_from_file(mapping, dtype, shape, bytes)?;
        if tensor.view().is_aligned() {
            return Ok(tensor);
        }
        Tensor::from_bytes(dtype, shape, bytes).inspect(|_| tensor.release_pages())
    }

    /// The same, but they stay there even if they are not aligned. A plan copies such a constant each time that it reads it.
    #[doc(hidden)]
    pub fn constant_from_file(
        mapping: Option<&Arc<Mapping>>,
        dtype: DType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Tensor> {
        let layout = Layout::dense(shape)?;
        let in_file = mapping
            .filter(|_| bytes.len() >= Mapping::FEWEST_BYTES)
            .and_then(|mapping| Storage::mapped(mapping, bytes));
        let Some(storage) = in_file else { return Tensor::from_bytes(dtype, shape, bytes) };
        // A `bool` that a change to the file had made invalid could not even be read.
        let can_stay = dtype != DType::Bool && bytes.len() == layout.span() * dtype.size();
        let mapped = Tensor { dtype, layout, storage };
        let copy = if can_stay {
            check_values(dtype, bytes).map(|()| None)
        } else {
            Tensor::from_bytes(dtype, shape, bytes).map(Some)
        };
        mapped.release_pages();
        Ok(copy?.unwrap_or(mapped))
    }

    /// Whether its elements are in a file.
    #[doc(hidden)]
    pub fn is_mapped(&self) -> bool {
        self.storage.mapping().is_some()
    }

    /// Fails if its elements are in a file that has been written since.
    #[doc(hidden)]
    pub fn check_file(&self) -> Result<()> {
        self.storage.mapping().map_or(Ok(()), |(mapping, _)| mapping.check())
    }

    /// Lets elements that are in a file leave memory.
    #[doc(hidden)]
    pub fn release_pages(&self) {
        self.storage.mapping().into_iter().for_each(|(mapping, range)| mapping.release(range));
    }

    /// A tensor whose little-endian bytes, in row-major order, `fill` writes.
    pub fn from_bytes_with(
        dtype: DType,
        shape: &[usize],
        fill: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<Tensor> {
        let mut tensor = Tensor::zeros(dtype, shape)?;
        fill(tensor.storage.bytes_mut())?;
        check_values(dtype, tensor.storage.bytes()).map(|()| tensor)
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
        if self.is_mapped() {
            self.check_file()?;
            self.storage = Storage::from_bytes(self.storage.bytes())?;
        }
        Ok(TensorViewMut { dtype: self.dtype, layout: Cow::Borrowed(&self.layout), bytes: self.storage.bytes_mut() })
    }
}

impl std::fmt::Debug for Tensor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.view().fmt(f)
    }
}
