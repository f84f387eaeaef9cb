//! The ops of other dialects that converters leave between `tosa` ops.

use oploom_graph::OpDef;
use oploom_ir::{DType, Structure};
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

impl<'a> Reader<'a, '_> {
    /// `%value : type to type`, or the generic form.
    fn conversion(&mut self, is_generic: bool, scope: &Scope<'_>) -> Result<Written<'a>> {
        if is_generic {
            return self.generic(scope);
        }
        let operands = self.value_names()?;
        self.optional_dictionary()?;
        let from = self.scanner.expect(":").and_then(|()| self.ty())?;
        let to = self.scanner.expect("to").and_then(|()| self.ty())?;
        Ok(Written { operands, inputs: vec![from], results: vec![to], ..Written::default() })
    }

    /// A conversion that `def` lists among its `mlir_casts`.
    pub(super) fn foreign_cast(
        &mut self,
        def: &'static OpDef,
        names: &[String],
        is_generic: bool,
        scope: &mut Scope<'_>,
    ) -> Result<Use> {
        let written = self.conversion(is_generic, scope)?;
        // Other dialects take an `i1` as a number of one bit, which a truth value is not.
        if written.inputs.iter().chain(&written.results).any(|ty| ty.dtype == DType::Bool) {
            return Err(unsupported("this conversion of i1"));
        }
        self.add(def, names, written, scope)
    }

    /// The result is the same tensor, which must fit both types.
    pub(super) fn shape_cast(&mut self, names: &[String], is_generic: bool, scope: &mut Scope<'_>) -> Result<()> {
        let written = self.conversion(is_generic, scope)?;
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
