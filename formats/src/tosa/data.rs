//! Element types, and the bytes of constants.

use std::sync::Arc;

use oploom_ir::{DType, Scalar};
use oploom_tensor::{Layout, Mapping, Tensor};
use oploom_validator::{Error, Result, TensorType};

/// The element types, from number 1. A list of sizes holds `i64`.
const TYPES: [DType; 12] = {
    use DType::*;
    [Bool, I4, I8, I16, I32, I48, F32, F16, BF16, I64, Fp8E4M3, Fp8E5M2]
};
/// Those that follow, from TOSA 1.1.
const LATER_TYPES: [&str; 6] = ["FP6E2M3", "FP6E3M2", "FP4E2M1", "FP8UE8M0", "INT64", "MXINT8"];

pub(super) fn later(what: impl std::fmt::Display) -> Error {
    Error::unsupported("later-version", format!("{what} is from TOSA 1.1, and only 1.0 is implemented"))
}

pub(super) fn element_type(number: u32) -> Result<DType> {
    let at = (number as usize).wrapping_sub(1);
    match (TYPES.get(at), LATER_TYPES.get(at.wrapping_sub(TYPES.len()))) {
        (Some(&dtype), _) => Ok(dtype),
        (_, Some(&"INT64")) => Ok(DType::I64),
        (_, Some(name)) => Err(later(format_args!("the type {name}"))),
        _ => Err(Error::invalid("invalid-type", format!("{number} is not the number of an element type"))),
    }
}

pub(super) fn type_number(dtype: DType) -> Option<u32> {
    TYPES.iter().position(|&other| other == dtype).map(|at| at as u32 + 1)
}

/// Four-bit elements are packed two to a byte, low half first, and 48-bit ones take six bytes.
fn stored_length(dtype: DType, elements: usize) -> usize {
    if dtype == DType::Bool { elements } else { (elements as u128 * u128::from(dtype.bits())).div_ceil(8) as usize }
}

pub(super) fn unpack(ty: &TensorType, stored: &[u8], mapping: Option<&Arc<Mapping>>) -> Result<Tensor> {
    let (dtype, sizes) =
        (ty.dtype, ty.shape.sizes().ok_or_else(|| Error::invalid("invalid-data", "a constant's sizes must be known"))?);
    let needed = stored_length(dtype, Layout::dense(&sizes)?.elements());
    // Writers may pad the data to a multiple of eight bytes.
    if !(needed..=needed.next_multiple_of(8).max(8)).contains(&stored.len()) {
        return Err(Error::invalid(
            "invalid-data",
            format!("{ty} takes {needed} bytes, but its data has {}", stored.len()),
        ));
    }
    match dtype {
        DType::I4 => Tensor::from_bytes_with(dtype, &sizes, |bytes| {
            (0..).zip(bytes).for_each(|(at, byte)| *byte = ((stored[at / 2] << (4 - at % 2 * 4)) as i8 >> 4) as u8);
            Ok(())
        }),
        DType::I48 => Tensor::from_bytes_with(dtype, &sizes, |bytes| {
            for (to, from) in bytes.chunks_exact_mut(8).zip(stored.chunks_exact(6)) {
                to[..6].copy_from_slice(from);
                Scalar::read(dtype, to).write(dtype, to);
            }
            Ok(())
        }),
        _ => Tensor::from_file(mapping, dtype, &sizes, &stored[..needed]),
    }
}

pub(super) fn pack(tensor: &Tensor) -> Result<Vec<u8>> {
    let dense = tensor.view().to_tensor()?;
    let bytes = dense.view().spanned_bytes();
    Ok(match tensor.dtype() {
        DType::I4 => bytes.chunks(2).map(|pair| pair[0] & 15 | pair.get(1).map_or(0, |high| high << 4)).collect(),
        DType::I48 => bytes.chunks(8).flat_map(|element| &element[..6]).copied().collect(),
        _ => bytes.to_vec(),
    })
}
