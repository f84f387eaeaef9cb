//! `inputs`, `outputs` and `locals`, apart from shapes.

use std::collections::HashSet;

use oploom_ir::{AttributeType, DType, Members, Role, Shape, Tensor, Ty};

use super::{Checker, Declared, Shared, name_of};
use crate::error::Result;
use crate::names;
use crate::yaml::{Kind, Yaml};

/// A tensor is one bit of a mask.
pub(super) const MOST_TENSORS: usize = 64;

const LIST_KEYS: &[&str] = &["type", "length", "optional", "or_single", "doc"];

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
                        None => checker.declare_attribute(key, definition, shared)?,
                    }
                    checker.docs.insert(name, definition.text_of("doc")?);
                    let parameter = names::snake(name);
                    let taken = format!("the generated function already has a parameter `{parameter}`");
                    if parameters.insert(parameter) { Ok(()) } else { Err(key.error(taken)) }
                });
            }
        }
        if self.structure.is_none() && spec.require("outputs")?.entries()?.is_empty() {
            return Err(spec.require("outputs")?.error("an op needs an output"));
        }
        Ok(())
    }

    /// An input's `default`, or an output's `if`.
    fn presence(&self, definition: &Yaml, role: Role) -> Result<Members> {
        match definition.get("optional") {
            Some(&Yaml { kind: Kind::Bool(true), .. })
                if role == Role::Input && ["default", "many"].iter().all(|key| definition.get(key).is_none()) =>
            {
                return Ok(Members::Optional(0.into()));
            }
            None | Some(&Yaml { kind: Kind::Bool(false), .. }) => {}
            Some(other) => return Err(other.error("only a single input with no `default` may have `optional: true`")),
        }
        match (definition.get("default"), definition.get("if")) {
            (None, None) => Ok(Members::One),
            (Some(&Yaml { kind: Kind::Number(value), .. }), None)
                if role == Role::Input && definition.get("many").is_none() =>
            {
                Ok(Members::Optional(value))
            }
            (Some(default), _) => Err(default.error("only a single input has a default, which is a number")),
            (_, Some(test)) => match self.names.get(&test.text()?) {
                Some(&Declared::Attribute(id))
                    if role == Role::Output && self.attributes[id].ty == AttributeType::Number(DType::Bool) =>
                {
                    Ok(Members::If(id))
                }
                _ => Err(test.error("only an output has an `if`, which names an attribute of type bool")),
            },
        }
    }

    fn declare_tensor(&mut self, key: &Yaml, definition: &Yaml, role: Role) -> Result<()> {
        let is = |name: &str| definition.get("type").is_some_and(|ty| ty.is(name));
        let (is_input, is_mixed) = (role == Role::Input, is("tensors") && self.structure.is_some());
        let listed_type = match definition.get("type").map(|ty| &ty.kind) {
            Some(Kind::List(items)) if items.len() == 1 => items.first(),
            _ => None,
        };
        let ty = if is_input && definition.get("values").is_some() {
            definition.only_keys(&["values", "doc"]).map(|()| Ty::Exact)?
        } else if is("sizes") && (is_input || self.structure.is_some()) {
            definition.only_keys(LIST_KEYS).map(|()| Ty::Exact)?
        } else if let Some(item) = listed_type.filter(|_| is_input) {
            definition.only_keys(LIST_KEYS)?;
            self.type_named(&item.text()?).map_err(|why| item.error(why))?
        } else if is_mixed {
            // No rule on types is made for such a list, so any type will do.
            definition.only_keys(&["type", "doc"]).map(|()| Ty::Fixed(DType::Bool))?
        } else {
            definition.only_keys(&[
                "type",
                "shape",
                "many",
                "constant",
                "default",
                "optional",
                "if",
                "default_type",
                "doc",
            ])?;
            let ty = definition.require("type")?;
            self.type_named(&ty.text()?).map_err(|why| ty.error(why))?
        };
        let is_constant = match definition.get("constant") {
            Some(&Yaml { kind: Kind::Bool(truth), .. }) if is_input => truth,
            Some(other) => return Err(other.error("only an input may have `constant: true`")),
            None => is_input && (ty == Ty::Exact || listed_type.is_some()),
        };
        let may_be_scalar = match definition.get("or_single") {
            Some(&Yaml { kind: Kind::Bool(truth), .. }) => truth,
            Some(other) => return Err(other.error("expected true or false")),
            None => false,
        };
        let is_list = |(tensor, entry): (&Tensor, &(Yaml, Yaml))| {
            tensor.members == Members::Mixed || entry.1.get("many").is_some()
        };
        let mut lists = self.tensors.iter().zip(&self.tensor_entries).filter(|&pair| is_list(pair));
        if lists.any(|(list, _)| list.role == role || definition.get("many").is_some()) {
            return Err(key.error("an op may have one list of tensors, as its last input or its last output"));
        }
        let (name, members) = (name_of(key)?, if is_mixed { Members::Mixed } else { self.presence(definition, role)? });
        let default_type = definition
            .get("default_type")
            .map(|written| match (self.type_named(&written.text()?), ty) {
                (Ok(Ty::Fixed(dtype)), Ty::Var(var))
                    if role == Role::Output && self.type_vars[var].allowed.contains(&dtype) =>
                {
                    Ok(dtype)
                }
                _ => Err(written.error("expected one of the types that this output may have")),
            })
            .transpose()?;
        if self.tensors.len() == MOST_TENSORS {
            return Err(key.place.too_large(format!("an op may have at most {MOST_TENSORS} tensors")));
        }
        self.declare(key, name, Declared::Tensor(self.tensors.len()))?;
        let shape = if listed_type.is_some() { Shape::List(None) } else { Shape::Any };
        self.tensors.push(Tensor { name, role, ty, shape, is_constant, may_be_scalar, default_type, members });
        self.tensor_entries.push((key.clone(), definition.clone()));
        Ok(())
    }
}
