//! A node's attributes, and the constants that some of them stand for.

use std::collections::BTreeMap;

use oploom_ir::{DType, Scalar};
use oploom_tensor::Tensor;
use oploom_validator::{AttributeValue, Error, Result};
use prost::bytes::Bytes;

use super::Reader;
use super::proto::{self, decode};
use crate::{defined_twice, malformed};

/// Attributes by name.
pub(super) type Attributes = BTreeMap<String, proto::Attribute>;

/// Reads a list of attributes. Inside a function, one may stand for an attribute of the `caller`, and is left out if that is.
pub(super) fn read(list: &[Bytes], caller: &Attributes) -> Result<Attributes> {
    let mut attributes = Attributes::new();
    for bytes in list {
        let own: proto::Attribute = decode(bytes)?;
        let name = own.name.clone();
        let value = if own.ref_attr_name.is_empty() { Some(own) } else { caller.get(&own.ref_attr_name).cloned() };
        if value.is_some_and(|value| attributes.insert(name.clone(), value).is_some()) {
            return Err(defined_twice(&format!("the attribute {name}")));
        }
    }
    Ok(attributes)
}

fn text(bytes: &Bytes) -> AttributeValue {
    AttributeValue::Name(String::from_utf8_lossy(bytes).into_owned())
}

impl proto::Attribute {
    /// Its value, if that is numbers or text.
    pub fn value(&self) -> Result<AttributeValue> {
        // Writers may leave out a field that has its default value, and then only the kind says which it was.
        Ok(match (self.kind, self) {
            (1, _) | (0, proto::Attribute { f: Some(_), .. }) => self.f.unwrap_or(0.0).into(),
            (2, _) | (0, proto::Attribute { i: Some(_), .. }) => self.i.unwrap_or(0).into(),
            (3, _) | (0, proto::Attribute { s: Some(_), .. }) => text(&self.s.clone().unwrap_or_default()),
            (0 | 6, _) if !self.floats.is_empty() => self.floats.as_slice().into(),
            (0 | 8, _) if !self.strings.is_empty() => AttributeValue::List(self.strings.iter().map(text).collect()),
            (0 | 6..=8, proto::Attribute { t: None, g: None, .. }) => self.ints.as_slice().into(),
            _ => return Err(malformed(format!("the attribute {} must hold numbers or text", self.name))),
        })
    }
}

fn number(value: &AttributeValue) -> Result<Scalar> {
    match *value {
        AttributeValue::Int(value) => Ok(Scalar::Int(value)),
        AttributeValue::Float(value) => Ok(Scalar::Float(value)),
        _ => Err(Error::unsupported("unsupported-type", "a tensor of strings is not implemented")),
    }
}

impl Reader<'_> {
    /// The tensor that an attribute holds. Plain numbers get `dtype`, if one is wanted, and with `is_list` always have one axis.
    pub(super) fn attribute_tensor(
        &mut self,
        attribute: &proto::Attribute,
        dtype: Option<DType>,
        is_list: bool,
    ) -> Result<Tensor> {
        if let Some(bytes) = &attribute.t {
            return self.tensor(&decode(bytes)?);
        } else if let Some(bytes) = &attribute.sparse_tensor {
            return self.sparse_tensor(&decode(bytes)?);
        }
        let (shape, numbers) = match attribute.value()? {
            AttributeValue::List(items) => (vec![items.len()], items.iter().map(number).collect::<Result<_>>()?),
            one => (Vec::from_iter(is_list.then_some(1)), vec![number(&one)?]),
        };
        let has_floats = attribute.kind == 6 || matches!(numbers.first(), Some(Scalar::Float(_)));
        let dtype = match dtype {
            Some(dtype) if dtype.is_float() || !has_floats => dtype,
            _ if has_floats => DType::F32,
            _ => DType::I64,
        };
        self.reading.count_bytes(numbers.len() * dtype.size())?;
        Tensor::from_scalars(dtype, &shape, &numbers)
    }
}
