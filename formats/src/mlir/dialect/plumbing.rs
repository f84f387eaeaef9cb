//! The ops of other dialects that converters leave between `tosa` ops. None computes anything.

use oploom_ir::Structure;
use oploom_validator::{Error, Result};

use super::Reader;
use super::attributes::{Attribute, Dictionary};
use super::scope::Scope;
use super::statement::Written;
use crate::listing::{Use, structural};
use crate::mlir::syntax::unsupported;

/// It changes what the text says of a value's shape.
pub(super) const SHAPE_CAST: &str = "tensor.cast";
pub(super) const CONSTANT: &str = "arith.constant";

impl Reader<'_, '_> {
    /// `%value : type to type`, or the generic form. The result is the same tensor, which must fit both types.
    pub(super) fn shape_cast(&mut self, names: &[String], is_generic: bool, scope: &mut Scope<'_>) -> Result<()> {
        let written = if is_generic {
            self.generic(scope)?
        } else {
            let operands = self.value_names()?;
            self.optional_dictionary()?;
            let from = self.scanner.expect(":").and_then(|()| self.ty())?;
            let to = self.scanner.expect("to").and_then(|()| self.ty())?;
            Written { operands, inputs: vec![from], results: vec![to], ..Written::default() }
        };
        let operands = scope.operands(&written.operands, &written.inputs)?;
        let ([name], &[value], [to]) = (names, &operands[..], &written.results[..]) else {
            return Err(Error::invalid("operand-count", "the op has one input and one result"));
        };
        let known = &mut scope.listing.values[value].ty;
        let shape = known.shape.merge(&to.shape).filter(|_| known.dtype == to.dtype);
        known.shape = shape.ok_or_else(|| {
            Error::invalid("type-mismatch", format!("{} is {known}, so it cannot be {to}", written.operands[0]))
        })?;
        scope.bind(name, (value, to.clone()))
    }

    /// `dense<...> : type`, or the generic form. It is taken as the dialect's own op for a constant.
    pub(super) fn foreign_constant(
        &mut self,
        names: &[String],
        is_generic: bool,
        scope: &mut Scope<'_>,
    ) -> Result<Use> {
        let written = if is_generic {
            self.generic(scope)?
        } else {
            self.optional_dictionary()?;
            let Attribute::Tensor(tensor) = self.attribute()? else {
                return Err(unsupported("a constant that is not a tensor"));
            };
            let results = vec![tensor.ty()];
            let attributes = Dictionary(vec![("value".to_owned(), Attribute::Tensor(tensor))]);
            Written { attributes, results, ..Written::default() }
        };
        self.add(structural(self.reading.registry, Structure::Constant, false)?, names, written, scope)
    }
}
