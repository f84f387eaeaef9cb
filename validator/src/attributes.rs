//! From the attribute values that a caller gives to the ones that an op takes.

use std::fmt;

use oploom_ir::{Attribute, AttributeType, DType, Form, Given, Op, Scalar};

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
    /// The name of an enum's variant, in which case, `_` and `-` do not matter; or text.
    Name(String),
    /// A list.
    List(Vec<AttributeValue>),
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

impl<T: Copy + Into<AttributeValue>> From<&[T]> for AttributeValue {
    fn from(items: &[T]) -> Self {
        AttributeValue::List(items.iter().map(|&item| item.into()).collect())
    }
}

impl<T: Copy + Into<AttributeValue>, const N: usize> From<[T; N]> for AttributeValue {
    fn from(items: [T; N]) -> Self {
        items.as_slice().into()
    }
}

impl<T: Copy + Into<AttributeValue>> From<Vec<T>> for AttributeValue {
    fn from(items: Vec<T>) -> Self {
        items.as_slice().into()
    }
}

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
            AttributeValue::List(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(", "))
            }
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

    /// The value that `given` is of an attribute of this type, with a variant as its name.
    #[doc(hidden)]
    pub fn of(ty: AttributeType, given: &[Scalar]) -> AttributeValue {
        match (ty, given) {
            (AttributeType::Enum(variants), &[value]) => {
                variants.iter().find(|v| v.1 == value.int()).map_or(value.into(), |v| v.0.into())
            }
            (AttributeType::Number(DType::Bool), &[value]) => value.is_true().into(),
            (AttributeType::Number(_) | AttributeType::Element(_), &[value]) => value.into(),
            (AttributeType::Text, _) => AttributeValue::Name(
                String::from_utf8_lossy(&Vec::from_iter(given.iter().map(|byte| byte.int() as u8))).into(),
            ),
            (AttributeType::Enums(variants), _) => AttributeValue::List(
                given.chunks(1).map(|item| Self::of(AttributeType::Enum(variants), item)).collect(),
            ),
            _ => given.into(),
        }
    }

    /// What a caller would pass for `given`: nothing, if it is absent.
    pub(crate) fn passed(ty: AttributeType, given: &Given) -> Option<AttributeValue> {
        match given.1 {
            Form::Plain => Some(Self::of(ty, &given.0)),
            Form::Single => Some(given.scalar().into()),
            Form::Absent => None,
        }
    }

    /// The value as a message or a page shows it.
    #[doc(hidden)]
    pub fn spelled(&self) -> String {
        match self {
            AttributeValue::Name(name) => name.clone(),
            AttributeValue::Float(value) => Scalar::Float(*value).to_string(),
            _ => self.to_string(),
        }
    }

    fn whole(&self) -> Option<i128> {
        match *self {
            AttributeValue::Int(value) => Some(value),
            AttributeValue::Float(value) if value.fract() == 0.0 => Some(value as i128),
            _ => None,
        }
    }

    fn number(&self, dtype: DType) -> Option<Scalar> {
        let value = match *self {
            AttributeValue::Bool(value) => (dtype == DType::Bool).then_some(value.into()),
            AttributeValue::Float(value) if dtype.is_float() => Some(Scalar::Float(value)),
            _ => self.whole().filter(|&value| dtype.is_float() || dtype.holds(value)).map(Scalar::Int),
        };
        value.map(|value| value.cast(dtype))
    }

    /// The value as `attribute` takes it, or what it should have been. Formulas read no bytes or graph, so those are left out.
    #[doc(hidden)]
    pub fn for_attribute(&self, attribute: &Attribute) -> Result<Given, String> {
        let (value, wanted) = match (attribute.ty, self) {
            (AttributeType::Enums(variants), AttributeValue::List(items)) => {
                let item = |item: &Self| {
                    item.for_attribute(&Attribute { ty: AttributeType::Enum(variants), ..*attribute })
                        .map(|given| given.scalar())
                };
                return Ok(Given(items.iter().map(item).collect::<Result<_, _>>()?, Form::Plain));
            }
            (AttributeType::Enums(_), _) => (None, "a list of names".to_owned()),
            (AttributeType::List(dtype), _)
                if attribute.other_form == Some(Form::Single) && self.number(dtype).is_some() =>
            {
                return Ok(Given(Vec::from_iter(self.number(dtype)), Form::Single));
            }
            (AttributeType::Enum(variants), _) => {
                let named = |name| matches!(self, AttributeValue::Name(given) if Self::same_name(given, name));
                let found = variants.iter().find(|&&(name, number)| named(name) || self.whole() == Some(number));
                (
                    found.map(|variant| vec![Scalar::Int(variant.1)]),
                    join(variants.iter().map(|variant| variant.0), "or"),
                )
            }
            (AttributeType::Number(dtype), _) => {
                (self.number(dtype).map(|value| vec![value]), format!("a value of type {dtype}"))
            }
            (AttributeType::List(dtype), _) => {
                let items = if let AttributeValue::List(items) = self {
                    items.iter().map(|item| item.number(dtype)).collect()
                } else {
                    None
                };
                (items, format!("a list of values of type {dtype}"))
            }
            (AttributeType::Element(_), &AttributeValue::Int(value)) => return Ok(Scalar::Int(value).into()),
            (AttributeType::Element(_), &AttributeValue::Float(value)) => return Ok(Scalar::Float(value).into()),
            (AttributeType::Element(_), _) => (None, "a number".to_owned()),
            (AttributeType::Text, AttributeValue::Name(text)) => {
                return Ok(Given(text.bytes().map(Scalar::from).collect(), Form::Plain));
            }
            (AttributeType::Region, AttributeValue::Name(_)) | (AttributeType::Bytes, AttributeValue::List(_)) => {
                return Ok(Given::default());
            }
            (AttributeType::Text, _) => (None, "text".to_owned()),
            (AttributeType::Region, _) => (None, "a name".to_owned()),
            (AttributeType::Bytes, _) => (None, "a list of bytes".to_owned()),
        };
        value
            .map(|items| Given(items, Form::Plain))
            .ok_or_else(|| format!("{} must be {wanted}, but it is {self}", attribute.name))
    }
}

/// The value of each of the op's attributes, defaults included.
pub fn resolve_attributes(op: &Op, given: &[(&str, AttributeValue)]) -> Result<Vec<Given>> {
    let mut errors = Vec::new();
    let mut seen = Vec::new();
    for (name, _) in given {
        if !op.attributes.iter().any(|attribute| attribute.name == *name) {
            let known = join(op.attributes.iter().map(|attribute| attribute.name), "and");
            let known = if known.is_empty() { "none".to_owned() } else { known };
            errors
                .push(Error::invalid("unknown-attribute", format!("there is no attribute {name}; the op has {known}")));
        } else if seen.contains(name) {
            errors.push(Error::invalid("invalid-attribute", format!("{name} is given twice")));
        } else {
            seen.push(*name);
        }
    }
    let mut values = Vec::new();
    for attribute in op.attributes {
        let value = match given.iter().find(|(name, _)| *name == attribute.name) {
            Some((_, value)) => value.for_attribute(attribute).map_err(|why| Error::invalid("invalid-attribute", why)),
            None if matches!(attribute.ty, AttributeType::Region | AttributeType::Bytes) => Ok(Given::default()),
            None if attribute.other_form == Some(Form::Absent) => Ok(Given(Vec::new(), Form::Absent)),
            None => attribute
                .default
                .map(Given::from)
                .ok_or_else(|| Error::invalid("missing-attribute", format!("{} must be given", attribute.name))),
        };
        match value {
            Ok(value) => values.push(value),
            Err(error) => errors.push(error),
        }
    }
    Error::gather(errors).map(|()| values).map_err(|error| error.in_op(op.name))
}

/// What a caller would pass to give the op's attributes these values.
pub fn passed_attributes(op: &Op, values: &[Given]) -> Vec<(&'static str, AttributeValue)> {
    let all = op.attributes.iter().zip(values);
    all.filter_map(|(attribute, value)| Some((attribute.name, AttributeValue::passed(attribute.ty, value)?))).collect()
}

/// The same, each as `name = value`.
pub fn spelled_attributes(op: &Op, values: &[Given]) -> impl Iterator<Item = String> + use<> {
    passed_attributes(op, values).into_iter().map(|(name, value)| format!("{name} = {}", value.spelled()))
}
