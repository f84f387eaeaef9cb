//! `types` and `implies`.

use oploom_ir::{AttributeType, Condition, DType, Implication, Role, Tensor, Ty, TypeVar, TypeVarId};

use super::attributes::attribute_value;
use super::{Checker, Declared, Shared, name_of};
use crate::cases::{Case, MOST_CASES, is_settled_by};
use crate::error::{Result, unknown};
use crate::leak;
use crate::yaml::Yaml;

fn dtype_names() -> impl Iterator<Item = &'static str> {
    DType::ALL.iter().map(|dtype| dtype.name())
}

/// A list of element types and of the dialect's named sets.
pub(super) fn type_set(yaml: &Yaml, shared: &Shared) -> Result<&'static [DType]> {
    let mut set = Vec::new();
    for item in yaml.items() {
        let named = shared.get("type_sets").and_then(|sets| sets.get(&item.text().ok()?));
        for member in named.map_or(std::slice::from_ref(item), Yaml::items) {
            let name = member.text()?;
            let known = dtype_names().map(|name| -> &str { name }).chain(shared.names("type_sets"));
            let dtype = DType::from_name(&name).ok_or_else(|| member.error(unknown("type", &name, known)))?;
            if !set.contains(&dtype) {
                set.push(dtype);
            }
        }
    }
    if set.is_empty() { Err(yaml.error("expected one type or more")) } else { Ok(leak(set)) }
}

impl Checker {
    pub(super) fn declare_type_var(&mut self, key: &Yaml, set: &Yaml, shared: &Shared) -> Result<()> {
        let name = name_of(key)?;
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            return Err(key.error("a type variable starts with a capital letter"));
        }
        let allowed = type_set(set, shared)?;
        self.declare(key, name, Declared::TypeVar(self.type_vars.len()))?;
        self.type_vars.push(TypeVar { name, allowed });
        Ok(())
    }

    pub(super) fn type_named(&self, name: &str) -> Result<Ty, String> {
        match (self.names.get(name), DType::from_name(name)) {
            (Some(&Declared::TypeVar(var)), _) => Ok(Ty::Var(var)),
            (_, Some(dtype)) => Ok(Ty::Fixed(dtype)),
            _ => Err(unknown("type", name, self.type_vars.iter().map(|var| var.name).chain(dtype_names()))),
        }
    }

    pub(super) fn type_var_at(&self, key: &Yaml) -> Result<TypeVarId> {
        let name = key.text()?;
        let found = self.type_vars.iter().position(|var| var.name == name);
        found.ok_or_else(|| key.error(unknown("type variable", &name, self.type_vars.iter().map(|var| var.name))))
    }

    pub(super) fn read_implications(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        for entry in spec.items_of("implies") {
            self.attempt(|checker| checker.read_implication(entry, shared));
        }
        if !self.errors.is_empty() {
            return Ok(());
        }
        let section = spec.get("implies").or(spec.get("types")).unwrap_or(spec);
        let too_many = || section.place.too_large(format!("this gives more than {MOST_CASES} combinations of types"));
        self.cases = Case::all(&self.op()).ok_or_else(too_many)?;
        for (id, (key, _)) in spec.entries_of("types")?.iter().enumerate() {
            let var = self.type_vars[id];
            if let Some(dtype) = var.allowed.iter().find(|&&dtype| self.cases.iter().all(|c| c.types[id] != dtype)) {
                return Err(section.error(format!("these implications leave no way for {} to be {dtype}", var.name)));
            }
            let has_it = |tensor: &Tensor| tensor.role == Role::Input && tensor.ty == Ty::Var(id);
            if self.structure.is_none()
                && !self.tensors.iter().any(has_it)
                && !is_settled_by(&self.cases, &self.tensors, id, &[Role::Input, Role::Output])
            {
                return Err(key.error(format!("no operand has type {}, and `implies` does not settle it", var.name)));
            }
        }
        Ok(())
    }

    /// The tests of an `if`.
    pub(super) fn conditions(&self, tests: &Yaml, shared: &Shared) -> Result<&'static [Condition]> {
        let condition = |(key, values): &(Yaml, Yaml)| match self.names.get(&key.text()?) {
            Some(&Declared::Attribute(id)) => match self.attributes[id].ty {
                AttributeType::Number(dtype) if dtype.is_float() => {
                    Err(key.error("an implication cannot test a float"))
                }
                AttributeType::Number(_) | AttributeType::Enum(_) => {
                    let value = |value| attribute_value(value, &self.attributes[id]).map(|value| value.scalar().int());
                    Ok(Condition::Attribute(id, leak(values.items().iter().map(value).collect::<Result<Vec<_>>>()?)))
                }
                _ => Err(key.error("an implication can test only an integer, a truth value or an enum")),
            },
            _ => Ok(Condition::Type(self.type_var_at(key)?, type_set(values, shared)?)),
        };
        Ok(leak(tests.entries()?.iter().map(condition).collect::<Result<Vec<_>>>()?))
    }

    /// `{ same: [O, to] }`, where the variants of `to` are element types.
    fn read_named_type(&mut self, var: TypeVarId, attribute: usize, key: &Yaml) -> Result<()> {
        let AttributeType::Enum(variants) = self.attributes[attribute].ty else {
            return Err(key.error("expected a type variable, or an enum whose variants are element types"));
        };
        for (name, number) in variants.iter().filter(|variant| variant.0 != "undefined") {
            let dtype = DType::from_name(name).ok_or_else(|| key.error(unknown("type", name, dtype_names())))?;
            let conditions = leak([Condition::Attribute(attribute, std::slice::from_ref(number))]);
            self.implications.push(Implication(conditions, var, leak([dtype])));
        }
        Ok(())
    }

    fn read_implication(&mut self, entry: &Yaml, shared: &Shared) -> Result<()> {
        // `{ same: [I, O] }` is an implication for each type that the first may have.
        if let Some(vars) = entry.get("same") {
            entry.only_keys(&["same", "if"])?;
            if let [var, attribute] = vars.items()
                && let Some(&Declared::Attribute(id)) = self.names.get(&attribute.text()?)
            {
                return self.read_named_type(self.type_var_at(var)?, id, attribute);
            }
            let vars = vars.items().iter().map(|var| self.type_var_at(var)).collect::<Result<Vec<_>>>()?;
            let Some((&first, others)) = vars.split_first() else {
                return Err(entry.error("expected two type variables or more"));
            };
            let among = entry.get("if").map(|set| type_set(set, shared)).transpose()?;
            for dtype in
                self.type_vars[first].allowed.chunks(1).filter(|one| among.is_none_or(|set| set.contains(&one[0])))
            {
                self.implications
                    .extend(others.iter().map(|&var| Implication(leak([Condition::Type(first, dtype)]), var, dtype)));
            }
            return Ok(());
        }
        entry.only_keys(&["if", "then"])?;
        let conditions = self.conditions(entry.require("if")?, shared)?;
        for (key, set) in entry.require("then")?.entries()? {
            self.implications.push(Implication(conditions, self.type_var_at(key)?, type_set(set, shared)?));
        }
        Ok(())
    }
}
