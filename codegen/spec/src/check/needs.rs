//! `needs`: the profiles and extensions that go with each choice of types and attributes.

use oploom_ir::{Condition, Feature, Need};

use super::types::type_set;
use super::{Checker, Shared};
use crate::error::{Result, unknown};
use crate::keys;
use crate::yaml::Yaml;
use crate::{leak, leak_text};

/// The name of one of the dialect's `profiles` or `extensions`.
fn declared(yaml: &Yaml, kind: &str, shared: &Shared) -> Result<&'static str> {
    let known = shared.get("features").map_or(&[][..], |features| features.items_of(&format!("{kind}s")));
    let (name, known) = (yaml.text()?, known.iter().map(Yaml::text).collect::<Result<Vec<_>>>()?);
    if known.contains(&name) {
        Ok(leak_text(name))
    } else {
        Err(yaml.error(unknown(kind, &name, known.iter().map(String::as_str))))
    }
}

fn extension(yaml: &Yaml, shared: &Shared) -> Result<Feature> {
    let name = declared(yaml, "extension", shared)?;
    let unofficial = shared.get("features").map_or(&[][..], |features| features.items_of("unofficial"));
    Ok(if unofficial.iter().any(|other| other.is(name)) { Feature::Unofficial(name) } else { Feature::Extension(name) })
}

fn features(entry: &Yaml, shared: &Shared) -> Result<Vec<Feature>> {
    entry.only_keys(&keys::names(keys::NEED))?;
    let profiles =
        entry.items_of("profile").iter().map(|name| declared(name, "profile", shared)).collect::<Result<Vec<_>>>()?;
    let extensions = entry.items_of("extension").iter().map(|name| extension(name, shared));
    (!profiles.is_empty()).then(|| Ok(Feature::Profile(leak(profiles)))).into_iter().chain(extensions).collect()
}

impl Checker {
    /// The op's own entries come before its dialect's.
    pub(super) fn read_needs(&mut self, spec: &Yaml, shared: &Shared) -> Result<()> {
        for entry in spec.items_of("needs") {
            let conditions = entry.get("if").map_or(Ok(&[][..]), |tests| self.conditions(tests, shared))?;
            self.needs.extend(features(entry, shared)?.into_iter().map(|feature| Need(conditions, feature)));
        }
        for entry in shared.get("needs").map_or(&[][..], Yaml::items) {
            for conditions in self.with_any_type(entry.get("if"), shared)? {
                self.needs.extend(features(entry, shared)?.into_iter().map(|feature| Need(conditions, feature)));
            }
        }
        let varying = shared.get("features").and_then(|features| features.get("varying_constant"));
        if let Some(name) = varying.filter(|_| self.tensors.iter().any(|tensor| tensor.is_constant)) {
            self.needs.push(Need(&[], Feature::Varying(declared(name, "extension", shared)?)));
        }
        Ok(())
    }

    /// Each way in which an operand can have one of these types.
    fn with_any_type(&self, types: Option<&Yaml>, shared: &Shared) -> Result<Vec<&'static [Condition]>> {
        let Some(types) = types else { return Ok(vec![&[]]) };
        let set = type_set(types, shared)?;
        let has = |ty: oploom_ir::Ty| self.tensors.iter().any(|tensor| tensor.ty == ty);
        if set.iter().any(|&dtype| has(oploom_ir::Ty::Fixed(dtype))) {
            return Ok(vec![&[]]);
        }
        let of_var = |(id, var): (usize, &oploom_ir::TypeVar)| {
            let both = leak(set.iter().copied().filter(|dtype| var.allowed.contains(dtype)));
            (!both.is_empty() && has(oploom_ir::Ty::Var(id))).then(|| leak([Condition::Type(id, both)]))
        };
        Ok(self.type_vars.iter().enumerate().filter_map(of_var).collect())
    }
}
