//! ONNX's element types, and the types of a graph's inputs and outputs.

use oploom_graph::{Dim, GraphInput};
use oploom_ir::DType;
use oploom_validator::{Error, Result, Shape, TensorType};

use super::proto;
use crate::malformed;

/// The error for an element type that oploom lacks.
pub(super) fn lacking(number: i128) -> Error {
    let name = match number {
        8 => "string",
        11 => "double",
        14 => "complex64",
        15 => "complex128",
        18 => "float8e4m3fnuz",
        20 => "float8e5m2fnuz",
        23 => "float4e2m1",
        24 => "float8e8m0",
        25 => "uint2",
        26 => "int2",
        _ => &format!("number {number}"),
    };
    Error::unsupported("unsupported-type", format!("the element type {name} is not implemented"))
}

pub(super) fn element_type(number: i32) -> Result<DType> {
    Ok(match number {
        ..=0 => return Err(malformed("it has no element type")),
        1 => DType::F32,
        2 => DType::U8,
        3 => DType::I8,
        4 => DType::U16,
        5 => DType::I16,
        6 => DType::I32,
        7 => DType::I64,
        9 => DType::Bool,
        10 => DType::F16,
        12 => DType::U32,
        13 => DType::U64,
        16 => DType::BF16,
        17 => DType::Fp8E4M3,
        19 => DType::Fp8E5M2,
        21 => DType::U4,
        22 => DType::I4,
        _ => return Err(lacking(number.into())),
    })
}

/// Exporters write a size that they do not know as a name, as nothing, as -1 or as 0.
fn dim(written: &proto::Dimension) -> Dim {
    match written.dim_value.and_then(|size| usize::try_from(size).ok()) {
        Some(size @ 1..) => Dim::Fixed(size),
        _ if written.dim_param.is_empty() => Dim::Unknown,
        _ => Dim::Named(written.dim_param.clone()),
    }
}

/// What a graph says of an input or an output, if it gives a type.
pub(super) fn declared(info: &proto::ValueInfo) -> Result<Option<GraphInput>> {
    let Some(ty) = &info.ty else { return Ok(None) };
    let not_a_tensor =
        || Error::unsupported("unsupported-type", "sequences, maps, optionals and sparse tensors are not implemented");
    let tensor = ty.tensor_type.as_ref().ok_or_else(not_a_tensor)?;
    if tensor.elem_type == 0 {
        return Ok(None);
    }
    let dtype = element_type(tensor.elem_type)?;
    Ok(Some(match &tensor.shape {
        Some(shape) => {
            GraphInput::with_dims(&info.name, dtype, &Vec::from_iter(shape.dim.iter().map(dim))).with_loose_names()
        }
        None => GraphInput::new(&info.name, TensorType { dtype, shape: Shape::UNRANKED }),
    }))
}
