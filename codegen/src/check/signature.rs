//! `attributes`, `inputs`, `outputs` and `locals`, apart from shapes.

use std::collections::HashSet;

use oploom_ir::{Attribute, AttributeType, DType, Role, Scalar, Shape, Tensor, Ty};
use oploom_validator::AttributeValue;

use super::{Checker, Declared, Shared, name_of};
use crate::emit::names;
use crate::error::{Result, unknown};
use crate::leak;
use crate::yaml::{Kind, Yaml};

const ATTRIBUTE_TYPES: &[&str] = &["bool", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "f32"];

pub(super) fn attribute_value(yaml: &Yaml, attribute: &Attribute) -> Result<Scalar> {
    let value = match yaml.kind {
        Kind::Bool(value) => AttributeValue::Bool(value),
        Kind::Number(value) => value.into(),
        _ => AttributeValue::Name(yaml.text()?),
    };
    value.for_attribute(attribute).map_err(|why| yaml.error(why))
}

/// A list of names, numbered from 0, or a map from names to numbers.
fn variants(yaml: &Yaml) -> Result<&'static [(&'static str, i128)]> {
    let numbered = |(name, number): &(Yaml, Yaml)| match number.kind {
        Kind::Number(Scalar::Int(number)) if DType::I32.holds(number) => Ok((name_of(name)?, number)),
        _ => Err(number.error("expected the variant's number")),
    };
    let variants: Vec<_> = match &yaml.kind {
        Kind::Map(entries) => entries.iter().map(numbered).collect::<Result<_>>()?,
        _ => yaml.items().iter().zip(0..).map(|(name, number)| Ok((name_of(name)?, number))).collect::<Result<_>>()?,
    };
    let clash = |a: &(&str, i128), b: &(&str, i128)| a.1 == b.1 || AttributeValue::same_name(a.0, b.0);
    if variants.is_empty() || variants.iter().enumerate().any(|(at, a)| variants[..at].iter().any(|b| clash(a, b))) {
        return Err(yaml.error("an enum needs one variant or more, each with its own name and number"));
    }
    Ok(leak(variants))
}

impl Checker {
    pub(super) fn declare_all(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        for (key, set) in spec.entries_of("types")? {
            self.attempt(|checker| checker.declare_type_var(key, set, shared));
        }
        if !self.errors.is_empty() {
            return Ok(());
        }
        let mut parameters = HashSet::from([names::OPTIONS.to_owned()]);
        let roles = [("attributes", None), ("inputs", Some(Role::Input)), ("outputs", Some(Role::Output))];
        for (section, role) in roles.into_iter().chain([("locals", Some(Role::Local))]) {
            for (key, definition) in spec.entries_of(section)? {
                self.attempt(|checker| {
                    let name = name_of(key)?;
                    match role {
                        Some(role) => checker.declare_tensor(key, definition, role)?,
                        None => checker.declare_attribute(key, definition)?,
                    }
                    checker.docs.insert(name, definition.text_of("doc")?);
                    let parameter = names::snake(name);
                    let taken = format!("the generated function already has a parameter `{parameter}`");
                    if parameters.insert(parameter) { Ok(()) } else { Err(key.error(taken)) }
                });
            }
        }
        if spec.require("outputs")?.entries()?.is_empty() {
            return Err(spec.require("outputs")?.error("an op needs an output"));
        }
        Ok(())
    }

    fn declare_attribute(&mut self, key: &Yaml, definition: &Yaml) -> Result<()> {
        definition.only_keys(&["type", "enum", "default", "doc"])?;
        let ty = match (definition.get("type"), definition.get("enum")) {
            (None, Some(list)) => AttributeType::Enum(variants(list)?),
            (Some(ty), None) => {
                let name = ty.text()?;
                let dtype = DType::from_name(&name).filter(|_| ATTRIBUTE_TYPES.contains(&&*name));
                let fault = || ty.error(unknown("attribute type", &name, ATTRIBUTE_TYPES.iter().copied()));
                AttributeType::Number(dtype.ok_or_else(fault)?)
            }
            _ => return Err(definition.error("an attribute needs either `type` or `enum`")),
        };
        let mut attribute = Attribute { name: name_of(key)?, ty, default: None };
        attribute.default = definition.get("default").map(|value| attribute_value(value, &attribute)).transpose()?;
        self.declare(key, attribute.name, Declared::Attribute(self.attributes.len()))?;
        self.attributes.push(attribute);
        Ok(())
    }

    fn declare_tensor(&mut self, key: &Yaml, definition: &Yaml, role: Role) -> Result<()> {
        let ty = if role == Role::Input && definition.get("values").is_some() {
            definition.only_keys(&["values", "doc"])?;
            Ty::Exact
        } else {
            definition.only_keys(&["type", "shape", "doc"])?;
            let ty = definition.require("type")?;
            self.type_named(&ty.text()?).map_err(|why| ty.error(why))?
        };
        let name = name_of(key)?;
        self.declare(key, name, Declared::Tensor(self.tensors.len()))?;
        self.tensors.push(Tensor { name, role, ty, shape: Shape::Any });
        self.tensor_entries.push((key.clone(), definition.clone()));
        Ok(())
    }
}
