//! NumPy arrays as tensors, and back, with no copy. The package has already matched their types.

use std::ffi::c_int;
use std::ptr::null_mut;

use numpy::npyffi::{self, NPY_ARRAY_WRITEABLE, NpyTypes, PY_ARRAY_API};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use oploom::{DType, Error, Layout, Result, Tensor};
use oploom_tensor::raw::{Foreign, tensor_bytes};
use pyo3::prelude::*;

use crate::errors::exception;

/// An array's memory, which can be read without the GIL.
pub struct Lent<'a> {
    dtype: DType,
    layout: Layout,
    bytes: &'a [u8],
}

impl<'a> Lent<'a> {
    pub fn new(array: &'a Bound<'_, PyUntypedArray>, dtype: DType) -> Result<Lent<'a>> {
        let size = dtype.size();
        let is_whole = |(&length, &stride): (&usize, &isize)| length <= 1 || stride % size as isize == 0;
        let has_whole_steps = array.is_empty() || array.shape().iter().zip(array.strides()).all(is_whole);
        if array.dtype().itemsize() != size || !has_whole_steps {
            return Err(Error::invalid("invalid-view", format!("the array is not laid out in elements of {dtype}")));
        }
        let strides = Vec::from_iter(array.strides().iter().map(|stride| stride / size as isize));
        let layout = Layout::strided(array.shape(), &strides)?;
        if layout.span() == 0 {
            return Ok(Lent { dtype, layout, bytes: &[] });
        }
        // SAFETY: an array's elements lie in one buffer, and this is from the lowest of them to the highest. The array
        // keeps that buffer for `'a`. As with NumPy's own functions, no other thread may write or resize it meanwhile.
        let bytes = unsafe {
            let first = (*npyffi::_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data.cast::<u8>();
            std::slice::from_raw_parts(first.sub(layout.origin() * size), layout.span() * size)
        };
        Ok(Lent { dtype, layout, bytes })
    }

    pub fn check(self) -> Result<Foreign<'a>> {
        Foreign::new(self.dtype, self.layout, self.bytes)
    }
}

/// The `base` of an array whose elements are a tensor's.
#[pyclass(frozen, name = "Tensor", module = "oploom._native")]
struct Owner {
    _tensor: Tensor,
}

/// An array that owns `tensor`, whose elements it reads as `dtype`.
pub fn into_array<'py>(mut tensor: Tensor, dtype: &Bound<'py, PyArrayDescr>) -> PyResult<Bound<'py, PyAny>> {
    let py = dtype.py();
    if dtype.itemsize() != tensor.dtype().size() || dtype.has_object() || !tensor.view().layout().is_dense() {
        return Err(exception(py, &Error::usage("wrong-type", format!("{} is no array of {dtype}", tensor.ty()))));
    }
    let mut shape = Vec::from_iter(tensor.shape().iter().map(|&size| size as isize));
    let data = tensor_bytes(&mut tensor).as_mut_ptr();
    let owner = Bound::new(py, Owner { _tensor: tensor })?;
    // SAFETY: `data` has a dense element of this size for each place in `shape`. It is on the heap, and lasts as long as
    // `owner`, which never touches it. The two calls take over the references to `dtype` and `owner`, even if they fail.
    unsafe {
        let array = PY_ARRAY_API.PyArray_NewFromDescr(
            py,
            npyffi::get_type_object(py, NpyTypes::PyArray_Type),
            dtype.clone().into_dtype_ptr(),
            shape.len() as c_int,
            shape.as_mut_ptr(),
            null_mut(),
            data.cast(),
            NPY_ARRAY_WRITEABLE,
            null_mut(),
        );
        let array = Bound::from_owned_ptr_or_err(py, array)?;
        if PY_ARRAY_API.PyArray_SetBaseObject(py, array.as_ptr().cast(), owner.into_ptr()) != 0 {
            return Err(PyErr::fetch(py));
        }
        Ok(array)
    }
}

/// Fills the statics that a run needs. PyO3 gives up the GIL while it fills one, and a fork just then would leave the
/// child waiting for it for ever.
pub fn warm_up(py: Python<'_>) -> PyResult<()> {
    py.import("numpy")?;
    let tensor = Tensor::zeros(DType::F32, &[]).map_err(|error| exception(py, &error))?;
    into_array(tensor, &numpy::dtype::<f32>(py)).map(drop)
}
