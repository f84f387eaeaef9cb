//! What a listing from a FlatBuffer must lose or change to fit SPIR-V's instruction set.

use std::sync::Arc;

use oploom_ir::{Action, DType, Expr, Op, Structure};
use oploom_tensor::Tensor;
use oploom_validator::Result;

use super::write::inexpressible;
use crate::listing::{Listing, Origin, sizes_in};

pub(crate) fn has_instruction(op: &Op) -> bool {
    op.opcode.is_some_and(|opcode| spirv::Tosa0010001Op::from_u32(opcode as u32).is_some())
}

/// Whether the op's one output is its one input.
fn is_copy(op: &Op) -> bool {
    let [statement] = op.statements else { return false };
    let is_plain = matches!(statement.action, Action::Store(_, value, _) if matches!(op.nodes[value].0, Expr::Load(access, _) if access.broadcast));
    is_plain && op.tensors.len() == 2 && statement.when.is_none()
}

/// The same graph with no op for a constant or a copy, and its lists of sizes as `i32`.
pub(crate) fn prepare(mut listing: Listing) -> Result<Listing> {
    if listing.outputs.is_empty() {
        return Err(inexpressible("a graph with no output"));
    }
    for entry in &mut listing.values {
        match &entry.origin {
            Origin::Variable(..) => return Err(inexpressible("a variable")),
            _ if entry.ty.dtype != DType::I64 => continue,
            Origin::Constant(tensor) if sizes_in(tensor)?.iter().all(|size| DType::I32.holds(size.int())) => {
                entry.origin =
                    Origin::Constant(Arc::new(Tensor::from_scalars(DType::I32, tensor.shape(), &sizes_in(tensor)?)?));
            }
            _ => return Err(inexpressible("a list of sizes that is not a constant of 32 bits")),
        }
        entry.ty.dtype = DType::I32;
    }
    let mut source = Vec::from_iter(0..listing.values.len());
    for mut used in std::mem::take(&mut listing.uses) {
        used.inputs.iter_mut().for_each(|input| *input = source[*input]);
        match (used.def.op(), &used.inputs[..], &used.outputs[..]) {
            (op, ..) if has_instruction(op) => listing.uses.push(used),
            (op, ..) if op.structure == Some(Structure::Constant) => {}
            (op, &[from], &[to]) if is_copy(op) => source[to] = from,
            (op, ..) => return Err(inexpressible(op.name)),
        }
    }
    for output in &mut listing.outputs {
        let (name, from) = (listing.values[*output].name.clone(), source[*output]);
        if !matches!(listing.values[from].origin, Origin::Input) {
            listing.values[from].name = name;
        }
        *output = from;
    }
    Ok(listing)
}
