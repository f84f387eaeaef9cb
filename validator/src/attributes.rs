//! From the attribute values that a caller gives to the ones that an op takes.

use std::fmt;

use oploom_ir::{Attribute, AttributeType, DType, Op, Scalar};

use crate::{Error, Result, join};

/// A value for an attribute.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum AttributeValue {
    /// A truth value.
    Bool(bool),
    /// An integer, or the number of an enum's variant.
    Int(i128),
    /// A float.
    Float(f64),
    /// The name of an enum's variant. Case, `_` and `-` do not matter.
    Name(String),
}

macro_rules! attribute_from {
    ($($ty:ty => $variant:ident),*) => {$(
        impl From<$ty> for AttributeValue {
            fn from(value: $ty) -> Self {
                AttributeValue::$variant(value.into())
            }
        }
    )*};
}
attribute_from!(bool => Bool, i8 => Int, u8 => Int, i16 => Int, u16 => Int, i32 => Int, u32 => Int, i64 => Int,
    u64 => Int, f32 => Float, f64 => Float, &str => Name);

impl From<Scalar> for AttributeValue {
    fn from(value: Scalar) -> Self {
        match value {
            Scalar::Int(value) => AttributeValue::Int(value),
            Scalar::Float(value) => AttributeValue::Float(value),
        }
    }
}

impl fmt::Display for AttributeValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AttributeValue::Bool(value) => write!(f, "{value}"),
            AttributeValue::Int(value) => write!(f, "{value}"),
            AttributeValue::Float(value) => write!(f, "{value:?}"),
            AttributeValue::Name(value) => write!(f, "{value:?}"),
        }
    }
}

impl AttributeValue {
    /// Whether two names differ only in case and word separators, as formats spell them.
    #[doc(hidden)]
    pub fn same_name(a: &str, b: &str) -> bool {
        let letters = |name| str::bytes(name).filter(|c| !b"_-".contains(c)).map(|c| c.to_ascii_lowercase());
        letters(a).eq(letters(b))
    }

    /// The value as `attribute` takes it, or what it should have been.
    #[doc(hidden)]
    pub fn for_attribute(&self, attribute: &Attribute) -> Result<Scalar, String> {
        let whole = match *self {
            AttributeValue::Int(value) => Some(value),
            AttributeValue::Float(value) if value.fract() == 0.0 => Some(value as i128),
            _ => None,
        };
        let (value, wanted) = match attribute.ty {
            AttributeType::Enum(variants) => {
                let named = |name| matches!(self, AttributeValue::Name(given) if Self::same_name(given, name));
                let found = variants.iter().find(|&&(name, number)| named(name) || whole == Some(number));
                (found.map(|variant| Scalar::Int(variant.1)), join(variants.iter().map(|variant| variant.0), "or"))
            }
            AttributeType::Number(dtype) => {
                let value = match *self {
                    AttributeValue::Bool(value) => (dtype == DType::Bool).then_some(value.into()),
                    AttributeValue::Float(value) if dtype.is_float() => Some(Scalar::Float(value)),
                    _ => whole.filter(|&value| dtype.is_float() || dtype.holds(value)).map(Scalar::Int),
                };
                (value.map(|value| value.cast(dtype)), format!("a value of type {dtype}"))
            }
        };
        value.ok_or_else(|| format!("{} must be {wanted}, but it is {self}", attribute.name))
    }
}

/// The value of each of the op's attributes, defaults included.
pub fn resolve_attributes(op: &Op, given: &[(&str, AttributeValue)]) -> Result<Vec<Scalar>> {
    let mut errors = Vec::new();
    for (at, (name, _)) in given.iter().enumerate() {
        if !op.attributes.iter().any(|attribute| attribute.name == *name) {
            let known = join(op.attributes.iter().map(|attribute| attribute.name), "and");
            let known = if known.is_empty() { "none".to_owned() } else { known };
            errors
                .push(Error::invalid("unknown-attribute", format!("there is no attribute {name}; the op has {known}")));
        } else if given[..at].iter().any(|(earlier, _)| earlier == name) {
            errors.push(Error::invalid("invalid-attribute", format!("{name} is given twice")));
        }
    }
    let mut values = Vec::new();
    for attribute in op.attributes {
        let value = match given.iter().find(|(name, _)| *name == attribute.name) {
            Some((_, value)) => value.for_attribute(attribute).map_err(|why| Error::invalid("invalid-attribute", why)),
            None => attribute
                .default
                .ok_or_else(|| Error::invalid("missing-attribute", format!("{} must be given", attribute.name))),
        };
        match value {
            Ok(value) => values.push(value),
            Err(error) => errors.push(error),
        }
    }
    Error::gather(errors).map(|()| values).map_err(|error| error.in_op(op.name))
}
