//! Attributes, constants among them.

use std::sync::Arc;

use oploom_ir::DType;
use oploom_tensor::{Layout, Tensor};
use oploom_validator::{AttributeValue, Error, Result, TensorType};

use super::{Reader, unquoted};
use crate::mlir::NAME_ATTRIBUTE;
use crate::mlir::syntax::{attribute_value, unsupported};
use crate::mlir::tensors::{self, hex_bytes, invalid};

/// In it, TensorFlow lists the names of a function's arguments and results.
pub(super) const ENTRY_ATTRIBUTE: &str = "tf.entry_function";

#[derive(Clone)]
pub(super) enum Attribute {
    Plain(AttributeValue),
    Tensor(Arc<Tensor>),
    List(Vec<Attribute>),
    Dictionary(Dictionary),
    /// The types of a function's results.
    Results(Vec<TensorType>),
    /// One that no op takes.
    Other,
}

#[derive(Clone, Default)]
pub(super) struct Dictionary(pub Vec<(String, Attribute)>);

impl Dictionary {
    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| &entry.1)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Attribute::Plain(AttributeValue::Name(text)) = self.get(name)? { Some(text) } else { None }
    }

    pub fn tensor(&self, name: &str) -> Option<&Arc<Tensor>> {
        if let Attribute::Tensor(tensor) = self.get(name)? { Some(tensor) } else { None }
    }
}

impl Attribute {
    /// What an op would take it as.
    pub fn value(&self) -> Option<AttributeValue> {
        match self {
            Attribute::Plain(value) => Some(value.clone()),
            Attribute::List(items) => {
                items.iter().map(Attribute::value).collect::<Option<_>>().map(AttributeValue::List)
            }
            _ => None,
        }
    }
}

/// A tensor from MLIR's own bytes: truth values may be a bit each, and short integers take only the bytes they need.
fn from_bytes(bytes: &[u8], ty: &TensorType) -> Result<Tensor> {
    let (dtype, sizes) = (ty.dtype, ty.shape.sizes().ok_or_else(|| invalid("a constant's sizes must be known"))?);
    let (count, width) = (Layout::dense(&sizes)?.elements(), dtype.bits().div_ceil(8) as usize);
    let are_bits = dtype == DType::Bool && bytes.len() != count && bytes.len() == count.div_ceil(8);
    let is_splat = !are_bits && bytes.len() == width;
    if !are_bits && !is_splat && Some(bytes.len()) != count.checked_mul(width) {
        return Err(invalid(format!("{} bytes are not the elements of {ty}", bytes.len())));
    }
    let flat = Tensor::from_bytes_with(dtype, &[if is_splat { 1 } else { count }], |elements| {
        if dtype.bits() as usize == 8 * dtype.size() && dtype != DType::Bool {
            elements.copy_from_slice(bytes);
            return Ok(());
        }
        for (at, element) in elements.chunks_exact_mut(dtype.size()).enumerate() {
            let bits = match are_bits {
                true => i128::from(bytes[at / 8] >> (at % 8) & 1),
                false => bytes[at * width..][..width].iter().rev().fold(0, |bits, &byte| bits << 8 | i128::from(byte)),
            };
            oploom_ir::Scalar::Int(bits).cast(dtype).write(dtype, element);
        }
        Ok(())
    })?;
    if is_splat { flat.filling(&sizes) } else { flat.with_layout(Layout::dense(&sizes)?) }
}

/// Whether it belongs to another dialect, and says nothing that is kept.
fn is_foreign(name: &str) -> bool {
    name.contains('.') && ![NAME_ATTRIBUTE, ENTRY_ATTRIBUTE].contains(&name)
}

impl Reader<'_, '_> {
    /// Passes over the value of an entry in a dictionary.
    fn skip_attribute(&mut self) -> Result<()> {
        self.scanner.skip()?;
        while ![",", "}"].contains(&self.scanner.peek()) {
            self.scanner.skip()?;
        }
        Ok(())
    }

    /// `#name = attribute`
    pub(super) fn attribute_alias(&mut self) -> Result<()> {
        let name = self.scanner.next();
        self.scanner.expect("=")?;
        let value = match self.attribute()? {
            // Aliases of lists of aliases could stand for any number of values.
            Attribute::List(_) | Attribute::Dictionary(_) => Attribute::Other,
            value => value,
        };
        self.attribute_aliases.insert(name, value);
        Ok(())
    }

    pub(super) fn dictionary(&mut self) -> Result<Dictionary> {
        let entry = |reader: &mut Self| {
            if !reader.scanner.peek().starts_with(|c: char| c.is_ascii_alphabetic() || "_\"".contains(c)) {
                return Err(reader.scanner.expected("an attribute's name"));
            }
            let name = unquoted(reader.scanner.next());
            let value = match reader.scanner.eat("=") {
                true if is_foreign(&name) => reader.skip_attribute().map(|()| Attribute::Other)?,
                true => reader.attribute()?,
                false => Attribute::Plain(true.into()),
            };
            Ok((name, value))
        };
        self.enclosed("{", "}", entry).map(Dictionary)
    }

    pub(super) fn optional_dictionary(&mut self) -> Result<Dictionary> {
        if self.scanner.peek() == "{" { self.dictionary() } else { Ok(Dictionary::default()) }
    }

    /// `<{...}>`, if that is next.
    pub(super) fn properties(&mut self) -> Result<Dictionary> {
        if !self.scanner.eat("<") {
            return Ok(Dictionary::default());
        }
        let properties = self.dictionary()?;
        self.scanner.expect(">").map(|()| properties)
    }

    pub(super) fn attribute(&mut self) -> Result<Attribute> {
        let (location, token) = (self.scanner.here(), self.scanner.peek());
        Ok(match token {
            "{" => Attribute::Dictionary(self.nested(Self::dictionary)?),
            "[" => Attribute::List(self.nested(|reader| reader.enclosed("[", "]", Self::attribute))?),
            "(" => self.function_type().map(|[_, results]| Attribute::Results(results))?,
            "dense" | "dense_resource" => {
                Attribute::Tensor(Arc::new(self.constant().map_err(|error| error.at(location))?))
            }
            "sparse" | "distinct" => return Err(unsupported(format_args!("a {token} attribute")).at(location)),
            _ if self.attribute_aliases.contains_key(token) => self.attribute_aliases[self.scanner.next()].clone(),
            "array" => {
                self.scanner.next();
                self.scanner.expect("<")?;
                self.scanner.next();
                let items = if self.scanner.eat(":") { self.scanner.list(attribute_value)? } else { Vec::new() };
                self.scanner.expect(">").map(|()| Attribute::Plain(AttributeValue::List(items)))?
            }
            _ if token.starts_with(|c: char| c.is_ascii_digit() || c == '-')
                || ["true", "false", "<"].contains(&token) =>
            {
                Attribute::Plain(attribute_value(&mut self.scanner)?)
            }
            _ if token.starts_with(|c: char| c.is_ascii_alphabetic() || "\"@#!".contains(c)) => {
                self.scanner.next();
                match self.scanner.peek() {
                    // An enum's variant is last in `#tosa.mode<NAME>` and in `#tosa<mode NAME>`.
                    "<" => self
                        .scanner
                        .bracketed("<")?
                        .split_whitespace()
                        .last()
                        .map_or(Attribute::Other, |name| Attribute::Plain(name.into())),
                    "(" if token == "loc" => self.scanner.skip().map(|()| Attribute::Other)?,
                    _ => Attribute::Plain(AttributeValue::Name(unquoted(token))),
                }
            }
            _ => return Err(self.scanner.expected("an attribute")),
        })
    }

    /// `dense<...> : type` or `dense_resource<name> : type`
    fn constant(&mut self) -> Result<Tensor> {
        let is_resource = self.scanner.next() == "dense_resource";
        self.scanner.expect("<")?;
        let (tokens, nesting) =
            if self.scanner.peek() == ">" { Default::default() } else { tensors::nested(&mut self.scanner)? };
        [">", ":"].into_iter().try_for_each(|token| self.scanner.expect(token))?;
        let ty = self.ty()?;
        match (&tokens[..], &nesting[..]) {
            ([], _) => from_bytes(&[], &ty),
            ([name], []) if is_resource => {
                let missing = || {
                    Error::unsupported("external-constant", format!("the file does not hold the resource {name:.80}"))
                };
                let digits = self.resources.get(&unquoted(name)).ok_or_else(missing)?;
                let bytes = self.reading.count_bytes(digits.len()).and_then(|()| hex_bytes(digits))?;
                // The first four bytes give its alignment.
                from_bytes(bytes.get(4..).unwrap_or_default(), &ty)
            }
            ([string], []) if string.starts_with("\"0x") => {
                from_bytes(&hex_bytes(string[3..].trim_end_matches('"'))?, &ty)
            }
            _ => tensors::from_tokens(&self.scanner, &tokens, &nesting, ty),
        }
    }
}
