//! Tensor types and constants of a valid module.

use std::collections::HashMap;
use std::ops::Range;

use oploom_ir::{DType, Scalar};
use oploom_tensor::{Layout, Tensor};
use oploom_validator::spirv::{Op, Operand};
use oploom_validator::{Shape, TensorType};

use crate::reading::Reading;

/// A size that is a specialization constant is unknown. The rank must have been checked.
pub(super) fn tensor_type(ty: Operand<'_>) -> Option<TensorType> {
    let dtype = ty.element().dtype().filter(|_| ty.is(Op::TypeTensorARM))?;
    let size = |axis: u64| ty.size(axis).0.and_then(|size| usize::try_from(size).ok());
    let shape = match ty.rank().value().0 {
        Some(rank) => Shape::ranked((0..rank).map(size)),
        None => Shape::UNRANKED,
    };
    Some(TensorType { dtype, shape })
}

pub(super) fn scalar(value: Operand<'_>) -> Option<Scalar> {
    Some(Scalar::read(value.ty().dtype()?, &value.bits()?.to_le_bytes()))
}

/// The one value that fills a constant, if it is written as one.
fn filling(value: Operand<'_>) -> Option<u64> {
    match value.definition()?.opcode() {
        Op::ConstantNull => Some(0),
        Op::ConstantCompositeReplicateEXT => value.part(0).bits(),
        _ => value.bits(),
    }
}

/// The elements of a constant as they are written out.
struct Elements<'b> {
    bytes: &'b mut [u8],
    size: usize,
    /// Where each slice first went. Slices can share slices, so a few words can name any number of elements.
    done: HashMap<u32, Range<usize>>,
}

impl Elements<'_> {
    /// A constituent is a slice, so it has one axis fewer.
    fn write(&mut self, value: Operand<'_>, place: Range<usize>, axes: usize) -> Option<()> {
        if let Some(bits) = filling(value) {
            let (bytes, mut filled) = (&mut self.bytes[place], self.size);
            bytes.get_mut(..filled)?.copy_from_slice(&bits.to_le_bytes()[..filled]);
            while let more @ 1.. = filled.min(bytes.len() - filled) {
                bytes.copy_within(..more, filled);
                filled += more;
            }
            return Some(());
        } else if let Some(earlier) = self.done.get(&value.word()).filter(|earlier| earlier.len() == place.len()) {
            self.bytes.copy_within(earlier.clone(), place.start);
            return Some(());
        }
        let parts = Some(value.parts()).filter(|parts| value.is(Op::ConstantComposite) && !parts.is_empty())?;
        let length = Some(place.len() / parts.len()).filter(|&length| length >= self.size)?;
        for (part, start) in parts.into_iter().zip(place.clone().step_by(length)) {
            self.write(part, start..start + length, axes.checked_sub(1)?)?;
        }
        self.done.insert(value.word(), place);
        Some(())
    }
}

/// The value of a tensor constant, unless it is specialized, undefined or too large.
pub(super) fn tensor(value: Operand<'_>, ty: &TensorType, reading: &Reading<'_>) -> Option<Tensor> {
    let (sizes, is_filled) = (ty.shape.sizes()?, filling(value).is_some());
    (is_filled || value.is(Op::ConstantComposite)).then_some(())?;
    let (stored, size) = (if is_filled { &[1] } else { &sizes[..] }, ty.dtype.size());
    reading.count_bytes(Layout::dense(stored).ok()?.elements() * size).ok()?;
    let mut is_whole = None;
    let tensor = Tensor::from_bytes_with(ty.dtype, stored, |bytes| {
        let all = 0..bytes.len();
        is_whole = Elements { bytes, size, done: HashMap::new() }.write(value, all, sizes.len());
        Ok(())
    });
    let tensor = is_whole.and(tensor.ok())?;
    if is_filled { tensor.filling(&sizes).ok() } else { Some(tensor) }
}

/// A type's opcode and operands, then the capability and the extension that it needs.
type Declaration = (Op, Vec<u32>, Option<spirv::Capability>, Option<&'static str>);

/// The operands of an element type's declaration, and the capability and extension that it needs.
pub(super) fn declaration(dtype: DType) -> Option<Declaration> {
    use spirv::{Capability, FPEncoding};
    let float8 = |encoding: FPEncoding| {
        (Op::TypeFloat, vec![8, encoding as u32], Some(Capability::Float8EXT), Some("SPV_EXT_float8"))
    };
    Some(match dtype {
        DType::Bool => (Op::TypeBool, vec![], None, None),
        DType::I8 => (Op::TypeInt, vec![8, 0], Some(Capability::Int8), None),
        DType::I16 => (Op::TypeInt, vec![16, 0], Some(Capability::Int16), None),
        DType::I32 => (Op::TypeInt, vec![32, 0], None, None),
        DType::I48 => (Op::TypeInt, vec![64, 0], Some(Capability::Int64), None),
        DType::F16 => (Op::TypeFloat, vec![16], Some(Capability::Float16), None),
        DType::F32 => (Op::TypeFloat, vec![32], None, None),
        DType::BF16 => (
            Op::TypeFloat,
            vec![16, FPEncoding::BFloat16KHR as u32],
            Some(Capability::BFloat16TypeKHR),
            Some("SPV_KHR_bfloat16"),
        ),
        DType::Fp8E4M3 => float8(FPEncoding::Float8E4M3EXT),
        DType::Fp8E5M2 => float8(FPEncoding::Float8E5M2EXT),
        _ => return None,
    })
}
