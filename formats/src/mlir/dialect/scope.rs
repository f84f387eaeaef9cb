//! The values that a region can name: its own, and those of the regions around it.

use std::collections::HashMap;

use oploom_validator::{Result, TensorType};

use crate::defined_twice;
use crate::listing::{Listing, Origin, own_name};
use crate::mlir::syntax::{operands, undefined};

/// A value's position in the listing, and the type that its name has in the text. A cast may make the two types differ.
pub(super) type Named = (usize, TensorType);

/// A region as far as it has been read.
#[derive(Default)]
pub(super) struct Scope<'o> {
    pub listing: Listing,
    values: HashMap<String, Named>,
    outer: Option<&'o Scope<'o>>,
    /// The values of enclosing regions that it reads, by name, with their positions here.
    captured: Vec<(String, usize)>,
}

/// A region that has been read.
pub(super) struct Region {
    pub listing: Listing,
    captured: Vec<(String, usize)>,
    /// The types that its last op states.
    pub results: Vec<TensorType>,
}

/// The name that a tensor takes from a value. One of several results has none.
fn tensor_name(value: &str) -> Option<&str> {
    Some(&value[1..]).filter(|name| !name.contains('#'))
}

impl<'o> Scope<'o> {
    pub fn within(outer: Option<&'o Scope<'o>>) -> Scope<'o> {
        Scope { outer, ..Scope::default() }
    }

    pub fn define(&mut self, name: &str, ty: TensorType, origin: Origin) -> Result<usize> {
        let position = self.listing.add(tensor_name(name), ty.clone(), origin);
        self.bind(name, (position, ty)).map(|()| position)
    }

    /// Gives a value a name, or a further one.
    pub fn bind(&mut self, name: &str, named: Named) -> Result<()> {
        self.values.insert(name.to_owned(), named).map_or(Ok(()), |_| Err(defined_twice(name)))
    }

    pub fn own(&self, name: &str) -> Option<&Named> {
        self.values.get(name).or_else(|| self.values.get(&format!("{name}#0")))
    }

    /// A constant from an enclosing region is copied into this one, and any other value there is captured.
    pub fn find(&mut self, name: &str) -> Result<Named> {
        if let Some(named) = self.own(name) {
            return Ok(named.clone());
        }
        let mut enclosing = std::iter::successors(self.outer, |scope| scope.outer);
        let (scope, (outside, written)) =
            enclosing.find_map(|scope| Some((scope, scope.own(name)?))).ok_or_else(|| undefined(name))?;
        let entry = &scope.listing.values[*outside];
        let is_constant = matches!(entry.origin, Origin::Constant(_));
        let origin = if is_constant { entry.origin.clone() } else { Origin::Result };
        let named = (self.listing.add(tensor_name(name), entry.ty.clone(), origin), written.clone());
        if !is_constant {
            self.captured.push((name.to_owned(), named.0));
        }
        self.bind(name, named.clone()).map(|()| named)
    }

    /// The positions of values that are used as these types.
    pub fn operands(&mut self, names: &[&str], types: &[TensorType]) -> Result<Vec<usize>> {
        operands(names, types, |name| self.find(name))
    }

    /// Ends the region, which gives these values.
    pub fn finish(mut self, names: &[&str], results: Vec<TensorType>) -> Result<Region> {
        self.listing.outputs = self.operands(names, &results)?;
        // A result that has been cast goes by the name that it is returned under.
        for (&name, &output) in names.iter().zip(&self.listing.outputs).rev() {
            let entry = &mut self.listing.values[output];
            if let (Some(name), false) = (tensor_name(name).and_then(own_name), matches!(entry.origin, Origin::Input)) {
                entry.name = Some(name);
            }
        }
        Ok(Region { listing: self.listing, captured: self.captured, results })
    }

    /// Makes every value that one of an op's regions captures a last input of them all. Gives those values' positions here.
    pub fn pass_captured(&mut self, regions: &mut [Region]) -> Result<Vec<usize>> {
        let mut names =
            Vec::from_iter(regions.iter().flat_map(|region| &region.captured).map(|captured| captured.0.clone()));
        names.sort();
        names.dedup();
        let passed = names.iter().map(|name| self.find(name).map(|named| named.0)).collect::<Result<Vec<_>>>()?;
        for region in regions.iter_mut().filter(|_| !names.is_empty()) {
            let own = HashMap::<_, _>::from_iter(std::mem::take(&mut region.captured));
            let input = |(name, &outside): (&String, &usize)| {
                let unread = || region.listing.add(None, self.listing.values[outside].ty.clone(), Origin::Result);
                own.get(name).copied().unwrap_or_else(unread)
            };
            let inputs = Vec::from_iter(names.iter().zip(&passed).map(input));
            region.listing.append_inputs(&inputs);
        }
        Ok(passed)
    }
}
