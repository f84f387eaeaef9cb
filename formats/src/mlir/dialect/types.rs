//! Builtin tensor types, and lists of sizes.

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

use super::Reader;
use crate::mlir::tensors;

/// TOSA holds unsigned and quantised numbers in the signed type of the same width.
pub(super) fn element_type(name: &str) -> Result<DType> {
    let stored =
        name.strip_prefix("!quant.uniform<").map_or(name, |rest| rest.split([':', '<']).next().unwrap_or(rest)).trim();
    match stored.strip_prefix("ui").or(stored.strip_prefix('u')) {
        Some(bits) => tensors::element_type(&format!("i{bits}")),
        None if stored == "index" => Ok(DType::I64),
        None if stored == "i64" => {
            Err(Error::unsupported("later-version", "i64 is a type of TOSA 1.1, and only 1.0 is implemented"))
        }
        None => tensors::element_type(stored),
    }
}

impl Reader<'_, '_> {
    /// `tensor<?x3xi8>` or `!tosa.shape<2>`
    pub(super) fn ty(&mut self) -> Result<TensorType> {
        let (location, kind) = (self.scanner.here(), self.scanner.peek());
        if !["tensor", "!tosa.shape"].contains(&kind) {
            return Err(self.scanner.expected("a tensor type"));
        }
        self.scanner.next();
        let text = self.scanner.bracketed("<")?;
        if kind != "tensor" {
            let length = text
                .trim()
                .parse()
                .map_err(|_| Error::invalid("syntax", format!("`{text:.40}` is not a length")).at(location))?;
            return Ok(TensorType::new(DType::I64, &[length]));
        }
        let is_size = |part: &&str| part.trim_start().starts_with(|c: char| c.is_ascii_digit() || "?*".contains(c));
        let sizes = Vec::from_iter(text.split_inclusive('x').take_while(|part| is_size(part) && part.ends_with('x')));
        let element = &text[sizes.iter().map(|size| size.len()).sum()..];
        let shape = tensors::shape_of(&Vec::from_iter(sizes.iter().map(|size| size[..size.len() - 1].trim())));
        shape
            .and_then(|shape| Ok(TensorType { dtype: element_type(element.trim())?, shape }))
            .map_err(|error| error.at(location))
    }

    /// One type, or any number in brackets.
    pub(super) fn types(&mut self) -> Result<Vec<TensorType>> {
        if self.scanner.peek() == "(" { self.enclosed("(", ")", Self::ty) } else { Ok(vec![self.ty()?]) }
    }

    /// `(types) -> types`
    pub(super) fn function_type(&mut self) -> Result<[Vec<TensorType>; 2]> {
        let inputs = self.enclosed("(", ")", Self::ty)?;
        self.scanner.expect("->")?;
        Ok([inputs, self.types()?])
    }
}
