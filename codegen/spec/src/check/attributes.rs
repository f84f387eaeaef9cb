//! `attributes`.

use oploom_ir::{Attribute, AttributeType, DType, Form, Given, Older, Scalar, Stored};
use oploom_validator::AttributeValue;

use super::{Checker, Declared, Shared, name_of};
use crate::error::{Result, unknown};
use crate::keys;
use crate::leak;
use crate::yaml::{Kind, Yaml};

const NUMBER_TYPES: &[&str] = &["bool", "i8", "u8", "i16", "u16", "i32", "u32", "i64", "f32"];
/// Only an op with a `structure` has these.
const STRUCTURE_TYPES: &[(&str, AttributeType)] = &[("bytes", AttributeType::Bytes), ("graph", AttributeType::Region)];

pub(super) fn attribute_value(yaml: &Yaml, attribute: &Attribute) -> Result<Given> {
    fn written(yaml: &Yaml) -> Result<AttributeValue> {
        Ok(match &yaml.kind {
            Kind::Bool(value) => AttributeValue::Bool(*value),
            Kind::Number(value) => (*value).into(),
            Kind::List(items) => AttributeValue::List(items.iter().map(written).collect::<Result<_>>()?),
            _ => AttributeValue::Name(yaml.text()?),
        })
    }
    written(yaml)?.for_attribute(attribute).map_err(|why| yaml.error(why))
}

/// A list of names, numbered from 0, or a map from names to numbers.
pub(super) fn variants(yaml: &Yaml) -> Result<&'static [(&'static str, i128)]> {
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

fn number_type(yaml: &Yaml) -> Result<DType> {
    let name = yaml.text()?;
    let dtype = DType::from_name(&name).filter(|_| NUMBER_TYPES.contains(&&*name));
    dtype.ok_or_else(|| yaml.error(unknown("attribute type", &name, NUMBER_TYPES.iter().copied())))
}

fn stored(yaml: Option<&Yaml>, position: usize) -> Result<Stored> {
    let Some(yaml) = yaml else { return Ok(Stored(position, &[])) };
    yaml.only_keys(&["field", "enum"])?;
    let field = |field: &Yaml| {
        field.text()?.parse::<u8>().map(usize::from).map_err(|_| field.error("expected a field's number"))
    };
    Ok(Stored(yaml.get("field").map_or(Ok(position), field)?, yaml.get("enum").map_or(Ok(&[][..]), variants)?))
}

fn older(yaml: &Yaml, attribute: &Attribute) -> Result<Older> {
    if let Some(name) = yaml.get("name") {
        return yaml.only_keys(&["name"]).and_then(|()| name_of(name)).map(Older::Name);
    }
    yaml.only_keys(&["rank", "default"])?;
    let rank = yaml.require("rank")?;
    Ok(Older::Implied(
        rank.text()?.parse().map_err(|_| rank.error("expected a rank"))?,
        attribute_value(yaml.require("default")?, attribute)?.scalar(),
    ))
}

impl Checker {
    pub(super) fn declare_attribute(&mut self, key: &Yaml, definition: &Yaml, shared: &Shared) -> Result<()> {
        definition.only_keys(&keys::names(keys::ATTRIBUTE))?;
        let name = name_of(key)?;
        let ty = match (definition.get("type"), definition.get("enum")) {
            (None, Some(named @ Yaml { kind: Kind::Text(_), .. })) => {
                AttributeType::Enum(self.shared_enum(name, named, shared)?)
            }
            (Some(Yaml { kind: Kind::List(items), .. }), None) if matches!(&items[..], [item] if shared.names("enums").any(|name| item.is(name))) => {
                AttributeType::Enums(self.shared_enum(name, &items[0], shared)?)
            }
            (None, Some(list)) => AttributeType::Enum(variants(list)?),
            (Some(ty), None) => self.attribute_type(ty)?,
            _ => return Err(definition.error("an attribute needs either `type` or `enum`")),
        };
        if let Some(length) = definition.get("length").filter(|_| !ty.is_list()) {
            return Err(length.error("only a list has a length; write its type as `[i32]`"));
        }
        let stored = stored(definition.get("flatbuffer"), self.attributes.len())?;
        let mut other_form = None;
        for (key, form) in [("optional", Form::Absent), ("or_single", Form::Single)] {
            let Some(flag) = definition.get(key) else { continue };
            if !matches!(flag.kind, Kind::Bool(true))
                || (form == Form::Single && !ty.is_list())
                || definition.get("default").is_some()
                || other_form.replace(form).is_some()
            {
                return Err(flag.error(
                    "an attribute with no default may have `optional: true` or, if it is a list, `or_single: true`",
                ));
            }
        }
        let mut attribute = Attribute { other_form, stored, ..Attribute::new(name, ty, 0) };
        attribute.older = definition.get("older").map(|yaml| older(yaml, &attribute)).transpose()?;
        attribute.default = definition
            .get("default")
            .map(|value| attribute_value(value, &attribute))
            .transpose()?
            .map(|given| leak(given.0));
        let tested = |value| attribute_value(value, &attribute).map(|given| leak(given.0));
        attribute.tested_with =
            leak(definition.items_of("tested_with").iter().map(tested).collect::<Result<Vec<_>>>()?);
        self.declare(key, name, Declared::Attribute(self.attributes.len()))?;
        self.attributes.push(attribute);
        Ok(())
    }

    fn shared_enum(
        &mut self,
        attribute: &'static str,
        named: &Yaml,
        shared: &Shared,
    ) -> Result<&'static [(&'static str, i128)]> {
        let (name, found) = (named.text()?, shared.enums()?.into_iter().find(|found| named.is(found.0)));
        let (name, variants) = found.ok_or_else(|| named.error(unknown("enum", &name, shared.names("enums"))))?;
        self.shared_enums.insert(attribute, name);
        Ok(variants)
    }

    fn attribute_type(&self, yaml: &Yaml) -> Result<AttributeType> {
        if let Kind::List(items) = &yaml.kind {
            return match &items[..] {
                [item] if number_type(item)? != DType::Bool => number_type(item).map(AttributeType::List),
                _ => Err(yaml.error("a list holds one type of number, as in `[i32]`")),
            };
        }
        match (
            self.names.get(&yaml.text()?),
            STRUCTURE_TYPES.iter().find(|ty| yaml.is(ty.0) && self.structure.is_some()),
        ) {
            (Some(&Declared::TypeVar(var)), _) => Ok(AttributeType::Element(var)),
            (_, Some(found)) => Ok(found.1),
            _ if yaml.is("text") => Ok(AttributeType::Text),
            _ => number_type(yaml).map(AttributeType::Number),
        }
    }
}
