//! A tensor, in each of the ways that ONNX stores one.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_tensor::{Layout, Mapping, Tensor};
use oploom_validator::{Error, Result, TensorType, check_tensor};

use super::types::element_type;
use super::{Reader, proto};
use crate::malformed;

/// The bytes that this many elements take in a file, where four-bit ones go two to a byte.
fn stored_bytes(dtype: DType, count: usize) -> usize {
    if dtype.bits() == 4 { count.div_ceil(2) } else { count * dtype.size() }
}

/// The elements of the field for the tensor's type, as they would be in `raw_data`.
fn from_typed_field(proto: &proto::Tensor, dtype: DType) -> Vec<u8> {
    fn low_bytes<const N: usize>(items: impl Iterator<Item = [u8; N]>, size: usize) -> Vec<u8> {
        items.flat_map(|bytes| bytes.into_iter().take(size)).collect()
    }
    match dtype {
        DType::F32 => low_bytes(proto.float_data.iter().map(|item| item.to_le_bytes()), 4),
        DType::I64 => low_bytes(proto.int64_data.iter().map(|item| item.to_le_bytes()), 8),
        DType::U32 | DType::U64 => low_bytes(proto.uint64_data.iter().map(|item| item.to_le_bytes()), dtype.size()),
        _ => low_bytes(proto.int32_data.iter().map(|item| item.to_le_bytes()), dtype.size()),
    }
}

fn from_stored(mapping: Option<&Arc<Mapping>>, dtype: DType, shape: &[usize], bytes: &[u8]) -> Result<Tensor> {
    let element = |at: usize| match dtype {
        DType::U4 => bytes[at / 2] >> (at % 2 * 4) & 15,
        DType::I4 => ((bytes[at / 2] << (4 - at % 2 * 4)).cast_signed() >> 4).cast_unsigned(),
        _ => u8::from(bytes[at] != 0),
    };
    if dtype.bits() >= 8 {
        return Tensor::constant_from_file(mapping, dtype, shape, bytes);
    }
    Tensor::from_bytes_with(dtype, shape, |elements| {
        elements.iter_mut().enumerate().for_each(|(at, byte)| *byte = element(at));
        Ok(())
    })
}

impl Reader<'_> {
    /// The sizes of a tensor that is within the limits, and its number of elements.
    fn checked_shape(&self, dtype: DType, dims: &[i64]) -> Result<(Vec<usize>, usize)> {
        let shape = dims.iter().map(|&size| usize::try_from(size)).collect::<Result<Vec<_>, _>>();
        let shape = shape.map_err(|_| malformed("it has a negative size"))?;
        check_tensor(&self.reading.settings, &TensorType::new(dtype, &shape))?;
        let count = Layout::dense(&shape)?.elements();
        Ok((shape, count))
    }

    pub(super) fn tensor(&mut self, proto: &proto::Tensor) -> Result<Tensor> {
        if proto.segment.is_some() {
            return Err(Error::unsupported("not-implemented", "a tensor in segments is not implemented"));
        }
        let dtype = element_type(proto.data_type)?;
        let (shape, count) = self.checked_shape(dtype, &proto.dims)?;
        let (wanted, typed) = (stored_bytes(dtype, count), from_typed_field(proto, dtype));
        let (mapping, bytes) = if proto.data_location == 1 {
            self.files.find(&proto.external_data, wanted).map(|(file, bytes)| (file.mapping(), bytes))?
        } else if proto.raw_data.is_empty() {
            (None, &typed[..])
        } else {
            (self.reading.mapping, &proto.raw_data[..])
        };
        if bytes.len() != wanted {
            let why = format!("{} takes {wanted} bytes, but it has {}", TensorType::new(dtype, &shape), bytes.len());
            return Err(Error::invalid("invalid-data", why));
        }
        self.reading.count_bytes(count * dtype.size())?;
        from_stored(mapping, dtype, &shape, bytes)
    }

    /// A sparse tensor, with its zeros filled in.
    pub(super) fn sparse_tensor(&mut self, proto: &proto::SparseTensor) -> Result<Tensor> {
        let (Some(values), Some(indices)) = (&proto.values, &proto.indices) else {
            return Err(malformed("a sparse tensor needs values and indices"));
        };
        let (values, indices) = (self.tensor(values)?, self.tensor(indices)?);
        let (dtype, size) = (values.dtype(), values.dtype().size());
        let (shape, count) = self.checked_shape(dtype, &proto.dims)?;
        // An index is a row-major offset, or has a coordinate for each axis.
        let bounds = match (values.shape(), indices.shape()) {
            ([listed], [other]) if listed == other => vec![count],
            ([listed], [other, rank]) if listed == other && *rank == shape.len() => shape.clone(),
            _ => return Err(malformed("a sparse tensor needs one index for each of its values")),
        };
        self.reading.count_bytes(count * size)?;
        let indices = indices.view();
        let mut coordinates = indices.scalars().map(|index| usize::try_from(index.int()).ok());
        Tensor::from_bytes_with(dtype, &shape, |elements| {
            for value in values.view().spanned_bytes().chunks_exact(size) {
                let step = |offset: usize, &bound: &usize| {
                    Some(offset * bound + coordinates.next()?.filter(|&at| at < bound)?)
                };
                let offset = bounds
                    .iter()
                    .try_fold(0, step)
                    .ok_or_else(|| malformed("an index is outside the sparse tensor"))?;
                elements[offset * size..][..size].copy_from_slice(value);
            }
            Ok(())
        })
    }
}
