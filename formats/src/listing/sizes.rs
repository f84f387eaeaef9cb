//! Changes to a listing's sizes, for formats and tools that need them in one form.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use oploom_graph::Registry;
use oploom_ir::{DType, Scalar, Settings, Structure, Ty};
use oploom_tensor::Tensor;
use oploom_validator::{Error, Result};

use super::{Entry, Listing, Origin, Use, sizes_in, structural};

impl Listing {
    /// The listing with each list of sizes as `i64`, and an op for each constant.
    pub fn with_constant_ops(&self, registry: &Registry) -> Result<Listing> {
        let (mut listing, mut widened) = (self.clone(), HashMap::new());
        let Listing { values, uses, .. } = &mut listing;
        for used in uses.iter_mut() {
            for (input, _) in
                used.inputs.iter_mut().zip(used.def.op().tensors).filter(|(_, tensor)| tensor.ty == Ty::Exact)
            {
                let entry = &values[*input];
                let tensor = match &entry.origin {
                    _ if entry.ty.dtype == DType::I64 => continue,
                    Origin::Constant(tensor) => Tensor::from_scalars(DType::I64, tensor.shape(), &sizes_in(tensor)?)?,
                    _ => {
                        let why =
                            format!("a list of sizes that is {} can be converted only if it is a constant", entry.ty);
                        return Err(Error::unsupported("not-convertible", why));
                    }
                };
                *input = *widened.entry(*input).or_insert_with(|| {
                    values.push(Entry { name: None, ty: tensor.ty(), origin: Origin::Constant(Arc::new(tensor)) });
                    values.len() - 1
                });
            }
        }
        let read = HashSet::<usize>::from_iter(
            listing.uses.iter().flat_map(|used| &used.inputs).chain(&listing.outputs).copied(),
        );
        let made = HashSet::<usize>::from_iter(listing.uses.iter().flat_map(|used| &used.outputs).copied());
        let bare = listing.values.iter().enumerate().filter(|(at, entry)| {
            matches!(entry.origin, Origin::Constant(_)) && read.contains(at) && !made.contains(at)
        });
        let lists = listing.size_lists();
        let constant = |(at, _): (usize, &Entry)| {
            Ok(Use::new(structural(registry, Structure::Constant, lists.contains(&at))?, Vec::new(), vec![at]))
        };
        let constants = bare.map(constant).collect::<Result<Vec<_>>>()?;
        listing.uses.splice(..0, constants);
        Ok(listing)
    }

    /// Writes in every size that follows from the inputs': in the types, and for each -1 in a list of a result's sizes.
    pub fn settle(&mut self, registry: &Registry, settings: Settings) -> Result<()> {
        let inferred = self.inferred_types(registry, settings)?;
        for (entry, ty) in self.values.iter_mut().zip(inferred).filter(|(entry, _)| entry.ty.shape.sizes().is_none()) {
            entry.ty = ty.unwrap_or_else(|| entry.ty.clone());
        }
        let Listing { values, uses, .. } = self;
        for used in uses {
            let Some(sizes) = used.outputs.first().and_then(|&output| values[output].ty.shape.sizes()) else {
                continue;
            };
            for (input, _) in used
                .inputs
                .iter_mut()
                .zip(used.def.op().tensors)
                .filter(|(_, tensor)| matches!(tensor.shape, oploom_ir::Shape::List(_)))
            {
                let Origin::Constant(list) = &values[*input].origin else { continue };
                if list.shape() == [sizes.len()] && list.view().scalars().any(|size| size.int() < 0) {
                    let list = Tensor::from_scalars(
                        list.dtype(),
                        list.shape(),
                        &Vec::from_iter(sizes.iter().map(|&size| Scalar::from(size))),
                    )?;
                    values.push(Entry { name: None, ty: list.ty(), origin: Origin::Constant(Arc::new(list)) });
                    *input = values.len() - 1;
                }
            }
        }
        // A list that has been replaced is no longer read.
        let read =
            HashSet::<usize>::from_iter(self.uses.iter().flat_map(|used| &used.inputs).chain(&self.outputs).copied());
        let is_unread_list = |used: &Use| {
            used.def.op().structure == Some(Structure::Constant)
                && used
                    .outputs
                    .iter()
                    .all(|output| !read.contains(output) && self.values[*output].ty.dtype == DType::I64)
        };
        self.uses = self.uses.iter().filter(|used| !is_unread_list(used)).cloned().collect();
        Ok(())
    }
}
