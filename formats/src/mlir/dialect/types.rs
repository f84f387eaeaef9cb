//! Builtin tensor types, and lists of sizes.

use oploom_ir::DType;
use oploom_validator::{Error, Result, TensorType};

use super::Reader;
use crate::mlir::scanner::Scanner;
use crate::mlir::syntax::unsupported;
use crate::mlir::tensors::{self, is_mlir_type};

/// A type's name, and the text within its angle brackets.
pub(super) type Spelled<'a> = (&'a str, Option<&'a str>);

fn spelled<'a>(scanner: &mut Scanner<'a>) -> Result<Spelled<'a>> {
    let name = scanner.next();
    Ok((name, if scanner.peek() == "<" { Some(scanner.bracketed("<")?) } else { None }))
}

/// A builtin type. Quantised numbers are held as the integers that they are stored as.
pub(super) fn element_type((name, parameters): Spelled<'_>) -> Result<DType> {
    match (name, parameters) {
        ("!quant.uniform", Some(parameters)) => {
            let stored = parameters.split([':', '<']).next().unwrap_or(parameters).trim();
            element_type((stored, None))
        }
        ("index" | "i64" | "si64", None) => Ok(DType::I64),
        (_, None) => tensors::element_type(name),
        (_, Some(parameters)) => tensors::element_type(&format!("{name}<{parameters}>")),
    }
}

impl<'a> Reader<'a, '_> {
    fn resolved(&self, written: Spelled<'a>) -> Spelled<'a> {
        self.type_aliases.get(written.0).copied().unwrap_or(written)
    }

    /// `!name = type`
    pub(super) fn type_alias(&mut self) -> Result<()> {
        let name = self.scanner.next();
        self.scanner.expect("=")?;
        let written = spelled(&mut self.scanner)?;
        self.type_aliases.insert(name, self.resolved(written));
        Ok(())
    }

    /// `?x3xi8`
    fn tensor_type(&self, text: &'a str) -> Result<TensorType> {
        let is_size = |part: &&str| part.trim_start().starts_with(|c: char| c.is_ascii_digit() || "?*".contains(c));
        let sizes = Vec::from_iter(text.split_inclusive('x').take_while(|part| is_size(part) && part.ends_with('x')));
        let shape = tensors::shape_of(&Vec::from_iter(sizes.iter().map(|size| size[..size.len() - 1].trim())))?;
        let rest = text[sizes.iter().map(|size| size.len()).sum()..].trim();
        let malformed = || Error::invalid("syntax", format!("`{rest:.40}` is not an element type"));
        let scanner = &mut Scanner::new(rest);
        let dtype = element_type(self.resolved(spelled(scanner).map_err(|_| malformed())?))?;
        match scanner.peek() {
            "" => Ok(TensorType { dtype, shape }),
            "," => Err(unsupported("a tensor with an encoding")),
            _ => Err(malformed()),
        }
    }

    /// `tensor<?x3xi8>` or `!tosa.shape<2>`
    pub(super) fn ty(&mut self) -> Result<TensorType> {
        let (location, first) = (self.scanner.here(), self.scanner.peek());
        if !is_mlir_type(first) && !self.type_aliases.contains_key(first) {
            return Err(self.scanner.expected("a tensor type"));
        }
        let written = spelled(&mut self.scanner)?;
        let ty = match self.resolved(written) {
            ("tensor", Some(text)) => self.tensor_type(text),
            ("!tosa.shape", Some(text)) => match text.trim().parse() {
                Ok(length) => Ok(TensorType::new(DType::I64, &[length])),
                Err(_) => Err(Error::invalid("syntax", format!("`{text:.40}` is not a length"))),
            },
            ("tensor" | "!tosa.shape", None) => Err(self.scanner.expected("`<`")),
            (name, _) => Err(unsupported(format_args!("a value of type {name:.80}"))),
        };
        ty.map_err(|error| error.at(location))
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
