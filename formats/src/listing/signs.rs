//! Unsigned types, in formats that state a sign for only some of the values that have one.

use std::collections::HashMap;
use std::sync::Arc;

use oploom_ir::{DType, Ty};
use oploom_tensor::Tensor;
use oploom_validator::{Result, TensorType};

use super::{Listing, Origin, Use};

/// The signed type that has the same width as an unsigned one.
pub(crate) fn signed(dtype: DType) -> DType {
    match dtype {
        DType::U4 => DType::I4,
        DType::U8 => DType::I8,
        DType::U16 => DType::I16,
        DType::U32 => DType::I32,
        DType::U64 => DType::I64,
        _ => dtype,
    }
}

pub(crate) fn is_unsigned(dtype: DType) -> bool {
    signed(dtype) != dtype
}

/// The same bits, as elements of a type that differs in its sign.
pub(crate) fn reinterpreted(tensor: &Tensor, dtype: DType) -> Result<Arc<Tensor>> {
    let view = tensor.view();
    let flat = Tensor::from_bytes_with(dtype, &[view.layout().span()], |bytes| {
        bytes.copy_from_slice(view.spanned_bytes());
        Ok(())
    })?;
    flat.with_layout(view.layout().clone()).map(Arc::new)
}

impl Listing {
    /// Gives the use a copy of each constant that `may_change` picks, with the sign of the other operands of its type
    /// variable. In MLIR, the zero point of unsigned data has a type with no sign.
    pub fn match_signs(&mut self, used: &mut Use, may_change: impl Fn(&oploom_ir::Tensor) -> bool) -> Result<()> {
        let operands = Vec::from_iter(used.operands());
        for (input, &(tensor, value)) in
            used.inputs.iter_mut().zip(&operands).filter(|(_, operand)| may_change(operand.0))
        {
            let Origin::Constant(constant) = &self.values[value].origin else { continue };
            let is_leader = |other: &&(&oploom_ir::Tensor, usize)| {
                let is_fixed = !may_change(other.0) || !matches!(self.values[other.1].origin, Origin::Constant(_));
                other.0.ty == tensor.ty && is_fixed
            };
            let Some(dtype) = operands.iter().find(is_leader).map(|leader| self.values[leader.1].ty.dtype) else {
                continue;
            };
            if matches!(tensor.ty, Ty::Var(_)) && dtype != constant.dtype() && signed(dtype) == signed(constant.dtype())
            {
                let copy = reinterpreted(constant, dtype)?;
                *input = self.add(None, TensorType { dtype, ..copy.ty() }, Origin::Constant(copy));
            }
        }
        Ok(())
    }

    /// Gives these values their unsigned types, and so too each value that an op's rules give the same type.
    pub fn make_unsigned(&mut self, mut pending: Vec<(usize, DType)>) -> Result<()> {
        // Each set of one use's operands that share a type variable, and the sets that each value is in.
        let (mut groups, mut groups_of) = (HashMap::<_, Vec<usize>>::new(), vec![Vec::new(); self.values.len()]);
        for (at, used) in self.uses.iter().enumerate() {
            for (tensor, value) in used.operands() {
                if let (Ty::Var(var), Origin::Input | Origin::Result) = (tensor.ty, &self.values[value].origin) {
                    groups.entry((at, var)).or_default().push(value);
                    groups_of[value].push((at, var));
                }
            }
        }
        while let Some((value, dtype)) = pending.pop() {
            if self.values[value].ty.dtype == signed(dtype) {
                self.retype(value, dtype)?;
                let kin = groups_of[value].iter().filter_map(|group| groups.remove(group)).flatten();
                pending.extend(kin.map(|other| (other, dtype)));
            }
        }
        let mut uses = std::mem::take(&mut self.uses);
        uses.iter_mut().try_for_each(|used| self.match_signs(used, |_| true))?;
        self.uses = uses;
        Ok(())
    }

    /// Holds every unsigned value in the signed type of its width.
    pub fn make_signed(&mut self) -> Result<()> {
        (0..self.values.len()).try_for_each(|value| self.retype(value, signed(self.values[value].ty.dtype)))
    }

    fn retype(&mut self, value: usize, dtype: DType) -> Result<()> {
        let entry = &mut self.values[value];
        if let (Origin::Constant(tensor), true) = (&entry.origin, entry.ty.dtype != dtype) {
            entry.origin = Origin::Constant(reinterpreted(tensor, dtype)?);
        }
        entry.ty.dtype = dtype;
        Ok(())
    }
}
